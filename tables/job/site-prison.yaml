# Privately run holding cells for debtors and remand as a heist site. Only encounter, change and lockdown use slots:
# public_room, staff_room, secure_room, vault, staffer, other_staffer and chief.

job/site/prison/name:
  - Fresh Start Custody
  - The New Marshalsea
  - Grace Period Unit 4
  - Oyelaran Secure Stays
  - Meanwhile Remand
  - Clean Slate Holdings
  - Patience of St Leonard
  - Lindqvist & Rao Surety
  - Tarry Custodial
  - Final Notice Lodgings
  - Takeda Restitution
  - The Good Intent

job/site/prison/look:
  - The wall is worn smooth where relatives lean. The interest rate glows above it, in figures that can be read from their homes.
  - A sign says VACANCIES in friendly green neon. Odd bedroom slippers lie along the way to the door.
  - It smells of bleach and boiled cabbage from fifty paces. A notice warns that the smell is included in the price of board.
  - Posters show a laughing family under the words TIME TO THINK. The newly released stand about with clear plastic bags, reading their invoices.
  - A sponsor’s logo is projected on the clouds overhead. Posters advertise footballs, hand-stitched by people with time to get it right.

job/site/prison/room:
  - text: Visitors’ gate
    tags: [entrance]
    furniture: [turnstile, counter, scanner, locker]
    details:
      - An ultraviolet **hand stamp** is all that tells visitors from prisoners. Scrub a guard’s off, and the others lock them up for 3 turns.
      - A **girl** of nine does her homework here nightly, waiting for visiting hours. Help with fractions and she recites the patrol’s round.
    hazard: Abandoned shopping surrounds a **credit arch** that cages anyone overdrawn. Fill in a waiver (1 turn), or show it 500 ${currency}.
    turns: 1
    device: Visitor register
    code: CW00DC
    does: Books anyone in as a lawyer, opening staff doors
  - text: Surrender desk
    tags: [entrance]
    furniture: [counter, bench, screen]
    details:
      - An **early bird offer** gives ten per cent off for handing yourself in. Sign, and a guard walks you to a secure room, cuffed.
      - A **plumber** with a packed suitcase cannot bring himself to ring the bell. For 200 ${currency} he goes home, leaving you his bolt cutters.
    hazard: Heel marks cross a one-way **moving walkway** that ends in leg irons. Edge along its rim (1 turn), or roll ${speed-check} to hop off unshackled.
    turns: 1
    device: Welcome kiosk
    code: DW000C
    does: Opens the front door; calls a guard for your bags
  - text: Transfer dock
    tags: [back]
    suits: [large, outside]
    furniture: [cage, forklift, pallet]
    details:
      - Four **prisoners** sit in a wheeled cage, labelled RETURN TO SENDER. Let out, they scatter and keep the patrol busy for 3 turns.
      - A **delivery note** lists three more bodies than arrived. Guards will gladly accept any three people, and take them to a secure room.
    hazard: Scraps of orange cloth hang from a **sorting claw**. Wait for it to park (1 turn), or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Transfer scheduler
    code: 9N00DC
    does: Orders one guard away on escort for 3 turns
  - text: Discharge room
    tags: [back]
    furniture: [counter, bench, locker]
    details:
      - A box of **going-home suits** holds whatever the dead arrived in. One is a bailiff’s, with a pass that opens staff doors.
      - An **old man**, freed on Monday, is afraid to leave. Walk him to the door and he tells you where every camera is.
    hazard: A coin-fed **exit barrier** has a row of teeth and a tariff. Complete its satisfaction survey (1 turn), or pay 80 ${currency} each.
    turns: 1
    device: Release printer
    code: AN00DC
    does: Prints a discharge that gets one person past one guard
  - text: Visiting hall
    tags: [public]
    suits: [large]
    furniture: [table, chair, vending, screen]
    details:
      - A **hug meter** charges 10 ${currency} a second. One couple has run out of money and will not let go; guards come in 2 turns.
      - A confiscated **birthday cake** sits on a table, uncut. Inside is a powered file that opens one mechanical lock, short of the vault.
    hazard: Tables stand between red **no-contact beams**. Shuffle round the painted route (1 turn), or roll ${speed-check} to step through without calling a guard.
    turns: 1
    device: Visit timer
    code: CW000C
    does: Sounds time up, drawing the patrol here to clear tables
  - text: Labour auction
    tags: [public]
    suits: [large]
    furniture: [seats, plinth, screen, counter]
    details:
      - Lot 31, a **locksmith**, stands unsold on the block. For 300 ${currency} she picks one mechanical lock, short of the vault.
      - A gold **bidder’s paddle** lies under a seat. Staff will show its holder round one secure room, to inspect the stock.
    hazard: The **auctioneer** is a machine that takes any movement as a bid. Creep (1 turn), or pay 150 ${currency} for a week of somebody’s dentist.
    turns: 1
    device: Lot catalogue
    code: BW00D0
    does: Shows where every guard is, and their reserve price
  - text: Payments counter
    tags: [public]
    furniture: [counter, safe, seats]
    details:
      - A **widow** is counting out coins, 60 ${currency} short of her own release. Pay it and she faints on cue, holding guards for 2 turns.
      - A **cash tube** takes payments to a secure room of your choice. Its capsules hold anything up to the size of a grenade.
    hazard: The **queue rails** close on pushers-in, and are dented at rib height. Take a ticket (1 turn), or roll ${speed-check} to vault without ${light-harm}.
    turns: 1
    device: Payment terminal
    code: 9W00DC
    does: Stops a guard’s wages; they leave their post to complain
  - text: Family room
    tags: [public]
    near: Visiting hall
    furniture: [sofa, table, shelf]
    details:
      - Children’s **drawings** cover the wall. One shows a guard at a keypad, with the code for one staff door in careful crayon.
      - A **toy warder** says six phrases in the head guard’s own voice. One is STAND DOWN, and works once over a radio.
    hazard: Squeaking **toys** carpet the floor round a sleeping baby. Clear a path (1 turn), or roll ${speed-check} lest the howling bring a guard.
    turns: 1
    device: Baby monitor
    code: EW0000
    does: Picks up the guards’ radios, to lullaby backing
  - text: Video court
    tags: [public]
    furniture: [screen, cage, bench, desk]
    details:
      - The **magistrate** on the screen is asleep. Woken gently (roll ${charm-check}), she orders one secure door opened.
      - A barrister’s **wig and gown** hang on a coin lock, at 50 ${currency}. Guards may not listen to anything said near the wearer.
    hazard: A lit sign says COURT IN SESSION above a **contempt sensor**. Bow and be excused (1 turn), or be fined 100 ${currency} each.
    turns: 1
    device: Summons server
    code: AW00DC
    does: Calls any guard here to testify for 2 turns
  - text: Chapel
    tags: [public]
    furniture: [altar, bench, speaker]
    details:
      - The **prayer book** has had “forgive us our debts” cut out by lawyers. Prisoners use the hole to pass a code for one staff door.
      - A **volunteer** sits up with a cheap coffin and a flask of tea. She hides anyone who asks, and will not lie about it.
    hazard: Rented **candles** crowd the floor, each wired to a meter. Move them (1 turn), or roll ${speed-check} to pass without ${light-harm} and smoke.
    turns: 1
    device: Hymn player
    code: DW000C
    does: Calls two turns of compulsory reflection, halting the patrol
  - text: Hamper shop
    tags: [public]
    suits: [small]
    furniture: [shelf, counter, vending]
    details:
      - A **deluxe hamper** costs 250 ${currency} and is big enough to kneel in. A guard wheels it to any secure room, unopened.
      - A carton of **instant noodles** is worth more than cash here. Each of its six packets buys one honest answer from prisoners or staff.
    hazard: Security-tagged **tins** are stacked in a swaying pyramid. Restack them (1 turn), or roll ${speed-check} to squeeze by without setting off forty alarms.
    turns: 1
    device: Order till
    code: CW00DC
    does: Sends a guard to any room with one biscuit
  - text: Intake
    tags: [staff]
    furniture: [scanner, counter, bench, sink]
    details:
      - Paper **jumpsuits** hang by the mops. Anyone with one of each is ignored in staff rooms, and shot at near an exit.
      - A shivering **student**, arrested over a library fine, has been forgotten on the bench. For a coat, he repeats the staff door code he overheard.
    hazard: Yellow powder cakes a **delousing tunnel**. Tape up its jets (1 turn), or run through and leave footprints for 3 turns.
    turns: 1
    device: Enrolment camera
    code: 9N00DC
    does: Files any face as staff, or any guard’s as inmate
  - text: Property store
    tags: [staff]
    near: Intake
    furniture: [pigeonholes, shelf, sack]
    details:
      - A tray of **wedding rings** is sorted by weight, for melting. They fetch 700 ${currency}, and every one has a name tied to it.
      - One **sealed bag** holds all that a burglar was arrested with. Her pass cloner copies any pass it touches, and has one charge left.
    hazard: Bagged **belongings** bulge from a split ceiling net. Prop it up (1 turn), or roll ${speed-check} to avoid ${serious-harm} in boots and belts.
    turns: 1
    device: Bag carousel
    code: BN000C
    does: Delivers one bag, or folded person, to any staff room
  - text: Mess hall
    tags: [staff]
    suits: [large]
    furniture: [long-table, bench, counter]
    details:
      - Twenty **night workers** eat in enforced silence. Throw one dumpling and the fight draws every guard here for 2 turns.
      - A **shadow board** shows the outline of every spoon. Take one, and the patrol stops to search this room for 3 turns.
    hazard: Gas **canisters** hang under a noise meter, its needle near red. Cross in socks (1 turn), or roll ${speed-check} to avoid ${light-harm}.
    turns: 1
    device: Meal bell
    code: BN000C
    does: Rings breakfast, unlocking every staff door for a turn
  - text: Kitchen
    tags: [staff]
    near: Mess hall
    furniture: [stove, sink, workbench, barrel]
    details:
      - A **mop bucket** of prune wine is ready tonight. Any guard will confiscate it, and be asleep 2 turns later.
      - The **cook**, in for a restaurant’s debts, weeps over the grey loaf. Praise it (roll ${charm-check}) and ride her trolley to one secure room.
    hazard: A **gruel vat** is boiling over across the floor. Shut it off and mop (1 turn), or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Portion controller
    code: CN000C
    does: Serves guards the prisoners’ supper; one retires for 3 turns
  - text: Call centre
    tags: [staff]
    suits: [large]
    furniture: [cubicle, terminal, screen]
    details:
      - Chained **debtors** ring other debtors all night. Make one’s quota for her (roll ${charm-check}) and she keeps any guard on hold for 2 turns.
      - The **call list** includes the head guard, three payments behind. Quote the account number and be let go, once.
    hazard: A **supervisor drone** prods anyone without a headset. Sit and take a call (1 turn), or hurry through for ${light-harm}.
    turns: 1
    device: Autodialler
    code: AW00DC
    does: Rings every guard’s phone, revealing where each one is
  - text: Treadmill hall
    tags: [staff]
    suits: [large]
    furniture: [machine, generator, bench]
    details:
      - Thirty **walkers** power the lights for a pittance. Talk them into a rest (roll ${charm-check}) and every room is dark for 2 turns.
      - A former **sprinter** has paid off all but 90 ${currency}. Settle it and she leads the patrol on a chase for 3 turns.
    hazard: An unguarded **drive belt** slaps across the gangway. Wait for the change of walkers (1 turn), or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Load balancer
    code: 9N000C
    does: Cuts the lights, and any camera, in one room
  - text: Laundry
    tags: [staff]
    furniture: [machine, sack, sink, shelf]
    details:
      - Two **guard uniforms** are going round in the dryer. They pass at a distance, and one pocket holds a warped pass for staff doors.
      - Behind the mangle lies a **rope** of knotted sheets, six years’ work. Its maker is folding towels nearby, and begs you not to tell.
    hazard: The **steam press** gapes across the aisle, slamming at intervals. Let it cool (2 turns), or roll ${speed-check} to avoid ${serious-harm}.
    turns: 2
    device: Laundry tracker
    code: BW00D0
    does: Follows every guard by the chip in their trousers
  - text: Warders’ room
    tags: [staff]
    furniture: [locker, table, sofa, vending]
    details:
      - A **payslip** shows that the guards are charged for their uniforms and owe more each month. Explain it (roll ${wits-check}) and one resigns.
      - A **sweepstake** on the next escape stands at 500 ${currency}. The guard who drew tonight would gladly leave one secure door open.
    hazard: An off-duty **warder** (${thug-stats}) dozes with both boots across the way. Wait until she rolls over (1 turn), or roll ${speed-check}.
    turns: 1
    device: Rota board
    code: AN00DC
    does: Shows the patrol’s round; drops one room from it
  - text: Sick bay
    tags: [staff]
    furniture: [bed, cabinet, sink]
    details:
      - A **hunger striker** on her thirtieth day has a statement under the pillow. Promise to publish it, and she draws the patrol here on cue.
      - A coin-fed **medicine cabinet** sells dressings at 100 ${currency}, each healing ${some-health}. Its fourth button gives a sedative that drops one guard.
    hazard: Coughing **patients** lie head to foot behind a plastic curtain. Mask and gown (1 turn), or roll ${force-check} not to cough loudly for 3 turns.
    turns: 1
    device: Fitness certifier
    code: AN00DC
    does: Declares one guard contagious, confined here for 3 turns
  - text: Accounts office
    tags: [staff]
    furniture: [desk, terminal, cabinet, printer]
    details:
      - A jailed **accountant** keeps the books from a cage. Push his cocoa within reach and he writes out the code for one secure door.
      - A **file** shows that forty prisoners paid up years ago. It sells for 900 ${currency}, or frees them all if it reaches any court.
    hazard: Red tape marks a **billing mat** that opens an account for whoever treads there. Shift the desks (1 turn), or pay 120 ${currency} each.
    turns: 1
    device: Interest engine
    code: 8N00EC
    does: Bankrupts one guard, whose pass stops opening doors
  - text: Debtors’ cells
    tags: [secure]
    suits: [large]
    furniture: [bunk, cage, toilet, table]
    details:
      - Whole **families** live behind blanket partitions, with their balances lit overhead. They will hide anyone who brings food, and never tell.
      - The **oldest resident** came in over a parking fine. Call him Mister, and he lends a soap key for one mechanical lock, short of the vault.
    hazard: The floor is covered in **sleepers** who cannot afford bunks. Pick your way through (1 turn), or roll ${speed-check} lest a yell bring guards.
    turns: 1
    device: Headcount sensor
    code: 8N00DC
    does: Loses one prisoner; every guard recounts here for 2 turns
  - text: Remand cells
    tags: [secure]
    suits: [large]
    furniture: [cage, bunk, toilet]
    details:
      - A **contract killer** (${brute-stats}) asks politely for her cell to be opened. She will deal with one guard, permanently.
      - A **teacher**, six years awaiting trial, has charted every patrol on his wall. He lets you copy it if you hear his defence (1 turn).
    hazard: A worn line shows how far **arms** reach through the bars. Sidle along it (1 turn), or roll ${speed-check} to keep your pass or weapon.
    turns: 1
    device: Cell door panel
    code: 7N000C
    does: Opens these cells, tying up all guards for 3 turns
  - text: Solitary
    tags: [secure]
    suits: [small, windowless]
    furniture: [cage, bunk, toilet]
    details:
      - The **occupant** has heard nothing but footsteps for a year. Talk to her kindly and she tells you where every guard is now.
      - A spare **isolation box** stands open, billed as a private room. No shout or radio signal leaves it, and it latches from outside.
    hazard: A **noise cannon** points at a square of scuffed floor. Stuff it with bedding (1 turn), or take ${light-harm} and be deaf for an hour.
    turns: 1
    device: Day and night dial
    code: 8N000C
    does: Sets the lights of any room to midnight or glare
  - text: Control room
    tags: [secure]
    furniture: [console, screen, chair, rack]
    details:
      - Half the **monitors** show last year’s footage, to save on repairs. A turn’s study shows one camera, of your choice, to be dead.
      - A **drill card** hangs by the microphone. Read it out firmly (roll ${charm-check}) and the guards take the next alarm for practice.
    hazard: A **dead man’s pedal** is held down by a wobbling stack of manuals. Steady it (1 turn), or roll ${speed-check} to pass without an alarm.
    turns: 1
    device: Door interlock
    code: 6N000C
    does: Opens one secure door, and jams another shut
  - text: Riot store
    tags: [secure]
    suits: [small]
    near: Control room
    furniture: [gun-rack, locker, crate]
    details:
      - A **foam gun** has two shots left. Each glues one guard or door in place for 3 turns, and prints an invoice.
      - Two **riot suits** give ${light-armour} and hide the face. Guards assume that the wearers know something, and follow them about.
    hazard: A crate of **sting grenades** has spilled, some without pins. Pick them up (2 turns), or roll ${speed-check} to avoid ${serious-harm}.
    turns: 2
    device: Baton charger
    code: 7w000C
    does: Makes every guard’s baton shock its holder, once
  - text: Governor’s office
    tags: [secure]
    furniture: [boss-desk, safe, cabinet, armchair]
    details:
      - A signed **pardon** is framed as a raffle prize, the name left blank. One guard must let its bearer pass, whatever they are carrying.
      - An **occupancy chart** promises investors six more prisoners by Friday, and names them. A newsfeed would pay 800 ${currency}.
    hazard: A caged **mynah** screams ESCAPE at strangers, and has one eye open. Ease its cover on (1 turn), or roll ${charm-check} to charm it quiet.
    turns: 1
    device: Governor’s intercom
    code: 7w00eC
    does: Summons the head guard here to wait for 2 turns
  - text: Executive cell
    tags: [secure]
    furniture: [double-bed, sofa, screen, bath]
    details:
      - A **fraudster** is serving nine years in a silk dressing gown. He lends his pass, good for one secure door, for any fresh gossip.
      - A paid **stand-in** sleeps in the wardrobe between inspections. For 200 ${currency} she will be arrested in place of any one of you.
    hazard: A **robot butler** bars the way with a carving knife and a guest list. Wait to be announced (1 turn), or take ${serious-harm}.
    turns: 1
    device: Service bell
    code: 8W000C
    does: Sends the nearest guard to any room with ice
  - text: Tag workshop
    tags: [secure]
    furniture: [workbench, shelf, terminal]
    details:
      - A **shock collar** lies on the bench with its remote. Snap it on a guard (roll ${speed-check}) and they go where they are told.
      - The **test cat** wears nine ankle tags. Let it out and the patrol hunts a mass escape for 3 turns.
    hazard: Faulty **leg irons** snap about on the floor like crabs. Let their batteries die (2 turns), or roll ${speed-check} to avoid ${light-harm}.
    turns: 2
    device: Tag tracker
    code: IN00DC
    does: Shows where all staff are; invents a runaway anywhere
  - text: Bond room
    tags: [vault]
    furniture: [cabinet, safe, stacks]
    details:
      - Every prisoner’s **original bond** is filed here, on paper. Burn them and four hundred people are free; sell them for 2,000 ${currency}.
      - One slim **drawer** holds the guards’ own debts. Any guard will swap their gun and an hour’s blindness for the right page.
    hazard: Signs warn that **smothering gas** protects the paper. Wedge the valve (1 turn), or hold your breath and roll ${force-check} to avoid ${serious-harm}.
    turns: 1
    device: Master ledger
    code: 5N00EC
    does: Forecloses on the head guard, whom the others must arrest
  - text: Collateral store
    tags: [vault]
    furniture: [shelf, safe, crate, piano]
    details:
      - Repossessed **limbs** hang in pairs, ticketed. A docker’s arm still holds charge enough to wrench one door open.
      - An **heir** was pledged against a shipping loan, and has grown up among the shelves. She knows where everything is, and wants to see rain.
    hazard: Each **pledge** rests on a blinking scale, and they crowd the aisle. Thread through (1 turn), or roll ${speed-check} not to trip the alarm.
    turns: 1
    device: Pledge recall
    code: 6N00DC
    does: Repossesses one guard’s legs for 3 turns
  - text: Witness cell
    tags: [vault]
    furniture: [cage, bed, table, screen]
    details:
      - A **court stenographer** is kept here for what she once typed. She is terrified, and trades one secure door’s code for freedom.
      - A papier-mâché **head** lies under the blanket, lovingly done. Left in any bed or chair, it fools guards and cameras for 3 turns.
    hazard: A **sentry gun** tracks whatever moves faster than a stroll. Inch across (2 turns), or roll ${speed-check} to avoid ${serious-harm}.
    turns: 2
    device: Deniability switch
    code: 5N00dC
    does: Turns off every camera for 2 turns, unlogged

