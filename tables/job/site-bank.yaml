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
  - A black door stands between two stone lions, with no name and no handle. Clients are seen at any hour, provided their grandparents were.
  - Marble columns front a building with one lit window. The pavement is heated for clients’ dogs and sprayed hourly to stop anyone sleeping on it.
  - The bronze doors still carry dents from the last crash, lovingly polished. A night desk serves clients in orbit, and an armoured car calls at four.
  - Behind a wall of smoked glass stands a single orchid. People arrive after midnight with heavy luggage and leave swinging it.
  - It looks like a family home, apart from the tank traps planted with lavender. A servant winds the clock over the door at one and checks the street.

job/site/bank/room:
  - text: Marble vestibule
    tags: [entrance]
    furniture: [desk, plant, bench, scanner]
    details:
      - The **umbrella** in the stand has a wrist chain and no owner. A client card in its handle opens one staff door.
      - Bodyguards leave their guns in a **mahogany rack**, on trust. Take the shotgun (1d6+1) and its owner hunts you in 4 turns.
      - Notices forbid running, which drops a steel **bandit screen** for 1d6 damage. Stroll under it, even when being shot at.
    device: Door butler
    code: AW00DC
    does: Knows each client’s face; opens the front door
  - text: Night lobby
    tags: [entrance]
    furniture: [terminal, counter, camera]
    details:
      - The **night safe** swallows anything the size of a briefcase. Staff carry it into the secure zone within 3 turns.
      - The **balance screen** reads out the last caller’s debts, over and over. Turned up, it covers any noise here for 3 turns.
      - Nozzles round the **cash machine** spray loiterers with tracer dye. Transact every turn (50 credits), or glow for a month.
    device: Cash machine
    code: BN00DC
    does: Lists recent callers; spits 500 credits at once
  - text: Banking hall
    tags: [public]
    furniture: [counter, desk, bench, plant]
    details:
      - A **debtors’ bell** stands under glass. Ring it and name an employee, and the guards hold them for 2 turns on principle.
      - Each till has a **foot switch** within reach of an umbrella. One press shutters the counter, with the staff behind it.
      - A **cashier’s grille** hangs raised, with a manicured fingertip in its slot. Reach under for 400 credits, and risk 1d6.
    device: Teller terminal
    code: AN00D0
    does: Shows balances, box numbers and signatures
  - text: Client salon
    tags: [public]
    furniture: [sofa, piano, round-table, plant]
    details:
      - The **sherry** is older than the government, and worth 700 credits. Anyone holding a glass is assumed to be a client.
      - A **loan agreement** waits by the fire with the pen uncapped. Sign for 2,000 credits now; the security is your corneas.
      - A white **peacock** sleeps on the piano. Roll +TAC to pass or bribe it with canapés; woken, it is louder than the alarm.
    device: Salon steward
    code: CW00DC
    does: Notes clients’ whims; sends staff on errands
  - text: Signing room
    tags: [public]
    furniture: [long-table, chair, cabinet]
    details:
      - The **blotter** holds a director’s signature, backwards. With a mirror and a +TAC roll it will authorise one request.
      - A **discretion switch** turns off the cameras and locks the door for 2 turns. The log says only that a will was read.
      - The chained **pen** has a needle in its grip, to witness in blood. Wear gloves, or lose 1 HP and leave your DNA on file.
    device: Notary unit
    code: BW00E0
    does: Encrypted wills and powers of attorney
  - text: Bullion dock
    tags: [back]
    furniture: [car, pallet, cage]
    details:
      - A **bullion trolley** stands ready with a locking lid. Guards may escort it, but are forbidden to look inside.
      - A **cash case** with a cut wrist chain lies in a tray. It shrieks and spews red smoke 2 turns after it leaves this room.
      - Twin steel **gates** close on a short timer, their edges scarred. Go singly, taking a turn, or the last in takes 1d6 damage.
    device: Dock interlock
    code: 8N000C
    does: Opens both dock gates, or traps a van between
  - text: Trade entrance
    tags: [back]
    furniture: [locker, crate, shelf]
    details:
      - Funeral **wreaths** are boxed for three clients, dated next week. Any of the three would pay 600 credits for a warning.
      - Sacks of **confidential waste** await the shredder van. A turn’s digging finds the code for one staff door.
      - A **bailiff’s hound** is kennelled by the door, jaws wired for grip. It passes anyone debt-free, and bites the rest for 1d6.
    device: Staff clock
    code: AN00DC
    does: Shows who is in; unlatches the service door
  - text: Clerks’ office
    tags: [staff]
    furniture: [desk, cabinet, terminal, printer]
    details:
      - Orders for the night staff wait in an **out tray**. Slip one in and it is carried out, without thought, in 2 turns.
      - One **desk** has not taken a holiday in nine years. Its drawer holds a second ledger, and its owner will do anything for it.
      - Rolling **file stacks** creep shut on a broken brake. Wedge them with a ledger, or be pinned for 1d6 damage and a turn.
    device: Diary server
    code: 9N00D0
    does: Holds tonight’s appointments, with room for more
  - text: Butler’s pantry
    tags: [staff]
    furniture: [counter, sink, stove, shelf]
    details:
      - A **decanter** has a hidden second chamber, for clients who will not sign. Its two doses each buy one yes and a nosebleed.
      - A live **lobster** waits on ice for a client, wearing a diamond band worth 900 credits. Its claws are free (2 damage).
      - Unsteady towers of **crested china** line the gangway. Inch through (1 turn), or roll +RFX; a crash alerts the site.
    device: Bell board
    code: BN00DC
    does: Shows occupied rooms; rings for service in any
  - text: Dealing room
    tags: [staff]
    furniture: [desk, screen, terminal, chair]
    details:
      - A **short position** on this bank is open on one screen. Stake up to 500 credits; it triples if the police come tonight.
      - A dealer’s **drip stand** is still running. Plug in for +1 TAC tonight, and 1 damage on each failed roll.
      - A **trading headset** is still live, its pads scorched. Wearing it gives +2 on one hack, then does 1d6 damage.
    device: Market feed
    code: 8N00DC
    does: Carries live prices; fakes a crash on all screens
  - text: Post room
    tags: [staff]
    furniture: [table, shelf, scanner, printer]
    details:
      - Sacks of **eviction notices** go out at dawn to a whole tower block. Lose them and its tenants will hide you for a month.
      - Pigeonholes hold mail for 900 **shell companies**. One envelope has a new client card in it, and the next has the PIN.
      - In the blast bin ticks a **parcel** from a ruined client. Leave it be, or carry it off; it does 2d6 damage when dropped.
    device: Mail scanner
    code: AN00D0
    does: Keeps a copy of every letter, codes included
  - text: Partners’ table
    tags: [staff]
    furniture: [long-table, chair, cabinet]
    details:
      - The founder’s **portrait** has cameras for eyes. A napkin over the frame is a house tradition and raises no alarm.
      - "The table is laid with crested **silver** worth 1,500 credits. It clinks: whoever carries it has -1 to sneak."
      - The **chandelier** hangs from a winch with a slipping catch. Walk round; a shot or slammed door drops it for 2d6 damage.
    device: Minute taker
    code: 9w00d0
    does: Hides recordings of what partners say over port
  - text: Compliance office
    tags: [staff]
    furniture: [desk, cabinet, chair]
    details:
      - "The last officer’s **leaving present** is still here: a vest (1 armour), gift-wrapped. It came a day late."
      - A **sanctions list** is open at a blank line. Write in an employee and their pass, phone and gun stop working in 2 turns.
      - A **shredder** has jammed on a passport and is starting to smoke. Clear it (1 turn), or the fire alarm sounds in two.
    device: Vetting terminal
    code: 9N00D0
    does: Lists approved clients; has never refused a name
  - text: Manager’s office
    tags: [secure]
    furniture: [desk, safe, chair, plant]
    details:
      - A **photograph** shows the manager’s family, taken through a rifle sight. The number on the back pays 800 credits for news.
      - The **duress card** under the blotter gives tonight’s all-clear phrase. Said by phone, it cancels one alarm.
      - Cuffs peep from the arms of the only **chair** at the desk. Work standing at -1, or be held for 2 turns.
    device: Manager’s terminal
    code: IN00EC
    does: Encrypted client files; approves a night opening
  - text: Counting room
    tags: [secure]
    furniture: [table, machine, cage, camera]
    details:
      - A bale of **worn notes** is cancelled on paper but not yet burnt. It is worth 2,500 credits and as bulky as a child.
      - A **coin hopper** holds two tonnes of small change behind one pin. Pulled, it buries a doorway for 4 turns, deafeningly.
      - Three loose **bundles** hold 500 credits each, and one has a wire. Roll +TAC to defuse it, or take 2 damage and turn red.
    device: Note sorter
    code: 7N00d0
    does: Hides the list of which banknotes are marked
  - text: Deposit boxes
    tags: [secure]
    furniture: [locker, table, chair]
    details:
      - "**Box 114** is ajar, its rent unpaid. It holds three passports, a pistol and a child’s drawing of the pistol."
      - The bank’s **guard key** hangs on a chain. With it, any box can be picked in a turn for 1d6 x 100 credits and an enemy.
      - Dust shows a lattice of **laser beams**. Spend 2 turns with a hand mirror, or roll +RFX to avoid 1d6 damage.
    device: Box register
    code: 6N00EC
    does: Encrypted owners’ names; releases any one box
  - text: Key room
    tags: [secure]
    furniture: [cabinet, workbench, safe]
    details:
      - A **pegboard** has a hook for each employee’s home. Pocket a key and its owner does one favour, and never forgives it.
      - A **key cutter** stands beside a drawer of numbered blanks. It copies any key from a photograph in one screeching turn.
      - The **key cabinet** has a wrist-sized hole with a steel iris. Jam it first (roll +TAC), or be held by the arm for 2 turns.
    device: Key tracker
    code: 7N00D0
    does: Shows who holds each key and where they are
  - text: Assay room
    tags: [secure]
    furniture: [workbench, machine, safe, sink]
    details:
      - A row of **fake gold bars** is kept for training. They fool any weight sensor, and most guards offered one as a bribe.
      - A flask of **assay acid** sits in a sand tray. It eats through one lock or hinge in a turn, without a sound.
      - The **furnace** glows, and a full crucible teeters on its lip. Keep a wide berth; in a scuffle it tips for 2d6 damage.
    device: Furnace control
    code: 8N000C
    does: Melts evidence; sets off the heat alarms
  - text: Main vault
    tags: [vault]
    furniture: [safe, cage, pallet, shelf]
    details:
      - A brass **closing lever** bolts the room for 6 turns, whoever is on which side. There is air for four, then 1 damage a turn.
      - Tally marks beside a **chewed belt** record a clerk’s bank holiday in here. Under them is the code that cancels one alarm.
      - A **tide mark** runs round the walls above a row of sluices. Block them (2 turns), or any alarm floods the room in three.
    device: Time lock
    code: 5N000C
    does: Logs each opening; cancels one alarm in here
  - text: Family strongroom
    tags: [vault]
    furniture: [safe, plinth, cabinet, chair]
    details:
      - An ancestor’s **armour** stands in the corner, relined with modern plate. It gives 2 armour, and -2 to sneak.
      - Deed boxes hold three centuries of **scandal**. A turn’s reading finds a letter worth more to the bank than catching you.
      - An antique **spring gun** faces the door, freshly oiled. Enter on your knees, or cut its wire on a +TAC roll; it does 1d6+2.
    device: Bloodline lock
    code: 6N00DC
    does: Lists heirs, lawful or not; opens the deed boxes
  - text: Escrow chamber
    tags: [vault]
    furniture: [cage, table, safe, camera]
    details:
      - A **cool box** is held against a ransom, and holds an ear. The family would pay 1,000 credits for the sender’s address.
      - "The other party’s **deposit** waits in a drawer: 3,000 credits. Take it and they will blame the bank, for about a week."
      - The floor is one great **balance**, its needle on the wall. Leave equal weight for what you take, or bars drop for 3 turns.
    device: Escrow arbiter
    code: IN00EC
    does: Encrypted terms; rules that they have been met

