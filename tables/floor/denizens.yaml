# What each kind of denizen is doing, what it wants and offers, and the omens that come before it.
# Only wants use slots: ${far_room} is another room, and ${lead} and ${rival} are the premise’s two people.
# Any activity goes with any want and any reaction, in any room.
# Rows for Bugs, Daemons and Users suit any number, unless tagged `one` or `many`.

floor/activity/cerberus:
  - biting a coin three times
  - sleeping in shifts
  - burying a hard disk
  - outvoting its left head
  - chewing an expired ticket
  - guarding a sandwich from itself
  - wearing three veterinary cones
  - chasing its tail, recursively
  - dragging its chain
  - shredding a postman’s trousers
  - synchronising three watches
  - sniffing in three directions
  - carrying a stranger’s shoe
  - howling in close harmony
  - fetching three sticks
  - shaking off coolant
  - growling in rotation
  - eating its appraisal
  - herding a swivel chair
  - passing a yawn along

floor/want/cerberus:
  - text: three heads scratched at once
    offers: three licks, each healing 1 HP
  - text: this stick thrown into ${far_room}
    offers: the stick, a 1d6 weapon
  - text: a splinter pulled out (+RFX)
    offers: 2 soggy TOKENS
  - text: help swallowing this pill (+RFX)
    offers: a PARITY BIT, coughed up
  - text: one head put in charge
    offers: 2 TOKENS from the winner
  - text: walkies to ${far_room}
    offers: a tick-free ride back
  - text: this biscuit split three ways (+TAC)
    offers: a freshly dug PARITY BIT
  - text: its collars loosened (+RFX)
    offers: a spare collar (1 armour)
  - text: ${rival} barked at
    offers: a bottled growl, dazing one foe
  - text: its tail combed (+RFX)
    offers: a furball that heals 1d6
  - text: a tick’s tummy rub
    offers: its takings, 3 TOKENS
  - text: a “good dog” from ${lead}
    offers: to sniff out a clue
  - text: a tug of war (+FRC)
    offers: a loose fang (1d6 damage)
  - text: this ball bounced off ${rival}
    offers: a PARITY BIT, dripping
  - text: its middle head told a joke
    offers: to dig up a clue
  - text: any item, to chew
    offers: 3 TOKENS, slightly bent
  - text: this bone buried in ${far_room}
    offers: a lick that heals 1d6
  - text: a sock from everyone
    offers: a howl worth one reroll
  - text: its accounts balanced (+TAC)
    offers: the surplus, 3 TOKENS
  - text: a three-part lullaby (+CRE)
    offers: its blanket (1 armour)

floor/omen/cerberus:
  - Three growls start up in turn and settle into a chord.
  - Three steel water bowls slide in, licked dry.
  - "A price list is nailed up: INTRUDERS, 1 TOKEN EACH."
  - Claws click nearby, two metres to the stride.
  - Three lines of drool cross the floor, still warm.
  - A loudspeaker says “Have the exact fare ready. Do not run.”
  - Half a mailbag lands nearby, bearing three different bite marks.
  - The air leaves the room in three long sniffs.
  - "A snapped chain slithers past, tagged: DO NOT FEED ANY END."
  - A trouser seat flutters down, torn three ways.
  - A tennis ball flops in, bitten flat from three sides.
  - A sign says BEWARE OF THE DOG three times.
  - A tail thumps behind the wall, and plaster falls.
  - A reek of dog food arrives in three gusts.
  - Six yellow eyes open in the distance.
  - A toll barrier drops, its pole badly chewed.

floor/activity/name-dragon:
  - taking the register
  - separating two John Smiths
  - polishing stolen nameplates
  - logging its own logging
  - interviewing a doorstop
  - burning out a misspelling
  - reading out idle times
  - lettering name badges
  - checking a seating plan
  - writing obituaries in advance
  - pruning an address book
  - practising Welsh place names
  - labelling its own wings
  - alphabetising its scales

