# A casino as a heist site. Only encounter, change and lockdown use slots:
# public_room, staff_room, secure_room, vault, staffer, other_staffer and chief.

job/site/casino/name:
  - The Gilded Carp
  - Madame Okonkwo’s
  - Double Zero
  - Fortuna Perpetua
  - Eight Cranes Casino
  - Cercle Martingale
  - El Último Peso
  - Lucky Widow Casino
  - Kismet Royale
  - The Velvet Rake
  - Baptiste’s Tables
  - New Macau Sporting Club

job/site/casino/look:
  - A neon queen of hearts deals the same card all night. Customers arrive in evening dress, and some leave in paper overalls, with a receipt.
  - Recorded jackpots ring out over the traffic. The doorstep has been worn hollow by carpet slippers.
  - It smells of oranges and cigars from fifty metres off. Pawnbrokers’ cards litter the step, offering better rates to people still going in.
  - A sign counts tonight’s winnings in gold figures a metre high. Under it is a low bench, marked CHILDREN WAIT HERE.
  - Red lanterns mark the way in. Photographs show winners with a cardboard cheque; the same three have won all month.

job/site/casino/room:
  - text: Members’ desk
    tags: [entrance]
    furniture: [counter, turnstile, plant]
    details:
      - The **black book** of barred cheats has one page free. Paste in any face and guards hold its owner for 2 turns.
      - A **bin** holds every watch handed in tonight. One is a guard’s, and buzzes a turn before the patrol reaches its wearer.
    hazard: A **cheat detector** crackles at gadgets. Declare yours on a long form, or roll ${charm-check} to call them medical; failure brings a guard.
    turns: 1
    device: Membership screen
    code: BW00DC
    does: Opens the front door; has guards greet you by name
  - text: Winners’ foyer
    tags: [entrance]
    furniture: [plinth, slots, sofa, scanner]
    details:
      - A **cardboard cheque** two metres wide leans on a stand. Two people fit behind it, and staff applaud whoever carries it.
      - A hired **winner** is cheering for the ninth time tonight, hoarsely. For a lozenge and 50 ${currency}, she does it in any public room.
    hazard: A **visitor tally** by the mat reads 999,999. Wait for another guest to cross, or be the millionth, with photographers in tow for 2 turns.
    turns: 1
    device: Welcome sign
    code: CW000C
    does: Announces a jackpot anywhere; the nearest guard must attend
  - text: Losers’ exit
    tags: [back]
    furniture: [bench, locker, vending]
    details:
      - Paper **overalls** are issued to those who bet their clothes. Staff will go a long way round to avoid meeting a wearer’s eye.
      - A **chaplain** keeps an urn hot for people leaving with nothing. Her soup heals ${some-health}, and she never remembers faces for the guards.
    hazard: A **gate** with toothed bars only swings outwards. Unscrew its ratchet, or roll ${force-check} to wind it back; a slip does ${light-harm}.
    turns: 1
    device: Exit attendant
    code: BN00DC
    does: Shows which guards are free; calls one to remove somebody
  - text: Drinks delivery
    tags: [back]
    suits: [outside]
    furniture: [barrel, crate, pallet]
    details:
      - One champagne **crate** is empty and labelled URGENT, VIP. It holds one person, and staff take it to a secure room within 2 turns.
      - A banned **card counter** is gluing on a beard behind the empties. Get it straight and he recites the patrol’s timings.
    hazard: Stacked **kegs** strain against one frayed strap. Restack them, or roll ${speed-check} to slip past before they come down for ${serious-harm}.
    turns: 1
    device: Goods buzzer
    code: AN000C
    does: Calls one of the staff to open the back door
  - text: Gaming floor
    tags: [public]
    suits: [large]
    furniture: [card-table, slots, chair, counter]
    details:
      - One **roulette wheel** has a pedal that stops it on 17. It pays 700 ${currency} once; the second time, the head guard comes.
      - A **grandmother** has staked her flat on the next card. Get her away first and she lends her scooter, which guards make way for.
    hazard: A **crowd** six deep is hushed round a winning streak. Wait for it to end, or roll ${charm-check}; jostlers are blamed, for ${light-harm}.
    turns: 1
    device: Pit terminal
    code: 9N00DC
    does: Flags a cheat, drawing the patrol to any public room
  - text: Slot machine hall
    tags: [public]
    suits: [large, windowless]
    furniture: [slots, chair, vending]
    details:
      - A **regular** has held one stool for three days and seen everything. Mind her machine for a turn and she gives a staff door’s code.
      - An **out-of-order machine** is hollow, for spying on players. It hides one person, who is expected to pay out now and then.
    hazard: Glazed players block the aisle under pulsing **attract lights**. Feel your way, eyes shut, or roll ${wits-check} not to sit down and lose 200 ${currency}.
    turns: 1
    device: Jackpot controller
    code: 8w000C
    does: Pays out everywhere; guards leave their posts for 2 turns
  - text: Poker room
    tags: [public]
    furniture: [card-table, chair, cabinet]
    details:
      - An off-duty **guard** has put her pass in the pot. Stake 200 ${currency} and roll ${wits-check} to win it; it opens staff doors.
      - One **player** died an hour ago, in sunglasses, and is 900 ${currency} up. Anyone who says they are his carer may wheel away both.
    hazard: Two **gamblers** have pistols out over a fifth ace. Wait for the apology, or roll ${speed-check} to cross between them without taking ${serious-harm}.
    turns: 1
    device: Tell reader
    code: AW00D0
    does: Shows where each guard is, and which ones are bluffing
  - text: Pawn counter
    tags: [public]
    suits: [small]
    near: Gaming floor
    furniture: [counter, cabinet, safe]
    details:
      - A croupier’s **uniform** hangs among the pledges, pass still in the pocket. It opens staff doors and costs 150 ${currency} to redeem.
      - A tray of **wedding rings** is worth 800 ${currency}. A man with the ticket for one is counting his coins again, 20 ${currency} short.
    hazard: An **appraisal claw** snatches at anything shiny. Wrap your kit first, or roll ${speed-check}; failure pawns one tool for 10 ${currency}.
    turns: 1
    device: Pledge register
    code: BN00DC
    does: Lists staff passes in pawn; reactivates one for staff doors
  - text: Free buffet
    tags: [public]
    furniture: [long-table, counter, round-table, chair]
    details:
      - A **family** has lived under the long table since spring. The children know the patrol by its shoes, and will scout for a hot dinner.
      - The **prawns** date from Tuesday. Any guard who accepts a plate is out of action for 3 turns, starting in 2 turns.
    hazard: A leaking **chocolate fountain** has glazed the floor. Lay a path of napkins, or stride through and leave footprints for 3 turns.
    turns: 1
    device: Comp printer
    code: CW000C
    does: Sends any guard a steak voucher, valid for 2 turns
  - text: Cabaret
    tags: [public]
    suits: [large]
    furniture: [piano, round-table, speaker, seats]
    details:
      - The conjuror’s **cabinet** is on castors and has a false back. It hides two people from any search except a child’s.
      - An ageing **crooner** is working off a debt, with 4,000 shows to go. Request his own song and he holds the patrol here for 2 turns.
    hazard: A blindfolded **knife thrower** is rehearsing across the aisle. Wait until she runs out, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Lighting desk
    code: Aw000C
    does: Blacks out any public room, or spotlights a guard
  - text: Luck shrine
    tags: [public]
    furniture: [altar, bench, plant]
    details:
      - Staff leave their **passes** under a brass toad overnight, for luck. One opens staff doors, and is missed in 4 turns.
      - Paper **prayers** hang from a wire. One, signed by the head guard, begs for 600 ${currency} by Friday; that sum would buy one blind eye.
    hazard: Hundreds of **candles** cover the floor, each somebody’s last hope. Move them one by one, or roll ${speed-check}; catching light does ${light-harm}.
    turns: 1
    device: Fortune machine
    code: DW00D0
    does: Foretells the patrol’s next room, having read the rota
  - text: Dealers’ school
    tags: [staff]
    suits: [large]
    furniture: [card-table, chair, screen]
    details:
      - Practice **chips** fill a bucket, and look like 5,000 ${currency} in poor light. A guard bribed with them finds out in 3 turns.
      - A **trainee** must pass her shuffle by dawn or inherit her father’s debt. Coach her for a turn and she opens any staff door.
    hazard: A **dealing machine** is firing cards into the opposite wall, edge first. Let it empty, or roll ${speed-check} to avoid ${light-harm}.
    turns: 1
    device: Training register
    code: AN00DC
    does: Enrols you as trainees, with passes for staff doors
  - text: Wardrobe
    tags: [staff]
    furniture: [locker, shelf, workbench]
    details:
      - Croupiers’ **waistcoats** hang in every size, with the pockets sewn shut. Wearers pass as staff, provided they carry nothing at all.
      - The **mascot suit** is a foam die with legs. It gives ${light-armour}, and guards are under orders never to speak to it.
    hazard: Rails of feathered **headdresses** choke the aisle, sewn with bells. Lift them aside singly, or roll ${speed-check}; a jingle brings a guard.
    turns: 1
    device: Uniform carousel
    code: BN00DC
    does: Tracks every uniform, and so everyone who is wearing one
  - text: Buffet kitchen
    tags: [staff]
    suits: [large]
    near: Free buffet
    furniture: [stove, sink, workbench, shelf]
    details:
      - A hollow **cake** waits on a trolley for a high roller’s birthday. It holds one person, and goes to a secure room in 2 turns.
      - The **cook** is alone with 300 covers and near tears. Chop for a turn and he sends you anywhere in the staff zone, with trays.
    hazard: A **fryer** has boiled over and the floor is smoking. Salt a path, or roll ${speed-check} to skate across without taking ${serious-harm}.
    turns: 1
    device: Order screen
    code: BW000C
    does: Sends any of the staff to any room with sandwiches
  - text: Croupiers’ mess
    tags: [staff]
    furniture: [table, sofa, vending, locker]
    details:
      - The **tip box** holds 900 ${currency}, a month’s extras for forty people. Add 100 ${currency} in plain view and no croupier will report you.
      - A **strike ballot** on the table is one vote short. Add it, and all the staff down tools here for 2 turns.
    hazard: Exhausted **dealers** sleep all over the floor between shifts. Pick your way, or roll ${speed-check}; anyone trodden on wakes calling for the guards.
    turns: 1
    device: Break timer
    code: AN000C
    does: Sends any guard on a compulsory break for 2 turns
  - text: Slot workshop
    tags: [staff]
    furniture: [workbench, slots, shelf, crate]
    details:
      - A confiscated **light wand** is taped to the bench. It blinds one camera for 3 turns, or milks a slot machine of 300 ${currency}.
      - One **machine** is in disgrace for paying fairly. Wheel it anywhere and switch it on, and staff queue there for 2 turns.
    hazard: A gutted **bandit** lies across the aisle, its capacitor whining. Let it drain, or roll ${speed-check} to step over without taking ${serious-harm}.
    turns: 1
    device: Test rig
    code: 9N000C
    does: Overloads a circuit, killing one room’s lights and any camera
  - text: Credit office
    tags: [staff]
    furniture: [desk, cabinet, terminal, safe]
    details:
      - A spike of **IOUs** includes one from a guard, for 2,000 ${currency}. Hand it back and that guard looks away once.
      - A **dentist** waits to hear whether he may borrow more. Talk him out of it (roll ${charm-check}) and he leaves you his pass for staff doors.
    hazard: A **debt tagger** by the door cuffs unfamiliar ankles. Fill in its exemption form, or roll ${speed-check}; tagged, you beep for 3 turns.
    turns: 1
    device: Marker ledger
    code: 8N00EC
    does: Calls in a guard’s debt; the others throw him out
  - text: Back room
    tags: [staff]
    suits: [small, windowless]
    furniture: [chair, table, sink]
    details:
      - A **student** caught counting cards is tied to the chair, terrified. Untie her and she gives a secure door’s code, seen once in passing.
      - A **hammer** lies on a folded towel (${serious-harm}). Staff know it by sight, and answer one question truthfully for whoever holds it.
    hazard: The **door** is sprung and has no inside handle. Take off the latch, or roll ${speed-check} to avoid being shut in for 2 turns.
    turns: 1
    device: Privacy switch
    code: 9N000C
    does: Stops any one camera; guards know not to ask
  - text: Atmosphere plant
    tags: [staff]
    suits: [windowless]
    furniture: [machine, tank, console]
    details:
      - A canister of **calming scent** is meant for big losers. Opened in a room, it leaves everyone there too content to fight for 2 turns.
      - The only honest **clock** on the premises hangs here, and sets the shifts. Wind it on and the patrol goes off duty for a turn.
    hazard: An **oxygen line** is leaking beside a sparking fan. Close the valve and wait, or hurry through; on 2 in 6 it flashes for ${serious-harm}.
    turns: 1
    device: Daylight dimmer
    code: AN000C
    does: Makes it noon or midnight in any room
  - text: Tiger’s quarters
    tags: [staff]
    suits: [large]
    furniture: [cage, pool, crate]
    details:
      - The retired **show tiger** (${brute-stats}) has three teeth and loves company. It follows anyone with meat, and staff give it room.
      - A **dart pistol** hangs just over the snoring tiger (${brute-stats}). Its two darts each put a guard to sleep for 4 turns.
    hazard: Claw marks show the reach of a **cub** on a long chain. Play until it tires, or roll ${speed-check} to pass without taking ${light-harm}.
    turns: 1
    device: Keeper’s panel
    code: 9N000C
    does: Sounds the escape warning; staff shut themselves in, 2 turns
  - text: Hosts’ office
    tags: [staff]
    furniture: [desk, terminal, sofa, cabinet]
    details:
      - A **card index** records each high roller’s weakness. Study it for a turn and you can pass as one until somebody asks for a bet.
      - Gold **invitations** lie ready for signing. One gets a well-dressed guest through one secure door, with a host who stays for 2 turns.
    hazard: A ruined **guest** has barricaded the aisle with gift hampers, and is throwing bottles. Hear him out, or rush past for ${light-harm}.
    turns: 1
    device: Guest tracker
    code: 9w00D0
    does: Shows everyone carrying a chip or a pass, by room
  - text: Surveillance room
    tags: [secure]
    suits: [windowless]
    furniture: [screen, console, chair, rack]
    details:
      - A **watcher** has had his eyelids fixed open, on a bonus scheme. For eye drops and a turn’s rest, he misses one thing completely.
      - A **training tape** shows a famous gang robbing the tables. Played on the live screens, it sends every guard to the public zone for 2 turns.
    hazard: A **camera** sweeps the room to watch the watchers. Follow its blind spot round, or roll ${speed-check} to dash across without alerting the site.
    turns: 1
    device: Eye in the sky
    code: 7N00DC
    does: Shows every camera; loops any one of them
  - text: Soft count
    tags: [secure]
    suits: [windowless]
    furniture: [long-table, machine, cage]
    details:
      - "Tonight’s **skim** sits in a bowling bag: 2,000 ${currency}. Nobody can report it stolen, but its owner has the thief followed home."
      - Sealed **drop boxes** are stacked on a trolley. Guards hold one secure door for whoever pushes it, then expect a signature.
    hazard: A **doorway scale** weighs everyone in and out. Strip your kit and slide it round, or roll ${wits-check} to fool it; failure alerts the site.
    turns: 1
    device: Count recorder
    code: 7N00DC
    does: Declares a shortfall; staff are held for searching, 2 turns
  - text: Salon privé
    tags: [secure]
    suits: [large]
    furniture: [card-table, sofa, piano, plant]
    details:
      - A bored **heiress** will bet on anything. Tell her the plan and she stakes 1,000 ${currency} on it, then distracts a guard to protect her stake.
      - A mother-of-pearl **plaque** worth 1,500 ${currency} is propping a table leg. Removing it tips a game that has run for two days.
    hazard: Four **bodyguards** (${thug-stats}) watch each other’s hands. Submit to four searches, or roll ${charm-check} to stroll through as a player.
    turns: 1
    device: Service bell
    code: 8w000C
    does: Summons any of the staff, or dismisses this room’s guards
  - text: Chip foundry
    tags: [secure]
    suits: [large]
    furniture: [machine, conveyor, workbench, crate]
    details:
      - A sack of **misprinted chips** reads 1,000 on one side only. Scattered, they start a scrum that blocks any doorway for 2 turns.
      - Tracking **tags** lie loose in a tray. Slip one on a guard and the secure doors refuse him, as stolen property, for 3 turns.
    hazard: The **chip press** slams down across the gangway every few seconds. Run it down properly, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Tag encoder
    code: 7N000C
    does: Writes a chip that opens one secure door
  - text: Card and dice store
    tags: [secure]
    suits: [small, windowless]
    furniture: [shelf, cabinet, workbench]
    details:
      - A box of **loaded dice** is filed under Management. A pair wins one bet with a guard, for 400 ${currency} or a staff door.
      - The **cancelling drill** bores holes through used decks. It is cordless, and beats any lock but the vault’s in one noisy turn.
    hazard: Ten thousand spilt **dice** cover the floor. Sweep a lane, or roll ${speed-check}; a fall does ${light-harm} and brings a guard.
    turns: 1
    device: Seal checker
    code: 8N00DC
    does: Reports tampering in any room; the head guard goes personally
  - text: Owner’s office
    tags: [secure]
    furniture: [boss-desk, tank, safe, armchair]
    details:
      - The owner’s **lucky coin** has two heads, and every guard knows it. Shown once, it sends one guard wherever you say.
      - An envelope marked **INSPECTOR** holds 800 ${currency}. Keep it, and a gaming inspector arrives in 4 turns to search everybody, guards first.
    hazard: Piranhas circle under a **glass floor** with one panel missing. Probe ahead, or roll ${wits-check} to spot the gap; a wet leg takes ${serious-harm}.
    turns: 1
    device: Owner’s terminal
    code: IN00EC
    does: Encrypted accounts; sacks any guard, effective at once
  - text: Cashiers’ cage
    tags: [secure]
    near: Soft count
    furniture: [cage, counter, safe, terminal]
    details:
      - A **cash tube** runs out to the tables. It sends anything the size of a fist to any public room, with a thump.
      - A **cashier** is 300 ${currency} short and knows what happened to the last one. Make it up and she opens one secure door.
    hazard: Red footprints mark a **mantrap** that holds one at a time. Go singly, or crowd in and roll ${wits-check}; failure locks it for 2 turns.
    turns: 1
    device: Cage shutters
    code: 6N000C
    does: Locks or frees any one secure door
  - text: Comped suite
    tags: [secure]
    suits: [top, windows]
    furniture: [double-bed, bath, sofa, luggage]
    details:
      - A **big winner** has been kept here in luxury for nine days, until she loses it back. She pays 1,000 ${currency} to be got out.
      - Monogrammed **bathrobes** hang by the tub. Staff assume that a wearer is rich and lost, and politely open one secure door.
    hazard: A **breakfast trolley** is wedged across the way, piled with a week’s glasses. Unload it, or roll ${speed-check}; a crash brings a guard.
    turns: 1
    device: Suite butler
    code: 8w000C
    does: Hangs Do Not Disturb on any room; patrols skip it
  - text: Cash reserve
    tags: [vault]
    furniture: [safe, pallet, cage, shelf]
    details:
      - Each **bale** of the legal reserve is newspaper under its top notes. A turn spent peeling them all yields 1,200 ${currency}.
      - An armoured **cash cart** drives itself to the public zone at the press of a button. It holds one person, and stops for nobody.
    hazard: Blue-stained **nozzles** ring the cash. Cap them one by one, or roll ${speed-check}; failure dyes you and everything you carry for a week.
    turns: 2
    device: Reserve monitor
    code: 5N00DC
    does: Orders a cash run; two guards leave to meet it
  - text: Forfeits store
    tags: [vault]
    furniture: [shelf, cabinet, plinth, safe]
    details:
      - A shoebox of **deeds** holds thirty homes lost at the tables. They sell for 2,000 ${currency}; returned, they buy thirty places to hide.
      - A boxer’s **steel arm**, lost on a pair of nines, still works. It punches one door open, then looks for somebody else to hit.
    hazard: A forfeited **guard dog** (${thug-stats}) growls on a heap of furs. Sit until it trusts you, or roll ${charm-check} to pass.
    turns: 1
    device: Forfeit catalogue
    code: 6N00DC
    does: Marks one item as won back; one guard lets it pass
  - text: Jackpot chamber
    tags: [vault]
    furniture: [plinth, safe, slots, cage]
    details:
      - The **grand prize** is a gold carp that nobody has won in eleven years. It is plated lead, and the house pays 1,500 ${currency} for silence.
      - A **confetti cannon** stands loaded for the great day. Fired, it blinds everyone in one room, and any camera, for a turn.
    hazard: The floor is a **roulette layout**, with scorch marks on some numbers. Test each square, or roll ${wits-check}; a wrong one does ${serious-harm}.
    turns: 2
    device: Odds engine
    code: 5N00EC
    does: Sounds the grand jackpot, drowning any alarm for 2 turns

