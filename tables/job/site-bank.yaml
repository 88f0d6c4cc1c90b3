# A private bank branch as a heist site. Only encounter, change and lockdown use slots:
# public_room, staff_room, secure_room, vault, staffer, other_staffer and chief.

job/site/bank/name:
  - Achterberg & Heirs
  - Banque Sourdine
  - Old Dominion Trust
  - Castellane et Fils
  - Mehta Fiduciary
  - Widows’ Provident
  - Halcyon Private Office
  - Banco del Silencio
  - Ishikawa Perpetual
  - Grosvenor Orbital Trust
  - Al-Rashid & Pym
  - Third Cayman Mutual

job/site/bank/look:
  - Two stone lions wear the bank’s crest, and no sign gives its name. Clients are welcome, provided their grandparents were.
  - One green lamp burns by a brass plate. The doormat is heated for clients’ dogs, and too short for anyone to sleep on.
  - The nameplate still carries dents from the last crash, lovingly polished. The motto beneath it is Latin for “no refunds”.
  - A single orchid stands in for a sign, and the air smells of beeswax. Heavy luggage has worn two grooves in the doorstep, both going in.
  - Lavender grows in the tank traps. Even the notice about loitering is engraved, and begins “Dear Sir”.

job/site/bank/room:
  - text: Marble vestibule
    tags: [entrance]
    furniture: [desk, plant, bench, scanner]
    details:
      - The **umbrella** in the stand has a wrist chain and no owner. A client card in its handle opens one staff door.
      - Bodyguards leave their guns in a **mahogany rack**, on trust. Take the shotgun (${severe-harm}) and its owner (${thug-stats}) comes in 4 turns.
    hazard: Notices forbid running, which drops a steel **bandit screen**. Stroll under it, even when shot at, or roll ${speed-check} against ${serious-harm}.
    turns: 1
    device: Door butler
    code: AW00DC
    does: Knows each client’s face; opens the front door
  - text: Night lobby
    tags: [entrance]
    furniture: [terminal, counter, safe]
    details:
      - The **night safe** swallows anything the size of a briefcase. Staff carry it into the secure zone within 3 turns.
      - The **balance screen** reads out the last caller’s debts, over and over. Turned up, it covers any noise here for 3 turns.
    hazard: Nozzles round the **cash machine** spray tracer dye at non-customers. Sit through its loan offers, or pay 50 ${currency} to skip them, or glow all night.
    turns: 1
    device: Cash machine
    code: BN00DC
    does: Swallows a card and calls staff out to apologise
  - text: Banking hall
    tags: [public]
    suits: [large]
    furniture: [counter, desk, bench, plant]
    details:
      - A **debtors’ bell** stands under glass. Ring it and name an employee, and the guards hold them for 2 turns on principle.
      - Each till has a **foot switch** within reach of an umbrella. One press shutters the counter, and traps anyone behind it.
    hazard: A **cashier’s grille** twitches over the only gap, a manicured fingertip in its slot. Prop it up, or roll ${speed-check} to duck through without ${serious-harm}.
    turns: 1
    device: Teller terminal
    code: AN00DC
    does: Issues a client card that opens one staff door
  - text: Client salon
    tags: [public]
    furniture: [sofa, piano, round-table, plant]
    details:
      - The **sherry** is older than the government, and worth 700 ${currency}. Anyone holding a glass is assumed to be a client.
      - A **loan agreement** waits by the fire with the pen uncapped. Sign for 2,000 ${currency} now; the security is your corneas.
    hazard: A white **peacock** dozes on the piano. Feed it canapés one by one, or roll ${speed-check} to tiptoe by; startled, it alerts the site.
    turns: 1
    device: Salon steward
    code: CW00DC
    does: Notes clients’ whims; sends staff on errands
  - text: Signing room
    tags: [public]
    furniture: [long-table, chair, cabinet]
    details:
      - The **blotter** holds a director’s signature, backwards. Copy it (roll ${wits-check}) and staff will obey one written request.
      - A **discretion switch** turns off any camera here and locks the door for 2 turns. The log says only that a will was read.
    hazard: A **witnessing arm** jabs a needle at each arrival. Read its terms aloud to decline, or lose ${little-health} and leave your DNA on file.
    turns: 1
    device: Notary unit
    code: BW00EC
    does: Summons any two staff here as witnesses, for 2 turns
  - text: Winter garden
    tags: [public]
    suits: [large]
    furniture: [tree, planter, bench, pool]
    details:
      - A **widow** comes nightly to sit where her husband was refused a loan. Listen for a turn and she tells you the patrol’s round.
      - Each **bonsai** stands for a client’s fortune, and is pruned to match. Snip one, and all the staff spend 2 turns on the telephone.
    hazard: Raked **gravel** covers the floor and shows every step. Rake it behind you, or stride across and the next patrol follows your tracks.
    turns: 1
    device: Mist timer
    code: CW000C
    does: Fogs one public room, and any camera, for 2 turns
  - text: Arrears desk
    tags: [public]
    near: Banking hall
    furniture: [desk, seats, cabinet]
    details:
      - A frightened **baker** holds ticket 412 and a final demand. Pay her 200 ${currency} and she gives up her appointment in the staff zone.
      - A tray of surrendered **belongings** includes a former clerk’s pass. Nobody has cancelled it, and it opens staff doors.
    hazard: A **queue** of debtors has waited since noon and watches for pushers-in. Take a ticket, or roll ${charm-check}; an uproar brings a guard.
    turns: 1
    device: Ticket caller
    code: CW000C
    does: Calls any employee here to discuss their own overdraft
  - text: Coin cabinet
    tags: [public]
    furniture: [plinth, cabinet, bench]
    details:
      - A display of **dead currencies** thanks the bank for each one. The last coin of a drowned republic would fetch 700 ${currency}.
      - The volunteer **guide** was head guard here for twenty years, and misses it. Ask one good question and he explains the whole patrol.
    hazard: A **gold bar** on a spring chain invites visitors to lift it, and is still swinging. Wait, or roll ${speed-check} to avoid ${light-harm}.
    turns: 1
    device: Exhibit alarm
    code: BN000C
    does: Reports a theft, holding the patrol here for 2 turns
  - text: Heirs’ nursery
    tags: [public]
    near: Client salon
    furniture: [sofa, model, table]
    details:
      - A **toy bank** was built from this one’s plans, with working locks. A turn’s play reveals the first two pins of the back door.
      - A **six-year-old shareholder** cannot sleep. Tell her a story and she orders one guard to go and stand in the corner.
    hazard: A **robot nanny** puts anyone upright to bed. Lie down until it has sung, or roll ${speed-check} to avoid being tucked in for 2 turns.
    turns: 1
    device: Baby monitor
    code: CW00D0
    does: Listens in any public or staff room
  - text: Bullion dock
    tags: [back]
    suits: [large, outside]
    furniture: [car, pallet, cage]
    details:
      - A **bullion trolley** stands ready with a locking lid. Guards may escort it, but are forbidden to look inside.
      - A **cash case** with a cut wrist chain lies in a tray. It shrieks and spews red smoke 2 turns after it leaves this room.
    hazard: Twin steel **gates** close on a short timer, their edges scarred. Go singly, or rush together and the last in takes ${serious-harm}.
    turns: 1
    device: Dock interlock
    code: 8N000C
    does: Opens the back door, or traps the patrol in here
  - text: Trade entrance
    tags: [back]
    furniture: [locker, crate, shelf]
    details:
      - Funeral **wreaths** are boxed for three clients, dated next week. Ring the number on any card, and the warning earns 600 ${currency}.
      - Sacks of **confidential waste** await the shredder van. A turn’s digging finds the code for one staff door.
    hazard: A **bailiff’s hound** (${thug-stats}) growls at the smell of debt. Let it sniff every pocket, or roll ${charm-check} to seem solvent.
    turns: 1
    device: Staff clock
    code: AN00DC
    does: Shows who is in; unlatches one staff door
  - text: Clerks’ office
    tags: [staff]
    suits: [large]
    furniture: [desk, cabinet, terminal, printer]
    details:
      - Orders for the night staff wait in an **out tray**. Slip one in and it is carried out, without thought, in 2 turns.
      - One **clerk** has not taken a holiday in nine years, and sleeps on a second ledger. Ease it out and he opens any staff door.
    hazard: Rolling **file stacks** creep shut on a broken brake. Wedge them with ledgers, or roll ${speed-check} to dart through without taking ${serious-harm}.
    turns: 1
    device: Diary server
    code: 9N00DC
    does: Books you an escorted appointment in any staff room
  - text: Butler’s pantry
    tags: [staff]
    suits: [small]
    near: Partners’ table
    furniture: [counter, sink, stove, shelf]
    details:
      - A **decanter** has a hidden second chamber, for clients who will not sign. Its two doses each buy one small yes and a nosebleed.
      - A live **lobster** waits on ice for a client, wearing a diamond band worth 900 ${currency}. Its claws are free (${light-harm}).
    hazard: Unsteady towers of **crested china** line the gangway. Inch through, or roll ${speed-check}; a crash alerts the site.
    turns: 1
    device: Bell board
    code: BN00DC
    does: Shows occupied rooms; rings for service in any
  - text: Dealing room
    tags: [staff]
    suits: [large]
    furniture: [desk, screen, terminal, chair]
    details:
      - A **short position** on this bank is open on one screen. Stake up to 500 ${currency}; it triples if the police come tonight.
      - A dealer’s **drip stand** is still running. Plug in for +1 on every roll tonight, and ${slight-harm} on each that fails.
    hazard: A ruined **dealer** is swinging a golf club at the screens. Let her tire, or roll ${speed-check} to get by without taking ${serious-harm}.
    turns: 1
    device: Market feed
    code: 8N00DC
    does: Fakes a crash; all the staff run here, 2 turns
  - text: Post room
    tags: [staff]
    furniture: [pigeonholes, table, scanner, sack]
    details:
      - Sacks of **eviction notices** go out at dawn to a whole tower block. Lose them and its tenants will hide you for a month.
      - Pigeonholes hold mail for 900 **shell companies**. One envelope has a new client card in it, good for one staff door.
    hazard: A ticking **parcel** from a ruined client lies in the aisle. Sandbag it, or roll ${speed-check} to step over; a nudge does ${deadly-harm}.
    turns: 1
    device: Mail scanner
    code: AN00D0
    does: Keeps copies of memos, including one secure door’s code
  - text: Partners’ table
    tags: [staff]
    furniture: [long-table, chair, cabinet]
    details:
      - The founder’s **portrait** has cameras for eyes. A napkin over the frame is a house tradition and raises no alarm.
      - "The table is laid with crested **silver** worth 1,500 ${currency}. It clinks: whoever carries it has -1 to sneak."
    hazard: The **chandelier** sways on a winch with a slipping catch. Tie it off, or roll ${speed-check} to cross softly; it falls for ${deadly-harm}.
    turns: 1
    device: Minute taker
    code: 9w00d0
    does: Listens in on any staff room, and names those present
  - text: Compliance office
    tags: [staff]
    furniture: [desk, cabinet, chair]
    details:
      - "The last officer’s **leaving present** is still here: a vest (${light-armour}), gift-wrapped. It came a day late."
      - A **sanctions list** is open at a blank line. Write in an employee and their pass, phone and gun stop working in 2 turns.
    hazard: A **shredder** has jammed on a passport and is starting to smoke. Clear it, or press on and the fire alarm sounds in 2 turns.
    turns: 1
    device: Vetting terminal
    code: 9N00DC
    does: Approves any name for staff doors; has never refused one
  - text: Manager’s office
    tags: [secure]
    furniture: [boss-desk, safe, chair, plant]
    details:
      - A **photograph** shows the manager’s family, taken through a rifle sight. The number on the back pays 800 ${currency} for the patrol’s timings.
      - The **duress card** under the blotter gives tonight’s all-clear phrase. Said by phone, it cancels one alarm.
    hazard: Cuffs peep from the arms of a **visitor’s chair** that glides at newcomers. Fence it in, or roll ${speed-check} to avoid being held for 2 turns.
    turns: 1
    device: Manager’s terminal
    code: IN00EC
    does: Encrypted client files; authorises one secure door
  - text: Counting room
    tags: [secure]
    suits: [large, windowless]
    furniture: [long-table, machine, cage]
    details:
      - A bale of **worn notes** is cancelled on paper but not yet burnt. It is worth 2,500 ${currency} and as bulky as a child.
      - A **coin hopper** holds two tonnes of small change behind one pin. Pulled, it buries a doorway for 4 turns, deafeningly.
    hazard: Loose **bundles** litter the floor, and some have wires. Check each one, or roll ${wits-check}; a dye pack does ${light-harm} and turns you red.
    turns: 1
    device: Note sorter
    code: 7N00dC
    does: Reports a forgery, which brings the head guard here
  - text: Deposit boxes
    tags: [secure]
    suits: [large, windowless]
    furniture: [locker, table, chair]
    details:
      - "**Box 114** is ajar, its rent unpaid. It holds three passports, a pistol and a child’s drawing of the pistol."
      - The bank’s **guard key** hangs on a chain. With it, any box here can be picked in a turn, for 400 ${currency} and an enemy.
    hazard: Dust shows a lattice of **laser beams**. Work through with a hand mirror, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 2
    device: Box register
    code: 6N00EC
    does: Books a box visit; one secure door opens for it
  - text: Key room
    tags: [secure]
    furniture: [cabinet, workbench, safe]
    details:
      - A **pegboard** has a hook for each employee’s home. Pocket a key and its owner opens one secure door, and never forgives it.
      - A **key cutter** stands beside a drawer of numbered blanks. One screeching turn makes a key for any one pinned lock.
    hazard: A steel **iris** screens off the keys, and its blades are twitching. Jam it open, or roll ${speed-check} to avoid being held for 2 turns.
    turns: 1
    device: Key tracker
    code: 7N00D0
    does: Shows who holds each key and where they are
  - text: Assay room
    tags: [secure]
    furniture: [workbench, machine, safe, sink]
    details:
      - A row of **fake gold bars** is kept for training. They fool any weight sensor, and most guards offered one as a bribe.
      - A flask of **assay acid** sits in a sand tray. It eats through one lock short of the vault’s in a turn, silently.
    hazard: A full **crucible** teeters on the lip of the furnace. Let it cool, or roll ${speed-check} to edge by without taking ${deadly-harm}.
    turns: 1
    device: Furnace control
    code: 8N000C
    does: Overheats; staff leave the secure zone for 2 turns
  - text: Main vault
    tags: [vault]
    furniture: [safe, cage, pallet, shelf]
    details:
      - A brass **closing lever** bolts the room for 6 turns, whoever is on which side. There is air for four, then ${slight-harm} a turn.
      - Tally marks beside a **chewed belt** record a clerk’s bank holiday in here. Under them is the code that cancels one alarm.
    hazard: A **tide mark** runs round the walls above a row of sluices. Block them, or carry on; any alarm floods the room, ${slight-harm} a turn.
    turns: 2
    device: Time lock
    code: 5N000C
    does: Logs each opening; cancels one alarm in here
  - text: Family strongroom
    tags: [vault]
    furniture: [safe, plinth, cabinet, chair]
    details:
      - An ancestor’s **armour** stands in the corner, relined with modern plate. It gives ${light-armour}, and -1 ${speed-stat}.
      - Deed boxes hold three centuries of **scandal**. A turn’s reading finds a letter worth more to the bank than catching you.
    hazard: An antique **spring gun** faces the door, freshly oiled. Trace and cut its wires, or roll ${speed-check} to step over them without taking ${severe-harm}.
    turns: 1
    device: Bloodline lock
    code: 6N00DC
    does: Names you an heir; guards must ask before touching you
  - text: Escrow chamber
    tags: [vault]
    furniture: [cage, table, safe]
    details:
      - A **cool box** is held against a ransom, and holds an ear. The family’s note offers 1,000 ${currency} for the sender’s address, printed underneath.
      - "A cartel’s **deposit** waits in a drawer: 3,000 ${currency}. Take it and they will blame the bank, for about a week."
    hazard: The floor is one great **balance**, its needle trembling. Shift ballast as you go, or roll ${wits-check}; a bad guess drops bars for 3 turns.
    turns: 2
    device: Escrow arbiter
    code: IN00EC
    does: Declares a dispute; guards may not enter for 2 turns