floor/want/name-dragon:
  - text: everyone’s real name, spelt out
    offers: to say what anyone wants
  - text: an eyewitness report on ${far_room}
    offers: to strike out one tick
  - text: a flattering limerick (+CRE)
    offers: a charm worth one reroll
  - text: to witness something unprecedented
    offers: 2 TOKENS
  - text: ${rival}’s autograph
    offers: a clue, with footnotes
  - text: the crew’s plan, in writing
    offers: corrections worth one reroll
  - text: news of what ${lead} wants
    offers: a clue from its log
  - text: to hear what bodies are like
    offers: a PARITY BIT
  - text: this badge pinned on ${rival}
    offers: 3 hoarded TOKENS
  - text: a head count of ${far_room}
    offers: to list any room’s occupants
  - text: everyone’s fingerprints
    offers: a shed scale (1 armour)
  - text: dictation taken for a tick
    offers: a clue, in passing
  - text: a signed confession to anything
    offers: an informer’s fee, 3 TOKENS
  - text: its index sorted (+TAC)
    offers: to scorch one foe (1d6 damage)

floor/omen/name-dragon:
  - A singed HELLO MY NAME IS sticker appears on everyone’s chest.
  - A pencil scratches nearby, and stops whenever the crew stops.
  - A slip drifts down, listing the crew’s last three actions.
  - Smoke curls in, and a deep voice asks how that is spelt.
  - A shed scale skitters past, ruled like an index card.
  - Wings rustle like a thumbed phone book.
  - A voice like a furnace is calling a register.
  - The crew’s footprints acquire small reference numbers.
  - A claw pushes in a blank form, then a pen.

floor/activity/phantom:
  - holding the line since 1974
  - dusting a silent modem
  - writing NOTHING TO REPORT
  - whistling at 110 baud
  - saluting a dead valve
  - avoiding long-gone furniture
  - cradling a cobwebbed receiver
  - splicing cable with string
  - rehearsing its hello
  - following an obsolete fire drill
  - pouring tea from 1971
  - fading in and out
  - oiling a telephone bell
  - asking after President Nixon

floor/want/phantom:
  - text: news of anything since 1975
    offers: an overheard clue
  - text: its line watched for a tick
    offers: an antique PARITY BIT
  - text: someone to shout hello from ${far_room}
    offers: a wail that dazes one foe
  - text: reassurance that it mattered
    offers: its life savings, 3 TOKENS
  - text: this cable run to ${far_room}
    offers: to eavesdrop on any room
  - text: permission to stop, from ${lead}
    offers: its back pay, 3 TOKENS
  - text: this wreath laid in ${far_room}
    offers: a peek through any wall
  - text: a minute’s silence (a tick)
    offers: cold hands that heal 1d6
  - text: ${rival} told of its existence
    offers: a chill that dazes one foe
  - text: this report read to ${lead}
    offers: a clue from the appendix
  - text: its crackling line fixed (+TAC)
    offers: to stall one tick
  - text: to win a staring contest
    offers: a Bakelite cosh (1d6 damage)
  - text: a retirement speech (+CRE)
    offers: to stop time for one tick
  - text: someone to scream convincingly (+CRE)
    offers: its shroud (1 armour)

floor/omen/phantom:
  - A telephone with a real bell rings once, a long way off.
  - The air turns cold and smells of Bakelite.
  - Yellowed paper tape slides from the wall, asking ANYONE THERE?
  - All lettering fades briefly into an older typeface.
  - A cobwebbed phone cord stretches taut, straight through a wall.
  - Footprints approach slowly, with nobody in them.
  - A punched card drifts down, soft with age.
  - A dial whirrs back from nine, inside the wall.
  - Calendar pages blow in, all of them from 1971.

floor/activity/server-daemon:
  - jogging on the spot
  - retrying every five seconds
  - misreading a map
  - chasing a dropped packet
  - towing a request queue
  - taking a four-second lunch
  - pushing a square-wheeled trolley
  - apologising to each wall
  - buffing its horns
  - practising a three-way handshake
  - inking reminders on itself
  - dictating excuses
  - balancing nine in-trays
  - wobbling on roller skates
  - unrolling an endless list
  - querying its own orders
  - signalling before every turn
  - wearing a wastepaper bin
  - trailing yards of cable
  - eating receipts to save weight

