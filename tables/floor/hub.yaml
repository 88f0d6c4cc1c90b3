# Room situations and premises for hub floors. Situations use no slots but dice;
# premises may use ${lead_room}, ${rival_room} and ${thing_room}.

floor/room/hub/mail-counter:
  - text: The **parcel scales** announce the weight and contents of whatever is put on them, tactlessly.
    secret: They identify any item or file. They call a crew member “one intruder, second class” unless paid 1 TOKEN first.
  - text: "Three large **stamps** lie on the counter under a notice: LIVE GOODS MUST HAVE AIR HOLES."
    secret: Anyone stamped and addressed is whisked to that room on this floor, arriving wrapped in string.
  - text: Old **wanted posters** hang by the window. The newest shows a grey capsule, and the name is blank.
    secret: Write in any name and Sysops hunt that person instead of the crew. The victim recognises the handwriting.
  - text: A **ticket machine** offers number 65,535. The board overhead says NOW SERVING 65,534.
    secret: The next ticket is 0 and outranks everybody. Showing it makes any Daemon drop its errand to do one task free.
  - text: The **pen** is on a chain that runs out of a hole in the counter for as long as anyone pulls.
    secret: There is enough chain for three rooms, and it bears any weight. Two tugs reel it in, with whatever is tied on.
  - text: One last **change of address card** lies beside a slot marked TAKES EFFECT AT ONCE.
    secret: Whoever is named on it moves to the room written there, and their deliveries and enemies follow.
  - text: A brass **window** marked FINGER has a speaking tube and a list of logins.
    secret: Name anyone to hear where they are and what they plan. They are told who asked, and feel a poke in the ribs.
  - text: The **insurance desk** is automatic. A sign promises DOUBLE YOUR GOODS BACK, NO QUESTIONS.
    secret: For 2 TOKENS it covers one item. If an enemy destroys it on this floor, two replacements arrive by tube.
  - text: A steel **shutter** marked POSITION CLOSED twitches above the counter. The **cash drawer** is open behind it.
    secret: The shutter drops on anyone who looks like a customer (1d6 damage). Act like staff to reach the 4 TOKENS.
    tags: [hazard]
  - text: The **queue ropes** wind back and forth across the empty floor. One of them has a bulge in it.
    secret: They crush queue jumpers for 3 damage. Walk it all (tick the clock) or roll +RFX. The bulge is a patch kit.
    tags: [hazard]
  - text: A **wrapping machine** snaps its string at passers-by. Several parcels beside it are chair-shaped.
    secret: Go near and roll +RFX or be parcelled until cut free. A volunteer gets leg holes and 1 armour for one fight.
    tags: [hazard]
  - text: Lightning has struck the counter several times around an open **chain letter**.
    secret: A reader has -1 to rolls until they get two others to read it, then +1 for the floor. It is safe face down.
    tags: [hazard]

floor/room/hub/mailboxes:
  - text: One **mailbox** bulges with eleven years of a science fiction mailing list. Its hinges are giving.
    secret: Opening it fills the room waist deep and stops any chase. Hackers trade a favour for issue one, at the very bottom.
  - text: Two boxes are firing **holiday replies** at each other across the aisle, faster and faster.
    secret: "Each names a User who is away, and so makes a safe alias. Block one box and the other bursts: tick the clock."
  - text: Fresh sawdust lies under the box marked **POSTMASTER**, which has just been made bigger again.
    secret: Complaints posted here are acted on. The first person complained of is called away from their room for ten minutes.
  - text: Biff, a small mechanical **dog**, sits on the boxes and barks whenever mail arrives.
    secret: Give him a letter to chew and he follows, barking just before each encounter. He also barks if the crew hides.
  - text: One box has a crew member’s **real name** on it, and its little flag is up.
    secret: It holds a CYCLOPS job offer and 3 TOKENS on account. Take the money and every Sysop met expects a report.
  - text: A **key** has been left in a box marked TO LET. There is a draught from inside.
    secret: Anything put in can be taken out of any drawer in the tower by the key’s holder. It has room for one item.
  - text: Someone has left a **kettle** steaming beside a row of boxes, and a pile of limp envelopes.
    secret: Each letter steamed open gives a shameful fact about any one denizen. The third is about the snooper.
  - text: Box 0 has tiny **curtains** and a milk bottle outside. A lost **packet** has set up home there.
    secret: It has been everywhere and describes any two rooms on this floor, if the crew swears not to deliver it.
  - text: A **parcel** wedged in a top box is ticking. Its label says UNSUBSCRIBE ME, a thousand times over.
    secret: "It is a mail bomb: 1d6 damage to all here if yanked. Roll +TAC to ease it out and keep it; it bursts when thrown."
    tags: [hazard]
  - text: Shreds of sleeve hang from a low **mail slot**. A **PARITY BIT** lies just inside.
    secret: The flap bites for 3 damage and holds on. It stays wide open for as long as it is being fed paper.
    tags: [hazard]
  - text: A red **lever** marked REPLY ALL is placed exactly where a person would lean.
    secret: Pull it and the whole floor hears the crew’s next words. The replies then rain in here for 1 damage a round.
    tags: [hazard]
  - text: The wall of boxes leans inward under a **quota gauge** at 99 per cent. A postcard is sliding towards a slot.
    secret: Roll +RFX to catch it, or stand well back. If it lands the wall falls for 1d6 damage and spills a GUN.EXE.
    tags: [hazard]

