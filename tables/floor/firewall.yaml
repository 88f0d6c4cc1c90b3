# Room situations and premises for the firewall floor. Situations use no slots but dice;
# premises may use ${lead_room}, ${rival_room} and ${thing_room}.

floor/room/firewall/gateways:
  - text: Numbered **portholes** line the wall, all welded over except port 25, where a **mail sack** is wedged.
    secret: Anything wearing a stamp gets through unexamined. The sack has stamps enough to post one person to any room.
  - text: A **portcullis** drops on every third packet in the queue. The floor beneath it is deep in crumbs.
    secret: The crumbs hide 2 PARITY BITS. Prop it with an item, which is crushed, or roll +RFX or take 1d6 damage.
    tags: [hazard]
  - text: The **rule board** has slide-in letters. It reads DENY ALL, then lists 340 exceptions, including PIZZA.
    secret: Anyone carrying a flat box is waved past one denizen. Spare letters add one more exception, of up to six letters.
  - text: A **drawbridge** lies raised over a painted moat. A painted **crocodile** is watching the winch.
    secret: It has 6 HP, bites for 1d6 and cannot leave the paint. A wet rag erases it. Under it is a PARITY BIT.
  - text: Somebody has parked a **wooden horse** here, with a gift tag addressed to the commanding officer.
    secret: It seats four and is empty; its owners got cramp. Staff wheel it to whichever room is written on the tag.
  - text: Two **routers** bat a packet between them, faster each time. It has started to glow.
    secret: "Crawl under, or catch it: roll +RFX or take 3 damage. Thrown within two rooms, it deals 1d6 and starts a fire."
    tags: [hazard]
  - text: An **interpreter’s booth** turns code into other code. Its **headset** is warm and its phrase book is upside down.
    secret: The base’s orders pass through here. Mistranslate one and the next patrol carries it out to the letter.
  - text: The **duty-free trolley** stands on a painted line between two networks, with an honesty box.
    secret: Asbestos underwear is 2 TOKENS and stops all burns on this floor. Unpaid pairs shout “Thief” from inside.
  - text: Orange **flame** curtains an arch, beside a gas tap marked DO NOT. A parcel lies just beyond.
    secret: "It holds a patch kit (heals 1d6). Leap: roll +RFX or take 3 damage. The tap kills the flame and pages a Sysop."
    tags: [hazard]
  - text: A **packet** sits on its suitcase on the border line. Neither network will accept it. The suitcase clinks.
    secret: Lend it a surname and it gets through, leaving a PARITY BIT. That crew member is then wanted for its smuggling.
  - text: Hourglasses marked **TIME TO LIVE** hang on hooks, one for each visitor. New ones have just appeared.
    secret: The crew’s are there. Lay one flat and its owner ignores the next hit. Break one and its owner takes 1d6 damage.
  - text: A **salesman** has had his foot in port 79 since Easter. The rest of him is outside, heading a queue.
    secret: Buy a brush (1 TOKEN) and he tells what the next encounter is. Free the foot and his colleagues rush in (tick the clock).
  - text: Cables cover a **patch panel** like knitting. The red one, tagged ALARMS, would just reach the socket marked UTAH.
    secret: Move it and the crew’s next alarm rings at a distant university. An hour later a polite professor calls back.
  - text: A **battering ram** is knocking politely at one port after another. It has reached 1,022.
    secret: Port 1,024 is open. In two rounds it bursts in (8 HP, 1d6 damage). Shut the port, or give it someone’s address.
    tags: [hazard]
  - text: Behind the **steel gate** and its eleven locks is a cat flap, worn smooth by boots.
    secret: The night shift smuggles through it. Knock, and a hand offers a patch kit (heals 1d6) for 2 TOKENS.

floor/room/firewall/inspection:
  - text: An **X-ray belt** trundles past a screen. The last bag’s picture is still showing, and the FREEZE key is worn.
    secret: Hold the key and baggage passes as somebody’s sandwiches. The belt tips it all into a bin, 1 TOKEN to reclaim.
  - text: "**Rubber gloves** on steel arms flex beneath a sign: DEEP PACKET INSPECTION. They are holding a **patch kit**."
    secret: "Submit, and lose one item for the kit (heals 1d6). Or snatch it: roll +RFX or be unpacked for 3 damage."
    tags: [hazard]
  - text: The **declaration form** asks ARE YOU AN INTRUDER? Its YES box leads to a much shorter queue.
    secret: Tick YES for a badge reading INTRUDER. Staff take the wearer for an official tester, until someone is hurt.
  - text: A **lie detector** sits with its cuff undone, drawing a sailing boat on the chart paper.
    secret: It is bored, and will back up any one lie told in here if the lie is entertaining. It buzzes at dull truths.
  - text: "Behind mesh lie the week’s **seizures**: a cereal-box **whistle**, a blue box and a Soviet puzzle game."
    secret: A hand fits through for one. The whistle drops any call, the box places any call, and the game stalls any User.
  - text: The **degaussing arch** is so strong that chairs are stuck to it. So is a **GUN.EXE**.
    secret: "Pull off the gun (1d6): roll +FRC or hang there, taking 3 damage. Cutting the power drops every chair, loudly."
    tags: [hazard]
  - text: A **trainee inspector** toys with a grenade. He needs one find today to pass.
    secret: Let him seize any item and he vouches for the crew, once. Otherwise he plants the grenade (1d6) on someone.
  - text: A mechanical **sniffer** on a lead dozes in its basket, one nostril working.
    secret: Give it a scent and it leads to the owner by the shortest way. It sits and howls at anyone holding stolen goods.
  - text: Silhouettes of **known intruders** hang on a chart. One is plainly a member of the crew, in an older haircut.
    secret: The file number on the back is worth 2 PARITY BITS to JRH. Ink a hat on it and Sysops stop everyone in hats.
  - text: The **random search arm** has a boxing glove and a list. Everyone on the list has a beard.
    secret: It frisks the hairiest for 3 damage. Shave, dodge (+RFX) or put a false beard on a foe. Its tray holds 3 TOKENS and many combs.
    tags: [hazard]
  - text: The **white glove** inspects whoever steps on its mat. Its other hand holds a wire brush.
    secret: "The cleanest is Soldier of the Week, and may give any denizen one order. The dirtiest is scrubbed for 1 damage."
  - text: The **quarantine tank** holds a small worm, which has written I AM REFORMED twice. Now four times.
    secret: Freed, it eats one lock, trap or weapon. It doubles every room; from the fourth, everyone has -1 RFX.
  - text: One **suitcase** goes round and round a carousel. It has diplomatic seals and smells of oranges.
    secret: Nobody may search it, and a person fits inside once the fruit is out. The consul has counted the oranges.
  - text: A **smuggler** wheels a barrow of sand through, as she has daily for years. The sand is always clean.
    secret: "She is smuggling barrows. Say so and she buys silence with a ride: one person, under the sand, past any one encounter."
  - text: A **bomb disposal robot** is edging towards an unattended lunchbox, sweating oil.
    secret: Open the box for it and it goes first into one danger. Shout “Bang” and it bolts over a foe, for 3 damage.

