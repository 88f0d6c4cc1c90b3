# Room situations and premises for the warehouse floor. Situations use no slots but dice;
# premises may use ${lead_room}, ${rival_room} and ${thing_room}.

floor/room/warehouse/shelf-maze:
  - text: Taut **twine** runs from the first shelf round a corner. Every few seconds it gives a feeble tug.
    secret: Reel in a stock robot, lost since 1979. It will carry anything for the crew, but counts their TOKENS aloud.
  - text: "**Rolling shelves** stand a foot apart, with a flattened hard hat at the mouth and a **patch kit** far inside."
    secret: They slam shut. Wedge them with an item, losing it, or roll +RFX or take 1d6 damage. The kit heals 1d6.
    tags: [hazard]
  - text: Every aisle is twisty, little and exactly like the last. **XYZZY** is chalked on the floor.
    secret: Saying the word anywhere on this floor snaps the speaker back here, once each. Whatever they held stays behind.
  - text: One **carton** has been moved from shelf to shelf so often that its labels are an inch thick.
    secret: No department will own it. Offer it to a denizen, with a pen, and they leave the room sooner than sign.
  - text: A **minotaur** in a brown stock coat is pricing tins with a label gun. He asks to see a picking slip.
    secret: He has 9 HP and gores for 1d6. Any paper will do if read out firmly; he then fetches one everyday object.
    tags: [hazard]
  - text: Each **box** in this aisle holds only a slip of paper giving the shelf number of another box.
    secret: Follow the slips (tick the clock) to 2 PARITY BITS. Rewrite one and any searcher goes round in circles for good.
  - text: A **camp** has been pitched in aisle 40, with a bubble-wrap bed and a **diary** that stops at day 212.
    secret: "The bed heals 3, once, but pops loudly. The diary notes who passes when: name the next encounter in advance."
  - text: One **aisle** is much older than the rest. Its records run from tape to cards to clay tablets.
    secret: The first tablet is a complaint about copper, still open. Apologise on behalf of the firm and it refunds 4 TOKENS.
  - text: "**Silverfish** the size of salmon are leaping up the shelves to spawn in the tax records."
    secret: Cross the run and roll +RFX or lose every paper carried. One netted alive will eat any single document on command.
    tags: [hazard]
  - text: A spring-loaded **stack** of trays is marked LAST IN, FIRST OUT. Foil glints under the ninth tray.
    secret: It is a PARITY BIT. Each tray above is somebody’s unfinished job; put them back out of order and a Sysop is paged.
  - text: "The **returns shelf** has a card on it: LEAVE ONE, TAKE ONE. All the parcels are in plain brown paper."
    secret: "Swap any item and roll 1d6: 1-2 a single roller skate, 3-4 a loudhailer, 5-6 a patch kit that heals 1d6."
  - text: A **garbage collector** on ceiling rails grabs whatever has no label. Blank **labels** lie at the far end.
    secret: "Crawl (tick the clock) or run: roll +RFX or lose an item. Peel off a foe’s name badge and it takes the foe."
    tags: [hazard]
  - text: Two **cartons** at opposite ends of the aisle have the same dent and the same coffee ring.
    secret: They are one carton, linked twice. What goes in either is in both, on this floor. A person fits, folded.
  - text: A **librarian** on a rolling ladder shoots past, unable to stop, calling out shelf numbers.
    secret: Catch her (roll +FRC, or 1 damage) and she says where any one thing on this floor is. The ladder carries on.
  - text: Brown **oxide dust** sifts from a bay of rotting tapes. Footprints in it lose their toes as they go.
    secret: "One reel holds source code worth 6 TOKENS. Hook it out with a long tool, or wade in: roll +FRC or take 3 damage."
    tags: [hazard]
  - text: Shelf 9 holds the **crew’s luggage**, lost on various flights over the years.
    secret: Each player names one everyday object that they packed. Customs wants 1 TOKEN each, or pages a Sysop.
  - text: Red lamps flash over a **bay** marked DEFRAGMENTING. The shelves are closing up, one after another.
    secret: Run, and roll +RFX or be packed for 3 damage. Anyone who stands on a shelf is delivered to any room on this floor.
    tags: [hazard]

