# The town: places (detail, hazard), happenings, intelligences (voice), Bad Things and ways in (cost; talk or sneak).
# Other tags name themes touched. Slots: ${prophet}, ${neighbour}, ${stranger}, ${place}.

empire/place:
  - text: Lumb’s Carpet Remnants
    detail: Rolls stand like a forest. A **sample book** on a chain has one square that matches your home.
    hazard: The tallest roll is leaning and creaks. Run under it, or go round past the salesman.
  - text: Sunbeam Launderette
    detail: A **basket** of unclaimed clothes holds a complete outfit in almost any size.
    hazard: Suds are creeping towards a frayed flex. Jump for the plug, or leave by the benches.
  - text: Alderman Road Library
    detail: The **date stamp** lies unguarded beside a trolley of books too dull to reshelve.
    hazard: The rolling stacks are closing, squeaking. Squeeze through, or shout and be noticed.
  - text: Starlite Bowl
    detail: The **scoreboard** has the Prophets’ names up already, and a game half played.
    hazard: The short cut is across oiled lanes, mid-match. Slither over, or wait out ten frames.
  - text: Quaye’s Hardware
    detail: Six hundred tiny drawers surround a **board of keys** cut and never collected.
    hazard: A shelf of paint tins sags by the door. Hold it up for the others, or dash and let it go.
  - text: Hotel Adequate
    detail: The **desk bell** has a sock over it. Every key slot holds the same message slip.
    hazard: The stair rods are out and the carpet is sliding. Crawl up, or ring for the porter.
  - text: Eastside Baths
    detail: Shouts bounce off green tiles. A twelve-foot **rescue pole** hangs on two loose hooks.
    hazard: Eyes sting near the chlorine store. Hold your breath and cross, or swim round.
  - text: Mamani’s All-Nite Diner
    detail: A **pie cabinet** turns slowly with one slice aboard. Orders go to the kitchen on a wire.
    hazard: The fryer is smoking and the cook is out. Smother it, or use the fuss to slip past.
  - text: Central Bus Station
    detail: The destination **roller blind** from a scrapped bus lists suburbs nobody has visited.
    hazard: Buses reverse here, beeping late. Dodge across the bays, or take the long footbridge.
  - text: Snoddy’s Shoe Repair
    detail: A **ledger** works out from worn heels where each customer has been going.
    hazard: Tacks glitter all over the back floor. Sweep up noisily, or tiptoe and hope.
  - text: Kurimoto Dry Cleaning
    detail: A **rail** of bagged uniforms goes round at the touch of a pedal.
    hazard: The press hisses twice before it vents. Count and duck past, or shut it off and be heard.
  - text: Pell Street Night School
    detail: A **blackboard** has tonight’s lesson half rubbed out. It was about your street.
    hazard: The tutor is looking for someone to ask. Answer, or duck behind the desks.
  - text: Near-Enuf Supermarket
    detail: A **label gun** lies on a pyramid of tins whose labels say only FOOD.
    hazard: Sixty nested trolleys have begun to roll. Stop them, or dive into the eggs.
  - text: Dreamland Beds
    detail: Thirty beds, one customer asleep. A **control pad** folds the display model in half.
    hazard: The wall bed’s catch is ticking. Cross beneath it, or bounce over six mattresses.
  - text: Oddfellows Hall
    detail: Stacked chairs face a **tea urn** as big as a child. Three clubs think they have booked it.
    hazard: The stage trapdoor gives underfoot. Edge round in full view, or trust it.
  - text: Fong’s Wig Salon
    detail: Rows of foam heads face the door. A **wig** on the counter is still warm.
    hazard: Lacquer hangs thick by the glowing heater. Open the stuck window, or crawl under it.
  - text: U-Keep Storage
    detail: Orange doors run to the horizon. **Bolt cutters** hang under a sign forbidding them.
    hazard: Unit 40 bulges and groans. Sneak by, or open it on purpose from one side.
  - text: Prothero Dental
    detail: The waiting room has a giant **model tooth** that opens, with somebody’s lunch inside.
    hazard: A nurse is calling “Next” and looking at you. Take the chair, or explain yourself.
  - text: Skyview Car Park
    detail: A **grey saloon** has a flask, a warm seat and a long lens aimed at your street.
    hazard: Tyres squeal on the blind ramp. Sprint up it, or take the unlit stairs.
  - text: Tkach Bakery
    detail: Flour softens every edge. A **piping bag** lies by a cake that says SORRY ABOUT THE.
    hazard: A rack of hot trays is rolling loose. Catch it bare-handed, or let it block the door.
  - text: Paradise Roller Rink
    detail: One old man skates with an arm out for a partner. The **tannoy** takes requests.
    hazard: A whistle means reverse direction. Cross before it blows, or go round with the crowd.
  - text: Boulos Lamps and Shades
    detail: Two hundred lamps share one **switchboard**, labelled in a private code.
    hazard: Five adaptors in one socket smell of toffee. Unplug them and go dark, or hurry.
  - text: Tramways Lost Property
    detail: Umbrellas are filed by mood. The **claims book** has a pen on a very long string.
    hazard: A cliff of suitcases shifts when anyone speaks. Go in silence, or bring it down first.
  - text: Gantt Office Supply
    detail: A used **typewriter ribbon** can be read backwards. It is all about the customers.
    hazard: The shredder has caught a sleeve. Give up the coat, or shout for the manager.
  - text: Hilltop Tyre and Exhaust
    detail: A **jam jar** holds little transmitters, found under every car this month.
    hazard: The car on the jack is settling, with clicks. Slide under now, or climb the tyre heap.
  - text: Pillai’s Piano Rooms
    detail: Six pupils play one piece, apart. A **metronome** holds down a note saying “Back soon”.
    hazard: An upright is stuck on the stairs, its rope fraying. Squeeze below, or help lift.
  - text: Kwik-Snap Portraits
    detail: Pull-down **backdrops** offer a library, a beach and a slightly better version of this shop.
    hazard: The flash whines before it blinds. Shut your eyes and grope on, or be in the picture.
  - text: Mudge’s Crazy Golf
    detail: A **putter** leans on a knee-high lighthouse. Balls that enter the ninth come out wet.
    hazard: The windmill sails are tin and too fast. Time a dash, or wade the moat.
  - text: Second Chance Furniture
    detail: Whole sitting rooms are laid out as they were found. One **bureau** has a locked drawer.
    hazard: Wardrobes, stacked three high, sway at a step. Go one at a time, or all run.
  - text: Tolliver’s Pet Supplies
    detail: A **mynah bird** repeats one half of a telephone call, with pauses.
    hazard: The python’s lid is ajar and the tank is empty. Find it first, or reach in places blind.
    tags: [animal]
  - text: Restful Funeral Home
    detail: The **visitors’ book** lies open by a display coffin with a cardigan in it.
    hazard: Six bearers are backing down the hall, puffing. Take a corner, or be pinned to the wall.
    tags: [death]
  - text: Yazdi’s Late Chemist
    detail: A **spike** of prescriptions stands beside scales that give an opinion.
    hazard: A dropped bottle is fuming sweetly. Go through and be drowsy, or call the chemist.
    tags: [drugs]
  - text: Permit Office, Annexe C
    detail: The **ticket roll** is at 412 and the sign says 9. Somebody has brought a stove.
    hazard: The steel shutter rattles, then drops for lunch. Roll under, or lose your place.
    tags: [government]
  - text: Friendly Loan and Pawn
    detail: Seven trombones hang over a **tray of spectacles**, each with a ticket.
    hazard: The door bolts itself if the mat is stepped on twice. Jump it, or buy something.
    tags: [money]
  - text: Roxy Picture House
    detail: An usher’s **torch** lies on a seat. The film has been showing since anyone can recall.
    hazard: The balcony rail wobbles in the dark. Feel along it, or cross in front of the screen.
    tags: [media]
  - text: Evergreen Garden Centre
    detail: Gnomes stand in ranks beneath the **stopcock** for every sprinkler on the site.
    hazard: A greenhouse pane is slipping in the wind. Run beneath, or push through the cacti.
    tags: [planet]
  - text: Veterans’ Social Club
    detail: A **bugle** hangs over a model battlefield that members keep quietly adjusting.
    hazard: The doorstop is a shell, and has begun to sweat. Carry it out, or never slam the door.
    tags: [war]
  - text: Nu-Life Robot Spares
    detail: A **bin of hands** drums its fingers. The heads on the shelf say “Just looking?”
    hazard: An arm on test swings every fifth second. Count your way by, or ask it nicely.
    tags: [robots]
  - text: Cupid Marriage Bureau
    detail: A **card index** of hopefuls is sorted into Keen, Resigned and Tall.
    hazard: A jilted client is throwing gifts downstairs. Climb between throws, or hear the story.
    tags: [sex]
  - text: Far Shores Travel
    detail: A dented **globe** spins beside one-way brochures in six languages.
    hazard: Emigrants’ trunks are coming down the chute, with a rumble. Leap it, or help stack.
    tags: [migration]
  - text: Marlowe Court Flats
    detail: A **bell panel** has a button for each of you, though none of you lives here.
    hazard: The warden’s door is ajar and her chair creaks. Crawl past, or sign the book.
  - text: Telephone House
    detail: A **headset** on a hook plays any kitchen in town, one to a socket.
    hazard: The racks spit before they arc. Run between rings, or cut the street off.
  - text: Ferreira’s Record Shop
    detail: A **listening booth** is the only place in town where nobody can overhear.
    hazard: The booth latch drops on a slam. Wedge it with a keepsake, or trust it.
  - text: Crown Tracing Agency
    detail: A **wall of photographs** shows people being looked for. One is of your back.
    hazard: A clerk is comparing you with a file. Keep turning away, or offer a lead.
  - text: Achterberg Opticians
    detail: The **eye chart** gets personal below the fourth line. Trial frames lie out.
    hazard: The drops go in before you can explain. Be blurred for a scene, or bolt.
  - text: Canal Street Hostel
    detail: Each bunk has a **locker**, and each locker a suit kept for an interview.
    hazard: The doors are bolted at the second bell. Be quick, or be in for the night.
  - text: Odell’s Pottery Repairs
    detail: One small blue **pot** calms whoever holds it. It is not for sale.
    hazard: The kiln door is glowing and unlatched. Kick it shut, or squeeze by the shelves.
  - text: Municipal Pump House
    detail: A **wall map** has a bulb for each home, lit when a tap runs. Yours is lit.
    hazard: The catwalk has shed two bolts. Cross singly, or wade the tank.
  - text: Top Deck Cafeteria
    detail: The **sugar bowls** are screwed down, and each has a wire going into the table.
    hazard: A woman is counting heads aloud. Sit and eat, or be the one too many.
  - text: Wexler Staff Agency
    detail: An **aptitude test** lies half done. Question 8 is “Who told you to come?”
    hazard: The receptionist is reaching under the desk. Hold her eye, or run now.
  - text: Lakeview Rest Home
    detail: Residents face a **mural** of a lake. One of them is awake and winks.
    hazard: An orderly is one short for the count. Take the empty chair, or outrun him.
  - text: Sorting Office No. 2
    detail: A **pigeonhole** holds every letter you ever decided against sending.
    hazard: Sacks drop from the hatch after a buzz. Dash under, or ride the belt.
  - text: Ng’s Model Shop
    detail: A **model of the town** is right in every detail but one extra house.
    hazard: The glue fumes are thick at the back. Hold your breath, or break a pane.
  - text: Gospel Mission Hall
    detail: "A **soup ladle** is chained up under a banner: YOU ARE EXPECTED."
    hazard: The preacher wants a testimony. Give a true one, or leave over the benches.
  - text: Vantage TV Rental
    detail: Twenty **sets** show the shop from above. In one, you have already left.
    hazard: An aerial lead lies live across a puddle. Jump it, or black out the window.
    tags: [media]
  - text: Ward 6 Day Clinic
    detail: A **chart** by the door scores each visitor for “insight”. Low is good.
    hazard: A kind doctor asks if you feel watched. Lie well, or be kept for an hour.
  - text: Red Horizon Showroom
    detail: A **show home** for Mars has a sealed door and scratches on the inside.
    hazard: The demonstration airlock is cycling. Dive through, or hear the sales talk.
    tags: [mars]
  - text: Madame Orsolya’s Parlour
    detail: A **card file** lists what each client is afraid of, with prices.
    hazard: She is turning to read you. Think of nothing, or have it said aloud.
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
  - ${prophet}’s boss rings to say there is no need to come in, ever, and well done. Well done for what?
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
  - Your boss hears of it before you get back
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
    cost: You must help carry it all the way up.
    tags: [talk]
  - text: Say you have come about the smell
    cost: There is one, and they expect it gone.
    tags: [talk]
  - text: Ask for a job and take the tour
    cost: You start tomorrow at five.
    tags: [talk]
  - text: Say you have come to inform on somebody
    cost: They will need a name, and will act on it.
    tags: [talk]
  - text: Claim you left a scarf in the back
    cost: A helpful person searches beside you throughout.
    tags: [talk]
  - text: Ask to see your own file
    cost: You must read it, with someone watching.
    tags: [talk]
  - text: Say “I was told to come,” and nothing else
    cost: You were expected, and there is a chair ready.
    tags: [talk]
  - text: Complain until you are taken to the manager
    cost: The manager is lonely and has all day.
    tags: [talk]
  - text: Beg to use the lavatory
    cost: Somebody waits outside, counting.
    tags: [talk]
  - text: Tell the cleaner the whole truth
    cost: The cleaner believes you and wants to come.
    tags: [talk]
  - text: Wave a clipboard and say you are from the council
    cost: They have a list of grievances, and your description.
    tags: [talk, government]
  - text: Slip the porter a week’s wages
    cost: The porter will want the same to let you out.
    tags: [talk, money]
  - text: Climb in by the washroom window
    cost: The largest of you sticks halfway.
    tags: [sneak]
  - text: Ride in under the dirty towels
    cost: You are tipped down a chute, and you smell.
    tags: [sneak]
  - text: Hide in a cupboard until closing
    cost: You come out cramped, and locked in.
    tags: [sneak]
  - text: Join the end of the night shift as it files in
    cost: You are counted, and the count must match at dawn.
    tags: [sneak]
  - text: Cross the roof and lift the skylight
    cost: It is a one-way drop.
    tags: [sneak]
  - text: Ring from a call box and say “They know”
    cost: Everyone runs, and one takes the papers.
    tags: [sneak]
  - text: Use the hole that somebody else has cut
    cost: Whoever cut it is still inside.
    tags: [sneak]
  - text: Pull the main fuse and feel your way
    cost: You cannot see either, and someone has a torch.
    tags: [sneak]
  - text: Get delivered in a large box
    cost: It is stacked under other boxes, upside down.
    tags: [sneak]
  - text: Take overalls off the peg and walk in backwards
    cost: Their owner is looking for them, in underwear.
    tags: [sneak]
  - text: Crawl through the flap meant for the dog
    cost: The dog is in.
    tags: [sneak, animal]
  - text: Wade up the storm drain
    cost: Rain is coming, so the way back will be flooded.
    tags: [sneak, planet]
