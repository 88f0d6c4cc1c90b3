# A private body clinic as a heist site, true of a tower, an atrium, a villa, a tenement or a market. Only encounter,
# change and lockdown use slots: public_room, staff_room, secure_room, vault, staffer, other_staffer and chief.

job/site/clinic/name:
  - Second Draft Bodyworks
  - Larchmont Renewal Clinic
  - Haddad & Sørensen
  - St Cosmas Private
  - Better Half Surgical
  - Evergreen Graft Centre
  - Maison Clavicule
  - Theseus Wellness
  - Harbour View Implants
  - Nakagawa Fine Tissue
  - Dr Banerjee’s Rooms
  - Perennial Aesthetics

job/site/clinic/look:
  - The smell of disinfectant carries a long way. The back door is a little taller than the front, for patients going home.
  - A chrome spine revolves on the sign, above the monthly repayments. The small print says that most of the surgeons also have proper jobs.
  - A small brass plate gives no hint of the trade. The gutter is full of chauffeurs’ drawings of who to expect.
  - Before and After portraits flank the door, and are plainly of different people. The Before looks happier.
  - Pink light spills over two price lists, We Buy and We Sell, with the same organs on each. The night bell is set low enough to reach lying down.

job/site/clinic/room:
  - text: Reception
    tags: [entrance]
    furniture: [counter, sofa, plant, scanner]
    details:
      - Complimentary **recovery veils** hang by the door. They hide the whole head, and staff are trained never to lift one.
      - Tomorrow’s **wristbands** are laid out by name. Each opens staff doors, and commits the wearer to an operation.
    hazard: Blue nozzles ring a **sterilising arch**. Stand through its cycle, eyes shut, or roll ${speed-check} to dash through without being blinded for a turn.
    turns: 1
    device: Check-in mirror
    code: CW00D0
    does: Books anyone in as a patient, expected by the guards
  - text: Ambulance porch
    tags: [entrance]
    suits: [outside]
    furniture: [bench, scanner, counter]
    details:
      - Self-driving **wheelchairs** wait in a row. Sit down and groan, and one takes you to the staff zone, in restraints.
      - A **triage scanner** ranks arrivals by credit rating. Show it 1,000 ${currency} and all the staff come running here.
    hazard: A scorched **crash robot** shocks anyone who looks unwell. Let it take your pulse, or roll ${charm-check} to look healthy and avoid ${serious-harm}.
    turns: 1
    device: Triage post
    code: BW000C
    does: Calls the staff to a cardiac arrest in any room
  - text: Limb showroom
    tags: [public]
    suits: [large]
    furniture: [plinth, screen, sofa, cabinet]
    details:
      - A demonstration **arm** offers to wrestle. Unbolted, it can wrench one staff door open before its trial period ends.
      - Sample **eyes** sit in a velvet egg box, all streaming to one handset. Leave them about and you can watch six rooms.
    hazard: Sprinting **legs** pound a treadmill on a fraying tether. Wait for their cool-down, or roll ${speed-check} to dodge a kick for ${serious-harm}.
    turns: 1
    device: Demo controller
    code: DW000C
    does: Marches the display limbs out to trip the patrol
  - text: Consulting room
    tags: [public]
    furniture: [desk, chair, bed, screen]
    details:
      - A **photo album** shows a wanted warlord and the florist he is now. The page sells for 900 ${currency}, and he hears who sold it.
      - Blank pages of a **referral pad** are already signed. Fill one in and staff will escort one person to a secure room.
    hazard: Straps dangle from a **couch** that grabs passers-by. Crawl, or roll ${speed-check} not to be held for 2 turns while it draws dotted lines on you.
    turns: 1
    device: Dictation unit
    code: BW00E0
    does: Issues orders to staff in a surgeon’s voice
  - text: Donor lounge
    tags: [public]
    suits: [large]
    furniture: [seats, vending, counter]
    details:
      - A **price list** offers 900 ${currency} a kidney. Sign up and you are wheeled into the staff zone, with 3 turns to back out.
      - A cabbie’s **coat** has hung here since Monday, donor ticket pinned on. The fob in it calls his taxi to the front door, once.
    hazard: Red-stained **recliners** block the way, needles cocked. Wheel them aside one at a time, or climb over and donate ${some-health}.
    turns: 1
    device: Donor kiosk
    code: EW00D0
    does: Calls any guard in for a compulsory pint
  - text: Waiting room
    tags: [public]
    furniture: [seats, plant, vending, screen]
    details:
      - A **father** has waited two days for news, and nobody will meet his eye. Listen for a turn and he tells you the patrol’s timings.
      - The **ticket machine** has a hidden button marked PRIVATE. Its gold ticket gets one person escorted to the staff zone, ahead of a furious queue.
    hazard: A **coughing man** has cleared the middle of the room. Edge round the walls, or roll ${force-check} not to cough whenever you next hide.
    turns: 1
    device: Queue display
    code: DW000C
    does: Calls any member of staff to any public room
  - text: Fitting room
    tags: [public]
    suits: [small]
    near: Limb showroom
    furniture: [stall, bench, screen]
    details:
      - A **trial face** hangs on a hook, good for 3 turns. No camera knows it, and then SAMPLE appears across the forehead.
      - A **customer** is stuck in a pair of legs she cannot afford. Free her and she lends her wristband, which opens staff doors.
    hazard: Steel **callipers** snap out of the wall to size up all comers. Stand and be measured, or roll ${speed-check} to avoid ${light-harm}.
    turns: 1
    device: Preview mirror
    code: CW000C
    does: Shows you to the cameras with a surgeon’s face
  - text: Aftercare shop
    tags: [public]
    furniture: [counter, shelf, vending]
    details:
      - A giant **get-well bear** costs 150 ${currency}. Unstuffed, it holds one person, and staff will deliver it to any staff room.
      - Tins of **spray-on skin** are stacked by the till. One heals ${some-health}, or blinds a camera in a choice of nine shades.
    hazard: A **sample dispenser** puffs numbing mist across the aisle. Wait until it runs dry, or roll ${force-check} not to drop everything you are holding.
    turns: 1
    device: Shop till
    code: CW00DC
    does: Reports a shoplifter in any room; a guard goes
  - text: Quiet room
    tags: [public]
    furniture: [armchair, altar, plant]
    details:
      - A **chaplain** is writing condolences in advance. She lends her pass for staff doors to anyone who promises to hurt nobody.
      - A **BAD NEWS IN PROGRESS sign** hangs on a hook. Staff and guards avoid any door that wears it for 3 turns.
    hazard: A padded **grief robot** advances with open arms. Be held until it is satisfied, or roll ${force-check} to break free without ${light-harm}.
    turns: 1
    device: Bereavement line
    code: BW000C
    does: Calls one guard here and asks them to sit down
  - text: Clinical waste
    tags: [back]
    furniture: [barrel, crate, sink]
    details:
      - One yellow **bin** is knocking. The donor inside, written off early, trades a wristband that opens staff doors for a lift home.
      - A bag of **trade-in hands** awaits collection. One was a surgeon’s, and its chip still opens staff doors.
    hazard: Split **sharps sacks** glitter across the floor. Sweep a path, or roll ${speed-check} to avoid a needle and a nap of 2 turns.
    turns: 1
    device: Incinerator
    code: AN000C
    does: Backs smoke into any one room, blinding any camera
  - text: Discreet exit
    tags: [back]
    suits: [outside]
    furniture: [car, bench, locker]
    details:
      - A **private ambulance** sits with its key in. Traffic lights turn green for it, at 200 ${currency} a junction.
      - A **patient’s dog** has refused its owner’s new face. It follows anyone kind, and growls a turn before a guard comes.
    hazard: Signs warn of **anti-press strobes**, which fire at any lens. Tape over cameras and implanted eyes, or hurry through and lose them for 3 turns.
    turns: 1
    device: Car caller
    code: Bw000C
    does: Summons a limousine and turns off any camera here
  - text: Recovery ward
    tags: [staff]
    suits: [large]
    furniture: [bed, screen, cabinet, chair]
    details:
      - Six **patients** are kept under until they pay, at 300 ${currency} a night. Pull the drips and they riot feebly for 3 turns.
      - Each bed has a **call button** on a long flex. Tape one down and the nearest member of staff is tied up here for 2 turns.
    hazard: Sleep gas lies knee deep around a leaking **cylinder**. Close the valve and let it clear, or wade in and roll ${force-check} to stay awake.
    turns: 1
    device: Ward monitor
    code: Aw00DC
    does: Shows where staff are by pulse; fakes a patient’s flatline
  - text: Scrub room
    tags: [staff]
    suits: [small]
    near: Operating theatre
    furniture: [sink, locker, bench]
    details:
      - A **swab count** on the wall is one pair of forceps short. Phone it in, and all the staff search bins for 2 turns.
      - Rings and **passes** lie in a dish where their owners scrubbed in. One opens a secure door and will be missed in 4 turns.
    hazard: The **hand scrubber** bars the way until used, and its brushes are pink. Endure the gentle cycle, or roll ${force-check} to force by without ${light-harm}.
    turns: 1
    device: Hygiene logger
    code: BN00D0
    does: Bars any one person from secure doors until they wash
  - text: Linen store
    tags: [staff]
    furniture: [shelf, machine, crate]
    details:
      - A **pillow** in an evidence bag is labelled BED 4, NATURAL CAUSES. The family would pay 700 ${currency}; the clinic, double.
      - Behind the towels is a **stash** of three stolen painkillers, each healing ${some-health}. Any employee shown it opens a staff door, blushing.
    hazard: Steam spits from the bulging **boil washer**. Let it drain, or roll ${speed-check} to hurry past without ${serious-harm}.
    turns: 1
    device: Uniform tagger
    code: BN000C
    does: Chips any garment to open staff doors
  - text: Billing office
    tags: [staff]
    furniture: [desk, terminal, cabinet, printer]
    details:
      - "**Repossession orders** sit in a tray. The top one is for a guard’s knees, and is worth a large favour to that guard."
      - A **PAID IN FULL stamp** lies in the drawer, still in its wrapper. Any indebted member of staff opens a staff door for a go.
    hazard: An **arrears wand** sweeps the aisle with a red beam. Crawl behind the desks, or roll ${speed-check}; on a miss, one gadget locks for 3 turns.
    turns: 1
    device: Billing terminal
    code: 8N00EC
    does: Switches off one guard’s unpaid knees
  - text: Nurses’ station
    tags: [staff]
    near: Recovery ward
    furniture: [counter, terminal, cabinet, chair]
    details:
      - A **student nurse** has given the wrong dose and is too frightened to move. Talk her through it and she lends her pass for staff doors.
      - The **handover board** is obeyed without question. Write any name beside NIL BY MOUTH, PREP NOW, and staff hunt that person with a trolley.
    hazard: A **drugs cart** is doing its round, injector raised. Wait until it moves on, or roll ${speed-check} to avoid sleeping for 2 turns.
    turns: 1
    device: Call panel
    code: AN00DC
    does: Shows which room each member of staff is in
  - text: Physio pool
    tags: [staff]
    suits: [large, ground]
    furniture: [pool, bench, machine]
    details:
      - A **walking frame** stands charged. Its wearer can force one staff door, and gets loud encouragement at every step.
      - A **therapy seal** patrols the shallow end, unpaid and bitter. For any snack, it barks for 2 turns and draws the nearest guard.
    hazard: Sparks jump from a **hoist cable** in a puddle. Fish it out with a plastic crutch, or wade through for ${serious-harm}.
    turns: 1
    device: Pool controller
    code: CN000C
    does: Sounds the drowning alarm, which brings the patrol here
  - text: On-call room
    tags: [staff]
    furniture: [bunk, table, vending, locker]
    details:
      - A surgeon’s **bleeper** has been shut in the fridge. Whoever answers it can give the staff one order, provided it is rude enough.
      - A **sweepstake** names who will die on the table tomorrow. Every member of staff has signed it, and would open a staff door to get it back.
    hazard: A **sleep cap** is still running on the bunk, its dial taped at MAX. Crawl past, or roll ${force-check} not to drop for 2 turns.
    turns: 1
    device: Paging hub
    code: 9w000C
    does: Bleeps any member of staff to any room
  - text: Operating theatre
    tags: [secure]
    suits: [large]
    furniture: [bed, machine, screen, sink]
    details:
      - Someone has left a **bone saw** on charge. It goes through any lock but the vault’s in one turn, and here the noise surprises nobody.
      - The **anaesthetic trolley** has a mask and a long hose. Fed under a door, it puts one room to sleep in 2 turns.
    hazard: Six **robot arms** are rehearsing an operation across the aisle. Wait until they close up, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Theatre console
    code: 7N000C
    does: Declares any room sterile; the patrol stays out
  - text: Dispensary
    tags: [secure]
    furniture: [cabinet, shelf, counter, safe]
    details:
      - Three **sedative pens** sit in a rack. Each drops an adult for 6 turns, and the stock is counted on the hour.
      - A box of **anti-rejection pills** is worth 1,500 ${currency}. The labels name the twelve people who need them tomorrow.
    hazard: Purple stains ring a **dye nozzle** that covers the aisle. Mask it with tape, or roll ${speed-check} not to be marked as a thief all week.
    turns: 1
    device: Pill dispenser
    code: 8N00DC
    does: Adds a sedative to one guard’s nightly pills
  - text: Imaging suite
    tags: [secure]
    suits: [large, windowless]
    furniture: [scanner, console, bed]
    details:
      - A guard’s **scan** is still on the light box, showing a bad left hip. Anyone who studies it can floor that guard with one kick.
      - Lead **aprons** hang on a rail. Each gives ${light-armour}, rules out running and blocks the signal of any tag wrapped in it.
    hazard: An oxygen bottle is stuck halfway up the **magnet**. Run the field down, or roll ${force-check} to carry metal past without ${serious-harm}.
    turns: 2
    device: Scanner console
    code: 7N000C
    does: Ramps the magnet to snatch every gun in the room
  - text: Graft nursery
    tags: [secure]
    furniture: [tank, rack, workbench]
    details:
      - Spare **thumbs** for the directors grow on a trellis. A ripe one opens one secure door, as long as it is kept warm.
      - A client’s next **face** floats in a dish. It is worth 2,000 ${currency} to a gossip feed and can be worn for an hour.
    hazard: Sheets of **muscle** line the aisle, twitching at light. Feel your way in the dark, or use a torch and be punched for ${serious-harm}.
    turns: 1
    device: Growth regulator
    code: 8N000C
    does: Drains the vats, bringing all staff at a run
  - text: Implant workshop
    tags: [secure]
    furniture: [workbench, cabinet, terminal, shelf]
    details:
      - A shoebox of **kill switches** is labelled by patient. One press stops a guard’s lungs for 2 turns; the labels are smudged.
      - The repairs shelf holds a guard’s **ear**, still on the security channel. Hold it to your own to follow the patrols.
    hazard: Clamped in the vice, a **combat arm** points its blade at you. Coax a coat over it, or roll ${speed-check} to get by without ${serious-harm}.
    turns: 1
    device: Firmware bench
    code: IN00eC
    does: Reboots the guards’ implants, freezing them for a turn
  - text: Cryonics store
    tags: [vault]
    furniture: [tank, console, generator]
    details:
      - One of the **cold flasks** is empty and on wheels. It hides anything up to the size of a person, safely for 3 turns.
      - A wall of **frozen heads** is filed by net worth. Each has an alarm, and guards must save the richest first.
    hazard: A **thawed client** gropes along the floor. Go the long way, or roll ${speed-check} not to be gripped for 2 turns and asked the year.
    turns: 1
    device: Thaw controller
    code: 6N00DC
    does: Starts a thaw that takes the guards 2 turns to stop
  - text: Platinum suite
    tags: [vault]
    furniture: [bed, sofa, safe, plant]
    details:
      - The **room service menu** lists blood by the donor’s age. A bag comes in 2 turns and restores ${much-health}; a guard brings it.
      - A **spare** lies sedated behind a curtain, nineteen and matched to a client. Woken, she knows the rounds and wants shoes.
    hazard: The **carpet** lights up underfoot to detect falls. Shuffle across like a convalescent, or roll ${speed-check} to cross by the furniture without bringing a guard.
    turns: 1
    device: Suite concierge
    code: 7w00EC
    does: Demands quiet; the patrol shuns secure rooms for 3 turns
  - text: Isolation unit
    tags: [vault]
    furniture: [cage, bed, machine, cabinet]
    details:
      - A **sample rack** holds three tubes of a fever with no name yet. Each fells a person for 6 turns, and catches on 1 in 6.
      - A **chart** on the glass gives the last patient’s symptoms. Act them out (roll ${charm-check}) and guards back off for 2 turns.
    hazard: Violet **lamps** count down from ten whenever the door shuts. Wait out the cycle under a sheet, or keep going and burn for ${serious-harm}.
    turns: 1
    device: Airlock panel
    code: 5N000C
    does: Declares an outbreak, sealing any one room for 3 turns

