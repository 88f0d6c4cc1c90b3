# What joins a floor together: secret doors, cards, locks, detours and passages.
# A row tagged if-card, if-cerberus, if-dial-tone or if-secret-door is drawn only on a floor that has one.

# Prints as “Secret door to B2: behind COVER.” Each is singular, with its article.
floor/cover:
  - a Latin fire notice
  - a rubber plant
  - a line-printer Mona Lisa
  - a staff chart
  - a dented cabinet
  - a dummy bookcase
  - a crowded whiteboard
  - a soup machine
  - a kitten poster
  - a cardigan rack
  - a badly dithered panel
  - a painted-on window
  - a fuse box
  - a network map
  - a toner drum
  - a dartboard
  - a blinking switchboard
  - a welded locker
  - a paper-tape curtain
  - a dead photocopier
  - a cardboard salesman
  - an empty trophy cabinet
  - a drinks trolley
  - a slow-running mirror
  - a stuffed marlin
  - a ten-year planner
  - a moth-eaten tapestry
  - a dry aquarium
  - a plastic Christmas tree
  - a novelty cheque
  - a hatstand
  - a heroic mural
  - a tractor calendar
  - a paper-cup pyramid
  - a holiday rota
  - a punched-card mosaic
  - a stopped wall clock
  - a first-aid cabinet
  - a rolled-up screen
  - a sales graph
  - a cork noticeboard
  - a founder’s portrait
  - a suggestions box
  - a coiled fire hose
  - a stack of in-trays
  - a cold radiator
  - a tea urn
  - a clocking-in machine
  - a mop cupboard
  - a leaning flip chart
  - a sunset photomural
  - a periodic table
  - a framed flowchart
  - a shelf of manuals
  - a drift of printout
  - a suit of armour
  - a grandfather clock
  - a payphone
  - a shoe polisher
  - a weighing machine
  - a folded camp bed
  - a ping-pong table
  - a Space Invaders cabinet
  - a lost-property bin
  - a retirement banner
  - an honours board
  - a safety poster
  - a dusty harmonium
  - a plaster bust
  - a barometer
  - a giant biscuit tin
  - a cheese plant
  - a macramé owl
  - a venetian blind
  - a sagging ceiling tile
  - a pile of carpet tiles
  - a roller towel
  - a hand dryer
  - a serving hatch
  - a false fireplace
  - an ironing board
  - an eye chart
  - an upended desk
  - an out-of-order sign
  - an ASCII-art Snoopy
  - an umbrella stand
  - a wall of box files
  - a tangle of cables
  - a spare mainframe door
  - a stationery cupboard
  - a company flag
  - a pinned-up boiler suit
  - a dot-matrix waterfall
  - a patch of dead pixels
  - a test card
  - a microfiche reader
  - a bicycle rack
  - a crate of floppy disks
  - a sandwich board
  - a pantomime horse

# Follows a denizen of any kind, number or mood, so it has no subject and no pronoun.
floor/hint/denizen:
  - For 1 TOKEN, will reveal a door behind ${cover} in ${door_room}.
  - Leaving tracks from a door behind ${cover} in ${door_room}.
  - If hurt, will betray a door behind ${cover} in ${door_room}.
  - "Carrying directions: “${door_room}, door behind ${cover}.”"
  - If flattered, will reveal a door behind ${cover} in ${door_room}.
  - Will deny, unasked, any door behind ${cover} in ${door_room}.
  - Overheard cursing the door behind ${cover} in ${door_room}.
  - If scared, will flee by a door behind ${cover} in ${door_room}.
  - Labelled “Deliver via door behind ${cover}, ${door_room}.”
  - If fed, will reveal a door behind ${cover} in ${door_room}.
  - For gossip, will reveal a door behind ${cover} in ${door_room}.
  - Will gladly mime a door behind ${cover} in ${door_room}.
  - If pressed, will mention a door behind ${cover} in ${door_room}.
  - Will bet on a door behind ${cover} in ${door_room}.
  - "Will drop a note: “Door behind ${cover}, ${door_room}.”"
  - Guiltily avoiding a door behind ${cover} in ${door_room}.
  - Seeking oil for hinges behind ${cover} in ${door_room}.
  - Advertising “a private entrance” behind ${cover} in ${door_room}.
  - If helped, will reveal a door behind ${cover} in ${door_room}.
  - Still dusty from the passage behind ${cover} in ${door_room}.
  - Bruised by a door behind ${cover} in ${door_room}.
  - Proud of finding a door behind ${cover} in ${door_room}.

