# What joins a floor together: secret doors, cards, locks, detours and passages. Hints use ${cover} and ${door_room};
# an exit lock uses ${key_room} in text and ${exit_room} in key; detours use ${from_room} and ${to_room}.

floor/cover:
  - a fire drill notice in Latin
  - a rubber plant on castors
  - a line-printer portrait of Snoopy
  - an organisation chart with a loop
  - a filing cabinet marked MISC
  - a shelf of orange VMS manuals
  - a whiteboard marked DO NOT ERASE
  - a vending machine with no coin slot
  - a poster of a dangling kitten
  - a rack of identical cardigans
  - a patch of wall dithered backwards
  - a painted window with real blinds
  - a fuse box with a doormat
  - a map of the ARPANET in 1973
  - a stack of unopened toner boxes
  - a dartboard with a logo on it
  - a panel of blinking dummy lights
  - a suggestion box welded shut
  - a curtain of paper tape
  - a photocopier marked OUT OF ORDER
  - a cardboard cut-out of a salesman
  - an empty trophy cabinet
  - a phone booth with no phone
  - a tall mirror that lags a second

floor/hint/denizen:
  - Will sell, for 1 TOKEN, the news that ${cover} in ${door_room} is a door.
  - Can be tailed to ${door_room} and seen slipping behind ${cover}.
  - Will blurt out, if hurt, that ${cover} in ${door_room} swings open.
  - Asked for directions, will say “Through ${cover} in ${door_room}.”
  - Told there are no secret doors, will cite ${cover} in ${door_room}.
  - Will deny, unasked, that ${cover} in ${door_room} conceals a door.
  - Overheard grumbling that the door behind ${cover} in ${door_room} sticks.
  - Beaten or scared, will bolt for a door behind ${cover} in ${door_room}.
  - Can be searched for a sketch of ${cover} in ${door_room}, with hinges.
  - Bruised by a door behind ${cover} in ${door_room}, and keen to tell.
  - Will swap the door behind ${cover} in ${door_room} for any good gossip.
  - Sworn not to speak of the door behind ${cover} in ${door_room}; can mime.
  - Shown any clipboard, will own up to a door behind ${cover} in ${door_room}.
  - Will bet 1 TOKEN that nobody can open ${cover} in ${door_room}. It opens.

floor/hint/file:
  - "On the label: “If found, post through ${cover} in ${door_room}.”"
  - "It ends: “P.S. Stop propping open ${cover} in ${door_room}.”"
  - A footnote lists ${cover} in ${door_room} as a fire exit.
  - "Pencilled on the sleeve: “${door_room}, ${cover}, push hard.”"
  - "Added below: “Known fault: Users walk through ${cover} in ${door_room}.”"
  - An invoice follows, for fitting hinges to ${cover} in ${door_room}.
  - A note in ROT13 says to knock twice on ${cover} in ${door_room}.
  - "Under the label is an older one: “Back door, ${door_room}, via ${cover}.”"
  - "It is signed: “Ken (office behind ${cover} in ${door_room}).”"
  - "Scrawled at the end: “Meet me behind ${cover} in ${door_room}. No boss.”"
  - "An erratum adds: “In ${door_room}, for ${cover}, read a door.”"
  - "A sticker warns: “Keep clear of ${cover} in ${door_room}. Opens outwards.”"
  - "After the end-of-file mark: “Say XYZZY to ${cover} in ${door_room}.”"
  - The label has a doodle of legs vanishing behind ${cover} in ${door_room}.

