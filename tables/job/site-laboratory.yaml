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
  - A low white block stands on a lawn that is greener downwind. The lights burn all night, because the experiments need feeding every four hours.
  - Purple lamps glow through the roof of a converted dairy. The chimney smokes at three each morning, and the neighbours take their washing in.
  - A mural of laughing children covers the blast wall. Paid volunteers go in at dusk with overnight bags, past one protester in a rabbit suit.
  - The ivy on this glass pavilion carries a patent number on every leaf. Dry ice is delivered at midnight, and staff smoke outside in paper suits.
  - Two fences surround the building, and the barbed wire on both leans inwards. A van from a pet shop calls nightly and always leaves empty.

job/site/laboratory/room:
  - text: Atrium
    tags: [entrance]
    furniture: [counter, planter, sofa, plant]
    details:
      - The **living wall** leans towards anyone lying or hiding. The guards consult it; a cup of weedkiller buys 3 turns of doubt.
      - A **memorial tree** grows a leaf for each volunteer lost, and needs pruning. The names are worth 600 credits to a lawyer.
      - Shed feathers lie under a giant **flytrap** by the desk. Toss it a snack, or roll +RFX to pass without 1d6 damage.
    device: Visitor register
    code: CW00D0
    does: Lists expected guests and who vouches for them
  - text: Screening lobby
    tags: [entrance]
    furniture: [scanner, bench, sink, counter]
    details:
      - Staff blow into a **breath reader** for a door pass. One of them has blown up the birthday balloon on the desk.
      - The **fever camera** orders the lobby cleared if anyone reads hot. A cup of tea under a hat will do it.
      - A **sniffer arch** flagged the last visitor, whose shoes remain. Hold your breath (roll +FRC), or take 3 damage.
    device: Health gate
    code: BW000C
    does: Passes anyone as clean, or flags them infectious
  - text: Volunteer ward
    tags: [public]
    furniture: [bed, chair, vending, screen]
    details:
      - One **volunteer** has slept since June and hears everything. For 50 credits in his meter, he mutters one door code.
      - Report an interesting rash on any bed’s **symptom button**, and every scientist comes running for 2 turns.
      - "Tonight’s **trial dose** waits in cups, beside a mop. Drink one and roll 1d6: on 4+ gain +1 FRC tonight, or else lose 2 HP."
    device: Trial tablet
    code: DW00E0
    does: Encrypted list of who got the real thing
  - text: Investor gallery
    tags: [public]
    furniture: [plinth, tank, screen, seats]
    details:
      - A **guard dog** grown without fear, or teeth so far, is the star exhibit. Let out, it leans on one guard for 3 turns.
      - The **miracle cure** on the plinth is mouthwash. The vial is convincing, though, and would pass for any sample here.
      - A **demonstration mist** makes investors generous. Cover your face, or hand 100 credits to the next person you meet.
    device: Pitch projector
    code: EW00D0
    does: Holds a virtual tour that shows every door
  - text: Panel room
    tags: [public]
    furniture: [counter, table, stove, chair]
    details:
      - "**Test biscuits** make the eater agree with the last speaker for 2 turns. Three are left; the surveys all say excellent."
      - A **consent form** is printed under each plate. Anyone who eats is lab property, and is walked to the staff zone.
      - A pan of self-raising **protein** is climbing over its rim. Salt it now, or in 3 turns it blocks both the floor and the door.
    device: Survey kiosk
    code: DW00DC
    does: Holds tasters’ details; buzzes the staff door
  - text: Sample intake
    tags: [back]
    furniture: [counter, crate, shelf]
    details:
      - Empty **cool boxes** are marked URGENT, DO NOT OPEN. Staff will wave one carrier through one door, at a run.
      - A chest of **dry ice** stands unlocked. A scoop in a sink fogs a room, and a scoop in a bottle makes a bang next turn.
      - One soggy **parcel** with a biohazard label blocks the door. Find tongs (1 turn), or touch it and have -1 FRC from fever.
    device: Intake scanner
    code: AN00DC
    does: Logs deliveries; unlocks the service door
  - text: Effluent plant
    tags: [back]
    furniture: [tank, barrel, machine]
    details:
      - The **outfall filter** has caught a hand with nine fingers, still grasping. It holds on to any door handle for 4 turns.
      - Two sets of figures fill the **discharge log**. The true one is worth 1,000 credits to a reporter, or a manager’s help.
      - The **kill tank** vents steam whenever its needle touches red. Wait a turn for a lull, or pass now for 2 damage.
    device: Drain controller
    code: 9N000C
    does: Backs up the sinks in any room you choose
  - text: Wet lab
    tags: [staff]
    furniture: [workbench, sink, shelf, machine]
    details:
      - A **whiteboard** plots a new cough against the price of its cure, launch date Monday. A photograph fetches 1,000 credits.
      - A beeping **timer** guards three years of someone’s work. Threaten the flask beside it and any scientist will cooperate.
      - An unbalanced **centrifuge** is walking along the bench. Roll +RFX to stop it, or leave before it bursts for 1d6 damage.
    device: Lab notebook
    code: 9N00D0
    does: Holds real results, and door codes in the margin
  - text: Autoclave room
    tags: [staff]
    furniture: [machine, sink, shelf]
    details:
      - A **burn bag** marked FAILED is next in the queue, and purring. What is in it has six legs, loves you and bites guards for 2.
      - Guards let out any bundle that bears **indicator tape**, as safe and disgusting. There is a roll by the sink.
      - Heat shimmers over a trolley of **glassware** in the doorway. Let it cool for a turn, or shove it aside for 2 damage.
    device: Cycle controller
    code: BN000C
    does: Stops the cycle, or vents steam into the room
  - text: Glasshouse
    tags: [staff]
    furniture: [planter, plant, tank]
    details:
      - A **pitcher plant** is digesting a guard’s boot. Its nectar eats one staff lock in 2 turns, and any flask in three.
      - Pollinating bees doze in a portable **hive** by the door. Dropped, it clears any room for 3 turns.
      - Sleeping mice lie all round a bed of **white poppies**. Hold your breath and hurry, or linger and roll +FRC to stay awake.
    device: Climate panel
    code: Aw000C
    does: Runs the misters and the blinding lamps
  - text: Animal house
    tags: [staff]
    furniture: [cage, shelf, sink]
    details:
      - One **rat** with a skull socket has spelt HELP in pellets. Plugged into a deck, it gives +1 to hack, and wants a cut.
      - A **macaque** has watched the keypad for years. It taps out a staff door code for fruit, and a secure one for freedom.
      - A steel-fleeced **goat** has eaten most of its pen. Offer it a garment, or be butted for 1d6 damage on the way past.
    device: Cage manager
    code: AN00DC
    does: Lists each animal’s talents; opens the cages
  - text: Write-up room
    tags: [staff]
    furniture: [desk, terminal, sofa, printer]
    details:
      - A **retraction letter** lies unsigned beside a bullet. Phone its author, now in hiding, and she disables one device’s ice.
      - A **sick list** shows five staff off with the same rash, and then deleted. Scratch in front of anyone and they leave.
      - A forgotten **mug** has grown fur across two desks, and puffs at movement. Creep past, or sneeze for 3 turns (-1 to hide).
    device: Booking sheet
    code: CN00D0
    does: Shows which rooms will be empty, and when
  - text: Reagent store
    tags: [staff]
    furniture: [shelf, cabinet, barrel]
    details:
      - A bottle of **contact sedative** soaks through gloves. Painted on a handle, it drops the next person to use it for 4 turns.
      - Inside three jars sits a vial of **stench agent**. One drop smells like a gas leak and empties a zone for 2 turns.
      - "Crystals crust the lid of an ancient **ether tin**. Tread softly, or carry it off as a bomb: 2d6 damage at the first jolt."
    device: Stock cabinet
    code: 9N00DC
    does: Lists chemicals; unlocks the poisons shelf
  - text: Hot lab
    tags: [secure]
    furniture: [workbench, cabinet, tank, sink]
    details:
      - Inflated **pressure suits** hang from air hoses. They stop gas and hide faces, and tear on any failed roll.
      - A rack of red-capped **vials** holds only saline, says the notebook. The guards have not read the notebook.
      - A cracked **flask** drips inside a cabinet whose fan has stopped. Restart it (roll +TAC), or lose 1 HP an hour until treated.
    device: Pressure control
    code: 6N000C
    does: Holds any secure door shut by suction
  - text: Sequencing room
    tags: [secure]
    furniture: [machine, terminal, rack]
    details:
      - The **gene printer** turns one hair into a pint of that person’s blood in 2 turns. Splash it about and they take the blame.
      - A **match report** says that one guard is the director’s clone, grown for parts. That guard has a medical on Friday.
      - Ninety-six needles sweep the aisle on a **pipetting robot**. Pausing it pages its owner; pushing past costs 2 HP.
    device: Sequencer
    code: IN00E0
    does: Encrypted staff genomes, with dates of death
  - text: Vat room
    tags: [secure]
    furniture: [tank, console, barrel]
    details:
      - A half-grown **body** floats in the end vat, with no face yet. Dressed in your clothes, it would end a manhunt.
      - Pink **healing gel** drips from a tap. It restores 1d6 HP to each person once, and the patch grows fine white fur.
      - One **vat** bulges against its straps. Bleed it with a loud whistle, or it bursts in 2 turns for 1d6 damage.
    device: Vat controller
    code: 7N000C
    does: Dumps a vat, leaving the floor knee deep in slime
  - text: Insectary
    tags: [secure]
    furniture: [cage, shelf, tank]
    details:
      - Plastic-eating **termites** seethe in a steel jar. They finish one camera or gun in a turn, then start on your gear.
      - Tracker **moths** rest beside a bottle of lure. Dab it on a guard and a cloud of wings shows where they are all night.
      - Striped mosquitoes pour from a torn **net**. Cover every inch of skin, or lose 2 HP and be vaccinated against cattle pox.
    device: Swarm release
    code: 8N000C
    does: Sends a swarm to clear any one room
  - text: Decon showers
    tags: [secure]
    furniture: [sink, locker, bench]
    details:
      - Staff leave everything in these **lockers**, passes included. The doors are tin, and open to a +FRC roll.
      - The **shower cycle** locks both doors for 2 turns and cannot be stopped. The start button is on the outside.
      - Bleached tiles surround the **chemical jets**. Put on a rubber suit (1 turn), or run through for 2 damage and white hair.
    device: Shower interlock
    code: 7N00DC
    does: Logs who went in; skips or repeats the cycle
  - text: Containment cell
    tags: [vault]
    furniture: [cage, tank, console, camera]
    details:
      - A wheeled **transfer pod** is docked to the glass. It moves anything safely, and announces its contents at each door.
      - A **crayon drawing** of the night staff is taped inside the glass, two crossed out. Show it and any of them runs.
      - Sooty **purge burners** do 2d6 damage a turn after any seal breaks. Roll +TAC to shut off the gas, or be very quick.
    device: Purge control
    code: 5N000C
    does: Disarms the burners, or fires them
  - text: Freezer archive
    tags: [vault]
    furniture: [cabinet, tank, shelf]
    details:
      - Forty **freezers** carry only numbers. The index is a damp notebook on a string; without it a search takes 3 turns.
      - A flask of **liquid nitrogen** stands on castors. Tipped over, it does 1d6 to all in a doorway.
      - One **freezer** is chained shut and dented from inside. Work in silence, or the thumping starts and a guard comes in 2 turns.
    device: Freezer monitor
    code: 6N00DC
    does: Indexes every shelf; silences the door alarms
  - text: Director’s lab
    tags: [vault]
    furniture: [workbench, safe, tank, desk]
    details:
      - An **octopus** watches from its tank, wearing a pacemaker. Promise it the sea and it throws itself at the next guard’s face.
      - Hours of the director’s dictation fill a **voice recorder**. A turn’s editing makes one order that guards obey.
      - Pale **creeper** covers the floor, tightening round a chair leg. Cross in the dark, or show a light and be held for 2 turns.
    device: Private server
    code: IN00e0
    does: Hidden, encrypted notes on the illegal work

