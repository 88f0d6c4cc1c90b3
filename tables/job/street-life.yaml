# People and premises for when the crew wanders off (npc and place). Only scenes name people, with the slots keeper and visitor.

job/npc/role:
  - text: bartender
    grade: staff
    leans: nature
    doing: topping up the good bottle from the bad one
    wants: a regular walked home before he starts singing names
    offers: the back booth, and a cough when police come in
    knows: The precinct’s whole night shift drinks at the Drowned Rat on Fridays. From two until three, nobody answers calls.
  - text: fixer
    grade: thug
    leans: law
    doing: holding two calls and apologising to each for the other
    wants: a crew by midnight, having already spent the advance
    offers: an introduction to anyone in the district, for a tenth
    knows: Somebody at the ferry office is hiring two crews for every job, and paying whichever comes back.
  - text: fence
    grade: thug
    leans: death
    doing: filing an inscription off a wedding ring
    wants: a too-famous painting out of the flat tonight
    offers: a third of what anything is worth, in cash, now
    knows: The stall under the clock tower that pays best for stolen goods is run by the police.
  - text: street doctor
    grade: staff
    leans: nature
    doing: eating crisps with the forceps
    wants: two litres of blood, any colour, by morning
    offers: ${much-health} of stitching, and a false name on the chart
    knows: The free vaccine at the tram depot contains a tracker. A fridge magnet held over it overnight kills it.
  - text: cop
    grade: guard
    leans: law
    doing: writing a ticket for a car that is on fire
    wants: one easy arrest before the shift ends; a volunteer would do
    offers: ten minutes alone with the patrol car’s terminal
    knows: Tannery Row is being raided at dawn. The warrant has the house number left blank.
  - text: detective
    grade: guard
    leans: death
    doing: rereading a closed file, held together with tape
    wants: one witness to the Lock Street drowning who will sign
    offers: a look at whatever the precinct has on you
    knows: Three people pulled from the canal this year had the same dentist, above the Lock Street chemist’s.
  - text: security guard
    grade: guard
    leans: law
    doing: doing the rounds in slippers, boots in hand
    wants: a small, staged break-in, to foil before the redundancies
    offers: a spare uniform, and tomorrow’s rota
    knows: One firm fitted every shutter on the high street. The engineer’s code is still 1966.
  - text: taxi driver
    grade: staff
    leans: nature
    doing: sponging the back seat and trying not to look
    wants: last night’s passenger found; he left a leg
    offers: one ride anywhere, with the meter and tracker off
    knows: The toll cameras on Sugar Bridge cannot read a wet number plate.
  - text: hacker
    grade: staff
    leans: nature
    doing: cooling an overworked deck with a bag of frozen peas
    wants: somebody with legs to plug this into the town hall
    offers: one record altered, if it is a boring one
    knows: The dead phone box on Cable Street is wired in behind the police firewall.
  - text: gang member
    grade: thug
    leans: nature
    doing: respraying a threat, having been told about the spelling
    wants: to look dangerous in front of the boss, just once
    offers: safe passage for six streets, and a go on the bike
    knows: The truce between the Deacons and the Wet Dogs ends at Saturday’s funeral. Both have ordered extra coffins.
  - text: landlord
    grade: staff
    leans: law
    doing: measuring a cupboard to see if it sleeps two
    wants: a tenant’s enormous dog served with notice
    offers: a room for a week, off the register
    knows: Gasworks Buildings is listed as demolished. It still has power and water, and no warrant can name it.
  - text: priest
    grade: staff
    leans: death
    doing: rehearsing a eulogy with gaps left for the name
    wants: four bearers for a man nobody liked
    offers: a bed in the vestry, and an alibi under oath
    knows: The crypt of St Brendan’s opens into the metro. The sexton takes 20 ${currency} a head.
  - text: clerk
    grade: staff
    leans: law
    doing: stamping a stack of refusals, and wincing at each
    wants: one misfiled form put back before the audit
    offers: any permit, backdated, in a plausible ink
    knows: Plans of every building are public at the Works Office. Ask for drainage, and nobody logs your name.
  - text: journalist
    grade: staff
    leans: nature
    doing: dictating an eyewitness account of a riot booked for tomorrow
    wants: one true story, with documents, before turning forty
    offers: a press pass, or a rumour on the front page
    knows: The councillor for this ward died in March. Her office is still voting, and selling the votes.
  - text: mechanic
    grade: brute
    leans: nature
    doing: hitting a small part with a large hammer, precisely
    wants: a customer’s van stolen back until the bill is paid
    offers: an ugly, fast car until Monday
    knows: Patrol cars here shut down for a safety check if their back bumper is tapped twice.
  - text: child
    grade: staff
    leans: nature
    doing: charging drivers to mind their cars, successfully
    wants: a grown-up to pose as a parent at school tomorrow
    offers: six small lookouts, paid in sweets
    knows: You can get from the school roof to the river without touching the street. The planks are chalked blue.
  - text: executive
    grade: staff
    leans: law
    doing: trying to buy a coffee with share options
    wants: to be kidnapped until after Thursday’s board meeting
    offers: a car that checkpoints salute, for one night
    knows: Everything east of the tramline has been sold. The water goes off on the first, to encourage people.
  - text: lawyer
    grade: staff
    leans: law
    doing: billing three clients for the same sandwich
    wants: a summons put into a gang boss’s actual hand
    offers: one of you out of the cells by breakfast
    knows: The night magistrate on Bell Street dismisses every case still waiting at four, to catch her tram.
  - text: dealer
    grade: thug
    leans: death
    doing: sorting pills by colour, for want of other information
    wants: yesterday’s batch bought back before anybody takes it
    offers: two doses that put a large adult to sleep
    knows: The guards at the bonded warehouse buy stimulants on Mondays. By Sunday night they sleep standing up.
  - text: bouncer
    grade: brute
    leans: law
    doing: revising for a midwifery exam between refusals
    wants: an hour’s cover, and no questions about the flashcards
    offers: your names on any guest list in the district
    knows: The weapon scanners at the Pier Road clubs are empty plastic, apart from the one at the Alhambra.
  - text: courier
    grade: staff
    leans: nature
    doing: running on the spot so the app sees movement
    wants: this warm parcel delivered, while they sit down
    offers: a jacket and box that get into any lobby
    knows: Tradesmen’s door codes are pencilled under the bell push, all along the Crescent. Couriers keep them up to date.
  - text: pilot
    grade: contractor
    leans: nature
    doing: sobering up to a timetable
    wants: a clean urine sample by six
    offers: one pick-up from any roof, waiting ninety seconds
    knows: Air traffic radar has a hole over the crematorium whenever the ovens are on.
  - text: bounty hunter
    grade: contractor
    leans: death
    doing: holding a photograph up beside passers-by
    wants: somebody unthreatening to knock on a door
    offers: a day’s head start, when your name comes up
    knows: The safe house over the Pump Street bakery sells its guest list every Friday.
  - text: arms dealer
    grade: contractor
    leans: death
    doing: wrapping a shotgun as a birthday present
    wants: a new model tried in earnest, and honestly reviewed
    offers: the loan of anything that fits a golf bag
    knows: Gunshot sensors are switched off round the fish market during the auction, on account of the gavel.
  - text: forger
    grade: staff
    leans: law
    doing: ageing a birth certificate in weak tea
    wants: a real police badge to copy, for an hour
    offers: papers that will pass twice
    knows: The tram gates flag any identity card without a debt on it. Real people owe money.
  - text: beggar
    grade: staff
    leans: death
    doing: rebooting a card reader hung on a string
    wants: to get their pitch back from a charity’s robot
    offers: a list of everyone who passed today, by shoes
    knows: The flower van outside the post office has been there nine days. Four people sleep in it, in shifts.
  - text: street vendor
    grade: staff
    leans: nature
    doing: turning skewers, and changing the sign from CHICKEN to MEAT
    wants: the licensing inspector kept busy until the lunch rush ends
    offers: a cart to stand behind, on any corner
    knows: The protection money goes round in a green pram, on Wednesdays at noon. The grandmother pushing it is armed.
  - text: bodyguard
    grade: elite
    leans: law
    doing: standing between an empty chair and the window
    wants: their client found before anybody learns he is missing
    offers: one evening at your shoulder, armed
    knows: The water tower overlooks every smart doorway in the district. Somebody has left a mattress and a tripod there.
  - text: assassin
    grade: elite
    leans: death
    doing: doing a crossword, facing the door
    wants: a warning passed to a target they have grown to like
    offers: the name of whoever last asked your price
    knows: Killings are ordered through the lost-cat notices at the tram stop. The reward is the fee, in thousands.
  - text: soldier
    grade: contractor
    leans: law
    doing: eating a cream cake very fast, back to the wall
    wants: civilian clothes, before the leave pass runs out
    offers: two smoke grenades, already written off
    knows: The army rehearses storming this district on a full-size copy. The real date is the ninth.
  - text: smuggler
    grade: thug
    leans: nature
    doing: walking stiffly, in a coat that cheeps
    wants: forty live chicks carried through one checkpoint
    offers: room for one person behind a false bulkhead
    knows: The customs dog at the East Gate lost its sense of smell last winter. Its handler covers for it.
  - text: pickpocket
    grade: staff
    leans: nature
    doing: putting a wallet back, with a little extra, out of pity
    wants: a stolen detonator returned to its owner, unnoticed
    offers: any one pass, lifted to order
    knows: Emptied wallets go down the grating outside the station. There are hundreds down there, with the door passes still in.
  - text: nurse
    grade: staff
    leans: nature
    doing: sleeping upright, with a timer set for four minutes
    wants: a patient hidden until the implant bailiffs give up
    offers: scrubs, a lanyard and a loaded sedative
    knows: The General reports every gunshot wound, unless the patient says it happened at a company team-building day.
  - text: paramedic
    grade: guard
    leans: death
    doing: hosing down a stretcher and whistling
    wants: an uninsured casualty moved somewhere that counts as a workplace
    offers: one trip across town with the siren on
    knows: Gold-plan ambulances reach Regent Hill in three minutes, and shoot whoever is standing nearest the subscriber.
  - text: undertaker
    grade: staff
    leans: death
    doing: guessing the height of passers-by, and noting it down
    wants: mourners for the three o’clock, able to cry
    offers: a death certificate, with the name left blank
    knows: Half the niches in the Eastern Cemetery are let as lockers. The ones with plastic tulips hold guns.
  - text: cleaner
    grade: staff
    leans: law
    doing: piecing together a shredded letter, for the ending
    wants: eleven weeks’ wages, out of an agency with no address
    offers: a tabard and bucket, which nobody has ever challenged
    knows: Offices on Exchange Street turn off their motion sensors from four until five, because of the cleaners.
  - text: cook
    grade: brute
    leans: nature
    doing: shouting at a supplier, cleaver in the gesturing hand
    wants: one real onion, whatever it takes
    offers: an extra ingredient in anybody’s dinner
    knows: The empty shop on Vine Street orders thirty dinners a night, and one with the food cut up small.
  - text: waiter
    grade: staff
    leans: law
    doing: practising a sneer in the back of a spoon
    wants: a councillor’s four-year-old bill collected
    offers: the table next to anybody you like
    knows: The police commander and the gang boss dine together at Orsolya’s on Tuesdays. Neither brings a guard.
  - text: receptionist
    grade: staff
    leans: law
    doing: telling a caller that everyone is in a meeting, tearfully
    wants: a persistent admirer put off for good
    offers: a real appointment with anybody, tomorrow at ten
    knows: Visitor badges from the business park expire by fading. Kept in a freezer, they last for months.
  - text: musician
    grade: staff
    leans: nature
    doing: whistling round the notes that a label owns
    wants: their own left hand back from the pawnshop
    offers: a way into any party, carrying the amplifier
    knows: The sound sensors in the underpass fine you for copyright tunes. Sing one, and a drone comes in a minute.
  - text: escort
    grade: staff
    leans: nature
    doing: reading up on cement, for tonight’s client
    wants: a client’s frightening gift returned, with a firm no
    offers: a plus-one to anything, and coaching on the forks
    knows: The deputy governor keeps a flat at 9 Lime Court, to run model trains in. His work terminal is there.
  - text: gambler
    grade: thug
    leans: death
    doing: tossing a coin to decide whether to eat
    wants: a stake of 200 ${currency}, for a certainty
    offers: a seat at a private game, beside somebody important
    knows: The favourite in Saturday’s fight at the Corn Exchange will fall in round three. Nobody has told him yet.
  - text: debt collector
    grade: brute
    leans: law
    doing: rehearsing a threat from a laminated card
    wants: somebody else to do the old lady at number six
    offers: one debt lost down the back of the system
    knows: The district’s loan records are on one server, over the carpet shop. The backup was repossessed.
  - text: politician
    grade: staff
    leans: law
    doing: shaking hands with a queue that is for something else
    wants: to be shot at, inaccurately, before polling day
    offers: one phone call to the police, on your behalf
    knows: The flood wall at Eel Stairs is painted foam. The spring tide is in nine days.
  - text: scientist
    grade: staff
    leans: death
    doing: taking their own pulse and looking at a leaking flask
    wants: a freezer, quickly, and no questions
    offers: anything analysed overnight, on the company’s machines
    knows: The tap water has had a calming agent in it since June. The trial ends, abruptly, on Friday.
  - text: engineer
    grade: staff
    leans: law
    doing: listening to a wall through a screwdriver
    wants: anybody at all to read their report
    offers: a ten-minute power cut, on the street of your choice
    knows: The whole district runs through one fuse box behind the bingo hall. The main fuse is a spoon.
  - text: docker
    grade: brute
    leans: nature
    doing: peeling an orange from a consignment marked BEARINGS
    wants: the strike fund fetched back from the treasurer’s wedding
    offers: one container mislaid for a day, with you in it
    knows: A blue container on Pier Four has had air holes drilled in it, from the inside.
  - text: scavenger
    grade: thug
    leans: death
    doing: dragging a live police drone along in a pillowcase
    wants: help lifting a safe out of the canal
    offers: nearly any spare part, slightly wet
    knows: Company rubbish waits a night at the Cinder Lane tip before burning. The confidential sacks are the pink ones.
  - text: teacher
    grade: staff
    leans: law
    doing: marking essays, all by the same machine
    wants: a bright pupil talked out of joining a gang
    offers: a word with any local thug, who still fears them
    knows: The gangs’ lookouts are all in school on Thursday mornings, because of the free hot dinner.
  - text: student
    grade: staff
    leans: nature
    doing: renting out their eyes by the hour, and bumping into things
    wants: an interview with real criminals, for a dissertation
    offers: a university login, and forty friends who enjoy a protest
    knows: The college workshop prints anything overnight, unchecked, provided the file is labelled as sculpture.
  - text: spy
    grade: contractor
    leans: law
    doing: feeding pigeons, one of which is taking the message
    wants: to learn whether their country still exists
    offers: a very good bug, and a passport that nearly fits
    knows: Three agencies use the loose brick behind the library as a dead drop. They have started a rota.
  - text: informer
    grade: staff
    leans: death
    doing: tying a shoelace near somebody else’s conversation
    wants: anything to tell the sergeant by six; it needn’t be big
    offers: one lie, delivered to the police as gospel
    knows: The police pay their informers in person, in the back row of the Roxy, at Monday’s matinee.
  - text: gang boss
    grade: contractor
    leans: death
    doing: judging a dispute about a hedge, with a pistol out
    wants: outsiders to find which of the family is talking
    offers: twenty people with bats, for one hour
    knows: Nobody may be touched inside the Salt Street baths. The last person who tried is under the new tiling.
  - text: mercenary
    grade: contractor
    leans: death
    doing: photographing a bullet hole for an expenses claim
    wants: back pay from the side that lost
    offers: one firefight at cost, if it is local
    knows: The armoured vans on Mint Street have carried no ammunition since the firm missed a payment.
  - text: shopkeeper
    grade: staff
    leans: law
    doing: repricing the tins, for the second time today
    wants: to pay protection to one gang only
    offers: goods on tick, and the door camera’s last week
    knows: The cellars on Market Parade were knocked through during the riots. You can walk from the butcher’s to the bank.
  - text: tattooist
    grade: thug
    leans: nature
    doing: turning a name into a fairly convincing octopus
    wants: a client found, who left with half a map
    offers: gang marks that pass inspection and wash off
    knows: Three dots behind the ear get you into the Wet Dogs’ cellar. The police copy has four.
  - text: drone operator
    grade: staff
    leans: death
    doing: flying a war abroad from a tablet, on lunch break
    wants: somebody to take the controls while they ring home
    offers: an hour’s view of any rooftop
    knows: Police drones all roost on the multi-storey car park when it hails, or when the forecast says it will.
  - text: celebrity
    grade: staff
    leans: nature
    doing: hiding behind dark glasses with their own name on
    wants: one evening out that the sponsors cannot hear
    offers: a screaming crowd, at any address, in ten minutes
    knows: Cameras on Regent Hill must blur anyone wearing a talent agency’s pin. The Palladium’s cloakroom has a jarful.
  - text: pensioner
    grade: staff
    leans: death
    doing: watching the street and keeping a written score
    wants: an escort to an old enemy’s funeral, to make sure
    offers: a spare room, and forty years of everybody’s business
    knows: The old pneumatic post still runs from the library basement to every bank. It takes anything up to a kilo.
  - text: android
    grade: brute
    leans: law
    doing: queuing to renew their own licence, as equipment
    wants: a human to sign as owner, and then go away
    offers: a night’s heavy lifting, with the log turned off
    knows: The street-sweeping machines have a union. They will block any road for somebody who asks politely and brings oil.

