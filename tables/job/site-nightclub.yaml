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
  - A former church, with lasers where the saints were. The queue goes round the block until three, and half of it is paid to stand there.
  - One red bulb hangs over a steel door, and the puddles outside jump in time with the bass. It opened on a Friday six years ago and has yet to close.
  - A holographic dancer four storeys tall steps through the traffic. Armoured limousines unload at midnight; ambulances collect from the side at five.
  - The sign still says WHOLESALE MEAT. Door staff turn away one person in three, on no known principle, and the rejects hold their own party in the alley.
  - Gold paint peels from an old cinema whose canopy lists tonight’s DJs and this week’s barred. At two the takings leave in a florist’s van.

job/site/nightclub/room:
  - text: Rope and till
    tags: [entrance]
    furniture: [counter, scanner, bench]
    details:
      - The **hand stamps** sit on an open ink pad. The star means paid, and the crown gets you through staff doors.
      - A **pain stick** for calming the queue leans on the till, with three charges (3 damage). The queue cheers whoever holds it.
      - The **velvet rope** crackles where it touches the wet floor. Queue for 2 turns, or duck under (+RFX or 1d6 damage).
    device: Guest list
    code: CW00D0
    does: Names who is expected, who is in and who is barred
  - text: Mirror tunnel
    tags: [entrance]
    furniture: [screen, speaker, camera]
    details:
      - One **mirror** shows each guest as they will look at six. It holds tonight’s faces; a married senator’s is worth 500 credits.
      - A **style scanner** scores each outfit aloud. Beat it with a +CRE roll and a gold wristband drops out, good for staff doors.
      - "**Strobes** hide a machine that picks pockets for the house. Edge along the wall (1 turn), or lose one small item."
    device: Face scanner
    code: BW00DC
    does: Holds the barred list; sets bouncers on any face
  - text: Dance floor
    tags: [public]
    furniture: [speaker, plinth, screen]
    details:
      - The **bass** drops once a turn, on a countdown shown overhead. A shot or a kicked door timed to it goes unheard.
      - One **dancer** has been dead since midnight, held up by the crush. Point it out and the bouncers are busy for 3 turns.
      - The only clear way across passes the taped-off **subwoofer**. Take it and be deaf for 3 turns, or spend a turn shoving.
    device: Lighting desk
    code: CW000C
    does: Blacks out the floor or spotlights one person
  - text: Long bar
    tags: [public]
    furniture: [counter, shelf, chair, sink]
    details:
      - Ringing the brass **bell** buys everyone a round. It costs 800 credits and draws every bouncer here for 2 turns.
      - Behind the taps is a jar of **cards** left against tabs. One is a police inspector’s warrant card.
      - Spilt **overproof rum** is creeping towards some flaming shots. Move them, or next turn the bar burns for 1d6 damage.
    device: Tab register
    code: DW00DC
    does: Lists who owes what; makes every tap run free
  - text: Cloakroom
    tags: [public]
    furniture: [locker, counter, shelf]
    details:
      - "Three hundred **coats** hang unwatched. Each turn in the pockets finds the next of these: a car key, a staff pass, a pistol."
      - A **tip saucer** sits by a list of who came in with whom. Pay 50 credits to add a line, and start a fight in 2 turns.
      - A **guard jacket** on the end hook growls at passers-by. Stroke it (roll +CRE), or it clamps on for 1d6 damage.
    device: Coat carousel
    code: EW00DC
    does: Matches tickets to names; fetches any coat
  - text: Keg store
    tags: [back]
    furniture: [barrel, crate, pallet]
    details:
      - One **keg** is padlocked, and has a breathing tube. The supplier inside was late; freed, he knows the code to one staff door.
      - A drum of **house vodka** still has its paint stripper label. Lit, it bars a doorway for 2 turns.
      - A **gas bottle** has been dropped by the boiler, and is ticking. Vent it with a shriek, or it bursts in 2 turns for 1d6.
    device: Cellar manager
    code: BN000C
    does: Unbolts the service door; turns all beer to foam
  - text: Stage door
    tags: [back]
    furniture: [crate, speaker, bench]
    details:
      - A **contract** is nailed to the wall through a DJ’s headphones. Signing earns a staff pass, and binds for eleven years.
      - A smoker’s **tobacco tin** holds a strip of foil, cut to bridge a door alarm. It keeps one forced door quiet.
      - "**Fans** have pushed their arms through the grille and grab at anyone. Sign things for a turn, or lose a coat and 1 HP."
    device: Artist intercom
    code: Aw00DC
    does: Holds the running order; buzzes the door open
  - text: Green room
    tags: [staff]
    furniture: [sofa, table, vending, plant]
    details:
      - Nobody has seen the face under the headliner’s **helmet**, and a spare sits on the sofa. Its wearer is the headliner.
      - A forty-page **rider** is pinned to the wall. Staff will fetch anything written on it, and there is room at the bottom.
      - "The headliner’s **python** has eaten a radio and lies across the floor. Step over (+RFX), or every guard hears you."
    device: Stage call panel
    code: BN000C
    does: Summons acts and their minders to the stage
  - text: Dressing room
    tags: [staff]
    furniture: [counter, locker, chair, sink]
    details:
      - A **locker** holds the dancers’ passports, and the key is on a bouncer. Force it (+FRC) and they swamp any guard you name.
      - Pots of **dazzle paint** line the mirror. A turn’s work makes a face unreadable to cameras and unforgettable to people.
      - Hot **tongs** smoulder against a can of hairspray. Grab them now for 1 damage, or the can bursts next turn for 1d6.
    device: Smart mirror
    code: AW00d0
    does: Hides recordings of all that staff say to it
  - text: DJ booth
    tags: [staff]
    furniture: [console, speaker, rack]
    details:
      - The **microphone** is live. The crowd will do one simple thing that it is told to, such as sit down or rush a door.
      - Tonight’s live set is a **memory stick** with two hours left. Pull it, and every bouncer has a riot to attend for 3 turns.
      - A **show laser** has slipped and is charring the wall at neck height. Crawl, or re-aim it (roll +TAC; 1d6 damage on a miss).
    device: Mixing desk
    code: 9N000C
    does: Feeds any sound, at any volume, to any room
  - text: Glass wash
    tags: [staff]
    furniture: [sink, machine, shelf, crate]
    details:
      - A **test strip** has turned black in every glass from table nine. Tell the bouncers and they leave their posts for 2 turns.
      - A tray of unwashed **tumblers** has come from the owner’s table. One bears a thumbprint good for one staff lock.
      - The floor is deep in **broken glass**. Sweep a path (1 turn), or crunch across, losing 1 HP and bringing a bouncer.
    device: Glass washer
    code: CN000C
    does: Fills the room with steam and trips the fuses
  - text: Recovery room
    tags: [staff]
    furniture: [bed, cabinet, chair, sink]
    details:
      - A drawer of **sober-up jabs** holds three. Each cancels any drug or restores 2 HP, with a turn of heartfelt regret.
      - A folding **stretcher** leans by the door. Crowds part for it, and bouncers hurry it off the premises without looking.
      - A **guest** on the cot is seizing, chrome fists swinging. Hold her down (+FRC, 1d6 on a miss) or a bouncer comes.
    device: Wristband monitor
    code: Aw00D0
    does: Shows the pulse and position of every guest
  - text: Effects store
    tags: [staff]
    furniture: [tank, shelf, machine, crate]
    details:
      - A portable **fog machine** is warmed up and full. It blinds one room for 3 turns, and everyone assumes it is the show.
      - Two **confetti cannon** are loaded with foil. A blast jams wireless signals in a room for a turn and sounds like a shotgun.
      - "**Flame pots** lie on their sides, still wired to the music. Cross between choruses (roll +RFX) or take 1d6 damage."
    device: Effects board
    code: 9N000C
    does: Fires fog, foam or flame in the public rooms
  - text: Count room
    tags: [secure]
    furniture: [table, safe, machine, camera]
    details:
      - Damp **banknotes** worth 1,800 credits are drying on a line. They glow under the club’s lights, and so will your hands.
      - A **hammer** lies by a chart of who has come up short, finger by finger. Add a name and the bouncers fetch that person here.
      - A wire runs from the **cash trolley** to a ceiling nozzle. Trace it (1 turn), or move the trolley and be glued down for two.
    device: Note counter
    code: 7N00d0
    does: Hides the true takings and who gets a share
  - text: Owner’s office
    tags: [secure]
    furniture: [desk, sofa, safe, tank]
    details:
      - A **plastic sheet** is spread under the visitor’s chair. The diary names a guard for four o’clock; warned, they run.
      - Fat **envelopes** are addressed to the local police by rank. Promise them a double helping by phone and add 3 to Heat.
      - Keys glint at the bottom of an **eel tank**. They open one secure door; fish for 2 turns, or reach in for 1d6 damage.
    device: Desk terminal
    code: IN00E0
    does: Encrypted list of debts, favours and burials
  - text: VIP lounge
    tags: [secure]
    furniture: [sofa, round-table, pool, piano]
    details:
      - Each booth has a **silence curtain**. No sound or signal leaves a closed one, and staff never look in before dawn.
      - A minister’s **jacket** lies across the piano, with a panic button in it. Four bodyguards will storm wherever it is pressed.
      - Violet **mist** rolls off the plunge pool. Cover your face, or answer every question truthfully for 3 turns.
    device: Booth service
    code: 8w00DC
    does: Lists who sits with whom; sends drugged drinks
  - text: Card room
    tags: [secure]
    furniture: [round-table, chair, counter, safe]
    details:
      - A rack of **chips** worth 2,000 credits has been left out. They can be cashed only here, tonight, with a straight face.
      - The dealer’s **spectacles** lie on the baize. They show marked cards, and also which keys on a keypad get pressed.
      - A **revolver** for settling debts spins on a motor, firing every third turn. Time the crossing (+TAC), or take 1d6.
    device: Shuffling shoe
    code: 7w00DC
    does: Records who owes the house; deals any hand
  - text: Bouncers’ den
    tags: [secure]
    furniture: [screen, locker, bench, table]
    details:
      - A **league table** scores ejections by distance. Bet a bouncer 100 credits, and be thrown through any staff door (2 damage).
      - A wall of **photographs** shows the barred. Pin up anyone’s picture and they are thrown into the alley within 2 turns.
      - A chrome-jawed **mastiff** dozes on a long chain. Feed it, or roll +TAC to creep by; it bites for 1d6 and then barks.
    device: Radio base
    code: 8N00DC
    does: Logs bouncers’ posts; reports a fight anywhere
  - text: Old meat locker
    tags: [vault]
    furniture: [cage, shelf, crate]
    details:
      - A rival’s **talent scout** hangs on a hook, alive and blue. Cut down, he fights for you (3 HP) until he sees an exit.
      - An old **bandsaw** stands oiled and recently used. Start it and no guard comes in for 2 turns; they assume the owner is busy.
      - Thick **frost** furs the steel shelves and bars. Wrap your hands and work at -1, or leave 1 HP of skin on whatever you touch.
    device: Freezer lock
    code: 6N000C
    does: Stops the cold; logs who went in and not out
  - text: Private chapel
    tags: [vault]
    furniture: [plinth, bench, safe]
    details:
      - A **confessional** records straight to the owner’s phone. Confess in a guard’s name, and that guard is called away for good.
      - Behind the neon **saint** is a priest hole for police raids. It fits three and contains a very good brandy.
      - Hundreds of **candles** crowd the floor, wax running to the drapes. Clear a path (1 turn), or roll +RFX not to start a fire.
    device: Votive panel
    code: 7N00dC
    does: Hides a list of who each candle is for
  - text: Panic suite
    tags: [vault]
    furniture: [safe, bed, screen, sofa]
    details:
      - A packed **getaway bag** holds 1,000 credits, a wig and a passport that would suit nearly anybody.
      - A **decoy** of the owner sits up in bed, warm and breathing. Guards obey one order given from behind it.
      - A ceiling **turret** asks for tonight’s password and counts from five. Back out, bluff with +CRE, or take 1d6 damage a turn.
    device: Panic console
    code: 5N000C
    does: Stills the turret; cancels one call for help