floor/room/hub/receiving:
  - text: Crates marked 1 OF 4, 2 OF 4 and 4 OF 4 wait on a pallet. The **chute** above them is rattling.
    secret: Roll +FRC to free crate 3. Together they make a motor trolley that seats four and outruns any denizen.
  - text: Someone has backed a **station wagon** full of tapes up to the dock and left the engine running.
    secret: It holds every manual ever written. Tick the clock to find the one for any machine, and get +2 on rolls to use it.
  - text: A rubber **hand** sticks out of the wall, says “SYN” and waits.
    secret: "Say “SYN-ACK” and shake: it fetches one everyday object from outside. Left half shaken, it holds up all deliveries."
  - text: Up and down the dock paces a **pigeon** with a tape strapped to its leg, waiting for a signature.
    secret: Once signed for, it carries one message or small item to anyone in the tower. On a 1 in 6 it arrives twice.
  - text: A huge wooden **horse** stands on the dock, labelled FREE GAME, RUN ME.
    secret: It is empty and holds five. Daemons wheel it to any room written on the label, and nobody ever looks inside.
  - text: An unclaimed **crate** demands 2 TOKENS cash on delivery. It has air holes, and postmarks from Norway.
    secret: Inside is a robot lobster that cuts any one cable or chain a day. It takes orders only in a Norwegian accent.
  - text: Two **bins**, BIG END FIRST and LITTLE END FIRST, are joined by a machine that turns parcels round.
    secret: "An item fed through works backwards from then on: a gun heals and a patch kit harms. It jams after one."
  - text: A **modem** lies in its cradle, shrieking at a telephone. A toy **whistle** hangs next to it.
    secret: The whistle blows 2600 hertz. It makes a Phantom or Dial Tone hang up and lose a round, once each.
  - text: Parcels are piling up in a **hopper** marked MAX 512. A painted line near the top is already covered.
    secret: One more and it spills, for 3 damage to all near. Whatever is on top lands in the control box and is obeyed.
    tags: [hazard]
  - text: A **chalk outline** lies under the main chute. A bell rings, and three seconds later a **sack** lands.
    secret: "Sacks deal 1d6 damage. Go round, or roll +RFX to grab the registered one between drops: it holds a GUN.EXE."
    tags: [hazard]
  - text: "Steel straps creak around a **drum** marked COMPRESSED. The docket says “Contents: one marquee.”"
    secret: A knock opens it, pinning everyone for 3 damage. Rolled gently, it can be set off later to fill any room.
    tags: [hazard]
  - text: Line noise is leaking from a **parcel** and has made a puddle of punctuation across the dock.
    secret: Waders speak gibberish for three rooms. Bridge it with pallets, or bottle some to garble an enemy’s orders.
    tags: [hazard]