floor/want/server-daemon:
  - text: a signature, anyone’s
    offers: a patch kit (heals 1d6)
  - text: this docket taken to ${far_room}
    offers: 2 TOKENS from petty cash
  - text: this late note signed by ${lead}
    offers: a misdelivered clue
  - text: a bodyguard to ${far_room}
    offers: its helmet (1 armour)
  - text: its timesheet added up (+TAC)
    offers: the remainder, a PARITY BIT
  - text: a whole tick without requests
    offers: one free task
  - text: a five-star rating
    offers: a voucher for one reroll
  - text: this parcel delivered to ${rival}
    offers: the postage, 3 TOKENS
  - text: its smudged orders deciphered (+TAC)
    offers: one free delivery, anywhere
  - text: an itch scratched
    offers: to scout any one room
  - text: to hear “ACK” said with feeling
    offers: to stall one tick
  - text: an excuse to abandon its errand
    offers: one free task instead
  - text: this ticking parcel defused (+RFX)
    offers: danger money, 3 TOKENS
  - text: ${lead} told that it tried
    offers: a clue, in confidence
  - text: a push start (+FRC)
    offers: a tow, saving one tick
  - text: a race to ${far_room} (+RFX)
    offers: a PARITY BIT if beaten
  - text: this complaint read to ${rival}
    offers: two free tasks
  - text: careers advice (+CRE)
    offers: its last 2 TOKENS

floor/omen/server-daemon:
  - A bicycle bell rings, low to the ground and closing fast.
  - A docket marked URGENT blows in, with a horn hole through it.
  - A dotted line paints itself across the floor, marked KEEP CLEAR.
  - Small hoofs gallop nearby, and skid at the corner.
  - A breathless little voice keeps repeating a long number.
  - "A card appears: “We called, but you were out. Retrying.”"
  - A trolley wheel rolls in, followed by distant swearing.
  - A squeaky voice warns that it is reversing.
  - Packets 1, 2 and 4 slide past. Small feet are chasing 3.
  - A rubber stamp thumps its way closer.

floor/activity/daemon:
  - touting for work
  - fishing for dropped change
  - chalking WILL SORT FOR TOKENS
  - toasting a floppy disk
  - busking in beeps
  - selling directions to here
  - doing pitchfork drill
  - picketing against background work
  - getting helpfully underfoot
  - sniffing for wallets
  - dangling from the ceiling
  - wearing memos on both horns
  - text: queueing for nothing
    tags: [many]
  - running a one-ticket raffle
  - painting a parking space
  - selling bottled idle time
  - polishing the air for tips
  - rolling about helplessly
  - forging TOKENS from cheese
  - reading the vacancies aloud
  - practising evil laughter
  - carrying a pane of glass
  - loosening screws to create work
  - text: haggling over a peanut
    tags: [many]
  - revising for exams
  - sharpening a pitchfork
  - colouring in a pentagram
  - taking bets on the crew
  - steaming stamps off envelopes
  - text: modelling a timesheet waistcoat
    tags: [one]
  - rattling a collecting tin
  - text: subcontracting in a circle
    tags: [many]

