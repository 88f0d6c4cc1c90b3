# Heist site: a broadcast studio. Names, looks, rooms, night staff, events, covers and signature devices.
# Slots (encounter, change and lockdown only): public_room, staff_room, secure_room, vault, staffer, other_staffer, chief.

job/site/studio/name:
  - Channel 88 Studios
  - Candour News Centre
  - Big Yes Television
  - Nightjar Broadcasting
  - Okonkwo Media House
  - Radio Estrella
  - ShopLive Stage Four
  - Plain Truth Network
  - Golden Hour Pictures
  - Mirchi Vision Studios
  - Gasworks Sound Stages
  - Teleport Nine

job/site/studio/look:
  - Satellite dishes sprout wherever there is room. The news ticker over the door runs all night and sometimes reports local fires a little early.
  - Giant presenters smile from the hoardings, one freshly painted over. The ground is crunchy with the throat sweets of paid audiences.
  - A red lamp burns over the front door whenever the station is live. The taxi rank is marked PUNDITS, with separate bays for For and Against.
  - Canned laughter leaks out whenever a door opens. Fans have kissed the paint off the sign, as high as they can jump.
  - The shopping show plays on a screen over the door. It has been down to its last three necklaces for eleven years.

job/site/studio/room:
  - text: Reception
    tags: [entrance]
    furniture: [counter, screen, sofa, plant]
    details:
      - The **awards** on the counter weigh four kilos each (${serious-harm}). Nobody here questions a person carrying one.
      - A **fame meter** scores each visitor, and above 60 prints a pass for staff doors. One outrageous act (roll ${charm-check}) will do it.
    hazard: A lit **star** on the floor says SMILE. Wait for the adverts (1 turn), or cross it and your face goes out live.
    turns: 1
    device: Guest list kiosk
    code: CW00DC
    does: Lists tonight’s guests; prints passes that open staff doors
  - text: Audience foyer
    tags: [entrance]
    furniture: [scanner, bench, vending, locker]
    details:
      - Audience **phones** hang in 200 numbered pouches. A turn sets all their alarms, to draw the patrol here whenever you choose.
      - Forty **applause cuffs** lie in a bin, with the remote. Snap a pair on a guard (roll ${speed-check}) and they clap for 3 turns.
    hazard: The **doormat** is a contract. Strike out its clauses (1 turn), or roll ${speed-check} to jump it before your face is scanned and sold.
    turns: 1
    device: Ticket gate
    code: DW000C
    does: Opens the front door and lets a crowd in
  - text: Game show floor
    tags: [public]
    suits: [large, windowless]
    furniture: [seats, plinth, screen, speaker]
    details:
      - The **prize wheel** has a foot brake behind it. Stop it on JACKPOT and confetti blinds any camera here for 2 turns.
      - Tonight’s **loser** sits by the forfeit box, due to give up a kidney. Get her out and she pays 400 ${currency} and drives the getaway.
    hazard: The **elimination spot** is scorched and still armed. Keep to the taped edge (1 turn), or take ${serious-harm} to a fanfare.
    turns: 1
    device: Applause system
    code: BW000C
    does: Plays cheers in any room, so guards miss even gunfire
  - text: Gift shop
    tags: [public]
    furniture: [shelf, counter, screen]
    details:
      - A **home version** of the execution show costs 90 ${currency}. Its buzzer does ${light-harm}, and its handcuffs are real.
      - The **mascot suit** on display hides a person and a rifle. Its wearer cannot run, or see anything below waist height.
    hazard: Talking **dolls** line the aisle, eyes following any movement. Crawl (1 turn), or roll ${speed-check} lest all of them scream the theme tune.
    turns: 1
    device: Catchphrase booth
    code: EW00DC
    does: Speaks on the guards’ radios in the head guard’s voice
  - text: Breakfast set
    tags: [public]
    suits: [large]
    furniture: [sofa, table, plant, screen]
    details:
      - The breakfast **sofa** is hollow, so that slow guests can be prodded from below. One person fits inside and hears all.
      - "Tomorrow’s **cookery item** is laid out ready: six good knives, a blowtorch and a cake made earlier, from plaster."
    hazard: A **hot camera** swings to any movement, tally light on. Crawl (1 turn), or go out live and be named online in 1d6 turns.
    turns: 1
    device: Backdrop screen
    code: AW000C
    does: Shows any camera’s view on the wall behind the sofa
  - text: Audition room
    tags: [public]
    furniture: [seats, piano, table]
    details:
      - A **contortionist**, number 412, has waited since Tuesday. Watch her act (1 turn) and she opens one staff door from the other side.
      - A gold **callback ticket** lies on the judges’ table. It opens staff doors, and any guard may ask its holder to sing.
    hazard: A dented **stage hook** sweeps off anyone it finds dull. Crawl behind the chairs (1 turn), or roll ${charm-check} to avoid ${light-harm}.
    turns: 1
    device: Judges’ buzzer
    code: DW000C
    does: Has guards throw out whoever is in any one room
  - text: Phone-in gallery
    tags: [public]
    near: Game show floor
    furniture: [cubicle, screen, counter]
    details:
      - A kindly **volunteer** is still taking pledges for last year’s telethon. Give 50 ${currency} and she keeps any guard chatting for 2 turns.
      - A giant cardboard **cheque** hides three people walking in step. Guards hold staff doors open for it, and look for the winner.
    hazard: Headset **cords** criss-cross the aisle, each on a live call. Unpick them (1 turn), or roll ${speed-check} not to trip and swear on air.
    turns: 1
    device: Viewer vote
    code: CW000C
    does: Rigs the vote on which room the patrol visits next
  - text: Hall of fame
    tags: [public]
    furniture: [plinth, screen, bench]
    details:
      - The founder’s **waxwork** was cast from life, fingerprints and all. Its hand snaps off, and opens one secure door.
      - A forgotten **quizmaster** dusts his own exhibit every night. Recognise him (roll ${charm-check}) and he walks you through any staff door, beaming.
    hazard: Wet **cement** awaits tomorrow’s celebrity handprints, from wall to wall. Lay a plank (1 turn), or roll ${speed-check} not to leave a trail.
    turns: 1
    device: Audio tour
    code: DW00D0
    does: Says which member of staff is in which room
  - text: Diary booth
    tags: [public]
    suits: [small, windowless]
    near: Audition room
    furniture: [armchair, screen, speaker]
    details:
      - An evicted **housemate** is sobbing in the big chair, unable to act without orders. Any firm voice can send her to distract a guard.
      - A **confession slot** pays 100 ${currency} for any true secret. It goes out 3 turns later, on every screen the guards watch.
    hazard: The **door** locks until its visitor has shared a feeling, and is scratched on the inside. Open up (1 turn), or roll ${force-check}.
    turns: 1
    device: Voice of the House
    code: BN000C
    does: Calls any guard here to talk for 2 turns
  - text: Scenery dock
    tags: [back]
    suits: [large, outside]
    furniture: [crate, forklift, pallet]
    details:
      - A **false wall** on castors matches the building’s own paint. Two people can wheel it across any doorway.
      - A **gallows** from the justice show is tagged NOT A PROP. Its remote-controlled trap does ${serious-harm} to whoever stands on it.
    hazard: A **rain rig** is running over a floor of live cables, for tomorrow’s flood report. Find the tap (1 turn), or take ${serious-harm}.
    turns: 1
    device: Dock shutter
    code: 9N000C
    does: Raises the shutter; drops scenery on the passing patrol
  - text: Van garage
    tags: [back]
    suits: [large, outside]
    furniture: [car, workbench, generator]
    details:
      - The **news van** has its keys in the visor. Police wave it through a cordon once, and expect to be interviewed.
      - Blue **flak jackets** marked PRESS hang by the door (${light-armour}). The bullet holes were added by a designer.
    hazard: A pigeon lies cooked before a live **uplink dish**. Crank it aside (1 turn), or cross the beam for ${light-harm}.
    turns: 1
    device: Van dispatcher
    code: Aw00DC
    does: Sends one guard off with a news crew for 3 turns
  - text: Green room
    tags: [staff]
    furniture: [sofa, table, vending, screen]
    details:
      - The **drinks trolley** is dosed to make guests candid. After one glass, anyone answers the next question truthfully.
      - A minister’s **overcoat** lies forgotten on the sofa. In it are an official parking permit and two resignation letters.
    hazard: A red light shows among the **grapes**. Smother the microphone under fruit (1 turn), or roll ${speed-check} to pass without a guard hearing.
    turns: 1
    device: Guest pager
    code: BW00DC
    does: Summons any member of staff to any room
  - text: Make-up
    tags: [staff]
    furniture: [counter, chair, sink, cabinet]
    details:
      - A **tear stick** is kept for the bereaved who underperform. One swipe blinds a guard for 2 turns, and gets them sympathy.
      - The **wound kit** makes a convincing gunshot injury in one turn. Guards are not insured to touch it.
    hazard: The **tanning arch** in the doorway drips orange. Drain it (1 turn), or roll ${speed-check} not to be very easy to describe for a week.
    turns: 1
    device: Face printer
    code: 9w00DC
    does: Prints any employee’s face as a mask that fools cameras
  - text: Wardrobe
    tags: [staff]
    furniture: [locker, shelf, workbench]
    details:
      - A **stunt vest** is loaded with blood bags and a trigger. Fire it when shot at, and guards leave you for dead for 2 turns.
      - One **green bodysuit** hangs apart. The site’s cameras are studio cast-offs and show its wearer as a weather map.
    hazard: A **fitting robot** takes in any loose garment, with its wearer inside. Strip and dress again (1 turn), or take ${light-harm} in pins.
    turns: 1
    device: Costume carousel
    code: BN00DC
    does: Fetches a guard’s uniform, with a pass for staff doors
  - text: Newsroom
    tags: [staff]
    suits: [large]
    furniture: [desk, terminal, screen, printer]
    details:
      - Tomorrow’s **obituaries** are filed by the hour of death. The 6 a.m. is the head guard, who would trade one secure door to read it.
      - A **police scanner** on the crime desk fits in a pocket. Once the call is made, it tells its holder the exact Heat.
    hazard: The **tip line** is ringing, under a sign saying FIVE RINGS OR SACKED. Hear the caller out (1 turn), or roll ${charm-check} before guards come.
    turns: 1
    device: Autocue server
    code: 8N00DC
    does: Puts one order on the news; staff obey for 2 turns
  - text: Props store
    tags: [staff]
    suits: [large]
    furniture: [shelf, crate, cabinet]
    details:
      - Twenty rubber **pistols** share a bin with one real one (${serious-harm}). Sorting them takes a turn, or you can grab and hope.
      - A **briefcase** holds a million in stage money. It survives any glance that misses the cartoon duck on the notes.
    hazard: Sugar-glass **bottles** are stacked high on a bowed shelf. Prop it (1 turn), or roll ${speed-check} to edge by without a crash that guards hear.
    turns: 1
    device: Props catalogue
    code: CN00D0
    does: Tracks the guards’ guns, and says which are rubber
  - text: Sound booth
    tags: [staff]
    suits: [small, windowless]
    near: Newsroom
    furniture: [console, speaker, chair]
    details:
      - The **padded door** stops all noise, including drills and complaints. It can be bolted from outside.
      - A **scream library** is labelled by name and date. None of it is acting. One clip, played loud, brings every guard.
    hazard: Trays of **gravel** and broken crockery cover the floor under a live microphone. Lift them aside (1 turn), or cross in socks for ${slight-harm}.
    turns: 1
    device: Effects desk
    code: Aw00DC
    does: Plays footsteps in any room, luring the patrol there
  - text: Master control
    tags: [secure]
    suits: [large]
    furniture: [console, screen, rack, chair]
    details:
      - The **dump button** wipes the last seven seconds from every camera in the building. It takes a turn to reset.
      - A **standby tape** of otters is cued for emergencies. Play it and all the staff run here, leaving staff doors open for 2 turns.
    hazard: The **ratings line** is wired to the floor, and dipping. Unroll the rubber mat (1 turn), or share a shock for ${serious-harm}.
    turns: 1
    device: Vision mixer
    code: 6N000C
    does: Puts any feed on any screen, the guards’ too
  - text: Star’s suite
    tags: [secure]
    furniture: [sofa, bed, cabinet, plant]
    details:
      - The star’s **contract** is framed on the wall. Staff may not look at anyone wearing the white robe that hangs beside it.
      - A drawer of **settlements** lists everyone the star has run over, and the police who helped. Phone one in to add 2 to Heat.
    hazard: Shredded cushions surround an open **ocelot cage**. Coax the beast back in (1 turn), or roll ${speed-check} to cross without a bite for ${moderate-harm}.
    turns: 1
    device: Vanity mirror
    code: 7w00dC
    does: Bans guards from any one room, on the star’s orders
  - text: Censor’s office
    tags: [secure]
    furniture: [desk, cabinet, terminal]
    details:
      - Tonight’s list of **banned words** includes a sponsor’s new product and its death toll. It sells for 600 ${currency}.
      - The **CLEARED BY LEGAL stamp** lies on the blotter. It has ink for one order, which any employee obeys, short of the vault.
    hazard: Paper clips stand on end near the **bulk eraser**. Let it wind down (1 turn), or one carried pass or exploit is wiped.
    turns: 1
    device: Bleep engine
    code: IN00EC
    does: Bleeps any word on the guards’ radios, such as intruder
  - text: Transmitter room
    tags: [secure]
    suits: [large]
    furniture: [machine, rack, generator]
    details:
      - An **emergency phone** connects straight to police dispatch. One plausible disaster elsewhere (roll ${charm-check}) adds 2 to Heat.
      - A **jammer** in a lunch box is kept for rival stations. It kills the guards’ radios for 3 turns, and the hacker’s too.
    hazard: An unplugged lamp glows beside the open **amplifier**. Refit its shielding (2 turns), or hurry past while your fillings burn for ${serious-harm}.
    turns: 2
    device: Uplink controller
    code: 5N000C
    does: Jams guards’ radios and police calls for 3 turns
  - text: Edit suite
    tags: [secure]
    suits: [windowless]
    furniture: [console, screen, sofa]
    details:
      - A half-cut **documentary** about this place shows a guard typing the code for one secure door, in loving close-up.
      - Tomorrow’s **riot** is already edited, with a gap for the ringleader’s face. Fill it, or it takes the next intruder’s.
    hazard: A **test advert** loops on the big screen, above a warning label. Grope across with eyes shut (1 turn), or spend 100 ${currency} on yoghurt.
    turns: 1
    device: Footage forger
    code: 8N00DC
    does: Builds a false camera feed from its archive
  - text: Spiked archive
    tags: [vault]
    furniture: [shelf, cabinet, safe]
    details:
      - Every **shelf label** names a scandal that never aired. A turn’s reading finds one that makes any one guard stand aside.
      - A dead reporter’s **last tape** is still in its bloodied bag. Air it and a minister falls, or sell it for 1,500 ${currency}.
    hazard: Rusty **film cans** sweat across the aisle, beside a NO SPARKS sign. Shift them gently (2 turns), or roll ${speed-check} to avoid ${serious-harm}.
    turns: 2
    device: Archive index
    code: 5N00eC
    does: Spikes tonight’s camera footage and cancels one alarm
  - text: Studio Zero
    tags: [vault]
    furniture: [boss-desk, screen, speaker, safe]
    details:
      - This replica of the **president’s desk** is kept lit in case of a coup. Video calls made from it are obeyed, for about 2 turns.
      - Two **victory speeches** wait in envelopes, dated for next month’s election. Either side would pay 800 ${currency} for the other.
    hazard: Three **robot cameras** sweep the floor on dented tracks. Learn their pattern (1 turn), or roll ${speed-check} to avoid ${serious-harm} in close-up.
    turns: 1
    device: Emergency override
    code: IN00EC
    does: Broadcasts an evacuation order; staff leave for 3 turns
  - text: Finale room
    tags: [vault]
    furniture: [safe, plinth, screen, chair]
    details:
      - A gold **envelope** names the winner of a talent show whose voting opens tomorrow. A bookmaker would give 1,000 ${currency}.
      - The **door** bears a gagging order with a ruinous penalty. Guards stop at the threshold for 2 turns, to ring a lawyer.
    hazard: A **nozzle** over the door is marked FOR LEAKS. Block it (1 turn), or the gas takes your voice for 6 turns.
    turns: 1
    device: Spoiler lock
    code: 6N00EC
    does: Seals any one door until the season ends

