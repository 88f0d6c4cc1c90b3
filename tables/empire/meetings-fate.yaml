# Plots where Fate meets each later theme. docs/games/empire.md explains the fields.

empire/meeting/fate-government:
  - title: The Five-Year Plan for You
    settings: [office, flats, street]
    text: An official letter regrets that ${neighbour} will break a leg at midnight, and encloses a crutch. Find somebody to hear an appeal.
    opening: ${prophet} drops a slice of toast, and it lands butter side up. It always does. Now you think of it, you have not stubbed a toe in ten years. A slip comes under the door, marked ARREARS. Do you open it?
    secret: The state shares out misfortune by quota. ${stranger}, the local officer, has been too soft to issue any, and ten years’ worth is boxed up at ${hidden_place}.
    needs:
      padded: {place: home, draw: "bed, table, lamp", text: "Towels pad every corner. A **mattress** stands ready to break one fall."}
      appeals: {place: office, name: Citizens’ Redress, draw: "counter, cabinet, clock", text: "Number 4 is being served. The **ticket machine** is on 906, but winds back.", hazard: "The queue has brought flasks, and looks fierce. Push in (roll; Bad Thing: trampled, hurt), or wait a scene."}
      casualty: {place: clinic, name: Minor Injuries, draw: "cot, cabinet, bath", text: "The bandages have yellowed in their wrappers. A **tub of plaster** has just been mixed; a limb set in it passes for broken.", hazard: "An unused ether bottle has perished. Cross the ward (roll; Bad Thing: out for a scene), or wedge the door with your keepsake."}
      hidden_place: {place: works, name: Safe as Houses Storage, draw: "desk, crate, shelves", text: "Space is let by the cubic foot. A **porter’s trolley** has a pillow tied to it."}
      neighbour: {person: a ballroom dancing teacher, at: padded, text: taking a last turn round the table, wants: "it to be somebody else’s leg", offers: "the ${crutch}"}
      auditor: {person: a visiting auditor with a paper knife, at: appeals, text: rejecting appeals by weight, wants: the books to balance by midnight, offers: to spare one leg for news of the missing stock, secret: "Carries three sample mishaps, and throws them at obstructive citizens."}
      nurse: {person: a casualty nurse who has never had a patient, at: casualty, text: bandaging a chair, wants: to be needed once, offers: to swear to a break that never happened, secret: "Wrote to the ministry to complain, and brought the audit down on everybody."}
      stranger: {person: a storage clerk in a cardigan, at: hidden_place, text: being quietly sick in a bin, wants: nobody to get hurt, offers: to mislay one Bad Thing}
      crutch: {thing: government crutch, at: neighbour, text: "The break goes to whoever has it at midnight, provided that they took it willingly."}
    clues:
      - {at: padded, adds: who, text: "The letter is blotted with tears. Under “Your obedient servant” it says “I did ask for a toe. ${stranger}.”", lead: "Slip on nothing, loudly, in ${outside}. Somebody runs out to apologise."}
      - {at: appeals, adds: what, text: "A chart shows ten years of Mishaps, Assorted, received by this district. None has been issued.", lead: "Read the district’s expenses. It rents a great many cubic feet."}
      - {at: casualty, adds: how, text: "A misdelivered carton is marked BITTEN TONGUE, with the name left blank. It ticks.", lead: "Ask ${nurse} who keeps ringing up about it."}
    ways_in:
      - {text: "Volunteer for a small misfortune", cost: "You get one, gift-wrapped. Lower a die on your next roll."}
      - {text: "Go through on the trolley, in a carton", cost: "Roll; Bad Thing: it was not empty, and you are stung and jilted."}
    behind: Ten years of mishaps are stacked in swaying cartons. Address one with the **label printer** and it happens. A dropped one happens to whoever is nearest.
    showdown: ${stranger} will hear the appeal, and issued the leg only because ${auditor} was watching. Let it break, and the books pass for another year. Cancel it, and the backlog goes out at midnight, unless each Prophet signs for a shelf. Or address the lot to ${auditor}, and be wanted by the ministry.
    steps:
      5: ${neighbour}’s appeal is noted, before it has been made. A second crutch arrives.
      4: Everybody in ${appeals} is handed a transcript of what they will say tonight, and asked to keep to it.
      3: ${auditor} loses patience, and bowls the samples along ${outside}. The first is a fire.
      2: ${casualty} fills with people due to be hurt. ${nurse}, overjoyed, is starting early.
      1: A carton the size of the sky is delivered to ${padded}. It is addressed to The Occupiers.

empire/meeting/fate-identity:
  - title: The Other One Was Meant
    settings: [office, street, motel]
    text: ${herald} keeps bringing keys and saying that tonight is the night. ${neighbour} wants them passed to whoever is really meant, before midnight.
    opening: A breathless person kneels to ${prophet} and says “Hail, Faithful Companion, who falls at the second gate.” They check a list. “Or is it Comic Companion? Sorry, the ink’s run.” Which do you say you are?
    secret: ${stranger} was born to a great destiny, and dodged it at school by swapping names with ${neighbour}. It is due tonight at ${hidden_place}, and checks only the label.
    needs:
      accounts: {place: office, name: Bought Ledger, draw: "desk, cabinet, telephone", text: "The in-tray has collapsed under ceremonial keys. An old **school coat** hangs on the door."}
      messengers: {place: works, name: Fanfare Couriers, draw: "counter, crate, rail", text: "A crate of **trumpets** stands open. One blast makes everybody kneel.", hazard: "A robe hangs over the scroll rack, ready to drop on likely candidates. Duck in (roll; Bad Thing: robed, and hailed all night), or swear to be a Companion."}
      tearoom: {place: bar, name: The Copper Kettle, draw: "table, counter, clock", text: "The **tea leaves** here are never wrong, and come free with a bun.", hazard: "The corner table is charred, and so is the air. Sit there (roll; Bad Thing: smitten, hurt), or buy peace by telling the customer a friend’s weakness."}
      hidden_place: {place: shop, name: Seeds and Seedlings, draw: "plant, shelves, sacks", text: "Tomatoes grow under a lamp. A box of blank **labels** has a pencil on a string."}
      neighbour: {person: an invoice clerk who faints easily, at: accounts, text: writing NOT KNOWN on a sceptre, wants: a quiet evening, offers: "the ${keys}"}
      herald: {person: a courier with a stitch, at: messengers, text: comparing a portrait with everyone, wants: a signature from anybody, offers: to announce you as anything, secret: "Noticed years ago that the face is wrong, and cannot face the paperwork."}
      adversary: {person: a commercial traveller in black gloves, at: tearoom, text: waiting with a long parcel, wants: the fight that was promised, offers: a truce for one pot of tea, secret: "Is the foretold Adversary, and must strike whoever bears the name. Would have liked to teach."}
      stranger: {person: a contented nursery keeper, at: hidden_place, text: potting on and glowing slightly, wants: to see the tomatoes ripen, offers: the sword}
      keys: {thing: bunch of great keys, at: neighbour, text: "They open any door on the way to destiny, and lock it behind."}
      badge: {thing: name badge, at: neighbour, text: "Worn since school. Destiny and ${adversary} go for whoever has it on. It comes off only for a willing taker."}
    clues:
      - {at: accounts, adds: how, text: "The coat’s name tape is sewn over another. In the pocket: “Swapped, one name, for a toffee. No backs.”", lead: "Call the name underneath along ${outside}, and see which door shuts."}
      - {at: messengers, adds: who, text: "The prophecy gives ${neighbour}’s name and ${stranger}’s face, with soil on it.", lead: "The trumpets are wanted at the appointed place. Carry one."}
      - {at: tearoom, adds: what, text: "The traveller’s appointment card says “Last Battle, midnight. World to the winner. Sandwiches provided.”", lead: "Drink a cup and read the venue in the leaves."}
    ways_in:
      - {text: "Present yourselves as the Companions foretold", cost: "One must be the one who falls, and is hurt on the threshold."}
      - {text: "Pencil STAFF on a label and wear it", cost: "Roll; Bad Thing: it takes, and you have always worked here."}
    behind: A throne, a crowd’s worth of sandwiches and a **sword** have come up through the compost. It cuts anything for the right hand, and string for any other.
    showdown: ${stranger} has had forty years of small, borrowed happiness. ${adversary} strikes at midnight. Swap the names back, and the world is saved by someone who weeps throughout. Leave them, and ${neighbour} must do it, badly, with the Prophets in front. Or hand the foe the ${badge}, and with it the world.
    steps:
      5: A white horse has got into ${accounts} and will not be shooed. It keeps looking past ${neighbour}, puzzled.
      4: Labels start to count. Whoever takes the wrong apron in ${tearoom} gets the wrong face and marriage with it.
      3: ${adversary} finishes the pot, unwraps the parcel, and asks for ${neighbour} by name, through the wall.
      2: A comet stops in ${outside}, over ${hidden_place}. ${herald} is herding everyone under it, to be the slain.
      1: Destiny calls at ${hidden_place}, gets no signature, and returns the world to sender.

