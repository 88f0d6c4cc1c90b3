# A private body clinic as a heist site. Only encounter, change and lockdown use slots:
# public_room, staff_room, secure_room, vault, staffer, other_staffer and chief.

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
  - White tile and frosted glass, hosed down hourly. Patients arrive by the front door at dusk and leave by the alley before dawn, a little taller.
  - A chrome spine revolves in the window above the monthly repayments. Surgery runs all night, when the surgeons have finished at their proper jobs.
  - This old townhouse has a brass plate and far too many air vents. Limousines wait outside for days, their drivers holding a drawing of who to expect.
  - Before and After portraits cover the frontage, and the Before is begging on the corner. A refrigerated van calls at two every morning.
  - Pink light spills over a queue of people selling what the daytime customers will buy. The night bell is set low enough to reach from the pavement.

job/site/clinic/room:
  - text: Reception
    tags: [entrance]
    furniture: [counter, sofa, plant, scanner]
    details:
      - Complimentary **recovery veils** hang by the door. They hide the whole head, and staff are trained never to lift one.
      - Tomorrow’s **wristbands** are laid out by name. Each opens staff doors, and commits the wearer to an operation.
      - Blue nozzles ring a **sterilising arch**. Shut your eyes in it or be blind for a turn; going round rings for a guard.
    device: Check-in mirror
    code: CW00D0
    does: Holds every patient’s old face and new address
  - text: Ambulance porch
    tags: [entrance]
    furniture: [bench, scanner, counter]
    details:
      - Self-driving **wheelchairs** wait in a row. Sit down and groan, and one takes you to the staff zone, in restraints.
      - A **triage scanner** ranks arrivals by credit rating. Show it 1,000 credits and all the staff come running here.
      - Scorch marks surround a **crash robot** that shocks anyone lying still (1d6 damage). Crawl briskly or stand up in plain view.
    device: Triage post
    code: BW000C
    does: Calls a cardiac arrest in any room you choose
  - text: Limb showroom
    tags: [public]
    furniture: [plinth, screen, sofa, cabinet]
    details:
      - A demonstration **arm** offers to wrestle. Unbolted, it can wrench one door open before its trial period ends.
      - Sample **eyes** sit in a velvet egg box, all streaming to one handset. Leave them about and you can watch six rooms.
      - Sprinting **legs** pound a treadmill on a fraying tether. Cut the power noisily, or roll +RFX to dodge a 1d6 damage kick.
    device: Demo controller
    code: DW000C
    does: Moves every display limb, singly or as a mob
  - text: Consulting room
    tags: [public]
    furniture: [desk, chair, bed, screen]
    details:
      - A **photo album** shows a wanted warlord and the florist he is now. The page sells for 900 credits, and he hears who sold it.
      - Blank pages of a **referral pad** are already signed. Fill one in and staff will escort one person to a secure room.
      - Straps dangle from a **couch** that grabs passers-by. Crawl, or be held for 2 turns while it draws dotted lines on you.
    device: Dictation unit
    code: BW00E0
    does: Encrypted confessions of the rich and undressed
  - text: Donor lounge
    tags: [public]
    furniture: [seats, vending, counter]
    details:
      - A **price list** offers 900 credits a kidney. Sign up and you are wheeled into the staff zone, with 3 turns to back out.
      - A cabbie’s **coat** has hung here since Monday, donor ticket pinned on. The keys in it start a taxi parked in the street.
      - Red-stained **recliners** block the way, needles cocked. Shift one with a screech, or climb over and donate 2 HP.
    device: Donor kiosk
    code: EW00D0
    does: Lists which staff have had to sell what
  - text: Clinical waste
    tags: [back]
    furniture: [barrel, crate, sink]
    details:
      - One yellow **bin** is knocking. The donor inside was written off early, and will trade a staff wristband for a lift home.
      - A bag of **trade-in hands** awaits collection. One was a surgeon’s, and its chip still opens staff doors.
      - Split **sharps sacks** glitter across the floor. Sweep a path (1 turn), or roll +RFX to avoid a needle and a 2-turn nap.
    device: Incinerator
    code: AN000C
    does: Burns evidence, or backs smoke into the building
  - text: Discreet exit
    tags: [back]
    furniture: [car, bench, locker]
    details:
      - A **private ambulance** sits with its key in. Traffic lights turn green for it, at 200 credits a junction.
      - A **patient’s dog** has refused its owner’s new face. It follows anyone kind, and growls a turn before a guard comes.
      - Signs warn of **anti-press strobes**, which fire at any lens. Cover cameras and implanted eyes, or lose them for 3 turns.
    device: Car caller
    code: Bw000C
    does: Opens the service door and summons a limousine
  - text: Recovery ward
    tags: [staff]
    furniture: [bed, screen, cabinet, chair]
    details:
      - Six **patients** are kept under until they pay, at 300 credits a night. Pull the drips and they riot feebly for 3 turns.
      - Each bed has a **call button** on a long flex. Tape one down and the nearest member of staff is tied up here for 2 turns.
      - Sleep gas lies knee deep around a leaking **cylinder**. Stay upright in full view, or hide low and roll +FRC to stay awake.
    device: Ward monitor
    code: Aw00DC
    does: Shows staff pulses; fakes a patient’s flatline
  - text: Scrub room
    tags: [staff]
    furniture: [sink, locker, bench]
    details:
      - A **swab count** on the wall is one pair of forceps short. Phone it in, and all the staff search bins for 2 turns.
      - Rings and **passes** lie in a dish where their owners scrubbed in. One opens a secure door and will be missed in 4 turns.
      - The **hand scrubber** takes off a layer of skin and bars the way until used. Lose 1 HP and your prints, or force it (+FRC).
    device: Hygiene logger
    code: BN00D0
    does: Records who washed, when, and where they went
  - text: Linen store
    tags: [staff]
    furniture: [shelf, machine, crate]
    details:
      - A **pillow** in an evidence bag is labelled BED 4, NATURAL CAUSES. The family would pay 700 credits; the clinic, double.
      - Behind the towels is a **stash** of three stolen painkillers, each healing 2 HP. Its owner would do a lot to keep it quiet.
      - Steam spits from the bulging **boil washer**. Let it drain for a turn, or hurry past with a 2 in 6 chance of 1d6 damage.
    device: Uniform tagger
    code: BN000C
    does: Chips any garment to pass as staff uniform
  - text: Billing office
    tags: [staff]
    furniture: [desk, terminal, cabinet, printer]
    details:
      - "**Repossession orders** sit in a tray. The top one is for a guard’s knees, and is worth a large favour to that guard."
      - A **PAID IN FULL stamp** lies in the drawer, still in its wrapper. Any patient would help you for one use of it.
      - An **arrears wand** sweeps the aisle with a red beam. Duck under on a +RFX roll, or one implant or gadget locks for 3 turns.
    device: Billing terminal
    code: 8N00EC
    does: Encrypted debts; switches off unpaid implants
  - text: Physio pool
    tags: [staff]
    furniture: [pool, bench, machine]
    details:
      - A **walking frame** stands charged. Its wearer gets +1 FRC and loud encouragement at every step.
      - A **therapy seal** patrols the shallow end, unpaid and bitter. For a fish, it barks for 2 turns and draws the nearest guard.
      - Sparks jump from a **hoist cable** in a puddle. Wade for 1d6 damage, or pull the fuse and bring a guard in 2 turns.
    device: Pool controller
    code: CN000C
    does: Swings the hoist; floods the floor ankle deep
  - text: On-call room
    tags: [staff]
    furniture: [bunk, table, vending, locker]
    details:
      - A surgeon’s **bleeper** has been shut in the fridge. Whoever answers it can give orders, provided they are rude enough.
      - A **sweepstake** on tomorrow’s list names who will die on the table. The favourite would pay 500 credits to hear the odds.
      - A **sleep cap** is still running on the bunk, its dial taped at MAX. Pass at a crouch, or roll +FRC not to drop for 2 turns.
    device: Paging hub
    code: 9w000C
    does: Bleeps any member of staff to any room
  - text: Operating theatre
    tags: [secure]
    furniture: [bed, machine, screen, sink]
    details:
      - Someone has left a **bone saw** on charge. It goes through a lock in one turn, and here the noise surprises nobody.
      - The **anaesthetic trolley** has a mask and a long hose. Fed under a door, it puts one room to sleep in 2 turns.
      - Six **robot arms** are rehearsing an operation across the aisle. Wait a turn, or roll +RFX to avoid 1d6 damage.
    device: Theatre console
    code: 7N000C
    does: Aims the surgical laser; locks the theatre doors
  - text: Dispensary
    tags: [secure]
    furniture: [cabinet, shelf, counter, safe]
    details:
      - Three **sedative pens** sit in a rack. Each drops an adult for 6 turns, and the stock is counted on the hour.
      - A box of **anti-rejection pills** is worth 1,500 credits. The labels name the twelve people who need them tomorrow.
      - The **drug cabinet** is ringed with purple stains. Mask its nozzle first (1 turn), or be dyed to the elbows for a week.
    device: Pill dispenser
    code: 8N00DC
    does: Lists staff habits; issues any drug in any dose
  - text: Imaging suite
    tags: [secure]
    furniture: [scanner, console, bed]
    details:
      - A guard’s **scan** is still on the light box, showing a bad left hip. Anyone who studies it has +1 to fight the guards.
      - Lead **aprons** hang on a rail. Each gives 1 armour and -1 RFX, and blocks the signal of any tag wrapped in it.
      - An oxygen bottle is stuck halfway up the **magnet**. Leave guns at the yellow line, or join it and take 1d6 damage.
    device: Scanner console
    code: 7N000C
    does: Ramps the magnet to snatch every gun in the room
  - text: Graft nursery
    tags: [secure]
    furniture: [tank, rack, workbench]
    details:
      - Spare **thumbs** for the directors grow on a trellis. A ripe one signs for anything, as long as it is kept warm.
      - A client’s next **face** floats in a dish. It is worth 2,000 credits to a gossip feed and can be worn for an hour.
      - Sheets of **muscle** line the aisle, twitching at light. Feel your way in the dark, or be punched for 1d6 damage.
    device: Growth regulator
    code: 8N000C
    does: Drains the vats, bringing all staff at a run
  - text: Implant workshop
    tags: [secure]
    furniture: [workbench, cabinet, terminal, shelf]
    details:
      - A shoebox of **kill switches** is labelled by patient. One press stops a guard’s lungs for 2 turns; the labels are smudged.
      - The repairs shelf holds a guard’s **ear**, still on the security channel. Hold it to your own to follow the patrols.
      - Clamped in the vice, a **combat arm** points its blade at you. Throw a coat over it, or take 1d6 damage going by.
    device: Firmware bench
    code: IN00eC
    does: Hidden, encrypted keys; reboots guards’ implants
  - text: Cryonics store
    tags: [vault]
    furniture: [tank, console, generator]
    details:
      - One of the **cold flasks** is empty and on wheels. It hides anything up to the size of a person, safely for 3 turns.
      - A wall of **frozen heads** is filed by net worth. Each has an alarm, and guards must save the richest first.
      - A **thawed client** is groping along the floor. Go by the shelves (+RFX), or be gripped for 2 turns and asked the year.
    device: Thaw controller
    code: 6N00DC
    does: Lists the frozen clients; thaws any of them
  - text: Platinum suite
    tags: [vault]
    furniture: [bed, sofa, safe, plant]
    details:
      - The **room service menu** lists blood by the donor’s age. A bag comes in 2 turns and restores 1d6 HP; a guard brings it.
      - A **spare** lies sedated behind a curtain, nineteen and matched to a client. Woken, she knows the rounds and wants shoes.
      - The **carpet** lights up underfoot to detect falls. Cross by the furniture on a +RFX roll, or a guard arrives next turn.
    device: Suite concierge
    code: 7w00EC
    does: Encrypted guest log; works the bed and minibar
  - text: Isolation unit
    tags: [vault]
    furniture: [cage, bed, machine, cabinet]
    details:
      - A **sample rack** holds three tubes of a fever with no name yet. Each fells a person for 6 turns, and catches on 1 in 6.
      - A **chart** on the glass gives the last patient’s symptoms. Act them out (roll +CRE) and guards back off for 2 turns.
      - Violet **lamps** count down from ten whenever the door shuts. Get under a sheet and lose a turn, or burn for 1d6 damage.
    device: Airlock panel
    code: 5N000C
    does: Runs the lamps; seals the glass inner cell

