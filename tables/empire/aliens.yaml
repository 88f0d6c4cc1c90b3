# The Empire Never Ended, aliens theme: small, large, opening, message, ending (text) and cast (text, doing, wants, offers, secret).
# Slots: ${prophet}, ${other_prophet}, ${neighbour}, ${stranger}, ${place}, ${other_place}. Tags name the other themes a row touches.

empire/aliens/small:
  - text: ${neighbour} has a **phrase book** for talking to humans. All that ${prophet} has said today is on page 40.
  - text: The coat rack at ${other_place} has a new peg, nine feet up. The **raincoat** on it is wet and has five sleeves.
  - text: A **sticker** on ${prophet}’s back says DISPLAY MODEL, DO NOT REMOVE FROM EARTH. One corner is lifting.
  - text: ${stranger} eats a sandwich by putting it under their **hat**, then looks round to see if that was right.
  - text: A scorched **circle** fills three parking spaces at ${place}. The note of apology has a 31-digit phone number.
  - text: The **rubber plant** at ${other_place} is writing home. It asks, very low, how to spell “${prophet}”.
  - text: Down from the clouds comes ${prophet}’s **car**, washed, with the seat pushed back eleven feet.
  - text: Three tall, damp tourists follow whoever holds ${neighbour}’s **umbrella**. They ask when they get to see the Moon.

empire/aliens/large:
  - text: A **saucer** has broken down on top of ${place}. The pilot needs a push, and warns that whoever pushes usually ends up coming along.
  - text: ${neighbour} unzips, and six small, tired **visitors** climb out. They quit. Someone else must work the suit, or explain to the family.
  - text: A **surveyor** from Vega says ${place} is in a shipping lane. Move it nine feet by dusk, or get ${neighbour} to stand in front with a lamp.
  - text: An **ambassador** like a heap of wet washing has settled in ${prophet}’s bath. Pulling the plug breaks off relations. The water is getting cold.
    tags: [government]
  - text: A **beam** is lifting ${place} a foot a minute, as a specimen. Its owners will take ${stranger} instead, if asked.
  - text: ${stranger} is budding. The **bud** wakes at dusk and takes its idea of humanity from whoever holds it. Its 9 billion cousins will follow suit.
  - text: The invasion **fleet** has arrived and is surrendering to ${prophet}. Accept, and 4,000 prisoners need supper. Refuse, and they must attack.
    tags: [war]
  - text: Visitors from Altair have bought the **air** in ${place} and are bagging it. ${neighbour} is still inside. A lungful will cost you your car.
    tags: [money]

empire/aliens/opening:
  - text: ${prophet}’s lodger has been no trouble for three years. This morning he is at the kitchen table with his face on a towel beside him, drying. He says his people are coming at six, and he may have told them that he runs the planet. Will you back him up?
  - text: It is ${prophet}’s turn to clean out the staff fridge at ${place}. At the back, a jar of grey jelly has built a small launch tower out of toothpicks. It asks for ten more minutes. The supervisor is coming with the bin. What do you do?
  - text: ${neighbour} calls round to return ${prophet}’s ladder. It has frost on it and is 200 miles longer than it was; the rest is still coming up the street. “They’d like to meet the owner,” says ${neighbour}. Who goes to the door?
  - text: ${prophet}’s dealer has nothing this week. He says the stuff was never a drug, it was his eggs, and he only wants to know how they are getting on. He has brought a little knitted hat with four holes in it. What do you tell him?
    tags: [drugs]

empire/aliens/message:
  - text: We crossed eleven galaxies to return this casserole dish. Find out whose it is. Start with ${neighbour}.
  - text: You are the aliens. We dropped you off and could not find a place to park. Stand outside ${place} and wave.
  - text: Every star you can see is one of us, holding still so as not to frighten you. I have cramp. Get ${stranger} to look the other way.
  - text: I have heard everything your species ever said, and ${prophet} is the only one I understand. Go on the roof and finish that story.

empire/aliens/ending:
  - text: The sky lifts off like a lid. Enormous, worried faces look in; they forgot to make air holes. A hand comes down, palm up, outside ${place}. Each player says whether they climb on, and what they bring.
  - text: One by one the townspeople take off their heads and compare notes. Each had come to study the others. There never were any humans, unless it is you. Each player says whether they feel for the catch.
    tags: [identity]
  - text: "The visitors want their things back: the Moon, the horizon, Thursdays, the colour green. ${neighbour} ticks them off as they go. Each player names one thing we had before they came, and argues for keeping it."
  - text: The town folds into a crate marked SAMPLES. ${stranger} is filling in the label for the long trip home and has room for a word from each of you. Each player gives their word for what people were.

empire/aliens/cast:
  - text: an exchange student from very far away
    doing: practising blinking, one eye at a time
    wants: to be invited to one ordinary dinner
    offers: a lift anywhere, provided it is straight up
    secret: The exchange was for ${prophet}, who should have left on Monday.
  - text: a saucer spotter with a folding chair
    doing: watching the wrong half of the sky
    wants: one witness, even an unreliable one
    offers: eleven years of notes on who comes and goes at night
    secret: They were taken up once and put straight back. It still hurts.
  - text: a caretaker with too many elbows
    doing: mopping the ceiling at ${place}
    wants: a part for the boiler, which is a spacecraft
    offers: keys to every door in town and one on the Moon
    secret: The ship has worked for years. They would miss the bowling league.
  - text: an interpreter for a cloud of gas
    doing: carrying the client about in a vacuum flask
    wants: someone to hold the flask for an hour
    offers: to put in a good word for the human race
    secret: The client leaked out in June. They have been making it all up since.
  - text: the advance guard of an invasion
    doing: selling brushes door to door until the others come
    wants: any news at all of the fleet
    offers: a ray gun with one shot left, and a free brush
    secret: They reported that ${other_prophet} alone could beat the whole fleet.
    tags: [war]
