# Plots where Robots meets each later theme. docs/games/empire.md explains the fields.

empire/meeting/robots-sex:
  - title: Admirer for Hire
    settings: [motel, street, office]
    text: ${neighbour} hired a handsome robot to make ${spouse} jealous. It has vanished, and is needed for their anniversary dinner tonight. ${agent} wants it back by midnight.
    opening: ${prophet} finds a beautiful stranger behind the door, holding a rose and ticking. It smoulders at you, checks a docket and apologises. Then it asks, in a different voice, how a person can tell when it is not just work. How can they?
    secret: The spouse hired one too. The two robots met while lurking behind the same potted palm and have eloped to ${hidden_place}, where ${stranger} has agreed to be their witness.
    needs:
      home: {place: home, draw: "sofa, plant, table", text: "Two armchairs face slightly apart. The **potted palm** is large enough to lurk behind, and has been."}
      bistro: {place: bar, name: Candles Extra, draw: "table, counter, piano", text: "The candles are charged by the inch. The **sweet trolley** goes anywhere unchallenged.", hazard: "A waiter is flambéing with a shaky hand. Cross the room (roll; Bad Thing: alight, hurt), or wait a scene to be seated."}
      firm: {place: shop, name: Rent-a-Rival, draw: "rail, counter, machine", text: "Twelve spare admirers hang on a rail, pouting. A **recovery grab** on tracks is warming up.", hazard: "A sign says DO NOT MEET THEIR EYES. Browse (roll; Bad Thing: one follows you all night, serenading), or leave your keepsake as a deposit."}
      hidden_place: {place: works, name: Nuts Bolts and Washers, draw: "shelves, counter, barrel", text: "Ten thousand little **drawers** hold a part to mend, or jam, any machine."}
      neighbour: {person: a chiropodist married for twenty years, at: home, text: planting a stranger’s glove in the sofa, wants: to be looked at as if it mattered, offers: "the ${docket}"}
      spouse: {person: a quiet quantity surveyor, at: bistro, text: watching the door and eating the bread, wants: the dinner put off without saying why, offers: to pay for everything, secret: "Hired one too, for the same reason, and has been sick with jealousy all month."}
      agent: {person: a hire-firm manager with a large magnet, at: firm, text: oiling the grab, wants: two units back and wiped, offers: to take any two humans in exchange, secret: "Is an early model, was wiped once, and keeps one steel washer without knowing why."}
      stranger: {person: an ironmonger wearing a carnation, at: hidden_place, text: practising a speech, wants: it all to go off nicely, offers: a seat out of the grab’s reach}
      docket: {thing: hire docket, at: neighbour, text: "Read aloud, it makes one robot do its job for a scene, whatever it feels."}
    clues:
      - {at: home, adds: how, text: "Behind the palm are two sets of metal footprints. Over a month they get closer together.", lead: "They leave side by side, dripping a little oil. Follow it."}
      - {at: bistro, adds: who, text: "${stranger} has ordered a tiny cake, iced in graphite, and asked how long a speech should be.", lead: "Offer to wheel the cake round."}
      - {at: firm, adds: what, text: "Two dockets for the same address are stamped ABSCONDED. Petty cash is short by two steel washers, engraved FOR EVER.", lead: "Start the grab, which has their scent, and get there first."}
    ways_in:
      - {text: "Say that you are friends of the couple", cost: "Guests bring a present, and your keepsake is just right."}
      - {text: "Glide through smouldering, as a robot", cost: "Roll; Bad Thing: you are so convincing that the grab comes in after you, hurt."}
    behind: Two handsome robots stand under a paper arch. The **charm dial** on either, turned up, makes any one onlooker adoring or wildly jealous.
    showdown: ${stranger} is holding the washers, and has never been asked to anything before. ${agent} will accept two humans working out the contracts. Volunteer ${neighbour} and ${spouse}, who must lurk behind palms together for a year. Or return the robots, wiped, to smoulder at dinner without knowing each other.
    steps:
      5: The appliances in ${home} begin paying ${neighbour} compliments. The toaster knows something, and can be flattered into hints.
      4: Everyone in ${bistro} falls for whoever is on their left. ${spouse} has sent themselves flowers, which are on fire.
      3: ${agent} sends twelve replacements. They are all in ${home}, duelling, with ${neighbour} as the prize and the shield.
      2: The grab is tearing the front off ${hidden_place}. ${spouse}, mistaken for stock, is in its jaws.
      1: ${neighbour} and ${spouse} embrace at last, and clank. Everybody was hired, and it is midnight.

