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
  - Canal Street Actuators
  - Tern Autonomous
  - Mano Firme Works

job/site/factory/look:
  - A giant steel hand waves from the roof, two fingers short. Finished drones leave through a chimney every ten minutes and fly themselves to the buyer.
  - Nets cover the yard of a brick mill, sagging with crashed prototypes. The night shift goes in at ten, and every one of them has the same left arm.
  - One gate is marked DEFENCE and the other CARE, and both lead to the same shed. Veterans queue along the fence from three for the morning’s repairs.
  - The works runs unlit to save money, and welding flashes show in the skylights. A board by the gate reads DAYS WITHOUT AN ACCIDENT and has room for one digit.
  - Pairs of legs jog round the car park all night on endurance trials. A picket of laid-off fitters keeps a brazier going and bets on them.

job/site/factory/room:
  - text: Trade counter
    tags: [entrance]
    furniture: [counter, shelf, bench, screen]
    details:
      - The **demonstration hand** repeats its last handshake, prints and all. That was a manager’s, good for one staff door.
      - A **trade-in scale** pays 400 credits for a healthy arm, cash in advance. Collection is in 4 turns, wherever you are.
      - A **magnet arch** has keys and a false tooth stuck to it. Climb round, or anyone with implants is pinned for a turn.
    device: Returns kiosk
    code: CW00DC
    does: Lists customers; admits anyone with a repair slip
  - text: Clocking hall
    tags: [entrance]
    furniture: [scanner, locker, bench, vending]
    details:
      - Company **loan arms** hang in a rack. Each has a staff pass in the wrist, and tires of you in 4 turns.
      - The **accident book** is on its ninth volume. Any entry obliges a guard to walk the casualty inside for first aid.
      - The **turnstile** counts limbs in and out, and has a blade for any surplus (1d6). Vault it on camera, or carry no spares.
    device: Time clock
    code: BW00DC
    does: Shows who is in; adds names to the shift
  - text: Showroom
    tags: [public]
    furniture: [plinth, screen, sofa, counter]
    details:
      - Strap-on **sprinting blades** are out for trial. They outrun any guard, but play the company jingle at each stride.
      - A **courier drone** on a stand lifts twenty kilos. Its demonstration flight ends at any address you speak aloud.
      - A **police arm** on a plinth cuffs whoever matches its database, which is everyone. Give it a sleeve, or be held for 2 turns.
    device: Demo controller
    code: DW000C
    does: Makes the display limbs and drones perform
  - text: Fitting room
    tags: [public]
    furniture: [bed, chair, cabinet, sink]
    details:
      - Sheets of **synthetic skin** come in sixty shades. A turn’s work hides a pistol against the body, or changes a face.
      - A tray of **nerve blockers** holds three jabs. Each restores 2 HP until dawn, or makes a guard’s gun hand go limp.
      - The **casting chair** stands open across the gangway, dripping plaster. Brush it and roll +FRC, or be set fast for 2 turns.
    device: Nerve tuner
    code: AW00DC
    does: Numbs any limb fitted here; lists the wearers
  - text: Walking school
    tags: [public]
    furniture: [bench, machine, camera]
    details:
      - A veteran’s **trial legs** stand in the corner, his trousers still on them. They follow anyone who whistles, and kick for 3.
      - A practice **front door** has the same lock as the rest of the works. A turn spent on it gives +1 to pick the others.
      - Much of the floor is a **treadmill** left on SPRINT. Spend a turn finding the plug, or roll +RFX against 2 damage.
    device: Gait recorder
    code: CW00D0
    does: Tracks every guard and worker by their walk
  - text: Goods inward
    tags: [back]
    furniture: [pallet, forklift, crate]
    details:
      - A crate of **returns** is back from the war, unwashed. One hand still grips a live grenade (2d6) and will let go if tickled.
      - A drum of **ball bearings** stands by the ramp. Tipped over, it stops all pursuit through this room for 2 turns.
      - A **crane magnet** passes overhead each turn, trailing spanners. Cross without metal, or hang from it until a guard comes.
    device: Stock robot
    code: 9w00DC
    does: Carries any pallet to any room; lists the stock
  - text: Scrap bay
    tags: [back]
    furniture: [barrel, crate, machine]
    details:
      - A skip of **repossessed limbs** still holds rings and watches. A turn of rummaging yields 1d6 x 50 credits.
      - One rejected **drone** flies well enough, but only turns left. It will draw the guards’ fire for a turn.
      - Faulty **hands** crawl about the floor and grip whatever they meet. Toss them a tool, or wear one on your ankle, clanking.
    device: Scrap shredder
    code: AN000C
    does: Runs the shredder and opens the back door
  - text: Assembly line
    tags: [staff]
    furniture: [conveyor, machine, workbench]
    details:
      - The **quota board** docks a finger joint for each missed target. Wipe tonight’s figures and any worker owes you a door.
      - A **limb jig** has a slot for custom firmware. A turn here, and the guards’ new gun hands open whenever you clap.
      - "**Robot arms** fit a rotor to whatever passes the yellow line. Crawl under the belt for a turn, or roll +RFX against 1d6."
    device: Line controller
    code: 8N000C
    does: Stops, reverses or doubles the speed of the line
  - text: Skin shop
    tags: [staff]
    furniture: [tank, workbench, shelf]
    details:
      - Finished **hands** dry on pegs, tagged by buyer. One is a spare for a guard here, and opens whatever that guard can.
      - A roll of **live skin** bruises, sweats and screams through a tester. Left in a room, it draws the guards there for 2 turns.
      - The **pain rig** trails live leads across the floor. Find the plug (1 turn), or feel a stranger’s arm burn for 3 damage.
    device: Skin printer
    code: 9N00DC
    does: Prints any hand on file, with fingerprints
  - text: Flight cage
    tags: [staff]
    furniture: [cage, console, workbench]
    details:
      - A **net gun** for runaway drones hangs by the gate, with two shots. It holds a guard for 2 turns.
      - A **recognition board** teaches the drones whom to dive at. Pin up any face; they did 1d6 to the union rep.
      - Drones dive at a **target vest** lying in the only clear path. Kick it aside (roll +RFX) or take 1d6 from a near miss.
    device: Test autopilot
    code: Aw000C
    does: Flies six unarmed drones anywhere in the works
  - text: Battery store
    tags: [staff]
    furniture: [shelf, barrel, generator]
    details:
      - A charged **power cell** will burn out one electronic lock. A guard hears the bang. Vault locks shrug it off.
      - A **sand bucket** holds a burning cell that has been going since May. Carried with tongs, it melts one staff lock in a turn.
      - One **battery** has swollen like a loaf and begun to hiss. Carry it out now, or in 2 turns the room burns for 1d6 a turn.
    device: Charge manager
    code: 8N000C
    does: Drains the guards’ drones or trips the mains
  - text: Tool crib
    tags: [staff]
    furniture: [cage, workbench, cabinet, counter]
    details:
      - The **master driver** takes off any limb made here in three seconds. Most of the guards wear the company’s own.
      - Red **lockout tags** come with padlocks. No worker will touch a switch or door that carries one, even during an alarm.
      - A **loading frame** stands open, tagged LEFT KNEE BENDS BOTH WAYS. It gives +2 FRC, and does 1d6 to you on any failed roll.
    device: Tool dispenser
    code: BN00DC
    does: Issues any tool in any worker’s name
  - text: Break room
    tags: [staff]
    furniture: [table, chair, vending, locker]
    details:
      - Workers’ **arms** charge along the wall while their owners nap elsewhere. Hide them and no worker can press an alarm.
      - The **injury sweepstake** holds 350 credits, and tonight’s square is unsold. The winner need only show the wound.
      - A **coffee machine** rebuilt from a gun turret tracks the door. Hold up a mug, or take 2 damage from a boiling espresso.
    device: Limb charger
    code: Cw00DC
    does: Slows the limbs plugged in; logs their owners
  - text: Firmware lab
    tags: [secure]
    furniture: [desk, terminal, rack, workbench]
    details:
      - A **debug dongle** is taped under a desk. Touched to any company drone or limb, it takes control for 2 turns.
      - The **bug list** on the wall admits that the drones cannot see people carrying umbrellas. It is marked WON’T FIX.
      - A test **arm** by the door is running a strangling routine, for a client. Feed it a chair leg, or take 3 damage going by.
    device: Update server
    code: 6N00EC
    does: Reboots every limb on site; holds the source
  - text: Weapons range
    tags: [secure]
    furniture: [cage, crate, console, bench]
    details:
      - A white **umpire’s bib** hangs on a nail. No drone made here will fire on its wearer, or on anyone hugging its wearer.
      - The sample **forearm** on the bench hides a shotgun (1d6+1, two shots). It fires when you shake its hand.
      - A **turret** follows the cardboard civilians across the range. Cross behind one at its pace, or run and risk 1d6+1.
    device: Target selector
    code: 5N00DC
    does: Edits the list of who the drones may shoot
  - text: Clean room
    tags: [secure]
    furniture: [workbench, machine, sink, scanner]
    details:
      - A tray of **nerve chips** would fit in a pocket and fetch 1,000 credits. One sneeze makes them worthless.
      - A **brain stem** in a dish is learning to fly a bomber. It blinks a lamp for yes, and will crash any drone to be unplugged.
      - The **air shower** has a collection of torn-off badges in its grille. Tie everything down, or lose one small item to it.
    device: Dust monitor
    code: 7N000C
    does: Declares a spill that clears the room of staff
  - text: Design office
    tags: [secure]
    furniture: [desk, screen, printer, cabinet]
    details:
      - A **kill reel** is cued up for tomorrow’s buyers, and the wedding in it is real. A reporter would pay 900 credits.
      - A **memo** sets the date on which last year’s knees will fail. One guard has those knees, and would change sides to read it.
      - Tiny **prototype drones** hang in the air like gnats, under a DO NOT INHALE sign. Mask up, or carry a tracker in your lung.
    device: Drawing archive
    code: IN00D0
    does: Holds plans of every product and of the works
  - text: Repo desk
    tags: [secure]
    furniture: [console, cabinet, desk, screen]
    details:
      - The **arrears list** has two of tonight’s guards on it. Either would look away for 300 credits paid on the account.
      - A **homing wand** makes any company limb walk or crawl to this desk. The owner generally comes too.
      - Recalled **legs** pace a pen with a broken latch, kicking. Hold it shut while others pass, or all roll +RFX against 2 damage.
    device: Arrears switch
    code: 7N00DC
    does: Lists debtors; locks their limbs, guards included
  - text: Prototype vault
    tags: [vault]
    furniture: [plinth, cage, safe, workbench]
    details:
      - Next year’s **wings** hang from the ceiling. They carry one person over the fence, and have not yet been tested on landings.
      - A **dummy prototype** is kept for showing to spies. Guards cannot tell it from the real thing and will chase whoever has it.
      - A six-legged **sentry** sleeps on charge with one ear raised. Work in silence, or face 6 HP and 1d6 until its cable runs out.
    device: Restraint rig
    code: 5N00EC
    does: Releases the clamps; holds the trial results
  - text: Silent chamber
    tags: [vault]
    furniture: [plinth, chair, scanner]
    details:
      - Foam **spikes** swallow every sound and signal. Nobody in here can call for help, or hear the crew’s lookout.
      - A **test chair** has straps and a bite guard, and its recorder is full. Play a minute of it and any employee surrenders.
      - A **pulse emitter** counts down to a test every second turn. Be outside at zero, or your electronics die for 3 turns.
    device: Chamber door
    code: 6N000C
    does: Seals the room against all sound and signal
  - text: Pattern store
    tags: [vault]
    furniture: [shelf, safe, cabinet]
    details:
      - The **master hand**, from which all others are cast, lies in a velvet box. Any company limb obeys its gestures, for 3 turns.
      - Moulds of famous clients’ **faces** fill a shelf. A gossip channel would pay 800 credits to learn who is on it.
      - Rows of **arms** line the aisle with fingers spread, and grab anyone without a badge. Crawl, or roll +FRC to tear loose.
    device: Pattern index
    code: IN00e0
    does: Hides who wears which limb, with override codes

