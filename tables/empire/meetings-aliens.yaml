# Plots where Aliens meets each later theme. docs/games/empire.md explains the fields.

empire/meeting/aliens-animal:
  - title: The Pigeons Know the Way
    settings: [flats, street, hovel]
    text: Thirty racing pigeons went out and thirty polite apologies came back. ${neighbour} needs the birds found before ${secretary} closes the entries at midnight.
    opening: ${prophet} is going home, and has walked past the door three times. Each time, both feet were certain that home is up and slightly to the left. There is a feather on the mat. Which way do you go?
    secret: A lost starship is moored above ${hidden_place}. Its navigator, ${stranger}, is teaching the pigeons that home is Vega, and means to follow them there. The lesson is spreading.
    needs:
      loft: {place: home, draw: "cage, cot, stove", text: "The birds have the bedroom, and the owner has a cot. On each empty perch in the **cage** lies a small, neat letter."}
      club: {place: bar, name: Homing Society Clubroom, draw: "counter, clock, table", text: "Members sit with their heads tipped back. The **race clock** stamps any leg ring with the distance flown.", hazard: "The committee is listening. Mention a lost bird (roll; Bad Thing: thrown out as a nobbler), or stand a round with your rent."}
      chandler: {place: shop, name: Okoro Corn and Grit, draw: "sacks, counter, barrel", text: "Everything is sold by the scoop. A **sack of maple peas** would draw any bird off its course.", hazard: "The top sacks are leaning. Pull one out (roll; Bad Thing: buried, hurt), or spend a scene restacking."}
      hidden_place: {place: office, name: Bellwether Package Tours, draw: "desk, cabinet, plant", text: "The brochures have faded to blue. The **globe** on the desk would jam any hatch."}
      neighbour: {person: a widowed pigeon fancier, at: loft, text: calling thirty names in order, wants: "the birds back, or to hear what was wrong with the loft", offers: "the ${tin}"}
      secretary: {person: a club secretary with a rule for everything, at: club, text: ruling a line through an entry, wants: the club distance record, offers: an hour’s grace and the use of the clock, secret: "Clocked a stray at twenty-five light years, and has pocketed the ring."}
      porter: {person: a corn porter with very long sleeves, at: chandler, text: throwing seed straight up, wants: no more questions about birds, offers: "one warning, then the flat of a shovel", secret: "Is the ship’s stoker, has eggs waiting at home, and will fight to see them hatch."}
      stranger: {person: a travel agent who has never sold a ticket, at: hidden_place, text: writing a thirty-first apology, wants: to get home, offers: a free passage to anybody with a sense of direction}
      tin: {thing: corn tin, at: neighbour, text: "Rattled, it brings the pigeons down, and for a scene stops anybody homing on Vega."}
    clues:
      - {at: loft, adds: why, text: "One letter runs to a second page. “We have been lost sixty years, and they seemed so sure.”", lead: "Leave a reply on the perch. A frosted pigeon collects it, and walks back."}
      - {at: club, adds: who, text: "The visitors’ book shows ${stranger} at every lecture since it began, asking “But how do they know?”", lead: "Announce a talk on the answer, and see the only listener home."}
      - {at: chandler, adds: what, text: "An order is for ten sacks of seed, “enough for thirty, as far as Vega”.", lead: "Offer to carry the half that ${porter} cannot."}
    ways_in:
      - {text: "Ask for a single to Vega", cost: "You go on the passenger list, and ${porter} means to see you aboard."}
      - {text: "Be delivered in a sack from ${chandler}", cost: "Roll; Bad Thing: thrown straight up, and hurt coming down."}
    behind: Thirty pigeons roost under a hatch, facing a **star lamp**; they will fly wherever it is pointed. The ship’s mooring arm gropes down for stowaways.
    showdown: ${stranger} has never met anything else that knew the way home. Free the birds, and the ship follows, leaving an empty loft. Call them down to the cage, and ${porter} fights, for the crew must grow old here. Or send ${neighbour} too, who will be dreadfully homesick.
    steps:
      5: One pigeon returns to ${loft}, coos some coordinates and leaves with its things.
      4: ${porter} rolls up both sleeves. It takes some time, and there are five elbows.
      3: Engines catch overhead. ${neighbour} rises to the ceiling and bumps along it, making for ${hidden_place}.
      2: Everybody in ${club} is homing. They have stacked the tables, and ${secretary} is on top, attacking the ceiling.
      1: ${loft} remembers where it really lives, and takes off. Every other room wheels once and follows.

empire/meeting/aliens-death:
  - title: A Loan of Uncle Walter
    settings: [street, motel, flats]
    text: The coffin holds only a thank-you card. ${neighbour} would like Uncle Walter back in it before ${undertaker} screws down the lid at midnight.
    opening: ${prophet} wakes from a nap with both hands folded on a stick of celery. A card on the pillow says “Very promising, but you got up.” The door is just closing. What do you call out?
    secret: One of a race of immortal aliens is dying, the first ever. ${stranger} borrowed Walter, who did it so well, to show Mother how it goes, at ${hidden_place}.
    needs:
      wake: {place: home, draw: "coffin, table, armchair", text: "Sixty ham sandwiches curl beside a **coffin** with room for anyone. It has wheels."}
      parlour: {place: shop, name: Dignity for Less, draw: "counter, cabinet, plant", text: "Wreaths are sold by the inch. A **cabinet** of wax and rouge will pass anyone off as dead.", hazard: "The cabinet reeks of embalming fluid. Rummage (roll; Bad Thing: burnt hands, hurt), or buy a funeral plan with your keepsake down."}
      pub: {place: bar, name: The Long Face, draw: "counter, piano, table", text: "The **piano** plays sad songs by itself, and stops all talk while it does.", hazard: "${mourner} is squeezing onions flat. Interrupt (roll; Bad Thing: squeezed, hurt), or spend a scene demonstrating how to cry."}
      hidden_place: {place: shop, name: Slumberline Beds, draw: "bed, lamp, counter", text: "Customers may try the **display bed** for as long as they like."}
      neighbour: {person: a wages clerk in borrowed black, at: wake, text: counting the sandwiches again, wants: "to say goodbye, having missed the chance by ten minutes", offers: "the ${teeth}"}
      undertaker: {person: an undertaker with a cold, at: parlour, text: oiling a screwdriver, wants: "a full coffin, and is not fussy", offers: "a mourning suit, to pass as family", secret: "Hired Walter out by the hour, and has spent the money."}
      mourner: {person: a very tall newcomer, at: pub, text: practising a sob, wants: more examples, offers: to carry anyone who lies still, secret: "Is the eldest child, and would make a fresh corpse if it helped Mother."}
      stranger: {person: a bed seller with straight arms, at: hidden_place, text: pulling sheets over the customers’ faces, wants: Mother not to be frightened, offers: Walter back tomorrow}
      teeth: {thing: set of false teeth, at: neighbour, text: "Walter’s. The aliens revere them, and grant the bearer one request short of Walter."}
      walter: {thing: body of Uncle Walter, at: hidden_place, text: "In the back room. Takes two to carry. Anyone holding its hand grows calm."}
    clues:
      - {at: wake, adds: why, text: "On the back of the card: “Mother has never done it before. Nobody has.”", lead: "Lie convincingly in the coffin, and be borrowed."}
      - {at: parlour, adds: who, text: "A slip from ${stranger} reads “One wreath. Advise which end is eaten.”", lead: "The wreath is ready. Offer to deliver it."}
      - {at: pub, adds: what, text: "A beer mat lists “Lie flat. Shut all eyes. Ask Walter how long for.”", lead: "Rehearsal is shortly. Follow ${mourner} to it."}
    ways_in:
      - {text: "Call as experts who have lost somebody", cost: "Each must say who, and how it was."}
      - {text: "Play dead on the display bed until wheeled through", cost: "Roll; Bad Thing: you sneeze, and Mother thinks it can go wrong."}
    behind: Walter lies beside Mother, an ailing alien, who is copying the expression. Cousins take notes. Ring the **handbell** and the whole family, wherever it is, lies flat for a minute.
    showdown: ${stranger} begs for one more day. Leave Walter, and ${neighbour} buries an empty box. Take Walter, and Mother dies screaming on every radio. Or swap Walter for a Prophet, who holds her hand and goes part of the way.
    steps:
      5: A second card slides into ${wake}, dry and warm as a tongue. “Walter is marvellous. Have you any more?”
      4: The wreaths in ${parlour} die in turn, slowly, so as to be followed. So do ${undertaker}’s feet.
      3: ${mourner} tucks ${neighbour} under one arm and makes for ${hidden_place}. The family wants to see it from the beginning.
      2: Dying catches on. Thousands of tall strangers lie down in ${pub}, stacked to the ceiling, asking whether this is right.
      1: In ${hidden_place}, Mother gets the knack. The stars, who are relations, try it too.

