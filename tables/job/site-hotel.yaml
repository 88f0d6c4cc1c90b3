# A hotel as a heist site, true of a tower, an atrium, a villa or a tenement. Only encounter, change and lockdown use slots:
# public_room, staff_room, secure_room, vault, staffer, other_staffer and chief.

job/site/hotel/name:
  - Hotel Belisario
  - The Grand Meridian
  - Pension Adeyemi
  - The Halcyon Arms
  - Hotel Incognito
  - Mrs Szabo’s
  - The Lotus & Anchor
  - Layover Palace
  - Hotel Nuevo Mundo
  - The Marchbanks
  - Tsukimi Lodge
  - The Second Best Hotel

job/site/hotel/look:
  - Five stars shine over the door, two of them rented by the night. Taxis deliver couples who get out separately and are both called Smith.
  - The flags of six bankrupt countries hang out front. Their governments left them in settlement of the minibar.
  - Cigarette ends lie in a tight half-circle round the door. It marks the furthest that any conference delegate has dared to go.
  - The VACANCIES sign reads your credit rating and adds NO as required. A smell of warm bread is piped out at all hours.
  - Plaques list the celebrities who have died here, with room rates. Dance music leaks out, and so do the complaints.

job/site/hotel/room:
  - text: Lobby
    tags: [entrance]
    furniture: [counter, sofa, luggage, plant]
    details:
      - The **desk bell** docks the staff’s pay until it is answered. Ring it and the nearest of them arrives next turn, running.
      - An express checkout **box** is stuffed with key cards. A turn’s fishing lands a housekeeper’s, which opens staff doors.
    hazard: A robot **bellhop** advances, arms out. Fill in its luggage labels, or roll ${force-check} to stop it impounding your largest piece of gear.
    turns: 1
    device: Guest register
    code: BW00DC
    does: Checks anyone in; in public rooms, guards leave them be
  - text: Porters’ lodge
    tags: [entrance]
    furniture: [pigeonholes, counter, luggage, bench]
    details:
      - A doorman’s **greatcoat** hangs by the heater, heavy with braid. Its wearer can move anyone along, and finds 60 ${currency} in tips.
      - A brass **luggage trolley** is hung with ball gowns. Two people can ride unseen among them, if a third pushes.
    hazard: Steamer **trunks** lean across the way, creaking. Restack them, or roll ${speed-check} to slip under before they fall for ${serious-harm}.
    turns: 2
    device: Cab caller
    code: CW000C
    does: Unlocks the front door and has a taxi waiting
  - text: Goods entrance
    tags: [back]
    furniture: [crate, pallet, barrel, shelf]
    details:
      - A crate of live **lobsters** is marked RUSH, with a docket that opens staff doors. They have worked the bands off their claws.
      - The **time clock** has a rack of cards beside it. Punch a guard out, and that guard stops work on principle.
    hazard: Old **fryer oil** gleams from wall to wall. Lay down cardboard, or roll ${speed-check} to skate across without upsetting the empties and bringing a guard.
    turns: 1
    device: Delivery buzzer
    code: Bw000C
    does: Calls the nearest guard away to sign for fish
  - text: Bin store
    tags: [back]
    furniture: [barrel, sack, crate]
    details:
      - A sacked **waiter** sleeps here, still in his jacket. For a hot meal he lends it, and explains the patrol’s route.
      - A knotted **rope** of monogrammed sheets lies where a guest left without paying. It is ten metres long and holds two people.
    hazard: Glossy **rats**, raised on room service, hold the floor. Lay a trail of leftovers, or wade through for ${light-harm}.
    turns: 1
    device: Rubbish compactor
    code: CN000C
    does: Jams with a scream that diverts the patrol here
  - text: Dining room
    tags: [public]
    suits: [large]
    furniture: [round-table, long-table, chair, plant]
    details:
      - The **carving trolley** has a silver dome and a long cloth. It hides one person, and staff hold doors open for it.
      - A **widower** dines late at a table laid for two. Sit with him for a turn and he vouches for you to one guard, as family.
    hazard: Six hundred **glasses** stand in a pyramid, chiming at each footstep. Tiptoe round, or roll ${speed-check} not to bring down the lot and a guard.
    turns: 2
    device: Waiters’ pager
    code: CW000C
    does: Sends any member of staff to any room, with soup
  - text: Ballroom
    tags: [public]
    suits: [large]
    furniture: [piano, round-table, speaker, chair]
    details:
      - A net holds two thousand **balloons** for tomorrow’s wedding. One tug on the cord blinds any camera or guard here for 3 turns.
      - The **bride** sits under a table with her shoes off. She will make any scene you like, in return for a lift out of town.
    hazard: Robot **dance partners** waltz in the dark, one short. Sit the number out, or roll ${speed-check} to cross without being dipped for ${serious-harm}.
    turns: 2
    device: Lighting desk
    code: DW000C
    does: Dims the lights in any room, romantically
  - text: Cocktail bar
    tags: [public]
    furniture: [counter, armchair, piano, shelf]
    details:
      - A guard’s **bar tab** is pinned by the till, at 350 ${currency}. Settle it and that guard fails to see you, once.
      - A bottle of **overproof rum** is kept in a fire bucket. It burns across a doorway for 2 turns, or does ${serious-harm} thrown.
    hazard: A drunk **mercenary** (${brute-stats}) has her boots across the gangway. Hear her war out, or roll ${charm-check} to leave without offence.
    turns: 2
    device: Robot bartender
    code: BW00DC
    does: Sends one guard doubles until they fall asleep
  - text: Spa
    tags: [public]
    suits: [large, ground]
    furniture: [pool, bath, bench, plant]
    details:
      - White **robes** and pots of green mud are free to all. No camera can match a face under it, and staff assume you are lost.
      - A manager steams in the sauna, his **trousers** outside. The pass in them opens one secure door, and he cannot very well give chase.
    hazard: Scalding **steam** rolls from a stuck valve. Feel your way along the wall, or run through it for ${serious-harm}.
    turns: 1
    device: Steam controller
    code: CN000C
    does: Fogs any camera in one room through its vents
  - text: Guest bedroom
    tags: [public]
    furniture: [double-bed, luggage, cabinet, armchair]
    details:
      - A **DO NOT DISTURB sign** hangs on the handle. Staff will not open any door that wears it, and guards knock and wait a turn.
      - A **man** is hiding in the wardrobe, from somebody else. He has timed the patrol for hours, and will trade that for a shirt.
    hazard: The **minibar** hangs open, billing for anything that wobbles. Creep by, or stride past and pay 200 ${currency} before it calls a guard.
    turns: 1
    device: Bedside phone
    code: DW000C
    does: Rings any room, and tells you who picks up
  - text: Residents’ lounge
    tags: [public]
    furniture: [armchair, card-table, shelf, sofa]
    details:
      - A deposed **president** plays patience, nineteen years into a weekend stay. Address her properly and she holds the next people through for 2 turns, with a speech.
      - The **complaints book** is chained to a table, and management dreads it. Write up any guard, who is called off duty for 3 turns.
    hazard: Sleeping **residents** fill the chairs, sticks across the carpet and hearing aids turned up. Step over each, or roll ${speed-check} not to start them shouting.
    turns: 1
    device: Hearing loop
    code: DW00D0
    does: Picks up the guards’ radios, beautifully clearly
  - text: Cloakroom
    tags: [public]
    suits: [small]
    near: Ballroom
    furniture: [counter, locker, luggage]
    details:
      - A police inspector’s **dress coat** hangs on peg nine. Guards take one order from whoever wears it, and then ask for a name.
      - A **violin case** has gone unclaimed since spring. It holds a carbine (${serious-harm}), a sandwich and a child’s drawing that says GOOD LUCK.
    hazard: The **coat carousel** whirls at head height, hooks out. Wait for it to run down, or roll ${speed-check} to avoid ${light-harm}.
    turns: 1
    device: Ticket tracker
    code: CW00D0
    does: Follows the tag in every guard’s overcoat
  - text: Kitchen
    tags: [staff]
    near: Dining room
    furniture: [stove, workbench, sink, shelf]
    details:
      - A **tray** of cocoa is laid out for the patrol, which collects it in 2 turns. Whatever goes in it goes into the patrol.
      - The pastry **blowtorch** has been improved. It cuts one lock in a turn, short of the vault’s, and smells of caramel.
    hazard: A **stockpot** the size of a bath is boiling over across the aisle. Turn it down and mop, or splash through for ${serious-harm}.
    turns: 1
    device: Room service cart
    code: AW000C
    does: Carries one folded person to any staff room
  - text: Laundry
    tags: [staff]
    suits: [large]
    furniture: [machine, sack, table, sink]
    details:
      - Pressed **uniforms** hang in every size. Guests look straight through anyone wearing one, and staff hand them something to carry.
      - A young **laundress** is crying over a scorched shirt worth 300 ${currency}. Pay for it and she lends her pass for staff doors.
    hazard: Wet sheets race overhead into the **mangle**, trailing cords. Wait for the load to end, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 2
    device: Uniform counter
    code: BN00D0
    does: Shows where every uniform is, and who is in it
  - text: Housekeeping
    tags: [staff]
    furniture: [shelf, cabinet, sack, desk]
    details:
      - A maid’s **trolley** has a pass tied to it with string. It opens staff doors, provided that the trolley comes too.
      - A tin of **pillow mints** is marked FOR DIFFICULT GUESTS. There are three left, each good for 6 turns of sleep.
    hazard: Yellow **fumes** rise from two bottles spilt together. Sluice the floor, or hold your breath and roll ${force-check} to avoid ${serious-harm}.
    turns: 1
    device: Room status board
    code: AN00DC
    does: Marks any room as fumigating; the patrol skips it
  - text: Staff canteen
    tags: [staff]
    suits: [large]
    furniture: [long-table, vending, chair, locker]
    details:
      - The **tips jar** is padlocked, and its false bottom drains into a bag marked MANAGEMENT. Show one member of staff and they change sides.
      - A **poster** warns that a hotel inspector is expected, description unknown. Run a finger along a shelf and staff will open one staff door for you.
    hazard: Off-duty **porters** are playing cards across the gangway. Sit in for a hand, or roll ${charm-check} to pass as new without being reported.
    turns: 2
    device: Rota screen
    code: BW00DC
    does: Sends any one guard on a break, now
  - text: Lost property
    tags: [staff]
    furniture: [shelf, luggage, crate, cabinet]
    details:
      - A bin of **left-behind limbs** includes a locksmith’s hand. It finds the first two pins of one pinned lock, then asks to go home.
      - A child’s **robot rabbit** has waited here six years. It will scout one room and report back for anyone who promises to post it.
    hazard: A **suitcase** on the floor is ticking. Ease it aside, or step over and roll ${speed-check}; it is an alarm clock, and brings a guard.
    turns: 1
    device: Tag finder
    code: CW00D0
    does: Locates every pass in the building, and its holder
  - text: Boiler room
    tags: [staff]
    suits: [windowless]
    furniture: [generator, tank, machine, workbench]
    details:
      - The hot water **stopcock** is tied with a red rag. Close it, and complaints keep all the staff busy for 3 turns.
      - Labelled **pipes** carry sound from all over the hotel. Put an ear to one for a turn and overhear any room you choose.
    hazard: A **relief valve** whistles, then blasts the walkway. Bleed the pressure off, or roll ${speed-check} to pass between blasts and avoid ${serious-harm}.
    turns: 2
    device: Heating panel
    code: 9N000C
    does: Roasts any room until its guards leave it
  - text: Cold store
    tags: [staff]
    suits: [small, windowless]
    near: Dining room
    furniture: [shelf, crate, sack]
    details:
      - A late **guest** lies between the hams until his booking runs out. His platinum card opens one secure door.
      - An **ice swan** waits on a trolley, as heavy as two guards. It blocks any door for 4 turns, and then seeps under it.
    hazard: The **door** swings shut by itself, and its inside handle is taped on. Wedge it properly, or roll ${force-check} to get out before losing ${some-health}.
    turns: 1
    device: Freezer alarm
    code: BN000C
    does: Reports a thaw, bringing all the staff here
  - text: Switchboard
    tags: [staff]
    furniture: [console, chair, rack, pigeonholes]
    details:
      - The **wake-up list** is written in pencil. Move every call to now, and angry guests fill the public rooms for 3 turns.
      - An operator’s **headset** works anywhere in the building. Its wearer hears each call to the guards, and can put one on hold.
    hazard: Live **patch cords** hang in a thicket, insulation gone. Part them one by one, or push through for ${light-harm} and ring every bedroom.
    turns: 1
    device: House exchange
    code: 9w00DC
    does: Holds a call to the police for 2 turns
  - text: Wine store
    tags: [staff]
    suits: [windowless]
    furniture: [stacks, barrel, crate, table]
    details:
      - A **funnel** lies beside a drum of house red and forty famous labels. Any member of staff would open a door to keep that quiet.
      - One real **magnum** remains, worth 900 ${currency}. Shaken and aimed, its cork takes out a camera, and then it is worth nothing.
    hazard: A **rack** has come off the wall and rests on one broom. Prop it up, or roll ${speed-check} to duck by without ${serious-harm}.
    turns: 1
    device: Stock book
    code: AN00dC
    does: Orders the head guard here to explain missing brandy
  - text: Staff dormitory
    tags: [staff]
    furniture: [bunk, locker, sink]
    details:
      - A **ledger** shows that the maids owe more for these bunks than they earn. Burn it, and the two who are awake hide you from one search.
      - A feverish **kitchen boy** is terrified of missing his shift. Offer to cover it and he hands over a pass for staff doors.
    hazard: The day shift sleeps on **mattresses** from wall to wall. Pick your way across, or roll ${speed-check} not to tread on a screamer.
    turns: 1
    device: Shift alarm
    code: BN000C
    does: Declares morning; the staff down tools for 3 turns
  - text: Manager’s office
    tags: [secure]
    furniture: [boss-desk, cabinet, safe, armchair]
    details:
      - Signed **apology cards** promise the bearer anything at all. There are two. Staff honour each with one door, short of the vault’s.
      - A **black book** lists which guests were never here. A gossip feed would pay 1,200 ${currency}, and one of the guests would send a killer.
    hazard: A **trapdoor** for complainers shows as a seam in the carpet. Edge round the walls, or roll ${speed-check} to avoid a pit and ${serious-harm}.
    turns: 1
    device: Manager’s terminal
    code: IN00DC
    does: Upgrades any pass to open one secure door
  - text: Detective’s office
    tags: [secure]
    furniture: [screen, desk, locker, chair]
    details:
      - A board of **barred guests** is learnt by every guard. Chalk up any name, and that person is thrown out within 2 turns.
      - A **peephole reverser** lies in the ashtray. Held to any door, it shows who is on the other side.
    hazard: An old **bloodhound** lies across the floor, one eye open. Scratch it to sleep, or roll ${charm-check} to keep it from baying for the patrol.
    turns: 1
    device: Camera desk
    code: 7N00DC
    does: Shows all cameras; loses ten minutes from any one
  - text: Presidential suite
    tags: [secure]
    suits: [large, windows]
    furniture: [double-bed, sofa, piano, bath]
    details:
      - A gold **telephone** gets the guest whatever is asked for. One request is met in 2 turns, unless it concerns the vault.
      - A **singer** has not been let out by her label since March. She will draw every guard for 2 turns with one song, if you take her along.
    hazard: A guest’s **bodyguard drone** (${thug-stats}) sweeps the carpet with a red dot. Wait until it docks, or roll ${speed-check} to cross unseen.
    turns: 2
    device: Privacy switch
    code: 7w000C
    does: Turns off any camera in one secure room
  - text: Butler’s station
    tags: [secure]
    suits: [small]
    near: Presidential suite
    furniture: [counter, cabinet, sink]
    details:
      - White **gloves** lie in tissue, a chip in each thumb. They open one secure door, and stop working when they get dirty.
      - A card of **guest preferences** says that guards must never be seen or heard. Show it to the patrol and it waits outside for 2 turns.
    hazard: A **tea service** fills the gangway, stacked on three trays. Move it cup by cup, or roll ${speed-check} not to bring a guard.
    turns: 1
    device: Call board
    code: 8N00DC
    does: Shows which secure rooms have someone in them
  - text: Private casino
    tags: [secure]
    suits: [large]
    furniture: [card-table, slots, counter, armchair]
    details:
      - The **roulette wheel** has a magnet under it, worked by a pedal. Prised out, it holds one electronic lock open, short of the vault’s.
      - A ruined **gambler** has staked his own eyes on the next hand. For 500 ${currency} he starts a fight that holds the guards for 2 turns.
    hazard: A **cheat detector** tracks quick hands with a dart gun. Cross slowly with your palms out, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Pit console
    code: 7N00DC
    does: Names anyone a cheat; the guards go and fetch them
  - text: Summit room
    tags: [secure]
    furniture: [long-table, chair, screen, plant]
    details:
      - The **flower arrangement** holds five bugs from five governments. Speak into it, and in 3 turns a spy turns up at the front door, bidding.
      - A **diplomatic bag** lies empty under the table, seal unused. No guard may search it, and it takes one small person.
    hazard: Two delegations have left **sentry guns** aimed at each other. Crawl beneath the line, or roll ${speed-check} to cross it without ${serious-harm}.
    turns: 1
    device: Signal jammer
    code: 6N000C
    does: Silences the guards’ radios for 3 turns
  - text: Night audit
    tags: [secure]
    furniture: [desk, terminal, printer, cabinet]
    details:
      - The **cash float** holds 800 ${currency} in foreign notes. It is counted every hour, and the shortfall comes out of the maids’ wages.
      - A **key cutter** has two blanks left. Each becomes a pass for staff doors, printed with HAVE A RESTFUL STAY.
    hazard: Tomorrow’s **bills** spool across the floor, and the printer howls if one tears. Wind them up, or roll ${speed-check} to hop between the loops.
    turns: 1
    device: Billing terminal
    code: 8N00EC
    does: Cancels any one person’s pass for non-payment
  - text: Honeymoon suite
    tags: [secure]
    suits: [windows]
    furniture: [double-bed, bath, plant, luggage]
    details:
      - A **recorder** runs behind the mirror, hotel property. Guards will back off for 2 turns from anyone who threatens to tell the guests.
      - A **witness** is being kept here under a false name, and takes you for the killers. Reassured, he gives up a code for one secure door.
    hazard: "**Rose petals** hide a pressure mat that starts forty violins. Sweep a path, or roll ${wits-check} to guess its edges and not bring a guard."
    turns: 1
    device: Mood controller
    code: 8w000C
    does: Locks one room for 3 turns and lowers its lights
  - text: Guest safe deposit
    tags: [vault]
    furniture: [safe, locker, table]
    details:
      - One **deposit box** has been paid up for ninety years, and its hinge has rusted through. Inside are 1,000 ${currency} and a pistol (${serious-harm}).
      - A tray of **passports** is held against unpaid bills. One is a fair likeness of any of you, and satisfies the police once.
    hazard: A **grille** hangs over a floor that weighs visitors. Load the sill with coin bags, or roll ${speed-check} to get under before it does ${serious-harm}.
    turns: 2
    device: Deposit register
    code: 6N00EC
    does: Books a viewing; a guard escorts you through one door
  - text: Unlisted room
    tags: [vault]
    furniture: [double-bed, safe, armchair, luggage]
    details:
      - The **occupant** was declared dead eleven years ago and likes the quiet. He trades the patrol’s timings for news of the football.
      - A **room service hatch** locks from this side. It lets one person out, empty-handed, to the staff zone, a turn later and smelling of kippers.
    hazard: A **shotgun** is roped to a chair, its string lost in the carpet. Trace the string, or roll ${wits-check} to avoid ${serious-harm}.
    turns: 1
    device: Privacy console
    code: 5N000C
    does: Wipes one person from every camera for 3 turns
  - text: Silver room
    tags: [vault]
    furniture: [cabinet, safe, shelf, table]
    details:
      - A banqueting **salver** is worth 1,500 ${currency} and stops bullets. Whoever carries it has ${light-armour} and rings like a gong when hit.
      - The founder’s **ashes** are kept in a soup tureen. Guards are forbidden to shoot towards it, and know that they would be billed.
    hazard: "**Carving knives** cling to a stuttering magnet overhead. Take them down one by one, or roll ${speed-check} to pass beneath without ${serious-harm}."
    turns: 1
    device: Cutlery tracker
    code: 6N00DC
    does: Reports a stolen spoon anywhere; the patrol goes there

