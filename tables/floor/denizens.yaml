# What each kind of denizen is doing, what it wants and offers, and the omens that come before it.
# Only the wants use a slot: ${far_room}, some other room of the floor.

floor/activity/cerberus:
  - sniffing a heap of TOKENS, one at a time
  - sleeping in shifts, one head always on duty
  - burying a hard disk under the floor
  - outvoting its left head, two to one
  - chewing through an intruder’s expired ticket
  - scratching at a Bug just out of reach
  - wearing three veterinary cones, furiously
  - chasing its tail in an infinite loop
  - lying squarely across the most useful doorway
  - fighting itself for a postman’s trouser leg
  - synchronising the watches on its three collars
  - trying to fit through a door all heads at once

floor/want/cerberus:
  - text: all three heads scratched at once
    offers: one intruder’s toll waived
  - text: a stick thrown as far as ${far_room}
    offers: a clear run while it fetches
  - text: the staple pulled out of its paw
    offers: one fight on the crew’s side
  - text: the name of a TOKEN thief
    offers: the thief’s 1d6 TOKENS as a reward
  - text: a ruling on which head is in charge
    offers: a free pass from the winning head
  - text: to be walked to ${far_room} and back
    offers: an escort that nobody challenges
  - text: three equal portions of anything edible
    offers: a buried PARITY BIT, dug up
  - text: its collars let out a notch
    offers: a spare collar worth 1 armour
  - text: the squeaking in ${far_room} stopped
    offers: a ticket good for the next toll
  - text: a Bug combed out of its coat
    offers: the scent of the nearest secret door
  - text: its post covered while it naps
    offers: half of any tolls taken
  - text: to be told, formally, that it is a good dog
    offers: a slobbery ACCESS CARD

floor/omen/cerberus:
  - Three growls start up in turn and settle into a chord.
  - A steel water bowl stands by the wall. So do two more.
  - Every TOKEN in the crew’s pockets begins to tremble.
  - Claws click on tiles nearby, about two metres to the stride.
  - Three parallel lines of drool cross the floor, still warm.
  - "A loudspeaker says: “Please have the exact fare ready. Do not run.”"
  - Half a mailbag lies here, with three different bite marks in it.
  - Air is sucked out under the door in three long sniffs.
  - "A snapped chain ends in a tag: “If found, return to Project Athena.”"
  - Coarse black hairs cling to the door frame, well above head height.

floor/activity/name-dragon:
  - taking the register of an empty room
  - filing two John Smiths as far apart as possible
  - polishing a hoard of stolen nameplates
  - logging its own logging, and falling behind
  - interviewing a doorstop about its plans
  - burning a misspelt name out of the record
  - reading out idle times like racing results
  - sticking name badges on all the fittings
  - sharpening a pencil with one claw
  - writing the obituary of a deleted account
  - updating HOSTS.TXT by hand, with sighs
  - practising a difficult Welsh surname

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
  - text: a denizen’s middle name
    offers: that denizen’s most shameful deed
  - text: a head count taken in ${far_room}
    offers: a place on the staff list
  - text: an autograph from everyone present
    offers: a shed scale worth 1 armour, once
  - text: someone to take dictation for one tick
    offers: a look at the last Sysop’s login

floor/omen/name-dragon:
  - A singed HELLO MY NAME IS sticker appears on everyone’s chest.
  - A pencil scratches nearby, and stops whenever the crew stops.
  - A slip of paper drifts down, listing the crew’s last three actions.
  - Smoke curls under the door, and a deep voice asks how that is spelt.
  - A shed scale lies on the floor. It is ruled like an index card.
  - Wings rustle like a phone book being thumbed.

floor/activity/phantom:
  - waiting on a call placed in 1974
  - dusting a modem that has never rung
  - writing NOTHING TO REPORT on page 9,000
  - whistling a handshake at 110 baud
  - saluting the portrait of a scrapped mainframe
  - drifting through a desk that used to be elsewhere
  - holding a receiver out to each passer-by
  - splicing a dead line with bits of string
  - rehearsing how to say hello
  - counting seconds aloud, in octal
  - laying out tea for a remote login
  - fading out and jerking awake again