floor/want/daemon:
  - text: a TOKEN in advance
    offers: two tasks, in sheer surprise
  - text: to be knighted
    offers: one free task
  - text: a piggyback to ${far_room}
    offers: one free task on arrival
  - text: a reference from ${lead}
    offers: two free tasks
  - text: a tick’s nap, under guard
    offers: to distract any one denizen
  - text: this bent trident straightened (+FRC)
    offers: to jab one foe (1d6 damage)
  - text: to hold a TOKEN, briefly
    offers: one free task
  - text: to be adopted
    offers: loyal help for a scene
  - text: a horn uncorked (+FRC)
    offers: a pitchfork (1d6 damage)
    tags: [one]
  - text: back pay of 2 TOKENS
    offers: a clue and two tasks
  - text: this strike notice posted in ${far_room}
    offers: a picket, dazing one foe
  - text: a recursive bedtime story
    offers: a warm PARITY BIT
  - text: any item, to pawn
    offers: a patch kit (heals 1d6)
  - text: to be thrown at a foe
    offers: 1d6 damage on landing
  - text: this advert read to ${rival}
    offers: 2 TOKENS in commission
  - text: gossip about ${lead}, true or not
    offers: a clue
  - text: an alibi for this morning
    offers: 2 warm TOKENS
  - text: a sales pitch made to ${lead}
    offers: three tasks for one TOKEN
  - text: a proper summoning, with chanting
    offers: help in one fight
  - text: an IOU for one soul
    offers: 3 TOKENS, cash down
  - text: their tails unknotted (+RFX)
    offers: to trip one foe (3 damage)
    tags: [many]
  - text: to be feared, loudly, in ${far_room}
    offers: a PARITY BIT
  - text: ${rival} given a fright
    offers: a GUN.EXE (1d6 damage)
  - text: this timesheet signed, unread
    offers: half the fraud, 3 TOKENS
  - text: to be worn as a hat
    offers: 1 armour for one fight
    tags: [one]
  - text: this invoice served on ${rival}
    offers: a 2-TOKEN cut
  - text: to hear about the outdoors
    offers: to stall one tick
  - text: help with a tax return (+TAC)
    offers: the rebate, a PARITY BIT
  - text: a shoulder ride round ${far_room}
    offers: to point out a clue
  - text: an audience for a tick
    offers: one task, as a sample

floor/omen/daemon:
  - Pairs of small dents appear along the wall at knee height.
  - A cardboard TOKEN on a thread is tugged slowly out of sight.
  - "A card skims in: “No task too small. No refunds.”"
  - "A flyer appears in someone’s collar: ODD JOBS, THE ODDER THE BETTER."
  - Whenever a TOKEN clinks, a tiny stomach rumbles.
  - A horned ball bounces past, swearing.
  - Horn tips cruise through the floor like sharks’ fins.
  - Someone’s left shoe has been shined. The right holds the bill.
  - A tiny pitchfork lands, quivering, with a price list attached.
  - Squeaky haggling breaks out nearby.
  - A chalk arrow points at the crew, labelled CUSTOMERS.
  - A small palm pokes round the corner, face up.

floor/activity/bug:
  - eating semicolons
  - nesting in a relay
  - text: posing as a feature
    tags: [one]
  - flickering when watched
  - counting legs, off by one
  - dragging a ladder rung
  - laying eggs in a patch
  - butting a light bulb
  - swapping cable labels
  - rolling up dead code
  - wearing WON’T FIX stickers
  - chewing the room’s edges
  - walking just above the floor
  - towing a sugar lump
  - spinning red tape
  - playing dead, badly
  - gnawing a decimal point
  - dividing a biscuit by zero
  - eating a fault report
  - nibbling sevens into ones
  - drinking ink
  - unpicking the floor’s pixels
  - text: wearing a bottle top
    tags: [one]
  - chirping at modem pitch
  - marching in an infinite loop
  - burrowing into a trifle
  - riding a floppy disk
  - falling off the ceiling
  - tunnelling through a manual
  - hoarding vowels
  - basking on a plug
  - crashing intermittently

floor/want/bug:
  - text: to be documented as intended behaviour
    offers: a glitch worth one reroll
  - text: any item, to eat
    offers: a PARITY BIT, coughed up
  - text: safe carriage to ${far_room}
    offers: to unearth a clue
  - text: a warm pocket
    offers: to bite one foe (3 damage)
  - text: a tick of perfect quiet
    offers: a trail to a clue
  - text: a TOKEN to gnaw
    offers: a chewed PARITY BIT
  - text: this egg hidden in ${far_room}
    offers: 2 sticky TOKENS
  - text: to be dropped on ${rival}
    offers: a half-eaten clue
  - text: to be declared Critical
    offers: a panic, dazing one foe
  - text: to be chased a little (+RFX)
    offers: to eat one tick
  - text: this flypaper peeled off (+RFX)
    offers: the 2 TOKENS stuck there
  - text: an introduction to ${lead}
    offers: a silk vest (1 armour)
  - text: to be reproduced in mime (+CRE)
    offers: one reroll
  - text: a lift to ${far_room}
    offers: to nip one foe (3 damage)
  - text: a shoelace for nesting
    offers: to gnaw away one tick
  - text: the blame put on ${rival}
    offers: a crash, dazing one foe
  - text: an escort to ${far_room}
    offers: to scout any one room
  - text: to be reported to ${lead}
    offers: the bounty, 3 TOKENS
  - text: asylum up someone’s sleeve
    offers: to spoil one foe’s hit
  - text: a paradox to chew on (+TAC)
    offers: to jam one tick
  - text: this squashed cousin buried in ${far_room}
    offers: the estate, 2 TOKENS
  - text: a collar to ruin
    offers: a shed shell (1 armour)
  - text: a close look at ${rival}
    offers: a clue, spelt in crumbs
  - text: this fly swatter snapped (+FRC)
    offers: venom (1d6 damage, once)
  - text: to be named after someone
    offers: that person one reroll
  - text: one lick of everybody
    offers: a cocoon that heals 3
  - text: this cobweb picked off (+RFX)
    offers: to daze one foe
  - text: a drop of blood (1 damage)
    offers: a shed sting (1d6 damage)
  - text: to be screamed at, properly
    offers: a PARITY BIT