job/npc/anyone:
  - text: counting the same few coins, in case
    grade: staff
    leans: death
    wants: 80 ${currency} before the shop takes back their kidney
    offers: a day’s work, and no curiosity
    knows: The cash machine on Eel Street pays out twice during the midnight update. A gang runs the queue.
  - text: arguing with an automated helpline, in a level voice
    grade: staff
    leans: law
    wants: proof that they are alive, witnessed by two strangers
    offers: the use of a legally dead person’s name
    knows: Anyone reported dead at the Bell Street registry drops off the cameras’ watch list for a week.
  - text: holding a cold can against a new black eye
    grade: thug
    leans: nature
    wants: company on the walk home
    offers: a sofa for the night, and a way out over the roofs
    knows: The Wet Dogs have moved their toll to the footbridge. They take shoes from those who cannot pay.
  - text: feeding a stray cat from their own lunch
    grade: staff
    leans: nature
    wants: the cat smuggled past a landlord
    offers: the key to a lock-up that nobody else remembers
    knows: The strays all sleep on one manhole in Dyers’ Yard. There is an unlicensed server farm under it.
  - text: practising a resignation speech under their breath
    grade: staff
    leans: nature
    wants: somebody to stand behind them and look expensive
    offers: their work keys, which they will not be needing
    knows: The business park’s guards change firms at midnight on Sunday. Neither contract covers the first hour.
  - text: scrubbing at a stain on one sleeve
    grade: thug
    leans: death
    wants: to have been with you since eight o’clock
    offers: the same alibi in return, whenever you like
    knows: There is a body in the salt bin on Chapel Hill, with a police pass still round its neck.
  - text: carrying a birthday cake with enormous care
    grade: staff
    leans: nature
    wants: guests, since nobody has replied
    offers: cake, and a cousin in whatever trade you need
    knows: The community hall shares a plasterboard wall with the police evidence store. It hires out at 30 ${currency} an hour.
  - text: reading an eviction notice for the fourth time
    grade: staff
    leans: law
    wants: the bailiffs delayed until a wardrobe is downstairs
    offers: an empty flat, until the locks are changed
    knows: Bailiffs’ master keys open every door in the Harmony blocks. They leave the spare in the van.
  - text: trying to sneeze out an advert
    grade: staff
    leans: nature
    wants: a cheap implant switched off by somebody with steady hands
    offers: 150 ${currency}, and tears of gratitude
    knows: The billboards on Station Road log every face, and sell the list to anybody for 40 ${currency}.
  - text: waiting for somebody, with wilting flowers
    grade: staff
    leans: death
    wants: an address checked, and the truth told gently
    offers: two tickets for the night train, unused
    knows: People who take the well-paid night work at Cold Store Nine write home once, all in the same words.
  - text: changing a dressing, badly, with their teeth
    grade: thug
    leans: death
    wants: a doctor who keeps no records
    offers: a pistol that they never want to see again
    knows: The vet on Hope Street treats people after six. Bring an animal, for the camera.
  - text: collecting signatures against a demolition
    grade: staff
    leans: law
    wants: six more names; they need not be yours
    offers: a crowd with placards, wherever you say
    knows: The charges are already laid in the old Tivoli. The watchman sleeps beside the detonator.
  - text: eating noodles out of the packet, dry
    grade: staff
    leans: nature
    wants: a hot meal, sitting down
    offers: a guided walk round every camera in the district
    knows: The temple kitchen on Rope Walk feeds anybody at six. Half the district’s wanted list is in the queue.
  - text: checking the street behind them in a window
    grade: guard
    leans: law
    wants: to know who is following them, and why
    offers: 200 ${currency}, and a coat that turns inside out
    knows: Plain-clothes police here are all issued the same brown shoes.
  - text: selling raffle tickets for their own operation
    grade: staff
    leans: death
    wants: the last twenty tickets sold, by whatever means
    offers: first prize, a motorbike, to whoever you say
    knows: The implant clinic on Garnet Road resells what it takes out. The previous owners’ door codes are still on them.
  - text: mending a shoe with tape
    grade: staff
    leans: law
    wants: respectable clothes for an interview at three
    offers: a friend on the inside, if they get the job
    knows: The agency on Mill Lane sends temps into any firm in town, same day, and never checks a reference.
  - text: laughing at a message, then sitting down suddenly
    grade: staff
    leans: nature
    wants: an escort to collect a lottery win
    offers: a twentieth of it, which comes to 400 ${currency}
    knows: The kiosk by the station tips off muggers about winners, for a share.
  - text: jogging a borrowed baby, who is unimpressed
    grade: staff
    leans: nature
    wants: the parent found, who said five minutes
    offers: a pram, which no checkpoint has ever searched
    knows: Snatch squads are working the tram stops, filling a prison labour order. They need eleven more.
  - text: taping a missing-person poster over an older one
    grade: staff
    leans: death
    wants: their brother’s last night traced
    offers: everything in his room, including some burglar’s tools
    knows: The night bus makes one stop that is not on the map, inside the Amalgamated Foods compound.
  - text: doing the exercises that their insurer insists on
    grade: staff
    leans: law
    wants: their fitness tracker taken for a long run
    offers: a tracker’s proof that you were elsewhere, jogging
    knows: Police leave the towpath alone after dark. Their insurance stops at the bottom of the steps.
  - text: glaring at a parked car, brick in hand
    grade: thug
    leans: nature
    wants: to be talked out of it, or helped
    offers: the owner’s address, habits and alarm code
    knows: Cars with a yellow permit belong to the Deacons. Nobody tows them, searches them or locks them.
  - text: listening to the police channel, for the company
    grade: staff
    leans: law
    wants: to be in on a real job, in a small way
    offers: a call whenever your description goes out
    knows: When the dispatcher says “weather”, a corporate squad is coming, and the police have ten minutes to be elsewhere.
  - text: saying goodbye to people, one at a time
    grade: staff
    leans: death
    wants: an apology delivered after their boat has gone
    offers: a season ticket, and a flat paid up until Sunday
    knows: A gravel barge leaves Eel Stairs at four each morning. The skipper takes 300 ${currency} and no luggage.
  - text: shaking a vending machine that has kept their money
    grade: thug
    leans: law
    wants: justice, to the value of 3 ${currency}
    offers: loyalty out of all proportion
    knows: The vending machines in the metro record conversations. The soup ones are broken, so people do business beside those.