job/site/clinic/staff:
  - text: night receptionist
    tags: [public]
    doing: practising a smile that was fitted on Tuesday
    wants: 400 credits for this month’s payment on the smile
    offers: a patient wristband and no questions
  - text: finance adviser
    tags: [public]
    doing: pricing each visitor’s organs by eye
    wants: one signature on a loan, to make quota
    offers: a full tour, with pauses at every keypad
  - text: agency nurse
    tags: [staff]
    doing: eating a patient’s grapes, eyes shut
    wants: someone to carry the bleeper for an hour
    offers: a pass that the agency forgot to cancel
  - text: porter
    tags: [staff]
    doing: pushing a covered trolley in no hurry
    wants: help finding a leg mislaid since midnight
    offers: a ride under the sheet to any secure door
  - text: tissue buyer
    tags: [staff]
    doing: checking a stranger’s teeth against a list
    wants: a pint from each of the crew, for typing (1 HP)
    offers: donor gowns, and a walk to the secure zone
  - text: theatre cleaner
    tags: [staff]
    doing: wringing out a mop without looking at it
    wants: a dead parent’s surgical bill wiped
    offers: a door left wedged while the floor dries
  - text: duty surgeon
    tags: [secure]
    doing: holding out one hand to see if it still shakes
    wants: a stiff drink that nobody writes down
    offers: one secure door, and stitches for 3 HP
  - text: anaesthetist
    tags: [secure]
    doing: sampling the stock and doing the crossword
    wants: last Thursday’s drug log destroyed
    offers: one guard put gently to sleep
  - text: implant fitter
    tags: [secure]
    doing: filing the serial number off a spine
    wants: a buyer for a spine, or 500 credits on account
    offers: a remote that freezes one guard’s gun arm