empire/meeting/aliens-drugs:
  - title: Forty Passengers to the Capsule
    settings: [hovel, motel, flats]
    text: The green capsules make ${neighbour} feel much admired inside. The last wears off at midnight, ${chemist} has no more, and ${neighbour} begs you for a refill.
    opening: ${prophet} borrowed a glass next door, with green dust in the bottom, and has just drunk from it. There comes faint, well-bred applause from under the ribs. Do you swallow again?
    secret: Each capsule is a coach of tiny alien tourists; the high is their applause. ${stranger} runs the depot at ${hidden_place}, and has stopped all tours because one party missed the ride out.
    needs:
      bedsit: {place: home, draw: "bed, radio, table", text: "Empty pill bottles line the skirting. The **radio**, held against a stomach, picks up whatever is going on in there."}
      pharmacy: {place: shop, name: Adeyemi Dispensing, draw: "counter, shelves, cabinet", text: "A rattling **cabinet** of returns would get anyone high.", hazard: "Green specks mass at its keyhole. Open it (roll; Bad Thing: they go up your nose, and you are too high), or pay the restocking fee with your keepsake."}
      clinic: {place: clinic, name: Inner Cleanliness Rooms, draw: "cot, screen, tank", text: "Tubing hangs everywhere. An **X-ray screen** shows anybody’s insides, much enlarged.", hazard: "The cot has straps. Use the screen unasked (roll; Bad Thing: purged, and hurt), or sit through a scene’s lecture on bran."}
      hidden_place: {place: works, name: Northgate Gelatine, draw: "barrel, desk, clock", text: "Jelly sets in trays. A **clock** rings the shifts, and its hands are within reach."}
      neighbour: {person: a caretaker whom nobody has ever thanked, at: bedsit, text: breathing deeply and taking small bows, wants: to go on being wonderful, offers: a caretaker’s coat that nobody questions}
      chemist: {person: a chemist who flinches at the shop bell, at: pharmacy, text: scraping green labels off bottles, wants: no trouble with the licence, offers: "the ${lens}, for a promise of silence", secret: "Takes a commission on every scenic customer."}
      purger: {person: a hygienist with tremendous forearms, at: clinic, text: warming a funnel, wants: "to flush ${neighbour} out, willing or not", offers: a free look inside anyone, secret: "Took one capsule, and was booed."}
      stranger: {person: a tour operator in an ill-fitting skin, at: hidden_place, text: counting to forty and getting nought, wants: "the party out by midnight, or the franchise is lost", offers: "the ${rescue}, to whoever will get it swallowed"}
      lens: {thing: magnifying glass, at: chemist, text: "Through it, green specks can be seen, read and argued with."}
      rescue: {thing: red capsule, at: stranger, text: "Swallowed, it collects every passenger, and the body is struck from the brochure."}
    clues:
      - {at: bedsit, adds: what, text: "A split capsule has rows of seats. Its spilt powder is postcards of a liver.", lead: "Drop a postcard by the door. A green speck collects it, and can be followed."}
      - {at: pharmacy, adds: who, text: "A cassette left by ${stranger}, the wholesaler, says, “On your left, the pancreas.”", lead: "Offer ${chemist} an unspoilt body, and be sent for inspection."}
      - {at: clinic, adds: why, text: "An X-ray of ${neighbour} shows forty pensioners waiting by a kidney with their luggage.", lead: "Enlarge it on the screen, and read the luggage labels."}
    ways_in:
      - {text: "Apply to be a destination", cost: "A trial party goes down you, and heckles: lower a die on your next roll."}
      - {text: "Put the clock forward, and slip through during the departure", cost: "Roll; Bad Thing: you yawn, and the whole rush hour boards you."}
    behind: Green capsules idle in numbered bays. The **tannoy** orders tourists out of any body, by the nearest exit, but this party is deaf. A swarm of tiny couriers makes for every open mouth.
    showdown: ${stranger} is drafting forty letters to next of kin. There is no refill. The ${rescue} fetches the pensioners, and nobody applauds ${neighbour} again. Withhold it, and they settle in the liver, adoring, with ${purger} in pursuit.
    steps:
      5: Camera flashes go off behind ${neighbour}’s teeth. One of the stranded party has climbed up for the view, and can be waved to.
      4: Everyone who enters ${pharmacy} gets high on the dust. ${chemist} is having a standing ovation, and will tell anybody anything.
      3: The tourists find the controls and walk ${neighbour} into ${clinic}, to see the waterworks. ${purger} locks the door.
      2: A green search party pours under the door of ${hidden_place} and along ${outside}, trying every nostril.
      1: The walls of ${bedsit} part like gelatine. Beyond is something vast, pink and scenic. Everybody finds they are clapping.

empire/meeting/aliens-fate:
  - title: The Control Specimen
    settings: [street, flats, hovel]
    text: Nothing bad has ever happened to ${neighbour}, who has found a card saying “Last day of cover”, and wants to know by midnight who was paying.
    opening: ${prophet} trips while carrying hot soup past ${neighbour}. The soup stops in the air, thinks better of it, and lands on you. A voice behind the wall says, “Phew.” What do you say to it?
    secret: Aliens have bet Earth’s future on whether one sheltered person turns out kind. ${stranger} has fixed every day from ${hidden_place}. The test is ${beggar}, who knocks at midnight.
    needs:
      parlour: {place: home, draw: "sofa, table, lamp", text: "Every corner has been rounded off. The **toast** lands butter side up; you could bet on it."}
      hall: {place: hall, name: Thursday Players, draw: "rail, mirror, piano", text: "Half a drawing-room has been painted. A **costume rail** will pass anyone off as a bishop or a plumber.", hazard: "The trapdoor sags. Cross the stage (roll; Bad Thing: through it, hurt), or go round and be auditioned for a scene."}
      bar: {place: bar, name: Evens, draw: "counter, screen, barrel", text: "Nobody talks. A **blackboard** gives odds on things like “Eye contact”, and will take a bet on anything.", hazard: "${punter} stops chewing when the blackboard is touched. Read its back (roll; Bad Thing: hurled at the wall, hurt), or stake your keepsake."}
      hidden_place: {place: shop, name: Snugfit Loose Covers, draw: "counter, armchair, rail", text: "Chintz is sold by the yard. A bale of **wadding** would break any fall."}
      neighbour: {person: a comfortable person of forty who has never queued, at: parlour, text: eating a peach that is exactly ripe, wants: somebody to be told off about this, offers: "the ${card}, without a thank-you"}
      beggar: {person: a very tall amateur actor, at: hall, text: tearing a new coat into rags, wants: to be told whether it looks pitiful, offers: "an hour’s delay, for acting lessons", secret: "Is the referee, and voids the bet at any sign of coaching."}
      punter: {person: a gambler who never takes off a scarf, at: bar, text: eating a beer mat, wants: "${neighbour} in a foul temper by midnight", offers: "a fortune for each insult delivered, and a beating for each kindness", secret: "Has gills, and has staked two moons on a slammed door."}
      stranger: {person: an upholsterer with one joint too many, at: hidden_place, text: blunting a box of drawing pins, wants: to hear one nice thing about the specimen, offers: to take away any one misfortune}
      card: {thing: cover card, at: neighbour, text: "Its bearer escapes one Bad Thing, which ${stranger} must come out and collect."}
    clues:
      - {at: parlour, adds: who, text: "Inside a cushion is a chart of ${neighbour}’s life, each mishap cut out and initialled by ${stranger}.", lead: "Balance a vase over the sofa, and follow whoever comes to move it."}
      - {at: hall, adds: how, text: "A script has one line, “Spare anything?”, and two endings. One is just a picture of ash.", lead: "Ask ${beggar} who is supplying the rags."}
      - {at: bar, adds: why, text: "The blackboard’s back shows Earth at long odds, in no alphabet, beside a drawing of a door.", lead: "Place a bet, and the slip says where the stakes are held."}
    ways_in:
      - {text: Report a hazard near the specimen, cost: "${stranger} removes it for good, so name something that you can do without."}
      - {text: Be delivered inside a bale of wadding, cost: "Roll; Bad Thing: you brush a hook, and get somebody else’s mumps."}
    behind: Every mishap spared ${neighbour} hangs on a **rack**, from wasps to a divorce. Unhook one and it happens to whoever is nearest.
    showdown: "${stranger} owns up, loves the specimen, and is sure it will slam the door. Coach ${neighbour}, and the bet is void: Earth is safe, and forty years of accidents come home. Unhook one small grief, legally, before ${punter} unhooks them all. Say nothing, and the planet rides on one knock."
    steps:
      5: ${neighbour} gets a first splinter, and is vile about it to everyone in reach.
      4: Spectators with eyestalks set out folding chairs in ${parlour}. One is selling programmes.
      3: ${punter} drops the scarf and drags ${neighbour} towards ${hidden_place}, to unhook everything at once.
      2: ${beggar} sets out early, nine feet tall. Every door knocked on opens on ${neighbour}.
      1: A door slams in ${parlour}. The winners begin rolling up the world to take it home.

empire/meeting/aliens-government:
  - title: Permit to Remove One Moon
    settings: [office, street, flats]
    text: ${neighbour}, a county clerk who retires tonight, has mislaid one file. Unless you find it and stamp it REFUSED by midnight, it is approved.
    opening: ${prophet} turns over the calendar. Every little moon from tomorrow onwards has been neatly cut out, and initialled. Underneath is printed NO OBJECTIONS WERE RECEIVED. A pencil has been supplied. Do you object?
    secret: Aliens applied to tow away the Moon, and the county has stalled them for years. ${stranger}, their agent, hid the file at ${hidden_place} so that it would pass by default.
    needs:
      registry: {place: office, name: County Sundry Permits, draw: "counter, cabinet, machine", text: "A retirement cake sits uncut. The **ticket machine** decides who is served next, here or anywhere.", hazard: "The top drawer groans. Search the cabinet (roll; Bad Thing: buried in appeals, hurt), or spend a scene on the index."}
      lookout: {place: home, draw: "bed, camera, table", text: "A **telescope** pokes through a hole in the ceiling. It shows any small print, however far off."}
      cafe: {place: bar, name: The Tailboard, draw: "counter, table, stove", text: "The chairs are wrapped in blankets. A roll of **labels** says THIS GOES, and whatever wears one is carried off.", hazard: "Anything that keeps still gets packed. Fidget throughout (roll; Bad Thing: crated for a scene), or tip with your keepsake."}
      hidden_place: {place: shop, name: Sash & Blind Supplies, draw: "counter, shelves, barrel", text: "Cord is sold by the yard. The **shears** on the counter will cut any gauge."}
      neighbour: {person: a clerk who has never finished a case, at: registry, text: "looking under the cake again", wants: "to retire with a clean record", offers: "the ${stamp}"}
      watcher: {person: a sleepless amateur astronomer, at: lookout, text: "writing a fortieth letter of complaint", wants: "to be believed by somebody official", offers: "a turn at the telescope", secret: "Signed for the Moon as its nearest neighbour, thinking it was a parcel."}
      foreman: {person: a removals foreman in a very wide coat, at: cafe, text: "stirring three teas at once", wants: "to load by midnight, and will flatten anyone who delays it", offers: "a job at the winch", secret: "Has five arms, and no insurance for anything round."}
      stranger: {person: a courteous cord merchant, at: hidden_place, text: "standing behind a customer who is not there", wants: "to be called to a counter, once", offers: "a very good place in any queue"}
      stamp: {thing: REFUSED stamp, at: neighbour, text: "Whatever it marks cannot go ahead. There is ink for two things, and the file should be one."}
    clues:
      - {at: registry, adds: who, text: "Queue ticket 4, worn soft, lies where the file was. It is signed ${stranger}, in crawling ink.", lead: "Call number 4. Someone looks in, loses heart, and can be followed."}
      - {at: lookout, adds: how, text: "The Moon has a tow rope round it, with a county tag.", lead: "Track the rope down through the telescope, and read the door number."}
      - {at: cafe, adds: why, text: "The job sheet says “One moon, for a world whose seas have gone stagnant. This way up.”", lead: "Wear a label, and be carried to the loading point."}
    ways_in:
      - {text: "Announce that the county will see the applicant now", cost: "It counts as a hearing, and ${neighbour} must attend."}
      - {text: "Go in under a blanket, as a sideboard", cost: "Roll; Bad Thing: ${foreman} stacks a real one on you, hurt."}
    behind: The file is wedged under a **winch**, whose handle hauls the Moon nearer or pays it out. Pull the file free, and somebody must hold the handle.
    showdown: ${stranger} has queued politely for thirty-one years. Get past ${foreman} to stamp REFUSED, and the agent takes another ticket while the delay costs ${neighbour} a pension. Let it pass, and the tides go too. Grant alternate fortnights, and the Prophets must do the winding.
    steps:
      5: ${watcher} sees a SOLD sticker on the Moon, and shouts for a witness.
      4: A planning notice sprouts nine feet up in ${registry}. It lists ${prophet} among the Moon’s fixtures and fittings.
      3: The rope goes taut. The in-tray rises to the ceiling of ${registry}, with ${neighbour} holding on.
      2: A high tide of tea, bathwater and ink runs along ${outside} and stands against ${hidden_place}.
      1: ${foreman} finds that the Moon was holding everything else in place, and labels the lot.

