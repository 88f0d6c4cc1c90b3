# Heist site: an art gallery and auction house. Names, looks, rooms, night staff, events, covers and signature devices.
# Slots (encounter, change and lockdown only): public_room, staff_room, secure_room, vault, staffer, other_staffer, chief.

job/site/gallery/name:
  - Lindqvist & Daughters
  - Galerie Mbeki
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
      - An unclaimed **fur** holds an invitation for tonight, plus one. Its owner is known by the coat and little else.
      - Bodyguards check their **pistols** here (1d6). The tickets are ordinary raffle tickets, and the rest of the book is in reach.
      - A brass **arch** prices your clothes aloud, and a guard tails anyone under 500 credits. Borrow a coat or climb the counter.
    device: Coat carousel
    code: DW00DC
    does: Fetches any coat; lists who left it
  - text: Saleroom
    tags: [public]
    furniture: [seats, counter, screen, plinth]
    details:
      - "**Paddle 41** has been left on a seat, with a shipping heir’s credit behind it. It is good for one bid before anyone checks."
      - The **turntable** behind the rostrum swings lots through the wall. A crouching person can ride it into the next room.
      - "**Bid cameras** track every hand over a live online sale. Keep yours in your pockets, or buy a vase for 1d6 x 200 credits."
    device: Bid board
    code: AW00DC
    does: Names the phone bidders; enters bids for them
  - text: Sculpture court
    tags: [public]
    furniture: [plinth, pool, bench, plant]
    details:
      - One **plinth** is bare but for a card reading Intruder, mixed media. Guards walk past anyone who holds still on it.
      - A **mirrored egg** three metres high is held by a single chock. Kicked free, it rolls to the nearest doorway and plugs it.
      - A **mobile** of scythe blades turns at neck height. Crawl for a turn, or walk and roll +RFX against 1d6.
    device: Plinth motors
    code: BW000C
    does: Raises, sinks and turns the statues
  - text: Long gallery
    tags: [public]
    furniture: [bench, plinth, camera]
    details:
      - A **video piece** shows the building’s own security feeds, one turn late. It is a comment on surveillance, and accurate.
      - The largest **canvas** stands a foot out from the wall. The crew can sidle behind it for the whole length of the room.
      - Dust glitters in **beams** before the paintings, leaving a narrow lane. Anyone who runs or fights here alerts the site.
    device: Audio guide
    code: EW00D0
    does: Tracks every headset, the guards’ included
  - text: Crating bay
    tags: [back]
    furniture: [crate, forklift, workbench]
    details:
      - A padded **statue crate** has its own air supply. Marked DO NOT TILT, it will be carried gently to any room on the label.
      - White **cotton gloves** and brown coats hang on hooks. Two people wearing them can carry anything anywhere, if slowly.
      - Crates with **tilt alarms** block the way. Spend a turn shifting them, or squeeze by (roll +RFX) and risk the siren.
    device: Shipping desk
    code: 9N00DC
    does: Lists collections; books a courier for any crate
  - text: Caterers’ pantry
    tags: [back]
    furniture: [counter, sink, crate, stove]
    details:
      - Trays of **canapés** wait under film. No guest or guard has ever looked higher than the tray.
      - A **funnel** stands between cheap fizz and empty vintage bottles. The threat of telling buys any employee’s silence, once.
      - An **ice swan** is melting over an extension lead. Cross the puddle for 1d6, or pull the plug and bring a guard to the fuse.
    device: Wine chiller
    code: Bw000C
    does: Unlocks the service door for a wine delivery
  - text: Restoration
    tags: [staff]
    furniture: [workbench, cabinet, sink, machine]
    details:
      - Jars of **solvent** line the bench. One dissolves glue, seals or a security tag’s backing in a turn without a sound.
      - A priceless **saint** lies on the table with half its face cleaned. Hold a brush over it and staff will agree to anything.
      - Loose sheets of **gold leaf** lift at every draught. Creep through for a turn, or glitter on camera all night.
    device: X-ray easel
    code: 8N00DC
    does: Sees through a wall; keeps scans of the fakes
  - text: Catalogue office
    tags: [staff]
    furniture: [desk, shelf, terminal, printer]
    details:
      - A drawer of **old paper** and dead dealers’ stamps can prove that your family has owned anything since 1920. It takes a turn.
      - The **proofs** of the next catalogue show the most valuable things here, photographed with their alarms in view.
      - Towers of unsold **catalogues** sway beside the door. Open it gently (roll +TAC) or take 2 damage in a very loud slide.
    device: Provenance files
    code: 9N00DC
    does: Holds ownership papers; prints new ones
  - text: Artist’s studio
    tags: [staff]
    furniture: [workbench, bed, barrel, shelf]
    details:
      - Forty **blank canvases** are signed already. Add anything at all and a careless dealer will pay 300 credits.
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
      - Black **cables** run across a black floor to six top-heavy lamps. Show a light, or roll +RFX to avoid felling the lot.
    device: Object scanner
    code: AN00DC
    does: Prints a hollow copy of anything it has scanned
  - text: Bidders’ lounge
    tags: [staff]
    furniture: [sofa, round-table, piano, plant]
    details:
      - Anonymous buyers’ **masks** hang on a rack, with voice changers built in. Staff are forbidden to ask who is inside.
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
      - A **velvet curtain** hides a salesman’s peephole and stool. From there you can watch the next room, or wait out a patrol.
      - The **discretion button** locks the doors and stops all recording for 2 turns. Guards assume that a client is paying cash.
      - A **glass vase** stands on a needle-thin plinth that trembles at each step. Go softly for a turn, or roll +RFX to catch it.
    device: Mood lighting
    code: 8w000C
    does: Dims the secure rooms and blinds their cameras
  - text: Director’s office
    tags: [secure]
    furniture: [desk, safe, sofa, cabinet]
    details:
      - Three **certificates** declare three different buyers sole owner of the same painting. Each would pay 400 credits to know.
      - The director’s enormous **spectacles** lie on the desk. With a black jumper, they are all that the cameras check.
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
      - The **air ducts** are spotless and wide enough to crawl. Body heat shows on the gauges after 2 turns inside.
      - A **fire drill card** lists what staff must carry outside first, and where they leave it on the pavement.
      - Frost coats a leaking **argon bottle** in this airless room. Prop the door, in full view, or take 2 damage a turn.
    device: Air handler
    code: 6N000C
    does: Raises the damp until the cases open to dry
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
      - A **yellow line** marks where the country legally ends. Police will not cross it without a form that takes 3 turns.
      - Sixty identical **crates** bear only numbers. The right one takes 1d6 turns to find, or one with an employee’s help.
      - A sign warns that the **oxygen** is kept low to prevent fire. Work slowly, taking twice as long, or take 1 damage a turn.
    device: Customs seal
    code: IN00EC
    does: Unseals the bays; lists the true owners
  - text: Picture vault
    tags: [vault]
    furniture: [rack, cabinet, safe]
    details:
      - Steel **picture racks** glide at a touch. Pulled out, they make a wall worth so much that no guard will fire at it.
      - A **miniature** has slipped behind a runner and off the inventory. It is worth 1,000 credits and will never be missed.
      - Every hook and stand has a **weight gauge** with a twitching needle. Swap like for like (roll +TAC) or the door bolts.
    device: Sliding racks
    code: 6N00DC
    does: Finds any item and slides its rack out
  - text: Patron’s cabinet
    tags: [vault]
    furniture: [plinth, chair, safe, cabinet]
    details:
      - The single **armchair** has a button under its arm. It opens a patron’s private door to the street, for one person.
      - Looted **temple bronzes** line the walls. Their embassy would send a car with diplomatic plates for just one of them.
      - The wall is pitted opposite an antique **crossbow**, and a thread crosses the rug. Step over with care or take 1d6.
    device: Display case
    code: 5N00dC
    does: Lifts the glass; hides a log of private visits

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
    offers: every door code typed within sight since spring
  - text: art handler
    tags: [staff]
    doing: gluing a finger back on to a marble hand
    wants: a culprit for the damage
    offers: any crate wheeled anywhere, unopened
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
    offers: a list of three weak points, with diagrams
  - text: authenticator
    tags: [secure]
    doing: sniffing the back of a picture frame
    wants: the theft of a fake they passed as real
    offers: an eye for the retina lock, still attached

