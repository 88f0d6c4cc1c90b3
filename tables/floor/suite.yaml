# The executive suite: situations for its six room types (no slots), and premises, which may use
# ${lead_room}, ${rival_room} and ${thing_room}.

floor/room/suite/hot-tub:
  - text: A **director** has soaked until he dissolved. His glasses float on top and still give orders.
    secret: A flask of him gives two orders that any staff obey. He asks only that nobody touch the plug.
  - text: Monogrammed **bathrobes** hang on a heated rail. One of the pockets is beeping.
    secret: A wearer passes for a vice-president (+1 to bluff), but the pager keeps ordering them to sack whoever is nearest.
  - text: A **loan shark** circles the tub, with a waterproof chequebook headed DOUBLE OR TEETH.
    secret: It lends up to 6 TOKENS. After two encounters it comes through the carpet for double (8 HP, 1d6 damage).
    tags: [hazard]
  - text: The bubbles rise in order of size. A brass **dial** points to BUBBLE SORT.
    secret: Bathers swap current HP so that the tallest has most and the shortest least. Hats count. Any excess is lost.
  - text: A waterproof **speakerphone** floats past on mute. A board meeting is in progress.
    secret: Unmute it and roll +CRE to pass one new rule for this floor. On 6 or less the speaker is made to take the minutes.
  - text: A plugged-in **television** wobbles on the rim, showing share prices. Six **TOKENS** lie underwater.
    secret: Wading tips it in, 3-in-6, for 1d6 damage. Unplug it first and the market crashes, leaving 2 TOKENS.
    tags: [hazard]
  - text: Wet banknotes are pegged out above a **mangle**. A sign says OFFSHORE.
    secret: Anything stolen comes out of the wash with a receipt and no smell. The filter holds 2 TOKENS.
  - text: The **pool boy** is skimming dropped secrets off the water with a net, and drying them on a towel.
    secret: He is a Daemon, and sells one about any denizen for 1 TOKEN. He has already netted one of the crew’s.
  - text: Every lounger is empty, and every one is reserved with a striped **towel**.
    secret: No denizen will touch anything with one of these towels on it, people included. One is loose; it works once.
  - text: Steam screams from a **sauna** marked COMPRESSION. The bench inside has shrunk to the size of a comb.
    secret: A quick bake leaves one mouse-sized for three rooms and does 3 damage. The harmless low setting ticks the clock.
    tags: [hazard]
  - text: A penny **weighing machine** is announcing the net worth of the furniture.
    secret: For 1 TOKEN it reads out everything a person carries, hidden or not. Flatter it and it will go on to gossip.
  - text: A silver **whistle** dangles from the lifeguard’s chair. It is engraved CTRL-C.
    secret: One blast makes everyone in earshot, crew too, drop what they are holding and lose a turn. Then the pea falls out.
  - text: Someone has left a radio-controlled **submarine** on patrol, with its periscope up.
    secret: It works on carpet. It scouts one neighbouring room at a time, until somebody treads on it (2-in-6 each trip).
  - text: An **ice sculpture** of the founder drips into the tub, mid-bellow. A floppy disk is frozen in its heart.
    secret: "The disk sells for 5 TOKENS. Chip it out (tick), or thaw the founder, who follows shouting: no sneaking for three rooms."
  - text: A **massage table** with six steel arms is kneading a briefcase flat. Its dial is stuck on RESTRUCTURE.
    secret: "Lie down and roll +FRC: 7+ gives +1 RFX on this floor, less does 1d6. A TOKEN jammed in the dial makes it safe."
    tags: [hazard]
  - text: Tubs of grey **face mask** stand beside a plate of cucumber slices.
    secret: Pressed to any face or portrait, it gives its wearer that likeness. It cracks if the player laughs.
  - text: Three **taps** are marked HOT, COLD and TRICKLE DOWN. The third has never been turned.
    secret: Force it (roll +FRC) and one TOKEN drips out. The next denizen met hails the crew as liberators, and is friendly.
  - text: A **bubble** marked PROPERTY is swelling over the tub, with 2 TOKENS inside. Now there are 3.
    secret: "It gains 1 a round, until someone grabs it. Roll 1d6 each round: on 1-2 it bursts for 3 damage, leaving none."
    tags: [hazard]
  - text: A **snorkel** is sticking out of the foam. It turns to follow the conversation.
    secret: Below is a reporter, wrinkled and short of a story. Give her one and a chosen denizen, bar the boss, resigns within two ticks.

floor/room/suite/reception:
  - text: The leather **appointment book** is written in pencil. Every slot until 1997 is taken, some with threats.
    secret: Whoever writes their name over another has +1 to bluff on this floor. The next denizen met, rubbed out, is hostile.
  - text: The **carpet** deepens towards the middle of the room. A hat and a **briefcase** rest on top of it.
    secret: Wade out for the case (2 PARITY BITS) and roll +FRC, or sink for 1d6. A raft of cushions ticks the clock.
    tags: [hazard]
  - text: A **fruit basket** the size of an armchair awaits delivery. Its gift tag is blank.
    secret: One person fits under the pineapple. Address the tag and it trundles, unchallenged, to anyone on this floor.
  - text: A **man with a prototype** has waited so long that someone else has invented it.
    secret: It is a wheeled suitcase, and hides one person. He gives it to anyone who gets him five words with any denizen.
  - text: An **espresso machine** with a brass eagle on top asks, in Italian, to be descaled.
    secret: Clean it (tick the clock) and it pours everyone a shot. Each shot rerolls one RFX roll, and must be carried level.
  - text: Two **personal assistants** are fencing with diaries over a free quarter of an hour.
    secret: "Wait (tick), or pass: roll +RFX or take 3 damage. Settle it (+CRE) and the winner resets the clock."
    tags: [hazard]
  - text: Brass letters spell out the chain of command on a **notice board**. A box of spares sits below.
    secret: The spares give one of the crew any job title without an E in it, and +1 to give orders.
  - text: A **lobster** paces the ornamental tank, dragging a small ball and chain.
    secret: He was the last auditor. Carried out in something wet, he points a claw at the next three lies he hears.
  - text: The **coat check** is a brass carousel. Ticket 42 lies on the floor, heavily monogrammed.
    secret: The ticket claims a mink coat (1 armour). Each denizen met has a 2-in-6 chance of recognising it and turning hostile.
  - text: Two marble **lions** turn their heads to follow any neck without a tie. One guards a **patch kit**.
    secret: They maul the tieless who come close (1d6). Any item knotted up as a tie will do, but is ruined. The kit heals 1d6.
    tags: [hazard]
  - text: The **awards cabinet** is full of prizes that the firm has given to itself. One is not yet engraved.
    secret: Present it to any denizen and they must make a speech, lasting three rounds. They thank the crew by name.
  - text: Soft **music** is coming from a cassette deck inside the rubber plant.
    secret: The tape is The Girl from Ipanema. Played at anyone, it puts them on hold for two rounds. It snaps after one use.
  - text: Next year’s **annual report** lies on the coffee table, still warm from the printer.
    secret: Under Regrettable Incidents it describes the crew’s next encounter. Correct one word in pen and it comes true.
  - text: A **shoeshine machine** calls out compliments to every passing foot.
    secret: For 1 TOKEN it buffs shoes into total silence (+1 to sneak on this floor), and says who came by last.
  - text: A **velvet rope** lies coiled round a crate of champagne, rattling its brass hook.
    secret: It bites for 3. Grab it behind the hook (roll +RFX) to gain a rope that obeys, or lure it off with a TOKEN.
    tags: [hazard]
  - text: A spotlit plinth displays a **modern sculpture**, price on request. It closely resembles a mop in a bucket.
    secret: It is the cleaner’s mop. Any Daemon does three tasks to have it back; anyone else gives 5 TOKENS for the art.
  - text: A **brass plate** lists the firm’s 40 subsidiaries. Each has a letterbox, and they are all the same box.
    secret: Post a name and 1 TOKEN to become a company. The next damage to that person goes to the company, which folds.
  - text: A **red carpet** is rolled up tight and quivering, waiting for someone important.
    secret: It unrolls before whoever is announced, through three rooms, bowling over foes (3 damage). Then comes a speech.
  - text: A **process server** disguised as a standard lamp holds out a writ, addressed TO THE BEARER.
    secret: Serve his writ on any denizen for 4 TOKENS. Whoever still holds it at the exit is the defendant, and owes 4.

