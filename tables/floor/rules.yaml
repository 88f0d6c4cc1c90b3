# The numbers and standing rules of a floor.

# `entrance` and `exit` are tried part by part: "5, highest" is a light 5, or else the highest light die.
# `furniture` is for the rooms that a premise takes over.
# A theme needs a table floor/rooms/THEME. Tag it `cards` to put a card check on each of its floors.
floor/theme:
  - text: office
    look: Office of the future
    furniture: [cabinet, chair, plant]
    dark: 3
    entrance: lowest
    exit: 5, highest
    way_in: a chair
    way_in_symbol: login-chair
    way_out: a spiral stair
    way_out_symbol: spiral
  - text: hub
    look: Network hub
    furniture: [sack, bench, cabinet]
    dark: 3
    entrance: lowest
    exit: highest dark
    way_in: an automatic door
    way_out: a fire stair
  - text: warehouse
    look: Data warehouse
    furniture: [crate, shelf, barrel]
    dark: 1
    entrance: lowest
    exit: 3, highest
    way_in: a garage door
    way_out: a long ladder
    way_out_symbol: ladder
  - text: firewall
    look: Firewall
    furniture: [locker, crate, bench]
    dark: 2
    entrance: highest
    exit: lowest
    way_in: a security door
    way_out: a rubbish chute
    way_out_symbol: chute
    rule: Cards are checked here. Users carry them, but dare not lend them.
    sometimes: The walls are on fire overhead (1 damage to touch).
    in_6: 3
    tags: [cards]
  - text: lab
    look: Research and development
    furniture: [cabinet, shelf, chair]
    dark: 2
    entrance: lowest
    exit: highest
    way_in: an airlock
    way_in_symbol: hatch
    way_out: an ornate doorway
    way_out_symbol: doorway
  - text: suite
    look: Executive suite
    furniture: [plant, armchair, cabinet]
    dark: 0
    entrance: 2, lowest
    exit: lowest
    way_in: double doors
    way_out: marble steps

# A room’s situations are in floor/room/THEME/KEY; the key is its name unless it gives one.
# Tags: `check` asks for an ACCESS CARD, `stocked` holds two items, and `keep` has its own situation even if a premise needs the room.
floor/rooms/office:
  dice: d6
  rows:
    1: {text: Computer room, furniture: [rack, tape-drive, printer, terminal]}
    2: {text: Open plan, furniture: [cubicle, printer, plant], shapes: [plain, ell, bay, sweep]}
    3: {text: Conference room, key: conference, furniture: [long-table, screen, plant], shapes: [bay, apse, octagon]}
    4: {text: Break room, furniture: [round-table, stove, vending, sink, sofa]}
    5: {text: Reception, furniture: [counter, sofa, plant], shapes: [apse, sweep, tee, round]}
    6: {text: Manager’s office, key: manager, furniture: [boss-desk, cabinet, safe, plant]}

floor/rooms/hub:
  dice: d6
  rows:
    1: {text: Mail counter, furniture: [counter, pigeonholes, sack]}
    2: {text: Mailboxes, furniture: [table, pigeonholes, sack], shapes: [plain, tee, cross, zigzag]}
    3: {text: Receiving, furniture: [pallet, crate, sack, workbench]}
    4: {text: Monitoring, furniture: [console, screen, terminal, chair], shapes: [octagon, bay, apse, round]}
    5:
      text: Validation
      furniture: [machine, scanner, desk]
      rule: A wall slot issues one PARITY BIT.
    6: {text: Sorting, furniture: [conveyor, sack, pigeonholes], shapes: [plain, ell, bay]}

floor/rooms/warehouse:
  dice: d6
  rows:
    1: {text: Shelf maze, furniture: [stacks, shelf, crate], shapes: [plain, ell, zigzag]}
    2: {text: Random source, furniture: [hopper, barrel, terminal], shapes: [octagon, round, cross]}
    3: {text: Forklift garage, furniture: [forklift, workbench, barrel], shapes: [plain, ell, bay]}
    4: {text: Armoury, furniture: [cage, gun-rack, crate, safe], tags: [check, stocked]}
    5: {text: Personnel catalogue, furniture: [table, pigeonholes, cabinet]}
    6: {text: Guard post, furniture: [counter, turnstile, locker, camera], tags: [check]}

