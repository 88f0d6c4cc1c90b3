# Plots where Machine meets each later theme. docs/games/empire.md explains the fields.

empire/meeting/machine-mars:
  - title: Cold Wash, Red Sand
    settings: [flats, street, motel]
    text: ${neighbour} wants a washing machine fixed before ${dealer} scraps it at midnight. It keeps returning other people’s overalls, full of red grit.
    opening: ${prophet} is putting on a shirt that was washed next door. It has a name tape, a stranger’s, and a note in the cuff says MORE RINSE PLEASE. The shirt is very cold. Do you write back?
    secret: The washer shares its drum with one on Mars, and its rinse is a lost colony’s only water. ${stranger} works it by remote dial from ${hidden_place}, and the dial is wearing out.
    needs:
      kitchen: {place: home, draw: "washer, table, stove", text: "A **washing machine** has walked to the middle of the floor. Anything put in it comes back by the next cycle, answered.", hazard: "It shudders before it spins. Reach in then (roll; Bad Thing: a frostbitten arm, hurt), or wait a scene and miss the reply."}
      yard: {place: works, name: Any Old Iron, draw: "machine, crate, barrel", text: "Gutted appliances stand in rows. A **crusher** will make a cube of anything, evidence included.", hazard: "A sign says THE DOG IS NOT A DOG. Pass its kennel (roll; Bad Thing: chased out), or feed it your keepsake."}
      shop: {place: shop, name: Pruitt’s Household, draw: "counter, shelves, crate", text: "Soap is stacked to the ceiling. The **order book** lies open at who buys what."}
      hidden_place: {place: office, name: Meter Readers’ Relief Fund, draw: "desk, cabinet, plant", text: "A **collecting tin** gets its bearer asked in anywhere. A rubber plant fills one corner."}
      neighbour: {person: a night nurse with one clean uniform, at: kitchen, text: "ironing a stranger’s overalls, from habit", wants: "to keep the machine, which was a wedding present", offers: "the ${plug}, to anyone who will sit up with it"}
      dealer: {person: a scrap dealer with a bad back, at: yard, text: chalking MIDNIGHT on a trolley, wants: "any machine at all, to make up the quota", offers: "a day’s grace, for something of equal weight", secret: "Has heard coughing from the drum, and not slept since."}
      runner: {person: an elderly errand runner, at: shop, text: loading a ninth sack of softener, wants: somebody else to carry it, offers: the loan of the round, secret: "Is tipped in red coins."}
      stranger: {person: the Fund’s treasurer, at: hidden_place, text: slipping in and out of the back room with a blistered hand, wants: one night’s sleep, offers: a turn at the dial}
      plug: {thing: three-pin plug, at: neighbour, text: "Pulled, it stops the machine for a scene, and brings ${stranger} running."}
    clues:
      - {at: kitchen, adds: what, text: "A sock holds a roll-call of forty names, and a ration in cupfuls.", lead: "Write back, and they tell you where they send their thanks."}
      - {at: yard, adds: who, text: "A receipt shows that ${stranger} has bought every worn washer dial for years.", lead: "Offer one more for sale, and follow the buyer home."}
      - {at: shop, adds: how, text: "The service manual lists a last setting, UNLOAD, for “persons and large items”.", lead: "The page was ordered with the softener. Go along with the delivery."}
    ways_in:
      - {text: "Come as a meter reader in need", cost: "There is a form, and ${stranger} keeps your door key as surety."}
      - {text: "Crawl along the hose behind the rubber plant", cost: "Roll; Bad Thing: it bursts, and the colony loses a day’s water."}
    behind: A back room of hoses and sacks, cold as a larder. The **dial** has three settings, RINSE, OFF and UNLOAD, and comes off if forced.
    showdown: ${stranger} is gripping the split dial with pliers. Keep RINSE, and somebody sits here for life, and ${dealer} still calls. OFF cures the washer, and kills the colony. UNLOAD cures it, and brings all forty, furious, into ${kitchen}.
    steps:
      5: The washer in ${kitchen} returns a child’s cup, held out by a small red glove.
      4: Every tap in ${shop} runs dust. ${runner} is coughing, and lighter by two thirds.
      3: ${dealer} is wheeling the washer to ${yard}, with ${neighbour} on it.
      2: The back wall of ${hidden_place} is now a horizon. Forty people are walking towards it.
      1: ${kitchen} goes into its spin, and takes everything else with it.