job/site/gallery/encounter:
  - A critic takes the break-in for a performance and follows with a notebook. Explain its meaning and he will hush the guards.
  - Another thief is bringing a painting back, having learned it is fake. She wants help rehanging it and knows the alarms.
  - An artist who faked his death to lift his prices is hiding in ${staff_room}. He has keys and badly wants a chat.
  - A drunk collector offers 500 credits for your crowbar, signed. She insists on showing it to ${chief}.
  - Two students are gluing themselves to a door in protest. They have lots of glue left and ask which door matters most.
  - An old woman with a photograph has come for her family’s portrait. She will faint on cue if you bring it out.
  - A gangster’s buyer must spend 2 million by dawn and knows nothing about art. Advise him and borrow his two bodyguards.
  - The new cleaner has binned an installation and is close to tears. Help rebuild it from memory and her pass is yours.

job/site/gallery/change:
  - A private view spills into ${public_room}. For 4 turns it is full of people in black, looking only at each other.
  - A record bid comes in. All the staff gather in ${staff_room} for 2 turns to drink the good champagne.
  - Porters take the door off ${secure_room} to get a bronze horse in. It stays off for 4 turns.
  - A light installation starts up in ${public_room}. Cameras there are useless, and so is aiming.
  - A nervous lender posts a private guard in ${secure_room}, who knows none of the staff by sight.
  - ${staffer} opens ${vault} to show a client round. They stay 2 turns, and the client has a large entourage.
  - A work in ${public_room} shreds itself on being sold. ${chief} takes every spare guard to protect the shreds.
  - An artist wraps ${staff_room} in orange cloth, doors and all. Cutting a way in is quick but leaves a clear trace.

job/site/gallery/lockdown:
  - "Argon floods ${vault} to protect the stock: 2 damage a turn. The vents reopen if the damp gauge gets wet."
  - Glass walls drop in ${secure_room}, boxing in whoever is there. They will not close on an artwork, or a person holding one.
  - Shutters seal ${public_room} and the exhibits sink into the floor. A person can ride a plinth down and crawl out.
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
    note: List the objective and buy it for 1 credit; porters bring it to the door. The sale is open for 2 turns, and others may bid.
  - text: Moving walls
    code: 7NW20C
    does: Slides the gallery walls into any layout
    note: Open or close one doorway a turn, anywhere outside the vault. Each move drops a painting, and the third alerts the site.