job/site/bank/staff:
  - text: commissionaire
    tags: [public]
    doing: judging shoes, medals gently clinking
    wants: to be asked about the medals, for a whole turn
    offers: an announcement as old friends of the bank
  - text: night teller
    tags: [public]
    doing: ironing banknotes for a particular client
    wants: 300 credits to make the till balance
    offers: the name and box number of an absent client
  - text: debt collector
    tags: [staff]
    doing: cleaning each nail with a client’s card
    wants: the address of anyone the crew has worked for
    offers: one guard called away to discuss arrears
  - text: butler
    tags: [staff]
    doing: warming a client’s chequebook on a salver
    wants: a replacement for a bottle drunk in secret
    offers: an escort that no guard would dream of stopping
  - text: compliance officer
    tags: [staff]
    doing: blacking out a whole page, line by line
    wants: word taken to a client that Friday is too late
    offers: a surprise audit that empties one staff room
  - text: overnight dealer
    tags: [staff]
    doing: staring at a very large red number
    wants: the network down before Tokyo notices
    offers: a login, and a screaming diversion on request
  - text: duty manager
    tags: [secure]
    doing: rehearsing condolences for a wealthy heir
    wants: a robbery big enough to hide a shortfall
    offers: one secure door, after a token struggle
  - text: vault custodian
    tags: [secure]
    doing: polishing a key and listening to the pipes
    wants: a look inside one box, after thirty years
    offers: a deposit box to hide any one thing in
  - text: locksmith
    tags: [secure]
    doing: swearing softly at a tray of springs
    wants: a steady pair of hands, and no word to the firm
    offers: one lock put back together wrongly

