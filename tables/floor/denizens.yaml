# What each kind of denizen is doing, what it wants and offers, and the omens that come before it.
# Only wants use slots: ${far_room} is another room, and ${lead} and ${rival} are the premise’s two people.
# A want prints as “Wants TEXT; offers OFFERS.” The denizen has with it any prop that its want names.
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
  - straining in three directions
  - carrying a stranger’s shoe
  - howling in close harmony
  - disowning a puddle
  - shaking off coolant
  - reading a lamp post
  - eating its appraisal
  - herding a swivel chair
  - passing a yawn along
  - moulting in binary
  - practising its puppy eyes
  - wearing a tartan coat
  - begging, with menaces

floor/want/cerberus:
  - text: three heads scratched at once
    offers: three licks, each healing 1 HP
  - text: its stick thrown into ${far_room}
    offers: a bigger stick (1d6 damage)
    tags: [demand]
  - text: a splinter pulled out (+RFX)
    offers: 2 soggy TOKENS
  - text: its worm pill disguised (+CRE)
    offers: a PARITY BIT, coughed up
    weight: 0.4
  - text: one head put in charge
    offers: 2 TOKENS from the winner
  - text: walkies to ${far_room}
    offers: a ride back, costing no ticks
  - text: its biscuit split three ways (+TAC)
    offers: a freshly dug PARITY BIT
    weight: 0.4
  - text: its collars loosened (+RFX)
    offers: a spare collar (1 armour)
  - text: ${rival} barked at
    offers: a bottled growl, dazing one foe
    tags: [demand]
  - text: biting practice (2 damage)
    offers: a furball that heals 1d6
    tags: [demand]
  - text: a tick off guard duty
    offers: its takings, 3 TOKENS
  - text: a pat from ${lead}
    offers: to sniff out a clue
  - text: a tug of war (+FRC)
    offers: a loose fang (1d6 damage)
    tags: [demand]
  - text: to be called a puppy
    offers: a PARITY BIT, dripping
    weight: 0.4
  - text: its middle head told a joke
    offers: to dig up a clue
  - text: any item, to chew
    offers: 3 TOKENS, slightly bent
    tags: [demand]
  - text: its bone buried in ${far_room}
    offers: a lick that heals 1d6
  - text: a cat impression (+CRE)
    offers: a howl worth one reroll
  - text: its accounts balanced (+TAC)
    offers: the surplus, 3 TOKENS
  - text: a three-part lullaby (+CRE)
    offers: its blanket (1 armour)
  - text: a name for each head
    offers: to sniff out any room’s occupants
  - text: to win Best in Show
    offers: its rosette, worth one reroll
  - text: someone else to play dead
    offers: a treat that heals 3
    tags: [demand]
  - text: to hear Hercules insulted
    offers: to cancel one tick
    tags: [demand]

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
  - A flea the size of a stapler hops by, looking harassed.
  - A cat streaks through, carrying a suitcase.
  - A sign says BEWARE OF THE DOG three times.
  - A tail thumps behind the wall, and plaster falls.
  - A reek of wet dog rolls in.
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
  - christening a stapler
  - checking a seating plan
  - writing obituaries in advance
  - pruning an address book
  - practising Welsh place names
  - signing with a flourish
  - alphabetising its scales
  - unmasking Anon
  - double-barrelling a surname
  - dropping famous names
  - brooding on phone books
  - forgetting a face
  - pressing signatures like flowers
  - tracing a kettle’s ancestry
  - blotting with one wing
  - fuming over an anagram
  - retiring the name Keith

