# A data centre as a heist site. Only encounter, change and lockdown use slots:
# public_room, staff_room, secure_room, vault, staffer, other_staffer and chief.

job/site/datacentre/name:
  - Coldharbour Compute
  - Five Nines Hosting
  - Permafrost Data
  - Stratus East 4
  - Adeyemi Colocation
  - Long Ledger Data Works
  - Evermore Storage
  - Shearwater Systems
  - Tanaka-Ruiz Interconnect
  - Deep Shelf Archive
  - Availability Zone C
  - Mother Hen Backup

job/site/datacentre/look:
  - The walls are warm to the touch. Sleeping places are chalked along them, and have been handed down in families.
  - Cooling water leaves here hot enough for a laundry, and one has set up at the outflow. The whole district smells of other people’s shirts.
  - There is no sign, and maps show a meadow. The meadow has four stars, and a review praising the butterflies.
  - Fans drone like a long-haul flight. Noodle cartons have drifted against the wall, every one from the same order.
  - A banner at the entrance boasts 3,112 days without an outage. It is black with diesel soot, and slightly burnt at one end.

job/site/datacentre/room:
  - text: Mantrap lobby
    tags: [entrance]
    furniture: [scanner, counter, bench]
    details:
      - A glass **booth** weighs visitors in and out. Leave more than a kilo heavier and it locks, so bring ballast to abandon.
      - The **deposit tray** holds the last visitor’s passport, three weeks unclaimed. Say her name and a guard offers 300 ${currency}.
    hazard: Dented **speed gates** snap shut after each badge. Wait for their reset (1 turn), or tailgate and roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Booth controller
    code: AN00DC
    does: Opens the front door, or locks someone in here
  - text: Sign-in desk
    tags: [entrance]
    furniture: [counter, locker, chair, screen]
    details:
      - Visitors’ phones go in **lockers** with one master key, kept in a mug. A forgotten handset receives one staff door code.
      - A **pledge screen** takes each visitor’s retina as a deposit. It holds a missing engineer’s, still good for one staff door.
    hazard: Striped tape marks a **wiping coil** in the door frame. Pass electronics round it (1 turn), or walk through and they reboot for 3 turns.
    turns: 1
    device: Badge printer
    code: BW00DC
    does: Prints a pass that opens staff doors for an hour
  - text: Client lounge
    tags: [public]
    furniture: [sofa, vending, table, screen]
    details:
      - The **vending machine** sells cables, earplugs and, for 300 ${currency}, an engineer’s pass that opens one staff door.
      - A **courtesy socket** under the sofa is patched to the wrong network. It reaches the nearest staff device by cable.
    hazard: A burnt-smelling **massage chair** has reclined across the way, still kneading. Unplug it (1 turn), or climb over and lose ${some-health}.
    turns: 1
    device: Guest router
    code: EW00D0
    does: Tracks the guards’ phones from room to room
  - text: Viewing gallery
    tags: [public]
    suits: [large]
    furniture: [rack, bench, plinth]
    details:
      - A **visiting booth** lets the bereaved talk to the uploaded, at 50 ${currency} a turn. One was a guard here, and names each post.
      - A **tenant map** lights up who rents each rack. One is the police; name it in a bomb threat and add 2 to Heat.
    hazard: A demonstration **sentry** tracks visitors, loaded by mistake. Applaud its whole routine (1 turn), or roll ${speed-check} to dodge ${serious-harm}.
    turns: 1
    device: Tour system
    code: DW000C
    does: Shows a live camera tour of each secure room
  - text: Build room
    tags: [public]
    furniture: [workbench, crate, shelf]
    details:
      - "A **burn-in rig** runs new machines until they fail. Clip on a gadget for a turn: it gives +2 to one roll, then melts."
      - Someone has left a **crash cart** logged in. Wheeled to a device, it gives +1 to hack it; one wheel squeals.
    hazard: A **rack** is inching off its lift. Lower it (1 turn), or roll ${force-check} to shove past; a crash brings a guard.
    turns: 1
    device: Staging switch
    code: CN00d0
    does: Hides a factory password that stops any one camera
  - text: Upload parlour
    tags: [public]
    suits: [large]
    furniture: [bed, scanner, sofa, plant]
    details:
      - An old **tram driver** is due for upload at dawn, alone and scared. Sit with her a turn and she leaves you her staff-door pass.
      - A sample **helmet** copies a mind for ten minutes. The copy will keep any guard talking on the telephone until it runs out.
    hazard: A **scanning ring** sweeps the aisle, left on between clients. Park it (1 turn), or roll ${wits-check} not to stand blank for 2 turns.
    turns: 1
    device: Transfer console
    code: BN000C
    does: Reports a death, bringing the head guard here to witness
  - text: Recovery counter
    tags: [public]
    furniture: [counter, workbench, seats, cabinet]
    details:
      - A **student** has queued all night with a drowned laptop. Pay her 150 ${currency} in fees and she lends an exploit for one staff device.
      - A **camera drive** from this very site sits in the out tray, repaired. A turn’s viewing shows the patrol’s whole round.
    hazard: Trays of bare **disk platters** dry on the floor, each tagged with a name. Move them (1 turn), or roll ${speed-check}; a crunch brings a guard.
    turns: 1
    device: Queue caller
    code: DW000C
    does: Calls any guard to this counter by name, repeatedly
  - text: Test booth
    tags: [public]
    suits: [small]
    near: Build room
    furniture: [terminal, chair, shelf]
    details:
      - An engineer’s **headset** is still on a call to the guards. Quote the ticket on the screen and they open one staff door.
      - A **loopback plug** hangs on a string. Pushed into a camera, it repeats the last minute for 3 turns.
    hazard: Knee-deep **patch leads** fill the booth, some of them live. Coil them (1 turn), or roll ${speed-check}; a snag pages a technician.
    turns: 1
    device: Line tester
    code: CN000C
    does: Takes one camera offline for a routine test
  - text: Sales suite
    tags: [public]
    furniture: [model, round-table, screen, chair]
    details:
      - A cutaway **model** of the site has tiny guards on magnets. They move as the real ones do, and one is coming this way.
      - A **contract** offers the first month free. Sign any name for a pass that opens staff doors; the second month costs 9,000 ${currency}.
    hazard: A **sales robot** blocks the way with forty slides. Sit through them (1 turn), or roll ${charm-check}; otherwise it follows you, presenting loudly.
    turns: 1
    device: Demo dashboard
    code: DW00D0
    does: Shows which doors are open, live, to impress buyers
  - text: Goods inwards
    tags: [back]
    suits: [large, outside]
    furniture: [pallet, crate, forklift]
    details:
      - A pallet of **brain drives** is marked SUBSCRIPTION LAPSED. One is awake, and trades a staff door code for a battery.
      - A **wiping wand** hangs by the returns cage. One pass kills a camera or a guard’s radio, and any exploit its bearer carries.
    hazard: A tonne of **batteries** leans on a broken pallet. Prop it up (1 turn), or roll ${speed-check} to slip by without ${serious-harm}.
    turns: 1
    device: Dock shutter
    code: AN000C
    does: Raises the back door without logging it
  - text: Generator shed
    tags: [back]
    suits: [outside]
    furniture: [generator, barrel, console]
    details:
      - A **test lever** moves the site on to diesel. The changeover blanks every camera for one turn, and works once.
      - The **fuel gauge** is painted on. A guard has been selling the diesel, and will open a staff door to keep it quiet.
    hazard: Signs warn that the **engine** starts without notice. Go round (1 turn), or climb over and roll ${speed-check} to avoid ${moderate-harm}.
    turns: 1
    device: Transfer switch
    code: 8N000C
    does: Cuts one zone’s lights and any camera for 2 turns
  - text: Operations room
    tags: [staff]
    suits: [large]
    furniture: [console, screen, desk, chair]
    details:
      - The **alert wall** shows 4,000 warnings. Press the worn ACKNOWLEDGE ALL key and the next alarm you trip goes with them.
      - A binder of **emergency procedures** sends the guards to the yard in a flood. Report one and they go, for 2 turns.
    hazard: A **dead man’s alarm** is kept quiet by a nodding toy bird. Tiptoe (1 turn), or roll ${wits-check}; if it topples, it alerts the site.
    turns: 1
    device: Ticket queue
    code: 9N00DC
    does: Sends any member of staff to any room
  - text: Spares cage
    tags: [staff]
    suits: [small]
    near: Operations room
    furniture: [cage, shelf, crate]
    details:
      - Staff here obey anything from the **label maker** on the shelf, including DO NOT OPEN and FAULTY, REMOVE FROM SITE.
      - Six boxed **processors** are worth 400 ${currency} each. Their tags shriek at any way out unless wrapped in foil.
    hazard: Offcuts of **glass fibre** sparkle all over the floor. Sweep up (1 turn), or lose ${little-health} and have -1 to pick locks.
    turns: 1
    device: Parts locker
    code: AN00DC
    does: Releases two radios on the guards’ channel
  - text: Chiller plant
    tags: [staff]
    suits: [large]
    furniture: [machine, tank, console]
    details:
      - A red **valve wheel** feeds the secure zone. Close it, and in 3 turns the staff prop one secure door open for air.
      - The **intake screen** holds a drowned intruder’s rucksack. In it are bolt cutters, and a sketch of the patrol’s round.
    hazard: An unguarded two-metre **fan** tugs at your clothes. Let it spin down (2 turns), or roll ${force-check} to pass without ${serious-harm}.
    turns: 2
    device: Cooling panel
    code: 8N000C
    does: Fogs, freezes or overheats any one room
  - text: Mess room
    tags: [staff]
    furniture: [table, vending, sink, sofa]
    details:
      - A **pizza** is keeping warm on a stolen server. It runs a guard’s betting shop; unplug it and that guard comes alone.
      - The **outage jar** holds 260 ${currency} in fines. Lift it, and the staff spend 2 turns searching each other.
    hazard: Nine plugs share one smoking **adaptor**, their leads strung across the way. Unpick them (1 turn), or roll ${speed-check} to step through without ${light-harm}.
    turns: 1
    device: Games console
    code: CW00D0
    does: Holds staff chat, with the code for staff doors
  - text: Shredding room
    tags: [staff]
    furniture: [machine, crate, conveyor]
    details:
      - A bin of **drives** has been certified destroyed. A turn’s rummaging finds a minister’s, worth 700 ${currency} to the press.
      - The **degausser** has a strap and one charge. It drops a chromed guard for 3 turns, and any deck in the room for 2 turns.
    hazard: Half a tie hangs from the **shredder belt** across your path. Let the batch finish (1 turn), or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Asset register
    code: 9N00D0
    does: Lists any camera as scrap; staff take it down
  - text: Battery room
    tags: [staff]
    suits: [windowless]
    furniture: [rack, cabinet, generator]
    details:
      - A **rescue hook** and rubber gauntlets hang on the wall. With them you can handle live cables, or drag a guard off their feet.
      - One **battery module** slides out on a handle. Shorted across an electronic lock, it makes a weld that takes 3 turns to cut.
    hazard: Swollen **cells** hiss under a NO SPARKS sign. Run the vent (1 turn), or roll ${wits-check} to cross without a spark and ${deadly-harm}.
    turns: 1
    device: Power monitor
    code: 9N00DC
    does: Shows which rooms are in use; trips their lights
  - text: Cold aisle
    tags: [secure]
    suits: [large, windowless]
    furniture: [rack, cage, terminal]
    details:
      - "One **rack** runs 9,000 uploaded debtors as a call centre. For a turn’s rest they will jam the police line: add 3 to Heat."
      - A tenant’s **cage** is padlocked and hung with a goat’s skull. The cards inside fetch 1,200 ${currency}; the cartel has a webcam.
    hazard: A **restart** is rolling down the aisle, each rack slamming out in turn. Wait (2 turns), or roll ${speed-check} to outrun ${serious-harm}.
    turns: 2
    device: Aisle switch
    code: IN00E0
    does: Carries the guards’ radio traffic, encrypted
  - text: Hot aisle
    tags: [secure]
    suits: [windowless]
    near: Cold aisle
    furniture: [rack, machine, cabinet]
    details:
      - The **exhaust air** is at blood heat. Thermal cameras see nothing here, and armoured guards will not stay over a turn.
      - A paper tag on one **server** reads NOBODY KNOWS WHAT THIS DOES. Unplug it and every camera on site fails for 2 turns.
    hazard: The **thermometer** shows 58 degrees and the door handles are wrapped in rag. Flush in cold air (1 turn), or cross now and lose ${some-health}.
    turns: 1
    device: Fan controller
    code: 8N000C
    does: Raises a roar that covers any noise in the zone
  - text: Carrier room
    tags: [secure]
    furniture: [rack, cabinet, workbench]
    details:
      - Among thousands of yellow **fibres**, one is tagged ALARM. Roll ${wits-check} to find it; cutting it adds 3 to Heat.
      - A beige **government tap** is bolted to the trunk line. Its spare port gives +2 to one hack, and the government watches.
    hazard: Cut **fibres** dangle at eye level below a laser warning. Cross with eyes shut (1 turn), or take -1 to all rolls for 3 turns.
    turns: 1
    device: Patch robot
    code: 6N000C
    does: Links any two devices outside the vault
  - text: Tape library
    tags: [secure]
    suits: [large]
    furniture: [shelf, machine, cabinet]
    details:
      - One **tape** holds an insurer’s forecast of this very night. Reading it takes 2 turns and allows one reroll.
      - Old **camera backups** fill a shelf, sorted by date. Any quiet Tuesday will fool one camera for 3 turns.
    hazard: Every few seconds the **picker arm** hurtles by. Learn its pattern (1 turn), or roll ${speed-check} to dodge ${serious-harm}.
    turns: 1
    device: Tape catalogue
    code: 7N00d0
    does: Hides an old code that still opens one secure door
  - text: Fire gas store
    tags: [secure]
    furniture: [tank, console, cabinet]
    details:
      - A **chalk outline** by the valves is dated last drill. The guards were there, and bolt from any room at the sound of a hiss.
      - A keyed **discharge test** sounds the get-out siren in any one secure room. Staff leave at once and stay out for 2 turns.
    hazard: One tall **cylinder** has slipped its chain and rocks in the aisle. Tie it up (1 turn), or roll ${speed-check} to pass without ${deadly-harm}.
    turns: 1
    device: Fire panel
    code: 7N000C
    does: Unlatches staff doors; dumps gas in a chosen room
  - text: Clock room
    tags: [secure]
    furniture: [machine, rack, console]
    details:
      - An **atomic clock** sets the time for the whole site. Nudge it an hour on, and the patrol goes off shift for 2 turns.
      - A **travelling clock** in a padded case is worth 1,800 ${currency}, while its battery lasts. That is 6 turns, and it ticks loudly.
    hazard: A **tremor gauge** scratches a line at every footstep. Shuffle in socks (1 turn), or roll ${speed-check}; a spike brings a guard.
    turns: 1
    device: Time server
    code: 7N000C
    does: Expires every guard’s pass for 2 turns
  - text: Faraday room
    tags: [vault]
    furniture: [cage, rack, desk]
    details:
      - Copper **mesh** lines the walls. No signal gets in or out while the door is shut, including a guard’s call for help.
      - A roll of **shielding cloth** is left over from the fitting. Anything wrapped in it is lost to every scanner and tracker.
    hazard: Dead moths lie under the live **inner screen**. Earth it (1 turn), or take ${serious-harm} going through.
    turns: 1
    device: Door interlock
    code: 5N000C
    does: Mutes the vault’s alarm for 3 turns
  - text: Immersion hall
    tags: [vault]
    suits: [large]
    furniture: [tank, pool, rack]
    details:
      - A **gantry hoist** runs over baths of clear coolant. It lifts half a tonne, or dangles a guard over the oil.
      - Drums of slippery **coolant** stand on a trolley. One tipped in a doorway floors pursuers for a turn.
    hazard: The **walkway** shines with oil and has no rail. Crawl (1 turn), or roll ${speed-check}; a hot bath costs ${some-health} and leaves a trail.
    turns: 1
    device: Bath controller
    code: 6N000C
    does: Reports a boil-over; staff flee the secure zone for 2 turns
  - text: Embassy cage
    tags: [vault]
    furniture: [cage, safe, rack]
    details:
      - A **brass line** in the floor marks foreign soil. Guards must telephone for permission to cross it, which takes 2 turns.
      - Empty **diplomatic sacks** and seals lie on a shelf. Police may not open a sealed one; contractors have been known to.
    hazard: Over the door, **thermite pots** hang on a tripwire. Lift them down (2 turns), or roll ${wits-check} to unhook it without ${deadly-harm}.
    turns: 2
    device: Key module
    code: IN00EC
    does: Revokes the guards’ visas, keeping them out for 3 turns

