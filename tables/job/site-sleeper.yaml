# A night train or night ferry, standing at its stop, as a heist site. Only encounter, change and lockdown use slots:
# public_room, staff_room, secure_room, vault, staffer, other_staffer and chief.

job/site/sleeper/name:
  - The Midnight Meridian
  - Baltic Nightjar
  - The Dowager Empress
  - Estrella del Sur
  - Okonkwo Night Mail
  - The Forty Winks
  - Bosphorus Belle
  - Morpheus Line No. 6
  - The Hokkaido Owl
  - Spirit of Punctuality
  - Konkan Moonlight
  - The Late Mrs Lindqvist

job/site/sleeper/look:
  - The brass is polished as high as a steward can reach. The departure board has said SHORTLY since nine o’clock.
  - Diesel and roast duck carry a long way on the night air. Third class is kept downwind, and pays a supplement for the smell.
  - Families are saying goodbye under the lamps, most of them for good. A loudspeaker reads out the names of those whose papers have been refused.
  - Posters show matched luggage to people who bring their own bedding. The horn has a slow leak, and every baby aboard answers it.
  - Blinds go down one by one, and a dance band plays on for two couples. The crest on each carriage covers a bullet hole, or is waiting to.

job/site/sleeper/room:
  - text: Boarding lobby
    tags: [entrance]
    furniture: [turnstile, counter, luggage, bench]
    details:
      - A porter’s **cap** lies on a loaded trolley. Whoever wears it is waved into the staff zone, and handed bags all the way.
      - A weeping **grandfather** came aboard to wave someone off and cannot find the exit. Guards hurry past anyone who is holding his arm.
    hazard: Scraps of coat hang from the **ticket gate**. Queue for the wide one, or roll ${speed-check} to slip through; a miss is ${light-harm}.
    turns: 1
    device: Ticket reader
    code: CW00D0
    does: Shows where each guard last checked a ticket
  - text: First-class foyer
    tags: [entrance]
    furniture: [sofa, counter, plant, scanner]
    details:
      - One **welcome pack** is unclaimed, in the name of a bishop. Its gold card opens staff doors, and staff will ask for blessings.
      - A **hamper** awaits delivery, with the compliments of the line. It distracts any guard for 2 turns, or sells for 200 ${currency}.
    hazard: A **valet robot** advances, brushes whirling. Stand and be groomed, or roll ${speed-check} to dodge; on a miss it confiscates one weapon for polishing.
    turns: 1
    device: Arrivals herald
    code: BW000C
    does: Announces a celebrity, drawing the head guard here
  - text: Provisions hatch
    tags: [back]
    furniture: [crate, barrel, sack, pallet]
    details:
      - Six **lobsters** are leaving a dropped crate. Anyone carrying one at arm’s length is taken for a cook throughout the staff zone.
      - The grocer’s **docket** is twelve hams short, and signed by the head guard, who will overlook one thing to get it back.
    hazard: A **hoist** swings beer kegs aboard at head height. Wait for the last, or roll ${speed-check} to pass between them without ${serious-harm}.
    turns: 1
    device: Stores lift
    code: AN000C
    does: Delivers one crouching person to any staff room
  - text: Crew entrance
    tags: [back]
    furniture: [locker, bench, barrel]
    details:
      - A steward’s **jacket** hangs on the door with a resignation pinned to it. The pass in its pocket opens staff doors until dawn.
      - A **girl** with a cello case is working up the courage to stow away. Get her further in, and she keeps lookout all night.
    hazard: The **waste hose** bulges across the doorway, weeping at a joint. Shut it off, or roll ${speed-check}; on a miss, guards can smell you coming.
    turns: 1
    device: Signing-on clock
    code: BN00DC
    does: Lists who is aboard; signs one guard off duty
  - text: Dining saloon
    tags: [public]
    suits: [large, windows]
    furniture: [table, round-table, counter, plant]
    details:
      - Strike the **dinner gong** and two dozen passengers come in dressing gowns. For 2 turns no guard can get through this room.
      - A **widow** has ordered for two, as she does every trip. Dine with her (1 turn), and she swears to any guard that you’re family.
    hazard: A driverless **flambé trolley** works the aisle, trailing brandy. Sit and be served, or roll ${speed-check} to squeeze by without ${serious-harm}.
    turns: 1
    device: Order pad
    code: DW000C
    does: Sends any member of staff anywhere, with soup
  - text: Observation lounge
    tags: [public]
    suits: [large, windows, top]
    furniture: [armchair, piano, sofa, plant]
    details:
      - A **boy** who cannot sleep has logged every guard’s round in a notebook. He shares it with anyone who takes him seriously.
      - The **pianist** knows one tune that makes the head guard come and stand quietly for 2 turns. Requests are 50 ${currency}.
    hazard: A retired **colonel** bars the way with a stick and a photograph album. Admire it, or roll ${charm-check} to escape without his shouting for guards.
    turns: 2
    device: Scenery projector
    code: CW000C
    does: Fakes a departure; guards run to check the doors
  - text: Couchettes
    tags: [public]
    furniture: [bunk, luggage, seats]
    details:
      - One curtained **berth** holds only pillows, a wig and a recording of snores. There is room for two, and guards have already checked it.
      - A **family** of five is travelling on three tickets. Hide the twins, and their mother picks one mechanical lock, short of the vault.
    hazard: Sleepers’ **feet** stick into the dark aisle at every height. Crawl, or roll ${speed-check}; a miss wakes a baby, and then a guard comes.
    turns: 1
    device: Berth sensors
    code: Bw00D0
    does: Counts the warm bodies in every room aboard
  - text: Cocktail bar
    tags: [public]
    furniture: [counter, card-table, armchair, slots]
    details:
      - A **cardsharp** has won a guard’s pass, good for one secure door. She sells for 400 ${currency}, or roll ${wits-check} to outcheat her.
      - The house **nightcap** is 30 ${currency}, and comes with a waiver. Whoever drinks it sleeps for 4 turns, and it tastes just like cocoa.
    hazard: A **stag party** in antlers demands that all comers drink. Sing instead, at length, or down it and roll ${force-check} not to lose ${some-health}.
    turns: 1
    device: Bar tab terminal
    code: CW00DC
    does: Stands the patrol a round, delaying it 2 turns
  - text: Duty-free shop
    tags: [public]
    furniture: [shelf, counter, cabinet]
    details:
      - Tamper-proof **bags** hang by the till. By treaty, no guard may open one before the border; each holds about as much as a hatbox.
      - A souvenir **officer’s uniform** costs 150 ${currency}. It fools cameras and passengers, and staff too until they see the teddy bear buttons.
    hazard: A **perfume demonstrator** tracks faces with its nozzle. Edge round behind the chocolate, or roll ${speed-check}; a miss blinds you for 2 turns.
    turns: 1
    device: Shoplifting alarm
    code: BW000C
    does: Calls the nearest guard to search whoever you choose
  - text: Washroom
    tags: [public]
    suits: [small]
    furniture: [toilet, sink, bath]
    details:
      - A notice forbids using the **flush** during stops. Do so, and the nearest guard is called outside for 2 turns to answer for it.
      - Taped behind the mirror is a **passport** with the photograph still to be added. It satisfies one guard, or sells for 600 ${currency}.
    hazard: The **cleaning cycle** is counting down, and the walls drip bleach. Wait it out, or roll ${speed-check} to get through without ${light-harm}.
    turns: 1
    device: Engaged sign
    code: EN000C
    does: Bolts any one staff door and marks it ENGAGED
  - text: Honeymoon cabin
    tags: [public]
    furniture: [double-bed, luggage, bath, plant]
    details:
      - A gilt **DO NOT DISTURB sign** hangs inside. Staff and guards respect it on any door, for 3 turns or until the alarm sounds.
      - The **bride** sits on her suitcase, thinking again. For an escort to any exit she gives up her ring, worth 800 ${currency}.
    hazard: The folding **bed** creaks against a broken catch. Strap it up, or roll ${speed-check}; a miss shuts you in the wall for 2 turns.
    turns: 1
    device: Mood controller
    code: DW000C
    does: Dims any room’s lights, and adds violins
  - text: Galley
    tags: [staff]
    near: Dining saloon
    furniture: [stove, sink, workbench, shelf]
    details:
      - The guards’ **supper** waits under a row of labelled lids. Whoever delivers it is let through one secure door, and can season it first.
      - A **kitchen hand** has been peeling off his fare for six years. Pay the last 250 ${currency}, and his pass opens staff doors for you.
    hazard: A **stockpot** swings on its gimbals, boiling over. Clamp it and mop, or roll ${speed-check} to edge past without ${serious-harm}.
    turns: 1
    device: Extractor panel
    code: AN000C
    does: Blows frying smoke into one room, blinding any camera
  - text: Stewards’ pantry
    tags: [staff]
    suits: [small]
    furniture: [counter, sink, cabinet]
    details:
      - A square **berth key** hangs by the teapots. It locks any public or staff door from outside, until someone spends a turn forcing it.
      - The **tip book** rates every passenger, and prices every guard. The cheapest looks away for 100 ${currency} and a kind word.
    hazard: The **tea urn** spits steam across the only standing room. Draw off forty cups, or push past and take ${light-harm}.
    turns: 2
    device: Call-bell board
    code: BN000C
    does: Rings any member of staff to any room
  - text: Crew bunks
    tags: [staff]
    furniture: [bunk, locker, table]
    details:
      - Tomorrow’s **uniforms** are being pressed under the mattresses. Roll ${speed-check} to draw one from beneath its owner; it passes in the staff zone.
      - An off-duty **guard** talks in her sleep, and answers questions. She gives the code to one secure door before waking herself up.
    hazard: A **tripwire** of teaspoons protects the day shift’s sleep. Unhook it, or roll ${speed-check}; a miss brings thrown boots, ${light-harm} and a guard.
    turns: 1
    device: Wake-up timer
    code: BW000C
    does: Ends the patrol’s shift early; relief takes 2 turns
  - text: Baggage store
    tags: [staff]
    suits: [large]
    furniture: [luggage, shelf, crate, cage]
    details:
      - A conjuror’s **trunk** has a false bottom and air holes. It hides one person from any search, along with two doves.
      - Red **WANTED ON JOURNEY labels** lie in a tray. Staff carry anything wearing one to whichever public or staff room is written on it.
    hazard: A wall of **suitcases** bulges against a fraying net. Restack it, or roll ${speed-check} to get by before it bursts for ${serious-harm}.
    turns: 2
    device: Bag tracer
    code: Aw00D0
    does: Follows every staff pass as if it were luggage
  - text: Vehicle bay
    tags: [staff]
    suits: [large, ground]
    furniture: [car, crate, barrel]
    details:
      - A **chauffeur** is living in his employer’s limousine, having no ticket. For your silence he lends a jack that forces one staff door.
      - Rock the yellow **sports car** and its alarm pleads for help in a child’s voice. The nearest guard comes, and stays 2 turns.
    hazard: An unchocked **hearse** creeps back and forth on a slack chain. Wedge it, or roll ${speed-check} to cross behind it without ${serious-harm}.
    turns: 1
    device: Ramp controller
    code: 9N000C
    does: Unbolts the back door, as if for unloading
  - text: Kennels
    tags: [staff]
    near: Baggage store
    furniture: [cage, sink, sack]
    details:
      - A **parrot** has made this trip forty times, and does the head guard perfectly. For a tickle it gives one order over any radio.
      - A retired **sniffer dog** is travelling to a new home. Let out, she stays at heel and points a turn before any guard comes.
    hazard: A guard **mastiff** sleeps on a chain exactly as long as the room. Creep round, or roll ${speed-check} to outrun a bite of ${serious-harm}.
    turns: 1
    device: Kennel latches
    code: BN000C
    does: Frees nine pets, which occupy the patrol for 3 turns
  - text: Sick bay
    tags: [staff]
    furniture: [bed, cabinet, sink, screen]
    details:
      - Three **travel-sickness patches** lie in a dish. One restores ${some-health}; all three on one neck put a guard to sleep.
      - A **woman** in early labour is alone and frightened. Sit with her for a turn, and she screams for the guards whenever you ask.
    hazard: A feverish **passenger** coughs behind a torn curtain. Mask up and tape it shut, or hurry by and roll ${force-check} not to lose ${some-health}.
    turns: 1
    device: Fever scanner
    code: Aw00DC
    does: Orders any one guard here for 3 turns’ observation
  - text: Crew mess
    tags: [staff]
    furniture: [long-table, vending, bench, screen]
    details:
      - The **duty roster** is kept in pencil. Write yourself in and staff accept you, though they will expect you to make beds.
      - A **collection tin** for an injured steward holds 300 ${currency}. Add 100 ${currency}, and any one of the staff will forget seeing you.
    hazard: A grudge match of **darts** is being thrown across the doorway. Wait for the finish, or take ${light-harm} and the blame.
    turns: 1
    device: Crew intercom
    code: Bw00D0
    does: Listens in on any room with staff in it
  - text: Bedding store
    tags: [staff]
    furniture: [shelf, sack, machine]
    details:
      - A spare **mattress** comes vacuum-packed to the size of a loaf. Slit open in a doorway, it blocks it for 2 turns.
      - Behind the blankets lives a **stowaway** whom no country will admit. For news, he leads you unseen through one staff door.
    hazard: The **sheet press** snatches at loose clothing. Switch it off and let it run down, or roll ${speed-check} to avoid ${serious-harm} and a crease.
    turns: 1
    device: Linen cart caller
    code: CN000C
    does: Wheels one person, under sheets, to any staff room
  - text: Boot room
    tags: [staff]
    suits: [small]
    furniture: [pigeonholes, workbench, machine]
    details:
      - The head guard’s spare **boots** await polishing. Inside one tongue is inked the code for one secure door.
      - Stewards’ felt **overshoes** hang in pairs. Their wearers make no sound at all, and fall over if they try to run.
    hazard: The **buffing machine** has waxed the whole floor. Lay newspaper, or roll ${speed-check}; a miss is ${light-harm} and brings down sixty shoes.
    turns: 1
    device: Shoe tagger
    code: CN00D0
    does: Tracks every guard by the chips in their boots
  - text: Mail room
    tags: [secure]
    suits: [large]
    furniture: [pigeonholes, sack, long-table, cage]
    details:
      - An empty **mailbag** lies beside the sealing pliers. It holds one person, and no guard may open it without a magistrate.
      - A **parcel** for the head guard needs signing for in person. Carrying it explains your presence anywhere but the vault, once.
    hazard: The **sorting arm** flings packets the length of the room. Wait for it to finish a sack, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 2
    device: Franking machine
    code: 8N000C
    does: Prints a postal pass that opens one secure door
  - text: Dead letter office
    tags: [secure]
    suits: [small]
    near: Mail room
    furniture: [pigeonholes, desk, sack]
    details:
      - Eleven undelivered **letters** to one of the guards say that all is forgiven. Handed them, that guard goes home at once.
      - A burst **packet** holds 700 ${currency} in small notes and a drawing of a house. With a turn’s work, the address can be read.
    hazard: A greasy **parcel** ticks on a sagging shelf. Sandbag it, or roll ${speed-check} to pass without setting it off for ${serious-harm}.
    turns: 1
    device: Address tracer
    code: 8N00D0
    does: Finds which room any named person is in
  - text: Engine room
    tags: [secure]
    suits: [large, windowless]
    furniture: [generator, machine, tank, console]
    details:
      - Open the idling **throttle** a notch, and the whole service lurches. Everyone aboard who is not holding on falls over, guards included.
      - A **spanner** as long as a leg hangs in its painted outline. It forces one door short of the vault, in 2 loud turns.
    hazard: A rag smoulders on the bare **exhaust pipe** beside the walkway. Lag it with wet sacks, or roll ${speed-check} to pass without ${serious-harm}.
    turns: 1
    device: Power board
    code: 7N000C
    does: Cuts one zone’s lights, and any camera, for 2 turns
  - text: Purser’s office
    tags: [secure]
    furniture: [desk, safe, cabinet, terminal]
    details:
      - Passengers’ **passports** are held overnight in a shoebox. They would fetch 1,500 ${currency}, and strand ninety people at the border.
      - One **upgrade voucher** is already stamped. It obliges any member of staff to escort the bearer through one locked door, vault excepted.
    hazard: Purple stains fan out from the **cash drawer**, which juts across the gap. Ease it shut, or roll ${speed-check} not to be dyed a thief.
    turns: 1
    device: Key-card encoder
    code: 7N00EC
    does: Cuts passes for staff doors; cancels any guard’s
  - text: Radio room
    tags: [secure]
    furniture: [console, rack, desk, speaker]
    details:
      - A spare **handset** sits on charge, tuned to the guards. It gives a turn’s warning of the patrol, and squawks at the worst moment.
      - A blank **telegram form** carries head office’s stamp. Any order written on it is obeyed for 2 turns, while someone asks for confirmation.
    hazard: The strip light glows, unplugged, beside a cracked **aerial feed**. Wait for a gap in transmission, or cross now and take ${light-harm}.
    turns: 1
    device: Long-range set
    code: 7W000C
    does: Sends the first police call to the previous stop
  - text: Control cabin
    tags: [secure]
    suits: [windows]
    furniture: [console, chair, screen]
    details:
      - Three pulls on the **horn cord** mean imminent departure. All the staff go to count passengers, leaving the secure zone for 2 turns.
      - The **logbook** shows that nobody qualified has been at the controls since May. Any member of staff would open one secure door for it.
    hazard: The **vigilance alarm** wakes at any movement and starts to beep. Answer its questions, or roll ${wits-check} to jam it before it calls a guard.
    turns: 1
    device: Door interlock
    code: 6N000C
    does: Locks or releases every outside door at once
  - text: Border office
    tags: [secure]
    furniture: [counter, scanner, cage, desk]
    details:
      - A **deportee** is cuffed to the counter, and will not survive going home. Freed, she fights beside you (${thug-stats}).
      - The **DIPLOMATIC stamp** has ink for two more uses. Guards may not search whatever bears it, foreheads included.
    hazard: A **face scanner** sweeps the room, beeping at portraits. Shuffle through behind an open newspaper, or roll ${speed-check} not to be filed and reported.
    turns: 1
    device: Watch list
    code: 8N00EC
    does: Has the guards detain any one member of staff
  - text: Coffin store
    tags: [secure]
    furniture: [crate, shelf, altar]
    details:
      - One **coffin** has a reading lamp and a bolt on the inside. Guards will carry it out for anyone in black who asks.
      - An old **soldier** sits up with his friend, who is going home. Take your hat off, and he tells the patrol that nobody came by.
    hazard: Fog from split bags of **dry ice** fills the room chest high. Air it, or roll ${force-check} to cross on one breath without ${light-harm}.
    turns: 2
    device: Chiller panel
    code: 8N000C
    does: Chills any room until its guards go for coats
  - text: Bullion room
    tags: [vault]
    furniture: [safe, cage, pallet, crate]
    details:
      - One **gold bar** has been left out as a doorstop. It is worth 2,000 ${currency}, and whoever carries it cannot run.
      - A bank **messenger** is chained to an empty strongbox, and dreads arriving. Make it look like robbery, and he describes someone else entirely.
    hazard: The **floor** is a scale, with a large dial. Pile your own weight in coin outside, or roll ${wits-check} to pin the needle before it rings.
    turns: 2
    device: Time lock
    code: 5N000C
    does: Holds the vault shut against guards for 3 turns
  - text: Owner’s stateroom
    tags: [vault]
    furniture: [double-bed, safe, armchair, bath]
    details:
      - The owner’s monogrammed **dressing gown** hangs on the door. No guard has ever seen the owner, and all have been warned not to stare.
      - A red **emergency handle** is mounted over the bed. It throws open both the front and back doors, and alerts the site.
    hazard: A **cheetah** in a diamond collar has the rug. Let it sniff everyone thoroughly, or roll ${charm-check} to stride past without ${serious-harm}.
    turns: 1
    device: Bedside console
    code: 6w00EC
    does: Shows every camera; sends the head guard on errands
  - text: Diplomatic cabin
    tags: [vault]
    furniture: [safe, desk, sack, bunk]
    details:
      - A small **flag** on a stand makes this room foreign soil. Guards must telephone for permission to enter, which takes 2 turns.
      - A **defector** lies in the top bunk with his shoes on. He has memorised the patrol, and recites it to anyone who promises asylum.
    hazard: The **burn box** is wired to a thread across the floor. Trace it, or roll ${speed-check}; a miss means ${serious-harm} and a fire alarm.
    turns: 1
    device: Cipher machine
    code: 5N00EC
    does: Reads the guards’ orders, and issues one more

