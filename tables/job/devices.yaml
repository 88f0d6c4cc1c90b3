# Devices on a site’s network, tagged with the zones where they can stand, and the ice that guards them.
# No slots. Codes print the ice letter before its rating.
job/device:
  - text: Commuter car
    code: "Bw000C"
    does: unlocks, starts and drives where it is told
    note: Listen to its radio for 4 turns and it opens. Anyone who has its vehicle address can skip the wait.
    tags: [standard, street]
  - text: Electronic lock
    code: "9N000C"
    does: opens its door, or holds it shut
    note: There is no socket on the outside. The hacker has to get at the cable and splice in.
    tags: [standard]
  - text: Smarthome node
    code: "AW00EC"
    does: runs lights and heating; logs who uses them
    note: Any gadget paired with it is a way in, down to the kettle. It keeps an encrypted diary on each of them.
    tags: [standard, public, staff]
  - text: Security camera
    code: "AN00D0"
    does: shows its view and the last few days of it
    note: A fake feed fools nobody unless it was prepared before the job. Older footage is stored off site.
    tags: [standard, street, public, staff, secure, vault]
  - text: Corporate dataterminal
    code: "IN0000"
    does: leads to the devices wired to it
    note: A screen, a keyboard and crumbs. It stores nothing and is worth only what lies at the other end of its cable.
    tags: [standard, public, staff]
  - text: Major terminal
    code: "IN00D0"
    does: holds one employee’s working files
    note: One person’s actual work is kept here. Learning whose desk to sit at can be most of the night.
    tags: [standard, fixed, staff, secure]
  - text: Mainframe
    code: "INW3D0"
    does: holds the records; reads the site’s traffic
    note: Almost every message on the site goes through it and can be read in passing. Each owner fits different ice.
    tags: [standard]
  - text: Quarantine router
    code: "INW600"
    does: stands between the site and the internet
    note: Boots and blacklists callers. Only a black-market exploit gets past it, once. Its ice can be spoofed onto a device.
    tags: [standard]
  - text: Trap terminal
    code: "7NB400"
    does: holds nothing; it is bait
    note: Listed as a terminal, but only a virtual machine inside the mainframe. A long look at the traffic gives it away.
    tags: [standard]
  - text: Bottleneck node
    code: "5NW300"
    does: guards the way to the devices behind it
    note: Sits where the cables meet. Its ice works out where the hacker is, then throws them off the network.
    tags: [standard]
  - text: Street light
    code: "CW000C"
    does: puts one side of the building in darkness
    note: It dims for any district behind on its rates. Mark this one overdue for +1 to sneaking outdoors.
    tags: [street]
  - text: Bounty post
    code: "DW00D0"
    does: lists who is wanted, and for how much
    note: It pays out on any face it is told to. Enter a guard’s, and three locals are waiting when that guard next steps outside.
    tags: [street]
  - text: Advert hoarding
    code: "BW00DC"
    does: shows any picture; logs passing faces
    note: It greets pedestrians by name and debt. Unless hacked, it greets the crew too. Post a guard’s debts, and that guard is outside for 2 turns.
    tags: [street]
  - text: Corpse cart
    code: "8W000C"
    does: collects anyone lying still, and drives off
    note: It does the street every sixth turn. Guards never look in it. The lid has no handle on the inside.
    tags: [street]
  - text: Road sweeper
    code: "AW000C"
    does: drives at walking pace, very loudly
    note: Two people can walk unseen behind it, and its brushes drown out a drill. Anything dropped is gone.
    tags: [street]
  - text: Rising bollards
    code: "7w000C"
    does: blocks the road, or lifts a parked car
    note: Raised in time, they cost the responders 1 turn on foot. They take a turn to sink again for the getaway.
    tags: [street]
  - text: Traffic signal
    code: "6WW20C"
    does: jams the nearest junction
    note: Green in all directions adds 2 to Heat, once. The city guards it better than it guards the hospitals.
    tags: [street]
  - text: Organ drop box
    code: "9W00DC"
    does: opens a chilled hatch; lists tonight’s donors
    note: One member of staff left a kidney here on the way in. Buy it back, at 300 ${currency}, and they will open one door short of the vault.
    tags: [street]
  - text: Smart skip
    code: "EW00dC"
    does: locks its lid; itemises the site’s rubbish
    note: It scans everything thrown in, for billing, including one staff door’s code. Holds three people, briefly.
    tags: [street]
  - text: Charging post
    code: "AW00EC"
    does: locks cars to it; keeps vehicle addresses
    note: The head guard’s car is plugged in here. Report it on fire, and its owner is out in the street for 2 turns.
    tags: [street]
  - text: Noise monitor
    code: "9W00D0"
    does: holds a week of outdoor conversations
    note: Put up to fine buskers. It has every word the guards have said on their smoking breaks, including one door code.
    tags: [street]
  - text: Storm drain pump
    code: "BN000C"
    does: floods the street, or empties the drain
    note: Its socket is under a grating. Reversed, it has water under the front door in 2 turns and a guard out with a mop.
    tags: [street]
  - text: Pay bench
    code: "FW000C"
    does: raises spikes and sounds a hooter
    note: Sitting costs 2 ${currency} a minute. The hooter brings one guard outside for a turn to move the sleeper along.
    tags: [street]
  - text: Utility meter
    code: "8w00D0"
    does: shows which rooms are drawing power
    note: Accurate enough to tell a kettle from a computer. A turn with the graph shows which rooms have people in them.
    tags: [street, staff]
  - text: Taxi post
    code: "AW00DC"
    does: calls driverless cabs; lists past fares
    note: A cab comes in 2 turns, billed to the last customer. It obeys speed limits and pulls over for sirens.
    tags: [street]
  - text: Loiter gun
    code: "7W000C"
    does: fires rubber rounds along the wall for ${moderate-harm}
    note: Shoots anyone who stands still outside for 2 turns. Its list of exempt uniforms can be emptied.
    tags: [street]
  - text: Vending machine
    code: "DW00DC"
    does: drops free snacks; logs who buys, and when
    note: The guards buy at the same times each night. The sound of it emptying draws the nearest person for 2 turns.
    tags: [public, staff]
  - text: Floor polisher
    code: "CW00DC"
    does: roams the site and keeps a floor plan
    note: One staff door opens for it and stays open for three seconds. The staff have given it a name and would notice damage.
    tags: [public, staff]
  - text: Ceiling speaker
    code: "BN000C"
    does: plays any sound in any one room
    note: Licensed for three songs. A faked summons needs a roll ${charm-check} and moves one person to a room of the crew’s choice.
    tags: [public, staff, secure]
  - text: Visitor kiosk
    code: "9N00DC"
    does: prints passes; lists tomorrow’s visitors
    note: Its passes open no doors, but one satisfies the first person who asks. The photograph is too bad to disprove.
    tags: [public]
  - text: Calm dispenser
    code: "EW000C"
    does: mists this room with sedative
    note: Meant for complaints. At full strength, anyone who spends 2 turns here rolls ${force-check} or sits down for 3 more.
    tags: [public]
  - text: Informer line
    code: "FW00D0"
    does: holds what the staff say about each other
    note: It pays 5 ${currency} a tip. Playing an employee the right one gives +1 to turn them against the rest.
    tags: [public]
  - text: Hologram greeter
    code: "8W000C"
    does: projects one moving figure in this room
    note: It can wear any face it is shown. It passes for a person until someone touches it or looks for feet.
    tags: [public]
  - text: Credit scanner
    code: "CW00D0"
    does: shows the debts of everyone in the building
    note: Guards are sent to anyone worth less than nothing, which includes the crew. The cheapest guard looks away once for 200 ${currency}.
    tags: [public]
  - text: First aid cabinet
    code: "AW000C"
    does: releases two dressings that restore ${much-health} each
    note: It normally wants an insurance number. Forced open by hand, it orders an ambulance and alerts security.
    tags: [public, staff, secure]
  - text: Fire panel
    code: "6NW20C"
    does: sounds the bells and releases the outer doors
    note: Staff file outside for 3 turns. The guards stay put and are alerted, because there has never been a drill.
    tags: [public, staff]
  - text: Time clock
    code: "AN00D0"
    does: lists who is on shift and when breaks fall
    note: It rounds every shift down. Show an employee the true figures and they will look the other way once.
    tags: [staff]
  - text: Leased printer
    code: "DW00dC"
    does: prints anything; hides a copy of every page
    note: Its buried copies include the letterhead and a manager’s signature. It prints a forgery to fool one guard, then wants cyan.
    tags: [staff, secure]
  - text: Stimulant tap
    code: "Ew000C"
    does: doses the night shift, or stops
    note: Cut off, one guard is asleep in 6 turns. Doubled, that guard gets +1 in a fight and shoots at colleagues.
    tags: [staff]
  - text: Morale monitor
    code: "9W00E0"
    does: ranks the staff by how close they are to quitting
    note: It grades smiles hourly. The employee at the bottom of its encrypted league table can be bought for 200 ${currency}.
    tags: [staff]
  - text: Radio charger
    code: "8N00d0"
    does: hides the key to the guards’ radio channel
    note: With the key, the crew hears each order as it is given, and a good deal about one guard’s divorce.
    tags: [staff, secure]
  - text: Tag controller
    code: "BN00DC"
    does: tracks the staff’s ankle tags; shocks any one
    note: A shock drops the wearer for a turn. Releasing all the tags sends the staff running home, and alerts security.
    tags: [staff]
  - text: Breaker panel
    code: "7N000C"
    does: cuts the power to one room at a time
    note: Locks and cameras have batteries; lights do not. Someone comes with a torch 2 turns later. The labels are all wrong.
    tags: [staff, secure]
  - text: Air handler
    code: "9w000C"
    does: freezes or bakes any one room
    note: People leave the chosen room after 2 turns and prop its door open to air it. They blame each other.
    tags: [staff, secure, vault]
  - text: Phone exchange
    code: "6NW3DC"
    does: reroutes calls; holds the voicemail
    note: It can put the call for help on hold for 2 turns, once, with music. After that somebody finds a mobile.
    tags: [staff, secure]
  - text: Sprinkler valve
    code: "8N000C"
    does: drenches any one room
    note: The water has stood in the pipes for years and is black. Anyone soaked leaves footprints for 3 turns.
    tags: [public, staff, secure]
  - text: Badge encoder
    code: "5NW3EC"
    does: makes a staff badge; holds everyone’s codes
    note: One blank is left in the hopper. The badge opens one lock short of the vault until the next hazard roll of 2.
    tags: [secure]
  - text: Key cabinet
    code: "6N00DC"
    does: releases one pinned lock’s key; logs who has the rest
    note: The vault’s is not here. It tells security if a key is out for 4 turns, but a similar weight on the hook will satisfy it.
    tags: [staff, secure]
  - text: Heartbeat sensor
    code: "7w00D0"
    does: shows everyone within a room of here
    note: It alerts security at any pulse over 120. Anyone who has just run or fought must rest a turn before coming in.
    tags: [secure, vault]
  - text: Ceiling gun
    code: "4NB30C"
    does: fires on anyone in this room for ${serious-harm}
    note: It gives a ten-second legal notice in four languages before it fires. The owner has paid for six rounds.
    tags: [secure, vault]
  - text: Steel shutter
    code: "6N000C"
    does: seals this room, with anyone in it
    note: Down in a second, up in a turn. Lifting it by hand is a roll ${force-check}, and someone has to stay and hold it.
    tags: [public, secure, vault]
  - text: Glue sprayer
    code: "8N000C"
    does: sticks everyone in this room to the floor
    note: One charge. Getting free takes a roll ${force-check}, or a turn and both shoes. There are two pairs here already.
    tags: [secure, vault]
  - text: Backup drive
    code: "5NW2e0"
    does: hides last month’s copy of the accounts
    note: It shows that the head guard draws two wages. Cracked, it buys one blind eye, or sells for 1,500 ${currency}.
    tags: [secure, vault]
  - text: Interview rig
    code: "Bw00dC"
    does: works the restraints; hides its recordings
    note: The last session ends with an employee giving up a door code, and then goes on for another hour.
    tags: [staff, secure]
  - text: Drone dock
    code: "5wB20C"
    does: launches and steers one patrol drone
    note: The drone (${staff-stats}) has a lamp and a stinger. Guards follow wherever it points, without asking why.
    tags: [secure]
  - text: Pressure floor
    code: "5N00D0"
    does: shows the weight it expects in this room
    note: It alerts security if the room ends a turn 10 kg lighter than it ought to be. It is not fussy about what makes up the weight.
    tags: [vault]
  - text: Kill switch
    code: "3NW40C"
    does: locks every guard’s gun, or fires it
    note: Fitted in case of a strike. It works once, for 3 turns. The guards do not know about it and would like to.
    tags: [vault]
  - text: Asset tracker
    code: "6W00E0"
    does: shows where the staff pass and every key are
    note: Each is tagged, and gives away whoever carries it for a kilometre. Peeling off a tag takes a turn.
    tags: [secure, vault]
  - text: Gas fire system
    code: "4NB20C"
    does: smothers this room, after a siren
    note: The siren gives a turn’s warning. After that, anyone still inside takes ${moderate-harm} a turn until a door is opened.
    tags: [vault]
  - text: Rat trap
    code: "FW00D0"
    does: maps every hidden way in, as used by the rats
    note: The pest contractor wired it into the network without asking. It has never caught anything, but it takes good notes.
    tags: [street, staff, secure, vault]
  - text: Evictor
    code: "8W000C"
    does: plays a tone that clears the pavement
    note: Anyone outdoors rolls ${force-check} or leaves for 2 turns, bleeding from the nose. That includes the crew.
    tags: [street]
  - text: Gunshot locator
    code: "9W00D0"
    does: reports gunfire to the police, with an address
    note: It can be told that tonight’s shots came from a mile away. That adds 2 to Heat, once, and someone there gets raided.
    tags: [street]
  - text: Air kiosk
    code: "CW00DC"
    does: sells clean air; logs who is behind on it
    note: One guard is three days from being cut off. Clearing the account is worth one staff door, unlocked.
    tags: [street, public]
  - text: Prayer booth
    code: "DW00d0"
    does: hides a year of confessions
    note: Absolution is 4 ${currency}. A guard comes every night about the same thing, and will look away once to keep it here.
    tags: [street, public]
  - text: Turnstile
    code: "9N000C"
    does: spins free, or locks with someone in it
    note: The motor was meant for cattle. It holds a pursuer for 2 turns, or reverses for ${moderate-harm}.
    tags: [public, staff]
  - text: Lost child point
    code: "EW00DC"
    does: calls a guard here; matches any face
    note: One guard must attend within 2 turns, unarmed. Unclaimed children are offered apprenticeships.
    tags: [public]
  - text: Sleep locker
    code: "AN00DC"
    does: locks six bunks; shows who is in them
    note: The relief guard is in number four. Left alone, it tips that guard out, armed, when security is alerted.
    tags: [staff]
  - text: Accident book
    code: "BN00d0"
    does: hides the true list of injuries
    note: The sign says 400 days without one. The real entries give away every hazard on the site, by room.
    tags: [staff, secure]
  - text: Gun locker
    code: "5NB20C"
    does: releases two shotguns, or keeps them in
    note: The guards come for these once alerted, for +1 in a fight. Each shell is docked from wages, so they get close first.
    tags: [secure]
  - text: Acid bath
    code: "6N000C"
    does: dissolves whatever is put in it, in 2 turns
    note: Installed for documents, but two metres long. Drained on to the floor, it does ${serious-harm} to anyone crossing.
    tags: [secure, vault]
  - text: Parcel locker
    code: "BW00DC"
    does: opens any of forty doors; lists what is due
    note: One parcel is a guard’s new uniform, in the post since March. The largest door takes a person, folded.
    tags: [street]
  - text: Rain awning
    code: "DW000C"
    does: rolls out over the entrance, or tips its load
    note: Out, it hides the door from above. It holds a week of rain, enough to send one guard off to change for 3 turns.
    tags: [street]
  - text: Scooter rack
    code: "CW000C"
    does: frees six scooters, or sends them off riderless
    note: They outrun anyone on foot and stop dead at the district line. Sent off together, they draw one pursuing vehicle.
    tags: [street]
  - text: Public toilet
    code: "EW000C"
    does: locks its door and runs the wash cycle
    note: The guards prefer it to their own. One comes every sixth turn, and can be kept for 3 and returned very clean.
    tags: [street]
  - text: Flood siren
    code: "7W000C"
    does: sends everybody outdoors to high ground
    note: The street is empty of witnesses for 4 turns. The guards spend the first of them moving their own things off the floor.
    tags: [street]
  - text: Plate reader
    code: "8W00DC"
    does: logs vehicles; flags any one as stolen
    note: It already has the crew’s. Swap that for a guard’s, and the police follow the wrong one home.
    tags: [street]
  - text: Graffiti scrubber
    code: "BW000C"
    does: crawls over the outside wall with a hot jet
    note: It bears one rider, slowly, to any height. The jet fogs a camera for 3 turns, or does ${light-harm}.
    tags: [street]
  - text: Hawk kite
    code: "CW00DC"
    does: flies over the site and films the birds
    note: Its film shows every opening that a pigeon has used. Crashed on purpose, it brings one guard out for 2 turns.
    tags: [street]
  - text: Hydrant valve
    code: "9w000C"
    does: fires a jet of water across the way in
    note: It knocks down the first two people to pass, and then the pressure goes. The bill is sent to the site.
    tags: [street]
  - text: Payphone
    code: "FW00DC"
    does: rings any phone inside; keeps its last calls
    note: Calls from it show as head office, through an old fault. One order will be obeyed, with a roll ${charm-check}.
    tags: [street, public]
  - text: Day labour post
    code: "DW00DC"
    does: hires up to ten people, who come in 2 turns
    note: They cost 20 ${currency} each and will queue, carry or stand about in the crew’s colours. They will not fight or keep quiet afterwards.
    tags: [street]
  - text: Fog cannon
    code: "AW000C"
    does: lays a wet mist over everything outdoors
    note: Meant to keep down dust. For 3 turns nobody outside can be seen or shot at, and everyone who comes in drips.
    tags: [street]
  - text: Roadworks board
    code: "CW000C"
    does: shows any diversion, and satnavs believe it
    note: It adds 1 to Heat by sending the responders the long way. The crew’s own vehicle believes it too, unless told.
    tags: [street]
  - text: Bottle bank
    code: "EW000C"
    does: tips two tonnes of glass, on command
    note: The crash covers any one noise made in the same turn. Afterwards nobody crosses the street quietly, or on whole tyres.
    tags: [street]
  - text: Police call box
    code: "5WW2DC"
    does: opens a one-person cell; shows nearby patrols
    note: It gives the present Heat exactly. The cell is bulletproof, and nobody thinks to look for a burglar in it.
    tags: [street]
  - text: Stray catcher
    code: "8W000C"
    does: nets anything of a set weight, and cages it
    note: It is set to 20 kg. Set to a guard’s weight, it holds one for 3 turns, and any of the crew of the same build.
    tags: [street]
  - text: Phone mast
    code: "6WW2D0"
    does: lists every phone in the site, and its owner
    note: It counts heads, though not rooms. One guard has a second phone, and will look away once to keep that quiet.
    tags: [street]
  - text: Cargo walker
    code: "9W000C"
    does: carries 200 kg, following whoever it is told
    note: It is waiting for a signature that will never come. It manages stairs, gives cover, and says “Mind your backs” at doors.
    tags: [street, staff]
  - text: Soup dispenser
    code: "EW00DC"
    does: serves free soup; logs who comes for it
    note: Switched on, it draws a crowd of fifty in 2 turns, which hides anybody. Two of the guards are in its log.
    tags: [street]
  - text: Plastic tree
    code: "DW00d0"
    does: hides a listening post for the tax office
    note: It has a year of the site’s deliveries. A turn’s reading gives the name of a supplier who is never searched.
    tags: [street]
  - text: Firework rack
    code: "7w000C"
    does: launches a display left over from a festival
    note: It covers gunfire for 2 turns and brings the staff to look. Tilted first, one rocket does ${serious-harm}.
    tags: [street]
  - text: Tremor gauge
    code: "AW00D0"
    does: shows heavy footsteps anywhere in the site
    note: It was put in for subsidence. It follows the patrol’s boots from room to room, but misses anyone in soft shoes.
    tags: [street, secure]
  - text: Ambulance point
    code: "9W00DC"
    does: calls a private ambulance, in 3 turns
    note: Guards let its stretcher in and out unsearched. The fare is 400 ${currency}, and the medics insist on a real wound.
    tags: [street, public]
  - text: Grit spreader
    code: "BW000C"
    does: sprays grit or brine over the approach
    note: Grit makes every step outdoors audible. Brine shorts the nearest outside camera in 2 turns, and rots the crew’s boots.
    tags: [street]
  - text: Loading arm
    code: "6w000C"
    does: lifts a tonne and swings it over the street
    note: It can set someone on top of the site, or a bin on a vehicle. It beeps throughout unless a wire is cut first.
    tags: [street]
  - text: Memorial screen
    code: "EW00DC"
    does: shows the district’s dead, and takes additions
    note: Add a guard’s name, and that guard’s phone rings with condolences for 3 turns. The pass is cancelled at dawn.
    tags: [street, public]
  - text: Shoe polisher
    code: "EN000C"
    does: grips a foot and polishes it
    note: Guards stop here on every round. It can hold one by the ankle for 2 turns, or leave a sole that squeaks all night.
    tags: [public, staff]
  - text: Photo booth
    code: "CW00dC"
    does: prints portraits; hides every one it has taken
    note: All the staff had their pass pictures done here. A life-size print fools one face scanner, though no person.
    tags: [public]
  - text: Aquarium feeder
    code: "DW000C"
    does: feeds, lights or drains a wall of fish
    note: The fish are worth more than the staff, who know it. A low-water alarm brings all of them here with cups for 2 turns.
    tags: [public]
  - text: Massage chair
    code: "DW000C"
    does: reclines, grips and kneads
    note: A guard takes it for a turn every hour. On its top setting it does not let go for 3 turns, and the cries sound like enjoyment.
    tags: [public, staff]
  - text: Scent diffuser
    code: "CW000C"
    does: fills any one room with a chosen smell
    note: Toast draws the nearest employee, and gas clears the room for 2 turns. Any scent at all ruins a dog’s nose for the night.
    tags: [public, staff]
  - text: Translation post
    code: "BW00DC"
    does: translates what is said here, or improves it
    note: Set to Flatter, it gives +1 to sway anyone in this room. Set to Frank, it starts a fight between any two guards.
    tags: [public]
  - text: Feedback pillar
    code: "FW00DC"
    does: rates the staff, and summons the worst
    note: Fifty frowns get one employee called away for 3 turns. Fifty smiles earn a bonus, and a favour if they learn who did it.
    tags: [public]
  - text: Umbrella lender
    code: "EW00DC"
    does: lends umbrellas, and tracks them
    note: An open one hides a face from any ceiling camera. The head guard has had one out since spring, and it shows where.
    tags: [public]
  - text: Smart glass
    code: "AW000C"
    does: turns a partition clear, black or mirrored
    note: Black, it hides half of this room. Flicked to mirror in a fight, it draws the guards’ first shot.
    tags: [public, staff, secure]
  - text: Charging shelf
    code: "CW00EC"
    does: locks in the staff’s phones, and reads them
    note: Three are here now. Decrypted, one has the guards’ group chat, where any message from it is believed once.
    tags: [public, staff]
  - text: Donation robot
    code: "DW00DC"
    does: follows one person about, rattling a tin
    note: It does not stop until paid 50 ${currency}. Set on a guard, it tells the crew where that guard is from two rooms off.
    tags: [public]
  - text: Metal arch
    code: "8N00DC"
    does: beeps at weapons, or at whatever it is told
    note: Guards trust it over their own eyes. It can pass the crew as clean, or have an employee searched for 2 turns.
    tags: [public, secure]
  - text: Floor arrows
    code: "BN000C"
    does: lights a path to any room
    note: Responders who have never been here follow it without thinking, and lose 2 turns. The staff know better.
    tags: [public, staff]
  - text: Prize cabinet
    code: "EW000C"
    does: works a claw, and pays out with a fanfare
    note: An employee keeps a spare pass among the toys, for one staff door. The fanfare is a noise unless it is cut first.
    tags: [public]
  - text: Noise canceller
    code: "9W000C"
    does: silences this room entirely
    note: Nothing done here is heard, gunfire included, for as long as it is held. Nor can anyone here hear the patrol coming.
    tags: [public, staff, secure]
  - text: Baby changer
    code: "FW000C"
    does: folds out of the wall, or snaps back
    note: The recess behind it hides a bag from any search. The spring was meant for a garage door, and does ${light-harm}.
    tags: [public]
  - text: Legal advice booth
    code: "AW00d0"
    does: hides who has asked about what
    note: One guard has asked three times whether they must really intervene. Quoting the answer keeps that guard out of one fight.
    tags: [public, staff]
  - text: Queue barrier
    code: "CW000C"
    does: moves its posts and tapes into any maze
    note: Crossing this room can be made to take 2 turns. Staff follow the tapes from habit; guards do until they are alerted.
    tags: [public]
  - text: Staff microwave
    code: "EW000C"
    does: runs empty, or with whatever is left in it
    note: Fish clears the room for 3 turns. A fork jams all radio within a room for 2, and then there is a small fire.
    tags: [staff]
  - text: Boot dryer
    code: "DN000C"
    does: locks up the guards’ spare boots, or bakes them
    note: Baked, they smell like an electrical fire. One guard spends 3 turns feeling the walls for it.
    tags: [staff]
  - text: Toilet timer
    code: "CW00DC"
    does: locks the cubicles; logs every visit
    note: Its log shows when each guard will next be away for a turn. Lifting the two-minute limit makes that three.
    tags: [staff]
  - text: Wage advancer
    code: "7NW1DC"
    does: lends against wages; lists who owes what
    note: Wipe a debt and that employee opens one staff door. Wipe them all, and head office alerts the site in 3 turns.
    tags: [staff]
  - text: Training headset
    code: "BW00DC"
    does: plays a compulsory course to any employee
    note: Whoever is assigned one must come here and sit blindfold for 3 turns. The module on intruders gives the guards’ next move.
    tags: [staff]
  - text: Exercise caller
    code: "DW000C"
    does: starts the company stretches, site-wide
    note: Staff must face the nearest wall and join in for a turn, or be fined. Anyone not stretching is plainly an intruder.
    tags: [staff]
  - text: Mail cart
    code: "AW000C"
    does: trundles a locked bin from room to room
    note: Staff doors open for it. The bin takes one small person, who cannot get out until the hacker says so.
    tags: [staff, secure]
  - text: Lone worker alarm
    code: "9W00DC"
    does: reports any employee as fallen, anywhere
    note: The nearest guard must go and look, which takes 2 turns. It also tells on anyone whom the crew knocks out, unless held.
    tags: [staff, secure]
  - text: Cardboard baler
    code: "8N000C"
    does: crushes and straps whatever is put in
    note: A bale blocks a door for 3 turns. Loot baled up goes out with the morning’s rubbish, if it can stand the squeeze.
    tags: [staff]
  - text: Breath tester
    code: "BN00dC"
    does: fails anyone it is told to; hides old results
    note: A failed guard must hand in the gun and sit here for 3 turns. The head guard’s results have all been edited.
    tags: [staff]
  - text: Telepresence stand
    code: "AW000C"
    does: wheels a manager’s face about on a pole
    note: The manager logged off hours ago. With the picture frozen and a roll ${charm-check}, it gives orders to one employee.
    tags: [staff, secure]
  - text: Water heater
    code: "9N000C"
    does: hammers the pipes in any one room
    note: It sounds just like someone in the wall, and the patrol searches there for 2 turns. A third use bursts it.
    tags: [staff]
  - text: Overall dispenser
    code: "CN00DC"
    does: issues clean overalls; logs who took them
    note: It has two sets left, both very large. They pass with any guard, but the staff know the names on the pockets.
    tags: [staff]
  - text: Shredder
    code: "AN00dC"
    does: shreds paper, and hides a scan of it first
    note: Its last hundred pages include the pins of one lock short of the vault. It takes a tie, and its wearer, for a turn.
    tags: [staff, secure]
  - text: Mantrap scales
    code: "6N000C"
    does: holds anyone who leaves heavier than they came
    note: It allows 2 kg, for lunch. Leaving gear behind makes up for loot, or it can be set to catch the next guard.
    tags: [secure, vault]
  - text: Dazzler
    code: "5NB10C"
    does: blinds everyone in this room for 2 turns
    note: It whines for a moment first, and shut eyes are enough. The guards were never told what the whine means.
    tags: [secure, vault]