job/site/bank/encounter:
  - A deposed president in a dressing gown has come to visit the national reserves, and wants someone to carry a bag.
  - Two heirs are racing to a box while its owner is still, just, alive. One has a pistol; the other offers 500 credits for it.
  - A lone robber with a handwritten note has been kept waiting since five, and wants advice from professionals.
  - ${staffer} is walking a client’s cheetah, which is also a client, and begs someone to hold the lead.
  - A tax inspector has hidden here since closing time. The last one was found in the river; this one wants an escort out.
  - A courier handcuffed to a briefcase has lost the key and badly needs the toilet. The case has a vault appointment.
  - The bank’s oldest partner takes the crew for the new graduates, and insists on showing them round.
  - Two quiet men are walking a ruined client to a meeting, his shoes in a bag. He mouths a box number at the crew.

job/site/bank/change:
  - A client demands a midnight viewing. ${staffer} opens ${vault} for 3 turns, with one guard looking tactfully away.
  - A currency collapses. Frantic clients fill ${public_room}, and every member of staff is sent to pour sherry.
  - Bullion is parked in ${staff_room} while a form is found. Two guards leave their rounds to sit on it.
  - Auditors seal ${secure_room} with paper tape. Guards may not go in, and will notice if the tape is torn.
  - A client’s account is closed in ${public_room}, on a plastic sheet. For 3 turns the guards are mopping there.
  - Codes change on the hour. ${other_staffer} walks the new ones to ${secure_room} in an unsealed envelope.
  - Passing trains keep tripping the tremor alarm in ${secure_room}, so ${chief} turns it off for 4 turns.
  - A rumour of a raid starts the shredders in ${staff_room}. Its doors stand open for anyone carrying files.

