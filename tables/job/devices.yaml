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
    note: A fake feed fools nobody unless it was prepared before the job. Older footage is stored somewhere else.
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
    note: Boots and blacklists callers. A black-market exploit gets through once; nothing else does. Its ice can be spoofed onto a device.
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
  - text: Parking meter
    code: "DW00D0"
    does: lists who parks here, and until when
    note: The night staff pay by the hour, so it knows when each means to leave. It takes coins only in the sense of keeping them.
    tags: [street]
  - text: Advert hoarding
    code: "BW00DC"
    does: shows any picture; logs passing faces
    note: It greets pedestrians by name and debt. Unless it is hacked, it will greet the crew too.
    tags: [street]
  - text: Delivery drone
    code: "8W000C"
    does: flies 5 kg to any outside door or window
    note: Waiting since Tuesday for a signature. It has 4 turns of battery left and a cold curry.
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
  - text: Parcel locker
    code: "9W00DC"
    does: opens 12 hatches; lists staff deliveries
    note: Staff send things here that they cannot send home. One hatch holds a new uniform, still in its bag.
    tags: [street]
  - text: Smart skip
    code: "EW00dC"
    does: locks its lid; itemises the site’s rubbish
    note: It scans everything thrown in, for billing, including what should have been shredded. Holds three people, briefly.
    tags: [street]
  - text: Charging post
    code: "AW00EC"
    does: locks cars to it; keeps vehicle addresses
    note: A car plugged in here stays until the post says so. Its encrypted billing file has the address of every regular.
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
    note: Sitting costs 2 credits a minute. The hooter brings one guard outside for a turn to move the sleeper along.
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
  - text: Pigeon turret
    code: "7W000C"
    does: aims a water jet anywhere along the wall
    note: Strong enough to knock a person down or blind a camera for a turn. The pigeons nest on top of it.
    tags: [street]
  - text: Vending machine
    code: "DW00DC"
    does: drops free snacks; logs who buys, and when
    note: The guards buy at the same times each night. The sound of it emptying draws the nearest person for 2 turns.
    tags: [public, staff]
  - text: Floor polisher
    code: "CW00DC"
    does: roams the site and keeps a floor plan
    note: Ordinary doors open for it and stay open for three seconds. The staff have given it a name and would notice damage.
    tags: [public, staff]
  - text: Ceiling speaker
    code: "BN000C"
    does: plays any sound in any one room
    note: Licensed for eleven songs. A faked summons needs a roll +CRE and moves one person to a room of the crew’s choice.
    tags: [public, staff, secure]
  - text: Visitor kiosk
    code: "9N00DC"
    does: prints passes; lists tomorrow’s visitors
    note: Its passes open no doors, but one satisfies the first person who asks. The photograph is too bad to disprove.
    tags: [public]
  - text: Scent diffuser
    code: "EW000C"
    does: fills the room with any smell, at any strength
    note: Set to Trust. At full strength, Fresh Bread clears the room for 3 turns and clings to anyone who was in it.
    tags: [public]
  - text: Feedback button
    code: "FW00D0"
    does: holds complaints about the staff, by name
    note: Four faces, from glad to furious, and a microphone. Quoting its files gives +1 to lean on any employee.
    tags: [public]
  - text: Hologram greeter
    code: "8W000C"
    does: projects one moving figure in this room
    note: It can wear any face it is shown. It passes for a person until someone touches it or looks for feet.
    tags: [public]
  - text: Footfall counter
    code: "CW00D0"
    does: counts the people in the building
    note: It reports anyone who came in and never left, at dawn. For now it gives an exact head count, crew included.
    tags: [public]
  - text: First aid cabinet
    code: "AW000C"
    does: releases two dressings that heal 1d6 each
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
    note: Its buried copies include the letterhead and a manager’s signature. It will print one forgery before it wants cyan.
    tags: [staff, secure]
  - text: Coffee machine
    code: "Ew000C"
    does: serves decaf, or scalding steam
    note: Switch it to decaf and one guard is asleep in 6 turns. The steam does 3 damage to whoever is holding the cup.
    tags: [staff]
  - text: Morale monitor
    code: "9W00E0"
    does: ranks the staff by how close they are to quitting
    note: It grades smiles hourly. The employee at the bottom of its encrypted league table can be bought for 200 credits.
    tags: [staff]
  - text: Radio charger
    code: "8N00d0"
    does: hides the key to the guards’ radio channel
    note: With the key, the crew hears each order as it is given, and a good deal about one guard’s divorce.
    tags: [staff, secure]
  - text: Uniform dispenser
    code: "BN00DC"
    does: issues overalls; lists staff by name and size
    note: Each set comes badged with a real name and is docked from that person’s wages. Only the large ones are left.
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
    note: One blank is left in the hopper. The badge opens one chosen lock until the next hazard roll of 2.
    tags: [secure]
  - text: Key cabinet
    code: "6N00DC"
    does: releases metal keys; logs who has the others
    note: It expects each key back within 4 turns, then tells security. A similar weight on the hook will satisfy it.
    tags: [staff, secure]
  - text: Motion sensor
    code: "7w00D0"
    does: shows when this room is usually empty
    note: Turned down after too many moths. Anyone who takes 2 turns to cross the room does not register.
    tags: [secure, vault]
  - text: Ceiling gun
    code: "4NB30C"
    does: fires on anyone in this room for 1d6
    note: It gives a ten-second legal notice in four languages before it fires. The owner has paid for six rounds.
    tags: [secure, vault]
  - text: Steel shutter
    code: "6N000C"
    does: seals this room, with anyone in it
    note: Down in a second, up in a turn. Lifting it by hand is a roll +FRC, and someone has to stay and hold it.
    tags: [public, secure, vault]
  - text: Fog cannon
    code: "8N000C"
    does: fills this room with fog for 3 turns
    note: It blinds guards, cameras and burglars alike. There is one charge, and it smells of banana.
    tags: [secure, vault]
  - text: Backup drive
    code: "5NW2e0"
    does: hides last month’s copy of the accounts
    note: Everything that was deleted before the audit is still here. Cracked, it sells for 1,500 credits.
    tags: [secure, vault]
  - text: Shredder
    code: "Bw00dC"
    does: destroys papers; secretly scans them first
    note: The maker sells the scans, and this week’s batch has not gone yet. The blades will also take a badge or a tie.
    tags: [staff, secure]
  - text: Drone dock
    code: "5wB20C"
    does: launches and steers one patrol drone
    note: The drone has 3 HP, a lamp and a stinger for 3 damage. Guards follow wherever it points, without asking why.
    tags: [secure]
  - text: Pressure floor
    code: "5N00D0"
    does: shows the weight it expects in this room
    note: It alerts security if the room ends a turn 10 kg lighter than it ought to be. It is not fussy about what makes up the weight.
    tags: [vault]
  - text: Time lock
    code: "3NW40C"
    does: opens a wall safe eight hours early
    note: The safe holds 800 credits and a resignation letter. Moving its clock also tells the lights that it is morning.
    tags: [vault]
  - text: Asset tracker
    code: "6W00E0"
    does: lists every tagged valuable and where it is
    note: Tags go on reporting for a kilometre. The encrypted list says where each one is stuck; peeling one takes a turn.
    tags: [secure, vault]
  - text: Gas fire system
    code: "4NB20C"
    does: smothers this room, after a siren
    note: The siren gives a turn’s warning. After that, anyone still inside takes 3 damage a turn until a door is opened.
    tags: [vault]
  - text: Rat trap
    code: "FW00D0"
    does: maps the gaps and ducts that the rats use
    note: The pest contractor wired it into the network without asking. It has never caught anything, but it takes good notes.
    tags: [street, staff, secure, vault]