job/site/nightclub/staff:
  - text: door picker
    tags: [public]
    doing: telling people no without looking up
    wants: a pair of shoes that can be stood in until six
    offers: gold wristbands for the whole crew
  - text: bottle server
    tags: [public]
    doing: carrying a lit sparkler with a dead expression
    wants: table nine’s 600 credit bill paid by somebody
    offers: a tray to carry and a door held open
  - text: house dealer
    tags: [staff]
    doing: cutting tonight’s stock with tomorrow’s
    wants: a bad batch got back from six dancers, fast
    offers: a bouncer who will do anything for a gram
  - text: glass collector
    tags: [staff]
    doing: sorting dropped pills by colour
    wants: a certain bouncer taught a lesson
    offers: a secure door key found in a pint glass
  - text: cage dancer
    tags: [staff]
    doing: icing both knees and revising for a law exam
    wants: their contract, stolen or burnt
    offers: each guard’s position, signalled on request
  - text: house medic
    tags: [staff]
    doing: labelling a sleeping stranger with a marker
    wants: a casualty taken away without an ambulance
    offers: a syringe that drops anyone for 4 turns
  - text: bookkeeper
    tags: [secure]
    doing: inventing four hundred customers and their drinks
    wants: 1,000 credits to fill a hole before the count
    offers: the code to one lock, on a beer mat
  - text: owner’s heir
    tags: [secure]
    doing: practising a hard stare in a phone camera
    wants: to be treated as the brains of a real crime
    offers: a surname that makes guards step aside
  - text: private croupier
    tags: [secure]
    doing: dealing from the bottom to keep in practice
    wants: a way out past a sore loser with a gun
    offers: an introduction as high rollers from abroad

