# Things to find on a floor: everyday objects that front for utilities, source code and games. No slots.
# A use that affects “one” thing works once.
# A row with an `if-` tag is found only on floors where it has a use.

floor/item/common:
  - text: Magnifying glass
    program: grep
    use: finds a clue, once
  - text: Card index
    program: sort
    use: swaps two players’ rolls, once
  - text: Box of chocolates
    program: nice
    use: makes one wary denizen friendly
  - text: Plumber’s T-joint
    program: tee
    use: siphons back one spent TOKEN
  - text: Toy cat
    program: cat
    use: dazes Cerberus for one round
    tags: [if-cerberus]
  - text: Pillow
    program: sleep
    use: absorbs one hit, then bursts
  - text: Letter opener
    program: kill
    use: deals 1d6+2 damage, then snaps
  - text: Carbon paper
    program: cp
    use: copies a TOKEN, once
  - text: Sack trolley
    program: mv
    use: moves one object, however heavy
  - text: Pedal bin
    program: rm
    use: swallows an attack, once
  - text: Foam finger
    program: finger
    use: reveals what one person wants
  - text: Visitors’ book
    program: who
    use: lists one room’s occupants
  - text: Hand mirror
    program: whoami
    use: dazes one foe with self-doubt
  - text: Rubber stamp
    program: "yes"
    use: gets one small request approved
  - text: False moustache
    program: su
    use: gives +1 to one bluff
  - text: Luggage label
    program: chown
    use: makes one theft look legal
  - text: Padlock
    program: chmod
    use: lets everyone flee safely, once
  - text: Egg timer
    program: at
    use: delays one wound until next scene
  - text: Alarm clock
    program: cron
    use: lures one denizen next door
  - text: Table tennis bat
    program: ping
    use: detects anyone behind a door
  - text: Loudhailer
    program: wall
    use: addresses every room (a tick)
  - text: Tin can telephone
    program: talk
    use: links two people, anywhere
  - text: Stamped envelope
    program: mail
    use: posts one item to any room
  - text: Roll of parcel tape
    program: tar
    use: tangles one foe, dazing it
  - text: Trouser press
    program: compress
    use: flattens one foe for 3 damage
  - text: Decoder ring
    program: crypt
    use: muffles one noise, sparing its tick
  - text: Tracing paper
    program: diff
    use: shows up one lie
  - text: Sewing kit
    program: patch
    use: heals 2 HP, three times
  - text: Clothes brush
    program: lint
    use: gives +1 CRE, twice
  - text: Fly swatter
    program: adb
    use: swats for 1d6 damage
  - text: Scissors
    program: cut
    use: snip for 1d6 damage
  - text: Pot of glue
    program: paste
    use: sticks anything to anything, once
  - text: Bowler hat
    program: head
    use: gets one small order obeyed
  - text: Raincoat
    program: tail
    use: gives +1 to sneak
  - text: Fortune cookie
    program: fortune
    use: holds one clue
  - text: Party banner
    program: banner
    use: makes one announcement look official
  - text: Dog biscuit
    program: biff
    use: makes Cerberus skip one hit
    tags: [if-cerberus]
  - text: Feather duster
    program: touch
    use: renews one spent item
  - text: Red pencil
    program: sed
    use: changes one written word
  - text: Dictionary
    program: spell
    use: deals 1d6 damage, by definition
  - text: Tally counter
    program: wc
    use: counts any foe’s HP
  - text: Pocket calculator
    program: dc
    use: cuts two prices by 1 TOKEN
  - text: Ball of string
    program: ln
    use: retraces one journey without ticks
  - text: Compass
    program: pwd
    use: points to the exit
  - text: Torch
    program: ls
    use: shows everything hidden in one room
  - text: Metal detector
    program: find
    use: finds 2 TOKENS, once
  - text: Dustpan and brush
    program: fsck
    use: sweeps up 3 lost HP, once
  - text: Thermos flask
    program: nohup
    use: turns 0 HP into 1, once
  - text: Name badge
    program: alias
    use: gives +2 to one impersonation
  - text: Wet sponge
    program: clear
    use: wipes out a tick, once
  - text: Tape recorder
    program: script
    use: records and replays one sound
  - text: Diary
    program: history
    use: reuses an earlier roll, once
  - text: Stopwatch
    program: time
    use: rerolls two ticks
  - text: Desk calendar
    program: cal
    use: cancels a tick, once
  - text: Paperback manual
    program: man
    use: gives +1 TAC, sneeringly, twice
  - text: Flat-pack kit
    program: make
    use: builds one simple tool
  - text: Butter knife
    program: split
    use: halves a hit, once
  - text: Sieve
    program: uniq
    use: reduces a mob to one, once
  - text: Do Not Disturb sign
    program: mesg
    use: blocks Dial Tone’s opening tone
    tags: [if-dial-tone]
  - text: Periscope
    program: rlogin
    use: looks into any one room
  - text: Homing pigeon
    program: uucp
    use: carries one message and its reply
  - text: Camera
    program: dump
    use: undoes a wound, once
  - text: Doorstop
    program: wait
    use: holds one door shut
  - text: Tuning fork
    program: sync
    use: lets everyone share one roll
  - text: Cocktail shaker
    program: rev
    use: turns one hit on the attacker
  - text: Wage packet
    program: env
    use: holds 2 TOKENS, after deductions
  - text: Pair of bookends
    program: fold
    use: squashes one foe for 3 damage
  - text: Yodelling cassette
    program: echo
    use: dazes every foe, once
  - text: Shoehorn
    program: pack
    use: hides everyone in a shoe, once
  - text: Paint stripper
    program: strip
    use: deals 1d6 damage, ignoring armour, once
  - text: India rubber
    program: unset
    use: erases one failed roll’s cost
  - text: Hole punch
    program: punch
    use: punches for 3 damage, ignoring armour
  - text: Stapler
    program: join
    use: pins two foes together for a round
  - text: Whistle
    program: trap
    use: turns one hazard on a foe
  - text: Skipping rope
    program: continue
    use: skips one hazard
  - text: Tea break bell
    program: break
    use: halts one fight for a round
  - text: Emergency cord
    program: halt
    use: stops every foe for one round
  - text: Smelling salts
    program: reboot
    use: wakes one friend at 0 HP, with 3
  - text: Ear trumpet
    program: read
    use: overhears all in one next-door room
  - text: Fountain pen
    program: write
    use: forges one short note
  - text: Stepladder
    program: pushd
    use: reaches anything high up
  - text: Pogo stick
    program: popd
    use: returns to the last room, tick-free
  - text: Riding saddle
    program: mount
    use: lets you ride one willing denizen
  - text: Banana skin
    program: umount
    use: floors one foe for 2 damage
  - text: Tape measure
    program: du
    use: gives one room’s size and exits
  - text: Dipstick
    program: df
    use: says whether a room hides anything
  - text: Staff photograph
    program: ps
    use: names all who roam this floor
  - text: Spinning top
    program: top
    use: holds one denizen’s gaze for a scene
  - text: Cat’s cradle
    program: nroff
    use: ties up one foe’s hands for a round
  - text: Flat iron
    program: troff
    use: deals 1d6 damage, beautifully set
  - text: Yak comb
    program: yacc
    use: gives +2 to one roll, for a tick
  - text: Phrase book
    program: tr
    use: gives +1 CRE with one kind of denizen
  - text: Monocle
    program: od
    use: reads anything coded or smudged
  - text: Violin
    program: strings
    use: coaxes a clue out of one object
  - text: Nail file
    program: file
    use: tells what one thing really is
  - text: Pair of scales
    program: cmp
    use: shows the safer of two choices
  - text: Litmus paper
    program: test
    use: shows whether one thing is trapped
  - text: Halo
    program: "true"
    use: makes one lie believed
  - text: Wooden nickel
    program: "false"
    use: passes for a TOKEN, once
  - text: Bicycle pump
    program: expand
    use: makes one small thing door-sized
  - text: Tin opener
    program: unpack
    use: strips one foe’s armour for a fight
  - text: Hot-water bottle
    program: restore
    use: heals 1d6 HP between rooms, once
  - text: Crash helmet
    program: savecore
    use: gives 1 armour for one fight
  - text: Dark glasses
    program: logout
    use: makes one denizen forget you
  - text: Welcome mat
    program: login
    use: makes one hostile denizen wary
  - text: Rosette
    program: chgrp
    use: passes you off as staff, once
  - text: Carnival mask
    program: umask
    use: hides one player from one denizen
  - text: Tent
    program: mkdir
    use: makes a hiding place for one scene
  - text: Wrecking ball
    program: rmdir
    use: opens one hole in an inner wall
  - text: Roller skates
    program: cd
    use: give +1 RFX, twice
  - text: Second helping
    program: more
    use: repeats one action at once
  - text: Diet sheet
    program: less
    use: takes 2 off one hit
  - text: Opera glasses
    program: view
    use: spot one secret door from afar
    tags: [if-secret-door]
  - text: Six-bladed penknife
    program: vi
    use: deals 1d6 damage; cannot be put down
  - text: Kitchen sink
    program: emacs
    use: does any one job, slowly (a tick)
  - text: Ouija board
    program: ed
    use: answers one question with yes or “?”
  - text: Pruning shears
    program: awk
    use: cut one foe’s damage by 1
  - text: Abacus
    program: bc
    use: adds 1 to one roll, afterwards
  - text: Knuckleduster
    program: hash
    use: adds 1 to bare-handed damage
  - text: Hammock
    program: suspend
    use: lets one player sit out a fight
  - text: Footman’s wig
    program: bg
    use: lets one player go unnoticed, once
  - text: Spotlight
    program: fg
    use: draws every attack for one round
  - text: Situations Vacant
    program: jobs
    use: gets one Daemon’s task for nothing
  - text: Queue ticket
    program: lpq
    use: gives one free hit as a fight starts
  - text: Confetti cannon
    program: lpr
    use: covers one escape, at +2
  - text: Sick note
    program: leave
    use: excuses the crew from one demand
  - text: Deckchair
    program: vacation
    use: sends one denizen off for a scene
  - text: Gossip column
    program: rwho
    use: tells what one denizen will trade
  - text: Visitor’s sash
    program: rsh
    use: lets you act once in the next room
  - text: Fishing rod
    program: ftp
    use: hooks one item from next door
  - text: Tip jar
    program: tip
    use: collects 1 TOKEN per floor
  - text: Bathroom plug
    program: stty
    use: stops one leak, flood or gas
  - text: Swear box
    program: quota
    use: fines one attacker 1 TOKEN
  - text: Bloodhound
    program: whereis
    use: leads to one named thing
  - text: Quiz card
    program: whatis
    use: explains one machine
  - text: Boomerang
    program: repeat
    use: hits twice for 2 damage, once
  - text: Jump leads
    program: exec
    use: jolt one friend (heals 3) or foe (dazed)
  - text: Toasting fork
    program: fork
    use: puts you in two places for a round
  - text: Snakeskin boots
    program: shift
    use: swap two players’ places, once
  - text: Bottle of tonic
    program: reset
    use: ends one daze at once