floor/want/name-dragon:
  - text: everyone’s real name, spelt out
    offers: to reveal what one denizen wants
    tags: [demand]
  - text: a sketch of ${far_room}
    offers: to cancel one tick
  - text: a flattering limerick (+CRE)
    offers: a charm worth one reroll
  - text: a feat worth logging (+FRC)
    offers: 2 TOKENS
  - text: ${rival}’s autograph
    offers: a clue, with footnotes
  - text: the crew’s plan, in writing
    offers: corrections worth one reroll
    tags: [demand]
  - text: ${lead} interviewed for its log
    offers: a bookmark worth one reroll
  - text: to hear what bodies are like
    offers: a PARITY BIT
    weight: 0.4
  - text: a nickname invented for ${rival}
    offers: 3 hoarded TOKENS
  - text: a naming ceremony in ${far_room}
    offers: to scout any one room
  - text: a riddle it cannot answer (+TAC)
    offers: a shed scale (1 armour)
  - text: dictation taken for a tick
    offers: a clue, in passing
  - text: a signed confession to anything
    offers: an informer’s fee, 3 TOKENS
    tags: [demand]
  - text: its index sorted (+TAC)
    offers: to scorch one foe (1d6 damage)
  - text: its pilot light relit (+RFX)
    offers: a warm breath that heals 3
  - text: its own name guessed (+TAC)
    offers: 2 PARITY BITS, sulkily
    weight: 0.4
  - text: red ink, from anyone (1 damage)
    offers: a steel quill (1d6 damage)
    tags: [demand]
  - text: a knight to practise on (+FRC)
    offers: a dented helmet (1 armour)
    tags: [demand]
  - text: 1 TOKEN for its hoard
    offers: a roar, dazing one foe
    tags: [demand]
  - text: an apology taken to ${lead}
    offers: a clue, slightly singed
  - text: everyone’s last words, in advance
    offers: a patch kit (heals 1d6)
    tags: [demand]
  - text: its memoirs hidden in ${far_room}
    offers: an advance of 3 TOKENS
  - text: a dance, off the record
    offers: a PARITY BIT, breathlessly
    weight: 0.4
  - text: someone’s surname, to keep
    offers: an alias (+1 to bluff)
    tags: [demand]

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
  - rattling a paper-clip chain
  - splicing cable with string
  - rehearsing its hello
  - following an obsolete fire drill
  - pouring tea from 1971
  - fading in and out
  - oiling a telephone bell
  - campaigning for Nixon
  - haunting by appointment
  - darning its sheet
  - walking through a chair
  - reading its own obituary
  - flinching at a calculator
  - counting in old money
  - mislaying its feet
  - winding a stopped watch
  - casting someone else’s shadow
  - clocking in again

floor/want/phantom:
  - text: news of anything since 1975
    offers: a vintage cola (heals 3)
  - text: its line watched for a tick
    offers: an antique PARITY BIT
    tags: [demand]
    weight: 0.4
  - text: someone to shout hello from ${far_room}
    offers: a wail that dazes one foe
  - text: reassurance that it mattered
    offers: its life savings, 3 TOKENS
  - text: its cable run to ${far_room}
    offers: to eavesdrop on any room
  - text: permission to stop, from ${lead}
    offers: its back pay, 3 TOKENS
  - text: its wreath laid in ${far_room}
    offers: a peek through any wall
  - text: a séance (a tick)
    offers: cold hands that heal 1d6
  - text: ${rival} told of its existence
    offers: a chill that dazes one foe
    tags: [demand]
  - text: its report read to ${lead}
    offers: a clue from the appendix
  - text: its crackling line fixed (+TAC)
    offers: a premonition worth one reroll
  - text: to win a staring contest
    offers: a Bakelite cosh (1d6 damage)
    tags: [demand]
  - text: a retirement speech (+CRE)
    offers: to cancel one tick
  - text: someone to scream convincingly (+CRE)
    offers: its shroud (1 armour)
    tags: [demand]
  - text: to borrow a body (1 damage)
    offers: to possess one foe, dazing it
    tags: [demand]
  - text: its flares admired
    offers: a PARITY BIT
    weight: 0.4
  - text: its chains oiled
    offers: a spare length (1d6 damage)
  - text: its punched cards reordered (+TAC)
    offers: a clue from the bottom card
  - text: to be photographed (+RFX)
    offers: 2 TOKENS, for the negative
  - text: a last waltz
    offers: a dance card worth one reroll
  - text: its head screwed back on (+FRC)
    offers: ectoplasm that heals 3
  - text: an old debt collected from ${rival}
    offers: the interest, 3 TOKENS
    tags: [demand]
  - text: any item, as a keepsake
    offers: to haunt one foe (3 damage)
    tags: [demand]
  - text: its software updated (+TAC)
    offers: a leftover PARITY BIT
    weight: 0.4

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

