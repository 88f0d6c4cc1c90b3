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
  - Containers stand five high behind a fence full of windblown wrapping. Driverless lorries leave every ninety seconds and do not slow for the crossing.
  - A tin shed half a mile long sits under the flyover. Casual workers gather at the gate at ten and at two, and the first twenty are let in.
  - Delivery drones pour from the roof like bats. The public counter is open all night, because that is when nobody can get there.
  - Floodlights glare on an old railway goods yard. The pickets at the gate have been there so long that they sign for parcels.
  - Refrigerated trailers drip along the quay while a crane works in the dark. Customs calls at three, stays for a drink and leaves lower on its springs.

job/site/depot/room:
  - text: Gatehouse
    tags: [entrance]
    furniture: [counter, scanner, chair]
    details:
      - A **heartbeat probe** for finding stowaways hangs on a hook. Held to a door, it counts the people behind it.
      - A spike holds tonight’s **gate passes**, stamped and undated. Each lets one vehicle out without a search.
      - Blood marks the bent bar of the **turnstile**. Ease through singly, which takes a turn, or in pairs for 2 damage each.
    device: Gate barrier
    code: BW00DC
    does: Logs number plates; works barrier and tyre spikes
  - text: Collections desk
    tags: [entrance]
    furniture: [counter, shelf, bench]
    details:
      - Present one of the **SORRY WE MISSED YOU cards** from the counter, and staff vanish for 2 turns to look for the parcel.
      - A **damaged parcel** for one of the guards holds a dog’s collar and a deadline. Deliver it, and that guard leaves.
      - A **counter shutter** hangs by one chain and drops at raised voices. Keep it civil, or roll +RFX to avoid 1d6 damage.
    device: Tracking kiosk
    code: DW00D0
    does: Shows where any item really is, for once
  - text: Drivers’ canteen
    tags: [public]
    furniture: [table, stove, vending, counter]
    details:
      - Lorry **keys** hang on a board, surrendered for the legal rest break. None will be missed for 6 turns.
      - The **wakefulness pills** by the till are 20 credits. One gives +1 RFX tonight, and on any failed roll you sleep for a turn.
      - Water drips towards a smoking **fryer**. Turn it off and anger every driver, or in 2 turns it erupts for 1d6 damage.
    device: Bay caller
    code: EW000C
    does: Orders any driver to move any lorry
  - text: Hiring hall
    tags: [public]
    furniture: [seats, screen, counter]
    details:
      - A **shift dispenser** drops a work tag every few minutes. Each opens staff doors, and beeps if its wearer stands still.
      - A **hiring wheel** picks tonight’s casuals, and a magnet picks the wheel. Expose it and the queue riots for 3 turns.
      - Applicants must raise a **test weight** on a frayed cable. Roll +FRC to win a staff pass; on a miss it falls for 2 damage.
    device: Labour terminal
    code: CW00DC
    does: Lists tonight’s casuals; hires or sacks anyone
  - text: Unclaimed goods
    tags: [public]
    furniture: [shelf, crate, table]
    details:
      - Sealed **mystery boxes** cost 50 credits. On 5+ on 1d6, one holds the very tool the buyer needs; otherwise, left shoes.
      - Lot 88 is a **coffin** with a phone ringing inside. Answer, and the widow offers 500 credits to bring it.
      - A **crate** marked LIVE, KEEP WARM has been gnawed from inside. Tiptoe past, or free a monitor lizard that bites for 1d6.
    device: Auction screen
    code: DW00D0
    does: Lists goods declared lost, and who lost them
  - text: Loading dock
    tags: [back]
    furniture: [pallet, forklift, crate]
    details:
      - An open **trailer** leaves in 4 turns and will not stop until the coast. There is room behind the mattresses.
      - A **container** has fingers showing at its vent. Let out, the nine people inside occupy the guards for 3 turns.
      - A **dock plate** has dropped, leaving a gap over the wheel pit. Jump it unladen, or spend 2 turns cranking it up for a load.
    device: Dock controller
    code: AN000C
    does: Raises the shutters; clamps any lorry in its bay
  - text: Rail siding
    tags: [back]
    furniture: [crate, pallet, barrel]
    details:
      - A **hand trolley** sits on the rails, pointing out of the gate. It takes four and a load, and has no brake.
      - Spare **container seals** lie in a bucket. Guards inspect the seal on a door, and never what is behind it.
      - Loose **wagons** roll by with one clank of warning. Wait under the lamp, on camera, or roll +RFX to avoid 1d6 damage.
    device: Points box
    code: 9N000C
    does: Opens the rail gate; parks a train across the road
  - text: Sorting hall
    tags: [staff]
    furniture: [conveyor, scanner, crate]
    details:
      - The **belts** carry anything with a barcode to any staff room. A rider arrives in one turn, upside down.
      - Overhead runs a red **jam cord**. One tug stops the line and brings every worker here, since their pay has stopped too.
      - Steel **paddles** swat anything marked FRAGILE across the walkway. Crawl under, or take 1d6 damage and gain a label.
    device: Label printer
    code: AN000C
    does: Readdresses anything to anywhere
  - text: Dispatch office
    tags: [staff]
    furniture: [desk, screen, terminal, printer]
    details:
      - Staff will help you load what you steal if you fill in a transfer note from the **clipboard** by the door.
      - The **pace dial** sets how fast every wrist tag makes its wearer run. At 11 the staff drop in 3 turns; at 0 they get curious.
      - String runs from the petty cash to a **shotgun**. Cut it (+TAC) for 300 credits and a gun, or take 1d6.
    device: Routing terminal
    code: 8N00DC
    does: Holds manifests; books a van to any address
  - text: Forklift bay
    tags: [staff]
    furniture: [forklift, workbench, generator]
    details:
      - One **forklift** has a screwdriver for a key. It can open any staff door, along with some of the wall.
      - A **loader suit** hangs on charge. It gives +2 FRC for 4 turns and announces when it is reversing.
      - Battery **acid** has pooled round the chargers. Lay pallets (1 turn), or wade for 2 damage and leave smoking footprints.
    device: Fleet charger
    code: 9w000C
    does: Drives any forklift, slowly, with nobody in it
  - text: High racking
    tags: [staff]
    furniture: [shelf, pallet, forklift]
    details:
      - A **safety harness** dangles from the top shelf, still buckled. The work tag in it is clocked in, and opens staff doors.
      - One pallet of **cat litter** has been hollowed into a bedroom. It hides three, and has a spyhole and the patrol times.
      - A buckled **upright** is splinted with parcel tape. Go gently; any fight here brings down tinned peaches, 1d6 damage to all.
    device: Stock picker
    code: AN00DC
    does: Lists the stock; drops a pallet where you say
  - text: Packing room
    tags: [staff]
    furniture: [workbench, machine, crate, shelf]
    details:
      - The **wrapping machine** cocoons a pallet in ten seconds. It does the same for a guard, and leaves the nose clear.
      - Flat **crates** and expanding foam are stacked to hand. In one turn you can pack anything to survive a fall from a roof.
      - A jammed **nail gun** twitches on its hose. Bleed it with a loud hiss, or it fires at the next noise for 1d6 damage.
    device: Parcel scales
    code: BN00D0
    does: Holds the weights that the exits check against
  - text: Drone hangar
    tags: [staff]
    furniture: [rack, workbench, console]
    details:
      - A **heavy drone** sits charged on the rack. From outdoors it flies seventy kilos home, or 1 time in 6 to a neighbour.
      - A bin of **crashed drones** still chirps. Each one planted in a room shows up on security’s map as an intruder.
      - Shredded pigeon marks the **launch lane**. Hold up a parcel and the drones swerve; cross empty-handed and take 1d6 damage.
    device: Flight scheduler
    code: 9w00DC
    does: Shows drone camera views; sends a swarm anywhere
  - text: Bonded store
    tags: [secure]
    furniture: [cage, barrel, pallet, shelf]
    details:
      - Untaxed **whisky** is stacked to the roof at 600 credits a case. Any loader would look the other way for a bottle.
      - Company guards face prison for crossing **customs tape**, wherever it is stuck. Half a roll hangs on the cage.
      - Fumes rise from a split cask of **raw spirit**. Open the vents (1 turn), or any spark or shot does 1d6 damage to all here.
    device: Bond ledger
    code: 7N00E0
    does: Encrypted proof of which cargo is not as declared
  - text: Inspection shed
    tags: [secure]
    furniture: [scanner, conveyor, table]
    details:
      - The **cargo scanner** swivels. A turn’s aiming shows who and what is in any one room, and does them 1 damage.
      - A tray of **seized goods** holds two pistols, a cutting torch and a stuffed owl. The owl is stuffed with 900 credits.
      - A **sniffer robot** paces a painted lane. Mask your weapons with coffee from the bench, or it sits on you and howls.
    device: Scanner console
    code: 8N00DC
    does: Keeps cargo scans; marks any load as cleared
  - text: Cold store
    tags: [secure]
    furniture: [shelf, pallet, machine]
    details:
      - A **picker** sits frozen behind the peas, employee of the month. Wheel him out and all work stops for 3 turns.
      - A frozen **tuna** worth 2,000 credits lies on a sledge. For the next 6 turns it is also a battering ram.
      - Black **ice** slopes down to a rack of meat hooks. Rope up or ride a pallet; anyone on foot rolls +RFX or takes 1d6 damage.
    device: Cold chain logger
    code: 8N000C
    does: Fakes a thaw, which staff must drop all to fix
  - text: Dangerous goods
    tags: [secure]
    furniture: [barrel, cage, sink, cabinet]
    details:
      - A lead **flask** has lost its label, and the paint round it has blistered. Guards flee it; carrying it costs 1 HP a turn.
      - Two **quarry charges** remain in a box of twelve. Each opens any wall but the vault’s, and halves Heat.
      - Two **drums** marked KEEP APART are leaking towards each other. Dam them now, or in 2 turns fumes do 2 damage a turn here.
    device: Spill alarm
    code: 7N000C
    does: Clears one zone of staff and starts the showers
  - text: Livestock hold
    tags: [secure]
    furniture: [cage, tank, crate]
    details:
      - Forty **geese** await export, each stuffed with 50 credits’ worth of someone’s pills. Each takes a turn and 1 HP to search.
      - A vet’s **dart pistol** hangs by the pens with two darts. The dose is meant for a horse and lasts until Sunday.
      - A cloned **bull** leans on a gate tied with string. Retie it (roll +TAC), or pass now and meet it later for 2d6 damage.
    device: Pen controller
    code: 9N00DC
    does: Lists the animals; opens any pen or all of them
  - text: Sealed container
    tags: [vault]
    furniture: [crate, cage, generator]
    details:
      - A **bucket** and forty scratched names show what this last carried. One is a guard’s sister; told, that guard turns.
      - Fresh rivets mark a **false end wall**. Behind it are room for four, a smuggler’s 800 credits and most of the smuggler.
      - Warning tape says the **air** inside was fumigated today. Leave the doors wide for a turn, or lose 2 HP a turn within.
    device: Smart seal
    code: 6w00EC
    does: Encrypted route log; vents the fumigant
  - text: High-value cage
    tags: [vault]
    furniture: [cage, safe, shelf, camera]
    details:
      - A **decoy parcel** marked DIAMONDS sits at the front, left for thieves. It glues itself to a hand, and wails after 2 turns.
      - Whoever holds its fob is followed by an armoured **courier trunk**. It carries a hundred kilos and stops bullets.
      - The **mesh** ticks, and a melted spanner is stuck to it. Throw the isolator and light a warning lamp, or take 1d6 damage.
    device: Release terminal
    code: IN00DC
    does: Names each consignee; turns off the live mesh
  - text: Transit lock-up
    tags: [vault]
    furniture: [plinth, crate, sofa, safe]
    details:
      - A crated **old master** leans on the wall, insured for more than the guards’ lives. They know it, and will not shoot near it.
      - A **crate** has been sold nine times unopened. It is empty, hides two, and is closed to guards.
      - Stacked **statues** are strapped to one ratchet, which is slipping. Hold it (roll +FRC) while others work, or all take 1d6.
    device: Climate console
    code: 5N000C
    does: Lists each crate’s owner; chills or fogs the room

