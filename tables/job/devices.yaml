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
    effect: Stains every file copied tonight, halving its resale price. A specialist can wash them in 2 days.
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
