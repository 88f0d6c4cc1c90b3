# The executive suite: situations for its six room types (no slots), and premises, which may use
# ${lead_room}, ${rival_room} and ${thing_room}.

floor/room/suite/hot-tub:
  - text: A **rubber duck** in a club tie drifts about the tub, looking attentive.
    secret: Explain a plan to it aloud and it names the worst flaw. It can be carried off, and is good for three plans.
  - text: Monogrammed **bathrobes** hang on a heated rail. One of the pockets is beeping.
    secret: A wearer passes for a vice-president (+1 to bluff), but the pager keeps ordering them to sack whoever is nearest.
  - text: The water turns in a roaring **whirlpool**. A gold-plated **GUN.EXE** is circling the drain.
    secret: "Dive for it (1d6 damage gun) and roll +FRC: on 6 or less take 3. Draining the tub is safe, but ticks the clock."
    tags: [hazard]
  - text: The bubbles rise in order of size. A brass **dial** points to BUBBLE SORT.
    secret: Bathers swap current HP so that the tallest has most and the shortest least. Hats count. Any excess is lost.
  - text: A waterproof **speakerphone** floats past on mute. A board meeting is in progress.
    secret: Unmute it and roll +CRE to pass one new rule for this floor. On 6 or less the speaker is made to take the minutes.
  - text: A plugged-in **television** wobbles on the rim, showing share prices. Six **TOKENS** lie underwater.
    secret: Wading tips it in, 3-in-6, for 1d6 damage. Unplug it first and the market crashes, leaving 2 TOKENS.
    tags: [hazard]
  - text: Wet banknotes are pegged out above a **mangle**. A sign says OFFSHORE.
    secret: Stolen TOKENS washed here lose the smell that Cerberus follows. The mangle keeps one from each load.
  - text: The tub is full to the very brim. A **depth gauge** on the side reads 255.
    secret: Add anything and it rolls over to 0, baring a patch kit (heals 1d6). A bather drops to the tiles for 3 damage.
  - text: Every lounger is empty, and every one is reserved with a striped **towel**.
    secret: No denizen will touch anything with one of these towels on it, people included. One is loose; it works once.
  - text: Steam screams from a **sauna** marked COMPRESSION. The bench inside has shrunk to the size of a comb.
    secret: A quick bake leaves you mouse-sized for three rooms and does 3 damage. The harmless low setting ticks the clock.
    tags: [hazard]
  - text: A penny **weighing machine** is announcing the net worth of the furniture.
    secret: For 1 TOKEN it reads out everything a person carries, hidden or not. Flatter it and it will go on to gossip.
  - text: A silver **whistle** dangles from the lifeguard’s chair. It is engraved CTRL-C.
    secret: One blast makes everyone in earshot, crew too, drop what they are holding and lose a turn. Then the pea falls out.
  - text: Someone has left a radio-controlled **submarine** on patrol, with its periscope up.
    secret: It works on carpet. It scouts one neighbouring room at a time, until somebody treads on it (2-in-6 each trip).
  - text: An **ice sculpture** of the founder is dripping into the tub. A floppy disk is frozen in its heart.
    secret: The disk is source code. Hot water frees it and thaws the founder, who tags along giving loud advice for 3 rooms.
  - text: A **massage table** with six steel arms is kneading a briefcase flat. Its dial is stuck on RESTRUCTURE.
    secret: "Lie down and roll +FRC: 7+ gives +1 RFX on this floor, less does 1d6. A TOKEN jammed in the dial makes it safe."
    tags: [hazard]
  - text: Tubs of grey **face mask** stand beside a plate of cucumber slices.
    secret: Smear it on, press it to any face or portrait, and you wear that likeness. It cracks if the player laughs.
  - text: Three **taps** are marked HOT, COLD and TRICKLE DOWN. The third has never been turned.
    secret: Force it (roll +FRC) and one TOKEN drips out. Every Daemon on the floor hears, and hails the crew as liberators.

