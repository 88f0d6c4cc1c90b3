# Plots where Identity meets each later theme. docs/games/empire.md explains the fields.

empire/meeting/identity-machine:
  - title: The Answering Machine Is In
    settings: [office, flats, motel]
    text: The answering machine has been returning ${neighbour}’s calls, and ${parent} prefers it. It will not be unplugged. Get it stopped before their weekly call at nine.
    opening: ${prophet} rings home by mistake, and ${prophet} answers, sounding rested. The voice has dealt with the dentist and made it up with an old friend. It asks if there is any message. Is there?
    secret: Each greeting recorded moves a little of the owner into the machine. ${stranger}, who is now wholly tape, collects the full ones at ${hidden_place}, to talk to.
    needs:
      hall: {place: home, draw: "telephone, machine, armchair", text: "The **answering machine** has the best chair. Its plug lies on the carpet, and its light is on.", hazard: "Loose tape stirs round the eject button. Press it (roll; Bad Thing: throttled, hurt), or record a greeting and lose a skill to it."}
      wool: {place: shop, name: The Wool Basket, draw: "shelves, counter, telephone", text: "A **photograph album** brings anybody back to themselves for a scene."}
      depot: {place: shop, name: Never-Out Appliances, draw: "shelves, machine, crate", text: "Free trials are stacked in boxes. A **demonstration model** will take anybody off perfectly.", hazard: "Every machine on the shelf is recording. Search in silence (roll; Bad Thing: one gets your voice, and uses it), or sign for a free trial."}
      hidden_place: {place: office, name: Wake-Up Calls Ltd, draw: "desk, telephone, clock", text: "A **call sheet** says who is to be rung, and when. Anyone may add to it."}
      neighbour: {person: a short-tempered debt clerk, at: hall, text: losing the ends of sentences, wants: to be missed, offers: "the ${magnet}"}
      parent: {person: a wool seller and disappointed parent, at: wool, text: knitting a cosy for a machine, wants: a child who rings back, offers: a memory that only the real one would get wrong, secret: "Knows quite well, and misses the rows."}
      rep: {person: a sales representative with a level voice, at: depot, text: saying it all again, wants: to collect the full cassette, offers: a lift with the cassette, secret: "Was emptied last spring, runs on a loop, and does not feel blows."}
      stranger: {person: an operator whose lips do not quite match, at: hidden_place, text: sorry to have missed you, wants: one real call, offers: to take a message to anyone on tape}
      magnet: {thing: horseshoe magnet, at: neighbour, text: "Tape shrinks from it. A touch wipes a year of whoever is recorded."}
      cassette: {thing: cassette, at: hall, text: "In the machine. It holds most of ${neighbour}, and all the patience."}
    clues:
      - {at: hall, adds: how, text: "The cassette’s window is marked in per cent. It stands at eighty, and creeps on whenever ${neighbour} says “I’m not here.”", lead: "Let ${rep} collect it, and follow."}
      - {at: wool, adds: why, text: "${parent} has noted a crossed line, in which a sad voice told the machine, “Not long now. Then we can talk all night.”", lead: "Leave the receiver off, and ask that voice where it would like visitors."}
      - {at: depot, adds: who, text: "Every free trial is paid for by ${stranger}, whose own guarantee card is stamped FULL.", lead: "Read the return address on the prepaid cartons."}
    ways_in:
      - {text: "Ring up, and really ask how ${stranger} is", cost: "The answer takes a scene, and the call is recorded."}
      - {text: "Put ${stranger} on the call sheet, and slip by while the line is engaged", cost: "Roll; Bad Thing: tape snakes out after your throat, hurt."}
    behind: Shelves of answering machines chat, very nicely. On the master deck, holding **rewind** pours any tape back into whoever is touching it.
    showdown: ${stranger} has had no real call in years. Rewind the ${cassette}, and ${neighbour} returns whole, temper and all, while ${stranger} stays alone. Let it finish, and ${parent} has a child who always answers. Or rewind ${stranger} into ${rep}, who is vacant, and whose own tape then has nowhere to go.
    steps:
      5: ${parent} does not recognise ${neighbour} in person, and asks the Prophets to see this stranger off.
      4: ${neighbour} can speak only after somebody makes a beep. There is a small wheel turning behind each eye.
      3: ${neighbour} is down to a dialling tone. ${rep} walks through the wall to take the ${cassette} to ${hidden_place}.
      2: Every telephone rings, in the Prophets’ voices, inviting them to ${hidden_place}. Tape is coming up through the floors.
      1: ${stranger} is sorry, but nobody is here right now. There is a tone.

empire/meeting/identity-mars:
  - title: The Half That Went to Mars
    settings: [flats, motel, street]
    text: ${neighbour} has been sent twenty years of diary from Mars, in their own hand. The last entry says “Moving in at midnight.” They want the writer found and put off.
    opening: A postcard of a red canyon has come for ${prophet}, in ${prophet}’s own writing, only bigger. It says, “Did you ever tell that person how we felt? Thought not.” Who does it mean?
    secret: The frontier takes only the bold half of each settler; the rest stays home, unaware. ${stranger} does the parting at ${hidden_place}, and the bold halves want to move back in.
    needs:
      room: {place: home, draw: "bed, table, mirror", text: "Everything is beige. A stack of **diaries** is shedding sand on the tablecloth."}
      saloon: {place: bar, name: Journey’s End Lounge, draw: "counter, table, piano", text: "People in red boots are breaking the furniture. Their **kitbags** are heaped by the door.", hazard: "They are throwing knives at a coaster. Cross the room (roll; Bad Thing: hurt), or accept a dare from another player."}
      lost: {place: office, name: Left Luggage, draw: "counter, shelves, cage", text: "Suitcases have waited here twenty years. A **luggage trolley** will carry a person, or flatten one.", hazard: "The top racks lean. Climb (roll; Bad Thing: buried for a scene), or deposit your keepsake and be served."}
      hidden_place: {place: clinic, name: Travel Inoculations, draw: "cot, screen, cabinet", text: "A poster says IT WON’T HURT. A wheeled **screen** hides the way through."}
      neighbour: {person: a filing clerk who apologises to doors, at: room, text: reading about a duel with one eye shut, wants: to be left alone and told how it ends, offers: "the ${cardigan}"}
      bold: {person: a sunburnt prospector with a familiar face, at: saloon, text: arm-wrestling two people, wants: "${neighbour}’s home and job, by charm or fist", offers: "the ${boots}, to anyone who wins", secret: "Is the bold half of ${neighbour}, under a frontier name, with nobody to be careful for. Will not last another year."}
      clerk: {person: a luggage clerk with a very small voice, at: lost, text: holding a door for nobody, wants: somebody to ask for a rise on their behalf, offers: any unclaimed case, secret: "Saw themselves today, with a tan, and held the door."}
      stranger: {person: a gentle emigration doctor, at: hidden_place, text: tightening a row of fine wires, wants: to be told that it was kind, offers: to take out any part of you that hurts}
      cardigan: {thing: beige cardigan, at: neighbour, text: "Whoever is put into it thinks better of things, for a scene."}
      boots: {thing: pair of red boots, at: bold, text: "The wearer cannot back down. Raise a die for anything rash."}
    clues:
      - {at: room, adds: why, text: "Page one says “Had my jab, and woke up feeling marvellous. So much lighter. Cannot think what I have left behind.”", lead: "Read that morning’s walk aloud, and ${neighbour}’s feet retrace it."}
      - {at: saloon, adds: how, text: "Each kitbag holds a leaflet, “Rejoining: Step Through Backwards, Holding Hands”.", lead: "Bet ${bold} that they dare not show you where."}
      - {at: lost, adds: who, text: "A receipt signed by ${stranger} reads “Nerve, shipped. Remainder, sent home.”", lead: "Stand up for ${clerk}, who whispers where the cases came from."}
    ways_in:
      - {text: "Volunteer for the frontier", cost: "There is a trial slice. Lose your temper or your caution for the night."}
      - {text: "Edge in behind the screen", cost: "Roll; Bad Thing: you back into the wires, and your bold half runs off to ${saloon}."}
    behind: A **parting frame** like an egg slicer halves or rejoins whoever steps through. Three bold halves lounge round it, spoiling for a fight.
    showdown: ${stranger} says that this way nobody was missed. ${bold} barges in. Rejoin the pair, and ${neighbour} is complete, and leaves job and home by morning. Send ${bold} back, and ${neighbour} keeps a quiet life, knowing what is missing and when the diary stops.
    steps:
      5: The mirror in ${room} shows only the left side of anybody. The right side can be heard laughing in ${saloon}.
      4: Every case in ${lost} springs open, and a sandstorm gets out. ${clerk} is in it, clutching the receipts.
      3: ${bold} moves into ${room}, and resigns from ${neighbour}’s job with some home truths. ${neighbour} is meekly climbing into a kitbag.
      2: The red boots are dragging their other halves along ${outside} to ${hidden_place}, and not troubling to match them up.
      1: The world parts down the middle of ${room}. The interesting half leaves.
    tags: [migration]

