# A freight depot as a heist site. Only encounter, change and lockdown use slots:
# public_room, staff_room, secure_room, vault, staffer, other_staffer and chief.

job/site/depot/name:
  - Mbeki Overnight
  - Gannet Freight Terminal
  - Ring Road Bonded
  - Haraldsen Cold Chain
  - Thereabouts Logistics
  - Pier Nine Forwarding
  - Silk Road Parcels
  - Oyelaran & Daughters
  - Last Mile Depot 12
  - Transpolar Haulage
  - Mule Express
  - Cardoso Crate & Carry

job/site/depot/look:
  - Windblown wrapping clings to everything for half a mile around. Every scrap says FRAGILE, and has a tyre mark on it.
  - Every corner has been reversed into. A sign says NO VACANCIES, above a smaller one about where to send wreaths.
  - Dead delivery drones hang from the wires like bats. The opening hours have been chosen so that nobody can get there.
  - Faded placards lean round a cold brazier. The last strike went on so long that the picket line was given a postcode.
  - Everything drips, and smells of diesel and prawns. The parking space marked CUSTOMS has its own drinks table.

job/site/depot/room:
  - text: Gatehouse
    tags: [entrance]
    suits: [outside]
    furniture: [counter, scanner, chair]
    details:
      - A **heartbeat probe** for finding stowaways hangs on a hook. Held to a door, it counts the people behind it.
      - A spike holds tonight’s **gate passes**, stamped and undated. Each lets one load out without a search.
    hazard: Blood marks the bent bar of the **turnstile**. Ease through singly, which takes a turn, or in pairs for ${light-harm} each.
    turns: 1
    device: Gate barrier
    code: BW00DC
    does: Logs who is on site; locks or opens the front door
  - text: Collections desk
    tags: [entrance]
    furniture: [counter, shelf, bench]
    details:
      - Present one of the **SORRY WE MISSED YOU cards** from the counter, and staff vanish for 2 turns to look for the parcel.
      - A **damaged parcel** for one of the guards holds a dog’s collar and a deadline. Hand it over, and that guard leaves for the night.
    hazard: A **counter shutter** hangs by one chain over the way through. Prop it up, or roll ${speed-check} to duck under without ${serious-harm}.
    turns: 1
    device: Tracking kiosk
    code: DW00D0
    does: Shows which room anything or anyone is in, for once
  - text: Drivers’ canteen
    tags: [public]
    suits: [large]
    furniture: [table, stove, vending, counter]
    details:
      - Drivers’ **fobs** hang on a board, surrendered for the legal rest break. Each opens one staff door, and will be missed in 6 turns.
      - The **wakefulness pills** by the till are 20 ${currency}. One adds 1 to every roll ${speed-check} tonight, but after any miss you sleep for a turn.
    hazard: Water drips into a spitting **fryer** beside the aisle. Turn it off and let it settle, or roll ${speed-check} to pass without ${serious-harm}.
    turns: 1
    device: Bay caller
    code: EW000C
    does: Calls any member of staff to any room
  - text: Hiring hall
    tags: [public]
    suits: [large]
    furniture: [seats, screen, counter]
    details:
      - A **shift dispenser** drops a work tag every few minutes. Each opens staff doors, and beeps if its wearer stands still.
      - A **hiring wheel** picks tonight’s casuals, and a magnet picks the wheel. Expose it and the queue riots for 3 turns.
    hazard: Applicants for the fast lane must raise a **test weight** on a frayed cable. Queue instead, or roll ${force-check}; a miss is ${light-harm}.
    turns: 1
    device: Labour terminal
    code: CW00DC
    does: Issues a pass for staff doors, or cancels anyone’s
  - text: Unclaimed goods
    tags: [public]
    furniture: [shelf, crate, table]
    details:
      - Sealed **mystery boxes** cost 50 ${currency}. Each has a 2 in 6 chance of holding the very tool the buyer needs; otherwise, left shoes.
      - Lot 88 is a **coffin** with a phone ringing inside. Answer, and the widow offers 500 ${currency} to have it left outside the front door.
    hazard: A **crate** marked LIVE, KEEP WARM has been gnawed from inside. Tiptoe past, or roll ${speed-check} to outrun a monitor lizard and ${serious-harm}.
    turns: 1
    device: Auction screen
    code: DW00D0
    does: Previews lots through any camera in the staff zone
  - text: Drivers’ showers
    tags: [public]
    near: Drivers’ canteen
    furniture: [bath, locker, sink, bench]
    details:
      - A singing driver has left his **overalls** on a hook. The pass in them opens staff doors, and he has 4 turns of verses left.
      - A **driver** of seventeen sits shaking on the bench, forty hours awake. Sign her logbook as relief, and she drives you out unsearched.
    hazard: A burst **hot pipe** is scalding the paint off the far wall. Wrestle the stopcock shut, or dash through for ${light-harm}.
    turns: 1
    device: Boiler timer
    code: DN000C
    does: Steams up any camera in one room
  - text: Parcel lockers
    tags: [public]
    furniture: [locker, pigeonholes, screen]
    details:
      - The **oversize locker** is open and empty. Staff wheel whatever is shut in it to the staff zone after 2 turns, as uncollected.
      - A **pensioner** cannot reach the locker holding her heart pills. Help, and she keeps the next guard talking for 2 turns.
    hazard: Faulty **locker doors** bang open at head height, in no order. Crawl beneath them, or roll ${speed-check} to avoid ${light-harm}.
    turns: 1
    device: Collection pager
    code: CW000C
    does: Calls any one guard here to collect a parcel
  - text: Claims office
    tags: [public]
    furniture: [counter, seats, cabinet, printer]
    details:
      - A loss adjuster’s **lanyard** lies under a chair. It opens staff doors, and workers hide things from whoever wears it.
      - A **widower** comes nightly about a lost urn, which is holding the pens. For it, he tells you the patrol times.
    hazard: Unread **claim forms** lean over the aisle in head-high stacks. Sidle through, or roll ${speed-check}; a miss buries you for 2 turns.
    turns: 1
    device: Complaints line
    code: CW00D0
    does: Puts the guards’ radios on hold for 2 turns
  - text: Kit counter
    tags: [public]
    suits: [small]
    near: Hiring hall
    furniture: [counter, shelf, locker]
    details:
      - Orange **vests** rent for 20 ${currency} a night. Guards in the staff zone ignore anyone wearing one and carrying a box.
      - A returned **hard hat** has a deep dent and a working radio. It gives a turn’s warning of the patrol.
    hazard: A **vending coil** of box knives is shedding blades across the floor. Sweep up, or roll ${speed-check} to avoid ${light-harm}.
    turns: 1
    device: Vest tracker
    code: DW00D0
    does: Shows which room each member of staff is in
  - text: Loading dock
    tags: [back]
    suits: [large, outside]
    furniture: [pallet, forklift, crate]
    details:
      - An open **trailer** leaves in 4 turns and will not stop until the coast. There is room behind the mattresses.
      - A **container** has fingers showing at its vent. Let out, the nine people inside occupy the guards for 3 turns.
    hazard: A **dock plate** has dropped, leaving a gap over the wheel pit. Crank it up, or roll ${speed-check} to jump; a miss is ${light-harm}.
    turns: 2
    device: Dock controller
    code: AN000C
    does: Signals a lorry ablaze, drawing the patrol here
  - text: Rail siding
    tags: [back]
    suits: [large, outside]
    furniture: [crate, pallet, barrel]
    details:
      - A **hand trolley** sits on the rails, pointing off the site. It takes four and a load, and has no brake.
      - Spare **container seals** lie in a bucket. The patrol inspects the seal on a door, and never what is behind it.
    hazard: Loose **wagons** roll by with one clank of warning. Wait under the lamp for a gap, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Points box
    code: 9N000C
    does: Shunts wagons across the approach, delaying police 2 turns
  - text: Sorting hall
    tags: [staff]
    suits: [large]
    furniture: [conveyor, scanner, crate]
    details:
      - The **belts** carry anything with a barcode to any staff room. A rider arrives in one turn, upside down.
      - Overhead runs a red **jam cord**. One tug stops the line and brings every worker here, since their pay has stopped too.
    hazard: Steel **paddles** swat anything marked FRAGILE across the walkway. Crawl under, or take ${serious-harm} and gain a label.
    turns: 1
    device: Label printer
    code: AN000C
    does: Has staff carry any crate to any staff room
  - text: Dispatch office
    tags: [staff]
    furniture: [desk, screen, terminal, printer]
    details:
      - Staff will shift any load for you, short of the vault, if you fill in a transfer note from the **clipboard** by the door.
      - The **pace dial** sets how fast every wrist tag makes its wearer run. At 11 the staff drop in 3 turns; at 0 they get curious.
    hazard: String runs across the aisle from the petty cash to a bolted-down **shotgun**. Unpick it, or roll ${speed-check} to step over without ${serious-harm}.
    turns: 1
    device: Routing terminal
    code: 8N00DC
    does: Shows the patrol’s route, and adds one stop to it
  - text: Forklift bay
    tags: [staff]
    suits: [ground]
    near: High racking
    furniture: [forklift, workbench, generator]
    details:
      - One **forklift** has a screwdriver for a key. It can open one staff door, along with some of the wall.
      - A **loader suit** hangs on charge. For 4 turns it adds 2 to every roll ${force-check}, and announces when it is reversing.
    hazard: Battery **acid** has pooled round the chargers. Lay a path of pallets, or wade for ${light-harm} and leave smoking footprints.
    turns: 1
    device: Fleet charger
    code: 9w000C
    does: Parks an empty forklift across any staff door
  - text: High racking
    tags: [staff]
    suits: [large]
    furniture: [shelf, pallet, forklift]
    details:
      - A **safety harness** dangles from the top shelf, still buckled. The work tag in it is clocked in, and opens staff doors.
      - One pallet of **cat litter** has been hollowed into a bedroom. It hides three, and has a spyhole and the patrol times.
    hazard: A buckled **upright** is splinted with parcel tape. Go gently, or roll ${speed-check}; a miss brings down tinned peaches, ${serious-harm} to all.
    turns: 1
    device: Stock picker
    code: AN00DC
    does: Drops a pallet in the patrol’s way, costing it 2 turns
  - text: Packing room
    tags: [staff]
    furniture: [workbench, machine, crate, shelf]
    details:
      - The **wrapping machine** cocoons a pallet in ten seconds. It does the same for a guard, and leaves the nose clear.
      - Flat **crates** and expanding foam are stacked to hand. In one turn you can pack anything to survive a fall from any height.
    hazard: A jammed **nail gun** twitches on its hose, firing at any noise. Bleed the line, or roll ${speed-check} to pass without ${serious-harm}.
    turns: 1
    device: Parcel scales
    code: BN00D0
    does: Weighs every room, showing how many people are in it
  - text: Drone hangar
    tags: [staff]
    furniture: [rack, workbench, console]
    details:
      - A **heavy drone** sits charged on the rack. From outdoors it flies seventy kilos home, or 1 time in 6 to a neighbour.
      - A bin of **crashed drones** still chirps. Each one planted in a room shows up on security’s map as an intruder.
    hazard: Shredded pigeon marks the **launch lane**. Wait for the wave of drones to leave, or roll ${speed-check} to cross without ${serious-harm}.
    turns: 1
    device: Flight scheduler
    code: 9w00DC
    does: Flies a camera drone into any public or staff room
  - text: Bonded store
    tags: [secure]
    suits: [large]
    furniture: [cage, barrel, pallet, shelf]
    details:
      - Untaxed **whisky** is stacked to the ceiling at 600 ${currency} a case. Any of the staff would look the other way for a bottle.
      - Guards need 2 turns’ paperwork to cross **customs tape**, wherever it is stuck. One door’s worth hangs on the cage.
    hazard: Fumes rise from a split cask of **raw spirit**. Open the vents, or roll ${speed-check} to cross without a spark and ${serious-harm} to all.
    turns: 1
    device: Bond ledger
    code: 7N00E0
    does: Puts one room under bond; guards keep out 3 turns
  - text: Inspection shed
    tags: [secure]
    suits: [large, ground]
    furniture: [scanner, conveyor, table]
    details:
      - The **cargo scanner** swivels. A turn’s aiming shows who and what is in any one room, and does them ${slight-harm}.
      - A tray of **seized goods** holds two pistols, a cutting torch and a stuffed owl. The owl is stuffed with 900 ${currency}.
    hazard: A **sniffer robot** paces a painted lane. Rub your gear with coffee from the bench, or roll ${speed-check}; on a miss it howls for guards.
    turns: 1
    device: Scanner console
    code: 8N00DC
    does: Marks anyone as cleared, which opens one secure door
  - text: Cold store
    tags: [secure]
    suits: [windowless]
    furniture: [shelf, pallet, machine]
    details:
      - A **picker** sits frozen behind the peas, employee of the month. Wheel him out and all work stops for 3 turns.
      - A frozen **tuna** worth 2,000 ${currency} lies on a sledge. For the next 6 turns it is also a battering ram.
    hazard: Sheet **ice** slopes down to a rack of meat hooks. Rope up, or roll ${speed-check} to slide across without ${serious-harm}.
    turns: 1
    device: Cold chain logger
    code: 8N000C
    does: Fakes a thaw, bringing all the staff here for 2 turns
  - text: Dangerous goods
    tags: [secure]
    furniture: [barrel, cage, sink, cabinet]
    details:
      - A lead **flask** has lost its label, and the paint round it has blistered. A guard will flee it; carrying it costs ${little-health} a turn.
      - Two **quarry charges** remain in a box of twelve. Each opens any wall but the vault’s, and halves Heat.
    hazard: Two **drums** marked KEEP APART are leaking towards each other. Dam them, or run through the first fumes for ${light-harm}.
    turns: 2
    device: Spill alarm
    code: 7N000C
    does: Clears one zone of staff for 2 turns
  - text: Livestock hold
    tags: [secure]
    furniture: [cage, tank, crate]
    details:
      - Forty **geese** await export, each stuffed with smuggled pills worth 50 ${currency}. Each takes a turn and ${little-health} to search.
      - A vet’s **dart pistol** hangs by the pens with two darts. The dose is meant for a horse and lasts until Sunday.
    hazard: A cloned **bull** leans on a gate tied with string. Retie it properly, or roll ${speed-check} to get by without ${deadly-harm}.
    turns: 1
    device: Pen controller
    code: 9N00DC
    does: Opens the pens, occupying every guard for 2 turns
  - text: Sealed container
    tags: [vault]
    furniture: [container, crate, cage, generator]
    details:
      - A **bucket** and forty scratched names show what this last carried. One guard’s own name is among them; shown it, that guard changes sides.
      - Fresh rivets mark a **false end wall**. Behind it are room for four, a smuggler’s 800 ${currency} and the smuggler’s skeleton.
    hazard: Warning tape says the **air** inside was fumigated today. Leave the doors wide until it clears, or go in and lose ${some-health} a turn.
    turns: 1
    device: Smart seal
    code: 6w00EC
    does: Vents fumigant, driving the guards out of any one room
  - text: High-value cage
    tags: [vault]
    furniture: [cage, safe, shelf]
    details:
      - A **decoy parcel** marked DIAMONDS sits at the front, left for thieves. It glues itself to a hand, and wails after 2 turns.
      - An armoured **courier trunk** follows whoever takes the fob from its lid. It carries a hundred kilos and stops bullets.
    hazard: The **mesh** ticks, and a melted spanner is stuck to it. Throw the isolator and wait, or roll ${speed-check} to slip through without ${serious-harm}.
    turns: 1
    device: Release terminal
    code: IN00DC
    does: Logs you as collectors; one guard waves you by
  - text: Transit lock-up
    tags: [vault]
    furniture: [plinth, crate, sofa, safe]
    details:
      - A crated **old master** leans on the wall, insured for more than the guards’ lives. They know it, and will not shoot near it.
      - A **crate** has been sold nine times unopened. It is empty, hides two, and is closed to guards.
    hazard: Stacked **statues** are strapped to one ratchet, which is slipping. Restrap them, or roll ${force-check} to hold it; a miss is ${serious-harm} to all.
    turns: 2
    device: Climate console
    code: 5N000C
    does: Fogs one secure room, blinding any camera or guard

