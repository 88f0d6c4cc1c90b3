# Heist site: a privatised police station. Names, looks, rooms, night staff, events, covers and signature devices.
# Slots (encounter, change and lockdown only): public_room, staff_room, secure_room, vault, staffer, other_staffer, chief.

job/site/precinct/name:
  - Civitas Precinct 12
  - SafeHands Dockside
  - Amity Policing Outlet
  - Bluecoat Justice Centre
  - Nakamura Order Services
  - FairCop Franchise 207
  - Vigil Mutual Station
  - Tannery Road Precinct
  - Custodia Express
  - Peace & Quiet Ltd
  - Kowal Law and Recovery
  - Neighbour Plus Station 6

job/site/precinct/look:
  - The old blue lamp now hangs over a lit price list. Murders are looked into free of charge, with any two burglaries.
  - It smells of burnt coffee and wet dog. A jingle plays between the sirens, and a poster offers loyalty points on fines and confessions.
  - Sandbags in company colours flank the front door. A board counts this month’s arrests against target, and the neighbours stay indoors while it is red.
  - Bail touts’ stickers cover the door. The cell rates are posted beside it, with a supplement for single occupancy.
  - Three firms’ badges have been scraped off the sign, and the fourth is a sticker. Half the patrol cars outside are clamped by the leasing company.

