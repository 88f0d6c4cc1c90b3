# Empire, planet theme: oddities, openings, messages, endings (text) and cast (text, doing, wants, offers, secret); tags name other themes touched.
# Slots: ${prophet}, ${other_prophet}; ${place} and ${other_place}, two small staffed businesses of any kind, outside the plot;
# ${neighbour} and ${stranger}, two bystanders whom everybody knows, one at each; ${outside}, the common way, such as "the stairwell".
# In cast, ${place} is where that person is found. Rows must suit all five settings, and give nobody in a slot a sex.

empire/planet/small:
  - text: The **air** at ${place} is second-hand. ${neighbour} gets ${prophet}’s, and wants a word about it.
  - text: The **floor** outside ${place} has a pulse. It races when ${prophet} walks by with anything sharp.
  - text: A **tide** goes in and out across ${prophet}’s kitchen floor. This morning it left seaweed and one oar.
  - text: A **pot plant** at ${place} has dropped its leaves in neat bundles, tied up, with a note giving a month’s notice.
  - text: The **wind** has got stuck in ${neighbour}’s coat. Washing hangs limp everywhere, and people are making enquiries.
  - text: Fresh **soil** keeps filling ${prophet}’s pockets. It is excellent soil. ${stranger} follows with a seed tray.
  - text: Grey **dust** settles on ${place} faster than it is swept. Whatever it covers for an hour is junk.
  - text: A man is wiring **leaves** to a pot plant at ${place}. He begs ${prophet} to say it looks well.

empire/planet/large:
  - text: The **light** is now unsafe. ${neighbour} is stuck in a shrinking shadow at ${place}, and you have one umbrella.
  - text: ${neighbour} has taken **root** outside ${place} and never felt better. The tiling crew is due at three. Transplant, or stand guard?
  - text: The last **river** is hiding in ${prophet}’s bath, fouled and shaking. ${stranger} is at the door with buckets and a thirsty queue.
  - text: The last **spring** on the planet comes up under ${place}. ${neighbour} has hidden it for years, and a damp patch is showing.
  - text: The **ground** refuses to carry ${neighbour} any longer. They have sunk to the waist. It will accept an apology from anyone with specifics.
  - text: The **weather**, now indoors, follows ${prophet}’s mood. The ferns need rain, and ${neighbour} has bad news. Let it be told, or keep the sun?
    tags: [psychic]
  - text: A **dump** is advancing on ${place}, turning all it touches to rubbish. It will halt for one thing that ${prophet} really treasures.
  - text: Every extinct **bird** is back and roosting at ${place}. They ask for whoever is in charge. The Prophets can name someone or own up.
    tags: [animal, death]

empire/planet/opening:
  - text: ${prophet} wakes to find a cloud in the bedroom, lying on its side. It is yellowish and it has a cough. It has dragged itself in under the door and rained a little on the rug, and is ashamed. The landlord inspects at ten. What do you do with it?
  - text: The rubber plant by ${prophet}’s desk was plastic when the firm bought it. Today it has a bud. So have the carpet and the boss’s tie, and the room smells of wet earth. The boss hands you shears and says it must be dealt with before lunch. Where do you start?
  - text: Everything ${prophet} has ever thrown away is on the front step, in order, with the mud still on it. The ground has pushed it all back up overnight. On top lies a dock leaf with NOT MINE scratched in it. The neighbours are out looking. What do you hide first?
  - text: ${prophet} has paid for years towards the upkeep of a tree, and gets a photograph each spring. Today a porter delivers it, in a pot, eight inches high and very ill. He says it is the only one, and all the subscribers have had their turn. Where do you put it?

empire/planet/message:
  - text: I am what you are standing on. I have had an itch under ${place} for sixty years. Bring a spade.
  - text: I have one spring left and I cannot afford to waste it. Choose a spot, stand on it, and open an umbrella.
  - text: The sea is only coming up to look for something it lent you. It is in ${neighbour}’s bath. Take it back.
  - text: I am starting again with beetles. It is nothing you said. Carry one to ${place} and show it where things are.
    tags: [animal]

empire/planet/ending:
  - text: "The world gets up, stiffly, and begins shaking out its fields like a tablecloth. It pauses over ${place} and waits. Ask each player: do you hang on or let go, and what seed is in your pocket?"
  - text: All four seasons arrive together and jam in the door. Snow falls on ripe tomatoes; ${neighbour} is sunburnt down one side. There is room for one more day of weather. Each player says what goes in it.
  - text: The sea comes in at the door at walking pace, wiping its feet. Behind it everything is green and nothing has a name. Each player chooses one thing people made that deserves to be a reef.
  - text: "Grass closes over it all in an afternoon. The deer hold a short hearing at ${place} and agree to keep a few people, for the look of the place. Ask each player: what do you tell them you are good for?"
    tags: [animal]

empire/planet/cast:
  - text: a rain gauge reader
    doing: tasting a jar of rain and frowning
    wants: help finding a lost bottle marked APRIL
    offers: an hour of fog, delivered anywhere
    secret: They dropped the real rain years ago and have been reusing what they mopped up.
  - text: a plastic lawn installer
    doing: kneeling on a seam while the ground pushes back
    wants: four heavy people to stand somewhere overnight
    offers: glue, a spade and a map of the soft places
    secret: They sow acorns under every job. The ones at ${place} are about due.
  - text: a mushroom grower who has stopped digging
    doing: listening to the floor through a tumbler
    wants: everyone to walk more quietly
    offers: a marrow that points to fresh water
    secret: They uncovered an eyelid last spring. It runs under all your beds.
  - text: a river inspector with no river
    doing: wetting their waders to look busy
    wants: a bucket poured in before the ministry visits
    offers: an official warrant to open any drain
    secret: They took the river home for its own safety. It is in the spare room.
    tags: [government]
  - text: a stand-in for the dawn chorus
    doing: gargling, and looking at the clock
    wants: one morning off, with cover
    offers: to call any creature, living or extinct
    secret: The last blackbird showed them how. They are also most of the frogs.
    tags: [animal, death]
  - text: a tester of the local air
    doing: breathing into a bag and labelling it
    wants: help losing this week’s results
    offers: a bottle of air from before
    secret: They have moved the safe line up every month, and have run out of chart.
