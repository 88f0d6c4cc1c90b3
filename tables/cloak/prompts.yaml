# Set-up and journal prompts for cloak\dagger. Powers have text and grip; personages have text and motive
# (follows “Wants ”); all other rows are plain. Scene and fate rows use the slot ${personage}.

cloak/group:
  - The Night Bus
  - Lost Property
  - The Tuesday Choir
  - Dead Letter Office
  - The Unlisted
  - Second Shift
  - Committee of Tenants
  - The Blind Spot
  - Paper Union
  - Friends of the Library
  - The Rounding Errors
  - Low Tide
  - Ninth of November Club
  - The Cousins
  - Cash Only
  - Starling
  - The Repair Café
  - Section Zero
  - No Fixed Address
  - The Allotment Society
  - Candle Hour
  - Bindweed
  - The Late Subscribers
  - Platform Six
  - Any Other Business
  - The False Positives
  - Radio Laundry
  - Article Twelve
  - The Opt-Outs
  - Monsoon Assembly

cloak/power:
  - text: The Civic Lottery
    grip: Each report on a neighbour is a ticket in Saturday’s draw. Last week’s winner named his wife.
  - text: Halden Mutual
    grip: It insures everything. Your premium rises while you talk to the wrong neighbour.
  - text: The Staple Foods Authority
    grip: Rations follow the face. Miss a morning scan and the shop does not know you.
  - text: The Office of Continuity
    grip: The emergency is in its nineteenth year. Curfew is announced with the weather.
  - text: Tessera Identity
    grip: You rent your legal name by the month. Those in arrears cannot open their own doors.
  - text: The Clean Water League
    grip: Taps ask who is drinking. Guests must be declared a day ahead.
  - text: Kestrel Orbital
    grip: Its satellites count every crowd. Six people at a bus stop get a text telling one to leave.
  - text: The Joint Creditors’ Council
    grip: Children are born owing. At fourteen they are told which job will pay it off.
  - text: Amity Platforms
    grip: Every message is made politer before it arrives. Nobody has read an angry word in years.
  - text: The Daylight Grid
    grip: Power goes to loyal districts first. Anyone can read the politics of a city at night.
  - text: The World Hygiene Directorate
    grip: A wristband clears you for work each dawn. Strikers tend to test positive.
  - text: Oriel Housing
    grip: One landlord owns four homes in five. The smoke alarm listens, as set out in the lease.
  - text: Surety Partners
    grip: Every adult needs two guarantors. When you break a rule, they are the ones who are fined.
  - text: The Carbon Tribunal
    grip: Each journey needs a stated reason. Funerals are approved about half the time.
  - text: Longshore Logistics
    grip: Everything comes by its vans. Troublesome streets find that deliveries slip by a week.
  - text: The Five Capitals
    grip: Five governments police one another’s citizens, so each can swear that it spies on none of its own.
  - text: The Bureau of Forecasts
    grip: Arrests come by appointment, months before the offence. Most people turn up.
  - text: Lumen Education Trust
    grip: Its tutor sits in every child’s ear, and asks at bedtime what the family talked about.
  - text: The Undersea Cable Board
    grip: Bandwidth is earned by good conduct. Migrant workers get four minutes a week to call home.
  - text: The Reserve Clearing Union
    grip: Wages expire in thirty days and buy only approved goods. Giving to a beggar takes a form.
  - text: Heartland Medical
    grip: Insulin and pacemakers come on subscription. The terms forbid attending unlicensed meetings.
  - text: The Standards Institute
    grip: It revises the past each quarter. Owning last year’s edition of anything is an offence.
  - text: Evergreen Staffing
    grip: Everyone is its temp. Shifts are dealt at midnight, so that no two friends are ever off together.
  - text: The Peace Commission
    grip: It ended the wars by taking a child from every street to board at its schools. They write weekly.