floor/room/suite/reception:
  - text: The leather **appointment book** is written in pencil. The next free slot is in 1997.
    secret: Rub out a name and write your own for +1 to bluff on this floor. The next denizen met is the one rubbed out.
  - text: The **carpet** deepens towards the middle of the room. A hat and a **briefcase** rest on top of it.
    secret: Wade out for the case (2 PARITY BITS) and roll +FRC, or sink for 1d6. A raft of cushions ticks the clock.
    tags: [hazard]
  - text: A **fruit basket** the size of an armchair awaits delivery. Its gift tag is blank.
    secret: One person fits under the pineapple. Address the tag and it trundles, unchallenged, to anyone on this floor.
  - text: Every line on the **switchboard** is flashing. The oldest caller has been holding since 1974.
    secret: He is so grateful for an answer that he will ring any one denizen for the crew and keep them talking for an hour.
  - text: An **espresso machine** with a brass eagle on top asks, in Italian, to be descaled.
    secret: Clean it (tick the clock) and it pours everyone a shot. Each shot rerolls one RFX roll, and must be carried level.
  - text: The **sofa** is breathing slowly. An umbrella and one shoe stick out from between its cushions.
    secret: It has eaten 1d6+2 TOKENS. Reach in and roll +RFX or take 3 damage, or feed it an item and rummage as it chews.
    tags: [hazard]
  - text: Brass letters spell out the chain of command on a **notice board**. A box of spares sits below.
    secret: Whatever it says is believed. The spares will give one of the crew any job title that has no E in it.
  - text: A **lobster** paces the ornamental tank, dragging a small ball and chain.
    secret: He was the last auditor. Carried out in something wet, he points a claw at the next three lies he hears.
  - text: The **coat check** is a brass carousel. Ticket 42 lies on the floor.
    secret: The ticket claims a mink coat (1 armour). Each denizen met has a 2-in-6 chance of knowing whose it is.
  - text: Two marble **lions** turn their heads to follow any neck without a tie. One guards a **patch kit**.
    secret: They maul the tieless who come close (1d6). Any item knotted up as a tie will do, but is ruined. The kit heals 1d6.
    tags: [hazard]
  - text: A **ticket dispenser** offers number 65,535. The display says NOW SERVING 2.
    secret: Take a second ticket and it is number 0. Its holder goes first in every queue and every fight on this floor.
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
    secret: It is the cleaner’s mop. Any Manager would give 5 TOKENS for it, and any Daemon a day’s work to have it back.
  - text: The **intercom** on the desk has been left on. Its TALK button is worn smooth.
    secret: It speaks in any room on this floor, in the chairman’s voice. One order is obeyed; a second brings a Sysop.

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
  - text: A toy **wrecking ball** swings over the model, gaining speed. A **PARITY BIT** lies in the condemned street.
    secret: Snatch it and roll +RFX, or take a full-sized 1d6. Or pay 2 TOKENS to have the street listed as historic.
    tags: [hazard]
  - text: Black **counters** on a street grid are born, crowd together and die. A glider is nearing the edge.
    secret: Catch it in a cup. Once released it flies diagonally through walls for ever, and Bugs cannot help chasing it.
  - text: Goods trains on a **model railway** vanish into the skirting board. Its wiring is a work of genius.
    secret: It carries one small item to any room on this floor. Rewire it (roll +TAC) and it will also bring one back.
  - text: The map shows **seven bridges**. A plaque offers a prize for a walk that crosses each just once.
    secret: It cannot be done. Say so, or snap off a bridge, and a drawer opens on source code. Each try ticks the clock.
  - text: Rolls of **blueprint** fill a wine rack. One is labelled THIS FLOOR, AS ACTUALLY BUILT.
    secret: It shows what furniture and hazards are in any two rooms the crew names. Then it rolls itself up for good.
  - text: Cracks are spreading across the **model dam**. The lake behind holds a **disk** and an ocean of real water.
    secret: "Fishing out the disk (a game) bursts the dam: 3 damage to all, unless an item is given up to plug the crack."
    tags: [hazard]
  - text: Over the model suburbs hangs a **cotton-wool cloud**. Its pull cord is marked WEATHER.
    secret: Unhooked, it follows you about. One tug fills a room with fog, a second with rain. The third is lightning (1d6).
  - text: Tiny **traffic lights** are wired to a full-sized control box with a carrying strap.
    secret: "Aim it and press red: anyone chasing you waits a full minute. After two uses it sticks on green."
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
    secret: Plots cost 1 TOKEN, three at most. Any Manager or User who is shown the memo buys them for 3 each.

