# Room situations and premises for hub floors. Situations use no slots but dice;
# premises may use ${lead_room}, ${rival_room} and ${thing_room}.

floor/room/hub/mail-counter:
  - text: The **parcel scales** announce the weight and contents of whatever is put on them, tactlessly.
    secret: They identify any item or file. Unless paid 1 TOKEN, they add “and one intruder, second class”, ticking the clock.
  - text: "Three large **stamps** lie on the counter under a notice: LIVE GOODS MUST HAVE AIR HOLES."
    secret: Anyone stamped and addressed is whisked to that room on this floor, arriving wrapped in string.
  - text: Old **wanted posters** hang by the counter. The newest has no name yet, and says INFORMANTS MUST SIGN.
    secret: Write in any denizen’s name and the next encounter hunts them instead. The victim reads the signature, and turns hostile.
  - text: A **pensioner** at the window is paying for one stamp in single bits, and has just lost count.
    secret: Waiting behind her ticks the clock. Pay her 1 TOKEN and she sends one foe home. She knows his mother.
  - text: The **pen** is on a chain that runs out of a hole in the counter for as long as anyone pulls.
    secret: There is enough chain for three rooms, and it bears any weight. Two tugs reel it in, with whatever is tied on.
  - text: One last **change of address card** lies beside a slot marked TAKES EFFECT AT ONCE.
    secret: Whoever is named on it moves to the room written there, and their deliveries and enemies follow.
  - text: Under glass is a sheet of **misprinted stamps**, modem upside down, marked RESERVED. The case is held shut by gum.
    secret: It spends as 5 TOKENS. The next denizen met had reserved it, and is hostile unless it is handed over.
  - text: The **insurance desk** is automatic. A sign promises DOUBLE YOUR GOODS BACK, NO QUESTIONS.
    secret: For 2 TOKENS it covers one item. If an enemy destroys it on this floor, two replacements arrive by tube.
  - text: A **franking machine** has broken loose and is stamping its way along the counter, full of coins.
    secret: It has 5 HP and hits for 3. Beaten, it spills 4 TOKENS. Anyone hit is second class, and acts last all floor.
    tags: [hazard]
  - text: The **queue ropes** wind back and forth across the empty floor. One of them has a bulge in it.
    secret: They crush queue jumpers for 3 damage. Walk it all (tick the clock) or roll +RFX. The bulge is 3 TOKENS.
    tags: [hazard]
  - text: A **wrapping machine** snaps its string at passers-by. Several parcels beside it are chair-shaped.
    secret: Go near and roll +RFX or be parcelled until cut free. A volunteer gets leg holes and 1 armour for one fight.
    tags: [hazard]
  - text: Lightning has struck the counter several times around an open **chain letter**.
    secret: A reader has -1 to rolls until they get two others to read it, then +1 for the floor. It is safe face down.
    tags: [hazard]
  - text: A sack of **letters to Father Christmas**, mostly complaints, waits beside a red hat and a form headed VOLUNTEERS.
    secret: Every denizen has written. The hat’s wearer knows what each one wants, and is blamed for last year (-1 CRE).
  - text: The **telegram desk** charges 1 TOKEN for five words. A Daemon in a pillbox hat is gargling.
    secret: He sings the words to anyone on this floor, who must stand and listen for three rounds. Insults cost the same.

floor/room/hub/mailboxes:
  - text: One **mailbox** bulges with eleven years of a science fiction mailing list. Its hinges are giving.
    secret: Opening it fills the room waist deep and stops any chase. Issue one, at the very bottom, spends as 3 TOKENS.
  - text: Two boxes are firing **holiday replies** at each other across the aisle, faster and faster.
    secret: "Each names an absent User, a safe alias worth +1 to bluff. Block one box and the other bursts: tick the clock."
  - text: Fresh sawdust lies under the box marked **POSTMASTER**, which has just been made bigger again.
    secret: Complaints posted here are acted on. The first person complained of is called away from their room for a scene.
  - text: Biff, a small mechanical **dog**, sits on the boxes and barks whenever mail arrives.
    secret: Give him a letter to chew and he follows, barking just before each encounter. He also barks if the crew hides.
  - text: One box has a crew member’s **real name** on it, under a stencilled eye.
    secret: It holds a CYCLOPS job offer and 3 TOKENS on account. Take them and the next encounter demands a report, or a refund.
  - text: A **key** has been left in a box marked TO LET. There is a draught from inside.
    secret: Anything put in can be taken out of any drawer in the tower by the key’s holder. It has room for one item.
  - text: A **forwarding order** is taped to one box. Its flap has chewed the same postcard for years.
    secret: The card says “Come home, all is forgiven.” Any denizen given it, bar a boss, goes, and leaves the crew 3 TOKENS.
  - text: Box 0 has tiny **curtains** and a milk bottle outside. A lost **packet** has set up home there.
    secret: It has been everywhere and describes any two rooms on this floor, if the crew swears not to deliver it.
  - text: A **parcel** wedged in a top box is ticking. Its label says UNSUBSCRIBE ME, a thousand times over.
    secret: "It is a mail bomb: 1d6 damage to all here if yanked. Roll +TAC to ease it out and keep it; it bursts when thrown."
    tags: [hazard]
  - text: Shreds of sleeve hang from a low **mail slot**. A **PARITY BIT** lies just inside.
    secret: The flap bites for 3 damage and holds on. It stays wide open for as long as it is being fed paper.
    tags: [hazard]
  - text: "**Junk mail** is nesting in the top row. A catalogue circles overhead, calling “Dear Occupant”."
    secret: The flock (6 HP, 1 damage to all) dives at anyone whose name is spoken here. It follows them for three rooms.
    tags: [hazard]
  - text: The wall of boxes leans inward under a **quota gauge** at 99 per cent. A postcard is sliding towards a slot.
    secret: Roll +RFX to catch it, or stand well back. If it lands the wall falls for 1d6 damage and spills a GUN.EXE.
    tags: [hazard]
  - text: An **arm** sticks out of box 114, holding a sandwich. It has been stuck since pay day.
    secret: Pull (roll +FRC) and a User comes out, eight feet long and grateful. She fetches one thing from another room.
  - text: "A chalk cross marks one **box**. Taped inside its lid is a note: THE GEESE FLY AT NOON."
    secret: It is a dead drop. Leave any file, and after one tick it has become 3 TOKENS and a demand for more.

