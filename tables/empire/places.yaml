# Places that a plot does not supply: empire/place for the street, and empire/place/KIND for each other setting.
# A name has at most 28 characters and needs no article. `sort` is shop, office, works, hall, clinic or bar, and `draw` is
# three things for the picture. The prize behind a `hazard` must be of use on any evening. Tags name themes touched.

empire/place:
  - text: Lumb’s Carpet Remnants
    sort: shop
    draw: counter, rail, sacks
    detail: Rolls stand like a forest. Any square torn from the **sample book** muffles footsteps, or a bell, completely.
    hazard: "The tallest roll creaks above a red carpet that lifts a die for making an entrance. Dart under (roll; Bad Thing: pinned and hurt), or let the salesman measure your home."
  - text: Sunbeam Launderette
    sort: shop
    draw: washer, counter, sacks
    detail: A **basket** of unclaimed clothes will disguise anybody as a nurse, a waiter or somebody’s aunt.
    hazard: "The attendant, slapping a wet towel, guards a jar of coins from pockets, enough for one bribe. Rush her (roll; Bad Thing: hurt), or hand over your coat and go without."
  - text: Ratepayers’ Free Library
    sort: hall
    draw: shelves, desk, lamp
    detail: The unguarded **date stamp** makes any paper look official, and a week overdue.
    hazard: "The rolling stacks squeak shut on an encyclopaedia; its holder has read about everything. Squeeze in (roll; Bad Thing: shut in for a scene), or ask, and be reported for asking."
  - text: Starlite Bowl
    sort: hall
    draw: screen, counter, machine
    detail: The **scoreboard** has the Prophets’ names up already. Type a pursuer’s, and they must stop and bowl a frame.
    hazard: "A league captain, hefting his ball, blocks a wrist brace that lifts a die on any throw or blow. Barge past (roll; Bad Thing: hurt), or play him and lose your shoes."
  - text: Quaye’s Hardware
    sort: shop
    draw: counter, shelves, barrel
    detail: A **padlock** was ordered and never collected. It holds any door shut for a scene.
    hazard: "Paint tins sag above the only crowbar. Snatch it (roll; Bad Thing: brained, hurt), or leave a friend holding the shelf for a scene."
  - text: Hotel Adequate
    sort: hall
    draw: counter, armchair, plant
    detail: The **desk bell** has a sock over it. Rung bare, it brings every member of staff to the lobby.
    hazard: "The house detective cracks his knuckles beside a DO NOT DISTURB sign that everybody obeys. Grab it and run (roll; Bad Thing: thrown downstairs, hurt), or tell him a friend’s secret."
  - text: Eastside Baths
    sort: hall
    draw: bath, boiler, rail
    detail: A twelve-foot **rescue pole** hangs loose on the green tiles. It will hook a key, a sill or an ankle.
    hazard: "Eyes sting outside the chlorine store, whose tunnel comes up in any shop front you have visited. Hold your breath (roll; Bad Thing: hurt), or swim round and drip all evening."
  - text: Mamani’s All-Nite Diner
    sort: bar
    draw: counter, stove, table
    detail: Orders go to the kitchen on a **wire**. Any complaint clipped to it comes back agreed with, and with chips.
    hazard: "The cook whets a cleaver over the last slice of a pie that puts anyone hurt right. Snatch it (roll; Bad Thing: chased out and barred), or wash up for a scene."
  - text: Central Bus Station
    sort: hall
    draw: counter, clock, rail
    detail: Wind the spare **roller blind** to any address, hold it up, and the next bus goes there.
    hazard: "Buses reverse, beeping late, between you and a left bag of disguises. Dodge across (roll; Bad Thing: hurt), or take the footbridge, and be photographed."
  - text: Snoddy’s Shoe Repair
    sort: works
    draw: counter, machine, shelves
    detail: A **ledger** works out from worn heels which way each customer dodges. Reading it raises a die in a chase.
    hazard: "Tacks glitter between you and a pair of perfectly silent shoes. Tiptoe (roll; Bad Thing: hurt), or sweep up, waking Snoddy, who takes yours in exchange."
  - text: Kurimoto Dry Cleaning
    sort: shop
    draw: rail, counter, machine
    detail: A pedal sends round a **rail** of bagged uniforms. Any one will get its wearer past a front desk.
    hazard: "The press hisses twice before venting across a suit that lifts a die for giving orders. Duck through (roll; Bad Thing: scalded, hurt), or shut it off and be barred for life."
  - text: Late Starters’ Night School
    sort: hall
    draw: lectern, desk, screen
    detail: Whatever is chalked on the **blackboard**, thirty adults copy down and believe until morning.
    hazard: "The tutor, flexing a ruler, sits on a blank diploma that makes any one task your job. Tip her chair (roll; Bad Thing: the class hunts you), or recite your worst fear."
  - text: Near-Enuf Supermarket
    sort: shop
    draw: shelves, fridge, counter
    detail: A **label gun** lies among tins marked FOOD. Staff accept anything as whatever it is labelled.
    hazard: "A store detective is limbering up by a hamper that would buy anybody’s goodwill. Outrun him (roll; Bad Thing: tackled, hurt), or sign a confession to shoplifting."
  - text: Dreamland Beds
    sort: shop
    draw: bed, lamp, desk
    detail: A **control pad** folds the display bed in half, hiding or holding whoever is on it.
    hazard: "A big sleepwalker paces, swinging, with a pillow that sends anyone off for a scene. Lift it (roll; Bad Thing: hurt), or be his teddy for a scene."
  - text: Oddfellows Hall
    sort: hall
    draw: table, lectern, piano
    detail: Three clubs think they have booked the hall. Whoever carries the **tea urn** is welcome in any meeting.
    hazard: "The Grand Tyler rattles a real sword before a ring that gets one favour from any official. Fight him (roll; Bad Thing: hurt), or be initiated, and owe the lodge one errand."
  - text: Fong’s Wig Salon
    sort: shop
    draw: counter, mirror, armchair
    detail: Foam heads face the door. The **wig** on the counter, still warm, gets its wearer mistaken for somebody important.
    hazard: "Lacquer hangs thick between a glowing heater and a box of beards, enough to disguise you all. Crawl through (roll; Bad Thing: singed, hurt), or smash the window and be reported."
  - text: U-Keep Storage
    sort: works
    draw: crate, cage, desk
    detail: Orange doors run to the horizon. **Bolt cutters**, under a sign forbidding them, will open one lock before snapping.
    hazard: "The man living in Unit 40 growls over a pair of walkie-talkies, good through any wall. Force in (roll; Bad Thing: hurt), or give him your door key."
  - text: Prothero Dental
    sort: clinic
    draw: armchair, lamp, cabinet
    detail: A giant **model tooth** opens on somebody’s lunch. Anything shut inside is overlooked by every search.
    hazard: "A brawny nurse calls “Next” beside a mask and gown that nobody argues with. Dodge her (roll; Bad Thing: armlocked, hurt), or take the chair, and mumble for two scenes."
  - text: Skyview Car Park
    sort: works
    draw: rail, camera, machine
    detail: A **grey saloon** has a warm seat, a lens aimed at your street and the keys in. Nobody ever stops it.
    hazard: "Tyres squeal on the blind ramp below a watcher’s dropped binoculars, which read lips. Sprint up (roll; Bad Thing: hurt), or take the lift, which photographs you."
  - text: Tkach Bakery
    sort: shop
    draw: stove, counter, sacks
    detail: A **piping bag** lies by a cake saying SORRY ABOUT THE. Finish the message, and it is delivered anywhere, and accepted.
    hazard: "The baker swings a hot paddle over buns whose smell draws any guard from a post. Make for them (roll; Bad Thing: hurt), or take his round too, arriving late everywhere."
  - text: Paradise Roller Rink
    sort: hall
    draw: rail, counter, radio
    detail: One old man skates with an arm out for a partner. The crowd obeys anything said over the **tannoy**.
    hazard: "A roller team, elbows out, circles a box of skates that outrun cars. Cut across (roll; Bad Thing: hurt), or partner the old man for a scene."
  - text: Boulos Lamps and Shades
    sort: shop
    draw: lamp, counter, shelves
    detail: Two hundred lamps share one **switchboard**, which can dazzle the room or black out the block.
    hazard: "Five adaptors smell of toffee beside a lamp that lifts a die in any search. Unplug it live (roll; Bad Thing: hurt), or pull the fuse and bring the owner down."
  - text: Tramways Lost Property
    sort: office
    draw: counter, shelves, crate
    detail: Umbrellas are filed by mood. Describe any everyday object in the **claims book** and the clerk finds one.
    hazard: "A cliff of suitcases shifts above an inspector’s cap, whose wearer may demand anyone’s papers. Climb (roll; Bad Thing: buried, hurt), or swear it is yours, and inherit its owner’s pursuers."
  - text: Gantt Office Supply
    sort: shop
    draw: desk, cabinet, machine
    detail: A used **typewriter ribbon**, read backwards, gives the last letter written by anyone you name.
    hazard: "The shredder is snatching at sleeves, with a blank search warrant halfway in. Pull (roll; Bad Thing: it eats your clothes), or jam it with your keepsake."
  - text: Hilltop Tyre and Exhaust
    sort: works
    draw: machine, barrel, radio
    detail: A **jam jar** holds little transmitters found under cars. Plant one, and the workshop radio follows it.
    hazard: "A mechanic taps a tyre iron beside a jack that will lift or force anything. Take him on (roll; Bad Thing: hurt), or leave a friend as deposit for a scene."
  - text: Pillai’s Piano Rooms
    sort: hall
    draw: piano, armchair, clock
    detail: Six pupils play one piece, apart. Speed up the **metronome** and they drown any noise you care to make.
    hazard: "An upright hangs on a fraying rope, over a tuning fork that shatters any glass. Squeeze past (roll; Bad Thing: hurt), or lift for a scene."
  - text: Kwik-Snap Portraits
    sort: shop
    draw: camera, screen, lamp
    detail: Pull-down **backdrops** offer a library, a beach and a sickbed. A snap against one is an alibi anywhere.
    hazard: "The photographer, tripod levelled, guards a flashgun that will dazzle a roomful. Charge (roll; Bad Thing: flash-blinded for a scene), or pose, and be on a wanted poster within the hour."
  - text: Mudge’s Crazy Golf
    sort: hall
    draw: counter, plant, machine
    detail: A ball putted into the knee-high **lighthouse** comes out at any address in town, with whatever is written on it.
    hazard: "Tin windmill sails whirr before a hut where one can hide from anybody. Time it (roll; Bad Thing: hurt), or wade the moat, ruining any papers you carry."
  - text: Second Chance Furniture
    sort: shop
    draw: sofa, cabinet, desk
    detail: Sitting rooms are laid out as found. The **bureau** has a false back, big enough to have somebody delivered in.
    hazard: "Stacked wardrobes sway over a folding chair; whoever is offered it sits and hears you out. Creep in (roll; Bad Thing: shut inside one), or buy the lot, delivered tonight."
  - text: Tolliver’s Pet Supplies
    sort: shop
    draw: cage, tank, counter
    detail: A **mynah bird** repeats half of any telephone call it has heard, and can be borrowed to hear another.
    hazard: "The python, hissing, is coiled round a whistle that stops any pursuer in their tracks, once. Wrestle it (roll; Bad Thing: hurt), or feed it the mynah."
    tags: [animal]
  - text: Restful Funeral Home
    sort: shop
    draw: coffin, desk, plant
    detail: A display **coffin** has a cardigan in it. Anyone carried in it passes any pursuer, hats off.
    hazard: "Six puffing bearers are backing towards you, between you and a veil that lifts a die for asking favours. Dive under (roll; Bad Thing: hurt), or take a corner for a scene."
    tags: [death]
  - text: Yazdi’s Late Chemist
    sort: shop
    draw: counter, shelves, machine
    detail: The **scales** give your weight and, for a second coin, an honest opinion of your plan.
    hazard: "A customer, kicking the counter, has grabbed the last of everybody’s pills. Tackle him (roll; Bad Thing: hurt), or give him your keepsake for one dose each."
    tags: [drugs]
  - text: Permit Office, Annexe C
    sort: office
    draw: counter, cabinet, clock
    detail: The sign says 9 and the **ticket roll** is at 412. Unwind it to 10, and you go to the head of any queue.
    hazard: "The shutter rattles, about to drop on a signed permit with the activity left blank. Dive (roll; Bad Thing: hurt), or queue for a scene and be fingerprinted."
    tags: [government]
  - text: Friendly Loan and Pawn
    sort: shop
    draw: counter, safe, shelves
    detail: Seven trombones hang over pawned **spectacles**. Each pair shows the last thing its owner read.
    hazard: "The broker’s nephew pats a cosh beside a pledged set of lockpicks. Grab them (roll; Bad Thing: hurt), or pawn your keepsake."
    tags: [money]
  - text: Roxy Picture House
    sort: hall
    draw: screen, armchair, rail
    detail: The film has been showing for years. Anyone will go and sit wherever the usher’s **torch** points.
    hazard: "The balcony rail wobbles on the way to tomorrow’s newsreel, which lets its viewer roll once again. Edge along (roll; Bad Thing: hurt), or cross the screen, and be known to everyone."
    tags: [media, time]
  - text: Evergreen Garden Centre
    sort: shop
    draw: plant, sacks, counter
    detail: Gnomes stand in ranks beneath a **stopcock** that starts every sprinkler, clearing the place in a minute.
    hazard: "A gardener, snapping his shears, guards a ladder that reaches any window. Run with it (roll; Bad Thing: pruned, hurt), or dig for a scene."
    tags: [planet]
  - text: Veterans’ Social Club
    sort: bar
    draw: table, counter, armchair
    detail: Members keep adjusting a model battlefield. Blow the **bugle** and six of them follow you on one slow charge.
    hazard: "A sergeant, sabre half drawn, defends a tin hat that will stop one hurt. Fight (roll; Bad Thing: marched out, without your trousers), or enlist, and report at dawn."
    tags: [war]
  - text: Nu-Life Robot Spares
    sort: works
    draw: crate, machine, shelves
    detail: A **bin of hands** drums its fingers. Any one will crawl off and fetch a small thing that you can see.
    hazard: "A headless boxer, sparring nearer, guards a remote that pauses a machine for a minute. Duck in (roll; Bad Thing: hurt), or leave your voice for it to use."
    tags: [robots]
  - text: Cupid Marriage Bureau
    sort: office
    draw: cabinet, desk, sofa
    detail: A **card index** sorts hopefuls into Keen, Resigned and Tall. Any of them will come anywhere, at once, with flowers.
    hazard: "A jilted client is hurling gifts from the landing, and is down to a ring worth any bribe. Climb (roll; Bad Thing: hurt), or promise to marry them."
    tags: [sex]
  - text: Far Shores Travel
    sort: shop
    draw: desk, crate, plant
    detail: A dented **globe** opens on blank visas. Each will convince one official, if not held to the light.
    hazard: "Trunks rumble down the chute, past a guidebook whose holder finds no place strange. Leap (roll; Bad Thing: hurt), or sponsor a family, who move in tonight."
    tags: [migration]
  - text: Marlowe Court Flats
    sort: hall
    draw: armchair, desk, telephone
    detail: The **bell panel** has a button for everyone in town. Press one and they answer, wherever they are.
    hazard: "The warden’s chair creaks; she has a poker, and the spare key to any bystander’s home. Crawl in (roll; Bad Thing: locked in the cellar), or sign her book, and inform weekly."
  - text: Telephone House
    sort: works
    draw: telephone, machine, desk
    detail: A **headset** on a hook plays any kitchen in town, one to a socket. They can hear you cough.
    hazard: "The racks spit before arcing, around a linesman’s handset that makes calls in anybody’s voice. Run between rings (roll; Bad Thing: hurt), or cut the power, and every telephone you might need."
  - text: Ferreira’s Record Shop
    sort: shop
    draw: shelves, counter, radio
    detail: The **listening booth** is the only place in town where nobody can overhear. Anyone taken inside talks freely.
    hazard: "A collector, all elbows, clutches a record of sirens that will empty any room. Wrest it off him (roll; Bad Thing: it plays, here and now), or record him your worst secret."
  - text: Crown Tracing Agency
    sort: office
    draw: desk, cabinet, camera
    detail: The **wall of photographs** shows where any one person was at noon. One is of your back.
    hazard: "A tracer is comparing you with a photograph, and jingling handcuffs that would hold anybody. Snatch them (roll; Bad Thing: cuffed to a friend all night), or trade somebody’s whereabouts."
  - text: Achterberg Opticians
    sort: clinic
    draw: armchair, mirror, cabinet
    detail: The eye chart gets personal below line four. Through the **trial frames**, anyone lying looks slightly blurred.
    hazard: "The optician advances, dropper raised, before a drawer of lenses that see through envelopes. Dodge (roll; Bad Thing: poked, hurt), or submit, and be blurred for a scene."
  - text: Fresh Start Hostel
    sort: hall
    draw: cot, cabinet, table
    detail: Each locker holds an **interview suit**. Whoever borrows one is taken for an applicant, and asked about their weaknesses.
    hazard: "The dormitory bully is rolling his sleeves, in front of an old man who would keep watch for you anywhere. Fight (roll; Bad Thing: hurt), or give up your shoes."
  - text: Odell’s Pottery Repairs
    sort: works
    draw: stove, table, shelves
    detail: One small blue **pot** calms whoever holds it, however angry. It may be borrowed, but is not for sale.
    hazard: "The kiln door glows, unlatched, beside a glue that mends any keepsake. Squeeze by (roll; Bad Thing: burnt, hurt), or douse it, ruining Odell’s year."
  - text: Municipal Pump House
    sort: works
    draw: machine, tank, boiler
    detail: A **wall map** lights a bulb wherever a tap runs, showing who is home. Unscrew one to cut their water.
    hazard: "The catwalk has shed two bolts, short of a culvert to any cellar in town. Cross (roll; Bad Thing: swept away alone), or wade, and stink all night."
  - text: Top Deck Cafeteria
    sort: bar
    draw: table, counter, stove
    detail: Each **sugar bowl** has a wire going into the table. Name anybody near one, and they are questioned for a scene.
    hazard: "A woman counting heads, ladle in fist, guards a spare microphone and its earpiece. Bolt past (roll; Bad Thing: followed all night), or sit and say something damaging about a friend."
  - text: Wexler Staff Agency
    sort: office
    draw: desk, cabinet, telephone
    detail: Question 8 of the **aptitude test** is “Who told you to come?” Finish it for a day’s pass to any workplace.
    hazard: "The receptionist’s hand is creeping to a buzzer, beside a reference that makes you good at any one thing. Vault the desk (roll; Bad Thing: two guards hurt you), or sign on for five years."
  - text: Lakeview Rest Home
    sort: clinic
    draw: armchair, bed, television
    detail: Residents face a mural of a lake. Nobody questions whoever is in the spare **wheelchair**, or whoever pushes it.
    hazard: "An orderly, one short and holding straps, blocks a resident who has seen the like of everything and wants an outing. Outrun him (roll; Bad Thing: strapped in), or leave a friend until the next count."
  - text: Sorting Office No. 2
    sort: office
    draw: shelves, sacks, table
    detail: One **pigeonhole** holds every letter you decided against sending. Anything put in the next is delivered within minutes.
    hazard: "A buzzer warns of sacks dropping by a postman’s bag and cap, which excuse any knock. Dash under (roll; Bad Thing: hurt), or ask the sorter, who posts all your unsent letters."
  - text: Ng’s Model Shop
    sort: shop
    draw: table, shelves, counter
    detail: The **model of the town** is exact. Knock at a door on it, and the real one is answered.
    hazard: "Model aeroplanes rev, then dive at anyone nearing floor plans that lift a die for any break-in. Swat through (roll; Bad Thing: hurt), or let Ng make a figure of you."
  - text: Gospel Mission Hall
    sort: hall
    draw: lectern, stove, table
    detail: A banner says YOU ARE EXPECTED. Bang the **soup ladle** and forty hungry people come, and will go anywhere for seconds.
    hazard: "Two deacons, shedding their jackets, flank a Bible on which nobody can swear falsely. Shove through (roll; Bad Thing: hurt), or try it out yourself, before the congregation."
  - text: Vantage TV Rental
    sort: shop
    draw: television, camera, counter
    detail: Twenty sets show the shop from above. The **channel knob** shows whoever is following you, without sound.
    hazard: "A live lead fizzes in a puddle before a news camera, which anybody will talk to. Jump (roll; Bad Thing: hurt), or cut it, and appear on every set, doing so."
    tags: [media]
  - text: Ward 6 Day Clinic
    sort: clinic
    draw: cot, desk, screen
    detail: A **chart** scores each visitor for “insight”. Mark anybody high, and two attendants come and keep them for an hour.
    hazard: "A kind doctor, beckoning two attendants, holds a certificate that excuses any one act. Grab and run (roll; Bad Thing: kept an hour), or admit to feeling watched, in writing."
  - text: Red Horizon Showroom
    sort: shop
    draw: sofa, desk, tank
    detail: The **show home** for Mars has scratches inside its door. It seals from outside, and is quite soundproof.
    hazard: "The demonstration airlock hoots, closing on a pressure suit that will stop one hurt. Dive (roll; Bad Thing: sealed in for a scene), or hear the talk, and sign up to emigrate."
    tags: [mars, migration]
  - text: Madame Orsolya’s Parlour
    sort: shop
    draw: table, lamp, cabinet
    detail: A **card file** lists what each client is afraid of. Reading one aloud lifts a die against its owner.
    hazard: "Madame is turning to read you; her crystal shows anyone’s whereabouts. Grab it, thinking nothing (roll; Bad Thing: floored, hurt), or have your secret said aloud."
    tags: [psychic]

