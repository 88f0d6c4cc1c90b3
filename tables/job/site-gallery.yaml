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
  - One small painting stands on an easel by the door, without a price. It is a print, and the easel is worth more.
  - A soup queue, cast in bronze, waits by the entrance. The real one was moved on to make room.
  - There is no sign, and the doorbell is hard to find. It has twice been reviewed as a sculpture.
  - Stone lions flank the entrance, each with a lot number. Protesters’ paint streaks the front, and the better splashes have been cut out and sold.
  - Banners announce a dead artist’s new work. They show the crate, which four owners have not found it necessary to open.

job/site/gallery/room:
  - text: White lobby
    tags: [entrance]
    furniture: [desk, plinth, bench]
    details:
      - A sheet of **red dots** lies on the desk. Outside the vault, anything wearing one counts as sold, and staff will help carry it.
      - Blank **wall labels** sit in a tray. Put one beside any mess, hole or unconscious guard and it is left alone for 3 turns.
    hazard: A heap of **litter** blocks the way, with a price card. Pick through it, or roll ${speed-check}; disturbing the work alerts the site.
    turns: 1
    device: Guest book
    code: CW00DC
    does: Ranks visitors by wealth; opens staff doors to the richest
  - text: Cloakroom
    tags: [entrance]
    furniture: [counter, locker, scanner]
    details:
      - An unclaimed **fur** is still alive, and purrs when worn. It gives ${light-armour}, and screams if it is hit or taken outside.
      - A checked **cello case** holds a rifle (${severe-harm}) and a photograph of the head guard. Its owner comes for it in 4 turns.
    hazard: A brass **arch** prices your clothes aloud, and a guard tails anyone under 500 ${currency}. Hunt out better coats, or roll ${charm-check} to call it irony.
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
      - A **man** sits shirtless as lot 60, his tattooed back to be collected on death. He offers 600 ${currency} to be smuggled off the site.
    hazard: "**Bid cameras** track every hand over a live sale. Wait for the hammer, or roll ${wits-check} to cross without buying a vase for 600 ${currency}."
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
    hazard: A **mobile** of scythe blades turns at neck height. Crawl, or walk and roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Plinth motors
    code: BW000C
    does: Drives statues into a doorway, or before any camera
  - text: Long gallery
    tags: [public]
    furniture: [bench, plinth, screen]
    details:
      - A **video piece** shows the gallery’s own security feeds, one turn late. It is a comment on surveillance, and accurate.
      - A **portrait** paints whoever stands before it, and tells the police. Hold up any photograph, and they hunt that face.
    hazard: Dust glitters in **beams** before the paintings, leaving a narrow lane. Shuffle along it sideways, or roll ${speed-check}; a broken beam alerts the site.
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
      - Souvenir **security uniforms** sell for 120 ${currency}, ironically. They fool cameras and staff, though never a real guard.
    hazard: A **pyramid** of glass paperweights narrows the aisle, marked ALL BREAKAGES CHARGED. Edge round, or roll ${speed-check}; a spill costs 300 ${currency}.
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
      - The **projector** runs on a battery. Aimed through any doorway, it shows a running figure that guards will chase for a turn.
    hazard: It is pitch dark, and **cables** snake between the beanbags. Let your eyes adjust, or roll ${speed-check}; a fall does ${light-harm} and brings a guard.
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
    hazard: Open **drawers** jut from a top-heavy plan chest. Close them in order, or roll ${speed-check} to squeeze by before it topples for ${serious-harm}.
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
    hazard: Designer **chairs** are stacked across the way, each worth a year’s rent. Unstack them, or roll ${speed-check}; a collapse brings a guard.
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
    hazard: Crates with **tilt alarms** block the way. Shift them gently, or roll ${speed-check} to squeeze by without alerting the site.
    turns: 1
    device: Shipping desk
    code: 9N00DC
    does: Has porters carry any crate to any staff room
  - text: Caterers’ pantry
    tags: [back]
    furniture: [counter, sink, crate, stove]
    details:
      - The **canapés** are a species that ended this afternoon. The last live one is under a cloche, worth 800 ${currency} and nippy.
      - A **waiter’s jacket** holds a wire and a fraud squad badge. Tell the lapel to hold off (roll ${charm-check}), and add 2 to Heat.
    hazard: An **ice swan** is melting over an extension lead. Mop up first, or splash through the puddle for ${serious-harm}.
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
    does: Prints papers that get anything past one guard
  - text: Artist’s studio
    tags: [staff]
    suits: [large, windows]
    furniture: [workbench, bed, barrel, shelf]
    details:
      - The **artist** is signing forty blank canvases, unaware that they lie on her obituary, dated Friday. Shown it, she riots for 3 turns.
      - A tin of the **blackest paint** makes a coat vanish in dim light, or puts a convincing hole on any wall.
    hazard: A **wet canvas** covers the floor. Bridge it with planks, or cross and trail blue footprints for 4 turns.
    turns: 1
    device: Painting arm
    code: Bw00DC
    does: Forges a signed order that moves one guard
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
      - A signed **napkin** records five dealers’ agreement to rig tomorrow’s sale. Ring any of the numbers on it, and silence pays 600 ${currency}.
    hazard: Sweet **vapour** drifts from a vent to loosen wallets. Tape it over, or roll ${force-check}; failing, you accept the next offer that anyone makes.
    turns: 1
    device: Telephone bank
    code: Aw00DC
    does: Rings any employee, as a collector who cannot wait
  - text: Porters’ room
    tags: [staff]
    furniture: [locker, table, chair, stove]
    details:
      - Glass **suction lifters** hang by the kettle. They take out one pane or door panel, short of the vault’s, in a silent turn.
      - The **dartboard** is a small masterpiece, mislaid in 2041. Even with the holes it would fetch 800 ${currency}.
    hazard: A broken **neon sculpture** lies hidden behind the door, still live. Trace its plug, or shove past and take ${serious-harm}.
    turns: 1
    device: Movement log
    code: CN00D0
    does: Books a move; porters prop one staff door open
  - text: Viewing room
    tags: [secure]
    suits: [large]
    furniture: [sofa, plinth, table]
    details:
      - A **covered cage** is for private clients. The exhibit has a year left to serve, and will bite a guard for whoever lifts the latch.
      - A client’s **cheque** is signed, with the sum blank. It clears for 1,000 ${currency}, and he sends a man for the hand.
    hazard: A **shark** floats in a tank with a weeping seam. Tread softly, or roll ${speed-check}; a jolt bursts it, for ${serious-harm} to all.
    turns: 1
    device: Mood lighting
    code: 8w000C
    does: Dims one secure room, blinding any camera there
  - text: Director’s office
    tags: [secure]
    furniture: [boss-desk, safe, sofa, cabinet]
    details:
      - Three **certificates** declare three different buyers sole owner of the same painting. Each would pay 400 ${currency} to know.
      - The director’s enormous **spectacles** lie on the desk. The cameras take their wearer for the director, for 4 turns.
    hazard: A **portrait** sweeps the room with lens-filled eyes. Move only while it blinks, or roll ${speed-check} to dash across without alerting the site.
    turns: 1
    device: Client ledger
    code: IN00eC
    does: Hidden, encrypted client list; adds you, for one secure door
  - text: Testing lab
    tags: [secure]
    furniture: [machine, workbench, scanner, terminal]
    details:
      - Red **FORGERY tags** come in packs of ten. Tagged items lose their insurance, and guards will take no risks for them.
      - A **cleaning laser** on a trolley cuts one lock, not the vault’s, in 2 turns. It leaves the door looking two centuries younger.
    hazard: The lamp over the **X-ray gantry** shows red. Wait for green, or cross now for ${light-harm} and a scan of your kit.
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
      - A **fire drill card** ranks the stock above the staff, by name. Shown their place, any of them opens one staff door.
    hazard: "**Dehumidifiers** dry the air until sparks jump from the pipes. Earth yourself as you go, or one gadget dies for 3 turns."
    turns: 1
    device: Air handler
    code: 6N000C
    does: Fogs any camera in one room
  - text: Cashier’s cage
    tags: [secure]
    furniture: [cage, safe, counter, terminal]
    details:
      - Pink **release slips** lie beside the PAID stamp. One gets any object past one guard, provided it is wrapped.
      - "A buyer’s deposit sits in a **sports bag**: 1,500 ${currency}, slightly bloodstained. The buyer will want to know who took it."
    hazard: A **portcullis**, lot 212, has been wired to a red beam. Prop it up, or roll ${speed-check} to avoid being shut in for 2 turns.
    turns: 1
    device: Escrow terminal
    code: 5N00EC
    does: Marks anything as paid; one guard helps carry it
  - text: Freeport store
    tags: [vault]
    furniture: [crate, shelf, cage, safe]
    details:
      - A **sarcophagus** is listed as garden furniture. It hides one person, beside a customs officer missing since the spring.
      - Sixty identical **crates** bear only numbers. Each takes a turn to open, and one in six holds a small bronze worth 1,500 ${currency}.
    hazard: A sign warns that the **oxygen** is kept low to prevent fire. Move slowly and rest often, or hurry and take ${light-harm}.
    turns: 2
    device: Customs seal
    code: IN00EC
    does: Declares this room foreign soil; guards wait outside 2 turns
  - text: Picture vault
    tags: [vault]
    furniture: [stacks, cabinet, safe]
    details:
      - One **rack** is all the same stolen masterpiece, six times over. Each sells for 500 ${currency}, and one buyer in six checks.
      - A **miniature** has slipped behind a runner and off the inventory. It is worth 1,000 ${currency} and will never be missed.
    hazard: Every floor tile has a **weight gauge** with a twitching needle. Pin them one by one, or roll ${wits-check}; a wrong step alerts the site.
    turns: 2
    device: Sliding racks
    code: 6N00DC
    does: Slides racks across the door, or any camera’s view
  - text: Patron’s cabinet
    tags: [vault]
    furniture: [plinth, armchair, safe, cabinet]
    details:
      - The single **armchair** is upholstered in tattoos, some of them signed. A gang would pay 1,200 ${currency} to bury its founder.
      - Looted **temple bronzes** line the walls. The embassy on their labels would send a car with diplomatic plates for just one of them.
    hazard: A **performance piece** aims a loaded rifle at the rug, on a timer. Wait for the click, or roll ${speed-check} to avoid ${severe-harm}.
    turns: 1
    device: Display case
    code: 5N00dC
    does: Starts a private visit; guards keep out for 3 turns

