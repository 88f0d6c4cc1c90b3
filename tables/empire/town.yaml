# The town: places (detail, hazard), happenings, intelligences (voice), Bad Things and ways in (cost; talk or sneak).
# Other tags name themes touched. Slots: ${prophet}, ${neighbour}, ${stranger}, ${place}.

empire/place:
  - text: Lumb’s Carpet Remnants
    detail: Rolls stand like a forest. Any square torn from the **sample book** muffles footsteps, or a bell, completely.
    hazard: "The tallest roll creaks above the office key. Dart under (roll; Bad Thing: pinned and hurt), or let the salesman fetch it and measure your home."
  - text: Sunbeam Launderette
    detail: A **basket** of unclaimed clothes will disguise anybody as a nurse, a waiter or somebody’s aunt.
    hazard: "The attendant, slapping a wet towel, guards a tray of keys from pockets. Rush her (roll; Bad Thing: hurt), or hand over your coat and go without."
  - text: Alderman Road Library
    detail: The unguarded **date stamp** makes any paper look official, and a week overdue.
    hazard: "The rolling stacks squeak shut on a file of who borrowed what. Squeeze in (roll; Bad Thing: shut in for a scene), or ask, and be listed too."
  - text: Starlite Bowl
    detail: The **scoreboard** has the Prophets’ names up already. Type anyone else’s and they are paged to lane six.
    hazard: "A league captain, hefting his ball, blocks a locker with van keys in. Barge past (roll; Bad Thing: hurt), or bowl against him and lose your shoes."
  - text: Quaye’s Hardware
    detail: A **board of keys** was cut and never collected. One fits any door you name, once.
    hazard: "Paint tins sag above the only crowbar. Snatch it (roll; Bad Thing: you leave yellow footprints all night), or leave a friend holding the shelf for a scene."
  - text: Hotel Adequate
    detail: The **desk bell** has a sock over it. Rung bare, it brings every member of staff to the lobby.
    hazard: "The house detective cracks his knuckles beside the pass key. Grab it and run (roll; Bad Thing: thrown downstairs, hurt), or tell him a friend’s secret."
  - text: Eastside Baths
    detail: A twelve-foot **rescue pole** hangs loose on the green tiles. It will hook a key, a sill or an ankle.
    hazard: "Eyes sting outside the chlorine store, where the boiler tunnel leads out unseen. Hold your breath (roll; Bad Thing: hurt), or swim round and drip all evening."
  - text: Mamani’s All-Nite Diner
    detail: Orders go to the kitchen on a **wire**. Any question clipped to it comes back answered, with chips.
    hazard: "The cook, whetting a cleaver, keeps a notebook of overheard talk. Snatch it (roll; Bad Thing: chased out, hurt), or wash up for a scene."
  - text: Central Bus Station
    detail: Wind the spare **roller blind** to any address, hold it up, and the next bus goes there.
    hazard: "Buses reverse, beeping late, between you and a left bag of disguises. Dodge across (roll; Bad Thing: hurt), or take the footbridge, and be photographed."
  - text: Snoddy’s Shoe Repair
    detail: A **ledger** works out from worn heels where each customer has been going. Look up anyone.
    hazard: "Tacks glitter between you and a pair of perfectly silent shoes. Tiptoe (roll; Bad Thing: hurt), or sweep up, waking Snoddy, who takes yours in exchange."
  - text: Kurimoto Dry Cleaning
    detail: A pedal sends round a **rail** of bagged uniforms. Any one will get its wearer past a front desk.
    hazard: "The press hisses twice before venting across a box of pocketed passes. Duck through (roll; Bad Thing: scalded, hurt), or shut it off and be barred for life."
  - text: Pell Street Night School
    detail: Whatever is chalked on the **blackboard**, thirty adults copy down and believe until morning.
    hazard: "The tutor, flexing a ruler, sits on a register of everyone’s addresses. Tip her chair (roll; Bad Thing: the class hunts you), or recite your worst fear."
  - text: Near-Enuf Supermarket
    detail: A **label gun** lies among tins marked FOOD. Staff accept anything as whatever it is labelled.
    hazard: "A store detective is limbering up by the tapes from the street camera. Outrun him (roll; Bad Thing: tackled, hurt), or sign a confession to shoplifting."
  - text: Dreamland Beds
    detail: A **control pad** folds the display bed in half, hiding or holding whoever is on it.
    hazard: "A big sleepwalker paces, swinging, with the master key round his neck. Lift it (roll; Bad Thing: hurt), or be his teddy for a scene."
  - text: Oddfellows Hall
    detail: Three clubs think they have booked the hall. Whoever carries the **tea urn** is welcome in any meeting.
    hazard: "The Grand Tyler rattles a real sword before the members’ secrets. Fight him (roll; Bad Thing: hurt), or be initiated, and owe the lodge one errand."
  - text: Fong’s Wig Salon
    detail: Foam heads face the door. The **wig** on the counter, still warm, gets its wearer mistaken for somebody important.
    hazard: "Lacquer hangs thick between a glowing heater and the album of who bought disguises. Crawl through (roll; Bad Thing: singed, hurt), or smash the window and be reported."
  - text: U-Keep Storage
    detail: Orange doors run to the horizon. **Bolt cutters**, under a sign forbidding them, will open one lock before snapping.
    hazard: "The man living in Unit 40 growls over boxes of everyone’s old letters. Force in (roll; Bad Thing: hurt), or give him your door key."
  - text: Prothero Dental
    detail: A giant **model tooth** opens on somebody’s lunch. Anything shut inside is overlooked by every search.
    hazard: "A brawny nurse calls “Next” beside the patients’ address cards. Dodge her (roll; Bad Thing: armlocked, hurt), or take the chair, and mumble for two scenes."
  - text: Skyview Car Park
    detail: A **grey saloon** has a warm seat, a lens aimed at your street and the keys in. Nobody ever stops it.
    hazard: "Tyres squeal on the blind ramp below a watcher’s dropped logbook. Sprint up (roll; Bad Thing: hurt), or take the lift, which photographs you."
  - text: Tkach Bakery
    detail: A **piping bag** lies by a cake saying SORRY ABOUT THE. Finish the message, and it is delivered anywhere, and accepted.
    hazard: "The baker swings a hot paddle at anyone near his delivery van. Make for it (roll; Bad Thing: hurt), or take his round too, arriving late everywhere."
  - text: Paradise Roller Rink
    detail: One old man skates with an arm out for a partner. The crowd obeys anything said over the **tannoy**.
    hazard: "A roller team, elbows out, circles a box of skates that outrun cars. Cut across (roll; Bad Thing: hurt), or partner the old man for a scene."
  - text: Boulos Lamps and Shades
    detail: Two hundred lamps share one **switchboard**, which can dazzle the room or black out the block.
    hazard: "Five adaptors smell of toffee beside a lamp that shows erased writing. Unplug it live (roll; Bad Thing: hurt), or pull the fuse and bring the owner down."
  - text: Tramways Lost Property
    detail: Umbrellas are filed by mood. Describe any small object in the **claims book** and the clerk finds one.
    hazard: "A cliff of suitcases shifts above a briefcase of blank passes. Climb (roll; Bad Thing: buried, hurt), or swear it is yours, and inherit its owner’s pursuers."
  - text: Gantt Office Supply
    detail: A used **typewriter ribbon**, read backwards, gives the last letter written by anyone you name.
    hazard: "The shredder is snatching at sleeves, with a file on you halfway in. Pull (roll; Bad Thing: it eats your clothes), or jam it with your keepsake."
  - text: Hilltop Tyre and Exhaust
    detail: A **jam jar** holds little transmitters found under cars. Plant one, and the workshop radio follows it.
    hazard: "A mechanic taps a tyre iron beside the only car that runs. Take him on (roll; Bad Thing: hurt), or leave a friend as deposit for a scene."
  - text: Pillai’s Piano Rooms
    detail: Six pupils play one piece, apart. Speed up the **metronome** and they drown any noise you care to make.
    hazard: "An upright hangs on a fraying rope, below a window overlooking the whole town. Squeeze past (roll; Bad Thing: hurt), or lift for a scene."
  - text: Kwik-Snap Portraits
    detail: Pull-down **backdrops** offer a library, a beach and a sickbed. A snap against one is an alibi anywhere.
    hazard: "The photographer, tripod levelled, guards negatives of today’s passers-by. Charge (roll; Bad Thing: flash-blinded for a scene), or pose, and be on a wanted poster by morning."
  - text: Mudge’s Crazy Golf
    detail: A ball putted into the knee-high **lighthouse** comes out at any address in town, with whatever is written on it.
    hazard: "Tin windmill sails whirr before a hut where one can hide from anybody. Time it (roll; Bad Thing: hurt), or wade the moat, ruining any papers you carry."
  - text: Second Chance Furniture
    detail: Sitting rooms are laid out as found. The **bureau** has a false back, big enough to have somebody delivered in.
    hazard: "Stacked wardrobes sway over a desk full of your neighbours’ diaries. Creep in (roll; Bad Thing: shut inside one), or buy the lot, delivered tonight."
  - text: Tolliver’s Pet Supplies
    detail: A **mynah bird** repeats half of any telephone call it has heard, and can be borrowed to hear another.
    hazard: "The python, hissing, is coiled round a whistle that calls off any dog. Wrestle it (roll; Bad Thing: hurt), or feed it the mynah."
    tags: [animal]
  - text: Restful Funeral Home
    detail: A display **coffin** has a cardigan in it. Anyone carried in it is waved through every door, hats off.
    hazard: "Six puffing bearers are backing towards you, between you and the hearse keys. Dive under (roll; Bad Thing: hurt), or take a corner as far as the cemetery."
    tags: [death]
  - text: Yazdi’s Late Chemist
    detail: The **scales** give your weight and, for a second coin, an honest opinion of your plan.
    hazard: "A customer, kicking the counter, has grabbed the last of everybody’s pills. Tackle him (roll; Bad Thing: hurt), or give him your keepsake for one dose each."
    tags: [drugs]
  - text: Permit Office, Annexe C
    detail: The sign says 9 and the **ticket roll** is at 412. Unwind it to 10, and any one form gets approved.
    hazard: "The shutter rattles, about to drop on a pad of signed permits. Dive (roll; Bad Thing: hurt), or queue for a scene and be fingerprinted."
    tags: [government]
  - text: Friendly Loan and Pawn
    detail: Seven trombones hang over pawned **spectacles**. Each pair shows the last thing its owner read.
    hazard: "The broker’s nephew pats a cosh beside a pledged set of lockpicks. Grab them (roll; Bad Thing: hurt), or pawn your keepsake."
    tags: [money]
  - text: Roxy Picture House
    detail: The film has been showing for years. Anyone will go and sit wherever the usher’s **torch** points.
    hazard: "The balcony rail wobbles on the way to newsreels of tomorrow. Edge along (roll; Bad Thing: hurt), or cross the screen, and be known to everyone."
    tags: [media]
  - text: Evergreen Garden Centre
    detail: Gnomes stand in ranks beneath a **stopcock** that starts every sprinkler, clearing the place in a minute.
    hazard: "A gardener, snapping his shears, guards a ladder that reaches any window. Run with it (roll; Bad Thing: half your clothes pruned), or dig for a scene."
    tags: [planet]
  - text: Veterans’ Social Club
    detail: Members keep adjusting a model battlefield. Blow the **bugle** and six of them follow you on one slow charge.
    hazard: "A sergeant, sabre half drawn, defends a map of the town’s tunnels. Fight (roll; Bad Thing: hurt), or enlist, and report at dawn."
    tags: [war]
  - text: Nu-Life Robot Spares
    detail: A **bin of hands** drums its fingers. Any one will crawl off and fetch a small thing you describe.
    hazard: "A headless boxer, sparring nearer, guards a remote that stops any robot. Duck in (roll; Bad Thing: hurt), or leave your voice for it to use."
    tags: [robots]
  - text: Cupid Marriage Bureau
    detail: A **card index** sorts hopefuls into Keen, Resigned and Tall. Any of them will come anywhere, at once, with flowers.
    hazard: "A jilted client is hurling gifts from the landing where the private files are. Climb (roll; Bad Thing: hurt), or promise to marry them."
    tags: [sex]
  - text: Far Shores Travel
    detail: A dented **globe** opens on blank visas. Each will convince one official, if not held to the light.
    hazard: "Trunks rumble down the chute, past a list of everyone who has arrived lately. Leap (roll; Bad Thing: hurt), or sponsor a family, who move in tonight."
    tags: [migration]
  - text: Marlowe Court Flats
    detail: The **bell panel** has a button for everyone in town. Press one and they answer, wherever they are.
    hazard: "The warden’s chair creaks; she has a poker and everyone’s spare keys. Crawl in (roll; Bad Thing: locked in the cellar), or sign her book, and inform weekly."
  - text: Telephone House
    detail: A **headset** on a hook plays any kitchen in town, one to a socket. They can hear you cough.
    hazard: "The racks spit before arcing, around today’s log of calls. Run between rings (roll; Bad Thing: hurt), or cut the power, and every telephone you might need."
  - text: Ferreira’s Record Shop
    detail: The **listening booth** is the only place in town where nobody can overhear. Anyone taken inside talks freely.
    hazard: "A collector, all elbows, clutches a record of your own private conversations. Wrest it off him (roll; Bad Thing: it plays, loudly), or record him a worse one."
  - text: Crown Tracing Agency
    detail: Pin anyone’s picture on the **wall of photographs** and they are located within a scene. One is of your back.
    hazard: "A tracer jingles handcuffs, comparing you with a file that says who is asking. Snatch it (roll; Bad Thing: cuffed to a friend), or trade somebody’s whereabouts."
  - text: Achterberg Opticians
    detail: The eye chart gets personal below line four. Through the **trial frames**, anyone lying looks slightly blurred.
    hazard: "The optician advances, dropper raised, before a drawer of lenses that see through envelopes. Dodge (roll; Bad Thing: poked, hurt), or submit, and be blurred for a scene."
  - text: Canal Street Hostel
    detail: Each locker holds an **interview suit**. Whoever borrows one is shown straight in, anywhere, and asked about their weaknesses.
    hazard: "The dormitory bully is rolling his sleeves, in front of an old man who sees everything. Fight (roll; Bad Thing: hurt), or give up your shoes."
  - text: Odell’s Pottery Repairs
    detail: One small blue **pot** calms whoever holds it, however angry. It may be borrowed, but is not for sale.
    hazard: "The kiln door glows, unlatched, beside a glue that mends anything. Squeeze by (roll; Bad Thing: the blue pot breaks), or douse it, ruining Odell’s year."
  - text: Municipal Pump House
    detail: A **wall map** lights a bulb wherever a tap runs, showing who is home. Unscrew one to cut their water.
    hazard: "The catwalk has shed two bolts, short of a culvert to any cellar in town. Cross (roll; Bad Thing: swept away alone), or wade, and stink all night."
  - text: Top Deck Cafeteria
    detail: Each **sugar bowl** has a wire going into the table. Whatever is said near one is acted on within the hour.
    hazard: "A woman counting heads, ladle in fist, guards the listeners’ transcripts. Bolt past (roll; Bad Thing: followed all night), or sit and say something damaging about a friend."
  - text: Wexler Staff Agency
    detail: Question 8 of the **aptitude test** is “Who told you to come?” Finish it for a day’s pass to any workplace.
    hazard: "The receptionist’s hand is creeping to a buzzer, beside everyone’s references. Vault the desk (roll; Bad Thing: two guards hurt you), or sign on for five years."
  - text: Lakeview Rest Home
    detail: Residents face a mural of a lake. Nobody questions whoever is in the spare **wheelchair**, or whoever pushes it.
    hazard: "An orderly, one short and holding straps, blocks a resident who remembers everything. Outrun him (roll; Bad Thing: strapped in), or leave a friend until the next count."
  - text: Sorting Office No. 2
    detail: One **pigeonhole** holds every letter you decided against sending. Anything put in the next is delivered within minutes.
    hazard: "A buzzer warns of sacks dropping by the tray of intercepted post. Dash under (roll; Bad Thing: hurt), or ask the sorter, who posts all your unsent letters."
  - text: Ng’s Model Shop
    detail: The **model of the town** is exact. Open a door on it, and the real one comes unlocked.
    hazard: "Model aeroplanes rev, then dive at anyone nearing the plans of every building. Swat through (roll; Bad Thing: hurt), or let Ng make a figure of you."
  - text: Gospel Mission Hall
    detail: A banner says YOU ARE EXPECTED. Bang the **soup ladle** and forty hungry people come, and will go anywhere for seconds.
    hazard: "Two deacons, shedding their jackets, flank a book of the town’s confessions. Shove through (roll; Bad Thing: hurt), or add a true one, aloud."
  - text: Vantage TV Rental
    detail: Twenty sets show the shop from above. The **channel knob** finds any other room in town, without sound.
    hazard: "A live lead fizzes in a puddle before the street camera’s tapes. Jump (roll; Bad Thing: hurt), or cut it, and appear on every set, doing so."
    tags: [media]
  - text: Ward 6 Day Clinic
    detail: A **chart** scores each visitor for “insight”. Mark anybody high, and two attendants come and keep them for an hour.
    hazard: "A kind doctor, beckoning two attendants, holds notes on others who noticed. Grab and run (roll; Bad Thing: kept an hour), or admit to feeling watched, in writing."
  - text: Red Horizon Showroom
    detail: The **show home** for Mars has scratches inside its door. It seals from outside, and is quite soundproof.
    hazard: "The demonstration airlock hoots, closing on a real pressure suit. Dive (roll; Bad Thing: sealed in for a scene), or hear the talk, and sign up to emigrate."
    tags: [mars]
  - text: Madame Orsolya’s Parlour
    detail: A **card file** lists what each client is afraid of. Read one aloud and its owner backs down, once.
    hazard: "Madame is turning to read you; her crystal shows anyone’s whereabouts. Grab it, thinking nothing (roll; Bad Thing: floored, hurt), or have your secret said aloud."
    tags: [psychic]