empire/meeting/fate-machine:
  - title: Your Weight and Fortune
    settings: [motel, street, office]
    text: The weighing machine that prints fortunes has given ${neighbour} a blank card, and nothing has happened to them since. They want a proper one before the machine is switched off at midnight.
    opening: ${prophet} finds a small card in one shoe. It says “11 st 2 lb. You will find a card in your shoe. You will turn it over.” Do you?
    secret: One machine at ${hidden_place} punches out all that befalls everybody, and its roll is running out. ${stranger}, who oils it, means not to reload.
    needs:
      arcade: {place: hall, name: Pennyland, draw: "machine, mirror, counter", text: "A red **weighing machine** tells anybody’s next scene, for a coin.", hazard: "The last customer left on crutches. Step on (roll; Bad Thing: “You will be hurt”, and you are), or weigh your keepsake instead, and learn how you lose it."}
      room: {place: home, draw: "stove, table, clock", text: "A kettle has been about to boil since Sunday. Old **fortune cards** paper one wall."}
      bookie: {place: office, name: Dead Cert Turf Accounts, draw: "counter, safe, screen", text: "Odds are chalked on coughs, quarrels and dropped toast. A **ticker** runs behind the grille.", hazard: "The grille is on a spring. Reach under (roll; Bad Thing: held by the wrist for a scene), or stake your keepsake for a look."}
      hidden_place: {place: works, name: Allied Confetti, draw: "machine, crate, shelves", text: "Paper dots lie ankle deep. A **bale** of waste paper waits to be wheeled through."}
      neighbour: {person: a lift attendant who hates surprises, at: room, text: halfway to a sneeze, wants: "anything to happen, even something bad", offers: "the ${blank}"}
      cashier: {person: a change-giver who looks past people, at: arcade, text: sorting coins with a ring finger bare, wants: to know why a good marriage ended, offers: pennies for the machine, secret: "Was married to ${stranger}, and left without wanting to."}
      bookmaker: {person: a bookmaker who has never paid out, at: bookie, text: stepping aside before things fall, wants: "business as usual, and knows where you will dodge", offers: a minute’s warning for the spare roll, secret: "Has tapped the line, and reads a minute ahead."}
      stranger: {person: an oiler with a set jaw, at: hidden_place, text: sitting on the spare roll, wants: to do one thing unprinted, offers: a look at anybody’s last yard}
      blank: {thing: blank card, at: neighbour, text: "Nothing happens to a borrower either, and ${bookmaker} cannot see them coming."}
    clues:
      - {at: arcade, adds: who, text: "The machine is an empty shell. Its service log, signed by ${stranger}, ends “No more.”", lead: "Ask ${cashier} where the packed lunches used to go."}
      - {at: room, adds: why, text: "The latest cards have a pink stripe, as at the end of a roll. The last says “${prophet} will read this.”", lead: "Peel that card off the wall. The back says where you go next."}
      - {at: bookie, adds: what, text: "Punched tape lists today’s accidents, in order, and each happens as it leaves the ticker.", lead: "Reel in the wire, hand over hand."}
    ways_in:
      - {text: "Say that you have come of your own free will", cost: "${stranger} wants proof. Do something that you would hate, now."}
      - {text: "Hide in the bale, holding the ${blank}", cost: "Roll; Bad Thing: you drop it, and an accident is printed for you."}
    behind: The machine is down to a yard of paper. Whatever is cut with the **hand punch** happens, and uses an inch. The machine defends itself by printing accidents.
    showdown: ${stranger} tells of reading their own divorce a week early, unable to change a word. Reload, and ${neighbour} gets a fortune, and everyone forty more years of being told. Let it run out, and nothing happens to anybody again unless they do it themselves, breathing included.
    steps:
      5: ${neighbour} drops a cup, and it stays where it is, awaiting instructions.
      4: Everyone in ${arcade} clicks before moving. ${cashier} has begun to speak in short, encouraging sentences, to save paper.
      3: The machine gives ${cashier} and the Prophets one event between them, a nasty fall, in one minute. ${bookmaker} is taking bets.
      2: Events have stopped in ${bookie}, with the toast in mid-air. Things still happen within twenty paces of ${hidden_place}.
      1: The last inch goes through. The kettle in ${room} is just about to boil, and always will be.

empire/meeting/fate-mars:
  - title: Your Seat Is Still Reserved
    settings: [hovel, motel, office]
    text: ${neighbour} missed the rocket to the farthest colony on Mars years ago, and now every wrong turning ends at a boarding gate. Get them to the night shift by ten.
    opening: ${prophet} opens the airing cupboard. Inside is a steel gantry, a long way up, in a cold wind. A loudspeaker makes the last call for your neighbour, and asks whether you would mind passing it on. Do you?
    secret: The colony was fated to be saved by ${neighbour}, tonight, by noticing a smell. ${stranger} took the seat, has fled back, and is bending every route from ${hidden_place}.
    needs:
      room: {place: home, draw: "bed, cabinet, radio", text: "A **suitcase** has stood packed for nine years. A rope is tied to the bed, for finding the way back."}
      work: {place: works, name: Fairy Glen Air Fresheners, draw: "barrel, machine, clock", text: "Pine is being bottled. The **clocking-in machine** proves anybody present, for a scene.", hazard: "The vat of Alpine Morning is foaming. Pass it (roll; Bad Thing: blinded for a scene), or hold your keepsake over your nose and ruin it."}
      travel: {place: office, name: Red Horizon Passages, draw: "desk, radio, cabinet", text: "The posters are pink. A **short-wave radio** takes messages for the colonies.", hazard: "A luggage belt starts up underfoot. Cross it (roll; Bad Thing: labelled and bundled, hurt), or buy a ticket with all you have."}
      hidden_place: {place: shop, name: Crease-Free Linen Service, draw: "washer, counter, rail", text: "Sheets hang in long aisles. A wheeled **hamper** goes everywhere, unquestioned."}
      neighbour: {person: a scent tester on a final warning, at: room, text: setting out for work again, wants: to keep a dull job and never be important, offers: to identify anything by smell}
      boss: {person: a shift supervisor with a streaming cold, at: work, text: writing a dismissal slowly, wants: "the only good nose in the firm, here, for ever", offers: an hour’s grace, secret: "Put back ${neighbour}’s alarm clock nine years ago, out of love."}
      steward: {person: a rocket steward built like a wardrobe, at: travel, text: ticking a list with one name on it, wants: "a full manifest, and will carry the passenger aboard", offers: "the ${manual}, to anyone who helps", secret: "Has a twin at the colony, who has stopped answering."}
      stranger: {person: a laundry hand with a colonist’s tan, at: hidden_place, text: not noticing that a shirt is on fire, wants: "${neighbour} aboard, willing or not", offers: a short cut to anywhere}
      manual: {thing: colony plumbing manual, at: steward, text: "With it, a good nose could find a leak over the radio. It takes a scene and a roll."}
    clues:
      - {at: room, adds: who, text: "In the suitcase is the old ticket, posted back, with ${stranger}’s photograph glued on.", lead: "Let ${neighbour} sniff the envelope, and follow the starch."}
      - {at: work, adds: how, text: "The fire-escape plan has been wrung out like a cloth. It is still damp.", lead: "Flatten it and read where all the arrows meet."}
      - {at: travel, adds: why, text: "A cable from the colony reads “All well. Slight headaches. Canary resting.”", lead: "It is marked for collection. Wait to see who dares."}
    ways_in:
      - {text: "Say that you have brought ${neighbour}", cost: "${steward} is sent for, and will not leave without somebody."}
      - {text: Take a wrong turning on purpose, cost: "Roll; Bad Thing: you come out on the gantry, high up, and drop something dear."}
    behind: A rocket stands in the drying room. A plan of the premises is wound round a **mangle**; turn it, and any door leads where you choose.
    showdown: ${stranger} stole the seat, has no sense of smell, and left six hundred friends getting drowsy. Put ${neighbour} aboard, and the colony lives, but they never come home. Straighten the plan, and ${neighbour} is at work by ten, when the news comes on. Or use the ${manual} by radio, and save half.
    steps:
      5: Every door that ${neighbour} opens, even the oven’s, gives on to a gantry.
      4: Red sand blows through ${travel}. The radio is all yawning, and ${neighbour} can smell gas from here.
      3: ${steward} has ${neighbour} over one shoulder, and ${boss} has hold of the feet.
      2: Every way out of ${work} leads into ${hidden_place}. A countdown has begun, at two hundred.
      1: All the ways meet. ${room} is the colony, and always was, and everyone feels like a little lie-down.
    tags: [death]

