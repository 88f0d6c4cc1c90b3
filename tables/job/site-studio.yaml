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
  - A former bus depot under a crop of satellite dishes. The news ticker over the door runs all night and sometimes reports local fires a little early.
  - Forty-foot presenters smile down from the frontage, one freshly painted over. A paid audience queues at midnight and is let out, hoarse, at four.
  - This windowless block has a red lamp on the roof, lit whenever it is live. Taxis bring pundits on the hour and take them away at twenty past.
  - The street front is a film set of a nicer street front. Fans camp behind a barrier and log every arrival, with photographs, on a public forum.
  - Cables as thick as an arm run from a broadcast van into a propped window. The shopping show never stops, and couriers collect parcels until dawn.

job/site/studio/room:
  - text: Reception
    tags: [entrance]
    furniture: [counter, screen, sofa, plant]
    details:
      - The **awards** on the counter weigh four kilos each (1d6 damage). Nobody here questions a person carrying one.
      - A **fame meter** scores each visitor and prints a staff pass above 60. One outrageous act on its camera (+CRE) will do it.
      - A lit **star** on the floor says SMILE. Cross it and your face goes out live; the only way round is over the counter.
    device: Guest list kiosk
    code: CW00DC
    does: Lists tonight’s guests; prints their passes
  - text: Audience foyer
    tags: [entrance]
    furniture: [scanner, bench, vending, locker]
    details:
      - Audience **phones** are locked in 200 numbered pouches. Any strong magnet opens them, and their alarms can all be set.
      - Forty **applause cuffs** lie in a bin, with the remote. Snap a pair on a guard (+RFX) and they clap for 3 turns.
      - The **doormat** is a contract. Jump it (roll +RFX), or your face is scanned, sold and in an advert by morning.
    device: Ticket gate
    code: DW000C
    does: Opens the gates and calls the audience in
  - text: Game show floor
    tags: [public]
    furniture: [seats, camera, plinth, speaker]
    details:
      - The **prize wheel** has a foot brake behind it. Stop it on JACKPOT and confetti blinds every camera here for 2 turns.
      - The **forfeit box** holds the last loser’s kidney, on ice, and her address. She would pay 400 credits and lend a van.
      - The **elimination spot** is scorched and still armed. Keep to the taped edge (1 turn), or take 1d6 to a fanfare.
    device: Applause system
    code: BW000C
    does: Plays cheers loud enough to cover gunfire
  - text: Gift shop
    tags: [public]
    furniture: [shelf, counter, screen]
    details:
      - A **home version** of the execution show costs 90 credits. Its buzzer does 2 damage, and its handcuffs are real.
      - The **mascot suit** on display hides a person and a rifle. Its wearer cannot run, or see anything below waist height.
      - Talking **dolls** line the aisle, eyes following any movement. Crawl for a turn, or sixty of them scream the theme tune.
    device: Catchphrase booth
    code: EW00D0
    does: Holds voice models of every presenter
  - text: Breakfast set
    tags: [public]
    furniture: [sofa, camera, table, plant]
    details:
      - The breakfast **sofa** is hollow, so that slow guests can be prodded from below. One person fits inside and hears all.
      - "Tomorrow’s **cookery item** is laid out ready: six good knives, a blowtorch and a cake made earlier, from plaster."
      - A **hot camera** swings to any movement, tally light on. Crawl for a turn, or go out live and be named online in 1d6 turns.
    device: Backdrop screen
    code: AW000C
    does: Shows any scene on the wall behind the sofa
  - text: Scenery dock
    tags: [back]
    furniture: [crate, forklift, pallet]
    details:
      - A **false wall** on castors matches the building’s own paint. Two people can wheel it across any doorway.
      - A **gallows** from the justice show is tagged NOT A PROP. Its remote-controlled trap does 1d6 to whoever stands on it.
      - A **rain rig** is running over a floor of live cables, for tomorrow’s flood report. Find the tap (1 turn), or take 1d6.
    device: Dock shutter
    code: 9N000C
    does: Raises the shutter and works the scenery hoist
  - text: Van garage
    tags: [back]
    furniture: [car, workbench, generator]
    details:
      - The **news van** has its keys in the visor. Police wave it through a cordon once, and expect to be interviewed.
      - Blue **flak jackets** marked PRESS hang by the door (1 armour). The bullet holes were added by a designer.
      - A dead pigeon lies cooked before a live **uplink dish**. Cross the beam for 2 damage, or unplug it and bring a guard.
    device: Van dispatcher
    code: Aw00DC
    does: Sends news vans to any address; logs trips
  - text: Green room
    tags: [staff]
    furniture: [sofa, table, vending, screen]
    details:
      - The **drinks trolley** is dosed to make guests candid. After one glass, anyone answers the next question truthfully.
      - A minister’s **overcoat** lies forgotten on the sofa. In it are an official parking permit and two resignation letters.
      - A red light shows among the **grapes**. Plans discussed here reach the gossip desk in a turn, unless the bowl is covered.
    device: Guest pager
    code: BW00DC
    does: Shows the running order; summons any guest
  - text: Make-up
    tags: [staff]
    furniture: [counter, chair, sink, cabinet]
    details:
      - A **tear stick** is kept for the bereaved who underperform. One swipe blinds a guard for 2 turns, and gets them sympathy.
      - The **wound kit** makes a convincing gunshot injury in one turn. Guards are not insured to touch it.
      - The **tanning arch** in the doorway drips orange. Duck its sensor (roll +RFX) or be very easy to describe for a week.
    device: Face printer
    code: 9w00DC
    does: Stores presenters’ faces; prints one as a mask
  - text: Wardrobe
    tags: [staff]
    furniture: [locker, shelf, workbench]
    details:
      - A **stunt vest** is loaded with blood bags and a trigger. Fire it when shot at, and guards leave you for dead for 2 turns.
      - One **green bodysuit** hangs apart. The cameras here are studio cast-offs and show its wearer as a weather map.
      - A **fitting robot** takes in any loose garment, with its wearer inside. Strip to pass, or have -1 RFX until you cut free.
    device: Costume carousel
    code: BN00DC
    does: Fetches any outfit; lists who borrowed what
  - text: Newsroom
    tags: [staff]
    furniture: [desk, terminal, screen, printer]
    details:
      - Tomorrow’s **obituaries** are filed by the hour of death. The 6 a.m. is a union leader; warned, she sends six dockers.
      - A **police scanner** on the crime desk fits in a pocket. Once the call is made, it tells its holder the exact Heat.
      - The **tip line** is ringing, under a sign saying FIVE RINGS OR SACKED. Answer and roll +CRE, or a guard comes to take names.
    device: Autocue server
    code: 8N00DC
    does: Holds the scripts; anchors read what you type
  - text: Props store
    tags: [staff]
    furniture: [shelf, crate, cabinet]
    details:
      - Twenty rubber **pistols** share a bin with one real one (1d6). Sorting them takes a turn, or you can grab and hope.
      - A **briefcase** holds a million in stage money. It survives any glance that misses the cartoon duck on the notes.
      - Sugar-glass **bottles** are stacked to the ceiling on a bowed shelf. Edge by (roll +RFX) or a guard hears the crash.
    device: Props catalogue
    code: CN00D0
    does: Says which props are real, and where they are
  - text: Sound booth
    tags: [staff]
    furniture: [console, speaker, chair]
    details:
      - The **padded door** stops all noise, including drills and complaints. It can be bolted from outside.
      - A **scream library** is labelled by name and date. None of it is acting. One clip, played loud, brings every guard.
      - Trays of **gravel** and broken crockery cover the floor under a live microphone. Cross in socks (1 damage) or be broadcast.
    device: Effects desk
    code: Aw00DC
    does: Plays its stock of sounds in any room
  - text: Master control
    tags: [secure]
    furniture: [console, screen, rack, chair]
    details:
      - The **dump button** wipes the last seven seconds from every camera in the building. It takes a turn to reset.
      - A **standby tape** of otters is cued for emergencies. Play it and all the staff run here, leaving doors open for 2 turns.
      - The **ratings line** is wired to the operator’s chair, and dipping. Cross on the rubber mat (1 turn), or share a 1d6 shock.
    device: Vision mixer
    code: 6N000C
    does: Puts any feed on any screen, the guards’ too
  - text: Star’s suite
    tags: [secure]
    furniture: [sofa, bed, cabinet, plant]
    details:
      - The star’s **contract** is framed on the wall. Staff may not look at anyone wearing the white robe that hangs beside it.
      - A drawer of **settlements** lists everyone the star has run over. Ring the agent and read one out to add 2 to Heat.
      - Shredded cushions surround an open **ocelot cage**. Give up some food, or roll +RFX to cross without a 3 damage bite.
    device: Vanity mirror
    code: 7w00d0
    does: Hides a year of the star’s private calls
  - text: Censor’s office
    tags: [secure]
    furniture: [desk, cabinet, terminal]
    details:
      - Tonight’s list of **banned words** includes a sponsor’s new product and its death toll. A rival would pay 600 credits.
      - The **CLEARED BY LEGAL stamp** lies on the blotter. No employee will argue with any piece of paper that bears it.
      - Paper clips stand on end near the **bulk eraser**. Keep to the far wall, or one carried keycard or exploit is wiped.
    device: Bleep engine
    code: IN00EC
    does: Mutes any word on radios; logs what it cut
  - text: Transmitter room
    tags: [secure]
    furniture: [machine, rack, generator]
    details:
      - An **emergency phone** connects straight to police dispatch. One plausible disaster elsewhere (roll +CRE) adds 2 to Heat.
      - A **jammer** in a lunch box is kept for rival stations. It kills the guards’ radios for 3 turns, and the hacker’s too.
      - An unplugged lamp glows beside the open **amplifier**. Pass it and implants burn for 1d6; shut it off and go off air.
    device: Uplink controller
    code: 5N000C
    does: Aims the dish; jams radios for a block
  - text: Edit suite
    tags: [secure]
    furniture: [console, screen, sofa]
    details:
      - A half-cut **documentary** about this building shows a guard typing one lock’s code, in loving close-up.
      - Tomorrow’s **riot** is already edited, with a gap for the ringleader’s face. Fill it, or it takes the next intruder’s.
      - A **test advert** loops on the big screen, above a warning label. Cross with eyes shut or spend 100 credits on yoghurt.
    device: Footage forger
    code: 8N00DC
    does: Builds a false camera feed from its archive
  - text: Spiked archive
    tags: [vault]
    furniture: [shelf, cabinet, safe]
    details:
      - Every **shelf label** names a scandal that never aired. A turn’s reading gives a hold over one guard’s sponsor or landlord.
      - A dead reporter’s **last tape** is still in its bloodied bag. Air it and a minister falls; sell it to him for 1,500 credits.
      - "Rusty **film cans** sweat beside a NO SPARKS sign. Any gunshot or cutting tool starts a fire: 1d6 a turn to all inside."
    device: Archive index
    code: 5N00e0
    does: Hides who paid to bury each story
  - text: Studio Zero
    tags: [vault]
    furniture: [desk, camera, speaker, safe]
    details:
      - This replica of the **president’s desk** is kept lit in case of a coup. Video calls made from it are generally obeyed.
      - Two **victory speeches** wait in envelopes, dated for next month’s election. Either side would pay 800 credits for the other.
      - Three **robot cameras** sweep the floor on dented rails. Time your run (roll +RFX) or take 1d6 and appear in close-up.
    device: Emergency override
    code: IN00EC
    does: Cuts into all channels; holds coded alerts
  - text: Finale room
    tags: [vault]
    furniture: [safe, plinth, screen, chair]
    details:
      - A gold **envelope** names the winner of a talent show whose voting opens tomorrow. A bookmaker would give 1,000 credits.
      - The **door** bears a gagging order with a million-credit penalty. Guards will chase you as far as the threshold and stop.
      - A **nozzle** over the door is marked FOR LEAKS. Leave without blocking it and the gas takes your voice for 6 turns.
    device: Spoiler lock
    code: 6N00EC
    does: Works the gas; stores the season’s ending

