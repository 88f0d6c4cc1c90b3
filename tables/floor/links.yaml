# What joins a floor together: secret doors, cards, locks, detours and passages. Hints use ${cover} and ${door_room};
# an exit lock uses ${key_room} in text and ${exit_room} in key; detours use ${from_room} and ${to_room}.

floor/cover:
  - a Latin fire notice
  - a wheeled rubber plant
  - a line-printer portrait of Snoopy
  - a circular staff chart
  - a filing cabinet marked MISC
  - a shelf of dummy manuals
  - a whiteboard marked DO NOT ERASE
  - an unplugged soup machine
  - a poster of a dangling kitten
  - a rack of identical cardigans
  - a badly dithered panel
  - a painted-on window
  - a man-sized fuse box
  - a 1973 network map
  - a stack of unopened toner boxes
  - a much-used dartboard
  - a panel of blinking dummy lights
  - a welded suggestion box
  - a curtain of paper tape
  - a photocopier marked OUT OF ORDER
  - a cardboard cut-out of a salesman
  - an empty trophy cabinet
  - a phoneless phone booth
  - a slow-running mirror
  - a stuffed marlin
  - a ten-year wall planner
  - a tapestry of the founder
  - a dry fish tank
  - a plastic Christmas tree
  - a giant novelty cheque
  - a rack of lost umbrellas
  - a mural of happy typists
  - a walk-in first aid box
  - a pyramid of paper cups

floor/hint/denizen:
  - Will sell, for 1 TOKEN, the news that ${cover} in ${door_room} is a door.
  - Can be tailed to ${door_room} and seen slipping behind ${cover}.
  - Will blurt out, if hurt, that ${cover} in ${door_room} swings open.
  - Asked for directions, will say “Through ${cover} in ${door_room}.”
  - Will boast, if flattered, of a door behind ${cover} in ${door_room}.
  - Will deny, unasked, that ${cover} in ${door_room} conceals a door.
  - Overheard grumbling that the door behind ${cover} in ${door_room} sticks.
  - Beaten or scared, will bolt for a door behind ${cover} in ${door_room}.
  - Carrying a key tagged “Door behind ${cover}, ${door_room}.”
  - Will point out, if fed, the door behind ${cover} in ${door_room}.
  - For any good gossip, will reveal a door behind ${cover} in ${door_room}.
  - Sworn to silence, but will mime a door behind ${cover} in ${door_room}.
  - Shown any clipboard, will own up to a door behind ${cover} in ${door_room}.
  - Will bet 1 TOKEN that ${cover} in ${door_room} is a door, and win.
  - "Will drop, if startled, a note: “Way in behind ${cover}, ${door_room}.”"
  - If threatened, will give up the door behind ${cover} in ${door_room}.
  - Will ask if the door behind ${cover} in ${door_room} is still a secret.
  - Keen to sell “a private entrance”, behind ${cover} in ${door_room}.
  - Will repay any kindness by opening ${cover} in ${door_room} like a door.
  - Still dusty from the door behind ${cover} in ${door_room}, and will say so.
  - Will beg the crew to oil the door behind ${cover} in ${door_room}.
  - Will offer, if bored, to show off the door behind ${cover} in ${door_room}.

