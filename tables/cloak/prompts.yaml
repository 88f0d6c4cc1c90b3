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
  - text: The Meridian Compact
    grip: Every border is open to those with a green score. Yours is shown on the door of your flat.
  - text: Halden Mutual
    grip: It insures everything. Your premium rises while you talk to the wrong neighbour.
  - text: The Pacific Grain Authority
    grip: Rations follow the face. Miss a morning scan and the shop does not know you.
  - text: The Office of Continuity
    grip: The emergency is in its nineteenth year. Curfew is announced with the weather.
  - text: Tessera Identity
    grip: You rent your legal name by the month. Those in arrears cannot open their own doors.
  - text: The Northern Water League
    grip: Taps ask who is drinking. Guests must be declared a day ahead.
  - text: Kestrel Orbital
    grip: Its satellites count every crowd. Six people at a bus stop get a text telling one to leave.
  - text: The Joint Creditors’ Council
    grip: Children are born owing. At fourteen they are told which job will pay it off.
  - text: Amity Platforms
    grip: Every message is made politer before it arrives. Nobody has read an angry word in years.
  - text: The Sahel Solar Union
    grip: Power goes to loyal districts first. Anyone can read the politics of a city at night.
  - text: The World Hygiene Directorate
    grip: A wristband clears you for work each dawn. Strikers tend to test positive.
  - text: Oriel Housing
    grip: One landlord owns four homes in five. The smoke alarm listens, as set out in the lease.
  - text: The Andean Lithium Pact
    grip: Batteries are licensed. Every device reports where it has been before it will charge.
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
  - text: The Indian Ocean Cable Board
    grip: Bandwidth is earned by good conduct. Migrant workers get four minutes a week to call home.
  - text: The Reserve Clearing Union
    grip: Wages expire in thirty days and buy only approved goods. Giving to a beggar takes a form.

cloak/city:
  - Lagos, where the lagoon ferries will not cast off until every face is counted.
  - Rotterdam, where the sea wall has a subscription tier.
  - Jakarta, whose drowned north is lived in from the third floor up and is on no map.
  - São Paulo, where the rich have not touched street level in a decade.
  - Glasgow, swollen with heat refugees from the south, billeted by lottery.
  - Karachi, where work starts at dusk and shade is metered.
  - Busan, whose port runs with eleven staff and nine thousand cameras.
  - Nairobi, where matatus are painted with faces to keep the scanners busy.
  - Phoenix, where the outer suburbs have been switched off but are not empty.
  - Tbilisi, where the bathhouses are the last rooms too damp for microphones.
  - Mexico City, where water lorries travel with an armed escort.
  - Marseille, where each district has its own curfew bell.
  - Dhaka, where schools float and attendance is taken by drone.
  - Winnipeg, a grain boom town ringed by guest-worker dormitories.
  - Istanbul, where crossing the Bosphorus takes a same-day visa.
  - Chongqing, where your permit states the highest floor you may visit.
  - Alexandria, where the trams run on stilts and the old street signs show at low water.
  - Darwin, where the cyclone shelters double as holding cells out of season.
  - Gdansk, where the shipyard builds floating prisons for export.
  - La Paz, where the cable cars stop in mid-air for identity checks.

cloak/mood:
  - tired and exact
  - cheerful on no sleep
  - quietly furious
  - homesick
  - braced for bad news
  - newly in love
  - bored of being afraid
  - grieving on schedule
  - smug
  - eager to be liked
  - sick of meetings
  - calm since the diagnosis
  - jumpy around phones
  - stubbornly hopeful
  - ashamed and helpful
  - spoiling for a row
  - dry as a form
  - sentimental after dark
  - watchful
  - giddy with relief
  - owed an apology
  - polite to a fault
  - numb
  - restless, always early
  - proud and broke
  - suspicious of good luck
  - fiercely protective
  - resigned but punctual
  - curious past all sense
  - lonely in company
  - devout, lately
  - brisk to avoid crying
  - envious of the young
  - amused by the worst
  - second-guessing everything
  - hungry for credit
  - gentle and immovable
  - hungover
  - rehearsing a goodbye
  - sure of being right