job/site/gallery/staff:
  - text: gallery assistant
    tags: [public]
    leans: law
    doing: ignoring the room from behind a large book
    wants: a sale, any sale, before the trial month ends
    offers: an introduction as collectors of importance
  - text: living exhibit
    tags: [public]
    leans: nature
    doing: holding a pose, in month five of a year’s loan
    wants: a stand-in for twenty minutes
    offers: the code to one staff door, watched since spring
  - text: art handler
    tags: [staff]
    leans: nature
    doing: packing straw round a crate that is breathing
    wants: someone else to wheel it out to the street
    offers: a brown coat, and one staff door held open
  - text: restorer
    tags: [staff]
    leans: nature
    doing: cleaning one square inch with a cotton bud
    wants: a stranger’s honest opinion of a first forgery
    offers: a passable copy of anything, in 3 turns
  - text: resident artist
    tags: [staff]
    leans: death
    doing: staring at a blank sheet, on a deadline
    wants: a real crime to sign as a new work
    offers: a statement that you are all part of the piece
  - text: cataloguer
    tags: [staff]
    leans: death
    doing: looking for a nicer word than looted
    wants: the looted locket in this envelope posted home
    offers: the whereabouts of any item, and what guards it
  - text: auctioneer
    tags: [secure]
    leans: law
    doing: gargling, then counting upwards in thousands
    wants: a false bidder to rehearse with (1 turn)
    offers: a private viewing behind one secure door
  - text: insurance assessor
    tags: [secure]
    leans: law
    doing: tugging at fittings and making notes
    wants: proof that the security is hopeless
    offers: one secure door’s code, written down as a defect
  - text: authenticator
    tags: [secure]
    leans: death
    doing: sniffing the back of a picture frame
    wants: this fake, once passed as real, quietly stolen
    offers: one secure door, and a certificate for anything

