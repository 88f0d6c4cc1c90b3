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
  - text: Tall **racks** lean on each other like dominoes. The whole row rests on one boxed **GUN.EXE**.
    secret: "Swap in an item of equal bulk, or snatch it: roll +RFX or all here take 1d6 damage. The gun deals 1d6."
    tags: [hazard]
  - text: Each **box** in this aisle holds only a slip of paper giving the shelf number of another box.
    secret: Follow the slips (tick the clock) to 2 PARITY BITS. Rewrite one and any searcher goes round in circles for good.
  - text: A **camp** has been pitched in aisle 40, with a bubble-wrap bed and a **diary** that stops at day 212.
    secret: "The bed heals 3, once, but pops loudly. The diary notes who passes when: name the next encounter in advance."
  - text: The **aisle signs** hang on hooks, within easy reach. All the shelves are the same shade of grey.
    secret: Staff trust the signs over their own eyes. Swap two and the next pursuers march off into Agricultural Statistics.
  - text: A **crate** stamped COMPRESSED bulges against one steel strap. The shelves facing it have been cleared.
    secret: "Cut the strap: 400 mattresses and 5 TOKENS burst out, for 3 damage. Easing it off is safe but ticks the clock."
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
  - text: A **speaking tube** marked ENQUIRIES pokes out between the boxes. It is clearing its throat.
    secret: It says where on this floor any named thing is. Ask loosely and it lists 9,000 matches, audible two rooms away.
  - text: Brown **oxide dust** sifts from a bay of rotting tapes. Footprints in it lose their toes as they go.
    secret: "One reel holds source code worth 6 TOKENS. Hook it out with a long tool, or wade in: roll +FRC or take 3 damage."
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
  - text: Wires lead from a **cup of hot tea** to a cabinet marked IMPROBABILITY. A skin is forming on the tea.
    secret: Stir it and every crew member’s best item jumps to the player on their left. Drink it to reroll one failure.
  - text: Somebody has been pencilling corrections into **A Million Random Digits**, which lies open on a lectern.
    secret: Read aloud, it puts any one listener to sleep in a minute. The reader must roll +FRC or go first.
  - text: Green gas swirls in a **flask** wired to a sealed **box**. The box is both miaowing and not miaowing.
    secret: "Open it: on 1-3 of 1d6, gas deals 3 damage to all. Unhook the flask first (roll +TAC) for a cat that hunts Bugs."
    tags: [hazard]
  - text: "**White noise** drips from a tap into stoppered **jars**, graded from Drizzle to Untuned Television."
    secret: Two jars are full. Smash one and nobody in that room can hear anything, alarms included, for five minutes.
  - text: The **generator** says “Nine” every five seconds. A framed certificate confirms that this is random.
    secret: It is stuck and ashamed. Thump it (roll +FRC) and it gives you its last nine, to use in place of any 2d6 roll.
  - text: A **shuffler** riffles floor tiles like playing cards, a patch at a time. A boot sticks out of the deck.
    secret: Learn its rhythm (tick the clock), or cross and roll +RFX. On a miss, two of your stats swap for this floor.
    tags: [hazard]
  - text: Blame is assigned weekly by a **wheel of fortune**. Its name cards slide out, and a magnet is taped behind one.
    secret: Put in any name and move the magnet. The next alarm on this floor is officially that person’s fault.
  - text: A fairground **fortune machine** labelled /usr/games has a slip hanging from its mouth.
    secret: It reads YOU WILL BE MISTAKEN FOR SOMEONE IMPORTANT. This comes true at the next meeting, debts and all.

floor/room/warehouse/forklift-garage:
  - text: A **forklift** with L-plates asks whether anyone could sit with it while it practises reversing.
    secret: Coach it (roll +TAC) and it carries the crew about this floor. It beeps throughout and cannot turn left.
  - text: An idling **forklift** strains against one splintered **chock**. It is aimed across the only clear path.
    secret: "Edge round (tick the clock) or hop over: roll +RFX or take 1d6 damage. Kick the chock to loose it on a foe."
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
    secret: Hang the tag on anything else and the scrap men take that in ten minutes. In thanks it tells one room’s secret.
  - text: A **station wagon** sags on its axles, packed to the roof with tapes. The keys are behind the sun visor.
    secret: It has fuel for one room’s distance and no brakes. It deals 1d6 damage to all it meets and buries them in tape.
  - text: The **pallet wrapper** has a turntable as wide as a desk and a remote control on a long lead.
    secret: Whoever is lured on to it is cocooned in ten seconds and labelled for Anchorage. There is film for two.
  - text: Driverless trucks follow a **yellow line** round the floor. A **paint pot** stands open, brush and all.
    secret: They follow any yellow line anywhere, shoving aside what is on it. The paint will reach one neighbouring room.
  - text: Two **forklifts** stand nose to nose, each flashing AFTER YOU. Their loads are thick with cobwebs.
    secret: Rule who goes first. The winner tips a PARITY BIT off its pallet; the loser follows the crew about, honking.
  - text: Sheets of cardboard cover the **inspection pit**, sagging in the middle. Dropped change shines at one edge.
    secret: A fall deals 3 damage. Climbing in safely needs a rope and finds 3 TOKENS. Pursuers never notice the sag.
    tags: [hazard]
  - text: A **weighbridge** prints a ticket for whatever stands on it, giving the size in kilobytes and the contents.
    secret: The crew’s tickets say MERCENARY, and carbons drop into a locked tray. Weigh any object to learn what it really is.

