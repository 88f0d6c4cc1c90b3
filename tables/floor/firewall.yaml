# Room situations and premises for the firewall floor, a military base.
# Situations use no slots. A premise uses only the slots that its `needs` declares.

floor/room/firewall/gateways:
  - text: A **mail sack** sheds stamps in port 25.
    secret: The stamps post the crew to any visited room, once.
    draw: sack
  - text: A **portcullis** keeps slamming down beside 2 PARITY BITS.
    secret: Jam the portcullis with an item, or snatch (+RFX, or 1d6 damage).
    draw: barrier
    tags: [hazard]
  - text: A **letter board** reads DENY ALL, with 340 exceptions.
    secret: Add the crew (a tick), and the next denizen met is friendly.
    draw: sign
  - text: A painted **crocodile** snaps at anyone near its real helmet.
    secret: The helmet gives 1 armour. Grab it (+RFX, or 1d6 damage).
    draw: creature
    tags: [hazard]
  - text: A flimsy **sentry box** has wheels and curtains.
    secret: Hiding in the box skips one encounter (not the boss).
    draw: locker
  - text: Two **routers** bat a red-hot packet between them.
    secret: Duck, or catch the packet (+RFX, or 3 damage) to throw for 1d6.
    draw: machine
    tags: [hazard]
  - text: A **headset** relays orders, beside an upside-down phrase book.
    secret: Mistranslate an order (+CRE), and one denizen obeys (not the boss).
    draw: phone
  - text: A **duty-free trolley** offers one bottle, for 2 TOKENS.
    secret: The bottle heals 1d6. If stolen, it shouts (a tick).
    draw: trolley
  - text: A **curtain of flame** guards a patch kit.
    secret: The kit heals 1d6. Leap (+RFX, or 3 damage), or wait a tick.
    draw: fire
    tags: [hazard]
  - text: A stateless **packet** begs for a surname.
    secret: Given one, the packet emigrates and leaves a PARITY BIT.
    draw: figure
  - text: "**Hourglasses** marked TIME TO LIVE bear the crew’s names."
    secret: The first glass laid flat cancels its owner’s next wound.
    draw: clock
  - text: A **brush salesman** has his foot in port 79.
    secret: For 1 TOKEN, the salesman describes the next encounter.
    draw: figure
  - text: A **cable** tagged ALARMS dangles by a socket marked UTAH.
    secret: Plug the cable in, and the next noise costs no tick.
    draw: cable
  - text: A **battering ram** tries each port. The next stands open.
    secret: Hide (a tick), or slam the port (+RFX, or 3 damage).
    draw: machine
    tags: [hazard]
  - text: An armoured serving hatch has a well-worn **cat flap**.
    secret: A hand sells one patch kit (heals 1d6) for 2 TOKENS.
    draw: hatch

floor/room/firewall/inspection:
  - text: An **X-ray screen** has frozen on someone’s sandwiches.
    secret: Thumped (+FRC), the screen shows who is in every neighbouring room.
    draw: screen
  - text: Steel arms in **rubber gloves** flex over a patch kit.
    secret: The kit heals 1d6. Trade an item, or snatch (+RFX, or 3 damage).
    draw: machine
    tags: [hazard]
  - text: A **declaration form** asks ARE YOU AN INTRUDER?
    secret: YES earns a TESTER badge. The next denizen met is friendly.
    draw: papers
  - text: A bored **lie detector** is drawing a boat.
    secret: For an entertaining lie (+CRE), the detector prints what one denizen wants.
    draw: machine
  - text: A **cage** of seized goods holds a cereal-box whistle.
    secret: Fished out (+RFX), the whistle dazes one foe for a round, once.
    draw: cage
  - text: A GUN.EXE (1d6) clings to a shuddering **magnetic arch**.
    secret: Pull the gun off (+FRC, or 3 damage), or unplug everything (a tick).
    draw: scanner
    tags: [hazard]
  - text: A **trainee inspector** juggles a grenade, begging for contraband.
    secret: Give the trainee an item, or catch his grenade (+RFX, or 1d6 damage).
    draw: figure
    tags: [hazard]
  - text: A mechanical **packet sniffer** dozes, one nostril working.
    secret: For 1 TOKEN, the sniffer tracks any named person or thing.
    draw: creature
  - text: A **wanted poster** shows one of the crew, badly permed.
    secret: Inking a beard on the poster resets the clock, once.
    draw: picture
  - text: A **random searcher** swings a boxing glove over 3 TOKENS.
    secret: Grab the TOKENS (+RFX, or 3 damage), or wait a tick.
    draw: machine
    tags: [hazard]
  - text: A mechanical **white glove** checks everyone for dust.
    secret: The cleanest becomes Soldier of the Week, and gets one reroll.
    draw: machine
  - text: A quarantined worm writes CURED on its **tank**.
    secret: Freed, the worm bites one foe for 1d6 damage, then multiplies (a tick).
    draw: tank
  - text: A sealed diplomatic **suitcase** smells of oranges.
    secret: Opening it takes a tick. Six oranges heal 1 HP each.
    draw: box
  - text: A **smuggler** wheels her daily barrow of innocent sand.
    secret: The contraband is barrows. Whoever guesses gets 3 TOKENS for silence.
    draw: figure
  - text: A sweating **bomb disposal robot** edges towards a lunchbox.
    secret: Whoever opens the box finds lunch. The grateful robot takes their next wound.
    draw: machine

# Every row is a trap, with its warning in plain sight.
floor/room/firewall/trapped-corridor:
  - text: A **honeypot** stands amid shiny tiles and stuck flies.
    secret: The honey heals 3. Reaching it takes a leap (+RFX, or a tick).
    draw: food
    tags: [hazard]
  - text: An elderly **laser grid** sags in smoking loops.
    secret: Hop through (+RFX, or 3 damage), or coil the lasers (a tick).
    draw: net
    tags: [hazard]
  - text: The **tiles** are numbered. 4, 6 and 9 are scorched.
    secret: Primes are safe. The other tiles burn for 3 damage.
    draw: plate
    tags: [hazard]
  - text: A printer dangles above a **tripwire** and a raised tile.
    secret: The wire is fake. Wedge the tile (a tick), or leap (+RFX, or 1d6 damage).
    draw: cable
    tags: [hazard]
  - text: "**Nozzles** spit flame in time with a bossa nova."
    secret: Dance through (+CRE, or 1d6 damage), or await the interval (a tick).
    draw: fire
    tags: [hazard]
  - text: Weary footprints circle under a **placard** reading GOTO 10.
    secret: Passing the placard loops the crew back (a tick). Walking backwards works.
    draw: sign
    tags: [hazard]
  - text: A **gold duck** sits on a pad, below a boulder.
    secret: The duck holds 3 TOKENS. Leave it, or snatch (+RFX, or 1d6 damage).
    draw: statue
    tags: [hazard]
  - text: Two dented **steel walls** back apart for a run-up.
    secret: Sprint (+RFX, or 1d6 damage), or introduce the walls, who turn shy.
    draw: barrier
    tags: [hazard]
  - text: Dart holes face a **meter** marked MERCY, 1 TOKEN.
    secret: Pay once for everybody, or run (+RFX, or 3 damage).
    draw: machine
    tags: [hazard]
  - text: Ceiling spikes descend. A **panel** asks ABORT, RETRY, FAIL?
    secret: FAIL jams the spikes. ABORT costs a tick. RETRY deals 1d6 damage.
    draw: console
    tags: [hazard]
  - text: A pencil sinks through **tiles** that are only drawn on.
    secret: Tap a way across (a tick), or stride (+TAC, or 3 damage).
    draw: hole
    tags: [hazard]
  - text: A smoking **sentry gun** mutters “Ties must be worn”.
    secret: Any rag will do. The tieless must dodge (+RFX, or 1d6 damage).
    draw: camera
    tags: [hazard]
  - text: A **trap fitter** dangles from one of his many snares.
    secret: Free the fitter as guide (a tick), or guess (+TAC, or 3 damage).
    draw: figure
    tags: [hazard]
  - text: A lonely **mine** scuttles about, looking for a foot.
    secret: Give the mine a boot, or outrun it (+RFX, or 1d6 damage).
    draw: ball
    tags: [hazard]
  - text: Gun turrets with scorecards watch a spotlit **banana skin**.
    secret: Tip the turrets 1 TOKEN, or slip stylishly (+CRE, or 3 damage).
    draw: food
    tags: [hazard]

floor/room/firewall/encryption:
  - text: A **mangle** marked ROT13 advises FOR SAFETY, USE TWICE.
    secret: One mangling gives +1 on a person’s next lie. Two cancel out.
    draw: machine
  - text: A PARITY BIT teeters over a whirling **hash grinder**.
    secret: Jam the blades with an item, or grab (+RFX, or 1d6 damage).
    draw: machine
    tags: [hazard]
  - text: Dummies labelled Alice and Bob swap notes. **Eve** leans closer.
    secret: For 1 TOKEN, Eve says who is in every neighbouring room.
    draw: figure
  - text: A **one-time pad** has been ironed for another go.
    secret: Comparing two sheets (+TAC) reveals the next encounter.
    draw: papers
  - text: An **Enigma machine** types the menu, one rotor loose.
    secret: Turned, the rotor makes “fish pie” read “retreat”. Skip one encounter (not the boss).
    draw: machine
  - text: A self-destructing **tape** smokes, paused at “Your mission”.
    secret: Play the tape for a clue (+RFX, or 3 damage), or stand clear.
    draw: reel
    tags: [hazard]
  - text: A haggard **codebreaker** recites “Two sheets, one vest”.
    secret: Told “That’s your laundry list”, the codebreaker gives 2 PARITY BITS.
    draw: figure
  - text: Open **padlocks** fill a bowl marked PUBLIC, TAKE ONE.
    secret: A padlock holds one foe for a round. Extras cost a tick each.
    draw: heap
  - text: A stout **parrot** wears a badge reading SECURE STORAGE.
    secret: Fed any item, the parrot squawks a clue.
    draw: bird
  - text: A **brute-force engine** hammers a strongbox, spitting hot rivets.
    secret: For the 3 TOKENS inside, wait a tick or help (+FRC, or 3 damage).
    draw: machine
    tags: [hazard]
  - text: One of forty identical **beach snapshots** is hissing.
    secret: Torn, the snapshot releases a goose, which pecks one foe (3 damage).
    draw: picture
  - text: A **shortwave set** recites numbers, then waits.
    secret: Answer, and a sleeper agent (4 HP, 3 dmg) helps for a scene.
    draw: speaker
  - text: A brush stands upright in the censor’s **ink pot**.
    secret: The ink hides one person for a scene, except a foot.
    draw: cup
  - text: Two large **primes** paw the ground, divided by 3 TOKENS.
    secret: The primes charge whoever takes the money (+RFX, or 3 damage).
    draw: solids
    tags: [hazard]
  - text: A **blank sheet** by a lamp smells of lemons.
    secret: Warming the sheet reveals a clue, and a recipe for pancakes.
    draw: papers

# These hold whether or not Cerberus is at home, and leave its hoard alone.
floor/room/firewall/den:
  - text: One of three **dog bowls** is full, marked WHO.
    secret: Whoever eats the lot learns who is in any two rooms.
    draw: food
  - text: A spaniel-sized flea guards a **patch kit**, eyeing necks.
    secret: The kit heals 1d6. Donate 1 HP, or fight (4 HP, 3 dmg).
    draw: box
    tags: [hazard]
  - text: A **squeaky toy** has rolled under a radiator.
    secret: Thrown, the toy lets the crew flee without a roll, once.
    draw: ball
  - text: A **vet’s cone** is hidden, badly, under a rug.
    secret: Worn, the cone gives 1 armour and -1 TAC.
    draw: solids
  - text: A chewed **anchor chain** thrashes on a runaway winch.
    secret: Keep clear, or seize the chain (+FRC, or 3 damage) as a weapon (1d6).
    draw: cable
    tags: [hazard]
  - text: A **tartan blanket** can be smelt across the room.
    secret: Waved, the blanket scares off one encounter (not the boss).
    draw: coat
  - text: A **cassette player** is cued to Lesson Four, “Stay”.
    secret: The lesson plays once, dazing every foe for a round.
    draw: reel
  - text: An **automatic feeder** counts down above cracked tiles.
    secret: Stand clear, or catch the giant biscuit (+RFX, or 3 damage). It heals 1d6.
    draw: machine
    tags: [hazard]
  - text: Three **rosettes** from one show read First, Second and Disqualified.
    secret: First gives one reroll. Disqualified gives +1 on one attack.
    draw: picture
  - text: A **postman** clings to a pipe, clutching a parcel.
    secret: Escorted out, the postman delivers a patch kit (heals 1d6).
    draw: figure
  - text: A freshly dug **hole** sparks around a chewed cable.
    secret: Digging deeper (+RFX, or 3 damage) finds 2 PARITY BITS.
    draw: hole
    tags: [hazard]
  - text: A three-headed **puppy** is teething on a ruined rifle.
    secret: Given an item, the puppy (3 HP, 3 dmg) helps for a scene.
    draw: creature
  - text: A padded **dog-sitter’s suit** is missing a sleeve.
    secret: Worn, the suit gives 1 armour and -1 RFX.
    draw: coat
  - text: A small, dusty **collar** is tagged GERALD, FOURTH HEAD.
    secret: Gerald asked questions. His collar wins one true answer from anyone.
    draw: coat
  - text: The regimental **cat** sleeps in a dog bowl.
    secret: Carried along, the cat stares one foe down for a round.
    draw: creature

