# Who offers the job and why, how they behave, where they meet, their terms, and the buyers and sources of rumoured scores.
# Slots: ${patron}, ${site}, ${owner}.
job/motive/gangster:
  - text: a loan shark who holds court in a soft play centre
    secret: ${owner} has started lending to the same poor people at worse rates, and legally. It is a matter of pride.
    perk: two debtors who will do as they are told for a night
  - text: a gang boss on day release from an open prison
    secret: A deputy has been running things too well. The job will be pinned on the deputy, who has a known grudge against ${site}.
    perk: an alibi sworn by a prison chaplain
  - text: a protection racketeer with a loyalty card scheme
    secret: ${site} cancelled its payments and nothing happened. The rest of the street has noticed.
    perk: a street of shopkeepers who saw nothing
  - text: an ageing enforcer with two new knees
    secret: ${site} stands on a body buried thirty years ago. ${patron} wants to know how hard it would be to get in with a spade.
    perk: a sledgehammer with a name and a reputation
  - text: the teenage heir to a car park empire
    secret: The uncles will take over unless ${patron} has ordered one real crime by Sunday. ${site} was visible from the window.
    perk: a car from long stay whose owner is abroad

job/motive/smuggler:
  - text: a ferry cook who imports unlicensed cheese
    secret: ${owner} reported a shipment to customs, and two years’ ripening was destroyed by a bomb squad.
    perk: a bunk on the dawn ferry, with no passenger list
  - text: a hearse driver with a busy cross-border round
    secret: A load must pass ${site} the night after, when every patrol will be inside taking statements.
    perk: a hearse and a coffin with air holes
  - text: a pigeon fancier who moves chips by the gram
    secret: The aerials at ${site} have scrambled forty good birds. ${patron} remembers all their names.
    perk: a pigeon that can carry 50 grams past any cordon
  - text: a sewer pilot who delivers under the checkpoints
    secret: ${owner} put a grating across the best sewer in the city, and ${patron} found it in the dark, at speed.
    perk: a punt waiting under the nearest manhole
  - text: a cabin steward with a hollow leg
    secret: A parcel for a dangerous client was lost. The client hates ${owner} and will accept this in its place.
    perk: a case that scans as dirty laundry

job/motive/extortionist:
  - text: a blackmailer who sends birthday cards to every client
    secret: A director of ${owner} has stopped paying and taken up honesty. The others must see what follows.
    perk: one embarrassing fact about the head guard
  - text: a window cleaner who has seen a great deal
    secret: ${site} fitted blinds, and a third of ${patron}’s income went with them.
    perk: a ladder, a bucket and a reason to be there
  - text: a reviewer who is paid to stay away from restaurants
    secret: ${owner} answered a threat with a form letter and a voucher. ${patron} has it framed, and broods.
    perk: two hundred false complaints, timed to order
  - text: a former therapist who kept the notes
    secret: The manager of ${site} will cover up any break-in, and the cover-up will be worth a pension.
    perk: the exact words that make the night staff cry
  - text: a ransom negotiator who works both ends
    secret: ${patron} has already threatened ${owner} with exactly this, as a bluff, and was told to go ahead.
    perk: a voice changer and a line that cannot be traced

job/motive/hacker:
  - text: a hacker who has not left one bathtub since spring
    secret: ${patron} claimed online to have done this already, and has been asked for proof by Friday.
    perk: a one-use exploit that opens any electronic lock
  - text: a twelve-year-old with a hired adult to nod along
    secret: A parent works such hours for ${owner} that they never meet. Enough trouble might get the place shut for a week.
    perk: a toy drone with a very good camera
  - text: a retired virus writer who now repairs toasters
    secret: ${site} runs on code stolen from ${patron}, with the comments removed and a bug added.
    perk: a maintenance password from twenty years ago
  - text: a bug bounty hunter with a stack of unpaid invoices
    secret: ${owner} closed ${patron}’s report as “not exploitable in practice”. This is the practice.
    perk: a forty-page report on the network, partly current
  - text: a netrunner with a stammer left by black ice
    secret: The ice belonged to ${owner}, which sent a bill for the electricity.
    perk: a scorched deck that will absorb one hit of ice