job/site/clinic/staff:
  - text: night receptionist
    tags: [public]
    doing: practising a smile that was fitted on Tuesday
    wants: 400 ${currency} for this month’s payment on the smile
    offers: a wristband that opens staff doors, and no questions
    leans: death
  - text: finance adviser
    tags: [public]
    doing: pricing each visitor’s organs by eye
    wants: one signature on a loan, to make quota
    offers: a full tour, with pauses at every keypad
    leans: law
  - text: agency nurse
    tags: [staff]
    doing: eating a patient’s grapes, eyes shut
    wants: someone to carry the bleeper for an hour
    offers: a pass for staff doors that nobody cancelled
    leans: nature
  - text: porter
    tags: [staff]
    doing: pushing a covered trolley in no hurry
    wants: someone to sign for a leg mislaid since midnight
    offers: a ride under the sheet to any secure door
    leans: death
  - text: tissue buyer
    tags: [staff]
    doing: checking a stranger’s teeth against a list
    wants: a pint from each of the crew, for typing (lose ${little-health})
    offers: donor gowns, and a walk to the secure zone
    leans: law
  - text: theatre cleaner
    tags: [staff]
    doing: wringing out a mop without looking at it
    wants: 600 ${currency} to clear a dead parent’s surgical bill
    offers: one secure door left wedged while the floor dries
    leans: death
  - text: duty surgeon
    tags: [secure]
    doing: holding out one hand to see if it still shakes
    wants: a stiff drink that nobody writes down
    offers: one secure door, and stitches that restore ${some-health}
    leans: nature
  - text: anaesthetist
    tags: [secure]
    doing: sampling the stock and doing the crossword
    wants: a witness’s signature on last Thursday’s drug log
    offers: one guard put gently to sleep
    leans: nature
  - text: implant fitter
    tags: [secure]
    doing: filing the serial number off a spine
    wants: 500 ${currency} for the spine, no questions asked
    offers: a remote that freezes one guard’s gun arm
    leans: nature