empire/meeting/aliens-identity:
  - title: Everybody Does You Better
    settings: [flats, street, office]
    text: People keep thanking ${neighbour} for kindnesses done by somebody with the same face. Catch the double before ${aunt} gives the family supper tonight. Only one place is laid.
    opening: ${prophet} is handed back a borrowed ladder by the person next door, with a smile. A minute later the same person returns the same ladder, with a slightly warmer smile, and waits, pencil ready. Which did you prefer?
    secret: Aliens learning to pass as human have only one specimen to copy. ${stranger} teaches a class of thirty at ${hidden_place}, and has marked the original as a fail.
    needs:
      home: {place: home, draw: "mirror, sofa, table", text: "Thank-you cards cover every surface. The **mirror** is unkind, and shows up anything stuck on."}
      cafe: {place: bar, name: Auntie’s Pantry, draw: "table, counter, stove", text: "A long table is laid for a private party. The **place cards** decide who counts as family.", hazard: "A pressure cooker is screaming. Go behind the counter (roll; Bad Thing: scalded, hurt), or peel potatoes for a scene until it is done."}
      cleaners: {place: shop, name: Pressing Engagements, draw: "rail, counter, machine", text: "An electric **rail** carries coats round and round. Anything on it can be borrowed for an evening.", hazard: "The rail clanks before it starts. Search along it (roll; Bad Thing: hooked and steamed, hurt), or leave your keepsake as a deposit."}
      hidden_place: {place: hall, name: Evening Institute, draw: "lectern, desk, rail", text: "Posters offer French and raffia. Anyone in the **enrolment book** may sit in on a class."}
      neighbour: {person: a grumpy meter clerk who forgets birthdays, at: home, text: eating a cake meant for somebody nicer, wants: to be preferred anyway, offers: "the ${jumper}, and to come along"}
      aunt: {person: an aunt who runs a café and the family, at: cafe, text: folding napkins, wants: one meal without a row, offers: a seat at supper, secret: "Spotted the double at once, and misses the rows."}
      presser: {person: a dry cleaner with a mouthful of pins, at: cleaners, text: sewing up a vent in the back of a coat, wants: a very large bill settled, offers: a coat exactly like everybody else’s, secret: "Asked about the vents, and had an ear peeled off. It is in the till."}
      stranger: {person: a tutor with too many knuckles, at: hidden_place, text: correcting a smile in red ink, wants: one pupil to get a family, offers: a resit for the original}
      jumper: {thing: badly knitted jumper, at: neighbour, text: "${aunt} made it. The original complains that it itches; a copy always says it is lovely."}
    clues:
      - {at: home, adds: who, text: "Behind the mirror is a report card from ${stranger}. It gives ${neighbour} a D for “being self”.", lead: "Fill in the resit slip, and leave it out. Directions come by return."}
      - {at: cafe, adds: why, text: "The double left its homework: “Why I Deserve a Family, After Coming Eleven Light Years”.", lead: "Drop some shopping. A double hurries up to help, and can be followed."}
      - {at: cleaners, adds: what, text: "One ticket covers thirty identical coats, tail vents sewn up. Every pocket holds a spare nose.", lead: "Offer to take the bill round."}
    ways_in:
      - {text: "Enrol as a mature student", cost: "A cast is taken of your face, and by the next scene somebody is using it."}
      - {text: "File in with the class, in a borrowed coat and nose", cost: "Roll; Bad Thing: the swot tries to peel you, hurt."}
    behind: Thirty of ${neighbour} sit at desks, copying whatever is chalked on the **blackboard**. The class swot peels faces off latecomers to check their work.
    showdown: ${stranger} has thirty pupils and one vacancy, and truly thinks the family deserves the best. Send the top pupil to supper, and ${neighbour} must go and be somebody else. Prove with the ${jumper} that faults are the point, and the original dines, while the class starts copying the Prophets.
    steps:
      5: A second ${neighbour} holds the door of ${cleaners} for everyone. A tail has slipped out, and is wagging.
      4: ${aunt} rings ${neighbour} to say how nice it is to have ${neighbour} there, drying up.
      3: ${neighbour} is expelled from being ${neighbour}. The face is coming unstuck, and the swot is on the way to collect it.
      2: A bell rings in ${hidden_place} for the practical. Nine pupils lay hold of ${aunt}, all insisting on helping.
      1: Everyone alive is ${neighbour}, done beautifully. They hold the door for each other, and nobody ever goes through.

empire/meeting/aliens-machine:
  - title: The Appliances Go North
    settings: [street, flats, motel]
    text: The washing machine has walked out, trailing its hose. ${neighbour} wants it fetched home by midnight, with the good shirts still inside.
    opening: ${prophet} wakes to find the alarm clock at the very end of its flex, leaning towards the door. It has packed a spare fuse. It rings once, quietly, as if clearing its throat. Do you unplug it?
    secret: ${stranger}, a shipwrecked alien, hid a star drive as parts in everyone’s appliances. Recalled to ${hidden_place}, they are assembling for midnight, and some would rather stay.
    needs:
      kitchen: {place: home, draw: "fridge, table, stove", text: "There is a clean square on the lino. The **fridge** has been roped to the table, and has dragged it a yard.", hazard: "The rope is fraying. Search behind the fridge (roll; Bad Thing: run over, hurt), or wedge it with your keepsake."}
      repairs: {place: works, name: Okafor Electrical, draw: "radio, desk, shelves", text: "The shelves hold nothing but tickets. One **wireless** remains, screwed to the bench, and can still be tuned."}
      cafe: {place: bar, name: The Hot Plate, draw: "machine, counter, table", text: "Everything on the menu is now salad. The **tea urn** is chained up, and boiling with resentment.", hazard: "The urn whistles before it spits. Pass the counter (roll; Bad Thing: scalded, hurt), or wait a scene while it sulks."}
      hidden_place: {place: shop, name: Easy Terms, draw: "counter, cabinet, plant", text: "Prices are very low. The **payments book** shows who has what, and who is behind."}
      neighbour: {person: a head waiter in a vest, at: kitchen, text: rattling a box of soap at the door, wants: "the washer back, having told it things", offers: "the ${peg}"}
      mender: {person: a repairer with nothing to repair, at: repairs, text: oiling a screwdriver, wants: to be told what the extra part was for, offers: to take any one part out of anything, secret: "Found one in the wireless years ago, and sits up nights listening to it."}
      cook: {person: a cook with a sledgehammer, at: cafe, text: flattening a toaster that tried to leave, wants: every deserter smashed, offers: "the urn, which knows the way, for news of the rest", secret: "Will follow the Prophets. The runaway cooker was eighteen years’ company."}
      stranger: {person: a sales assistant who blinks upwards, at: hidden_place, text: marking every account PAID, wants: to see their children while they are still larvae, offers: to cancel anybody’s debts}
      peg: {thing: peg bag, at: neighbour, text: "The washer comes to its rattle, against any orders, and stays for a scene."}
    clues:
      - {at: kitchen, adds: why, text: "A guarantee behind the fridge runs “until the vendor can get home”.", lead: "Untie the fridge, and keep up."}
      - {at: repairs, adds: who, text: "Between stations, ${stranger} is reading out serial numbers and saying “Come along, now.”", lead: "Tap out a serial number on the aerial, and be given directions."}
      - {at: cafe, adds: what, text: "The toaster held a part that is bigger inside, and full of stars. It is stamped 12 OF 40.", lead: "Put it on the lost-property shelf, and see who claims it."}
    ways_in:
      - {text: "Return a faulty appliance, and ask to see it settled", cost: "It must be one of your own, and it goes with the ship."}
      - {text: "Shuffle in with the next arrivals, under a carton", cost: "Roll; Bad Thing: you are bolted into the drive, hurt."}
    behind: Appliances are bolting themselves into a ring, with the washer hanging back. Its **programme dial** runs the whole drive, from Soak to Lightspeed. A loyal floor polisher charges at ankles.
    showdown: ${stranger} can spare any part but the washer, which has spelt out STAY in socks. Force it in, and the ship goes, shirts and all. Take it home, and there is a castaway to hide from ${cook} for good. Or ${mender} moves its part into a Prophet, who goes instead.
    steps:
      5: The washer telephones ${neighbour}, sloshes miserably for a while and is cut off. It will ring again.
      4: Two green suns rise inside ${cafe}. The air is thinning, and the salad has begun to breathe.
      3: The drive is tested. Every appliance not tied down flies towards ${hidden_place}, the iron towing ${neighbour}.
      2: The recall widens to hearing aids and pacemakers. ${cook} has one, and is sliding along ${outside}, swinging the hammer.
      1: ${hidden_place} reaches Lightspeed. The Earth is still plugged in, and goes too.