job/site/depot/staff:
  - text: counter clerk
    tags: [public]
    doing: telling a caller that they were out at the time
    wants: one five-star review, from anyone
    offers: a look at where any item is being kept
  - text: long-haul driver
    tags: [public]
    doing: trying to remember which country this is
    wants: someone to wear the wakefulness monitor for a bit
    offers: a ride out through the gate, unsearched
  - text: picker
    tags: [staff]
    doing: jogging on the spot to keep a wrist tag happy
    wants: ten minutes off, with someone else wearing the tag
    offers: a handset that shows where each guard is
  - text: shop steward
    tags: [staff]
    doing: measuring a gangway in the hope it is too narrow
    wants: proof of tomorrow’s redundancy list
    offers: a walkout at the moment of your choice
  - text: forklift driver
    tags: [staff]
    doing: touching up a dent with yellow nail varnish
    wants: a witness to say the wall was like that
    offers: a lift to any staff room inside a crate
  - text: night dispatcher
    tags: [staff]
    doing: shouting at three headsets in three languages
    wants: a driver for one van, no licence needed
    offers: real paperwork for anything you carry out
  - text: customs officer
    tags: [secure]
    doing: holding an empty envelope up to the light
    wants: 500 credits, or one good seizure
    offers: a seal that no guard dares to break
  - text: cartel’s agent
    tags: [secure]
    doing: weighing a parcel for the third time, calmly
    wants: the missing two kilos, or a name to put to them
    offers: a guard who is already paid for
  - text: cargo vet
    tags: [secure]
    doing: following a trail of droppings with a net
    wants: help catching whatever was in crate six
    offers: a quarantine notice for any one room