job/ice/white:
  - text: Bailiff
    effect: Repossesses the deck’s best software for -2 Hacking tonight. Paying 300 credits on the spot releases it.
  - text: Small Print
    effect: Locks the deck behind 90 pages of terms for 3 turns. Clicking Accept ends it and gives security your location.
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
  - text: Funhouse
    effect: Swaps the names of 2 devices, so orders for one go to the other. A turn spent testing them sorts it out.
  - text: Party Line
    effect: Plays the crew’s earpieces over the guards’ radios for 4 turns. A click gives it away; silence or lies both work.
  - text: Reply All
    effect: Sends the hacker’s location to every contact they have in 2 turns. Wiping the address book stops it.
  - text: Flypaper
    effect: Holds the deck on this device for 3 turns, unable to reach any other. Tearing free alerts security.
  - text: Toll Booth
    effect: Takes 100 credits from the hacker’s account each turn. Logging out of this device is the only way to cancel.
  - text: Hot Potato
    effect: Overheats the deck, which melts in 3 turns. A turn in a fridge, a sink or the night air saves it.
  - text: Mugshot
    effect: Puts the hacker’s face on every screen on site in 2 turns. A mask, or tape on the deck’s lens, spoils the shot.
  - text: Egg Timer
    effect: Shows 3 more Durations than the hacker really has. The deck’s clock runs backwards; resetting it takes a turn.
  - text: Prove It
    effect: Adds 1 turn of picture puzzles to every hack tonight. Another crew member can sit and solve them instead.
  - text: Dye Pack
    effect: Stains every file copied tonight, halving its resale price. A specialist can wash them in 2 days.
  - text: Phantom Shift
    effect: Adds 1d6 false guards to every feed the hacker sees. They all have the same limp, for anyone who asks.
  - text: Lost Property
    effect: Reports the deck stolen, and its maker locks it in 4 turns. Roll +CRE to talk the helpline round.
  - text: Babel
    effect: Sets the deck to a language nobody here reads, for -2 Hacking. Roll +CRE, a turn a try, to find the menu.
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
  - text: Treacle
    effect: Doubles the time of the next 2 hacks. Deleting the hacker’s music collection frees enough room to shake it off.
  - text: Forwarding Slip
    effect: Follows the deck home, and 2 guards call there in a week. Leaving a 200-credit part on a bus misdirects them.
  - text: Doorstop
    effect: Every lock within a room of the deck jams shut for 3 turns. Switch the deck off, or send it away, to pass.