job/site/casino/staff:
  - text: croupier
    tags: [public]
    doing: showing empty hands to the ceiling, out of habit
    wants: the kind old regular here made to go home
    offers: a winning hand worth 400 ${currency}, once
    leans: nature
  - text: drinks server
    tags: [public]
    doing: carrying eleven cocktails on bleeding feet
    wants: flat shoes, and the grabby guest in tow dealt with
    offers: a tray, an apron and one staff door
    leans: nature
  - text: slot mechanic
    tags: [staff]
    doing: shaking a stranger’s tooth out of a coin chute
    wants: an outsider to cash a rigged jackpot ticket
    offers: any one camera off for repairs
    leans: nature
  - text: VIP host
    tags: [staff]
    doing: learning the names of a billionaire’s horses
    wants: anyone who can pass as rich, before the review
    offers: an arm to lean on as far as the secure zone
    leans: law
  - text: house jinx
    tags: [staff]
    doing: waiting to be sent to stand beside a winner
    wants: to win at something, however small
    offers: company, which makes guards keep their distance
    leans: death
  - text: chorus dancer
    tags: [staff]
    doing: revising tax law in a metre of feathers
    wants: 500 ${currency} to buy out the contract
    offers: a pass for staff doors, and a place in the line
    leans: nature
  - text: pit boss
    tags: [secure]
    doing: watching everyone’s hands and cracking a walnut
    wants: a cheat to hand over by dawn, guilty or otherwise
    offers: the patrol sent wherever you point, once
    leans: law
  - text: count supervisor
    tags: [secure]
    doing: counting the same bundle a fourth time, sweating
    wants: 600 ${currency} put back without a word
    offers: one secure door, and a turn’s blindness
    leans: death
  - text: odds setter
    tags: [secure]
    doing: pricing tonight’s chance of a robbery
    wants: the crew’s exact plan, in time to bet on it
    offers: the patrol’s route, with probabilities
    leans: law

