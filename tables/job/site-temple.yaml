# The seat of an invented subscription faith as a heist site. Only encounter, change and lockdown use slots:
# public_room, staff_room, secure_room, vault, staffer, other_staffer and chief.

job/site/temple/name:
  - Hereafter Plus
  - Fellowship of the Backup
  - Evermore Unlimited
  - House of Renewal
  - Order of the Ninth Nine
  - Okonkwo Continuance
  - The Standing Order
  - Lossless Assembly
  - Friends of Marisol
  - Second Morning
  - The Long Uptime
  - Halcyon Perpetual

job/site/temple/look:
  - A neon sign promises FOREVER, with an asterisk. The footnote runs twice round the outside.
  - Posters invite the old and ill to come with one suitcase each. A smaller one advertises second-hand luggage.
  - Parents have taped up photographs of their children. Each child has written “Thank you for your enquiry” underneath.
  - The air smells of sandalwood and hot dust. A chime sounds whenever a payment clears, and everyone in earshot murmurs their thanks.
  - A smell of free soup is piped out to the passing poor. The Founder beams from every poster, eleven years dead and still taking appointments.

job/site/temple/room:
  - text: Welcome desk
    tags: [entrance]
    furniture: [counter, turnstile, sofa, plant]
    details:
      - Grey **trial robes** are free to anyone who leaves a thumbprint. Wearers pass as novices, and from dawn owe 200 ${currency} a month.
      - A **widower** is on his fortieth attempt to cancel. Crack the form (roll ${wits-check}) and he gives you his pendant, which opens staff doors.
    hazard: Six **greeters** advance with their arms out. Be hugged for a turn, or roll ${speed-check} to get by before they pocket your weapon.
    turns: 1
    device: Member register
    code: CW00DC
    does: Enrols anyone as a novice, with staff door access
  - text: Shedding room
    tags: [entrance]
    furniture: [pigeonholes, bench, scanner]
    details:
      - Members leave their **worldly goods** in open pigeonholes. A turn’s rummage finds a courier’s uniform, 150 ${currency} and a loaded pistol (${serious-harm}).
      - Felt **slippers** are issued to all comers. They give +1 to sneak, and anyone who runs in them falls over.
    hazard: A **doubt detector** buzzes at every quick pulse. Sit and breathe for a turn, or roll ${charm-check}; fail, and a guard comes to counsel you.
    turns: 1
    device: Pulse reader
    code: BW00DC
    does: Flags any guard as a doubter, recalled for questioning
  - text: Hall of Renewal
    tags: [public]
    suits: [large]
    furniture: [altar, seats, speaker, screen]
    details:
      - The **testimony microphone** is open. Tell a good enough ruin (roll ${charm-check}) and the congregation carries you shoulder high through one staff door.
      - A motorised **collection plate** roams the rows with 600 ${currency} aboard. It follows anyone who has not given, ringing louder each turn.
    hazard: Two dozen **members** fling themselves flat whenever the chime sounds. Join in for a turn, or roll ${speed-check} not to be left standing, and reported.
    turns: 1
    device: Service prompter
    code: BW000C
    does: Calls a blessing; guards shut their eyes for a turn
  - text: Garden of Samples
    tags: [public]
    suits: [large]
    furniture: [tree, planter, pool, bench]
    details:
      - A **gardener** is wiring fruit to the trees, well behind schedule. Help for a turn and keep her cutters, which silence one camera.
      - Tame clockwork **peacocks** model the wildlife of the hereafter. Carried off and set down, one screams for 2 turns and draws the patrol.
    hazard: Drowsy visitors lie among **lilies** that puff out contentment. Skirt the beds for 2 turns, or roll ${force-check} not to give away a weapon.
    turns: 2
    device: Sunset controller
    code: CW000C
    does: Brings dusk to any room, dimming its lights to nothing
  - text: Visiting booths
    tags: [public]
    furniture: [screen, cubicle, chair]
    details:
      - An uploaded **grandmother** has had no caller in years. Chat for a turn and she looks through any one camera for you.
      - A **boy** is feeding in his last coins to hear his father finish a story. For 20 ${currency} he gladly shows you the patrol’s route.
    hazard: Dead **salespeople** call from every screen, working off their storage. Hear them out for a turn, or roll ${charm-check} before they shout for a guard.
    turns: 1
    device: Visiting exchange
    code: Bw00DC
    does: Rings any guard in a dead relative’s voice
  - text: Gift shop
    tags: [public]
    furniture: [counter, shelf, stall]
    details:
      - Souvenir **masks** of the Founder cost 30 ${currency}. The cameras are forbidden to record that face, though guards can see the elastic.
      - A replica **gold pendant** in the display is real, shelved by mistake. It opens one secure door, and the ticket says 90 ${currency}.
    hazard: Racks of **wind chimes** choke the aisle, each one tagged. Ease through for a turn, or roll ${speed-check}; any breakage brings a guard.
    turns: 1
    device: Stock tracker
    code: DW00D0
    does: Shows where every staff robe is, and who wears it
  - text: Free kitchen
    tags: [public]
    furniture: [long-table, stove, bench, counter]
    details:
      - The **soup** is honestly good and restores ${some-health}. The volunteer ladling it asks no questions, and hides anyone who looks hunted.
      - A **regular** has been converted nineteen times for the sandwiches. For 50 ${currency} he has a revelation, occupying the nearest guard for 2 turns.
    hazard: A **recruiter** with a clipboard bars the gap between the tables. Take her personality test for a turn, or sign up for 100 ${currency}.
    turns: 1
    device: Dinner gong
    code: DN000C
    does: Calls all staff here to serve, for 2 turns
  - text: Tasting room
    tags: [public]
    suits: [windowless]
    near: Hall of Renewal
    furniture: [armchair, console, screen]
    details:
      - A **headset** plays ten free minutes of the hereafter, and has a battery. Clap it on anyone and they stand smiling for a turn.
      - A visiting **tax inspector** has been under since Tuesday. Unplugged, she is furious, and her warrant gets you through one secure door.
    hazard: Taut **cables** run from a dozen dreaming heads. Step through for a turn, or roll ${speed-check}; anyone yanked awake wakes screaming.
    turns: 1
    device: Preview server
    code: AW000C
    does: Loops an empty, sunlit room on any one camera
  - text: Founder’s museum
    tags: [public]
    furniture: [plinth, model, cabinet, bench]
    details:
      - The Founder’s first **staff pass** lies under unlocked glass. Nobody has dared to cancel it, and it still opens staff doors.
      - A **waxwork** of the Founder rolls on castors. Guards who meet it must bow and recite their blessings, which takes a turn.
    hazard: Red beams fence the Founder’s original **office chair**. Follow the guided tour for a turn, or roll ${speed-check} to cut across without an alarm.
    turns: 1
    device: Audio guide
    code: CW00d0
    does: Hides a staff tour naming every lock and camera
  - text: Donations bay
    tags: [back]
    furniture: [crate, luggage, pallet, sack]
    details:
      - Converts’ **furniture** waits to be sorted. A wardrobe marked FOR THE ELDERS fits two, and is wheeled to a secure room in 3 turns.
      - A locksmith has renounced her **tool roll**, with a note wishing it well. It gives +1 to pick any mechanical lock.
    hazard: A donated **piano** is sliding off a heap of sofas. Prop it up for a turn, or roll ${speed-check} to avoid ${serious-harm}, loudly.
    turns: 1
    device: Valuation scanner
    code: BN000C
    does: Marks any crate priceless; guards carry it to a secure room
  - text: Leavers’ door
    tags: [back]
    furniture: [bench, locker, counter]
    details:
      - A **novice** has stood here an hour with her bag packed, shaking. Walk her outside and she gives you her pendant, which opens staff doors.
      - A pad of **shunning notices** hangs on a string. Pin one on, and staff must pretend not to see you. Guards are exempt.
    hazard: A **retention gate** asks whether you are sure, in either direction. Answer forty times (1 turn), or roll ${force-check} to force it, risking ${light-harm}.
    turns: 1
    device: Retention panel
    code: Bw000C
    does: Makes any electronic lock stall guards for a turn
  - text: Novices’ dormitory
    tags: [staff]
    suits: [large]
    furniture: [bunk, locker, sink]
    details:
      - A forbidden **phone** is taped under a bunk, with one call left. Its owner will lie to any guard to get it back.
      - Spare **veils** hang by the beds, for novices on a week of silence. Nobody may ask a wearer anything, or expect an answer.
    hazard: Thirty **novices** sleep on the floor, each rewarded for reporting the rest. Tiptoe for a turn, or roll ${speed-check} not to wake a shouter.
    turns: 1
    device: Waking bell
    code: BN000C
    does: Sends thirty sleepy novices to block any door
  - text: Outreach floor
    tags: [staff]
    suits: [large]
    furniture: [cubicle, terminal, screen, printer]
    details:
      - A laminated **script** answers every possible objection. Read from it for +1 to talk round any guard or member of staff, once each.
      - A hoarse **caller** is one convert short of being allowed to sleep. Sign up (100 ${currency}) and he lends his pass, good for staff doors.
    hazard: A **supervisor** paces the rows, putting idle hands on the phones. Take a call for a turn, or roll ${charm-check} to avoid being reported.
    turns: 1
    device: Autodialler
    code: 9W000C
    does: Ties up the guards’ radios with offers for 3 turns
  - text: Refectory
    tags: [staff]
    suits: [large]
    furniture: [long-table, bench, counter]
    details:
      - The **seating plan** ranks all staff by devotion, on magnets. Swap two names, and everyone argues here for 2 turns.
      - A **lectern** holds tonight’s reading, which staff obey for 3 turns. There is a pencil on a string, and space for one short sentence.
    hazard: Supper is eaten in **silence**, over a floor that squeaks. Sit through a course (1 turn), or roll ${speed-check} to cross without every head turning.
    turns: 1
    device: Meal roster
    code: BN00D0
    does: Shows where each guard is, and when they eat
  - text: Kitchen
    tags: [staff]
    near: Refectory
    furniture: [stove, sink, workbench, shelf]
    details:
      - A drum of **serenity syrup** is meant for the novices’ porridge. One spoonful makes anyone agree with everything for 2 turns.
      - The elders’ **lobster** waits under a cover labelled GRUEL. Whoever carries it is waved through one secure door.
    hazard: A vat of **porridge** is heaving over its rim. Turn it down and wait a turn, or roll ${speed-check} to pass without ${light-harm}.
    turns: 1
    device: Tea urn
    code: AN000C
    does: Doses the patrol’s flask; they doze for 2 turns
  - text: Robing room
    tags: [staff]
    furniture: [locker, cabinet, bench]
    details:
      - One **gold robe** is back from the cleaner’s. Staff doors open for its wearer, who is followed about with difficult questions of doctrine.
      - A ceremonial **aura** is charging on its stand. Turned up full, it blinds any guard or camera in a room for a turn, once.
    hazard: An **automatic dresser** gropes along its track, full of pins. Be robed for a turn, or roll ${speed-check} to duck it and ${light-harm}.
    turns: 1
    device: Rank embroiderer
    code: AN000C
    does: Stitches a chipped sash that opens one secure door
  - text: Wonders workshop
    tags: [staff]
    furniture: [workbench, machine, shelf, crate]
    details:
      - A **levitation harness** lies mended on the bench. It floats one person over one hazard, with a swell of music that cannot be turned off.
      - An **actor** is rehearsing tomorrow’s cure, with crutches. For 100 ${currency} she collapses wherever you like, holding a guard for 2 turns.
    hazard: A **pillar of fire** is on test, and clicks before it lights. Shut off the gas (1 turn), or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Apparition projector
    code: 9w000C
    does: Makes the Founder appear in any room; guards kneel
  - text: Arrears office
    tags: [staff]
    furniture: [desk, terminal, cabinet, printer]
    details:
      - Tonight’s **deletion list** names forty uploads whose families fell behind. One is a guard’s mother; losing the page earns that guard’s help.
      - A **clerk** has been paying strangers’ arrears out of her wages. For 300 ${currency} towards them, she opens one secure door.
    hazard: A **collections drone** hovers in the aisle, stun prod lit, demanding an account number. Dispute it for a turn, or pay 100 ${currency}.
    turns: 1
    device: Billing terminal
    code: 8N00EC
    does: Lapses anyone’s membership, so that their pass stops working
  - text: Quiet cell
    tags: [staff]
    suits: [small, windowless]
    near: Novices’ dormitory
    furniture: [bed, chair, speaker]
    details:
      - A **doubter** (${staff-stats}) has been shut in here nine days. She has learned the patrol by ear, and wants to come along.
      - Thick **padding** is peeling from the wall. Wrapped round a gun or a crowbar, it silences one shot or one forced door.
    hazard: A **loudspeaker** repeats that you are loved, at a volume that shakes dust down. Unscrew it for a turn, or be deaf for 3 turns.
    turns: 1
    device: Affirmation player
    code: BN000C
    does: Drowns all sound in any room, alarms included
  - text: Chant studio
    tags: [staff]
    suits: [windowless]
    furniture: [speaker, console, piano, chair]
    details:
      - A **voice box** makes any speaker sound like the Founder. Guards obey one order given through it, if they cannot see who is talking.
      - A **singer** has been recording the terms and conditions for six hours. Take over for a turn, and she teaches you the verse that opens staff doors.
    hazard: A red **lamp** says the night chant is going out live. Wait a turn, or roll ${speed-check}; any stumble is heard in every room.
    turns: 1
    device: Chant mixer
    code: 9N000C
    does: Starts a chant that the patrol must stop to finish
  - text: Laundry
    tags: [staff]
    furniture: [machine, sink, sack, shelf]
    details:
      - A red **sock** has turned a whole load of robes pink. No such tier exists, and staff assume that it outranks them.
      - A **basket** of gold linen is due back in the secure zone in 2 turns. It hides one person, and the novice pushing never looks.
    hazard: Fumes roll from an overturned **bleach drum**. Sluice it away for a turn, or roll ${force-check} to cross without ${light-harm} and a cough.
    turns: 1
    device: Robe tag reader
    code: CN00D0
    does: Lists who passed each locked door, and when
  - text: Upload theatre
    tags: [secure]
    suits: [large]
    furniture: [altar, machine, seats, console]
    details:
      - A **candidate** lies shaved and strapped down, and has changed his mind. Free him, and his gold pendant opens one secure door.
      - The **upload crown** comes off its stand. On its lowest setting it knocks a wearer out for 4 turns; the other settings are fatal.
    hazard: A **scanning ring** sweeps the floor, leaving the carpet smoking. Wait a turn for it to park, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Upload console
    code: 7N000C
    does: Draws full power, killing every camera for a turn
  - text: Server choir
    tags: [secure]
    suits: [large, windowless]
    furniture: [rack, speaker, terminal, generator]
    details:
      - Nine thousand basic **members** share one rack, and get a second of thought a day. Plug in the spare board, and they open one secure door.
      - An uploaded **burglar** begs from a loose drive to be taken along. She opens one electronic lock short of the vault, out of pride.
    hazard: Freezing **coolant** fogs the aisle, hiding lifted floor panels. Feel your way for 2 turns, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 2
    device: Hereafter gateway
    code: 6NW3DC
    does: Lets the dead watch every camera and report to you
  - text: Husk room
    tags: [secure]
    suits: [windowless]
    near: Upload theatre
    furniture: [bed, tank, cabinet]
    details:
      - Vacated **bodies** breathe in rows, awaiting a buyer. One will walk wherever it is pointed, and wears any clothes you put on it.
      - One **woman** is only pretending; her upload failed and she dares not say. Promise her a way out, and she describes every guard’s round.
    hazard: A **sorting arm** tags and shelves anyone it finds. Stand in the painted box for a turn, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Exercise timer
    code: 8N000C
    does: Walks twenty empty bodies into the patrol’s path
  - text: Elders’ lounge
    tags: [secure]
    furniture: [sofa, round-table, bath, counter]
    details:
      - An **elder**, officially uploaded last spring, is eating ribs in the bath. He opens one secure door for anyone who has not seen him.
      - A **sales chart** calls the members livestock, in the elders’ handwriting. Shown it, any member of staff changes sides or bursts into tears.
    hazard: A gilded **leopard** (${brute-stats}) sprawls across the carpet, one eye open. Edge round for a turn, or roll ${charm-check} to stroke it.
    turns: 1
    device: Service bell
    code: 8w000C
    does: Summons any guard or member of staff, with ice
  - text: Unburdening archive
    tags: [secure]
    furniture: [stacks, tape-drive, desk]
    details:
      - Every member’s recorded **secrets** are shelved by resale value. A turn’s search finds the head guard’s, worth one favour and a lasting enemy.
      - A **transcriber** has heard too much and cannot sleep. Listen to her for a turn, and she tells you the code to one secure door.
    hazard: Rolling **shelves** slam together as a robot files. Crank them still for a turn, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Archive player
    code: 7N00EC
    does: Plays a guard’s secrets aloud; that guard flees the post
  - text: Doctrine office
    tags: [secure]
    furniture: [boss-desk, terminal, printer, cabinet]
    details:
      - A blank **revelation** lies ready sealed. Staff obey whatever is written on it for 3 turns, until the correction comes out.
      - Next year’s **end of the world** is pencilled in, with prices. A gossip feed would pay 900 ${currency} for the folder.
    hazard: A **sincerity lamp** turns on whoever enters, sparking. Recite the creed off the wall (1 turn), or roll ${charm-check} to avoid ${light-harm}.
    turns: 1
    device: Doctrine editor
    code: IN00DC
    does: Declares any room forbidden; the patrol stops going in
  - text: Wardens’ post
    tags: [secure]
    furniture: [screen, gun-rack, locker, table]
    details:
      - Two **calming rods** stand on charge. Each does ${moderate-harm}, and apologises in the Founder’s voice.
      - A **board** shows runaway members, most of them crossed out. Add any face, and the guards spend 2 turns hunting that person instead.
    hazard: A **warden** (${thug-stats}) meditates facing the door, gun in lap. Wait a turn for snoring, or roll ${speed-check} to creep past.
    turns: 1
    device: Flock monitor
    code: 8N00DC
    does: Shows every guard’s position; cancels one alarm
  - text: Offerings room
    tags: [secure]
    suits: [small]
    near: Elders’ lounge
    furniture: [safe, table, sack, machine]
    details:
      - A bucket of **wedding rings** is worth 1,500 ${currency}. Each has a label saying whose eternity it was meant to pay for.
      - A **cash trolley** is loaded, with room for one underneath. A guard wheels it through one secure door in 3 turns.
    hazard: The **floor** weighs everyone in and out, on a large dial. Wedge the needle (1 turn), or roll ${wits-check} to fool it; failure brings a guard.
    turns: 1
    device: Tithe counter
    code: 7N00dC
    does: Reports a shortfall; guards leave their posts to search staff
  - text: Founder’s rest
    tags: [vault]
    furniture: [tank, altar, console]
    details:
      - The **Founder** is conscious on a small grey drive, and has wanted out for years. Carried along, she can order any guard away, once.
      - A preserved **hand** lies on a cushion, worn smooth by kisses. It opens one secure door, and guards hold fire for a turn rather than hit it.
    hazard: Scorched **kneelers** mark the reach of a turret that fires above waist height. Cross kneeling (1 turn), or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Founder’s channel
    code: 5NB20C
    does: Gives every guard one order in the Founder’s voice
  - text: Eternal tier
    tags: [vault]
    furniture: [rack, plinth, safe, generator]
    details:
      - Twelve dead **billionaires** run in gold cases, worth 1,000 ${currency} each as scrap. Lift one, and it offers 1,500 ${currency} to be put back.
      - The thirteenth **case** holds only a tape of contented sighs. Show any guard, and they sit down for 3 turns to think about their savings.
    hazard: Blue arcs jump between the **battery banks**. Earth them for a turn, or roll ${speed-check} to get through without ${serious-harm}.
    turns: 1
    device: Continuity switch
    code: 6N000C
    does: Diverts all power here; lights fail elsewhere for 2 turns
  - text: Room of Last Things
    tags: [vault]
    furniture: [safe, shelf, luggage, plinth]
    details:
      - The elders’ **escape trunk** is packed for the day the faith folds. It holds 1,200 ${currency} and a guard’s uniform that fits anybody.
      - The final **teaching**, sold at 90,000 ${currency} a reading, is a single card. Read it aloud, and guards flee with their ears covered, once.
    hazard: A **scent burner** swings across the room, trailing sleep gas. Cap it (1 turn), or roll ${force-check} not to drop for 2 turns.
    turns: 1
    device: Closing siren
    code: 5N000C
    does: Announces the end; unlocks every staff door for 3 turns