floor/room/warehouse/random-source:
  - text: Forty **lava lamps** bubble in front of a camera. One has been replaced by a jar of marmalade.
    secret: "Block the camera and luck stops: the next roll anyone makes is a 7. A thrown lamp deals 3 damage."
  - text: Chalk marks record 88,412 heads and no tails. Beneath them, a mechanical arm flips a **coin** yet again.
    secret: The coin has two heads, and no denizen refuses a toss. The second one to lose to it asks to see the other side.
  - text: A **Geiger counter** crackles beside a lead pot with its lid ajar. The paint nearby has blistered.
    secret: Inside are 3 PARITY BITS. Reaching in deals 1d6 damage; fishing with a held item is safe but ruins the item.
    tags: [hazard]
  - text: Rows of **typewriters** clatter under clockwork monkeys. One has got as far as “To be, or not to bq”.
    secret: Search the spoil and roll +CRE. On 7+ find a flawless memo authorising one thing of the player’s choice.
  - text: A **bingo cage** calls its own numbers in a seaside voice. Cards are 1 TOKEN, from a slot.
    secret: "Roll 1d6 a card: 5 wins a patch kit (heals 1d6), 6 a huge plush walrus. Unless the winner shouts, it is void."
  - text: Dice the size of safes tumble down a **ramp** and across the floor. A **purse** lies between the dents.
    secret: It holds 4 TOKENS. Stopping the dice pages a Sysop. To dart in between them, roll +RFX or take 1d6 damage.
    tags: [hazard]
  - text: Under a glass dome sits the **seed**, a brass number on thumbwheels. It is set to somebody’s birthday.
    secret: "Set it again and chance repeats: the next 2d6 roll comes out the same as the last. This works once."
  - text: A **drunkard** is being paid to walk about the floor while a plotter records where he goes.
    secret: He is a User, and wants a lie-down. Whoever takes over for one tick earns 3 TOKENS and -1 RFX for two rooms.
  - text: Somebody has been pencilling corrections into **A Million Random Digits**, which lies open on a lectern.
    secret: Read aloud, it puts any one listener to sleep in a minute. The reader must roll +FRC or go first.
  - text: A **butterfly** sleeps under a sieve, beside a chart of hurricanes with its signature on each.
    secret: "Startle it and a gale hits the crew two rooms later, for 3 damage. Carried gently, it can be aimed at a foe."
    tags: [hazard]
  - text: "**White noise** drips from a tap into stoppered **jars**, graded from Drizzle to Untuned Television."
    secret: Two jars are full. Smash one and nobody in that room can hear anything, alarms included, for a scene.
  - text: The **generator** says “Nine” every five seconds. A framed certificate confirms that this is random.
    secret: It is stuck and ashamed. Thump it (roll +FRC) and it gives up its last nine, to use in place of any 2d6 roll.
  - text: A **shuffler** riffles floor tiles like playing cards, a patch at a time. A boot sticks out of the deck.
    secret: Learn its rhythm (tick the clock), or cross and roll +RFX. On a miss, two stats swap for this floor.
    tags: [hazard]
  - text: A **lucky dip** barrel is full of sawdust. The sawdust has a fin in it.
    secret: "Each dip, roll 1d6: 1-2 a bite for 3 damage, 3-4 a kazoo, 5-6 a PARITY BIT. Three dips empty it."
  - text: A fairground **fortune machine** labelled /usr/games has a slip hanging from its mouth.
    secret: It reads YOU WILL BE MISTAKEN FOR SOMEONE IMPORTANT. The next denizen met bows, then asks for 3 TOKENS back.
  - text: An **actuary** sits under a ladder among broken mirrors, using up the floor’s bad luck. She looks unwell.
    secret: Take her next failure (one roll is a 2) and she hands over a saved-up 12, to be used on any later roll.
  - text: The **bell curve** hangs from a beam, with a rope. Two thin tails trail to the floor.
    secret: "Rung, it makes the next three rolls 7s, and ticks the clock. A cut tail makes one roll 2 or 12: toss a coin."

