# Heist site: an art gallery and auction house. Names, looks, rooms, night staff, events, covers and signature devices.
# Slots (encounter, change and lockdown only): public_room, staff_room, secure_room, vault, staffer, other_staffer, chief.

job/site/gallery/name:
  - Lindqvist Frères
  - Galerie Ndiaye
  - White Noise Projects
  - Harcourt Tan Auctions
  - Untitled Space
  - Old Abattoir Gallery
  - Casa Ferreira Fine Art
  - Patina Salerooms
  - Rahimi Collection
  - Gavel & Grace
  - Institute of New Objects
  - Freeport Contemporary

job/site/gallery/look:
  - One small painting stands on an easel by the door, without a price. Sales run through the night to suit bidders in other time zones.
  - A soup queue, cast in bronze, waits by the entrance. Private views end at one, when the caterers leave and the vans arrive.
  - There is no sign, and the doorbell is hard to find. Limousines wait outside with their engines running; some never deliver a passenger.
  - Stone lions flank the entrance, each with a lot number. Protesters throw paint at the front most evenings, and the better splashes are cut out and sold.
  - Banners announce a dead artist’s new work. Crates come and go under armed guard until dawn, many without being opened between owners.

job/site/gallery/room:
  - text: White lobby
    tags: [entrance]
    furniture: [desk, plinth, bench]
    details:
      - A sheet of **red dots** lies on the desk. Anything wearing one counts as sold, and staff will help carry it out.
      - Blank **wall labels** sit in a tray. Put one beside any mess, hole or unconscious guard and it is left alone for 3 turns.
    hazard: A heap of **litter** blocks the way, with a price card. Pick through it, or roll +RFX; disturbing the work alerts the site.
    turns: 1
    device: Guest book
    code: CW00DC
    does: Ranks visitors by wealth; opens staff doors to the richest
  - text: Cloakroom
    tags: [entrance]
    furniture: [counter, locker, scanner]
    details:
      - An unclaimed **fur** is still alive, and purrs when worn. It gives 1 armour, and screams if it is hit or taken outside.
      - A checked **cello case** holds a rifle (1d6+1 damage) and tonight’s seating plan, one name ringed. Its owner is back in 4 turns.
    hazard: A brass **arch** prices your clothes aloud, and a guard tails anyone under 500 credits. Hunt out better coats, or roll +CRE to call it irony.
    turns: 1
    device: Coat carousel
    code: DW00DC
    does: Fetches a staff coat; its pass opens staff doors
  - text: Saleroom
    tags: [public]
    suits: [large]
    furniture: [seats, counter, screen, plinth]
    details:
      - "**Paddle 41** has been left on a seat, with a shipping heir’s credit behind it. It is good for one bid before anyone checks."
      - A **man** sits shirtless as lot 60, his tattooed back to be collected on death. He offers 600 credits to have the lot withdrawn.
    hazard: "**Bid cameras** track every hand over a live sale. Wait for the hammer, or roll +TAC to cross without buying a vase for 600 credits."
    turns: 1
    device: Bid board
    code: AW00DC
    does: Posts a record bid; all staff come to watch
  - text: Sculpture court
    tags: [public]
    suits: [large]
    furniture: [plinth, pool, bench, plant]
    details:
      - One **plinth** is bare but for a card reading Intruder, mixed media. Guards walk past anyone who holds still on it.
      - A **mirrored egg** three metres high is held by a single chock. Kicked free, it plugs one doorway here for 3 turns.
    hazard: A **mobile** of scythe blades turns at neck height. Crawl, or walk and roll +RFX to avoid 1d6 damage.
    turns: 1
    device: Plinth motors
    code: BW000C
    does: Drives statues into a doorway, or in front of cameras
  - text: Long gallery
    tags: [public]
    furniture: [bench, plinth, screen]
    details:
      - A **video piece** shows the gallery’s own security feeds, one turn late. It is a comment on surveillance, and accurate.
      - A **portrait** paints whoever stands before it, and tells the police. Hold up any photograph, and they hunt that face.
    hazard: Dust glitters in **beams** before the paintings, leaving a narrow lane. Shuffle along it sideways, or roll +RFX; a broken beam alerts the site.
    turns: 1
    device: Audio guide
    code: EW00D0
    does: Tracks every headset, the guards’ included
  - text: Gift shop
    tags: [public]
    near: Long gallery
    furniture: [shelf, counter, stall]
    details:
      - Rolled **posters** show the whole collection at actual size. Hung in place of anything flat, one fools the patrol for 3 turns.
      - Souvenir **security uniforms** sell for 120 credits, ironically. They fool cameras and staff, though never a real guard.
    hazard: A **pyramid** of glass paperweights narrows the aisle, marked ALL BREAKAGES CHARGED. Edge round, or roll +RFX; a spill costs 300 credits.
    turns: 1
    device: Tag alarm
    code: CW000C
    does: Accuses anyone of shoplifting; the nearest guard attends
  - text: Video installation
    tags: [public]
    suits: [windowless]
    furniture: [screen, bench, speaker]
    details:
      - A **nurse** between lodgings has slept through this nine-hour film all week. Keep her secret and she tells you when the patrol looks in.
      - The **projector** runs on a battery. Aimed down any passage, it shows a running figure that guards will chase for a turn.
    hazard: It is pitch dark, and **cables** snake between the beanbags. Let your eyes adjust, or roll +RFX; a fall does 2 damage and brings a guard.
    turns: 1
    device: Media player
    code: BW000C
    does: Feeds one camera an hour-long film of an empty room
  - text: Print room
    tags: [public]
    furniture: [cabinet, table, chair]
    details:
      - An **etching** by a former guard shows this place in cutaway, with the patrol as a line of ants. The route has not changed.
      - A shy **student** is copying a drawing, better than the original. Praise it and she forges a pass for one staff door.
    hazard: Open **drawers** jut from a top-heavy plan chest. Close them in order, or roll +RFX to squeeze by before it topples for 1d6 damage.
    turns: 1
    device: Request terminal
    code: CN00DC
    does: Sends any employee to fetch something from a secure room
  - text: Gallery café
    tags: [public]
    near: Sculpture court
    furniture: [round-table, counter, chair]
    details:
      - A tray of **coffees** is labelled for the guards. Whoever delivers it is let through one staff door, and can doctor the cups.
      - An unpaid **painter** has sat over one tea since noon, with a bag of eggs. Buy him supper and he pelts any camera you name.
    hazard: Designer **chairs** are stacked across the way, each worth a year’s rent. Unstack them, or roll +RFX; a collapse brings a guard.
    turns: 1
    device: Coffee machine
    code: DW000C
    does: Announces a fresh pot; the patrol stops here, 2 turns
  - text: Crating bay
    tags: [back]
    suits: [large, outside]
    furniture: [crate, forklift, workbench]
    details:
      - A **returns crate** holds a bronze of a crouching thief, with air holes. Chip him out (1 turn) and he gives a staff door’s code.
      - A **foam gun** for bespoke packing has two shots. Each sets a guard’s arms, or a doorway, solid for 3 turns.
    hazard: Crates with **tilt alarms** block the way. Shift them gently, or roll +RFX to squeeze by without alerting the site.
    turns: 1
    device: Shipping desk
    code: 9N00DC
    does: Has porters carry any crate to any staff room
  - text: Caterers’ pantry
    tags: [back]
    furniture: [counter, sink, crate, stove]
    details:
      - The **canapés** are a species that ended this afternoon. The last live one is under a cloche, worth 800 credits and nippy.
      - A **waiter’s jacket** holds a wire and a fraud squad badge. Tell the lapel to hold off (roll +CRE), and add 2 to Heat.
    hazard: An **ice swan** is melting over an extension lead. Mop up first, or splash through the puddle for 1d6 damage.
    turns: 1
    device: Wine chiller
    code: Bw000C
    does: Orders more wine; staff open the back door for it
  - text: Restoration
    tags: [staff]
    furniture: [workbench, cabinet, sink, machine]
    details:
      - Jars of **solvent** line the bench. One lifts a security tag in a turn, without a sound, and your fingerprints too.
      - A priceless **saint** lies on the table with half its face cleaned. Hold a brush over it and staff will agree to anything.
    hazard: Loose sheets of **gold leaf** lift at every draught. Creep through, or hurry and glitter on camera all night.
    turns: 1
    device: X-ray easel
    code: 8N00DC
    does: Sees through walls, showing who is in each adjoining room
  - text: Catalogue office
    tags: [staff]
    furniture: [desk, shelf, terminal, printer]
    details:
      - A drawer of **old paper** and dead dealers’ stamps can prove that your family has owned anything since 1920. It takes a turn.
      - The **proofs** of the next catalogue show every secure room, photographed with its cameras in view. A turn’s study finds one blind spot.
    hazard: A **valuing engine** prices whoever passes, as remains, and sticks on a tag. Peel it off, or beep at every door for 3 turns.
    turns: 1
    device: Provenance files
    code: 9N00DC
    does: Prints papers for anything; guards let it leave
  - text: Artist’s studio
    tags: [staff]
    suits: [large, windows]
    furniture: [workbench, bed, barrel, shelf]
    details:
      - The **artist** is signing forty blank canvases, unaware that they lie on a schedule for her overdose. Shown it, she riots for 3 turns.
      - A tin of the **blackest paint** makes a coat vanish in dim light, or puts a convincing hole on any wall.
    hazard: A **wet canvas** covers the floor. Bridge it with planks, or cross and trail blue footprints for 4 turns.
    turns: 1
    device: Painting arm
    code: Bw00DC
    does: Forges the director’s signature on an order to the guards
  - text: Photo studio
    tags: [staff]
    suits: [windowless]
    furniture: [screen, plinth, table, printer]
    details:
      - A **backdrop printer** turns out wall-sized photographs in a turn. Hung before a camera, one shows an empty room.
      - The portable **flash pack** blinds everyone facing it for a turn. It has two charges and a shoulder strap.
    hazard: A **flash rig** fires at any movement and sends the picture to the press list. Inch past its sensor, or hurry and take 1 off Heat.
    turns: 1
    device: Object scanner
    code: AN00DC
    does: Copies any pass it has scanned; one opens staff doors
  - text: Bidders’ lounge
    tags: [staff]
    suits: [large]
    near: Saleroom
    furniture: [sofa, round-table, piano, plant]
    details:
      - A **regret booth** is soundproofed for losing bidders, and stocked with vases. It bolts from outside and holds two.
      - A signed **napkin** records five dealers’ agreement to rig tomorrow’s sale. Any of their numbers, written on it, is good for 600 credits.
    hazard: Sweet **vapour** drifts from a vent to loosen wallets. Tape it over, or roll +FRC; failing, you accept the next offer that anyone makes.
    turns: 1
    device: Telephone bank
    code: Aw00DC
    does: Rings any employee, as a collector who cannot wait
  - text: Porters’ room
    tags: [staff]
    furniture: [locker, table, chair, stove]
    details:
      - Glass **suction lifters** hang by the kettle. They take out a display case or any other pane in one silent turn.
      - The **dartboard** is a small masterpiece, mislaid in 2041. Even with the holes it would fetch 800 credits.
    hazard: A broken **neon sculpture** lies hidden behind the door, still live. Trace its plug, or shove past and take 1d6 damage.
    turns: 1
    device: Movement log
    code: CN00D0
    does: Shows which doors open tonight for moves, and when
  - text: Viewing room
    tags: [secure]
    suits: [large]
    furniture: [sofa, plinth, table]
    details:
      - A **covered cage** is for private clients. The exhibit has a year left to serve, and will bite a guard for whoever lifts the latch.
      - A client’s **cheque** is signed, with the sum blank. It clears for 1,000 credits, and he sends a man for the hand.
    hazard: A **shark** floats in a tank with a weeping seam. Tread softly, or roll +RFX; a jolt bursts it, for 1d6 damage to all.
    turns: 1
    device: Mood lighting
    code: 8w000C
    does: Dims the secure rooms and blinds their cameras
  - text: Director’s office
    tags: [secure]
    furniture: [boss-desk, safe, sofa, cabinet]
    details:
      - Three **certificates** declare three different buyers sole owner of the same painting. Each would pay 400 credits to know.
      - The director’s enormous **spectacles** lie on the desk. The cameras take their wearer for the director, for 4 turns.
    hazard: A **portrait** sweeps the room with lens-filled eyes. Move only while it blinks, or roll +RFX to dash across without alerting the site.
    turns: 1
    device: Client ledger
    code: IN00eC
    does: Hidden, encrypted client list; adds you, for one secure door
  - text: Testing lab
    tags: [secure]
    furniture: [machine, workbench, scanner, terminal]
    details:
      - Red **FORGERY tags** come in packs of ten. Tagged items lose their insurance, and guards will take no risks for them.
      - A **cleaning laser** on a trolley cuts through a lock in 2 turns. It leaves the door looking two centuries younger.
    hazard: The lamp over the **X-ray gantry** shows red. Wait for green, or cross now for 2 damage and a scan of your kit.
    turns: 1
    device: Dating machine
    code: 7N00dC
    does: Rules any pass a fake, the head guard’s included
  - text: Climate plant
    tags: [secure]
    suits: [large, windowless]
    furniture: [machine, tank, console]
    details:
      - A **damp dial** is sealed with wax. Turn it and 40 million in canvas starts to sag; all the staff come here for 2 turns.
      - A **fire drill card** ranks the stock above the staff, by name. Shown their place, any of them opens one door.
    hazard: "**Dehumidifiers** dry the air until sparks jump from the pipes. Earth yourself as you go, or one gadget dies for 3 turns."
    turns: 1
    device: Air handler
    code: 6N000C
    does: Fogs the camera lenses of any one room
  - text: Cashier’s cage
    tags: [secure]
    furniture: [cage, safe, counter, terminal]
    details:
      - Pink **release slips** lie beside the PAID stamp. One gets any object past the door guard, provided it is wrapped.
      - "A buyer’s deposit sits in a **sports bag**: 1,500 credits, slightly bloodstained. The buyer will want to know who took it."
    hazard: A **portcullis**, lot 212, has been wired to a red beam. Prop it up, or roll +RFX to avoid being shut in for 2 turns.
    turns: 1
    device: Escrow terminal
    code: 5N00EC
    does: Marks anything as paid; guards help carry it out
  - text: Freeport store
    tags: [vault]
    furniture: [crate, shelf, cage, safe]
    details:
      - A **sarcophagus** is listed as garden furniture. It hides one person, beside a customs officer missing since the spring.
      - Sixty identical **crates** bear only numbers. Each takes a turn to open, and one in six holds a small bronze worth 1,500 credits.
    hazard: A sign warns that the **oxygen** is kept low to prevent fire. Move slowly and rest often, or hurry and take 2 damage.
    turns: 2
    device: Customs seal
    code: IN00EC
    does: Declares this room foreign soil; guards wait outside 2 turns
  - text: Picture vault
    tags: [vault]
    furniture: [stacks, cabinet, safe]
    details:
      - One **rack** is all the same stolen masterpiece, six times over. Each sells for 500 credits, and one buyer in six checks.
      - A **miniature** has slipped behind a runner and off the inventory. It is worth 1,000 credits and will never be missed.
    hazard: Every floor tile has a **weight gauge** with a twitching needle. Pin them one by one, or roll +TAC; a wrong step alerts the site.
    turns: 2
    device: Sliding racks
    code: 6N00DC
    does: Slides racks across the door, or the cameras’ view
  - text: Patron’s cabinet
    tags: [vault]
    furniture: [plinth, armchair, safe, cabinet]
    details:
      - The single **armchair** is upholstered in tattoos, some of them signed. A gang would pay 1,200 credits to bury its founder.
      - Looted **temple bronzes** line the walls. The embassy on their labels would send a car with diplomatic plates for just one of them.
    hazard: A **performance piece** aims a loaded rifle at the rug, on a timer. Wait for the click, or roll +RFX to avoid 1d6+1 damage.
    turns: 1
    device: Display case
    code: 5N00dC
    does: Starts a private visit; cameras here stop for 3 turns