job/site/precinct/room:
  - text: Front desk
    tags: [entrance]
    furniture: [counter, bench, screen]
    details:
      - "The **tariff board** prices everything, including a look round the staff rooms: 150 ${currency}, escorted, no photographs."
      - A **lost property box** holds one shoe from each of last night’s arrests. In one is a handcuff key; a turn finds it.
    hazard: A ceiling **scanner** reads out each visitor’s unpaid fines. Inch along the wall (1 turn), or pay 150 ${currency} to be let go.
    turns: 1
    device: Queue machine
    code: DW000C
    does: Calls any ticket and buzzes its holder through staff doors
  - text: Members’ lobby
    tags: [entrance]
    furniture: [sofa, counter, plant, scanner]
    details:
      - A **Platinum card** is lost down the sofa. It entitles the bearer to one free miss from any officer who opens fire.
      - The **coverage map** shows which streets have stopped paying. No patrol will follow a getaway car into them.
    hazard: Scuff marks end at a **revolving door** that locks on anyone armed. Register your guns (1 turn), or roll ${force-check} to force it round.
    turns: 1
    device: Membership reader
    code: BW00DC
    does: Makes anyone a subscriber, whom guards must warn before shooting
  - text: Bail shop
    tags: [public]
    furniture: [counter, safe, chair, terminal]
    details:
      - Pawned **cyberarms** hang behind the counter with their tickets. One was a sergeant’s, and its palm still opens staff doors.
      - A **wall of deeds** shows homes pledged for bail, due at dawn. Pocket them and six families will swear to any alibi.
    hazard: An open **ankle tag** blinks among the chair legs. Fish it out (1 turn), or roll ${speed-check} lest it snap on and report your movements.
    turns: 1
    device: Bail terminal
    code: AW00DC
    does: Bails anyone the guards have caught, once
  - text: Report booths
    tags: [public]
    furniture: [terminal, chair, printer]
    details:
      - Each **booth** takes a denunciation for 20 ${currency}. For 200, the person named is held for 3 turns, even an employee.
      - A **photofit machine** issues a warrant for any face it is given. Draw a guard (roll ${wits-check}) and the others arrest them.
    hazard: A cuffed **chair** rolls at visitors, under a sign saying CONFESS AND SAVE. Decline every offer (1 turn), or roll ${wits-check} to get out of it.
    turns: 1
    device: Crime report form
    code: EW00DC
    does: Reports a crime in any room, sending the patrol there
  - text: Visiting room
    tags: [public]
    suits: [large]
    furniture: [table, chair, vending]
    details:
      - A **lifer** has been left behind the glass since teatime. Chat for a turn and he throws a fit, holding the patrol for 2 turns.
      - A **vending machine** sells hampers for prisoners. A guard carries each one to a secure room within 2 turns, however heavy it is.
    hazard: Gouges in the floor lie under a coin-fed **steel shutter**. Feed it small change (1 turn), or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Visit meter
    code: CW00DC
    does: Listens in on any room, at the standard call rate
  - text: Seized goods sale
    tags: [public]
    suits: [large]
    furniture: [stall, shelf, counter, crate]
    details:
      - A **burglar’s kit** is on sale for 150 ${currency}, evidence tag attached. Its bump key opens one mechanical lock, short of the vault.
      - A tearful **courier** is trying to buy back her own bicycle. Give her 80 ${currency} and she leads the patrol a dance for 2 turns.
    hazard: Seized **fireworks** are heaped against a glowing heater, and smell warm. Drag them clear (1 turn), or roll ${speed-check} to pass without ${serious-harm}.
    turns: 1
    device: Bargain announcer
    code: DW000C
    does: Calls a staff discount, drawing the patrol here
  - text: Victims’ lounge
    tags: [public]
    furniture: [sofa, table, vending, plant]
    details:
      - A **night porter** with a bandaged head has waited three days to give a statement. Take it down, and he describes the patrol’s round.
      - Foil **shock blankets** cost 30 ${currency}. Guards avoid the eye of anyone wearing one, in public or staff rooms, for fear of paperwork.
    hazard: A padded **comfort robot** advances with its arms out. Accept the hug (1 turn), or roll ${speed-check} lest it wail for a guard.
    turns: 1
    device: Liaison pager
    code: CW000C
    does: Calls any member of staff here to apologise
  - text: Solicitors’ cubicle
    tags: [public]
    suits: [small]
    near: Visiting room
    furniture: [desk, chair, cabinet]
    details:
      - A forgotten **briefcase** is sealed with a PRIVILEGED sticker. No guard may open it, whatever is put inside.
      - A frightened **clerk** is hiding under the desk with a writ. Serve it for him, and one guard must leave for 3 turns.
    hazard: Unread **case files** lean in columns taller than the door. Shore them up (1 turn), or roll ${speed-check} to slip by without ${light-harm}.
    turns: 1
    device: Privilege switch
    code: BN000C
    does: Turns off any one camera for a legal consultation
  - text: Amnesty counter
    tags: [public]
    near: Seized goods sale
    furniture: [counter, barrel, gun-rack]
    details:
      - The **surrender bin** is full enough to reach into. A turn’s fishing lands a pistol (${serious-harm}), still wanted for a murder.
      - A **pensioner** has brought in her late husband’s grenade, in a tea cosy. Shown to any guard, it clears that room for 2 turns.
    hazard: Handed-in **knives** have burst their sack and cover the floor. Sweep them aside (1 turn), or roll ${speed-check} to avoid ${light-harm}.
    turns: 1
    device: Amnesty timer
    code: CW000C
    does: Declares one turn in which guards may arrest nobody
  - text: Van bay
    tags: [back]
    suits: [large, outside]
    furniture: [car, cage, barrel]
    details:
      - The **prisoner van** drives itself to court once it is shut. It has eight seats, no windows and a broken lock.
      - The **hose** for washing out vans is running pink, with a tooth in the drain. At full pressure it knocks a guard flat.
    hazard: Six prisoners bang inside a **van**, parked with the heater on. Unbolt a vent (1 turn), or roll ${force-check} before their shouts bring a guard.
    turns: 1
    device: Bay gates
    code: 8N000C
    does: Works the bay gates; can trap the patrol between them
  - text: Impound garage
    tags: [back]
    suits: [large, outside]
    furniture: [car, forklift, shelf]
    details:
      - A seized **getaway car** waits for auction with a full tank. Nobody has yet found the shotgun under the seat (${severe-harm}).
      - Spare **wheel clamps** hang on the wall. One turn with them leaves every patrol car on the premises going nowhere.
    hazard: The **crusher** starts whenever its striped plate feels weight. Climb over the wrecks (1 turn), or sprint and roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Clamp controller
    code: Aw00DC
    does: Sets off every car alarm, drawing the patrol here
  - text: Squad room
    tags: [staff]
    suits: [large]
    furniture: [desk, terminal, cabinet, screen]
    details:
      - A **detective** at the sales board is a single arrest short of a holiday. She will take anyone, on any evidence.
      - Red string links the photographs on the **case wall**. Move one pin and tonight’s trouble is blamed on whoever you choose.
    hazard: A **whiteboard** of suspects shows the crew’s faces, and officers keep glancing at it. Wait and wipe it (1 turn), or take 1 off Heat.
    turns: 1
    device: Case terminal
    code: 9N00DC
    does: Assigns any guard an urgent case in any room
  - text: Locker room
    tags: [staff]
    suits: [windowless]
    furniture: [locker, bench, sink]
    details:
      - A **drop gun** (${serious-harm}) is taped in each locker, with a note of who it will be found on. One names a crew member.
      - Taped behind a mirror is the week’s **bribe kitty**, 700 ${currency}. If it vanishes, the guards search each other first.
    hazard: The **showers** reek of rinsed-off tear gas. Run the fan (1 turn), or hold your breath and roll ${force-check} not to weep for 2 turns.
    turns: 1
    device: Bodycam dock
    code: Aw00DC
    does: Shows what each guard sees; turns bodycams off
  - text: Booking
    tags: [staff]
    furniture: [counter, scanner, bench]
    details:
      - The **charge wheel** adds one offence per spin, to make up the bill. Book anyone here and they are held for 1d6 turns.
      - The **mugshot camera** files each face under whatever name is typed. The station’s other cameras believe it from then on.
    hazard: Yellow footprints lead to a **search frame** that keeps weapons. Unscrew the side rail (1 turn), or walk through and lose one.
    turns: 1
    device: Print scanner
    code: 8N00DC
    does: Enrols any hand to open staff doors
  - text: Interview room
    tags: [staff]
    suits: [small, windowless]
    near: Booking
    furniture: [table, chair]
    details:
      - A **phone book** dented to the shape of a head lies beside a recorder left running. The tape buys any one guard.
      - Pre-typed **confessions** fill a drawer, lacking only a name. Guards stop searching once they have a signed one.
    hazard: Burn marks surround a **metal table** with its dial stuck on FIRM. Find the plug (1 turn), or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Lie detector
    code: BN000C
    does: Flags any guard as lying, recalling them here for questioning
  - text: Kennels
    tags: [staff]
    furniture: [cage, workbench, sink]
    details:
      - "One **robot dog** is tagged FAULTY: FRIENDLY. It follows whoever unplugs it, and staff doors open for it."
      - Labelled **scent jars** hold a sock from every employee. Open one, and a robot dog fetches that person here.
    hazard: Chalk arcs mark the reach of two **chained hounds** on charge. Wait for standby (1 turn), or roll ${speed-check} to avoid ${moderate-harm}.
    turns: 1
    device: Pack controller
    code: 7w000C
    does: Sends a robot dog to sit on any guard
  - text: Canteen
    tags: [staff]
    suits: [large]
    furniture: [long-table, vending, stove, chair]
    details:
      - The **union notice** guarantees a two-turn break, even during an incident. It starts when anyone rings the bell beside it.
      - The **memorial wall** charges by the month, and one officer is about to lapse. Pay 60 ${currency} and a guard looks away once.
    hazard: A **stun baton**, used to toast sandwiches, has fallen in a puddle. Mop up (1 turn), or roll ${speed-check} to jump it without ${serious-harm}.
    turns: 1
    device: Doughnut machine
    code: CW00DC
    does: Announces free doughnuts, drawing the patrol here for 2 turns
  - text: Dispatch
    tags: [secure]
    suits: [large]
    furniture: [console, screen, desk, chair]
    details:
      - The **priority dial** ranks calls by the size of the account. The station’s own is in arrears; flag it and add 2 to Heat.
      - Tonight’s **stand-down word** is written on a mug. Said over the radio, it sends the guards back to their posts, once.
    hazard: Red **panic strips** run along every desk at hip height. Edge through sideways (1 turn), or roll ${speed-check} lest the call be made.
    turns: 1
    device: Dispatch board
    code: 6N00DC
    does: Tracks every guard; a false call adds 2 to Heat
  - text: Armoury
    tags: [secure]
    suits: [windowless]
    furniture: [gun-rack, cage, workbench, crate]
    details:
      - The **riot guns** (${severe-harm}) are pay-per-shot. Each bang is billed to the head guard, who gets a receipt with the room on it.
      - A **door ram** named Warrant opens one door at once, short of the vault. It needs two people and alerts the site.
    hazard: A buzzing **crowd microwave** has been left on simmer, aimed across the room. Crawl behind a shield (1 turn), or take ${moderate-harm}.
    turns: 1
    device: Weapon licences
    code: 5N00DC
    does: Lists the guards’ guns; suspends them for a turn
  - text: Cell block
    tags: [secure]
    suits: [large]
    furniture: [cage, bunk, toilet]
    details:
      - A **body** in cell three is still being billed for breakfast. Take its place and you are carried out the back in 4 turns.
      - The **deluxe cell** costs 300 ${currency} and locks from inside. Officers are forbidden to disturb a paying guest.
    hazard: The floor is a **shock grid**, except for a path polished by guards’ boots. Trace it (1 turn), or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Cell doors
    code: 7N00DC
    does: Opens these cells, keeping every guard busy for 2 turns
  - text: Captain’s office
    tags: [secure]
    furniture: [boss-desk, safe, sofa, cabinet]
    details:
      - A pad of **deputy commissions** lies on the desk. Fill one in and you are police until dawn, unpaid, and staff doors open.
      - "A **price list** offers deaths in custody at three levels of finish. Tick a box and name a guard: they have 4 turns."
    hazard: A retired **attack dog** growls under the desk, deaf and mostly steel. Let it sniff you (1 turn), or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Captain’s terminal
    code: IN00eC
    does: Rewrites the patrol’s round; suspends one guard without pay
  - text: Forensics lab
    tags: [secure]
    furniture: [workbench, machine, sink, cabinet]
    details:
      - Spray cans of **mixed DNA**, swept from a football ground, make any room useless to investigators.
      - The **results tray** holds tomorrow’s findings, already typed. Swap a name and an enemy is arrested at breakfast.
    hazard: Glue fumes leak from a cracked **print cabinet**. Tape it up (1 turn), or take ${light-harm} and leave perfect white prints on everything.
    turns: 1
    device: DNA matcher
    code: 8N00DC
    does: Matches any guard to a murder; the others arrest them
  - text: Evidence vault
    tags: [vault]
    furniture: [shelf, cage, safe, crate]
    details:
      - Every **drugs brick** here has been swapped for flour and initialled. Read out a guard’s initials and they stand aside, once.
      - An exhibit from a bank job, a **thermal lance**, has fuel to cut one more door.
    hazard: A bagged **bomb** marked PROBABLY SAFE blocks the aisle. Sandbag it (2 turns), or roll ${wits-check} to shift it without ${serious-harm} to all here.
    turns: 2
    device: Custody ledger
    code: IN00EC
    does: Signs anything out to you; one guard must let it pass
  - text: Off-book cell
    tags: [vault]
    furniture: [cage, bunk, chair]
    details:
      - This room is on no official list, and its **door plate** says BOILER. Guards cannot name it on the radio, so help goes astray.
      - A hooded **journalist** sits beside a bucket, under tomorrow’s date. Freed, she prints any one story for the crew.
    hazard: A **horn** points at the worn patch under the lamp. Keep to the walls (1 turn), or take ${light-harm} and be deaf all night.
    turns: 1
    device: Privacy switch
    code: 5N00dC
    does: Blanks any one camera; hides a private copy
  - text: Forfeiture store
    tags: [vault]
    furniture: [safe, pallet, cabinet, plinth]
    details:
      - Sticky **name labels** show which officer has claimed each item. Swap two and a fight starts when the next patrol looks in.
      - A seized **iron lung** is still running, with its owner inside. He trades the code to one secure door for the football results.
    hazard: Wires run from 1,200 ${currency} in **banknotes** strewn underfoot. Find the dye pack (1 turn), or roll ${speed-check} not to be stained purple.
    turns: 1
    device: Auction tagger
    code: 6N00DC
    does: Declares one guard’s gun and pass forfeit, disabling both

