# A site’s guards, responders, approaches and legwork. job/tighten/* may use ${public_room}, ${staff_room},
# ${secure_room}, ${vault}, ${staffer} and ${chief}; job/prize may use ${site} and ${owner}; the rest use no slots.
job/tighten/first:
  - ${chief} walks to ${public_room}, trying every door on the way and locking any found open.
  - The lights come up full in ${staff_room} and stay on. Hiding there is at -1.
  - ${staffer} is sent to look round ${staff_room} with a torch, and would love to find nothing.
  - ${chief} calls the roll by radio from ${secure_room}. Anyone who fails to answer gets a visit.
  - A guard drags a chair into ${public_room} and sits facing the way in, with a sandwich.
  - ${chief} sticks tape across the door of ${vault} and checks it every 3 turns.
  - Staff are told to show badges. ${staffer} has lost one and is searching ${staff_room} for it.
  - The music stops in ${public_room}. Any noise there now carries to the next room.
  - ${staffer} has to count everything in ${secure_room}, aloud, and starts again if interrupted.
  - ${chief} settles in ${secure_room} to review the last hour of footage. It takes 4 turns.
  - A guard mops the doorway of ${staff_room} and comes back every other turn to look for prints.
  - ${chief} picks a password and gives it out in ${public_room}. ${staffer} writes it on one hand.

job/tighten/second:
  - ${chief} changes the codes from ${secure_room}. Every hacked lock loses a Duration.
  - Staff are herded into ${public_room} and counted. ${staffer} keeps making it one too many.
  - Two guards take apart ${staff_room}, cupboard by cupboard, then start on the room next door.
  - ${chief} hands out body armour in ${secure_room}. Guards who go there gain 1 armour.
  - A shutter closes off ${public_room}. Raising it takes a turn and a roll +FRC.
  - ${staffer} is shut inside ${vault} with a whistle and told to blow it at anything.
  - ${chief} kills the wireless from ${secure_room}. Hacking now needs a cable.
  - Guards stack furniture across ${staff_room}. Crossing takes an extra turn, or makes a din.
  - ${chief} questions ${staffer} in ${staff_room} and learns all that the staff have seen.
  - The lights go off in ${public_room}, where a guard waits in night goggles. A torch dazzles them.
  - A rented dog (3 HP, 3 damage) is uncrated in ${staff_room} and given whatever the crew dropped.
  - Guards now walk in pairs, and one pair stays at the door of ${vault}, arguing about overtime.

job/tighten/third:
  - ${chief} makes the call from ${vault}, then sits down there with a gun across both knees.
  - ${chief} makes the call and pulls every guard back to ${secure_room}. The rest is left unwatched.
  - ${chief} makes the call. ${staffer} runs to ${public_room} to hold the door for the responders.
  - Tear gas fills ${staff_room} (1 damage a turn) while ${chief} makes the call, coughing.
  - ${chief} makes the call over the loudspeakers, then offers terms to anyone in ${public_room}.
  - After making the call, ${chief} chains the outer doors and takes the key to ${secure_room}.
  - ${chief} makes the call and starts welding ${vault} shut. The job takes 3 turns.
  - ${chief} makes the call, names ${staffer} as the insider and draws a gun in ${staff_room}.
  - The mains go off everywhere but ${vault}. ${chief} makes the call by torchlight.
  - ${chief} makes the call and promises 500 credits a head. Even the staff charge ${secure_room}.
  - Guards fire at anything that moves in ${public_room} (1d6). ${chief} makes the call from the floor.
  - ${chief} makes the call, then loots ${secure_room}, since the crew will get the blame.

