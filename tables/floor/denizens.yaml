# What each kind of denizen is doing, what it wants and offers, and the omens that come before it.
# Only the wants use a slot: ${far_room}, some other room of the floor.

floor/activity/cerberus:
  - biting each TOKEN three times to test it
  - sleeping in shifts, one head always on duty
  - burying a hard disk under the floor
  - outvoting its left head, two to one
  - chewing through an intruder’s expired ticket
  - guarding a sandwich from its other two heads
  - wearing three veterinary cones, furiously
  - chasing its tail in an infinite loop
  - dragging its kennel along by the chain
  - fighting itself for a postman’s trouser leg
  - synchronising the watches on its three collars
  - trying to fit through a door all heads at once
  - carrying a lost-looking shoe to Personnel
  - howling the three notes of the lift chime
  - returning a stick to whoever will sign for it
  - shaking itself dry after a coolant leak
  - wearing an ID photo for each head, all wrong
  - eating the only copy of its appraisal
  - herding swivel chairs into a corner
  - trying to yawn without setting off the rest

floor/want/cerberus:
  - text: all three heads scratched at once
    offers: one intruder’s toll waived
  - text: a stick thrown as far as ${far_room}
    offers: a clear run while it fetches
  - text: the staple pulled out of its paw
    offers: one fight on the crew’s side
  - text: a worming pill got into the right head
    offers: the toll waived for everyone
  - text: a ruling on which head is in charge
    offers: a free pass from the winning head
  - text: to be walked to ${far_room} and back
    offers: an escort that nobody challenges
  - text: one biscuit split fairly in three
    offers: a buried PARITY BIT, dug up
  - text: its collars let out a notch
    offers: a spare collar worth 1 armour
  - text: the squeaking in ${far_room} stopped
    offers: a ticket good for the next toll
  - text: chewing gum cut out of its tail
    offers: a growl that routs one encounter
  - text: its rounds done for one tick
    offers: the takings, 1d6 TOKENS
  - text: to be told, formally, that it is a good dog
    offers: a slobbery ACCESS CARD
  - text: a rematch at tug of war (roll +FRC)
    offers: a fang that does 1d6 damage
  - text: its ball, last seen in ${far_room}
    offers: a ride there and back, with no ticks
  - text: its middle head told the bad news
    offers: free passage while it sulks
  - text: a vet’s appointment cancelled
    offers: half price for the whole crew
  - text: a bone reburied in ${far_room}
    offers: a lick from each head, healing 3
  - text: a sock from each of the crew
    offers: no toll, now they are pack
  - text: its accounts balanced (roll +TAC)
    offers: the surplus of 4 TOKENS
  - text: a lullaby in three parts
    offers: its collar tag, an ACCESS CARD

floor/omen/cerberus:
  - Three growls start up in turn and settle into a chord.
  - A steel water bowl stands by the wall. So do two more.
  - "A price list is nailed up at head height: INTRUDERS, 1 TOKEN EACH."
  - Claws click on tiles nearby, about two metres to the stride.
  - Three parallel lines of drool cross the floor, still warm.
  - "A loudspeaker says: “Please have the exact fare ready. Do not run.”"
  - Half a mailbag lies here, with three different bite marks in it.
  - Air is sucked out under the door in three long sniffs.
  - "A snapped chain ends in a tag: “If found, return to Project Athena.”"
  - A Daemon runs past with the seat torn out of its trousers.
  - A tennis ball rolls in, bitten flat from three sides.
  - BEWARE OF THE DOG, says a sign. An S has been added and crossed out.
  - A tail thumps the far side of the wall, and plaster falls.
  - A delivery note lies here for ninety tins of dog food, daily.
  - Six yellow eyes light up in a dead monitor’s reflection.
  - A toll barrier drops across the way. Its pole is badly chewed.

floor/activity/name-dragon:
  - taking the register of an empty room
  - filing two John Smiths as far apart as possible
  - polishing a hoard of stolen nameplates
  - logging its own logging, and falling behind
  - interviewing a doorstop about its plans
  - burning a misspelt name out of the record
  - reading out idle times like racing results
  - sticking name badges on all the fittings
  - checking the crew against a seating plan
  - writing the obituary of a deleted account
  - crossing out the dead in an address book
  - practising a difficult Welsh surname
  - sewing name tapes into its own wings
  - singeing the Dr off an unearned door plate