job/site/gallery/encounter:
  - A critic takes the crew for a performance and follows with a notebook. Explain its meaning and he will hush one guard.
  - Another thief is bringing a painting back, having learned it is fake. For help rehanging it, she points out every camera.
  - An artist who faked his death to lift his prices peers out from under a dust sheet. For a turn’s chat, he opens one staff door.
  - A drunk collector offers 500 ${currency} for any tool of yours, signed. She insists on showing it to ${chief}.
  - A collector of last moments is setting up a tripod. She has paid ${chief} for the rights to the next intruder.
  - An old woman is hugging her family’s looted portrait, just off its hook. Hide it for her and she will faint on cue.
  - A gangster has learned that his painting is fake, and has brought pliers. He pays 200 ${currency} to be shown an employee.
  - The new cleaner has binned an installation and is close to tears. Help rebuild it and she lends her pass for staff doors.

job/site/gallery/change:
  - A private view spills into ${public_room}. For 4 turns it is full of people in black, looking only at each other.
  - A record bid comes in. All the staff gather in ${staff_room} for 2 turns to drink the good champagne.
  - Porters heave a bronze horse into ${secure_room}. For 4 turns anyone pushing it is let through.
  - An endurance artist starts bleeding in ${public_room}, off script. The guards watch respectfully for 3 turns.
  - A nervous lender posts a private guard in ${secure_room}, who knows none of the staff by sight.
  - ${staffer}, with a borrowed key, opens ${vault} to show a client round. They stay 2 turns, and ${chief} counts the entourage in and out.
  - A work is carried into ${public_room}, and shreds itself on being sold. ${chief} takes every spare guard to protect the shreds.
  - An artist wraps ${staff_room} in orange cloth, doors and all. Cutting a way in is quick but leaves a clear trace.

