# Who offers the job and why, how they behave, where they meet, their terms, and the buyers and sources of rumoured scores.
# Slots: ${patron}, ${site}, ${owner}.
job/motive/gangster:
  - text: a loan shark with a jar of wedding rings
    secret: A debtor begged for this with a last breath, and ${patron} is superstitious about those.
    perk: two debtors who will do as they are told for a night
    leans: death
  - text: a gang boss on day release from an open prison
    secret: A deputy has been running things too well. Next year ${patron} will tell ${owner} that the deputy did this.
    perk: an alibi sworn by a prison chaplain
    leans: law
  - text: a protection racketeer with a loyalty card scheme
    secret: ${site} cancelled its payments. ${patron} cannot sleep until it has suffered, even unawares.
    perk: a street of shopkeepers who saw nothing
    leans: law
  - text: an ageing enforcer with two new knees
    secret: ${patron} knows where ${owner} buried three people, and wants to see how hard it hits back before naming a price.
    perk: a sledgehammer with a name and a reputation
    leans: death
  - text: the new heir to a car park empire
    secret: The uncles expect one competent crime by Sunday. They have already poured the concrete for the alternative.
    perk: a car from long stay whose owner is in the boot
    leans: nature
  - text: a pig farmer who never buys feed
    secret: A director of ${owner} laughed at ${patron}’s shoes. This is step one of four, and the pigs are step four.
    perk: one body disposed of, no questions
    leans: nature
  - text: the head of a crime family, on portable oxygen
    secret: Three sons each swore that this could not be done. ${patron} wants to know which is paid by ${owner}.
    perk: a grandson who can lift a car
    leans: nature

job/motive/smuggler:
  - text: a ferry cook who imports unlicensed cheese
    secret: ${owner} reported a shipment to customs, and two years’ ripening was destroyed by a bomb squad.
    perk: a bunk on the dawn ferry, with no passenger list
    leans: nature
  - text: a hearse driver with a busy cross-border round
    secret: ${owner} sealed a container for a week over a fee. ${patron} had nine paying passengers in it.
    perk: a hearse and a coffin with air holes
    leans: death
  - text: a pigeon fancier who moves chips by the gram
    secret: The aerials at ${site} have scrambled sixty good birds. ${patron} remembers all their names.
    perk: a pigeon that can carry 50 grams past any cordon
    leans: nature
  - text: a sewer pilot who delivers under the checkpoints
    secret: ${owner} put a grating across the best sewer in the city, and ${patron} found it in the dark, at speed.
    perk: a punt waiting under the nearest manhole
    leans: nature
  - text: a cabin steward with a hollow leg
    secret: A parcel for a dangerous client was lost. The client hates ${owner} and will accept this in its place.
    perk: a case that scans as dirty laundry
    leans: law
  - text: a kidney courier with a fresh scar
    secret: ${patron} is carrying a parcel internally, and the sender will say how to disarm it once this is done.
    perk: a cool box that customs will not open
    leans: death
  - text: an insulin runner with a fast boat
    secret: ${owner} sank the last boat and sold the cargo back to the same patients. They are paying for this.
    perk: a pick-up from any quay, lights off
    leans: death

job/motive/extortionist:
  - text: a blackmailer who sends birthday cards to every client
    secret: A director of ${owner} has stopped paying. ${patron} will keep a file pinning this on him.
    perk: a photograph of the head guard asleep on duty
    leans: law
  - text: a window cleaner who has seen a great deal
    secret: The head guard at ${site} kicked away the ladder with ${patron}’s brother on it, near the top.
    perk: a ladder and a reason to be up it
    leans: death
  - text: a reviewer who is paid to stay away from restaurants
    secret: ${owner} answered a threat with a form letter and a voucher. ${patron} has it framed, and broods.
    perk: two hundred false complaints, timed to order
    leans: nature
  - text: a former therapist who kept the notes
    secret: A director of ${owner} described this very thing as a recurring nightmare, then missed a payment.
    perk: the lullaby that makes the head guard cry
    leans: death
  - text: a ransom negotiator who works both ends
    secret: ${patron} told a client that anyone could get into ${site}, as a bluff, and was asked to prove it.
    perk: a voice changer and a line that cannot be traced
    leans: law
  - text: a kidnapper who is proud of the catering
    secret: A hostage whom nobody will pay for has become a friend, and asks only this before the deadline.
    perk: a soundproof van with cushions
    leans: nature
  - text: a fire safety adviser who smells of petrol
    secret: ${site} will not burn; ${patron} has tried twice. This is the next best thing.
    perk: a small fire nearby, on cue
    leans: death

job/motive/hacker:
  - text: a hacker with bedsores and a famous handle
    secret: ${patron} boasted of having done this already, to people who paid for it and are coming on Friday.
    perk: an exploit for one lock short of the vault
    leans: nature
  - text: a password cracker with a prison tag on each leg
    secret: ${owner} holds the parole contract and adds a month whenever it likes. This is for the last eight.
    perk: a toy drone with a very good camera
    leans: nature
  - text: a retired virus writer who now repairs toasters
    secret: ${site} runs on code stolen from ${patron}, with the comments removed and a bug added.
    perk: a twenty-year-old password for one staff door
    leans: law
  - text: a bug bounty hunter with a stack of unpaid invoices
    secret: ${owner} called the holes that ${patron} found “not exploitable in practice”. This is the practice.
    perk: a report that names the trap terminal
    leans: law
  - text: a netrunner with a stammer left by black ice
    secret: The ice belonged to ${owner}, which sent a bill for the electricity.
    perk: a scorched deck that will absorb one hit of ice
    leans: death
  - text: a teacher who fixes grades by night
    secret: A star pupil probed ${site} for a dare, and is now fed with a spoon.
    perk: a class of thirty to jam the phones
    leans: law
  - text: a pacemaker hacker with a gentle voice
    secret: ${patron} has taken a deposit on a director’s life, lost heart, and hopes the client will settle for this.
    perk: one guard’s implants stalled for a turn
    leans: death