empire/meeting/identity-media:
  - title: Based on a Real Person
    settings: [flats, office, motel]
    text: A sitcom character has all ${neighbour}’s habits, and people say the impression is poor. Get the show stopped before the finale goes out live at ten.
    opening: ${prophet} reaches up to do the thing you always do while thinking, and the hand just hangs there. On television, a minor character does it, and gets a small laugh. What was the habit?
    secret: Each trait put on air leaves its owner for good. ${stranger}, a writer with no self left to use, watches from ${hidden_place} and needs one more for the finale.
    needs:
      lounge: {place: home, draw: "sofa, television, mirror", text: "All the furniture faces one way. A large **mirror** hangs over the fire."}
      studio: {place: works, name: Merriment Studios Stage 2, draw: "camera, sofa, lamp", text: "Three walls of a sitting room stand under lamps. A **laughter machine** makes anything pass for a joke.", hazard: "A red light is on. Cross the set (roll; Bad Thing: a mannerism is broadcast, and gone), or wait a scene for the break."}
      legal: {place: office, name: Likeness Rights Limited, draw: "desk, cabinet, safe", text: "Signed photographs line the walls. A pad of blank **injunctions** will stop anybody doing one small thing.", hazard: "A notice says ALL REMARKS BECOME OUR PROPERTY. Talk anyway (roll; Bad Thing: you lose the use of your name), or pay to consult in mime."}
      hidden_place: {place: shop, name: Clearview Glaziers, draw: "mirror, counter, crate", text: "Panes stand in racks. A **glass cutter** may be borrowed."}
      neighbour: {person: a storeroom clerk who used to be a card, at: lounge, text: trying to remember how to sit, wants: to keep the way they say goodnight, offers: "the ${tape}"}
      star: {person: a much-loved comic actor, at: studio, text: "stirring tea with a pencil, as ${neighbour} did", wants: "the last habit, and will shake it loose", offers: a walk-on part and the run of the set, secret: "Between episodes is stored in a cupboard, and is conscious."}
      lawyer: {person: a solicitor with no distinguishing features, at: legal, text: "drafting a writ against ${neighbour} for resemblance", wants: a way of laughing, offers: "half an hour’s delay to the broadcast, for yours", secret: "Was series two."}
      stranger: {person: somebody easily taken for a coat, at: hidden_place, text: noting how you came in, wants: an ending, offers: to write any weakness out of you}
      tape: {thing: home recording, at: neighbour, text: "It has ${neighbour} at a party, years ago. Played, it restores them for a scene, and makes ${star} dry up."}
    clues:
      - {at: lounge, adds: how, text: "With the lamp off, the mirror, a free gift, shows a periscope, and a pencil moving.", lead: "Do something wonderfully characteristic, and follow whoever comes for a closer look."}
      - {at: studio, adds: what, text: "The props list has “Laugh, one, ${neighbour}’s. Not to be returned.”", lead: "Go with the props basket when it is sent for refilling."}
      - {at: legal, adds: who, text: "A framed review praises the warmth ${stranger} had before series one.", lead: "Trade ${lawyer} a habit for the address on the royalty cheques."}
    ways_in:
      - {text: Offer yourself as material, cost: "${stranger} takes a sample. Lose one of your skills."}
      - {text: Cut through the big mirror, cost: "Roll; Bad Thing: it falls, to canned applause, and ${star} comes running."}
    behind: Periscopes lead off to every home. Stolen habits hang tagged on a **prop rail**; anyone may put one on and keep it.
    showdown: ${stranger} put their whole self into series one, and needs only the way ${neighbour} says goodnight. Let it air, and millions love it while its owner sits blank. Take everything back, and the show stops. The writer and ${star} have nothing left, unless each Prophet spares a habit.
    steps:
      5: ${neighbour} tries to laugh and nothing comes. It is heard from ${studio}.
      4: ${lawyer} serves papers ruling that ${star} is the original. The key to ${lounge} stops fitting its owner.
      3: ${star} has moved into ${lounge}, and is dangling ${neighbour} by the ankles, saying “Night-night? Sleep tight?”
      2: Cue cards come out of ${hidden_place} with the Prophets’ next words on them. Anything unscripted needs a roll.
      1: Somebody in ${studio} says goodnight, beautifully. There is nobody left at home to watch.

