# Heist site: an indoor protein and crop farm. Names, looks, rooms, night staff, events, covers and signature devices.
# Slots (encounter, change and lockdown only): public_room, staff_room, secure_room, vault, staffer, other_staffer, chief.

job/site/farm/name:
  - Sunny Acre Unit 9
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
      - Paper **oversuits** with hoods and masks are compulsory. Everyone inside looks the same, apart from the managers’ blue hats.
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
      - Tomorrow’s **veg boxes** are addressed to the staff who ordered them, giving you six names and home addresses.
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
      - A pan of **chilli concentrate** is boiling dry. Spend a turn cooling it, or cough so hard that the next room hears.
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
      - Each **strawberry** wears a tiny tag, and they overhang the path. Roll +RFX, or bruise one and owe 80 credits at the exit.
    device: Sprinkler timer
    code: BW000C
    does: Makes rain or thick fog in the public rooms
  - text: Feed intake
    tags: [back]
    furniture: [barrel, pallet, forklift, tank]
    details:
      - Bins of **restaurant waste** are wheeled deeper inside every 3 turns. No guard has ever been willing to search one.
      - Sacks of **feed** carry an undertaker’s stamp. A photograph is worth 500 credits to a reporter, or 800 to the company.
      - The grating is off the **auger**, and a glove is going round in it. Jump (roll +RFX or take 1d6) or jam it with a tool.
    device: Weighbridge
    code: AN00DC
    does: Opens the gate for any load on its list
  - text: Packing bay
    tags: [back]
    furniture: [conveyor, crate, pallet, printer]
    details:
      - A **chilled lorry** leaves every 6 turns, sealed and unsearched. The ride does 1 damage to anyone without a coat.
      - Rolls of **QUARANTINE stickers** lie beside the FARM FRESH ones. Staff will not open a door or box that bears one.
      - The **shrink-wrapper** swings its arm across the gangway. Duck (roll +RFX) or be wrapped, dated and stuck for 2 turns.
    device: Label printer
    code: BN00DC
    does: Lists orders; ships any crate to any address
  - text: Cricket hall
    tags: [staff]
    furniture: [shelf, cage, barrel]
    details:
      - Nine million **crickets** drown any noise short of a grenade. Radios are useless in here.
      - One pin holds the **hatch** of the breeder bin. Pull it and every motion sensor on site cries wolf until morning.
      - Escaped **locusts** coat the walls and stir at any light. Cross in the dark, or they strip your clothes and straps to rags.
    device: Climate panel
    code: 9N000C
    does: Chills the crickets silent or heats them to a roar
  - text: Salad racks
    tags: [staff]
    furniture: [planter, rack, plant]
    details:
      - The **picking trolley** runs on a ceiling rail, above the cameras. It carries one person lying down, in silence.
      - Behind the basil, an employee is growing **tobacco**. It is worth 400 credits, or that employee’s full cooperation.
      - Bleached overalls hang by a timer counting down to **ultraviolet**. Wait a turn, or run now and roll +RFX against 2 damage.
    device: Grow lights
    code: Aw000C
    does: Blacks out the racks or turns them blinding
  - text: Meat vats
    tags: [staff]
    furniture: [tank, machine, workbench]
    details:
      - A spare **slab** of cultured pork is as warm and heavy as a person. In a coat, it fools heat sensors and snipers.
      - The sample log says **Vat 3** was grown from the founder. A fresh cut passes any DNA lock in the building.
      - A tonne of **brisket** bulges over its tank and kicks at footsteps. Tiptoe for a turn, or roll +RFX against 1d6.
    device: Muscle stimulator
    code: 8N000C
    does: Makes the meat flex hard enough to rock the room
  - text: Fish tanks
    tags: [staff]
    furniture: [pool, tank, barrel]
    details:
      - A wide **water main** runs from the tilapia pool under the wall. One held breath (roll +FRC) gets you into the next room.
      - A drum of **fish anaesthetic** smells of cloves. A soaked rag puts a person out for 3 turns.
      - The **catwalk** sags into a pool marked ELECTRIC EELS. Cross one at a time, taking a turn, or all together and risk 1d6.
    device: Sluice valves
    code: 9w000C
    does: Drains a tank or floods the floor next door
  - text: Mushroom room
    tags: [staff]
    furniture: [shelf, planter, crate]
    details:
      - "**Fungus** has eaten most of one wall. A shoulder would go through it quietly, leaving a hole of the same shape."
      - Glowing **caps** give enough light to work by for 6 turns. Cameras are set to ignore the colour.
      - Ripe **puffballs** carpet the floor below an empty mask hook. Cover your face, or giggle helplessly for 2 turns.
    device: Spore fans
    code: BN000C
    does: Blows a spore cloud through any air vent
  - text: Pickers’ bunks
    tags: [staff]
    furniture: [bunk, locker, stove, table]
    details:
      - A **strike banner** lies finished under a mattress. Hang it up anywhere and the staff stop work for 3 turns.
      - Workers’ **wristbands** are tied to a fan to keep their step counts up. Any of them opens the staff doors.
      - Strings of **tin cans** are rigged to warn of the foreman. Roll +TAC to step through, or a guard comes to hunt for shirkers.
    device: Quota clock
    code: CN00DC
    does: Holds the rota; sounds the end of the shift
  - text: Gene lab
    tags: [secure]
    furniture: [workbench, machine, cabinet, terminal]
    details:
      - A tube of **quick bamboo** needs only water. Planted in a door frame, it bursts the lock in 2 turns.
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
      - A dead rat lies by the hissing **carbon dioxide line**. Stay upright and be quick; anyone who crouches takes 2 damage a turn.
    device: Dosing computer
    code: 7N000C
    does: Adds anything in stock to the drinking water
  - text: Pollinator room
    tags: [secure]
    furniture: [rack, workbench, cage]
    details:
      - A matchbox of **robot bees** comes with a hand controller. They fit through keyholes and can press one button between them.
      - Jars of **marker pollen** line the bench. The whole swarm mobs anyone dusted with it, blinding them for 2 turns.
      - Charging **drones** cover the ceiling and dive at anything colourful. Strip off your bright gear or take 2 damage.
    device: Drone hive
    code: 8w00DC
    does: Flies robot bees anywhere; stores what they saw
  - text: Quarantine
    tags: [secure]
    furniture: [cage, sink, planter, scanner]
    details:
      - A sealed dish of **lettuce blight** could ruin the company. No guard will shoot at a person holding it.
      - Yellow **hazard suits** have an hour of air and mirrored visors. Staff back out of any room that one walks into.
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
      - The quilted **parkas** by the door block heat sensors, and have a spare pass clipped inside one pocket.
      - Scraps of skin stick to the **steel handles**. Wrap your hands or take 2 damage; after 3 turns here, the cold does 1 a turn.
    device: Freezer control
    code: 5N00DC
    does: Lists each drawer; a thaw unlocks them all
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
      - The directors’ **apple tree** has grown into the skylight. Climbing out takes a turn, and hauling a load takes two more.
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
    offers: the gap in the wall that the pickers use
  - text: pest controller
    tags: [staff]
    doing: following droppings with a torch
    wants: help cornering a rat that has learned the codes
    offers: a map of the crawlways, and two gas masks
  - text: geneticist
    tags: [secure]
    doing: talking firmly to a seedling
    wants: a cutting delivered to a rival by dawn
    offers: a thumb that opens the secure doors
  - text: company vet
    tags: [secure]
    doing: filling in a form on whether a steak can suffer
    wants: a witness to sign the report
    offers: a dart gun with two doses
  - text: head grower
    tags: [secure]
    doing: reading the yield figures with mounting dread
    wants: an accident to blame for the failed crop
    offers: the alarms off for 3 turns during that accident