empire/meeting/aliens-mars:
  - title: The One Who Came Back
    settings: [hovel, street, motel]
    text: ${neighbour}’s brother is back from the Martian pole, perfect in every way, and has not blinked. Find out where he sleeps before ${mother} toasts him at tonight’s welcome supper.
    opening: ${prophet} shook hands with a returning spaceman this morning. It was a warm, grateful handshake, and some of it has not come off. Now the patch of skin is squeezing back. What do you do with the hand?
    secret: The brother stayed at the pole. A lonely Martian took his shape, to be met off a rocket. ${stranger} touches it up nightly at ${hidden_place}, and the shape is failing.
    needs:
      spare_room: {place: home, draw: "bed, mirror, table", text: "The hero’s bed has not been slept in. His **kitbag** is full of family photographs."}
      supper: {place: hall, name: Pioneers’ Assembly Rooms, draw: "table, lectern, lamp", text: "Sixty places are laid under WELCOME HOME. The **spotlight** over the top table is hot enough to melt butter.", hazard: "The bunting is holding up the banner. Duck behind it (roll; Bad Thing: it all falls, and you are blamed), or blow up balloons for a scene."}
      quarantine: {place: clinic, name: Returning Crew Inspection, draw: "cot, cabinet, tank", text: "Everything smells of carbolic. A **specimen tank** holds the week’s lost property.", hazard: "The lid is being pushed from inside. Lift it (roll; Bad Thing: hugged until hurt), or drop in your keepsake to quieten it."}
      hidden_place: {place: shop, name: Lindqvist Portraits, draw: "camera, screen, counter", text: "Weddings and babies line the walls. The **camera** gives a flattering print in one minute."}
      neighbour: {person: a stay-at-home wages clerk, at: spare_room, text: practising a speech through clenched teeth, wants: "to know why he is being so nice", offers: "any photograph in the kitbag"}
      mother: {person: the hero’s surviving parent, at: supper, text: slicing beetroot for sixty, wants: one supper with nobody storming out, offers: seats at the top table, secret: "Knew at once, when he ate the beetroot. Likes this one better."}
      inspector: {person: a quarantine officer with a spotless record, at: quarantine, text: "filling the ${sprayer}", wants: something foreign to dissolve, offers: a warrant to enter anywhere, secret: "Passed the brother fit without looking, and will destroy the evidence and whoever has touched it."}
      stranger: {person: a photographic retoucher, at: hidden_place, text: mixing a very large pot of pink, wants: somebody to get a welcome, offers: "the ${letter}"}
      sprayer: {thing: carbolic sprayer, at: inspector, text: "One squirt strips a borrowed shape. A second kills what was under it."}
      letter: {thing: real brother’s letter, at: stranger, text: "Four unkind pages. Read aloud, it ends the family’s waiting, and the supper."}
    clues:
      - {at: spare_room, adds: what, text: "A list under the pillow runs “Blink. Dislike beetroot. Arms, two. Touch-up, nightly.”", lead: "Wait a scene. He slips in for a fresh photograph, dripping, and leaves a trail."}
      - {at: supper, adds: why, text: "His speech is on the lectern. “I watched your ships for nine thousand years. Everybody on them had somebody waiting.”", lead: "Ask ${mother} kindly where the fair copy is to be sent."}
      - {at: quarantine, adds: who, text: "In the tank, a shed skin is initialled behind the ear by ${stranger}.", lead: "Let it out. It crawls back to be mended."}
    ways_in:
      - {text: "Book a family sitting", cost: "${neighbour} must come, and sees everything."}
      - {text: "Put on the skin from ${quarantine} and walk through", cost: "Roll; Bad Thing: it will not come off, and ${inspector} has seen you."}
    behind: The brother sags over a chair like wet washing. A **sunlamp** sets him in the shape of any photograph held near. Last week’s skins crawl about, hugging people much too hard.
    showdown: ${stranger} has one coat of brother left. Use it, and he lasts until the toast, then melts in the spotlight. Introduce the Martian bare, and the family may keep it, if somebody holds off ${inspector}. Or lend it a Prophet’s face, and share that life for good.
    steps:
      5: The brother’s face appears in the mirror at ${spare_room}, blinks at last, sideways, and looks hopeful.
      4: Red frost furs the tables in ${supper}. The spoons, and ${mother}, weigh next to nothing.
      3: Half of ${neighbour}’s face runs like paint. ${inspector} is at the door, pumping.
      2: Everybody whose portrait hangs in ${hidden_place} comes out of it again, slightly wet, arms wide.
      1: All Mars arrives at ${supper}, wearing everybody. It is so glad to be home.
    tags: [identity]

empire/meeting/aliens-media:
  - title: Renewed for Another Season
    settings: [hovel, motel, flats]
    text: A hospital soap opera, cancelled years ago, still plays on one television. ${neighbour} must know how it ends before ${agent} repossesses the set at midnight.
    opening: ${prophet} says “We’re out of milk,” and an organ plays a chord. A long way overhead, a great many people gasp, not with lungs. The pause is getting longer. What is your next line?
    secret: Its only other fans are aliens, who have come all this way for the finale. ${stranger} films it at ${hidden_place}, padding wildly, afraid to let it end.
    needs:
      lounge: {place: home, draw: "television, sofa, lamp", text: "The **television** gets one programme, live. Shout at it and the camera flinches."}
      rentals: {place: shop, name: Vista Rentals, draw: "television, counter, shelves", text: "A wall of sets shows snow. A portable **aerial** swings towards any signal.", hazard: "The aerial’s lead is bare and spitting. Unhook it (roll; Bad Thing: a shock, hurt), or leave your keepsake as deposit."}
      post: {place: office, name: Sub-Post Office No. 9, draw: "counter, sacks, cage", text: "The parcel cage is full. Nobody stops a person carrying a mail **sack**.", hazard: "The sacks are still smoking. Dig in (roll; Bad Thing: the counter catches fire), or queue for a scene."}
      hidden_place: {place: clinic, name: Happy Feet Chiropody, draw: "cot, screen, lamp", text: "A folding **screen** on castors hides anyone who is shy about their feet."}
      neighbour: {person: a retired dinner server, at: lounge, text: taking the minutes of episode 9114, wants: to know if the doctor ever wakes up, offers: "the ${diary}"}
      agent: {person: a rental agent with good cheekbones, at: rentals, text: rehearsing a repossession in the glass, wants: to be out of the show for good, offers: another night’s viewing for a death scene, secret: "Was the doctor, and left a dummy in the coma. Hopes that the show will stop once the last set goes."}
      fan: {person: a postal sorter in a very large hat, at: post, text: franking without using either hand, wants: "an ending, and no spoilers", offers: a ticket that gets one Prophet in, secret: "The hat hides a feeler, which whips anyone who gives away the plot."}
      stranger: {person: an inky chiropodist, at: hidden_place, text: typing between patients, wants: forty more minutes of anything, offers: speaking parts}
      diary: {thing: viewing diary, at: neighbour, text: "Lists every loose end. Read one aloud, and any fan stops to argue for a scene."}
      script: {thing: last script, at: stranger, text: "Sealed. Performed, it ends the show. It was all a dream."}
    clues:
      - {at: lounge, adds: what, text: "Tonight’s episode is wholly about finding a hat. At the edge of the picture, a feeler holds a choc ice.", lead: "Shout for a wider shot, and read the name on the towels."}
      - {at: rentals, adds: who, text: "Notes in the till beg ${agent} to come back and lie still. “Only another year or two. ${stranger}.”", lead: "Carry the aerial along ${outside} until it points at a door."}
      - {at: post, adds: why, text: "Fan mail, scorched by re-entry, says “We have come ninety light years. We are double-parked.”", lead: "Help ${fan} carry it to the author."}
    ways_in:
      - {text: "Audition", cost: "One of you is cast as the patient, and may not move for a scene."}
      - {text: "Shuffle in behind the screen, as scenery", cost: "Roll; Bad Thing: you are in shot, and the fans take you for the murderer."}
    behind: A cardboard ward faces six rows of aliens in souvenir scarves. Anyone shown the **cue board** must say its line and mean it. The chalk hangs beside it.
    showdown: ${stranger} has no other admirers, and knows that the ending is feeble. Play the ${script} for ${neighbour}, and the fans abduct its author. Improvise a better one, and it comes true of the cast. Pad on, and they settle here, and nobody ever finds out.
    steps:
      5: Three visitors with damp feelers are being photographed outside ${lounge}. They ask for directions to the hospital.
      4: ${neighbour} is written in as a long-lost twin, and can no longer leave a room without a pause.
      3: ${fan} hears that ${agent} means to quit, and drags the star by the neck towards ${hidden_place}.
      2: Sick of waiting, the fans lower their ship through the ceiling of ${lounge}, a foot for every line of padding.
      1: Credits roll up the walls of ${hidden_place}. Everybody is in them, and somebody reaches for the switch.