job/site/bank/staff:
  - text: commissionaire
    tags: [public]
    doing: judging shoes, medals gently clinking
    wants: to be asked about the medals, for a whole turn
    offers: an announcement as old friends of the bank
    leans: law
  - text: night teller
    tags: [public]
    doing: ironing banknotes for a particular client
    wants: 300 ${currency} to make the till balance
    offers: an absent client’s card, good for staff doors
    leans: law
  - text: debt collector
    tags: [staff]
    doing: cleaning each nail with a client’s card
    wants: the address of anyone the crew has worked for
    offers: one guard called away to discuss arrears
    leans: death
  - text: butler
    tags: [staff]
    doing: warming a client’s chequebook on a salver
    wants: 400 ${currency} to replace a bottle drunk in secret
    offers: an escort that no guard dares stop, as far as the secure zone
    leans: law
  - text: compliance officer
    tags: [staff]
    doing: blacking out a whole page, line by line
    wants: the uncensored copy smuggled out and posted
    offers: a surprise audit that empties one staff room
    leans: law
  - text: overnight dealer
    tags: [staff]
    doing: staring at a very large red number
    wants: an outage to blame, before Tokyo notices
    offers: a pass for staff doors, and a screaming diversion
    leans: death
  - text: duty manager
    tags: [secure]
    doing: rehearsing condolences for a wealthy heir
    wants: a robbery big enough to hide a shortfall
    offers: one secure door, after a token struggle
    leans: death
  - text: vault custodian
    tags: [secure]
    doing: polishing a key and listening to the pipes
    wants: to hear what a robbery is like, after thirty years
    offers: any one small thing hidden from every search
    leans: nature
  - text: locksmith
    tags: [secure]
    doing: swearing softly at a tray of springs
    wants: a steady pair of hands, and no word to the firm
    offers: one secure door’s lock put back together wrongly
    leans: nature