floor/item/source:
  - text: Source code for Cerberus
    use: lets its reader ignore Cerberus’s armour
    tags: [if-cerberus]
  - text: Dial Tone’s source code
    use: makes its reader immune to the tone
    tags: [if-dial-tone]
  - text: Source code for time
    use: rerolls one tick per floor
  - text: Daemon source code
    use: compiles into three free tasks
  - text: Source code for login
    use: passes one card check
    tags: [if-card]
  - text: Compiler source code
    use: gets one short order obeyed
  - text: Source code for doors
    use: joins two neighbouring rooms, once
  - text: Source code for violence
    use: gives one weapon +1 damage
  - text: Payroll source code
    use: pays 1 TOKEN per floor
  - text: Worm source code
    use: dazes every foe, once
  - text: Source code for gravity
    use: drops one foe for 1d6 damage
  - text: Source code for tact
    use: rerolls two CRE rolls
  - text: Source code for itself
    use: sells to anyone for 2 TOKENS
  - text: Source code for luck
    use: turns one miss into a 7
  - text: Bug source code
    use: hatches one loyal Bug (3 HP, 3 dmg)
  - text: Source code for hindsight
    use: reveals one clue, smugly
  - text: Canteen source code
    use: prints one pie (heals 1d6)
  - text: Source code for cardigans
    use: knits one, worth 1 armour
  - text: Source code for carpet
    use: trips one foe for 3 damage
  - text: Source code for Friday
    use: makes one wary denizen friendly

