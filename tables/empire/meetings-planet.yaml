# Plots where Planet meets each later theme. docs/games/empire.md explains the fields.

empire/meeting/planet-psychic:
  - title: Let Sleeping Faults Lie
    settings: [motel, hovel, street]
    text: Everybody has been dreaming of being very heavy and wanting to turn over. ${neighbour} nearly did, and wants the cause found before bedtime tonight.
    opening: ${prophet} wakes from a dream of lying on one arm for nine million years, with small warm buildings on top. It would be so nice to roll over. The cups are already rattling. Do you?
    secret: The dream belongs to the fault line underneath. ${stranger}, a telepath, has thought it lullabies from ${hidden_place} for years, and ${manager} is moving them to day shifts tonight.
    needs:
      bedroom: {place: home, draw: "bed, lamp, cabinet", text: "The **bed** has straps that would hold anyone. A crack in the floor goes in and out.", hazard: "The crack shuts with every breath. Put your head in (roll; Bad Thing: nipped, hurt), or doze beside it for a scene."}
      staffing: {place: office, name: Rotas and Efficiency, draw: "desk, clock, cabinet", text: "A **peg board** says who works when. Whatever it shows is obeyed.", hazard: "The manager times every visitor. Get at the charts (roll; Bad Thing: put on a shift, starting now), or give up your day off for life."}
      creche: {place: clinic, name: Little Lambs Night Nursery, draw: "cot, armchair, radio", text: "Twelve babies lie wide awake. One long **pram** would take them all."}
      hidden_place: {place: works, name: Safe and Sound Storage, draw: "crate, desk, cage", text: "Every crate says FRAGILE. **Felt overshoes**, lent to spare the floor, make no sound."}
      neighbour: {person: a crockery seller who dares not lie down, at: bedroom, text: drinking a ninth coffee, wants: eight hours, offers: "the ${flask}"}
      manager: {person: an efficiency manager with a whistle, at: staffing, text: unpacking a klaxon, wants: an end to sitting about on nights, offers: to reverse one posting for an equal saving, secret: "Never dreams, and means to test the klaxon on the worst idler."}
      nurse: {person: a nursery nurse in slippers, at: creche, text: singing flat, wants: the babies carried somewhere safe, offers: "the ${box}", secret: "Cannot settle a baby at all, and has always wheeled them past one door."}
      stranger: {person: a very pale night guard, at: hidden_place, text: clearing a locker, wants: to see a morning, offers: a tune that buys one still scene}
      flask: {thing: flask of coffee, at: neighbour, text: "Keeps one person awake through anything, but their thoughts race."}
      box: {thing: musical box, at: nurse, text: "Quiets the ground, or anybody, for a scene. The spring has two windings left."}
    clues:
      - {at: bedroom, adds: what, text: "Down the crack, something forty miles long is grizzling. It wants its song.", lead: "Fall asleep here, with somebody to follow where you walk."}
      - {at: staffing, adds: who, text: "A tremor chart goes flat whenever ${stranger} is on duty. Across it is written “Does nothing. Move to days.”", lead: "Apply for the vacant night shift, and be told where to report."}
      - {at: creche, adds: how, text: "The log says that there is one spot where everybody finds themselves thinking “Hush”, in another person’s voice.", lead: "Wheel a crying baby along ${outside} until it stops."}
    ways_in:
      - {text: "Come as the relief, thinking calm thoughts", cost: "${stranger} hands over at once, and one of you must take the chair."}
      - {text: "Creep through the crates in overshoes", cost: "Roll; Bad Thing: it stirs, and the floor snaps at your ankle, hurt."}
    behind: A great crack breathes beside a **rocking chair**, tucked in with eiderdowns. Whoever sits there is heard by the fault, and must think of nothing exciting.
    showdown: ${stranger} longs for daylight, and ${manager} is raising the klaxon. Talk them into nights for life, and everyone sleeps safe. Help it turn over once, gently, with the babies out, and lose ${bedroom} and that whole side. Or put ${manager}, who has no imagination, in the chair, and be dreamed about in rotas.
    steps:
      5: ${neighbour} nods off and shifts a shoulder. The floor of ${bedroom} shifts too, and stays on a slope.
      4: The babies in ${creche} say in one deep voice, inside your head, “Where has the singing gone?”
      3: The ground yawns, a yard wide, across ${creche}. ${neighbour} is sleepwalking into it with a blanket, and the cots are rolling.
      2: ${manager} strides towards ${hidden_place} with the klaxon. Every crack on the way opens an eye.
      1: The thing under ${hidden_place} turns over, finds the cool side, and sleeps beautifully.