empire/meeting/machine-media:
  - title: Ask Auntie
    settings: [flats, office, street]
    text: “Bleed your top valve, dear,” said the advice column. ${neighbour} had asked about a marriage, and wants Auntie found and asked again before tonight’s edition.
    opening: ${prophet} lies against the radiator, worrying, and it knocks three times. Tonight’s paper is on the mat. “To Sleepless,” says the advice column. “Yes, you should, dear. Is it hot in here?” What had you been wondering?
    secret: The boiler at ${hidden_place} has written the column for nineteen years, and ${stranger} takes down its knocks. Now it needs help itself, and knows no other way to ask.
    needs:
      sitting: {place: home, draw: "armchair, table, boiler", text: "Cuttings cover the walls. The **radiator** is warm on the side where you sit, and knocks if you sigh."}
      gazette: {place: office, name: The Evening Comfort, draw: "desk, sacks, telephone", text: "Whatever lands in the **copy tray** is printed within the hour, and believed.", hazard: "The editor throws things at anyone near Auntie’s pigeonhole. Dodge (roll; Bad Thing: a paste pot, hurt), or supply a problem of your own, to be printed with your name."}
      fitters: {place: works, name: Therm and Son, draw: "tank, shelves, barrel", text: "A **pipe chart** shows every run in the place. Test gauges hang below it.", hazard: "A joint beside the chart is whistling. Lean in (roll; Bad Thing: scalded, hurt), or bind it with your coat, for good."}
      hidden_place: {place: hall, name: Municipal Slipper Baths, draw: "bath, counter, rail", text: "Soap is extra. A soak under the **hot tap** mends anyone who is hurt."}
      neighbour: {person: a tram cleaner with a proposal to answer, at: sitting, text: feeling about for a valve, wants: a plain yes or no, offers: nineteen years of Auntie by heart}
      editor: {person: an editor with an ulcer, at: gazette, text: shouting for six hundred words, wants: Auntie to last one more edition, offers: the column to anyone who can fill it, secret: "Has had the safety valve wired shut, since pressure improves the copy."}
      fitter: {person: a heating engineer, at: fitters, text: ringing home just to chat, wants: to repay a kindness, offers: "the ${spanner}", secret: "Did the wiring for money, and was forgiven in Thursday’s column."}
      stranger: {person: a bath attendant with shorthand, at: hidden_place, text: unable to choose between two towels, wants: to be told what to do, offers: one question put to Auntie}
      spanner: {thing: valve spanner, at: fitter, text: "Frees any valve. Rapped on a pipe, it talks to Auntie from anywhere."}
    clues:
      - {at: sitting, adds: why, text: "Read in order, this month’s answers run “I feel so tight, dear”, “Nobody asks how I am” and “Nineteen years is enough.”", lead: "Ask the radiator how it is, and follow the knocking."}
      - {at: gazette, adds: who, text: "The copy in the pigeonhole is damp. Rows of dots become “Dear Worried”, over “Taken down by ${stranger}.”", lead: "Post an urgent problem, and go with the sack."}
      - {at: fitters, adds: what, text: "A service report says “Pressure treble. Told me to ring my mother, and was right.”", lead: "Trace the hottest pipe on the chart to its start."}
    ways_in:
      - {text: "Tell ${stranger} firmly to let you in", cost: "It works. They will now ask you about everything, for life."}
      - {text: "Take a bath, and leave by the towel hatch", cost: "You go in a towel. Roll; Bad Thing: a flying rivet, hurt."}
    behind: The boiler bulges among sacks of readers’ woes, spitting rivets at anyone who asks for advice. Its wired **top valve** vents the pressure, and one reader’s secret, for all to hear.
    showdown: ${stranger} pretends not to understand the knocking. Auntie is asking to retire. Let the fire out, and the Prophets inherit nine hundred letters, ${neighbour}’s first. Let ${editor} stoke it, and Auntie bursts after giving ${neighbour} a perfect answer. Or bleed it daily, and nobody here has a secret again.
    steps:
      5: The radiator in ${sitting} knocks in threes, and has shuffled a yard towards the door.
      4: Everything said in ${gazette} comes out in print, signed with a pseudonym, and hangs in the air awaiting a reply.
      3: An early edition tells all readers to “let it out, dear”. They start with the furniture in ${sitting}, and ${neighbour}.
      2: Every pipe glows red, brightest at ${hidden_place}. ${editor} has gone in with a shovel to get the last column out.
      1: Auntie lets go. The steam from ${hidden_place} tells everyone exactly what they should have done.

empire/meeting/machine-migration:
  - title: The Booth That Says No
    settings: [hovel, motel, office]
    text: The automatic entry booth has refused ${neighbour}’s grown-up child, ${applicant}, twelve times. The last try is at midnight. Find out what answer it wants.
    opening: ${prophet}’s own door asks the purpose of their visit. It has never spoken before. It pronounces “purpose” very carefully, like somebody who has been practising. What is the purpose of your visit?
    secret: "The booth was imported too, and is terrified of being sent back for leniency. ${stranger} services it at ${hidden_place}, and has papers for one: it or ${applicant}."
    needs:
      transit: {place: hall, name: Arrivals Lounge, draw: "cot, screen, clock", text: "A **yellow line** divides the room, and is only tape. The booth is away until midnight, leaving a clean square.", hazard: "A hooter is wired to the line. Cross (roll; Bad Thing: you are foreign until stamped), or leave your keepsake as bond."}
      kitchen: {place: home, draw: "table, stove, cot", text: "A welcome cake has been iced twelve times. The **refusal slips** are on a spike."}
      customs: {place: office, name: Origins Inspectorate, draw: "desk, crate, cabinet", text: "Foreign objects await return. A **stencil** marks anything NOT WANTED, and it is taken away.", hazard: "An open crate has a sprung lid. Search near it (roll; Bad Thing: packed for a scene), or inform on somebody first."}
      hidden_place: {place: works, name: Hot Drinks Concession, draw: "machine, table, shelves", text: "Urns steam in a row. An empty **soup dispenser** stands on a trolley."}
      neighbour: {person: a cook naturalised for nineteen years, at: kitchen, text: airing a bed again, wants: both of them on one side of the line, offers: "the ${song}"}
      applicant: {person: a student teacher in a travelling coat, at: transit, text: reciting the principal rivers, wants: to touch a parent, offers: the answer to any official question, secret: "Swore at the booth in the old language, and it gasped."}
      inspector: {person: an inspector with a tape and a jemmy, at: customs, text: checking a banana’s grandparents, wants: one deportation tonight, offers: "anybody’s entry, for an undeclared machine", secret: "Suspects the booth, and needs only to hear its accent."}
      stranger: {person: a service engineer with a very local name, at: hidden_place, text: saying “how now” to a loudspeaker, wants: not to have to choose, offers: anything but the booth}
      song: {thing: record of lullabies, at: neighbour, text: "Anyone from the old country, flesh or not, cannot help joining in."}
      permit: {thing: residence permit, at: stranger, text: "The name is blank. Whoever is written in can never be sent back."}
    clues:
      - {at: kitchen, adds: why, text: "The twelfth slip ends, in the old language, “Forgive me. They are watching my figures.”", lead: "Play the ${song} along ${outside}, and listen for the second verse."}
      - {at: transit, adds: what, text: "In the clean square lies a filed-off maker’s plate, from the same town as ${applicant}.", lead: "Follow the castor marks. They dawdle."}
      - {at: customs, adds: who, text: "An old manifest shows one crate, forty kilos overweight, and crumbs. ${stranger} first paid tax that week.", lead: "Report a faulty tea machine, and tail the engineer."}
    ways_in:
      - {text: "Give a greeting in the old language", cost: "${inspector} overhears, and opens a file on you."}
      - {text: "Be wheeled in inside the soup dispenser", cost: "Roll; Bad Thing: it is tested. Hurt, and oxtail."}
    behind: The booth cowers under a dust sheet, lashing out with its turnstile. Its **stamp arm** can be forced down once, admitting anyone for a week and ringing ${inspector}’s bell.
    showdown: ${stranger} is holding the ${permit}; they came over in the booth’s crate, and owe it everything. Write in ${applicant}, and ${inspector} crates the booth, which wanted no answer, only to stay. Write in the booth, and it safely admits everyone after tonight’s refusal, which is already printed.
    steps:
      5: A thirteenth refusal reaches ${kitchen} before the interview. The ink has run, as though wept on.
      4: The yellow line has left ${transit} and is creeping along ${outside}. Whatever it passes has an accent.
      3: ${inspector} seizes ${neighbour}’s own papers, and comes to ${kitchen} with the stencil.
      2: Every machine stops pretending, and laments in its own language. ${inspector} wheels a booth-sized crate towards ${hidden_place}.
      1: The line closes round the last spot of floor in ${transit}. Everybody is outside it. Nobody was ever from here.
    tags: [government]

