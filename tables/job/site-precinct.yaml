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
  - The old blue lamp now hangs over a lit price list. Subscribers use the front steps; everyone else reports crimes through a hatch, between two and three.
  - A former burger restaurant with armour bolted over the windows. The drive-through lane stays open all night for fines and confessions.
  - Sandbags in company colours surround a concrete blockhouse. A board counts this month’s arrests against target, and vans go out whenever it turns red.
  - Bail shops crowd both sides of a soot-black station house. Relatives queue with cash until the 4 a.m. release, when the room rate rolls over.
  - Three firms’ badges have been chiselled off the front, and the fourth is a sticker. Half the patrol cars outside are clamped by the leasing company.

job/site/precinct/room:
  - text: Front desk
    tags: [entrance]
    furniture: [counter, bench, screen]
    details:
      - "The **tariff board** prices everything, including a look round the station: 150 credits, escorted, no photographs."
      - A **lost property box** holds one shoe from each of last night’s arrests. In one is a handcuff key; a turn finds it.
      - A ceiling **scanner** reads out each visitor’s unpaid fines. Hug the wall, or pay 1d6 x 50 credits to be let go.
    device: Queue machine
    code: DW000C
    does: Calls any ticket and buzzes its holder through
  - text: Members’ lobby
    tags: [entrance]
    furniture: [sofa, counter, plant, scanner]
    details:
      - A **Platinum card** is lost down the sofa. It entitles the bearer to one free miss from any officer who opens fire.
      - The **coverage map** shows which streets have stopped paying. No patrol will follow a getaway car into them.
      - Scuff marks end at the **revolving door**, which locks on anyone armed. Leave guns outside or roll +FRC to force it round.
    device: Membership reader
    code: BW00DC
    does: Lists subscribers; opens the priority lane
  - text: Bail shop
    tags: [public]
    furniture: [counter, safe, chair, terminal]
    details:
      - Pawned **cyberarms** hang behind the counter with their tickets. One was a sergeant’s, and its palm still opens staff doors.
      - A **wall of deeds** shows homes pledged for bail, due at dawn. Pocket them and six families will swear to any alibi.
      - An open **ankle tag** blinks on the floor among the chair legs. Roll +RFX or it snaps on and reports your room every turn.
    device: Bail terminal
    code: AW00DC
    does: Lists who is held; orders one release
  - text: Report booths
    tags: [public]
    furniture: [terminal, chair, printer]
    details:
      - Each **booth** takes a denunciation for 20 credits. For 200, the person named is held for 3 turns, even an employee.
      - A **photofit machine** issues a warrant for any face it is given. Draw a guard (roll +TAC) and the others arrest them.
      - One **chair** has cuffs in its arms and a sign saying CONFESS AND SAVE. Stay standing, or roll +TAC to get out of it.
    device: Crime report form
    code: EW00DC
    does: Files reports and sends a car to check them
  - text: Visiting room
    tags: [public]
    furniture: [table, chair, vending, camera]
    details:
      - A **phone** still has credit, and a lifer on the line. Promise to visit his mother and the cells riot for 2 turns.
      - A **vending machine** sells hampers for prisoners. A guard carries each one inside within 2 turns, however heavy it is.
      - Gouges in the counter lie under a coin-fed **steel shutter**. Pay 20 credits a turn, or dodge it (roll +RFX) or take 1d6.
    device: Visit meter
    code: CW00D0
    does: Keeps every word said through the glass
  - text: Van bay
    tags: [back]
    furniture: [car, cage, barrel]
    details:
      - The **prisoner van** drives itself to court at five. It has eight seats, no windows and a broken lock.
      - The **hose** for washing out vans is running pink, with a tooth in the drain. At full pressure it knocks a guard flat.
      - Six prisoners bang inside a **van**, parked with the heater on. Force it (+FRC), or they shout for a guard to spite you.
    device: Bay gates
    code: 8N000C
    does: Works both gates and can trap a van between
  - text: Impound garage
    tags: [back]
    furniture: [car, forklift, shelf]
    details:
      - A seized **getaway car** waits for auction with a full tank. Nobody has yet found the shotgun under the seat (1d6+1).
      - Spare **wheel clamps** hang on the wall. One turn with them leaves every patrol car on the premises going nowhere.
      - The **crusher** starts whenever its striped plate feels weight. Climb over the wrecks for a turn, or sprint and risk 1d6.
    device: Clamp controller
    code: Aw00DC
    does: Frees or clamps any car; lists their owners
  - text: Squad room
    tags: [staff]
    furniture: [desk, terminal, cabinet, screen]
    details:
      - The **sales board** shows one officer a single arrest short of a holiday. That officer will take anyone, on any evidence.
      - Red string links the photographs on the **case wall**. Move one pin and tonight’s break-in is blamed on whoever you choose.
      - A **whiteboard** under a camera lists the crew as suspects. Wipe it and be filmed, or leave it and take 1 off Heat.
    device: Case terminal
    code: 9N00D0
    does: Holds open cases, including any on the crew
  - text: Locker room
    tags: [staff]
    furniture: [locker, bench, sink]
    details:
      - A **drop gun** (1d6) is taped in each locker, with a note of who it will be found on. One note describes one of the crew.
      - Taped behind a mirror is the week’s **bribe kitty**, 700 credits. If it vanishes, the guards search each other first.
      - The **showers** are running and the tiles reek of rinsed-off tear gas. Hold your breath (roll +FRC) or weep for 2 turns.
    device: Bodycam dock
    code: Aw00DC
    does: Holds the day’s footage; turns bodycams off
  - text: Booking
    tags: [staff]
    furniture: [counter, scanner, camera, bench]
    details:
      - The **charge wheel** adds one offence per spin, to make up the bill. Book anyone here and they are held for 1d6 turns.
      - The **mugshot camera** files each face under whatever name is typed. The station’s other cameras believe it from then on.
      - Yellow footprints lead to the **search frame**. Follow them and it takes one weapon; jump the rail and a buzzer sounds.
    device: Print scanner
    code: 8N00DC
    does: Stores all prints; enrols a hand as staff
  - text: Interview room
    tags: [staff]
    furniture: [table, chair, camera]
    details:
      - A **phone book** dented to the shape of a head lies under a camera left running. The footage buys any one guard.
      - Pre-typed **confessions** fill a drawer, lacking only a name. Guards stop searching once they have a signed one.
      - Burn marks surround the **metal table**, and its dial is stuck on FIRM. Touch it for 1d6, or spend a turn finding the plug.
    device: Lie detector
    code: BN000C
    does: Shows TRUE or FALSE as you please
  - text: Kennels
    tags: [staff]
    furniture: [cage, workbench, sink]
    details:
      - "One **robot dog** is tagged FAULTY: FRIENDLY. It follows whoever unplugs it, and staff doors open for it."
      - Labelled **scent jars** hold a sock from every employee. Open one, and a robot dog fetches that person here.
      - "Chalk arcs mark the reach of two **chained hounds** on charge. The gap is a foot wide: roll +RFX or take 3 damage."
    device: Pack controller
    code: 7w000C
    does: Calls the robot dogs to heel or sets a target
  - text: Canteen
    tags: [staff]
    furniture: [long-table, vending, stove, chair]
    details:
      - The **union notice** guarantees a two-turn break, even during an incident. It starts when anyone rings the bell beside it.
      - The **memorial wall** charges by the month, and one officer is about to lapse. Pay 60 credits and a guard looks away once.
      - A **stun baton** is being used to toast sandwiches, and has fallen in a puddle. Cross by the tables (roll +RFX) or take 1d6.
    device: Doughnut machine
    code: CW00DC
    does: Announces free doughnuts; logs guards’ breaks
  - text: Dispatch
    tags: [secure]
    furniture: [console, screen, desk, chair]
    details:
      - The **priority dial** ranks calls by the size of the account. The station’s own is in arrears; flag it and add 2 to Heat.
      - Tonight’s **stand-down word** is written on a mug. Said over the radio, it sends the guards back to their posts, once.
      - Red **panic strips** run along every desk at hip height. Carry anything bulky through and roll +RFX, or the call is made.
    device: Dispatch board
    code: 6N00DC
    does: Tracks all cars; a false call adds 2 to Heat
  - text: Armoury
    tags: [secure]
    furniture: [locker, cage, workbench, crate]
    details:
      - The **riot guns** (1d6+1) are pay-per-shot. Each bang is billed to the duty officer, who gets a receipt with the room on it.
      - A **door ram** named Warrant opens any door but the vault’s at once. It needs two people and alerts the site.
      - A **crowd microwave** has been left on simmer, aimed across the room. Crawl behind a shield (1 turn), or take 3 damage.
    device: Weapon licences
    code: 5N00DC
    does: Lists the guards’ guns; suspends them for a turn
  - text: Cell block
    tags: [secure]
    furniture: [bunk, toilet, cage]
    details:
      - A **body** in cell three is still being billed for breakfast. Take its place and you are carried out to a van in 4 turns.
      - The **deluxe cell** costs 300 credits and locks from inside. Officers are forbidden to disturb a paying guest.
      - The floor is a **shock grid**, except for a path polished by guards’ boots. Keep to it in single file or take 1d6.
    device: Cell doors
    code: 7N00DC
    does: Opens any cell; lists each inmate’s bill
  - text: Captain’s office
    tags: [secure]
    furniture: [desk, safe, sofa, cabinet]
    details:
      - A pad of **deputy commissions** lies on the desk. Fill one in and you are lawfully police until dawn, unpaid.
      - "A **price list** offers deaths in custody at three levels of finish. Tick a box and name a guard: they have 4 turns."
      - The captain’s retired **attack dog** lies under the desk, deaf and mostly steel. Show it a badge, or take 1d6 and be sat on.
    device: Captain’s terminal
    code: IN00e0
    does: Hides the list of gangs that pay for peace
  - text: Forensics lab
    tags: [secure]
    furniture: [workbench, machine, sink, cabinet]
    details:
      - Spray cans of **mixed DNA**, swept from a football ground, make any room useless to investigators.
      - The **results tray** holds tomorrow’s findings, already typed. Swap a name and an enemy is arrested at breakfast.
      - Glue fumes leak from a cracked **print cabinet**. Cover up or take 2 damage; bare hands leave perfect white prints.
    device: DNA matcher
    code: 8N00DC
    does: Holds all samples; matches them to anyone
  - text: Evidence vault
    tags: [vault]
    furniture: [shelf, cage, safe, crate]
    details:
      - Every **drugs brick** here has been swapped for flour and initialled. Read out a guard’s initials and they stand aside, once.
      - An exhibit from a bank job, a **thermal lance**, has fuel for one more door or safe.
      - A bagged **bomb** marked PROBABLY SAFE rests against the inner gate. Roll +TAC to shift it, or all here take 1d6.
    device: Custody ledger
    code: IN00EC
    does: Lists the exhibits, and who has borrowed them
  - text: Off-book cell
    tags: [vault]
    furniture: [cage, bunk, chair, camera]
    details:
      - This room is on no plan, and its **door plate** says BOILER. Guards cannot name it on the radio, so help goes astray.
      - A **hood** and a bucket wait under tomorrow’s date and a journalist’s name. Warned, she prints any one story for the crew.
      - A **horn** blasts anyone who steps under the lamp. Keep to the walls, or take 2 damage and be deaf all night.
    device: Privacy switch
    code: 5N00dC
    does: Blanks the cameras; hides a private copy
  - text: Forfeiture store
    tags: [vault]
    furniture: [safe, pallet, cabinet, plinth]
    details:
      - Sticky **name labels** show which officer has claimed each item. Swap two and a fight starts when the next patrol looks in.
      - A seized **iron lung** is still running, with its owner inside. He trades one door code for the football results.
      - Wires run from a loose heap of **banknotes**. Take 1,200 credits and be dyed purple, or roll +TAC to find the pack first.
    device: Auction tagger
    code: 6N00DC
    does: Lists seized goods; marks any of them as sold