job/site/gallery/lockdown:
  - "Argon floods ${vault} to protect the stock: ${light-harm} a turn. It stops if its blinking damp gauge is wetted."
  - Glass walls drop in ${secure_room}, boxing in whoever is there. They will not close on an artwork, or a person posing as one.
  - Shutters seal ${public_room} and a live feed sells tickets to the arrest. Bid 500 ${currency} and they open for a chase.
  - ${chief} wakes a steel sculpture to patrol ${staff_room} (${contractor-stats}). It stops to pose for any camera flash.

job/site/gallery/cover:
  - You advise a buyer who cannot be named. Staff will show you all the staff zone, but expect a bid before you leave.
  - You are an art collective whose medium is trespass. It works while you have an audience and take nothing.
  - You have brought a late aunt’s heirloom for valuation. You need an object, and an expert will see it in 3 turns.
  - You are couriers collecting a loan for a museum. You may carry in a big crate, but it is weighed both ways.

job/site/gallery/signature:
  - text: Robot auctioneer
    code: 6NW3DC
    does: Sells anything on site, guards’ contracts included
    note: List one guard’s contract and buy it for 400 ${currency}. Bidding is open for 2 turns, and the site’s owner is notified.
  - text: Moving walls
    code: 7NW20C
    does: Slides the gallery walls into any layout
    note: Open or close one doorway a turn, anywhere outside the vault. Each move drops a painting, and the third alerts the site.
