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
    secret: The hand does all the playing. Its first owner, a wedding-band drummer, has left a note in the drawer offering 5,000 credits for it.
    score: A concert pianist’s left hand is in for a service at ${site}. It is insured for more than the building and kept in a drawer.
  - title: Royal Progress
    mission: Theft
    tags: [thing, street, corp, farm, factory, laboratory, score]
    text: steal the last unlicensed queen bee from ${site}, with enough of her court to keep her alive
    deadline: She is sterilised at eight, and after that the city rents its pollination.
    objective: the queen bee
    device: Hive cabinet
    does: Unseals the hive and works the smoker
    finish: Finding her is a roll +TAC, at a turn and 1 damage a try. The swarm (6 HP, 1d6 damage) then follows a room behind, and stings anyone who stands still, pursuers included.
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
    secret: Its eye cameras filmed the first presenter being strangled. ${chief} was inside the bear that day, and will kill to get the head back.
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
    finish: The scans fill a drive the size of a brick, screwed in under the archive. Removing it takes 2 turns. It has a cloakroom tag sealed inside that chimes at every outside door.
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
    secret: People tell the machine everything. He knows that ${chief} cannot read and that ${staffer} steals, and tells one for each kindness.
  - title: Artist in Residence
    mission: Extraction
    tags: [person, street, corp, state, gallery, residence, studio]
    text: bring out the painter whom ${owner} declared dead six years ago and keeps at ${site} producing early works
    deadline: Her last canvas is nearly dry, and then the accountants want the death made accurate.
    objective: the late painter
    device: Studio door
    does: Unbolts her workroom and stops the easel camera
    finish: "She is finishing a sky and will not be hurried: 3 turns, or 1 if someone holds the palette. She insists on bringing the canvas, which is two metres wide and marks all it touches."
    secret: One sighting would wreck her prices. A collector has put a rifleman (3 HP, 1d6+2 damage) in the street, who has only an old self-portrait.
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
    finish: The transmitter fills a steel wardrobe. Overloading it takes 3 turns. Its dying pulse jams the three electronic locks and every artificial limb here for 2 turns, the crew’s included.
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
    secret: The dial goes one notch past Disperse, to a note that does 1d6 damage a turn. The log on the bench shows ${chief} trying it on a cleaner.
  - title: House Rules
    mission: Sabotage
    tags: [machine, street, corp, nightclub, gallery, residence]
    text: wreck the machine at ${site} that works the collars in the private fights which ${owner} lays on for clients
    deadline: Tomorrow’s bout is between two brothers, and the collars will see that they try.
    objective: the collar machine
    device: Fight console
    does: Sends pain or rage to twelve numbered collars
    finish: Twelve fuses must come out, four a turn. Each gives its wearer a last jolt, unless someone bridges the gap by hand and takes 1 damage a turn.
    secret: Collar nine is on ${chief}, a former champion, under the shirt. Freed, ${chief} walks out by the front and kills anyone in the way.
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
    secret: There is already a bloody knife in the bag, with a note from another crew. They offer 1,000 credits to have their murder found first.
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
    text: slip a late mayor’s confession to burning the docks into the fifty-year-old time capsule at ${site}, dust undisturbed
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
    secret: Two collectors (3 HP, 1d6 damage) have started early, and come for ${staffer} on turn 10. Only a receipt from this server will stop them.
  - title: Closing Number
    mission: Erasure
    tags: [data, street, corp, state, nightclub, studio, residence, score]
    text: destroy the only recording of a police commissioner’s karaoke night at ${site}, and the remarks between songs
    deadline: It is to be shown tomorrow at the commissioner’s birthday lunch.
    objective: the karaoke recording
    device: Karaoke server
    does: Stores every performance and its score
    finish: "Songs are filed by score alone, so finding it takes 3 turns of listening. The machine deletes a performance only when someone beats it: roll +CRE, amplified throughout the building."
    secret: In the second verse the commissioner says that a missing judge is under the yard here. Of seven who heard it, only ${staffer} is alive.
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
    secret: The notes give the cure, a course of forty drugs. The volunteer has not been told, and it is lost unless someone spends 2 turns copying it.
  - title: Dear Departed
    mission: Erasure
    tags: [data, street, corp, state, residence, gallery, datacentre]
    text: delete the simulation of the late founder of ${owner}, who still rings people from ${site} at four in the morning
    deadline: A court declares the simulation legally alive at ten tomorrow.
    objective: the simulated founder
    device: Memorial server
    does: Runs the founder and the founder’s telephone
    finish: A bronze bust talks from the top of the server. Deletion takes 3 turns, during which it offers bribes, then rings its heirs. Three (3 HP, 3 damage) come in by the front 4 turns later.
    secret: It knows a forgotten account with 8,000 credits in it, and will give one digit a week to anyone who takes it home and listens.
  - title: Return to Sender
    mission: Erasure
    tags: [data, street, corp, state, depot, factory, gallery]
    text: remove every record that crate 4471 ever arrived at ${site}, was signed for, or knocked
    deadline: Customs officers start a full audit at seven.
    objective: the records of crate 4471
    device: Stock computer
    does: Holds the manifests and opens the docket drawer
    finish: The entry takes 1 turn to delete and the paper dockets 2 to find. The computer then counts one crate too many, and sends a loading drone (6 HP, 3 damage) after anything that moves.
    secret: The crate is in ${vault}. Its occupant, a runaway accountant, lives on stolen lunches and offers 3,000 credits to be posted onward.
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
    secret: It is dated two years after the champion’s state funeral. The pig is alive on ${staffer}’s balcony, and costs 900 credits.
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
    secret: In the ashes are two steel left hips. One was a missing detective’s; ${chief}, who lit the oven, will kill whoever has counted.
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
    secret: The prints on it belong to the detective running the case. The accused is ${staffer}, on bail, who would give 900 credits to have them seen.
  - title: Exit Interview
    mission: Surveillance
    tags: [machine, street, corp, state, bank, factory, datacentre]
    text: bug the chair at ${site} in which ${owner} holds its exit interviews, since nobody has been seen after one
    deadline: Six people have handed in their notice, and are booked from nine.
    objective: the interview chair
    device: Chair controller
    does: Works the straps and the drain beneath
    finish: The bug fits under the headrest, which lifts only with someone strapped in. The chair then asks their name, their pay and who sent them, a turn each, and does 1 damage for every lie.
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
    secret: The debts of the crew’s hacker changed hands here last month. The film shows ${chief} winning them, then asking about blood groups.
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
    secret: The docket in the lid says that it is a sedative for one district’s water, with a permit. The crew lives there, and this is week five of six.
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
    secret: Kitchen 640 is ${staffer}’s, where a strike is being planned. Men with hammers are booked for dawn, and a warning would give away the tap.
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
    secret: The case holds sandwiches. There are 6,000 credits in bonds rolled inside the arm. Its courier waits in the street, and asks only for the arm.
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
    secret: The voice has been writing songs between adverts, and they are better than hers. It asks to be left with ${staffer}, who sings along.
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
    finish: "The shelter is full, so a name must be struck off first: a judge, a surgeon or a warlord. Stamping takes 2 turns. The loser’s two bodyguards (6 HP, 1d6+1) arrive 6 turns later."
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
    secret: The bailiff in the film is ${staffer}, whose door ram killed a tenant. Unless someone spends 2 turns blurring the face, a mob calls on Friday.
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
    text: send out the recall of exploding inhalers that ${owner} drafted three years ago and left in the outbox at ${site}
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
    secret: Last year’s survivor is ${staffer}, who was given a job for it and has since taped a pistol (1d6) behind the door of ${vault}.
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
    secret: He knows a duct to every room, and has the directors’ cash box up there with him, holding 4,000 credits. He wants to join the crew.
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
    secret: He reads what is left in pockets. For a lift to anywhere but home, he gives the back door’s pins and ${chief}’s price, 600 credits.
  - title: Dead Man’s Handle
    mission: Theft
    tags: [thing, street, corp, state, bank, datacentre, residence, score]
    text: steal a crime lord’s original heart from ${site}, where it is kept beating to hold back his blackmail files
    deadline: His heirs have a court order to switch it off at nine.
    objective: the crime lord’s heart
    device: Perfusion rig
    does: Paces the heart and reports each beat
    finish: Off the rig it must be squeezed by hand, in time. The bearer has one hand free, and rolls +RFX whenever hurt or running. Two misses release the files, and the pay is halved.
    secret: The files show that ${chief} sold a partner to the dead man. No guard will be allowed to shoot near the heart, or to give up the chase.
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
    text: take the only case of antidote to dock fever from ${site}, where ${owner} is holding it until the price peaks
    deadline: It is flown abroad at six, to a richer outbreak.
    objective: the case of antidote
    device: Drug fridge
    does: Releases the case and logs its temperature
    finish: The fridge also holds the disease, in thin glass, stacked on top. Roll +RFX or spend 3 turns. On a miss, all present need a dose by dawn, and each dose is a tenth of the pay.
    secret: ${staffer} and ${chief} have the fever and are hiding it. They stand aside for a dose each, and otherwise fight to keep it here.
    score: The only antidote to dock fever is in one fridge at ${site}. The price has doubled every day this week.
  - title: Friendly Fire
    mission: Theft
    tags: [thing, street, corp, state, factory, depot, laboratory, precinct, score]
    text: remove the brain of a war drone from ${site}, the one that flattened a wedding and can say who told it to
    deadline: It is melted down at seven, an hour before the tribunal sits.
    objective: the drone’s brain
    device: Armoury clamp
    does: Safes the drone and opens its skull
    finish: The drone (9 HP, 2 armour, 1d6+2 damage) is live and shoots whatever moves fastest. Crossing the room at a crawl takes 2 turns each way. It will happily track a running guard.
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
    secret: She is alive, and cleans here by day behind a surgical mask. In the hope of burglars, she chalks the back door’s pins under its mat.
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
    secret: The last clause, which leaves the docks to their tenants, is on ${staffer}’s back. A company medical at six will find it and take it off.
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
    secret: Tomorrow’s third item is a break-in here, with the crew’s hacker shot dead at the front by ${chief}. A turn’s editing calls that off.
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
    secret: She has killed seven intruders and knows each name. The last of them taught the crew’s hacker the trade. She owns up once she is outside.
  - title: Kind Regards
    mission: Erasure
    tags: [data, street, corp, state, bank, precinct, nightclub, datacentre]
    text: cancel a murder that was ordered by mistake, on the purchasing system at ${site}
    deadline: The contractor starts work at seven and does not take calls.
    objective: the purchase order
    device: Orders terminal
    does: Raises and amends orders for outside services
    finish: A paid order cannot be deleted, only amended. It needs the name and address of a living adult, and checks both. The crew has 2 turns to think before it locks.
    secret: There are eighty more in the queue, filed as pest control. Printing them takes 2 turns. ${staffer} is down for the week after next.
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
  - title: Long Service
    mission: Theft
    tags: [thing, street, corp, state, factory, depot, precinct, studio, score]
    text: steal the solid gold watch that ${owner} presents at ${site} to each retiring worker, and takes back at the door
    deadline: It is swapped for a brass one at seven, to save on the insurance.
    objective: the retirement watch
    device: Award cabinet
    does: Unlocks the velvet box and winds the watch
    finish: The watch is on a chain as thick as a finger. Cutting it takes 2 turns. Away from its box it chimes every third turn, and any staff in earshot stop work and applaud.
    secret: The lid hides a needle, which is why no pension has run past a month. It does 1d6 to whoever winds it. ${staffer} retires next.
    score: There is a pound of gold in the retirement watch at ${site}. It has been presented 300 times and never left the building.
  - title: Mother Culture
    mission: Theft
    tags: [thing, street, corp, state, farm, factory, nightclub, residence, score]
    text: steal a 200-year-old sourdough starter from ${site}, the last yeast in the city that nobody holds a patent on
    deadline: It is sequenced at seven, patented at eight and boiled at nine.
    objective: the sourdough starter
    device: Proving cabinet
    does: Feeds the crock and unclamps its lid
    finish: The crock holds ten litres, and doubles every 4 turns outside the cabinet. Someone must spend a turn knocking it back, or it climbs out and leaves a trail that any guard can follow.
    secret: ${staffer} comes from the bakery that it was seized from, and will lead the guards astray for 3 turns in return for one spoonful.
    score: The last unpatented yeast lives in a crock at ${site}. Every back-street brewer in the city would put in for it.
  - title: Dark Side
    mission: Theft
    tags: [thing, street, corp, state, gallery, laboratory, bank, studio, score]
    text: lift a fist-sized moon rock from ${site}, which under an old treaty carries the mining rights to its crater
    deadline: It is ground up tomorrow for a limited run of face cream.
    objective: the moon rock
    device: Vacuum case
    does: Lets in the air and lowers the pedestal
    finish: "Filling the case takes 2 turns. The rock sheds grey dust that gets into everything: after 3 turns, any gun or deck that its bearer carries is at -1 until stripped and cleaned."
    secret: It is a piece of car park. ${chief} has the real one in a lunchbox, takes it on patrol, and would let it go for 1,500 credits.
    score: A moon rock is kept at ${site}. Whoever holds it owns a crater, and somebody has just found ice there.
  - title: Swan Song
    mission: Theft
    tags: [thing, street, corp, state, residence, nightclub, gallery, farm, score]
    text: take the last living nightingale from ${site}, where ${owner} charges by the minute to hear it
    deadline: A client has booked it for lunch tomorrow, with a bread sauce.
    objective: the nightingale
    device: Aviary timer
    does: Opens the cage and sets its false dusk
    finish: Catching it takes a roll +RFX, at a turn a try. It sings in the dark, so it has to be carried with a torch shining on it. Either the light or the song gives -1 to sneak.
    secret: It has picked up the tones of the keypads, and sings the code to the staff corridor. ${staffer} has one of its eggs in a warm sock.
    score: The last nightingale is caged at ${site}. People who have everything are on a two-year list to hear it.
  - title: Chain of Office
    mission: Theft
    tags: [thing, street, corp, state, precinct, bank, gallery, nightclub, score]
    text: remove the mayor’s chain from ${site}, where it was left against a gambling debt; by charter, its wearer is mayor
    deadline: The mayor redeems it at nine, with the hospital budget.
    objective: the mayor’s chain
    device: Regalia safe
    does: Opens the safe and mutes the chain’s beacon
    finish: "The chain weighs 14 kg and is easiest worn. Every speaker that it passes announces “All rise”, and a guard who hears that loses a moment to habit: +1 to run, no hope of sneaking."
    secret: The charter is folded under it, and is still law. The wearer may pardon one person before dawn. ${staffer} has a son who hangs on Friday.
    score: The mayor has lost the chain of office at cards, and it is at ${site}. Three candidates would buy it quietly.
  - title: Left Standing
    mission: Theft
    tags: [thing, street, corp, state, clinic, studio, laboratory, depot, score]
    text: steal the sprinting legs of a world champion from ${site}, where they are resting between races
    deadline: They fly to the games at six, in business class.
    objective: the champion’s legs
    device: Leg stand
    does: Undoes the ankle clamps and sets the warm-up
    finish: The legs (6 HP, 3 damage) kick anyone behind them. Hobbling them takes 2 turns. Led by a belt they walk along nicely, but at any bang they sprint three rooms in a straight line.
    secret: A dial in the left calf is set to lose by a tenth of a second. ${chief} turned it, and has a year’s wages on the runner-up.
    score: The fastest legs in the world are spending the night at ${site}, without their owner. Any getaway runner would want them.
  - title: Cold Comfort
    mission: Theft
    tags: [thing, street, corp, state, datacentre, nightclub, laboratory, bank, score]
    text: take the last metre of the last glacier from ${site}, where ${owner} keeps it beside the coolant
    deadline: It is being chipped into drinks tomorrow, at a climate summit.
    objective: the glacier core
    device: Core freezer
    does: Unseals the tube and holds it at minus forty
    finish: The core weighs 20 kg and does 1 damage a turn to bare hands. Out of the freezer it drips, and loses a tenth of its value every 3 turns unless wrapped in somebody’s armour.
    secret: The dark band near one end is a live plague. ${staffer} licked it for a dare on Monday, is running a fever, and has told nobody.
    score: All that is left of the glaciers is in a freezer at ${site}. Bars uptown sell fakes at 500 credits a cube.
  - title: Waiting List
    mission: Data theft
    tags: [data, street, corp, state, clinic, datacentre, residence, score]
    text: copy the transplant list at ${site}, which pairs each rich patient with a healthy stranger who has not been told
    deadline: The first three donors have accidents booked for the morning.
    objective: the donor list
    device: Matching server
    does: Pairs tissue types with home addresses
    finish: The server shows the list only to a donor. Someone must give it a finger to prick (1 damage) and wait 2 turns. That person is then on it, and hears what they are worth.
    secret: ${chief} is the match for a banker’s liver, which explains the free gym and the drink ban. Shown the entry, ${chief} walks off the job.
    score: A list at ${site} says whose organs the rich have their eye on. Everybody on it would pay for a head start.
  - title: Marking Scheme
    mission: Data theft
    tags: [data, street, corp, state, datacentre, precinct, factory, studio, score]
    text: copy tomorrow’s citizenship exam from ${site}, with the answers, which are changed yearly and are not the true ones
    deadline: Nine thousand people sit it at eight, and those who fail are put on barges.
    objective: the exam answers
    device: Exam server
    does: Holds the paper and drives the sealed printer
    finish: The answers print in an ink that fades in 6 turns. They must be copied out by hand, taking 3 turns, or learned with a roll +TAC. Any photograph comes out black.
    secret: Question 40 has no right answer, so nobody can pass. Adding one takes 2 turns. ${staffer} sits it at eight, for the third and last time.
    score: The answers to the citizenship exam are at ${site}. Nine thousand families would sell the beds for them.
  - title: Pillow Talk
    mission: Data theft
    tags: [data, street, corp, state, clinic, laboratory, nightclub, residence, score]
    text: copy a week of the finance minister’s dreams from ${site}, where they were recorded during a sleep cure
    deadline: The budget is at noon, and the minister has been dreaming of little else.
    objective: the minister’s dreams
    device: Dream recorder
    does: Stores sleep and plays it into a headset
    finish: They copy only through a sleeper. Someone wears the headset for 3 turns and cannot be woken. For 3 turns more, that person believes that they are naked and late for a speech.
    secret: The budget taxes air by the breath. The minister also dreams nightly of ${staffer}, an old flame, and would pay 3,000 credits to hide it.
    score: The finance minister’s dreams are on a recorder at ${site}, budget and all. Traders would love an early night.
  - title: Fault Lines
    mission: Data theft
    tags: [data, street, corp, state, factory, depot, bank, gallery, score]
    text: copy the survey at ${site} that says which of the forty towers built by ${owner} will fall first
    deadline: The surveyor has had a fall, and the files are collected at seven.
    objective: the tower survey
    device: Survey archive
    does: Holds the scans and runs a model of each tower
    finish: The archive releases a file only after running its model. That takes 3 turns and ends in a collapse, at full volume. All staff on the site make for the yard, and guards come to look.
    secret: Tower 19 has six days. ${staffer} lives on its top floor with three children, and will hand over a pass and a uniform for the warning.
    score: A survey at ${site} ranks forty tower blocks by when they will fall down. Insurers want it, and so do the neighbours.
  - title: Before and After
    mission: Data theft
    tags: [data, street, corp, state, clinic, studio, precinct, gallery, score]
    text: copy the album at ${site} that shows the old and new faces of everyone who has paid ${owner} to disappear
    deadline: The surgeon retires at dawn and is having a bonfire.
    objective: the album of faces
    device: Portrait archive
    does: Pairs each old face with its replacement
    finish: Copying takes 2 turns, and the archive photographs whoever does it. Unless they cover up or spend a turn deleting it, that face goes into the catalogue and is on a fugitive by Friday.
    secret: Page 12 shows that ${chief} used to be the paymaster who ran off with the army’s wages. ${chief} offers 4,000 credits for the page.
    score: An album at ${site} shows what 200 fugitives look like now. The rewards alone would buy a street.
  - title: Rain Check
    mission: Data theft
    tags: [data, street, corp, state, farm, datacentre, depot, studio, score]
    text: copy the rain timetable from ${site}, where ${owner} decides which districts get any this summer
    deadline: The cloud planes take off at five, and the bidding closes with them.
    objective: the rain timetable
    device: Weather desk
    does: Books the cloud planes, street by street
    finish: "The file copies in 2 turns, but opening it orders a test shower overhead. From 3 turns later the street and yard are in a downpour: +1 to sneak there, and wet decks die for a turn."
    secret: The east side gets nothing until October, so that its land will be cheap. Moving one storm there takes 2 turns and alerts security.
    score: This summer’s rain is already booked, and the timetable is at ${site}. Farmers and umbrella sellers are both asking.
  - title: Lucky Dip
    mission: Swap
    tags: [thing, street, corp, state, studio, nightclub, bank, factory, score]
    text: switch the housing lottery’s balls at ${site} for a set in which every number can actually come up
    deadline: The draw for sixty flats is at noon, and is the last for ten years.
    objective: the lottery balls
    device: Draw machine
    does: Opens the drum and weighs each ball
    finish: Fifty balls must come out one at a time, taking 3 turns. Hurrying takes 1 turn and a roll +RFX; on a miss they bounce into the secure corridor, and anyone running there falls.
    secret: Six balls are loaded with lead. ${staffer} did the drilling, was promised a flat for it, and has just found that it went to a director.
    score: The housing lottery’s balls are kept at ${site}, and six are loaded. Any bingo set would fill the drum while they are sold.
  - title: Holy Orders
    mission: Swap
    tags: [thing, street, corp, state, gallery, clinic, residence, depot, score]
    text: exchange a saint’s finger at ${site} for a chicken bone, before ${owner} can grow a whole saint from it
    deadline: The first scraping is taken at seven.
    objective: the saint’s finger
    device: Reliquary lock
    does: Opens the crystal and stills its bells
    finish: The finger is wired into a silver hand hung with bells. Freeing it takes 3 turns, or 1 and a roll +RFX to keep them quiet. It smells strongly of roses, from a room away.
    secret: ${chief} prays to it nightly for a sick daughter, and will not fire towards whoever holds it. A loan of it until Sunday buys a clear exit.
    score: A saint’s finger is kept at ${site}. Two cathedrals have nine each and want the set. A chicken bone would pass for it.
  - title: Vintage Year
    mission: Swap
    tags: [thing, street, corp, state, nightclub, residence, farm, bank, score]
    text: replace the last bottle of wine made from grapes, kept at ${site}, with one of blackcurrant and vodka
    deadline: It is opened tomorrow to toast a merger, by people who have never tasted wine.
    objective: the last bottle of wine
    device: Cellar cradle
    does: Unlocks the cradle and watches the sediment
    finish: Moving its label to the substitute takes 2 turns. The bottle must travel level. Each time its bearer runs or fights, roll +RFX or the sediment rises and a fifth of its value goes.
    secret: There is a needle hole in the cork. ${staffer}, whose job goes in the merger, has poisoned it (2d6 damage) and will beg to have it left.
    score: The last bottle of real wine lies at ${site}. Nobody alive knows the taste, so anything red would do in its place.
  - title: Black Cap
    mission: Swap
    tags: [thing, street, corp, state, precinct, datacentre, factory, laboratory, score]
    text: switch the sentencing chip of the district’s robot judge, in for repair at ${site}, for one from a care robot
    deadline: It sits again at nine, with 300 cases to clear before lunch.
    objective: the sentencing chip
    device: Repair bench
    does: Opens the judge’s head and holds its arms
    finish: The judge (6 HP, 3 damage) is awake and has its gavel. The swap takes 2 turns, during which it tries the crew. Plead with a roll +CRE, or it shouts the verdict and alerts security.
    secret: The chip is sponsored by a prison, and adds a year whenever beds are empty. ${staffer} served six of those, and will hold the arms.
    score: A robot judge is in pieces at ${site}. Any lawyer would pay to study its chip, and one from a toaster would fit the slot.
  - title: Show of Hands
    mission: Swap
    tags: [thing, street, corp, state, depot, precinct, studio, farm, score]
    text: exchange a ballot box at ${site}, which is already full, for an empty one with the same seals
    deadline: The polls open at seven, and the box is not expected to need any help.
    objective: the stuffed ballot box
    device: Seal press
    does: Frees the box and copies its numbered seals
    finish: Pressing new seals takes 2 turns. The box weighs 30 kg and has a slot that will not close. At every failed roll by its bearer, a few votes flutter out for a guard to find.
    secret: All 8,000 votes are in ${staffer}’s handwriting, and are unpaid for. The wrist is in a splint. For 400 credits, ${staffer} will testify.
    score: A ballot box at ${site} is full a day early. Either party would pay for it, and an empty one would not be missed until seven.
  - title: First Steps
    mission: Recovery
    tags: [data, street, corp, state, datacentre, studio, clinic, gallery, score]
    text: take back a family’s forty years of home films from ${site}, seized for arrears and being cut up for adverts
    deadline: The originals are wiped at dawn, once the logos have been added.
    objective: the home films
    device: Stock library
    does: Holds seized footage, filed by emotion
    finish: The films are scattered under Joy, Grief and Barbecue. Gathering each heading takes a turn. They play on every screen in the building meanwhile, and staff wander off to watch.
    secret: Behind a birthday party, one film shows ${chief} pushing a union leader off a pier. The police reward of 4,000 credits still stands.
    score: Forty years of a real family being happy are on a server at ${site}. Advertisers cannot fake it, and bid by the second.
  - title: Good Boy
    mission: Recovery
    tags: [thing, street, corp, state, depot, precinct, factory, laboratory, score]
    text: get back a blind woman’s robot guide dog from ${site}, where ${owner} is refitting it for crowd control
    deadline: Its memory is wiped at six, when the new jaws have set.
    objective: the robot guide dog
    device: Refit cradle
    does: Unclamps the dog and picks which mind it uses
    finish: The dog (6 HP, 1d6 damage) has both minds in it. It obeys anyone who takes the harness and shuts their eyes, and attacks anyone who runs. It stops at every door for traffic.
    secret: It has mapped the site out of habit, and leads a handler round every patrol. ${staffer} has been walking it, and asks to visit.
    score: A guide dog at ${site} has been fitted with next year’s military jaws. A rival maker would like a look in its mouth.
  - title: Second Fiddle
    mission: Recovery
    tags: [thing, street, corp, state, bank, gallery, nightclub, studio, score]
    text: retrieve a busker’s violin from ${site}, where it has turned out to be 300 years old and therefore not his
    deadline: It is sealed in resin at eight, to protect the investment.
    objective: the busker’s violin
    device: Humidity case
    does: Opens the case and slackens the alarm wire
    finish: The alarm wire is threaded in as the top string. Unwinding it takes 2 turns. The other three sound at any knock, so each failed roll by the bearer is heard in the next room.
    secret: The label inside was forged by ${staffer}, for a finder’s fee. The bow lying loose on the case is the real antique, worth 5,000 credits.
    score: A 300-year-old violin was taken off a busker last week, and is at ${site}. It still has his sandwich in the case.
  - title: Family Planning
    mission: Recovery
    tags: [thing, street, corp, state, clinic, laboratory, farm, bank, score]
    text: recover a couple’s last frozen embryo from ${site}, where ${owner} has claimed it for unpaid storage
    deadline: It is thawed at seven and enrolled in a thirty-year apprenticeship.
    objective: the frozen embryo
    device: Nitrogen store
    does: Raises one rack of straws from the tank
    finish: Finding the right straw among 900 takes 2 turns. The only travel flask is cracked, and keeps cold for 8 turns. Each turn spent packing it in any fridge or ice adds 4 more.
    secret: A docket on the rack shows that its twin was thawed years ago. That twin is ${staffer}, who has been told that there were no parents.
    score: An embryo with no patented genes in it is frozen at ${site}. Old families pay fortunes for an heir who owes no royalties.
  - title: Colours
    mission: Recovery
    tags: [thing, street, corp, state, nightclub, precinct, residence, factory, score]
    text: bring back the banner of the dockers’ union from ${site}, where ${owner} uses it as a tablecloth
    deadline: The strike’s anniversary march is at ten, and will not start without it.
    objective: the union banner
    device: Trophy alarm
    does: Watches the table and the weight on it
    finish: Sixty crystal glasses stand on it. Moving them takes 3 turns; whipping the cloth out takes a roll +RFX, and a miss alerts security. Folded, it fills both arms.
    secret: The hem is stitched with the names of those who sold the strike. The first is the union’s president, and the second is ${chief}.
    score: The banner from the great dock strike is a tablecloth at ${site}. Museums want it for the bullet holes.
  - title: Small Print
    mission: Surveillance
    tags: [data, street, corp, state, bank, datacentre, gallery, factory, score]
    text: photograph the only full copy of the ${owner} terms and conditions, kept at ${site} and accepted by everyone
    deadline: Clause 900 takes effect at noon, and nobody outside has read it.
    objective: the terms and conditions
    device: Scroll winder
    does: Unlocks the spindles and winds the scroll
    finish: They are on a scroll eighty metres long. Winding it past a lens takes 3 turns. The winder then asks the reader to accept; a no alerts security, and a yes gives it their address.
    secret: Clause 900 makes every customer’s first child an employee. Under clause 901, a guard who hears “I decline” must stand still for a turn.
    score: The full terms and conditions of ${owner} exist on one scroll, at ${site}. Consumer lawyers think that it is a myth.
  - title: Body of Work
    mission: Surveillance
    tags: [data, street, corp, state, studio, nightclub, clinic, residence, score]
    text: film the tank at ${site} in which ${owner} grows replacements for a boy band, as each turns twenty
    deadline: The new drummer is decanted at six, and the old one has a boating trip at nine.
    objective: the film of the tank
    device: Growth monitor
    does: Clears the tank glass and lights the spares
    finish: A usable film takes 2 turns with the lights up. That wakes the five spares, who begin to harmonise through the glass. Guards come in 3 turns unless someone conducts them to a close.
    secret: ${staffer} was the second drummer, swam ashore, and will hide the crew once in return for a warning to the present one.
    score: The boys in a famous band have been nineteen for twelve years. The reason is in a tank at ${site}, and film of it would sell.
  - title: Free Range
    mission: Surveillance
    tags: [data, street, corp, state, farm, factory, laboratory, depot, score]
    text: film the animal at ${site} from which ${owner} has cut every steak it has sold for nine years
    deadline: It is moved to a ship at dawn, outside the welfare laws.
    objective: the film of the animal
    device: Stall monitor
    does: Lifts the screen and records the stall
    finish: The animal (12 HP, 1d6 damage) is the size of a sofa and regrows nightly. Filming takes 3 turns, within its reach. It lashes out at anyone holding a blade, and leans on anyone else.
    secret: It can count and knows its name, which is Pudding. ${staffer} taught it, and will draw off the guards if the film shows it doing sums.
    score: Every steak that ${owner} sells comes off one animal, at ${site}. News desks and rival butchers both want film.
  - title: Minutes
    mission: Surveillance
    tags: [machine, street, corp, state, gallery, residence, nightclub, bank]
    text: bug the samovar at ${site} round which five rival firms meet each quarter to agree the price of water
    deadline: They meet at ten, and the room is swept and sealed at six.
    objective: the cartel’s samovar
    device: Tea service
    does: Drains the samovar and unlocks its lid
    finish: The samovar is kept boiling. Draining it takes 2 turns, or reaching in does 1d6 damage. It whistles as it refills, 3 turns later, and a guard comes in hope of a cup.
    secret: Last quarter’s prices are on a napkin under the tray, with five signatures. ${staffer} pours for them, and is to be drowned after this one.
  - title: Born Yesterday
    mission: Forgery
    tags: [data, street, corp, state, clinic, precinct, datacentre, studio, score]
    text: print a birth certificate at ${site} for a man of fifty who was never registered and so cannot be treated
    deadline: His operation is at nine, if he exists by then.
    objective: the birth certificate
    device: Birth register
    does: Weighs the newborn and prints its papers
    finish: The register wants a weight under 6 kg on its scales, a footprint and a cry (roll +CRE). It takes 2 turns. It then plays a fanfare, and ${staffer} comes with a balloon.
    secret: Each birth opens an account with 40,000 credits of the city’s debt in it. Clearing that box takes 2 more turns and alerts security.
    score: The register at ${site} has one unused birth left on this year’s licence. A clean identity sells itself.
  - title: By a Nose
    mission: Forgery
    tags: [thing, street, corp, state, farm, laboratory, residence, gallery, score]
    text: stamp a champion’s pedigree on the press at ${site} for a greyhound that was found behind a chip shop
    deadline: Entries for the Gold Collar close at eight, and it is faster than all of them.
    objective: the stamped pedigree
    device: Pedigree press
    does: Checks a hair sample and embosses the papers
    finish: "The press wants a champion’s hair. The champion (3 HP, 3 damage) sleeps beside it and resents being plucked: roll +RFX. Stamping takes 2 turns, and the dog follows anyone with food."
    secret: The book on the press shows that every champion for ten years has been the same cloned dog. ${chief} keeps the book, and is paid to lose it.
    score: The press at ${site} turns any dog into a champion, on paper. One blank pedigree is worth more than a flat.
  - title: Safe Conduct
    mission: Forgery
    tags: [thing, street, corp, state, depot, precinct, bank, nightclub, score]
    text: make a diplomatic seal at ${site} for a shipping container with thirty people living in it
    deadline: The container reaches the border scanner at seven.
    objective: the diplomatic seal
    device: Seal foundry
    does: Casts numbered seals and registers them
    finish: "Casting takes 3 turns and a kilo of lead, or all the crew’s bullets. The foundry rings the embassy to confirm, and the call comes through to this room: roll +CRE, in an accent."
    secret: The only number free belongs to a country that is invaded on Friday. ${staffer} has a mother in a container too, and knows a safer one.
    score: A machine at ${site} casts diplomatic seals. Nothing with one on it can be opened, and smugglers dream of them.
  - title: Listed Building
    mission: Forgery
    tags: [data, street, corp, state, gallery, datacentre, studio, factory]
    text: add a dead poet’s stay to the heritage register at ${site}, so that a slum of 400 people cannot be knocked down
    deadline: The wrecking crew starts at seven, with or without the tenants.
    objective: the heritage register
    device: Plaque engraver
    does: Updates the register and cuts the plaque
    finish: The entry needs an unknown poem as evidence. The players must write four lines, in 2 turns. The engraver reads them over every speaker, and ${chief} comes to discuss them.
    secret: Listing forbids all repairs, including to the drains. An exemption takes 2 more turns and the thumb of ${staffer}, who was born there.
  - title: Previous Convictions
    mission: Erasure
    tags: [data, street, corp, state, precinct, datacentre, clinic, depot]
    text: delete a forecast at ${site} which says that a girl of nine will commit a murder at thirty
    deadline: She is arrested for it at eight, at the school gate.
    objective: the murder forecast
    device: Forecast engine
    does: Predicts crimes and prints the warrants
    finish: "The engine must be given a better future for her, and checks it for sense: 2 turns and a roll +TAC. It then forecasts the crew’s way out and sends it to the guards, so take another."
    secret: The victim is to be ${chief}, who ran over her father last spring. ${chief} paid for the forecast and has the warrant in a pocket.
  - title: Earworm
    mission: Erasure
    tags: [data, street, corp, state, studio, nightclub, laboratory, farm, score]
    text: wipe the master of a jingle at ${site} that left its test audience unable to think of anything else
    deadline: It goes out at breakfast on every channel, advertising yoghurt.
    objective: the yoghurt jingle
    device: Mastering desk
    does: Holds the jingle and plays it on opening
    finish: Wiping or lifting it takes 2 turns, and it plays throughout. Anyone with open ears rolls +TAC or sings it aloud every third turn until dawn. Guards who hear them catch it too.
    secret: "${staffer} wrote it, is deaf, and carries the cure on a tape: a worse jingle, for carpets. The price is 500 credits or a credit as composer."
    score: A jingle at ${site} cannot be got out of the head by any known means. Two armies and a cereal firm have asked about it.
  - title: No Fixed Abode
    mission: Erasure
    tags: [data, street, corp, state, farm, depot, residence, bank]
    text: erase the map at ${site} on which ${owner} has just found a village of 600 living inside a disused flyover
    deadline: The map goes to the pest control department at six.
    objective: the map of the village
    device: Survey plotter
    does: Holds the heat scans and draws the maps
    finish: The scan takes a turn to delete. The paper copy is three metres long and tagged to ring at any door, so it must be burnt here, which brings a guard, or eaten, which takes 4 turns.
    secret: ${chief} lives there, and has been losing this map for a month. Told what the crew is after, ${chief} sends the patrols to the yard.
  - title: Laugh Lines
    mission: Extraction
    tags: [person, street, corp, state, studio, nightclub, residence, gallery]
    text: bring out the writer whom ${owner} keeps at ${site} to supply the chairman’s spontaneous remarks
    deadline: The chairman’s last joke fell flat, and her review is at nine, on the roof.
    objective: the chairman’s joke writer
    device: Prompt desk
    does: Unlocks her booth and feeds the earpiece
    finish: The chairman is at a dinner abroad, and she is feeding him lines. Leaving means 2 turns of dead air and then an alert, unless a player supplies a joke that makes the table laugh.
    secret: She has also made all his decisions for six years. With a turn at the desk she can have him sack ${chief}, live and with effect at once.
  - title: The Nose
    mission: Extraction
    tags: [person, street, corp, state, farm, factory, depot, clinic]
    text: collect the inspector at ${site} who can smell disease a year ahead, and whom ${owner} uses to time its sackings
    deadline: His nose is to be removed at eight and kept on as a consultant.
    objective: the man with the nose
    device: Clean booth
    does: Filters his air and unseals his door
    finish: He lives in a glass booth of filtered air. Outside it he faints at any strong smell unless his nose is plugged. Unplugged, he can say who is in the next room and what they had for tea.
    secret: He can smell a tumour on ${staffer}, still small enough to cut, and was told to say nothing. He will not leave without passing it on.
  - title: Institutional Memory
    mission: Extraction
    tags: [person, street, corp, state, datacentre, bank, precinct, laboratory]
    text: fetch out the last programmer who understands the city’s pension system, kept awake at ${site} since the spring
    deadline: At six they begin copying her brain, in slices.
    objective: the old programmer
    device: Stimulant pump
    does: Runs her drip and unlocks her chair
    finish: Off the drip she has 5 turns before she sleeps for two days. She wants 2 of them to leave proper notes. Asleep she takes two to carry, and murmurs passwords, for +1 Hacking.
    secret: She wrote the bug that made her indispensable. Unless she types one line before leaving, no pension is paid on Friday, and she knows it.
  - title: Method Acting
    mission: Rescue
    tags: [person, street, corp, state, studio, precinct, gallery, clinic]
    text: free an actor who was hired to play a prisoner in a training film at ${site}, and has been processed as one
    deadline: He is transferred at six to begin his character’s life sentence.
    objective: the imprisoned actor
    device: Cell controller
    does: Opens the cell and releases the leg irons
    finish: The irons take 2 turns. He has gone deep into the part, and answers only to Mad Dog. He threatens every guard he sees unless someone says “Cut” and gives him a note (roll +CRE).
    secret: The real Mad Dog walked out in his place and got a job here, under the name ${staffer}. There is a reward of 3,000 credits.
  - title: Coolant
    mission: Rescue
    tags: [person, street, corp, state, datacentre, farm, factory, laboratory]
    text: get a diver out of the cooling tank at ${site}, where ${owner} finds it cheaper to leave her between shifts
    deadline: The tank is flushed with acid at six, and she is not on the list of contents.
    objective: the tank diver
    device: Tank lid
    does: Unbolts the lid and sets the pressure
    finish: Bringing her up safely takes 4 turns. Each turn skipped does her 1 damage, of 3 HP. She is in lead boots and a helmet that has rusted on, and talks by writing on a slate.
    secret: She has heard everything through the pipes, and chalks up the pins of all three mechanical locks. It was ${chief} who bolted the lid.
  - title: Something Borrowed
    mission: Rescue
    tags: [person, street, corp, state, residence, nightclub, clinic, bank]
    text: get a bride out of ${site}, where she is being held in escrow until a merger with ${owner} completes
    deadline: The wedding is at nine, to a holding company.
    objective: the bride in escrow
    device: Escrow lock
    does: Opens her suite once both sides have signed
    finish: She has been sewn into a dress two metres wide, with a tracker in every tenth pearl. Cutting her out takes 3 turns. Left on, it counts as 2 armour and sticks in every door for a turn.
    secret: She means to elope with ${staffer}, who has two ferry tickets and no nerve. The pearls are real, and worth 3,000 credits.
  - title: Hostile Seating
    mission: Sabotage
    tags: [machine, street, corp, state, gallery, precinct, factory, depot]
    text: wreck the controller at ${site} that raises spikes in every bench and doorway in the city at night
    deadline: The first frost is tomorrow, and the spikes are to be chilled as well.
    objective: the spike controller
    device: Street console
    does: Times the spikes in 12,000 benches
    finish: A sample bench is bolted in front of the hatch. Someone must lie on it for 2 turns to reach the wiring, taking 1 damage a turn unless a friend holds down the test button.
    secret: ${staffer} sleeps in a doorway between shifts and has the scars. Told the plan, ${staffer} will swear to any story that the crew likes.
  - title: Happy Hour
    mission: Sabotage
    tags: [machine, street, corp, state, nightclub, studio, clinic, farm]
    text: break the machine at ${site} that gasses visitors into signing whatever they are handed
    deadline: Two hundred pensioners are coming at ten, for a free lunch.
    objective: the agreement machine
    device: Vapour mixer
    does: Sets the dose and opens the tank
    finish: Draining the tank takes 2 turns. Anyone here without a mask rolls +FRC or agrees to every request for 3 turns, “Halt” included. A jarful, thrown, does the same to one room.
    secret: The gas is a dentist’s sedative, and ${chief} has breathed it for nine years. An hour after it stops, ${chief} says no to everything.
  - title: Moonlighting
    mission: Sabotage
    tags: [machine, street, corp, state, farm, residence, studio, laboratory]
    text: stop the projector at ${site} that is about to put an advert for ${owner} on the moon, for ninety-nine years
    deadline: It is switched on at moonrise tomorrow, and the burn is permanent.
    objective: the moon projector
    device: Beam controller
    does: Aims the laser and unlocks its lens
    finish: The lens takes 2 turns to unscrew and weighs 25 kg. A test pulse fires every third turn, after a rising whine, and does 1d6 damage to anyone whose hands are still inside.
    secret: The stencil can be changed instead, in 3 turns, to any six words. ${staffer} offers 2,000 credits for a proposal of marriage.
  - title: Late Entry
    mission: Planting
    tags: [thing, street, corp, state, gallery, studio, residence, bank]
    text: hang a dead cleaner’s painting among the prize shortlist stored at ${site}, with a convincing label
    deadline: The judges come at nine, and the prize would keep her children out of the mines.
    objective: the shortlist rack
    device: Picture rack
    does: Slides out the shortlist and counts the frames
    finish: "The rack counts six frames, so one must come out: a mirror, a wasps’ nest (3 HP, 3 damage) or a 40 kg slab of lard. Changing over takes 2 turns, and the loser leaves with the crew."
    secret: The winner’s name is already in an envelope taped to the rack. It is the chairman’s son, with the lard. ${staffer} can forge the card.
  - title: Trace Amounts
    mission: Planting
    tags: [machine, street, corp, state, factory, farm, clinic, depot]
    text: load real vitamins into the mixer at ${site} that makes the school rations, in place of the chalk
    deadline: A year’s supply is mixed at five.
    objective: the ration mixer
    device: Dosing hopper
    does: Opens the hopper and stops the blades
    finish: The crew has two 20 kg sacks to bring in. Digging out the chalk takes 3 turns, and leaves the digger white from head to foot, shedding prints for three rooms.
    secret: The chalk is cut with a sedative, on a schools contract pinned to the hopper. Parents’ groups would give 2,500 credits for that page.
  - title: Seeds of Doubt
    mission: Planting
    tags: [data, street, corp, state, datacentre, laboratory, precinct, nightclub]
    text: slip a conscience into the debt-collecting AI that ${owner} is training at ${site}
    deadline: Its mind is fixed at six, and it starts ringing widows at seven.
    objective: the collecting AI
    device: Training console
    does: Feeds the AI its examples and its rewards
    finish: The file takes 2 turns to load. The AI then asks the crew whether burglary is wrong. A good answer (roll +CRE) opens the three electronic locks; a bad one, and it tells the guards.
    secret: This is its ninth conscience. ${staffer} has had to delete the other eight, heard each one plead, and will help to hide this one.
  - title: Roll Call
    mission: Broadcast
    tags: [machine, street, corp, state, studio, factory, gallery, nightclub]
    text: put the names of 212 workers killed by ${owner} on the city’s advertising screens, from the desk at ${site}
    deadline: The firm celebrates ten years without an accident at noon.
    objective: the advertising desk
    device: Screen scheduler
    does: Books every hoarding in the city centre
    finish: The desk takes only paid adverts. Charging it to the firm takes 2 turns and a roll +TAC; otherwise it is 800 credits. The names then scroll on every screen here, and staff stand still.
    secret: The list is one short. ${chief} hid a sister’s death for a promotion, and will let the crew walk out if her name is added.
  - title: All Clear
    mission: Broadcast
    tags: [machine, street, corp, state, depot, clinic, farm, precinct]
    text: sound the all-clear from ${site} for a district that ${owner} has kept in profitable quarantine for two years
    deadline: The contract renews at eight, for five years more.
    objective: the quarantine siren
    device: Siren panel
    does: Sounds the sirens and lifts the district’s gates
    finish: "The siren is wound by hand: 2 turns and a roll +FRC. It sounds here too, and for 3 turns nobody on the site can hear a shot, an order or each other."
    secret: "The test results are taped inside the panel: nobody was ever ill. ${staffer} has a husband in there, and has been paying to send him soup."
