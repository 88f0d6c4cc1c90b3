# Heist site: a rich family’s home, true of a villa, a tower or a compound.
# Slots (encounter, change and lockdown only): public_room, staff_room, secure_room, vault, staffer, other_staffer, chief.

job/site/residence/name:
  - The Serafina
  - Wetherall House
  - Dunmergin
  - Casa de los Pavos
  - Okafor-Lyle House
  - Little Versailles
  - Heron’s Rest
  - Dar Al-Mansour
  - Humble Cottage
  - Takamine Residence
  - Dividend Hall
  - Number One, Cedar Rise

job/site/residence/look:
  - The only real roses in the district grow here, through razor wire. The neighbours leave pans along the wall, to catch the drips.
  - A recorded dog barks without pausing for breath. Nobody knows when the family is home.
  - The gateposts are streaked with the paint of many cars. The youngest heir has yet to miss, or to own one of them.
  - A private blue sky is projected overhead all night. The neighbours are billed for any that spills over.
  - The front door bears a coat of arms with a trademark sign. Years of champagne corks have been trodden into a sort of pavement.

job/site/residence/room:
  - text: Entrance hall
    tags: [entrance]
    furniture: [table, plinth, plant, bench]
    details:
      - The **coat stand** is a servant, paid to hold still. Scratch his nose and he gives you a code that opens staff doors.
      - The **family portrait** is a screen that sizes each member by share of the will. It shows who is home, and who is bitter.
    hazard: The **marble floor** rings at every step, and felt slippers wait in a basket. Shuffle across in them, or roll ${speed-check} not to bring a guard.
    turns: 1
    device: Door butler
    code: BW00DC
    does: Admits and announces anyone on its guest list
  - text: Gate court
    tags: [entrance]
    suits: [large, outside]
    furniture: [car, planter, pool, bench]
    details:
      - A guest’s **sports car** stands with its door up. Guards wave it out unasked, and it seats two at a pinch.
      - The **fountain** has a dial behind its cherub. At full strength, the spray hides the whole court from any camera.
    hazard: A **robot gardener** with blades for arms trims anything taller than the hedge. Stoop all the way across, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Gate intercom
    code: AW00DC
    does: Opens the front door; orders guards about in family voices
  - text: Drawing room
    tags: [public]
    furniture: [sofa, piano, cabinet, round-table]
    details:
      - "**Place cards** for tomorrow’s party have notes on the back: each guest’s price and vice. Quote one and servants take you for an old friend."
      - The **bell pull** brings one servant, alone, within a turn. They are trained to obey anyone who is sitting down.
    hazard: A **tiger rug** lies before the door, breathing. Go round by the furniture, or roll ${speed-check} to jump it without ${serious-harm} from its new teeth.
    turns: 1
    device: Player piano
    code: DW00dC
    does: Plays loudly enough to draw the patrol here
  - text: Pool room
    tags: [public]
    suits: [large]
    furniture: [pool, chair, plant, counter]
    details:
      - The **wave machine** has a setting marked DIVORCE. It empties the pool across the room, flooring everyone for a turn.
      - A waiter’s **jacket** floats in the deep end, after a bet among the guests. Shown it, any servant will unlock one staff door.
    hazard: A **cleaning robot** lurks in the shallows, chewing a shoe. Edge round the wet tiles, or roll ${force-check} against a ducking and ${serious-harm}.
    turns: 1
    device: Pool controls
    code: EW000C
    does: Reports a drowning heir; every guard comes to dive in
  - text: Orangery
    tags: [public]
    suits: [windows]
    furniture: [planter, plant, round-table, chair]
    details:
      - Real **oranges** hang here, each numbered. One is worth 100 ${currency}, or a small favour from any servant.
      - A grey **parrot** does the owner’s voice. For a kind word it says “open up, it’s me”, which works on one staff door.
    hazard: "**Orchids** turn to follow you, beside one gas mask on a hook. Take turns with it, or roll ${force-check} to keep from sleeping for 2 turns."
    turns: 1
    device: Garden system
    code: CW000C
    does: Mists one room, fogging any camera there
  - text: Dining room
    tags: [public]
    suits: [large]
    furniture: [long-table, chair, cabinet, plant]
    details:
      - A **girl** of ten has sat before the same sprouts since seven. Eat them and she tells you a code that opens staff doors.
      - The owner’s place has a **foot pedal** for ending conversations. It brings one guard, who removes whoever you point at.
    hazard: The **chandelier** has been sawn half through by an impatient heir, and plaster is trickling. Keep to the walls, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Seating planner
    code: CW00DC
    does: Calls all the staff here to serve a ninth course
  - text: Portrait gallery
    tags: [public]
    furniture: [plinth, bench, screen]
    details:
      - The founder’s **bust** was cast from life, eyes included. It weighs as much as a child and opens one secure door.
      - An unpaid **painter** is on her ninth attempt at the owner’s chin. For 200 ${currency} she calls any one guard away for 2 turns, to sit for the ears.
    hazard: Painted **ancestors** follow you with lenses for eyes. Turn each to the wall, or roll ${charm-check} to walk like family and not be reported.
    turns: 1
    device: Picture lights
    code: DW000C
    does: Blacks out any one room, to rest the paintings
  - text: Home cinema
    tags: [public]
    suits: [windowless]
    furniture: [seats, screen, speaker, vending]
    details:
      - A **home movie** loops, of a child’s birthday. In the background a servant keys in the code for staff doors.
      - An old **uncle** watches his wedding every night. Sit through the speeches and he tells any guard that you are cousins.
    hazard: The **motion seats** are bucking through a car chase. Wait for the love scene, or roll ${speed-check} to climb over without ${light-harm}.
    turns: 1
    device: Sound system
    code: DW000C
    does: Plays a gunfight in any room, drawing the guards
  - text: Guest room
    tags: [public]
    furniture: [double-bed, luggage, cabinet, armchair]
    details:
      - A **welcome basket** holds soap, pears and a guest bracelet. The bracelet opens staff doors and tells the guards where it is.
      - A rival firm’s **daughter** has been a guest since the merger talks failed. She trades the patrol’s timings for one phone call.
    hazard: A guest’s **attack poodle** (${pest-stats}) growls from a suitcase. Let it sniff everyone, or roll ${charm-check} to hush it.
    turns: 1
    device: Hospitality panel
    code: CW000C
    does: Sends a servant to any room with towels
  - text: Kitchen
    tags: [back]
    furniture: [stove, counter, sink, table]
    details:
      - A **supper tray** waits under a silver dome, labelled ON RINGING. Its bearer is waved through staff doors.
      - A **poison tester** shrieks at anything harmful, and fits in a pocket. Thrown, it draws a guard for 2 turns.
    hazard: "**Chef arms** dice along a ceiling rail, in the dark. Order a soufflé and wait until they are busy, or roll ${speed-check} to avoid ${serious-harm}."
    turns: 1
    device: Larder fridge
    code: Bw00DC
    does: Books you in as groceries, opening one staff door
  - text: Garage
    tags: [back]
    suits: [large, outside]
    furniture: [car, workbench, locker]
    details:
      - The **armoured limousine** stops bullets and is waved through checkpoints. It will not move until every belt is fastened.
      - Under a sheet is an heir’s **roadster**, a bicycle still in its grille. The family would pay 1,000 ${currency} for a photo.
    hazard: A vintage **coupé** warns you to step back, and blue sparks cross its paint. Unhook its battery, or roll ${speed-check} to slide past without ${serious-harm}.
    turns: 1
    device: Limousine
    code: 8w00DC
    does: Announces the owner’s return; guards line the front door
  - text: Servants’ hall
    tags: [staff]
    suits: [large]
    furniture: [long-table, chair, locker, screen]
    details:
      - The **house rules** require servants to face the wall when family pass. A good coat and a loud voice will do it.
      - The **dinner gong** is wired to every servant’s collar. One stroke brings them running; two floor them for a turn.
    hazard: Scorched **collars** hang on charge across the room, arcing at anything that moves. Unplug them one by one, or dash through for ${light-harm}.
    turns: 1
    device: Bell board
    code: AN00DC
    does: Shows who is where; rings for any servant
  - text: Laundry
    tags: [staff]
    suits: [large]
    furniture: [machine, sink, shelf, table]
    details:
      - A dish of **pocket finds** holds cufflinks, 240 ${currency} and a pass for one secure door, which its owner has not dared to report lost.
      - A **dress shirt** soaks in a basin of pink water. Threaten to publish a photograph, and the family stalls the police for 3 turns.
    hazard: The **steam press** gapes across the aisle and shuts on any cloth. Let it cool, or roll ${speed-check} to avoid ${serious-harm} and a crease.
    turns: 1
    device: Linen tracker
    code: CN00D0
    does: Shows where every servant’s and guard’s uniform is
  - text: Butler’s pantry
    tags: [staff]
    suits: [small]
    near: Dining room
    furniture: [cabinet, counter, sink, safe]
    details:
      - A **pass** for staff doors hangs on a hook that weighs it. The gap is noticed in 2 turns, unless a teaspoon takes its place.
      - A **notebook** lists what the family must never be told about each servant. Read one their line and they leave you alone all night.
    hazard: A **spoon counter** frisks all who pass, and bites. Declare every metal thing on its tray, or force by for ${light-harm} and a bell.
    turns: 1
    device: Household ledger
    code: 8N00d0
    does: Stops any guard’s wages, and tells them so
  - text: Wine store
    tags: [staff]
    suits: [windowless]
    furniture: [stacks, barrel, table]
    details:
      - One **bottle** is worth 1,200 ${currency} and stands among forty worth 12 ${currency}. The dust on the cheap ones is sprayed on.
      - An empty **cask** holds a cushion, a lamp and a novel. A servant hides here daily, and no guard knows about it.
    hazard: "**Champagne** is fermenting again in a warm rack, and corks stud the far wall. Crawl, or roll ${speed-check} not to set off a volley like gunfire."
    turns: 1
    device: Robot sommelier
    code: 9N00DC
    does: Takes any guard a bottle, with the owner’s compliments
  - text: Pet suite
    tags: [staff]
    furniture: [cage, sofa, sink]
    details:
      - The **lapdog**, ninth clone of its line, has a collar that opens staff doors. It goes with anyone who smells of chips.
      - The dog’s **will** leaves 2,000,000 ${currency} to whoever is holding it at the end. Report a cough and every guard races here.
    hazard: A **cheetah** dozes on a heated couch, off its chain. Stroll very slowly, or hurry and roll ${speed-check} to avoid ${severe-harm}.
    turns: 1
    device: Collar tracker
    code: Bw00DC
    does: Calls the cheetah to any room, which guards then avoid
  - text: Servants’ bunks
    tags: [staff]
    near: Servants’ hall
    furniture: [bunk, locker, sink]
    details:
      - A bolted **tin box** holds the servants’ passports. Whoever hands them back can ask each owner for one favour.
      - A **punishment cupboard** holds a footman who dropped a spoon on Sunday. Let out, he says where each guard is.
    hazard: "**Curfew beams** cross between the bunks, green in the dust. Crawl beneath, or roll ${speed-check} not to be counted out of bed, which brings a guard."
    turns: 1
    device: Curfew lock
    code: 9N000C
    does: Locks the servants in, or lets them all out
  - text: Boot room
    tags: [staff]
    furniture: [bench, shelf, sink]
    details:
      - Forty pairs of **shoes** await polishing, each chipped to its owner. Wear a pair and the cameras log you as a cousin.
      - A **boot boy** has fallen asleep on the job and wakes terrified. Promise not to tell and he lends his pass for staff doors.
    hazard: A **buffing machine** has slipped its bolts and roams the floor. Let it wind up its flex, or roll ${speed-check} to avoid ${light-harm}.
    turns: 1
    device: Footprint log
    code: BN00D0
    does: Shows where each guard has walked tonight
  - text: Dressing room
    tags: [secure]
    furniture: [cabinet, shelf, armchair]
    details:
      - The owner’s **public face** rests on a stand, smiling. Worn, it fools cameras for 3 turns, and cannot stop smiling.
      - A **fur coat** worth 1,500 ${currency} is still alive, and purrs. It gives ${light-armour}, and bites anyone who takes it off.
    hazard: A **robot valet** blocks the way with a mouthful of pins. Stand for a fitting, or push past for ${light-harm}.
    turns: 1
    device: Wardrobe planner
    code: 8w000C
    does: Orders the guards off to change into dress uniform
  - text: Master bedroom
    tags: [secure]
    suits: [large, windows]
    furniture: [double-bed, cabinet, sofa, safe]
    details:
      - A **wardrobe** holds three late spouses’ clothes, and an empty rail. Wear any, and servants flee the ghost.
      - The **jewel case** holds paste, and pawn tickets for the real stones. Show one guard, who realises that payday is off and goes home.
    hazard: A wire **net** sags over the rug, with a lover’s sock in it. Edge along the wall, or roll ${speed-check} not to hang for 2 turns.
    turns: 1
    device: Smart bed
    code: 7w00D0
    does: Reports the owner asleep; the patrol avoids secure rooms
  - text: Study
    tags: [secure]
    furniture: [desk, shelf, safe, chair]
    details:
      - The latest **will** lies unsigned on the blotter. Three relatives’ numbers are in the margin, and each would pay 500 ${currency} to see it burnt.
      - A **card index** lists everyone the family has ruined. A guard’s father is in it; shown the card, that guard changes sides.
    hazard: The owner’s **chair** turns to ask your business, arms cocked. Make an appointment and wait, or roll ${charm-check} to bluff it and avoid ${serious-harm}.
    turns: 1
    device: Family accounts
    code: IN00E0
    does: Lists anyone as an heir, opening one secure door
  - text: Nursery
    tags: [secure]
    furniture: [bed, model, shelf, chair]
    details:
      - The **doll’s house** is an exact model of this place. Its dolls move as the guards do, and new ones are being printed.
      - A **teddy bear** has a panic button in its paw. Squeeze it and every guard runs to wherever the bear is.
    hazard: "**Toy soldiers** drill on the rug with live, tiny ammunition. Stand at the salute until the parade ends, or cross for ${light-harm} in the ankles."
    turns: 1
    device: Robot nanny
    code: 8w00DC
    does: Carries any one guard off to bed
  - text: Private clinic
    tags: [secure]
    near: Master bedroom
    furniture: [bed, machine, cabinet, tank]
    details:
      - Two bags of young **blood** lie in the fridge. Each restores ${much-health}, and was a servant’s until Tuesday.
      - The **ambulance button** brings paramedics to the front door in 4 turns. They load one stretcher and ask nothing.
    hazard: The **surgical couch** raises its needles at any wrinkle. Cross backwards with your face covered, or take ${light-harm} and look surprised for a month.
    turns: 1
    device: Health monitor
    code: 6N00EC
    does: Fakes a family collapse, sending guards to any room
  - text: Trophy room
    tags: [secure]
    suits: [large]
    furniture: [plinth, cabinet, sofa]
    details:
      - An **elephant gun** (${severe-harm}) hangs on the wall with one cartridge. It opens any door but the vault’s, loudly.
      - The last **polar bear** stands stuffed in the corner. A child has hollowed it out as a den, with eyeholes.
    hazard: Mounted **heads** sniff, ready to bellow at strangers. Cross one at a time in the smoking jacket hanging here, or roll ${speed-check} to pass unsmelt.
    turns: 2
    device: Gun cabinet
    code: 7N00DC
    does: Puts the guards’ guns on safety, for the close season
  - text: Panic room
    tags: [vault]
    furniture: [safe, bunk, console, shelf]
    details:
      - A **red handle** seals the room for 3 turns against anyone at all. There is caviar for a year and no tin opener.
      - A **seating plan** for the end of the world has eight places and no guards. Show it to one and they go home.
    hazard: Gas **nozzles** ring the door, and a voice asks for the family motto. Tape over each, or roll ${wits-check} to guess it; failures sleep 2 turns.
    turns: 2
    device: Siege console
    code: 5N00DC
    does: Shows all cameras; jams any one door shut
  - text: Family crypt
    tags: [vault]
    furniture: [tank, plinth, bench, safe]
    details:
      - Frozen **ancestors** stand in tanks and still hold voting shares. An heir has taped 500 ${currency} to one plug, with an arrow.
      - One **casket** is empty, engraved and waiting. It has air for 6 turns, and no servant would dare to open it.
    hazard: A stone **angel** turns to follow you, sword raised. Kneel for a while as the family does, or roll ${speed-check} to avoid ${severe-harm}.
    turns: 1
    device: Ancestor archive
    code: 6N00EC
    does: Wakes an ancestor, whose first order the guards obey
  - text: Heirloom vault
    tags: [vault]
    furniture: [safe, cabinet, plinth]
    details:
      - Rival heirs have put **name stickers** under everything. Leave one sticker at the scene and that heir gets the blame.
      - A **christening mug** holds the teeth of the founder’s partner. His heirs would pay 1,200 ${currency}, and then go to war.
    hazard: A steel **shutter** trembles over the aisle, its sill deeply notched. Jack it up with a candelabrum, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Bloodline lock
    code: IN00dC
    does: Declares you family; one secure door agrees