job/site/farm/encounter:
  - Three activists have come to free the animals and cannot find any with legs. They have bolt cutters and need a purpose.
  - A famous chef is stealing herbs by torchlight. He has a key to ${staff_room} and will lend it for your silence.
  - A patent bailiff is testing leaves for unlicensed genes. Her warrant opens any door, and she needs hands for her boxes.
  - The neighbour’s boy is filling a sack with beans, as he does nightly. He will show his way in if you carry the sack.
  - A pig with a research implant trots up, wearing a pass. It types with its snout, and asks for a lift to the country.
  - The food inspector is lost and turning green. He offers his badge to anyone who gets him to fresh air.
  - A rabbi and an imam are inspecting the new bacon, and have argued since six. They want a third opinion; guards avoid them.
  - A tanker driver is dragging a hose about, with nine tonnes of slurry to deliver. She will pump it wherever you sign for.

job/site/farm/change:
  - Artificial dawn breaks in ${staff_room}, with birdsong. There is no shadow to hide in for 4 turns.
  - A misting pipe splits in ${secure_room}. Fog blinds its cameras for 3 turns, and the floor shows footprints after.
  - The harvest comes early. Thirty masked temps file into ${staff_room}, and nobody knows any of their names.
  - Escaped crickets set off the sensors in ${secure_room} until ${chief} has them switched off.
  - ${staffer} spots mould in ${staff_room}. It is taped shut, and fumigation starts in 2 turns (2 damage a turn).
  - A drain backs up and leaves ${public_room} ankle-deep in broth. Anyone who runs there must roll +RFX or fall.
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
    note: Pick up any person or load and set it down in another room. Whatever it carries is washed, trimmed (1 damage) and bagged.