job/guard:
  - text: revising for a promotion exam with flash cards
    wants: one arrest, with all the forms filled in
    offers: the patrol timetable, recited from memory
  - text: soaking both feet in a fire bucket
    wants: a night with no walking in it
    offers: a very slow response to the next noise
  - text: whispering a bedtime story down the phone
    wants: 1,200 credits for a child’s new lung filter
    offers: a master key, left on a ledge
  - text: practising a quick draw at a dark screen
    wants: a fight that looks good on camera
    offers: single combat, with the other guards stood down
  - text: forging a month of patrol logs
    wants: a hacker to make the door records match
    offers: the loss of tonight’s footage too
  - text: eating someone else’s clearly labelled dinner
    wants: somebody to blame for a year of missing food
    offers: a false description of the crew
  - text: arguing with a lender about a leased arm
    wants: 600 credits before the arm locks at dawn
    offers: one door, torn off its hinges
  - text: sleeping upright in mirrored glasses
    wants: no incidents in the nine days before the pension
    offers: a quiet exit for anyone who leaves it tidy
  - text: dictating a thriller about a brilliant guard
    wants: an hour’s interview with a real criminal
    offers: the flaw in the site that inspired chapter six
  - text: feeding a forbidden kitten inside a jacket
    wants: a home for the kitten before the inspection
    offers: the route that no camera covers
  - text: selling vitamins to a junior guard
    wants: three recruits, at 150 credits a starter pack
    offers: visitor passes for all business partners
  - text: rehearsing a resignation speech
    wants: a disaster that lands on the day manager
    offers: the day manager’s password
  - text: losing at cards on a cracked handheld
    wants: a 2,000-credit debt to go away
    offers: 3 turns’ delay in making the call
  - text: stitching a torn uniform while wearing it
    wants: proof that the site needs a bigger budget
    offers: a list of everything that is broken
  - text: timing the other guards’ toilet breaks
    wants: evidence of who started the nickname
    offers: a surprise parade of all guards, outdoors
  - text: listening to the match on the security channel
    wants: no interruptions until the final whistle
    offers: a spare radio, tuned and charged
  - text: hanging laundry on a length of network cable
    wants: a room to rent, after a month of living here
    offers: a hiding place that nobody else has found
  - text: filling in a job application for a rival firm
    wants: a glowing reference, by phone, tonight
    offers: a badge that will not be needed on Monday
  - text: nursing a bad tooth with a cold pistol
    wants: painkillers, or anyone with steady hands
    offers: any one code, written down to save talking
  - text: packing company property into a gym bag
    wants: a burglary big enough to cover the shortfall
    offers: an open back door and help with the lifting

job/response/none:
  - text: neighbours in dressing gowns
    gear: a borrowed pickup, garden tools and one old shotgun
    tactic: They block the road and shout. They go home if shown that only the owner is being robbed.
  - text: scrap dealers with a police scanner
    gear: a flatbed lorry, crowbars and a cutting torch
    tactic: They start on the crew’s vehicle, wheels first. An open door and ten minutes inside would suit them better.
  - text: gig workers from a bounty app
    gear: hired scooters, cable ties and rented stun guns
    tactic: Each rushes in alone to claim the fee. All of them leave if a better job comes up on the app.
  - text: teenagers from the local protection racket
    gear: an uncle’s saloon, machetes and a very large speaker
    tactic: They circle the building, revving. An apology and 400 credits for working on their patch will settle it.
  - text: volunteer firefighters
    gear: an antique engine, axes and a hose that mostly works
    tactic: They break down the front door and hose whoever is behind it. Any real fire takes priority.

job/response/poor:
  - text: constables at the end of a double shift
    gear: a dented van, batons and one working torch
    tactic: They cover the front and give the crew ample time to use the back. Gunfire sends them off to await support.
  - text: officers short of their arrest quota
    gear: a prison bus, shotguns and forms already filled in
    tactic: They cuff the first three people they meet, staff included. Once they have three, they leave.
  - text: detectives who take a percentage
    gear: a confiscated sports car, revolvers and an empty holdall
    tactic: They wait by the crew’s vehicle. A payment of 1,000 credits moves them, and so does a live camera.
  - text: riot police on the way back from a riot
    gear: a scorched carrier, shields and their last gas grenade
    tactic: They gas the entrance and walk in abreast. Their overtime ends in 4 turns, and they stop where they stand.
  - text: cadets on their first night out
    gear: bicycles, loose helmets and pistols they had to buy
    tactic: They shout the full caution before every door. They obey anyone who sounds like an inspector.

