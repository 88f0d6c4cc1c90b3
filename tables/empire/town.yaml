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
    detail: Lane nine is roped off. The **microphone** for calling out shoe sizes has been left on.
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
    detail: Mended shoes wait in ticketed bags. A pot of very strong **glue** stands open.
    hazard: Tacks glitter all over the back floor. Sweep up noisily, or tiptoe and hope.
  - text: Kurimoto Dry Cleaning
    detail: A **rail** of bagged uniforms goes round at the touch of a pedal.
    hazard: The press hisses twice before it vents. Count and duck past, or shut it off and be heard.
  - text: Pell Street School
    detail: The chairs are tiny. A **handbell** stands on a project about Our Town, with a bit missing.
    hazard: The break bell is due and feet are drumming. Flatten against the wall, or be swept outside.
  - text: Near-Enuf Supermarket
    detail: A **label gun** lies on a pyramid of tins whose labels say only FOOD.
    hazard: Forty nested trolleys have begun to roll. Stop them, or dive into the eggs.
  - text: Dreamland Beds
    detail: Thirty beds, one customer asleep. A **control pad** folds the display model in half.
    hazard: The wall bed’s catch is ticking. Cross beneath it, or bounce over six mattresses.
  - text: Oddfellows Hall
    detail: Stacked chairs face a **tea urn** as big as a child. Three clubs think they have booked it.
    hazard: The stage trapdoor gives underfoot. Edge round in full view, or trust it.
  - text: Fong’s Wig Salon
    detail: Forty foam heads face the door. A **wig** on the counter is still warm.
    hazard: Lacquer hangs thick by the glowing heater. Open the stuck window, or crawl under it.
  - text: U-Keep Storage
    detail: Orange doors run to the horizon. **Bolt cutters** hang under a sign forbidding them.
    hazard: Unit 40 bulges and groans. Sneak by, or open it on purpose from one side.
  - text: Prothero Dental
    detail: The waiting room has a giant **model tooth** that opens, with somebody’s lunch inside.
    hazard: A nurse is calling “Next” and looking at you. Take the chair, or explain yourself.
  - text: Skyview Car Park
    detail: All six levels are marked 3. A **traffic cone** guards a space swept very clean.
    hazard: Tyres squeal on the blind ramp. Sprint up it, or take the unlit stairs.
  - text: Tkach Bakery
    detail: Flour softens every edge. A **piping bag** lies by a cake that says SORRY ABOUT THE.
    hazard: A rack of hot trays is rolling loose. Catch it bare-handed, or let it block the door.
  - text: Paradise Roller Rink
    detail: A mirror ball turns over one grim skater. A **bin of skates** holds mostly lefts.
    hazard: A whistle means reverse direction. Cross before it blows, or go round with the crowd.
  - text: Boulos Lamps and Shades
    detail: Two hundred lamps share one **switchboard**, labelled in a private code.
    hazard: Nine adaptors in one socket smell of toffee. Unplug them and go dark, or hurry.
  - text: Tramways Lost Property
    detail: Umbrellas are filed by mood. The **claims book** has a pen on a very long string.
    hazard: A cliff of suitcases shifts when anyone speaks. Go in silence, or bring it down first.
  - text: Gantt Office Supply
    detail: The **test pad** by the pens has become a long argument between customers.
    hazard: A cabinet with every drawer out is tipping. Shoulder it, or lose the aisle.
  - text: Hilltop Tyre and Exhaust
    detail: A **creeper board** on castors waits by a calendar of notable gaskets.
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
    detail: Eleven trombones hang over a **tray of spectacles**, each with a ticket.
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
    detail: A dented **globe** spins beside one-way brochures in eleven languages.
    hazard: Emigrants’ trunks are coming down the chute, with a rumble. Leap it, or help stack.
    tags: [migration]