floor/rooms/firewall:
  dice: d6
  rows:
    1: {text: Gateways, furniture: [turnstile, terminal, camera], shapes: [cross, tee, octagon]}
    2:
      text: Inspection
      furniture: [scanner, conveyor, desk]
      rule: "A roving scanner, heard from the door, exposes disguises: wait (a tick) or dodge (+RFX), or the next denizen is hostile."
    3: {text: Trapped corridor, seen_as: Tiled hall, furniture: [plate, camera], shapes: [zigzag, ell, tee], tags: [keep]}
    4: {text: Encryption, furniture: [machine, tape-drive, safe, desk]}
    5:
      text: Cerberus’s den
      key: den
      furniture: [kennel, sack, barrel]
      shapes: [round, octagon, apse]
      rule: Cerberus seldom sleeps here. Robbing its bed (two ticks) nets ${2d6} TOKENS.
      tags: [keep]
    6: {text: Camera office, furniture: [console, screen, tape-drive, chair]}

floor/rooms/lab:
  dice: d6
  rows:
    1: {text: Clean room, furniture: [tank, workbench, sink, locker], shapes: [octagon, bay, plain]}
    2: {text: Physics debug, furniture: [solids, plinth, crate, terminal]}
    3: {text: /dev/null, furniture: [void, barrel], shapes: [round, octagon], rule: The pit in its floor destroys anything.}
    4: {text: Media room, furniture: [seats, screen, speaker], shapes: [apse, bay, sweep]}
    5: {text: War simulation, furniture: [map-table, screen, terminal, chair]}
    6:
      text: Patch room
      furniture: [bed, workbench, cabinet, sink]
      rule: A lie-down heals 1d6 HP, once each.

floor/rooms/suite:
  dice: d6
  rows:
    1: {text: Hot tub, furniture: [pool, bench, plant], shapes: [round, octagon, apse]}
    2: {text: Reception, furniture: [counter, sofa, plant], tags: [check]}
    3: {text: City planning, furniture: [model, desk, cabinet]}
    4: {text: Situation room, furniture: [map-table, screen, chair], shapes: [octagon, bay, plain]}
    5: {text: Cigar room, furniture: [piano, armchair, sofa, shelf]}
    6: {text: Grand office, furniture: [boss-desk, shelf, safe, plant], shapes: [apse, bay, tee, cross]}

# For room types and themes that have no tables of their own.
floor/room/any:
  - text: A **terminal** has been left logged in, with a mug on the RETURN key.
    secret: Lift the mug and the held command runs, resetting the clock.
    draw: terminal
  - text: A **suggestion box** is bolted to the floor, and ticking.
    secret: The first suggestion posted is carried out to the letter at the next encounter.
    draw: box

floor/premise/any:
  - Night staff want the floor quiet before the morning audit, and will owe a favour to anyone who helps.

# The steps of a premise that has a `lead`, a `rival` and a `thing`, and no steps of its own.
floor/step:
  - {at: lead_room, text: Hear one side of the story.}
  - {at: rival_room, text: Hear the other side.}
  - {at: thing_room, text: "Get hold of what they are quarrelling over, and decide."}

floor/space:
  - {text: solid, name: Solid}
  - {text: ducts, name: Ducts}
  - {text: corridor, name: Corridor}
  - {text: unlit, name: Unlit secret passage}
  - {text: peepholes, name: Secret passage}
  - {text: closet, name: Hidden closet}
  - {text: stairwell, name: Stairwell}

# What Rogue’s rooms and the cube’s colours add to a cell.
floor/feature:
  - {text: dark, rule: "Dark: without a light, the crew sees only what it can touch."}
  - {text: maze, rule: "A dark maze: roll +TAC to cross, or tick the clock."}
  - {text: white}
  - {text: blue}
  - {text: green}
  - {text: yellow}
  - {text: orange}
  - {text: red}