empire/place/flats:
  - text: Half-Landing Laundry
    sort: shop
    draw: washer, rail, sacks
    detail: Washing crosses the stairwell on a **pulley line**. It will carry a parcel, or a smallish adult, to any landing.
    hazard: "The big spinner has walked off its bolts, in front of a gas inspector’s uniform. Dodge round (roll; Bad Thing: hurt), or sit on it for a scene."
  - text: Porter Adeyemi’s Lodge
    sort: office
    draw: desk, telephone, shelves
    detail: A brass **speaking tube** runs to every flat. Tenants do whatever it tells them, so long as it sounds fed up.
    hazard: "The porter dozes with one hand on the fire bell and one on a torch that sees under doors. Ease it out (roll; Bad Thing: the whole block wakes), or take his rounds for a scene."
  - text: Lift B Espresso
    sort: bar
    draw: counter, machine, mirror
    detail: The bar seats three and calls at all floors. Pull the **stop button**, and another customer is yours for ten minutes.
    hazard: "The doors ping, then snap at anyone reaching for a treble espresso, which lifts a die in a chase. Reach (roll; Bad Thing: hurt), or order properly, and be let out at the wrong floor, alone."
  - text: Chute Bottom Salvage
    sort: shop
    draw: sacks, crate, table
    detail: The whole block’s rubbish lands here and is priced. Name a tenant, and get a **bag** of what they threw out today.
    hazard: "A rumble starts in the chute, above a cricket bat that lifts a die in a fight. Dart in (roll; Bad Thing: hit by a mangle, hurt), or swap your keepsake for it."
  - text: Roof Tank Swimming Club
    sort: hall
    draw: tank, rail, clock
    detail: Members do very short lengths. A bottle of **dye** tipped in here sends everyone in the block to their door, complaining.
    hazard: "The outflow gulps whenever a bath is run. Beside it lies a rope that reaches any floor. Dive (roll; Bad Thing: you arrive in the bath), or join, and go about in trunks."
  - text: Tenants’ Tribunal
    sort: hall
    draw: lectern, table, clock
    detail: It sits day and night on the matter of a bicycle. A pursuer named in the **complaints book** is called away for a scene.
    hazard: "The chairwoman wants a culprit, and has raised a gavel that ends any argument. Catch it (roll; Bad Thing: hurt), or plead guilty, and wheel the bicycle all evening."
    tags: [government]
  - text: Mrs Dlamini’s Hatch
    sort: bar
    draw: stove, counter, fridge
    detail: Dinners are served through what was a letter box. Nobody can keep their door shut against her **covered dish**.
    hazard: "Fat is spitting over the dumplings, one of which puts a hurt right. Spear one (roll; Bad Thing: the pan catches fire), or be told frankly what she thinks of your life, and lower your next die."
  - text: Boiler Room Turkish Baths
    sort: clinic
    draw: boiler, bath, cot
    detail: The stoker does massage between shovels. Open the red **valve** and any landing you choose fills with steam.
    hazard: "The gauge is in the red above a tin of grease that gets a body through any gap. Run in (roll; Bad Thing: scalded, hurt), or let the fire out, and be known for it."
  - text: Half-Landing Barber
    sort: shop
    draw: armchair, mirror, cabinet
    detail: The chair has two long legs and two short. His **angled mirrors** show who is on every flight.
    hazard: "He gestures with the razor when he talks, and can make you the double of anybody. Sit (roll; Bad Thing: hurt), or keep him calm by agreeing, aloud, with all he says about your friends."
  - text: Party Wall Listening Rooms
    sort: office
    draw: armchair, shelves, clock
    detail: Tumblers are hired by the quarter hour. The **cut-glass tumbler** hears through two walls, and may be taken away.
    hazard: "A widow, drawing her hatpin, has overstayed in the best seat. She knows one shameful thing about anybody. Shift her (roll; Bad Thing: hurt), or give her one about you."
  - text: Fire Escape Allotments
    sort: works
    draw: plant, barrel, rail
    detail: Marrows block every step. The steward lends his **drop ladder**, which reaches the back window of any flat.
    hazard: "Rust sifts from the bracket under the prize marrow, for which any tenant would do a favour. Edge out (roll; Bad Thing: you fall a floor, hurt), or weed for a scene."
  - text: Pram Store Crèche
    sort: hall
    draw: cot, cage, radio
    detail: Eleven infants watch the door in silence. Borrow the **twin pram**, and people hold open whatever they were guarding.
    hazard: "Squeaky toys cover the floor up to a baby alarm that will bug any room. Pick your way (roll; Bad Thing: all eleven wake, and are yours), or sing until hoarse, and croak all evening."
  - text: Meter Cupboard Savings Bank
    sort: office
    draw: safe, machine, counter
    detail: The manager receives clients sideways. For a coin he will pull the **fuse** of any flat you name.
    hazard: "Bare wires sag over a coin on a string, which pays for anything and comes back. Reach through (roll; Bad Thing: hurt), or take out a loan, secured on your bed."
    tags: [money]
  - text: Light Well Solarium
    sort: clinic
    draw: cot, mirror, lamp
    detail: Clients lie at the foot of the shaft, awaiting noon. A **mirror on a pole** looks in at any kitchen.
    hazard: "Flowerpots teeter on the sills above the attendant’s white coat, in which anyone passes for a doctor. Sprint (roll; Bad Thing: hurt), or shout up, and have forty households know your business."
  - text: Homing Pigeon Post
    sort: office
    draw: cage, desk, sacks
    detail: It saves the stairs. A **homing pigeon** will find any tenant, wherever they are hiding, and can be followed.
    hazard: "The old cock bird is sizing up your eyes, from a telegram form that will call anybody away. Grab it (roll; Bad Thing: hurt), or be smeared with seed, and trailed by pigeons all night."
    tags: [animal]
  - text: Ostrowski Stair Removals
    sort: works
    draw: piano, crate, sofa
    detail: The brothers have had one piano on this turn since spring. Borrow their **brown coats** and nobody asks what you are carrying.
    hazard: "The piano slips an inch. Under it is a strap that lifts a die for any feat of strength. Whip it out (roll; Bad Thing: hurt), or take the weight for a scene."
  - text: Airing Cupboard Chapel
    sort: hall
    draw: lectern, boiler, shelves
    detail: The congregation lies on slatted shelves. Anyone wrapped in the **warm towel** confesses the last thing they did wrong.
    hazard: "A bare pipe is scorching the shelf by the curate’s spare collar, a disguise that nobody questions. Stretch (roll; Bad Thing: burnt, hurt), or take a vow to tell no lies tonight."
  - text: Borrowed Sugar Exchange
    sort: shop
    draw: counter, sacks, shelves
    detail: Every cupful lent in the block is chalked up here. Take an **empty cup**, and any tenant must ask you in.
    hazard: "The clerk is reaching for her scoop, beside an IOU that anybody will honour with one favour. Palm it (roll; Bad Thing: all your own debts are called in), or lend out your bed."
    tags: [money]
  - text: Communal Aerial Company
    sort: works
    draw: television, machine, rail
    detail: One rigger holds the aerial and another shouts. Speak into the **junction box** and you are on every set in the block.
    hazard: "The mast swings across the parapet, over a pocket set that shows the next room. Crawl out (roll; Bad Thing: left dangling for a scene), or hold the aerial through a whole serial, and arrive late for the next scene."
    tags: [media]
  - text: Nurse Quispe’s Stair Clinic
    sort: clinic
    draw: cot, cabinet, screen
    detail: She treats knees, exclusively. Her **doctor’s note** entitles the bearer to be carried by whoever is nearest.
    hazard: "She is advancing with a rubber hammer, before a bandage that puts any hurt right. Duck past (roll; Bad Thing: you kick a friend, who is hurt), or be put in a splint, and run nowhere tonight."
  - text: Show Flat Lettings
    sort: office
    draw: sofa, desk, plant
    detail: A hired family is always just sitting down to tea. For a **viewing slip**, they will swear you were with them.
    hazard: "The agent is between you and the door, pen out. Her clipboard lifts a die for snooping. Snatch it (roll; Bad Thing: locked in for a scene, as the uncle), or let her show people round your flat."
  - text: Dumbwaiter Supper Club
    sort: bar
    draw: table, lamp, piano
    detail: Nobody has found the floor that the food comes from. The **dumbwaiter** takes one diner, folded, to any kitchen.
    hazard: "The rope is down to one strand, and a waiter’s tailcoat, good at any function, is caught on it. Lean in (roll; Bad Thing: hurt), or wait at table for a scene."
  - text: Doormat & Spyhole Supplies
    sort: shop
    draw: counter, rail, camera
    detail: Mats say WELCOME in descending degrees. A **stick-on spyhole** works on any door, from the wrong side.
    hazard: "The owner is testing door chains with a shoulder charge, past a wedge that no one can shift. Nip across (roll; Bad Thing: flattened, hurt), or let him fit one at your home, on the outside."
  - text: Upstairs Dancing Academy
    sort: hall
    draw: piano, mirror, rail
    detail: It is directly above everybody. Put on the **clog record**, and any tenant you name leaves home to complain.
    hazard: "Broom handles are coming up through the floor, round a pair of pumps that lift a die for dodging. Dance across (roll; Bad Thing: hurt), or go down and apologise for a scene."
  - text: Storage Cage Antiques
    sort: shop
    draw: cage, crate, clock
    detail: The stock is what dead tenants left in storage. Their **name plates**, screwed to any door, turn away all callers.
    hazard: "The light ticks on a ten-second timer, and a fur that makes anyone look rich hangs fifteen seconds away. Run (roll; Bad Thing: lost in the dark for a scene), or jam the switch with your keepsake."
    tags: [death]
  - text: Flat 7B Window Boxes
    sort: shop
    draw: plant, lamp, table
    detail: The tomatoes have never borne a tomato. One **twist of leaf** makes any tenant talkative, and then hungry.
    hazard: "The grower has heard a knock, and is flushing the stock, enough to get you all high. Plunge in (roll; Bad Thing: stuck to the elbow when the police call), or hide his lamps at your home."
    tags: [drugs]