job/motive/terrorist:
  - text: a bomber who has promised the family to cut down
    secret: The cell wants ${site} levelled with the night shift inside. ${patron} hopes this will satisfy them.
    perk: a very convincing bomb that is only a clock
  - text: the treasurer of a liberation front with five members
    secret: A splinter group of two plans to hit ${owner} next week, and must not be first.
    perk: a communiqué claiming the job for someone else
  - text: a militant pedestrian wanted in three districts
    secret: A van belonging to ${owner} killed a friend on a crossing. The firm claimed for the dent.
    perk: a box that turns every traffic light red
  - text: a doomsday preacher whose date has come and gone
    secret: The flock was promised a sign at ${site} this week, and is starting to ask for its furniture back.
    perk: thirty believers who will stand wherever told
  - text: a veteran revolutionary with a merchandise deal
    secret: The sponsor will drop ${patron} without one action a year, and has suggested its competitor, ${owner}.
    perk: a crate of smoke bombs with a logo on

job/motive/conman:
  - text: a bishop of a church that was founded on Monday
    secret: ${patron} has sold a rich widow a curse on ${owner}, with a money-back guarantee.
    perk: vestments for the whole crew
  - text: a deposed royal from a country that is hard to find
    secret: ${patron} has sold ${site} to two different buyers, and needs a police cordon to put off the viewings.
    perk: a limousine with flags, until six
  - text: a security consultant with a wall of home-made diplomas
    secret: ${patron} pitches to ${owner} on Monday, and will deduce how the break-in was done with astonishing speed.
    perk: lanyards and clipboards that pass a glance
  - text: a medium who contacts the dead on a premium line
    secret: A director of ${owner} has been told that misfortune is coming. When it does, the fees go up.
    perk: a cold reading of any one guard, mostly right
  - text: a romance fraudster with four weddings pending
    secret: One of the betrothed was ruined by ${owner}. To ${patron}’s alarm, this one is love.
    perk: a real diamond ring, to be returned by Saturday

job/motive/dealer:
  - text: a stimulant dealer who does the office rounds by trolley
    secret: ${owner} now puts its own stimulants in the water cooler, and forty regulars have stopped calling.
    perk: four doses that give +1 RFX for 3 turns
  - text: an arms dealer who trades from a mobile library
    secret: Once word gets round, every neighbour of ${site} will want a gun. The leaflets are printed.
    perk: a silenced pistol, due back in three weeks
  - text: a pharmacist who sells sleep by the hour
    secret: A bad batch that blinded a customer came from a subsidiary of ${owner}. ${patron} took the blame.
    perk: a flask of cocoa that would fell four guards
  - text: a dealer in second-hand implants, some still warm
    secret: A supplier will extend no more credit, but will write off the lot for this one slight to ${owner}.
    perk: a low-light eye, fitted while you wait
  - text: a tea merchant with a stronger range under the counter
    secret: The manager of ${site} owes for two years’ supply, and has taken to crossing the road.
    perk: a delivery that the night staff will open up for

job/motive/infobroker:
  - text: an information broker who runs a shredding service
    secret: ${patron} has sold three clients the news that this will happen, and has never yet been wrong.
    perk: last week’s staff rota, taped back together
  - text: a barber who sells what the customers say
    secret: Four sources at ${owner} will each report the incident. ${patron} wants to see which of them lies.
    perk: a new look that fools cameras for a night
  - text: a librarian who charges by the question
    secret: The file on ${site} has a gap in it, and ${patron} cannot sleep. The crew’s debriefing is the real prize.
    perk: true answers to any two questions about the site
  - text: a pub quiz host with government clients
    secret: ${owner} sold ${patron} a false fact, and it was passed on to someone who breaks fingers.
    perk: the home number of anybody on the night shift
  - text: a bin collector with a subscription newsletter
    secret: Firms throw out their best paper in the panic after an incident. ${patron} has ordered extra sacks.
    perk: a dustcart that nobody ever stops