floor/item/game:
  - text: Adventure, a cave game
    use: returns everyone to the entrance, once
  - text: Zork, a text game
    use: lends a sword (1d6 damage)
  - text: Rogue, a dungeon game
    use: reveals all neighbouring rooms, once
  - text: Spacewar!, a duelling game
    use: jumps to any visited room, once
  - text: Wumpus, a hunting game
    use: smells who is next door
  - text: Tetris, a smuggled game
    use: blocks one doorway for a scene
  - text: Pong, a tennis game
    use: bats one hit back
  - text: Life, a cellular game
    use: regrows 3 HP, once
  - text: Lunar Lander, a game
    use: floats its player over one hazard
  - text: Star Trek, a game
    use: gives everyone 1 armour for one fight
  - text: Core War, a game
    use: makes one foe hit itself
  - text: Fairway Tycoon, a game
    use: dazes one foe with golf
  - text: Lemonade Stand, a game
    use: earns 3 TOKENS, once
  - text: Postman Panic, a game
    use: dazes Cerberus for two rounds, once
    tags: [if-cerberus]
  - text: Audit Quest, a game
    use: dazes one foe with boredom
  - text: Moth Invaders, a game
    use: deals every foe 2 damage, once
  - text: Karate Accountant, a game
    use: grants one kick (1d6+2 damage)
  - text: Frog Commuter, a game
    use: lets everyone flee safely, once
  - text: Dungeon Janitor, a game
    use: mops up 3 damage, once
  - text: Yacht Broker, a game
    use: sells one item for 3 TOKENS