floor/want/name-dragon:
  - text: one real name, correctly spelt
    offers: the whereabouts of anyone on this floor
  - text: an eyewitness report on ${far_room}
    offers: one deed struck from the log
  - text: a nickname of its own
    offers: a clean alias for each of the crew
  - text: to watch a deed never logged before
    offers: 2 TOKENS and a glowing write-up
  - text: a fitting name given to ${far_room}
    offers: a list of who is in there
  - text: the crew’s plan, in writing
    offers: a warning before the next encounter
  - text: a pen that does not melt
    offers: one log entry, written to order
  - text: to hear what having a body is like
    offers: a PARITY BIT from its hoard
  - text: the middle name of any denizen
    offers: gossip that makes any Manager obey
  - text: a head count taken in ${far_room}
    offers: a staff listing that passes one check
  - text: an autograph from everyone present
    offers: a shed scale worth 1 armour, once
  - text: someone to take dictation for one tick
    offers: word of the next encounter
  - text: a confession with a date and a time
    offers: 3 TOKENS from the informers’ fund
  - text: its own name, which it forgot to log
    offers: one foe scorched for 1d6 damage

floor/omen/name-dragon:
  - A singed HELLO MY NAME IS sticker appears on everyone’s chest.
  - A pencil scratches nearby, and stops whenever the crew stops.
  - A slip of paper drifts down, listing the crew’s last three actions.
  - Smoke curls under the door, and a deep voice asks how that is spelt.
  - A shed scale lies on the floor. It is ruled like an index card.
  - Wings rustle like a phone book being thumbed.
  - A voice like a furnace is calling a register, and is up to W.
  - Each of the crew’s footprints now has a small reference number.
  - A claw slides a blank form under the door, and then a pen.

floor/activity/phantom:
  - waiting on a call placed in 1974
  - dusting a modem that has never rung
  - writing NOTHING TO REPORT on page 9,000
  - whistling to a modem that was sold for scrap
  - saluting the portrait of a scrapped mainframe
  - drifting through a desk that used to be elsewhere
  - holding a receiver out to each passer-by
  - splicing a dead line with bits of string
  - rehearsing how to say hello
  - following a fire plan for a demolished wing
  - laying out tea for a remote login
  - fading out and jerking awake again
  - oiling the bell of a candlestick telephone
  - asking the furniture if Nixon is still in

floor/want/phantom:
  - text: news of anything since 1975
    offers: a password that passes one check
  - text: its line watched for one tick
    offers: a PARITY BIT of the old, heavy kind
  - text: a call, just once, from ${far_room}
    offers: one true answer from JRH
  - text: to be told that the project was a success
    offers: its life savings of 3 TOKENS
  - text: a cable run from here to ${far_room}
    offers: a wiretap on that room
  - text: written permission to stop
    offers: its ACCESS CARD, never cancelled
  - text: flowers left for its parent in ${far_room}
    offers: a peek through any one wall
  - text: to be hidden from the next Sysop
    offers: one trip through a solid wall
  - text: a wrong number rung back, from 1972
    offers: a chill that costs a foe a round
  - text: its last report filed in ${far_room}
    offers: one room haunted until it empties
  - text: the crackle fixed on its line (roll +TAC)
    offers: a call that lures off a guard
  - text: a win at noughts and crosses
    offers: a hiding place from one encounter
  - text: its gold watch collected from ${far_room}
    offers: the watch, which cancels one tick
  - text: a sheet, so that people can see it
    offers: its back pay of 4 TOKENS

floor/omen/phantom:
  - A telephone with a real bell rings once, a long way off.
  - The air turns cold and smells of warm Bakelite.
  - Yellowed paper tape slides out of the wall, asking ANYONE THERE?
  - Every sign in sight fades briefly into an older typeface.
  - A cobwebbed phone cord stretches taut, straight through a wall.
  - Footprints appear in the dust, at ten a minute, with nobody in them.
  - A punched card drifts down, franked with a four-cent stamp.
  - A dial whirrs back from nine, inside the wall.
  - Calendar pages blow in along the floor, all of them from 1971.

floor/activity/server-daemon:
  - jogging on the spot until acknowledged
  - retrying the same locked drawer every five seconds
  - reading a map upside down at great speed
  - chasing a dropped packet under the furniture
  - towing a queue of requests on a string
  - taking a timed four-second lunch
  - pushing a trolley with one square wheel
  - apologising to a wall after each collision
  - buffing its horns before an appraisal
  - shaking hands three times with a coat stand
  - inking a reminder on an already full arm
  - explaining a delay into a pager
  - steering a tea trolley with its knees
  - sweating through a borrowed pair of roller skates
  - ticking off a list longer than itself
  - arguing with a second copy of its own orders
  - wearing an L-plate and signalling every turn
  - hopping along with one hoof in a wastepaper bin
  - trailing forty metres of someone else’s cable
  - eating its receipts to save weight