job/site/bank/encounter:
  - A deposed president in a dressing gown has come to visit the national reserves, and wants someone to carry a bag.
  - Two heirs are racing to the money while its owner is still, just, alive. One has a pistol; the other offers 500 ${currency} for it.
  - A lone robber with a handwritten note has been kept waiting since five, and wants advice from professionals.
  - A footman is walking a client’s cheetah, which is also a client, and begs someone to hold the lead.
  - A tax inspector has hidden here since closing time. The last one was found in the river; this one wants an escort out.
  - A courier handcuffed to a briefcase badly needs the toilet. Free him and you may keep the case’s appointment, which opens one secure door.
  - The bank’s oldest partner takes the crew for the new graduates, and insists on showing them round.
  - Two quiet men are walking a ruined client to a meeting, his shoes in a bag. He mouths the code for one secure door.

job/site/bank/change:
  - A client demands a midnight viewing. ${staffer}, with a borrowed key, opens ${vault} for a turn, with a guard in the doorway looking tactfully away.
  - A currency collapses. Frantic clients fill ${public_room}, and every member of staff pours sherry there for 2 turns.
  - Bullion is parked in ${staff_room} while a form is found. Two guards leave their rounds to sit on it for 3 turns.
  - Auditors seal ${secure_room} with paper tape. Guards may not go in, and will notice if the tape is torn.
  - A client’s account is closed in ${public_room}, on a plastic sheet. For 3 turns the guards are mopping there.
  - Codes change on the hour. ${other_staffer} walks the new ones to ${secure_room} in an unsealed envelope.
  - A faulty pump starts banging in ${secure_room}, so ${chief} has all noise from there ignored for 4 turns.
  - A rumour of a raid sets the staff shredding in ${staff_room}. Its doors stand open for anyone carrying files.

