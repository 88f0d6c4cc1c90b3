# Heist site: an indoor protein and crop farm. Names, looks, rooms, night staff, events, covers and signature devices.
# Slots (encounter, change and lockdown only): public_room, staff_room, secure_room, vault, staffer, other_staffer, chief.

job/site/farm/name:
  - Sunny Acre Unit 6
  - Old Mabel’s Protein
  - Verdance Growhouse
  - Happy Grub Farms
  - Hoshino Leaf and Loin
  - Meadowlike Foods
  - Second Harvest Works
  - Buen Provecho Vats
  - Low Meadow Organics
  - Kiplagat Cricket Ranch
  - Evernoon Agriculture
  - Nearly Beef Company

job/site/farm/look:
  - Purple light leaks out all night. The whole district smells of warm toast and ammonia.
  - The sign shows a red barn and a smiling cow. The crickets inside carry to the tram stop, and no cow has ever been heard.
  - Steam rolls from the vents, smelling of soup. A board offers misshapen stock by the bucket, with no questions answered.
  - Weeds crowd the air vents, each stapled with a patent notice. A poster of a laughing picker reminds staff that tasting is theft.
  - The sign stands behind a little picket fence, in plastic grass. A recorded cockerel crows at random, with a skip in it.

job/site/farm/room:
  - text: Hygiene lobby
    tags: [entrance]
    furniture: [sink, bench, locker, counter]
    details:
      - A **swab gate** posts each employee’s infections on a screen. Read a guard’s aloud and they leave for 3 turns.
      - The **visitors’ book** asks when you last met a pig. Any recent date brings a guard to hose you down, leaving a post empty.
    hazard: Half a wellington floats in the **boot bath**. Drain it, or roll ${speed-check} to jump it; melted soles squeak for the rest of the night.
    turns: 1
    device: Wash monitor
    code: CW00DC
    does: Logs who washed; opens for anyone marked clean
  - text: Farm shop
    tags: [entrance]
    furniture: [counter, shelf, crate, plant]
    details:
      - A jar of **rustic mud** stands by the till, for smearing on the produce. It blinds a camera and passes for ordinary dirt.
      - A **loyalty card** on the counter has nine stamps. The tenth earns a tour of the staff zone, and a stamp costs 60 ${currency}.
    hazard: A robot **goose** patrols the straw, under a sign saying DO NOT RUN. Stroll, or take ${light-harm} and be honked at.
    turns: 1
    device: Talking scales
    code: EW000C
    does: Calls the nearest member of staff to weigh something
  - text: Tasting room
    tags: [public]
    furniture: [long-table, chair, stove, screen]
    details:
      - Cubes of **Batch 40** sit under a card saying NOT AFTER ALL. One in a guard’s supper empties that post for 4 turns.
      - Tasters’ **score sheets** are signed by the night staff, who get no other food. Any of them would open a staff door for a takeaway.
    hazard: A pan of **chilli concentrate** is boiling dry. Cool it and let the air clear, or cough so hard that a guard comes to look.
    turns: 1
    device: Flavour printer
    code: DW00DC
    does: Puts the smell of smoke in any room, emptying it
  - text: Heritage barn
    tags: [public]
    suits: [large]
    furniture: [cage, bench, planter, barrel]
    details:
      - The company’s one real **cow** lives here for legal reasons. If she gets out, every guard must spend 2 turns fetching her back.
      - Plastic **hay bales** are hollow and weigh nothing. A person can shuffle about under one; pitchforks (${serious-harm}) hang above.
    hazard: Bees crawl from a crack in the **display hive**. Cross slowly with lights off, or take ${light-harm} and bring the swarm along.
    turns: 1
    device: Animatronic farmer
    code: FW000C
    does: Walks to any public room and keeps a guard talking
  - text: Pick your own
    tags: [public]
    suits: [large]
    furniture: [planter, plant, bench]
    details:
      - Walls of **runner beans** make a maze. Anyone standing still among them is hidden from guards and any camera.
      - One prize **marrow** is a metre long and hollowed out by a smuggler. It will carry a rifle past any guard.
    hazard: A **scarecrow** with a real shotgun counts what each visitor picks. Shuffle past with hands on head, or run and take ${serious-harm}.
    turns: 1
    device: Sprinkler timer
    code: BW000C
    does: Fogs any camera in one public room
  - text: Schools room
    tags: [public]
    furniture: [table, chair, screen, planter]
    details:
      - The **mascot suit**, Colin the Cricket, slumps on a chair. Staff let Colin through any staff door, but he must dance when asked.
      - A forgotten **schoolgirl** has been here since three, trying not to cry. Any guard she is handed to spends 3 turns phoning round.
    hazard: Thirty **cress heads** in eggshells cover the floor, each with a name. Move them all, or roll ${speed-check}; the crunch brings a guard.
    turns: 1
    device: Class counter
    code: DW00DC
    does: Counts heads in every room; sends guards after strays
  - text: Ration counter
    tags: [public]
    furniture: [counter, seats, sack, scanner]
    details:
      - A **grandmother** is first in tomorrow’s queue, with a flask. She shares her tea (heals ${little-health}) and has the patrol timed to the minute.
      - A book of **ration stamps** has slipped behind the counter. It sells for 300 ${currency}, or feeds the family named on it until spring.
    hazard: A **meal hopper** groans overhead, its seam leaking. Prop it, or hurry under and roll ${speed-check} against ${light-harm} and white footprints.
    turns: 1
    device: Queue caller
    code: CW000C
    does: Announces free food; a crowd ties up one guard
  - text: Test kitchen
    tags: [public]
    near: Tasting room
    furniture: [stove, workbench, sink, shelf]
    details:
      - A **supper trolley** stands loaded for the night shift. Whoever pushes it is let through staff doors until the soup goes cold (3 turns).
      - A tub of **meat glue** sets in seconds. It holds one door shut for 3 turns, or closes a wound for ${some-health}.
    hazard: A slick of **algae oil** runs right up to the hot fryer. Salt a path, or skate across and roll ${speed-check} against ${serious-harm}.
    turns: 1
    device: Order screen
    code: BW00DC
    does: Shows where each guard takes supper; calls one early
  - text: Hatchery
    tags: [public]
    near: Heritage barn
    furniture: [cage, shelf, bench]
    details:
      - A tray of **ducklings** is hatching. They follow the first person they see, and would slow the patrol by a turn in every room.
      - A **heat lamp** unclips from its stand, battery and all. Pointed at a camera, it whites out the picture for 2 turns.
    hazard: A one-eyed **cockerel** in steel spurs holds the gangway. Lay a trail of corn, or roll ${speed-check} against ${light-harm} and a loud crow.
    turns: 1
    device: Dawn timer
    code: CN000C
    does: Turns the lights up or out in any public room
  - text: Feed intake
    tags: [back]
    suits: [large, outside]
    furniture: [barrel, pallet, forklift, tank]
    details:
      - "The **strainer tray** holds what the feed would not digest: six rings, a hip and a badge that still opens staff doors."
      - Sacks of **feed** carry an undertaker’s stamp. A photograph is worth 500 ${currency} to a reporter, or 800 ${currency} to the company.
    hazard: The grating is off the **auger**, and a glove is going round in it. Bolt the grating back, or jump and roll ${speed-check} against ${serious-harm}.
    turns: 1
    device: Weighbridge
    code: AN00DC
    does: Lists you as feed; the patrol waves you by, once
  - text: Packing bay
    tags: [back]
    suits: [large, outside]
    furniture: [conveyor, crate, pallet, printer]
    details:
      - A **blast chiller** takes one trolley, or one guard. A turn inside does ${light-harm} and leaves them too stiff to hold a gun.
      - "Two rolls of **labels** feed one printer: PET GRADE and SCHOOL MEALS. A photograph buys one favour from any employee."
    hazard: The **shrink-wrapper** swings its arm across the gangway. Wait for the roll to run out, or roll ${speed-check}; failure is wrapped for 2 turns.
    turns: 1
    device: Label printer
    code: BN00DC
    does: Has any crate, occupied or not, carried to a staff room
  - text: Cricket hall
    tags: [staff]
    suits: [large]
    furniture: [shelf, cage, barrel]
    details:
      - Nine million **crickets** drown any noise short of a grenade. Radios are useless in here.
      - One pin holds the **lid** of the breeder bin. Pull it and false alarms hide the crew’s own for 4 turns.
    hazard: Escaped **locusts** coat the walls and stir at any light. Cross in the dark, or they strip your clothes and straps to rags.
    turns: 1
    device: Climate panel
    code: 9N000C
    does: Warms the crickets until they drown one alarm
  - text: Salad racks
    tags: [staff]
    suits: [large]
    furniture: [planter, rack, plant]
    details:
      - The **nutrient drip** has a tap marked NEVER. Open it and the lettuce bolts in a turn, blocking the room.
      - The staff are growing **tobacco** behind the basil. It is worth 400 ${currency}, or a favour from any of them.
    hazard: Bleached overalls hang by a timer counting down to **ultraviolet**. Wait out the dose, or run now and roll ${speed-check} against ${light-harm}.
    turns: 1
    device: Grow lights
    code: Aw000C
    does: Blacks out one staff room, or dazzles any camera there
  - text: Meat vats
    tags: [staff]
    furniture: [tank, machine, workbench]
    details:
      - A **sausage** has been extruding since the nozzle stuck, and lies in coils. A length will tie up a guard for 3 turns.
      - "**Vat 3** has grown an eye, and follows the guards with it. It flinches a turn before one comes in."
    hazard: A tonne of **brisket** bulges over its tank and kicks at footsteps. Tiptoe round, or roll ${speed-check} against ${serious-harm}.
    turns: 1
    device: Muscle stimulator
    code: 8N000C
    does: Makes the meat thump until the patrol comes to look
  - text: Fish tanks
    tags: [staff]
    near: Salad racks
    furniture: [pool, tank, barrel]
    details:
      - The **tilapia** rise at the sight of a body, from habit. Anything tipped in is gone in 2 turns, apart from the boots.
      - A drum of **fish anaesthetic** smells of cloves. A soaked rag puts a person out for 3 turns.
    hazard: The **catwalk** sags into a pool marked ELECTRIC EELS. Cross one at a time, or all together and roll ${speed-check} against ${serious-harm}.
    turns: 1
    device: Sluice valves
    code: 9w000C
    does: Floods any staff room; the patrol goes round it
  - text: Mushroom room
    tags: [staff]
    suits: [windowless]
    furniture: [shelf, planter, crate]
    details:
      - One **grow bag** is six feet long and wears a picker’s wristband. Shown it, any member of staff downs tools for 3 turns.
      - Glowing **caps** give enough light to work by for 6 turns. Cameras are set to ignore the colour.
    hazard: Ripe **puffballs** carpet the floor below an empty mask hook. Pick your way between them, or roll ${force-check} not to giggle helplessly for 2 turns.
    turns: 1
    device: Spore fans
    code: BN000C
    does: Fogs one staff room with spores, blinding any camera
  - text: Pickers’ bunks
    tags: [staff]
    furniture: [bunk, locker, stove, table]
    details:
      - The **debt book** shows every picker asleep here owing more than on arrival. Burn it and they get up to block any one door.
      - Workers’ **wristbands** are tied to a fan to keep their step counts up. Any of them opens the staff doors.
    hazard: Strings of **tin cans** are rigged to warn of the bosses. Unhook them, or roll ${wits-check} to step through; a rattle brings a guard.
    turns: 1
    device: Quota clock
    code: CN00DC
    does: Shows who is where; sounds the end of the shift
  - text: Gene lab
    tags: [secure]
    furniture: [workbench, machine, cabinet, terminal]
    details:
      - A tube of **quick bamboo** needs only water. It bursts any door but the vault’s in 2 turns, then blocks it.
      - The prototype **chicken** has six legs and no fear. Released, it keeps one guard busy for 3 turns.
    hazard: Small bones litter the pot of a **vine** that has grown over the door. Prune it back, or roll ${force-check} against ${moderate-harm}.
    turns: 2
    device: Gene sequencer
    code: 6N00E0
    does: Enrols your DNA as staff at one secure lock
  - text: Pump room
    tags: [secure]
    suits: [large]
    furniture: [machine, tank, generator, console]
    details:
      - An unmetered **pipe** steals the district’s water. Post a photograph and a crowd is at the front door in 3 turns.
      - The **main stopcock** takes two to turn. Once it is shut, all the staff have 4 turns to save the crop and no time for you.
    hazard: A **slurry main** is bulging round a bandage of tape. Edge past singly, or be soaked, and smelt coming all night.
    turns: 1
    device: Dosing computer
    code: 7N000C
    does: Doses the guards’ drinking water; one naps for 3 turns
  - text: Pollinator room
    tags: [secure]
    suits: [large]
    furniture: [rack, workbench, cage]
    details:
      - A matchbox of **robot bees** comes with a hand controller. They fit through keyholes and can press one button between them.
      - Jars of **marker pollen** line the bench. The whole swarm mobs anyone dusted with it, blinding them for 2 turns.
    hazard: A **cull swarm** hangs from the lamp, built to kill anything that buzzes. Power down every gadget and creep by, or take ${serious-harm}.
    turns: 1
    device: Drone hive
    code: 8w00DC
    does: Flies robot bees to watch any room but the vault
  - text: Quarantine
    tags: [secure]
    furniture: [cage, sink, planter, scanner]
    details:
      - A sealed dish of **lettuce blight** would starve a district. A rival firm’s card, tucked beneath, offers 1,500 ${currency}.
      - A **sealed booth** holds a picker, furred with blight and still breathing. Freed, he empties any room he enters.
    hazard: Scorch marks line a **hygiene arch**, which flames anything carrying soil. Scrub your boots, or dash through and take ${serious-harm}.
    turns: 1
    device: Blight alarm
    code: 7N00DC
    does: Seals one room as infected for 3 turns, occupants included
  - text: Farm office
    tags: [secure]
    furniture: [desk, terminal, cabinet, plant]
    details:
      - "The **inspector’s bribe** waits in an egg box: 600 ${currency} and six real eggs, which are worth about the same."
      - A pampered **tomato plant** has its own heart monitor. Pinch a leaf and the head guard comes running, alone.
    hazard: Fresh **mousetraps** the size of briefcases cover the carpet. Ease each one shut, or roll ${speed-check} against ${moderate-harm}.
    turns: 2
    device: Yield ledger
    code: IN00d0
    does: Tracks every guard and worker, as stock, by weight
  - text: Seed vault
    tags: [vault]
    furniture: [cabinet, shelf, safe]
    details:
      - One foil packet holds the last **unpatented wheat**. A collector would pay 1,200 ${currency}; a commune would hide you for life.
      - The quilted **parkas** by the door block heat sensors, and give ${light-armour} until they get wet.
    hazard: Scraps of skin stick to the frozen **steel shelves** that you must squeeze between. Wrap up every bare inch, or take ${light-harm}.
    turns: 1
    device: Freezer control
    code: 5N00DC
    does: Fakes a thaw, calling one guard here with a mop
  - text: Mother vat
    tags: [vault]
    furniture: [tank, console, machine]
    details:
      - The **starter culture** is forty years old and fills the tank. A jam jar of it is worth 900 ${currency} if kept warm.
      - Speakers play the vat a **lullaby**. Stop it and the thrashing covers any noise for 2 turns, until a guard comes to sing.
    hazard: Pink **tissue** has spread over the floor and closes on anything warm. Lay a path of coats, or roll ${force-check} not to stick for 2 turns.
    turns: 1
    device: Culture monitor
    code: IN00EC
    does: Reports a fever; all staff boil water for 2 turns
  - text: Soil room
    tags: [vault]
    furniture: [planter, plant, safe, bench]
    details:
      - Real **topsoil** lies a metre deep, and sells at 300 ${currency} a bucket. A person could lie buried in it with a straw.
      - The directors’ **apple tree** has six apples, worth 200 ${currency} each. Brass plates among its roots name former auditors.
    hazard: The raked **earth** shows every footprint, and wires glint in it. Probe a path, or roll ${wits-check}; a wrong step alerts the site.
    turns: 1
    device: Weather ceiling
    code: 6N000C
    does: Blinds any camera or guard here with fog or hail