cloak/personage/group:
  - text: safe-house keeper
    motive: one week in which nobody sleeps in the bath
  - text: forger of papers
    motive: to use their real name once more, on anything
  - text: struck-off surgeon
    motive: to get through this without losing another patient on a kitchen table
  - text: teenage drone pilot
    motive: to be given a vote at the meetings
  - text: bicycle courier
    motive: to know what was in the packet that got a friend arrested
  - text: former army cook
    motive: to keep the young ones from finding out what a fight is like
  - text: cryptographer
    motive: to be sure that last spring’s arrests were not caused by their mistake
  - text: treasurer
    motive: to put back what they borrowed before anyone checks
  - text: pirate broadcaster
    motive: to read out the names of the missing, all of them, uninterrupted
  - text: veteran of the last rising
    motive: to see it done properly this time, or called off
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
  - text: pamphlet writer
    motive: to write one line that people repeat without being asked
  - text: network engineer
    motive: to tear down the system they spent nine years building
  - text: go-between for the cells
    motive: one friend who is allowed to know their address
  - text: lapsed priest
    motive: the informer found, and then spared
  - text: founder’s grown child
    motive: to leave, without it counting as betrayal

cloak/personage/system:
  - text: camera-room analyst
    motive: the family on screen 40 to stay out of trouble
  - text: interrogator
    motive: one confession that turns out to be true
  - text: deputy minister
    motive: someone else’s signature on the order
  - text: riot squad sergeant
    motive: to reach the pension with the same squad and both knees
  - text: censor
    motive: to meet the author whose work they have cut for ten years
  - text: paid informer
    motive: to be worth the money without naming anyone they like
  - text: state newsreader
    motive: to find out what happened to the previous newsreader
  - text: risk-model designer
    motive: to learn why the model has flagged their own son
  - text: checkpoint conscript
    motive: a posting nearer home before the harvest
  - text: public prosecutor
    motive: a trial big enough to earn a seat on the bench
  - text: prison doctor
    motive: to write the real cause on one certificate
  - text: security contractor
    motive: the threat kept alive until the contract is renewed
  - text: records clerk
    motive: to keep one misfiled folder misfiled
  - text: counter-subversion chief
    motive: to prevent another civil war, having buried two brothers in the last
  - text: drone mechanic
    motive: to be thanked, once, by anyone upstairs
  - text: undercover officer
    motive: to stay in the false life, which is happier
  - text: block warden
    motive: the best compliance figures in the district, and the new lift they would earn
  - text: internal auditor
    motive: to know where a third of the surveillance budget goes
  - text: leader’s speechwriter
    motive: to slip one honest sentence into the anniversary address
  - text: retired spymaster
    motive: to be proved right about the network, by either side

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
    motive: a residence permit before the baby comes
  - text: wedding photographer
    motive: to get back a picture that has the wrong person in the background
  - text: parent of a detainee
    motive: a visiting order, or at least an address
  - text: phone repairer
    motive: to forget what was on a customer’s handset
  - text: ageing pop singer
    motive: one more full house, whoever is paying
  - text: delivery rider
    motive: a wrongly docked score put right by a human being
  - text: retired judge
    motive: to be asked for help, so as to stop feeling like a coward
  - text: office cleaner
    motive: to keep the ministry job and never be noticed
  - text: final-year student
    motive: the revolution to wait until after the exams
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