floor/card:
  - An **ACCESS CARD** is set in a lime jelly. Whoever digs it out leaves green prints.
  - A mousetrap is baited with an **ACCESS CARD**. Roll +RFX or take 2 damage.
  - An **ACCESS CARD** levels a tower of tapes. Swap in a wedge or tick the clock.
  - A shredder is slowly drawing in an **ACCESS CARD** by its lanyard. Roll +RFX, now.
  - "The prize in a claw machine is an **ACCESS CARD**: 1 TOKEN a go, 4-in-6 to win."
  - An **ACCESS CARD** shows through a light fitting, two people’s height overhead.
  - Some joker has glued an **ACCESS CARD** down. Roll +FRC, or take the tile too.
  - A lost property box yields its **ACCESS CARD** to whoever guesses the name (Guest).
  - An **ACCESS CARD** lies in four pieces. Taped together, it lasts for two swipes.
  - Jammed in a live disk drive is an **ACCESS CARD**. Unplug it or take 1d6 damage.
  - An **ACCESS CARD** holds down an alarm button. Leave an item in its place.
  - A block of ice holds a frozen account’s **ACCESS CARD**. Tick the clock to thaw it.
  - An **ACCESS CARD** circles the ceiling on a toy blimp. A shot ticks the clock.
  - One of 2,000 punched cards in a box is an **ACCESS CARD**. Roll +TAC to spot it.
  - An **ACCESS CARD** hangs in a frame, on loan to anyone who deposits a PARITY BIT.
  - A jacket on a hook holds an **ACCESS CARD** and a pager that beeps when moved.

floor/way-past:
  - "Key in FIELD, password SERVICE. It works, but a Sysop is paged: tick the clock."
  - Tape 2 TOKENS to any oblong of cardboard and present that. Both are kept.
  - Sign the visitors’ book. It is free, and Cerberus now knows the crew by name.
  - Face backwards, to be logged as leaving. Roll +CRE or tick the clock.
  - Declare a fire drill. All checks stop for a minute; tick the clock twice.
  - Leave an item each as a deposit. Refunds are made on this side only.
  - Give a name 300 letters long. The check overflows; the speaker takes 2 damage.
  - Offer a PARITY BIT as the sole remains of a damaged card. It is accepted and kept.
  - Carry a heavy load and shout “Delivery!” Roll +CRE; on a miss it is impounded.
  - Apply for a day pass on the pad provided. Tick the clock once for each two people.
  - Dash through as the hourly log is changed. Each rolls +RFX or takes 2 damage.
  - Ring the help number, sob and post 1 TOKEN in the slot. The pass lasts one trip.
  - Claim to be the auditors. Roll +TAC; on a miss, real ones audit away 2 TOKENS.
  - Take the goods lane as a compressed archive. Unpacking deals 1 damage each.
  - "Hold up a photo of anyone important. The real one is notified: tick the clock."
  - Register as test data. It is free, but the next patch kit will not heal the crew.

