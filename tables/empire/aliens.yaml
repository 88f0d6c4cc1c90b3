# The Empire Never Ended, aliens theme: small, large, opening, message, ending (text) and cast (text, doing, wants, offers, secret).
# Slots: ${prophet}, ${other_prophet}; ${place} and ${other_place}, two small staffed businesses of any kind, outside the plot;
# ${neighbour} and ${stranger}, two bystanders whom everybody knows, one at each; ${outside}, the common way, such as "the stairwell".
# In cast, ${place} is where that person is found. Rows must suit all five settings, and give nobody in a slot a sex.
# Tags name the other themes a row touches.

empire/aliens/small:
  - text: ${neighbour} has a **phrase book** for talking to humans. All that ${prophet} has said today is on page 40.
  - text: Behind ${prophet}’s ear is a numbered **tag**, the kind put on geese. ${neighbour} has the next number.
  - text: A **sticker** on ${prophet}’s back says DISPLAY MODEL, DO NOT REMOVE FROM EARTH. One corner is lifting.
  - text: Everyone at ${place} takes a **breath** when ${prophet} looks at them, and stops again afterwards.
  - text: A scorched **circle** fills most of the floor at ${place}. The note of apology has a 31-digit phone number.
  - text: ${neighbour} asks, as a friend, how long ${prophet}’s people usually live. They are holding a **catalogue**.
    tags: [death]
  - text: Down a beam of light comes ${prophet}’s **chair**, washed, with the seat raised two yards.
  - text: A jointed grey **finger** is caught in the door at ${place}. ${stranger} has one hand in a pocket.

empire/aliens/large:
  - text: A **saucer** has broken down inside ${place}. The pilot needs a push, and warns that whoever pushes usually ends up coming along.
  - text: ${neighbour} unzips, and six small, tired **visitors** climb out. They quit. Someone else must work the suit, or explain to the family.
  - text: Under the floor at ${place} is a **hide**, with six years of notes on ${prophet}. Report it, and the watcher inside is sent home in disgrace.
  - text: An **ambassador** like a heap of wet washing has settled in ${prophet}’s bath. Pulling the plug breaks off relations. The water is getting cold.
    tags: [government]
  - text: A **collector** has ${place} under glass and is pumping out the air. It will settle for one fine specimen. ${stranger} points at you.
  - text: ${stranger} is budding. The **bud** wakes at dusk and takes its idea of humanity from whoever holds it. Its 9 billion cousins will follow suit.
  - text: The invasion **fleet** has arrived and is surrendering to ${prophet}. Accept, and 4,000 prisoners need supper. Refuse, and they must attack.
    tags: [war]
  - text: A **lodger** from Altair lives in ${neighbour}’s spine and has done all the coping since May. It asks you whether to hand back control.
    tags: [identity]

empire/aliens/opening:
  - text: ${prophet}’s lodger has been no trouble for three years. This morning he is at the kitchen table with his face on a towel beside him, drying. He says his people are coming at six, and he may have told them that he runs the planet. Will you back him up?
  - text: It is ${prophet}’s turn to clean out the staff fridge at work. At the back, a jar of grey jelly has built a small launch tower out of toothpicks. It asks for ten more minutes. The supervisor is coming with the bin. What do you do?
  - text: ${neighbour} calls round to return ${prophet}’s ladder. It has frost on it and is 200 miles longer than it was; the rest is still coming up ${outside}. “They’d like to meet the owner,” says ${neighbour}. Who goes to the door?
  - text: The optician looks into ${prophet}’s left eye for a long time, then says good morning to it in a clicking language. She listens. “It has been very happy with you,” she says, “but it has been recalled, and it is frightened. Can you hide it?” Can you?

empire/aliens/message:
  - text: We have been sending help for six thousand years and you keep locking it up. The latest is ${stranger}. Bring a coat.
  - text: You are the aliens. We dropped you off and could not find a place to park. Stand outside ${place} and wave.
  - text: Every last star is one of us, holding still so as not to frighten you. I have cramp. Get ${stranger} to look the other way.
  - text: I have heard everything your species ever said, and ${prophet} is the only one I understand. Get on a chair and finish that story.

empire/aliens/ending:
  - text: The sky lifts off like a lid. Enormous, worried faces look in; they forgot to make air holes. A hand comes down, palm up, outside ${place}. Each player says whether they climb on, and what they bring.
  - text: One by one the neighbours take off their heads and compare notes. Each had come to study the others. There never were any humans, unless it is you. Each player says whether they feel for the catch.
    tags: [identity]
  - text: "The visitors want their things back: the Moon, the horizon, Thursdays, the colour green. ${neighbour} ticks them off as they go. Each player names one thing we had before they came, and argues for keeping it."
  - text: Creation folds into a crate marked SAMPLES. ${stranger} is filling in the label for the long trip home and has room for a word from each of you. Each player gives their word for what people were.

empire/aliens/cast:
  - text: a typist who was returned by mistake
    doing: checking their own pulse against a chart
    wants: to learn who the saucer meant to bring back
    offers: a burn on one arm that aches when a visitor is near
    secret: They were put back in ${prophet}’s place, and ${prophet} in theirs.
    tags: [identity]
  - text: a saucer spotter with a folding chair
    doing: watching the wrong bit of ceiling
    wants: one witness, even an unreliable one
    offers: six years of notes on who comes and goes at night
    secret: They were taken up once and put straight back. It still hurts.
  - text: a caretaker who rents out the boiler room
    doing: carrying a tray of wet gravel to the back
    wants: medicine for a tenant no doctor must see
    offers: to let you out of anywhere, once
    secret: The tenant is the last of its kind. They pretend to post its letters home.
  - text: an interpreter for a cloud of gas
    doing: carrying the client about in a vacuum flask
    wants: someone to hold the flask for an hour
    offers: to put in a good word for the human race
    secret: The client leaked out in June. They have been making it all up since.
  - text: a brush seller for an unknown firm
    doing: counting the people at ${place} into a lapel
    wants: to know what the counts are for
    offers: a sample case that opens on a view of stars
    secret: They left ${other_prophet} off the count, and the total is now just too low.
  - text: a radio ham with a nosebleed
    doing: taking down numbers from a filling
    wants: someone to take the night shift
    offers: a flare that makes everybody look up
    secret: They answered once, rudely, on behalf of the whole species.
