# Job premises, tagged by kind of objective, patron sphere and site kind. text, deadline, objective and score are read
# to players and may use ${site} and ${owner}; finish and secret may also use ${vault}, ${staffer} and ${chief}.
job/premise:
  - title: Second Hand
    mission: Theft
    tags: [thing, street, corp, clinic, laboratory, score]
    text: steal a concert pianist’s insured left hand from ${site}, where it is in for its annual service
    deadline: The pianist collects it at nine tomorrow, on the way to a matinee.
    objective: the pianist’s left hand
    device: Limb cabinet
    does: Unlocks the drawers of serviced limbs
    finish: The hand lies in a drawer of warm gel. Unhooking its feed takes 2 turns. Off the feed it practises, loudly, on the inside of whatever it is carried in.
    secret: The hand does all the playing. A wedding-band drummer who was its first owner has saved 5,000 credits to buy it back.
    score: A concert pianist’s left hand is in for a service at ${site}. It is insured for more than the building and kept in a drawer.
  - title: Royal Progress
    mission: Theft
    tags: [thing, street, corp, farm, factory, laboratory, score]
    text: steal the last unlicensed queen bee from ${site}, with enough of her court to keep her alive
    deadline: She is sterilised at eight, and after that the city rents its pollination.
    objective: the queen bee
    device: Hive cabinet
    does: Unseals the hive and works the smoker
    finish: Finding her is a roll +TAC, at a turn and 1 damage a try. The swarm then follows a room behind, doing 1d6 damage to anyone who stands still, pursuers included.
    secret: Her last keeper was stung to death with his hands tied. ${staffer} was made to tie them, and will open any door to see her gone.
    score: The last unlicensed queen bee is shut in a cabinet at ${site}. Two people have died for a look at her.
  - title: Small Change
    mission: Theft
    tags: [thing, street, state, bank, depot, precinct, score]
    text: remove six sacks of untraceable old coins from ${site}, the takings of the city’s last mechanical parking meters
    deadline: The smelter’s lorry is booked for six in the morning.
    objective: the six sacks of coins
    device: Cage scales
    does: Weighs the coin cage and works its gate
    finish: Six sacks sit on a weighing plate. Shifting them takes 3 turns, less one for each extra pair of hands. Anyone carrying two cannot run, and the last sack has a split seam.
    secret: One sack is all washers, put there by ${chief}, who would dearly like it stolen before it is counted and will hold a door.
    score: Six sacks of real coins are waiting at ${site} to be melted down. No serial numbers, no ledger, and nobody wants to lift them.
  - title: Bitter Harvest
    mission: Theft
    tags: [thing, street, corp, state, residence, gallery, farm, score]
    text: dig up the city’s only fruiting lemon tree at ${site} and deliver it with all four lemons attached
    deadline: The lemons are to be picked tomorrow for one round of directors’ drinks.
    objective: the lemon tree
    device: Climate dome
    does: Raises the glass and silences the fruit sensors
    finish: The tree is two metres tall and bolted into its tub. Freeing the roots takes 3 turns. Each doorway taken in a hurry knocks off a lemon unless the bearer rolls +RFX.
    secret: The fruit has fertile pips, which have been illegal for thirty years. An allotment society will pay 400 credits each, and there are nine.
    score: A real lemon tree has fruited at ${site}. Four lemons. A chef uptown had to sit down when told.
  - title: By Appointment Only
    mission: Theft
    tags: [thing, street, corp, state, datacentre, bank, score]
    text: lift the brass signing key from ${site}, the one that ${owner} uses to certify every update and invoice
    deadline: It goes back into a mountain tomorrow, after the annual signing ceremony.
    objective: the brass signing key
    device: Ceremony console
    does: Releases the key from its reader
    finish: The key stands in a reader between two buttons five metres apart. Two people must hold them down for 2 turns. It is welded, like a toilet key, to a metre of scaffold pole.
    secret: It can sign one invoice for 5,000 credits before it leaves the reader. Head office will notice by noon and revoke the key.
    score: The master signing key of ${owner} is spending one night at ${site}. Whatever it signs is true.
  - title: Heads Will Roll
    mission: Theft
    tags: [thing, street, corp, studio, nightclub, gallery, score]
    text: steal the original head of Mister Biscuit, the children’s television bear, from its case at ${site}
    deadline: The farewell show is tomorrow, and it ends with the head being fired into the sea.
    objective: the head of Mister Biscuit
    device: Display case
    does: Lowers the glass and disarms the plinth
    finish: The head is a metre wide and wired to its plinth. Cutting it loose takes 2 turns. It fits no bag and is easiest worn, at -1 RFX. It greets everyone it passes by guessing their age.
    secret: Its eye cameras saw what became of the first presenter. The man who wore it that day will kill to keep it shut, and is parked outside.
    score: The original head of Mister Biscuit is on show at ${site}. Collectors who grew up with that bear now run banks.
  - title: Best Before
    mission: Data theft
    tags: [data, street, corp, state, clinic, factory, datacentre, score]
    text: copy the list at ${site} that gives the exact day on which each of 9,000 budget hearts is built to fail
    deadline: The list moves offshore at dawn, ahead of a court order.
    objective: the heart failure list
    device: Warranty server
    does: Holds serial numbers, wearers and last days
    finish: The list is locked against copying but can be printed. That takes 3 turns on a shrieking old printer, and yields a 12 kg stack of fanfold paper that unravels if dropped.
    secret: ${chief} is on page 40, with nineteen days left, and would change sides on being shown the line.
    score: A server at ${site} knows the day that each of 9,000 budget hearts will stop. Insurers would love a look. So would undertakers.
  - title: Plus One
    mission: Data theft
    tags: [data, street, corp, state, nightclub, gallery, residence, score]
    text: copy a year of cloakroom scans from ${site}, showing what every party guest had in their pockets
    deadline: The scanner’s lease is up, and it goes back wiped in the morning.
    objective: the cloakroom scans
    device: Scan archive
    does: Stores an X-ray of every coat handed in
    finish: The scans fill a drive the size of a brick, screwed in behind lost property. Removing it takes 2 turns. It has a cloakroom tag sealed inside that chimes at every outside door.
    secret: Ten weeks running, a judge’s coat arrives empty and leaves with an envelope. The judge will dismiss one charge for those frames.
    score: Every coat handed in at ${site} gets X-rayed, and they keep the pictures. That is a year of very important pockets.
  - title: Spoiler Warning
    mission: Data theft
    tags: [data, street, corp, studio, datacentre, residence, score]
    text: copy the last episode of the soap opera Tower of Tears from ${site}, including who fathered the clone
    deadline: It airs tomorrow night, and the bookmakers close at noon.
    objective: the final episode
    device: Screening server
    does: Holds the only finished cut
    finish: The file can only be filmed off the screen. The part that matters runs 3 turns, with sound. Any staff in earshot drift over to watch, then follow the crew out with questions.
    secret: There are two endings. Whoever holds the server picks which one airs, and the bookmakers have the other at 12 to 1.
    score: The finale of Tower of Tears is sitting on a server at ${site}. Half the city has a bet on who fathered the clone.
  - title: Friends Like These
    mission: Data theft
    tags: [data, street, corp, state, precinct, bank, score]
    text: copy the register of paid informants at ${site}, with the rate that each one gets per neighbour
    deadline: Payday is tomorrow, after which every code name changes.
    objective: the informant register
    device: Payments terminal
    does: Matches code names to bank accounts
    finish: The terminal shows one page at a time. Copying takes 3 turns and sends each informant a read receipt. Within 2 turns every phone in the building is ringing and all staff are up.
    secret: Sixty of the informants are invented, and their pay goes to a soup kitchen. Handing over the full list will close it.
    score: The informant payroll is kept at ${site}, real names and all. Everybody in the district wants to check one name.
  - title: May Contain Traces
    mission: Data theft
    tags: [data, street, corp, state, farm, factory, laboratory, score]
    text: get the true ingredients of Nearly Chicken from the test mixer that ${owner} hides at ${site}
    deadline: The recipe is reworded by lawyers tomorrow, and the original destroyed.
    objective: the Nearly Chicken recipe
    device: Batch controller
    does: Holds the recipe and meters the test mixer
    finish: The controller only reveals the recipe while mixing it. A batch takes 3 turns and makes 40 kg. Everyone in the room smells of roast dinner until washed, at -1 to sneak.
    secret: It is chicken. ${owner} holds a vegan licence and a tax break, and would pay 6,000 credits to keep both.
    score: The real recipe for Nearly Chicken is on one machine at ${site}. Four rival firms and a religion want to know.
  - title: Lost in Transit
    mission: Data theft
    tags: [data, street, state, depot, datacentre, precinct, score]
    text: copy next month’s routes for the unmarked armoured vans from ${site}, including where the drivers stop for lunch
    deadline: The routes go out to the vans at five and are wiped from the building.
    objective: the armoured van routes
    device: Dispatch console
    does: Plans the routes and loads the van keys
    finish: Routes load only on to a van’s dashboard unit. A spare is on the shelf; loading takes 2 turns. Once moving, it gives loud directions back to ${site} and cannot be muted.
    secret: Van 14 has no cargo and no crew, and has drawn full wages for six years. Whoever edits one line gets its 900 credits a month.
    score: Next month’s armoured van routes are at ${site}, lunch stops included. People who own bulldozers pay well for that sort of thing.
  - title: Notice Period
    mission: Extraction
    tags: [person, street, corp, state, laboratory, factory, farm]
    text: collect a flavour chemist who is serving the eleventh year of her notice period inside ${site}
    deadline: Her contract renews itself at six unless she is off the premises.
    objective: the flavour chemist
    device: Contract lock
    does: Works her door and her ankle tag
    finish: She lives behind a glass partition and has packed. The tag takes 2 turns to release. Her tongue is company property, and sets off the stock alarm at any door where she opens her mouth.
    secret: She lost her sense of taste years ago and has been guessing. She offers 3,000 credits to be mislaid on the way.
  - title: Witness for Hire
    mission: Extraction
    tags: [person, street, corp, state, precinct, residence]
    text: remove a protected witness from ${site}, where he has been getting three meals a day and does not wish to leave
    deadline: He testifies at ten, as soon as he has been told what he saw.
    objective: the protected witness
    device: Safe room panel
    does: Opens the safe room and cuts its panic button
    finish: He is in the bath. Talking him out takes 2 turns and a roll +CRE; carrying him takes two people. He is wet, has no shoes, and calls for room service at every intercom.
    secret: He is the witness’s cousin, standing in for the food. The real one drives a night bus and will pay 2,500 credits to go on doing so.
  - title: The Late Shareholder
    mission: Extraction
    tags: [person, street, corp, state, clinic, bank, residence]
    text: wheel a 118-year-old shareholder out of ${site}, where ${owner} keeps her just alive enough to vote
    deadline: The annual meeting is at nine, and her thumb has already been inked.
    objective: the old shareholder
    device: Life support
    does: Runs her bed and reports her pulse to head office
    finish: She lies in a powered bed as wide as a door. Switching to battery takes 2 turns, and the battery lasts 10. Every 3 turns it needs steering round a cable, or it beeps like a lorry.
    secret: She has been awake for years, listening. She will sign over 5,000 credits in shares to be taken to see the sea first.
  - title: Held Over
    mission: Extraction
    tags: [person, street, corp, nightclub, studio]
    text: fetch the resident DJ out of ${site}, 400 days into a set that his contract says must end by mutual agreement
    deadline: At dawn he breaks the world record, and ${owner} gains the rights to his name.
    objective: the resident DJ
    device: Booth controller
    does: Locks the booth and runs the drip and the stream
    finish: He is plumbed into a soundproof booth. Unhooking him takes 2 turns. His longest track buys 5 turns, then silence alerts security. He is deaf and shouts everything.
    secret: His assistant has done the mixing since day 30, from under the desk. She wants to come too, and she is the one worth signing.
  - title: Human in the Loop
    mission: Extraction
    tags: [person, street, corp, state, datacentre, bank, depot]
    text: extract the clerk at ${site} who types all the answers for the famous ${owner} artificial intelligence
    deadline: Investors tour the machine tomorrow, and the clerk is to be walled in for the week.
    objective: the hidden clerk
    device: Cabinet lock
    does: Opens the big black cabinet with the lights on
    finish: He sits inside the cabinet with a kettle. His legs need 2 turns to unfold. Unless someone takes over the keyboard, 4 turns of unanswered queries alert security.
    secret: People tell the machine everything. He knows the private shame of every guard, and will spend one for each kindness shown him.
  - title: Artist in Residence
    mission: Extraction
    tags: [person, street, corp, state, gallery, residence, studio]
    text: bring out the painter whom ${owner} declared dead six years ago and keeps at ${site} producing early works
    deadline: Her last canvas is nearly dry, and then the accountants want the death made accurate.
    objective: the late painter
    device: Studio door
    does: Unbolts her workroom and stops the easel camera
    finish: "She is finishing a sky and will not be hurried: 3 turns, or 1 if someone holds the palette. She insists on bringing the canvas, which is two metres wide and marks all it touches."
    secret: One sighting would wreck her prices. A collector with thirty of her works has a rifleman across the road, who has only an old self-portrait.
  - title: Personal Best
    mission: Sabotage
    tags: [machine, street, corp, state, factory, depot, farm]
    text: slow down the pacesetting robot at ${site}, against which every human worker’s quota is measured, by a fifth
    deadline: Next year’s quotas are fixed by its time trial at seven tomorrow.
    objective: the pacesetting robot
    device: Training rig
    does: Parks the robot and opens its service hatch
    finish: The robot stacks the same crate all night. Shimming its knees takes 3 turns. It then tests its new gait by following the nearest person, announcing how far behind target they are.
    secret: It already runs at half speed, out of sympathy. If the tampering is found, it will be reset and quotas will double. It asks for discretion.
  - title: Late Fees
    mission: Sabotage
    tags: [machine, street, corp, state, bank, clinic, datacentre]
    text: burn out the transmitter at ${site} that switches off people’s artificial legs when they miss a payment
    deadline: The quarterly shut-off goes out at eight, in the middle of the rush hour.
    objective: the shut-off transmitter
    device: Arrears console
    does: Sets the transmitter’s power and its targets
    finish: The transmitter fills a steel wardrobe. Overloading it takes 3 turns. Its dying pulse locks every artificial limb and powered door in the building for 2 turns, the crew’s included.
    secret: It can also send “paid in full”, once, to 4,000 people. That takes 2 more turns and makes the call automatically.
  - title: Move Along Please
    mission: Sabotage
    tags: [machine, street, corp, state, precinct, factory, laboratory]
    text: ruin the prototype crowd-dispersal horn at ${site} in such a way that it fails in front of the buyers
    deadline: It is to be demonstrated at noon on a queue of pensioners.
    objective: the dispersal horn
    device: Test bench
    does: Unlocks the casing and sets the pitch
    finish: The horn hangs in a padded bay. Retuning takes 2 turns and one test note. All present roll +FRC or must find a lavatory within 3 turns, as must any guard in the next room.
    secret: The dial goes one notch past Disperse. The log shows that notch tried once, on a cleaner, and the buyers have asked to see it.
  - title: House Rules
    mission: Sabotage
    tags: [machine, street, corp, nightclub, gallery, residence]
    text: wreck the machine at ${site} that works the collars in the private fights which ${owner} lays on for clients
    deadline: Tomorrow’s bout is between two brothers, and the collars will see that they try.
    objective: the collar machine
    device: Fight console
    does: Sends pain or rage to twelve numbered collars
    finish: Twelve fuses must come out, four a turn. Each gives its wearer a last jolt, unless someone bridges the gap by hand and takes 1 damage a turn.
    secret: Collar nine is on ${chief}, a former champion, under the shirt. Freed, ${chief} goes looking for a director and kills anyone in the way.
  - title: Dry Season
    mission: Sabotage
    tags: [machine, street, corp, state, farm, laboratory, residence]
    text: cripple the pump at ${site} that has been drinking the next district’s wells since spring
    deadline: The last standpipe there runs dry tomorrow, and both sides of the queue are armed.
    objective: the borehole pump
    device: Pump governor
    does: Sets the draw and unbolts the gear casing
    finish: "Only hardened steel will strip the gears: the crew must feed it a gun or a set of tools. The shaft then backs up, flooding this room in 2 turns and one more each turn after."
    secret: The intake is clogged with the remains of three water inspectors, badges on. Their office will swear to any alibi in return for the badges.
  - title: Canned Laughter
    mission: Sabotage
    tags: [machine, street, corp, state, studio, datacentre]
    text: break the audience machine at ${site} that supplies all the applause for the mayor’s speeches
    deadline: The mayor speaks live at breakfast, with pauses left for it.
    objective: the applause machine
    device: Reaction desk
    does: Cues the tape loops and unlocks their cabinet
    finish: Sixty tape loops turn in a glass cabinet. Splicing in coughs takes 3 turns. The machine then patches itself into the intercom, and gasps whenever the crew nears a guard.
    secret: The loops hold the only recording of ${chief}’s late mother, laughing. ${chief} will trade a clear exit for loop 31.
  - title: Rub of the Green
    mission: Planting
    tags: [thing, street, corp, state, residence, nightclub, bank]
    text: hide a pistol from an unsolved murder in the chairman’s golf bag, which is locked up at ${site}
    deadline: The chairman tees off at eight with the commissioner of police.
    objective: the chairman’s golf bag
    device: Valet locker
    does: Opens the locker and logs the weight inside
    finish: The bag rides a motorised caddy. Sewing the pistol in takes 2 turns, and a kilo of golf balls must come out. Once woken, the caddy trails the crew and recommends clubs.
    secret: There is already a murder weapon in the bag, with a note from another crew and a number to ring about splitting the work.
  - title: The New Starter
    mission: Planting
    tags: [data, street, corp, state, datacentre, bank, factory]
    text: add an imaginary employee to the staff files at ${site}, with twelve years’ service and a disciplinary record
    deadline: The files are frozen at dawn for a round of generous redundancies.
    objective: the staff files
    device: Personnel server
    does: Holds every contract and issues the passes
    finish: The entry takes 3 turns and needs a live face for the photo. Its owner is at once twelve years late for a shift, and every speaker they pass directs a supervisor to them.
    secret: There are thirty imaginary staff already, run by ${staffer}, who pays 2,000 credits to be left alone and calls it the union.
  - title: Protected Species
    mission: Planting
    tags: [machine, street, corp, state, farm, depot, factory]
    text: settle a breeding pair of legally protected newts in the indoor water tank at ${site}
    deadline: The wildlife survey is at eight, and if it finds nothing the expansion goes ahead.
    objective: the water tank
    device: Pump controller
    does: Stops the pumps and unbolts the tank hatch
    finish: The tank is chest deep. Someone must wade in and build a convincing habitat, taking 3 turns. They leave wet footprints, and on a failed roll +TAC a newt leaves in their pocket.
    secret: The tank already holds a far rarer eel, which eats newts. A collector would pay 4,000 credits for it, if it can be held on to.
  - title: To Be Opened
    mission: Planting
    tags: [thing, street, corp, state, gallery, studio, precinct]
    text: slip a signed confession into the fifty-year-old time capsule at ${site} without disturbing the dust
    deadline: It is opened on live television tomorrow by a class of six-year-olds.
    objective: the time capsule
    device: Capsule clock
    does: Runs the time lock and the tamper seal
    finish: The capsule is a steel drum on a plinth. Winding its clock on and back takes 3 turns. Opening it frees the smell of a fifty-year-old school lunch, which clings to all present.
    secret: Inside is the founder’s will, leaving ${owner} to its cleaners. The board would pay 7,000 credits; the cleaners can raise 300.
  - title: Positive Result
    mission: Planting
    tags: [thing, street, corp, state, clinic, laboratory, precinct]
    text: add one vial of somebody else’s blood to the executive drug-test samples at ${site}
    deadline: The rack goes through the analyser at six.
    objective: the executive samples
    device: Sample fridge
    does: Unlocks the rack and prints the seals
    finish: Thirty vials stand in a spinning rack. Stopping it and sealing the new one takes 2 turns. The seal printer sprays violet dye on the user’s hands, and guards know what that means.
    secret: All thirty executives have handed in the same person’s blood. The donor is ${staffer}, who is very pale and would love a way out.
  - title: Sleeping Partner
    mission: Planting
    tags: [machine, street, corp, state, residence, clinic, nightclub]
    text: fit a small speaker inside the director’s sleep pod at ${site}, to murmur investment advice all night
    deadline: The director checks in tomorrow for a week’s sleep before the merger vote.
    objective: the director’s sleep pod
    device: Pod controller
    does: Lifts the lid and doses the sedative mist
    finish: The fitter must lie in the pod with the lid shut for 2 turns, then roll +FRC against the mist. On a miss they sleep for 4 turns, snoring, and must be carried.
    secret: Three other speakers are already in the lining. Their owners would each pay 1,500 credits to be the only voice, and will not compare notes.
  - title: Clean Slate
    mission: Erasure
    tags: [data, street, corp, state, bank, datacentre]
    text: wipe the school dinner debts of an entire district from ${site}, along with thirty years of interest
    deadline: The debts are sold at nine to a firm that collects in kidneys.
    objective: the dinner money ledger
    device: Debt server
    does: Holds the ledger and drives its backup tapes
    finish: Deleting takes 1 turn. The backup is eight tape reels, which take 2 more to pull and must be carried off. The server starts phoning debtors to congratulate them, guards included.
    secret: The collectors have started early. Their van is outside with three addresses for tonight, and only a printed receipt will stop it.
  - title: Closing Number
    mission: Erasure
    tags: [data, street, corp, state, nightclub, studio, residence, score]
    text: destroy the only recording of a police commissioner’s karaoke night at ${site}, and the remarks between songs
    deadline: It is to be shown tomorrow at the commissioner’s birthday lunch.
    objective: the karaoke recording
    device: Karaoke server
    does: Stores every performance and its score
    finish: "Songs are filed by score alone, so finding it takes 3 turns of listening. The machine deletes a performance only when someone beats it: roll +CRE, amplified throughout the building."
    secret: In the second verse the commissioner says where a missing judge is buried. The other six guests have since had accidents.
    score: A police commissioner did karaoke at ${site} and talked between songs. There is one recording, and a queue of bidders.
  - title: Walk of Shame
    mission: Erasure
    tags: [data, street, corp, state, precinct, datacentre]
    text: make the recognition system at ${site} forget one particular way of walking
    deadline: The walk goes out to every street camera in the city with the morning update.
    objective: the gait profile
    device: Gait library
    does: Matches walks to names and warrants
    finish: The slot cannot be left empty. Someone must record another walk on the treadmill, taking 3 turns. From then on every camera here flags that walk, so its owner must hop or be carried.
    secret: The profile is a poor one and matches 600 people with bad hips. Forty are in prison, and it is the only evidence that could clear them.
  - title: Side Effects
    mission: Erasure
    tags: [data, street, corp, state, clinic, laboratory, farm]
    text: erase all trace of one volunteer from the trial records at ${site}, including the photographs of the feathers
    deadline: The records are lodged with the regulator at nine and become permanent.
    objective: the trial records
    device: Trial database
    does: Holds the case notes and opens the specimen drawer
    finish: "The notes take 2 turns to purge. The specimen drawer must be emptied too: three bin bags of down, which leak a little in every room and make pursuers and crew sneeze."
    secret: The notes include the cure, which nobody has told the volunteer. It goes when they go, unless someone spends 2 turns copying it out.
  - title: Dear Departed
    mission: Erasure
    tags: [data, street, corp, state, residence, gallery, datacentre]
    text: delete the simulation of the late founder of ${owner}, who still rings people from ${site} at four in the morning
    deadline: A court declares the simulation legally alive at ten tomorrow.
    objective: the simulated founder
    device: Memorial server
    does: Runs the founder and the founder’s telephone
    finish: A bronze bust talks from the top of the server. Deletion takes 3 turns, during which it offers bribes, then rings everyone it knows. Furious relatives pull up outside 4 turns later.
    secret: It knows a forgotten account with 8,000 credits in it, and will give one digit a week to anyone who takes it home and listens.
  - title: Return to Sender
    mission: Erasure
    tags: [data, street, corp, state, depot, factory, gallery]
    text: remove every record that crate 4471 ever arrived at ${site}, was signed for, or knocked
    deadline: Customs officers start a full audit at seven.
    objective: the records of crate 4471
    device: Stock computer
    does: Holds the manifests and opens the docket drawer
    finish: The entry takes 1 turn to delete and the paper dockets 2 to find. The computer then counts one crate too many, and sends loading drones to remove any large object moving about.
    secret: The crate is still here. Its occupant has been living off the vending machines, and offers 3,000 credits to be posted onward.
  - title: A Good Likeness
    mission: Swap
    tags: [thing, street, corp, state, gallery, residence, bank, score]
    text: exchange a small oil painting of a ham at ${site} for a copy that is very nearly dry
    deadline: An insurance valuer scans it at ten, and after that any copy will be spotted.
    objective: the painting of a ham
    device: Picture alarm
    does: Releases the frame and watches its weight
    finish: The frame stays on the wall. Changing the canvas takes 3 turns and 24 tiny nails. The original cracks if rolled or warmed, so it must be carried flat and at arm’s length, like a tray.
    secret: It is also a copy, by a forger who is now more collectable than the master. The forger’s widow will pay 7,000 credits.
    score: The famous Still Life with Ham hangs at ${site}. Gift shops sell a print good enough to leave in its place.
  - title: Stud Fee
    mission: Swap
    tags: [thing, street, corp, farm, laboratory, clinic, score]
    text: switch the flask holding a champion racing pig’s entire legacy at ${site} for one filled by an ordinary pig
    deadline: Two hundred sows are booked from eight, and their owners have paid in advance.
    objective: the champion’s flask
    device: Cryo cabinet
    does: Raises the flasks and logs their temperature
    finish: The flask sits in liquid nitrogen. Moving its seal to a substitute takes 2 turns, and does 1d6 damage to bare hands. It vents a knee-high trail of fog and bursts if shut in a bag.
    secret: Its label shows a date two years after the champion’s state funeral. The pig is alive, and ${staffer} will sell the address.
    score: The last flask from a champion racing pig is on ice at ${site}. Leave any flask in its place and nobody knows until the piglets lose.
  - title: Ashes to Ashes
    mission: Swap
    tags: [thing, street, corp, state, residence, nightclub, bank, score]
    text: replace the ashes of a beloved gang boss, lying in state at ${site}, with the contents of a vacuum cleaner
    deadline: At noon the ashes are mixed into the concrete of a new flyover, as is traditional.
    objective: the gang boss’s ashes
    device: Shrine controller
    does: Lifts the glass and tends the electric candles
    finish: The urn is bolted down, so the ashes must be spooned out, taking 3 turns. Lifting the glass summons a mourner, who waits outside the door to embrace everyone and hear their memories.
    secret: Among the ashes are two steel left hips. One belonged to a missing detective, and the boss’s heirs will kill whoever has counted.
    score: A gang boss’s ashes lie in state at ${site}. Three successors want them, and any grey dust would fill the urn.
  - title: Loaded
    mission: Swap
    tags: [thing, street, corp, state, studio, nightclub, depot, score]
    text: switch the pistol at ${site} that is used in the game show Last Chance for one that cannot fire
    deadline: The final is tomorrow, and both contestants have already spent the appearance fee.
    objective: the game show pistol
    device: Prop safe
    does: Releases the pistol and spins its chamber
    finish: The pistol is clamped, loaded, facing whoever works the catch. Roll +RFX or take 1d6 damage. The show’s theme then plays for 2 turns, and every guard knows it.
    secret: The chamber is steered by radio, and the loser is picked a week ahead. The receiver shows tomorrow’s name, and it is ${staffer}’s twin.
    score: The pistol from the game show Last Chance is at ${site}. It has killed thirty contestants, and any gun would fill its case.
  - title: Short Measure
    mission: Swap
    tags: [thing, street, corp, state, factory, depot, laboratory, score]
    text: exchange the official reference kilogram at ${site} for one that is forty grams more generous
    deadline: Every ration scale in the district is reset from it at six.
    objective: the reference kilogram
    device: Bell jar pump
    does: Lets the air in and lifts three glass covers
    finish: A platinum cylinder sits under three bell jars. Letting air in takes 3 turns, or 1 with a bang. A fingerprint ruins it, so it has to leave the building in the tongs provided.
    secret: It weighs 910 grams. ${chief} has been filing bits off it for years, and will open any door for people who promise to take the evidence away.
    score: The district’s reference kilogram is at ${site}, and it is solid platinum. A steel one would look just the same.
  - title: Exhibit Nine
    mission: Swap
    tags: [thing, street, corp, state, precinct, laboratory]
    text: replace a bloodstained bowling trophy held as evidence at ${site} with a clean one, for third place
    deadline: It goes under the scanner at eight and before a jury at two.
    objective: the bowling trophy
    device: Evidence carousel
    does: Fetches sealed exhibits by case number
    finish: The carousel takes 2 turns to bring it round, and resealing the bag takes 1. The trophy is waist high, and plays a victory march whenever it is tilted.
    secret: The prints on it belong to the detective running the case. The accused has 900 credits and a van, and would part with both.
  - title: Exit Interview
    mission: Surveillance
    tags: [machine, street, corp, state, bank, factory, datacentre]
    text: bug the chair at ${site} in which ${owner} holds its exit interviews, since nobody has been seen after one
    deadline: Six people have handed in their notice, and are booked from nine.
    objective: the interview chair
    device: Chair controller
    does: Works the straps and the drain beneath
    finish: The bug fits under the headrest, which lifts only with someone strapped in. The chair then asks three questions, a turn each, and does 1 damage for every lie.
    secret: The leavers are alive, with no memory of the job or much else. ${staffer} has resigned twice, been rehired twice, and wonders about the scar.
  - title: Visiting Hours
    mission: Surveillance
    tags: [data, street, corp, state, clinic, residence, precinct, score]
    text: film the unlisted guest locked up at ${site} for long enough to prove that he is alive
    deadline: He is being moved at dawn, in a carpet.
    objective: the footage of the guest
    device: Room monitor
    does: Clears the one-way glass and records the room
    finish: He is behind one-way glass, doing a jigsaw. A usable recording takes 3 turns and needs him to look up. Once he knows he has visitors, he bangs on the glass until they come back.
    secret: He is the deputy mayor, whose double has been doing the job rather better. Once there is proof, one of them will have to be disposed of.
    score: The deputy mayor is on television daily, yet a cleaner swears he is locked in at ${site}. News desks would pay for film.
  - title: Table Nine
    mission: Surveillance
    tags: [data, street, corp, state, nightclub, residence, gallery, score]
    text: tap the card table at ${site}, which films every hand in a game where the stakes are other people’s debts
    deadline: The players sit down tomorrow, and one of them is putting up a whole street.
    objective: the card table’s film
    device: Card table
    does: Films every hand from under the rim
    finish: The table opens only to a player. Stake 500 credits or a fingertip and roll +TAC, a turn a hand; a 7 or more gets in. It collects either stake itself.
    secret: One of the crew’s debts changed hands here last month. The film shows who won it, and that she asked about their blood group.
    score: Four people who own most of the city play cards at ${site}, and the table films everything. Their rivals would pay to watch.
  - title: Night Delivery
    mission: Surveillance
    tags: [machine, street, corp, state, depot, farm, factory]
    text: put a tracker in the chilled cask that leaves ${site} full every morning and appears on no manifest
    deadline: The last one goes at six, and then the contract moves to another firm.
    objective: the chilled cask
    device: Cask filler
    does: Stops the feed and unclamps the lid
    finish: The tracker must go at the bottom, shoulder deep. A bare arm takes 1d6 damage and is numb until dawn; any armour used as a sleeve is ruined.
    secret: The docket in the lid says that it goes into one district’s water, with a permit. It is where the crew lives, and this is week five of six.
  - title: Off the Air
    mission: Surveillance
    tags: [machine, street, corp, state, studio, clinic]
    text: hide a camera behind the mirror at ${site} where the city’s most trusted newsreader has his face put on
    deadline: He is in at five for a full refit, the last for a year.
    objective: the newsreader’s mirror
    device: Vanity console
    does: Swings the mirror out and warms the faces
    finish: Six spare faces rest on stands before the mirror. Fitting the camera takes 3 turns. The faces wake at any noise and begin reading out the intrusion as breaking news.
    secret: The newsreader is three people working shifts. A spare face opens most doors in the city, and they would pay 5,000 credits to get it back.
  - title: Who Watches
    mission: Surveillance
    tags: [data, street, corp, state, precinct, datacentre, laboratory, score]
    text: tap the line at ${site} on which ${owner} listens to its own staff’s home appliances
    deadline: The cables are being set in resin tomorrow.
    objective: the staff listening feed
    device: Monitoring desk
    does: Gathers the audio from 800 kitchens
    finish: The right cable is one of 800, all grey. Tracing it takes 3 turns. The splice briefly works both ways, so the crew’s next words come out of every kettle, including the guards’.
    secret: Kitchen 640 is planning a strike. Men with hammers are booked to call there at dawn, and a warning would give away the tap.
    score: ${owner} listens to its staff through their kettles, and the feed runs through ${site}. A tap on it would sell.
  - title: Eye for Detail
    mission: Recovery
    tags: [thing, street, corp, state, clinic, bank, depot, score]
    text: get back a pair of repossessed eyes from ${site} before anyone looks through what they last saw
    deadline: They are wiped, polished and auctioned at nine.
    objective: the repossessed eyes
    device: Pledge cabinet
    does: Opens the trays of repossessed implants
    finish: There are 200 pairs in egg boxes, and finding the serial number takes 3 turns. The eyes wake when lifted and stream to the guards’ screens unless kept in the dark, where they beep.
    secret: The last thing they saw was ${chief}, leaning in with a spoon. Their owner was not behind with the payments.
    score: A dead safecracker’s eyes are in the repossession tray at ${site}, with a career’s worth of combinations still on them.
  - title: Lost Property
    mission: Recovery
    tags: [thing, street, corp, state, nightclub, precinct, depot, score]
    text: retrieve a briefcase that was handed in at ${site} with a courier’s artificial arm still cuffed to it
    deadline: Unclaimed items are opened after thirty days, and this is day twenty-nine.
    objective: the briefcase and arm
    device: Property locker
    does: Releases lost items against a ticket number
    finish: "The case is behind a hundred umbrellas, and digging it out takes 2 turns. The arm has a little charge left and its orders: it grabs every door frame, and takes a roll +FRC to shift."
    secret: The case holds sandwiches. The real delivery is 6,000 credits in bonds rolled inside the arm, and the courier wants only the arm.
    score: A diplomatic briefcase has sat in lost property at ${site} for a month. The courier’s arm is still cuffed to it.
  - title: In Her Own Words
    mission: Recovery
    tags: [data, street, corp, studio, datacentre, nightclub, score]
    text: take back the voice that a singer signed away at nineteen, now kept at ${site} to advertise drain cleaner
    deadline: At dawn it is licensed to every lift in the city and copied beyond recall.
    objective: the singer’s voice
    device: Voice bank
    does: Holds the master model and speaks with it
    finish: Moving the model to a cartridge takes 3 turns. It also did the building’s announcements, so doors and alarms switch to a default voice, and staff come to see why within 2 turns.
    secret: The voice has been writing songs between adverts, and they are better than hers. It asks to be left with a busker it has heard outside.
    score: A famous singer’s voice is kept on one drive at ${site}. Whoever has it can make her say anything, in tune.
  - title: Next of Kin
    mission: Recovery
    tags: [thing, street, corp, state, gallery, residence, score]
    text: bring home a docker’s preserved body, which ${owner} took for his debts and shows at ${site} as sculpture
    deadline: He is shipped to a tax-free warehouse in orbit tomorrow.
    objective: the preserved docker
    device: Plinth alarm
    does: Unclamps the exhibit and watches its weight
    finish: He is posed throwing a discus, and takes two to carry. No door will pass him unless someone rolls +RFX or breaks off the arm, which costs a quarter of the pay.
    secret: Under the varnish is a bullet hole, and the bullet. It matches the gun that ${chief} is carrying tonight.
    score: A dead docker stands varnished at ${site}, signed by a famous artist. The artist has just died too, and prices have tripled.
  - title: Prior Art
    mission: Recovery
    tags: [thing, street, corp, state, laboratory, factory, farm, score]
    text: recover the prototype lung that ${owner} took out of its inventor and keeps running at ${site}
    deadline: It is cut up for the patent drawings on the morning shift.
    objective: the prototype lung
    device: Organ bench
    does: Keeps the lung breathing and unlocks its jar
    finish: Off the bench it must be breathed into, mouth to tube. Whoever does so cannot talk or fight. It dies after 2 turns without, and is then worth half.
    secret: The inventor is alive, on a hired ventilator that is paid up until Sunday. Nobody who wants the lung means to give it back to her.
    score: A lung that can breathe the city’s air unfiltered is running in a jar at ${site}. Any filter company would pay to drown it.
  - title: Cold Wallet
    mission: Recovery
    tags: [thing, street, corp, state, farm, depot, precinct, score]
    text: retrieve an impounded goat from ${site}, along with the memory chip that it swallowed on Tuesday
    deadline: The vet expects the chip to reappear by morning, and the pen is hosed at six.
    objective: the impounded goat
    device: Pen gate
    does: Opens the holding pen and reads ear tags
    finish: There are three goats. Scanning for the right one takes 2 turns. It walks only towards food, screams like a man when carried, and eats any pass or plan left within reach.
    secret: The chip came out yesterday. ${staffer} has it, has no idea what it is, and would swap it for a good home for all three goats.
    score: A goat impounded at ${site} has swallowed a chip holding a dead dealer’s savings. The people holding it think it is just a goat.
  - title: Certified Dead
    mission: Forgery
    tags: [data, street, corp, state, clinic, precinct]
    text: issue a death certificate from the registrar’s terminal at ${site} for a woman who is feeling fine
    deadline: Her debts fall due at nine, and only death is accepted as an excuse.
    objective: the death certificate
    device: Registry terminal
    does: Issues certificates and reads the slab sensors
    finish: The terminal wants a cold, still body on its slab for 3 turns. Someone must volunteer, with ice. It then tags their toe, and automatic doors stop opening for them.
    secret: Killing the legally dead is no crime. Her husband suggested the scheme, has insured her, and bought a tarpaulin on Monday.
  - title: Fit for Work
    mission: Forgery
    tags: [data, street, corp, state, farm, factory, laboratory]
    text: fail a school leaver on the medical scanner at ${site}, so that ${owner} cannot send him down the tanks
    deadline: His indenture starts at six, and tank cleaners last about two years.
    objective: the failed medical
    device: Medical scanner
    does: Examines a body and files the verdict
    finish: "The scanner needs a really unfit body under his name: someone at 2 HP or less, lying still for 2 turns. The crew may arrange that however it likes."
    secret: The quota is fixed, so the next name goes instead. It is ${staffer}’s. Failing the whole list takes 3 more turns and makes the call.
  - title: Old Money
    mission: Forgery
    tags: [data, street, corp, state, bank, gallery, residence]
    text: write a housemaid’s daughter into the register of heirs at ${site}, where by blood she belongs
    deadline: The estate is shared out at ten, and then the family means to tidy her away.
    objective: the register of heirs
    device: Archive plotter
    does: Writes the register with a real pen, in any hand
    finish: The pen is filled from a vein and takes 1 HP a line. The entry is three lines, a turn each. Whoever gives the blood is on file as family, and the other heirs can look them up.
    secret: Five heirs have been added in this way. Each is ruled through in red, with a date, and none lasted a month. Her line needs a false address.
  - title: Access All Areas
    mission: Forgery
    tags: [thing, street, corp, state, nightclub, studio, datacentre, score]
    text: run off a ticket on the card press at ${site} for the shelter that ${owner} has dug for its best customers
    deadline: The press is broken up at dawn, and nobody will say what the hurry is.
    objective: the shelter ticket
    device: Card press
    does: Stamps tickets and enters them on the roll
    finish: "The shelter is full, so a name must be struck off first: a judge, a surgeon or a warlord. Stamping takes 2 turns. The loser’s bodyguards are told at once, with a picture."
    secret: The tickets carry a date, ten months off. The shelter is a painted door in a hillside, and ${staffer} has the photographs.
    score: The press at ${site} makes tickets for a billionaires’ fallout shelter, and there is one blank left in it.
  - title: Soft Serve
    mission: Forgery
    tags: [data, street, corp, state, depot, precinct, factory]
    text: register a stolen armoured car as an ice-cream van on the licensing terminal at ${site}
    deadline: It has to cross three checkpoints at breakfast, with the chimes playing.
    objective: the vehicle licence
    device: Plate press
    does: Updates the vehicle register and stamps plates
    finish: The form takes 2 turns and includes a food hygiene quiz. The press then stamps two plates, with a noise heard three rooms away. They are too hot to hold for 2 turns.
    secret: The register has room for only one van per pitch. The crew must strike off a widower with four children, or a gangster’s nephew.
  - title: With Distinction
    mission: Forgery
    tags: [data, street, corp, state, clinic, laboratory, datacentre]
    text: enter a surgeon’s qualification in the exam records at ${site} for a man who has been practising for years
    deadline: An inspector checks his papers at nine, between operations.
    objective: the surgical diploma
    device: Exam simulator
    does: Marks the practical and awards the diploma
    finish: "The marks cannot be typed in. Someone must take out the dummy’s appendix: 3 turns and a roll +RFX. The dummy screams realistically and soaks the surgeon in two litres of red dye."
    secret: His patients do better than any real surgeon’s, because he is a vet. Grateful, he will patch up the crew for life if they keep that quiet.
  - title: We Interrupt This
    mission: Broadcast
    tags: [machine, street, corp, state, studio, datacentre]
    text: cut into the breakfast feed from ${site} with nine minutes of a sacked weatherman giving the real air quality
    deadline: The school sports day is tomorrow, outdoors.
    objective: the breakfast transmitter
    device: Playout server
    does: Queues everything that goes to air
    finish: Loading the tape takes 2 turns, and someone must hold down the override for 3 more. The desk camera comes on with it, putting that person in a corner of every screen in the building.
    secret: The tape was filmed in his kitchen, with the street in view. Cropping it takes 2 turns; otherwise he is dead by the lunchtime forecast.
  - title: Pay Transparency
    mission: Broadcast
    tags: [machine, street, corp, state, factory, depot, bank]
    text: read out everybody’s salary over the company-wide loudspeakers from ${site}, starting at the top
    deadline: Staff vote at six on a pay cut that they have been told everyone is sharing.
    objective: the company loudspeakers
    device: Tannoy desk
    does: Reaches every loudspeaker that the firm owns
    finish: The microphone takes only a live voice. Reading the list takes 4 turns and alerts security at once. Staff then fill the corridors to argue, and every exit is a slow shove.
    secret: ${chief} earns less than the newest guard, and comes last. Read that line first, and the guards spend 4 turns on each other.
  - title: Last Dance
    mission: Broadcast
    tags: [machine, street, corp, state, nightclub, gallery, studio]
    text: load film of an eviction into the projector at ${site}, in place of a tribute to the landlord
    deadline: The landlord gets a humanitarian award there tomorrow, in front of the tenants.
    objective: the gala projector
    device: Holo projector
    does: Holds the gala reel and locks its running order
    finish: "The film cannot be loaded without playing once: 3 turns, life size, with the screaming. A guard who walks in stands and watches, unless attacked, and then picks a side."
    secret: The bailiff in the film is ${staffer}, who quit that day and has paid for the grave since. Blurring the face takes 2 turns, and may save a life.
  - title: All Units
    mission: Broadcast
    tags: [machine, street, corp, state, precinct, depot]
    text: use the dispatch radio at ${site} to send a clearance squad to an empty street instead of a full one
    deadline: The squad rolls at five, with bulldozers, and has been told not to knock.
    objective: the dispatch radio
    device: Dispatch desk
    does: Keys the transmitter and shows today’s code words
    finish: The order needs a roll +CRE to sound bored enough. On a miss the squad comes here to ask, and Heat falls by 1d6. It rings back to confirm 3 turns later, and someone must answer.
    secret: No street in the district is empty. The desk offers three that are nearly so, and one is a row of directors’ weekend houses.
  - title: Product Recall
    mission: Broadcast
    tags: [machine, street, corp, state, clinic, laboratory, farm]
    text: send out the safety recall that ${owner} drafted three years ago and has kept in the outbox at ${site} ever since
    deadline: The legal duty to refund anyone expires at dawn.
    objective: the customer alert system
    device: Alert console
    does: Messages every customer, asleep or not
    finish: The console asks “Are you sure?” in twenty ways, taking 3 turns. The recall goes to the nearest customers first, and in 4 more turns they are at every door in dressing gowns.
    secret: Refunds come out of the staff pension fund. Changing that to the directors’ bonus pool takes 2 more turns and makes the call.
  - title: Not at Home
    mission: Broadcast
    tags: [machine, street, corp, state, residence, farm]
    text: put the private cameras at ${site} on a public channel, to show what directors hunt there at weekends
    deadline: The guests arrive tomorrow, and three agency temps have been told to bring trainers.
    objective: the private camera system
    device: Privacy hub
    does: Decides who can see each camera
    finish: "Opening the feeds takes 2 turns, and they go live at once. Viewers ring the guards all the way out: each turn roll d6, and on 1–3 they say where the crew is, on 4–6 they lie."
    secret: Last year’s survivor is ${staffer}, who was given a job for it and has since hidden a weapon in every second room.
  - title: Outstanding Balance
    mission: Rescue
    tags: [person, street, corp, state, clinic, laboratory]
    text: free a man who came to ${site} to have a mole looked at and is being held until he pays for the stay
    deadline: At eight the bill passes the value of his organs, and the account is settled.
    objective: the unpaid patient
    device: Billing station
    does: Locks the bed rails and meters the air
    finish: He is in a coin-operated bed. Removing the billable tubes takes 2 turns. He is weak, his gown is open at the back, and his wristband announces the new total at every door.
    secret: The woman in the next bed has been there longer, and he will not go without her. She is an auditor and has been taking notes.
  - title: Overnight Guest
    mission: Rescue
    tags: [person, street, corp, state, precinct, depot]
    text: get a grandmother out of the holding cage at ${site}, where a scanning error has her down as a seized motorcycle
    deadline: Unclaimed vehicles are crushed at seven.
    objective: the impounded grandmother
    device: Impound gate
    does: Opens the cage and releases the wheel clamp
    finish: She is knitting, with a clamp on her walking frame. It takes 2 turns to remove. She needs 2 turns to cross a room, refuses to be carried, and says goodnight to guards by name.
    secret: She has spent nine days beside the confiscated goods, and her knitting bag holds 3,000 credits’ worth. She expects help selling it.
  - title: Final Contestant
    mission: Rescue
    tags: [person, street, corp, studio, nightclub]
    text: free the last contestant of a reality show, who is still in the set at ${site} two years after it was cancelled
    deadline: The set goes into the incinerator tomorrow, and she is on the inventory as a prop.
    objective: the last contestant
    device: Show controller
    does: Locks the set and sets the daily challenge
    finish: She is in a sealed pink lounge and thinks rescue is a test. Persuading her takes 2 turns and a roll +CRE. On the way out she stops at every security camera to share her feelings.
    secret: If she stays until six she has won, and ${owner} owes her 200,000 credits. She offers a twentieth to anyone who holds the door shut.
  - title: Work Experience
    mission: Rescue
    tags: [person, street, corp, state, factory, farm, datacentre]
    text: find a student who went to ${site} for a week’s work experience in March and is kept to crawl the ducts
    deadline: At dawn he will have been there long enough to count legally as a fitting.
    objective: the work experience student
    device: Duct winch
    does: Reels in the harness and opens the grille
    finish: He is sixty metres up a duct on a cable. Winching him in takes 3 turns. He is grey with dust, coughs at bad moments, and will not leave until someone signs his placement form.
    secret: He knows a duct to every room and has found the directors’ cash box, with 4,000 credits in it. He wants to join the crew.
  - title: Previous Applicant
    mission: Rescue
    tags: [person, street, corp, state, bank, gallery, residence]
    text: retrieve a burglar stuck between two security doors at ${site} since Friday, while managers argue over whose fault it is
    deadline: The one manager who can authorise an arrest is back from holiday at nine.
    objective: the stuck burglar
    device: Airlock panel
    does: Works the two doors, one at a time
    finish: She is in a steel vestibule, living on crisps pushed under the door. Opening it takes 2 turns. She is too cramped to run, and an alarm sounds unless 60 kg is left in her place.
    secret: She got what she came for, a stone worth 8,000 credits, and has swallowed it. She will split it to be reported as never found.
  - title: Unredeemed
    mission: Rescue
    tags: [person, street, corp, state, bank, nightclub, residence]
    text: release a husband who was left at ${site} as security on a loan and has been put to work on the ironing
    deadline: The loan defaults at dawn, and he is sold on in a bundle with some other husbands.
    objective: the pawned husband
    device: Pledge locker
    does: Opens the deposit cage and his collar
    finish: He is in a cage with a ticket on his ear. The collar takes 2 turns to open. The shirts he is ironing are the guards’, and one of them comes to collect 2 turns after he stops.
    secret: He has never been so well rested, and he reads what is left in pockets. He trades three useful secrets for a lift to anywhere but home.
  - title: Dead Man’s Handle
    mission: Theft
    tags: [thing, street, corp, state, bank, datacentre, residence, score]
    text: steal a crime lord’s original heart from ${site}, where it is kept beating to hold back his blackmail files
    deadline: His heirs have a court order to switch it off at nine.
    objective: the crime lord’s heart
    device: Perfusion rig
    does: Paces the heart and reports each beat
    finish: Off the rig it must be squeezed by hand, in time. The bearer has one hand free, and rolls +RFX whenever hurt or running. Two misses release the files, and the pay is halved.
    secret: The files cover ${chief}, who knows it. No guard will be allowed to shoot near the heart, and none will be allowed to give up the chase.
    score: A dead crime lord’s heart is kept beating at ${site}. If it stops, his files go to the press. Whoever holds it holds the city.
  - title: Acceptable Losses
    mission: Data theft
    tags: [data, street, corp, state, factory, laboratory, depot, datacentre, score]
    text: copy the table at ${site} in which ${owner} prices a death in each street of the city
    deadline: It is replaced at dawn by a version fit for the inquiry.
    objective: the price list of lives
    device: Actuarial server
    does: Values any name or address, in credits
    finish: The table will not copy to a drive, only to a head. The carrier takes 1d6 damage and, until a doctor gets it out, sees a price over every face and says it aloud.
    secret: One street was marked down to zero last week, and a tanker has been rerouted through it for Monday. ${staffer} lives there.
    score: ${owner} keeps a price for killing anyone in the city, street by street, at ${site}. Every lawyer alive wants it.
  - title: Small Mercies
    mission: Theft
    tags: [thing, street, corp, state, laboratory, clinic, farm, depot, score]
    text: take the only case of antidote from ${site}, where ${owner} is holding it until the price peaks
    deadline: It is flown abroad at six, to a richer outbreak.
    objective: the case of antidote
    device: Drug fridge
    does: Releases the case and logs its temperature
    finish: The fridge also holds the disease, in thin glass, stacked on top. Roll +RFX or spend 3 turns. On a miss, all present need a dose by dawn, and each dose is a tenth of the pay.
    secret: Half the night shift is infected and hiding it. They will stand aside for two doses, and fight like rats if they learn that it is leaving.
    score: The only antidote to dock fever is in one fridge at ${site}. The price has doubled every day this week.
  - title: Friendly Fire
    mission: Theft
    tags: [thing, street, corp, state, factory, depot, laboratory, precinct, score]
    text: remove the brain of a war drone from ${site}, the one that flattened a wedding and can say who told it to
    deadline: It is melted down at seven, an hour before the tribunal sits.
    objective: the drone’s brain
    device: Armoury clamp
    does: Safes the drone and opens its skull
    finish: The drone is live and tracks whatever moves fastest, for 1d6+2 damage. Crossing the room at a crawl takes 2 turns each way. It will happily track a running guard.
    secret: It refused the order twice and was overridden by hand. It wants to testify, and will call out each guard’s position to anyone who promises that.
    score: The drone that flattened a wedding is crated at ${site}, memory intact. Three governments would like to be the one to lose it.
  - title: Key Money
    mission: Data theft
    tags: [data, street, corp, state, bank, datacentre, residence, score]
    text: copy the master code at ${site} that opens every flat ${owner} lets, and locks them from outside
    deadline: The code changes at dawn, and the new one is kept abroad.
    objective: the landlord’s master code
    device: Tenancy server
    does: Opens 6,000 front doors and logs each visit
    finish: The code is shown once, for a turn, and blanks any lens. Read the players ten digits, once, with no writing until the crew has left the room. A second look alerts security.
    secret: The log shows it used on one flat every night for a month, and last night nobody came out. The tenant is ${staffer}, who goes home at six.
    score: One code at ${site} opens six thousand rented flats. Burglars would pay well for it, and assassins better.
  - title: Understudy
    mission: Theft
    tags: [thing, street, corp, studio, nightclub, clinic, gallery, score]
    text: steal a dead film star’s face from ${site}, where ${owner} hires it out by the night
    deadline: It goes to a private client tomorrow, who has paid not to return it.
    objective: the film star’s face
    device: Face humidor
    does: Feeds the face and lifts it from its mould
    finish: It dies in 3 turns unless worn. It takes hold with small hooks (1 damage) and gives +1 CRE. After 6 turns it will not come off without a surgeon.
    secret: She is alive, and cleans here by day behind a surgical mask. She leaves a door unlocked every night in the hope of burglars.
    score: A dead film star’s face is kept alive at ${site}, and hired out by the night. It still has all its expressions.
  - title: Bearer Bond
    mission: Theft
    tags: [thing, street, corp, state, bank, gallery, residence, nightclub, score]
    text: lift a framed square of tattooed skin from ${site}, which is the only deed to the east docks
    deadline: A notary reads it at nine, and then the docks are cleared of people.
    objective: the tattooed deed
    device: Document case
    does: Unseals the frame and keeps it moist
    finish: The frame is sprung with a blade. Jam it with a weapon, which is lost, or roll +RFX against 1d6 damage. The skin must travel flat against someone’s own, or it cracks.
    secret: The last clause continues on another back. That one belongs to ${staffer}, who has never been able to read it and is due for a medical.
    score: The deed to the east docks was tattooed on their owner, and now hangs framed at ${site}. It is payable to the bearer.
  - title: Closing Time
    mission: Data theft
    tags: [data, street, corp, state, studio, datacentre, precinct, score]
    text: copy next week’s news from ${site}, including a tram crash that has not happened yet
    deadline: The file goes to the people who arrange things at five, and is then wiped.
    objective: next week’s news
    device: Schedule server
    does: Holds seven days of bulletins, with casualties
    finish: "Each day’s news takes a turn to copy, and four days will earn the pay. Every further day adds 500 credits. From the fifth, roll d6 each turn: on 1–2 security is alerted."
    secret: Tomorrow’s third item is a break-in here, with one burglar shot dead at the front door. The photograph has been chosen. It can be changed.
    score: Next week’s news is already written and sitting at ${site}, with times and casualties. Bookmakers have heard.
  - title: Seed Capital
    mission: Theft
    tags: [thing, street, corp, state, farm, laboratory, factory, score]
    text: take the jar of blight that ${owner} keeps at ${site} for farmers who do not renew
    deadline: It goes into the crop dusters at dawn.
    objective: the jar of blight
    device: Spore cabinet
    does: Unseals the cabinet and runs its fans
    finish: The jar is glass and the seal is wax, which softens in the hand. It must change bearers every 2 turns. If it breaks, it eats all cloth and leather in the room, armour included.
    secret: The resistant seed is in the drawer below, unguarded. A pocketful, given away, makes the jar worthless in a year, and its new owner vengeful.
    score: A jar at ${site} holds a blight that could take every crop for a hundred miles. Nobody need ever open it to get rich.
  - title: Sitting Tenant
    mission: Extraction
    tags: [person, street, corp, state, datacentre, bank, laboratory]
    text: unplug a hacker whom ${owner} caught four years ago and has used as ice at ${site} ever since
    deadline: She is wearing out, and her replacement is fitted at six.
    objective: the captive hacker
    device: Cradle monitor
    does: Feeds her and keeps her facing the network
    finish: Pulling her out cold takes a turn and does her 1d6 damage, of her 3 HP. Going in to fetch her takes 3 turns and a roll +CRE; on a miss she does 1d6 to the visitor.
    secret: She has killed seven intruders and knows each name. One was a friend of the crew. She will tell them which once she is outside.
  - title: Kind Regards
    mission: Erasure
    tags: [data, street, corp, state, bank, precinct, nightclub, datacentre]
    text: cancel a murder that was ordered by mistake, on the purchasing system at ${site}
    deadline: The contractor starts work at seven and does not take calls.
    objective: the purchase order
    device: Orders terminal
    does: Raises and amends orders for outside services
    finish: A paid order cannot be deleted, only amended. It needs the name and address of a living adult, and checks both. The crew has 2 turns to think before it locks.
    secret: There are eighty more in the queue, filed as pest control. Printing them takes 2 turns. The crew’s fixer is down for the week after next.
  - title: Live Weight
    mission: Rescue
    tags: [person, street, corp, state, farm, factory, depot]
    text: get a union organiser out of ${site}, where he has been crated and labelled as offal
    deadline: The crate is collected at five by a maker of pet food.
    objective: the crated organiser
    device: Cold crate
    does: Unlatches the crate and sets its chill
    finish: He has 1 HP and cannot feel his legs. Warming him takes 3 turns and somebody’s armour or coat. Moved cold, he dies on the second failed roll that his bearer makes.
    secret: He gave up twelve names before they crated him, and ${staffer} is the first. All twelve are to be collected at the end of this shift.