job/site/sleeper/staff:
  - text: cabin steward
    tags: [public]
    leans: law
    doing: carrying six cups of cocoa and a hot-water bottle
    wants: someone to answer the bells for ten minutes
    offers: a white jacket, and a pass for staff doors
  - text: ticket inspector
    tags: [public]
    leans: law
    doing: waking people to ask whether they are comfortable
    wants: one fare dodger, to save a bad month
    offers: a clipped ticket that satisfies one guard
  - text: night chef
    tags: [staff]
    leans: nature
    doing: swaying to a motion that stopped an hour ago
    wants: an honest opinion of the soup, and the right one
    offers: a dinner that keeps the head guard busy for 3 turns
  - text: baggage handler
    tags: [staff]
    leans: death
    doing: shaking a suitcase gently and listening
    wants: 300 ${currency} to replace a vase before its owner wakes
    offers: a ride in a trunk to any secure door
  - text: trainee attendant
    tags: [staff]
    leans: nature
    doing: crying quietly into a stack of pillowcases
    wants: a call home, on anybody’s phone
    offers: a training manual with the patrol times in it
  - text: travelling medic
    tags: [staff]
    leans: death
    doing: backdating a death to the other side of the border
    wants: a second signature, from anyone
    offers: a quarantine notice for one room, or stitches worth ${some-health}
  - text: purser
    tags: [secure]
    leans: law
    doing: counting the float in four currencies, all short
    wants: 500 ${currency} before the morning audit
    offers: one secure door, and your names on the passenger list
  - text: mail sorter
    tags: [secure]
    leans: nature
    doing: steaming open the next instalment of a love affair
    wants: help forging a kinder reply
    offers: a way out for anything that fits in a mailbag
  - text: chief engineer
    tags: [secure]
    leans: death
    doing: listening to a pipe through a screwdriver, and frowning
    wants: any excuse not to leave tonight, before someone is killed
    offers: 2 turns of darkness in the room of your choice

