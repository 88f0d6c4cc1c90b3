# Heist site: a broadcast studio. Names, looks, rooms, night staff, events, covers and signature devices.
# Slots (encounter, change and lockdown only): public_room, staff_room, secure_room, vault, staffer, other_staffer, chief.

job/site/studio/name:
  - Channel 88 Studios
  - Candour News Centre
  - Big Yes Television
  - Nightjar Broadcasting
  - Okonkwo Media House
  - Radio Estrella Tower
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
      - Uncollected **guest passes** fill a tray. The top one is for a hostage negotiation expert, due on air in 4 turns.
      - A lit **star** on the floor says SMILE. Cross it and your face goes out live; the only way round is over the counter.
    device: Guest list kiosk
    code: CW00DC
    does: Lists tonight’s guests; prints their passes
  - text: Audience foyer
    tags: [entrance]
    furniture: [scanner, bench, vending, locker]
    details:
      - Audience **phones** are locked in 200 numbered pouches. Any strong magnet opens them, and their alarms can all be set.
      - Gold **wristbands** hang on a peg marked WINNERS. Staff hurry the wearer towards the cameras and will not hear excuses.
      - The **doormat** is a contract. Jump it (roll +RFX), or your face is scanned, sold and in an advert by morning.
    device: Ticket gate
    code: DW000C
    does: Opens the gates and calls the audience in
  - text: Game show floor
    tags: [public]
    furniture: [seats, camera, plinth, speaker]
    details:
      - The **prize wheel** has a foot brake behind it. Stop it on JACKPOT and confetti blinds every camera here for 2 turns.
      - Three numbered **prize doors** hide a moped, a fridge and a live goat. The moped has fuel and the goat has a grievance.
      - Green stains ring the **loser’s podium**. Go round, or be gunged from above and leave bright footprints for 6 turns.
    device: Applause system
    code: BW000C
    does: Plays cheers loud enough to cover gunfire
  - text: Gift shop
    tags: [public]
    furniture: [shelf, counter, screen]
    details:
      - Souvenir **crew jackets** cost 90 credits. The real crew are made to buy the same ones.
      - The **mascot suit** on display hides a person and a rifle. Its wearer cannot run, or see anything below waist height.
      - Talking **dolls** line the aisle, eyes following any movement. Crawl for a turn, or sixty of them scream the theme tune.
    device: Catchphrase booth
    code: EW00D0
    does: Holds voice models of every presenter
  - text: Street studio
    tags: [public]
    furniture: [sofa, camera, table, plant]
    details:
      - The breakfast **sofa** is hollow, so that slow guests can be prodded from below. One person fits inside and hears all.
      - "Tomorrow’s **cookery item** is laid out ready: six good knives, a blowtorch and a cake made earlier, from plaster."
      - The **picture window** faces the fans on the pavement. Keep below the sill or be identified online in 1d6 turns.
    device: Window display
    code: AW000C
    does: Frosts the glass or shows any scene on it
  - text: Scenery dock
    tags: [back]
    furniture: [crate, forklift, pallet]
    details:
      - A **false wall** on castors matches the building’s own paint. Two people can wheel it across any doorway.
      - Touring **flight cases** stand labelled for a dawn pick-up. The largest takes a person, and nobody checks them going out.
      - Half a **castle** leans on one frayed rope. Squeeze under it (roll +RFX or take 1d6) or spend a turn tying it off.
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
      - Spare **faces** for the presenters sit on foam heads. Each fools a camera for 4 turns and then begins to slide.
      - The **wound kit** makes a convincing gunshot injury in one turn. Guards are not insured to touch it.
      - The **tanning arch** in the doorway drips orange. Duck its sensor (roll +RFX) or be very easy to describe for a week.
    device: Face printer
    code: 9w00DC
    does: Stores presenters’ faces; prints one as a mask
  - text: Wardrobe
    tags: [staff]
    furniture: [locker, shelf, workbench]
    details:
      - Six **police uniforms** from a cancelled drama pass at ten paces. The badges all have the same number.
      - One **green bodysuit** hangs apart. The building’s cameras are studio cast-offs and show its wearer as a weather map.
      - Wires trail from a rail of **stunt coats** tagged ARMED. Push through and they go off like gunfire; moving them takes a turn.
    device: Costume carousel
    code: BN00DC
    does: Fetches any outfit; lists who borrowed what
  - text: Newsroom
    tags: [staff]
    furniture: [desk, terminal, screen, printer]
    details:
      - The **obituary drawer** has one ready for every local notable, with home address and likeliest cause.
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
      - Sugar-glass **bottles** are stacked to the ceiling on a bowed shelf. Edge by (roll +RFX) or be heard two rooms away.
    device: Props catalogue
    code: CN00D0
    does: Says which props are real, and where they are
  - text: Sound booth
    tags: [staff]
    furniture: [console, speaker, chair]
    details:
      - The **padded door** stops all noise, including drills and complaints. It can be bolted from outside.
      - Radio **microphones** sit charging in a row. Planted anywhere in the building, each sends back clear speech for 6 turns.
      - Trays of **gravel** and broken crockery cover the floor under a live microphone. Cross in socks (1 damage) or be broadcast.
    device: Effects desk
    code: Aw00DC
    does: Plays its stock of sounds in any room
  - text: Master control
    tags: [secure]
    furniture: [console, screen, rack, chair]
    details:
      - The **dump button** wipes the last seven seconds from every camera in the building. It takes a turn to reset.
      - A **standby tape** of otters is cued for emergencies. Play it and every technician runs here, leaving their doors open.
      - A brick holds down the **dead-air pedal**, just inside the door. Ease in (roll +RFX) or knock it off and alert the site.
    device: Vision mixer
    code: 6N000C
    does: Puts any feed on any screen, the guards’ too
  - text: Star’s suite
    tags: [secure]
    furniture: [sofa, bed, cabinet, plant]
    details:
      - The star’s **contract** is framed on the wall. Staff may not look at anyone wearing the white robe that hangs beside it.
      - Behind the fan mail is an **escape hatch** to the street, fitted for avoiding writs. It opens only from this side.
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
      - The **cable duct** to the roof mast is climbable in 2 turns, by anyone carrying nothing bulkier than a rucksack.
      - An unplugged lamp glows beside the open **amplifier**. Pass it and implants burn for 1d6; shut it off and go off air.
    device: Uplink controller
    code: 5N000C
    does: Aims the dish; jams radios for a block
  - text: Edit suite
    tags: [secure]
    furniture: [console, screen, sofa]
    details:
      - A half-cut **documentary** about this building shows a guard entering a door code, in loving close-up.
      - Drives of **stock footage** include eight hours of these rooms standing empty, ready to serve as a false camera feed.
      - A **test advert** loops on the big screen, above a warning label. Cross with eyes shut or lose a turn ordering yoghurt.
    device: Footage forger
    code: 8N00DC
    does: Builds a false camera feed from its archive
  - text: Spiked archive
    tags: [vault]
    furniture: [shelf, cabinet, safe]
    details:
      - Every **shelf label** names a scandal that never aired. A turn’s reading gives a hold over one guard’s sponsor or landlord.
      - The **rolling stacks** move by hand crank. Wound shut behind you, they hold off pursuit for 2 turns.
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
    does: Bolts the door; stores the season’s ending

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
    offers: a headset and a tray, which open most doors
  - text: overnight anchor
    tags: [staff]
    doing: practising a sad face for the casualty figures
    wants: one true story to break before the sack
    offers: a famous face for any scanner in the building
  - text: make-up artist
    tags: [staff]
    doing: cleaning brushes and listening to everything
    wants: an hour’s cover to visit a sick child
    offers: a guard’s face on one of you, good for 4 turns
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
  - A reality contestant, voted out in May, still lives in the walls. He knows every duct and wants to hear that he was popular.
  - Two pundits rehearse their quarrel while sharing chips. They need a third opinion on air and will take anybody.
  - The crew of Real Burglars mistakes you for tonight’s cast. The director wants that last door done again, with more feeling.
  - A child star of 34, kept small by contract, is dragging a suitcase. She offers her all-areas pass for a way out.
  - A whistleblower with a bag on his head was left in ${staff_room} hours ago. He asks if you are the interview.
  - A superfan with a stolen lanyard is collecting used cups. She trades door codes for anything ${staffer} has touched.
  - An actor in police uniform is learning lines. He wants a real criminal’s notes, and will arrest anyone you like for practice.
  - The sponsor’s agent is turning every label to face the cameras. She offers 300 credits if you wear her logo all night.

job/site/studio/change:
  - Breaking news pulls all the staff into ${staff_room} for 3 turns. Their passes stay wherever they were sitting.
  - A live segment moves to ${public_room}. For 4 turns, anyone who crosses it does so before 90,000 viewers.
  - The red lamp lights over ${secure_room}. Guards will not enter or make a sound near it for 3 turns.
  - Riggers run a fat cable into ${secure_room}. The door cannot shut until they come back for it in 1d6 turns.
  - A smoke machine jams on in ${staff_room}. Cameras there see nothing, and ${staffer} turns off the fire alarm.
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