floor/room/hub/monitoring:
  - text: Little bulbs mark the hosts on a **map of the ARPANET**. The bulb for Utah is loose.
    secret: Unscrewing it sends all of Utah’s mail through one room of the crew’s choice, burying it knee deep.
  - text: A **sonar set** with one big button marked PING has a submarine’s name on the side.
    secret: Each press shows how many beings are in a chosen room. They all hear it, and on the second press they come to look.
  - text: Today’s traffic scrolls out of a **pen recorder**. The crew’s arrival is a spike, ringed in red.
    secret: Roll +CRE to redraw it as a hiccup and reset the clock to 10. Tearing it off leaves a gap that a Sysop looks into.
  - text: Last month’s **accounts log** is out by 75 cents. Someone has left a sleeping bag under the printer.
    secret: Tracing it leads to a spy’s line from Hanover. He trades one password for silence; a Sysop pays 4 TOKENS for him.
  - text: A pair of **headphones** is clipped to the main cable with a clothes peg.
    secret: Pegged to any cable, they pick up one room of the wearer’s choice. Those in it can hear the wearer breathing.
  - text: Every **warning light** is green. A pot of green **paint** stands on the console, still wet.
    secret: Anything painted green passes any inspection, be it a bomb or a body. There is enough in the pot for two.
  - text: A **watchdog timer** in a kennel must be patted every minute. A mechanical arm is doing the patting.
    secret: "Stop the arm and the dog resets the room: everything, wounds included, is as the crew found it. It works once."
  - text: "The **master clock** is under a glass dome, with a winding key and a notice: DO NOT SET TO FIVE."
    secret: At five, every User on the floor heads for home. They return in ten minutes, hostile to anyone carrying the key.
  - text: Loose papers are starting to circle the room. The **barometer** points to BROADCAST STORM.
    secret: Each word spoken here comes back a thousandfold, for 1 damage to all. Pass notes, or goad an enemy into a speech.
    tags: [hazard]
  - text: A **searchlight** marked TRACE sweeps the floor. Past it, a **patch kit** sits on the desk.
    secret: Anyone lit trails a glowing line that enemies follow all floor. Roll +RFX to dash, or send an object sliding first.
    tags: [hazard]
  - text: One **monitor** shows this room ten seconds from now. In it, one of the crew is lying on the floor.
    secret: A light fitting falls for 1d6 damage on whoever stands and watches. Lying down on purpose satisfies the picture.
    tags: [hazard]
  - text: The **load gauge** is in the red, and a **relief valve** is whistling at head height.
    secret: Duck past, or roll +FRC to vent the load into any room, where everyone then acts last. A miss scalds for 3 damage.
    tags: [hazard]

floor/room/hub/validation:
  - text: A pair of **scales** weighs ones against zeros. A sack of spare zeros leans against the bench.
    secret: A zero stuck on a docket or voucher multiplies it by ten. Two are still sticky; each drops off a room later.
  - text: The **spelling checker** has a hopper, a red pencil and a very small dictionary.
    secret: "It changes one letter of an item’s name, and the item to match: GUN to GUM, CAP to MAP. Each player gets one go."
  - text: Letters with one bit wrong fill the **reject bin**. The top one awards a pay rise of minus 32,768.
    secret: Hand it to any User and they storm off to find a Manager, leaving their post and whatever they were guarding.
  - text: A **notary machine** offers to certify any statement. Its seal is nearly worn through.
    secret: It seals one sentence, true or not, if nobody in the room laughs. Every Daemon will believe the certificate.
  - text: Two **turnstiles** are marked ODD and EVEN. A tray between them holds confiscated socks.
    secret: They take one item from anyone whose count is wrong. In the tray, under the socks, is a GUN.EXE taken last week.
  - text: Three **voting machines** check each letter. The third always disagrees and has a bag over its head.
    secret: The third is the one that works. Carried off, it rules three statements true or false, as rudely as it can.
  - text: A **date stamp** the size of a pile driver has wheels for day, month and a two-digit year.
    secret: "Set to 00, it makes any item eighty years older: locks rust, orders lapse and a sandwich becomes a weapon."
  - text: Behind a curtain stands the **duplicate detector**, which has two seats, two slates and a bell.
    secret: Any two who write the same answers to three questions count as one person, and can share HP on this floor.
  - text: Hat brims and fingertips of gloves lie under a bladed **slot** marked TRUNCATE TO FIT.
    secret: It trims whatever goes in, chains and locks included. Roll +RFX to hold a thing steady, or take 3 damage.
    tags: [hazard]
  - text: "Tape marks a square under a skylight: BEWARE **COSMIC RAYS**. The floor inside is chequered with burns."
    secret: "Stand in it and roll 1d6: 1 is a level of DATA LOSS, 2 or 3 is 3 damage, and 4+ heals fully. Outside is safe."
    tags: [hazard]
  - text: A **conveyor** runs under a huge stamp marked INVALID. A purse is riding towards it.
    secret: Roll +RFX to save its 3 TOKENS. A miss means 1 damage and a mark that makes Daemons ignore the wearer’s orders.
    tags: [hazard]
  - text: An **error corrector** with six arms is straightening everything it can reach. A yellow line rings it.
    secret: It combs off the User disguise of anyone inside the line, and heals them 3. Roll +CRE to put the disguise back.
    tags: [hazard]