floor/room/warehouse/forklift-garage:
  - text: A **forklift** with L-plates asks whether anyone could sit with it while it practises reversing.
    secret: Coach it (roll +TAC) and it carries the crew about this floor. It beeps throughout and cannot turn left.
  - text: A **bull forklift** paws the concrete. It has gored a red fire bucket and is wearing it.
    secret: It has 8 HP and charges anything red or bleeding, for 1d6. Dodge it twice (roll +RFX) and it can be ridden.
    tags: [hazard]
  - text: A red lever marked **fork()** juts from a small truck. Next to it are two, four and eight identical trucks.
    secret: Each pull doubles the truck and cargo; copies last one room. The third pull gridlocks the garage and pages a Sysop.
  - text: Orange **tabards** hang on pegs above a stack of traffic **cones**.
    secret: Nobody questions a tabard, though wearers get asked to shift things. Users will not pass a cone for any reason.
  - text: "**Batteries** fizz on a charging rack above a puddle that has eaten half a mop."
    secret: "Bridge the acid with an item, losing it, or jump: roll +RFX or take 3 damage. A battery adds 3 to one attack."
    tags: [hazard]
  - text: "The sign reads **DAYS SINCE LAST ACCIDENT: 99**. A padlocked glass case holds the prize for reaching 100."
    secret: Flip the number and the case opens on a cake (four slices, each heals 1). Any injury here sounds a klaxon.
  - text: A **CB radio** in an empty cab is full of drivers gossiping under names like Big Endian.
    secret: Ask in trucker slang and learn who is in any one room. Speak normally and the whole floor hears there is a spy.
  - text: Four tons of **census** hang from a hoist with a fraying cable. A **toolbox** sits exactly underneath.
    secret: "Its crowbar gives +1 to force things. Lower the load first (tick the clock), or grab: roll +RFX or take 1d6."
    tags: [hazard]
  - text: An old **forklift** on bricks wears a SCRAP tag. Its headlamps follow visitors hopefully.
    secret: Hang the tag on anything else and the scrap men take that in one tick. In thanks it tells what one room hides.
  - text: A litter of **pallet trucks** is asleep under a heat lamp. The smallest has a squeaky wheel.
    secret: It follows the crew and carries anything. Its mother (8 HP, 1d6 damage) comes looking at the next encounter.
  - text: The **pallet wrapper** has a turntable as wide as a desk and a remote control on a long lead.
    secret: Whoever is lured on to it is cocooned in ten seconds and labelled for Anchorage. There is film for two.
  - text: Driverless trucks follow a **yellow line** round the floor. A **paint pot** stands open, brush and all.
    secret: They follow any yellow line anywhere, shoving aside what is on it. The paint will reach one neighbouring room.
  - text: Two **forklifts** stand nose to nose, each flashing AFTER YOU. Their loads are thick with cobwebs.
    secret: Rule who goes first. The winner tips a PARITY BIT off its pallet; the loser follows the crew about, honking.
  - text: Sheets of cardboard cover the **inspection pit**, sagging in the middle. Dropped change shines at one edge.
    secret: A fall deals 3 damage. Climbing in safely needs a rope and finds 3 TOKENS. Pursuers never notice the sag.
    tags: [hazard]
  - text: The **tyre calendar** is still on June 1977, and so is the corner of the garage beneath it.
    secret: A mechanic there repairs any item for 1 TOKEN. Turn the page and he retires, dropping 4 TOKENS.
  - text: The **safety film** is playing to nobody. Its doomed hero looks out and asks if he has to lift the crate.
    secret: Tell him no and he climbs out, to take one accident meant for the crew. The film then needs a new hero.
  - text: Under a tarpaulin, the drivers are building a **glider** out of pallets. The wings are signed by all.
    secret: They pay 3 TOKENS for silence and a Manager 4 for the news. Launched, it flies two people across any one room.