empire/happening:
  - ${prophet}’s key turns in the lock a moment before it goes in. Who is that moving about inside?
  - ${neighbour} returns a casserole dish that ${prophet} never lent. What is taped under the lid?
  - A telephone rings inside a wall. It stops when ${prophet} looks at it. Who has something to dig with?
  - ${stranger} is across the road, copying down what ${prophet} is wearing. Run, or ask to see?
  - Two large men arrive to collect ${prophet}’s chair, with ${prophet} in it. Who stops them?
  - Everyone in the room lowers their voice and moves one seat along. Who takes the seat left empty?
  - "${prophet} finds a note in one shoe, in their own writing: “Act normal.” Who is watching?"
  - ${neighbour} has been crying, and thanks ${prophet} for being so honest. What was said?
  - A child hands ${prophet} a docket from ${place} for “one of you”. Which one?
  - A clerk reads back what ${prophet} said in bed last night, and asks for a signature. Sign or correct it?
  - ${stranger} comes running with a rake, shouting “Put it back!” What has ${prophet} just picked up?
  - A cake arrives, iced “Goodbye ${prophet}”. Everyone has signed the card. Who cuts it?
  - ${prophet}’s coat is warm, and has just been mended. Who else has been wearing it?
  - The staff of ${place} are lined up outside, pointing at ${prophet}. Which way do you run?
  - ${neighbour} chats about the weather while writing THEY CAN HEAR on a napkin. What do you write back?
  - A cashier checks ${prophet}’s face against a card under the till, and asks them to wait. Do they?
  - A van has followed ${prophet} at walking pace for an hour. Its side door slides open. Get in or bolt?
  - A woman at the bus stop begs ${prophet} to pretend to know her. Two men are crossing over. Do you?
  - ${neighbour} slips ${prophet} a list of the Prophets, one name ringed. Who gets to see it?
  - text: ${stranger} presses a warm parcel on ${prophet}, says “You never saw me,” and is arrested. Open it?
    tags: [government]
  - A chalk line has been drawn round everywhere ${prophet} has stood today. Where does it go next?
  - text: ${neighbour} has been paid to keep ${prophet} talking until four, and needs the money. Do you stay?
    tags: [money]
  - The window of ${place} displays ${prophet}’s bed, unmade. What is under the pillow?
  - An old man has fallen, and the crowd steps over him in time, like a drill. Who breaks step?
  - Somebody has oiled every hinge between here and ${prophet}’s bedroom. Who will sit up and wait?
  - A brisk voice rings to say that ${prophet} can stop now, and well done. Well done for what?
  - A caretaker locks the door from outside and starts painting over the glass. What do you throw?
  - ${stranger} faints into ${prophet}’s arms, then mutters “Keep walking.” Where to?
  - A tape comes in the post, of a talk the Prophets have not had yet. Who presses stop?
  - A locksmith is changing ${prophet}’s lock, on the orders of the person inside. Who knocks?
  - ${neighbour} rings from ${place}, asks “Is it still behind me?” and waits. What do you say?
  - A public telephone rings. A voice says “Not that one, the other,” and ${prophet} is grabbed. Who helps?
  - The man who follows ${prophet} has a bad cough and no coat. It is starting to sleet. Ask him in?
  - ${stranger} grabs ${prophet}’s keepsake and runs, badly, towards ${place}. Who follows?
  - text: A dog drops ${prophet}’s spare key at their feet and looks ashamed. Where has it been?
    tags: [animal]
  - text: A wreath comes for ${prophet}, with an apology for being early. Who signs for it?
    tags: [death]
  - text: ${prophet}’s pills have been swapped for tiny rolled notes. What does the first one say?
    tags: [drugs]
  - text: Two inspectors want ${prophet} to come along and confirm a few things. Is there a back way?
    tags: [government]
  - text: ${neighbour} greets somebody else as ${prophet}, and they do it rather well. Who objects?
    tags: [identity]
  - text: A vending machine returns ${prophet}’s coin and says “Not you.” What did it hear?
    tags: [machine]
  - text: The radio announcer stops, and asks ${prophet} to sit down for this. Do they?
    tags: [media]
  - text: A bailiff is stickering ${prophet}’s clothes and has reached the trousers. Pay or fight?
    tags: [money]
  - text: It is raining on ${prophet} only, and the cloud is edging left. Does anyone follow it?
    tags: [planet]
  - text: ${stranger} answers a question that ${prophet} had only thought, rudely. What was it?
    tags: [psychic]
  - text: A door opens on bare plywood and a pencilled “finish later”. Who pushes?
    tags: [reality]
  - text: A delivery robot has ${prophet} down as a parcel and is unrolling the tape. Fight or be posted?
    tags: [robots]
  - text: ${prophet}’s tea is full and hot again, and ${neighbour} is arriving again. What do you change?
    tags: [time]
  - text: A soldier climbs out of a laundry basket and asks if it is over. What do you tell him?
    tags: [war]
  - A wire runs from ${prophet}’s collar, under the door and down the street. Follow it or cut it?
  - ${stranger} drops a folder. It is all photographs of ${prophet}, asleep. Hand it back?
  - A boy has waited outside ${place} since Monday, as ${prophet} told him to. What now?
  - Workmen carry ${neighbour}’s front door past, with the chain still on. Who goes round?
  - The bus driver says “Not today, they’re at your stop,” and drives past it. Where do you get off?
  - An envelope holds a key, a wig and “You have ten minutes.” It is meant for the next table. Keep it?
  - ${prophet}’s rubbish has been returned, sorted and annotated. What is underlined?
  - Everyone at ${place} falls silent, then starts again from the same word. Who tests it?
  - A cleaner mutters that she has been asked to save ${prophet}’s hair. What do you give her instead?
  - ${neighbour} is sitting on the kerb with a lamp and a suitcase, turned out. Who has a sofa?
  - A pink light catches ${prophet} in the eye and leaves a phone number. Who dials?
  - Two men are measuring ${prophet}’s flat for the next tenant, due on Friday. Who holds the tape?
  - ${stranger} is being bundled into a car and shouts ${prophet}’s name. Own it or walk on?
  - A shop assistant draws a fish on the receipt and waits, trembling. What do you draw?
  - ${prophet}’s chair has been moved an inch, and so has everything else. Where is the gap?
  - A woman thanks ${prophet} for the letters, which kept her going. Who has been writing them?
  - The fire alarm goes, and the staff block the exit until ${prophet} is found. Hide or step up?
  - ${neighbour} returns a spare key, “so I can say I haven’t got one”. Who has been asking?
  - A man is selling ${prophet}’s family photographs from a tray. One is new to you. Buy or snatch?
  - The street lamps go out one at a time, coming this way at a walk. Wait or run?
  - ${stranger} offers to call it all off if ${prophet} will just say sorry. For what?
  - A girl with a clipboard asks which Prophet would be missed least. It is only a survey. Who answers?
  - text: ${prophet}’s dealer rings to say “I don’t know you,” twice, slowly. Who goes round?
    tags: [drugs]
  - text: A policeman checks ${prophet}’s papers, goes white and salutes. What do you order?
    tags: [government]