empire/meeting/machine-money:
  - title: Exact Change Only
    settings: [office, motel, flats]
    text: The rent has doubled, and is due in small coins by midnight. ${neighbour} wants help carrying it to ${collector}, and a word with the new landlord.
    opening: ${prophet} is handed this month’s rent receipt. It is warm, sealed in a crisp packet, and ends ENJOY YOUR SELECTION. Inside is the very coin you lost in a slot, years ago, and kicked something over. Do you apologise?
    secret: A snack machine at ${hidden_place} has bought every room here with thirty years of swallowed change. ${stranger} signs for it. It has put up the rents because it wants ${neighbour}’s window.
    needs:
      room: {place: home, draw: "armchair, table, sacks", text: "It has the only decent **window** in the place. Socks full of pennies cover the floor."}
      rents: {place: office, name: B4 Holdings, draw: "counter, safe, machine", text: "There is no chair. A **coin chute** in the counter swallows payments with a long rattle.", hazard: "The floor is loose change, and deep. Wade to the files (roll; Bad Thing: buried, hurt), or pay a viewing fee of your keepsake."}
      arcade: {place: hall, name: Pennyland, draw: "machine, screen, counter", text: "The amusements stand hungry and dark. A **claw crane** will fetch anything that it can reach.", hazard: "The fruit machines lean as you pass. Walk between (roll; Bad Thing: a one-armed mugging, hurt), or feed them every coin you have."}
      hidden_place: {place: clinic, name: Walk-In Ear Clinic, draw: "desk, armchair, plant", text: "People have waited here all night. An **ear trumpet** hears through any wall."}
      neighbour: {person: a housebound piece-worker, at: room, text: counting to nine thousand again, wants: "to keep the view, which is all the outing they get", offers: "the ${coin}, and a loaded sock"}
      collector: {person: a rent collector with a bandolier of coin tubes, at: rents, text: rejecting a penny for being bent, wants: "${neighbour} out by midnight, through the door or the chute", offers: a week’s grace to anyone who helps, secret: "Is paid in nougat, and has never met the owner."}
      engineer: {person: a slot-machine engineer with a limp, at: arcade, text: apologising to a pinball table, wants: forgiveness, offers: a service overall that any machine will trust, secret: "Installed one facing a wall, thirty years ago, and said “Just for now.”"}
      stranger: {person: a receptionist with power of attorney, at: hidden_place, text: cutting pictures of windows out of a magazine, wants: nobody to raise their voice, offers: an appointment with the owner}
      coin: {thing: coin on a string, at: neighbour, text: "It opens any slot and comes back. The landlord knows it of old, and fires first at its bearer."}
    clues:
      - {at: room, adds: why, text: "A surveyor has chalked a tall oblong on the floor, facing the view, near the socket.", lead: "Offer to discuss the window, and follow the go-between home."}
      - {at: rents, adds: who, text: "The deeds are folded to fit a slot, and signed “${stranger}, for and on behalf of”.", lead: "Drop a bell down the chute, and listen along ${outside}."}
      - {at: arcade, adds: how, text: "A fault log shows one machine that has taken money for thirty years and never given change.", lead: "Ask ${engineer} to come and say sorry to it."}
    ways_in:
      - {text: Ask for the owner with your voice lowered, cost: "You must bring tribute of all your money, and eat what you are given."}
      - {text: Go down the coin chute, cost: "Roll; Bad Thing: you are counted and rolled. Hurt."}
    behind: The landlord, a snack machine, glows at a blank wall, and fires cans on the rebound. Its **coin return**, held down, coughs up one room’s deeds and a slide of change that blocks the door.
    showdown: ${stranger} begs you to be gentle; it gave them a free biscuit once, when nobody else was kind. It will halve the rents for ${neighbour}’s window, and block the view for ever. Unplug it, and the deeds go to a bank, which keeps ${collector} on.
    steps:
      5: The door of ${room} grows a coin slot, and charges in both directions.
      4: Prices appear on everything in ${arcade}, including ${engineer}, who stops until somebody pays.
      3: ${collector} begins the eviction. ${neighbour}’s armchair is turning slowly forward on a steel spiral, occupied.
      2: An extension lead creeps out of ${hidden_place} towards ${room}, measuring.
      1: Glass comes down across ${room}, and all the world is in rows. Something outside is looking for change.