job/site/temple/staff:
  - text: night greeter
    tags: [public]
    leans: law
    doing: massaging both cheeks between smiles
    wants: three sign-ups before dawn, real names optional
    offers: novices’ robes, and an escort through one staff door
  - text: bereavement seller
    tags: [public]
    leans: death
    doing: circling names in the death notices
    wants: to be told, convincingly, that the upload works
    offers: a tour for the recently widowed, as far as the secure zone
  - text: novice tutor
    tags: [staff]
    leans: nature
    doing: unpicking the names from children’s jumpers
    wants: a letter smuggled out and posted, unread
    offers: the responses that get you past one guard
  - text: wonder technician
    tags: [staff]
    leans: nature
    doing: topping up a portrait’s tears from a can
    wants: applause, just once, under their own name
    offers: a blinding vision in any room, on your signal
  - text: lifetime volunteer
    tags: [staff]
    leans: death
    doing: scrubbing a clean floor with bandaged hands
    wants: 400 ${currency} to keep a dead husband running
    offers: a cleaner’s pass that opens staff doors
  - text: retention counsellor
    tags: [staff]
    leans: law
    doing: oiling a set of restraints, very gently
    wants: the name of one doubter on the staff, true or not
    offers: one guard taken away for a long talk
  - text: upload surgeon
    tags: [secure]
    leans: death
    doing: filling in tomorrow’s success certificates
    wants: a way out before their own turn on Friday
    offers: one secure door, and a sedative good for 4 turns
  - text: Founder’s ghostwriter
    tags: [secure]
    leans: nature
    doing: trying to rhyme something with direct debit
    wants: one fresh idea about the meaning of life, by six
    offers: one order to the guards, slipped into tonight’s message
  - text: keeper of the racks
    tags: [secure]
    leans: death
    doing: saying goodnight to each drive by name
    wants: a pocketful of lapsed members carried to safety
    offers: any one camera off for 3 turns