job/site/studio/staff:
  - text: warm-up comic
    tags: [public]
    doing: trying the same joke on the furniture
    wants: one real laugh, in front of a witness
    offers: ten loud minutes with all eyes elsewhere
  - text: audience wrangler
    tags: [public]
    doing: counting heads and coming up short
    wants: three more bodies to clap through the next item
    offers: wristbands and an escort past the first lock
  - text: unpaid runner
    tags: [staff]
    doing: carrying nine coffees, each with a name on it
    wants: a reference on any company’s letterhead
    offers: a headset and a tray, good for staff doors
  - text: overnight anchor
    tags: [staff]
    doing: practising a sad face for the casualty figures
    wants: one true story to break before the sack
    offers: a famous face, which opens one secure door
  - text: grief booker
    tags: [staff]
    doing: ringing round the hospitals for a widow
    wants: one of the crew to sob on air for a turn
    offers: guest passes, and a minder who looks away
  - text: weather presenter
    tags: [staff]
    doing: taking a sponsor’s call about Thursday’s rain
    wants: a lift out of town before the flood hits
    offers: a storm warning that adds 2 to Heat
  - text: duty censor
    tags: [secure]
    doing: timing a swear word with a stopwatch
    wants: a banned film carried out to a friend
    offers: one minute cut from every recording
  - text: broadcast engineer
    tags: [secure]
    doing: holding two cables together by hand
    wants: anyone to take over for five minutes
    offers: a technical fault in the room of your choice
  - text: executive producer
    tags: [secure]
    doing: sacking people by voice note
    wants: any spectacle that lifts the 3 a.m. ratings
    offers: guards held back while the cameras roll