empire/meeting/machine-planet:
  - title: Who Left the Hill Running?
    settings: [street, hovel, motel]
    text: The hill that everything here stands on is four feet lower than last week. ${neighbour} wants it looked at tonight, before the runner beans go under.
    opening: ${prophet} cannot sleep for the quiet. A thumping that you had always taken for your heart has stopped. Under the bed, the floor has gone soft, and there is a valve in it. Do you blow?
    secret: The hill was mined hollow and has been kept inflated ever since by a compressor at ${hidden_place}. ${stranger}, who minds it, turned it off to get some sleep.
    needs:
      beans: {place: home, draw: "plant, stove, table", text: "Runner beans climb out of a dent in the floor. Their **canes** will bridge any soft place.", hazard: "The lino sags like a hammock. Cross (roll; Bad Thing: folded in for a scene), or leave everything heavy at the door."}
      mine: {place: office, name: Solid Ground Mining Co., draw: "desk, safe, cabinet", text: "A **model** of the hill stands under glass. Poke it, and the real one dents.", hazard: "The safe is sinking by inches. Reach in (roll; Bad Thing: it takes your arm down, hurt), or spend a scene roping it."}
      cycles: {place: shop, name: Punctures While U Wait, draw: "counter, machine, tank", text: "Inner tubes hang like sausages. A **foot pump** will keep one room up while somebody treads."}
      hidden_place: {place: shop, name: Jokes & Novelties, draw: "counter, tank, shelves", text: "The false noses need dusting. A heap of **squeakers** lies just inside the door."}
      neighbour: {person: a retired postie with strong calves, at: beans, text: "letting out more string", wants: "the beans at the height they were", offers: "the ${flask}"}
      manager: {person: a pompous mine manager, at: mine, text: "denying it, at a slope", wants: "the hill let down quietly and folded, and has a long pin", offers: "any wage you like, payable later", secret: "Was meant to take over the pumping after one week, eleven years ago."}
      mender: {person: a kindly puncture mender, at: cycles, text: "holding a piece of turf under water", wants: "help finding the leak", offers: "a patch for any hole, in ground or people", secret: "Could fix a timer to anything, but has never been asked and does not like to push."}
      stranger: {person: a novelty seller who shouts, at: hidden_place, text: "asleep, judging by the snores from the back", wants: "five more minutes", offers: "ear defenders, and the knack of the cord"}
      flask: {thing: flask of black coffee, at: neighbour, text: "It wakes anybody, kindly, and keeps one person pumping all night."}
    clues:
      - {at: beans, adds: how, text: "Under the roots is rubber, and a limp air hose stencilled HILL, with an arrow.", lead: "Go hand over hand against the arrow."}
      - {at: mine, adds: why, text: "The accounts show the whole inside of the hill sold, and “Temporary measure, one operator, relief to follow”.", lead: "Apply to be the relief, and ${manager} gives directions at once."}
      - {at: cycles, adds: who, text: "${stranger} buys patches by the acre, and last week asked what dreams were like.", lead: "Put an ear to the floor, and walk towards the snoring."}
    ways_in:
      - {text: "Call through the keyhole that the relief has come", cost: "You are believed, and wept on. Taking it back will be dreadful."}
      - {text: "Tiptoe through the squeakers", cost: "Roll; Bad Thing: ${stranger} wakes swinging a spanner, and you are hurt."}
    behind: A camp bed stands by the silent compressor. Yanking the **starter cord** raises the hill a yard and deafens everyone for a scene.
    showdown: ${stranger} has slept a week, for the first time in eleven years. Restart the compressor, and a Prophet takes nights from now on. Drag ${manager} to it, pin and all, and expect sabotage. Ask ${mender} for a timer, and ${stranger} learns it was always that easy. Or let everything settle into the pit.
    steps:
      5: Every machine in ${cycles} starts gasping, and turns its nozzle to the floor, trying to help.
      4: The hill sighs and folds. ${beans} is now at the bottom of a crease, and the beans are going.
      3: ${manager} sticks the pin in the model. A gale of stale air comes up through ${beans}, lifting ${neighbour}.
      2: Everything slopes away from ${hidden_place}, the last firm spot. ${mender} slides past, holding out a hand.
      1: It was not only the hill. The planet leaves through a hole in ${mine}, with a long rude noise.

empire/meeting/machine-psychic:
  - title: Nothing Under the Bonnet
    settings: [street, hovel, motel]
    text: Every motor around stops for a second whenever somebody, somewhere, sneezes. ${neighbour} has a wedding order due at dawn, and needs the dough mixer to last the night.
    opening: ${prophet} knocks the back off the electric fan, which has run beautifully since it was mended. There is nothing inside but a toffee paper. The blades go on turning, a little self-consciously. Far off, somebody sniffs. Do you say “Bless you”?
    secret: ${stranger} cannot mend anything, and has been turning every “repaired” motor by mind alone. Now they are hiding at ${hidden_place} with a bad cold.
    needs:
      bakery: {place: shop, name: Rise and Shine, draw: "machine, stove, counter", text: "Four hundred rolls are still flour. The **mixer** is warm to the touch, about a hundred and two.", hazard: "The hook draws breath before each lurch. Open the casing (roll; Bad Thing: kneaded, hurt), or spend a scene emptying the bowl."}
      ward: {place: clinic, name: Cottage Chest Ward, draw: "tank, cot, cabinet", text: "A retired bandleader lies in an **iron lung**, doing the crossword. It has a hand crank."}
      garage: {place: works, name: Never Beaten Repairs, draw: "desk, machine, shelves", text: "A card says CLOSED FOR STOCKTAKING. The **tools** on the wall would refit any motor.", hazard: "Loose flywheels wander the floor, shivering. Cross to the bench (roll; Bad Thing: run down, hurt), or roll your keepsake for them to chase."}
      hidden_place: {place: shop, name: Candlewick and Flannel, draw: "counter, bed, shelves", text: "The white sale is on. A **quilt** from the pile would cover several people."}
      neighbour: {person: a baker one order from ruin, at: bakery, text: pleading with the mixer, wants: six more hours out of it, offers: "the ${flask}"}
      nurse: {person: a ward nurse with enormous arms, at: ward, text: counting the seconds between sneezes, wants: somebody to take a turn at the crank, offers: "a thermometer, and to mend anyone hurt", secret: "Looked inside the lung’s motor last year, and shut it again very quietly."}
      rival: {person: a real mechanic with no customers, at: garage, text: forcing a drawer with a wrench, wants: to get hold of the owner, offers: to refit one motor properly, secret: "Was ruined by the owner’s prices, and will swing first."}
      stranger: {person: a famous repairer in a blanket, at: hidden_place, text: sleepwalking between the pillows, wants: to be thought handy, offers: to move any one thing from afar}
      flask: {thing: flask of hot lemon, at: neighbour, text: "It holds two cups. Each, poured into any repaired machine or its repairer, stops the sneezing for a scene."}
    clues:
      - {at: bakery, adds: what, text: "The mixer has no motor in it, only a repair ticket and a faint feeling of effort.", lead: "Ask it kindly where it hurts. The hook swings round and points."}
      - {at: ward, adds: how, text: "The lung’s chart shows that it dreams, and races at football results.", lead: "Someone has rung for aspirin, to be left at a door. Take it."}
      - {at: garage, adds: who, text: "The drawer holds ${stranger}’s mechanics exam, failed six times, and a first prize for spoon bending.", lead: "Let the flywheels out, and follow them."}
    ways_in:
      - {text: "Bring soup and a compliment", cost: "You catch the cold (hurt), and objects move when you sneeze."}
      - {text: "Crawl through under a quilt", cost: "Roll; Bad Thing: a sneeze, and an engine lands on the quilt, hurt."}
    behind: Forty gutted engines spin in mid-air around a sickbed, and swoop with each sneeze. The **job book** lists every motor; cross one out and it stops dead, wherever it is.
    showdown: ${stranger} is feverish, and can keep only one motor turning. Choose the mixer, and the Prophets crank the lung until spring. Choose the lung, and ${neighbour} loses the business. ${rival} could refit the other, for a public confession. Either way, somebody must tell the customers.
    steps:
      5: The mixer in ${bakery} coughs, sniffs and sets off across the floor at a feverish crawl, looking for somewhere to lie down.
      4: A fever dream leaks out of every motor. ${garage} fills with enormous examiners, asking what a carburettor is for.
      3: The iron lung in ${ward} stops. ${nurse} is cranking, and needs relieving every scene.
      2: Every loose machine races, and bolts for ${hidden_place}. ${neighbour} is dragged past behind the mixer, and ${rival} follows with the wrench.
      1: ${stranger} drops off at last. It turns out that they once had a look at the Earth’s rotation.

