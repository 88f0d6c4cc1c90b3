# A nightclub as a heist site. Only encounter, change and lockdown use slots:
# public_room, staff_room, secure_room, vault, staffer, other_staffer and chief.

job/site/nightclub/name:
  - Tinnitus
  - Club Severance
  - Low Orbit
  - Madame Zhou’s
  - Velvet Ulcer
  - Bad Sector
  - Paradiso Municipal
  - Kilowatt Social
  - Last Tram Home
  - Salon Babalu
  - Afterlife Annexe
  - Sunken Lido

job/site/nightclub/look:
  - Lasers write the drinks prices on the smog. The queue is painted on the wall, and people have been known to join it.
  - One red bulb marks the way in, and the puddles outside jump in time with the bass. Opening night is in its sixth year.
  - A holographic dancer the height of a crane steps through the traffic. The parking bays are marked LIMOUSINES and AMBULANCES, in equal numbers.
  - The sign still says WHOLESALE MEAT. Nobody who has been inside has suggested changing it.
  - A board ringed with gold bulbs lists tonight’s DJs and this week’s barred. Two names are on both lists.

job/site/nightclub/room:
  - text: Rope and till
    tags: [entrance]
    furniture: [counter, scanner, bench]
    details:
      - The **hand stamps** sit on an open ink pad. The star means paid, and the crown gets you through staff doors.
      - A **pain stick** for calming the queue leans on the till, with three charges (${moderate-harm}). The queue cheers whoever holds it.
    hazard: The **velvet rope** crackles where it touches the wet floor. Queue for 2 turns, or roll ${speed-check} to duck under without ${serious-harm}.
    turns: 2
    device: Guest list
    code: CW00D0
    does: Adds any name, with an escort through one staff door
  - text: Mirror tunnel
    tags: [entrance]
    furniture: [screen, speaker, scanner]
    details:
      - One **mirror** shows each guest as they will look at six. It holds tonight’s faces; a married senator’s is worth 500 ${currency}.
      - A **style scanner** scores each outfit aloud. Impress it (roll ${charm-check}) and a gold wristband drops out, good for staff doors.
    hazard: "**Strobes** hide a machine that picks pockets for the house. Edge along the wall (1 turn), or lose one small item."
    turns: 1
    device: Face scanner
    code: BW00DC
    does: Holds the barred list; sets bouncers on any face
  - text: Dance floor
    tags: [public]
    suits: [large]
    furniture: [speaker, plinth, screen]
    details:
      - The **bass** drops once a turn, on a countdown shown overhead. A shot or a kicked door timed to it goes unheard.
      - One **dancer** has been dead since midnight, held up by the crush. Point it out and the bouncers are busy for 3 turns.
    hazard: The only clear way across passes the taped-off **subwoofer**. Take it and be deaf for 3 turns, or spend a turn shoving.
    turns: 1
    device: Lighting desk
    code: CW000C
    does: Blacks out the floor or spotlights one person
  - text: Long bar
    tags: [public]
    suits: [large]
    furniture: [counter, shelf, chair, sink]
    details:
      - Ringing the brass **bell** buys everyone a round. It costs 800 ${currency} and draws every bouncer here for 2 turns.
      - Behind the taps is a jar of **cards** left against tabs. One is a police inspector’s, and makes a guard stand aside once.
    hazard: Spilt **overproof rum** is creeping towards some flaming shots. Mop it up (1 turn), or roll ${speed-check} to pass before it flares for ${serious-harm}.
    turns: 1
    device: Tab register
    code: DW00DC
    does: Makes every tap run free, drawing the patrol here
  - text: Cloakroom
    tags: [public]
    furniture: [locker, counter, shelf]
    details:
      - "Three hundred **coats** hang unwatched. Each turn in the pockets finds the next of these: 100 ${currency}, a pass for staff doors, a pistol."
      - A **tip saucer** sits by a list of who came in with whom. For 50 ${currency}, one added line starts a fight in 2 turns.
    hazard: A **guard jacket** on the end hook growls at passers-by. Wait a turn until it dozes, or stroke it (roll ${charm-check}), risking ${serious-harm}.
    turns: 1
    device: Coat carousel
    code: EW00DC
    does: Carries one person, among coats, to any staff room
  - text: Chill-out room
    tags: [public]
    furniture: [sofa, armchair, plant, speaker]
    details:
      - An off-duty **bouncer** is weeping into a beanbag about his divorce. Listen for a turn and he lends you his pass, good for staff doors.
      - A frightened **student** has lost her friends and one shoe. See her to the front door, and the bouncers there take you for staff.
    hazard: Sleeping **clubbers** cover the floor in the dark, some of them armed. Pick through for a turn, or roll ${speed-check} to avoid ${light-harm}.
    turns: 1
    device: Ambience panel
    code: DW000C
    does: Pipes lullabies into guards’ earpieces, halting the patrol a turn
  - text: Toilets
    tags: [public]
    furniture: [toilet, sink, vending]
    details:
      - The **attendant** sells mints, scent and silence. For 50 ${currency} she tells you where the patrol is, and when it is next due.
      - An OUT OF ORDER **sign** hangs on a dry cubicle. Moved to any door, it keeps staff out for 3 turns.
    hazard: A sparking **hand dryer** dangles over the flooded floor. Lay a path of towels (1 turn), or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Cubicle sensor
    code: CW000C
    does: Reports six people in one cubicle; the patrol attends
  - text: Karaoke room
    tags: [public]
    furniture: [screen, sofa, speaker, table]
    details:
      - A **gang boss** needs a partner for a duet. Sing slightly worse than him (roll ${charm-check}) and he has one secure door opened for you.
      - A cordless **microphone** shares the bouncers’ frequency. It gives one false order before they change channel.
    hazard: An **office party** blocks the way, holding out the songbook. Give them a ballad (1 turn), or roll ${force-check} to shove through without a brawl.
    turns: 1
    device: Song selector
    code: DW000C
    does: Jams the guards’ radios with ballads for 2 turns
  - text: Oxygen bar
    tags: [public]
    near: Dance floor
    furniture: [counter, tank, chair]
    details:
      - Pocket **canisters** of mountain air cost 40 ${currency}. Each restores ${little-health}, or gets one person through a room full of gas.
      - A **courier** has fainted with her mask on. Her parcel is addressed to the head guard, and staff will escort whoever carries it.
    hazard: A split **hose** is hissing beside a man patting his pockets for a lighter. Clamp it (1 turn), or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Gas blender
    code: CN000C
    does: Vents laughing gas into any room; guards lose a turn
  - text: Keg store
    tags: [back]
    furniture: [barrel, crate, pallet]
    details:
      - One **keg** is padlocked, and has a breathing tube. The supplier inside was late; freed, he knows the code to one staff door.
      - A drum of **house vodka** still has its paint stripper label. Lit, it bars a doorway for 2 turns.
    hazard: A dropped **gas bottle** is ticking in the aisle. Bleed it gently for a turn, or roll ${speed-check} to pass before it bursts (${serious-harm}).
    turns: 1
    device: Keg manager
    code: BN000C
    does: Sprays foam from every keg; staff come here running
  - text: Stage door
    tags: [back]
    furniture: [crate, speaker, bench]
    details:
      - A **contract** is nailed to the wall through a DJ’s headphones. Signing earns a pass for staff doors, and binds for eleven years.
      - A smoker’s **tobacco tin** holds a strip of foil, cut to bridge a door alarm. It keeps one forced door quiet.
    hazard: "**Fans** have pushed their arms through the grille and grab at anyone. Sign things for a turn, or lose a coat and ${little-health}."
    turns: 1
    device: Artist intercom
    code: Aw00DC
    does: Announces you as the act; a guard opens one staff door
  - text: Green room
    tags: [staff]
    suits: [large]
    furniture: [sofa, table, vending, plant]
    details:
      - Nobody has seen the face under the headliner’s **helmet**, and a spare sits on the sofa. Its wearer is the headliner.
      - A forty-page **rider** is pinned to the wall. Staff will fetch anything written on it, and there is room at the bottom.
    hazard: The headliner’s **python** has eaten a live radio and lies across the floor. Coax it aside (1 turn), or roll ${speed-check} lest every guard hear.
    turns: 1
    device: Stage call panel
    code: BN000C
    does: Calls any guard or member of staff here, for a sound check
  - text: Dressing room
    tags: [staff]
    furniture: [counter, locker, chair, sink]
    details:
      - A **locker** holds the dancers’ confiscated passports. Force it (roll ${force-check}) and the dancers waiting here will swamp any guard you name.
      - Pots of **dazzle paint** line the mirror. A turn’s work makes a face unreadable to cameras and unforgettable to people.
    hazard: Hot **tongs** smoulder against a can of hairspray. Unplug them and wait a turn, or roll ${speed-check} to pass before it bursts (${serious-harm}).
    turns: 1
    device: Smart mirror
    code: AW00d0
    does: Hides recordings of staff muttering one secure door’s code
  - text: DJ booth
    tags: [staff]
    suits: [small]
    near: Dance floor
    furniture: [console, speaker, rack]
    details:
      - The **microphone** is live. The crowd will do one simple thing that it is told to, such as sit down or rush a door.
      - Tonight’s live set is a **memory stick** with two hours left. Pull it, and every bouncer has a riot to attend for 3 turns.
    hazard: A **show laser** has slipped and is charring the wall at neck height. Crawl for a turn, or roll ${wits-check} to re-aim it, risking ${serious-harm}.
    turns: 1
    device: Mixing desk
    code: 9N000C
    does: Feeds any sound, at any volume, to any room
  - text: Glass wash
    tags: [staff]
    furniture: [sink, machine, shelf, crate]
    details:
      - A **test strip** has turned black in every glass from table nine. Tell the bouncers and they leave their posts for 2 turns.
      - A tray of unwashed **tumblers** has come from the owner’s table. One bears a thumbprint good for one staff door.
    hazard: The floor is deep in **broken glass**. Sweep a path (1 turn), or crunch across, losing ${little-health} and bringing a bouncer.
    turns: 1
    device: Glass washer
    code: CN000C
    does: Trips the fuses, darkening the staff zone for 2 turns
  - text: Recovery room
    tags: [staff]
    furniture: [bed, cabinet, chair, sink]
    details:
      - A drawer of **sober-up jabs** holds three. Each cancels any drug or restores ${some-health}, with a turn of heartfelt regret.
      - A folding **stretcher** leans by the door. Crowds part for it, and bouncers hurry it off the premises without looking.
    hazard: A **guest** is thrashing in the aisle, chrome fists swinging. Talk her down for a turn, or roll ${force-check} to push past without ${serious-harm}.
    turns: 1
    device: Wristband monitor
    code: Aw00D0
    does: Shows the pulse and position of every guest and guard
  - text: Effects store
    tags: [staff]
    suits: [large]
    furniture: [tank, shelf, machine, crate]
    details:
      - A portable **fog machine** is warmed up and full. It blinds one room for 3 turns, and everyone assumes it is the show.
      - Two **confetti cannon** are loaded with foil. A blast jams wireless signals in a room for a turn and sounds like a shotgun.
    hazard: "**Flame pots** lie on their sides, still wired to the music. Wait a turn for a slow number, or roll ${speed-check} to avoid ${serious-harm}."
    turns: 1
    device: Effects board
    code: 9N000C
    does: Fogs any public room, blinding any camera or guard
  - text: Count room
    tags: [secure]
    suits: [windowless]
    furniture: [table, safe, machine]
    details:
      - Damp **banknotes** worth 1,800 ${currency} are drying on a line. They glow under the club’s lights, and so will your hands.
      - A **hammer** lies by a chart of who has come up short, finger by finger. Add a name and the bouncers fetch that person here.
    hazard: A wire runs from the **cash trolley** in the aisle to a glue nozzle. Trace it (1 turn), or roll ${speed-check}, risking 2 turns stuck.
    turns: 1
    device: Note counter
    code: 7N00d0
    does: Reports a shortfall, calling the head guard here
  - text: Owner’s office
    tags: [secure]
    furniture: [desk, sofa, safe, tank]
    details:
      - A **plastic sheet** is spread under the visitor’s chair. The diary names a guard for four o’clock; warned, they run.
      - Fat **envelopes** are addressed to the local police by rank. Promise them a double helping by phone and add 3 to Heat.
    hazard: An open **eel tank** is sunk in the floor, sparking, under a glass footbridge. Inch over for a turn, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Desk terminal
    code: IN00E0
    does: Sends any guard one order in the owner’s name
  - text: VIP lounge
    tags: [secure]
    suits: [large]
    furniture: [sofa, round-table, pool, piano]
    details:
      - Each booth has a **silence curtain**. No sound or signal leaves a closed one, and staff never look in before dawn.
      - A minister’s **jacket** lies across the piano, with a panic button in it. Four bodyguards will storm wherever it is pressed.
    hazard: Violet **mist** rolls off the plunge pool. Fan it clear for a turn, or roll ${force-check} not to answer every question truthfully for 3 turns.
    turns: 1
    device: Booth service
    code: 8w00DC
    does: Sends a drugged drink to any guard, with compliments
  - text: Card room
    tags: [secure]
    suits: [large]
    near: VIP lounge
    furniture: [card-table, chair, counter, safe]
    details:
      - A rack of **chips** worth 2,000 ${currency} has been left out. Any member of staff will cash them, tonight only (roll ${charm-check}).
      - The dealer’s **spectacles** lie on the baize. They show marked cards, and enough worn keys to open one secure door.
    hazard: A **revolver** for settling debts spins on a motor, firing now and then. Wait a turn until it empties, or roll ${wits-check} to avoid ${serious-harm}.
    turns: 1
    device: Shuffling shoe
    code: 7w00DC
    does: Flags a cheat, bringing the patrol here for 2 turns
  - text: Bouncers’ den
    tags: [secure]
    furniture: [screen, locker, bench, table]
    details:
      - A **league table** scores ejections by distance. Bet a bouncer 100 ${currency}, and be thrown through any staff door (${light-harm}).
      - A wall of **photographs** shows the barred. Pin up anyone’s picture and they are thrown out of the back door within 2 turns.
    hazard: A chrome-jawed **mastiff** dozes on a long chain. Make friends for a turn, or roll ${wits-check} to creep by; it bites for ${serious-harm}, then barks.
    turns: 1
    device: Radio base
    code: 8N00DC
    does: Logs bouncers’ posts; reports a fight anywhere
  - text: Old meat locker
    tags: [vault]
    furniture: [cage, shelf, crate]
    details:
      - A rival’s **talent scout** (${staff-stats}) hangs on a hook, alive and blue. Cut down, he fights for you until he sees an exit.
      - An old **bandsaw** stands oiled and recently used. Start it and no guard comes in for 2 turns; they assume the owner is busy.
    hazard: Thick **frost** furs the steel bars across the way. Wrap your hands (1 turn), or leave ${little-health} of skin on them.
    turns: 1
    device: Freezer lock
    code: 6N000C
    does: Reports a thaw, sending one guard off for ice
  - text: Private chapel
    tags: [vault]
    furniture: [plinth, bench, safe]
    details:
      - A **confessional** records straight to the owner’s phone. Confess in a guard’s name, and that guard is called away for good.
      - Behind the neon **saint** is a priest hole for police raids. It fits three and contains a very good brandy.
    hazard: Hundreds of **candles** crowd the floor, wax running to the drapes. Clear a path (1 turn), or roll ${speed-check} not to start a fire.
    turns: 1
    device: Votive panel
    code: 7N00dC
    does: Lights a guard’s candle; that guard takes the hint and flees
  - text: Panic suite
    tags: [vault]
    furniture: [safe, bed, screen, sofa]
    details:
      - A packed **getaway bag** holds 1,000 ${currency}, a wig and a passport that would suit nearly anybody.
      - A **decoy** of the owner sits up in bed, warm and breathing. Guards obey one order given from behind it.
    hazard: A ceiling **turret** asks for tonight’s password and counts from five. Crawl beneath it for a turn, or roll ${charm-check} to bluff, risking ${serious-harm}.
    turns: 1
    device: Panic console
    code: 5N000C
    does: Stills the turret; cancels one call for help