cloak/leading-power:
  - {text: USA, says: The United States leads the world.}
  - {text: China, says: China leads the world.}
  - {text: Europe, says: "America and China have fought, and a united Europe leads what is left."}
  - {text: India, says: "America and China have fought, and India leads what is left."}

# The action lies in the leading power, which a tag names.
cloak/city:
  - {text: "Phoenix, where the outer suburbs were switched off to save the middle.", tags: [usa]}
  - {text: "New Orleans, which floats now, and charges mooring by the hour.", tags: [usa]}
  - {text: "Duluth, swollen with people from the hot states, each tagged with the one they left.", tags: [usa]}
  - {text: "Atlanta, where every junction reads your plate, your face and your credit.", tags: [usa]}
  - {text: "Seattle, where three firms own the rain, the roofs and the umbrellas.", tags: [usa]}
  - {text: "Las Vegas, where the house knows what you will bet, and so does your parole officer.", tags: [usa]}
  - {text: "Chongqing, where your permit says how many floors up you may go.", tags: [china]}
  - {text: "Shenzhen, where last month’s cameras are sold by the kilo, still switched on.", tags: [china]}
  - {text: "Harbin, where the heating comes on street by street, in order of merit.", tags: [china]}
  - {text: "Shanghai, behind a sea wall that lists the day’s defaulters in lights.", tags: [china]}
  - {text: "Xi’an, where each tourist is given a guide, and so is each resident.", tags: [china]}
  - {text: "Ordos, built for a million and filled at last, by order.", tags: [china]}
  - {text: "Rotterdam, where the sea wall has a subscription tier.", tags: [europe]}
  - {text: "Glasgow, swollen with heat refugees who must sign in each morning.", tags: [europe]}
  - {text: "Marseille, where curfew varies by postcode and is posted at dusk.", tags: [europe]}
  - {text: "Gdansk, where the shipyard gates scan for meetings.", tags: [europe]}
  - {text: "Lisbon, where residents need a visitor’s pass to reach the river.", tags: [europe]}
  - {text: "Vienna, where consent is asked for everything, and there is one button.", tags: [europe]}
  - {text: "Mumbai, where the local trains will not move until every face is counted.", tags: [india]}
  - {text: "Bengaluru, which wrote the system, and gets each update first.", tags: [india]}
  - {text: "Kolkata, whose drowned wards are lived in from the third floor up and are on no map.", tags: [india]}
  - {text: "Delhi, where clean air is piped to those in good standing.", tags: [india]}
  - {text: "Chennai, where the water tanker wants a thumbprint for each bucket.", tags: [india]}
  - {text: "Jaipur, where work starts at midnight, under lamps that listen.", tags: [india]}

cloak/mood:
  - tired and exact
  - cheerful on no sleep
  - keeping a list of slights
  - homesick for a razed town
  - braced for bad news
  - newly in love
  - bored of being afraid
  - grieving on schedule
  - smiling through toothache
  - eager to be liked
  - sick of meetings
  - calm since the diagnosis
  - jumpy around phones
  - stubbornly hopeful
  - ashamed and helpful
  - spoiling for a row
  - dry as a form
  - sentimental after dark
  - counting the exits
  - giddy with relief
  - owed an apology
  - ruder by the week
  - past caring who hears
  - restless, always early
  - proud and broke
  - suspicious of good luck
  - mothering everyone
  - resigned but punctual
  - curious past all sense
  - dreading the weekends
  - devout, lately
  - brisk to avoid crying
  - envious of the young
  - amused by the worst
  - second-guessing everything
  - hungry for credit
  - gentle and immovable
  - nine days sober
  - rehearsing a goodbye
  - sure of being right