floor/room/hub/receiving:
  - text: Crates marked 1 OF 4, 2 OF 4 and 4 OF 4 wait on a pallet. The **chute** above them is rattling.
    secret: Roll +FRC to free crate 3. Together they make a motor trolley that seats four and outruns any denizen.
  - text: Someone has backed a **station wagon** full of tapes up to the dock and left the engine running.
    secret: It holds every manual ever written. Tick the clock to find the one for any machine, and get +2 on rolls to use it.
  - text: A **container** has been delivered with the removal men still in it, playing cards on a piano.
    secret: The two are Users, and carry anything to any room for 1 TOKEN. They put it down at the first encounter, for tea.
  - text: Up and down the dock paces a **pigeon** with a tape strapped to its leg, waiting for a signature.
    secret: Once signed for, it carries one message or small item to anyone in the tower. On a 1 in 6 it arrives twice.
  - text: Forty **crates** are addressed to a Mr Test, at 123 Test Street. Each is stamped STORAGE FEES OWING.
    secret: "Whoever claims to be him gets a patch kit (heals 1d6) and a bill: pay 2 TOKENS or tick the clock."
  - text: An unclaimed **crate** demands 2 TOKENS cash on delivery. It has air holes, and postmarks from Norway.
    secret: Inside is a robot lobster that nips one foe a fight for 3 damage. It takes orders only in a Norwegian accent.
  - text: Two **bins**, BIG END FIRST and LITTLE END FIRST, are joined by a machine that turns parcels round.
    secret: "An item fed through works backwards from then on: a gun heals and a patch kit harms. It jams after one."
  - text: A **stowaway** peers from a sack of foreign mail. Her letters all have accents on them.
    secret: She is a Daemon, and does three tasks free if hidden from Sysops. She is ill on anything that handles only English.
  - text: Parcels are piling up in a **hopper** marked MAX 512. A painted line near the top is already covered.
    secret: One more and it spills, for 3 damage to all near. An order left on top overflows into any one machine, which obeys.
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
  - text: Polystyrene **packing chips** are pouring from a split carton, already ankle deep and squeaking.
    secret: They fill this room in one tick. Roll +TAC to find the tap and keep the carton, which will stop one chase.
  - text: A **crate** marked OFFICE SUPPLIES has claw marks, on the outside. It is whimpering.
    secret: Inside is a lion tamer, who holds off one foe for a fight. Her lion (8 HP, 1d6 damage) joins the next encounter.

floor/room/hub/monitoring:
  - text: Little bulbs mark the hosts on a **map of the ARPANET**. The bulb for Utah is loose.
    secret: Unscrewing it sends all of Utah’s mail through any one room. Its occupants spend a scene digging out.
  - text: A **canary** in headphones sits on the main cable. Six small graves are lined up in a window box.
    secret: It faints one room before each encounter. It will come along, on a written promise that someone else goes first.
  - text: Today’s traffic scrolls out of a **pen recorder**. The crew’s arrival is a spike, ringed in red.
    secret: Roll +CRE to redraw it as a hiccup and reset the clock to 10. Tearing it off leaves a gap that a Sysop looks into.
  - text: Last month’s **accounts log** is out by 75 cents. Someone has left a sleeping bag under the printer.
    secret: Tracing it (tick the clock) finds a spy in Hanover. For silence he pays 4 TOKENS, or says who is in every room.
  - text: A pair of **headphones**, with a live mouthpiece, is clothes-pegged to the main cable.
    secret: Pegged to any cable, they pick up one room of the wearer’s choice. Roll +TAC, or those in it hear breathing.
  - text: Every **warning light** is green. A pot of green **paint** stands on the console, still wet.
    secret: Anything painted green is ignored for a scene, be it a bomb or a burglar. There is enough in the pot for two.
  - text: The **duty operator** is asleep, with eyes painted on his lids and a finger on the ALL WELL button.
    secret: While it is held, the crew’s first chaos does not tick the clock. His elbow is propped on 3 TOKENS.
  - text: "The **master clock** is under a glass dome, with a winding key and a notice: DO NOT SET TO FIVE."
    secret: At five, every denizen but a boss heads for home. They return after two ticks, hostile to anyone carrying the key.
  - text: Loose papers are starting to circle the room. The **barometer** points to BROADCAST STORM.
    secret: Each word spoken here comes back a thousandfold, for 1 damage to all. Pass notes, or goad an enemy into a speech.
    tags: [hazard]
  - text: An **alarm** the size of a terrier is straining at its lead, drawing breath. The collar says FALSE.
    secret: Roll +CRE to soothe it, or it bites for 3 and ticks the clock. Let off in another room, it draws everyone there.
    tags: [hazard]
  - text: One **monitor** shows this room ten seconds from now. In it, one of the crew is lying on the floor.
    secret: A light fitting falls for 1d6 damage on whoever stands and watches. Lying down on purpose satisfies the picture.
    tags: [hazard]
  - text: The **load gauge** is in the red, and a **relief valve** is whistling at head height.
    secret: Duck past, or roll +FRC to vent the load into any room, where everyone then acts last. A miss scalds for 3 damage.
    tags: [hazard]
  - text: Two **cameras** have been watching each other for years. Each has a thick file on the other.
    secret: Give either some gossip and it shows who is in any one room. Unless given some too, the other ticks the clock.
  - text: The **uptime counter** is a minute short of 1,000 days. Champagne waits beside a very loose plug.
    secret: Let it pass and each glass heals 2. Kick the plug and the next encounter sits weeping for a scene.

