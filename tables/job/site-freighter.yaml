# A bonded cargo carrier, train or ship, loading at its stop, as a heist site. Only encounter, change and lockdown use slots:
# public_room, staff_room, secure_room, vault, staffer, other_staffer and chief.

job/site/freighter/name:
  - Patient Margaret
  - Okonkwo Bonded No. 6
  - Star of Antofagasta
  - Reasonable Dispatch
  - Karakoram Mercantile
  - Duty Unpaid
  - Lindqvist Perishable
  - Our Lady of Tonnage
  - Tuesday’s Promise
  - Grand Trunk Pelican
  - Batumi Night Freight
  - Widow Santoso

job/site/freighter/look:
  - Customs seals cover it like fish scales. Several are from countries that have since been sold.
  - Four owners’ names have been painted out, and the fifth is still wet. The flag is attached with clothes pegs.
  - It smells of diesel and overripe mangoes. Passenger fares are posted by the kilo, between onions and scrap.
  - Nothing aboard has legally arrived in the country. A yellow line marks the border, and both sides are littered with the same noodle cartons.
  - Rust has been painted over with rust-coloured paint. A loudspeaker denies all liability in five languages.

job/site/freighter/room:
  - text: Boarding point
    tags: [entrance]
    furniture: [turnstile, counter, luggage]
    details:
      - Brass **tags** on a board show who is aboard. Turn one over and its owner is locked out of staff doors for 3 turns.
      - A heap of **mailbags** waits to be carried in. Shoulder one and you are a loader, as far as the staff zone.
    hazard: A **boarding plate** rocks over a gap full of lost shoes. Chain it down (1 turn), or roll ${speed-check} to jump without ${serious-harm}.
    turns: 1
    device: Muster counter
    code: BW00D0
    does: Counts everyone aboard and says which room they are in
  - text: Customs post
    tags: [entrance]
    furniture: [scanner, desk, bench, crate]
    details:
      - The **amnesty bin** is full to the slot. An arm’s length down are a pistol (${serious-harm}) and a very good ham.
      - A stick of **inspector’s chalk** lies on the desk. Guards will not open anything marked with it, until it smudges.
    hazard: A grey-muzzled **sniffer dog** sits down beside anyone armed. Make friends (1 turn), or roll ${charm-check} to stroll by before it barks.
    turns: 1
    device: Declaration kiosk
    code: CW000C
    does: Flags anyone for a search, occupying one guard
  - text: Loading door
    tags: [back]
    suits: [large, outside]
    furniture: [forklift, pallet, container]
    details:
      - A **piano case** is next to go in, and mostly straw. Two can hide in it and be set down in a staff room.
      - A **loader** sits hiding a crushed hand, afraid of the sack. Bind it and she gives you her pass for staff doors.
    hazard: Chains creak as a **cargo sling** swings through at head height. Wait out the load (1 turn), or roll ${speed-check} to dodge ${serious-harm}.
    turns: 1
    device: Hoist pendant
    code: Aw000C
    does: Drops a container across the back door, or lifts it
  - text: Stores hatch
    tags: [back]
    furniture: [sack, barrel, shelf]
    details:
      - The **grocer’s invoice** lists forty kilos of onions and delivers thirty. Show it to any of the staff, and they pay 200 ${currency} for silence.
      - A **basket** on a rope goes out nightly for the guards’ brandy. Tug twice and a guard comes alone, with the radio off.
    hazard: A pulsing **fuel hose** fills the way, weeping at the joint. Clamp it (1 turn), or squeeze past and reek so that guards can track you.
    turns: 1
    device: Stores bell
    code: BN000C
    does: Calls all the staff here to carry groceries
  - text: Freight office
    tags: [public]
    furniture: [counter, pigeonholes, printer, chair]
    details:
      - Blank **waybills** hang on a nail. Pin one to a friend, pay 80 ${currency}, and they are wheeled to any staff room.
      - A **florist** weeps at the counter over six tonnes of wilting roses. Take her side and she will shout at a guard for 3 turns.
    hazard: The floor is one big **scale**, and rings for undeclared weight. Edge along the wall (1 turn), or cross and pay 100 ${currency} in excess.
    turns: 1
    device: Booking terminal
    code: CW00DC
    does: Books a cargo inspection; unlocks one staff door for it
  - text: Passenger saloon
    tags: [public]
    suits: [large, windows]
    furniture: [seats, round-table, luggage, vending]
    details:
      - A stateless **dentist** has ridden for nine years, refused at every stop. He recites the patrol’s round for any fresh newspaper.
      - Three **salesmen** need a fourth at cards. One has staked a pass for staff doors; put up 200 ${currency} and roll ${wits-check}.
    hazard: Sleeping **families** cover the floor, with a baby just settled. Pick your way (1 turn), or roll ${speed-check}; its howl brings a guard.
    turns: 1
    device: Departure board
    code: DW000C
    does: Announces departure, sending the patrol to check the front door
  - text: Spare berth
    tags: [public]
    suits: [small]
    near: Passenger saloon
    furniture: [bunk, sink, luggage]
    details:
      - A **ticket** lies on the pillow of a passenger who never came. Shown to a guard, it excuses being lost in the staff zone, once.
      - A **courier** sleeps handcuffed to a case. In it are her sandwiches and a letter that gets its bearer through one secure door.
    hazard: The **folding bunk** twitches on a broken spring, a pyjama leg hanging out. Strap it (1 turn), or roll ${speed-check} to avoid ${light-harm}.
    turns: 1
    device: Steward’s bell
    code: DN000C
    does: Summons any one of the staff, with tea
  - text: Duty-free counter
    tags: [public]
    furniture: [counter, shelf, cabinet]
    details:
      - Sealed **cartons** of cigarettes cost 60 ${currency}. One buys a turn of any guard’s attention being elsewhere, once per guard.
      - A litre **tester** of the scent the head guard wears stands uncapped. Spray a room, and staff keep out of it for 3 turns.
    hazard: A pyramid of **gin** trembles with each load that lands. Inch round (1 turn), or roll ${speed-check}; the crash costs 300 ${currency} and brings a guard.
    turns: 1
    device: Till
    code: CW00D0
    does: Shows each guard’s tab and when they break to smoke
  - text: Parcels hall
    tags: [public]
    suits: [large]
    furniture: [conveyor, pigeonholes, sack, counter]
    details:
      - An unclaimed **trunk** has been round the world eleven times. It holds a conjuror’s outfit, with picks worth +1 on a pinned lock.
      - A box of **day-old chicks** is addressed to a school. Opened, it keeps all the staff on their knees for 2 turns.
    hazard: A **strapping machine** bands whatever crosses its beam. Run the belt empty (1 turn), or roll ${speed-check} not to be parcelled for 2 turns.
    turns: 1
    device: Parcel sorter
    code: BN000C
    does: Delivers one labelled person to any staff room
  - text: Hiring room
    tags: [public]
    furniture: [bench, desk, locker]
    details:
      - The **articles** lie open for signing. A thumbprint earns overalls and a pass for staff doors, and commits you for seven years.
      - A frightened **cadet** signed on yesterday and has now read the terms. Tear out his page and he lends you his guard-channel radio.
    hazard: A **recruiter** bars the way with a tray of cloudy drinks. Hear her out (1 turn), or drink and roll ${force-check} not to sleep 2 turns.
    turns: 1
    device: Watch roster
    code: BW00DC
    does: Shows who is on duty; stands one guard down early
  - text: Travellers’ shrine
    tags: [public]
    suits: [small]
    furniture: [altar, bench, plant]
    details:
      - Six faiths share one **altar**, bolted down. Ring its bell and the staff stop wherever they are, heads bowed, for a turn.
      - A dead stoker’s **pass** lies among the oranges and photographs. Nobody had the heart to cancel it, and it opens one secure door.
    hazard: Dozens of **oil lamps** swing on long chains. Still them (1 turn), or roll ${speed-check} to duck through without ${light-harm}.
    turns: 1
    device: Prayer compass
    code: Dw00D0
    does: Taps the staff trackers; points to anyone you name
  - text: Mess
    tags: [staff]
    furniture: [long-table, bench, screen, vending]
    details:
      - A **jigsaw** has taken the staff three trips. Pocket the last piece, and any of them will open a staff door to get it back.
      - The **swap shelf** holds paperbacks, odd gloves and a guard’s old jacket, which passes on camera if its wearer keeps moving.
    hazard: Off-duty **loaders** are arm-wrestling across the aisle for stakes. Wait for a winner (1 turn), or roll ${force-check} against them for 100 ${currency}.
    turns: 1
    device: Video-call booth
    code: CW000C
    does: Tells any guard that home is on the line
  - text: Galley
    tags: [staff]
    near: Mess
    furniture: [stove, sink, workbench, sack]
    details:
      - The guards’ **flasks** stand filled and named. Whatever goes into one is inside that guard in 2 turns.
      - A **birthday cake** is iced for the head guard. Carry it, lit, and staff will hold one secure door for you.
    hazard: A **stockpot** is boiling over on to a greasy floor. Mop up (1 turn), or roll ${speed-check} to cross without ${light-harm}.
    turns: 1
    device: Dinner gong
    code: BN000C
    does: Calls the patrol off its round to eat, once
  - text: Bunkroom
    tags: [staff]
    furniture: [bunk, locker, luggage]
    details:
      - Each **bunk** serves three shifts. Draw the curtain and nobody will disturb you, though someone climbs in after 3 turns.
      - A **money belt** under a mattress holds 700 ${currency}, the staff’s school fund. Any of them would open a staff door to have it back.
    hazard: A **guard** sleeps in a hammock slung across the way, pistol on chest. Crawl under (1 turn), or roll ${speed-check} to slip by unheard.
    turns: 1
    device: Shift alarm
    code: CN000C
    does: Ends the guards’ watch early; posts empty for a turn
  - text: General cargo
    tags: [staff]
    suits: [large, windowless]
    furniture: [container, crate, pallet, forklift]
    details:
      - One **container** has air holes and a doormat. The family inside know the patrol’s timing, and beg you for water and silence.
      - A split crate spills **shop dummies** in winter coats. Stood in any room, one draws a guard’s challenge and first shot.
    hazard: Straps twang on a leaning stack of **washing machines**. Ratchet it tight (1 turn), or roll ${speed-check} to pass without ${serious-harm}.
    turns: 1
    device: Stowage planner
    code: 9N000C
    does: Has cargo stacked against any one door
  - text: Tally booth
    tags: [staff]
    suits: [small]
    near: General cargo
    furniture: [desk, terminal, pigeonholes]
    details:
      - A brass **clicker** holds tonight’s count. Add one, and all the staff spend 2 turns hunting for the extra crate.
      - The **breakages book** writes off a case of whisky at every stop. Tonight’s is under the desk, intact, and worth 500 ${currency}.
    hazard: A **tagging gun** on a bracket staples whatever passes. Let it run empty (1 turn), or take ${slight-harm} and a tag that guards can track.
    turns: 1
    device: Tag reader
    code: AW00D0
    does: Tracks everything tagged aboard, the guards’ boots included
  - text: Livestock pens
    tags: [staff]
    suits: [large]
    furniture: [cage, stall, sack, barrel]
    details:
      - Forty **geese** are travelling to a breeder. Loosed, they hold any one room against all comers for 3 turns.
      - A **groom** sits up with a sick racehorse. Walk it with her for a turn and she gives you a dart that drops one guard.
    hazard: A stud **bull** has its head through the bars and the aisle within reach. Feed it (1 turn), or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Welfare monitor
    code: Bw000C
    does: Dims the lights of one zone to calm the animals
  - text: Chilled cargo
    tags: [staff]
    suits: [windowless]
    furniture: [container, shelf, machine]
    details:
      - A frozen **tuna** as long as a person is worth 1,500 ${currency} for the next 6 turns. It also breaks down one staff door.
      - Quilted **freezer suits** hang on pegs, with hoods and goggles. Staff cannot tell who is in one, and have stopped asking.
    hazard: A canary lies under a sign warning of **nitrogen**. Air the room (2 turns), or run and roll ${force-check} to avoid losing ${some-health}.
    turns: 2
    device: Reefer panel
    code: 9N000C
    does: Vents freezing fog that blinds any camera in one room
  - text: Fitter’s shop
    tags: [staff]
    furniture: [workbench, machine, shelf, barrel]
    details:
      - A **cutting torch** has gas for one job. It opens any door but the vault’s in a turn, or welds one shut.
      - An **electronic lock** lies in pieces beside its manual. A turn’s study gives +1 to hack the others aboard.
    hazard: A jammed **grinder** sprays sparks across the aisle, its wheel cracked. Let it run down (1 turn), or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Defect log
    code: AN00DC
    does: Marks one camera faulty, so that guards ignore it
  - text: Drying room
    tags: [staff]
    suits: [small]
    furniture: [locker, machine, bench]
    details:
      - An officer’s **jacket** steams on a hanger. Loaders obey it without looking up; guards want to see the face.
      - A **still** bubbles behind the boots. Two bottles are ready, and each will buy a favour from the staff or start a fire.
    hazard: Wet overalls hide a scalding **pipe**, and several are scorched. Take them down (1 turn), or push through for ${light-harm}.
    turns: 1
    device: Heating valve
    code: BN000C
    does: Bakes any one room until its guard steps out
  - text: Emergency locker
    tags: [staff]
    furniture: [cabinet, locker, shelf]
    details:
      - Three **distress flares** are years out of date. Each blinds any camera or guard in a room for a turn, or fizzles on 1 in 6.
      - The **medical chest** holds aspirin, a saw and two trauma patches that each heal ${some-health}. A guard checks its seal hourly.
    hazard: An inflatable **shelter** has fallen with its ripcord snagged across the floor. Unhook it (1 turn), or roll ${speed-check} not to be pinned for 2 turns.
    turns: 1
    device: Drill timer
    code: 9N000C
    does: Musters all staff at the front door for 2 turns
  - text: Engine room
    tags: [secure]
    suits: [large]
    furniture: [generator, machine, tank, console]
    details:
      - The **engine** wears a garland and is called Auntie. Loosen anything, and the staff all hear the change and come running.
      - A fat **supply cable** feeds the freighter while it loads. Pull it and every light and camera dies for a turn.
    hazard: A bare **drive shaft** spins across the way, wound with sleeve. Brake it (2 turns), or roll ${speed-check} to vault it without ${serious-harm}.
    turns: 2
    device: Engine governor
    code: 7N000C
    does: Revs for 2 turns, drowning shots and radios
  - text: Switch room
    tags: [secure]
    suits: [small, windowless]
    near: Engine room
    furniture: [cabinet, console, rack]
    details:
      - The **breakers** are labelled in a previous owner’s alphabet. Roll ${wits-check} to black out a room of your choice; a miss picks this one.
      - A **bolt** is doing the work of the alarm’s fuse. Knock it out and the next alarm rings a turn late.
    hazard: Water drips on an open **junction box**, and the floor tingles. Lay rubber mats (1 turn), or roll ${speed-check} to leap it without ${serious-harm}.
    turns: 1
    device: Main switchboard
    code: 7N000C
    does: Cuts power to any one electronic lock but the vault’s
  - text: Control cabin
    tags: [secure]
    suits: [windows]
    furniture: [console, chair, map-table, screen]
    details:
      - The **horn** has a cord worn shiny. Three blasts mean fire in the cargo, and send every guard to the staff zone for 2 turns.
      - Tomorrow’s **route** is pinned up, with the unescorted stretch in red. Hijackers would pay 1,200 ${currency}, and the staff would be aboard.
    hazard: A **vigilance alarm** starts counting at any movement. Answer its checklist (1 turn), or roll ${wits-check} to silence it before it alerts the site.
    turns: 1
    device: Autopilot
    code: 6NW20C
    does: Lurches the freighter a metre, flooring everyone not warned
  - text: Bonded cargo
    tags: [secure]
    suits: [large, windowless]
    furniture: [cage, barrel, crate, pallet]
    details:
      - Casks of **brandy** have travelled for twenty years to avoid the duty. A small one fetches 900 ${currency}, and rolls well at guards.
      - A pair of **sealing pliers** hangs on the cage. Guards need a turn on the telephone before opening any door that bears a seal.
    hazard: Customs **wire** is laced across the aisle, hung with alarmed seals. Thread through (2 turns), or roll ${speed-check}; one snapped strand alerts the site.
    turns: 2
    device: Seal monitor
    code: 8N00DC
    does: Reports a broken seal anywhere, drawing the patrol there
  - text: Dangerous goods
    tags: [secure]
    furniture: [barrel, cage, tank, crate]
    details:
      - A carton of festival **rockets** is stowed against all advice. Lit in any room, it draws every guard for 2 turns.
      - Spare **placards** say RADIOACTIVE and peel off easily. Staff will not pass a door that wears one, and guards draw lots.
    hazard: A holed **drum** has eaten a smoking trench in the floor. Shovel sand in (1 turn), or roll ${speed-check} to jump without ${serious-harm}.
    turns: 1
    device: Leak detector
    code: 8N000C
    does: Declares a leak, clearing any one room for 2 turns
  - text: Master’s cabin
    tags: [secure]
    furniture: [boss-desk, bed, safe, armchair]
    details:
      - An **insurance policy** values the freighter at triple, and expires on Friday. Show it to one of the staff and they change sides.
      - A **mynah** does the master’s voice perfectly. Held to a radio with a biscuit, it sends one guard to the front door.
    hazard: A **shotgun** is wired to the rug, facing a patched wall. Unrig it (1 turn), or roll ${wits-check} to step clear of ${serious-harm}.
    turns: 1
    device: Master’s intercom
    code: 7w000C
    does: Listens in any room, or gives orders there
  - text: Radio room
    tags: [secure]
    furniture: [console, rack, desk, printer]
    details:
      - A **message pad** holds bad news from home for one guard, kept back until departure. Deliver it and that guard leaves.
      - A spare **handset** is charging on the security channel. It follows the patrol for 6 turns, and squawks if you run.
    hazard: A cup of tea boils by itself beside a cracked **transmitter**. Power it down (1 turn), or hurry by for ${light-harm}.
    turns: 1
    device: Long-range set
    code: 7W00EC
    does: Jams guards’ radios and police calls for 3 turns
  - text: Lock-up
    tags: [secure]
    furniture: [cage, bunk, gun-rack]
    details:
      - A caged **hijacker** (${thug-stats}) is being taken to trial. Freed, she fights beside you until she sees something worth stealing.
      - The **property bag** holds a belt, a rosary and a forged pass that opens one secure door before the system notices.
    hazard: A **deterrent horn** covers the floor inside a painted arc. Unscrew it (1 turn), or cross for ${light-harm} and be deaf for 3 turns.
    turns: 1
    device: Anti-boarding panel
    code: 6N000C
    does: Bolts one room shut for 3 turns, occupants included
  - text: Bullion room
    tags: [vault]
    furniture: [pallet, safe, cage]
    details:
      - A small country’s **gold** is following its president abroad. One bar is worth 3,000 ${currency}, and its bearer cannot run.
      - A powered **pallet truck** stands charged. It carries half a tonne, or two people through one guard.
    hazard: The **floor** sinks underfoot, and a needle on the wall moves. Shift ballast as you go (2 turns), or roll ${wits-check} to fool the alarm.
    turns: 2
    device: Load sensor
    code: 5N000C
    does: Holds the vault’s alarm at all correct for 3 turns
  - text: Diplomatic cargo
    tags: [vault]
    furniture: [crate, luggage, safe, cage]
    details:
      - A **crate** marked TYPEWRITERS contains a seat and a drugged poet. Woken, he will carry things and ask which country this is.
      - An empty **pouch** the size of a mattress has its seal ready. Guards may not look inside, whatever shape it is.
    hazard: Ash outlines surround a **burn box** that flares at strangers. Smother its sensor (1 turn), or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Courier’s beacon
    code: 6w00EC
    does: Bars guards from the secure zone 2 turns, by treaty
  - text: Owner’s store
    tags: [vault]
    furniture: [car, crate, plinth, safe]
    details:
      - A vintage **roadster** is kept travelling so that no divorce court can seize it. Its horn brings the head guard alone, with a duster.
      - Rolled **canvases** fill an umbrella stand. One is worth 2,000 ${currency}; roll ${wits-check} to tell it from the owner’s own work.
    hazard: A **sentry dog** (${thug-stats}) ticks under a dust sheet. Creep round (2 turns), or roll ${speed-check} to reach its switch first.
    turns: 2
    device: Owner’s override
    code: 5N00EC
    does: Dismisses any one guard, cancelling their pass at once

