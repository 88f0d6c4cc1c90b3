# Heist site: a drone and prosthetics works. Names, looks, rooms, night staff, events, covers and signature devices.
# Slots (encounter, change and lockdown only): public_room, staff_room, secure_room, vault, staffer, other_staffer, chief.

job/site/factory/name:
  - Shrike Limb and Rotor
  - Handsome Prosthetics
  - Zhou Aerial Works
  - Stride Plant 3
  - Boateng Precision
  - Second Wind Industries
  - Hornet & Dove Assembly
  - Volkov Arms and Legs
  - Good As New Ltd
  - Old Canal Actuators
  - Tern Autonomous
  - Mano Firme Works

job/site/factory/look:
  - A giant steel hand waves above the sign, two fingers short. The two that remain have drawn complaints.
  - Crashed prototypes dangle from the nearby power lines. In the recruiting poster, every worker has the same left arm.
  - One sign says DEFENCE and another CARE, and both point to the same door. A third offers a discount to customers of both.
  - The sign is unlit to save money, and welding flashes give the place away. A board outside reads DAYS WITHOUT AN ACCIDENT, with room for one digit.
  - A pair of legs jogs on the spot above the sign, on an endurance trial. Laid-off fitters have chalked up odds on the left knee.

job/site/factory/room:
  - text: Trade counter
    tags: [entrance]
    furniture: [counter, shelf, bench, screen]
    details:
      - The **demonstration hand** repeats its last handshake, prints and all. That was a manager’s, good for one staff door.
      - A **trade-in scale** pays 400 ${currency} for a healthy arm, cash in advance. Collection is in 4 turns, wherever you are.
    hazard: A **magnet arch** has keys and a false tooth stuck to it. Climb round, or roll ${force-check} not to be pinned for 2 turns.
    turns: 1
    device: Returns kiosk
    code: CW00DC
    does: Prints a repair slip that opens one staff door
  - text: Clocking hall
    tags: [entrance]
    furniture: [scanner, locker, bench, vending]
    details:
      - Company **loan arms** hang in a rack. Each has a staff pass in the wrist, and tires of you in 4 turns.
      - The **accident book** is on its ninth volume. Any entry obliges a guard to walk the casualty inside for first aid.
    hazard: The **turnstile** counts limbs, and has a blade for any surplus. Declare each one at the keypad, or jump and roll ${speed-check} against ${serious-harm}.
    turns: 1
    device: Time clock
    code: BW00DC
    does: Shows who is where; adds your names to the shift
  - text: Showroom
    tags: [public]
    suits: [large]
    furniture: [plinth, screen, sofa, counter]
    details:
      - Strap-on **sprinting blades** are out for trial. They outrun any guard, but play the company jingle at each stride.
      - A **courier drone** on a stand lifts twenty kilos. Its demonstration flight ends at any address you speak aloud.
    hazard: A **police arm** cuffs whoever matches its database, which is everyone. Feed it a stuffed sleeve, or roll ${speed-check} not to be held for 2 turns.
    turns: 1
    device: Demo controller
    code: DW000C
    does: Starts a flying display that blocks any public camera
  - text: Fitting room
    tags: [public]
    furniture: [bed, chair, cabinet, sink]
    details:
      - Sheets of **synthetic skin** come in sixty shades. A turn’s work hides a pistol against the body, or changes a face.
      - A tray of **nerve blockers** holds three jabs. Each restores ${some-health} until dawn, or makes a guard’s gun hand go limp.
    hazard: The **casting chair** stands open across the gangway, dripping plaster. Wait for it to dry, or roll ${speed-check} not to be set fast for 2 turns.
    turns: 1
    device: Nerve tuner
    code: AW00DC
    does: Gives any one guard a dead leg for 3 turns
  - text: Walking school
    tags: [public]
    suits: [large]
    furniture: [machine, bench, screen]
    details:
      - A veteran’s **trial legs** stand in the corner, his trousers still on them. They follow anyone who whistles, and kick for ${moderate-harm}.
      - A practice **door** has the same make of pinned lock as the site. A turn spent on it reveals the first two pins of one.
    hazard: Much of the floor is a **treadmill** left on SPRINT. Hunt for the plug, or roll ${speed-check} against ${light-harm}.
    turns: 1
    device: Gait recorder
    code: CW00D0
    does: Tracks every guard and worker by their walk
  - text: Repairs waiting room
    tags: [public]
    furniture: [seats, counter, vending]
    details:
      - A **docker** has held ticket 88 for two days, his arm in a carrier bag. Fix it (roll ${wits-check}) and he forces any one staff door.
      - The **drop-off hamper** goes to the staff zone every 3 turns. It holds one person, under a heap of other people’s feet.
    hazard: A sleeping customer’s faulty **leg** kicks across the aisle. Wake her gently and hear the whole story, or roll ${speed-check} against ${light-harm}.
    turns: 1
    device: Ticket caller
    code: DW000C
    does: Calls any member of staff to this counter
  - text: Veterans’ room
    tags: [public]
    furniture: [card-table, armchair, cabinet, screen]
    details:
      - Three **veterans** play cards with the hands they were issued. Lose 100 ${currency} gracefully, and they keep the patrol reminiscing for 2 turns.
      - A **memorial case** holds a dead pilot’s flight glove. Any company drone still lands for it, and staff turn cold if they see it stolen.
    hazard: A frightened **sapper** sleeps by the door, combat arm cocked. Talk him awake from a distance, or creep by and roll ${speed-check} against ${serious-harm}.
    turns: 1
    device: Welfare line
    code: CW00DC
    does: Orders any one guard to a 2-turn wellbeing interview
  - text: Engraving booth
    tags: [public]
    suits: [small]
    near: Showroom
    furniture: [workbench, chair, shelf]
    details:
      - A **stencil set** includes the company’s own PROPERTY OF mark. Anyone sprayed with it passes for stock on camera, while keeping still.
      - A gilded **forearm** awaits collection, with BELOVED misspelt. It fetches 600 ${currency} as scrap, and clubs for ${serious-harm}.
    hazard: The **etching laser** is writing a verse across the doorway, its clamp empty. Let it finish, or take ${light-harm} and wear the last line.
    turns: 1
    device: Badge engraver
    code: BN00DC
    does: Cuts a visitor’s badge that opens staff doors
  - text: Children’s fitting
    tags: [public]
    near: Fitting room
    furniture: [bench, table, crate, cabinet]
    details:
      - A box of **outgrown hands** comes with a toy remote. One can scuttle through a vent and open a staff door from inside.
      - A **father** is quietly filing last year’s leg to make it fit. For 200 ${currency} towards a new one, he will swear you are family.
    hazard: Squeaking **toy drones** cover the floor, and take off if nudged. Tidy them away, or roll ${speed-check}; the chorus brings a guard.
    turns: 1
    device: Comfort bear
    code: EW00DC
    does: Toddles after the patrol, reporting where it is
  - text: Goods inward
    tags: [back]
    suits: [large, outside]
    furniture: [pallet, forklift, crate]
    details:
      - A crate of **returns** is back from the war, unwashed. One hand still grips a live grenade (${deadly-harm}) and will let go if tickled.
      - A drum of **ball bearings** stands open. Tipped over, it stops all pursuit through this room for 2 turns.
    hazard: A **crane magnet** swings overhead, trailing spanners. Wait until it parks, or roll ${speed-check} not to hang from it until a guard comes.
    turns: 1
    device: Stock robot
    code: 9w00DC
    does: Carries a pallet, and passenger, to any staff room
  - text: Scrap bay
    tags: [back]
    suits: [outside]
    furniture: [barrel, crate, machine]
    details:
      - A skip of **repossessed limbs** still holds rings and watches. A turn of rummaging yields 150 ${currency}.
      - One rejected **drone** flies well enough, but only turns left. It will draw the guards’ fire for a turn.
    hazard: Faulty **hands** crawl about the floor and grip whatever they meet. Give each something to hold, or wear one on your ankle, clanking.
    turns: 1
    device: Scrap shredder
    code: AN000C
    does: Screams for 2 turns, covering any noise; draws the patrol
  - text: Assembly line
    tags: [staff]
    suits: [large]
    furniture: [conveyor, machine, workbench]
    details:
      - The **quota board** docks a finger joint for each missed target. Wipe tonight’s figures and any worker owes you a door.
      - A **limb jig** has a slot for custom firmware. A turn here, and one guard’s gun hand opens whenever you clap.
    hazard: "**Robot arms** fit a rotor to whatever passes the yellow line. Crawl under the belt, or roll ${speed-check} against ${serious-harm}."
    turns: 1
    device: Line controller
    code: 8N000C
    does: Doubles the line’s speed; all staff run to keep up
  - text: Skin shop
    tags: [staff]
    furniture: [tank, workbench, shelf]
    details:
      - Finished **hands** dry on pegs, tagged by buyer. One is a spare for a guard here, and opens staff doors.
      - A roll of **live skin** bruises, sweats and screams through a tester. Left in a room, it draws the guards there for 2 turns.
    hazard: The **pain rig** trails live leads across the floor. Trace them to the plug, or wade through and feel a stranger’s burns for ${moderate-harm}.
    turns: 1
    device: Skin printer
    code: 9N00DC
    does: Prints the head guard’s hand, good for one secure door
  - text: Flight cage
    tags: [staff]
    suits: [large]
    furniture: [cage, console, workbench]
    details:
      - A **net gun** for runaway drones hangs by the gate, with two shots. It holds a guard for 2 turns.
      - A **recognition board** teaches the drones whom to dive at. Pin up any face, and its owner takes ${serious-harm} on coming in.
    hazard: Drones dive at a **target vest** lying in the only clear path. Wait until they recharge, or kick it aside and roll ${speed-check} against ${serious-harm}.
    turns: 1
    device: Test autopilot
    code: Aw000C
    does: Flies camera drones to watch any room but the vault
  - text: Battery store
    tags: [staff]
    suits: [windowless]
    furniture: [shelf, barrel, generator]
    details:
      - A charged **power cell** will burn out one electronic lock. A guard hears the bang. Vault locks shrug it off.
      - A **sand bucket** holds a burning cell that has been going since May. Carried with tongs, it melts one staff lock in a turn.
    hazard: A **battery** by the door has swollen like a loaf and begun to hiss. Bury it in sand, or roll ${speed-check} against ${serious-harm}.
    turns: 1
    device: Charge manager
    code: 8N000C
    does: Trips one zone’s lights and cameras for 2 turns
  - text: Tool crib
    tags: [staff]
    near: Assembly line
    furniture: [cage, workbench, cabinet, counter]
    details:
      - The **master driver** takes off any limb made here in three seconds. Most of the guards wear the company’s own.
      - Red **lockout tags** come with padlocks. No worker will touch a switch or door that carries one, even during an alarm.
    hazard: A **loading frame** blocks the way, twitching, tagged LEFT KNEE BENDS BOTH WAYS. Winch it aside, or squeeze by and roll ${speed-check} against ${serious-harm}.
    turns: 1
    device: Tool dispenser
    code: BN00DC
    does: Issues a cutter that opens one staff door
  - text: Break room
    tags: [staff]
    furniture: [table, chair, vending, locker]
    details:
      - Workers’ **arms** charge along the wall while their owners nap beneath. Hide them and nobody here can press an alarm.
      - The **injury sweepstake** holds 350 ${currency}, and tonight’s square is unsold. The winner need only show the wound.
    hazard: A **coffee machine** rebuilt from a gun turret tracks the door. Queue with a mug each, or take ${light-harm} from a boiling espresso.
    turns: 1
    device: Limb charger
    code: Cw00DC
    does: Flags one guard’s legs as flat, calling them here
  - text: Firmware lab
    tags: [secure]
    furniture: [desk, terminal, rack, workbench]
    details:
      - A **debug dongle** is taped under a desk. Touched to any company drone or limb, it takes control for 2 turns.
      - The **bug list** on the wall admits that cameras here cannot see anyone holding a tray overhead. It is marked WON’T FIX.
    hazard: A test **arm** by the door is running a strangling routine, for a client. Unscrew a chair leg for it, or take ${moderate-harm} going by.
    turns: 1
    device: Update server
    code: 6N00EC
    does: Reboots the guards’ limbs, halting the patrol for 2 turns
  - text: Weapons range
    tags: [secure]
    suits: [large, windowless]
    furniture: [cage, crate, console, bench]
    details:
      - A white **umpire’s bib** hangs on a nail. No drone or turret here will fire on its wearer, or on anyone hugging its wearer.
      - The sample **forearm** on the bench hides a shotgun (${severe-harm}, two shots). It fires when you shake its hand.
    hazard: A **turret** follows the cardboard civilians across the range. Cross behind one at its pace, or run and roll ${speed-check} against ${severe-harm}.
    turns: 2
    device: Target selector
    code: 5N00DC
    does: Sends a drone to pin one guard down for 3 turns
  - text: Clean room
    tags: [secure]
    suits: [large]
    furniture: [workbench, machine, sink, scanner]
    details:
      - A tray of **nerve chips** would fit in a pocket and fetch 1,000 ${currency}. One sneeze makes them worthless.
      - A **brain stem** in a dish is learning to fly a bomber. It blinks a lamp for yes, and will crash any drone to be unplugged.
    hazard: The **air shower** has a collection of torn-off badges in its grille. Tie everything down, or lose one small item to it.
    turns: 1
    device: Dust monitor
    code: 7N000C
    does: Declares a spill that clears any secure room of staff
  - text: Design office
    tags: [secure]
    furniture: [desk, screen, printer, cabinet]
    details:
      - A **kill reel** is cued up for tomorrow’s buyers, and the wedding in it is real. A reporter would pay 900 ${currency}.
      - A **memo** sets the date on which last year’s knees will fail. One guard has those knees, and would change sides to read it.
    hazard: Tiny **prototype drones** hang like gnats under a DO NOT INHALE sign. Fan them away, or carry a tracker that guards can follow.
    turns: 1
    device: Drawing archive
    code: IN00D0
    does: Shows every door, lock and camera in the works
  - text: Repo desk
    tags: [secure]
    furniture: [console, cabinet, desk, screen]
    details:
      - The **arrears list** has two of tonight’s guards on it. Either would look away for 300 ${currency} paid on the account.
      - A **homing wand** makes any company limb walk or crawl to this desk. The owner generally comes too.
    hazard: Recalled **legs** have kicked their pen open and are milling about. Herd them back, or push through and roll ${speed-check} against ${light-harm}.
    turns: 1
    device: Arrears switch
    code: 7N00DC
    does: Locks one guard’s limbs for 3 turns, for arrears
  - text: Prototype vault
    tags: [vault]
    furniture: [plinth, cage, safe, workbench]
    details:
      - Next year’s **wings** hang on a stand. Outdoors, they carry one person clear of any pursuit, and have not yet been tested on landings.
      - A **dummy prototype** is kept for showing to spies. Guards have never been told, and will chase whoever has it.
    hazard: A six-legged **sentry** (${brute-stats}) sleeps on charge with one ear raised. Inch past in socks, or roll ${speed-check} not to wake it.
    turns: 2
    device: Restraint rig
    code: 5N00EC
    does: Clamps whoever next comes through the vault door
  - text: Silent chamber
    tags: [vault]
    furniture: [plinth, chair, scanner]
    details:
      - Foam **spikes** swallow every sound and signal. Nobody in here can call for help, or hear a lookout.
      - A **test chair** has straps and a bite guard, and its recorder is full. Play a minute of it and one employee surrenders.
    hazard: A **pulse emitter** is counting down to a test. Wait until it fires, or cross now and lose your electronics for 3 turns.
    turns: 1
    device: Chamber door
    code: 6N000C
    does: Cuts the vault off from all alarms for 3 turns
  - text: Pattern store
    tags: [vault]
    furniture: [shelf, safe, cabinet]
    details:
      - The **master hand**, from which all others are cast, lies in a velvet box. Any company limb obeys its gestures, for 3 turns.
      - Moulds of famous clients’ **faces** fill a shelf. A gossip channel would pay 800 ${currency} to learn who is on it.
    hazard: Rows of **arms** line the aisle with fingers spread, grabbing at passers-by. Crawl, or roll ${force-check} not to be held for 2 turns.
    turns: 1
    device: Pattern index
    code: IN00e0
    does: Hidden override code; marches one guard wherever you like

