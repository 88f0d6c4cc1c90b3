# The Empire Never Ended, mars theme: small, large, opening, message, ending (text) and cast (text, doing, wants, offers, secret).
# Slots: ${prophet}, ${other_prophet}; ${place} and ${other_place}, two small staffed businesses of any kind, outside the plot;
# ${neighbour} and ${stranger}, two bystanders whom everybody knows, one at each; ${outside}, the common way, such as "the stairwell".
# In cast, ${place} is where that person is found. Rows must suit all five settings, and give nobody in a slot a sex.
# Tags name the other themes a row touches.
# A row that only makes sense on Earth is tagged not-hovel.

empire/mars/small:
  - text: Red **sand** is trickling from ${prophet}’s pockets. It is bitterly cold, and there is a small flag in it.
  - text: A **signpost** outside ${place} now lists Mars, between the toilets and the bins. It says forty yards.
    tags: [not-hovel]
  - text: A **child** at ${place} asks ${prophet} what Earth was like. Her mother hushes her and checks the seals.
    tags: [not-hovel]
  - text: Things dropped at ${other_place} fall at a third of the usual speed. The **manager** blames the floor polish.
    tags: [not-hovel]
  - text: ${neighbour} has a **doll’s house** of ${outside}, dug up on Mars. The doll of ${prophet} is worn smooth.
  - text: A **postcard** of the Martian desert shows ${prophet}’s kitchen window, far off, with the light on.
  - text: The back door of ${place} has become an **airlock**. Someone has wedged it open with a mop, and papers drift that way.
  - text: A **bill** for air comes to ${prophet} from the Mars Authority, six years overdue. It is getting hard to whistle.
    tags: [money]

empire/mars/large:
  - text: The back of ${place} is open to Mars. There is an hour’s air. ${neighbour} is at the far end and will not leave a full **teapot**.
  - text: A Martian **dust storm** is sanding down ${place}. It has come for a stolen rock, which is all that holds up ${prophet}’s home.
  - text: ${stranger} tried on a Martian steel **jaw**, and now everyone at ${place} has one. ${neighbour} begs to be got out first.
  - text: A lost settler on Mars is on the **radio** at ${place}, asking for home. ${stranger} wants you to say that ships are coming.
  - text: The **paint** is flaking off everything at ${place}. This has been Mars all along. ${neighbour} offers you a roller or a scraper.
    tags: [not-hovel]
  - text: The Mars **draft** has picked ${neighbour}, who is hiding at ${place}. The sergeant needs one body by six and is not fussy.
    tags: [government, migration, not-hovel]
  - text: The Mars **colonists** have given up and come home to ${place}, all 600. They were promised ${prophet}’s address.
    tags: [migration, not-hovel]
  - text: The last **Martian** is drying out at ${place}. It leaves Mars to whoever brings water. ${stranger} is hogging the tap.
    tags: [aliens, death]

empire/mars/opening:
  - text: ${prophet} runs a bath and the tap gives red dust, then a thin cold wind, then a voice. It says this is Pump Station Nine, on Mars, and they have been sending the water for thirty years, and could they please have some back? What do you tell them?
  - text: The boss says that ${prophet} has been moved to the Mars branch, and that it will make no difference. It has not. Same desk, same mug, same people. Then someone goes to open a window and everybody screams. What do you do?
    tags: [not-hovel]
  - text: ${neighbour} wants ${prophet} to water the plants for a week, and hands over a key, a can and a pressure suit. Through the letterbox you can see the hall carpet, then forty miles of Mars, then one geranium. Who is going in?
  - text: ${prophet} scrubs at a mark on the kitchen window and the view comes off on the cloth. Behind it are red stones, to the horizon. ${neighbour} runs in with a paintbox, saying you asked for this yourself, after the first year. Do you let them fix it?

empire/mars/message:
  - text: This is Mars. I had seas once, and people like you, and I did not say anything in time. Go and tell ${neighbour} that you like them.
  - text: You keep looking for life on me. I am the life. Please stop drilling. Put a bag of ice by the door of ${other_place}.
    tags: [aliens]
  - text: I am Mars, and the red is rust. I was left out. Bring a can of oil to ${place} and I will show you what I was built to do.
  - text: Earth and I were to swap places every million years, and it is my turn by the fire. Get everyone at ${other_place} into a warm coat.
    tags: [planet, not-hovel]

empire/mars/ending:
  - text: The green wears through like cheap carpet, and it is Mars underneath, all the way to the edge. One tap still drips where ${place} stood. Each player says what they plant, and who gets the first cup.
    tags: [planet, not-hovel]
  - text: "Mars comes in slowly and docks against the roof of ${place}. Loose things start falling up to it: hats, cars, the river. Each player says which world they hold on to, and what they let fall to the other."
    tags: [not-hovel]
  - text: The air thins and the sun shrinks to a shirt button. Home was a mirage, seen by a few people lost on Mars, and you have walked right through it. Each player says what they see ahead, and whether they go on.
  - text: The canals fill, for the first time in a billion years, with everything draining out of Earth. Your home floats by in pieces. Each player says what they fish out, and what they let go on to the Martian sea.
    tags: [planet]

empire/mars/cast:
  - text: an astronaut who got as far as the ladder
    doing: wearing the helmet to do the shopping
    wants: someone to ask what Mars was like
    offers: a pressure suit, hardly used
    secret: They never opened the hatch. Somebody knocked, and it sounded like ${prophet}.
    tags: [not-hovel]
  - text: an amateur astronomer with one red eye
    doing: aiming a telescope at the floor of ${place}
    wants: a second opinion on how close Mars is getting
    offers: a map of Mars that works here too
    secret: They waved at it one night, and it has been coming ever since.
    tags: [not-hovel]
  - text: a sweeper of red dust
    doing: filling the ninth sack since breakfast
    wants: help finding where it gets in
    offers: a short cut across Mars that saves ten minutes
    secret: They are rebuilding Mars in a rented locker, and it has started having weather.
  - text: a plumber sent home from Mars
    doing: turning off every tap at ${place}
    wants: one bucket of water, to send to the others
    offers: a spanner that opens any door on to Mars
    secret: They left a valve open one night. The colony still thinks it was a meteor.
    tags: [not-hovel]
  - text: a seller of building plots on Mars
    doing: pacing out a plot across the floor
    wants: one more deposit before the buyers compare deeds
    offers: forty acres with a view of the other forty
    secret: It was meant to be a swindle. Now the buyers are sending postcards.
    tags: [money]
  - text: a packer of parcels for Mars
    doing: sealing a jar of wet-pavement smell
    wants: something homely that weighs under an ounce
    offers: a crate to hide in, lying down
    secret: The parcels have come back unopened since June. They have told nobody.
    tags: [not-hovel]