job/site/hotel/staff:
  - text: night porter
    tags: [public]
    leans: law
    doing: polishing a guest’s shoes, and trying them on
    wants: 200 ${currency}, folded small, and to be called sir
    offers: a key card for staff doors, and no memory of you
  - text: lounge pianist
    tags: [public]
    leans: death
    doing: playing the same eight bars while reading a novel
    wants: one person to listen to an original work (1 turn)
    offers: a warning tune whenever the patrol sets off
  - text: chambermaid
    tags: [staff]
    leans: nature
    doing: scrubbing a cuff with shaking hands
    wants: an escort to the front door, and cab fare home
    offers: an apron, and a pass that opens staff doors
  - text: night chef
    tags: [staff]
    leans: nature
    doing: carving a radish into a rose for nobody
    wants: an honest opinion of a new sauce
    offers: the guards called away to supper for 2 turns
  - text: room service waiter
    tags: [staff]
    leans: nature
    doing: finishing a guest’s chips from under the dome
    wants: 150 ${currency} to cover a dropped bottle
    offers: a ride under the trolley cloth to any secure door
  - text: maintenance engineer
    tags: [staff]
    leans: law
    doing: hitting a pipe and listening to the answer
    wants: someone to hold the torch for a turn
    offers: the lights off in any one room, with a notice up
  - text: duty manager
    tags: [secure]
    leans: law
    doing: rehearsing an apology in three languages
    wants: a glowing review, posted while they watch
    offers: an upgrade that opens one secure door
  - text: suite butler
    tags: [secure]
    leans: death
    doing: unpacking a guest’s knives in order of size
    wants: help moving a heavy trunk, and no questions
    offers: a discreet cough that sends one guard elsewhere
  - text: night auditor
    tags: [secure]
    leans: death
    doing: adding the same column for the fifth time
    wants: 400 ${currency} to make the books balance by dawn
    offers: tonight’s door log, with your visit left out