job/site/nightclub/encounter:
  - A hen party of off-duty riot police has lost the bride, and is recruiting searchers by the arm.
  - The headliner is crawling along the skirting in search of a dropped tooth, and will take its finder backstage.
  - A dancer whose heart is set to the beat has heard that the last track is next. She trades a staff pass for any music.
  - ${staffer} is dragging an unconscious celebrity by the ankles and needs somewhere to put them for an hour.
  - The owner’s enforcer carries secateurs and a small jar. He wants ${staffer} pointed out, and will remember a lie.
  - A dealer who has spotted ${chief} coming pushes a bag into your hands, and offers 300 credits to get it back later.
  - An undercover officer in last decade’s clothes is asking where to buy crimes, and would settle for any arrest at all.
  - Somebody’s parent, in slippers, is trying every door for a twenty-year-old with the family car. Bouncers quail.

job/site/nightclub/change:
  - Foam fills ${public_room} to chest height for 4 turns. Anyone who crouches is invisible, and then conspicuously damp.
  - A fight breaks out in ${public_room}. All the guards but ${chief} go to enjoy it for 2 turns.
  - The headliner’s entourage takes over ${staff_room}. Nobody in it knows everybody, so anyone can join.
  - The amplifiers blow a fuse in ${staff_room}. For 2 turns the whole club is silent, and every footstep carries.
  - A gang boss’s birthday party moves into ${secure_room}. Six guns go in, and the door opens for anyone with a cake.
  - ${staffer} carries the takings to ${vault}, arms full, and would be grateful for help with the door.
  - Word spreads of a secret set in ${staff_room}. Fifty clubbers break the lock, and it stays broken.
  - A rival firm shoots up ${public_room}. For 2 turns anyone upright there risks 1d6, and every guard is firing back.

