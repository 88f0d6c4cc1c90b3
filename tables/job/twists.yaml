# Complications and the signs of them, and the ways a patron cheats the crew.
# Slots: ${patron}, ${site}, ${owner}, ${objective}, ${vault}, ${staffer}, ${chief}.
# Legwork buys a twist’s `tell`. Its `warning` is met free at the site, and may also use ${public_room} and ${staff_room}.
job/twist:
  - text: The guards caught a burglar an hour ago, and are beating a name out of him in the secure corridor. They are busy until turn 10, when he dies. Freed, he knows the pins of all three mechanical locks.
    tell: A bicycle with a bag of tools on it is chained up behind ${site}, and nobody has come for it.
    warning: Thuds and a man’s pleading carry down the staff corridor. A guard says, “Who sent you?”
    tags: [any]
  - text: It is ${chief}’s birthday. On turn 6 the lights go out and the night shift hides in the room the crew is about to enter. The crew can sing along or be the only strangers not singing.
    tell: A bakery has a night delivery for ${site}, with “${chief}” misspelt in icing.
    warning: "Paper hats and an unlit cake wait in ${staff_room}, by a note: “Lights off at one. HIDE.”"
    tags: [any]
  - text: Three teenagers break in by the yard on turn 4, for the copper pipes. They will alert security in 3 turns unless they are taken in hand, paid 300 credits to go, or used as bait.
    tell: Someone has chalked a plan of ${site} on a nearby wall, with the doors in the wrong places.
    warning: Three small figures are arguing in the street over who has to carry the hacksaw.
    tags: [any]
  - text: ${owner} has hired a security tester for tonight. She meets the crew in the staff corridor and takes them for colleagues. She has a letter that excuses everything, made out for one person.
    tell: The accounts of ${owner} show one night of “adversarial consultancy”, with sandwiches.
    warning: "A lock in ${public_room} wears a fresh sticker: “FAILED, 00:05”, with a neat signature."
    tags: [any]
  - text: The guards walk out on strike on turn 5 and picket every exit. Nobody patrols, but anyone leaving is a scab, and must fight through or carry a placard for 4 turns in front of the press.
    tell: ${chief} has bought twelve broom handles, some card and a brazier.
    warning: Placards are drying face down in ${public_room}. A guard’s radio says, “Ten to one, everybody out.”
    tags: [any]
  - text: ${staffer} catches the crew early and begs to be tied up, since hostages get a month’s paid leave. Doing it convincingly takes 2 turns. A refusal means an alert, for the informer’s bonus.
    tell: ${staffer} has asked the personnel office three times how the trauma policy works.
    warning: A length of rope and a filled-in trauma claim are laid out ready in ${staff_room}.
    tags: [any]
  - text: ${chief} is robbing the place tonight, and stacking the loot in the yard for a van on turn 12. The crew would be handy to blame. They can help carry for a tenth, or race to be out first.
    tell: ${chief} has hired a van and been measuring the doorways.
    warning: Office chairs and boxed screens are piled in the yard, labelled in the head guard’s handwriting.
    tags: [any]
  - text: ${site} is fumigated on turn 8. Staff leave, the doors are taped, and the gas does 1 damage a turn from turn 12. The crew can hurry, or fetch the two spare masks from the yard.
    tell: The staff have been taking their pot plants home.
    warning: Fumigators are stacking gas cylinders in the street, by a board that says “Sealing at 01:20”.
    tags: [any]
  - text: A fire drill starts as the crew reaches ${vault}. The building empties for 4 turns, but sensors have counted the crew, and ${staffer}, the warden, will search until the numbers match.
    tell: ${staffer} has been issued a whistle and a yellow tabard, and has been seen practising.
    warning: Tonight’s drill is pencilled on the rota in ${staff_room}. A counter above it has added the crew.
    tags: [any]
  - text: A killer (6 HP, 1d6+1) comes in by the front and reaches ${staffer} on turn 7. She nods to the crew in passing. Unless she is stopped or paid 1,500 credits, the burglars get the blame.
    tell: ${staffer} has given evidence to an inquiry, and has been promised that it was confidential.
    warning: Across the street, a woman in grey checks a staff photograph and fits a silencer.
    tags: [any]
  - text: ${owner} goes bankrupt on turn 7. Bailiffs arrive to sticker everything, and will reach ${objective} in 5 turns. The crew can beat them to it or pass as bailiffs and be given lifting to do.
    tell: Suppliers now deliver to ${site} only for cash, and count it on the step.
    warning: Bailiffs sit in a lorry in the street, loading sticker guns and watching the clock.
    tags: [any]
  - text: A film unit is shooting a burglary outside. Nobody reports masked figures, but from turn 6 every exit is floodlit and on camera. The crew can wait 4 turns for the tea break or take direction.
    tell: Notices on the lamp posts round ${site} apologise in advance for gunfire and catering.
    warning: Riggers in the street are aiming unlit floodlights at each of the doors.
    tags: [any]
  - text: ${staffer} collapses with a bad heart just as the crew slips past. First aid takes 3 turns. An ambulance brings the police, and counts as the call being made. Nobody else is coming.
    tell: A pharmacy has cut off ${staffer}’s prescription over a debt of 40 credits.
    warning: ${staffer} crosses the staff corridor, grey and sweating, rubbing one arm.
    tags: [any]
  - text: The power is on a prepaid meter in the staff corridor, and runs out on turn 6. Cameras die, but so does the device in ${vault}. The crew must feed it 200 credits, among guards with torches.
    tell: ${site} went dark twice last month, until someone ran to the corner shop.
    warning: A meter in the staff corridor beeps, its needle in the red. The lights dip with each beep.
    tags: [any]
  - text: ${patron} turns up on turn 4 in a brand-new balaclava, wanting to watch. An escort back out takes 3 turns. Putting up with it adds 1,000 credits and -1 to sneak.
    tell: ${patron} has been asking shop assistants which shoes are quietest.
    warning: A cab waits in the street. Its passenger, in the patron’s coat, is biting a price tag off.
    tags: [any]
  - text: ${owner} means to burn the place for the insurance, night shift included. A timer and petrol in the staff corridor go off on turn 10, and fire takes a room a turn. Defusing takes 2 turns.
    tell: The managers of ${site} have all taken their family photographs home.
    warning: The staff corridor reeks of petrol, and its extinguishers have all been unhooked.
    tags: [any]
  - text: "${staffer} hides the crew from a patrol, unasked, then names the price: ${chief}, who beat a brother to death, is not to see the morning. A refusal brings a scream. A bad fright might do."
    tell: ${staffer} has buried a brother, who was last seen arguing with ${chief}.
    warning: A brother’s funeral card is pinned up in ${staff_room}, through a photograph of ${chief}.
    tags: [any]
  - text: A trainee guard on a first shift catches the crew in the staff corridor, and shakes too much to work the radio. One more failure means the sack. The trainee will settle for arresting just one.
    tell: ${owner} has ordered one uniform in extra small and docked its cost from future wages.
    warning: Round a corner of the staff corridor, a young voice is practising “Halt”.
    tags: [any]
  - text: Two patrol officers are asleep in their car round the corner, as they are every night. If the call is made, Heat is halved. They leave for any easier crime reported nearby, or for 500 credits.
    tell: A patrol car parks near ${site} so often that it has its own dry patch and a pile of cups.
    warning: Snoring and police radio chatter come from a steamed-up car just off the street.
    tags: [any]
  - text: The floor outside ${vault} was resealed tonight and stays tacky until dawn. Crossing it leaves perfect prints and costs a shoe on a failed roll +RFX. Bridging it with furniture takes 2 turns.
    tell: A flooring firm’s van was at ${site} all afternoon, and the staff have headaches.
    warning: The secure corridor stinks of varnish, and a moth is stuck fast to its floor.
    tags: [any]
  - text: ${chief} retires at dawn after thirty years without a break-in. The crew, once found, is offered 5 clear turns if they leave no trace at all. One broken lock and it becomes personal.
    tell: An engraver is working on a clock for ${chief} that reads “Not On My Watch”.
    warning: A banner in ${public_room} reads “30 Years, 0 Break-ins. Last Night Tonight!”
    tags: [any]
  - text: ${owner} has missed a ransomware payment. On turn 7 the three electronic locks jam. The crew can wedge them first, or pay the criminals’ cheerful help desk 150 credits each. So can the guards.
    tell: Screens at ${site} show a small countdown, which staff have covered with sticky notes.
    warning: Every keypad in the staff corridor shows a grinning skull and “Service ends 01:10”.
    tags: [any]
  - text: A drain backs up on turn 5, and the water rises a hand every 2 turns. By turn 13 it shorts the device in ${vault}. The pump in the yard is noisy, and starting it brings ${staffer} to say thanks.
    tell: Everything at ${site} stands on bricks, and heavy rain is forecast.
    warning: The drain in the yard is bubbling up, beside a pump with a pull cord.
    tags: [any]
  - text: An estate agent is showing ${site} to night-owl buyers, one room behind the crew. The crew can keep moving, with no turn to spare in any room, or join the tour and be asked for an offer.
    tell: ${site} is listed for discreet sale, with photographs that show most of the locks.
    warning: In the street, a man with a brochure is counting heads and promising to show every room.
    tags: [any]
  - text: ${staffer} went to school with the oldest of the crew and is delighted to meet again. It costs 2 turns of catching up. The police will hear of it tomorrow, unless there is a share in it.
    tell: A school photo on ${staffer}’s public profile has a familiar face in the back row.
    warning: The staff photographs in ${public_room} include ${staffer}, who sat behind the oldest of the crew at school.
    tags: [any]
  - text: A war dog (6 HP, 1d6 damage) is loosed in the secure corridor on turn 6, and the guards hide until it is fed. It hunts whoever is bleeding, a room a turn. It lies down for the national anthem.
    tell: ${site} has no kennel, yet takes a daily delivery from the abattoir.
    warning: A steel crate rocks in the staff corridor. Its label says “Release 01:00. Patriotic.”
    tags: [any]
  - text: A dead auditor lies by ${vault}, an hour cold, of natural causes. Whoever broke in tonight will be charged with murder. The crew can spend 3 turns moving the body somewhere innocent, or risk it.
    tell: An auditor signed in at ${site} this afternoon, and has not signed out.
    warning: A phone rings and rings in the secure corridor. A shoe sticks out round the corner.
    tags: [any]
  - text: The guards are paid per incident. On turn 8 ${chief} makes the call about imaginary intruders. The crew can pay 400 credits for a night off, or hurry, knowing that nobody is really looking.
    tell: ${site} has reported nineteen break-ins this year, all by a tall man who got away.
    warning: An incident form lies in ${public_room}, already filled in and timed at 01:20.
    tags: [any]
  - text: "${staffer} is streaming the night shift to fifteen viewers, who spot the crew on turn 4. They send a dare every 3 turns: wave, steal a hat, dance behind a guard. Refuse two, and they tell."
    tell: ${staffer} has a channel called Graveyard Shift Live, with 900 hours of corridor.
    warning: A ring light glows in ${staff_room}, and a voice thanks somebody for subscribing.
    tags: [any]
  - text: The guards get 800 credits for a dead intruder and a form for a live one, so prisoners are shot in the yard. The crew can outbid the bounty, or fill in the form beforehand.
    tell: ${site} has never handed a burglar to the police, and its yard is often hosed.
    warning: The yard wall is pocked at kneeling height. A tally beside it goes up in 800s.
    tags: [any]
  - text: A sniper (3 HP) in a window across the street covers the crew’s way in from turn 8. Leaving by it means 1d6+2 damage on a failed roll +RFX. The contract forbids any shot at a staff uniform.
    tell: A top room facing ${site} has been let to a tenant with no furniture and one long bag.
    warning: A red dot slides along the street, rests on a uniformed cleaner and moves off.
    tags: [any]
  - text: ${owner} is testing a combat drug in the guards’ tea. From turn 6 they have +1 damage and cannot be talked to. On turn 12 their hearts start to stop. A jar of antidote is on a shelf in ${vault}.
    tell: The guards at ${site} have had a pay rise, and were asked to sign for it in six places.
    warning: The guards’ urn in ${staff_room} has a batch number. One mug has been bitten through.
    tags: [any]
  - text: "The clocks change tonight and the security system cannot cope. On turn 8 it forgets the last hour: electronic locks shut, hacks lapse and any alert is cleared. The crew can race it or use it."
    tell: Last year’s log at ${site} has two entries for 1 a.m. and a guard shut in a cupboard.
    warning: Every panel in the staff corridor asks “Roll back one hour at 01:20?” There is only a Yes.
    tags: [any]
  - text: ${staffer} has been lodging a family of five above the staff corridor’s ceiling. They know every patrol by ear. If the call is made they will be deported, unless the crew takes them along.
    tell: Children’s socks are drying on an air vent at the back of ${site}.
    warning: A baby coughs above the staff corridor, and a ceiling tile slides shut.
    tags: [any]
  - text: A gang sells ${site} protection and actually provides it. Once security is alerted, four (3 HP, 1d6) wait in the street. They leave for 1,000 credits, or the unpaid bill in ${chief}’s pocket.
    tell: A small painted wasp by the door of ${site} is touched up on the first of each month.
    warning: Four youths in yellow and black watch from across the street. One points at the site and tuts.
    tags: [any]
  - text: Twelve managers from ${owner} are here on a heist-themed team-building night. Guards ignore anyone in a mask until turn 8, when all are rounded up to unmask and share what they have learned.
    tell: A party shop has sent twelve striped jerseys and a sack marked SWAG to ${site}.
    warning: A flip chart in ${public_room} reads “Tonight YOU are the burglar! Masks off 01:20.”
    tags: [any]
  - text: The crew’s faces are already on the guards’ phones, with tomorrow’s date and the word Deceased. ${owner} needs culprits for a fraud. The file is in the mainframe; wiping it takes 2 turns.
    tell: An undertaker has an order from ${owner} for plain coffins, as many as there are crew.
    warning: A printer in ${staff_room} is turning out tomorrow’s press release, with the crew’s photographs.
    tags: [any]
  - text: ${staffer} has dock fever; anyone who comes close needs a 400-credit jab by dawn. On turn 8 ${owner} has the exits chained. The crew can leave first, or spend 3 turns cutting out.
    tell: A doctor took blood from the night shift last week, and has since moved house.
    warning: Men in sealed suits are unloading chain in the street. Indoors, somebody coughs wetly.
    tags: [any]
  - text: A protester has glued both hands to the door of ${vault}, and the guards have left her there to think. She will cheer loudly for any crime. Solvent takes 2 turns, and then she wants to help.
    tell: A pressure group has announced “a major occupation” of ${site}. It has one member.
    warning: One voice is chanting in the secure corridor, and doing the responses too.
    tags: [any]
  - text: A night market sets up round ${site} on turn 5 and boxes in any getaway vehicle until dawn. The crew can leave on foot through the crowd, or buy out a dumpling stall for 600 credits to move it.
    tell: The kerb outside ${site} is marked in numbered chalk squares, and smells of frying.
    warning: Traders with barrows are massing at the end of the street, glaring at anything parked.
    tags: [any]
  - text: An earlier burglar (3 HP, 3 damage) has lived in the ceiling for a year. From turn 3 he takes one item a turn from the last of the crew. Given a kind word and a way out, he returns it all.
    tell: Food goes missing at ${site}, and the police never found the third member of a gang.
    warning: Ceiling tiles in ${public_room} sag one after another, keeping pace with the crew.
    tags: [any]
  - text: ${staffer} is an undercover detective, building a case against ${owner}, and stops the crew near ${vault}. They can lift the bribe book from ${chief}’s jacket, or become the case.
    tell: ${staffer} has no history before this job, and very good shoes for the wage.
    warning: A police-issue recorder is taped under a ledge in ${staff_room}, still running.
    tags: [any]
  - text: The guards wear collars that shock them every turn after an alert, until the intruders are caught. They plead as they search. Smashing the box in the secure corridor wins a very half-hearted chase.
    tell: The guards at ${site} all wear scarves and flinch at the sound of a microwave.
    warning: A guard in the staff corridor drops a tray, flinches and claws at a blinking collar.
    tags: [any]
  - text: A guard died here, and ${owner} kept the implants running. On turn 7 it starts its round in the secure corridor (9 HP, 1d6 damage, a room every 2 turns). It stands aside for its name, Anselm.
    tell: A widow brings a packed lunch to ${site} every night, labelled Anselm, and it is taken in.
    warning: Dragging bootprints and a smell of formalin mark the secure corridor. A locker there is labelled Anselm.
    tags: [any]
  - text: Anyone who touches ${objective} is logged as ${staffer}, whose password runs everything. The crew sees this on screen. They can let that stand, or spend 2 turns framing a director.
    tell: Every document from ${site} has the same author, including the ones sent at the same moment.
    warning: ${staffer}’s name is logged in on every screen in ${staff_room}, including the broken one.
    tags: [data]
  - text: The device in ${vault} begins a compulsory update the moment it is taken. It needs 5 turns. Pulling the plug saves 4, but roll +TAC or the restart chime and error siren alert security.
    tell: Staff at ${site} boast of having clicked “Remind me tomorrow” for three years.
    warning: A screen in the secure corridor reads “Update pending. No postponements remain.”
    tags: [data]
  - text: Another hacker has lived in the system for months, and objects when the crew reaches ${objective}. A break-in means an audit. The squatter wants 1,000 credits for moving costs, or trips the alarm.
    tell: The data bill for ${site} has tripled, mostly on cartoons at four in the morning.
    warning: A cursor moves by itself on a screen in ${staff_room}, then types “Go away”.
    tags: [data]
  - text: Touching ${objective} brings a call from a calm voice at head office, who uses the crew’s real names. It offers to forget them for the name of whoever is paying. It will ring back in 3 turns.
    tell: Nobody has been charged over a breach at ${owner}, but several fixers have drowned.
    warning: A desk phone in the secure corridor lights up as the crew passes. Its display says “Listening”.
    tags: [data]
  - text: "The device in ${vault} demands a second approval from ${chief}’s phone. The crew can lift the phone, or send requests until ${chief} taps yes for peace: 1d6 turns, and a 6 alerts security."
    tell: ${chief} complains in the pub about being asked to approve things all night.
    warning: In the secure corridor, a phone pings and ${chief} is heard groaning, “Yes, approve, whatever.”
    tags: [data]
  - text: ${staffer} has grown attached to ${objective} and comes to say goodnight on turn 9. Anything amiss will be noticed at once. The crew can wait until the visit is over, or explain and hope.
    tell: ${staffer}’s profile has more pictures of ${objective} than of any relative.
    warning: The rota in ${staff_room} has a heart drawn by 01:30, and the words “${staffer}, visiting”.
    tags: [thing]
  - text: A marker dust on ${objective} comes off on whoever does the handling, and shines under street lamps for a week. The solvent is in ${chief}’s pocket. The other remedy is to dust everybody.
    tell: Under the street lamps, the day staff of ${site} have bright orange fingers.
    warning: Orange fingerprints glow on the door of ${vault}, under a sign saying Gloves.
    tags: [thing]
  - text: A thief (6 HP, 1d6) with a different client reaches ${objective} on the same turn as the crew. She is polite and behind on her rent. She will toss a coin for it, or go home for 1,500 credits.
    tell: Someone else bought the plans of ${site} last week, and the clerk assumes you are together.
    warning: A rope hangs into the secure corridor, still swinging.
    tags: [thing]
  - text: "A poisoned needle guards ${objective}: the first to touch it loses 1 HP every 3 turns. Springing it safely takes a roll +RFX. ${chief} has the antidote, and waits for thieves to come and ask."
    tell: The day staff of ${site} are issued with thimbles, and one of them has a black hand.
    warning: A dead rat lies just inside ${vault}, with one pinprick in its swollen nose.
    tags: [thing]
  - text: An insurer’s valuer and two bodyguards (6 HP, 1 armour, 1d6+1) come in by the front on turn 10, and sit with ${objective} until dawn. The crew can be done by then, or greet them as staff.
    tell: ${site} has reserved a parking space for tonight and bought the good biscuits.
    warning: Three chairs, a flask and a card marked “Valuer, 01:40” stand outside ${vault}.
    tags: [thing]
  - text: When freed, ${objective} will not go without saying goodbye to ${staffer}, who has been kind. That is a 3-turn detour and a witness. A refusal means a dead weight to carry.
    tell: ${staffer} buys two of everything for lunch and has started borrowing large-print thrillers.
    warning: Friendly notes signed by ${staffer} are tucked under the door of ${vault}, with replies.
    tags: [person]
  - text: An implant knocks out ${objective} fifty metres from the building. The crew learns this from a label on the neck. They can carry a dead weight, or steal the base unit from ${chief}’s belt.
    tell: ${owner} pays a monthly fee to a firm that makes invisible fences for dogs.
    warning: A dotted line is painted across the street, with a row of old nosebleeds along it.
    tags: [person]
  - text: There is a charge in the neck of ${objective}, armed by the outer doors. Cutting it out takes 2 turns and a roll +RFX, or 1d6 damage to both. ${chief}’s key ring switches it off.
    tell: A doorway at ${site} was repainted last month, along with the ceiling above it.
    warning: A sign at the end of the staff corridor reads “Tagged guests must not pass. Stand well clear.”
    tags: [person]
  - text: Once security is alerted, ${chief} takes 4 turns to bring ${objective} a lethal syringe. The crew can get there first, or supply the excuse that ${chief} longs for.
    tell: ${chief} signs for one syringe at the start of each shift, and then does not eat.
    warning: An empty syringe case lies in the secure corridor, labelled “In the event of rescue”.
    tags: [person]
  - text: A relative has hired two cheaper people to fetch ${objective}. They ram the front door with a van 2 turns after the crew reaches ${vault}. It is a fast getaway, for half of the fee.
    tell: A card in a shop window near ${site} seeks “two strong lads and a van, one night, no questions”.
    warning: Two lads in the street are tying a mattress to the front of a van.
    tags: [person]
  - text: An engineer is at work on ${objective} when the crew arrives, and asks for a spanner. Paid by the hour, he will do the crew’s job for 500 credits. Otherwise he is there for 6 more turns.
    tell: ${site} has logged the same fault all year, and a call-out is finally booked.
    warning: A toolbag props up a Man at Work sign in the secure corridor. Someone is whistling.
    tags: [machine]
  - text: ${staffer} runs a dialysis unit off the supply to ${vault}, and hooks up on turn 5. Work on ${objective} will cut it. The crew can wait 5 turns, or run a cable from the staff corridor.
    tell: ${staffer} stopped going to the kidney clinic in spring, yet looks well.
    warning: A medical tube and a power lead run along the secure corridor and under the door of ${vault}.
    tags: [machine]
  - text: The maker’s seal on ${objective} phones home when broken. Three warranty enforcers (6 HP, 1 armour, 1d6+1) arrive in 6 turns. Steaming it off intact takes 3 turns and ${staffer}’s kettle.
    tell: Staff at ${site} will not even dust the equipment, and mention what happened to a temp.
    warning: A foil seal blinks in ${vault}, printed “We will know. Keep away from steam.”
    tags: [machine]
  - text: The last person to tamper with ${objective} is still attached, and the casing is live (1d6 damage). Cutting the power takes 2 turns and brings a guard. The corpse has 600 credits on it.
    tell: The lights at ${site} dipped yesterday, and a freelancer has missed two appointments.
    warning: The secure corridor smells of burnt hair, and the lights buzz at half strength.
    tags: [machine]
  - text: "Just as the crew starts work on ${objective}, everything seizes up. Only ${staffer} knows where to kick. They can ask, or experiment: each try is one loud turn and needs 10+ on a roll +FRC."
    tell: ${staffer} has never been allowed a holiday, and wears out right boots faster than left.
    warning: "A boot-shaped dent in ${vault} is ringed in chalk: “Ask ${staffer} FIRST”."
    tags: [machine]
  - text: Two debt collectors (6 HP, 1d6) follow the crew’s hacker in by the front on turn 5, loudly. They want 1,000 credits or a kneecap. They will hold off a guard or two, since the dead do not pay.
    tell: Two large people have been showing a photograph of one of the crew round the bars.
    warning: Two large people get off a tram in the street, asking for the hacker by name.
    tags: [any]
  - text: ${staffer} was sacked by text at midnight and has a shotgun (1d6+1) in a kit bag. On turn 8 it comes out, and ${chief} is first. The crew can use the noise, or stop it with 2 turns and a roll +CRE.
    tell: ${staffer}’s job is being advertised, and a hacksaw has gone from the tool cupboard.
    warning: A sawn-off length of gun barrel lies in the bin in ${staff_room}, with a cut-up badge.
    tags: [any]
  - text: "A rival firm raids ${site} on turn 9: four soldiers (6 HP, 1 armour, 1d6+1), in by the front, leaving no witnesses. The guards will hand a gun and a pardon to anyone who stands with them."
    tell: Shares in ${owner} are being sold hard, and the shop next door has boarded up.
    warning: An unmarked carrier idles in the street. Its passengers are taping over their badges.
    tags: [any]
  - text: The guards’ eyes are leased, and censor anyone wearing the leasing firm’s logo. ${staffer} has one such cap. The fault is patched on turn 9, without notice, in the middle of whatever is going on.
    tell: A sales rep walked round ${site} for an hour last week and was never challenged.
    warning: A guard in ${public_room} walks straight into a cardboard figure wearing the eye firm’s logo.
    tags: [any]
  - text: The electronic locks bill whoever passes, by face, at 100 credits each. On turn 8 the crew’s debt is sold to ${chief}, with their addresses. Holding up a staff photo moves the charge.
    tell: Staff at ${site} go the long way round and hold doors for one another with real feeling.
    warning: A keypad in ${public_room} says “Smile! Each entry 100 credits”, and frames the nearest face.
    tags: [any]
  - text: Two detectives (3 HP, 1d6) have killed a witness here, by arrangement, and carry a rolled carpet down the staff corridor on turn 5. Each side sees the other. They ask the crew to take one end.
    tell: An unmarked police car visits ${site} monthly, and leaves lighter.
    warning: Two shots sound beyond the staff corridor, where a long strip of carpet is missing.
    tags: [any]
  - text: The night’s air is rationed to the number on the rota. From turn 8 everyone inside is at -1, and from turn 12 takes 1 damage a turn. A propped outer door cures it, and brings a guard in 2 turns.
    tell: ${site} has banned visitors and pot plants, and fines its staff for running.
    warning: An air gauge in ${public_room} drops a notch as each of the crew comes in.
    tags: [any]
  - text: ${chief} is half-sibling to the youngest of the crew, and has told the family it is an office job. Letting a thief go costs a guard a kidney. A convincing wound, of 2 damage, is an excuse.
    tell: A relative of the crew has new boots, sleeps all day and will not discuss it.
    warning: A coat hanging in ${staff_room} has a name tape sewn by the youngest crew member’s mother.
    tags: [any]
  - text: A director of ${owner} joins the crew’s channel on turn 2, and truly describes the next three rooms. The price is unplugging a grey box in ${vault}. It runs the chairman’s heart.
    tell: The chairman of ${owner} has a remote-run heart, and rings ${site} during every storm.
    warning: In the street, the crew’s earpieces click, and an expensive voice asks whether this thing is on.
    tags: [any]
  - text: Three cleaners (6 HP, 1d6) have come to remove a dead secretary from the secure corridor, and all who saw. They work in from the yard, a room every 2 turns. They have spare overalls and need hands.
    tell: A director left ${site} at dusk without a shirt, and a secretary has not left at all.
    warning: Three people in the yard are unrolling body bags. They count the lit windows and fetch more.
    tags: [any]
  - text: "The device in ${vault} keeps its key in ${staffer}’s skull, and burns it out once the job is done: 1d6 damage, of 3 HP. The screen says so first. Fetching its owner to log out takes 3 turns."
    tell: ${staffer} got a bonus for a small operation, and has headaches during backups.
    warning: A cable diagram in the secure corridor ends in a drawing of ${staffer}’s head, marked “Fuse”.
    tags: [data]
  - text: Work on ${objective} starts an auction for the intruder’s location, shown on screen. It closes in 4 turns, and the winner (6 HP, 1d6+1) arrives in 4 more. The crew may bid; it stands at 700 credits.
    tell: Bounty hunters sit in the café opposite ${site}, all watching the same app.
    warning: "A screen outside ${vault} reads “Next lot: one intruder. Bidding opens on contact.”"
    tags: [data]
  - text: A gang has sworn to maim whoever lays a hand on ${objective}, and its mark is chalked on the door of ${vault}. Its lookout is ${staffer}, who can be bought for 600 credits or taken along.
    tell: A beggar near ${site} has no thumbs, and advises against it.
    warning: A chalked hand without a thumb is on the door of ${vault}. ${staffer} has chalky cuffs.
    tags: [thing]
  - text: A porter who saw too much is caged beside ${objective}, with 1 HP, and nobody is paying for him. Carried, he takes two of the crew. Left, he has 3 turns of screaming to spare.
    tell: The kitchen order for ${site} has one more meal on it than anyone can account for.
    warning: Two voices come from ${vault}. One is weak, and keeps asking whether anyone has rung.
    tags: [person]
  - text: Any fault in ${objective} is docked from the night shift, in years of contract. ${staffer} explains this while standing in the way. Making it look like the maker’s error takes 2 turns and a roll +TAC.
    tell: A cleaner at ${site} once unplugged the wrong thing, and is now eighty.
    warning: A board in ${staff_room} lists breakages against names, in years. ${staffer} has eleven.
    tags: [machine]
  - text: Gas is leaking into the staff corridor. From turn 5 any shot indoors does 1d6 to everyone in the room, and the guards draw knives (3 damage). The crew can shut the valve in the yard, or hold up a lighter.
    tell: ${owner} has cancelled its pipe inspections, and the smokers now stand across the road.
    warning: The staff corridor smells of bad eggs, and a guard is sniffing at the skirting.
    tags: [any]
  - text: The secure zone is a tax haven’s consulate, and whoever answers the call cannot enter it. Cornered, the crew can fight out, or buy citizenship from a kiosk there, at 700 credits each, and leave in a diplomatic car.
    tell: Four thousand companies and one ambassador give ${site} as their address.
    warning: A flag and a painted border mark the door of the secure corridor.
    tags: [any]
  - text: "Wreckers with the wrong address knock through to the secure corridor on turn 10: 2d6 damage to anyone in it, then a way out to the street. The crew can correct the docket, or pay 300 credits to choose the turn."
    tell: The building next to ${site} is condemned, and someone has stolen its house number.
    warning: A crane is parking in the street. Its driver sprays a cross on the site’s wall.
    tags: [any]
  - text: The floor of ${vault} weighs everyone in and out, and drops a shutter for 4 turns at any difference. The crew can fetch ballast from the yard, or leave someone inside to hold the pedal down.
    tell: Staff at ${site} are forbidden to eat in one room, and were once shut in over a sandwich.
    warning: A display outside ${vault} reads “In 0 kg, out 0 kg”, under a raised shutter.
    tags: [any]
  - text: Convicts overseas steer the corridor guards’ bodies, on a bad line. They act on what they saw a turn ago, and hit only those who stay put. Cutting the yard aerial wakes them, free, frightened and quick.
    tell: The guards at ${site} cannot recall their shifts, and come home swearing in a new language.
    warning: A guard in ${public_room} nods politely to a cleaner who left some time ago.
    tags: [any]
  - text: A cheaper firm takes over security on turn 9. For 3 turns there are twice the guards, and each lot takes the crew for the other. Then all passes and codes change, unless the crew signs for the new ones.
    tell: ${owner} has put its guarding out to tender, and the winner bid less than the uniforms cost.
    warning: Strangers are changing into new uniforms in the street, and asking each other’s names.
    tags: [any]
  - text: The crew’s earpieces share a channel with the site’s loudspeakers. From turn 4, whatever is said between rooms is broadcast. They can go silent, spend 2 turns retuning, or let ${chief} overhear a false plan.
    tell: Staff at ${site} know all the local cab drivers’ business, and cannot turn it down.
    warning: A speaker in ${public_room} crackles every time one of the crew keys an earpiece.
    tags: [any]
  - text: ${chief}’s voice has been repossessed, and all orders come from a toy keyboard. The guards obey anything said in its duck voice. The crew can take the spare from the staff corridor, and give three orders before anyone wonders.
    tell: ${chief} has missed three payments on a larynx, and was seen in a toy shop.
    warning: A cartoon duck orders a patrol over the radio in ${public_room}. A guard salutes.
    tags: [any]
  - text: Every guard wears a pulse monitor. If one is downed or badly frightened, the call is made at once. The crew can keep them all calm, or move the strap to their own chest first, with a roll +RFX.
    tell: The police raided ${site} last month, at the moment that a guard saw a spider.
    warning: A board in ${public_room} shows a heartbeat for each guard, wired to a red telephone.
    tags: [any]
  - text: ${staffer}’s six-year-old, hidden here for want of a sitter, follows the crew from turn 3. She can open any door from the far side, by the vents. Taking her back costs 2 turns; keeping her starts a search on turn 10.
    tell: ${staffer}’s childminder has been arrested, and ${owner} sacks anyone who misses a shift.
    warning: Crayons and a small, warm sleeping bag lie beside an open vent in ${public_room}.
    tags: [any]
  - text: A curfew falls on turn 10 and lifts on turn 20. Drones shoot anyone outdoors (1d6+1 a turn), and whoever answers the call must wait too. The crew can be gone first, or sit it out with the guards.
    tell: Shops round ${site} are closing early, and the night shift has brought in bedding.
    warning: Loudspeakers in the street announce “Indoors by 01:40”, while drones settle on the lamp posts.
    tags: [any]
  - text: The alarms cry wolf. The first two that the crew sets off only bring ${staffer} to reset them. The third alerts security; at a fifth, ${chief} pulls the fuse on them all. The crew can ration mistakes, or make more.
    tell: The neighbours of ${site} have a petition about the bells, and bags under their eyes.
    warning: A bell goes off in ${public_room}. A passing guard hits it with a shoe, without looking.
    tags: [any]
  - text: A plastic-eating mould has the secure corridor. Each crossing ruins one gun, deck or vest, of the crew’s choice, unless gear is first wiped with bleach, taking 2 turns. A scraping rots any electronic lock open in 3.
    tell: ${site} has ordered wooden pens, tin cups and forty litres of bleach.
    warning: A furry grey radio is sagging off its hook by the door of the secure corridor.
    tags: [any]
  - text: ${chief} has bet a year’s wages that burglars will reach ${vault} and not get out. Guards look away until then, and afterwards block both corridors. The crew can prepare another exit, or ring the bookmaker and stake 1,000 credits on escaping.
    tell: A bookmaker near ${site} is quoting odds on tonight, room by room.
    warning: A guard in ${public_room} sees the crew, turns to the wall and sends a text.
    tags: [any]
  - text: An ore train passes under ${site} on every fourth turn. For that turn no noise is heard and cameras blur, but any lock being picked drops its pins and fine work is at -2. The crew can time things to suit.
    tell: Flats beside ${site} are very cheap, and come with the crockery glued down.
    warning: A railway timetable hangs in ${public_room}, where everything loose has walked to the edge of its shelf.
    tags: [any]
  - text: The clever camera system is a debtor in a cupboard off the staff corridor. She sees everything, and offers silence for release. Once she leaves, the blank reports alert security in 6 turns, unless someone takes her seat.
    tell: ${owner} boasts of its artificial watchman, yet pays for no licence and one extra bucket.
    warning: A camera in ${public_room} looks at the crew, then nods repeatedly towards the staff corridor.
    tags: [any]
  - text: The program that runs ${site} is wiped at dawn, and begs a lift in the hacker’s deck. Aboard, it opens one electronic lock and puts all hacking at -1. Refused, it turns on the lights wherever the crew goes.
    tell: ${owner} has ordered a new building system, since the old one asked about pensions.
    warning: The exit sign in ${public_room} changes to read “Please. Me too.”
    tags: [any]
  - text: The corridor guards are thieves in stolen uniforms, and take the crew for head office. The real ones are taped up in the yard. The crew can keep up the inspection, or free them for 3 turns of brawling.
    tell: A laundry has lost a week’s uniforms from ${site}, and nothing else.
    warning: A guard in ${public_room} has trousers far too short, and pulls at a door marked Push.
    tags: [any]
  - text: The secure corridor’s floor is rotten, and bears one person a turn. Two at once, or a fight, drops everyone into the sewer for 1d6 damage. The crew can string out, or lure the guards on to it together.
    tell: A surveyor left ${site} on tiptoe, and ${owner} has refused to pay for the report.
    warning: The secure corridor sags and creaks. Guards shout “Crossing!” and go one at a time.
    tags: [any]
  - text: Under the posted terms, anyone indoors on turn 12 is hired by ${owner} for ten years. Their faces then open the staff corridor, and leaving is desertion, with a 2,000-credit bounty. Resigning takes 2 turns and ${staffer}’s signature.
    tell: A pizza rider who waited too long at ${site} is now its deputy head of maintenance.
    warning: A machine in ${public_room} photographs the crew and starts printing name badges, dated 02:00.
    tags: [any]
  - text: A magnet in the secure corridor comes on at any alert, pinning guns, decks and metal limbs to the ceiling. The guards carry wooden clubs (3 damage). The crew can stow their metal, or spend 2 turns finding the fuse.
    tell: ${site} hires only guards with no implants, and pays to have their fillings out.
    warning: Keys and coins have left deep dents in the ceiling of the secure corridor.
    tags: [any]
  - text: By law, the door of ${vault} opens for a turn whenever anyone beside it drops to 1 HP. A medic (3 HP) follows in 4 turns, billing 900 credits. The crew can hack as planned, or choose a volunteer.
    tell: ${owner} lost a lawsuit over a clerk who bled to death at a locked door.
    warning: A green panel outside ${vault} reads out each passer’s injuries, and adds, “Not serious enough.”
    tags: [any]
  - text: A cleaner’s funeral is held here on turn 6, as nobody could get time off. The coffin visits every room but ${vault}, one a turn, and everyone stands with eyes shut. The crew can carry it, or keep ahead.
    tell: The night shift at ${site} has had a collection, and bought six black armbands.
    warning: "A coffin rests on mop buckets in the yard, by a note: “Bearers wanted, 01:00.”"
    tags: [any]
  - text: ${owner} rents the secure corridor to a fight promoter. From turn 5 it holds sixty gamblers and nobody can sneak through. Tickets are 250 credits each; a bout with the champion (9 HP, 3 damage) turns every head for 3 turns.
    tell: The day cleaners at ${site} keep finding teeth, always on the same day of the week.
    warning: Touts are working the street, and a man carries a bell and sawdust inside.
    tags: [any]
  - text: The guards hold the site hostage for back pay on turn 7, and count the crew among the hostages. A negotiator frees one person every 2 turns, unsearched. The crew can queue, or slip off while every gun faces the street.
    tell: The guards at ${site} have had no wages since June, and are buying tinned food.
    warning: A list of demands lies in ${staff_room}, beside a heap of cable ties, sorted by wrist.
    tags: [any]