job/response/rich:
  - text: courtesy officers in white gloves
    gear: a silent limousine, dart pistols and padded handcuffs
    tactic: They seal the street and check everyone’s credit. Anyone who appears to be worth a million gets an apology.
  - text: police drone handlers
    gear: a control van, searchlights and a rack of net drones
    tactic: They put a drone over each exit and stay in the van. They may not fly over the neighbours’ gardens.
  - text: mounted police
    gear: armoured horses, shock lances and thermal visors
    tactic: They ride down anyone in the open. The horses are worth more than the site, and any risk to one ends the chase.
  - text: stars of a live police show
    gear: two polished cruisers, chrome carbines and a camera crane
    tactic: They storm the best-lit door after the adverts. They pull back from anything that would embarrass the sponsor.
  - text: marksmen of the residents’ association
    gear: electric estate cars and silenced hunting rifles
    tactic: They take the roofs opposite and shoot at tyres. Enough noise to wake the chairman gets them recalled.

job/response/contractor:
  - text: rapid responders paid by the minute
    gear: a branded van, carbines and a running meter
    tactic: They clear one room a turn, starting at the front. The client’s credit covers 6 rooms, and then they go.
  - text: armed loss adjusters
    gear: a grey saloon, machine pistols and a damage schedule
    tactic: They head for the most valuable thing on site. They withdraw when a fight would cost more than the theft.
  - text: dog handlers on commission
    gear: a kennel truck, shock poles and a steel-jawed hound
    tactic: They loose the hound at the back and wait at the front. They will trade the crew’s escape for its safe return.
  - text: veterans of a cancelled war
    gear: a surplus troop carrier, rifles and a door ram
    tactic: They cut the power and enter by two doors at once. They have no medical cover, so the first wound stops them.
  - text: subcontractors of the subcontractor
    gear: a removals van, foam guns and another firm’s jackets
    tactic: They glue the exits shut, one a turn. They have never been here, and can be persuaded it is the wrong address.

job/response/corporation:
  - text: asset recovery specialists
    gear: a black tiltrotor, smart rifles and numbered crates
    tactic: They drop through the roof and follow the goods. They lose all interest in anyone who is empty-handed.
  - text: troopers from Human Resources
    gear: an armoured coach, stun rifles and ten-year contracts
    tactic: They surround the site and call for applicants. One signature fills the vacancy, and the rest may go.
  - text: reputation managers in body armour
    gear: unmarked vans, jammers, silenced guns and tarpaulins
    tactic: They jam all signals, then collect witnesses. Proof that the story is already out sends them back to head office.
  - text: remote-piloted security frames
    gear: a self-driving container, riot guns and floodlights
    tactic: They advance in line, half a second behind events. They freeze if the dish on their container is knocked down.
  - text: litigators with a firearms endorsement
    gear: a helicopter, pistols and bulletproof briefcases
    tactic: They serve notice at each door, then shoot through it. Any plausible court order halts them for 3 turns.

job/response/military:
  - text: conscripts with live ammunition
    gear: a canvas lorry, assault rifles and a coil of razor wire
    tactic: They wire off the road and fire at shadows. Without their sergeant, they would all rather guard the lorry.
  - text: airborne commandos
    gear: a gunship, ropes, stun grenades and carbines
    tactic: They land on the roof and blow a hole in it. The gunship has fuel for 5 turns, and they leave when it does.
  - text: military police in powered armour
    gear: a tank transporter, autocannon and hydraulic fists
    tactic: They walk in through the nearest wall. They will not follow into water, or anywhere that cannot bear a tonne.
  - text: biohazard troops
    gear: a sealed carrier, flamethrowers and a decontamination tent
    tactic: They give everyone 2 turns to come out and strip. Anyone whose suit is torn flees, with two more to help.
  - text: intelligence officers with no insignia
    gear: an ambulance, dart rifles and a supply of hoods
    tactic: They watch the exits and take the last one out. The patron’s real name would buy them off.

