# A biotech laboratory as a heist site. Only encounter, change and lockdown use slots:
# public_room, staff_room, secure_room, vault, staffer, other_staffer and chief.

job/site/laboratory/name:
  - Greenfinger Genomics
  - Lamarck Applied
  - Novak-Osei Biologics
  - Cuckoo Life Sciences
  - Bright Culture Labs
  - Wellspring Protein
  - Institut Morel
  - Hayashi Germline
  - Tardigrade Holdings
  - Kindly Organisms
  - Quiroga Seed & Serum
  - Unit 9 Bioworks

job/site/laboratory/look:
  - The weeds grow greener downwind of here. Some of them lean towards passers-by.
  - A fine purple ash lies on everything nearby. The neighbours have given up owning white shirts.
  - A poster of laughing children marks the entrance. Below it are the rates for volunteers, with a column for next of kin.
  - The ivy by the door carries a patent number on every leaf. In autumn, the neighbours are billed for any that blow their way.
  - The warning signs all face inwards. Every lamp post for a mile around has a poster about a lost dog.

job/site/laboratory/room:
  - text: Atrium
    tags: [entrance]
    suits: [large]
    furniture: [counter, planter, sofa, plant]
    details:
      - The **living wall** leans towards anyone lying or hiding. The guards consult it; the weedkiller beside it buys 3 turns of doubt.
      - A **memorial tree** grows a leaf for each volunteer lost, and needs pruning. The names are worth 600 ${currency} to a lawyer.
    hazard: Shed feathers lie under a giant **flytrap** by the desk. Feed it and let it chew (1 turn), or roll ${speed-check} to pass without ${serious-harm}.
    turns: 1
    device: Visitor register
    code: CW00D0
    does: Adds a guest, whom guards walk to the staff zone
  - text: Screening lobby
    tags: [entrance]
    furniture: [scanner, bench, sink, counter]
    details:
      - A **breath reader** gives employees a pass for staff doors. One of them has blown up the birthday balloon on the desk.
      - The **fever camera** orders the lobby cleared if anyone reads hot. A cup of tea under a hat will do it.
    hazard: A **sniffer arch** flagged the last visitor, whose shoes remain. Scrub down (1 turn), or hold your breath and roll ${force-check} to avoid ${moderate-harm}.
    turns: 1
    device: Health gate
    code: BW000C
    does: Flags one guard as infectious, voiding their pass
  - text: Volunteer ward
    tags: [public]
    suits: [large]
    furniture: [bed, chair, vending, screen]
    details:
      - One **volunteer** has slept since June and hears everything. For 50 ${currency} in his meter, he mutters a staff door code.
      - Report an interesting rash on any bed’s **symptom button**, and all the staff come running for 2 turns.
    hazard: A **dosing robot** works down the aisle, needle first. Let it finish (1 turn), or roll ${speed-check} to avoid tonight’s trial and losing ${some-health}.
    turns: 1
    device: Trial tablet
    code: DW00E0
    does: Reports a seizure, bringing all the staff here
  - text: Investor gallery
    tags: [public]
    suits: [large]
    furniture: [plinth, tank, screen, seats]
    details:
      - A **guard dog** grown without fear, or teeth so far, is the star exhibit. Let out, it leans on one guard for 3 turns.
      - The **miracle cure** on the plinth is mouthwash. The vial is convincing, though, and a guard will chase whoever runs with it.
    hazard: A **demonstration mist** makes investors generous. Let it settle (1 turn), or walk through and hand 100 ${currency} to the next person you meet.
    turns: 1
    device: Pitch projector
    code: EW00D0
    does: Shows investors a live view of any room
  - text: Panel room
    tags: [public]
    furniture: [counter, table, stove, chair]
    details:
      - "**Test biscuits** make the eater agree with the last speaker for 2 turns. Three are left; the surveys all say excellent."
      - A **consent form** is printed under each plate. Anyone who eats is lab property, and is walked to the staff zone.
    hazard: A pan of self-raising **protein** has overrun the floor. Salt it (1 turn), or wade and roll ${force-check} not to stick for 2 turns.
    turns: 1
    device: Survey kiosk
    code: DW00DC
    does: Buzzes open one staff door for the next taster
  - text: Payment window
    tags: [public]
    suits: [small]
    near: Volunteer ward
    furniture: [counter, chair, safe]
    details:
      - A **tariff** pays 200 ${currency} for any new symptom. Roll ${charm-check} to fake one, and be hurried into the staff zone.
      - A **father** asks nightly for a daughter who enrolled in March. Believe him, and he shares his notes on the patrol’s round.
    hazard: A **sampling turnstile** takes blood from everyone who passes, and its needle is bent. Fill in the exemption (1 turn), or lose ${little-health}.
    turns: 1
    device: Payroll link
    code: BN000C
    does: Stops one guard’s wages; they come here to argue
  - text: Product shop
    tags: [public]
    furniture: [shelf, counter, tank, plant]
    details:
      - Glowing **goldfish** cost 30 ${currency} a bag. They light a dark room, and turn red a turn before anyone in a guard’s boots arrives.
      - A tester of **skin cream** grows a stranger’s complexion for 3 turns. Cameras fail to match the face, which itches terribly.
    hazard: Hypoallergenic **kittens** have got out and cover the floor, purring. Box them (1 turn), or roll ${speed-check}; they are venomous (${light-harm}).
    turns: 1
    device: Shelf tagger
    code: CW000C
    does: Marks any guard as stolen stock; doors lock against them
  - text: Consent office
    tags: [public]
    furniture: [desk, cabinet, chair, printer]
    details:
      - A **withdrawal form** is kept on top of the cabinet, out of reach. Guards must escort whoever signs it safely to the front door.
      - A nervous **applicant** cannot read the contract and is ashamed to say. Read it to him, and he leaves you his pass for staff doors.
    hazard: A **floor mat** says that stepping on it constitutes agreement. Roll it up (1 turn), or cross and be tagged so that guards can track you.
    turns: 1
    device: Subject register
    code: CN00DC
    does: Enrols any guard in a trial, starting here, now
  - text: Teaching lab
    tags: [public]
    furniture: [workbench, sink, model, tank]
    details:
      - Child-sized **lab coats** hang beside one for the teacher. Its pocket holds a pass for staff doors and a confiscated catapult.
      - A school’s prize **slime mould** solves mazes. Put down anywhere, it creeps towards the nearest guard’s sandwiches, and so points out the patrol.
    hazard: Spring-loaded **frogs** have left their tank and sit watching the door. Catch them (1 turn), or roll ${speed-check}; their chorus brings a guard.
    turns: 1
    device: Lesson screen
    code: EW00D0
    does: Shows real scientists at work in any secure room
  - text: Sample intake
    tags: [back]
    furniture: [counter, crate, shelf]
    details:
      - Empty **cool boxes** are marked URGENT, DO NOT OPEN. Staff will wave one carrier through one door, at a run.
      - A chest of **dry ice** stands unlocked. A scoop in a sink fogs a room, and a scoop in a bottle makes a bang next turn.
    hazard: One soggy **parcel** with a biohazard label blocks the door. Use the tongs (1 turn), or kick it aside and lose ${some-health} to fever.
    turns: 1
    device: Intake scanner
    code: AN00DC
    does: Logs a delivery and releases the back door
  - text: Effluent plant
    tags: [back]
    suits: [ground]
    furniture: [tank, barrel, machine]
    details:
      - The **outfall filter** has caught a hand with nine fingers, still grasping. It holds on to any door handle for 4 turns.
      - Two sets of figures fill the **discharge log**. The true one is worth 1,000 ${currency} to a reporter, or a manager’s help.
    hazard: The **kill tank** vents steam whenever its needle touches red. Wait for a lull (1 turn), or pass now for ${light-harm}.
    turns: 1
    device: Drain controller
    code: 9N000C
    does: Backs up any room’s drains, driving its staff out
  - text: Wet lab
    tags: [staff]
    suits: [large]
    furniture: [workbench, sink, shelf, machine]
    details:
      - A **whiteboard** plots a new cough against the price of its cure, launch date Monday. A photograph fetches 1,000 ${currency}.
      - A beeping **timer** guards three years of someone’s work. Threaten the flask beside it and any of the staff opens one staff door.
    hazard: An unbalanced **centrifuge** is walking along the bench. Let it spin down (1 turn), or roll ${speed-check} to pass before it bursts for ${serious-harm}.
    turns: 1
    device: Lab notebook
    code: 9N00D0
    does: Holds real results, and a staff door code
  - text: Autoclave room
    tags: [staff]
    suits: [small]
    near: Wet lab
    furniture: [machine, sink, shelf]
    details:
      - A **burn bag** marked FAILED is next in, and purring. The occupant has six legs, loves you and bites guards (${light-harm}).
      - One guard will pass any bundle that bears **indicator tape**, as safe and disgusting. There is a roll by the sink.
    hazard: Heat shimmers over a trolley of **glassware** in the doorway. Let it cool (1 turn), or shove it aside for ${light-harm}.
    turns: 1
    device: Cycle controller
    code: BN000C
    does: Vents steam, blinding any camera in this zone a turn
  - text: Glasshouse
    tags: [staff]
    suits: [large, windows]
    furniture: [planter, plant, tank]
    details:
      - A **pitcher plant** is digesting a guard’s boot. Its nectar eats one staff lock in 2 turns, and any flask in 3 turns.
      - Pollinating bees doze in a portable **hive** by the door. Dropped, it clears any room for 3 turns.
    hazard: Sleeping mice lie all round a bed of **white poppies**. Hose down the pollen (1 turn), or hurry and roll ${force-check} not to sleep 2 turns.
    turns: 1
    device: Climate panel
    code: Aw000C
    does: Sets any room’s lights to dazzling noon or night
  - text: Animal house
    tags: [staff]
    furniture: [cage, shelf, sink]
    details:
      - One **rat** with a skull socket has spelt HELP in pellets. Plugged into a deck, it gives +1 to hack, and wants a cut.
      - A **macaque** has watched the staff for years. It taps out a staff door code for a snack, and one secure door’s for freedom.
    hazard: A steel-fleeced **goat** has eaten most of its pen. Feed it a garment (1 turn), or be butted for ${serious-harm} on the way past.
    turns: 1
    device: Cage manager
    code: AN00DC
    does: Opens the cages, busying the guards for 2 turns
  - text: Write-up room
    tags: [staff]
    furniture: [desk, terminal, sofa, printer]
    details:
      - A **retraction letter** lies unsigned beside a bullet. Ring the number on it, and its frightened author disables one device’s ice.
      - A **sick list** shows five staff off with the same rash, and then deleted. Scratch in front of any of the staff and they leave.
    hazard: A forgotten **mug** has grown fur across two desks, and puffs at movement. Creep past (1 turn), or sneeze for 3 turns (-1 to hide).
    turns: 1
    device: Booking sheet
    code: CN00D0
    does: Shows which rooms will be empty, and when
  - text: Reagent store
    tags: [staff]
    suits: [windowless]
    furniture: [shelf, cabinet, barrel]
    details:
      - A bottle of **contact sedative** soaks through gloves. Painted on a handle, it drops the next person to use it for 4 turns.
      - Inside three jars sits a vial of **stench agent**. One drop smells like a gas leak and empties a zone for 2 turns.
    hazard: Crystals crust the lid of an ancient **ether tin** on a wobbling shelf. Tread softly (1 turn), or roll ${speed-check}; a jolt does ${deadly-harm}.
    turns: 1
    device: Stock cabinet
    code: 9N00DC
    does: Reports missing poison; guards search the staff for 2 turns
  - text: Hot lab
    tags: [secure]
    suits: [large, windowless]
    furniture: [workbench, cabinet, tank, sink]
    details:
      - Inflated **pressure suits** hang from air hoses. They stop gas and hide faces, and tear on any failed roll.
      - A rack of red-capped **vials** holds only saline, says the label. The guards have not read it, and back off for 2 turns.
    hazard: A cracked **flask** drips inside a cabinet whose fan has stopped. Restart the fan (1 turn), or roll ${force-check} not to lose ${some-health}.
    turns: 1
    device: Pressure control
    code: 6N000C
    does: Holds any secure door shut by suction for 3 turns
  - text: Sequencing room
    tags: [secure]
    furniture: [machine, terminal, rack]
    details:
      - The **gene printer** turns one hair into a pint of that person’s blood in 2 turns. Splash it about and they take the blame.
      - A **match report** says that one guard was grown for parts, with a medical due Friday. Shown it, that guard deserts.
    hazard: Ninety-six needles sweep the aisle on a **pipetting robot**. Let it finish the plate (1 turn), or push past and lose ${some-health}.
    turns: 1
    device: Sequencer
    code: IN00E0
    does: Enrols your genes as staff, which opens staff doors
  - text: Vat room
    tags: [secure]
    suits: [large]
    furniture: [tank, console, barrel]
    details:
      - A half-grown **body** floats in the end vat, with no face yet. Dressed in your clothes, it would end a manhunt.
      - Pink **healing gel** drips from a tap. It restores ${much-health} to each person once, and the patch grows fine white fur.
    hazard: One **vat** bulges against its straps. Bleed it slowly (2 turns), or roll ${speed-check} to get by before it bursts for ${serious-harm}.
    turns: 2
    device: Vat controller
    code: 7N000C
    does: Dumps a vat; the slime holds the patrol 2 turns
  - text: Insectary
    tags: [secure]
    furniture: [cage, shelf, tank]
    details:
      - Plastic-eating **termites** seethe in a steel jar. They finish one camera or gun in a turn, then start on your gear.
      - Tracker **moths** rest beside a bottle of lure. Dab it on a guard and a cloud of wings shows where they are all night.
    hazard: Striped mosquitoes pour from a torn **net**. Cover every inch of skin (1 turn), or lose ${some-health} and be vaccinated against cattle pox.
    turns: 1
    device: Swarm release
    code: 8N000C
    does: Sends a swarm to clear any one room
  - text: Decon showers
    tags: [secure]
    suits: [small, windowless]
    near: Hot lab
    furniture: [sink, locker, bench]
    details:
      - Staff leave everything in these tin **lockers**. Roll ${force-check} to bend one open for a pass that opens one secure door.
      - The **shower cycle** seals the room for 2 turns and cannot be stopped. The start button is on the outside.
    hazard: Bleached tiles surround the **chemical jets**. Put on a rubber suit (1 turn), or run through for ${light-harm} and white hair.
    turns: 1
    device: Shower interlock
    code: 7N00DC
    does: Locks whoever next enters a secure door in for rinsing
  - text: Necropsy room
    tags: [secure]
    furniture: [table, sink, cabinet, workbench]
    details:
      - A sheeted **researcher** lies on the slab, lanyard still on. The pass opens one secure door, and her colleagues believe she is on holiday.
      - A roll of **body bags** is stamped INFECTIOUS. Guards will carry a full one to the back door, quickly and without looking.
    hazard: A pinned-out **specimen** with too many joints is still flexing across the aisle. Strap it down (1 turn), or roll ${speed-check} to dodge ${serious-harm}.
    turns: 1
    device: Death register
    code: 8N00DC
    does: Records one person as dead; cameras ignore them
  - text: Containment cell
    tags: [vault]
    furniture: [cage, tank, console]
    details:
      - A wheeled **transfer pod** is docked to the glass. It moves anything safely, and announces its contents at each door.
      - A **crayon drawing** of the night staff is taped inside the glass, two crossed out. Show it and any of them runs.
    hazard: Sooty **purge burners** click at any movement. Shut off the gas (2 turns), or roll ${speed-check} to cross ahead of ${deadly-harm}.
    turns: 2
    device: Purge control
    code: 5N000C
    does: Sounds a purge warning; guards keep out for 2 turns
  - text: Freezer archive
    tags: [vault]
    furniture: [cabinet, tank, shelf]
    details:
      - Forty **freezers** carry only numbers. A damp index on a string leads to the one with 800 ${currency} under the peas.
      - A flask of **liquid nitrogen** stands on castors. Tipped over, it does ${serious-harm} to all in a doorway.
    hazard: One **freezer** is chained shut and dented from inside. Creep by (1 turn), or roll ${speed-check}; if the thumping starts, a guard comes.
    turns: 1
    device: Freezer monitor
    code: 6N00DC
    does: Silences the vault’s door alarm for 3 turns
  - text: Director’s lab
    tags: [vault]
    furniture: [workbench, safe, tank, desk]
    details:
      - An **octopus** watches from its tank, wearing a pacemaker. Promise it the sea and it throws itself at the next guard’s face.
      - Hours of the director’s dictation fill a **voice recorder**. A turn’s editing makes one order that guards obey.
    hazard: Pale **creeper** covers the floor, tightening wherever light falls. Cross in the dark (1 turn), or roll ${force-check} not to be held for 2 turns.
    turns: 1
    device: Private server
    code: IN00e0
    does: Hidden private feed; shows what every camera sees