job/site/bank/lockdown:
  - The time lock on ${vault} jumps to Monday. Only ${chief} knows the override, and has been told to die first.
  - Security fog fills ${secure_room} and guards enter in heat goggles. A wet coat hides its wearer for 2 turns.
  - Bronze grilles cage ${public_room}. They lift for any client’s card, since a client must never be kept waiting.
  - Shutters seal ${staff_room} and pumps draw off the air (1 HP a turn). A coat stuffed in the intake stalls them.

job/site/bank/cover:
  - You are the heirs of a client who died tonight. You get sherry and a private room while they ring the hospital.
  - You have a suitcase of cash and cannot say where it came from. They will adore you until it is counted, in 4 turns.
  - The insurers sent you to look at the locks. You may see any of them, but a manager holds the keys and your coats.
  - You have come to wind and regulate the clocks. That reaches the staff rooms, but your tool bags are searched.

job/site/bank/signature:
  - text: Founder’s ghost
    code: 5NB3DC
    does: Knows every account; gives orders in every room
    note: Staff obey this simulation of the late founder without question. After three orders it notices, and starts giving its own.
  - text: Box carousel
    code: 6NW30C
    does: Sends deposit boxes round the bank on rails
    note: Send loot or one folded person to any room but the vault. Each trip notifies the box’s owner, who has people.