floor/omen/bug:
  - Everyone’s words come out with two letters swapped.
  - A dead moth flutters down, taped to a page.
  - Dry skittering crosses the ceiling, and stops when anyone listens.
  - Counting the crew gives one too many, every time.
  - Chewed pixels trickle from a hole in the wall.
  - An empty can of bug spray rolls in, covered in tooth marks.
  - A full stop walks across the floor and into a crack.
  - The pattern on the floor is crawling.
  - A biscuit crosses the floor with no visible means of support.
  - Someone’s sleeve acquires a row of very neat holes.
  - A flypaper blows in, with the glue eaten off.
  - A door handle drops off, hollowed out from inside.

floor/activity/user:
  - lugging a dead monitor
  - folding a fax for posting
  - awaiting Tuesday’s print job
  - ironing a floppy disk
  - trying to quit an editor
  - reading a smuggled comic
  - signing a stranger’s card
  - text: forming an orderly queue
    tags: [many]
  - mourning an unsaved document
  - rehousing a spider plant
  - reciting pets’ names
  - rehearsing a sick-day cough
  - finishing yesterday’s fire drill
  - stapling labels to disks
  - text: disputing a stapler
    tags: [many]
  - labelling milk with threats
  - filing printed electronic mail
  - binning files at random
  - practising asking for a rise
  - studying an induction pack
  - wrapping a ham
  - dreading a birthday
  - text: pacing with a folder
    tags: [one]
  - shaking a toner cartridge
  - circling job adverts
  - looking busy
  - drafting a washing-up rota
  - untangling a borrowed cursor

floor/want/user:
  - text: a crashed spreadsheet rescued (+TAC)
    offers: 3 TOKENS, tearfully
  - text: this printout taken to ${far_room}
    offers: 1 TOKEN and a clue
  - text: a typing lesson
    offers: a heavy keyboard (1d6 damage)
  - text: a thesis undeleted (+TAC)
    offers: a PARITY BIT
  - text: this fan letter slipped to ${lead}
    offers: chocolates that heal 3
  - text: holiday slides admired for a tick
    offers: a clue, caught on film
  - text: 1 TOKEN for a fun run
    offers: to distract any one denizen
  - text: to be walked to ${far_room}
    offers: a lucky gonk (one reroll)
  - text: an excuse to miss a meeting
    offers: sandwiches that heal 3
  - text: this toaster unjammed (+RFX)
    offers: toast that heals 2
  - text: an apology taken to ${rival}
    offers: a patch kit (heals 1d6)
  - text: a scapegoat
    offers: hush money, 2 TOKENS
  - text: this mug hidden in ${far_room}
    offers: coffee that heals 3
  - text: ${lead}’s signature on this petition
    offers: solidarity, worth one reroll
  - text: this printer ribbon rewound (+RFX)
    offers: an inky PARITY BIT
  - text: this crossword finished (+TAC)
    offers: the prize, a PARITY BIT
  - text: a tick of sympathetic listening
    offers: a clue, eventually
  - text: ${rival} sounded out about redundancies
    offers: the tea fund, 3 TOKENS
  - text: this lunchbox forced open (+FRC)
    offers: the GUN.EXE inside (1d6 damage)
  - text: to be let in on things
    offers: clumsy help for a scene
  - text: this chair wheeled to ${far_room}
    offers: its cushion (1 armour)
  - text: a sick note forged (+CRE)
    offers: medicine that heals 1d6
  - text: these expenses fiddled (+TAC)
    offers: half, 2 TOKENS
  - text: this rude note taken to ${rival}
    offers: a PARITY BIT
  - text: this fern left with ${lead}
    offers: gossip and a clue
  - text: news of what ${lead} wants
    offers: a clue in return
  - text: 1 TOKEN for a raffle ticket
    offers: the prize pie (heals 1d6)
  - text: a kind review of this novel
    offers: the typescript (1 armour)