cloak/personage/group:
  - text: safe-house keeper
    motive: one week in which nobody sleeps in the bath
  - text: forger of papers
    motive: to use their real name once more, on anything
  - text: struck-off surgeon
    motive: to get through this without losing another patient on a kitchen table
  - text: self-taught drone pilot
    motive: to be given a vote at the meetings
  - text: bicycle courier
    motive: to know what was in the packet that got a friend arrested
  - text: former army cook
    motive: to keep the young ones from finding out what a fight is like
  - text: cryptographer
    motive: proof that no mistake of theirs caused last spring’s arrests
  - text: treasurer
    motive: to put back what they borrowed before anyone checks
  - text: pirate broadcaster
    motive: to read out the names of the missing, all of them, uninterrupted
  - text: last of a raided cell
    motive: to know why the police left one door unopened that night
  - text: defector from the ministry
    motive: to be left alone in a room without someone watching the door
  - text: lookout with a food cart
    motive: a quiet enough life to find out whether the cart could pay
  - text: hardware scavenger
    motive: to buy a sister out of a labour contract
  - text: dock union organiser
    motive: a promise in writing about who runs things afterwards
  - text: boxing coach
    motive: to bring all twelve pupils home
  - text: printer of leaflets
    motive: to print the retraction owed to a comrade wrongly called a spy
  - text: lift engineer
    motive: to marry a police dispatcher without lying at the wedding
  - text: go-between for the cells
    motive: one friend who is allowed to know their address
  - text: lapsed priest
    motive: the informer found, and then spared
  - text: founder’s grown child
    motive: to leave, without it counting as betrayal
  - text: getaway ambulance driver
    motive: never again to pass a real casualty while carrying a fake
  - text: keeper of the six guns
    motive: to reach the end with every bullet still in its box
  - text: make-up artist
    motive: to walk a wanted father past every camera to the sea and back

cloak/personage/system:
  - text: camera-room analyst
    motive: the family on screen 40 to stay out of trouble
  - text: interrogator
    motive: one confession that turns out to be true
  - text: minister’s secretary
    motive: someone else’s signature on the order
  - text: riot squad sergeant
    motive: to get through the winter with the same squad and both knees
  - text: censor
    motive: to meet the author whose work they have cut for ten years
  - text: paid informer
    motive: to be worth the money without naming anyone they like
  - text: state newsreader
    motive: to find out what happened to the previous newsreader
  - text: risk-model designer
    motive: to learn why the model has flagged their own sister
  - text: checkpoint dog handler
    motive: to hide that the dog has lost its nose, since failed dogs are shot
  - text: public prosecutor
    motive: a trial big enough to earn a seat on the bench
  - text: prison doctor
    motive: to write the real cause on one certificate
  - text: bailiff of seized flats
    motive: to keep the piano from number 12, and never meet its owner
  - text: records clerk
    motive: to keep one misfiled folder misfiled
  - text: anti-subversion officer
    motive: to prevent another civil war, having buried two brothers in the last
  - text: armed-drone mechanic
    motive: to learn what unit 19 did on the night it came back empty
  - text: undercover officer
    motive: to stay in the false life, which is happier
  - text: block warden
    motive: the best compliance figures in the district, and the new lift they would earn
  - text: internal auditor
    motive: to know where a third of the surveillance budget goes
  - text: leader’s speechwriter
    motive: to slip one honest sentence into the anniversary address
  - text: sidelined spy
    motive: to be proved right about the network, by either side
  - text: wiretap transcriber
    motive: to hear how a suspect’s love affair ends before the arrest is made
  - text: leader’s body double
    motive: to be excused the open-top car on the anniversary
  - text: exit-visa officer
    motive: one more bribe, which will pay for their own way out

