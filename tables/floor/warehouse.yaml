# Room situations and premises for the warehouse floor. Situations use no slots but dice;
# premises may use ${lead_room}, ${rival_room} and ${thing_room}.

floor/room/warehouse/shelf-maze:
  - text: Taut **twine** runs from the first shelf round a corner, twitching feebly. A far-off voice is counting.
    secret: Reel in a stock robot, lost since 1979. It gives +1 FRC to shift things, but counts the crew’s TOKENS aloud.
  - text: "**Rolling shelves** stand a foot apart, with a flattened hard hat at the mouth and a **patch kit** far inside."
    secret: They slam shut. Wedge them with an item, losing it, or roll +RFX or take 1d6 damage. The kit heals 1d6.
    tags: [hazard]
  - text: "Every aisle is twisty, little and exactly like the last. Floor chalk reads **XYZZY**: MIND YOUR BELONGINGS."
    secret: Saying the word anywhere on this floor snaps the speaker back here, once each. Whatever they held stays behind.
  - text: One **carton** has been moved from shelf to shelf so often that its labels are an inch thick.
    secret: No department will own it. Offer it to a denizen, with a pen, and they leave the room sooner than sign.
  - text: A **minotaur** in a brown stock coat is pricing tins. He lowers his horns and asks to see a picking slip.
    secret: He has 9 HP and gores for 1d6. Any paper will do if read out firmly; he then fetches one everyday object.
    tags: [hazard]
  - text: Each **box** in this aisle holds only a slip of paper giving the shelf number of another box.
    secret: Follow the slips (tick the clock) to 2 PARITY BITS. Rewrite one and the next encounter goes round in circles, never arriving.
  - text: A **camp** has been pitched in aisle 40, with a bubble-wrap bed and a **diary** that stops at day 212.
    secret: "The bed heals 3, once, but pops (tick the clock). The diary notes who passes when: name the next encounter in advance."
  - text: One **aisle** is much older than the rest. Its records run from tape to cards to clay tablets.
    secret: The first tablet is a complaint about copper, still open. Apologise on behalf of the firm and it refunds 4 TOKENS.
  - text: "**Silverfish** the size of salmon leap up the shelves to spawn, snapping at any paper in reach."
    secret: "Wait (tick the clock), or cross: roll +RFX or lose every paper carried. One netted alive eats any single document on command."
    tags: [hazard]
  - text: A spring-loaded **stack** of trays, wired to a pager, is marked LAST IN, FIRST OUT. Foil glints under the ninth.
    secret: It is a PARITY BIT. Each tray above is somebody’s unfinished job; put them back out of order and a Sysop is paged.
  - text: "The **returns shelf** has a card on it: LEAVE ONE, TAKE ONE. All the parcels are in plain brown paper."
    secret: "Swap any item and roll 1d6: 1-2 one roller skate, 3-4 a loudhailer (+1 CRE, once), 5-6 a patch kit (heals 1d6)."
  - text: A **garbage collector** on ceiling rails grabs whatever has no label. Blank **labels** lie at the far end.
    secret: "Crawl (tick the clock) or run: roll +RFX or lose an item. Peel off a foe’s name badge and it takes the foe."
    tags: [hazard]
  - text: Two **cartons** at opposite ends of the aisle have the same dent and the same coffee ring.
    secret: They are one carton, linked twice. What goes in either is in both, on this floor. A person fits, folded.
  - text: A **librarian** on a runaway ladder shoots past at bruising speed, calling out shelf numbers.
    secret: Catch her (roll +FRC, or 1 damage) and she says where any one thing on this floor is. The ladder carries on.
  - text: Brown **oxide dust** sifts from a bay of rotting tapes. Footprints in it lose their toes as they go.
    secret: "One reel holds source code worth 6 TOKENS. Hook it out with a long tool, or wade in: roll +FRC or take 3 damage."
    tags: [hazard]
  - text: "Shelf 9 holds the **crew’s luggage**, lost on various flights, under a sign: DUTY PAYABLE."
    secret: Each player may claim one everyday object that they packed. Customs wants 1 TOKEN each, or pages a Sysop.
  - text: Red lamps flash over a **bay** marked DEFRAGMENTING. The shelves are closing up, one after another.
    secret: Run (roll +RFX or be packed for 3 damage), or stand on a shelf and be delivered to any room on this floor.
    tags: [hazard]

floor/room/warehouse/random-source:
  - text: Forty **lava lamps** bubble in front of a camera. One has been replaced by a jar of marmalade.
    secret: "Block the camera and luck stops: the next roll anyone makes is a 7. A thrown lamp deals 4 damage."
  - text: Chalk marks record 88,412 heads and no tails. Beneath them, a mechanical arm flips a **coin** yet again.
    secret: The coin has two heads, and any denizen will bet 2 TOKENS on it. The second loser asks to see the other side.
  - text: A **Geiger counter** crackles beside a lead pot with its lid ajar. The paint nearby has blistered.
    secret: Inside are 3 PARITY BITS. Reaching in deals 1d6 damage; fishing with a held item is safe but ruins the item.
    tags: [hazard]
  - text: Rows of **typewriters** clatter under clockwork monkeys. One has got as far as “To be, or not to bq”.
    secret: "Search the spoil and roll +CRE. On 7+ find a flawless memo: one denizen obeys one order of the player’s choice."
  - text: A **bingo cage** calls its own numbers in a seaside voice. Cards are 1 TOKEN, from a slot.
    secret: "Roll 1d6 a card: 5 wins a patch kit (heals 1d6), 6 a plush walrus (stops one hit). Winners must shout to collect."
  - text: Dice the size of safes tumble down a **ramp**, past an alarmed brake. A **purse** lies between the dents.
    secret: It holds 4 TOKENS. Stopping the dice pages a Sysop. To dart in between them, roll +RFX or take 1d6 damage.
    tags: [hazard]
  - text: Under a glass dome sits the **seed**, a brass number on thumbwheels. It is set to somebody’s birthday.
    secret: "Set it again and chance repeats: the next 2d6 roll comes out the same as the last. This works once."
  - text: A **drunkard** is paid to stagger about while a plotter records where he goes. The bottle comes with the job.
    secret: He is a User, and wants a lie-down. Whoever takes over for one tick earns 3 TOKENS and -1 RFX for two rooms.
  - text: Somebody has fallen asleep pencilling corrections into **A Million Random Digits**, which lies open on a lectern.
    secret: Read aloud, it puts any one listener to sleep for a scene. The reader must roll +FRC or drop off first.
  - text: A **butterfly** sleeps under a sieve, beside a chart of hurricanes with its signature on each.
    secret: "Startle it and a gale hits the crew two rooms later, for 3 damage. Carried gently, it can be aimed at a foe."
    tags: [hazard]
  - text: "**White noise** drips from a tap into stoppered **jars**, graded from Drizzle to Untuned Television."
    secret: Two jars are full. Smash one and for a scene no noise in that room, alarms included, ticks the clock.
  - text: The **generator** says “Nine” every five seconds. A framed certificate confirms that this is random.
    secret: It is stuck and ashamed. Thump it (roll +FRC) and it gives up its last nine, to use in place of any 2d6 roll.
  - text: A **shuffler** riffles floor tiles like playing cards, a patch at a time. A boot sticks out of the deck.
    secret: Learn its rhythm (tick the clock), or cross and roll +RFX. On a miss, two stats swap for this floor.
    tags: [hazard]
  - text: A **lucky dip** barrel is full of sawdust. The sawdust has a fin in it.
    secret: "Each dip, roll 1d6: 1-2 a bite for 3 damage, 3-4 a kazoo, 5-6 a PARITY BIT. Three dips empty it."
  - text: A fairground **fortune machine** labelled /usr/games dangles a slip. ALL FORTUNES ARE BINDING, DEBTS INCLUDED.
    secret: Taken, it reads YOU WILL BE MISTAKEN FOR SOMEONE IMPORTANT. The next denizen met is friendly, but wants 3 TOKENS back.
  - text: An **actuary** sits under a ladder among broken mirrors, using up the floor’s bad luck. She looks unwell.
    secret: Take her next failure (one roll is a 2) and she hands over a saved-up 12, to be used on any later roll.
  - text: The **bell curve** hangs from a beam, with a rope and earmuffs. Two thin tails trail to the floor.
    secret: "Rung, it makes the next three rolls 7s, and ticks the clock. A cut tail makes one roll 2 or 12: toss a coin."