job/site/farm/staff:
  - text: farm greeter
    tags: [public]
    leans: nature
    doing: chewing a company-issue straw
    wants: five minutes’ talk without having to do the accent
    offers: school tour badges, good for the staff zone
  - text: hygiene monitor
    tags: [public]
    leans: law
    doing: swabbing a door handle and sighing
    wants: a filthy sample, to justify the job
    offers: any one room closed for a deep clean
  - text: vat hand
    tags: [staff]
    leans: nature
    doing: wringing broth out of a sock
    wants: a meal that has never had a batch number
    offers: a ride past the guards in an offal tub
  - text: cricket wrangler
    tags: [staff]
    leans: nature
    doing: listening for one escapee, net raised
    wants: the pet locust in that net smuggled out alive
    offers: a swarm let loose wherever you say
  - text: indentured picker
    tags: [staff]
    leans: death
    doing: working through a sandwich with green fingers
    wants: 600 ${currency} to clear a debt to the company
    offers: a wristband that opens staff doors
  - text: pest controller
    tags: [staff]
    leans: death
    doing: following droppings with a torch
    wants: help cornering the rat in here, an old adversary
    offers: a tin of smoke that puts one room to sleep
  - text: geneticist
    tags: [secure]
    leans: nature
    doing: talking firmly to a seedling
    wants: this cutting carried off the site, unsearched
    offers: a thumb that opens one secure door
  - text: company vet
    tags: [secure]
    leans: death
    doing: filling in a form on whether a steak can suffer
    wants: a witness to sign the report
    offers: two darts, each dropping a guard for 3 turns
  - text: gang foreman
    tags: [secure]
    leans: law
    doing: slapping a length of hose against one boot
    wants: one of the crew to stand in for a runaway (2 turns)
    offers: work tags that open staff doors, and no questions

