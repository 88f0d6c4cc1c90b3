# The executive suite: situations for its six room types, and its premises.

floor/room/suite/hot-tub:
  - text: A **director** has dissolved, and still gives orders.
    secret: Bottled, he gives one order that anyone but the boss obeys.
    draw: pool
  - text: Monogrammed **bathrobes** hang up. One pocket is beeping.
    secret: A robe gives +1 to bluff. Its pager spoils all sneaking.
    draw: coat
  - text: A **loan shark** circles with a waterproof chequebook.
    secret: The shark lends 3 TOKENS. Repay 4 before leaving, or take 1d6 damage.
    draw: fish
    tags: [hazard]
  - text: Bubbles rise by size. A **dial** says BUBBLE SORT.
    secret: Bathers swap current HP so that the tallest has most. Hats count.
    draw: wheel
  - text: A **speakerphone** floats past in mid-meeting.
    secret: Propose a bonus (+CRE, or a tick) and get 3 TOKENS.
    draw: phone
  - text: A live **television** wobbles above 3 sunken TOKENS.
    secret: Wade in (+RFX, or 1d6 damage). Unplugging it first takes a tick.
    draw: screen
    tags: [hazard]
  - text: Wet banknotes clog a **mangle** marked OFFSHORE.
    secret: Unclogging the mangle takes a tick, and yields 3 TOKENS.
    draw: machine
  - text: The **pool boy** skims gossip off the water.
    secret: For 1 TOKEN he tells who is in any two rooms.
    draw: figure
  - text: Every lounger is reserved with a striped **towel**.
    secret: Foes leave a towel’s wearer alone for two rounds, once.
    draw: coat
  - text: A screaming **jet** marked COMPRESSION shrinks a rubber duck.
    secret: "Bathers take 2 damage and shrink: +2 to hide on this floor."
    draw: cloud
    tags: [hazard]
  - text: A **weighing machine** announces everyone’s net worth.
    secret: Flattered (+CRE), the machine reveals what any one denizen wants.
    draw: machine
  - text: A lifeguard’s **whistle** is engraved CTRL-C.
    secret: One blast makes everyone drop what they hold. It works once.
    draw: bell
  - text: A toy **submarine** patrols with its periscope up.
    secret: The submarine scouts two rooms before being trodden on.
    draw: fish
  - text: A dripping **ice sculpture** has coins for a heart.
    secret: Chipping out its 3 TOKENS takes a tick.
    draw: statue
  - text: A six-armed **massage table** is flattening a briefcase.
    secret: A massage (+FRC, or 1d6 damage) gives +1 RFX on this floor.
    draw: bed
    tags: [hazard]
  - text: A pot of **face mask** sits among cucumber slices.
    secret: The mask copies any face for a scene. Laughing cracks it.
    draw: cup
  - text: Three **taps** are marked HOT, COLD and TRICKLE DOWN.
    secret: Forced (+FRC), the rusty third tap drips 1 TOKEN.
    draw: sink
  - text: A **bubble** marked PROPERTY creaks round 3 TOKENS.
    secret: Reach in gently (+RFX), or it bursts for 3 damage.
    draw: balloon
    tags: [hazard]
  - text: A **snorkel** turns to follow the conversation.
    secret: Below is a wrinkled reporter. She trades one clue for any scandal.
    draw: pipe

floor/room/suite/reception:
  - text: The **appointment book** is full until 1997, in pencil.
    secret: Pencil the crew in, and the next denizen met is friendly.
    draw: book
  - text: A **briefcase** and hat float on very deep carpet.
    secret: Wade out (+FRC, or 1d6 damage) for the case’s 2 PARITY BITS.
    draw: box
    tags: [hazard]
  - text: A vast **fruit basket** on castors has a blank label.
    secret: Addressed to any room, it trundles there with one person hidden inside.
    draw: food
  - text: An **inventor** has waited years to demonstrate his umbrella.
    secret: Listen for a tick, and he donates it. It gives 1 armour.
    draw: figure
  - text: An **espresso machine** begs, in Italian, to be descaled.
    secret: Descaling takes a tick, and earns everyone one reroll of +RFX.
    draw: vending
  - text: Two **secretaries** fence with paperknives over a free quarter-hour.
    secret: Part them (+CRE, or 3 damage) and they reset the clock.
    draw: figure
    tags: [hazard]
  - text: Loose brass letters on a **board** spell job titles.
    secret: Wear any title without an E, for +1 to give orders.
    draw: sign
  - text: A **lobster** paces its tank in leg irons.
    secret: The lobster was the auditor. Freed, he points at the next two lies.
    draw: tank
  - text: A monogrammed **mink coat** circles on a carousel.
    secret: The coat gives 1 armour. Denizens recognise it, 2-in-6, and turn hostile.
    draw: coat
  - text: A marble **lion** guards bandages, growling at open collars.
    secret: Reaching in without a tie costs 1d6 damage. The bandages heal 1d6 HP.
    draw: statue
    tags: [hazard]
  - text: The firm has awarded itself a blank **trophy**.
    secret: The next person presented with it makes a speech for three rounds.
    draw: cup
  - text: Soft music leaks from a fern’s **cassette player**.
    secret: The tape puts one listener on hold for two rounds, then snaps.
    draw: reel
  - text: Next year’s **annual report** lies open at Regrettable Incidents.
    secret: The page describes the next encounter. One corrected word comes true.
    draw: book
  - text: A **shoeshine machine** compliments passing feet.
    secret: "For 1 TOKEN it buffs shoes silent: +1 to sneak on this floor."
    draw: machine
  - text: A **velvet rope** coils round some champagne, hissing.
    secret: Snatch the bottle (+RFX, or 3 damage). It heals 4 HP.
    draw: cable
    tags: [hazard]
  - text: A **modern sculpture** resembles a mop and bucket.
    secret: It is a mop. The next denizen met pays 3 TOKENS for it.
    draw: plinth
  - text: Forty subsidiaries share one brass **letterbox**.
    secret: Post 1 TOKEN to found a company, which takes your next wound.
    draw: pigeonholes
  - text: A rolled **red carpet** quivers, awaiting someone important.
    secret: Naming anyone unrolls it (+RFX, or 2 damage). Tying it takes a tick.
    draw: reel
    tags: [hazard]
  - text: A **bailiff** disguised as a lamp holds a writ.
    secret: He pays 3 TOKENS to have it served on any denizen.
    draw: lamp

floor/room/suite/city-planning:
  - text: The **model city** spells HELP in parked cars.
    secret: Move its motorway, and a pocket fire brigade heals everyone 2 HP.
    draw: model
  - text: A **monster suit** hangs by a tiny, heavily armed bank.
    secret: Raiding yields 3 TOKENS and 1d6 damage. Merely looming yields 1 TOKEN.
    draw: coat
    tags: [hazard]
  - text: A **zoning stamp** marked PARK is drying out.
    secret: The stamp turns any one hazard into a lawn.
    draw: tool
  - text: Tiny figures study a **model** of this very room.
    secret: Drop in 1 TOKEN, once, and a huge one lands, worth 3.
    draw: model
  - text: "**Urban sprawl** drips off the table, paving the carpet."
    secret: The sprawl paves loiterers (3 damage). Any green belt stops it.
    draw: heap
    tags: [hazard]
  - text: A tiny **cottage** blocks the model motorway, shotgun out.
    secret: Reroute the road (+TAC), and the owner bakes a PARITY BIT.
    draw: model
  - text: A **model railway** vanishes into the skirting.
    secret: Its trains carry one note or small item to any room.
    draw: trolley
  - text: A **map** dares anyone to cross seven bridges once each.
    secret: Attempts take a tick, and fail. Calling it impossible wins 3 TOKENS.
    draw: picture
  - text: A **travelling salesman** weeps over fifty towns.
    secret: Name any route firmly. His grateful short cut spares the next tick.
    draw: figure
  - text: A cracked **model dam** holds back 3 sunken TOKENS.
    secret: Fishing bursts it, for 3 damage, unless an item plugs the crack.
    draw: barrier
    tags: [hazard]
  - text: A scorched cord dangles from a **cotton-wool cloud**.
    secret: The cloud can be towed. One tug fires its only lightning (1d6 damage).
    draw: cloud
  - text: Tiny **traffic lights** have a portable red button.
    secret: The button halts any pursuer for three rounds, once.
    draw: lamp
  - text: Next spring’s **ballot box** is already full.
    secret: "One stuffer becomes mayor: +1 to give orders, and everyone has complaints."
    draw: box
  - text: One **model house** is a crew member’s childhood home.
    secret: Gazing in takes a tick, and heals that character fully.
    draw: model
  - text: "**Red tape** writhes round one blank permit."
    secret: Snatch the permit (+RFX, or 3 damage). It allows one reroll.
    draw: cable
    tags: [hazard]
  - text: A **drawing board**, sick of car parks, wants ideas.
    secret: It builds one ten-second sketch in balsa, good for one use.
    draw: desk
  - text: One **FOR SALE flag** remains in a model swamp.
    secret: The plot costs 1 TOKEN. The next denizen met pays 3.
    draw: flag
  - text: A thin, happy woman knocks inside the **artist’s impression**.
    secret: Let out, she makes any one denizen friendly, except the boss.
    draw: picture
  - text: A **pigeon** terrorises the model city, downing biplanes.
    secret: Catch it (+RFX, or 2 damage) and the citizens pay 3 TOKENS.
    draw: bird
    tags: [hazard]

floor/room/suite/situation-room:
  - text: A **red telephone** rings under a cheese cover.
    secret: Moscow’s night operator is bored. She trades one clue for a joke.
    draw: phone
  - text: Two **buttons**, far apart, are labelled L UNCH.
    secret: Pressed together, they fire one salvo of sandwiches, healing 2 HP each.
    draw: button
  - text: The **big board** marks the crew as PROBABLY GEESE.
    secret: Honk (+CRE), and the next encounter, bar the boss, passes by.
    draw: screen
  - text: The **situation** is developing under a rattling dustbin lid.
    secret: Ignored, it blows over. Looked into, it attacks (6 HP, 3 dmg).
    draw: barrel
    tags: [hazard]
  - text: The alert **lever** runs from PANIC to GOLF.
    secret: GOLF resets the clock, once. PANIC brings the next encounter now.
    draw: lever
  - text: A **croupier’s rake** lies across this floor’s plan.
    secret: One push moves the crew to any visited room, without a tick.
    draw: tool
  - text: A **briefcase** with eight dials is handcuffed to a sleeve.
    secret: The code is 00000000 (+TAC to guess). Inside is 1 PARITY BIT.
    draw: box
  - text: Bottles rattle inside a red-hot **globe**.
    secret: Grab two brandy bombs (+RFX, or 3 damage). Each does 1d6 damage.
    draw: ball
    tags: [hazard]
  - text: A **binder** marked INTRUDERS is still in cellophane.
    secret: Reading the binder gives +1 on all rolls in the next encounter.
    draw: book
  - text: A **hawk and a dove** wear generals’ caps.
    secret: "One joins the next encounter: hawk, +1 damage; dove, +1 to parley."
    draw: bird
  - text: The **strategy computer** recommends surrender, and asks to whom.
    secret: It hands its pistol (1d6 damage) to the first who accepts.
    draw: console
  - text: A runaway **laser pointer** is slicing the wall.
    secret: Grab it (+RFX, or 3 damage) for three shots of 1d6+1 damage.
    draw: tool
    tags: [hazard]
  - text: A tethered **scapegoat** is eating the minutes.
    secret: Led along, it suffers the cost of one failed roll, then retires.
    draw: creature
  - text: A **folder** lies on a scorched, wired-up chair.
    secret: Lift it (+TAC, or 3 damage) to blackmail anyone but the boss, once.
    draw: chair
    tags: [hazard]
  - text: A **teleprinter** types what the crew will say next.
    secret: Tear off a sheet to see one roll’s result before risking it.
    draw: printer
  - text: A general’s **tunic** stands upright, stiff with medals.
    secret: "The tunic gives 1 armour, and clanks: -1 to sneak."
    draw: coat
  - text: A spy satellite’s **monitor** zooms in on JRH’s roof.
    secret: Steer the satellite away (+TAC), and JRH sends a PARITY BIT.
    draw: screen
  - text: A **spokesman** denies this room. Its corners are fading.
    secret: For 2 TOKENS he denies one wound, which heals.
    draw: figure
  - text: Giant **dominoes** are named after countries. Laos is wobbling.
    secret: Steady Laos (+FRC, or 1d6 damage) for 3 TOKENS of aid.
    draw: solids
    tags: [hazard]

