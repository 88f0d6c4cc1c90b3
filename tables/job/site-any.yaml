# For kinds of site, and kinds of patron, that have no tables of their own. These rows also top up every other kind, so each is true
# of a train, a ship, a prison, a temple or a market. Only encounter, change and lockdown use the slots of the other site files.

job/site/any/name:
  - Number Fourteen
  - The Meridian
  - The Good Intent
  - Okonkwo’s Folly
  - Santa Perpetua
  - The Lakshmi Rose
  - Asset 309
  - Old Faithless
  - New Prosperity
  - The Hirano Bequest

job/site/any/look:
  - The name has been changed so often that the screws have their own rust streaks. The last three can still be read when it rains.
  - Fresh paint covers the side that gets photographed. The other side is held together by posters.
  - A sign counts the days since the last accident, and has room for one digit. The digit is painted on.
  - Adverts cover every surface, including other adverts. The oldest still recommends going outdoors.
  - Pigeons have nested in the anti-pigeon guns. The guns rusted solid years ago, and the warranty excludes birds.

job/site/any/room:
  - text: Lobby
    tags: [entrance]
    furniture: [counter, sofa, plant]
    details:
      - The **visitors’ book** has a caller who never signed out. Give her name and staff hurry you through one door, relieved to close the entry.
      - A cardboard **cut-out** stands in for a guard who was let go. The patrol skips any room where it is set up.
    hazard: The **doormat** reads shoes, and reports strange ones to the guards. Register yours, or roll ${speed-check} to clear it in one jump.
    turns: 1
    device: Arrivals screen
    code: BW00DC
    does: Lists you as expected, and opens the way in
  - text: Checkpoint
    tags: [entrance]
    furniture: [scanner, turnstile, conveyor, desk]
    details:
      - A **bin** of confiscated items is emptied yearly. A turn’s digging finds a stun gun (${light-harm}) and a great deal of shampoo.
      - A roll of **stickers** says SEARCHED. Guards will not open anything that wears one, and there are four left.
    hazard: The **turnstile** kicks back, and has a dent at hip height. Nurse it round, or roll ${speed-check} to vault it without ${light-harm}.
    turns: 1
    device: Search selector
    code: AN000C
    does: Picks anyone for a random search, tying up one guard
  - text: Loading bay
    tags: [back]
    suits: [outside, large]
    furniture: [pallet, crate, forklift]
    details:
      - An empty **crate** is due in the staff zone in 2 turns. It holds one person, and is nailed shut from outside.
      - A **clipboard** hangs on a nail, its delivery note blank. Staff will carry whatever you write on it to any staff room, grumbling.
    hazard: A driverless **forklift** is shunting one pallet to and fro, blind. Learn its pattern, or roll ${speed-check} to dart behind without ${serious-harm}.
    turns: 1
    device: Bay shutter
    code: Bw000C
    does: Raises the loading door, or drops it on a pursuit
  - text: Refuse room
    tags: [back]
    furniture: [barrel, sack, machine]
    details:
      - A **scavenger** has the rights to these bins, and reads everything. For 50 ${currency} she tells you what is in any one room.
      - A cancelled **pass** has been snipped in two, missing the chip. Taped together, it opens staff doors until someone looks at it.
    hazard: Bulging **sacks** block the way, with needles poking through. Shift them with a shovel, or climb over for ${light-harm}.
    turns: 1
    device: Waste hatch
    code: CN000C
    does: Opens to the outside for a turn, unlogged
  - text: Waiting room
    tags: [public]
    furniture: [seats, vending, plant]
    details:
      - A **ticket machine** summons a member of staff for each number taken. Ten numbers tie one up for 3 turns.
      - A **man** with a flask has been next since Tuesday. Keep his seat for a turn and he tells you the patrol’s whole route.
    hazard: The **seats** tip sleepers into the aisle, and have started to click. Let them finish, or roll ${speed-check} to avoid ${light-harm}.
    turns: 1
    device: Queue display
    code: DW000C
    does: Calls your number and unlocks one staff door
  - text: Showroom
    tags: [public]
    furniture: [plinth, screen, sofa]
    details:
      - A **sales dummy** repeats what was last said near it, which is a password good for one guard. After that it repeats you.
      - A **scale model** of this place lifts apart in layers. A turn’s study shows every room, with the vault labelled STATIONERY.
    hazard: A **demonstration robot** wants a volunteer. Watch its whole presentation, or roll ${charm-check} to decline without being demonstrated on for ${light-harm}.
    turns: 1
    device: Virtual tour
    code: CW00D0
    does: Shows a live view of any public or staff room
  - text: Washroom
    tags: [public]
    suits: [small]
    furniture: [toilet, sink]
    details:
      - An OUT OF ORDER **sign** keeps everyone out of any room it is hung on, for 4 turns. Then a plumber comes.
      - A guard’s **belt** hangs over a cubicle door, radio and all. The owner is asking, in a small voice, whether anyone has paper.
    hazard: The **self-cleaning cycle** is counting down from five. Wait it out, or roll ${speed-check} to get across before the boiling bleach does ${serious-harm}.
    turns: 1
    device: Hygiene monitor
    code: DW00DC
    does: Orders any one guard back here to wash their hands
  - text: Dining room
    tags: [public]
    suits: [large]
    furniture: [round-table, long-table, chair, counter]
    details:
      - A **cake** is set out for a guard’s retirement. Light it and start singing, and the patrol stays here for 2 turns.
      - A **diner** has found a key in her pie, and wants an apology from anyone. It fits one mechanical lock, short of the vault’s.
    hazard: A **clearing robot** is snatching plates with a fistful of forks. Stand still until it passes, or roll ${speed-check} to avoid ${light-harm}.
    turns: 1
    device: Order pad
    code: CW000C
    does: Has a meal taken to any staff room, opening its door
  - text: Enquiries
    tags: [public]
    suits: [small]
    furniture: [counter, pigeonholes, chair]
    details:
      - A **form** for requesting forms lies in a tray. Hand it to any guard and they must go and find the head guard (2 turns).
      - The staff **directory** gives photographs and birthdays. One birthday is today and has been forgotten; the nearest employee would open a staff door for a card.
    hazard: The counter’s **shutter** slams at any raised voice, and overhangs the way. Creep by in silence, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Help point
    code: DW00D0
    does: Tells you where anyone on the site is now
  - text: Prayer room
    tags: [public]
    suits: [small]
    furniture: [altar, bench, cabinet]
    details:
      - A reversible **robe** serves six faiths. Staff tell its wearer their troubles, and after a turn of those, one staff door’s code.
      - The **request box** holds a guard’s prayer for 300 ${currency} by morning. Answer it, and that guard takes your presence as a sign.
    hazard: The coin-operated **altar** changes religion every minute, swinging out its fittings. Wait for a quiet one, or roll ${speed-check} to avoid ${light-harm}.
    turns: 1
    device: Call to prayer
    code: DW000C
    does: Brings half the staff here for 2 turns
  - text: Kiosk
    tags: [public]
    suits: [small]
    furniture: [stall, shelf, vending]
    details:
      - Souvenir staff **caps** cost 40 ${currency}. They are better made than the real ones, and fool cameras but no employee.
      - A **carton** of cigarettes is put by for the head guard, who comes for it alone in 3 turns.
    hazard: The **shelves** are balanced to spill, under a notice about breakages. Edge through sideways, or roll ${speed-check} to avoid a bill for 150 ${currency}.
    turns: 1
    device: Loyalty card reader
    code: CW00D0
    does: Shows when each guard takes a break, and where
  - text: Smoking room
    tags: [public]
    furniture: [armchair, bench, barrel]
    details:
      - A **clerk** on her last warning is lighting one from another. Agree with her for a turn and she leaves her pass on the seat.
      - The **air filter** has not been changed in nine years. Banged on the floor, it blinds a room and any camera for 2 turns.
    hazard: Brown **smoke** hides everything below the neck, including the furniture. Shuffle through, or roll ${speed-check} to avoid ${light-harm} and a clatter.
    turns: 1
    device: Break timer
    code: CW00DC
    does: Gives one guard another 3 turns of break, here
  - text: Crèche
    tags: [public]
    furniture: [bunk, table, cage, crate]
    details:
      - An uncollected **boy** of five has watched every keypad from hip height. He sings one secure door’s code for a piggyback.
      - A pair of **baby monitors** reaches across the whole site. Leave one in any room to listen in; it also plays lullabies, without warning.
    hazard: Squeaking **toys** cover the floor, between you and six sleeping infants. Tidy up, or roll ${speed-check} not to wake them all and bring a guard.
    turns: 1
    device: Parent pager
    code: CW000C
    does: Brings any one member of staff here, running
  - text: Lecture room
    tags: [public]
    suits: [large]
    furniture: [seats, screen, plinth, speaker]
    details:
      - A **lecturer** is addressing no one, and is paid by the head. Sit through a turn and she swears you were here all night.
      - Her **laser pointer** is army surplus. It burns out one camera, or does ${light-harm}, and then needs an hour’s rest.
    hazard: A live **microphone** lies in the aisle, turned right up. Tiptoe round, or roll ${speed-check} not to broadcast your footsteps to the patrol.
    turns: 1
    device: Projector
    code: DW00D0
    does: Shows the guards’ last briefing, with their posts marked
  - text: Left luggage
    tags: [public]
    furniture: [locker, luggage, counter]
    details:
      - An unattended **bag** holds only socks. Left anywhere else, it gets that room cleared for 3 turns and the site searched afterwards.
      - One **locker** is rented as a bedroom. Its tenant hides anyone for 30 ${currency} a turn, and asks them to take their shoes off.
    hazard: Overdue **lockers** fire their contents across the room, beeping first. Wait for the last, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Baggage router
    code: BW000C
    does: Delivers one large bag, unopened, to any staff room
  - text: Office
    tags: [staff]
    furniture: [desk, cubicle, cabinet, printer]
    details:
      - A **dismissal letter** for a guard lies unsent. Hand it over and they go home, after breaking one camera of your choice.
      - A **leaving card** is going round in a folder. Whoever carries it may enter any staff room, and collects 20 ${currency} in each.
    hazard: An **idleness sensor** sweeps the desks, and reports anyone not typing. Type until it loses interest, or roll ${charm-check} to walk like a manager.
    turns: 1
    device: Shared calendar
    code: IN00DC
    does: Books any two people into a meeting, in any room
  - text: Canteen
    tags: [staff]
    suits: [large]
    furniture: [round-table, vending, stove, sink]
    details:
      - The **toaster** has cried wolf for years. Burn a slice, and the next alarm of any kind is ignored for a turn.
      - The head guard’s **mug** says so in capitals. Plant it on anyone, and the inquiry occupies them both for 2 turns.
    hazard: The **tea urn** is bulging, with a spoon jammed in its valve. Let it down gently, or roll ${speed-check} to pass without ${serious-harm}.
    turns: 1
    device: Menu board
    code: CW000C
    does: Announces free chips; the patrol comes straight here
  - text: Locker room
    tags: [staff]
    furniture: [locker, bench, sink]
    details:
      - One **uniform** has been left out, damp and marked TRAINEE. Its wearer is forgiven for being anywhere, once, and given a mop.
      - A **locker** is packed with strike placards, waiting for a date. Chalk up tonight’s, and the staff walk out in 3 turns.
    hazard: A **guard** is singing in the shower, with a view of the room. Wait for the shampoo, or roll ${speed-check} to cross during the chorus.
    turns: 1
    device: Locker master
    code: AN000C
    does: Opens every locker; one has a pass for staff doors
  - text: Workshop
    tags: [staff]
    furniture: [workbench, machine, shelf]
    details:
      - An **angle grinder** opens any door but the vault’s in 2 turns, and alerts the site.
      - A secure door’s **lock** is in the vice, awaiting parts. Its tag says which door, and that the one fitted meanwhile is painted wood.
    hazard: A **lathe** has been left spinning, with a sleeve in it. Find the isolator, or roll ${speed-check} to squeeze by without ${serious-harm}.
    turns: 1
    device: Repairs queue
    code: AN00DC
    does: Has any one camera taken down for servicing
  - text: Store
    tags: [staff]
    furniture: [stacks, crate, shelf]
    details:
      - A shirker’s **nest** is built into the boxes, with a lamp and a novel. It hides three people, and no guard admits knowing of it.
      - A **drum** of floor polish was ordered in place of a tin. Tipped over, it stops any chase and does ${light-harm} to runners.
    hazard: A top-heavy **rack** sways when anyone breathes. Unload its top shelf, or roll ${speed-check} to slip past without ${serious-harm}.
    turns: 2
    device: Picking robot
    code: BW00DC
    does: Fetches one loose object from any staff room
  - text: Kitchen
    tags: [staff]
    near: Dining room
    furniture: [stove, workbench, sink, shelf]
    details:
      - An **allergy chart** shows the guards, with photographs. One spoonful of prawn paste puts the head guard out of action for 3 turns.
      - A **dishwasher** has been refused a break since noon. Take over for a turn, and he lends his apron and his pass for staff doors.
    hazard: The **fryer** is smoking, under a dripping pipe. Drag a lid across, or roll ${speed-check} to pass between drips without ${serious-harm}.
    turns: 1
    device: Cooker hood
    code: BN000C
    does: Sends frying smells to any room; the patrol follows
  - text: First aid room
    tags: [staff]
    suits: [small]
    furniture: [bed, cabinet, sink]
    details:
      - A wheeled **stretcher** has right of way through staff doors. It needs one person to push and one to groan.
      - The **defibrillator** takes coins. For 20 ${currency} a go it does ${serious-harm}, or shorts one electronic lock short of the vault’s.
    hazard: The **autodoc** has diagnosed you from the doorway and is uncapping a needle. Fill in its refusal form, or roll ${speed-check} to avoid ${light-harm}.
    turns: 1
    device: Medical records
    code: AN00EC
    does: Declares one guard infectious, and confines them here
  - text: Lost property
    tags: [staff]
    furniture: [shelf, luggage, crate, cabinet]
    details:
      - A **glass eye** has sat in a saucer since a director’s party. It still opens one secure door, if warmed.
      - A **wedding ring** is tagged with where it was found. The guard who lost it would unlock any staff door to have the tag.
    hazard: Ten years of **umbrellas** are wedged across the way, under tension. Draw them out singly, or roll ${force-check} to barge through without ${light-harm}.
    turns: 1
    device: Claims tannoy
    code: CW000C
    does: Calls anyone here by name, to collect a wallet
  - text: Laundry
    tags: [staff]
    furniture: [machine, sack, table, sink]
    details:
      - A **jam jar** holds what was left in pockets. Among the sweets are 60 ${currency} and a staff door’s code, with one digit washed away.
      - The guards’ spare **uniforms** have been boiled with a red sock. They pass on camera, which is black and white.
    hazard: An unbalanced **spin dryer** is walking about on the end of its flex. Let it finish, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Wash controller
    code: BN000C
    does: Fills any one staff room with foam, chest high
  - text: Post room
    tags: [staff]
    furniture: [pigeonholes, sack, table, conveyor]
    details:
      - A **parcel** is marked BY HAND, TOP SECRET. It gets its bearer through one secure door, and holds a bottle of hair dye.
      - The **franking machine** has 400 ${currency} left on it. Anything stamped and sacked leaves the site unsearched, and reaches you on Thursday.
    hazard: A leaking **packet** lies in a ring of chalk, with no return address. Bag it with tongs, or roll ${force-check} to avoid ${serious-harm}.
    turns: 1
    device: Message tubes
    code: BN000C
    does: Fires anything fist-sized into any room but the vault
  - text: Cleaners’ store
    tags: [staff]
    suits: [small]
    furniture: [shelf, sink, barrel]
    details:
      - Yellow **cones** stand in a stack. Guards go the long way round them, losing a turn, since falls are deducted from their pay.
      - A **chart** shows when each room is empty enough to mop. It is more accurate than the guards’ own rota, and covers the secure zone.
    hazard: Mops and tin **buckets** are stacked against the door. Catch them one by one, or roll ${speed-check} to get in without bringing a guard.
    turns: 1
    device: Spill reporter
    code: CW000C
    does: Has any staff door propped open until the floor dries
  - text: Training room
    tags: [staff]
    furniture: [seats, screen, desk]
    details:
      - Red **bibs** say INTRUDER (EXERCISE). The first guard to catch you in one just says bang, and asks you to sign a sheet.
      - A **rescue dummy** has a person’s weight, warmth and moan. Left anywhere, it keeps whoever finds it busy for 2 turns.
    hazard: A **safety film** starts up, counting the eyes on it. Watch to the end, or roll ${wits-check} to pass its quiz unreported.
    turns: 2
    device: Certificates file
    code: BN00DC
    does: Expires one guard’s gun licence; they come to resit
  - text: Bunk room
    tags: [staff]
    furniture: [bunk, locker, chair]
    details:
      - The **bunks** are let by the hour, at 10 ${currency}. Nobody looks under a blanket while its meter is running.
      - A **sleepwalker** is doing her day job, pass in hand. Steered gently, she opens staff doors; woken, she screams.
    hazard: A **washing line** zigzags through the dark at throat height, hung with mess tins. Feel along it, or roll ${speed-check} not to wake the room.
    turns: 1
    device: Bunk meters
    code: BN00DC
    does: Tips out the sleepers, who crowd the staff zone for 2 turns
  - text: Cold store
    tags: [staff]
    suits: [small, windowless]
    near: Dining room
    furniture: [shelf, crate, sack]
    details:
      - A tub of **dry ice** smokes in the corner. Add water, and one room is fogged to the waist for 3 turns.
      - A frozen **eel** is a metre long and dead straight. It bars a door or does ${serious-harm}, for 4 turns.
    hazard: Black **ice** slopes towards a rack of hooks. Scatter salt, or roll ${speed-check} to slide across without ${serious-harm}.
    turns: 1
    device: Chiller valve
    code: AN000C
    does: Chills any room until its guards go for coats
  - text: Pump room
    tags: [staff]
    suits: [windowless]
    furniture: [machine, tank, barrel]
    details:
      - A **dosing tank** adds Contentment to the staff’s drinking water. Turn it up, and in 3 turns they agree to anything that involves sitting down.
      - A **pipe plan** is drawn on the wall in grease. It shows a crawl to one secure room, taking 2 turns and your dignity.
    hazard: A pinhole **jet** crosses the room, and has sliced a broom in two. Close the valve, or roll ${speed-check} to limbo under without ${serious-harm}.
    turns: 1
    device: Pump governor
    code: 9N000C
    does: Backs up the drains in any room, which empties it
  - text: Guard room
    tags: [secure]
    furniture: [console, gun-rack, locker, table]
    details:
      - The **patrol rota** is on a whiteboard. Rub out a room and guards skip it for 3 turns.
      - The **incident book** takes nine pages per intruder. Hand it to the first guard who catches you, and you were never here.
    hazard: A **guard** sleeps on a tilted chair, one boot over the alarm pedal. Wedge the pedal, or roll ${speed-check} to pass without alerting the site.
    turns: 1
    device: Patrol tracker
    code: 7N00DC
    does: Shows every guard; sends one to check any room
  - text: Server room
    tags: [secure]
    suits: [windowless]
    furniture: [rack, terminal, tape-drive]
    details:
      - A yellowed **laptop** is labelled DO NOT CLOSE. Close it, and every electronic lock but the vault’s opens for a turn, alerting the site.
      - A technician’s private **film server** is hidden in a rack. Unplug it, and the guard who was watching comes alone to see why.
    hazard: Lifted **floor tiles** have left a dark gap full of live cable. Put them back, or roll ${speed-check} to cross the struts without ${serious-harm}.
    turns: 1
    device: Admin console
    code: 6NW2DC
    does: Restarts any lock but the vault’s, opening it for 2 turns
  - text: Director’s office
    tags: [secure]
    suits: [windows]
    furniture: [boss-desk, safe, armchair, plant]
    details:
      - The **paperweight** is a finger in resin. Its ring matches a guard’s, who would open one secure door for it.
      - A **dictaphone** holds the director saying yes, no and you’re fired. Over a radio, each works on a guard once.
    hazard: A stuffed **bear** follows you with one eye, which is rifled. Crawl behind the furniture, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Approvals inbox
    code: IN00EC
    does: Grants one request to enter a secure room
  - text: Archive
    tags: [secure]
    furniture: [stacks, cabinet, desk]
    details:
      - The **locksmith’s invoice** lists the pins of one lock short of the vault’s. Finding it takes 2 turns, being filed under Entertainment.
      - An **archivist** was made redundant in May, and filed the letter. Ask her for anything politely and she finds one secure door’s code.
    hazard: The **rolling shelves** close by themselves, and have flattened a shoe. Chock them, or roll ${speed-check} to run the gap without ${serious-harm}.
    turns: 1
    device: Catalogue
    code: 8N00D0
    does: Shows the original plans, with every door on them
  - text: Plant room
    tags: [secure]
    suits: [windowless]
    furniture: [generator, tank, machine]
    details:
      - The **main switch** takes two hands. It puts out the lights and cameras for 2 turns, then alerts the site.
      - A **teaspoon** is wedged in the works, tagged TEMPORARY. Remove it and everything shakes, covering any noise, until staff come in 3 turns.
    hazard: A bare **drive belt** slaps across the walkway, shedding rubber. Throw the clutch and let it slow, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 2
    device: Damper panel
    code: 8N000C
    does: Opens a duct to any one room but the vault
  - text: Paymaster’s office
    tags: [secure]
    furniture: [counter, safe, desk, pigeonholes]
    details:
      - Tomorrow’s **pay packets** hold 700 ${currency} in all. Hand them out tonight, and each employee looks away once; keep them, and everyone hunts you.
      - A **payslip** belongs to a guard invented for the wages. His pass is clipped to it, and opens one secure door.
    hazard: An **ink cannon** covers the counter, ready for pay disputes. Crawl under its eye, or roll ${speed-check} to avoid being orange for a week.
    turns: 1
    device: Payroll
    code: 7N00EC
    does: Stops one guard’s pay; they come here to shout
  - text: Battery room
    tags: [secure]
    suits: [windowless]
    furniture: [rack, generator, barrel]
    details:
      - One **cell** has swollen like a pillow. Thrown, it does ${serious-harm} and burns for 3 turns; carried, it goes off if you fall.
      - A pair of **jump leads** runs to the locks’ reserve supply. Cross them, and one secure door fails open with a bang.
    hazard: Bare **busbars** line the way, with a spanner welded across two. Lay the rubber mats, or roll ${speed-check} to walk between without ${serious-harm}.
    turns: 1
    device: Load shedder
    code: 7N000C
    does: Cuts one room’s lights; its guards leave for torches
  - text: Interview room
    tags: [secure]
    suits: [small, windowless]
    furniture: [table, chair, screen]
    details:
      - A **suspect** has been left to stew since Sunday, over some missing toner. He will confess to whatever you do tonight, for a sandwich.
      - The one-way **mirror** is a screen, and was fitted backwards. It shows you whatever any one camera sees.
    hazard: The **restraint chair** inches forward on its castors, arms open. Herd it into a corner, or roll ${force-check} to avoid 2 turns’ captivity.
    turns: 1
    device: Lie detector
    code: 8N00DC
    does: Fails any employee; a guard brings them here
  - text: Armoury
    tags: [secure]
    suits: [small, windowless]
    furniture: [gun-rack, locker, crate]
    details:
      - A **net gun** is signed out to nobody. It holds one target for 2 turns, and the arrow on its barrel points the wrong way.
      - The guards buy their own **ammunition** from a slot machine. Jam it with a coin, and each has only one shot tonight.
    hazard: Expired **tear gas** is weeping from a crate. Tape up the cans, or roll ${force-check} to avoid ${light-harm} and a turn of loud sobbing.
    turns: 1
    device: Rack release
    code: 6N00DC
    does: Recalls the guards’ guns here for inspection
  - text: Holding cell
    tags: [secure]
    suits: [small]
    furniture: [cage, bench, toilet]
    details:
      - Last night’s **burglar** (${pest-stats}) got as far as the vault. Let out, she lists every lock and hazard on the way, for 300 ${currency}.
      - A **spoon** and eleven months’ work are hidden behind the bench. One more turn of scraping reaches any neighbouring room but the vault.
    hazard: The **gate** is sprung to shut on anyone, and quivers. Tie it back, or roll ${speed-check} to avoid ${light-harm} and a turn behind bars.
    turns: 1
    device: Custody log
    code: 8N00DC
    does: Lists you as caught; guards return to their posts
  - text: Radio room
    tags: [secure]
    suits: [top]
    furniture: [console, rack, chair, speaker]
    details:
      - A **card** gives the guards’ code words. MARMALADE sends them all to the entrance for 2 turns, and works once.
      - An **operator** is in love with a voice that reads the weather. Write her opening line and she mislays the next call for help.
    hazard: An unshielded **transmitter** is cooking a pie left in front of it. Wait for a break in the traffic, or walk past for ${light-harm}.
    turns: 1
    device: Channel selector
    code: 7w00DC
    does: Overhears the guards, or strands one on an empty channel
  - text: Pass office
    tags: [secure]
    suits: [small]
    furniture: [desk, printer, camera, cabinet]
    details:
      - A **shoebox** holds passes handed in by the dismissed. One in six still opens a secure door, and each dud brings a guard.
      - The **laminator** takes a turn to warm up. Staff believe any notice that has been through it.
    hazard: The **portrait camera** flashes at any face, and sends it to the guards. Cross backwards by feel, or roll ${speed-check} to beat the countdown.
    turns: 1
    device: Clearance editor
    code: 6N00EC
    does: Gives any pass the run of one secure room
  - text: Committee room
    tags: [secure]
    suits: [large]
    furniture: [long-table, chair, screen, plant]
    details:
      - A **flip chart** ranks the guards in order of disposal. Show it to the first and they open one secure door on their way out.
      - The **minutes** are signed, with a gap under Any Other Business. Whatever you write there is policy, and staff obey it for 3 turns.
    hazard: A **conference call** is still running, with one member abroad who asks who just joined. Give an update, or roll ${charm-check} to escape unreported.
    turns: 2
    device: Closed session switch
    code: 7w000C
    does: Locks this room and blinds any camera for 3 turns
  - text: Camera room
    tags: [secure]
    suits: [windowless]
    furniture: [screen, console, chair, tape-drive]
    details:
      - One **monitor** has been showing the same quiet night since it broke. Move its cable, and any room you choose looks like that.
      - A **disc** labelled BEST OF shows guards asleep, stealing and falling over. Any of them would lose your trail for it.
    hazard: A wired-in **watcher** faces the screens, and can see the door reflected. Wait for her eye drops, or roll ${speed-check} to cross between glances, unreported.
    turns: 1
    device: Camera joystick
    code: 7N00DC
    does: Looks through any camera, or turns it to the wall
  - text: Strongroom
    tags: [vault]
    suits: [windowless]
    furniture: [safe, cage, shelf]
    details:
      - A **survival kit** awaits staff who get locked in. It holds an hour’s air, a crowbar (${light-harm}) and a form for taking unpaid leave.
      - A **cash box** marked RANSOMS holds 900 ${currency} and a price list. Tell any guard their figure and they lose the will to fight.
    hazard: The **door** is hung to swing shut, and has scratches on the inside. Wedge it properly, or roll ${force-check} to catch it without ${serious-harm}.
    turns: 1
    device: Audit bell
    code: 6N00DC
    does: Sends every guard to their post to be counted
  - text: Sealed store
    tags: [vault]
    suits: [windowless]
    furniture: [cage, crate, safe, plinth]
    details:
      - A **canister** bears every warning label there is, and holds the director’s truffles, worth 800 ${currency}. Guards will not shoot near it.
      - A roll of numbered **seals** hangs by the door. Reseal whatever you open (1 turn), and nothing is missed until the yearly audit.
    hazard: The air is kept as **nitrogen**, and a dead moth lies just inside. Let the room breathe, or roll ${force-check} to avoid ${serious-harm}.
    turns: 2
    device: Contamination alarm
    code: 5N00EC
    does: Sends all the guards off to shower for 2 turns