job/site/factory/staff:
  - text: limb fitter
    tags: [public]
    leans: nature
    doing: adjusting a knee that kicks back
    wants: a volunteer to try a new elbow
    offers: a patient’s gown, and a walk to the staff zone
  - text: warranty clerk
    tags: [public]
    leans: law
    doing: stamping WEAR AND TEAR on a stack of claims
    wants: someone to take a furious customer’s call (1 turn)
    offers: a repair docket that gets any box carried in
  - text: line worker
    tags: [staff]
    leans: death
    doing: resting while both arms go on making the motions
    wants: the last 450 ${currency} owed on those arms
    offers: a breakdown that draws the patrol, on your signal
  - text: test pilot
    tags: [staff]
    leans: nature
    doing: walking into things in a flight headset
    wants: someone to sign for the crashed drone underfoot
    offers: a look into any room through a drone’s eye
  - text: repo fitter
    tags: [staff]
    leans: death
    doing: oiling a spanner and reading out addresses
    wants: 300 ${currency} to get a friend off tomorrow’s round
    offers: a guard’s leg recalled, on the spot
  - text: quality inspector
    tags: [staff]
    leans: law
    doing: shaking hands with a box of hands, one by one
    wants: this box of bad hands lost before it ships
    offers: a REJECT tag that sends anything out as scrap
  - text: firmware engineer
    tags: [secure]
    leans: death
    doing: explaining a bug to a severed foot
    wants: this drive of accident logs taken to a reporter
    offers: a phrase that reboots the guards’ arms for a turn
  - text: army liaison
    tags: [secure]
    leans: law
    doing: watching strike footage over a yoghurt
    wants: the name of anyone here who talks to the press
    offers: a military pass, good for one secure door
  - text: chief designer
    tags: [secure]
    leans: nature
    doing: sketching a person with a better number of arms
    wants: an escort off the site, to defect to a rival
    offers: one secure door opened, in person