job/site/factory/staff:
  - text: limb fitter
    tags: [public]
    doing: adjusting a knee that kicks back
    wants: a volunteer to try a new elbow
    offers: a patient’s gown and an appointment inside
  - text: warranty clerk
    tags: [public]
    doing: stamping WEAR AND TEAR on a stack of claims
    wants: one furious customer scared off for good
    offers: a repair docket that gets any box carried in
  - text: line worker
    tags: [staff]
    doing: resting while both arms go on making the motions
    wants: the last 450 credits owed on those arms
    offers: a jam on the line whenever you signal
  - text: test pilot
    tags: [staff]
    doing: walking into things in a flight headset
    wants: a lost drone found before it is missed
    offers: a look into any room through a drone’s eye
  - text: repo fitter
    tags: [staff]
    doing: oiling a spanner and reading out addresses
    wants: one name taken off tomorrow’s round
    offers: a guard’s leg recalled, on the spot
  - text: quality inspector
    tags: [staff]
    doing: shaking hands with a box of hands, one by one
    wants: a bad batch destroyed before it ships
    offers: a REJECT tag that sends anything out as scrap
  - text: firmware engineer
    tags: [secure]
    doing: explaining a bug to a severed foot
    wants: the logs of last week’s accident erased
    offers: a phrase that makes the guards’ arms reboot
  - text: army liaison
    tags: [secure]
    doing: watching strike footage over a yoghurt
    wants: a fitter who talked to the press pointed out
    offers: a military pass that no guard dares to read
  - text: chief designer
    tags: [secure]
    doing: sketching a person with a better number of arms
    wants: safe passage to a rival’s car at four
    offers: one secure door opened, in person