job/site/studio/staff:
  - text: warm-up comic
    tags: [public]
    leans: nature
    doing: trying the same joke on the furniture
    wants: one real laugh, in front of a witness
    offers: ten loud minutes with all eyes elsewhere
  - text: audience wrangler
    tags: [public]
    leans: law
    doing: counting heads and coming up short
    wants: three more bodies to clap through the next item
    offers: wristbands and an escort through one staff door
  - text: unpaid runner
    tags: [staff]
    leans: law
    doing: carrying nine coffees, each with a name on it
    wants: a reference on any company’s letterhead
    offers: a headset and a tray, good for staff doors
  - text: overnight anchor
    tags: [staff]
    leans: law
    doing: practising a sad face for the casualty figures
    wants: one true story to break before the sack
    offers: a famous face, which opens one secure door
  - text: grief booker
    tags: [staff]
    leans: death
    doing: ringing round the hospitals for a widow
    wants: one of the crew to sob on air for a turn
    offers: guest passes that open staff doors
  - text: weather presenter
    tags: [staff]
    leans: nature
    doing: taking a sponsor’s call about Thursday’s rain
    wants: a lift out of town before the flood hits
    offers: a storm warning that adds 2 to Heat
  - text: duty censor
    tags: [secure]
    leans: nature
    doing: timing a swear word with a stopwatch
    wants: the banned film in their pocket carried outside
    offers: one minute cut from every recording
  - text: broadcast engineer
    tags: [secure]
    leans: nature
    doing: holding two cables together by hand
    wants: anyone to take over for five minutes
    offers: the lights, and any camera, dead in one room
  - text: executive producer
    tags: [secure]
    leans: death
    doing: sacking people by voice note
    wants: any spectacle that lifts the 3 a.m. ratings
    offers: guards held back for 2 turns, for the suspense