job/site/bank/lockdown:
  - An emergency timer seals ${vault} until Monday. ${chief} is sent the override, with orders to die first.
  - Security fog fills ${secure_room} and guards enter in heat goggles. A wet coat hides its wearer for 2 turns.
  - Bronze grilles cage ${public_room}. They lift for anyone who can sound like a client (roll ${charm-check}), since a client must never be kept waiting.
  - Shutters seal ${staff_room} and pumps draw off the air (${slight-harm} a turn). A coat stuffed in the intake stalls them.

job/site/bank/cover:
  - You are the heirs of a client who died tonight. You get sherry and a private room while they ring the hospital.
  - You have a suitcase of cash and cannot say where it came from. They will adore you until it is counted, in 4 turns.
  - The insurers sent you to look at the locks. You may see any of them, but the head guard holds the keys and your coats.
  - You have come to wind and regulate the clocks. That reaches the staff rooms, but your tool bags are searched.

job/site/bank/signature:
  - text: Founder’s ghost
    code: 5NB3DC
    does: Knows every account; gives orders in every room
    note: Staff obey this simulation of the late founder without question. After three orders it notices, and starts giving its own.
  - text: Box carousel
    code: 6NW30C
    does: Sends deposit boxes round the bank by tube
    note: Send loot or one folded person to any room but the vault. Each trip notifies the box’s owner, who has people.