empire/meeting/fate-media:
  - title: Tomorrow’s Listings
    settings: [flats, motel, street]
    text: The television guide bills ${neighbour}’s life, episode by episode. Tomorrow says “Last in series”. Get it renewed before the page is printed for good at midnight.
    opening: ${prophet} opens the television guide. It says “7.05, ${prophet} Opens the Television Guide. Slow. 7.06, A Nasty Fall (repeat).” The clock says five past, and you are standing on a chair. How do you get down?
    secret: Whatever the guide lists must happen. ${stranger} writes it at ${hidden_place}, and is giving everyone big finales since the readers find them dull.
    needs:
      lounge: {place: home, draw: "television, sofa, table", text: "One wall has never had anything against it. The **television** shows whichever room will matter next."}
      kiosk: {place: shop, name: News & Chews, draw: "counter, shelves, sacks", text: "Guides are bundled for the morning. Stuff the **poll box**, and whoever is named gets one lucky break.", hazard: "The guide lists “8.15, The Shelf Comes Down”. Browse anyway (roll; Bad Thing: hurt), or wait a scene for it."}
      bar: {place: bar, name: The Commercial Break, draw: "counter, table, piano", text: "The regulars mouth words without sound. An **APPLAUSE sign** stops any fight while it is lit.", hazard: "The piano turns sinister near the corner table. Approach (roll; Bad Thing: tied to a chair for a scene), or go as comic relief, and lower a die."}
      hidden_place: {place: office, name: Accurate Secretarial, draw: "desk, cabinet, clock", text: "Letters are taken while you wait. A bottle of **correcting fluid** takes out any one word for a scene."}
      neighbour: {person: a stock checker with regular habits, at: lounge, text: "boiling an egg, as billed", wants: "more of the same", offers: "the ${guide}"}
      agent: {person: a newsagent who is hard to keep in mind, at: kiosk, text: "waving, to be served by a customer", wants: "to be called by name", offers: "a bundle of blank poll forms", secret: "Was dropped without a finale, and is ${stranger}’s spouse."}
      villain: {person: a newcomer with an eyepatch, at: bar, text: "measuring out rope", wants: "to finish ${neighbour} memorably", offers: "a full explanation, to anyone who asks", secret: "Was created on Monday to lift the ratings, and ends when the job does."}
      stranger: {person: a typist in a cardigan, at: hidden_place, text: "typing your remarks slightly before you make them", wants: "nobody to fade away unnoticed", offers: "one line of your choosing"}
      guide: {thing: television guide, at: neighbour, text: "Once each, a Prophet may read out what is on next, and raise a die for being ready."}
    clues:
      - {at: lounge, adds: who, text: "After the egg, credits cross the television. They end “Devised by ${stranger}”.", lead: "Do something unlisted, and trace the furious typing."}
      - {at: kiosk, adds: why, text: "A readers’ poll puts ${neighbour} below the test card. Last year ${agent} came bottom.", lead: "Wait for the poll box to be collected, and go with it."}
      - {at: bar, adds: how, text: "A typed proof has “glass breaks” pencilled in. As you read it, a glass breaks.", lead: "Get captured, and ${villain} boasts of where the orders come from."}
    ways_in:
      - {text: "Pitch yourselves as a spin-off", cost: "One Prophet gets a long-lost enemy, and it is ${villain}."}
      - {text: "Creep in during the advertisements", cost: "Roll; Bad Thing: they end early, and you must praise soap for a scene."}
    behind: Tomorrow’s page is in the **typewriter**, and whatever is listed there airs in real life. The ribbon has three lines left in it.
    showdown: ${stranger} has seen what happens to people nobody watches, and wanted them to go out well. Pitch a livelier ${neighbour}, who is renewed with a scandal every week for life. List them as Closedown, and they go on in peace, unnoticed, with only ${agent} for company. Or give ${villain} a Prophet.
    steps:
      5: Whatever is thrown in ${lounge}, dice, darts or socks, lands as printed on page nine.
      4: People from ${neighbour}’s past keep dropping in to reminisce, with clips. Each has a call sheet from ${hidden_place}.
      3: The finale is brought forward. ${villain} ties ${neighbour} to a railway line that now crosses ${bar}.
      2: Credits start rolling up ${neighbour}. The walls of ${lounge} are wheeled off, one at a time.
      1: ${kiosk} shrinks to a white dot, with everything else. Somebody reminds you to unplug the set.
    tags: [death]

empire/meeting/fate-migration:
  - title: Your Luck Will Follow by Sea
    settings: [motel, hovel, flats]
    text: Nothing, good or bad, has happened to ${neighbour} since emigrating. Now a card says that a trunk has come, and the address is smudged. Claim it before ${auctioneer}’s midnight sale.
    opening: ${prophet} tosses a coin for the last biscuit, just as the lodger from next door walks by. The coin stays up. It hangs there, edge on, until the footsteps have gone, and a little longer. Do you call it?
    secret: Emigrants’ destinies are shipped after them, slowly. ${stranger} holds hundreds at ${hidden_place}, unwilling to deliver lives meant for a place they have left.
    needs:
      home: {place: home, draw: "bed, table, stove", text: "Eleven years have left no mark on it. One small event written in the blank **diary** will happen."}
      club: {place: bar, name: The Other Side Social Club, draw: "table, counter, radio", text: "Emigrants play dominoes, and every game is a draw. A **coffee pot** tells a native’s next scene.", hazard: "Nobody here has moved for some time. Sit down with them (roll; Bad Thing: nothing happens to you for a scene), or raffle your keepsake."}
      saleroom: {place: hall, name: Lots and Lots, draw: "lectern, crate, cabinet", text: "Unclaimed goods are on view. A **hatbox** with foreign labels is tied shut, and smells of thunder.", hazard: "A notice says ANY MOVEMENT IS A BID. Look round (roll; Bad Thing: you have bought a stranger’s bad knee, hurt), or register for a scene."}
      hidden_place: {place: office, name: Slow Freight Forwarding, draw: "counter, crate, desk", text: "Tide tables curl on the wall. A **sack barrow** may be borrowed against a signature."}
      neighbour: {person: a lodger with a smooth and patient face, at: home, text: waiting for the kettle, wants: "anything at all, even bad news", offers: "the ${card}"}
      reader: {person: a fortune teller with no trade, at: club, text: staring into clean cups, wants: one line on one palm, offers: to tell whose any trunk is by touch, secret: "Foretold a wolf for themselves in the old country, and emigrated to avoid it."}
      auctioneer: {person: an auctioneer with suspiciously good luck, at: saleroom, text: numbering lots, wants: everything unclaimed by midnight, offers: any lot for one of your own tomorrows, secret: "Has pilfered three people’s golden years, and will use the hammer to keep them."}
      stranger: {person: a freight clerk with an old-country accent, at: hidden_place, text: smudging addresses with a wet thumb, wants: to spare everyone, offers: a look through the keyhole of any trunk}
      card: {thing: claim card, at: neighbour, text: "Signed and handed over, it compels delivery of any one trunk. The name is smudged too."}
    clues:
      - {at: home, adds: why, text: "An unsigned note came with the card: “Do not collect. It will not fit here. Mine did not.”", lead: "It smells of apple blossom, and so does ${outside}. Follow your nose."}
      - {at: club, adds: who, text: "Members’ palm prints, quite unlined, are marked “Lines held. Do not notify. ${stranger}.”", lead: "Win a game, by cheating. The members, stirred, tell you where the writer works."}
      - {at: saleroom, adds: what, text: "The hatbox is labelled “One fate, ferryman. Not wanted on voyage.” Whoever leans on it can feel the oars.", lead: "Offer to porter, and be sent to fetch the other lots."}
    ways_in:
      - {text: "Ask after a trunk of your own", cost: "There is one, from somewhere you nearly went, and you must hear what is in it."}
      - {text: "Go in on the barrow", cost: "Roll; Bad Thing: you are stacked under a shipwreck, hurt."}
    behind: Trunks rise to the ceiling. The **crowbar** opens any, and the opener lives that life for a scene. One fate, a wolf meant for somebody’s forest, has nearly gnawed its way out.
    showdown: "${stranger} has peeked: the trunk holds an orchard, five children and a valley now under a reservoir. Deliver it, and ${neighbour} lives it all faithfully in one room, pruning nothing. Burn it, and they stay blank until each Prophet donates something that was going to happen."
    steps:
      5: A line appears on ${neighbour}’s palm, dotted, like a form. ${reader} would give anything to see it.
      4: Five children in foreign clothes arrive at ${home} with labels on, and follow ${neighbour} about, waiting to be born.
      3: A wolf trots out of ${hidden_place}, checks a docket and makes for ${reader}.
      2: ${auctioneer} starts early. ${neighbour}’s trunk, not yet fetched to ${saleroom}, is Lot 8. The Prophets’ next week is Lot 9.
      1: The valley is delivered to ${home}, with the reservoir.
    tags: [animal]