cloak/personage/civilian:
  - text: night-shift nurse
    motive: to stop having to report certain kinds of wound
  - text: corner shopkeeper
    motive: both sides to settle their tabs
  - text: primary teacher
    motive: a good answer for the child who asks where her father went
  - text: tram driver
    motive: to finish one shift without a search on board
  - text: flood refugee
    motive: a residence permit before the shelter closes
  - text: wedding photographer
    motive: to get back a picture that has the wrong person in the background
  - text: spouse of a detainee
    motive: a visiting order, or at least an address
  - text: phone repairer
    motive: to sell what was on a colonel’s handset to the safer side
  - text: one-hit pop singer
    motive: one more full house, whoever is paying
  - text: delivery rider
    motive: a wrongly docked score put right by a human being
  - text: dismissed magistrate
    motive: to find the eight people they sentenced on the model’s word alone
  - text: office cleaner
    motive: to keep the ministry job and never be noticed
  - text: night-school law student
    motive: to qualify in time to defend a brother, whose trial is in May
  - text: pigeon keeper
    motive: the roof left alone by drones and rebels alike
  - text: undertaker
    motive: to return eleven unclaimed urns to the right families
  - text: local reporter
    motive: a second source
  - text: amateur football referee
    motive: Sunday’s match to go ahead despite the ban on gatherings
  - text: landlord of a small hotel
    motive: the guests in room 6 to be as dull as they claim
  - text: carer for a sick spouse
    motive: the power and the pharmacy to keep running, under any government
  - text: double of a wanted rebel
    motive: to go a month without being arrested
  - text: unlicensed midwife
    motive: to keep thirty unregistered children off the school census
  - text: locksmith
    motive: to stop being called out at dawn to open doors for the police
  - text: taxi driver, legally dead
    motive: to stay deleted, and still be allowed to see the children

cloak/scene/success:
  - Every screen in the street goes blank at once. What does ${personage} see the neighbours do?
  - A spare key that ${personage} lent out comes back by post, smelling of smoke. Who had it?
  - ${personage} has a false alibi for tonight, unasked. Who supplied it, and what do they want?
  - What did ${personage} see during the operation, and why do they leave it out when asked?
  - The official bulletin says that nothing happened. Where is ${personage} when it airs, and who laughs?
  - A stranger loses their job over the group’s success. How does ${personage} know them?
  - ${personage} finds a crushed microdrone in a coat pocket. Who last borrowed the coat?
  - Over dinner, a relative praises whoever did it. What does ${personage} do with their face?
  - The cameras on the stairs are dead until Monday. Whose door does ${personage} knock on?
  - ${personage} once bet that the group would never get this far. Who comes to collect, and what?
  - ${personage} held a door, or failed to lock one. When do they realise that it mattered?
  - A joke about the operation is going round. Who tells it to ${personage}, and how does it go?
  - A prisoner is let out in the muddle and comes straight to ${personage}. What is owed between them?
  - The group’s sign appears on a wall near home. What does ${personage} do before it is painted over?
  - ${personage} is given credit for a thing they did not do. Why do they accept?
  - A child asks ${personage} whether things are going to change. What is the answer?
  - What does ${personage} buy today that only makes sense if there is a future?
  - Someone who cut ${personage} off years ago gets in touch after the news. What do they want?
  - ${personage} walks home past the place where it happened. What has already been tidied away?
  - ${personage} knows one face in the footage by its walk. Whose is it, and who is asking?
  - Two people share a bottle, and only one is celebrating. Which is ${personage}, and who is the other?
  - ${personage} starts a letter to be opened if the group wins. Who is it for?
  - What rule does ${personage} break the next morning, for the first time ever?
  - The roadblocks make ${personage} miss a funeral. Who saved them a seat, and what is said later?
  - A cake arrives for ${personage} with no card. Who thinks that they had a hand in it?
  - The outage wipes a debt that ${personage} owed, or was owed. Who rings first?
  - A teenager begs ${personage} for a way to join the group. Where does ${personage} send them?
  - ${personage} must explain the night’s events to a superior. Which word do they avoid?
  - There is dancing in a car park, with lookouts. What brings ${personage} there?
  - A guard hurt in the operation lives on the same stair as ${personage}. What do they take round?