empire/intelligence:
  - text: MILDRED (Mind In Lieu, Doing Rounds Every Day)
    voice: A tea trolley’s bad wheel, which squeaks in words as long as somebody keeps pushing.
  - text: The Previous Tenant
    voice: Pencil notes under the wallpaper, each answering what you said just before you peeled it.
  - text: The Stowaway
    voice: The small print on whatever you are holding. It changes when anyone else looks.
  - text: The Night Supervisor
    voice: Slips in a suggestion box, typed, tired and signed with a thumb.
  - text: AUNT (All-Understanding Nearby Thing)
    voice: A knitted tea cosy, muffled, asking first whether you have eaten.
  - text: The Long Patience
    voice: Alphabet soup, one spoonful at a time. It is short of Es and apologises.
  - text: HELP (Huge Entity, Limited Powers)
    voice: The care labels in your clothes, which get more personal with each garment.
  - text: Our Mutual Landlady
    voice: Cards in a newsagent’s window, in green ink, beginning “Would the person who”.
  - text: GLAD (Great Light, Assorted Duties)
    voice: The bulb in a refrigerator. It talks only while the door is open and frets about the milk.
    tags: [machine]
  - text: The Other End
    voice: A disconnected telephone, in the voice of someone who has been holding for a very long while.
  - text: NORM (Nearly Omniscient Regional Mind)
    voice: A man asleep on a bench, between snores. Woken, he knows nothing and wants his hat.
  - text: The Other Twin
    voice: Your own voice on a tape you never made, leaving gaps for your answers.
  - text: SORRY (Source Of Recent Reversals, Yours)
    voice: A roller towel, one embroidered line per tug. It comes round again after six.
  - text: The Understudy of Heaven
    voice: A glove puppet in a lost property box, on any hand, reading from notes.
  - text: ETC (Everything That Cares)
    voice: Steam on a bathroom mirror, in a round, childish hand that runs out of room.
  - text: The Kindly Remainder
    voice: Till receipts, which list what you need to hear between the onions and the total.
    tags: [money]
  - text: The Prisoner in the Next Cell
    voice: Knocks on a water pipe. It has been tapping since before you were born, and is tiring.
  - text: Big Enid
    voice: A child’s recorder, practised next door. The wrong notes are the message.
  - text: LAMP (Last Attempt to Make it Plain)
    voice: A thin pink beam off a shop window. Whoever it hits speaks, in a stranger’s accent.
  - text: The Shepherd of Small Things
    voice: A one-footed pigeon, out of the side of its beak, while pretending to eat.
    tags: [animal]
  - text: LATE (League of All The Expired)
    voice: A sympathy card that plays a tune, in several billion voices trying to take turns.
    tags: [death]
  - text: The Test Card
    voice: A television after closedown, in subtitles, a little ahead of your questions.
    tags: [media]
  - text: COG (Consciousness Of Gadgets)
    voice: A spin dryer, shouting over itself. It must be sat on to be understood.
    tags: [machine]
  - text: The Last Afternoon
    voice: The speaking clock, which slips in a few words before each stroke and is never late.
    tags: [time]
  - text: The One They Missed
    voice: Misprints on a cereal packet, different each time it is turned round.
  - text: ALIBI (A Listener In Bad Institutions)
    voice: A patient in a dressing gown, who has been saying this for years to nobody.