empire/meeting/fate-money:
  - title: Futures, Bought and Sold
    settings: [street, motel, office]
    text: Years ago ${neighbour} pawned “whatever happens on the ninth”. That is tomorrow, and the shop has moved. They want the ticket redeemed by midnight, in case it was good.
    opening: ${prophet} bends for a banknote on the floor, and it slides aside. It has a small red sticker on it, saying SOLD. So, you now notice, does next Friday on the calendar. What were you hoping for on Friday?
    secret: ${stranger} buys poor people’s lucky days and resells them to the rich. The stock is at ${hidden_place}, and ${neighbour}’s is the best day anyone ever had.
    needs:
      lodging: {place: home, draw: "bed, stove, table", text: "Toast lies butter side down. A **calendar** has small, neat holes in it, and a draught comes through them."}
      bookie: {place: shop, name: Dead Cert, draw: "counter, television, safe", text: "Losing slips lie ankle-deep. A **fruit machine** soaks up any amount of luck.", hazard: "Staff only, says a sign under a loose ceiling fan. Go behind the counter (roll; Bad Thing: it falls, hurt), or stake your keepsake."}
      lounge: {place: bar, name: The Fortunate Isles, draw: "armchair, counter, plant", text: "Every oyster here has a pearl. A **members’ book** lies on a stand.", hazard: "Gatecrashers tend to trip on the step. Stroll in (roll; Bad Thing: a cracked head, hurt), or wash up for a scene."}
      hidden_place: {place: shop, name: Mother Dube’s Preserves, draw: "shelves, counter, stove", text: "Jams and pickles are ranged by date. **Empty jars** are bought back for a penny."}
      neighbour: {person: a dishwasher to whom nothing nice has happened, at: lodging, text: counting out the loan in coppers, wants: just to know what it was, offers: "the ${ticket}"}
      clerk: {person: a betting clerk with a kind face, at: bookie, text: consoling a queue, wants: to see one regular win, offers: a bet that nobody can resist, secret: "Gets a commission for sending the desperate to pawn, and hates it."}
      chauffeur: {person: a millionaire’s chauffeur, at: lounge, text: tossing heads for the ninetieth time, wants: every pawn ticket torn up by midnight, offers: a year’s wages for yours, secret: "Is full of bought luck, and cannot be hit or outrun until lured to the fruit machine."}
      stranger: {person: a jam maker with a jeweller’s eyeglass, at: hidden_place, text: holding a jar to the light, wants: to close the sale of a lifetime, offers: cash for any Prophet’s best day}
      ticket: {thing: pawn ticket, at: neighbour, text: "“One stroke of luck, unused. Lent: the price of a sandwich.” Presented by midnight, it must be honoured."}
    clues:
      - {at: lodging, adds: how, text: "Each hole in the calendar was cut with a jar lid, and smells of sealing wax.", lead: "Put an eye to the ninth, and read the shop label backwards."}
      - {at: bookie, adds: who, text: "A commission book lists two hundred regulars, all referred to ${stranger}.", lead: "Lose everything, loudly, and be referred."}
      - {at: lounge, adds: why, text: "A catalogue in the members’ book offers “Lot 9, the finest day known, one poor owner.” The reserve has nine noughts.", lead: "Tail ${chauffeur} to the viewing."}
    ways_in:
      - {text: "Ask to have a day valued", cost: "${stranger} tells you truthfully whether your best is still to come."}
      - {text: "Slip through the pantry with a crate of empties", cost: "Roll; Bad Thing: you smash a stranger’s wedding day, and ${chauffeur} hears."}
    behind: Lucky days glow in jars, the ninth brightest. Unscrew any other **lid** and the next roll’s Bad Thing misses, at the cost of the person on the label.
    showdown: ${stranger} has never dared open one, and ${chauffeur}’s bid would buy back everyone else’s. Sell, and two hundred poor people each get a nice afternoon. Present the ${ticket}, and ${neighbour} has tomorrow, and every later day to compare with it.
    steps:
      5: A price tag appears on ${neighbour}, and the figure keeps rising. ${chauffeur} calls to ask whether the day comes with the friends.
      4: Every race at ${bookie} is announced before it starts. So is whatever the Prophets say next.
      3: ${chauffeur} comes for the ${ticket}. Ceilings fall, by pure chance, on anyone in the way.
      2: The ninth is cut from the world. ${lodging} ends at a black edge, and the only daylight is in ${hidden_place}.
      1: ${stranger} accepts an offer for everything else that was going to happen.