cloak/scene/failure:
  - The raid comes through the wall of the wrong flat. What is ${personage} caught doing?
  - ${personage} could have given a warning. What kept them quiet?
  - The wrong person is arrested. What does ${personage} know that would clear them?
  - What does ${personage} burn tonight, and what can they not bring themselves to burn?
  - A new checkpoint goes up overnight. Who is ahead of ${personage} in the queue, and what happens to them?
  - ${personage} calls a number that has always answered. Who picks up?
  - Someone hurt knocks at the wrong door, and it belongs to ${personage}. What happens in the next minute?
  - ${personage} comes home with blood on one cuff. Who washes it without asking?
  - ${personage} is shown a blurred still and asked for a name. What do they say?
  - A bag has been packed for years. What does ${personage} add to it tonight?
  - The evening news mocks the attempt. Which detail does ${personage} know to be false?
  - A row about the arrests ends a family birthday. What did ${personage} say as the cake came in?
  - The whole block loses power as a punishment. Who does ${personage} share the dark with?
  - ${personage} waits two hours at a café for someone who does not come. What does the waiter do?
  - An offer arrives that would get ${personage} out of the city. What is the price, and who stays behind?
  - A dropped phone rings in the road, showing “Mum”. What does ${personage} tell her?
  - A neighbour’s flat is sealed, with the cat inside. What does ${personage} do about it?
  - Reward money lands in the account of ${personage}. What did they say, and to whom, to earn it?
  - ${personage} is sent to identify a body, and it is a stranger. Why do they say yes?
  - Everyone at work must sign a statement condemning the group. How long does ${personage} hold the pen?
  - ${personage} visits a hospital under a false pretext. Who is in the bed?
  - Tear gas drives ${personage} into a doorway with someone from the other side. Who has the water?
  - An old teacher is paraded on the news as the ringleader. What does ${personage} still owe her?
  - The street is hosed down by dawn. What does ${personage} find in the gutter?
  - A child is left uncollected after the raids. How does ${personage} come to be making the supper?
  - ${personage} is held for six hours by mistake. Who else is on the bench, and what do they pass along?
  - Seized belongings are sold off in the square. What does ${personage} buy, and for whom?
  - A list of tomorrow’s arrests is left in a printer. ${personage} has time for one call. To whom?
  - The mourners at a rebel’s burial are being filmed. How close does ${personage} stand?
  - ${personage} is told to clear the desk of a colleague who has vanished. What is taped under it?

cloak/pressure/low:
  - The camera on the corner has had a nest on it since spring.
  - A patrol checks papers without looking up from the match.
  - The news blames the outages on rats.
  - A routine survey asks how many people sleep at your address.
  - The group’s file has one page, and the name is misspelt.
  - The patrol drone is so punctual that the baker times loaves by it.
  - The ministry advertises for two more analysts, part time.
  - A poster warns of subversives, using a thirty-year-old photo.
  - The tip-off line plays music for an hour and then hangs up.
  - An officer takes your leaflet to wrap a sandwich.
  - Police raid a chess club with a name rather like the group’s.
  - Children use the face scanner at the station to pull faces.

cloak/pressure/middle:
  - The same grey van has been mending the same cable for a week.
  - Your travel pass now works on the second try, every time.
  - A minister says the group’s name on air, and gets it right.
  - An old classmate is invited in for a chat about school days.
  - The post arrives a day late and very neatly sealed.
  - The barber says that two “cousins” were asking after you.
  - The reward has doubled, and the sketch has the right jaw.
  - Someone has cleaned the camera on the corner.
  - Your rubbish is collected a day before everyone else’s.
  - The shop that sold you the phones is closed for stocktaking.
  - An advert greets you by your code name, then corrects itself.
  - Your employer asks for a fresh photograph, front and side.

cloak/pressure/high:
  - The family opposite has gone, and a tripod stands in their kitchen.
  - A drone waits outside the window and no longer bothers to hide.
  - Your mother rings and reads out a message in someone else’s words.
  - Empty buses with barred windows are lining up on the ring road.
  - Two safe houses miss their check-in, and a third answers too quickly.
  - Your face is on the tram, between the adverts.
  - The stadium has cancelled its fixtures and ordered two thousand beds.
  - The neighbours have sent their children to stay with relatives.
  - Your flat is advertised to let from the first of next month.
  - A comrade held since Monday turns up smiling and asks to meet.
  - The hospital has been told to clear a ward for Thursday.
  - Your own front door asks you to wait where you are.