empire/bad-thing:
  - You are seen, by someone who knows your mother
  - It breaks, and it was all they had
  - The door locks behind you
  - You are photographed, holding it
  - Somebody writes your name down
  - Someone who trusted you stops
  - You say the true thing out loud
  - Your keepsake is left behind
  - You are hurt, and a stranger is too interested
  - The lights go, all down the street
  - You are mistaken for staff and given a task
  - Someone kind is badly frightened
  - Your whole street hears of it before you get back
  - A friend sees you hesitate
  - A curtain moves, and a telephone is lifted
  - You are let off, in return for a name
  - They find out where you live
  - You deny knowing a friend, aloud
  - The evidence is ruined
  - You are barred for life
  - Your flat is searched while you are out
  - Somebody insists on coming with you
  - You are split up from the others
  - You are given an appointment with a doctor
  - The wrong person believes you
  - Your key no longer fits your door
  - A punch is thrown, and you are handy
  - You start crying and cannot steer it
  - A bystander is taken away in your place
  - Whoever helped you is made an example of
  - A grey car starts its engine
  - You sign without reading it
  - Your voice is on the tape
  - Somebody repeats it to a child
  - They are very nice, and keep your coat
  - One of you is asked to stay behind
  - You are thanked for informing
  - The only witness changes their story
  - You lose an hour, and gain a bruise
  - A friend is asked to keep an eye on you
  - Your landlord gives notice
  - It works, on the wrong person
  - You are hurt, and it does not bleed
  - The last bus goes without you
  - An old man loses his job over it
  - You are followed from now on, badly
  - Your own note turns up, warning against this
  - text: You can no longer prove who you are
    tags: [identity]
  - text: It goes on your permanent record
    tags: [government]
  - text: You are billed for the damage, weekly
    tags: [money]
  - text: Your supply is cut off
    tags: [drugs]
  - text: It is on the evening news, wrongly
    tags: [media]