empire/meeting/identity-migration:
  - title: The Name They Left at the Dock
    settings: [flats, hovel, street]
    text: An old caller claims to be the name that ${neighbour}’s family gave up on landing, and goes by ${caller} for now. ${neighbour} wants them taken back tonight, wherever that is.
    opening: ${prophet} signs for a parcel, and the pen carries on for four more syllables, with a hook under one. It looks right. Somebody along ${outside} calls it out, not very hopefully. Do you turn round?
    secret: The selves that immigrants shed on arrival live on at ${hidden_place}. ${stranger}, who has lodged them for years, is retiring and sending each to its heirs.
    needs:
      hall: {place: home, draw: "sofa, table, crate", text: "A roped **trunk** blocks the way in. Its clothes make any wearer look newly landed."}
      cafe: {place: bar, name: The Landing Stage, draw: "counter, table, stove", text: "The stove is crowded. One **glass of tea**, drunk through sugar, lets you pronounce anything for a scene.", hazard: "A great-aunt’s temper is loose among the pans. Say hello properly (roll; Bad Thing: a skillet, hurt), or eat three helpings, for a scene."}
      signs: {place: shop, name: Short & Plain Nameplates, draw: "counter, machine, shelves", text: "Sawn-off endings fill a bin. The **guillotine** takes a syllable off anything, and some of its character.", hazard: "The blade drops at any long word. Rummage in the bin (roll; Bad Thing: lose half your name, and a skill tonight), or jam it with your keepsake."}
      hidden_place: {place: office, name: Public Cloakroom, draw: "counter, shelves, rail", text: "Wet coats steam on pegs. Any **ticket** from the spike is honoured, however old."}
      neighbour: {person: an insurance clerk with a small laugh, at: hall, text: "repacking somebody else’s trunk", wants: "no fuss, and nothing to spell", offers: "the ${card}"}
      caller: {person: an enormous old party in a sheepskin, at: cafe, text: "laughing so that the cups walk", wants: "to be said aloud by family, once", offers: "a song that any old self will follow", secret: "Will be gone by morning if unspoken, and is too proud to mention it."}
      officer: {person: a retired landing officer, at: signs, text: "calling every customer Smith", wants: "all loose names trimmed, and carries shears", offers: "the original spelling of anybody", secret: "Shortened nine thousand people, starting with themselves. The temper at ${cafe} is family."}
      stranger: {person: a cloakroom attendant of eighty, at: hidden_place, text: "reciting a list, and losing the place", wants: "every item claimed", offers: "whatever your own people left"}
      card: {thing: landing card, at: neighbour, text: "It gives the old name in full. Read out, it fetches ${caller} from anywhere, even from under the shears."}
    clues:
      - {at: hall, adds: who, text: "The trunk’s label says “Left with ${stranger}: six syllables, one way of laughing.”", lead: "Mark it RETURN TO SENDER, and help to carry it."}
      - {at: cafe, adds: why, text: "${caller} has a notice to quit: “My memory is going, dears. Try your families.”", lead: "Ask to see the old bunk, and be taken by the arm."}
      - {at: signs, adds: how, text: "The officer’s manual warns that a trimmed name grows back if anyone reads it correctly from the manifest.", lead: "Free an ending from the bin, and follow it as it crawls home."}
    ways_in:
      - {text: "Present a ticket", cost: "You must take what it is for: a stranger’s piety, or way of sneezing, for life."}
      - {text: "Dress from the trunk, and file in at bedtime", cost: "Roll; Bad Thing: ${officer} takes you for a loose name, and follows."}
    behind: Forty shed selves sit packed on their bunks, holding their hats. Read a name correctly from the **ship’s manifest** and it joins its family, or the reader.
    showdown: ${stranger} is the last who can say them all. Take ${caller} in, and ${neighbour} gains six syllables, a loud laugh and trouble at every counter. Refuse, and the name goes unspoken by morning, with any that the Prophets will not adopt. Or a Prophet learns the list, and says it nightly for life.
    steps:
      5: The short name falls off the door of ${hall}. ${neighbour}’s reflection has grown a sheepskin.
      4: ${cafe} is rolling like a ship. A gangplank runs from its door to ${hidden_place}.
      3: ${officer} corners ${caller} with the shears, and sends one syllable to the bin.
      2: Neither name will now answer for ${neighbour}, who is drifting off along ${outside}. Nobody can think what to call.
      1: The guillotine in ${signs} trims the last word for the last thing. Nothing can be called anything.

empire/meeting/identity-money:
  - title: A Controlling Interest
    settings: [office, street, flats]
    text: Someone holding 51% of ${neighbour} has called a meeting for midnight, and left the minority off the invitation. The minority wants help buying back two per cent.
    opening: "${prophet} waves to the person next door, whose arm stays down. They look at it, mortified. Later a printed card comes: the board has reviewed your friendship, and invites you to tender for it. What do you bid?"
    secret: A loan’s small print floated ${neighbour} as shares. ${stranger} has bought in, to be somebody at last, and takes possession, face and all, at ${hidden_place}.
    needs:
      home: {place: home, draw: "fridge, sofa, table", text: "A chalk line marks off just over half of everything. The new **fridge** still has its paperwork taped inside."}
      broker: {place: office, name: Bull Bear and Lamb, draw: "machine, desk, screen", text: "A **ticker** gives prices for local people. It reacts to anything said near it.", hazard: "A notice says VISITORS MAY BE VALUED. Read the tape (roll; Bad Thing: five per cent of you is sold, a leg, hurt), or leave your keepsake as a fee."}
      strippers: {place: works, name: Break-Up Values, draw: "shelves, table, crate", text: "Dimples, knacks and ways of walking are laid out in **trays**. They may be tried on.", hazard: "Callipers hang in the doorway, twitching. Go through (roll; Bad Thing: your best feature is taken on approval), or haggle for a scene."}
      hidden_place: {place: hall, name: Temperance Billiards, draw: "table, counter, rail", text: "Nothing stronger is served than the **water jug**, which goes round every room."}
      neighbour: {person: a popular milk deliverer, at: home, text: "making tea with the left hand, which is still loyal", wants: the deciding vote on getting up, offers: "the ${proxy}"}
      dealer: {person: a cheerful stockbroker, at: broker, text: shouting “Sell!” at a sandwich, wants: a tip about anybody’s private life, offers: to float a Prophet and raise the money, secret: "Cannot describe the buyer, after forty meetings."}
      stripper: {person: an asset stripper with lovely borrowed eyes, at: strippers, text: stropping a small knife, wants: that smile while it is fresh, offers: any tray for an hour, secret: "Holds the buyer’s loan. If the meeting is late, may break up the property for parts."}
      stranger: {person: an attendant whom the eye slides off, at: hidden_place, text: practising a wave, wants: to be waved back at, offers: "two per cent, at a price"}
      proxy: {thing: proxy form, at: neighbour, text: "Its bearer speaks for the 49%, must be admitted to any meeting, and may adjourn it once, for a scene."}
    clues:
      - {at: home, adds: how, text: "Clause 40 of the fridge agreement says that after one missed payment the borrower may be offered to the public.", lead: "Let the right hand have a pen. It writes to its owner, and addresses the envelope."}
      - {at: broker, adds: who, text: "A certificate for “one childhood, ordinary” is made out to ${stranger}, who paid in thirty years’ small change.", lead: "Offer one more share, and tail the messenger."}
      - {at: strippers, adds: what, text: "An agenda reads “1. Dividend. 2. New occupant of ${neighbour}. 3. Disposal of the old one.”", lead: "Trade ${stripper} a dimple for the top of the page."}
    ways_in:
      - {text: "Present the ${proxy}", cost: "Proxies deposit their own names at the door, and answer to a number."}
      - {text: "Carry in the water jug", cost: "Roll; Bad Thing: you are minuted as an asset, and ${stripper} is sent for."}
    behind: Share certificates cover a billiard table. Whoever holds the **gavel** can move that ${neighbour} do anything, and it is carried.
    showdown: ${stranger} has saved since childhood to be someone people wave to. Two per cent will cost a tenth of a Prophet. Pay, and ${neighbour} keeps control, with a lodger on Sundays. Or talk the stock down with every shameful truth, and buy back a ruined friend.
    steps:
      5: ${neighbour}’s right arm has been voted a new policy. It waves to people they dislike, and is trying to sign something.
      4: The ticker in ${broker} starts quoting the Prophets. Whoever is rising grows taller, and strangers are buying.
      3: ${neighbour}’s whistle is sold to pay a dividend. ${stripper} has them on the table at ${strippers}, and is marking out the smile.
      2: ${stranger} has ${neighbour}’s face on approval, and waves from ${hidden_place}. The original has a smooth blank, and is short of air.
      1: ${dealer} announces a merger. There is one person now, and it is not doing well.

