# Empire, war theme: oddities, openings, messages, endings (text) and cast (text, doing, wants, offers, secret); tags name other themes touched.
# Slots: ${prophet}, ${other_prophet}; ${place} and ${other_place}, two small staffed businesses of any kind, outside the plot;
# ${neighbour} and ${stranger}, two bystanders whom everybody knows, one at each; ${outside}, the common way, such as "the stairwell".
# In cast, ${place} is where that person is found. Rows must suit all five settings, and give nobody in a slot a sex.

empire/war/small:
  - text: A **sandbag** has been added to ${prophet}’s doorstep every night this week. Today there is also a helmet, the right size.
  - text: ${neighbour} salutes ${prophet} and murmurs that the **lads** have never forgotten what happened at the bridge.
  - text: A **trench** crosses the floor at ${place}. Staff step over it. Someone down there asks if it is still raining.
  - text: ${prophet} gets a **medal** in the post for yesterday’s trip to ${place}. It was, apparently, a diversion.
  - text: A **child** at ${place} asks ${prophet} to look after a teddy bear. It is heavy, and it ticks near uniforms.
  - text: A **leaflet** dropped on ${place} urges ${prophet}, by name, to give up. It says the others have.
  - text: The **ration book** in ${prophet}’s drawer is half used. ${neighbour} says the war is going well, and checks the window.
  - text: The **war memorial** outside ${place} lists ${prophet} in pencil. The mason says it is only to test the spacing.
    tags: [death]

empire/war/large:
  - text: A **mine** shaped like ${neighbour} is at ${place}, and so is ${neighbour}. It goes off if hugged. Both are frightened and want a hug.
    tags: [identity]
  - text: An unexploded **shell** has come through the roof at ${place} and stopped a foot above ${neighbour}. It drops if anyone takes sides.
  - text: An enemy **pilot** has come down in ${prophet}’s bath, with a photograph of the same bath as home. A patrol is two doors off.
  - text: A **hatch** opens at ${place}. The people below have made shells for years, and ask how the war is going. ${stranger} mouths, “Badly.”
  - text: The **front line** reaches ${prophet}’s kitchen at six. Both armies offer to go round by ${place} instead, if ${prophet} signs.
  - text: The rota at ${place} turns out to aim the **artillery** in a distant war. ${neighbour} has just swapped a shift. Swap it back, or tear it up?
  - text: The **ministry** has picked ${place} to be bombed, to even things up. It will accept another address if the Prophets supply one.
    tags: [government, death]
  - text: The **fallen** of both sides are queuing at ${place} to ask who won. ${neighbour} knows it was called off. Tell them, or make it up.
    tags: [death]

empire/war/opening:
  - text: "There is a soldier in ${prophet}’s airing cupboard. He has been holding it since before you moved in, living on your crusts, and he is sorry about the towels. His orders have finally come: he is to advance to the kitchen. He asks what it is like. What do you tell him?"
  - text: "For six years ${prophet} has packed small grey parts at work without asking what they are. Today one comes back, scorched, with a note in careful foreign handwriting: “This landed in my beans. Why?” There is a telephone number. Who rings it?"
  - text: A telegram at breakfast tells ${prophet} that the war is over and your side lost. You had not heard there was one. The occupying force, a corporal with a cold, is on the step with a camp bed. She asks where you keep the resistance. Where do you point?
  - text: ${prophet}’s family cannot afford this year’s bomb shelter, and the neighbours have stopped letting the children play together. Now the siren is going. ${neighbour} has room for one, and is holding the hatch and not meeting anyone’s eye. Who goes down?
    tags: [money]

empire/war/message:
  - text: The war ended long ago and I gave the message to ${neighbour}. It is still in their coat. Get it out and read it aloud.
  - text: I have been on both sides and it is the same sandwiches. Take one to ${neighbour} and one to ${stranger}, and make them swap.
  - text: Both sides are working for the same Empire, and it never ended. It is afraid of ${neighbour}, who once said no to it. Go and say it too.
  - text: I am the last shot, and I have been in the air for years. I would like to land somewhere soft. Put out a mattress.

empire/war/ending:
  - text: Every war there ever was arrives outside ${place}, lost and footsore, and there is no room to lift a weapon. In the hush, someone asks who is in charge. Each player gives one order. What is it?
  - text: "The flash comes, and stops halfway down ${outside} like a guest unsure of the address. It will wait while the kettle boils. Ask each player: whom do you make peace with, and on what terms?"
    tags: [death]
  - text: "Peace breaks out, and everything that was only there for the war is stood down: the roads, the hills, most of ${neighbour}. Ask each player: what were you for, and what will you do in civilian life?"
  - text: "Night and day dig in along opposite walls. Wet declares against dry, and every object in ${prophet}’s home picks a side. Ask each player: which do you join, or what do you wave as a white flag?"

empire/war/cast:
  - text: a recruiting sergeant with no heart for it
    doing: pointing out flat feet to a keen volunteer
    wants: one recruit who is sure to fail the medical
    offers: a chit excusing the bearer from any battle
    secret: They have met the quota by enlisting themselves forty times, and must report on Monday.
  - text: a translator of enemy broadcasts
    doing: saying “surrender” in several tones of voice
    wants: someone to vouch that they are not enjoying it
    offers: a warning that lifts a die against the next danger
    secret: For a year the enemy has only been asking if anyone is there.
  - text: a veteran of a war nobody has heard of
    doing: selling paper flowers of an unfamiliar kind
    wants: one person to stand with them at eleven
    offers: a way home that is never under fire
    secret: It was fought at ${place}, and they won. The prize was that nobody would know.
  - text: an air-raid warden, self-appointed
    doing: telling the fridge to put that light out
    wants: volunteers to lie down for a drill
    offers: a bunk in a shelter stocked entirely with beetroot
    secret: They missed one night’s patrol, and there used to be another side to ${outside}.
    tags: [death]
  - text: an arms dealer down to the last sample
    doing: demonstrating a bayonet on a loaf
    wants: any two people to fall out before the rent is due
    offers: a grenade on easy monthly terms
    secret: They take the firing pin out of everything they sell. Both armies are too polite to say.
    tags: [money]
  - text: a deliverer of army telegrams
    doing: walking past the same door for the fifth time
    wants: someone else to knock
    offers: a uniform that nobody will look at
    secret: They have a sackful at home. Those families are still happy.
    tags: [death]