# Follows a disk’s quoted line.
floor/hint/file:
  - The label says “Door behind ${cover}, ${door_room}.”
  - It ends “Shut the door behind ${cover}, ${door_room}.”
  - A footnote mentions hinges behind ${cover} in ${door_room}.
  - "Pencilled in: “Door behind ${cover}, ${door_room}. Push.”"
  - "Appended: “False wall behind ${cover}, ${door_room}.”"
  - An invoice lists hinges behind ${cover} in ${door_room}.
  - A postscript reports draughts behind ${cover} in ${door_room}.
  - An older label reads “Door behind ${cover}, ${door_room}.”
  - The return address is “Passage behind ${cover}, ${door_room}”.
  - "Scrawled underneath: “Escape route behind ${cover}, ${door_room}.”"
  - A sketch shows a door behind ${cover} in ${door_room}.
  - A sticker warns “Door behind ${cover}, ${door_room}.”
  - "Crossed out: “Smokers’ door behind ${cover}, ${door_room}.”"
  - Doodled legs vanish behind ${cover} in ${door_room}.
  - A pizza order adds “Door behind ${cover}, ${door_room}.”
  - A photo shows a door behind ${cover} in ${door_room}.
  - A rota adds “Sweep passage behind ${cover}, ${door_room}.”
  - "Added shakily: “Wall opened behind ${cover}, ${door_room}.”"
  - It is stamped “Tradesmen’s entrance behind ${cover}, ${door_room}.”
  - An invitation says “Enter behind ${cover} in ${door_room}.”
  - It denies any door behind ${cover} in ${door_room}.
  - "Written backwards: “Door behind ${cover}, ${door_room}.”"

floor/card:
  - An **ACCESS CARD** is set in jelly. Eating it free takes a tick.
  - An **ACCESS CARD** baits a mousetrap (+RFX, or 2 damage).
  - An **ACCESS CARD** props up tottering tapes (+RFX, or 2 damage).
  - An **ACCESS CARD** dangles over a shredder (+RFX, or 3 damage).
  - A claw machine gives up an **ACCESS CARD** for 1 TOKEN.
  - Piranhas circle an **ACCESS CARD** in a bowl (+RFX, or 2 damage).
  - An **ACCESS CARD** is glued down. Prise it up (+FRC, or a tick).
  - A lost property box sells an **ACCESS CARD** for 1 TOKEN.
  - An **ACCESS CARD** lies in pieces. Mend it (+TAC, or a tick).
  - An **ACCESS CARD** jams a sparking drive (+TAC, or 1d6 damage).
  - An **ACCESS CARD** holds down an alarm. Taking it costs a tick.
  - An **ACCESS CARD** is frozen in ice. Thawing takes a tick.
  - An **ACCESS CARD** rides a toy blimp. Catch it (+RFX, or a tick).
  - An **ACCESS CARD** hides among punched ones (+TAC, or a tick).
  - A shrieking dummy wears an **ACCESS CARD**. Pinch it (+RFX, or a tick).
  - An **ACCESS CARD** is stuck in a cactus (+RFX, or 2 damage).
  - An **ACCESS CARD** pokes from a rock-hard muffin. Biting deals 1 damage.
  - A hot laminator chews an **ACCESS CARD** (+FRC, or 2 damage).
  - An **ACCESS CARD** whirls on a fan (+RFX, or 2 damage).
  - A rigged tombola awards an **ACCESS CARD** for 2 TOKENS.
  - An **ACCESS CARD** bookmarks a thriller. Resist reading (+TAC, or a tick).
  - An **ACCESS CARD** is popping from a toaster (+RFX, or 2 damage).
  - An **ACCESS CARD** plugs a steaming pipe (+RFX, or 2 damage).
  - A pigeon nests on an **ACCESS CARD**. Coax it (+CRE, or 2 damage).
  - A gumball machine holds one **ACCESS CARD**, price 1 TOKEN.
  - An **ACCESS CARD** lies under a sleeping goose (+RFX, or 2 damage).
  - An **ACCESS CARD** is taped to the ceiling. Climb (+FRC, or 2 damage).
  - An **ACCESS CARD** is sunk in cold porridge. Dredging takes a tick.
  - An **ACCESS CARD** tops a house of cards (+RFX, or a tick).
  - An **ACCESS CARD** is wrapped in forty layers. Unwrapping takes a tick.
  - A flytrap is slowly digesting an **ACCESS CARD** (+RFX, or 2 damage).
  - An **ACCESS CARD** tumbles in a dryer. The cycle takes a tick.
  - An **ACCESS CARD** floats in boiling coffee (+RFX, or 2 damage).
  - A charity stall offers a nearly new **ACCESS CARD** for 2 TOKENS.
  - An **ACCESS CARD** clings to a huge magnet (+FRC, or a tick).
  - An **ACCESS CARD** is inside a bottled ship (+TAC, or a tick).
  - A snapping cuckoo clock flashes an **ACCESS CARD** (+RFX, or 2 damage).
  - An **ACCESS CARD** is knitted into a scarf. Unravelling takes a tick.
  - A sulking cash machine withholds an **ACCESS CARD** (+CRE, or a tick).
  - An **ACCESS CARD** lies deep in drawing pins. Rummaging deals 1 damage.

