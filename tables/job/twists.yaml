# Complications and the signs of them, and the ways a patron cheats the crew.
# A twist is rolled apart from the premise and the building, and must contradict neither.
# Slots: ${patron}, ${site}, ${owner}, ${objective}, ${vault}, ${staffer}, ${chief}, ${public_room}, ${staff_room},
# ${secure_room} and the row’s own `needs`. A place there picks an existing room; a person with no `at` arrives later.
# Legwork buys a twist’s `tell`, which names no room. Its `warning` is met free at the site.
# The first tag is `any` or a kind of objective. `if-shut` keeps a row out of events, sieges and exchanges,
# and `if-street` keeps it off trains and ships.
job/twist:
  - text: The guards caught ${burglar}, a burglar, at the petty cash, and one visits ${spot} every 3 turns to beat out a name. The visit on turn 12 is fatal. Freed, the burglar knows the pins of one lock short of the vault.
    tell: A small-time burglar has been boasting about the petty cash at ${site}, and naming the night.
    warning: A guard crosses ${public_room} sucking a split knuckle, and tells the radio, “Not a word yet.”
    tags: [any]
    needs:
      spot: {place: secure}
      burglar: {person: caught burglar, at: spot, leans: nature, text: "tied to a chair", wants: "to be untied before the next visit", offers: "one lock’s pins, short of the vault"}
  - text: It is ${chief}’s birthday. On turn 6 the guards hide in the dark in ${spot}, with the ${cake}, for 3 turns. Nobody patrols. Whoever walks in gets the surprise, and can sing along or be the only stranger not singing.
    tell: A bakery has an order for ${site}, with “${chief}” misspelt in icing.
    warning: "A guard in a paper hat hisses across ${public_room}: “${spot}, one o’clock. Hide.”"
    tags: [any, if-shut]
    needs:
      spot: {place: staff}
      cake: {thing: birthday cake, at: spot, text: "Any guard carrying it has no hand free. Anyone else carrying it looks invited."}
  - text: On turn 4 ${teen} and two schoolfriends break into ${spot} to strip it of copper. They will alert the site in 3 turns unless they are taken in hand, paid 300 ${currency} to go, or used as bait.
    tell: Someone has chalked a plan of ${site} on a school wall, with the doors in the wrong places.
    warning: Three small figures at ${outside} are arguing over who has to carry the hacksaw.
    tags: [any]
    needs:
      outside: {place: yard}
      spot: {place: staff}
      teen: {person: teenage copper thief, at: outside, leans: nature, text: "in charge by four months", wants: "not to look scared in front of friends", offers: "a loud diversion in any staff room"}
  - text: ${owner} has hired ${tester} to test security tonight. The tester takes the crew for colleagues and tags along, marking their work aloud. The ${letter} excuses everything, and is made out for one person.
    tell: The accounts of ${owner} show one night of “adversarial consultancy”, with sandwiches.
    warning: "A door in ${public_room} wears a fresh sticker: “FAILED”, with a neat signature."
    tags: [any]
    needs:
      spot: {place: staff}
      tester: {person: security tester, at: spot, leans: law, text: "timing a door with a stopwatch", wants: "one really shocking finding for the report", offers: "the weakness of any one camera"}
      letter: {thing: letter of authority, at: tester, text: "Any guard who reads it lets the bearer go, once."}
  - text: On turn 5 ${steward}, a shop steward, calls the day guards out to picket every exit. The night guards will not go outside. Anyone else who crosses is a scab, and must fight through or carry a placard for 3 turns.
    tell: The day guards of ${site} have bought twelve broom handles, some card and a brazier.
    warning: Placards are drying face down at ${outside}. A voice says, “Ten to one, and nobody crosses.”
    tags: [any]
    needs:
      outside: {place: street}
      steward: {person: shop steward, at: outside, kind: guard, leans: law, text: "testing a loudhailer", wants: "a signature on the petition, from anybody", offers: "the night patrol’s route"}
  - text: ${clerk}, a clerk, spots the crew and begs to be tied up, since hostages get a month’s paid leave. Doing it convincingly, with the ${rope}, takes 2 turns. Refused, the clerk alerts the site for the informer’s bonus.
    tell: A clerk at ${site} has asked three times how the trauma policy works.
    warning: A trauma claim lies in ${public_room}, signed by ${clerk} and dated tomorrow.
    tags: [any]
    needs:
      spot: {place: staff}
      clerk: {person: exhausted clerk, at: spot, leans: nature, text: "practising a muffled cry", wants: "a month in bed, on full pay", offers: "a wrong description of the crew"}
      rope: {thing: washing line, at: clerk, text: "Ten metres, bought specially. It bears one climber."}
  - text: ${manager}, a manager, is stealing furniture, and a van comes for the ${loot} at ${outside} on turn 12. The crew would be handy to blame. Carrying chairs for 2 turns makes them partners, and earns an escort into the staff zone.
    tell: A manager at ${site} has hired a van and been measuring the doorways.
    warning: Clean rectangles on the floor of ${public_room} show where chairs stood. Castor tracks lead to ${outside}.
    tags: [any, if-shut, if-street]
    needs:
      outside: {place: yard}
      manager: {person: thieving manager, at: outside, leans: nature, text: "wrestling a swivel chair", wants: "help with the chairs", offers: "an escort into the staff zone"}
      loot: {thing: heap of furniture, at: outside, text: "It hides two people, and would fetch 600 ${currency}."}
  - text: On turn 8 ${fumigator}, a fumigator, gasses ${spot} for fleas, without checking who is in it. For 6 turns it does ${slight-harm} a turn, and no guard will follow anyone inside. The crew can hurry, or borrow the ${masks}.
    tell: The staff of ${site} scratch their ankles, and have been taking their pot plants home.
    warning: A board in ${public_room} says “Fumigation of ${spot}, 01:20. Do not breathe.”
    tags: [any, if-shut]
    needs:
      spot: {place: secure}
      outside: {place: yard}
      fumigator: {person: fumigator, at: outside, leans: death, text: "stacking cylinders and coughing", wants: "a turn’s help with the cylinders", offers: "both masks, or 2 turns’ delay"}
      masks: {thing: box of gas masks, at: outside, text: "Enough for two. They also hide a face."}
  - text: ${warden} holds a fire drill on turn 7. Everyone ignores it, but sensors have counted the crew, and the warden searches a room a turn until the numbers match. Signing the ${register} ends it.
    tell: Someone at ${site} has been issued a whistle and a yellow tabard, and has been seen practising.
    warning: A notice in ${public_room} promises a drill at 01:10, and that every head will be counted.
    tags: [any]
    needs:
      spot: {place: staff}
      warden: {person: fire warden, at: spot, leans: law, text: "polishing a whistle", wants: "one drill taken seriously", offers: "a tabard that passes in the staff zone"}
      register: {thing: fire register, at: warden, text: "The police will read it tomorrow. Nobody checks the names tonight."}
  - text: ${killer}, a hired killer, comes in by the front and reaches ${witness}, a clerk, in ${spot} on turn 7, nodding to the crew in passing. Unless the killer is stopped or paid 1,500 ${currency}, the crew gets the blame.
    tell: A clerk at ${site} has given evidence to an inquiry, and been promised that it was confidential.
    warning: At ${outside}, someone in grey checks a staff photograph and fits a silencer.
    tags: [any]
    needs:
      outside: {place: street}
      spot: {place: staff}
      killer: {person: hired killer, at: outside, kind: contractor, leans: death, text: "early, and reading a paperback", wants: "a quiet job, and the last train home", offers: "to miss, for 1,500 ${currency}"}
      witness: {person: wages clerk, at: spot, leans: law, text: "eating supper, back to the door", wants: "to live until the hearing", offers: "one staff door, and the guards’ names"}
  - text: ${owner} owes money on the cameras. From turn 7 ${agent} repossesses one every 2 turns, with a guard following to argue. The crew can steer the order of work for 200 ${currency}, or pass as helpers and be given lifting to do.
    tell: Suppliers now deliver to ${site} only for cash, and count it on the spot.
    warning: Someone at ${outside} is loading a sticker gun and counting the cameras.
    tags: [any]
    needs:
      outside: {place: street}
      agent: {person: repossession agent, at: outside, leans: law, text: "leaning on a stepladder", wants: "somebody to hold the ladder", offers: "to take any chosen camera next"}
  - text: ${director} is directing a burglary scene at ${outside}. Nobody reports masked figures, but from turn 6 every exit is floodlit and on film. Anyone passing can wait 3 turns for the tea break, or take direction with a roll ${charm-check}.
    tell: Notices on the lamp posts round ${site} apologise in advance for gunfire and catering.
    warning: Riggers at ${outside} are aiming unlit floodlights at each of the doors.
    tags: [any, if-street]
    needs:
      outside: {place: street}
      director: {person: film director, at: outside, leans: nature, text: "finding the extras unconvincing", wants: "one burglar who looks the part", offers: "a costume, and an alibi on film"}
  - text: ${porter}, a porter with a bad heart, collapses in front of the crew on turn 6. First aid takes 3 turns, or one turn with the ${pads} from ${spot}. An ambulance counts as the call being made.
    tell: A pharmacy has cut off a porter at ${site} over a debt of 40 ${currency}.
    warning: ${porter} crosses ${public_room}, grey and sweating, rubbing one arm.
    tags: [any]
    needs:
      spot: {place: staff}
      lobby: {place: public}
      porter: {person: night porter, at: lobby, wants: to finish the shift, offers: "the patrol’s timetable, if saved", leans: death, text: "doing the rounds, with rests"}
      pads: {thing: defibrillator, at: spot, text: "It has one charge, and does ${serious-harm} to anyone healthy."}
  - text: The lights run off the ${meter} in ${spot}, which empties on turn 6. Cameras go blind, but the guards spread out with torches and fine work is a roll ${hard-speed-check}. Anyone can buy back the light for 200 ${currency}.
    tell: ${site} went dark twice last month, until someone passed a hat round.
    warning: The lights dip in ${public_room}, in time with a beeping from ${spot}.
    tags: [any]
    needs:
      spot: {place: staff}
      meter: {thing: prepaid meter, at: spot, text: "Its needle is in the red. A coin on a string takes a roll ${speed-check}."}
  - text: ${patron}’s bookkeeper, ${tourist}, joins the crew on turn 4 in a brand-new balaclava, wanting to see a crime. An escort back out takes 3 turns. Putting up with it earns 1,000 ${currency}, and makes sneaking a roll ${hard-speed-check}.
    tell: ${patron}’s bookkeeper has been asking shop assistants which shoes are quietest.
    warning: Someone at ${outside} gives the crew a big wink, then bites a price tag off a balaclava.
    tags: [any, if-shut]
    needs:
      outside: {place: street}
      tourist: {person: patron’s bookkeeper, at: outside, leans: law, text: "dressed in black, and thrilled", wants: "to be allowed to hold the crowbar", offers: "1,000 ${currency}, and gossip about the patron"}
  - text: ${cashier}, whose books will not balance, has hidden the ${bomb} in ${spot}. It goes off on turn 10, and fire takes a room every 2 turns until somebody fights it. Defusing takes 2 turns; the cashier needs only one.
    tell: A cashier at ${site} has taken the family photographs home, and owns no car but buys petrol.
    warning: ${cashier} stands at ${outside}, reeking of petrol and checking the time.
    tags: [any]
    needs:
      spot: {place: staff}
      outside: {place: street}
      cashier: {person: embezzling cashier, at: outside, leans: death, text: "waiting, with a toothbrush packed", wants: "the books gone, and nobody hurt", offers: "to defuse it, or move it anywhere"}
      bomb: {thing: petrol bomb, at: spot, text: "It runs on a kitchen timer, and can be carried, gently."}
  - text: "${cleaner}, a cleaner, hides the crew from a patrol, unasked, then names the price: ${bully}, the guard who beat the cleaner’s brother to death, is not to see the morning. A refusal brings a scream. A recorded confession might do."
    tell: A cleaner at ${site} has buried a brother, who was last seen arguing with a guard.
    warning: A funeral card is pinned up in ${public_room}, through a photograph of ${bully}.
    tags: [any]
    needs:
      spot: {place: staff}
      post: {place: secure}
      cleaner: {person: bereaved cleaner, at: spot, leans: death, text: "mopping one patch over and over", wants: "justice for a brother", offers: "a hiding place from every patrol"}
      bully: {person: off-duty guard, at: post, kind: guard, leans: law, text: "drinking, and afraid to go home", wants: "to sleep without seeing that face", offers: "a confession, after one more bottle"}
  - text: ${trainee}, a guard on a first shift, catches the crew by turn 8 and shakes too much to work the radio. One more failure means the sack. The trainee will settle for arresting just one person, and is not fussy who.
    tell: ${owner} has ordered one uniform in extra small and docked its cost from future wages.
    warning: A young voice in ${spot} is practising “Halt”.
    tags: [any]
    needs:
      spot: {place: staff}
      trainee: {person: trainee guard, at: spot, leans: law, text: "lost inside the uniform", wants: "one arrest, of anybody", offers: "to overlook all the others"}
  - text: ${officer} sleeps in a patrol car at ${outside}, as on every night. If the call is made, Heat is halved. The officer leaves for any easier crime reported nearby, or for 500 ${currency}.
    tell: A patrol car parks near ${site} so often that it has its own dry patch.
    warning: Snoring and police radio chatter come from a steamed-up car at ${outside}.
    tags: [any, if-street]
    needs:
      outside: {place: street}
      officer: {person: patrol officer, at: outside, kind: guard, leans: law, text: "asleep in a patrol car", wants: "an easy arrest, somewhere else", offers: "to drive off, for 500 ${currency}"}
  - text: The floor of ${spot} was resealed tonight and stays tacky until dawn. Anyone crossing leaves perfect prints, and loses a shoe on a failed roll ${speed-check}. Bridging it takes 2 turns. The ${varnish} would do one more room.
    tell: A flooring firm is booked at ${site}, and the staff have been told to expect headaches.
    warning: A stink of varnish comes from ${spot}. A guard limps through ${public_room} in one boot.
    tags: [any]
    needs:
      spot: {place: secure}
      shed: {place: yard}
      varnish: {thing: tin of varnish, at: shed, text: "Half full. Spreading it takes a turn."}
  - text: ${veteran} retires at dawn after thirty years of guarding without a break-in. On finding the crew, the veteran offers 5 clear turns if they leave no trace at all. One broken lock and it becomes personal.
    tell: An engraver is working on a clock for ${site} that reads “Not On My Watch”.
    warning: "A banner in ${public_room} reads “${veteran}: 30 Years, 0 Break-ins. Last Night Tonight!”"
    tags: [any, if-shut]
    needs:
      spot: {place: secure}
      veteran: {person: retiring guard, at: spot, kind: guard, leans: law, text: "trying each door for the last time", wants: "a clean record at dawn", offers: "5 clear turns, for leaving no trace"}
  - text: ${owner} has missed a ransomware payment. On turn 7 every electronic lock but the vault’s jams shut. The criminals’ cheerful help desk will open any one for 150 ${currency}, whoever is asking; staff are already paying. A wedged door stays open.
    tell: Screens at ${site} show a small countdown, which staff have covered with sticky notes.
    warning: A screen in ${public_room} shows a grinning skull, a helpline number and “Door service ends 01:10”.
    tags: [any]
  - text: A pipe bursts in ${spot} on turn 5. By turn 9 the water reaches the sockets, and wading does ${serious-harm}. The ${pump} at ${outside} clears it in 2 turns, loudly, and brings ${staffer} to say thanks.
    tell: Everything at ${site} stands on bricks, and the plumber has stopped answering.
    warning: A pipe in ${public_room} is knocking, and a damp stain leads towards ${spot}.
    tags: [any]
    needs:
      spot: {place: secure}
      outside: {place: yard}
      pump: {thing: water pump, at: outside, text: "It starts with a pull cord, and works equally well in reverse."}
  - text: From turn 3 ${agent}, an estate agent, shows ${site} to night-owl buyers, one room behind the crew. The crew can keep moving, or join the tour, which skips the secure zone, and be asked for an offer.
    tell: ${site} is listed for discreet sale, with photographs that show most of the locks.
    warning: Someone with a brochure is counting heads at ${outside}, and promising great potential.
    tags: [any, if-shut]
    needs:
      outside: {place: street}
      agent: {person: estate agent, at: outside, leans: law, text: "calling everything deceptively spacious", wants: "an offer, however insulting", offers: "a tour of the staff zone"}
  - text: ${friend} went to school with the oldest of the crew, spots them by turn 6 and is delighted. It costs 2 turns of catching up. The police will hear of it tomorrow, unless there is 300 ${currency} in it.
    tell: Someone at ${site} has posted a school photo, with a familiar face in the back row.
    warning: Employee of the month in ${public_room} is ${friend}, an old classmate of the oldest of the crew.
    tags: [any]
    needs:
      spot: {place: staff}
      friend: {person: stock clerk, at: spot, leans: nature, text: "never known to forget a face", wants: "to hear what everybody is doing now", offers: "one staff door, for old times’ sake"}
  - text: On turn 6 the ${dog} chews out of its crate in ${spot}. It hunts whoever is bleeding, a room a turn, and no guard will share a room with it. It lies down for the national anthem.
    tell: ${site} has bought something at an army surplus sale, and opened an account with the abattoir.
    warning: A guard backs out of ${spot} with a torn sleeve, singing the national anthem.
    tags: [any]
    needs:
      spot: {place: staff}
      dog: {thing: war dog, at: spot, text: "It (${brute-stats}) is nearly through the bars. The label says “Patriotic”."}
  - text: The ${body} sits in ${spot}, an hour cold, of natural causes. A guard notices on turn 10, and any stranger seen tonight will be charged with murder. Moving it somewhere innocent takes 3 turns.
    tell: An auditor with a bad colour has been working nights at ${site}, against medical advice.
    warning: A phone rings and rings in ${spot}. “Don’t disturb the auditor,” says a guard.
    tags: [any]
    needs:
      spot: {place: secure}
      body: {thing: dead auditor, at: spot, text: "Still holding a pencil. Propped between two people, it passes for drunk."}
  - text: The guards are paid per incident. On turn 8 they make the call about an imaginary intruder, reading from the ${form} in ${spot}. The crew can pay 400 ${currency} for a night off, or write in somebody they dislike.
    tell: ${site} has reported nineteen break-ins this year, all by a tall man who got away.
    warning: A guard in ${public_room} asks the radio, “Is he still tall? Twenty past one, then.”
    tags: [any]
    needs:
      spot: {place: staff}
      form: {thing: incident form, at: spot, text: "Filled in already, in pencil, and timed at 01:20."}
  - text: "${streamer} streams the night shift to fifteen viewers, who spot the crew on turn 4. They send a dare every 3 turns: wave, steal a hat, dance behind a guard. Refuse two, and they tell."
    tell: Someone at ${site} has a channel called Graveyard Shift Live, with 900 hours of mopping.
    warning: A ring light glows in ${spot}, and a voice thanks somebody for subscribing.
    tags: [any]
    needs:
      spot: {place: staff}
      streamer: {person: streaming cleaner, at: spot, leans: nature, text: "wandering about, talking to a phone", wants: "a sixteenth viewer", offers: "to point the phone at the patrol instead"}
  - text: The guards get 800 ${currency} for a dead intruder and paperwork for a live one, so prisoners are shot at ${outside}. The crew can outbid the bounty, or fill in the ${forms} beforehand, which takes a turn.
    tell: ${site} has never handed a burglar to the police, and wears out a lot of mops.
    warning: A steel plate at ${outside} is pocked at kneeling height. A tally beside it goes up in 800s.
    tags: [any]
    needs:
      outside: {place: yard}
      spot: {place: staff}
      forms: {thing: pad of arrest forms, at: spot, text: "Unopened. Anyone who hands over a completed one is taken alive."}
  - text: From turn 8 ${sniper}, a sniper at ${outside}, covers the front door. Anyone using it takes ${serious-harm} on a failed roll ${speed-check}. The contract forbids shooting the invited, or anyone dressed from the ${overalls} in ${spot}.
    tell: ${owner} has taken on one night worker, with no references and a long bag.
    warning: A red dot slides across ${outside}, rests on a passing uniform and moves off.
    tags: [any]
    needs:
      outside: {place: street}
      spot: {place: staff}
      sniper: {person: contract sniper, at: outside, kind: guard, leans: law, text: "overhead, adjusting a cushion", wants: "a hot drink, and no paperwork", offers: "to look away for a turn"}
      overalls: {thing: bag of overalls, at: spot, text: "Three pairs, unwashed, with the firm’s name on the back."}
  - text: ${owner} is testing a combat drug in the patrol’s tea. From turn 6 the patrol cannot be talked to, and never retreats. On turn 12 hearts start to stop. Whoever brings the ${antidote} from ${spot} has friends for life.
    tell: The guards at ${site} have had a pay rise, and signed for it in six places.
    warning: A mug in ${public_room} has a batch number on it, and has been bitten through.
    tags: [any]
    needs:
      spot: {place: secure}
      antidote: {thing: jar of antidote, at: spot, text: "Labelled “For the control group”. A spoonful works at once."}
  - text: "The clocks change tonight and the security system cannot cope. On turn 8 it forgets the last hour: electronic locks reset, hacks lapse and any alert is cleared. The crew can race it or use it."
    tell: Last year’s log at ${site} has two entries for 1 a.m. and a guard shut in a cupboard.
    warning: A panel in ${public_room} asks “Roll back one hour at 01:20?” There is only a Yes.
    tags: [any]
  - text: ${lodger} and four relatives live behind a panel in ${spot}, and know every patrol by ear. If the call is made they will be found and deported, unless the crew hides them elsewhere or takes them along.
    tell: Children’s socks are drying on an air vent at the back of ${site}.
    warning: A baby coughs in ${spot}, and a wall panel slides shut.
    tags: [any]
    needs:
      spot: {place: staff}
      lodger: {person: hidden lodger, at: spot, wants: to stay unfound, offers: a turn’s warning of every patrol, leans: nature, text: "hushing a baby behind a panel"}
  - text: A gang sells ${site} protection and actually provides it. Once the site is alerted, ${wasp} and three friends attack any stranger at ${outside}. They leave for 1,000 ${currency}, or on being shown the ${bill} from ${spot}.
    tell: A small painted wasp by the door of ${site} is touched up on the first of each month.
    warning: Four youths in yellow and black lounge at ${outside}. One points at the site and tuts.
    tags: [any, if-street]
    needs:
      outside: {place: street}
      spot: {place: staff}
      wasp: {person: gang lieutenant, at: outside, kind: guard, leans: law, text: "proud of the gang’s customer service", wants: "the gang’s bill paid, or an explanation", offers: "to go home, for 1,000 ${currency}"}
      bill: {thing: protection bill, at: spot, text: "It is stamped “Do not pay. They’ll never check.”"}
  - text: ${coach}, a coach, has twelve managers here on a heist-themed team-building night. In the public zone, guards ignore anyone in a mask until turn 8, when all are rounded up in ${spot} to unmask and share what they have learned.
    tell: A party shop has sent twelve striped jerseys and a sack marked SWAG to ${site}.
    warning: A flip chart in ${spot} reads “Tonight YOU are the burglar! Masks off 01:20.”
    tags: [any, if-shut]
    needs:
      spot: {place: public}
      coach: {person: team-building coach, at: spot, leans: law, text: "handing out masks and name badges", wants: "a volunteer to share a feeling", offers: "masks and name badges all round"}
  - text: ${lawyer}, a lawyer, needs culprits for a fraud, and has bought the crew’s faces. On turn 10 the ${file} goes to every guard, with tomorrow’s date and the word Deceased. Stealing it stops that; changing the photographs takes 2 turns.
    tell: An undertaker has an order from ${owner} for plain coffins, as many as there are crew.
    warning: A spoilt press release lies in ${public_room}, dated tomorrow, with the crew’s photographs and ${lawyer}’s initials.
    tags: [any]
    needs:
      spot: {place: secure}
      lawyer: {person: company lawyer, at: spot, leans: law, text: "drafting condolences", wants: "culprits by morning, no matter who", offers: "to swap in any better faces"}
      file: {thing: culprits’ file, at: lawyer, text: "The only copy. The guards will shoot whoever is in it."}
  - text: ${carrier} has dock fever, and anyone who comes close needs a jab by dawn, for 400 ${currency}. On turn 8 ${inspector}, a health inspector, chains the outer doors; cutting through takes 3 turns. Handing over the patient first prevents it.
    tell: A doctor took blood from the night shift at ${site} last week, and has since moved house.
    warning: Someone in a sealed suit is unloading chain at ${outside}. Inside, somebody coughs wetly.
    tags: [any, if-shut]
    needs:
      spot: {place: staff}
      outside: {place: street}
      carrier: {person: feverish packer, at: spot, leans: nature, text: "unable to afford a night off", wants: "to finish the shift unreported", offers: "to cough at any guard"}
      inspector: {person: health inspector, at: outside, leans: law, text: "sealed in a suit, counting padlocks", wants: "the patient, and no fuss", offers: "to leave the doors unchained"}
  - text: ${protester} is glued to the door of ${spot} in protest, and has been left there to think. The protester cheers loudly for any crime. Using the ${solvent} takes 2 turns, and then they want to help.
    tell: A pressure group has announced “a major occupation” of ${site}. It has one member.
    warning: One voice is chanting in ${spot}, and doing the responses too.
    tags: [any]
    needs:
      spot: {place: secure}
      store: {place: staff}
      protester: {person: lone protester, at: spot, leans: nature, text: "glued to the door by both hands", wants: "a second member", offers: "to chant over any noise"}
      solvent: {thing: bottle of solvent, at: store, text: "It shifts glue, paint and a little skin."}
  - text: A night market fills ${outside} on turn 5 and boxes in every vehicle until dawn. Anyone can come or go unseen in the crowd, on foot. ${trader} will move the dumpling stall, and open a lane, for 600 ${currency}.
    tell: The kerb outside ${site} is marked in numbered chalk squares, and smells of frying.
    warning: Traders with barrows are massing at ${outside}, glaring at anything parked.
    tags: [any, if-street]
    needs:
      outside: {place: street}
      trader: {person: dumpling seller, at: outside, leans: law, text: "measuring a pitch with string", wants: "the corner pitch, for once", offers: "a clear lane, for 600 ${currency}"}
  - text: ${hermit}, a burglar, has lived behind the panelling for a year, and from turn 3 takes one item from the crew every 2 turns. It all goes to the ${nest} in ${spot}. A kind word and a way out get it back.
    tell: Food goes missing at ${site}, and the police never found the third member of a gang.
    warning: Wall panels in ${public_room} bulge one after another, keeping pace with the crew.
    tags: [any]
    needs:
      spot: {place: staff}
      hermit: {person: forgotten burglar, at: spot, leans: nature, text: "behind a panel, awaiting the all-clear", wants: "to be told that it is over", offers: "everything back, and the patrol’s habits"}
      nest: {thing: nest of coats, at: spot, text: "It holds ninety teaspoons and whatever the crew has lost."}
  - text: ${mole} is an undercover detective, building a case against ${owner}, and corners the crew by turn 8. They can fetch the ${book} from ${spot}, or become the case.
    tell: One cleaner at ${site} has no history before this job, and very good shoes for the wage.
    warning: A cleaner in ${lobby} says “Proceeding in a northerly direction” to a mop.
    tags: [any]
    needs:
      lobby: {place: public}
      spot: {place: secure}
      mole: {person: undercover detective, at: lobby, kind: guard, leans: law, text: "posing as a cleaner, badly", wants: "the bribe book", offers: "to leave the crew out of the report"}
      book: {thing: bribe book, at: spot, text: "The detective’s own superintendent is on page one."}
  - text: The guards wear collars that shock them every turn after an alert, until an intruder is caught. They plead as they search. Smashing the ${box} in ${spot} wins a very half-hearted chase.
    tell: The guards at ${site} all wear scarves and flinch at the sound of a microwave.
    warning: A guard in ${public_room} drops a cup, flinches and claws at a blinking collar.
    tags: [any]
    needs:
      spot: {place: secure}
      box: {thing: collar transmitter, at: spot, text: "No guard can come within reach of it. Its dial goes up, too."}
  - text: ${corpse} died on duty, and ${owner} kept the implants running. On turn 7 the body leaves ${spot} on its old round, a room every 2 turns, attacking strangers. It stands aside for its name, or sits down to the ${lunch}.
    tell: A widow brings a packed lunch to ${site} every night, and it is taken in.
    warning: Dragging bootprints and a smell of formalin cross ${public_room}, always along the same line.
    tags: [any]
    needs:
      spot: {place: secure}
      lobby: {place: public}
      corpse: {person: dead guard, at: spot, kind: elite, leans: death, text: "upright on a charger, eyes open", wants: "to be called by name", offers: "to stand aside"}
      lunch: {thing: packed lunch, at: lobby, text: "It is labelled “${corpse}”, with a kiss."}
  - text: Anything done to ${objective} is logged against ${typist}, whose password runs everything, and who will go to prison for tonight. The device says so on screen. The crew can let that stand, or spend 2 turns framing a director.
    tell: Every document from ${site} has the same author, including the ones sent at the same moment.
    warning: A screen in ${public_room} shows ${typist} logged in at nine places at once.
    tags: [data]
    needs:
      spot: {place: staff}
      typist: {person: obliging typist, at: spot, leans: law, text: "spelling out a password down the phone", wants: "to be no trouble to anybody", offers: "a password for one staff terminal"}
  - text: The device in ${vault} begins a compulsory update the moment it is hacked. It needs 4 turns. Pulling the plug saves 3 turns, but roll ${wits-check} or the restart chime alerts the site.
    tell: Staff at ${site} boast of having clicked “Remind me tomorrow” for three years.
    warning: A screen in ${staff_room} reads “Update pending on 1 device. No postponements remain.”
    tags: [data, if-shut]
  - text: ${squatter}, a hacker, has lived in the site’s network for months, from a hammock in ${spot}. Trouble near ${objective} would mean an audit. At the crew’s first hack, the squatter demands 1,000 ${currency} to move, or trips the alarm in 3 turns.
    tell: The data bill for ${site} has tripled, mostly on cartoons at four in the morning.
    warning: A cursor moves by itself on a screen in ${public_room}, then types “Go away”.
    tags: [data]
    needs:
      spot: {place: staff}
      squatter: {person: squatting hacker, at: spot, leans: nature, text: "slung overhead, watching cartoons", wants: "no audit, or 1,000 ${currency} to move", offers: "to blind one camera"}
  - text: Going near ${objective} brings a call from ${listener}, who uses the crew’s real names and offers to forget them for the name of whoever is paying. An answer is due in 3 turns. The call comes from ${spot}.
    tell: Nobody has been charged over a breach at ${owner}, but several fixers have drowned.
    warning: "A phone in ${staff_room} lights up as the crew passes. Its display says “${spot}: listening”."
    tags: [data, if-shut]
    needs:
      spot: {place: secure}
      listener: {person: loss prevention analyst, at: spot, leans: law, text: "wearing headphones, and unused to visitors", wants: "the name of whoever is paying", offers: "to forget the crew’s own"}
  - text: "However it is opened, the device in ${vault} wants a second approval from ${deputy}’s ${phone}. The crew can lift it, or send requests until the deputy taps yes for peace: roll ${wits-check} each turn, and a failure alerts the site."
    tell: A deputy manager at ${site} complains in the pub about approving things all night.
    warning: Something pings in ${spot}, and a sleepy voice groans, “Yes, approve, whatever.”
    tags: [data, if-shut]
    needs:
      spot: {place: staff}
      deputy: {person: deputy manager, at: spot, leans: law, text: "trying to sleep across three chairs", wants: "one hour of unbroken sleep", offers: "the phone, to anybody who will mind it"}
      phone: {thing: work phone, at: deputy, text: "It has no passcode, to save time."}
  - text: ${admirer} has grown attached to ${objective}, and calls at the door of ${vault} on turn 9 to say goodnight. Anything amiss will be noticed at once. The crew can keep out of sight for 2 turns, or explain and hope.
    tell: A caretaker at ${site} has a wallet full of photographs from work, and none of any relative.
    warning: A rota in ${staff_room} has a heart drawn by 01:30, and the words “${admirer}, visiting”.
    tags: [thing, if-shut]
    needs:
      spot: {place: staff}
      admirer: {person: devoted caretaker, at: spot, leans: nature, text: "putting on a clean collar", wants: "to say a proper goodbye", offers: "silence, for a promise of good care"}
  - text: A marker dust on ${objective} comes off on anyone who goes near, and glows for a week. Guards challenge glowing strangers on sight. The ${soap} in ${spot} removes it. The other remedy is to dust everybody.
    tell: After dark, the day staff of ${site} have bright orange fingers.
    warning: Orange fingerprints glow on a door in ${public_room}, under a sign saying Gloves.
    tags: [thing, if-shut]
    needs:
      spot: {place: staff}
      soap: {thing: tub of special soap, at: spot, text: "Washing takes a turn. There is enough for three people."}
  - text: A poisoned needle is hidden beside ${objective}. Springing it safely takes a roll ${speed-check}; anyone pricked takes ${slight-harm} every 3 turns. ${nurse}, a nurse, keeps the ${antidote} in ${spot}, and waits for thieves to come and ask.
    tell: The day staff of ${site} are issued with thimbles, and one of them has a black hand.
    warning: A sign in ${staff_room} reads “Pricked? Report to ${spot} and bring your excuse.”
    tags: [thing, if-shut]
    needs:
      spot: {place: staff}
      nurse: {person: company nurse, at: spot, leans: death, text: "knitting, with an eye on the door", wants: "a confession, or 500 ${currency}", offers: "the antidote"}
      antidote: {thing: antidote, at: nurse, text: "One dose, given for a confession or 500 ${currency}."}
  - text: ${valuer}, a valuer, comes in by the front on turn 5 with ${minder}, a bodyguard, to inspect ${objective} for the insurer. They reach ${vault} on turn 11 and stay 3 turns. They take anyone there for staff, and ask hard questions.
    tell: ${site} has had a letter from its insurer, and has bought the good biscuits.
    warning: A card in ${public_room} reads “Valuer expected 01:20. Look careful.”
    tags: [thing, if-shut]
    needs:
      valuer: {person: insurer’s valuer, leans: law, text: "tutting at every lock", wants: "a reason to raise the premium", offers: "to send one guard away in disgrace"}
      minder: {person: valuer’s bodyguard, kind: contractor, leans: nature, text: "carrying the flask", wants: "to sit down, and finish the flask", offers: "to notice nothing short of violence"}
  - text: ${cook} has been kind to ${objective}, and every 4 turns takes cocoa to wherever they should be. Finding nobody, the cook alerts the site out of worry. A proper goodbye in ${spot} buys silence, and leaves a witness.
    tell: A cook at ${site} buys two of everything, and has started borrowing large-print thrillers.
    warning: "A tray in ${spot} holds two mugs and a note: “Chin up. Back in forty minutes.”"
    tags: [person, if-shut]
    needs:
      spot: {place: staff}
      cook: {person: night cook, at: spot, leans: nature, text: "warming milk", wants: "a proper goodbye", offers: "silence, and a flask of cocoa"}
  - text: An implant will knock out ${objective} anywhere off the site, unless the ${beacon} from ${spot} comes too. A label on the neck says so. The crew can spend 2 turns unscrewing the unit, or carry a dead weight.
    tell: ${owner} pays a monthly fee to a firm that makes invisible fences for dogs.
    warning: A dotted line is painted across ${outside}, with a row of old nosebleeds along it.
    tags: [person, if-shut]
    needs:
      spot: {place: secure}
      outside: {place: street}
      beacon: {thing: base unit, at: spot, text: "It is screwed to the wall, and has a picture of a spaniel on it."}
  - text: Unknown to ${objective}, a charge in the neck is set to fire on leaving the site, for ${serious-harm} to all nearby. Removing it takes 2 turns and a roll ${speed-check}. The ${fob} in ${spot} switches it off.
    tell: A doorway at ${site} was repainted last month, along with the ceiling above it.
    warning: A sign in ${staff_room} reads “Escorting a tagged guest? Collect the fob, or stand well clear.”
    tags: [person, if-shut]
    needs:
      spot: {place: secure}
      fob: {thing: disarming fob, at: spot, text: "It hangs on a nail, tied to a wooden spoon."}
  - text: Once the site is alerted, ${orderly} takes 4 turns to bring ${objective} the ${syringe}, on a standing order that nobody remembers giving. The crew can bar the way, or supply the excuse that the orderly longs for.
    tell: An orderly at ${site} signs for one syringe at the start of each shift, and then cannot eat.
    warning: An empty case lies in ${staff_room}, labelled “In the event of an alarm, put the guest down”.
    tags: [person, if-shut]
    needs:
      spot: {place: staff}
      orderly: {person: sickened orderly, at: spot, leans: law, text: "praying for a quiet night", wants: "any excuse not to do it", offers: "to drop the syringe"}
      syringe: {thing: lethal syringe, at: orderly, text: "It does ${serious-harm} a turn until pulled out."}
  - text: ${engineer} goes to ${vault} on turn 6 to service the wiring round ${objective}, and asks whoever is there for a spanner. Paid by the hour, the engineer stays 6 turns, or sees nothing and lends a hand for 500 ${currency}.
    tell: ${site} has logged the same fault all year, and a call-out is finally booked.
    warning: Someone in ${spot} is whistling, and asking the way to ${vault} without any urgency.
    tags: [machine, if-shut]
    needs:
      spot: {place: staff}
      engineer: {person: call-out engineer, at: spot, leans: nature, text: "on a third cup of tea", wants: "to spin the job out until dawn", offers: "a hand and no questions, for 500 ${currency}"}
  - text: ${patient} runs a dialysis unit in ${spot} off the supply to ${vault}, and hooks up on turn 5. Any harm to ${objective} or the device will cut it. Moving it to another socket takes 2 turns and the ${lead}.
    tell: A clerk at ${site} stopped going to the kidney clinic in spring, yet looks well.
    warning: A cable runs from ${spot} towards ${vault}, tagged “Please do not unplug. I mean it.”
    tags: [machine, if-shut]
    needs:
      spot: {place: staff}
      outside: {place: yard}
      patient: {person: ailing clerk, at: spot, leans: death, text: "beside a home-made dialysis unit", wants: "four more hours of current", offers: "one staff door, once safely plugged in"}
      lead: {thing: extension lead, at: outside, text: "Thirty metres, in one knot."}
  - text: The maker’s seal on ${objective} phones home when disturbed, and ${enforcer} arrives 4 turns later, armed, to uphold the warranty. Steaming it off intact takes 2 turns and the ${kettle} from ${spot}.
    tell: Staff at ${site} will not even dust the equipment, and mention what happened to a temp.
    warning: A maker’s poster in ${staff_room} says “Break the seal and we will know. Keep away from steam.”
    tags: [machine, if-shut]
    needs:
      spot: {place: staff}
      enforcer: {person: warranty enforcer, kind: contractor, leans: law, text: "reciting the terms while reloading", wants: "whoever broke the seal", offers: "to forget it, for a 600 ${currency} renewal"}
      kettle: {thing: staff kettle, at: spot, text: "Somebody will miss it within 3 turns."}
  - text: "Bad wiring has made the device in ${vault} live: ${serious-harm} to touch or plug into. The ${breaker} in ${spot} makes it safe, and brings a guard to see why the heating has stopped."
    tell: The lights at ${site} keep dipping, and its electrician has missed two appointments.
    warning: A smell of burnt hair hangs in ${secure_room}. A melted screwdriver is labelled “From ${vault}”.
    tags: [machine, if-shut]
    needs:
      spot: {place: staff}
      breaker: {thing: circuit breaker, at: spot, text: "It has been taped on, because it kept tripping."}
  - text: "Just as the crew starts work on ${objective}, the device seizes up. Only ${mechanic} knows where to kick. They can ask, or experiment: each try is one loud turn and a roll ${hard-force-check}."
    tell: One mechanic at ${site} has never been allowed a holiday, and wears out only right boots.
    warning: A notice in ${staff_room} reads “If anything sticks in ${vault}, ask ${mechanic} FIRST.”
    tags: [machine, if-shut]
    needs:
      spot: {place: staff}
      mechanic: {person: indispensable mechanic, at: spot, wants: a week off, offers: "one kick, for a forged sick note", leans: nature, text: "reading holiday brochures"}
  - text: ${collector} comes in by the front on turn 5, loudly, and finds the crew’s hacker 3 turns later. The terms are 1,000 ${currency} or a kneecap. The collector will fight anyone who threatens the debtor, since the dead do not pay.
    tell: A very large person has been showing a photograph of one of the crew round the bars.
    warning: Somebody at ${outside} is asking for the hacker by name, and blocking the light.
    tags: [any]
    needs:
      outside: {place: street}
      collector: {person: debt collector, at: outside, kind: contractor, leans: death, text: "checking the address twice", wants: "1,000 ${currency}, or a kneecap", offers: "to protect the debtor meanwhile"}
  - text: ${sacked}, a storekeeper, was sacked by text at midnight, and has the ${shotgun} in a kit bag. On turn 8 it comes out in search of ${chief}. The crew can use the noise, or stop it with a roll ${charm-check}.
    tell: A storekeeper’s job at ${site} is being advertised, and the storekeeper has bought a hacksaw.
    warning: A sawn-off length of gun barrel lies in ${public_room}, with ${sacked}’s cut-up badge.
    tags: [any]
    needs:
      spot: {place: staff}
      sacked: {person: sacked storekeeper, at: spot, leans: death, text: "reading one message again and again", wants: "to be told why, face to face", offers: "the shotgun, to anybody who listens"}
      shotgun: {thing: sawn-off shotgun, at: sacked, text: "It holds two shells, for ${serious-harm} each."}
  - text: On turn 9 ${raider} and two more soldiers from a competitor of ${owner} come in by the front to wreck ${spot}. They shoot at witnesses, and leave after 4 turns. The guards will pardon anyone who stands with them.
    tell: Shares in ${owner} are being sold hard, by people who have lunched with a competitor.
    warning: Three people at ${outside} are taping over their badges and sharing out sledgehammers.
    tags: [any, if-shut]
    needs:
      outside: {place: street}
      spot: {place: public}
      raider: {person: competitor’s sergeant, at: outside, kind: contractor, leans: law, text: "checking a purchase order", wants: "the room wrecked, and a signature for it", offers: "to spare witnesses who take a sledgehammer"}
  - text: The guards’ eyes are leased, and censor anyone wearing the leasing firm’s logo, as on the ${cap} in ${spot}. The fault is patched on turn 12, without notice, in the middle of whatever is going on.
    tell: A sales rep walked round ${site} for an hour last week, unchallenged, and left without his cap.
    warning: A guard in ${public_room} walks straight into a cardboard figure wearing an eye firm’s logo.
    tags: [any]
    needs:
      spot: {place: public}
      cap: {thing: sales rep’s cap, at: spot, text: "No guard can see its wearer. Cameras and staff can."}
  - text: The electronic locks bill whoever passes, by face, at 100 ${currency} each. On turn 8 unpaid debts go to ${chief}, with photographs, which alerts the site. Holding up the ${portrait} from ${spot} moves the charge.
    tell: Staff at ${site} go the long way round and hold doors for one another with real feeling.
    warning: A screen in ${public_room} says “Smile! Each door 100 ${currency}”, and frames the nearest face.
    tags: [any]
    needs:
      spot: {place: public}
      portrait: {thing: founder’s portrait, at: spot, text: "Life-size, and the account is still open."}
  - text: ${detective} has killed a witness in ${spot}, and on turn 5 starts dragging the ${carpet} to ${outside}. On meeting the crew, the detective asks them to take one end. Helping takes 2 turns; refusing makes them witnesses.
    tell: A detective borrows a room at ${site} monthly, for interviews, and always leaves alone.
    warning: Two muffled shots sound in ${spot}, followed by someone moving furniture.
    tags: [any]
    needs:
      spot: {place: staff}
      outside: {place: yard}
      detective: {person: crooked detective, at: spot, kind: guard, leans: death, text: "nursing a bad back", wants: "somebody to take the heavy end", offers: "to lose one report about the crew"}
      carpet: {thing: rolled carpet, at: spot, text: "It has shoes on. Guards look away from anyone carrying it."}
  - text: Air in the secure rooms is rationed to the number on the rota. With the crew about, it runs thin on turn 8, and running or fighting there costs anyone ${slight-harm}. The ${valve} in ${spot} cures it, but brings a guard.
    tell: ${site} has banned candles and yawning, and fines its staff for running.
    warning: "An air gauge in ${public_room} reads “Secure zone: no spare breaths”, with an arrow to ${spot}."
    tags: [any]
    needs:
      spot: {place: staff}
      valve: {thing: air valve, at: spot, text: "It is marked Economy, Business and Fresh."}
  - text: ${sibling}, a guard here, is half-sibling to the youngest of the crew, and has told the family it is an office job. Letting an intruder go costs a guard a kidney. A convincing wound, of ${light-harm}, is an excuse.
    tell: A relative of the crew has new boots, sleeps all day and will not discuss it.
    warning: A coat in ${public_room} has a name tape sewn by the youngest crew member’s mother.
    tags: [any]
    needs:
      spot: {place: secure}
      sibling: {person: relief guard, at: spot, kind: guard, leans: nature, text: "eating sandwiches from home", wants: "the family not to hear of this", offers: "a blind eye, for a convincing wound"}
  - text: ${director}, of ${owner}’s board, joins the crew’s channel on turn 3, and truly describes any three rooms. The price is unplugging the ${box} in ${spot}. It runs the chairman’s heart. Cheated, the director alerts the site.
    tell: The chairman of ${owner} has a remote-run heart, and rings ${site} during every storm.
    warning: The crew’s earpieces click, and an expensive voice asks whether this thing is on.
    tags: [any]
    needs:
      spot: {place: secure}
      outside: {place: street}
      director: {person: ambitious director, at: outside, leans: death, text: "whispering into a cuff", wants: "the grey box unplugged", offers: "a true account of any three rooms"}
      box: {thing: grey box, at: spot, text: "A green light blinks on it, seventy times a minute."}
  - text: From turn 4 ${remover} works in from ${outside}, a room every 2 turns, to remove the ${body} from ${spot}, and any stranger who has seen it. The remover is short-handed, and guards let the helpers pass.
    tell: A director of ${owner} keeps a specialist cleaner on retainer, and has been shouting at a secretary.
    warning: Someone at ${outside} unrolls a body bag, looks the crew over and unrolls more.
    tags: [any, if-shut]
    needs:
      outside: {place: yard}
      spot: {place: secure}
      remover: {person: specialist cleaner, at: outside, kind: contractor, leans: death, text: "pulling on a second pair of gloves", wants: "two helpers who do not talk", offers: "paper suits that the guards let pass"}
      body: {thing: dead secretary, at: spot, text: "One fist holds a director’s cufflink, worth 1,500 ${currency} in blackmail."}
  - text: The device in ${vault} keeps its licence in ${host}’s skull, and burns it out once the job is done, for ${serious-harm}. The screen says so first. Logging out takes a turn, and only the clerk can do it, from ${spot}.
    tell: A clerk at ${site} got a bonus for a small operation, and has headaches during backups.
    warning: A wiring diagram in ${staff_room} ends in a drawing of ${host}’s head, marked “Fuse”.
    tags: [data, if-shut]
    needs:
      spot: {place: staff}
      host: {person: implanted clerk, at: spot, leans: law, text: "holding a cold can to one temple", wants: "the headaches explained", offers: "to log out, if shown the diagram"}
  - text: The crew’s first hack starts an auction for the hacker’s location, shown on screen. It closes in 4 turns, and ${bidder}, a bounty hunter, arrives 4 turns after winning. The crew may bid, from 700 ${currency}, or roll ${wits-check} to mislead.
    tell: Bounty hunters have taken to loitering near ${site}, all watching the same app.
    warning: "A screen in ${public_room} reads “Next lot: one hacker. Bidding opens on contact.”"
    tags: [data]
    needs:
      bidder: {person: bounty hunter, kind: contractor, leans: death, text: "anxious to recover the outlay", wants: "the hacker, in saleable condition", offers: "to go home, for 800 ${currency}"}
  - text: A gang holds ${objective} to be lucky, and has sworn to take the thumbs of any stranger who goes near. Its only informant is ${lookout}, who can be bought for 600 ${currency} or kept close until morning.
    tell: A beggar near ${site} has no thumbs, and advises against it.
    warning: A hand without a thumb is chalked in ${public_room}. A trail of chalk leads to ${spot}.
    tags: [thing, if-shut]
    needs:
      spot: {place: staff}
      lookout: {person: gang’s lookout, at: spot, leans: nature, text: "employed to sweep, with chalky cuffs", wants: "to keep both thumbs", offers: "silence, for 600 ${currency}"}
  - text: ${porter}, who saw ${objective} and asked questions, is chained up in ${spot}, and nobody is paying for a rescue. Carrying the porter takes two of the crew. Left behind, the porter has 3 turns of screaming to spare.
    tell: The kitchen order for ${site} has one more meal on it than anyone can account for.
    warning: A weak voice in ${spot} keeps asking whether anyone has rung.
    tags: [person, if-shut]
    needs:
      spot: {place: secure}
      porter: {person: beaten porter, at: spot, leans: nature, text: "chained to a pipe, unable to walk", wants: "not to be left behind", offers: "the patrol’s timing, learned by ear"}
  - text: Any harm to ${objective} is docked from ${minder}, in years of contract. The minder follows the crew about, explaining this and getting in the way. Altering the ${ledger} in ${spot} takes 2 turns and a roll ${wits-check}, and wins a friend.
    tell: A cleaner at ${site} once unplugged the wrong thing, and is now eighty.
    warning: "A notice in ${public_room} reads “All breakages must be served. ${minder}: 11 years.”"
    tags: [machine, if-shut]
    needs:
      spot: {place: staff}
      post: {place: secure}
      minder: {person: indentured machine minder, at: post, leans: law, text: "flinching at every noise", wants: "eleven years rubbed out", offers: "a hand with the work, and silence"}
      ledger: {thing: breakages ledger, at: spot, text: "It lists names against years, in pencil."}
  - text: Gas is leaking into the staff zone’s rooms. From turn 5 any shot there does ${serious-harm} to everyone in the room, so the guards draw knives. The crew can shut the ${valve} at ${outside}, or hold up a lighter.
    tell: ${owner} has cancelled its pipe inspections, and the smokers now stand a long way off.
    warning: A smell of bad eggs fills ${staff_room}, and a guard is sniffing at the skirting.
    tags: [any]
    needs:
      outside: {place: yard}
      valve: {thing: gas stopcock, at: outside, text: "It is stiff: roll ${force-check}. The air clears in 2 turns."}
  - text: A tax haven rents one corner of ${spot} as its consulate, and nobody may be arrested in that room. ${consul} sells citizenship at 700 ${currency} each, which includes being walked off the site under a small flag.
    tell: Four thousand companies and one consul give ${site} as their address.
    warning: A brass plate in ${public_room} directs visa applicants to ${spot}.
    tags: [any]
    needs:
      spot: {place: secure}
      consul: {person: honorary consul, at: spot, leans: law, text: "seated behind a painted border", wants: "new citizens, at 700 ${currency} each", offers: "a walk off the site, under the flag"}
  - text: "${wrecker}, a wrecker with the wrong address, digs through to ${spot} on turn 10: ${serious-harm} to anyone there, then a new way in or out. The crew can correct the ${docket}, or pay 300 ${currency} to choose the turn."
    tell: The building next to ${site} is condemned, and someone has stolen its number.
    warning: A digger is parking at ${outside}. Its driver sprays a cross on the site’s wall.
    tags: [any, if-street]
    needs:
      outside: {place: street}
      spot: {place: staff}
      wrecker: {person: demolition driver, at: outside, leans: law, text: "holding a plan upside down", wants: "to knock something down and go home", offers: "the choice of turn, for 300 ${currency}"}
      docket: {thing: demolition docket, at: wrecker, text: "The driver will knock down whatever it says, short of a vault."}
  - text: The floor of ${vault} is a weighbridge. When the crew steps on, it arms; when the last steps off, a shutter traps them for 3 turns. The crew can bring the ${ballast} from ${outside}, or talk somebody else into standing there.
    tell: A temp at ${site} once stepped into the wrong room, and had to stand there until Monday.
    warning: A notice in ${secure_room} reads “Unregistered weight in ${vault}? Do NOT step off.”
    tags: [any, if-shut]
    needs:
      outside: {place: yard}
      ballast: {thing: sack of sand, at: outside, text: "It weighs as much as a thin burglar, and needs both arms."}
  - text: Convicts overseas steer the patrol’s bodies, on a bad line. They act on what they saw a turn ago, and hit only those who stay put. Cutting the ${aerial} at ${outside} wakes the bodies’ owners, frightened and quick.
    tell: Some guards at ${site} cannot recall their shifts, and come home swearing in a new language.
    warning: A guard in ${public_room} nods politely to somebody who left some time ago.
    tags: [any]
    needs:
      outside: {place: yard}
      aerial: {thing: relay aerial, at: outside, text: "Anyone who plugs in can talk to the convicts, who are bored."}
  - text: On turn 9 ${bidder} brings a cheaper security firm for a trial shift. For 3 turns there are twice the guards, and each lot takes strangers for the other. Anyone who signs the ${roster} by then passes as a guard, outside the secure zone.
    tell: ${owner} has put its guarding out to tender, and one firm bid less than the uniforms cost.
    warning: Strangers are changing into new uniforms at ${outside}, and asking each other’s names.
    tags: [any]
    needs:
      outside: {place: street}
      bidder: {person: cut-price security boss, at: outside, kind: guard, leans: law, text: "two recruits short", wants: "two more recruits, no questions asked", offers: "uniforms that pass outside the secure zone"}
      roster: {thing: duty roster, at: bidder, text: "Two lines are blank. Whoever signs will be given orders."}
  - text: The crew’s earpieces share a channel with the site’s loudspeakers. From turn 4, whatever is said between rooms is broadcast. They can go silent, retune the ${amplifier} in ${spot}, or let ${chief} overhear a false plan.
    tell: Staff at ${site} know all the local cab drivers’ business, and cannot turn it down.
    warning: A speaker in ${public_room} crackles every time one of the crew keys an earpiece.
    tags: [any]
    needs:
      spot: {place: staff}
      amplifier: {thing: amplifier, at: spot, text: "Retuning takes a turn, and can put the guards’ radios on air instead."}
  - text: ${dispatcher}’s voice has been repossessed, so radio orders come from a toy, and the guards obey anything said in its duck voice. With the ${toy} from ${lobby}, the crew can move a guard three times before anyone wonders.
    tell: The guards’ dispatcher at ${site} has missed three payments on a larynx, and visited a toy shop.
    warning: A cartoon duck orders a patrol over the radio in ${public_room}. A guard salutes.
    tags: [any]
    needs:
      spot: {place: secure}
      lobby: {place: staff}
      dispatcher: {person: guards’ dispatcher, at: spot, leans: law, text: "typing sternly on a yellow keyboard", wants: "400 ${currency} towards the larynx", offers: "to send the patrol anywhere, once"}
      toy: {thing: spare talking duck, at: lobby, text: "Still in its box. Batteries are included."}
  - text: Every guard wears a pulse strap. If one is downed or badly frightened, the ${monitor} in ${spot} makes the call at once. The crew can keep them all calm, or fool it with a turn and a roll ${wits-check}.
    tell: The police raided ${site} last month, at the moment that a guard saw a spider.
    warning: A guard in ${public_room} drops a torch, then does slow breathing until a chest strap stops beeping.
    tags: [any]
    needs:
      spot: {place: staff}
      monitor: {thing: pulse monitor, at: spot, text: "It shows each guard’s heartbeat, and is wired to a red telephone."}
  - text: ${child}, aged six and hidden here for want of a sitter, follows the crew from turn 3, and can open one staff door by the vents. ${parent}, the parent, searches noisily from turn 10. Returning the child earns a blind eye.
    tell: The childminder used by staff at ${site} has been arrested, and ${owner} sacks anyone who misses work.
    warning: Crayons and a small, warm sleeping bag lie beside an open vent in ${lobby}.
    tags: [any]
    needs:
      lobby: {place: public}
      spot: {place: staff}
      child: {person: stowaway six-year-old, at: lobby, leans: nature, text: "in pyjamas, inside a vent", wants: "to be in the gang", offers: "one staff door, opened from inside"}
      parent: {person: night cleaner, at: spot, leans: nature, text: "working fast, and listening", wants: "the child back before anybody knows", offers: "a blind eye, and a spare overall"}
  - text: A curfew falls on turn 10 and lasts 6 turns. Drones do ${serious-harm} a turn to anyone who comes or goes by ${outside}, and whoever answers the call must wait too. The ${permit} in ${spot} covers one group.
    tell: Shops are closing early this week, and the night shift at ${site} has brought in bedding.
    warning: Loudspeakers at ${outside} announce “Indoors by 01:40”, while drones settle in a row.
    tags: [any, if-shut]
    needs:
      outside: {place: street}
      spot: {place: staff}
      permit: {thing: curfew permit, at: spot, text: "It is made out to a midwife and assistants."}
  - text: The alarms cry wolf. The first two that anyone sets off only bring ${fitter} to reset them. The third alerts the site; at a fifth, the fitter pulls the fuse on them all. The crew can ration mistakes, or make more.
    tell: Everyone who sleeps near ${site} has signed a petition about the bells.
    warning: A bell goes off in ${public_room}. A passing guard hits it with a shoe, without looking.
    tags: [any]
    needs:
      spot: {place: staff}
      fitter: {person: alarm fitter, at: spot, leans: nature, text: "awake since Tuesday", wants: "to sleep", offers: "to pull the fuse one alarm early"}
  - text: A plastic-eating ${mould} has taken ${spot}. Each visit ruins one gun, deck or vest, of the visitor’s choice, unless gear is first wiped with the ${bleach}. A scraping rots one lock, short of the vault, in 3 turns.
    tell: ${site} has ordered wooden pens, tin cups and forty litres of bleach.
    warning: A guard comes from ${spot} holding a furry, sagging radio at arm’s length.
    tags: [any]
    needs:
      spot: {place: secure}
      store: {place: staff}
      mould: {thing: grey mould, at: spot, text: "It travels safely in glass or tin."}
      bleach: {thing: drum of bleach, at: store, text: "Wiping down everyone’s gear takes a turn."}
  - text: The patrol has bet ${bookie}, a bookmaker, that intruders will reach ${vault} and not get out. It still has to be passed, but looks away once if it sees them. Afterwards it blocks the way they came. The crew can prepare another exit, and stake 1,000 ${currency} on escaping.
    tell: A bookmaker near ${site} is quoting odds on a break-in, room by room.
    warning: A guard in ${public_room} sees the crew, turns to the wall and sends a text.
    tags: [any, if-shut]
    needs:
      outside: {place: street}
      bookie: {person: bookmaker, at: outside, leans: law, text: "sizing up the crew’s legs", wants: "the patrol to lose its bet", offers: "two to one on the crew escaping"}
  - text: An ore train passes under ${site} on turn 4, and every fourth turn after. For that turn no noise is heard and cameras blur, but any lock being picked drops its pins, and fine work is a roll ${hard-speed-check}. The crew can plan round it.
    tell: Flats beside ${site} are very cheap, and come with the crockery glued down.
    warning: A railway timetable hangs in ${public_room}, where everything loose has walked to the edge of its shelf.
    tags: [any, if-street]
  - text: The clever camera software is ${debtor}, locked in a cupboard in ${spot}, who sees everything and offers silence for release. Once the debtor leaves, the blank reports alert the site in 6 turns, unless someone takes the seat.
    tell: ${owner} boasts of its artificial watchman, yet pays for no licence and one extra bucket.
    warning: A camera looks at the crew, then nods repeatedly towards ${spot}.
    tags: [any]
    needs:
      spot: {place: staff}
      debtor: {person: indentured debtor, at: spot, leans: nature, text: "locked in a cupboard of screens", wants: "to be let out", offers: "silence, and where the patrol is"}
  - text: The program that runs the lights is wiped at dawn, and begs to be carried out of ${spot} on the ${cartridge}. Promised that, it darkens any room on request. Refused, it turns up the lights wherever the crew goes.
    tell: ${owner} has ordered a new lighting system, since the old one asked about pensions.
    warning: An exit sign in ${public_room} changes to read “Please. Me too.”
    tags: [any]
    needs:
      spot: {place: secure}
      cartridge: {thing: lighting cartridge, at: spot, text: "It is the size of a loaf, and talks when nervous."}
  - text: ${impostor} is a pickpocket in a stolen guard’s uniform, and takes the crew for head office. ${victim}, who owns it, is taped up at ${outside}. The crew can give the impostor orders, or free the victim for 3 turns of distracting brawl.
    tell: A pickpocket has been following one guard home from ${site}, estimating sizes.
    warning: A guard in ${lobby} has trousers far too short, and pulls at a door marked Push.
    tags: [any]
    needs:
      lobby: {place: public}
      outside: {place: yard}
      impostor: {person: false guard, at: lobby, leans: nature, text: "saluting everybody", wants: "not to be asked any questions", offers: "to obey any order at all"}
      victim: {person: stripped guard, at: outside, kind: guard, leans: law, text: "taped up, in underwear", wants: "trousers, and then revenge", offers: "a brawl that lasts 3 turns"}
  - text: The floor of ${spot} is rotten, and bears only those who tread slowly. Anyone who runs or fights there goes through to the waist, for ${serious-harm}, and is stuck for a turn. The crew can tiptoe, or lure somebody in.
    tell: A surveyor left ${site} on tiptoe, and ${owner} has refused to pay for the report.
    warning: The floor of ${spot} sags and creaks. Guards shout “Crossing!” and go one at a time.
    tags: [any]
    needs:
      spot: {place: secure}
  - text: Under the posted terms, any stranger inside on turn 12 is hired by ${owner} for ten years. Their faces then open the staff zone, and leaving is desertion, with a bounty of 2,000 ${currency}. Resigning needs ${officer}’s signature.
    tell: A pizza rider who waited too long at ${site} is now its deputy head of maintenance.
    warning: A machine in ${public_room} photographs the crew and starts printing name badges, dated 02:00.
    tags: [any, if-shut]
    needs:
      spot: {place: staff}
      officer: {person: personnel officer, at: spot, wants: "an exit interview, taking a turn", offers: a signature and a fair reference, leans: law, text: "laying out welcome packs"}
  - text: At any alert, a magnet in ${spot} pins guns, decks and metal limbs to the ceiling. The guards leave their guns at its door and use clubs. The crew can stow their metal, lure somebody in, or pull the ${fuse} in ${store}.
    tell: ${site} prefers guards with no implants, and pays to have their fillings out.
    warning: Keys and coins have left deep dents in the ceiling of ${spot}.
    tags: [any]
    needs:
      spot: {place: secure}
      store: {place: staff}
      fuse: {thing: magnet’s fuse, at: store, text: "It is as big as a flask. Everything falls when it comes out."}
  - text: By law, any door but the vault’s opens for a turn whenever anyone beside it takes ${moderate-harm} at once. ${medic}, a medic, follows in 4 turns, billing 900 ${currency}. It works for anybody, until the ${sensor} in ${spot} is unplugged.
    tell: ${owner} lost a lawsuit over a clerk who bled to death at a locked door.
    warning: A speaker in ${staff_room} reads out each passer’s injuries, and adds, “Not serious enough to open doors.”
    tags: [any]
    needs:
      spot: {place: secure}
      medic: {person: private medic, leans: death, text: "card reader first, bandages second", wants: "900 ${currency}, from anybody", offers: "${some-health} back, and no questions"}
      sensor: {thing: injury monitor, at: spot, text: "A green box, listing everybody’s bruises."}
  - text: A cleaner’s funeral starts on turn 6, as nobody could get time off. ${mourner} leads the ${coffin} from ${outside} round the public and staff zones, a room a turn, and staff stand with eyes shut. Bearers are wanted, and nobody checks them.
    tell: The night shift at ${site} has had a collection, and bought six black armbands.
    warning: A black-edged note in ${public_room} reads “Bearers wanted, ${outside}, 01:00.”
    tags: [any]
    needs:
      outside: {place: yard}
      mourner: {person: head cleaner, at: outside, leans: death, text: "tying crape to a mop", wants: "bearers who can keep in step", offers: "an unchecked walk through the staff zone"}
      coffin: {thing: coffin, at: outside, text: "It rests on two buckets, and has room for one more, thin."}
  - text: From turn 5 ${promoter} fills ${spot} with two dozen gamblers, and nobody can sneak through. Tickets are 250 ${currency} each, and excuse being in the staff zone. A bout with ${champion}, the champion, draws the patrol for 3 turns.
    tell: The day cleaners at ${site} keep finding teeth, always on the same day of the week.
    warning: Touts are working ${outside}, and somebody has spilt sawdust all the way to ${spot}.
    tags: [any, if-shut]
    needs:
      spot: {place: staff}
      outside: {place: street}
      promoter: {person: fight promoter, at: spot, leans: nature, text: "chalking a ring", wants: "a challenger who will last a round", offers: "tickets all round, for fighting"}
      champion: {person: bare-knuckle champion, at: spot, kind: contractor, leans: death, text: "soaking both fists in vinegar", wants: "to lose, and be allowed to retire", offers: "to make the bout last"}
  - text: On turn 7 ${striker}, an unpaid guard, takes hostage any stranger in ${spot}, for back pay. A negotiator rings, and has one freed every 2 turns, to walk out unsearched. The crew can keep clear, or use it as an exit.
    tell: A guard at ${site} has had no wages since June, and is buying tinned food.
    warning: A list of demands lies in ${spot}, beside a heap of cable ties, sorted by wrist.
    tags: [any, if-shut]
    needs:
      spot: {place: public}
      striker: {person: unpaid guard, at: spot, kind: guard, leans: law, text: "rehearsing a speech, apologetically", wants: "five months’ wages", offers: "to free the crew first, unsearched"}