job/npc/look:
  - A funeral suit, worn daily since, and going at the knees.
  - One chrome arm, in a hand-knitted cover.
  - Second-hand eyes, one still set to the last owner’s prescription.
  - A clear plastic raincoat over three cardigans.
  - Forehead let to a noodle company; the logo is peeling.
  - Tiny, upright and smelling strongly of peppermint.
  - Beautiful teeth, a size too large.
  - Grey plait to the waist, with a data cable woven in.
  - Hospital wristbands, five of them, worn as jewellery.
  - A famous actor’s face, the budget version.
  - Huge, stooped, and scarred across the scalp by door frames.
  - Motorcycle leathers and carpet slippers.
  - Pale stripe round the neck, where a lanyard used to be.
  - A filter mask with lipstick on it.
  - Fingers stained blue to the second knuckle.
  - Armoured vest covered in a child’s stickers.
  - Sunburnt on one side, from sleeping beside a billboard.
  - Immaculate white gloves; everything else is filthy.
  - A steel jaw, with a fridge magnet on it.
  - Shaved head, and a skull socket stopped with a wine cork.
  - Fur coat, patched with bath mat.
  - Four names tattooed on one forearm, three crossed out.
  - Round, quick and jingling with keys.
  - Spectacles mended with fuse wire, over perfectly good artificial eyes.
  - A rat asleep in the breast pocket.
  - Last year’s glowing hair, growing out brown.
  - Running blades, with socks on.
  - An army greatcoat, darker where the badges were.
  - Freckles in a perfect grid.
  - Gold sari, steel toecaps and a pencil behind each ear.
  - Nicotine patches up both arms, like scales.
  - Football shirt of a town now under water.
  - A nose broken twice, in opposite directions.
  - Sharp suit, with the shop’s security tag still attached.
  - Trails an oxygen bottle on a shopping trolley.
  - Eyebrows drawn on in a hurry, one astonished.
  - Silk headscarf, and forearms like a stevedore’s.
  - New skin on one cheek, shiny as ham.
  - Wears a battery pack, and always stands near a socket.
  - Plain, tidy and damp, as if recently rinsed.

job/npc/voice:
  - Mouths the harmless words and says the incriminating ones aloud.
  - Calls everybody “captain”, with varying amounts of respect.
  - Repeats your last three words before answering.
  - Speaks very slowly, and starts again if interrupted.
  - Apologises before, during and after every sentence.
  - Numbers each point, and loses count at three.
  - Quotes their mother as the final authority.
  - Breaks off to read out a sponsor’s message, miserably.
  - Talks with a full mouth, pointing with the food.
  - Answers in one word. Two, for friends.
  - Booms, as if across a factory floor.
  - Says “allegedly” after everything, including their own name.
  - Finishes your sentences, wrongly.
  - Laughs just before giving bad news.
  - "Uses “we”, like a nurse: “Have we been shot?”"
  - Never quite moves their lips.
  - Starts proverbs and cannot find the end of them.
  - Gives the price of everything mentioned.
  - Hoarse, and rations words with a hand on the throat.
  - Keeps shushing somebody in their earpiece.
  - Swears with the names of vegetables.
  - Asks your name, then uses it in every sentence.
  - Sighs first, as though you had asked twice already.
  - Gabbles, stops dead, and says, “Forget I said that.”
  - "Speaks like a police statement: “I then proceeded to lunch.”"
  - Soft, kind and unhurried, especially when making threats.
  - Ends each statement with “yes?” and waits for one.
  - Nods along for three seconds while a translator catches up.
  - Corrects your grammar, even at gunpoint.
  - Says “long story short”, then tells the long one.

job/npc/secret:
  - Reports to a police sergeant every Thursday, and is running out of things to say.
  - Is living under a dead cousin’s name. The cousin’s creditors have just noticed.
  - Owes 4,000 ${currency} to a gang, who would accept the crew’s address instead.
  - Has an eye that streams to a market research firm, which sells to anybody.
  - Keeps a runaway company heir in the airing cupboard, and has grown fond of the brat.
  - Saw a killing last week, and recognised the uniform.
  - Is very rich, through a banking error, and too frightened to spend any of it.
  - Cannot read, and will agree to any document sooner than say so.
  - Has two families, four streets apart. Both are expecting them for the same holiday.
  - Started the tenement fire that everybody blames on the landlord.
  - Has six weeks to live, and would like to be used for something spectacular.
  - Lost a job because of one of the crew, and is waiting to be recognised.
  - Carries a stolen file in a back tooth. It aches near its owner’s buildings.
  - Writes the anonymous gossip feed that the whole district reads. The crew will be in tonight’s.
  - Deserted from a company army, and still obeys any order given in the right tone.
  - Pays a neighbour’s rent in secret, having driven the car that hit him.
  - Sleepwalks for an odd-jobs app, and woke today with skinned knuckles.
  - Is a gang boss’s favourite child. Anybody who hurts them has about a day.
  - Has sold the same kidney to three buyers, for delivery next month.
  - Draws the pension of a grandfather who is in the chest freezer. An inspector calls on Friday.
  - Found a bag of guns, and has been selling them one at a time. The owner is buying.
  - Is organising a general strike, and carries the list of members in one shoe.
  - Takes every line from an AI in their ear, which has started asking for favours.
  - Has never been registered anywhere. Scanners read them as furniture.
  - Gave evidence that jailed an innocent woman. She gets out tomorrow.
  - Is a paid stand-in. The real one went on holiday two years ago.
  - Grows real tomatoes on a roof, in breach of eleven patents.
  - Was once a child star, and will do nearly anything to stop you singing the jingle.
  - Has a key to the precinct’s back door, and lets one prisoner out every New Year.
  - Is going blind, one unpaid instalment at a time, and gets about by counting steps.
  - Smuggles debtors out of the city, and has one waiting with no driver.
  - Wears a wire, but has not been able to afford batteries since spring.
  - Used to design vault locks, and left the same flaw in all of them.
  - Means to rob their employer on Sunday, with a plan that will get them killed.
  - Has a court-ordered implant that calls the police whenever their pulse passes 140.
  - Killed somebody for money, once, and has just been sent a second envelope.
  - Is one of nine clones. Another of them is wanted for armed robbery.
  - Forges cheerful letters from a dead friend to the friend’s mother. She wants to visit.
  - Has been digging towards a bank for three years, and is four metres short.
  - Has nothing to hide, is ashamed of it, and hints at crimes that others will want avenged.

job/place-kind:
  - text: bar
    rooms:
      - {name: Bar, furniture: "counter, round-table, card-table, speaker"}
      - {name: Cellar, furniture: "barrel, crate, shelf"}
      - {name: Snug, furniture: "card-table, armchair, safe"}
  - text: noodle shop
    rooms:
      - {name: Counter, furniture: "counter, stove, table, chair"}
      - {name: Kitchen, furniture: "stove, sink, workbench, shelf"}
      - {name: Cold store, furniture: "shelf, sack, tank"}
  - text: pawnshop
    rooms:
      - {name: Shop, furniture: "counter, shelf, cage, plinth"}
      - {name: Pledge store, furniture: "stacks, luggage, crate"}
      - {name: Strongroom, furniture: "safe, desk, cabinet"}
  - text: clinic
    rooms:
      - {name: Waiting room, furniture: "seats, counter, vending, plant"}
      - {name: Surgery, furniture: "bed, machine, sink, cabinet"}
      - {name: Recovery room, furniture: "bunk, tank, locker"}
  - text: garage
    rooms:
      - {name: Workshop, furniture: "car, workbench, barrel, machine"}
      - {name: Parts store, furniture: "shelf, crate, pallet"}
      - {name: Spray booth, furniture: "car, fan, barrel"}
  - text: capsule hotel
    rooms:
      - {name: Capsule hall, furniture: "bunk, counter, locker, vending"}
      - {name: Washroom, furniture: "sink, toilet, bench"}
      - {name: Luggage room, furniture: "luggage, locker, shelf"}
  - text: laundrette
    rooms:
      - {name: Machine room, furniture: "machine, bench, vending, counter"}
      - {name: Drying room, furniture: "washing, fan, sack"}
      - {name: Mending room, furniture: "workbench, shelf, safe"}
  - text: arcade
    rooms:
      - {name: Games floor, furniture: "slots, screen, counter, vending"}
      - {name: Immersion room, furniture: "login-chair, rack, sofa"}
      - {name: Repair room, furniture: "workbench, terminal, crate"}
  - text: shrine
    rooms:
      - {name: Shrine, furniture: "altar, bench, plinth, plant"}
      - {name: Vestry, furniture: "cabinet, table, safe"}
      - {name: Urn room, furniture: "pigeonholes, plinth, shelf"}
  - text: gym
    rooms:
      - {name: Training floor, furniture: "cage, machine, bench, sack"}
      - {name: Changing room, furniture: "locker, bench, sink"}
      - {name: Treatment room, furniture: "bed, cabinet, bath"}
  - text: bathhouse
    rooms:
      - {name: Baths, furniture: "pool, bath, bench, plant"}
      - {name: Changing room, furniture: "locker, bench, counter"}
      - {name: Boiler room, furniture: "tank, generator, barrel"}
  - text: flat
    rooms:
      - {name: Living room, furniture: "sofa, screen, table, stove"}
      - {name: Bedroom, furniture: "double-bed, cabinet, luggage"}
      - {name: Bathroom, furniture: "bath, toilet, sink, washing"}
  - text: office
    rooms:
      - {name: Front office, furniture: "cubicle, desk, printer, plant"}
      - {name: Manager’s office, furniture: "boss-desk, safe, cabinet"}
      - {name: File room, furniture: "stacks, rack, crate"}
  - text: gun shop
    rooms:
      - {name: Shop, furniture: "gun-rack, counter, cage, shelf"}
      - {name: Range, furniture: "bench, sack, barrel"}
      - {name: Workshop, furniture: "workbench, safe, crate, printer"}