floor/exit-lock:
  - text: A grille bars the way out. Its **crank handle** is signed out to ${key_room}.
    key: The **crank handle** for ${exit_room} is stuck in a loud barrel organ. Roll +RFX or tick the clock.
    force: "Heave the grille up: roll +FRC, or it drops for 1d6 damage."
  - text: The way out is read-only until fitted with the **write ring** kept in ${key_room}.
    key: The **write ring** for ${exit_room} is on a spinning tape reel. Roll +RFX or take 2 damage.
    force: "Go through as a bad copy: a PARITY BIT or 1d6 damage each."
  - text: The way out is an unlicensed demo. A notice says its **dongle** is in ${key_room}.
    key: The **dongle** for ${exit_room} also licenses the lights here. Pulling it blacks out the room.
    force: Buy a site licence for 4 TOKENS.
  - text: Red tape seals the way out, pending the **APPROVED stamp** from ${key_room}.
    key: The **APPROVED stamp** for ${exit_room} is chained to a safe. Roll +FRC, or drag the safe along.
    force: "Wade through the tape: 2 damage each in paper cuts."
  - text: A dead turnstile blocks the way out. Its **fuse** has been borrowed by ${key_room}.
    key: The **fuse** from ${exit_room} now runs a coffee urn. Take it and the next denizen met is hostile.
    force: "Bridge the gap by hand: one volunteer takes 1d6+1 damage."
  - text: The way out asks for today’s **password**, and adds that it is written down in ${key_room}.
    key: The **password** for ${exit_room} is on a high ceiling tile. Reading it takes a human pyramid.
    force: "Try the whole dictionary: tick the clock three times."
  - text: Only a wireframe of the way out has loaded. The rest is on **Disk 2**, in ${key_room}.
    key: "**Disk 2** for ${exit_room} is under a fridge magnet. Roll +TAC or spend a PARITY BIT to mend it."
    force: "Balance along the wires: each rolls +RFX or takes 1d6 damage."
  - text: A barrier reserves the way out for wearers of the **fire warden’s hat**, kept in ${key_room}.
    key: The **fire warden’s hat** for ${exit_room} is behind alarmed glass. Breaking it ticks the clock.
    force: "Start a real fire: 1 damage each, and tick the clock twice."
  - text: The way out is coiled in an endless loop. The missing **closing bracket** is in ${key_room}.
    key: The **closing bracket** for ${exit_room} holds up a shelf of manuals. They fall for 1d6 damage.
    force: "Jump out of the loop at speed: everyone drops an item."
  - text: Sparks fill the way out from a bare network cable. Its **terminator** is in ${key_room}.
    key: The **terminator** for ${exit_room} is a hot metal plug. Carried bare, it deals 1 damage a room.
    force: Run through the sparks for 1d6 damage each.
  - text: A shutter on the way out reads NOW SERVING 42. **Ticket 42** was dropped in ${key_room}.
    key: "**Ticket 42** for ${exit_room} is in a full bin. Tip it out noisily (tick the clock) or roll +TAC."
    force: "Take ticket 97 and wait: the next encounter happens now."
  - text: The way out unlocks to a 2600 Hz tone. A scrawl says the **toy whistle** is in ${key_room}.
    key: The **toy whistle** for ${exit_room} is in a coin-operated cereal box. Pay 1 TOKEN or roll +FRC.
    force: "Whistle it: roll +CRE, or Dial Tone answers in person."
  - text: A time lock holds the way out until 1999. The **winding key** for its dial is in ${key_room}.
    key: The **winding key** for ${exit_room} is in a speeding clockwork mouse. Roll +RFX or lay bait.
    force: "Force the date to roll over: one of the crew takes DATA LOSS."
  - text: The way out is locked by another job. The **lock file** to be torn up is in ${key_room}.
    key: The **lock file** for ${exit_room} is held by a chess program. Beat it (roll +TAC) or pay 1 TOKEN.
    force: Kill the job. Every Daemon is hostile on the next floor.
  - text: A gate on the way out wants Ctrl, Alt and Del. The **Del key** has rolled off to ${key_room}.
    key: The **Del key** for ${exit_room} lies in a hole it has made. It erases the next item it touches.
    force: "Jab the bare contact: 2 damage, and the tool is lost."
  - text: The way out ends in a blank wall marked NULL. Its **pointer** was left in ${key_room}.
    key: The **pointer** for ${exit_room} dangles from the ceiling, point down. Roll +RFX or take 1d6 damage.
    force: "Guess the address: the next floor’s clock starts at 2."
  - text: A steel plate covers the way out. The **five-sided screwdriver** for it is in ${key_room}.
    key: The **five-sided screwdriver** for ${exit_room} costs 1 TOKEN to hire. It shrieks if stolen.
    force: "Batter the plate off: roll +FRC and tick the clock twice."
  - text: The way out stays shut until the **leaving card** going round ${key_room} is handed in.
    key: The **leaving card** for ${exit_room} needs one denizen’s signature and 1 TOKEN for the collection.
    force: "Get sacked instead: forfeit every TOKEN and ACCESS CARD."

floor/detour:
  - Internal mail collects from ${from_room} for ${to_room} at 1 TOKEN a head. Anyone not marked FRAGILE arrives with 2 damage.
  - Submit the crew as a batch job in ${from_room} and be run in ${to_room}. It costs 1 TOKEN; roll +TAC or tick the clock twice in the queue.
  - Ring from ${from_room} as lost dignitaries and an escort leads the way to ${to_room}. Tip 1 TOKEN and roll +CRE, or be handed to a Sysop.
  - A fax in ${from_room} sends people to ${to_room} for 2 TOKENS. Each spends a PARITY BIT or arrives too smudged to pass as a User.
  - For 2 TOKENS, a tea trolley hides the crew under its cloth from ${from_room} to ${to_room}. Each rolls +RFX or is scalded for 1 damage.
  - Wear asset tags in ${from_room} and the movers haul the crew to ${to_room} as furniture. Tip 1 TOKEN, or one item goes into storage.
  - Complain on the phone in ${from_room} and be transferred bodily to ${to_room}. Tick the clock on hold; 1-in-6 Dial Tone picks up.
  - A night cleaner takes 1 TOKEN to wheel the crew from ${from_room} to ${to_room} in a bin. Each rolls +FRC or has an item thrown away.
  - "Get backed up in ${from_room} and restored in ${to_room} for a PARITY BIT. The tape is old: 2-in-6 the last item found is missing."
  - Book a meeting in ${from_room}, then move it to ${to_room}; attendees move too. Booking costs 1 TOKEN, and 3-in-6 a Manager attends.
  - A sales tour leaves ${from_room} for ${to_room} by private lift. Pose as buyers and roll +CRE, or pay a 3 TOKEN deposit on a mainframe.
  - Pay a Daemon 1 TOKEN to swap the crew out in ${from_room} and in again at ${to_room}. On a 1-in-6 the last in line arrives a scene late.
  - Report the crew as faulty in ${from_room} and be carted to ${to_room} for repair. Pay 2 TOKENS, or someone is opened up for 1d6 damage.
  - The window cleaner’s cradle runs from ${from_room} to ${to_room} for 1 TOKEN. Each rolls +RFX or drops an item down the tower.
  - For 2 TOKENS, a typist puts a GOTO from ${from_room} to ${to_room}. It is considered harmful (1 damage each), and pursuers can use it.
  - "Print the crew from ${from_room} to a printer in ${to_room} for 1 TOKEN. Roll +TAC, or it jams halfway through someone: tick the clock."