floor/room/suite/cigar-room:
  - text: One enormous **cigar** is banded FOR THE VICTORY.
    secret: Smoking it does 1 damage, and one foe, not the boss, surrenders.
    draw: box
  - text: The **club bore** has talked his listener to a skeleton.
    secret: Slip past (+RFX, or 2 damage), or listen for a tick.
    draw: figure
    tags: [hazard]
  - text: "**Smoke rings** hang overhead, with words caught inside."
    secret: Inhaling the rings gives one clue, and 1 damage.
    draw: cloud
  - text: A stuffed **gnu** asks who would like to be free.
    secret: It copies one weapon, for anyone who swears to share it.
    draw: creature
  - text: A mechanical **poker dealer** taps an empty place.
    secret: Stake 1 TOKEN and roll +TAC. On 10+, win 3.
    draw: round-table
  - text: Two briar **pipes** are labelled INPUT and OUTPUT.
    secret: Words spoken into one pipe leave the other, anywhere on this floor.
    draw: pipe
  - text: Two **novelty cigars** sweat nitroglycerine by the fire.
    secret: Each is a bomb (1d6 damage), and explodes if its carrier misses.
    draw: fire
    tags: [hazard]
  - text: An open **newspaper** grunts above a vacant chair.
    secret: Whoever holds the newspaper up is ignored for one scene.
    draw: papers
  - text: A **sleeping partner** snores, gripping a swordstick.
    secret: Asked softly, he pays 3 TOKENS. Asked twice, he attacks (6 HP, 3 dmg).
    draw: armchair
  - text: A **tiger rug**, one eye open, bites a purse.
    secret: Tug (+FRC, or 1d6 damage) for 3 TOKENS, or trade it a shoe.
    draw: creature
    tags: [hazard]
  - text: Balls on the **billiard table** are calculating the payroll.
    secret: Pot one (+RFX, or a tick) to pocket 3 TOKENS.
    draw: table
  - text: Three **decanters** are labelled PORT, SERIAL and PARALLEL.
    secret: "Each holds one glass: heal 2 HP, reroll once, or act twice."
    draw: cup
  - text: A **dumb waiter** slides open and offers a notepad.
    secret: It fetches one everyday object free. More cost 2 TOKENS each.
    draw: hatch
  - text: The **wager book** takes bets on intruders.
    secret: Stake 1 TOKEN. Leave this floor at full HP to win 3.
    draw: book
  - text: A **fat cat** flexes its claws on a cash box.
    secret: The cat (6 HP, 1d6 dmg) yields 3 TOKENS for a warmer seat.
    draw: creature
    tags: [hazard]
  - text: The founder’s **portrait** coughs, and begs for air.
    secret: "Carried out, the portrait vouches for the crew once: +2 to persuade."
    draw: picture
  - text: An **ashtray** holds half-burnt napkins covered in sums.
    secret: Reassembled (+TAC), the sums make one denizen resign, but not the boss.
    draw: heap
  - text: Old school **ties** are knotted into a network.
    secret: Wear one, and the next denizen met is a friendly old classmate.
    draw: net
  - text: The **pianist** has played since 1973, awaiting applause.
    secret: Clap, and he tells one clue. The sudden silence costs a tick.
    draw: piano

floor/room/suite/grand-office:
  - text: A **ripcord** is marked IN CASE OF CONSEQUENCES.
    secret: The cord whisks its holder from one fight. Friends take 1 damage.
    draw: cable
  - text: Three TOKENS lie on a **hinged carpet**, above splashing.
    secret: Snatch them (+RFX), or meet the shark for 1d6 damage.
    draw: plate
    tags: [hazard]
  - text: An **autopen** is signing a tray of expenses.
    secret: One forged claim pays 3 TOKENS. Another only costs a tick.
    draw: machine
  - text: Three **yes-men** stand folded in a cupboard.
    secret: They follow, giving +1 to persuade, and defect at the first miss.
    draw: figure
  - text: Steel balls click on an **executive toy**, keeping time.
    secret: Stopping the balls spares two ticks. The tick after counts double.
    draw: ball
  - text: A white **cat** occupies the big swivel chair.
    secret: Whoever carries the cat has +2 to threaten, until their first miss.
    draw: creature
  - text: Nozzles ring a **safe**, painted to resemble a painting.
    secret: Crack it (+TAC, or 1d6 damage from gas) for 2 PARITY BITS.
    draw: safe
    tags: [hazard]
  - text: A **ladder** hangs overhead, its lower rungs sawn off.
    secret: A human pyramid reaches 3 TOKENS. Everyone underneath takes 1 damage.
    draw: ladder
  - text: A **dictating machine** has stopped at “All staff must”.
    secret: Add three words. The next denizen met, bar the boss, complies.
    draw: reel
  - text: An unused **terminal** wears a doily.
    secret: For a tick, the terminal truthfully answers one question about this floor.
    draw: terminal
  - text: The **bottom line** crosses the room, red and sharp.
    secret: Jump it (+RFX, or 3 damage), or lower it by discarding an item.
    draw: barrier
    tags: [hazard]
  - text: The **view** of Manhattan is a roller blind.
    secret: Reversed, the blind shows a wall, and hides everyone for one scene.
    draw: picture
  - text: A small **deer** is labelled THE BUCK.
    secret: Fed 1 TOKEN, it follows. Pass it once, and another takes your wound.
    draw: creature
  - text: One **pink slip** lies ready, with the name blank.
    secret: Anyone handed the slip goes home, except the boss.
    draw: papers
  - text: Bonus envelopes lie on a cracked **glass ceiling**.
    secret: Smash it for 3 TOKENS and 2 damage, or ease out 1 safely.
    draw: picture
    tags: [hazard]
  - text: The family **photographs** all came with the frames.
    secret: "Pose in one to be family: +1 to give orders, until seen working."
    draw: picture
  - text: A **skeleton** apologises for rattling in its cupboard.
    secret: For 2 TOKENS it scares off one encounter, but not the boss.
    draw: cabinet
  - text: A **corporate raider** with a cutlass prices the crew.
    secret: Plead debt (+CRE), surrender an item, or fight him (7 HP, 1d6 dmg).
    draw: figure
    tags: [hazard]
  - text: The **five-year plan**, in crayon, mostly concerns a horse.
    secret: One everyday object drawn in the plan appears on the next tick.
    draw: book