cloak/objective/plan:
  - Get five cells that distrust each other to agree on one date.
  - Rehearse the whole night in a drained swimming pool, with chalk for streets.
  - Rewrite the plan around the absence of its author, who was taken on Sunday.
  - Ask a survivor of the last rising, now in a care home, what went wrong.
  - Work out who keeps the water and the hospitals running on the morning after.
  - Time the riot squad by reporting a false brawl in a new ward each night.
  - Give three suspected informers three dates, and see which one leaks.
  - Get the plan’s last page out of a prison, one line to each visit.

cloak/objective/smuggle:
  - Lose a van of doctored laptops to the police, who always keep what they seize.
  - Bring tampered door readers over the river in a funeral procession.
  - Swap the police canteen’s new coffee machines for the group’s own.
  - Recover a shipment of altered cameras from a customs shed before it is auctioned.
  - Deliver a retirement gift, a very attentive desk clock, to a serving general.
  - Win the contract to rewire the courthouse by bidding absurdly low.
  - Walk a rigged chip through the data centre’s scanners inside a hearing aid.
  - Waylay the riot squad’s new radios for one hour, and reseal every box.

cloak/objective/scout:
  - Map the detention centre with drones the size of moths, one corridor a night.
  - Follow the security chief’s car to the building that is on no plan.
  - Count how many of the barracks’ armoured cars still have engines.
  - Ride a drone into the command bunker on the back of the general’s spaniel.
  - Hide a swarm among the starlings and learn when the palace guard changes.
  - Find which of the ministry’s four hundred lit windows has anyone behind it.
  - Read the duty roster off a guardroom wall before the cleaner swats you.
  - Trace the camera cables through the sewers to the one room where they meet.

cloak/objective/cover:
  - Flood a safe house from the flat above, the night before forensics arrive.
  - Take back a notebook from a police lost-property office.
  - Stage a courier’s death, with mourners, and get the courier over the border.
  - Move a talkative witness and her four dogs to the countryside.
  - Leave a convincing abandoned headquarters in the wrong city.
  - Steal the getaway van back from the pound, with what is under the seat.
  - Give a wounded fighter a believable road accident, and a doctor to match.
  - Frighten a blackmailer into handing over both copies.

cloak/objective/zombies:
  - Enlist forty thousand fridges whose maker went bankrupt.
  - Release a free game about ducks that cracks passwords while people play.
  - Borrow the idle hours of every advertising screen on the metro.
  - Take over a dead gangster’s network of hijacked machines before his heirs do.
  - Quietly conscript the tax office’s old terminals on their way to be scrapped.
  - Recruit every hotel minibar in the city, between two and five each morning.
  - Tap the servers of a dead billionaire’s chatbot, which nobody visits.
  - Persuade a school’s worth of children to leave their consoles on overnight.

cloak/objective/scorch:
  - Wipe the group’s own archive, including the only pictures of its dead.
  - Ruin the district’s suspect register, and the ration records stored with it.
  - Burn every alias at once. Nobody can reach anybody for a week.
  - Destroy the network that the police have got into, though half the city’s dissidents use it.
  - Overheat the police evidence servers, which share a basement with a clinic.
  - Bury the real tip-off under a million false ones, each naming a real person.
  - Brick every phone the group has ever rung, including your grandmother’s.
  - Expose your best source inside the ministry, so that all her files are thrown out.

cloak/objective/panopticon:
  - "Make every camera in the city report the same face: the minister’s."
  - Teach the cameras that a yellow raincoat is a lamp post, then hand out coats.
  - Give every citizen a perfect score, so that no gate can tell them apart.
  - Send everyone their own file, and let the watchers deal with the phone calls.
  - Flag the entire police force as wanted, and let the system do its job.
  - Swap everyone’s identity with a stranger’s, afresh on every hour.
  - Set the watchers’ clocks apart until no two sightings can be joined.
  - Turn the street cameras’ feeds on the homes of those who ordered them.