floor/room/warehouse/forklift-garage:
  - text: A **forklift** with L-plates asks whether anyone could sit with it while it practises reversing.
    secret: Coach it (roll +TAC) and it drives the crew two rooms without ticking the clock. It cannot turn left.
  - text: A **bull forklift** paws the concrete. It has gored a red fire bucket and is wearing it.
    secret: It has 8 HP and charges anything red or bleeding, for 1d6. Cover up to pass, or dodge twice (roll +RFX) to ride it.
    tags: [hazard]
  - text: A lever marked **fork()**, TWO PULLS ONLY, juts from a small truck. Next to it are eight identical trucks, jammed solid.
    secret: Each pull doubles the truck and cargo; copies last one room. The third pull gridlocks the garage and pages a Sysop.
  - text: Orange **tabards** hang on pegs above a stack of traffic **cones**.
    secret: A tabard gives +1 CRE to bluff. A cone in a doorway stops one pursuit, as nobody here will pass one.
  - text: "**Batteries** fizz on a charging rack above a puddle that has eaten half a mop."
    secret: "Bridge the acid with an item, losing it, or jump: roll +RFX or take 3 damage. A battery adds 3 to one attack."
    tags: [hazard]
  - text: "The sign reads **DAYS SINCE LAST ACCIDENT: 99**. Under a klaxon, a glass case holds the prize for reaching 100."
    secret: Flip the number and the case opens on a cake (four slices, each heals 1). Smash it and the klaxon ticks the clock.
  - text: A **CB radio** in an empty cab is full of drivers swapping slang and warning each other about spies.
    secret: "Ask in trucker slang and learn who is in any one room. Speak normally and they raise the alarm: tick the clock."
  - text: Four tons of **census** hang from a hoist with a fraying cable. A **toolbox** sits exactly underneath.
    secret: "Its crowbar gives +1 to force things. Lower the load first (tick the clock), or grab: roll +RFX or take 1d6."
    tags: [hazard]
  - text: An old **forklift** on bricks wears a SCRAP tag. Its headlamps follow visitors hopefully.
    secret: Hang the tag on anything else and the scrap men take that in one tick. In thanks it tells what one room hides.
  - text: A litter of **pallet trucks** sleeps under a heat lamp, ringed by huge tyre tracks. The smallest squeaks.
    secret: Woken, it follows the crew and hauls any load. Its mother (8 HP, 1d6 damage) comes looking at the next encounter.
  - text: The **pallet wrapper** has a turntable as wide as a desk and a remote control on a long lead.
    secret: A foe lured on to it (roll +CRE) is cocooned for two ticks and labelled for Anchorage. There is film for two.
  - text: Driverless trucks follow a **yellow line** round the floor. A **paint pot** stands open, brush and all.
    secret: They follow any yellow line, ramming whatever is on it for 1d6. The paint will reach one neighbouring room.
  - text: Two cobwebbed **forklifts** stand nose to nose, each flashing AFTER YOU and honking at any slight.
    secret: "Rule who goes first and the winner tips out a PARITY BIT. The loser follows, honking: -1 to sneak for two rooms."
  - text: Sheets of cardboard cover the **inspection pit**, sagging in the middle. Dropped change shines at one edge.
    secret: A fall deals 3 damage. Climbing in safely needs a rope and finds 3 TOKENS. Pursuers never notice the sag.
    tags: [hazard]
  - text: The **tyre calendar** is still on June 1977, and so is the corner of the garage beneath it.
    secret: A mechanic there repairs any item for 1 TOKEN. Turn the page and he retires, dropping 4 TOKENS.
  - text: The **safety film** is playing to nobody. Its doomed hero looks out and asks if he has to lift the crate.
    secret: Tell him no and he climbs out, to take the next hit meant for the crew. The film ends early.
  - text: Under a tarpaulin, the drivers are building a **glider** out of pallets. The wings are signed by all.
    secret: They pay 3 TOKENS for silence, and any denizen 4 for the news. Launched, it flies two people across any one room.

