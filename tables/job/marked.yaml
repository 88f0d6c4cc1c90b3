# Snake Eyes: the crew is hunted. The first six job/marked rows are the law, the last six someone wronged.
# job/marked may use ${hunter}, ${informer} and ${owner}, except in title and sign; the other tables use no slots.
job/marked:
  - title: Helping with Enquiries
    text: ${hunter}, a burglary detective, retires on Friday with one file open. It holds fourteen break-ins at ${owner}, and the crew is going to be charged with all of them.
    sign: Everyone who sells you anything has been left the same business card. The noodle seller has three, and asks you to pay in advance from now on.
    secret: The pension is docked for any open file, and a sick partner needs all of it. Any name will do, even a dead person’s.
    clues:
      - The detective’s notebook has pension sums on every page and little about the crew.
      - ${informer} was asked, twice, whether any of the crew had died lately.
      - The station clerk, for 100 ${currency}, shows a file in which the suspect has changed four times.
    force: plain-clothes officers who owe a favour
    grade: guard
    steps:
      - A parked car collects a heap of coffee cups. Next morning the crew’s vehicle is impounded as evidence.
      - ${informer} rings to ask how everyone spells their names. By noon the crew’s accounts are frozen.
      - The crew’s fence puts up a Back Soon sign. By evening the fence is in a cell, still owing the crew 1,000 ${currency}.
      - The neighbours are quietly moved out. An hour later the door comes in, and any gear left at home is bagged.
      - Roadblocks go up on Friday. ${hunter} leaves the retirement party to make the arrest, with every guest as backup.
    ways:
      - {name: Blame the dead, text: "Buy an unclaimed body for 1,500 ${currency} and plant tools at its address with a roll ${wits-check}. The file closes. The dead burglar’s family would like a word."}
      - {name: Take the fall, text: "One operative confesses to the lot and serves three months. The rest go free, and the prisoner comes home with a new fixer."}
      - {name: Lose the file, text: "Break into the station records room and mark the case as never opened. It takes a night, and the crew must leave everything else there alone."}
  - title: Other Income
    text: ${hunter} is a tax inspector with powers of entry and a ram. The crew has declared nothing for years while visibly eating. The bill is 40,000 ${currency}, and the tax year ends this week.
    sign: A brown envelope is waiting at a place you told nobody about. It lists everything you bought last month, with a question mark beside the bolt cutters.
    secret: The real target is ${owner}, which writes off millions in invented burglaries. The inspector needs a burglar to swear to how little there was to steal.
    clues:
      - The bill’s small print puts the crew’s takings at sixty times the truth, citing ${owner}.
      - ${informer} was questioned for an hour, and only about what was not stolen.
      - The inspector’s bin is full of refused requests to audit ${owner}.
    force: revenue bailiffs with sledgehammers
    grade: contractor
    steps:
      - A reminder arrives, in red. The next day every account the crew holds is 500 ${currency} lighter.
      - Numbered stickers appear on the crew’s belongings. Bailiffs return for the best weapon among them.
      - ${informer} asks the crew for receipts. Soon every fixer in town has been audited, and none will take a call.
      - An auction catalogue lists the crew’s implants. One is switched off pending sale, for -1 to a stat.
      - A final demand names the hour. ${hunter} arrives on the minute with bailiffs, a surgeon and a cool box.
    ways:
      - {name: Testify, text: "Swear in court to what was really in the safes of ${owner}. The bill is cancelled, and the crew’s faces and trade become public record."}
      - {name: Claim expenses, text: "Forge five years of receipts, at 800 ${currency} and a roll ${charm-check}. The bill falls to 2,000 ${currency}, and the crew must file every quarter for life."}
      - {name: Die on paper, text: "Get into the registry and enter the whole crew as deceased. The debt dies too, along with their leases, licences and medical cover."}
  - title: A Matter of Time
    text: ${hunter} runs the police forecasting unit, whose computer says the crew will murder a director of ${owner} on Saturday. The unit’s funding is reviewed on Monday, so it wants them in a cell first.
    sign: Your usual order is already on the counter when you walk in. It was paid for by the police, and the receipt gives the time of your arrival to the minute.
    secret: The murder is real, but the computer has the wrong people. The killers are the director’s bodyguards, who bought the crew’s old phones second-hand.
    clues:
      - The warrant puts the crew outside the director’s house on nights when they were elsewhere.
      - ${informer} admits selling the phones that the crew threw away, to some people in good suits.
      - Ringing one of the crew’s old numbers gets a bodyguard, who asks if it is about Saturday.
    force: preventive arrest officers
    grade: contractor
    steps:
      - Shop tills chime as the crew comes in. By evening nobody will sell them ammunition, rope or cutlery.
      - A letter offers counselling for the guilt to come. Their travel passes stop working that night.
      - ${informer} proposes the very plan the crew just made. Officers are there first, and seize the vehicle.
      - A cell booking is confirmed by text. The most predictable operative is snatched, unless they act out of character.
      - On Saturday the streets close one by one, herding the crew to the director’s door. ${hunter} waits there to be right.
    ways:
      - {name: Stop the murder, text: "Get to the director first and beat three bodyguards (${contractor-stats}). The unit takes the credit and drops the case."}
      - {name: Live by the dice, text: "Make every decision by coin toss until Sunday. The computer loses the crew, and each of them loses 350 ${currency} to stupid choices."}
      - {name: Get an alibi, text: "Be arrested for shoplifting and spend Saturday in the cells. It costs a fine of 500 ${currency} each and a set of fingerprints. The director dies."}
  - title: Quiet Carriage
    text: ${hunter} of the transit police has never let a fare go. One of the crew jumped a barrier after a job, and with interest the 3 ${currency} has just become a felony.
    sign: Your picture is on every ticket machine in the city, caught in mid-air. It is a good picture. Commuters have started to look from it to you.
    secret: The same film shows the transit commissioner taking a bag from ${owner}. The officer needs a trial, however petty, to get it played in open court.
    clues:
      - The poster is oddly framed, with the crew at the edge and two people and a bag in the middle.
      - ${informer} tried to pay the fine for the crew, and was begged not to.
      - A platform guard says that ${hunter} has been ordered to drop the case three times.
    force: ticket inspectors in riot gear
    grade: guard
    steps:
      - The barriers begin to beep at the crew. Next day all public transport is shut to them, and cabs cost 100 ${currency} a day.
      - Station speakers read out their descriptions. A patron hears it and withdraws an advance of 1,000 ${currency}.
      - ${informer} turns up with a gold season ticket. That night the crew’s luggage locker is blown up as a precaution.
      - A bus stop appears outside wherever the crew sleeps. At dawn the bus comes, full of inspectors, and the place is lost.
      - Every sign in the district says Diversion. All roads lead to the depot, where ${hunter} has parked a ring of buses.
    ways:
      - {name: Plead not guilty, text: "Stand trial and insist that the film is shown. The crew must survive two days of the commissioner’s attention, and is fined 3 ${currency}."}
      - {name: Sell the story, text: "Tell the commissioner what the officer is up to. The case vanishes, and so does ${hunter}. Word gets round that the crew informs."}
      - {name: Walk, text: "Leave the transit zone on foot, through 30 km of tunnel. Each operative rolls ${speed-check} or takes ${serious-harm}, and all must stay away for a month."}
  - title: Routine Precautions
    text: ${hunter} is a quarantine marshal. A flask broke at ${owner} on the night of the crew’s last job, and their traces were found nearby. The order is to isolate or incinerate them within five days.
    sign: The café where you ate yesterday is wrapped in plastic. Someone in a sealed suit is carrying out your chair with tongs.
    secret: The flask held tap water. A chemist at ${owner} sold the real culture months ago and staged the spill to cover it. The marshal has not been told.
    clues:
      - The hazard notice promises death in 48 hours. It is three days old, and the crew feels fine.
      - ${informer} was swabbed by a technician who says that every sample so far is clean.
      - The chemist who reported the spill mopped it up bare-handed, and has since bought a boat.
    force: decontamination troops with flamethrowers
    grade: elite
    steps:
      - A health alert asks who has met the crew. Their doctor is sealed in, so nobody can buy healing.
      - Drones begin taking temperatures in the street. The crew’s vehicle is found and burnt.
      - ${informer} asks to meet, wearing gloves. Afterwards everyone the crew loves is taken to an isolation barge.
      - Pest control tenting goes up around the crew’s block. In an hour the gas goes in, ruining any gear left behind.
      - Sirens clear the district and fuel tankers pull up. ${hunter} gives the crew ten minutes to come out before it is lit.
    ways:
      - {name: Sit it out, text: "Surrender to forty days in a glass room. The crew lives, loses all it was carrying and is billed 2,500 ${currency} for board."}
      - {name: Fetch the chemist, text: "Take the chemist off a guarded boat and get a confession with a roll ${force-check}. The buyer of the real culture then has a grudge."}
      - {name: Leave remains, text: "Let the troops burn a building with the crew apparently inside. It takes 1,200 ${currency} of butcher’s meat, a tunnel and a real tooth from each."}
  - title: Known Associates
    text: ${hunter} heads a state counter-terror desk, and has named the crew as the Ninth of March Brigade. The minister has promised arrests by the end of the week.
    sign: The news shows your silhouettes under a flag you have never seen. Apparently you have demands. A stranger on the tram gives you a clenched-fist salute.
    secret: There is no Brigade. ${hunter} invented it to claim the informants’ fees, and needs it to end before an audit. Live prisoners would be a disaster.
    clues:
      - The Brigade’s manifesto has a government stationery code at the foot of each page.
      - ${informer} signed for 5,000 ${currency} as a source and was handed 200.
      - The Brigade’s headquarters is a beach flat, and the deeds are in the name of ${hunter}.
    force: masked special operations police
    grade: elite
    steps:
      - The crew’s phones get excellent reception. Next day every number they have rung is disconnected.
      - Students start wearing the crew on T-shirts. Their false identities are now useless.
      - ${informer} asks them to mind a heavy bag. It holds a transmitter, and the raid that follows takes their savings as terrorist funds.
      - The pigeons leave the roof. A minute later a drone strike removes the crew’s lodgings (${serious-harm} to dawdlers).
      - The evening news reports the crew’s last stand, an hour early. ${hunter} arrives with a full team to make it true.
    ways:
      - {name: Declare a ceasefire, text: "Agree a script with ${hunter} and disband the Brigade on air, in masks. The crew hands in all its real weapons for the cameras."}
      - {name: Go to the auditor, text: "Steal the fee ledger from the beach flat and deliver it by hand, past a cordon. The desk is closed, and its officers are left with free time and a grievance."}
      - {name: Seek asylum, text: "Reach an embassy that admires the Brigade. It grants new passports, and expects one act of sabotage a year."}
  - title: Long Service
    text: ${hunter} was the night guard on a job the crew barely remembers, and was sacked by ${owner} for it. The appeal failed yesterday. What savings remain are going on revenge.
    sign: Someone has tried your door in the night, found it locked, and initialled a small card to say so. There are initials for every hour.
    secret: The firm says the guard was in on it, and the guard’s daughter believes it. One word from the crew, to her, would matter more than blood.
    clues:
      - The appeal papers, which are public, ask for no money. They ask for a letter to a school.
      - ${informer} was asked to record the crew saying who helped them, and who did not.
      - Each day at four, ${hunter} stands across the road from a school gate and is ignored.
    force: sacked guards from a support group
    grade: guard
    steps:
      - A torch beam crosses the crew’s window. In the morning their vehicle is clamped on all four wheels.
      - A figure with a flask watches their next meeting. The patron gets an incident report and cancels.
      - ${informer} borrows a key and returns it warm. That night the crew’s tools are taken and a receipt is left.
      - Their locks are oiled by an unknown hand. The next operative to go out alone is taken and tied to a swivel chair.
      - An invitation names the scene of the old job. ${hunter} has rebuilt every defence, properly this time, and holds whatever was taken.
    ways:
      - {name: Tell the daughter, text: "Explain the whole job to a sceptical twelve-year-old, with a roll ${charm-check}. She records it, and will name her price at sixteen."}
      - {name: Get caught, text: "Stage a break-in at ${owner} and let ${hunter} foil it. The guard is rehired. Each operative takes ${serious-harm}, to make it look right."}
      - {name: Offer a job, text: "Take ${hunter} on as a lookout, for a full share of the next three jobs. The work is excellent, and all of it is written down in a log."}
  - title: Unpaid Balance
    text: ${hunter} fenced the crew’s last haul, and the buyer has found it to be fake. The buyer took two fingers as a deposit and wants 20,000 ${currency} by Sunday. The fence intends to pass the cost on.
    sign: A courier brings you a finger in a padded bag, with an invoice. The invoice is marked “1 of 10”.
    secret: The goods were real. The fence’s own bookkeeper switched them and still has them, waiting for everyone else to kill each other.
    clues:
      - The fake, on show at the fence’s shop, lacks a scratch that the crew made getting it out.
      - ${informer} was paid by the fence’s bookkeeper, unusually well, to keep the quarrel going.
      - The bookkeeper has booked a one-way flight for Monday, with excess baggage.
    force: pawnshop debt collectors
    grade: contractor
    steps:
      - Dealers start holding the crew’s money up to the light. By nightfall none will buy from them at any price.
      - The crew’s furniture appears in a pawnshop window. The rest of their belongings follow unless guarded.
      - ${informer} suggests a peace dinner. While it lasts, collectors dig up 2,000 ${currency} of the crew’s savings.
      - An organ broker rings to confirm blood groups. One operative is jumped that day, for ${serious-harm} and a kidney if they lose.
      - A freezer van circles the block all Sunday. At dusk ${hunter} comes with every collector on the books and a price list.
    ways:
      - {name: Recover the goods, text: "Rob the bookkeeper’s flat before Monday and hand over the real thing. The crew gets no fee and a rather stiff handshake."}
      - {name: Work it off, text: "Do the next two jobs for ${hunter} unpaid, sight unseen. The first is against ${owner}."}
      - {name: Remove the buyer, text: "Ambush the buyer’s car and its two elite guards (${elite-stats}). The debt lapses, and the buyer’s heirs begin asking around."}
  - title: Absent Friends
    text: ${hunter} drove for the crew until the night they left without their driver. After four years in a prison run by ${owner}, the driver is out, with a settlement to spend and all their habits by heart.
    sign: A car you sold years ago is parked outside with the engine running and nobody in it. The radio is playing the song that was on that night.
    secret: The driver believes that the crew tipped off the police. It was ${informer}, who has been paid a small sum every month since.
    clues:
      - The trial record thanks a source who rang while the whole crew was inside, without phones.
      - ${informer} gets a payment on the first of each month, and it began four years ago.
      - The arresting officer, now a drunk, will describe the caller’s voice for the price of a bottle.
    force: former cellmates with tyre levers
    grade: contractor
    steps:
      - A postcard says “Five minutes, you said.” That night the crew’s oldest cache is emptied of 1,000 ${currency}.
      - A pool of fluid spreads under the crew’s vehicle. Its brakes fail on the next trip, and it is wrecked.
      - ${informer} is suddenly keen for the crew to shoot first. Their fixer is run down and will not work for a month.
      - Headlights follow at walking pace. A lorry comes through the wall of the crew’s lodgings (roll ${speed-check} or take ${serious-harm}).
      - A message gives the old pick-up point and the old time. ${hunter} is there in an armoured tow truck, with both ends of the street blocked.
    ways:
      - {name: Name the caller, text: "Bring proof and hand over ${informer}. The hunt ends at once, and the crew has to live with what happens next."}
      - {name: Pay the share, text: "Put the driver’s cut on the table with four years’ interest, 6,000 ${currency}, and apologise without using the word “but”."}
      - {name: Race for it, text: "Challenge ${hunter} to a lap of the ring road, best of three rolls ${speed-check}. Each miss does ${serious-harm}, and the loser leaves town for good."}
  - title: With Deepest Sympathy
    text: ${hunter} inherited ${owner} when a parent died of shock on hearing of a burglary by the crew. The funeral is in five days, and the heir has promised the mourners some heads.
    sign: A wreath is delivered for each of you, correctly spelt. The florist needs a signature, and asks whether you have a favourite hymn.
    secret: The old tyrant is alive, and is faking death to see which relatives are loyal. The heir, who was never much loved, is the only one really grieving.
    clues:
      - The undertaker has been told to drill air holes and fit a camera.
      - ${informer} was paid by two people, and one was an elderly voice asking who had cried.
      - The dead parent’s unusual breakfast is still delivered daily to the family’s boathouse.
    force: family retainers in black armbands
    grade: elite
    steps:
      - The crew’s obituaries appear in the paper. Their bank reads them and closes the accounts.
      - Surveyors measure the crew’s building. ${owner} buys it and knocks it down the same afternoon.
      - ${informer} asks for everyone’s height. A bounty of 3,000 ${currency} a head goes up, and the crew’s friends stop answering.
      - A hearse keeps pace with the crew. Retainers jump out and take the slowest away in a coffin, alive for now.
      - Bells ring and the streets are closed for the cortège. It comes to the crew, with ${hunter} in front and a gun carriage that works.
    ways:
      - {name: Raise the dead, text: "Kidnap the parent from the family’s boathouse and produce them at the funeral. The heir is grateful. The parent is rich, alive and furious."}
      - {name: Supply some heads, text: "Commission copies from a meat printer, at 900 ${currency} each, and have them delivered. The crew must then give up its names and haunts."}
      - {name: Back a cousin, text: "Help a rival heir seize ${owner} by stealing the company seal. The retainers change sides at once, and the cousin keeps the crew on call."}
  - title: Customer Feedback
    text: ${hunter} designed the security that the crew last walked through, and sold it to ${owner} as unbeatable. The refund falls due this week unless the burglars are caught.
    sign: A survey arrives, asking you to rate your recent break-in from one to five. Question six asks where you will be on Thursday.
    secret: The designer cannot work out how it was done and has not slept since. In fact a cleaner had unplugged the main unit, and does so every night.
    clues:
      - The wanted notice offers twice as much for the crew alive and able to draw diagrams.
      - ${informer} was kept up all night looking at a scale model and being asked “But how?”
      - The system’s log, left open online, shows a nightly gap just as long as it takes to vacuum.
    force: sales engineers with prototype weapons
    grade: contractor
    steps:
      - Free doorbells are fitted all down the crew’s street. From now on they cannot go home unseen.
      - The hacker’s deck asks to install a trial version. By morning it is at -1 Hacking, whatever was clicked.
      - ${informer} brings word of a very easy job. It is a test rig, and it keeps one tool from everyone who goes in.
      - A brochure shows the crew asleep. That night their lodgings are sealed in security foam, with all they own.
      - Tickets arrive for a product launch. The crew is to be netted and loosed in a show vault, while ${hunter} demonstrates the guns to buyers.
    ways:
      - {name: Show the plug, text: "Break back in with ${hunter} in tow and watch the cleaner arrive. The hunt ends, and every site in town fixes the fault (-1 to the next job’s hacks)."}
      - {name: Endorse the product, text: "Appear in an advert as the burglars who gave up. It pays 1,000 ${currency}, and patrons offer a fifth less for a year."}
      - {name: Ruin the designer, text: "Rob three more of the designer’s clients in one night, with a roll ${wits-check} for each. Two successes bankrupt the hunt; each miss adds a new enemy."}
  - title: Collateral Damage
    text: ${hunter} speaks for a tower block whose savings club was kept at ${owner}. The firm says that the crew stole all of it. Two hundred households face eviction on the first of the month.
    sign: Your laundry comes back with every left sleeve cut off. An old woman you have never met spits on your shoe, checks a photograph and does the other one.
    secret: The crew never touched the savings. A manager at ${owner} took them the morning after one of the crew’s jobs and added them to the insurance claim.
    clues:
      - The club’s last statement shows the money still there six hours after the crew had left.
      - ${informer} got the crew’s names to the tenants at the request of a manager from ${owner}.
      - The insurer’s investigator, over a drink, wonders how burglars carried off an electronic balance.
    force: tenants with kitchen knives and a rota
    grade: guard
    steps:
      - Children on bicycles follow the crew in shifts. No stall or shop in the district will serve them.
      - A plumber calls, unasked. The crew’s water and power go off, and nobody heals by resting.
      - ${informer} is marched into the tower and comes out limping. The crew’s vehicle is stripped and raffled.
      - Saucepans are banged wherever the crew stops. After a sleepless night, all their rolls are at -1.
      - The streets empty and the shutters come down. ${hunter} arrives with two hundred households, a chairperson’s gavel and a rope.
    ways:
      - {name: Steal it properly, text: "Take the savings back from the manager’s house and return them, keeping nothing. The tower will hide the crew for ever after."}
      - {name: Face the meeting, text: "Walk unarmed into the tenants’ hall and argue it with a roll ${charm-check}, at +1 for each clue found. A miss means ${serious-harm} each and an exit by the window."}
      - {name: Cover the rent, text: "Pay 5,000 ${currency} to put off the evictions for a month. It is taken as a confession, but the crew has time to move across town."}