# Prints as “Card check: The card is in A1. Or: ROW”, in any kind of room. A missed roll still gets past, at its cost.
floor/way-past:
  - Guess the override code, 0000. It takes a tick.
  - Show 2 TOKENS instead. They are kept.
  - Sign a forty-page waiver. It takes a tick.
  - Walk in backwards, as if leaving (+CRE, or a tick).
  - Stage a fire drill, which takes two ticks.
  - Leave an item as a non-refundable deposit.
  - Give a 300-letter name. The overflow deals 2 damage.
  - Be a singing telegram (+CRE, or a tick).
  - Shout “Delivery!” (+CRE, or one item is signed for).
  - Claim an exemption, in triplicate (+TAC, or a tick).
  - Dash through (+RFX, or 2 damage each).
  - Take the Visitors’ Oath, in blood (1 damage each).
  - Pose as auditors (+TAC, or a 2-TOKEN fine).
  - Go in as post. Folding deals 1 damage each.
  - Demand “Do you know who I am?” (+CRE, or a tick).
  - Limbo under the beam (+RFX, or 1 damage each).
  - Stack up as one tall executive (+FRC, or 2 damage).
  - Join the staff. Induction takes a tick.
  - Pose as lost children (+CRE, or a tick).
  - Jam the card reader with 2 TOKENS.
  - Carry a ladder and look bored (+CRE, or a tick).
  - Buy day tickets, at 1 TOKEN each.
  - Draw a card in crayon (+TAC, or a tick).
  - Tickle the card reader (+RFX, or 2 damage).
  - Complete a customer survey. It takes a tick.
  - Reboot the card reader, which takes a tick.
  - Swipe a cheese slice (+RFX, or a tick).
  - Swipe a tongue. The shock deals 2 damage.
  - Sponsor the card reader’s swim for 2 TOKENS.
  - Pose as a surprise party (+CRE, or a tick).
  - Plead diplomatic immunity (+CRE, or a 2-TOKEN fine).
  - Watch the safety film. It takes a tick.
  - Be stamped VISITOR, very firmly (1 damage each).
  - Set the reader a paradox (+TAC, or a tick).
  - Go in disguised as furniture (+FRC, or a tick).
  - Rewire the card reader (+TAC, or 2 damage).
  - Declare an item at customs. It is confiscated.
  - Pose as the cleaners. Mopping takes a tick.
  - Thump the card reader (+FRC, or 2 damage).
  - Take out life membership for 3 TOKENS.