empire/meeting/planet-reality:
  - title: A Genuine Weed
    settings: [hovel, street, office]
    text: A weed in ${neighbour}’s floor makes everything near it look badly painted. Get it identified before ${painter} comes to deal with it tonight.
    opening: A bit of thistledown lands on ${prophet}’s sleeve. It is the most detailed thing that ${prophet} has ever seen. Next to it, the sleeve is just some blue. Do you move it onto your hand?
    secret: The planet wore out and was replaced by a fair imitation. ${stranger} kept one tray of real ground at ${hidden_place}, and it has seeded. The imitation peels where it roots.
    needs:
      room: {place: home, draw: "armchair, plant, lamp", text: "A yellow **weed** has come up by the skirting. The armchair beside it has an outline."}
      florist: {place: shop, name: Everlasting Blooms, draw: "plant, counter, shelves", text: "Every rose is the same rose. A **pot plant** has a maker’s label.", hazard: "A nozzle sprays Fresh Air each minute. Browse (roll; Bad Thing: varnished stiff for a scene), or buy a wreath with your keepsake."}
      depot: {place: works, name: Amenities Maintenance, draw: "barrel, shelves, crate", text: "Anything can be touched up from the **drums** of paint.", hazard: "A drum marked SKY has leaked. Cross it (roll; Bad Thing: you fall up, hurt), or wait a scene for it to dry."}
      hidden_place: {place: office, name: Standards Library, draw: "cabinet, desk, shelves", text: "The official inch lies in a case. The **ventilator** is a yard wide, officially."}
      neighbour: {person: a retired landscape painter, at: room, text: trying to mix the green, wants: its name, offers: "the ${seeds}"}
      seller: {person: a florist with a fixed smile, at: florist, text: sneezing for the first time ever, wants: to see one that dies, offers: "the ${salt}, unwillingly", secret: "Went near the weed, and one ear has flaked off."}
      painter: {person: a maintenance hand with a six-foot roller, at: depot, text: thinning a bucket of Flesh, wants: "everything real flattened, witnesses included", offers: a fresh coat that cures any hurt, secret: "Has seen what is underneath, and is trying to spare everybody."}
      stranger: {person: a keeper of samples with dirty nails, at: hidden_place, text: hiding a watering can, wants: one thing that is real, offers: "the weed’s name, which is dandelion"}
      seeds: {thing: seed head, at: neighbour, text: "Blown at anything, it shows for a scene what is under the paint."}
      salt: {thing: bag of salt, at: seller, text: "It kills real ground for good. There is enough for one tray."}
    clues:
      - {at: room, adds: how, text: "Where the root goes in, the floor has peeled back like a label. The seed blew in from a duct.", lead: "Let a seed go, and walk against the draught."}
      - {at: florist, adds: what, text: "The pot plant lifts out whole. Its base says “Imitation, as is all outdoors. One sample of original held.”", lead: "Have ${seller} ring the maker and demand a comparison."}
      - {at: depot, adds: who, text: "Job sheets show the same boot prints painted out nightly. They are ${stranger}’s size, and make the floor look like a drawing.", lead: "Reach tonight’s prints ahead of the roller, and follow them."}
    ways_in:
      - {text: "Bring a leaf, and ask what it is called", cost: "${stranger} makes you smell the tray. Your keepsake looks like a prop from now on."}
      - {text: "Wriggle through the ventilator", cost: "Roll; Bad Thing: you come out covered in seed, and ${painter} can follow the trail."}
    behind: One seed tray makes the room look chalked. A pinch of the **soil** dissolves any wall, lock or roller. There is a worm in it.
    showdown: ${stranger} is smelling the tray, as ${painter} flattens the door. Sow it, and the true world returns over a century, mostly mud, while the walls peel tonight. Salt it, and the imitation holds, but ${neighbour}, having seen the weed, never enjoys anything again.
    steps:
      5: It rains in ${room}, over one square foot. Nobody has ever been so wet.
      4: The weed flowers again. ${neighbour}’s hands, held beside it, show brush marks, and so do the Prophets’.
      3: ${painter} is in ${room}, rolling it flat from the door inwards. ${neighbour} is lying over the weed.
      2: Seeds pour from the ventilator of ${hidden_place}. A strip of sky has peeled, and hangs down into ${outside}.
      1: The last flake falls from ${florist}. There is mud to the horizon, and nobody in it, and it is very real.