floor/room/warehouse/armoury:
  - text: Guns for shooting yourself in the foot fill a **vending machine**, sorted by programming language.
    secret: For 1 TOKEN it sells a one-shot pistol that never misses. It deals 1d6 to the target and 1 to the firer’s foot.
  - text: A **logic bomb** ticks in a sand bucket. Its display reads IF TOUCHED THEN.
    secret: Finish the sentence to make it your own bomb (1d6 to a room). Touch it first and it goes off. Left alone, it waits.
    tags: [hazard]
  - text: The **sign-out book** is chained to a counter. Its last forty entries are all signed M. Mouse.
    secret: Whoever is named in it is billed for the crew’s next damage and hauled off to explain. Mr Mouse is over his limit.
  - text: Inside a velvet-lined case marked CRYPTANALYSIS lies two feet of **rubber hose**.
    secret: One look at it and any User gives up a password. They report the matter as soon as they are out of sight.
  - text: Red **beams** criss-cross a plinth bearing a **flak jacket**. A moth lies beneath in two neat halves.
    secret: The jacket stops 1 damage a hit on this floor. Bend the beams with anything shiny, or roll +RFX or take 1d6.
    tags: [hazard]
  - text: Paper **targets** shaped like tax inspectors hang on a short range. A tethered pistol invites a try.
    secret: Roll +RFX, once each. A 10+ wins a marksman’s badge, which makes Sysops friendly and keen to talk calibres.
  - text: A **smart missile** lies in its cradle reading philosophy. It asks what the point of it all is.
    secret: Give it a reason and it follows you, to hit one foe for 2d6. On 1-3 of 1d6 it has doubts at the last moment.
  - text: The **amnesty bin** is full of confiscated staplers. A notice promises no questions asked.
    secret: Drop in a weapon for a receipt that pardons one offence on this floor. Reaching in gets you stapled for 1 damage.
  - text: A **flamethrower** marked USENET drips beside its pilot light. The ceiling above is black.
    secret: It deals 1d6 to a group, but flames back for 3 on any miss. Drain it first and it is a safe, convincing bluff.
    tags: [hazard]
  - text: Inflatable **tanks** lie folded on a shelf, next to a foot pump and a cassette of engine noises.
    secret: One fills a room and routs anything short of a Sysop. Pumping takes five minutes; one puncture ends the bluff.
  - text: Six **rifles** are chained up ready for the next patrol. The **screwdriver** for their sights hangs on a string.
    secret: Five minutes’ fiddling halves the damage of the next armed denizen the crew meets.
  - text: Sweating **grenades** marked KILL -9 fill an egg box. Their pins are in a separate bag.
    secret: Pin one (roll +TAC or take 1d6 damage) and it will end any Daemon outright. The rest are safe until jogged.
    tags: [hazard]
  - text: All thirty volumes of the VMS manual have been riveted into a suit of **armour**.
    secret: It stops 1 damage a hit, but the wearer cannot run, and passing Users keep stopping them to look things up.
  - text: A **sword** is stuck in a disk drive. The label says WHOSO EJECTETH THIS IS RIGHTWISE ROOT.
    secret: Strength fails; a paper clip in the little hole works. It deals 3 damage, and one Daemon will kneel to it.
  - text: The **grindstone** has two settings, OPTIMISE and OPTIMISE HARDER. Slivers of old weapons litter the floor.
    secret: The first adds 1 to a weapon’s damage for this floor. The second adds 3, but the weapon snaps after one hit.