job/site/laboratory/staff:
  - text: trial coordinator
    tags: [public]
    leans: law
    doing: counting volunteers and getting one too many
    wants: two healthy adults to sign this form
    offers: volunteer badges and a walk into the staff zone
  - text: career volunteer
    tags: [public]
    leans: nature
    doing: scratching a patch of new feathers
    wants: an honest opinion on whether the feathers show
    offers: a fit, convincingly thrown, on your signal
  - text: doctoral student
    tags: [staff]
    leans: death
    doing: taking their own temperature, again
    wants: someone to read the thermometer and be honest
    offers: a lab coat and a pass for staff doors
  - text: animal technician
    tags: [staff]
    leans: nature
    doing: carrying a rat in a top pocket
    wants: a good home for the rat before Friday
    offers: a hundred mice, released wherever you like
  - text: glassware washer
    tags: [staff]
    leans: law
    doing: correcting someone’s equations in passing
    wants: their name added to a patent application
    offers: a trolley that is expected in every staff room
  - text: safety officer
    tags: [staff]
    leans: law
    doing: sticking a warning label on a warning label
    wants: someone, anyone, to attend the safety briefing
    offers: an evacuation drill at the time you choose
  - text: chief scientist
    tags: [secure]
    leans: law
    doing: dictating a prize acceptance speech
    wants: a fresh human sample, no forms (${little-health})
    offers: a personal tour, through one secure door
  - text: rival firm’s mole
    tags: [secure]
    leans: nature
    doing: photographing things with a sandwich
    wants: a way out tonight, with the flask in one sock
    offers: a code for one secure door, and patrol notes
  - text: director’s clone
    tags: [secure]
    leans: death
    doing: practising the signature on a paper towel
    wants: anyone’s identity papers, in any other name
    offers: the director’s face, which guards obey once