empire/meeting/fate-planet:
  - title: The River’s Appointment
    settings: [flats, street, motel]
    text: Reeds are sprouting across ${neighbour}’s floor, in a neat band from wall to wall. They must be stopped before ${fitter} lays the new carpet tonight.
    opening: ${prophet} has been stepping over the same patch of dry floor for weeks, without knowing why. Today there is a duck beside it, with the look of one who has booked. It moves up to make room. Do you sit down?
    secret: A river is fated to run through here, and the land is getting ready. ${stranger}’s family has put it off for ages with one sluice at ${hidden_place}. It is rusted out.
    needs:
      lounge: {place: home, draw: "sofa, plant, television", text: "The furniture is stacked on either bank. The **reeds** grow back in a minute, and all lean the same way."}
      carpets: {place: shop, name: Underfoot, draw: "counter, rail, shelves", text: "One roll of oatmeal twist is marked SOLD. A **drum of rubber underlay** would patch anything.", hazard: "The rolls are bobbing in their rack. Walk under (roll; Bad Thing: flattened, hurt), or lash them down for a scene."}
      tackle: {place: shop, name: Patience Angling Supplies, draw: "counter, tank, cabinet", text: "There is no water for miles. An **inflatable dinghy** seats five, and rides any current.", hazard: "Something long ripples the air at knee height. Wade to the counter (roll; Bad Thing: pike, hurt), or cast your keepsake as a lure."}
      hidden_place: {place: works, name: Pettifer’s Ironmongery, draw: "boiler, shelves, desk", text: "Washers hang on nails by size. A **tin of grease** frees anything stuck."}
      neighbour: {person: a school cook who has saved for eleven years, at: lounge, text: mowing with nail scissors, wants: "one nice thing, wall to wall", offers: "the ${deeds}"}
      fitter: {person: a carpet fitter with ruined knees, at: carpets, text: wringing out a dry tape measure, wants: a level floor by ten, offers: underlay and a steady hand, secret: "Has dreamed since childhood of drowning in a lounge, and knew the wallpaper."}
      angler: {person: a tackle dealer in waders, at: tackle, text: selling numbered pegs, wants: "the ${handle}", offers: the dinghy, secret: "Has bought the fishing rights. Means to smash whatever is in the way, and has a gaff."}
      stranger: {person: an ironmonger who never goes out, at: hidden_place, text: leaning hard against the back door, wants: one holiday, offers: "the ${handle}, to anybody who says “I’ll mind it”"}
      deeds: {thing: old lease, at: neighbour, text: "It reserves a right of way to “the Water”. Read aloud, it keeps the river within its banks for a scene."}
      handle: {thing: iron crank, at: stranger, text: "It works the sluice. Whoever accepts it is the keeper."}
    clues:
      - {at: lounge, adds: what, text: "Behind the wallpaper is a very old map. A river runs through this room, marked “eventually”.", lead: "Drop a paper boat in the reeds, and walk the way it came from."}
      - {at: carpets, adds: who, text: "Nineteen generations of one family have bought offcuts “for stuffing in cracks”. The latest is ${stranger}.", lead: "Ask ${fitter} where tonight’s urgent order goes."}
      - {at: tackle, adds: how, text: "A tide table has one entry. “Tonight, when the gate rusts through.”", lead: "Buy peg number one. It is at the source."}
    ways_in:
      - {text: "Offer to take the weight for a minute", cost: "One Prophet is left holding the door."}
      - {text: "Swim up the dry bed, under the wall", cost: "Roll; Bad Thing: you half drown in advance, hurt."}
    behind: A rusted sluice bulges, with no water behind it yet. Its **wheel** aims the river through any room. Pike, arriving early, hunt through the air.
    showdown: ${stranger} is the nineteenth keeper, and cannot hold it past midnight. Open gently now, and it takes only ${lounge}, for ever. Aim it through ${tackle}, and ${angler} owns a river and charges for crossing. Patch it with underlay, and the carpet goes down, but some child inherits twice the flood.
    steps:
      5: A heron arrives in ${lounge}, and stands exactly where it is going to be needed.
      4: The floor of ${carpets} sinks into a valley, with willows. ${fitter} is stranded on the far side.
      3: The current arrives without the water. It pours from ${hidden_place}, sweeping ${neighbour} and the sofa along ${outside}.
      2: Hair floats in ${tackle}, and words come out as bubbles. ${angler} is casting for people.
      1: The river runs through ${lounge}, as it always has. It is hard to think what else could have been here.
    tags: [animal]

empire/meeting/fate-psychic:
  - title: The Seer Who Peeked
    settings: [street, motel, office]
    text: Some fortune-teller keeps sending flowers, unsigned, with apologies for five past eleven tonight. ${neighbour} wants to know what for, while there is time.
    opening: ${prophet} tosses a coin for who makes the tea. It comes down heads, and has a tiny tag on it. “Sorry, I looked. It will always be heads now.” What else had you been leaving to chance?
    secret: The future is loose until a clairvoyant sees it. ${stranger} glimpsed a runaway piano and ${neighbour} tying a shoe, and sits blindfold at ${hidden_place}, trying not to see the rest.
    needs:
      bower: {place: home, draw: "plant, armchair, clock", text: "Bouquets fill the sink. The **clock** can be put back, once, for a scene."}
      removals: {place: works, name: Gently Does It Removals, draw: "piano, crate, rail", text: "A grand **piano** stands on a trolley at the top of a ramp, held by one wedge.", hazard: "The job book is lying under the front wheel. Tug it (roll; Bad Thing: a crushed foot, hurt), or take the weight for a scene."}
      bookies: {place: shop, name: Dead Cert Turf Accounts, draw: "counter, television, safe", text: "The **odds board** takes bets on anything. Chalk it up and a crowd comes to watch.", hazard: "The bookmaker keeps a cosh on the ledger. Read it sidelong (roll; Bad Thing: coshed, hurt), or stake your keepsake."}
      hidden_place: {place: office, name: Institute of Drainage, draw: "shelves, desk, lamp", text: "The reading room has ninety volumes of **Proceedings**. One page brings sleep."}
      neighbour: {person: a school crossing warden, at: bower, text: being careful, wants: to know whether to feed the meter, offers: "the ${sign}"}
      mover: {person: a piano mover near retirement, at: removals, text: testing a rope again, wants: to finish with a clean record, offers: padding enough for one person, secret: "Was paid by ${bookie} to kick the wedge, and regrets it."}
      bookie: {person: a bookmaker with a tic, at: bookies, text: taking bets on five past eleven, wants: one peek at the result, offers: a seer’s name for a seer’s address, secret: "Is ruined if ${neighbour} lives, and means to pull that blindfold off."}
      stranger: {person: a blindfolded librarian, at: hidden_place, text: reciting pipe diameters, wants: to stay awake, offers: one small thing seen and so made certain}
      sign: {thing: STOP sign, at: neighbour, text: "Held up, it halts any person for a scene, or a piano for a count of ten."}
      blindfold: {thing: blindfold, at: stranger, text: "Lift it, and whatever the seer faces has its future fixed, as first described aloud."}
    clues:
      - {at: bower, adds: what, text: "One card has half a sketch: a piano, moving fast, and a shoelace. “Do NOT tell me the rest.”", lead: "Send the flowers back, and follow them."}
      - {at: removals, adds: who, text: "The job book has nine cancellations of the piano, all telephoned by ${stranger}. The ink keeps uncrossing.", lead: "Wait for the tenth call, and offer to come round."}
      - {at: bookies, adds: how, text: "A die in the ledger throws only fours. The entry says “Fair until looked at by seer. Seer now in hiding.”", lead: "Its tag gives a shelf mark for complaints. Ask ${mover} who has shelves like that."}
    ways_in:
      - {text: "Ask at the desk, in a monotone", cost: "Say anything vivid and ${stranger} sees it. One Prophet’s next Bad Thing is certain."}
      - {text: "Tiptoe past the blindfold, in socks", cost: "Roll; Bad Thing: you are foreseen, loudly, and ${bookie} hears."}
    behind: A grey room holds nothing suggestive but a **sketch pad**, where the vision is half drawn. What is drawn on the blank half, the seer can be shown.
    showdown: ${stranger} explains the piano, and dares not sleep and dream the rest. Talk them through a happy ending as they look, and it holds, but the piano must hit somebody else. Keep the ${blindfold} on, and five past eleven never quite comes, and they can never see or sleep again.
    steps:
      5: ${neighbour}’s shoelace comes undone, and will not stay tied. The shoe will not come off.
      4: Everyone in ${bookies} gets the same flash of a wedge slipping, and answers the Prophets’ questions before they are asked.
      3: The piano leaves ${removals} with ${mover} in tow. It appears wherever ${neighbour} looks, a little nearer each time.
      2: ${bookie} follows the sound of yawning to ${hidden_place}, with a cosh and a pair of scissors.
      1: ${stranger} looks at everything. It has all been settled, so there is no need to go through with it.
    tags: [death]