floor/room/suite/city-planning:
  - text: A **model city** fills the table. Its tiny citizens have spelt out HELP in parked cars.
    secret: They want a motorway moved. Oblige, and their fire brigade rides in a pocket and will attempt one daring rescue.
  - text: A **rubber monster suit** hangs beside the model city. The little rooftops bristle with artillery.
    secret: Stamp through to the bank for 8 TOKENS and take 1d6 from the guns. Or ask politely, and they pay 2 to be spared.
    tags: [hazard]
  - text: "Three **zoning stamps** rest on an ink pad: RESIDENTIAL, INDUSTRIAL and PARK."
    secret: Stamp any room’s floor to refurnish it as that, hazards gone. The pad has ink for one go.
  - text: A perfect **model of this room** stands on a table. Tiny figures are bending over a tinier model.
    secret: Whatever is done to the model happens here. Drop in a TOKEN and one lands as big as a cartwheel (worth 5).
  - text: "**Urban sprawl** has reached the edge of the table and is dripping bungalows on to the carpet."
    secret: It paves anyone who stands still, for 3 damage, and spreads a room each tick. A green belt of any kind stops it.
    tags: [hazard]
  - text: One **old lady’s cottage** stands in the path of the model motorway. A tiny shotgun pokes through the curtains.
    secret: She fires if touched (1 damage). Move the road and she bakes a PARITY BIT. Evict her and the developers pay 4 TOKENS.
  - text: Goods trains on a **model railway** vanish into the skirting board. Its wiring is a work of genius.
    secret: It carries one small item to any room on this floor. Rewire it (roll +TAC) and it will also bring one back.
  - text: The map shows **seven bridges**. A plaque offers a prize for a walk crossing each just once. Worn-out shoes lie heaped below.
    secret: It cannot be done. Say so, or snap off a bridge, and a drawer opens on 4 TOKENS. Each try ticks the clock.
  - text: A **travelling salesman** is weeping over a map of fifty towns, with a ball of string.
    secret: "Any route at all will do, if said firmly. He leaves his map of short cuts, which skips the next two ticks."
  - text: Cracks are spreading across the **model dam**. The lake behind holds a **disk** and an ocean of real water.
    secret: "The disk sells for 5 TOKENS. Fishing it out bursts the dam (3 damage to all) unless an item plugs the crack."
    tags: [hazard]
  - text: Over the model suburbs hangs a **cotton-wool cloud**. Its scorched pull cord is marked WEATHER.
    secret: Unhooked, it follows the crew. One tug fills a room with fog, a second with rain. The third is lightning (1d6).
  - text: Tiny **traffic lights** are wired to a full-sized control box with a carrying strap.
    secret: "Aim it and press red: any pursuer waits for three rounds. After two uses it sticks on green."
  - text: Next spring’s **ballot box** is already full of votes. Its lid is held on with tape.
    secret: Write in one of the crew and they are mayor, with a chain (+1 to give orders). Every Daemon met has a complaint.
  - text: One **house** in the model has been circled in red. It is where one of the crew grew up.
    secret: Lift the roof to find a CYCLOPS listening post. Pull it out (tick the clock) and that character heals fully.
  - text: Drums of **red tape** have burst. It creeps over the floor towards a stack of blank **permits**.
    secret: A permit excuses any one act. Dash in and roll +RFX, or be bound and squeezed for 3. Applying costs 3 TOKENS.
    tags: [hazard]
  - text: A talking **drawing board** begs for ideas. It has drawn nothing but car parks for six years.
    secret: Whatever a player sketches in ten seconds, it builds in balsa, exactly as drawn. The thing survives one use.
  - text: Little **FOR SALE** flags dot a swamp on the model. A memo about an airport lies face down beside it.
    secret: Plots cost 1 TOKEN, three at most. The next denizen who is shown the memo buys them for 3 each.
  - text: The **artist’s impression** is full of thin, happy people. One is banging on the glass.
    secret: Let her out and she charms one denizen. She is a quarter of an inch thick, and will slide next door to scout, once.
  - text: A **pigeon** has got in and is terrorising the model. Tiny biplanes are going down in flames.
    secret: Catch it (roll +RFX) and the city votes the crew 3 TOKENS and its last biplane, which strafes once for 3 damage.