job/place/bar/name:
  - The Severance
  - Mama Okoro’s
  - The Dog & Modem
  - Last Orders
  - The Working Late
  - Bar Zugzwang
  - The Honest Measure
  - Três Irmãs

job/place/bar/look:
  - The counter is an airliner’s wing. Regulars hang their artificial arms on hooks by the door, as a promise of good behaviour.
  - Photographs of barred customers cover three walls. Most of them are in tonight.
  - Six stools stand under a railway arch. Everybody lifts their glass, without looking up, just before each train.
  - High tide comes up through the floor twice a day. The furniture is on bricks, and drinks are half price to paddlers.

job/place/bar/keeper:
  - text: publican
    grade: brute
    leans: law
    doing: ruling a line under somebody’s slate
    wants: three old tabs collected, with no bones broken
    offers: the snug for a night, and a deaf ear
  - text: bartender
    grade: staff
    leans: nature
    doing: inventing a cocktail to use up the blue stuff
    wants: a brave opinion
    offers: who has been drinking with whom
  - text: retired safecracker
    grade: thug
    leans: death
    doing: opening a jar of eggs by ear
    wants: news of the old gang, even bad
    offers: advice on any lock that you can describe
  - text: brewery’s manager
    grade: staff
    leans: law
    doing: timing each customer against a target
    wants: a full house when the area director calls
    offers: a receipt that puts you here all night

job/place/bar/visitor:
  - text: off-duty cop
    grade: guard
    leans: death
    doing: drinking with their badge face down
    wants: somebody to hear what happened on Tuesday
    offers: the name on a sealed warrant
  - text: sacked accountant
    grade: staff
    leans: law
    doing: sharing a table with a box of desk things
    wants: revenge, within reason
    offers: a pass that works until midnight
  - text: darts hustler
    grade: thug
    leans: nature
    doing: losing carefully
    wants: a partner who looks drunk
    offers: half the takings, and a very accurate arm
  - text: jilted fiancé
    grade: staff
    leans: nature
    doing: working through champagne meant for eighty
    wants: the ring fetched back
    offers: a honeymoon suite, paid for until Sunday
  - text: old mercenary
    grade: contractor
    leans: death
    doing: buying a round for five empty chairs
    wants: help with drinking it
    offers: a crate of kit that five people no longer need

job/place/bar/scene:
  - ${visitor} has rung the bell that buys the house a round, thinking it was for service. ${keeper} wants 300 ${currency}, and has bolted the door with everybody inside.
  - ${keeper} has confiscated a grenade from ${visitor}, who kept the pin and has now dropped it. Roll ${wits-check} to find it before a hand gets tired; the blast does ${deadly-harm}.
  - It is quiz night, and ${visitor} needs a team. The prize is 200 ${currency}. ${keeper} mentions that the usual winners are a gang, who take it hard.
  - ${visitor} has drunk from a glass meant for somebody else, and is turning grey. ${keeper} offers 250 ${currency} for a cure within the hour, and no ambulance.
  - A wake is under way, with the deceased propped at the bar. ${keeper} and ${visitor} both claim his boots, which hold 500 ${currency}. Whoever settles it gets a fifth, and an enemy.
  - ${keeper} will wipe the slate if anyone outdrinks the house android. ${visitor} begs for a champion, and offers a favour. Roll ${force-check}, or wake tomorrow owing the whole slate.

job/place/bar/back:
  - A **still** made from a dialysis machine. Its product burns through a padlock in a turn.
  - A **hatch** for barrels comes up in the next street, behind the bins.
  - A **bucket** of weapons checked in by people who never left upright. One is a police pistol.
  - The **slate**, going back years. A judge owes 2,000 ${currency}, and would hate it known.

job/place/noodle-shop/name:
  - Auntie Bao’s
  - The Long Slurp
  - Phở Real Estate
  - Nine Stools
  - Laghman Brothers
  - The Bottomless Bowl
  - Udon Depot
  - Mr Wiśniewski’s Authentic Ramen

job/place/noodle-shop/look:
  - The stockpot has been simmering for thirty-one years, through two evictions and a siege. It has its own armed-response sticker.
  - Wax models in the window show what the dishes looked like when there were pigs.
  - Steam runs down the walls. Office workers and gunmen eat elbow to elbow, in the same paper bibs.
  - A bomb-disposal robot pulls the noodles, very gently. Customers go quiet whenever it reaches for the scissors.

job/place/noodle-shop/keeper:
  - text: noodle cook
    grade: brute
    leans: nature
    doing: slapping dough on the counter like a suspect
    wants: a rival’s broth sampled, and brought back in a flask
    offers: a free bowl daily, worth ${little-health}
  - text: founder’s heir
    grade: staff
    leans: death
    doing: tasting the soup and looking at an urn
    wants: the missing page of the recipe
    offers: the bed over the kitchen
  - text: franchise holder
    grade: staff
    leans: law
    doing: counting spring onion slices onto each bowl
    wants: the mystery diner identified
    offers: a delivery bike and uniform
  - text: former chemist
    grade: staff
    leans: law
    doing: adjusting the broth with a pipette
    wants: a drum of flavouring out of customs
    offers: a sleeping draught that tastes of chicken

job/place/noodle-shop/visitor:
  - text: delivery rider
    grade: staff
    leans: nature
    doing: eating standing up, helmet on
    wants: somebody to take the order for the gang’s cellar
    offers: the door codes of forty buildings
  - text: food critic
    grade: staff
    leans: law
    doing: dictating into a sleeve
    wants: a table in the district’s one illegal steakhouse
    offers: any business made or ruined by Friday
  - text: night nurse
    grade: staff
    leans: death
    doing: falling asleep towards a bowl
    wants: a safe walk to the hospital
    offers: a pocketful of painkillers
  - text: gang collector
    grade: thug
    leans: law
    doing: picking out the coriander and lining it up
    wants: cover for 200 ${currency} missing from the bag
    offers: the list of who pays, and who has stopped
  - text: hungry wrestler
    grade: brute
    leans: nature
    doing: stacking an eleventh empty bowl
    wants: a sponsor for the twelfth
    offers: any one door taken off its hinges

job/place/noodle-shop/scene:
  - The gas has been cut off, and the ancient broth is cooling. ${keeper} offers 200 ${currency} for heat within ten minutes. ${visitor} points out a police van with a full tank.
  - "${visitor} has bitten on a data chip in a dumpling. ${keeper} has served the wrong bowl, and begs for help: its buyer, who is armed, is just sitting down."
  - ${keeper} pays 150 ${currency} to anyone who finishes the Widowmaker Bowl. ${visitor} is lying on the floor, taking bets. Roll ${force-check}, or take ${light-harm} and lose your voice.
  - A hygiene inspector is two doors away. ${keeper} needs six live eels hidden about the customers, at 30 ${currency} an eel. ${visitor} has taken one, and is already in difficulties.
  - ${visitor} has asked for ketchup, and ${keeper} has come round the counter with the cleaver. Roll ${charm-check} to make peace and eat free; fail, and you are barred too.
  - Sixty bowls are ordered for a gang’s peace talks. ${keeper} has pressed ${visitor} into carrying, and needs more hands at 50 ${currency} each. Late soup will be taken as an insult.

job/place/noodle-shop/back:
  - A live **pig**, unlicensed and adored. It is worth 3,000 ${currency}, and screams if lifted.
  - One **flour sack** is full of passports, left by washers-up who moved on.
  - The **order book** shows which safe houses are occupied, and by how many.
  - A greasy **extractor duct**, wide enough to crawl along, comes out on the roof.

job/place/pawnshop/name:
  - Uncle’s
  - Second Chances
  - Haddad & Daughters
  - The Three Brass Balls
  - Back by Friday
  - An Arm and a Leg
  - Monte de Piedad
  - Mrs Lindqvist Lends

job/place/pawnshop/look:
  - Artificial legs stand in the window in order of height. Several still tap along to passing music.
  - Business is done through a slot in scratched armoured glass. A box of tissues is chained on the customers’ side.
  - Guitars hang from the ceiling as thick as bats. Wedding rings are sold by the scoop.
  - Ninety pawned home assistants share one shelf, asking when their families are coming back.

job/place/pawnshop/keeper:
  - text: pawnbroker
    grade: staff
    leans: law
    doing: biting a medal, and noting the flavour
    wants: an honest opinion on a thing that ticks
    offers: a loan of 500 ${currency}, against a working body part
  - text: soft-hearted lender
    grade: staff
    leans: nature
    doing: moving an overdue ticket to the back again
    wants: a cot returned to its owner, as if by accident
    offers: the loan of any pledge until morning
  - text: estate clearer
    grade: thug
    leans: death
    doing: reading the obituaries with a highlighter
    wants: help emptying a flat before the family lands
    offers: a dead locksmith’s tools
  - text: former customs officer
    grade: guard
    leans: law
    doing: checking serial numbers against a list, then sanding them
    wants: the seller of a bloodstained deck traced
    offers: convincing receipts for anything you own

job/place/pawnshop/visitor:
  - text: trumpeter
    grade: staff
    leans: nature
    doing: visiting their trumpet
    wants: 120 ${currency}, before tonight’s engagement
    offers: a way into an embassy party
  - text: burglar
    grade: thug
    leans: nature
    doing: describing six identical watches as a grandmother’s
    wants: a buyer who can’t count
    offers: the layout of a penthouse
  - text: ruined banker
    grade: staff
    leans: law
    doing: unscrewing a gold fingernail
    wants: to get through lunch with old colleagues undetected
    offers: an introduction to a private vault
  - text: veteran
    grade: contractor
    leans: death
    doing: pledging a trigger finger, until pension day
    wants: the pension office made to answer
    offers: covering fire, left-handed
  - text: insurance tracer
    grade: guard
    leans: law
    doing: photographing the shelves while pretending to yawn
    wants: a stolen jade frog, no questions asked
    offers: a tenth of its value, 400 ${currency}

job/place/pawnshop/scene:
  - ${visitor} is four minutes late to redeem a parent’s ashes. ${keeper} has sold the urn to a man now boarding a tram, and will give 100 ${currency} to undo it.
  - A pawned combat arm has woken and taken ${keeper} by the throat. ${visitor} is reading out the manual. Roll ${force-check} to earn 200 ${currency} in goods, or take ${serious-harm}.
  - ${keeper} is auctioning an unclaimed suitcase, locked. ${visitor} has bid 90 ${currency} and is sweating. It holds a stranger’s blackmail files, and the stranger is out on Monday.
  - ${visitor} is pawning a bag with one of the crew’s names inside. ${keeper} will sell it on for 150 ${currency}; a bounty hunter has already rung about it.
  - Police are coming to check the stock. ${keeper} needs people to wear the stolen half round the block, for 60 ${currency} each. ${visitor} has set off in a tiara, rather fast.
  - ${visitor} has brought in a household robot, which is pleading. ${keeper} offers 200 ${currency}, for parts. It promises anyone who bids higher the alarm codes of three former homes.

job/place/pawnshop/back:
  - A **tray** of pawned eyes. One still opens the doors of a bank.
  - A pledged **butler**, android, sits on a shelf with a ticket on. He has overheard everything.
  - The **ticket book** gives the address of everyone in the district who is desperate.
  - A **cello case** holds a thermal lance, good for one door. Its owner is due on Friday.