# `text` and `force` print in the exit’s room, and `key` in the room that holds the `thing`.
floor/exit-lock:
  - thing: crank handle
    text: The exit’s grille needs the crank handle from ${key_room}.
    key: The **crank handle** for ${exit_room}’s exit is stuck (+FRC, or a tick).
    force: Or heave (+FRC, or 1d6 damage).
  - thing: write ring
    text: The exit is read-only without the write ring from ${key_room}.
    key: The **write ring** for ${exit_room}’s exit is spinning (+RFX, or 2 damage).
    force: Or leave corrupted (1d6 damage each).
  - thing: dongle
    text: The unlicensed exit demands its dongle, from ${key_room}.
    key: The **dongle** for ${exit_room}’s exit is sparking (+TAC, or 2 damage).
    force: Or feed it 4 TOKENS.
  - thing: APPROVED stamp
    text: Red tape seals the exit, pending ${key_room}’s APPROVED stamp.
    key: The **APPROVED stamp** for ${exit_room}’s exit is chained (+FRC, or a tick).
    force: Or wade through (2 damage each).
  - thing: fuse
    text: The exit’s turnstile needs its fuse, from ${key_room}.
    key: The **fuse** for ${exit_room}’s exit is scorching (+RFX, or 2 damage).
    force: Or bridge the gap bare-handed (1d6+1 damage).
  - thing: password
    text: The exit’s password is, it admits, written in ${key_room}.
    key: The **password** for ${exit_room}’s exit, SESAME2, takes a tick to decipher.
    force: Or guess for three ticks.
  - thing: second disk
    text: The half-loaded exit needs its second disk, from ${key_room}.
    key: The **second disk** for ${exit_room}’s exit takes a tick to eject.
    force: Or jump the gaps (1d6 damage each).
  - thing: fire helmet
    text: The exit admits only firefighters. ${key_room} has a fire helmet.
    key: The **fire helmet** for ${exit_room}’s exit is behind jagged glass (1 damage).
    force: Or start a fire (2 damage each).
  - thing: closing bracket
    text: The exit loops endlessly without ${key_room}’s closing bracket.
    key: The **closing bracket** for ${exit_room}’s exit supports anvils (+RFX, or 3 damage).
    force: Or jump out (2 damage each).
  - thing: smoke can
    text: Wasps fill the exit. ${key_room} has a smoke can.
    key: The **smoke can** for ${exit_room}’s exit is hot (+RFX, or 2 damage).
    force: Or run through (1d6 damage each).
  - thing: queue ticket
    text: The exit’s shutter awaits the queue ticket from ${key_room}.
    key: The **queue ticket** for ${exit_room}’s exit takes a tick to print.
    force: Or wait three ticks.
  - thing: song sheet
    text: The exit demands an anthem. ${key_room} has the song sheet.
    key: A parrot guards the **song sheet** for ${exit_room}’s exit (+RFX, or 2 damage).
    force: Or improvise, and be shocked (2 damage each).
  - thing: winding key
    text: The exit’s time lock needs ${key_room}’s winding key.
    key: The **winding key** for ${exit_room}’s exit scuttles about (+RFX, or a tick).
    force: Or wait three ticks for opening time.
  - thing: cancellation slip
    text: The exit is fully booked. ${key_room} has a cancellation slip.
    key: The **cancellation slip** for ${exit_room}’s exit needs signing (+TAC, or a tick).
    force: Or outbid the booking (4 TOKENS).
  - thing: Del key
    text: The exit wants Ctrl-Alt-Del. Its Del key is in ${key_room}.
    key: The **Del key** for ${exit_room}’s exit fizzes (+RFX, or 2 damage).
    force: Or jab the bare contact (1d6+1 damage).
  - thing: release form
    text: The exit is wheel-clamped, pending ${key_room}’s release form.
    key: Ledgers teeter on the **release form** for ${exit_room}’s exit (+RFX, or 3 damage).
    force: Or pay the clamp 4 TOKENS.
  - thing: five-sided screwdriver
    text: The exit’s screws need the five-sided screwdriver from ${key_room}.
    key: A coin lock (1 TOKEN) holds the **five-sided screwdriver** for ${exit_room}’s exit.
    force: Or batter it for two ticks.
  - thing: leaving certificate
    text: The exit demands a leaving certificate from ${key_room}.
    key: A dispenser sells the **leaving certificate** for ${exit_room}’s exit (1 TOKEN).
    force: Or resign, forfeiting every TOKEN.
  - thing: light bulb
    text: The exit stays shut until lit by ${key_room}’s light bulb.
    key: The **light bulb** for ${exit_room}’s exit is hot (+RFX, or 2 damage).
    force: Or short the socket (1d6 damage).
  - thing: oil can
    text: The exit has rusted shut. ${key_room} has an oil can.
    key: The **oil can** for ${exit_room}’s exit takes a tick to fill.
    force: Or shoulder it (+FRC, or 1d6 damage).
  - thing: hair dryer
    text: Ice seals the exit. ${key_room} has a hair dryer.
    key: The **hair dryer** for ${exit_room}’s exit spits sparks (+TAC, or 2 damage).
    force: Or chip away for three ticks.
  - thing: necktie
    text: The exit’s dress code requires the necktie from ${key_room}.
    key: The **necktie** for ${exit_room}’s exit is knotted (+RFX, or a tick).
    force: Or pay a 4-TOKEN scruffiness fine.
  - thing: bath plug
    text: A whirlpool blocks the exit. ${key_room} has the bath plug.
    key: The **bath plug** for ${exit_room}’s exit is wedged (+FRC, or a tick).
    force: Or swim for it (2 damage each).
  - thing: semicolon
    text: The exit will not compile without ${key_room}’s semicolon.
    key: The **semicolon** for ${exit_room}’s exit hides among commas (+TAC, or a tick).
    force: Or ignore the warnings (1d6 damage each).
  - thing: alarm bell
    text: The exit is fast asleep. ${key_room} has an alarm bell.
    key: The **alarm bell** for ${exit_room}’s exit is clanging (+RFX, or a tick).
    force: Or shout for three ticks.
  - thing: weedkiller
    text: Brambles choke the exit. The weedkiller is in ${key_room}.
    key: The **weedkiller** for ${exit_room}’s exit is leaking (+RFX, or 2 damage).
    force: Or push through (2 damage each).
  - thing: jigsaw piece
    text: The exit is incomplete without ${key_room}’s jigsaw piece.
    key: The **jigsaw piece** for ${exit_room}’s exit takes a tick to find.
    force: Or squeeze through the hole (2 damage each).
  - thing: bouquet
    text: The offended exit expects the bouquet from ${key_room}.
    key: The **bouquet** for ${exit_room}’s exit is thorny (+RFX, or 2 damage).
    force: Or apologise for three ticks.
  - thing: ceremonial scissors
    text: A steel ribbon bars the exit, awaiting ${key_room}’s ceremonial scissors.
    key: The **ceremonial scissors** for ${exit_room}’s exit are snapping (+RFX, or 2 damage).
    force: Or break it (+FRC, or 1d6 damage).
  - thing: bicycle pump
    text: The exit has deflated. ${key_room} has a bicycle pump.
    key: A slot meter (1 TOKEN) releases the **bicycle pump** for ${exit_room}’s exit.
    force: Or blow it up by mouth (three ticks).
  - thing: glass eye
    text: The exit’s scanner recognises only ${key_room}’s glass eye.
    key: The **glass eye** for ${exit_room}’s exit rolls about (+RFX, or a tick).
    force: Or outstare the laser (1d6+1 damage).
  - thing: toner cartridge
    text: The exit is too faint without ${key_room}’s toner cartridge.
    key: The **toner cartridge** for ${exit_room}’s exit is jammed (+FRC, or a tick).
    force: Or pencil it in (three ticks).
  - thing: gift voucher
    text: The exit’s till wants the gift voucher from ${key_room}.
    key: A machine sells the **gift voucher** for ${exit_room}’s exit (1 TOKEN).
    force: Or pay full price, 4 TOKENS.
  - thing: umbrella
    text: Hot solder rains on the exit. ${key_room} has an umbrella.
    key: The **umbrella** for ${exit_room}’s exit thrashes about (+FRC, or 2 damage).
    force: Or dash through (1d6 damage each).
  - thing: magnifier
    text: The exit has shrunk. ${key_room}’s magnifier would enlarge it.
    key: The **magnifier** for ${exit_room}’s exit is smouldering (+RFX, or 2 damage).
    force: Or be compressed (2 damage each).
  - thing: rubber gloves
    text: The exit is electrified. ${key_room} has rubber gloves.
    key: The **rubber gloves** for ${exit_room}’s exit take a tick to untangle.
    force: Or take the shock (2 damage each).