floor/hint/file:
  - "On the label: “If found, post through ${cover} in ${door_room}.”"
  - "It ends: “P.S. Stop propping open ${cover} in ${door_room}.”"
  - A footnote lists ${cover} in ${door_room} as a fire exit.
  - "Pencilled on the sleeve: “${door_room}, ${cover}, push hard.”"
  - "Added below: “Known fault: Users walk through ${cover} in ${door_room}.”"
  - An invoice follows, for fitting hinges to ${cover} in ${door_room}.
  - A complaint follows, about the draught from ${cover} in ${door_room}.
  - "Under the label is an older one: “Back door, ${door_room}, via ${cover}.”"
  - "It is signed: “Ken (office behind ${cover} in ${door_room}).”"
  - "Scrawled at the end: “Meet me behind ${cover} in ${door_room}. No boss.”"
  - A sum in the margin proves there is space behind ${cover} in ${door_room}.
  - "A sticker warns: “Keep clear of ${cover} in ${door_room}. Opens outwards.”"
  - "A deleted line survives: “Smokers use ${cover} in ${door_room}. Pull.”"
  - The label has a doodle of legs vanishing behind ${cover} in ${door_room}.
  - "A pizza order is attached: “Deliver behind ${cover} in ${door_room}.”"
  - In the sleeve is a photo of ${cover} in ${door_room}, standing ajar.
  - "A cleaning rota follows: “Fridays, behind ${cover} in ${door_room}.”"
  - "An accident form adds: “Leant on ${cover} in ${door_room}. Fell in.”"
  - "Stamped on the back: “Return to the door behind ${cover} in ${door_room}.”"
  - "A party invitation adds: “Knock on ${cover} in ${door_room}. Bring ice.”"
  - "The last line reads: “There is NO door behind ${cover} in ${door_room}.”"
  - Tucked inside is a guarantee for the hinges on ${cover} in ${door_room}.

floor/card:
  - An **ACCESS CARD** is set in a lime jelly. Whoever digs it out leaves green prints.
  - A mousetrap is baited with an **ACCESS CARD**. Roll +RFX or take 2 damage.
  - An **ACCESS CARD** levels a tower of tapes. Swap in a wedge or tick the clock.
  - A shredder is slowly drawing in an **ACCESS CARD** by its lanyard. Roll +RFX, now.
  - "The prize in a claw machine is an **ACCESS CARD**: 1 TOKEN a go, 4-in-6 to win."
  - An **ACCESS CARD** lies in a tank of piranhas. Feed them an item or take 2 damage.
  - Some joker has glued an **ACCESS CARD** down. Roll +FRC, or take the tile too.
  - A lost property box releases an **ACCESS CARD** for a tearful story (roll +CRE).
  - An **ACCESS CARD** lies in four pieces. Taped together, it lasts for two swipes.
  - Jammed in a live disk drive is an **ACCESS CARD**. Unplug it or take 1d6 damage.
  - An **ACCESS CARD** holds down an alarm button. Leave an item in its place.
  - A block of ice holds a frozen account’s **ACCESS CARD**. Tick the clock to thaw it.
  - An **ACCESS CARD** circles the ceiling on a toy blimp. A shot ticks the clock.
  - One of 2,000 punched cards in a box is an **ACCESS CARD**. Roll +TAC to spot it.
  - A cardboard Manager wears a real **ACCESS CARD**, and shouts if it is unclipped.
  - A jacket on a hook holds an **ACCESS CARD** and a pager that beeps when moved.
  - An **ACCESS CARD** is baked into one of twelve muffins. Each wrong one costs 1 HP.
  - A laminator is eating an **ACCESS CARD**. Roll +FRC, or it comes out a metre wide.
  - An **ACCESS CARD** whirls on a ceiling fan. Roll +RFX or take 2 damage.
  - First prize in a tombola is an **ACCESS CARD**. All the tickets cost 3 TOKENS.
  - An **ACCESS CARD** marks a page in a steamy novel. Its owner is the next encounter.
  - A wreath holds a late Manager’s **ACCESS CARD**. Users who see it turn hostile.
  - An **ACCESS CARD** plugs a leaking pipe. Pull it and the flood ticks the clock.
  - A pigeon is nesting on an **ACCESS CARD**. Bribe it with food or take 2 damage.