floor/want/server-daemon:
  - text: a signature, anyone’s
    offers: the parcel, which is a patch kit
  - text: a docket run over to ${far_room}
    offers: 2 TOKENS from petty cash
  - text: a note explaining why it is late
    offers: the loan of its ACCESS CARD
  - text: a bodyguard as far as ${far_room}
    offers: porters’ caps that pass one check
  - text: its arithmetic checked
    offers: a PARITY BIT left over from the total
  - text: five minutes with no requests
    offers: the next task free, at top priority
  - text: five stars on its feedback card
    offers: a stamp that opens one locked door
  - text: the way to ${far_room} cleared
    offers: a ride that skips one tick
  - text: a smudged address made out (roll +TAC)
    offers: one item delivered anywhere
  - text: an itch scratched, having no free hand
    offers: word of who is in the next room
  - text: to hear “ACK” said with feeling
    offers: a sash that passes one check
  - text: an excuse to abandon its errand
    offers: one errand of the crew’s choosing
  - text: a ticking parcel held for one tick
    offers: 3 TOKENS, danger money
  - text: its twin in ${far_room} told to stop
    offers: the twin’s GUN.EXE (1d6)
  - text: a push start (roll +FRC)
    offers: a tow to any room, with no tick
  - text: someone to time it to ${far_room} and back
    offers: a report on who is there
  - text: a fourth copy of a triplicate form
    offers: a blank work order, signed
  - text: to be told what its errand is for
    offers: its resignation and 2 TOKENS

floor/omen/server-daemon:
  - Someone rings a bicycle bell, low to the ground and closing fast.
  - A dropped docket reads URGENT, with a horn hole through one corner.
  - A dotted line paints itself across the floor, marked KEEP CLEAR.
  - Small hoofprints run dead straight, with skid marks at the corner.
  - A breathless little voice nearby repeats a long number so as not to lose it.
  - "A card slides under the door: “We called, but you were out. Retrying.”"
  - A trolley wheel rolls in alone, followed by distant swearing.
  - An amber beacon turns on the ceiling. A voice warns that it is reversing.
  - Packets numbered 1, 2 and 4 lie in a line. Small feet are coming back for 3.
  - A rubber stamp thumps its way along the other side of the wall.

floor/activity/daemon:
  - touting for work with a tray of references
  - fishing down a grating for a dropped TOKEN
  - holding a sign that reads WILL SORT FOR TOKENS
  - toasting a floppy disk on a pitchfork
  - busking in beeps beside an empty hat
  - selling directions to this very room
  - fencing with a pitchfork and a desk fan
  - picketing against unpaid background work
  - holding a door open and blocking it
  - sniffing along the skirting for loose change
  - dangling from the ceiling by the tail
  - wearing a noticeboard, horns right through it
  - queueing at a hatch that is only painted on
  - running a raffle with one ticket
  - painting a parking space to rent out
  - charging admission to a cardboard box
  - wiping a clean screen and expecting a tip
  - rolling about, too round to get up
  - forging a TOKEN out of cheese
  - reading the vacancies column aloud
  - practising an evil laugh from a cassette
  - carrying a pane of glass nowhere, carefully
  - unscrewing things in order to be asked to help
  - haggling with a broken vending machine
  - cheating at the exam for Server Daemon
  - pawning a pitchfork, one prong at a time
  - standing hopefully in a home-made pentagram
  - taking bets on which way the crew will go
  - steaming the stamps off internal mail
  - modelling a waistcoat made of timesheets
  - rattling a tin for retired processes
  - going through the bins for unfinished tasks

floor/want/daemon:
  - text: a TOKEN now, for a task to be named later
    offers: two tasks, out of sheer surprise
  - text: a job title with Senior in the name
    offers: one task free of charge
  - text: a piggyback to ${far_room}
    offers: a lookout for the whole trip
  - text: a written reference
    offers: a forged pass, good for one check
  - text: to be woken in exactly two ticks
    offers: a diversion, on the dot
  - text: a lost pitchfork fetched from ${far_room}
    offers: one good jab at an enemy (1d6)
  - text: to hold a TOKEN for a whole tick
    offers: the TOKEN back, and a free task
  - text: to be adopted by a new parent process
    offers: loyal service as far as the way out
  - text: a cork pulled off a horn (roll +FRC)
    offers: one lock picked with the point
  - text: back pay of 2 TOKENS
    offers: an ex-employer’s ACCESS CARD
  - text: a strike notice posted in ${far_room}
    offers: a walkout, when the crew whistles
  - text: a bedtime story with a loop
    offers: a PARITY BIT from under the pillow
  - text: any game on a disk
    offers: a patch kit, barely licked
  - text: to be thrown, just once, really hard
    offers: 1d6 damage to whatever is hit
  - text: a rival’s advert torn down in ${far_room}
    offers: two tasks for the price of one
  - text: to know what goes on in ${far_room}
    offers: a scouting trip to any other room
  - text: an alibi for the last ten minutes
    offers: 2 TOKENS from the haul
  - text: earmuffs that will fit over horns
    offers: a decoy run that draws off one foe
  - text: to be summoned properly, with candles
    offers: one fight on the crew’s side
  - text: a soul, or a convincing IOU for one
    offers: 3 TOKENS, cash down
  - text: a tail unknotted (roll +RFX)
    offers: a tripwire, anywhere, for 3 damage
  - text: to be feared, loudly, in ${far_room}
    offers: a PARITY BIT, out of gratitude
  - text: a task that takes all night
    offers: the GUN.EXE from the last job
  - text: a timesheet signed, unread
    offers: a cut of the fraud, 3 TOKENS
  - text: a go at being carried like luggage
    offers: 1 armour for the carrier, one fight
  - text: an invoice served in ${far_room}
    offers: a third of the debt, 2 TOKENS
  - text: a postcard from outside the computer
    offers: a short cut that skips one tick
  - text: help with a tax return (roll +TAC)
    offers: the rebate, a PARITY BIT
  - text: a leg-up to see over a desk, once
    offers: "whatever is up there: a patch kit"
  - text: a business plan heard to the end
    offers: "free samples: one task each"