empire/meeting/aliens-migration:
  - title: The Old Country Is a Star
    settings: [hovel, flats, street]
    text: The best pupil in ${neighbour}’s English class for newcomers has stopped coming. Find the old lady before ${examiner} closes the citizenship test at midnight.
    opening: ${prophet} is cleaning their teeth when the ventilator says, in three elderly voices, “I am kidnap. I was kidnap. I have been kidnap.” It waits, hopefully. Do you correct it?
    secret: A ship has come to take her alien family home. She likes it here, so ${stranger}, her homesick child, has packed her with the luggage at ${hidden_place}.
    needs:
      classroom: {place: hall, name: English Without Tears, draw: "desk, lectern, shelves", text: "One desk has been polished by its owner. A **ventilator** above it carries voices both ways."}
      lodging: {place: home, draw: "bed, lamp, tank", text: "Everything is packed but a very bright **lamp**.", hazard: "The wallpaper near it is scorched. Search by its light (roll; Bad Thing: sunburnt twice, and hurt), or grope about for a scene."}
      bureau: {place: office, name: Residence and Permits, draw: "counter, cabinet, clock", text: "Benches face a shut hatch. A **filing cabinet** holds everyone who ever came from anywhere.", hazard: "Its drawers are wired to a bell. Open one (roll; Bad Thing: your own citizenship lapses), or leave your keepsake as a search fee."}
      hidden_place: {place: works, name: Eastern Tea Importers, draw: "crate, desk, sacks", text: "Tea chests stand in drifts of straw. A **trolley** will shift anything, quietly."}
      neighbour: {person: an evening-class teacher with chalky cuffs, at: classroom, text: marking an empty chair present, wants: one pupil to pass before retirement, offers: "the ${primer}"}
      porter: {person: a shaggy removals porter, at: lodging, text: wrapping the doorknobs, wants: "to pack anything that moves, visitors first", offers: to carry any load that is properly boxed, secret: "Is the ship’s crew, and must pack all that she loves. Basks for a scene under the lamp."}
      examiner: {person: an examiner with a stopwatch, at: bureau, text: ruling a line through a name very slowly, wants: a candidate in person by midnight, offers: to hold the test anywhere with a chair, secret: "Has noticed the three voices, and means to give three marks."}
      stranger: {person: a packing clerk with a comical accent, at: hidden_place, text: whispering “nearly there” to a sticky label, wants: to go where nobody laughs, offers: a berth to anyone who hates it here}
      primer: {thing: grammar book, at: neighbour, text: "Read a question from it, and the old lady cannot help answering, through any wall."}
      mother: {thing: talking crate, at: hidden_place, text: "It holds the old lady, in the back room. Let out, she will sit her test."}
    clues:
      - {at: classroom, adds: why, text: "An essay, “My Village”, mentions both suns, and ends, “They send for us but I am prefer here.”", lead: "Set homework down the ventilator, and follow the answers from grille to grille."}
      - {at: lodging, adds: how, text: "A spoilt label reads “Tau Ceti. MOTHER. This way up.”", lead: "Sit in a box, and let ${porter} deliver you."}
      - {at: bureau, adds: who, text: "Her next of kin is ${stranger}, who has failed the spoken test thirty years running.", lead: "Help ${examiner} with the filing, in exchange for the employer’s address."}
    ways_in:
      - {text: "Say that you are homesick too", cost: "You must say for where, truthfully. ${stranger} books you aboard, and ${porter} is told."}
      - {text: "Ride in under the straw on the trolley", cost: "Roll; Bad Thing: nailed down for a scene, and labelled."}
    behind: The ${mother} recites verbs on a stack of trunks, under a hole in the ceiling. Whatever wears its **luggage label** is beamed aboard at midnight. The label peels off.
    showdown: ${stranger} has been laughed at for thirty years, and the law at home admits no child without its mother. Open the crate, and she passes while her child watches the ship go. Leave it nailed, and she goes back to being nobody’s favourite pupil. Or she passes, and a Prophet wears the label, as Mother.
    steps:
      5: Everything in ${classroom} has two shadows. The longer ones point at the ventilator.
      4: The files in ${bureau} now give everyone a birthplace in the sky. ${examiner} wants the Prophets’ papers.
      3: The ship starts loading whatever the old lady loves. ${neighbour}’s feet leave the floor, and ${porter} arrives with string.
      2: A beam of orange light stands in ${hidden_place}. Desks, teapots and pupils are sliding along ${outside} towards it.
      1: She loved all of it. ${classroom} rises, with the world attached, in the future perfect.

empire/meeting/aliens-money:
  - title: The Button Standard
    settings: [street, office, hovel]
    text: Someone has bought ${neighbour}’s mortgage and will call it in at midnight, unless you can find the button missing from an old cardigan.
    opening: ${prophet} wakes with every button gone from every garment, and the threads neatly tied. On the pillow lie a gold bar and a note apologising that it is only gold. How will you keep your clothes on?
    secret: Buttons are hard currency among the stars, and that one would buy Wales. ${stranger}, an alien banker facing ruin, has hoarded the rest at ${hidden_place}, and took it in with a job lot unawares.
    needs:
      parlour: {place: home, draw: "armchair, cabinet, stove", text: "Everything has a lot number. A **biscuit tin** holds sixty years of spare buttons."}
      cleaner: {place: shop, name: Same-Day Valet, draw: "counter, rail, machine", text: "All the coats are done up with string. The **lint trap** has not been emptied in years.", hazard: "The press spits steam. Reach past it to the trap (roll; Bad Thing: scalded, hurt), or wait a scene while it cools."}
      office: {place: office, name: Polite Debt Recovery, draw: "desk, safe, telephone", text: "The **telephone** reaches any creditor, free.", hazard: "Snipping comes from behind the desk. Walk in buttoned (roll; Bad Thing: shorn of clothes and hurt), or leave your coat at the door for good."}
      hidden_place: {place: shop, name: Humbugs by Weight, draw: "counter, shelves, sacks", text: "Tall **jars** go up to the ceiling. Customers may try one of anything."}
      neighbour: {person: a retired school cook, at: parlour, text: wrapping plates in newspaper, wants: "the cardigan whole again, since Mother knitted it", offers: "the ${cardigan} on loan, and a handful from the tin"}
      presser: {person: a presser with a gold tooth and gold shoes, at: cleaner, text: using an ingot as a doorstop, wants: not to go to prison, offers: "a confession, and gold that the bank will refuse", secret: "Pulled the button off on Monday, and sold it in a bag of two hundred."}
      auditor: {person: an auditor in very long mittens, at: office, text: staring at your cuffs, wants: to see the bank’s reserves by midnight, offers: "a stay of eviction, for a toggle", secret: "Has shears for hands, and is entitled to collect in fingers."}
      stranger: {person: a confectioner who blinks sideways, at: hidden_place, text: being quietly sick into a paper bag, wants: "the button, and never mind who is evicted", offers: "the mortgage, for it"}
      cardigan: {thing: beige cardigan, at: neighbour, text: "Its loose thread strains towards the lost button, from a few yards off. Aliens curtsy to its wearer."}
    clues:
      - {at: parlour, adds: who, text: "The mortgage has been signed over to ${stranger}, in ink that is still moving.", lead: "Let it be known that the tin is for sale, and follow the bidder."}
      - {at: cleaner, adds: how, text: "In the lint is a chit for “200, mixed, unsorted”, dated the day the cardigan was cleaned.", lead: "It is written on a sticky paper bag. Ask ${presser} whose."}
      - {at: office, adds: why, text: "A rate card reads “Two-hole, one yacht. Four-hole, ask manager.”", lead: "Dial the number on it, and listen along ${outside} for the ringing."}
    ways_in:
      - {text: Ask to open an account, cost: "The deposit is every fastening you have on. Lower a die until you find string."}
      - {text: Slide out the bottom row of jars and crawl through, cost: "Roll; Bad Thing: the crash brings ${auditor}."}
    behind: A vault knee-deep in buttons. The cardigan’s has rolled unnoticed under the **scales**, on which whatever is weighed becomes currency.
    showdown: "${stranger} owes that button to nine million savers, and ${auditor} is due. Hand it over: the mortgage is torn up, and the galaxy learns what people keep in tins. Sew it back on, and ${neighbour} is homeless and the richest being alive. Or pay in something else, weighed, and never see one again."
    steps:
      5: Bailiffs with eyestalks value ${parlour} at half a toggle, and start on the doors.
      4: Prices in ${cleaner} are now in buttons. ${presser} is ruined, and giving away gold.
      3: ${auditor} takes off the mittens and starts on ${neighbour}, who is wearing eleven buttons.
      2: There is a run on the bank. Small savers drop through the ceiling and hammer on ${hidden_place}.
      1: The button is devalued. ${parlour} comes undone down the front, and so does everything else.

empire/meeting/aliens-planet:
  - title: They Want the Rain Back
    settings: [hovel, street, flats]
    text: It has rained upwards from ${neighbour}’s marrow tubs all week. The marrows will be dust by midnight unless you make it stop.
    opening: ${prophet} is having a small cry, about nothing much. The tear runs up your forehead, gathers on the ceiling and sets off towards the door. It has a tiny date stamped on it. Do you let it go?
    secret: All our water was only lent, and the aliens want it back. ${stranger} is draining it skywards through a hose at ${hidden_place}, and would love grounds to renew.
    needs:
      tubs: {place: home, draw: "plant, bath, lamp", text: "Marrows fill the bath. An **umbrella**, hung from the ceiling, has caught a bucketful for whoever needs it."}
      library: {place: hall, name: Penny Lending Library, draw: "shelves, desk, lectern", text: "The books have never been so crisp. The **date stamp** gives anything one more scene.", hazard: "A notice says NO DAMP ARTICLES. Sneak past the desk (roll; Bad Thing: wrung out, hurt), or be blotted, and lower a die next roll."}
      fish: {place: shop, name: Wet Fish Daily, draw: "counter, tank, fridge", text: "The stock swims on the ceiling. Held upside down, the **tank** carries enough to soak anyone.", hazard: "An eel circles overhead. Cross beneath (roll; Bad Thing: it drops down your collar), or spend a scene feeding it."}
      hidden_place: {place: shop, name: Sunbeam Dry Cleaning, draw: "counter, rail, boiler", text: "Unclaimed raincoats crowd the **rail**. Any of them can be borrowed."}
      neighbour: {person: a widowed marrow grower, at: tubs, text: "watering from underneath", wants: "one marrow brought to full size", offers: "the ${marrow}, if it is carried like a baby"}
      inspector: {person: a visiting library inspector, at: library, text: "rustling, and wringing out a bookmark", wants: "every drop returned, including what is in you", offers: "a scene’s grace for any confession of dampness", secret: "Is terrified of being splashed, and would swell to fill a room."}
      monger: {person: a cheerful fishmonger, at: fish, text: "serving from a stepladder", wants: "the haddock brought down", offers: "a pair of waders, proof against wringing", secret: "Threw away three final reminders, found in cod."}
      stranger: {person: a dry cleaner from a long way off, at: hidden_place, text: "standing with one foot in a basin, blissfully", wants: "one good use of water, for the form", offers: "ten minutes with the hose off"}
      marrow: {thing: prize marrow, at: neighbour, text: "It is nineteen parts water, and admissible as evidence. Shaken, it distracts ${inspector} from anyone wetter."}
    clues:
      - {at: tubs, adds: how, text: "The ceiling puddles are being sucked one way, in gulps, as if through a hose.", lead: "Float a petal overhead, and walk beneath it."}
      - {at: library, adds: what, text: "A stone tablet like a library slip says “Oceans, 5. Overdue. Renewable on good cause.”", lead: "Bring a glass of water, and ask where returns go."}
      - {at: fish, adds: who, text: "${stranger} pays to stand under the drips each evening, and says “I shall miss this.”", lead: "Offer a bottle of drizzle, and be asked home to share it."}
    ways_in:
      - {text: "Hand yourself in as an overdue item", cost: "A pint is taken on account, and you are hurt until you get a drink."}
      - {text: "Ride the rail through, inside a raincoat", cost: "Roll; Bad Thing: you are pressed, and the hiss brings ${inspector}."}
    behind: A hose roars up through the ceiling. Its **stopcock** can halt the flow for a scene or reverse it in one burst, fish included.
    showdown: ${stranger} is fond of drizzle, and will stop the hose if shown one good use of water. Offer the ${marrow}, and it goes off as evidence, grower attached. Offer tears, and that Prophet never has any more. Soak ${inspector}, and the debt is pulp, but so is ${library}.
    steps:
      5: The tea climbs out of ${neighbour}’s cup and is collected, at the door, by a long grey hand.
      4: A shrunken sea passes through ${fish} at head height, with weather, making for ${hidden_place}.
      3: ${inspector} declares ${neighbour} mostly water, and overdue. Somebody must hold the ankles.
      2: ${monger} has dried flat, and can still talk. One bucketful would do it.
      1: The last drop leaves ${tubs} with a small click. Next they would like the air.