job/city:
  - {text: A rolling blackout has put out every traffic light east of the river., heat: 1}
  - {text: "The police are on strike, and their replacements are still being shown the map.", heat: 2}
  - {text: The cup final has gone to extra time and every patrol is parked near a screen., heat: 1}
  - {text: "Bread has doubled in price, and the riot has reached the ring road.", heat: 2}
  - {text: Acid rain is forecast until dawn. Nobody wants to take the good vehicles out., heat: 1}
  - {text: The sea wall is leaking again and all the underpasses are full., heat: 2}
  - {text: Smog has grounded everything that flies and slowed everything that does not., heat: 2}
  - {text: Striking cab drivers have parked across three of the four bridges., heat: 2}
  - {text: "It is 41 degrees at midnight, and the emergency lines are jammed with quarrels.", heat: 1}
  - {text: The dustmen’s strike is in its ninth week and most streets are down to one lane., heat: 1}
  - {text: A dust storm has set off every car alarm in the district., heat: 1}
  - {text: "After last night’s riot there is a curfew, with an armed post at every junction.", heat: -2}
  - {text: "The derby has been called off, leaving six hundred officers with nothing to do.", heat: -2}
  - {text: A fuel strike has emptied the roads of everything without a siren., heat: -1}
  - {text: The smog has lifted for the first time since spring. Every drone is up., heat: -1}
  - {text: "The mayor’s street has a blackout, so all leave is cancelled across the city.", heat: -1}
  - {text: "A riot is advertised for two streets away, and the armoured cars have come early.", heat: -2}
  - {text: "The police strike ended at noon, in a deal that pays by the arrest.", heat: -2}
  - {text: A hard frost has kept the usual troublemakers in. The switchboard is bored., heat: -1}
  - {text: The visiting team’s hotel is round the corner and has its own patrol., heat: -1}

job/street:
  - A **noodle cart** faces the entrance. For 50 credits the cook reports who went in; for 100, reports on the crew.
  - A **burnt-out bus** gives cover for watching the door. The family living in it wants quiet after midnight.
  - A **roadworks tent** covers an open manhole. It hides two people, and nobody questions a hard hat.
  - One **picket** remains from an old strike, and will trade the guards’ names and habits for a turn holding the sign.
  - A **preacher** with a loudhailer denounces any sin for 20 credits a turn, loudly enough to cover breaking glass.
  - The only **parking space** has a ten-year-old minder. Pay 30 credits or come back to three wheels.
  - A **nightclub queue** runs past the door. Anyone can vanish into it, but pushing in starts a fight (3 damage).
  - "**Scaffolding** next door gives a jump to the roof. Roll +RFX; on a miss, a bucket goes down first."
  - A **flooded pothole** spans half the road. Any driver who does not know about it loses a turn and an axle.
  - A **tow truck** idles at the kerb and takes anything parked for 6 turns. For 200 credits it takes something else.
  - A **shrine** to a dead courier has a live memorial camera. It films the entrance, and anyone can subscribe.
  - A **drunk executive** is trying to unlock the wrong car. The suit, and the manner, could be borrowed.

job/yard:
  - A stack of **pallets** reaches the gutter. It bears one climber at a time and falls over after the third.
  - The **smokers’ bench** gets a visitor every 4 turns, who wedges the nearest door open with a shoe.
  - A chained **guard dog** has had its bark repossessed. It still bites for 3, unless fed.
  - The **standby generator** starts a turn after any power cut. Draining it takes a turn and yields a can of fuel.
  - A **laundry cage** holds dirty uniforms. They pass at a distance; up close, people ask about the stain.
  - A **forklift** has its key taped in. It will move a door or a car, and announces when it is reversing.
  - Deep **gravel** surrounds the building. Crossing quietly takes 2 turns, or a roll +TAC.
  - Six **geese** are the cheap half of the security budget. They alert the guards unless somebody brings bread.
  - A **delivery driver** is asleep in the cab, six hours early. The docket on the dashboard is good for one entry.
  - Leaking **drums** marked Harmless stand by the wall. A splash eats a padlock in 2 turns, or a hand for 1d6.
  - A **floodlight** trips for every rat. After three more false alarms, a guard will switch it off for the night.
  - The **bottle bank** is full to the brim. Tipped over, it draws every guard and shreds the next set of tyres.