job/site/gallery/staff:
  - text: gallery assistant
    tags: [public]
    doing: ignoring the room from behind a large book
    wants: a sale, any sale, before the trial month ends
    offers: an introduction as collectors of importance
  - text: living exhibit
    tags: [public]
    doing: holding a pose, in month five of a year’s loan
    wants: a stand-in for twenty minutes
    offers: the code to one lock, watched since spring
  - text: art handler
    tags: [staff]
    doing: packing straw round a crate that is breathing
    wants: someone else to drive it to the docks
    offers: a brown coat, and one staff door held open
  - text: restorer
    tags: [staff]
    doing: cleaning one square inch with a cotton bud
    wants: a stranger’s honest opinion of a first forgery
    offers: a passable copy of anything, in 3 turns
  - text: resident artist
    tags: [staff]
    doing: staring at a blank sheet, on a deadline
    wants: a real crime to sign as a new work
    offers: a statement that you are all part of the piece
  - text: cataloguer
    tags: [staff]
    doing: looking for a nicer word than looted
    wants: the looted locket in this envelope posted home
    offers: the whereabouts and alarm type of any item
  - text: auctioneer
    tags: [secure]
    doing: gargling, then counting upwards in thousands
    wants: a false bidder to run up tonight’s last lot
    offers: a private viewing behind one secure door
  - text: insurance assessor
    tags: [secure]
    doing: tugging at fittings and making notes
    wants: proof that the security is hopeless
    offers: the code to one lock, written down as a defect
  - text: authenticator
    tags: [secure]
    doing: sniffing the back of a picture frame
    wants: this fake, once passed as real, quietly stolen
    offers: one secure door, and a certificate for anything