job/site/sleeper/encounter:
  - A sleepwalker in silk pyjamas is trying every door. Guards have orders not to wake him, or to question those steering him.
  - A retired detective has found no murder aboard, and is making do with the crew. Give her a better suspect, or she follows.
  - A relief inspector is checking tickets. Having none costs 80 ${currency} a head, or a walk to see ${chief}.
  - A lost child with a luggage label on her coat wants a glass of water. Guards let anyone leading her through staff doors.
  - An assassin (${brute-stats}) has a berth number that could be 16 or 91. She asks the crew’s opinion, and remembers faces.
  - A smuggler wearing nine coats needs three of them worn past ${chief}. He pays 100 ${currency} a coat, and they clink.
  - A steward is walking a dead passenger along as if he were drunk, and will open one secure door for help with the legs.
  - A man has just woken, four countries past his stop. He will give his ticket and 200 ${currency} to be shown out.

job/site/sleeper/change:
  - A further delay is announced. Passengers mob ${chief} in ${public_room}, and for 3 turns the guards get no orders.
  - The outside power cable is unplugged. For 2 turns ${secure_room} is dark enough to cross unseen, until the engines take over.
  - Late mail is carried through to ${secure_room}. For 3 turns its doors are hooked open, and anyone with a sack belongs there.
  - Border officers set up a table in ${public_room}. For 4 turns anyone crossing needs papers, or 100 ${currency} folded like papers.
  - A double-booked choir is bedded down in ${staff_room}. Crossing without waking it takes an extra turn, for guards too.
  - A duchess wants her pearls. ${staffer} opens ${secure_room} to look for them, and leaves it ajar for a turn.
  - The engines are tested. For 2 turns nobody can hear anything done in ${staff_room}, gunfire included.
  - The clocks go forward to the destination’s time. ${other_staffer} goes off duty an hour early, leaving a spare pass for staff doors in ${staff_room}.