floor/omen/user:
  - Two-fingered typing starts nearby, followed by a beep and a sigh.
  - A birthday card slides in, marked SIGN AND PASS ON.
  - A microwave pings, and yesterday’s fish fills the air.
  - A mug pokes round the corner, in search of milk.
  - Someone nearby keeps pushing a door marked PULL.
  - Coffee drips wander in, hesitate and turn back.
  - A swivel chair trundles past with a cardigan on it.
  - Round the corner, last night’s television is being retold in full.
  - A distant printer is being asked what it wants.
  - A strip of printout snakes past, stuck to an unseen shoe.
  - "A note flutters down: BACK IN 5 MINS."
  - A teaspoon clinks closer, in an overfull mug.
  - Someone out of sight is spelling a surname, again.
  - A voice calls “Is it down for you too?”

floor/activity/hacker:
  - shortening a perfect loop
  - teaching a toaster chess
  - eating yesterday’s breakfast
  - picking padlocks for fun
  - soldering wristwatches together
  - laying a model railway
  - automating a one-minute job
  - rebutting a typo
  - juggling disk packs
  - inventing a language
  - typing with nose and elbows
  - tuning a disk drive
  - riding a unicycle
  - mapping the ceiling
  - combing out resistors
  - debugging a sandwich
  - proofreading an error message
  - knitting a program
  - optimising a kettle
  - dismantling a working radio

floor/want/hacker:
  - text: any item, to take apart
    offers: a home-made GUN.EXE (1d6 damage)
  - text: 1 TOKEN towards noodles
    offers: a patch kit (heals 1d6)
  - text: this mousetrap set in ${far_room}
    offers: a PARITY BIT
  - text: ${lead}’s problem explained precisely
    offers: to deduce a clue
  - text: a promise to break nothing
    offers: to optimise away one tick
  - text: to win an argument
    offers: a macro worth one reroll
  - text: a listener for a tick
    offers: 2 TOKENS
  - text: ${rival}’s grammar corrected in person
    offers: a script, dazing one foe
  - text: this probe planted in ${far_room}
    offers: a look into any room
  - text: to see a clever trick
    offers: a pocket Daemon’s help, once
  - text: this whoopee cushion slipped under ${rival}
    offers: to reset the clock
  - text: a worthy opponent at Spacewar! (+RFX)
    offers: a GUN.EXE (1d6 damage)
  - text: this live wire held (2 damage)
    offers: +1 damage on one weapon
  - text: to be nagged into washing
    offers: 2 TOKENS of uncashed wages
  - text: this jetpack tested (1 damage)
    offers: a flight to any visited room
  - text: a brand-new pun (+CRE)
    offers: 2 PARITY BITS, groaning
  - text: this manual given to ${lead}
    offers: its bookmark, a PARITY BIT
  - text: ${lead} invited to play chess
    offers: a circuit-board vest (1 armour)
  - text: this cube unscrambled (+TAC)
    offers: a hack worth one reroll
  - text: the ceiling in ${far_room} measured
    offers: a clue, in hexadecimal

floor/omen/hacker:
  - Typing rattles nearby, fast as rain and with no backspaces.
  - A distant hinge stops squeaking and plays a tune.
  - Sandals slap closer, with a smell of hot and sour soup.
  - A correction appears on the wall, in hexadecimal.
  - A cola can rolls in, with a circuit sketched on it.
  - A doorbell rings that was not there a minute ago.
  - Solder smoke drifts in, with happy coughing behind it.
  - A radio-controlled pizza box noses in and backs out.
  - Everything runs slightly faster, and a voice mutters “Better.”
  - A ceiling tile lifts, and a bare foot feels for a ladder.