job/site/depot/encounter:
  - A gangmaster with a cattle prod (3 damage) is four bodies short for a dawn sailing, and has started counting the crew.
  - A customer with eleven missed-delivery cards has broken in, and is not leaving without a kettle.
  - ${staffer} is helping a television to fall off a pallet, and needs a lookout for one turn.
  - Three hijackers in stolen vests are reading labels by torchlight. They have the wrong depot and want directions.
  - A delivery robot has been trying to get a signature since March. It follows the crew, asking loudly, until it gets one.
  - A lorry with a dead driver has been doing its round since Friday. ${staffer} begs help to unload him unseen.
  - A parcel starts ringing. The caller offers 400 credits to have it put under ${chief}’s chair within 4 turns.
  - The depot’s elderly guard dog brings over ${chief}’s pass, and will swap it for anything with meat in it.

job/site/depot/change:
  - A late convoy is unloaded into ${staff_room}. For 3 turns anyone carrying a box is part of the shift.
  - A forklift rams the door of ${secure_room} off its hinges. The gap is guarded by one traffic cone.
  - Pallets are stacked against a door of ${staff_room}. It stays blocked until someone spends 2 turns shifting them.
  - Customs springs an inspection on ${secure_room}. Its doors stand open for 3 turns, and ${chief} has to attend.
  - The shift changes, and sixty casuals queue in ${public_room} to be searched. No other exit is watched for 2 turns.
  - A loader is crushed in ${staff_room}. Work goes on round the body, and its pass lies in plain view for 3 turns.
  - A collection is brought forward. In 4 turns ${staffer} will open ${vault} and start loading its contents.
  - The loaders down tools and meet in ${public_room}. The machinery stops, and the staff zone is empty and very quiet.