empire/place/office:
  - text: Stationery Cupboard Stores
    sort: shop
    draw: shelves, counter, crate
    detail: Groceries are issued against a chit. Anyone carrying the **buff folder** briskly is assumed to be on their way somewhere.
    hazard: "The storeman has his guillotine raised over a bottle of fluid that corrects one word of a document, for a scene. Snatch it (roll; Bad Thing: hurt), or requisition it, and get it two scenes from now."
  - text: Typing Pool Lido
    sort: hall
    draw: desk, bath, plant
    detail: Somebody took the name literally, and the typists work from the edge. Any **letter** dictated here comes out signed by whoever you like.
    hazard: "An electric typewriter is inching towards the water, by the lifeguard’s whistle, which halts a crowd. Wade over (roll; Bad Thing: hurt), or unplug it, and retype its work for a scene."
  - text: Mrs Baptiste’s Trolley Halt
    sort: bar
    draw: counter, boiler, table
    detail: The trolley lost a wheel and a café grew round it. Ring her **handbell**, and everybody stops work for ten minutes.
    hazard: "The urn is knocking, next to the directors’ chocolate biscuits, for which anyone will do a favour. Reach over (roll; Bad Thing: scalded, hurt), or be put down for the washing-up, next scene."
  - text: Water Cooler Arms
    sort: bar
    draw: tank, counter, clock
    detail: Regulars stand about with paper cones. A rumour told to the **landlord** is known to the whole floor by the next scene.
    hazard: "A salesman, tie round his head, will fight anyone for his lucky pen, which lifts a die in any bargaining. Oblige him (roll; Bad Thing: hurt), or hear his figures for a scene."
  - text: Copy Room Portraits
    sort: shop
    draw: machine, lamp, screen
    detail: Sitters lay their faces on the glass. A **copy of anybody’s face**, worn on elastic, passes at ten feet.
    hazard: "The copier has jammed, and smokes round a carbon that duplicates any small object. Reach inside (roll; Bad Thing: a smudged copy of you gets out), or call the engineer, who follows you about."
    tags: [identity]
  - text: Personnel Family Planning
    sort: clinic
    draw: desk, cot, cabinet
    detail: Couples apply for a junior, and are told there is a freeze. A **transfer slip** makes any two people next of kin.
    hazard: "The officer is closing the blinds for a frank talk with diagrams. Her pad grants anyone compassionate leave, at once. Swipe it (roll; Bad Thing: assigned a spouse), or sit through the talk."
    tags: [sex]
  - text: Boardroom Bed & Breakfast
    sort: hall
    draw: table, cot, lectern
    detail: Guests sleep along the table in order of seniority. Quoting the **minute book** lifts a die in any argument.
    hazard: "The chairman is stirring, with his cigar still lit, on a pinstripe jacket that lifts a die for giving orders. Tug (roll; Bad Thing: the agenda catches fire), or be voted responsible for everything."
    tags: [status]
  - text: Pneumatic Tube Takeaway
    sort: shop
    draw: machine, stove, counter
    detail: The menu is whatever is cylindrical. A **canister** reaches any desk in four seconds, and can bring an answer back.
    hazard: "The main intake is tugging at hair and hems, beside a bung that silences any alarm or telephone. Lean in (roll; Bad Thing: your clothes go to Accounts), or feed it your keepsake."
  - text: Dead Files Chapel of Rest
    sort: hall
    draw: cabinet, coffin, lectern
    detail: The departed are filed alphabetically, in the long drawers. Anyone wearing a **CLOSED label** is not spoken to or stopped.
    hazard: "Two top drawers are out and the cabinet is tipping, over a gold watch worth any bribe. Dive (roll; Bad Thing: hurt), or shut them, and give the eulogy for a scene."
    tags: [death]
  - text: Switchboard Sisters
    sort: office
    draw: telephone, desk, machine
    detail: Three operators share a cardigan and finish other people’s calls. Their **hold button** keeps anyone waiting for a scene.
    hazard: "Cords whip about at head height, round a headset that hears both ends of any call. Duck through (roll; Bad Thing: trussed for a scene), or have your own calls put on the loudspeaker."
  - text: Petty Cash Casino
    sort: bar
    draw: table, safe, lamp
    detail: Clerks play for luncheon vouchers with a swivel chair for a wheel. A **blank receipt** gets any one expense paid.
    hazard: "The croupier flexes a steel ruler over a pair of dice that let you roll once again. Switch them (roll; Bad Thing: hurt), or stake your wages until you retire."
    tags: [money]
  - text: Rubber Plant Park
    sort: hall
    draw: plant, armchair, lamp
    detail: Every pot plant on the floor has been pushed together, and has a keeper. Nobody can be found inside the **thicket**.
    hazard: "The keeper is spraying, in a mask, near a portable shrub that hides one eavesdropper. Hold your breath (roll; Bad Thing: hurt), or wipe leaves for a scene."
  - text: Clocking-In Agency
    sort: office
    draw: clock, shelves, desk
    detail: A retired timekeeper punches cards for those who cannot face it. His **card** proves you were anywhere, at any hour.
    hazard: "The punch whirrs before it bites, and has in its jaws a slip for ten minutes’ overtime, to be taken in any emergency. Pull (roll; Bad Thing: hurt), or be docked a scene."
    tags: [time]
  - text: Executive Washroom Spa
    sort: clinic
    draw: bath, mirror, armchair
    detail: The attendant can tell your grade by your cough. Anyone smelling of the **soap** is called sir or madam, and obeyed once.
    hazard: "The marble is wet all the way to a hot towel that puts any hurt right. Skate (roll; Bad Thing: you land on a director), or be demoted to holding the towels for a scene."
    tags: [status]
  - text: Shredder Bedding Company
    sort: works
    draw: machine, sacks, bed
    detail: Mattresses are stuffed with confidential waste. Lie on the **sample** for a minute, and get up knowing one secret of another Prophet’s.
    hazard: "The blades are running with the guard off, by a sack of shreds that will bury a pursuer. Haul it clear (roll; Bad Thing: hurt), or feed in every paper you carry."
  - text: Cubicle 19 Infants’ School
    sort: hall
    draw: desk, screen, cot
    detail: Children born on the floor learn to take messages. For a **gold star**, one will tail anybody and submit a report.
    hazard: "It is break, and rubber bands are flying round the best catapult, which hits any switch in sight. Cross (roll; Bad Thing: hurt), or be kept in for a scene."
  - text: Partition Movers Ltd
    sort: works
    draw: screen, crate, table
    detail: Two men can add a bedroom overnight, at a neighbour’s expense. Their **spare panel** turns any doorway into a wall.
    hazard: "A run of screens is going over like dominoes, towards a spanner that takes any wall apart. Race it (roll; Bad Thing: hurt), or stop it with your back, and lose half your home to the realignment."
  - text: Staff Fridge Delicatessen
    sort: shop
    draw: fridge, counter, table
    detail: Everything on sale has somebody else’s name on it. A **yoghurt** from the back, thrown, stops anybody for a scene.
    hazard: "The bottom shelf has been shut since a merger, and bulges. One jar from it will clear any room. Open up (roll; Bad Thing: sick, hurt), or put your name to the whole shelf."
  - text: Leaving Do Function Room
    sort: bar
    draw: table, radio, counter
    detail: The same party has seen off two hundred people. Whoever is handed the **big card** feels obliged to make a speech and go.
    hazard: "The conga is gathering speed round a collection envelope, fat enough for one bribe. Cut in (roll; Bad Thing: trampled, hurt), or make the speech, for a scene."
  - text: Suggestion Box Oracle
    sort: office
    draw: cabinet, desk, lamp
    detail: A clerk sits inside with her knees up. Post a plan through the **slot**, and she passes out its worst flaw.
    hazard: "The lid quivers on a rat-trap spring, over the only suggestion ever approved; following it lifts a die. Fish for it (roll; Bad Thing: hurt), or have your views on the management read out, signed."
  - text: First Aid Box Infirmary
    sort: clinic
    draw: cot, cabinet, screen
    detail: The first-aider did a morning’s course, and now attempts surgery. Anyone entered in the **accident book** must lie down for a scene.
    hazard: "He is scrubbed up and looking for a volunteer, beside a sling that gets its wearer helped by anybody. Grab it (roll; Bad Thing: treated, hurt), or have your writing hand put in plaster."
  - text: Computer Room Ski Lodge
    sort: bar
    draw: machine, armchair, stove
    detail: It is the coldest room on the floor, so people holiday here. The **computer** answers one yes-or-no question, for a cocoa.
    hazard: "Floor tiles are up, over a long drop, around a magnet that stalls a machine for a minute. Jump (roll; Bad Thing: hurt), or be roped to the instructor for the next two scenes."
    tags: [machine]
  - text: Window Seat Tours
    sort: shop
    draw: armchair, counter, camera
    detail: The floor’s one window is let by the minute, with commentary. Cry “Look!” through the **guide’s megaphone**, and everyone does.
    hazard: "The window cleaner’s cradle bangs against the sill; it would take you round to any room. Climb out (roll; Bad Thing: stranded for a scene), or have it hauled in, and owe the window cleaner an errand."
  - text: Coat Stand Outfitters
    sort: shop
    draw: rail, mirror, counter
    detail: The stock was left by people who only popped out. Hang a **jacket** on any chair, and all will swear you are about somewhere.
    hazard: "The tailor alters with a staple gun, at speed, and has an auditor’s raincoat that frightens everybody. Be fitted (roll; Bad Thing: hurt), or leave all that you are wearing."
  - text: Post Room Cruises
    sort: works
    draw: sacks, table, machine
    detail: For the price of a stamp, you can go round the floor in a mailbag. An **internal envelope** gets any Prophet delivered to any front desk.
    hazard: "Parcels are being thrown, hard, past a roll of FRAGILE tape; whoever wears it is spared one hurt. Run across (roll; Bad Thing: misdirected, alone), or lick envelopes until you cannot speak for a scene."
  - text: Marker Pen Lounge
    sort: bar
    draw: sofa, screen, lamp
    detail: Middle managers lie about with the caps off. One sniff of the **green pen** makes anybody think your idea is their own.
    hazard: "The air is solid near the flip chart, where there are enough pens to get you all high. Crawl in (roll; Bad Thing: too high for two scenes), or prop the door, and be blamed for the raid."
    tags: [drugs]