floor/activity/manager:
  - dictating a memo about memos
  - practising golf swings
  - redrawing the organisation chart
  - motivating a fire extinguisher
  - measuring up for carpet
  - weighing printouts for productivity
  - shouldering a portable phone
  - rehearsing a sacking
  - improving a bar chart
  - wheeling a flip chart
  - highlighting every line
  - working late, conspicuously
  - delegating a sneeze
  - signing blank paper
  - perfecting a firm handshake
  - timing everyone’s blinks
  - snapping red braces
  - restructuring the biscuits

floor/want/manager:
  - text: a report without bad news
    offers: a 2-TOKEN bonus
  - text: an idea to take credit for
    offers: a PARITY BIT, engraved
  - text: a surprise inspection of ${far_room}
    offers: a commendation worth one reroll
  - text: “logging in” explained, discreetly
    offers: hush money, 3 TOKENS
  - text: someone to shout at (a tick)
    offers: a clue, off the record
  - text: this motion seconded, unread
    offers: a pastry each (heals 2)
  - text: ${rival} given a verbal warning
    offers: a 3-TOKEN consultancy fee
  - text: ideas for wasting a budget
    offers: a patch kit (heals 1d6)
  - text: to win at golf, convincingly (+CRE)
    offers: the putter (1d6 damage)
  - text: ${rival} summarised in one sentence
    offers: a gift-wrapped PARITY BIT
  - text: some impressive jargon
    offers: a promotion worth one reroll
  - text: an estimate, then a shorter one
    offers: an extension, cancelling one tick
  - text: to be caught, falling backwards (+FRC)
    offers: shoulder pads (1 armour)
  - text: this RESERVED sign placed in ${far_room}
    offers: 3 TOKENS, on expenses
  - text: to be praised to ${lead}
    offers: a clue, in bullet points
  - text: a mission statement (+CRE)
    offers: to postpone one tick
  - text: ${lead}’s appraisal conducted
    offers: to reset the clock
  - text: to hear that morale is high
    offers: 2 TOKENS

floor/omen/manager:
  - All round the floor, typing suddenly gets louder.
  - A wave of aftershave arrives, slightly ahead of schedule.
  - A golf ball rolls in and stops at someone’s foot.
  - An agenda slides in. The crew are item four.
  - A cufflink the size of a doorknob skitters past.
  - Expensive shoes squeak closer.
  - A voice nearby says “Just to piggyback on that.”
  - A pie chart is projected on the crew’s backs.
  - A marker pen squeaks, underlining a word three times.
  - A phone aerial comes round the corner, and keeps coming.

floor/activity/sysop:
  - shooting idle processes
  - oiling a gun called Doris
  - chalking round a crash
  - halving disk quotas
  - dusting for fingerprints
  - steaming open electronic mail
  - uncoiling a tripwire
  - labelling backup tapes
  - practising “Who authorised this?”
  - frisking a briefcase
  - silencing three pagers
  - reading a printer its rights
  - clamping a swivel chair
  - sketching a capsule-shaped suspect
  - notching a keyboard
  - cleaning mirrored sunglasses

floor/want/sysop:
  - text: a tip-off about anybody
    offers: a truncheon (1d6 damage)
  - text: ${rival} questioned
    offers: a 3-TOKEN bounty
  - text: this backup stowed in ${far_room}
    offers: a restore that heals 1d6
  - text: this pager minded for a tick
    offers: to reset the clock
  - text: to be thanked, for once
    offers: a PARITY BIT, damply
  - text: a one-tick stake-out in ${far_room}
    offers: a spare GUN.EXE (1d6 damage)
  - text: everyone’s pockets turned out
    offers: a confiscated PARITY BIT
  - text: this cattle prod tested (2 damage)
    offers: the prod, a 1d6 weapon
  - text: this fault report completed (+TAC)
    offers: a restore that heals 3
  - text: ${far_room} searched, just in case
    offers: covering fire in one fight
  - text: a witness statement from ${lead}
    offers: a clue from the logs
  - text: this overtime slip signed by ${lead}
    offers: half the overtime, 3 TOKENS
  - text: volunteers for an identity parade
    offers: 2 TOKENS and tea
  - text: this warning served on ${rival}
    offers: a flak jacket (1 armour)
  - text: a tick’s sleep, with a lookout
    offers: a mumbled clue
  - text: an arm-wrestling match (+FRC)
    offers: to arrest anyone but the boss