# A one-way shortcut, printed in the entrance room. The bold phrase is the contraption or fixture that provides it, never a person, and the price is always paid.
floor/detour:
  - A **pillar box** posts the crew to ${to_room} for 1 TOKEN each.
  - A **clockwork stretcher** tips the crew out in ${to_room} (2 damage each).
  - A **dumb waiter** serves the crew in ${to_room} for a 3-TOKEN tip.
  - A **fax machine** sends the crew to ${to_room}. Smudging deals 2 damage each.
  - For 3 TOKENS, a **motorised tea trolley** smuggles the crew to ${to_room}.
  - A **furniture hoist** swings the crew to ${to_room} for 3 TOKENS.
  - A **complaints phone** transfers the crew bodily to ${to_room} for 3 TOKENS.
  - A **self-emptying bin** dumps the crew in ${to_room} for 1 TOKEN each.
  - A **backup drive** restores the crew in ${to_room}, less 2 HP each.
  - For 3 TOKENS, an **electric gavel** adjourns the crew to ${to_room}.
  - A **dodgem** bumps the crew to ${to_room} for 3 TOKENS.
  - A **paper guillotine** cuts the crew (2 damage each) and pastes them in ${to_room}.
  - A **coin-operated rocket** judders the crew to ${to_room} for 3 TOKENS.
  - A **mail cart** rushes the crew to ${to_room}. Braking deals 2 damage each.
  - A **typewriter** corrects the crew’s location to ${to_room} for 3 TOKENS.
  - A **print spooler** outputs the crew in ${to_room}, perforated (2 damage each).
  - A **luggage carousel** carries the crew to ${to_room} for 1 TOKEN each.
  - A **franking machine** forwards the crew to ${to_room}, stamped (2 damage each).
  - For 3 TOKENS, a **red carpet** rolls the crew out in ${to_room}.
  - A **lost property chute** hands the crew in at ${to_room} for 3 TOKENS.
  - For 3 TOKENS, a **magnetic wall chart** reorganises the crew into ${to_room}.
  - A **catapult** fires the crew to ${to_room}. Landing deals 2 damage each.
  - A **talking pedalo** takes the crew to ${to_room} for 3 TOKENS, with opinions.
  - A **pneumatic tube** shoots the crew to ${to_room}. Corners deal 2 damage each.
  - An **out tray** circulates the crew to ${to_room}, summarised (2 damage each).
  - A **tow hook** removes the crew to ${to_room} for a 3-TOKEN fine.
  - A **trick cabinet** saws the crew up (2 damage each) and produces them in ${to_room}.
  - A **sideways lift** takes the crew to ${to_room} for 1 TOKEN each.
  - An **ejector sofa** lobs the crew into ${to_room} (2 damage each).
  - A **slide projector** shows the crew in ${to_room} for 3 TOKENS.
  - A **modem** screeches the crew to ${to_room}. Line noise deals 2 damage each.
  - A **revolving door** spins the crew out in ${to_room} for 3 TOKENS.
  - A **trackball** rolls the crew to ${to_room}, mostly underneath (2 damage each).
  - A **pen plotter** redraws the crew in ${to_room}, flatteringly, for 3 TOKENS.
  - A **model railway** runs the crew to ${to_room}, late, for 3 TOKENS.
  - A **shredder** feeds the crew to ${to_room} in strips (2 damage each).
  - A **GOTO pad** jumps the crew to ${to_room}. It is considered harmful (2 damage each).
  - A **claw crane** drops the crew in ${to_room} for 1 TOKEN each.
  - A **laundry chute** delivers the crew to ${to_room}, starched (2 damage each).
  - A **jukebox** plays the crew out to ${to_room} for 3 TOKENS.
  - A **zip wire** whisks the crew to ${to_room}. Stopping deals 2 damage each.
  - A **filing drawer** misfiles the crew in ${to_room} for 1 TOKEN each.
  - A **vacuum hose** sucks the crew to ${to_room}, with grit (2 damage each).
  - A **telex** wires the crew to ${to_room} for 1 TOKEN each.
  - A **pinball plunger** launches the crew to ${to_room}. Bumpers deal 2 damage each.
  - A **photo booth** develops the crew in ${to_room} for 3 TOKENS.
  - A **bit shifter** shunts the crew to ${to_room}. Rounding deals 2 damage each.
  - A **golf buggy** drives the crew to ${to_room} for a 3-TOKEN green fee.
  - A **carriage return** slams the crew across to ${to_room} (2 damage each).
  - A **ghost train** rattles the crew to ${to_room} for 1 TOKEN each.
  - A **mangle** slips the crew flat into ${to_room} (2 damage each).
  - A **data bus** stops here, and next in ${to_room}. Fares are 1 TOKEN each.
  - An **industrial toaster** pops the crew up in ${to_room}, browned (2 damage each).
  - A **patch panel** plugs the crew into ${to_room} for 3 TOKENS.