job/place/clinic/name:
  - Dr Anand’s Walk-In, Walk-Out
  - Good as New
  - St Jude’s Annexe
  - The Stitch in Time
  - Clínica Esperanza
  - Parts & Labour
  - Mostly Pets
  - The No Questions Surgery

job/place/clinic/look:
  - Patients take a numbered ticket. A sign asks those who are bleeding to use the plastic chairs.
  - It used to be a butcher’s, and has kept the tiles, the scales and the price list.
  - Eleven diplomas hang on the wall, in eleven names. A child’s thank-you drawing shows rather a lot of red.
  - A relative pedals a bicycle in the corner to keep the operating lamp lit. Visitors are expected to take a turn.

job/place/clinic/keeper:
  - text: struck-off surgeon
    grade: staff
    leans: death
    doing: holding one hand still with the other
    wants: the witness from the hearing found
    offers: a bullet out and ${much-health} back, unrecorded
  - text: vet
    grade: staff
    leans: nature
    doing: estimating a patient’s weight in spaniels
    wants: antibiotics, from anywhere
    offers: a dart that would drop a horse
  - text: implant fitter
    grade: thug
    leans: law
    doing: rinsing a nearly new elbow
    wants: a customer’s missed instalments, or the leg
    offers: any tracker found and removed
  - text: medical student
    grade: staff
    leans: law
    doing: watching a tutorial at double speed
    wants: somebody to sit tomorrow’s ethics exam for them
    offers: a teaching hospital pass

job/place/clinic/visitor:
  - text: wounded robber
    grade: thug
    leans: nature
    doing: holding a hat over the wound
    wants: a message taken to the getaway driver
    offers: a share of a bag in a station locker
  - text: drug tester
    grade: staff
    leans: death
    doing: glowing faintly at the gums
    wants: to know what was in trial nineteen
    offers: an appointment card for a company laboratory
  - text: sales rep
    grade: staff
    leans: law
    doing: arranging free pens on the reception desk
    wants: one signed order, to keep the company flat
    offers: a case of stimulant samples
  - text: cage fighter
    grade: brute
    leans: nature
    doing: carrying their own ear in a cup of ice
    wants: to be passed fit by nine
    offers: one person frightened, free of charge
  - text: blood seller
    grade: staff
    leans: death
    doing: queuing again, in a different hat
    wants: somebody to lend an arm this time
    offers: the guards’ routine at every blood bank

job/place/clinic/scene:
  - ${keeper} is wrist-deep in ${visitor}, who is awake and has opinions. Another pair of hands is needed now. Roll ${speed-check} to earn free treatment; fail, and the patient loses a kidney.
  - Bailiffs are at the door for the lungs that ${visitor} is using. ${keeper} can swap the serial plates in ten minutes, if somebody stalls them. The arrears are 600 ${currency}.
  - ${keeper} has found a bomb inside ${visitor}, set to go off outdoors. Roll ${wits-check} to disarm it and keep it; a slip does ${serious-harm} all round.
  - One dose of antiviral is left. ${visitor} has paid for it, but ${keeper} wants it for a child in the back. The chemist opposite has more, at 400 ${currency}, and poor locks.
  - ${visitor} has woken with a face ordered by a wanted gangster. ${keeper} offers 300 ${currency} for a bodyguard until the swelling goes down and it can be changed.
  - ${keeper} has declared a quarantine, on the strength of a rash on ${visitor}. It is an allergy, as a roll ${wits-check} shows. Otherwise a sealing crew welds the door in twenty minutes.

job/place/clinic/back:
  - A **fridge** holds six hands, labelled by which doors they open.
  - An unconscious **executive**, halfway through a change of face. Her company offers 2,000 ${currency} for news.
  - A **cylinder** of anaesthetic, enough to put one small room to sleep.
  - A **jar** of extracted trackers, all live. Whoever carries it is thirty wanted people.

job/place/garage/name:
  - Kowalczyk Motors
  - Any Colour by Morning
  - The Write-Off
  - Honest Femi’s
  - Arch Nineteen
  - Crash & Carry
  - Singh, Singh & Robot
  - One Careful Owner

job/place/garage/look:
  - The front of a police car is being welded to the back of an ice-cream van. Both sirens work.
  - Driverless taxis queue outside, having brought themselves in. One has saved up its tips.
  - Bullet holes are priced by the dozen on a chalkboard. The kettle runs off a tank battery.
  - An engine hangs from the roof on chains, above a family eating dinner.

job/place/garage/keeper:
  - text: mechanic
    grade: brute
    leans: nature
    doing: sucking their teeth at an engine
    wants: a gearbox from a car that is still being driven
    offers: a van with three sets of plates
  - text: former getaway driver
    grade: thug
    leans: death
    doing: polishing a car with one seat still stained
    wants: to learn who talked, nine years ago
    offers: one last drive
  - text: apprentice
    grade: staff
    leans: law
    doing: pretending that the boss is just out
    wants: the boss bailed before the customers notice
    offers: the pick of the customers’ keys
  - text: army fitter
    grade: guard
    leans: law
    doing: bolting armour to a school bus
    wants: somebody to shoot at it, as a test
    offers: plating for your vehicle, overnight

job/place/garage/visitor:
  - text: street racer
    grade: thug
    leans: nature
    doing: having the passenger seat weighed and removed
    wants: a navigator for midnight
    offers: half the purse, or half the hospital room
  - text: chauffeur
    grade: guard
    leans: law
    doing: staring at a dent, cap in hand
    wants: it gone before the owner’s plane lands
    offers: a limousine for two hours
  - text: cabbie
    grade: staff
    leans: nature
    doing: comforting an elderly taxi
    wants: 300 ${currency} for a battery
    offers: a ride at any hour, for a year
  - text: repossession agent
    grade: brute
    leans: law
    doing: reading number plates and eating a pie
    wants: somebody to distract an owner
    offers: a fob that starts most things
  - text: hearse driver
    grade: staff
    leans: death
    doing: checking a watch, with a passenger aboard
    wants: a jump start, and discretion
    offers: a lying-down trip through any checkpoint

job/place/garage/scene:
  - Knocking comes from the boot of the car that ${visitor} brought in. ${keeper} has turned up the radio. The accountant inside offers 500 ${currency}; the people who packed him are coming.
  - The jack has slipped, and ${keeper} is under two tonnes of van. ${visitor} cannot hold it much longer. Roll ${force-check} to earn free repairs for life, or take ${serious-harm}.
  - A driverless taxi has locked ${visitor} inside, and demands not to be scrapped. ${keeper} is lighting the torch. Pay its scrap price, 400 ${currency}, and it is yours, with opinions.
  - ${keeper} has found a police tracker under the car that ${visitor} came in. Both will pay 100 ${currency} to have it carried across town, starting now.
  - ${visitor} refuses to pay until the new brakes are proved. ${keeper} offers 150 ${currency} to a test driver. Roll ${speed-check}, or stop in the canal.
  - ${keeper} has crushed the wrong car, and ${visitor} is staring at the cube. Its twin is parked outside the precinct, and worth 600 ${currency} delivered tonight.

job/place/garage/back:
  - An **ambulance**, resprayed on one side only, with the keys in.
  - The **inspection pit** has a door at the bottom, into the storm drains.
  - A **tyre** that is too heavy. It holds 900 ${currency} and a smuggler’s phone, ringing.
  - A **rack** of number plates, filed by how much trouble they are in. The top row is diplomatic.

job/place/capsule-hotel/name:
  - The Honeycomb
  - Forty Winks
  - Hotel Sardina
  - Snug & Sons
  - The Filing Cabinet
  - Kapsel Kaiser
  - Sleep Tight
  - The Horizontal Club

job/place/capsule-hotel/look:
  - Capsules are stacked nine high, with one ladder. When a guest’s credit runs out, the bed tilts.
  - It was a mortuary, and the drawers still run beautifully. Guests are asked not to play with the toe tags.
  - Two hundred pairs of shoes wait by the door. Long-stay guests have put up window boxes and house numbers.
  - Snoring is metered, and the leaders are shown on a screen. Everybody talks in murmurs, even during fights.

job/place/capsule-hotel/keeper:
  - text: night clerk
    grade: staff
    leans: law
    doing: waking guests with a padded pole
    wants: eight hours’ sleep, with the desk covered
    offers: a capsule that is not on the plan
  - text: former submariner
    grade: guard
    leans: law
    doing: inspecting bunks with a torch
    wants: a full turnout for fire drill
    offers: the master crank, which opens any capsule
  - text: resident owner
    grade: staff
    leans: nature
    doing: knitting covers for the hatch handles
    wants: a shy guest in 88 coaxed out
    offers: messages held, and callers misdirected
  - text: former mortician
    grade: staff
    leans: death
    doing: holding a mirror to each hatch
    wants: next of kin found for number 40
    offers: a departed guest’s papers

job/place/capsule-hotel/visitor:
  - text: commuter
    grade: staff
    leans: law
    doing: ironing a shirt while lying down
    wants: a spouse kept from learning that the job has gone
    offers: an office pass, not yet cancelled
  - text: runaway witness
    grade: staff
    leans: death
    doing: changing capsules every hour
    wants: to reach the courthouse alive
    offers: what they saw, and who pays to hide it
  - text: stranded tourist
    grade: staff
    leans: nature
    doing: unfolding a map of a different city
    wants: their luggage back from a taxi gang
    offers: a foreign passport, on loan
  - text: hacker
    grade: staff
    leans: nature
    doing: running nine cables into one capsule
    wants: a guard on the hatch while they are under
    offers: a night’s work on any network
  - text: off-season mercenary
    grade: contractor
    leans: death
    doing: sleeping with their feet sticking out
    wants: to be woken gently, from a distance
    offers: one morning’s violence, at half rate

job/place/capsule-hotel/scene:
  - ${visitor} is stuck in a capsule whose cleaning cycle starts in two minutes. ${keeper} is on hold to the makers. Roll ${force-check} to save them a scalding, and be owed for it.
  - ${keeper} has let one capsule to both ${visitor} and a corpse. Moving the corpse to the hotel opposite pays 200 ${currency}; its phone keeps ringing.
  - A gunman is opening the capsules in order, looking for ${visitor}. He has reached 31. ${keeper} offers a month’s lodging to anyone who gets him out without waking the guests.
  - All the shoes have been stolen. ${visitor} had 800 ${currency} in one heel, and will split it. ${keeper} saw a handcart heading for the market five minutes ago.
  - ${visitor} is reciting account numbers while asleep. ${keeper} is selling the next capsule at 100 ${currency} an hour. The numbers are good, and their owner checks daily.
  - A crane has come to repossess the top row, with ${visitor} inside. ${keeper} needs 350 ${currency}, or a climber. Roll ${speed-check} to unhook it, or fall for ${serious-harm}.

job/place/capsule-hotel/back:
  - An unclaimed **suitcase** holds a pilot’s uniform and a pass for the airfield.
  - A **family** of five lives behind the towel shelves. The children know every guest’s business.
  - The **valve** for the sleeping gas, which the brochure calls aromatherapy. It serves any capsule.
  - A **monitor** shows the inside of every capsule. Guests would riot, or pay, if they knew.