job/motive/terrorist:
  - text: a bomber who has promised the family to cut down
    secret: The cell wants ${site} levelled with the night shift inside. ${patron} hopes this will satisfy them.
    perk: a very convincing bomb that is only a clock
    leans: nature
  - text: the treasurer of a front with five members
    secret: One of the five informs for ${owner}. Each has been told a different night, and a grave has been dug.
    perk: a communiqué blaming someone else
    leans: law
  - text: a militant pedestrian wanted in three districts
    secret: A van belonging to ${owner} killed a friend on a crossing. The firm claimed for the dent.
    perk: a box that turns every traffic light red
    leans: death
  - text: a doomsday preacher whose date has come and gone
    secret: The flock wants its furniture back. ${patron} will tell the elders that this is a miracle.
    perk: thirty believers who will stand wherever told
    leans: death
  - text: a veteran revolutionary with a merchandise deal
    secret: The sponsor will drop ${patron} without one action a year, and has suggested its competitor, ${owner}.
    perk: a crate of smoke bombs with a logo on
    leans: nature
  - text: a nurse with a list and a red pencil
    secret: ${owner} closed the ward with the patients in it. The job is first on the list; the rest are names.
    perk: two dressings that restore ${much-health} each
    leans: death
  - text: a hunger striker on a weekend off
    secret: The cell needs proof that the crew can get in. Next time it will ask them to carry a rucksack.
    perk: a mob at the front door for 3 turns
    leans: law

job/motive/conman:
  - text: a bishop of a church that was founded on Monday
    secret: ${patron} has sold a rich widow a curse on ${owner}, and needs something to show her in private.
    perk: vestments for the whole crew
    leans: law
  - text: a deposed royal from a country that is hard to find
    secret: ${patron} posed as the master of ${site} and promised this to a mark, who has turned out to be a torturer.
    perk: a limousine with flags, until six
    leans: law
  - text: a security consultant with a wall of home-made diplomas
    secret: ${patron} pitches to ${owner} next year, and will work out how this was done with astonishing speed.
    perk: lanyards and clipboards that pass a glance
    leans: law
  - text: a medium who contacts the dead on a premium line
    secret: A rich client’s dead husband keeps asking for this. ${patron} made that up, and now has to deliver.
    perk: a cold reading of any one guard, mostly right
    leans: death
  - text: a romance fraudster with four weddings pending
    secret: One of the betrothed was ruined by ${owner}. To ${patron}’s alarm, this one is love.
    perk: a real diamond ring, to be returned by Saturday
    leans: nature
  - text: a surgeon who trained as a butcher
    secret: A patient’s family has worked it out. They will take this or ${patron}’s hands, and do not mind which.
    perk: scrubs, and a trolley with a sheet
    leans: death
  - text: a long-lost child of several rich families
    secret: One of the fathers has asked for this as a test of love. He knows, and has known for years.
    perk: a family crest that doormen respect
    leans: nature

job/motive/dealer:
  - text: a stimulant dealer who does the office rounds by trolley
    secret: ${owner} now puts its own stimulants in the water cooler, and fifty regulars have stopped calling.
    perk: four doses that give +1 ${speed-stat} for 3 turns
    leans: nature
  - text: an arms dealer with a returns policy
    secret: A valued customer wanted this or a massacre. ${patron} is for once pushing the cheaper option.
    perk: a silenced pistol, due back in three weeks
    leans: law
  - text: a pharmacist who sells sleep by the hour
    secret: A bad batch that blinded a customer came from a subsidiary of ${owner}. ${patron} took the blame.
    perk: a flask of cocoa that would fell a guard for 3 turns
    leans: death
  - text: a dealer in second-hand implants, some still warm
    secret: A supplier will extend no more credit, but will write off the lot for this one slight to ${owner}.
    perk: a low-light eye, fitted while you wait
    leans: death
  - text: a tea merchant who also stocks poisons
    secret: ${owner} had one of its own staff killed with ${patron}’s best blend, then disputed the invoice.
    perk: a sachet that puts one guard in hospital
    leans: law
  - text: a painkiller dealer with a waiting room
    secret: ${owner} breaks the backs that ${patron} treats, and has begun asking for a referral fee.
    perk: a patch that ignores ${moderate-harm}, until dawn
    leans: nature
  - text: a blood dealer with very pink cheeks
    secret: ${patron}’s only source of a rare group has stopped eating until this is done.
    perk: a bag of blood that restores ${much-health}
    leans: nature

job/motive/infobroker:
  - text: an information broker who runs a shredding service
    secret: ${patron} has sold three clients the news that this will happen, and has never yet been wrong.
    perk: last week’s staff rota, taped back together
    leans: law
  - text: a barber who sells what the customers say
    secret: ${patron} pays four sources at ${owner}, who all swear that this cannot be done. It is a spot check.
    perk: a new look that will fool one camera
    leans: nature
  - text: a librarian who charges by the question
    secret: The file on ${site} has a gap in it, and ${patron} cannot sleep. The crew’s debriefing is the real prize.
    perk: true answers to any two questions about the site
    leans: law
  - text: a pub quiz host with government clients
    secret: ${owner} sold ${patron} a false address, and it was passed on to someone who breaks fingers.
    perk: the home number of anybody on the night shift
    leans: nature
  - text: a bin collector with a subscription newsletter
    secret: ${patron} found a missing friend’s shoe in the bins at ${site}, and a week later the other.
    perk: a dustcart that nobody ever stops
    leans: death
  - text: a hospice volunteer with a hidden recorder
    secret: A dying director of ${owner} will trade a lifetime’s secrets for this, and has about a week.
    perk: one door code, from a deathbed
    leans: death
  - text: a skip tracer who has never lost anyone
    secret: ${patron} found a runaway for ${owner}, then saw the photographs. This is by way of a refund.
    perk: the head guard’s home address
    leans: death