job/site/casino/encounter:
  - A bride has lost the honeymoon and is looking for something to sell. For 200 ${currency} she will make a scene in any public room.
  - Five students in false moustaches are signalling to each other by cough. They take the crew for security, and offer 300 ${currency}.
  - A gambler has won every hand since the crew came in. He follows them, loudly, until given something of theirs to rub.
  - ${staffer} is dragging a sack of chips with a split seam. Help gather them, and be thanked through one staff door.
  - A boy of eight is looking for whoever said five more minutes. Hand him to ${chief}, who spends 2 turns being kind.
  - Two collectors (${thug-stats}) have a blurred photograph of a debtor. It looks a little like one of the crew.
  - A gaming inspector is trying to find anything wrong before her free dinner. Her badge opens one secure door, and she needs witnesses.
  - An old man has just won 2,000 ${currency} and is too frightened to move. He gives a quarter to whoever walks him out.

job/site/casino/change:
  - A jackpot goes off in ${public_room}. The nearest guards stand round the winner for 3 turns while the house looks for a fault.
  - The drop boxes are changed. Two guards wheel the takings to ${secure_room}, whose doors stand open for 2 turns.
  - A high roller finds uniforms unlucky, and settles in ${secure_room}. ${chief} keeps the guards out for 4 turns.
  - The dealers change shift. For 2 turns ${staff_room} is full of identical waistcoats, and nobody checks a pass.
  - A run on the tables empties the tills. ${staffer}, with a borrowed key, opens ${vault} for a turn and comes out with both arms full.
  - A cheat is marched to ${staff_room}. For 3 turns the music is turned up, and guards ignore any noise from there.
  - A wedding with a dozen guests sets up in ${public_room}. Anyone passing is made a witness, which takes a turn and is photographed.
  - ${other_staffer} starts a dice game in ${staff_room}. The patrol stops there for 3 turns, losing.