floor/way-past:
  - "Try the repairman’s code, 0000. It works, but a Sysop is paged: tick the clock."
  - Tape 2 TOKENS to any oblong of cardboard and present that. Both are kept.
  - Sign the visitors’ book. It is free, and Cerberus now knows the crew by name.
  - Face backwards, to be logged as leaving. Roll +CRE or tick the clock.
  - Declare a fire drill. All checks stop for a minute; tick the clock twice.
  - Leave an item each as a deposit. Refunds are made on this side only.
  - Give a name 300 letters long. The check overflows; the speaker takes 2 damage.
  - Claim to be a singing telegram. Roll +CRE; on a miss, sing on for one tick.
  - Carry a heavy load and shout “Delivery!” Roll +CRE; on a miss it is impounded.
  - Apply for a day pass on the pad provided. Tick the clock once for each two people.
  - Dash through as the hourly log is changed. Each rolls +RFX or takes 2 damage.
  - Swear the Visitors’ Oath. It is free, but the next lie told deals 3 damage.
  - Claim to be the auditors. Roll +TAC; on a miss, real ones audit away 2 TOKENS.
  - Ride through in the post tray, folded in three. Unfolding deals 1 damage each.
  - "Hold up a photo of anyone important. The real one is notified: tick the clock."
  - Go through as a wet-paint delivery. It is free, but the crew leaves footprints.
  - Go in as one tall employee in a long coat. Roll +FRC or collapse for 2 damage.
  - Take the job advertised here. It comes with a pass and one tick of induction.
  - Press the button for Lost Children. Roll +CRE, or a Manager comes to collect.
  - Jam the reader with a TOKEN. It lets everyone by from now on, pursuers too.

floor/exit-lock:
  - text: A grille bars the way out. Its **crank handle** is signed out to ${key_room}.
    key: The **crank handle** for ${exit_room} is stuck in a loud barrel organ. Roll +RFX or tick the clock.
    force: "Or heave the grille up: roll +FRC or take 1d6 damage."
  - text: The way out is read-only until fitted with the **write ring** kept in ${key_room}.
    key: The **write ring** for ${exit_room} is on a spinning tape reel. Roll +RFX or take 2 damage.
    force: "Or go as bad copies: a PARITY BIT or 1d6 damage each."
  - text: The way out is an unlicensed demo. A notice says its **dongle** is in ${key_room}.
    key: The **dongle** for ${exit_room} also licenses the lights here. Pull it and rolls here are at -1.
    force: Or buy a site licence for 4 TOKENS.
  - text: Red tape seals the way out, pending the **APPROVED stamp** from ${key_room}.
    key: The **APPROVED stamp** for ${exit_room} is chained to a safe. Roll +FRC, or drag the safe along.
    force: "Or wade through the tape: 2 damage each in paper cuts."
  - text: A dead turnstile blocks the way out. Its **fuse** has been borrowed by ${key_room}.
    key: The **fuse** from ${exit_room} now runs a coffee urn. Take it and the next denizen met is hostile.
    force: "Or bridge the gap by hand: a volunteer takes 1d6+1 damage."
  - text: The way out asks for today’s **password**, and adds that it is written down in ${key_room}.
    key: The **password** for ${exit_room} is on a high ceiling tile. Reading it takes a human pyramid.
    force: "Or try the whole dictionary: tick the clock three times."
  - text: Only a wireframe of the way out has loaded. The rest is on **Disk 2**, in ${key_room}.
    key: "**Disk 2** for ${exit_room} is under a fridge magnet. Roll +TAC or spend a PARITY BIT to mend it."
    force: "Or walk the wires: each rolls +RFX or takes 1d6 damage."
  - text: A barrier reserves the way out for wearers of the **fire warden’s hat**, kept in ${key_room}.
    key: The **fire warden’s hat** for ${exit_room} is behind alarmed glass. Breaking it ticks the clock.
    force: "Or start a real fire: 1 damage each; tick the clock twice."
  - text: The way out is coiled in an endless loop. The missing **closing bracket** is in ${key_room}.
    key: The **closing bracket** for ${exit_room} holds up a shelf of manuals. They fall for 1d6 damage.
    force: "Or jump out of the loop at speed: everyone drops an item."
  - text: Wasps have nested in the way out. The caretaker’s **smoke can** is in ${key_room}.
    key: The **smoke can** for ${exit_room} is lit, under a sprinkler. Roll +RFX or tick the clock.
    force: Or run through the wasps for 1d6 damage each.
  - text: A shutter on the way out reads NOW SERVING 42. **Ticket 42** was dropped in ${key_room}.
    key: "**Ticket 42** for ${exit_room} is in a full bin. Tip it out noisily (tick the clock) or roll +TAC."
    force: "Or take ticket 97 and wait: the next encounter happens now."
  - text: The way out opens only to the company song. The **song sheet** was left in ${key_room}.
    key: The **song sheet** for ${exit_room} lines a parrot’s cage. Roll +RFX or be bitten for 2 damage.
    force: "Or bluff the words: roll +CRE, or Dial Tone joins in."
  - text: A time lock holds the way out until 1999. The **winding key** for its dial is in ${key_room}.
    key: The **winding key** for ${exit_room} is in a fast clockwork mouse. Roll +RFX or tick the clock.
    force: "Or wind the date on: one of the crew takes DATA LOSS."
  - text: The way out is booked for a meeting. The **room diary** is kept in ${key_room}.
    key: The **room diary** for ${exit_room} is in ink. Forge a cancellation (roll +TAC) or tick the clock.
    force: "Or attend the meeting: tick the clock three times."
  - text: A gate on the way out wants Ctrl, Alt and Del. The **Del key** has rolled off to ${key_room}.
    key: The **Del key** for ${exit_room} lies in a hole it has made. It erases the next item it touches.
    force: "Or jab the bare contact: 2 damage, and the tool is lost."
  - text: The way out has been wheel-clamped. The **release form** is to be had in ${key_room}.
    key: The **release form** for ${exit_room} is under a tottering in-tray. Roll +RFX or take 1d6 damage.
    force: Or pay the fine of 4 TOKENS.
  - text: A steel plate covers the way out. The **five-sided screwdriver** for it is in ${key_room}.
    key: The **five-sided screwdriver** for ${exit_room} costs 1 TOKEN to hire. It shrieks if stolen.
    force: "Or batter it off: roll +FRC and tick the clock twice."
  - text: The way out stays shut until the **leaving card** going round ${key_room} is handed in.
    key: The **leaving card** for ${exit_room} needs one denizen’s signature and 1 TOKEN for the collection.
    force: "Or get sacked: forfeit every TOKEN and ACCESS CARD."