empire/place/hovel:
  - text: Airlock Two Cloakroom
    sort: shop
    draw: rail, counter, tank
    detail: Pressure suits hang by ticket number. With the **gold visor** down, anybody could be anybody.
    hazard: "The outer door has begun its countdown, with a can of sealant inside that shuts any door for a scene. Dash in (roll; Bad Thing: hurt), or hit the override, and explain yourself for a scene."
  - text: Haddad’s Air Bar
    sort: bar
    draw: tank, counter, armchair
    detail: Customers sit at rubber masks, sampling Lisbon and Wet Pavement. A **bottle of home** makes any settler weep and tell you their troubles.
    hazard: "A regular is lighting his pipe next to the pure oxygen, which lifts a die for any exertion. Grab the flask (roll; Bad Thing: singed, hurt), or buy him off with your keepsake."
    tags: [migration]
  - text: Second-Hand Water Company
    sort: works
    draw: tank, boiler, barrel
    detail: The foreman can tell who a glassful has been. His **tasting book** shows where anybody was yesterday, and how nervous.
    hazard: "The settling tank’s crust is crackling. Across it stands a pint of never-used water, worth any bribe. Tread lightly (roll; Bad Thing: in to the neck, hurt), or sign over your own, and lower your next die."
  - text: Algae Like Mother’s
    sort: bar
    draw: tank, stove, table
    detail: It comes pressed into chops, with a bone to hand back. Bang the **dinner gong**, and half the colony fills the tunnel.
    hazard: "Vat three is climbing out, over a tub of slime that will floor any pursuer. Scoop it up (roll; Bad Thing: stung green, hurt), or eat the overflow, and lie down for a scene."
  - text: Earthside Telephone Kiosk
    sort: office
    draw: telephone, clock, armchair
    detail: Replies take twenty minutes, and the operator does the voices meanwhile. On her **telephone**, she will ring anybody as their mother.
    hazard: "The dish motor groans, then swings a girder through the booth, past a form headed PASSAGE HOME, for which anyone will do a favour. Time it (roll; Bad Thing: hurt), or take a call from your own family, for a scene."
    tags: [migration]
  - text: Dust Brothers, Sweeps
    sort: works
    draw: sacks, machine, barrel
    detail: They carry the sand out by day, and it is back by morning. A **handful** scattered anywhere shows who passes, and which way.
    hazard: "The ceiling is trickling above a blower that fills any room with red fog. Run under (roll; Bad Thing: buried to the neck), or store nine sacks in your bed."
  - text: Periscope Pier
    sort: hall
    draw: camera, rail, machine
    detail: A penny buys a minute of the surface, with a man doing gulls. Turned backwards, the **periscope** shows who is coming down the tunnel.
    hazard: "The counterweight’s chain rattles before it drops, by a spyglass that sees round corners. Snatch it (roll; Bad Thing: hurt), or look at the view properly, and be too low to speak for a scene."
    tags: [mars]
  - text: Doll’s House Layouts
    sort: shop
    draw: table, shelves, lamp
    detail: Adults buy tiny Earth kitchens, and a drug to get into them. One **wafer** leaves anybody sitting harmless for a scene.
    hazard: "Six customers lie twitching, all being one doll, round enough wafers to get you high all night. Step over (roll; Bad Thing: you are the doll too), or give your keepsake, to be miniaturised."
    tags: [drugs, reality]
  - text: Drop Crate Surprise Stores
    sort: shop
    draw: crate, counter, sacks
    detail: Earth sends what it thinks is wanted, lately lawnmowers. Rummage in the **newest crate** for any tool you name, with one part missing.
    hazard: "A whistle overhead means a delivery. On the target lies a parachute, good for rope, sacks or a bishop’s robes. Run (roll; Bad Thing: hurt), or sign for four hundred deckchairs."
  - text: Ivanenko’s Lawn
    sort: hall
    draw: plant, lamp, rail
    detail: It is a yard square, and visits are by appointment. Any settler will drop what they are doing to smell the **clippings**.
    hazard: "The groundsman has his edging shears open, over the planet’s only daisy, which would soften anybody. Pick it (roll; Bad Thing: hurt), or give him your week’s water, and lower your next die."
    tags: [planet]
  - text: Gravity Gymnasium
    sort: clinic
    draw: machine, rail, mirror
    detail: Members are spun in a drum, to keep fit for going home. **Lead boots** make their wearer impossible to drag away.
    hazard: "The drum is up to speed, and pinned inside is a belt that lifts a die for any feat of strength. Jump in (roll; Bad Thing: hurt), or brake it, and owe six bruised members an errand."
  - text: Patch & Pray Suit Repairs
    sort: works
    draw: rail, table, bath
    detail: Leaks are found in a tin bath, with the customer inside. A **bulb** that makes a small hiss will empty any room.
    hazard: "An overfilled suit is creaking at the seams, in front of a padded vest that will stop one hurt. Squeeze by (roll; Bad Thing: deaf for a scene), or test a mended suit, and be blue in the face all evening."
  - text: Old Martian Tea Rooms
    sort: bar
    draw: table, stove, plant
    detail: The last native does scones, and is tired of being asked. Her **tea leaves** say truly whether a plan will hurt anyone.
    hazard: "Her other arms twitch in their sleep, round a pebble that lets its holder feel who is lying. Lift it (roll; Bad Thing: gripped, hurt), or apologise for the colony, publicly, and be shunned."
    tags: [aliens, mars]
  - text: Reactor Corner Bakery
    sort: shop
    draw: boiler, counter, shelves
    detail: Loaves bake in seconds and stay warm for years. A **bun** gives light enough to search by.
    hazard: "The counter ticks faster near the baker’s lead apron, whose wearer is given plenty of room and no questions. Stroll over (roll; Bad Thing: you glow, and cannot hide), or work the oven for a scene."
  - text: Quarantine Guest House
    sort: clinic
    draw: bed, screen, cabinet
    detail: The landlady has never declared a guest clear. Her **yellow flag** keeps everybody out of any room, or in.
    hazard: "Someone is coughing behind the curtain, by a kit that puts any hurt right. Hold your breath (roll; Bad Thing: spots, and nobody will come near), or be scrubbed, and have your clothes burnt."
  - text: Canal Boat Hire
    sort: shop
    draw: counter, crate, rail
    detail: The proprietor bought twelve punts on the strength of an old map. The **punt on castors** outruns anybody downhill.
    hazard: "The rack groans above a boathook that will fetch or trip anything within twelve feet. Pull it out (roll; Bad Thing: under a punt, hurt), or buy a share, and be dunned by his creditors."
    tags: [mars]
  - text: Weather Committee Rooms
    sort: office
    draw: desk, machine, clock
    detail: Five pensioners vote on the fans and sprinklers. The **lever marked AUTUMN** blows every loose paper in the colony to this door.
    hazard: "The member for Drizzle is laying about him with an umbrella, by a dial that makes it night for a scene. Push in (roll; Bad Thing: hurt), or second him, and be dripped on everywhere."
    tags: [planet, government]
  - text: Earth-Born Club
    sort: bar
    draw: armchair, counter, clock
    detail: Members wear weights and complain of the lightness. Anyone who admires the **rain gauge** is stood a drink strong enough to count as being looked after.
    hazard: "The steward is testing accents, and throws impostors a long way in this gravity. The club tie lifts a die with any official. Bluff (roll; Bad Thing: hurt), or cut a friend dead, in public."
    tags: [status, migration]
  - text: Nakamura’s Goat
    sort: shop
    draw: cage, counter, fridge
    detail: She is the whole dairy, and has a seat on the council. On a **lead**, she will find anybody who has food, or eat any document.
    hazard: "Her head is down. Behind her is a real cheese, for which anyone will do a favour. Dodge (roll; Bad Thing: butted, hurt), or let her have your trousers."
    tags: [animal]
  - text: Compost Memorial Gardens
    sort: hall
    draw: plant, coffin, barrel
    detail: The founders have come up as beans, each row labelled. Nobody can lie while eating the **beans**.
    hazard: "The heap is steaming and hollow underneath. On top stands a spade that goes through any wall here. Climb (roll; Bad Thing: in to the waist, hurt), or pledge your body, and be measured at awkward moments."
    tags: [death]
  - text: Return Ticket Office
    sort: office
    draw: counter, clock, safe
    detail: The clerk has never sold one, but keeps the list. Announce a cancellation on his **loudspeaker**, and everybody comes running.
    hazard: "The queue has slept here for years, and wakes swinging. Ticket number one is worth any bribe. Creep up (roll; Bad Thing: hurt), or give up your own place for ever."
    tags: [migration]
  - text: Mole & Daughter, Tunnellers
    sort: works
    draw: machine, lamp, crate
    detail: Spare rooms are dug while you wait. Their **chalk cross** on a wall gets it knocked through by the next scene.
    hazard: "A pit prop is bending over a stick of blasting putty, whose bang brings everybody running. Crawl in (roll; Bad Thing: walled up for a scene), or let them put a public short cut through your pod."
  - text: Nose Cone Picture Palace
    sort: hall
    draw: screen, armchair, camera
    detail: The ship that brought everyone shows the one film that came too. Speak a line from the **script**, and any settler must give the next, and the next.
    hazard: "The usherette’s seat blinks EJECTOR ARMED. Under it is a flare that dazzles a roomful. Feel about (roll; Bad Thing: fired at the ceiling, hurt), or sit through the film for a scene."
    tags: [media]
  - text: Survey Robot’s Curios
    sort: shop
    draw: shelves, machine, counter
    detail: It was sent ahead to look for life, and now sells it ashtrays. Its **probe** beeps at anything alive behind a door.
    hazard: "Its drill starts up whenever a customer keeps still. The spare arm would unscrew anything. Browse briskly (roll; Bad Thing: sampled, hurt), or be labelled, and followed as a discovery."
    tags: [robots]
  - text: Storm Cellar Wireless
    sort: works
    draw: radio, desk, lamp
    detail: One announcer reads the dust forecast and requests. Sound the **storm warning**, and everyone stays where they are for a scene.
    hazard: "Static crackles blue along the bench, round a pair of helmet radios that work anywhere. Grab them (roll; Bad Thing: hurt), or fill ten minutes of air with what you are really up to."
    tags: [media]
  - text: Population Drive Bureau
    sort: office
    draw: desk, sofa, cabinet
    detail: Earth wants the numbers up, and has sent a man with a gramophone. His **pink chit** gets any two people a room and an hour undisturbed.
    hazard: "He is pairing off whoever meets his eye. His bottle of scent lifts a die for charming anybody. Sidle up (roll; Bad Thing: betrothed, with a chaperone), or put a friend’s name down."
    tags: [sex, government]