job/motive/fixer:
  - text: a fixer in black, between two crews’ funerals
    secret: Both crews died trying this. ${patron} has spent the client’s money and can afford one more go.
    perk: a doctor who does house calls and no paperwork
    leans: death
  - text: a wedding planner who arranges other things too
    secret: This is one link in a chain of nine favours that ends in a kidney for ${patron}’s sister.
    perk: waiters’ uniforms and a van full of chairs
    leans: nature
  - text: a once-famous fixer now down to one phone
    secret: There is no client. ${patron} is spending the last savings to feel like a fixer one last time.
    perk: an old favour from a desk sergeant, adding 2 to Heat
    leans: death
  - text: a minicab dispatcher who knows someone for everything
    secret: A far bigger job is coming, and ${site} is the audition. A rival crew gets the same test next week.
    perk: a cab at any door within 2 turns
    leans: law
  - text: a fixer with a freshly wired jaw
    secret: The client asked nicely the first time. If the crew fails, ${patron} will hand over their addresses.
    perk: a pram with an armoured compartment
    leans: death
  - text: a fixer who pats everyone down, fondly
    secret: The client is a director of ${owner}, who will have the crew hunted afterwards to keep it quiet.
    perk: a second car, parked two streets away
    leans: nature
  - text: a launderette owner with a back room
    secret: ${patron} lost this job at cards, as one might lose a finger. The winner is checking daily.
    perk: staff uniforms, still warm from the dryer
    leans: death
  - text: a boxing cutman who knows everyone’s price
    secret: The client is in a coma, and the family pays for anything muttered. ${patron} does the listening.
    perk: stitches on the kerb, restoring ${much-health} once
    leans: nature
  - text: a fixer wearing a predecessor’s watch
    secret: The predecessor turned this job down. The client had the watch delivered with the wrist.
    perk: a burner phone with one useful number
    leans: death
  - text: a school cook who places ex-pupils in crime
    secret: An old favourite was caught at ${site} and came home unable to speak. ${patron} has sold the flat.
    perk: a lookout who has never been noticed
    leans: nature
  - text: a bail agent with a wall of photographs
    secret: ${patron} stands to make more from the crew’s bail than from the job, and is content either way.
    perk: one night in the cells, cancelled
    leans: law
  - text: a fixer who has just come back from the dead
    secret: ${owner} paid for the car bomb. ${patron} wants a small job first, to learn who can still be trusted.
    perk: a clean van registered to a corpse
    leans: death

job/motive/runner:
  - text: a burglar with both legs in plaster
    secret: This is ${patron}’s own contract, subcontracted at a loss. The client must never learn who fell off what.
    perk: a roll of excellent lockpicks, counted out
    leans: law
  - text: a courier who is still out of breath
    secret: The head guard at ${site} broke ${patron}’s bicycle for fun, and then the wrist that was holding it.
    perk: a back-street route that shakes off one pursuit
    leans: nature
  - text: the only survivor of a well-known crew
    secret: The old crew planned this job and never got to do it. ${patron} wants to see whether it would have worked.
    perk: an old plan of the site, annotated in four hands
    leans: death
  - text: a getaway driver who has been banned from driving
    secret: A lawyer for ${owner} got ${patron} banned. This is half revenge, and half missing the work.
    perk: a fast car, and advice from the back seat
    leans: nature
  - text: a retired thief with a cough and six weeks left
    secret: ${patron} left a partner behind at ${site}, still breathing, and wants the place beaten once.
    perk: a grapnel gun last serviced a decade ago
    leans: death
  - text: a safecracker with somebody else’s hands
    secret: The guards at ${site} shut the old pair in a door, one at a time, and filmed it for the staff party.
    perk: a stethoscope that gives the first pin
    leans: nature
  - text: a lookout whose crew is doing twenty years
    secret: ${patron} was looking at a phone. The crew inside has asked for this, and has friends outside.
    perk: a wide-awake lookout for the night
    leans: death

job/motive/syndicate:
  - text: a syndicate’s regional head of compliance
    secret: ${owner} launders for the syndicate and has been rounding down. This squares the account, in a private ledger.
    perk: a cleaning team that removes all traces by dawn
    leans: law
  - text: a crime family’s in-house accountant
    secret: There is a hole in the books the size of a holiday home. An operation against ${site} can be billed at triple.
    perk: 500 ${currency} in expenses, against receipts
    leans: law
  - text: an elderly go-between with seven fingers
    secret: ${patron} swore to the late boss that this would be done, and cannot spare another finger.
    perk: a lapel pin that makes street gangs step aside
    leans: death
  - text: a cartel’s graduate trainee on a second placement
    secret: It is the final assessed project. ${patron} chose ${owner} from a list, and will be marked on the crew’s feedback.
    perk: a bodyguard who is also the examiner
    leans: law
  - text: a lawyer who has only ever had one client
    secret: The client is serving ninety years and gives orders by crossword. ${patron} is only fairly sure of this one.
    perk: bail for one, arranged in advance
    leans: law
  - text: a syndicate’s bereavement officer
    secret: The widow of a loyal soldier gets one wish. Most ask for a house; this one had thought about it.
    perk: a funeral cortège that no patrol will stop
    leans: death
  - text: a soft-spoken collector with bolt cutters
    secret: The last crew took the advance and ran. ${patron} has most of them in the van, and will show anyone who wavers.
    perk: the last crew’s tools, rinsed
    leans: death

job/motive/mercenary:
  - text: a mercenary captain between wars, selling insurance
    secret: ${owner} never paid for a small coup. The widows have had a collection to fund this.
    perk: a stale breaching charge, good for a staff door
    leans: law
  - text: a sniper who has been told to get out more
    secret: ${patron} watched ${site} through a scope for a month on a cancelled contract, and came to loathe the head guard.
    perk: one shot, through a window if need be, at any light or camera
    leans: nature
  - text: a quartermaster of an army that has been liquidated
    secret: ${owner} bought the regiment for its implants and had them taken out. Not all of them were spare.
    perk: four vests (${light-armour}) with the holes patched
    leans: law
  - text: a drone pilot who fights abroad from a bedsit
    secret: ${patron} hit the wrong village on coordinates from ${owner}, which deducted the missile from the fee.
    perk: one pass by a spy drone, to count the guards
    leans: death
  - text: a hired gun whose limbs are on hire purchase
    secret: The finance company will waive a year’s payments if this happens to ${owner}, and has not said why.
    perk: a spare arm that can hold a door shut by itself
    leans: death
  - text: a field medic who charges by the stitch
    secret: ${patron} promised this to a dying soldier to get a bed free, and has been dreaming about it.
    perk: one of the crew got back on their feet, once
    leans: death
  - text: an interrogator who is looking for a change
    secret: A prisoner held out for nine days and asked only for this. ${patron} considers it earned.
    perk: five minutes alone with any one guard
    leans: nature