empire/meeting/planet-robots:
  - title: Autumn Is Behind Schedule
    settings: [hovel, street, flats]
    text: Only half of ${neighbour}’s potted cherry tree has turned, in a perfectly straight line. The rest must be done tonight, for a picnic promised to ${invalid}.
    opening: ${prophet} wakes before dawn to find a small old robot breathing mist on the inside of the window, through a stencil. It has done two panes. It looks at the other four, and holds out the stencil. Do you get up?
    secret: The planet’s seasons stopped years ago, and robots have done them by hand at night ever since. One is left. ${stranger} winds it at ${hidden_place}, and it needs volunteers.
    needs:
      room: {place: home, draw: "plant, table, armchair", text: "A **cherry tree** in a tub touches the ceiling. Its left side is October."}
      ward: {place: clinic, name: Restawhile Nursing Home, draw: "bed, cabinet, plant", text: "Each bed has a view of one twig. A **wheelchair** outruns any orderly.", hazard: "Frost has been spilt by the door, an inch thick. Cross (roll; Bad Thing: down hard, hurt), or thaw it for a scene."}
      bureau: {place: office, name: Weather Bureau, draw: "desk, machine, cabinet", text: "Forecasts are filed a year ahead. Set the **barometer**, and the room obeys.", hazard: "A cupboard marked GALES is rattling. Open the files beside it (roll; Bad Thing: blown along ${outside}, hurt), or wedge it with your keepsake."}
      hidden_place: {place: works, name: Two Coats Decorators, draw: "barrel, shelves, crate", text: "Dust sheets cover all. A long **ladder** may be borrowed."}
      neighbour: {person: a retired ticket inspector, at: room, text: colouring a leaf with a crayon, wants: to keep one promise, offers: "the ${brush}, found in the tub"}
      invalid: {person: a botanist with a few weeks left, at: ward, text: pressing a leaf in a book, wants: one more autumn, offers: a lesson in how it really used to go, secret: "Has known for years, and thinks the brushwork better than the original."}
      forecaster: {person: a chief forecaster with a lead-weighted umbrella, at: bureau, text: shredding a thermometer chart, wants: "the robot scrapped, and the witnesses frightened off", offers: a sunny day of your choice, secret: "Sold the other four hundred robots, and has a fixed climate ready to rent out."}
      stranger: {person: a decorator with bandaged palms, at: hidden_place, text: mixing russet, wants: apprentices, offers: a spoonful of any month}
      brush: {thing: sable paintbrush, at: neighbour, text: "One stroke moves a small thing on a season. The robot will stop spraying to take it back."}
    clues:
      - {at: room, adds: how, text: "A fallen leaf is still wet, and numbered 4,112 of 9,000.", lead: "Follow the drips, and the mark of a dragged foot."}
      - {at: ward, adds: what, text: "${invalid}’s night diary counts small figures with tweezers: twelve, then five, then “just the lame one”.", lead: "Sit up, and see the lame one home."}
      - {at: bureau, adds: who, text: "${stranger}’s order for knee joints and nine tons of frost is stamped REFUSED.", lead: "Stamp it APPROVED, and ask where to deliver."}
    ways_in:
      - {text: Ask for a job, cost: "The trial piece is two hundred leaves, and takes a scene."}
      - {text: Take the ladder over the partition, cost: "Roll; Bad Thing: the jammed frost sprayer swings at anything warm. Hurt."}
    behind: The last robot sits among paint tins, its sprayer twitching. The **season key** in its back turns to any month, and ${outside} follows for a scene.
    showdown: ${stranger} is barring the door against ${forecaster}. The mainspring has one night left. Spend that on the tree, and the picnic is perfect, and it is autumn for ever. Spend it teaching the Prophets, and the seasons continue, badly, by them, starting too late for ${invalid}.
    steps:
      5: "The tree in ${room} gets snow on one branch and blossom on the next, and a note: SORRY."
      4: A steel finger is found in ${ward}, still opening a bud. It points the way it came.
      3: ${forecaster} lets out the gales, and advances behind them on ${hidden_place}.
      2: Nobody has put the sunset away. ${ward} is stuck in it, and ${invalid}’s blankets are starting to scorch.
      1: The paint comes off ${room}, and off the planet. Underneath it is no time of year at all.
    tags: [death]