floor/room/hub/validation:
  - text: A pair of **scales** weighs ones against zeros. A sack of spare zeros leans against the bench.
    secret: A zero stuck on a TOKEN makes it pass for ten. Two are still sticky; each drops off a room later.
  - text: The **spelling checker** has a hopper, a red pencil and a very small dictionary.
    secret: "It changes one letter of an item’s name, and the item to match: GUN to GUM, CAP to MAP. Each player gets one go."
  - text: Letters with one bit wrong fill the **reject bin**. The top one awards a pay rise of minus 32,768.
    secret: Hand it to any denizen but a boss and they storm off to Payroll for a scene, leaving whatever they were guarding.
  - text: A **notary machine** offers to certify any statement. Its seal is nearly worn through.
    secret: It seals one sentence, true or not, if nobody in the room laughs. The first denizen shown the certificate believes it.
  - text: A **proofreader** is chained to a desk, ringing mistakes in the crew’s speech with a red pen.
    secret: Freed, she finds the flaw in any one order or fee and voids it. Until then she corrects the crew’s lies aloud.
  - text: Three **voting machines** check each letter. The third always disagrees and has a bag over its head.
    secret: The third is the one that works. Carried off, it rules three statements true or false, as rudely as it can.
  - text: A **date stamp** the size of a pile driver has wheels for day, month and a two-digit year.
    secret: "Set to 00, it makes any item eighty years older: locks rust, orders lapse and a sandwich becomes a weapon."
  - text: Behind a curtain stands the **duplicate detector**, which has two seats, two slates and a bell.
    secret: Any two who write the same answers to three questions count as one person, and can share HP on this floor.
  - text: Hat brims and fingertips of gloves lie under a bladed **slot** marked TRUNCATE TO FIT.
    secret: It trims any one thing to pocket size, still working. Roll +RFX to hold it steady, or take 3 damage.
    tags: [hazard]
  - text: "Tape marks out a square: BEWARE **COSMIC RAYS**. The floor inside is chequered with burns."
    secret: "Stand in it and roll 1d6: 1 is a level of DATA LOSS, 2 or 3 is 3 damage, and 4+ heals fully. Outside is safe."
    tags: [hazard]
  - text: A **rejected letter** has folded itself into a wasp. Its nest fills the OUT tray.
    secret: Disturb the tray and 1d6 more attack (1 HP, 1 damage). Under it are 4 TOKENS in stamps. Smoke calms them.
    tags: [hazard]
  - text: The **rounding machine** stands in a pile of shaved-off corners. It inhales every few seconds.
    secret: Go near and roll +FRC or be rounded down, for 2 damage. Years of shavings in its tray add up to 5 TOKENS.
    tags: [hazard]
  - text: A **signature book**, headed BEWARE OF FORGERS, has a specimen from everyone. The Manager’s is a smiling face.
    secret: "Roll +TAC to forge an order that any one denizen obeys. On a miss it is too good: tick the clock."
  - text: A **parcel** has failed its check 400 times and sits in the corner in a dunce’s cap.
    secret: "The checker is wrong. Prove it (roll +TAC) and the parcel opens itself in gratitude: it is a GUN.EXE (1d6)."

