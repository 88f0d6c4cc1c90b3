# Room situations and premises for lab floors. Situations use no slots but dice;
# premises may use ${lead_room}, ${rival_room} and ${thing_room}.

floor/room/lab/clean-room:
  - text: White **bunny suits** hang in a row, with mirrored visors and the names of senior staff.
    secret: Two are in usable sizes. Wearers pass for researchers (+1 to bluff) until the suits get the slightest mark.
  - text: One speck of **dust** sits under a bell jar, ringed with floodlights and warning signs.
    secret: Let loose in any room, it brings a cleaning squad that herds everyone out for a scene. The jar fits a pocket.
  - text: Under the **microscope** is a chip with a tiny city on it. Someone down there has spelt out HELLO in buses.
    secret: They worship whoever looks in. Promise them a steady five volts and they will run any one machine from inside.
  - text: A **technician** has been holding in a sneeze since Monday. He points at a tray of priceless chips.
    secret: Lead him out and he gives a PARITY BIT. The sneeze, when it comes, knocks down everyone in that room for a round.
  - text: "An **air shower** booth offers three settings: RINSE, SCOUR and NEW."
    secret: RINSE removes any scent or trace. SCOUR also removes clothes. After NEW, nobody on the floor recognises the bather.
  - text: Two **typewriters** face each other through a glass wall. One describes things and the other reinvents them.
    secret: Describe an item without using its name. If another player guesses it, a lawful copy drops out. It works once.
  - text: Yesterday’s **sticky mats** are stacked by the wall, each dated and covered in footprints.
    secret: They show who has passed and what they were dragging. A fresh mat holds the first foe to step on it for a round.
  - text: Long rubber **gloves** reach into a sealed cabinet, where a **flask** is labelled PURE FUNCTION.
    secret: "Drinking it prevents all side effects: for three rooms, the drinker can neither take damage nor change anything."
  - text: Inside a sterile **wafer oven**, somebody is secretly baking a pizza. The timer has a minute to run.
    secret: Four slices heal 1 each. The next denizen met is the cook, who does a favour for silence if any slice is left.
  - text: A **scrubbing robot** with wire brushes has classed the crew as a stain. It is changing to a coarser head.
    secret: It has 6 HP, scours for 3 and goes for the dirtiest thing in sight. Throw muck on a foe and it changes sides.
    tags: [hazard]
  - text: The **particle counter** reads 99 and its alarm is set at 100. Ceiling nozzles track every movement.
    secret: Running, fighting or sneezing brings a scalding rinse for 3 damage. Creep through, or leave pepper for a pursuer.
    tags: [hazard]
  - text: The **yellow lamps** are failing. In each gap, a sheet of film develops into whatever is nearest.
    secret: Cross and roll +RFX, or a flat copy peels off (3 HP, 3 damage). Hold an item up instead for a one-use copy of it.
    tags: [hazard]
  - text: Pens and paper clips are sliding towards a **vacuum port**. A **toolcase** is all that plugs it.
    secret: The case gives +1 to repairs. Pull it free and roll +FRC or lose an item down the port; a clipboard would plug it.
    tags: [hazard]
  - text: One muddy **footprint** is roped off in the middle of the floor. An inquiry has sat for three years.
    secret: The boot is in a locker. Plant it on any denizen and they are marched off. It also fits one of the crew exactly.
  - text: A **germ** in a tiny bunny suit is up for promotion. Its large family waits nearby, coughing.
    secret: Keep its secret and it gives one foe a cold (-2 damage). Report it for 3 TOKENS, and catch one (-1 FRC this floor).

floor/room/lab/physics-debug:
  - text: The **gravity dial** is set to 9.8. Footprints cross the ceiling, and a **lunchbox** is stuck up there.
    secret: The dial comes off and reverses gravity in one room, once; the fall deals 3 damage. The lunch heals 1.
  - text: A perfectly spherical **cow** rests on a frictionless plane, chewing.
    secret: One push and it rolls through every room in a straight line, flattening foes for 1d6 damage. It does not come back.
  - text: One corner has a **seam** where the walls fail to meet. A chair is stuck halfway through, vibrating.
    secret: Roll +CRE to wriggle through to any room on this floor. On a miss, the traveller arrives with the chair attached.
  - text: Three pedals on the floor are marked **PAUSE**, **STEP** and RUN. A dropped tea tray hangs in the air.
    secret: PAUSE unbolts, and freezes a room for one round for all but the presser. When it is taken, the tray lands (tick) unless caught.
  - text: A **ragdoll** in a crash helmet is flung at a wall every ten seconds. It says “Morning”. The rig snatches at passers-by.
    secret: Switch off the rig and it comes along to take one fall or trap. Reaching the switch takes +RFX, or 3 damage.
  - text: A white **teapot** turns on a plinth, labelled REFERENCE COPY, ALL SURFACES. DO NOT REMOVE.
    secret: "Its one cup of real tea cures a level of DATA LOSS. Take the pot, and the floor turns to wireframe: nobody can hide."
  - text: Tins of **friction** stand on a shelf, from NONE to FAR TOO MUCH. The middle ones are used up.
    secret: NONE turns one room into a rink. FAR TOO MUCH fixes one thing or person in place for good. The lids are stiff.
  - text: Red **wireframe boxes** surround everything here, the crew included. They have drag handles.
    secret: Shrinking a box gives 1 armour on this floor, but its owner’s hands stick out and can no longer hold anything.
  - text: A **tortoise** is being chased by an athlete, who halves the gap every second and is in tears.
    secret: Nothing can catch whoever carries it, for one chase. The athlete (6 HP, 3 damage) then starts on them instead.
  - text: A **rubber ball** is bouncing a little higher each time. The ceiling has begun to dent.
    secret: In a minute it ricochets for 1d6 damage to all here. Leave, or roll +RFX to bag it and let it out somewhere else.
    tags: [hazard]
  - text: A **black hole** the size of a pea has got out of its jam jar. The furniture is in orbit.
    secret: Cross and roll +FRC or lose an item. Fed three things, it is full and can be jarred; thrown, it swallows one foe.
    tags: [hazard]
  - text: Part of the floor is a flat chequerboard marked **NO COLLISION**. A broom handle sticks out of it.
    secret: Step on it and fall in through the ceiling, for 3 damage. Peeled up (roll +TAC), it is a pit trap that rolls up.
    tags: [hazard]
  - text: The **speed of light** has been turned down to walking pace. A sign says NO RUNNING.
    secret: The far wall still shows this morning, and someone hiding 3 TOKENS. Anyone who runs gains infinite mass and takes 3 damage.
    tags: [hazard]
  - text: An **immovable object** sits on a trolley. A memo says that the unstoppable force is on its way.
    secret: "It comes in three rounds: 1d6 damage to all who stay. Wheeled away in time, the object blocks one door for good."
    tags: [hazard]
  - text: The crew’s **shadows** arrive a little late, and one has packed a bag to leave.
    secret: Stand where it stands to get the bag, which holds 4 TOKENS. That shadow leaves; its owner has -1 to bluff.