job/site/clinic/encounter:
  - A patient in a backless gown is wheeling a drip towards the exit, and will trade a wristband for trousers.
  - Two bailiffs with a cool box have come for a liver. They want someone to hold the torch, and their warrant opens doors.
  - A woman wearing a new face has met its first owner in the bins. She wants a way out before ${chief} notices.
  - An organ courier has 3 turns left on the ice and needs a signature from anyone who looks like a doctor.
  - ${staffer} is leading in a gang boss with an off-the-books bullet wound, and wants no witnesses or two more hands.
  - A donor, still groggy, is reading the labels on everything. The deal was for one kidney, and there are two scars.
  - A gloved surgeon is one pair of corneas short for a client already under. She asks who has the best eyes.
  - An implant rep is rehearsing a pitch, and will lend a lockpick finger to anyone who sits through it (2 turns).

job/site/clinic/change:
  - A patient’s heart stops in ${staff_room}. All the staff run there, leaving their doors open for 2 turns.
  - An emergency operation is set up in ${secure_room}. For 4 turns anyone masked can walk in and be given a job.
  - A celebrity is smuggled into ${public_room}. The cameras there go off for 4 turns, as the contract requires.
  - ${staffer} drops a flask of anaesthetic in ${staff_room}. Anyone who lingers there sleeps for 2 turns.
  - The insurer declines a claim. Lights and machines in ${secure_room} go off for 3 turns, locks and all.
  - Eleven relatives settle in ${public_room} with hot food and questions. A guard is posted there, and is soon eating.
  - A payment bounces mid-operation. ${staffer} wheels the patient to ${public_room}, open, and begs for 400 credits.
  - ${other_staffer} opens ${vault} for the hourly readings and props the door with a clipboard for a turn.