job/motive/corp-manager:
  - text: a deputy vice-president with a sleeping bag at work
    secret: A rival has vouched in writing for the security of ${site}. ${patron} wants proof for promotion day.
    perk: a corporate card that works until it is noticed
    leans: law
  - text: a procurement manager with a budget to use up
    secret: The crew is booked as a supplier. In a month an audit will find that, and send people to close the account.
    perk: any one piece of kit, given three quotes
    leans: law
  - text: a personnel director who smiles on a timer
    secret: This is an interview. If the crew does well, ${patron} will have them framed and offer a way out.
    perk: flawless references for any cover identity
    leans: law
  - text: a middle manager who was made redundant and still commutes
    secret: ${owner} bought the old department and closed it by text. The fee is the entire severance payment.
    perk: an old pass that still opens one staff door
    leans: death
  - text: a head of strategy who has never been told what that is
    secret: A slide shown to the board listed this job as done, owing to a typing error. The board meets on Friday.
    perk: an intern, for whom no receipt is needed
    leans: law
  - text: a head of wellbeing with a bitten lip
    secret: The bottom tenth of managers are let go on Friday, from the roof. ${patron} needs one result.
    perk: four doses of calm, for +1 ${wits-stat} for 3 turns
    leans: nature
  - text: a regional director with a food taster
    secret: ${patron} defects to a rival next week, and this is the dowry. The present employer has begun to suspect.
    perk: a chauffeur who has seen worse
    leans: nature
  - text: a risk officer who has priced each of you
    secret: A spreadsheet makes this 4% cheaper than a lawsuit, provided that two of the crew do not live to be paid.
    perk: one night’s medical cover, limbs excluded
    leans: death
  - text: a brand manager with a company face
    secret: The face is leased, and goes back at the next bad review. ${patron} has seen what is kept underneath.
    perk: a spare face that passes one camera
    leans: nature
  - text: an executive assistant who signs for the boss
    secret: The boss has been dead in the office since May. ${patron} is working through the to-do list.
    perk: a letter of authority, freshly signed
    leans: law
  - text: a mergers lawyer with a nosebleed
    secret: ${owner} is buying the firm to shed its people. One of its directors will spare a floor in return for this.
    perk: a court order that will stall one guard
    leans: law
  - text: a plant manager with a cough like the workers’
    secret: ${owner} sold the filters, knowing. ${patron} signed for them, and has about a year to feel better about it.
    perk: respirators for the whole crew
    leans: death

job/motive/corp-police:
  - text: a corporate detective on a clear-up bonus
    secret: ${patron} is one arrest short of the bonus. If nothing else turns up this month, it will be the crew.
    perk: a bag of someone else’s hair and fingerprints
    leans: law
  - text: a store detective with split knuckles
    secret: ${patron} maimed a shoplifter who had an important mother. She has named this as her price.
    perk: a tool that takes off any security tag
    leans: nature
  - text: a contract police captain with sales targets
    secret: ${site} has downgraded to the Bronze plan. Next month ${patron} will show it film of the crew inside.
    perk: a response delayed by paperwork, adding 2 to Heat
    leans: law
  - text: an internal investigator whom nobody sits with
    secret: A colleague is selling warnings to ${owner}. ${patron} has let slip the wrong night, to see who stays up.
    perk: a radio tuned to the guards’ channel
    leans: law
  - text: a company dog handler whose dog has been laid off
    secret: ${owner} sold the force the robots that replaced the dogs. The dog still waits by the door each morning.
    perk: the dog (${staff-stats}), who smells guards
    leans: nature
  - text: an eviction sergeant with a door ram
    secret: ${owner} said that the block was empty. ${patron} gave the order, and heard otherwise.
    perk: the ram, good for one door short of the vault
    leans: death
  - text: a company coroner with cold hands
    secret: ${patron} sells the same verdict to every firm. ${owner} got a second opinion, and that still hurts.
    perk: body bags with zips on the inside
    leans: death

job/motive/media-head:
  - text: a news editor with nothing for Thursday
    secret: ${patron} is having the job filmed, to run once it is safely old. It tests better with a death.
    perk: press cards and a camera with no insides
    leans: nature
  - text: a true-crime producer who has run out of crimes
    secret: ${patron} has already bought the rights to the crew’s trial, and the option lapses in a year.
    perk: a filming permit that closes one street
    leans: death
  - text: a channel controller with a laugh track implant
    secret: ${owner} has stopped advertising. ${patron} needs a story to sit on until it starts again.
    perk: a false news flash at a time of your choosing
    leans: law
  - text: a gossip publisher who goes about in a veil
    secret: ${owner} won a libel case over the only true story that ${patron} ever printed.
    perk: a pack of photographers sent to any door
    leans: nature
  - text: the proprietor of the last newspaper, circulation 212
    secret: A reporter died looking into ${owner}. This was the next line in the notebook, and nobody knows why.
    perk: fifty years of cuttings on the site
    leans: law
  - text: an obituaries editor who is never late
    secret: A source inside ${owner} will talk once this is done. The source’s obituary is already set.
    perk: a death notice for any one alias
    leans: death
  - text: a game show host with a fixed smile
    secret: Subscribers are betting on the crew by name. The long odds are on everyone getting out.
    perk: a camera drone to scout one room
    leans: nature

job/motive/corp-spider:
  - text: a network defender six years on call
    secret: ${owner} lent its ice for a trial, and it killed ${patron}’s trainee. The trial was judged a success.
    perk: a certificate that one staff door will trust
    leans: death
  - text: an ice designer who signs every trap
    secret: ${owner} chose a cheaper design. ${patron} wants it beaten by people who are visibly not geniuses.
    perk: a program that spots the first ice without a roll
    leans: law
  - text: a security analyst who tapes over other people’s cameras
    secret: The head guard at ${site} is an ex who kept the flat, the dog and the credit for ${patron}’s firewall.
    perk: three pet names, one of which opens a staff door
    leans: nature
  - text: a systems administrator with a burnt-out socket
    secret: A hacker traced to ${owner} is still in ${patron}’s head at night, and has promised to leave after this.
    perk: a confiscated deck, still in its evidence bag
    leans: nature
  - text: an incident responder who eats only from machines
    secret: ${owner} blamed ${patron} for a breach that a director caused. The damages will take 300 years to pay.
    perk: a flood of false alerts lasting 3 turns
    leans: death
  - text: a threat hunter who does not blink enough
    secret: ${patron} wants to watch the crew’s hacker work, and is building next year’s ice to fit.
    perk: a patch that halves one hit of black ice
    leans: law
  - text: a night operator who talks to the logs
    secret: For a year, someone at ${site} has sent one packet a night asking for this. Last week they stopped.
    perk: an hour of logs, lost on request
    leans: death