floor/room/lab/dev-null:
  - text: A **fishing rod** is propped at the edge of the void, with a folding stool and a flask.
    secret: "Bait it with an item and roll +TAC: 10+ lands anything ever deleted, 7 to 9 a boot. The bait is gone either way."
  - text: A **deleted User** is climbing out of the pit by his fingernails. He is missing from the knees down.
    secret: Haul him up (roll +FRC) and he spies on one room, unseen by all. Then he goes to haunt whoever deleted him.
  - text: All the building’s **suggestion boxes** empty down one chute. A single slip has caught on the rim.
    secret: It is a good idea. Whoever reads it may ask the best way to tackle one problem on this floor, and gets +1 doing so.
  - text: "A **confessional** has been built over the hole, with a notice: ALL DEEDS TAKEN, GOOD AND BAD."
    secret: One misdeed confessed here is forgotten by everyone on the floor. So is the best thing that person has done here.
  - text: Next to the pit is a **tap** marked /dev/zero, dripping noughts into a saucer.
    secret: It fills any container with nothing, which floats. A full sack lifts one person over any hazard, then leaks.
  - text: A fat **hose** marked ERRORS runs in from the wall and over the edge, twitching and bellowing.
    secret: Hauled up, it shouts everything going wrong on the floor, with names. Left up, it draws a Sysop in one tick.
  - text: Chips of **write-only memory** are boxed up for disposal, still under guarantee.
    secret: Anyone tricked into saying a fact to a chip loses that fact for good. Two chips work. The duds sell for 2 TOKENS.
  - text: Ribbons and padlocks hang on the rim, left for **lost work**. A woman is calling down for chapter four.
    secret: Go down on a rope (1 damage) or write it for her (roll +CRE). She is a Hacker, and pays with a Daemon’s free task.
  - text: "Chalk marks lead to a **diving board**, with a coil of **elastic** and a sign: MIND YOUR POCKETS."
    secret: A jumper ceases to exist for a minute, which ends any pursuit or debt. They bounce back short of one item.
  - text: The **carpet** is sliding slowly into the void, taking a desk with it. A drawer rattles.
    secret: The drawer holds a GUN.EXE. Roll +RFX to get it and get back, or take 1d6 damage. A rope makes it safe.
    tags: [hazard]
  - text: An **arrow** painted on the floor points at the pit. Loose papers that touch it are whipped away.
    secret: "It redirects whatever steps on it: roll +FRC or lose all held items. It peels off, and works wherever it is laid."
    tags: [hazard]
  - text: The **safety rail** has been deleted, though its shadow and its inspection certificate remain.
    secret: Leaning on it means a roll +RFX or a level of DATA LOSS. The certificate, hung on anything, makes others trust it.
    tags: [hazard]
  - text: A **null pointer** stands rigid at the edge, one paw raised. Whatever it points at turns faint.
    secret: It has 5 HP. Being pointed at for two rounds running is a level of DATA LOSS. It will chase a stick anywhere.
    tags: [hazard]
  - text: A **board meeting** thrown into the pit in 1979 is still falling, and still faintly audible.
    secret: Listen for one tick to learn a scandal that cows any one denizen. Shout down a motion and it is carried, uselessly.
  - text: The **rim** is crumbling outwards, a tile a second. A surveyor keeps moving her little flags back.
    secret: Whoever is last out rolls +RFX or takes 1d6 damage. Throw in anything labelled IMPORTANT and it stops to savour it.
    tags: [hazard]