floor/room/suite/situation-room:
  - text: Under a glass cheese cover, the **red telephone** is ringing.
    secret: It is Moscow’s night operator, who is bored. She trades one true answer about this floor for each joke she likes.
  - text: Two **keys** sit in locks twelve feet apart. The label between them reads L UNCH.
    secret: Turned together, they fire a trolley of sandwiches from a silo. It heals 2 HP each, or can be aimed (1d6).
  - text: The **big board** tracks several blips marked PROBABLY GEESE. They are standing in this room.
    secret: "The blips are the crew. Relabel them with the light pen (roll +TAC): on 7+ the next encounter expects that instead."
  - text: The **situation** is under a dustbin lid, with a brick on top. It is developing.
    secret: It has 3 HP and deals 3, doubling both each time anyone reports on it. Ignored for a full round, it blows over.
    tags: [hazard]
  - text: An illuminated **alert sign** stands at 3. The lever beside it runs from PANIC to GOLF.
    secret: At GOLF the clock resets to 10, once. At PANIC the next denizens hide under the furniture and can be robbed.
  - text: Little lead figures stand on a map of this floor, by a **croupier’s rake**. A second rake moves by itself.
    secret: Push a figure and that denizen walks one room the same way. After two pushes, someone moves one of the crew.
  - text: A steel **briefcase** is handcuffed to an empty sleeve. It has eight combination wheels.
    secret: The code is 00000000. Inside are a sandwich and one order, signed and blank, that any one denizen will obey.
  - text: Bottles rattle inside a hinged **globe**. Its Atlantic is glowing red hot.
    secret: Open it now and roll +RFX or take 1d6; the brandy is three 1d6 firebombs. Let it cool and only one is left.
    tags: [hazard]
  - text: Forty **binders** hold plans for every crisis. The one marked INTRUDERS is still in its cellophane.
    secret: Read it for +1 on the next encounter’s rolls, or swap in a forged page and the next denizen will follow that.
  - text: A **hawk** and a **dove** in generals’ caps share a perch, and have not agreed since 1962.
    secret: Take one along. The hawk adds 1 damage and starts every fight; the dove ends one fight by giving away an item.
  - text: The **strategy computer** is recommending surrender. Nobody has yet told it who the enemy is.
    secret: "It surrenders to anyone who asks, handing over a GUN.EXE (1d6), then follows them, citing Geneva."
  - text: Somebody has left the **laser pointer** on. It has cut through the screen and is starting on the wall.
    secret: It is a 1d6+1 weapon with no off switch. Grab it and roll +RFX or take 3, or spend a TOKEN as a lens cap.
    tags: [hazard]
  - text: A **scapegoat** is tethered to the table, eating the minutes. It has a pension plan.
    secret: It takes the blame for one misdeed and is led away. In its mouth is the only copy of an order to arrest the crew.
  - text: One **chair** at the long table is scorched and has its own fuse box. A **folder** lies on the seat.
    secret: The folder blackmails any one denizen into a favour. Lifting it does 1d6; tracing the wires first is safe, but ticks the clock.
    tags: [hazard]
  - text: A **teleprinter** is chattering out intercepts. The newest is whatever the crew just said.
    secret: It runs slightly ahead. Tear off the paper to see the result of one later roll before deciding whether to try.
  - text: A general’s **tunic** stands to attention by itself, held up by its medals.
    secret: It gives 1 armour and clanks (-1 to sneak). Daemons salute it and then expect the wearer to have a plan.
  - text: Live pictures from a **spy satellite** show a Cambridge rooftop. The joystick is jammy, and wired to a bell.
    secret: It is JRH’s roof. Steer it away (roll +TAC) and he sends a PARITY BIT in thanks. A miss ticks the clock.
  - text: A **spokesman** at a lectern is denying that the room exists. Parts of it have started to fade.
    secret: For 2 TOKENS he denies one wound or obstacle, which then goes. Asked to confirm anything, he runs for a Sysop.
  - text: Giant **dominoes** named after countries stand in a curve round the room. Laos is wobbling.
    secret: "Steady it (roll +FRC) or run: the row falls for 1d6 damage. The last one cracks open a locker with 2 PARITY BITS."
    tags: [hazard]

floor/room/suite/cigar-room:
  - text: A walk-in **humidor** holds one enormous **cigar**, banded FOR THE VICTORY over a health warning.
    secret: Whoever smokes it is assumed to have won. One fight ends with the enemy asking for terms; the smoker takes 1.
  - text: The **club bore** has one hand free and is looking for a lapel. A skeleton stands beside him, nodding.
    secret: "Pass close and roll +RFX or be held: a tick, 1 damage. Introduced to any denizen, he holds them for the rest of the floor."
    tags: [hazard]
  - text: Acrid **smoke rings** hang over the armchairs, each with a word or two caught inside.
    secret: Inhale one to speak a sentence in a director’s voice, at any later time. A second brings on 1 damage of coughing.
  - text: A stuffed **gnu** looks down from over the mantel, and asks whether anyone would like to be free.
    secret: It copies any one program item for nothing, provided the crew swears to give a copy to everyone who asks.
  - text: Five **poker hands** lie face down round a pot. The mechanical **dealer** taps an empty place.
    secret: "Stake an item and roll +TAC: 10+ wins 6 TOKENS, 7-9 wins 2. It hides aces, and pays 3 to anyone who notices."
  - text: "A rack of briar **pipes** bears a brass plate: OUTPUT OF ONE IS INPUT OF THE NEXT."
    secret: Two come loose. Words, smoke or liquid put into one come out of the other, anywhere on this floor.
  - text: A box of **novelty cigars** is sweating nitroglycerine beside the fire, which is spitting sparks.
    secret: Three can be taken (1d6 each). One goes off if the carrier fails a roll. Damped, they are safe but do only 3.
    tags: [hazard]
  - text: A **newspaper** is held open above a wing chair. It grunts now and then, but there is nobody behind it.
    secret: Anyone who sits behind it is taken for the oldest member and left alone. It hides one person, twice.
  - text: A **sleeping partner** lies under a newspaper, one hand on a swordstick. He owns half the firm.
    secret: He says yes to anything murmured, and staff honour it. The second request wakes him (6 HP, 1d6 damage).
  - text: A **tiger rug** lies before the fire, one eye open. A **disk** is clamped between its teeth.
    secret: The disk sells for 5 TOKENS. Tug it and roll +FRC or be bitten for 1d6. It trades for any item to chew.
    tags: [hazard]
  - text: Balls on the **billiard table** are rolling slowly by themselves, working out a long division.
    secret: Pot one (roll +RFX) to spoil the payroll run. Every Daemon on the floor then works for the crew once, unpaid.
  - text: "Three **decanters** wear silver labels: PORT, SERIAL PORT and PARALLEL PORT."
    secret: Port heals 1. Serial makes its drinker spell every word. Parallel gives two actions in one round. One glass each.
  - text: A **dumb waiter** opens and clears its throat. Its notepad is headed FIRST TWO ORDERS FREE.
    secret: Write down any everyday object and it arrives, on the crew’s tab. The third order needs 5 TOKENS or a hostage.
  - text: The club’s **wager book** offers three to one that the intruders will not leave this floor unhurt.
    secret: Stake up to 3 TOKENS on either side. The book pays out by pneumatic tube, and does not check who is betting.
  - text: A **fat cat** fills the best armchair, on top of a cash box. Its claws are monogrammed.
    secret: It has 9 HP and swipes for 1d6. It will move for cream or a better chair. The box holds 6 TOKENS and a mouse.
    tags: [hazard]
  - text: An **oil portrait** of the founder is coughing. It asks whether someone could open a window.
    secret: Carry it to cleaner air and it vouches for the crew twice. It takes both hands and disapproves of running.
  - text: A standing **ashtray** is heaped with half-burnt napkins covered in sums.
    secret: Pieced together (roll +TAC), they prove the firm is broke. The first denizen to read them, bar the boss, walks off the job.
  - text: Old school **ties** hang from a hook, knotted into a network. They twitch when anyone drops a name.
    secret: A wearer is at school with the next denizen met, who does one favour and then recalls being bullied by them.
  - text: The **pianist** has played one tune since 1973 because nobody has let him stop. It drowns every footstep.
    secret: "Let him, and he tells what any one denizen said over brandy. In the silence, the whole floor hears the crew: tick."