job/site/studio/encounter:
  - A manhunt show’s quarry limps by with a number on his back. His pass opens staff doors; two hunters (1d6) are a turn behind.
  - Two pundits rehearse their quarrel while sharing chips. They need a third opinion on air and will take anybody.
  - The crew of Real Burglars mistakes you for tonight’s cast. The director wants that last door done again, with more feeling.
  - A child star of 34, kept small by contract, is dragging a suitcase. She offers her staff pass for a way out.
  - A whistleblower with a bag on his head asks if you are the interview. The producer has sold him, and the buyers are parking.
  - A superfan with a stolen lanyard is collecting used cups. She trades a door code for anything ${staffer} has touched.
  - An actor in police uniform is learning lines. He wants a real criminal’s notes, and will arrest anyone you like for practice.
  - The sponsor’s agent is turning every label to face the cameras. She offers 300 credits if you wear her logo all night.

job/site/studio/change:
  - Breaking news pulls all the staff into ${staff_room} for 3 turns. Their passes stay wherever they were sitting.
  - A live segment moves to ${public_room}. For 4 turns, anyone who crosses it does so before 90,000 viewers.
  - The red lamp lights over ${secure_room}. Guards will not enter or make a sound near it for 3 turns.
  - Riggers run a fat cable into ${secure_room}. The door cannot shut until they come back for it in 1d6 turns.
  - Ratings dip, so ${chief} is told to shoot someone in ${public_room}. The guards go to watch for 2 turns.
  - "The audience is let out through ${public_room}: eighty people with identical gift bags, none of them searched."
  - Scene shifters park a fibreglass volcano across the door of ${staff_room}. Moving it takes two people and a turn.
  - A presenter locks the door of ${secure_room} from inside and demands a raise. ${chief} leaves to negotiate.

job/site/studio/lockdown:
  - The hunt goes live, with a prize for viewers who spot you. Only ${staff_room} has no feed, for legal reasons.
  - Soundproof doors seal ${vault} and its air supply. They open for any cue read in a presenter’s voice.
  - "Every spare lamp is turned on ${secure_room}: 2 damage a turn from the heat. One more appliance would blow the fuse."
  - ${chief} sends a feedback howl through ${public_room}. Cross with ears plugged, or roll +FRC to stay upright.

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
