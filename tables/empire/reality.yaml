# Empire, reality theme: oddities, openings, messages, endings (text) and cast (text, doing, wants, offers, secret); tags name other themes touched.
# Slots: ${prophet}, ${other_prophet}; ${place} and ${other_place}, two small staffed businesses of any kind, outside the plot;
# ${neighbour} and ${stranger}, two bystanders whom everybody knows, one at each; ${outside}, the common way, such as "the stairwell".
# In cast, ${place} is where that person is found. Rows must suit all five settings, and give nobody in a slot a sex.

empire/reality/small:
  - text: The **view** from ${prophet}’s window has a crease down the middle. Yesterday it was hung the other way up.
  - text: A **door** at ${place} is only painted on. ${neighbour} has used it for years and would rather not know.
  - text: ${prophet} keeps reaching for a **light switch** that was never there. ${neighbour} saw, and has gone to telephone.
  - text: All the **books** at ${place} are blank after page ten. ${stranger} runs up with a pen and asks for a moment.
  - text: Each **object** at ${place} slips back a model when put down. The ballpoint is now a quill.
    tags: [time]
  - text: The same three **people** keep passing ${place} in different hats. One, winded, begs ${prophet} to look away.
  - text: ${neighbour} has a **crack** running up one cheek and on across the wall behind. They keep very still.
  - text: "The **newspaper** has a correction: there is no such place as ${place}. The editor regrets any visits."
    tags: [media]

empire/reality/large:
  - text: The back of ${place} is bare **plywood**, and so is the back of ${neighbour}, who asks ${prophet} to check and be honest.
  - text: There are two **versions** of ${place}, and only room for one. The nicer one has never heard of ${neighbour}. Both want a decision.
  - text: ${place} now exists only while watched. ${stranger} has been staring for two days, with six **customers** inside, and needs relieving.
  - text: ${place} is turning into ${stranger}’s **idea** of it, where everyone is sniggering. Change their mind, or learn to live there.
  - text: ${neighbour} has faded to a pencil **sketch**. There is ink enough to finish them or the door everyone came in by.
  - text: A **hatch** at ${place} opens on real life, which is smaller and damper. ${neighbour} wants to go through and needs a leg up.
  - text: For a second ${place} is a black iron **prison**, with ${neighbour} in chains. It lasts longer each time. ${prophet} is holding keys.
  - text: An **inspector** condemns ${place} as implausible. It will be erased at five, staff and all, unless the Prophets make it duller.
    tags: [government]

empire/reality/opening:
  - text: ${prophet} comes home early and it is not ready. Two people in overalls are still putting the stain on the ceiling, working from a photograph. The bed is still in its crate, and your dent has not been put in. One asks if you could come back in a bit. Do you?
  - text: At work, ${prophet} leans on the wall and it sways. So does the view through the window. Everyone stops typing. The supervisor, without moving her lips, says, “Please don’t. Some of us have nowhere else.” A corner has come unstuck. Who looks behind it?
  - text: ${prophet} is washing up and finds a label under the water. It says SAMPLE, NOT FOR USE. There is another on the light, and a third just inside ${other_prophet}’s collar. A man walks up outside, and he is far more detailed than ${outside}. What do you do?
  - text: ${prophet}’s dealer is very sorry. The last batch was stronger than advertised, and has included the job, the rent and several friends. It should wear off at about four. The dealer has one more dose and is also part of it. Who gets the dose?
    tags: [drugs]

empire/reality/message:
  - text: This is the rough draft. I never meant anyone to live in it. Go to ${place} and circle what you want kept.
  - text: One thing in your life is real and the rest is packing. It is in ${neighbour}’s pocket. Do not let it get wet.
  - text: I did not make ${place}. I have asked around and nobody did. It only wants to be let stay. Go in and say that it may.
  - text: Whoever made this place is ill, and thinks it is real. I am the doctor. Smuggle me into ${place}.

empire/reality/ending:
  - text: "The sky comes down in strips, and behind it is older sky with a pattern of roses. ${neighbour} is already picking at that. Ask each player: how many layers down do you go, and what is there when you stop?"
  - text: "Detail goes first: the grain in wood, the small print, the far side of ${place}. Soon there is a line for the ground and some dots. Each player describes one thing so exactly that it stays."
  - text: "Lights come up. The walls are walked away, and everyone you ever met lines up, holding hands, to bow. They look at the Prophets. Ask each player: do you clap, join the line, or ask for more?"
  - text: It all wears through to one bare ward, where ${neighbour} has been describing it to cheer the other beds, and has gone hoarse. Each player takes up the story. What comes next?

empire/reality/cast:
  - text: a painter who touches up the distance
    doing: carrying a wet hill under one arm
    wants: the Prophets to stay off the far end until it dries
    offers: a short cut behind the scenery to ${other_place}
    secret: They ran out of ceiling in March. Nobody has looked up yet.
  - text: a professional passer-by
    doing: walking past for the fourth time with the same loaf
    wants: a line to say, and somewhere to be going
    offers: to have any crowd look the other way
    secret: They stop existing when ${prophet} leaves, and it stings.
  - text: a surveyor whose figures never close
    doing: measuring the same room and getting less
    wants: someone to hold the far end of the tape, whatever happens
    offers: a map of the twelve yards that are definitely there
    secret: They once ran the tape out of sight, and it came back behind them.
  - text: an adult who never gave up an imaginary friend
    doing: holding a door open for nobody
    wants: one other person to say hello to the friend
    offers: the friend’s report on the next danger
    secret: The friend is the real one, and is getting too old for them.
    tags: [identity]
  - text: a pharmacist who doubts the customers
    doing: prodding the queue with a ruler
    wants: proof that anything happens after closing time
    offers: a tablet that shows things as they are, for a minute
    secret: They took one, saw a small clean room, and have been leaving food out for it.
    tags: [drugs]
  - text: a philosophy teacher on sick leave
    doing: kicking a wall and writing down the result
    wants: one argument for the existence of ${place}
    offers: to doubt any one danger until it gives
    secret: They had a brother until they thought it through.