job/corridor:
  - A **mop bucket** stands by a wet floor sign. Remove the sign and the next person to run past goes flat.
  - The **ceiling tiles** lift out. The gap hides one person for 3 turns, then delivers them to the floor.
  - A **tea trolley** has room underneath for one burglar. Its wheel squeaks until someone finds some grease.
  - The **noticeboard** has tonight’s rota, with home numbers. A call about a burst pipe gets rid of one employee.
  - A **convex mirror** shows who is coming, in both directions. Turning it takes a moment and a leg up.
  - The **lights** follow movement and can be seen under every door. Crawling does not trip them, but takes 2 turns.
  - A **fire hose** reaches any adjoining room. Roll +FRC to hold it and knock down everyone in a doorway.
  - "**Boxes** of unread safety manuals line one wall. One shove blocks the way for 2 turns."
  - A **patrol button** must be pressed every 5 turns or security is alerted. It does not care who presses it.
  - The **floor** has just been painted. Anyone who crosses leaves green footprints through the next two rooms.
  - A **cardboard founder** stands life-size, pointing at a slogan. In bad light it draws the first shot.
  - An **evacuation plan** shows every room and door. Its frame is screwed down; freeing it takes a turn.
  - A **stepladder** and toolbag have been left under a dead lamp. Whoever is up the ladder is taken for the electrician.
  - A **cable tray** sags at head height. A turn’s splicing connects a deck to a device in an adjoining room.
  - The **lost property box** holds a coat, a crutch and an expired badge that still looks right.
  - A **bucket** catches a leak. A guard comes to empty it every 6 turns, or sooner if it is helped along.
  - "**Staff portraits** give every name and job title. A turn’s study is worth +1 to bluff an employee."
  - A **cat** wants to go through the next door and will howl until it does. The guards blame it for one noise.
  - Leftover **birthday balloons** drift along the ceiling. They will blind a camera, and burst like gunfire.
  - A **water cooler** gulps loudly whenever anyone passes. Its full bottle, bowled, does 3 damage.

job/third-way:
  - {text: Grease vent, cost: "Takes 2 turns, without armour. Everything held afterwards is slippery, for -1 RFX."}
  - {text: Rubbish chute, cost: "Roll +RFX to climb it between strokes of the compactor, or take 1d6 damage."}
  - {text: Bricked-up door, cost: "Takes 4 quiet turns with a chisel, or 1 with a hammer, which alerts security."}
  - {text: Dog flap, cost: Fits the smallest of the crew with no gear. On 2 in 6 there is still a dog.}
  - {text: Storm drain, cost: "A 2-turn crawl, mostly under water. Unwrapped electronics die for 1d6 turns."}
  - {text: Painted window, cost: "Sealed by nine coats of gloss. Roll +FRC; on a miss the whole frame falls in."}
  - {text: Cooling unit, cost: Two people can lift it out in a turn. Someone comes about the heat 4 turns later.}
  - {text: Parcel hatch, cost: "Accepts one boxed person a turn, at 80 credits postage. The drop does 1 damage."}
  - {text: Cable conduit, cost: "Takes 2 turns, inches from live wires. Anyone carrying metal takes 1d6 damage."}
  - {text: Rotten panel, cost: Comes away in a turn and cannot be put back. The spores cause coughing for 3 turns.}
  - {text: Fan housing, cost: "The blades can be jammed for a turn, ruining a tool or weapon. Each trip costs another."}
  - {text: Squatter’s hole, cost: The squatter charges 150 credits a head and will describe the crew for 50.}
  - {text: Pigeon louvre, cost: "It is four metres up. Roll +TAC, or sixty pigeons go in ahead of the crew."}
  - {text: Old fuel hatch, cost: "A quick slide in, but no way back up. It leaves black handprints on everything."}