job/site/factory/encounter:
  - A pair of legs has escaped from testing and is looking for the exit. It has clearance for staff doors and responds to praise.
  - A veteran has broken in to take back her repossessed arm. She has a crowbar and needs a second hand.
  - An apprentice is carrying his own hand in a lunch box, afraid to report it. His pass goes to whoever stops the bleeding.
  - A buyer from a small war is kicking the stock. She takes you for sales staff and wants a live demonstration.
  - A hunter drone is loose with live rounds (1d6) and half a photograph. It checks each face, and lingers on ${staffer}’s.
  - A rival’s spy is posing as a crash dummy, and is due for testing in 2 turns. He offers his floor plan to be unstrapped.
  - A laid-off fitter still comes in nightly and works unnoticed. She knows every machine and wants her name back on the payroll.
  - A pianist is hunting for whoever tuned his new hands, which pick pockets. They have just got ${chief}’s keys.

job/site/factory/change:
  - The shift hooter sounds. For 2 turns ${staff_room} is packed with people swapping arms, and nobody checks a pass.
  - A test swarm gets loose in ${public_room}. Guards go after it with nets and ignore all motion alarms for 3 turns.
  - A batch of arms fails its loyalty test and is stacked in ${staff_room}. They pass along anything handed to them.
  - A battery catches fire in ${staff_room}. Smoke closes it for 3 turns, and the outer doors unlock.
  - A rush order starts a stream of robot carts through ${secure_room}. Its door opens for each, with a second to spare.
  - The army comes early for a shipment. Four bored soldiers settle in ${public_room} for 4 turns.
  - ${staffer} loses another finger in ${staff_room}. First aiders leave their posts, and the finger still opens doors.
  - Live trials start in ${secure_room}. For 3 turns its door is unlocked, and a drone shoots whatever runs there (1d6).

job/site/factory/lockdown:
  - The unsold stock takes off and fills ${secure_room} with rotors (1d6). The batteries ship nearly flat and last 3 turns.
  - Floor magnets switch on around ${vault}, pinning guns and implants. Anyone who sheds all metal can walk through.
  - Forty legs march to ${public_room} and kick whoever nears the door (1d6). Music with a strong beat sets them dancing.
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
    note: Command 300 drones to scout, carry or block a door. If one leaves the building, air defence notices and the call is made.
  - text: Limb licence hub
    code: 6NW3EC
    does: Moves any company limb; lists the wearers
    note: Work the guards’ arms and legs like puppets. Each order also goes to 9,000 customers, some of whom are driving.