empire/meeting/planet-sex:
  - title: The Last Two of Anything
    settings: [hovel, street, motel]
    text: ${neighbour}’s potted pear tree has the only blossom left anywhere, and it drops at midnight. Find another in flower, and bring back some pollen.
    opening: ${prophet} sneezes, for the first time in years. The handkerchief is bright yellow. An extremely old bee walks in under the door, looks at it, and then looks at you. Where do you tell it you have been?
    secret: The other tree is hidden at ${hidden_place}. ${stranger} grew it from the pear they shared on the day ${neighbour} broke off their engagement, and wants to be asked.
    needs:
      orchard: {place: home, draw: "plant, bed, lamp", text: "A **pear tree** has the bed’s place, and the bed has the cupboard. Its branches reach towards whatever they fancy.", hazard: "A petal falls at every footstep. Go close (roll; Bad Thing: a whole bough drops), or take a scene over it, in your socks."}
      cannery: {place: works, name: Pearlike Products, draw: "machine, barrel, crate", text: "Turnip goes in and halves come out. A drum of **syrup** would stop anything with moving parts.", hazard: "The corer swings at head height. Duck through (roll; Bad Thing: hurt), or sign on for a scene’s shift."}
      clinic: {place: clinic, name: Allergy Clinic, draw: "cot, desk, cabinet", text: "The waiting room is cobwebbed. A **pollen counter** clicks faster as it nears any."}
      hidden_place: {place: shop, name: Lamps & Bulbs, draw: "lamp, counter, shelves", text: "Every bulb is on test. **Dark glasses** are lent to customers, and nobody can see who is who."}
      neighbour: {person: a brisk retired surveyor, at: orchard, text: "tying on petals with cotton", wants: "one pear, and no personal questions", offers: "the ${brush}"}
      agent: {person: a fruit company’s smiling agent, at: cannery, text: "oiling a pruning saw", wants: "nothing left to compare the product with, and will saw through you", offers: "a fortune for either of any pair", secret: "Has never tasted a real one, and would be ruined by a bite."}
      doctor: {person: an allergist with one patient, at: clinic, text: "hoping that you feel unwell", wants: "a hay fever season before retiring", offers: "the pollen counter", secret: "Loves the patient, and has been advising against a reconciliation for twenty years."}
      stranger: {person: a lamp seller with streaming eyes, at: hidden_place, text: "wearing a good suit, twenty years old", wants: "to be asked nicely", offers: "nothing to go-betweens but tea"}
      brush: {thing: paintbrush, at: neighbour, text: "It holds one load of pollen. Whatever it touches bears pears at once, even furniture."}
    clues:
      - {at: orchard, adds: why, text: "An old seed packet, never opened, holds an engagement ring and a note: “You took one pip and I took the other. You have only to ask.”", lead: "Somebody sighs at the door each night. Wait, and follow the yellow fingerprints."}
      - {at: cannery, adds: what, text: "A chart headed COMPETITION has thousands of trees crossed out, and two left. One is marked “indoors, under glass?”", lead: "Drop a hint about petals, and tail the saw."}
      - {at: clinic, adds: who, text: "The only file is ${stranger}’s. “Violently allergic to pear. Refuses to get rid of the cause.”", lead: "Offer to take round the handkerchiefs."}
    ways_in:
      - {text: "Say that you bring a message from ${neighbour}", cost: "Whatever you invent is believed, word for word, and will be quoted."}
      - {text: "Drift through in the dark glasses", cost: "Roll; Bad Thing: you sneeze, and ${agent} hears it."}
    behind: A pear tree blooms under sixty lamps, with two chairs beneath. The **fan** blows pollen along ${outside}, where it makes everyone amorous and does the tree no good.
    showdown: ${stranger} has rehearsed this for twenty years, and will give pollen only to ${neighbour}, in person. A yes would be a lie, kept up for life. An honest no gets the pollen, and ${stranger} goes away for good. Steal it, and there are pears once, and ${stranger} lets ${agent} fell the tree.
    steps:
      5: Spring breaks out in ${clinic}. Moss covers the couch, and ${doctor} is sneezing for joy.
      4: The tree in ${orchard} has put on scent. It is dragging its pot towards ${hidden_place}.
      3: ${agent} comes for ${neighbour}’s tree with the saw. ${neighbour} is up it, cursing an old engagement.
      2: Everything in ${cannery} is down to its last two, spoons and people included, and pairing off in a panic.
      1: The last petal lands in ${orchard}. The planet, which had only been staying for that, lets itself go.