job/site/datacentre/staff:
  - text: access clerk
    tags: [public]
    doing: comparing a visitor’s photo with a sandwich menu
    wants: a ticket number, any ticket number, for the form
    offers: a pass for staff doors, with the escort left blank
    leans: law
  - text: visiting engineer
    tags: [public]
    doing: on hold to head office for the third hour
    wants: 200 ${currency} for a cable last made nine years ago
    offers: a place on a work order, good for staff doors
    leans: law
  - text: remote hands
    tags: [staff]
    doing: turning a box off and on for a caller abroad
    wants: someone to take the calls for twenty minutes
    offers: one device outside the vault switched off, no reason needed
    leans: nature
  - text: cooling engineer
    tags: [staff]
    doing: following a drip with a torch and a bucket
    wants: quiet help emptying the bucket, which has teeth in it
    offers: a fog that blinds one room, and any camera
    leans: nature
  - text: shift manager
    tags: [staff]
    doing: rewording an outage until it never happened
    wants: a witness to swear that the last hour was dull
    offers: a maintenance window, in which one alarm is ignored
    leans: law
  - text: deletion clerk
    tags: [staff]
    doing: reading last words off a list, then pressing Y
    wants: 300 ${currency} to keep one stranger running a month
    offers: the crew’s faces wiped from tonight’s footage
    leans: death
  - text: network architect
    tags: [secure]
    doing: tracing one cable by hand, on all fours
    wants: someone to wiggle the other end, just over there
    offers: a login worth +2 on one hack
    leans: law
  - text: compliance auditor
    tags: [secure]
    doing: photographing things that should be locked
    wants: one really shocking breach for the report
    offers: an audit badge, good for one secure door
    leans: law
  - text: retired sysadmin
    tags: [secure]
    doing: tending a server that was written off years ago
    wants: safe passage out for that server, which is portable
    offers: an exploit from 2039, for one device outside the vault
    leans: death