job/site/depot/lockdown:
  - The crane sets a container down across the door of ${vault}. It is empty, and its own doors open at both ends.
  - Driverless forklifts charge anything that moves in ${staff_room} (1d6 damage). They give way to anything with a barcode.
  - Fumigation starts in ${secure_room} (2 HP a turn). It stops at once if a livestock tag is scanned at the door.
  - Shutters seal ${public_room} for a stock count of everyone inside. Anyone with a postage label is put outside.

job/site/depot/cover:
  - You are agency loaders. Nobody will ask your names, but a wrist tag reports you after 2 turns without lifting.
  - One of you is freight, and the rest are delivering it. The crate goes deep inside, and may have others stacked on it.
  - You are a surprise customs inspection. It opens most doors, but refusing the usual bribe will give you away.
  - You have come for a racehorse that was sent here in error. Staff will let you search, but may find you one.

job/site/depot/signature:
  - text: Gantry crane
    code: 6wW20C
    does: Lifts forty tonnes from anywhere on the site
    note: Block the gate, or peel the roof off any room but the vault. Everyone for a mile can see it move, so the site is alerted.
  - text: Master sorter
    code: 5NW3DC
    does: Tracks all freight; runs every belt and robot
    note: Have anything outside the vault packed and brought to the door in 3 turns. It needs a real delivery address, and keeps it.