job/site/hotel/encounter:
  - A guest in a towel is locked out and close to tears. Lend him a coat and he swears to any guard that you are colleagues.
  - A hotel inspector, badly disguised, takes you for staff. Fetch and carry for a turn and she lends you her pass for one secure door.
  - A porter is dragging a rolled carpet with shoes on. Take the other end and nobody will mention having met anybody.
  - An assassin (${brute-stats}) with a bunch of lilies has the wrong hotel. She is checking your faces against a wet photograph.
  - A girl of eight who lives here is doing her rounds on a tricycle. She knows where every guard is, and charges in sweets.
  - Nine dentists from a conference are lost, in a conga. Anyone who joins on passes the next guard unnoticed, and cannot leave for a turn.
  - A guest is tiptoeing out with two cases and an unpaid bill. Hide him from ${chief} for 200 ${currency}, or hand him over for goodwill.
  - A divorce detective with a long lens has been behind a curtain since noon. She swaps the patrol’s timings for anything to drink.

job/site/hotel/change:
  - A cancelled flight delivers two dozen passengers, who wander everywhere. For 3 turns nobody outside the secure zone is challenged.
  - A bath overflows and the water finds ${secure_room}. Its door is wedged open for 3 turns while ${staffer} carries buckets.
  - A guest wants her pearls, now. ${other_staffer}, with a borrowed key, opens ${vault} and stands with ${chief}, door ajar, for a turn.
  - A burning toaster is hosed down in ${staff_room}. Steam hides anyone there for 2 turns, but everyone who crosses it leaves footprints.
  - A minister arrives with someone else’s husband. For 4 turns staff and guards notice nobody in ${public_room}, as a courtesy.
  - A wedding party comes to blows in ${public_room}. The patrol spends 2 turns there, separating aunts.
  - The hotel is overbooked. ${staffer} puts a family of five on camp beds in ${staff_room}, and the baby is a light sleeper.
  - ${chief} hears that an inspector is staying, and lines up the guards in ${staff_room} for 2 turns to check their fingernails.