empire/happening:
  - ${prophet}’s key turns in the lock a moment before it goes in. Who is that moving about inside?
  - ${neighbour} returns a casserole dish that ${prophet} never lent. What is taped under the lid?
  - A telephone rings inside a wall. It stops when ${prophet} looks at it. Who has something to dig with?
  - ${stranger} is across the road, copying down what ${prophet} is wearing. Run, or ask to see?
  - Two large men arrive to collect ${prophet}’s chair, with ${prophet} in it. Who stops them?
  - Everyone in the room lowers their voice and moves one seat along. Who takes the seat left empty?
  - "${prophet} finds a note in one shoe: “Other shoe.” Do they look?"
  - ${neighbour} has been crying, and thanks ${prophet} for being so honest. What was said?
  - A child hands ${prophet} a docket from ${place} for “one of you”. Which one?
  - The smell of ${prophet}’s childhood kitchen is coming out of a filing cabinet. Which drawer?
  - ${stranger} comes running with a rake, shouting “Put it back!” What has ${prophet} just picked up?
  - A cake arrives, iced GOODBYE ${prophet}. Everyone has signed the card. Who cuts it?
  - ${prophet}’s coat is warm, and has just been mended. Who else has been wearing it?
  - The staff of ${place} are lined up outside, pointing at ${prophet}. Which way do you run?
  - ${neighbour} asks, through a fixed smile, to be spoken to normally. Who is behind the door?
  - There is one more cup on the table than there are people, and it is half drunk. Who tops it up?
  - A van has followed ${prophet} at walking pace for an hour. Its side door slides open. Get in or bolt?
  - ${prophet}’s sandwich has a neat bite out of it, inside the sealed wrapper. Whose teeth would fit?
  - A woman measures ${prophet}’s shoulders, sighs, and says it will have to do. For what?
  - ${stranger} swings a bag of wet washing at ${prophet}, sobbing “You promised.” Duck or apologise?
  - A chalk line has been drawn round everywhere ${prophet} has stood today. Where does it go next?
  - ${neighbour} is wearing ${prophet}’s slippers and will not discuss it. How far will you push?
  - The window of ${place} displays ${prophet}’s bed, unmade. What is under the pillow?
  - A keep-fit class jogs round the corner, chanting ${prophet}’s address. Stand or scatter?
  - Somebody has oiled every hinge between here and ${prophet}’s bedroom. Who will sit up and wait?
  - ${prophet}’s boss rings to say there is no need to come in, ever, and well done. Well done for what?
  - A caretaker locks the door from outside and starts painting over the glass. What do you throw?
  - ${stranger} faints into ${prophet}’s arms, then mutters “Keep walking.” Where to?
  - A parcel holds everything ${prophet} ever left on a bus, and one thing more. What is it?
  - Three carol singers, out of season, have a foot in the door and a length of pipe. Who answers?
  - ${neighbour} rings from ${place}, asks “Is it still behind me?” and waits. What do you say?
  - The wet floor sign has been moved closer each time anyone looks. Who is mopping towards you?
  - A waiter brings “the usual”, which ${prophet} has never seen before and loves. Who ordered ahead?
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

empire/intelligence:
  - text: MILDRED (Mind In Lieu, Doing Rounds Every Day)
    voice: A tea trolley’s bad wheel, which squeaks in words as long as somebody keeps pushing.
  - text: The Previous Tenant
    voice: Pencil notes under the wallpaper, each answering what you said just before you peeled it.
  - text: SINK (Something Immense, Nominally Kind)
    voice: A plughole, in the last inch of the water. Refill the basin for each sentence.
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
  - text: That Which Tidies
    voice: Crumbs on a tablecloth, swept into short, disappointed sentences.
  - text: SORRY (Source Of Recent Reversals, Yours)
    voice: A roller towel, one embroidered line per tug. It comes round again after six.
  - text: The Understudy of Heaven
    voice: A glove puppet in a lost property box, on any hand, reading from notes.
  - text: ETC (Everything That Cares)
    voice: Steam on a bathroom mirror, in a round, childish hand that runs out of room.
  - text: The Kindly Remainder
    voice: Till receipts, which list what you need to hear between the onions and the total.
    tags: [money]
  - text: MOP (Mind Of the Premises)
    voice: Wet streaks on a corridor floor. Read quickly; it dries from the start of the sentence.
  - text: Big Enid
    voice: A child’s recorder, practised next door. The wrong notes are the message.
  - text: ORBIT (Observer, Rather Bored, In Transit)
    voice: A colander worn on the head, faintly, with the accent of a very distant star.
    tags: [aliens]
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

empire/bad-thing:
  - You are seen, by someone who knows your mother
  - It comes off in your hand
  - The door locks behind you
  - You lose a shoe
  - Somebody writes your name down
  - A friend gets the blame
  - You say the true thing out loud
  - Your keepsake is left behind
  - You put your back out
  - The lights go, all down the street
  - You are mistaken for staff and given a task
  - Someone kind is badly frightened
  - Your boss walks in
  - You are stuck, from the waist down
  - It makes a tremendous noise
  - You get soaked to the skin
  - They find out where you live
  - You promise something to get away
  - The evidence is ruined
  - You are barred for life
  - A small fire starts
  - Somebody insists on coming with you
  - You are split up from the others
  - Your trousers do not survive
  - The wrong person believes you
  - You drop your keys down something
  - A punch is thrown, and you are handy
  - You start crying and cannot steer it
  - A crowd gathers, with advice
  - Somebody slips out to make a call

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
  - text: Have ${neighbour} vouch for you
    cost: Whatever you break goes on their name.
    tags: [talk]
  - text: Claim you left a scarf in the back
    cost: A helpful person searches beside you throughout.
    tags: [talk]
  - text: Bring a cake and ask whose birthday it is
    cost: You must stay for the singing.
    tags: [talk]
  - text: Say ${stranger} sent you
    cost: They ring to say you have arrived.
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
  - text: Follow ${stranger} in before the door shuts
    cost: You must go wherever they go first.
    tags: [sneak]
  - text: Cross the roof and lift the skylight
    cost: It is a one-way drop.
    tags: [sneak]
  - text: Have ${neighbour} faint at the front
    cost: They overdo it and are taken away.
    tags: [sneak]
  - text: Find the key under the third flowerpot
    cost: It snaps in the lock, and the door stays open.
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