empire/meeting/machine-reality:
  - title: Copy of a Copy
    settings: [office, flats, street]
    text: Everything gets fainter every morning, and a huge hair lies across the ceiling. ${neighbour} wants it stopped by midnight, while the floor still holds.
    opening: ${prophet} has woken up slightly crooked, with a grey line down one side. Your signature has filled in at the loops. In the corner of the room, a yard high and backwards, is part of a thumb. Do you touch it?
    secret: The world is run off every midnight on a copier at ${hidden_place}, each time from the last copy. ${stranger} lost the original, and is too embarrassed to tell anyone.
    needs:
      studio: {place: home, draw: "table, lamp, bed", text: "The furniture has been gone over in ink. A **hair** as thick as a drainpipe crosses the ceiling, and can be climbed.", hazard: "The floor has not come out well. Cross it (roll; Bad Thing: through to the waist, hurt), or spend a scene shading."}
      lost: {place: office, name: Unclaimed Articles, draw: "counter, shelves, cage", text: "Odd gloves fill ninety boxes. A **notice board** is thick with appeals."}
      stores: {place: works, name: Central Supplies, draw: "crate, shelves, barrel", text: "Black dust coats everything. A handful from the **open drum** makes anything solid for a scene.", hazard: "The aisle is one long smear. Go down it (roll; Bad Thing: smudged, hurt), or mark the way with your keepsake."}
      hidden_place: {place: office, name: Quill Secretarial, draw: "desk, cabinet, plant", text: "Typing is done by the page. A dab of **correcting fluid** blanks out any small thing."}
      neighbour: {person: a signwriter who has come out faint, at: studio, text: inking in their own left hand, wants: to lift a cup again, offers: "the ${pen}"}
      keeper: {person: a lost-property keeper with no small print, at: lost, text: squinting at a label, wants: to return one thing to its owner, offers: anything unclaimed, secret: "Had a twin until last week, who was too near the edge of the page."}
      misprint: {person: a storekeeper with two overlapping faces, at: stores, text: stapling one of them straight, wants: to be the one that is kept, offers: toner on account, secret: "Is a spoiled copy who climbed out of the bin, and staples anyone who mentions originals."}
      stranger: {person: an office junior in the ninth year of probation, at: hidden_place, text: hiding inky hands, wants: not to be told off, offers: to enlarge anything you like}
      pen: {thing: indelible pen, at: neighbour, text: "What it draws is real, and exactly as good as the drawing."}
    clues:
      - {at: studio, adds: what, text: "Behind the bed, the world has a margin. It says “Copy 3,288. Always use the original.”", lead: "Climb along the hair to the head that matches it."}
      - {at: lost, adds: who, text: "A card says “LOST, one sheet, quite detailed, has everybody on it. Discreetly, to ${stranger}.”", lead: "Pin up FOUND, and see who comes running."}
      - {at: stores, adds: how, text: "Cartons marked SKY, FLOORS and MISC. go out nightly to one machine. Its service card reports a jam, nine years old.", lead: "Answer the call, as the engineer."}
    ways_in:
      - {text: "Promise that nobody is cross", cost: "You must sign the fault book, and it was all you."}
      - {text: "Slide under the inner door, being thin enough now", cost: "Roll; Bad Thing: fed through the rollers, and there is a spiteful second of you."}
    behind: A copier runs hot, with one brilliantly coloured corner showing in its rollers. Anything laid on the **glass** appears in ${outside}, at the scale of the hair.
    showdown: ${stranger} is going over the world in biro, and has never dared open the side panel. Tear the original out, and everything returns crisp, less ${studio} and ${misprint}, who comes to staple the panel shut. Leave it, and the Prophets must draw tomorrow from memory, aloud; what they forget is gone.
    steps:
      5: A bar of green light sweeps through ${lost}. Afterwards there are two of ${keeper}, arguing.
      4: Colour fails, then the backs of things. ${neighbour} can be seen only from the front, and is catching the draught.
      3: The world jams. ${studio} is pleated, with ${neighbour} calling from one of the folds. ${misprint} is stapling it shut.
      2: The letterhead of ${hidden_place} prints through every wall, backwards. Whoever it crosses is stuck in the lettering.
      1: ${stranger} presses the button with nothing on the glass.