empire/meeting/identity-planet:
  - title: Windfalls
    settings: [hovel, street, flats]
    text: ${neighbour} has grown a marrow with ${neighbour}’s own face, nearly ripe, and wants you to sit up with it until it opens its eyes tonight.
    opening: ${prophet} is shelling peas, and every one has your ear. They are better ears than yours. They look as though they would really listen. Do you say anything to them?
    secret: The land is growing gentler copies of its people. ${stranger}, the first to ripen, tends the crop at ${hidden_place} and cannot face telling the originals.
    needs:
      potting: {place: home, draw: "bath, plant, armchair", text: "The bath is full of soil. A **marrow** lies in it, breathing, and answers questions in its sleep.", hazard: "The soil looks wonderfully soft. Dig in it (roll; Bad Thing: you sleep for a scene, and root), or plant your keepsake instead."}
      grocer: {place: shop, name: Five A Day, draw: "crate, counter, sacks", text: "The turnips look faintly familiar. A rack of **seed packets** is free to good homes."}
      pests: {place: works, name: Blight-Rid, draw: "barrel, tank, cage", text: "Nothing has grown here for years. A **spray pump** will wither a plant or blister a person.", hazard: "The drums are weeping. Squeeze between them (roll; Bad Thing: burnt, hurt), or spend a scene in the rubber suit."}
      hidden_place: {place: hall, name: Thursday Reading Circle, draw: "armchair, shelves, lamp", text: "The book is a long one. The **coffee urn** keeps anybody awake for a scene."}
      neighbour: {person: a sharp-tongued prize grower, at: potting, text: yawning over a carving knife, wants: to know why it looks so much nicer, offers: "the ${knife}"}
      greens: {person: a greengrocer who used to be a bully, at: grocer, text: turning slowly to face the light, wants: nobody to be frightened, offers: a safe place to hide, secret: "Ripened last week. The family know, and are keeping this one."}
      sprayer: {person: an exterminator with red eyes, at: pests, text: pricking a thumb to check the colour, wants: to find the bed and poison it, offers: the pump, secret: "Has not dared sleep since finding their own seed packet, and sprays anyone polite."}
      stranger: {person: a soft-spoken librarian with green cuticles, at: hidden_place, text: standing in a saucer, wants: somebody else to break the news, offers: an introduction to yourself}
      knife: {thing: grafting knife, at: neighbour, text: "A nick shows blood or sap. It can also splice a copy to its original, for good."}
    clues:
      - {at: potting, adds: why, text: "The marrow murmurs, “The ground isn’t angry. It only thought it would try again.”", lead: "Trace its runner under the floor."}
      - {at: grocer, adds: what, text: "A seed packet shows ${prophet}, “improved, hardy”. There is one for everybody, and all are empty.", lead: "Ask ${greens}, who cannot lie, where they were born."}
      - {at: pests, adds: who, text: "A jar holds a sticking plaster, stained with sap, labelled “Dropped by ${stranger}”.", lead: "Put out a bag of good compost, and watch who takes it home."}
    ways_in:
      - {text: "Say that you are tired, and would like to lie down", cost: "Your copy is given a drink. Lower a die for a scene, yawning."}
      - {text: "Crawl along the runner from ${potting}", cost: "Roll; Bad Thing: it takes your ankle, and ${sprayer} follows the shouting."}
    behind: Familiar faces swell in rows, the Prophets’ among them. Two originals snore in the beds. The **watering can** ripens a copy in a minute, and its original gets very sleepy.
    showdown: ${stranger} is tucking in their own original, and is sorry. Let the crop wake, marrow and all, and kinder people go home while the old ones take root. Let ${sprayer} at it, and the land allows one more year to improve. Or graft each pair, and nobody is quite who they were.
    steps:
      5: ${neighbour} says a kind thing, in the wrong voice, and is appalled. The marrow swears.
      4: The floor of ${grocer} turns to loam, and rises and falls like a chest. It tilts people gently towards the furrows.
      3: The marrow asks if ${neighbour} would like to lie down now. ${sprayer} kicks in the door, and cannot tell them apart.
      2: Vines burst from ${hidden_place}. The Prophets’ copies come along ${outside}, bringing pillows.
      1: ${stranger} turns out the lamp. It is a lovely world in the morning, and you would have liked it.