job/site/prison/staff:
  - text: visits clerk
    tags: [public]
    leans: nature
    doing: pushing a skewer through somebody’s birthday present
    wants: one visitor who says thank you and means it
    offers: a lawyer’s lanyard that opens staff doors
  - text: debt counsellor
    tags: [public]
    leans: death
    doing: showing a pie chart to an empty chair
    wants: one of the crew to sign for a loan of 300 ${currency}
    offers: a tour of the staff rooms, for future residents
  - text: trainee warder
    tags: [staff]
    leans: law
    doing: practising a hard stare, with shaking hands
    wants: company on the way to a secure room
    offers: one secure door, held open out of habit
  - text: work overseer
    tags: [staff]
    leans: law
    doing: docking a minute’s pay for a sneeze
    wants: two more pairs of hands for a turn
    offers: work party bibs that guards wave through staff doors
  - text: night medic
    tags: [staff]
    leans: nature
    doing: cutting aspirins into quarters
    wants: 200 ${currency} to buy real medicine
    offers: stitches worth ${some-health}, or a stretcher to any secure door
  - text: live-in cleaner
    tags: [staff]
    leans: nature
    doing: working off a debt that grows faster than the wages
    wants: to be taken along when the crew leaves
    offers: the order of one lock’s pins, short of the vault
  - text: deputy governor
    tags: [secure]
    leans: law
    doing: measuring how many more bunks would fit
    wants: an escape to foil in front of a camera
    offers: the patrol posted to any room for 3 turns
  - text: escort officer
    tags: [secure]
    leans: nature
    doing: oiling a set of leg irons, link by link
    wants: 500 ${currency}, and an excuse to hit somebody
    offers: a march through one secure door, in unlocked cuffs
  - text: parole assessor
    tags: [secure]
    leans: law
    doing: stamping REFUSED on forms that are still blank
    wants: to hear one convincing apology before retiring
    offers: a day release slip that one guard must honour