# Prints as “ACTIVITY when it should be fetching files”, or another errand, so each is an idle distraction.
floor/activity/server-daemon:
  - playing patience
  - doing the crossword
  - folding paper aeroplanes
  - chasing a moth
  - dozing in a hammock
  - taking a third lunch
  - reading its horoscope
  - blowing bubbles
  - buffing its horns
  - practising the kazoo
  - plaiting its tail
  - building a sandcastle
  - spinning on a chair
  - wobbling on roller skates
  - sunbathing under a lamp
  - doodling racing cars
  - learning to yo-yo
  - trying on hats
  - linking paper clips
  - browsing holiday brochures
  - painting its hoofs
  - writing a sonnet
  - toasting marshmallows
  - losing at solo chess

floor/want/server-daemon:
  - text: its shoelaces tied, in motion (+RFX)
    offers: a patch kit (heals 1d6)
  - text: its docket taken to ${far_room}
    offers: 2 TOKENS from petty cash
    tags: [demand]
  - text: its late note signed by ${lead}
    offers: a misdelivered clue
  - text: a bodyguard to ${far_room}
    offers: its helmet (1 armour)
  - text: its timesheet added up (+TAC)
    offers: the remainder, a PARITY BIT
    weight: 0.4
  - text: a whole tick without requests
    offers: a PARITY BIT, gratefully
    tags: [demand]
    weight: 0.4
  - text: a five-star rating
    offers: a voucher for one reroll
    tags: [demand]
  - text: its parcel delivered to ${rival}
    offers: the postage, 3 TOKENS
  - text: its smudged orders deciphered (+TAC)
    offers: one free delivery, anywhere
  - text: an itch scratched
    offers: to scout any one room
  - text: a message acknowledged, with feeling
    offers: to cancel one tick
  - text: an excuse to abandon its errand
    offers: help for a scene
  - text: a ticking parcel defused (+RFX)
    offers: danger money, 3 TOKENS
  - text: bad news broken to ${lead}
    offers: a clue, in confidence
  - text: a push start (+FRC)
    offers: a tow, saving one tick
  - text: a race to ${far_room} (+RFX)
    offers: a PARITY BIT if beaten
    weight: 0.4
  - text: a formal complaint made to ${rival}
    offers: a misdelivered GUN.EXE (1d6 damage)
    tags: [demand]
  - text: careers advice (+CRE)
    offers: its last 2 TOKENS
  - text: a letter addressed to it
    offers: its postman’s cap (+1 to bluff)
  - text: 1 TOKEN of excess postage
    offers: an unclaimed hamper (heals 1d6)
    tags: [demand]
  - text: its load lightened
    offers: a parcelled brick (1d6 damage)
    tags: [demand]
  - text: a stamp licked
    offers: a mint that heals 2
  - text: its deadlock broken (+FRC)
    offers: to ram one foe (3 damage)
  - text: a shortcut invented (+TAC)
    offers: a clue, overheard on its rounds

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
  - juggling hot solder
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
  - idling at high revs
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
  - filing down a halo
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
    offers: two tasks for the one price
    tags: [demand]
  - text: to be knighted
    offers: one free task
  - text: a piggyback to ${far_room}
    offers: one free task on arrival
  - text: a reference from ${lead}
    offers: two free tasks
  - text: a tick’s nap, under guard
    offers: to distract any one denizen
  - text: a bent pitchfork straightened (+FRC)
    offers: to jab one foe (1d6 damage)
  - text: to hold a TOKEN, briefly
    offers: one free task
  - text: to be adopted
    offers: loyal help for a scene
  - text: a cork pulled off its horn
    offers: a toasting fork (1d6 damage)
    tags: [one]
  - text: 2 TOKENS for union dues
    offers: a clue and two tasks
    tags: [demand]
  - text: a strike declared in ${far_room}
    offers: a picket, dazing one foe
  - text: a recursive bedtime story
    offers: a warm PARITY BIT
    weight: 0.4
  - text: any item, to pawn
    offers: a patch kit (heals 1d6)
    tags: [demand]
  - text: to be thrown at a foe
    offers: 1d6 damage on landing
  - text: a jingle sung to ${rival}
    offers: 2 TOKENS in commission
  - text: gossip about ${lead}, true or not
    offers: a clue
  - text: an alibi for this morning
    offers: 2 warm TOKENS
    tags: [demand]
  - text: a blessing from ${lead}
    offers: three tasks for one TOKEN
  - text: a proper summoning, with chanting
    offers: +1 damage in one fight
    tags: [demand]
  - text: an IOU for one soul
    offers: 3 TOKENS, cash down
    tags: [demand]
  - text: their tails unknotted (+RFX)
    offers: to trip one foe (3 damage)
    tags: [many]
  - text: to be exorcised, for the holiday
    offers: a PARITY BIT
    weight: 0.4
  - text: ${rival} given a fright
    offers: a GUN.EXE (1d6 damage)
    tags: [demand]
  - text: a timesheet signed, unread
    offers: half the fraud, 3 TOKENS
    tags: [demand]
  - text: to be worn as a hat
    offers: 1 armour for one fight
    tags: [one]
  - text: an invoice served on ${rival}
    offers: a 2-TOKEN cut
    tags: [demand]
  - text: to hear about the outdoors
    offers: to cancel one tick
  - text: help with a tax return (+TAC)
    offers: the rebate, a PARITY BIT
    weight: 0.4
  - text: a shop opened in ${far_room}
    offers: a clue, as a free gift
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
  - leaking memory
  - walking just above the floor
  - towing a sugar lump
  - spinning red tape
  - playing dead, badly
  - moving a decimal point
  - dividing a biscuit by zero
  - shedding an old version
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
    tags: [demand]
    weight: 0.4
  - text: a crumb trail laid to ${far_room}
    offers: to unearth a clue
  - text: a warm pocket
    offers: to bite one foe (3 damage)
  - text: a tick of perfect quiet
    offers: a trail to a clue
    tags: [demand]
  - text: a light to circle
    offers: a chewed PARITY BIT
    weight: 0.4
  - text: an egg hidden in ${far_room}
    offers: 2 sticky TOKENS
  - text: to be dropped on ${rival}
    offers: a half-eaten clue
  - text: to be declared Critical
    offers: a panic, dazing one foe
    tags: [demand]
  - text: to be chased a little (+RFX)
    offers: to cancel one tick
  - text: old flypaper peeled off (+RFX)
    offers: the 2 TOKENS stuck there
  - text: a job with ${lead}
    offers: a silk vest (1 armour)
  - text: to be reproduced, step by step
    offers: one reroll
  - text: a lift to ${far_room}
    offers: to nip one foe (3 damage)
  - text: a shoelace for nesting
    offers: to cancel one tick
  - text: the blame put on ${rival}
    offers: a crash, dazing one foe
    tags: [demand]
  - text: legs counted, accurately (+TAC)
    offers: to scout any one room
  - text: to be reported to ${lead}
    offers: the bounty, 3 TOKENS
  - text: sanctuary from the next release
    offers: to absorb one hit
  - text: a paradox to chew on (+TAC)
    offers: a loophole worth one reroll
  - text: a squashed cousin buried in ${far_room}
    offers: the estate, 2 TOKENS
  - text: help moulting (+FRC)
    offers: a shed shell (1 armour)
  - text: a flea circus applauded
    offers: a clue, spelt in crumbs
  - text: fly swatters denounced (+CRE)
    offers: venom (1d6 damage, once)
    tags: [demand]
  - text: to be named after someone
    offers: one reroll for the namesake
  - text: one lick of everybody
    offers: a cocoon that heals 3
    tags: [demand]
  - text: reassurance about spiders
    offers: a cobweb that dazes one foe
  - text: a drop of blood (1 damage)
    offers: a shed sting (1d6 damage)
    tags: [demand]
  - text: to be screamed at, properly
    offers: a PARITY BIT
    tags: [demand]
    weight: 0.4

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
  - faxing a sandwich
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
  - hunting for the Any key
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
    tags: [demand]
  - text: a printout taken to ${far_room}
    offers: 1 TOKEN and a clue
  - text: a typing lesson
    offers: a heavy keyboard (1d6 damage)
  - text: a login name remembered (+TAC)
    offers: a PARITY BIT
    weight: 0.4
  - text: a love letter slipped to ${lead}
    offers: chocolates that heal 3
  - text: holiday slides admired for a tick
    offers: a clue, caught on film
  - text: 1 TOKEN for a fun run
    offers: to distract any one denizen
    tags: [demand]
  - text: to be walked to ${far_room}
    offers: a lucky gonk (one reroll)
  - text: an excuse to miss a meeting
    offers: sandwiches that heal 3
  - text: a toaster unjammed (+RFX)
    offers: toast that heals 2
  - text: an apology taken to ${rival}
    offers: a patch kit (heals 1d6)
  - text: a scapegoat
    offers: hush money, 2 TOKENS
    tags: [demand]
  - text: a favourite mug hidden in ${far_room}
    offers: coffee that heals 3
  - text: ${lead}’s signature on a petition
    offers: solidarity, worth one reroll
  - text: an error message explained
    offers: an inky PARITY BIT
    tags: [demand]
    weight: 0.4
  - text: a crossword finished (+TAC)
    offers: the prize, a PARITY BIT
    weight: 0.4
  - text: a tick of sympathetic listening
    offers: a clue, eventually
  - text: ${rival} sounded out about redundancies
    offers: the tea fund, 3 TOKENS
  - text: a lunchbox forced open (+FRC)
    offers: the GUN.EXE inside (1d6 damage)
  - text: to join the crew
    offers: clumsy help for a scene
  - text: a desk claimed in ${far_room}
    offers: a cushion (1 armour)
    tags: [demand]
  - text: a fainting fit rehearsed (+CRE)
    offers: smelling salts that heal 1d6
  - text: some expenses fiddled (+TAC)
    offers: half, 2 TOKENS
  - text: ${rival} called a fathead
    offers: a PARITY BIT
    tags: [demand]
    weight: 0.4
  - text: a fern left with ${lead}
    offers: gossip and a clue
  - text: a surprise party for ${lead}
    offers: a clue, over cake
  - text: a sweepstake drawn dishonestly (+RFX)
    offers: the prize pie (heals 1d6)
  - text: an unpublished novel praised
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
  - racing two disk drives
  - riding a unicycle
  - mapping the ceiling
  - combing out resistors
  - debugging a sandwich
  - proofreading an error message
  - knitting a program
  - living on Tokyo time
  - dismantling a working radio
  - whistling at a modem
  - growing a Unix beard
  - counting from zero
  - naming a variable