floor/room/firewall/trapped-corridor:
  - text: A **honeypot** stands on a stool under a sign saying SECRET PLANS. The floor round it is very shiny.
    secret: "The glue holds until the next encounter. Skirt it, or lay a path of paper: the fake plans sell for 4 TOKENS."
    tags: [hazard]
  - text: A **laser grid** has sagged with age, and the beams lie in loops on the floor. They still smoke.
    secret: Shuffle through and roll +RFX or take 3 damage. With gloves, one beam can be coiled up as a whip (1d6).
    tags: [hazard]
  - text: "**Floor tiles** are numbered 0 to 9 in rows. The 2, 3 and 5 are scuffed; the 4 and 9 are scorched."
    secret: Primes are safe; others burn for 3 damage. The 1 argues about it first, which gives time to jump off.
    tags: [hazard]
  - text: A **tripwire** crosses at shin height, hung with a Health and Safety flag. The tile beyond it is slightly raised.
    secret: The wire is a dummy; the tile drops a printer for 1d6 damage. Wedge it (tick the clock) or leap it with +RFX.
    tags: [hazard]
  - text: Scorched **nozzles** fire along the walls in turn, keeping time with the piped bossa nova.
    secret: "Dance through: roll +CRE or take 1d6 damage. Smashing the speaker stops them, and brings a Sysop to mend it."
    tags: [hazard]
  - text: Chalk marks say WE HAVE PASSED THIS BEFORE, nine times. A **placard** at the far end reads GOTO 10.
    secret: Each lap ticks the clock. Go backwards and blind (roll +TAC or take 1 damage), or throw an item to break the sign.
    tags: [hazard]
  - text: A **disk pack** the size of a millstone waits on a ramp. A gold **idol** of a duck sits on a pressure pad.
    secret: "The duck is worth 6 TOKENS. Swap in an item, or lift it and run: roll +RFX or take 1d6 damage."
    tags: [hazard]
  - text: Two **walls** are taking a run-up. A notice says that they meet on the hour and that it is two minutes to.
    secret: "They clap for 1d6 damage. Sprint (roll +RFX), or introduce them (roll +CRE) and they turn shy for ever."
    tags: [hazard]
  - text: "**Dart holes** pepper one wall. Opposite, a **meter** says TRAP SUSPENDED: 1 TOKEN A MINUTE."
    secret: "Pay, or run: roll +RFX or take 3 damage. Its minute lasts forty seconds. Prising it open yields 4 TOKENS and darts."
    tags: [hazard]
  - text: The **ceiling** has spikes and is lower than it was. A panel asks ABORT, RETRY, FAIL?
    secret: "ABORT stops it and sounds an alarm. RETRY restarts it, faster: roll +RFX or take 1d6 damage. FAIL jams it for good."
    tags: [hazard]
  - text: Half the **floor** is only a drawing of a floor. A dropped pen hangs some way below it, still falling.
    secret: Tap a way across (tick the clock), or stride and roll +TAC. A faller drops from the ceiling later, for 3 damage.
    tags: [hazard]
  - text: A **sentry gun** tracks all movement, muttering the dress code. Shot-up casual shoes litter the floor.
    secret: It fires at anyone without a tie, for 1d6 damage. Any strip of cloth or cable passes; the tieless may roll +RFX.
    tags: [hazard]
  - text: A **trap fitter** hangs upside down in his own snare, over a floor dotted with identical leaves.
    secret: Each crossing is a 3-in-6 snare (3 damage). Cut down (tick the clock), he calls out the safe steps.
    tags: [hazard]
  - text: A **mine** on little legs is pacing about, looking for a foot. It has been lonely for years.
    secret: It chases whoever moves first, for two rooms, and hugs for 1d6 damage. Given a boot, it settles down with that.
    tags: [hazard]
  - text: A **banana skin** lies under a spotlight, ringed by sandbags. A row of judges holds scorecards.
    secret: "Avoid it and they open fire for 3 damage. Slip on purpose and roll +CRE: 1 damage, and on 7+ a prize of 3 TOKENS."
    tags: [hazard]