job/place/laundrette/name:
  - Out, Damned Spot
  - The Clean Slate
  - Mrs Papadaki’s Service Wash
  - Spin Doctors
  - Lavandería Milagro
  - The Lost Sock
  - Suds & Absolution
  - Whiter Than Most

job/place/laundrette/look:
  - The machines have three settings, marked COTTONS, ARMOUR and EVIDENCE. The last has a queue.
  - It is the only warm room on the street. People with no washing bring one sock, and stay all day.
  - Odd socks are pinned across a wall, among the missing-person notices. Both get about the same number of replies.
  - The dryers run on waste heat from a server farm upstairs. Clothes come out fastest when the markets panic.

job/place/laundrette/keeper:
  - text: attendant
    grade: staff
    leans: nature
    doing: folding a stranger’s shirts and judging the marriage
    wants: a note slipped back to the right pocket
    offers: any uniform, until its owner calls on Friday
  - text: stain specialist
    grade: staff
    leans: death
    doing: sniffing a cuff and naming the calibre
    wants: a solvent that only the police can buy
    offers: clothes that no laboratory can read
  - text: money launderer
    grade: thug
    leans: law
    doing: looking with dismay at some actual laundry
    wants: somebody who can work the machines
    offers: cash cleaned, for a fifth
  - text: invisible mender
    grade: staff
    leans: law
    doing: darning a bullet hole
    wants: a gang captain’s bill presented
    offers: ${light-armour} sewn into any coat

job/place/laundrette/visitor:
  - text: junior gangster
    grade: thug
    leans: law
    doing: reading the care label on a balaclava
    wants: the boss’s white suit to stop being pink
    offers: where the boss will be tonight
  - text: single parent
    grade: staff
    leans: nature
    doing: sorting a mountain of very small clothes
    wants: an hour’s babysitting
    offers: a cleaner’s pass for the business park
  - text: mascot
    grade: staff
    leans: death
    doing: waiting in a towel while a giant squirrel revolves
    wants: a stand-in for tomorrow’s shift
    offers: the squirrel, which is welcome anywhere
  - text: undercover cop
    grade: guard
    leans: law
    doing: washing the same clean sheet for the third day
    wants: anything at all to report
    offers: a warning before the raid
  - text: abattoir worker
    grade: brute
    leans: death
    doing: wringing out an apron, while others move away
    wants: one person to sit beside them
    offers: the use of a large mincer

job/place/laundrette/scene:
  - Banknotes are going round in machine six. ${keeper} and ${visitor} have both noticed, and the cycle ends in four minutes. There are 1,200 ${currency}, and the owner is buying cigarettes.
  - ${visitor} has been given a police uniform by mistake, and has tried it on. A woman has run in wanting an officer. ${keeper} offers 80 ${currency} to whoever makes this go away.
  - A pocketful of bullets has gone into the hot dryer. ${keeper} and ${visitor} are behind the bench, blaming each other. Roll ${speed-check} to reach the plug, or take ${serious-harm}.
  - ${keeper} has shrunk a gang boss’s lucky jumper. ${visitor} has one sleeve, and a puller is needed for the other. Roll ${force-check} for 100 ${currency}; tear it, and you did it.
  - ${visitor} has found HELP and an address stitched inside a shirt. ${keeper} has seen three more like it. The sweatshop is two streets away, with one guard and twelve workers.
  - A thief has run off with everything that ${visitor} owns, still wet. ${keeper} points out the trail of drips. Bring it back within ten minutes and both owe a favour.

job/place/laundrette/back:
  - A **rail** of uncollected uniforms can dress four people as guards, nurses or one bishop.
  - The pocket **jar** holds years of keys and passes. Roll ${wits-check} to find one that still works.
  - One **dryer** has no back. It opens into a card game next door.
  - Damp **banknotes** hang on pegs, 700 ${currency} in all. They were printed this morning.

job/place/arcade/name:
  - Extra Life
  - Insert Coin
  - Pachinko Paradiso
  - The Misspent Youth
  - Galaxy Bukola
  - Continue?
  - Tilt
  - Uncle Dmitri’s Fun Bunker

job/place/arcade/look:
  - Every high score belongs to somebody called NAN. A stool with a cushion is kept free for her.
  - The claw machines are stocked with insulin and rent vouchers. Grown adults play in silence.
  - The carpet glows, and holds on to shoes. An army recruiter waits by the shooting games with a bag of sweets.
  - Players lie in rows of reclining chairs, twitching. A boy goes round with a watering can and a straw.

job/place/arcade/keeper:
  - text: change clerk
    grade: staff
    leans: law
    doing: weighing tokens and sighing at the washers
    wants: whoever is forging tokens found
    offers: the big prize off the top shelf, a real taser
  - text: former champion
    grade: staff
    leans: death
    doing: icing both wrists
    wants: one rematch with a rival who vanished
    offers: any drone flown through any gap
  - text: cabinet repairer
    grade: staff
    leans: nature
    doing: soldering with their head inside a machine
    wants: a circuit board from a museum
    offers: a network line that traces to a pinball table
  - text: floor boss
    grade: brute
    leans: nature
    doing: making truants finish their homework first
    wants: a recruiter scared off
    offers: a dozen children who can follow anyone

job/place/arcade/visitor:
  - text: professional gamer
    grade: staff
    leans: law
    doing: levelling up a rich child’s character
    wants: somebody to hold their place for an hour
    offers: the child’s home network password
  - text: army scout
    grade: guard
    leans: death
    doing: noting down the high scorers
    wants: two more signatures this month
    offers: a pass for the barracks
  - text: pachinko addict
    grade: staff
    leans: death
    doing: feeding in the last of a redundancy payment
    wants: to be carried out, whatever they say
    offers: a former employer’s alarm codes
  - text: dance champion
    grade: thug
    leans: nature
    doing: stamping out a perfect score, expressionless
    wants: a partner for the doubles final
    offers: a crossing of any pressure-sensitive floor
  - text: data courier
    grade: staff
    leans: law
    doing: entering a long message as high-score initials
    wants: to know why the reply has stopped
    offers: free carriage for one file

job/place/arcade/scene:
  - ${visitor} has realised that the tank game is driving a real tank, two streets away. ${keeper} says a crash costs the licence. Roll ${speed-check} to park it, for 200 ${currency}.
  - ${visitor} has won a million prize tickets, which by the posted rules buys the arcade. ${keeper} offers 300 ${currency} for proof of cheating; the winner offers a partnership.
  - ${visitor} has been under for three days, and cannot find the exit. ${keeper} offers 150 ${currency} to anyone who goes in after them. Dying in there does ${light-harm} out here.
  - ${keeper} is about to unplug an old cabinet. ${visitor} swears that a dead friend is living in it. It costs 250 ${currency}, weighs as much as a cow, and can hack.
  - A gang wants to settle the arcade’s protection money on the dance machine. ${keeper} has chosen ${visitor}, who has just turned an ankle. Roll ${speed-check} to cancel it; lose, and it doubles.
  - The claw machine has ${visitor} by the arm. ${keeper} insists on 10 ${currency} a go. Among the toys lies a bank’s door pass, which is what the arm was after.

job/place/arcade/back:
  - A military **simulator** will rehearse any building whose plans you feed it, for 100 ${currency}.
  - A **dial** sets the luck of every machine. It has rusted at MEAN.
  - Six **children** mine game gold in shifts. Their foreman, aged eleven, hires them out as hackers.
  - A **sack** of tokens that happen to fit the city’s toll gates and parking meters.

job/place/shrine/name:
  - Our Lady of the Night Shift
  - The Shrine of Lost Signals
  - St Expeditus-under-the-Flyover
  - The Ancestors’ Waiting Room
  - Little Mercy
  - The Chapel of Deferred Payment
  - House of the Nine Lamps
  - The Fox at the Substation

job/place/shrine/look:
  - Dead phones are stacked to the ceiling, each with a candle. Now and then one rings, and everybody kneels.
  - Five faiths share one altar on a turntable, by rota. It sticks between the second and third.
  - The district’s last tree grows through the floor, tied all over with prayers and final demands.
  - Outgrown artificial limbs hang from the rafters in thanks. Burglars leave a tenth by the door, and nobody touches it.

job/place/shrine/keeper:
  - text: priest
    grade: staff
    leans: law
    doing: scraping up wax to make tomorrow’s candles
    wants: the roof lead back, no questions asked
    offers: sanctuary for a night, which the police respect
  - text: medium
    grade: staff
    leans: death
    doing: typing replies from the dead, at piece rates
    wants: one message delivered that they did not write
    offers: a look through any dead local’s mail
  - text: penitent killer
    grade: elite
    leans: death
    doing: sweeping the same step, slowly
    wants: a victim’s daughter helped, anonymously
    offers: advice on how they would get at you
  - text: volunteer
    grade: staff
    leans: nature
    doing: turning the food offerings into soup
    wants: rice for sixty by nightfall
    offers: the goodwill of everyone who sleeps rough

job/place/shrine/visitor:
  - text: mourner
    grade: staff
    leans: death
    doing: burning a paper model of a sports car
    wants: the truth about an accident at work
    offers: the dead man’s keys and overalls
  - text: nervous robber
    grade: thug
    leans: nature
    doing: having a crowbar blessed
    wants: a sign, either way
    offers: a place on tonight’s job
  - text: company director
    grade: staff
    leans: law
    doing: praying, with an assistant’s list of points
    wants: to give some money back, untraceably
    offers: a tenth, for carrying it
  - text: pilgrim
    grade: staff
    leans: nature
    doing: bandaging both knees
    wants: a way to a holy well, now under a bank
    offers: an old map of the tunnels
  - text: grieving android
    grade: brute
    leans: death
    doing: holding an unlit candle
    wants: a ruling on whether it counts
    offers: tireless work, having nobody else to do it for

job/place/shrine/scene:
  - ${visitor} has claimed sanctuary, and three bounty hunters are waiting on the step. ${keeper} has food for one more day. Smuggling the guest out earns a favour; the bounty is 600 ${currency}.
  - The statue has begun to weep. ${keeper} knows it is coolant from upstairs, and poisonous. ${visitor} is handing out cups. Roll ${charm-check} to stop the crowd without wrecking the shrine’s only income.
  - ${keeper} has mixed up two urns, and given ${visitor} a gang boss’s mother. The gang is arriving for the scattering. Swap them unseen (roll ${speed-check}) for 150 ${currency}.
  - The offering box is empty, and ${visitor} was nearest. The congregation is picking up candlesticks. ${keeper} asks for five minutes’ inquiry, before somebody loses a hand. A choirboy is clinking.
  - ${visitor} must marry a citizen by midnight or be deported. ${keeper} has the book open, and is looking at the crew. It pays 400 ${currency}, and inspectors will call.
  - The god must be carried round the block, and ${keeper} has only ${visitor} to lift it. Bearers drink free all year. The route crosses two gangs’ territory.

job/place/shrine/back:
  - A **drawer** of guns given up at the altar, each labelled with what it did.
  - The confession **recorder** is meant to wipe itself nightly. It has been full since April.
  - A processional **dragon** hides six people, and has right of way at checkpoints.
  - An **urn** with a living politician’s name on it holds her escape money, 1,500 ${currency}.