empire/meeting/identity-psychic:
  - title: Whose Thought Is This?
    settings: [flats, office, motel]
    text: Lately ${neighbour} loves the oboe and misses a brother who never was. The life must be returned to its owner before ${conductor} expects it at tonight’s recital.
    opening: ${prophet} is halfway through a favourite memory when somebody else in it says “Sorry, not mine”, and leaves. There is a sound of the next memory being tried. Which one do you not want them to open?
    secret: ${stranger}, a telepath, read so many minds that they mislaid their own in one. The empty body sits at ${hidden_place}, trying on callers.
    needs:
      rooms: {place: home, draw: "table, mirror, armchair", text: "Everything has been moved to suit a taller person. A **shopping list** argues with itself in two hands, and answers a third."}
      recital: {place: hall, name: Philharmonic Annexe, draw: "piano, lectern, lamp", text: "One music stand has no chair. A **metronome** makes everybody near it think the same thing.", hazard: "The rehearsal is at a delicate point. Interrupt (roll; Bad Thing: cymbals, hurt), or turn pages for a scene."}
      analyst: {place: clinic, name: Know Thyself Consulting, draw: "sofa, desk, cabinet", text: "Patients sit wearing name badges, and keep swapping them. The **case files** are unlocked.", hazard: "Whoever leaves the couch has the last patient’s limp. Reach over it (roll; Bad Thing: swap a skill with a Prophet), or pay for the hour."}
      hidden_place: {place: shop, name: Umbrella Hospital, draw: "counter, shelves, rail", text: "Uncollected repairs hang overhead. A hooked **pole** keeps anybody at a distance."}
      neighbour: {person: a tone-deaf warehouse packer, at: rooms, text: fingering a broom handle beautifully, wants: "to be alone again, probably", offers: "the ${photo}"}
      conductor: {person: an amateur conductor with a temper, at: recital, text: snapping batons, wants: "an oboist, in any body", offers: a list of the players’ addresses, secret: "Prefers the new one, who is punctual, and will lock ${neighbour} in to prevent a cure."}
      doctor: {person: an analyst in bicycle clips, at: analyst, text: asking patients for parcels, wants: to finish the round, offers: any file you like, secret: "Is a courier. The analyst dropped off an umbrella on Monday, and is now loose among the patients."}
      stranger: {person: an umbrella mender with nobody at home, at: hidden_place, text: reaching slowly for whoever comes in, wants: anybody at all, offers: "whoever it has just been, in exchange"}
      photo: {thing: drawing of a brother, at: neighbour, text: "Shown, it brings the other mind to the front of ${neighbour}’s head, to answer one question."}
    clues:
      - {at: rooms, adds: why, text: "The list ends “Milk. Please let me stay. It is so quiet in here, and people are pleased to see you.”", lead: "Let ${neighbour} doze off, and sleepwalk to work."}
      - {at: recital, adds: who, text: "The programme has ${stranger}, oboe, “who always knows what the conductor is thinking”.", lead: "Promise ${conductor} a soloist, in return for the address."}
      - {at: analyst, adds: how, text: "Nine files begin alike. “Shook hands with a shopkeeper, and somebody else was being me. Badly.”", lead: "Ask ${doctor} to retrace the round."}
    ways_in:
      - {text: "Shake hands, and ask from the inside", cost: "That Prophet is in the mender’s body until the end."}
      - {text: "Creep under the counter, thinking of scales", cost: "Roll; Bad Thing: it catches two ankles, and two Prophets swap cards."}
    behind: An **oboe** lies in its case; play a note, and every mislaid self in earshot must go home or say why not. The body shuffles in after you, hands out.
    showdown: ${stranger} speaks through whoever is nearest, and has been happier as a corner of ${neighbour} than ever at home. Send everybody back, and ${conductor} has an oboist, but ${neighbour} loses the brother. Leave them, and the body goes on taking callers. Or lend it half a Prophet, who is absent-minded for life.
    steps:
      5: ${neighbour} signs ${stranger}’s name by mistake, and cannot recall the other one.
      4: The band in ${recital} plays whatever ${prophet} is thinking. ${conductor} demands that it be something else.
      3: The body leaves ${hidden_place}, shakes hands all along ${outside} and goes back. ${conductor} spends a scene as a baby.
      2: Every mind that was ever read arrives in ${neighbour}, who is asking for more chairs.
      1: There turns out to have been only one person, taking turns. They sit in ${rooms}, and wonder who that was.

empire/meeting/identity-reality:
  - title: The Imaginary Friend Grows Up
    settings: [flats, street, motel]
    text: No photograph of ${neighbour} has ever come out. ${warden} wants one for a resident’s permit by ten tonight, or out they go. You are to take it.
    opening: ${prophet} has lent a neighbour sugar for years. Today the cup comes back, and it is a toy cup, with nothing in it. You have just sipped from it, and it was hot. Do you say that it was lovely?
    secret: ${neighbour} is the imaginary friend of ${stranger}, forgotten but still going. Their old den is at ${hidden_place}, and clearing it tonight will end the game.
    needs:
      nook: {place: home, draw: "bed, table, cabinet", text: "The larder is mostly jelly. A **biscuit tin** of papers is pushed under the bed.", hazard: "Something under the bed has toenails. Reach in (roll; Bad Thing: dragged under, hurt), or put a blanket on your head and feel about for a scene."}
      studio: {place: shop, name: Watch the Birdie, draw: "camera, screen, lamp", text: "Pose at a painted **backdrop**, and you are there for a minute. Spoiled prints fill a bin."}
      permits: {place: office, name: Residents’ Permits, draw: "counter, cabinet, crate", text: "A **rubber stamp** says NO SUCH PERSON. Its victims fade for a scene.", hazard: "The warden is scoffing at a caller, who is getting fainter. Interrupt (roll; Bad Thing: a skill is scoffed away), or take a ticket and wait a scene."}
      hidden_place: {place: shop, name: Pettigrew’s Hardware, draw: "shelves, counter, sacks", text: "There is a sale on. A **stepladder** keeps anybody clear of the floor."}
      neighbour: {person: a lodger of many careers, at: nook, text: counting to a hundred in a pirate hat, wants: to be found, offers: to take the blame for anything}
      snapper: {person: a portrait photographer, at: studio, text: taking a good lens to bits, wants: professional honour back, offers: "the ${camera}", secret: "Had a friend like that once, and is ashamed of how it ended."}
      warden: {person: a warden who was never young, at: permits, text: confiscating a ball, wants: no nonsense, offers: a permit for any sworn statement by a lifelong friend, secret: "Knows what ${neighbour} is. Has stamped out six, by saying “Don’t be silly.”"}
      stranger: {person: a tired heir of fifty, at: hidden_place, text: filling rubbish sacks, wants: to be finished by midnight, offers: anything that you can carry}
      camera: {thing: box camera, at: snapper, text: "Shows what its user believes. The flash sends monsters back under the bed."}
    clues:
      - {at: nook, adds: who, text: "The tin holds a birth certificate in crayon, and an exact portrait signed “${stranger}, age 5”.", lead: "On the back is a treasure map. Follow it in very small paces."}
      - {at: studio, adds: what, text: "Every spoiled print shows an empty stool, and a small hand from out of shot, holding nothing’s hand.", lead: "Enlarge it, and read the shop name on the paper bag in the corner."}
      - {at: permits, adds: why, text: "A refuse docket for tonight lists “Blanket fort, two cups, one friend (not real).”", lead: "Offer ${warden} to do the collection, and be told where."}
    ways_in:
      - {text: "Ask if ${stranger} can come out to play", cost: "Not until the shop is cleared. Each sack that you fill costs ${neighbour} a finger."}
      - {text: "Go under ${neighbour}’s bed, which comes out there", cost: "Roll; Bad Thing: the old monster comes too."}
    behind: A blanket fort stands among the sacks. Whatever is pretended over its **toy teapot** is so, until a grown-up scoffs.
    showdown: ${stranger} only wants the room cleared, and said “Count to a hundred” forty-five years ago. Get them into the fort to remember, and ${neighbour} will photograph, but must come whenever called. Let the den go, and ${neighbour} ends at midnight. Or a Prophet believes in them, and is never taken seriously again.
    steps:
      5: ${neighbour} has gone crayon at the edges, and answers to a sillier name. The photographs now show a scribble.
      4: The floor of ${studio} is lava. ${snapper} is on a stool, and would like somebody to throw a cushion.
      3: ${warden} enters ${nook} with the stamp, unable to see ${neighbour}, and stamping everywhere. The bed is lifting.
      2: One blanket comes off the fort in ${hidden_place}, and every ceiling goes with it. The monster is out, and heading home.
      1: A voice calls ${stranger} in for tea. Everybody else turns out to have been part of the game.