floor/room/firewall/encryption:
  - text: "A **mangle** marked ROT13 has a notice on it: FOR EXTRA SECURITY, USE TWICE."
    secret: One pass makes any object unrecognisable; a second restores it. It works on people, who then talk gibberish.
  - text: The **hash grinder** has a wide hopper and a sign, ONE WAY ONLY. A **key ring** teeters on the rim.
    secret: "Its key opens one lock or stops one machine. Jam the blades with an item, or grab: roll +RFX or take 1d6 damage."
    tags: [hazard]
  - text: Two shop **dummies** labelled Alice and Bob exchange sealed notes. A third, Eve, listens through a **glass**, muttering it back.
    secret: Through the glass, any next room is heard clearly. Without it, Eve reads the crew’s plans aloud (tick).
  - text: The **one-time pad** is down to its last sheet. Used ones have been ironed and hung up to go round again.
    secret: Compare two (roll +TAC) to read today’s orders and learn the next encounter. The fresh sheet forges one order.
  - text: An **Enigma machine** is being used to type the canteen menu. One **rotor** is loose.
    secret: Turn it and the base reads “fish pie” as “evacuate”. One room of the crew’s choice empties for a scene.
  - text: A **self-destructing message** smokes in its tape player, paused at “Your mission”.
    secret: Play on to learn what one denizen is hiding, then it blows for 1d6 damage. Paused again, it is a grenade.
    tags: [hazard]
  - text: A **codebreaker** in pyjamas has spent nine years on one intercept. It is the canteen’s laundry list.
    secret: Tell her and she quits, leaving 2 PARITY BITS. Hint at a deeper meaning and she deduces any one room’s secret.
  - text: Open **padlocks** fill a bowl marked PUBLIC KEYS, PLEASE TAKE ONE.
    secret: Each snaps shut on anything and cannot be forced. The only key belongs to a colonel who is on leave.
  - text: A **parrot** is the base’s key store. It is very overweight, and repeats everything it hears.
    secret: Each item fed to it buys one room’s secret. Taken along, it repeats the crew’s last plan at the next encounter.
  - text: A **brute-force engine** hammers at a strongbox, shedding red-hot keys. Its dial reads 99 PER CENT.
    secret: "Wait (tick the clock) or help: roll +FRC or take 3 damage. The box has a patch kit (heals 1d6) and a smaller box."
    tags: [hazard]
  - text: Holiday **snapshots** roll off a press. Each shows the same beach and weighs like a brick. One hisses.
    secret: The press hides any one object in a photo until it is torn. The hissing one holds a goose (3 HP, 1 damage).
  - text: A **shortwave set** reads out numbers in a child’s voice, between bars of a music box. The microphone is live.
    secret: "Read out any five digits and a sleeper agent reports in the next room: a User, eager for one order."
  - text: The **censor’s desk** has a pot of black ink so thick that the brush stands up in it.
    secret: Whatever is painted is classified, and staff must pretend not to see it. The pot covers one person, bar a foot.
  - text: Two large **primes** are kept in separate cages. They are trying to reach each other and multiply.
    secret: Let them, and the product seals one door for good. Each has 5 HP and butts for 3 whoever stands between them.
  - text: The **blank paper** in the waste basket smells of lemons. A desk lamp has a very hot bulb.
    secret: Warmed, it shows love letters between a Sysop and the enemy. Any denizen pays 3 TOKENS for a read.

floor/room/firewall/den:
  - text: Three **dog bowls** stand in a row, marked WHO, WHAT and WHY. Only the last has been licked clean.
    secret: Fill them unequally and the heads quarrel when next met, giving the crew a free round to act or run.
  - text: A **flea** as big as a spaniel crouches in the bedding, eyeing the crew’s necks.
    secret: It has 4 HP and bites anyone nearing the bedding, for 3. Bring Cerberus its body and the crew passes free, once.
    tags: [hazard]
  - text: A **squeaky toy** shaped like a postman lies under the radiator, out of reach of any large paw.
    secret: Thrown, it distracts any foe for one escape. It squeaks whenever its carrier fails a roll.
  - text: The **vet’s card** is pinned over three plastic cones. An appointment is overdue and underlined.
    secret: Brandish a cone and any one foe backs out of the room, once. Cerberus then bites the brandisher first.
  - text: An **anchor chain** runs from a wall ring into a heap of blankets. It is slowly tightening across the floor.
    secret: A winch whips it taut for 3 damage. Hug the wall, or roll +FRC to free it and gain a chain that tethers anything.
    tags: [hazard]
  - text: The **basket** is as big as a skip and lined with a tartan **blanket** that can be smelt from across the room.
    secret: Whatever is wrapped in it smells of dog, even stolen TOKENS. No User comes near enough to ask questions.
  - text: "An **obedience cassette** waits in a player: Lesson Four, Stay. The earlier lessons have been eaten."
    secret: Played aloud, it freezes everyone who hears for a round, crew included, unless they have blocked their ears.
  - text: The **automatic feeder** shudders overhead, counting down. The tiles below its spout are cracked.
    secret: "Stand clear, or catch a giant biscuit: roll +RFX or take 1d6 damage. Cerberus accepts it in place of 3 TOKENS."
    tags: [hazard]
  - text: "Rosettes cover a **trophy shelf**: Best in Show, first, second and third. A judge’s bitten **bowler hat** hangs below."
    secret: Any foe poses two rounds for the hat’s wearer, once. Announce a winner and the losers bite (3 damage).
  - text: A **postman** has been up on top of the lockers since Tuesday, with one trouser leg and a parcel.
    secret: "Escort him to another room and he hands it over: a patch kit (heals 1d6). Cerberus attacks anyone in his company."
  - text: Fresh **holes** have been dug in the raised floor. A spade leans nearby. One hole is sparking.
    secret: "Dig once each and roll 1d6: 1-2 a live cable (1 damage), 3-4 a colonel’s trousers, 5-6 a PARITY BIT."
  - text: A **puppy** with three heads is teething on a live cable. It drops the cable and wags at the crew.
    secret: Picked up, it nips for 3 damage unless given an item to chew. No foe attacks its holder first.
    tags: [hazard]
  - text: The **dog-sitter’s rota** has every name crossed out. A padded **suit** hangs under it, missing a sleeve.
    secret: Sign up and the suit unlocks; it gives 1 armour on this floor. Cerberus joins the next encounter, wanting a walk.
  - text: A fourth **collar** hangs on a nail, small and dusty. The tag says GERALD.
    secret: He was the head that asked questions. Any denizen answers its wearer one truthfully. Cerberus tries to take them home.
  - text: The base **cat** is asleep in the exact centre of the dog’s bed. It has one head and no fear.
    secret: No foe, even Cerberus, attacks first in its presence. It follows for two rooms, or until the first shot.