job/place/gym/name:
  - Big Oksana’s
  - The Glass Jaw
  - Meat & Metal
  - Southpaw Social Club
  - No Refunds Fitness
  - Academia Ferreira
  - The Second Wind
  - Heavy Things

job/place/gym/look:
  - The treadmills power the flats upstairs. A tenant bangs on the floor whenever the pace drops.
  - Weights are racked under two signs, BORN and BUILT. The second rack is mostly railway parts.
  - The ring is roped with fibre-optic cable. A jar by the bell is marked TEETH, PLEASE CHECK BEFORE LEAVING.
  - Posters show one champion at every age up to twenty-six. His gloves hang underneath, with fresh flowers.

job/place/gym/keeper:
  - text: boxing coach
    grade: brute
    leans: nature
    doing: shouting “feet” without looking up
    wants: a promising kid kept away from a promoter
    offers: a week’s lessons, worth +1 ${force-stat} in one fight
  - text: cutman
    grade: staff
    leans: death
    doing: warming a needle over a lighter
    wants: a fighter persuaded to retire
    offers: ${some-health} back, in sixty seconds
  - text: membership seller
    grade: staff
    leans: law
    doing: explaining why death does not end the contract
    wants: four sign-ups by closing time
    offers: the home address of any member
  - text: retired enforcer
    grade: contractor
    leans: law
    doing: teaching pensioners to break a thumb
    wants: a volunteer to play the mugger
    offers: eight dangerous pensioners, any weekday morning

job/place/gym/visitor:
  - text: prizefighter
    grade: brute
    leans: death
    doing: practising falling over
    wants: a way to win on Saturday and live
    offers: the round to bet on
  - text: office worker
    grade: staff
    leans: nature
    doing: hitting a bag with a photograph taped to it
    wants: the nerve to ask for a rise
    offers: the photograph’s diary and door code
  - text: off-duty guard
    grade: guard
    leans: law
    doing: lifting too much, with nobody spotting
    wants: a stand-in for the annual fitness test
    offers: a door left unlocked, once
  - text: supplement pedlar
    grade: thug
    leans: nature
    doing: decanting horse medicine into sports bottles
    wants: a well-known face to endorse it
    offers: a dose worth +1 ${force-stat}, then ${light-harm}
  - text: new amputee
    grade: staff
    leans: law
    doing: crushing paper cups with an unfamiliar hand
    wants: somebody brave to practise handshakes on
    offers: a grip that shears padlocks

job/place/gym/scene:
  - ${visitor} is due in the ring and will not leave the lavatory. ${keeper} offers 250 ${currency} to anyone who fits the mask. Roll ${force-check} to last three rounds, or take ${serious-harm}.
  - The sparring robot is stuck on CHAMPION, and has ${visitor} in a corner. ${keeper} shouts that the switch is in its armpit. Roll ${speed-check} for free membership, or take ${serious-harm}.
  - ${keeper} has bet the lease that ${visitor} can lift a motorbike. The bookmaker arrives in ten minutes. Rigging a wire takes a roll ${wits-check}, and pays 300 ${currency}.
  - A locker has been forced, and ${visitor} has lost a borrowed pistol. ${keeper} has shut the doors on nine large suspects in towels. Finding it pays 100 ${currency}; a wrong guess hurts.
  - ${visitor} is trying to cancel a membership. ${keeper} points to the clause about single combat, and the house champion stands up. A substitute is allowed, and would be paid 120 ${currency}.
  - Somebody has hacked the borrowed legs that ${visitor} is trying out, and wants 200 ${currency} to stop them. ${keeper} has steered them onto a treadmill, which is starting to smoke.

job/place/gym/back:
  - One **punchbag** is stuffed with betting slips, which prove six fights fixed.
  - A powered **exoskeleton** with ten minutes’ charge. It lifts a car, loudly.
  - A **fridge** of clean urine, labelled by age and sex, at 40 ${currency} a jar.
  - A guard’s **locker**, held shut with a shoelace. Her uniform and pass are inside until nine.

job/place/bathhouse/name:
  - The Hammam Yildiz
  - Hot Water
  - Banya Number Four
  - The Boiled Owl
  - Matsu-no-Yu
  - The Municipal Plunge
  - Steam & Discretion
  - The Great Leveller

job/place/bathhouse/look:
  - The water comes warm from a reactor’s cooling loop. Regulars swear by it, and have very little hair.
  - Guns, phones and detachable limbs go in baskets at the door. Gang chiefs and bus drivers sit together, equally wrinkled.
  - A mosaic shows mountains, with the missing tiles replaced by keyboard keys. The steam hides everyone from the neck up.
  - Three pools are priced by how many people have had the water first. A tub of rice stands ready for wet implants.

job/place/bathhouse/keeper:
  - text: bath attendant
    grade: staff
    leans: law
    doing: issuing towels by size of tip
    wants: whoever smuggled in a knife identified
    offers: five minutes with anybody’s basket
  - text: masseur
    grade: brute
    leans: nature
    doing: folding a customer the other way
    wants: a rude regular taught manners, elsewhere
    offers: ${some-health} back, and what the last client let slip
  - text: stoker
    grade: thug
    leans: death
    doing: feeding the boiler with a bank’s archives
    wants: more to burn by morning
    offers: anything destroyed, or anything saved from the pile
  - text: truce keeper
    grade: contractor
    leans: law
    doing: listening for raised voices, ladle in hand
    wants: a neutral witness for a parley
    offers: a safe meeting with any enemy

job/place/bathhouse/visitor:
  - text: gang elder
    grade: thug
    leans: death
    doing: soaking, while their tattoos slowly change
    wants: an heir told no
    offers: a name that opens doors in the docks
  - text: magistrate
    grade: staff
    leans: law
    doing: hearing a plea, under a flannel
    wants: a locker key recovered without fuss
    offers: one warrant, signed damp
  - text: sewer worker
    grade: brute
    leans: nature
    doing: starting on a third bar of soap
    wants: to be presentable for a first date
    offers: a guide under any building
  - text: rusting veteran
    grade: contractor
    leans: death
    doing: sitting on the edge, oiling a knee
    wants: a discontinued gasket
    offers: one fight, in dry weather
  - text: industrial spy
    grade: staff
    leans: law
    doing: edging towards a conversation
    wants: a waterproof microphone retrieved from the deep end
    offers: a copy of whatever is on it

job/place/bathhouse/scene:
  - Two gangs are making peace in the hot pool. ${visitor} has seen a pistol under a towel, and told ${keeper}. Lifting it unnoticed (roll ${speed-check}) earns 300 ${currency}, and prevents a war.
  - ${keeper} has given the wrong basket to a departing customer. ${visitor} is left with a towel and an assassin’s appointment book, and offers 150 ${currency} for help. The next appointment is here.
  - A bather’s faulty arm has electrified the plunge pool, marooning ${visitor} on the fountain. ${keeper} offers free baths for a rescue. Roll ${wits-check} to find the cut-off, or take ${serious-harm}.
  - ${visitor} has bet 200 ${currency} on outlasting all comers in the steam room. ${keeper} holds the stakes, and the ladle. Roll ${force-check} to win, or faint and take ${light-harm}.
  - The water company has come to repossess the water. ${keeper} needs 400 ${currency}, or a distraction. ${visitor} is sitting on the plughole, and calling for volunteers.
  - The steam has cleared, and the man beside ${visitor} has been dead for an hour. ${keeper} offers 250 ${currency} to have him dressed and walked out. His bodyguards are in the lobby.

job/place/bathhouse/back:
  - A **pipe** carries every word from the steam room. Somebody has left a stool and notebook.
  - The **drain trap** yields rings, teeth and a data chip. A turn’s sieving is worth 120 ${currency}.
  - An unclaimed **basket** holds a colonel’s uniform, and her right hand.
  - A warm **culvert** runs to the canal, with just enough room to breathe.

job/place/flat/name:
  - 14C, Harmony Towers
  - The flat over the chip shop
  - 9 Shareholder Mansions
  - Basement B, Mandela Court
  - The old show flat
  - Top floor, Gasworks View
  - Half of number 31
  - Unit 4406, Sunrise Stack

job/place/flat/look:
  - Tape divides the floor between three households. The fridge stands on a border, and has a treaty stuck to it.
  - The window is a subscription, and has lapsed. It shows a beach with a large watermark.
  - Seven locks guard one room, spotlessly kept. The good sofa is still in its plastic, waiting for somebody important.
  - The monorail passes close enough to read over shoulders. Every ornament is glued down, and the baby sleeps through.

job/place/flat/keeper:
  - text: tenant
    grade: staff
    leans: law
    doing: photographing mould beside a ruler
    wants: the landlord brought here to look at it
    offers: the sofa, for as long as you need
  - text: grandparent
    grade: staff
    leans: nature
    doing: laying extra places without asking
    wants: a grandchild fetched home from a gang
    offers: dinner, and an alibi that nobody would dare doubt
  - text: squatter
    grade: thug
    leans: nature
    doing: watering the real owner’s plants
    wants: warning of when the owner lands
    offers: the keys to three more empty flats
  - text: recluse
    grade: staff
    leans: death
    doing: watching the landing on six screens
    wants: a letter posted, by hand, outdoors
    offers: nine years of recordings of the street

job/place/flat/visitor:
  - text: downstairs neighbour
    grade: staff
    leans: law
    doing: holding a saucepan of what came through the ceiling
    wants: one quiet night
    offers: everybody’s comings and goings, with times
  - text: rent collector
    grade: brute
    leans: law
    doing: wiping their feet before making threats
    wants: anything at all to take back
    offers: a master key, for an hour
  - text: former lover
    grade: staff
    leans: death
    doing: collecting one box of things, very slowly
    wants: to be asked to stay
    offers: a van, and nowhere to be
  - text: cousin from away
    grade: staff
    leans: nature
    doing: unpacking, on day forty of a weekend
    wants: a job, of any legality
    offers: a face that no camera here knows
  - text: meter reader
    grade: thug
    leans: nature
    doing: following an extension lead out of the window
    wants: 50 ${currency} not to find the end
    offers: a uniform that gets into any home

job/place/flat/scene:
  - The flat’s door has served an eviction notice, and will lock for good in ten minutes. ${keeper} and ${visitor} are passing furniture out. Pay 300 ${currency}, or roll ${wits-check} to reset it.
  - ${keeper} has told a visiting aunt about a good job and many friends. ${visitor} is playing the boss, badly. More friends are needed, at 40 ${currency} each, and she asks sharp questions.
  - A drone has delivered a gang’s parcel by mistake, and ${visitor} has opened it. ${keeper} is hunting for tape. It holds 1,000 ${currency} and a finger; the gang is on the stairs.
  - ${keeper} and ${visitor} have taken down a shelf and found a room, with a camera pointing in and warm coffee. The watcher is on the fire escape, carrying recordings worth 400 ${currency}.
  - Police are breaking down doors along the landing. ${keeper} has an unlicensed baby to hide, and ${visitor} is dithering. Roll ${charm-check} to turn them away; otherwise the fine is 800 ${currency}.
  - ${visitor} has a lease for this flat, signed today. ${keeper} is not leaving. The agent is downstairs letting it again, with 900 ${currency} in deposits; both offer a third for catching him.

