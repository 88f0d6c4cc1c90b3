# Heist site: an indoor protein and crop farm. Names, looks, rooms, night staff, events, covers and signature devices.
# Slots (encounter, change and lockdown only): public_room, staff_room, secure_room, vault, staffer, other_staffer, chief.

job/site/farm/name:
  - Sunny Acre Shed 6
  - Old Mabel’s Protein
  - Verdance Growhouse
  - Happy Grub Farms
  - Hoshino Leaf and Loin
  - Meadowlike Foods
  - Second Harvest Works
  - Buen Provecho Vats
  - Underpass Organics
  - Kiplagat Cricket Ranch
  - Evernoon Agriculture
  - Nearly Beef Company

job/site/farm/look:
  - Purple light leaks from every seam of an old cold store. Tankers back in at two each morning, and the whole street smells of warm toast and ammonia.
  - A red barn and a cow are painted on forty metres of grey cladding. The crickets inside can be heard from the tram stop, and fall silent when a door opens.
  - Steam rolls off the roof of a dead supermarket with its windows foiled over. People bring buckets at midnight, when the misshapen stock is sold.
  - Weeds grow thick round the air vents, each with a patent notice stapled to it. Pickers arrive by bus at ten and are weighed going in and coming out.
  - This white shed has a picket fence, electrified. A recorded cockerel marks each change of shift, and chilled lorries leave for the hotels before dawn.