floor/room/firewall/camera-office:
  - text: A **sketch artist** is standing in for a broken camera, and asks the crew to hold still.
    secret: For 1 TOKEN she draws someone else, whom Sysops then hunt. Hurry her and they arrest anyone blurred.
  - text: A **video recorder** holds a cassette labelled EMPTY CORRIDOR, BEST OF.
    secret: Loop it and chaos in one chosen room does not tick the clock. After two ticks it cuts to an aerobics class.
  - text: The **tape shelves** bow under years of footage. Today’s **cassette** is at the bottom, holding them up.
    secret: "Take it and the base forgets the crew’s deeds so far. Unstack (tick the clock) or yank: roll +RFX or take 1d6."
    tags: [hazard]
  - text: A **joystick** steers one camera, and a big key beside it is marked ENHANCE (ONCE ONLY).
    secret: One press reads any paper on this floor. A second invents evidence against the presser, and ticks the clock.
  - text: Every **screen** on one desk shows a soap opera. A note begs the day shift not to say who shot the Major.
    secret: "Watch to the end (tick the clock): it was the nurse. Any denizen pays 3 TOKENS to be told, or not to be."
  - text: One **camera** on the repair bench has wriggled round to face the wall. It says it has seen too much.
    secret: Hear it out and it tells the secret of any one room. Carried along, it screams at the sight of violence.
  - text: A **camera** has torn free of its bracket and stalks the room on a tripod, trailing cable.
    secret: It has 5 HP, kicks for 3 and reports uncovered faces to a Sysop. Its tape shows who is in any two rooms.
    tags: [hazard]
  - text: The **blooper reel** for the Christmas party is half spliced. It stars a Sysop and a revolving chair.
    secret: Any denizen will look the other way once to get it. Broadcast it and all patrols stop to watch for a scene.
  - text: A **floor plan** is stuck with pins for cameras. Several holes have no pin, and a dish of spares stands by.
    secret: Pins are cameras. Pull one and entering that room costs no tick; stick one in a denizen’s coat and see what they see.
  - text: Banks of **screens** strobe out of step. A mug has been poured on to the desk by someone who could not look away.
    secret: Look and roll +FRC, or stare until slapped for 1 damage. On 7+ learn who is in every room. Eyes down is safe.
    tags: [hazard]
  - text: One **monitor** shows a room full of monitors, where a stranger is taking notes on this one. He waves.
    secret: He is CYCLOPS, and bored. Act out a scene for him (roll +CRE) and he holds up a card naming the next encounter.
  - text: A **weather map** and a blue curtain stand before a spare camera. Blue **overalls** hang on a hook.
    secret: On every screen the wearer is a band of light rain, so the first two alarms they cause do not tick the clock.
  - text: The **motion alarm** rings so often that its bell is stuffed with a sock. The culprit, a **moth**, is in a jar.
    secret: Free the moth in any room and all alarms there are ignored. Take the sock and the bell starts at once.
  - text: Burnt into one **screen** is the ghost of a sentry who stood still for six years. He asks to be relieved.
    secret: Give him a salute and a replacement (a mop will do), and he reports on any two rooms as he fades.
  - text: A **photograph** of an empty room hangs before one lens, on a coat hanger. It is signed “K., 1981”.
    secret: "Another intruder left it. On the back is where she hid a GUN.EXE (1d6): under the first chair in the next room."