floor/room/warehouse/armoury:
  - text: Guns for shooting yourself in the foot fill a **vending machine**, sorted by programming language.
    secret: For 1 TOKEN it sells a one-shot pistol that never misses. It deals 1d6 to the target and 1 to the firer’s foot.
  - text: A **logic bomb** ticks in a sand bucket. Its display reads IF TOUCHED THEN.
    secret: Touched, it deals 1d6 to the room. Type a new condition first and it can be carried, and goes off on that instead.
    tags: [hazard]
  - text: The **sign-out book** is chained to a counter. Its last forty entries are all signed M. Mouse.
    secret: Whoever is named in it is billed for the crew’s next damage and hauled off to explain. Mr Mouse is over his limit.
  - text: Inside a velvet-lined case marked CRYPTANALYSIS lies two feet of **rubber hose**.
    secret: One look at it and any User gives up a password. They report the matter as soon as they are out of sight.
  - text: A **suit of riot gear** is patrolling with nobody in it, banging its shield.
    secret: It has 6 HP, hits for 3 and disperses any group of three. Walk apart to pass. Beaten, it can be worn for 1 armour.
    tags: [hazard]
  - text: A **quartermaster** has one of everything, and will issue nothing because then he would have none.
    secret: "He swaps like for like, and only once: any weapon for a better one (+1 damage). Miscount aloud and he faints."
  - text: A **smart missile** lies in its cradle reading philosophy. It asks what the point of it all is.
    secret: Give it a reason and it tags along, to hit one foe for 2d6. On 1-3 of 1d6 it has doubts at the last moment.
  - text: The **amnesty bin** is full of confiscated staplers. A notice promises no questions asked.
    secret: Drop in a weapon for a receipt that pardons one offence on this floor. An arm put in is stapled for 1 damage.
  - text: A **flamethrower** marked USENET drips beside its pilot light. The ceiling above is black.
    secret: It deals 1d6 to a group, but flames back for 3 on any miss. Drain it first and it is a safe, convincing bluff.
    tags: [hazard]
  - text: A **silver bullet** lies in a case, with a plaque explaining that there is no such thing.
    secret: It solves any one problem that can be shot. Any Manager who sees it follows the crew, promising it to customers.
  - text: Six **rifles** are chained up ready for the next patrol. The **screwdriver** for their sights hangs on a string.
    secret: Fiddling (tick the clock) halves the damage of the next armed denizen the crew meets.
  - text: Sweating **grenades** marked KILL -9 fill an egg box. Their pins are in a separate bag.
    secret: Pin one (roll +TAC or take 1d6 damage) and it will end any Daemon outright. The rest are safe until jogged.
    tags: [hazard]
  - text: All thirty volumes of the system manual have been riveted into a suit of **armour**.
    secret: It stops 1 damage a hit, but the wearer cannot run, and passing Users keep stopping them to look things up.
  - text: A **sword** is stuck in a disk drive. The label says WHOSO EJECTETH THIS IS RIGHTWISE SYSOP.
    secret: Strength fails; a paper clip in the little hole works. It deals 3 damage, and one Daemon will kneel to it.
  - text: The **grindstone** has two settings, OPTIMISE and OPTIMISE HARDER. Slivers of old weapons litter the floor.
    secret: The first adds 1 to a weapon’s damage for this floor. The second adds 3, but the weapon snaps after one hit.
  - text: A **rifle** hangs over a small mantelpiece, labelled PROPERTY OF A. CHEKHOV.
    secret: It deals 1d6+1. If it has not been fired by the crew’s third encounter, it goes off and hits whoever has it.
  - text: Crates of **swords** are being beaten into ploughshares at one bench, and back again at the next.
    secret: Both smiths are Daemons on piece rates. Threaten to introduce them and each pays with a sword (1d6) or 2 TOKENS.