floor/room/suite/grand-office:
  - text: Behind glass marked IN CASE OF CONSEQUENCES hangs a **golden parachute** for one.
    secret: Pull the cord to float clear of any one fight or disaster with 3 TOKENS. Everyone left behind takes 1 damage, as blame.
  - text: Two chairs face the **desk**. The carpet under one has hinges, and splashing is audible below.
    secret: Sitting there frees a GUN.EXE (1d6) from the desk; roll +RFX or meet the shark (1d6). Any heavy item will do.
    tags: [hazard]
  - text: An **autopen** signs its way down a tray of papers. The third is a warrant.
    secret: "It signs anything slipped into the tray, and staff obey it. After two forgeries it signs the crew’s arrest: a Sysop comes."
  - text: Three **yes-men** are folded in a cupboard, nodding. Their coats are reversible.
    secret: They follow and agree, giving +1 to persuade. At the first failed roll they defect, and tell all (tick the clock).
  - text: Five steel balls click away on an **executive toy**. The wall clock moves only when they do.
    secret: Pocket a ball and the CYBERCLOCK stops for three rooms. Then the ball flies home, and the clock ticks twice.
  - text: The **high-backed chair** has its back turned. A white **cat** is asleep on its arm.
    secret: "The chair is empty: staff take their orders from whoever holds the cat. It jumps down on the first failed roll."
  - text: A **wall safe** is badly hidden behind a painting of a wall safe. Nozzles surround the dial.
    secret: It holds 2 PARITY BITS. Crack it (roll +TAC) or be gassed for 1d6. Hunting out the written code ticks the clock.
    tags: [hazard]
  - text: A **ladder** hangs from the ceiling. The lower rungs have been sawn off from above.
    secret: Form a human pyramid to reach 5 TOKENS of bonus. Everyone underneath takes 1 damage; the top one decides the split.
  - text: "A **dictating machine** holds a half-finished memo: “With immediate effect, all staff must...”"
    secret: Finish it in five words or fewer. It is policy on this floor from now on, and binds the crew as well.
  - text: The **terminal** on the desk can do anything. It has a doily on it, and an alarm bell.
    secret: One command of up to three words works, as literally as possible. Then it asks for a password and calls a Sysop.
  - text: The **bottom line** is ruled across the room at ankle height, red, sharp and rising.
    secret: It cuts for 1d6 damage, and reaches the neck in three rounds. Throw an item away as a saving and it drops again.
    tags: [hazard]
  - text: The **view** over Manhattan is a painted roller blind. More cords hang beside it.
    secret: The others are Beach, Blizzard and Blank Wall. One unhooks, and fools anyone who looks from over ten feet away.
  - text: A **brass plaque** on the desk says THE BUCK STOPS HERE. A small deer is standing next to it.
    secret: It follows whoever feeds it a TOKEN. Pass it to someone, once, and they take the hit instead.
  - text: A pad of **pink slips** lies beside a rubber stamp. Two slips are left.
    secret: Hand one to any denizen but the boss and they leave. Tear it up in front of them and they owe a favour.
  - text: A **glass ceiling** creaks overhead, already cracked. **Bonus envelopes** lie on top of it.
    secret: Smash it for 7 TOKENS and 3 damage to everyone below. Easing one out through the crack gets 2, safely.
    tags: [hazard]
  - text: Family **photographs** crowd the desk. All of them came with the frames.
    secret: Whoever adds their own picture is the boss’s child (+1 to give orders) until seen doing any work.
  - text: A **skeleton** in the cupboard is holding the door shut from inside. It apologises for the rattling.
    secret: It was the founder’s partner. The first foes to see it flee. It comes along for a suit, or for 3 TOKENS.
  - text: A **corporate raider** swings in with a cutlass and a calculator, and starts pricing the crew.
    secret: He has 7 HP and deals 1d6. He takes the best item each round and leaves with three. Pleading debt (roll +CRE) repels him.
    tags: [hazard]
  - text: The **five-year plan** lies open. Its pages are covered in crayon, and a horse appears a lot.
    secret: The chairman’s daughter wrote it, and profits are up. Draw one item and staff deliver it next tick, good for one use.