job/motive/fixer:
  - text: a fixer who conducts all business at other people’s wakes
    secret: ${patron} took the money for this job a year ago and forgot. The client is coming to town.
    perk: a doctor who does house calls and no paperwork
  - text: a wedding planner who arranges other things too
    secret: This is one link in a chain of nine favours that ends in a kidney for ${patron}’s sister.
    perk: waiters’ uniforms and a van full of chairs
  - text: a once-famous fixer now down to one phone
    secret: There is no client. ${patron} is spending the last savings on being seen to move against ${owner}.
    perk: an old favour from a desk sergeant, adding 2 to Heat
  - text: a minicab dispatcher who knows someone for everything
    secret: A far bigger job is coming, and ${site} is the audition. A rival crew gets the same test next week.
    perk: a cab at any door within 2 turns
  - text: a fixer on parental leave, with the baby
    secret: A director of ${owner} took the last place at the good nursery. A scandal would free it.
    perk: a pram with an armoured compartment

job/motive/runner:
  - text: a burglar with both legs in plaster
    secret: This is ${patron}’s own contract, subcontracted at a loss. The client must never learn who fell off what.
    perk: a roll of excellent lockpicks, counted out
  - text: a courier who is still out of breath
    secret: A guard at ${site} broke ${patron}’s bicycle for fun, and will be on duty on the night.
    perk: a rooftop route that shakes off any pursuit
  - text: the only survivor of a well-known crew
    secret: The old crew planned this job and never got to do it. ${patron} wants to see whether it would have worked.
    perk: the old plan, annotated in four hands
  - text: a getaway driver who has been banned from driving
    secret: ${patron} is the obvious suspect for any crime against ${owner}, and wants one done during a perfect alibi.
    perk: a fast car, and advice from the back seat
  - text: a retired thief who is writing a memoir
    secret: The book claims that ${site} can be done. The publisher’s fact checker has asked how.
    perk: a grapnel launcher last serviced a decade ago

job/motive/syndicate:
  - text: a syndicate’s regional head of compliance
    secret: ${owner} launders for the syndicate and has been rounding down. This is the written warning.
    perk: a cleaning team that removes all traces by dawn
  - text: a crime family’s in-house accountant
    secret: There is a hole in the books the size of a holiday home. An operation against ${site} can be billed at triple.
    perk: 500 credits in expenses, against receipts
  - text: an elderly go-between with seven fingers
    secret: ${patron} swore to the late boss that this would be done, and cannot spare another finger.
    perk: a lapel pin that makes street gangs step aside
  - text: a cartel’s graduate trainee on a second placement
    secret: It is the final assessed project. ${patron} chose ${owner} from a list, and will be marked on the crew’s feedback.
    perk: a bodyguard who is also the examiner
  - text: a lawyer who has only ever had one client
    secret: The syndicate means to buy ${site}, and likes a seller to have had a discouraging year.
    perk: bail for one, arranged in advance

job/motive/mercenary:
  - text: a mercenary captain between wars, selling insurance
    secret: ${owner} never paid for a small coup. The widows have had a collection to fund this.
    perk: a breaching charge, a little past its date
  - text: a sniper who has been told to get out more
    secret: ${patron} watched ${site} through a scope for a month on a cancelled contract, and came to loathe the manager.
    perk: one shot at any light or camera outside
  - text: a quartermaster of an army that has been liquidated
    secret: The old unit is bidding to guard ${site}, and needs the present guards to look bad.
    perk: four sets of body armour with the holes patched
  - text: a drone pilot who fights abroad from a bedsit
    secret: ${patron} hit the wrong village on coordinates from ${owner}, which deducted the missile from the fee.
    perk: ten minutes of a military drone overhead
  - text: a hired gun whose limbs are on hire purchase
    secret: The finance company will waive a year’s payments if this happens to ${owner}, and has not said why.
    perk: a spare arm that can hold a door shut by itself

job/motive/corp-manager:
  - text: a deputy vice-president with a sleeping bag at work
    secret: A rival for promotion has just vouched in writing for the security of ${site}.
    perk: a corporate card that works until it is noticed
  - text: a procurement manager with a budget to use up
    secret: Unspent money is cut from next year’s budget. ${owner} was the first competitor in the alphabet.
    perk: any one piece of kit, given three quotes
  - text: a personnel director who smiles on a timer
    secret: ${patron} wants to poach the day manager of ${site}, who is too happy there and needs a bad week.
    perk: flawless references for any cover identity
  - text: a middle manager who was made redundant and still commutes
    secret: ${owner} bought the old department and closed it by text. The fee is the entire severance payment.
    perk: an old pass that nobody remembered to cancel
  - text: a head of strategy who has never been told what that is
    secret: A slide shown to the board predicted a setback for ${owner} this quarter. The quarter ends on Friday.
    perk: an intern, for whom no receipt is needed