floor/room/warehouse/personnel-catalogue:
  - text: Blank cards lie by a **drawer** marked DECEASED. One entry has been amended to FEELING BETTER.
    secret: Denizens politely ignore anyone filed here, for the rest of this floor. So do patch kits.
  - text: One **drawer** is forty feet long and held shut with tape. There is a dent in the wall opposite.
    secret: It holds gossip enough to blackmail any one User. Open it from the side; anyone in front takes 1d6 damage.
    tags: [hazard]
  - text: Strangers’ portraits lie uncollected in the tray of a **photo booth**. Four poses cost 1 TOKEN.
    secret: Pose with a portrait to wear that face for this floor. Its owner owes 3 TOKENS to the next denizen met.
  - text: A giant **Rolodex** turns like a mill wheel, with a **telephone** bolted to its axle.
    secret: Ring any denizen on this floor and send them to any room. It takes a good excuse, and nobody falls for it twice.
  - text: The **name-plate press** is warm. Its tray of job titles runs from Trainee to Deputy Vice-Wizard.
    secret: It has brass for one plate. Users obey the title, and also bring its wearer every problem they have.
  - text: A **card punch** stamps away at anything on the counter. Behind it sits a tray of unclaimed **pay packets**.
    secret: "Reach through for 5 TOKENS: roll +RFX or be folded and spindled for 3 damage. Jamming it costs an item."
    tags: [hazard]
  - text: A **widow** is going through the drawers for her husband, who was misfiled during a reorganisation.
    secret: He is under Furniture (roll +TAC), and is now a desk. Reunited, they hide the crew from one encounter.
  - text: "The **appraisal machine** has a chair, a lamp and one question: “What is your greatest weakness?”"
    secret: An honest answer earns a PARITY BIT and is passed to the next foe. “Perfectionism” earns 1 damage.
  - text: The **reference machine** writes glowing letters about anyone whom the firm would like to be rid of.
    secret: Name a denizen, and after one tick they are poached by a rival. Their replacement is the same, with 2 more HP.
  - text: The **merge machine** sucks in look-alike records through a wide funnel. Loose ties and lanyards point at it.
    secret: Cling to the wall (tick the clock) or roll +FRC. Two who fail share one body and one action for the next room.
    tags: [hazard]
  - text: One **drawer** holds files on eleven staff who have no faces, no desks and excellent attendance.
    secret: They are a payroll fraud. Each of the crew can be one and draw 1 TOKEN. The next Manager met is the fraudster.
  - text: The **next-of-kin** cabinet is unlocked. The forms are filled in with pencil, and there is a rubber on top.
    secret: Anyone can become a denizen’s nephew or niece. That earns one favour, and a scolding for never writing.
  - text: A **family tree** of processes covers one wall. One branch has been cut out with nail scissors.
    secret: "The scrap is in the bin: Cerberus was once a mail Daemon called Pip. The name stops it for a round."
  - text: Pink **dismissal slips** blow round a desk fan, slicing bits off a pot plant. The switch is behind them.
    secret: Use a drawer as a shield or take 3 damage. A slip, handed over, sends one Daemon home for good.
    tags: [hazard]
  - text: A **microfiche reader** has been left on, showing a reprimand. The magnifying knob goes far below zero.
    secret: Turn it down and whoever is in the chair shrinks to a stamp’s size for two rooms. Any hit on them deals double.
  - text: Grey **orphan records** tug at sleeves and ask whether anyone here is their parent.
    secret: Say yes and 1d6 of them follow, fetching small things. At the exit they need 1 TOKEN each or howl for a Sysop.
  - text: A **redundancy notice** is loose among the cabinets, sniffing for two people who do the same job.
    secret: It has 4 HP, and bites for 1d6 whoever copies another’s action. Boxed, it can be set on any group of denizens.
    tags: [hazard]