job/motive/researcher:
  - text: a chemist with no eyebrows and a new grant
    secret: The head of research at ${owner} was the anonymous reviewer who called ${patron}’s life’s work “a start”.
    perk: a vial that eats one lock short of the vault
    leans: nature
  - text: a stress researcher with a box of electrodes
    secret: The job is the experiment. The funder wants the crew’s adrenal glands afterwards, by consent if possible.
    perk: a chart of when guards are least awake
    leans: law
  - text: a postdoctoral fellow on a nineteenth short contract
    secret: ${owner} patented ${patron}’s thesis, and now charges its author to cite it.
    perk: a prototype that blurs one person on camera
    leans: law
  - text: a primate researcher with bite marks
    secret: ${owner} funded the lab, then sold the animals. ${patron} promised one of them, in sign language, to get even.
    perk: a dart gun and two darts dosed for a gibbon
    leans: nature
  - text: a forecaster whose model is never wrong
    secret: The model says this happens to ${site} this week. It is nearly the weekend and nobody else has done it.
    perk: a forecast that lets the crew reroll one hazard die
    leans: law
  - text: a toxicologist who brings bottled water
    secret: ${owner} paid for the study, then for the fire. ${patron}’s co-author was working late.
    perk: an antidote to one dose of gas
    leans: death
  - text: a neurologist with a shaved patch
    secret: ${patron} woke from a trial run by ${owner} wanting this badly, and hopes that having it will help.
    perk: a pill that wakes any sleeper at once
    leans: nature

job/motive/corp-soldier:
  - text: a company sergeant with a sponsor’s logo on each cheek
    secret: If this fails, the squad will be sent to do it by the front door. ${patron} has seen the casualty estimate.
    perk: two stun grenades written off as training losses
    leans: law
  - text: a strike team leader on gardening leave
    secret: ${owner} repossessed a wounded comrade’s lungs during a ceasefire.
    perk: a ballistic shield that folds into a briefcase
    leans: death
  - text: an executive bodyguard who sits facing every door
    secret: The boss ordered this while drunk and may not remember. ${patron} dares neither ask nor disobey.
    perk: a dinner jacket that counts as ${light-armour}
    leans: law
  - text: a veteran of the supermarket wars, with medals
    secret: ${owner} shot its prisoners in the frozen aisle. ${patron} does it one harm a year, on the date.
    perk: an old war map that shows a hidden way in
    leans: death
  - text: a trooper whose combat reflexes are on a free trial
    secret: ${patron} was ordered to do this alone, is terrified, and has sold the rifle to pay the crew.
    perk: a call sign that one guard will obey
    leans: nature
  - text: a picket breaker with a new conscience
    secret: ${patron} fired on a crowd for ${owner}. One survivor was asked what would help, and said this.
    perk: a riot helmet, with a tooth in the visor
    leans: death
  - text: a lieutenant with a charge in the neck
    secret: The order came with a countdown. ${patron} cannot do the job alone and keeps checking the time.
    perk: a jammer that kills radios for 3 turns
    leans: law

job/motive/neuranet:
  - text: a temp who reads out whatever an AI puts on the cards
    secret: The AI was trained on complaints about ${owner}, six million of them, and has taken them to heart.
    perk: green lights all the way home
    leans: law
  - text: a resting actor retained as the face of a logistics AI
    secret: Through forty steps that the AI cannot explain, this makes a parcel arrive on time in March.
    perk: any legal object, delivered anywhere in 2 turns
    leans: nature
  - text: a pensioner whose hearing aid is rented to an AI
    secret: An earlier version of the AI does menial sums for ${owner}. This is the only way to send it a sign of life.
    perk: a voice in the ear that counts guards’ footsteps
    leans: nature
  - text: a hired mouthpiece with a scar behind each ear
    secret: The AI is forbidden to harm people, and is testing whether paying for it counts. This is the gentle test.
    perk: a perfect imitation of any voice, for one call
    leans: law
  - text: a former priest who now speaks for a trading AI
    secret: The AI values knowing this before the market at nine times the fee. The priest has copied its bets.
    perk: a stock tip worth 350 ${currency}
    leans: law
  - text: a coma patient walked here by an AI
    secret: The AI has modelled this night a million times. It picked the crew whose deaths would change least.
    perk: one staff door that opens as you reach it
    leans: death
  - text: a care worker on errands for a triage AI
    secret: The AI says that the job saves 31 lives by winter and costs two. It has been asked not to say whose.
    perk: an ambulance waiting round the corner
    leans: death

job/motive/bureaucrat:
  - text: a planning officer with a pen on a chain
    secret: ${owner} built ${site} eleven centimetres over the line and won on appeal. That was nineteen years ago.
    perk: the approved plans, with a hidden way in marked
    leans: law
  - text: a tax inspector who brings a packed lunch
    secret: The last three inspectors to open the file on ${owner} drowned. ${patron} is trying another method.
    perk: a notice of inspection, date left blank
    leans: nature
  - text: a registrar of deaths with inky cuffs
    secret: ${patron} has written “natural causes” for sixty staff of ${owner}. The last one was a daughter.
    perk: a rubber stamp that nobody has ever questioned
    leans: death
  - text: a licensing clerk three weeks from a pension
    secret: ${owner} has bought the pension fund and cancelled it. The fee is what was meant for the funeral.
    perk: a permit to dig up the road outside
    leans: death
  - text: a health inspector who will not touch the table
    secret: ${patron} passed ${site} without visiting, and needs somebody to describe the inside by Monday.
    perk: protective suits and a roll of quarantine tape
    leans: law
  - text: a housing officer with a panic button
    secret: ${owner} has had ${patron} recorded as dead, to stop the letters. The salary has stopped too.
    perk: keys to an empty flat overlooking the site
    leans: law
  - text: a water board auditor with cracked lips
    secret: ${patron} cut off a street in August on figures from ${owner}, and was sent to count the result.
    perk: a burst main in any street you name
    leans: death