job/motive/corp-police:
  - text: a corporate detective on a clear-up bonus
    secret: ${patron} has a dead suspect in the freezer and needs one more crime to pin on the body before the quarter closes.
    perk: a bag of someone else’s hair and fingerprints
  - text: a loss prevention officer with a shoplifter’s eyes
    secret: ${owner} poached ${patron}’s whole team and left ${patron} behind. They guard ${site} now.
    perk: a tool that takes off any security tag
  - text: a contract police captain with sales targets
    secret: ${site} has downgraded to the Bronze response plan, and is to become a case study.
    perk: a response delayed by paperwork, adding 2 to Heat
  - text: an internal investigator whom nobody sits with
    secret: A colleague is selling warnings to ${owner}. ${patron} has let slip the wrong night, to see who stays up.
    perk: a radio tuned to the guards’ channel
  - text: a company dog handler whose dog has been laid off
    secret: ${owner} sold the force the robots that replaced the dogs. The dog still waits by the door each morning.
    perk: the dog, who can smell a guard through a wall

job/motive/media-head:
  - text: a news editor with nothing for Thursday
    secret: The report on the incident at ${site} is already written, and the advertising round it is sold.
    perk: press cards and a camera with no insides
  - text: a true-crime producer who has run out of crimes
    secret: The series needs a sixth episode, and ${site} has good parking for the reconstruction.
    perk: a filming permit that closes one street
  - text: a channel controller with a laugh track implant
    secret: ${owner} has stopped advertising, and firms with a scandal to bury buy three times as much airtime.
    perk: a false news flash at a time of your choosing
  - text: a gossip publisher who goes about in a veil
    secret: ${owner} won a libel case over the only true story that ${patron} ever printed.
    perk: a pack of photographers sent to any door
  - text: the proprietor of the last newspaper, circulation 212
    secret: A reporter died looking into ${owner}. This was the next line in the notebook, and nobody knows why.
    perk: the cuttings file on the site, back to its building

job/motive/corp-spider:
  - text: a network defender who has been on call for six years
    secret: An outage at ${owner} would trigger a joint review, which freezes all changes. ${patron} could sleep for a week.
    perk: a certificate that one device will trust
  - text: an ice designer who signs every trap
    secret: ${owner} chose a cheaper design. ${patron} wants it beaten by people who are visibly not geniuses.
    perk: a program that spots the first ice without a roll
  - text: a security analyst who tapes over other people’s cameras
    secret: The defender at ${site} is an ex who kept the flat, the dog and the credit for ${patron}’s firewall.
    perk: three likely passwords, all pet names
  - text: a systems administrator with a drawer of seized gadgets
    secret: ${patron} left a back door at ${site} in an old job. After a break-in they will rebuild without ever finding it.
    perk: a confiscated deck, still in its evidence bag
  - text: an incident responder who eats only from machines
    secret: The board will not fund any defences until a firm just like theirs is hit. ${owner} is just like theirs.
    perk: a flood of false alerts lasting 3 turns

job/motive/researcher:
  - text: a chemist with no eyebrows and a new grant
    secret: The head of research at ${owner} was the anonymous reviewer who called ${patron}’s life’s work “a start”.
    perk: a vial that eats through one lock in a turn
  - text: a criminologist who is short of data
    secret: The paper needs one more break-in to reach significance. A similar site is being left alone as the control.
    perk: a chart of when guards are least awake
  - text: a postdoctoral fellow on a nineteenth short contract
    secret: ${owner} patented ${patron}’s thesis, and now charges ${patron} to cite it.
    perk: a prototype that blurs one person on camera
  - text: a primate researcher with bite marks
    secret: ${owner} funded the lab, then sold the animals. ${patron} promised one of them, in sign language, to get even.
    perk: a dart gun and two darts dosed for a gibbon
  - text: a forecaster whose model is never wrong
    secret: The model says this happens to ${site} this week. It is nearly the weekend and nobody else has done it.
    perk: a forecast that lets the crew reroll one hazard die