floor/want/phantom:
  - text: news of anything since 1975
    offers: an old password that still works
  - text: its line watched for one tick
    offers: a PARITY BIT of the old, heavy kind
  - text: a call, just once, from ${far_room}
    offers: one call to the outside world
  - text: to be told that the project was a success
    offers: its life savings of 3 TOKENS
  - text: a cable run from here to ${far_room}
    offers: a wiretap on that room
  - text: written permission to stop
    offers: its ACCESS CARD, never cancelled
  - text: a message taken to its parent process
    offers: a floor plan from before the refit
  - text: to be hidden from the next Sysop
    offers: one trip through a solid wall
  - text: a line of any file read out slowly
    offers: warning of Dial Tone’s approach
  - text: its last report filed in ${far_room}
    offers: one haunting, on request
  - text: the crackle fixed on its line (roll +TAC)
    offers: an overheard CYCLOPS call
  - text: company for one game of noughts and crosses
    offers: a forgotten hiding place

floor/omen/phantom:
  - A telephone with a real bell rings once, a long way off.
  - The air turns cold and smells of warm Bakelite.
  - Yellowed paper tape slides out of the wall, asking ANYONE THERE?
  - Every sign in sight fades briefly into an older typeface.
  - A cobwebbed phone cord stretches taut, straight through a wall.
  - Footprints appear in the dust, at ten a minute, with nobody in them.

floor/activity/server-daemon:
  - jogging on the spot, waiting for an acknowledgement
  - retrying the same locked drawer every five seconds
  - reading a map upside down at great speed
  - gathering up an armful of dropped packets
  - hunting for anyone who can sign a docket
  - taking a timed four-second lunch
  - pushing a trolley with one square wheel
  - backing off from a collision, exponentially
  - buffing its horns before an appraisal
  - shaking hands three times with a coat stand
  - inking a reminder on an already full arm
  - explaining a delay into a pager

floor/want/server-daemon:
  - text: a signature, anyone’s
    offers: a parcel holding a common item
  - text: a docket run over to ${far_room}
    offers: 2 TOKENS from petty cash
  - text: someone else to blame for being late
    offers: the loan of its ACCESS CARD
  - text: a bodyguard as far as ${far_room}
    offers: cover as its assistants
  - text: its arithmetic checked
    offers: a PARITY BIT left over from the total
  - text: five minutes with no requests
    offers: the next task free, at top priority
  - text: a glowing word put in with a Manager
    offers: a peek at whatever it is carrying
  - text: the way to ${far_room} cleared
    offers: a ride that skips one tick
  - text: a smudged address made out (roll +TAC)
    offers: one item delivered anywhere
  - text: its shoelace tied, having no free hand
    offers: word of who is in the next room
  - text: to hear “ACK” said with feeling
    offers: a hi-vis SYSTEM BUSINESS sash
  - text: an excuse to abandon its errand
    offers: one errand of the crew’s choosing

floor/omen/server-daemon:
  - Someone rings a bicycle bell, low to the ground and closing fast.
  - A dropped docket reads URGENT, with a horn hole through one corner.
  - A dotted line paints itself across the floor, marked KEEP CLEAR.
  - Small hoofprints run dead straight, with skid marks at the corner.
  - A breathless little voice nearby repeats a long number so as not to lose it.
  - "A card slides under the door: “We called, but you were out. Retrying.”"

floor/activity/daemon:
  - sleeping until further notice
  - fishing down a grating for a dropped TOKEN
  - holding a sign that reads WILL SORT FOR TOKENS
  - toasting a floppy disk on a pitchfork
  - busking in beeps beside an empty hat
  - letting only the fast molecules through a door
  - looking busy with an empty clipboard
  - picketing against unpaid background work
  - asking “Now?” once a second
  - licking an old TOKEN wrapper
  - dangling from the ceiling by the tail
  - stuck to a noticeboard by the horns
  - queueing at a hatch that is only painted on
  - running a shell game with real shells
  - counting to 65,535 and starting again
  - trying on a pair of green tennis shoes
  - waiting to be collected by a parent process
  - rolling about, too round to get up
  - forging a TOKEN out of cheese
  - reading the vacancies column aloud