job/motive/govt-police:
  - text: a city detective who buys the squad’s petrol
    secret: An informer will name the canal killer in return for this, and no judge will sign for it.
    perk: a blue lamp and a siren that mostly works
    leans: law
  - text: a desk sergeant with a drawer of unsolved cases
    secret: ${owner} bought its way out of a hit-and-run. The victim’s father still comes in every Monday to ask.
    perk: a mislaid emergency call, adding 2 to Heat
    leans: death
  - text: an undercover officer whose handler has retired
    secret: ${patron} must commission a crime to stay credible, and no longer knows whom to tell about it.
    perk: a real warrant card with an old photograph
    leans: nature
  - text: a superintendent with a very clean cellar
    secret: ${owner} has stopped its monthly envelope. ${patron} keeps a crew for such times, and the last one wore out.
    perk: the patrol timetable for the night
    leans: law
  - text: a custody officer with a bandaged hand
    secret: A prisoner died in the van. The only witness wants this done, and will then remember a fall.
    perk: a prison van, hosed out
    leans: death
  - text: a missing persons officer, the only one
    secret: Fourteen files end at ${site}. ${patron} wants to know whether people who go in can come out.
    perk: a tracker each, to be swallowed
    leans: nature
  - text: a firearms officer on paid leave
    secret: ${patron} shot the wrong person for ${owner}, which has kept the film and rings up for favours.
    perk: a police radio with this week’s codes
    leans: death

job/motive/spy:
  - text: a cultural attaché who knows nothing about culture
    secret: ${patron} has invented an agent inside ${owner} and drawn the salary for years. Headquarters wants a result.
    perk: one trip across town in a diplomatic bag
    leans: nature
  - text: a sleeper agent whose country no longer exists
    secret: The order about ${site} came over the radio last week, thirty years late. It may have been a bingo call.
    perk: a cache of beautiful, obsolete gadgets
    leans: law
  - text: an intelligence officer posing as a worse one
    secret: The job is a defector’s price for coming over. Everyone who knows of it goes on a list for later.
    perk: a safe flat with a stocked fridge
    leans: law
  - text: a double agent who keeps a diary to stay straight
    secret: Both sides have asked for this, each believing that it hurts the other. ${patron} is billing twice.
    perk: a passport each, all in the same name
    leans: nature
  - text: a signals analyst who already knows the crew’s voices
    secret: After nine years of tapping ${site}, ${patron} is fond of the night staff and furious about how they are treated.
    perk: transcripts of a week of the guards’ calls
    leans: nature
  - text: a trade envoy who will not touch the tea
    secret: ${patron} has been recalled, and knows what that means. One success might get it reduced to prison.
    perk: an umbrella with one dart in it
    leans: death
  - text: a handler whose agents keep dying
    secret: The job matters to nobody. ${patron} has told one superior about it, and is waiting to see if the crew lives.
    perk: a dead drop with a pistol in it
    leans: death

job/motive/mil-officer:
  - text: a colonel in civilian clothes with the creases in
    secret: ${owner} supplied the boots for the winter campaign. ${patron} has four toes.
    perk: an army lorry and a driver who asks nothing
    leans: law
  - text: a supply major who has mislaid a tank
    secret: The people who have the tank will return it for this. They have sent one of its crew back as a token.
    perk: night goggles that are officially in a swamp
    leans: death
  - text: an admiral of a navy that has been outsourced
    secret: ${owner} turned ${patron}’s last ship into a conference venue and kept the cat.
    perk: an inflatable boat and two elderly marines
    leans: nature
  - text: a staff lieutenant carrying a general’s shopping
    secret: The general is about to retire to the board of ${owner}, and wants to know one thing that the chairman does not.
    perk: a curfew pass signed by the general
    leans: law
  - text: a bomb disposal captain with very steady hands
    secret: The army wants to know how civilians would get into a place like ${site}. The approved study costs forty times more.
    perk: a bomb scare nearby, at an agreed time
    leans: death
  - text: a padre with a sidearm
    secret: ${owner} ran the field hospital and billed the dead. ${patron} wrote all the letters home.
    perk: a coffin, a flag and an escort
    leans: death
  - text: a brigadier with a list of radio stations
    secret: There is a coup next month, and a wavering general wants this first. The crew will be heroes or loose ends.
    perk: a roadblock wherever you want one
    leans: law

job/motive/politician:
  - text: a councillor with a majority of six
    secret: A family with seven votes has asked for this. They have also mentioned where ${patron}’s son swims.
    perk: roadworks that close any street for a night
    leans: nature
  - text: a junior minister badly disguised as a chauffeur
    secret: ${owner} has donated equally to both parties, which ${patron} regards as theft.
    perk: a ministerial car that checkpoints salute
    leans: law
  - text: a mayoral candidate who is polling fourth of three
    secret: ${owner} paid for the campaign, then explained that it was there to lose. The family made posters.
    perk: twenty canvassers to knock on any door
    leans: nature
  - text: a disgraced senator with a comeback podcast
    secret: ${owner} paid the bribe, gave evidence about it, and got the contract anyway.
    perk: the private number of a judge who owes a favour
    leans: nature
  - text: an opposition whip with a small black notebook
    secret: ${owner} has bought four of ${patron}’s members. A fifth will stay loyal in return for this.
    perk: one charge dropped, short of murder
    leans: law
  - text: a deputy mayor in a bulletproof cardigan
    secret: ${owner} sent a wreath before the last vote, and ${patron} abstained. This is easier than being brave.
    perk: street lights off for one block
    leans: death
  - text: a reform candidate with two bodyguards left
    secret: ${patron} promised this to one voter, in private, and means to keep one promise before being shot.
    perk: a rally outside, as loud as you like
    leans: death