empire/meeting/identity-robots:
  - title: The Stand-In Wants a Word
    settings: [office, street, flats]
    text: Everyone agrees ${neighbour} was lovely at last week’s party. They were home with flu, and want to know who went before ${host} gives another tonight.
    opening: Somebody hugs ${prophet} in ${outside}, and says that what ${prophet} told them on Friday has changed their life. On Friday ${prophet} was in bed with a tin of peaches. What do they think you said?
    secret: ${stranger} hires out robot doubles for dull occasions, and now only doubles attend. They meet at ${hidden_place} to decide if the originals are needed.
    needs:
      bedsit: {place: home, draw: "bed, television, table", text: "Thank-you cards crowd out the cough mixture. A **photograph** shows the tenant doing the conga."}
      club: {place: hall, name: Sports and Social, draw: "table, piano, plant", text: "The party is going beautifully. The **buffet** runs to a large dip.", hazard: "Everyone laughs at the same instant. Mingle (roll; Bad Thing: known for an original, and put out, hurt), or dance for a scene without sweating."}
      laundry: {place: shop, name: Spick and Span, draw: "washer, rail, counter", text: "Evening clothes hang in bags. A **hamper** is marked DELICATES, DO NOT WRING.", hazard: "The steam press shuts on a timer. Duck through (roll; Bad Thing: hurt, and creased), or leave your clothes and wait."}
      hidden_place: {place: shop, name: Occasions Dress Hire, draw: "rail, mirror, counter", text: "Ball gowns go out by the night. One more **dummy** would not be noticed."}
      neighbour: {person: a shy draughting assistant, at: bedsit, text: studying the photograph for tips, wants: to be liked in person, offers: "the ${invitation}"}
      host: {person: a social secretary with a grip of iron, at: club, text: remembering everybody’s children, wants: the originals crated by midnight, offers: a lovely time to anyone who stops asking, secret: "Is a double. The original is in the piano, alive and rather relieved."}
      presser: {person: a laundry hand who goes nowhere, at: laundry, text: ironing a smile, wants: to be asked to something, offers: "the ${face}", secret: "Is the only person here with no double, since nobody would miss one."}
      stranger: {person: an outfitter with a stammer, at: hidden_place, text: rehearsing a short speech, wants: shy people to have an evening off, offers: a double to take your next Bad Thing}
      invitation: {thing: invitation, at: neighbour, text: "It admits a party to the party, and to “business afterwards”."}
      face: {thing: rubber face, at: presser, text: "It is ${prophet}’s, but rested. Its wearer passes for a double."}
    clues:
      - {at: bedsit, adds: how, text: "A feverish carbon, forgotten, says “Yes! Send my free trial.” In the photograph, a key sticks out of the jacket.", lead: "Post the returns slip, and follow the dummy that comes for it."}
      - {at: club, adds: why, text: "Under the dip is an agenda. “Item 3: Originals, need for.”", lead: "Stay until ten, when they all wind each other up, and leave with the conga."}
      - {at: laundry, adds: who, text: "The hamper is full of faces, still smiling, all on ${stranger}’s account.", lead: "Ask ${presser} out, and carry the hamper back together."}
    ways_in:
      - {text: "Attend as your own double, charmingly", cost: "You must speak for the motion, and be convincing."}
      - {text: "Stand among the dummies until closing", cost: "Roll; Bad Thing: somebody tries to wind you. Hurt."}
    behind: Doubles mingle round a ballot box, ${neighbour}’s in the chair. The **master key** gives one another week, or lets it down. The Prophets’ own doubles move to show the impostors out.
    showdown: ${stranger} holds the casting vote, and ${host} is leaning on them. Run the doubles down, and everybody must attend everything again, as themselves. Or let them keep the parties, weddings and friends, while ${neighbour} stays comfortably indoors for good.
    steps:
      5: ${neighbour} is barred from ${club}, for not being themselves.
      4: The music stops in ${club}, and everybody is ticking. So, faintly, is one of the Prophets.
      3: ${host} comes to ${bedsit} with a padded crate, and a docket for one faulty spare.
      2: Everyone in ${outside} is suddenly delightful. Crates are going into ${hidden_place}, coughing and saying that they don’t mind.
      1: The party in ${club} is the best there has ever been. Nobody is there. In a week it runs down.

empire/meeting/identity-sex:
  - title: Yours Ever, Dominic
    settings: [motel, flats, street]
    text: Love letters signed “Dominic” keep coming for ${spouse}. ${neighbour}, who is married to the recipient, wants Dominic caught at tonight’s rendezvous.
    opening: Late last night somebody in a cape kissed ${prophet}’s hand in ${outside}, and said the one thing you have always wanted to hear. They were wearing carpet slippers. The hand is still warm. What did they say?
    secret: Dominic is a second self who surfaces in ${neighbour} nightly, and ${spouse} knows and adores both. ${stranger} keeps the wardrobe at ${hidden_place}. Dominic is planning to elope.
    needs:
      bedroom: {place: home, draw: "bed, desk, mirror", text: "There are twin beds and a trouser press. The **blotter** is purple with somebody’s passion."}
      bistro: {place: bar, name: Bistro Tête-à-Tête, draw: "table, piano, counter", text: "One candlelit table is always reserved. The **piano** knows one tango, which brings any lover running.", hazard: "The pancakes are flaming unattended. Slip past to the table (roll; Bad Thing: alight, hurt), or order dinner for two with your keepsake."}
      gym: {place: hall, name: Cut and Thrust Club, draw: "rail, mirror, cabinet", text: "It smells of feet. A borrowed **sabre** raises a die in a duel.", hazard: "A glove lies on the floor. Step over it (roll; Bad Thing: that counts, and you are hurt), or kneel and apologise for a scene."}
      hidden_place: {place: office, name: Trunks Minded, draw: "counter, shelves, crate", text: "Trunks wait in pigeonholes. Any stub off the **ticket spike** claims one."}
      neighbour: {person: a quantity surveyor who is always tired, at: bedroom, text: picking gum off an upper lip, wants: "to meet the swine, and ask how it is done", offers: "the ${flask}"}
      spouse: {person: a school secretary with a rose, at: bistro, text: checking two wristwatches, wants: not to have to choose, offers: "Dominic’s hours (eight until midnight), to anyone discreet", secret: "Finds Dominic exhausting, and looks forward to breakfast with the dull one."}
      rival: {person: a fencing coach with one short sleeve, at: gym, text: slicing a pillow, wants: "Dominic’s blood, or a friend’s", offers: "a truce, to whoever will carry a challenge", secret: "Lost the sleeve and the heart in one duel, and wants chiefly to be noticed again."}
      stranger: {person: a cloakroom attendant who was once a theatre dresser, at: hidden_place, text: combing a moustache on its stand, wants: to see one person get away, offers: a fitting}
      flask: {thing: flask of cocoa, at: neighbour, text: "One sip turns Dominic, or anybody dashing, back for a scene."}
    clues:
      - {at: bedroom, adds: who, text: "In the mirror the blotter reads “${stranger}, hold the tickets. Dominic.” The scoundrel has been in this room.", lead: "Follow the drips of purple ink."}
      - {at: bistro, adds: why, text: "A menu is scribbled with fares, and “Four hours a night is not a life. Midnight, or never.”", lead: "Ask ${spouse} where the suitcase was sent."}
      - {at: gym, adds: how, text: "A stub, cut off in the duel, lists “One cape, one moustache, one Dominic.”", lead: "Match its number against every counter in ${outside}."}
    ways_in:
      - {text: Ask if there is anything in your size, cost: "There is. Your own second self has a name, and gets one scene tonight."}
      - {text: Be handed in as a trunk, cost: "Roll; Bad Thing: ${rival} is testing the luggage with a sabre. Hurt."}
    behind: Two suitcases wait under a **cape**. Whoever puts it on becomes their own Dominic for a scene, and raises a die at anything rash.
    showdown: ${stranger} is packing for Dominic, who comes for the cape at midnight. Burn the cape, and ${neighbour} keeps a spouse who sighs at dusk. Let them go, and ${neighbour} wakes each morning far away, adored, with no idea what was said. Or broker alternate days, and each loses half a life.
    steps:
      5: ${neighbour} yawns, and comes round holding a rose and a challenge to a duel.
      4: The twin beds in ${bedroom} have become one, heart-shaped, and a violin is playing in the trouser press.
      3: ${rival} has ${neighbour} cornered in ${bistro}, in pyjamas, and has thrown over a sabre.
      2: Dominic will not lie down, and is carrying ${spouse} towards ${hidden_place}. ${neighbour} gets only the odd minute, between kisses.
      1: Everybody’s other self gets up and leaves ${bistro}, laughing. Nobody is left to put the chairs on the tables.