job/site/precinct/staff:
  - text: desk sergeant
    tags: [public]
    leans: law
    doing: explaining that murder is not in the basic plan
    wants: one new subscriber before the shift ends
    offers: a visitor’s badge that opens staff doors
  - text: duty solicitor
    tags: [public]
    leans: law
    doing: sleeping upright behind a rate card
    wants: a client who can pay 200 ${currency} up front
    offers: a consultation in a staff room, with any camera off
  - text: detective
    tags: [staff]
    leans: law
    doing: sorting unsolved cases by resale value
    wants: a plausible name for a burglary last spring
    offers: an escort to a secure room, in loose cuffs
  - text: probationer
    tags: [staff]
    leans: law
    doing: adding up what is owed on the uniform
    wants: a first arrest, however brief
    offers: a radio that follows the patrol
  - text: dog technician
    tags: [staff]
    leans: nature
    doing: picking trouser cloth out of a steel jaw
    wants: a home for the scrapped robot pup in their bag
    offers: a whistle that calls the patrol to heel, once
  - text: trusty
    tags: [staff]
    leans: death
    doing: mopping, two years after the sentence ended
    wants: 400 ${currency} for the checkout fee
    offers: a mop, overalls and a pass for staff doors
  - text: interrogator
    tags: [secure]
    leans: death
    doing: soaking both hands in a bowl of ice
    wants: anyone at all to sign for a stabbing by six
    offers: the loan of a pass for one secure door
  - text: dispatcher
    tags: [secure]
    leans: nature
    doing: putting a screaming caller on hold
    wants: 300 ${currency} to renew that caller’s cover
    offers: "the first response sent astray: add 3 to Heat"
  - text: franchise owner
    tags: [secure]
    leans: law
    doing: working out the profit on each prisoner
    wants: a mock robbery, in front of a camera, for the insurance
    offers: a pass for one secure door, and a written pardon