job/site/depot/staff:
  - text: counter clerk
    tags: [public]
    leans: nature
    doing: telling a caller that they were out at the time
    wants: one five-star review, from anyone
    offers: a look at where any item is being kept
  - text: long-haul driver
    tags: [public]
    leans: nature
    doing: trying to remember which country this is
    wants: someone to wear the wakefulness monitor for a bit
    offers: a ride off the site, unsearched
  - text: picker
    tags: [staff]
    leans: nature
    doing: jogging on the spot to keep a wrist tag happy
    wants: ten minutes off, with someone else wearing the tag
    offers: a handset that shows where each guard is
  - text: shop steward
    tags: [staff]
    leans: law
    doing: measuring a gangway in the hope it is too narrow
    wants: a witness to sign tonight’s safety complaint
    offers: a walkout at the moment of your choice
  - text: forklift driver
    tags: [staff]
    leans: death
    doing: touching up a dent with yellow nail varnish
    wants: a witness to say the wall was like that
    offers: a lift to any staff room inside a crate
  - text: night dispatcher
    tags: [staff]
    leans: law
    doing: shouting at three headsets in three languages
    wants: someone to take over a headset for one turn
    offers: real paperwork for anything you carry out
  - text: customs officer
    tags: [secure]
    leans: law
    doing: holding an empty envelope up to the light
    wants: 500 ${currency}, or one good seizure
    offers: a seal that no guard dares to break
  - text: cartel’s agent
    tags: [secure]
    leans: death
    doing: weighing a parcel for the third time, calmly
    wants: a name to blame for the missing two kilos
    offers: a guard who is already paid for
  - text: cargo vet
    tags: [secure]
    leans: nature
    doing: stalking an escaped ferret with a net
    wants: a second pair of hands, ideally gloved
    offers: a quarantine notice that keeps guards out of one room