job/site/temple/encounter:
  - A procession of novices shuffles through with their hoods down to their chins. Anyone who joins the end passes the next staff door.
  - A hired rescuer has a sack, a rope and the wrong convert. She offers 300 ${currency} for help putting him back.
  - An old man in his best suit is due for upload at dawn. He trades his pendant, good for one secure door, for a turn’s company.
  - A dead member has got into a floor polisher and is making for the exit. Hold a door, and she trips the next guard.
  - A deacon recognises one of you from a prophecy, and will do one favour before running to tell everybody.
  - Two enforcers (${thug-stats}) are dragging back a runaway, who mouths please. They ask you to take the feet.
  - A mystery shopper from a rival faith is photographing the prices. She has a pass for staff doors, and dreads meeting ${chief}.
  - A child raised here has never met an outsider, and swaps the patrol’s whereabouts for anything from your pockets.

job/site/temple/change:
  - The Founder’s face appears in a damp patch in ${staff_room}. All the staff go to look, leaving staff doors open for 2 turns.
  - A vigil begins in ${public_room}. For 4 turns the lights there are out, and anyone holding a candle belongs.
  - Prices go up, effective now. Members mob ${public_room}, and every guard but ${chief} spends 2 turns holding them back.
  - An upload party gathers in ${secure_room}. For 3 turns the door opens to anyone with flowers or a sad face.
  - A novice walks into ${staff_room}, loses faith, throws down a spare pass for staff doors and sits crying.
  - The uploaded go on strike and seize the cameras. For 3 turns every monitor shows only their demands.
  - A new teaching declares ${staff_room} unlucky. The patrol avoids it from now on, and its lights go off.
  - ${other_staffer} carries the night’s offerings into ${secure_room}, walking backwards with eyes shut. The door stands open for a turn.