empire/meeting/planet-status:
  - title: A Better Class of Weather
    settings: [street, hovel, flats]
    text: Daylight now stops at the better addresses. ${neighbour} wants one hour of it for a sick child, before ${judge}’s all-night sun party uses up the evening’s share.
    opening: ${prophet} holds a hand out to the one sunbeam in ${outside}. It bends round your fingers, without touching, and carries on to somebody better dressed. It comes back a moment later, slowly, as if for a tip. What do you offer?
    secret: Daylight is running out, and ${stranger} steers what is left with mirrors from ${hidden_place}, by social rank. The best families have not been told how little there is.
    needs:
      home: {place: home, draw: "cot, lamp, table", text: "A pale child lies under a drawing of the sun. One **candle** is marked off in days."}
      club: {place: bar, name: The Meridian Club, draw: "armchair, plant, counter", text: "It is always noon in here. **Lemon trees** stand in tubs, and the fruit glows for a scene after picking.", hazard: "A bronzed butler is focusing a burning glass on the mat. Walk in (roll; Bad Thing: scorched, hurt), or give your keepsake as a subscription."}
      farm: {place: works, name: Dim View Mushrooms, draw: "shelves, sacks, barrel", text: "Business has never been better. One thin **sunbeam** crosses the ceiling on its way elsewhere.", hazard: "Something large has ripened in the dark, and is creaking. Feel your way in (roll; Bad Thing: it bursts; spores, hurt), or wait a scene for your eyes."}
      hidden_place: {place: shop, name: Resilvering While You Wait, draw: "mirror, counter, crate", text: "Old **looking glasses** are stacked face to the wall. A long one stands on wheels."}
      neighbour: {person: a laundry hand who has stopped saying please, at: home, text: describing a buttercup, wants: "one hour, and will steal it if need be", offers: "the ${compact}"}
      judge: {person: a deeply tanned judge, at: club, text: being turned over, wants: to be assured that it is deserved, offers: a guest’s ten minutes for real flattery, secret: "Has noticed noon getting thinner, and has armed the butler to seize the source."}
      grower: {person: a mushroom grower ashamed of doing well, at: farm, text: packing a free box for the sick, wants: one sunny day, offers: goggles that foil the butler, secret: "Has an order for everybody’s meals, starting tomorrow."}
      stranger: {person: a mirror silverer as pale as lard, at: hidden_place, text: doing the same short sum again, wants: no riot until it no longer matters, offers: the true figure}
      compact: {thing: powder compact, at: neighbour, text: "Snapped shut on a sunbeam, it carries a few minutes: enough to rally the child or dazzle a butler."}
    clues:
      - {at: home, adds: who, text: "A rota gives ${judge} noon and ${prophet} “dusk, shared”. Appeals are refused, with regret, by ${stranger}.", lead: "Appeal again, and follow whoever brings the refusal and a candle."}
      - {at: club, adds: why, text: "The sundial’s service card reads “Left in stock: 400 hours, 90, 31.” The last figure is torn off.", lead: "Complain loudly of a flicker. The butler is sent to the supplier."}
      - {at: farm, adds: how, text: "The beam turns a right angle at a shaving mirror, numbered 14 and worked by a wire.", lead: "Sight along it, and count the mirrors down to 1."}
    ways_in:
      - {text: "Claim a title, and demand to inspect your share", cost: "You are given it, out of ${neighbour}’s last dusk."}
      - {text: "Walk through behind the long mirror", cost: "Roll; Bad Thing: you flash a beam into ${club}, and the butler sees from where."}
    behind: The last daylight sits in a basin, among mirrors. Swivel the **big mirror** to light any address, and plunge another into night.
    showdown: ${stranger} serves the best families because those would riot first. There are nine hours left in all. Give the child one, and the child recovers, but ${judge} finds out and seizes the rest. Tip the basin, and everyone shares a single, final, splendid day.
    steps:
      5: The planet slows, creaking. Stars come out on the ceiling of ${home}, and the child asks what yellow was like.
      4: ${neighbour} is reclassified, and no light of any kind will fall on them. They must be led by somebody respectable.
      3: ${club} goes dark. ${judge} leads the members on ${home}, having heard that there is a candle.
      2: Frost seals ${grower} in ${farm}, until dug out. The only light left is under the door of ${hidden_place}.
      1: ${stranger} wipes out the basin and hangs up the cloth. It is the same for everybody at last.