job/source:
  - {text: a cleaner sacked by text message, price: "three weeks’ back pay, 450 credits"}
  - {text: a fire inspector who never goes inside, price: a long lunch costing 200 credits}
  - {text: the courier who brings the night shift’s food, price: a day spent covering the round}
  - {text: an alarm fitter who was never paid, price: "the return of one control box, undamaged"}
  - {text: a sleepless pensioner across the road, price: a whole day of family photographs}
  - {text: the head guard’s former spouse, price: a wedding ring retrieved from the head guard}
  - {text: a planning clerk with a damp archive, price: "120 credits, or a day in the queue"}
  - {text: a burglar who tried it last year, price: a parcel smuggled into prison}
  - {text: the district rat catcher, price: a night holding the sack}
  - {text: an insurance surveyor with a gambling habit, price: 600 credits by the last race}
  - {text: a child who keeps losing a drone there, price: the rescue of three drones from the roof}
  - {text: the architect’s uncredited assistant, price: visible damage to the prize-winning frontage}
  - {text: a union organiser barred from the premises, price: a leaflet left in every room}
  - {text: the bartender at the guards’ local, price: settlement of a 350-credit tab}
  - {text: a temp who has worked everywhere, price: a forged degree certificate}
  - {text: an estate agent who sold the place twice, price: a 2-in-6 risk of being sold to the owner}
  - {text: a plumber who knows it from underneath, price: a 280-credit call-out fee}
  - {text: a rough sleeper who uses the warm vent, price: "a week in a hotel, 300 credits"}
  - {text: an emergency dispatcher on sick leave, price: "a doctor’s note, good for another month"}
  - {text: a rival crew’s sulking driver, price: a 3-in-6 risk that the rivals turn up too}
  - {text: the owner’s disinherited heir, price: a tenth of the take}
  - {text: a window cleaner with a good memory, price: 40 credits a window}
  - {text: a journalist whose story was spiked, price: a copy of whatever the crew finds}
  - {text: an outsourced help desk operator, price: a five-star rating and a day on hold}
  - {text: a street doctor who patches up the guards, price: a litre of blood (start the job 1 HP down)}
  - {text: a priest who hears the staff’s confessions, price: an oath that nobody will be hurt}
  - {text: a locksmith with shaking hands, price: a place on the crew for one last job}
  - {text: a bin diver who sorts by address, price: "90 credits a sack, unsorted"}
  - {text: an auditor who was told to stop asking, price: a photograph of the real accounts}
  - {text: a cab driver who takes the late shift home, price: the meter running all day}
  - {text: a salesperson for a rival security firm, price: a break-in humiliating enough to make the news}
  - {text: a detective who keeps files as a pension, price: "the crew’s real names, for the files"}
  - {text: an urban explorer with eleven followers, price: a risky appearance in the next video}
  - {text: the night manager’s lover, price: an alibi for last Thursday}
  - {text: a meter reader who hates dogs, price: one dog rehomed far away}
  - {text: an intern in the fourth unpaid year, price: a hot meal and 25 credits}
  - {text: a loan shark with clients on the staff, price: one debt collected during the break-in}
  - {text: a neighbour who is suing over the noise, price: a day in court as a witness}
  - {text: a retired guard who misses the place, price: a 1-in-6 risk of a fond call to old colleagues}
  - {text: a dealer in second-hand office drives, price: "500 credits for the crate, no refunds"}

job/exploit:
  - a leaked factory password, for 800 credits
  - a forged update notice, for 650 credits
  - a dead engineer’s login, for 900 credits and flowers
  - a police back door, for 1,500 credits
  - a student’s thesis project, for 300 credits and a pizza
  - a recalled test dongle, for 700 credits
  - a worm with one careful owner, for 550 credits
  - a stolen warranty key, for a tenth of the take
  - an unread bug report, for 400 credits
  - a poisoned invoice, for 600 credits
  - an army surplus icebreaker, for 1,200 credits
  - an infected karaoke file, for 350 credits
  - a tax inspector’s token, for 1,000 credits a night
  - a leap year glitch, for 450 credits
  - a syndicate’s skeleton key, for a favour on demand
  - a talking toy’s firmware, for 500 credits