floor/want/hacker:
  - text: any item, to take apart
    offers: a home-made GUN.EXE (1d6 damage)
    tags: [demand]
  - text: 1 TOKEN towards noodles
    offers: a patch kit (heals 1d6)
    tags: [demand]
  - text: a prank rigged in ${far_room}
    offers: a PARITY BIT
    weight: 0.4
  - text: ${lead}’s job explained precisely
    offers: a clue, deduced aloud
  - text: a promise to break nothing
    offers: to optimise away one tick
    tags: [demand]
  - text: to win an argument
    offers: a macro worth one reroll
    tags: [demand]
  - text: a silent listener for a tick
    offers: 2 TOKENS
  - text: ${rival}’s grammar corrected in person
    offers: a script, dazing one foe
    tags: [demand]
  - text: its aerial planted in ${far_room}
    offers: to reveal one denizen’s want
  - text: to be fooled by a trick
    offers: a pocket Daemon’s help, once
  - text: ${rival} converted to Emacs
    offers: to reset the clock
  - text: a worthy opponent at Spacewar! (+RFX)
    offers: a GUN.EXE (1d6 damage)
    tags: [demand]
  - text: a live wire held (2 damage)
    offers: +1 damage on one weapon
    tags: [demand]
  - text: to be nagged into washing
    offers: 2 TOKENS of uncashed wages
  - text: its jetpack tested (1 damage)
    offers: a flight to any visited room
    tags: [demand]
  - text: a brand-new pun (+CRE)
    offers: 2 PARITY BITS, groaning
    weight: 0.4
  - text: its manual given to ${lead}
    offers: its bookmark, a PARITY BIT
    weight: 0.4
  - text: a chess move sent to ${lead}
    offers: a circuit-board vest (1 armour)
  - text: its Rubik’s Cube unscrambled (+TAC)
    offers: a hack worth one reroll
  - text: its beard untangled (+RFX)
    offers: a clue, found inside
  - text: lessons in small talk (+CRE)
    offers: a spare PARITY BIT
    weight: 0.4
  - text: a truly random number
    offers: loaded dice (one reroll)
  - text: one byte saved (+TAC)
    offers: a bounty of 3 TOKENS
  - text: daylight described
    offers: cold pizza that heals 3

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
  - hiding a falling graph
  - chairing a one-person meeting
  - highlighting every line
  - working late, conspicuously
  - delegating a sneeze
  - signing blank paper
  - perfecting a firm handshake
  - timing everyone’s blinks
  - snapping red braces
  - restructuring the biscuits
  - downsizing a pot plant
  - reading an airport paperback
  - looking for the big picture
  - clacking an executive toy
  - leading from behind
  - circling back