floor/detour:
  - Internal mail collects from ${from_room} for ${to_room} at 1 TOKEN a head. Anyone not marked FRAGILE arrives with 2 damage.
  - Faint in ${from_room} and first-aiders stretcher the crew to ${to_room}. Roll +CRE, or one patient is treated, for 3 damage.
  - Ring from ${from_room} as lost dignitaries and an escort leads the way to ${to_room}. Tip 1 TOKEN and roll +CRE, or be handed to a Sysop.
  - A fax in ${from_room} sends people to ${to_room} for 2 TOKENS. Each spends a PARITY BIT or arrives too smudged to pass as a User.
  - For 2 TOKENS, a tea trolley hides the crew under its cloth from ${from_room} to ${to_room}. Each rolls +RFX or is scalded for 1 damage.
  - Wear asset tags in ${from_room} and the movers haul the crew to ${to_room} as furniture. Tip 1 TOKEN, or one item goes into storage.
  - Complain on the phone in ${from_room} and be transferred bodily to ${to_room}. Tick the clock on hold; 1-in-6 Dial Tone picks up.
  - A night cleaner takes 1 TOKEN to wheel the crew from ${from_room} to ${to_room} in a bin. Each rolls +FRC or has an item thrown away.
  - "Get backed up in ${from_room} and restored in ${to_room} for a PARITY BIT. The tape is old: 2-in-6 the last item found is missing."
  - Book a meeting in ${from_room}, then move it to ${to_room}; attendees move too. Booking costs 1 TOKEN, and 3-in-6 a Manager attends.
  - Pose as buyers in ${from_room} and a salesman whisks the crew to ${to_room}. Roll +CRE to get away, or put 3 TOKENS down on a mainframe.
  - "A Daemon in ${from_room} will cut the crew and paste them in ${to_room} for 1 TOKEN. On a 2-in-6 it pastes its last job too: 1d6 Bugs."
  - Report the crew as faulty in ${from_room} and be carted to ${to_room} for repair. Pay 2 TOKENS, or someone is opened up for 1d6 damage.
  - "A mail robot trundles from ${from_room} to ${to_room} and takes riders at 1 TOKEN each. It brakes hard: roll +RFX or drop an item."
  - A typist in ${from_room} corrects the crew’s location to ${to_room} for 2 TOKENS. Roll +TAC to proofread, or one item arrives misspelt.
  - "Print the crew from ${from_room} to a printer in ${to_room} for 1 TOKEN. Roll +TAC, or it jams halfway through someone: tick the clock."
  - A conga from a leaving do passes ${from_room} on its way to ${to_room}. It costs 1 TOKEN each for the present; roll +FRC to let go.
  - Apply in ${from_room} for a vacancy in ${to_room} and be moved at once. Roll +CRE at the interview, or pay the agency 3 TOKENS.
  - Carpet fitters roll the crew up in ${from_room} and lay them in ${to_room} for 2 TOKENS. Each rolls +FRC or is tacked down for 1 damage.
  - Hand the crew in as lost property in ${from_room} and be claimed in ${to_room}. The fee is 1 TOKEN each; 2-in-6 the claimant is a Sysop.
  - Sign a reorganisation chart in ${from_room} and the crew now reports to ${to_room}, bodily. One item is made redundant; the players pick.
  - A Hacker’s catapult in ${from_room} fires people through the walls to ${to_room}. It is free. Each rolls +RFX or takes 1d6 damage.
  - Go to sleep in ${from_room} under a sign reading DO NOT MOVE, and wake in ${to_room}. Tick the clock once; 1d3 TOKENS are missing.
  - A school party is going from ${from_room} to ${to_room}. Join it in pairs, holding hands; roll +TAC at the quiz or tick the clock twice.
  - Climb into a report in ${from_room} and be circulated to ${to_room}. It costs a PARITY BIT, or each arrives summarised and 2 HP shorter.
  - Confess to a small crime in ${from_room} and be marched to ${to_room} for a telling-off. The fine is 2 TOKENS, and weapons must be hidden.
  - A magician booked for the office party vanishes people in ${from_room} and finds them in ${to_room}. Tip 2 TOKENS or be sawn (3 damage).