job/site/prison/encounter:
  - A prisoner in a cardboard guard’s uniform nods stiffly at you. He has a real pass for staff doors, and no idea of the way out.
  - Two bailiffs (${thug-stats}) have mislaid the debtor they were delivering. They are paid by the head, and are looking at yours.
  - A frightened woman clutches 400 ${currency}, the last of her debt. It doubles at dawn unless she hands it to any of the staff, and she is lost.
  - Six debtors on one chain shuffle by with mops. They will walk anyone to ${secure_room} in their midst, for a share of any food.
  - A boy born in custody is running errands barefoot. He knows where every guard is, and trades it for a description of a park.
  - An investor is trying a night as a prisoner and has forgotten the safe word. He offers 600 ${currency} to be taken to ${chief}.
  - A tracker hound (${pest-stats}) trots up with a torn sleeve in its jaws. It bays next turn unless somebody throws something.
  - An orderly is wheeling out a body bag, which sneezes. Silence is worth the code to one secure door.

job/site/prison/change:
  - The count comes up one too many. Every guard goes to ${secure_room} for 2 turns to do it again.
  - Thirty tenants from one eviction are parked in ${public_room} with their bedding. For 3 turns nobody can tell who belongs there.
  - Interest rates rise, and the prisoners start banging pipes. For 3 turns no guard can hear anything short of a gunshot.
  - ${chief} orders a shakedown of ${staff_room}. Guards fill it for 2 turns, and leave a heap of homemade knives (${light-harm}).
  - A prisoner pulls down a water pipe, flooding ${staff_room}. Its doors are propped open for 4 turns while it dries.
  - A charity pays one debt at random. Any staff or guards in ${secure_room} leave for 2 turns to pose for the photograph.
  - Prisoners sit down in ${staff_room} and link arms. They let through anyone who is not in uniform, for 4 turns.
  - ${other_staffer} opens ${secure_room} for a creditor’s spot check, and stands outside it yawning for a turn.