cloak/scene/success:
  - It worked. What small change tells ${personage} so, hours before any announcement?
  - ${personage} sleeps well for the first time in weeks, or not at all. Which, and why?
  - Who does ${personage} want to tell about today, and what do they say instead?
  - What did ${personage} see during the operation, and why do they leave it out when asked?
  - The official bulletin says that nothing happened. Where is ${personage} when it airs, and who laughs?
  - A stranger loses their job over the group’s success. How does ${personage} know them?
  - ${personage} finds an object left behind that night. What is it, and where do they hide it?
  - Over dinner, a relative praises whoever did it. What does ${personage} do with their face?
  - For ten minutes nobody is watching ${personage}. How do they spend the time?
  - What promise did ${personage} make, thinking that the group would never get this far?
  - ${personage} held a door, or failed to lock one. When do they realise that it mattered?
  - A joke about the operation is going round. Who tells it to ${personage}, and how does it go?
  - Which old photograph does ${personage} take out tonight, and who is missing from it?
  - The group’s sign appears on a wall near home. What does ${personage} do before it is painted over?
  - ${personage} is given credit for a thing they did not do. Why do they accept?
  - A child asks ${personage} whether things are going to change. What is the answer?
  - What does ${personage} buy today that only makes sense if there is a future?
  - Someone who cut ${personage} off years ago gets in touch after the news. What do they want?
  - ${personage} walks home past the place where it happened. What has already been tidied away?
  - It went too smoothly. Whom does ${personage} begin to doubt, and on what evidence?
  - Two people share a bottle, and only one is celebrating. Which is ${personage}, and who is the other?
  - ${personage} starts a letter to be opened if the group wins. Who is it for?
  - What rule does ${personage} break the next morning, for the first time ever?
  - Who did ${personage} stand up that evening, and what excuse is waiting on the table?

cloak/scene/failure:
  - It went wrong. What ordinary task is ${personage} halfway through when the news comes?
  - ${personage} could have given a warning. What kept them quiet?
  - The wrong person is arrested. What does ${personage} know that would clear them?
  - What does ${personage} burn tonight, and what can they not bring themselves to burn?
  - A new checkpoint goes up overnight. Who is ahead of ${personage} in the queue, and what happens to them?
  - ${personage} calls a number that has always answered. Who picks up?
  - Someone hurt knocks at the wrong door, and it belongs to ${personage}. What happens in the next minute?
  - Which lie does ${personage} tell at home, and who pretends to believe it?
  - ${personage} is shown a blurred still and asked for a name. What do they say?
  - A bag has been packed for years. What does ${personage} add to it tonight?
  - The evening news mocks the attempt. Which detail does ${personage} know to be false?
  - Who does ${personage} blame, and what do they say that cannot be taken back?
  - The whole block loses power as a punishment. Who does ${personage} share the dark with?
  - ${personage} waits two hours at a café for someone who does not come. What does the waiter do?
  - An offer arrives that would get ${personage} out of the city. What is the price, and who stays behind?
  - What does ${personage} scrub, mend or repaint at four in the morning?
  - A neighbour’s flat is sealed, with the cat inside. What does ${personage} do about it?
  - ${personage} profits from the group’s bad night. How, and who notices?
  - Which earlier defeat does ${personage} think of, and whose side were they on then?
  - Everyone at work must sign a statement condemning the group. How long does ${personage} hold the pen?
  - ${personage} visits a hospital under a false pretext. Who is in the bed?
  - An enemy does ${personage} a small kindness in the confusion. What is it?
  - A parent asks ${personage} to stay out of all this. What do they already know?
  - The street is hosed down by dawn. What does ${personage} find in the gutter?

cloak/pressure/low:
  - The camera on the corner has had a nest on it since spring.
  - A patrol checks papers without looking up from the match.
  - The news blames the outages on rats.
  - A routine survey asks how many people sleep at your address.
  - The group’s file has one page, and the name is misspelt.
  - A drone passes at the same time every day. People set clocks by it.
  - The ministry advertises for two more analysts, part time.
  - A bank asks you to confirm one small purchase from last month.

cloak/pressure/middle:
  - The same grey van has been mending the same cable for a week.
  - Your travel pass now works on the second try, every time.
  - A minister says the group’s name on air, and gets it right.
  - An old classmate is invited in for a chat about school days.
  - The post arrives a day late and very neatly sealed.
  - A new regular at the café never finishes a drink.
  - The reward doubles. The sketch has the right jaw.
  - Someone has cleaned the camera on the corner.