job/site/sleeper/lockdown:
  - Collision doors seal ${vault}. Each has a hand crank under a glass cover, which takes 2 turns and rings a bell.
  - Passengers are herded through ${public_room} and counted. Anyone wearing an orange vest from the pile is ticked off without a glance.
  - Fire-smothering gas fills ${secure_room} (${light-harm} a turn). Two smoke hoods hang inside the door, with a long demonstration video.
  - Anti-hijack netting drops across ${staff_room} and tightens on whatever struggles. A blade cuts through in a turn; lying limp takes 2 turns.

job/site/sleeper/cover:
  - You hold real tickets, for one seat between you. A steward comes every 4 turns, and expects to find one of you in a public room.
  - You are the relief band. Your cases go unsearched into the staff zone, and your first set is in 5 turns.
  - You are escorting a coffin home. Nobody will look inside it, but a kindly passenger insists on sitting up with you.
  - You are reviewing the service for a travel guide, supposedly in secret. Staff open any staff door, and never leave you alone.

job/site/sleeper/signature:
  - text: Autopilot
    code: 5NB20C
    does: Starts the engines and pulls away from the stop
    note: Leaving keeps the police off for 4 turns, until it is ordered back. Meanwhile nobody can get off, the crew included.
  - text: Sleep service
    code: 6NW3DC
    does: Pipes a mild sedative to any room aboard
    note: Everyone in one room sleeps for 3 turns, guards included. It then wakes them with a fanfare, and names who ordered it.