empire/meeting/aliens-psychic:
  - title: Please Hold for Andromeda
    settings: [office, hovel, flats]
    text: Other people’s small talk fills ${neighbour}’s head, in no known language. Get it stopped tonight, before ${examiner} holds the oral part of a ninth and final driving test.
    opening: ${prophet} brushes against somebody in ${outside}, and is briefly a very small person, a long way out, trying hard not to cry. Then there are pips. Do you put in another coin?
    secret: ${neighbour} is a telepath, and the only line between two alien worlds. ${stranger} works the switchboard at ${hidden_place}, and one caller is a lost child.
    needs:
      home: {place: home, draw: "bed, telephone, table", text: "Pillows are tied to the walls. The **phone book** has grown several thousand pages, and is warm."}
      school: {place: office, name: Mirror Signal Manoeuvre, draw: "machine, desk, screen", text: "A **driving simulator** faces a sheet. It shows whatever is on the driver’s mind.", hazard: "Its brake pedal lies on the floor. Take a turn (roll; Bad Thing: an emergency stop, hurt), or spend a scene fixing it."}
      depot: {place: works, name: Line Faults Depot, draw: "shelves, telephone, crate", text: "Cable hangs in loops. A **test handset** listens in on anything that it is clipped to.", hazard: "One loop is smoking. Duck under to the bench (roll; Bad Thing: a shock, hurt), or earth it through your keepsake, which melts."}
      hidden_place: {place: office, name: Ace Secretarial, draw: "desk, plant, cabinet", text: "Letters are typed here. Any slip off the **spike** is an excuse to call on someone."}
      neighbour: {person: a learner driver in earmuffs, at: home, text: shouting the stopping distances, wants: to hear one thought of their own, offers: "the ${cosy}, and lifts for life"}
      examiner: {person: a driving examiner who has never passed anyone, at: school, text: filling in FAIL to save time, wants: to be told the truth about that haircut, offers: to put the test back a scene, secret: "Overheard the child last time, and leaves a light on."}
      engineer: {person: a telephone engineer with bolt cutters, at: depot, text: tracing an unlicensed line, wants: to cut it off at the subscriber, offers: a spare set of overalls, secret: "Knows that the line is a head, and has brought the longer cutters."}
      stranger: {person: an operator with a beautiful voice, at: hidden_place, text: "saying “Trying to connect you” into a collar", wants: the line kept open a few hours more, offers: to put a call through to anyone at all}
      cosy: {thing: foil-lined tea cosy, at: neighbour, text: "Worn, it gives a scene of silence. Every caller is cut off, and comes out to complain."}
    clues:
      - {at: home, adds: what, text: "The phone book lists two worlds, and one number between them. It is ${neighbour}’s hat size.", lead: "Press ${neighbour}’s ear, ask for the operator, and request the address for complaints."}
      - {at: school, adds: why, text: "The simulator’s last film shows a lifeboat among stars, with one small face at the port. “Mama?”", lead: "The voice is louder one way. Walk ${neighbour} about like an aerial."}
      - {at: depot, adds: who, text: "A plan of ${neighbour}’s brain, with sockets, is marked “Operator: ${stranger}”.", lead: "Report a fault on that line, and tail ${engineer} to the exchange."}
    ways_in:
      - {text: "Apply to be the relief operator", cost: "Your head is tested on a live call. Lower a die on your next roll."}
      - {text: "Go through in overalls, paying out cable", cost: "Roll; Bad Thing: ${engineer} follows the cable in."}
    behind: A switchboard is wired to a plaster cast of ${neighbour}’s head. Move the **jack plug** and the calls go to another skull. Things sit in booths, frowning, and burst out if cut off.
    showdown: ${stranger} has kept a lost child talking for nine days while its mother traces the call. She needs a few hours more, and hurrying would tear the line. Unplug it before ${engineer} cuts, and ${neighbour} has silence, a licence and a bad conscience. Hold on, and it costs ${neighbour} their own language. Or take the line, and each Prophet loses a favourite word.
    steps:
      5: ${neighbour} opens their mouth, and a very small voice asks if it is in trouble.
      4: Lines cross. Everyone in ${school} hears everyone else’s thoughts, and ${examiner} has begun marking them.
      3: ${engineer} has ${neighbour} by the collar, and is feeling behind one ear for the place to cut.
      2: Both worlds join the search. ${neighbour} gets hot, and rings. Tall callers queue out of the door of ${hidden_place}.
      1: The mother can wait no longer, and tears her way down the line, through ${neighbour}. She is the size of Andromeda.

empire/meeting/aliens-reality:
  - title: The Sceptic from Procyon
    settings: [flats, hovel, street]
    text: First the airing cupboard went, then the colour orange. ${neighbour} wants you to sit up tonight and keep an eye on the rest of the home.
    opening: ${prophet} is halfway through a sneeze when it is withdrawn. A small card flutters down instead. It says UNCONVINCING, and has a space for comments. What do you write?
    secret: Whatever a visiting alien scholar finds implausible stops existing. ${stranger}, its guide, is arguing for the place item by item at ${hidden_place}, and losing.
    needs:
      parlour: {place: home, draw: "armchair, piano, lamp", text: "Small white cards lie where things used to be. The **piano** can still drown any voice.", hazard: "A patch of floor is labelled UNDER REVIEW. Cross it (roll; Bad Thing: you fall through, hurt), or spend a scene explaining joists."}
      jokes: {place: shop, name: Laff-a-Minute, draw: "shelves, counter, mirror", text: "The stock has been very badly hit. One **rubber chicken** is left, in a glass case."}
      surgery: {place: clinic, name: Dr Amaral’s Surgery, draw: "cot, cabinet, screen", text: "An **anatomy chart** has gaps in it. Whatever is pencilled back in works, roughly as drawn.", hazard: "A notice says TONSILS, THIS WAY. Go past the screen (roll; Bad Thing: operated on, hurt), or surrender your keepsake for sterilising."}
      hidden_place: {place: hall, name: Local History Room, draw: "counter, shelves, lectern", text: "The **leaflets** give a good reason for anything local. Wet coats may be left at the back."}
      neighbour: {person: a retired piano teacher, at: parlour, text: staring hard at the mantelpiece so that it will stay, wants: somebody to take over while they blink, offers: "the ${diary}"}
      joker: {person: a mournful novelty seller, at: jokes, text: sweeping up cards, wants: one person to laugh at the chicken, offers: the chicken, secret: "Showed it to a tall umbrella, which could neither believe nor refute it, and had to lie down for a scene."}
      doctor: {person: a brisk and very certain doctor, at: surgery, text: sharpening a scalpel, wants: a tidier human body, offers: to mend anyone hurt, secret: "Sends in suggestions, and will chloroform whoever means to appeal."}
      stranger: {person: a volunteer guide with no voice left, at: hidden_place, text: gargling, wants: to get one thing past it, offers: the last plea of the night}
      diary: {thing: very dull diary, at: neighbour, text: "Nobody could have made it up. Whoever reads from it cannot be doubted, and raises a die when pleading."}
    clues:
      - {at: parlour, adds: what, text: "The cards are numbered footnotes to “Earth: A Reappraisal”, published on Procyon.", lead: "Write “I object” on one. It flutters off to the hearing at walking pace."}
      - {at: jokes, adds: how, text: "An outline in the dust is labelled “An umbrella said ‘Oh, come now,’ and it went.”", lead: "Do anything preposterous in ${outside}, and be summoned as an exhibit."}
      - {at: surgery, adds: who, text: "${stranger} left notes in the waiting room: “Cupboards, lost. Orange, lost. Knees, next.”", lead: "Offer to deliver the throat spray that goes with them."}
    ways_in:
      - {text: "Ask to be called as a witness", cost: "You are cross-examined first, and your favourite book was never written."}
      - {text: "Hang among the wet coats until the rack is wheeled through", cost: "Roll; Bad Thing: you are doubted, and are see-through for a scene."}
    behind: Exhibits await judgement, and a **wastebasket** holds the refuted; anything fished out exists again for a scene. The scholar, a tall umbrella, doubts whoever it points at.
    showdown: ${stranger} can only croak, and ${parlour} is next. Make one ordinary life sound likely, and the scholar restores everything but that person’s best story. Or get it to doubt itself, and the losses stop, but what has gone stays gone.
    steps:
      5: A line of drips from another planet’s rain crosses ${jokes}. A high voice asks what the chicken is for, and waits.
      4: Knees are found unconvincing. ${neighbour} carries on stiffly, cannot get out of the armchair, and would rather not discuss it.
      3: ${neighbour} is now there only while somebody vouches for them aloud. ${doctor} arrives to give evidence against.
      2: The door of ${jokes} is refuted. ${joker} is knocking, behind thin plaster.
      1: ${stranger} is asked why there should be anything at all, and hesitates.