job/site/precinct/encounter:
  - A mystery prisoner from head office is scoring the service. He wants to be arrested politely and assumes you work here.
  - Still cuffed to a chair, a pickpocket is shuffling towards the exit. Get her loose and she hands over a spare pass, which opens staff doors.
  - An undercover officer, nine years in a gang, cannot get anyone here to remember him. Believe him, and his old code opens one secure door.
  - Two officers are walking a prisoner to ${staff_room}, batons out. He offers 600 ${currency} for a witness.
  - A grandmother with a stew pot is taking supper to ${chief}. No guard dares stop her, and she needs it carried.
  - An officer is one short for an identity parade and offers 50 ${currency}. The witness always picks number three.
  - The city’s last public inspector is photographing bloodstains. Her warrant opens one secure door; she wants bodyguards.
  - A bounty hunter drags in a man in a sack and wants a receipt. The sack offers 500 ${currency} and claims to be a judge.

job/site/precinct/change:
  - A nightclub raid fills ${public_room} with twenty people in costume. The guards lose count of them for 3 turns.
  - Roll call draws every guard but one to ${staff_room} for 2 turns, to sing the company song.
  - A prisoner dies in ${staff_room}. The guards gather there for 3 turns to agree on what he tripped over.
  - The lease on the lights in ${secure_room} runs out. It is dark for 3 turns, until ${chief} finds a card that works.
  - A Platinum member hears a noise at home. Half the guards run out through ${public_room} and are gone for 4 turns.
  - ${staffer} drops a gas canister in ${staff_room}. For 3 turns it is empty, and crossing unmasked does ${light-harm}.
  - A lawyer serves a writ on ${secure_room}. No employee may enter or look in for 3 turns.
  - An audit is rumoured. ${staffer} props open ${secure_room} and starts carrying boxes out by the back door.