job/site/farm/room:
  - text: Hygiene lobby
    tags: [entrance]
    furniture: [sink, bench, locker, counter]
    details:
      - A **swab gate** posts each employee’s infections on a screen. Read a guard’s aloud and they leave for 3 turns.
      - The **visitors’ book** asks when you last met a pig. Any recent date brings a guard to hose you down, leaving a post empty.
      - Half a wellington floats in the **boot bath**. Jump it (roll +RFX) or your soles melt and squeak for the rest of the night.
    device: Wash monitor
    code: CW00DC
    does: Logs who washed; opens for anyone marked clean
  - text: Farm shop
    tags: [entrance]
    furniture: [counter, shelf, crate, plant]
    details:
      - A jar of **rustic mud** stands by the till, for smearing on the produce. It blinds a camera and passes for ordinary dirt.
      - A **loyalty card** on the counter has nine stamps. The tenth earns a tour of the staff zone, and a stamp costs 60 credits.
      - A robot **goose** patrols the straw, under a sign saying DO NOT RUN. Walk for a turn, or take 2 damage and be honked at.
    device: Talking scales
    code: EW000C
    does: Unlocks the counter flap; calls an assistant
  - text: Tasting room
    tags: [public]
    furniture: [long-table, chair, stove, screen]
    details:
      - Cubes of **Batch 40** sit under a card saying NOT AFTER ALL. One in a guard’s supper empties that post for 4 turns.
      - Tasters’ **score sheets** are signed by the night staff, who get no other food. Any of them would do a favour for a takeaway.
      - A pan of **chilli concentrate** is boiling dry. Spend a turn cooling it, or cough so hard that a guard comes to look.
    device: Flavour printer
    code: DW00DC
    does: Copies any smell on file, including smoke
  - text: Heritage barn
    tags: [public]
    furniture: [cage, bench, planter, barrel]
    details:
      - The company’s one real **cow** lives here for legal reasons. If she gets out, every guard must drop everything and find her.
      - Plastic **hay bales** are hollow and weigh nothing. A person can shuffle about under one; pitchforks (1d6) hang above.
      - Bees crawl from a crack in the **display hive**. Cross slowly with lights off, or take 2 damage and bring the swarm along.
    device: Animatronic farmer
    code: FW000C
    does: Walks about and says whatever you type
  - text: Pick your own
    tags: [public]
    furniture: [planter, plant, bench]
    details:
      - Walls of **runner beans** make a maze. Anyone standing still among them is invisible to cameras.
      - One prize **marrow** is a metre long and hollowed out by a smuggler. It will carry a rifle past any guard.
      - A **scarecrow** with a real shotgun counts what each visitor picks. Cross with hands on head, or take 1d6 of rock salt.
    device: Sprinkler timer
    code: BW000C
    does: Makes rain or thick fog in the public rooms
  - text: Feed intake
    tags: [back]
    furniture: [barrel, pallet, forklift, tank]
    details:
      - "The **strainer tray** holds what the feed would not digest: six rings, a hip and a badge that still opens staff doors."
      - Sacks of **feed** carry an undertaker’s stamp. A photograph is worth 500 credits to a reporter, or 800 to the company.
      - The grating is off the **auger**, and a glove is going round in it. Jump (roll +RFX or take 1d6) or jam it with a tool.
    device: Weighbridge
    code: AN00DC
    does: Opens the gate for any load on its list
  - text: Packing bay
    tags: [back]
    furniture: [conveyor, crate, pallet, printer]
    details:
      - A **blast chiller** takes one trolley, or one guard. A turn inside does 2 damage and leaves them too stiff to hold a gun.
      - "Two rolls of **labels** feed one printer: PET GRADE and SCHOOL MEALS. A photograph buys one favour from any employee."
      - The **shrink-wrapper** swings its arm across the gangway. Duck (roll +RFX) or be wrapped, dated and stuck for 2 turns.
    device: Label printer
    code: BN00DC
    does: Lists orders; ships any crate to any address
  - text: Cricket hall
    tags: [staff]
    furniture: [shelf, cage, barrel]
    details:
      - Nine million **crickets** drown any noise short of a grenade. Radios are useless in here.
      - One pin holds the **lid** of the breeder bin. Pull it and false alarms hide the crew’s own for 4 turns.
      - Escaped **locusts** coat the walls and stir at any light. Cross in the dark, or they strip your clothes and straps to rags.
    device: Climate panel
    code: 9N000C
    does: Chills the crickets silent or heats them to a roar
  - text: Salad racks
    tags: [staff]
    furniture: [planter, rack, plant]
    details:
      - The **nutrient drip** has a tap marked NEVER. Open it and the lettuce bolts to the ceiling in a turn, blocking the room.
      - Behind the basil, an employee is growing **tobacco**. It is worth 400 credits, or that employee’s full cooperation.
      - Bleached overalls hang by a timer counting down to **ultraviolet**. Wait a turn, or run now and roll +RFX against 2 damage.
    device: Grow lights
    code: Aw000C
    does: Blacks out the racks or turns them blinding
  - text: Meat vats
    tags: [staff]
    furniture: [tank, machine, workbench]
    details:
      - A **sausage** has been extruding since the nozzle stuck, and lies in coils. A length will tie up a guard for 3 turns.
      - "**Vat 3** has grown an eye, and follows the guards with it. It flinches a turn before one comes in."
      - A tonne of **brisket** bulges over its tank and kicks at footsteps. Tiptoe for a turn, or roll +RFX against 1d6.
    device: Muscle stimulator
    code: 8N000C
    does: Makes the meat flex hard enough to rock the room
  - text: Fish tanks
    tags: [staff]
    furniture: [pool, tank, barrel]
    details:
      - The **tilapia** rise at the sight of a body, from habit. Anything tipped in is gone in 2 turns, apart from the boots.
      - A drum of **fish anaesthetic** smells of cloves. A soaked rag puts a person out for 3 turns.
      - The **catwalk** sags into a pool marked ELECTRIC EELS. Cross one at a time, taking a turn, or all together and risk 1d6.
    device: Sluice valves
    code: 9w000C
    does: Drains a tank or floods the staff corridor
  - text: Mushroom room
    tags: [staff]
    furniture: [shelf, planter, crate]
    details:
      - One **grow bag** is six feet long and wears a picker’s wristband. The pickers will down tools for 3 turns if told.
      - Glowing **caps** give enough light to work by for 6 turns. Cameras are set to ignore the colour.
      - Ripe **puffballs** carpet the floor below an empty mask hook. Cover your face, or giggle helplessly for 2 turns.
    device: Spore fans
    code: BN000C
    does: Fogs any one staff room with spores
  - text: Pickers’ bunks
    tags: [staff]
    furniture: [bunk, locker, stove, table]
    details:
      - The **debt book** shows every picker owing more than on arrival. Burn it and they block any one door for you, bodily.
      - Workers’ **wristbands** are tied to a fan to keep their step counts up. Any of them opens the staff doors.
      - Strings of **tin cans** are rigged to warn of the foreman. Roll +TAC to step through, or a guard comes to hunt for shirkers.
    device: Quota clock
    code: CN00DC
    does: Holds the rota; sounds the end of the shift
  - text: Gene lab
    tags: [secure]
    furniture: [workbench, machine, cabinet, terminal]
    details:
      - A tube of **quick bamboo** needs only water. It bursts any door but the vault’s in 2 turns, then blocks it.
      - The prototype **chicken** has six legs and no fear. Released, it keeps two guards busy for 1d6 turns.
      - Small bones litter the pot of a **vine** that has grown over the door. Feed it meat, or roll +FRC against 3 damage.
    device: Gene sequencer
    code: 6N00E0
    does: Holds the patents and every employee’s DNA
  - text: Pump room
    tags: [secure]
    furniture: [machine, tank, generator, console]
    details:
      - An unmetered **pipe** steals the district’s water. Tell the neighbours and a crowd is at the front door in 3 turns.
      - The **main stopcock** takes two to turn. Once it is shut, all the staff have 4 turns to save the crop and no time for you.
      - A **slurry main** is bulging round a bandage of tape. Pass singly (1 turn), or be soaked, and smelt coming all night.
    device: Dosing computer
    code: 7N000C
    does: Adds anything in stock to the drinking water
  - text: Pollinator room
    tags: [secure]
    furniture: [rack, workbench, cage]
    details:
      - A matchbox of **robot bees** comes with a hand controller. They fit through keyholes and can press one button between them.
      - Jars of **marker pollen** line the bench. The whole swarm mobs anyone dusted with it, blinding them for 2 turns.
      - A **cull swarm** hangs from the lamp, built to kill wild bees and wild about sugar. Drop all food, or take 1d6 in stings.
    device: Drone hive
    code: 8w00DC
    does: Flies robot bees anywhere; stores what they saw
  - text: Quarantine
    tags: [secure]
    furniture: [cage, sink, planter, scanner]
    details:
      - A sealed dish of **lettuce blight** would starve a district. A rival firm’s card, tucked beneath, offers 1,500 credits.
      - A **sealed booth** holds a picker, furred with blight and still breathing. Freed, he empties any room he enters.
      - Scorch marks line the **exit arch**, which flames anything carrying soil. Scrub your boots for a turn or take 1d6.
    device: Blight alarm
    code: 7N00DC
    does: Seals any room as infected; logs the samples
  - text: Farm office
    tags: [secure]
    furniture: [desk, terminal, cabinet, plant]
    details:
      - "The **inspector’s bribe** waits in an egg box: 600 credits and six real eggs, which are worth about the same."
      - A pampered **tomato plant** has its own heart monitor. Pinch a leaf and the senior guard comes running, alone.
      - Fresh **mousetraps** the size of briefcases cover the carpet. Roll +RFX against 3 damage, or spring them all, noisily.
    device: Yield ledger
    code: IN00d0
    does: Hides what really goes into the sausages
  - text: Seed vault
    tags: [vault]
    furniture: [cabinet, shelf, safe]
    details:
      - One foil packet holds the last **unpatented wheat**. A collector would pay 1,200 credits; a commune would hide you for life.
      - The quilted **parkas** by the door block heat sensors, and give 1 armour until they get wet.
      - Scraps of skin stick to the **steel handles**. Wrap your hands or take 2 damage; after 3 turns here, the cold does 1 a turn.
    device: Freezer control
    code: 5N00DC
    does: Lists each drawer; turns off the cold
  - text: Mother vat
    tags: [vault]
    furniture: [tank, console, machine]
    details:
      - The **starter culture** is forty years old and fills the tank. A jam jar of it is worth 900 credits if kept warm.
      - Speakers play the vat a **lullaby**. Stop it and the thrashing covers any noise for 2 turns, until a guard comes to sing.
      - Pink **tissue** has spread over the floor and closes on anything warm. Lay down a coat, or roll +FRC to pull free.
    device: Culture monitor
    code: IN00EC
    does: Drains the vat; holds the secret recipe
  - text: Soil room
    tags: [vault]
    furniture: [planter, plant, safe, bench]
    details:
      - Real **topsoil** lies a metre deep, and sells at 300 credits a bucket. A person could lie buried in it with a straw.
      - The directors’ **apple tree** has six apples, worth 200 credits each. Brass plates among its roots name former auditors.
      - The raked **earth** shows every footprint, and wires glint in it. Probe a path for a turn or alert the site.
    device: Weather ceiling
    code: 6N000C
    does: Brings on night, fog or a hailstorm indoors

