# Room situations and premises for the warehouse floor. Situations use no slots.
# The armoury and guard post have a card check, which is printed separately.

floor/room/warehouse/shelf-maze:
  - text: Taut **twine** runs round a corner, twitching feebly.
    secret: Reel in a long-lost robot, who gives +1 FRC, once.
    draw: cable
  - text: Coins gleam between **rolling shelves**, beside a flattened hat.
    secret: Snatch the 3 TOKENS (+RFX, or 1d6 damage).
    draw: shelf
    tags: [hazard]
  - text: Twisty little aisles meet at a **sign** reading XYZZY.
    secret: Saying XYZZY anywhere on this floor snaps the speaker back here, once.
    draw: sign
  - text: An unwanted **carton** wears forwarding labels an inch thick.
    secret: Asked to sign for it, any one denizen but the boss flees.
    draw: box
  - text: A snorting **minotaur** in overalls demands an order number.
    secret: "Queue (a tick), or invent one (+CRE, or he charges: 9 HP, 1d6 dmg)."
    draw: figure
    tags: [hazard]
  - text: Each **box** holds only the number of another box.
    secret: Following the numbers takes a tick, and leads to 2 PARITY BITS.
    draw: box
  - text: A lost stocktaker’s **tent** has a bubble-wrap bed.
    secret: A nap heals 3, once each, but the popping costs a tick.
    draw: tent
  - text: The oldest aisle keeps its records on **clay tablets**.
    secret: One tablet complains about copper. Given an apology, it pays 3 TOKENS.
    draw: papers
  - text: Salmon-sized **silverfish** leap up the shelves, snapping.
    secret: Wait a tick, or dash through (+RFX, or 3 damage).
    draw: fish
    tags: [hazard]
  - text: Foil glints under **trays** marked LAST IN, FIRST OUT.
    secret: Unstack the trays (+TAC, or a tick) for a PARITY BIT.
    draw: box
  - text: A shelf of **parcels** says LEAVE ONE, TAKE ONE.
    secret: "Swap an item, once. Roll 1d6: 1–3, a sock; 4–6, 3 TOKENS."
    draw: box
  - text: An overhead **crane** grabs anything without a label.
    secret: Make labels (a tick), or run (+RFX, or lose an item).
    draw: machine
    tags: [hazard]
  - text: Two **cartons**, aisles apart, have exactly the same dent.
    secret: Carry one carton off. Climbing into it leads back here, once.
    draw: box
  - text: A librarian shoots past on a runaway **ladder**.
    secret: Caught (+FRC), she says who is in any one room.
    draw: ladder
  - text: Smoking **oxide dust** surrounds a purse and half a shoe.
    secret: Hook out 3 TOKENS (a tick), or wade in for 2 damage.
    draw: heap
    tags: [hazard]
  - text: The crew’s long-lost **luggage** is labelled DUTY PAYABLE.
    secret: For 1 TOKEN each, the crew reclaims clean socks, which heal 2.
    draw: box
  - text: A **lamp** flashes DEFRAGMENTING. The shelves are closing up.
    secret: Run (+RFX, or 3 damage), or climb up and wait a tick.
    draw: lamp
    tags: [hazard]

floor/room/warehouse/random-source:
  - text: Forty **lava lamps** bubble at a camera. One is marmalade.
    secret: "Covering the camera stops luck: the next 2d6 roll is a 7."
    draw: lamp
  - text: A **mechanical arm** has tossed 88,412 heads running.
    secret: The coin is two-headed. The next denizen met bets 2 TOKENS on tails.
    draw: machine
  - text: A Geiger counter shrieks beside a blistered **lead pot**.
    secret: Grab its 2 PARITY BITS (1d6 damage), or fish, ruining an item.
    draw: barrel
    tags: [hazard]
  - text: "**Clockwork monkeys** have typed “To be, or not to bq”."
    secret: Their pages hide a sonnet (+TAC) that makes one denizen friendly.
    draw: machine
  - text: A **bingo cage** offers games at 1 TOKEN.
    secret: A 5–6 on 1d6 wins a plush walrus, which stops one hit.
    draw: cage
  - text: "**Dice** as big as safes tumble round a purse."
    secret: Wait a tick, or dash (+RFX, or 1d6 damage), for 3 TOKENS.
    draw: solids
    tags: [hazard]
  - text: Brass **thumbwheels** marked SEED show somebody’s birthday.
    secret: Turn the wheels, once, and the next 2d6 roll repeats the last.
    draw: wheel
  - text: A salaried **drunkard** staggers about, generating random walks.
    secret: Covering his shift takes a tick and pays 3 TOKENS.
    draw: figure
  - text: A **book** of random digits is damp with drool.
    secret: Read aloud, the book sends one denizen to sleep, never the boss.
    draw: book
  - text: A **butterfly** dozes under a chart of autographed hurricanes.
    secret: Go round (a tick), or tiptoe (+RFX, or a gale deals 3 damage).
    draw: bird
    tags: [hazard]
  - text: White noise drips into a **jar**.
    secret: Smash the jar, and no noise ticks the clock for a scene.
    draw: cup
  - text: A **generator**, certified random, keeps saying “Nine”.
    secret: Thumped (+FRC), it drops a nine, which replaces one 2d6 roll.
    draw: generator
  - text: A **shuffler** riffles the floor tiles. A boot sticks out.
    secret: Learn its rhythm (a tick), or run across (+RFX, or 3 damage).
    draw: machine
    tags: [hazard]
  - text: A fin circles in the **lucky dip**.
    secret: "Three dips remain. Roll 1d6: 1–3, 3 damage; 4–6, a PARITY BIT."
    draw: barrel
    tags: [hazard]
  - text: A **fortune machine** dangles a slip marked LEGALLY BINDING.
    secret: The slip makes the next denizen an old friend, owed 2 TOKENS.
    draw: vending
  - text: An **actuary** is breaking mirrors, to use up bad luck.
    secret: Fail your next roll, and she guarantees a later 12.
    draw: figure
  - text: The **bell curve** hangs from a beam, with a rope.
    secret: Ringing it costs a tick and makes the next three rolls 7s.
    draw: bell

floor/room/warehouse/forklift-garage:
  - text: A **forklift** with L-plates begs for a lesson.
    secret: Coached (+TAC), it drives the crew one room without a tick.
    draw: forklift
  - text: A **bull forklift** paws the concrete, wearing a gored bucket.
    secret: Stroll past (a tick), or the bull charges (8 HP, 1d6 dmg).
    draw: forklift
    tags: [hazard]
  - text: A **lever** marked fork() warns ONE PULL ONLY.
    secret: The lever copies its first puller for one fight.
    draw: lever
  - text: An unclaimed orange **tabard** radiates authority.
    secret: Its wearer has +1 CRE to give orders on this floor.
    draw: coat
  - text: A **battery** fizzes in acid, beside half a mop.
    secret: Fetch the battery (+RFX, or 3 damage) to double one hit’s damage.
    draw: puddle
    tags: [hazard]
  - text: "A sealed **cake tin** displays DAYS WITHOUT ACCIDENT: 99."
    secret: "Make it 100, and the tin opens: four slices, each healing 1."
    draw: food
  - text: A **CB radio** crackles with drivers’ gossip.
    secret: Ask in slang (+CRE, or a tick) who is in any room.
    draw: speaker
  - text: A laden pallet hangs by a thread above a **crowbar**.
    secret: Grab the crowbar (+RFX, or 1d6 damage). It deals 4 damage.
    draw: tool
    tags: [hazard]
  - text: An old **forklift** wears a SCRAP tag. Its headlamps plead.
    secret: Reprieved, the forklift will ram one foe for 1d6 damage.
    draw: forklift
  - text: Baby **pallet trucks** sleep, ringed by huge tyre tracks.
    secret: "Detour (a tick), or tiptoe (+RFX, or their mother attacks: 8 HP, 1d6 dmg)."
    draw: trolley
    tags: [hazard]
  - text: A **pallet wrapper** spins hungrily.
    secret: One foe lured on (+CRE) is cocooned for a scene.
    draw: machine
  - text: Driverless trucks follow a yellow line past a **paint pot**.
    secret: Repaint the line, once, to ram anyone here for 1d6 damage.
    draw: barrel
  - text: Two cobwebbed **forklifts** are flashing AFTER YOU.
    secret: "Directing them takes a tick, and earns a PARITY BIT."
    draw: forklift
  - text: Cardboard sags over an **inspection pit**. Coins shine below.
    secret: Fetching the 3 TOKENS takes a tick. Falling in deals 3 damage.
    draw: hole
    tags: [hazard]
  - text: A mechanic lunches under a **calendar** showing June 1977.
    secret: Turn the page, and he retires, tipping 3 TOKENS.
    draw: picture
  - text: A **safety film**’s doomed hero asks if he must continue.
    secret: Told no, he climbs out and takes one hit for the crew.
    draw: screen
  - text: The drivers have built an escape **glider** from pallets.
    secret: It flies the crew to any visited room without a tick, once.
    draw: pallet

floor/room/warehouse/armoury:
  - text: A **vending machine** sells foot-guns, sorted by programming language.
    secret: "For 1 TOKEN, one shot deals a foe 1d6 and the firer 1."
    draw: vending
  - text: A **logic bomb** displays IF TOUCHED THEN.
    secret: Reprogram it (+TAC, or 1d6 damage each) to get a 2d6 grenade.
    draw: ball
    tags: [hazard]
  - text: Every entry in the **sign-out book** says M. Mouse.
    secret: Sign as Mr Mouse, and a hatch issues his cudgel (4 damage).
    draw: book
  - text: A **rubber hose** lies in a case marked CRYPTANALYSIS.
    secret: Shown the hose, one denizen blurts out a clue.
    draw: pipe
  - text: An empty suit of **riot gear** patrols, shouting “Disperse!”
    secret: Spread out, or it attacks (6 HP, 3 dmg). Beaten, it gives 1 armour.
    draw: coat
    tags: [hazard]
  - text: A **quartermaster** issues nothing, in case somebody needs it.
    secret: He will swap one weapon for another with +1 damage.
    draw: figure
  - text: A **smart missile** reads philosophy, and sees no point.
    secret: Convinced (+CRE), it tags along and hits one foe for 2d6 damage.
    draw: pipe
  - text: Staplers snap over a purse in the **amnesty bin**.
    secret: Reach in for 3 TOKENS (+RFX, or 2 damage).
    draw: barrel
    tags: [hazard]
  - text: A **flamethrower** marked USENET drips beneath a blackened ceiling.
    secret: "It fires once: 1d6 damage to every foe or, on a miss, the firer."
    draw: fire
    tags: [hazard]
  - text: A **silver bullet** lies under a plaque denying its existence.
    secret: Thrown, the bullet deals 6 damage, a round later than promised.
    draw: plinth
  - text: A **blunderbuss** with a bent barrel is labelled WORKAROUND.
    secret: It fires round one corner, for 1d6 damage before a fight starts.
    draw: gun-rack
  - text: A pinless **grenade** marked KILL -9 is sweating.
    secret: Make it safe (+TAC, or 1d6 damage). Thrown, it deals 9 damage.
    draw: ball
    tags: [hazard]
  - text: Thirty manuals have been riveted into a **breastplate**.
    secret: It gives 1 armour and -1 RFX. Passers-by look things up.
    draw: coat
  - text: A disk drive grips a **sword** marked WHOSO EJECTETH THIS.
    secret: Any pin in the little hole frees the sword (1d6 damage).
    draw: tool
  - text: A **grindstone** has two settings, OPTIMISE and OPTIMISE HARDER.
    secret: One weapon gains +1 damage, or gains +3 and snaps after one hit.
    draw: wheel
  - text: A mounted **rifle** is labelled PROPERTY OF CHEKHOV.
    secret: The rifle (1d6+1) shoots its bearer if unfired when the boss arrives.
    draw: gun-rack
  - text: One smith beats **swords** into ploughshares. Another beats them back.
    secret: Threaten to introduce the smiths, and each pays 1 TOKEN.
    draw: workbench