floor/omen/daemon:
  - Pairs of small dents run along the wall at knee height.
  - A TOKEN on a thread is tugged slowly round the corner. It is cardboard.
  - "A card on the floor reads: “No task too small. One TOKEN. No refunds.”"
  - "A flyer is tucked in someone’s collar: ODD JOBS, ODDER THE BETTER."
  - A tiny stomach rumbles whenever a TOKEN clinks.
  - A red ball bounces past the doorway, swears and rolls back.
  - A pair of horns cruises along behind the furniture like a shark’s fin.
  - One of the crew’s shoes has been shined. A bill is tucked in the other.
  - A tiny pitchfork stands in the floor with a coat hung on it.
  - Squeaky voices nearby are agreeing not to undercut each other.
  - A chalk arrow points at the crew, labelled CUSTOMERS.
  - A door swings open ahead. A small palm waits beside it, face up.

floor/activity/bug:
  - eating the semicolons out of a listing
  - nesting in a warm relay
  - posing as a feature, with a little sign
  - vanishing whenever looked at directly
  - counting a row of fence posts, off by one
  - dragging away the bottom step of a ladder
  - laying eggs in a freshly applied patch
  - butting a light bulb at regular intervals
  - swapping the labels on two important cables
  - rolling a ball of dead code uphill
  - wriggling out from under a WON’T FIX stamp
  - chewing a hole in the edge of the room
  - walking on air, a little above the carpet
  - towing a stolen sugar lump in a paper clip
  - spinning a cocoon round the fire alarm
  - playing dead, legs up, one eye open
  - gnawing the corners off a TOKEN
  - dividing a biscuit by zero
  - eating the evidence from a fault report
  - turning every 7 on a sign into a 1
  - drinking the ink out of a signature
  - unpicking the carpet, one pixel at a time
  - wearing a bottle top as a hard hat
  - rubbing six legs together at modem pitch
  - doing perfectly well until someone watches
  - burrowing into an abandoned trifle
  - hitching a ride on a runaway floppy disk
  - dropping from the ceiling into the same mug
  - tunnelling through volume two of a manual
  - carrying off the Q from a keyboard
  - basking on top of an overheating plug
  - gumming a drawer shut from the outside

floor/want/bug:
  - text: to be documented as a feature
    offers: a glitch that opens one locked door
  - text: a page of source code to eat
    offers: a PARITY BIT, coughed up whole
  - text: safe carriage to ${far_room}
    offers: an infestation of any one machine
  - text: a warm pocket to live in
    offers: one bite on command (3 damage)
  - text: the lights off for one tick
    offers: a glowing trail to the way out
  - text: a crumb of anything sugary
    offers: a chewed but valid TOKEN
  - text: an egg hidden in ${far_room}
    offers: a loud hatching there in two ticks
  - text: a patch kit destroyed
    offers: a swarm round the crew’s next enemy
  - text: a promotion from Minor to Critical
    offers: a panic that clears one room
  - text: to be chased a little
    offers: a short cut that skips one tick
  - text: the flypaper taken down in ${far_room}
    offers: the 2 TOKENS stuck to the flypaper
  - text: a lamp to adore
    offers: a silk line that bears one person
  - text: to be mimicked exactly (roll +CRE)
    offers: one failed roll made again
  - text: a lift to the next floor
    offers: one enemy’s armour eaten away
  - text: a cable stripped for nesting
    offers: one alarm chewed through
  - text: the blame put on the hardware
    offers: a crash in any one machine
  - text: a jam trail laid to ${far_room}
    offers: a swarm that empties that room
  - text: a drink spilt in a keyboard
    offers: a shed shell worth 1 armour, once
  - text: asylum in someone’s hat
    offers: one enemy’s gun jammed for a fight
  - text: a riddle with no answer, to chew
    offers: a stuck clock for one tick
  - text: a squashed cousin buried in ${far_room}
    offers: the estate, 2 TOKENS
  - text: a woollen sleeve to ruin
    offers: a hole eaten through any one lock
  - text: a matchbox with a view
    offers: a buzz before the next encounter
  - text: a fly swatter snapped in two
    offers: a venom sac (1d6 damage, once)
  - text: to be named after one of the crew
    offers: +1 to that one’s next roll
  - text: one lick of a PARITY BIT
    offers: a cocoon that heals 3
  - text: a spider evicted from ${far_room}
    offers: the web, to net one foe
  - text: a spin on a tape reel
    offers: a stolen key to any one door
  - text: to be screamed at, properly
    offers: a scare for any one Manager