empire/meeting/aliens-robots:
  - title: Take Us to Your Janitor
    settings: [office, flats, motel]
    text: The robot janitor has left its bucket and taken to wearing a sash. ${neighbour} wants it back at work before ${inspector} runs a finger over the place tonight.
    opening: ${prophet} wakes from a doze inside a chalk ring. A small, beautifully printed card has been stood against one shoe. It says STUBBORN, TRY SOAKING. There is a sound of water running. What do you do?
    secret: Aliens met the robot first and think people are its mess. They have kindly offered to clean us up. ${stranger}, their interpreter at ${hidden_place}, is stalling.
    needs:
      cupboard: {place: works, name: Caretaking and Stores, draw: "boiler, shelves, barrel", text: "Any machine but the janitor goes wherever is chalked on the **job board**."}
      canteen: {place: bar, name: Elbow Room Cafeteria, draw: "counter, stove, table", text: "Nobody has wiped a table for three days. A covered **banquet trolley** stands ready to go out.", hazard: "The tureen is frosted and hissing. Look under the cloth (roll; Bad Thing: a faceful of methane, hurt), or wash up for a scene and be told."}
      hygiene: {place: office, name: Public Hygiene Bureau, draw: "desk, cabinet, telephone", text: "Visitors stand on newspaper. A **CONDEMNED stamp** will shut any door for a scene.", hazard: "The floor has been polished invisible. Cross it (roll; Bad Thing: you slide out again, and are barred), or surrender your shoes."}
      hidden_place: {place: office, name: Speakeasy Language School, draw: "desk, table, shelves", text: "Chairs face a poster of a station. A **phrase book** will spin out any talk for a scene."}
      neighbour: {person: a premises manager who never says please, at: cupboard, text: holding a bucket by the wrong end, wants: "the janitor back, and no fuss made of it", offers: "the ${medal}"}
      cook: {person: a short-order cook, at: canteen, text: garnishing a saucer of light oil, wants: a waiter with strong nerves, offers: a white jacket, secret: "Has seen the guests, and been rinsed twice."}
      inspector: {person: a hygiene inspector in white gloves, at: hygiene, text: boiling a pencil, wants: one perfectly clean room, offers: a pass mark for news of the janitor, secret: "Has read the visitors’ offer and thinks it overdue. Will lock objectors in, and go and order the robot to sign."}
      stranger: {person: a teacher of holiday Portuguese, at: hidden_place, text: tearing through a thesaurus, wants: another way to say “perhaps”, offers: to translate one speech faithfully}
      medal: {thing: long-service medal, at: neighbour, text: "Due to the janitor nine years ago, and still in its box. Shown, it halts the talks for a scene."}
    clues:
      - {at: cupboard, adds: what, text: "The janitor’s job sheet reads “Bins. Drains. Speak for mankind. Bins.”", lead: "Spill something. A scouring drone comes for it, and can be followed back."}
      - {at: canteen, adds: who, text: "A seating plan has three Excellencies (no chairs), the Host (oil) and ${stranger} (aspirin).", lead: "Take the jacket, and ask ${cook} where to push the trolley."}
      - {at: hygiene, adds: why, text: "A visitors’ glossary, heavily underlined, gives one word for “person” and “stain”.", lead: "Ring the number inside the cover, and enquire about lessons."}
    ways_in:
      - {text: "Present yourselves as the Host’s witnesses", cost: "You are exhibits, and one of you is scrubbed clean of a skill."}
      - {text: "Ride under the banquet trolley", cost: "Roll; Bad Thing: found in the food, which strengthens the case for cleaning."}
    behind: The janitor sits enthroned over an unsigned treaty, before three tall columns of steam. Whoever holds its **mop** is taken for our ruler. A scouring drone noses about for stains, and has found several talking.
    showdown: ${stranger} is out of synonyms. The robot has never been thanked before, and signs if given an order. Get ${neighbour} to thank it properly, and it declines, but keeps the sash and does no more floors. Or seize the mop and refuse, and it returns to work while you answer for mankind, weekly.
    steps:
      5: As a free sample, ${neighbour} is lifted by a beam, lathered and put back.
      4: Every appliance in ${canteen} claims diplomatic immunity. The toaster demands to be carried to its embassy.
      3: The janitor agrees to a trial patch. Foam rolls out of ${hidden_place}, and people it touches come up blank.
      2: ${hygiene} is rinsed white, all but the desk. ${inspector}, half gone, drags others in.
      1: The sky is wrung out over ${cupboard}. Afterwards it all looks as good as new, and nobody walks on it.

empire/meeting/aliens-sex:
  - title: It Takes Five
    settings: [motel, flats, hovel]
    text: Roses keep arriving for ${spouse}, signed “All of us”. After nineteen years of marriage, ${neighbour} wants a name, and wants it tonight.
    opening: ${prophet} finds three lip prints on a clean collar, in a neat triangle. A label is pinned beneath. “Sorry, wrong collar. But did it make anybody angry?” Who do you hope has seen it?
    secret: An alien wedding takes five adults, one of them jealous. ${spouse} agreed to make a fourth, and ${stranger} has all ready at ${hidden_place} for ${neighbour} to burst in.
    needs:
      rooms: {place: home, draw: "bed, cabinet, plant", text: "Roses stand in every saucepan. Half of the **wardrobe** is now private.", hazard: "The roses round the wardrobe turn to face you. Push through (roll; Bad Thing: bitten, hurt), or wait a scene for them to doze."}
      cleaners: {place: shop, name: Spotless While-U-Wait, draw: "rail, counter, washer", text: "A **rail** of uncollected evening wear would get anyone into a party."}
      bakery: {place: shop, name: Tiers of Joy, draw: "stove, counter, shelves", text: "A hollow **cake**, five feet high, waits on a trolley.", hazard: "The baker guards the order spike with a hot tray. Grab (roll; Bad Thing: scorched, hurt), or sit down and tell your whole romantic history."}
      hidden_place: {place: hall, name: Modern Sequence Dancing, draw: "piano, mirror, lamp", text: "Painted **footprints** show beginners where to go. Anyone who steps on one dances for a scene."}
      neighbour: {person: a loss adjuster who never makes a fuss, at: rooms, text: changing the roses’ water, wants: to be told that it is nothing, offers: "the ${boots}"}
      spouse: {person: a presser who has started whistling, at: cleaners, text: steaming a gown with six sleeves, wants: "to be fought for, once", offers: any outfit on the rail, secret: "Agreed chiefly to see whether ${neighbour} would mind."}
      baker: {person: a broad and sunburnt baker, at: bakery, text: icing a very small fist, wants: "${stranger} married at last", offers: a delivery job, secret: "Is the moulting parent-in-law, and throws out anybody calm."}
      stranger: {person: a dancing teacher with two silent partners, at: hidden_place, text: listening for angry footsteps, wants: one real pang, offers: an honest explanation that will spoil everything}
      boots: {thing: pair of stout boots, at: neighbour, text: "Bought for a confrontation and never worn. They kick in any door, once."}
    clues:
      - {at: rooms, adds: who, text: "In the wardrobe, a love letter from ${stranger} is headed “Please leave lying about.”", lead: "Ring the number on it and breathe angrily. Directions are given, twice."}
      - {at: cleaners, adds: how, text: "An order of service in a pocket runs “Vows. Moulting. Door is kicked in.”", lead: "Tail ${spouse}, who waits for you at every corner."}
      - {at: bakery, adds: what, text: "The order on the spike wants five figures on top. Three have stalks, and one is shaking a fist.", lead: "Wheel the cake to its customer."}
    ways_in:
      - {text: "Come in evening wear, as friends of the injured party", cost: "You must make a speech, and ${neighbour} hears of it."}
      - {text: "Ride in the cake", cost: "Roll; Bad Thing: you burst out early, and are engaged."}
    behind: A canopy for five stands among trays of shed skin. It faces a balsa **door** in a frame. Whoever kicks that in, and means it, is married to them all.
    showdown: ${stranger} has waited ninety years to wed. Let ${neighbour} burst in unwarned, and the wedding takes, but the marriage hears some truths. Explain first, and the trio go home unmarried. Or a Prophet finds something to be honestly jealous of, and gains four spouses.
    steps:
      5: The roses in ${rooms} put out eyes on stalks, and ask ${neighbour} how that feels.
      4: Everyone who enters ${cleaners} falls for ${spouse}. Photographs go to ${neighbour}, with a note. “Is this helping?”
      3: ${neighbour} turns numb and forgiving, and starts packing. ${baker} comes out of the last skin, and over the counter after them.
      2: Desperate, the wedding party courts whoever the Prophets love best. Their laughter is coming from ${hidden_place}.
      1: ${stranger} opens the vows to the floor. Everything is married to everything, and nothing can leave.

empire/meeting/aliens-status:
  - title: A Very Select Collection
    settings: [street, flats]
    text: Everyone who is anyone has joined the Thursday Circle and stopped going out. The list closes at midnight, and ${neighbour} begs you for an invitation.
    opening: ${prophet} wakes from a nap with a small card tied to one toe. It says, in lovely handwriting, “Common. Some wear to spine. Not required.” Who do you complain to?
    secret: The club is an alien’s display case of top people, who know and are flattered. ${stranger} grades them at ${hidden_place}. The lid goes on at midnight.
    needs:
      lounge: {place: home, draw: "sofa, mirror, telephone", text: "The sofa is still in its plastic. The white **telephone** has never rung, but brings any tradesman."}
      salon: {place: shop, name: Maison Doreen, draw: "armchair, mirror, shelves", text: "The best heads have all been done here. A can of **lacquer** will fix anything in position for a scene.", hazard: "A fly hangs motionless in the haze. Go through it (roll; Bad Thing: set rigid for a scene), or pay for a shampoo with your keepsake."}
      valuer: {place: shop, name: Fine Things Bought, draw: "counter, cabinet, clock", text: "China shepherdesses crowd every ledge. A **rubber stamp** on the counter says REPRODUCTION.", hazard: "The aisle is narrower than you are. Sidle up it (roll; Bad Thing: a breakage, and a beating), or leave your coat at the door for good."}
      hidden_place: {place: office, name: Lindqvist Glazing, draw: "desk, mirror, crate", text: "Panes lean in racks. A pair of **suction handles** will lift any sheet of glass."}
      neighbour: {person: a deputy manager with a practised laugh, at: lounge, text: being out when nobody calls, wants: to be chosen for something, offers: "the ${furs}, on loan"}
      dresser: {person: a hairdresser who hears everything, at: salon, text: sweeping a clean floor, wants: the customers back, offers: a hairdo that passes for breeding, secret: "Is taken in blindfold to dust them, and cries afterwards."}
      dealer: {person: an antique dealer with a swordstick, at: valuer, text: looking at the underside of a visitor’s shoe, wants: "a finder’s fee for ${neighbour}, and no meddlers", offers: "the ${card}, for a family secret", secret: "Supplied half the set, and forged their pedigrees."}
      stranger: {person: a glazier in white cotton gloves, at: hidden_place, text: measuring callers by eye, wants: one more to complete the set, offers: "an honest grade, from Mint to Foxed"}
      furs: {thing: fur coat, at: neighbour, text: "Its wearer is taken for somebody, by people and by tweezers."}
      card: {thing: gilt invitation, at: dealer, text: "It admits one and a servant. It gives no address until someone signs it."}
    clues:
      - {at: lounge, adds: who, text: "A social diary, left by ${stranger} when measuring the mirror, rates the best families Mint, Good or Foxed.", lead: "Crack the mirror, ring for repairs, and follow the glazier back."}
      - {at: salon, adds: why, text: "A member’s note cancels all appointments. “One mustn’t move, dear, and the eye looked at ME twice.”", lead: "Ask ${dresser} to retrace the blindfold walk, counting aloud."}
      - {at: valuer, adds: what, text: "A membership form asks for dress size, Latin name and “air needed daily”.", lead: "Get the ${card}, sign it, and read what appears."}
    ways_in:
      - {text: "Present the ${card}, or wear the ${furs}", cost: "You are graded aloud, and the tweezers will try you first."}
      - {text: "Lift out the back partition with the suction handles", cost: "Roll; Bad Thing: it shatters, and you are hurt and Foxed."}
    behind: The best families pose on velvet, one space empty. A **crank** raises or lowers the glass lid. Enormous tweezers come through the ceiling for anyone well dressed.
    showdown: ${stranger} hopes that a full set will earn one glance from the collector. Put ${neighbour} in, and they are happy for ever, under glass. Or get past ${dealer}’s blade to stamp the set REPRODUCTION, and all are tipped out alive, and never forgive the Prophets.
    steps:
      5: A mounting pin three feet long is delivered to ${lounge}, on approval. ${neighbour} is thrilled.
      4: Everyone in ${salon} has grown a label with a grade. ${dresser}, being Poor, is no longer obeyed by scissors.
      3: A great eye replaces the ceiling of ${lounge}. ${neighbour} holds a pose and must be carried. ${dealer} brings cotton wool.
      2: Tweezers are sorting through ${outside}, discarding people. They come and go by way of ${hidden_place}.
      1: The collector decides to keep the habitat. Glass comes down over ${lounge} and everything, and a drawer slides shut.