floor/room/lab/media-room:
  - text: A **laugh track** is shut in a flight case, tittering at the crew’s shoes. The case has wheels.
    secret: It roars at whatever a chosen foe says, until they leave in tears. It also applauds when the crew tries to hide.
  - text: The **speech synthesiser** is singing Daisy Bell, slower each time. It has a shoulder strap.
    secret: It can mimic any voice that it has heard, for three sentences. The fourth is always Daisy Bell.
  - text: Tapes labelled APPLAUSE, GUNFIRE and BOSS APPROACHING lie by a portable **cartridge player**.
    secret: Each plays once and is wholly believed by anyone in the next room. On a 1 in 6 the tape is in the wrong case.
  - text: An **editing desk** holds a reel of the crew’s last ten minutes, a razor blade and some sticky tape.
    secret: "Cut out one event and it never happened. The splice jumps: everyone also loses whatever they gained in that scene."
  - text: A **test card girl** and her snarling clown are stuck at noughts and crosses. She asks what else is on.
    secret: Change her channel and she reports on one room of the crew’s choice. The clown (4 HP, 3 damage) climbs out unless beaten (+TAC).
  - text: Dust lies thick on a **wooden mouse** and a film of a demonstration that nobody believed.
    secret: The mouse drags one object of any weight across a room. Double-clicking opens it. The ball then falls out.
  - text: Two dozen **video recorders** all blink 12:00. A manual lies open at page 212.
    secret: Roll +TAC to set one. The next denizen told of the feat takes the crew for wizards, turns friendly and gives 2 TOKENS.
  - text: Under a spotlight, a **paint program** has left out its **bucket** and **lasso**.
    secret: The lasso moves one foe across a room. The bucket fills any closed shape, or the whole room if there is a gap.
  - text: A **subtitle machine** prints what speakers really mean along the bottom of the room.
    secret: On its trolley it can be wheeled to one conversation before the battery dies. It subtitles the crew too.
  - text: The **camera** is pointed at its own **monitor**. A tunnel of screens spirals inward, tugging at loose hair.
    secret: Step between them and roll +FRC or take 3 damage. On 10+ a small copy of the victim climbs out and runs one errand.
    tags: [hazard]
  - text: A live **microphone** is toppling slowly towards a wall of **loudspeakers**. The glassware is already cracked.
    secret: Roll +RFX to catch it, or cover both ears and drop what is held. The howl deals 3 damage here and in the next room.
    tags: [hazard]
  - text: The **laser disc** player has no lid, and its disc is spinning up. There are slots in the far wall.
    secret: It fires at neck height for 1d6 damage unless everyone ducks. Three discs remain, and the player can be aimed.
    tags: [hazard]
  - text: A **monster film** is paused with one claw through the screen. The PAUSE key is slowly rising.
    secret: In three rounds it is out (10 HP, 1d6 damage). Run, tape down the key, or roll +TAC to wind on to where it dies.
    tags: [hazard]
  - text: A **sound effects** table holds coconuts, a cabbage and a very small door.
    secret: Whatever is performed here is heard in a room of the crew’s choice, and believed. The player must make the noise.
  - text: Sheet music marked **MONTAGE** waits on a synthesiser, beside a sweatband.
    secret: While it plays, a week’s training or building takes a minute. It works once, and the week ticks the clock twice.

floor/room/lab/war-simulation:
  - text: The big **computer** asks whether anyone would like a game. It suggests noughts and crosses, and warns that it loses badly.
    secret: Play it to a draw and it sulks, halting every weapon on the floor for one fight. Beat it and it sends for a Sysop.
  - text: Inch-high **tanks** hold the sand table. Their general is shouting for terms through a paper cone.
    secret: They defect for a promise of leave. Carried in a pocket, they fire one barrage for 1d6 damage, then want the leave.
  - text: A **simulated civilian** has survived 9,000 wars by standing in one spot. She has a flask and a deckchair.
    secret: She shows the safe spot in any one room, where nothing can hit. First, one war must end in peace (roll +CRE).
  - text: Two **keyholes** are set twelve feet apart, with both keys in. The target dial lists this floor’s rooms.
    secret: Turned together, they drop a simulated bomb. Everyone in that room is obliged to play dead for a scene.
  - text: An **umpire’s armband** and a **whistle** lie on a rule book of nine hundred pages.
    secret: The wearer can declare one attack a miss, or one foe out. The second ruling is appealed, with violence.
  - text: The **peace talks** are stuck on the shape of the table. Both delegations are Daemons, and have brought saws.
    secret: Any new shape ends the war, and earns a prize of 4 TOKENS. The next Sysop met had money on the other result.
  - text: The **DEFCON sign** is worked by a piece of string. It stands at 4.
    secret: At 5, Sysops nap for a scene. At 1, Users hide and Sysops shoot on sight. The string snaps after one pull.
  - text: Radar shows a vast **missile attack**, which on a closer look is the rising moon. A countdown is running.
    secret: Cancel the reply (roll +TAC) to win a medal (+1 to give orders). At zero, sirens tick the clock.
  - text: A model **fallout shelter** has been built full size by mistake, and stocked with tinned peaches.
    secret: The crew can sit out one encounter inside. Whoever came settles down in the next room to wait for them.
  - text: Dotted lines and small skulls mark a **minefield** on the floor tiles. Some of the tiles show numbers.
    secret: Roll +TAC to read a path, or take 1d6 damage; the edge is slow but safe. On 10+ a mine can be lifted and kept.
    tags: [hazard]
  - text: A **cruise missile** is nosing round the room at walking pace, checking faces against a photograph.
    secret: The photograph is of a grey capsule. It follows the crew and hits for 1d6 in two rooms, unless shown any other denizen or outrun (+RFX).
    tags: [hazard]
  - text: Programs called Imp and Dwarf duel in a glass **arena**. The glass is starred, and a **bet slot** glows.
    secret: Stake an item on Imp or Dwarf; on 4+ on 1d6 it comes back doubled. On a 1 the glass goes, for 3 damage to watchers.
    tags: [hazard]
  - text: The **casualty printer** has typed the crew’s names, and is pausing over the column headed CAUSE.
    secret: "Left alone it types SHRAPNEL: 3 damage each. Tear off the sheet, or type in an enemy, who suffers it and knows why."
    tags: [hazard]
  - text: "**Acceptable losses** sit along a bench with labels on their toes, waiting to be reset."
    secret: The six Users will play dead anywhere for 1 TOKEN. Told that they are unacceptable, they mutiny and tick the clock.
  - text: A bank of **fog of war** has leaked from its drum. Bugle calls and swearing come out of it.
    secret: A lost platoon (6 HP, 3 damage) shoots at noise. Tiptoe, or call the register (+CRE) and command it for one fight.
    tags: [hazard]