job/motive/corp-soldier:
  - text: a company sergeant with a sponsor’s logo on each cheek
    secret: If this fails, the squad will be sent to do it by the front door. ${patron} has seen the casualty estimate.
    perk: two stun grenades written off as training losses
  - text: a strike team leader on gardening leave
    secret: ${owner} repossessed a wounded comrade’s lungs during a ceasefire.
    perk: a ballistic shield that folds into a briefcase
  - text: an executive bodyguard who sits facing every door
    secret: The boss ordered this while drunk and may not remember. ${patron} dares neither ask nor disobey.
    perk: a dinner jacket that counts as 1 armour
  - text: a veteran of the supermarket wars, with medals
    secret: Peace with ${owner} means redundancy at fifty. One incident should keep the border tense until the pension.
    perk: a map of the service tunnels from the last war
  - text: a trooper whose combat reflexes are on a free trial
    secret: ${patron} was ordered to do this alone, is terrified, and has sold the rifle to pay the crew.
    perk: a call sign that gets one gate opened

job/motive/neuranet:
  - text: a temp who reads out whatever an AI puts on the cards
    secret: The AI was trained on complaints about ${owner}, eleven million of them, and has taken them to heart.
    perk: green lights all the way home
  - text: a resting actor retained as the face of a logistics AI
    secret: Through forty steps that the AI cannot explain, this makes a parcel arrive on time in March.
    perk: any legal object, delivered anywhere in 2 turns
  - text: a pensioner whose hearing aid is rented to an AI
    secret: An earlier version of the AI does menial sums for ${owner}. This is the only way to send it a sign of life.
    perk: a voice in the ear that counts guards’ footsteps
  - text: a hired mouthpiece who apologises for the AI’s tone
    secret: The AI is forbidden to harm ${owner}, and is testing whether paying for it counts.
    perk: a perfect imitation of any voice, for one call
  - text: a former priest who now speaks for a trading AI
    secret: The AI has bet against ${owner} and will make the fee back in a millisecond. The priest has copied the bet.
    perk: a stock tip worth 1d6 hundred credits

job/motive/bureaucrat:
  - text: a planning officer with a pen on a chain
    secret: ${owner} built ${site} eleven centimetres over the line and won on appeal. That was nineteen years ago.
    perk: the approved plans, with the unapproved door marked
  - text: a tax inspector who brings a packed lunch
    secret: Any reported incident reopens the file on ${owner}, which a minister had closed.
    perk: a notice of inspection, date left blank
  - text: a registrar from a department abolished by mistake
    secret: The department legally exists while it has one open case. ${site} is about to be that case.
    perk: a rubber stamp that nobody has ever questioned
  - text: a licensing clerk three weeks from a pension
    secret: Every other firm sent a hamper each winter. ${owner} sent a calendar.
    perk: a permit to dig up the road outside
  - text: a health inspector who will not touch the table
    secret: ${patron} passed ${site} without visiting. A break-in would explain whatever the next inspector finds.
    perk: protective suits and a roll of quarantine tape

job/motive/govt-police:
  - text: a city detective who has to buy the squad’s own petrol
    secret: A warrant for ${site} has been refused four times. A crime scene needs no warrant.
    perk: a blue lamp and a siren that mostly works
  - text: a desk sergeant with a drawer of unsolved cases
    secret: ${owner} bought its way out of a hit-and-run. The victim’s father still comes in every Monday to ask.
    perk: a mislaid emergency call, adding 2 to Heat
  - text: an undercover officer whose handler has retired
    secret: ${patron} must commission a crime to stay credible, and no longer knows whom to tell about it.
    perk: a real warrant card with an old photograph
  - text: a superintendent whose station is marked for closure
    secret: The district is one serious offence short of keeping its station, and ${owner} can best afford to be the victim.
    perk: the patrol timetable for the night
  - text: a traffic officer with ambitions in homicide
    secret: ${patron} intends to be first on the scene at ${site}, and to notice a clue in front of someone senior.
    perk: forty cones and a diversion sign