floor/room/hub/sorting:
  - text: The **routing table** is a real table, with model railway points and a luggage label on each line.
    secret: Swap two labels and everyone bound for one room goes to the other. It is put right after the next encounter.
  - text: An old **sorter** flicks letters into forty sacks, blindfold. He has not missed since 1969.
    secret: "He throws any item to any room, or at anyone (1d6), once. He first wants a challenge: roll +RFX to outdo him."
  - text: One grey **envelope** rides round and round the belt, with ${2d6*10} postmarks and one hop left to live.
    secret: It is a love letter for the next denizen met, bar a boss. Delivered by hand, it makes an ally for this floor.
  - text: Rows of **pneumatic tubes** gulp and spit. One canister is big enough to sit in, and has a cushion.
    secret: It fires a rider to any room on the floor. They must name every room on the way, in one breath, or land short.
  - text: A postal **cap** and **satchel** hang on a peg, over a card that says BACK IN 5 MS.
    secret: Nobody attacks the wearer first, but everyone met hands over a parcel for another room. At three undelivered, the truce ends.
  - text: The **dead letter** bin has a wreath on it. The letters groan their addresses at passers-by.
    secret: Read one aloud and it rises to haunt its sender, any denizen the crew names. Rolls against them get +1.
  - text: The **belt** ends at a sack marked MISCELLANEOUS, which has a chimney and a flag.
    secret: Lost parcels have founded a republic. Recognise it and their ambassador rides along, granting immunity from one attack or fee.
  - text: A roll of red **PRIORITY labels** is locked in a cage with a gap at the bottom.
    secret: Roll +TAC to fish out two. Whoever wears one acts first in a fight; if two are worn at once, neither works.
  - text: Two **belts** meet head on. Parcels collide, back off for a random time and try again.
    secret: Roll +RFX to cross or take 3 damage. Anyone who says “After you” and waits is let through with great courtesy.
    tags: [hazard]
  - text: A **mail train** is signalled. The rails cross the carpet, and a **registered bag** is lying on them.
    secret: "It comes in three rounds, for 1d6 damage. The bag (5 TOKENS) is tied down: roll +TAC to undo it, one try a round."
    tags: [hazard]
  - text: A **guillotine** chops long messages into equal packets and numbers the pieces. Its guard is off.
    secret: A person comes out as six live parcels that fit through any gap. Roll +TAC to reassemble; a miss is 1d6 damage.
    tags: [hazard]
  - text: Parcels marked **FRAGILE** are diverted under a large mallet. A spare roll of the tape lies on the belt.
    secret: Roll +RFX for the tape or take 3 damage. The mallet’s arm reaches into the next room to hit anything wearing it.
    tags: [hazard]
  - text: A **sniffer pig** in a postal cap is rooting for money in birthday cards and other people’s coats.
    secret: It finds 1 TOKEN a room for whoever holds its lead. On 1-in-6 it robs a denizen, who is hostile until repaid.
  - text: Everything here is in **alphabetical order**, from the apron to the zip. A buzzer eyes the crew.
    secret: They must cross in order of name, or be reshelved for 1 damage each. Under G is a GUN.EXE (1d6), under W a wasp.