job/site/nightclub/staff:
  - text: door picker
    tags: [public]
    leans: law
    doing: telling people no without looking up
    wants: a pair of shoes that can be stood in until six
    offers: gold wristbands for the whole crew, good for staff doors
  - text: bottle server
    tags: [public]
    leans: death
    doing: carrying a lit sparkler with a dead expression
    wants: 600 ${currency} to cover a table that ran off
    offers: a tray to carry and one staff door held open
  - text: house dealer
    tags: [staff]
    leans: death
    doing: cutting tonight’s stock with tomorrow’s
    wants: help tipping away a bad batch before it kills somebody
    offers: one guard, who will go anywhere for a gram
  - text: glass collector
    tags: [staff]
    leans: nature
    doing: sorting dropped pills by colour
    wants: the head guard taught a lesson, in public
    offers: a pass for one secure door, found in a pint glass
  - text: cage dancer
    tags: [staff]
    leans: nature
    doing: icing both knees and revising for a law exam
    wants: 500 ${currency} to buy out their contract
    offers: each guard’s position, signalled on request
  - text: house medic
    tags: [staff]
    leans: death
    doing: labelling a sleeping stranger with a marker
    wants: this casualty taken outside without an ambulance
    offers: a syringe that drops anyone for 4 turns
  - text: bookkeeper
    tags: [secure]
    leans: law
    doing: inventing four hundred customers and their drinks
    wants: 1,000 ${currency} to fill a hole before the count
    offers: the code to one secure door, on a beer mat
  - text: owner’s heir
    tags: [secure]
    leans: nature
    doing: practising a hard stare in a phone camera
    wants: to be treated as the brains of a real crime
    offers: a surname that makes one guard step aside
  - text: private croupier
    tags: [secure]
    leans: death
    doing: dealing from the bottom to keep in practice
    wants: an armed escort to the exit, after a night of sore losers
    offers: an introduction as high rollers, good for one secure door