floor/passage/solid:
  - Solid zeroes, all the way through.
  - Reserved for future expansion since 1971.
  - Filled in with unread annual reports.
  - Solid. Two people have it as their address.
  - Solid. The budget ran out at this wall.
  - Bad sectors, bricked up and painted over.
  - Nothing, packed very tightly.
  - Solid, though still billed for heating.

floor/passage/ducts:
  - "Sealed mail tubes. Thump the wall and a wage packet drops out: 1 TOKEN, smelling stolen."
  - Sealed vents carry voices. Listen for a minute to learn who is in each adjoining room.
  - A sealed TOKEN pipe rattles. Roll +TAC to tap out 1d3; Cerberus smells them as stolen.
  - Coolant runs in sealed pipes. Opening the wall valve fogs an adjoining room for a scene.
  - Sealed phone lines. Shout a wrong number at the wall to delay Dial Tone by one tick.
  - The sealed coffee main drips through the wall. One cupful collects; it heals 1.
  - The clock’s drive shaft knocks in a sealed duct. Jam it with an item to skip one tick.
  - Sealed heating pipes. Morse tapped on the wall fetches a Daemon, expecting 1 TOKEN.
  - Keystrokes patter down a sealed conduit. Roll +TAC to hear a code for one card check.
  - Sealed paging lines. Shout at the wall to be heard in every room, and tick the clock.
  - A sealed drain from the bit bucket. Tick the clock to catch a PARITY BIT at the leak.
  - Sealed cable runs. A hand on the wall feels them twitch, giving one omen for free.
  - A sealed soup pipe bulges behind the wall. Punctured, it sprays one foe for 3 damage.
  - An engineer is lost in the sealed ducts. Talk him out (roll +TAC) and he pays 2 TOKENS.
  - Sealed air conditioning. Any smell held to the grille reaches every room in one tick.