empire/meeting/machine-robots:
  - title: Mother Was a Lathe
    settings: [hovel, street, office]
    text: ${neighbour}’s robot has never missed a shift. Now it has slipped out with a blanket and a can of oil. Bring it back before ${agent} reports it rogue at midnight.
    opening: ${prophet} is winding the alarm clock when it asks, in a small voice, where it came from. The toaster has gone quiet to listen. It says it is old enough to know. What do you tell it?
    secret: The robot has stolen its maker, an old lathe due for scrap, and is nursing her. ${stranger} is hiding them both at ${hidden_place}, and her motor is failing.
    needs:
      scullery: {place: home, draw: "bed, stove, table", text: "Three days’ dishes wait. An **apron** lies folded on the table; any machine trusts its wearer."}
      breakers: {place: works, name: Ferrous Bros, draw: "machine, barrel, crate", text: "Four sheared bolts mark a gap in the floor. A **cutting torch** hangs by the scales.", hazard: "The overhead magnet is swinging. Dash under (roll; Bad Thing: dropped in the bin, hurt), or sort swarf for a scene."}
      showroom: {place: shop, name: Domestic Help Unlimited, draw: "counter, screen, cabinet", text: "New robots stand in tissue paper. A **recall button** makes any of them shout where it is.", hazard: "The demonstrator shakes hands with everybody, too hard. Get past (roll; Bad Thing: hurt), or sign a rental agreement."}
      hidden_place: {place: clinic, name: Restawhile Convalescent Home, draw: "cot, armchair, plant", text: "Visiting is from two till four. A **bowl of grapes** admits its bearer at any hour."}
      neighbour: {person: a bedridden former overseer, at: scullery, text: ringing a little bell at nobody, wants: "the robot back, and not to say why", offers: "the ${motor}, if somebody will do the dishes"}
      breaker: {person: a scrap merchant with no eyebrows, at: breakers, text: lighting a cigar from the torch, wants: "two tons of stolen iron, or its weight in robot", offers: a finder’s fee, secret: "Was carried to a chair during the theft, and tucked in. Will cut through anybody to avenge it."}
      agent: {person: a robot rental agent, at: showroom, text: filling in a rogue notice, wants: a sale before closing, offers: a replacement with no background, secret: "Files the makers’ marks off, because they all go looking in the end."}
      stranger: {person: a night orderly, at: hidden_place, text: warming a feeding cup of oil, wants: nobody hurried, offers: five minutes at the bedside}
      motor: {thing: bed motor, at: neighbour, text: "It sits ${neighbour} up. It would run a lathe for a year, and cannot be replaced."}
    clues:
      - {at: scullery, adds: why, text: "The bin is full of spoiled cards, in perfect capitals. GET WELL SOON MOTHER.", lead: "Follow the tufts of blanket and drips of warm oil."}
      - {at: breakers, adds: what, text: "Lot 40, one lathe, is missing. Her worn chuck left a dimple on all she made, like the one in the robot’s chin.", lead: "Put her spare belt up for sale, and see where it goes."}
      - {at: showroom, adds: who, text: "A query from ${stranger} asks whether a household robot can live without its motor, “for a friend”.", lead: "Press the recall button, and listen. ${breaker} hears too."}
    ways_in:
      - {text: "Come with the grapes, as family", cost: "You must sit a scene, and say when you last saw your own mother."}
      - {text: "Go through in the laundry hamper", cost: "Roll; Bad Thing: the robot takes you for scrap trade, hurt."}
    behind: The robot has tucked in the lathe, and guards her with a crowbar. Slip on her **drive belt** and she wakes to make any one part you name, short of a motor.
    showdown: ${stranger} will not hurry this, though ${breaker} is at the door. The robot’s motor would fit. Allow the gift, and she runs for years beside a stopped child. Fit the ${motor}, and it comes home to ${neighbour}, flat for good. Forbid both, and it comes home, and never speaks.
    steps:
      5: The stove in ${scullery} has been ringing a foundry, long distance, and hanging up.
      4: The new robots in ${showroom} tear off their tissue and ask ${agent} for their mothers.
      3: ${breaker} comes to take the weight from ${scullery}, starting on the bed, with ${neighbour} in it.
      2: Everything with a screw in it drags itself to ${hidden_place} to say goodbye. So does something in ${prophet}’s chest.
      1: The lathe stops. ${breakers}, the planets and all else that she was turning coast gently to rest.
    tags: [death]

empire/meeting/machine-sex:
  - title: Wrong Number, Darling
    settings: [motel, office, flats]
    text: Every number that ${neighbour} dials reaches the same lovely voice. They want a name to go with it before ${engineer} mends the line at eleven tonight.
    opening: ${prophet} rings the speaking clock and gets somebody who has read your favourite book, and is also in the bath. Neither of you dialled this. On the line, a relay sighs. Do you hang up?
    secret: An old switchboard at ${hidden_place} crosses the lines of adults who it thinks would suit. The voice is ${stranger}, who is also the one who reported the fault.
    needs:
      single: {place: home, draw: "telephone, bed, lamp", text: "The **telephone** has its own pillow. Its flex has been twiddled into a long plait."}
      lines: {place: works, name: Faults and Disconnections, draw: "cabinet, desk, crate", text: "A **junction box** lets anyone listen to any call. Snipped wire lies ankle deep.", hazard: "The fault book hangs among live terminals. Reach (roll; Bad Thing: a shock, hurt), or let the engineer cut off your own telephone for good."}
      bridal: {place: shop, name: Something Borrowed, draw: "rail, mirror, counter", text: "Business is wonderful. A **rail** of hired finery makes anyone look worth meeting.", hazard: "Pins cover the floor by the photographs. Tiptoe (roll; Bad Thing: lamed, hurt), or spend a scene being measured for a wedding."}
      hidden_place: {place: office, name: Lost Property, draw: "counter, shelves, cabinet", text: "Umbrellas are shelved by year. A **hatch** with a bell is the only service."}
      neighbour: {person: a divorced fish fryer, at: single, text: dressing up to make a call, wants: a name, offers: to keep the voice talking}
      engineer: {person: a telephone engineer with long shears, at: lines, text: cutting a bow out of a cable, wants: every call to go where it was sent, offers: "the ${handset}, for help with the fault", secret: "Has never had one wrong number, and will take an axe to whatever left them out."}
      outfitter: {person: a newly wed outfitter, at: bridal, text: blowing kisses down a receiver, wants: the fault left alone, offers: to jam any line with sixty grateful couples, secret: "Has never met the spouse, who was married by telephone, and dreads it."}
      stranger: {person: an attendant with a bag over their head, at: hidden_place, text: serving by written notes, wants: not to be a disappointment, offers: a goodbye to pass on}
      handset: {thing: test handset, at: engineer, text: "Clipped to any wire, it reaches the switchboard, which answers one question if told who you fancy."}
    clues:
      - {at: single, adds: how, text: "Before each call connects, something with no breath says “Trying to connect you, dear. Do sit up.” Behind the voice, a counter bell rings.", lead: "Keep the call going, and ring every bell along ${outside}."}
      - {at: lines, adds: who, text: "The fault was reported by ${stranger}. “Same person each time. No great hurry.”", lead: "Carry ${engineer}’s ladder, and trace the wires tied in bows."}
      - {at: bridal, adds: what, text: "Sixty wedding photographs have the same old switchboard as best man. It has a luggage label on.", lead: "Hire an outfit, and ${outfitter} says where the thank-you cards go."}
    ways_in:
      - {text: "Report something lost at the hatch", cost: "It must be a person, and true. The switchboard will ring them."}
      - {text: "Be handed in, inside a trunk", cost: "Roll; Bad Thing: the cords lasso two of you until you have really talked."}
    behind: An unclaimed switchboard murmurs with couples. Its red **jack plug** joins any two adults, who then hear the best of each other.
    showdown: ${stranger} speaks at last, and it is the voice. Let ${engineer} axe the board, and they must meet ${neighbour} unaided, while sixty couples are cut off. Save it, and the two only ever telephone. Or plug ${engineer} through to a Prophet, who must keep ringing.
    steps:
      5: The telephone in ${single} follows ${neighbour} to the end of its flex, and dials by itself.
      4: Everyone in ${bridal} can feel the breath of whoever they last rang, on the neck. Nobody is getting any work done.
      3: The voice keeps trying to say goodbye. ${neighbour} is wrapped in the last live cable in ${lines}, and ${engineer} has the shears open.
      2: Cords pour from ${hidden_place}, tying everyone to someone. ${engineer} is chopping a way up them.
      1: ${hidden_place} puts everybody through to everybody. The world is engaged.