job/site/farm/encounter:
  - Three activists have come to free the animals and cannot find any with legs. They have bolt cutters and need a purpose.
  - A ration clerk is weighing pickers, and docking the heavy ones for theft. She trades a spare pass for staff doors for any thief’s name.
  - A patent bailiff is testing leaves for unlicensed genes. Her warrant opens staff doors, and she needs hands for her boxes.
  - The neighbour’s boy is filling a sack with beans. Carry it for him, and he shows you one camera’s blind spot.
  - A runaway picker lies under a heap of stalks, holding a billhook (${serious-harm}). She knows the rounds, and will not be taken back.
  - The food inspector has seen the feed, and ${chief} has offered to show him the mincer. He begs to leave with you.
  - A rabbi and an imam are inspecting the new bacon, and have argued since six. They want a third opinion; guards avoid them.
  - A tanker driver is dragging a hose about, with nine tonnes of slurry to deliver. She will pump it wherever you sign for.

job/site/farm/change:
  - Artificial dawn breaks in ${staff_room}, with birdsong. There is no shadow to hide in for 4 turns.
  - A misting hose splits. Fog hides anyone in ${secure_room} for 3 turns, and the floor shows footprints after.
  - The harvest comes early. Twenty masked temps file into ${staff_room}, and nobody knows any of their names.
  - A lorry with no plates delivers six long sacks to ${secure_room}. Guards see nothing there for 3 turns, by arrangement.
  - ${staffer} spots mould in ${staff_room}. It is taped shut, and fumigation starts in 2 turns (${light-harm} a turn).
  - A vat wakes and drags itself into ${staff_room}. It blocks a door for 3 turns, and moves towards anyone singing.
  - The cooling fails in ${vault}. ${staffer} holds the door open for 2 turns, while ${chief} flaps a towel.
  - A hotel’s rush order fills ${public_room} with crates. They give good cover, and go out unsearched in 3 turns.