job/hideout:
  - text: A show flat on the fortieth floor of an unsold tower, with cardboard furniture.
    secret: Viewings are at ten and three. The crew must pass as the happy family or be reported.
  - text: A sleeper carriage that goes round the city loop all night.
    secret: The attendant wants 60 ${currency} a head. It stops at the same stations at the same times, as anyone can look up.
  - text: A safe house whose last guests left their shoes, all in a row.
    secret: The landlord sells each party on the third night. The first two are excellent.
  - text: The paid ward of a drug trial, where patients are known only by number.
    secret: Everyone must take the pills. Each morning, roll ${force-check} or spend the day at -1 and slightly blue.
  - text: A drained water tank on a laundry roof, warm and easy to defend.
    secret: There is one hatch, and the tank is refilled without notice on the third night.
  - text: A fever ward that no pursuer will enter without a suit.
    secret: Each night, roll ${force-check} or lose ${little-health}. The nurses are short-handed and will expect help with the dead.
  - text: The cab of a tower crane on a bankrupt building site.
    secret: Nobody can approach unseen, but getting down takes 3 turns in full view.
  - text: A shipping container that customs has been meaning to inspect for six years.
    secret: Smugglers keep their stock here. They call on the second night and count it carefully.
  - text: An aunt’s spare room, with bunk beds and regular meals.
    secret: She is so pleased to have visitors that she tells one more neighbour every day.
  - text: A rented drawer each at the city morgue, with blankets.
    secret: It costs 40 ${currency} a head, and drawers open from outside. Unclaimed contents are burnt on Fridays.
  - text: The top floor of a flooded shopping centre, reached by pedalo.
    secret: The damp kills one piece of electronics each night unless somebody sits up drying things.
  - text: A police cell, rented out by a desk sergeant with vacancies.
    secret: It costs 200 ${currency} a night. The day shift is not in on it, and will not unlock the door.
  - text: The hollow behind a motorway hoarding, furnished by a previous tenant.
    secret: Any light inside shows through the model’s teeth, and can be seen for a mile.
  - text: A cricket farm in a railway arch, too loud for any microphone.
    secret: The crew cannot hear anyone coming either. Escaped crickets in their clothes chirp at bad moments.
  - text: A dead man’s flat, where the rent and groceries are still paid automatically.
    secret: He is still in the armchair. Move him and the care system notices.
  - text: A drowned underground station, with one dry platform and a stove.
    secret: The people who live there take a toll of one weapon. They have a rule about snoring, and a pit.
  - text: A rubbish barge that no port will accept, moored just off the sea wall.
    secret: The skipper wants a night’s pumping from each guest. The smell gives -1 to hide or charm for a day after.
  - text: A billionaire’s bunker, stocked for the end of the world and never visited.
    secret: Every tin opened is reordered. The third delivery comes with someone to ask why.
  - text: A condemned tower, already drilled and wired for demolition.
    secret: "The date has been put back twice. Each dawn, roll d6: on a 1 there is a siren and 3 turns to get out."
  - text: The back room of a surgeon who takes lodgers.
    secret: There is no rent. Each morning one guest loses ${little-health}, and finds a neat scar and 200 ${currency} on the pillow.
  - text: A driverless lorry that has circled the ring road since its firm went bust.
    secret: It never drops below 30. Getting on or off is a roll ${speed-check}, or ${serious-harm}.
  - text: A cult’s dormitory, where everyone wears the same mask.
    secret: They are kind, and the food is good. The great departure is on Thursday, and cups have been counted.
  - text: A gang’s hostage flat, empty between jobs, with rings in the wall.
    secret: A new hostage is delivered on the second night, and the crew is taken for the minders.
  - text: A night shift at a fish plant, where nobody has papers or a name.
    secret: It pays 20 ${currency} and nobody heals. The foreman sells one worker a week to the police.