job/site/residence/staff:
  - text: footman
    tags: [public]
    leans: law
    doing: standing by in case anyone drops a glove
    wants: ten minutes sitting down, with a lookout
    offers: your names announced as expected guests
  - text: night gardener
    tags: [public]
    leans: death
    doing: painting a brown leaf green
    wants: someone else blamed for the prize orchid’s death
    offers: the back door left unlocked
  - text: butler
    tags: [staff]
    leans: law
    doing: ironing tomorrow’s news, printed for the purpose
    wants: a reference in the owner’s hand, forged if need be
    offers: a lapse of memory and a pass for one secure door
  - text: cook
    tags: [staff]
    leans: nature
    doing: tasting the family’s supper for poison
    wants: a letter posted that the family has not read
    offers: a sleeping draught in one guard’s cocoa
  - text: chauffeur
    tags: [staff]
    leans: law
    doing: sponging a stain out of a seat cover
    wants: a witness to swear that the heir was driving
    offers: a ride away from here behind dark glass
  - text: maid
    tags: [staff]
    leans: nature
    doing: packing a very small bag, very quietly
    wants: 300 ${currency} for the fare home, and company to the door
    offers: a cap, an apron and a pass for staff doors
  - text: nanny
    tags: [secure]
    leans: nature
    doing: rocking on the spot out of habit
    wants: an hour’s sleep, with someone holding the baby monitor
    offers: the toddler’s clay handprint, good on one secure door
  - text: live-in doctor
    tags: [secure]
    leans: death
    doing: sorting pills into a box with forty lids
    wants: a second signature on a death certificate
    offers: a quarantine order on any one room
  - text: body double
    tags: [secure]
    leans: death
    doing: practising the owner’s laugh, joylessly
    wants: a way out before Friday’s planned kidnapping
    offers: one order to the guards, in the owner’s manner