floor/premise/suite:
  - title: The Chairman’s Blessing
    text: "The unseen chairman names his heir tonight, by teletype. **${thandeka}**, who does all the work, wants her name put to him. So does **${wendell}**, who has the hair."
    brief: "The chairman is picking an heir tonight. Ask for ${thandeka}. People who are about to be promoted are briefly very generous."
    secret: "The chairman logged out in 1979. His ${teletype} answers yes to anything, so it will appoint whoever is suggested first, even one of the crew."
    tags: [cerberus]
    needs:
      work: {place: near, name: Correspondence office, draw: papers, text: "Three directors’ **in-trays** empty down one chute."}
      salon: {place: middle, name: Barber’s shop, draw: chair, text: "Lacquer fumes hang round a **barber’s chair**."}
      shrine: {place: far, name: Audience chamber, draw: tent, text: "Two worn kneelers face a **velvet curtain**."}
      thandeka: {person: Thandeka, kind: User, at: work, text: "is signing with both hands. Wants to be nominated in ${shrine}; offers 8 TOKENS."}
      wendell: {person: Wendell, kind: Manager, at: salon, text: "is rehearsing surprise. Wants to be named heir; offers 6 TOKENS."}
      ribbon: {thing: ink ribbon, at: wendell, opens: teletype, text: "${wendell} blackens his temples with the **${ribbon}**. Pinch it (+RFX), or restyle him (+CRE)."}
      teletype: {thing: teletype, at: shrine, goal: true, text: "The chairman’s **${teletype}** names the heir, at tonight’s ceremony. It needs ${wendell}’s ${ribbon}, or blood (3 damage)."}
    clues:
      - {at: work, text: "A newsletter calls the chairman “so agreeable since 1979”."}
      - {at: salon, text: "A yacht’s photograph is captioned “Approved when I leant on the keys”."}
      - {at: shrine, text: "The chairman’s latest lunch order is dated 1979."}
    steps:
      - {at: work, text: "Hear ${thandeka} out. Without looking up, she says that ${wendell} has taken the chairman’s ${ribbon} to ${salon}."}
      - {at: salon, text: "Get the ${ribbon} from ${wendell}. On a miss he surrenders it, after a blast of lacquer (2 damage)."}
      - {at: shrine, text: "Ink the ${teletype}. Let ${wendell} name himself, or beat him to the keys (+RFX; on a miss he wins)."}
    encounters:
      - {kind: Daemon, number: 2, reaction: hostile, omen: "Two small voices chant “Lovely hair, lovely hair”.", activity: "canvassing for ${wendell} with truncheons", want: "three cheers for him", offers: "a rosette that stops 1 damage, once"}
      - {kind: Phantom, reaction: neutral, omen: "A smell of very old soup approaches.", activity: "carrying the chairman’s untouched supper", want: "someone to eat it, for once", offers: "the soup, which heals 2 HP"}
      - {kind: Cerberus, reaction: hostile, omen: "Three leads drag along the carpet.", activity: "still waiting for the chairman to walk it", want: "daily walks from ${thandeka}, who will then halve her fee", offers: "to sit on ${wendell}, so that he cannot reach the keys"}
    clock:
      - "${wendell} finds a grey hair and loses his nerve. He raises his offer to 9 TOKENS, provided that nobody mentions it."
      - "Hopeful vice-presidents queue in ${shrine}. A place at the front costs 2 TOKENS, or a tick."
      - "The ceremony opens in ${shrine}, and the chairman’s bell rings. ${thandeka} arrives, still signing. ${wendell} arrives at a run."
    outcome: "**Name ${thandeka}:** she pays 8 TOKENS and takes an evening off. **Let ${wendell} win:** he pays what he offered, and ${thandeka} resigns. **Name one of the crew:** nobody pays, but the heir has +1 to give orders on every floor below."
    late: "${wendell} has himself proclaimed heir. ${thandeka} resigns, and nobody else knows how the lights work."

  - title: Engaged Since Monday
    text: "**${ximena}**, the attendant, wants the executive washroom held until midnight, “for cleaning”. **${tadeusz}**, a director, has waited since Monday and is about to storm it."
    brief: "The directors are shut out of their washroom and have started making decisions very quickly. The attendant, ${ximena}, is recruiting a garrison. I should wear something waterproof."
    secret: "Nine cleaners are inside, voting themselves the firm. Neither they nor ${ximena} know that the vote is void unless a director is present. ${tadeusz} would agree to anything to get in."
    tags: [cerberus]
    needs:
      depot: {place: near, name: Towel depot, draw: trolley, text: "A **towel trolley** is armoured for war."}
      camp: {place: middle, name: Siege camp, draw: tent, text: "A pinstriped **siege tent** flies a memo."}
      keep: {place: far, name: Washroom door, draw: barrier, text: "Yellow **wet-floor signs** form a rampart."}
      ximena: {person: Ximena, kind: Server Daemon, at: depot, text: "is smuggling nine dinners. Wants the ${washroom} in ${keep} held; offers her mop (1d6+1 damage)."}
      tadeusz: {person: Tadeusz, kind: Manager, at: camp, text: "is pacing with very short steps. Wants the ${washroom}; offers 6 TOKENS."}
      wax: {thing: floor wax, at: ximena, text: "${ximena} issues **${wax}**. Spread in ${keep}, it gives defenders +1."}
      ram: {thing: battering ram, at: camp, opens: washroom, text: "The **${ram}** is a table on castors. Loosen them (+TAC, or 3 damage)."}
      washroom: {thing: washroom, at: keep, goal: true, text: "The **${washroom}** is bolted inside. It falls to two unchecked charges, or one with the ${ram}."}
    clues:
      - {at: depot, text: "An agenda on a paper towel notes “Absent: all directors”."}
      - {at: camp, text: "A rulebook says “Staff votes count only with a director present”."}
      - {at: keep, text: "Muffled voices move to seize the firm. Someone seconds, then flushes."}
    steps:
      - {at: depot, text: "Enlist with ${ximena} and take the ${wax}. She points out the door in ${keep} and the enemy in ${camp}."}
      - {at: keep, text: "Before or after step 3, spread the ${wax} and barricade the ${washroom}. A good plan earns one reroll."}
      - {at: camp, text: "Before or after step 2, sabotage the ${ram}. ${tadeusz} jeers that staff votes are void without a director present."}
      - {at: keep, text: "Check three charges (+FRC each; a miss is also 2 damage), stand aside, or admit ${tadeusz} on terms (+CRE)."}
    encounters:
      - {kind: Sysop, reaction: hostile, omen: "A loudhailer orders somebody to come out with dry hands.", activity: "scouting for ${tadeusz} with a plunger", want: "a report on the defences", offers: "2 TOKENS for it, true or not"}
      - {kind: Bug, number: 4, reaction: friendly, omen: "Four days’ rubbish rustles happily.", activity: "thriving in the unemptied bins", want: "the cleaning put off for ever", offers: "to get underfoot: +1 against one charge"}
      - {kind: Cerberus, reaction: hostile, omen: "Three dry tongues rasp on an empty bowl.", activity: "cut off from its usual drinking place", want: "${ximena}’s wet mop, now, leaving her nothing to pay with", offers: "to check the last charge, with no roll"}
    clock:
      - "${tadeusz}’s troops tire of the siege. For 2 TOKENS they desert, and he can make only two charges."
      - "The cleaners mistake the crew for management. Anyone in ${keep} sings a workers’ song (+CRE) or is pelted with soap for 1 damage."
      - "${tadeusz} sounds the charge on ${keep}, just short of midnight. ${ximena} runs there to hold the crew’s coats."
    outcome: "**Hold out:** ${ximena} gives her mop, if uneaten; the vote is void. **Stand aside:** ${tadeusz} pays 6 TOKENS and sacks the cleaners. **Admit him on terms:** he shouts “Aye” and pays, the cleaners own the firm, and ${ximena} keeps her mop. If terms or defences fail, he sacks them and nobody pays."
    late: "Just short of midnight, and unopposed, ${tadeusz} takes out the door, the cleaners and the water main. It rains on the next floor."

  - title: Two Shares Short
    text: "**${vikram}** needs two more votes to take over the firm tonight. One belongs to **${folake}**, the tea lady, and one to **${zuzu}**, a Bug with views."
    brief: "Somebody is buying the company, and a deciding vote is held by an insect. ${vikram} is hiring canvassers. I am told that all this is normal in finance."
    secret: "${vikram} is broke. His fortune is one TOKEN in a loop, counted a million times. If he wins he will sack everyone, sell the furniture and pay nobody. The same two votes could elect someone else."
    tags: [dial-tone]
    needs:
      hall: {place: near, name: Shareholders’ meeting, draw: box, text: "Gilt chairs face a sealed **ballot box**."}
      urn: {place: middle, name: Tea station, draw: trolley, text: "A **tea trolley** shudders under a whistling urn."}
      nest: {place: far, name: Nursery, draw: heap, text: "Eggs twitch in a **nest** of prospectuses."}
      vikram: {person: Vikram, kind: Hacker, at: hall, text: "is shouting into two telephones. Wants two shareholders’ votes; offers 20 TOKENS, afterwards."}
      folake: {person: Folake, kind: User, at: urn, text: "is fretting. Wants nobody sacked; offers her teapot (heals everyone 2 HP, once a floor)."}
      zuzu: {person: Zuzu, kind: Bug, at: nest, text: "is eating the agenda. Wants to be elected chairman; offers 6 TOKENS."}
      proxy: {thing: proxy form, at: folake, text: "${folake}’s **${proxy}** is one vote. She signs if her urn is vented (+TAC, or 3 damage)."}
      share: {thing: share certificate, at: nest, goal: true, text: "${zuzu}’s **${share}**, under the eggs, is one vote. Win her over (+CRE), or steal it (+RFX)."}
    clues:
      - {at: hall, text: "${vikram}’s splendid suit still carries its shop label."}
      - {at: urn, text: "The tea slate shows that ${vikram} owes for eleven buns."}
      - {at: nest, text: "${vikram}’s chewed bank statement lists one serial number over and over."}
    steps:
      - {at: hall, text: "Agree terms with ${vikram}, who dodges any talk of cash. He sends the crew to ${urn} and ${nest}."}
      - {at: urn, text: "Before or after step 3, canvass ${folake} for her ${proxy}. Her urn cools safely in a tick."}
      - {at: nest, text: "Before or after step 2, get the ${share}. A miss hatches a biter (3 HP, 3 dmg) to beat first."}
      - {at: hall, text: "Cast both votes for ${vikram}, at least one against him, or both for ${zuzu}, with a speech (+CRE)."}
    encounters:
      - {kind: Daemon, number: 3, reaction: wary, omen: "The furniture has sprouted SOLD stickers.", activity: "pricing the fittings for ${vikram}", want: "1 TOKEN of the wages that he keeps promising", offers: "a task each"}
      - {kind: Manager, reaction: hostile, omen: "Someone is rattling a bottle of poison pills.", activity: "defending the old board with a paperweight", want: "an oath to vote against ${vikram}", offers: "2 TOKENS for it"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“Your vote is important to us. Please hold.”", activity: "moving that it be sent home", want: "one of the two votes, which rules out electing ${zuzu}", offers: "to expose ${vikram}, who flees without his suit (worth 4 TOKENS)"}
    clock:
      - "${vikram} is heard ordering insecticide. ${zuzu} now hands her vote, with no roll, to anyone who swears to oppose him."
      - "Reporters mob ${hall}. They pay 2 TOKENS for one true fact about ${vikram}, and delay anyone without one for a tick."
      - "The ballot opens. ${folake} and ${zuzu} hurry to ${hall} to watch, and ${vikram} doubles his promise."
    outcome: "**Back ${vikram}:** he sacks everyone and pays nothing. **Block him:** ${folake} gives her teapot, and ${vikram} flees, dropping his one TOKEN. **Propose ${zuzu}:** she pays 6 TOKENS and keeps the staff, so ${folake} gives her teapot. If the speech misses, the meeting panics and backs ${vikram}."
    late: "${vikram} wins on a show of hands, and his cheque bounces. Receivers follow the crew downstairs and seize 1 TOKEN each."

  - title: Death of a Treasurer
    text: "The treasurer has been killed in mid-calculation. **${ulrike}** wants a culprit before the books close tonight. She suspects his deputy, **${eulalia}**, and the butler, **${yusuf}**, because it is usual."
    brief: "A treasurer has been terminated, in the technical sense, and ${ulrike} is paying for a culprit. Do try to look like people who arrived afterwards."
    secret: "The treasurer copied himself, killed the copy and hid with the pension fund. He is the ${hatstand} in ${scene}. He keeps up the act until everyone is gathered, then whispers his bribe."
    tags: [cerberus]
    needs:
      inquiry: {place: near, name: Incident room, draw: picture, text: "A **blackboard** lists the suspects alphabetically."}
      scene: {place: middle, name: Crime scene, draw: barrier, text: "**Police tape** surrounds a chalk outline."}
      pantry: {place: far, name: Interview room, draw: bench, text: "A **bench** marked SUSPECTS faces a lamp."}
      ulrike: {person: Ulrike, kind: Name Dragon, at: inquiry, text: "is sharpening pencils grandly. Wants a full inquiry, then a murderer; offers 6 TOKENS."}
      yusuf: {person: Yusuf, kind: Server Daemon, at: pantry, text: "is polishing his own handcuffs. Wants his name cleared; offers 1 PARITY BIT."}
      eulalia: {person: Eulalia, kind: Manager, at: pantry, text: "is sobbing into the treasurer’s job description. Wants her name cleared; offers 2 TOKENS."}
      dump: {thing: core dump, at: scene, goal: true, text: "Read the sparking **${dump}** (+TAC, or 2 damage): the victim was four seconds old."}
      hatstand: {thing: hatstand, at: scene, text: "A plump **${hatstand}** (5 HP, 3 dmg) wants to be overlooked. Once accused, it offers 12 TOKENS."}
    clues:
      - {at: inquiry, text: "The treasurer’s time sheet shows two arrivals this morning."}
      - {at: scene, text: "An inventory of this room lists no ${hatstand}."}
      - {at: pantry, text: "A fresh order wants the treasurer’s usual lunch left under some hats."}
    steps:
      - {at: inquiry, text: "Be sworn in by ${ulrike}. The remains are in ${scene}, and the suspects in ${pantry}."}
      - {at: scene, text: "Before or after step 3, search the room and read the ${dump}. Its sparks die down after a tick."}
      - {at: pantry, text: "Before or after step 2, question both suspects (+CRE, or a tick). They were together, stealing spoons."}
      - {at: inquiry, text: "Optional: get a warrant from ${ulrike} (+CRE, or a tick), for +2 against anyone resisting arrest."}
      - {at: scene, text: "Accuse ${yusuf}, ${eulalia} or the ${hatstand}, or confess."}
    encounters:
      - {kind: User, number: 2, reaction: neutral, omen: "Two walking sticks tap along, furiously.", activity: "asking where their pensions have gone", want: "a TOKEN for supper", offers: "the news that the fund was withdrawn after the murder"}
      - {kind: Hacker, reaction: friendly, omen: "A violin is being played badly, and thoughtfully.", activity: "detecting, as an amateur", want: "to be told that he is brilliant", offers: "one clue that the crew has missed"}
      - {kind: Cerberus, reaction: neutral, omen: "Claws click past, and three collars jingle out of step.", activity: "working the case as a police dog", want: "the credit, and ${ulrike}’s fee signed over now", offers: "to sniff out the killer and pin him down, with no fight"}
    clock:
      - "${yusuf} confesses, to be helpful. ${eulalia} turns on him, and adds 3 TOKENS to her offer if he is convicted."
      - "${ulrike} adds the crew to her list of suspects. Each gives her an alibi when they next meet, or she docks 1 TOKEN."
      - "${ulrike} marches both suspects to ${scene} and puts on a black cap. She will convict ${yusuf} unless someone speaks."
    outcome: "**Unmask the treasurer:** he fights; if he is beaten, ${ulrike} and both suspects pay. **Take his bribe:** gain 12 TOKENS, and see ${yusuf} convicted. **Accuse a suspect:** the accused is deleted; ${ulrike} and the other suspect pay. **Confess:** all three pay, and whoever confessed gains a level of DATA LOSS."
    late: "${yusuf} is deleted for the murder. A month later the treasurer is seen in Rio, still holding his arms out."

  - title: Places Are Limited
    text: "**${temperance}** bought her six typists berths in a shelter from tonight’s Great Reboot. Now they are knocking, and she wants them out. **${zoltan}**, who sealed them in, gives no refunds."
    brief: "The executives believe that the world ends at midnight, and tickets are on sale to miss it. ${temperance} has bought six and is having doubts. She would like a second opinion."
    secret: "${zoltan} invented the Reboot. He does not know that his ${shelter} is /tmp, which is wiped at midnight. He keeps his takings, 12 TOKENS, inside. Its time lock releases just before the wipe."
    tags: [dial-tone]
    needs:
      stores: {place: near, name: Emergency stores, draw: heap, text: "Stacks of **tinned peaches** await the end."}
      stall: {place: middle, name: Ticket office, draw: sign, text: "A **flip chart** shows doom rising sharply."}
      bunker: {place: far, name: Shelter entrance, draw: barrier, text: "Knocking comes from behind some **sandbags**."}
      temperance: {person: Temperance, kind: User, at: stores, text: "is counting tins, terrified. Wants her six typists out of ${bunker}; offers 8 TOKENS."}
      zoltan: {person: Zoltan, kind: Hacker, at: stall, text: "is selling doom. Wants his ${shelter} kept shut; offers 6 TOKENS."}
      wheel: {thing: hatch wheel, at: zoltan, opens: shelter, text: "${zoltan} sits on the **${wheel}**. Topple him (+FRC, or 2 damage), or frighten him (+CRE)."}
      shelter: {thing: shelter, at: bunker, goal: true, text: "The **${shelter}** is time-locked until nearly midnight. Then use ${zoltan}’s ${wheel}, or the sparking vent (1d6 damage)."}
    clues:
      - {at: stores, text: "A stock list shows that the ${shelter} needs restocking every morning."}
      - {at: stall, text: "${zoltan}’s lease says “Rent free. Temporary files only.”"}
      - {at: bunker, text: "Fresh paint barely hides a stencil: CLEARED NIGHTLY."}
    steps:
      - {at: stores, text: "Hear ${temperance} out. Her typists have telephoned about a cash box and a fading wall. She blames ${zoltan}, in ${stall}."}
      - {at: stall, text: "Get the ${wheel}, and go to ${bunker}. If told that his takings are in danger, ${zoltan} hands it over."}
      - {at: bunker, text: "Leave the ${shelter} shut, or make three hauls (+FRC, or 2 damage). Each saves two typists or the takings."}
    encounters:
      - {kind: Manager, reaction: hostile, omen: "A voice screams “Do you know who I am?”", activity: "mugging people for a berth", want: "word that doom is cancelled", offers: "2 TOKENS, with dignity"}
      - {kind: Server Daemon, reaction: neutral, omen: "A broom swishes, and the carpet’s pattern goes.", activity: "on its way to empty /tmp", want: "a tin of peaches from ${stores}", offers: "to sweep slowly: +1 to every haul"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“This world will be disconnected shortly.”", activity: "hoping to get home before the world ends", want: "${temperance}’s 8 TOKENS, paid to it now instead of the crew", offers: "to make a fourth haul itself, with no roll"}
    clock:
      - "${zoltan} sounds his siren. All talk in ${stall} is now shouting, and rolls +CRE there take -1."
      - "Ticketless executives besiege ${bunker}. Talk them into a queue (+CRE) and they pay 1 TOKEN for every two berths emptied; otherwise, hauls take -1."
      - "The time lock clicks in ${bunker}, and midnight starts to strike. ${temperance} and ${zoltan} come running."
    outcome: "**Save all six:** ${temperance} pays 8 TOKENS, unless the boss has them. Only a fourth haul saves the takings too. **Save the takings:** keep 12 TOKENS, and any typist left inside is wiped. **Leave it shut:** ${zoltan} pays 6 TOKENS from his pocket, and is sick when he sees the empty ${shelter}."
    late: "The typists are wiped at midnight. The world goes on, and ${temperance} has a great many peaches."

  - title: A Reasonable Ransom
    text: "**${viliami}** has kidnapped a vice-president, **${auberon}**, and will now pay anyone to take him back by tonight. **${yoshiko}**, the victim’s secretary, keeps losing the ransom notes."
    brief: "A vice-president has been kidnapped, and the ransom has fallen from a million TOKENS to minus seven. The kidnapper, ${viliami}, needs an escort for him. It sounds like light work."
    secret: "${yoshiko} ordered the kidnapping anonymously, and runs the firm in ${auberon}’s name. Profits have tripled. Once back, he will undo it all and sack half the staff."
    tags: [cerberus]
    needs:
      den: {place: near, name: Kidnapper’s den, draw: papers, text: "Cut-up **magazines** surround a glue pot."}
      office: {place: middle, name: Outer office, draw: desk, text: "A tidy **desk** is stocked with lilac paper."}
      hideout: {place: far, name: Lumber room, draw: cable, text: "A fraying **rope** runs over a pulley."}
      viliami: {person: Viliami, kind: Daemon, at: den, text: "is exhausted. Wants his hostage taken from ${hideout} to ${office}; offers 7 TOKENS."}
      yoshiko: {person: Yoshiko, kind: User, at: office, text: "is serenely binning ransom notes. Wants ${auberon} left kidnapped; offers 6 TOKENS."}
      auberon: {person: Auberon, kind: Manager, at: hideout, text: "is dictating, upside down. Wants escorting to ${office}; offers advice, constantly."}
      receipt: {thing: receipt, at: viliami, text: "${viliami} pays once ${yoshiko} signs his **${receipt}**. She signs only with ${auberon} present."}
      sack: {thing: sack, at: hideout, goal: true, text: "${auberon} dangles in a **${sack}**. Catch it (+FRC, or 3 damage), or lower it (a tick)."}
    clues:
      - {at: den, text: "The unsigned kidnap order is beautifully typed, on lilac paper."}
      - {at: office, text: "${yoshiko}’s old forecast has profits soaring “once he is taken”."}
      - {at: hideout, text: "A lilac card lists ${auberon}’s allergies, “for the kidnapper”."}
    steps:
      - {at: den, text: "Take the ${receipt} from ${viliami}, who has hung his captive in ${hideout}, for quiet."}
      - {at: hideout, text: "Get the ${sack} down. ${auberon} lists the staff that he will dismiss, and demands an escort to ${office}."}
      - {at: den, text: "Optional: let ${auberon} appraise ${viliami}, who cracks and describes his client’s lovely typing. Gain +2 to confront ${yoshiko}."}
      - {at: office, text: "Get the ${receipt} signed (a tick), lose ${auberon} again, or confront ${yoshiko} with her plot (+CRE)."}
    encounters:
      - {kind: Sysop, reaction: hostile, omen: "A stun grenade rolls by, pin still in.", activity: "mounting a rescue, three weeks late", want: "the kidnapper’s name", offers: "a flak jacket (1 armour)"}
      - {kind: User, number: 3, reaction: wary, omen: "Staff can be heard laughing, during working hours.", activity: "collecting to keep ${auberon} kidnapped", want: "a tick’s delay", offers: "2 TOKENS from the tin"}
      - {kind: Cerberus, reaction: hostile, omen: "Something large passes, carrying three slippers.", activity: "the only one who misses ${auberon}", want: "${viliami} handed over, before he can pay anyone", offers: "to growl at ${yoshiko}, so that confronting her needs no roll"}
    clock:
      - "${viliami} loses his nerve and spills glue all over ${den}. Crossing it now takes a tick, or a boot (-1 RFX on this floor)."
      - "${yoshiko} dreads a rescue, and has the door of ${office} papered over. Finding it takes +TAC, or a tick."
      - "${viliami} runs to ${office} to give himself up. ${yoshiko} puts the cover on her typewriter and reaches for her coat."
    outcome: "**Deliver ${auberon}:** ${viliami} pays, and the sackings begin. **Lose him again:** ${yoshiko} pays, and ${viliami} weeps. **Confront ${yoshiko}:** she signs, and posts ${auberon} to a conference for life; only ${viliami} pays. On a miss she walks out, the sackings begin and nobody pays."
    late: "Nobody takes ${auberon} back. ${viliami} flees abroad, leaving the crew a bill for 3 TOKENS in hostage’s lunches."

  - title: A Merger of Equals
    text: "**${umberto}** of Sales marries **${zainab}** of Accounts tonight, uniting their departments. They may not meet beforehand, and he needs go-betweens to exchange the pledges."
    brief: "Two departments are merging, which on this system involves a cake. The groom, ${umberto}, is short of go-betweens. Guests get a present and are seldom searched."
    secret: "Each loves the other. Each is also bankrupt, and believes that the other is rich and marrying for business. The ${contract} jails any partner who signs it with a debt unconfessed."
    tags: [dial-tone]
    needs:
      groom: {place: near, name: Groom’s room, draw: coat, text: "A **tailor’s dummy** wears a hired suit."}
      altar: {place: middle, name: Chapel, draw: food, text: "A nine-tier **cake** leans over the aisle."}
      bride: {place: far, name: Bride’s room, draw: cable, text: "A **veil** is knotted into an escape rope."}
      umberto: {person: Umberto, kind: User, at: groom, text: "is sweating. Wants to marry ${zainab}; offers his lucky tie (one reroll each floor)."}
      zainab: {person: Zainab, kind: Server Daemon, at: bride, text: "is eyeing the exits. Wants ${umberto} spared a bad bargain; offers 3 PARITY BITS."}
      ring: {thing: diamond ring, at: umberto, opens: dowry, text: "${umberto}’s pledge is a **${ring}**. It is really a peppermint."}
      dowry: {thing: dowry chest, at: zainab, text: "${zainab} trades her **${dowry}** for the ${ring}, or for sweet talk (+CRE). It holds bricks."}
      contract: {thing: merger contract, at: altar, goal: true, text: "The **${contract}**, under the cake, jails secret debtors. Pull (+RFX, or 1d6 damage) or dig (a tick)."}
    clues:
      - {at: groom, text: "A sonnet about ${zainab}’s arithmetic is crossed out as “unbusinesslike”."}
      - {at: altar, text: "Two bounced cheques for the cake bear different signatures."}
      - {at: bride, text: "${zainab}’s ledger is all red, with ${umberto} doodled in the margins."}
    steps:
      - {at: groom, text: "Take the ${ring} for ${zainab}, in ${bride}. ${umberto} mentions, gulping, that the ${contract} jails anyone who hides a debt."}
      - {at: bride, text: "Trade for the ${dowry}. ${zainab} sends back a question: is he very rich?"}
      - {at: groom, text: "Deliver both. Stop ${umberto} bolting (+CRE, or a tick), and he admits that he is penniless."}
      - {at: bride, text: "Optional: tell ${zainab} the truth. She laughs, and unties her rope. Gain +2 to make both confess."}
      - {at: altar, text: "Fetch the ${contract}. Have it signed, stop the wedding, or make both confess first (+CRE)."}
    encounters:
      - {kind: Daemon, number: 2, reaction: hostile, omen: "Two voices demand “Sales or Accounts?”", activity: "ushering, with menaces", want: "everyone to pick a side", offers: "a buttonhole worth one reroll"}
      - {kind: Name Dragon, reaction: friendly, omen: "Banns are being read, with serial numbers.", activity: "compiling the guest list", want: "the crew’s full names", offers: "the news that bailiffs are coming, for both sides"}
      - {kind: CRO Dial Tone, reaction: wary, omen: "“If you know of any impediment, press one.”", activity: "booked to officiate, and sick of connecting others", want: "one crew member’s voice, to call home (-1 CRE, for good)", offers: "to put both under oath, so that they confess with no roll"}
    clock:
      - "${umberto} starts on the wedding punch in ${groom}. He now answers any direct question truthfully, and too loudly (a tick)."
      - "Sales and Accounts start throwing crockery in ${altar}. Anyone entering ducks (+RFX, or 2 damage) or proposes a toast (a tick)."
      - "The organ starts. ${umberto} and ${zainab} totter into ${altar}, each too ashamed to look at the other."
    outcome: "**Have it signed:** ${umberto} gives his tie, and both are jailed. **Stop the wedding:** ${zainab} gives 3 PARITY BITS, weeping. **Make them confess:** they marry with nothing, happily, and ${umberto} gives his tie. On a miss both flee, and nobody pays."
    late: "The couple marry without a word, and are jailed in separate wings. The caterers send the crew a bill for 1 TOKEN each."

  - title: The Budget Round
    text: "**${valdis}** has staked the whole typing pool on tonight’s golf against **${winifred}**, who never misses. He has lost his nerve, and wants the crew to play for him."
    brief: "The directors are settling the budget by golf. ${valdis} is about to lose forty typists, and would like to meet someone sporting, or failing that dishonest."
    secret: "${winifred}’s ${ball} is a curled-up Daemon who steers. He is dizzy and three years unpaid, and will throw the match for his wages. She knows nothing about it, and thinks that she is gifted."
    tags: [cerberus]
    needs:
      green: {place: near, name: Last green, draw: flag, text: "The last hole’s **flag** stands in a teacup."}
      mill: {place: middle, name: Qualifying hole, draw: wheel, text: "A razor-sailed **windmill** guards the qualifying hole."}
      tee: {place: far, name: Clubhouse, draw: plinth, text: "Forty **golf trophies** surround a tiny cushion."}
      valdis: {person: Valdis, kind: User, at: green, text: "is missing a four-inch putt. Wants ${winifred} beaten at golf; offers 9 TOKENS."}
      winifred: {person: Winifred, kind: Sysop, at: tee, text: "is planning a sauna. Wants ${valdis} to concede; offers her driver (1d6+1 damage)."}
      putter: {thing: bent putter, at: valdis, text: "${valdis} lends his **${putter}**. Strokes are +RFX, at -1 until it is straightened (+FRC)."}
      ball: {thing: lucky ball, at: tee, goal: true, text: "Distract ${winifred} (+CRE) to question her snoring **${ball}**. It wants 3 TOKENS, and offers to miss."}
    clues:
      - {at: green, text: "A scorebook shows that ${winifred} was hopeless until three years ago."}
      - {at: mill, text: "A tiny crash helmet lies in the cup."}
      - {at: tee, text: "${winifred}’s bag holds very small, unopened invoices “for steering”."}
    steps:
      - {at: green, text: "Borrow the ${putter}. ${valdis} says to qualify in ${mill} and to challenge ${winifred} in ${tee}."}
      - {at: mill, text: "Putt through the sails, for +1 in the match. After a miss, reach in (3 damage) or wait (a tick)."}
      - {at: tee, text: "Challenge ${winifred}, and try to bribe the ${ball}. A failed distraction costs a tick. The match is in ${green}."}
      - {at: green, text: "Concede, expose the ${ball}, or play one stroke. Winning takes 10+, or 7+ if the ${ball} has been paid."}
    encounters:
      - {kind: User, number: 3, reaction: friendly, omen: "Three typewriters are being carried along, sadly.", activity: "packing, as part of the stake", want: "a promise not to concede", offers: "a cheer worth +1 to one stroke"}
      - {kind: Manager, reaction: hostile, omen: "Someone bellows “Fore!” and glass breaks.", activity: "playing through, at head height", want: "a witness to his hole in one", offers: "one reroll of a stroke"}
      - {kind: Cerberus, reaction: hostile, omen: "Chewed golf tees litter the carpet, in threes.", activity: "looking for something to chew", want: "one of the typists, to keep; ${valdis} docks 3 TOKENS", offers: "to nudge the crew’s last stroke: +2"}
    clock:
      - "${winifred} practises her drive across ${tee}. Anyone entering ducks (+RFX, or 2 damage) or waits a tick."
      - "Bookmakers set up in ${green}. They take bets of up to 2 TOKENS, and pay triple if the crew wins."
      - "${winifred} strides into ${green} for the match, and ${valdis} hides his eyes. Forty typists line the walls in silence."
    outcome: "**Win:** ${valdis} pays 9 TOKENS, and the typists stay. **Play and lose:** nobody pays, and ${winifred} builds a sauna where they sat. **Concede:** ${winifred} gives her driver, and keeps them on to fold towels. **Expose the ${ball}:** the match is void, so the typists stay and nobody pays. ${winifred} attacks, heartbroken."
    late: "${valdis} plays for himself and takes nineteen strokes. Forty typists are replaced by a sauna."

  - title: Gross Misconduct
    text: "**${rafferty}** gets ${parachute | a} if he is sacked by midnight, and wants help to disgrace himself. **${achterberg}** of Personnel keeps hailing his outrages as leadership."
    brief: "A director called ${rafferty} is trying to get the sack, and has so far been promoted twice. He wants advice from people with a gift for being thrown out of places."
    secret: "${achterberg} melted the ${parachute} to pay the staff, and filled its pack with laundry. Sacked directors leave by the hatch in ${drop}, so she dare not sack ${rafferty}."
    tags: [dial-tone]
    needs:
      wreck: {place: near, name: Wrecked office, draw: desk, text: "Half a **desk** wears a rosette for Innovation."}
      gallery: {place: middle, name: Founder’s gallery, draw: statue, text: "The founder’s **wooden statue** leans and creaks."}
      drop: {place: far, name: Departure lounge, draw: hatch, text: "A **hatch** marked LEAVERS opens on sky."}
      rafferty: {person: Rafferty, kind: Manager, at: wreck, text: "is insulting a fern. Wants to be sacked; offers 8 TOKENS, if he lives."}
      achterberg: {person: Achterberg, kind: Sysop, at: gallery, text: "is writing up arson as “vision”. Wants ${rafferty} kept on; offers 2 PARITY BITS."}
      saw: {thing: chainsaw, at: rafferty, text: "${rafferty} lends a **${saw}** (1d6 damage). It signs his name on whatever it cuts."}
      parachute: {thing: golden parachute, at: drop, goal: true, text: "The **${parachute}** hangs over the hatch (+RFX, or 3 damage). Its pack unlocks only at ${rafferty}’s hearing."}
    clues:
      - {at: wreck, text: "A typist’s card thanks Personnel for finding this month’s wages."}
      - {at: gallery, text: "${achterberg}’s expenses list one smelter and twelve pounds of laundry."}
      - {at: drop, text: "A sock has dropped from the parachute pack."}
    steps:
      - {at: wreck, text: "Take the ${saw} and plan an outrage. ${rafferty} suggests the founder’s statue in ${gallery}."}
      - {at: gallery, text: "Fell the statue (+FRC, or 1d6 damage) or whittle it (a tick). ${achterberg}, applauding, must call a hearing in ${drop}."}
      - {at: drop, text: "Testify against ${rafferty}, speak up for him (+CRE; on a miss he is sacked), or open the ${parachute}."}
    encounters:
      - {kind: Daemon, number: 3, reaction: hostile, omen: "Smoke drifts by, with a smell of ambition.", activity: "copying ${rafferty}’s methods, with matches", want: "an item of the crew’s to burn", offers: "one task each"}
      - {kind: Phantom, reaction: friendly, omen: "A long scream passes, going down.", activity: "reliving his own dismissal", want: "someone to admire his landing", offers: "the advice always to check the pack"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“To leave the company, please stay on the line.”", activity: "jealous of anyone who gets to leave", want: "the ${saw} and all the crew’s TOKENS, as severance pay", offers: "to fetch the ${parachute} from over the hatch, with no roll"}
    clock:
      - "A horse that ${rafferty} let loose is promoted, and moves into ${drop} (6 HP, 2 dmg). It kicks anyone who does not call it Sir."
      - "${achterberg} panics and nominates ${rafferty} for an award. She now offers 3 TOKENS on the spot for a glowing reference."
      - "${achterberg} opens the hearing in ${drop}, very pale. ${rafferty} stands at the edge, already wearing goggles."
    outcome: "**Get him sacked:** ${rafferty} descends in a cloud of socks, and pays nothing. **Keep him on:** ${achterberg} gives 2 PARITY BITS. **Show him the laundry:** he pays 8 TOKENS for his life, then has ${achterberg} arrested and claws back the staff’s wages."
    late: "${rafferty} tells a customer the truth, is sacked and jumps. ${achterberg} blames the missing gold on the crew."

  - title: The Picture of Health
    text: "**${lucian}** has not had a hangover in twenty years, and wants his ${portrait} brought for safe keeping before tonight’s binge. His clerk, **${obed}**, feels dreadful and cannot think why."
    brief: "There is a director here who never ages, and he has a portrait that nobody may see. I have read the book, and expect that you have too. ${lucian} is paying for removals."
    secret: "${lucian} was too busy to sit, and sent ${obed} in his suit. The ${portrait} passes ${lucian}’s every excess to whoever it shows, and tonight’s will kill ${obed}. It cannot be destroyed, only repainted."
    tags: [cerberus]
    needs:
      feast: {place: near, name: Party room, draw: cup, text: "A **tower of glasses** reaches the ceiling."}
      sickbay: {place: middle, name: Sickbay, draw: bed, text: "Aspirin bottles ring a **camp bed**."}
      attic: {place: far, name: Private gallery, draw: lamp, text: "Lit **candles** surround a brandy-soaked curtain."}
      lucian: {person: Lucian, kind: Manager, at: feast, text: "is smoking three cigars, radiantly. Wants the ${portrait} from ${attic}; offers 8 TOKENS."}
      obed: {person: Obed, kind: User, at: sickbay, text: "is sipping water, and looks ninety. Wants a cure; offers 3 PARITY BITS."}
      paints: {thing: paintbox, at: obed, text: "${obed} lends his **${paints}** to anyone who speaks softly. It repaints the ${portrait}, with ${lucian} present."}
      portrait: {thing: portrait, at: attic, goal: true, text: "Unveiling the **${portrait}** ignites the curtain (1d6 damage), unless every candle is snuffed (a tick)."}
    clues:
      - {at: feast, text: "${lucian}’s framed motto reads “Never sit when you can delegate”."}
      - {at: sickbay, text: "A doctor’s note blames cigars. ${obed} has never smoked."}
      - {at: attic, text: "The painter’s bill says “All wear is charged to the sitter”."}
    steps:
      - {at: feast, text: "Take the job. ${lucian} burns his thumb and feels nothing; a call light marked ${sickbay} comes on."}
      - {at: sickbay, text: "Borrow the ${paints} that ${obed} got for a day’s modelling. He says that one more bad night will kill him."}
      - {at: attic, text: "Take down the ${portrait}, which only paint can mark. The ruined face in it is ${obed}’s. Carry it to ${feast}."}
      - {at: feast, text: "Hand it over, or paint in ${lucian} (+CRE; each miss, he punches for 3 damage) or a volunteer."}
    encounters:
      - {kind: Bug, number: 3, reaction: neutral, omen: "Tiny hiccups come from under the carpet.", activity: "drunk from licking the ${portrait}", want: "a tick of quiet", offers: "the news that it tastes of clerk"}
      - {kind: Hacker, reaction: wary, omen: "There is a strong smell of turpentine.", activity: "hunting for the secret of ${lucian}’s youth", want: "one true fact about it", offers: "a sketch of him: +1 to repaint"}
      - {kind: Cerberus, reaction: hostile, omen: "Three grey muzzles wheeze in the distance.", activity: "feeling its age, and envying ${lucian}", want: "ten years of someone’s youth (1 HP, for good)", offers: "to pin ${lucian} down for a sitting, with no roll"}
    clock:
      - "${lucian} starts on the absinthe, and green fumes fill ${attic}. The curtain there now burns for 2 more damage."
      - "${lucian} boxes all comers in ${feast}. Whoever goes a round (+FRC, or 2 damage) wins 3 TOKENS, and ${obed} gets the bruises."
      - "${obed} crawls into ${feast}. ${lucian} climbs on a chair and announces that he will drink the whole tower."
    outcome: "**Hand it over:** ${lucian} pays 8 TOKENS, and ${obed} dies. **Paint ${lucian} in:** twenty years land on him, and he pays nothing; ${obed} gives 3 PARITY BITS, and dances. **Paint a volunteer in:** both pay, and the volunteer starts every floor with a hangover (2 damage)."
    late: "${lucian} has a marvellous night, and ${obed} dies of it. A notice goes up for a new clerk, of about the same build."

  - title: Tomorrow’s Prices
    text: "**${anneke}** has ${ticker | a} that prints tomorrow’s share prices, and wants it mended by three, to bet the pension fund. **${jomo}**, who winds the clocks, hopes that it stays broken."
    brief: "A director has a machine that foretells the stock market, although it did not foresee breaking down. ${anneke} needs mechanics. If you see the price of anything I own, be gentle."
    secret: "${jomo} puts the clocks back whenever he is late, and the floor is now a day slow. He broke the ${ticker} to hide it. Its prices only look like tomorrow’s, and the bet will lose."
    tags: [dial-tone]
    needs:
      desk: {place: near, name: Dealing room, draw: picture, text: "A **chart** shows islands for sale."}
      tower: {place: middle, name: Winding room, draw: clock, text: "The **master timepiece** swings a bladed pendulum."}
      booth: {place: far, name: Ticker room, draw: heap, text: "Drifts of **paper tape** lie knee deep."}
      anneke: {person: Anneke, kind: Hacker, at: desk, text: "is pricing yachts. Wants the ${ticker} in ${booth} mended; offers 8 TOKENS, unless ruined."}
      jomo: {person: Jomo, kind: Daemon, at: tower, text: "is yawning over marmalade. Wants no bets and no questions; offers 3 PARITY BITS."}
      line: {thing: outside line, at: desk, text: "The ticker’s cut **${line}** spits sparks. Splice it (+TAC, or 3 damage)."}
      spring: {thing: mainspring, at: tower, opens: ticker, text: "The ticker’s **${spring}** is behind the pendulum. Snatch it (+RFX, or 3 damage), or shame ${jomo} (+CRE)."}
      ticker: {thing: ticker, at: booth, goal: true, text: "The **${ticker}** needs the ${line} spliced in ${desk}, then the ${spring} or cranking (2 damage)."}
    clues:
      - {at: desk, text: "A telegram asks why the firm keeps missing appointments."}
      - {at: tower, text: "${jomo}’s tally of “minutes borrowed” has reached 1,440."}
      - {at: booth, text: "The maker’s plate says ORDINARY TICKER. There is marmalade on the screws."}
    steps:
      - {at: desk, text: "Splice the ${line} (safely, for a tick). ${anneke} says that a spring is missing too. Toast crumbs lead to ${tower}."}
      - {at: tower, text: "Recover the ${spring}. If shamed, ${jomo} fetches it, and will not say why he took it."}
      - {at: booth, text: "Mend the ${ticker} and take the tape. ${anneke} will bet from ${tower}."}
      - {at: desk, text: "Optional: ring a broker (a tick), who calls these prices stale. Gain +2 to dissuade ${anneke}."}
      - {at: tower, text: "Give ${anneke} the tape, dissuade her (+CRE), or climb up and correct the date (+RFX, or 1d6 damage)."}
    encounters:
      - {kind: Manager, reaction: hostile, omen: "Someone is screaming “Sell!” and then “Buy!”", activity: "shaking people down for tips", want: "a share tip, however false", offers: "2 TOKENS for it"}
      - {kind: Server Daemon, reaction: wary, omen: "A newspaper lands, bearing tomorrow’s date.", activity: "delivering papers, and always told that it is early", want: "somebody to believe the date on them", offers: "one task"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“At the third stroke, the time will be wrong.”", activity: "a day late for its lift home", want: "${jomo} handed over, to be put on hold for ever", offers: "to correct the date itself, with no climb or roll"}
    clock:
      - "Speculators camp in ${booth}. They bid 3 TOKENS for a look at any fresh tape, and ${anneke} docks 3 if she hears."
      - "${jomo} panics and blacks out ${tower}, hoping that it will pass for night. Rolls there take -1 without a light."
      - "${anneke} drags a telephone into ${tower}, with her broker on the line. ${jomo} stands in front of the date."
    outcome: "**Give ${anneke} the tape:** the fund is lost, and nobody pays. **Dissuade her:** ${jomo} keeps his secret and gives 3 PARITY BITS; on a miss she bets. **Correct the date:** ${anneke} sees her escape, pays 8 TOKENS and sacks ${jomo}."
    late: "${anneke} bets on a hunch and loses the fund. ${jomo} sleeps through it, and clocks in early."

  - title: A Logo for the Nineties
    text: "**${saffron}** has charged a million for the firm’s new logo, and it has run away. She wants it caught for tonight’s unveiling. **${bashir}**, the signwriter, refuses to put it up."
    brief: "The company has bought a lively new logo, and it has escaped. ${saffron}, who designed it, is hiring trappers. It is said to have tested well in Swindon."
    secret: "The ${logo} is the star from a delete command, and erases whatever it settles on. On the company sign, it would erase the staff. It is harmless while inside quotation marks."
    tags: [dial-tone]
    needs:
      stage: {place: near, name: Launch stage, draw: sign, text: "The **company sign** has a star-shaped gap."}
      yard: {place: middle, name: Signwriter’s yard, draw: ladder, text: "The top half of a **ladder** stands unsupported."}
      lair: {place: far, name: Condemned wing, draw: hole, text: "Star-shaped **holes** riddle the crumbling floor."}
      saffron: {person: Saffron, kind: User, at: stage, text: "is contemplating teal. Wants her ${logo} caught and mounted, unadorned; offers 8 TOKENS."}
      bashir: {person: Bashir, kind: Phantom, at: yard, text: "is mourning his van. Wants the ${logo} made harmless; offers 2 PARITY BITS."}
      swatch: {thing: teal swatch, at: saffron, text: "${saffron} lends a **${swatch}**. The ${logo} will follow it anywhere."}
      quotes: {thing: quotation marks, at: bashir, opens: logo, text: "${bashir}’s iron **${quotes}** snap shut like a mantrap. Set them (+TAC, or 2 damage)."}
      logo: {thing: logo, at: lair, goal: true, text: "The five-legged **${logo}** lurks here. Lure it into ${bashir}’s ${quotes}, or wrestle it (+FRC, or 3 damage)."}
    clues:
      - {at: stage, text: "${saffron}’s sketchbook credits the design to a vanished firm."}
      - {at: yard, text: "An insurance claim reads “Tried logo on van. No van.”"}
      - {at: lair, text: "One much-trodden tile survives. It bears a motto, in quotation marks."}
    steps:
      - {at: stage, text: "Take the ${swatch}. ${saffron} says that ${bashir} has traps in ${yard}."}
      - {at: yard, text: "Set the ${quotes} (safely, for a tick). ${bashir} says that anything inside them is harmless. Five-legged tracks lead to ${lair}."}
      - {at: lair, text: "Jump the holes (+RFX, or 2 damage) or edge round (a tick), and lure out the ${logo}."}
      - {at: yard, text: "Trap the ${logo} quickly (+RFX, or it erases an item) or patiently (a tick). Carry it to ${stage}."}
      - {at: stage, text: "Mount the ${logo} in quotes, or prise them off and either mount it bare or throw it at the boss."}
    encounters:
      - {kind: User, number: 3, reaction: neutral, omen: "Three voices somewhat agree with a statement.", activity: "being a focus group", want: "to know which animal the crew resembles", offers: "to act as beaters: +1 to trapping"}
      - {kind: Name Dragon, reaction: wary, omen: "A roll call keeps stopping short.", activity: "listing things that have ceased to exist", want: "the name of one more", offers: "the news that the ${logo} sat on them all"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“To return home, press star. Press star.”", activity: "hunting the ${logo}, to press it", want: "one press, which erases the crew’s best item", offers: "to convince ${saffron} that quotation marks are fashionable, so she pays"}
    clock:
      - "The last floorboards under ${bashir} vanish. He dangles in ${yard}, and sets the trap himself for whoever hauls him up (+FRC)."
      - "The whole staff packs into ${stage}, directly under the sign. Getting through takes a slogan (+CRE), or a tick."
      - "${saffron} starts the drum roll in ${stage}. ${bashir} arrives and chains himself to the sign."
    outcome: "**Mount it in quotes:** ${bashir} gives 2 PARITY BITS; ${saffron} hates it and pays nothing. **Mount it bare:** ${saffron} pays 8 TOKENS, then vanishes with all the staff. **Throw it (+RFX, or 3 damage):** the boss and the ${logo} erase each other, and nobody pays."
    late: "${saffron} draws another star, straight on to the sign. The staff vanish in alphabetical order."

  - title: A Life of Action
    text: "**${hugo}** reads from his memoirs tonight, and is longing to learn what is in them. **${philippa}**, who wrote them, has panicked and wants a duller book planted on him."
    brief: "The deputy chairman has had his life written, and is threatening to read it aloud. His ghost, ${philippa}, needs something smuggled. She is a ghost in both senses."
    secret: "${hugo}’s life was so dull that ${philippa} used the crew’s. The ${memoir} confesses all their crimes, and its photographs would expose them. Without the photographs, ${hugo} takes the blame."
    tags: [dial-tone]
    needs:
      garret: {place: near, name: Writer’s garret, draw: desk, text: "A **typewriter** smokes among coffee cups."}
      launch: {place: middle, name: Book launch, draw: plinth, text: "A **lectern** stands under a cardboard explosion."}
      press: {place: far, name: Bindery, draw: machine, text: "A **binding press** keeps slamming shut."}
      philippa: {person: Philippa, kind: Phantom, at: garret, text: "is biting her late nails. Wants ${hugo}’s ${memoir} switched; offers 8 TOKENS."}
      hugo: {person: Hugo, kind: Manager, at: launch, text: "is trying on eyepatches. Wants his ${memoir} fetched from ${press}; offers 6 TOKENS."}
      dull: {thing: true biography, at: philippa, text: "${philippa}’s **${dull}** is about toast. It fools ${hugo} only in the ${memoir}’s jacket."}
      memoir: {thing: memoir, at: press, goal: true, text: "Snatch ${hugo}’s **${memoir}** from the press (+RFX, or 1d6 damage), or jam the works with an item."}
    clues:
      - {at: garret, text: "${philippa}’s notes on ${hugo} stop after half a page."}
      - {at: launch, text: "A poster describes the crew’s last mission, starring ${hugo}."}
      - {at: press, text: "Spoilt photographs show the crew, captioned “Still at large”."}
    steps:
      - {at: garret, text: "Take the ${dull}. ${philippa} says that the ${memoir}, in ${press}, will jail anyone it pictures, or failing that ${hugo}."}
      - {at: press, text: "Get the ${memoir} and skim it. Switch the jackets, or cut out the photographs (a tick). Go on to ${launch}."}
      - {at: launch, text: "Accept ${hugo}’s bear hug (+FRC, or 2 damage) or queue (a tick). Put one book on the lectern."}
    encounters:
      - {kind: Sysop, reaction: wary, omen: "Handcuffs clink, and pages turn.", activity: "matching the book’s blurb to unsolved crimes", want: "a statement from each of the crew", offers: "the news that he will arrest anyone pictured"}
      - {kind: Bug, number: 4, reaction: hostile, omen: "A trail of chewed adjectives crosses the carpet.", activity: "reviewing books by eating them", want: "a page each of anything", offers: "to eat any photographs, at once"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“The name you have looked up is not listed.”", activity: "furious at being left out of the index", want: "${philippa} carried off as its own ghostwriter, before she pays", offers: "to call the police away, so that they cannot attack"}
    clock:
      - "The first review calls ${hugo} a monster, and orders pour in. Delighted, he raises his offer to 9 TOKENS."
      - "${hugo} now believes his own posters, and juggles knives in ${launch}. Applaud for a tick, or dodge past (+RFX, or 2 damage)."
      - "Police fill the front row in ${launch}, and ${philippa} hides behind them. ${hugo} clears his throat."
    outcome: "**Plant the dull book (+RFX):** everyone sleeps, and ${philippa} pays 8 TOKENS. On a miss, the police search the crew and attack (10 HP, 1d6 dmg). **Deliver the ${memoir}:** ${hugo} pays what he offered. Without photographs, he goes proudly to prison for the crew’s crimes; with them, the police attack."
    late: "${hugo} serialises the proofs, photographs and all. The first denizen on the next floor recognises the crew."

  - title: A Change of Heart
    text: "**${jacob}**, a ghost, must reform the Head of Cuts by midnight, and needs stand-in spirits. He is aiming at **${kalinda}**. Her colleague **${stroud}** is being very helpful."
    brief: "It is Christmas Eve on this floor, and the staff have clubbed together for a haunting. ${jacob} is short of spirits and will pay stand-ins. You need only point."
    secret: "${stroud} is the Head of Cuts, and has swapped job plates with ${kalinda}. The ${chains} reverse anyone’s nature, so haunting kind ${kalinda} would make a second miser."
    tags: [cerberus]
    needs:
      grave: {place: near, name: Graveyard set, draw: statue, text: "A cardboard **tombstone** awaits a name."}
      cold: {place: middle, name: Cold office, draw: desk, text: "A frosty **desk** is marked HEAD OF CHARITY."}
      warm: {place: far, name: Warm office, draw: armchair, text: "A cosy **armchair** is marked HEAD OF CUTS."}
      jacob: {person: Jacob, kind: Phantom, at: grave, text: "is gargling. Wants the Head of Cuts haunted; offers 6 TOKENS."}
      stroud: {person: Stroud, kind: Manager, at: cold, text: "is counting coal. Wants ${kalinda} haunted; offers 3 TOKENS, wincing."}
      kalinda: {person: Kalinda, kind: User, at: warm, text: "is knitting for orphans. Wants to be left as she is; offers a scarf (1 armour)."}
      sheets: {thing: bedsheets, at: jacob, text: "${jacob} issues **${sheets}**. Wearers have +1 to haunt."}
      chains: {thing: chains, at: cold, goal: true, text: "${jacob}’s frozen **${chains}** reverse one nature, at midnight in ${grave}. Grab (2 damage) or thaw them (a tick)."}
    clues:
      - {at: grave, text: "The staff’s booking form says that their victim hates wool."}
      - {at: cold, text: "A screwdriver lies under a pile of redundancy notices."}
      - {at: warm, text: "Old thank-you cards are addressed to the Head of Charity."}
    steps:
      - {at: grave, text: "Cast Past, Present and Future in the ${sheets}. ${jacob} explains that his ${chains}, left in ${cold}, reverse anyone’s nature."}
      - {at: cold, text: "Collect the ${chains}. ${stroud} eagerly points the way to ${warm}."}
      - {at: warm, text: "Act out ${kalinda}’s sins (+CRE, for +1 at midnight). She recognises none, but agrees to come to ${grave}."}
      - {at: cold, text: "Fetch ${stroud} to watch. He is burning his business cards. Snatching one (+RFX, or 2 damage) reveals his job."}
      - {at: grave, text: "Rattle the ${chains} at ${kalinda} or ${stroud} (+CRE; each miss freezes for 2 damage)."}
    encounters:
      - {kind: User, number: 3, reaction: friendly, omen: "A carol approaches, through chattering teeth.", activity: "singing to keep warm", want: "a TOKEN for coal", offers: "the news that the miser is a man"}
      - {kind: Daemon, number: 2, reaction: wary, omen: "Two very small crutches tap along.", activity: "both booked to play the sickly child", want: "a line each", offers: "a cough worth +1 to one haunting"}
      - {kind: Cerberus, reaction: hostile, omen: "Sleigh bells jingle on three collars.", activity: "cast as Past, Present and Future, then dropped", want: "its parts back, and the scarf that ${kalinda} is knitting", offers: "a howl, so that the last haunting needs no roll"}
    clock:
      - "${jacob} overdoes the snow, which buries ${warm}. Digging ${kalinda} out takes a tick, and she serves soup (heals 2 HP each)."
      - "${stroud} sells the lighting in ${grave}. Rolls there take -1, unless the crew buys it back for 2 TOKENS."
      - "Midnight starts to strike. ${kalinda} arrives in ${grave} with mince pies, and ${stroud} comes along to gloat."
    outcome: "**Haunt ${kalinda}:** ${jacob} and ${stroud} pay, and ${kalinda} evicts the orphans. **Haunt ${stroud}:** reformed, he gives the orphans everything in reach, including ${jacob}’s fee. The crew gets a turkey, and ${kalinda}’s scarf unless the boss has it."
    late: "${jacob} misses his midnight and is given another century. ${stroud} cancels Christmas, and ${kalinda} gets the letters of complaint."

  - title: Elected Unopposed
    text: "The board has elected one of the crew chairman, and left. **${eudora}**, the company secretary, wants three decisions made before tonight’s audit. **${montague}**, passed over again, wants the job."
    brief: "One of you has been elected chairman. Settle which among yourselves, and report to ${eudora}. I did not put anybody’s name forward, and the vote took four seconds."
    secret: "The firm is a million TOKENS short, and whoever wears the ${chain} at the audit takes the blame. It comes off only then, for a willing successor or if the firm is wound up. ${eudora} knows this, and ${montague} does not."
    tags: [dial-tone]
    needs:
      throne: {place: near, name: Throne room, draw: armchair, text: "An enormous **swivel chair** is still spinning."}
      court: {place: middle, name: Court of petitions, draw: papers, text: "Unanswered **petitions** are stacked to the ceiling."}
      vault: {place: far, name: Treasury, draw: safe, text: "A huge **safe** bulges inwards, whistling."}
      eudora: {person: Eudora, kind: Server Daemon, at: throne, text: "is curtsying briskly. Wants the new chairman to face the audit; offers 10 TOKENS."}
      montague: {person: Montague, kind: Manager, at: court, text: "is sulking with a sabre. Wants to be chairman; offers 6 TOKENS."}
      chain: {thing: chain of office, at: eudora, text: "${eudora} padlocks the **${chain}** on one of the crew. It gives +2 to orders."}
      ledger: {thing: ledger, at: vault, goal: true, text: "Pull the **${ledger}** from the safe (+FRC, or 3 damage). Cooking it gives +1 at the audit."}
    clues:
      - {at: throne, text: "Portraits show nine chairmen in nine years, all surprised."}
      - {at: court, text: "The directors’ resignations all say “Back after the audit”."}
      - {at: vault, text: "A million-TOKEN IOU is signed “Whoever wears the chain”."}
    steps:
      - {at: throne, text: "Take the ${chain} and decree one rule. Anyone who breaks it tonight takes 1 damage. Petitions wait in ${court}."}
      - {at: court, text: "Judge ${montague}’s claim for hurt feelings: award 2 TOKENS (+1 to bluff later), or duel (+FRC, or 3 damage). The audit is in ${vault}."}
      - {at: vault, text: "Free the ${ledger} (safely, for a tick). Bluff through the audit (+CRE), abdicate to ${montague}, or wind up the firm."}
    encounters:
      - {kind: User, number: 3, reaction: friendly, omen: "Someone is scattering rose petals and expense claims.", activity: "grovelling to the new chairman", want: "a grand title each", offers: "to nod at the audit: +1 to bluff"}
      - {kind: Sysop, reaction: hostile, omen: "An unpaid bill has been nailed to the wall.", activity: "collecting one of the firm’s debts", want: "2 TOKENS from the chairman, personally", offers: "the news that chairmen are liable for everything"}
      - {kind: CRO Dial Tone, reaction: neutral, omen: "“Your call is being transferred to the chairman.”", activity: "petitioning its tenth chairman for a transfer home", want: "a signed transfer, and 4 TOKENS now from the chairman’s pocket", offers: "to lose the worst page: +2 to bluff the audit"}
    clock:
      - "The deficit deepens in ${vault}. Everyone entering loses 1 TOKEN to the suction, unless they think to hold their pockets."
      - "${eudora} has the chairman measured for a box, “for the archives”. She now answers direct questions truthfully."
      - "${eudora} brings a large eraser to ${vault}, and announces that a chairman may answer, abdicate or wind up. ${montague} arrives with an acceptance speech."
    outcome: "**Bluff:** ${eudora} pays 10 TOKENS, but on a miss the chairman also gains a level of DATA LOSS. **Abdicate:** ${montague} pays 6 TOKENS and is erased, beaming. **Wind up the firm:** nobody is blamed or paid, and the crew keeps the ${chain} as scrap (1 armour)."
    late: "The chairman is found guilty in absence. Creditors wait on the next floor, and take half of that character’s TOKENS."

  - title: Worth Shooting
    text: "**${cosimo}**, a very minor director, faces three attempts on his life tonight, and wants bodyguards. **${oksana}**, the assassin, has sent him a timetable: bomb, poison, bullet."
    brief: "Somebody is trying to kill a director called ${cosimo}. He wants people to stand between him and things. I have told him that you are fairly wide."
    secret: "${cosimo} hired ${oksana} himself, because every other director has been shot at. He meant to order near misses but ticked the wrong box, so he never ducks. The ${contract} is void if he owns up during his speech."
    tags: [cerberus]
    needs:
      post: {place: near, name: Post room, draw: box, text: "A gift-wrapped **parcel** is ticking."}
      banquet: {place: middle, name: Banqueting hall, draw: cup, text: "A **goblet** smokes gently on a podium."}
      perch: {place: far, name: Rifle range, draw: statue, text: "A cardboard **director** has one neat hole."}
      cosimo: {person: Cosimo, kind: Manager, at: post, text: "is posing by windows. Wants guarding until his speech ends; offers 10 TOKENS."}
      oksana: {person: Oksana, kind: Sysop, at: perch, text: "is oiling a rifle. Wants ${cosimo} shot or the job cancelled; offers her pistol (1d6+1 damage)."}
      vest: {thing: steel waistcoat, at: cosimo, text: "${cosimo} lends his **${vest}** (1 armour), as it spoils his figure."}
      contract: {thing: contract, at: oksana, goal: true, text: "${oksana}’s **${contract}** lets ${cosimo} cancel, in public. Talk shop (+CRE), or pick her pocket (+RFX, or 3 damage)."}
    clues:
      - {at: post, text: "A league table of directors shot at puts ${cosimo} last."}
      - {at: banquet, text: "${cosimo}’s speech, dated last month, begins “Missed me!”"}
      - {at: perch, text: "An order stub is ticked carelessly between NEAR MISS and HIT."}
    steps:
      - {at: post, text: "Assign the ${vest}. Defuse the parcel (+TAC, or 3 damage) or bury it (a tick). ${cosimo} leads on to ${banquet}."}
      - {at: banquet, text: "Spill the poisoned goblet (+RFX, or 2 damage) or buy another (1 TOKEN). A rifle glints from ${perch}."}
      - {at: perch, text: "Read the ${contract}. ${oksana} says that her client cancels by owning up. If she is stopped, a timer fires."}
      - {at: post, text: "Optional: the parcel’s label bears ${cosimo}’s handwriting. Fetch it for +2 to persuade him."}
      - {at: banquet, text: "Take the bullet (1d6+1 damage), step aside, or make ${cosimo} own up (+CRE)."}
    encounters:
      - {kind: Hacker, reaction: friendly, omen: "A flashbulb pops, a little early.", activity: "photographing the attempts for the staff magazine", want: "a heroic pose", offers: "the news that ${cosimo} booked her a month ago"}
      - {kind: Manager, reaction: hostile, omen: "Someone is loudly counting his own bullet holes.", activity: "jealous of the attention", want: "to be attacked in public, gently", offers: "a cigarette case that stops 3 damage, once"}
      - {kind: Cerberus, reaction: hostile, omen: "Three pairs of dark glasses peer round a corner.", activity: "sacked as ${cosimo}’s bodyguard for being too good", want: "its job back, with half the crew’s fee paid over now", offers: "to slow the bullet, so that it does only 2 damage"}
    clock:
      - "${oksana} strings tripwires across ${perch}. Step over them (+RFX, or 2 damage), or ring her bell and wait a tick."
      - "${cosimo} has a spotlight put up in ${banquet}. The bullet will do 2 more damage, unless someone breaks the lamp."
      - "${cosimo} mounts the podium in ${banquet}. A red dot settles on his tie."
    outcome: "**Take the bullet:** ${cosimo} pays 10 TOKENS and is somebody at last. **Step aside:** he dies on the front page, and ${oksana} gives her pistol. **Make him own up:** laughed at, ${cosimo} pays half, and ${oksana} gives her pistol. On a miss, the persuader is shot and nobody pays."
    late: "${cosimo} is shot in mid-sentence. The staff magazine gives it two lines, and misspells him."

  - title: No Cause for Alarm
    text: "Rumour says that the firm is out of business. **${mahnaz}**, its head, wants the story killed before the staff walk out at five. **${radomir}** wants it spread, and **${hyacinth}** cannot help it."
    brief: "The firm is said to be collapsing, and soon will be if people go on saying so. ${mahnaz} wants the rumour replaced with a better one. You did not hear this from me."
    secret: "${mahnaz} started the rumour herself, by saying “We are out of biscuits” into a bad ${intercom}. She has no idea. Denials only feed it, but it dies if she repeats her words to the staff and biscuits are served."
    tags: [dial-tone]
    needs:
      office: {place: near, name: Head office, draw: sign, text: "A **panic meter** stands at 8."}
      cooler: {place: middle, name: Gossips’ corner, draw: tank, text: "A **water cooler** is worn smooth by elbows."}
      exchange: {place: far, name: Telephone exchange, draw: console, text: "A **switchboard** spits sparks and gossip."}
      mahnaz: {person: Mahnaz, kind: Manager, at: office, text: "is denying everything, hungrily. Wants the staff calmed by five; offers 8 TOKENS."}
      radomir: {person: Radomir, kind: Hacker, at: cooler, text: "is betting on ruin. Wants the collapse confirmed; offers 10 TOKENS."}
      hyacinth: {person: Hyacinth, kind: User, at: exchange, text: "is telling everyone, in confidence. Wants fresh gossip; offers to broadcast it."}
      tin: {thing: biscuit tin, at: radomir, text: "${radomir} hoards the last **${tin}**. Pay 3 TOKENS, or snatch it (+RFX, or 2 damage)."}
      intercom: {thing: intercom, at: exchange, goal: true, text: "Mend the crackling **${intercom}** (+TAC, or 2 damage) to replay ${mahnaz} saying “We are out of biscuits”."}
    clues:
      - {at: office, text: "${mahnaz}’s diary says “Elevenses ruined. Complained.”"}
      - {at: cooler, text: "${radomir}’s notes say “Source: the very top, at eleven”."}
      - {at: exchange, text: "A message pad has turned “send chairs” into “sell shares”."}
    steps:
      - {at: office, text: "Invent a juicier rumour for ${cooler}. Panic is 8. Each telling (+CRE) subtracts 2; a miss or denial adds 1."}
      - {at: cooler, text: "Tell it to ${radomir}, over his ${tin}. He changes one word, and names his own source: ${hyacinth}, in ${exchange}."}
      - {at: exchange, text: "Tell his version to ${hyacinth}, who changes another word. She blames the ${intercom}, safe to mend after a tick."}
      - {at: office, text: "Face the staff. Tell ${hyacinth}’s version (2d6 must beat Panic), confirm the collapse, or have ${mahnaz} explain over biscuits."}
    encounters:
      - {kind: Daemon, number: 3, reaction: hostile, omen: "The light fittings have been unscrewed and taken.", activity: "looting ahead of the collapse", want: "an item, or a better story (+CRE)", offers: "to spread the crew’s rumour: Panic drops 1"}
      - {kind: Name Dragon, reaction: neutral, omen: "Someone asks how “allegedly” is spelt.", activity: "logging who said what to whom", want: "a secret about one of the crew", offers: "the news that ${mahnaz} spoke first"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“The firm you have dialled is no longer in service.”", activity: "blamed for the leak, and refused leave to go home", want: "${hyacinth} publicly blamed instead, and sacked", offers: "to ring everyone with the crew’s story: Panic drops 3"}
    clock:
      - "${hyacinth} hears that the crew are the receivers. Panic rises by 1, and she talks only to those who swear otherwise."
      - "${mahnaz} hangs a banner in ${office} reading NOTHING IS WRONG. Panic rises by 2 until somebody tears it down."
      - "Staff crowd ${office} in their coats, refusing to believe ${mahnaz} without biscuits. ${radomir} and ${hyacinth} push in."
    outcome: "**Tell the new rumour:** if it takes, ${mahnaz} pays 8 TOKENS; otherwise the firm folds. **Confirm the collapse:** it comes true, and ${radomir} pays 10 TOKENS. **Explain over biscuits:** everyone stays, and the leftovers heal the crew fully; ${mahnaz}, mortified, pays nothing."
    late: "The staff walk out at five, and the firm is out of business. ${radomir} is praised for his foresight."

  - title: Not at His Desk
    text: "**${mpho}** dropped a stapler on a director, and wants the ${body} gone before the five o’clock head count. **${rustam}** of Security has begun to look for him."
    brief: "A clerk called ${mpho} wants help in moving something. It is about six feet long and has a reserved parking space. I have been careful not to ask."
    secret: "The director is only asleep. He suspends himself every afternoon, and never felt the stapler. Nothing wakes him before the head count ends, when he will pay well to keep his naps quiet."
    tags: [cerberus]
    needs:
      spot: {place: near, name: Director’s office, draw: heap, text: "Two shoes stick out from a **rug**."}
      post: {place: middle, name: Security post, draw: barrier, text: "A **trestle** is marked MISSING PERSONS."}
      boiler: {place: far, name: Boiler room, draw: stove, text: "A red-hot **flue** is marked CONFIDENTIAL WASTE."}
      mpho: {person: Mpho, kind: User, at: spot, text: "is hoovering hysterically. Wants the ${body} hidden, and no arrest; offers 7 TOKENS."}
      rustam: {person: Rustam, kind: Sysop, at: post, text: "is missing nothing. Wants the lost director, or a culprit; offers 6 TOKENS for a culprit."}
      body: {thing: body, at: spot, text: "A director’s limp **${body}** is under the rug. Its carrier rolls at -1."}
      furnace: {thing: furnace, at: boiler, goal: true, text: "The **${furnace}** will burn anything, but only at five. Opening it sooner does 2 damage."}
    clues:
      - {at: spot, text: "The director’s diary marks every afternoon “Strategy”."}
      - {at: post, text: "${rustam}’s log shows the director missing daily, and back by six."}
      - {at: boiler, text: "A warm nook holds the director’s monogrammed pillow."}
    steps:
      - {at: spot, text: "Disguise the ${body} (+TAC). Each miss tonight adds 1 Suspicion. ${rustam} is summoning the director to ${post}."}
      - {at: post, text: "Work the ${body} like a puppet through three questions: name, whereabouts and health (+CRE each). Then make for ${boiler}."}
      - {at: boiler, text: "Put the ${body} in the ${furnace} (+RFX), stall until the count ends (+CRE), or turn ${mpho} in. Rolls subtract Suspicion."}
    encounters:
      - {kind: Manager, reaction: hostile, omen: "A voice calls “Has anyone seen him? It’s urgent.”", activity: "hunting the director for a signature", want: "that signature, however limp", offers: "to swear that he looked well: 1 less Suspicion"}
      - {kind: Bug, number: 3, reaction: neutral, omen: "Very small napkins are being tucked in.", activity: "dressed for a funeral tea", want: "a sniff of the ${body}", offers: "the complaint that it is far too fresh"}
      - {kind: Cerberus, reaction: hostile, omen: "A long hole has been dug in the carpet.", activity: "scenting something worth burying", want: "one of the crew’s legs, to gnaw (4 damage)", offers: "to lead ${rustam} astray, clearing all Suspicion"}
    clock:
      - "${rustam} fetches a stethoscope to ${post}. Add 1 Suspicion, unless someone lends the director their own chest."
      - "${rustam}’s tea is getting cold. He raises the reward for a culprit to 9 TOKENS, no questions asked."
      - "Five strikes, and the ${furnace} roars. ${rustam} brings the head count to ${boiler}, with ${mpho} trembling behind him."
    outcome: "**Burn the ${body}:** it snores once, and ${mpho} pays 7 TOKENS. On a miss, ${rustam} also fines the crew 2 TOKENS. **Stall:** the director wakes, ${mpho} pays, and the director adds 4 TOKENS for silence. On a miss, ${mpho} is arrested, nobody pays and ${rustam} attacks. **Turn ${mpho} in:** ${rustam} pays what he offered."
    late: "${mpho} confesses to murder and is marched away. The paperwork is too far advanced for anything to be done about it."

  - title: Company Manners
    text: "**${lavinia}** gives a dinner tonight, with a place at her table for the best-mannered guest. **${temir}** longs to win, and wants the crew along to make him look good."
    brief: "You are invited to dinner. A junior called ${temir} wants companions with worse manners than his own, and I thought of you at once. Work inwards with the cutlery."
    secret: "${lavinia} eats the guest with the fewest gaffes, for dessert. She will not touch anyone who has made three. ${temir} has no idea, wins any tie, and makes no gaffes unless the crew causes them."
    tags: [cerberus]
    needs:
      soup: {place: near, name: Soup course, draw: cup, text: "Eleven spoons flank each **soup plate**."}
      fish: {place: middle, name: High table, draw: fish, text: "A garnished **pike** snaps on its platter."}
      cheese: {place: far, name: Cheese course, draw: food, text: "A **cheeseboard** bristles with knives."}
      temir: {person: Temir, kind: User, at: soup, text: "is bowing to chairs. Wants to be judged the best guest; offers 8 TOKENS."}
      lavinia: {person: Lavinia, kind: Name Dragon, at: fish, text: "is eating nothing yet. Wants one perfect guest; offers a silver fork (1d6+1 damage)."}
      guide: {thing: etiquette book, at: temir, text: "${temir} trusts his **${guide}**. Misquoting it (+CRE) causes him one gaffe each course."}
      card: {thing: scorecard, at: cheese, goal: true, text: "The **${card}** lies under the knives. Forge one gaffe on it (+RFX, or 2 damage)."}
    clues:
      - {at: soup, text: "Old seating plans show that no winner has dined twice."}
      - {at: fish, text: "The menu ends “Dessert: to be announced. Three gaffes spoil it.”"}
      - {at: cheese, text: "A six-foot pie dish is marked WINNER."}
    steps:
      - {at: soup, text: "Soup: consult the ${guide}; pick spoons (+TAC each). Every miss, even deliberate, is a gaffe. Next come ${fish} and ${cheese}."}
      - {at: fish, text: "Fish: each subdues some (+FRC, or 2 damage) or declines (a gaffe). ${lavinia} announces that three gaffes disqualify a guest."}
      - {at: cheese, text: "Cheese: everyone proposes a toast (+CRE), within reach of the ${card}. Dessert is back in ${fish}."}
      - {at: fish, text: "Dessert: let ${temir} win, show that every guest has three gaffes, or fight ${lavinia} as she seizes the politest."}
    encounters:
      - {kind: Server Daemon, reaction: hostile, omen: "A gong is struck, reproachfully.", activity: "enforcing the dress code with a ladle", want: "a tie on everyone, however improvised", offers: "to spill gravy on any guest: one gaffe"}
      - {kind: Phantom, reaction: friendly, omen: "There is a sad smell of custard.", activity: "wearing last year’s rosette and some pastry", want: "to hear somebody belch", offers: "the advice to put your elbows on the table"}
      - {kind: Cerberus, reaction: hostile, omen: "Three chins leave wet marks on a tablecloth.", activity: "begging for scraps of the guests", want: "a good bite of someone (4 damage)", offers: "to jump up at ${temir}, causing two gaffes"}
    clock:
      - "The Stilton wakes up in ${cheese}. Anyone who holds their nose makes a gaffe, and anyone who does not takes 1 damage."
      - "${lavinia} takes a fancy to the politest of the crew. She forgives them one gaffe, and brushes them with egg."
      - "${lavinia} ties on a bib in ${fish}, and a huge dish is wheeled in. ${temir} arrives, glowing with hope."
    outcome: "**Let ${temir} win:** he pays 8 TOKENS on his way into the dish, and ${lavinia} gives her fork. **Disgrace everyone:** she sends out for a sandwich; ${temir} lives, never forgives the crew, and pays nothing. **Fight her:** the boss helps her, unless satisfied. If the crew wins, ${temir} pays and her fork is loot."
    late: "${temir} wins, and is very well received. Next year’s invitations follow the crew downstairs."

  - title: A Corner in Paperclips
    text: "**${zdenka}** wants the price of paperclips rigged upwards before the closing bell, and pays for each stunt that doubles it. **${isidore}**, a clerk, is putting his savings into them."
    brief: "${zdenka} wants some help with the price of paperclips, and will let you buy in early. I am told that they can only go up. I have taken two boxes myself."
    secret: "${zdenka} owns a ${machine} that makes paperclips without end. At the bell she will flood the market and ruin every holder, including ${isidore} and the crew."
    tags: [dial-tone]
    needs:
      booth: {place: near, name: Broker’s booth, draw: plinth, text: "One **paperclip** rests on a velvet cushion."}
      stores: {place: middle, name: Stationery store, draw: cabinet, text: "A crammed **stationery cupboard** groans."}
      pit: {place: far, name: Trading floor, draw: sign, text: "A **price board** sways over a rattling tarpaulin."}
      zdenka: {person: Zdenka, kind: Hacker, at: booth, text: "is smiling warmly. Wants paperclip prices doubled three times; offers 3 TOKENS a time."}
      isidore: {person: Isidore, kind: User, at: stores, text: "is hoarding paperclips anxiously. Wants his savings safe; offers 3 PARITY BITS."}
      boxes: {thing: paperclips, at: zdenka, text: "${zdenka} sells **${boxes}** at the current price, one box per character. Boxes resell only at the bell."}
      machine: {thing: wire-bending machine, at: pit, goal: true, text: "Under the tarpaulin, ${zdenka}’s **${machine}** makes paperclips. Its shutters open only at the bell."}
    clues:
      - {at: booth, text: "${zdenka}’s diary has one entry today: “Bell. Then Bermuda.”"}
      - {at: stores, text: "${isidore}’s newest “rare antique” paperclips are still warm."}
      - {at: pit, text: "An order slip reads “At the bell, sell one billion”."}
    steps:
      - {at: booth, text: "Buy ${boxes} at 1 TOKEN. Invent a craze (+CRE). Each successful stunt doubles the price. Next is ${pit}."}
      - {at: pit, text: "Post false news by climbing (+TAC, or 2 damage) or bribery (1 TOKEN). Traders say that ${stores} has stock."}
      - {at: stores, text: "Make a shortage: wedge the cupboard (+FRC, or 3 damage) or empty it (a tick)."}
      - {at: booth, text: "Optional: press ${zdenka} for an advance (+CRE, or a tick). She pays for one stunt."}
      - {at: pit, text: "Stand back, sell first to ${isidore} (+RFX), or jam the ${machine} (+FRC; each miss is 3 damage)."}
    encounters:
      - {kind: Sysop, reaction: hostile, omen: "A magnet on a string is dragged past.", activity: "investigating the market with a truncheon", want: "2 TOKENS, or the name of the ringleader", offers: "the news that ${zdenka} has never bought a paperclip"}
      - {kind: Daemon, number: 2, reaction: friendly, omen: "Loose pages blow by, with nothing to hold them.", activity: "tipping paperclips to strangers", want: "a slogan to shout", offers: "one reroll of a stunt"}
      - {kind: CRO Dial Tone, reaction: wary, omen: "“The value of your call may go down.”", activity: "hoping to make its fare home in paperclips", want: "all of the crew’s boxes, or 5 TOKENS", offers: "to put ${zdenka} on hold: +2 at the bell"}
    clock:
      - "${isidore} sells his chair to buy more. He helps with any stunt in ${stores} (+1), and thanks the crew with tears."
      - "Frantic buyers pack ${pit}. Rolls there take -1, unless someone throws them a box of paperclips."
      - "The bell rings in ${pit}. ${zdenka} pulls off the tarpaulin. ${isidore} brings his last savings."
    outcome: "**Stand back:** ${zdenka} pays for the stunts, boxes are worthless, and ${isidore} is ruined. **Sell first:** the same, but on a success ${isidore} buys each box at the final price. **Jam the ${machine}:** boxes fetch the final price, ${isidore} gives 3 PARITY BITS, and ${zdenka} attacks instead of paying."
    late: "The market collapses, and ${isidore} with it. Paperclips trickle through the ceiling of the next floor all night."