job/informer:
  - {text: the landlord who has overlooked so much, wants: "four months’ rent and the hole in the wall explained", offers: an hour’s warning of any visitors, leans: death}
  - {text: the street doctor who knows all their scars, wants: a medical licence back from the tribunal, offers: a tracker removed and put in a stray dog, leans: law}
  - {text: the bartender who takes their messages, wants: an end to the weekly raids on the bar, offers: the hunter’s number and favourite table, leans: law}
  - {text: a former lover of at least one of them, wants: a spouse let out of the hunter’s hands, offers: one false address passed on with conviction, leans: nature}
  - {text: the courier who runs their errands, wants: to keep the remaining eight fingers, offers: a rooftop route out of the district, leans: nature}
  - {text: the mechanic who never asks about the holes, wants: "1,500 ${currency} to keep the garage open", offers: a clean van with a full battery, leans: death}
  - {text: the old safebreaker who trained them, wants: a bed in a care home that has windows, offers: a cache of tools buried twenty years ago, leans: death}
  - {text: the forger who made all their papers, wants: a brother’s charges dropped, offers: "one new identity, previously a dentist", leans: nature}
  - {text: the cousin who minds their money, wants: nobody to look at the balance before spring, offers: a record of who pays the hunter’s bills, leans: death}
  - {text: the lawyer they keep on a tiny retainer, wants: a body moved from the office before Monday, offers: an injunction that will hold for a day, leans: law}
  - {text: the cook who lets them eat on credit, wants: a residence permit that will survive a scan, offers: a slow emetic in the pursuers’ lunch, leans: law}
  - {text: the neighbour who feeds their cat, wants: full custody of the cat, offers: a diary of everyone who has watched the door, leans: nature}
  - {text: a crewmate who retired to sell insurance, wants: a spouse never to hear about the old days, offers: a meeting with the hunter on neutral ground, leans: nature}
  - {text: the dealer who sells them ammunition, wants: a rival’s stockroom to catch fire, offers: blanks in the pursuers’ next order, leans: death}
  - {text: the priest who stores their guns, wants: "the crypt left unsearched, for others’ sake", offers: a funeral to leave town in, leans: law}
  - {text: the pawnbroker who holds their best things, wants: a son let out of the cells unmarked, offers: "everything back, for one night", leans: nature}
  - {text: the nurse who sells them blood, wants: a month of pills that are being withheld, offers: a bed under a dead patient’s name, leans: death}
  - {text: the cab driver who never saw them, wants: the tracker cut out from under a rib, offers: one ride through any checkpoint, leans: nature}