# Tags: `boss` can be the third encounter, `unique` stocks one room at most, `card` carries an ACCESS CARD.
# A boss’s entry prints its `threat`, or else its notes. One tagged `toll` drops that when a premise gives it a want.
# A denizen tagged with its own name is not both of the first two encounters.
floor/denizen:
  dice: 2d6
  rows:
    2:
      text: Cerberus
      hp: 10
      armour: 1
      damage: 1d6+1
      notes: "Takes a TOKEN each as toll, unless it is the boss."
      threat: Takes a TOKEN each as toll.
      tags: [boss, toll]
    3: {text: Name Dragon, hp: 8, damage: 1d6, notes: Curious. Logs names and deeds., tags: [name-dragon]}
    4: {text: Phantom, hp: 7, damage: 1d6, notes: Old process minding an outside line., tags: [phantom]}
    5:
      text: Server Daemon
      hp: 5
      damage: 1d6
      errand: ${floor/errand}
      notes: Always on an errand.
      tags: [server-daemon]
    6: {text: Daemon, plural: Daemons, number: d3, hp: 4, damage: 1d6, notes: Idle. One task for one TOKEN., tags: [daemon]}
    7: {text: Bug, plural: Bugs, number: d6, hp: 3, damage: 3, notes: Vermin with a taste for code., tags: [bug]}
    8: {text: User, plural: Users, number: d3, hp: 4, damage: 3, notes: Grey capsules. Low clearance., tags: [user]}
    9: {text: Hacker, hp: 5, damage: 1d6, notes: Speaks Daemon. Loyal to the system., tags: [hacker]}
    10: {text: Manager, hp: 5, damage: 3, notes: "Has a card, where cards are checked.", tags: [card, manager]}
    11: {text: Sysop, hp: 8, damage: 1d6+1, notes: "Armed, and hoping for trouble.", tags: [sysop]}
    12:
      text: CRO Dial Tone
      key: dial-tone
      hp: 15
      damage: 1d6+1
      notes: "Opens a fight with a tone (+TAC): 7 to 9, dazed; 6 or less, DATA LOSS."
      tags: [boss, unique]

floor/errand:
  dice: d6
  rows:
    1: delivering mail
    2-3: fetching files
    4-5: doing sums
    6: tending the network

floor/activity/any:
  - waiting for a print job
  - looking for the way to a meeting

floor/want/any:
  - {text: an escort to the next room, offers: what it saw there}
  - {text: a TOKEN, offers: a warning of the next encounter}

floor/omen/any:
  - Unfamiliar tracks cross the floor, still being drawn in.
  - The lights dip, as if something large had logged in.
  - A door is tried, twice, somewhere close.
  - Everything slows by half for the length of one breath.

floor/reaction:
  dice: d6
  rows:
    1: {text: hostile, tags: [hostile]}
    2-3: wary
    4-5: neutral
    6: friendly

floor/file:
  dice: d6
  rows:
    1: minutes
    2: {text: status report, key: status}
    3: puns
    4: documentation
    5: {text: Usenet thread, key: usenet}
    6: warez

floor/item:
  dice: d6
  rows:
    1: {text: GUN.EXE, use: 1d6 damage}
    2: {text: "${floor/item/source as found}", use: "${found.use}"}
    3: {text: "${floor/item/game as found}", use: "${found.use}"}
    4: {text: Patch kit, use: heals 1d6 HP}
    5: ${floor/item/tokens}
    6: ${floor/item/parity}

floor/item/tokens:
  dice: d6
  rows: [1 TOKEN, 2 TOKENS, 3 TOKENS, 4 TOKENS, 5 TOKENS, 6 TOKENS]

floor/item/parity:
  dice: d3
  rows: [1 PARITY BIT, 2 PARITY BITS, 3 PARITY BITS]