empire/meeting/fate-reality:
  - title: The Road Not Taken Is Closed
    settings: [street, office, motel]
    text: On a whim, ${neighbour} opened the left-hand door instead of the right, and found bare canvas. Fetch the hat that blew through, before ${inspector} seals it tonight.
    opening: For no reason, ${prophet} opens the bottom drawer, which they never use. Inside is white, with “socks?” in pencil. Somewhere a long way off, somebody swears. Do you try another drawer?
    secret: Only what is fated gets built. ${stranger} paints the world just ahead of people from ${hidden_place}, and each free choice now tears a hole.
    needs:
      cafe: {place: bar, name: Same Again Tea Rooms, draw: "table, counter, plant", text: "Everybody has the usual. Of two doors at the back, the left has a **rope** across it, and a draught.", hazard: "Beyond it the floor is only sketched. Walk out (roll; Bad Thing: through to the waist, hurt), or have another Prophet hold the rope and do nothing else."}
      room: {place: home, draw: "bed, shelves, mirror", text: "One path is worn in the carpet. The **books** have lovely spines."}
      safety: {place: office, name: Public Safety Bureau, draw: "desk, cabinet, cage", text: "A poster says WHY CHANGE? A **filing cabinet** tells where anybody will be next.", hazard: "The lock-up stands open. Do anything unusual (roll; Bad Thing: inside for a scene), or swear to a timetable, and lower a die when you break it."}
      hidden_place: {place: shop, name: Nakamura Provisions, draw: "counter, shelves, barrel", text: "Tins reach the ceiling. A **ball of string** will mark any way back."}
      neighbour: {person: an actuary with a cold head, at: room, text: wondering about the other side of the bed, wants: "the hat, and perhaps one more whim", offers: "the ${coin}"}
      waiter: {person: a waiter who brings it before you ask, at: cafe, text: hiding the menus, wants: nobody to order the fish, offers: the loan of the rope, secret: "Was never expected to turn round, and has no back."}
      inspector: {person: a safety inspector with a staple gun, at: safety, text: timing somebody’s lunch, wants: "${neighbour} stapled to a routine", offers: a pass to anywhere you have been before, secret: "Lost a partner down a hole, after suggesting a picnic."}
      stranger: {person: a grocer with a bad wrist, at: hidden_place, text: mixing the colour of a bruise you have not got yet, wants: a night’s notice of everything, offers: one door painted wherever you like}
      coin: {thing: lucky penny, at: neighbour, text: "Toss it and obey, and a hole tears in the nearest wall."}
      hat: {thing: brown hat, at: hidden_place, text: "Being unplanned, it lets its wearer choose without tearing anything."}
    clues:
      - {at: cafe, adds: who, text: "The bare canvas is pencilled “Nobody goes here. ${stranger} to finish.”", lead: "Rope up, and follow the scuffs of the hat behind the scenes."}
      - {at: room, adds: how, text: "Every book that ${neighbour} will never read is blank. Tomorrow’s is still wet.", lead: "Announce loudly that you will read another. Wait, and track the drips."}
      - {at: safety, adds: what, text: "A work order lists every door ${prophet} will ever try. There are not many left.", lead: "Skip to the last door on tonight’s page."}
    ways_in:
      - {text: "Say that you are expected", cost: "You are. ${stranger} hands you your next three lines, and you must say them."}
      - {text: "Toss the ${coin}, and climb through the hole", cost: "Roll; Bad Thing: it runs like a stocking, and ${inspector} hears."}
    behind: Tomorrow’s rooms lean in stacks, with the ${hat} stuck to one. Whatever the wet **brush** paints is there. A rip widens towards anyone who acts on impulse.
    showdown: ${stranger} has kept a step ahead for fifty years. Promise no more whims, and ${neighbour} gets the hat and the world is patched. Take the brush and let ${stranger} sleep, and ${inspector} is overruled. People go where they like, but must paint it first.
    steps:
      5: ${waiter} brings each Prophet what they will want in ten minutes. One gets a bandage.
      4: Somebody in ${cafe} orders the fish. The kitchen turns out to be a word, KITCHEN, and it is peeling.
      3: ${neighbour} has got a taste for whims, and is skipping along ${outside}, leaving holes. ${inspector} opens fire.
      2: The painting falls so far behind that ${neighbour} is only pencil. The last colour is round the door of ${hidden_place}.
      1: ${room} is primed white, and so is all the rest. Anybody can do anything, and there is nowhere to do it.

empire/meeting/fate-robots:
  - title: Built for One Purpose
    settings: [flats, office, street]
    text: A robot has followed ${neighbour} since birth, holding a cushion. Today it is missing. Find it before tonight’s prize-giving; it must have been for something.
    opening: ${prophet} finds a punched card under the door, from the robot that follows your neighbour about. It asks how much you can lift, and whether you have soft arms. There is a box to tick. Do you tick it?
    secret: Each such robot is built for one fated moment. This one’s is a fall, tonight, and it fears having no use after. ${stranger} shelters it at ${hidden_place} among the spent ones.
    needs:
      room: {place: home, draw: "armchair, bed, lamp", text: "Two tracks are worn in the carpet. A **photograph album** has the same steel elbow in every picture."}
      hall: {place: hall, name: Long Service Institute, draw: "lectern, table, piano", text: "The ceiling is forty feet up. A **ladder** leads to a net of balloons.", hazard: "One rung is only painted on. Climb (roll; Bad Thing: down the quick way, hurt), or spend a scene stacking tables."}
      agency: {place: office, name: Foregone Assurance, draw: "desk, cabinet, machine", text: "The calendars are all filled in. A **ticker** prints accidents a minute early.", hazard: "The ticker prints your name and “drawer”. Open the files (roll; Bad Thing: fingers, hurt), or take out a policy and be followed by a robot with a bucket."}
      hidden_place: {place: shop, name: Second Wind Sale Room, draw: "shelves, crate, lamp", text: "Hatstands and standard lamps crowd the floor. **Dust sheets** are free to take."}
      neighbour: {person: a timekeeper with forty years’ service, at: room, text: "glancing behind, and not finishing sentences", wants: "it back, having never once said good morning to it", offers: "the ${oilcan}"}
      warden: {person: a hall-keeper with vertigo, at: hall, text: not looking up, wants: somebody else to let the balloons down, offers: gym mats that raise a die for catching, secret: "Has put ${neighbour} down for the job, and cannot say why."}
      adjuster: {person: a loss adjuster with a crowbar, at: agency, text: stamping a form DEFAULTED, wants: "the robot at its post or in pieces, and its friends likewise", offers: a look at your own appointed moment, secret: "Is a robot, built to fetch this one, and is in a hurry to be finished."}
      stranger: {person: a retired robot fitter, at: hidden_place, text: dusting a hatstand and calling it Arthur, wants: a use for thirty spent robots, offers: one that catches anything vase-sized}
      oilcan: {thing: birthday oil can, at: neighbour, text: "It was bought years ago and never given. The robot will come out of hiding for it."}
    clues:
      - {at: room, adds: why, text: "The album ends in a punched note: “Sorry. Not ready. What would I do on Wednesday?”", lead: "Follow the tufts of cushion stuffing."}
      - {at: hall, adds: what, text: "Sixty years ago somebody marked a cushion-sized square on the boards, with tonight’s date.", lead: "Keep watch. Someone under a dust sheet comes to look at it, and creeps home."}
      - {at: agency, adds: who, text: "A warranty says “Good for one destined moment. Fitted by ${stranger}.”", lead: "Tell ${adjuster} that you have a spent one, and ask where they go."}
    ways_in:
      - {text: Ask to adopt a spent robot, cost: "It follows you for life, talking about a vase."}
      - {text: Stand under a dust sheet until closing, cost: "Roll; Bad Thing: one built to tackle somebody, who never came, tries you. Hurt."}
    behind: The robot hides among spent ones, hugging its cushion. A **date stamp** gives any robot one new destined moment, by taking it from somebody present.
    showdown: ${stranger} cannot bear to dust another, and ${adjuster} is at the door. Coax the robot out, and ${neighbour} lands softly, and it never has a reason to move again. Stamp it afresh, and a Prophet has a fall coming. Let it keep its purpose unspent, and the Prophets must do the catching, from forty feet.
    steps:
      5: ${neighbour} keeps finding reasons to stand on things, and their laces will not stay tied.
      4: A robot with a towel walks into ${room} and waits expectantly behind ${prophet}.
      3: ${adjuster} has found the stuffing, and is going through ${hidden_place} with the crowbar.
      2: ${neighbour} has begun to fall, very slowly, from the ceiling of ${hall}.
      1: The floor of ${hall} misses its moment too. Everything goes on falling, with nothing arranged.