job/site/freighter/staff:
  - text: purser
    tags: [public]
    leans: law
    doing: counting the float in six currencies
    wants: 300 ${currency} to make it balance before dawn
    offers: a passenger ticket and a look at the duty roster
  - text: cargo agent
    tags: [public]
    leans: law
    doing: shouting into two phones about one crate
    wants: an inspector’s signature, from anyone with a pen
    offers: loaders’ vests and a walk into the staff zone
  - text: cook
    tags: [staff]
    leans: nature
    doing: peeling tomorrow’s potatoes and singing hymns
    wants: company at the table for a turn, and clean plates
    offers: a supper tray that is expected at one secure door
  - text: loadmaster
    tags: [staff]
    leans: law
    doing: chalking sums on the floor and disliking them
    wants: two strong backs for 2 turns, to shift a bad load
    offers: a ride in a crate, through one secure door
  - text: apprentice greaser
    tags: [staff]
    leans: nature
    doing: looking at the way out, bag already packed
    wants: an escort off, past the guards, before departure
    offers: a pass for staff doors, and oily overalls
  - text: relief medic
    tags: [staff]
    leans: death
    doing: strapping a loader’s ribs with parcel tape
    wants: 200 ${currency} for some real painkillers
    offers: one guard signed off sick, or stitches for ${some-health}
  - text: chief engineer
    tags: [secure]
    leans: death
    doing: listening to a pipe through a screwdriver
    wants: a fault bad enough to stop this wreck leaving
    offers: lights and cameras off in one zone for 2 turns
  - text: customs escort
    tags: [secure]
    leans: law
    doing: checking each seal, one hand on a holster
    wants: a smuggler to arrest, and is not fussy which
    offers: one secure door, opened for inspection
  - text: master
    tags: [secure]
    leans: death
    doing: writing up tomorrow’s log in advance
    wants: 500 ${currency} towards the staff’s back pay
    offers: an order that keeps the patrol out of one room