empire/meeting/planet-time:
  - title: Borrowed Summers
    settings: [hovel, street, motel]
    text: A snowdrift in ${neighbour}’s broom cupboard has next July’s newspaper in it. They want it explained tonight, before the frost reaches the seedlings.
    opening: ${prophet} bites a tomato, and tastes one whole afternoon, with a river in it and somebody laughing. You have not had that afternoon yet. Now you feel sure that you never will. Do you finish the tomato?
    secret: ${stranger} has been piping sunshine from future summers to a hothouse at ${hidden_place}. The next nine years are now all winter, and their snow is backing up the pipe.
    needs:
      nursery: {place: home, draw: "plant, cabinet, stove", text: "Seedlings stand in yoghurt pots. The **broom cupboard** is packed with snow, and the deeper you dig, the later it gets.", hazard: "The drift creaks. Tunnel in (roll; Bad Thing: buried, hurt), or spend a scene with a kettle."}
      market: {place: shop, name: Always In Season, draw: "crate, counter, shelves", text: "The **tomatoes** are huge and warm. One in the pocket keeps off any cold for a scene."}
      fuel: {place: works, name: Petrov Coal & Coke, draw: "sacks, boiler, desk", text: "Trade is brisk. A much-mended **sledge** outruns anything on ice.", hazard: "A bear trap shows among the sacks. Reach the desk (roll; Bad Thing: hurt), or hand over your coat."}
      hidden_place: {place: shop, name: Plain & Purl, draw: "shelves, rail, counter", text: "Wool is stacked by shade. A **balaclava** hides any face."}
      neighbour: {person: a hopeful grower who has never won anything, at: nursery, text: knitting for seedlings, wants: one good crop, offers: "the ${paper}"}
      grocer: {person: a greengrocer sunburnt down one side, at: market, text: picking dates off labels, wants: the supply kept up, offers: tomatoes for silence, secret: "Knows whose summers they are, and has bought skis."}
      survivor: {person: a coal heaver in stitched-together carpets, at: fuel, text: sharpening an ice axe, wants: to find one person and stop them, offers: the sledge, secret: "Crawled through the drift from nine years on, the last one left, and means to use the axe."}
      stranger: {person: a deeply tanned wool seller in shorts, at: hidden_place, text: salting a tomato, wants: to talk about the summer they were seven, offers: any afternoon from your future}
      paper: {thing: frozen newspaper, at: neighbour, text: "It reports tonight, briefly. Read it before one roll, and raise a die."}
    clues:
      - {at: nursery, adds: what, text: "Deep in the drift is ${neighbour}’s own coat, much patched, with a note: “Ninth year without a summer. Turn it off.”", lead: "The snow comes from a split pipe. Follow that."}
      - {at: market, adds: how, text: "The crates say “Ripened by genuine piped sunshine”, each with a year yet to come.", lead: "Order more than there are, and tail ${grocer}."}
      - {at: fuel, adds: who, text: "A WANTED poster, printed six years from now, shows ${stranger}, very brown.", lead: "Carry a thermometer along ${outside}, and go where it rises."}
    ways_in:
      - {text: "Admire the tan, and ask for a go", cost: "It uses up the best day of your next holiday."}
      - {text: "Wriggle along the pipe from ${nursery}", cost: "Roll; Bad Thing: you arrive three years older, and frostbitten, hurt."}
    behind: "Tomatoes blaze round a pipe from the future. A blizzard shoulders out of its joints and hunts warm bodies. The **stopcock** turns both ways: a scene of July, or of deep January."
    showdown: ${stranger} offers you a tomato, and says that the future has never complained. Reverse the pipe, and the nine years thaw, but this one is winter from tonight, seedlings and all. Leave it, and ${neighbour} gets one prize crop before the long cold, and ${survivor} must be fought.
    steps:
      5: Swallows drop out of the cupboard at ${nursery}, stiff but alive. Warmed, they all fly one way.
      4: Everything in ${market} ripens, rots and seeds in a minute. ${grocer} is going grey on the sunny side.
      3: A glacier from six years on noses through ${nursery}, along the pipe, with ${neighbour} and the seedlings on top.
      2: Pack ice fills ${outside}, except at the door of ${hidden_place}. ${survivor} has seen the puddle, and is running.
      1: ${stranger} opens the tap a little further, and gets the last summer of all, when the sun swells.