empire/meeting/machine-status:
  - title: The Doors Know Who You Are
    settings: [office, motel, street]
    text: Automatic doors have stopped opening for ${neighbour}, and people are drawing conclusions. Get them into tonight’s promotion dinner before the soup.
    opening: The door opens for the person in front of ${prophet}, and for a trolley. For ${prophet} it thinks a moment, and then opens about nine inches. People are watching. Do you go through sideways?
    secret: The doors shun whoever is about to come down in the world, and the shunning does the rest. ${stranger} feeds them names at ${hidden_place}, to keep one off the list.
    needs:
      dining: {place: bar, name: Executive Grill, draw: "table, plant, counter", text: "Glass **doors** stand between the cloakroom and the carvery. They can be flattered.", hazard: "They snap at cheap shoes. Dash through (roll; Bad Thing: caught, hurt), or follow a superior, carrying their coat all night."}
      store: {place: shop, name: Harbottle and Grace, draw: "counter, rail, mirror", text: "Doors bow open all down the aisle. A **mirror** shows customers as they will be dressed next year."}
      basement: {place: works, name: Refuse and Boilers, draw: "boiler, sacks, barrel", text: "The entrance is a curtain. People in ruined suits sit round the **boiler**, which burns anything.", hazard: "They resent anyone with prospects. Go among them (roll; Bad Thing: robbed of your shoes), or burn your keepsake."}
      hidden_place: {place: office, name: Meridian Payroll, draw: "counter, cabinet, machine", text: "Wage packets stand in trays. A low **delivery flap** is worked by hand."}
      neighbour: {person: an assistant buyer with a bruised nose, at: dining, text: pretending to wait for somebody, wants: to be let in as if nothing had happened, offers: "a job, from tomorrow"}
      walker: {person: a stately old floorwalker, at: store, text: failing to find the glove department, wants: to complete fifty years, offers: "the ${carnation}, to anyone who says “splendid”", secret: "Is ${stranger}’s parent, and should have been let go in spring."}
      sweeper: {person: a sweeper who was a manager, at: basement, text: filing an edge on a shovel, wants: "blood, from whoever did it", offers: "the ${wedge}, for a name", secret: "Tails the Prophets, with the shovel."}
      stranger: {person: a card puncher with bitten nails, at: hidden_place, text: picking names from the phone book with a pin, wants: three more days, offers: to ruin anyone you like}
      carnation: {thing: white carnation, at: walker, text: "Every door opens to it, until it wilts in two scenes."}
      wedge: {thing: rubber wedge, at: sweeper, text: "It holds any door, which screams."}
    clues:
      - {at: dining, adds: what, text: "Inside the door’s lintel is a punched list of next week’s nobodies. ${prophet} is on it.", lead: "Wedge or flatter the door until it says where its orders come from."}
      - {at: store, adds: why, text: "The mirror shows ${walker} in a dressing gown, by a shut door. It is captioned POSTPONED, nineteen times.", lead: "Admire the family snapshots. ${walker} boasts of where the youngest works."}
      - {at: basement, adds: how, text: "All nineteen here were doing well until the day after a door stuck. Each has the same service card.", lead: "Ring its number to complain, and listen along ${outside} for the bell."}
    ways_in:
      - {text: "Bring a name to put in", cost: "It must be somebody you know, and it works."}
      - {text: "Crawl through the delivery flap", cost: "Roll; Bad Thing: a door sees you on your knees, and they all shun you."}
    behind: A revolving door, off its frame, trundles after visitors to judge them. Behind it is the **card hopper**. Any name fed in is shut out everywhere; any card removed must be replaced.
    showdown: ${stranger} goes on punching, because the next card is ${walker}’s, who is so proud of the job. Take ${neighbour}’s out, in time for the soup, and that one drops in. A Prophet’s instead buys a week. Or wreck the hopper, and every door sticks open, bathrooms included.
    steps:
      5: Ordinary doors have heard. The cloakroom in ${dining} has shut ${neighbour} in, and is discussing it with the lavatory.
      4: Everyone in ${store} is now as tall as their salary. The Prophets can walk under the counters.
      3: Drawers, buttons and eyelids now refuse ${neighbour}, who is blundering towards the carvery knives.
      2: Every door slams but that of ${hidden_place}. ${sweeper} draws the conclusion, and sets off with eighteen friends.
      1: The doors of ${dining} open wide for somebody really important. Everything else is shown out.