floor/passage/solid:
  - Solid zeroes, right through.
  - Reserved for expansion since 1971.
  - Filled with unread annual reports.
  - Solid, but still gets post.
  - The budget ran out here.
  - Bad sectors, bricked up.
  - Nothing, packed very tightly.
  - Solid, though billed for heating.

# Ducts cannot be entered. Each row starts with what is noticed at any wall that faces them.
floor/passage/ducts:
  - Facing walls rattle. A thump (a tick) frees 2 TOKENS.
  - Facing walls carry voices. Listeners learn who is in one room.
  - Facing walls jingle. Tapping (+TAC, or a tick) frees 2 TOKENS.
  - Facing walls hiss. A kick vents steam, dazing one foe.
  - text: Facing walls ring. Shout “Wrong number!” and Dial Tone arrives dazed.
    tags: [if-dial-tone]
  - Facing walls drip coffee. The one cupful heals 2.
  - Facing walls tick. Wedge an item in to skip one tick.
  - Facing walls clank in Morse. Replying earns one clue.
  - text: Facing walls beep a code. Copied (+TAC), it passes one card check.
    tags: [if-card]
  - Facing walls crackle. Shouting there addresses every room (a tick).
  - Facing walls gurgle. After a tick’s wait, one PARITY BIT drips out.
  - Facing walls throb. Touching one reveals the next omen.
  - Facing walls are hot. Punctured, they scald one foe (3 damage).
  - Facing walls sob. Comfort the engineer inside (+CRE) for 2 TOKENS.
  - Facing walls are frosty. One foe shoved against them is dazed.

floor/passage/corridor:
  - {text: "Unleashed, a **floor polisher** rams one foe (1d6 damage).", draw: machine}
  - {text: "A **shoe polisher** gives everyone +1 on one bluff.", draw: machine}
  - {text: "For 1 TOKEN, a **water cooler** gossips one clue.", draw: tank}
  - {text: "A **WET FLOOR sign** comes true under one foe, dazing it.", draw: sign}
  - {text: "A walking **disk drive** will block one doorway.", draw: tape-drive}
  - {text: "A **cola machine** sells bottles (1 TOKEN, heals 3).", draw: vending}
  - {text: "Turned round, a **signpost** misleads one pursuer.", draw: sign}
  - {text: "A **punch clock** pays 2 TOKENS for a tick’s overtime, once.", draw: clock}
  - {text: "An **office chair** outruns one pursuer, with everyone aboard.", draw: chair}
  - {text: "A **ticket machine** issues one compliment, worth a reroll.", draw: machine}
  - {text: "The next denizen met obeys one request pinned to this **noticeboard**.", draw: picture}
  - {text: "A **Big Red Switch** darkens every room for a scene.", draw: lever}
  - {text: "Unrolling this **bubble wrap** (a tick) makes one suit of 1 armour, for one fight.", draw: heap}
  - {text: "A **photocopier** has toner enough to copy one TOKEN.", draw: printer}
  - {text: "A **fire hose** blasts one foe with zeroes (1d6 damage).", draw: cable}
  - {text: "A **trolley** sells curling sandwiches (1 TOKEN, heals 2).", draw: trolley}
  - {text: "A **laundry hamper** hides everyone from one pursuer.", draw: box}
  - {text: "A **phone** rings. A tick’s chat earns one clue.", draw: phone}
  - {text: "Moved, a **YOU ARE HERE arrow** misleads one pursuer.", draw: sign}
  - {text: "Flung, this heap of **confetti** dazes every foe, once.", draw: heap}
  - {text: "Whoever carries this **stepladder** looks official (+1 to bluff).", draw: ladder}
  - {text: "Reversed, a **moving walkway** carries off one pursuer.", draw: conveyor}
  - {text: "A **photo booth** sells flattering portraits (1 TOKEN, heals 3).", draw: camera}
  - {text: "This **birthday cake** would make one wary denizen friendly.", draw: food}
  - {text: "A **printer** logs footsteps. Eating the page cancels one tick.", draw: printer}
  - {text: "Pulled taut, a **yellow cable** trips one pursuer (3 damage).", draw: cable}
  - {text: "Posing in an empty **portrait frame** earns one reroll.", draw: picture}
  - {text: "A **fire shutter** can be dropped on one foe (1d6 damage).", draw: barrier}
  - {text: "Brandished, this **sponsorship form** scares off one pursuer.", draw: papers}
  - {text: "Pursuers queue behind this **velvet rope** for a scene.", draw: barrier}
  - {text: "A **swear box** holds 3 TOKENS. Forcing it takes a tick.", draw: box}
  - {text: "A motion-sensing **lamp** goes out, hiding anyone who keeps still.", draw: lamp}
  - {text: "An **easel** announces free sandwiches. Pursuers stop to wait.", draw: sign}
  - {text: "Shoved, a **tea urn** scalds one foe (1d6 damage).", draw: cup}
  - {text: "**Ring binders** teeter on 2 TOKENS. Unstack (a tick), or tug (+RFX, or 2 damage).", draw: book}
  - {text: "A **defibrillator** heals 3 or deals 1d6 damage, once.", draw: box}