floor/room/firewall/camera-office:
  - text: A **sketch artist**, replacing a camera, says “Hold still”.
    secret: For 1 TOKEN, the artist draws somebody else. Reset the clock, once.
    draw: figure
  - text: A **video recorder** holds EMPTY CORRIDOR, THE HIGHLIGHTS.
    secret: Play the tape, and the next new room costs no tick.
    draw: tape-drive
  - text: Today’s **cassette** props up a tottering tower of footage.
    secret: For the cassette’s clue, unstack (a tick) or yank (+RFX, or 1d6 damage).
    draw: reel
    tags: [hazard]
  - text: A big **button** is marked ENHANCE (ONCE ONLY).
    secret: One press reveals a clue. A second invents evidence (a tick).
    draw: button
  - text: One **monitor** shows a soap opera’s last episode.
    secret: Watch (a tick), and one denizen pays 3 TOKENS to avoid spoilers.
    draw: screen
  - text: One **camera** faces the wall, having seen too much.
    secret: Comforted (a tick), the camera sobs out a clue.
    draw: camera
  - text: A feral **camera** hunts faces on a sharpened tripod.
    secret: Cover up, or fight the camera (5 HP, 3 dmg) for a taped clue.
    draw: camera
    tags: [hazard]
  - text: A **blooper reel** stars the padre, falling over.
    secret: Given the reel, any one denizen turns friendly (not the boss).
    draw: reel
  - text: A pin in a **floor plan** is blinking.
    secret: Stuck in any room, the pin shows who is there, once.
    draw: picture
  - text: "**Screens** strobe above a forehead-shaped dent."
    secret: Look away, or stare (+FRC, or 3 damage) to see into any three rooms.
    draw: screen
    tags: [hazard]
  - text: On one **monitor**, a bored watchman waves.
    secret: Entertained (+CRE), the watchman mimes the next encounter.
    draw: screen
  - text: Blue **overalls** hang beside a weather forecaster’s screen.
    secret: The wearer looks like light rain, and has +1 to sneak.
    draw: coat
  - text: A jailed **moth** is charged with 900 false alarms.
    secret: Freed, the moth confesses to the crew’s next noise, sparing a tick.
    draw: cage
  - text: A **sentry**, burnt into a screen, begs for relief.
    secret: Saluted, the sentry reports who is in any two rooms.
    draw: screen
  - text: A GUN.EXE (1d6) is wired to a booby-trapped **camera**.
    secret: Leave the gun, or snip it free (+TAC, or 1d6 damage).
    draw: camera
    tags: [hazard]