floor/omen/bug:
  - The nearest sign now has two letters swapped and one bitten off.
  - A dead moth is taped to the wall. The tape beside it is empty.
  - Dry skittering crosses the ceiling, and stops when anyone listens.
  - Counting the crew gives one too many, every time.
  - A little heap of chewed pixels lies under a hole in the wall.
  - An empty can of debugging spray rolls in, covered in tooth marks.
  - A full stop walks off the end of a notice and into a crack.
  - The carpet pattern is moving, all in one direction.
  - A biscuit crosses the floor with no visible means of support.
  - Someone’s sleeve has acquired a row of very neat holes.
  - A flypaper hangs here. The glue has been eaten off it.
  - The door handle comes off, hollowed out from inside.

floor/activity/user:
  - carrying a monitor to the help desk, still on
  - feeding a fax machine the same page for ever
  - waiting for a job submitted on Tuesday
  - ironing a crumpled floppy disk
  - trying to get out of a text editor
  - hiding a game behind a spreadsheet
  - collecting for a stranger’s leaving present
  - queueing for a printer on another floor
  - mourning an unsaved document
  - taking a spider plant to a new desk
  - trying pets’ names at a login prompt
  - rehearsing a cough before ringing in sick
  - following a fire drill that ended last week
  - posting a second disk in after the first
  - hunting for whoever has the good stapler
  - labelling a milk carton with threats
  - printing out electronic mail for filing
  - deleting files at random to get under quota
  - practising a request for a pay rise
  - wandering about in search of the induction course
  - selling raffle tickets for a ham
  - hiding from a birthday sing-song
  - walking briskly with a folder, to no purpose
  - shaking a toner cartridge like a cocktail
  - reading the jobs page inside a manual
  - sneaking out early behind a coat stand
  - composing a stiff note about the washing-up
  - trying to return a borrowed cursor

floor/want/user:
  - text: a forgotten password guessed (roll +CRE)
    offers: the 3 TOKENS left in the account
  - text: a printout fetched from ${far_room}
    offers: 1 TOKEN and the office gossip
  - text: to be shown how to log out
    offers: a vacant login, good as a disguise
  - text: a lost thesis undeleted (roll +TAC)
    offers: a PARITY BIT saved for graduation
  - text: a love note left in ${far_room}
    offers: a sworn alibi for the crew
  - text: someone to sit through a slide show
    offers: a slide that shows the way out
  - text: a sponsor for a fun run, at 1 TOKEN
    offers: a noisy sprint past any guard
  - text: to be walked to ${far_room}
    offers: a crowd to blend into on the way
  - text: an excuse to miss the two o’clock
    offers: an invitation that passes one check
  - text: a floppy disk prised out of a toaster
    offers: the toast, which heals 2
  - text: a Bug dealt with, humanely
    offers: a patch kit from the first aid box
  - text: someone else to own up to the crash
    offers: the keys that crash any one machine
  - text: a mug rescued from ${far_room}
    offers: a flask of coffee that heals 2
  - text: four signatures on a petition
    offers: a noisy protest, anywhere
  - text: a ribbon changed, which is filthy work
    offers: letterhead, for one forged order
  - text: help with seven across (roll +TAC)
    offers: the prize, a PARITY BIT
  - text: the help desk rung, and put up with
    offers: a ticket that calls away one Sysop
  - text: to know if redundancies are coming
    offers: an ACCESS CARD found in the lavatory
  - text: a jammed drawer opened (roll +FRC)
    offers: the GUN.EXE kept in it for Mondays
  - text: to be let in on whatever this is
    offers: an extra pair of keen, clumsy hands
  - text: a stolen chair wheeled back from ${far_room}
    offers: a ride on it that skips one tick
  - text: a sick note in a doctor’s handwriting
    offers: a day’s loan of an ACCESS CARD
  - text: a fourth for the quiz team
    offers: a share of the pot, 2 TOKENS
  - text: a rude memo unpinned in ${far_room}, quickly
    offers: a patch kit and lifelong devotion
  - text: a plant watered during the holidays
    offers: a desk to hide under for one encounter
  - text: to be fetched out of a dull conversation
    offers: word of who is in the next room
  - text: a buyer for forty boxes of plastic tubs
    offers: a tub that keeps one item safe
  - text: an honest opinion of a novel
    offers: the typescript, worth 1 armour