floor/room/warehouse/guard-post:
  - text: A **cardboard sentry** stands to attention, with a cassette player taped to its back saying “Halt”.
    secret: It folds for carrying. Users queue in front of it indefinitely, but the tape has Abba on the other side.
  - text: The striped **barrier** chops up and down at random. Halves of several parcels lie on either side.
    secret: Duck under (roll +RFX or take 3 damage), or pull its fuse, which also puts out the lights in here.
    tags: [hazard]
  - text: An **electric kettle** and the **alarm bell** share one socket. The kettle is plugged in.
    secret: No alarm can ring from here until somebody swaps plugs. Any denizen offered tea stays for a scene of gossip.
  - text: A **recruit** stands guard with his back to an empty plinth. He has not turned round in years.
    secret: He defends whatever is put on it (4 HP, 3 damage). Shown that it is bare, he deserts and joins the crew.
  - text: A **watchman’s clock** hangs by its strap, with a timetable of rounds pinned above it.
    secret: Wind it back to return the CYBERCLOCK to 10, once. Sysops lose the overtime, so the next one met is hostile.
  - text: A **kennel** marked WATCHDOG is counting down from 30. Beside it is a worn button marked PAT.
    secret: Somebody must keep patting, or rig a way to. At zero, steel jaws bite all here for 3. Its bowl holds 4 TOKENS.
    tags: [hazard]
  - text: The **lost property** box holds one glove, a trombone and a pager that is still going off.
    secret: The pager is a Sysop’s. It gives a minute’s warning of the next encounter. After that its owner comes for it.
  - text: Four **poker hands** lie face down on a crate, with the stakes still in the middle.
    secret: The pot is 3 TOKENS and an IOU for “one blind eye”, good with any Sysop. Take both and the players come looking.
  - text: GRATUITIES MAY BE CLAIMED ON EXPENSES, says a notice over the **receipt printer**.
    secret: It prints one blank receipt before jamming. Any Manager refunds up to 4 TOKENS; more brings an audit.
  - text: Six **geese** in peaked caps are drawn up in a line. They have replaced the alarm, and have tasted Sysop.
    secret: They have 6 HP in all, peck for 3 and chase for two rooms. Any bread buys them, until someone else has bread.
    tags: [hazard]
  - text: The **holding cell** is a wire cage with the key in the lock. An arrested **photocopier** sits inside.
    secret: It was caught forging. Free it and it fakes one letter, then tells a Sysop. The cage holds anything up to 8 HP.
  - text: The **identity parade** is one short. Four hatstands and a fern wait under the height chart.
    secret: Standing in pays 2 TOKENS. On 2-in-6 the volunteer is picked, and Sysops want them for eating a stapler.
  - text: The **turnstile** has been greased and fitted with a much larger motor. Shoes lie along the far wall.
    secret: "Climb over (tick the clock) or roll +RFX: 7+ is a flight into a neighbouring room, a miss is a wall and 3 damage."
    tags: [hazard]
  - text: "A **crossword** lies on the desk, lacking only 9 across: “Fish that guards the gate (9)”."
    secret: SWORDFISH is also this week’s password. It gets one favour from any Sysop who has not yet heard the crew use it.
  - text: The **incident book** says “Nothing to report” on every page, including next week’s.
    secret: What it says, goes. One small incident written in happens at the next tick, with the writer as chief suspect.
  - text: Two **sentries** share a box. A sign says that one always lies and the other is on his break.
    secret: The liar answers any three questions about this floor, wrongly and reliably. A fourth wakes the other, a Sysop.
  - text: A **cake** has been handed in for a prisoner. It weighs nine pounds and has a handle.
    secret: Inside is a hacksaw, good for one lock. The prisoner’s gang (3 Users) joins the next encounter, asking for it.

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
    outcome: Pulp it and Marisol vanishes before she can pay. Save it and Obuya scouts two rooms. Show her the error too, and she pays up and writes off any one object as the crew’s.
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
    outcome: A win for Pilar pays 5 TOKENS, and she is shipped. Nobbling her earns the kit and her grudge. Warn her and both drivers chauffeur the crew, while the slowest race in history is run.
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
    outcome: Run the tape for the card, and Noor is gone. Wipe it for her PARITY BITS and his enmity. Put the label on any other reel and both pay, while he happily employs a weather model.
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
    outcome: Thaw them and Sandoval pays, then all six flee. Melt them and Mirembe pays. Get both sides talking and they mend the date, pay up and give the crew a spare day (reset the clock).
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
    outcome: Smash the mass for the gun, and Perpetua fades with it. Defend her and she reveals who is in every room. Copy the song to a disk and she lets go, so both pay.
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
    outcome: "Either heir pays, then scraps it. Speak kindly of it or save it, and it rises, disinherits both and leaves the crew a favour: one lock opened, on any floor."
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
    outcome: Testify for the pass, and all Bugs here turn hostile. Expose Solveig to win Mothball’s help and her hatred. Blame cosmic rays convincingly and both of them pay.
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
    outcome: Save one and collect from a heartbroken clerk. Tell them the truth and set them an endless job together, and they ship the crew a patch kit (heals 1d6) on every later floor.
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
    outcome: Deliver it and he pays; every User here then agrees to anything. Give Amara the bag and she pays, then refuses at such length that Varga flees. The crew may keep the press.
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
    outcome: Let him finish and nothing ends but the monks’ employment; he wants his TOKENS back. Wreck the crane for the lesson. Write him a glowing appraisal and he pays up and takes vows.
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
    outcome: Deliver it for the fee, and Crispin is put in a museum. Bury it for the gun. Chisel an enemy’s name over his and both pay; that enemy is laughed out of every room.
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
    outcome: Serve it for the card, and nobody is paid. Return it for the TOKENS and a cheer from every porter. Slip a blank in its place and she calls it sublime; both pay.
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
    outcome: Restore Zoë and she pays. Grewal’s bits look fine until the stairs, where they do nothing. Threaten to weigh his stock and he hands over the 2 real ones that he keeps for himself.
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
    outcome: "Guard it for the kit, and Halima is ruined. Kill it neatly for her fee. Put its clock forward and all 401 fail under warranty: she pays double, and Lindo has to carry them out."