job/site/any/detail:
  - A **ladder** has been left by a contractor. Two people carrying it are let through any staff door, and one person is asked to help.
  - The **fire extinguisher** was last inspected by someone now dead. It fogs the room for 2 turns, or does ${light-harm} swung.
  - A guard’s **radio** has been left on charge. It hears every order, and in 3 turns its owner comes back for it.
  - A **cat** wears a pass on its collar, to save everyone getting up. Staff doors open for it, and it hates being carried.
  - A loose **panel** hides a bottle, a stool and room for one person. The patrol’s slowest member calls in every 4 turns.
  - A **sticky note** says NEW CODE, DO NOT WRITE DOWN. The code beneath opens one secure door.
  - A **bucket** is catching a drip, and nearly full. Move it, and in 2 turns the water shorts out this room’s lights and any camera.
  - An **apprentice** was sent here for a long weight, three hours ago. Break it to him gently and he lends his pass for staff doors.
  - The patrol’s **check-in button** is on the wall. Press it for them, and they gladly skip this room for 4 turns.
  - A **love letter** is tucked behind a pipe, from one guard to another. Change the time and place, and both will be there.
  - An **envelope** marked FOR THE INSPECTOR holds 250 ${currency}. Pocket it, or hand it back sternly and be taken for the inspector for 3 turns.
  - A **toolbag** lies open, halfway through a job. Its drill beats one mechanical lock in a turn, short of the vault’s, and is heard.
  - A **high-visibility vest** hangs on a hook. Nobody looks at its wearer, until a fitting breaks, and then they are expected to mend it.
  - An **evacuation plan** is screwed to the wall. It shows every room and exit, and which staff are to be left.
  - A **stowaway** has lived behind the fittings since winter. She trades the patrol’s timings for socks, and screams if anyone mentions rent.
  - A **cleaning robot** is stuck in a corner, asking for help. Free it and it follows you all night, wiping away your traces and beeping.
  - A **tin** of wet paint stands on a newspaper, with its sign. Guards will not touch any door that you hang the sign on.
  - The **suggestion box** has never been opened. One note explains, with a diagram, how to get through a secure door using a coat hanger.
  - A **phone** is ringing. Answer with confidence (roll ${charm-check}), and the head guard takes your word that all is well for 3 turns.
  - A **flask** of coffee has a guard’s name on it. Whatever you add is drunk in 2 turns.
  - A roll of **hazard tape** is nearly finished. There is enough to close one doorway, which staff respect for the rest of the night.
  - A **wasps’ nest** has been reported eleven times, and has a job number. Knocked down, it empties the room and does ${light-harm} to stragglers.
  - A newsfeed’s **spy camera** is stuck in a corner. Wave, and they ring to offer 300 ${currency} for a door left open.
  - A **photograph** shows the employee of the month, who looks a little like one of you. Guards congratulate that person, once.
  - A **holdall** is stuffed with what an employee is stealing tonight, worth 400 ${currency}. A note inside says the back door will be unlocked in 4 turns.
  - An **extension lead** is labelled NEVER UNPLUG. It powers the nearest electronic lock, short of the vault’s, and a kettle.
  - A **survey drone** lies on its back, blinking. Turned over, it scouts one room for you before going off to report to its owner.
  - An **efficiency consultant** with a stopwatch is timing everything, including you. Ask for her findings and she gives the quickest way to the vault.
  - A **pistol** (${serious-harm}) is taped under a ledge, for somebody else’s plan. It has two rounds and a guard’s name on the tape.
  - A **smoke detector** wears a rubber glove. Pull it off, and in a turn the bells send all the staff to the entrance.
  - A **birthday cake** waits under a cloth, with matches. Carry it lit, and everyone in the next room sings instead of asking questions.
  - A **clipboard** holds a half-finished list of redundancies. Staff do one favour for whoever is seen holding it.
  - A **parrot** in a covered cage does the head guard’s voice. It knows “Stand down” and “Get in here”, and picks on a coin toss.
  - A **crate** is marked RETURN TO SENDER, and has air holes. Porters carry it outside in 4 turns, with whatever is in it.
  - The **wall clock** is the one that the shifts go by. Put it forward, and the nearest employee goes on a break for 3 turns.
  - A **mousetrap** is baited with a ring worth 150 ${currency}, to catch a pilferer. Roll ${speed-check}, or take ${slight-harm} and a blue hand.
  - A **baby monitor** stands on a ledge. Its twin is with the guards, and works in both directions if the switch is held.
  - A guard’s spare **arm** is charging in a corner. Its palm opens one staff door, and it tries to crawl home if put down.
  - A **cardboard guard** stands here, to save on wages. Moved to a doorway, it keeps the staff out and gets a nod from the patrol.
  - A **hearing aid** lies whistling on the floor. Worn, it hears through one door; returned, it makes a friend of the oldest employee.
  - A **sack of rice** has a slow leak. Dragged along, it lays a trail that the patrol follows to the end, wherever that is.
  - A **sweepstake** on the wall has the guards betting on the date of the next break-in. Tonight’s holder would hate it to be stopped early.
  - A **wheelchair** is folded against the wall. Staff open doors for whoever sits in it, and talk only to whoever is pushing.
  - A **child** is doing homework under a coat, smuggled in by a parent on shift. Help with it, and hear where the patrol stops to rest.
  - An **aerosol** of freezing spray is half full. It makes one padlock or hinge brittle, or numbs a wound for ${little-health}.
  - A **fuse box** has a nail where the fuse should be. Pull it with something dry, and this room and the next go dark until a guard finds another.
  - A **dictaphone** holds a manager’s rant. With a turn’s editing, it orders one employee to go home at once.
  - A **goldfish** circles in a jar marked EVIDENCE. The key to one pinned lock, short of the vault’s, lies in the gravel.
  - A **tripwire** has been set by an earlier burglar, and never found. Its flash charge can be moved, and blinds a room for a turn.
  - An **urn** holds a former employee, with a card saying whom to ring. Bearers of it are treated as family, and not hurried.
  - A **pair of boots** shows under a curtain. They are empty, and the patrol has learned to ignore them, so anyone may stand in them.
  - A **raffle drum** holds the name and staff number of everyone on shift. Announce a winner, and that person comes here at a run.
  - A **gas cylinder** is left over from a party, with nine balloons. One, let go on a short string, blinds a camera.
  - A **translator** has been waiting since noon for a meeting. For 100 ${currency} she presents the crew as a foreign delegation to one guard.
  - A **locked box** says IN CASE OF RIOT. Roll ${force-check} to open it, for two gas masks and a letter of resignation.
  - A **magnet** on a cord is kept for fishing out dropped keys. It lifts a key ring off a belt from a metre away, with a roll ${speed-check}.
  - A **rug** hides a hole where a fitting was torn out. Anyone lured across it is stuck to the waist for 2 turns.
  - A **radio** plays a phone-in that all the guards follow. Ring up with a confession, and they stand still to listen for 2 turns.
  - A **first aid dummy** wears a cast-off uniform. Left face down anywhere, it holds up the patrol for a turn, and alerts the site.
  - An **ant trail** runs under the wall. It leads to where the nearest guard hides to eat, and shows a panel that lifts out.
  - A **stamp** marked APPROVED has been left on its pad. There is ink for two documents, and each gets past one employee.
  - A **mattress** is propped up, awaiting disposal. It muffles one forced door, or gives ${light-armour} to two people shuffling behind it.
  - A **pay slip** has been dropped, showing what the head guard earns. Any other guard who reads it stops work for 3 turns.
  - A **drunk** in evening dress has no idea how he got in. Pointed at a door, he occupies whoever is behind it for 2 turns.
  - A **motion sensor** has a sock over it. Take the sock, and the guards are called here by whoever passes next.
  - A **tin of grease** stands open, with a brush. It silences one door or hatch, or makes a handle useless for a turn.
  - A **shrine** the size of a shoebox holds 60 ${currency} in offerings. Add to it in sight of the staff for +1 to sway them; rob it for -1.
  - A **thermal blanket** is still in its packet. It hides one person from sensors and night goggles, and crackles if they move.
  - A **pigeon** has got in, and a guard has been after it for a week. Let loose in another room, it takes the blame for one noise.
  - A **label printer** has tape for three signs. Staff obey OUT OF ORDER without question, and guards obey ASBESTOS.
  - A **bottle** of sleeping tablets has two left. Each takes 2 turns to work, lasts for 6, and tastes of nothing in tea.
  - A **ring box** is hidden behind a pipe, with a rehearsed speech. The guard who owns it will trade one staff door to get it back.
  - A **toy car** with a camera taped on is parked in a corner, with its handset. It scouts two rooms before the battery goes.
  - A **crowbar** holds up a shelf of tins. Swap something in with a roll ${speed-check}, or take it and be heard two rooms away.
  - A **visitors’ book** lies open, with a pen on a string. Sign in with an earlier time, and the first guard to check it apologises.
  - An **engineer** is asleep with his head inside a panel. His laptop is logged in to the nearest device, short of the objective’s.
  - A **bag of marbles** has been confiscated and tagged. Spilt in a doorway, it floors the first two people through.
  - A **mirror** on a stick is kept for looking under things. It shows who is in the next room, by the gap beneath the door.
  - A **heater** glows beside a pile of damp coats. Nudge it, and there is smoke in 2 turns and a real fire (${serious-harm}) in 4.
  - A **chain and padlock** hang from a pipe, with the key in. They shut one door against anybody for 3 turns.
  - A **tally** of near misses is chalked up, with drawings. A turn’s study gives +1 against the next hazard.
  - An old **dog** lies across the way, retired from guarding. Scratch her ears and she comes along, and growls a turn before the patrol does.
  - A **takeaway** has been delivered to the wrong room, still hot. Whoever carries it is waved on towards the head guard.
  - A **wig and glasses** are stuffed behind a fitting, with somebody’s getaway ticket. They give one known face a fresh start.
  - A **whistle** hangs under a card of signals. Two blasts bring every guard here, and three send them all to the entrance.
  - A **camp bed** is still warm, and a uniform is folded on it. The owner is back from washing in 2 turns, in a towel.
  - A **jar** of fines for swearing holds 90 ${currency}, all in coins. It jingles for -1 to sneak, or does ${light-harm} in a sock.
  - A **bundle of leaflets** calls a strike for tomorrow. Change the date and hand them out, and one employee a turn walks off.
  - A **blood trail** ends at a cupboard, where a guard is hiding a self-inflicted wound. Dress it, and be owed one lie.
  - A **pane of glass** was delivered and never fitted. Carried between two people, it stops one pursuer, for ${light-harm}.

