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
  - One small painting hangs in a very large window, without a price. Sales run through the night to suit bidders in other time zones.
  - A former soup kitchen, with the queue preserved in bronze. Private views end at one, when the caterers leave by the side and the vans arrive.
  - This black cube has no sign and a doorbell that is hard to find. Limousines wait outside with their engines running; some never deliver a passenger.
  - Stone lions flank the steps, each with a lot number. Protesters throw paint at the front most evenings, and the better splashes are cut out and sold.
  - Banners announce a dead artist’s new work. Crates come and go under armed guard until dawn, many without being opened between owners.

job/site/gallery/room:
  - text: White lobby
    tags: [entrance]
    furniture: [desk, plinth, bench]
    details:
      - A sheet of **red dots** lies on the desk. Anything wearing one counts as sold, and staff will help carry it to a car.
      - Blank **wall labels** sit in a tray. Put one beside any mess, hole or unconscious guard and it is left alone for 3 turns.
      - A heap of **litter** blocks the way, with a price card. Pick through it (roll +RFX) or disturb a work and alert the site.
    device: Guest book
    code: CW00DC
    does: Ranks visitors by wealth; admits the top tier
  - text: Cloakroom
    tags: [entrance]
    furniture: [counter, locker, scanner]
    details:
      - An unclaimed **fur** is still alive, and purrs when worn. It gives 1 armour, and screams if it is hit or taken outside.
      - A checked **cello case** holds a rifle (1d6+1) and tonight’s seating plan, one name ringed. Its owner is back in 4 turns.
      - A brass **arch** prices your clothes aloud, and a guard tails anyone under 500 credits. Borrow a coat or climb the counter.
    device: Coat carousel
    code: DW00DC
    does: Fetches any coat; lists who left it
  - text: Saleroom
    tags: [public]
    furniture: [seats, counter, screen, plinth]
    details:
      - "**Paddle 41** has been left on a seat, with a shipping heir’s credit behind it. It is good for one bid before anyone checks."
      - The **lot list** includes the skin of a living man’s back, collection on death. He offers 600 credits for the bidder’s name.
      - "**Bid cameras** track every hand over a live online sale. Keep yours in your pockets, or buy a vase for 1d6 x 200 credits."
    device: Bid board
    code: AW00DC
    does: Names the phone bidders; enters bids for them
  - text: Sculpture court
    tags: [public]
    furniture: [plinth, pool, bench, plant]
    details:
      - One **plinth** is bare but for a card reading Intruder, mixed media. Guards walk past anyone who holds still on it.
      - A **mirrored egg** three metres high is held by a single chock. Kicked free, it plugs one doorway here for 3 turns.
      - A **mobile** of scythe blades turns at neck height. Crawl for a turn, or walk and roll +RFX against 1d6.
    device: Plinth motors
    code: BW000C
    does: Raises, sinks and turns the statues
  - text: Long gallery
    tags: [public]
    furniture: [bench, plinth, camera]
    details:
      - A **video piece** shows the building’s own security feeds, one turn late. It is a comment on surveillance, and accurate.
      - A **portrait** paints whoever stands before it, and tells the police. Hold up any photograph, and they hunt that face.
      - Dust glitters in **beams** before the paintings, leaving a narrow lane. Anyone who runs or fights here alerts the site.
    device: Audio guide
    code: EW00D0
    does: Tracks every headset, the guards’ included
  - text: Crating bay
    tags: [back]
    furniture: [crate, forklift, workbench]
    details:
      - A **returns crate** holds a bronze of a crouching thief, very lifelike, with air holes. He trades a door code for a chisel.
      - A **foam gun** for bespoke packing has two shots. Each sets a guard’s arms, or a doorway, solid for 3 turns.
      - Crates with **tilt alarms** block the way. Spend a turn shifting them, or squeeze by (roll +RFX) and risk the siren.
    device: Shipping desk
    code: 9N00DC
    does: Lists collections; books a courier for any crate
  - text: Caterers’ pantry
    tags: [back]
    furniture: [counter, sink, crate, stove]
    details:
      - The **canapés** are a species that ended this afternoon. The last live one is under a cloche, worth 800 credits and nippy.
      - A **waiter’s jacket** holds a wire and a fraud squad badge. Tell the lapel to hold off (+CRE), and add 2 to Heat.
      - An **ice swan** is melting over an extension lead. Cross the puddle for 1d6, or pull the plug and bring a guard to the fuse.
    device: Wine chiller
    code: Bw000C
    does: Unlocks the service door for a wine delivery
  - text: Restoration
    tags: [staff]
    furniture: [workbench, cabinet, sink, machine]
    details:
      - Jars of **solvent** line the bench. One lifts a security tag in a turn, without a sound, and your fingerprints too.
      - A priceless **saint** lies on the table with half its face cleaned. Hold a brush over it and staff will agree to anything.
      - Loose sheets of **gold leaf** lift at every draught. Creep through for a turn, or glitter on camera all night.
    device: X-ray easel
    code: 8N00DC
    does: Keeps scans that show which works are fakes
  - text: Catalogue office
    tags: [staff]
    furniture: [desk, shelf, terminal, printer]
    details:
      - A drawer of **old paper** and dead dealers’ stamps can prove that your family has owned anything since 1920. It takes a turn.
      - The **proofs** of the next catalogue show the most valuable things here, photographed with their alarms in view.
      - A **valuing engine** prices whoever passes, as remains, and prints a tag. Peel it off (1 turn), or beep at every door.
    device: Provenance files
    code: 9N00DC
    does: Holds ownership papers; prints new ones
  - text: Artist’s studio
    tags: [staff]
    furniture: [workbench, bed, barrel, shelf]
    details:
      - Forty **blank canvases** are signed already, beside a schedule for the artist’s overdose. Phone her and she brings a mob.
      - A tin of the **blackest paint** makes a coat vanish in dim light, or puts a convincing hole on any wall.
      - A **wet canvas** covers the floor. Cross it and trail blue footprints for 4 turns, or roll +RFX along the radiator.
    device: Painting arm
    code: Bw00DC
    does: Forges any signature it has on file
  - text: Photo studio
    tags: [staff]
    furniture: [camera, plinth, screen, table]
    details:
      - A **backdrop printer** turns out wall-sized photographs in a turn. Hung before a camera, one shows an empty room.
      - The portable **flash pack** blinds everyone facing it for a turn. It has two charges and a shoulder strap.
      - A **flash rig** fires at any movement and sends the picture to the press list. Cross masked, or take 1 off Heat.
    device: Object scanner
    code: AN00DC
    does: Prints a hollow copy of anything it has scanned
  - text: Bidders’ lounge
    tags: [staff]
    furniture: [sofa, round-table, piano, plant]
    details:
      - A **regret booth** is soundproofed for losing bidders, and stocked with vases. It bolts from outside and holds two.
      - A signed **napkin** records five dealers’ agreement to rig tomorrow’s sale. Any of them would give 600 credits for it.
      - Sweet **vapour** drifts from a vent to loosen wallets. Hold your breath, or agree to the next offer that anyone makes you.
    device: Telephone bank
    code: Aw00D0
    does: Records collectors’ calls and private numbers
  - text: Porters’ room
    tags: [staff]
    furniture: [locker, table, chair, stove]
    details:
      - Glass **suction lifters** hang by the kettle. They take out a display case or window in one silent turn.
      - The **dartboard** is a small masterpiece, mislaid in 2041. Even with the holes it would fetch 800 credits.
      - A broken **neon sculpture** has been hidden behind the door, still live. Slip in sideways, or shove and take 1d6.
    device: Movement log
    code: CN00D0
    does: Shows what is being moved tonight, and where
  - text: Viewing room
    tags: [secure]
    furniture: [sofa, plinth, table]
    details:
      - A **covered cage** is for private clients. The exhibit has a year left to serve, and will bite a guard for the key.
      - A client’s **cheque** is signed, with the sum blank. It clears for 1,000 credits, and he sends a man for the hand.
      - "A **shark** floats in a tank with a weeping seam. Any shot here bursts it: 1d6 to all, and a shark in the doorway."
    device: Mood lighting
    code: 8w000C
    does: Dims the secure rooms and blinds their cameras
  - text: Director’s office
    tags: [secure]
    furniture: [desk, safe, sofa, cabinet]
    details:
      - Three **certificates** declare three different buyers sole owner of the same painting. Each would pay 400 credits to know.
      - The director’s enormous **spectacles** lie on the desk. The cameras take their wearer for the director, for 4 turns.
      - A **portrait** sweeps the room with lens-filled eyes. Move only while it looks away (roll +RFX), or the site is alerted.
    device: Client ledger
    code: IN00e0
    does: Hides whose money each painting is washing
  - text: Testing lab
    tags: [secure]
    furniture: [machine, workbench, scanner, terminal]
    details:
      - Red **FORGERY tags** come in packs of ten. Tagged items lose their insurance, and guards will take no risks for them.
      - A **cleaning laser** on a trolley cuts through a lock in 2 turns. It leaves the door looking two centuries younger.
      - The lamp over the **X-ray gantry** shows red. Wait a turn for green, or cross now for 2 damage and a scan of your kit.
    device: Dating machine
    code: 7N00dC
    does: Rules anything fake; hides the true results
  - text: Climate plant
    tags: [secure]
    furniture: [machine, tank, console]
    details:
      - A **damp dial** is sealed with wax. Turn it and 40 million in canvas starts to sag; all the staff come here for 2 turns.
      - A **fire drill card** ranks the stock above the staff, by name. Shown their place, any of them opens one door.
      - "**Dehumidifiers** dry the air until sparks jump from the rails. Earth yourself (1 turn), or one gadget dies for 3 turns."
    device: Air handler
    code: 6N000C
    does: Fogs the camera lenses of any one room
  - text: Cashier’s cage
    tags: [secure]
    furniture: [cage, safe, counter, terminal]
    details:
      - Pink **release slips** lie beside the PAID stamp. One gets any object past the door guard, provided it is wrapped.
      - "A buyer’s deposit sits in a **sports bag**: 1,500 credits, slightly bloodstained. The buyer will want to know who took it."
      - A **portcullis**, lot 212, has been wired up over the door. Step over its red beam (roll +RFX) or be shut in for 2 turns.
    device: Escrow terminal
    code: 5N00EC
    does: Marks a lot as paid; holds buyers’ accounts
  - text: Freeport store
    tags: [vault]
    furniture: [crate, shelf, cage, safe]
    details:
      - A **sarcophagus** is listed as garden furniture. It hides one person, beside a customs officer missing since the spring.
      - Sixty identical **crates** bear only numbers. The right one takes 1d6 turns to find, or one with an employee’s help.
      - A sign warns that the **oxygen** is kept low to prevent fire. Work slowly, taking twice as long, or take 1 damage a turn.
    device: Customs seal
    code: IN00EC
    does: Restores the air; lists the true owners
  - text: Picture vault
    tags: [vault]
    furniture: [rack, cabinet, safe]
    details:
      - One **rack** is all the same stolen masterpiece, six times over. Each sells for 500 credits, and one buyer in six checks.
      - A **miniature** has slipped behind a runner and off the inventory. It is worth 1,000 credits and will never be missed.
      - Every hook and stand has a **weight gauge** with a twitching needle. Swap like for like (roll +TAC) or the site is alerted.
    device: Sliding racks
    code: 6N00DC
    does: Finds any item and slides its rack out
  - text: Patron’s cabinet
    tags: [vault]
    furniture: [plinth, chair, safe, cabinet]
    details:
      - The single **armchair** is upholstered in tattoos, some of them signed. A gang would pay 1,200 credits to bury its founder.
      - Looted **temple bronzes** line the walls. Their embassy would send a car with diplomatic plates for just one of them.
      - A **performance piece** aims a loaded rifle at the rug, on a timer. Wait a turn for the click, or cross and risk 1d6+1.
    device: Display case
    code: 5N00dC
    does: Works the lamps; hides a log of private visits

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
    wants: a look at the original of a piece they forged
    offers: a passable copy of anything, in 3 turns
  - text: resident artist
    tags: [staff]
    doing: staring at a blank sheet, on a deadline
    wants: a real crime to sign as a new work
    offers: a statement that you are all part of the piece
  - text: cataloguer
    tags: [staff]
    doing: looking for a nicer word than looted
    wants: a stolen heirloom returned to its family
    offers: the shelf number and alarm type of any item
  - text: auctioneer
    tags: [secure]
    doing: gargling, then counting upwards in thousands
    wants: a false bidder to run up tonight’s last lot
    offers: a private viewing behind the last locked door
  - text: insurance assessor
    tags: [secure]
    doing: tugging at fittings and making notes
    wants: proof that the security is hopeless
    offers: the code to one lock, written down as a defect
  - text: authenticator
    tags: [secure]
    doing: sniffing the back of a picture frame
    wants: the theft of a fake they passed as real
    offers: one secure door, and a certificate for anything