floor/room/warehouse/armoury:
  - text: Guns for shooting yourself in the foot fill a **vending machine**, sorted by programming language.
    secret: For 1 TOKEN it sells a one-shot pistol that never misses. It deals 1d6 to the target and 1 to the firer’s foot.
  - text: A **logic bomb** ticks in a sand bucket. Its display reads IF TOUCHED THEN.
    secret: Touched, it deals 1d6 to the room. Type a new condition first and it can be carried, and goes off on that instead.
    tags: [hazard]
  - text: The **sign-out book** is chained to a counter. Its last forty entries are all signed M. Mouse.
    secret: Sign a denizen’s name and they are hauled off for two ticks to explain. Mr Mouse is over his limit.
  - text: "Two feet of **rubber hose** lie in a velvet-lined case marked CRYPTANALYSIS: EXPECT COMPLAINTS."
    secret: Shown it, any denizen of up to 5 HP gives up a password or clue, then reports the matter (tick the clock).
  - text: A **suit of riot gear** is patrolling with nobody in it, banging its shield.
    secret: It has 6 HP, hits for 3 and disperses any group of three. Walk apart to pass. Beaten, it can be worn for 1 armour.
    tags: [hazard]
  - text: A **quartermaster** has one of everything, and will issue nothing because then he would have none.
    secret: "He swaps like for like, and only once: any weapon for a better one (+1 damage). Miscount aloud and he faints."
  - text: A **smart missile** lies in its cradle reading philosophy. It asks what the point of it all is.
    secret: Give it a reason and it tags along, to hit one foe for 2d6. On 1-3 of 1d6 it has doubts at the last moment.
  - text: The **amnesty bin** is full of confiscated staplers, still snapping. A notice promises no questions asked.
    secret: Drop in a weapon for a receipt that pardons one offence on this floor. An arm put in is stapled for 1 damage.
  - text: A **flamethrower** marked USENET drips beside its pilot light. The ceiling above is black.
    secret: It deals 1d6 to a group, but flames back for 3 on any miss. Drained first, it is a safe bluff (+1 CRE).
    tags: [hazard]
  - text: A **silver bullet** lies in a case, with a plaque explaining that there is no such thing.
    secret: It deals 10 damage, once, and needs no gun. Any denizen who sees it starts promising it to customers.
  - text: Six **rifles** are chained up ready for the next patrol. The **screwdriver** for their sights hangs on a string.
    secret: Fiddling (tick the clock) halves the damage of the next armed denizen the crew meets.
  - text: Sweating **grenades** marked KILL -9 fill an egg box. Their pins are in a separate bag.
    secret: Pin one (roll +TAC or take 1d6 damage) and it ends any foe of up to 8 HP. The rest are safe until jogged.
    tags: [hazard]
  - text: All thirty volumes of the system manual have been riveted into **armour**. The knees barely bend.
    secret: It stops 1 damage a hit, but the wearer cannot run, and passers-by keep stopping them to look things up.
  - text: A **sword** is stuck in a disk drive. The label says WHOSO EJECTETH THIS IS RIGHTWISE SYSOP.
    secret: Strength fails; a paper clip in the little hole works. It deals 1d6, and one denizen will kneel to it, turning friendly.
  - text: The **grindstone** has two settings, OPTIMISE and OPTIMISE HARDER. Slivers of old weapons litter the floor.
    secret: The first adds 1 to a weapon’s damage for this floor. The second adds 3, but the weapon snaps after one hit.
  - text: A **rifle** hangs over a small mantelpiece, labelled PROPERTY OF A. CHEKHOV. WILL GO OFF.
    secret: It deals 1d6+1. Taken and not fired by the crew’s third encounter, it goes off and hits whoever has it.
  - text: Crates of **swords** are being beaten into ploughshares at one bench, and back again at the next.
    secret: Both smiths are Daemons on piece rates. Threaten to introduce them and each pays with a sword (1d6) or 2 TOKENS.

floor/room/warehouse/personnel-catalogue:
  - text: "Blank cards lie by a **drawer** marked DECEASED: NO MEDICAL COVER. One entry is amended to FEELING BETTER."
    secret: Denizens politely ignore anyone filed here, for the rest of this floor. So do patch kits.
  - text: One **drawer** is forty feet long and held shut with tape. There is a dent in the wall opposite.
    secret: It holds gossip worth one favour from any denizen. Open it from the side; anyone in front takes 1d6 damage.
    tags: [hazard]
  - text: Strangers’ portraits, all stamped DEBTOR, lie in the tray of a **photo booth**. Four poses cost 1 TOKEN.
    secret: Pose with a portrait to wear that face for this floor (+1 CRE). Its owner owes 3 TOKENS to the next denizen met.
  - text: A giant **Rolodex** turns like a mill wheel, with a **telephone** bolted to its axle.
    secret: Ring any denizen on this floor and send them to any room. It takes a good excuse, and nobody falls for it twice.
  - text: The **name-plate press** is warm. Its tray of job titles runs from Trainee to Deputy Vice-Wizard.
    secret: It has brass for one plate. Its wearer gets +1 CRE to give orders, and hears everyone’s problems.
  - text: A **card punch** bites holes in anything on the counter. Behind it sits a tray of unclaimed **pay packets**.
    secret: "Reach through for 5 TOKENS: roll +RFX or be folded and spindled for 3 damage. Jamming it costs an item."
    tags: [hazard]
  - text: A **widow** is going through the drawers for her husband, who was misfiled during a reorganisation.
    secret: He is under Furniture (roll +TAC), and is now a desk. Reunited, they hide the crew from one encounter.
  - text: "The **appraisal machine** has a chair, electrodes and one question: “What is your greatest weakness? Answers are circulated.”"
    secret: An honest answer earns a PARITY BIT, and the next foe deals the speaker +1 damage. “Perfectionism” earns 1 damage.
  - text: The **reference machine** writes glowing letters about anyone the firm would be rid of. Burlier applicants queue nearby.
    secret: Name a denizen, and after one tick a rival poaches them. Their replacement has 2 more HP and a fresh reaction roll.
  - text: The **merge machine** sucks in look-alike records through a wide funnel. Loose ties and lanyards point at it.
    secret: Cling to the wall (tick the clock) or roll +FRC. Two who fail share one body and one action for the next room.
    tags: [hazard]
  - text: One **drawer** holds files on eleven staff who have no faces, no desks and excellent attendance.
    secret: They are a payroll fraud. Each of the crew can draw 1 TOKEN. The next denizen met is behind it, and pays 2 for silence.
  - text: The **next-of-kin** cabinet is unlocked. The forms are filled in with pencil, and there is a rubber on top.
    secret: Anyone can become a denizen’s nephew or niece. That earns one favour, and a scolding for never writing.
  - text: A **family tree** of processes covers one wall. One branch has been cut out with nail scissors.
    secret: The scrap is in the bin, and lists everybody’s baby names. Call one foe by theirs and they are dazed for a round.
  - text: Pink **dismissal slips** blow round a desk fan, slicing bits off a pot plant. The switch is behind them.
    secret: Use a drawer as a shield or take 3 damage. One slip survives, and sends home any denizen of up to 5 HP.
    tags: [hazard]
  - text: A **microfiche reader** has a magnifying knob that goes far below zero. A tiny, squashed hat lies on the chair.
    secret: "Turn it down and the sitter is stamp-sized for two rooms: +2 to sneak, but any hit on them deals double."
  - text: Grey **orphan records** rattle collecting tins and ask, between howls, whether anyone here is their parent.
    secret: Say yes and 1d6 of them follow, giving +1 to search. At the exit they need 1 TOKEN each or howl for a Sysop.
  - text: A fanged **redundancy notice** is loose among the cabinets, sniffing for two people who do the same job.
    secret: It has 4 HP, and bites for 1d6 whoever copies another’s action. Act differently to pass, or box it to set on any group.
    tags: [hazard]