job/ice/white:
  - text: Bailiff
    effect: Repossesses the deck’s best software for -2 Hacking tonight. Paying 300 ${currency} on the spot releases it.
  - text: Small Print
    effect: Locks the deck behind 90 pages of terms for 3 turns. Clicking Accept ends it and tells security where it is.
  - text: Yes Man
    effect: The next 2 hacks report success and do nothing. Anyone who looks at the real device sees it; a reboot takes a turn.
  - text: Town Crier
    effect: The deck shouts “thief” for 3 turns, heard two rooms away. Someone can muffle it by sitting on it.
  - text: Breadcrumb
    effect: Gives the guards the deck’s position every 2 turns. It stops if the hacker gives up radio and works by cable.
  - text: Patch Tuesday
    effect: Starts an update that takes the deck out for 1d6 turns. Pulling the battery ends it, but loses all access.
  - text: Lamprey
    effect: Drains the deck flat in 4 turns. It runs as normal while plugged into a wall socket, on two metres of lead.
  - text: Cuckoo
    effect: Takes over the deck and relocks 1 hacked device a turn, in the hacker’s name. A turn with the battery out kills it.
  - text: Party Line
    effect: Plays the crew’s earpieces over the guards’ radios for 4 turns. A click gives it away; silence or lies both work.
  - text: Reply All
    effect: Sends the hacker’s location to every contact they have in 2 turns. Wiping the address book stops it.
  - text: Flypaper
    effect: Holds the deck on this device for 3 turns, unable to reach any other. Tearing free alerts security.
  - text: Phone Home
    effect: Rings the hacker’s mother and traces her while she chats. Giving up this device within a turn saves her address.
  - text: Hot Potato
    effect: Overheats the deck, which melts in 3 turns. A turn against anything cold, or in the night air, saves it.
  - text: Mugshot
    effect: Puts the hacker’s face on every screen on site in 2 turns. A mask, or tape on the deck’s lens, spoils the shot.
  - text: Open Contract
    effect: Posts the hacker’s location with a bounty of 500 ${currency}. A taker arrives in 6 turns, unless outbid.
  - text: Plant
    effect: Fills the deck with evidence of a murder and tells the police in 4 turns. Wiping it costs 1 exploit or 2 turns.
  - text: Dye Pack
    effect: Bursts the deck’s battery seal, dyeing both hands purple. No cover story works without gloves, or 2 turns of scrubbing.
  - text: Phantom Shift
    effect: Adds 1d6 false guards to every feed the hacker sees. They all have the same limp, for anyone who asks.
  - text: Stolen Goods
    effect: Reports the deck stolen, and its maker locks it in 4 turns. Roll ${charm-check} to talk the helpline round.
  - text: Thermite
    effect: Lights the deck’s battery, which burns through the floor in 2 turns. Throw it clear and work on mains, by cable.
  - text: Tow Truck
    effect: Traces the crew’s vehicle and has it towed in 5 turns. The firm will not take one with a person inside.
  - text: Safety Catch
    effect: Locks the crew’s guns and powered tools for 4 turns. Any that are switched off or 2 rooms away are spared.
  - text: Undertow
    effect: Throws the hacker out of 1 held device each turn, oldest first. Giving up this one stops it.
  - text: Lighthouse
    effect: Sets every screen and torch the crew carries flashing, for -2 to hide. Bagging them all takes a turn.
  - text: Speed Dial
    effect: Makes the call from the hacker’s own deck in 3 turns. It rings aloud first; snapping off the aerial stops it.
  - text: Old Friend
    effect: Sends 1 message in a crewmate’s voice, asking for help outside. It cannot answer a personal question.
  - text: Magpie
    effect: Takes 1 exploit or stolen password off the deck and hides it in this device. Search as for hidden data.
  - text: Judas
    effect: Shows the crew’s route as clear, and the guards the same route. It stops when the hacker’s map is switched off.
  - text: Forwarding Slip
    effect: Follows the deck home, and 2 guards call there in a week. Leaving a part worth 200 ${currency} on a bus misdirects them.
  - text: Doorstop
    effect: Every lock within a room of the deck jams shut for 3 turns. Switch the deck off, or send it away, to pass.
  - text: Death Notice
    effect: Registers the hacker as dead. Cards and doors ignore them until they pay a registrar 400 ${currency}.
  - text: Dog Whistle
    effect: Makes the deck shriek above human hearing. A guard’s implant leads here in 3 turns, unless the speaker is cut.
  - text: Ransom Note
    effect: Encrypts the deck and wants the name of 1 crewmate. It checks. Cracking it instead takes 3 turns.
  - text: Landlord
    effect: Finds the hacker’s flat and ends the lease. The contents go in a skip at dawn, unless 300 ${currency} is paid now.
  - text: Hair Trigger
    effect: Fires 1 of the crew’s guns in its holster next turn. It beeps first, and there is just time to unload.
  - text: Tripwire
    effect: Does nothing until the hacker leaves this device, then alerts security. Leaving a phone logged in fools it.
  - text: Pickpocket
    effect: Sells 1 of the hacker’s logins each turn, to anyone. After 3 turns a stranger is in the network too.
  - text: Blackout
    effect: Switches off the crew’s lights and bought eyes for 3 turns. Anyone with their own eyes can lead.
  - text: Slow Leak
    effect: Costs every hack tonight 1 Duration, to a minimum of one. Finding the hole takes a turn and a roll ${wits-check}.
  - text: Poison Pen
    effect: Sends each crewmate proof that the hacker has sold them. The guards get it too, and will honour the deal.
  - text: Meter Maid
    effect: Clamps the crew’s vehicle through its own brakes. Freeing it takes 2 turns underneath, or 200 ${currency}.
  - text: Stool Pigeon
    effect: Records the crew for 4 turns, then sends it all to security. A red light shows; a feigned plan is believed.
  - text: Autocorrect
    effect: Changes one word in each message the crew sends tonight. The game master picks it; speaking face to face is safe.
  - text: Butterfingers
    effect: Shuffles the deck’s keys, so each hack takes 1 more turn. A keyboard taken from any desk cures it.
  - text: Babel
    effect: Sets the deck to a language nobody here reads, for -1 Hacking. Roll ${wits-check} to find the menu again.
  - text: Pizza Night
    effect: Orders 20 dinners to the entrance in the hacker’s name. They come in 3 turns, and cost 240 ${currency} to hush.
  - text: Free Trial
    effect: Cuts every hack from now on to 1 Duration. The full version is 350 ${currency}, and wants a real name.
  - text: Captcha
    effect: Doubts that the hacker is human. Each new device takes a turn of picking out buses, unless a crewmate does it.
  - text: Roach Motel
    effect: Lets files on to the deck and none off it. The drive must be handed over whole, or cracked in 2 days.
  - text: Wrong Number
    effect: Swaps the labels of 2 devices on the hacker’s map. A turn spent pinging them shows which.
  - text: Slow Clock
    effect: Shows 1 more Duration on every hack than is really left. Anyone with a wind-up watch notices the drift.
  - text: Limpet
    effect: Locks the lead into the deck and the deck on to this device. Leaving takes 2 turns, or a knife and a spare lead.
  - text: Skunk
    effect: Bursts a capacitor, and the deck stinks. Guards can follow it from room to room until it is sealed in a bag.
  - text: Smoke Signal
    effect: The deck smoulders, and sets off the fire bells in 2 turns. Pulling the burnt card stops it, and ends radio.
  - text: Wake-Up Call
    effect: Sets every alarm on the crew’s phones for 3 turns from now. A small bell icon shows; each takes a moment to clear.
  - text: Paper Trail
    effect: Prints the hacker’s every command in the head guard’s room. The paper runs out after 4 turns of nonsense.
  - text: Understudy
    effect: Copies the hacker’s style and robs a bank with it tonight. A turn spent typing badly spoils the likeness.
  - text: Taxman
    effect: Files an honest return for the hacker. A demand for a fifth of the pay follows, unless 2 turns go on amending it.
  - text: Standing Order
    effect: Drains 100 ${currency} a turn from the hacker’s account. Freezing it also freezes the crew’s bribe money.
  - text: Bad Review
    effect: Tells every fixer that the crew botched this job. Offers drop a tenth, unless proof is posted by dawn.
  - text: Dear John
    effect: Drafts a farewell to whoever the hacker loves, and sends it in 2 turns. Giving up this device deletes it.
  - text: Open Mic
    effect: Puts the deck’s microphone on the site’s speakers for 3 turns. It howls first; chewing gum blocks it.
  - text: Sonar
    effect: Makes the deck ping aloud once a turn, faster as guards get near. Cutting the speaker loses the warning too.
  - text: Ball and Chain
    effect: Wipes the deck if it leaves this room in the next 4 turns. The hacker may leave without it.
  - text: Musical Chairs
    effect: Moves the hacker’s access to a random linked device each turn, for 3 turns. Logging out keeps it still.
  - text: Sandbox
    effect: Shunts the hacker into a toy copy of the network. Every clock in it says noon; getting out takes 2 turns.
  - text: Groundhog
    effect: Loops the hacker’s camera feeds on the last quiet minute. The same moth goes by; a reboot takes a turn.
  - text: Cry Wolf
    effect: Flashes a false warning of guards on the deck every other turn. It hides the real ones too, until muted.
  - text: Gift Horse
    effect: Leaves a free exploit in plain view. Using it opens the device and alerts security; its file is dated tomorrow.
  - text: Fool’s Gold
    effect: Swaps the next file copied for a cookery book of the same size. Opening it shows this; copying again takes a turn.
  - text: Bookworm
    effect: Eats 1 of the crew’s maps or bought codes each turn, for 3 turns. Whatever is written on an arm is safe.
  - text: Factory Reset
    effect: Counts down 2 turns, then returns the deck to new, at skill 0 tonight. Giving up all access cancels it.
  - text: Child Lock
    effect: Bars the deck from anything that controls machinery, for 4 turns. An adult with a credit card can lift it.
  - text: Curfew
    effect: Shuts the deck down on every hazard roll of 6 tonight, for a turn. Resetting its clock loses a Duration.
  - text: Pop-Up
    effect: Buries the screen in adverts, for -2 Hacking. Buying the mattress, at 250 ${currency}, clears them.
  - text: Squatter
    effect: Mines coins on the deck, so hacks take twice as long. Eviction takes 2 turns; left in, it pays 80 ${currency}.
  - text: Leaf Blower
    effect: Runs the deck’s fans flat out, for -1 to sneak. Jamming them is silent, but it must then rest every third turn.
  - text: Cold Shoulder
    effect: Every wireless device here ignores the deck from now on. A cable works, and so does an employee’s phone.
  - text: Short Leash
    effect: Cuts the deck’s radio to arm’s length. A metre of wire and a turn’s work make a new aerial.
  - text: Crossed Line
    effect: Patches the crew’s earpieces into a taxi firm for 4 turns. The dispatcher will relay messages, for a booking.
  - text: Earworm
    effect: Plays one jingle in the crew’s earpieces all night. They miss the patrol’s footsteps unless they take them out.
  - text: Time Lag
    effect: Delays the crew’s radio by a full turn, without saying so. Anyone who asks for a reply finds out.
  - text: Joyride
    effect: Starts the crew’s vehicle and drives it round the block, hooting. Steering it back costs the hacker 2 turns.
  - text: For Sale
    effect: Lists the crew’s vehicle at 50 ${currency}. A buyer drives it off in 4 turns, unless someone bids higher.
  - text: Satnav
    effect: Rewrites the getaway route to end at a police station. It is oddly short; anyone who checks can see why.
  - text: Open House
    effect: Unlocks the crew’s hideout and posts the address. A neighbour will sit in the doorway for 200 ${currency}.
  - text: Hot Badge
    effect: Marks any pass the crew holds as stolen, so that its next use alerts security. Its light turns amber.
  - text: Name Tag
    effect: Has every door greet the hacker aloud, by name. Crossing with the deck switched off keeps them quiet.
  - text: Follow Spot
    effect: Turns the lights up full wherever the deck is, and down elsewhere. Sent off on its own, it makes a fine decoy.
  - text: Rain Cloud
    effect: Sets off the sprinklers over the deck next turn. The pipes knock first; uncovered, it is dead for 3 turns.
  - text: Shop Tag
    effect: Makes the deck trip an alarm at any outer door. It chirps near one; foil, or another way out, beats it.
  - text: Dead Weight
    effect: Switches on the deck’s magnets, and it clamps to the nearest steel. Roll ${force-check}, or work where it hangs.
  - text: Sticky Fingers
    effect: Sends the prints on the deck’s keys to the police in 3 turns. Someone else’s fingers can overwrite them.
  - text: Alibi Breaker
    effect: Posts the time and place to the hacker’s public profile. It gains a witness each turn until the account is burnt.
  - text: Class Reunion
    effect: Invites an old enemy (${thug-stats}) of the hacker’s, who comes in 5 turns unless grovelled to.
  - text: Job Offer
    effect: Holds the deck for a 2-turn interview. Walking out alerts security; doing well earns a real offer.
  - text: Exit Survey
    effect: Asks ten questions before the hacker may leave this device. It takes a turn, and true answers go to the guards.
  - text: Hold Music
    effect: Puts the deck ninth in a queue, for 1d6 turns. Claiming to be a new customer gets through, for 150 ${currency}.
  - text: Hydra
    effect: Adds 1 to the rating of all other ice here, each time a device is hacked. Going back to kill it takes 2 turns.
  - text: Dominoes
    effect: Arms the next linked device with a copy of itself, and takes a Duration. Skipping that device ends the run.
  - text: Drawbridge
    effect: Cuts the link the hacker came in by, in 2 turns. They can back out now, or go on and find another port.
  - text: Burnt Bridge
    effect: Raises a flag on each device the hacker has left. Returning to one alerts security; new ones are safe.
  - text: Quicksand
    effect: Each failed roll tonight costs 1 more turn than the last. Sitting out a whole turn, hands off, clears it.
  - text: Mirror Image
    effect: Does to the deck whatever the hacker next does to a device. A harmless first command uses it up.
  - text: Opposite Day
    effect: Reverses the hacker’s next 3 commands to machinery. The screen is faintly mirrored, for anyone who asks.
  - text: Scapegoat
    effect: Logs the hack under a junior employee’s name, and guards fetch them in 3 turns. Owning up alerts security.
  - text: Tip Jar
    effect: Offers to forget the hacker for 100 ${currency}, and doubles it every 2 turns. Refusing alerts security.
  - text: Auctioneer
    effect: Sells the deck’s location to the highest bidder in 3 turns. The guards can go to 300 ${currency}.
  - text: Pawnshop
    effect: Locks 1 crewmate’s implant or best tool, and frees it when the hacker gives up a held device.
  - text: Handshake
    effect: Makes one bought limb in the crew grip whatever it holds, for 3 turns. A screwdriver frees it in one.
  - text: Subtitles
    effect: Prints what the hacker types across the crew’s goggles and eyes, for -1 to aim. It stops when the typing does.
  - text: Stocktake
    effect: Sends the guards a list of all the crew’s wireless gear, for +1 against it. Anything switched off is left out.
  - text: Product Recall
    effect: Declares the crew’s armour unsafe and unfastens it. Taping it back on takes a turn each.
  - text: Camera Shy
    effect: Blanks any feed that a guard is in. The hacker can still track them by which screens are dark.
  - text: Snail Trail
    effect: Leaves the hacker’s home address in each device entered. Wiping them takes a turn apiece, before dawn.
  - text: Time Capsule
    effect: Sleeps until the crew’s next job, and alerts that site. The deck runs warm; a rebuild is 300 ${currency}.
  - text: Jury Service
    effect: Summons the hacker to court at nine, by the deck’s serial number. Not going means a warrant; going, 2 weeks.
  - text: Fast Track
    effect: Books the police in advance, taking 2 off Heat. The booking shows on screen, and takes 2 turns to cancel.
  - text: Stray
    effect: Installs a cartoon puppy that barks at each new device, for a noise. Feeding it a Duration keeps it quiet.
  - text: Tell-Tale
    effect: Texts the crew’s paymaster that they have been caught. Unless rung within 3 turns, the paymaster leaves town.