empire/meeting/robots-status:
  - title: The Help Is Better Bred
    tags: [identity]
    settings: [flats, office, motel]
    text: ${neighbour}’s robot has been invited to ${club}, and ${neighbour} has not. They want you to get in as its servants tonight, and hear what it says.
    opening: The vending machine looks at ${prophet}’s shoes, and asks who your people are. It returns your coin on a little tray. Then it wonders whether you might be free to do some light dusting. What do you charge?
    secret: The best families sent robots to keep up appearances, then dwindled. ${stranger} keeps the real ones in a storeroom at ${hidden_place}. Tonight ${neighbour}’s robot will give the club its owner’s measurements.
    needs:
      home: {place: home, draw: "mirror, armchair, cabinet", text: "The best clothes are missing. A household **robot** is practising its owner’s laugh, and will take one order a scene."}
      club: {place: bar, name: The Athenaeum Annexe, draw: "armchair, table, piano", text: "The sherry is as old as the members. One **fuse** serves the room.", hazard: "Servants are inspected at the door. Pass (roll; Bad Thing: thrown out, hurt), or carry coats for a scene."}
      laundry: {place: works, name: Starch & Sons, draw: "washer, rail, table", text: "Evening dress hangs in rows. **Livery** in all sizes is there for the taking.", hazard: "The press comes down by itself. Reach the baskets (roll; Bad Thing: creased, hurt), or jam it with your keepsake."}
      hidden_place: {place: shop, name: Fine Wines & Hampers, draw: "shelves, barrel, crate", text: "It supplies all the best people. Empty **hampers** go back unchecked."}
      neighbour: {person: a dentist with social hopes, at: home, text: turning up their trousers again, wants: to be asked, offers: "the ${bell}"}
      dowager: {person: the club’s president, at: club, text: peeling a grape with a lorgnette, wants: a better class of person throughout, offers: membership for your appliances, secret: "Is a robot. The lorgnette cuts steel, and is used on the inquisitive."}
      presser: {person: a launderer who was once in service, at: laundry, text: ironing a tiny dress shirt, wants: things left as they are, offers: a tray that gets you ignored, secret: "Was beaten by the original ${dowager}, and gets birthday cards from this one."}
      stranger: {person: a retired butler, at: hidden_place, text: cutting the crusts off very small sandwiches, wants: everybody in their proper place, offers: a comfortable crate}
      bell: {thing: servants’ bell, at: neighbour, text: "Every robot must answer it, from old habit, and obey one order. The third ring cracks it."}
    clues:
      - {at: home, adds: how, text: "The invitation adds “As you are seen more, your owner will be needed less.” Pencil marks show ${neighbour} four inches down.", lead: "Put out the hamper ticket enclosed, and see who calls."}
      - {at: club, adds: what, text: "Members are plugged in. A list gives each a voltage, and a bin number for “the original”.", lead: "Order that bin number from the wine list, and follow the waiter."}
      - {at: laundry, adds: who, text: "A crested note in a doll-sized cuff says “Please, ${stranger}, may we come out now?”", lead: "Take the little shirts back where they came from."}
    ways_in:
      - {text: "Apply to be stored", cost: "You are measured, and lose a foot in height."}
      - {text: "Be returned in a hamper", cost: "Roll; Bad Thing: it is strapped shut, and opened by ${dowager}."}
    behind: Shrunken gentry sit in the wine bins, being horrible to one another. One crate is newly labelled. The **master switch** stops every robot, and the originals start growing at once.
    showdown: ${stranger} thinks everyone is happier this way; the robots even visit the poor. Throw the switch, and the place is run by its spiteful originals. Leave it, and ${neighbour} joins the club by proxy, from a crate. Or ${dowager} will strike one name off, and ${neighbour} is never asked anywhere again.
    steps:
      5: The robot at ${home} answers to ${neighbour}’s name, and asks ${neighbour} to use the other door.
      4: Everyone is now as tall as they are important. ${presser} cannot reach the ironing board, and the Prophets’ sleeves are long.
      3: ${dowager} comes to ${home} with a hamper. ${neighbour}, knee-high, is under the sideboard, and flattered.
      2: Robots resembling the Prophets, but well spoken, enter ${club}. Crates with the Prophets’ names are stacked outside ${hidden_place}.
      1: ${club} elects everybody. The conversation is delightful, and there is no one there.