job/site/freighter/encounter:
  - A stowaway unfolds from a crate and asks if this is Lisbon. It has not left yet. She trades the patrol’s timing for food.
  - Two loaders are stuck with a wardrobe in the doorway. Take a corner for a turn and they badge you through one staff door.
  - A greaser is taping forty watches to one leg, and will open a secure door for anyone who wears the rest.
  - A bailiff has come to arrest the freighter for debt. He needs a witness, and his writ will occupy ${chief} for 2 turns.
  - A hijackers’ scout (${thug-stats}) is measuring the doors for tomorrow. She takes you for rivals, and offers one chance to leave.
  - A small boy in pyjamas has lost count of the doors. Guards overlook anyone walking him back to ${public_room}.
  - A fumigator in a hood is taping up the vents. The gas (${light-harm} a turn) comes in 2 turns, unless someone disputes her paperwork.
  - The freighter’s cat passes with a mouse. Its collar opens staff doors, and it can be carried for a turn before it objects.

job/site/freighter/change:
  - A late consignment is stacked in ${staff_room}. It hides anyone who crouches, and crossing takes an extra turn.
  - Customs pick ${secure_room} for a search. Its doors stand open for 3 turns while ${staffer} unpacks everything.
  - The engine is tested. For 2 turns nobody in ${secure_room} can hear a shot, and loose things walk off shelves.
  - The loaders stop work over a crushed foot and sit down in ${public_room}. ${chief} takes a guard to count heads.
  - The freighter shifts ten metres to suit the crane. Everyone must roll ${speed-check} or fall, and spilt cargo covers any noise in ${staff_room} for a turn.
  - The supply cable is unplugged early. The lights in ${staff_room} fail for 2 turns while ${other_staffer} hunts for the switch.
  - Families crowd into ${public_room} to say goodbye. ${staffer} goes to them for 3 turns, leaving a jacket there with a spare pass for staff doors.
  - ${other_staffer}, with a borrowed key, opens ${vault} to take in one last sealed bag, and spends 2 turns disputing the receipt with ${chief}.