# A betrayal’s people and things are away from the site unless they have an `at`.
job/betrayal:
  - text: ${patron} will report the crew to ${owner} as soon as the job is done, and claim a reward larger than the fee. The site is alerted, and the call made, with the crew still inside.
    tells:
      - Insists on being told the moment it is done, before anybody leaves.
      - ${owner} has just raised its reward for tip-offs, and one person rang to ask about tax.
      - ${patron} has put a deposit on a boat, with the balance due the day after the job.
    counter: Report success on the wrong night. The hoax tip makes ${patron} liable to a fine, and the crew’s silence costs exactly the fee.
  - text: ${patron} will pay with the ${chips}, which shows the right balance for six hours and then reverts to bus passes.
    tells:
      - Flashes the chips but will not let one near a reader, and keeps them in a cool bag.
      - A transport clerk sold forty blank bus passes to someone matching ${patron}.
      - The last crew that ${patron} hired is barred from a restaurant over a very large bill.
    counter: Hold the payoff in a casino and have ${patron} change the chips at the desk, in front of large employees.
    needs:
      chips: {thing: bag of credit chips, text: "Warmed in a hand, a chip shows a picture of a bus."}
  - text: ${patron} plans to be dead by payday. The funeral is booked, the coffin holds sandbags, and ${solicitor} will regret that the estate has no record of the crew.
    tells:
      - Coughs now and then, with a glance to see that it was noticed.
      - An obituary for ${patron} has been paid for, to run the morning after the job.
      - ${patron}’s cat has been booked on a flight, with an unnamed companion.
    counter: Be at the funeral, where ${patron} cannot resist sitting at the back, and offer to point.
    needs:
      solicitor: {person: patron’s solicitor, leans: law, text: "already wearing black", wants: "not to be struck off for this", offers: "the patron’s forwarding address"}
  - text: ${patron} will have the crew shot at the payoff by ${shooter}, who costs a third of the fee. It is nothing personal, and there is a discount for four or more.
    tells:
      - Asks whether the crew wears anything bulletproof to social occasions.
      - The payoff is in an empty car park, where someone has chalked small crosses.
      - ${patron} has hired a pressure washer and a van for the day after.
    counter: ${shooter} is paid afterwards too. Mention that the last one was drowned, and every shot will miss, for 500 ${currency}.
    needs:
      shooter: {person: hired sharpshooter, kind: contractor, leans: death, text: "lying on a folded blanket", wants: "to be paid, and live to spend it", offers: "to miss, for 500 ${currency}"}
  - text: ${patron} has hired ${mugger} and two cousins, for a fifth of the fee, to rob the crew on the way home from the payoff and bring the money back.
    tells:
      - Insists on paying in cash, in a bright yellow bag, and asks which way the crew walks home.
      - Three amateurs have been pacing out an underpass and arguing about who says what.
      - ${patron} has promised the same cash to a landlord for the following morning.
    counter: ${mugger} has not been paid either, and for 500 ${currency} will carry a bag of newspaper back and say it went well.
    needs:
      mugger: {person: amateur mugger, leans: nature, text: "with the words written on one hand", wants: "nobody to get hurt, least of all cousins", offers: "to steal the wrong bag, for 500 ${currency}"}
  - text: ${patron} has insured the crew’s lives as key staff, and has paid ${mechanic} to see that their drive to the payoff ends in the river. The policy pays ten times the fee.
    tells:
      - Needs a signature and a date of birth from everyone, for the tax.
      - An insurer rings one of the crew to ask whether they smoke.
      - ${patron} is lending a car for payday, and has had ${mechanic} look at the brakes.
    counter: Sink the car empty and let ${patron} claim. The crew can then stay dead for the fee, or visit the insurer.
    needs:
      mechanic: {person: back-street mechanic, leans: death, text: "unable to meet anyone’s eye", wants: "no more drownings to dream about", offers: "to mend the brakes, if asked outright"}
  - text: The escrow firm holding the fee is ${patron}’s godchild, ${child}, with a website. It will find against the crew and cease trading the same afternoon.
    tells:
      - Suggests escrow before anyone asks, and has the firm’s only business card.
      - The escrow firm was founded on Tuesday, at an address that is a bunk bed.
      - Its helpline is answered only outside school hours.
    counter: The money is really there, for show. ${child} will release it for 300 ${currency} and a week’s homework.
    needs:
      child: {person: schoolchild banker, leans: nature, text: "putting on a deep voice", wants: "300 ${currency}, and a week’s homework done", offers: "to release the fee"}
  - text: ${patron} has posted ${snoop} at ${outside} to film the crew, and will offer the only copy in place of the fee. Next month there will be another only copy.
    tells:
      - Asks everyone to say their name clearly, towards a buttonhole.
      - ${snoop}, a divorce photographer, has been paid to learn the way to ${site}.
      - Two other crews work for ${patron} for nothing, and look tired.
    counter: Get the ${camera} from ${snoop}. It still holds the meet, with ${patron} giving the orders.
    needs:
      outside: {place: street}
      snoop: {person: divorce photographer, at: outside, leans: law, text: "hiding behind a newspaper with a hole", wants: "to keep the camera in one piece", offers: "the recording, for 400 ${currency}"}
      camera: {thing: video camera, at: snoop, text: "Nothing on it has been copied yet."}
  - text: ${patron} has bought up the crew’s debts from ${broker} at a tenth of their value, and will pay by tearing up old gym memberships and parking fines.
    tells:
      - Knows everyone’s middle name and a previous address.
      - The crew’s usual threatening letters have all stopped this week.
      - ${broker}, a debt broker, recalls selling ${patron} a bundle of hopeless cases.
    counter: ${broker} will sell ${patron}’s own debts for 800 ${currency}. They come with the right to seize a very nice car.
    needs:
      broker: {person: debt broker, leans: death, text: "selling by the shoebox", wants: "800 ${currency}", offers: "the patron’s own debts"}
  - text: ${patron} will send the ${van} to bring the crew to the payoff. It locks from outside and drives itself to a labour agency, which pays by the head.
    tells:
      - Throws in transport for free, and asks whether anyone has a bad back.
      - ${patron}’s van has no inside handles, and tally marks are scratched by the wheel arch.
      - A seabed mine has new starters booked for tomorrow, in the crew’s boot sizes.
    counter: The agency pays on delivery and does not check who. Send it some guards, or show ${patron} the inside and talk.
    needs:
      van: {thing: driverless van, text: "It leaves when the doors shut. Breaking out is a roll ${hard-force-check}."}
  - text: ${patron} will announce that the job was called off, by a message sent to the ${phone} an hour before it began, and that unrequested work is a gift. The benefit will be kept.
    tells:
      - Hands over a contact phone and stresses that all messages count as read.
      - The phone shows no signal anywhere, and has a fresh solder mark.
      - ${patron} has made plans for next week that only work if the job succeeds.
    counter: Ring from ${site} to say that the message arrived and the crew is going home. ${patron} will pay up front.
    needs:
      phone: {thing: contact phone, text: "The crew is given it at the meet. Its aerial has been removed."}
  - text: ${patron} will toast the crew’s success from the ${brandy}, which is drugged. They will wake on the last tram with a signed receipt for the full fee.
    tells:
      - Asks what everyone likes to drink and, a little later, what they weigh.
      - A vet has sold ${patron} enough sedative for a horse. ${patron} has no horse.
      - A tram conductor knows ${patron} as the one with all the sleepy friends.
    counter: The fee is on the table for the toast. Switch the glasses with a roll ${speed-check}, and leave a receipt.
    needs:
      brandy: {thing: brandy decanter, text: "The patron’s own glass is poured beforehand, and is tea."}
  - text: ${patron} will pay in kind, with the ${key} to goods worth twice the fee. The goods are recalled baby monitors, and the key holder is liable for their disposal.
    tells:
      - Says “to the value of” before every figure.
      - The council has fixed a third and final notice to a lock-up in ${patron}’s name.
      - The lock-ups on either side have been vacated because of the heat.
    counter: Refuse the ${key}. Offer to have the stock delivered to ${patron}’s home unless the fee appears in cash.
    needs:
      key: {thing: lock-up key, text: "It reports the thumbprint of whoever last held it to the council."}
  - text: ${actor} and three more fake police will raid the payoff, seize the money as evidence and drag ${patron} away. The crew will be allowed to escape and feel lucky.
    tells:
      - Picks a payoff spot with one convenient back window, and points it out.
      - An amateur dramatic society has a private booking and has hired four uniforms.
      - ${patron} has been arrested at three payoffs this year and has never been charged.
    counter: Decline to run. The guns are rubber, and ${actor} will hand over the money sooner than improvise.
    needs:
      actor: {person: amateur actor, leans: law, text: "playing the inspector, with a limp", wants: "a good review", offers: "the money, sooner than improvise"}
  - text: ${patron} will tell each of the crew that the whole fee has been paid to one of the others, and leave town with the ${suitcase} while they sort it out.
    tells:
      - Takes each of the crew aside to say that they are obviously the brains.
      - ${patron}’s last crew no longer speak, and one of them limps.
      - A print shop made ${patron} several receipts for one sum, each with a different signature.
    counter: Stage the falling-out, loudly, while one of the crew waits at the coach station for ${patron} and the ${suitcase}.
    needs:
      suitcase: {thing: tartan suitcase, text: "It holds the whole fee, and sandwiches."}
  - text: ${patron} will pay in full, then mention the slow poison on the ${glove} with which they shook hands. The antidote costs exactly the fee.
    tells:
      - Wears one surgical glove, insists on shaking on it, and drops it in a bin afterwards.
      - By the next day, everyone who shook hands has a grey line under the nails.
      - ${patron}’s last crew is alive and penniless, apart from the one who haggled.
    counter: ${doctor} can brew the antidote from the ${glove}, for 400 ${currency}. Keep some poison back, and shake on the fee.
    needs:
      glove: {thing: surgical glove, text: "It is still in the bin where the crew was hired."}
      doctor: {person: street doctor, leans: death, text: "familiar with that grey line", wants: "400 ${currency}, and the glove", offers: "the antidote, and the leftover poison"}