job/close-call:
  - A **checkpoint** is scanning faces ahead. A funeral party is being waved through, and is one pallbearer short.
  - A **child** recognises the crew and names a price of 50 ${currency}. Six more children are watching to see how it goes.
  - The **cab** locks its doors and announces a new destination. Kick out a window now (${slight-harm}), or see who is waiting.
  - A **street artist** is selling good likenesses of the crew. Buy all nine at 30 ${currency} each, or suggest some changes.
  - One **pursuer**, off duty and holding a toddler, joins the same queue. Neither side has been served yet.
  - A **friend** hangs by the wrists from a footbridge, alive, with a phone taped on. It is ringing. Two pursuers watch from a van.
  - The pursuers are beating a **stranger** who owns the same coat as one of the crew. Leaving them to it gains a day.
  - A **cash machine** offers the crew’s full balance if they will just wait 3 turns. It has never been so polite.
  - A **red dot** settles on one of the crew, and a text asks for a better offer. It takes 500 ${currency}, or a roll ${speed-check} against ${serious-harm}.
  - The **lift** stops and two pursuers get in, studying a bad photograph. There are twenty floors to go, or a button for the next.
  - A **sniffer dog** finds the crew well ahead of its handler. It can be bought with lunch, but will then follow them everywhere.
  - The **noodle seller** serves the crew without a word, using a newly bandaged hand. Under the bowl is written BEHIND YOU.
  - A **shop window** greets the crew by name and offers running shoes. Smash it now, or it tells the next one along.
  - A **pickpocket** runs off with a phone that the pursuers are tracking. It gains a day, and they will find her.
  - Both ends of the **footbridge** are watched. A barge of used nappies is passing underneath; roll ${speed-check} to jump, or bluff it out.
  - A **body** in an operative’s old jacket is being photographed. Identifying it, with a roll ${charm-check}, gains a day and robs a family.
  - The **tram** stops between stations and the doors lock. Pursuers start from the front. The floor hatch opens on to a live rail.
  - A **wanted poster** offers 500 ${currency} for sightings, paid at once. The line does not check who is calling, but it does trace the call.
  - The pursuers’ **van** stands empty with its door open. There is time to take the radio or the case file, or to cut a tyre.
  - A **protest march** will hide the crew for ten blocks if they carry the front banner. The water cannon is at block nine.
  - A **beggar** says that the pursuers paid 50 ${currency} to hear if the crew came by, and broke his crutch for free. He is open to offers.
  - An **ambulance** pulls up, and its crew ask for one operative by blood group. They have a stretcher with straps, and no patient.
  - A **neighbour** is being put into a van in the crew’s place. She has seen them, and has not said anything yet.
  - The **underpass** lights go out, one by one, from both ends. A service door needs a roll ${force-check}; the drain needs all armour left behind.
  - A **bounty hunter**, shot and sitting in a doorway, offers the pursuers’ plans for a lift to hospital. It is on their route.
  - The **crowd’s phones** all chime with the crew’s picture and a price. Throw 300 ${currency} in the air, or roll ${speed-check} to reach the corner.
  - A **street gang** will see the crew across its patch for one gun. It made the pursuers the same offer, and shows their gun to prove it.
  - An operative’s **implant** starts a recall and walks them towards the nearest dealer. Cut its wire (${slight-harm}), or go along.
  - A **market porter** has one empty barrel among the eels. It takes one person past the cordon; the rest need another idea.
  - A **young pursuer** rounds the corner alone and freezes, radio in hand. It would be very easy. Let go, they report in 3 turns.