job/site/prison/lockdown:
  - Bars slide across every door of ${secure_room}. Pay 200 ${currency} a head, or roll ${force-check} to lift them.
  - ${chief} offers a year off any debt for your capture. Five prisoners search ${staff_room}, ashamed, and could be outbid.
  - The floor of ${vault} goes live (${serious-harm} a turn). Prison-issue rubber slippers are proof against it, and a pair lies by the door.
  - Restraint foam fills ${public_room} to the knee and sets in a turn. Hand gel dissolves it, and a bottle floats by.

job/site/prison/cover:
  - One of you has defaulted and the rest are bailiffs. The debt is real, and gathers interest from the moment you arrive.
  - You are creditors come to view your security. Staff will show you round, and expect you to pick someone to take away.
  - You are a charity theatre group. Props go unsearched, but the performance starts in 4 turns and the guards are looking forward to it.
  - You are inspectors from the ministry. Staff doors open at once, and every prisoner you pass presses a letter on you.

job/site/prison/signature:
  - text: Roll-call engine
    code: 6NW3DC
    does: Decides who is staff and who is a prisoner
    note: Swap any two people, and doors and guards treat each as the other. The total must balance, so every release locks somebody up.
  - text: Jubilee switch
    code: 5NB2EC
    does: Cancels every debt; opens all doors but the vault’s
    note: Prisoners pour out of every exit, and the guards are swamped for 4 turns. It alerts the site, and the creditors will want a name.