job/site/any/hazard:
  - text: A live **cable** lies in a puddle, spitting. Find its switch, or roll ${speed-check} to jump the water without ${serious-harm}.
    turns: 1
  - text: A **motion sensor** blinks amber at anything faster than a stroll. Cross very slowly, or roll ${speed-check} to dash between blinks without bringing a guard.
    turns: 1
  - text: The **floor** sags under a square of new matting. Work round the edge, or roll ${speed-check} to avoid going through it for ${serious-harm}.
    turns: 1
  - text: A **guard dog** (${thug-stats}) is asleep across the way, paws twitching. Wait until it rolls over, or roll ${speed-check} to step across.
    turns: 2
  - text: A cracked **pipe** coughs scalding water across the room. Bind it with rags, or run through for ${light-harm}.
    turns: 1
  - text: A **pest turret** has scorched the floor, and counts ankles as rats. Climb along the fittings, or roll ${speed-check} to hop through without ${light-harm}.
    turns: 1
  - text: Contractors’ **scaffolding** blocks the way, with its bolts in a saucer. Put them back in, or roll ${speed-check} to climb through without ${serious-harm}.
    turns: 2
  - text: A **voice check** wants your staff number in ten seconds. Sit through its help menu, or roll ${charm-check} to mumble one without bringing a guard.
    turns: 2
  - text: Fresh **sealant** shines on the floor, with one boot standing in it. Let it dry, or roll ${force-check} to avoid sticking for 3 turns.
    turns: 2
  - text: A fumigator’s **canister** is hissing, ringed by dead beetles. Cap it and let the air clear, or roll ${force-check} to avoid ${serious-harm}.
    turns: 1
  - text: Alarm **beams** show in the dust, half of them decorative. Test each with a thread, or roll ${wits-check} to guess without bringing a guard.
    turns: 1
  - text: An automatic **fire door** is chewing a mop, and snaps at movement. Unhook its arm, or roll ${force-check} to hold it without ${serious-harm}.
    turns: 1