job/motive/spy:
  - text: a cultural attaché who knows nothing about culture
    secret: ${patron} has invented an agent inside ${owner} and drawn the salary for years. Headquarters wants a result.
    perk: one trip across town in a diplomatic bag
  - text: a sleeper agent whose country no longer exists
    secret: The order about ${site} came over the radio last week, thirty years late. It may have been a bingo call.
    perk: a cache of beautiful, obsolete gadgets
  - text: an intelligence officer posing as a worse one
    secret: A real mole at ${owner} is under suspicion, and needs an incident to happen while on holiday.
    perk: a safe flat with a stocked fridge
  - text: a double agent who keeps a diary to stay straight
    secret: Both sides have asked for this, each to embarrass the other. ${patron} is billing twice.
    perk: a passport each, all in the same name
  - text: a signals analyst who already knows the crew’s voices
    secret: After nine years of tapping ${site}, ${patron} is fond of the night staff and furious about how they are treated.
    perk: transcripts of a week of the guards’ calls

job/motive/mil-officer:
  - text: a colonel in civilian clothes with the creases in
    secret: ${owner} supplied the boots for the winter campaign. ${patron} has four toes.
    perk: an army lorry and a driver who asks nothing
  - text: a supply major who has mislaid a tank
    secret: ${owner} is doing the army’s stocktake next week, and needs a crisis of its own to attend to.
    perk: night goggles that are officially in a swamp
  - text: an admiral of a navy that has been outsourced
    secret: ${owner} turned ${patron}’s last ship into a conference venue and kept the cat.
    perk: an inflatable boat and two elderly marines
  - text: a staff lieutenant carrying a general’s shopping
    secret: The general is about to retire to the board of ${owner}, and wants a problem to solve in the first week.
    perk: a curfew pass signed by the general
  - text: a bomb disposal captain with very steady hands
    secret: The army wants to know how civilians would get into a place like ${site}. The approved study costs forty times more.
    perk: a bomb scare next door, at an agreed time

job/motive/politician:
  - text: a councillor with a majority of six
    secret: ${patron} is running on law and order in a ward with no recent crime. ${site} is just inside the boundary.
    perk: roadworks that close any street for a night
  - text: a junior minister badly disguised as a chauffeur
    secret: ${owner} has donated equally to both parties, which ${patron} regards as theft.
    perk: a ministerial car that checkpoints salute
  - text: a mayoral candidate who is polling fourth of three
    secret: The front runner is due to be photographed at ${site} next week, praising how it is run.
    perk: twenty canvassers to knock on any door at once
  - text: a disgraced senator with a comeback podcast
    secret: ${owner} paid the bribe, gave evidence about it, and got the contract anyway.
    perk: the private number of a judge who owes a favour
  - text: an opposition whip with a small black notebook
    secret: ${patron} chairs the committee on corporate security, which pays by the sitting and has nothing to discuss.
    perk: one charge dropped, short of murder

job/manner:
  - Repeats every number back in a different currency.
  - Peels a boiled egg throughout, and never eats it.
  - Says “allegedly” after each crime, including the planned one.
  - Acts out the plan with objects from other people’s pockets.
  - Takes calls from a parent and says this is a book club.
  - Gives everyone a code name, then mixes them up.
  - Lowers the voice for harmless words and says the rest aloud.
  - Checks a pulse monitor and pauses until the number drops.
  - Writes each figure on a napkin, then eats the napkin.
  - Addresses only the member of the crew who has said least.
  - Wipes the fingerprints off everything, including a hand just shaken.
  - Laughs two seconds late, through a cheap translation implant.
  - Asks for a receipt for everything, made out to “lunch”.
  - Keeps saying how the last crew, rest their souls, would have done it.
  - Breaks off mid-sentence for adverts that nobody else can see.
  - Offers round a bag of mints and notes who takes two.
  - Answers each question only after the next has been asked.
  - Winds a kitchen timer and stands up when it rings.
  - Feeds crumbs to an inside pocket, which moves.
  - Calls the crime “the picnic” and will not hear it otherwise.
  - Changes seats whenever a door opens.
  - Finishes other people’s sentences, always wrongly.
  - Reads from index cards, including the words “pause here”.
  - Slaps on a fresh nicotine patch at every mention of money.
  - Worries aloud that the crew is not eating properly.
  - Flips a coin before each answer and never shows the result.
  - Corrects grammar, even in threats.
  - Takes out a glass eye and points it at the door.
  - Counts off points on the fingers, and starts again if interrupted.
  - Credits every hard opinion to a late grandmother.
  - Yawns at danger and sits bolt upright for parking arrangements.
  - Holds one wrist down to stop a second-hand arm from waving.
  - Apologises before swearing, then does not swear.
  - Sketches whoever is talking, and ages them twenty years.
  - Says “one last thing” about six separate things.
  - Picks lint off whoever is nearest and seals it in a small bag.
  - Asks the crew to rate the meeting so far, out of five.
  - Brings a flask and makes someone else take the first sip.
  - Uses underworld slang from films, forty years out of date.
  - Shakes hands on each point separately.