cloak/objective/defense:
  - Turn the tenants’ associations of nine tower blocks into a night watch.
  - Broker a truce between two football firms and give them a bridge to hold.
  - Train market traders to close a street and shelter a crowd in three minutes.
  - Persuade the bus depot to park its fleet between the barracks and the square.
  - Drill the pensioners who sit out all day to pass a warning by saucepan.
  - Stop one eviction with two hundred neighbours, and keep their numbers.
  - Get the crane drivers to wall off the old quarter with containers.
  - Find the soldiers’ mothers, and put them in the front row of each barricade.

cloak/objective/televise:
  - Take the cup final’s half-time slot and show the square, live.
  - Hold the state news studio for the eleven minutes it takes to read the names.
  - Put the prison’s own camera feeds on every billboard.
  - Leave the leader’s microphone on after the anniversary address.
  - Turn the compulsory morning bulletin over to callers from every street that has risen.
  - Get a member to the live final of a quiz show, and keep her last answer on air.
  - Use the flood alert, which no phone can silence, to give a time and a place.
  - Replace the last episode of a much-loved serial with the interrogation tapes.

cloak/report/clean:
  - Write it as a lonely-hearts advert that another cell will know how to read.
  - List what was spent, borrowed and returned. Query one receipt.
  - Commend one member by code name. Reprimand them for the same act.
  - Record which part was luck, under the heading “Contingencies”.
  - "Write it as minutes: present, absent, outcome, any other business."
  - Quote the official account, and correct it in square brackets.
  - Report what the dog did. Explain why the next plan should allow for dogs.
  - Note what the group can now do that it could not last week, and who must not be told.
  - Disguise it as a plumber’s invoice. Itemise the work done.
  - Report no losses. Add one personal line, then mark it for deletion.
  - "Fit it on a cigarette paper: thirty words at most."
  - Name the outsider who helped without knowing. Propose a way to repay them.
  - Answer three questions from a cell that thought it could not be done.
  - Write it as a recipe. Say what to do differently when serving more people.
  - Record one thing seen inside that was not in the plan. Request orders.

cloak/report/troubled:
  - State what went wrong, entirely in the passive voice.
  - List what was left at the scene, and what each item could tell the police.
  - Transcribe the last ninety seconds of radio traffic. Mark the silences.
  - Assign responsibility to one code name. Record their objection.
  - List the names, doors and numbers that must never be used again.
  - Confirm that the objective was met. Put the cost in a footnote.
  - Announce one new rule. Describe the incident that made it necessary.
  - Request money for one member’s family. Give the reason in a line.
  - Assess whether the setback was error or betrayal. Recommend whom to stop inviting.
  - Correct an earlier report that called this objective straightforward.
  - Offer your resignation in the last paragraph. Append the reply.
  - Explain who gave the order to carry on, and who was left waiting.
  - Two members remember it differently. Record both versions without comment.
  - Name the cheap item whose failure nearly ended it all. Give its price.
  - Describe the bystander who saw everything. Recommend a course of action.

cloak/epilogue/hopeful:
  - A committee that did nothing accepts the peace prize. Describe the members watching in a bar, and the toast that one of them dares to give.
  - A schoolbook gives the revolution a chapter and the group no mention. Who reads it aloud to a child, and what do they nearly say?
  - The cameras come down and are sold as scrap. Describe an ordinary, unwatched day, and two members who pass without a greeting.
  - The files are opened, and there is none on the group. What are people building now, and who is getting the credit?
  - A new assembly argues late into the night, freely and badly. Write the group’s last meeting, at which it votes never to have existed.
  - Pensions are voted for all who resisted, on production of proof. You destroyed yours. Write the interview, and the walk home through a free city.
  - A historian gets everything right but the names, and is laughed at. Which member goes to her empty lecture, and what do they leave on the desk?
  - The first free election falls on a wet Thursday. Follow each member to the polling station, where nobody knows them and all must queue.