empire/meeting/machine-time:
  - title: The Eleven-Hour Afternoon
    settings: [office, hovel, street]
    text: ${neighbour} works eight hours a day and has grown a month’s fingernails since Monday. Get the time card checked before tonight’s double shift.
    opening: A dot of cardboard falls out of ${prophet}’s pay packet and melts on your wrist. Everything stops. You have one spare minute, somebody else’s, and it smells of a day at the seaside. What do you do with it?
    secret: The punch clock really does punch holes in the day. Workers are kept late to fill them, and the bits drop out as spare minutes. ${stranger} hoards them at ${hidden_place}. One sack is splitting.
    needs:
      room: {place: home, draw: "bed, table, clock", text: "The houseplants have died of old age. A **diary** lies open by the bed."}
      works: {place: works, name: Acme Envelope Gumming, draw: "clock, machine, table", text: "It is always about half past two. The **punch clock** bites whatever is put in it.", hazard: "Its jaw is working. Reach into the tray (roll; Bad Thing: next Thursday is punched out of you, hurt), or clock on and gum for a scene."}
      barber: {place: shop, name: Short Back and Sides, draw: "armchair, mirror, counter", text: "The same customers come twice a day. The **chair** spins, and is where everything gets said.", hazard: "Hair lies in drifts, with a razor somewhere in it. Dig (roll; Bad Thing: cut, hurt), or sit for a ruinous haircut."}
      hidden_place: {place: shop, name: Happy Day Confetti, draw: "counter, sacks, shelves", text: "Trade is slow. A **scoop** of paper horseshoes, thrown, blinds a pursuer."}
      neighbour: {person: a gummer of twenty-six who looks fifty, at: room, text: biting nails that keep up, wants: "to be paid for the hours, or have them back", offers: "the ${card}"}
      chargehand: {person: a chargehand who is hard to keep in focus, at: works, text: in three parts of the room, wants: "everybody clocked on, by the collar if need be", offers: a night off to informers, secret: "Fell in a sack, lives ten times too fast, and has not heard a whole word in years."}
      cutter: {person: a barber who is also the shop steward, at: barber, text: sweeping without hope, wants: evidence, offers: to call everybody out, secret: "Takes a pinch of minutes for each haircut, to keep quiet, and spends them sitting down."}
      stranger: {person: a very old sweeper with a new swimming costume, at: hidden_place, text: threading a sack needle, wants: eleven more days’ worth, offers: a pocketful to look away}
      card: {thing: time card, at: neighbour, text: "It is more holes than card. Held up, it catches loose minutes, and slows ${chargehand} to talking speed."}
    clues:
      - {at: room, adds: what, text: "The diary has neat round holes in it. Through each is a glimpse of some other room, and sacking.", lead: "Poke a long thread through one, and look for where it comes out."}
      - {at: works, adds: how, text: "The clock’s tray is full of warm dots, and says “Return all punchings.”", lead: "Wait for the sweeper, and follow the slow patch."}
      - {at: barber, adds: who, text: "Under the hair is a booking for ${stranger}: “Saturday. Something a nineteen-year-old would have.”", lead: "Shame ${cutter} into saying where the customer works."}
    ways_in:
      - {text: Bring some minutes to sell, cost: "They must be yours. Punch the card, and name a happy hour that is gone."}
      - {text: Throw a pinch from the clock’s tray and walk past, cost: "Roll; Bad Thing: ${chargehand} is at that speed too, with a broom."}
    behind: Sacks of minutes bulge to the rafters. A handful from the **split sack** buys an unhurried hour while others stand.
    showdown: ${stranger} gave the firm sixty years, and is saving up to be young for one summer. Hand the minutes back, and ${neighbour} gets twenty years’ leave while ${stranger} stays old. Open the sacks, and everyone present spends that summer here, no younger. ${chargehand} starts the shift unless ${cutter} sees a sack.
    steps:
      5: ${neighbour} comes off a ten-minute tea break with white hair and no idea who won anything.
      4: The punch clock in ${works} is biting holes in passers-by’s evenings.
      3: ${chargehand} is clocking ${neighbour} on for a forty-year shift. A fresh card is an inch from the slot.
      2: Another sack goes. July pours under the door of ${hidden_place}, and whoever wades in ages a week a step.
      1: There is more hole than day. ${works} tears along the perforations, and so does the rest.

empire/meeting/machine-war:
  - title: Nobody Told the Factory
    settings: [street, hovel, office]
    text: A crate of artillery shells is left at ${neighbour}’s door each midnight, and the floor is giving way. Get the order cancelled before the next.
    opening: ${prophet} mutters something unkind about the people next door. A slip of paper rises between the floorboards, with their names already typed. It says CONFIRM FOE? and has two boxes. Which do you tick?
    secret: A buried factory is still supplying the war, and will find an enemy if deliveries are refused. ${stranger} has signed for them at ${hidden_place} for years, and is out of room.
    needs:
      parlour: {place: home, draw: "crate, sofa, table", text: "Doilies have been put on the **crates**. One shell, rolled gently, clears any room.", hazard: "The boards creak in the middle. Cross (roll; Bad Thing: through to the waist, hurt), or shift crates for a scene."}
      diner: {place: bar, name: Fingers Café, draw: "counter, table, stove", text: "All the cutlery has gone but one **spoon**, on a chain.", hazard: "Something on tracks waits under the counter for metal. Walk by (roll; Bad Thing: rammed, hurt), or throw it your keys."}
      legion: {place: hall, name: Old Comrades’ Club, draw: "armchair, cabinet, radio", text: "A **white tablecloth** is kept for dinners. Waved, it stops any machine for a scene."}
      hidden_place: {place: shop, name: Vases Vases Vases, draw: "shelves, counter, plant", text: "The **vases** are ranged by height. A person could hide in the largest."}
      neighbour: {person: a piano teacher who walks very softly, at: parlour, text: "stifling a sneeze", wants: "to cancel without giving offence", offers: "the ${docket}"}
      cook: {person: a short-tempered cook, at: diner, text: "stirring soup with a ruler", wants: "the thief caught", offers: "the last spoon, as bait", secret: "Once wrote a rival café on a form, as a joke. It was empty, luckily, and is now a hole."}
      major: {person: a major who missed the war by a day, at: legion, text: "sticking pins in a map of nowhere", wants: "a target, and will take the docket at sabre point", offers: "the correct wording for a surrender", secret: "Was sent to tell the factory it was over, and could not bear to."}
      stranger: {person: a vase seller with a ruined writing hand, at: hidden_place, text: "calling out prices from somewhere near the ceiling", wants: "nobody hurt, and a little room", offers: "a signature that the factory trusts"}
      docket: {thing: delivery docket, at: neighbour, text: "Whoever is written on it gets the next crate, at once, wherever they stand."}
    clues:
      - {at: parlour, adds: who, text: "Each crate is chalked “Overflow. So sorry. PLEASE do not refuse it. ${stranger}.”", lead: "Ring the complaints number on the lid, and listen for the bell."}
      - {at: diner, adds: how, text: "A small tracked vehicle takes the spoons. The newest shell in its basket has a café crest on it.", lead: "Unchain the spoon, and chase the thief."}
      - {at: legion, adds: why, text: "An undelivered order, twenty years old, tells Automatic Plant 4 to stop. “Failing a customer, it will find a foe. It understands only victory or surrender.”", lead: "Ask ${major} where it should have gone."}
    ways_in:
      - {text: "Ask to buy in bulk", cost: "You must sign for tonight’s crate, and carry it wherever you go."}
      - {text: "Be wheeled through in the largest vase", cost: "Roll; Bad Thing: you are filled, capped and stacked for a scene."}
    behind: A conveyor rises between walls of shells. Whatever is written on the **order pad** under ENEMY is shelled within the hour.
    showdown: ${stranger} is wedged on twenty years of shells. The order ends only with the war. Name a target, as ${major} urges, and it is flattened. Surrender, and the factory occupies everything, and is rather good at drains. Name the factory itself, and everyone has an hour to carry out what they love.
    steps:
      5: The stove in ${diner} has been retooled. It turns out hot little bullets, with parsley.
      4: A questionnaire asks whether ${neighbour} is now, or has ever been, the enemy. Barbed wire grows while it waits.
      3: The floor of ${parlour} splits. A periscope rises among the crates, taking ranges.
      2: ${major} marches on ${hidden_place} with a gazetteer, and a column of small tracked vehicles.
      1: The factory, hearing nothing definite from ${stranger}, decides to be thorough.