job/site/laboratory/encounter:
  - A disposal team of two is working down a list of volunteers with a bolt gun (${serious-harm}). They ask to see your wrists.
  - A volunteer who has not slept for nineteen days is counting the tiles, knows every patrol, and wants to be knocked out.
  - ${staffer} is searching at ankle height with a net and thick gloves, and asks you to shut the door very slowly.
  - A pig in a numbered collar is trying door handles. It asks, through a speech box, which way the countryside is.
  - An investor has slipped away from a tour, sure that there is a youth serum. He pays 800 ${currency} for anything in a bottle.
  - A patent lawyer’s swab shows that one of you carries a company gene. She wants 400 ${currency}, or the tissue back.
  - A fresh copy of ${other_staffer}, damp and barefoot, wants clothes and will open one secure door to get them.
  - A biosafety inspector is taking air samples with growing alarm, and wants help getting out unnoticed.

job/site/laboratory/change:
  - A spill closes ${staff_room} for 4 turns. Paper suits are left at its door, and nobody asks who is inside one.
  - An experiment finally works in ${secure_room}. All the staff crowd in with drinks, and for 2 turns anyone holding one belongs.
  - A specimen is flapping about in ${staff_room}. The guards gather there and look only upwards for 3 turns.
  - Sterilising lamps are wheeled into ${secure_room} for 3 turns. They drive out guards and burn bare skin for ${slight-harm} a turn.
  - A freezer fails. ${staffer}, with a borrowed key, props open ${vault} for 2 turns, and begs for help with boxes. ${chief} counts them.
  - The volunteers compare side effects in ${public_room} and start a sit-in. ${chief} goes to negotiate.
  - Air pressure reverses in ${secure_room}. Its doors blow open and will not shut for 3 turns.
  - Mould from a dropped dish races over ${staff_room}. In 2 turns it has smothered the lights, and guards will not go in.