floor/room/warehouse/guard-post:
  - text: A **cardboard sentry** stands to attention, with a cassette player taped to its back saying “Halt”.
    secret: It folds for carrying, and keeps one encounter queuing for a tick. Then the tape turns over and plays Abba.
  - text: The striped **barrier** chops up and down at random. Halves of several parcels lie on either side.
    secret: Duck under (roll +RFX or take 3 damage), or pull its fuse, which also puts out the lights in here.
    tags: [hazard]
  - text: An **electric kettle** and the **alarm bell** share one socket. The kettle is plugged in.
    secret: No alarm can ring from here until somebody swaps plugs. Any denizen given tea lets slip one clue.
  - text: A **recruit** stands guard with his back to an empty plinth. He has not turned round in years.
    secret: He defends whatever is put on it (4 HP, 3 damage). Shown that it is bare, he deserts and joins the crew.
  - text: A **watchman’s clock** hangs by its strap. A note threatens whoever has been fiddling the overtime.
    secret: Wind it back to return the CYBERCLOCK to 10, once. Everyone loses overtime, so the next denizen met is hostile.
  - text: A steel-toothed **kennel** marked WATCHDOG is counting down from 30. Beside it is a worn button marked PAT.
    secret: Somebody must keep patting, or rig a way to. At zero, steel jaws bite all here for 3. Its bowl holds 4 TOKENS.
    tags: [hazard]
  - text: The **lost property** box holds one glove, a trombone and a pager flashing I WILL FIND YOU.
    secret: "Taken, the pager warns of the next encounter: +1 on each first roll. After that its owner, a Sysop, comes for it."
  - text: Four **poker hands** lie face down on a crate, round the stakes. Four cigars are still burning.
    secret: "The pot is 3 TOKENS and an IOU for “one blind eye”, good with any denizen. Take both and the owners give chase (one tick)."
  - text: GRATUITIES MAY BE CLAIMED ON EXPENSES, says the **receipt printer**. CLAIMS OVER 4 TOKENS ARE AUDITED.
    secret: It prints one blank receipt. Any denizen refunds up to 4 TOKENS; claim more and just tick the clock.
  - text: Six **geese** in peaked caps are drawn up in a line. They have replaced the alarm, and have tasted Sysop.
    secret: They have 6 HP in all, peck for 3 and chase for two rooms. Any bread buys them, until someone else has bread.
    tags: [hazard]
  - text: The **holding cell** is a wire cage with the key in the lock. A **photocopier** inside offers to name names.
    secret: Freed, it forges an ACCESS CARD, good once, then informs on the crew (tick the clock). The cage holds anything up to 8 HP.
  - text: The **identity parade** is one short. Four hatstands and a fern face a squinting witness, keen to pick somebody.
    secret: Standing in pays 2 TOKENS. On 2-in-6 the volunteer is picked, and fined 3 TOKENS for eating a stapler.
  - text: The **turnstile** has been greased and fitted with a much larger motor. Shoes lie along the far wall.
    secret: "Climb over (tick the clock) or roll +RFX: 7+ is a flight into a neighbouring room, a miss is a wall and 3 damage."
    tags: [hazard]
  - text: "A **crossword** lies on the desk, lacking only 9 across: “Fish that guards the gate (9)”."
    secret: SWORDFISH is also this week’s password. It gets one favour from any denizen, and is then changed to HADDOCK.
  - text: The **incident book** says “Nothing to report” on every page, including next week’s. REPORTERS WILL BE QUESTIONED.
    secret: "One small incident written in happens at the next tick. The writer is chief suspect: roll +CRE or pay 2 TOKENS."
  - text: Two **sentries** share a box. A sign says ONE LIES, ONE WAKES UP CROSS. THREE QUESTIONS ONLY.
    secret: The liar answers any three questions about this floor, wrongly and reliably. A fourth wakes the other, a Sysop.
  - text: A nine-pound **cake** with a handle has been left for a prisoner, iced HANDS OFF, FROM THE GANG.
    secret: Inside is a hacksaw, good for one lock. If it is taken, the gang (3 Users) joins the next encounter, asking for it.