floor/room/warehouse/personnel-catalogue:
  - text: Blank cards lie by a **drawer** marked DECEASED. One entry has been amended to FEELING BETTER.
    secret: File your name here and denizens politely ignore you for this floor. Patch kits ignore you too.
  - text: One **drawer** is forty feet long and held shut with tape. There is a dent in the wall opposite.
    secret: It holds gossip enough to blackmail any one User. Open it from the side; anyone in front takes 1d6 damage.
    tags: [hazard]
  - text: Strangers’ portraits lie uncollected in the tray of a **photo booth**. Four poses cost 1 TOKEN.
    secret: Pose with a portrait to wear that face for this floor. Its owner owes 3 TOKENS to the next denizen you meet.
  - text: A giant **Rolodex** turns like a mill wheel, with a **telephone** bolted to its axle.
    secret: Ring any denizen on this floor and send them to any room. It takes a good excuse, and nobody falls for it twice.
  - text: The **name-plate press** is warm. Its tray of job titles runs from Trainee to Deputy Vice-Wizard.
    secret: It has brass for one plate. Users obey the title, and also bring its wearer every problem they have.
  - text: A **card punch** stamps away at anything on the counter. Behind it sits a tray of unclaimed **pay packets**.
    secret: "Reach through for 5 TOKENS: roll +RFX or be folded and spindled for 3 damage. Jamming it costs an item."
    tags: [hazard]
  - text: Two thousand **punched cards** lie where they were dropped. A diagonal pen stripe once ran across their edges.
    secret: Line up the stripe (tick the clock) to restore a 1968 payroll clerk, who answers three questions on paper tape.
  - text: "The **appraisal machine** has a chair, a lamp and one question: “What is your greatest weakness?”"
    secret: An honest answer earns a PARITY BIT and is passed to the next foe. “Perfectionism” earns 1 damage.
  - text: A **leaving card** as big as a door lies on the table, with a rattling envelope. The name is still blank.
    secret: Write in any User’s name and they feel obliged to retire. The envelope has 2 TOKENS and a button.
  - text: The **merge machine** sucks in look-alike records through a wide funnel. Loose ties and lanyards point at it.
    secret: Cling to the wall (tick the clock) or roll +FRC. Two who fail share one body and one action for the next room.
    tags: [hazard]
  - text: A pointing brass **finger** on a stand is labelled WHO, WHERE AND HOW LONG IDLE.
    secret: Name anyone and it points to them and recites their plans. They feel a poke in the ribs and know who asked.
  - text: The **next-of-kin** cabinet is unlocked. The forms are filled in with pencil, and there is a rubber on top.
    secret: Enter yourself as any denizen’s nephew or niece. They grant one favour, then ask why you never write.
  - text: The **Employee of the Month** frame is empty. Its spotlight wanders about, looking for a candidate.
    secret: It fixes on whoever does anything helpful. For this floor they add 1 to reaction rolls and cannot hide.
  - text: Pink **dismissal slips** blow round a desk fan, slicing bits off a pot plant. The switch is behind them.
    secret: Shield yourself with a drawer or take 3 damage. A slip, handed over, sends one Daemon home for good.
    tags: [hazard]
  - text: A **microfiche reader** has been left on, showing a reprimand. The magnifying knob goes far below zero.
    secret: Turn it down and whoever is in the chair shrinks to a stamp’s size for two rooms. Any hit on them deals double.