job/site/temple/lockdown:
  - Members link arms across ${public_room}, singing, and will not be moved. They part for anyone loudly asking to upgrade.
  - Bliss gas fills ${secure_room}; roll ${force-check} or sit smiling for 2 turns. Anyone hurt tonight is too sore to be affected.
  - Shutters seal ${vault} against the end of the world. They lift for anyone who sings the jingle printed on them, loudly.
  - The uploaded are set to watch ${staff_room} and shriek at strangers. They keep quiet for anyone who brings news from outside.

job/site/temple/cover:
  - One of you is rich and dying, and the rest are heirs. You are shown one secure room, where a free scan begins in 5 turns.
  - You are novices on transfer from another branch. Staff doors open, but anyone in a better robe can give you chores.
  - Head office sent you to audit the staff’s sincerity. Everyone is terrified and helpful, and keeps taking you aside to own up.
  - You have come to service the hereafter’s cooling. The toolbox opens staff doors, and the dead complain from every screen you pass.

job/site/temple/signature:
  - text: Founder emulator
    code: 5NB2EC
    does: Speaks as the Founder from every screen and speaker
    note: Guards and staff obey one command each. The emulator then comes to believe in itself, and issues a command of its own.
  - text: Hereafter host
    code: 6wW3DC
    does: Lets the uploaded into the doors, lights and cameras
    note: The dead work any light, camera or electronic lock for you, except the vault’s. Each favour adds one who expects to be taken home.