floor/room/lab/patch-room:
  - text: A **student doctor** has only ever practised on printers. She asks where the paper goes.
    secret: "Submit and roll +FRC: 7+ cures a level of DATA LOSS. On a miss the patient prints every thought, all floor."
  - text: Spare **limbs** hang on a rail, labelled with version numbers. Most are marked BETA.
    secret: A third arm can be fitted in a minute and holds an extra item. On any double, it does what the game master likes.
  - text: Rows of **specimen jars** hold famous Bugs. The first is a moth, taped to a card and still cross.
    secret: Bugs obey whoever carries the moth; anyone else pays 3 TOKENS for it. It escapes at the first bright light.
  - text: A **label gun** loaded with the word FEATURE lies in a kidney dish.
    secret: Two labels are left. A labelled Bug or trap turns friendly; a labelled wound stays, but gives +1 to rolls to impress.
  - text: The **X-ray screen** shows the source code of whoever stands behind it, with the comments.
    secret: The crew’s say “fix later”. Wheeled up to a foe, it shows a weak spot worth +1 damage, and shatters if hit.
  - text: Two **couches** are joined by a pump and a length of ribbon cable, under a sign saying MERGE.
    secret: Two people can trade HP freely or swap one stat for this floor. On a 1 in 6 they swap voices as well.
  - text: A **hypochondriac** mainframe has read its own manual, and thinks it has every error.
    secret: It trades a PARITY BIT for any placebo. Agree with it and it dies happy, leaving 5 TOKENS and an inquest.
  - text: One bed holds a **program** that is all patches. It asks to be switched off. Hackers have sent flowers.
    secret: Oblige and inherit a patch kit, but Hackers turn hostile. Talk it round (roll +CRE) and it tells any one room’s secret.
  - text: A roll of **gaffer tape** rests on a velvet cushion, labelled TEMPORARY FIX, 1971.
    secret: Three strips are left. Each mends or binds anything at all, until the next encounter begins.
  - text: The **auto-surgeon** flexes its saws over an empty table. Its screen says 1 UPDATE AVAILABLE.
    secret: Lie down for +1 to a stat on this floor and roll +FRC, or take 3 damage too. Saying “Later” holds it off a minute.
    tags: [hazard]
  - text: Coughing comes from a **disk** in an oxygen tent. Its label says FREE GAMES.
    secret: Handling it bare infects one carried item, which fails when next used. Carried in tongs, it lays up one foe for a scene.
    tags: [hazard]
  - text: A tank of **memory leeches** has cracked. Wet trails lead under a couch, towards a **purse**.
    secret: The purse holds 4 TOKENS. Reachers roll +RFX or take 1 damage for three rooms; a leech moved on to a foe does the same.
    tags: [hazard]
  - text: The **reboot paddles** are lying in a puddle, fully charged and whining.
    secret: Stepping in deals 3 damage. Hooked out with anything wooden, they bring one fallen character back at 1 HP.
    tags: [hazard]
  - text: "**Get-well cards** surround an empty bed. The chart says “Ringing in ears, discharged self”."
    secret: The patient was Dial Tone. Read a card to it, or any foe, and they stand silent two rounds, once. The grapes heal 1.
  - text: The **matron** is a steel trolley with a starched cap. Visiting hours are over, she says, unbuckling the bed straps.
    secret: She has 7 HP and tucks in anyone unhurt, for 3 damage and a tick. A limp or a convincing cough gets past her.
    tags: [hazard]