floor/room/warehouse/personnel-catalogue:
  - text: Blank forms lie by a **drawer** marked DECEASED.
    secret: The next encounter, unless the boss, politely ignores anyone filed here.
    draw: cabinet
  - text: A straining **drawer** is taped shut, opposite a dented wall.
    secret: Opened, it fires 3 TOKENS. Anyone in front takes 1d6 damage.
    draw: cabinet
    tags: [hazard]
  - text: A **photo booth** offers A BETTER FACE for 1 TOKEN.
    secret: The new face gives +1 CRE on this floor.
    draw: camera
  - text: A giant **Rolodex** turns like a mill wheel.
    secret: Grab a card (+RFX) to learn what any one denizen wants.
    draw: wheel
  - text: A **nameplate press** has brass for one more title.
    secret: The new Deputy Vice-Wizard, or similar, may reroll one roll +CRE.
    draw: machine
  - text: A **card punch** gnashes over an unclaimed pay packet.
    secret: Snatch the packet’s 3 TOKENS (+RFX, or 3 damage).
    draw: machine
    tags: [hazard]
  - text: A **woman** searches the drawers for her misfiled husband.
    secret: Find the husband under Furniture (+TAC), and she pays 3 TOKENS.
    draw: figure
  - text: An **appraisal machine** with electrodes asks, “Your greatest weakness?”
    secret: The first honest answer earns a PARITY BIT. “Perfectionism” earns 2 damage.
    draw: machine
  - text: A glowing **reference** has the name left blank.
    secret: Any denizen named, except the boss, leaves for a better job.
    draw: papers
  - text: A **merge machine** sucks at passers-by through a funnel.
    secret: Crawl (a tick), or resist (+FRC, or swap HP with a friend).
    draw: machine
    tags: [hazard]
  - text: Eleven **files** describe staff with no faces and perfect attendance.
    secret: The staff are invented. Their wages, 3 TOKENS, lie unclaimed.
    draw: papers
  - text: The **next-of-kin forms** are all in pencil.
    secret: Become any one denizen’s cousin, and they turn friendly.
    draw: papers
  - text: A **family tree** of processes lists everybody’s baby names.
    secret: Called “Pudding”, any one foe is dazed for a round.
    draw: picture
  - text: "**Dismissal slips** whirl round a fan, shredding a fern."
    secret: Catch one (+RFX, or 3 damage) to dismiss any encounter but the boss.
    draw: papers
    tags: [hazard]
  - text: A tiny hat lies by a **microfiche camera** marked REDUCE.
    secret: "The sitter is stamp-sized next scene: +2 to sneak, but wounds are doubled."
    draw: camera
  - text: "**Orphan records** ask if anyone is their parent."
    secret: Adopted for 1 TOKEN, they give +1 TAC on this floor.
    draw: figure
  - text: A fanged **redundancy notice** sniffs for duplicated effort.
    secret: The notice (4 HP, 1d6 dmg) attacks anyone copying another’s action.
    draw: papers
    tags: [hazard]

floor/room/warehouse/guard-post:
  - text: A spare **cardboard sentry** plays a cassette saying “Halt”.
    secret: Carried off, it halts one foe for a round, then plays Abba.
    draw: figure
  - text: A **truncheon** practises by itself above a dented helmet.
    secret: Catch the truncheon (+RFX, or 3 damage). It deals 4 damage.
    draw: tool
    tags: [hazard]
  - text: A **kettle** has taken over the alarm bell’s socket.
    secret: Its one pot of tea turns any one denizen friendly.
    draw: cup
  - text: A **recruit** guards a bare plinth, never looking round.
    secret: Told the truth, he deserts and joins one fight (4 HP, 3 dmg).
    draw: figure
  - text: A note on the **watchman’s clock** threatens whoever winds it.
    secret: Winding it resets the floor’s clock, once, but the next denizen is hostile.
    draw: clock
  - text: A steel **watchdog** counts down over a bowl of coins.
    secret: Pat the dog before taking its 3 TOKENS, or take 3 damage.
    draw: creature
    tags: [hazard]
  - text: The **lost property box** holds a bleeping pager.
    secret: "The pager announces the next encounter: +1 to everyone’s first roll there."
    draw: box
  - text: Abandoned **poker hands**, wired to a hooter, surround the stakes.
    secret: The pot is 3 TOKENS. Peeking at the cards costs a tick.
    draw: round-table
  - text: An **expenses machine** warns that large claims are audited.
    secret: It pays 3 TOKENS, once. Asking for more costs a tick.
    draw: printer
  - text: Off-duty **geese** in peaked caps hiss over torn trousers.
    secret: Salute the geese, or they attack as one (6 HP, 3 dmg).
    draw: bird
    tags: [hazard]
  - text: A **photocopier** in a cell offers to name names.
    secret: Freed, it tells one clue, then loudly denounces the crew (a tick).
    draw: cage
  - text: An **identity parade** of ferns is one short.
    secret: One stand-in earns 2 TOKENS or, on 1–2 on 1d6, is fined 2.
    draw: plant
  - text: A leaking **tear-gas canister** props up three doughnuts.
    secret: Snatch the doughnuts (+RFX, or 2 damage). Each heals 2.
    draw: cloud
    tags: [hazard]
  - text: "A **crossword** lacks one answer: “Fish at the speakeasy (9)”."
    secret: Write SWORDFISH, and a prize of 3 TOKENS drops out.
    draw: papers
  - text: The **incident book** is filled in until next week.
    secret: One mishap written in will daze a foe for a round.
    draw: book
  - text: A **parrot** in sergeant’s stripes is labelled ALWAYS LIES.
    secret: It answers three yes-or-no questions about this floor, wrongly and reliably.
    draw: bird
  - text: A prisoner’s **cake** has a handle sticking out.
    secret: Inside is a hacksaw (4 damage). The cake heals 1 each.
    draw: food