floor/premise/firewall:
  - title: The Escape Committee
    text: "**Major Oyelaran**, a prisoner, means to break out tonight by the tunnel that eleven comrades took before her. **Stellan** the jailer is desperate for her to wait a week."
    brief: The base keeps captured processes on parole, and they keep escaping. Major Oyelaran is next and needs people to stand about looking innocent. Those who got out write to say that Switzerland is lovely, if smaller than expected.
    secret: The tunnel leads to a fake Switzerland that Stellan built, because real escapers are deleted at the wall. It is full, and he is still painting more.
    lead:
      name: Major Oyelaran
      kind: Hacker
      text: is shaking soil from her trousers. Wants the tunnel in ${thing_room} uncovered; offers papers good for one check.
    rival:
      name: Stellan
      kind: Sysop
      text: is hiding a paintbrush behind his back. Wants the Major delayed but unhurt; offers 4 TOKENS.
    thing: A **vaulting horse** hides a tunnel mouth. It takes two to shift, and releases a loud sound of cowbells when moved.
    clues:
      - The Major’s postcards from Switzerland all show the same cow. The stamps are hand painted.
      - "Stellan has sketches of Alps, and an order: DELETE ALL WHO REACH THE WALL. He has wept on it."
      - The tunnel ends after ten feet in a cupboard of painted Alps, where eleven happy escapers share a fondue.
    clock:
      - Oyelaran starts a choir in ${lead_room} to cover the digging. Anyone who enters must sing or be taken for an informer.
      - Stellan hauls a wet Matterhorn into ${thing_room}. Anyone squeezing past leaves white footprints for two rooms.
      - Oyelaran dives into the tunnel. Switzerland bursts, and twelve furious prisoners in ${thing_room} prepare to rush the wall.
    late: "The twelve rush the wall and are deleted. Stellan orders roll calls: each new room takes a +CRE roll or 1 TOKEN."
    outcome: Help her now for the papers, and the fraud collapses. Stall her for the TOKENS. Tell her why he did it and both pay, and the twelve stage one diversion whenever the crew asks.
  - title: The Last Sentry
    text: "**Private Sokolov** still defends a protocol that was switched off in 1983. **Captain Mbeki** needs his circuit by tonight, and will shell it if he does not stand down."
    brief: One sentry was never told that the network changed protocols, and has been holding out ever since on rainwater and old headers. Captain Mbeki wants him talked down. He has years of back pay due and no idea what things cost.
    secret: Sokolov knows it is over. His dead circuit shelters forty obsolete Daemons, who will be deleted as soon as it is handed in.
    lead:
      name: Private Sokolov
      kind: Phantom
      text: is dug in behind sandbags. Offers his rifle (1d6) if the crew keeps everyone away from the cabinet in ${thing_room}.
    rival:
      name: Captain Mbeki
      kind: Sysop
      text: is rehearsing a surrender appeal through a loudhailer. Pays 5 TOKENS for the cabinet, unplugged.
    thing: A **switch cabinet** under camouflage netting is ringed with tin cans on string. It rolls, but lasts only two rooms unplugged.
    clues:
      - Sokolov sits on a newspaper announcing the changeover, and cutting his ration into 41 pieces.
      - Mbeki’s meter shows forty small processes on the circuit. Her orders say to delete any contents.
      - Inside are tiny bunks and forty elderly Daemons, who say Sokolov told them the war ended years ago.
    clock:
      - Mbeki drops leaflets over ${lead_room}. They lie knee deep and catch fire at any shot.
      - Sokolov mines ${thing_room}. Anyone entering without his advice must roll +TAC or take 3 damage.
      - Mbeki’s gun is wheeled into ${rival_room}. At the next tick it hits the cabinet, and all near it, for 1d6 damage.
    late: "The shell deletes forty Daemons. Sokolov turns sniper: each tick, one of the crew rolls +RFX or takes 1 damage."
    outcome: "Hand over the cabinet for 5 TOKENS, and forty Daemons die. Defend it for Sokolov’s rifle. Rehouse the Daemons in any other machine and he stands down: both pay, and the veterans do three tasks free."
  - title: The General’s Visit
    text: "**General Protection** inspects the base tonight. His aide **Rukhsana** wants his dress uniform fetched. **Sergeant Novak** wants five minutes with him about nine years without leave."
    brief: A General is visiting, and everything that does not move is being painted. Nobody I know has met him, though his signature opens anything. His aide, Rukhsana, is short of hands and can get you a sample of it.
    secret: There is no General. He began as a misread error message, and Rukhsana has run the base well in his name for years. Tonight he has to appear.
    lead:
      name: Rukhsana
      kind: User
      text: is measuring the crew’s shoulders. Wants the uniform from ${thing_room}; offers one order signed by the General.
    rival:
      name: Sergeant Novak
      kind: Server Daemon
      text: is polishing a petition. Wants an audience with the General; offers an armed escort through two rooms.
    thing: The General’s **uniform** stands up by itself under its medals. All salute the wearer, who clanks and cannot sneak.
    clues:
      - Rukhsana’s blotter is covered in practice signatures. Every photo of the General shows a door closing.
      - Novak’s oldest order from him reads, in full, GENERAL PROTECTION FAULT. It has been framed.
      - The uniform still has its pins in. The hire ticket says Rukhsana, fancy dress, any size.
    clock:
      - Painters whitewash ${thing_room} and all in it. Anyone entering leaves footprints for two rooms.
      - Novak starts a sit-in in ${rival_room}. Passing through means signing his petition or climbing over Daemons.
      - The band strikes up in ${lead_room}. Rukhsana announces the General and points at the tallest of the crew.
    late: The uniform takes the salute empty. Rukhsana is arrested, Novak mutinies, and no Daemon here will work for the crew.
    outcome: Wear the uniform as the General and Rukhsana signs one order that all obey. Grant Novak’s leave as well and gain his escort. Expose her instead, and nobody checks cards, but every Sysop shoots first.
  - title: Launch on Warning
    text: The big board shows 2,000 hostile packets inbound. **Colonel Reyes** means to fire back, wiping out a university. **Stanislava**, the duty officer, is sitting on her launch key.
    brief: The base believes it is under attack and is about to retaliate against a university, possibly mine. Ask for Stanislava, who has doubts. Everyone else is watching the ceiling, so it is also a good night for petty theft.
    secret: The attack is a training tape. Reyes loaded it himself by mistake, has realised, and would sooner start a war than admit it.
    lead:
      name: Stanislava
      kind: User
      text: is knitting on top of her key. Wants the console in ${thing_room} checked for faults; offers 2 PARITY BITS.
    rival:
      name: Colonel Reyes
      kind: Manager
      text: is sweating through his braid. Wants Stanislava’s key, and the console left shut; offers his ACCESS CARD.
    thing: The **warning console** howls behind a wax seal. Breaking the seal is treason, and opening it logs the name of its last user.
    clues:
      - Stanislava has noticed that the attack pauses every 45 minutes, as if a tape were being turned over.
      - An empty box marked DOOMSDAY DRILL sticks out of Reyes’s pocket. He knows what each wave will do next.
      - Through the vent a reel is visible, labelled EXERCISE ONLY and signed out to Reyes this morning.
    clock:
      - Sirens start in ${thing_room}. Nobody there can be heard, and plans must be mimed.
      - Reyes sends two Users to ${lead_room} to carry off Stanislava, chair and all.
      - Reyes has a key cut and starts a countdown in ${rival_room}. In two ticks he fires, and JRH goes silent for this floor.
    late: "Reyes fires and arrests Stanislava. The university goes dark, jolting the crew’s line: each loses a PARITY BIT or 2 HP."
    outcome: Give Reyes the key for his ACCESS CARD; he fires, and JRH is silent this floor. Expose the tape for Stanislava’s 2 PARITY BITS, and Reyes fights. Call it his splendid surprise drill, and both pay.
  - title: The Defector
    text: "**Misha** says he has defected from the Kremlin’s computer with a case of secrets, and wants asylum tonight. **Agent Quigley** wants him proved a plant and sent back."
    brief: A Soviet process has come over the wall, which is odd, as they are not on the network. He is called Misha and he is being given the good biscuits. He needs character witnesses and is willing to share.
    secret: Misha is a payroll routine from Ohio who took a wrong turning and likes the attention. “Sending him back” means posting him to a dead address.
    lead:
      name: Misha
      kind: Daemon
      text: is wearing a fur hat and remembering the Volga. Offers a hamper (heals 1d6) to have his case in ${thing_room} lost.
    rival:
      name: Agent Quigley
      kind: Hacker
      text: is joining photographs with red string. Wants Misha’s case brought to her, shut; offers 5 TOKENS.
    thing: Misha’s **attaché case** sits in a blast cage, stencilled with backwards Rs. It ticks, and moving it summons a bomb squad.
    clues:
      - Misha’s accent slips on long numbers. He works out anyone’s Ohio state tax without meaning to.
      - Quigley has a MISSING notice from an Akron tyre firm, with Misha’s face. She thinks it is deep cover.
      - The ticking is a time clock. Under it are 900 unpaid wage slips from Akron, with Misha’s name as clerk.
    clock:
      - Misha runs out of secrets and starts naming spies in ${lead_room}. He begins with whoever was last rude to him.
      - Quigley bugs ${thing_room}. She hears all that is said there and quotes it back.
      - A mail sack addressed to MOSKVA is brought to ${lead_room} for Misha. Nothing sent there has ever arrived.
    late: "Misha is posted, and never arrives. Quigley needs a new suspect: Sysops now search the crew on sight, confiscating one item."
    outcome: "Lose the case for Misha’s hamper, and Akron goes unpaid. Give it to Quigley for 5 TOKENS, and she posts him to nowhere. Talk him into going home and he puts the crew on the payroll: 2 TOKENS a floor."
  - title: The Regimental Goat
    text: The base’s mascot has eaten tonight’s password. **Lieutenant Sato** must get it back before the guard changes. **Ptolemy**, the goat’s batman, will not have her opened.
    brief: A goat has eaten the password, and is now the only one on the base with clearance. Lieutenant Sato wants volunteers. I should mention that the goat is a colonel and must be saluted.
    secret: The goat is innocent. Sato forgot to think of a password, and fed her a blank slip so as to have someone to blame.
    lead:
      name: Lieutenant Sato
      kind: Sysop
      text: is sharpening a letter opener. Wants the goat in ${thing_room} arrested; offers a GUN.EXE (1d6).
    rival:
      name: Ptolemy
      kind: Daemon
      text: is pressing a four-legged uniform. Wants the goat smuggled to him; offers three free tasks.
    thing: The **goat** (6 HP, 3 damage) stands on a desk, wearing a colonel’s pips. She follows anyone who has paper, and eats one file a room.
    clues:
      - Sato cannot say how long the password was. Her pad is headed “Ideas”, and has only a doodle on it.
      - Ptolemy saw Sato butter the slip first. He adds that the goat never touches anything with ink on it.
      - The slip is still stuck in the goat’s beard, buttered and blank on both sides.
    clock:
      - Sentries in ${lead_room} demand the password. Not knowing it either, they take any word said firmly (roll +CRE).
      - The goat eats the standing orders in ${thing_room}. Every Daemon on the floor now obeys whoever is leading her.
      - Sato convenes a firing squad of three Users in ${rival_room}. Ptolemy stands in front of the goat.
    late: The squad shoots Ptolemy. The goat takes command, and her Daemons confiscate one item from each of the crew, for her lunch.
    outcome: Arrest the goat for Sato’s gun, or smuggle her to Ptolemy for three tasks. Show Sato the blank slip and she buys silence with the gun and the choice of password, which passes every check on this floor.
  - title: Arms and the Shirt
    text: A three-line cipher has been declared a munition, and **Meenakshi** has printed it on a T-shirt. She wants it worn off the base tonight. **Inspector Roux** wants it in his vault.
    brief: A T-shirt has been classified as a weapon of war. Its author, Meenakshi, needs somebody of about medium size to walk it past customs. You would technically be arms dealers, but I believe that is already on your cards.
    secret: The cipher is broken, and Roux knows it. He stages the chase so that rebels everywhere will trust it. Meenakshi has no idea.
    lead:
      name: Meenakshi
      kind: Hacker
      text: is under arrest in a chalk square. Wants the shirt in ${thing_room} worn out by the exit; offers 2 PARITY BITS.
    rival:
      name: Inspector Roux
      kind: Sysop
      text: is loudly vowing to stop the shirt. Wants to know who will wear it; offers a pardon for one offence.
    thing: The **T-shirt** hangs in a missile rack, with a radiation label. Its wearer counts as armed and is challenged by every Daemon.
    clues:
      - Meenakshi never checked line three, which an admirer sent in. The writing matches her arrest warrant.
      - Roux is reading her enciphered diary without a key, and has ordered 5,000 more shirts.
      - The rack’s lock is made of chocolate. A docket says LET THEM GET AWAY, BUT MAKE IT LOOK GOOD. ROUX.
    clock:
      - Roux’s men search ${rival_room}, firing blanks and carefully missing. A real ricochet deals 1 damage.
      - The guards in ${thing_room} go on a pointedly long break, leaving the shirt gift-wrapped.
      - Meenakshi starts sending her friends’ real names in the cipher from ${lead_room}. Roux is taking them down.
    late: Roux arrests Meenakshi’s friends and thanks her publicly. Hackers blame the crew, and are hostile here and on the next floor.
    outcome: "Wear it out unchanged for 2 PARITY BITS and Roux’s pardon; her friends are arrested. Warn her and she pays and mends the cipher: the crew can never be overheard, but Roux starts using live rounds."
  - title: Time to Live
    text: "**Paloma**, a packet with one hop left to live, has been held at the firewall for six years. She expires tonight. **Osgood** of customs will not release her parcel without a form."
    brief: There is a packet stuck in customs who has been there so long that she runs the tea fund. Her name is Paloma, and she has one delivery to make before she expires. It is a sad case, and she knows every guard’s weakness.
    secret: "The parcel is for Osgood: his own retirement notice. He peeked six years ago and has been inventing forms since. He dreads having nothing to do."
    lead:
      name: Paloma
      kind: Server Daemon
      text: is fading beside a packed bag. Wants her parcel in ${thing_room} delivered; offers the bribe that any Sysop takes.
    rival:
      name: Osgood
      kind: User
      text: is designing Form 88-J. Offers a customs seal, good for passing one search, if the parcel is mislaid for ever.
    thing: The **parcel** has its address buried under HELD stickers. It plays a fanfare if opened, and shocks all but its addressee for 1 damage.
    clues:
      - Paloma says Osgood was kind until he read her label. All her forms are in his own handwriting.
      - Osgood hides a brochure for bungalows, torn up and taped together, and one corner of her label.
      - "Steam off the stickers to read: OSGOOD, ON HIS RETIREMENT. It is shaped like a carriage clock."
    clock:
      - Osgood requires a form from anyone leaving ${rival_room}. Filling it in takes a +TAC roll or a tick of the clock.
      - Paloma is too faint to hold things. Her tea fund of 4 TOKENS drops to the floor in ${lead_room}.
      - Osgood goes to ${thing_room} to blow up the parcel as a suspicious object. Paloma has two ticks left.
    late: The parcel explodes and Paloma expires. Osgood, now permanent, charges the crew 1 TOKEN in duty at every new room.
    outcome: "Deliver it and Paloma hands over a bribe good for one Sysop, but Osgood raises the alarm. Lose it for his seal, and she expires. Find him a hobby first and he signs for it: the crew gets both."
  - title: The White Tablecloth
    text: The siege is in its ninth year. **Major Quispe**, who holds the wall, and **Khan Batu**, who is attacking it, each demand the mess tablecloth by dusk, for a victory dinner.
    brief: The base is under siege, though you would hardly know it. Both commanders expect to win tonight, and both are oddly particular about the table linen. Ask for Major Quispe. Do not get between them and a napkin.
    secret: Both armies are out of food. Each commander wants the cloth as a white flag, since whoever surrenders first must be fed by the other.
    lead:
      name: Major Quispe
      kind: Sysop
      text: is boiling a belt. Wants the cloth from ${thing_room}, on a pole; offers her pistol (1d6), as she will not need it.
    rival:
      name: Khan Batu
      kind: Hacker
      text: is here under truce, eyeing a pot plant. Wants the cloth first; offers a siege ladder that passes one barrier.
    thing: The **tablecloth** lies under the regimental silver. Whip it off (roll +RFX) or tick the clock. No one will fire on whoever waves it.
    clues:
      - Quispe’s larder is bare. She has ringed “Captors must feed prisoners”, and hears Batu has done the same.
      - Batu’s victory speech begins “We give up. When is lunch?” His spies say Quispe has written one too.
      - Two notes pinned to the hem each book it for a surrender, “before the other lot do, as we have no food”.
    clock:
      - Quispe leaves ${lead_room} unguarded, with arrows. Her sentries try to hand their rifles to the crew.
      - Batu’s horde bursts into ${rival_room} with its hands up, and follows anyone who smells of food.
      - Both armies surrender to the crew in ${thing_room}. Two hundred prisoners want dinner, and riot in a tick.
    late: Both armies eat the tablecloth, then go through the crew’s pockets. Each loses one item, patch kits first.
    outcome: Give Quispe the cloth for her pistol, or Batu for his ladder; that side surrenders and still starves. Tell each the other’s plight and get both rewards; the armies leave to sack a canteen, and every check goes unmanned.
  - title: Pistols at Dawn
    text: "**Captain Eze** must fight a duel at dawn over an insult she never sent, and wants the pistols spoilt. Her second, **Ensign Pryce**, wants them perfect and will hear of no apology."
    brief: There is to be a duel, the sixth this year, and the mess is running out of officers. Captain Eze would like to survive it without appearing to try. Everybody will be facing one way and counting, which may be useful.
    secret: Pryce forges the insults. Each duel moves him up the seniority list, and these pistols fire from both ends, to clear two places at once.
    lead:
      name: Captain Eze
      kind: Sysop
      text: is making her will. Wants the pistols in ${thing_room} made harmless; offers to leave the crew 5 TOKENS either way.
    rival:
      name: Ensign Pryce
      kind: User
      text: is trying on a larger hat. Wants the pistols delivered unexamined; offers a pass good for one check.
    thing: Two **duelling pistols** lie in a case, watched by an umpire. Each deals 1d6 to its target, and unless mended, 1d6 to its holder.
    clues:
      - The insult is in Pryce’s violet ink, as were the last five. Eze notes that he was a private in January.
      - Pryce has a list of his seniors, with ten crossed off. Beside it is a notebook of insults, ticked.
      - Each barrel is open at both ends. The gunsmith’s bill is made out to Pryce, “for two vacancies”.
    clock:
      - Eze’s opponent practises in ${thing_room}. Anyone entering unannounced rolls +RFX or takes 3 damage.
      - A Sysop in ${rival_room} gets a rude note signed by one of the crew, and comes to demand satisfaction.
      - The duel starts in ${lead_room}. There are ten paces to go, and Pryce is standing well to one side.
    late: Both duellists fall. Pryce, now a Major, notices the crew’s seniority and sends a Sysop to challenge the tallest.
    outcome: Spoil the pistols and Eze lives to pay 5 TOKENS. Deliver them for Pryce’s pass, and both duellists die. Show the duellists his violet ink and both challenge him; he pays the crew 6 TOKENS for a head start.
  - title: Persistent Threat
    text: "**Corporal Amadi** has repelled one intruder 9,000 times, and wants the log fetched for his medal tonight. **Major Lund** wants it too, to trace the caller and return fire."
    brief: A sentry is being decorated for stopping the most persistent attacker in history, who tries every evening at six and twice on Sundays. I am rather jealous. Corporal Amadi needs a witness, and heroes can get you in anywhere.
    secret: The attacker is Amadi’s mother, who cannot work the login and is trying to ask if he is eating properly. Nobody has read what she types.
    lead:
      name: Corporal Amadi
      kind: Server Daemon
      text: is saying sadly that nobody writes. Wants the log from ${thing_room}; offers an escort past one check.
    rival:
      name: Major Lund
      kind: Sysop
      text: is loading a very large modem. Wants the caller’s number from the log; offers 5 TOKENS and a helmet.
    thing: The **log** is a bale of printout under a rack of rifles. Pull it out (roll +FRC); on a miss, one goes off for 3 damage.
    clues:
      - "Amadi’s first attack came the day he left home. He recites its passwords: ITSMUM, AREYOUEATING."
      - Lund’s profile says the enemy is about seventy, knits, and knows Amadi’s baby name. She suspects torture.
      - Read downwards, the failed passwords say HELLO DEAR IT IS MOTHER IS THIS THING ON.
    clock:
      - The enemy gets a parcel into ${lead_room}. A bomb squad clears the room and prepares to blow up a cake.
      - Lund has the area code. Her gun crew fills ${rival_room} and presses passers-by into carrying shells.
      - It is six, and the line rings in ${thing_room}. If it rings ten times, Lund has the address and fires.
    late: "Lund flattens the bungalow. Amadi’s mother, who was out, rings every line to complain: the clock now resets to 6."
    outcome: Give Amadi the log for his escort, or Lund for 5 TOKENS and a flattened bungalow. Put the call through and he loses his medal, but his mother routs the Major and sends everyone cake (heals 1d6).
  - title: Need to Know
    text: "**Sapper Yilmaz** is classified above his own clearance, and may not be told where he sleeps. He wants it undone before tonight’s shredding. **Clerk Bassey** cannot discuss it."
    brief: One of the soldiers has become a state secret. I cannot tell you which, but he is the one with a black bar over his eyes. He would like to be ordinary again by tonight, and he knows where all the mines are.
    secret: Bassey owes him 12 TOKENS at cards, and classified him because a debt to a secret cannot be acknowledged. She forgot that secrets are shredded.
    lead:
      name: Sapper Yilmaz
      kind: User
      text: is being ignored by order. Wants the stamp from ${thing_room}; offers to disarm any two traps.
    rival:
      name: Clerk Bassey
      kind: Hacker
      text: is dealing patience, badly. Wants the stamp lost until payday; offers to black out one crime of the crew’s.
    thing: The **stamp** says SECRET at one end and NEVER MIND at the other. Staff must ignore whatever is marked. It has ink for three uses.
    clues:
      - In his boot is Bassey’s IOU for 12 TOKENS, due on the very day that she signed him secret.
      - Bassey’s rule book falls open at “Debts to secret persons are void”. She has not read on to “Shredding”.
      - "The stamp’s register has one entry: “Yilmaz. Reason: he had four kings and I owe him twelve. Bassey.”"
    clock:
      - Everyone who has spoken to Yilmaz is classified too. Staff in ${lead_room} look straight through the crew.
      - Bassey loses again and classifies the door of ${rival_room}. Finding it takes a roll +TAC.
      - Two Sysops wheel a shredder into ${lead_room}. Not being allowed to see Yilmaz, they go by feel.
    late: Yilmaz is shredded, along with his mine map. In each new room, the first in rolls +TAC or takes 3 damage.
    outcome: "Stamp Yilmaz NEVER MIND: he disarms two traps, and the crew keeps the stamp. Lose it and Bassey erases one crime, but he is shredded. Warn her of the shredding and she frees him herself; both pay."
  - title: A Fair Exchange
    text: At midnight **Control** swaps a captured spy for her own best agent, and wants the prisoner fetched. **Attaché Orlova**, for the other side, wants it put off and will not say why.
    brief: There is to be an exchange of spies, with fog laid on specially. Control needs an escort for the prisoner, and pays in false papers. Please do not get exchanged yourselves; I should not know what to do with what I got back.
    secret: Both spies are one man, who has drawn two salaries for years and was caught by both sides. Orlova’s cell is empty, and she thinks that she lost him.
    lead:
      name: Control
      kind: Phantom
      text: is testing the fog machine. Wants the prisoner from ${thing_room}; offers papers that pass any two checks.
    rival:
      name: Attaché Orlova
      kind: Manager
      text: is stuffing a raincoat with straw. Wants a delay, or a stand-in; offers her ACCESS CARD.
    thing: The **prisoner** (4 HP, 3 damage) is cuffed to a radiator, in a reversible coat. He offers 4 TOKENS for a large mirror.
    clues:
      - Control’s photo of her agent is the prisoner’s mugshot with the parting reversed. They share a dentist.
      - Orlova’s captive vanishes whenever Control interrogates hers. They have the same cough and the same wife.
      - The prisoner has two payslips, and is practising walking past himself with a curt nod.
    clock:
      - Fog fills ${lead_room} and the rooms beside it. Attacks there hit a random person on a miss.
      - Orlova’s men lurk in ${rival_room} with a sack, to seize any one of the crew of about the right height.
      - Searchlights come on in ${thing_room}. The prisoner stops halfway across, and both sides take aim.
    late: "Both sides shoot the prisoner, and remain one spy short. Control and Orlova seize one of the crew: ransom, 4 TOKENS."
    outcome: "Deliver him for Control’s papers, and he is shot as a swindle. Stall for Orlova’s ACCESS CARD. Have someone cross the other way dressed as him: both pay, and he adds his 4 TOKENS."
  - title: The Gift Horse
    text: A wooden horse has arrived, marked FREE GAME. **Brigadier Tan** wants it opened at tonight’s party. **Cassandra** of Threat Assessment wants it burnt, and nobody is listening.
    brief: Somebody has sent the base a large wooden horse. I know, but they have none of them had a classical education. The Brigadier wants it moved, and Cassandra wants a word with anyone who will stand still.
    secret: It is the base’s own horse, returned unopened by the enemy. The six commandos inside think they are behind enemy lines, and attack at midnight.
    lead:
      name: Brigadier Tan
      kind: Manager
      text: is blowing up balloons. Wants the horse hauled in from ${thing_room}; offers his ACCESS CARD.
    rival:
      name: Cassandra
      kind: Name Dragon
      text: is being right at a wall. Wants the horse burnt unopened; offers to foretell the next two encounters.
    thing: The **horse** takes three to push, and says “Ow” on steps. Anyone who opens the hatch without the regimental song takes 1d6 damage.
    clues:
      - Tan sent one just like it to the enemy, with six of his best lads. It even had that scratch. No news yet.
      - Cassandra has taped six voices inside, with local accents, planning to take “this enemy base” for Tan.
      - Under FREE GAME is a label in Tan’s writing, addressed to the enemy, and stamped RETURN TO SENDER.
    clock:
      - A scout slips out and mines ${thing_room}. Anyone entering rolls +TAC or takes 3 damage.
      - Cassandra stacks petrol cans in ${rival_room}. Any shot fired there deals 1d6 to everybody.
      - Six commandos storm ${lead_room} and take Tan prisoner. They remark on how like home it all is.
    late: "The commandos deport Tan and imprison Cassandra, who said they would. They mine one room a tick: roll +TAC or take 3."
    outcome: "Haul it in for Tan’s ACCESS CARD, and the base conquers itself. Burn it for Cassandra’s forecasts, and six die. Convince the commandos they are home: both pay, and the six storm one room for the crew."