job/site/factory/encounter:
  - A pair of legs has escaped from testing and is looking for the exit. It has clearance for staff doors and responds to praise.
  - A veteran has taken back her repossessed arm and needs help fitting it (1 turn). She pays with a crowbar that forces one staff door.
  - An apprentice is carrying his own hand in a lunch box, afraid to report it. Stop the bleeding for his pass, which opens staff doors.
  - A buyer from a small war is kicking the stock. She takes you for sales staff and wants a live demonstration.
  - A hunter drone is loose with live rounds (${serious-harm}) and half a photograph. It checks each face, and lingers on one of yours.
  - A rival’s spy is posing as a crash dummy, and is due for testing in 2 turns. He offers the patrol’s round to be unstrapped.
  - A laid-off fitter still comes in nightly and works unnoticed. She knows the patrol’s round, and tells anyone who treats her as staff.
  - A pianist is apologising for his new hands, which pick pockets. They have just got a guard’s spare pass, good for one secure door.

job/site/factory/change:
  - The shift hooter sounds. For 2 turns ${staff_room} is packed with people swapping arms, and nobody checks a pass.
  - A test swarm gets loose in ${public_room}. The patrol goes after it with nets for 3 turns.
  - A batch of arms fails its loyalty test and is stacked in ${staff_room}. They pass along anything handed to them.
  - A battery catches fire in ${staff_room}. Smoke closes it for 3 turns, and the outer doors unlock.
  - A rush order starts a stream of robot carts through ${secure_room}. For 3 turns anyone crouching on one rides through unseen.
  - The army comes early for a shipment. Four bored soldiers settle in ${public_room} for 4 turns.
  - A fitter loses another finger in ${staff_room}. A guard runs to give first aid, and the finger still opens staff doors.
  - Live trials start in ${secure_room}. For 3 turns guards keep out, and a drone shoots whatever runs there (${serious-harm}).