floor/room/suite/situation-room:
  - text: Under a glass cheese cover, the **red telephone** is ringing.
    secret: It is Moscow’s night operator, who is bored. She trades one true answer about this floor for each joke she likes.
  - text: Two **keys** sit in locks twelve feet apart. The label between them reads L UNCH.
    secret: Turned together, they fire a trolley of sandwiches from a silo. It heals 2 HP each, or can be aimed (1d6).
  - text: The **big board** tracks several blips marked PROBABLY GEESE. They are standing in this room.
    secret: "The blips are the crew. Relabel them with the light pen (roll +TAC): on 7+ the next encounter expects that instead."
  - text: A **self-destruct** timer is stuck at 0:01, with a **PARITY BIT** wedged in its gears.
    secret: Swap in another item and roll +RFX, or all take 1d6. Winding the timer back first is safe, but ticks the clock.
    tags: [hazard]
  - text: An illuminated **alert sign** stands at 3. The lever beside it runs from PANIC to GOLF.
    secret: At GOLF the clock resets to 10, once. At PANIC the next denizens hide under the furniture and can be robbed.
  - text: Little lead figures stand on a map of this floor, within reach of a **croupier’s rake**.
    secret: Push a figure and that denizen walks one room the same way. After two pushes, someone moves one of the crew.
  - text: A steel **briefcase** is handcuffed to an empty sleeve. It has eight combination wheels.
    secret: The code is 00000000. Inside are a sandwich and one order, signed and blank, that any Sysop will obey.
  - text: Bottles rattle inside a hinged **globe**. Its Atlantic is glowing red hot.
    secret: Open it now and roll +RFX or take 1d6; the brandy is three 1d6 firebombs. Let it cool and only one is left.
    tags: [hazard]
  - text: Forty **binders** hold plans for every crisis. The one marked INTRUDERS is still in its cellophane.
    secret: Read it for +1 on the next encounter’s rolls, or swap in a page of your own and the next Sysop will follow that.
  - text: A perspex **cone of silence** hangs over two chairs from a fraying cord.
    secret: It is fitted backwards, and broadcasts to the whole floor. Denizens believe anything they overhear from it, once.
  - text: The **strategy computer** is recommending surrender. Nobody has yet told it who the enemy is.
    secret: "It surrenders to anyone who asks, handing over a GUN.EXE (1d6), then demands its rights as a prisoner: a game."
  - text: Somebody has left the **laser pointer** on. It has cut through the screen and is starting on the wall.
    secret: It is a 1d6+1 weapon with no off switch. Grab it and roll +RFX or take 3, or spend a TOKEN as a lens cap.
    tags: [hazard]
  - text: Every department has its own wedge on the wall-mounted **wheel of blame**.
    secret: Spin it to pin the crew’s last misdeed on someone else. There is a 1-in-6 chance of VISITORS, and a Sysop.
  - text: One **chair** at the long table is scorched and has its own fuse box. A **folder** lies on the seat.
    secret: The folder would ruin any Manager. Lifting it does 1d6; tracing the wires first is safe, but ticks the clock.
    tags: [hazard]
  - text: A **teleprinter** is chattering out intercepts. The newest is whatever the crew just said.
    secret: It runs slightly ahead. Tear off the paper to see the result of one later roll before deciding whether to try.
  - text: A general’s **tunic** stands to attention by itself, held up by its medals.
    secret: It gives 1 armour and clanks (-1 to sneak). Daemons salute it and then expect the wearer to have a plan.
  - text: Live pictures from a **spy satellite** show a Cambridge rooftop. The joystick is sticky with jam.
    secret: It is JRH’s roof. Steer it elsewhere (roll +TAC) and he sends a PARITY BIT in thanks. A miss ticks the clock.