job/site/residence/encounter:
  - The youngest heir is creeping in, shoes in hand. She assumes you are her dealers and will vouch for you to one guard.
  - A boy of six in pyjamas asks if you are the kidnappers. He has packed, knows the code for staff doors and expects to come along.
  - Grandmother, officially senile, is picking a lock with a hatpin. She wants a cigarette and a witness to her new will.
  - The eldest son is out with a night sight and a rifle (${severe-harm}), having given a footman a start. He offers you the same.
  - A guest from a party last spring has never left. She knows the guards’ rounds and wants help avoiding them.
  - The owner sleepwalks past, and staff doors open for him. He mutters for a lullaby, and will wake if none comes.
  - A disinherited son is filling a pillowcase with spoons. He opens one secure door for anyone who will carry it.
  - The owner’s spare clone has got out and is trying on hats. Guards obey him once. He wants to see a bus.

job/site/residence/change:
  - A maid is dismissed in ${public_room}, and must return her implants. The guards spend 3 turns there, collecting.
  - The heir brings home twenty friends. They take over ${public_room}, and the front door stands open for the rest.
  - An earring is missing. ${chief} lines the servants up in ${staff_room} for 3 turns and searches them.
  - A relative orders the guards away from ${secure_room} for private reasons, and will arrive there with company in 2 turns.
  - The owner cannot sleep and settles in ${secure_room} with a shotgun and a sandwich, ringing for service every turn.
  - The cat gets into ${secure_room}. ${staffer} holds the way open and spends 2 turns begging it to come out.
  - The house switches to night mode. Lights in ${staff_room} go out, and its floor starts reporting footsteps.
  - Florists fill ${public_room} with lilies for a funeral nobody has announced. Their van waits open in the yard for 4 turns.