job/site/gallery/encounter:
  - A critic takes the break-in for a performance and follows with a notebook. Explain its meaning and he will hush the guards.
  - Another thief is bringing a painting back, having learned it is fake. She wants help rehanging it and knows the alarms.
  - An artist who faked his death to lift his prices is hiding in ${staff_room}. For a turn’s chat, he opens staff doors.
  - A drunk collector offers 500 credits for your crowbar, signed. She insists on showing it to ${chief}.
  - A collector of last moments is setting up a tripod. She has paid ${chief} for the rights to the next intruder.
  - An old woman is hugging her family’s looted portrait, just off its hook. Hide it for her and she will faint on cue.
  - A gangster has learned that his painting is fake, and has brought pliers. He pays 200 credits to be shown an employee.
  - The new cleaner has binned an installation and is close to tears. Help rebuild it and she lends her pass for staff doors.

job/site/gallery/change:
  - A private view spills into ${public_room}. For 4 turns it is full of people in black, looking only at each other.
  - A record bid comes in. All the staff gather in ${staff_room} for 2 turns to drink the good champagne.
  - Porters take the door off ${secure_room} to get a bronze horse in. It stays off for 4 turns.
  - An endurance artist starts bleeding in ${public_room}, off script. The guards watch respectfully for 3 turns.
  - A nervous lender posts a private guard in ${secure_room}, who knows none of the staff by sight.
  - ${staffer} opens ${vault} to show a client round. They stay 2 turns, and the client has a large entourage.
  - A work in ${public_room} shreds itself on being sold. ${chief} takes every spare guard to protect the shreds.
  - An artist wraps ${staff_room} in orange cloth, doors and all. Cutting a way in is quick but leaves a clear trace.