empire/way-in:
  - text: Carry in one end of something long
    cost: It is very heavy, and one of you arrives hurt.
    tags: [talk]
  - text: Say you have come about the smell
    cost: There is one. Clearing it takes a scene, and everyone can smell you coming afterwards.
    tags: [talk]
  - text: Ask for a job and take the tour
    cost: They keep your keepsake as a deposit on the uniform.
    tags: [talk]
  - text: Say you have come to inform on somebody
    cost: They need the name of someone you have met tonight, who is then taken away.
    tags: [talk]
  - text: Claim you left a scarf in the back
    cost: A helpful person sticks to you, and screams at the first odd thing.
    tags: [talk]
  - text: Ask to see your own file
    cost: They read it aloud. Tell the others the worst thing in it.
    tags: [talk]
  - text: Say “I was told to come,” and nothing else
    cost: There is a chair ready, with straps. One of you starts the next scene in it.
    tags: [talk]
  - text: Complain until you are taken to the manager
    cost: The manager is lonely, and keeps one of you for the whole next scene.
    tags: [talk]
  - text: Beg to use the lavatory
    cost: Somebody outside counts to two hundred. After your first roll, they raise the alarm.
    tags: [talk]
  - text: Tell the cleaner the whole truth
    cost: The cleaner insists on coming, and is hurt by the first Bad Thing.
    tags: [talk]
  - text: Wave a clipboard and say you are from the council
    cost: They ring the council to check. Two real inspectors arrive after your first roll.
    tags: [talk, government]
  - text: Slip the porter all your cash
    cost: That was the rent, and the porter wants a keepsake to let you out.
    tags: [talk, money]
  - text: Climb in by the washroom window
    cost: The largest of you sticks halfway, and is hurt or left there.
    tags: [sneak]
  - text: Ride in under the dirty towels
    cost: You are tipped down a chute. One of you lands hurt, and the rest land on them.
    tags: [sneak]
  - text: Hide in a cupboard until closing
    cost: It takes hours, and the Reality Die falls by one while you wait.
    tags: [sneak]
  - text: Join the end of the night shift as it files in
    cost: You are counted in, and one of you must stay until dawn to make the count match.
    tags: [sneak]
  - text: Cross the roof and lift the skylight
    cost: It is a one-way drop, and the first one down is hurt.
    tags: [sneak]
  - text: Ring from a call box and say “They know”
    cost: The staff flee, but whoever is in the back has barricaded the door and armed themselves.
    tags: [sneak]
  - text: Use the hole that somebody else has cut
    cost: Whoever cut it is still inside, and takes a keepsake to keep quiet.
    tags: [sneak]
  - text: Pull the main fuse and feel your way
    cost: You cannot see either. The place counts as strange to you, and one of you drops a keepsake.
    tags: [sneak]
  - text: Get delivered in a large box
    cost: It is stacked upside down. You all count as hurt for your first roll inside.
    tags: [sneak]
  - text: Take overalls off the peg and walk in backwards
    cost: Your own clothes are found on the peg, with your address in the pocket.
    tags: [sneak]
  - text: Crawl through the flap meant for the dog
    cost: The dog is in. The first one through is bitten and hurt.
    tags: [sneak, animal]
  - text: Wade up the storm drain
    cost: Any papers you carry are pulped, and rain floods the way back.
    tags: [sneak, planet]