job/site/clinic/encounter:
  - A patient in a backless gown is wheeling a drip towards the exit, and will trade a wristband that opens staff doors for trousers.
  - Two bailiffs with a cool box have come for a liver. They want someone to hold the torch, and their warrant opens staff doors.
  - A woman wearing a new face has just read its first owner’s obituary. She wants a way out before ${chief} notices.
  - An organ courier has 3 turns left on the ice and needs a signature from anyone who looks like a doctor.
  - A nurse is leading in a gang boss with an off-the-books bullet wound, and wants no witnesses or two more hands.
  - A donor, still groggy, is reading the labels on everything. The deal was for one kidney, and there are two scars.
  - A gloved surgeon is one pair of corneas short for a client already under. She asks who has the best eyes.
  - An implant rep is rehearsing a pitch, and lends anyone who sits through it (2 turns) a finger that picks one mechanical lock.

job/site/clinic/change:
  - A patient wanders into ${staff_room} and collapses. All the staff run there, leaving the staff doors open for 2 turns.
  - An emergency operation is set up in ${secure_room}. For 4 turns anyone masked can walk in and be given a job.
  - A celebrity is smuggled into ${public_room}. For 4 turns staff and guards there face the wall, as the contract requires.
  - ${staffer} drops a flask of anaesthetic in ${staff_room}. Anyone who lingers there sleeps for 2 turns.
  - The insurer declines a claim. The lights in ${secure_room} go off for 3 turns, and anyone may cross it unseen.
  - Eleven relatives settle in ${public_room} with hot food and questions. A guard is posted there, and is soon eating.
  - A payment bounces mid-operation. ${staffer} wheels the patient to ${public_room}, open, and begs for 400 ${currency}.
  - ${other_staffer}, with a borrowed key, opens ${vault} for the hourly readings and props the door with a clipboard for a turn.