cloak/pressure/high:
  - The flat opposite has been emptied. Its blinds move.
  - A drone waits outside the window and no longer bothers to hide.
  - Your mother rings and reads out a message in someone else’s words.
  - The bridges are closed. Buses with barred windows line the ring road.
  - Two safe houses miss their check-in. A third answers too quickly.
  - Your face is on the tram, between the adverts.
  - Every account you own shows a balance of zero.
  - The neighbours have sent their children to stay with relatives.

cloak/objective/plan:
  - Get five cells that distrust each other to agree on one date.
  - Rehearse the whole night in a drained swimming pool, with chalk for streets.
  - Cut every step that depends on a member who has stopped answering.
  - Ask a survivor of the last rising, now in a care home, what went wrong.
  - Work out who keeps the water and the hospitals running on the morning after.

cloak/objective/smuggle:
  - Get a crate of doctored routers into the ministry’s annual refit.
  - Bring tampered door readers over the river in a funeral procession.
  - Swap the police canteen’s new coffee machines for the group’s own.
  - Recover a shipment of altered cameras from a customs shed before it is auctioned.
  - Deliver a retirement gift, a very attentive desk clock, to a serving general.

cloak/objective/scout:
  - Map the detention centre with drones the size of moths, one corridor a night.
  - Follow the security chief’s car to the building that is on no plan.
  - Count how many of the barracks’ armoured cars still have engines.
  - Survey the storm drains under the broadcast tower before the rains.
  - Hide a swarm among the starlings and learn when the palace guard changes.

cloak/objective/cover:
  - Strip a safe house to the plaster before the landlord’s inspection.
  - Take back a notebook from a police lost-property office.
  - Stage a courier’s death, with mourners, and get the courier over the border.
  - Move a talkative witness and her four dogs to the countryside.
  - Leave a convincing abandoned headquarters in the wrong city.

cloak/objective/zombies:
  - Enlist forty thousand fridges whose maker went bankrupt.
  - Wake a flooded university’s forgotten computer hall.
  - Borrow the idle hours of every advertising screen on the metro.
  - Take over a dead gangster’s network of hijacked machines before his heirs do.
  - Quietly conscript the tax office’s old terminals on their way to be scrapped.

cloak/objective/scorch:
  - Wipe the group’s own archive, including the only pictures of its dead.
  - Ruin the district’s suspect register, and the ration records stored with it.
  - Burn every alias at once. Nobody can reach anybody for a week.
  - Destroy the network that the police have got into, though half the city’s dissidents use it.
  - Spend the group’s one way into the ministry on erasing a single investigation.

cloak/objective/panopticon:
  - "Make every camera in the city report the same face: the minister’s."
  - Loop last Tuesday on the control room’s screens for one whole night.
  - Give every citizen a perfect score, so that no gate can tell them apart.
  - Send everyone their own file, and let the watchers deal with the phone calls.
  - Flag the entire police force as wanted, and let the system do its job.

cloak/objective/defense:
  - Turn the tenants’ associations of nine tower blocks into a night watch.
  - Broker a truce between two football firms and give them a bridge to hold.
  - Train market traders to close a street and shelter a crowd in three minutes.
  - Persuade the bus depot to park its fleet between the barracks and the square.
  - Set up a first-aid post, a kitchen and a warning bell in every ward.

cloak/objective/televise:
  - Take the cup final’s half-time slot and show the square, live.
  - Hold the state news studio for the eleven minutes it takes to read the names.
  - Put the prison’s own camera feeds on every billboard.
  - Leave the leader’s microphone on after the anniversary address.
  - Turn the compulsory morning bulletin over to callers from every street that has risen.