job/site/farm/staff:
  - text: farm greeter
    tags: [public]
    doing: chewing a company-issue straw
    wants: five minutes’ talk without having to do the accent
    offers: a school tour badge for each of you
  - text: hygiene monitor
    tags: [public]
    doing: swabbing a door handle and sighing
    wants: a filthy sample, to justify the job
    offers: any one room closed for a deep clean
  - text: vat hand
    tags: [staff]
    doing: wringing broth out of a sock
    wants: a meal that has never had a batch number
    offers: a ride past the guards in an offal tub
  - text: cricket wrangler
    tags: [staff]
    doing: listening for one escapee, net raised
    wants: a pet locust smuggled out before the harvest
    offers: a swarm let loose wherever you say
  - text: indentured picker
    tags: [staff]
    doing: working through a sandwich with green fingers
    wants: a debt wiped from the company’s books
    offers: a wristband, and a bunk to hide under
  - text: pest controller
    tags: [staff]
    doing: following droppings with a torch
    wants: help cornering a rat that has learned the codes
    offers: two gas masks and a tin of knockout smoke
  - text: geneticist
    tags: [secure]
    doing: talking firmly to a seedling
    wants: a cutting delivered to a rival by dawn
    offers: a thumb that opens one secure door
  - text: company vet
    tags: [secure]
    doing: filling in a form on whether a steak can suffer
    wants: a witness to sign the report
    offers: a dart gun with two doses
  - text: gang foreman
    tags: [secure]
    doing: slapping a length of hose against one boot
    wants: a runaway picker found before the count
    offers: work tags for the crew, and no questions