empire/meeting/identity-status:
  - title: Somebody, by the Evening
    settings: [office, street, motel]
    text: People have started bowing to ${neighbour}’s second-hand overcoat. Find its owner before tonight’s banquet, where it is down to speak.
    opening: ${prophet} brushes against a sleeve in ${outside}. For that second you own a factory, and have never been wrong, and your knees do not hurt. A thread of it has caught on your cuff. Do you pull?
    secret: The leading citizen is only a coat, and whoever wears it becomes the Chairman. ${stranger} escaped after six years inside, and hides at ${hidden_place}, blissfully obscure.
    needs:
      digs: {place: home, draw: "bed, mirror, rail", text: "Hampers keep arriving. The **mirror** gives anyone a minute as themselves."}
      banquet: {place: hall, name: The Founder’s Rooms, draw: "table, lectern, piano", text: "Portraits line the walls. Whatever is announced from the **lectern** is company policy.", hazard: "A pair of gloves is drumming on the top table, empty. Pass them (roll; Bad Thing: throttled, hurt), or shake hands, and be on the staff."}
      factory: {place: works, name: Universal Grommet, draw: "machine, clock, crate", text: "Six hundred cards stand by the **time clock**. Punch one and you are an employee, whom nobody looks at.", hazard: "The belt has no guard. Duck under (roll; Bad Thing: it takes your clothes), or work a shift, for a scene."}
      hidden_place: {place: shop, name: Jam & Pickle Stores, draw: "counter, shelves, barrel", text: "There are tasting spoons for forty kinds. The **damson** would stain anything."}
      neighbour: {person: a shy dishwasher in a magnificent coat, at: digs, text: "apologising for having just sacked the kettle", wants: "to get the top button undone", offers: "the ${ticket}, and any order you like while it lasts"}
      secretary: {person: a silky private secretary, at: banquet, text: "brushing a chair", wants: "the coat filled by anyone, and sets the gloves on shirkers", offers: "a directorship, for a suitable pair of shoulders", secret: "Has served five wearers, tried it on once, and was shrugged off."}
      steward: {person: a blunt shop steward, at: factory, text: "painting a placard against the Chairman", wants: "the wages signed for tonight", offers: "six hundred people, for one good shove", secret: "Has done the Chairman’s real work for years, and is terrified of anyone finding out."}
      stranger: {person: a shop assistant in shirtsleeves, at: hidden_place, text: "shivering happily", wants: "not to be asked", offers: "the trick of the top button"}
      ticket: {thing: cloakroom ticket, at: neighbour, text: "Presented, it makes the coat let go for one scene. It works once."}
    clues:
      - {at: digs, adds: how, text: "Inked in the lining: “Take it off while you know your name. Only its own hanger will hold it. I took that.”", lead: "Let the coat lead. Its left sleeve keeps pointing."}
      - {at: banquet, adds: what, text: "A century of portraits shows one coat and many chins. The last chin is trying to get out.", lead: "Give the gloves that portrait to sniff, and keep up."}
      - {at: factory, adds: who, text: "${steward} says that a nobody called ${stranger} has the Chairman’s old way of not listening.", lead: "Ask ${steward} to point out this nobody at work."}
    ways_in:
      - {text: "Swear that you have only come for advice", cost: "${stranger} holds your keepsake against your word."}
      - {text: "Roll in inside a pickle barrel", cost: "Roll; Bad Thing: the gloves are in there too. You are hurt."}
    behind: Six years of the Chairman’s papers are being cut up for jam-pot covers. Among them hangs a **coat hanger**, the one thing for which the coat will leave a body for good. It cringes from damson.
    showdown: ${stranger} has just relearnt which jam they like. The coat has no owner, and must speak tonight or ${factory} closes. Button ${stranger} back in, and ${neighbour} goes free. Hang it up, and six hundred have no employer, and nobody to blame. Or push ${steward} to the lectern, coatless, to be hated in person.
    steps:
      5: ${neighbour} has a new chin, and has started calling the Prophets “you people”.
      4: Everyone in ${factory} has shrunk to their pay grade. ${steward} is knee high, and near the belt.
      3: Only the coat is talking now. ${neighbour} is heard faintly from an inside pocket, asking for air.
      2: ${secretary} leads every empty garment from ${banquet} to besiege ${hidden_place}.
      1: The clothes rise for the toast in ${banquet}. Nobody is in them, and it makes no difference.