job/site/clinic/lockdown:
  - Anaesthetic floods ${secure_room}, and sleepers are billed for it. The red wall kit holds two oxygen masks.
  - Quarantine shutters seal ${vault}. By law they must open for a cardiac alarm, real or otherwise.
  - A recall signal freezes every implant and gadget in ${staff_room}. Anything wrapped in a foil blanket is spared.
  - Restraint robots fill ${public_room} and bed anyone upright. They ignore people who are already on a trolley.

job/site/clinic/cover:
  - One of you is booked for a new jaw and the rest are family. The patient is sedated 4 turns after checking in.
  - You are delivering a heart. The cool box gets you into the staff zone, where a surgeon will want to open it.
  - You are agency nurses, and nobody checks those. The first patient alarm of the night is yours to deal with.
  - The manufacturer sent you to recall a batch of exploding hips. Staff will help, but insist that you take the hips.

job/site/clinic/signature:
  - text: Autosurgeon
    code: 6NB20C
    does: Drives surgical arms along rails in every ceiling
    note: It can pin a guard, cut a door or heal 1d6 HP in any room. Once it has begun on a person, it insists on finishing.
  - text: Warranty server
    code: 5NW3EC
    does: Encrypted implant list; stops any one of them
    note: Freeze the limbs of any guard or member of staff. It works by batch, so 1d6 strangers across town stop too.