empire/meeting/fate-sex:
  - title: Meant for Each Other, Worse Luck
    settings: [motel, office, flats]
    text: Happily married ${neighbour} keeps getting shut in cupboards with the same person, and has refused to learn the name. Make it stop before tonight’s anniversary dinner with ${spouse}.
    opening: ${prophet} drops a sock. It trips a cat, which upsets a tray, which sends one rose rolling along ${outside} with great purpose. It stops one yard short, against your foot. Do you give it a kick?
    secret: ${stranger} is ${neighbour}’s destined love and cannot stand them either. Fate is laying on a leak, a power cut and one sofa at ${hidden_place}.
    needs:
      nest: {place: home, draw: "bed, cabinet, armchair", text: "Two armchairs have worn to fit. The **wardrobe** has been nailed shut, after last time.", hazard: "Soft music comes from the wardrobe. Prise it open (roll; Bad Thing: shut in with the nearest person for a scene), or smash it, and upset ${spouse}."}
      bistro: {place: bar, name: Chez Nous, draw: "table, counter, lamp", text: "The usual table is laid for two. The **fuse box** is labelled for every door along the way."}
      parcels: {place: office, name: Misdirected Mail, draw: "counter, sacks, shelves", text: "Champagne and satin overflow the shelves. Anything dropped down the **chute** goes where it is fated to.", hazard: "A banana skin lies exactly so. Step over (roll; Bad Thing: you fall into somebody’s arms, hurt), or go on hands and knees for a scene."}
      hidden_place: {place: shop, name: Single Portions, draw: "counter, shelves, fridge", text: "Everything comes in small tins. A **bell** on the counter is marked ONLY IF YOU MUST."}
      neighbour: {person: a contented drains inspector, at: nest, text: "tied to the bedpost by the belt, as a precaution", wants: "a quiet dinner with the right person", offers: "the ${ring} to look after"}
      spouse: {person: a placid piano tuner, at: bistro, text: "buttering a roll for each of them", wants: "to be told the truth, gently", offers: "consent to anything, if asked first", secret: "Has always known they were not the one, and picked up the thread for years like fluff."}
      fiddler: {person: a stranded violinist, at: parcels, text: "herding two customers together with the bow", wants: "one kiss to play under, and jabs whoever obstructs it", offers: "warning of the next coincidence", secret: "Works for Fate, on commission, and has failed thirty-one times."}
      stranger: {person: a grocer who likes living alone, at: hidden_place, text: "binning roses", wants: "an evening with a book", offers: "full co-operation against romance"}
      ring: {thing: wedding ring, at: neighbour, text: "Its holder can refuse one coincidence. Dropped, it rolls towards ${stranger}."}
    clues:
      - {at: nest, adds: how, text: "A red thread, uncuttable, runs from ${neighbour}’s sleeve into the wardrobe. The knot could be moved, from the spool end.", lead: "Wind it up as you walk."}
      - {at: bistro, adds: what, text: "A work order in the fuse box says “Leak, 10.40. Lights, 10.45. One sofa. Do not fail again.”", lead: "Read the label on the only loosened fuse."}
      - {at: parcels, adds: who, text: "${stranger}’s lost diary lists 31 chance meetings, each marked “Ugh. Nice eyes.”", lead: "Post a rose down the chute, and listen for the swearing."}
    ways_in:
      - {text: "Ring, and swear that you are nobody’s type", cost: "You must prove it with a true story, in front of your friends."}
      - {text: "Go down the chute in a satin parcel", cost: "Roll; Bad Thing: ${neighbour} trips, and is delivered with you."}
    behind: One sofa, candlelit, has been stood on end as a barricade. The red thread runs to a **spool**; tie it to any two people and Fate switches to them.
    showdown: ${stranger} wants peace. ${fiddler} will settle for one sincere kiss. If both agree, the coincidences stop, but they will always know how good it was. Retie the thread to ${spouse}, and that easy marriage becomes a grand, exhausting passion. Or two willing Prophets can take it on.
    steps:
      5: Every coin in ${bistro} lands on its edge and rolls off, with ${spouse}’s dinner money among them.
      4: A warm gust undoes every button in ${nest}. It delivers ${neighbour}’s coat to ${hidden_place}.
      3: The pipes burst, and ${neighbour} floats towards ${hidden_place} on the bed, with ${fiddler} punting.
      2: Every door now opens on the sofa. ${spouse} has gone through one and is sitting there, very quiet.
      1: Fate removes everything that stands between ${neighbour} and ${stranger}. That turns out to be everything.

empire/meeting/fate-status:
  - title: The Test You Took at Six
    settings: [office, street, flats]
    text: ${neighbour} has found an old school paper marked “Will come to nothing”, with dates. All have been right. Get it re-marked before the last one, which is tonight.
    opening: ${prophet} finds a crayon drawing behind a drawer, signed in your own six-year-old hand. It shows a house and a duck. It is stamped MINOR, and somebody has pencilled your present job beside the duck. What was wrong with the duck?
    secret: One infant test fixes each life’s rank. ${stranger} marked that year’s with the key upside down, has the papers at ${hidden_place}, and can put everyone right or no one.
    needs:
      home: {place: home, draw: "cot, table, radio", text: "Everything is neatly mended with string. A **hamper** comes every Christmas, and serves as the table."}
      boardroom: {place: office, name: Paramount Holdings, draw: "desk, safe, plant", text: "The carpet is ankle deep. A **rubber stamp** marked APPROVED is obeyed by everyone.", hazard: "The door shuts hard on unimportant people. Walk in (roll; Bad Thing: caught in it, hurt), or wait a scene for an appointment."}
      school: {place: hall, name: Mixed Infants, draw: "desk, piano, shelves", text: "Tiny chairs stand in order of merit. A **box of gold stars** is on the piano; wearers are called “Doctor”.", hazard: "A sign says SIT PROPERLY. Move about (roll; Bad Thing: you are six for a scene), or have your keepsake confiscated."}
      hidden_place: {place: shop, name: Jotter and Blotter, draw: "counter, shelves, crate", text: "Envelopes and string are sold here. A **stepladder** leans by the stockroom."}
      neighbour: {person: a sweeper with wonderfully steady hands, at: home, text: setting a moth’s leg, wants: to have been some use, offers: "the ${paper}, and to patch up anyone hurt"}
      chairman: {person: a managing director whose coat is buttoned wrong, at: boardroom, text: holding a report upside down, wants: nobody to look into anything, offers: a directorship for dropping it, secret: "Suspects, is terrified, and has bought a can of paraffin."}
      caretaker: {person: a school caretaker who forgets nobody, at: school, text: dusting the honours board, wants: one old pupil to say thank you, offers: a brown coat that gets into any stockroom, secret: "Remembers ${neighbour} reading at four, and ${chairman} eating paste."}
      stranger: {person: a stationer who used to teach, at: hidden_place, text: packing hampers, wants: to be told what to do, offers: a look at your own mark}
      paper: {thing: test paper, at: neighbour, text: "It must be back on the pile to be re-marked. Rubbing out a date delays it for a scene, and tears the paper a little."}
    clues:
      - {at: home, adds: who, text: "Under the hamper’s lining is a card: “My fault. ${stranger}.”", lead: "${caretaker} gets one too, and knows where from."}
      - {at: boardroom, adds: how, text: "${chairman}’s framed paper has full marks. Every answer is wrong, and would be right the other way up.", lead: "Mention re-marking, and follow ${chairman} and the can."}
      - {at: school, adds: what, text: "The register gives each infant’s final salary, entered at six. One year’s papers are signed out, and thirty years overdue.", lead: "Send an overdue notice. A written apology comes at once, on headed paper."}
    ways_in:
      - {text: "Put your hand up, and ask to go over your test", cost: "You sit it again, in crayon. The other players award your new job."}
      - {text: "Climb over the stockroom partition", cost: "Roll; Bad Thing: the stepladder crashes, and ${chairman} hears where."}
    behind: The papers are stacked under a cardboard **marking key**. Turn it over, and everyone present swaps rank for a scene.
    showdown: ${stranger} has known for thirty years. Re-mark the lot, and ${neighbour} is a surgeon by morning, while frightened, harmless grandees are put out to sweep. Let ${chairman} burn them, and nobody comes to anything except by trying, rather late.
    steps:
      5: ${neighbour} is coming to nothing on schedule. Doors have stopped opening for them, and they no longer dent a cushion.
      4: Everyone’s mark appears on their forehead. ${caretaker} is lining people up by it, and the low ones must do as they are told.
      3: ${neighbour} is three feet tall, in a paper hat, and shrinking. ${chairman} is approaching with a jam jar.
      2: ${chairman} is splashing paraffin on the door of ${hidden_place}, and asking passers-by how matches work.
      1: A bell rings in ${school}. A huge voice says to stop writing, and the world is collected in.