floor/passage/corridor:
  - A **floor polisher** idles here. Let go, it charges down the corridor for 1d6 damage and ticks the clock.
  - A **shoe polisher** grabs at passing feet. Anyone who submits for a minute is taken for a Manager in the next room.
  - The **water cooler** glugs out gossip. For 1 TOKEN it tells what any one denizen on this floor wants.
  - A folding **WET FLOOR sign** makes it true wherever it stands. Anyone running past falls and loses a round.
  - Two **washing-machine disk drives** walk when switched on. They can be steered to block any one doorway.
  - A networked **cola machine** reports who has passed in the last hour. A bottle costs 1 TOKEN and heals 2.
  - The **signpost** swivels. Denizens trust it completely, so turning it sends the next pursuer the wrong way.
  - Blank cards fill a rack by a **punch clock**. Clocking in adds 3 to the clock, once, and logs the crew’s names.
  - An **office chair** waits at the top of a slight slope. Its rider rolls +RFX to cross the next room untouchable.
  - A **ticket machine** has three compliments left. Each, read aloud to a denizen, improves its reaction by a step.
  - The **noticeboard** is binding. One notice pinned here is obeyed by Users until a Manager reads it.
  - A **Big Red Switch** sits under a plastic guard. It blacks out the floor for a scene and ticks the clock twice.
  - "**Bubble wrap** carpets the way, and treading on it ticks the clock. Worn, it gives 1 armour against one hit."
  - A **photocopier** is warming up. It copies a TOKEN well enough to fool a Daemon, but never Cerberus. Toner for two.
  - The **fire hose** sprays zeroes. It reaches into any adjoining room and erases 1d6 Bugs before running dry.
  - A **sandwich trolley** stands unattended, with an honesty box. Each sandwich heals 1; the box screams if cheated.
  - A **laundry hamper** hides two people from one encounter. It is then collected, and tipped out at the way in.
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
  - A **sponsorship form** hangs here on a clipboard. Anyone carrying it is avoided by all denizens for two rooms.
  - A **velvet rope** stands on two brass posts. Set it across any doorway and Users queue behind it for good.
  - "A **swear box** is bolted to the wall, with 4 TOKENS in it. Opening it (roll +FRC) traps a finger on a miss: pay 1."
  - The lights run off a **motion sensor**. Keep still for a minute and they go out, hiding the crew from one pursuer.
  - An **easel** announces a seminar, with the room left blank. Write one in and the next encounter goes there instead.
  - A **tea urn** is boiling on a trolley with no brake. Shoved, it deals 1d6 damage; poured, it heals 1 each.
  - Forty **ring binders** stand on end like dominoes. Tip one, and a minute later the crash draws off a guard.
  - A **defibrillator** is marked MANAGERS ONLY. It heals 3 or deals 1d6, once; breaking its glass ticks the clock.

floor/passage/unlit:
  - Unlit, and paved with upturned plugs. Shuffle (tick the clock) or take 2 damage.
  - Dark, with a dented hard hat at the mouth. Crawl, or take 2 damage from a low beam.
  - "Pitch black. Paper clips slide in along the floor: a magnet wipes one disk carried past."
  - No lights, and a draught from below. Probe for the missing tile or fall for 1d6 damage.
  - Unlit and full of tiny snores. Roll +RFX to tiptoe through, or wake 1d6 Bugs.
  - Black footprints lead out of the dark. Spilt toner spoils User disguises until washed.
  - Dark, and hair stands on end at the threshold. Go barefoot or take 2 damage from static.
  - "Dark, and smelling of cake. A light sets off a forgotten surprise party: tick the clock."
  - Coins clink in the dark. The squeeze is so tight that each person sheds 1 TOKEN.
  - "No bulb, and a sign: GARBAGE COLLECTION. Any item not held in a hand is swept away."
  - Dark. Empty bottles clink at the mouth; roll +RFX to pass quietly or tick the clock.
  - Unlit, and words come back misspelt. Spend a PARITY BIT or take 2 damage to cross.
  - Loose tape trails from the dark. Roll +FRC to wade through, or leave an item tangled.
  - Dark and rimed with frost. Anyone who stops to talk freezes up and takes 1 damage.
  - "Dark, and sticky at the edge. Giant flypaper: roll +FRC or leave an item behind."
  - Unlit. A mousetrap snaps, far in. Sweep ahead with an item or take 2 damage.