cloak/report/clean:
  - State the objective, the date and the result. Use no adjectives.
  - List what was spent, borrowed and returned. Query one receipt.
  - Commend one member by code name, in a single sentence.
  - Record which part was luck, under the heading “Contingencies”.
  - "Write it as minutes: present, absent, outcome, any other business."
  - Summarise the state’s response so far. Advise against celebrating.
  - Give a timeline in five entries. Leave one gap unexplained.
  - Note what the group can now do that it could not last week, and who must not be told.
  - Disguise it as a plumber’s invoice. Itemise the work done.
  - Report no losses. Add one personal line, then mark it for deletion.

cloak/report/troubled:
  - State what went wrong, entirely in the passive voice.
  - List what was left at the scene, and what each item could tell the police.
  - Give the planned timeline and the actual one. Mark where they part.
  - Assign responsibility to one code name. Record their objection.
  - Set out what the state now knows, probably knows and may guess.
  - Confirm that the objective was met. Put the cost in a footnote.
  - Announce one new rule. Describe the incident that made it necessary.
  - "Account for everyone involved: safe, hurt, moved or not yet heard from."
  - Assess whether the setback was error or betrayal. Recommend whom to stop inviting.
  - Correct an earlier report that called this objective straightforward.

cloak/epilogue/hopeful:
  - The system falls, and history calls it spontaneous. Describe the first free anniversary, seen from the back of the crowd by people nobody thanks.
  - A schoolbook gives the revolution a chapter and the group no mention. Who reads it aloud to a child, and what do they nearly say?
  - The cameras come down and are sold as scrap. Describe an ordinary, unwatched day, and two members who pass without a greeting.
  - The files are opened, and there is none on the group. What are people building now, and who is getting the credit?
  - A new assembly argues late into the night, freely and badly. Write the group’s last meeting, at which it votes never to have existed.

cloak/epilogue/triumph:
  - The state had your names, and now the crowd is chanting them. Describe the morning the gates open, and who is carried through.
  - Your wanted posters hang in kitchens as icons. Tell the victory as the song has it, then add what the song leaves out.
  - The raid was minutes away when the city rose. Describe the safe house as a museum, ten years on, and what the guide gets wrong.
  - The group’s sign is on the new flag. Write the victory speech, and say what being a symbol costs the one who gives it.
  - The guards lay down their shields and ask for the group by name. Who goes out to meet them, and what is the first thing the free city asks of you?

cloak/epilogue/loss:
  - The doors come in at five in the morning. Say who is jailed, who dies and who reaches the border, then name the new law passed in your honour.
  - The trial is televised and the security budget triples. Write the verdicts, and the one sentence from the dock that is cut from the broadcast.
  - Write from exile, ten years on. Account for the dead and the imprisoned, and describe the stronger system that you see on the news.
  - "Your methods are now a training course for the police. Give the last lecture, with a slide for each member: prison, grave or abroad."
  - The state closes the file and promotes its author. Describe the quieter city through a prison visit, an unmarked grave and a postcard with a foreign stamp.

cloak/fate/win:
  - Where is ${personage} on the first morning, and who is with them?
  - What does ${personage} tell the truth commission, and what do they keep back?
  - ${personage} is handed their own file. Do they read it?
  - What work does ${personage} do five years on, and do they miss the old life?
  - Who does ${personage} go looking for when the prisons open?
  - What habit from the watched years can ${personage} never break?
  - Does ${personage} get what they wanted, and is it still worth having?
  - What did the victory take from ${personage}?
  - Who refuses to forgive ${personage}, and for what?
  - How does ${personage} spend each anniversary?

cloak/fate/loss:
  - Where is ${personage} on the night of the arrests, and where a year later?
  - What does ${personage} sign, and what does it buy?
  - "Prison, exile, a grave or a quiet life: which falls to ${personage}, and who decides?"
  - What does the official record say about ${personage}, and what is wrong with it?
  - Which relic of the group does ${personage} keep, and who finds it?
  - Whose name does ${personage} never say again?
  - The purge widens. Who speaks up for ${personage}, and does it help?
  - What is the last message that anyone has from ${personage}?
  - Who comes to ${personage} years later, asking what really happened?
  - What becomes of the thing that ${personage} wanted most?