floor/premise/suite:
  - title: The Chairman’s Blessing
    text: The unseen chairman names a successor tonight. **Thandeka**, who does all the work, and **Wendell**, who has the hair, each want to be alone with his terminal first.
    brief: The chairman is picking an heir tonight, by teletype, as he does everything. Ask for Thandeka. People about to be promoted are briefly very generous.
    secret: The chairman logged out in 1979. His terminal runs a program that prints y for ever, so whoever asks it anything gets it.
    lead:
      name: Thandeka
      kind: User
      text: is doing three directors’ jobs at once. Offers 2 PARITY BITS if her name is the first put to the terminal in ${thing_room}.
    rival:
      name: Wendell
      kind: Manager
      text: is rehearsing a look of surprise. Will lend his ACCESS CARD to anyone who keeps Thandeka out of ${thing_room}.
    thing: The **chairman’s teletype** stands behind a curtain. Each question rings a gong, and every question after the first ticks the clock.
    clues:
      - Thandeka’s files show the chairman has approved every request since 1979, including opposite ones.
      - Wendell once leant on the chairman’s keyboard and was given a boat.
      - The paper behind the teletype is one unbroken column of the letter y.
    clock:
      - Wendell posts two Daemons in ${thing_room} to turn away anyone without a tie. A TOKEN counts as a tie.
      - Thandeka stops working. The lights fail in ${lead_room} and every room beside it.
      - Wendell asks first and is made chairman. He puts 3 TOKENS on the head of anyone who helped Thandeka.
    late: "Wendell has the teletype unplugged and Thandeka resigns. Nothing gets done: every room is dark, and Daemons charge double."
    outcome: "Put Thandeka’s name first: she pays 2 PARITY BITS and cancels one encounter. Keep her out for Wendell’s ACCESS CARD. Or ask for the job, and staff obey the crew until they leave the floor."
  - title: The Key to the Washroom
    text: The executive washroom has been engaged since Monday. **Tadeusz**, a director, must get in before tonight’s dinner. **Ximena**, the attendant, says that it is being cleaned.
    brief: The directors are locked out of their washroom and have started making decisions very quickly. Ask for Tadeusz. I have seldom known a man so ready to agree terms.
    secret: The cleaners have locked themselves in with the company seal. Their own board meeting becomes legal at midnight.
    lead:
      name: Tadeusz
      kind: Manager
      text: is pacing with very short steps. Wants the cubicle in ${thing_room} opened; offers his ACCESS CARD and 3 TOKENS.
    rival:
      name: Ximena
      kind: Server Daemon
      text: is folding nine dinners into towels. Wants them slid under the cubicle door; offers a mop (1d6) and a favour.
    thing: A marble **cubicle** shows ENGAGED, and eighteen boots below the door. Roll +FRC to force it; a miss means 3 damage by bucket.
    clues:
      - Tadeusz left the company seal by the basin on Monday. Memos raising cleaners’ pay keep coming.
      - Ximena’s rota has columns headed Chair, Treasurer and Any Other Business. She is down for Chair.
      - A voice inside says “Carried, nine to none. Pass the seal.” It then flushes, for cover.
    clock:
      - Uncollected rubbish fills ${lead_room}. Crossing takes a roll +FRC, and 1d6 Bugs move in.
      - A memo slides out in ${thing_room}, abolishing ties. Daemons cut them off all comers, for 1 damage.
      - Tadeusz and two Sysops take a boardroom table to ${thing_room} as a ram. The door will last three rounds.
    late: "The ram takes out the cleaners, the seal and the water main. The floor floods: -1 to RFX, and no sneaking."
    outcome: "Force the door for Tadeusz’s card and 3 TOKENS; nine cleaners are sacked. Feed them for Ximena’s mop, and their board seals one order for the crew. Negotiate Tadeusz a visit and he votes for them: both pay."
  - title: One Share Short
    text: The takeover vote is tied. The raider **Vikram** needs the one missing share. It belongs to **Zuzu**, a Bug who was left it in a will and has views on company policy.
    brief: Somebody is buying the company, and the deciding vote is held by an insect. Vikram is paying for introductions. I am told that this is all normal in finance.
    secret: Vikram is broke. His bid is one TOKEN in a loop, counted a million times, and any demand for cash up front ruins him.
    lead:
      name: Vikram
      kind: Hacker
      text: is shouting into two telephones. Wants the share certificate from ${thing_room}; offers 20 TOKENS, after the vote.
    rival:
      name: Zuzu
      kind: Bug
      text: is eating the agenda. Will call off all Bugs on this floor if the crew brings her certificate and speaks for her at the vote.
    thing: The **share certificate** lines a nest of Bug eggs. Slide it out and roll +RFX, or 1d6 Bugs hatch and take you for their mother.
    clues:
      - Vikram’s two telephones are wired to each other. He asks to borrow a TOKEN for lunch.
      - Zuzu has tasted his bank statement, and says that it is the same TOKEN all the way through.
      - A bounced cheque from Vikram, for 2 TOKENS, is woven into the nest.
    clock:
      - Vikram sells the furniture in ${rival_room} on credit. Daemons are carrying off everything loose there.
      - Zuzu’s relations arrive to share her fortune. There are 1d6 Bugs in ${thing_room}, all wearing spats.
      - Vikram claims victory and sacks the staff, who picket ${lead_room} and attack anyone who works for him.
    late: Vikram’s cheque bounces and Zuzu eats her share. Receivers seize the floor, and half of the crew’s TOKENS with it.
    outcome: Bring Vikram the share and his 20 TOKENS never come. Bring it to Zuzu and no Bug here attacks the crew. Threaten to expose Vikram and he gives up his looping TOKEN, which can be spent three times.
  - title: Death of a Treasurer
    text: The treasurer was killed in mid-calculation. **Ulrike** must name a culprit before the books close, and has settled on the butler, **Yusuf**, because it is usual.
    brief: A treasurer has been terminated, in the technical sense, and Ulrike is taking statements. She pays for evidence. Do try to look like people who arrived afterwards.
    secret: The treasurer forked, killed his own copy and hid with the pension fund. He is the hatstand beside the body.
    lead:
      name: Ulrike
      kind: Name Dragon
      text: is alphabetising suspects. Wants evidence from the body in ${thing_room}; offers to strike the crew from her log.
    rival:
      name: Yusuf
      kind: Server Daemon
      text: is polishing silver in handcuffs. Wants his name cleared, or a false moustache; offers free tasks all floor.
    thing: The treasurer’s **core dump** lies in a chalk outline, beside a plump **hatstand**. Reading the dump means wading in (1 damage).
    clues:
      - Ulrike’s log shows that the treasurer logged in twice that day and died only once.
      - Yusuf is still getting orders for the treasurer’s usual lunch, to be left under a hatstand.
      - The dump shows that the victim was four seconds old. The hatstand is holding its breath.
    clock:
      - Ulrike tapes off ${thing_room}. Anyone found inside becomes a suspect and must give up an item as evidence.
      - Yusuf is marched to ${lead_room} for trial. A hatstand has moved into ${rival_room}.
      - Yusuf is convicted, and every Daemon on the floor refuses work until someone overturns the verdict.
    late: "Yusuf is deleted and the hatstand retires abroad. Ulrike logs the crew as accomplices: 2 TOKENS each, or Sysops attack on sight."
    outcome: Frame Yusuf and Ulrike strikes the crew from her log. Unmask the treasurer (5 HP, 3 damage) for that and Yusuf’s free tasks. Or take the treasurer’s 10 TOKENS for silence; Cerberus can smell every one.
  - title: Places Are Limited
    text: "**Zoltan** is selling berths in a shelter from tonight’s Great Reboot. **Temperance** has spent her savings on one, and is defending it against a growing queue."
    brief: The executives believe that the world ends at midnight, and a man called Zoltan is selling tickets to miss it. He is hiring. I have checked, and nothing is scheduled but a backup.
    secret: There is no Reboot, and the shelter is /tmp, which is emptied at midnight. Zoltan knows only the first of these facts.
    lead:
      name: Zoltan
      kind: Hacker
      text: is demonstrating doom with a flip chart. Pays 2 TOKENS for each customer delivered to the shelter in ${thing_room}.
    rival:
      name: Temperance
      kind: User
      text: is counting tins. Offers a patch kit (heals 1d6) to anyone who scares off Zoltan’s other buyers; she needs room for her team.
    thing: The **shelter** is a steel cupboard holding Zoltan’s cash box (9 TOKENS). It swings shut on anyone inside; roll +FRC to get out.
    clues:
      - Zoltan has a lunch booked for tomorrow. He got the shelter free, as it is always empty by morning.
      - Temperance stocked the shelter yesterday and the day before. Both times the tins were gone by dawn.
      - Under the fresh paint is a stencil reading /tmp, CONTENTS DELETED NIGHTLY.
    clock:
      - Zoltan sounds a siren. Panicking Users fill ${lead_room} and offer 3 TOKENS for any weapon.
      - Temperance leads her six typists into the shelter in ${thing_room} and starts a sing-song.
      - A deletion Daemon reaches ${thing_room} with a broom. It will sweep out the shelter unless paid or stopped.
    late: Temperance, her typists and the cash box are swept away. Zoltan blames the crew, and every User here turns hostile.
    outcome: "Sell berths for 2 TOKENS each, and the buyers are deleted. Warn Temperance: she gives her patch kit, and her typists forge any one document. Tell Zoltan and he refunds everyone, leaving the crew 3 TOKENS."
  - title: A Reasonable Ransom
    text: The Daemon **Tevita** has kidnapped a vice-president and keeps lowering the ransom. **Yoshiko**, the victim’s secretary, is in charge of the negotiations and keeps losing the notes.
    brief: A vice-president has been kidnapped, and the price has fallen from a million TOKENS to four. The kidnapper, Tevita, is advertising for a go-between. It sounds like light work.
    secret: Profits have tripled since he vanished. Yoshiko commissioned the kidnapping anonymously, and runs the firm in his name.
    lead:
      name: Tevita
      kind: Daemon
      text: is cutting letters out of a magazine, exhausted. Will now pay 4 TOKENS to anyone who takes the hostage in ${thing_room} home.
    rival:
      name: Yoshiko
      kind: User
      text: is filing ransom notes in the bin. Wants the rescue put off for good; offers any one order in her boss’s name.
    thing: A talking **sack** holds the vice-president. Whoever carries it takes -1 on all rolls, because of the suggestions.
    clues:
      - Tevita’s unsigned instructions are beautifully typed, with the initials “/yo” at the foot.
      - Yoshiko’s chart shows profits soaring from the day of the kidnapping. It was drawn the day before.
      - The sack still has its stationery tag. It was signed out by Yoshiko.
    clock:
      - The hostage reorganises ${thing_room} from inside the sack. Doing anything there now needs a meeting.
      - Tevita dumps the sack in ${rival_room} and runs. Yoshiko hides it under a tablecloth.
      - The vice-president wriggles free and orders Yoshiko’s arrest. A Sysop is searching ${rival_room}.
    late: The vice-president sacks Yoshiko and Tevita, and resumes having ideas. All rolls on this floor take -1, because of the suggestions.
    outcome: Take the hostage home for Tevita’s 4 TOKENS. Lose the sack and Yoshiko issues one order for the crew. Show her proof that she hired Tevita and she adds 2 PARITY BITS, and takes him on as staff.
  - title: A Merger of Equals
    text: "**Umberto** of Sales is to marry **Zainab** of Accounts tonight, uniting their departments. He wants the contract signed at once. She wants it to disappear."
    brief: Two departments are merging, which on this system involves a cake and a best man. The groom, Umberto, is short of witnesses. Guests get a present and are seldom searched.
    secret: Each loves the other. Each also has a deficit of 500 TOKENS, and believes that the other is rich and marrying for business.
    lead:
      name: Umberto
      kind: User
      text: is being pinned into a hired suit. Wants the contract in ${thing_room} taken to Zainab and signed; offers 2 PARITY BITS.
    rival:
      name: Zainab
      kind: Server Daemon
      text: is knotting her veil into a rope. Wants the contract lost before Umberto reads it; offers to crack one code or lock.
    thing: The **merger contract** lies on a satin cushion, with two sealed appendices. Anyone who signs, even as witness, is billed 2 TOKENS.
    clues:
      - Umberto’s pockets hold pawn tickets and eleven drafts of a sonnet about Zainab’s arithmetic.
      - Zainab’s ledger is all in red ink, with Umberto’s login doodled in every margin.
      - Each appendix confesses to a huge debt, and ends “Forgive me, I only wanted to be near you.”
    clock:
      - Ushers occupy ${thing_room}. Everyone entering must declare for Sales or Accounts, and is remembered.
      - Zainab bolts, leaving a mop in her dress in ${rival_room}. Umberto offers double to whoever finds her.
      - Sales and Accounts come to blows in ${lead_room}. Crossing it means a roll +RFX or 3 damage from crockery.
    late: "The wedding is off and both departments go bankrupt. The caterers bill the only guests left: 2 TOKENS or an item each."
    outcome: Get it signed for Umberto’s 2 PARITY BITS, or lose it and Zainab cracks one code; both end up miserable. Tell them the truth and they elope, leaving both rewards, a patch kit (heals 1d6) and nine toasters.
  - title: The Founder’s Round
    text: "**Valdis** has staked the whole typing pool on one putt against **Winifred**, who has never missed. He wants her lucky ball swapped before they play."
    brief: The directors are settling the budget by golf. Valdis is about to lose forty typists and would like to meet someone dishonest. I said that I might know some people.
    secret: The ball is a curled-up Daemon who steers. He is dizzy, three years unpaid, and will throw the match for anyone who asks nicely.
    lead:
      name: Valdis
      kind: User
      text: is missing a practice putt of four inches. Pays 5 TOKENS if the ball in ${thing_room} is swapped for his plain one.
    rival:
      name: Winifred
      kind: Sysop
      text: is measuring for the sauna that will replace the typists. Wants proof that Valdis cheats; offers her putter (1d6+1).
    thing: The **lucky ball** sits on a tee under a glass dome. It is warm, and yelps if grabbed, which ticks the clock.
    clues:
      - Valdis has film of her last putt. The ball stops, looks both ways and turns left.
      - Winifred’s golf bag holds seasickness pills, a tiny helmet and three years of unopened invoices.
      - Two of the ball’s dimples are filed-down horns. It snores.
    clock:
      - Winifred practises her drive across ${rival_room}. Anyone entering rolls +RFX or takes 3 damage.
      - Valdis doubles the stakes by betting the crew. A caddie follows them about, to protect the prize.
      - Winifred wins. Forty evicted typists camp in ${lead_room}, and will follow anyone with a plan.
    late: Winifred builds her sauna and collects on Valdis’s other bet. One of the crew must caddie, hands full, or pay 4 TOKENS.
    outcome: "Swap the ball for Valdis’s 5 TOKENS, and Winifred turns hostile. Inform on him for her putter. Pay the ball 1 TOKEN: he throws the match, Valdis pays, and the crew gains a missile that cannot miss (3 damage)."
  - title: Gross Misconduct
    text: "**Rafferty** gets a golden parachute if he is sacked by midnight, and needs help to disgrace himself. **Achterberg** of Personnel keeps hailing his outrages as leadership."
    brief: A director called Rafferty is trying to get the sack, and has so far been promoted twice. He wants advice from people with a gift for being thrown out of places.
    secret: The gold is gone. Achterberg melted it down to pay the staff, and packed laundry. Sacked directors leave by the window.
    lead:
      name: Rafferty
      kind: Manager
      text: is sawing a desk in half, to applause. Wants a scandal, and his parachute from ${thing_room}; offers 8 TOKENS of it.
    rival:
      name: Achterberg
      kind: Sysop
      text: is writing up arson as “vision”. Wants Rafferty kept respectable until midnight; offers 2 PARITY BITS.
    thing: The **golden parachute** hangs in a glass case by an open window. It is oddly light. Pulling the cord fills the room for a round.
    clues:
      - Rafferty’s staff were paid in gold cord and buckles, the week Achterberg “aired” his parachute.
      - She has a smelter’s receipt for one parachute, “to wages”, and a laundry list of the same weight.
      - "A sock hangs out of the pack, with a note: “Borrowed the gold for wages. Do not sack anyone. A.”"
    clock:
      - Rafferty lets a horse loose in ${lead_room}. It is made a vice-president, and kicks for 3 damage.
      - Junior staff copy his methods and set fire to ${rival_room}. Crossing deals 1 damage.
      - Rafferty tells the truth to a customer and is sacked. He skips to ${thing_room} and straps on the pack.
    late: "Rafferty descends in a cloud of socks. Achterberg puts the missing gold down to the crew: Sysops confiscate half their TOKENS."
    outcome: Get Rafferty sacked and he jumps, paying nothing. Keep him employed for Achterberg’s 2 PARITY BITS. Show him the laundry in his parachute and he gives his ACCESS CARD in thanks, then tries doing some work.
  - title: The Picture of Health
    text: "**Lucian** has not had a hangover or a wrinkle in twenty years, and wants his portrait locked up before tonight’s binge. His clerk **Obed**, who feels dreadful, wants to see it."
    brief: There is a director here who never ages, and he has a portrait that nobody may see. I have read the book, so I expect that you can guess. Lucian is paying for removals.
    secret: Lucian was too busy to sit, and sent Obed in his suit. The portrait passes every excess on to Obed, and tonight will kill him.
    lead:
      name: Lucian
      kind: Manager
      text: is smoking three cigars, radiantly. Wants the portrait in ${thing_room} crated unseen; offers his ACCESS CARD.
    rival:
      name: Obed
      kind: User
      text: is sipping water, hung over, and looks ninety. Wants a look at the portrait; offers the combination of any one safe.
    thing: The **portrait** is behind a curtain, with a box of paints. Whoever is shown in it takes all damage dealt to Lucian.
    clues:
      - Lucian burns his thumb, and Obed yelps far off. He boasts that he even delegated the sitting.
      - Obed has never drunk, but has Lucian’s gout. It began the day he sat for the painter in his place.
      - The face is Obed’s, above Lucian’s suit. A label says “All wear and tear charged to sitter.”
    clock:
      - Lucian starts on the brandy. Obed reels round ${rival_room}, singing and telling the crew’s business.
      - Lucian takes on all comers at boxing in ${lead_room}, for 3 TOKENS a bout. Obed loses a tooth.
      - Lucian climbs a chandelier in ${lead_room} to dive into a glass of port. Obed has 1 HP left.
    late: Lucian dives and Obed dies. The portrait is redone from memory as one of the crew, who takes 1 damage a tick.
    outcome: Crate it for Lucian’s card, and Obed dies. Paint Lucian in (roll +CRE) and twenty years land at once; Obed opens one safe or lock. Paint in another foe, and every blow to Lucian hurts them instead.
  - title: Tomorrow’s Prices
    text: "**Anneke** has found a ticker that prints tomorrow’s share prices, and will stake the pension fund on it at three. **Jomo**, who winds the clocks, wants it smashed."
    brief: A director has a machine that foretells the stock market, and it has not been wrong yet. Ask for Anneke. If you see the price of anything I own, break it to me gently.
    secret: Jomo puts the clocks back a little whenever he is late. The floor is now a day slow, and the ticker is the only thing on time.
    lead:
      name: Anneke
      kind: Hacker
      text: is pricing islands. Wants the latest tape from ${thing_room}; offers to triple any stake of up to 3 TOKENS.
    rival:
      name: Jomo
      kind: Daemon
      text: is arriving, with toast, on the dot of nine. Wants the ticker silenced; offers to reset the CYBERCLOCK, once.
    thing: The **ticker** chatters under a dome, in a drift of tape. Its wire is live (3 damage) and runs straight to the outside world.
    clues:
      - Anneke’s outside callers all think it is tomorrow. She often sees Jomo at the clock, in his coat.
      - Jomo’s timesheet is perfect. His private tally of “minutes borrowed” has just reached 24 hours.
      - "The ticker is quite ordinary. It prints “Your clocks are one day slow. Last adjusted by: Jomo.”"
    clock:
      - Directors mob ${thing_room} for tips. Getting near the ticker takes a roll +FRC or 1 TOKEN.
      - Jomo panics and winds ${rival_room} back to dawn. It is dark there, and the night guard attacks.
      - Anneke is on the phone in ${lead_room}, buying at the top what has already crashed. Pensioners gather.
    late: "Anneke loses the pension fund and Jomo oversleeps. The firm devalues: everything on this floor costs twice as many TOKENS."
    outcome: Bring Anneke the tape and the crew’s stake is lost with the fund. Smash the ticker and Jomo resets the CYBERCLOCK. Set the clocks right and Anneke pays 5 TOKENS; it is now Saturday, and the guards go home.
  - title: A Name for the Nineties
    text: "**Saffron** has charged a million for the firm’s new name, and wants it fetched for tonight’s unveiling. **Old Bashir**, the signwriter, refuses to paint it and wants it lost."
    brief: The company is changing its name to something short and modern. Saffron, who thought of it, needs couriers with clean hands. It is said to have tested well in Swindon.
    secret: The name is the delete command, RM with a star, and erases whatever it is written on. Saffron just likes the look of it.
    lead:
      name: Saffron
      kind: User
      text: is having a feeling about teal. Wants the stencil from ${thing_room} put on the front door; offers 6 TOKENS.
    rival:
      name: Old Bashir
      kind: Phantom
      text: is standing where his ladder used to be. Wants the stencil lost; offers a painted door that works, once.
    thing: The **stencil** is in a velvet case, with a spray can good for three goes. Any object that it is sprayed on is gone in a round.
    clues:
      - Saffron’s samples vanish once printed. The name was the last command typed at a vanished firm.
      - Bashir tried the name on his ladder, then his van. “It’s a command. Deletes whatever it’s on.”
      - The stencil reads RM and a star. Bashir’s tag says “Erases whatever it marks. Ask my van.”
    clock:
      - The new notepaper is tested in ${lead_room}. The desks have gone, and with them all cover.
      - A doormat is branded in ${thing_room}, and takes the floor with it. Roll +RFX to cross, or take 3 damage.
      - Saffron hands out name badges in ${rival_room}. Staff are peeling off the backs.
    late: The staff put on their badges and vanish, Saffron first. Bashir watches one room go each tick; anyone inside takes 1d6.
    outcome: "Spray the front door for 6 TOKENS, and one room vanishes each tick. Lose the stencil for Bashir’s painted door. Change one letter, making it harmless, and Saffron never notices: the crew gets both."
  - title: A Life of Action
    text: "**Sir Hugo** launches his memoirs tonight and wants the manuscript, which he is longing to read. **Philippa**, who wrote them for him, wants it pulped and a week’s grace."
    brief: The deputy chairman has had his life written. He has spent it in meetings, so I cannot think why there is an explosion on the cover. Sir Hugo is paying to have it fetched.
    secret: His life was so dull that Philippa copied the crew’s files. The book confesses to all they have done, with names of witnesses.
    lead:
      name: Sir Hugo
      kind: Manager
      text: is practising his signature, in an eyepatch. Wants the manuscript from ${thing_room}; offers his ACCESS CARD.
    rival:
      name: Philippa
      kind: Phantom
      text: is biting what were her nails. Wants the manuscript pulped; offers to tell each of the crew one line of their file.
    thing: The **manuscript** is in a publisher’s strongbox. Anyone who reads a page must roll +FRC or shout “That was me!”
    clues:
      - Sir Hugo recounts the crew’s last mission as his own. Philippa “found it in some files”, he says.
      - Philippa’s notes on him say only “Likes toast”. The rest are carbons of the crew’s files.
      - Every chapter is one of the crew’s jobs, copied from their files with “Hugo” typed on top.
    clock:
      - An old enemy of the crew has read the extracts, and waits in ${lead_room} with a book and a garrotte.
      - Sir Hugo now believes it all. He abseils into ${rival_room} with a live grenade (1d6 to all there).
      - Two Sysops join the signing queue in ${lead_room}. He is about to hold up the picture of his “old gang”.
    late: "The book is a bestseller and Philippa goes uncredited. Everyone knows the crew’s faces: their User disguises fail on this floor."
    outcome: "Pulp it and Philippa tells each of the crew one line of their file. Deliver it for Hugo’s card, and CYCLOPS learns their faces. Remove the photographs first: they get the card, and he is proudly arrested for their crimes."
  - title: A Change of Heart
    text: "**Jacob**, a ghost, is booked to make a director change her ways by midnight, and needs his chains. **Mr Stroud**, her colleague, is being very helpful and wants it done thoroughly."
    brief: It is Christmas Eve on this floor, and the staff have clubbed together for a haunting. Jacob is short of two spirits and will pay stand-ins. You need only point.
    secret: Stroud is the miser, and swapped the door plates. The victim is the one kind director, and if she changes her ways she is lost.
    lead:
      name: Jacob
      kind: Phantom
      text: is gargling. Wants his chains from ${thing_room}, and two assistant ghosts; offers a walk through any one wall.
    rival:
      name: Mr Stroud
      kind: Manager
      text: is counting the lumps of coal. Wants the haunting kept away from himself; offers 3 TOKENS, wincing.
    thing: The **chains** lie by a dozing director, who is knitting for orphans. Whoever is rattled at for a round reverses their nature.
    clues:
      - Jacob’s docket describes a bald man who hates carols. Stroud told him to trust the door plate.
      - Stroud has a screwdriver, the kind director’s door plate, and a staff petition to have him haunted.
      - Her plate says STROUD and hangs by one screw. She says that he kindly put it up this morning.
    clock:
      - Jacob does Christmas Past. It snows in ${thing_room}, and everyone there leaves tracks.
      - The kind director wavers and cancels the heating. Daemons in ${lead_room} now charge 2 TOKENS a task.
      - Reformed, she stalks into ${rival_room} and sacks everyone, starting with a small boy on a crutch.
    late: "Jacob clocks off, and the kind director goes into partnership with Stroud. They meter the doors: each new room costs 1 TOKEN."
    outcome: "Haunt the kind director for Jacob’s walk through a wall and Stroud’s 3 TOKENS; Daemons turn hostile. Haunt Stroud instead: Jacob pays, and the new Stroud adds his ACCESS CARD, 10 TOKENS and a turkey (heals 1d6)."