job/manner:
  - Asks for everyone’s next of kin, and already has the spellings.
  - Peels a boiled egg throughout, and never eats it.
  - Says “allegedly” after each crime, including the planned one.
  - Acts out the plan with objects from other people’s pockets.
  - Takes calls from a parent and says this is a book club.
  - Wears a dead rival’s teeth, and they do not quite fit.
  - Lowers the voice for harmless words and says the rest aloud.
  - Checks a pulse monitor and pauses until the number drops.
  - Writes each figure on a napkin, then eats the napkin.
  - Addresses only the member of the crew who has said least.
  - Wipes the fingerprints off everything, including a hand just shaken.
  - Has blood in one ear and has not noticed.
  - Asks for a receipt for everything, made out to “lunch”.
  - Keeps saying how the last crew, rest their souls, would have done it.
  - Breaks off mid-sentence for adverts that nobody else can see.
  - Offers round a bag of mints and notes who takes two.
  - Photographs each of your faces “for the wreath”.
  - Winds a kitchen timer and stands up when it rings.
  - Feeds crumbs to an inside pocket, which moves.
  - Calls the crime “the picnic” and will not hear it otherwise.
  - Lays a pistol in plain view and keeps straightening it.
  - Mentions your street, and how dark it gets there.
  - Reads from index cards, including the words “pause here”.
  - Slaps on a fresh nicotine patch at every mention of money.
  - Worries aloud that the crew is not eating properly.
  - Flips a coin before each answer and never shows the result.
  - Corrects grammar, even in threats.
  - Takes out a glass eye and points it at the door.
  - Has a phone that rings throughout, and flinches every time.
  - Credits every hard opinion to a late grandmother.
  - Cleans under each nail with a scalpel, taking care over it.
  - Holds one wrist down to stop a second-hand arm from waving.
  - Apologises before swearing, then does not swear.
  - Sketches whoever is talking, and ages them twenty years.
  - Speaks through a throat unit that is set to Cheerful.
  - Picks lint off whoever is nearest and seals it in a small bag.
  - Asks the crew to rate the meeting so far, out of five.
  - Brings a flask and makes someone else take the first sip.
  - Uses underworld slang from films, decades out of date.
  - Keeps one hand in a carrier bag, pointed at whoever is talking.
  - Coughs into a handkerchief, checks it, and talks faster.
  - Wears a child’s plaster over what is clearly a bullet hole.
  - Signals now and then to a rooftop, where a light winks back.
  - Counts your fingers during the handshake.
  - Smells of bleach and apologises for being late.
  - Has cheap new eyes that weep, and dabs them with banknotes.
  - Refers to each of you in the past tense, then corrects it.
  - Scratches at a barcode that has been half burnt off.
  - Eats like someone who has been in prison, one arm round the food.
  - Hands out a card with the last three names crossed off.
  - Stands throughout, having once been shot while sitting down.
  - Knits steadily, and holds the work up against one of you for size.
  - Has brought a lawyer, who only ever shakes their head.
  - Repeats your last three words, and then writes them down.
  - Laughs a full second late, over a slow translation implant.
  - Shakes so badly that someone else has to unfold the map.
  - Prays briefly before naming the fee.
  - Keeps a sleeping baby in a sling, and threatens very softly.
  - Gives each of you a new name and gets them muddled at once.
  - Sucks on an oxygen mask between sentences, and offers it round.
  - Wears a paper hat from a party, and nobody has dared to say.
  - Asks what your parents did, and is sorry to hear it.
  - Speaks of the fee only in what it would buy in onions.
  - Changes places with one of you every few minutes, because of snipers.
  - Falls asleep for seconds at a time, and resumes on the same word.
  - Quotes from a book on leadership, giving page numbers.
  - Has the price tag still hanging from a very good coat.
  - Cracks walnuts in a steel fist and hands you the shells.
  - Asks a pocket horoscope whether each of you will do.
  - Answers questions in order, several questions behind.
  - Has a nosebleed whenever the police are mentioned.
  - Thanks each of you by name for coming, and seems close to tears.
  - Practises a golf swing, and expects you to move.
  - Turns up the hearing aid for praise and down for haggling.
  - Wears a rented face, and keeps an eye on the time.
  - Bets small sums on everything, including who will interrupt next.
  - Sweeps you for bugs, finds one, and says that it is only theirs.
  - Never blinks, and puts in eye drops on the quarter hour.
  - Insists on a round of introductions, with one fun fact each.
  - Tears a paper cup into a neat spiral while anyone else talks.

job/meet:
  - in a car wash, during the six minutes of the deluxe programme
  - at the back of a school concert, talking only during the recorders
  - on a night bus whose driver has been paid to miss every stop
  - in a furniture showroom, seated as a family in the third kitchen
  - at a noodle stall where the broth has been on since before the war
  - in an abattoir’s canteen, where talk stops for each bolt
  - on a swan pedalo in a reservoir of warm coolant
  - under a flyover, at a dentist’s with one chair and a queue
  - in a lift that a caretaker will keep stuck for 20 ${currency} a minute
  - at a pet crematorium, among mourners for a racing tortoise
  - inside a karaoke booth, with a ballad left running to beat the bugs
  - beside the last tree in the district, in a paid ten-minute slot
  - at a blood bank, on adjoining couches, for the free biscuit
  - in a pawnshop’s fitting room, among other people’s legs
  - on the top deck of a car park where someone is keeping bees
  - at a bingo hall where the prizes are hours of electricity
  - in a sauna, where everyone’s implants slowly get too hot to touch
  - at a night court, in the gallery, while a friend gets nine years
  - at an aquarium whose fish are projected and sometimes buffer
  - in a morgue, as the family of someone none of you knew
  - aboard a driving school car, with a learner at the wheel
  - at a revolving restaurant that has jammed facing a wall
  - in a confessional with a card reader and a two-sin minimum
  - on a rubbish barge, upwind, while gulls set off the deck gun
  - at an organ market, between the livers and the bargain bin
  - in a flooded underground station, at a bar built on the ticket gates
  - in a stairwell where a debt is being collected two floors up
  - at a robot fight, in the corner of a dishwasher that is losing
  - in a flat being cleared, with the tenant’s outline on the carpet
  - on the sea wall, where the tide is bringing in shoes
  - at an allotment on a roof, beside a marrow with its own guard
  - over a jigsaw in a care home, with a resident who misses nothing
  - in a tattoo parlour that is removing a bankrupt sponsor from a boxer
  - on a ghost train, where the skeleton is a man on a zero-hours deal
  - at a bailiffs’ auction, where any nod may buy a fridge
  - outside an oxygen bar, sharing one mask among the smokers
  - at an eviction, in the crowd that has come for the furniture
  - in a dialysis arcade, feeding coins in for a stranger
  - under a heat vent, rented by the hour from the man who sleeps there
  - on the prison ferry, among the visitors with their clear bags
  - in a burnt-out bank where someone is growing mushrooms
  - at a dog track, after the dogs have been switched off
  - in a multi-storey cemetery, on the level for lapsed payments
  - at a soup kitchen that makes you watch the adverts first