floor/omen/user:
  - Slow two-fingered typing starts up nearby, followed by a beep and a sigh.
  - "A birthday card slides in with a pen and a note: SIGN AND PASS ON."
  - A microwave pings, and the smell of yesterday’s fish comes looking.
  - A mug appears round the door frame, held out in search of milk.
  - A rounded grey shadow pushes and pushes at a door marked PULL.
  - A trail of coffee drips wanders in, hesitates and goes back the other way.
  - A swivel chair trundles past, still turning, with a cardigan on it.
  - Round the corner, last night’s television is being retold in full.
  - A printer nearby is being asked, politely at first, what it wants.
  - A strip of tractor-feed paper snakes past, stuck to an unseen shoe.
  - A note on the wall says BACK IN 5 MINS. The ink is four minutes old.
  - Teaspoons clink closer, in mugs that are much too full.
  - Someone out of sight is spelling a surname down a phone, again.
  - A voice calls “Is it down for you too?” and waits.

floor/activity/hacker:
  - shaving one instruction off a perfect loop
  - teaching a toaster to play chess
  - eating breakfast, being on a 28-hour day
  - picking a lock in order to oil it
  - soldering a wristwatch to a bigger wristwatch
  - wiring a model railway to the phone system
  - spending a week to automate a minute’s job
  - drafting a nine-page reply to a typo
  - building a lock-picking machine out of a lock
  - inventing a language to order lunch in
  - pressing five keys at once, one with the nose
  - tuning two disk drives to play a duet
  - riding a unicycle to save shoe leather
  - mapping the ceiling tiles in case of need
  - combing a beard and finding a resistor
  - debugging a sandwich by halving it
  - correcting the grammar of an error message
  - knitting a scarf that is also a program
  - timing two routes to the same kettle
  - taking apart the chair that is being sat on

floor/want/hacker:
  - text: any source code, to read for pleasure
    offers: a task from a Daemon, free
  - text: hot food and a cola
    offers: a patch kit, home made
  - text: a rare Bug caught alive in ${far_room}
    offers: a PARITY BIT and a short lecture
  - text: a frozen terminal kicked in ${far_room}
    offers: a key for any one locked door
  - text: the crew’s word that they will break nothing
    offers: a guided tour past one check
  - text: a good argument, lost gracefully
    offers: a macro that redoes one failed roll
  - text: someone to explain a problem to
    offers: 2 TOKENS for the brilliant advice
  - text: a tie cut off before a meeting
    offers: a script that passes one card check
  - text: a probe planted in ${far_room}
    offers: a live view of that room
  - text: to be shown a real security hole
    offers: a head start before reporting it
  - text: a whoopee cushion wired up in ${far_room}
    offers: the clock wound back to its start
  - text: a worthy opponent at Spacewar!
    offers: a GUN.EXE, written on the spot
  - text: a finger held on this wire (2 damage)
    offers: +1 damage for one weapon, all floor
  - text: to be told what day it is, and the year
    offers: 2 TOKENS of uncashed wages
  - text: a tester for a jet-propelled chair
    offers: a flight to any room, for 1 damage
  - text: a pun that has never been heard
    offers: a cure for one DATA LOSS
  - text: a borrowed manual fetched from ${far_room}
    offers: +1 to work any machine here
  - text: help asking someone to dinner
    offers: a blown disguise mended, twice
  - text: a lock that is worth picking
    offers: a set of picks, +1 on locks
  - text: the crew’s best guess at a missing line
    offers: a patch kit that heals 4

floor/omen/hacker:
  - Typing rattles nearby, as fast as rain and with no backspaces.
  - A door that squeaked a minute ago has been fixed, and now plays a tune.
  - Sandals slap along the floor, trailed by a smell of hot and sour soup.
  - A correction has been pencilled on the nearest sign, in hexadecimal.
  - An empty Jolt Cola can rolls in, with a circuit sketched on it.
  - A wire runs along the floor to a doorbell that was not there before.
  - Solder smoke drifts in, with someone coughing happily behind it.
  - A radio-controlled pizza box noses round the door and backs out.
  - Every screen in sight now runs a little faster, and says SORRY.
  - A ceiling tile lifts, and a bare foot feels about for a ladder.