job/site/farm/lockdown:
  - "Pest protocol floods ${secure_room} with gas: ${light-harm} a turn. It is heavy, so the air is good for anyone who climbs or is carried."
  - ${chief} releases the guard wasps into ${staff_room} (${serious-harm}). Smoke of any kind puts them to sleep.
  - Plastic seals inflate round ${vault}, and steam cleaning starts in 3 turns. It halts for anything that moos.
  - The harvester is set loose in ${public_room}, cutting at waist height (${severe-harm}). It spares whatever is green and unripe.

job/site/farm/cover:
  - You are food inspectors on a surprise visit. Staff will offer a bribe, and grow suspicious if you refuse it.
  - You are agency pickers, who are never looked at twice. Your bags are searched for fruit on the way out.
  - You buy for a noodle chain and want to see the stock. You must taste everything offered, and finish it.
  - You are delivering 50,000 ladybirds that must be released by hand. You will need a box, and it must rustle.

job/site/farm/signature:
  - text: Season engine
    code: 6NW20C
    does: Sets light, heat and rain in every room
    note: Give any room midnight, monsoon or frost. After 3 turns of it the crop starts dying, and the insurer calls the police.
  - text: Harvest gantry
    code: 7NB1DC
    does: Runs the ceiling arms; maps all that is warm
    note: Move a person or load between any public or staff rooms. Whatever it carries is washed, trimmed (${slight-harm}) and bagged.