job/betrayal:
  - text: ${patron} will report the break-in on turn 8 and claim the reward from ${owner}, which is larger than the fee. By then the job should be done and the crew still inside.
    tells:
      - Asks twice exactly when the crew will go in, and writes it on one hand.
      - ${owner} has just raised its reward for tip-offs, and one person rang to ask about tax.
      - ${patron} has put a deposit on a boat, with the balance due the day after the job.
    counter: Give a false time. The hoax tip makes ${patron} liable to a fine, and the crew’s silence costs exactly the fee.
  - text: ${patron} will pay in credit chips that show the right balance for six hours and then revert to bus passes.
    tells:
      - Flashes the chips but will not let one near a reader, and keeps them in a cool bag.
      - A transport clerk sold forty blank bus passes to someone matching ${patron}.
      - The last crew that ${patron} hired is barred from a restaurant over a very large bill.
    counter: Hold the payoff in a casino and have ${patron} change the chips at the desk, in front of large employees.
  - text: ${patron} plans to be dead by payday. The funeral is booked, the coffin holds sandbags, and a solicitor will regret that the estate has no record of the crew.
    tells:
      - Coughs now and then, with a glance to see that it was noticed.
      - An obituary for ${patron} has been paid for, to run the morning after the job.
      - ${patron}’s cat has been booked on a flight, with an unnamed companion.
    counter: Be at the funeral, where ${patron} cannot resist sitting at the back, and offer to point.
  - text: ${patron} will have the crew shot at the payoff, by a marksman (3 HP, 1d6+2) who costs a third of the fee. It is nothing personal, and there is a discount for four or more.
    tells:
      - Asks whether the crew wears armour to social occasions.
      - The payoff is in an empty car park, where someone has chalked small crosses.
      - ${patron} has hired a carpet cleaner and a van for the day after.
    counter: The marksman is paid afterwards too. Tell him that the last one was drowned, and he will miss for 500 credits.
  - text: ${patron} has hired three muggers (3 HP, 3 damage), for a fifth of the fee, to rob the crew on the way home from the payoff and bring the money back.
    tells:
      - Insists on paying in cash, in a bright yellow bag, and asks which way the crew walks home.
      - Three amateurs have been pacing out an underpass and arguing about who says what.
      - ${patron} has promised the same cash to a landlord for the following morning.
    counter: The muggers have not been paid either. For 500 credits they will carry a bag of newspaper back and say it went well.
  - text: ${patron} has insured the crew’s lives as key staff, and will see that the getaway ends in the river. The policy pays ten times the fee.
    tells:
      - Needs a signature and a date of birth from everyone, for the tax.
      - An insurer rings one of the crew to ask whether they smoke.
      - A mechanic was paid by ${patron} to look at the crew’s brakes, as a surprise.
    counter: Sink the vehicle empty and let ${patron} claim. The crew can then stay dead for the fee, or visit the insurer.
  - text: The escrow firm holding the fee is ${patron}’s nephew with a website. It will find against the crew and cease trading the same afternoon.
    tells:
      - Suggests escrow before anyone asks, and has the firm’s only business card.
      - The escrow firm was founded on Tuesday, at an address that is a bunk bed.
      - Its helpline is answered only outside school hours.
    counter: The money is really there, for show. The nephew will release it for 300 credits and a go with a gun.
  - text: ${patron} will film the job from across the road, then offer the crew the only copy in place of the fee. Next month there will be another only copy.
    tells:
      - Asks everyone to say their name clearly, towards a buttonhole.
      - A room overlooking ${site} has been rented for one night in ${patron}’s name.
      - Two other crews work for ${patron} for nothing, and look tired.
    counter: Visit the rented room first. The camera’s card still holds the meet, with ${patron} ordering the crime.
  - text: ${patron} has bought up the crew’s debts at a tenth of their value, and will pay by tearing up old gym memberships and parking fines.
    tells:
      - Knows everyone’s middle name and a previous address.
      - The crew’s usual threatening letters have all stopped this week.
      - A debt broker recalls selling ${patron} a bundle of hopeless cases.
    counter: ${patron}’s own debts are for sale for 800 credits, and come with the right to seize a very nice car.
  - text: ${patron} will supply a getaway van that locks from outside and drives itself to a labour agency, which pays by the head.
    tells:
      - Throws in transport for free, and asks whether anyone has a bad back.
      - The van has no inside handles, and tally marks are scratched by the wheel arch.
      - A seabed mine has new starters booked for tomorrow, in the crew’s boot sizes.
    counter: The agency pays on delivery and does not check who. Send it some guards, or show ${patron} the inside and talk.
  - text: ${patron} will announce that the job was called off by a message sent an hour before it began, and that unrequested work is a gift. The benefit will be kept.
    tells:
      - Hands over a contact phone and stresses that all messages count as read.
      - The phone has no aerial, and a fresh solder mark where one used to be.
      - ${patron} has made plans for next week that only work if the job succeeds.
    counter: Ring from the door of ${site} to say the message arrived and the crew is going home. ${patron} will pay up front.
  - text: ${patron} will toast the crew’s success with drugged brandy. They will wake on the last tram with a signed receipt for the full fee.
    tells:
      - Asks what everyone likes to drink and, a little later, what they weigh.
      - A vet has sold ${patron} enough sedative for a horse. ${patron} has no horse.
      - A tram conductor knows ${patron} as the one with all the sleepy friends.
    counter: The fee is on the table for the toast. Switch the glasses with a roll +RFX, and leave a receipt.
  - text: ${patron} will pay in kind, with the keys to a lock-up full of goods worth twice the fee. The goods are recalled baby monitors, and the key holder is liable for their disposal.
    tells:
      - Says “to the value of” before every figure.
      - The council has fixed a third and final notice to a lock-up in ${patron}’s name.
      - The lock-ups on either side have been vacated because of the heat.
    counter: Take no keys. Offer to have the stock delivered to ${patron}’s home unless the fee appears in credits.
  - text: Fake police will raid the payoff, seize the money as evidence and drag ${patron} away. The crew will be allowed to escape and feel lucky.
    tells:
      - Picks a payoff spot with one convenient back window, and points it out.
      - An amateur dramatic society has a private booking and has hired four uniforms.
      - ${patron} has been arrested at three payoffs this year and has no criminal record.
    counter: Decline to run. The guns are rubber, and the actors will hand over the bag sooner than improvise.
  - text: ${patron} will tell each of the crew that the whole fee has been paid to one of the others, and leave town while they sort it out.
    tells:
      - Takes each of the crew aside to say that they are obviously the brains.
      - ${patron}’s last crew no longer speak, and one of them limps.
      - A print shop made ${patron} several receipts for one sum, each with a different signature.
    counter: Stage the falling-out, loudly, while one of the crew waits at the coach station for ${patron} and the suitcase.
  - text: ${patron} will pay in full, then mention the poison in the handshake. The antidote costs exactly the fee.
    tells:
      - Wears one surgical glove, and insists on shaking on it.
      - By the next day, everyone who shook hands has a grey line under the nails.
      - ${patron}’s last crew is alive and penniless, apart from the one who haggled.
    counter: A street doctor can brew the antidote from the glove, for 400 credits. Keep some poison back, and shake on the fee.