job/site/laboratory/staff:
  - text: trial coordinator
    tags: [public]
    doing: counting volunteers and getting one too many
    wants: two more healthy adults by morning
    offers: volunteer badges and a walk through the staff door
  - text: career volunteer
    tags: [public]
    doing: scratching a patch of new feathers
    wants: a look at what is really in the injections
    offers: a fit, convincingly thrown, on your signal
  - text: doctoral student
    tags: [staff]
    doing: taking their own temperature, again
    wants: the antidote from a secure room, and soon
    offers: a pass and a lab coat, no longer needed
  - text: animal technician
    tags: [staff]
    doing: carrying a rat in a top pocket
    wants: a good home for the rat before Friday
    offers: a hundred mice, released wherever you like
  - text: glassware washer
    tags: [staff]
    doing: correcting someone’s equations in passing
    wants: their name added to a patent application
    offers: a trolley that is expected in every room
  - text: safety officer
    tags: [staff]
    doing: sticking a warning label on a warning label
    wants: someone, anyone, to attend the safety briefing
    offers: an evacuation drill at the time you choose
  - text: chief scientist
    tags: [secure]
    doing: dictating a prize acceptance speech
    wants: a fresh human sample, no forms (1 HP)
    offers: a personal tour, as far as the vault door
  - text: rival firm’s mole
    tags: [secure]
    doing: photographing things with a sandwich
    wants: a way out tonight, with a flask
    offers: a copied key and six months of patrol notes
  - text: director’s clone
    tags: [secure]
    doing: practising the signature on a paper towel
    wants: any identity papers in a different name
    offers: the director’s face, voice and fingerprints