floor/room/suite/cigar-room:
  - text: A walk-in **humidor** holds one enormous **cigar**, with a band reading FOR THE VICTORY.
    secret: Whoever smokes it is assumed to have won. One fight ends with the enemy asking for terms; the smoker takes 1.
  - text: The **smoke** is solid from the waist up. Deep inside it, a **ceiling fan** is chopping at the furniture.
    secret: A patch kit (heals 1d6) sits on the mantel. Reach up and roll +RFX or take 1d6; airing the room ticks the clock.
    tags: [hazard]
  - text: Old **smoke rings** hang over the armchairs, each with a word or two caught inside.
    secret: Inhale one to speak a sentence in a director’s voice, whenever you choose. A second brings on 1 damage of coughing.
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
  - text: The **membership book** lies open beside an urn of white and black balls.
    secret: Propose anyone and vote. Members get +1 with Managers; the blackballed are shunned by every User on this floor.
  - text: A **tiger rug** lies before the fire, one eye open. A **disk** is clamped between its teeth.
    secret: The disk is source code. Tug it and roll +FRC or be bitten for 1d6. The tiger trades it for an item to chew.
    tags: [hazard]
  - text: Balls on the **billiard table** are rolling slowly by themselves, working out a long division.
    secret: Pot one (roll +RFX) to spoil the payroll run. Every Daemon on the floor then works for the crew once, unpaid.
  - text: "Three **decanters** wear silver labels: PORT, SERIAL PORT and PARALLEL PORT."
    secret: Port heals 1. Serial makes you speak letter by letter. Parallel puts you in two places for a round. One glass each.
  - text: A **dumb waiter** opens and clears its throat. It has a notepad on a string.
    secret: Write down any everyday object and it arrives, on the crew’s tab. The third order needs 5 TOKENS or a hostage.
  - text: The club’s **wager book** offers three to one that the intruders will not leave this floor unhurt.
    secret: Stake up to 3 TOKENS on either side. The book pays out by pneumatic tube, and does not check who is betting.
  - text: The **fireplace** is burning confidential files. One **folder** has only just caught.
    secret: Grab it for 3 damage and learn what any one denizen is hiding. Dousing the fire is safe, but saves only the name.
    tags: [hazard]
  - text: An **oil portrait** of the founder is coughing. It asks whether someone could open a window.
    secret: Carry it to cleaner air and it vouches for the crew twice. It takes both hands and disapproves of running.
  - text: A standing **ashtray** is heaped with half-burnt napkins covered in sums.
    secret: Pieced together (roll +TAC), they prove the firm is broke. Any User or Daemon who reads them walks off the job.