floor/premise/warehouse:
  - title: The Annual Stocktake
    text: "**Marisol** has counted the stock nine times and is always one crate over. She means to pulp the extra before tonight’s sign-off. **Obuya** the porter will not let her, and cannot say why."
    brief: The warehouse is stocktaking and has one crate too many, which upsets them far more than one too few. Ask for Marisol. She has been awake since Tuesday and will pay anyone who can make the number go down.
    secret: "No crate is extra: the ledger counts from zero and Marisol from one. The last crate holds her own account, and pulping it deletes her."
    lead:
      name: Marisol
      kind: User
      text: is starting a tenth count on her fingers. Pays 5 TOKENS to see the crate in ${thing_room} put through its pulper.
    rival:
      name: Obuya
      kind: Daemon
      text: is hiding pulper blades, sworn never to discuss a crate’s contents. Wants it saved; offers to scout two rooms.
    thing: The last **crate**, stencilled 4095, sits on a pulper’s belt. It is warm, takes two to lift, and sneezes when Marisol does.
    clues:
      - Marisol’s tally runs from 1 to 4096. The ledger under her elbow runs from 0 to 4095.
      - Obuya may not tell, but will play charades. He mimes the crate, then Marisol, then a cut throat.
      - "A loose slat shows Marisol’s mail, her diary and a note: ONLY COPY, DELETING THIS DELETES USER."
    clock:
      - Marisol tags everything in ${lead_room} as stock, the crew included. Leaving with a tag on sets off a buzzer.
      - Obuya barricades ${thing_room} with pallets. Getting in takes a +FRC roll or his say-so.
      - The pulper in ${thing_room} starts on a timer. Marisol begins vanishing from the feet up, and has two ticks.
    outcome: "Pulp it and Marisol vanishes; her desk holds 2 TOKENS. Save it and Obuya scouts two rooms. Show her the error too: she pays 5 TOKENS and writes off any one object as the crew’s."
    late: "Marisol is pulped with her crate. Obuya restarts the count and finds the crew extra: each gives up one item as stock."
  - title: The Forklift Grand Prix
    text: "**Pilar** the rookie needs the fast motor to win tonight’s forklift race. **Old Mattias**, who has come second eleven years running, wants it kept out of her hands."
    brief: Tonight the staff race forklifts round the building, which management believes is a fire drill. Pilar needs a pit crew and will split the purse. I am told the winners do so well that they never need to come back.
    secret: The race is a benchmark. Each winner is shipped to head office to run payroll for ever. Mattias loses on purpose and is trying to save Pilar.
    lead:
      name: Pilar
      kind: Daemon
      text: is painting flames on a forklift. Wants the motor from ${thing_room} fitted; offers half the 10 TOKEN purse.
    rival:
      name: Old Mattias
      kind: Server Daemon
      text: is quietly letting down his own tyres. Offers a patch kit (heals 1d6) to have Pilar nobbled, gently.
    thing: An overclocked **motor** glows in the winner’s presentation crate. It burns bare hands for 1 damage and doubles any vehicle’s speed.
    clues:
      - Pilar’s postcards from past champions are all payslips. One has DO NOT WIN typed in the tax box.
      - Mattias’s lap charts show him braking just short of the line every year. Asked why, he tells all.
      - "The crate has air holes, bolts on the outside and a label: FASTEST PROCESS, TO PAYROLL, PERMANENT."
    clock:
      - Practice laps begin. Anyone crossing ${lead_room} must roll +RFX or be clipped for 1 damage.
      - Mattias spills oil across ${rival_room}. Anything that runs or drives there ends up in a heap.
      - The race starts and Pilar leads. She will cross the line in ${thing_room} in three rounds, and the crate stands open.
    outcome: "Help Pilar win for 5 TOKENS, and she is shipped. Nobble her for Mattias’s patch kit and her grudge. Warn her and both lose on purpose: the crew gets the kit and two lifts to any room."
    late: "Pilar wins and is crated. Mattias rams every van in search of her: entering any room takes a +RFX roll or 1 damage."
  - title: Restore from Backup
    text: "**Mr Pemberton** wants his assistant Makena restored from tape before the reel is reused at midnight. **Noor**, a new temp, keeps losing the paperwork."
    brief: A Mr Pemberton has had his assistant archived by accident and cannot find his own pencils. He is offering a great deal to get her back. It sounds like a rescue, and those look well on an invoice.
    secret: Noor is Makena. She faked the accident to escape nine years of Pemberton. Running the tape would overwrite her with her old, obliging self.
    lead:
      name: Mr Pemberton
      kind: Manager
      text: is dictating to an empty chair. Will lend his ACCESS CARD to whoever runs the tape in ${thing_room}.
    rival:
      name: Noor
      kind: User
      text: is feeding restore requests to a shredder, in obviously false glasses. Offers 2 PARITY BITS to have the tape wiped.
    thing: A **reel** labelled MAKENA waits on a drive. Running it takes five loud minutes, and it shrieks if wiped. The label peels off.
    clues:
      - The accident report is perfectly typed in Makena’s style, and dated the day before the accident.
      - Noor’s mug has an M on it. She flinches and reaches for a notepad whenever anyone coughs.
      - "The drive’s display reads: USER ALREADY LOGGED IN AS NOOR. RESTORE WILL OVERWRITE. PROCEED?"
    clock:
      - Pemberton appoints a crew member acting assistant and pages them to ${lead_room} at every tick.
      - Noor drags a huge magnet into ${thing_room}. Any disk carried in is wiped on 1-2 of 1d6.
      - Pemberton works out the drive by himself. Noor starts saying “Right away, sir” and has one room’s time left.
    outcome: "Run the tape for Pemberton’s ACCESS CARD, and Noor is gone. Wipe it for her 2 PARITY BITS, and he turns hostile. Put the label on another reel: both pay, and he happily employs a weather model."
    late: "Noor is overwritten. Makena, efficient as ever, has Pemberton audit the crew: each pays 2 TOKENS or ticks the clock."
  - title: Cold Storage
    text: The freezer is defrosted tonight. **Sandoval**, thawed early by mistake, wants his 1969 project team woken first. **Mirembe**, who was given their offices, wants them left to melt.
    brief: A programming team was frozen in 1969 until such time as the hardware caught up. One has thawed, a Mr Sandoval, and is asking how the Moon colony is getting on. Be gentle. He has years of interest to spend.
    secret: The team was frozen to hide a mistake. Their calendar, used by every machine here, ends on Friday. Mirembe has noticed and thinks it is her fault.
    lead:
      name: Sandoval
      kind: Hacker
      text: is dripping on a slide rule. Wants the ice block in ${thing_room} thawed gently; offers 5 TOKENS.
    rival:
      name: Mirembe
      kind: User
      text: is tearing up calendars. Wants the block tipped down a drain; offers 2 PARITY BITS and a hiding place.
    thing: Five programmers in thin ties stand in a **block of ice**. It slides if pushed, for 3 damage. Gentle thawing takes one tick.
    clues:
      - Sandoval asks the date, goes white and asks if he might be frozen again by Thursday.
      - Mirembe’s printout shows no days after Friday. She fears the team will wake and see what she broke.
      - One frozen hand holds a memo, “Calendar runs out in 198X. Fix takes six of us. Suggest we hide.”
    clock:
      - Meltwater floods ${thing_room}. Anyone who runs or fights there rolls +RFX or falls for 1 damage.
      - Friday goes missing early in ${rival_room}. Whoever enters loses their next action to the weekend.
      - Mirembe turns a heater on the block in ${thing_room}. One programmer runs down the drain each round.
    outcome: "Thaw the team for Sandoval’s 5 TOKENS, and all six flee. Melt them for Mirembe’s 2 PARITY BITS. Get both sides to mend the date: both pay, and the crew gets a spare day (reset the clock, once)."
    late: "Mirembe melts the team, and Sandoval cannot mend the calendar alone. Friday arrives: every tick of the clock now counts twice."
  - title: The Missing Megabytes
    text: An empty bay reports itself full and sings at night. **Rasheed** must clear it for a delivery due today. **Perpetua**, who has watched one phone line since 1974, begs him to leave it.
    brief: Part of the warehouse is haunted. It is empty, nothing will fit in it, and it sings. Rasheed, the operator, is paying for an exorcism. I do not believe in ghosts, but then I have never had to account for disk space.
    secret: "The ghost is a deleted file that Perpetua still holds open: a lullaby her programmer recorded. A copy would satisfy her, but she fears to confess."
    lead:
      name: Rasheed
      kind: Sysop
      text: is looking up “ghost” in the manual. Offers a GUN.EXE (1d6) for clearing the haunted bay in ${thing_room}.
    rival:
      name: Perpetua
      kind: Phantom
      text: is keeping one fist shut tight. Wants Rasheed kept out of the bay; offers to tell who is in every room.
    thing: An invisible **mass** the size of a van sings softly. Dust or paint reveals it. Each blow struck at it hurts Perpetua too.
    clues:
      - "Rasheed’s printout shows LULLABY.SND deleted in 1974, with one process still using it: Perpetua."
      - A thread runs from Perpetua’s fist. She mouths the song, and admits she only wants to keep one copy.
      - Dusted, it reads LULLABY, FOR PERPETUA. A COPY switch on its side needs a disk and two pairs of hands.
    clock:
      - The delivery arrives and is dumped in ${lead_room}. Crossing the heap takes a +RFX roll or a tick of the clock.
      - Perpetua turns the song up. Anyone in ${thing_room} must roll +FRC or doze until shaken.
      - Rasheed traces the thread to ${rival_room} and goes to kill the process. Perpetua fights with one hand.
    outcome: "Smash the mass for Rasheed’s GUN.EXE, and Perpetua fades with it. Defend her to learn who is in every room. Copy the song to a disk: both pay, and it sings one foe to sleep."
    late: "Rasheed kills Perpetua’s process, and the song stops. The delivery crashes into the gap: 1d6 damage to everyone in ${thing_room} and next door."
  - title: A Death in Storage
    text: An old mainframe has been switched off, and its estate is settled today. **Nkechi**, who nursed it, and **Quentin**, who claims to be its child process, both want its core memory.
    brief: A PDP-10 has died, much respected, and the heirs are fighting over the memory. Ask for Nkechi, who did the nursing and has the best claim. Dress soberly. There is usually something small and valuable that nobody has listed.
    secret: The mainframe is only paused. It faked its death to learn who loves it, and hears all that is said nearby. Both heirs plan to sell it for scrap.
    lead:
      name: Nkechi
      kind: Hacker
      text: is weeping into a price list. Pays 4 TOKENS to have the core cabinet in ${thing_room} brought to her.
    rival:
      name: Quentin
      kind: Daemon
      text: is rehearsing a family resemblance. Wants the crew to swear that he is the heir; offers 2 PARITY BITS.
    thing: The **core cabinet** lies in state under a sheet, on castors. Its 6 TOKENS of gold wire can be stripped, which would kill it.
    clues:
      - The death certificate says only “Ctrl-Z”, meaning paused. Nkechi’s price list is from a scrap dealer.
      - Quentin has a scrap quote too. He grumbles that the deceased logged in this morning to check its mail.
      - One lamp under the sheet brightens at compliments. Type CONTINUE and it confides its whole scheme.
    clock:
      - Mourners queue through ${thing_room}. Anyone who enters must say a few words about the deceased.
      - Quentin fills ${rival_room} with six more supposed children, who cling to the crew’s legs and ask for TOKENS.
      - Nkechi’s scrap dealer starts cutting in ${thing_room}. The cabinet wakes and lashes out for 3 damage a round.
    outcome: Bring Nkechi the cabinet for 4 TOKENS, or swear for Quentin for 2 PARITY BITS; either scraps it. Wake it kindly and it disinherits both, leaving the crew 6 TOKENS and one lock opened, on any floor.
    late: Nkechi’s dealer strips the cabinet. Quentin names the crew as executors, and death duties are 2 TOKENS or one item each.
  - title: The Moth on Trial
    text: Ten years of backups are blank, and **Mothball** the Bug is to be swatted tonight for eating them. **Solveig**, who keeps the backups, is prosecuting with unusual haste.
    brief: They are putting a Bug on trial for eating the archive. It answers to Mothball and has no counsel, so the post is open. A Bug that owes you a favour can get into places that I cannot. Do not wear wool.
    secret: There never were any backups. Solveig has loaded the cleaning tape every night for ten years. She found out on Monday and is terrified.
    lead:
      name: Mothball
      kind: Bug
      text: is chained to a desk lamp, very thin. Wants the evidence in ${thing_room} examined; offers to chew through one lock.
    rival:
      name: Solveig
      kind: Sysop
      text: is practising with a swatter, hands shaking. Wants witnesses against Mothball; offers a pass for this floor.
    thing: A **tape** tagged EXHIBIT A lies under a glass cover wired to a bell. Whoever is caught holding it becomes a co-defendant.
    clues:
      - Mothball eats only metal, and gags if offered tape. It saw Solveig load the same reel nightly.
      - Solveig’s log shows each night’s backup taking four seconds. Monday’s entry reads “Oh no”.
      - The tape is unbitten. Under the exhibit tag it says HEAD CLEANER, with ten years of Solveig’s initials.
    clock:
      - A jury of Users gathers in ${lead_room} and is one short. They try to swear in a crew member.
      - Solveig goes to ${thing_room} to add tooth marks with a hole punch. She can be caught in the act.
      - Mothball is found guilty. Its 1d6 relatives swarm into ${rival_room} and bite everyone, lawyers first.
    outcome: "Testify for Solveig’s pass, and Mothball is swatted. Expose her and Mothball chews through one lock, but she turns hostile. Blame cosmic rays (roll +CRE): both pay, and she adds a PARITY BIT from the evidence locker."
    late: "Solveig swats Mothball. Its relatives blame the defence: 1d6 hostile Bugs (3 HP, 3 damage) join the next two encounters."
  - title: Eleven Years of Deadlock
    text: "**Priyanka** has the ink pad and needs the stamp. **Milos** has the stamp and needs the pad. Nothing has shipped for years, and tonight a reset will wipe whichever has not finished."
    brief: Two dispatch clerks have each been waiting for the other to go first since before I matriculated. The backlog is enormous and some of it is worth having. Start with Priyanka, who is said to be the reasonable one.
    secret: They are in love, and neither knows it is mutual. A finished job ends its process, so each stalls to keep the other’s daily complaint coming.
    lead:
      name: Priyanka
      kind: Server Daemon
      text: is on the ninth draft of a complaint. Offers a PARITY BIT to have the reset in ${thing_room} put off.
    rival:
      name: Milos
      kind: Daemon
      text: is ironing an old memo. Wants his stamp taken to Priyanka so that she survives; offers his 4 TOKENS.
    thing: The **reset timer** sits on the backlog, wired to a tray of carbons. It can be aimed at either clerk, or fed an endless job.
    clues:
      - Priyanka’s drafts all begin “Dearest Milos”. She says that finishing would end their letters.
      - Milos keeps 4,000 complaints from her, tied with ribbon, and thinks that she cannot stand him.
      - In the carbons, the first letters of each complaint spell a love note. Neither clerk has noticed.
    clock:
      - The backlog slides across ${thing_room}. Reaching the timer now takes a +FRC roll or a tick of the clock.
      - Priyanka sends her pad to Milos to save him, as he sends his stamp. The crew is handed both.
      - The timer gives a last warning. Both clerks abandon their posts and meet in ${thing_room}, speechless, with a minute left.
    outcome: "Put off the reset for Priyanka’s PARITY BIT. Deliver the stamp for 4 TOKENS, and Milos is wiped. Tell both the truth and set them an endless job: they post a patch kit (heals 1d6) to every later floor."
    late: The reset wipes Priyanka and Milos in mid-sentence. Eleven years of backlog ships at once, dealing 1d6 damage in ${thing_room} and ticking the clock.
  - title: Nothing You Would Miss
    text: "**Dr Varga** has a press that halves the size of anything, and wants it fetched to do the whole staff tonight. His partner **Amara**, who was pressed first, says that she is all in favour."
    brief: A Dr Varga claims that he can store anything in half the space with no loss at all. This is mathematically impossible, so he has had no trouble getting funds. He needs porters, and will do your luggage for nothing.
    secret: The press saves space by throwing away whatever Varga thinks unimportant. It took Amara’s ability to say no, which is still in its dust bag.
    lead:
      name: Dr Varga
      kind: Hacker
      text: is chalking cut lines on a porter. Wants the press wheeled from ${thing_room}; offers 5 TOKENS.
    rival:
      name: Amara
      kind: User
      text: is nodding, with tears running down. Would simply love the press’s dust bag; offers 2 PARITY BITS, or anything.
    thing: The **press** makes any item pocket-sized, less one feature of the game master’s choice. Its **dust bag** kicks and mutters.
    clues:
      - "Varga’s notes list “Discarded from Amara as redundant: the word no.” He finds her much improved."
      - Amara agrees that she is a teapot, if asked. She spells out in tacks THE PRESS TOOK MY OPPOSITE OF YES.
      - The bag says “No, no, absolutely not” in Amara’s voice. A dial beside it is set to DISCARD OBJECTIONS.
    clock:
      - Amara is asked for a loan by every Daemon on the floor. The queue blocks ${rival_room}.
      - Varga presses two guards. They patrol ${thing_room} at half size, and no longer have any mercy.
      - Staff file into the press in ${thing_room}. Varga has asked Amara to pull the lever, and she cannot refuse.
    outcome: "Deliver the press for Varga’s 5 TOKENS, and the staff lose their objections. Give Amara the bag for 2 PARITY BITS. Bring her to Varga afterwards: she refuses until he flees, and the crew keeps the press."
    late: Amara pulls the lever, and Varga moves on to visitors. Each of the crew is pressed, losing a PARITY BIT or taking 3 damage.
  - title: The Last Pallet
    text: Monks are restacking 64 pallets by a holy rule, and the world ends when they finish. **Kaveh** of Work Study has a crane to do it tonight. **Abbess Oona** wants the crane gone.
    brief: An order of monks is moving some pallets, after which the universe stops. It was to take 585 billion years, but they have had a consultant in. Ask for Abbess Oona. I should like to finish my thesis first.
    secret: The Abbess believes none of it and just likes the exercise. Kaveh believes every word, and wants the world to end before his appraisal tomorrow.
    lead:
      name: Kaveh
      kind: User
      text: is timing monks, and giving away his things. Wants the crane in ${thing_room} started; offers all his 6 TOKENS.
    rival:
      name: Abbess Oona
      kind: Phantom
      text: is bench-pressing a pallet. Wants the crane disabled; offers a lesson in lifting (+1 FRC for this floor).
    thing: The **crane** has its key in, and lifts anything. Put a large thing on a smaller one and 1d6 monks run in to undo it.
    clues:
      - Kaveh hides a worn prayer book. His diary says “9 a.m., appraisal”, then “Not if the world ends”.
      - Oona calls the prophecy piffle, but good for the back. Only Kaveh believes, and he has an appraisal.
      - "The cab is Kaveh’s shrine: “End the world before my appraisal. The Abbess scoffs, but I believe.”"
    clock:
      - Monks pass pallets hand to hand through ${rival_room}. Crossing out of turn deals 1 damage.
      - Kaveh preaches the end in ${lead_room}. Daemons there stop taking TOKENS, seeing no point.
      - Kaveh swings the last pallet over ${thing_room}. The stack will fall for 1d6 damage, and the world will go on.
    outcome: "Start the crane for Kaveh’s 6 TOKENS; nothing ends, and he wants half back. Wreck it for Oona’s lesson (+1 FRC this floor). Write him a glowing appraisal: both pay in full, and he takes vows."
    late: "Kaveh drops the stack and the world goes on. Oona conscripts the crew to restack: tick the clock twice, or donate 2 TOKENS each."
  - title: The Dawn of Man
    text: "**Prof Mahlaba** has dug up the most primitive program ever found, and wants it fetched for tonight’s lecture. **Crispin**, the chief programmer, wants it buried again as sacred."
    brief: Archaeologists have reached the bottom of the stack and found a program by someone who had not yet discovered the loop. Professor Mahlaba needs bearers. There is talk of a curse, but there always is when the pay is low.
    secret: Crispin wrote it himself, last March, and it was his best effort. His name is in the last line, which has not yet been brushed clean.
    lead:
      name: Prof Mahlaba
      kind: Name Dragon
      text: is modelling the author’s tiny skull in clay. Wants the slab from ${thing_room}; offers 5 TOKENS.
    rival:
      name: Crispin
      kind: Sysop
      text: is forging a curse, with spelling mistakes. Wants the slab reburied unread; offers a GUN.EXE (1d6).
    thing: "A muddy **slab** of code lies in a trench. It still runs: any machine that it touches does the same thing 100 times, then crashes."
    clues:
      - Mahlaba’s finds from the same layer are a March bus ticket and half a mug, reading CRISP.
      - Crispin defends the ancient author hotly, and knows what each line was for. “I was rushed. He was.”
      - "A wet thumb cleans the last line: “By Crispin, March. My finest work.”"
    clock:
      - Crispin haunts ${thing_room} in bandages of printer paper. He hits for 1 damage and cannot see well.
      - Mahlaba extends the dig to ${rival_room}. Anyone hurrying there falls into a trench for 3 damage.
      - The lecture opens in ${lead_room}. Mahlaba lifts her brush to the last line, and Crispin takes aim at her.
    outcome: "Deliver the slab for Mahlaba’s 5 TOKENS, and Crispin is put in a museum. Bury it for his GUN.EXE. Chisel an enemy’s name over his: both pay, and that enemy is laughed off the floor."
    late: "Mahlaba reads out the name, and Crispin shoots the slab. It loops through every door: each takes 1 TOKEN or a tick to open."
  - title: Noble Rot
    text: "**Madame Roche** wants the last reel of the 1971, famous for its bit rot, uncorked at tonight’s tasting. **Tomasz** from Wages wants the cellar searched first for a missing tape."
    brief: It turns out that old data goes off in an interesting way, and people pay to sample it. Madame Roche needs someone steady to carry a reel. If asked, say that it has a long finish and notes of invoice.
    secret: The 1971 ran out years ago. Roche ages stolen tapes with a magnet, and praises them to raise the price. This one is Friday’s wages.
    lead:
      name: Madame Roche
      kind: Manager
      text: is gargling a length of tape. Wants the reel from ${thing_room} served at once; offers her ACCESS CARD.
    rival:
      name: Tomasz
      kind: User
      text: is making up pay packets with buttons. Wants the wages tape found by tonight; offers a week’s pay, 4 TOKENS.
    thing: The **reel** lies in a cobwebbed basket. A sip heals 3 and wipes out one worker’s pay. The cobwebs come from a spray can.
    clues:
      - Roche’s handbag sticks to shelves. In it are a magnet, fresh 1971 labels and an old one saying WAGES.
      - Tomasz loses a tape before each of Roche’s tastings. He once had a sip, and recognised his overtime.
      - The 1971 label is wet, and in Roche’s writing. Under it is WAGES, THIS FRIDAY.
    clock:
      - Connoisseurs fill ${lead_room}. Anyone passing must describe a sample (roll +CRE) or be spat on.
      - Unpaid porters down tools in ${rival_room}, and turn out the pockets of anyone who clinks.
      - Roche pours in ${thing_room}. With each glass, one guard learns that he is working for nothing and turns hostile.
    outcome: "Serve the reel for Roche’s ACCESS CARD, and nobody is paid. Return it for Tomasz’s 4 TOKENS. Slip her a blank and she calls it sublime: both pay, and grateful porters carry off the next encounter."
    late: "Roche’s guests drain the wages. Tomasz has only buttons, so the porters pass a hat: 2 TOKENS each, or every later encounter is hostile."
  - title: The Eighth Bit
    text: "**Zo** put her name into storage and got it back without its ë. She needs it to sign for a house at five. **Mr Grewal**, the storeman, says it was like that when it came in."
    brief: People are getting their data back with the accents missing, and a café in Lyon has become a caf. Ask for Zo, who is very cross for one syllable. I once lost a hyphen that way, and an aunt.
    secret: Grewal clips the eighth bit off every byte in store and sells them as PARITY BITS. They fail when used, and the accents come off with them.
    lead:
      name: Zo
      kind: Hacker
      text: is chairing a meeting with Ren and Andr. Wants her ë from ${thing_room}; offers a tool that opens any two crates.
    rival:
      name: Mr Grewal
      kind: Server Daemon
      text: is hiding a pair of shears. Wants Zo talked into being called Sue; offers 4 PARITY BITS, slightly sharp.
    thing: A **barrel** marked SWEEPINGS is full of live accents. Finding one takes a roll +TAC; on a miss, cedillas bite for 3 damage.
    clues:
      - Zo weighed a byte from Grewal’s store and it had seven bits. His cheap PARITY BIT fits the gap exactly.
      - One of Grewal’s PARITY BITS has shear marks, and two dots still attached. It crumbles if tested.
      - A tally on the lid reads “Eighth bits clipped, 90,000. Sold as PARITY, 89,996. Dud, all. Grewal.”
    clock:
      - Stray umlauts swarm through ${thing_room}. Whoever enters is mispronounced, and is not believed by guards.
      - Grewal starts on the seventh bit. Everyone in ${rival_room} CAN ONLY SHOUT, and sneaking there is impossible.
      - Zo marches on ${rival_room} with forty Frenchmen. Grewal takes a hostage and holds the shears to her name.
    outcome: "Restore Zoë for a tool that opens two crates. Talk her into Sue for Grewal’s 4 PARITY BITS, all duds. Threaten to weigh his stock: he returns her ë and adds the 2 real ones he was keeping."
    late: "Zo loses the house and Grewal clips her to Z. He shears the crew on his way out: each loses a PARITY BIT or 2 TOKENS."
  - title: Parts and Labour
    text: The warranty on a dreadful disk drive ends at midnight. **Halima** wants it dead by then, with no marks, so as to get a new one. **Mr Lindo**, from the makers, means it to last.
    brief: Halima would like a disk drive to meet with natural causes. The manufacturer has sent a man to sit up with it. I thought of you at once, although I did explain that you are better at the other kind of causes.
    secret: Lindo has fitted a timer that wrecks it at a minute past midnight. Four hundred other drives here take their time from it, and will go too.
    lead:
      name: Halima
      kind: User
      text: is leaving a window open, meaningly. Wants the drive in ${thing_room} dead, unmarked; offers 5 TOKENS.
    rival:
      name: Mr Lindo
      kind: Hacker
      text: is warming a blanket. Wants the drive guarded until midnight and never opened; offers a patch kit (heals 1d6).
    thing: The **drive** coughs in a bath chair. It has 6 HP, and seals that scream if it is hit. Its clock can be reached with a wire.
    clues:
      - Halima’s other branches each lost every drive at 12.01, just out of warranty, after a visit from Lindo.
      - Lindo has an invoice for 401 new drives, timed at 12.02, and an empty box marked FAILURE TIMER.
      - Inside is an alarm clock set for 12.01, tied to a hammer. Its tag says “Lindo. Master for 400.”
    clock:
      - Halima waxes a slope in ${thing_room}. Anyone entering rolls +RFX or collides with the patient.
      - Lindo seals ${thing_room} as a sickroom. Visitors must wear masks and leave their weapons outside.
      - It is 11.59, and Lindo’s salesmen wait in ${lead_room}. Next tick, drives burst in every room for 1 damage.
    outcome: "Guard the drive for Lindo’s patch kit, and Halima is ruined. Kill it neatly for her 5 TOKENS. Put its clock forward and all 401 fail under warranty: she pays 10, and Lindo has to carry them out."
    late: "All 401 drives burst at 12.01, and Lindo bills Halima. Loose platters roll everywhere: entering any room deals 1 damage."