floor/want/manager:
  - text: a report without bad news
    offers: a 2-TOKEN bonus
    tags: [demand]
  - text: an idea to take credit for
    offers: a PARITY BIT, engraved
    tags: [demand]
    weight: 0.4
  - text: a surprise inspection of ${far_room}
    offers: a commendation worth one reroll
  - text: “logging in” explained, discreetly
    offers: hush money, 3 TOKENS
  - text: someone to shout at (a tick)
    offers: a clue, off the record
    tags: [demand]
  - text: a motion seconded, unread
    offers: a pastry each (heals 2)
    tags: [demand]
  - text: ${rival} given a verbal warning
    offers: a 3-TOKEN consultancy fee
    tags: [demand]
  - text: ideas for wasting a budget
    offers: a patch kit (heals 1d6)
  - text: to win at golf, convincingly (+CRE)
    offers: the putter (1d6 damage)
  - text: ${rival} headhunted
    offers: a gift-wrapped PARITY BIT
    weight: 0.4
  - text: some impressive jargon
    offers: a promotion worth one reroll
  - text: an estimate, then a shorter one
    offers: an extension, cancelling one tick
    tags: [demand]
  - text: to be caught, falling backwards (+FRC)
    offers: shoulder pads (1 armour)
  - text: a parking space in ${far_room}
    offers: 3 TOKENS, on expenses
  - text: to be praised to ${lead}
    offers: a clue, in bullet points
  - text: a company song (+CRE)
    offers: to cancel one tick
  - text: ${lead} talked out of a rise
    offers: to reset the clock
  - text: a decision made for it
    offers: 2 TOKENS
  - text: a volunteer to sack
    offers: severance pay, 3 TOKENS
    tags: [demand]
  - text: its tie loosened (+FRC)
    offers: the tie, a 1d6 whip
  - text: 1 TOKEN, as an investment
    offers: a business lunch (heals 1d6)
    tags: [demand]
  - text: a grander job title
    offers: a business card (+1 to bluff)
  - text: a minute of genuine friendship
    offers: a PARITY BIT, awkwardly
    weight: 0.4
  - text: its diary cleared (+TAC)
    offers: to bore one foe, dazing it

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
  - planting evidence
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
  - eating a confiscated doughnut
  - scheduling downtime for lunchtime
  - breathalysing a coffee pot
  - rebooting with an actual boot
  - practising a quick draw
  - ignoring a help request
  - booby-trapping its mug
  - glaring at a progress bar