job/site/gallery/encounter:
  - A critic takes the break-in for a performance and follows with a notebook. Explain its meaning and he will hush the guards.
  - Another thief is bringing a painting back, having learned it is fake. She wants help rehanging it and knows the alarms.
  - An artist who faked his death to lift his prices is hiding in ${staff_room}. He trades a staff key for a turn’s chat.
  - A drunk collector offers 500 credits for your crowbar, signed. She insists on showing it to ${chief}.
  - A collector of last moments is setting up a tripod. She has paid ${chief} for the rights to the next intruder.
  - An old woman with a photograph has come for her family’s portrait. She will faint on cue if you bring it out.
  - A gangster has learned that his painting is fake, and has brought pliers. He pays 200 credits to be shown an employee.
  - The new cleaner has binned an installation and is close to tears. Help rebuild it from memory and her pass is yours.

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
  - "Argon floods ${vault} to protect the stock: 2 damage a turn. The vents reopen if the damp gauge gets wet."
  - Glass walls drop in ${secure_room}, boxing in whoever is there. They will not close on an artwork, or a person holding one.
  - Shutters seal ${public_room} and a live feed sells tickets to the arrest. Bid 500 credits and they open for a chase.
  - ${chief} wakes a steel sculpture to patrol ${staff_room} (1d6+1). It stops to pose for any camera flash.

job/site/gallery/cover:
  - You advise a buyer who cannot be named. Staff will show you almost anything, but expect a bid before you leave.
  - You are an art collective whose medium is trespass. It works while you have an audience and take nothing.
  - You have brought a late aunt’s heirloom for valuation. You need an object, and an expert will see it in 3 turns.
  - You are couriers collecting a loan for a museum. You may carry in a big crate, but it is weighed both ways.

job/site/gallery/signature:
  - text: Robot auctioneer
    code: 6NW3DC
    does: Sells anything on site; knows every reserve
    note: List any guard’s contract and buy it for 1d6 x 100 credits. Bidding is open for 2 turns, and the site’s owner is notified.
  - text: Moving walls
    code: 7NW20C
    does: Slides the gallery walls into any layout
    note: Open or close one doorway a turn, anywhere outside the vault. Each move drops a painting, and the third alerts the site.