job/site/precinct/staff:
  - text: desk sergeant
    tags: [public]
    doing: explaining that murder is not in the basic plan
    wants: one new subscriber before the shift ends
    offers: a visitor’s badge with the expiry left blank
  - text: duty solicitor
    tags: [public]
    doing: sleeping upright behind a rate card
    wants: a client who can pay 200 credits up front
    offers: a consultation in a staff room, cameras off
  - text: detective
    tags: [staff]
    doing: sorting unsolved cases by resale value
    wants: a plausible name for a burglary last spring
    offers: an escort to a secure room, in loose cuffs
  - text: probationer
    tags: [staff]
    doing: adding up what is owed on the uniform
    wants: a first arrest, however brief
    offers: a radio and tonight’s call signs
  - text: dog technician
    tags: [staff]
    doing: picking trouser cloth out of a steel jaw
    wants: a home for a unit due to be scrapped
    offers: the whistle that makes every robot dog sit
  - text: trusty
    tags: [staff]
    doing: mopping, two years after the sentence ended
    wants: the 400 credit checkout fee
    offers: a mop, overalls and the key to two doors
  - text: interrogator
    tags: [secure]
    doing: soaking both hands in a bowl of ice
    wants: anyone at all to sign for a stabbing by six
    offers: the loan of every key but the vault’s
  - text: dispatcher
    tags: [secure]
    doing: putting a screaming caller on hold
    wants: help sent to a parent whose cover has lapsed
    offers: "the first response sent astray: add 3 to Heat"
  - text: franchise owner
    tags: [secure]
    doing: working out the profit on each prisoner
    wants: the inspector’s report stolen before morning
    offers: a secure pass and a written pardon