job/site/studio/encounter:
  - A manhunt show’s quarry limps by, a number on his back. His pass opens staff doors; two hunters (${thug-stats}) follow next turn.
  - Two pundits rehearse their quarrel while sharing chips. They need a third opinion on air and will take anybody.
  - The crew of Real Burglars mistakes you for tonight’s cast. The director wants that last door done again, with more feeling.
  - A child star of 34, kept small by contract, is dragging a suitcase. Her pass opens staff doors, and she offers it for a way out.
  - A whistleblower with a bag on his head asks if you are the interview. Two kidnappers (${thug-stats}) arrive for him next turn.
  - A superfan with a stolen lanyard is collecting used cups. She trades one secure door’s code for anything ${staffer} has touched.
  - An actor in police uniform is learning lines. He wants a real criminal’s notes, and will arrest anyone you like for practice.
  - The sponsor’s agent is turning every label to face the cameras. She offers 300 ${currency} if you wear her logo all night.

job/site/studio/change:
  - Breaking news pulls all the staff into ${staff_room} for 3 turns. One drops a spare pass for staff doors in ${public_room}.
  - A live segment moves to ${public_room}. For 4 turns, anyone who crosses it does so before 90,000 viewers.
  - A runner hangs a red lamp outside ${secure_room}. Guards will not enter or make a sound near it for 3 turns.
  - Riggers run a fat cable into ${secure_room}. The door cannot shut until they come back for it in 1d6 turns.
  - Ratings dip, so ${chief} is told to shoot someone in ${public_room}. The guards go to watch for 2 turns.
  - "The audience is let out through ${public_room}: dozens of people with identical gift bags, none of them searched."
  - Scene shifters park a fibreglass volcano across the door of ${staff_room}. Moving it takes two people and a turn.
  - A presenter barricades ${secure_room} for 3 turns and demands a raise. ${chief} leaves to negotiate.