job/site/precinct/lockdown:
  - Tear gas fills ${public_room} (${light-harm} a turn). A drone comes round with masks, at 80 ${currency} each by card.
  - ${chief} offers the prisoners a pardon for your capture. Six hold ${staff_room}, and would hear a better offer.
  - Bars drop round ${vault} and everyone inside is under arrest. They lift for bail, at 500 ${currency} a head.
  - A riot robot blocks ${secure_room} and fires on anyone loose (${severe-harm}). It hands out cuffs, and ignores wearers and their escort.

job/site/precinct/cover:
  - You are bounty hunters bringing in a catch. One of you must wear cuffs and will be searched thoroughly.
  - You are lawyers for whoever was arrested last. That buys 3 turns of privacy and a client who expects results.
  - You are thinking of buying a franchise. The tour is lavish, but a credit check comes back in 5 turns.
  - You are agency officers covering a sick-out. Nobody expects you to know anything, but you may be sent on a call.

job/site/precinct/signature:
  - text: Warrant engine
    code: 5NW3DC
    does: Issues warrants; lists everyone wanted
    note: Have anyone arrested, guards included, or cancel a warrant on the crew. A judge skims the list in 6 turns and reverses it all.
  - text: Crime forecaster
    code: 6NB2EC
    does: Posts the patrols; holds tomorrow’s suspects
    note: Predict a crime in any room and every guard goes there to wait. If none occurs in 3 turns, it predicts the hacker.
