# Things to find on a floor: everyday objects that front for utilities, source code and games. No slots.

floor/item/common:
  - text: Magnifying glass
    program: grep
    use: finds any named word or thing in this room
  - text: Card index
    program: sort
    use: sets the order in which everyone acts, for one fight
  - text: Box of chocolates
    program: nice
    use: improves one reaction by two steps, once
  - text: Plumber’s T-joint
    program: tee
    use: diverts half of one payment to the crew, once
  - text: Toy cat
    program: cat
    use: draws Cerberus into the next room, once
  - text: Pillow
    program: sleep
    use: puts one Daemon or User to sleep for a scene, once
  - text: Letter opener
    program: kill
    use: deals 1d6+2 to a Daemon or Phantom, then snaps
  - text: Carbon paper
    program: cp
    use: copies one common item, once
  - text: Sack trolley
    program: mv
    use: moves any one piece of furniture, however heavy
  - text: Pedal bin
    program: rm
    use: deletes one object that fits inside, once a floor
  - text: Foam finger
    program: finger
    use: points to the name and plans of one denizen a floor
  - text: Visitors’ book
    program: who
    use: lists everyone in the next room, three times
  - text: Hand mirror
    program: whoami
    use: makes one Daemon forget its orders, once a floor
  - text: Rubber stamp
    program: "yes"
    use: approves any form, loudly, until it is put down
  - text: False moustache
    program: su
    use: passes the wearer off as a Sysop for one conversation
  - text: Luggage label
    program: chown
    use: makes one stolen TOKEN honestly yours, once a floor
  - text: Bunch of keys
    program: chmod
    use: locks or unlocks one ordinary door, twice
  - text: Egg timer
    program: at
    use: delays one hit or alarm until the next tick, once
  - text: Alarm clock
    program: cron
    use: lures the next encounter to wherever it is left, once
  - text: Table tennis bat
    program: ping
    use: tells whether anything is alive behind a door
  - text: Loudhailer
    program: wall
    use: speaks to every room at once, and ticks the clock
  - text: Tin can telephone
    program: talk
    use: links two of the crew anywhere on the floor
  - text: Stamped envelope
    program: mail
    use: sends one small item to any room already visited
  - text: Roll of parcel tape
    program: tar
    use: bundles any number of items into one sticky armful
  - text: Trouser press
    program: compress
    use: flattens one person to slide under a door, once a floor
  - text: Decoder ring
    program: crypt
    use: turns one foe’s orders to gibberish for a scene, once
  - text: Tracing paper
    program: diff
    use: shows which part of a statement is the lie, twice
  - text: Sewing kit
    program: patch
    use: heals 2, three times
  - text: Clothes brush
    program: lint
    use: restores a blown User disguise, three times
  - text: Fly swatter
    program: adb
    use: kills one Bug outright, once a fight
  - text: Scissors
    program: cut
    use: snips a neat slot in anything thinner than a wall
  - text: Pot of glue
    program: paste
    use: sticks two things together for a scene, three times
  - text: Bowler hat
    program: head
    use: makes Users take the wearer for the boss, once a floor
  - text: Raincoat
    program: tail
    use: lets the wearer follow one denizen unnoticed
  - text: Fortune cookie
    program: fortune
    use: gives one true hint from the game master, when eaten
  - text: Party banner
    program: banner
    use: prints any ten letters, huge and official-looking
  - text: Dog biscuit
    program: biff
    use: barks when anyone approaches, until Cerberus eats it
  - text: Feather duster
    program: touch
    use: makes an expired pass or old file look new, once a floor
  - text: Red pencil
    program: sed
    use: changes one word on any sign or order, three times
  - text: Dictionary
    program: spell
    use: spots forgeries, or deals 2 damage when thrown
  - text: Tally counter
    program: wc
    use: counts anything exactly, including an enemy’s HP
  - text: Pocket calculator
    program: dc
    use: proves any toll or price to be 1 TOKEN less, twice
  - text: Ball of string
    program: ln
    use: ties two visited rooms together for one quick trip
  - text: Compass
    program: pwd
    use: points along the shortest way to the exit
  - text: Torch
    program: ls
    use: lights a dark place and lists what is lying in it
  - text: Metal detector
    program: find
    use: turns up 1d3 lost TOKENS, once a floor; tick the clock
  - text: Dustpan and brush
    program: fsck
    use: recovers one lost or broken item, once
  - text: Thermos flask
    program: nohup
    use: keeps its owner acting for a round at 0 HP, once
  - text: Name badge
    program: alias
    use: gives the wearer any name, even in a log
  - text: Wet sponge
    program: clear
    use: wipes all traces of the crew from one room, twice
  - text: Tape recorder
    program: script
    use: records one voice or sound and plays it back
  - text: Diary
    program: history
    use: repeats one of the owner’s 10+ rolls, once
  - text: Stopwatch
    program: time
    use: shows the next tick’s roll in advance, once a floor
  - text: Desk calendar
    program: cal
    use: books one Manager into a meeting elsewhere, once
  - text: Paperback manual
    program: man
    use: gives +1 to work any machine, in a sneering tone
  - text: Flat-pack kit
    program: make
    use: builds one simple tool from whatever is to hand, once
  - text: Butter knife
    program: split
    use: halves any object into two working small ones, once
  - text: Sieve
    program: uniq
    use: reduces a group of Bugs or Users to just one, once
  - text: Do Not Disturb sign
    program: mesg
    use: blocks one of Dial Tone’s moves, then burns up
  - text: Periscope
    program: rlogin
    use: looks into any room already visited, once a floor
  - text: Homing pigeon
    program: uucp
    use: fetches one small item from a floor above, once
  - text: Camera
    program: dump
    use: saves one person’s HP, to be restored to that number once
  - text: Doorstop
    program: wait
    use: holds one door, or one polite denizen, for a minute
  - text: Tuning fork
    program: sync
    use: lets the whole crew use one member’s roll, once
  - text: Cocktail shaker
    program: rev
    use: makes one machine run backwards for a round, twice
  - text: Wage packet
    program: env
    use: pays a Daemon for one task before it looks inside
  - text: Pair of bookends
    program: fold
    use: folds one foe in half for a round, once
  - text: Yodelling cassette
    program: echo
    use: repeats the crew’s last noise in another room, twice
  - text: Shoehorn
    program: pack
    use: fits the whole crew in one drawer for a scene, once
  - text: Paint stripper
    program: strip
    use: takes 1 armour off a foe for good, once

