# A nightclub as a heist site. Only encounter, change and lockdown use slots:
# public_room, staff_room, secure_room, vault, staffer, other_staffer and chief.

job/site/nightclub/name:
  - Tinnitus
  - Club Severance
  - Low Orbit
  - Madame Zhou’s
  - Velvet Abattoir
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
      - A **weapons bin** holds tonight’s confiscations, each with a raffle ticket. The book of matching stubs lies beside it.
      - The **velvet rope** crackles where it touches the wet floor. Queue for 2 turns, or duck under (+RFX or 1d6 damage).
    device: Guest list
    code: CW00D0
    does: Names who is expected, who is in and who is barred
  - text: Mirror tunnel
    tags: [entrance]
    furniture: [screen, speaker, camera]
    details:
      - One **mirror panel** is smeared with fingerprints at hip height. It swings open on a gap that hides two people.
      - A **style scanner** scores each outfit aloud. Beat it with a +CRE roll and a gold wristband drops out, good for staff doors.
      - Nose-shaped smudges mark the **glass baffles**. Feel your way (1 turn), or run and take 2 damage in front of a camera.
    device: Face scanner
    code: BW00DC
    does: Holds the barred list; sets bouncers on any face
  - text: Dance floor
    tags: [public]
    furniture: [speaker, plinth, screen]
    details:
      - The **bass** drops once a turn, on a countdown shown overhead. A shot or a kicked door timed to it goes unheard.
      - A **dance cage** travels on a ceiling track from wall to wall. Its rider passes over the bouncers, but has to dance.
      - The only clear way across passes the taped-off **subwoofer**. Take it and be deaf for 3 turns, or spend a turn shoving.
    device: Lighting desk
    code: CW000C
    does: Blacks out the floor or spotlights one person
  - text: Long bar
    tags: [public]
    furniture: [counter, shelf, chair, sink]
    details:
      - Ringing the brass **bell** buys everyone a round. It costs 800 credits and empties the other public rooms for 2 turns.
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
      - The **coat rail** loops through a flap into the next room. It bears one person who can hang still in a long fur.
      - A **guard jacket** on the end hook growls at passers-by. Stroke it (roll +CRE), or it clamps on for 1d6 damage.
    device: Coat carousel
    code: EW00DC
    does: Matches tickets to names; fetches any coat
  - text: Keg store
    tags: [back]
    furniture: [barrel, crate, pallet]
    details:
      - "**Beer lines** run through a hole wide enough to crawl along. Cut one and a bartender comes to look within a turn."
      - Empty **champagne bottles** stand by a funnel and a drum of cider. A refilled magnum with a sparkler gets waved anywhere.
      - Dead flies ring a hissing **gas cylinder**. Hold your breath and keep moving, or lose 1 HP a turn until it is shut off.
    device: Cellar manager
    code: BN000C
    does: Unbolts the service door; turns all beer to foam
  - text: Stage door
    tags: [back]
    furniture: [crate, speaker, bench]
    details:
      - A wheeled **flight case** has air holes and a band’s name on it. Anything inside is taken backstage within 2 turns.
      - The **fire door** is held ajar for smokers by a shoe. Its alarm has been bridged with foil, which would work on another.
      - Stacked **speaker cabinets** sway on one bad castor. Wedge them, or the next bass drop topples them for 1d6 damage.
    device: Artist intercom
    code: Aw00DC
    does: Holds the running order; buzzes the door open
  - text: Green room
    tags: [staff]
    furniture: [sofa, table, vending, plant]
    details:
      - Nobody has seen the face under the headliner’s **helmet**, and a spare sits on the sofa. Its wearer is the headliner.
      - A forty-page **rider** is pinned to the wall. Staff will fetch anything written on it, and there is room at the bottom.
      - A bowl of **sweets** is marked NOT SWEETS. One gives +1 CRE for 3 turns; then roll +FRC or spend 2 turns loving everyone.
    device: Stage call panel
    code: BN000C
    does: Summons acts and their minders to the stage
  - text: Dressing room
    tags: [staff]
    furniture: [counter, locker, chair, sink]
    details:
      - Feathered **costumes** fill a rail. Bouncers look straight past anyone in one, though there is nowhere to put a gun.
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
      - Aprons and **glass baskets** are heaped by the sink. A collector with a full basket can go anywhere that people drink.
      - A tray of unwashed **tumblers** has come from the owner’s table. One bears a thumbprint good enough for a lock.
      - The floor is deep in **broken glass**. Sweep a path (1 turn), or crunch across, losing 1 HP and being heard next door.
    device: Glass washer
    code: CN000C
    does: Fills the room with steam and trips the fuses
  - text: Recovery room
    tags: [staff]
    furniture: [bed, cabinet, chair, sink]
    details:
      - A drawer of **sober-up jabs** holds three. Each cancels any drug or restores 2 HP, with a turn of heartfelt regret.
      - A folding **stretcher** leans by the door. Crowds part for it, and bouncers hurry it off the premises without looking.
      - "Unlabelled **inhalers** lie in a dish marked TESTING. Try one and roll 1d6: on 4+ gain +1 RFX tonight, or else lose 2 HP."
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
      - The **tube system** brings cash from the tills. Run backwards, it sends anything fist sized to a public room.
      - A wire runs from the **cash trolley** to a ceiling nozzle. Trace it (1 turn), or move the trolley and be glued down for two.
    device: Note counter
    code: 7N00d0
    does: Hides the true takings and who gets a share
  - text: Owner’s office
    tags: [secure]
    furniture: [desk, sofa, safe, tank]
    details:
      - A **one-way window** looks over the crowd. A joystick beside it puts a red dot on anyone, and bouncers throw them out.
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
      - String runs across the carpet to a **shotgun** under the table. Step over it; anyone who runs in here takes 1d6 damage.
    device: Shuffling shoe
    code: 7w00DC
    does: Records who owes the house; deals any hand
  - text: Bouncers’ den
    tags: [secure]
    furniture: [screen, locker, bench, table]
    details:
      - Spare **bomber jackets** and earpieces hang on pegs. They convince on anyone who can pass a +FRC roll to fill them out.
      - A wall of **photographs** shows the barred. Pin up anyone’s picture and they are thrown into the alley within 2 turns.
      - A chrome-jawed **mastiff** dozes on a long chain. Feed it, or roll +TAC to creep by; it bites for 1d6 and then barks.
    device: Radio base
    code: 8N00DC
    does: Logs bouncers’ posts; reports a fight anywhere
  - text: Old meat locker
    tags: [vault]
    furniture: [cage, shelf, crate]
    details:
      - An overhead **hook rail** still runs to the door. It carries any load silently, and could knock a guard flat.
      - The **door** is soundproof and has no inside handle. Wedge it for yourselves, or save it for whoever follows you in.
      - Thick **frost** furs the steel shelves and bars. Wrap your hands and work at -1, or leave 1 HP of skin on whatever you touch.
    device: Freezer lock
    code: 6N000C
    does: Opens the door from either side; stops the cold
  - text: Private chapel
    tags: [vault]
    furniture: [plinth, bench, safe]
    details:
      - The owner’s late **mother** stands in an urn among the candles. No guard will fire towards whoever is holding the urn.
      - Behind the neon **saint** is a priest hole for police raids. It fits three and contains a very good brandy.
      - Hundreds of **candles** crowd the floor, wax running to the drapes. Clear a path (1 turn), or roll +RFX not to start a fire.
    device: Votive panel
    code: 7N00dC
    does: Hides the safe code; slides the altar aside
  - text: Panic suite
    tags: [vault]
    furniture: [safe, bed, screen, sofa]
    details:
      - A packed **getaway bag** holds 1,000 credits, a wig and a passport that would suit nearly anybody.
      - The round **bed** revolves to uncover a chute to the alley. It is one way only, and the skip below has been moved (2 damage).
      - A ceiling **turret** asks for tonight’s password and counts from five. Back out, bluff with +CRE, or take 1d6 damage a turn.
    device: Panic console
    code: 5N000C
    does: Bolts the suite; cancels one call for help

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
  - text: warm-up DJ
    tags: [staff]
    doing: listening to their own mix, visibly moved
    wants: the headliner delayed for an hour
    offers: a blackout and a bass drop, exactly on cue
  - text: glass collector
    tags: [staff]
    doing: sorting dropped pills by colour
    wants: a certain bouncer taught a lesson
    offers: a secure door key found in a pint glass
  - text: cage dancer
    tags: [staff]
    doing: icing both knees and revising for a law exam
    wants: their contract, stolen or burnt
    offers: every guard’s habits, as seen from above
  - text: house medic
    tags: [staff]
    doing: labelling a sleeping stranger with a marker
    wants: a casualty taken away without an ambulance
    offers: a syringe that drops anyone for 4 turns
  - text: bookkeeper
    tags: [secure]
    doing: inventing four hundred customers and their drinks
    wants: 1,000 credits to fill a hole before the count
    offers: one safe code, written on a beer mat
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
  - The headliner is crawling along the skirting in search of a dropped tooth, and will take its finder anywhere.
  - A licensing inspector with a noise meter wants a bribe, or any excuse to have the doors opened and the lights put on.
  - ${staffer} is dragging an unconscious celebrity by the ankles and needs somewhere to put them for an hour.
  - A live streamer backs into the crew, filming for 40,000 viewers, and will not leave without a good clip.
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
  - The house lights go up in ${public_room} for a lost earring. The cameras get their first clear look at everyone.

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
