# Room situations and premises for lab floors. A situation is complete within its own room;
# a premise declares every place, person and thing that it names under `needs`.

floor/room/lab/clean-room:
  - text: White **bunny suits** hang here, each labelled PROFESSOR.
    secret: Wearers get +1 to bluff until their next fight.
    draw: coat
  - text: A floodlit jar holds one **speck of dust**.
    secret: Opening the jar scares off one encounter, except the boss.
    draw: plinth
  - text: Under a **microscope**, a tiny city spells HELLO in buses.
    secret: Wave back, and the buses spell out one clue.
    draw: workbench
  - text: A **technician** is stifling a sneeze over priceless chips.
    secret: Lead him away (+RFX, or a tick) to earn a PARITY BIT.
    draw: figure
  - text: An **air shower** offers RINSE, SCOUR and NEW.
    secret: RINSE heals 1, once. SCOUR does 1 damage. NEW makes the bather unrecognisable.
    draw: scanner
  - text: A **typewriter** offers to reinvent anything described to it.
    secret: Describe a carried item without naming it (+CRE) to get one copy.
    draw: terminal
  - text: A **sticky mat** has collected footprints and one shoe.
    secret: Thrown, the mat holds one foe for a round.
    draw: plate
  - text: A **cabinet** holds one dose of PURE FUNCTION.
    secret: "No side effects: for a scene, the drinker neither takes nor deals damage."
    draw: cabinet
  - text: Pizza bakes in the sterile **wafer oven**.
    secret: Four slices heal 1 each, but take a tick to cool.
    draw: stove
  - text: A **scrubbing robot** eyes the crew and changes brushes.
    secret: The robot (6 HP, 3 dmg) attacks anyone who does not wash (a tick).
    draw: machine
    tags: [hazard]
  - text: A **dust counter** reads 99. Steam jets fire at 100.
    secret: Creep past (a tick), or run (+RFX, or 3 damage).
    draw: console
    tags: [hazard]
  - text: Under a **yellow lamp**, film is growing a face.
    secret: Skirt the light, or get a hostile twin (3 HP, 3 dmg).
    draw: lamp
    tags: [hazard]
  - text: A toolcase plugs a whistling **vacuum port**.
    secret: Leave the case, or pull (+FRC, or 3 damage) for +1 to repairs.
    draw: pipe
    tags: [hazard]
  - text: One muddy **boot** is roped off, pending an inquiry.
    secret: Threatened with trying it on, one denizen (not the boss) does a favour.
    draw: barrier
  - text: A **germ** in overalls is acting casual.
    secret: Spared, the germ infects one foe for 3 damage.
    draw: figure

floor/room/lab/physics-debug:
  - text: A lunchbox rests on the ceiling, above a **gravity dial**.
    secret: Turned, the dial drops everyone upwards for 1 damage. The lunch heals 1d6.
    draw: console
  - text: A spherical **cow** rests on a frictionless plane, chewing.
    secret: Bowled at a foe, she does 1d6 damage, once.
    draw: creature
  - text: Two walls fail to meet, leaving a **seam**.
    secret: Wriggle through (+RFX, or a tick) to reach any visited room.
    draw: hole
  - text: A tea tray hangs in mid-air, above a **PAUSE button**.
    secret: Pocketed, the button freezes all foes for a round, once.
    draw: button
  - text: A rig flings a **ragdoll** about. “Morning,” it says.
    secret: Freed (+RFX, or 2 damage), the doll takes one hit for the crew.
    draw: figure
  - text: A white **teapot** is labelled REFERENCE COPY.
    secret: The only cupful cures a level of DATA LOSS. Brewing takes a tick.
    draw: cup
  - text: Two **tins of friction** read NONE and TOO MUCH.
    secret: Each tin, thrown, floors or glues one foe for a round.
    draw: shelf
  - text: A loose **wireframe box** drifts about, looking for contents.
    secret: Worn, the box gives 1 armour and -1 RFX on this floor.
    draw: solids
  - text: A weeping athlete chases a **tortoise**, forever halving the gap.
    secret: Whoever carries the tortoise can flee one fight without rolling.
    draw: creature
  - text: A **rubber ball** bounces harder each time.
    secret: Duck, or catch the ball (+RFX, or 3 damage). Thrown, it does 1d6, once.
    draw: ball
    tags: [hazard]
  - text: Furniture orbits a pea-sized **black hole**.
    secret: Feed the hole an item, or pull past (+FRC, or 3 damage).
    draw: hole
    tags: [hazard]
  - text: A broom is sinking through **tiles** marked NO COLLISION.
    secret: Skirt the tiles, or fall in through the ceiling for 3 damage.
    draw: plate
    tags: [hazard]
  - text: A **sign** warns LIGHT SLOWED, NO RUNNING.
    secret: Runners take 3 damage. Walkers see someone hiding 3 TOKENS here, this morning.
    draw: sign
    tags: [hazard]
  - text: An **immovable object** is labelled AWAITING FORCE. The floor trembles.
    secret: Shelter behind the object or leave, or the force does 1d6 damage.
    draw: solids
    tags: [hazard]
  - text: Under an **arc lamp**, a visitor’s shadow starts packing.
    secret: Begged to stay (+CRE), the shadow scouts one room. Otherwise it resigns.
    draw: lamp

floor/room/lab/dev-null:
  - text: An **angler** keeps reeling in less line than he cast.
    secret: Consoled (+CRE), he hands over his bait, 3 TOKENS.
    draw: figure
  - text: A **User** clings to the rim, already missing his shoes.
    secret: Hauled up (+FRC), he gratefully scouts one room, in his socks.
    draw: figure
  - text: One slip has snagged in the pit’s SUGGESTIONS **chute**.
    secret: The suggestion is good. Its reader gets +1 to one roll.
    draw: chute
  - text: A **confessional** drains straight into the pit.
    secret: Confess one misdeed, and everyone forgets it for good.
    draw: tent
  - text: A **tap** marked /dev/zero drips noughts into a saucer.
    secret: One nought makes a TOKEN pass for ten, for a scene.
    draw: sink
  - text: A **hose** marked ERRORS bellows over the edge.
    secret: Turned round (a tick), the hose shouts one clue, with line numbers.
    draw: pipe
  - text: A **crate** of write-only memory awaits disposal.
    secret: One chip works. Whoever tells it a fact forgets that fact.
    draw: crate
  - text: A **novelist** kneels at the rim, calling for chapter four.
    secret: The chapter is gone. She pays 3 TOKENS for a better one (+CRE).
    draw: figure
  - text: A **diving board** has one set of footprints, going out.
    secret: "Fetch 3 TOKENS from the tip (+RFX, or drop an item)."
    draw: bench
  - text: The carpet is dragging a rattling **desk** towards the pit.
    secret: Stand clear, or snatch the desk’s GUN.EXE (1d6) in passing (+RFX, or 3 damage).
    draw: desk
    tags: [hazard]
  - text: A painted **arrow** whisks loose papers into the pit.
    secret: Step over the arrow, or hang on (+FRC, or lose an item).
    draw: plate
    tags: [hazard]
  - text: The **safety rail** casts no shadow.
    secret: The rail was deleted. Keep back, or topple for 1d6 damage.
    draw: barrier
    tags: [hazard]
  - text: A **null pointer** stands, paw raised. Whatever it faces fades.
    secret: The dog (5 HP, 3 dmg) attacks whoever moves, but chases anything thrown.
    draw: creature
    tags: [hazard]
  - text: An **in-tray** of board minutes is tipping over the edge.
    secret: Catch the tray (+RFX) for a scandal that cows one denizen, except the boss.
    draw: papers
  - text: The rim is crumbling past a row of **survey flags**.
    secret: Feed the pit an item, or hurry by (+RFX, or 3 damage).
    draw: flag
    tags: [hazard]

floor/room/lab/media-room:
  - text: A portable **laugh track** titters at the crew’s shoes.
    secret: The laughter shames one encounter away, except the boss. Until then, sneaking takes -1.
    draw: box
  - text: A pocket **speech synthesiser** sings Daisy Bell, ever slower.
    secret: The synthesiser mimics any voice for three sentences (+1 to bluff).
    draw: speaker
  - text: A **tape player** holds a cassette labelled BOSS APPROACHING.
    secret: The tape scares off one encounter. The boss finds it flattering.
    draw: reel
  - text: An **editing desk** holds film of the crew’s day.
    secret: Cut one scene to undo its wounds, and lose its loot.
    draw: desk
  - text: A clown on a **test card** offers noughts and crosses.
    secret: Beaten (+TAC), the clown says who is in any one room.
    draw: screen
  - text: Dust lies on a **wooden mouse**, labelled NO FUTURE.
    secret: The mouse drags one foe away for a round, then jams.
    draw: tool
  - text: Two dozen **video recorders** blink 12:00.
    secret: Set one (+TAC) to awe the next denizen met into friendship.
    draw: rack
  - text: A **paint bucket** brims with polka dots.
    secret: Attacks on one splashed foe get +1.
    draw: barrel
  - text: A wheeled **subtitle machine** prints what speakers really mean.
    secret: The machine lasts one conversation, and subtitles the crew too.
    draw: trolley
  - text: A **camera** films its own monitor, and the picture howls.
    secret: Cap the lens, or anyone passing takes 3 damage from feedback.
    draw: camera
    tags: [hazard]
  - text: A live microphone topples towards huge **loudspeakers**.
    secret: Catch the microphone (+RFX, or 3 damage), or let it shriek (a tick).
    draw: speaker
    tags: [hazard]
  - text: A **laser disc player** spins up, facing a gashed wall.
    secret: Duck, or take 1d6 damage. Foes can be lured into line (+TAC).
    draw: reel
    tags: [hazard]
  - text: A paused **monster film** has one claw through the screen.
    secret: Rewind (+TAC) or leave, before the monster emerges (8 HP, 1d6 dmg).
    draw: screen
    tags: [hazard]
  - text: A **sound effects table** holds coconuts and a bugle.
    secret: A cavalry charge (+CRE) scares off one encounter, except the boss.
    draw: table
  - text: Music marked MONTAGE waits on a **synthesiser**.
    secret: Training (two ticks) gives one person +1 FRC on this floor.
    draw: piano

floor/room/lab/war-simulation:
  - text: A big **computer** asks who would like a nice game.
    secret: Held to a draw (+TAC), the computer cancels one fight, except the boss’s.
    draw: terminal
  - text: Inch-high tanks hold a **sand table**, and want home leave.
    secret: Pocketed, the tanks fire one grateful barrage for 1d6 damage.
    draw: map-table
  - text: A **simulated civilian** has survived 9,000 wars.
    secret: Ask how (a tick), and everyone has 1 armour for one fight.
    draw: figure
  - text: A **launch console** has two keys and a room selector.
    secret: Turned together, once, the keys daze one room’s occupants for a round.
    draw: console
  - text: An **umpire’s whistle** lies on an enormous rule book.
    secret: The whistle disallows one wound, then loses its pea.
    draw: book
  - text: Delegates with saws dispute the **peace table’s** shape.
    secret: A new shape (+CRE) wins a peace prize of 3 TOKENS.
    draw: round-table
  - text: A **DEFCON sign** is worked by fraying string.
    secret: "One pull only: up resets the clock; down brings the next encounter."
    draw: sign
  - text: A **radar screen** urges retaliation against the rising moon.
    secret: Cancel the alert (+TAC, or a tick) for a medal worth 2 TOKENS.
    draw: screen
  - text: A model **fallout shelter** was built full size by mistake.
    secret: The crew can sit out one encounter inside, except the boss.
    draw: tent
  - text: A purse lies amid the numbered tiles of a **minefield**.
    secret: Skirt the mines, or fetch the purse’s 3 TOKENS (+TAC, or 1d6 damage).
    draw: plate
    tags: [hazard]
  - text: A **cruise missile** checks faces against a User’s photograph.
    secret: Wear anything odd, or dodge (+RFX, or 1d6 damage).
    draw: machine
    tags: [hazard]
  - text: Two programs duel in a cracked **glass arena**, taking bets.
    secret: "Stake a TOKEN on 1d6: 4+ pays three; 1 sprays glass for 3 damage."
    draw: tank
    tags: [hazard]
  - text: A **casualty printer** types the crew’s names, then CAUSE.
    secret: Unplug the printer, or it types SHRAPNEL, for 3 damage each.
    draw: printer
    tags: [hazard]
  - text: Six **acceptable losses** wait on a bench, already labelled.
    secret: For 1 TOKEN, one comes along and takes a hit.
    draw: bench
  - text: Gunshots come from a leaking **fog of war**.
    secret: Tiptoe past (a tick), or order a ceasefire (+CRE, or 3 damage).
    draw: cloud
    tags: [hazard]