floor/room/warehouse/guard-post:
  - text: A **cardboard sentry** stands at the window, with a cassette player taped to its back saying “Halt”.
    secret: It folds for carrying. Users queue in front of it indefinitely, but the tape has Abba on the other side.
  - text: The striped **barrier** chops up and down at random. Halves of several parcels lie on either side.
    secret: Duck under (roll +RFX or take 3 damage), or pull its fuse, which also puts out the lights in here.
    tags: [hazard]
  - text: An **electric kettle** and the **alarm bell** share one socket. The kettle is plugged in.
    secret: No alarm can ring from here until somebody swaps plugs. Any denizen offered tea stays for ten minutes of gossip.
  - text: Blank **WANTED posters** are stacked by an identikit set with most of the noses missing.
    secret: Post any face and the next patrol arrests its owner. Poke at the set idly and it produces one of the crew.
  - text: A **watchman’s clock** hangs by its strap, with a timetable of rounds pinned above it.
    secret: Wind it back to return the CYBERCLOCK to 10, once. Guards lose the overtime, so the next ones met are hostile.
  - text: A **kennel** marked WATCHDOG is counting down from 30. Beside it is a worn button marked PAT.
    secret: Somebody must keep patting, or rig a way to. At zero, steel jaws bite all here for 3. Its bowl holds 4 TOKENS.
    tags: [hazard]
  - text: The **lost property** box holds one glove, a trombone and a pager that is still going off.
    secret: The pager is a Sysop’s. It gives a minute’s warning of the next encounter. After that its owner comes for it.
  - text: Four **poker hands** lie face down on a crate, with the stakes still in the middle.
    secret: The pot is 3 TOKENS and an IOU for “one blind eye”, good with any guard. Take both and the players come looking.
  - text: GRATUITIES MAY BE CLAIMED ON EXPENSES, says a notice over the **receipt printer**.
    secret: It prints one blank receipt before jamming. Any Manager refunds up to 4 TOKENS; above that, they audit you.
  - text: A **searchlight** sweeps the floor with a dart gun strapped to it. A coat on a hook is bristling with darts.
    secret: It fires at coats and hats. Send one ahead, or roll +RFX or sleep for a room. Two darts can be reused.
    tags: [hazard]
  - text: The **holding cell** is a wire cage with the key in the lock. An arrested **photocopier** sits inside.
    secret: It was caught forging. Free it and it fakes one letter for you, then informs. The cage holds anything up to 8 HP.
  - text: A **tannoy microphone** stands by a card of coded announcements, such as “Mr Sands is in the stockroom”.
    secret: Mr Sands means fire, and empties one named room for five minutes. The other codes all summon a Sysop.
  - text: The **turnstile** has been greased and fitted with a much larger motor. Shoes lie along the far wall.
    secret: "Climb over (tick the clock) or roll +RFX: on 7+ it flings you into any next room, on a miss into a wall for 3."
    tags: [hazard]
  - text: "A **crossword** lies on the desk, lacking only 9 across: “Fish that guards the gate (9)”."
    secret: SWORDFISH is also this week’s password. It gets one favour from any guard who has not yet heard the crew use it.
  - text: The **incident book** says “Nothing to report” on every page, including next week’s.
    secret: What it says, goes. Write in one small incident and it happens within the hour, with the writer as chief suspect.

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
      text: is hiding spare pulper blades, sworn never to discuss the contents of a crate. Will scout for anyone who saves it.
    thing: The last **crate**, stencilled 4095, sits on a pulper’s belt. It is warm, takes two to lift, and sneezes when Marisol does.
    clues:
      - Her tally runs from 1 to 4096. The ledger under her elbow runs from 0 to 4095.
      - Obuya may not tell, but will play charades. He mimes the crate, then Marisol, then a cut throat.
      - "A loose slat shows Marisol’s mail, her diary and a note: ONLY COPY, DELETING THIS DELETES USER."
    clock:
      - Marisol tags everything in ${lead_room} as stock, the crew included. Leaving with a tag on sets off a buzzer.
      - Obuya barricades ${thing_room} with pallets. Getting in takes a +FRC roll or his say-so.
      - The pulper in ${thing_room} starts on a timer. Marisol begins vanishing from the feet up, and has five minutes.
    outcome: Pulp it and Marisol vanishes before she can pay. Save it and Obuya scouts two rooms. Show her the error too, and she pays up and writes off any one object as the crew’s.
  - title: The Forklift Grand Prix
    text: "**Pilar** the rookie needs the fast motor to win tonight’s forklift race. **Old Mattias**, who has come second eleven years running, wants it kept out of her hands."
    brief: Tonight the staff race forklifts round the building, which management believes is a fire drill. Pilar needs a pit crew and will split the purse. I am told the winners do so well that they never need to come back.
    secret: The race is a benchmark. Each winner is shipped to head office to run payroll for ever. Mattias loses on purpose and is trying to save Pilar.
    lead:
      name: Pilar
      kind: Daemon
      text: is painting flames on a forklift. Offers half the 10 TOKEN purse for fitting the motor from ${thing_room}.
    rival:
      name: Old Mattias
      kind: Server Daemon
      text: is quietly letting down his own tyres. Offers a patch kit (heals 1d6) to have Pilar nobbled, gently.
    thing: An overclocked **motor** glows in the winner’s presentation crate. It burns bare hands for 1 damage and doubles any vehicle’s speed.
    clues:
      - Her postcards from past champions are all payslips. One has DO NOT WIN typed in the tax box.
      - His lap charts show him braking just short of the line every year. Asked why, he tells all.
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
      - Pemberton appoints a crew member acting assistant and pages them to ${lead_room} every few minutes.
      - Noor drags a huge magnet into ${thing_room}. Any disk carried in is wiped on 1-2 of 1d6.
      - Pemberton works out the drive by himself. Noor starts saying “Right away, sir” and has one room’s time left.
    outcome: Run the tape for the card, and Noor is gone. Wipe it for her PARITY BITS and his enmity. Put the label on any other reel and both pay, while he happily employs a weather model.
  - title: Tomorrow’s Numbers
    text: "**Sandoval** is auctioning a list of tomorrow’s random numbers. **Mirembe** wants backers to outbid the floor for it. The porters have staked their pension fund, and bidding closes tonight."
    brief: Somebody called Sandoval is selling tomorrow’s random numbers, and the porters have stopped work to bid. As a mathematician I can tell you this is impossible. As a graduate student I would like you to ask the price.
    secret: The two are partners. Mirembe bids to drive up the price, and Sandoval’s “predictions” come from loaded dice. The list is a telephone directory.
    lead:
      name: Sandoval
      kind: Hacker
      text: is calling dice throws correctly for a crowd. Pays 3 TOKENS to have the case in ${thing_room} guarded until the sale.
    rival:
      name: Mirembe
      kind: User
      text: is waving a fat purse and begging for backers. Promises to triple any stake once the list is hers.
    thing: A sealed **briefcase** is chained to a table, with the porters’ 12 TOKEN deposit inside. Opening it sprays purple dye.
    clues:
      - His dice are heavier on one side. Offered any other pair, he develops a headache.
      - Her purse is full of washers, under two tickets to Rio in her name and Sandoval’s.
      - A page caught in the hinge lists the numbers of plumbers in Dayton. Its doodle says “S loves M”.
    clock:
      - Porters pack ${lead_room} to bid. Daemons on this floor now charge 2 TOKENS a task.
      - Mirembe tells everyone in ${rival_room} that the crew are rich foreign bidders. Pickpockets take 1 TOKEN a visit.
      - The pair empty the case in ${thing_room} and run. The porters blame whoever was last seen near it.
    outcome: Stakes vanish, and guards get paid and then framed. Blackmail the pair for 6 TOKENS, or expose them and every Daemon on this floor does one task free.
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
      text: is keeping one fist shut tight. Offers all she has overheard on her line if the crew keeps Rasheed away.
    thing: An invisible **mass** the size of a van sings softly. Dust or paint reveals it. Each blow struck at it hurts Perpetua too.
    clues:
      - "His printout shows LULLABY.SND deleted in 1974, with one process still using it: Perpetua."
      - A thread runs out from her fist. She mouths the song, and admits she only wants to keep one copy.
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
      text: is rehearsing a family resemblance. Offers 2 PARITY BITS if the crew will swear to his parentage.
    thing: The **core cabinet** lies in state under a sheet, on castors. Its 6 TOKENS of gold wire can be stripped, which would kill it.
    clues:
      - The death certificate says only “Ctrl-Z”, meaning paused. Her price list is from a scrap dealer.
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
      text: is chained to a desk lamp, very thin. Will chew through any one lock if cleared by the evidence in ${thing_room}.
    rival:
      name: Solveig
      kind: Sysop
      text: is practising with a swatter, hands shaking. Offers a signed pass for this floor if the crew testifies for her.
    thing: A **tape** tagged EXHIBIT A lies under a glass cover wired to a bell. Whoever is caught holding it becomes a co-defendant.
    clues:
      - Mothball eats only metal, and gags if offered tape. It saw Solveig load the same reel nightly.
      - Her log shows each night’s backup taking four seconds. Monday’s entry reads “Oh no”.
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
      text: is ironing an old memo. Wants his stamp taken to Priyanka so that she survives, and will leave you his 4 TOKENS.
    thing: The **reset timer** sits on the backlog, wired to a tray of carbons. It can be aimed at either clerk, or fed an endless job.
    clues:
      - Her rejected drafts all begin “Dearest Milos”. She says that finishing would end their letters.
      - He keeps 4,000 complaints from her, tied with ribbon, and thinks that she cannot stand him.
      - In the carbons, the first letters of each complaint spell a love note. Neither clerk has noticed.
    clock:
      - The backlog slides across ${thing_room}. Reaching the timer now takes a +FRC roll or ten minutes’ digging.
      - Priyanka sends her pad to Milos to save him, as he sends his stamp. The crew is handed both.
      - The timer gives a last warning. Both clerks abandon their posts and meet in ${thing_room}, speechless, with a minute left.
    outcome: Save one and collect from a heartbroken clerk. Tell them the truth and set them an endless job together, and they ship the crew a patch kit (heals 1d6) on every later floor.