floor/activity/manager:
  - dictating a memo about the number of memos
  - putting golf balls into a tape canister
  - moving boxes on a chart, with real screams far off
  - giving a pep talk to a fire extinguisher
  - measuring the carpet against a rival’s
  - weighing a printout to assess productivity
  - shouting into a phone the size of a brick
  - rehearsing a sacking on a pot plant
  - colouring a bar chart upwards
  - carrying a flip chart in search of an audience
  - highlighting every line of a book on priorities
  - looking for somewhere to be seen working late
  - delegating a sneeze
  - signing a stack of blank paper to save time
  - practising an open-door policy on a cupboard
  - timing the staff’s blinks with a stopwatch
  - having braces let out for a bigger role
  - announcing a reorganisation of the biscuits

floor/want/manager:
  - text: a status report with only good news
    offers: the loan of the ACCESS CARD
  - text: an idea to take the credit for
    offers: 2 TOKENS as a performance bonus
  - text: a surprise inspection of ${far_room}
    offers: a signed letter of authority
  - text: to be shown, discreetly, how to log in
    offers: a chit for any one locked door
  - text: a scapegoat by five o’clock
    offers: a pardon for one offence
  - text: three warm bodies for a meeting
    offers: a pastry each, healing 1
  - text: someone sacked in ${far_room}
    offers: the vacant post and its badge
  - text: a leftover budget spent by five
    offers: a patch kit each, on expenses
  - text: to win at golf, convincingly
    offers: one alarm called off
  - text: a rival’s plans copied from ${far_room}
    offers: a PARITY BIT in a presentation case
  - text: a technical term to use at lunch
    offers: a title that Users obey, once
  - text: an estimate, and then a shorter one
    offers: an extension that skips two ticks
  - text: a trust fall caught (roll +FRC)
    offers: the ACCESS CARD, which falls out
  - text: a parking space defended in ${far_room}
    offers: 3 TOKENS from the training budget
  - text: to be laughed with, at one joke
    offers: no further questions, all floor
  - text: a mission statement, in ten words
    offers: an away day for the next encounter
  - text: a bigger chair stolen from ${far_room}
    offers: the old chair and a PARITY BIT
  - text: the truth about what the staff think
    offers: 2 TOKENS never to repeat it

floor/omen/manager:
  - Two Users hurry past, each holding a piece of paper and frowning.
  - Every screen within earshot switches to a spreadsheet.
  - A golf ball rolls in and stops at someone’s foot.
  - An agenda slides under the door. The crew are item four.
  - A cufflink the size of a doorknob skitters across the floor.
  - Expensive shoes squeak closer, with a plastic card tapping on a tie clip.
  - A cough nearby is followed by “Just to piggyback on that.”
  - An overhead projector is being wheeled this way, by someone else.
  - A marker pen squeaks out of sight, underlining a word three times.
  - A car phone’s aerial comes round the corner, and keeps coming.

floor/activity/sysop:
  - killing idle processes from the hip
  - oiling a GUN.EXE with a pet name
  - chalking an outline round a crashed job
  - halving disk quotas from a list of enemies
  - dusting a keyboard for fingerprints
  - steaming open other people’s electronic mail
  - laying a tripwire of network cable
  - changing backup tapes against a stopwatch
  - practising “Who authorised this?” in a mirror
  - frisking a filing cabinet for games
  - silencing three pagers in order of seniority
  - reading a printer its rights
  - clamping a badly parked swivel chair
  - pinning up a photofit of a grey capsule
  - cutting another notch in a keyboard
  - dozing upright, one finger on the trigger

floor/want/sysop:
  - text: an intruder, or a good lead on one
    offers: a deputy’s badge that passes one check
  - text: three dead Bugs as proof of a cull
    offers: a bounty of 3 TOKENS
  - text: a backup tape taken to ${far_room}
    offers: a restore that heals 1d6
  - text: the pager minded for one tick
    offers: a blind eye for one room
  - text: to be thanked, for the first time ever
    offers: a PARITY BIT and a damp handshake
  - text: a stake-out kept on ${far_room}
    offers: a spare GUN.EXE
  - text: the name of whoever is playing games
    offers: a seized joystick (3 damage)
  - text: someone to test a new trap (3 damage)
    offers: +1 against every trap on this floor
  - text: a fault report, properly filled in
    offers: one door unlocked, no questions
  - text: a rogue job flushed out of ${far_room}
    offers: covering fire in one fight
  - text: strong coffee, immediately
    offers: the word that makes Cerberus sit
  - text: an overtime slip signed by anyone in a tie
    offers: a reboot that resets the clock
  - text: a suspect to fill out a line-up
    offers: 2 TOKENS and a cup of tea
  - text: an unlicensed kettle seized in ${far_room}
    offers: a flak jacket, 1 armour for one fight
  - text: ten minutes’ sleep, with a lookout
    offers: the loan of an ACCESS CARD
  - text: someone to play the good cop
    offers: one arrest of the crew’s choosing