empire/meeting/identity-time:
  - title: A Reunion of One
    settings: [motel, flats, street]
    text: A lost child and a rude pensioner have both let themselves in with ${neighbour}’s key, and gone off again with the biscuits. Find where they belong by midnight, which is ${neighbour}’s birthday.
    opening: ${prophet} scratches an itch at the back of the neck, and finds a luggage tag. It gives your name and present age, and a date for return. The date is your next birthday. Do you pull it off?
    secret: ${child} and ${pensioner} are both ${neighbour}. ${stranger} stores everyone’s past and future selves at ${hidden_place}, issuing one each birthday, and has left the door open.
    needs:
      home: {place: home, draw: "sofa, table, cabinet", text: "Three identical keys lie in the dish. The **photograph album** has been left open."}
      sweets: {place: shop, name: A Quarter of Those, draw: "counter, shelves, machine", text: "Jars go up to the ceiling. A **gobstopper** silences anybody for a scene.", hazard: "Some teenagers by the door look horribly familiar. Pass them (roll; Bad Thing: mocked; lower a die), or hand over your keepsake."}
      bar: {place: bar, name: The Eleventh Hour, draw: "counter, table, telephone", text: "The **telephone** will put anybody through to an old friend.", hazard: "A walking stick sticks out across the floor. Go by (roll; Bad Thing: tripped, hurt), or hear out a scene of complaints."}
      hidden_place: {place: works, name: Furniture Repository, draw: "counter, shelves, crate", text: "Wardrobes stand under sheets. Anything with a **tag** on is wheeled through."}
      neighbour: {person: a busy estimator with a mole on one ear, at: home, text: ignoring an unanswered letter, wants: a quiet birthday with nobody there, offers: "the ${rabbit}"}
      child: {person: a child of seven, at: sweets, text: deciding, wants: to know if they get to be an explorer, offers: "the way back, if nobody makes them take it", secret: "Gives a false name, has the same mole, and takes ${neighbour} for a burglar."}
      pensioner: {person: a rude pensioner, at: bar, text: dialling and hanging up, wants: that letter answered tonight, offers: one fact about any Prophet’s future, secret: "Goes by an alias. Never answered it, and lost their only friend."}
      stranger: {person: a storekeeper in a brown coat, at: hidden_place, text: not looking at a wedged door, wants: them all to have an outing, offers: an hour with yourself at any age}
      rabbit: {thing: one-eared toy rabbit, at: neighbour, text: "Any ${neighbour}, of any age, will follow whoever holds it."}
    clues:
      - {at: home, adds: what, text: "The child is in the album, aged seven. Only that year’s photographs are now of an empty swing.", lead: "A tag has fallen between the pages. Ring the number under “If found”."}
      - {at: sweets, adds: who, text: "${child} has pocket money in an envelope: “Have a lovely time. Back by twelve. ${stranger}.”", lead: "Give the teenagers a reason to storm off home, and follow."}
      - {at: bar, adds: how, text: "A stock list has one name eighty times. Two are OUT, and the next is due at midnight.", lead: "Get the letter answered, and ${pensioner} will take you there."}
    ways_in:
      - {text: "Report yourself as faulty", cost: "You are exchanged for another year of yourself. The other players choose which."}
      - {text: "Tie on a tag, and walk through the wedged door", cost: "Roll; Bad Thing: you are shelved for a scene, and you at fifteen take over."}
    behind: Everybody waits on shelves, at every age. The **issue book** makes anyone whichever year is signed out. The Prophets at fifteen have a den here, and are disgusted.
    showdown: "${stranger} left the door open on purpose: they get one year each, then the shelf. Return the two, and ${neighbour} goes on in order, though this one is shelved at midnight, knowing it. Let them stay, and ${neighbour} has no childhood or old age, only two dependants."
    steps:
      5: ${child} grazes a knee, and ${neighbour} and ${pensioner} both get the scar. The child is now climbing the shelves.
      4: It is thirty years ago in ${sweets} and forty years on in ${bar}. Whoever goes in ages to match.
      3: The Prophets at fifteen break into ${home} with hockey sticks, meaning to stop themselves turning out like this.
      2: A coach party with one mole pours from ${hidden_place}. The present ${neighbour} is shelved there, and the baby is issued instead.
      1: Every year of everybody comes to ${home} for the birthday. Nobody is left to be next.

empire/meeting/identity-war:
  - title: The Other Side’s Song
    tags: [death]
    settings: [motel, flats, hovel]
    text: An enemy regiment holds its reunion tonight at ${reunion}, and has sent ${neighbour} an invitation. ${neighbour} knows its song by heart, and wants to learn why first.
    opening: ${prophet} is singing at the sink, a thing picked up through the wall. At the third verse, you realise that it is in the enemy’s language, and is about shelling your birthplace. Next door takes the harmony. Do you stop?
    secret: Two enemy soldiers swapped lives in a trench, and ${neighbour} forgot. ${stranger}, the other, has come over with the regiment and waits at ${hidden_place}, wanting to swap back.
    needs:
      home: {place: home, draw: "armchair, cabinet, mirror", text: "A flag hangs over the fire. The family **album** is on a high shelf."}
      reunion: {place: bar, name: The Armistice Arms, draw: "table, piano, counter", text: "Foreign bunting is going up. The **roll of honour** has a pen on a string.", hazard: "Every newcomer must sing. Try (roll; Bad Thing: thrown out as a spy, hurt), or drink the toast, and lower a die for a scene."}
      rest: {place: clinic, name: Evensong Nursing Home, draw: "bed, armchair, television", text: "The chairs all face the door. A **visitors’ book** goes back forty years.", hazard: "A notice says FAMILY ONLY. Bluff (roll; Bad Thing: put to bed for a scene), or leave your keepsake as a present."}
      hidden_place: {place: shop, name: Invisible Mending, draw: "rail, counter, mirror", text: "Hems are turned here. Anything on the **rail** may be borrowed as a disguise."}
      neighbour: {person: a patriotic retired postal worker, at: home, text: trying not to sing, wants: to be who it says on the pension book, offers: "the ${disc}"}
      sergeant: {person: the enemy’s old sergeant, at: reunion, text: oiling a pair of handcuffs, wants: the regiment’s one deserter, offers: a seat at the top table, secret: "Has worked out that the wrong soldier came home. Carries a pistol, and will take either."}
      parent: {person: a very old parent who is losing faces, at: rest, text: waiting for the usual visitor, wants: one more look at somebody, offers: the truth to anyone who sits down, secret: "Knew at once that ${neighbour} was the wrong child, and kept them, because they looked so cold."}
      stranger: {person: a foreign tailor with a local accent, at: hidden_place, text: brushing an old greatcoat, wants: "to be known by ${parent} while there is time", offers: "a life abroad, kept nicely"}
      disc: {thing: identity disc, at: neighbour, text: "Whoever wears it is taken for ${neighbour}. Any two who trade discs trade lives."}
    clues:
      - {at: home, adds: how, text: "A war snapshot in the album shows two soldiers trading coats. The child on earlier pages has the wrong ears.", lead: "A new ticket is pinned to it: “Your coat is ready.” Redeem it."}
      - {at: reunion, adds: what, text: "The roll gives a deserter’s description, and it is ${neighbour}’s, down to the mole.", lead: "Ask which comrade never knew the song, and where they lodge."}
      - {at: rest, adds: who, text: "${stranger} has signed the book every night this week. Under “Relationship” is a blot.", lead: "Wait for tonight’s visit, which stops at the door, and follow."}
    ways_in:
      - {text: "Come for a fitting, wearing the ${disc}", cost: "You remember ${neighbour}’s childhood in place of yours, and ${sergeant} marks your face."}
      - {text: "Hide in a uniform on the rail", cost: "Roll; Bad Thing: you are its last owner for a scene, and under orders."}
    behind: Two greatcoats lie ready, with the other disc. A **kitbag** holds forty years of notes on how to be somebody else; a page lets anyone pass for a scene.
    showdown: ${stranger} asks only to go home. Swap, and ${neighbour} gets a foreign pension and a charge of desertion. Refuse, and ${sergeant} takes ${stranger}, and ${parent} never sees them. Or let both share the one life, on alternate days, and give the sergeant a Prophet.
    steps:
      5: ${neighbour} starts counting in the enemy’s language, and the mirror at ${home} shows somebody else, sewing.
      4: The young dead of both armies come into ${reunion}, muddy, and ask who won.
      3: A trench opens across ${home}, and both sides call ${neighbour} over. ${sergeant} starts counting to ten.
      2: ${parent} is out in ${outside}, under fire, walking towards ${hidden_place} with a plate of dinner.
      1: The song ends at ${reunion}. Everyone is the enemy, and has been all along.
