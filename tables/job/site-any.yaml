# For kinds of site, and kinds of patron, that have no tables of their own. The slots are those of the other site files.

job/site/any/name:
  - Unit 14
  - Meridian House
  - The Annexe
  - Cannery Wharf

job/site/any/look:
  - A windowless block with one lit door. The sign has been changed so often that the screws have their own rust streaks.
  - Three buildings were knocked into one and never introduced. The lights stay on all night at the back.

job/site/any/room:
  - {text: Lobby, tags: [entrance], furniture: [counter, sofa, plant], details: ["The **visitors’ book** has a caller who never signed out. Ask after her, and staff offer 200 credits."]}
  - {text: Waiting room, tags: [public], furniture: [seats, vending], details: ["A **ticket machine** summons a member of staff for each number taken. Ten numbers tie one up for 3 turns."]}
  - {text: Showroom, tags: [public], furniture: [plinth, screen, sofa], details: ["A **sales dummy** repeats what was last said near it, which is tonight’s radio password."]}
  - {text: Washroom, tags: [public], furniture: [toilet, sink], details: ["An **Out of Order** sign keeps everyone out of any room it is hung on, for 4 turns."]}
  - {text: Loading bay, tags: [back], furniture: [pallet, crate, forklift], details: ["A **crate** is due in the staff zone in 2 turns. It holds one person, and is nailed shut from outside."]}
  - {text: Office, tags: [staff], furniture: [desk, cabinet, printer], details: ["A **dismissal letter** for a guard lies unsent. Hand it over and they go home, after breaking one thing."]}
  - {text: Canteen, tags: [staff], furniture: [round-table, stove, sink], details: ["The **toaster** sets off the fire alarm so often that the first alarm is ignored."]}
  - {text: Locker room, tags: [staff], furniture: [locker, bench], details: ["One **uniform** has been left out. It is damp, and says TRAINEE."]}
  - {text: Workshop, tags: [staff], furniture: [workbench, shelf], details: ["An **angle grinder** opens any door but the vault’s in 2 turns, and alerts the site."]}
  - {text: Store, tags: [staff], furniture: [stacks, crate], details: ["A top-heavy **rack** sways when touched. Go round (1 turn), or roll +RFX to avoid 1d6 damage."]}
  - {text: Guard room, tags: [secure], furniture: [console, screen, gun-rack], details: ["The **patrol rota** is on a whiteboard. Rub out a room and guards skip it for 3 turns."]}
  - {text: Server room, tags: [secure], furniture: [rack, terminal], details: ["A red **gas release** button empties the room for 3 turns, and does 1d6 to anyone who stays."]}
  - {text: Director’s office, tags: [secure], furniture: [boss-desk, safe, plant], details: ["The **paperweight** is a finger in resin. Its ring matches a guard’s, who would open a door for it."]}
  - {text: Archive, tags: [secure], furniture: [stacks, cabinet], details: ["The **locksmith’s invoice** lists the pins of every mechanical lock. Finding it takes 2 turns."]}
  - {text: Plant room, tags: [secure], furniture: [generator, tank], details: ["The **main switch** puts out the lights and cameras for 2 turns, then alerts the site."]}
  - {text: Strongroom, tags: [vault], furniture: [safe, cage, shelf], details: ["The **door** swings shut after 2 turns unless it is wedged, and has no inside handle."]}

job/site/any/staff:
  - {text: receptionist, tags: [public], doing: studying for an exam, wants: an hour without interruptions, offers: a visitor’s badge}
  - {text: night cleaner, tags: [staff], doing: mopping towards the exit, wants: 300 credits of unpaid overtime, offers: the loan of the trolley}
  - {text: duty engineer, tags: [secure], doing: hunting a fault, wants: someone else to blame, offers: one device switched off for 3 turns}

job/site/any/encounter:
  - ${chief} comes by with a cold coffee, testing door handles.
  - A courier needs a signature from anyone at all, and has a pass to the staff zone.
  - ${staffer} is carrying too many boxes to see, and asks for a door to be held.

job/site/any/change:
  - The lights fail in ${staff_room}. ${other_staffer} leaves for 2 turns to find a fuse.
  - A pipe bursts in ${secure_room}. Its doors are wedged open to let the water out.
  - A delivery fills ${public_room} with boxes, giving cover and blocking the way out.

job/site/any/lockdown:
  - Shutters drop round ${vault}. The crank that lifts them is in ${secure_room}.

job/site/any/cover:
  - You have come about the smell. Nobody reported one, but everyone agrees, and you get as far as the staff zone.

job/site/any/signature:
  - text: Building manager
    code: 6NW20C
    does: Runs the lights, lifts and heating
    note: It can make one room too hot to stay in, which empties it for 3 turns.

job/motive/any:
  - text: a go-between who keeps checking the time
    secret: ${owner} cheated ${patron} years ago, over a sum smaller than this fee.
  - text: a well-dressed stranger with a new scar
    secret: ${patron} has bet heavily that shares in ${owner} will fall by Friday.