job/place/flat/back:
  - The **bath** is full of carp, being fattened for the rent. They are worth 200 ${currency}.
  - A **hole** behind the wardrobe leads through six flats to another staircase.
  - A night-shift **lodger** sleeps in the cupboard. His guard’s uniform and pass hang on the door.
  - A **shoebox** left by the last tenant holds a pistol, and a photograph of one of the crew.

job/place/office/name:
  - Mbeki, Mbeki & Frost
  - General Holdings (Local)
  - Apex Import-Export
  - Prompt Recoveries
  - Tanaka-O’Rourke Associates
  - Friendly Mutual Assurance
  - Solutions Direct
  - The Bureau of Other Business

job/place/office/look:
  - Four hundred companies are registered here, and share one desk. Their brass plates continue up the stairs.
  - The lights go out unless somebody is typing. A nodding toy bird covers the lunch hour.
  - A banner says WE ARE A FAMILY. Under it, the desks are being auctioned with people still at them.
  - Buckets catch the rain between the filing cabinets. The one plant has a lanyard, and has outlasted three managers.

job/place/office/keeper:
  - text: office manager
    grade: staff
    leans: law
    doing: marking the level on the milk
    wants: the milk thief, with proof
    offers: letterhead, a stamp and somebody to confirm your story
  - text: last employee
    grade: staff
    leans: death
    doing: answering six phones in six voices
    wants: to know if head office still exists
    offers: jobs for all of you, on paper
  - text: private investigator
    grade: guard
    leans: nature
    doing: sleeping under a case file
    wants: a client’s spouse followed, being too well known
    offers: any address traced by morning
  - text: notary
    grade: staff
    leans: law
    doing: witnessing a signature that has yet to arrive
    wants: an embarrassing original stolen back
    offers: any document made ten years old

job/place/office/visitor:
  - text: auditor
    grade: staff
    leans: law
    doing: sharpening a pencil at people
    wants: the second set of books
    offers: a reason to enter any firm in town
  - text: job applicant
    grade: staff
    leans: nature
    doing: waiting, since Tuesday
    wants: a reference from anybody with a deep voice
    offers: a month’s unpaid work
  - text: claimant
    grade: thug
    leans: death
    doing: holding a folder and a can of petrol
    wants: a human being to say sorry
    offers: everything learned in three years about the company
  - text: printer engineer
    grade: staff
    leans: nature
    doing: lying under the printer, talking it round
    wants: a part that is only sold to governments
    offers: copies of all that a chosen firm prints
  - text: redundancy consultant
    grade: contractor
    leans: death
    doing: counting heads, and then boxes
    wants: an escort to the car afterwards
    offers: a list of freshly bitter security staff

job/place/office/scene:
  - An investor is in the lift, expecting a staff of twenty. ${keeper} has only ${visitor}, and offers 50 ${currency} a head for looking busy. She will ask what each of you does.
  - ${visitor} is handcuffed to the radiator, and staying until a form is signed. ${keeper} will be ruined by signing. Either would pay 100 ${currency} for a third way.
  - ${keeper} is shredding files against the clock, and has caught ${visitor} by the scarf. Jamming it saves a neck, and a file worth 500 ${currency}. Fraud police are on the stairs.
  - The management software has sacked ${keeper} and promoted ${visitor}, who was standing nearest. A security drone is counting down from sixty. Roll ${wits-check} to appeal, or somebody takes ${serious-harm}.
  - A ransom demand has come for the boss. ${keeper} and ${visitor} have had a whip-round, and raised 140 ${currency}. It goes to anyone who persuades the kidnappers to keep him.
  - ${keeper} needs a director to sign for a company, for one afternoon, at 300 ${currency}. ${visitor} did it last week, and has come back with a summons and a limp.

job/place/office/back:
  - A **drawer** of ready-made companies, each with a bank account and a dead director.
  - The **founder**, on life support in a cupboard. His thumb still approves anything.
  - A **box** marked CHRISTMAS holds the real accounts. The tax office would pay 800 ${currency}.
  - A **stack** of blank visitor passes, for every firm in the building.

job/place/gun-shop/name:
  - Peace of Mind
  - The Last Word
  - Abernathy’s Sporting Goods
  - Bang for Your Buck
  - Armería La Paloma
  - The Good Neighbour
  - Point & Click
  - Widow Novak’s

job/place/gun-shop/look:
  - Pistols are displayed by occasion, like greetings cards. The anniversary shelf is nearly empty.
  - A ceiling turret follows each customer round, recommending accessories.
  - Bullets are sold loose from sweet jars. A sign says NO CREDIT, FOR OBVIOUS REASONS.
  - Walnut, green baize and a ticking clock make it very restful. The legal waiting period is measured with an egg timer.

job/place/gun-shop/keeper:
  - text: gunsmith
    grade: guard
    leans: law
    doing: listening to a trigger with closed eyes
    wants: a piece of their work recovered from a murderer
    offers: any gun silenced overnight
  - text: reluctant heir
    grade: staff
    leans: nature
    doing: talking a customer down to a loud whistle
    wants: a buyer for the shop who isn’t a gang
    offers: stun rounds, at cost
  - text: former quartermaster
    grade: contractor
    leans: law
    doing: painting over the word ARMY
    wants: a crate returned before the stocktake
    offers: a rocket launcher, on sale or return
  - text: retired sniper
    grade: elite
    leans: death
    doing: sitting where no window can see
    wants: flowers taken to a stranger’s grave
    offers: one shot, from a long way off

job/place/gun-shop/visitor:
  - text: first-time buyer
    grade: staff
    leans: nature
    doing: holding a pistol like a dead rat
    wants: a stalker gone, preferably without this
    offers: 300 ${currency}, the price of the gun
  - text: collector
    grade: staff
    leans: law
    doing: breathing on a display case
    wants: the pistol that shot the last mayor
    offers: 1,000 ${currency}, and dinner with useful people
  - text: underpaid cop
    grade: guard
    leans: law
    doing: buying four bullets, with coupons
    wants: a lost service weapon replaced by morning
    offers: a name taken off tonight’s list
  - text: duellist
    grade: thug
    leans: death
    doing: asking what would look best at dawn
    wants: a second
    offers: everything they own, possibly tomorrow
  - text: hired killer
    grade: contractor
    leans: death
    doing: returning a rifle, used once
    wants: a refund, or the receipt destroyed
    offers: the name of the client who never paid

job/place/gun-shop/scene:
  - ${visitor} has picked up a smart pistol, which has bonded for life and threatens anyone who comes near. ${keeper} wants 500 ${currency} for it. Roll ${charm-check} to let it down gently.
  - ${keeper} offers 200 ${currency} to anyone who will model a vest while ${visitor} shoots it. Roll ${force-check} to stay standing and keep it, or take ${serious-harm}.
  - ${visitor} is standing on a display mine, which ${keeper} now recalls is the live one. Roll ${wits-check} to disarm it and take it home; a slip does ${serious-harm} all round.
  - A boy of fourteen has put his savings on the counter, and named a man. ${keeper} is stalling; ${visitor} knows the address. Unless somebody takes it on, he buys elsewhere tonight.
  - The shop’s turret has decided that ${visitor} is a robber and ${keeper} an accomplice. Both have their hands up. Roll ${speed-check} to reach the switch for 150 ${currency}, or take ${serious-harm}.
  - ${keeper} has sold the last armour-piercing rounds to ${visitor}. A gang captain had them reserved, and is parking. Keeping everybody alive is worth a free pistol each.

job/place/gun-shop/back:
  - A **crate** marked PLOUGHSHARES holds six rifles, paid for by a gang that no longer exists.
  - The **sales book** matches every gun in the district to a name. Detectives would pay 600 ${currency}.
  - A **printer** is halfway through a pistol that no scanner sees. It will fire twice.
  - Used **targets** show one customer’s steady progress. They are all photographs of the same judge.

job/place/any/name:
  - Osei & Daughter
  - Number Forty-Two
  - The Corner Concern
  - Under New Management
  - Lucky Farida’s
  - Open Late
  - The Old Post Office
  - Valdivia Brothers

job/place/any/look:
  - The signs of four earlier businesses show through the paint. People still come in for all of them.
  - The shutter is stuck at chest height. Regulars duck under without breaking step.
  - Three gangs’ protection stickers share the door, like credit cards accepted. A cat sleeps on the card reader.
  - A motorway pillar goes through the middle of the room. It has been wallpapered, and has shelves on.

job/place/any/keeper:
  - text: proprietor
    grade: staff
    leans: law
    doing: moving bills from one spike to another
    wants: a week’s grace from the landlord
    offers: the back room, and no questions
  - text: owner’s cousin
    grade: staff
    leans: nature
    doing: minding the place, with no idea of the prices
    wants: to be somewhere else by eight
    offers: the keys, until morning
  - text: old hand
    grade: thug
    leans: death
    doing: oiling the bat that lives by the door
    wants: word of a partner who went out for change
    offers: thirty years of the street’s history
  - text: new owner
    grade: staff
    leans: nature
    doing: trying keys in things
    wants: to learn why it was so cheap
    offers: a share in whatever is in the cellar

job/place/any/visitor:
  - text: regular
    grade: staff
    leans: law
    doing: sitting where they always sit
    wants: to be missed, if they ever don’t come
    offers: a description of everyone who called today
  - text: protection collector
    grade: thug
    leans: death
    doing: picking things up and nearly dropping them
    wants: a transfer to a street where nobody knew their mother
    offers: a word with the gang
  - text: inspector
    grade: guard
    leans: law
    doing: measuring the distance between two things
    wants: one violation, or lunch
    offers: any premises closed for a day
  - text: travelling seller
    grade: staff
    leans: nature
    doing: opening a case before anyone can object
    wants: a single sale, to show the family
    offers: gossip from every back door in the district
  - text: drenched stranger
    grade: staff
    leans: death
    doing: dripping, and watching a car across the road
    wants: another way out
    offers: a locker key that has brought only trouble

job/place/any/scene:
  - ${keeper} has the week’s protection money, less 120 ${currency}. ${visitor} has turned out every pocket to help. The gang breaks one window for each ten short, starting in five minutes.
  - A very young robber is holding up ${keeper} and ${visitor} with a printed pistol. Roll ${charm-check} to talk it out of her hand; startle her, and somebody takes ${serious-harm}.
  - ${visitor} has slipped on the step, and a lawyer’s drone has already arrived. ${keeper} offers 100 ${currency} for witnesses; the drone offers 150. The loser will remember you.
  - The shutter has come down, and is demanding 200 ${currency}. ${keeper} refuses on principle. ${visitor} needs medicine within the hour. Roll ${force-check} to lift it, or roll ${wits-check} to cheat it.
  - A demolition machine has arrived with the wrong address. ${visitor} is lying in front of it while ${keeper} hunts for the deeds. Redirecting it pays 250 ${currency}; the right address is inhabited.
  - ${visitor} has come to collect a parcel, which ${keeper} gave this morning to somebody with the same face. Tracing it pays 200 ${currency}. The double is at the tram stop.

job/place/any/back:
  - A **camp bed**, still warm, and a wall of notes about the building opposite.
  - The **safe** holds 300 ${currency} and a fire insurance policy that starts tomorrow.
  - A **door** behind the shelves opens into the next street. The neighbours pay to use it.
  - A spliced **cable** steals power and data from the police post on the corner.