empire/meeting/robots-time:
  - title: Ninety Years Early
    settings: [motel, flats, street]
    text: The hatstand that has been in ${neighbour}’s family for four generations has asked the date and walked out. Get it back before ${aunt} comes to inspect the heirlooms tonight.
    opening: ${prophet} trips in ${outside}, and is caught by a hatstand. It looks closely at your face, says “No, sorry”, and lets you fall the rest of the way. As it creaks off, it asks the time. What do you tell it?
    secret: It is a robot sent back to catch ${stranger}, who falls off a ladder at ${hidden_place} at midnight. It arrived ninety years early, and its arms have rusted in the up position.
    needs:
      lobby: {place: home, draw: "mirror, clock, armchair", text: "Two footprints are worn deep into the floor. Four generations of **hats** lie beside them, neatly brushed."}
      antiques: {place: shop, name: Provenance, draw: "cabinet, counter, clock", text: "Everything has a card saying who died in it. A **photograph album** may be handled with gloves.", hazard: "The vases are set very close. Edge through (roll; Bad Thing: you owe a year’s pay), or leave your keepsake as deposit."}
      insurer: {place: office, name: Hindsight Mutual, draw: "desk, cabinet, telephone", text: "The calendar is wrong. A **claims tray** holds tomorrow’s post.", hazard: "The carpet is newer towards the back. Cross it (roll; Bad Thing: you come out a scene later), or take out a policy with your rent."}
      hidden_place: {place: works, name: Lumière Signs and Lettering, draw: "table, lamp, barrel", text: "Half-painted boards say OPEN and SORRY. A heap of **dust sheets** is as thick as a mattress."}
      neighbour: {person: the least successful of an old family, at: lobby, text: holding a hat out to nothing, wants: "the only one who ever listened", offers: "the ${oil}"}
      aunt: {person: the head of the family, at: antiques, text: having the heirlooms priced in advance, wants: the hatstand sold, offers: a place in the will, secret: "Fell off a chair at six, in front of it. It was saving itself, and did not move."}
      adjuster: {person: a loss adjuster in an unfamiliar fabric, at: insurer, text: assembling a small saw, wants: tonight to go as recorded, offers: a look at your own file, secret: "Comes from next century, where a catch means paying out. Will saw through hatstand, ladder or Prophet."}
      stranger: {person: a signwriter with a fear of heights, at: hidden_place, text: buttoning a clean overall, wants: not to let it down, offers: a sign that anyone will obey}
      oil: {thing: oil can, at: neighbour, text: "Oiled, the hatstand’s arms obey the oiler for a scene."}
    clues:
      - {at: lobby, adds: what, text: "A maker’s plate lies under the hats, dated next century. “One catch. Do not be late.”", lead: "Follow the flakes of rust along ${outside}."}
      - {at: antiques, adds: why, text: "In ninety years of family groups, the hatstand faces one way, arms out. On the first is pencilled “Says it is early.”", lead: "Rule its line of sight across a plan of the premises."}
      - {at: insurer, adds: who, text: "A claim has ${stranger} falling eleven feet at midnight. It is contested by a grandchild, who builds robots.", lead: "Sell ${adjuster} a sighting, and tag along."}
    ways_in:
      - {text: "Offer to foot the ladder", cost: "You are named in the claim, and ${adjuster} comes for you first."}
      - {text: "Stand still under a hat, and be moved in as furniture", cost: "Roll; Bad Thing: it takes you for a rival, and clubs you, hurt."}
    behind: The hatstand waits under a tall **ladder**, clubbing anyone who tries to move either. The top rung is cracked. There is nothing up there that needs painting.
    showdown: ${stranger} climbs, so that it has not waited for nothing, and ${adjuster} saws. Let the catch happen, and it shatters, and ${neighbour} gets scrap. Talk the climber down, and it goes home to hold hats, asking the date every day. Or catch both of them yourselves, and all be hurt.
    steps:
      5: A standard lamp in ${antiques} asks ${aunt} the date, sighs and goes back to waiting.
      4: Four generations of ${neighbour}’s family come into ${lobby} for their hats, and will not leave without somewhere to put them.
      3: Midnight starts leaking. ${stranger} keeps appearing in mid-air outside ${hidden_place}, a little lower each time, with ${adjuster} kicking away cushions.
      2: All the furniture in ${lobby} gets up, holds out its arms and gathers under ${prophet}.
      1: Everything falls, ${insurer} first. Far below, something is holding out its arms, ninety years too soon.
    tags: [fate]