job/prize:
  - title: The Other Books
    text: A junior partner wants the real accounts from ${site}. The auditors come at nine, and the false set has the junior partner’s name on every page.
    objective: the real accounts
    device: Ledger server
    does: holds both sets of accounts
    finish: Copy both sets, which takes 2 turns. The server then prints a receipt for the copy, slowly, naming the deck, in whichever room has the most people in it.
    tags: [data]
  - title: Eleven Missing Minutes
    text: A widow wants the footage of her husband’s accident at ${site}. The firm says he was on a break at the time. The recording is overwritten at dawn.
    objective: the accident footage
    device: Video archive
    does: holds ninety days of camera footage
    finish: Pull the original cartridge, since a copy is no use in court. Every monitor on the site goes blue, and one of tonight’s guards is in the footage.
    tags: [data]
  - title: Jubilee
    text: Forty debtors have pooled their last credits to have a loan book erased. It is kept at ${site} until morning, when it is sold to people with hammers.
    objective: the loan book
    device: Debt register
    does: holds the only record of 900 loans
    finish: Hold the device for 3 turns while it wipes. Each debtor gets a cheerful message as the balance clears, and some live near enough to come and celebrate.
    tags: [data]
  - title: Do Not Hire
    text: A welder who once asked about overtime has had no work for six years. She wants the blacklist kept at ${site} before it goes out to every other employer tomorrow.
    objective: the blacklist
    device: Personnel archive
    does: holds the blacklist and its informants
    finish: Copy the list and wipe it, a turn for each. Opening it suspends every badge on the site, so doors that were open for the staff swing shut and lock.
    tags: [data]
  - title: Where There’s a Will
    text: The founder of ${owner} will not last the night. A nephew wants the latest will out of ${site}, as he did much better in the one before.
    objective: the founder’s last will
    device: Notary terminal
    does: holds the signed will and its seal
    finish: Move the will onto a drive; it cannot be copied or erased. The other heirs are notified at once, and the nearest pulls up outside in 4 turns with a better offer.
    tags: [data]
  - title: Safe to Drink
    text: A school nurse wants the true results of the water tests at ${site}. The inquiry closes tomorrow, and her pupils’ teeth have started to glow.
    objective: the water test results
    device: Sample logger
    does: holds five years of unedited readings
    finish: Copy the readings and take the sealed jar that proves them. The jar sets off every smoke detector it passes under unless it is kept cold.
    tags: [data]
  - title: Advance Copy
    text: A bookmaker wants the result of Sunday’s election, which ${owner} is storing at ${site}. Betting closes at breakfast.
    objective: the election result
    device: Escrow server
    does: holds Sunday’s result, already certified
    finish: Read the figures and put back the seal, which takes 2 turns. If the guards can show that anyone was in this room, a different winner will be chosen.
    tags: [data]
  - title: Her Master’s Voice
    text: A singer sold her voice to ${owner} at nineteen. She wants the only model of it out of ${site} before it starts advertising laxatives tomorrow.
    objective: the voice model
    device: Media vault
    does: holds the master copy of a voice
    finish: Move the model onto a deck. It is too big to sit idle, and sings a chorus on every hazard roll of 3 until it is delivered.
    tags: [data]
  - title: Collateral
    text: A cellist wants her hands back. They are held at ${site} against a loan and go to auction at noon. The pair she has on loan cannot manage a spoon.
    objective: a pair of hands
    device: Cold locker
    does: releases pledged goods from cold storage
    finish: Get the hands onto ice within 8 turns. They are still switched on, and grab at door frames and sleeves when jolted.
    tags: [thing]
  - title: Grandmother
    text: A family wants its grandmother’s ashes, seized by ${owner} over an unpaid bill and shelved at ${site}. The ship for the old country sails at six.
    objective: the urn
    device: Seizure cage
    does: opens the cage of seized goods
    finish: There are three urns and the labels have fallen off. Take them all, or spend 2 turns on the paperwork. None of the lids fits well.
    tags: [thing]
  - title: The Last Lemon
    text: A chef wants the unpatented lemon tree that a director keeps at ${site}. The seed company has heard about it too, and is sending an incinerator in the morning.
    objective: the lemon tree
    device: Grow cabinet
    does: unlocks the cabinet and runs its lamps
    finish: Carry the tree out upright, pot and all. It takes two people, is taller than the doors and leaves a trail of leaves. Each of its five lemons is worth 100 credits.
    tags: [thing]
  - title: Exhibit A
    text: A councillor wants a pistol out of ${site}, where ${owner} has kept it for years to ensure good planning decisions. Tomorrow she means to vote no.
    objective: the councillor’s pistol
    device: Deposit drawer
    does: opens one numbered drawer at a time
    finish: Take the pistol without smudging the prints, which she wants to see. The drawer will not close empty, and starts to beep in 2 turns unless a gun goes back in.
    tags: [thing]
  - title: The Genuine Article
    text: A forger sold ${owner} a fake painting and by mistake delivered the real one. It is at ${site} until a valuer comes tomorrow. She would like them swapped.
    objective: the real painting
    device: Display case
    does: lifts the glass and stills the frame sensor
    finish: Hang the fake, which takes a turn and is still wet. The real one is two metres wide, cannot be rolled and will only leave by a proper door.
    tags: [thing]
  - title: Payday
    text: The staff of ${owner} have gone unpaid since spring. Their steward wants the cash box from ${site} before the directors fly out with it at dawn.
    objective: the directors’ cash box
    device: Floor safe
    does: draws the bolts on a safe in the floor
    finish: Lift out the box, which weighs 40 kg and bursts with dye if dropped. Any employee who sees it will want their share there and then.
    tags: [thing]
  - title: Notice Period
    text: An accountant who tried to resign is serving eleven years’ notice in a locked room at ${site}. Her husband wants her out before tomorrow’s transfer offshore.
    objective: the accountant
    device: Retention lock
    does: opens a cell and releases an ankle tag
    finish: Walk her out. She has not seen the sky for a year, freezes for a turn at the outer door, and will not leave without three box files of evidence.
    tags: [person]
  - title: Cold Storage
    text: A daughter wants her father, frozen and stored at ${site} by a firm that has since gone bust. The power to his tank is cut off at six.
    objective: the frozen father
    device: Cryo tank
    does: thaws and releases one sleeper
    finish: Thaw him for 3 turns, or wheel out a 200 kg tank. Awake, he is loud, naked and sure that he still owns the building.
    tags: [person]
  - title: The Spare
    text: A director of ${owner} keeps a clone at ${site}, for parts. The nurse who taught it to read wants it out before the director’s operation tomorrow.
    objective: the director’s clone
    device: Life support pod
    does: wakes the clone and opens the lid
    finish: Lead the clone out. It has never worn shoes and stops to read every sign. Guards take it for the director until it speaks.
    tags: [person]
  - title: Hostile Witness
    text: A defence lawyer wants the only witness to a shooting, who is a guest of ${owner} at ${site} until the trial is over. It ends tomorrow.
    objective: the witness
    device: Guest suite lock
    does: opens a comfortable cell
    finish: Persuade the witness to leave, with a roll +CRE or 500 credits. He has never eaten so well, and will shout for the guards if the escape looks like hard work.
    tags: [person]
  - title: Artificial Intelligence
    text: The famous computer that runs ${owner} is a man in a cupboard at ${site}. His sister wants him out before the buyers open it tomorrow.
    objective: the man in the computer
    device: Oracle cabinet
    does: unbolts the cabinet from outside
    finish: Help him out; his legs will not work for 3 turns. Questions keep arriving from head office, and security is alerted if two in a row go unanswered.
    tags: [person]
  - title: Remote Disconnection
    text: A tenants’ committee wants the machine at ${site} that locks people out of their flats. Rent falls due at dawn, and three hundred doors are on the list.
    objective: the eviction engine
    device: Lockout controller
    does: controls the front doors of 300 flats
    finish: Set every door to open, then burn out the controller, which takes 2 turns. The smoke reaches the detectors a turn later and the sprinklers start.
    tags: [machine]
  - title: Peace and Quiet
    text: The neighbours have clubbed together to silence a coin-mining rig hidden at ${site}. It has run for two years, and a second one is being wired to it tomorrow.
    objective: the mining rig
    device: Rig governor
    does: sets the rig’s speed and cooling
    finish: Stop the fans and let it cook for 3 turns. When it dies the site is silent for the first time in years, and all sneaking is at -1.
    tags: [machine]
  - title: Nanny
    text: A grown heir wants the robot that raised him, now in store at ${site}. It is to be wiped and sold in the morning as a car park attendant.
    objective: the nursery robot
    device: Charging cradle
    does: wakes the robot and undoes its clamps
    finish: Walk it out. It will not allow running, fibs or weapons, and stops for a turn to tend anyone who is hurt, on either side, healing 1d6.
    tags: [machine]
  - title: Rain Check
    text: A rooftop farmer wants one night of rain. The district’s cloud-seeding relay is at ${site}, and ${owner} has sold a dry week to a film crew. Her beans die tomorrow.
    objective: the weather relay
    device: Seeding relay
    does: launches the district’s rain rockets
    finish: Fire the rockets from the roof rack, which wakes everyone. The downpour starts in 3 turns, floods the road and adds 2 to Heat. Driving away in it takes a roll +RFX.
    tags: [machine]
  - title: Signed in Absence
    text: The chairman of ${owner} died in May, and a machine at ${site} has signed for him since. His secretary wants it to sign her pension before he is found tomorrow.
    objective: the signing machine
    device: Autopen
    does: signs anything in the chairman’s hand
    finish: Feed in her papers, which takes 2 turns and sounds like a sewing machine. The ink smears if folded in the next 3 turns. There is enough left for one more document.
    tags: [machine]