floor/want/daemon:
  - text: a TOKEN now, for a task to be named later
    offers: two tasks, out of sheer surprise
  - text: a job title with Senior in the name
    offers: one task free of charge
  - text: a piggyback to ${far_room}
    offers: a lookout for the whole trip
  - text: a written reference
    offers: a tip on how to bribe any Sysop
  - text: to be woken in exactly two ticks
    offers: a diversion, on the dot
  - text: a lost pitchfork fetched from ${far_room}
    offers: one good jab at an enemy (1d6)
  - text: a sniff of a real TOKEN
    offers: the smell licked off one stolen TOKEN
  - text: to be adopted by a new parent process
    offers: loyal service as far as the way out
  - text: a horn polish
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
  - text: a higher priority, on official paper
    offers: the front place in any queue
  - text: to know what goes on in ${far_room}
    offers: a scouting trip to any other room
  - text: an alibi for the last ten minutes
    offers: a matching alibi for the crew
  - text: a hat that will fit over horns
    offers: a turn as the crew’s decoy
  - text: to win one game of hide and seek
    offers: the best hiding place on the floor
  - text: a “please”, for once
    offers: a hand on the clock to stop one tick

floor/omen/daemon:
  - Pairs of small dents run along the wall at knee height.
  - A TOKEN on a thread is tugged slowly round the corner. It is cardboard.
  - "A card on the floor reads: “No task too small. One TOKEN. No refunds.”"
  - Brimstone wafts in, followed by a small, bored yawn.
  - A tiny stomach rumbles whenever a TOKEN clinks.
  - A red ball bounces past the doorway, swears and rolls back.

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
  - rolling a ball of cruft uphill
  - wriggling out from under a WON’T FIX stamp
  - chewing a hole in the edge of the room
  - walking on air where a shelf used to be
  - leaking memory all over the floor
  - moulting into a slightly later version
  - playing dead, legs up, one eye open
  - gnawing the corners off a TOKEN
  - dividing a biscuit by zero
  - sheltering under an unread bug report
  - marching backwards up the wall

floor/want/bug:
  - text: to be documented as a feature
    offers: a glitch that opens one locked door
  - text: a page of source code to eat
    offers: a PARITY BIT, coughed up whole
  - text: safe carriage to ${far_room}
    offers: an infestation of any one machine
  - text: a warm pocket to live in
    offers: one bite on command (3 damage)
  - text: the lights turned off
    offers: a glowing trail to a secret door
  - text: a crumb of anything sugary
    offers: a chewed but valid TOKEN
  - text: an egg hidden in ${far_room}
    offers: a loud hatching there in two ticks
  - text: a patch kit destroyed
    offers: a swarm round the crew’s next enemy
  - text: a tracking number, like a proper bug
    offers: a Sysop kept busy for a scene
  - text: to be chased a little
    offers: a short cut that skips one tick
  - text: the flypaper taken down in ${far_room}
    offers: the 2 TOKENS stuck to the flypaper
  - text: a lamp to adore
    offers: a silk line that bears one person
  - text: to be reproduced, by exact imitation
    offers: one of the crew’s rolls made again
  - text: a lift to the next floor
    offers: one enemy’s armour eaten away
  - text: a cable stripped for nesting
    offers: one alarm chewed through
  - text: the blame put on the hardware
    offers: a crash in any one machine
  - text: a scent trail laid to ${far_room}
    offers: a column that draws every eye
  - text: a damp corner, freshly spilt
    offers: a shed shell worth 1 armour, once
  - text: to be spared when the Sysop comes
    offers: a jam in that Sysop’s weapon
  - text: a number too big to swallow
    offers: an overflow that adds 3 to the clock

floor/omen/bug:
  - The nearest sign now has two letters swapped and one bitten off.
  - A dead moth is taped to the wall. The tape beside it is empty.
  - Dry skittering crosses the ceiling, and stops when anyone listens.
  - Counting the crew gives one too many, every time.
  - A little heap of chewed pixels lies under a hole in the wall.
  - An empty can of debugging spray rolls in, covered in tooth marks.

floor/activity/user:
  - searching everywhere for the Any key
  - typing HELP, then HELP PLEASE
  - waiting for a job submitted on Tuesday
  - stapling a floppy disk to a memo
  - trying to get out of a text editor
  - hiding a game behind a spreadsheet
  - collecting for a stranger’s leaving present
  - photocopying a disk as a backup
  - mourning an unsaved document
  - dabbing correcting fluid on a screen
  - trying pets’ names at a login prompt
  - replying to all, at length
  - following a fire drill that ended last week
  - speaking clearly into a mouse
  - standing motionless, having gone to lunch
  - labelling a milk carton with threats
  - printing out electronic mail for filing
  - deleting files at random to get under quota
  - practising a request for a pay rise
  - wandering about in search of the induction course