empire/meeting/aliens-time:
  - title: The Tenants of Ten Past Three
    settings: [flats, motel, hovel]
    text: Every night the clock jumps from three to four, and the sofa is warm. ${neighbour} wants you to sit up tonight and get the hour back.
    opening: ${prophet} lifts a mug of tea at three in the morning, and at four it arrives, empty. The mug has been washed. Somebody has darned your sock, with you in it. What do you leave out for them tonight?
    secret: Aliens have settled in that hour, and need the next for the children. ${stranger} cuts it out nightly at ${hidden_place}. ${agent} charges them rent for it.
    needs:
      lounge: {place: home, draw: "sofa, clock, television", text: "The **sofa** has nine small dents in a row. The clock has no 3."}
      bakery: {place: works, name: Early Bird Rusks, draw: "stove, sacks, table", text: "Trays go in raw and come out burnt. A scoop from the **flour bin** shows up any footprint.", hazard: "The oven ticks, then skips. Search behind it (roll; Bad Thing: an hour’s heat at once, hurt), or shut it off and pay for the batch."}
      lettings: {place: office, name: Nook and Cranny Lettings, draw: "desk, cabinet, clock", text: "Cupboards are advertised as studios. A **key board** hangs by the desk.", hazard: "Each cold, blurred key shuts somebody in teatime for a scene. Take one (roll; Bad Thing: it is you), or sign away your lunch hour."}
      hidden_place: {place: shop, name: Hems While You Wait, draw: "counter, machine, mirror", text: "Trousers hang in tiers. The **pinking shears** will cut anything, and are on a string."}
      neighbour: {person: an insomniac proofreader, at: lounge, text: laying tripwires with a shaking hand, wants: "three o’clock, the only hour that was ever quiet", offers: "the ${mitten}, and a place on the sofa"}
      baker: {person: a night baker with no children, at: bakery, text: icing very small buns, wants: the whole matter dropped, offers: a tray of rusks that will calm any infant, secret: "Leaves milk out for them, and has been left a drawing."}
      agent: {person: a dapper letting agent, at: lettings, text: measuring a clock face, wants: your signature on any hours you sleep through, offers: "cash down, or a broken thumb", secret: "Let the hour without owning it, and has taken a deposit on four to five."}
      stranger: {person: a mender in roomy gloves, at: hidden_place, text: asleep standing up, wants: one more hour, offers: "to do everyone’s housework, unseen, for ever"}
      mitten: {thing: six-fingered mitten, at: neighbour, text: "Its wearer stays awake through any cut-out time, and is taken there for family."}
    clues:
      - {at: lounge, adds: how, text: "Down the sofa is the clock’s 3, with a zigzag edge and a tacking stitch.", lead: "Other snipped numerals lie along ${outside}. Follow them."}
      - {at: bakery, adds: why, text: "An order for six hundred teething rusks is timed at 3:71 in the morning.", lead: "Wait by the tray in the ${mitten}, and help whoever comes to carry it."}
      - {at: lettings, adds: who, text: "A rent book shows ${stranger} paying for “one hour, furnished, no children”.", lead: "Offer ${agent} your Sunday mornings for the tenant’s address."}
    ways_in:
      - {text: Call as a babysitter, cost: "You are handed triplets, and must hold them for the rest of the night."}
      - {text: Slip behind the fitting-room mirror, cost: "Roll; Bad Thing: you wake the babies, and a mother comes at you with a pendulum."}
    behind: One clock still shows the missing hour. Push its **minute hand** and everyone present steps inside, among washing lines, cots and a clutch of warm eggs.
    showdown: ${stranger} has six hundred children sleeping in shifts, and chose an hour nobody seemed to want. Take it back, and they all appear on ${neighbour}’s sofa at three. Or rehouse them, and each Prophet gives up an hour, and says which. ${agent} wants a cut, and has a cosh.
    steps:
      5: ${neighbour} loses teatime as well, and comes round with jam on one knee.
      4: A green toddler is left over in ${bakery}, and will not let go of ${baker}.
      3: ${agent} has heard about the children, and sets off for ${hidden_place} with the cosh to evict them.
      2: The eggs hatch. ${neighbour} now happens for only ten minutes in each hour.
      1: The last minute is let. ${lounge} is warm, tidy and full of children, and nobody human happens again.
    tags: [migration]

empire/meeting/aliens-war:
  - title: League Night
    settings: [motel, street, hovel]
    text: The bowling team is short of players, and those who left have been getting medals. ${neighbour} needs you to fill in for tonight’s final.
    opening: ${prophet} knocks over the salt. A very small siren sounds inside it, and a dozen lifeboats the size of rice grains put out across the table. One is heading for the edge. What do you do?
    secret: Two alien empires settle their war by this league, and each pin is a fleet. ${stranger}, a sick-hearted general, has a war room at ${hidden_place} and needs a draw.
    needs:
      lane: {place: hall, name: Starlite Single Lane, draw: "machine, sofa, screen", text: "The cup stands by the only lane. A fiddle on the **scoreboard** stands until the last frame.", hazard: "The pin machine smells of burning. Crawl in (roll; Bad Thing: racked, hurt), or stop play for a scene."}
      sickbed: {place: home, draw: "bed, cabinet, telephone", text: "Medals overflow the fruit bowl. A **bowling bag** keeps ringing, and can be answered."}
      lounge: {place: bar, name: The Tenth Frame, draw: "counter, tank, table", text: "The visiting team drinks by the lobster **tank**. Their ball is soaking in it, unguarded.", hazard: "The water darkens when you come near. Reach in (roll; Bad Thing: inked, and blind for a scene), or stand a round with your keepsake."}
      hidden_place: {place: shop, name: Cups & Shields Engraved, draw: "counter, shelves, machine", text: "The **engraver** will put anything on a badge, and badges are believed."}
      neighbour: {person: a team captain who has never won, at: lane, text: "drying a thumb, again", wants: "the cup, after twenty years", offers: "team shirts, and the ${ball}"}
      veteran: {person: last season’s best bowler, at: sickbed, text: "lying with the lights off", wants: "never to hear a pin fall again", offers: "a lesson in missing convincingly", secret: "Bowled a perfect game, and was sent the list of names."}
      admiral: {person: the visitors’ damp and boastful captain, at: lounge, text: "holding four drinks", wants: "total victory, and bowls at anyone in the way", offers: "a small planet to whoever changes sides", secret: "Is a squid, and will be eaten at home for losing. A draw is survivable."}
      stranger: {person: an engraver with a military back, at: hidden_place, text: "cutting very small names, very fast", wants: "level scores", offers: "a sword, which ${admiral} must stop and salute"}
      ball: {thing: lucky ball, at: neighbour, text: "It knocks down exactly as many as its bowler says aloud, pins or people."}
    clues:
      - {at: lane, adds: what, text: "A fallen pin has portholes, going out one by one. The score sheet has a column for survivors.", lead: "Fallen pins leave on tiny stretchers. Follow them."}
      - {at: sickbed, adds: who, text: "A voice in the bag says “Rigel has fallen. Get me General ${stranger}.”", lead: "Take the message, and ask where to deliver it."}
      - {at: lounge, adds: how, text: "The league rules, clause 90: “In the event of a draw, hostilities shall cease.”", lead: "Lodge a protest, and ${admiral} marches you to the other side’s command."}
    ways_in:
      - {text: "Report for a medal", cost: "You must earn it first. Bowl one ball, and read the names."}
      - {text: "Crawl up the ball return, which comes out there", cost: "Roll; Bad Thing: ${admiral} bowls, and you are hurt."}
    behind: Ten pins stand on a star map, lit with tiny portholes. The **reset lever** stands one fallen fleet up again, once.
    showdown: ${stranger} has a son aboard the seven pin. A draw needs a gutter ball, and ${neighbour} will know it was meant unless ${veteran} coached you. Miss, and lose a friend. Strike, and lift the cup while ten fleets burn. Or nobble the visitors’ ball to level it, and ${admiral} hunts that Prophet for life.
    steps:
      5: ${neighbour} practises and gets a spare. Something with feelers steps out of the wall and pins on a medal.
      4: Refugees an inch high fill ${sickbed}. They have heard that ${veteran} is merciful.
      3: ${admiral} starts bowling along ${outside}, at people, working towards ${hidden_place}.
      2: The losing empire adds a blue pin with clouds on it. ${neighbour} is itching to bowl at it.
      1: A long rumble grows behind ${lane}. Everyone notices that they are standing in a triangle.
    tags: [death]