job/site/clinic/lockdown:
  - Anaesthetic floods ${secure_room}, and sleepers are billed for it. Two oxygen masks drop down, and are extra.
  - Quarantine shutters seal ${vault}. By law they must open for a cardiac alarm, real or otherwise.
  - A recall signal freezes every implant and gadget in ${staff_room}. A foil blanket there spares whatever it wraps.
  - Restraint robots fill ${public_room} and bed anyone upright. They ignore anyone who is already lying down.

job/site/clinic/cover:
  - One of you is booked for a new jaw and the rest are family. The patient is sedated 4 turns after checking in.
  - You are delivering a heart. The cool box gets you into the staff zone, where a surgeon will want to open it.
  - You are agency nurses, and nobody checks those. The first patient alarm of the night is yours to deal with.
  - The manufacturer sent you to recall a batch of exploding hips. Staff will help, but insist that you take the hips.

job/site/clinic/signature:
  - text: Autosurgeon
    code: 6NB20C
    does: Drives a trolley of surgical arms to any room
    note: It can pin a guard, cut any door but the vault’s or heal ${much-health}. Once it has begun on a person, it insists on finishing.
  - text: Warranty server
    code: 5NW3EC
    does: Encrypted implant list; stops any one of them
    note: Freeze the limbs of any guard or member of staff for 2 turns. It works by batch, so 1d6 strangers across town stop too.