job/site/factory/lockdown:
  - The unsold stock takes off and fills ${secure_room} with rotors (${serious-harm}). The batteries ship nearly flat and last 3 turns.
  - Floor magnets switch on around ${vault}, pinning guns and implants. Anyone who sheds all metal can walk through.
  - Twenty legs march to ${public_room} and kick whoever nears the door (${serious-harm}). Clapping a strong beat sets them dancing.
  - ${chief} makes the workers’ arms link across ${staff_room}. Their owners, asked nicely, explain how they unclip.

job/site/factory/cover:
  - One of you has an arm that is under recall and may explode. You are hurried inside, and a fitter will try to remove it.
  - You are paid volunteers for a night trial. The waiver gets you in; the trial starts in 4 turns and involves a drop.
  - You are buying for a government that does not exist yet. Staff will show you anything that flies, but never alone.
  - You are safety inspectors. Workers will tell you everything, while the managers stall you at each door for a turn.

job/site/factory/signature:
  - text: Swarm tower
    code: 5NB2DC
    does: Launches all the stock; logs every flight
    note: Command 300 drones to scout, carry or block a door. If one strays off the site, air defence notices and calls the police.
  - text: Limb licence hub
    code: 6NW3EC
    does: Moves any company limb; lists the wearers
    note: Work one guard a turn like a puppet. Each order also goes to 9,000 customers, some of whom are driving.