cloak/epilogue/triumph:
  - The state had your names, and now the crowd is chanting them. Describe the morning the gates open, and who is carried through.
  - Your wanted posters hang in kitchens as icons. Tell the victory as the song has it, then add what the song leaves out.
  - The raid was minutes away when the city rose. Describe the safe house as a museum, ten years on, and what the guide gets wrong.
  - Babies are being given your code names. Write your first day at the minister’s own desk, and say who is waiting outside to beg for mercy.
  - The guards lay down their shields and ask for the group by name. Who goes out to meet them, and what is the first thing the free city asks of you?
  - You are in the cells when the shouting starts, and the warder asks you for a reference. Describe the walk from there to the balcony.
  - The statue shows one member too few. Write its unveiling before a million people, and say who was left off and who insisted.
  - The evidence gathered for your trial becomes a bestseller. Which page is read aloud every year, and which do you wish had been lost?

cloak/epilogue/loss:
  - The doors come in at five in the morning. Say who is jailed, who dies and who reaches the border, then name the new law passed in your honour.
  - The trial is televised and the security budget triples. Write the verdicts, and the one sentence from the dock that is cut from the broadcast.
  - The exiles meet yearly in a foreign café, at a smaller table each time. Write the tenth dinner, with the news from home and the toast to those inside.
  - Your methods are now a training course for the police. Give the last lecture, with a slide for each member and what was done to them.
  - The state closes the file and promotes its author. Describe the quieter city through a prison visit, an unmarked grave and a postcard with a foreign stamp.
  - The hole you found is patched, and the patch sold to thirty countries. Write the sales brochure, then the prison letter that never passed the censor.
  - An amnesty comes after twenty years, because nobody is afraid of you now. Who walks out, who did not live to, and what scans them at the bus stop?
  - A drama about your capture runs for nine series. Describe the survivors watching from a cell and a foreign hostel, and how it shows the deaths.

cloak/fate/win:
  - Which locked door does ${personage} open on the first free morning?
  - What does ${personage} tell the truth commission, and what do they keep back?
  - ${personage} is handed their own file. Do they read it?
  - What work does ${personage} do five years on, and do they miss the old life?
  - Who does ${personage} go looking for when the prisons open?
  - What habit from the watched years can ${personage} never break?
  - Does ${personage} get what they wanted, and is it still worth having?
  - ${personage} is offered a post in the new government. Who objects?
  - Who refuses to forgive ${personage}, and for what?
  - ${personage} learns who informed on them. What happens when the two meet?
  - A crowd comes for ${personage}, to cheer or to accuse. Who leads it?
  - What does ${personage} carry home from the looted ministry?
  - Which new law does ${personage} break first?
  - What does ${personage} miss about the old order, and who is told?
  - A film is made. What does it get wrong about ${personage}?

cloak/fate/loss:
  - Who is living in the home of ${personage} a year later, and what have they kept?
  - What does ${personage} sign, and what does it buy?
  - "Prison, exile, a grave or a quiet life: which falls to ${personage}, and who decides?"
  - What does the official record say about ${personage}, and what is wrong with it?
  - Which relic of the group does ${personage} keep, and who finds it?
  - ${personage} is called as a witness at the trial. Who will not look at them?
  - The purge widens. Who speaks up for ${personage}, and does it help?
  - What is the last message that anyone has from ${personage}?
  - Who comes to ${personage} years later, asking what really happened?
  - ${personage} is offered what they wanted, in return for one name. Do they give it?
  - A medal arrives for ${personage}. What was it for, and where does it end up?
  - ${personage} reaches the border with one bag. What does the guard find?
  - Which prisoner gets a parcel from ${personage} every month, unsigned?
  - A new group forms and sounds out ${personage}. What is the answer?
  - Who tends an unmarked grave with ${personage}, or for them?
