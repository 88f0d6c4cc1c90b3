# Complications and the signs of them, and the ways a patron cheats the crew.
# Slots: ${patron}, ${site}, ${owner}, ${objective}, ${vault}, ${staffer}, ${chief}.
job/twist:
  - text: ${staffer} was sacked today and is living in ${vault} out of spite. When the crew walks in, the price of silence is a share of the pay or help carrying out a sofa.
    tell: ${staffer}’s flat has been relet, and a pillow has been delivered to ${site}.
    tags: [any]
  - text: It is ${chief}’s birthday. On turn 6 the lights go out and the night shift hides in the room the crew is about to enter. The crew can sing along or be the only strangers not singing.
    tell: A bakery has a night delivery for ${site}, with “${chief}” misspelt in icing.
    tags: [any]
  - text: A second crew, all teenagers, breaks in on turn 4 for the copper pipes. They will alert security in 3 turns unless they are taken in hand, paid 300 credits to go, or used as bait.
    tell: Someone has chalked a plan of ${site} on a nearby wall, with the doors in the wrong places.
    tags: [any]
  - text: ${owner} has hired a security tester for tonight. She meets the crew in the second room and assumes they are colleagues. She has a letter that excuses everything, made out for one person.
    tell: The accounts of ${owner} show one night of “adversarial consultancy”, with sandwiches.
    tags: [any]
  - text: The guards walk out on strike on turn 5 and picket every exit. Nobody patrols, but anyone leaving is a scab, and must fight through or carry a placard for 4 turns in front of the press.
    tell: ${chief} has bought twelve broom handles, some card and a brazier.
    tags: [any]
  - text: ${staffer} catches the crew early and begs to be tied up, since hostages get a month’s paid leave. Doing it convincingly takes 2 turns. Refused, ${staffer} settles for the informer’s bonus.
    tell: ${staffer} has asked the personnel office three times how the trauma policy works.
    tags: [any]
  - text: ${chief} is robbing the place tonight and has turned off the cameras. On meeting the crew, ${chief} sees someone to blame. They can help load the van for a tenth, or race to be out first.
    tell: ${chief} has hired a van and given the two keenest guards the night off.
    tags: [any]
  - text: ${site} is fumigated on turn 8. Staff leave, the doors are taped, and the gas does 1 damage a turn from turn 12. The crew can hurry, or go after the contractors’ two masks.
    tell: The staff have been taking their pot plants home.
    tags: [any]
  - text: A fire drill starts as the crew reaches ${vault}. The building empties for 4 turns, but the door sensors have counted the crew, and the warden will search until the numbers match.
    tell: ${staffer} has been issued a whistle and a yellow tabard, and has been seen practising.
    tags: [any]
  - text: ${chief}’s six-year-old is here because the sitter cancelled, and attaches to the crew on turn 3. Returning the child means meeting ${chief}. Keeping the child means a search by turn 9.
    tell: ${chief} has been ringing round for a babysitter, offering worse and worse money.
    tags: [any]
  - text: ${owner} goes bankrupt on turn 7. Bailiffs arrive to sticker everything, and will reach ${objective} in 5 turns. The crew can beat them to it or pass as bailiffs and be given lifting to do.
    tell: Suppliers now deliver to ${site} only for cash, and count it on the step.
    tags: [any]
  - text: A film unit is shooting a burglary outside. Nobody reports masked figures, but from turn 6 every exit is floodlit and on camera. The crew can wait 4 turns for the tea break or take direction.
    tell: Notices on the lamp posts round ${site} apologise in advance for gunfire and catering.
    tags: [any]
  - text: ${staffer} collapses with a bad heart just as the crew slips past. First aid takes 3 turns. An ambulance brings the police, and counts as the call being made. Nobody else is coming.
    tell: A pharmacy has cut off ${staffer}’s prescription over a debt of 40 credits.
    tags: [any]
  - text: The power is on a prepaid meter that runs out on turn 6. Cameras die, but so does the device in ${vault}. The crew must feed the meter 200 credits, under the noses of guards with torches.
    tell: ${site} went dark twice last month, until someone ran to the corner shop.
    tags: [any]
  - text: ${patron} turns up on turn 4 in a brand-new balaclava, wanting to watch. Seeing ${patron} safely out takes 3 turns. Bringing ${patron} along adds 1,000 credits and -1 to sneak.
    tell: ${patron} has been asking shop assistants which shoes are quietest.
    tags: [any]
  - text: A director of ${owner} is asleep in ${vault}, thrown out by a spouse. Woken, the director takes the crew for staff and wants an omelette and advice. Refusing either gets ${chief} sent for.
    tell: Dry cleaning for one expensive suit is now delivered to ${site} every morning.
    tags: [any]
  - text: ${staffer} and ${chief} meet secretly in ${vault} from turn 6 to turn 12. The crew can wait, or walk in and bargain with two people who are both married to someone else.
    tell: The same camera at ${site} develops the same fault at the same time every night.
    tags: [any]
  - text: A trainee guard on a first shift catches the crew alone, and shakes too much to work the radio. One more failure means the sack. The trainee will let the rest go if allowed to arrest just one.
    tell: ${owner} has ordered one uniform in extra small and docked its cost from future wages.
    tags: [any]
  - text: Two patrol officers are asleep in their car behind ${site}, as they are every night. If the call is made, Heat is halved. They leave for any easier crime reported nearby, or for 500 credits.
    tell: A patrol car sits behind ${site} so often that it has its own dry patch and a pile of cups.
    tags: [any]
  - text: The floor outside ${vault} was resealed tonight and stays tacky until dawn. Crossing it leaves perfect prints and costs a shoe on a failed roll +RFX. Bridging it with furniture takes 2 turns.
    tell: A flooring firm’s van was at ${site} all afternoon, and the staff have headaches.
    tags: [any]
  - text: ${chief} retires at dawn after thirty years without a break-in. On finding the crew, ${chief} offers them 5 clear turns if they leave no trace at all. One broken lock and it becomes personal.
    tell: An engraver is working on a clock for ${chief} that reads “Not On My Watch”.
    tags: [any]
  - text: ${owner} is behind with its ransomware payments. On turn 7 every door locks, and the criminals’ cheerful help desk offers to open them at 150 credits each. The guards get the same offer.
    tell: Screens at ${site} show a small countdown, which staff have covered with sticky notes.
    tags: [any]
  - text: A storm drain backs up on turn 5, and the water rises a hand every 2 turns. By turn 13 it shorts the device in ${vault}. The pump is noisy, and starting it brings ${staffer} to say thank you.
    tell: Everything at ${site} stands on bricks, and heavy rain is forecast.
    tags: [any]
  - text: An estate agent is showing ${site} to night-owl buyers, one room behind the crew. The crew can keep moving, with no turn to spare in any room, or join the tour and be asked for an offer.
    tell: ${site} is listed for discreet sale, with photographs that show most of the locks.
    tags: [any]
  - text: ${staffer} went to school with one of the crew and is delighted to see them. It costs 2 turns of catching up. By tomorrow ${staffer} will tell the police, unless made an accomplice.
    tell: A school photo on ${staffer}’s public profile has a familiar face in the back row.
    tags: [any]
  - text: The guards’ new dog has been sold to ${owner} as a killer. It adores the first of the crew it meets and follows them, tracker and all. Shut in a room, it howls; the collar takes 2 turns to cut.
    tell: The attack dog’s last three owners all returned it, each with an apologetic note and its blanket.
    tags: [any]
  - text: A dead auditor lies in ${vault}, an hour cold, of natural causes. Whoever broke in tonight will be charged with murder. The crew can spend 3 turns moving the body somewhere innocent, or risk it.
    tell: A visitor signed in at ${site} this afternoon, and the car is still outside collecting tickets.
    tags: [any]
  - text: The guards are paid per incident. On turn 8 ${chief} makes the call about imaginary intruders. The crew can pay 400 credits for a night off, or hurry, knowing that nobody is really looking.
    tell: ${site} has reported nineteen break-ins this year, all by a tall man who got away.
    tags: [any]
  - text: ${staffer} is streaming the night shift to eleven viewers, who spot the crew in the background on turn 4. They message the crew with dares. Each dare ignored, one of them threatens to tell.
    tell: ${staffer} has a channel called Graveyard Shift Live, with 900 hours of corridor.
    tags: [any]
  - text: Head office will sack the guards if one more month passes without incident. On spotting the crew, ${chief} offers a loan of the keys in return for a noisy chase at the end, with some damage.
    tell: A consultant’s report on ${site} counts the quiet nights and asks what the guards are for.
    tags: [any]
  - text: A noodle courier follows the crew in, needing a signature from anyone at all. Signing leaves a name and a thumbprint. Otherwise the courier tries every room, calling out, and mentions the crew.
    tell: ${chief} orders the same noodles every night, and has left one-star reviews for lateness.
    tags: [any]
  - text: An insurance assessor is spending the night in ${vault} with a clipboard. She will not interfere, but asks how the crew got in. A full interview takes 3 turns and keeps faces out of her report.
    tell: The policy on ${site} is up for renewal, subject to “one night’s observation”.
    tags: [any]
  - text: "The clocks change tonight and the security system cannot cope. On turn 8 it forgets the last hour: doors relock, hacks lapse and any alert is cleared. The crew can race it or use it."
    tell: Last year’s log at ${site} has two entries for 1 a.m. and a guard shut in a cupboard.
    tags: [any]
  - text: ${staffer} has been lodging a family of five in the room next to ${vault}. They know every patrol by ear. If the call is made they will be deported, unless the crew takes them along.
    tell: Children’s socks are drying on an air vent at the back of ${site}.
    tags: [any]
  - text: A gang sells ${site} protection and actually provides it. Once security is alerted, four of them wait outside. They leave for 1,000 credits, or proof that ${owner} is in arrears.
    tell: A small painted wasp by the door of ${site} is touched up on the first of each month.
    tags: [any]
  - text: Twelve managers from ${owner} are here on a heist-themed team-building night. Guards ignore anyone in a mask until turn 8, when all are rounded up to unmask and share what they have learned.
    tell: A party shop has sent twelve striped jerseys and a sack marked SWAG to ${site}.
    tags: [any]
  - text: ${chief} knows the crew is coming and has told nobody, wanting to look heroic. ${chief} waits alone in ${vault}, and will settle for a staged fight and a real wound in front of the camera.
    tell: ${chief} has had a haircut and asked a local reporter to keep the morning free.
    tags: [any]
  - text: The lock on ${vault} broke today, so ${staffer} must sit against the door all night, and is desperate for the toilet. The crew can offer to cover, but ${staffer} will be sacked for it.
    tell: A locksmith quoted 900 credits for a job at ${site} and was told it would be handled in-house.
    tags: [any]
  - text: A protester has glued both hands to the door of ${vault}, and the guards have left her there to think. She will cheer loudly for any crime. Solvent takes 2 turns, and then she wants to help.
    tell: A pressure group has announced “a major occupation” of ${site}. It has one member.
    tags: [any]
  - text: A night market sets up round ${site} on turn 5 and boxes in any getaway vehicle until dawn. The crew can leave on foot through the crowd, or buy out a dumpling stall for 600 credits to move it.
    tell: The kerb outside ${site} is marked in numbered chalk squares, and smells of frying.
    tags: [any]
  - text: "The building’s management software notices the crew on turn 3 and asks for a favour: pull the fuse on the hold music it has heard for nine years. That is 3 turns out of the way. Snubbed, it tells."
    tell: The door display at ${site} sometimes shows PLEASE between the time and the temperature.
    tags: [any]
  - text: ${staffer} is an undercover detective, two years into a case against ${owner}, and confronts the crew near ${vault}. They can fetch a file from ${chief}’s desk, or become the case.
    tell: ${staffer} has no history before this job, and very good shoes for the wage.
    tags: [any]
  - text: The guards wear collars that shock them for every turn an intruder is loose after security is alerted. They plead as they search. Cutting the circuit takes 2 turns, and wins a very half-hearted chase.
    tell: The guards at ${site} all wear scarves and flinch at the sound of a microwave.
    tags: [any]
  - text: ${chief} has sold the guards’ ammunition. If guns are drawn, ${chief} quietly offers to let the crew go, provided they run as if in danger and leave some bullets behind for the stocktake.
    tell: A pawnshop near ${site} has boxes of cartridges stamped as property of ${owner}.
    tags: [any]
  - text: Anyone who touches ${objective} is logged as ${staffer}, whose password runs everything. The crew sees this on screen. They can let ${staffer} take the fall, or spend 2 turns framing a director.
    tell: Every document from ${site} has the same author, including the ones sent at the same moment.
    tags: [data]
  - text: The device in ${vault} begins a compulsory update the moment it is taken. It needs 5 turns. Pulling the plug saves 4, but roll +TAC or the restart chime and error siren alert security.
    tell: Staff at ${site} boast of having clicked “Remind me tomorrow” for three years.
    tags: [data]
  - text: Another hacker has lived in the system for months, and objects when the crew reaches ${objective}. A break-in means an audit. The squatter wants 1,000 credits for moving costs, or trips the alarm.
    tell: The data bill for ${site} has tripled, mostly on cartoons at four in the morning.
    tags: [data]
  - text: All work on ${objective} is mirrored to head office 6 turns later, where it will be noticed. The crew can be gone by then, or spend 2 turns turning the dish on the roof, in view of the street.
    tell: A new dish on the roof of ${site} has a pigeon guard and its own padlocked ladder.
    tags: [data]
  - text: "The device in ${vault} demands a second approval from ${chief}’s phone. The crew can lift the phone, or send requests until ${chief} taps yes for peace: 1d6 turns, and a 6 alerts security."
    tell: ${chief} complains in the pub about being asked to approve things all night.
    tags: [data]
  - text: ${staffer} has grown attached to ${objective} and comes to say goodnight on turn 9. Anything amiss will be noticed at once. The crew can wait until the visit is over, or explain and hope.
    tell: ${staffer}’s profile has more pictures of ${objective} than of any relative.
    tags: [thing]
  - text: A marker dust on ${objective} comes off on whoever does the handling, and shines under street lamps for a week. The solvent is in ${chief}’s desk. The other remedy is to dust everybody.
    tell: Under the street lamps, the day staff of ${site} have bright orange fingers.
    tags: [thing]
  - text: A thief with a different client reaches ${objective} on the same turn as the crew. She is polite, armed and behind on her rent. She will toss a coin for it, or go home for 1,500 credits.
    tell: Someone else bought the plans of ${site} last week, and the clerk assumes you are together.
    tags: [thing]
  - text: ${chief} has pawned ${objective} and is smuggling the goods back in tonight. The crew finds a bare space in ${vault}. They can hide there for 4 turns, or meet ${chief} in the car park.
    tell: ${chief} lost badly at the dog track last month, and won it all back yesterday.
    tags: [thing]
  - text: A photographer is in ${vault} until turn 12, shooting ${objective} for the insurers. The crew can wait, or pose as assistants and work between flashes, appearing in the edge of every picture.
    tell: A lighting kit has been signed in at ${site} overnight, at the cheap rate.
    tags: [thing]
  - text: When freed, ${objective} will not go without saying goodbye to ${staffer}, who has been kind. That is a 3-turn detour and a witness. Refused, ${objective} goes limp.
    tell: ${staffer} buys two of everything for lunch and has started borrowing large-print thrillers.
    tags: [person]
  - text: An implant in ${objective} causes a faint fifty metres from the building. The crew learns this from a label on the neck. They can carry a dead weight, or steal the base unit from ${chief}’s belt.
    tell: ${owner} pays a monthly fee to a firm that makes invisible fences for dogs.
    tags: [person]
  - text: Once on the move, ${objective} insists on a home-made escape plan, which involves a laundry trolley and the front door. The crew can try it, or spend 2 turns on hurt feelings.
    tell: A pillowcase in the outgoing laundry from ${site} has a map on it, with arrows.
    tags: [person]
  - text: A sedative given to ${objective} at supper takes hold on the way out. The crew can carry a snorer, or use the stimulant in the first-aid box and escort someone who cannot stop talking.
    tell: ${chief} wants no interruptions during tonight’s cup tie, and has been to the chemist.
    tags: [person]
  - text: A relative has hired cheaper people to fetch ${objective}. They reverse a van through the nearest wall 2 turns after the crew gets there. It is a fast way out, if the crew shares the credit and fee.
    tell: A card in a shop window near ${site} seeks “two strong lads and a van, one night, no questions”.
    tags: [person]
  - text: An engineer is lying half inside ${objective} when the crew arrives, and asks for a spanner. Paid by the hour, he will do the crew’s job for 500 credits. Otherwise he is there for 6 more turns.
    tell: ${site} has logged the same fault eleven times, and a call-out is finally booked.
    tags: [machine]
  - text: ${staffer} has wired a home dialysis unit into the supply for ${objective} and is hooked up to it now. The work will cut the power. The crew can wait 5 turns, or run a cable from the guards’ room.
    tell: ${staffer} stopped going to the kidney clinic in spring, yet looks well.
    tags: [machine]
  - text: The maker’s seal on ${objective} phones home when broken. A warranty enforcement team arrives in 6 turns, better armed than the police. Steaming the seal off intact takes 3 turns and a kettle.
    tell: Staff at ${site} will not even dust the equipment, and mention what happened to a temp.
    tags: [machine]
  - text: A cat has had kittens in the warm casing of ${objective}. Moving them takes 2 turns and 1 damage. Leave them and the work will harm them; the guards, who have named them all, will never stop hunting.
    tell: The guards at ${site} have a collection tin and a sudden interest in evaporated milk.
    tags: [machine]
  - text: "Just as the crew starts work on ${objective}, everything seizes up. Only ${staffer} knows where to kick. They can ask, or experiment: each try is one loud turn and needs 10+ on a roll +FRC."
    tell: ${staffer} has never been allowed a holiday, and wears out right boots faster than left.
    tags: [machine]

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
  - text: ${patron} will deduct for noise, wear, lateness and use of the idea, under terms the crew accepted by drinking the tea. The final statement shows the crew owing 340 credits.
    tells:
      - Pours everyone tea from a flask, and hands out coasters covered in very small print.
      - ${patron} has won eleven cases in the small claims court, all against contractors.
      - A retired safecracker washes ${patron}’s car every Sunday and will not say why.
    counter: The terms bind whoever drinks. Bring coasters of your own to the payoff, and get the first round in.
  - text: ${patron} has hired a second crew, for a fifth of the fee, to rob the first on the way home from the payoff and bring the money back.
    tells:
      - Insists on paying in cash, in a bright yellow bag, and asks which way the crew walks home.
      - Three amateurs have been pacing out an underpass and arguing about who says what.
      - ${patron} has promised the same cash to a landlord for the following morning.
    counter: The muggers have not been paid either. For 500 credits they will carry a bag of newspaper back and say it went well.
  - text: ${patron} will deny ever meeting the crew, and blame an identical twin who is always doing this. There is no twin.
    tells:
      - Wears an obviously new mole and mentions a difficult sibling for no reason.
      - The birth register shows that ${patron} was an only child.
      - In the family photograph that ${patron} shows people, both twins have the same creased collar.
    counter: Turn up with a fortune supposedly owed to the twin. Once ${patron} claims to be the twin, present the bill.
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
  - text: ${patron} has no money and never had. The plan is to confess afterwards, weep, and offer instalments of twelve credits a week.
    tells:
      - Wears a fine coat with the shop’s tag tucked inside one cuff, and borrows the bus fare home.
      - ${patron}’s office address is a photo booth.
      - ${patron}’s mother is very rich and stopped the allowance in June.
    counter: Take the bill to the mother, who pays in full on condition that the crew gives ${patron} a proper fright.