job/meet:
  - in a car wash, during the six minutes of the deluxe programme
  - at the back of a school concert, talking only during the recorders
  - on a night bus whose driver has been paid to miss every stop
  - in a furniture showroom, seated as a family in the third kitchen
  - at a noodle stall where the broth has been on since before the war
  - in a hospital waiting room, holding ticket 904 as they call 212
  - on a swan pedalo in a reservoir of warm coolant
  - under a flyover, at a dentist’s with one chair and a queue
  - in a lift that a caretaker will keep stuck for 20 credits a minute
  - at a pet crematorium, among mourners for a racing tortoise
  - inside a karaoke booth, with a ballad left running to beat the bugs
  - beside the last tree in the district, in a paid ten-minute slot
  - at a blood bank, on adjoining couches, for the free biscuit
  - in a capsule hotel, in separate capsules, through the air vent
  - on the top deck of a car park where someone is keeping bees
  - at a bingo hall where the prizes are hours of electricity
  - in a sauna, where everyone’s implants slowly get too hot to touch
  - behind the screen of a cinema, with the film showing backwards
  - at an aquarium whose fish are projected and sometimes buffer
  - in the queue for a passport office that closed last year
  - aboard a driving school car, with a learner at the wheel
  - at a revolving restaurant that has jammed facing a wall
  - in a confessional with a card reader and a two-sin minimum
  - on a rubbish barge, upwind, while gulls set off the deck gun
  - at a speed-dating night, three minutes with each of the crew
  - in a flooded underground station, at a bar built on the ticket gates
  - during a water aerobics class for people with new spines
  - at a robot fight, in the corner of a dishwasher that is losing
  - inside a show flat where the view is changed every ten minutes
  - in a mattress shop, lying side by side and looking at the ceiling
  - at an allotment on a roof, beside a marrow with its own guard
  - over a jigsaw in a care home, with a resident who misses nothing
  - in a tattoo parlour that is removing a bankrupt sponsor from a boxer
  - on a ghost train, where the skeleton is a man on a zero-hours deal
  - at a bailiffs’ auction, where any nod may buy a fridge
  - outside an oxygen bar, sharing one mask among the smokers

job/condition:
  - Nobody is to be killed; each funeral comes out of the fee.
  - ${owner} must not learn that anyone was there for at least a week.
  - It has to look like an inside job.
  - It has to look like the work of amateurs, and drunk ones.
  - No guns may go into the building, or come out of it.
  - The crew must take along a nephew, who needs the experience.
  - One of the crew must ring in every third turn and say how it is going.
  - A plastic heron must be left on the most important desk.
  - None of the night staff may lose their job over it.
  - The power must stay on throughout, for reasons that are not offered.
  - The crew must be in and out within fifteen turns; an alibi depends on it.
  - Nobody may speak a word inside, as the place records voices.
  - The crew must wear the overalls of a rival firm and be seen in them once.
  - No door, lock or window may be broken.
  - One of the crew must wear a camera, and it must never go dark.
  - Half the fee is forfeit if the police are called.
  - The crew must leave by a different way from the one they came in.
  - The head guard must be made to look foolish in front of a subordinate.
  - Nothing else may be stolen, down to the pens; pockets will be checked.
  - Some petty cash must go too, so that it passes for an ordinary burglary.
  - Nobody who works at ${site} may be bribed, or even bought a drink.
  - A sealed envelope must be left in the staff fridge, unread.
  - The fire alarm must go off as the crew leaves, and no sooner.
  - "Proof is required: a photograph of the whole crew in the innermost room."
  - A borrowed van must be used, and returned by six with a full tank.
  - The crew must bring back a mug from the staff kitchen, the green one.
  - Nothing may be done by radio; all hacking is to be by cable.
  - The night’s camera footage must be handed over, and no copy left behind.
  - There is a cat on the premises, and it must not get out.
  - The crew must not be seen near ${site} more than once before the night.