job/site/any/staff:
  - text: receptionist
    tags: [public]
    doing: studying for an exam under a magazine
    wants: to be tested on chapter nine (1 turn)
    offers: a visitor’s badge with the expiry left blank
    leans: nature
  - text: attendant
    tags: [public]
    doing: smiling at a meter that measures it
    wants: five stars, pressed forty times
    offers: a staff door held open, as a courtesy
    leans: law
  - text: tea seller
    tags: [public]
    doing: drying teabags for their third outing
    wants: the 120 ${currency} that the guards owe
    offers: the patrol kept talking for 2 turns
    leans: death
  - text: night cleaner
    tags: [staff]
    doing: mopping towards the exit, coat already on
    wants: 300 ${currency} of unpaid overtime
    offers: the loan of a trolley, and the pass taped under it
    leans: nature
  - text: storekeeper
    tags: [staff]
    doing: moving one box from shelf to shelf, ahead of a stocktake
    wants: a break-in, to explain the other ninety
    offers: any ordinary tool, and a staff door left on the latch
    leans: law
  - text: agency temp
    tags: [staff]
    doing: waiting, since Monday, to be told what the job is
    wants: a signed timesheet, from anyone
    offers: to carry out one instruction, exactly
    leans: law
  - text: duty engineer
    tags: [secure]
    doing: hiding a burnt part up one sleeve
    wants: someone else to blame, in writing
    offers: one device outside the vault off for 3 turns
    leans: law
  - text: night supervisor
    tags: [secure]
    doing: choosing whom to sack, with a pin
    wants: to be called Commander, and brought a name
    offers: an escort through one secure door
    leans: law
  - text: records clerk
    tags: [secure]
    doing: photographing documents with a trembling buttonhole
    wants: a memory card taken off the site tonight
    offers: one secure door’s code, and the patrol’s timings
    leans: nature