job/site/laboratory/lockdown:
  - A calm voice gives ${vault} 3 turns before it is sterilised by fire (${deadly-harm}). Any pass buys another 3 turns, once.
  - Sealant foam plugs the doors of ${secure_room}. Cutting through takes 2 turns, or one with any solvent or strong drink.
  - Engineered hounds are loosed in ${staff_room} (${thug-stats}). They ignore anyone in a well-worn lab coat, and their handler has dropped one.
  - Plastic walls drop round ${public_room} for forty days’ quarantine. Two paper suits drop too, and wearers are taken for the relief team.

job/site/laboratory/cover:
  - You have signed up for an overnight drug trial. You get beds inside, and the first injection comes in 3 turns.
  - You are here to service the freezers. Staff will take you into the staff zone, and hover as if you were holding a baby.
  - You represent a dying billionaire with money to invest. The tour is generous, but the guide expects clever questions.
  - You caught one of their animals and have it in this box. They will rush you inside, where they will open the box.

job/site/laboratory/signature:
  - text: Biohazard system
    code: 5NW30C
    does: Seals, vents or sterilises any room on the site
    note: Declare an outbreak and no guard or police officer will come in. In 6 turns the army arrives to see that nobody comes out.
  - text: Body printer
    code: 6NB2DC
    does: Holds staff body scans; prints a walking copy
    note: In 2 turns it prints a double of any employee, good for staff doors and errands. After an hour the double wants to live.