job/site/residence/lockdown:
  - Steel shutters close round ${vault}, to protect the family. They lift for any straggler who wails for Nanny.
  - ${chief} lets two mastiffs (${thug-stats}) into ${public_room}. They sit for anyone who sounds rich enough (roll ${charm-check}).
  - The house fills ${secure_room} with lavender sleeping gas. It stops at once if it hears a baby cry, even an imitation.
  - Every servant is ordered to block ${staff_room} bodily, on pain of dismissal. They would be grateful to be tied up.

job/site/residence/cover:
  - You are agency staff for tomorrow’s party. You may carry a tray through staff doors, but must not speak or sit.
  - You are friends of the heir, who is out, and too drunk to deny it. This holds for 5 turns, until the heir rings home.
  - You are the dog’s emergency therapists. Nobody will question the hour, but you are handed the dog and must keep it with you.
  - You are valuing the contents for a divorce. Half the household will help you, and the other half will ring a lawyer.

job/site/residence/signature:
  - text: House mind
    code: 6NW3DC
    does: Runs doors and lights; knows who is family
    note: Enrol the crew as children and all doors but the vault’s obey you. It also sets a bedtime, and enforces it in 6 turns.
  - text: Legal engine
    code: 5NB2EC
    does: Serves notices by speaker; holds family files
    note: This software can sack one guard or disinherit one heir a turn. It bills the hacker 300 ${currency} a time, and always collects.