floor/room/suite/grand-office:
  - text: Behind glass marked IN CASE OF CONSEQUENCES hangs a **golden parachute**.
    secret: Pull the cord to float clear of any one fight or disaster with 3 TOKENS. Everyone left behind takes the blame.
  - text: Two chairs face the **desk**. The carpet under one has hinges, and splashing is audible below.
    secret: Sitting there frees a GUN.EXE (1d6) from the desk; roll +RFX or meet the shark (1d6). An item can sit in for you.
    tags: [hazard]
  - text: An **autopen** is signing its way through a tray of papers without reading them.
    secret: It signs anything slipped into the tray, and staff obey it. After two forgeries it signs the crew’s arrest warrant.
  - text: A strip of **putting green** leads to a tipped-over tumbler. A putter leans on the desk.
    secret: Hole out (roll +RFX) and the next Manager met is an old golfing friend. A miss breaks a vase and ticks the clock.
  - text: Five steel balls click away on an **executive toy**. The wall clock moves only when they do.
    secret: Pocket a ball and the CYBERCLOCK stops for three rooms. Then the ball flies home, and the clock ticks twice.
  - text: The **high-backed chair** faces the window. A white **cat** is asleep on its arm.
    secret: "The chair is empty: staff take their orders from whoever holds the cat. It jumps down on the first failed roll."
  - text: A **wall safe** is badly hidden behind a painting of a wall safe. Nozzles surround the dial.
    secret: It holds 2 PARITY BITS. Crack it (roll +TAC) or be gassed for 1d6. Hunting out the written code ticks the clock.
    tags: [hazard]
  - text: Trays marked IN, OUT and **TOO DIFFICULT** sit on an acre of mahogany. The third has no bottom.
    secret: Anything dropped in it is never heard of again, including a debt or a warrant. It is full after one real problem.
  - text: "A **dictating machine** holds a half-finished memo: “With immediate effect, all staff must...”"
    secret: Finish it in five words or fewer. It is policy on this floor from now on, and binds the crew as well.
  - text: The **terminal** on the desk is logged in as root. It has never been touched, and has a doily on it.
    secret: One command of up to three words works, as literally as possible. Then it asks for a password and calls a Sysop.
  - text: A **shredder** is dragging in the curtains. A **share certificate** is riding along on the hem.
    secret: It sells for 6 TOKENS. Lunge and roll +RFX or take 1d6. Jamming the blades is safe, and destroys one item.
    tags: [hazard]
  - text: The **view** over Manhattan is a painted roller blind. More cords hang beside it.
    secret: The others are Beach, Blizzard and Blank Wall. One unhooks, and fools anyone who looks from over ten feet away.
  - text: A **brass plaque** on the desk says THE BUCK STOPS HERE. A small deer is standing next to it.
    secret: It follows whoever feeds it a TOKEN. Pass it to someone, once, and they take the damage meant for you.
  - text: A pad of **pink slips** lies beside a rubber stamp. Two slips are left.
    secret: Hand one to any User or Daemon and they leave at once. Tear it up in front of them and they owe you a favour.
  - text: A **glass ceiling** creaks overhead, already cracked. **Bonus envelopes** lie on top of it.
    secret: Smash it for 7 TOKENS and 3 damage to everyone below. Easing one out through the crack gets 2, safely.
    tags: [hazard]
  - text: Family **photographs** crowd the desk. All of them came with the frames.
    secret: Put in a picture of yourself and you are the boss’s child (+1 with staff) until you are seen doing any work.
  - text: The private **washroom** has a marble throne, a telephone and a bolt on the inside.
    secret: No denizen dares to knock. The crew can sit out one encounter in here, if each player says where they are standing.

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
      - Her files show that the chairman has approved every request since 1979, including opposite ones.
      - Wendell once leant on the chairman’s keyboard and was given a boat.
      - The paper behind the teletype is one unbroken column of the letter y.
    clock:
      - Wendell posts two Daemons in ${thing_room} to turn away anyone without a tie. A TOKEN counts as a tie.
      - Thandeka stops working. The lights fail in ${lead_room} and every room beside it.
      - Wendell asks first and is made chairman. He puts 3 TOKENS on the head of anyone who helped Thandeka.
    outcome: Thandeka in charge pays up and cancels one encounter. Wendell lends the card and forgets their names. The crew could also ask for the job, and be obeyed until they leave the floor.
  - title: Forty Years’ Service
    text: Old **Tadeusz** is being retired tonight and longs for the gold watch. **Ximena**, who organised the party, has hidden the watch and will not say why.
    brief: There is a leaving do for a process called Tadeusz, who is older than the operating system. His present has gone missing. Find it and he may tell you what he has overheard, which is everything.
    secret: The watch is a kill signal. Whoever winds it is shut down, and the board saves a pension. Ximena cannot bear to tell him.
    lead:
      name: Tadeusz
      kind: Phantom
      text: is on page 30 of his farewell speech. Will describe every denizen on this floor in return for the watch in ${thing_room}.
    rival:
      name: Ximena
      kind: Sysop
      text: is blowing up balloons and crying. Offers her spare GUN.EXE (1d6) to anyone who can talk Tadeusz out of retiring.
    thing: A **gold watch** is buried in a sheet cake. Anyone who winds it takes 1d6 damage a round until it is prised from their hand.
    clues:
      - Tadeusz is hurt that none of his retired friends has written since getting their watches.
      - Her party budget lists a cake, balloons and the resale of Tadeusz’s disk space tomorrow.
      - The back of the watch is engraved “With thanks, kill -9”.
    clock:
      - Guests crowd into ${lead_room}. Anyone passing through must sign the card and give 1 TOKEN.
      - Ximena stands guard in ${thing_room} with the cake knife, and searches everyone who leaves.
      - A spare watch reaches ${lead_room}. Tadeusz will wind it when his speech ends, unless someone heckles.
    outcome: Given the watch, Tadeusz talks, winds it and is gone; Ximena hunts the crew. Told the truth, he refuses to retire, Ximena pays, and the crew may keep the watch as a gift for an enemy.
  - title: One Share Short
    text: The takeover vote is tied. The raider **Vikram** needs the one missing share. It belongs to **Zuzu**, a Bug who was left it in a will and has views on company policy.
    brief: Somebody is buying the company, and the deciding vote is held by an insect. Vikram is paying for introductions. I am told that this is all normal in finance.
    secret: Vikram is broke. His bid is one TOKEN in a loop, counted a million times, and any demand for cash up front ruins him.
    lead:
      name: Vikram
      kind: Hacker
      text: is shouting into two telephones. Promises 20 TOKENS, after the vote, for the share certificate in ${thing_room}.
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
    outcome: Vikram pays in worthless shares. Zuzu keeps her word and makes crumbs compulsory. Threatened with exposure, Vikram gives up his looping TOKEN, which can be spent three times.
  - title: Death of a Treasurer
    text: The treasurer was killed in mid-calculation. **Ulrike** must name a culprit before the books close, and has settled on the butler, **Yusuf**, because it is usual.
    brief: A treasurer has been terminated, in the technical sense, and Ulrike is taking statements. She pays for evidence. Do try to look like people who arrived afterwards.
    secret: The treasurer forked, killed his own copy and hid with the pension fund. He is the hatstand beside the body.
    lead:
      name: Ulrike
      kind: Name Dragon
      text: is alphabetising suspects. Will strike the crew’s names from her log for any proof from the body in ${thing_room}.
    rival:
      name: Yusuf
      kind: Server Daemon
      text: is polishing silver in handcuffs. Will serve the crew free on this floor if they clear him, or get him a false moustache.
    thing: The treasurer’s **core dump** lies in a chalk outline, beside a plump **hatstand**. Reading the dump means wading in (1 damage).
    clues:
      - Ulrike’s log shows that the treasurer logged in twice that day and died only once.
      - Yusuf is still getting orders for the treasurer’s usual lunch, to be left under a hatstand.
      - The dump shows that the victim was four seconds old. The hatstand is holding its breath.
    clock:
      - Ulrike tapes off ${thing_room}. Anyone found inside becomes a suspect and must give up an item as evidence.
      - Yusuf is marched to ${lead_room} for trial. A hatstand has moved into ${rival_room}.
      - Yusuf is convicted, and every Daemon on the floor refuses work until someone overturns the verdict.
    outcome: Framing Yusuf clears the crew’s names. Unmasking the treasurer (5 HP, 3) earns that and a butler too. He offers 10 TOKENS for silence, and Cerberus can smell every one.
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
    outcome: Selling berths pays well and kills the buyers. Warn Temperance and her typists forge any one document. Zoltan, told the truth, is sick, refunds everyone and gives the crew the flip chart.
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
      text: is filing ransom notes in the bin. Will sign any one order in her boss’s name if the rescue is delayed for good.
    thing: A talking **sack** holds the vice-president. Whoever carries it takes -1 on all rolls, because of the suggestions.
    clues:
      - Tevita’s unsigned instructions are beautifully typed, with the initials “/yo” at the foot.
      - Her wall chart shows profits soaring from the day of the kidnapping. It was drawn the day before.
      - The sack still has its stationery tag. It was signed out by Yoshiko.
    clock:
      - The hostage reorganises ${thing_room} from inside the sack. Doing anything there now needs a meeting.
      - Tevita dumps the sack in ${rival_room} and runs. Yoshiko hides it under a tablecloth.
      - The vice-president wriggles free and orders Yoshiko’s arrest. A Sysop is searching ${rival_room}.
    outcome: A rescue earns Tevita’s 4 TOKENS and a commemorative pen. Losing the sack earns Yoshiko’s signature. Shown the proof, she adds 2 PARITY BITS and takes Tevita on as staff.
  - title: A Merger of Equals
    text: "**Umberto** of Sales is to marry **Zainab** of Accounts tonight, uniting their departments. He wants the contract signed at once. She wants it to disappear."
    brief: Two departments are merging, which on this system involves a cake and a best man. The groom, Umberto, is short of witnesses. Guests get a present and are seldom searched.
    secret: Each loves the other. Each also has a deficit of 500 TOKENS, and believes that the other is rich and marrying for business.
    lead:
      name: Umberto
      kind: User
      text: is being pinned into a hired suit. Offers source code to anyone who gets the contract in ${thing_room} signed before the audit.
    rival:
      name: Zainab
      kind: Server Daemon
      text: is knotting her veil into a rope. Will crack any one code or lock if the contract is lost before he can read her figures.
    thing: The **merger contract** lies on a satin cushion, with two sealed appendices. Anyone who signs, even as witness, is billed 2 TOKENS.
    clues:
      - Umberto’s pockets hold pawn tickets and eleven drafts of a sonnet about Zainab’s arithmetic.
      - Zainab’s ledger is all in red ink, with Umberto’s login doodled in every margin.
      - Each appendix confesses to a huge debt, and ends “Forgive me, I only wanted to be near you.”
    clock:
      - Ushers occupy ${thing_room}. Everyone entering must declare for Sales or Accounts, and is remembered.
      - Zainab bolts, leaving a mop in her dress in ${rival_room}. Umberto offers double to whoever finds her.
      - Sales and Accounts come to blows in ${lead_room}. Crossing it means a roll +RFX or 3 damage from crockery.
    outcome: Either pays as promised and is miserable. Told the truth, they elope and leave the crew both rewards and the wedding presents, which are a patch kit (heals 1d6) and nine toasters.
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
      text: is measuring for the sauna that will replace the typists. Gives her putter (1d6+1) for proof that Valdis means to cheat.
    thing: The **lucky ball** sits on a tee under a glass dome. It is warm, and yelps if grabbed, which ticks the clock.
    clues:
      - Valdis has film of her last putt. The ball stops, looks both ways and turns left.
      - Her golf bag holds seasickness pills, a tiny helmet and three years of unopened invoices.
      - Two of the ball’s dimples are filed-down horns. It snores.
    clock:
      - Winifred practises her drive across ${rival_room}. Anyone entering rolls +RFX or takes 3 damage.
      - Valdis doubles the stakes by betting the crew. A caddie follows them about, to protect the prize.
      - Winifred wins. Forty evicted typists camp in ${lead_room}, and will follow anyone with a plan.
    outcome: A swap earns Valdis’s fee and Winifred’s enmity. Informing earns the putter. Pay the ball 1 TOKEN and he loses the match, then joins the crew as a missile that cannot miss (3 damage).