job/site/nightclub/encounter:
  - A hen party of off-duty riot police is carrying the bride at shoulder height, and recruiting bearers by the arm. No guard will stop them.
  - The headliner is crawling along the skirting in search of a dropped tooth, and will take its finder through one staff door.
  - A dancer whose heart is set to the beat has heard that the last track is next. Any music buys her pass, which opens staff doors.
  - A publicist is dragging an unconscious celebrity by the ankles and needs somewhere to put them for an hour.
  - The owner’s enforcer carries secateurs and a small jar. He wants a thief pointed out, any thief, and will remember a lie.
  - A dealer who has spotted ${chief} coming pushes a bag into your hands, and offers 300 ${currency} to get it back later.
  - An undercover officer in last decade’s clothes is asking where to buy crimes, and would settle for any arrest at all.
  - Somebody’s parent, in slippers, is marching a twenty-year-old out by the ear and wants directions. Bouncers quail, and ignore anyone walking with them.

job/site/nightclub/change:
  - Foam fills ${public_room} to chest height for 4 turns. Anyone who crouches is invisible, and then conspicuously damp.
  - A fight breaks out in ${public_room}. All the guards but ${chief} go to enjoy it for 2 turns.
  - The headliner’s entourage takes over ${staff_room}. Nobody in it knows everybody, so anyone can join.
  - A kettle in ${staff_room} blows the amplifiers’ fuse. For 2 turns the club is silent, and every footstep carries.
  - A gang boss’s birthday party moves into ${secure_room}. Six guns go in, and the door opens for anyone with a cake.
  - ${staffer} carries the takings to ${secure_room}, arms full, and would be grateful for help with the door.
  - Word spreads of a secret set in ${staff_room}. Twenty clubbers push in, and for 3 turns nobody there is asked for a pass.
  - A rival firm shoots up ${public_room}. For 2 turns anyone upright there risks ${serious-harm}, and every guard is firing back.