floor/item/source:
  - text: Source code for Cerberus
    use: lets whoever has read it ignore the dog’s armour
  - text: Source code for Dial Tone
    use: turns one miss against its tone into a 10
  - text: Source code for the CYBERCLOCK
    use: lets the crew reroll one tick on each floor
  - text: Source code for a Daemon
    use: compiles once into a Daemon that does three free tasks
  - text: Source code for login
    use: holds a back door that passes one card check
  - text: Source code for the C compiler
    use: hides a one-line order in the next machine used
  - text: Source code for a door
    use: puts a door in any wall between two rooms, once
  - text: Source code for GUN.EXE
    use: adds 1 to the damage of one GUN.EXE, for good
  - text: Source code for the payroll
    use: rounds 1 TOKEN the crew’s way on each new floor
  - text: Source code for a worm
    use: stalls a room for a scene, once; tick the clock twice
  - text: Source code for gravity
    use: turns one room upside down for a round, once
  - text: Source code for a Manager
    use: lets the reader dictate a Manager’s next sentence, once
  - text: Source code for itself
    use: prints a copy once a floor; a Hacker pays 1 TOKEN for it
  - text: Source code for the stairs
    use: lets the crew reroll one arrival on a new floor
  - text: Source code for a Bug
    use: hatches a loyal Bug (3 HP, 3 dmg) once a floor
  - text: Source code for the Name Dragon
    use: edits one name or deed in its log, once a floor
  - text: Source code for the canteen
    use: prints a pie that heals 2, once a floor
  - text: Source code for a Sysop
    use: names the form that stops one Sysop for a scene
  - text: Source code for the carpet
    use: slides everyone in a room out by one door, once
  - text: Source code for Friday
    use: sends every User in one room home, once

floor/item/game:
  - text: Adventure, a cave game
    use: returns the crew to the entrance on “XYZZY”, once
  - text: Zork, a text game
    use: lends a sword (1d6) that glows before an encounter
  - text: Rogue, a dungeon game
    use: maps the rooms next to this one, once a floor
  - text: Spacewar!, a duelling game
    use: jumps the player to a random room, once
  - text: Hunt the Wumpus, a game
    use: smells any denizen one room away, three times
  - text: Tetris, a smuggled game
    use: drops blocks that wall up one doorway, once
  - text: Pong, a bat and ball game
    use: knocks one shot back at whoever fired it, once
  - text: The Game of Life
    use: launches a glider that a guard will follow, once a floor
  - text: Lunar Lander, a game
    use: floats the player over one hazard, once a floor
  - text: Star Trek, a grid game
    use: raises shields for 1 armour in one fight
  - text: Core War, a programming game
    use: takes over one Daemon for a scene on a roll +TAC
  - text: Fairway Tycoon, a golf game
    use: keeps any Manager busy for a scene
  - text: Lemonade Stand, a game
    use: earns 1d3 TOKENS from Users, once a floor
  - text: Postman Panic, an arcade game
    use: distracts two of Cerberus’s heads, halving one toll
  - text: Audit Quest II, a dull game
    use: sends one watcher to sleep in a minute, once a floor
  - text: Moth Invaders, a shooting game
    use: deals 1 damage to every Bug in the room, once a fight
  - text: Karate Accountant, a game
    use: gives the player one flying kick for 1d6+2 damage
  - text: Frog Commuter, a game
    use: gets one player across a guarded room, once a floor
  - text: Dungeon Janitor, a game
    use: "grants an extra life: get up with 3 HP, once"
  - text: Yacht Broker, a game
    use: sells one item to any Manager for 4 TOKENS, once