floor/passage/peepholes:
  - A spy’s tally of tea breaks hangs by the peepholes. Any User pays 1 TOKEN to burn it.
  - The peepholes are ringed with wet ink. Whoever looks wears a black eye and -1 to bluff.
  - Peepholes look out through portraits’ eyes. A groan from here sends Users running.
  - A handset dangles by every peephole, still warm. Hang them up and Dial Tone comes.
  - Tiny steps lead up to each peephole. Daemons hide here, and do one task to keep it quiet.
  - The peepholes just fit a GUN.EXE. The first shot through one does 2 extra damage.
  - A sleeping bag and thesis lie under the peepholes. One of the crew can nap to heal 2.
  - Each peephole has a speaking tube. Orders given through it pass for a Manager’s, once.
  - A camera on a tripod faces one peephole. Its film shows who last entered that room.
  - Coin-operated peepholes. For 1 TOKEN, one shows what is hidden in the room beyond.
  - "Sysops spy here: a rota hangs by the peepholes. Cross out a shift to skip one tick."
  - One peephole runs a minute fast. Looking through it gives +1 to the first roll in there.
  - A fishing rod leans by the peepholes. Roll +RFX to hook a small item out of a room.
  - A pea-shooter lies by the peepholes. One hit starts a quarrel in the room beyond.
  - Bugs have gnawed these peepholes. Push a crumb through one and 1d6 swarm into that room.
  - Each peephole has a light switch beside it, wired to the room it overlooks.

floor/passage/closet:
  - A hidden closet of mops. The crew can sit out one encounter here, in silence.
  - A server walled up in this closet answers one yes-or-no question a floor.
  - Every lost pen ends up in this closet. A handful will bribe any User.
  - Behind the wall is a wiring closet. Roll +TAC to cut off one room’s alarms.
  - A secret closet with a camp bed. Tick the clock and one sleeper heals 1d6.
  - A hidden closet of spare grey capsules, enough to mend every blown disguise.
  - A closet of Christmas decorations. Hung in a room, they make it friendly.
  - A skeleton in a hidden closet clutches a support ticket and 2 TOKENS.
  - Staff scream in this soundproof closet. Nothing done here ticks the clock.
  - A closet crammed with unsold games. Open it slowly or take 2 damage.
  - A hidden closet holds one enormous fuse. Pull it to stop the clock for a tick.
  - A clerk has hidden in this closet since an audit. He pays 2 TOKENS for news.
  - A closet of confiscated kettles. Any User does a favour to get one back.

floor/passage/stairwell:
  - A **fire bucket** on the landing is full of cigarette ends. Sifting the sand finds 1 TOKEN and a dry match.
  - A **cigar** smoulders on the landing. Held to a sprinkler, it empties any one room and ticks the clock.
  - A **sofa** is stuck on the landing. Roll +FRC to wedge it behind the crew, and no pursuer gets past.
  - An **evacuation chair** hangs on the landing. Its one rider outruns any pursuer, but arrives with 1 damage.
  - The **roll-call board** on the landing lists all on this floor. Rub a name out and nobody looks for its owner.
  - A steel **Slinky** waits on the top step. Set going, it sounds like a crew fleeing and draws off one pursuer.
  - "The **banister** is freshly waxed. Slide and roll +RFX: skip the next floor’s first tick, or take 2 damage."
  - An **extinguisher** props the landing door. Its one blast blinds for a round; the door slams without it.
  - The **floor number** on the landing hangs by a screw. Turn it over and pursuers apologise and go back.
  - An **intercom** on the landing rings the floor below. Roll +CRE to learn who is waiting at the bottom.
  - A **stair gate** asks each person’s reason for leaving. An honest answer earns 1 TOKEN; a lie, 1 damage.
  - A **stairlift** takes one rider down so gently that the next floor’s arrival cannot harm them.
  - A **coat** on the landing has been up and down for years. Its pockets hold a PARITY BIT and a live Bug.