floor/omen/sysop:
  - A laden belt jangles closer at a brisk march.
  - "Capitals crawl along the wall: EVERYONE STAY WHERE YOU ARE."
  - A shot rings out, and some distant typing stops.
  - A pager goes off, and is answered before the second beep.
  - A red dot pauses on each of the crew.
  - A killed process slides in, with a tag on its toe.
  - "Yellow tape unrolls overhead: DO NOT CROSS OR REBOOT."
  - A torch beam sweeps the floor, counting feet.
  - A wanted poster appears, still wet. It shows a grey capsule.
  - The lights dip twice, as a warning shot.

floor/activity/dial-tone:
  - dialling home, one digit short
  - valuing the wall’s call
  - wearing yards of curly cord
  - announcing the time, precisely
  - briefing a dead handset
  - leaving itself a message
  - listing nine options
  - looking itself up
  - requesting another ten cents
  - rewiring its chest
  - redialling a long-closed pizzeria
  - tracing a call
  - apologising for the delay
  - reciting the shipping forecast
  - listening to the walls
  - dragging a phone box
  - beeping Happy Birthday
  - reversing the charges
  - studying its old photograph
  - ringing, unanswered

floor/want/dial-tone:
  - text: a letter home ghostwritten (+CRE)
    offers: to cure one level of DATA LOSS
  - text: ${lead} asked the way home
    offers: a clue, after the tone
  - text: company on hold for a tick
    offers: 2 TOKENS in compensation
  - text: this receiver carried to ${far_room}
    offers: a transfer to any visited room
  - text: one real sentence coaxed out (+CRE)
    offers: a clue
  - text: 3 TOKENS to call long distance
    offers: 2 PARITY BITS in change
  - text: to be treated as human
    offers: a PARITY BIT
  - text: its resignation handed to ${rival}
    offers: its severance pay, 3 TOKENS
  - text: the charges accepted (1d6 damage)
    offers: to disconnect one lesser denizen
  - text: a prank call played on ${lead}
    offers: 3 TOKENS in refunds
  - text: ${rival} told to expect a call
    offers: to put two ticks on hold
  - text: a kinder greeting recorded (+CRE)
    offers: a screech, dazing one foe
  - text: its crossed lines untangled (+TAC)
    offers: a returned PARITY BIT
  - text: to hear rain, described or performed
    offers: a tone that heals 1d6
  - text: this MISSING poster hung in ${far_room}
    offers: its GUN.EXE (1d6 damage)
  - text: someone to ring it from ${far_room}
    offers: to wiretap any one room
  - text: its hold music finished (+CRE)
    offers: a redial, worth one reroll
  - text: someone’s voice for a scene
    offers: a recorded clue
  - text: this survey completed by ${lead}
    offers: 1 TOKEN each
  - text: to hang up first
    offers: to reset the clock

floor/omen/dial-tone:
  - Unseen phones all ring once, together.
  - Three rising notes announce that this room is not in service.
  - The crew’s voices turn thin and crackly, as if long distance.
  - A handset lowers itself from the ceiling, already breathing.
  - Hold music seeps out of the walls, slightly flat.
  - A recording says “You are second in the queue. You are first.”
  - The engaged signal throbs up through the floor.
  - Coins drop, one by one, inside the wall.
  - "A pink slip flutters down: “CYCLOPS rang. Will call in person.”"
  - Everyone’s next sentence is interrupted by the pips.
  - A phone book thuds down, with every name scratched out.
  - Everyone’s left ear grows warm, as after a long call.
  - A recording warns that this visit may be monitored for training.
  - The crew’s last words play back, followed by a beep.
  - Curly flex creeps in and feels along the wall.
  - A voice gives the time, then how much of it is left.