floor/room/hub/sorting:
  - text: The **routing table** is a real table, with model railway points and a luggage label on each line.
    secret: Swap two labels and everyone bound for one room goes to the other. It is put right after the next encounter.
  - text: Parcels float up a **bubble sort** tank, changing places two at a time. It has been running since spring.
    secret: A person who climbs in comes out in a bubble that floats for three rooms and pops at the first point of damage.
  - text: One grey **envelope** rides round and round the belt, with ${2d6*10} postmarks and one hop left to live.
    secret: It is a love letter for the next User the crew meets. Delivered by hand, it makes an ally for the whole floor.
  - text: Rows of **pneumatic tubes** gulp and spit. One canister is big enough to sit in, and has a cushion.
    secret: It fires a rider to any room on the floor. They must name each room on the way, with “bang” between, or land short.
  - text: A postal **cap** and **satchel** hang on a peg, over a card that says BACK IN 5 MS.
    secret: The wearer is welcome anywhere, but everyone met hands over a parcel. At three undelivered, the welcome ends.
  - text: The **dead letter** bin has a wreath on it. The letters groan their addresses at passers-by.
    secret: Read one aloud and it rises to haunt its sender, any denizen the crew names, who cannot hide or concentrate.
  - text: A **robot arm** sorts mail into URGENT, ROUTINE and BEHIND THE RADIATOR. It looks bored.
    secret: "It arm-wrestles for a stake of one item (roll +FRC). A winner has the pick of the radiator: any everyday object."
  - text: A roll of red **PRIORITY labels** is locked in a cage with a gap at the bottom.
    secret: Roll +TAC to fish out two. Whoever wears one acts first in a fight; if two are worn at once, neither works.
  - text: Two **belts** meet head on. Parcels collide, back off for a random time and try again.
    secret: Roll +RFX to cross or take 3 damage. Anyone who says “After you” and waits is let through with great courtesy.
    tags: [hazard]
  - text: A **mail hook** whips along a ceiling rail at collar height. A **registered bag** hangs just beyond it.
    secret: The bag holds a patch kit. Crawl and the hook misses; reach up and roll +RFX or be dumped in a neighbouring room.
    tags: [hazard]
  - text: A **guillotine** chops long messages into equal packets and numbers the pieces. Its guard is off.
    secret: A person comes out as six live parcels that fit through any gap. Roll +TAC to reassemble; a miss is 1d6 damage.
    tags: [hazard]
  - text: Parcels marked **FRAGILE** are diverted under a large mallet. A spare roll of the tape lies on the belt.
    secret: Roll +RFX for the tape or take 3 damage. The mallet’s arm reaches into the next room to hit anything wearing it.
    tags: [hazard]