floor/passage/unlit:
  - Upturned plugs glint ahead. Shuffle (a tick), or stride (2 damage).
  - A sign glows LOW BEAMS. Crawl (a tick), or walk (2 damage).
  - Magnets hum ahead. Edge round (a tick), or lose an item.
  - Pebbles drop into a pit ahead. Probe (a tick), or fall (1d6 damage).
  - Two Bugs (3 HP, 3 dmg) snore ahead. Creep (a tick), or fight.
  - Toner fumes drift out. Let them settle (a tick), or choke (2 damage).
  - Static crackles ahead. Go barefoot (a tick), or take 2 damage.
  - Broken valves glitter ahead. Sweep up (a tick), or take 2 damage.
  - The walls narrow ahead. Ease through (a tick), or barge (1 damage).
  - A garbage collector rumbles ahead. Wait (a tick), or lose an item.
  - A coin meter glows. Pay 1 TOKEN for light, or stumble (2 damage).
  - Echoes return with sharp edges. Tiptoe (a tick), or take 2 damage.
  - Tape reels whirr ahead. Unplug them (a tick), or be lashed (2 damage).
  - Ice gleams ahead. Crawl (a tick), or skate (+RFX, or 2 damage).
  - Flypaper reeks ahead. Peel it up (a tick), or lose an item.
  - Mousetraps snap ahead. Spring them (a tick), or take 2 damage.

floor/passage/peepholes:
  - A spy’s tea-break tally sells to anyone for 2 TOKENS.
  - Wet ink rings the peepholes. Wiping it off uncovers one clue.
  - Groaning through a peephole dazes everyone beyond, once.
  - Headsets at the peepholes reveal what anyone beyond wants.
  - A skiving Daemon trades one task for the crew’s silence.
  - The first attack through a peephole deals +2 damage.
  - A thesis lies under the peepholes. One reader naps, healing 2.
  - Orders boomed through a peephole get +2 CRE, once.
  - A camera faces a peephole. Its film holds one clue.
  - For 1 TOKEN, a peephole shows everything hidden beyond.
  - A spies’ rota hangs here. Erasing it cancels one tick.
  - One peephole runs a minute fast. Looking earns one reroll.
  - A fishing rod hooks small things through the peepholes (+RFX).
  - A pea-shooter fits the peepholes, and dazes one foe.
  - Moths, shooed through a peephole, distract everyone beyond.
  - A switch by each peephole darkens the room beyond.

floor/passage/closet:
  - Among the mops, the crew can outwait any pursuer.
  - A walled-up server answers one yes-or-no question.
  - Every lost pen is here, and so are 2 TOKENS.
  - The clock’s wiring sparks. Meddlers can reset it (+TAC, or 2 damage).
  - A tick on this camp bed heals one sleeper 1d6.
  - Freshly pressed grey capsules give +1 on one bluff.
  - This tinsel would make one wary denizen friendly.
  - A skeleton, still on hold, clutches 2 TOKENS.
  - The walls are padded. Everyone’s first scream heals 1.
  - Unsold games teeter over 2 TOKENS. Dig (+RFX, or 2 damage), or leave.
  - A fuse glows hot. Pulling it (1 damage) cancels one tick.
  - A clerk, hiding from auditors, pays 2 TOKENS for news.
  - One confiscated kettle is still warm. Tea heals everyone 1.

floor/passage/stairwell:
  - {text: "Sifting a **fire bucket** (a tick) finds 2 TOKENS.", draw: barrel}
  - {text: "A **cigar** smoulders. Its smoke ring dazes one foe.", draw: cloud}
  - {text: "A stuck **sofa** can be shoved onto pursuers (3 damage).", draw: sofa}
  - {text: "A battered **evacuation chair** lets riders flee without rolling (1 damage).", draw: chair}
  - {text: "A **roll-call board** lists who is in every room.", draw: sign}
  - {text: "Set going, a **Slinky** draws off one pursuer.", draw: cable}
  - {text: "Anyone risking the splintery **banister** flees without rolling (1 damage).", draw: pipe}
  - {text: "An **extinguisher** has one blast left, which dazes a foe.", draw: tank}
  - {text: "Invert the **floor number**, and one pursuer leaves, apologising.", draw: sign}
  - {text: "An **intercom** trades one clue for flattery (+CRE).", draw: speaker}
  - {text: "A **stair gate** pays 1 TOKEN for an exit interview.", draw: barrier}
  - {text: "A restful **stairlift** heals one rider 3 (a tick).", draw: chair}
  - {text: "A snapping **coat** guards a PARITY BIT. Snatch (+RFX, or 2 damage), or leave.", draw: coat}