job/site/nightclub/lockdown:
  - Strobes and sirens fill ${secure_room}, and all rolls there are hard. Anyone who stops their ears and shades their eyes is spared.
  - Bouncers link arms across ${public_room} and check every face. Anyone being sick is thrown out unchecked.
  - A raid wall slides across the door of ${vault}, disguised as shelving. Any bottle jammed in its floor track stops it short.
  - Riot foam pours into ${staff_room} and sets hard in 2 turns. Strong drink dissolves it, at a bottle a person.

job/site/nightclub/cover:
  - You are the support act. That gets you and your cases through staff doors, but you are on in 5 turns.
  - One of you is minor foreign royalty and the rest are staff. It lasts while you spend 200 ${currency} a turn.
  - The brewery sent you about the pipes. Staff doors open for you, but everyone behind them has a complaint.
  - You are from the noise office, with a meter. Staff doors open for you, and a manager follows with an envelope.

job/site/nightclub/signature:
  - text: Mood engine
    code: 6wB20C
    does: Steers the crowd with bass, light and scent
    note: Send dancers by the dozen to any door, or put them to sleep. Crew without earplugs must roll ${force-check} or go along with it.
  - text: Booth recorder
    code: 5NW3e0
    does: Hidden, encrypted film of every important guest
    note: One clip makes any guard, guest or police chief do one favour, short of the vault. Each victim hires someone to find you by the weekend.