floor/premise/warehouse:
  - title: One Crate Over
    text: "**${marisol}** signs off the stock tonight, and is always one crate over. She wants the extra pulped, but it has bolted. **${obuya}** the porter is covering its tracks."
    brief: The warehouse has one crate too many, which upsets them far more than one too few. Ask for ${marisol}. She has been awake since Tuesday, and will pay anyone who can make the number go down.
    secret: "No crate is extra: the ledger counts from nought, and ${marisol} from one. The runaway crate holds her own account, so pulping it deletes her. ${obuya} knows, but is sworn never to discuss contents."
    tags: [cerberus]
    needs:
      tally: {place: near, name: Stock office, draw: machine, text: "A **pulper** gnashes beneath 4,096 tally marks."}
      lodge: {place: middle, name: Porter’s lodge, draw: trolley, text: "A **trolley** is parked on small, square footprints."}
      lair: {place: far, name: Straw loft, draw: heap, text: "A great nest of **packing straw** rustles."}
      marisol: {person: Marisol, kind: User, at: tally, text: "is recounting on her fingers. Wants the stock to balance; offers 7 TOKENS."}
      obuya: {person: Obuya, kind: Daemon, at: lodge, text: "is mopping guiltily. Wants the runaway crate spared; offers two tasks."}
      net: {thing: cargo net, at: obuya, opens: crate, text: "${obuya}’s **${net}** would hold the crate. Pinch it (+RFX), or promise to be gentle."}
      crate: {thing: runaway crate, at: lair, goal: true, text: "The **${crate}** (6 HP, 3 dmg) stamps, then charges. Use the ${net}, or wrestle it (+FRC)."}
    clues:
      - {at: tally, text: "The ledger ends at crate 4095, delivered on ${marisol}’s birthday."}
      - {at: lodge, text: "A chit reads “Crates 0 to 4095. The last is a live account.”"}
      - {at: lair, text: "The straw holds ${marisol}’s baby photograph, stamped ONLY COPY, 4095."}
    steps:
      - {at: tally, text: "Take the job. ${marisol} saw the crate bolt towards ${lodge}, and will not recount until it is back."}
      - {at: lodge, text: "Get the ${net} from ${obuya}, and follow the unmopped footprints to ${lair}."}
      - {at: lair, text: "Trap the ${crate}, and lead it back to ${tally}."}
      - {at: tally, text: "Pulp the crate, turn it loose, or hold it while ${marisol} recounts from nought (+FRC; a miss pulps it)."}
    encounters:
      - {kind: Bug, number: 4, reaction: hostile, omen: "Four thin trails of sawdust converge.", activity: "hunting the crate for its timber", want: "any item to chew", offers: "the news that it smells just like ${marisol}"}
      - {kind: Name Dragon, reaction: neutral, omen: "A deep voice counts, “Nought, one, two”.", activity: "numbering everyone for the ledger", want: "each name, spelt out", offers: "the tip that ledgers start at nought"}
      - {kind: Cerberus, reaction: hostile, omen: "A chewed stock tag reads DOG, QUANTITY 3.", activity: "furious at being counted three times", want: "${obuya} blamed for it, which forfeits his tasks", offers: "to sit on the crate, so that a recount cannot fail"}
    clock:
      - ${obuya} rolls empty boxes into ${lair} as decoys. Picking out anything there takes a roll +TAC, or a tick.
      - ${marisol} panics, and offers 2 more TOKENS if the crate is pulped with no questions asked.
      - ${marisol} turns the pulper in ${tally} up to full. ${obuya} runs in and clings to her ankle, dumbly.
    outcome: "**Pulp it:** ${marisol} vanishes, leaving her fee on the floor. **Recount:** nothing was ever wrong, so she pays only 3 TOKENS. ${obuya} does two tasks, and the crate follows her about. **Loose it:** ${obuya} does two tasks, and ${marisol} begins again from one."
    late: ${marisol} balances the books by listing the crew as surplus. Each has one item confiscated on the way down.

  - title: The Forklift Grand Prix
    text: "**${pilar}** the rookie wants a crew for tonight’s forklift race. **${mattias}**, who has come second eleven years running, has stolen her best motor."
    brief: Tonight the staff race forklifts, which management believes is a fire drill. ${pilar} needs a crew and will split the purse. You have all driven worse, and generally away from something.
    secret: The race is a benchmark. The winning driver is shipped to head office to run payroll for ever. ${mattias}, who is sworn to silence, loses on purpose and is trying to save ${pilar}.
    tags: [dial-tone]
    needs:
      pits: {place: near, name: Pit lane, draw: forklift, text: "A flame-painted **forklift** waits on a starting line."}
      bend: {place: middle, name: Hairpin bend, draw: barrier, text: "Skid marks end at a dented **crash barrier**."}
      finish: {place: far, name: Finishing line, draw: crate, text: "A chequered flag hangs over an open **crate**."}
      pilar: {person: Pilar, kind: Daemon, at: pits, text: "is making engine noises. Wants to win; offers half the purse, 8 TOKENS."}
      mattias: {person: Mattias, kind: Server Daemon, at: bend, text: "is blunting his own forks. Wants ${pilar} to lose; offers 2 PARITY BITS."}
      motor: {thing: overclocked motor, at: bend, text: "${pilar}’s **${motor}** (+2 to race) glows hot. Cool it (a tick), or take 3 damage."}
      cup: {thing: gold cup, at: finish, goal: true, text: "The **${cup}** is bolted inside the crate, for tonight’s winning driver to collect."}
    clues:
      - {at: pits, text: "A past champion’s postcard is written on a payslip."}
      - {at: bend, text: "Lap charts show ${mattias} braking just before the line every year."}
      - {at: finish, text: "A shipping label reads FASTEST PROCESS, PERMANENT. DRILL AIR HOLES."}
    steps:
      - {at: pits, text: "Sign on with ${pilar}. She saw ${mattias} drag her motor off to ${bend}."}
      - {at: bend, text: "Recover the ${motor}. ${mattias} begs the crew to leave it, then goes to the starting line."}
      - {at: pits, text: "Race ${mattias} to ${finish}, aboard with ${pilar}. Corner fast (+RFX, or 2 damage each), or carefully (-1 to the sprint)."}
      - {at: finish, text: "Sprint for the ${cup} (+RFX, or the boss wins), cause a pile-up (2 damage), or wave the boss past."}
    encounters:
      - {kind: Hacker, reaction: friendly, omen: "Odds are chalked along the wall.", activity: "taking bets on the race", want: "a stake of 1 TOKEN on ${pilar}", offers: "3 TOKENS if she wins"}
      - {kind: Manager, reaction: wary, omen: "A stopwatch clicks, and a voice says “Promising”.", activity: "timing everyone for head office", want: "to see somebody sprint (+RFX)", offers: "the news that winners travel as freight"}
      - {kind: CRO Dial Tone, reaction: wary, omen: "An engine revs in short, engaged beeps.", activity: "entered in the race, hoping to be shipped home", want: "the ${motor}, before the final sprint", offers: "to hang back unless waved past, so the sprint needs no roll"}
    clock:
      - Fans pack ${pits}, waving autograph books. Signing takes a tick; snubbing them gives -1 to cornering.
      - ${mattias} grows desperate, and adds his pension, 4 TOKENS, to his offer.
      - ${mattias} skids to a halt across the track in ${finish}. Steer round him (-1 to the sprint), or ram through (3 damage).
    outcome: "**Win:** ${pilar} pays 8 TOKENS and is crated, waving. **Pile up:** nobody finishes. ${mattias} pays, and ${pilar} enters for next year. **Let the boss win:** it is shipped off, beeping happily. ${mattias} pays, but ${pilar} retires and bills the crew 2 TOKENS each for the lost race."
    late: ${pilar} wins unaided and is crated. ${mattias} drives after her through several walls, and the crew starts the next floor with 2 damage each.

  - title: Restore from Backup
    text: "**${pemberton}** wants his archived secretary restored from tape before the reel is reused at midnight. **${noor}**, the new temp, would rather he were sold a fake."
    brief: ${pemberton} has had his secretary archived by accident and cannot find his own pencils. He is offering a good deal to get her back. It sounds like a rescue, and those look well on an invoice.
    secret: ${noor} is the secretary. She faked the accident to escape ${pemberton}, who never once looked at her face. If he runs the reel, it will overwrite her with her old, obliging self.
    tags: [dial-tone]
    needs:
      office: {place: near, name: Manager’s office, draw: chair, text: "Unopened post has buried a **typist’s chair**."}
      pool: {place: middle, name: Typing pool, draw: machine, text: "A **shredder** is choking on restore requests."}
      archive: {place: far, name: Tape archive, draw: tape-drive, text: "A **tape drive** whirls, its guard rail missing."}
      pemberton: {person: Pemberton, kind: Manager, at: office, text: "is dictating to the chair. Wants his secretary and her reel; offers 7 TOKENS."}
      noor: {person: Noor, kind: User, at: pool, text: "is adjusting false glasses. Wants ${pemberton} put off his secretary; offers 2 PARITY BITS."}
      cardigan: {thing: secretary’s cardigan, at: noor, text: "${noor} lends the **${cardigan}** to any willing impostor. It gives +2 CRE in the role."}
      reel: {thing: backup reel, at: archive, goal: true, text: "The spinning **${reel}** restores the secretary. Wait a tick, or grab it (+RFX, or 3 damage)."}
    clues:
      - {at: office, text: "The secretary’s accident report is suspiciously well typed."}
      - {at: pool, text: "${noor}’s mug says NINE YEARS’ LOYAL SERVICE."}
      - {at: archive, text: "A display warns SECRETARY ALREADY LOGGED IN. RESTORE WILL OVERWRITE."}
    steps:
      - {at: office, text: "Take ${pemberton}’s order. The reel is in ${archive}, and his requests for it go astray in ${pool}."}
      - {at: pool, text: "Before or after step 3, hear ${noor}’s plan: wear the ${cardigan}, pose as the restored secretary, and get sacked."}
      - {at: archive, text: "Before or after step 2, take the ${reel}. ${pemberton} will believe no secretary who cannot show it."}
      - {at: pool, text: "Optional: rehearse with ${noor} (+TAC, for +1). She knows the part suspiciously well."}
      - {at: office, text: "Be a dreadful secretary (+CRE; on a miss, ${pemberton} seizes the reel), hand it over, or unmask ${noor}."}
    encounters:
      - {kind: User, number: 2, reaction: friendly, omen: "Two voices agree that she is well out of it.", activity: "gossiping about the secretary", want: "any fresh scandal", offers: "a lesson in her walk (+1 CRE, once)"}
      - {kind: Sysop, reaction: wary, omen: "A magnet drags paper clips along the floor.", activity: "hunting a duplicate login", want: "everyone’s mother’s maiden name", offers: "the news that the secretary never logged out"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "A recording says, “Please hold for his secretary”.", activity: "on hold since the secretary vanished", want: "${noor} promised as its operator, which forfeits her reward", offers: "to complain about the impostor (+2 to get sacked)"}
    clock:
      - The drive in ${archive} spews out half-restored typists, who beg for dictation. Give some (+CRE), or lose a tick.
      - ${pemberton} finds an old staff photograph. Impostors have -1 unless they break his spectacles (+RFX).
      - ${noor} brings the tea to ${office}, trembling. She backs up any lie told there, for +1.
    outcome: "**Get sacked:** ${pemberton} bins the reel and pays only 3 TOKENS; ${noor} pays in full. **Hand it over, or lose it:** he pays and runs it, and she is overwritten. **Unmask her:** he pays, and she resigns at length, upending the tea (2 damage each)."
    late: ${pemberton} finally recognises ${noor}, by her typing. Back at her desk and efficient as ever, she bills the crew 2 TOKENS each.

  - title: Cold Storage
    text: "A programming team, frozen in 1969, is on a conveyor to the furnace. **${sandoval}**, who thawed early, wants the other five rescued. **${mirembe}** the cleaner started the belt."
    brief: Some programmers were frozen in 1969 until the hardware caught up. One has thawed, name of ${sandoval}, and says that the rest are in danger. He will ask about the Moon colony. Be gentle.
    secret: The team built the floor’s calendar with no days after this Friday, and froze itself to dodge the blame. Mending it takes all six, who will flee if freed. ${mirembe} thinks that she broke it, and dreads their waking.
    tags: [cerberus]
    needs:
      thaw: {place: near, name: Cold store, draw: puddle, text: "A **puddle** spreads from an open freezer."}
      dates: {place: middle, name: Calendar room, draw: clock, text: "A huge **mechanical calendar** judders on Thursday."}
      belt: {place: far, name: Furnace room, draw: conveyor, text: "A **conveyor** creeps towards a roaring furnace."}
      sandoval: {person: Sandoval, kind: Hacker, at: thaw, text: "is dripping on a slide rule. Wants his frozen team saved; offers 7 TOKENS."}
      mirembe: {person: Mirembe, kind: User, at: dates, text: "is sobbing, “I only dusted it.” Wants to escape blame; offers 2 PARITY BITS."}
      lever: {thing: brake handle, at: mirembe, opens: block, text: "${mirembe} sits on the conveyor’s **${lever}**. Calm her (+CRE), or lift her (+FRC)."}
      block: {thing: block of ice, at: belt, goal: true, text: "A **${block}** holds five programmers. Use the ${lever}, or drag it clear (+FRC, or 1d6 damage)."}
    clues:
      - {at: thaw, text: "A 1969 note says DO NOT WAKE UNTIL SATURDAY."}
      - {at: dates, text: "The calendar’s blueprint stops at this Friday, above six tiny signatures."}
      - {at: belt, text: "A frozen fist holds a memo: “Fix takes all six. Suggest hiding.”"}
    steps:
      - {at: thaw, text: "Question ${sandoval}, who keeps asking what day it is. He saw ${mirembe} run from ${belt} to ${dates}."}
      - {at: dates, text: "Get the ${lever}. ${mirembe} wails that the team will see what she did to its calendar."}
      - {at: belt, text: "Rescue the ${block}. It skids off, cracking, and must be chased to ${dates}."}
      - {at: dates, text: "Shame the team into work (+CRE; on a miss, all flee, paying nothing), let it go, or refreeze it."}
    encounters:
      - {kind: Daemon, number: 2, reaction: neutral, omen: "Coal dust lies in two sets of small footprints.", activity: "carrying coal to the furnace", want: "help with the sacks, for a tick", offers: "wet sacking, which stops the furnace’s damage"}
      - {kind: Phantom, reaction: wary, omen: "Someone is whistling a hit of 1969.", activity: "still awaiting the team’s last bug fix", want: "an apology from anyone", offers: "the news that the team froze itself on purpose"}
      - {kind: Cerberus, reaction: hostile, omen: "Three tongues pant in the heat.", activity: "overheated, and following the drips", want: "${sandoval}’s freezer, so that nobody can be refrozen", offers: "to herd the programmers, so that shaming them cannot fail"}
    clock:
      - The furnace flares, and ${belt} glows red. Get soaked first (a tick), or take 1 damage a round there.
      - ${mirembe} starts a forty-page confession. ${sandoval} gets wind of it, and adds 2 TOKENS to his offer if she keeps the blame.
      - The calendar clunks to Friday. ${sandoval} wheels his freezer into ${dates}, under six suitcases.
    outcome: "**Put them to work:** Saturday is invented, and ${mirembe}, cleared, pays. ${sandoval} sulks, and pays only 3 TOKENS. **Let them go:** he pays, all six flee, and she is blamed. **Refreeze them:** she pays, and it stays Friday here for ever."
    late: Thawed or burnt, the team never mends the calendar, and Friday ends with a bang. The crew starts the next floor with 2 damage each, and no idea of the date.

  - title: The Missing Megabytes
    text: "A singing ghost is filling a storage bay. **${fenwick}** wants it gone before tonight’s delivery. **${perpetua}**, who has minded one telephone since 1974, begs him to leave it."
    brief: Part of the warehouse is haunted. Nothing will fit in it, and it sings. ${fenwick} is paying for an exorcism. I do not believe in ghosts, but I have never had to account for disk space.
    secret: "The ghost is a deleted file that ${perpetua} still holds open: a lullaby from her programmer. Smashing it kills her too. Given a recording, she would let go, and the ghost would vanish."
    tags: [dial-tone]
    needs:
      depot: {place: near, name: Exorcist’s office, draw: book, text: "Candles surround an open **system manual**."}
      line: {place: middle, name: Telephone room, draw: phone, text: "Cobwebs join a **telephone** to the ceiling."}
      bay: {place: far, name: Haunted bay, draw: pallet, text: "Creaking **pallets** lean on thin air."}
      fenwick: {person: Fenwick, kind: Sysop, at: depot, text: "is looking up “ghost”. Wants the haunting in ${bay} ended; offers 8 TOKENS."}
      perpetua: {person: Perpetua, kind: Phantom, at: line, text: "is clutching a thread, terrified. Wants the ghost’s song kept; offers 2 PARITY BITS."}
      recorder: {thing: tape recorder, at: fenwick, text: "${fenwick} lends out a **${recorder}**, for evidence. It holds one song."}
      ghost: {thing: singing ghost, at: bay, goal: true, text: "The invisible **${ghost}** (8 HP) can be hit or recorded only while ${perpetua}, from ${line}, sings along."}
    clues:
      - {at: depot, text: "A printout shows one deleted file still taking up space."}
      - {at: line, text: "A card reads “A song for ${perpetua}. Keep a copy.”"}
      - {at: bay, text: "Tweaking the ghost’s thread brings a distant cry of pain."}
    steps:
      - {at: depot, text: "Borrow the ${recorder} from ${fenwick}. The ghost is in ${bay}, and trails a thread that ends in ${line}."}
      - {at: line, text: "Coax ${perpetua} (+CRE, or a tick) to sing in ${bay}. She says she would release the ghost for a recording."}
      - {at: bay, text: "Record the ${ghost} for three rounds, smash it, or drive ${fenwick} off. Unless propped (a tick), pallets fall (3 damage)."}
    encounters:
      - {kind: Server Daemon, reaction: hostile, omen: "A loaded trolley rams one wall after another.", activity: "early with the delivery, and livid", want: "a signature and an apology", offers: "a barricade of boxes (+1 to block ${fenwick})"}
      - {kind: User, number: 3, reaction: wary, omen: "Three voices ask if anybody is there.", activity: "holding a travelling seance", want: "a fourth pair of hands", offers: "the news that ${perpetua} knows the tune"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "A lullaby comes back as tinny hold music.", activity: "unbearably homesick from the singing", want: "a promise of ${perpetua}’s telephone, which forfeits her reward", offers: "to put ${fenwick} on hold, stopping his hammer for two rounds"}
    clock:
      - ${perpetua} takes fright and hides in ${line}. She comes out for anyone who hums a lullaby.
      - The ghost swells and blots out the lights in ${bay}. Rolls there have -1 without a light, such as ${fenwick}’s candles.
      - ${fenwick} storms ${bay} with a sledgehammer. Each round he hits the ghost for 4 damage, unless blocked (+FRC) or distracted (+CRE).
    outcome: "**Record it:** if the ghost lasts, ${perpetua} takes the copy, lets go and pays. ${fenwick}, cheated of his exorcism, pays only 4 TOKENS. **Smash it:** he pays 8 TOKENS, and she fades in mid-verse. **Drive him off:** she pays, and the delivery is stacked in his office."
    late: ${fenwick} reformats the bay, and ${perpetua} goes with it. The crew cannot stop humming, and starts the next floor with a tick.

  - title: A Death in Storage
    text: "An old mainframe stopped at midnight, and its will is read today. **${nkechi}**, its nurse, wants a killer named: **${quentin}**, its child process, or **${baltasar}**, its lawyer. They suspect her."
    brief: A PDP-10 has died, much respected, and not of natural causes. Ask for ${nkechi}, who did the nursing and would like it to have been somebody else. Dress soberly, and count the spoons.
    secret: The mainframe is only paused, and listening. ${baltasar} paused it on its own orders, to test its heirs, ${nkechi} and ${quentin}. Both were out at midnight, selling it for scrap. It will wake at the reading, if called on.
    tags: [cerberus]
    needs:
      ward: {place: near, name: Sickroom, draw: trolley, text: "A **medicine trolley** holds fuses and grapes."}
      wake: {place: middle, name: Funeral tea, draw: food, text: "A **funeral tea** has been started early."}
      chapel: {place: far, name: Chapel of rest, draw: plant, text: "**Wreaths** of ribbon cable crackle with sparks."}
      nkechi: {person: Nkechi, kind: Hacker, at: ward, text: "is weeping, accurately. Wants someone else blamed for the death; offers 6 TOKENS."}
      quentin: {person: Quentin, kind: Daemon, at: wake, text: "is rehearsing a family resemblance. Wants ${nkechi} blamed; offers 2 PARITY BITS."}
      baltasar: {person: Baltasar, kind: Name Dragon, at: chapel, text: "is smoking at the nostrils. Wants the deceased left whole; offers 3 TOKENS."}
      log: {thing: console log, at: quentin, text: "${quentin}’s napkin is the **${log}**. The entry for midnight is scorched, and has claw marks."}
      body: {thing: shrouded mainframe, at: chapel, goal: true, text: "The **${body}** lies silent until the reading. Examine it (+TAC, or 3 damage): it is warm."}
    clues:
      - {at: ward, text: "The patient’s diary ends “No visitors again. We shall see.”"}
      - {at: wake, text: "${baltasar}’s bill reads “Midnight visit, as instructed by the deceased”."}
      - {at: chapel, text: "One lamp under the shroud brightens at compliments."}
    steps:
      - {at: ward, text: "Question ${nkechi}, who was “out” at midnight. She says to try ${quentin}, in ${wake}."}
      - {at: wake, text: "Read the ${log}. ${quentin} admits that he and ${nkechi} spent midnight pricing scrap. The will is read in ${chapel}."}
      - {at: chapel, text: "Accuse someone, or call on the ${body} to speak (+CRE; on a miss, the heirs scrap it and nobody pays)."}
    encounters:
      - {kind: Daemon, number: 3, reaction: wary, omen: "Three small voices practise saying “Papa”.", activity: "claiming to be long-lost children", want: "a witness to the likeness", offers: "the news that both heirs left at eleven"}
      - {kind: Phantom, reaction: friendly, omen: "A smell of lilies and warm valves drifts by.", activity: "mourning the mainframe, an old colleague", want: "to hear a kind word about it", offers: "the news that it always liked playing dead"}
      - {kind: Cerberus, reaction: neutral, omen: "A howl goes up in three-part harmony.", activity: "come for a soul that never arrived", want: "a promise of half the crew’s earnings here, as death duty", offers: "to sit on both heirs, so that neither can shout or attack"}
    clock:
      - ${quentin} finishes the sherry in ${wake}. He now answers anything truthfully, but throws a plate (1 damage) for each question.
      - ${nkechi} grows nervous, and adds 2 TOKENS to her offer if ${quentin} is the one accused.
      - ${nkechi} and ${quentin} arrive in ${chapel} with screwdrivers. Unless someone holds them back (+FRC), they shout down every speech (-2).
    outcome: "**Accuse ${quentin}:** ${nkechi} pays, and scraps the mainframe. **Accuse ${nkechi}:** ${quentin} pays, and does likewise. **Accuse ${baltasar}:** ${nkechi} pays, and ${baltasar} breathes fire (1d6 damage each). **Wake it:** ${baltasar} pays 3 TOKENS, and the mainframe adds 5. Both heirs, disinherited, attack."
    late: The heirs scrap the mainframe, which screams. They name the crew as executors, and a bill for 2 TOKENS each follows it downstairs.

  - title: The Moth on Trial
    text: "Ten years of backups are blank. **${mothball}** the Bug will be swatted tonight for eating them, and wants a defence. **${solveig}**, who keeps the backups, is prosecuting in haste."
    brief: They are trying a Bug for eating the archive. It answers to ${mothball} and has no counsel, so the post is open. You will need evidence, or failing that a loud voice. Do not wear wool.
    secret: There never were any backups. ${solveig} loaded the cleaning tape every night for ten years, and found out on Monday. Whoever is blamed gets swatted, so she would gladly settle for a culprit out of reach, such as cosmic rays.
    tags: [cerberus]
    needs:
      cell: {place: near, name: Death row, draw: lamp, text: "A **desk lamp** is labelled CONDEMNED CELL."}
      court: {place: middle, name: Courtroom, draw: machine, text: "A bewigged **verdict machine** holds a swatter."}
      store: {place: far, name: Backup store, draw: net, text: "An **electric mesh** spits above dead flies."}
      mothball: {person: Mothball, kind: Bug, at: cell, text: "is circling the lamp, very thin. Wants an acquittal; offers 7 nibbled TOKENS."}
      solveig: {person: Solveig, kind: Sysop, at: court, text: "is rehearsing the prosecution, shakily. Wants her name kept clean; offers 2 PARITY BITS."}
      idris: {person: Idris, kind: Phantom, at: store, text: "is hiding. Wants an escort to ${court}; offers to swear that no Bug came here."}
      spoon: {thing: bitten spoon, at: mothball, text: "${mothball}’s lunch, a **${spoon}**, proves a diet of metal (+1 in court)."}
      tape: {thing: backup tape, at: store, goal: true, text: "The unbitten **${tape}** lies behind the mesh. Cut power (a tick), or reach (+RFX, or 3 damage)."}
    clues:
      - {at: cell, text: "The charge sheet lists ten years of backups, and one tape."}
      - {at: court, text: "${solveig}’s log gives each backup four seconds. Monday’s entry is “Oh no”."}
      - {at: store, text: "A worn tape box says HEAD CLEANER in tiny print."}
    steps:
      - {at: cell, text: "Take the ${spoon}. ${mothball} says that whoever is blamed gets swatted, and that the trial needs the tape from ${store}."}
      - {at: store, text: "Get the ${tape}, and escort ${idris} to ${court}. The tape and his word each give +1 in court."}
      - {at: court, text: "Blame ${solveig} (+CRE), blame cosmic rays (+CRE at -2), or give ${mothball} up. A miss convicts ${mothball}."}
    encounters:
      - {kind: Bug, number: 4, reaction: hostile, omen: "Tiny placards lie about, neatly bitten.", activity: "rioting for their cousin ${mothball}", want: "a promise of justice", offers: "a character reference (+1 in court)"}
      - {kind: Hacker, reaction: neutral, omen: "A voice blames the weather on sunspots.", activity: "touting for work as an expert witness", want: "a fee of 1 TOKEN", offers: "a report blaming cosmic rays (+1 in court)"}
      - {kind: Cerberus, reaction: hostile, omen: "Three throats growl something like “All rise”.", activity: "serving as bailiff, and hungry", want: "to eat both exhibits once the trial opens, losing their bonuses", offers: "a retrial (one reroll) if the verdict goes wrong"}
    clock:
      - ${solveig} loses her nerve, and sends the crew a note. If promised that she will not be blamed, she backs any other story (+1).
      - A mob with rolled newspapers fills ${court}. The defence has -1 there, unless it first gets a laugh (+CRE).
      - ${mothball} is brought to ${court} and placed under the swatter. It asks the crew to write to its mother.
    outcome: "**Blame ${solveig}:** ${mothball} pays 7 TOKENS, and she is swatted. **Blame cosmic rays:** ${mothball} and ${solveig} pay, but the sky cannot meet the costs, so the crew owes 4 TOKENS. **Lose the case:** ${mothball} is swatted, and ${solveig} pays 2 PARITY BITS."
    late: ${mothball} is swatted. Its relatives blame the defence, and 3 Bugs (3 HP, 3 dmg) join the first fight on the next floor.

  - title: Eleven Years of Deadlock
    text: "**${priyanka}** has the ink pad and needs the stamp. **${milos}** has the stamp and needs the pad. Unless their one docket is stamped tonight, a reset wipes them both."
    brief: Two clerks have each been waiting for the other to go first since before I matriculated. They need a go-between with stout shoes. Start with ${priyanka}, who is said to be the reasonable one.
    secret: The clerks are in love, and neither knows that it is mutual. Delivering the docket would part them, so both stall. Stamped and addressed to itself, it would stay in transit and keep them together for ever.
    tags: [dial-tone]
    needs:
      inward: {place: near, name: Goods in, draw: desk, text: "Complaints bury a **desk** marked GOODS IN."}
      backlog: {place: middle, name: Backlog, draw: heap, text: "Eleven years of **backlog** teeter overhead."}
      outward: {place: far, name: Goods out, draw: desk, text: "An **ironing board** is marked GOODS OUT."}
      priyanka: {person: Priyanka, kind: Server Daemon, at: inward, text: "is drafting another complaint. Wants ${milos} to go first; offers 7 TOKENS."}
      milos: {person: Milos, kind: Daemon, at: outward, text: "is ironing a memo. Wants a civil word from ${priyanka}; offers 2 PARITY BITS."}
      pad: {thing: ink pad, at: priyanka, text: "${priyanka} yields her **${pad}** on seeing ${milos}’s stamp, or to a thief (+RFX)."}
      stamp: {thing: rubber stamp, at: milos, text: "${milos} yields his **${stamp}** for a kind message from ${priyanka}, real or invented (+CRE)."}
      docket: {thing: docket, at: backlog, goal: true, text: "The **${docket}** is at the bottom. Dig (a tick), or tug (+RFX, or 1d6 damage)."}
    clues:
      - {at: inward, text: "A blotter is covered in sketches of ${milos}, some stabbed."}
      - {at: backlog, text: "A notice, CLERKS ARE SEPARATED ON DELIVERY, bears two sets of tearstains."}
      - {at: outward, text: "${priyanka}’s 4,000 complaints are tied with ribbon, under a pillow."}
    steps:
      - {at: inward, text: "Take ${priyanka}’s terms, and her message for ${milos} in ${outward}: “You are a blockage.”"}
      - {at: outward, text: "Improve the message to win the ${stamp}; a miss costs a tick of sulking. His reply is “Likewise.”"}
      - {at: inward, text: "Improve his reply, and show the stamp to win the ${pad}. ${priyanka} last saw the docket in ${backlog}."}
      - {at: backlog, text: "Dig out the ${docket}. It reads “Dispatch from ${outward}. Self-addressed dockets stay pending for ever.”"}
      - {at: outward, text: "Stamp the docket as it is, or address it to itself (+TAC; on a miss, the reset wipes both clerks)."}
    encounters:
      - {kind: User, number: 3, reaction: hostile, omen: "Three voices chant an order number.", activity: "waiting eleven years for a parcel", want: "a firm delivery date", offers: "help with digging in ${backlog}, sparing the tick"}
      - {kind: Server Daemon, reaction: friendly, omen: "A groove is worn in the floor, still warm.", activity: "limping between the clerks with complaints", want: "a sit-down and some sympathy", offers: "the news that each clerk asks how the other looked"}
      - {kind: CRO Dial Tone, reaction: neutral, omen: "A recording says, “Both parties are busy”.", activity: "wrapped in brown paper, and long overdue", want: "a promise of ${priyanka}’s whole fee, as its postage home", offers: "to look up the docket’s own address, sparing that roll"}
    clock:
      - ${priyanka} takes offence at the delay. Before helping further, she wants one line of verse from ${milos}, real or invented.
      - Parcels slide across ${backlog}. Clear a path (a tick), or climb in (+FRC, or 2 damage).
      - The reset siren sounds. ${priyanka} runs to ${outward}, and stands face to face with ${milos}, speechless.
    outcome: "**Stamp it as it is:** both pay, and are posted to opposite ends of the network. **Address it to itself:** they bicker happily for ever. ${milos} pays, but ${priyanka} gets no delivery bonus and can spare only 3 TOKENS."
    late: The reset wipes both clerks in mid-complaint. The backlog ships all at once, and lands on the crew downstairs for 2 damage each.

  - title: Nothing You Would Miss
    text: "**${varga}** has a press that halves anything, and means to do the whole staff tonight. **${sunniva}**, pressed first, needs escorting to the launch, as she now agrees to everything."
    brief: A man claims to store anything in half the space. He has no figures, so he has had no trouble getting funds. His satisfied customer, ${sunniva}, needs walking to the launch.
    secret: The press throws away whatever ${varga} thinks unimportant. It took ${sunniva}’s ability to say no, which is still in the dust bag. Running her and the bag backwards through the press would restore it.
    tags: [dial-tone]
    needs:
      lobby: {place: near, name: Waiting room, draw: box, text: "Unwanted **encyclopaedias** stand about, freshly signed for."}
      tip: {place: middle, name: Rubbish tip, draw: machine, text: "A pounding **compactor** says PLEASE STEP IN."}
      stage: {place: far, name: Launch stage, draw: flag, text: "A **banner** promises HALF THE STAFF."}
      sunniva: {person: Sunniva, kind: User, at: lobby, text: "is waist high, and obeys any sign. Wants a safe escort; offers 6 TOKENS."}
      varga: {person: Varga, kind: Hacker, at: stage, text: "is chalking cut lines on things. Wants ${sunniva}’s endorsement; offers 8 TOKENS."}
      bag: {thing: dust bag, at: tip, goal: true, text: "The compactor holds a **${bag}**. Jam the works with an item, or snatch (+RFX, or 1d6 damage)."}
      press: {thing: press, at: stage, text: "The **${press}**, cold until the launch, halves HP. Its reverse gear puts back anything removed."}
    clues:
      - {at: lobby, text: "${sunniva}’s old letters are all refusals. This week’s are not."}
      - {at: tip, text: "A speck of spilt dust says “Absolutely not” in ${sunniva}’s voice."}
      - {at: stage, text: "A dial on the press is set to BAG ALL OBJECTIONS."}
    steps:
      - {at: lobby, text: "Collect ${sunniva}, who is nodding and weeping, and steer her to ${stage}."}
      - {at: stage, text: "Attend rehearsal. ${varga} sends her and the crew to check that his rubbish in ${tip} is destroyed."}
      - {at: tip, text: "Cover the compactor’s sign (a tick), or hold ${sunniva} back (+FRC, or 2 damage). Pull out the muttering ${bag}."}
      - {at: stage, text: "Let her endorse the ${press}, reverse her and the bag through it, or shove ${varga} in (+FRC, or be pressed)."}
    encounters:
      - {kind: Manager, reaction: friendly, omen: "A bright voice asks for just one volunteer.", activity: "recruiting for something dangerous", want: "${sunniva}, or anyone, to take 2 damage", offers: "3 TOKENS in danger money"}
      - {kind: Daemon, number: 2, reaction: wary, omen: "Two very small voices say “Certainly”.", activity: "ankle high, from early trials of the press", want: "carrying to the next room", offers: "the news that ${varga} bags the leftovers"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "A recording asks, “Will you accept the charges?”", activity: "seeking ${sunniva}, who cannot refuse a call", want: "a promise of her whole fee, for a call home", offers: "to keep ${varga} on the line, so that he cannot fight"}
    clock:
      - Loudspeakers in every room start saying “Please leave your valuables”. Unless someone drowns them out, ${sunniva} posts one of the crew’s items to ${tip} when next with them.
      - ${varga} grows suspicious, and posts REPORT ALL PLOTS in ${stage}. If ${sunniva} sees it, she reports the crew, and rolls against him have -1.
      - ${varga} warms up the press in ${stage}, and the staff queue for it. He fights anyone who touches the gears, unless distracted (+CRE).
    outcome: "**Let her endorse it:** both pay, and the staff lose their objections. **Reverse it:** ${sunniva} says no for eleven minutes, ending the launch. Her last no is to the fee, which she cuts to 3 TOKENS. **Press ${varga}:** he agrees to pay, and to retire, but ${sunniva} stays as she is."
    late: ${varga} presses the staff, then starts on visitors. Each of the crew loses a PARITY BIT or takes 3 damage on the way down.

  - title: The Last Pallet
    text: "Monks are restacking 64 pallets, and the world ends when they finish. **${kaveh}**, who dreads tomorrow’s appraisal, wants their crane mended to finish tonight. Their abbess, **${oona}**, does not."
    brief: Some monks are moving pallets, after which the universe stops. It was to take 585 billion years, but they have had a consultant in. Ask for ${kaveh}. I should like to finish my thesis first.
    secret: ${oona} invented the prophecy to make the monks take exercise. The finished tower will end nothing, and merely fall on them. ${kaveh} believes every word.
    tags: [cerberus]
    needs:
      study: {place: near, name: Novice’s cell, draw: picture, text: "A **wall planner** is blank after today."}
      gym: {place: middle, name: Abbess’s quarters, draw: bench, text: "Incense drifts over a **weightlifting bench**."}
      tower: {place: far, name: Temple, draw: pallet, text: "Monks chant beneath a swaying **tower of pallets**."}
      kaveh: {person: Kaveh, kind: User, at: study, text: "is giving away his pens. Wants to escape his appraisal; offers 8 TOKENS."}
      oona: {person: Oona, kind: Phantom, at: gym, text: "is doing press-ups. Wants the tower unfinished; offers a tonic (heals 1d6 each)."}
      cable: {thing: new cable, at: study, text: "The crane’s **${cable}** lies in knots. Untangle it (+TAC, or a tick)."}
      hook: {thing: crane hook, at: oona, text: "${oona}’s dumbbell is the **${hook}**. Outlift her (+FRC), or pinch it (+RFX)."}
      crane: {thing: crane, at: tower, goal: true, text: "The wobbly **${crane}** lacks cable and hook. Brace it (a tick), or climb (+RFX, or 3 damage)."}
    clues:
      - {at: study, text: "A leaflet says that the prophecy came to light in 1976."}
      - {at: gym, text: "${oona}’s diary for 1976 says “Monks flabby. Think of something.”"}
      - {at: tower, text: "The ancient prophecy is in biro, and ends “Bend the knees”."}
    steps:
      - {at: study, text: "Sort out the ${cable} while ${kaveh} lists his failings. The crane is in ${tower}, and its hook in ${gym}."}
      - {at: tower, text: "Before or after step 3, brace or climb the ${crane} and fit the cable."}
      - {at: gym, text: "Before or after step 2, get the ${hook} from ${oona}, who is oddly calm about the universe."}
      - {at: tower, text: "Fit the hook and finish, wreck the crane, or appraise ${kaveh} kindly (+CRE; on a miss, he topples the tower)."}
    encounters:
      - {kind: User, number: 3, reaction: hostile, omen: "Plainsong approaches, with grunting.", activity: "in habits, and enormously fit", want: "everyone to do twenty holy squats", offers: "a blessing (+1 to one climb or lift)"}
      - {kind: Manager, reaction: neutral, omen: "Someone tries out the phrase “areas for growth”.", activity: "dreading giving ${kaveh} his appraisal", want: "someone else to do it", offers: "the official form (+2 to appraise him)"}
      - {kind: Cerberus, reaction: hostile, omen: "A tin hat rolls by, with two more after it.", activity: "expecting a rush at the underworld", want: "a promise of half ${kaveh}’s fee, towards every soul’s toll", offers: "to drag the crew clear, unhurt, if the tower falls"}
    clock:
      - ${oona} starts a class in ${gym}. Anyone who joins in takes 1 damage, and has +1 FRC on this floor.
      - The monks in ${tower} sense the end, and link arms round the crane. Reaching it takes a sermon (+CRE), or a tick.
      - ${kaveh} and ${oona} run to ${tower}. He kneels under the pallets, and moving him takes a roll +FRC.
    outcome: "**Finish, or topple it:** the tower falls, for 1d6 damage to all there. The world goes on, but ${kaveh} gets sick leave and pays. **Wreck the crane:** ${oona} pours her tonic. **Appraise him:** she pours her tonic. He takes vows of poverty, and has only 3 TOKENS left."
    late: ${kaveh} tries to lift the last pallet by hand, and the tower flattens him. ${oona} sends the crew a bill for 2 TOKENS each, towards restacking.

  - title: The Dawn of Man
    text: "Professor **${mahlaba}** has found the most primitive program ever written, and wants it dug out for tonight’s lecture. **${crispin}**, the chief programmer, says that it is cursed."
    brief: Archaeologists have found a program by someone who had not yet discovered the loop. Professor ${mahlaba} needs bearers. There is talk of a curse, but there always is when the pay is low.
    secret: ${crispin} wrote the program himself last March, and it was his best effort. His name is in the last line, under the mud. He will shoot sooner than hear it read out.
    tags: [cerberus]
    needs:
      hall: {place: near, name: Lecture hall, draw: plinth, text: "Chairs face a **plinth** labelled EARLY MAN."}
      hut: {place: middle, name: Site hut, draw: sign, text: "A wet **sign** says BEWEAR THE CURSE."}
      dig: {place: far, name: Excavation, draw: hole, text: "Earth trickles into a deep, unshored **trench**."}
      mahlaba: {person: Mahlaba, kind: Name Dragon, at: hall, text: "is modelling the author’s tiny skull. Wants the ancient program; offers 8 TOKENS."}
      crispin: {person: Crispin, kind: Sysop, at: hut, text: "is painting skulls, and sweating. Wants the author left unknown; offers a GUN.EXE (1d6 damage)."}
      prop: {thing: pit prop, at: hut, opens: slab, text: "The signpost is a stolen **${prop}**. Uproot it (+FRC), or praise the ancient author to ${crispin}."}
      slab: {thing: slab of code, at: dig, goal: true, text: "A signed, muddy **${slab}** lies below. Use the ${prop}, or dig fast (+RFX, or 1d6 damage)."}
    clues:
      - {at: hall, text: "Finds from the same layer include a bus ticket."}
      - {at: hut, text: "${crispin}’s notebook says PRINT 1, PRINT 2, PRINT 3, for pages."}
      - {at: dig, text: "A trowel turns up half a mug, marked CHIEF PROG."}
    steps:
      - {at: hall, text: "Sign on. ${mahlaba} says that the dig’s equipment has wandered to ${hut}."}
      - {at: hut, text: "Recover the ${prop}. ${crispin} warns the crew on no account to visit ${dig}."}
      - {at: dig, text: "Raise the ${slab}, and choose whether to peek under the mud at its last line."}
      - {at: hut, text: "Optional: show ${crispin} the slab. Comforted (+CRE; on a miss, he shoots), he confesses and unloads his gun."}
      - {at: hall, text: "Present the slab, drop it, or carve in another name (+TAC; on a miss, ${mahlaba} reads out the real one)."}
    encounters:
      - {kind: Daemon, number: 2, reaction: hostile, omen: "Two voices moan “Woo”, without conviction.", activity: "wrapped in printout, hired as mummies", want: "screams, or 1 TOKEN each", offers: "the news that ${crispin} hired them"}
      - {kind: Bug, number: 3, reaction: neutral, omen: "Muddy little tracks repeat the same mistake.", activity: "hatched from the program, and oddly young", want: "help in finding their father", offers: "to run to him on sight"}
      - {kind: Cerberus, reaction: hostile, omen: "Soil flies past in three streams.", activity: "outraged at digging where it buries things", want: "half of the slab, which halves ${mahlaba}’s fee", offers: "to disarm ${crispin}, or scratch in another name without a roll"}
    clock:
      - Souvenir hunters crowd ${dig}, chipping at everything. They leave for 1 TOKEN or a convincing curse (+CRE).
      - The curse, a bucket of bricks, creaks over the way into ${hall}. Unhook it (a tick), or duck (+RFX, or 2 damage).
      - The lecture opens. ${crispin} takes a back seat in ${hall}. Unless comforted earlier, he shoots anyone who reveals his name.
    outcome: "**Present it:** ${mahlaba} pays, and ${crispin}, once disarmed, is put in a museum. **Drop it:** ${crispin} hands over his GUN.EXE. **Change the name:** he hands it over, but ${mahlaba} pays only 3 TOKENS for a scratched find. Whoever was named goes into the textbooks."
    late: ${mahlaba} identifies the author from the shape of his skull. ${crispin} runs amok, and joins the crew’s first fight on the next floor as a foe.

  - title: Noble Rot
    text: "**${roche}** serves the last reel of the 1971, famous for its bit rot, tonight. **${ignacy}** has lost Friday’s payroll, and wants the reel swapped and sold to cover the wages."
    brief: Old data goes off in an interesting way, and people pay to sample it. ${ignacy} from Wages has a small substitution in mind. If asked, say that it has a long finish and notes of rust.
    secret: The 1971 ran out years ago. ${roche} passes off stolen tapes as vintage, and this one is Friday’s payroll, still readable. Serving or selling it loses the wages for good.
    tags: [dial-tone]
    needs:
      wages: {place: near, name: Wages office, draw: table, text: "Empty pay packets cover a **trestle table**."}
      salon: {place: middle, name: Tasting room, draw: cup, text: "Glasses and a silver **spittoon** await a tasting."}
      cellar: {place: far, name: Tape cellar, draw: machine, text: "A huge **magnet** throbs, bristling with cutlery."}
      ignacy: {person: Ignacy, kind: User, at: wages, text: "is counting out buttons. Wants the staff paid; offers 7 TOKENS."}
      roche: {person: Roche, kind: Manager, at: salon, text: "is gargling tape. Wants tonight’s tasting to triumph; offers 4 TOKENS."}
      blank: {thing: blank reel, at: ignacy, text: "${ignacy}’s **${blank}** would pass for vintage, given the real one’s label and cobwebs."}
      vintage: {thing: 1971 reel, at: cellar, goal: true, text: "The **${vintage}** lies beyond the magnet. Shed all metal first (a tick), or take 3 damage."}
    clues:
      - {at: wages, text: "A diary shows some tape going missing every few months."}
      - {at: salon, text: "A torn label in the spittoon ends “ROLL, THIS FRIDAY”."}
      - {at: cellar, text: "A can of spray cobweb stands on fresh labels, all dated 1971."}
    steps:
      - {at: wages, text: "Take the ${blank}. ${ignacy} says that the real reel is in ${cellar}, and that ${roche} needs waiters in ${salon}."}
      - {at: cellar, text: "Take the ${vintage}, and dress up the blank to match."}
      - {at: salon, text: "Serve the blank (+CRE; a miss loses both reels and all fees), serve the real one, or expose ${roche}."}
    encounters:
      - {kind: Name Dragon, reaction: neutral, omen: "Something enormous sniffs, swills and spits.", activity: "reviewing the tasting for a guide", want: "three new adjectives", offers: "the remark that the last 1971 tasted of overtime"}
      - {kind: Daemon, number: 3, reaction: hostile, omen: "Three buttons are flung down in disgust.", activity: "unpaid, and turning out pockets", want: "1 TOKEN each, or wages by Friday", offers: "a diversion (+1 to one trick)"}
      - {kind: CRO Dial Tone, reaction: neutral, omen: "A recording slurs, “The year you have dialled”.", activity: "pining for 1971, when it lived at home", want: "a yard of the real reel, which halves ${ignacy}’s fee", offers: "to praise the blank, so that serving it needs no roll"}
    clock:
      - The magnet in ${cellar} surges, and forks fly. Wait for a lull (a tick), or dodge across (+RFX, or 2 damage).
      - ${roche} grows wary, and frisks everyone entering ${salon}. Tip her 1 TOKEN, or hide the spare reel (+RFX, or -1 to serve).
      - ${roche} calls for the 1971. ${ignacy} slips into ${salon}, and will sell any reel passed to him, unless warned.
    outcome: "**Swap, and warn ${ignacy}:** ${roche} calls the blank sublime, and pays. ${ignacy} runs the payroll, but with no sale pays only 4 TOKENS. **Swap, and sell:** both pay, and the staff get buttons. **Serve the real one:** only ${roche} pays. **Expose her:** ${ignacy} recovers the payroll, and only he pays."
    late: Friday comes, and the staff are paid in buttons. A hat follows the crew downstairs, and shames each out of 2 TOKENS.

  - title: The Eighth Bit
    text: "**${odile}** stored her café’s sign and got back a CAFE. She wants its accent found and the thief caught before she opens tonight. **${grewal}**, the storeman, blames moths."
    brief: People are getting their data back with the accents missing. Ask for ${odile}, who has a café to open and refuses to run a caff. I once lost a hyphen that way, and with it an inheritance.
    secret: ${grewal} clips the eighth bit off every byte in store, and the accents fall off too. He passes the clippings off as PARITY BITS. All are duds, including the ones in his bribe.
    tags: [cerberus]
    needs:
      cafe: {place: near, name: Café, draw: sign, text: "Checked tablecloths wait under a **sign** reading CAFE."}
      stall: {place: middle, name: Left luggage, draw: counter, text: "A storage **counter** advertises PARITY BITS, NEARLY NEW."}
      bins: {place: far, name: Bin store, draw: barrel, text: "A **barrel** marked SWEEPINGS seethes and snaps."}
      odile: {person: Odile, kind: Hacker, at: cafe, text: "is folding napkins savagely. Wants her sign’s accent back; offers 7 TOKENS."}
      grewal: {person: Grewal, kind: Server Daemon, at: stall, text: "is blaming moths. Wants no fuss; offers 4 PARITY BITS, slightly sharp."}
      scales: {thing: pair of scales, at: odile, text: "${odile} lends a **${scales}** for counting bits. An honest byte has eight."}
      accent: {thing: acute accent, at: bins, goal: true, text: "The **${accent}** cowers among biting cedillas. Lure it in French (+CRE), or rummage for 3 damage."}
    clues:
      - {at: cafe, text: "Each letter of the sign is a sliver too short."}
      - {at: stall, text: "A sample PARITY BIT crumbles. An umlaut is stuck to it."}
      - {at: bins, text: "A tally on the lid reads “Clipped, 90,000. Sold, 89,996.”"}
    steps:
      - {at: cafe, text: "Borrow the ${scales}. ${odile} suggests posing as customers in ${stall}."}
      - {at: stall, text: "Store a letter of the alphabet with ${grewal}, who says to call back later. Sweepings trail to ${bins}."}
      - {at: bins, text: "Catch the ${accent}, then go back to ${stall} for the letter."}
      - {at: stall, text: "Weigh the letter: seven bits. ${grewal} offers his bribe, which weighs nothing, and books a table in ${cafe}."}
      - {at: cafe, text: "Return the accent. Denounce ${grewal} (+CRE, unless the letter was weighed), or keep quiet for his bribe."}
    encounters:
      - {kind: Bug, number: 4, reaction: hostile, omen: "Pairs of dots scuttle along the skirting.", activity: "sick of being blamed as moths", want: "their name cleared", offers: "the news that ${grewal} owns shears"}
      - {kind: User, number: 2, reaction: friendly, omen: "Two voices complain in oddly flat French.", activity: "seeking the accents from their résumés", want: "someone to take up their case", offers: "a phrase book (+1 CRE in French)"}
      - {kind: Cerberus, reaction: hostile, omen: "Something spits out a bit, three times over.", activity: "paid its toll in duds, and smarting", want: "${odile}’s opening-night dinner, which halves her fee", offers: "to catch ${grewal} if he runs, without a roll"}
    clock:
      - ${grewal}’s sweepings overflow in ${bins}. Loose exclamation marks turn all speech there into shouting, so luring has -1.
      - ${grewal} takes fright, and raises his offer to 6 PARITY BITS, sharper still.
      - ${odile} opens her doors. ${grewal} takes a table in ${cafe}, and will flee if accused, unless caught (+RFX).
    outcome: "**Denounce him** (a miss is as keeping quiet, unbribed): the scene spoils the opening, so ${odile} pays only 4 TOKENS. If caught, ${grewal} washes up for life, and she adds 2 real PARITY BITS. **Keep quiet:** she pays 7 TOKENS, he adds his duds, and the clipping goes on."
    late: ${odile}’s opening is a flop. ${grewal} clips the crew on its way downstairs, and each loses a PARITY BIT or 2 TOKENS.

  - title: Parts and Labour
    text: "A dreadful disk drive’s warranty ends at midnight. **${halima}** wants it dead by then, unmarked, so as to get a new one. **${lindo}**, from the makers, means it to last."
    brief: ${halima} would like a disk drive to meet with natural causes. The makers have sent a man to nurse it. I thought of you at once, although I explained that you are better at the other kind.
    secret: ${lindo} has fitted a timer inside the drive. At 12.01 it wrecks all 401 of ${halima}’s drives, even if this one is already dead. Put forward, it wrecks them all under warranty.
    tags: [dial-tone]
    needs:
      claims: {place: near, name: Claims office, draw: papers, text: "A **claim form** lies ready, edged in black."}
      ward: {place: middle, name: Private ward, draw: bed, text: "Leaking hot-water bottles surround a sparking **sickbed**."}
      van: {place: far, name: Maker’s depot, draw: crate, text: "New **crates** bulge under a maker’s tarpaulin."}
      halima: {person: Halima, kind: User, at: claims, text: "is practising looking shocked. Wants the sick drive dead, unmarked; offers 8 TOKENS."}
      lindo: {person: Lindo, kind: Hacker, at: van, text: "is warming a blanket. Wants the drive unharmed until midnight; offers 2 PARITY BITS."}
      driver: {thing: five-sided screwdriver, at: lindo, text: "${lindo} carries a **${driver}**. Pinch it (+RFX), or pose as nurses (+CRE)."}
      drive: {thing: sick drive, at: ward, goal: true, text: "The **${drive}** coughs. Any tool but ${lindo}’s, from ${van}, leaves marks that void the warranty."}
    clues:
      - {at: claims, text: "A brochure boasts that customers always come back, the very next day."}
      - {at: ward, text: "A ticking wire, tagged TO 400 OTHERS, leaves the drive."}
      - {at: van, text: "An invoice to ${halima} for 401 drives is timed at 12.02."}
    steps:
      - {at: claims, text: "Take the contract. ${halima} nods towards the patient in ${ward}, then towards ${lindo}’s screwdriver in ${van}."}
      - {at: van, text: "Get the ${driver}, which is tagged FOR SETTING THE TIMER. A miss costs a tick of dodging ${lindo}."}
      - {at: ward, text: "Mop up (a tick), or paddle (+RFX, or 3 damage). Kill the ${drive}, guard it, or advance its timer (+TAC)."}
    encounters:
      - {kind: Sysop, reaction: wary, omen: "Fingerprint powder hangs in the air.", activity: "investigating warranty fraud in advance", want: "everyone’s alibi for midnight", offers: "a tip on unmarked sabotage (+1 TAC, once)"}
      - {kind: Bug, number: 2, reaction: friendly, omen: "Two tiny suitcases stand by the wall.", activity: "leaving the drive, where they grew up", want: "a pocket to live in", offers: "the news that ${lindo} installed a clock"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "A recording says, “At the third stroke, too late”.", activity: "hoping to go home with the returns", want: "a promise of half ${halima}’s fee, for its carriage", offers: "to keep ${lindo} on hold, so that he cannot fight"}
    clock:
      - ${lindo} starts unloading more crates in ${van}. Anyone who helps (+FRC) has +2 to fool or rob him.
      - Well-wishers with grapes settle in ${ward}. They will witness any tampering, unless told that visiting hours are over (+CRE).
      - It is five to midnight. ${lindo} hurries to ${ward}, and fights anyone whom he sees tampering.
    outcome: "**Kill it:** ${halima} pays, and loses 400 more at 12.01. **Advance the timer:** all 401 die under warranty. ${halima} pays, but ${lindo} attacks. A miss leaves marks: every warranty is void, and nobody pays. **Guard it:** ${lindo} pays 2 PARITY BITS, and ${halima} is ruined."
    late: All 401 drives burst at 12.01, and ${lindo} bills ${halima}. Platters bounce down after the crew, for 2 damage each.

  - title: Carry the One
    text: "The pension fund’s total has overflowed, leaving a nine-ton figure 1. **${ekundayo}** wants it carried across the floor to his sum by five. **${birgitta}** has planted a garden on the route."
    brief: I was always told to carry the one, and never asked who did. It turns out to weigh nine tons. ${ekundayo} in Pensions is hiring, and says that it is mostly downhill. Lift with the knees.
    secret: The sum’s last empty socket is its minus sign. Standing the 1 there turns the whole pension fund into a debt, as happened to ${birgitta} in 1968. In a newly dug socket, the 1 would count properly.
    tags: [cerberus]
    needs:
      sum: {place: near, name: Pensions office, draw: plinth, text: "Giant digits stand beside one empty **socket**."}
      garden: {place: middle, name: Allotment, draw: plant, text: "A **greenhouse** stands beneath a steep ramp."}
      quarry: {place: far, name: Overflow yard, draw: sign, text: "Cracks spread around a **sign** saying OVERFLOW."}
      ekundayo: {person: Ekundayo, kind: User, at: sum, text: "is holding his place with one finger. Wants the sum finished; offers 9 TOKENS."}
      birgitta: {person: Birgitta, kind: Phantom, at: garden, text: "is lying in the road. Wants her greenhouse spared; offers a spade (+2 to dig)."}
      rollers: {thing: set of rollers, at: sum, text: "A **${rollers}**, made from memory drums, gives +2 to haul anything."}
      one: {thing: figure 1, at: quarry, goal: true, text: "The nine-ton **${one}** teeters. Hauling takes a roll +FRC per room; a miss costs a tick."}
    clues:
      - {at: sum, text: "Someone has scratched a short dash beside the socket."}
      - {at: garden, text: "${birgitta}’s 1968 pension slip reads “Last socket filled. You owe us.”"}
      - {at: quarry, text: "An old haulier’s chalk says LAST SOCKET IS FOR SIGNS. DIG ANOTHER."}
    steps:
      - {at: sum, text: "Collect the ${rollers}. The only route from ${quarry} is a ramp in ${garden}."}
      - {at: garden, text: "Optional: help ${birgitta} move her seedlings. She gets out of the road, for +1 to brake there."}
      - {at: quarry, text: "Lower the ${one} gently (a tick), or topple it (+RFX, or 1d6 damage). Start hauling."}
      - {at: garden, text: "Brake it down the ramp (+FRC, or 3 damage), or flatten the greenhouse and forfeit ${birgitta}’s spade."}
      - {at: sum, text: "Use the socket, dig another (+FRC; on a miss, the 1 topples into the old one), or round down."}
    encounters:
      - {kind: Daemon, number: 3, reaction: neutral, omen: "A hauling shanty starts, and stops for tea.", activity: "watching others work, professionally", want: "1 TOKEN between them", offers: "to haul anything two rooms without a roll"}
      - {kind: Sysop, reaction: hostile, omen: "A whistle blows, and a tape measure snaps shut.", activity: "ticketing wide loads and their owners", want: "a 2-TOKEN fine, or someone walking ahead with a flag", offers: "the news that the last carry bankrupted everyone"}
      - {kind: Cerberus, reaction: hostile, omen: "Three noses inspect every upright post.", activity: "attached to the 1, its favourite lamp post", want: "the 1’s tip, which docks 3 TOKENS from the fee", offers: "to dig a new socket, without a roll"}
    clock:
      - ${birgitta} waters the ramp in ${garden}. Braking there has -1, unless someone first sacrifices an item as a chock.
      - Pensioners with deckchairs fill ${sum}, to watch. Told of any risk to their money, they side with the crew (+1 to dig).
      - Five strikes. ${ekundayo}’s finger is slipping, and he adds 1 TOKEN if the old socket is used.
    outcome: "**Use the socket:** ${ekundayo} pays, then reads the total, and every pensioner owes a fortune. **Dig another:** he loses his place and pays only 5 TOKENS, but the pensioners add 2 PARITY BITS. **Round down:** the 1 is scrapped, pensions shrink, and he pays 4 TOKENS."
    late: ${ekundayo} loses his place and starts the sum again. The 1 comes through the next floor’s ceiling, and that floor starts with a tick.

  - title: Mark and Sweep
    text: "Whatever no document refers to is garbage, and today is collection day. Old **${wystan}**, whom everyone has forgotten, wants hiding until the sweep ends. **${dagny}** the collector has hunted him for years."
    brief: They are throwing out everything that nobody has mentioned lately. A man called ${wystan} would like to be hidden until it is over. I had to write his name on my hand.
    secret: ${dagny}’s own warrant refers to ${wystan}, so he is not garbage while she keeps it open. Neither has noticed. She would be lost without the chase, and if she ever closes the case he vanishes.
    tags: [dial-tone]
    needs:
      nook: {place: near, name: Broom cupboard, draw: tool, text: "Six steel **brooms** march in line, prodding corners."}
      post: {place: middle, name: Checkpoint, draw: desk, text: "A **desk** has two trays, FURNITURE and GARBAGE."}
      dump: {place: far, name: Furniture depot, draw: sofa, text: "Mechanical beaters thrash a row of **sofas**."}
      wystan: {person: Wystan, kind: Phantom, at: nook, text: "is failing to hide behind a mop. Wants to survive the sweep; offers 8 TOKENS."}
      dagny: {person: Dagny, kind: Sysop, at: post, text: "is directing her brooms by whistle. Wants ${wystan} found; offers 5 TOKENS."}
      sheet: {thing: dust sheet, at: nook, text: "A **${sheet}** gives +1 to pass anyone off as an armchair."}
      warrant: {thing: warrant, at: dagny, goal: true, text: "${dagny}’s worn **${warrant}** names ${wystan}. She hears no appeals until the sweep ends."}
    clues:
      - {at: nook, text: "${wystan}’s diary wonders why he has not faded, like other forgotten things."}
      - {at: post, text: "A rule book says “Any open official document is a reference”."}
      - {at: dump, text: "${dagny}’s lost locket holds ${wystan}’s mugshot, inscribed “My longest open case”."}
    steps:
      - {at: nook, text: "Hide ${wystan} under the ${sheet} (+TAC, or 2 damage), or outwait the brooms (a tick). Furniture must report to ${post}."}
      - {at: post, text: "Get him past ${dagny} and her ${warrant} as furniture (+CRE, or a tick). She sends furniture to ${dump}."}
      - {at: dump, text: "Keep him quiet through the beating, for +1 to argue: take his blows (3 damage), or jam the beaters with an item."}
      - {at: post, text: "Argue that the warrant refers to him (+TAC; a miss means a fight), fake his death, or hand him over."}
    encounters:
      - {kind: Bug, number: 3, reaction: hostile, omen: "Three balls of fluff run past, against the draught.", activity: "fleeing the brooms, and biting for cover", want: "a pocket each to hide in", offers: "to lead the brooms off (+2 to hide anyone, once)"}
      - {kind: Manager, reaction: friendly, omen: "Somebody is testing chairs, and sighing.", activity: "shopping for a really comfortable armchair", want: "a long sit on the crew’s best furniture", offers: "the news that ${dagny} talks of nobody but ${wystan}"}
      - {kind: CRO Dial Tone, reaction: wary, omen: "A recording whimpers, “That number is not listed”.", activity: "unlisted for years, and terrified of the brooms", want: "a promise of half ${wystan}’s fee, for a directory entry", offers: "to recite the rules officially, so that no appeal can fail"}
    clock:
      - ${dagny} arms a broom in ${dump} with a hatpin, to test the stuffing. Feed it an item, or distract it (+CRE, or 2 damage).
      - ${dagny} raises her reward to 9 TOKENS, by loudspeaker. ${wystan} hears, and asks the crew what it is thinking.
      - The sweep ends, and ${wystan} sneezes. The brooms herd him and the crew to ${post}, where ${dagny} slowly uncaps her pen.
    outcome: "**Argue the warrant:** ${dagny} vows never to close it, and takes 4 of ${wystan}’s 8 TOKENS as bail. They agree on a chase every Thursday. **Fake his death:** he pays, she closes the case, and he vanishes in mid-thanks. **Hand him over:** she pays, and has nothing to get up for."
    late: The sweep’s last broom finds ${wystan} unguarded, and by the next floor nobody can recall his name. Her brooms take one unlabelled item from each of the crew.

  - title: Three Twelves
    text: "**${tamsin}** should have 36 barrels of random numbers, and has twelve. **${gaspard}** audits her three stores today. She wants the same twelve rolled ahead of him, and counted three times."
    brief: ${tamsin} has an audit today and is two-thirds short. She proposes to make up the difference by running. It is how most banks work, so try to look as though you belonged there.
    secret: ${gaspard} stole the other 24 barrels himself, and is letting the trick work. Once ${tamsin} signs for 36, the shortage is hers for ever. A count that fails would bring an inquiry, which he dreads.
    tags: [cerberus]
    needs:
      first: {place: near, name: Store One, draw: sign, text: "A **sign** says STORE ONE, 12 BARRELS."}
      second: {place: middle, name: Store Two, draw: shelf, text: "Bare **racks** are marked STORE TWO, 12 BARRELS."}
      third: {place: far, name: Store Three, draw: chute, text: "A steep, dented **chute** feeds STORE THREE."}
      tamsin: {person: Tamsin, kind: User, at: first, text: "is mixing three colours of paint. Wants to survive the audit; offers 8 TOKENS."}
      gaspard: {person: Gaspard, kind: Manager, at: second, text: "is studying the ceiling. Wants a signed total of 36; offers 2 PARITY BITS."}
      barrels: {thing: dozen barrels, at: first, text: "A **${barrels}** roll in random directions. Herd them to each store (+RFX, or a tick)."}
      sheet: {thing: count sheet, at: gaspard, goal: true, text: "Whoever signs ${gaspard}’s **${sheet}** answers for any shortage. He must count all three stores first."}
    clues:
      - {at: first, text: "${gaspard}’s appointment card allows six hours for three stores."}
      - {at: second, text: "A dropped yacht catalogue has “24 barrels” pencilled beside one price."}
      - {at: third, text: "A night haulier’s docket reads “Collected for the auditor”."}
    steps:
      - {at: first, text: "Paint the ${barrels} red, and herd them to ${second}, where the count begins."}
      - {at: second, text: "Rack them behind ${gaspard}’s back (+TAC; on a miss, he looks away). He counts twelve, and strolls towards ${third}."}
      - {at: third, text: "Repaint them, and take the chute (+RFX, or 3 damage) or ramp (a tick). He counts, and makes for ${first}."}
      - {at: first, text: "Let ${tamsin} sign the ${sheet}, demand a true count, or blackmail ${gaspard} into signing it (+CRE)."}
    encounters:
      - {kind: Hacker, reaction: wary, omen: "A voice practises saying “I only want the one”.", activity: "shopping for a fresh random number", want: "a cupful from any barrel", offers: "the news that ${gaspard} sells them cheaper"}
      - {kind: Daemon, number: 2, reaction: hostile, omen: "Two small voices complain about their backs.", activity: "unpaid for a night’s barrel-rolling", want: "1 TOKEN each", offers: "to swear that ${gaspard} hired them (+2 to blackmail)"}
      - {kind: Cerberus, reaction: hostile, omen: "Three sets of paw prints wander, in wet paint.", activity: "following the smell of stolen money", want: "three of the barrels to keep, which halves ${tamsin}’s fee", offers: "to sniff out the thief, so that blackmail needs no roll"}
    clock:
      - Rain from a burst pipe falls in ${third}. Fresh paint runs there, unless someone plugs the pipe (+FRC) or holds up a coat.
      - ${gaspard} grows careless, and compliments the crew on its painting. Blackmailing him now has +1.
      - The crew gets the barrels back to ${first}, just. ${gaspard} strolls in, counts them without looking, and holds out a pen to ${tamsin}.
    outcome: "**Let her sign:** both pay if all three stores were counted, and ${tamsin} is arrested on Monday. **Count truly:** she is demoted and pays nothing, but the inquiry jails ${gaspard} and awards 3 TOKENS. **Blackmail him:** he signs and flees, and only ${tamsin} pays. On a miss, he has her arrested, and nobody pays."
    late: ${tamsin} is blamed for all 36 barrels, and ${gaspard} buys a yacht. The crew is named as accomplices, and fined 2 TOKENS each.

  - title: Helping with Enquiries
    text: "The tea fund was stolen yesterday, and every sign points to the crew. **${zawadi}**, its treasurer, wants it back. **${lorcan}**, the store detective, holds a hearing today, and invites an alibi."
    brief: You are wanted for a robbery, and for once you were with me at the time. ${zawadi} is the injured party, and may listen. I am a little hurt by how good the likenesses are.
    secret: Tipped off that the crew was coming, ${lorcan} staged the theft to expose them as intruders. Their login slip proves that they arrived today, but also that they came from outside. It is private, so he needs them to present it themselves.
    tags: [dial-tone]
    needs:
      urn: {place: near, name: Tea room, draw: picture, text: "WANTED **posters** of the crew surround an urn."}
      scene: {place: middle, name: Crime scene, draw: safe, text: "The crew’s footprints circle an open **safe**."}
      records: {place: far, name: Records office, draw: printer, text: "A **printer** feeds a slamming guillotine."}
      zawadi: {person: Zawadi, kind: User, at: urn, text: "is reusing a tea bag, reproachfully. Wants the tea fund back; offers 7 TOKENS."}
      lorcan: {person: Lorcan, kind: Sysop, at: scene, text: "clinks when he nods. Wants the crew’s alibi from ${records}; offers a full pardon."}
      tin: {thing: tea fund, at: lorcan, text: "The **${tin}** is under ${lorcan}’s hat. He can be searched only at the hearing."}
      slip: {thing: login slip, at: records, goal: true, text: "The crew’s alibi, a **${slip}**, nears the blade. Snatch (+RFX, or 3 damage), or reprint (a tick)."}
    clues:
      - {at: urn, text: "The posters are beautifully printed, for a rush job."}
      - {at: scene, text: "A footprint stencil behind the safe is stamped PROPERTY OF SECURITY."}
      - {at: records, text: "${lorcan}’s refused request asks for “proof that they came from outside”."}
    steps:
      - {at: urn, text: "Talk ${zawadi} out of screaming (+CRE, for +1 at the hearing; a miss costs a tick). Try ${scene} for evidence."}
      - {at: scene, text: "Pick holes in the evidence (+TAC, for +1 later). ${lorcan} suggests seeking an alibi in ${records}."}
      - {at: records, text: "Get the ${slip}. It says ARRIVED TODAY and, in small print, FROM OUTSIDE."}
      - {at: scene, text: "Present the slip, confess, or have ${lorcan} searched for the ${tin} (+CRE; on a miss, the slip must be shown)."}
    encounters:
      - {kind: User, number: 3, reaction: hostile, omen: "Empty mugs are being beaten in time.", activity: "a day without tea, and hunting the crew", want: "1 TOKEN each, or the real thief by tonight", offers: "to back a search at the hearing (+1)"}
      - {kind: Name Dragon, reaction: neutral, omen: "A huge quill scratches out the word “alleged”.", activity: "writing the crew’s life of crime", want: "one true, shameful story", offers: "the warning that intruders fare worse than thieves"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "A recording says, “You are allowed one call”.", activity: "sure that the crew knows a line home", want: "to borrow someone’s line home, causing one level of DATA LOSS", offers: "to replay ${lorcan}’s call ordering the posters (+2 to search him)"}
    clock:
      - ${lorcan} has arrows marked THIS WAY TO YOUR ALIBI put up in ${records}, with a plate of biscuits. Each biscuit heals 1.
      - ${lorcan} plants teaspoons on the crew. Unless the jingling pockets are emptied, the spoons clatter out at the hearing, for -1.
      - The hearing opens in ${scene}, with ${zawadi} in the chair. ${lorcan} has brought far more handcuffs than a tea fund deserves.
    outcome: "**Present the slip:** cleared of theft, the crew is arrested as intruders. Escaping costs 3 damage each. **Confess:** the fine is 1 TOKEN each, and ${lorcan} weeps with frustration. **Search him:** the fund falls out, and he attacks. Once he is beaten, ${zawadi} pays 7 TOKENS."
    late: The crew is convicted in its absence. ${lorcan}’s posters reach the next floor first, and the first denizen met there is hostile.

  - title: The Log
    text: "The system log has taken root, and will fill the floor by morning. **${fumiko}**, the warden, wants it contained. **${bertil}**, who writes it, is not allowed to leave anything out."
    brief: The warehouse keeps a log, and it has started to put out branches. ${fumiko} wants it held back, and is easy to find by ear. Take gloves, and do nothing memorable.
    secret: The log feeds on warnings about itself. Whenever it grows, ${fumiko} sounds her klaxon; ${bertil} records the klaxon, and it grows again. Once the shoots are cut, a single round of silence would stop it for good.
    tags: [cerberus]
    needs:
      front: {place: near, name: Warden’s post, draw: plant, text: "Paper **shoots** are heaving up the floor."}
      gap: {place: middle, name: Front line, draw: barrier, text: "Paper boughs strain against a groaning **barricade**."}
      root: {place: far, name: Clerk’s office, draw: desk, text: "Paper roots grip a clerk’s **high desk**."}
      fumiko: {person: Fumiko, kind: Sysop, at: front, text: "is sounding a klaxon at every twig. Wants the growth stopped; offers 8 TOKENS."}
      bertil: {person: Bertil, kind: Daemon, at: root, text: "is writing everything down, including this. Wants his log kept alive; offers three tasks."}
      saw: {thing: pruning saw, at: fumiko, text: "${fumiko} issues a **${saw}** (4 damage, +1 to cut) to any volunteer."}
      log: {thing: system log, at: root, goal: true, text: "The **${log}** (8 HP, 3 dmg) heals every wound until pruned in ${front} and ${gap}, then fenced."}
    clues:
      - {at: front, text: "A growth chart was flat until the day of a safety campaign."}
      - {at: gap, text: "Every leaf reads “Klaxon sounded. Noted.”"}
      - {at: root, text: "${bertil}’s blotter repeats “Log grew, so klaxon. Klaxon, so entry.”"}
    steps:
      - {at: front, text: "Cut the shoots with the ${saw} (+FRC; a miss adds 4 HP to the log). More are breaking into ${gap}."}
      - {at: gap, text: "Lop the boughs (+RFX, or 3 damage), or prune from behind the barricade (a tick). They lead to ${root}."}
      - {at: root, text: "Fence in the ${log} (+TAC; a miss adds 4 HP). ${bertil} notes that it is leaning towards ${front}."}
      - {at: front, text: "Silence ${fumiko} (+CRE or +RFX; on a miss, the log attacks until felled), fell it, or train it downstairs."}
    encounters:
      - {kind: Bug, number: 4, reaction: friendly, omen: "Neat round holes appear in the paperwork.", activity: "boring through the log, and bored by it", want: "anything else to read", offers: "to gnaw 4 HP off the log"}
      - {kind: Manager, reaction: hostile, omen: "A megaphone announces that there will be an announcement.", activity: "raising awareness of the log", want: "everyone to shout warnings, giving the log 4 more HP", offers: "the news that it grows fastest during drills"}
      - {kind: Cerberus, reaction: hostile, omen: "Three tails’ worth of wagging comes from one tail.", activity: "in love with the biggest stick ever", want: "the log’s oldest branch, which forfeits ${bertil}’s tasks", offers: "to swallow the klaxon, which silences ${fumiko} without a roll"}
    clock:
      - ${bertil} gets writer’s cramp, and bends his rules. If asked, he leaves one mistake out of the log, which cancels one miss.
      - ${fumiko} finds a second, louder setting on her klaxon. The log gains 4 HP.
      - The trunk crashes into ${front}, fence and all, with ${bertil} astride it, still writing. ${fumiko} draws a deep breath.
    outcome: "**Silence her:** the log stops, and flowers. ${bertil} does three tasks, but ${fumiko}, offended, pays only 4 TOKENS. **Fell it:** she pays, and he starts a seedling. **Train it downstairs:** both pay, but its roots seize an item from each of the crew, and the next floor starts with two ticks."
    late: The log fills the floor, and its last entry blames the crew. Roots choke the way down, and the next floor starts with a tick.

  - title: Room for Two
    text: "The archive is flooding with bulk eraser. Three collections remain, and the one hoist can save two. **${casimir}**, the curator, insists on the founder’s speeches. **${nalani}** pleads for the other two."
    brief: The archive is going under, and there is room to save two things out of three. ${casimir} wants porters who can take a decision and the blame. I have never managed it with my own bookshelf.
    secret: The late founder’s 9,000 speeches are all the same speech. One page would preserve the lot, leaving room in the hoist for both other collections. ${casimir} has never read past the first, and hates to admit it.
    tags: [dial-tone]
    needs:
      shrine: {place: near, name: Founder’s shrine, draw: statue, text: "Grey liquid laps at the founder’s **bust**."}
      hoist: {place: middle, name: Hoist bay, draw: cage, text: "A **hoist** is marked TWO LOADS, ONE TRIP."}
      deep: {place: far, name: Hatchery, draw: pool, text: "A chair dissolves in a deep grey **pool**."}
      casimir: {person: Casimir, kind: Name Dragon, at: shrine, text: "is wringing his tail. Wants every word of the founder saved; offers 8 TOKENS."}
      nalani: {person: Nalani, kind: User, at: hoist, text: "is bailing with a mug. Wants the letters and eggs saved; offers 2 PARITY BITS."}
      speeches: {thing: trunk of speeches, at: shrine, text: "The **${speeches}** is one load. ${casimir} keeps it locked until all three loads reach ${hoist}."}
      letters: {thing: sack of letters, at: hoist, text: "A **${letters}** from the staff’s mothers, one load, is bursting. Repack it (+TAC, or a tick)."}
      eggs: {thing: tray of eggs, at: deep, goal: true, text: "A **${eggs}** (unhatched programs, one load) floats here. Wade (+RFX, or 3 damage), or build a raft."}
    clues:
      - {at: shrine, text: "The catalogue lists 9,000 speeches, each eleven minutes long."}
      - {at: hoist, text: "An old bingo card predicts the founder’s next speech, word for word."}
      - {at: deep, text: "A speechwriter’s floating invoice reads “One speech. Carbon paper, 8,999 sheets.”"}
    steps:
      - {at: shrine, text: "Shoulder the ${speeches} (+FRC, or a tick). ${casimir} says to fetch the eggs from ${deep}, then make for ${hoist}."}
      - {at: deep, text: "Rescue the ${eggs}, by wading or on a raft. Building the raft ruins an item."}
      - {at: hoist, text: "Repack the ${letters}. Abandon one load, or convince ${casimir} that one page will do (+CRE; a miss sinks the letters)."}
    encounters:
      - {kind: User, number: 2, reaction: friendly, omen: "Two voices recite “We are one big family”, wearily.", activity: "retired, and paddling a desk", want: "a tow to the next room", offers: "to recite any speech, identically (+2 to convince ${casimir})"}
      - {kind: Server Daemon, reaction: hostile, omen: "A half-erased voice shouts for a porter.", activity: "saving the firm’s entire stock of paper clips", want: "someone to carry them, for a tick", offers: "waders, which stop the eraser’s damage"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "A gurgling recording says, “All lines are down”.", activity: "sure that the hoist goes home", want: "one of the hoist’s two places", offers: "to memorise one abandoned load, which earns half its owner’s reward"}
    clock:
      - The eraser rises in ${deep}. Each visit now dissolves one item, unless the crew carries everything overhead (-1 to rolls there).
      - ${nalani} finds her own mother’s handwriting in the sack. She adds 3 TOKENS to her offer if the letters are saved.
      - The eraser pours into ${hoist}. ${casimir} wades in and unlocks the trunk for a last look, and one egg begins to cheep.
    outcome: "**Abandon the speeches:** ${nalani} pays, and ${casimir} goes down with them, saluting. **Lose another load:** ${casimir} pays, and ${nalani} never speaks to the crew again. **Save one page:** it rides in a pocket. Mortified, ${casimir} pays only 3 TOKENS. ${nalani} pays, if both her loads went up."
    late: The hoist goes under, unused. Eraser drips through to the next floor, where each of the crew spends a PARITY BIT or loses an item.