floor/intel:
  - text: A **dog licence** makes Cerberus obey one short command.
    tags: [if-cerberus]
  - text: Three **tennis balls** daze Cerberus with joy for two rounds.
    tags: [if-cerberus]
  - text: A **vet’s report** marks Cerberus’s ticklish spot. Hits ignore its armour.
    tags: [if-cerberus]
  - text: A chewed **slipper**, thrown to Cerberus, lets everyone flee without rolling.
    tags: [if-cerberus]
  - text: Switchboard **earplugs** give one wearer +2 against Dial Tone’s tone.
    tags: [if-dial-tone]
  - text: Shown its old **staff badge**, Dial Tone is dazed for two rounds.
    tags: [if-dial-tone]
  - text: An **answering machine** keeps Dial Tone talking while the crew flees.
    tags: [if-dial-tone]
  - text: Served on Dial Tone, this eleven-year **phone bill** deals 2d6 damage.
    tags: [if-dial-tone]
  - text: A forged **letter of introduction** passes one card check.
    tags: [if-card]
  - A **leap second**, kept in a matchbox, cancels one tick.
  - A **reset pin** resets the clock, then snaps.
  - With this **patrol timetable**, crossing known rooms costs no ticks.
  - A **daylight saving memo** cancels the next two ticks.
  - A **union whistle** fetches a Daemon for one free task.
  - A **logbook**, with the first moth taped in, grants one reroll.
  - A **pager** calls one denizen (not the boss) away for a scene.
  - Any one denizen pays 3 TOKENS to see these **expense claims** burnt.
  - Any one denizen does a favour for these **party photographs**.
  - Given this **gold watch**, one denizen (not the boss) retires.
  - Quoting the boss’s **appraisal** (“could try harder”) dazes it for a round.
  - An annotated **fire plan** shows who is in every room.

# Where the crew’s files are, on a floor that is played alone. Each row starts “They are”, and follows
# “The crew learns where its files are from anyone it helps or beats here.”
floor/trail:
  - They are one floor down, filed under Catering, and due to be shredded with the menus on Friday.
  - They are on tape 4077, which is levelling a desk on the floor below.
  - They are out on loan, one floor down, to someone with the crew’s own signatures.
  - They are in a safe two floors down. The combination is still the factory’s, 0000.
  - They are misfiled as a novel, and a reading group one floor down has got to chapter nine.
  - They are 212th in the print queue on the floor below, and moving up.
  - They are one floor down, compressed to save space, and propping open a fire door.
  - They are under a Name Dragon on the floor below, which is trying to hatch them.
  - They are one floor down, in the out tray of a Manager who has been at lunch since 1979.
  - They are on the floor below, in grey folders. The red folders are bait, and ring a bell.
  - They are circling the floor below on a trolley, which stops for anyone with a clipboard.
  - They are marked DECEASED and lie in a crypt two floors down. Visitors should bring a wreath.
  - They are training a chess program on the floor below. It has started to cheat.
  - They are in lost property, one floor down, described as “thin, grey, of no value”.
  - They are two floors down, where a Phantom reads them into a telephone each night. It has one page to go.
  - They are evidence at a hearing on the floor below, where the accused badly needs character witnesses.
  - They are split up for safety. Odd pages are one floor down, and even pages two.
  - They are in a time capsule on the bottom floor. The opening can be brought forward by memo.
  - They are behind a boiler on the floor below. Bugs have already eaten everything about the crew’s debts.
  - They are on show one floor down as File of the Month, under glass, with a rosette.
  - They are in a cloakroom on the floor below, in the pocket of coat 88.
  - They are in a mail sack one floor down, addressed to JRH’s supervisor. The post goes at noon.
  - They are three floors down, in a drawer marked DO NOT BACK UP. There is no other copy.
  - They are with an auditor on the floor below, who has found that CYCLOPS owes the crew six years’ pay.
  - They are third prize in a raffle on the floor below. Second prize is a ham.
  - They are one floor down, being retyped by a Daemon who is paid by the word.
  - They are in quarantine two floors down, having caught something from a games disk.
  - They are lining a parrot’s cage on the floor below. It has learnt the crew’s addresses.
  - They are one floor down, folded into a thousand paper cranes by someone on hold.
  - They are in a fridge on the floor below, in a tub labelled NOT YOURS.
  - They are stuck in a pneumatic tube two floors down, just behind somebody’s lunch.
  - They are being carved in marble on the bottom floor, as a backup. The mason has reached the surnames.
  - They are in a pawnshop one floor down, where a Sysop left them until pay day.
  - They are the dummy data on a training course two floors down. This afternoon’s lesson is Deleting.
  - They are pegged on a line one floor down, drying out after an incident with some soup.
  - They are sewn into a Manager’s shoulder pads, one floor down. Promotion followed at once.
  - They are wrapped round chips in a canteen on the floor below. The vinegar is getting through.
  - They are on microfilm two floors down, disguised as the full stop in a parking notice.
  - They are on the bottom floor, on a disk pack that is being used as a cake stand.
  - They are in rehearsal as a musical, one floor down. The crew dies in the second act.
  - They are with the censor on the floor below, who has run out of black ink and gone for more.
  - They are two floors down, on a shelf so high that nobody has been trained to reach it.
  - They are inside a papier-mâché bust of the founder, one floor down. It is unveiled on Monday.
  - They are in a Hacker’s bedroom on the floor below, under everything else.
  - They are frozen in a block of coolant three floors down, pending a budget for thawing.
  - They are one floor down, where two departments each hold an end and neither will let go.
  - They are on the floor below, and have been there so long that they qualify for a pension.
  - They are two floors down, encrypted. The cipher is Pig Latin, applied twice for safety.