job/site/gallery/lockdown:
  - "Argon floods ${vault} to protect the stock: 2 damage a turn. Wetting the damp gauge there reopens the vents."
  - Glass walls drop in ${secure_room}, boxing in whoever is there. They will not close on an artwork, or a person holding one.
  - Shutters seal ${public_room} and a live feed sells tickets to the arrest. Bid 500 credits and they open for a chase.
  - ${chief} wakes a steel sculpture to patrol ${staff_room} (6 HP, 1d6+1 damage). It stops to pose for any camera flash.

job/site/gallery/cover:
  - You advise a buyer who cannot be named. Staff will show you almost anything, but expect a bid before you leave.
  - You are an art collective whose medium is trespass. It works while you have an audience and take nothing.
  - You have brought a late aunt’s heirloom for valuation. You need an object, and an expert will see it in 3 turns.
  - You are couriers collecting a loan for a museum. You may carry in a big crate, but it is weighed both ways.

job/site/gallery/signature:
  - text: Robot auctioneer
    code: 6NW3DC
    does: Sells anything on site, guards’ contracts included
    note: List any guard’s contract and buy it for 400 credits. Bidding is open for 2 turns, and the site’s owner is notified.
  - text: Moving walls
    code: 7NW20C
    does: Slides the gallery walls into any layout
    note: Open or close one doorway a turn, anywhere outside the vault. Each move drops a painting, and the third alerts the site.