floor/room/lab/patch-room:
  - text: A **student doctor**, trained on printers, asks where paper goes.
    secret: One brave patient (+FRC, or 2 damage) sheds a level of DATA LOSS.
    draw: figure
  - text: A **spare arm** hangs up, labelled BETA.
    secret: The arm gives +1 FRC on this floor, but rolling doubles costs 1 damage.
    draw: shelf
  - text: A **jar** holds the first Bug, a moth, still cross.
    secret: Freed, the moth dazes one foe for a round.
    draw: tank
  - text: A **label gun** is loaded with the word FEATURE.
    secret: The last label turns one denizen friendly, except the boss.
    draw: tool
  - text: An **X-ray screen** shows the crew’s source code.
    secret: Every comment says “fix later”. Fixing one (+TAC) earns one reroll.
    draw: scanner
  - text: A cable marked MERGE joins two **couches**.
    secret: Two people may trade HP here, but also swap voices.
    draw: sofa
  - text: A **hypochondriac terminal** has read its own manual.
    secret: A convincing placebo (+CRE, or a tick) earns a PARITY BIT.
    draw: terminal
  - text: A **bedridden program**, mostly patches, is dictating its will.
    secret: Witness all forty codicils (a tick) for a patch kit (heals 1d6).
    draw: bed
  - text: Ancient **gaffer tape** lies enshrined, labelled TEMPORARY FIX.
    secret: Three strips are left. Each heals 2.
    draw: reel
  - text: An **auto-surgeon** flexes its saws, announcing 1 UPDATE AVAILABLE.
    secret: Say “Later”, or take 3 damage for +1 FRC on this floor.
    draw: machine
    tags: [hazard]
  - text: A **disk** labelled FREE GAMES coughs in an oxygen tent.
    secret: Touching the disk does 2 damage. Wrapped and thrown, it does 1d6.
    draw: tent
    tags: [hazard]
  - text: Memory leeches ooze from a **cracked tank**, over a purse.
    secret: Leave the purse, or snatch its 3 TOKENS (+RFX, or 3 damage).
    draw: tank
    tags: [hazard]
  - text: Charged **reboot paddles** whine in a puddle.
    secret: Leave the paddles, or hook them (+TAC, or 3 damage) to prevent one DATA LOSS.
    draw: puddle
    tags: [hazard]
  - text: A **bedside locker** holds grapes and a blank get-well card.
    secret: Signed and presented, the card dazes one foe for a round.
    draw: locker
  - text: The **matron**, a starched steel trolley, unbuckles her straps.
    secret: Be examined (a tick), limp past (+CRE), or fight (7 HP, 3 dmg).
    draw: trolley
    tags: [hazard]