floor/omen/sysop:
  - Fifty keys on one ring jangle closer at a brisk march.
  - "Capital letters crawl along the wall: EVERYONE STAY WHERE YOU ARE."
  - A shot rings out, and a row of distant typing stops one short.
  - Somebody’s pager goes off nearby and is answered before the second beep.
  - A red dot slides along the wall and pauses on each of the crew.
  - A killed process lies by the door, with a neat tag on its toe.
  - "Yellow tape unrolls across the doorway: DO NOT CROSS OR REBOOT."
  - A torch beam sweeps under the door, counting feet.
  - A wanted poster is pasted up, still wet. It shows a grey capsule.
  - The lights dip twice, which the staff know as a warning shot.

floor/activity/dial-tone:
  - dialling its old home number, one digit short
  - telling the wall that its call is important
  - winding itself up in metres of curly cord
  - announcing the time, at the third stroke
  - filing a CYCLOPS report into a dead handset
  - leaving itself a message, after the tone
  - offering a pot plant a choice of nine options
  - searching a phone book for its own name
  - asking a chair to deposit ten cents
  - plugging switchboard leads into its chest
  - redialling a pizzeria that closed in 1979
  - tracing the crew’s call, digit by digit
  - regretting that all its operators are busy
  - spelling HELP in shipping forecasts
  - pressing its ear to each socket in turn
  - dragging a phone box by the receiver
  - wishing a dead extension a happy birthday
  - reversing the charges on a scream
  - cutting its old ID photo out of a directory
  - ringing softly and not picking up

floor/want/dial-tone:
  - text: a message taken to its family
    offers: safe passage off this floor
  - text: to know what became of its body
    offers: a code that passes every card check
  - text: someone to stay on the line for one tick
    offers: earplugs, proof against its tone
  - text: a receiver hung up in ${far_room}
    offers: a connection to any room on the floor
  - text: a PARITY BIT, to finish one real sentence
    offers: a warning worth +1 on the next floor
  - text: 3 TOKENS for a long-distance call
    offers: its absence for the rest of the floor
  - text: to be called by a human name
    offers: one level of DATA LOSS reversed
  - text: its resignation left in ${far_room}
    offers: its old ACCESS CARD
  - text: someone to accept the charges (1d6 damage)
    offers: one enemy disconnected
  - text: JRH’s home telephone number
    offers: 6 TOKENS in refunded calls
  - text: a ringing phone answered in ${far_room}
    offers: the next encounter put on hold
  - text: a new greeting recorded in a kind voice
    offers: a tape that dazes a room for a round
  - text: a crossed line untangled (roll +TAC)
    offers: a PARITY BIT from the coin return
  - text: to hear rain, described or performed
    offers: silence until the crew has gone
  - text: its desk cleared in ${far_room}
    offers: the service GUN.EXE in the drawer
  - text: an alarm call in exactly three ticks
    offers: to sleep until then
  - text: the rest of the tune it plays on hold
    offers: a transfer straight to the way out
  - text: one of the crew’s voices, for this floor
    offers: its own, which any denizen obeys once
  - text: a survey on how this call was handled
    offers: 1 TOKEN each for taking part
  - text: to be the one who hangs up first
    offers: the clock stopped for two ticks

floor/omen/dial-tone:
  - Every phone on the floor rings once, together.
  - Three rising notes sound, and a voice regrets that this room is not in service.
  - The crew’s voices turn thin and crackly, as if long distance.
  - A handset lowers itself from the ceiling, already breathing.
  - Hold music seeps out of the walls, slightly flat.
  - "A calm recording says: “You are number two in the queue. You are number one.”"
  - JRH is cut off in mid-word by the engaged signal.
  - Coins drop, one by one, into a payphone that nobody can find.
  - "A pink message slip reads: “CYCLOPS rang. Will call in person.”"
  - Everyone’s next sentence is interrupted by the pips.
  - A phone book lies open, with every name but one scratched out.
  - A User stands frozen with a receiver, and has grown a cobweb.
  - A recording warns that this visit may be monitored for training.
  - The crew’s own words of a minute ago play back, followed by a beep.
  - Curly flex creeps under the door and feels along the skirting.
  - A woman’s voice gives the time, and then how much of it is left.