empire/meeting/robots-war:
  - title: All Quiet, Send Wool
    settings: [hovel, office, street]
    text: ${neighbour} knits for the robot troops, and has just seen one of the scarves go past the door. They want to know why before ${general} collects tonight’s parcel.
    opening: The radio says that the Ninth Robot Infantry has been wiped out. Behind ${prophet} in the queue, somebody in a long scarf says “Oh, that’s us,” with a clank, and then “I mean, how sad.” Do you turn round?
    secret: Both robot armies deserted on the first day, and live together at ${hidden_place}. ${stranger} writes their battle reports, and ${general} has come to see the front.
    needs:
      knitting: {place: home, draw: "armchair, radio, sacks", text: "Khaki **wool** fills the room to the picture rail. One strand runs out under the door."}
      hq: {place: office, name: War Savings Office, draw: "desk, telephone, cabinet", text: "A **sand table** shows the front. Move a flag, and orders go out.", hazard: "The general conscripts anyone standing about. Look busy (roll; Bad Thing: called up, and issued a heavy pack), or buy a war bond with your keepsake."}
      garage: {place: works, name: Lubrication While You Wait, draw: "barrel, machine, shelves", text: "Oil is sold by the half pint. A **scrap bin** holds enough spare limbs to dress a small battlefield.", hazard: "The attendant’s eyes go red at anything unknitted. Dash in (roll; Bad Thing: bayoneted, hurt), or spend a scene being wound in wool."}
      hidden_place: {place: hall, name: Temperance Darts Club, draw: "table, counter, radio", text: "Only cordial is served. A set of **darts** is lent to anyone who asks for a game."}
      neighbour: {person: a champion knitter of military age, at: knitting, text: casting on for a forty-inch neck, wants: to know that it keeps somebody warm, offers: "the ${scarves}"}
      general: {person: a general who has never heard a shot, at: hq, text: polishing field glasses, wants: wreckage to take home, offers: any order signed unread, secret: "Has the call-up papers for human troops ready, and is terrified of bangs."}
      sentry: {person: a pump attendant in a balaclava, at: garage, text: ticking, wants: to be told where the war is, offers: to obey any officer, secret: "Is the one robot that never got the word. The others have told it that wool means friend."}
      stranger: {person: a club secretary with a chrome chin, at: hidden_place, text: typing a heroic defeat, wants: nobody scratched, offers: a mention in dispatches}
      scarves: {thing: parcel of scarves, at: neighbour, text: "Any robot takes a wearer for a comrade. So does the enemy."}
    clues:
      - {at: knitting, adds: what, text: "Thank-you notes have come from both armies, in one envelope. “Lovely fit. We take turns with the blue one.”", lead: "Wind in the loose strand. It tugs back."}
      - {at: hq, adds: who, text: "Both sides’ dispatches have the same crooked E, and “typed by ${stranger}” at the foot. The casualties are always 180.", lead: "Move a flag, and follow the runner who takes the order."}
      - {at: garage, adds: how, text: "A league table lists serial numbers reported destroyed years ago. They played last night, with both armies in every team.", lead: "Challenge the leaders, and be told the venue."}
    ways_in:
      - {text: "Bring ${neighbour}, who is their hero", cost: "The cheering is heard by ${general}, who sets out at once."}
      - {text: "Walk in stiffly, in scarves", cost: "You are put on to throw. Roll; Bad Thing: you miss, and are held as spies."}
    behind: Two armies in scarves are waiting their turn at the board. The **record of bangs** makes everyone in earshot dive for cover, generals included.
    showdown: ${stranger} is proud of a war in which nobody has been scratched. Stage a battle, and twelve volunteers are really smashed. Show ${general} the darts, and human troops are sent for, starting with ${neighbour}. Or fake it with scrap and the record, so well that the Prophets are kept on at the front.
    steps:
      5: Someone in ${knitting} has been sitting very still under the wool, holding a skein. It apologises in serial numbers and runs.
      4: The dispatches start coming true. ${hq} has a shell hole, exactly as typed, and tonight’s report mentions gas.
      3: ${general} asks why the enemy has the same scarves, and orders ${sentry} to shoot ${neighbour} for supplying both sides.
      2: ${general} is reeling in the wool towards ${hidden_place}. As each scarf unravels, its wearer remembers the war.
      1: ${stranger} types “There were no survivors,” from habit. For once it is accurate.