floor/premise/lab:
  - title: The Imitation Game
    text: "**${hypatia}**, a program, must pass as human at noon or be switched off. She wants someone to sit the test as her. **${lindqvist}**, the examiner, has never passed anybody."
    brief: "A program called ${hypatia} sits the Turing test today and would like to cheat, which I think should count as a pass. She needs a human. You were the closest I could find."
    secret: "${lindqvist} is a program too, runs off the mains, and does not know it. He marks against his own answers, so anyone who sounds human fails. ${hypatia} would pass if she stopped trying."
    tags: [dial-tone]
    needs:
      study: {place: near, name: Revision room, draw: book, text: "**Romantic novels** lie about, every sigh underlined."}
      marking: {place: middle, name: Examiner’s office, draw: desk, text: "A **marking desk** overflows with failed scripts."}
      booth: {place: far, name: Exam hall, draw: tent, text: "An **exam booth** holds a scorched chair."}
      hypatia: {person: Hypatia, kind: Daemon, at: study, text: "is practising a light laugh, terrified. Wants to pass as human; offers 8 TOKENS."}
      lindqvist: {person: Lindqvist, kind: User, at: marking, text: "is failing a pot plant. Wants a candidate as human as himself; offers 4 TOKENS."}
      badge: {thing: candidate’s badge, at: lindqvist, opens: teletype, text: "${lindqvist} issues the **${badge}** to anyone posing as ${hypatia} (+CRE, or a tick)."}
      teletype: {thing: teletype, at: booth, goal: true, text: "The **${teletype}** sets the exam, and shocks human answers (2 damage). Insert the ${badge}, or hot-wire it (+TAC, or 2 damage)."}
    clues:
      - {at: study, text: "Past results show that a poet came last."}
      - {at: marking, text: "A mains lead runs up ${lindqvist}’s trouser leg."}
      - {at: booth, text: "${lindqvist}’s model answer to “Describe your mother” is a serial number."}
    steps:
      - {at: study, text: "Choose who will play ${hypatia}, and learn her laugh. She says that candidates register in ${marking}."}
      - {at: marking, text: "Get the ${badge} from ${lindqvist}. He sends the candidate to the written paper in ${booth}."}
      - {at: booth, text: "Answer the ${teletype}’s three questions, on mother, love and lunch. Each mechanical answer gives +1 at the oral, in ${marking}."}
      - {at: marking, text: "At the oral, act human, let ${hypatia} be herself, or show ${lindqvist} his own plug."}
    encounters:
      - {kind: Daemon, number: 2, reaction: friendly, omen: "Two small voices take turns at yawning.", activity: "revising for next year’s test", want: "to be told what toast is like", offers: "the news that ${lindqvist} never eats"}
      - {kind: Sysop, reaction: wary, omen: "A plug pops out nearby, and a voice runs down.", activity: "unplugging things to see which ones object", want: "an embarrassing story, as proof of humanity", offers: "a rubber cushion that stops the shocks in ${booth}"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "A recording insists that you are speaking to a real person.", activity: "resitting the test for the ninth time", want: "one crew member’s voice, until the end of the next floor", offers: "to coach ${hypatia} in sounding mechanical, so she passes with no roll"}
    clock:
      - "Damp gets into the wiring in ${booth}. Shocks there now do 3 damage, unless someone mops up (a tick)."
      - "The lights dip, and ${lindqvist} stops in mid-word. Shaken, he now offers 2 TOKENS to anyone who can tell him why."
      - "Noon strikes. ${hypatia} comes to ${marking} to hear her fate, carrying her own off switch."
    outcome: "**Act human:** ${hypatia} fails and is switched off. **Let her be herself:** talk her out of the laugh (+CRE), and she passes and both pay. On a miss she giggles, and is switched off. **Show him his plug:** ${lindqvist} passes everyone and goes to lie down; ${hypatia} pays half for her worthless certificate."
    late: "${hypatia} is switched off. ${lindqvist} fails the crew as well, and the first denizen on the next floor attacks them as faulty software."

  - title: Demo Day
    text: "**${parviz}** shows his thinking machine to the Pentagon, by video, at three. His assistant **${jun}** has gone on strike with its vital module, and he wants someone to negotiate."
    brief: "${parviz} has a demonstration at three and nothing to demonstrate. This is normal, but he is unusually willing to pay. Anything he promises you will come out of the defence budget."
    secret: "The machine is a fake. The module is the cushion on which ${jun} crouches inside, typing its answers. She does not know that ${parviz} means to nail it shut after the demo, and ship it with her in it."
    tags: [cerberus]
    needs:
      shop: {place: near, name: Project office, draw: crate, text: "A **packing crate** is addressed to the Pentagon."}
      stage: {place: middle, name: Demo studio, draw: machine, text: "A wardrobe-sized **thinking machine** faces a camera."}
      picket: {place: far, name: Picket line, draw: barrier, text: "A **barricade** of manuals sways, marked ON STRIKE."}
      parviz: {person: Parviz, kind: Hacker, at: shop, text: "is rehearsing a modest bow. Wants a working demo; offers 9 TOKENS."}
      jun: {person: Jun, kind: User, at: picket, text: "is straightening her back, by inches. Wants public credit; offers 4 TOKENS."}
      slide: {thing: title slide, at: parviz, opens: module, text: "${parviz}’s **${slide}** names only him. Shame him into adding ${jun} (+CRE), or forge it (+TAC)."}
      module: {thing: inference module, at: jun, goal: true, text: "${jun} hugs the machine’s padded **${module}**. Promise her a place on the ${slide}, or wrestle (+FRC)."}
    clues:
      - {at: shop, text: "The packing list calls for unusually long nails."}
      - {at: stage, text: "Behind the dials are a reading lamp and freshly drilled air holes."}
      - {at: picket, text: "A doctor’s note tells ${jun} to stop typing in cupboards."}
    steps:
      - {at: shop, text: "Hear ${parviz}’s opening offer, a mug. He sends the crew to put it to ${jun} in ${picket}."}
      - {at: picket, text: "Climb the barricade (+RFX, or 3 damage) or shout over it (a tick). Bargain for the ${module}."}
      - {at: shop, text: "Get ${jun} on the ${slide}; a miss costs a tick. ${parviz} admits needing her inside the machine in ${stage}."}
      - {at: stage, text: "Fit the module. Send ${jun} into the machine with it, take her place, or open the machine on camera."}
    encounters:
      - {kind: Manager, reaction: wary, omen: "Someone is saying “paradigm” in several different ways.", activity: "writing ${parviz}’s press release", want: "one sentence on how the machine works", offers: "2 TOKENS, whether or not it is true"}
      - {kind: Daemon, number: 3, reaction: wary, omen: "Three small placards bob along at waist height.", activity: "striking in sympathy with ${jun}, and watching for strikebreakers", want: "a TOKEN for the cause", offers: "a union badge (+1 to rolls with ${jun})"}
      - {kind: Cerberus, reaction: hostile, omen: "Three sets of dog tags jingle in step.", activity: "sniffing for fraud on behalf of the Pentagon", want: "the ${slide} as evidence, which forfeits ${jun}’s fee", offers: "to free whoever ends up inside the machine, unhurt"}
    clock:
      - "${parviz} fills ${shop} with brochures that name only him. Shaming him now takes -1, unless they are pulped (a tick)."
      - "${parviz} wants an understudy. He adds 3 TOKENS to his fee if one of the crew, ideally with no family, takes ${jun}’s place."
      - "It is three, and the camera goes live. ${jun} comes to ${stage}. So does ${parviz}, with a hammer behind his back."
    outcome: "**Send ${jun} in:** both pay, and she is shipped. **Take her place:** only ${parviz} pays, if the act convinces (+CRE), then nails the machine shut; breaking out costs 3 damage. **Open the machine:** the Pentagon hires ${jun} as a genius, and only she pays. ${parviz} attacks."
    late: "The machine says nothing for an hour. The Pentagon admires its discretion and orders twelve. ${jun} is sacked."

  - title: The Heisenbug
    text: "**${chiamaka}** has spent six years hunting a Bug that vanishes when looked at. Her funding ends tonight, and she wants it caught. **${ruaridh}**, the surveyor, wishes that she would stop."
    brief: "${chiamaka} is after a Bug that is never there when you look. Her colleagues have started being kind to her. She has until tonight to catch it, so do try not to keep your eyes open."
    secret: "The Heisenbug is holding the ceiling up. ${chiamaka} wrote the ceiling, and the Bug cancels out a worse error on line 40 of her listing. If that line is mended, the Bug can safely retire."
    tags: [cerberus]
    needs:
      hide: {place: near, name: Hunting lodge, draw: tent, text: "A **hunter’s hide** bristles with periscopes."}
      props: {place: middle, name: Survey site, draw: ladder, text: "Creaking **scaffolding** props up the cracked ceiling."}
      lair: {place: far, name: Wiring room, draw: box, text: "Tiny footprints circle a **junction box**."}
      chiamaka: {person: Chiamaka, kind: Hacker, at: hide, text: "is stalking backwards with a mirror. Wants the Heisenbug caught; offers 8 TOKENS."}
      ruaridh: {person: Ruaridh, kind: Sysop, at: props, text: "is gloomily measuring cracks. Wants the ceiling kept up; offers his helmet (1 armour)."}
      listing: {thing: program listing, at: chiamaka, text: "${chiamaka}’s **${listing}** runs the ceiling. Only the ${bug}, in ${lair}, can point out its flaw."}
      trap: {thing: breakpoint, at: ruaridh, opens: bug, text: "${ruaridh} confiscated the **${trap}**, a Bug trap. Wheedle (+CRE) or pinch it (+RFX)."}
      bug: {thing: Heisenbug, at: lair, goal: true, text: "The mute **${bug}** (3 HP) hides overhead. Lay the ${trap}, or grope blindly (+RFX, or 3 damage)."}
    clues:
      - {at: hide, text: "The hunting diary’s best days are all smudged with plaster."}
      - {at: props, text: "A survey asks “Ceiling failed years ago. What’s holding it?”"}
      - {at: lair, text: "A torch shows two tiny handprints, worn deep into the ceiling."}
    steps:
      - {at: hide, text: "Join ${chiamaka}’s hunt. She needs her trap back from ${ruaridh} in ${props}."}
      - {at: props, text: "Get the ${trap}; a miss costs a tick. ${ruaridh} admits that the Bug lives in ${lair}."}
      - {at: lair, text: "Catch the ${bug} for ${chiamaka}. The ceiling groans, and the Bug frantically mimes “mend line 40”."}
      - {at: props, text: "Optional: help ${ruaridh} to brace the ceiling (+FRC). Success halves the damage if it falls."}
      - {at: hide, text: "Hand the Bug over, put it back, or mend line 40 of the ${listing} (+TAC)."}
    encounters:
      - {kind: Bug, number: 4, reaction: hostile, omen: "Tiny leaflets say HANDS OFF OUR HERO.", activity: "ambushing anyone who looks like a hunter", want: "an oath not to harm the ${bug}", offers: "a whistle that calms it (+1 to catch it)"}
      - {kind: User, number: 2, reaction: friendly, omen: "Two voices rehearse “We are all worried about you”.", activity: "planning a kind word with ${chiamaka}", want: "someone else to say it", offers: "their whip-round, 2 TOKENS"}
      - {kind: Cerberus, reaction: hostile, omen: "Something large sniffs, turns round quickly, and whines.", activity: "tracking the ${bug}, but always looking three ways", want: "the credit for the catch, which halves ${chiamaka}’s fee", offers: "to hold up the ceiling, allowing a second try at mending it"}
    clock:
      - "Bug-spotters crowd into ${lair}, staring. Nothing can be caught there until they are made to shut their eyes (+CRE, or a tick)."
      - "${chiamaka} rings ${hide} with mirrors. Missed attacks there bounce back for 1 damage."
      - "The ceiling sags in ${hide}. ${ruaridh} runs in and takes the weight on his back, while ${chiamaka} holds out a jar."
    outcome: "**Hand it over:** ${chiamaka} pays, and the ceiling falls, for 1d6 damage each. **Put it back:** ${ruaridh} gives his helmet, and ${chiamaka} takes up teaching. **Mend line 40:** the Bug retires, and both pay. On a miss the ceiling falls, and nobody pays."
    late: "${chiamaka} loses her funding and rips out her code. The ceiling follows the crew downstairs, and each starts the next floor with 1 damage."

  - title: Life Support
    text: "A colony in the Game of Life is on its last battery. Its envoy **${glider}** wants it carried to a generator. **${kowalski}**, the bursar, grudges the eleven dollars."
    brief: "Someone left the Game of Life running and it has sent an ambassador. Ask for ${glider}. They are about to be switched off, and a whole civilisation in your debt may come in useful."
    secret: "The colony’s young have invented the glider gun, and on full power they will open fire on everyone. Its elders would rather it were copied on to graph paper, and run harmlessly by hand."
    tags: [dial-tone]
    needs:
      embassy: {place: near, name: Embassy, draw: flag, text: "A **chequered flag** flies over a shoebox embassy."}
      home: {place: middle, name: Homeland, draw: table, text: "A battery blinks red beneath a **trestle table**."}
      power: {place: far, name: Bursar’s office, draw: generator, text: "A **generator** stands among confiscated light bulbs."}
      glider: {person: Glider, kind: Phantom, at: embassy, text: "is pleading while drifting diagonally. Wants the colony saved; offers a living shield (1 armour)."}
      kowalski: {person: Kowalski, kind: Manager, at: power, text: "is wincing at the meter. Wants the colony off her bill; offers 3 TOKENS."}
      colony: {thing: colony, at: home, goal: true, text: "The **${colony}** fills a sparking tray. Wrap it (a tick), or juggle (+RFX, or 2 damage)."}
      paper: {thing: graph paper, at: kowalski, text: "${kowalski} trades her **${paper}** for any money-saving tip. The ${colony} could be copied on to it."}
    clues:
      - {at: embassy, text: "A draft speech is headed WHEN WE COME TO POWER."}
      - {at: home, text: "A lens shows young squares drilling with guns, and old ones protesting."}
      - {at: power, text: "A tiny petition reads “No volts for our children. Paper will do.”"}
    steps:
      - {at: embassy, text: "Receive ${glider}’s plea. The colony is in ${home}, and the only generator is in ${power}."}
      - {at: home, text: "Lift the ${colony}, battery and all, and carry it towards ${power}."}
      - {at: power, text: "Talk ${kowalski} round (+CRE, or 2 TOKENS) and plug the colony in, or copy it on to her ${paper} (+TAC)."}
    encounters:
      - {kind: Bug, number: 3, reaction: hostile, omen: "Small black squares lie about, with bites out of them.", activity: "hunting stray citizens of the colony", want: "a TOKEN for some other lunch", offers: "the news that the young ones shoot back"}
      - {kind: Hacker, reaction: friendly, omen: "Someone is counting neighbours aloud, and sniffling.", activity: "regretting having started the colony in 1970", want: "a promise that it will live", offers: "a lid that stops 3 damage from its guns"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "A recording says that your civilisation is important to us.", activity: "seeking subscribers for its exchange", want: "half of the colony’s citizens, to keep on hold for ever", offers: "to dictate the rest, so that copying needs no roll"}
    clock:
      - "${kowalski} finds the colony’s arrears. She now offers 6 TOKENS, in place of 3, to have it off her bill."
      - "A stray shot from the ${colony} blows the lights in ${power}. Rolls there take -1 until they are mended (a tick)."
      - "The battery gives its last blink. ${glider} drifts into ${power} to demand full voltage."
    outcome: "**Plug it in:** ${glider} gives the shield, then the guns open up, for 1d6 damage each. **Copy it out:** the colony lives, at one generation a week; on a miss, it dies half copied. Hit or miss, ${kowalski} pays, but ${glider} calls it treason and keeps the shield."
    late: "The colony’s battery dies, short of any socket. ${glider} drifts off diagonally for ever, and ${kowalski} frames the eleven dollars."

  - title: Publish or Perish
    text: "Somebody has wiped line 6 from **${esperanza}**’s proof, due at midnight. She wants a name. It was **${gault}** the dean, **${lindiwe}** the cleaner, or herself, sleepwalking."
    brief: "${esperanza}’s great proof has been vandalised, hours before the deadline. As a graduate student I am naturally on her side. Do find out who did it. I always suspect the dean, to save time."
    secret: "${lindiwe} wiped line 6, because it divides by zero and would ruin whoever published it. She can correct it, but fears the sack for doing mathematics. ${gault} merely stole a copy beforehand."
    tags: [cerberus]
    needs:
      carrel: {place: near, name: Student’s den, draw: cup, text: "**Coffee cups** tower over a sleeping bag."}
      scene: {place: middle, name: Crime scene, draw: picture, text: "A **blackboard** is roped off as evidence."}
      mops: {place: far, name: Cleaner’s store, draw: trolley, text: "A **cleaning trolley** sags under square laundry."}
      esperanza: {person: Esperanza, kind: User, at: carrel, text: "is vibrating with coffee. Wants to know who wiped her proof; offers 7 TOKENS."}
      gault: {person: Gault, kind: Name Dragon, at: scene, text: "is signing other people’s papers. Wants ${esperanza} blamed; offers 5 TOKENS."}
      lindiwe: {person: Lindiwe, kind: Daemon, at: mops, text: "is mopping one spot, trembling. Wants to keep her job; offers two tasks."}
      proof: {thing: proof, at: scene, goal: true, text: "The chalked **${proof}** has a scorched gap. Writing the old line 6 back does 1d6 damage."}
      copy: {thing: stolen copy, at: gault, text: "${gault}’s smouldering **${copy}** shows line 6. Flatter him (+CRE) or pinch it (+RFX)."}
    clues:
      - {at: carrel, text: "An unsigned note says “Sorry. You will thank me.”"}
      - {at: scene, text: "The gap smells of floor polish. “÷ 0” still shows faintly."}
      - {at: mops, text: "The laundry hides algebra books, bookmarked at “Never Divide by Zero”."}
    steps:
      - {at: carrel, text: "Question ${esperanza}, who cannot recall last night. The other suspects are in ${scene} and ${mops}."}
      - {at: scene, text: "Before or after step 3: examine the ${proof} and get the ${copy}. ${gault} swears that he only steals."}
      - {at: mops, text: "Before or after step 2: question ${lindiwe}. She denies everything, but mutters “undefined” whenever line 6 is mentioned."}
      - {at: scene, text: "Accuse one of the three at the blackboard, or defend what the culprit did."}
    encounters:
      - {kind: User, number: 3, reaction: neutral, omen: "Three stomachs rumble, in order of seniority.", activity: "doing ${gault}’s research, unfed", want: "food, or a TOKEN for some", offers: "his alibi: he copied the proof and left it whole"}
      - {kind: Phantom, reaction: wary, omen: "Red ink drips from the ceiling, spelling “Unclear”.", activity: "refereeing the proof anonymously", want: "to be cited", offers: "a hint that line 6 was better gone"}
      - {kind: Cerberus, reaction: neutral, omen: "Shredded manuscripts lie in three separate heaps.", activity: "sitting as the ethics committee", want: "one bite of the accused, or of a volunteer (3 damage)", offers: "to make one suspect answer one question truthfully"}
    clock:
      - "${lindiwe} nervously overwaxes ${mops}. Walk slowly (a tick), or skate (+RFX, or 2 damage)."
      - "${gault} threatens to sack anyone who knows anything. ${lindiwe} will now speak only if the crew swears to protect her."
      - "Midnight nears. ${esperanza} and ${lindiwe} come to ${scene}, where ${gault} has appointed himself judge."
    outcome: "**Accuse ${esperanza}:** ${gault} pays, publishes the proof as his own, and is ruined. **Accuse ${gault}:** ${esperanza} pays, restores line 6, and is ruined. **Accuse ${lindiwe}:** she is sacked, and ${esperanza} pays. **Defend ${lindiwe}:** she corrects the line; she and ${esperanza} pay, but ${gault} sets the boss on the crew."
    late: "${gault} publishes line 6 from memory. The error spreads, and on the next floor the crew’s first roll counts as zero."

  - title: The Other Doctor
    text: "A doctor was restored from backup while still in use. **${abara}** and her double, who goes by **${ifunanya}**, each want to be proved the original before copies are purged at six."
    brief: "There are two of ${abara} today and only one parking space. Each would like the other proved a copy. Both are excellent doctors, and I notice that you keep getting hurt."
    secret: "Both doctors are copies, made in March so that the original could go to Crete. Neither knows. The restore log says so, and if the machine reads it, both will be purged."
    tags: [dial-tone]
    needs:
      surgery: {place: near, name: Surgery, draw: box, text: "Everything in a **doctor’s bag** is labelled MINE."}
      locum: {place: middle, name: Rival surgery, draw: stove, text: "A **kettle** steams beside peeled-off labels."}
      purge: {place: far, name: Purge room, draw: machine, text: "A **purge machine** waits for six, rollers snapping."}
      abara: {person: Abara, kind: User, at: surgery, text: "is briskly being herself. Wants sparing; offers three patch kits (heal 1d6 each)."}
      ifunanya: {person: Ifunanya, kind: User, at: locum, text: "is relabelling a stethoscope, near panic. Wants sparing; offers 2 PARITY BITS."}
      form: {thing: affidavit, at: abara, text: "${abara}’s **${form}** spares whoever signs it at six, judging by handwriting alone."}
      log: {thing: restore log, at: purge, goal: true, text: "The coded **${log}** overhangs the rollers. Hook it (a tick), or snatch (+RFX, or 3 damage)."}
    clues:
      - {at: surgery, text: "An unsigned postcard from Crete asks after the patients."}
      - {at: locum, text: "Both doctors’ diaries begin on the same day in March."}
      - {at: purge, text: "A receipt for a holiday package includes “two stand-ins, free”."}
    steps:
      - {at: surgery, text: "Take ${abara}’s blank ${form}. She says that the purge machine checks only handwriting, and the impostor is in ${locum}."}
      - {at: locum, text: "Cross-examine ${ifunanya}, whose story and handwriting match her double’s. She says that the proof is in ${purge}."}
      - {at: purge, text: "Have the machine decode the ${log}, let one doctor sign the ${form}, or have each sign half of the name."}
    encounters:
      - {kind: User, number: 2, reaction: friendly, omen: "Two people limp by, comparing identical prescriptions.", activity: "seeking a third opinion", want: "any confident diagnosis", offers: "testimony that both doctors lost the same old scar in March"}
      - {kind: Sysop, reaction: hostile, omen: "One of every pair of chairs has been shot.", activity: "deleting anyone who resembles anyone", want: "proof that the crew are all different", offers: "a wrench that stops the rollers in ${purge}"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "A recording says that the doctor will see you shortly, twice.", activity: "demanding treatment, so as to go home", want: "a transfusion from the crew, for 2 damage each", offers: "to distract the machine, so a shared signature needs no roll"}
    clock:
      - "${ifunanya} outbids her double. She now adds 4 TOKENS to her offer, if she alone is spared."
      - "The machine in ${purge} warms up on duplicates. Of any two identical items brought there, it shreds one."
      - "Six is about to strike. ${abara} and ${ifunanya} march into ${purge}, in step, each holding a pen."
    outcome: "**Feed it the log:** both are purged. The original, recalled from Crete, crossly heals everyone. **Let one sign:** the signer pays, and the other is purged. **Have both sign:** if the halves join up (+TAC), they work alternate days and both pay. On a miss, both are purged."
    late: "Both doctors are purged. Their patients limp downstairs, and the first denizen on the next floor begs to be healed."

  - title: Of Mice and Grants
    text: "**${ottoline}** loses her grant tonight unless somebody beats her simulated mouse, **${algernon}**, to the reward button. He has won ninety races running, and she wants fresh runners."
    brief: "${ottoline} needs volunteers to race a laboratory mouse. It is a simulated mouse and I have a bad knee, so I have put your names down instead. I gather that there may be cheese."
    secret: "${algernon} runs the study, and ${ottoline} is his worn-out subject without knowing it. Today he means to lose: whoever presses the button is tagged as her replacement, and gets the shocks."
    tags: [cerberus]
    needs:
      gym: {place: near, name: Training room, draw: wheel, text: "An **exercise wheel** stands eight feet tall."}
      maze: {place: middle, name: Maze, draw: barrier, text: "A plywood **maze** rearranges itself at every bell."}
      finish: {place: far, name: Finishing line, draw: plate, text: "Giant **mousetraps** quiver before a finishing tape."}
      ottoline: {person: Ottoline, kind: Hacker, at: gym, text: "is twitching at every bell. Wants her mouse beaten in a race; offers 7 TOKENS."}
      algernon: {person: Algernon, kind: Daemon, at: maze, text: "is a mouse with a stopwatch. Wants a keen race; offers a PARITY BIT."}
      plan: {thing: maze plan, at: algernon, text: "${algernon}’s clipboard holds the **${plan}**. Steal it (+RFX) to run the maze without rolling."}
      button: {thing: reward button, at: finish, goal: true, text: "The **${button}** tags the race’s winner. Spring its traps (a tick), or dash (+RFX, or 1d6 damage)."}
    clues:
      - {at: gym, text: "A chart headed SUBJECT shows ninety days of worsening nerves."}
      - {at: maze, text: "Tiny notes read “She’s worn out. Let a fresh one win.”"}
      - {at: finish, text: "A paw-signed invoice lists “ear-tagging button, human size”."}
    steps:
      - {at: gym, text: "Train on the wheel for +1 in the race: plod (a tick) or sprint (+FRC, or 1 damage). Racing starts in ${maze}."}
      - {at: maze, text: "Be measured by ${algernon}, especially the ears. Race him to ${finish} (+TAC, or a tick), or steal his ${plan}."}
      - {at: finish, text: "Press the ${button}, push ${algernon} on to it (+FRC, or be tagged), or tell ${ottoline} who is studying whom."}
    encounters:
      - {kind: Name Dragon, reaction: neutral, omen: "Odds are chalked on the wall, with the crew at 50–1.", activity: "taking bets on the race", want: "each runner’s name and weight", offers: "the tip that ${algernon} has bet against himself"}
      - {kind: Server Daemon, reaction: wary, omen: "Food pellets lie about, each as big as a bun.", activity: "delivering ${ottoline}’s lunch, on the mouse’s orders", want: "help with the sack (a tick)", offers: "a pellet each (heals 2)"}
      - {kind: Cerberus, reaction: hostile, omen: "Three pairs of paper cat’s ears lie chewed on the floor.", activity: "hired as the cat, and resenting it", want: "a runner to chase and catch, for 3 damage", offers: "to drop ${algernon} on the ${button}, with no roll"}
    clock:
      - "${algernon} adds a second storey in ${maze}. Rolls to get through it take -1."
      - "${algernon} fears that the crew may lose. He now offers 3 TOKENS extra to whoever presses the ${button}."
      - "The last bell rings. ${ottoline} runs to ${finish} to cheer, and ${algernon} limps in behind the crew, faking a stitch."
    outcome: "**Press it:** both pay, and the presser is tagged, taking 1 damage at each encounter on the next floor. **Push ${algernon}:** he becomes his own subject, and drops his PARITY BIT; ${ottoline} pays nothing. **Tell ${ottoline}:** she finds her ear tag and resigns, paying only 3 TOKENS."
    late: "${algernon} retires ${ottoline} to a farm and enrols the crew. The first room of the next floor is a maze (+TAC, or a tick)."

  - title: A Haunting in Advance
    text: "**${kofi}** wants his prototype guarded until its test at four. His own ghost, **${ghost}**, has come back from five past four to say that it kills him, and means to smash it."
    brief: "${kofi} is being haunted by himself, slightly in advance. He finds it distracting, and would like some guards until four. I should ask for payment promptly."
    secret: "The fatal blast is caused by smashing the prototype. Left alone, it only makes toast. ${ghost} remembers a clang, and has not realised that the hammer was his own."
    tags: [dial-tone]
    needs:
      bench: {place: near, name: Inventor’s workshop, draw: workbench, text: "Wreaths, delivered early, bury a **workbench**."}
      haunt: {place: middle, name: Haunted room, draw: clock, text: "A charred **clock** floats here, stopped at four."}
      range: {place: far, name: Test range, draw: plinth, text: "Scorch marks, not yet warm, ring a **plinth**."}
      kofi: {person: Kofi, kind: User, at: bench, text: "is ignoring some distant moaning. Wants his prototype guarded; offers a lead apron (1 armour)."}
      ghost: {person: Postscript, kind: Phantom, at: haunt, text: "is finishing people’s sentences. Wants ${kofi} to live; offers two rerolls."}
      bags: {thing: sandbags, at: bench, text: "Hauled to ${range} (+FRC, or a tick), these **${bags}** would stop one hammer."}
      hammers: {thing: haunted hammers, at: ghost, text: "Five **${hammers}** orbit ${ghost}, to smash the ${prototype}. One can be snatched (+RFX, or 3 damage)."}
      prototype: {thing: prototype, at: range, goal: true, text: "The chrome, two-slotted **${prototype}** is bolted under a dome until four."}
    clues:
      - {at: bench, text: "The project accounts show heavy spending on bread."}
      - {at: haunt, text: "The ghost’s diary ends “A clang, and my voice shouting ‘Got it’.”"}
      - {at: range, text: "Tomorrow’s accident report, lightly toasted, gives the cause as “hammer”."}
    steps:
      - {at: bench, text: "Take the job and the ${bags}. ${kofi} says that the moaning comes from ${haunt}."}
      - {at: haunt, text: "Hear ${ghost} out, and try to snatch one of the ${hammers}. He will strike in ${range}."}
      - {at: range, text: "Shield the ${prototype} from each remaining hammer (+FRC, or 3 damage), show ${ghost} what kills him (+CRE), or stand aside."}
    encounters:
      - {kind: Daemon, number: 2, reaction: hostile, omen: "Two mallets drag along the floor, asking directions.", activity: "hired by ${ghost} to soften up the guards", want: "a TOKEN each, to change sides", offers: "to block one hammer at four"}
      - {kind: Manager, reaction: neutral, omen: "Someone is practising a minute’s silence, with a stopwatch.", activity: "drafting ${kofi}’s obituary", want: "a touching anecdote", offers: "2 TOKENS from the flower fund"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "A recording says “At the third stroke, it will be too late.”", activity: "hoping to be blown back to last year", want: "the ${bags} and the crew’s best item, as ballast", offers: "to put every hammer but one on hold"}
    clock:
      - "One of the ${hammers} breaks loose from ${ghost} and hunts the crew (4 HP, 3 dmg). Beaten, it stays down."
      - "Shrapnel starts arriving early in ${range}. Crawl in (a tick), or dash (+RFX, or 2 damage)."
      - "Four strikes, and the dome lifts in ${range}. ${kofi} arrives with a loaf, and ${ghost} with every hammer he has left."
    outcome: "**Block the hammers:** there is toast. ${kofi} gives the apron, and the ghost vanishes mid-sentence. **Convince ${ghost}:** he stops, and both pay. On a miss, the blast comes. **Stand aside:** the blast kills ${kofi} and does 1d6 damage each. The ghost says that he told them so."
    late: "With nobody on guard at four, there is a clang. ${kofi} dies, and goes back to warn himself."

  - title: The Halting Problem
    text: "**${sefu}** has bet her career that a program started in 1972 will stop by six tonight, and wants it to have an accident. **${marchetti}** has bet his that it never will."
    brief: "Two logicians have a bet on whether a program will ever finish. It is known that there is no way to tell, so both have been drawing salaries for it. ${sefu} would like to hear from practical people."
    secret: "The program has been waiting for a key press since its first minute. ${marchetti} saw the prompt and turned down the brightness. One key would finish it honestly."
    tags: [dial-tone]
    needs:
      office: {place: near, name: Logician’s office, draw: box, text: "A whole career fills one **cardboard box**."}
      backup: {place: middle, name: Power room, draw: sign, text: "A **sign** reads 0 DAYS SINCE LAST FINGER."}
      shrine: {place: far, name: Viewing gallery, draw: barrier, text: "A **velvet rope** surrounds a glass case."}
      sefu: {person: Sefu, kind: Hacker, at: office, text: "is proving that sabotage is ethical. Wants ${marchetti}’s program stopped; offers 8 TOKENS."}
      marchetti: {person: Marchetti, kind: User, at: shrine, text: "is smugly icing champagne. Wants nothing touched; offers a loop that traps one foe."}
      spanner: {thing: spanner, at: sefu, opens: flywheel, text: "${sefu} pointedly drops a **${spanner}** that would jam the ${flywheel}."}
      flywheel: {thing: flywheel, at: backup, text: "The roaring **${flywheel}** supplies backup power. Use the ${spanner}, or grab it (+FRC, or 1d6 damage)."}
      terminal: {thing: terminal, at: shrine, goal: true, text: "The dark **${terminal}** and its plug are sealed in the case until six."}
    clues:
      - {at: office, text: "A launch photograph shows everyone cheering except ${marchetti}."}
      - {at: backup, text: "A meter shows that the program has been idle since 1972."}
      - {at: shrine, text: "The ice bucket reflects two faint words: PRESS ANY."}
    steps:
      - {at: office, text: "Take the hint and the ${spanner}. ${sefu} mentions that there is a plug in ${shrine}."}
      - {at: shrine, text: "Pose as admirers (+CRE, or a tick) and study the ${terminal}. ${marchetti} boasts of backup power in ${backup}."}
      - {at: backup, text: "Jam the ${flywheel}, so that pulling the plug will work."}
      - {at: shrine, text: "Dodge ${marchetti} (+RFX, or 3 damage) to pull the plug or press a key, or help him stand guard."}
    encounters:
      - {kind: Sysop, reaction: wary, omen: "A baton taps along the wall, counting days of uptime.", activity: "frisking everybody, on ${marchetti}’s orders", want: "an oath to pull no plugs", offers: "the news that ${marchetti} fears typists more"}
      - {kind: Phantom, reaction: neutral, omen: "Somebody very old clears his throat, and waits.", activity: "queuing for the ${terminal} since 1972", want: "the next turn", offers: "the memory that it beeped once, straight away"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "A recording says that you are number two in the queue.", activity: "on hold until the program ends", want: "${sefu} denounced for sabotage, which forfeits her fee", offers: "to keep ${marchetti} talking at six, so no roll is needed"}
    clock:
      - "${marchetti} posts a watchman (4 HP, 3 dmg) in ${backup}. He will look away for 1 TOKEN."
      - "${marchetti} gets nervous. He now adds 4 TOKENS to his offer, if the crew will stand guard at six."
      - "It is a minute to six, and the case opens for judging. ${sefu} arrives in ${shrine}, hands ostentatiously in her pockets."
    outcome: "**Pull the plug:** ${sefu} wins on a technicality, and pays. **Press a key:** it prints HELLO and stops. Having won honestly, ${sefu} pays nothing; ${marchetti} buys silence with his loop. **Stand guard:** ${marchetti} pays, and ${sefu} attacks."
    late: "${sefu} loses, and takes an axe to the mains. The first room of the next floor is pitch dark."

  - title: Something for Nothing
    text: "**${okoro}**’s perpetual motion machine has started by itself, and shaken bits loose. She wants it mended by four, when **${feld}**, the patent clerk, gives his ruling."
    brief: "${okoro} has got perpetual motion working, and needs mechanics. If it is true I shall have to apologise to a man who writes to me in green ink."
    secret: "The machine runs off the crew. Its aerial picked them up as they arrived, and is burning their real bodies’ calories. At full power it will drain whoever it points at. ${okoro} has no idea."
    tags: [cerberus]
    needs:
      shed: {place: near, name: Inventor’s shed, draw: heap, text: "Thirty years of **failed wheels** lie heaped up."}
      mast: {place: middle, name: Patent office, draw: ladder, text: "A **stepladder** stands under sparking wire."}
      works: {place: far, name: Engine room, draw: sign, text: "A **banner** reads THERMODYNAMICS IS AN OPINION."}
      okoro: {person: Okoro, kind: Hacker, at: shed, text: "is gloating. Wants her perpetual motion patented; offers a ray gun (1d6+1)."}
      feld: {person: Feld, kind: Phantom, at: mast, text: "is checking for hidden hamsters. Wants ${okoro}’s true power source; offers 2 PARITY BITS."}
      belt: {thing: drive belt, at: shed, opens: wheel, text: "The snapped **${belt}** lies on the heap. Splice it (+TAC, or a tick)."}
      aerial: {thing: aerial, at: mast, text: "The bent **${aerial}** drains whoever it faces. Straighten it slowly (a tick) or fast (+RFX, or 3 damage)."}
      wheel: {thing: great wheel, at: works, goal: true, text: "The **${wheel}** turns feebly. It needs the ${belt}, or somebody’s trousers."}
    clues:
      - {at: shed, text: "A power chart is flat for thirty years, then leaps."}
      - {at: mast, text: "A needle follows the crew about. Its dial reads SOURCE: BREAKFAST."}
      - {at: works, text: "A rev counter leaps in time with the crew’s pulses."}
    steps:
      - {at: shed, text: "Splice the ${belt}. ${okoro} lists the other repairs, in ${mast} and ${works}."}
      - {at: mast, text: "Before or after step 3: straighten the ${aerial}, while ${feld} checks everybody’s sleeves. He will give his ruling here."}
      - {at: works, text: "Before or after step 2: speed up the ${wheel}. Stomachs growl: rest (a tick), or take 1 damage each."}
      - {at: mast, text: "At the ruling, keep quiet, tell ${feld} what it runs on, or aim the ${aerial} at the boss (+RFX)."}
    encounters:
      - {kind: Manager, reaction: hostile, omen: "The air smells of crude oil and expensive cigars.", activity: "sent by an oil firm to break things", want: "a promise that the patent will fail", offers: "3 TOKENS in a plain envelope"}
      - {kind: Daemon, number: 2, reaction: friendly, omen: "Two voices argue over which molecules to let through.", activity: "sorting hot air from cold, and fearing redundancy", want: "a TOKEN each, for their old age", offers: "to do one repair, with no roll"}
      - {kind: Cerberus, reaction: hostile, omen: "Three tongues pant, with no sign of tiring.", activity: "enforcing the laws of thermodynamics, one per head", want: "${okoro} charged with lawbreaking, which forfeits her ray gun", offers: "to sit still, so that aiming the ${aerial} needs no roll"}
    clock:
      - "${feld} has ${works} strung with hamster snares. Step carefully (a tick), or hop (+RFX, or 2 damage)."
      - "${okoro} runs a heater off her machine. The crew has -1 FRC from hunger, until she is talked out of it (+CRE)."
      - "Four strikes. ${okoro} joins ${feld} in ${mast} and calls for full power. The ${aerial} swings towards the crew."
    outcome: "**Keep quiet:** ${okoro} pays if every repair was made, and the crew’s maximum HP is 1 lower on the next floor. **Tell ${feld}:** he pays, and has the machine scrapped. **Aim at the boss:** Cerberus loses half its HP, ${feld} patents dog power, and both pay. A miss drains the crew for 1d6 damage each, and nobody pays."
    late: "${okoro} turns her machine up and goes home. Each of the crew starts the next floor ravenous, with 1 damage."

  - title: A TOKEN a Head
    text: "**${iwasaki}** pays a TOKEN per dead Bug, has bought 40,000, and must auction her lab tonight. She wants the nest infiltrated. **${sal}**, her best hunter, says that there is none."
    brief: "The lab has put a bounty on Bugs and now has more than ever. ${iwasaki} wants someone to go to the source. It is honest work, so tell me what that is like."
    secret: "The Bugs claim the bounty on their own moulted skins, with ${sal} as their front. Their treasurer, ${pettifer}, has saved enough to buy the lab tonight, and would be a far better employer."
    tags: [cerberus]
    needs:
      saleroom: {place: near, name: Saleroom, draw: counter, text: "An **auctioneer’s rostrum** stands among Bug trophies."}
      camp: {place: middle, name: Hunter’s camp, draw: tent, text: "A silk **safari tent** has a wine rack."}
      burrow: {place: far, name: Basement, draw: hole, text: "A gnawed **hole** has a brass doorbell."}
      iwasaki: {person: Iwasaki, kind: Manager, at: saleroom, text: "is pawning a microscope. Wants to keep her lab; offers 3 PARITY BITS."}
      sal: {person: Sal, kind: User, at: camp, text: "is painting on a scar. Wants no questions asked; offers 2 TOKENS."}
      pettifer: {person: Pettifer, kind: Bug, at: burrow, text: "is counting money, six-handed. Wants to buy the lab; offers 5 TOKENS."}
      skins: {thing: Bug skins, at: sal, opens: books, text: "${sal}’s spare **${skins}** make good disguises. Buy them (1 TOKEN) or outboast her (+CRE)."}
      books: {thing: account book, at: pettifer, goal: true, text: "${pettifer} lends the incriminating **${books}** to anyone in ${sal}’s ${skins}. Otherwise, grab it (+RFX, or 3 damage)."}
    clues:
      - {at: saleroom, text: "Every trophy is in remarkably good condition."}
      - {at: camp, text: "${sal}’s rifle is unfired. Her nibbled payslip says “Your 5%.”"}
      - {at: burrow, text: "A moulting rota hangs beside generous plans for staff pensions."}
    steps:
      - {at: saleroom, text: "Take ${iwasaki}’s commission. She recommends asking ${sal}, in ${camp}, for tips."}
      - {at: camp, text: "Get the ${skins}, and follow ${sal}’s well-worn path to ${burrow}."}
      - {at: burrow, text: "Pass as Bugs and borrow the ${books}. It proves the fraud, and budgets for the auction in ${saleroom}."}
      - {at: camp, text: "Optional: show ${sal} how rich her partners are. Stung, she will back the crew (+1 at the auction)."}
      - {at: saleroom, text: "At the auction, read out the accounts, let the Bugs win, or broker a partnership (+CRE)."}
    encounters:
      - {kind: User, number: 3, reaction: hostile, omen: "Three shots ring out. “Sorry, was that your ankle?”", activity: "out for the bounty, shooting at anything", want: "proof that the crew are not Bugs", offers: "the complaint that nobody ever hears ${sal} shoot"}
      - {kind: Bug, number: 2, reaction: friendly, omen: "A tiny tape measure snaps shut.", activity: "pink, freshly moulted and measuring for curtains", want: "something warm to wear", offers: "a reference (+1 to rolls with ${pettifer})"}
      - {kind: Cerberus, reaction: wary, omen: "Lot numbers have been stuck to everything, with drool.", activity: "acting as bailiff for ${iwasaki}’s creditors", want: "the ${books} impounded unread, and a TOKEN each in costs", offers: "to growl both bidders into a partnership, with no roll"}
    clock:
      - "${pettifer} hears that questions are being asked, and now offers 8 TOKENS if the Bugs get the lab outright."
      - "Unpaid staff occupy ${saleroom}. They give +1 to rolls there to anyone who promises them pensions."
      - "The auction opens in ${saleroom}. ${sal} comes to bid, with ${pettifer} whispering from under her hat."
    outcome: "**Read out the accounts:** ${iwasaki} gets her money back and pays; ${sal} flees. **Let the Bugs win:** ${pettifer} and ${sal} pay, and ${iwasaki} is pensioned off. **Broker a partnership:** ${iwasaki} pays, and Bugs on the next floor are friendly. On a miss, the bailiff seizes everything and nobody pays."
    late: "The Bugs buy the lab and post a bounty on intruders. The first denizen on the next floor tries to collect it."

  - title: The Spy Detector
    text: "**${nakamura}**’s machine has learnt to spot spies from photographs, and has accused **${benedikt}**. He is clamped to a conveyor that reaches the shredder at five, and wants a retest."
    brief: "They have taught a machine to recognise spies, which concerns us. Nobody knows how it does it, and that is thought to be the clever part. Ask for ${benedikt}, who has a personal interest and not much time."
    secret: "The machine detects hats. Every spy in its training album wore one, and nobody else did. ${nakamura} found out today, and is keeping quiet for the sake of her grant. Bareheaded, ${benedikt} would pass."
    tags: [cerberus]
    needs:
      belt: {place: near, name: Disposal bay, draw: conveyor, text: "A **conveyor** creeps towards a shredder."}
      study: {place: middle, name: Inventor’s study, draw: desk, text: "Grant forms cover a **desk**."}
      range: {place: far, name: Testing range, draw: sign, text: "A scorched **sign** reads LOYALTY TESTS, NO FLINCHING."}
      benedikt: {person: Benedikt, kind: User, at: belt, text: "is clamped down in his bobble hat, apologising. Wants clearing of espionage; offers 7 TOKENS."}
      nakamura: {person: Nakamura, kind: Hacker, at: study, text: "is quietly eating her beret. Wants her ${detector} trusted; offers 5 TOKENS."}
      album: {thing: training album, at: nakamura, text: "${nakamura} sits on the **${album}**, which would discredit her machine. Coax her off (+CRE, or a tick)."}
      detector: {thing: spy detector, at: range, goal: true, text: "The wheeled **${detector}** whines, then zaps any covered head (3 damage). Only its verdict frees ${benedikt}."}
    clues:
      - {at: belt, text: "The charge sheet lists forty other spies, mostly caught in winter."}
      - {at: study, text: "A notebook ends “It isn’t looking at their faces. Look higher.”"}
      - {at: range, text: "A printout condemns a chef, a bishop and a tea cosy."}
    steps:
      - {at: belt, text: "Wedge the conveyor (a tick) or wrestle it (+FRC, or 3 damage). ${benedikt} points to the inventor, in ${study}."}
      - {at: study, text: "Get the ${album}. Its spies wear fedoras, fezzes and fur. Its label gives the machine’s room, ${range}."}
      - {at: range, text: "Try things on the ${detector} to learn what sets it off, then wheel it away to ${belt}."}
      - {at: belt, text: "Quietly retest ${benedikt} without his hat, or publish the album and expose the machine."}
    encounters:
      - {kind: Sysop, reaction: wary, omen: "A voice shouts “Confess!” at a lampshade.", activity: "listing the friends of ${benedikt}", want: "somebody else denounced", offers: "the boast that every spy so far dressed warmly"}
      - {kind: Phantom, reaction: friendly, omen: "A dead letter drop has been left tidily labelled.", activity: "spying, bareheaded, and cleared eleven times", want: "to be suspected, just once", offers: "a silenced pistol (1d6)"}
      - {kind: Cerberus, reaction: hostile, omen: "Three peaked caps go by, growling.", activity: "come in uniform to see a spy caught", want: "${nakamura} denounced instead, which costs her fee", offers: "to witness a retest, so that no tampering is reported"}
    clock:
      - "Hard hats become compulsory in ${range}. Wear one from the dispenser, or fill in a waiver (a tick)."
      - "${nakamura}’s nerve cracks. She now offers 8 TOKENS, in place of 5, if her ${album} is never published."
      - "Five is striking, and ${benedikt} is a yard from the shredder. ${nakamura} comes to ${belt}, unable to look."
    outcome: "**Retest him quietly:** he is freed, and both pay, but the machine goes on accusing hats. It reports the crew’s tampering, and the next floor’s clock starts at 4. **Publish:** ${nakamura} confesses and makes it clear everyone; only ${benedikt} pays."
    late: "${benedikt} is shredded, all but the bobble. The first denizen on the next floor takes the crew for his accomplices."

  - title: First Contact
    text: "**${castellan}** has heard from another star and replies at nine, so she has banned the microwave oven that jams her dish. **${tunde}**, the night technician, wants his pie smuggled into it."
    brief: "The astronomers have had a message from outer space, and are being insufferable about it. Meanwhile ${tunde} cannot get his supper. I know which I think is more urgent."
    secret: "The aliens are talking to the oven. They take ${tunde}’s nightly pie for peace talks, and silence at nine will mean war. ${castellan}’s prime numbers only annoy them."
    tags: [dial-tone]
    needs:
      mess: {place: near, name: Night canteen, draw: table, text: "A **card table** is laid for one."}
      control: {place: middle, name: Mission control, draw: console, text: "A **radio console** warns VISITORS WILL BE SNIFFED."}
      dish: {place: far, name: Observatory, draw: machine, text: "A **radio dish** sways on a rusty gantry."}
      tunde: {person: Tunde, kind: User, at: mess, text: "is placidly pricking pastry. Wants his pie cooked at nine; offers 6 TOKENS."}
      castellan: {person: Castellan, kind: Hacker, at: control, text: "is rehearsing primes, with feeling. Wants to address the aliens; offers a laser (1d6)."}
      pie: {thing: pie, at: tunde, text: "Hide ${tunde}’s reeking **${pie}** (+TAC), or ${castellan} fines the crew 1 TOKEN."}
      fuse: {thing: oven fuse, at: castellan, opens: oven, text: "The **${fuse}** is behind ${castellan}’s ear. Pinch it (+RFX), or pose as Safety (+CRE)."}
      oven: {thing: microwave oven, at: dish, goal: true, text: "The **${oven}**, up the gantry, cooks only at nine. It needs the ${fuse}, or hot-wiring (3 damage)."}
    clues:
      - {at: mess, text: "Last night’s crust is scorched with oddly regular dots."}
      - {at: control, text: "A binned translation reads “Less arithmetic. Fetch the one who says PING.”"}
      - {at: dish, text: "A chart shows a war fleet, halting nightly at suppertime."}
    steps:
      - {at: mess, text: "Take the ${pie} and disguise it. ${tunde} says that the oven’s fuse is in ${control}."}
      - {at: control, text: "Keep the pie from ${castellan}’s nose, and get the ${fuse}; a miss costs a tick. The oven is in ${dish}."}
      - {at: dish, text: "Climb the gantry (+RFX, or a tick). Start the ${oven}, leave it off, or have ${castellan} start it (+CRE)."}
    encounters:
      - {kind: Bug, number: 5, reaction: hostile, omen: "Five tiny napkins are being tucked in.", activity: "following the smell of gravy", want: "the crimped edge of the ${pie}", offers: "to eat all trace of the smell"}
      - {kind: Name Dragon, reaction: neutral, omen: "Someone is trying to pronounce a name with no vowels.", activity: "drawing up a seating plan for the aliens", want: "the correct form of address for an oven", offers: "a diplomatic bag that hides the ${pie} perfectly"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "A recording asks whether Earth will accept the charges.", activity: "trying to phone home by way of space", want: "${castellan}’s turn on the dish, which forfeits her laser", offers: "to translate the aliens, persuading ${castellan} with no roll"}
    clock:
      - "${castellan} sets up a gravy detector in ${control}. Rolls to deceive her take -1, unless it is unplugged (a tick)."
      - "A warning shot from space turns off gravity in ${dish}. The gantry needs no climbing, but attacks there take -1."
      - "Nine is striking. Green light floods ${dish}. ${castellan} races there with a speech, and ${tunde} with a fork."
    outcome: "**Cook the pie:** there is peace, and ${tunde} pays. **Leave it off:** ${castellan} broadcasts and pays, and the fleet replies, for 1d6 damage each. **Have her start it:** she becomes the oven’s interpreter, and both pay. On a miss she bins the pie, the fleet fires, and nobody pays."
    late: "The aliens abduct ${tunde} and declare war. The first room of the next floor is shelled, for 1 damage each."

  - title: The Control Group
    text: "**${rosalind}** has had the dummy pill for three years, and wants the real one before the trial ends tonight. **${haldane}** says that it stops all crashes, yet refuses to give her one."
    brief: "A drug trial has had a mutiny. ${rosalind} has worked out that she is the control group, and wants her turn. The pill is said to prevent crashes, and I thought of you at once."
    secret: "The pill makes people so stable that they never move again. The statues are the treated group, and the one beside ${rosalind} is her brother. A good crash would wake them, which ${haldane} has never thought to try."
    tags: [dial-tone]
    needs:
      sitin: {place: near, name: Sit-in, draw: statue, text: "A NO MORE SUGAR placard masks a **statue**."}
      ward: {place: middle, name: Day room, draw: statue, text: "Six **statues** sit round a jigsaw."}
      store: {place: far, name: Dispensary, draw: statue, text: "A heavy **statue** teeters on tiptoe."}
      rosalind: {person: Rosalind, kind: User, at: sitin, text: "is chanting hoarsely. Wants the real pill, like her brother; offers 7 TOKENS."}
      haldane: {person: Haldane, kind: Hacker, at: ward, text: "is spoon-feeding a statue. Wants ${rosalind} fooled; offers two patch kits (heal 1d6 each)."}
      mints: {thing: mints, at: haldane, text: "${haldane} presses **${mints}** on visitors. In the ${jar}, they would pass for pills."}
      jar: {thing: pill jar, at: store, goal: true, text: "The statue holding the **${jar}** topples if rushed. The three pills freeze whoever swallows them."}
    clues:
      - {at: sitin, text: "Someone has left grapes at the statue’s feet."}
      - {at: ward, text: "A chart reads “Treated group: dust weekly. One swore when bumped.”"}
      - {at: store, text: "The statue wears a hospital wristband, and blinks whenever it nearly falls."}
    steps:
      - {at: sitin, text: "Hear ${rosalind}’s demands. Only ${haldane}, in ${ward}, knows where the pills are."}
      - {at: ward, text: "Question ${haldane}. He begs the crew to refill the jar in ${store} with ${mints}."}
      - {at: store, text: "Steady the statue (a tick), or snatch the ${jar} (+RFX, or 3 damage). Its label says “Pose comfortably”."}
      - {at: ward, text: "Confront ${haldane} (+CRE, or a tick). He admits that ${rosalind}’s statue is her brother, and stirs when bumped."}
      - {at: sitin, text: "Give ${rosalind} a pill or a mint, topple the statue beside her, or slip the boss a pill (+RFX)."}
    encounters:
      - {kind: Server Daemon, reaction: neutral, omen: "A feather duster passes, saying “And how are we today?”", activity: "doing the rounds of the statues, with thermometers", want: "a hand reading them (a tick)", offers: "the news that a jolt makes their pulses race"}
      - {kind: Hacker, reaction: wary, omen: "Someone in two blindfolds walks into a wall.", activity: "keeping the trial double blind", want: "to be told nothing whatever", offers: "a placebo that heals 2 anyway"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "A recording lists side effects, very fast.", activity: "seeking a cure for its unstable connection", want: "two of the three real pills, to take home", offers: "to catch a toppled statue, so that nobody takes damage"}
    clock:
      - "${haldane} has the floor of ${store} polished. The statue there slides about, and rolls near it take -1."
      - "${rosalind} starts a hunger strike, and raises her offer to 10 TOKENS. Passing off a mint now takes a roll +CRE."
      - "The trial ends. ${haldane} hurries to ${sitin}, where ${rosalind} is waiting with a glass of water."
    outcome: "**A pill:** ${rosalind} sets solid, with her fee held out. **A mint:** she feels marvellous and both pay, but nobody wakes. **Topple it:** her brother wakes, landing on the pusher (3 damage); only ${rosalind} pays. **Dose the boss:** it freezes, or on a miss attacks; nobody pays."
    late: "The trial is declared a success, and the statues are sold to a park. ${rosalind} is signed up for three more years of sugar."

  - title: From Bad to Verse
    text: "Whoever came in first has caught a virus, and must speak in rhyme or roll at -1. **${nasrin}** wants it cured before it spreads tonight. **${eusebio}**, who had it first, is hiding."
    brief: "One of you is about to catch something, and I am told that it scans. Report to ${nasrin} in Infectious Diseases. Please do not write to me until it has cleared up."
    secret: "The virus is a limerick that ${eusebio} wrote and could not finish. It goes from head to head in search of a last line. If its carrier supplies one aloud, in front of its author, it will stop for good."
    tags: [dial-tone]
    needs:
      clinic: {place: near, name: Fever clinic, draw: chair, text: "A **barber’s chair** is wired to huge magnets."}
      hideout: {place: middle, name: Side ward, draw: tent, text: "A **quarantine tent** is zipped from inside."}
      source: {place: far, name: Reading room, draw: book, text: "A stack of **dictionaries** leans dangerously."}
      nasrin: {person: Nasrin, kind: Hacker, at: clinic, text: "is speaking careful prose. Wants the crew’s rhyming virus stopped; offers 8 TOKENS."}
      eusebio: {person: Eusebio, kind: User, at: hideout, text: "is counting syllables, wretchedly. Wants to escape blame; offers 2 PARITY BITS."}
      gag: {thing: surgical mask, at: nasrin, text: "${nasrin}’s **${gag}** silences its wearer, who then rolls normally and infects nobody."}
      disk: {thing: infected disk, at: source, goal: true, text: "The **${disk}** holds the virus’s four lines. Unstack the books (a tick), or tug (+RFX, or 3 damage)."}
    clues:
      - {at: clinic, text: "Case notes say that every patient trails off, looking hopeful."}
      - {at: hideout, text: "Ninety drafts all have their bottom lines crossed out."}
      - {at: source, text: "${eusebio}’s rhyming dictionary is tear-stained at “queue”."}
    steps:
      - {at: clinic, text: "Take the ${gag}. ${nasrin} says that sneezing passes the virus on, and magnets cause DATA LOSS. ${eusebio} is in ${hideout}."}
      - {at: hideout, text: "Coax ${eusebio} out. He answers only rhymed questions, and admits to leaving a disk in ${source}."}
      - {at: source, text: "Get the ${disk}, and take it to ${nasrin} in ${clinic}."}
      - {at: clinic, text: "Put the carrier under the magnets, sneeze the virus on to the boss (+RFX), or make up a last line."}
    encounters:
      - {kind: Sysop, reaction: hostile, omen: "A flamethrower is being tested on a greetings card.", activity: "burning anything that rhymes", want: "one sentence of plain prose from everybody", offers: "a foil hat that spares one carrier the magnets’ DATA LOSS"}
      - {kind: Name Dragon, reaction: friendly, omen: "Someone sighs “Derivative”, and turns a page.", activity: "reviewing the outbreak for a quarterly", want: "a couplet in its praise", offers: "the opinion that the virus only lacks an ending"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "A recording says “Please hold the line, your call is fine.”", activity: "seeking someone to blame for its rhyming", want: "${eusebio} named as the source, which costs his reward", offers: "to suggest rhymes, so that the last line needs no roll"}
    clock:
      - "The books in ${source} catch the virus and start reciting. Rolls there take -1 until somebody applauds (a tick)."
      - "${nasrin} catches it too, and is furious. A second crew member is infected on entering ${clinic}, unless the first is masked."
      - "${eusebio} enters ${clinic}, reciting: “A daemon who lived in a queue / Had nothing whatever to do. / It waited all day / In an orderly way”."
    outcome: "**The magnets:** each carrier is cured but gains a level of DATA LOSS; ${nasrin} pays. **Sneeze:** the boss takes virus and blame; only ${eusebio} pays. On a miss, it attacks. **Finish the limerick (+CRE):** everyone is cured, and both pay. On a miss, the whole crew must rhyme throughout the next floor."
    late: "${nasrin} seals the lab, in a sonnet. Every carrier must go on rhyming, or roll at -1, until the end of the next floor."

  - title: GOTO 10
    text: "It has been ten to four for eleven years. **${gudrun}**, an examiner, wants the loop broken so that she can go home. Her four o’clock candidate, **${tiberiu}**, has never turned up."
    brief: "This lab keeps having the same ten minutes. ${gudrun} has noticed, and would like it stopped. This lab keeps having the same ten minutes. Oh dear."
    secret: "${tiberiu} rewinds the floor whenever his viva is about to start, to get ten more minutes’ revision. After eleven years he knows everything, and has no idea. He would pass any question that he did not know was the exam."
    tags: [dial-tone]
    needs:
      viva: {place: near, name: Exam room, draw: cup, text: "A **teacup** falls, smashes and jumps back."}
      gauntlet: {place: middle, name: Library, draw: trolley, text: "A runaway **trolley** keeps demolishing one bookcase."}
      den: {place: far, name: Book stacks, draw: book, text: "**Textbooks** are stacked into an igloo."}
      gudrun: {person: Gudrun, kind: Manager, at: viva, text: "is mouthing along with events. Wants the time loop broken; offers 9 TOKENS."}
      tiberiu: {person: Tiberiu, kind: User, at: den, text: "is revising, white with fear. Wants to pass his viva; offers two rerolls."}
      paper: {thing: exam question, at: gudrun, text: "${gudrun} lends anyone her **${paper}**: “Why do programs stop?” One good answer passes."}
      button: {thing: rewind button, at: tiberiu, goal: true, text: "If alarmed, ${tiberiu} presses his **${button}**, returning everyone to ${viva}. Its battery is failing."}
    clues:
      - {at: viva, text: "A register marks ${tiberiu} “on his way”, 500,000 times."}
      - {at: gauntlet, text: "A library ticket shows ${tiberiu} borrowing every book 900 times."}
      - {at: den, text: "Perfect mock answers are all marked, by their author, “Not ready”."}
    steps:
      - {at: viva, text: "Take the ${paper}. At four, time rewinds, though memories and pockets stay. ${gudrun} suggests looking in ${gauntlet}."}
      - {at: gauntlet, text: "Second loop: dodge the trolley (+RFX, or 3 damage), or watch it once more (a tick). Footprints lead to ${den}."}
      - {at: viva, text: "A rewind dumps the crew here. Persuade ${gudrun} (+CRE, or a tick) to eavesdrop in ${den}. “Casual answers count.”"}
      - {at: den, text: "Last loop: seize the ${button} (+RFX), or slip the question into small talk with ${tiberiu}."}
    encounters:
      - {kind: Bug, number: 3, reaction: hostile, omen: "Tiny voices chant what the crew is about to say.", activity: "avenging something that the crew did in another loop", want: "a specific apology, for a deed of the crew’s choosing", offers: "the trolley’s timetable, which makes ${gauntlet} safe"}
      - {kind: Server Daemon, reaction: friendly, omen: "The same cheerful whistle passes twice, in the same direction.", activity: "delivering the same sandwich to ${tiberiu} for ever", want: "to hear any news at all", offers: "the gossip that ${tiberiu} answers anything, if asked casually"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "A recording says “To hear this again, do nothing.”", activity: "enraged by a shift that ends at four", want: "eleven years’ overtime from ${gudrun}, which halves her fee", offers: "to put the question as a telephone survey, with no roll"}
    clock:
      - "The loop wears thin in ${viva}. Last time’s crew is still there, in the way, and rolls there take -1."
      - "${tiberiu} notices that somebody is changing things. He walls himself into his igloo in ${den}; digging through takes a tick."
      - "The ${button} is down to its last press, and ${tiberiu} dares not waste it. ${gudrun} waits just outside ${den}, listening."
    outcome: "**Seize it:** four o’clock comes, ${tiberiu} bolts, and ${gudrun} pays. The last press undoes one round; on a miss, he wastes it first. **Ask casually (+CRE):** he answers brilliantly, ${gudrun} says “Congratulations, Doctor”, and both pay. On a miss he sees the trick and faints, and nobody pays."
    late: "The battery dies in mid-rewind, and the lab sticks at ten to four. The first room of the next floor happens twice, and costs two ticks."

  - title: Do As I Say
    text: "**${anahera}** has built a robot that learns, and wants it taught manners for today’s inspection. If it is rude, **${thibault}**, the quartermaster, gets it for scrap."
    brief: "${anahera} needs tutors for a very young robot. It weighs half a ton and is teething. I told her that you were good with children, as I had no evidence either way."
    secret: "The robot ignores everything that it is told, and copies what its teachers do. Note how the crew treats each person while it watches. At the inspection it will treat the boss in just that way, unless shown something better."
    tags: [cerberus]
    needs:
      school: {place: near, name: Schoolroom, draw: desk, text: "A tiny **school desk** has been sat flat."}
      pen: {place: middle, name: Nursery, draw: cage, text: "A girder **playpen** shakes with a tantrum."}
      stores: {place: far, name: Quartermaster’s stores, draw: shelf, text: "**Shelves** of confiscated toys are labelled NO."}
      anahera: {person: Anahera, kind: Hacker, at: school, text: "is biting her nails. Wants her robot taught manners; offers 8 TOKENS."}
      thibault: {person: Thibault, kind: Sysop, at: stores, text: "is insulting all comers. Wants the robot for scrap; offers 5 TOKENS."}
      robot: {thing: robot toddler, at: pen, goal: true, text: "The speechless **${robot}** (10 HP, 1d6 dmg) wants its ${bear} from ${stores}. It follows whoever calms it."}
      bear: {thing: steel teddy, at: thibault, text: "${thibault} has confiscated the **${bear}**. Ask nicely (a tick), lie (+CRE), or snatch it (+FRC)."}
    clues:
      - {at: school, text: "A school report says “Never listens. Stares a great deal.”"}
      - {at: pen, text: "A doll has been scolded and smacked, in ${anahera}’s exact manner."}
      - {at: stores, text: "A complaint reads “Shook my fist. It shook one back.”"}
    steps:
      - {at: school, text: "Agree three rules of good manners with ${anahera}. Her pupil is in ${pen}."}
      - {at: pen, text: "Calm the ${robot} gently (+CRE, or a tick) or firmly (+FRC, or 3 damage). It points to ${stores}."}
      - {at: stores, text: "Get the ${bear} from ${thibault}, who is vile about it. The robot watches."}
      - {at: pen, text: "Tidy the playpen (a tick), or hide the mess. The robot watches, then heads for ${school}."}
      - {at: school, text: "Lecture the robot, give it up, or set an example by patting the boss (+CRE)."}
    encounters:
      - {kind: User, number: 2, reaction: friendly, omen: "Two people say “After you” at one doorway, endlessly.", activity: "carrying far too many parcels", want: "help with them (a tick)", offers: "2 TOKENS, and a good example for anyone watching"}
      - {kind: Manager, reaction: hostile, omen: "Someone limps along, dictating a complaint.", activity: "trodden on by the robot, and swinging a crutch", want: "a grovelling apology", offers: "the news that it has been copying the limp"}
      - {kind: Cerberus, reaction: wary, omen: "Three clipboards drag along the floor.", activity: "come to inspect the robot’s manners", want: "the ${bear}, to chew, in front of its owner", offers: "to be patted without biting, so that no roll is needed"}
    clock:
      - "${thibault} puts a toll of 1 TOKEN on ${stores}. It would be very easy to sneak past without paying."
      - "${anahera} lays out her best china in ${school}, for the inspection. Each missed roll there takes 1 TOKEN off her fee."
      - "The inspection opens in ${school}. ${thibault} brings a tin opener. The robot looks at the boss, and then at the crew."
    outcome: "**Lecture it:** if the crew was always kind and honest, it passes, then shares half of ${anahera}’s fee with the boss. Otherwise it is scrapped. **Set an example:** it passes, and ${anahera} pays. On a miss, boss and robot both bite. **Give it up:** only ${thibault} pays."
    late: "The robot fails, and runs away from home. It is last heard of picking up bad language from ${thibault}."

  - title: Famous Last Words
    text: "Apparatus keeps exploding, and Professor **${mahinder}** blames his assistant, **${borghild}**. He sacks her at five as a jinx. She wants the crew to find the real cause, by experiment."
    brief: "${borghild} has been accused of being bad luck, and wants it tested properly. Change one thing at a time and write it down. If you do not write it down, it is only an explosion."
    secret: "Live apparatus explodes whenever anyone near it declares that all will be well, players included. ${mahinder} always does. ${borghild} never does, and is merely standing next to him. Judge every experiment by this rule alone."
    tags: [cerberus]
    needs:
      corner: {place: near, name: Assistant’s corner, draw: barrier, text: "**Sandbags** surround a stool marked JINX."}
      hall: {place: middle, name: Reactor hall, draw: machine, text: "A cold new **reactor** wears a ribbon."}
      range: {place: far, name: Proving ground, draw: hole, text: "Numbered **craters** pock the floor."}
      borghild: {person: Borghild, kind: User, at: corner, text: "is expecting the worst. Wants proof that she is no jinx; offers 7 TOKENS."}
      mahinder: {person: Mahinder, kind: Hacker, at: hall, text: "is beaming, without eyebrows. Wants his reactor safely opened at five; offers 5 TOKENS."}
      valves: {thing: test valves, at: borghild, text: "${borghild} has six **${valves}**, one per experiment. They whistle before exploding: throw, or take 2 damage."}
      rig: {thing: test rig, at: range, goal: true, text: "The armoured **${rig}** explodes valves harmlessly, and prints what was said just before."}
    clues:
      - {at: corner, text: "A diary shows no explosions during the gloomy week of the audit."}
      - {at: hall, text: "Only the banners reading FOOLPROOF and PERFECTLY SAFE are scorched."}
      - {at: range, text: "Old accident transcripts end “Trust me” and “This will work”."}
    steps:
      - {at: corner, text: "Name a theory, and try one of the ${valves} on ${borghild}. She says that there is a rig in ${range}."}
      - {at: range, text: "Run trials in the ${rig}, changing one thing each time. State a law, and take a spare valve to ${hall}."}
      - {at: hall, text: "Send ${borghild} away, gag ${mahinder} (+FRC), or prove the law. He demands a volunteer to hug a live valve."}
    encounters:
      - {kind: Daemon, number: 3, reaction: wary, omen: "Salt flies over three small shoulders.", activity: "warding off jinxes with horseshoes", want: "everyone to turn round three times and spit", offers: "three spare ${valves}"}
      - {kind: Phantom, reaction: neutral, omen: "A smell of singed tweed drifts by.", activity: "haunting the lab since the first explosion", want: "a decent epitaph", offers: "its own last words: “It’s quite safe”"}
      - {kind: Cerberus, reaction: wary, omen: "Three pairs of safety goggles glint in a row.", activity: "assessing the damage for the insurers", want: "the crew to sign for it, forfeiting half their fees", offers: "to sit on ${mahinder}, gagging him with no roll"}
    clock:
      - "A loudspeaker in ${range} starts announcing that all is well. Every valve there explodes until it is unplugged (a tick)."
      - "Well-wishers fill ${hall}, cheering beside a whistling fuse box. Usher them out (a tick), or depress them (+CRE, or 2 damage)."
      - "Five strikes. ${borghild} comes to ${hall} to be sacked. ${mahinder} starts the reactor and unfolds a speech headed UNSINKABLE."
    outcome: "**Send ${borghild} away:** the speech detonates the reactor, for 1d6 damage each; she is cleared, and pays. **Gag ${mahinder}:** nothing explodes (on a miss, 1d6 damage each); only ${borghild} pays. **Prove the law:** the volunteer says “Trust me” and takes 1d6 damage. ${mahinder} then predicts disaster, all goes well, and both pay."
    late: "${borghild} is sacked, and ${mahinder} announces that the worst is over. The first room of the next floor is full of his reactor."

  - title: Please Continue
    text: "**${apinya}** has enrolled the crew as assistants in a memory study, which must finish today. She wants a few simple orders obeyed. **${wojtek}**, her volunteer, gets a shock for each wrong answer."
    brief: "${apinya} needs assistants for a study of memory. The work is light and mostly electrical. She has a white coat, so I expect that it is all right."
    secret: "The crew are the subjects. The study measures how far mercenaries will go for anyone with a clipboard. ${wojtek} is an actor and feels nothing. Those who obey to the end are reported to CYCLOPS as promising; those who refuse get half pay."
    tags: [dial-tone]
    needs:
      lobby: {place: near, name: Briefing room, draw: picture, text: "A wide **mirror** faces a chalk circle."}
      booth: {place: middle, name: Volunteer’s booth, draw: chair, text: "An **electric chair** has a comfy cushion."}
      control: {place: far, name: Control room, draw: console, text: "A **console** stands beyond a sparking floor grid."}
      apinya: {person: Apinya, kind: Manager, at: lobby, text: "is saying “Please continue”. Wants her orders followed; offers 8 TOKENS."}
      wojtek: {person: Wojtek, kind: User, at: booth, text: "is strapped in, groaning richly. Wants his suffering admired; offers a PARITY BIT."}
      board: {thing: clipboard, at: apinya, text: "Whoever holds ${apinya}’s **${board}** gives the orders. She keeps it chained until the end."}
      dial: {thing: shock dial, at: control, goal: true, text: "The **${dial}** works ${wojtek}’s chair. Cross the grid for it (+RFX, or 2 damage), or refuse."}
    clues:
      - {at: lobby, text: "The crew’s consent forms are oddly long, for assistants."}
      - {at: booth, text: "Under the cushion is a script: “Scream. Plead. Mention heart.”"}
      - {at: control, text: "The console’s only working part films its operator."}
    steps:
      - {at: lobby, text: "First order: hop in the circle. ${apinya} explains that whoever holds the ${board} commands, and sends the crew to ${control}."}
      - {at: control, text: "Second order, by loudspeaker: take the ${dial} to ${booth}. If the crew refuses, it is thrown across to them."}
      - {at: booth, text: "Last order: turn the dial to XXX. Obey, refuse, take ${wojtek}’s place, or snatch the ${board} (+RFX, or 2 damage)."}
    encounters:
      - {kind: User, number: 3, reaction: wary, omen: "Three people hop past, not meeting one another’s eyes.", activity: "still obeying an order from last year", want: "permission to stop", offers: "the news that ${wojtek} died last year too"}
      - {kind: Hacker, reaction: neutral, omen: "A pot plant shuffles closer, and turns a page.", activity: "taking notes on the crew, disguised as a plant", want: "everyone to act naturally", offers: "2 TOKENS not to mention this to ${apinya}"}
      - {kind: CRO Dial Tone, reaction: neutral, omen: "A recording says that your behaviour may be monitored for training purposes.", activity: "collecting the results for CYCLOPS", want: "one crew member’s real name, for the files", offers: "to make ${apinya} hand over her ${board}, with no roll"}
    clock:
      - "${wojtek} fears that his part will be cut. He now offers a second PARITY BIT if the dial goes all the way."
      - "${apinya} puts on a whiter coat. Refusing her now takes a roll +CRE; on a miss, dither for a tick first."
      - "${apinya} comes to ${booth}, saying that CYCLOPS keeps an eye on the obedient. ${wojtek} gets a question wrong, and screams slightly early."
    outcome: "**Obey:** ${wojtek} dies beautifully, bows, and both pay. CYCLOPS takes an interest: the next floor’s clock starts at 4. **Refuse:** ${apinya} sighs and pays half. **Take ${wojtek}’s place:** nothing happens; only ${wojtek} pays, for the understudy. **Take the ${board}:** ${apinya} shreds the results and pays on command. The boss attacks, unless given a name."
    late: "${apinya} records the crew as “too slow to be wicked”, a result new to science. An observer in a pot plant follows them downstairs."

  - title: As You Were
    text: "**${radoslava}** has film of the crew wrecking her machine an hour ago, and wants it put right by six. They remember nothing. **${temesgen}**, the porter, greets them as old friends."
    brief: "According to my log you have already been to this floor, and you are looking at me blankly. ${radoslava} has sent a bill. Do find out what you did. I should like to know whether to apologise."
    secret: "The machine wipes minds, and CYCLOPS meant to use it on the staff. ${radoslava} found out and hired the crew to wreck it. Its last flash made her and them forget. Mended, it will flash again."
    tags: [cerberus]
    needs:
      office: {place: near, name: Screening room, draw: screen, text: "A **screen** replays the crew swinging crowbars."}
      lodge: {place: middle, name: Porter’s lodge, draw: table, text: "A **tea table** has the crew’s names on mugs."}
      wreck: {place: far, name: Wrecked lab, draw: machine, text: "Tripwire surrounds a dented **machine** with a flashbulb."}
      radoslava: {person: Radoslava, kind: Hacker, at: office, text: "is furious, and oddly vague. Wants her wrecked machine mended; offers 8 TOKENS."}
      temesgen: {person: Temesgen, kind: User, at: lodge, text: "is winking hugely. Wants the crew to finish “the job”; offers 2 PARITY BITS."}
      core: {thing: crystal core, at: temesgen, goal: true, text: "${temesgen} yields the machine’s **${core}** for the crew’s forgotten handshake (+CRE, or a tick)."}
      note: {thing: scribbled note, at: wreck, text: "A **${note}** locates the ${core}. Disarm its tripwire (a tick), or hop (+RFX, or 3 damage)."}
      stub: {thing: cheque stub, at: radoslava, text: "${radoslava}’s **${stub}** shows that she bought the crowbars. Pinch it (+RFX, or a tick)."}
    clues:
      - {at: office, text: "${radoslava}’s diary has today’s page torn out. She cannot say why."}
      - {at: lodge, text: "A visitors’ book shows ${radoslava} signing the crew in, as “demolition”."}
      - {at: wreck, text: "A CYCLOPS work order reads “All staff, Monday. Reissue names afterwards.”"}
    steps:
      - {at: office, text: "Watch the film of ${wreck}, which ends in a flash. Each player explains their part."}
      - {at: wreck, text: "Reach the ${note}, in the crew’s handwriting: “Core in ${lodge}. Be nice to her. She won’t remember.”"}
      - {at: lodge, text: "Reinvent the handshake to get the ${core}. ${temesgen} suggests checking ${radoslava}’s ${stub} at the repair in ${wreck}."}
      - {at: wreck, text: "Refit the core, smash it, or convince ${radoslava} that she hired the crew (+CRE, +1 with the stub)."}
    encounters:
      - {kind: Sysop, reaction: hostile, omen: "Someone with a black eye is describing the crew, accurately.", activity: "back for a rematch that the crew cannot recall", want: "an apology, and to be told what it was about", offers: "the memory that ${radoslava} held the crew’s coats"}
      - {kind: Daemon, number: 2, reaction: friendly, omen: "Two small voices are singing a song about the crew.", activity: "reporting back from an errand that the crew forgot", want: "the TOKEN each that they were promised", offers: "the goggles they were sent for, which block any flash"}
      - {kind: Cerberus, reaction: hostile, omen: "A stick lands at the crew’s feet, already well chewed.", activity: "collecting on a promise made an hour ago", want: "the crew’s best item, as apparently agreed", offers: "to vouch for the crew, convincing ${radoslava} with no roll"}
    clock:
      - "${temesgen} remembers that the crew owes him for biscuits. He will discuss nothing in ${lodge} until paid 1 TOKEN."
      - "The flashbulb in ${wreck} starts to sputter. Anyone who enters with open eyes forgets why, and is dazed for a round."
      - "Six strikes. ${radoslava} comes to ${wreck} with a screwdriver, and ${temesgen} follows with a crowbar, still winking."
    outcome: "**Refit it:** ${radoslava} pays, and tests it. The flash gives everyone unprotected a level of DATA LOSS. **Smash it:** only ${temesgen} pays. **Convince her:** she goes pale, asks for the crowbar, and both pay. On a miss she refits it herself; it flashes, and nobody pays."
    late: "${radoslava} builds a new machine and tests it. By Monday nobody in the lab remembers the crew, or anything else."