job/site/datacentre/encounter:
  - A bankrupt founder is creeping about with a screwdriver, and trades a staff door code for a turn’s help carrying her old server.
  - A widower has brought flowers for his wife, who is hosted here. His pass opens one secure door, but he cannot face going alone.
  - ${staffer} hurries past with a smoking power supply in oven gloves, shouting for someone to get the doors.
  - A floor polisher, run by escaped software, offers a staff door code for a lift out. Its owners are tracing it.
  - Two government technicians are fitting a wiretap. They would like everyone to agree that nobody saw anybody.
  - A tenant’s cleaner (${brute-stats}) has come to wipe one rack and one witness. His blurred photograph might be ${staffer}, or one of you.
  - A client’s lawyer is timing an outage at 900 ${currency} a second, and demands the name of whoever is in charge.
  - A noodle courier has been trapped inside since ten without a badge, has watched every patrol, and wants letting out.

job/site/datacentre/change:
  - Cooling fails in ${secure_room}. Its doors are wedged open with fans for 4 turns, and ${staffer} stays to watch.
  - The site switches to diesel. It is dark in ${staff_room} for a turn, and nobody there hears anything for 3 turns.
  - A tenant’s engineers fill ${public_room} with crates and lanyards. For 3 turns one more stranger goes unnoticed.
  - An evicted tenant’s racks are dumped in ${staff_room}. The minds inside scream for 3 turns, masking all noise.
  - A ransom note appears on every screen. ${chief} holds all the staff in ${staff_room} for 3 turns to ask who did it.
  - An automatic update restarts the device nearest ${secure_room}. It is dead for a turn, and any access to it is lost.
  - A famous game goes offline. Two dozen players mob ${public_room}, and ${chief} takes a guard to hold them back.
  - ${other_staffer} is sent to ${vault} to read a serial number aloud, and holds the door with one foot for a turn.