floor/want/sysop:
  - text: a tip-off about anybody
    offers: a truncheon (1d6 damage)
    tags: [demand]
  - text: ${rival} frisked
    offers: a 3-TOKEN bounty
    tags: [demand]
  - text: its backup stowed in ${far_room}
    offers: a restore that heals 1d6
  - text: its pager smashed, accidentally (+FRC)
    offers: to reset the clock
  - text: to be thanked, for once
    offers: a PARITY BIT, damply
    weight: 0.4
  - text: a one-tick stake-out in ${far_room}
    offers: a spare GUN.EXE (1d6 damage)
  - text: everyone’s pockets turned out
    offers: a confiscated PARITY BIT
    tags: [demand]
    weight: 0.4
  - text: its cattle prod tested (2 damage)
    offers: the prod, a 1d6 weapon
    tags: [demand]
  - text: a crash reconstructed (+TAC)
    offers: a restore that heals 3
  - text: ${far_room} cordoned off
    offers: to shoot one foe (1d6 damage)
  - text: someone to play good cop
    offers: a clue from the logs
  - text: its overtime approved by ${lead}
    offers: half the overtime, 3 TOKENS
  - text: volunteers for an identity parade
    offers: 2 TOKENS and tea
    tags: [demand]
  - text: an apology from ${rival}
    offers: a flak jacket (1 armour)
  - text: a tick’s sleep, with a lookout
    offers: a mumbled clue
  - text: an arm-wrestling match (+FRC)
    offers: to arrest anyone but the boss
  - text: everyone switched off and on
    offers: a fresh start, healing 1 each
    tags: [demand]
  - text: its own handcuffs picked (+RFX)
    offers: the cuffs, dazing one foe
  - text: a moving target (+RFX)
    offers: danger money, 3 TOKENS
    tags: [demand]
  - text: any item, as evidence
    offers: a receipt worth one reroll
    tags: [demand]
  - text: a catchphrase (+CRE)
    offers: a mirrored visor (1 armour)
  - text: its cables untangled (+TAC)
    offers: a cable whip (1d6 damage)
  - text: its paperwork eaten
    offers: a PARITY BIT
    weight: 0.4
  - text: 1 TOKEN for the Sysops’ Ball
    offers: to cancel one tick
    tags: [demand]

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
  - ordering a pizza, hopelessly
  - tracing a call
  - spelling Mississippi phonetically
  - reciting the shipping forecast
  - listening to the walls
  - dragging a phone box
  - beeping Happy Birthday
  - reversing the charges
  - studying its old photograph
  - ringing, unanswered
  - disinfecting its mouthpiece
  - breathing heavily
  - doodling on a message pad
  - losing the signal

