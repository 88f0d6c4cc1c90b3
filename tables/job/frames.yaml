# Neutral premises, into which a game master's own --mission and --objective are dropped.
job/frame:
  - title: Dead Weight
    mission: Break-in
    tags: [thing]
    text: get ${objective} out of ${site}
    deadline: After tonight’s weighing, ${keeper} signs ${objective} over to an armoured carrier.
    objective: the sealed case
    device: Weighing cage
    does: Lifts the cage off the scales
    finish: Reaching ${objective} means stepping on the scales. Shed ballast to match with a roll ${wits-check}, or a recorded voice tells the whole site what you weigh.
    turns: 2
    needs:
      office: {place: secure, name: Weights office, furniture: "desk, cabinet, console", text: "A **pen** traces the load in ${vault} on a paper drum. Taped down, it silences the scales until somebody looks."}
      store: {place: staff, name: Ballast store, furniture: "sack, pallet, shelf", text: "Numbered **sandbags** are stacked to the ceiling. Pulling out the lowest blocks the door for 2 turns."}
      keeper: {person: inspector of weights, at: office, leans: law, text: "sleepless, doing one sum over and over", wants: "to find forty grams that went missing on Tuesday", offers: "to switch off the scales for a recount"}
      porter: {person: porter, at: store, leans: nature, text: "huge, gentle and hiding from work", wants: "an hour off, to ring home", offers: "a trolley, overalls and the ${brass}"}
      brass: {thing: brass weight, at: porter, text: "Forty grams, borrowed to crack nuts. ${keeper} would weep to see it."}
    clues:
      - {at: office, text: "The drum is labelled “${vault}”. Its line jumps on the day that ${objective} arrived."}
      - {at: porter, text: "“I wheeled ${objective} on to those scales myself. Throw off a sandbag as you step on.”"}
      - {at: street, text: "A carrier’s dropped docket gives the job: collect ${objective} from ${vault}, after weighing."}
    clock:
      - ${keeper} has ${staffer} turn out every pocket, looking for forty grams. Strangers are next.
      - ${porter} wheels sandbags from ${store} to ${vault}, to balance ${objective}. The doors stand open for a turn.
      - ${keeper} and ${chief} go to ${vault} to weigh ${objective}. Nobody is watching the pen.
      - Four carriers (${brute-stats}) come for ${objective}. Everybody leaving is weighed, then searched.
    after: {done: "Sacked over ${objective}, ${keeper} sets out to find the crew, knowing their weights to the gram.", failed: "An armoured van now circles the city with ${objective} aboard. ${porter} knows where it stops for lunch."}

  - title: Deep Storage
    mission: Break-in
    tags: [data]
    text: copy ${objective} from the drowned servers at ${site}
    deadline: Tonight ${keeper} connects a new cable, and ${objective} will pass to an archive on the seabed.
    objective: the salvage accounts
    device: Tank hoist
    does: Winches the server out of its cooling tank
    finish: Dry the socket, plug in and find ${objective}. Out of water the server overheats, and unless somebody keeps sloshing it, steam sets off the fire bell.
    turns: 2
    needs:
      pumps: {place: secure, name: Pump room, furniture: "tank, machine, barrel", text: "A red **wheel** drains the tank in ${vault} in 2 turns, all over the floor of ${drying}."}
      drying: {place: staff, name: Drying room, furniture: "washing, locker, bench", text: "A spare **diving suit** drips on its hook. It hides the face, and squeaks at every step."}
      keeper: {person: server diver, at: drying, leans: nature, text: "wrinkled, shivering and bandaging a thumb", wants: "the eel out of the tank, unhurt", offers: "the ${crank}, and a warning about the eel"}
      crank: {thing: hoist crank, at: keeper, opens: goal, text: "It raises the server by hand, clanking."}
      bait: {thing: tin of sprats, at: pumps, text: "Lures the tank’s eel (${staff-stats}) into any bucket."}
    clues:
      - {at: drying, text: "A dive slate reads: “${vault}, third drive down, ${objective}. MIND GERALD.”"}
      - {at: pumps, text: "Every pipe runs to ${vault}. A tag forbids draining, for the sake of ${objective}."}
      - {at: yard, text: "An empty cable drum is stencilled “Waterproof. For transfer of ${objective}. Deliver to ${vault}.”"}
    clock:
      - ${keeper} drags a cable from ${drying} to ${vault}, for ${objective}. No door on the way will shut over it.
      - Weed chokes the filter in ${pumps}. ${chief} wades in to save ${objective}, and drowns a radio.
      - ${keeper} dives to start sending ${objective}, and is bitten. The transfer waits while somebody finds a plaster.
      - The seabed archive calls for ${objective}. The tank flushes, flooding ${vault} waist deep, and guards and eel come to look.
    after: {done: "${owner} blames the eel for what happened to ${objective}. ${keeper} turns up at the crew’s door with a bucket.", failed: "Sixty metres of harbour now cover ${objective}. ${keeper} knows somebody with a submarine."}

  - title: Hands On
    mission: Break-in
    tags: [machine]
    text: shut down ${objective} at ${site}
    deadline: Tonight ${fitter} replaces the last human minder of ${objective} with an automatic gun.
    objective: the prototype engine
    device: Safety guard
    does: Raises the steel guard round the works
    finish: A sprung lever must be held down while anyone touches ${objective}. Let go, and the guard drops for ${moderate-harm}. It is too far away to do both.
    turns: 2
    needs:
      post: {place: secure, name: Minder’s post, furniture: "console, armchair, sink", text: "A green **button** must be pressed every turn. Miss one, and the nearest guard leaves their post to come here."}
      bay: {place: staff, name: Fitting bay, furniture: "workbench, crate", text: "A **sentry gun** (${brute-stats}) is learning faces. Show it one for a turn, and that is a friend."}
      keeper: {person: machine minder, at: post, leans: death, text: "grey with tiredness, one thumb on the button", wants: "somebody to take over, for one nap", offers: "the ${wedge}, and to sleep through anything"}
      fitter: {person: automation fitter, at: bay, leans: law, text: "brisk, young and paid by the job", wants: "two strong backs to carry the gun", offers: "a walk into ${vault}, as hired help"}
      wedge: {thing: oak wedge, at: keeper, text: "It holds down any lever or button. ${keeper} is too proud to use it."}
    clues:
      - {at: post, text: "A screen shows ${objective} in ${vault}. Nineteen years have burnt the picture into the glass."}
      - {at: bay, text: "The gun’s range card is a plan of ${vault}, with a ring drawn round ${objective}."}
      - {at: street, text: "A peeling advertisement seeks a second minder for ${objective}: “Lever work. Cannot be done alone.”"}
    clock:
      - ${keeper} nods off in ${post}. A guard comes running, to ask after ${objective}.
      - ${fitter} drags the gun from ${bay} to ${vault}, to cover ${objective}. The door stays open for 2 turns.
      - ${keeper} is handed a carriage clock, and goes to say goodbye to ${objective}. The button is switched off.
      - The gun wakes, unbolts itself and walks the site, shooting at every face it has not been shown.
    after: {done: "${owner} blames the gun for ${objective}, and begs ${keeper} to come back. The crew is sent a carriage clock.", failed: "The gun now lets nobody near ${objective}. ${owner} is quietly hiring people to get past it."}

  - title: Room Service
    mission: Break-in
    tags: [person]
    text: get ${objective} out of ${site}
    deadline: After one last supper, an escort takes ${objective} to an address that nobody knows.
    objective: the missing witness
    device: Serving hatch
    does: Unbolts the hatch and the partition round it
    finish: Weeks of bad food have made ${objective} wary of strangers. Getting near without a shout takes a roll ${charm-check}, or anything hot on a plate.
    turns: 1
    needs:
      kitchen: {place: staff, name: Night kitchen, furniture: "stove, sink, shelf", text: "A draped **trolley** has room for one underneath. Guards lift the lids, and never the cloth."}
      pantry: {place: secure, name: Tasting pantry, furniture: "table, cabinet", text: "Every dish stops here. Press the **poison bell**, and each guard who has eaten spends a turn being sick, in case."}
      keeper: {person: cook and turnkey, at: kitchen, leans: nature, text: "hurt, scraping another full plate into the bin", wants: "one honest opinion of the soup", offers: "the job of pushing the trolley to ${vault}"}
      taster: {person: poison taster, at: pantry, leans: death, text: "dictating a will between mouthfuls", wants: "two witnesses for the will", offers: "to drop dead, convincingly, when asked"}
      drops: {thing: bottle of sleeping drops, at: pantry, text: "Three doses, each good for 3 turns. They improve the soup."}
    clues:
      - {at: kitchen, text: "An order slip reads: “One supper for ${objective}, ${vault}. No knife.”"}
      - {at: taster, text: "“Whatever goes to ${objective} goes through me, then a hatch. The whole partition swings, if unbolted.”"}
      - {at: yard, text: "A napkin in the slops bears a note from ${objective}: “Am in ${vault}. Send sandwiches.”"}
    clock:
      - ${keeper} wheels soup for ${objective} from ${kitchen} to ${pantry}. The guards hold the doors.
      - ${taster} chokes on a bone meant for ${objective}. ${chief} questions everybody in ${kitchen}.
      - ${keeper} carries a flaming pudding to ${vault}, and means to stay until ${objective} will try it.
      - Three escorts (${brute-stats}) come for ${objective}. They count heads in every room, and look under cloths.
    after: {done: "${keeper} is sacked over ${objective}, and opens a stall opposite the crew’s hideout, remembering every face.", failed: "Nobody knows where they took ${objective}, except ${taster}, who has been sent along and writes home."}

  - title: Pecking Order
    mission: Break-in
    tags: [thing]
    text: get ${objective} out of ${site}
    deadline: The insurers have seen who guards ${objective}, and are sending a steel container tonight.
    objective: the jade chess set
    device: Pen gate
    does: Opens the inner pen
    finish: A gander (${staff-stats}) has nested against ${objective}. Shift him with grain or a roll ${speed-check}. One honk from him starts all the others.
    turns: 2
    needs:
      roost: {place: secure, name: Goose roost, furniture: "cage, bath, sack", text: "Twelve **geese** sleep with one eye open. Turn out the light and they stay put. Run, and they give chase."}
      feed: {place: staff, name: Feed store, furniture: "sack, barrel, bunk", text: "A split sack leaks **grain**. Geese will follow a trail of it anywhere, and guards will not follow geese."}
      keeper: {person: gooseherd, at: feed, leans: nature, text: "bruised to the knee, and devoted", wants: "a home for thirteen geese by morning", offers: "the ${smock}, and each bird’s name"}
      assessor: {person: insurance assessor, at: roost, leans: law, text: "on top of a cage since teatime", wants: "to be got down with dignity", offers: "to pass the crew off as colleagues, once"}
      smock: {thing: smock, at: keeper, text: "No goose challenges its wearer. People can smell it a room away."}
    clues:
      - {at: feed, text: "The feeding chart lists twelve birds in ${roost}, and “Bishop, with ${objective}, ${vault}”."}
      - {at: assessor, text: "“I have seen ${objective}. One electric gate, and a bird. They call that security.”"}
      - {at: street, text: "A limping burglar tells anybody: “I got to ${vault}. I touched ${objective}. Bring grain.”"}
    clock:
      - ${keeper} marches the flock from ${roost} to ${vault}, for its nightly lap of ${objective}. The patrol hides.
      - ${assessor} gets to a telephone, and demands a human guard for ${objective}. One goes to ${vault}, in shin pads.
      - ${chief} fetches a sack, to clear the geese away from ${objective}. ${keeper} barricades ${feed}.
      - Insurers’ guards bring the container for ${objective}. ${keeper} looses the whole flock, which finds and denounces every stranger.
    after: {done: "The insurers refuse to pay for ${objective}. The gander has the crew’s scent, and is walking across town.", failed: "The insurers weld ${objective} into their container. ${keeper} wants help, having seen the canteen’s menu."}

  - title: Light Sleeper
    mission: Break-in
    tags: [data]
    text: copy ${objective} from ${site}
    deadline: When ${keeper} wakes, the cipher on ${objective} will change for a year.
    objective: the board’s private minutes
    device: Dream lock
    does: Matches the sleeper’s brainwaves and opens the files
    finish: The way to ${objective} lies through a dream about a school exam. Wear the headset and roll ${wits-check}; on a miss, you shout your answers aloud.
    turns: 2
    needs:
      bedroom: {place: secure, name: Sleeper’s cell, furniture: "bed, console, plant", text: "A **microphone** hangs by the pillow. Whatever is murmured into it turns up in the dream, and can help there."}
      station: {place: staff, name: Nurse’s station, furniture: "desk, cabinet, stove", text: "A pan of drugged **cocoa** keeps warm. One mug fells a guard, or holds the clock back a step, once."}
      keeper: {person: professional sleeper, at: bedroom, leans: death, text: "wired up, and answering questions without waking", wants: "to be told that they passed the exam", offers: "the ${cap}, and the answer to question one"}
      nurse: {person: night nurse, at: station, leans: law, text: "ferocious, in felt slippers", wants: "the patrol’s boots silenced", offers: "slippers all round, and a look at the patient"}
      cap: {thing: spare nightcap, at: keeper, opens: goal, text: "Its electrodes hold last night’s brainwaves."}
    clues:
      - {at: bedroom, text: "A cable runs from the pillow towards ${vault}, tagged “Key to ${objective}. Do not trip.”"}
      - {at: station, text: "The chart notes: “Patient dreams of ${objective} under the invigilator’s desk. Headset in ${vault} confirms.”"}
      - {at: street, text: "A notice forbids whistling within earshot of ${vault}, “where a sleeper secures ${objective}”."}
    clock:
      - ${keeper} has a nightmare about ${objective}. Every screen on the site shows teeth for a turn, cameras included.
      - ${nurse} leaves ${station} to confiscate the patrol’s boots. It can no longer be heard coming.
      - ${keeper} sleepwalks to ${vault}, to check on ${objective}. Doors open, and nobody may make a sound.
      - ${keeper} wakes, and the cipher closes over ${objective}. ${chief} is given a description of everybody in the dream.
    after: {done: "${keeper} now dreams of the crew and ${objective} every night. ${owner} has hired a sketch artist.", failed: "A new sleeper holds the key to ${objective}, and is said to nap on the ring tram."}

  - title: This Way Up
    mission: Break-in
    tags: [thing]
    text: get ${objective} out of ${site}
    deadline: Before dawn ${keeper} will have packed ${objective} for a nine-month voyage.
    objective: the ambassador’s gift
    device: Packing clamp
    does: Unclamps the lid of the shipping crate
    finish: Dig down to ${objective} through a depth of bubble wrap. Hurrying saves a turn, and sounds exactly like gunfire.
    turns: 3
    needs:
      packing: {place: staff, name: Packing room, furniture: "workbench, crate, tank", text: "A **foam gun** holds three shots. Each sets hard in seconds, and fixes a door or a person for 2 turns."}
      bond: {place: secure, name: Customs cage, furniture: "cage, desk, printer", text: "A **label printer** is warm. Porters will carry any labelled box to the room it names, whoever is inside."}
      keeper: {person: master packer, at: packing, leans: law, text: "dropping a wrapped egg from a stepladder", wants: "a live volunteer, to test a crate", offers: "delivery of that crate to ${vault}"}
      officer: {person: customs officer, at: bond, leans: nature, text: "streaming with a cold, and longing for bed", wants: "anything hot to drink", offers: "the ${crowbar}, and no questions"}
      crowbar: {thing: customs crowbar, at: officer, opens: goal, text: "It forces any clamp, and leaves an official dent."}
    clues:
      - {at: packing, text: "Somebody has chalked the outline of ${objective} on the floor, and “crate is in ${vault}”."}
      - {at: bond, text: "A form declares ${objective} as “samples”, held in ${vault}. Customs may open the crate at will."}
      - {at: yard, text: "Nine empty bubble-wrap spools are all charged to one job: ${objective}, ${vault}."}
    clock:
      - ${keeper} carries more wrap to ${vault} for ${objective}, unable to see over it or behind.
      - ${officer} leaves ${bond} to inspect ${objective}, sneezing. The crate is unclamped for a turn.
      - ${keeper} hauls the foam gun to ${vault}, to set ${objective} solid. Digging takes 2 turns more from now on.
      - Six dockers come for ${objective}. ${keeper} foams every exit but theirs, against draughts, and ${chief} stands in that one.
    after: {done: "${keeper} had never lost a parcel before ${objective}, and wants to hire the crew to test the next.", failed: "A slow ship has ${objective} under four hundred containers. It refuels once, on Thursday."}

  - title: Touch Wood
    mission: Break-in
    tags: [thing]
    text: get ${objective} out of ${site}
    deadline: The staff blame ${objective} for nine accidents, and have sent for a bricklayer.
    objective: the drowned man’s trunk
    device: Isolation booth
    does: Opens the booth and stills its wind chimes
    finish: Two hundred charms hang on threads round ${objective}. Part them with a roll ${speed-check}, or they jangle. Guards who hear will wait outside, and throw things.
    turns: 2
    needs:
      mess: {place: staff, name: Mess room, furniture: "table, altar, locker", text: "A **board** counts the hours since the last accident. Set it to nought, and no guard walks alone afterwards."}
      aid: {place: secure, name: First-aid room, furniture: "bed, cabinet, sink", text: "Spare **slings** and crutches fill a bin. Anybody bandaged is taken for staff, and asked how it happened."}
      keeper: {person: terrified custodian, at: aid, leans: death, text: "in a neck brace, clutching salt", wants: "somebody else to take on the curse, aloud", offers: "to unlock ${vault}, at arm’s length"}
      cleaner: {person: cleaner, at: mess, leans: nature, text: "very quiet whenever accidents come up", wants: "the ${wax} gone before anybody reads the tin", offers: "a list of which floors to avoid"}
      wax: {thing: tin of wax, at: cleaner, text: "It is meant for skis. One coat floors the next pursuer."}
    clues:
      - {at: mess, text: "A rota for “looking in on ${objective}, ${vault}” has every name crossed out."}
      - {at: aid, text: "The accident book lists nine falls, all while tiptoeing round the booth that holds ${objective}."}
      - {at: street, text: "A hawker sells the guards charms against ${objective}. “They hang them in ${vault}. Mind the threads.”"}
    clock:
      - ${staffer} falls over outside ${vault}, blames ${objective}, and is carried to ${aid} by the patrol.
      - ${keeper} pours salt across every doorway between ${aid} and ${objective}. It shows footprints.
      - A bricklayer starts walling ${objective} into ${vault}. Getting in or out now means a turn’s climbing.
      - The last brick goes in, whoever is behind it. The staff beat pans through every room, driving out whatever followed ${objective}.
    after: {done: "Word spreads that the crew meddled with ${objective}. No fixer will shake hands, and one enemy sends an apology.", failed: "The wall hides ${objective}, and the accidents go on. ${owner} wants to know who else to blame."}

  - title: Find the Lady
    mission: Break-in
    tags: [thing]
    text: get ${objective} out of ${site}
    deadline: Tonight seven identical crates leave for seven cities, and only one will hold ${objective}.
    objective: the championship belt
    device: Crate carousel
    does: Stops the carousel and unlatches its seven crates
    finish: One crate holds ${objective}; six hold fireworks. Choose with a roll ${wits-check}, or by knowing the mark. A wrong lid does ${light-harm}, and is heard everywhere.
    turns: 2
    needs:
      studio: {place: secure, name: Rehearsal room, furniture: "card-table, cage, cabinet", text: "A **vanishing cabinet** hides two people from any search. The doves in its false back must go somewhere."}
      paint: {place: staff, name: Paint shop, furniture: "workbench, crate, barrel", text: "An eighth **crate** is drying, empty. Left anywhere, it has a guard standing over it within a turn."}
      keeper: {person: conjuror turned security adviser, at: studio, leans: nature, text: "in a frayed tailcoat, shuffling", wants: "to be fooled, just once more", offers: "the right crate, to whoever manages it"}
      assistant: {person: conjuror’s assistant, at: paint, leans: death, text: "scarred round the waist, doing all the work", wants: "eleven years’ back pay, or an apology from ${keeper}", offers: "the ${wand}"}
      wand: {thing: wand, at: assistant, opens: goal, text: "The white tip is a remote control."}
    clues:
      - {at: studio, text: "A model of ${vault} has seven matchboxes. The one marked “${objective}” has a nicked corner."}
      - {at: paint, text: "Six fuses were signed out. The crate for ${objective} got a left-handed latch instead."}
      - {at: yard, text: "Seven dockets say “collect from ${vault}”. Only crate five is insured for ${objective}."}
    clock:
      - ${keeper} goes to ${vault} to shuffle ${objective} again, and will perform for anybody found there.
      - A spare firework goes off in ${paint}. ${chief} runs to check on ${objective}, leaving doors open.
      - ${assistant} wheels two decoys out of ${vault}. Choosing the crate with ${objective} is now a roll ${easy-wits-check}.
      - Seven armed drivers come for ${objective}. ${keeper} sees them off with smoke and spotlights, which pick out every hiding place.
    after: {done: "${keeper} must know how the trick with ${objective} was done, and follows the crew about, guessing.", failed: "One of seven cities has ${objective}. ${assistant} will say which, for a share and a new career."}

  - title: Joint Custody
    mission: Break-in
    tags: [thing]
    text: get ${objective} out of ${site}
    deadline: A nine-year divorce ends tonight, and the lawyers are taking ${objective} as their fee.
    objective: the wedding silver
    device: Escrow cage
    does: Releases both locks at once
    finish: Two rival alarms are strapped to ${objective}, each watching the other. Cut both straps together, or each rings its owner to report the other one.
    turns: 2
    needs:
      camp: {place: secure, name: Disputed sitting room, furniture: "sofa, crate, piano", text: "Everything has been sawn in half, except a well-thumbed **photograph album**. Shown to ${spouse}, it ends the war."}
      waiting: {place: public, name: Waiting room, furniture: "bench, vending, luggage", text: "An **intercom** connects with ${camp}. It is so bad that any voice will pass for either party’s."}
      keeper: {person: spouse in possession, at: camp, leans: law, text: "on watch in a dressing gown", wants: "to hear that ${spouse} was wrong about the holiday", offers: "one half of the ${ring}"}
      spouse: {person: spouse in exile, at: waiting, leans: death, text: "camped here since spring, reading old letters", wants: "to know whether ${keeper} kept the photographs", offers: "the other half of the ${ring}"}
      ring: {thing: coded wedding ring, at: keeper, opens: goal, text: "Sawn in two. It needs the half that ${spouse} wears."}
    clues:
      - {at: camp, text: "A court order confines ${objective} to ${vault}, behind two locks, with visits on alternate Sundays."}
      - {at: spouse, text: "“I put my own alarm on ${objective}. So did my ex. Neither of us can go first.”"}
      - {at: street, text: "A solicitor’s clerk practises aloud: “We have come for ${objective}. Kindly direct us to ${vault}.”"}
    clock:
      - ${spouse} demands proof that nobody has touched ${objective}. ${chief} goes to ${vault} with today’s newspaper.
      - ${keeper} storms into ${waiting} to argue about ${objective}. The patrol stops to listen for 2 turns.
      - The pair read the legal bill together, go quiet, and carry two chairs to the door of ${vault}.
      - Both firms’ bailiffs come for ${objective}. They hold every exit, and seize whatever anybody carries as marital property.
    after: {done: "With no more quarrel over ${objective}, the couple reconcile. Their first shared hobby is finding the crew.", failed: "The two law firms now dispute ${objective}. Each has asked the crew’s fixer about burglars."}

  - title: In Triplicate
    mission: Break-in
    tags: [data]
    text: copy ${objective} from ${site}
    deadline: Tonight ${keeper} reaches the bottom of the in-tray, and files ${objective} with forty regional offices.
    objective: the eviction list
    device: Registry terminal
    does: Calls up the only copy of a record
    finish: The terminal shows ${objective}, then asks for a reason, a reference and a reason for the reference. Nonsense will do, with a roll ${wits-check}; a miss summons ${keeper}.
    turns: 2
    needs:
      registry: {place: secure, name: Registry, furniture: "desk, pigeonholes, stacks", text: "The **in-tray** is nearly empty, after thirty years. Adding a turn’s worth of paperwork holds the clock back a step, once."}
      tubes: {place: staff, name: Tube exchange, furniture: "machine, pigeonholes, sack", text: "Brass **tubes** run to every room. Any order that arrives by tube is obeyed, until somebody compares two."}
      keeper: {person: registrar, at: registry, leans: law, text: "working more slowly with every page", wants: "never to run out of work", offers: "the ${stamp}, for a really difficult application"}
      junior: {person: tube clerk, at: tubes, leans: nature, text: "posting a sandwich to an admirer", wants: "to learn who writes the love notes", offers: "blank forms, and one forged order"}
      stamp: {thing: priority stamp, at: keeper, opens: goal, text: "The terminal defers to anything that bears it."}
    clues:
      - {at: registry, text: "The last docket in the tray reads: “${objective}, sole copy, terminal in ${vault}.”"}
      - {at: tubes, text: "A returned request for ${objective} is marked “Apply at ${vault}. Any reference starting with K will do.”"}
      - {at: street, text: "A petitioner has queued six years to see ${objective}, and once got as far as ${vault}."}
    clock:
      - ${keeper} sends notice of filing ${objective}. Capsules thump into every room, and each guard stops to sign.
      - A sandwich jams ${tubes}. ${junior} must carry the papers for ${objective} by hand, wedging doors on the way.
      - ${keeper} empties the tray, stares at it, and walks to ${vault} to call up ${objective}.
      - Forty offices ring to ask after ${objective}. An audit begins, and nobody may leave without a stamped form.
    after: {done: "Whatever the registry now says about ${objective} must be true. ${keeper} happily opens a file on the crew.", failed: "Forty offices hold ${objective}. ${junior} knows of a form that recalls all forty, and who must sign it."}

  - title: Famous Last Words
    mission: Break-in
    tags: [data]
    text: copy ${objective} from ${site}
    deadline: A dead director’s voice still unlocks ${objective}. Tonight ${tech} finally changes the lock.
    objective: the director’s diaries
    device: Voice lock
    does: Takes any speaker for the late director
    finish: The system is overjoyed to have the director back, and chats while it fetches ${objective}. Keep up the act with a roll ${charm-check}, or it starts wailing.
    turns: 2
    needs:
      study: {place: secure, name: Late director’s study, furniture: "boss-desk, cage, armchair", text: "Nothing has been moved since the funeral. The desk **intercom** still reaches every guard, and some would obey it."}
      shop: {place: staff, name: Systems cupboard, furniture: "rack, workbench", text: "An **installer** is creeping towards a hundred per cent. Unplugging it holds the clock back a step, and fetches ${tech}."}
      keeper: {person: private secretary, at: study, leans: death, text: "still laying out two cups", wants: "to hear that voice say thank you, once", offers: "the ${parrot}, and the director’s turns of phrase"}
      tech: {person: systems contractor, at: shop, leans: law, text: "pecked, and behind schedule", wants: "a clean recording of the old voice", offers: "a walk to ${vault}, carrying the cables"}
      parrot: {thing: parrot, at: study, opens: goal, text: "It has the director’s voice exactly, and learns a new phrase in a turn."}
    clues:
      - {at: study, text: "The parrot clears a dead throat, and says: “Open ${objective}. No, in ${vault}, you fool.”"}
      - {at: shop, text: "A ticket reads: “${vault}: nobody can get at ${objective}. User deceased. Lock accepts recordings.”"}
      - {at: yard, text: "Dumped scripts show actors auditioning to ask for ${objective}. All failed by saying please."}
    clock:
      - The parrot screams for ${objective} in the director’s voice. Every guard stands to attention for a turn.
      - ${tech} carries a microphone from ${shop} to ${vault}, to start work on ${objective}. The door is left on the latch.
      - ${keeper} follows with the parrot, to beg that ${objective} be left alone. Nobody is in ${study}.
      - Told of the death at last, the system buries ${objective}, kills the lights and locks every door, in mourning.
    after: {done: "The log shows that a dead person opened ${objective}. The will is suspended, and three heirs want a word.", failed: "Only ${chief}’s voice now opens ${objective}. ${chief} sings in a bar on Fridays."}

  - title: Uphill Work
    mission: Break-in
    tags: [data]
    text: copy ${objective} from the off-grid computer at ${site}
    deadline: Once ${keeper} has pedalled up enough charge, a transmitter will send ${objective} to orbit.
    objective: the informers’ payroll
    device: Off-grid computer
    does: Boots the computer and lists its files
    finish: The screen has its own bicycle. One person must pedal, with a roll ${force-check}, while another works on ${objective}. If the pedalling stops, start again.
    turns: 2
    needs:
      gym: {place: staff, name: Dynamo room, furniture: "generator, bench, screen", text: "Six **bicycles** face a film of a hill. Anyone pedalling passes for staff, and a sprint blows the lights."}
      cells: {place: secure, name: Battery room, furniture: "rack, barrel, dish", text: "A **knife switch** dumps the charge, and holds the clock back a step, once. Bare hands take ${light-harm}."}
      keeper: {person: disgraced racing cyclist, at: gym, leans: nature, kind: guard, text: "pedalling off a debt, all thighs and sorrow", wants: "a real race, against anybody", offers: "to pedal for the crew, win or lose"}
      officer: {person: secrecy officer, at: cells, leans: law, text: "in a foil waistcoat, distrusting the mains", wants: "proof of being bugged, at last", offers: "to rush the finder to ${vault}, to search it"}
      disk: {thing: boot disk, at: officer, opens: goal, text: "It is kept in a sandwich."}
    clues:
      - {at: gym, text: "A banner says “Your legs protect ${objective}!” The dynamo’s cable leads to ${vault}."}
      - {at: cells, text: "A memo boasts that reading ${objective} takes two people, one of them on a bicycle."}
      - {at: street, text: "A mechanic grumbles about fitting a bicycle in ${vault}, blindfolded, “because of ${objective}”."}
    clock:
      - ${officer} orders the patrol on to the bicycles in ${gym} for 2 turns, to hurry ${objective} along.
      - ${keeper} throws a chain. The lights fail, and ${chief} gropes towards ${vault} to check on ${objective}.
      - ${officer} leaves ${cells} for ${vault}, to queue ${objective} for sending. The batteries begin to fizz.
      - The transmitter fires, to send up ${objective}. Every radio shrieks, the crew’s included, and the guards follow the noise.
    after: {done: "The business with ${objective} proves ${officer} right about everything. Promoted, with a budget, ${officer} starts on the crew.", failed: "A satellite has ${objective}. It passes over one rooftop dish for four minutes a night."}

  - title: Poisoned Well
    mission: Break-in
    tags: [data]
    text: copy ${objective} from ${site}
    deadline: By morning ${keeper} will have hidden ${objective} among a million forgeries.
    objective: the trial results
    device: Decoy server
    does: Halts the forging and lists every version
    finish: Pick out ${objective} from the forgeries with a roll ${wits-check}, or by knowing the forger’s habit. Opening a false one flashes your face on every screen.
    turns: 2
    needs:
      garret: {place: secure, name: Writing room, furniture: "desk, terminal, sofa", text: "Whatever is typed at the **lectern** enters the site’s records as fact. One new employee or sacking will go unnoticed."}
      proof: {place: staff, name: Checking room, furniture: "table, printer, stacks", text: "Rejected drafts pour into a **shredder**. Reversed, it fills the room with a blizzard for 2 turns."}
      keeper: {person: failed novelist, at: garret, leans: death, text: "forging records, and giving them all sad endings", wants: "one reader for the ${novel}", offers: "to point out the true version, after chapter one"}
      checker: {person: fact checker, at: proof, leans: law, text: "paid to remove the truth, and ill with it", wants: "to be told one thing that is so", offers: "an escort to ${garret}"}
      novel: {thing: manuscript, at: keeper, text: "A chapter takes a turn. Read aloud, it puts one guard to sleep."}
    clues:
      - {at: garret, text: "A contract orders a million versions of ${objective}, to go beside the original in ${vault}."}
      - {at: checker, text: "“Every forgery of ${objective} mentions rain somewhere. ${keeper} cannot help it.”"}
      - {at: yard, text: "Baled drafts of ${objective} all bear this week’s date. A note says “real one is oldest”."}
    clock:
      - ${checker} wheels the first thousand versions of ${objective} from ${proof} to ${vault}, propping doors on the way.
      - ${keeper} runs dry, and wanders the site asking strangers for their life stories.
      - ${chief} drags ${keeper} back to ${garret}. Forgeries pour out, and finding ${objective} by eye is now a roll ${hard-wits-check}.
      - The million close over ${objective}, and spill into the security log. Every alarm rings, and the guards arrest everybody.
    after: {done: "A forgery of ${objective} leaks, and gets wonderful reviews. ${keeper} is writing a sequel, about the crew.", failed: "Only ${keeper} can now tell ${objective} from the fakes, and has gone on a retreat with armed wardens."}

  - title: Warm Welcome
    mission: Break-in
    tags: [machine]
    text: shut down ${objective} at ${site}
    deadline: Tonight ${surveyor} has ${objective} sealed in insulating concrete, to save on the bills.
    objective: the old reactor
    device: Heat shield
    does: Rolls back the shield round the works
    finish: The housing round ${objective} would fry an egg, and often has. Work in wet cloth or take ${light-harm}. As it cools, the pipes knock all over the site.
    turns: 2
    needs:
      nook: {place: staff, name: Pipe loft, furniture: "bunk, washing, stove", text: "Three families live here secretly, along one warm pipe. Their wet **washing** is proof against any heat."}
      valves: {place: secure, name: Valve room, furniture: "tank, machine, fan", text: "A **stopcock** sends scalding fog into any one room for 2 turns. People leave, and cameras see nothing."}
      keeper: {person: stoker, at: valves, leans: nature, text: "singed, kindly, and fiddling the heat readings", wants: "the families warm this winter, whatever happens", offers: "to wind back the heat shield by hand"}
      elder: {person: stowaway grandparent, at: nook, leans: death, text: "rocking a baby, with a poker to hand", wants: "${surveyor} kept out of ${nook}", offers: "a child who knows the patrol’s every step"}
      surveyor: {person: energy surveyor, at: valves, leans: law, text: "puzzled by a smell of onions", wants: "to learn where the heat goes", offers: "a tour of ${vault}, for a lead"}
    clues:
      - {at: elder, text: "“We bake on ${objective}. Follow the warm pipe to ${vault}, and take a wet towel.”"}
      - {at: valves, text: "A heat map shows ${objective} as a white blot in ${vault}, behind a rolling shield."}
      - {at: yard, text: "Cats sleep on a warm vent, beside sacks of concrete marked “For ${objective}, ${vault}”."}
    clock:
      - ${elder} slips into ${vault} with a tray of dough, to bake on ${objective}. ${keeper} lets them in.
      - ${surveyor} traces the heat from ${objective} to ${nook}. Children scatter through the site, and the patrol gives chase.
      - ${surveyor} runs a concrete hose to ${vault}, ready for ${objective}. ${keeper} sits on it.
      - The pour begins, to bury ${objective}. Concrete fills ${vault} in 3 turns, while ${chief} clears every room of trespassers.
    after: {done: "Since the business with ${objective}, the pipe has been cold. Three families arrive at the crew’s address, with bedding.", failed: "A metre of concrete covers ${objective}. ${keeper} left a gap, and will show it to whoever rehouses the families."}

  - title: Articles of Faith
    mission: Break-in
    tags: [machine]
    text: shut down ${objective} at ${site}
    deadline: The night shift has begun worshipping ${objective}. Tonight it starts a vigil that will never end.
    objective: the forecasting engine
    device: Service screen
    does: Folds back the screen and its garlands
    finish: Years of candle wax must be chipped off ${objective}. Worshippers who hear will take it for a rite, so long as somebody keeps chanting part numbers.
    turns: 3
    needs:
      chapel: {place: staff, name: Spares chapel, furniture: "altar, bench, shelf", text: "Worn-out parts lie on velvet. Strike the **gong**, and half the guards kneel for a turn."}
      vestry: {place: secure, name: Overall store, furniture: "locker, sink, barrel", text: "Embroidered **boiler suits** hang in order of rank. Wearers are let near ${vault}, and asked for blessings."}
      keeper: {person: anointed mechanic, at: chapel, leans: death, text: "oiling foreheads, and meaning every word", wants: "a sign, of any kind", offers: "a private audience with ${objective}, to its bearer"}
      doubter: {person: apprentice, at: vestry, leans: law, text: "frightened, having actually read the ${manual}", wants: "to get out before being chosen", offers: "the ${manual}, and the responses"}
      manual: {thing: service manual, at: doubter, opens: goal, text: "The factory code is on page one. Owning it is heresy."}
    clues:
      - {at: chapel, text: "A mural shows ${objective} enthroned in ${vault}. It is accurate enough to wire from."}
      - {at: doubter, text: "“The holy screen round ${objective} is an ordinary service panel. Nobody ever changed the code.”"}
      - {at: street, text: "Marigolds and fuses are heaped up for ${objective}, with a note: “Please take to ${vault}.”"}
    clock:
      - ${keeper} calls the faithful to ${chapel} to sing to ${objective}. The staff rooms are empty for 2 turns.
      - Lots are drawn for who will be chained to ${objective} for life. It is ${doubter}, who hides in ${vestry}.
      - A procession carries ${doubter} to ${vault}, to meet ${objective}. Anybody with a candle can join it.
      - A dozen believers link arms in ${vault}, in the name of ${objective}. The rest hunt unbelievers with torque wrenches.
    after: {done: "The faith splits over what befell ${objective}. One half wants the crew dead, and the other wants autographs.", failed: "Pilgrims surround ${objective} day and night. ${owner} sells tickets, and is hiring ushers without references."}

  - title: Void If Removed
    mission: Break-in
    tags: [machine]
    text: shut down ${objective} at ${site}
    deadline: An update installs tonight, after which ${objective} will obey only the manufacturer.
    objective: the sorting machine
    device: Warranty seal
    does: Lifts the seal without telling the maker
    finish: Eleven kinds of patent screw protect ${objective}. Without the proper tool, roll ${speed-check}; a slip releases orange dye and a recorded lawyer.
    turns: 3
    needs:
      booth: {place: secure, name: Maker’s enclave, furniture: "desk, rack, safe", text: "This carpet is legally the maker’s territory, and guards may not cross the **yellow line**. The line is only tape."}
      shed: {place: staff, name: Repair shop, furniture: "workbench, shelf, barrel", text: "Every tool is under a legal notice. The **helpline** telephone puts whoever answers it on hold for 2 turns."}
      keeper: {person: authorised technician, at: booth, leans: law, kind: contractor, text: "spotless, armed and behind on sales", wants: "one signature on an extended warranty", offers: "a customer demonstration of ${objective}"}
      mender: {person: site mechanic, at: shed, leans: nature, text: "forbidden to mend anything since March", wants: "one look inside ${objective}", offers: "to come along, with a home-made tool that fits"}
      driver: {thing: patent screwdriver, at: keeper, text: "It undoes every screw in one turn, and beeps if taken off site."}
    clues:
      - {at: booth, text: "A licence permits ${objective} to exist in ${vault}, and nowhere else."}
      - {at: shed, text: "Soap casts of eleven screw heads are labelled “from ${objective}, while ${keeper} was at lunch”."}
      - {at: yard, text: "A box held replacement dye for ${objective}. Its diagram shows the nozzle, and where to stand."}
    clock:
      - Every speaker reads out the new terms for ${objective}. For 2 turns, no other noise can be heard.
      - ${mender} is caught listening to ${objective} through the door of ${vault}, and marched to ${booth}.
      - ${keeper} goes to ${vault} to restart ${objective}. Every camera on the site restarts too, taking a turn.
      - The update claims ${objective}, and then the doors. Each now charges 50 ${currency}, and reports the customer to ${chief}.
    after: {done: "The maker voids the warranty on ${objective}, and on the whole site. Its enforcers want the unauthorised repairers.", failed: "Only the maker can now touch ${objective}. ${mender} has heard of a master password, and a trade fair."}

  - title: Live and Let Live
    mission: Break-in
    tags: [machine]
    text: shut down ${objective} at ${site}
    deadline: Tonight a new main triples the current in the fence round ${objective}.
    objective: the jamming array
    device: Arc fence
    does: Cuts the current to the fence
    finish: The fence holds its charge. Earth it before reaching for ${objective}, or take ${serious-harm}. Either way, everybody’s hair stands on end until morning, and guards know why.
    turns: 2
    needs:
      switch: {place: secure, name: Switch room, furniture: "generator, console, cabinet", text: "Twenty **fuses** are labelled in a private code. Pulling one blacks out a random room; with a roll ${wits-check}, a chosen one."}
      rubber: {place: staff, name: Boot room, furniture: "locker, bench, shelf", text: "One **rubber suit** has no scorch marks. Its wearer is safe from shocks, and cannot run."}
      keeper: {person: much-struck electrician, at: switch, leans: death, text: "serene, smoking slightly, and deaf on one side", wants: "${mate} sent home before the new main is tried", offers: "the ${pole}, and which fuse is which"}
      mate: {person: electrician’s mate, at: rubber, leans: nature, text: "sixteen, keen, and wearing a metal watch", wants: "to do something important on a first night", offers: "to open any staff door for an inspector"}
      pole: {thing: earthing pole, at: keeper, text: "It drains the fence safely, then gives one person ${serious-harm}."}
    clues:
      - {at: switch, text: "The fattest cable runs to ${vault}. Its tag has a skull, and “fence for ${objective}”."}
      - {at: mate, text: "“You earth the fence first, then go to ${objective}. Or the other way round.”"}
      - {at: street, text: "Locals petition against ${objective}. Their compasses all point at ${vault}."}
    clock:
      - ${keeper} tests the fence round ${objective}. Every light dips, and every electric lock drops for a moment.
      - ${mate} unrolls the new main from ${rubber} towards ${objective}, wedging doors as it goes.
      - ${chief} sends ${mate} into ${vault} to hold the bare ends beside ${objective}. ${keeper} leaves ${switch} at a run.
      - ${chief} throws the switch. Lightning cages ${objective}, and every metal door on the site does ${light-harm}.
    after: {done: "With no more need to fence ${objective}, the district’s lights come on. Somebody had been relying on the dark.", failed: "Nobody can get within ten paces of ${objective}. ${keeper} knows which substation would change that."}

  - title: Running In
    mission: Break-in
    tags: [machine]
    text: shut down ${objective} at ${site}
    deadline: The army takes delivery of ${objective} tonight, after one last trial.
    objective: the tunnelling rig
    device: Test rig
    does: Stops the trial and lifts the blast screen
    finish: Sixty sensors are glued to ${objective}. Move them to something else that shakes, with a roll ${speed-check}, or the graphs go flat in front of ${keeper}.
    turns: 2
    needs:
      gallery: {place: secure, name: Test control, furniture: "console, seats, screen", text: "The **countdown** is set by a kitchen timer. At nought, all staff must crouch for a turn with their eyes shut."}
      lounge: {place: public, name: Hospitality room, furniture: "sofa, counter, locker", text: "Visitors’ **ear defenders** hang in a row. Wearers pass for the delegation, and are excused from answering questions."}
      keeper: {person: chief engineer, at: gallery, leans: death, text: "chalk-white, rechecking a figure", wants: "any disaster that is somebody else’s fault", offers: "to look away from the graphs for 3 turns"}
      major: {person: procurement major, at: lounge, leans: law, kind: contractor, text: "bored, and eating the prawns by rank", wants: "an honest account of what is wrong with ${objective}", offers: "an escort to ${vault}, to be shown"}
      shaker: {thing: electric cocktail shaker, at: lounge, text: "With the sensors on it, the graphs look better than ever."}
    clues:
      - {at: gallery, text: "Sixty graphs are headed “${objective}, ${vault}”. There is no picture; the camera shook loose."}
      - {at: lounge, text: "The programme promises a view of ${objective} in ${vault}, once the blast screen is raised."}
      - {at: yard, text: "An army loader has paced out the route to ${vault}, chalking “${objective} this way”."}
    clock:
      - ${keeper} calls for half power from ${objective}. A siren covers every other noise for 2 turns.
      - ${major} leaves ${lounge} to kick ${objective}, with ${chief} holding the doors.
      - ${keeper} orders full power for ${objective}. Ceiling panels fall, and anybody in ${vault} must roll ${speed-check} or take ${light-harm}.
      - ${major} signs for ${objective}, whatever is left. Eight soldiers make the site a military zone, and ask for papers.
    after: {done: "The army wants its deposit on ${objective} back. ${keeper} sends the crew flowers, which are followed.", failed: "The army parks ${objective} in a barracks. There is an open day next month."}

  - title: Adjournment
    mission: Break-in
    tags: [person]
    text: get ${objective} out of ${site}
    deadline: The transfer of ${objective} to an offshore hulk waits only for ${keeper} to finish a chess game.
    objective: the union treasurer
    device: Cell grille
    does: Slides back the grille
    finish: Unpick the tether that holds ${objective} within reach of the board. Every turn ${keeper} rings through with a move, and somebody must answer with a sensible one.
    turns: 2
    needs:
      lodge: {place: secure, name: Warder’s lodge, furniture: "table, armchair, terminal", text: "A **chessboard** stands by a telephone. Nudging one piece unseen holds the clock back a step, once."}
      tea: {place: staff, name: Tea room, furniture: "table, vending, screen", text: "A **blackboard** gives the odds on the game. Chalk up an upset, and the guards crowd in for 2 turns."}
      keeper: {person: old warder, at: lodge, leans: law, kind: guard, text: "courteous, deadly and avoiding checkmate on purpose", wants: "an opponent, once ${objective} must go", offers: "the ${rook}, for a sworn weekly game"}
      bookie: {person: orderly and bookmaker, at: tea, leans: nature, text: "ruined if either side wins", wants: "the game abandoned", offers: "a tea tray to carry to ${vault}"}
      rook: {thing: hollow rook, at: keeper, opens: goal, text: "The grille’s fob is inside it."}
    clues:
      - {at: lodge, text: "The score sheet reads “${keeper} against ${objective}, by telephone to ${vault}. Day 41.”"}
      - {at: bookie, text: "“They keep ${objective} on a tether, behind a grille. Miss one move and the warder comes.”"}
      - {at: street, text: "A chess hustler sells hints to ${objective}, baked in buns addressed to ${vault}."}
    clock:
      - ${bookie} takes tea to ${objective} in ${vault}, with a hint under the saucer.
      - ${chief} comes to ${lodge} with the transfer papers for ${objective}, and stands over the board.
      - ${keeper} sighs, and walks to ${vault} to give ${objective} checkmate in person.
      - The hulk’s boat crew comes for ${objective}. ${keeper} posts guards exactly where the crew meant to go next.
    after: {done: "A postcard from ${keeper} reaches the crew’s secret address. It asks after ${objective}, and gives an opening move.", failed: "From the hulk, ${objective} can still play by post. The moves have begun to spell something."}

  - title: Nothing Catching
    mission: Break-in
    tags: [person]
    text: get ${objective} out of ${site}
    deadline: One more bad test tonight, and ${keeper} must send ${objective} to the fever island.
    objective: the ship’s purser
    device: Isolation tent
    does: Unzips the tent’s airlock
    finish: Peel the monitors off ${objective}, and stick them on somebody calm. Any gap or racing pulse is announced as a medical emergency.
    turns: 2
    needs:
      lab: {place: secure, name: Sample room, furniture: "workbench, cabinet, sink", text: "The **analyser** finds plague in everything, including tea. Anybody it condemns is given a very wide berth."}
      scrub: {place: staff, name: Scrub room, furniture: "locker, bath, bench", text: "Three yellow **suits** hide the face. They hold 4 turns of air, and whistle when it runs out."}
      keeper: {person: quarantine doctor, at: lab, leans: law, text: "conscientious, and baffled by so healthy a patient", wants: "an explanation that will stand up in writing", offers: "a bedside visit, and the ${chit}"}
      orderly: {person: orderly, at: scrub, leans: death, text: "sure of being infected, and writing farewells", wants: "a hug, from anybody", offers: "to wear the monitors, and lie very still"}
      chit: {thing: clean certificate, at: keeper, text: "The name is blank. It gets one person past any guard, outwards."}
    clues:
      - {at: lab, text: "Thirty samples are labelled “${objective}, ${vault}”. A thirty-first, of tap water, did just as badly."}
      - {at: orderly, text: "“No guard will go near ${objective}. They just watch the pulse. Anybody’s would do.”"}
      - {at: street, text: "A notice, pasted up with tongs, warns of ${objective} under canvas in ${vault}."}
    clock:
      - ${keeper} suits up in ${scrub}, and goes to ${vault} to swab ${objective}. Everybody stands well back.
      - ${orderly} sneezes, and confesses to having touched ${objective}. The patrol shuts itself in ${scrub} for 2 turns.
      - The analyser in ${lab} condemns ${objective} again. ${chief} starts taping up the exits.
      - Fumigators come for ${objective}, and for all contacts. They gas room after room, for ${light-harm} a turn without a suit.
    after: {done: "The city hunts everybody who met ${objective}. The crew is shunned, and gets a seat on any tram.", failed: "The fever island has ${objective}. Nobody there is ill, and the supply boat needs hands."}

  - title: Keep Refrigerated
    mission: Break-in
    tags: [person]
    text: get ${objective} out of ${site}
    deadline: To save on meals, ${keeper} is freezing ${objective} tonight, for ninety years.
    objective: the inconvenient heir
    device: Cold berth
    does: Stops the chilling and lifts the lid
    finish: Unhook ${objective} from the drips, and rub some feeling back. Until given something hot, the patient can only shuffle, with teeth chattering audibly a room away.
    turns: 2
    needs:
      plant: {place: secure, name: Freezer plant, furniture: "tank, machine, fan", text: "A **hose** of coolant will ice a floor, or make one lock brittle enough to kick. Bare hands take ${light-harm}."}
      snug: {place: staff, name: Warming room, furniture: "stove, armchair, locker", text: "Hooded **parkas** steam by the stove. Everybody looks alike in one, and the guards have given up checking."}
      keeper: {person: cold-sleep technician, at: plant, leans: law, text: "soothing, mittened and reading from a script", wants: "a signed consent form, from any relative", offers: "five minutes at the berth, for family"}
      thawed: {person: thawed customer, at: snug, leans: death, text: "sixty years late, with nowhere to go", wants: "help in finding a daughter, now eighty", offers: "the ${flask}, and an old code for one staff door"}
      flask: {thing: flask of broth, at: thawed, text: "One cup puts anybody back on their feet."}
    clues:
      - {at: plant, text: "One gauge is falling. Its tape says “${objective}, ${vault}, do not open until next century”."}
      - {at: thawed, text: "“They have put ${objective} in my old berth, in ${vault}. Take something hot.”"}
      - {at: yard, text: "A bin holds the shoes taken from ${objective}, tagged “Owner in cold berth, ${vault}”."}
    clock:
      - ${keeper} goes to ${vault} to read ${objective} the small print. Frost keeps the door from latching.
      - ${thawed} wanders out of ${snug} to warn ${objective}, and ties up the patrol with questions about trams.
      - ${keeper} opens the main valve in ${plant}. Fog hides the floor, and ${objective}, if still berthed, must be carried.
      - The deep freeze meant for ${objective} bursts its pipes. Doors ice shut, and ${chief} follows footprints in the frost.
    after: {done: "The law lists ${objective} as frozen for ninety years, and so incapable of crime. The crew’s employer sees possibilities.", failed: "A cold store has ${objective}, among nine thousand unlabelled berths. ${thawed} remembers how they are numbered."}

  - title: Heart to Heart
    mission: Break-in
    tags: [person]
    text: get ${objective} out of ${site}
    deadline: A bracelet links ${objective} to a bodyguard’s pulse. Tonight ${medic} makes it an implant.
    objective: the chairman’s astrologer
    device: Pairing cradle
    does: Opens the inner door and loosens the bracelet
    finish: Ease the bracelet off ${objective}, and on to another wrist. ${keeper} feels every fright that its wearer does, so roll ${charm-check} to keep everybody calm.
    turns: 2
    needs:
      gym: {place: secure, name: Bodyguard’s quarters, furniture: "bunk, gun-rack, bench", text: "A **dial** sets the strength of the link. Turned right up, it floors ${keeper} for a turn whenever the wearer is pinched."}
      surgery: {place: staff, name: Makeshift surgery, furniture: "bed, sink, cabinet", text: "A cylinder of **laughing gas** holds two doses. Whoever breathes it fears nothing for 3 turns, and cannot keep quiet."}
      keeper: {person: bonded bodyguard, at: gym, leans: nature, kind: elite, text: "enormous, and worn out by somebody else’s nightmares", wants: "one night of feeling nothing", offers: "a 3-turn start, if the bracelet goes on the ${cat}"}
      medic: {person: struck-off surgeon, at: surgery, leans: death, text: "boiling instruments in a kettle", wants: "a steady-handed assistant", offers: "a mask, a gown and a walk to ${vault}"}
      cat: {thing: cat, at: surgery, text: "It has never been alarmed by anything. The bracelet would fit its neck."}
    clues:
      - {at: gym, text: "${keeper} has timed the run to ${objective}, and chalked it up: “${vault}, fifty seconds.”"}
      - {at: surgery, text: "Notes on ${objective} warn that the bracelet only needs a pulse. It does not check whose."}
      - {at: street, text: "A florist has orders to take nothing startling to ${objective}, care of ${vault}."}
    clock:
      - A spider startles ${objective}. ${keeper} charges from ${gym} to ${vault}, taking one door off its hinges.
      - ${medic} goes to ${vault} to draw a dotted line on ${objective}. ${keeper} feels sick, and sits down.
      - ${chief} wheels a stretcher to ${vault}, to fetch ${objective} to ${surgery}.
      - ${medic} calls for ${objective}. ${keeper} is given a stimulant, and hunts by heartbeat for anybody who is afraid.
    after: {done: "${keeper} misses ${objective} terribly, and has started turning up wherever the crew is frightened.", failed: "The implant binds ${objective} to ${keeper} for life. ${keeper} rings, to ask about an escape for two."}

  - title: Spitting Image
    mission: Break-in
    tags: [person]
    text: get ${objective} out of ${site}
    deadline: Tonight a trained double takes over from ${objective}, who will then be shipped abroad.
    objective: the opposition candidate
    device: Mirror wall
    does: Slides back the one-way mirror
    finish: Convince ${objective} that this is not another rehearsal, with a roll ${charm-check} or any news from outside. The last three intruders were actors, and the drill is to scream.
    turns: 1
    needs:
      study: {place: secure, name: Observation room, furniture: "screen, desk, seats", text: "Hours of **footage** show ${objective} pacing. Played into the guards’ monitors, it passes for live."}
      dressing: {place: staff, name: Dressing room, furniture: "sink, locker, chair", text: "A spare rubber **face** is setting. At ten paces, its wearer will be taken for ${objective}, and chased."}
      keeper: {person: acting coach, at: study, leans: law, text: "a tyrant in a scarf", wants: "convincing intruders, for one more rehearsal", offers: "the parts, and a cue to enter ${vault}"}
      double: {person: double, at: dressing, leans: death, text: "word perfect, and forgetting their own voice", wants: "somebody to ring their mother", offers: "to stand in for ${objective} for 3 turns"}
      script: {thing: rehearsal script, at: keeper, text: "Guards will fall down dead for anybody holding it, once."}
    clues:
      - {at: study, text: "The footage of ${objective} was all shot through one sliding mirror, in ${vault}."}
      - {at: double, text: "“They keep ${objective} in ${vault}, and send in fake rescuers. Bring some real news.”"}
      - {at: street, text: "An actor in a balaclava moans about bursting in on ${objective} in ${vault}, three nights running."}
    clock:
      - ${keeper} stages a false alarm, to study how ${objective} might jump. The guards will ignore the next one.
      - ${double} tours the site as ${objective}, for practice, and is arrested twice.
      - ${keeper} brings ${double} to ${vault}, to stand beside ${objective}. Telling the pair apart is a roll ${wits-check}.
      - Shippers come for ${objective}. ${chief} holds everybody at the exits, and pulls each face to see if it comes off.
    after: {done: "${owner} puts ${double} on television as ${objective} anyway. The public prefers the copy.", failed: "${double} now lives as ${objective}, and slips the crew the real one’s forwarding address."}

  - title: Absent Friends
    mission: Event
    shape: event
    tags: [thing, data, machine, person]
    text: get at ${objective} during a wake at ${site}
    deadline: When the wake ends, the executors take charge of ${objective}, and change every lock.
    occasion: The late head of security is lying in state, and everybody with a grudge has come to check.
    objective: the confiscated strongbox
    device: Old chief’s lock
    does: Opens the enclosure that the deceased designed
    finish: Tripwires surround ${objective}. Step through with a roll ${speed-check}, or the dead chief’s recorded voice bellows “Got you!”, and several mourners put their hands up.
    turns: 2
    needs:
      parlour: {place: public, name: Chapel of rest, furniture: "altar, seats, plant", text: "The **coffin** is open, and on wheels. Each mourner gets a moment alone with it, and guards hold any door for it."}
      pantry: {place: staff, name: Funeral kitchen, furniture: "long-table, sink, barrel", text: "The **punch** is waiting. Made stronger, it fells two guards by the second toast."}
      keeper: {person: loyal deputy, at: parlour, leans: death, kind: guard, text: "the only person crying", wants: "somebody to give a kind eulogy", offers: "a tour of the chief’s masterpiece, in ${vault}"}
      widow: {person: surviving spouse, at: pantry, leans: nature, text: "buttering bread, and looking ten years younger", wants: "to slip away to a dance", offers: "a mourning veil, whose wearer nobody questions"}
      medal: {thing: service medal, at: parlour, opens: goal, text: "It is pinned to the corpse, and has teeth like a key."}
    clues:
      - {at: parlour, text: "The order of service lists the deceased’s proudest work: securing ${objective} in ${vault}."}
      - {at: widow, text: "“Thirty years, and all I heard about was ${objective}. Wore the key to bed, as a medal.”"}
      - {at: street, text: "A wreath from the city’s burglars is a plan of ${vault}, with a lily for ${objective}."}
    clock:
      - The mourners file past the coffin in ${parlour}. The patrol forgets ${objective}, and joins them.
      - Sandwiches are served in ${pantry}. The staff doors stand open, and the coffin is alone.
      - ${keeper} calls for eulogies in ${parlour}. Nobody patrols while anybody can keep talking.
      - The coffin is wheeled to ${vault}, to take leave of ${objective}. The mourners queue outside.
      - The lid goes on, and the executors ask for ${objective}. As the will directs, every mourner is searched.
    guests:
      - {text: a retired safe-breaker, doing: "Has brought a pin, to make sure. Will open one lock, for old times’ sake."}
      - {text: a hired mourner, doing: "Wails on the hour. For 50 ${currency}, wails on a signal."}
      - {text: an unacknowledged child, doing: "Has the dead chief’s face, and frightens guards by entering rooms."}
      - {text: a suspicious detective, doing: "Asks everybody how they knew the deceased, and compares the answers."}
    covers:
      - {text: Mourner, zone: public, how: "Wear black. You will be asked for a memory."}
      - {text: Sandwich hand, zone: staff, how: "Offer to help ${widow}. The guards keep calling you over."}
      - {text: Pallbearer, zone: secure, how: "Ask ${keeper}, who is short of volunteers. You will be missed when the coffin moves."}
    after: {done: "Rumour says that the dead chief came back for ${objective}. ${keeper} knows better, and has sworn an oath.", failed: "The executors lock ${objective} away until the will is proved. ${widow} would like it hurried."}

  - title: Bring Your Child
    mission: Event
    shape: event
    tags: [thing, data, machine, person]
    text: get at ${objective} during the staff’s family night at ${site}
    deadline: When the families go home, an armoured convoy comes for ${objective}.
    occasion: It is the night shift’s family party, with two dozen children and a treasure hunt.
    objective: the recalled toy
    device: Childproof partition
    does: Folds back the partition
    finish: A six-year-old has got in first, and is showing ${objective} a drawing. Buy silence with cake or a roll ${charm-check}, or hear “I’m telling!” recede into the distance.
    turns: 2
    needs:
      hall: {place: public, name: Party room, furniture: "long-table, speaker, pool", text: "The **music** governs a game of statues. Stop it and everybody freezes for a moment, guards included. There is cake."}
      den: {place: staff, name: Entertainer’s room, furniture: "locker, sofa, crate", text: "The **clue cards** for the hunt lie unsealed. Rewrite one, and the children storm the room of your choice."}
      keeper: {person: custodian and single parent, at: hall, leans: nature, text: "counting children, and getting a different total", wants: "a missing six-year-old found, without ${chief} hearing", offers: "the ${lanyard}, to anybody who will search"}
      clown: {person: entertainer, at: den, leans: death, text: "half out of an otter suit, shaking", wants: "somebody else to do the second half", offers: "the suit"}
      lanyard: {thing: lanyard, at: keeper, opens: vault, text: "Its spare key is covered in jam."}
    clues:
      - {at: hall, text: "A crayon picture, “Where My Parent Works”, shows ${objective} in ${vault}, and a key on a lanyard."}
      - {at: den, text: "The entertainer’s briefing says: “No games near ${vault}. If asked about ${objective}, juggle.”"}
      - {at: street, text: "A sulking teenager says that the partition round ${objective} just needs pushing down and turning."}
    clock:
      - Faces are painted in ${hall}. From now on the cameras recognise nobody.
      - The treasure hunt pours through the staff rooms. One team asks the guards about ${objective}, over and over.
      - ${clown} is due on in ${hall}. The patrol has promised to watch, and neglects ${objective}.
      - The lights go out for the cake. ${keeper} slips off to ${vault}, to get ${objective} ready.
      - The convoy comes for ${objective}. At the exits, every adult without a child is asked to wait.
    guests:
      - {text: a director’s nine-year-old, doing: "Sacks people. The guards are not sure that it does not count."}
      - {text: a visiting grandmother, doing: "Has decided that one of the crew is family, and tells everybody."}
      - {text: a junior detective, doing: "Follows the crew with a notebook. Can be recruited, for a badge."}
      - {text: an off-duty guard, doing: "Has twins asleep on both arms. Trades a radio for five minutes’ relief."}
    covers:
      - {text: Somebody’s relative, zone: public, how: "Carry a small coat. Sooner or later you will be handed a child."}
      - {text: Hunt marshal, zone: staff, how: "Take a whistle from ${den}. Four children follow you everywhere."}
      - {text: Security Otter, zone: secure, how: "Get the suit from ${clown}. You may not speak, and must dance on request."}
    after: {done: "The only witness to what befell ${objective} is six, and draws very good likenesses.", failed: "The convoy takes ${objective}, and a stowaway in a party hat. ${keeper} begs the crew to go after it."}

  - title: Doctor’s Orders
    mission: Extraction
    shape: extraction
    tags: [person]
    text: bring ${objective} out of ${site}
    deadline: Once ${doctor} passes ${objective} fit to travel, an aircraft will be sent.
    objective: ${guest}
    device: Guest-room lock
    does: Opens the inner door and frees the step counter
    finish: Unbuckle the step counter from ${objective}. It calls ${keeper} if it lies still for 2 turns, so somebody or something must keep it walking.
    turns: 1
    needs:
      room: {place: vault, name: Guest room, furniture: "bed, armchair, luggage", text: "A path is worn in the carpet. The **floor polisher** that did some of it trundles on by itself."}
      gym: {place: staff, name: Exercise room, furniture: "conveyor, bench, scanner", text: "A **treadmill** faces a picture of a gate. At top speed it drowns all talk, and throws off whoever steps on."}
      court: {place: public, name: Palm court, furniture: "planter, bench, pool", text: "The **sprinklers** make rain on demand. Guards shelter for a turn, and any camera mists up."}
      guest: {person: long-term guest, goal: true, leans: nature, text: "pacing, and noticing everything", wants: "to be told where they are going, for once", offers: "the guards’ habits, learned by heart"}
      keeper: {person: welfare officer, at: gym, leans: law, kind: guard, text: "relentlessly cheerful, with a stun baton", wants: "five stars on a feedback form", offers: "a turn alone with ${objective}, as a treat"}
      doctor: {person: visiting doctor, at: court, leans: death, text: "ashamed, and putting off the examination", wants: "an honest reason to refuse", offers: "to order fresh air, near any exit"}
      papers: {thing: wallet of papers, at: keeper, text: "Taken from ${objective} on arrival. It proves who its owner is."}
    moves:
      - {at: gym, text: "${keeper} fetches ${objective} for a compulsory mile."}
      - {at: court, text: "${doctor} examines ${objective} behind a palm, while the escort looks away."}
      - {at: vault, text: "A guard walks ${objective} back to pack."}
    opinions: {agrees: "will come if shown the ${papers}, and told truthfully who sent the crew", refuses: "will not stir in the step counter, having seen what it can do", pushed: "if forced, will go limp, and stay so until the counter calls ${keeper}"}
    clues:
      - {at: gym, text: "A star chart gives the routine for ${objective}: ${vault}, here, ${court}, and back."}
      - {at: doctor, text: "“The counter on ${objective} cannot tell who is walking. I probably should not have said that.”"}
      - {at: street, text: "A paper dart from ${objective} says: “In ${vault}. They have my papers. Walked daily.”"}
    clock:
      - ${keeper} announces exercises for all staff, in honour of ${objective}. The guards touch their toes for a turn.
      - ${doctor} loses a stethoscope on purpose, to spare ${objective}. ${chief} has ${court} searched.
      - ${chief} stands over ${doctor} until the certificate for ${objective} is signed.
      - Four aircrew (${brute-stats}) come for ${objective}. ${keeper} leads the search, at a jog, and never tires.
    after: {done: "${keeper} posts the crew a feedback form about ${objective}. It has a tracker in the staple.", failed: "The aircraft takes ${objective} to a mountain spa with one road. ${doctor} is invited to visit, with assistants."}

  - title: Prepared Statement
    mission: Extraction
    shape: extraction
    tags: [person]
    text: bring ${objective} out of ${site}
    deadline: Tonight ${keeper} films ${objective} looking happy, and after that nobody will need the original.
    objective: ${guest}
    device: Green-room lock
    does: Opens the inner door and mutes the microphone
    finish: A live microphone is stitched into the clothes put on ${objective}. Unpick it in silence, or say only what a dresser would. ${keeper} is listening.
    turns: 2
    needs:
      green: {place: vault, name: Green room, furniture: "sofa, bunk, sink", text: "The fruit is wax and the window is a poster. A red **Recording** lamp, switched on, keeps everybody out."}
      makeup: {place: staff, name: Make-up room, furniture: "chair, sink, locker", text: "The **paintbox** will make anybody look well, ill or dead, in a turn."}
      stage: {place: public, name: Pretend garden, furniture: "tree, camera, bench", text: "A painted **sunset** on castors hides three people, and can be wheeled anywhere without comment."}
      guest: {person: unwilling star, goal: true, leans: law, text: "getting one line wrong, on purpose", wants: "to say one true thing on camera", offers: "a scene that holds every eye for 2 turns"}
      keeper: {person: publicity handler, at: stage, leans: law, text: "smiling, on the fortieth take", wants: "some relatives for the background", offers: "the parts, and a hug with ${objective}"}
      artist: {person: make-up artist, at: makeup, leans: death, text: "hired from an undertaker, and booked for tomorrow too", wants: "no second booking", offers: "to send the escort out for a turn"}
      reel: {thing: reel of out-takes, at: keeper, text: "It shows the guns just out of shot. ${chief} would trade a lot for it."}
    moves:
      - {at: makeup, text: "A guard brings ${objective} to have the tiredness painted out."}
      - {at: stage, text: "${keeper} seats ${objective} before the sunset, with a borrowed puppy."}
      - {at: vault, text: "A guard returns ${objective}, and takes back the puppy."}
    opinions: {agrees: "will come if the crew has the ${reel}, or films a true statement", refuses: "will not leave ${artist} to take the blame", pushed: "if forced, will describe the crew, clearly, into the nearest microphone"}
    clues:
      - {at: stage, text: "The call sheet moves ${objective} from ${vault} to ${makeup}, then here, with one guard."}
      - {at: artist, text: "“They made me stitch a microphone on ${objective}. Left collar. Write things down.”"}
      - {at: street, text: "A screen trails an interview with ${objective}, whose blinking spells out “${vault}”."}
    clock:
      - ${keeper} calls for silence, to test the microphone on ${objective}. The patrol stands still for a turn.
      - The puppy hired for ${objective} escapes from ${stage}. Two guards pursue it through the staff rooms.
      - ${keeper} splices a happy sentence out of old takes of ${objective}, and nods to ${chief}. ${artist} starts crying.
      - ${chief} comes for ${objective} with a tarpaulin. The exits are locked, and all the extras are to go the same way.
    after: {done: "${owner} broadcasts old takes of ${objective} anyway, with the crew added as kidnappers.", failed: "Every screen shows ${objective} smiling. ${artist} rings to say that the body was breathing, and where it went."}

  - title: Nine Points of the Law
    mission: Siege
    shape: siege
    tags: [thing, data, machine, person]
    text: keep the bailiffs away from ${objective} at ${site} until their writ expires
    deadline: A writ for ${objective} runs out before dawn, and the bailiffs are paid by results.
    objective: the family heirloom
    device: Sanctuary shutter
    does: Raises the last shutter
    finish: The bailiffs must lay a hand on ${objective}, read out the writ and stamp a receipt. A wet stamp or a wrong word means starting again.
    turns: 2
    enemy: bailiffs with a ram and a rule book
    grade: guard
    waves:
      - They come as a food delivery. Whoever signs for the noodles has invited them in; ask to see the small print.
      - They seize the doors themselves, one by one, and carry them off. Anything labelled as rented must be left alone.
      - All charge behind the ram, which takes every hand to lift. It cannot stop or turn on a wet floor.
    needs:
      archive: {place: secure, name: Deed room, furniture: "stacks, desk, printer", text: "A roll of **labels** says “Rented”. Each holds a bailiff for a turn, checking. There are three."}
      laundry: {place: staff, name: Mop room, furniture: "sink, barrel, shelf", text: "A drum of **soft soap** will floor one wave for 2 turns, and any guard who follows."}
      keeper: {person: night clerk, at: archive, leans: law, text: "struck off as a solicitor, and longing to object", wants: "a look at the writ itself", offers: "a flaw in it that turns one wave back"}
      debtor: {person: cleaner, at: laundry, leans: death, text: "jumping at every knock", wants: "300 ${currency}, to clear a debt to these same bailiffs", offers: "to stop texting them, or to text lies"}
      chain: {thing: bicycle chain, at: laundry, text: "It holds one door for 2 turns more."}
    clues:
      - {at: archive, text: "A lodging slip puts ${objective} in ${vault}, behind a shutter. Somebody has taken the carbon."}
      - {at: debtor, text: "A sent message reads: “Found ${objective}. ${vault}. Now will you give back the cot?”"}
      - {at: street, text: "A bailiff’s dropped sketch shows every way to ${objective}, numbered in the order they will be tried."}
    clock:
      - ${debtor} mops up to the door of ${vault}, and tries to photograph ${objective}.
      - ${chief} is served with a copy of the writ, and starts looking for ${objective} too.
      - ${keeper} comes to ${vault} with a law book, to sit with ${objective}, and leaves a door unlocked.
      - The writ on ${objective} expires. The bailiffs will take ${debtor} instead, unless somebody pays or stands in the way.
    after: {done: "No court can touch ${objective} for a year. The bailiffs, impressed, start looking into the crew’s own debts.", failed: "The bailiffs list ${objective} as lot 90 in Friday’s sale. Viewing is on Thursday."}

  - title: Do Not Disturb
    mission: Siege
    shape: siege
    tags: [thing, data, machine, person]
    text: keep ${objective} safe at ${site} until a boat can be found
    deadline: Nobody can fetch ${objective} before dawn, and a firm of disposal specialists has the address.
    objective: the last exhibit
    device: Panic door
    does: Seals the inner chamber
    finish: The specialists must sheet the room in plastic, check ${objective} against a photograph and ring the client. They will not proceed while there is a mess.
    turns: 3
    enemy: disposal specialists in paper overshoes
    grade: contractor
    waves:
      - They come as pest control, with real paperwork and a gas cylinder. Any guard who is told to check it will.
      - They cut the lights and come in night goggles. One bright flash leaves them groping for 2 turns.
      - They walk ${lodger}, or any staff they can find, in front. Their contract forbids witnesses, so a broadcast from the camera in ${porch} stops them.
    needs:
      junk: {place: secure, name: Lost property, furniture: "shelf, luggage, crate", text: "A turn among the **oddments** builds a decoy of ${objective}, good enough to waste one wave’s first attempt."}
      porch: {place: public, name: Photograph booth, furniture: "camera, bench, vending", text: "The booth’s **flash gun** unscrews, and has two flashes left. Its camera can broadcast."}
      keeper: {person: caretaker, at: junk, leans: death, kind: guard, text: "old, calm and suspiciously good at folding plastic", wants: "not to be recognised by former colleagues", offers: "what the next wave will do, each time"}
      lodger: {person: rough sleeper, at: porch, leans: nature, text: "tucked up in the booth, bothering nobody", wants: "somewhere safe until morning", offers: "to keep watch, and whistle"}
      shotgun: {thing: shotgun, at: keeper, text: "It has two cartridges, for ${serious-harm} each, and brings every guard."}
    clues:
      - {at: keeper, text: "“I put ${objective} in ${vault} because it is the room I would least like to attack.”"}
      - {at: lodger, text: "“Someone in overshoes was asking about ${objective}. Measured the way to ${vault}, and ordered plastic.”"}
      - {at: yard, text: "A stashed work order reads: “${objective}, ${vault}, one panic door. No mess, no witnesses.”"}
    clock:
      - A telephone rings in ${vault}. A pleasant voice offers 500 ${currency} each to step away from ${objective}.
      - ${chief} turns ${lodger} out of ${porch}, hears about ${objective}, and doubles the patrol.
      - ${keeper} is greeted by name over the speakers, and comes to ${vault} to stand by ${objective}, or run.
      - The boat comes for ${objective}, and the specialists clock off. There is one spare seat; ${keeper} and ${lodger} both need it.
    after: {done: "The specialists refund their fee for ${objective}, and send the crew an application form.", failed: "No trace of ${objective} can be found. ${keeper} says that the firm never destroys what it could sell."}

  - title: Vacant Possession
    mission: Exchange
    shape: exchange
    tags: [thing, data, machine, person]
    text: pay a go-between at ${site} for access to ${objective}
    deadline: The offer of ${objective} stands for one night, and there are other bidders.
    objective: the unclaimed consignment
    device: Holding cage
    does: Opens the cage
    finish: Check ${objective} against the description, and cut the ownership tag. The tag rings ${keeper}, who arrives in 2 turns, frightened and open to offers.
    turns: 2
    deal: ${broker} sells, and ${cashier} pays for ${patron}.
    handover: salon
    parties:
      - {who: broker, says: "I have sole charge of ${objective}. Pay me, and wait here for the key.", truth: "Hired this room by the hour, and has never been inside ${vault}.", lying: true}
      - {who: cashier, says: "I carry the money. Nobody looks in the bag until I say so.", truth: "Has every note, and is only hiding a packed supper and a comfort blanket."}
    needs:
      salon: {place: public, name: Hired salon, furniture: "boss-desk, sofa, plant", text: "The portraits and nameplate hang on sticky tabs. A coin **meter** runs the lights, and is nearly out."}
      cubby: {place: secure, name: Custodian’s cubby, furniture: "desk, cabinet, bunk", text: "The **visitors’ book** is believed absolutely. Guards will escort whoever is written in it to ${vault}."}
      broker: {person: silver-haired broker, at: salon, leans: nature, text: "wonderfully at ease, in outdoor shoes", wants: "to hold the ${bag}, just for a moment", offers: "if caught out, to distract ${chief} for a tenth"}
      cashier: {person: patron’s cashier, at: salon, leans: law, text: "sweating, and avoiding every eye", wants: "a receipt", offers: "to pay whoever the crew vouches for"}
      keeper: {person: real custodian, at: cubby, leans: death, text: "underpaid, and unaware of any sale", wants: "enough to bury a father decently", offers: "to open the cage, for half the asking price"}
      bag: {thing: money bag, at: cashier, text: "It holds 4,000 ${currency}, and a boiled egg."}
    clues:
      - {at: salon, text: "The broker’s photograph of ${objective} was taken through the keyhole of ${vault}."}
      - {at: cubby, text: "Only ${keeper} has ever signed in to see ${objective}. The book has no ${broker}."}
      - {at: street, text: "A cab driver waits for ${broker} and one bag. Nobody has mentioned ${objective}."}
    clock:
      - ${broker} pours drinks in ${salon}, and describes ${objective}, getting one detail wrong.
      - ${keeper} leaves ${cubby} to look in on ${objective}, and passes ${broker} without a nod.
      - The meter runs out in ${salon}. In the dark, ${cashier} sits on the ${bag}.
      - ${broker} asks for the ${bag}, hands over a locker key, and goes “to prepare ${objective}”.
      - ${broker} makes for the cab, telling ${chief} that thieves are after ${objective}. The exits close.
    after: {done: "${broker} has sold ${objective} to three other parties, who all want to meet the crew.", failed: "${patron} wants ${objective} or the money. ${broker} is now selling a bridge, by appointment."}

  - title: Good Faith
    mission: Exchange
    shape: exchange
    tags: [thing, data, machine, person]
    text: see fair play at ${site} while ${keeper} gives up ${objective} for a price
    deadline: Tomorrow ${keeper} is replaced, and nobody else with the keys to ${objective} can be bought.
    objective: the impounded cargo
    device: Two-key cabinet
    does: Opens the enclosure and stops its log
    finish: A pressure alarm guards ${objective}. Somebody must lean on its plate while another does the work. Whoever leans is last out, with a turn’s start.
    turns: 2
    deal: ${keeper} sells, and ${agent} pays for ${patron}.
    handover: canteen
    parties:
      - {who: keeper, says: "No names, no lights, and I keep one hand in my pocket.", truth: "Will deliver. The pocket holds an inhaler, and tickets for a family of five."}
      - {who: agent, says: "Here is the full price, with the compliments of ${patron}. Do take the case.", truth: "Has kept the money. The case holds a bomb, to tidy away seller and crew.", lying: true}
    needs:
      canteen: {place: public, name: Shuttered café, furniture: "counter, table, vending", text: "The steel **chest freezer** is empty. It would muffle a blast, or hide two people."}
      post: {place: staff, name: Post room, furniture: "scanner, pigeonholes, sack", text: "The parcel **scanner** shows the inside of anything in a turn, and prints a picture."}
      keeper: {person: departing custodian, at: canteen, leans: nature, text: "hooded, wheezing, and jumping at the fridge", wants: "to be on the morning ferry, with the children", offers: "a walk to ${vault}, once paid or saved"}
      agent: {person: paying agent, at: canteen, leans: death, kind: contractor, text: "warm, generous and seated nearest the door", wants: "to leave before the counting", offers: "if cornered, the real money from a body belt"}
      case: {thing: cash case, at: agent, text: "Opened, or at the last step, it does ${serious-harm} to the whole room."}
    clues:
      - {at: keeper, text: "${keeper} has sketched ${objective} in ${vault}, alarm and all, and even marked the slippery step."}
      - {at: post, text: "${agent} refused the scanner, and has already posted a report blaming the crew for ${objective}."}
      - {at: street, text: "${agent} has booked a cab for ten minutes before anybody could bring ${objective} from ${vault}."}
    clock:
      - ${agent} buys everybody tea in ${canteen}, and toasts ${objective}. Nobody may jog the ${case}.
      - ${keeper} bolts to ${post} to use the inhaler. ${agent} suggests that it is a trap.
      - ${keeper} goes to unlock ${vault}, and will show ${objective} to one witness.
      - ${agent} leaves the ${case} in ${canteen} as payment for ${objective}, and steps out to make a call.
      - The ${case} explodes, wherever it is. ${chief} seals the exits, and posts every guard on ${objective}.
    after: {done: "${patron} is pleased about ${objective}, and would like to hear more about ${agent}, who handles all the payroll.", failed: "The news blames the crew for a bomb and a plot against ${objective}. ${agent} has been promoted."}

  - title: Prior Engagement
    mission: Race
    shape: race
    tags: [thing, data, machine, person]
    text: reach ${objective} at ${site} before another crew does
    deadline: A family firm of burglars has been hired to carry off ${objective} tonight.
    objective: the founder’s bequest
    device: Time lock
    does: Persuades the lock that it is morning
    finish: Crank the shutter up from ${objective}. It drops when the handle is released, so whoever holds it must trust whoever goes under, of either crew.
    turns: 2
    rivals: Nightingale and Daughters are three generations in matching cardigans. They pick locks beautifully, bicker in sign language, and leave every room tidier than they found it.
    needs:
      van: {place: street, text: "The family’s **picnic basket** holds a spare cardigan and their radio. Any message that starts “Mother says” is obeyed."}
      lodge: {place: secure, name: Watch room, furniture: "console, armchair, cabinet", text: "A **lever** drops a grating across any one door, for 3 turns. It works once."}
      linen: {place: staff, name: Linen store, furniture: "shelf, washing, sack", text: "A **shelf** of sheets is ready to topple. No Nightingale can pass a mess without losing a turn to it."}
      leader: {person: burglar matriarch, at: van, leans: nature, name: Ottilie Nightingale, text: "seventy, and hiding a tremor", wants: "one last success, in front of the grandchildren", offers: "to give up ${objective}, if the family gets the credit"}
      keeper: {person: night custodian, at: lodge, leans: death, text: "in a best suit, watching the door", wants: "a word with ${leader}, forty years late", offers: "the ${key}, for arranging it"}
      key: {thing: winding key, at: keeper, opens: goal, text: "It runs the time lock forward."}
    clues:
      - {at: van, text: "A half-knitted scarf is a plan of the site, with a bobble for ${objective} in ${vault}."}
      - {at: lodge, text: "The log reads: “Wound the time lock on ${objective}, ${vault}. She did not come.”"}
      - {at: linen, text: "A rag is tagged “for the shutter over ${objective}. Two people. The handle does not latch.”"}
    clock:
      - ${keeper} leaves ${lodge} to put flowers beside ${objective}, and forgets to lock one door.
      - The Nightingales relock whatever the crew has opened, and pin up a note saying “Leave ${objective} to your elders.”
      - ${chief} hears that the Nightingales are working tonight, and sends a guard to stand over ${objective}.
      - ${leader}’s hand slips, and bells ring. ${chief} bars the exits, and wants somebody to arrest for ${objective}.
    after: {done: "The trade hears who reached ${objective}. The youngest Nightingale runs away from home to join the crew.", failed: "The Nightingales have ${objective}, and send a card. Their client collects on Sunday, after lunch."}

  - title: Going Live
    mission: Race
    shape: race
    tags: [thing, data, machine, person]
    text: reach ${objective} at ${site} before a gang of broadcasters does
    deadline: A celebrity burglar has promised two million viewers to carry off ${objective} tonight.
    objective: the mystery lot
    device: Privacy screen
    does: Clears and opens the smoked-glass enclosure
    finish: A rival camera drone has settled over ${objective}. Bag it with a roll ${speed-check} before opening the glass, or do the rest in front of two million people.
    turns: 2
    rivals: Smash That are four beautiful idiots with a thermal lance. Their viewers vote on every move, and they leave scorched doors and discount codes behind them.
    needs:
      pitch: {place: yard, text: "A **relay dish** carries the broadcast. Turn it away, and the rivals stand still for 2 turns, with nobody watching."}
      desk: {place: secure, name: Monitor room, furniture: "console, screen, chair", text: "Every **monitor** shows the rivals’ channel, and so where they are. Turning up the sound draws the patrol here."}
      rest: {place: staff, name: Break room, furniture: "sofa, vending, terminal", text: "A **terminal** is logged in to the vote. For 100 ${currency}, it sends the rivals to any room."}
      leader: {person: celebrity burglar, at: pitch, leans: nature, kind: guard, text: "dazzling on camera, and grey off it", wants: "to be beaten so badly that the contract ends", offers: "the lance, for a really humiliating defeat"}
      keeper: {person: custodian, at: desk, leans: law, text: "being mocked by name in the comments", wants: "to make one arrest, on camera", offers: "the ${fob}, for ${leader} in handcuffs"}
      fob: {thing: screen fob, at: keeper, opens: goal, text: "It has a photograph of a rabbit on it."}
    clues:
      - {at: pitch, text: "A storyboard ends with ${leader} in ${vault}, pointing open-mouthed at ${objective}."}
      - {at: desk, text: "One channel shows ${objective} through smoked glass, from a drone that is already inside ${vault}."}
      - {at: rest, text: "A comment from “definitely_not_staff” says: “try ${vault} for ${objective}. the custodian has the fob”."}
    clock:
      - ${leader} announces a prize for the first sighting of ${objective}. Fans press up to every way in.
      - The viewers spot the crew, name them “the Uglies”, and vote that the rivals should trip them up.
      - ${keeper} reads one comment too many, and leaves ${desk} to guard ${objective} with a fire axe.
      - The viewers vote for fire. Smoke fills the site, and police and fans rush in together, looking for ${objective}.
    after: {done: "Nine blurred seconds of the crew and ${objective} make them famous. A sponsor would like a meeting.", failed: "Smash That will unveil ${objective} in a live special next week. Tickets are still available."}