job/site/depot/encounter:
  - A gangmaster with a cattle prod (${staff-stats}) is four bodies short for a dawn sailing, and has started counting the crew.
  - A customer with eleven missed-delivery cards has broken in, and is not leaving without a parcel. Anyone’s will do.
  - A loader is helping a television to fall off a pallet, and needs a lookout for one turn.
  - Three hijackers in stolen vests are reading labels by torchlight. They have the wrong depot and want directions.
  - A delivery robot has been trying to get a signature since March. It follows the crew, asking loudly, until it gets one.
  - A dispatcher wheels in a dead driver whose lorry has done its round since Friday, and offers a spare pass for staff doors for help hiding him.
  - A parcel starts ringing. The caller offers 400 ${currency} to have it handed to ${chief} within 4 turns.
  - The depot’s elderly guard dog brings over a chewed spare pass, good for one secure door, and will swap it for anything with meat in it.

job/site/depot/change:
  - A late convoy is unloaded into ${staff_room}. For 3 turns anyone carrying a box is part of the shift.
  - A forklift rams a new way into ${secure_room}, from any neighbouring room but the vault. The gap is guarded by one traffic cone.
  - Pallets are stacked against a door of ${staff_room}. It stays blocked until someone spends 2 turns shifting them.
  - Customs springs an inspection on ${secure_room}. Its doors stand open for 3 turns, and ${chief} has to attend.
  - The shift changes, and twenty casuals queue in ${public_room} to be searched. No other exit is watched for 2 turns.
  - A loader is crushed in ${staff_room}. Work goes on round the body, and a spare pass for staff doors lies beside it for 3 turns.
  - A collection is brought forward. In 4 turns ${staffer} will open ${vault} for a turn, with ${chief} checking the list.
  - The loaders down tools and meet in ${public_room}. The machinery stops, and the staff zone is empty and very quiet.