floor/premise/hub:
  - title: Return to Sender
    text: "**Joaquim** posted a furious resignation letter last night and wants it back before the noon delivery. **Bangpath** has never failed to deliver and does not mean to start."
    brief: A User called Joaquim has sent a letter he regrets. We have all done it; mine went to the whole faculty. He works in Routing and can get you anywhere on the floor, if you can get between a postman and his duty.
    secret: Joaquim mixed up two envelopes. This one holds his love poem to Bangpath, and the resignation is still in his pocket.
    lead:
      name: Joaquim
      kind: User
      text: is fishing in a slot with a coat hanger. Wants his letter from ${thing_room}; offers two trips by post to any room.
    rival:
      name: Bangpath
      kind: Server Daemon
      text: is polishing his bicycle clips. Wants the letter guarded until his noon round; offers a PARITY BIT.
    thing: A scarlet **envelope** is clamped in the outgoing rack. Unless paper of the same weight replaces it, a bell rings.
    clues:
      - The envelope in Joaquim’s pocket, marked “B., if I ever dare”, holds his resignation.
      - Bangpath says the letter smells of violets, and wishes that anyone would write to him like that.
      - Held to the light, it is a sonnet that rhymes “Bangpath” with “warm bath”. It is signed Joaquim.
    clock:
      - Joaquim gets his arm stuck in a slot in ${lead_room} and is franked once a minute until freed.
      - Bangpath posts two Daemons in ${thing_room}. They weigh everyone on the way in and out.
      - Bangpath sets off with the letter by bicycle, doing 3 damage to anyone in the way. Joaquim runs behind.
    outcome: "Return the letter to Joaquim for two trips by post. Guard it until noon for Bangpath’s PARITY BIT. Get Bangpath to read the poem and he counts it delivered: the crew gets both rewards and the loan of his bicycle."
    late: "Bangpath delivers the poem to Personnel, who sack them both. Undelivered mail chokes the floor: crossing any room ticks the clock."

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
      - Achebe’s last letter from out west breaks off in mid-word, and has a neat round hole chewed in it.
      - Lockjaw’s pipe thumps from the far side. His unsent report reads “Worm in Calif. My fault.”
      - The missing sand is in a bag marked “Put back when California is wormed. Lockjaw.”
    clock:
      - Returned mail fills ${lead_room} to the waist. Anything dropped there takes a roll +TAC to find.
      - Lockjaw cuts the range to ten feet. In ${rival_room}, speech and shots carry no further than that.
      - Dr Achebe tips the timer. A worm (8 HP, 1d6 damage) starts squeezing into ${thing_room}.
    outcome: Turn the timer up for 5 TOKENS, and a worm (8 HP, 1d6 damage) gets in. Guard it and keep Lockjaw’s gun. Help him ambush the worm first, then send the bid, and both pay.
    late: The worm eats Dr Achebe’s bid and Lockjaw’s planks, then divides. One worm (8 HP, 1d6 damage) joins every later encounter here.

  - title: The First Message
    text: "**LO**, the first message ever sent, crashed after two letters and has wandered the hub since 1969. It wants its ending. **Curator Haddad** means to frame it, unfinished, at today’s anniversary."
    brief: The first message on the ARPANET got as far as LO. It is still down there, poor thing, and asking for the rest of itself. It predates every lock in the building, so I should be nice to it.
    secret: The ending is GIN. Once whole, LO logs its finder in on a 1969 account with full rights. Haddad knows, and wants that account himself.
    lead:
      name: LO
      kind: Phantom
      text: "is trying on endings: LOAF, LOBSTER. Wants the packet from ${thing_room}; offers to walk the crew through one wall."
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
    outcome: "Give LO its ending: it walks the crew through one wall, and they may give one order that any denizen obeys. Sell both parts to Haddad for 4 TOKENS, and he soon orders the money handed back."
    late: Haddad completes LO under glass and logs in with full rights. His first order takes one item from each of the crew.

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
      text: is filling buckets from a teacup. Wants Bronwen’s reply put out for good; offers his fire blanket (1 armour).
    thing: Her ninety-page **reply** glows in a coal scuttle. It deals 1 damage a room to carry and sets light to loose paper.
    clues:
      - The enemy’s letters have the same dropped e as Bronwen’s keyboard. Each matches one of her carbons.
      - Kenji’s fire log shows every blaze leaving by one tube and coming back by the next, a week later.
      - The address, read hop by hop, goes through nine hosts and ends at Bronwen’s own pigeonhole.
    clock:
      - The sacks in ${thing_room} catch fire. Crossing deals 1 damage to anyone who is not soaked.
      - Kenji sets off the sprinklers in ${rival_room}. Paper items carried through turn to pulp.
      - Bronwen decides that one of the crew is the stranger, and comes to make her point in person.
    outcome: "Send the reply for Bronwen’s flamethrower. Douse it for Kenji’s blanket. Prove that she is arguing with herself and the feud ends: both pay, and she adds a PARITY BIT for silence."
    late: "Bronwen posts her reply, and Kenji runs out of buckets. The hub catches: entering any room deals 1 damage unless soaked."

  - title: Postage Due
    text: "**Little Endian** was posted here with too few stamps, and unclaimed mail is pulped tonight. Her brother **Big Endian** wants her out. **Inspector Diallo** wants the postage paid in full."
    brief: A Daemon has got herself stuck in the post and is to be pulped at closing. Her brother, Big Endian, is the large one crying. He can lift anything, and you will meet things that need lifting.
    secret: She posted herself to get away from her brother, who carries her everywhere. She wants to be sent on to Hawaii, and Diallo is stalling for her.
    lead:
      name: Big Endian
      kind: Server Daemon
      text: is knitting a very small harness. Wants the crate from ${thing_room}; offers to lift and break things all floor.
    rival:
      name: Inspector Diallo
      kind: User
      text: is losing the pulping order again. She offers a customs seal, good against one search, if the crate gets its 3 TOKENS of postage.
    thing: A **crate** with air holes is stamped INSUFFICIENT POSTAGE. It is bolted from inside and bites fingers for 1 damage.
    clues:
      - Big Endian has a “ransom note” in her writing. Read backwards, it says “I need some space.”
      - Diallo has the posting slip. Sender and contents are the same, and the address is Honolulu.
      - Through an air hole she can be seen in sunglasses, reading a guide to Hawaii. She asks if he has gone.
    clock:
      - Big Endian starts shaking every parcel in ${lead_room}. Roll +RFX there or be picked up and shaken.
      - Diallo is overruled. The pulper is wheeled into ${thing_room} and begins on the nearest sacks.
      - The crate is on the pulper’s belt, and Big Endian is holding Diallo upside down in ${rival_room}.
    outcome: "Return her to Big Endian and he lifts and breaks things all floor. Pay the 3 TOKENS for Diallo’s seal. Talk him into paying it himself: the crew gets both, and a PARITY BIT from Hawaii."
    late: Little Endian is pulped and comes out as postcards. Her brother drops Diallo and joins every later encounter here, hostile.

  - title: A Wonderful Opportunity
    text: "**Gary from Sales** has written the first advertisement ever addressed to everyone, and needs the master list by tonight. **Hostmaster Liv** wants the list brought to her for safe keeping."
    brief: A salesman wants to send one advertisement to every address on the network. I cannot see it catching on. He pays well, and Hostmaster Liv, who is against it, can make you officially exist.
    secret: Liv has already sold the list to CYCLOPS, who want to know who is on it. The crew’s real addresses were added this morning.
    lead:
      name: Gary from Sales
      kind: User
      text: is licking the first of 4,000 envelopes. Wants the list from ${thing_room}; offers 5 TOKENS, and to leave off any names.
    rival:
      name: Hostmaster Liv
      kind: Name Dragon
      text: is lecturing a pillar on privacy. Wants the list brought to her; offers real User papers, good for one inspection.
    thing: The **host list** is a roll of paper as big as a tractor tyre. It rolls easily, and does not stop easily (3 damage).
    clues:
      - Gary tried to buy it from Liv. She said that a one-eyed firm had outbid him and wanted sole rights.
      - Liv is sitting on a new hoard. Every TOKEN is stamped with an eye, and the receipt says “one list”.
      - "The last lines are the crew’s real addresses, over a tag: SOLD TO CYCLOPS, COLLECT FROM LIV."
    clock:
      - Gary sends a trial batch. Leaflets pour into ${lead_room}, and the Users who come to complain block it.
      - A Sysop with an eye on his lapel arrives in ${rival_room} to collect, and starts timing Liv.
      - Liv rolls the list out of ${thing_room} herself, reading aloud. She will reach the crew’s names soon.
    outcome: Give Gary the list for 5 TOKENS and a lifetime of junk mail. Give it to Liv for User papers, and CYCLOPS learns where the crew’s bodies are. Tear off the crew’s addresses first and either deal is safe.
    late: "Liv reads out the crew’s names, and Gary takes them down. Their disguises fail: everyone met on this floor is hostile."

  - title: The Last Collection
    text: "**Ferryman** has carried the night mail for twelve years and is to be replaced today by **Jetstream**, unless he wins a race to deliver one parcel. Both want it fetched to their own starting line."
    brief: Old mailer against new, one parcel, winner keeps the job. The smart money is on Jetstream, so I have backed Ferryman. He knows every short cut on the floor and is looking for a team.
    secret: Jetstream is fast because she throws the mail away and forges the receipts. Ferryman has been delivering it for her by night, and is worn out.
    lead:
      name: Ferryman
      kind: Daemon
      text: is asleep standing up, in running shoes. Wants the parcel from ${thing_room}; offers every hidden way on this floor.
    rival:
      name: Jetstream
      kind: Server Daemon
      text: is signing photographs. Wants the parcel brought to her first; offers winged sandals that outrun one pursuit.
    thing: The **race parcel** holds a full bowl of goldfish and must arrive unspilt. Any hurry takes a roll +RFX.
    clues:
      - Ferryman’s sack is full of Jetstream’s mail, stained with tea leaves from the bin he found it in.
      - Jetstream’s satchel has no bottom. She has a pad of receipts, all signed in her own hand.
      - The parcel’s receipt is already signed and filed by Jetstream. A bin has been placed ready.
    clock:
      - Spectators line ${thing_room}, taking bets of up to 3 TOKENS at two to one against Ferryman.
      - Jetstream greases the floor of ${lead_room}. Roll +RFX there or drop whatever is being carried.
      - The race starts. Ferryman collapses in ${rival_room} and names one of the crew as his substitute.
    outcome: "Bring Ferryman the parcel to learn every hidden way here. Bring it to Jetstream for her sandals. Show the judges that she bins the mail and forges receipts: she is disqualified, and the crew gets both rewards and a goldfish."
    late: Jetstream wins by binning the goldfish, and Ferryman is scrapped. She clears his round, binning one item from each of the crew.

  - title: The Two Generals
    text: "**General Ito** and **General Bakshi** have agreed to storm the canteen together, but neither will move until sure that the other got the last message. The canteen shuts in an hour."
    brief: Two generals have spent nine years confirming a lunch. It is a famous problem and provably cannot be solved, so do not spend long on it. Ask for General Ito, who has troops to lend.
    secret: Their runner has hidden every ninth receipt to keep his job. Neither general has thought of walking over, and each fears the other is offended.
    lead:
      name: General Ito
      kind: Phantom
      text: is moving a salt cellar across a map. Wants the dispatch bag from ${thing_room}; offers two Daemons for one fight.
    rival:
      name: General Bakshi
      kind: User
      text: is drafting a receipt for a receipt. Wants the bag before Ito; offers field glasses that see through one wall.
    thing: The **dispatch bag** has a Daemon runner asleep in it. If woken, he grabs the top letter and bolts for the next room.
    clues:
      - Ito’s file lacks every ninth receipt. She fears that Bakshi is sulking; the runner told her so.
      - Bakshi pays the runner by the trip, and has noticed that he now owns a boat. He misses Ito badly.
      - The bag’s lining is stuffed with undelivered receipts and a savings book in the runner’s name.
    clock:
      - Ito posts sentries in ${lead_room}. They make visitors confirm everything twice, then confirm that.
      - Bakshi takes the crew for enemy interceptors and mines ${rival_room} with drawing pins (1 damage).
      - Ito attacks alone and is driven back to ${thing_room} under a hail of rolls, 1 damage a round to all there.
    outcome: "Give Ito the bag for two Daemons in one fight, or Bakshi for the field glasses. Walk one general over to the other: both pay, storm the canteen and bring back a lunch that heals everyone 1d6."
    late: The canteen shuts, Ito is captured, and Bakshi awaits confirmation. His hungry troops requisition all the crew’s food and patch kits.

  - title: Dear Father Christmas
    text: "**Nikolaos** answers the letters to Father Christmas, and wants little Susie’s present on tonight’s last van. **Officer Wanjiru** has stopped it for being four tons overweight."
    brief: A Daemon called Nikolaos has been granting children’s wishes out of government stores. He needs elves for one last parcel. I asked for a chemistry set in 1971, if it should come up.
    secret: Susie, aged six, is a retired colonel who writes in crayon. He has had a missile out of Nikolaos, one piece a year, and this is the last part.
    lead:
      name: Nikolaos
      kind: Server Daemon
      text: is gluing on a beard. Wants the present in ${thing_room} taken to the exit; offers any one item, gift-wrapped.
    rival:
      name: Officer Wanjiru
      kind: Sysop
      text: is being booed by small Daemons. Wants an excuse to open the present; offers 4 TOKENS and her handcuffs.
    thing: The **present** is cone-shaped, in robin paper, on a sledge. Pushing it takes two. Any missed roll nearby makes it beep.
    clues:
      - Susie’s letters ask for fins, then fuel, then a gyroscope. One is absently signed “Col. (retd)”.
      - Wanjiru’s file shows that Susie has been six for nine years, draws an army pension and owns a silo.
      - Under the paper is a warhead. Susie’s list, on a colonel’s notepaper, says “last bit of my misile”.
    clock:
      - Nikolaos sends carol singers to ${rival_room}. Nobody there can be heard, or leave without paying 1 TOKEN.
      - Susie (8 HP, 1d6 damage) arrives in ${lead_room} to hurry things up, in plaits and a moustache.
      - Nikolaos whips eight Daemons out of ${thing_room} with the sledge, doing 3 damage to anyone in the way.
    outcome: "Send the present for any one item, and the colonel completes his missile. Open it for Wanjiru’s 4 TOKENS and handcuffs; Nikolaos is arrested. Swap it for coal: both pay, and the crew keeps a warhead (3d6 damage, once)."
    late: Susie gets his warhead, and Wanjiru arrests Nikolaos. A test firing flattens ${thing_room}, dealing 1d6 damage there and next door.

  - title: The Penny Grey
    text: "**Ifeoma** has put a rare old stamp on her rent cheque, and must catch the noon post or be evicted. **Baron Szabo**, a collector, wants the stamp before anybody franks it."
    brief: Somebody has stuck a priceless stamp on an ordinary letter, and strong men are fainting. Ifeoma only wants it posted. Baron Szabo has a cheque book and the look of a man who uses tweezers at meals.
    secret: Szabo owns the only other Penny Grey, and means to eat this one so that his is unique. Ifeoma has a whole sheet of them in her handbag.
    lead:
      name: Ifeoma
      kind: User
      text: is packing, just in case. Wants her letter in ${thing_room} franked; offers a sofa to rest on (heals 3 each).
    rival:
      name: Baron Szabo
      kind: Name Dragon
      text: is tucking a napkin into his collar. Wants the stamp brought to him unmarked; offers 6 TOKENS.
    thing: The **letter** is inching along a belt towards a franking hammer. Snatch it (roll +RFX) or take 3 damage and a postmark.
    clues:
      - Ifeoma has 99 more in her bag. The Baron said that he owns “the other”, and asked if she had mustard.
      - "Szabo has one Penny Grey, a recipe for the other, and a spy’s unread note: “She has a whole sheet.”"
      - Szabo has already salted the stamp. On its margin Ifeoma has written “99 left, in handbag”.
    clock:
      - Collectors with tweezers fill ${thing_room}. They pick one small item from anyone who stands still.
      - Bailiffs carry Ifeoma’s furniture out through ${lead_room}. Crossing takes a roll +RFX.
      - Ifeoma stamps her moving cards with 99 Penny Greys. Szabo heads for ${lead_room}, breathing fire.
    outcome: "Frank the letter and rest on Ifeoma’s sofa (heals 3 each). Sell Szabo the stamp for 6 TOKENS, and she is evicted. Show him her other 99: he pays 10 TOKENS and her rent, and eats the lot."
    late: Ifeoma is evicted, and Szabo burns the Penny Greys where they lie. Crossing ${lead_room} now deals 3 damage.

  - title: The Great Mail Robbery
    text: "**Fingers Dubois** means to rob the registered mail at midnight and is short of a gang. **Inspector Rao** has been after him for years, and wants informers in place by then."
    brief: A man called Fingers is advertising for accomplices, with a box number. You have the qualifications. There is also an Inspector Rao, who pays by the name, so you could be hired twice.
    secret: Fingers and all his gang are undercover police from another branch. The sack is bait, and the crew will be the only real criminals.
    lead:
      name: Fingers Dubois
      kind: Hacker
      text: is learning slang from a card. Wants the sack in ${thing_room} stolen; offers a cosh (1d6) and half the take.
    rival:
      name: Inspector Rao
      kind: Sysop
      text: is watching through holes in a newspaper. Wants Fingers caught holding the sack; offers a pardon each.
    thing: The **registered sack** holds 8 TOKENS, and is guarded by a man fast asleep with one eye open. It sprays its opener blue.
    clues:
      - Fingers wears police boots and calls his lookout “Sergeant”. He asks if the crew are real crooks.
      - Rao’s mugshots of Fingers and his gang are all cut from one photograph of a police football team.
      - A chit on the sack reads “Bait. Issued to Det. Dubois and squad, for catching real robbers, if any.”
    clock:
      - Fingers rehearses in ${lead_room}. Five men in masks salute him, then ask the crew to speak into a flower.
      - Rao hides constables in the sacks in ${thing_room}. Anything said or put down there is taken as evidence.
      - Whistles blow in ${thing_room}. Both sides arrest each other, and then look round for anyone left over.
    outcome: Steal the sack for Fingers and he arrests the crew. Inform on him and Rao pardons one offence each. Set the two squads on each other and walk off with the sack’s 8 TOKENS.
    late: Fingers and Rao compare badges and, needing a culprit, charge the crew. Bail is 2 TOKENS or one item each.

  - title: Ask Aunt Agatha
    text: "**Aunt Agatha**, the advice columnist, finds that her replies all go to the wrong readers. She wants the sorter mended by tonight’s post. **Chidi**, its mechanic, is stalling."
    brief: The network’s agony aunt has a problem and nobody to write to. Ask for Aunt Agatha, who knows everyone’s shameful secret. She once told me to leave him and take up bees, and my thesis improved at once.
    secret: Her advice is ruinous when it reaches the person who asked. Given to anyone else it works wonders, so Chidi jammed the sorter.
    lead:
      name: Aunt Agatha
      kind: Name Dragon
      text: is telling a pillar to be firmer. Wants the sorter in ${thing_room} mended; offers any denizen’s guilty secret.
    rival:
      name: Chidi
      kind: Hacker
      text: is sitting on a box of spare parts. Wants tonight’s replies shuffled by hand; offers two patch kits (heal 1d6).
    thing: The **sorter** has a spoon jammed in it. Ask it a question and it gives somebody else’s answer, worth +1 if acted on.
    clues:
      - Her fan mail is all for advice meant for others. The nine who got their own write from prison.
      - Chidi got his own reply once, and lost his house. Readers have thrived since he jammed the sorter.
      - The spoon is labelled “Leave in. Her advice only works on the wrong people. Remember Gerald. Chidi.”
    clock:
      - Agatha advises the crew in person in ${lead_room}. Each takes -1 until they swap advice with someone.
      - Agatha hand-delivers one reply. Its reader is now in ${rival_room} with an axe, expressing his feelings.
      - Agatha pulls the spoon out herself. Users pour into ${thing_room}, resigning, eloping and starting fires.
    outcome: Mend the sorter for one denizen’s secret, and every User met later is hostile. Shuffle the replies for Chidi’s two kits. Either way, deliver one enemy their own reply and they leave the floor, ruined, within a tick.
    late: "Everyone gets their own advice, and Chidi emigrates. Agatha has told them to stand up for themselves: every later encounter is hostile."

  - title: With This Ring
    text: No mail moves until the token ring is passed on, and **Marguerite** has taken it as a proposal. She wants it brought to the altar at three. **Mr Boateng** wants it back in circulation.
    brief: The hub works by passing a ring from hand to hand, and somebody has said yes to it. Nothing has been sent since Tuesday but invitations. Ask for Mr Boateng, or for the bride, who is giving out cake.
    secret: The groom only knelt to tie his lace, and Marguerite only said “Yes?” Each is appalled, and is going through with it to be polite.
    lead:
      name: Marguerite
      kind: User
      text: is hemming a veil as slowly as she can. Wants the ring fetched from ${thing_room}, no hurry; offers cake (heals 1d6).
    rival:
      name: Mr Boateng
      kind: Manager
      text: is holding back a wall of mail with his shoulders. Wants the ring passed on; offers his ACCESS CARD.
    thing: The **token ring** is held by the groom, who is locked in a mail cage and faint. Near it, only its holder can speak.
    clues:
      - Marguerite asks what the groom’s name is. She only said “Yes?”, but it seems rude to back out.
      - Boateng’s camera shows the groom tying his lace, and Marguerite saying “Yes?” Both then mouth HELP.
      - The groom says that he was only tying his lace. She cries a lot too, but he does not like to ask why.
    clock:
      - The backlog bursts over ${rival_room}. Boateng is under it, and digging him out takes a roll +FRC.
      - Both mothers arrive in ${lead_room}. They seize any two of the crew as bridesmaids.
      - The wedding begins in ${thing_room}. Objections are invited, but only the holder of the ring can speak.
    outcome: "Give Marguerite the ring for cake, or Boateng for his card; either way she marries. Hold the ring and object: both are freed, and the crew gets cake, card and two honeymoon tickets, each a trip to any room."
    late: "Marguerite marries, politely, and keeps the ring. Boateng lets go: mail floods the floor, and each of the crew loses an item."

  - title: No Such Host
    text: "**Surveyor Ines** put a made-up host on the network map to catch copyists, and wants it scraped off before today’s reprint. **Mayor Dunmore** says he lives there, and wants it saved."
    brief: The network map shows a place called LITTLE NULLING, which its author says that she invented. Its mayor has come to complain. Either will pay for help, though I should ask to see the mayor’s money first.
    secret: The whole hub gives that address to its creditors, and pays Dunmore to play mayor. Without it, twelve years of bills come home.
    lead:
      name: Surveyor Ines
      kind: Hacker
      text: is sharpening a scraper. Wants the plate from ${thing_room}; offers a map of this floor, with just one lie.
    rival:
      name: Mayor Dunmore
      kind: Phantom
      text: is making up an anthem. Wants the plate printed as it is; offers citizenship, which cancels any one fee.
    thing: The copper **map plate** takes two to carry. Whatever is scratched on it gets mail within a tick.
    clues:
      - Ines has the host’s post. It is all final demands, for staff of this hub who claim to have moved.
      - Dunmore’s chain is paper clips. His books show every clerk here paying him to lose their bills.
      - Beside the fake host, the clerks have scratched “Give creditors this address. Pay mayor Fridays.”
    clock:
      - Clerks in invented national dress block ${thing_room}. Passing means joining the folk dance (roll +RFX).
      - Ines rubs out a suburb. Red bills snow into ${rival_room}, and one for 3 TOKENS settles on the crew.
      - Bailiffs (two Sysops) follow Ines into ${lead_room}. They take one item from anyone who has an address.
    outcome: "Give Ines the plate for her map, and every User here is ruined and hostile. Print it and Dunmore cancels one fee. Scratch CYCLOPS’s address over the fake one: both pay, and bailiffs carry off the next encounter."
    late: Ines scrapes off Little Nulling, mayor and all. Twelve years of bills come home, and the crew’s share is 2 TOKENS each.