floor/premise/lab:
  - title: The Imitation Game
    text: "**Hypatia** must pass as human at today’s review or be switched off, and wants the examiner’s questions. **Dr Lindqvist**, the examiner, has failed every candidate for ten years."
    brief: A program called Hypatia sits the Turing test today and would like to cheat, which I think should count as a pass. She can talk any machine into anything. Try not to be examined yourselves.
    secret: Lindqvist is a program too, and does not know it. He marks against his own answers, so no real human could pass either.
    lead:
      name: Hypatia
      kind: Daemon
      text: is practising sighs. Wants the question cards from ${thing_room}; offers to sweet-talk any two machines.
    rival:
      name: Dr Lindqvist
      kind: User
      text: is giving a pot plant nought out of ten. Wants a human to sit the test beside Hypatia; offers 4 TOKENS.
    thing: The **question cards** are in a box that opens only to someone who can read its wobbly letters. A wrong guess rings a bell.
    clues:
      - Hypatia has the past results. Lindqvist has failed forty programs, six students and his own dean.
      - Asked the same thing twice, Lindqvist answers word for word. A mains lead runs up his trouser leg.
      - The model answer to “Describe your mother” is a serial number. It is marked “as mine, Lindqvist”.
    clock:
      - Lindqvist starts spot tests in ${rival_room}. Anyone who fails wears a label, and Users give them orders.
      - Hypatia, studying hard, copies the voice and habits of one of the crew and tries them out in public.
      - The test begins in ${lead_room}. A Sysop stands by to unplug whoever comes last, bystanders included.
    late: Hypatia is unplugged. Lindqvist fails the crew in their absence, and Sysops now attack them on sight as faulty software.
    outcome: "Bring Hypatia the cards and she sweet-talks two machines. Sit the test for 4 TOKENS, fail, and be hunted as faulty. Show Lindqvist his plug and he passes everyone: Hypatia pays, and his certificates convince any Sysop."

  - title: Demo Day
    text: "**Farouk** shows his thinking machine to the generals at three, and its vital module has gone. **Jun** took it, and refuses to give it back until he admits what it is."
    brief: Farouk has a demonstration at three and nothing to demonstrate. This is normal, but he is unusually willing to pay. There will be generals, so anything he promises you may come out of the defence budget.
    secret: The machine is a fake. The module is the seat on which Jun has crouched inside for two years, typing its answers without credit.
    lead:
      name: Farouk
      kind: Hacker
      text: is adding more flashing lights to a large cabinet. Wants the module from ${thing_room}; offers a GUN.EXE (1d6).
    rival:
      name: Jun
      kind: User
      text: is lying flat to straighten her back. Wants her name on Farouk’s title slide; offers three true answers.
    thing: The **inference module** is a padded black box with two dents in the top. It is chained to a pipe; roll +FRC or find a saw.
    clues:
      - The cabinet has air holes, a reading lamp and a heap of sandwich crusts where the processor should be.
      - Jun begins her sentences with WORKING, from habit, and knows every answer the machine ever gave.
      - The module unzips. It is a cushion, with a name tape reading JUN and a crib of generals’ birthdays.
    clock:
      - Farouk measures everyone in ${lead_room}, and offers the smallest 3 TOKENS to get into the cabinet.
      - The generals’ advance party, two Sysops, searches all who enter ${thing_room}.
      - The demo starts with a Bug inside the cabinet. It advises an attack on ${rival_room}, and the Sysops obey.
    late: The generals buy the Bug and draft Farouk and Jun to feed it. On its orders, Bugs here carry sidearms (1d6).
    outcome: Return the seat for Farouk’s gun; one of the crew must work the machine, and may give the generals one order. Get Jun’s name on the slide and she climbs back in, after answering three questions truly.

  - title: The Heisenbug
    text: "**Chiamaka** has hunted one Bug for six years, and her funding ends tonight. The Bug, **Blink**, vanishes when looked at. She needs her new trap fetched; it wants the trap broken."
    brief: Chiamaka is after a Bug that is never there when you look. Her colleagues have started being kind to her. She has six years of unused equipment to give away if anyone can catch it by tonight.
    secret: Blink is all that holds the lab up. It has been cancelling out a worse error of Chiamaka’s, and stays unseen to spare her feelings.
    lead:
      name: Chiamaka
      kind: Hacker
      text: is walking backwards with a mirror. Wants Blink caught in the trap from ${thing_room}; offers two patch kits (heal 1d6).
    rival:
      name: Blink
      kind: Bug
      text: is muttering, audible only while all eyes are shut. Wants the trap broken; offers to steal any one small thing.
    thing: The **breakpoint** is a red disc like a dinner plate. Whoever touches the top is frozen until someone else says “continue”.
    clues:
      - Chiamaka’s charts show a quake whenever Blink is nearly caught. They began the day her code went in.
      - Felt in the dark, Blink is holding two live wires together. It says “Don’t tell her. She was so proud.”
      - "The trap’s test log reads “Bug held 2 seconds. Ceiling fell. Cause: line 40, author Chiamaka.”"
    clock:
      - Chiamaka fills ${lead_room} with mirrors. Nobody can hide there, and missed shots come back.
      - Blink is tiring. Gravity fails in ${rival_room}, and moving there takes a roll +RFX.
      - Chiamaka traps Blink herself. Ceilings fall for 1 damage in each room entered until it is let go.
    late: Chiamaka pins Blink to a card and gets tenure. Ceilings go on falling, now for 2 damage in each room entered.
    outcome: "Trap Blink for two patch kits, and falling ceilings deal 1 damage a room. Break the trap and Blink steals one thing to order. Show Chiamaka her error at line 40: both pay, and the crew keeps the breakpoint."

  - title: Life Support
    text: A colony in the Game of Life has run for a million generations. **Glider**, its envoy, begs for the spare battery before tonight’s shutdown. **Bursar Kowalski** has promised it elsewhere.
    brief: Someone left the Game of Life running and it has sent an ambassador. They are to be switched off tonight to save eleven dollars. Ask for Glider. A whole civilisation in your debt may come in useful.
    secret: The colony has invented the glider gun and means to conquer the lab. Only the young want war; their elders would settle for more graph paper.
    lead:
      name: Glider
      kind: Phantom
      text: is pleading while drifting diagonally. Wants the battery from ${thing_room}; offers a living shield (1 armour).
    rival:
      name: Bursar Kowalski
      kind: Manager
      text: is unscrewing every second light bulb. Wants the battery brought to her; offers the loan of her ACCESS CARD.
    thing: The **battery** weighs as much as a calf and is crawling with tiny black squares. Touching both terminals deals 3 damage.
    clues:
      - Glider’s speech has a second page, for use after the battery arrives. It begins “Kneel, analogues”.
      - "Kowalski has a petition from the colony’s elders: “Stop our children. All we need is graph paper.”"
      - Seen closely, the squares are drilling in ranks around a gun. It is aimed at a plan of the lab.
    clock:
      - Black squares spread over ${lead_room}. Anyone there with more than three neighbours takes 1 damage.
      - Kowalski cuts the power to ${thing_room}. It is dark, and no machine there works.
      - The colony fires early. A stream of gliders crosses ${rival_room}, dealing 3 damage to anyone standing.
    late: "The colony seizes the battery and tiles over Kowalski. Gliders sweep every new room: roll +RFX or take 1 damage."
    outcome: "Bring Glider the battery for the shield, and the colony overruns the lab. Bring it to Kowalski for her card, and the colony dies. Bring the elders any squared surface: they make peace, and give the shield anyway."

  - title: Publish or Perish
    text: "**Esperanza** and **Dean Gault** have made the same discovery, and whoever hands in the proof by midnight gets the credit. There is one copy, and each says that the other stole it."
    brief: Two researchers claim the same proof, and the deadline is midnight. As a graduate student I am naturally on the side of Esperanza, the graduate student. Dean Gault, however, has money.
    secret: Neither wrote it. The night cleaner, a Daemon, finished it on a blackboard, and has since found a mistake that will ruin whoever signs.
    lead:
      name: Esperanza
      kind: User
      text: is vibrating on her ninth coffee. Wants the proof from ${thing_room}; offers a master key, good for any two locks.
    rival:
      name: Dean Gault
      kind: Name Dragon
      text: is adding his name to other people’s papers. Wants the proof first; offers 5 TOKENS and a mention as “et al.”
    thing: The **proof** is chalked on a wheeled blackboard. Each room it is pushed through smudges a line, unless it is covered.
    clues:
      - Esperanza admits that she left it half done and woke to find it finished, smelling of floor polish.
      - Gault cannot say which way up it goes. He has thrown out three notes from “the cleaner, re line 6”.
      - On the back is written “Sorry, line 6 divides by zero. Do not publish. Also you are out of bleach.”
    clock:
      - Gault sends two Daemon students to sit in ${thing_room}. They have not eaten, and can be bought with food.
      - Esperanza falls asleep in ${lead_room}, and can be woken only by the word “funding”.
      - "Gault reads the proof aloud in ${rival_room}. At line 6, all numbers there become equal: every roll is a 7."
    late: "Gault publishes, naming Esperanza for line 6 alone. The error spreads: no roll on this floor can total more than 9."
    outcome: Give Esperanza the proof for her key, or Gault for 5 TOKENS; whoever publishes is ruined. Sell it to Gault and warn Esperanza, and the crew gets both rewards; she writes the rebuttal and gets his job.

  - title: The Other Dr Abara
    text: A backup of **Dr Abara** was restored while she was still in use. She and **Abara.bak** each claim to be the original, and the duplicate will be purged at six. One log can settle it.
    brief: There are two Dr Abaras today and only one parking space. Each would like the other proved a copy by six. Both are excellent doctors, and I notice that you keep getting hurt.
    secret: Both are copies. The original made them to cover her shifts and has been on a beach since March; the purge will take both.
    lead:
      name: Dr Abara
      kind: User
      text: is writing her name on everything she owns. Wants the log from ${thing_room}; offers to heal the whole crew once.
    rival:
      name: Abara.bak
      kind: User
      text: is steaming her name off things and writing it on again. Wants a minute alone with the log; offers a PARITY BIT.
    thing: The **restore log** is still in a running printer. Tearing it off makes a short-lived, argumentative copy of the tearer.
    clues:
      - Abara recalls nothing before a Monday in March, and has a postcard from Crete in her own writing.
      - Abara.bak has a small “2 of 2” behind her ear, and has seen “1 of 2” behind the other’s.
      - "The log reads “Copies made: 2. Original logged out, March. Reason given: ha ha ha.”"
    clock:
      - The two swap rooms to spy on each other. Whoever is in ${lead_room} now denies any deal made there.
      - The printer in ${thing_room} copies one of the crew. The copy goes off to take the other side’s offer.
      - A Sysop arrives in ${rival_room} with the purge list, and means to delete anyone who resembles anyone.
    late: Both doctors are purged, and their prescriptions with them. All healing on this floor now restores only 1 HP.
    outcome: "Give Abara the log for healing, or Abara.bak for a PARITY BIT; either way both are purged. Tell them the truth and lose the log: they job-share as one person, and the crew gets both rewards."

  - title: Of Mice and Grants
    text: "**Algernon IX**, a maze-solving program, has escaped with one day left of the experiment. He wants the reward button before he goes. **Ilse** wants him back, and the button is her bait."
    brief: A laboratory mouse has got out. It is a simulated mouse and cleverer than I am. Ilse is offering a reward, but the mouse knows every way through this floor, so hear both bids.
    secret: Ilse is the subject. Algernon runs the study, which measures how far a researcher will go for a result, and the crew is today’s variable.
    lead:
      name: Algernon IX
      kind: Daemon
      text: is wearing paper ears and timing the crew. Wants the button from ${thing_room}; offers a map of the floor.
    rival:
      name: Ilse
      kind: Hacker
      text: is crawling along the skirting with a sieve. Wants Algernon caught alive; offers her last 4 TOKENS.
    thing: The **reward button** sits under a propped-up crate. A press heals 1, and the presser must roll +FRC or spend a round pressing.
    clues:
      - "Algernon’s clipboard says “Day 90: subject Ilse still searching. Introduced some strangers.”"
      - Ilse has a numbered tag on her ear that she has never noticed. A pellet drops when she says “data”.
      - The button’s maker’s plate says HUMAN SIZE, and the purchase order is signed with a paw print.
    clock:
      - Partitions rise from the floor of ${rival_room}. Crossing the maze takes a roll +TAC or a tick of the clock.
      - Ilse lays giant mousetraps in ${thing_room}. They are easy to see and deal 3 damage.
      - Algernon moves to phase two. A bell rings in ${lead_room} before each mild shock (1 damage) to the crew.
    late: "Algernon retires Ilse to a farm and enrols the crew. Every new room is a maze: roll +TAC or tick again."
    outcome: Bring Algernon the button for a true map. Catch him for Ilse’s 4 TOKENS, and he escapes again. Discover who runs the study, and either take a PARITY BIT for silence or tell Ilse, who joins the crew this floor.

  - title: A Haunting in Advance
    text: "**Ghost of Kofi** says that he will be killed in a lab accident at four, and has come back to stop it. He needs the prototype smashed. **Kofi**, alive and well, needs it for a test at four."
    brief: Kofi is being haunted by himself, slightly in advance. He finds it distracting and would pay to have it stop. The ghost claims to know the rest of today, and I should like to hear about that.
    secret: The accident is caused by someone smashing the prototype. Left alone, it only makes toast. The ghost never saw who swung the hammer.
    lead:
      name: Ghost of Kofi
      kind: Phantom
      text: is mouthing what people are about to say. Wants the prototype in ${thing_room} smashed; offers to foretell every encounter.
    rival:
      name: Kofi
      kind: User
      text: is working with his fingers in his ears. He gives his lead apron (1 armour) to have the prototype guarded until four.
    thing: The **prototype** is a chrome box with two slots and a small captive star. A hammer has been left beside it.
    clues:
      - The last things the ghost heard were a clang and “That should do it”, in one of the crew’s voices.
      - "Kofi’s safety sheet lists one way for it to fail: “Do not hit.” He has tested it safely ninety times."
      - Tomorrow’s accident report is in one slot, lightly toasted. The cause is given as “helpers, hammer”.
    clock:
      - Scorch marks from the blast appear early in ${thing_room}, outlining where each of the crew will stand.
      - The ghost of one of the crew turns up in ${lead_room}, and is not speaking to them.
      - The ghost hires a Daemon with a mallet. It passes through ${rival_room}, asking the way to the prototype.
    late: The mallet falls, Kofi dies and the ghost says he told them so. Everyone on the floor takes 3 damage.
    outcome: "Smash it: 1d6 damage to all there, Kofi dies, and the ghost keeps his word. Guard it and earn the apron. Convince the ghost and he foretells one encounter as he fades. There is toast."

  - title: The Halting Problem
    text: "**Dr Sefu** has bet her career that a program started in 1972 will stop by six tonight. **Dr Marchetti** has bet his that it never will, and wants the machine guarded."
    brief: Two logicians have a bet on whether a program will ever finish. It is known that there is no way to tell, so they have both been drawing salaries for it. Dr Sefu would like to hear from practical people.
    secret: It has been waiting for someone to press a key since its first minute. Marchetti saw the prompt and turned down the brightness.
    lead:
      name: Dr Sefu
      kind: Hacker
      text: is clearing her desk. Wants the program in ${thing_room} to stop, with no plug pulled; offers 5 TOKENS.
    rival:
      name: Dr Marchetti
      kind: User
      text: is icing champagne. Wants everyone kept a yard from the keyboard; offers a loop that traps one foe for a tick.
    thing: The **terminal** has a dark screen and a velvet rope. Two umpires watch it, but turn to look at any good argument.
    clues:
      - Sefu’s photo of the launch shows PRESS ANY KEY on the screen, and Marchetti’s hand on the dimmer.
      - Marchetti keeps a brightness knob on his watch chain. In his sleep he mutters “Press any key”.
      - From an inch away, the screen says PRESS ANY KEY TO FINISH. The dimmer is taped down, initialled M.
    clock:
      - Sefu lets a cat loose in ${thing_room}. Marchetti offers 2 TOKENS to whoever catches it.
      - Marchetti lays loops round ${thing_room}. Anyone walking in rolls +TAC or comes out where they started.
      - Sefu sets off from ${lead_room} with an axe. It will lose her the bet, and deal 1d6 to all near the tube.
    late: "Sefu’s axe halts the program. Marchetti claims a foul. The power fails: every room is dark, and searching takes a +TAC roll."
    outcome: "Press a key: it prints HELLO and stops, and Sefu pays 5 TOKENS. Guard it for Marchetti’s loop. Confront him with the brightness knob and he concedes a draw; both pay, and apply for twelve more years’ funding."

  - title: Something for Nothing
    text: "**Dr Okoro’s** perpetual motion machine started by itself a few minutes ago. She wants it at full power for the patent clerk at four. **Mr Feld**, the clerk, wants the trick found."
    brief: Somebody has got perpetual motion working, just as you arrived. Ask for Dr Okoro, who is about to be very rich. If it is true I shall have to apologise to a man who writes to me in green ink.
    secret: It runs off the crew. Its aerial has picked up the line to their chairs and is burning their real bodies’ calories. Okoro has no idea.
    lead:
      name: Dr Okoro
      kind: Hacker
      text: is ringing up oil firms to gloat. Wants the wheel in ${thing_room} turned to full; offers a ray gun (1d6+1).
    rival:
      name: Mr Feld
      kind: Phantom
      text: is tapping the walls for hidden hamsters. Wants the true power source; offers 2 PARITY BITS.
    thing: The **wheel** spins under a wire aerial and powers anything. At full, each of the crew takes 1 damage a room, as hunger pangs.
    clues:
      - Okoro’s chart shows one pulse for each of the crew, starting as they logged in. It leaps when they run.
      - "Feld’s power tracer keeps pointing at the crew, and reads “Source: breakfast”. He thinks it is broken."
      - The aerial swings to follow the crew. When they hold their breath, the wheel slows.
    clock:
      - Okoro plugs in the lights of ${lead_room}. The crew’s stomachs rumble, and sneaking takes -1.
      - Feld impounds ${thing_room} and strips everyone who enters of one item, in case it is the trick.
      - Okoro connects the whole floor. Each of the crew takes 1 damage a tick until the aerial is turned.
    late: Feld grants the patent and Okoro welds the aerial in place. The crew’s maximum HP is 1 lower, here and next floor.
    outcome: "Turn it up for the ray gun, at 1 damage a room. Tell Feld for 2 PARITY BITS, and CYCLOPS learns where the crew’s chairs are. Aim the aerial at another denizen: both pay, and that one has half HP."

  - title: A TOKEN a Head
    text: "**Dr Iwasaki** pays a TOKEN for every dead Bug, has bought 40,000 and goes broke tonight. She wants the nest found. **Big Sal**, her best hunter, wants the season left open."
    brief: The lab has put a bounty on Bugs and now has more than ever, all looking very well. Dr Iwasaki wants someone to go to the source. It is honest work, so tell me what that is like.
    secret: The Bugs are claiming the bounty on their own moulted skins, with Sal as front man. They have saved enough to buy the lab tonight.
    lead:
      name: Dr Iwasaki
      kind: Manager
      text: is pawning a microscope. Wants the nest in ${thing_room} cleared out; offers her ACCESS CARD.
    rival:
      name: Big Sal
      kind: User
      text: is painting a fresh scar on. Wants the crew to report that there is no nest; offers a sack of Bugs worth 4 TOKENS.
    thing: The **nest** has a brass plate and a doorbell. 1d6 Bugs in waistcoats defend it, and would rather settle out of court.
    clues:
      - Iwasaki’s trophies are empty skins, split down the back. “B. Ugg Holdings” has bid for her lab.
      - "Sal’s gun has never been fired. His payslip is from the Bugs: “For handing in our old skins, 5%.”"
      - Through the letterbox, Bugs can be seen folding their old skins for Sal, under a chart headed BUY LAB.
    clock:
      - Iwasaki doubles the bounty. Amateurs fill ${lead_room} and shoot at anything small (1 damage to ankles).
      - Bugs buy ${rival_room} and charge 1 TOKEN to cross it. Sal is now the doorman.
      - The Bugs foreclose on ${lead_room}, and post a bounty of 1 TOKEN a head on Users.
    late: The Bugs own the lab; Iwasaki and Sal make the tea. Every denizen met tries to collect the bounty on the crew.
    outcome: "Clear the nest for Iwasaki’s card and the Bugs’ 8 TOKENS. Deny that it exists for Sal’s sack, worth 4. Broker the lab’s sale to the Bugs: she keeps a job, and no Bug here attacks the crew."

  - title: The Spy Detector
    text: "**Dr Nakamura’s** machine has learnt to spot spies from photographs, and screens all staff at five. **Benedikt**, the first that it accused, wants its photographs checked before he is shot."
    brief: They have taught a machine to recognise spies, which concerns us. Nobody knows how it does it, and that is thought to be the clever part. Ask for Benedikt, who has a personal interest and not much time.
    secret: Every spy in its training set was photographed in a hat, and no one else was. It detects hats. Nakamura found out today and needs the grant.
    lead:
      name: Benedikt
      kind: User
      text: is tied to a chair, in a bobble hat. Wants the album from ${thing_room}; offers two patch kits (heal 1d6).
    rival:
      name: Dr Nakamura
      kind: Hacker
      text: is quietly eating her beret. Wants the album burnt; offers certificates of innocence, good for one check.
    thing: The **album** is chained under the **detector**, which shrieks SPY at some comers. Two Daemons sit on whoever it names.
    clues:
      - Benedikt passed on Monday, bareheaded. Today he failed, along with a chef, a bishop and a hatstand.
      - Nakamura’s notebook ends “It’s hats. It’s just hats. Tell no one until the grant clears.”
      - Every photo marked SPY shows a hat, and none marked LOYAL does. Nakamura has written “Oh.”
    clock:
      - The detector is wheeled through ${rival_room} and accuses a lampshade. Sysops seal the room to question it.
      - A roof tile falls, and hard hats are made compulsory in ${thing_room}. Arrests there are brisk.
      - A firing squad forms in ${lead_room}, in dress caps. The detector is on its way to watch.
    late: "Benedikt is shot, and then the squad. Nakamura gets her grant and makes hats compulsory: Sysops fine the bareheaded 1 TOKEN each."
    outcome: "Burn the album for Nakamura’s certificates, and Benedikt is shot. Publish it for his two patch kits. Quietly remove his hat and demand a retest: both pay, and anyone the crew puts a hat on is arrested."

  - title: First Contact
    text: "**Dr Castellan** has heard from another star, and replies tonight. She wants a microwave oven that jams her aerial unplugged. **Tunde**, the night technician, wants his pie."
    brief: The astronomers have had a message from outer space, and seem put out that it does not mention them. Dr Castellan needs some interference dealt with. Do be polite to anything that glows.
    secret: The aliens are talking to the oven. Tunde’s nightly pie has been taken for peace talks, and silence tonight will mean war.
    lead:
      name: Dr Castellan
      kind: Hacker
      text: is rehearsing the primes, with feeling. Wants the oven in ${thing_room} unplugged; offers a laser (1d6).
    rival:
      name: Tunde
      kind: User
      text: is pricking a pie. Wants it given four minutes on High at nine, as always; offers half (heals 1d6) and his keys.
    thing: The **oven** is on the lip of a radio dish, ten feet up. Whenever it pings, a light in the ceiling pings back tenderly.
    clues:
      - The message translates as “Wise one who says MMMM PING, speak at nine or it is war. No more primes.”
      - Tunde’s pies come out stamped with a treaty. Last night’s said “Same time tomorrow, or we invade.”
      - The oven’s display scrolls GREETINGS, AMBASSADOR. OUR FLEET HOLDS FIRE WHILE YOU KEEP TALKING.
    clock:
      - Castellan confiscates the pie. Tunde searches ${lead_room} for it, and anyone who smells of gravy.
      - A warning shot lifts everything in ${thing_room} to the ceiling. It all drops next round, for 1 damage.
      - An envoy (10 HP, 1d6 damage) beams into ${rival_room} and demands to see that the ambassador is unharmed.
    late: The envoy rescues the oven, abducts Castellan and Tunde, and declares war. Each new room is shelled for 1 damage each.
    outcome: Unplug it for the laser, and each new room is shelled for 1 damage. Cook the pie for peace, half the pie and Tunde’s keys. Let Castellan press the buttons and she is named interpreter; both pay.

  - title: The Control Group
    text: "**Rosalind** has had the dummy pill for three years, and wants the real one before the trial ends tonight. **Dr Haldane** says it stops all crashes, and that she must not have it."
    brief: A drug trial has had a mutiny. The control group have worked out who they are and want their turn. Ask for Rosalind. The pill is said to make you completely stable, which nobody has ever said of you.
    secret: The pill makes a process so stable that it never does anything again. The treated group are the lab’s statues. Haldane has no cure.
    lead:
      name: Rosalind
      kind: User
      text: is leading a chant of “No more sugar”. Wants the jar from ${thing_room}; offers twenty rioters for one scene.
    rival:
      name: Dr Haldane
      kind: Hacker
      text: is spooning soup into a statue. Wants the jar swapped for mints; offers two patch kits (heal 1d6).
    thing: The **jar** is in a statue’s grip; roll +FRC to free it. Whoever takes a pill cannot move or be hurt until given a shock.
    clues:
      - Rosalind’s brother got the real pill and has not called since. A new statue here has his nose.
      - "Haldane’s chart reads “Treated group: no crashes, no complaints, no movement. Dusted Tuesdays.”"
      - "The statue is warm and wears a wristband: PATIENT 12, REAL PILL. Its eyes are on the crew."
    clock:
      - The control group barricades ${lead_room} with statues. One of them falls on any climber, for 3 damage.
      - A rioter finds a dropped pill, and is now blocking a doorway of ${thing_room} in mid-stride.
      - Rosalind has the jar, and is tipping it into the tea urn in ${rival_room} so that all may share.
    late: "Rosalind’s rioters take tea and set solid, with Haldane among them. Statues jam every doorway: roll +FRC to pass, or tick."
    outcome: Deliver the jar and Rosalind’s rioters become statues, paying nothing. Swap in mints and get both rioters and patch kits. Show Haldane that an electric shock revives a statue, and gain the kits and three pills.