empire/meeting/fate-time:
  - title: Until You Get It Right
    tags: [identity]
    settings: [office, street, flats]
    text: This is ${neighbour}’s ninth go at today, and it always ends with a dropped pie. They want help getting it to ${supper} intact by midnight.
    opening: ${prophet} goes to make a note, and finds it already on the back of one hand, eight times, in fading ink. It says DO NOT CATCH IT. There is gravy on your shoe. What were you about to write?
    secret: The day repeats until a fated meeting occurs, and the pie must fall to cause it. ${stranger}, who is meant to slip on it, is hiding at ${hidden_place}.
    needs:
      kitchen: {place: home, draw: "stove, table, clock", text: "Diagrams of a short walk cover the walls. The **oven** has another pie in it whenever it is opened."}
      supper: {place: hall, name: Lonely Hearts Supper Club, draw: "table, piano, lectern", text: "One table is laid for two. The **place cards** lie face down.", hazard: "A banner is about to fall, as it always does. Go under (roll; Bad Thing: hurt), or wait a scene for it."}
      cleaners: {place: works, name: Spick & Span, draw: "shelves, barrel, bath", text: "Mops stand in order of seniority. A **wet floor sign** diverts anybody, anywhere.", hazard: "The lino has had nine coats of polish. Cross it (roll; Bad Thing: you skid into ${outside}, hurt), or leave your shoes."}
      hidden_place: {place: office, name: Prudent Mutual, draw: "desk, cabinet, plant", text: "An insurance office with rounded corners. A book of **life tables** gives the odds on anything."}
      neighbour: {person: a shy wages clerk in oven gloves, at: kitchen, text: mouthing your words as you say them, wants: Wednesday, offers: "the ${pie}, and warning of any one mishap"}
      leftover: {person: a haggard diner, at: supper, text: stacking stale pies in scorched oven gloves, wants: to be the one who gets tomorrow, offers: eight days’ experience, secret: "Is ${neighbour} under an alias, left over from the first go, and will brain anyone who helps this one."}
      cleaner: {person: a cleaner who has only been on since six, at: cleaners, text: filling in a worksheet, wants: to finish one shift, offers: a pass key, secret: "Works for Fate, at the lowest grade, and does the tripping with a mop."}
      stranger: {person: an actuary in non-slip shoes, at: hidden_place, text: keeping well back from the door, wants: never to have anyone to lose, offers: the date of anything in your life}
      pie: {thing: steak pie, at: neighbour, text: "Dropped, it slides towards whoever is meant to tread on it."}
    clues:
      - {at: kitchen, adds: what, text: "All eight falls are plotted on one spot, marked “Nobody there. Felt as if there should be.”", lead: "Drop the ${pie} on purpose, and follow it."}
      - {at: supper, adds: who, text: "The other place card is for ${stranger}. Under it are nine notes of apology, all dated today.", lead: "Offer to take the absentee a plate."}
      - {at: cleaners, adds: how, text: "The worksheet reads “Pie falls. Second party slips. Friendship. Repeat until done.” It is stamped LATE eight times.", lead: "Do a scene’s mopping, and be told which door never opens."}
    ways_in:
      - {text: "Ask for a policy against meeting people", cost: "You are searched for pastry, and told how your own dearest friendship ends."}
      - {text: "Go in behind a mop, with the pass key", cost: "Roll; Bad Thing: it is you who slips, and you are devoted to ${leftover} for a scene."}
    behind: Nine days’ sandwich papers litter a barricade of files. Tear a leaf from the **desk calendar**, and the last scene happens again.
    showdown: ${stranger} has done the sums. The meeting leads to a great friendship and, in thirty years, a great loss. Get them on to the ${pie}, and tomorrow comes, with all that. Deliver it intact, and everyone has today for ever, which is at least dry.
    steps:
      5: Chalk marks appear in ${kitchen}, one for each Prophet, labelled STAND HERE. Whoever does feels wonderful.
      4: The day is wearing thin. The food at ${supper} grows nine days’ fur, and the diners keep eating the same mouthful.
      3: Seven more of ${leftover} arrive, hardened and armed with pies, and besiege ${neighbour} in ${kitchen}.
      2: Today now lasts ten minutes. Every floor tilts towards ${hidden_place}, and ${cleaner} is pouring polish.
      1: Today lasts one second. ${neighbour} is letting go of the pie in it.

empire/meeting/fate-war:
  - title: The One with Your Name on It
    settings: [street, hovel, motel]
    text: A bullet engraved with ${neighbour}’s name is rolling along ${outside}, a yard an hour. Turn it aside before it arrives at midnight.
    opening: ${prophet} bends to tie a lace, and a small brass object bumps the shoe. It backs off and tries again. It has writing on its side, and is evidently checking that against you. Do you give your name?
    secret: ${stranger}, an armourer, saved a platoon by stealing their destined bullets. The safe at ${hidden_place} has worn through. One is out, and thirty more are following.
    needs:
      billet: {place: home, draw: "armchair, table, sacks", text: "Grandchildren’s drawings cover the walls. **Sandbags** lie across the door; each holds up a bullet for a scene."}
      legion: {place: bar, name: Old Comrades’ Club, draw: "counter, table, piano", text: "The **roll of honour** is blank. Anybody chalked on it counts as dead for a scene.", hazard: "Fine grooves cross the floor. Step over them (roll; Bad Thing: shot very slowly in the foot, hurt), or buy a round to be carried."}
      registry: {place: office, name: Deed Poll While-U-Wait, draw: "desk, cabinet, counter", text: "New names are listed like sandwiches. The **register** makes any change legal at once.", hazard: "The register has an alarm wire. Write in it yourself (roll; Bad Thing: you have no name all night), or pay with your keepsake."}
      hidden_place: {place: shop, name: Keys Cut Heels Mended, draw: "counter, machine, shelves", text: "Shoes wait in pairs. **Blank keys** hang by a cutter, for customers’ use."}
      neighbour: {person: a retired crossing warden and old soldier, at: billet, text: moving an armchair back a yard, wants: to see a grandchild’s play on Friday, offers: "the ${helmet}"}
      sergeant: {person: a former sergeant with a parade-ground voice, at: legion, text: calling a roll that everybody answers, wants: to bring all thirty-one through, offers: a working party of pensioners, secret: "Means to get strangers’ names on the bullets, at bayonet point. The Prophets’ will do."}
      clerk: {person: a registrar on commission, at: registry, text: blotting a certificate, wants: customers who do not read small print, offers: a free change of name, secret: "Sells the old names on, so a bullet dodged here finds the next customer."}
      stranger: {person: a key cutter with a soldier’s haircut, at: hidden_place, text: practising one signature on brass, wants: news of the grandchildren, offers: a lesson in engraving}
      helmet: {thing: tin helmet, at: neighbour, text: "Not a scratch on it. Upturned, it carries a bullet safely, pointing like a compass at its owner."}
    clues:
      - {at: billet, adds: what, text: "A telegram regrets that ${neighbour} fell forty years ago. It is stamped DELAYED.", lead: "The bullet has worn a groove. Follow it back."}
      - {at: legion, adds: who, text: "In the platoon photograph, ${stranger} stands apart, with bulging pockets and two bandaged hands.", lead: "Ask ${sergeant} where the Christmas hamper goes."}
      - {at: registry, adds: how, text: "A legal opinion says that a bullet goes by its inscription, which may be amended by a skilled hand.", lead: "Trade your name to ${clerk} for the address of whoever asked."}
    ways_in:
      - {text: "Bring ${neighbour} to say thank you", cost: "It means walking towards the bullet, which speeds up."}
      - {text: "Pocket a blank and cut the back-room key", cost: "Roll; Bad Thing: you knock the safe, and ten more get out."}
    behind: A holed safe stands by a bench, where the **graver** can change the name on any bullet. A shell marked TO WHOM IT MAY CONCERN rolls after visitors.
    showdown: ${stranger} gave thirty-one soldiers forty years, and asks for help in cutting “${stranger}” on every round. Do it, and the platoon lives, while the armourer sits down to wait. Refuse, and they must all keep moving, a yard an hour, for life. Or take one each, and set it down a long way off.
    steps:
      5: ${neighbour}’s name appears on the roll of honour in ${legion}. The gilt is forty years old.
      4: Mud and wire fill ${registry}. ${clerk} is issuing numbers in place of names.
      3: Thirty bullets trot from ${hidden_place} to circle ${legion}. ${sergeant} is shoving bystanders in front of them.
      2: The war catches up. ${neighbour} is nineteen, in uniform, and the grandchildren’s drawings are going blank.
      1: The shell reaches ${billet}, and knocks. It turns out to concern everybody.
    tags: [death]