# `deadline` is where a fourth track starts, if the deadline in floor/wording has no `spare`.
floor/clock:
  - text: cyberclock
    name: CYBERCLOCK
    start: 10
    omen: 1
    deadline: 14
    dice: d6
    rule: "**Tick** (subtract 1d6) for a new room, a step, a loud noise, or crossing three known rooms. On 0 or 1, show the **omen** and hold at 1. Below 0, the **encounter** comes, just after its omen if that was missed. Then start the next track. A **reset** restarts the current one. Skip an outdated Meanwhile."
  - text: underclock
    name: UNDERCLOCK (by Arnold K.)
    start: 20
    omen: 3
    deadline: 24
    dice: d6!
    rule: "**Tick** (subtract 1d6, rolling again on a 6) for a new room, a step, a loud noise, or crossing three known rooms. 0 becomes 3. On 3, show the **omen**. Below 0, the **encounter** comes, just after its omen if that was missed. Then start the next track. A **reset** restarts the current one. Skip an outdated Meanwhile."

# Rules tagged `public` are on the players’ copy too.
floor/rule:
  - text: The job
    rule: It is 198X. The student JRH has sent the crew’s minds into CYCLOPS’s mainframe, disguised as Users, to find their own files, which lie below. A side room, a noise or a slow deed is a delay.
    tags: [public]
  - text: Rolls
    rule: 2d6 + FRC (force), TAC (wits), CRE (charm) or RFX (speed), each -1 to +2. 10+ works, 7–9 works at a cost, 6 or less fails. A round is one action each; a scene lasts while the crew stays in a room.
    tags: [public]
  - text: Fights
    rule: Roll +FRC to hit for 3 damage, or the weapon’s, less armour. Foes never roll; on your 9 or less they hit. The crew has 6 HP each; at 0, wake next room with 1 HP and a level of DATA LOSS. At three levels, a mind cannot go home. Fleeing is a roll +RFX. The dazed lose their action.
    tags: [public]
  - text: Money
    rule: Each starts with 1 TOKEN, the price of one task from a Daemon. A PARITY BIT cancels a wound or loss on the way between floors, or buys a reroll. An item that affects “one” thing works once.
    tags: [public]
  - text: Costs
    rule: A 7–9, or a miss with no stated cost, costs a tick, 1 damage or a TOKEN, or brings a Denizen. A marked hazard can be crept past for a tick. It, or a card check, stays passed.
  - text: The key
    rule: Line one is seen at once; ! is meddling. A secret door takes a hint or +TAC. “(+RFX, or 2 damage)” is a roll and what a miss costs. “A clue” is any ? not yet found. A Disk, as a gift, is +1 to one +CRE roll. Extras fight as d3 Users. The dice made the map.

# Rules that are printed beside what they govern.
floor/wording:
  - text: steps
    rule: Each step ticks the clock; anyone in the plot can point to the next. Each one skipped, unless optional, takes 2 TOKENS off any fee. **The last starts only when the crew, in its room, says that it is ready.** An early boss waits for it, unless beaten or satisfied.
  - text: finale
    rule: "**The boss comes.**"
  - text: deadline
    spare: 4 # Ticks of delay that a crew can afford, beyond those that the steps take.
    rule: Cross off a box each tick until the last step. On 3, JRH sends a last call. If all go, deeds stand but nobody pays.
  - text: late
    rule: Out of time, or the crew leaves
  - text: files
    rule: The crew learns where its files are from anyone it helps or beats here.
  - text: stairs
    rule: Stairs only go down, and the transfer can go wrong. Each floor’s d6 is rolled already.
  - text: hostility
    rule: The hostile, heard from next door, attack unless satisfied or talked round (+CRE, not a boss).

floor/transmission:
  dice: d6
  rows:
    1: Each character spends a PARITY BIT or gains a level of DATA LOSS.
    2: Each character spends a PARITY BIT or takes 1 damage.
    3: Each character spends a PARITY BIT or loses an item.
    4: The clock starts at 4.
    5: The clock starts 1d6 lower.
    6: A clean transfer.

floor/setting:
  - "**The Ideaspace** is what the ARPANET looks like from a certain kind of chair: an office tower with no ground floor, drawn in four shades of grey. A front company built it for CYCLOPS."
  - "**The crew** are FIST mercenaries. CYCLOPS keeps a file on each of them, somewhere near the bottom. **JRH**, a graduate student at Cambridge, lets them in, and can decrypt whatever they bring him."
  - "**Users** are people’s logins and look like grey capsules. So does the crew, well enough to fool most. **Daemons** are running programs: round, knee-high, horned and for hire."