job/site/hotel/lockdown:
  - A guard wedges ${secure_room} shut from inside. He still opens up for anyone who knocks and says room service convincingly (roll ${charm-check}).
  - Fire shutters drop around ${vault}. They lift for a turn whenever anyone knocks and claims to be a guest.
  - ${chief} herds the guests through ${public_room} to be counted. Anyone yawning and barefoot is given cocoa and no second look.
  - Luggage robots stack ${staff_room} high with trunks. Digging through takes 2 turns, but they carry past anything with a label.

job/site/hotel/cover:
  - You have a booking, as a honeymoon couple and their lawyers. Staff are charming, and keep turning up with champagne at bad moments.
  - You are here about the bedbugs. Staff will rush you out of sight into the staff zone, but you must never be seen by a guest.
  - You are the band for tomorrow’s wedding, and nobody searches the cases. Sooner or later a guest will insist on a song.
  - You are the advance party for a shy billionaire. You may inspect the staff zone, until the deposit bounces in 6 turns.

job/site/hotel/signature:
  - text: Concierge engine
    code: 6NW3DC
    does: Grants guests’ wishes; directs all the staff
    note: Make one request a turn, and staff do it, short of the vault. Each adds 200 ${currency} to a bill that will find you.
  - text: Master key server
    code: 5NB2EC
    does: Recodes every electronic lock but the vault’s
    note: Choose who can open what, guards included. Every change also locks 1d6 guests out, and they wander about in towels, looking for help.