job/site/freighter/lockdown:
  - Anti-hijack shutters close round ${vault}. Each has a hand crank for rescuers, which takes 2 turns or a roll ${force-check}.
  - A klaxon gives one turn’s warning, then rat gas fills ${staff_room} (${light-harm} a turn). Two masks hang under the klaxon.
  - Cargo nets drop over the doors of ${secure_room}, hung with bells. Cutting through quietly takes 2 turns.
  - ${chief} calls a muster in ${public_room} and reads the roll. Anyone in overalls can answer for an absent loader (roll ${charm-check}).

job/site/freighter/cover:
  - You are casual loaders, hired for the night. The vests get you into the staff zone, and a foreman expects a crate moved every other turn.
  - You have booked the cheapest passage going. Passengers may board early, but are counted every 4 turns.
  - You are escorting a coffin home, with one of you in it. It is stowed in the staff zone, and has air for 4 turns.
  - You are the insurer’s surveyors. Staff will show you round the staff zone, while steering you away from everything broken.

job/site/freighter/signature:
  - text: Cargo handler
    code: 6NB20C
    does: Drives the grabs and rollers that serve every room
    note: It carries a guard, a friend or a load to any unlocked room. Whatever it moves arrives shrink-wrapped, and takes a turn to free.
  - text: Bond register
    code: 5NW3EC
    does: Decides which country the freighter is legally in
    note: Change the country and the police must wait outside 3 turns for a new warrant. The guards are no longer bound by any law either.