floor/premise/hub:
  - title: Return to Sender
    text: "**Joaquim** posted a furious resignation letter last night and wants it back before the noon delivery. **Bangpath** has never failed to deliver and does not mean to start."
    brief: A User called Joaquim has sent a letter he regrets. We have all done it; mine went to the whole faculty. He works in Routing and can get you anywhere on the floor, if you can get between a postman and his duty.
    secret: Joaquim mixed up two envelopes. This one holds his love poem to Bangpath, and the resignation is still in his pocket.
    lead:
      name: Joaquim
      kind: User
      text: is fishing in a slot with a coat hanger. For his letter in ${thing_room} he has the crew posted to any room, twice.
    rival:
      name: Bangpath
      kind: Server Daemon
      text: is polishing his bicycle clips. He gives a PARITY BIT to anyone who guards the letter until he takes it to Head Office.
    thing: A scarlet **envelope** is clamped in the outgoing rack. Unless paper of the same weight replaces it, a bell rings.
    clues:
      - The envelope in Joaquim’s pocket, marked “B., if I ever dare”, holds his resignation.
      - Bangpath says the letter smells of violets, and wishes that anyone would write to him like that.
      - Held to the light, it is a sonnet that rhymes “Bangpath” with “warm bath”. It is signed Joaquim.
    clock:
      - Joaquim gets his arm stuck in a slot in ${lead_room} and is franked once a minute until freed.
      - Bangpath posts two Daemons in ${thing_room}. They weigh everyone on the way in and out.
      - Bangpath sets off with the letter by bicycle, doing 3 damage to anyone in the way. Joaquim runs behind.
    outcome: "Each pays for his own errand. Get Bangpath to read the poem and he counts it delivered: both pay, and the crew may borrow the bicycle."

  - title: The Five Hundred Miles
    text: No mail will travel more than 500 miles. **Dr Achebe** must get a grant bid to California by five, and wants the timer that is to blame. **Lockjaw** insists that nothing is wrong.
    brief: Mail from this hub dies after 500 miles. I said that was impossible, and then a statistician showed me a map. Ask for Dr Achebe. She has a deadline and a quantity of grant money.
    secret: Lockjaw shortened the timer on purpose. A worm is loose in California, and any connection that gets that far will bring it back.
    lead:
      name: Dr Achebe
      kind: User
      text: is drawing circles on a map with a pin and string. She pays 5 TOKENS to have the timer in ${thing_room} turned up.
    rival:
      name: Lockjaw
      kind: Sysop
      text: is nailing planks over a pipe marked WEST. He lends his spare GUN.EXE to anyone who keeps her off the timer, no questions.
    thing: An **egg timer** wired into the main line holds three milliseconds of sand. Laid on its side, it lets mail go any distance.
    clues:
      - Her last letter from California breaks off in mid-word, and has a neat round hole chewed in it.
      - Lockjaw’s pipe thumps from the far side. His unsent report reads “Worm in Calif. My fault.”
      - The missing sand is in a bag marked “Put back when California is wormed. Lockjaw.”
    clock:
      - Returned mail fills ${lead_room} to the waist. Anything dropped there takes a roll +TAC to find.
      - Lockjaw cuts the range to ten feet. In ${rival_room}, speech and shots carry no further than that.
      - Dr Achebe tips the timer. A worm (8 HP, 1d6 damage) starts squeezing into ${thing_room}.
    outcome: Turn it up for 5 TOKENS and a worm (8 HP, 1d6 damage). Guard it and keep the gun. Ambush the worm with Lockjaw first and both pay. The bid could also go by ordinary post.

  - title: The First Message
    text: "**LO**, the first message ever sent, crashed after two letters and has wandered the hub since 1969. It wants its ending. **Curator Haddad** means to frame it, unfinished, at today’s anniversary."
    brief: The first message on the ARPANET got as far as LO. It is still down there, poor thing, and asking for the rest of itself. It predates every lock in the building, so I should be nice to it.
    secret: The ending is GIN. Once whole, LO logs its finder in on a 1969 account with full rights. Haddad knows, and wants that account himself.
    lead:
      name: LO
      kind: Phantom
      text: "is trying letters on the end of itself: LOAF, LOBSTER. It will walk the crew through one wall for the packet in ${thing_room}."
    rival:
      name: Curator Haddad
      kind: Hacker
      text: is dusting a glass case with straps inside. He pays 4 TOKENS for LO and the packet, delivered separately.
    thing: A yellowed **packet** marked GIN has been mistaken for drink. Two tipsy Daemons will swap it only for a better bottle.
    clues:
      - LO recalls being sent to “log” someone “in”, as the only user there was, with rights to everything.
      - Haddad’s case has a keyboard hidden in the plinth, and a list headed “Once I am root”.
      - The packet’s docket says “Part 2 of 2. Grants full rights to whoever joins the parts.”
    clock:
      - LO tries the ending CK. Every lid and drawer in ${lead_room} locks, the crew’s pockets included.
      - Haddad sets out a trail of vowels leading to ${rival_room}, and LO starts to follow it.
      - LO is strapped into the case. Haddad heads for ${thing_room} with a bottle of sherry.
    outcome: Complete LO and it keeps its word; whoever joins the parts may also give one order that any process obeys. Sell to Haddad and he uses that order to get his TOKENS back.

  - title: Flame War
    text: "**Bronwen** has been feuding by post with a stranger for a year, and wants her last word sent before the list closes tonight. **Asbestos Kenji** wants it doused before the hub burns down."
    brief: An argument about tabs has entered its second year and the sorting staff are wearing oven gloves. Bronwen wants a courier and has weapons to spare. Kenji, the fire warden, wants a quiet life.
    secret: There is no stranger. A forwarding loop returns Bronwen’s letters a week late with the name torn off, and she disagrees with every word.
    lead:
      name: Bronwen
      kind: Hacker
      text: is typing with smoking fingers. She gives a flamethrower (1d6+1 damage, three shots) if her reply in ${thing_room} is sent.
    rival:
      name: Asbestos Kenji
      kind: Daemon
      text: is filling buckets from a teacup. He gives his fire blanket (1 armour) to see the reply put out for good.
    thing: Her ninety-page **reply** glows in a coal scuttle. It deals 1 damage a room to carry and sets light to loose paper.
    clues:
      - The enemy’s letters have the same dropped e as Bronwen’s keyboard. Each matches one of her carbons.
      - Kenji’s fire log shows every blaze leaving by one tube and coming back by the next, a week later.
      - The address, read hop by hop, goes through nine hosts and ends at Bronwen’s own pigeonhole.
    clock:
      - The sacks in ${thing_room} catch fire. Crossing deals 1 damage to anyone who is not soaked.
      - Kenji sets off the sprinklers in ${rival_room}. Paper items carried through turn to pulp.
      - Bronwen decides that one of the crew is the stranger, and comes to make her point in person.
    outcome: Send it for the flamethrower or douse it for the blanket. Prove the loop and Bronwen, who calls it the best opponent she ever had, hands over the weapon and a PARITY BIT for silence.

  - title: Postage Due
    text: "**Little Endian** was posted here with too few stamps, and unclaimed mail is pulped tonight. Her brother **Big Endian** wants her out. **Inspector Diallo** wants the postage paid in full."
    brief: A Daemon has got herself stuck in the post and is to be pulped at closing. Her brother, Big Endian, is the large one crying. He can lift anything, and you will meet things that need lifting.
    secret: She posted herself to get away from her brother, who carries her everywhere. She wants to be sent on to Hawaii, and Diallo is stalling for her.
    lead:
      name: Big Endian
      kind: Server Daemon
      text: is knitting a very small harness. He carries and breaks things for the crew all floor if they fetch the crate in ${thing_room}.
    rival:
      name: Inspector Diallo
      kind: User
      text: is losing the pulping order again. She offers a customs seal, good against one search, if the crate gets its 3 TOKENS of postage.
    thing: A **crate** with air holes is stamped INSUFFICIENT POSTAGE. It is bolted from inside and bites fingers for 1 damage.
    clues:
      - He shows a “ransom note” in her own writing. Read from the other end, it says “I need some space.”
      - Diallo has the posting slip. Sender and contents are the same, and the address is Honolulu.
      - Through an air hole she can be seen in sunglasses, reading a guide to Hawaii. She asks if he has gone.
    clock:
      - Big Endian starts shaking every parcel in ${lead_room}. Roll +RFX there or be picked up and shaken.
      - Diallo is overruled. The pulper is wheeled into ${thing_room} and begins on the nearest sacks.
      - The crate is on the pulper’s belt, and Big Endian is holding Diallo upside down in ${rival_room}.
    outcome: Return her and he serves for this floor. Pay the postage and get the seal. Talk him into paying it himself and the crew has both, and a postcard with a PARITY BIT on the next floor.

  - title: A Wonderful Opportunity
    text: "**Gary from Sales** has written the first advertisement ever addressed to everyone, and needs the master list by tonight. **Hostmaster Liv** wants the list brought to her for safe keeping."
    brief: A salesman wants to send one advertisement to every address on the network. I cannot see it catching on. He pays well, and Hostmaster Liv, who is against it, can make you officially exist.
    secret: Liv has already sold the list to CYCLOPS, who want to know who is on it. The crew’s real addresses were added this morning.
    lead:
      name: Gary from Sales
      kind: User
      text: is licking the first of 4,000 envelopes. He pays 5 TOKENS for the list in ${thing_room}, and will drop any names on request.
    rival:
      name: Hostmaster Liv
      kind: Name Dragon
      text: is lecturing a pillar on privacy. For the list she registers the crew as real Users, proof against one inspection.
    thing: The **host list** is a roll of paper as big as a tractor tyre. It rolls easily, and does not stop easily (3 damage).
    clues:
      - Gary tried to buy it from Liv. She said that a one-eyed firm had outbid him and wanted sole rights.
      - Liv is sitting on a new hoard. Every TOKEN is stamped with an eye, and the receipt says “one list”.
      - "The last lines are the crew’s real addresses, over a tag: SOLD TO CYCLOPS, COLLECT FROM LIV."
    clock:
      - Gary sends a trial batch. Leaflets pour into ${lead_room}, and the Users who come to complain block it.
      - A Sysop with an eye on his lapel arrives in ${rival_room} to collect, and starts timing Liv.
      - Liv rolls the list out of ${thing_room} herself, reading aloud. She will reach the crew’s names soon.
    outcome: Gary pays, and junk mail follows the crew for ever. Liv registers them, but CYCLOPS learns where their chairs are. Tear off the last lines first and either deal is safe.

  - title: The Last Collection
    text: "**Ferryman** has carried the night mail for twelve years and is to be replaced today by **Jetstream**, unless he wins a race to deliver one parcel. Both want it fetched to their own starting line."
    brief: Old mailer against new, one parcel, winner keeps the job. The smart money is on Jetstream, so I have backed Ferryman. He knows every short cut on the floor and is looking for a team.
    secret: Jetstream is fast because she throws the mail away and forges the receipts. Ferryman has been delivering it for her by night, and is worn out.
    lead:
      name: Ferryman
      kind: Daemon
      text: is asleep standing up, in running shoes. He shows every hidden way on this floor for the parcel in ${thing_room}.
    rival:
      name: Jetstream
      kind: Server Daemon
      text: is signing photographs. For the parcel she gives a pair of winged sandals that outrun one pursuit.
    thing: The **race parcel** holds a full bowl of goldfish and must arrive unspilt. Any hurry takes a roll +RFX.
    clues:
      - Ferryman’s sack is full of Jetstream’s mail, stained with tea leaves from the bin he found it in.
      - Jetstream’s satchel has no bottom. She has a pad of receipts, all signed in her own hand.
      - The parcel’s receipt is already signed and filed by Jetstream. A bin has been placed ready.
    clock:
      - Spectators line ${thing_room}, taking bets of up to 3 TOKENS at two to one against Ferryman.
      - Jetstream greases the floor of ${lead_room}. Roll +RFX there or drop whatever is being carried.
      - The race starts. Ferryman collapses in ${rival_room} and names one of the crew as his substitute.
    outcome: Help Ferryman for his short cuts, or Jetstream for the sandals. Ask the judges to see the goldfish after she wins, and she is disqualified; the crew gets both prizes and a fish.

  - title: The Two Generals
    text: "**General Ito** and **General Bakshi** have agreed to storm the canteen together, but neither will move until sure that the other got the last message. The canteen shuts in an hour."
    brief: Two generals have spent nine years confirming a lunch. It is a famous problem and provably cannot be solved, so do not spend long on it. Ask for General Ito, who has troops to lend.
    secret: Their runner has hidden every ninth receipt to keep his job. Neither general has thought of walking over, and each fears the other is offended.
    lead:
      name: General Ito
      kind: Phantom
      text: is moving a salt cellar across a map. She lends two Daemons for one fight if the dispatch bag in ${thing_room} comes to her.
    rival:
      name: General Bakshi
      kind: User
      text: is drafting a receipt for a receipt. He gives his field glasses, which see through one wall, to have the bag first.
    thing: The **dispatch bag** has a Daemon runner asleep in it. If woken, he grabs the top letter and bolts for the next room.
    clues:
      - Ito’s file lacks every ninth receipt. She fears that Bakshi is sulking; the runner told her so.
      - Bakshi pays the runner by the trip, and has noticed that he now owns a boat. He misses Ito badly.
      - The bag’s lining is stuffed with undelivered receipts and a savings book in the runner’s name.
    clock:
      - Ito posts sentries in ${lead_room}. They make visitors confirm everything twice, then confirm that.
      - Bakshi takes the crew for enemy interceptors and mines ${rival_room} with drawing pins (1 damage).
      - Ito attacks alone and is driven back to ${thing_room} under a hail of rolls, 1 damage a round to all there.
    outcome: Whoever gets the bag pays, and sends the crew back with a receipt. Walk one general over to the other and both pay, then bring back a lunch that heals everyone 1d6.