job/site/depot/lockdown:
  - Loader robots shove a container across the door of ${vault}. It is empty, and its own doors open at both ends.
  - Driverless forklifts charge anything that moves in ${staff_room} (${serious-harm}). They give way to anything with a barcode, and labels litter the floor.
  - Fumigation starts in ${secure_room} (${light-harm} a turn). It stops at once if the fumigator hears a convincing farm animal.
  - Shutters seal ${public_room} for a stock count of everyone inside. The counters drop a roll of postage labels; anyone wearing one is put outside.

job/site/depot/cover:
  - You are agency loaders. Nobody will ask your names, but a wrist tag reports you after 2 turns without lifting.
  - One of you is freight, and the rest are delivering it. The crate goes to the staff zone, and may have others stacked on it.
  - You are a surprise customs inspection. It opens staff doors, but refusing the usual bribe will give you away.
  - You have come for a racehorse that was sent here in error. Staff will let you search, but may find you one.

job/site/depot/signature:
  - text: Gantry crane
    code: 6wW20C
    does: Lifts forty tonnes from anywhere on the site
    note: Block any outside door, or tear a way into any room but the vault. Everyone for a mile can see it move, so the site is alerted.
  - text: Master sorter
    code: 5NW3DC
    does: Tracks all freight; runs every belt and robot
    note: Have anything in the public or staff zone packed and brought to the door in 3 turns. It needs a real delivery address, and keeps it.