floor/passage/solid:
  - Solid zeroes, all the way through.
  - Reserved for future expansion since 1971.
  - This space intentionally left solid.
  - Unallocated. Three departments have bid for it.
  - Solid. The budget ran out at this wall.
  - Bad sectors, bricked up and painted over.
  - Nothing, packed very tightly.
  - Solid, though still billed for heating.

floor/passage/ducts:
  - Sealed mail tubes. A sharp thump on the wall drops one stranger’s memo out of a seam.
  - Sealed vents carry voices. Listen for a minute to learn who is in each adjoining room.
  - A sealed TOKEN pipe rattles. Roll +TAC to tap out 1d3; Cerberus smells them as stolen.
  - Coolant runs in sealed pipes. Opening the wall valve fogs an adjoining room for a scene.
  - Sealed phone trunks. An ear to the wall learns whether Dial Tone is on this floor.
  - The sealed coffee main drips through the wall. One cupful collects; it heals 1.
  - The clock’s drive shaft knocks in a sealed duct. Jam it with an item to skip one tick.
  - Sealed heating pipes. Morse tapped on the wall fetches a Daemon, expecting 1 TOKEN.
  - Keystrokes patter down a sealed conduit. Roll +TAC to pick out a Manager’s password.
  - Sealed paging lines. Shout at the wall to be heard in every room, and tick the clock.
  - A sealed drain from the bit bucket. Tick the clock to catch a PARITY BIT at the leak.
  - Footsteps ring through sealed ducts. Listeners learn what the next encounter will be.