job/site/laboratory/encounter:
  - A disposal team of two is working down a list of volunteers with a bolt gun (1d6). They ask to see your wrists.
  - A volunteer who has not slept for nineteen days is counting the tiles, knows every patrol, and wants a sedative.
  - ${staffer} is searching at ankle height with a net and thick gloves, and asks you to shut the door very slowly.
  - A pig in a numbered collar is trying door handles. It asks, through a speech box, which way the countryside is.
  - An investor has slipped away from a late tour to steal a youth serum, and will pay 800 credits for any likely vial.
  - A patent lawyer’s swab shows that one of you carries a company gene. She wants 400 credits, or the tissue back.
  - A second ${other_staffer}, damp and barefoot, wants clothes and will open one secure door to get them.
  - A biosafety inspector is taking air samples with growing alarm, and wants help getting out unnoticed.

job/site/laboratory/change:
  - A spill closes ${staff_room} for 4 turns. Anyone in a protective suit can go in, and nobody else will.
  - An experiment finally works in ${secure_room}. All the staff crowd in with drinks, leaving the door on the latch.
  - A specimen is loose in the lamps of ${staff_room}. The guards gather there and look only upwards for 3 turns.
  - Sterilising lamps come on in ${secure_room} for 3 turns. They blind the cameras and burn bare skin for 1 HP a turn.
  - A freezer fails. ${staffer} props open ${vault} and begs everyone in sight to help carry boxes.
  - The volunteers compare side effects in ${public_room} and start a sit-in. ${chief} goes to negotiate.
  - Air pressure reverses in ${secure_room}. Its doors blow open and will not shut until the fans are reset.
  - Mould from a dropped dish races over ${staff_room}. In 2 turns it has eaten the door seals and the wiring.

job/site/laboratory/lockdown:
  - A calm voice gives ${vault} 3 turns before it is sterilised by fire (2d6 damage). Any staff pass buys 3 more, once.
  - Sealant foam plugs the doors of ${secure_room}. Cutting through takes 2 turns, or one with any solvent.
  - Engineered hounds are loosed in ${staff_room} (3 HP, 1d6 damage). They ignore anyone in a well-worn lab coat.
  - Plastic walls drop round ${public_room} for forty days’ quarantine. Anyone in a hazard suit is taken for the relief team.

job/site/laboratory/cover:
  - You have signed up for an overnight drug trial. You get beds inside, and the first injection comes in 3 turns.
  - You are here to service the freezers. Staff will take you to any of them, and hover as if you were holding a baby.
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