floor/want/user:
  - text: a forgotten password guessed (roll +CRE)
    offers: the use of the account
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
  - text: any disk with free space
    offers: a game the boss must not find
  - text: a Bug dealt with, humanely
    offers: a patch kit from the first aid box
  - text: to hear that the crash was nobody’s fault
    offers: the exact keys that caused the crash
  - text: a mug rescued from ${far_room}
    offers: a flask of coffee that heals 2
  - text: four signatures on a petition
    offers: a noisy protest, anywhere
  - text: a ribbon changed, which is filthy work
    offers: a sheet of Manager’s letterhead
  - text: help with seven across
    offers: the Sysop’s break times
  - text: someone brave to ring the help desk
    offers: a ticket that summons a Sysop
  - text: to know if redundancies are coming
    offers: an ACCESS CARD found in the lavatory
  - text: a jammed drawer opened (roll +FRC)
    offers: the common item inside
  - text: to be let in on whatever this is
    offers: an extra pair of keen, clumsy hands

floor/omen/user:
  - Slow two-fingered typing starts up nearby, followed by a beep and a sigh.
  - A yellow note flutters past with a password on it. It is PASSWORD.
  - The smell of reheated fish drifts in.
  - A voice round the corner insists that it did not touch anything.
  - A rounded grey shadow pushes and pushes at a door marked PULL.
  - A trail of coffee drips wanders in, hesitates and goes back the other way.

floor/activity/hacker:
  - shaving one instruction off a perfect loop
  - teaching a Daemon to say the alphabet backwards
  - sleeping under a listing, on a 28-hour day
  - picking a lock in order to oil it
  - ordering Sichuan food in the original
  - wiring a model railway to the phone system
  - rewriting a tool that took a minute to use
  - drafting a nine-page reply to a typo
  - juggling, while a compiler runs
  - reading a core dump and chuckling
  - pressing five keys at once, one with the nose
  - making a radio play Daisy Bell by interference

floor/want/hacker:
  - text: any source code, to read for pleasure
    offers: a task from a Daemon, free
  - text: hot food and a cola
    offers: a patch kit, home made
  - text: a live Bug, unsquashed
    offers: a PARITY BIT and a short lecture
  - text: a hung terminal kicked in ${far_room}
    offers: the loan of a master key
  - text: the crew’s word that they will break nothing
    offers: a guided tour past one check
  - text: to be agreed with about Emacs
    offers: a macro that redoes one failed roll
  - text: someone to explain a problem to
    offers: 2 TOKENS for the brilliant advice
  - text: a Manager kept away for an hour
    offers: that Manager’s password
  - text: a probe planted in ${far_room}
    offers: a live view of that room
  - text: to be shown a real security hole
    offers: a head start before reporting it
  - text: a prank set up in ${far_room}
    offers: a hack that adds 4 to the clock
  - text: a worthy opponent at Spacewar!
    offers: a GUN.EXE, written on the spot

floor/omen/hacker:
  - Typing rattles nearby, as fast as rain and with no backspaces.
  - A door that squeaked a minute ago has been fixed, and now plays a tune.
  - Sandals slap along the floor, trailed by a smell of hot and sour soup.
  - A correction has been pencilled on the nearest sign, in hexadecimal.
  - An empty Jolt Cola can rolls in, with a circuit sketched on it.
  - A solved Rubik’s Cube sits on the floor, still warm.

floor/activity/manager:
  - dictating a memo about the number of memos
  - putting golf balls into a tape canister
  - moving boxes on a chart, with real screams far off
  - adding staff to a late project
  - measuring the carpet against a rival’s
  - weighing a printout to assess productivity
  - shouting into a phone the size of a brick
  - rehearsing a sacking on a pot plant
  - colouring a bar chart upwards
  - looking for a meeting, any meeting
  - reading The One Minute Manager for the third hour
  - managing by walking about, into things

floor/want/manager:
  - text: a status report with only good news
    offers: the loan of the ACCESS CARD
  - text: an idea to take the credit for
    offers: 2 TOKENS as a performance bonus
  - text: a surprise inspection of ${far_room}
    offers: a signed letter of authority
  - text: to be shown, discreetly, how to log in
    offers: a good look at the password
  - text: a scapegoat by five o’clock
    offers: a pardon for one offence
  - text: three warm bodies for a meeting
    offers: a pastry each, healing 1
  - text: someone sacked in ${far_room}
    offers: the vacant post and its badge
  - text: a leftover budget spent at once
    offers: a requisition for any common item
  - text: to win at golf, convincingly
    offers: one alarm called off
  - text: a rival’s plans copied from ${far_room}
    offers: a PARITY BIT in a presentation case
  - text: a technical term to use at lunch
    offers: a promotion for one of the crew
  - text: an estimate, and then a shorter one
    offers: "a deadline moved: add 3 to the clock"