job/site/farm/encounter:
  - Three activists have come to free the animals and cannot find any with legs. They have bolt cutters and need a purpose.
  - A ration clerk is weighing pickers, and docking the heavy ones for theft. She offers a staff key for a name.
  - A patent bailiff is testing leaves for unlicensed genes. Her warrant opens staff doors, and she needs hands for her boxes.
  - The neighbour’s boy is filling a sack with beans. Carry it for him, and he shows you where the guards never look.
  - A runaway picker lies under a heap of stalks, holding a billhook (1d6). She knows the rounds, and will not be taken back.
  - The food inspector has seen the feed, and ${chief} has offered to show him the mincer. He begs to leave with you.
  - A rabbi and an imam are inspecting the new bacon, and have argued since six. They want a third opinion; guards avoid them.
  - A tanker driver is dragging a hose about, with nine tonnes of slurry to deliver. She will pump it wherever you sign for.

job/site/farm/change:
  - Artificial dawn breaks in ${staff_room}, with birdsong. There is no shadow to hide in for 4 turns.
  - A misting pipe splits in ${secure_room}. Fog blinds its cameras for 3 turns, and the floor shows footprints after.
  - The harvest comes early. Thirty masked temps file into ${staff_room}, and nobody knows any of their names.
  - A lorry with no plates delivers six long sacks to ${secure_room}. Its cameras are off for 3 turns, by arrangement.
  - ${staffer} spots mould in ${staff_room}. It is taped shut, and fumigation starts in 2 turns (2 damage a turn).
  - A vat wakes and drags itself into ${staff_room}. It blocks a door for 3 turns, and moves towards anyone singing.
  - The cooling fails in ${vault}. ${staffer} wedges the door open and goes to look for a fan.
  - A hotel’s rush order fills ${public_room} with crates. They give good cover, and go out unsearched in 3 turns.

job/site/farm/lockdown:
  - "Pest protocol floods ${secure_room} with gas: 2 damage a turn. It is heavy, so the air is good on top of the furniture."
  - ${chief} releases the guard wasps into ${staff_room} (1d6). Smoke of any kind puts them to sleep.
  - Plastic seals inflate round ${vault}, and steam cleaning starts in 3 turns. It halts for anything tagged as livestock.
  - The harvester is set loose in ${public_room}, cutting at waist height (1d6+1). It spares whatever is green and unripe.

job/site/farm/cover:
  - You are food inspectors on a surprise visit. Staff will offer a bribe, and grow suspicious if you refuse it.
  - You are agency pickers, who are never looked at twice. Your bags are searched for fruit on the way out.
  - You buy for a noodle chain and want to see the stock. You must taste everything offered, and finish it.
  - You are delivering 50,000 ladybirds that must be released by hand. You will need a box, and it must rustle.

job/site/farm/signature:
  - text: Season engine
    code: 6NW20C
    does: Sets light, heat and rain in every room
    note: Give any room midnight, monsoon or frost. After 3 turns of it the crop starts dying, and the insurer makes the call.
  - text: Harvest gantry
    code: 7NB1DC
    does: Runs the ceiling arms; maps all that is warm
    note: Move a person or load between any rooms but the vault. Whatever it carries is washed, trimmed (1 damage) and bagged.