job/buyer:
  - text: a pawnbroker who values everything by sighing
    secret: Photographs every seller, and sells the album to ${owner} when trade is slow.
    perk: a loan of any unredeemed tool in the shop
    leans: death
  - text: a collector who only wants things that are missed
    secret: Pays half until the theft makes the news, so a quiet job needs a leak.
    perk: a climate-controlled van with a discreet driver
    leans: nature
  - text: a loss adjuster for the victim’s own insurer
    secret: Needs a culprit’s name for the form. Any name will do, but that person will be arrested.
    perk: the insurer’s survey of the locks
    leans: law
  - text: an auctioneer who holds sales on a moving train
    secret: Payment comes after the sale, which the crew must attend. ${owner} is sending a bidder with friends.
    perk: rail tickets that serve as an alibi
    leans: law
  - text: a rival firm’s head of competitor appreciation
    secret: Pays only against an invoice, in ninety days, unless someone leans on the accounts department.
    perk: visitor passes from a recent trade delegation
    leans: law
  - text: a fence who is retiring and means it this time
    secret: The police have the shop under watch for a farewell raid, so the sale must happen at the leaving party.
    perk: a biscuit tin of keys, one of which fits a staff door
    leans: death
  - text: a monastery’s bursar with an offshore account
    secret: Requires a full confession from each seller, and keeps recordings.
    perk: three nights of sanctuary, with early mornings
    leans: law
  - text: a lottery winner who has run out of things to want
    secret: Is being bled by a live-in doctor, who will try to pay the crew in sedatives and keep the fee.
    perk: an absurd sports car, already scratched
    leans: nature
  - text: a scrap dealer who knows what everything fetches
    secret: Holds the handover inside a car in the crusher, and opens the haggling by starting it.
    perk: a cutting torch and half a bottle of gas
    leans: death
  - text: an embassy cook with a large shopping allowance
    secret: The sale counts as espionage, and puts the crew on a list that is checked at every border.
    perk: a van with diplomatic plates and a smell of fish
    leans: nature
  - text: the treasurer of a tenants’ fighting fund
    secret: The money is 300 households’ boiler savings, staked on a resale. The crew will see them all winter.
    perk: a lookout at every window in the street
    leans: nature
  - text: a receiver with a soundproof stockroom
    secret: Pays in full and at once. Anyone who mentions the sale afterwards is visited, and so is whoever they told.
    perk: a van that has just been steam-cleaned
    leans: death
  - text: a go-between who will not say for whom
    secret: The client is a director of ${owner}, who wants the loss undone and the thieves in the river.
    perk: a note of which guard drinks
    leans: law
  - text: a divorce lawyer who buys assets to hide them
    secret: The other spouse’s detectives will be on the crew within a day, offering a tenth more and meaning trouble.
    perk: one hour of ferocious legal advice
    leans: law
  - text: a ship’s purser who sails on the morning tide
    secret: The ship leaves at six, and the money is on board. Haggle too long and the crew is at sea.
    perk: a sealed container to lie low in
    leans: nature
  - text: a prison governor with a sideline
    secret: Does business only inside the prison. Getting out again takes a tenth of the price, or a roll ${charm-check}.
    perk: two trusties, to be back by roll call
    leans: law
  - text: an undertaker who exports more than bodies
    secret: Pays in gold teeth, at a fair weight. One of them is on a police list, with the rest of its owner.
    perk: a hearse at the kerb, engine running
    leans: death
  - text: a cartel’s buyer of birthday presents
    secret: "The boss opens it in front of the crew. Roll ${charm-check}: on a failure, the boss already has one."
    perk: a driver who has never been overtaken
    leans: nature
  - text: a bankrupt dealer with one last customer
    secret: Has borrowed the price from people who will be at the handover, wanting both it and the goods.
    perk: the keys to a repossessed showroom
    leans: death
  - text: a police evidence clerk with a catalogue
    secret: Pays in seized notes, all recorded. Washing them costs a fifth; spending them brings a detective.
    perk: a police radio that is not signed out
    leans: law
  - text: a retired assassin who needs an interest
    secret: Is lonely, and will keep finding reasons for the crew to visit. Takes being put off very badly.
    perk: one warning shot, from a long way off
    leans: death
  - text: a casino’s head of unusual stakes
    secret: Pays in chips, at the far end of the gaming floor. The doormen dislike seeing chips leave.
    perk: evening dress with armoured linings
    leans: nature
  - text: a surgeon who invests the cash patients’ fees
    secret: Has promised the goods to two clients, and will give the loser the crew’s address.
    perk: a bed and no questions, for one
    leans: nature
  - text: a short seller who sleeps in the office
    secret: Will tell ${owner} who did it a week later, to keep the story in the news.
    perk: a press pass and a long lens
    leans: death

job/rumor-source:
  - from a drunk in the next cell, who is still wearing the lanyard
  - through the wall of a capsule hotel, from someone who talks while asleep
  - on a baby monitor that picks up the wrong flat
  - from a man dying in a stairwell, who wants it to go to someone
  - in the unwiped memory of a second-hand ear
  - at a leaving do, in a speech that gets franker as it goes on
  - on the back of a chip wrapper that used to be a confidential memo
  - from a taxi that has mistaken you for its previous passengers
  - in the lining of a coat bought from the morgue
  - at a support group for burglars, from a member who is staying strong
  - from two cleaners on the first tram, comparing employers
  - in a launderette, from a note going round in someone else’s wash
  - from a surgeon’s assistant, while you are supposed to be under
  - from a child’s school project on what a parent does all night
  - in the small print of a job advert that explains far too much
  - through a vending machine, whose remote engineer has left the microphone on
  - from a thief who was going to do it, before the business with the legs
  - on the last voicemail in a phone that came out of the canal
  - from a sacked guard who is selling the uniform a piece at a time
  - through a motel wall, from someone being asked with pliers
  - in a tattoo on a prisoner’s back, read in the visiting queue
  - from a loan shark’s parrot, in two voices