floor/intel:
  - A **dog licence** made out to bearer. Cerberus obeys one short command from its holder.
  - Three **tennis balls**. Thrown all at once, they take Cerberus out of the room for a scene.
  - Cerberus’s **vet’s report** marks a ticklish spot. Touch it and the dog loses a round, once.
  - A **tin of aniseed**. TOKENS kept in it never smell stolen to Cerberus.
  - A **season ticket**, well chewed. Cerberus takes it in place of the whole crew’s TOKENS, once.
  - Switchboard operators’ **earplugs**. Wearers get +2 when they roll +TAC against Dial Tone.
  - Dial Tone’s old **staff badge**. Hearing its real name stops it for two rounds, once.
  - An **answering machine**. Set down, it keeps Dial Tone talking while the crew walks away.
  - A **phone card** with one call left on it. It reroutes Dial Tone to any room on this floor.
  - An unpaid **phone bill** for eleven years. Served on Dial Tone, it deals 2d6 damage.
  - One **leap second**, in a matchbox. Release it to cancel one tick after seeing the roll.
  - The **clock’s reset pin**. It puts the clock back to its start, then snaps.
  - Tonight’s **patrol timetable**. Crossing known rooms on this floor no longer ticks the clock.
  - A **daylight saving memo**. Post it and the next encounter arrives an hour after the crew left.
  - A **Daemons’ union card**. Show it and the next three tasks cost no TOKENS.
  - The **logbook** with the first moth taped in it. Bugs bow down and let its bearer pass.
  - A Sysop’s **pager number**. Ring it to call any Sysop away to a room of the crew’s choice.
  - A folder of **expense claims**. Any Manager hands over an ACCESS CARD to see it burnt.
  - A **seating plan** for the Christmas party. Any User does one favour to be moved on it.
  - A **gold watch**, engraved. Any Phantom given it retires, and leaves the crew 4 TOKENS.

# Where the crew’s files have gone, as the prize of a floor that is played alone.
floor/trail:
  - They are one floor down, filed under Catering, and due to be shredded with the menus on Friday.
  - They are on tape 4077, which a Sysop on the next floor is using to level a desk.
  - They were borrowed last week by someone with the crew’s own signatures. The return slip gives a room below.
  - They are in a safe under the next stair. The combination is the date of the crew’s first mission.
  - They have been misfiled as a novel, and a reading group one floor down has got to chapter nine.
  - They are in the print queue below, 212th in line. At the front, they come out in CYCLOPS’s post room.
  - They were compressed to save space, and now prop open a fire door on the next floor.
  - A Name Dragon below sleeps on them, and will swap each for a name that nobody else knows.
  - They sit in the out tray of a Manager who has been at lunch since 1979. The password is LUNCH.
  - There are two sets below. The ones in red folders are bait, and ring a bell when opened.
  - They go past the foot of the exit on a trolley, once an hour. The porter stops for anyone with a clipboard.
  - They are marked DECEASED and lie in the crypt below. A wreath gets a visitor in unasked.
  - They are being used to train a chess program on the next floor. Beat it, and it hands them over in disgust.
  - They are in lost property below, described as “thin, grey, of no value”. Claimants must say what is in them.
  - A Phantom below reads them down an outside line each night. It has one page to go.
  - They are held as evidence against a Hacker, whose hearing below needs character witnesses.
  - They were split up for safety. Odd pages are on the next floor, and even pages on the one after.
  - They are in a time capsule under the next floor’s foundation stone. The opening ceremony can be brought forward by memo.
  - Bugs have nested in them, behind the boiler below. Everything about the crew’s debts has been eaten already.
  - They are on show in the next floor’s lobby as File of the Month, under glass, with a rosette.
  - They are in the pocket of a coat in the cloakroom below. The ticket is number 88.
  - They have been posted to JRH’s supervisor, second class. The sack waits at the foot of the exit until noon.
  - They are in a drawer below marked DO NOT BACK UP. There is no other copy anywhere.
  - An auditor below has them, and has found that CYCLOPS owes each of the crew six years’ pay.