empire/meeting/planet-war:
  - title: Still Too Hot to Go Out
    settings: [hovel, flats, motel]
    text: The bulletins say that the land beyond the perimeter is poisoned. ${neighbour} has found a fresh daisy, and wants its source before it wilts tonight.
    opening: ${prophet} is changing the air filter, as the bulletin instructs. Caught in it is something small, striped and furry, which the chart on the wall calls fallout. It cleans its face, and does a little dance with directions in it. Do you report it?
    secret: The war ended and the land healed. ${stranger} fakes the readings at ${hidden_place}, having seen the meadows and knowing what people would do to them.
    needs:
      sealed: {place: home, draw: "cot, radio, table", text: "Every crack is taped. A child draws the outdoors, in grey. Spare **tape** will seal any door."}
      decon: {place: clinic, name: Decontamination Station 4, draw: "bath, rail, tank", text: "**Rubber suits** hang on a rail. Nobody questions a person wearing one.", hazard: "The showers start at any sneeze. Dash through (roll; Bad Thing: scoured, hurt), or hand in your keepsake for burning."}
      developer: {place: office, name: Brighter Tomorrow Estates, draw: "desk, table, cabinet", text: "A **model** shows the world after the all-clear. It is grey, with parking.", hazard: "The door locks behind good prospects. Talk your way out (roll; Bad Thing: a scene of slides), or put down your savings on a plot."}
      hidden_place: {place: works, name: Filter and Meter Servicing, draw: "machine, shelves, desk", text: "Ticketed **Geiger counters** wait on a shelf. One of them, waved about, will clear any room."}
      neighbour: {person: a parent on the night rota, at: sealed, text: changing the water in an egg cup, wants: the child to stand on grass once, offers: "the ${daisy}"}
      scrubber: {person: a decontamination officer who believes every word, at: decon, text: lighting a flame gun, wants: the daisy and all who touched it, offers: an amnesty for one name, secret: "Shut the outer door on a friend, years ago. It has to have been poison."}
      builder: {person: a developer who has waited twenty years, at: developer, text: warming up a cement sample, wants: one clean reading, offers: a corner plot for proof, secret: "Holds a contract that starts within the hour of an all-clear."}
      stranger: {person: a meter mechanic with a suspicious tan, at: hidden_place, text: picking burrs off a sock, wants: ten more years for the oaks, offers: "one afternoon out there, on oath"}
      daisy: {thing: daisy, at: neighbour, text: "It turns towards the open air. It is proof enough for ${builder}, and lasts three scenes out of water."}
    clues:
      - {at: sealed, adds: how, text: "The household Geiger counter has run down. Inside is a clockwork clicker.", lead: "Take it to be serviced, as the label says."}
      - {at: decon, adds: who, text: "Lead boots booked to ${stranger} have grass stains, and half a sandwich in the toe.", lead: "Wait until they are called for, and follow the sneezing."}
      - {at: developer, adds: why, text: "An unsigned letter, dated the week the readings got worse, says “I have seen your model. Never.”", lead: "Promise ${builder} your proof, in return for the envelope’s franking."}
    ways_in:
      - {text: "Lay the ${daisy} on the desk", cost: "${stranger} eats it, and with it your evidence."}
      - {text: "Go through in rubber suits, as an inspection", cost: "Roll; Bad Thing: you sneeze, and ${scrubber} comes to assist."}
    behind: A door marked DANGER leaks birdsong. A gas-masked sentry, who has never looked round, fires at whoever nears it. The **needle** sets the readings, and the sirens, for any room.
    showdown: ${stranger} opens the door a crack, and lets it speak for itself. Publish, and the children get one summer before ${builder}’s concrete. Keep quiet, and the land stays whole, and ${neighbour} must be told the daisy was plastic. Or let that one family out, never to come back.
    steps:
      5: The model in ${developer} smells of cut grass. ${builder} is tearing it apart for proof, and finding none.
      4: The sirens go. The radio in ${sealed} reports the first day of the war, live, and ${neighbour} is on it.
      3: ${scrubber} is burning a way along ${outside}. ${neighbour} flees towards ${hidden_place} with the child and a picnic.
      2: Roots split ${decon} open. Things that have never met people nose among the suits, and some are large.
      1: The roof lifts off ${sealed}. It is a lovely day, and has been for a thousand years, and there were no survivors.
    tags: [death]