job/ice/black:
  - text: Cattle Prod
    effect: Sends mains current up the lead for 1d6 damage. Halve it if a friend yanks the plug; they take the other half.
  - text: Sandman
    effect: The hacker sleeps for 1d6 turns and snores. A slap hard enough to do 1 damage wakes them.
  - text: Sick Note
    effect: Infects the hacker’s implants with a fever, for -1 to all rolls. A street doctor clears it for 400 credits.
  - text: Lockjaw
    effect: Clamps the hacker’s teeth for 1d6 damage and 3 turns without speech. Anything already in the mouth halves both.
  - text: Ice Pick
    effect: A migraine does 1d6 damage, then 1 more each turn in a lit room. One turn in full darkness ends it.
  - text: Night Porter
    effect: The hacker sleepwalks towards the nearest guard for 3 turns. They can be steered by the elbow, or tied to a chair.
  - text: Hiccup
    effect: Infects the diaphragm, for -2 to sneak or hide all night. A real fright, such as being shot at, cures it.
  - text: Personal Trainer
    effect: Drives the heart to 200 beats a minute for 1d6 damage. Lying flat for the next 2 turns halves it.
  - text: Brand Loyalty
    effect: Infects speech, so every lie ends in a jingle, for -2 to bluff. Removal costs 300 credits; writing still works.
  - text: Dead Leg
    effect: Puts both legs to sleep for 4 turns. The hacker can still work, and can be carried or wheeled.
  - text: Diving Bell
    effect: The hacker forgets to breathe and takes 1d6 damage next turn, unless a friend spends it counting breaths aloud.
  - text: Welder’s Eye
    effect: A flash does 1d6 damage and blinds for 2 turns. Dark glasses, or giving up this device at once, halve both.
  - text: Plus One
    effect: Infects the hacker, then 1 crewmate a turn by earpiece, for -1 RFX tonight. Ditching the earpieces contains it.
  - text: Long Meeting
    effect: Traps the hacker in a dream of a budget review for 1d6 turns. Roll +CRE once to propose an adjournment.
  - text: Rough Crossing
    effect: Infects the inner ear for 6 turns. Anything faster than a walk needs a roll +RFX; closed eyes and a guide avoid it.
  - text: Southpaw
    effect: The hacker’s left hand attacks them next turn for 1d6 damage. It twitches first, and can be taped to furniture.
  - text: Snooze Button
    effect: The hacker drops asleep for a turn on every hazard roll of 6 tonight. Strong coffee holds it off for 4 turns.
  - text: Pound of Flesh
    effect: Cooks the skull socket for 1d6 damage. It first offers to settle for 500 credits, and honours the deal.