job/ice/black:
  - text: Cattle Prod
    effect: Sends mains current up the lead for ${serious-harm}. Halve it if a friend yanks the plug; they take the other half.
  - text: Sandman
    effect: The hacker sleeps for 1d6 turns and snores. A slap hard enough to do ${slight-harm} wakes them.
  - text: Sick Note
    effect: Infects the hacker’s implants with a fever, for -1 to all rolls. A street doctor clears it for 400 ${currency}.
  - text: Lockjaw
    effect: Clamps the hacker’s teeth for ${serious-harm} and 3 turns without speech. Anything already in the mouth halves both.
  - text: Ice Pick
    effect: A migraine does ${serious-harm}, then ${slight-harm} each turn in a lit room. One turn in full darkness ends it.
  - text: Night Porter
    effect: The hacker sleepwalks towards the nearest guard for 3 turns. They can be steered by the elbow, or tied to a chair.
  - text: Dentist
    effect: Runs current through each filling in turn for ${serious-harm}. The hacker screams unless someone gags them.
  - text: Personal Trainer
    effect: Drives the heart to 200 beats a minute for ${serious-harm}. Lying flat for the next 2 turns halves it.
  - text: Lodger
    effect: Infects the hacker with a dead guard, who gets the mouth on each hazard roll of 1. Eviction costs 300 ${currency}.
  - text: Dead Leg
    effect: Puts both legs to sleep for 4 turns. The hacker can still work, and can be carried or wheeled.
  - text: Diving Bell
    effect: The hacker forgets to breathe and takes ${serious-harm} next turn, unless a friend spends it counting breaths aloud.
  - text: Welder’s Eye
    effect: A flash does ${serious-harm} and blinds for 2 turns. Dark glasses, or giving up this device at once, halve both.
  - text: Contagion
    effect: Infects the hacker, then 1 crewmate a turn by earpiece, for -1 ${speed-stat} tonight. Ditching the earpieces contains it.
  - text: Oubliette
    effect: The hacker sleeps for 2 turns and spends a year in a white room. They wake at -1 until someone says their name.
  - text: Rough Crossing
    effect: Infects the inner ear for 6 turns. Anything faster than a walk needs a roll ${speed-check}; closed eyes and a guide avoid it.
  - text: Southpaw
    effect: The hacker’s left hand attacks them next turn for ${serious-harm}. It twitches first, and can be taped to furniture.
  - text: Flatline
    effect: Stops the heart. The hacker takes ${serious-harm} next turn, unless a friend spends it breaking a rib (${slight-harm}).
  - text: Pound of Flesh
    effect: Cooks the skull socket for ${serious-harm}. It first offers to settle for 500 ${currency}, and honours the deal.
  - text: Drowning Pool
    effect: The lungs believe they are full, for ${serious-harm}. Being held upside down and thumped halves it.
  - text: Stranger Danger
    effect: The hacker sees the crew as guards for 3 turns, and is armed. With eyes shut, they still know the voices.
  - text: Nosebleed
    effect: Opens a vessel for ${slight-harm} a turn, and leaves a trail. It stops after a turn unplugged with the head back.
  - text: Rigor
    effect: Locks every muscle for 3 turns, with the hands on the deck. Prising them off at once does ${light-harm}.
  - text: Donor Card
    effect: Infects the hacker with a consent form. Once they are badly hurt, a van comes in 4 turns. A doctor voids it for 400 ${currency}.
  - text: Last Caller
    effect: Plays the death of the last hacker here, from inside, for ${serious-harm}. Sitting through it all gives a door code.
  - text: Short Fuse
    effect: Heats an implant for ${serious-harm} next turn. Digging it out first does ${slight-harm} and loses the implant.
  - text: Anaesthetist
    effect: The hacker feels fine, and the game master tracks their wounds in secret tonight. It starts with ${serious-harm}.
  - text: Lullaby
    effect: The hacker sleeps for 1d6 turns, and so does anyone who unplugs them bare-handed. Cutting the lead is safe.
  - text: Tourniquet
    effect: Shuts off the blood to one hand, for -2 Hacking. It is lost in 6 turns unless this device is given up.
  - text: Confessor
    effect: "Infects speech for 4 turns: the hacker answers any question truly, and the deck starts asking. A gag works."
  - text: Long Drop
    effect: The hacker falls for a turn without moving, and lands for ${serious-harm}. A friend who catches them halves it.
  - text: Hiccup
    effect: Jolts the diaphragm for 6 turns, for -2 to hide. A real fright ends it, so the hacker cannot be told when.
  - text: Laughing Gas
    effect: The hacker laughs until a rib goes, for ${serious-harm}. Truly bad news from a friend halves it.
  - text: Cold Snap
    effect: Tells the body it is freezing, for ${slight-harm} a turn. A turn in a hot room, or in someone’s coat, ends it.
  - text: Hair Shirt
    effect: Makes any weight on the skin burn for 4 turns. The hacker takes off all armour, or takes ${slight-harm} a turn.
  - text: Sugar Crash
    effect: Empties the blood of sugar. The hacker faints in 2 turns and stays down for 4, unless fed anything sweet.
  - text: Word Salad
    effect: Infects speech for 6 turns, so the hacker’s player may use no nouns. Pointing and drawing still work.
  - text: Duckling
    effect: The hacker adores the next stranger they see, and obeys for 3 turns. A blindfold holds it off.
  - text: Stage Fright
    effect: Freezes the hacker solid whenever a stranger looks at them, tonight. A stiff drink lifts it for 3 turns.
  - text: Bends
    effect: Fizzes the blood. Each room the hacker enters in the next 3 turns does ${light-harm}; staying put is safe.
  - text: Shark
    effect: The hacker takes ${light-harm} in each of the next 4 turns that they spend still. Hacking at a walk is at -1.
  - text: Mousetrap
    effect: Snaps the fingers backwards for ${serious-harm}. They tingle first; roll ${speed-check} to let go and lose only the device.
  - text: Whiplash
    effect: Throws the hacker at the nearest wall for ${serious-harm}, with a crash. Anyone strapped in or lying down takes half.
  - text: Tinnitus
    effect: Deafens the hacker for 6 turns, and they shout without knowing. Written notes keep them quiet.
  - text: Pass the Parcel
    effect: Holds ${serious-harm} in the deck for whoever is touching it in 2 turns. It ticks, and a guard will do.
  - text: Hay Fever
    effect: Infects the hacker with an allergy to one crewmate. They sneeze aloud in the same room, until a 50 ${currency} pill.
  - text: Old Age
    effect: The hacker is ninety for 4 turns, at -2 ${force-stat} and ${speed-stat}. Guards hesitate to hit them.
  - text: Blind Side
    effect: Deletes the left half of the world for 6 turns. The hacker misses any hazard there unless a friend walks that side.
  - text: Clean Slate
    effect: Wipes the last hour, with the plan and every code in it. A friend can go over it all again in 2 turns.
  - text: Voodoo Doll
    effect: Ties the hacker’s nerves to this device. When its access ends they take ${serious-harm}, unless they spend a turn logging out.
  - text: Night Terror
    effect: The hacker sleeps for 2 turns, then wakes screaming and swinging. Being woken early by cold water avoids both.
  - text: Food Poisoning
    effect: Turns the stomach out next turn, for ${light-harm} and a mess that the patrol will find. A bin hides it.
  - text: Company Man
    effect: Infects the hacker with loyalty. Each theft or breakage here does them ${slight-harm}, until they formally resign.
  - text: Overtime
    effect: The hacker cannot stop, and must attack a new device each turn or take ${light-harm}. Being knocked out ends it.
  - text: Thin Blood
    effect: Has the implants dump their blood thinner. Each wound tonight does ${slight-harm} more, until a turn’s first aid.
  - text: Possum
    effect: The hacker lies as if dead for 3 turns, hearing everything. Guards believe it; a pinprick (${slight-harm}) ends it.