job/site/any/encounter:
  - ${chief} comes by with a cold coffee, testing door handles and dictating a memoir. Keep still for a turn, or roll ${charm-check} to pass as an admirer.
  - A courier needs a signature from anyone at all, and is fined by the minute. Sign, and she leaves you the parcel and her pass for staff doors.
  - ${staffer} is carrying too many boxes to see, and asks for a door to be held. Take half, and you are through the next staff door too.
  - A new guard (${pest-stats}) is lost and ashamed. Give directions and he follows them, wherever they lead.
  - A security tester, hired to break in tonight, takes you for her backup. She has a letter that excuses one person, and will sell it for 400 ${currency}.
  - A bailiff is sticking numbers on the fittings. Hold his labels for a turn, and you may carry off any fitting that wears one.
  - A sniffer drone (${pest-stats}) has taken an interest in your bag. Give it a decoy to confiscate, or it follows you, beeping.
  - A sacked employee has come back with a hammer, and lost his nerve. Encourage him, and he occupies the patrol for 2 turns in any room you name.

job/site/any/change:
  - The lights fail in ${staff_room}. It is dark for 2 turns, while ${other_staffer} looks for a fuse by the glow of a phone.
  - A leak floods ${secure_room}. Every way in is left open and unwatched for 3 turns, to let the water out.
  - A delivery meant for somewhere else fills ${public_room} with boxes. They hide anyone, and crossing takes an extra turn.
  - The insurers want a photograph of ${vault}. ${staffer} holds it open for a turn, looking for a flattering angle.
  - The cameras begin an update. They are all blind for 3 turns, and come back able to hear.
  - Overtime is cancelled. One guard stops dead in ${public_room}, and will watch anything happen for 3 turns without comment.
  - ${other_staffer} sees a rat in ${staff_room}. The patrol spends 2 turns there with guns drawn, and anyone entering takes ${light-harm}.
  - ${chief} drops a spare pass and retraces the whole evening, starting from ${staff_room}. It is lying in ${public_room}, and opens one secure door.