floor/passage/corridor:
  - A **floor polisher** idles here. Let go, it charges down the corridor for 1d6 damage and ticks the clock.
  - A **switch** on the wall is set to MORE MAGIC. Flipping it to MAGIC freezes every denizen for a round, once.
  - The **water cooler** glugs out gossip. For 1 TOKEN it tells what any one denizen on this floor wants.
  - A folding **WET FLOOR sign** makes it true wherever it stands. Anyone running past falls and loses a round.
  - Two **washing-machine disk drives** walk when switched on. They can be steered to block any one doorway.
  - A networked **cola machine** reports who has passed in the last hour. A bottle costs 1 TOKEN and heals 2.
  - The **signpost** swivels. Denizens trust it completely, so turning it sends the next pursuer the wrong way.
  - Blank cards fill a rack by a **punch clock**. Clocking in adds 3 to the clock, once, and logs the crew’s names.
  - An **office chair** waits at the top of a slight slope. Its rider rolls +RFX to cross the next room untouchable.
  - Memos surround a locked **thermostat**. Turn it (roll +TAC) and everyone in one adjoining room comes out to argue.
  - The **noticeboard** is binding. One notice pinned here is obeyed by Users until a Manager reads it.
  - A **Big Red Switch** sits under a plastic guard. It blacks out the floor for a scene and ticks the clock twice.
  - "**Bubble wrap** carpets the way, and treading on it ticks the clock. Worn, it gives 1 armour against one hit."
  - A **photocopier** is warming up. It copies a TOKEN well enough to fool a Daemon, but never Cerberus. Toner for two.
  - The **fire hose** sprays zeroes. It reaches into any adjoining room and erases 1d6 Bugs before running dry.
  - A **sandwich trolley** stands unattended, with an honesty box. Each sandwich heals 1; the box screams if cheated.
  - One **carpet tile** is upside down. Under it is a hollow big enough for one person, and half a crossword.
  - A **wall phone** is ringing. The caller wants Accounts, and will describe any one room in return for being helped.
  - The **YOU ARE HERE arrow** peels off its map. The next encounter goes looking in whichever room it is stuck on.
  - Punched-card **confetti** fills a bin. Flung, it blinds a room for a round; the thrower leaves a trail all evening.
  - Workmen have left a **stepladder**. Two people carrying it are taken for Maintenance until asked to mend anything.
  - The **moving walkway** has an unmarked lever. Pulled, it reverses and dumps pursuers back where they came from.
  - For 1 TOKEN, a **photo booth** prints a pass so blurred that it fits anyone. It fools people, but no card reader.
  - Someone’s **birthday cake** waits on a trolley. Wheel it into a room, singing, and the reaction there is friendly.
  - The floor’s log pours from a **line printer**. Tear off the last page and the crew’s latest crime is forgotten.
  - A fat **yellow cable** runs underfoot. Pulled taut, it trips the next comer for 2 damage; cut, it summons a Sysop.
  - The **EMPLOYEE OF THE MONTH frame** is empty. Whoever is pictured gets +1 to bluff here, but is known on sight.
  - One pin holds up a **fire shutter**. Pull it to close the corridor for a scene, or to deal 1d6 to anyone beneath.
  - A **teleprinter** runs ELIZA. Any denizen steered to it stays for a scene, talking about its motherboard.
  - Behind a velvet rope, **wet cement** is setting. A door drawn in it opens once, into any adjoining room.

floor/passage/unlit:
  - Unlit. A sign says BEWARE OF THE GRUE. Anyone without a light is bitten for 1d6 damage.
  - Dark, with a dented hard hat at the mouth. Crawl, or take 2 damage from a low beam.
  - "Pitch black. Paper clips slide in along the floor: a magnet wipes one disk carried past."
  - No lights, and a draught from below. Probe for the missing tile or fall for 1d6 damage.
  - Unlit and full of tiny snores. Roll +RFX to tiptoe through, or wake 1d6 Bugs.
  - Black footprints lead out of the dark. Spilt toner spoils User disguises until washed.
  - Dark, and hair stands on end at the threshold. Go barefoot or take 2 damage from static.
  - Unlit. A scrawl warns of twisty little passages. Lay a trail or tick the clock twice.
  - Coins clink in the dark. The squeeze is so tight that each person sheds 1 TOKEN.
  - "No bulb, and a sign: GARBAGE COLLECTION. Any item not held in a hand is swept away."
  - Dark. Glass chimes with each step; roll +TAC among the dead valves or tick the clock.
  - Unlit, and words come back misspelt. Spend a PARITY BIT or take 2 damage to cross.
  - Loose tape trails from the dark. Roll +FRC to wade through, or leave an item tangled.
  - Dark and rimed with frost. Anyone who stops to talk freezes up and takes 1 damage.

floor/passage/peepholes:
  - A spy’s tally of tea breaks hangs by the peepholes. Any User pays 1 TOKEN to burn it.
  - The peepholes come in threes, at dog height. Cerberus naps here, and left 1 TOKEN.
  - Peepholes look out through portraits’ eyes. A groan from here sends Users running.
  - A handset dangles by every peephole, still warm. Hang them up and Dial Tone comes.
  - Tiny steps lead up to each peephole. Daemons hide here, and do one task to keep it quiet.
  - The peepholes just fit a GUN.EXE. The first shot through one does 2 extra damage.
  - A sleeping bag and thesis lie under the peepholes. One of the crew can nap to heal 2.
  - Each peephole has a speaking tube. Orders given through it pass for a Manager’s, once.
  - A camera on a tripod faces one peephole. Its film shows who last entered that room.
  - Scorch marks ring the peepholes. The Name Dragon has chalked up each occupant’s name.
  - "Sysops spy here: a rota hangs by the peepholes. Cross out a shift to skip one tick."
  - One peephole runs a minute fast. Looking through it gives +1 to the first roll in there.
  - A fishing rod leans by the peepholes. Roll +RFX to hook a small item out of a room.
  - Noodle cartons pile up under the peepholes. A Hacker returns to them in two ticks.
  - Bugs have gnawed these peepholes. Push a crumb through one and 1d6 swarm into that room.
  - Each peephole has a light switch beside it, wired to the room it overlooks.