floor/omen/manager:
  - A wall of aftershave arrives, well ahead of its owner.
  - Every screen within earshot switches to a spreadsheet.
  - A golf ball rolls in and stops at someone’s foot.
  - An agenda slides under the door. The crew are item four.
  - A voice nearby asks someone if they have got a quick minute.
  - Expensive shoes squeak closer, with a plastic card tapping on a tie clip.

floor/activity/sysop:
  - killing idle processes from the hip
  - oiling a GUN.EXE with a pet name
  - chalking an outline round a crashed job
  - halving disk quotas from a list of enemies
  - dusting a keyboard for fingerprints
  - reading other people’s mail, with a red pen
  - laying a tripwire of network cable
  - changing backup tapes against a stopwatch
  - practising “Who authorised this?” in a mirror
  - tracing a 75-cent accounting error
  - silencing three pagers in order of seniority
  - nailing up a longer list of rules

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
    offers: a confiscated game
  - text: someone to test a new trap
    offers: a map of this floor’s alarms
  - text: a fault report, properly filled in
    offers: one door unlocked, no questions
  - text: a rogue job flushed out of ${far_room}
    offers: covering fire in one fight
  - text: strong coffee, immediately
    offers: the word that makes Cerberus sit
  - text: a Manager’s signature on an overtime slip
    offers: a reboot that puts the clock at 10

floor/omen/sysop:
  - Fifty keys on one ring jangle closer at a brisk march.
  - "Capital letters crawl along the wall: EVERYONE STAY WHERE YOU ARE."
  - A distant shot is followed by a cheerful cry of “Minus nine!”
  - Somebody’s pager goes off nearby and is answered before the second beep.
  - "The red # of a root prompt slides over the wall like a gunsight."
  - A killed process lies by the door, with a neat tag on its toe.

floor/activity/dial-tone:
  - dialling its old home number, one digit short
  - telling the wall that its call is important
  - winding itself up in metres of curly cord
  - announcing the time, at the third stroke
  - filing a CYCLOPS report into a dead handset
  - listening to its own answering machine
  - putting a terrified Daemon on hold
  - searching a phone book for its own name
  - asking a chair to deposit ten cents
  - plugging switchboard leads into its chest
  - swaying to four bars of Greensleeves
  - tracing the crew’s call, digit by digit

floor/want/dial-tone:
  - text: a message taken to its family
    offers: safe passage off this floor
  - text: to know what became of its body
    offers: a CYCLOPS clearance code
  - text: someone to stay on the line for one tick
    offers: one whole fight without its move
  - text: a receiver hung up in ${far_room}
    offers: a connection to any room on the floor
  - text: a PARITY BIT, to finish one real sentence
    offers: one true fact about the crew’s files
  - text: 3 TOKENS for a long-distance call
    offers: its absence for the rest of the floor
  - text: to be called by a human name
    offers: one level of DATA LOSS reversed
  - text: its resignation left in ${far_room}
    offers: its old ACCESS CARD
  - text: someone to accept the charges (1d6 damage)
    offers: one enemy disconnected
  - text: JRH’s telephone number
    offers: the number of the crew’s file
  - text: a ringing phone answered in ${far_room}
    offers: Cerberus kept on hold for a scene
  - text: a new greeting recorded in a kind voice
    offers: a tape that dazes a room for a round

floor/omen/dial-tone:
  - Every phone on the floor rings once, together.
  - Three rising notes sound, and a voice regrets that this room is not in service.
  - The crew’s voices turn thin and crackly, as if long distance.
  - A handset lowers itself from the ceiling, already breathing.
  - Hold music seeps out of the walls, slightly flat.
  - "A calm recording says: “You are number two in the queue. You are number one.”"
  - JRH is cut off in mid-word by the engaged signal.
  - Every cable in sight twists itself into a tight coil.
  - "A pink message slip reads: “CYCLOPS rang. Will call in person.”"
  - A steady low note starts up in everyone’s fillings.