empire/place/motel:
  - text: Lindqvist’s Night Desk
    sort: office
    draw: counter, shelves, telephone
    detail: Every guest in the book is called Smith. Sign the **register** with any name, and the staff will back you up.
    hazard: "The night clerk sleeps with a bat across his knees, under a card marked MANAGER that makes its wearer so. Reach over (roll; Bad Thing: hurt), or have your own bill added up at last."
  - text: Ice Machine Oyster Bar
    sort: bar
    draw: fridge, counter, machine
    detail: Two stools face the chute, and a man in a bow tie apologises for the oysters. A **bucket of ice** is an excuse to knock at any door.
    hazard: "The machine shudders before it lets go, above an ice pack that puts any hurt right. Reach in (roll; Bad Thing: frozen on for a scene), or eat an oyster, and lower your next die."
  - text: Deep End Tea Garden
    sort: bar
    draw: table, plant, rail
    detail: It is tiled with what was left of the pool, and the tables slope. Anything said into the **drain** comes out beside every Prophet.
    hazard: "A shelf made of diving board is cracking under a lifebelt and line that will haul anyone out of anything. Walk out (roll; Bad Thing: hurt), or be rescued by the lifeguard, who then will not leave you."
  - text: Magic Fingers Clinic
    sort: clinic
    draw: bed, machine, lamp
    detail: A struck-off osteopath feeds coins to the vibrating bed. Five minutes on the **mattress** shakes everything out of anybody’s pockets.
    hazard: "The bed is crossing the room by itself. A full ride leaves you loose enough to lift your next two dice. Mount it (roll; Bad Thing: thrown, hurt), or be strapped on, and stammer for two scenes."
  - text: Housekeeping by Maud
    sort: works
    draw: washer, shelves, sacks
    detail: She has a low opinion of everyone, with reasons. Her **linen cart** hides two, and is expected everywhere.
    hazard: "Bleach has met something else in the bucket, beneath a maid’s overall that nobody looks at twice. Hold your breath (roll; Bad Thing: hurt), or make beds for a scene."
  - text: Room 12 Wedding Chapel
    sort: hall
    draw: lectern, bed, plant
    detail: The minister stands between the twin beds. His two **witnesses** will witness anything, anywhere, for a sandwich.
    hazard: "A bride’s father is blocking the door, short of one spouse. He has a morning coat that gets its wearer into any gathering. Take it and run (roll; Bad Thing: hurt), or go through with the wedding."
    tags: [sex]
  - text: Gideon Lending Library
    sort: hall
    draw: shelves, cabinet, lamp
    detail: It has three hundred copies, and the librarian recommends some over others. Guests’ **notes in the margins** count as having read about anything, once.
    hazard: "The returns are stacked to the ceiling and leaning, on a thick one that will stop one hurt. Slide it out (roll; Bad Thing: buried, hurt), or swear on it to harm nobody tonight."
  - text: Neon Sign Works
    sort: works
    draw: lamp, machine, rail
    detail: A woman on a ladder keeps most of the letters going. Her **spare letters** will put any short message over the whole motel.
    hazard: "The transformer spits at the foot of the ladder, by rubber gauntlets that can safely handle anything. Hop over (roll; Bad Thing: hurt), or switch off the NO, and have a coach party put in your room."
  - text: Continental Breakfast Room
    sort: bar
    draw: table, fridge, stove
    detail: It is served from six until five past, and the waitress keeps it six all day. Anyone handed a **voucher** drops everything, and hurries here.
    hazard: "The toaster rattles, then fires across the room, past the last real pastry, for which any guest will do a favour. Cross (roll; Bad Thing: hurt), or share a table with a man who explains his route for a scene."
  - text: Little Soaps Emporium
    sort: shop
    draw: counter, shelves, bath
    detail: Everything is very small and individually wrapped. A **paper band** marked SANITISED persuades anyone that a room or object has not been touched.
    hazard: "The floor is wet and the stock is underfoot, as far as a sewing kit that alters any clothes into any uniform. Cross (roll; Bad Thing: hurt), or be caught with the towels, and named on the board."
  - text: Connecting Door Tours
    sort: shop
    draw: desk, mirror, rail
    detail: A guide with a furled umbrella leads parties the length of the motel, indoors. Her **route card** gets you out of any room by way of the next.
    hazard: "A chair is wedged under one handle, and someone is breathing behind it. Her jemmy is on that side. Shove (roll; Bad Thing: hurt), or carry the party’s coats for a scene."
  - text: Travelling Salesmen’s Rest
    sort: bar
    draw: armchair, crate, counter
    detail: They sell to one another, to keep their hand in. Any **sample case** holds any household tool, in miniature.
    hazard: "Four of them have seen you and are rising. One has a steel toecap that no door can be shut on. Wrestle for it (roll; Bad Thing: hurt), or buy an encyclopaedia, and carry it all evening."
    tags: [money]
  - text: Wake-Up Call Exchange
    sort: office
    draw: telephone, clock, desk
    detail: The operator has not slept since she took the job. Put a name on her **call sheet**, and that person is rung every minute until they come out.
    hazard: "Forty alarm clocks are about to go off round a flask of coffee that lifts a die for keeping watch. Tiptoe (roll; Bad Thing: deaf all evening), or mind the board while she naps, for a scene."
  - text: Vending Alcove Grocery
    sort: shop
    draw: machine, fridge, crate
    detail: The grocer stands by the machines and advises. The **E9 button** drops whatever the last customer most needed, and you may see what it was.
    hazard: "A roll of coins, enough for one bribe, hangs on the spiral, and the machine already leans. Rock it (roll; Bad Thing: pinned, hurt), or put your keepsake in the slot."
  - text: Honeymoon Suite Museum
    sort: hall
    draw: bed, mirror, bath
    detail: A curator shows the heart-shaped bath from behind a rope. The **ceiling mirror** runs on over every bed in the motel, and has a crawlway.
    hazard: "The waterbed is swelling, under a silk dressing gown that lifts a die for charming anybody. Crawl across (roll; Bad Thing: washed out on to the forecourt), or pose with a friend as the exhibit for a scene."
    tags: [sex]
  - text: Pump One Filling Station
    sort: works
    draw: tank, barrel, counter
    detail: The attendant wipes guests’ spectacles, for want of windscreens. Tread on the **bell hose**, and everyone comes out to see who has arrived.
    hazard: "He is smoking, in a puddle, next to a tow chain that will pull off any door. Edge in (roll; Bad Thing: singed, hurt), or let him check you over, and be condemned as unroadworthy, loudly."
  - text: Skipped Bill Luggage Mart
    sort: shop
    draw: crate, rail, counter
    detail: Cases left by guests who went out by the bathroom window are sold unopened. Each **suitcase** holds a complete other life, in your size.
    hazard: "One case is ticking, on top of a rope of knotted sheets that gets you all out of any room. Lift it off (roll; Bad Thing: it goes off, hurt), or settle its owner’s bill."
    tags: [identity]
  - text: Same Picture Gallery
    sort: shop
    draw: screen, lamp, desk
    detail: The artist paints the stag and lake that hangs in every room. Through the **stag’s eye** in this one, you can see out of any other.
    hazard: "She is weighing a palette knife, to throw. Her roll of canvas, painted as an empty room, would hide you all. Take it (roll; Bad Thing: hurt), or pose as the stag for a scene."
  - text: Coin-Op Television Lounge
    sort: hall
    draw: television, sofa, machine
    detail: A steward feeds the set, which stops before the end of everything. Promise the **ending**, and any regular will run an errand.
    hazard: "The residents growl when anyone crosses the screen. On top sits an aerial that picks up any one room’s talk. Cross (roll; Bad Thing: pelted, hurt), or fill the meter with all your cash."
    tags: [media]
  - text: Room 20 Private Enquiries
    sort: office
    draw: desk, camera, bed
    detail: The detective came to watch one door and has stayed nine years. His **log** is an alibi for anybody, at any hour today.
    hazard: "A tripwire glints between the blind and a shelf of bottles. Past it is a long lens that reads a letter across the forecourt. Step over (roll; Bad Thing: hurt), or tell him who a friend has been seeing."
  - text: Live Rattlers Gift Shop
    sort: shop
    draw: tank, counter, cage
    detail: It was advertised for ninety miles, and has one snake. An **envelope that rattles** makes anyone drop what they are holding.
    hazard: "The lid is off the tank and the tank is empty. A sheriff’s star, convincing in poor light, lies in the straw. Reach (roll; Bad Thing: bitten, hurt), or wear the sandwich board all evening."
    tags: [animal]
  - text: Lost Motorists’ Advice
    sort: office
    draw: desk, screen, telephone
    detail: The adviser pulled in to ask the way, and has picked up a good deal since. Anyone given his **directions** is gone for a scene.
    hazard: "A couple are fighting over a map, with a thermos. Whoever holds it finds no place strange. Get between them (roll; Bad Thing: hurt), or say which of them was right, and make an enemy."
  - text: Minibar Cocktail Lounge
    sort: bar
    draw: fridge, piano, armchair
    detail: The barman kneels to serve, and the pianist has two octaves. Anything you like can be put on another guest’s **tab**, which brings them running.
    hazard: "The fridge beeps twice, then bills whoever it shuts on. At the back are enough miniatures to get you all high. Be quick (roll; Bad Thing: billed, and a collector follows you), or leave your shoes as surety."
    tags: [drugs, money]
  - text: Late Checkout Undertakers
    sort: shop
    draw: coffin, rail, desk
    detail: Guests who die are moved discreetly, and charged for the extra night. Nobody looks at what is on the **luggage trolley**.
    hazard: "The chest freezer’s lid is propped on a buckling coat hanger, over a black suit that lifts a die for being taken seriously. Lean in (roll; Bad Thing: shut in, hurt), or take the feet for a scene."
    tags: [death]
  - text: Pampas Conference Suite
    sort: hall
    draw: lectern, screen, table
    detail: A steward keeps the water jugs filled for delegates who are expected hourly. Anyone wearing a **name badge** is taken for an expert on what it says.
    hazard: "The folding wall has started along its track, towards a pointer that lifts a die for explaining things. Sprint (roll; Bad Thing: folded in for a scene), or give the keynote, on your own failings."
  - text: Trouser Press Valet
    sort: works
    draw: machine, rail, mirror
    detail: He collects from outside the doors at night, and returns things to whoever he feels they suit. Ask for any guest’s **clothes**.
    hazard: "The press hisses, then snaps, giving a crease that lifts a die with anyone in authority. Step in fully dressed (roll; Bad Thing: hurt), or wait in your underwear for a scene."