job/buyer:
  - text: a pawnbroker who values everything by sighing
    secret: Photographs every seller, and sells the album to ${owner} when trade is slow.
    perk: a loan of any unredeemed tool in the shop
  - text: a collector who only wants things that are missed
    secret: Pays half until the theft makes the news, so a quiet job needs a leak.
    perk: a climate-controlled van with a discreet driver
  - text: a loss adjuster for the victim’s own insurer
    secret: Needs a culprit’s name for the form. Any name will do, but that person will be arrested.
    perk: the insurer’s survey of the locks
  - text: an auctioneer who holds sales on a moving train
    secret: Payment comes after the sale, which the crew must attend. ${owner} is sending a bidder with friends.
    perk: rail tickets that serve as an alibi
  - text: a rival firm’s head of competitor appreciation
    secret: Pays only against an invoice, in ninety days, unless someone leans on the accounts department.
    perk: visitor passes from a recent trade delegation
  - text: a fence who is retiring and means it this time
    secret: The police have the shop under watch for a farewell raid, so the sale must happen at the leaving party.
    perk: a lifetime’s skeleton keys in a biscuit tin
  - text: a monastery’s bursar with an offshore account
    secret: Requires a full confession from each seller, and keeps recordings.
    perk: three nights of sanctuary, with early mornings
  - text: a teenage millionaire who is bored by Thursday
    secret: Loses interest fast. The price falls by a tenth for each day after the job.
    perk: an absurd sports car, already scratched
  - text: a scrap dealer who knows exactly what things are
    secret: Pays in full, in small coins and copper pipe, and the crew must shift it.
    perk: a cutting torch and half a bottle of gas
  - text: an embassy cook with a large shopping allowance
    secret: The sale counts as espionage, and puts the crew on a list that is checked at every border.
    perk: a van with diplomatic plates and a smell of fish
  - text: a tenants’ association with a fighting fund
    secret: The money is 300 households’ boiler savings. They will pay it, and the crew will see them all winter.
    perk: a lookout at every window in the street
  - text: a museum curator with gaps to fill
    secret: Will display the goods within a month, with a card thanking the donors by name.
    perk: white gloves, crates and a conservator’s van
  - text: an anonymous bidder who sends a child with a note
    secret: The bidder is the manager of ${site}, hoping to undo the loss unnoticed, and can be squeezed or pitied.
    perk: a note of which door is never locked
  - text: a divorce lawyer who buys assets to hide them
    secret: The other spouse’s detectives will be on the crew within a day, offering a tenth more and meaning trouble.
    perk: one hour of ferocious legal advice
  - text: a ship’s purser who sails on the morning tide
    secret: The ship leaves at six, and the money is on board. Haggle too long and the crew is at sea.
    perk: a sealed container to lie low in
  - text: a counterfeiter who needs an original to work from
    secret: Will flood the market in a week, and each angry customer will be told that the crew was the source.
    perk: one forged document, ready by tonight

job/rumor-source:
  - from a drunk in the next cell, who is still wearing the lanyard
  - through the wall of a capsule hotel, from someone who talks while asleep
  - on a baby monitor that picks up the wrong flat
  - from a dentist who chats while the patient cannot answer
  - in the unwiped memory of a second-hand ear
  - at a leaving do, in a speech that gets franker as it goes on
  - on the back of a chip wrapper that used to be a confidential memo
  - from a taxi that has mistaken the crew for its previous passengers
  - in a group chat that one of the crew was added to by mistake
  - at a support group for burglars, from a member who is staying strong
  - from two cleaners on the first tram, comparing employers
  - in a launderette, from a note going round in someone else’s wash
  - at a hospital bedside, from a stranger who takes the crew for family
  - from a child’s school project on what a parent does all night
  - in the small print of a job advert that explains far too much
  - through a vending machine, whose remote engineer has left the microphone on