job/site/precinct/encounter:
  - A mystery prisoner from head office is scoring the service. He wants to be arrested politely and assumes you work here.
  - Still cuffed to a chair, a pickpocket is shuffling towards the exit. She offers ${staffer}’s pass for a hacksaw.
  - An undercover officer, nine years in a gang, cannot get anyone here to remember him. He knows the old codes; some work.
  - Two officers are walking a prisoner to the spot where the camera is broken. He offers 600 credits for a witness.
  - A grandmother with a stew pot is trying every door for her grandson. No guard dares stop her, and she needs it carried.
  - An officer is one short for an identity parade and offers 50 credits. The witness always picks number three.
  - The city’s last public inspector is photographing bloodstains. Her warrant opens one secure door; she wants bodyguards.
  - A bounty hunter drags in a man in a sack and wants a receipt. The sack offers 500 credits and claims to be a judge.

job/site/precinct/change:
  - A nightclub raid fills ${public_room} with forty people in costume. The guards lose count of them for 3 turns.
  - Roll call draws every guard but one to ${staff_room} for 2 turns, to sing the company song.
  - A prisoner dies in ${staff_room}. The guards gather there for 3 turns to agree on which stairs it was.
  - The lease on the lock of ${secure_room} runs out. It hangs open until ${chief} finds a card that works.
  - A Platinum member hears a noise at home. Half the guards run out through ${public_room} and are gone for 4 turns.
  - ${staffer} drops a gas canister in ${staff_room}. For 3 turns it is empty, and crossing unmasked does 2 damage.
  - A lawyer serves a writ on ${secure_room}. Its cameras go off, and no employee may enter for 3 turns.
  - An audit is rumoured. ${staffer} props open ${secure_room} and starts carrying boxes out to a car.

job/site/precinct/lockdown:
  - Tear gas fills ${public_room} (2 damage a turn). Masks drop from the ceiling, at 80 credits each by card.
  - ${chief} offers the prisoners a pardon for your capture. Six hold ${staff_room}, and would hear a better offer.
  - Bars drop round ${vault} and it is reclassified as a cell. The door accepts bail at 500 credits a head.
  - A riot robot blocks ${secure_room} and fires on anyone loose (1d6+1). It ignores people in handcuffs, and their escort.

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