floor/premise/firewall:
  - title: The Escape Committee
    text: "**${oyelaran}**, a prisoner, has tunnelled **${tamihana}** and ten others to Switzerland. Now the tunnel is flooding, and she wants them rescued. **${stellan}** the jailer keeps saying that there is no tunnel."
    brief: The base keeps captured processes, and they keep escaping. Those who got out write that Switzerland is lovely. The latest postcard came wet, and ${oyelaran} would like a word with anyone who can swim.
    secret: "Nobody ever gets far, and any escaper who is seen again is deleted. So ${stellan} painted a false Switzerland inside the tunnel, where all eleven have been living safely. He has overfilled Lake Geneva."
    tags: [cerberus]
    needs:
      hut: {place: near, name: Prison hut, draw: bed, text: "A prison **bunk** has lost all its slats."}
      pump: {place: middle, name: Pump house, draw: pipe, text: "A scalding **pipe** thunders beside paint tins."}
      tunnel: {place: far, name: Wash house, draw: hole, text: "Cowbells gurgle in a flooded **tunnel mouth**."}
      oyelaran: {person: Oyelaran, kind: Hacker, at: hut, text: "shakes soil from her trousers. Wants her escapers in ${tunnel} saved; offers 7 TOKENS."}
      stellan: {person: Stellan, kind: Sysop, at: pump, text: "is hiding a paintbrush. Wants the tunnel dry and forgotten; offers his pistol (1d6)."}
      tamihana: {person: Tamihana, kind: User, at: tunnel, text: "yodels from below, for eleven stranded escapers. Wants dry feet; offers chocolate (heals 1d6)."}
      handle: {thing: valve handle, at: pump, opens: sluice, text: "The hot, detachable **${handle}** stops the pipe. Cool it (a tick), or grip (+FRC, or 3 damage)."}
      sluice: {thing: sluice, at: tunnel, goal: true, text: "Once ${pump}’s pipe stops, the **${sluice}** drains everything. Use the ${handle}, or kick (+FRC, or 3 damage)."}
    clues:
      - {at: hut, text: "Postcards from Switzerland all show the same cow."}
      - {at: pump, text: "Sketches of Alps cover a tear-stained order: DELETE RECAPTURED PRISONERS."}
      - {at: tunnel, text: "A plywood edelweiss floats up, signed “Stay safe. ${stellan}”."}
    steps:
      - {at: hut, text: "Swear secrecy to ${oyelaran}. She has traced the flood in ${tunnel} to ${pump}."}
      - {at: pump, text: "Shut off the pipe and take the ${handle}. ${stellan} denies any tunnel, but warns that escapers, once seen, are deleted."}
      - {at: tunnel, text: "Open the ${sluice}. Then haul the escapers up, or leave them hidden and mislead the boss (+CRE, or fight)."}
    encounters:
      - {kind: User, number: 2, reaction: friendly, omen: "Two thin trails of soil lead round a corner.", activity: "strolling innocently, leaking earth", want: "their sandbags emptied (a tick)", offers: "the news that ${stellan} orders a lot of white paint"}
      - {kind: Name Dragon, reaction: wary, omen: "A roll call keeps stopping at the same eleven names.", activity: "counting prisoners and getting one", want: "an explanation that fits its form (+CRE)", offers: "the news that nobody has ever crossed the wall"}
      - {kind: Cerberus, reaction: hostile, omen: "Three noses snuffle along the floor, blowing bubbles.", activity: "tracking escapers by the smell of fondue", want: "${tamihana}, handed over for deletion", offers: "to report the other ten drowned, so hiding them needs no roll"}
    clock:
      - ${stellan} loses his nerve. Shown any clue, he now admits everything, if the crew swears never to tell ${oyelaran}.
      - The lights of Zurich short out. Rolls in ${tunnel} are at -1 until someone gets the escapers singing (+CRE).
      - ${oyelaran} runs to ${tunnel} with a rope. ${stellan} follows, and begs her not to use it.
    outcome: "**Haul them up:** ${oyelaran} pays and ${tamihana} gives his chocolate. The escapers are deleted at roll call. **Hide them:** ${stellan} gives his pistol, and ${tamihana} his chocolate. ${oyelaran} thinks them drowned, and pays nothing. **Hide them, and tell ${oyelaran} why:** she emigrates, leaving 3 TOKENS. ${stellan}, found out, keeps his pistol."
    late: Nobody opens the ${sluice}, and Switzerland dissolves, with all hands. ${oyelaran} starts another tunnel, and ${stellan} never paints again.

  - title: The Last Sentry
    text: "**${sokolov}** still defends a protocol that was switched off in 1983, and needs reinforcements. **${mbeki}** wants his ${cabinet} unplugged tonight, and has brought a cannon."
    brief: One sentry was never told that the network changed protocols, and has held out ever since on rainwater and old headers. His name is ${sokolov}. He expects an attack tonight, and I am afraid that you are the relief column.
    secret: "${sokolov} knows that the war is over. His ${cabinet} shelters forty tiny obsolete Daemons, who die if it is unplugged with them inside. They would fit in the crew’s pockets. ${mbeki} thinks that it is empty."
    tags: [dial-tone]
    needs:
      trench: {place: near, name: Trench, draw: sack, text: "Moss grows on a horseshoe of **sandbags**."}
      battery: {place: middle, name: Gun battery, draw: machine, text: "A **cannon** smokes beside its instruction manual."}
      redoubt: {place: far, name: Redoubt, draw: net, text: "**Camouflage netting** covers something square and warm."}
      sokolov: {person: Sokolov, kind: Phantom, at: trench, text: "is gaunt, and saluting. Wants his cabinet in ${redoubt} defended; offers his rifle (1d6+1)."}
      mbeki: {person: Mbeki, kind: Sysop, at: battery, text: "patiently tests a loudhailer. Wants the cabinet in ${redoubt} unplugged; offers 5 TOKENS."}
      wire: {thing: barbed wire, at: sokolov, text: "Strung in ${redoubt}, ${sokolov}’s **${wire}** gives defenders 1 armour."}
      shell: {thing: shell, at: battery, text: "Unless stolen (+CRE to distract, or a tick), the **${shell}** deals ${redoubt}’s defenders 1d6 damage in the assault."}
      cabinet: {thing: switch cabinet, at: redoubt, goal: true, text: "The **${cabinet}** is locked, plug and all, until the assault brings ${sokolov} from ${trench}."}
    clues:
      - {at: trench, text: "${sokolov}’s daily biscuit has been cut into 41 pieces."}
      - {at: battery, text: "A meter shows forty tiny pulses in the cabinet, labelled “Damp?”"}
      - {at: redoubt, text: "A washing line holds dozens of very small, very old vests."}
    steps:
      - {at: trench, text: "Report to ${sokolov}, and draw the ${wire}. He posts the crew to ${redoubt}."}
      - {at: redoubt, text: "String the ${wire} round the ${cabinet}, slowly (a tick) or fast (+RFX, or 2 damage). ${mbeki} calls from ${battery}."}
      - {at: battery, text: "Keep ${mbeki} talking (+CRE, or a tick) while someone steals the ${shell}."}
      - {at: trench, text: "Optional: ask ${sokolov} about his rations. He admits to pocket-sized dependants, and drills them (+2 to evacuate)."}
      - {at: redoubt, text: "Hold off ${mbeki} and the boss for three rounds, pull the plug, or empty the cabinet under fire."}
    encounters:
      - {kind: Bug, number: 4, reaction: hostile, omen: "Something small is digging, in step.", activity: "sapping towards ${redoubt} in tiny helmets", want: "a day’s pay, 1 TOKEN between them", offers: "to desert, and fight for the crew once"}
      - {kind: Server Daemon, reaction: friendly, omen: "A leaflet flutters down: YOUR PROTOCOL HAS FORGOTTEN YOU.", activity: "dropping leaflets by hand", want: "help with the folding (a tick)", offers: "the news that ${sokolov} always takes forty, as blankets"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“This service has been discontinued,” says the floor, hopefully.", activity: "hunting the old circuit, which once led home", want: "${sokolov}’s oath to be its operator for ever", offers: "to keep ${mbeki} on hold for two of the three rounds"}
    clock:
      - ${mbeki} mines the ground round her cannon in ${battery}, and flags it. Walk slowly (a tick), or hop (+RFX, or 3 damage).
      - ${mbeki}’s superiors lose patience. She raises her offer to 9 TOKENS, if the plug is pulled as soon as the assault begins.
      - ${mbeki} charges ${redoubt}, firing her cannon if it is loaded. ${sokolov} runs in and unlocks the cabinet, shouting “Unplug it and they die!”
    outcome: "**Hold out:** ${mbeki} withdraws, and ${sokolov} gives his rifle. **Pull the plug:** ${mbeki} pays, and forty Daemons die. **Evacuate (+RFX, or 1d6 damage each):** ${mbeki} pays 3 TOKENS, ${sokolov} keeps his rifle, and the pocketed veterans do one task a floor."
    late: ${mbeki} gets to the plug, and forty Daemons die. ${sokolov} turns sniper, and deals one of the crew 3 damage on the next floor.

  - title: The General’s Visit
    text: "General Protection is due to inspect the base tonight. His aide **${rukhsana}** says that he is delayed, and needs an impostor. **${novak}** means to petition him about nine years without leave."
    brief: A General is expected, and everything that does not move is being painted. His aide, ${rukhsana}, has been asking for somebody tall who can say “Carry on”. I gather that there is no other qualification.
    secret: "There is no General. He began as an error message, and ${rukhsana} has run the base well in his name. She cancels all leave, in case anyone outside says that they have never heard of him."
    tags: [cerberus]
    needs:
      office: {place: near, name: Aide’s office, draw: desk, text: "A **camp desk** is buried in orders."}
      dais: {place: middle, name: Saluting base, draw: flag, text: "Wet paint drips from a **saluting stand**."}
      parade: {place: far, name: Parade ground, draw: figure, text: "An exhausted **guard of honour** sways, bayonets fixed."}
      rukhsana: {person: Rukhsana, kind: User, at: office, text: "is measuring shoulders. Wants a stand-in General who grants no leave; offers 8 TOKENS."}
      novak: {person: Novak, kind: Server Daemon, at: parade, text: "props up his men. Wants leave for all; offers his breastplate (1 armour)."}
      stick: {thing: swagger stick, at: rukhsana, text: "${rukhsana} lends a **${stick}**, giving +1 to pass as the General."}
      uniform: {thing: dress uniform, at: dais, goal: true, text: "A General’s **${uniform}** bristles with pins. Unpick (a tick), or dive in (+RFX, or 3 damage)."}
      petition: {thing: petition, at: novak, text: "${novak} gives his **${petition}** for leave to whoever wears the uniform from ${dais}."}
    clues:
      - {at: office, text: "The General’s dinner is marked “Returned uneaten, again”."}
      - {at: dais, text: "${rukhsana} has practised the General’s signature on a fancy-dress receipt."}
      - {at: parade, text: "The General’s framed birth certificate is a printout: GENERAL PROTECTION FAULT."}
    steps:
      - {at: office, text: "Audition for ${rukhsana}, and take the ${stick}. She has laid out clothes in ${dais}."}
      - {at: dais, text: "Put someone in the ${uniform}. A bugle calls the General to ${parade}."}
      - {at: parade, text: "Inspect from afar (a tick) or among the bayonets (+CRE, or 3 damage), for +1 later. Receive ${novak}’s ${petition}."}
      - {at: dais, text: "Refuse leave, grant it, or retire in someone’s favour. Any speech but a refusal takes +CRE (or 2 damage)."}
    encounters:
      - {kind: Daemon, number: 3, reaction: wary, omen: "A line of wet whitewash crosses the floor, and a sandwich.", activity: "painting everything that is not saluting", want: "a salute, held for a whole tick", offers: "a coat of paint (1 armour for a scene)"}
      - {kind: Manager, reaction: friendly, omen: "Someone is practising “We met at the club, sir”.", activity: "boasting of golf with the General", want: "to be told what the General looks like", offers: "2 TOKENS, and the admission that nobody knows"}
      - {kind: Cerberus, reaction: hostile, omen: "Three collars jingle, freshly polished.", activity: "searching for a master that it has never smelt", want: "a deep bite of the General (4 damage), to remember him", offers: "to sit at heel, so that the speech needs no roll"}
    clock:
      - Two of the guard in ${parade} faint. Reviving them takes a tick, and gives +1 to the inspection.
      - ${rukhsana} panics, and leaves a script in ${dais} that refuses all leave. Departing from it is at -1.
      - A fanfare sounds in ${dais}. ${novak} marches his men in, and ${rukhsana} announces the General with her eyes shut.
    outcome: "**Refuse leave:** ${rukhsana} pays, and ${novak} weeps. **Grant it:** ${novak} gives his breastplate. Word gets out, and ${rukhsana} is arrested. **Retire in ${rukhsana}’s favour:** she grants the leave herself, and ${novak} gives his breastplate. The General’s budget retires with him, so there is no fee, and the boss attacks unless it has had its bite."
    late: The General’s speech is never made. ${rukhsana} is arrested, ${novak} calls a strike, and Daemons on the next floor charge double in sympathy.

  - title: Launch on Warning
    text: "**${reyes}** reports 2,000 hostile packets inbound, and means to fire a missile at the university that sent them. **${stanislava}**, the duty officer, wants it quietly sabotaged first."
    brief: The base believes that it is under attack and is about to retaliate against a university, possibly mine. Ask for ${stanislava}, who has doubts. I should be grateful if you treated this one as urgent.
    secret: "The attack is a training tape. ${reyes} loaded it by mistake, has realised, and would sooner start a war than admit it. He would seize any dignified way out."
    tags: [dial-tone]
    needs:
      watch: {place: near, name: Duty room, draw: chair, text: "Khaki knitting engulfs a **duty chair**."}
      board: {place: middle, name: War room, draw: console, text: "A **warning console** wears a fresh wax seal."}
      silo: {place: far, name: Missile bay, draw: machine, text: "A **missile** on a trailer vents scalding steam."}
      stanislava: {person: Stanislava, kind: User, at: watch, text: "is knitting very fast. Wants the missile in ${silo} made harmless; offers 8 TOKENS."}
      reyes: {person: Reyes, kind: Manager, at: board, text: "sweats through his braid. Wants to look honourable, come what may; offers 5 TOKENS."}
      needle: {thing: knitting needle, at: stanislava, opens: gyro, text: "${stanislava} lends a **${needle}**, long enough to reach inside a missile."}
      tape: {thing: unlabelled tape, at: board, text: "An **${tape}** feeds the console. Distract ${reyes} to get it (+CRE, or a tick)."}
      gyro: {thing: gyroscope, at: silo, goal: true, text: "Removing the **${gyro}** disarms the missile. Use ${stanislava}’s ${needle}, or reach in (+RFX, or 1d6 damage)."}
    clues:
      - {at: watch, text: "The duty log reads “9.00, cupboard tidied. 9.05, war.”"}
      - {at: board, text: "An empty tape box marked DOOMSDAY DRILL is under ${reyes}’s coat."}
      - {at: silo, text: "${reyes} has pencilled “Wrong tape, oh no” on the launch order."}
    steps:
      - {at: watch, text: "Borrow the ${needle}. ${stanislava} wants the console in ${board} checked, and the missile in ${silo} spoilt."}
      - {at: board, text: "Before or after step 3: pull out the ${tape}. The attack vanishes, and ${reyes} declares the packets invisible."}
      - {at: silo, text: "Before or after step 2: remove the ${gyro}, making the missile a dud. It can be put back."}
      - {at: board, text: "Let ${reyes} fire, expose him, or congratulate him on a splendid drill (+CRE; on a miss, he fires)."}
    encounters:
      - {kind: User, number: 3, reaction: wary, omen: "A table shuffles past on six legs.", activity: "ducking and covering, on the move", want: "to be told that it will be all right", offers: "their shelter’s tinned peaches (heal 1d6)"}
      - {kind: Hacker, reaction: neutral, omen: "Someone is playing noughts and crosses, and drawing every game.", activity: "looking for bomb damage, and finding none", want: "a worthy opponent at noughts and crosses (+TAC)", offers: "the news that not one packet has landed"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“Please do not be alarmed,” sighs a distant recording.", activity: "packed for a ride home on the missile", want: "the missile working, its ${gyro} left in or put back", offers: "to announce “This was only a test” (+2 to congratulate ${reyes})"}
    clock:
      - Fuel pools across ${silo}, reeking. Until it is mopped up (a tick), any shot there deals 1d6 damage to everybody.
      - ${reyes} starts looking for a scapegoat. He will call it a drill, with no roll, if someone accepts a flogging (3 damage).
      - ${reyes} starts counting down in ${board}, slowly, with fractions. ${stanislava} runs in, trailing wool.
    outcome: "**Let him fire:** a dud flops off its trailer, and ${stanislava} pays. A working missile flattens a college, and nobody pays. **Expose him:** ${stanislava} pays, and ${reyes} fights before he will resign. **Call it a drill:** ${reyes} cancels the launch and pays. He also keeps his command, so ${stanislava} pays nothing."
    late: ${reyes} fires, and the missile flattens a college, or flops if its ${gyro} is out. After the surge, the next floor’s clock starts at 4.

  - title: The Defector
    text: "**${misha}** says that he has defected from the Kremlin’s computer, and needs two witnesses for tonight’s asylum hearing. **${quigley}** thinks him a plant. **${hemi}**, who saw him arrive, dares not move."
    brief: A Soviet process has come over the wall, in a fur hat. He is called ${misha}, and he is being given the good biscuits. He needs testimonials, and can be generous.
    secret: "${misha} is a payroll routine from Ohio who took a wrong turning and likes the attention. While he stays, 900 tyre workers go unpaid. He would go home if he knew that he was missed."
    tags: [cerberus]
    needs:
      lounge: {place: near, name: Safe house, draw: armchair, text: "An **armchair** and samovar face a witness stand."}
      study: {place: middle, name: Counter-intelligence, draw: net, text: "**Red string** joins hundreds of photographs."}
      border: {place: far, name: Border post, draw: sack, text: "**Sandbags** surround some ticking, sparking luggage."}
      misha: {person: Misha, kind: Daemon, at: lounge, text: "is remembering the Volga. Wants asylum; offers his medal (one reroll on every floor)."}
      quigley: {person: Quigley, kind: Hacker, at: study, text: "is sleepless and triumphant. Wants the defector ${misha} unmasked; offers 5 TOKENS."}
      hemi: {person: Hemi, kind: Phantom, at: border, text: "is rigid with terror. Wants the ticking stopped; offers to be ${misha}’s witness."}
      form: {thing: asylum form, at: misha, text: "There is no hearing until ${hemi} and ${quigley} sign ${misha}’s **${form}**."}
      case: {thing: attaché case, at: border, goal: true, text: "${misha}’s **${case}** holds a factory clock. Earth it (a tick), or stop it (+TAC, or 3 damage)."}
    clues:
      - {at: lounge, text: "A napkin is covered in absent-minded overtime sums."}
      - {at: study, text: "An Ohio tyre firm advertises: LOST, OUR PAYROLL. MUCH MISSED."}
      - {at: border, text: "A bundle of unsent Ohio pay cheques bears ${misha}’s signature."}
    steps:
      - {at: lounge, text: "Take the ${form}. It names ${hemi} in ${border} and ${quigley} in ${study} as witnesses."}
      - {at: border, text: "Before or after step 3: silence the ${case}. ${hemi} signs, and adds that ${misha} came from the west."}
      - {at: study, text: "Before or after step 2: get ${quigley} to sign, by trading a clue or flattery (+CRE, or a tick)."}
      - {at: lounge, text: "Vouch for ${misha}, denounce him, or send him home. Convince the boss (+CRE), or ${misha} is posted to Moscow."}
    encounters:
      - {kind: Sysop, reaction: hostile, omen: "Someone is lifting every rug and saying “Aha”.", activity: "arresting anyone who looks slightly red", want: "a loyalty oath, sung (+CRE)", offers: "the news that spies posted to Moscow never arrive"}
      - {kind: Name Dragon, reaction: friendly, omen: "A deep voice is declining Russian nouns.", activity: "looking up everything that ${misha} has said", want: "one genuine Russian word", offers: "the news that his Russian is all tyre brands"}
      - {kind: Cerberus, reaction: neutral, omen: "Three heads growl, each suspecting the other two.", activity: "come to chair the hearing, as a tribunal", want: "somebody to bite as a spy, for the record (4 damage)", offers: "to believe the crew at the hearing, with no roll"}
    clock:
      - ${quigley} adds the crew to her web in ${study}. Her signature now also costs one true secret, or 2 TOKENS.
      - ${misha} names the crew as spies, for attention. Rolls +CRE in ${lounge} are at -1 until he retracts (a tick).
      - The hearing opens in ${lounge}. ${hemi} takes the stand, and ${quigley} brings a mail sack marked MOSCOW (NO SUCH ADDRESS).
    outcome: "**Vouch for him:** ${misha} gives his medal, and Ohio goes unpaid. **Denounce him as a spy:** ${quigley} pays, and posts him to a dead address. **Send him home:** ${quigley} pays nothing. ${misha} keeps his medal, but puts the crew on the payroll, at 2 TOKENS a floor."
    late: ${misha} is posted to Moscow and never arrives. ${quigley} circulates the crew’s photographs, and the first denizen on the next floor is hostile.

  - title: The Regimental Goat
    text: "The base’s mascot has eaten tonight’s watchword and bolted. **${sato}** wants her trapped and opened before the guard changes. **${ptolemy}**, the goat’s valet, wants her trapped and put to bed."
    brief: A goat has eaten tonight’s watchword, and is now the best-informed officer on the base. ${sato} wants volunteers. I should mention that the goat is a colonel, and must be saluted.
    secret: "There is no watchword inside the goat. ${sato} could not think of one, and fed her a blank, buttered slip so as to have someone to blame."
    tags: [cerberus]
    needs:
      post: {place: near, name: Field hospital, draw: table, text: "An **operating table** waits beside a toast rack."}
      stable: {place: middle, name: Colonel’s quarters, draw: crate, text: "A stick props open a velvet-lined **crate**."}
      summit: {place: far, name: Records dump, draw: cabinet, text: "Hoofprints climb a wobbling stack of **filing cabinets**."}
      sato: {person: Sato, kind: Sysop, at: post, text: "sharpens a letter opener. Wants the runaway goat, for surgery; offers 7 TOKENS."}
      ptolemy: {person: Ptolemy, kind: Daemon, at: stable, text: "tenderly irons a four-legged uniform. Wants the goat safely crated; offers three tasks."}
      bait: {thing: blank notepaper, at: ptolemy, opens: goat, text: "${ptolemy} lends **${bait}**, the goat’s favourite, if promised that she will live."}
      goat: {thing: goat, at: summit, goal: true, text: "The **${goat}** (6 HP, 3 dmg) descends for ${ptolemy}’s ${bait}. Otherwise climb (+FRC, or 3 damage)."}
    clues:
      - {at: post, text: "A pad headed “Ideas” holds only a doodle."}
      - {at: stable, text: "The goat’s diet sheet says that she never eats ink."}
      - {at: summit, text: "The chewed watchword slip is blank, with ${sato}’s buttery thumbprint."}
    steps:
      - {at: post, text: "Take ${sato}’s orders. She says that ${ptolemy}, in ${stable}, knows the goat’s habits."}
      - {at: stable, text: "Get the ${bait} and set the crate as a trap. ${ptolemy} finds hoofprints leading to ${summit}."}
      - {at: summit, text: "Salute the ${goat} and get her down. Lure her towards ${stable}, or drive her (+RFX, or 3 damage)."}
      - {at: post, text: "Optional, at any time: search ${sato}’s bin (+TAC, or a tick). Forty rejected watchwords count as a clue."}
      - {at: stable, text: "Spring the trap. Hand the goat over, or save her."}
    encounters:
      - {kind: User, number: 2, reaction: wary, omen: "“Halt! Who goes there?” “I don’t know either.”", activity: "demanding a watchword that they do not know", want: "any word, said firmly", offers: "the news that ${sato} was seen buttering paper"}
      - {kind: Bug, number: 3, reaction: hostile, omen: "A tuft of white beard marches past.", activity: "looking for a new host, having been shaken off", want: "a lift back to the goat", offers: "to bite one foe on request"}
      - {kind: Cerberus, reaction: hostile, omen: "Three heads are practising a sheepdog’s crouch.", activity: "sulking at being outranked by a goat", want: "the goat’s badges of rank, torn off (${ptolemy} withdraws his tasks)", offers: "to order ${sato} to confess, with no roll"}
    clock:
      - The goat leaves a half-eaten order in ${summit}. It promotes the finder, who has +1 on rolls to handle her.
      - ${sato} has ${stable} strewn with snares, in plain view. Clear them (a tick), or step carefully (+RFX, or 2 damage).
      - The guard is changing. ${sato} marches into ${stable} with her letter opener, and ${ptolemy} bars the way.
    outcome: "**Hand the goat over:** ${sato} pays, finds nothing, and blames digestion. **Save the goat:** make ${sato} confess (+CRE, with two clues), or fight her. There is no fee, but ${ptolemy} does three tasks, unless the goat was demoted. The watchword is now GOAT."
    late: The guard cannot be changed, and stands there for a week. ${sato} blames the goat, and ${ptolemy} takes the court martial in her place.

  - title: Arms and the Shirt
    text: "A three-line cipher has been declared a munition, so **${meenakshi}** has printed it on ${shirt | a}. She wants it smuggled to her friends by tonight’s post. **${roux}** of customs vows to stop it."
    brief: A T-shirt has been classified as a weapon of war. Its author, ${meenakshi}, needs somebody of about medium size to walk it past customs. You would technically be arms dealers, but I believe that you are used to that.
    secret: "${roux} wrote line three, posing as an admirer, and it lets him read every message. He is staging the chase so that ${meenakshi}’s friends will trust the cipher. Without that line, it is sound."
    tags: [dial-tone]
    needs:
      cell: {place: near, name: Open prison, draw: barrier, text: "A **chalk square** is labelled PRISON."}
      arsenal: {place: middle, name: Arsenal, draw: gun-rack, text: "An electrified **missile rack** crackles, marked SIZE M."}
      customs: {place: far, name: Customs post, draw: sack, text: "A **mailbag** is sealed until the evening collection."}
      meenakshi: {person: Meenakshi, kind: Hacker, at: cell, text: "is under arrest, and thrilled. Wants her cipher shirt posted in ${customs}; offers 7 TOKENS."}
      roux: {person: Roux, kind: Sysop, at: customs, text: "vows that no shirt shall pass. Wants a convincing chase; quietly offers 4 TOKENS."}
      marker: {thing: laundry marker, at: meenakshi, text: "${meenakshi}’s **${marker}** can label things as washing (+1 to smuggle), or strike out print."}
      shirt: {thing: T-shirt, at: arsenal, goal: true, text: "Unplug the rack (a tick), or snatch ${meenakshi}’s **${shirt}** (+RFX, or 3 damage)."}
    clues:
      - {at: cell, text: "An unsigned fan letter suggests a better third line."}
      - {at: arsenal, text: "${roux}’s docket says LET IT GO, IF LINE THREE IS INTACT."}
      - {at: customs, text: "${roux} has decoded ${meenakshi}’s diary, noting “My third line works!”"}
    steps:
      - {at: cell, text: "Take the ${marker}. ${meenakshi} says to rob ${arsenal}, then catch the post in ${customs}."}
      - {at: arsenal, text: "Steal the ${shirt}, and label it with the ${marker}. A notice lists the times when ${roux} will be looking away."}
      - {at: customs, text: "Smuggle the ${shirt} past the boss (+CRE, or fight), as printed or corrected. Or hand it in."}
    encounters:
      - {kind: User, number: 3, reaction: neutral, omen: "Gunfire is followed by someone shouting “Bang” to help.", activity: "firing at the crew, and carefully missing", want: "somebody to limp, for their report", offers: "the news that ${roux} ordered them to miss"}
      - {kind: Server Daemon, reaction: hostile, omen: "A Geiger counter clicks over a dropped sock.", activity: "impounding all clothes as possible weapons", want: "one garment from each of the crew", offers: "a lead apron (1 armour)"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“This call may be monitored,” murmurs a laundry basket.", activity: "seeking a private language in which to write home", want: "a cipher cut from someone’s mind (a level of DATA LOSS)", offers: "to pass the shirt with no roll, and stop ${roux} attacking"}
    clock:
      - ${roux} has a stepladder and rubber gloves left in ${arsenal}, by accident. Rolls to snatch anything there are at +1.
      - ${roux} fears that the crew will give up. He raises his offer to 7 TOKENS, if the shirt goes out “exactly as it is”.
      - The mailbag in ${customs} is unsealed. ${meenakshi} steps over her chalk and runs there to watch.
    outcome: "**Post it as printed:** ${roux} and ${meenakshi} pay, and her friends are arrested within the week. **Strike out line three:** ${meenakshi} pays and the cipher holds, but ${roux} stops pretending and attacks. **Hand it in:** ${roux}, appalled, must lock it up. Nobody pays, and nobody is caught."
    late: ${roux} posts the cipher himself, from memory, and ${meenakshi}’s friends are arrested. Hackers blame the crew, and are hostile on the next floor.

  - title: Sports Day
    text: "**${consuelo}** of the cookhouse needs a team for today’s sports, where first prize is a trip abroad. She must beat **${osgood}**, a commando who has lost six finals running."
    brief: It is the base’s sports day, and ${consuelo} is short of a team. She has never had a holiday, and there is one to be won. I was excused games myself, but I understand that one runs about.
    secret: "The trip abroad is a one-way mission behind enemy lines, for whoever captains the winning side in the final. ${osgood} knows, and has become the finest loser in the army. Losing to him will take real skill."
    tags: [dial-tone]
    needs:
      tent: {place: near, name: Tea tent, draw: tent, text: "A **tea tent** shelters one hopeful suitcase."}
      course: {place: middle, name: Assault course, draw: net, text: "A **scramble net** hangs beside a tug-of-war rope."}
      finish: {place: far, name: Finishing line, draw: plinth, text: "Wreaths cover a **podium** at the finishing line."}
      consuelo: {person: Consuelo, kind: Daemon, at: tent, text: "does star jumps in an apron. Wants to win the holiday; offers 7 TOKENS."}
      osgood: {person: Osgood, kind: Sysop, at: course, text: "limps on alternate legs. Wants to lose the final; offers his helmet (1 armour)."}
      grenade: {thing: racing grenade, at: consuelo, text: "${consuelo}’s **${grenade}** travels by spoon. If dropped, it deals 3 damage and reassembles."}
      cup: {thing: qualifying cup, at: finish, goal: true, text: "Spooning ${consuelo}’s ${grenade} here from ${tent} wins the **${cup}**, and a place in the final."}
    clues:
      - {at: tent, text: "The prize brochure advises the winner to travel light."}
      - {at: course, text: "${osgood}’s manual, Advanced Stumbling, is inscribed “Stay alive. Love, Mum”."}
      - {at: finish, text: "A board lists six winning captains, all missing in action."}
    steps:
      - {at: tent, text: "Join ${consuelo}’s team and take the ${grenade}. The race goes by ${course} to ${finish}."}
      - {at: course, text: "Cross the net slowly (a tick) or fast (+RFX, or drop the grenade). Watching ${osgood} gives +1 to lose."}
      - {at: finish, text: "Walk (a tick) or sprint (+RFX, or drop the grenade) to the ${cup}. Finalists must name their next of kin."}
      - {at: course, text: "At the tug-of-war, win (no roll), out-lose ${osgood} (+CRE; a miss wins), or bribe the boss to be captain."}
    encounters:
      - {kind: Manager, reaction: neutral, omen: "Someone is chalking odds, and rubbing them out.", activity: "taking bets, and selling life insurance", want: "a 1 TOKEN premium", offers: "the news that ${consuelo} is uninsurable if she wins"}
      - {kind: Daemon, number: 2, reaction: neutral, omen: "Three footsteps approach, then a crash, then swearing.", activity: "still running last year’s three-legged race", want: "to be untied (a tick)", offers: "a lesson in falling over (+1 to lose the final)"}
      - {kind: CRO Dial Tone, reaction: neutral, omen: "“At the third stroke, go,” says a distant voice.", activity: "limbering up, in case abroad means home", want: "${consuelo}’s suitcase, which has the crew’s fee packed in it", offers: "to captain her team and take the trip, with no roll"}
    clock:
      - Half-time oranges are set out in ${finish}. Each of the crew who stops there heals 2 HP, once.
      - ${osgood} greases his own boots. Until someone sands them (a tick), rolls to out-lose him are at -1.
      - The tug-of-war is called in ${course}. ${consuelo} runs there with her suitcase, and ${osgood} practises letting go.
    outcome: "**Win:** ${osgood} gives his helmet. ${consuelo} pays, and flies out, waving, for ever. **Lose:** ${osgood} is sent instead. Told why, ${consuelo} pays. **Make the boss captain:** it takes the suitcase and fee, wins, and goes abroad, delighted. ${osgood} gives his helmet, and ${consuelo} lives."
    late: ${osgood} concedes, and ${consuelo} wins by default. Her suitcase comes back without her, and Daemons on the next floor charge double.

  - title: The White Tablecloth
    text: "The siege is in its ninth year. **${quispe}** holds the base and **${batu}** is attacking it. Each demands the only ${cloth} by dusk, for a victory dinner, and they need a go-between."
    brief: The base is under siege, though you would hardly know it. Both commanders expect to win tonight, and both have booked the same table. Ask for ${quispe}. Do not get between them and a napkin.
    secret: "Both armies are out of food. Each commander wants the cloth as a white flag, since whoever surrenders first must be fed by the other. Neither knows that the other is starving too."
    tags: [cerberus]
    needs:
      keep: {place: near, name: Keep, draw: stove, text: "Defenders watch a **field stove** very closely."}
      mess: {place: middle, name: Officers’ mess, draw: table, text: "Tripwires surround a laid **dinner table**."}
      camp: {place: far, name: Siege camp, draw: tent, text: "Besiegers lie round a **tent** with bites missing."}
      quispe: {person: Quispe, kind: Sysop, at: keep, text: "boils a belt, with dignity. Wants the tablecloth in ${mess}; offers her pistol (1d6+1)."}
      batu: {person: Batu, kind: Phantom, at: camp, text: "roars threats, eyeing a fern. Wants the tablecloth in ${mess}; offers 6 TOKENS."}
      terms: {thing: draft treaty, at: quispe, text: "${quispe}’s **${terms}** calls a parley in ${mess}, once she and ${batu} sign."}
      cloth: {thing: white tablecloth, at: mess, goal: true, text: "The **${cloth}** is mined (1d6 damage) until ${quispe} comes from ${keep} and ${batu} from ${camp}."}
    clues:
      - {at: keep, text: "${quispe}’s rule book falls open at “Care of Prisoners”."}
      - {at: mess, text: "Both commanders’ booking slips ask for the cloth on a pole."}
      - {at: camp, text: "${batu}’s victory speech begins “We give up. When is lunch?”"}
    steps:
      - {at: keep, text: "Take the unsigned ${terms} from ${quispe}. She insists that ${batu}, in ${camp}, signs first."}
      - {at: camp, text: "Get ${batu} to sign (+CRE, or give him an item to boil). He adds a clause letting him speak first."}
      - {at: keep, text: "Sell that clause to ${quispe} (+CRE, or a tick). She signs, and asks hopefully what ${batu} feeds his prisoners."}
      - {at: mess, text: "At the parley, award the ${cloth} to one commander, or tell each the other’s plight."}
    encounters:
      - {kind: User, number: 3, reaction: friendly, omen: "Three stomachs rumble in marching time.", activity: "advancing with their hands up", want: "to be taken prisoner, and given any item to chew", offers: "to fight for their captors for a scene"}
      - {kind: Bug, number: 5, reaction: hostile, omen: "Tiny feet flee past, pursued by a thrown fork.", activity: "fighting back, after a week as rations", want: "an oath that the crew is vegetarian", offers: "the news that both armies have been hunting them"}
      - {kind: Cerberus, reaction: wary, omen: "Three lines of drool run side by side.", activity: "collecting nine years of tolls from the siege", want: "every TOKEN that the crew carries, and an item each", offers: "to sit on both commanders, so that telling them needs no roll"}
    clock:
      - ${quispe}’s defenders start searching all who enter ${keep}, and tasting what they find. Give up an item, or lose a tick.
      - ${batu} has a flagpole delivered to ${mess}, and raises his offer to 10 TOKENS. ${quispe} can add only a boiled belt.
      - ${quispe} and ${batu} race to ${mess}, lift the mines, and duel with forks. Each shouts “Losers get fed!”
    outcome: "**Award it to ${quispe}:** she surrenders, gives her pistol, and starves. **Award it to ${batu}:** he surrenders, pays, and starves. **Tell both (+CRE, or they attack):** the armies leave to sack a canteen. The only pay is pies (heal 1d6 each)."
    late: Nobody manages to surrender. Starving foragers follow the crew to the next floor, and eat one item from each.

  - title: Pistols at Dawn
    text: "**${eze}** must duel **${esterhazy}** at dawn over a letter that she denies sending. She wants its writer named first. Was it her, him, or their umpire, **${pryce}**?"
    brief: There is to be a duel, the sixth this year, and the mess is running out of officers. ${eze} would like to survive it without appearing to try. She needs a detective, or failing that, you.
    secret: "${pryce} forges the insults, because each duel moves him up the seniority list. His pistols fire from both ends, to clear two places at once. ${eze} is only rude, and ${esterhazy} only keen."
    tags: [dial-tone]
    needs:
      billet: {place: near, name: Billet, draw: box, text: "A **coffin** is here on approval."}
      ground: {place: middle, name: Duelling ground, draw: flag, text: "Two **flags** stand ten paces apart."}
      stores: {place: far, name: Gun room, draw: workbench, text: "A **gunsmith’s bench** is scorched at both ends."}
      eze: {person: Eze, kind: Sysop, at: billet, text: "pencils her will, cursing ${esterhazy}. Wants their duel stopped; offers 8 TOKENS."}
      esterhazy: {person: Esterhazy, kind: Manager, at: ground, text: "is posing, delighted to be insulted. Wants the writer punished; offers a bout, then his sabre (1d6)."}
      pryce: {person: Pryce, kind: User, at: stores, text: "is very helpful, in gloves. Wants to umpire ${eze}’s duel undisturbed; offers 4 TOKENS."}
      letter: {thing: insulting letter, at: esterhazy, text: "${esterhazy} lends the **${letter}**, in violet ink, to anyone who admires his stance."}
      pistols: {thing: pistols, at: stores, goal: true, text: "The cocked **${pistols}** also fire backwards. Examine them slowly (a tick) or quickly (+TAC, or 3 damage)."}
    clues:
      - {at: billet, text: "A seniority list has ten names crossed off, in pairs."}
      - {at: ground, text: "A scrapbook holds five earlier insults, all violet, all delivered by ${pryce}."}
      - {at: stores, text: "${pryce}’s violet-smudged hatbox holds five hats, each grander than the last."}
    steps:
      - {at: billet, text: "Question ${eze}, who loathes ${esterhazy} but owns no pen. He is in ${ground}, and the umpire is in ${stores}."}
      - {at: ground, text: "Before or after step 3: borrow the ${letter}. ${esterhazy} longs to duel, but promises to stop for two proofs."}
      - {at: stores, text: "Before or after step 2: examine the ${pistols}. Coax ${pryce}’s gloves off (+CRE, or a tick) to see violet fingers."}
      - {at: ground, text: "Before the tenth pace, accuse someone, or let the duellists fire. Clues and violet fingers count as proofs."}
    encounters:
      - {kind: Hacker, reaction: hostile, omen: "A thrown glove lies on the floor, still quivering.", activity: "waving a rude violet note in the crew’s name", want: "a grovelling apology (+CRE)", offers: "the note, in the same hand as ${esterhazy}’s letter"}
      - {kind: Phantom, reaction: neutral, omen: "A tape measure slides out and notes someone’s height.", activity: "touting for funerals", want: "1 TOKEN as a deposit", offers: "the news that every duel has killed both parties"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“Please replace the gauntlet and try again,” says the air.", activity: "stung by a note saying that nobody misses it", want: "one free shot at one of the crew (1d6+1 damage)", offers: "to put the duellists on hold, so an accusation needs no roll"}
    clock:
      - ${pryce} burns his blotters in ${stores}. The violet smoke puts rolls +TAC there at -1, until someone stamps it out (a tick).
      - ${pryce} scents danger. He raises his offer to 10 TOKENS, for “a quiet morning with no speeches”.
      - At dawn ${pryce} brings ${eze} to ${ground}. He arms both duellists, from a spare case if need be, and stands well aside.
    outcome: "**Accuse ${pryce} (+TAC, or the duellists fire anyway):** he runs for it, and ${eze} pays. ${esterhazy}, robbed of his duel, gives his sabre only after a bout (3 damage). **Accuse a duellist, or keep quiet:** both fall, and ${pryce} pays, in a larger hat."
    late: Both duellists fall. ${pryce}, promoted again, circulates a rude note in the crew’s name. The first denizen on the next floor is hostile.

  - title: Persistent Threat
    text: "**${amadi}** has repelled one caller 8,999 times, and gets a medal for the next. But his line is broken, and she rings at six. **${lund}** wants it mended too, to return fire."
    brief: A sentry is to be decorated for stopping the most persistent attacker in history, who is due again at six. Unfortunately his equipment has broken. Ask for ${amadi}, and look technical.
    secret: "The attacker is ${amadi}’s mother, who cannot work the login and is trying to ask if he is eating properly. Nobody has read what she types."
    tags: [dial-tone]
    needs:
      post: {place: near, name: Sentry post, draw: printer, text: "A jammed **teleprinter** bears 8,999 notches."}
      battery: {place: middle, name: Modem battery, draw: machine, text: "A huge **modem** sits on a gun carriage."}
      junction: {place: far, name: Cable junction, draw: box, text: "A **junction box** spits sparks into a puddle."}
      amadi: {person: Amadi, kind: Server Daemon, at: post, text: "is thin, and gets no letters. Wants his line mended by six; offers 8 TOKENS."}
      lund: {person: Lund, kind: Sysop, at: battery, text: "chalks GREETINGS on a shell. Wants ${amadi}’s attacker traced; offers her helmet (1 armour)."}
      pliers: {thing: insulated pliers, at: lund, opens: line, text: "${lund} lends her **${pliers}** to whoever promises her the trace."}
      line: {thing: outside line, at: junction, goal: true, text: "Splice the snapped **${line}** with ${lund}’s ${pliers}, or bare-handed (+TAC, or 1d6 damage)."}
    clues:
      - {at: post, text: "The attack log begins in the week that ${amadi} enlisted."}
      - {at: battery, text: "A profile says that the enemy knits, and knows ${amadi}’s size."}
      - {at: junction, text: "A scrap of tape lists failed logins: HELLODEAR, ISTHISON, AREYOUEATING."}
    steps:
      - {at: post, text: "Unjam the teleprinter (+TAC, or a tick). It reports faults in ${battery} and ${junction}, and both need mending."}
      - {at: battery, text: "Before or after step 3: retune ${lund}’s modem by whistling (+CRE, or a tick). She offers the ${pliers}."}
      - {at: junction, text: "Before or after step 2: splice the ${line}. Once both faults are mended, the teleprinter rings in ${post}."}
      - {at: post, text: "Take the call. Repel it, keep it talking for ${lund}’s trace, or put it through to ${amadi}."}
    encounters:
      - {kind: Daemon, number: 2, reaction: wary, omen: "There is a muffled bang, and a shower of currants.", activity: "blowing up the enemy’s parcels to ${amadi}", want: "a volunteer to taste one", offers: "the rest of the fruit cake (heals 1d6)"}
      - {kind: Name Dragon, reaction: neutral, omen: "Someone is trying rhymes for “vigilance”.", activity: "composing ${amadi}’s medal citation", want: "one heroic detail, true or not", offers: "the news that the enemy shares his surname"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“Caller, are you still there?” pleads a distant voice.", activity: "jealous that anyone gets rung every day", want: "${amadi}’s word that it may have all his Sunday calls", offers: "to misdirect ${lund}’s trace, so that she shells an empty swamp"}
    clock:
      - The puddle spreads across ${junction}, fizzing. Bridge it with an item, or jump (+RFX, or 2 damage).
      - ${amadi} grows faint from missed meals. Unless he is fed or healed, he will cut off any call after one sentence.
      - It is six, and the caller is on the line. ${lund} runs to ${post}, towing her modem, and starts to take aim.
    outcome: "**Repel it:** ${amadi} gets his medal, pays, and is still lonely. **Trace it:** ${amadi} pays. ${lund} gives her helmet, and shells wherever the trace leads; a true one ends at a bungalow. **Put it through:** ${amadi}’s mother routs ${lund}. With no medal there is no fee, but everyone gets a cardigan (1 armour, next floor only)."
    late: Getting no answer, ${amadi}’s mother rings every line in the building. The next floor’s clock starts at 4.

  - title: Need to Know
    text: "**${yilmaz}** has been classified above his own clearance, and may not be told where he sleeps. He wants it undone before secrets are shredded tonight. **${bassey}**, the clerk, cannot discuss it."
    brief: One of the soldiers has become a state secret. I cannot tell you that it is ${yilmaz}, or that he is the one with a black bar over his eyes. He would like to be ordinary again by tonight.
    secret: "${bassey} lost 12 TOKENS to ${yilmaz} at cards, and classified him because debts to secret persons are void. She is fond of him, has no idea that secrets are shredded, and will believe it only when she sees it."
    tags: [cerberus]
    needs:
      queue: {place: near, name: Waiting room, draw: machine, text: "A man-sized **shredder** is calling ticket numbers."}
      registry: {place: middle, name: Registry, draw: table, text: "A **card table** is marked NO COMMENT."}
      vault: {place: far, name: Strongroom, draw: safe, text: "A **safe** wears a necklace of grenades."}
      yilmaz: {person: Yilmaz, kind: User, at: queue, text: "is ignored, by order. Wants declassifying when his number is called; offers 8 TOKENS."}
      bassey: {person: Bassey, kind: Hacker, at: registry, text: "is losing at patience. Wants ${yilmaz} kept secret; offers her last 3 TOKENS."}
      key: {thing: safe key, at: bassey, opens: stamp, text: "${bassey} stakes the **${key}** at cards (+TAC, or lose 1 TOKEN)."}
      stamp: {thing: NEVER MIND stamp, at: vault, goal: true, text: "The safe’s **${stamp}** declassifies anyone called for shredding. Use ${bassey}’s ${key}, or force (+FRC, or 1d6 damage)."}
    clues:
      - {at: queue, text: "An IOU for 12 TOKENS has both names blacked out."}
      - {at: registry, text: "${bassey}’s rule book is marked at “Debts”. The “Shredding” chapter is unread."}
      - {at: vault, text: "${bassey}’s register reads “${yilmaz}. Reason for secrecy: four kings.”"}
    steps:
      - {at: queue, text: "Acknowledge ${yilmaz}, illegally. He says that ${bassey}, in ${registry}, can open the safe in ${vault}."}
      - {at: registry, text: "Play ${bassey} at cards for the ${key}, or steal it (+RFX, or a tick). She thinks shredders only take paper."}
      - {at: vault, text: "Open the safe and take the ${stamp}. A voice in ${queue} is nearing ${yilmaz}’s number."}
      - {at: queue, text: "At the shredder, stamp ${yilmaz}, stand aside, or show ${bassey} what she has done and hand her the stamp."}
    encounters:
      - {kind: Sysop, reaction: hostile, omen: "Black bars are appearing over all the signs.", activity: "censoring anyone who might have heard of ${yilmaz}", want: "a convincing “Who?” (+CRE)", offers: "a spare black bar, good for one reroll"}
      - {kind: User, number: 2, reaction: friendly, omen: "Someone deals four hands, sighs, and takes one back.", activity: "missing a card player whom they cannot name", want: "a quick game (a tick)", offers: "the news that ${bassey} lost heavily last week"}
      - {kind: Cerberus, reaction: hostile, omen: "A trail of damp confetti leads away, in triplicate.", activity: "rounding up secrets for the shredder, and one short", want: "someone’s deepest secret, to shred (a level of DATA LOSS)", offers: "to stop the shredder, so that showing ${bassey} needs no roll"}
    clock:
      - ${bassey} is desperate for a win. She now gives the ${key}, if she still has it, to anyone who loses to her convincingly (+CRE).
      - The shredder in ${queue} starts to suck. Crawl in (a tick), or walk (+FRC, or lose an item).
      - The shredder calls ${yilmaz}’s number, and he steps up obediently. ${bassey} wanders into ${queue}, looking for a game.
    outcome: "**Stamp him:** ${yilmaz} pays, and ${bassey} is ruined. **Stand aside:** ${bassey} pays, and then sees what comes out. **Show her (+CRE, or he is shredded while she dithers):** she stamps him herself. ${yilmaz} forgives the debt, and so can pay only 4 TOKENS."
    late: ${yilmaz} is shredded, and it is denied. ${bassey} keeps dealing him in, and never learns why he does not come.

  - title: A Fair Exchange
    text: "At midnight **${thorunn}** swaps a captured spy, **${janos}**, for her own best agent, and he needs an escort. **${orlova}**, for the other side, wants it put off and will not say why."
    brief: There is to be an exchange of spies, with fog laid on specially. ${thorunn} needs an escort for the prisoner. Please do not get exchanged yourselves; I should not know what to do with what I got back.
    secret: "${janos} is both spies. He drew two salaries, was caught by both sides, and commuted between cells until ${thorunn} bought handcuffs. ${orlova} thinks that she has mislaid her captive. If he crosses the bridge alone, both sides will shoot him."
    tags: [dial-tone]
    needs:
      circus: {place: near, name: Spymaster’s office, draw: cloud, text: "A **fog machine** coughs over some dossiers."}
      cell: {place: middle, name: Holding cell, draw: pipe, text: "A portable **radiator** glows dangerously red."}
      bridge: {place: far, name: Checkpoint, draw: barrier, text: "Searchlights sweep a short, portable **bridge**."}
      thorunn: {person: Thorunn, kind: Phantom, at: circus, text: "coldly polishes her spectacles. Wants ${janos} exchanged in ${bridge}; offers a poisoned umbrella (1d6+1)."}
      janos: {person: Janos, kind: User, at: cell, text: "is panicking in two accents. Wants to survive the spy exchange; offers 3 TOKENS."}
      orlova: {person: Orlova, kind: Manager, at: bridge, text: "frantically stuffs a raincoat with straw. Wants a delay, or a spare spy; offers 4 TOKENS."}
      key: {thing: handcuff key, at: thorunn, opens: cuffs, text: "${thorunn} lends the **${key}**, which frees ${janos} in ${cell}."}
      cuffs: {thing: handcuffs, at: cell, goal: true, text: "New **${cuffs}** hold ${janos} to the radiator. Use ${thorunn}’s ${key}, or pull (+FRC, or 3 damage)."}
    clues:
      - {at: circus, text: "The best agent’s dossier complains of overwork, and of commuting."}
      - {at: cell, text: "${janos}’s reversible coat has a payslip in each side."}
      - {at: bridge, text: "${orlova}’s log says that her captive vanished whenever ${thorunn} questioned ${janos}."}
    steps:
      - {at: circus, text: "Take the ${key}. ${thorunn} wants ${janos} brought from ${cell} to ${bridge}. She warns that spies who cross alone are shot."}
      - {at: cell, text: "Undo the ${cuffs}. ${janos} bolts; catch him (+RFX, or a tick), then coax or carry him."}
      - {at: bridge, text: "Send ${janos} across alone, call it off, or cross the other way as his double (+CRE, or 1d6 damage)."}
    encounters:
      - {kind: Hacker, reaction: wary, omen: "A newspaper with eyeholes is following the crew.", activity: "reporting on two spies, with one photograph", want: "any reply to “The geese fly early”", offers: "the news that the spies are never seen together"}
      - {kind: Server Daemon, reaction: friendly, omen: "A bank of fog goes by on squeaky wheels.", activity: "delivering more fog", want: "a push (a tick)", offers: "a jar of fog, for one escape without a roll"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“Connecting you to the exchange,” breathes the fog.", activity: "hoping to be exchanged for somebody", want: "someone’s identity, to travel on (a level of DATA LOSS)", offers: "to put out the searchlights, so a double needs no roll"}
    clock:
      - ${janos} changes sides twice in one sentence. He raises his offer to 6 TOKENS, if the exchange is called off.
      - ${orlova}’s straw man in ${bridge} fools nobody. She lends its raincoat to any volunteer, for +1 to pass as a spy.
      - Midnight strikes. ${thorunn} goes to ${bridge}, and she and ${orlova} take aim from opposite ends. Both warn that strangers who cross forfeit every item.
    outcome: "**Send him alone:** he is shot as a swindle, and nobody pays. **Call it off:** ${orlova} and ${janos} pay, and he goes back to commuting. **Supply a double:** ${thorunn} gives the umbrella, ${orlova} pays, and ${janos} slips off without paying. The double is searched, and comes back without any items."
    late: The exchange collapses, and each side blames the crew. ${thorunn}’s agents stop them on the next floor; bail is 3 TOKENS.

  - title: The Gift Horse
    text: "Someone has sent ${horse | a}, marked FREE GAME. **${tan}** wants it hauled to his party by midnight. **${cassandra}** of Threat Assessment wants it burnt, and nobody is listening."
    brief: Somebody has sent the base a large wooden horse. I know, but none of them has had a classical education. ${tan} wants it moved, and is looking for people with strong backs and no opinions.
    secret: "The horse is the base’s own, returned unopened by the enemy. ${tan}’s six commandos (4 HP, 3 dmg) are still inside. They think that they are behind enemy lines, and will attack at midnight unless convinced that they are home."
    tags: [cerberus]
    needs:
      party: {place: near, name: Party room, draw: balloon, text: "**Balloons** surround a large, horse-shaped space."}
      pyre: {place: middle, name: Threat Assessment, draw: fire, text: "An unlit **bonfire** reeks of petrol."}
      dock: {place: far, name: Loading dock, draw: pallet, text: "Gift wrap litters a steep **loading ramp**."}
      tan: {person: Tan, kind: Manager, at: party, text: "sings the regimental song. Wants his present fetched from ${dock}; offers 8 TOKENS."}
      cassandra: {person: Cassandra, kind: Name Dragon, at: pyre, text: "warns a wall. Wants ${tan}’s horse made harmless; offers her hindsight (two rerolls)."}
      scope: {thing: stethoscope, at: cassandra, text: "${cassandra} lends a **${scope}**. Held to the horse, it finds six homesick voices."}
      horse: {thing: wooden horse, at: dock, goal: true, text: "The **${horse}** teeters, sealed until midnight. Lower it (a tick), or ride it (+RFX, or 1d6 damage)."}
    clues:
      - {at: party, text: "An old photograph shows ${tan} waving off an enormous crate."}
      - {at: pyre, text: "${cassandra}’s report notes that the horse coughs in a local accent."}
      - {at: dock, text: "A label in ${tan}’s writing is stamped RETURN TO SENDER."}
    steps:
      - {at: party, text: "Take ${tan}’s orders, and learn the regimental song, like it or not. He points to ${dock}."}
      - {at: dock, text: "Get the ${horse} down the ramp. It says “Ow”. ${cassandra} roars “Wait!” from ${pyre}."}
      - {at: pyre, text: "Wheel the horse in, and stall ${cassandra} (+CRE, or a tick). The ${scope} finds men pining for the regimental song."}
      - {at: party, text: "Deliver the horse. Open it, burn it, or sing the regimental song up its nostril (+CRE, or it opens)."}
    encounters:
      - {kind: Bug, number: 3, reaction: neutral, omen: "Sawdust trickles along the floor in three neat lines.", activity: "moving out of the horse, as the neighbours snore", want: "any item to move into", offers: "the news that the horse has been abroad and back"}
      - {kind: Sysop, reaction: wary, omen: "Someone recites “Never look it in the mouth” by numbers.", activity: "scanning for viruses, and nothing larger", want: "a signature saying that all is well", offers: "a spare patch kit (heals 1d6)"}
      - {kind: Cerberus, reaction: hostile, omen: "Three heads whine, and one tail thumps.", activity: "charging duty on one horse, which smells oddly familiar", want: "the crew’s best weapon and every TOKEN carried, as duty", offers: "a bark that anyone from this base would know (+2 to sing)"}
    clock:
      - ${cassandra} uncaps more petrol in ${pyre}. Until she is calmed (+CRE), any shot there deals 1d6 damage to everybody.
      - Guests pack ${party}, and start on the punch. They will join in any song (+1), and panic in any fight (a tick).
      - Midnight strikes, and a bolt slides inside the horse. ${tan} calls for silence, and ${cassandra} runs to ${party} with a lit torch.
    outcome: "**Open it:** ${tan} pays, and the commandos conquer their own base. **Burn it:** ${cassandra} gives her rerolls, and six men die. **Sing them home:** the six fight beside the crew for a scene. ${tan} owes them wages, and pays only 4 TOKENS. ${cassandra}, upstaged, keeps her rerolls."
    late: The commandos climb out at midnight and capture their own base. They jail ${cassandra}, who said that they would.

  - title: Court Martial
    text: "The crew is charged with crashing the base’s tank last Tuesday, and **${dragomir}** passes sentence tonight. **${makena}**, defending, longs to win a case. **${ulloa}** swears that he saw them do it."
    brief: I am sorry to say that you are on trial. It concerns last Tuesday, when you were not there, but explaining why would be worse. Your counsel is ${makena}. She has lost forty cases, and feels that she is due.
    secret: "${dragomir}, the judge, crashed the tank himself, during a secret driving lesson. ${ulloa}, his instructor, is lying to protect him. Shown quietly that the crew knows, ${dragomir} will jump at any verdict that blames nobody."
    tags: [dial-tone]
    needs:
      court: {place: near, name: Courtroom, draw: barrier, text: "A **dock** is labelled with the crew’s names."}
      lineup: {place: middle, name: Identity parade, draw: picture, text: "A **height chart** awaits an identity parade."}
      wreck: {place: far, name: Crash site, draw: heap, text: "A gun barrel sticks out of **rubble**."}
      makena: {person: Makena, kind: Hacker, at: court, text: "drops her notes. Wants to get the crew acquitted; offers her fighting fund, 8 TOKENS."}
      dragomir: {person: Dragomir, kind: Sysop, at: court, text: "sits as judge, on three cushions. Wants the crew’s confession; offers a pardon and 4 TOKENS."}
      ulloa: {person: Ulloa, kind: Daemon, at: lineup, text: "mumbles his evidence against the crew. Wants no hard questions; offers a task."}
      statement: {thing: sworn statement, at: ulloa, text: "${ulloa}’s **${statement}** says that the driver was enormously tall, and several people."}
      tank: {thing: crashed tank, at: wreck, goal: true, text: "The **${tank}** is still revving. Stall it (a tick), or leap in (+RFX, or 3 damage)."}
    clues:
      - {at: court, text: "A Highway Code has turned up among the law books."}
      - {at: lineup, text: "${ulloa}’s diary reads “Tuesday: His Honour, lesson one, reversing.”"}
      - {at: wreck, text: "The driver’s seat holds three cushions and a wig."}
    steps:
      - {at: court, text: "Offer an alibi (+CRE). ${makena} explains that each hit wins a point; misses win none. The witness is in ${lineup}."}
      - {at: lineup, text: "Cross-examine ${ulloa} on his ${statement} (+TAC). He mentions the wreck in ${wreck}."}
      - {at: wreck, text: "Re-enact the crime in the ${tank} (+CRE). None of the crew fits the seat."}
      - {at: lineup, text: "Optional: describe the driver’s seat to ${ulloa} (+CRE), who withdraws his evidence."}
      - {at: court, text: "Confess, accuse the judge, or wink and blame the tank. To blame anyone, roll 2d6 plus points, or fight."}
    encounters:
      - {kind: User, number: 3, reaction: friendly, omen: "Three voices are agreeing on “Guilty”, to save time.", activity: "serving as the jury, and lost", want: "lunch money, 1 TOKEN between them", offers: "an open mind, worth one point at the trial"}
      - {kind: Server Daemon, reaction: hostile, omen: "A summons slides along the floor, sniffing ankles.", activity: "collecting bail from the crew, with a truncheon", want: "one item as surety", offers: "the news that ${dragomir} has had whiplash since Tuesday"}
      - {kind: CRO Dial Tone, reaction: wary, omen: "“Your plea is important to us,” says the ceiling.", activity: "prosecuting, in the hope of a transfer home", want: "one of the crew convicted (a level of DATA LOSS)", offers: "to rest its case, worth two points at the trial"}
    clock:
      - ${dragomir} has the rubble in ${wreck} tidied, badly. Anyone who notes the fresh sweeping (+TAC) wins a point at the trial.
      - ${makena} loses her nerve, and changes the plea to guilty. Unless someone rallies her (+CRE), the defence loses a point.
      - ${ulloa} is called to ${court}, and cannot look at the bench. ${dragomir} gets out his black cap, muttering “Must it be a person?”
    outcome: "**Confess:** ${dragomir} pardons the crew and pays. ${makena} has lost forty-one. **Accuse him:** he is led away with ${ulloa}, and ${makena} pays. **Blame the tank:** it gets six months. ${dragomir} pays for silence and ${ulloa} does a task, but ${makena}’s fund goes on the tank’s appeal."
    late: The crew is convicted in its absence. ${dragomir}’s bailiff waits on the next floor, to collect 2 TOKENS or an item from each.

  - title: Round Robin
    text: "**${teodora}** means to mutiny at eight bells against **${harkaway}**, a naval man who has everybody polishing coal. Each wants the crew’s help, and **${sione}** the bugler on their side."
    brief: There is to be a mutiny, as soon as somebody agrees to go first. ${teodora} is organising it. You may start it or stop it, as you prefer, but I am told that standing in the middle is unwise.
    secret: "The commander’s cap is a scheduling program, and gives all the orders. ${harkaway} was a kind man until he led the last mutiny and put it on. Whoever wears it next will be just as bad. Off a head, it can be torn up."
    tags: [cerberus]
    needs:
      deck: {place: near, name: Lower deck, draw: heap, text: "Sullen privates polish a **heap of coal**."}
      mast: {place: middle, name: Crow’s nest, draw: ladder, text: "A rotten **ladder** rises to a bugler’s perch."}
      bridge: {place: far, name: Quarterdeck, draw: chair, text: "A **command chair** stands beside a plank."}
      teodora: {person: Teodora, kind: Hacker, at: deck, text: "is kindly bandaging thumbs. Wants ${harkaway} overthrown, and his cap; offers 8 TOKENS."}
      sione: {person: Sione, kind: Daemon, at: mast, text: "trembles aloft, bugle ready. Wants carrying down; offers a fanfare (one reroll)."}
      harkaway: {person: Harkaway, kind: Sysop, at: bridge, text: "bellows orders, with pleading eyes. Wants ${teodora}’s mutiny crushed; offers his cutlass (1d6+1)."}
      robin: {thing: round robin, at: teodora, text: "Getting ${teodora}’s **${robin}**, a circular petition, signed or burnt (+CRE) gives +1 to charge."}
      cap: {thing: commander’s cap, at: harkaway, goal: true, text: "${harkaway}’s **${cap}** will not come off until ${sione}, in ${mast}, sounds the bugle."}
    clues:
      - {at: deck, text: "An old petition against coal-polishing is signed “${harkaway}”."}
      - {at: mast, text: "Photographs show five smiling mutineers, then each scowling in one cap."}
      - {at: bridge, text: "The cap prints ticker tape, slightly ahead of ${harkaway}’s orders."}
    steps:
      - {at: deck, text: "Pick a side, and get the ${robin} signed or burnt. Nothing starts without the bugler in ${mast}."}
      - {at: mast, text: "Mend the ladder (a tick) or risk it (+FRC, or 3 damage). Carried down, ${sione} bugles everyone to ${bridge}."}
      - {at: bridge, text: "Charge (+FRC, or 3 damage) or crawl (lose an item) to the ${cap}. Crown ${teodora}, restore ${harkaway}, or destroy it."}
    encounters:
      - {kind: User, number: 3, reaction: wary, omen: "Three voices are saying “After you”.", activity: "mutinying in single file, each trying to be last", want: "to be told which side is winning", offers: "to join the crew’s side (+1 to the final charge)"}
      - {kind: Phantom, reaction: neutral, omen: "A bald patch drifts by, with a groove round it.", activity: "once commander here, and still apologising", want: "to be forgiven for the coal", offers: "the news that he remembers nothing after his fitting"}
      - {kind: Cerberus, reaction: hostile, omen: "Three heads are voting, and it is two to one.", activity: "keeping discipline, and owed a ringleader", want: "one of the crew to walk the plank (4 damage)", offers: "to join the charge, which then needs no roll"}
    clock:
      - ${harkaway} has the ladder in ${mast} polished. Climbing is at -1, unless someone stays below to hold it.
      - ${teodora} starts rehearsing her first orders, all of them gentle. She adds 2 TOKENS to her offer if nobody gets hurt.
      - Eight bells ring. ${teodora} and the privates pour into ${bridge}, throwing coal, and ${harkaway}’s cap works loose at last.
    outcome: "**Crown ${teodora}:** she pays, puts the cap on, and orders the coal painted. **Restore ${harkaway}:** he gives his cutlass, weeping, and ${teodora} walks the plank. **Destroy the cap (+FRC, or it bites for 1d6):** ${harkaway} gives his cutlass in thanks. ${teodora} wanted that cap, and pays nothing. Everybody takes turns at being in charge."
    late: The mutiny succeeds without the crew. By morning ${teodora} is worse than ${harkaway} ever was, and the next petition is going round.

  - title: If, Then, Else
    text: "A logic bomb has woken, in three parts in three rooms, and goes off at midnight. **${shahnaz}** of Bomb Disposal needs all three held at once. **${pettibone}** of Payroll will not evacuate."
    brief: There is a bomb, I am afraid, and it is in three places. ${shahnaz} is dealing with it, but has only two hands. You will have to split up, which I know is never advised.
    secret: "${shahnaz} built the bomb years ago, in a temper, to go off if she ever left the payroll. She is too ashamed to say so. ${pettibone} struck her off this morning by mistake. If he reinstates her at the final check, it sleeps."
    tags: [dial-tone]
    needs:
      spring: {place: near, name: Bomb Disposal, draw: lever, text: "A quivering **lever** is stencilled ELSE."}
      charge: {place: middle, name: Blast zone, draw: barrel, text: "A hissing **drum** is stencilled THEN."}
      ledger: {place: far, name: Back office, draw: desk, text: "Wires stencilled IF run into a **pay desk**."}
      shahnaz: {person: Shahnaz, kind: Hacker, at: spring, text: "is blushing inside her padded suit. Wants the bomb stopped, without questions; offers 9 TOKENS."}
      pettibone: {person: Pettibone, kind: Manager, at: ledger, text: "is adding up, bomb or no bomb. Wants his books to balance; offers 4 TOKENS."}
      phones: {thing: field telephones, at: shahnaz, text: "${shahnaz}’s **${phones}** link this room to IF in ${ledger} and THEN in ${charge}."}
      fuse: {thing: detonator, at: charge, goal: true, text: "The **${fuse}** comes out only while ELSE in ${spring} and IF in ${ledger} are held."}
    clues:
      - {at: spring, text: "${shahnaz}’s diagram of the bomb is yellow with age."}
      - {at: charge, text: "Old scratches on the drum read “Just try sacking me.”"}
      - {at: ledger, text: "The wires end at ${shahnaz}’s name, smudged out of the ledger."}
    steps:
      - {at: spring, text: "Take the ${phones}. Lower ELSE slowly (a tick) or fast (+FRC, or 2 damage). Someone, or an item, holds it."}
      - {at: ledger, text: "Get under ${pettibone}’s desk (+CRE, or a tick). Leave someone, or an item, holding IF. The wires lead to ${charge}."}
      - {at: charge, text: "Pull the ${fuse}, roll the drum away, or ring ${pettibone} about his ledger."}
    encounters:
      - {kind: Bug, number: 3, reaction: hostile, omen: "Scraps of red and blue insulation lie in a trail.", activity: "chewing wires at random, for a dare", want: "any item to chew instead", offers: "to hold one part of the bomb, in their teeth"}
      - {kind: Name Dragon, reaction: friendly, omen: "Someone is asking for last words, and their spelling.", activity: "compiling the casualty list in advance", want: "everyone’s last words", offers: "the news that ${shahnaz} once had a furious row about pay"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“At the third stroke, there will be no time,” says someone.", activity: "hoping that the blast will blow it home", want: "someone’s way home instead (a level of DATA LOSS)", offers: "to stop the countdown, allowing one reroll of the final roll"}
    clock:
      - ${pettibone} finds his books one salary out. Anyone who can tell him whose has +2 on every roll to persuade him.
      - The drum in ${charge} glows red. Rolls to handle it are at -1, unless someone wraps it in ${shahnaz}’s padded suit.
      - The drum in ${charge} counts down, asking “Is she still employed?” ${shahnaz} runs there, begins “I ought to mention”, and cannot.
    outcome: "**Pull the detonator (+RFX, or 1d6 damage to everybody):** ${shahnaz} pays, and is still out of a job. **Roll the drum away:** it destroys the base’s laundry, and she pays 4 TOKENS. **Correct the ledger (+CRE, or the same blast):** the bomb sleeps, and ${pettibone} pays. He fines ${shahnaz}, who can pay only 2."
    late: The bomb goes off at midnight, and ${shahnaz} never tells anyone why. The next floor’s ceiling comes down, for 2 damage each.

  - title: Set a Thief
    text: "Intruders have been detected, and **${zabala}** of Security orders the crew to catch them by tonight’s briefing. The intruders are the crew. **${dov}** saw them arrive, and **${inoue}** has their footprints."
    brief: The bad news is that you have been detected. The good news is that ${zabala} has put you in charge of the search. Do be thorough, and try not to find anything.
    secret: "${zabala} knows perfectly well who the intruders are. Her unit closes on the day that it has no open case, so she picked the only detectives who are certain to fail. An arrest or an all-clear would ruin her."
    tags: [cerberus]
    needs:
      desk: {place: near, name: Incident room, draw: picture, text: "An **incident board** shows several familiar silhouettes."}
      booth: {place: middle, name: Interview room, draw: table, text: "An **interview table** is strewn with paper noses."}
      lab: {place: far, name: Forensics, draw: tank, text: "A **vat of acid** fumes beside wet plaster."}
      zabala: {person: Zabala, kind: Sysop, at: desk, text: "barks cheerfully. Wants the crew to hunt the intruders, thoroughly; offers 8 TOKENS."}
      dov: {person: Dov, kind: User, at: booth, text: "saw the intruders, and keeps squinting. Wants to be believed; offers tea (heals 3)."}
      inoue: {person: Inoue, kind: Hacker, at: lab, text: "is keen, and studying everyone’s feet. Wants the intruders arrested; offers 4 TOKENS."}
      photofit: {thing: photofit, at: booth, text: "The intruders’ **${photofit}** is one nose short of being the crew."}
      casts: {thing: footprint casts, at: lab, goal: true, text: "The crew’s own **${casts}** overhang the acid. Find tongs (a tick), or nudge (+RFX, or 3 damage)."}
    clues:
      - {at: desk, text: "A budget form says “Open cases: 1”, with a heart."}
      - {at: booth, text: "${zabala}’s memo warns that the unit closes with its last case."}
      - {at: lab, text: "A clear photograph of the crew is marked “Lose this. ${zabala}”."}
    steps:
      - {at: desk, text: "Explain away the silhouettes (+CRE). ${zabala} warns that each slip (missed roll) adds one suspicion. The witness is in ${booth}."}
      - {at: booth, text: "Steer ${dov}’s ${photofit} towards anybody else (+CRE). He mentions footprints in ${lab}."}
      - {at: lab, text: "Lose the ${casts}, or swap in other feet (+TAC). ${inoue} calls an identity parade in ${booth}."}
      - {at: booth, text: "Make up the numbers in the parade, and look unfamiliar (+CRE, or add one suspicion)."}
      - {at: desk, text: "Report: frame ${dov}, confess, or declare the intruders still at large. Lies roll +CRE minus suspicion, or the boss attacks."}
    encounters:
      - {kind: User, number: 3, reaction: friendly, omen: "A search party is shouting “Intruders!” like a cat’s name.", activity: "reporting to the crew for orders", want: "somewhere plausible to search", offers: "a glowing report on the crew, removing one suspicion"}
      - {kind: Manager, reaction: hostile, omen: "Someone is counting heads, and getting too many.", activity: "quite sure that the crew are the intruders", want: "2 TOKENS to become less sure", offers: "the news that ${zabala} was told, and said “Hush”"}
      - {kind: Cerberus, reaction: hostile, omen: "Three noses sniff the floor, exactly where the crew has been.", activity: "following the intruders’ scent, straight to the crew", want: "everything that one of the crew carries, to bury as evidence", offers: "to point firmly the other way, clearing all suspicion"}
    clock:
      - ${inoue} lays wet plaster all over ${lab}. Wear someone else’s shoes, or cross on the furniture (+RFX), or add one suspicion.
      - ${zabala} loses a vital page of the file, then another. Any of the crew who thanks her removes one suspicion, once.
      - ${inoue} brings ${dov} to ${desk}, and both stare at the crew. ${zabala} asks whether there is, by any chance, no progress.
    outcome: "**Frame ${dov}:** ${inoue} pays, and the unit closes. **Confess:** ${inoue} pays, and ${zabala} sadly fines each an item, then lets them escape. **Leave them at large:** ${zabala} pays, but ${inoue} gives chase, and the next floor’s clock starts at 4."
    late: ${inoue} solves the case, and ${zabala}’s unit is closed. The crew’s faces are circulated, and the next floor’s clock starts at 4.

  - title: Passed by the Censor
    text: "**${marjolein}** is in love, by post, with a convict, **${gorm}**, who is transferred tonight. She wants the crew to get jailed and break him out. **${taufik}**, the warder, has never lost anyone."
    brief: I need you to get arrested, which should not be a stretch. ${marjolein} has a pen friend inside, and a plan involving a cake. Please do not eat the plan.
    secret: "${gorm} is a brute, whose letters only ever asked for money. ${taufik} censored so much of them that he had to make up the rest. Every line that ${marjolein} loves is his, and he loves her back."
    tags: [cerberus]
    needs:
      van: {place: near, name: Prison laundry, draw: trolley, text: "A getaway **laundry trolley** waits, with flowers."}
      lodge: {place: middle, name: Warder’s lodge, draw: desk, text: "A searchlight circles a warder’s inky **desk**."}
      cell: {place: far, name: Cell block, draw: cage, text: "A roomy **cage** crackles with current."}
      marjolein: {person: Marjolein, kind: User, at: van, text: "is rereading ${gorm}’s love letters. Wants their author out of jail; offers 8 TOKENS."}
      taufik: {person: Taufik, kind: Server Daemon, at: lodge, text: "shyly chews a pen. Wants ${gorm} kept from ${marjolein}; offers his truncheon (1d6)."}
      gorm: {person: Gorm, kind: Phantom, at: cell, text: "is caged, and eating a spoon. Wants out; offers to flatten one foe."}
      cake: {thing: sponge cake, at: marjolein, opens: bars, text: "${marjolein}’s **${cake}** hides an insulated hacksaw. Prisoners may keep cake."}
      bars: {thing: bars, at: cell, goal: true, text: "Cut the **${bars}** with ${marjolein}’s hacksaw, or bend them (+FRC, or 1d6 damage)."}
    clues:
      - {at: van, text: "Every love letter is stamped CENSORED, yet has no gaps."}
      - {at: lodge, text: "${taufik}’s blotter is covered in rhymes for “parole”."}
      - {at: cell, text: "${gorm}’s latest letter reads, in full, SEND MONY."}
    steps:
      - {at: van, text: "Take the ${cake}, and commit any crime loudly. The crew is marched to ${lodge}."}
      - {at: lodge, text: "Surrender all weapons to ${taufik}, and look innocent about cake. He cages everyone in ${cell}."}
      - {at: cell, text: "Cut the ${bars}, while someone covers the noise (+CRE, or a tick). ${gorm} comes too."}
      - {at: lodge, text: "Dodge the searchlight and recover the weapons (+RFX, or a tick)."}
      - {at: van, text: "The trolley holds ${marjolein} and one other. Load ${gorm}, load ${taufik}, or turn ${gorm} in. A refused ${gorm} fights."}
    encounters:
      - {kind: Sysop, reaction: hostile, omen: "A truncheon rattles along the wall, counting.", activity: "searching everybody for escape equipment", want: "an item to confiscate, or a slice of cake", offers: "the news that ${gorm} cannot spell his own name"}
      - {kind: Daemon, number: 2, reaction: friendly, omen: "A rope of knotted sheets goes by, with nobody on it.", activity: "carrying the prison post, and sighing over it", want: "a good word for “moonlight”", offers: "the news that letters leave the censor longer than they arrive"}
      - {kind: Cerberus, reaction: hostile, omen: "Three heads bay, in a round.", activity: "rounding up jailbirds, and not fussy which", want: "all the crew’s weapons, as bail", offers: "to let the trolley go, and stop ${gorm} from fighting"}
    clock:
      - ${taufik} turns the searchlight in ${lodge} on to his own notebook, and is lost in it. Rolls to sneak there are at +1.
      - ${gorm} asks how much ${marjolein} is worth, and where she keeps it. He now wants 2 TOKENS, or he sings (a tick).
      - The siren goes. ${taufik} reaches ${van}, sees ${marjolein} for the first time, and accidentally quotes one of the letters.
    outcome: "**Load ${gorm}:** ${marjolein} pays, and ${gorm} flattens one foe. He robs her by Thursday. **Turn him in:** ${taufik} gives his truncheon, and the letters go on. **Load ${taufik}:** he escapes from his own prison, keeping his truncheon. Coax him to recite (+CRE), or ${marjolein} pays nothing."
    late: The letters stop, since ${gorm} is no longer there to have written them. ${marjolein} waits by her trolley, and ${taufik} never says a word.

  - title: All Quiet
    text: "The guns have stopped for the first time in years, and a peace is to be toasted at midnight. **${piroska}** wants no bangs until then. **${kamara}**, her enemy, has brought fireworks."
    brief: A truce has broken out. ${piroska} would like it to last until midnight, and needs people to go about preventing noises. I realise that this is not your usual direction.
    secret: "Nobody has ever ordered a shot. Each side’s gun is set to AUTO-REPLY, and they have answered each other since a door slammed in 1981. They have only dozed off. Either commander can switch off their own gun, once told."
    tags: [dial-tone]
    needs:
      ours: {place: near, name: Home trench, draw: machine, text: "A **howitzer** snores under a wobbling mess tin."}
      pitch: {place: middle, name: No man’s land, draw: ball, text: "Soldiers kick a **ball** among flagged mines."}
      theirs: {place: far, name: Enemy trench, draw: machine, text: "An enemy **mortar** dozes, hung with tinsel."}
      piroska: {person: Piroska, kind: Sysop, at: ours, text: "whispers, in her socks. Wants no bangs before the midnight toast; offers 9 TOKENS."}
      kamara: {person: Kamara, kind: Phantom, at: theirs, text: "is hearty, and rather deaf. Wants peace, loudly celebrated; offers his greatcoat (1 armour)."}
      bottle: {thing: champagne, at: pitch, goal: true, text: "The **${bottle}** for midnight’s toast is a goalpost. If it pops, both guns fire."}
      rockets: {thing: fireworks, at: kamara, text: "${kamara}’s **${rockets}** are smouldering. Douse them (+RFX, or 3 damage), or talk him round (+CRE)."}
    clues:
      - {at: ours, text: "${piroska}’s book of firing orders has never been opened."}
      - {at: pitch, text: "Every dud shell is stamped RE: RE: RE: YOUR SHELL."}
      - {at: theirs, text: "Under the tinsel, a dusty switch is set to AUTO-REPLY."}
    steps:
      - {at: ours, text: "Catch the mess tin (+RFX). ${piroska} warns that each fumble (missed roll) is a bang. Smoke rises from ${theirs}."}
      - {at: theirs, text: "Put out the ${rockets} without offending ${kamara}. He is due in ${pitch} for the toast."}
      - {at: pitch, text: "Buy the ${bottle} (1 TOKEN) or dodge mines (+TAC, or 3 damage). Pop it, ease the cork, or explain everything."}
    encounters:
      - {kind: User, number: 3, reaction: friendly, omen: "Someone is tuning a very large drum.", activity: "on their way to play a victory march, with cymbals", want: "to be taught a lullaby instead (+CRE)", offers: "to play it to the guns, cancelling one bang"}
      - {kind: Bug, number: 4, reaction: hostile, omen: "Four tiny voices are about to sneeze.", activity: "out of work as scrap dealers, and carrying balloons", want: "2 TOKENS not to burst them, which is a bang", offers: "the news that both guns fire with nobody near them"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "A telephone draws breath to ring.", activity: "about to ring everyone, now that it can be heard", want: "someone to listen to it all (a level of DATA LOSS)", offers: "a minute’s perfect silence, so the final choice needs no roll"}
    clock:
      - ${kamara}’s men hand round Christmas crackers in ${theirs}. Buy the box (2 TOKENS), or count one bang.
      - A disputed goal starts a brawl in ${pitch}. Settle it (+CRE), or concede the match, for which ${piroska} pays 2 TOKENS less.
      - ${piroska} and ${kamara} meet in ${pitch}, each generously forgiving the other for starting it. Far off, two guns stir in their sleep.
    outcome: "**Ease the cork (+RFX minus bangs, or it pops):** ${piroska} pays and ${kamara} gives his coat. Peace lasts until somebody drops a tray. **Pop it:** everybody takes 1d6 damage, and nobody pays. **Explain the guns (+CRE minus bangs, or it pops):** both are switched off for good. ${kamara} gives his coat; ${piroska}, now unemployed, cannot pay."
    late: At the midnight toast the cork pops, and the war resumes. ${piroska} and ${kamara} blame each other, and a stray shell deals 2 damage each on the next floor.