job/site/casino/lockdown:
  - “No more bets,” say the speakers, and grilles seal ${public_room}. They lift for anyone who stakes 500 ${currency}, as play must never be refused.
  - Alarm chips are strewn over ${staff_room}, and shriek underfoot. Guards follow the noise; one thrown elsewhere leads them off for a turn.
  - Bolts close on ${vault} and the air is drawn off (${slight-harm} a turn). Any flame trips the fire release.
  - ${chief} fills ${secure_room} with mirror projections and waits with a shotgun (${serious-harm}). Thrown powder or spray shows the real way through.

job/site/casino/cover:
  - One of you is a high roller and the rest are hangers-on. Staff refuse you nothing, but expect a bet of 500 ${currency} within 3 turns.
  - You are from the gaming commission, here to weigh the dice. That reaches the staff zone, where refusing the bribe will give you away.
  - You are tonight’s replacement magic act. Nobody questions the ropes and saws, but you are on in 4 turns.
  - You are a hen party, in sashes. Guards forgive being found in the wrong room twice, provided that you are singing.

job/site/casino/signature:
  - text: House edge
    code: 6NW3DC
    does: Predicts where every guard will be next turn
    note: Ask it any guard’s next move. It studies whoever asks, and after three answers it tells the head guard the crew’s.
  - text: Mechanical croupier
    code: 6NB20C
    does: Wagers any electronic lock on a cut of the cards
    note: Name a lock other than the vault’s and roll ${wits-check}. Win, and it opens; lose, and the one behind you shuts for 3 turns.