job/site/studio/lockdown:
  - The hunt goes live, with a prize for viewers who spot you. Only ${staff_room} has no feed, for legal reasons.
  - Soundproof shutters seal ${vault} and its air supply. They lift for any cue read in a presenter’s voice.
  - "Every spare lamp is turned on ${secure_room}: ${light-harm} a turn from the heat. One more, lying unplugged, would blow the fuse."
  - ${chief} sends a feedback howl through ${public_room}. Cross with ears plugged, or roll ${force-check} to stay upright.

job/site/studio/cover:
  - You are tonight’s expert panel. Nobody checks what you are expert in, but you are on air in 4 turns.
  - You are extras playing burglars, so masks and tools raise no eyebrows. Anyone with a headset can order you about.
  - You won a backstage tour in a cereal promotion. It comes with a guide, who counts you at every door.
  - The sponsor sent you to check its product placement. Staff will grovel until somebody asks which sponsor.

job/site/studio/signature:
  - text: Synthetic anchor
    code: 6NW3DC
    does: Voices any bulletin; stores tomorrow’s news
    note: Report a riot across town and add 1d6 to Heat, or name a scapegoat. It ends each item by thanking you by name.
  - text: Reality engine
    code: 5NB2DC
    does: Repaints every live feed; keeps the originals
    note: Remove the crew from every camera and visor on site. It paints a soft drink where each of you stands, and guards get thirsty.