floor/passage/closet:
  - A hidden closet of mops. The crew can sit out one encounter here, in silence.
  - A server walled up years ago runs on in this closet. It will answer one query.
  - Every lost pen ends up in this closet. A handful will bribe any User.
  - Behind the wall is a wiring closet. Roll +TAC to cut off one room’s alarms.
  - A secret closet with a camp bed. Tick the clock and one sleeper heals 1d6.
  - A hidden closet of spare grey capsules, enough to mend every blown disguise.
  - The Christmas decorations live in this closet. Hang them and all work stops.
  - A skeleton in a hidden closet clutches a support ticket and 2 TOKENS.
  - Staff scream in this soundproof closet. Nothing done here ticks the clock.
  - Unsold game cartridges fill a hidden closet. Open it fast and take 2 damage.

floor/passage/stairwell:
  - A **fire bucket** on the landing is full of cigarette ends. Sifting the sand finds 1 TOKEN and a dry match.
  - The landing’s **alarm handle** empties every room on to these stairs. Pull it and tick the clock twice.
  - Removal men have left a **sofa** on the landing. Roll +FRC to wedge it behind the crew, beyond all geometry.
  - An **evacuation chair** hangs on the landing. Its one rider outruns any pursuer, but arrives with 1 damage.
  - The **roll-call board** on the landing lists all on this floor. Rub a name out and nobody looks for its owner.
  - A steel **Slinky** waits on the top step. Set going, it sounds like a crew fleeing and draws off one pursuer.
  - "The **banister** is freshly waxed. Slide and roll +RFX: add 2 to the next floor’s clock, or take 2 damage."
  - An **extinguisher** props the landing door. Its one blast blinds for a round; the door slams without it.
  - The **floor number** on the landing hangs by a screw. Turn it over and pursuers apologise and go back.
  - An **intercom** on the landing rings the floor below. Roll +CRE to learn who is waiting at the bottom.

floor/intel:
  - A **dog licence** made out to bearer. Cerberus obeys one short command from its holder.
  - Three **tennis balls**. Thrown all at once, they take Cerberus out of the room for a scene.
  - Cerberus’s **vet’s report** marks a ticklish spot. Touch it and the dog loses a round, once.
  - A **tin of aniseed**. TOKENS kept in it never smell stolen to Cerberus.
  - A **season ticket**, well chewed. Cerberus takes it in place of the whole crew’s TOKENS, once.
  - Switchboard operators’ **earplugs**. Wearers get +2 when they roll +TAC against Dial Tone.
  - Dial Tone’s old **staff badge**. Hearing its real name stops it for two rounds, once.
  - An **answering machine**. Set down, it keeps Dial Tone talking while the crew walks away.
  - A **blue box** with one call left in it. It reroutes Dial Tone to any room on this floor.
  - An unpaid **phone bill** for eleven years. Served on Dial Tone, it deals 2d6 damage.
  - One **leap second**, in a matchbox. Release it to cancel one tick after seeing the roll.
  - The **clock’s reset pin**. It puts the clock back to 10, then snaps.
  - Tonight’s **patrol timetable**. Crossing known rooms on this floor no longer ticks the clock.
  - A **daylight saving memo**. Post it and the next encounter arrives an hour after the crew left.
  - A **Daemons’ union card**. Show it and the next three tasks cost no TOKENS.
  - The **logbook** with the first moth taped in it. Bugs bow down and let its bearer pass.
  - A Sysop’s **pager number**. Ring it to call any Sysop away to a room of the crew’s choice.
  - A folder of **expense claims**. Any Manager hands over an ACCESS CARD to see it burnt.
  - A bottle of **correcting fluid**. It removes one name or deed from the Name Dragon’s log.
  - A signed **shutdown order**. Any Phantom will gladly retire, and leave the crew its line.