job/site/any/lockdown:
  - Shutters drop round ${vault}. The crank that lifts them is in ${secure_room}, and takes a turn to wind.
  - ${chief} calls the roll in ${public_room}. Three people on the list left years ago, and anyone may answer for them (roll ${charm-check}).
  - Riot foam fills ${staff_room}. Tunnelling through takes 2 turns, and any alcohol melts it at once.
  - Guards bar ${secure_room} with a clamp that needs two passes at once. A cleaner is stuck inside with one, and will help anybody.

job/site/any/cover:
  - You have come about the smell. Nobody reported one, but everyone agrees, and you get as far as the staff zone.
  - You are the agency’s night cover. Nobody checks, but you are given real work, and somebody comes to see it in 4 turns.
  - You are valuing the place for a buyer. You may measure anything outside the vault, and frightened staff follow you, asking about their jobs.
  - You are testing the alarms. The first one you set off is ignored, provided that a guard gets to hold the clipboard and come along.

job/site/any/signature:
  - text: Facilities engine
    code: 6NW20C
    does: Runs the lights, air and heating
    note: Declare any room unused and it goes dark and airless, which empties it for 3 turns. The third time, it declares your room unused.
  - text: Staff scheduler
    code: 5NW3DC
    does: Tells every employee where to stand, minute by minute
    note: Move one person a turn, guards included. It fills each gap with somebody else, chosen by the game master, who arrives 2 turns later.

job/motive/any:
  - text: a go-between who keeps checking the time
    secret: ${owner} cheated ${patron} years ago, over a sum smaller than this fee.
    leans: death
  - text: a well-dressed stranger with a new scar
    secret: ${patron} has bet heavily that shares in ${owner} will fall by Friday.
    leans: nature