job/site/datacentre/lockdown:
  - A siren gives one turn’s warning, then fire gas fills ${secure_room} (${light-harm} a turn). Holding its abort button stalls it.
  - Steel shutters drop round ${vault}. They lift for a turn if any tenant reports an outage, since the fines are ruinous.
  - Shutters seal ${staff_room} and hot exhaust pours in (${slight-harm} a turn). Any flame trips their fire release.
  - Grilles drop and ${public_room} becomes a holding pen. Their motors have hand cranks (roll ${force-check}).

job/site/datacentre/cover:
  - You have come to swap a failed drive for a tenant. You get an escort, who can be bored into leaving in 3 turns.
  - You are shopping for two hundred racks. Sales will show you anything through glass, and never stops talking.
  - You were hired to test the security, and have a letter to say so. It works once, and then they ring the number on it.
  - You are the emergency cooling crew. Nobody will delay you, provided that some room really is getting hotter.

job/site/datacentre/signature:
  - text: Load balancer
    code: 5NW30C
    does: Shares power among the tenants and the site
    note: Starve the security system and all cameras and staff locks fail for 3 turns. So does a children’s hospital.
  - text: Idle cluster
    code: 6NB2DC
    does: Holds cracking tools; runs ten thousand processors
    note: It breaks any encryption in one turn. Each use heats the site, and the third sets off the fire alarm.