floor/want/dial-tone:
  - text: a letter home ghostwritten (+CRE)
    offers: to cure one level of DATA LOSS
  - text: directions home from ${lead}
    offers: a clue, after the tone
  - text: company on hold for a tick
    offers: 2 TOKENS in compensation
    tags: [demand]
  - text: its receiver carried to ${far_room}
    offers: a transfer to any visited room
  - text: one real sentence coaxed out (+CRE)
    offers: a clue
  - text: 3 TOKENS to call long distance
    offers: 2 PARITY BITS
    tags: [demand]
    weight: 0.4
  - text: its birthday remembered
    offers: a PARITY BIT
    weight: 0.4
  - text: its resignation handed to ${rival}
    offers: its severance pay, 3 TOKENS
  - text: reversed charges accepted (1d6 damage)
    offers: to banish any one other denizen
    tags: [demand]
  - text: a prank call played on ${lead}
    offers: 3 TOKENS in refunds
  - text: a sales call made to ${rival}
    offers: to cancel two ticks
  - text: a kinder greeting recorded (+CRE)
    offers: a screech, dazing one foe
  - text: its crossed lines untangled (+TAC)
    offers: a returned PARITY BIT
    weight: 0.4
  - text: to hear rain, described or performed
    offers: a tone that heals 1d6
  - text: its MISSING poster hung in ${far_room}
    offers: its GUN.EXE (1d6 damage)
  - text: someone to ring it from ${far_room}
    offers: to wiretap any one room
  - text: its hold music finished (+CRE)
    offers: a redial, worth one reroll
  - text: to borrow a voice (one scene)
    offers: a recorded clue
    tags: [demand]
  - text: its survey completed by ${lead}
    offers: 1 TOKEN each
    tags: [demand]
  - text: to hang up first
    offers: to reset the clock
    tags: [demand]
  - text: its dial unjammed (+FRC)
    offers: a heavy handset (1d6 damage)
  - text: its own number guessed (+TAC)
    offers: a phone book (1 armour)
  - text: a wrong number forgiven
    offers: a tone that heals 3
  - text: a nap, watched over (a tick)
    offers: a PARITY BIT
    weight: 0.4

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