job/site/nightclub/lockdown:
  - Strobes and sirens fill ${secure_room}, and all rolls there are at -2. The staff’s earplugs and dark glasses cancel it.
  - Bouncers link arms across ${public_room} and check every face. Anyone being sick is thrown out unchecked.
  - A raid wall slides across the door of ${vault}, disguised as shelving. A crowbar in its floor track stops it short.
  - Riot foam pours into ${staff_room} and sets hard in 2 turns. Strong drink dissolves it, at a bottle a person.

job/site/nightclub/cover:
  - You are the support act. That gets you and your cases backstage, but you are on in 5 turns.
  - One of you is minor foreign royalty and the rest are staff. It lasts while you spend 200 credits a turn.
  - The brewery sent you about the pipes. You can go wherever the beer does, but every bartender has a complaint.
  - You are from the noise office, with a meter. Doors open for you, and a manager follows with an envelope.

job/site/nightclub/signature:
  - text: Mood engine
    code: 6wB20C
    does: Steers the crowd with bass, light and scent
    note: Send six hundred dancers to any door, or put them to sleep. Crew without earplugs must roll +FRC or go along with it.
  - text: Booth recorder
    code: 5NW3e0
    does: Hidden, encrypted film of every important guest
    note: One clip makes any guard, guest or police chief do one favour. Each victim hires someone to find you by the weekend.
