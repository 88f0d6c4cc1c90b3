# Tables for a whole dungeon: JRH’s briefing, a story that runs between floors, the files at the bottom
# and the way home. They fit any themes and any number of floors, and use no slots.

floor/briefing:
  - text: Welcome to the launderette. The chairs are the ones facing the dryers, and you have as long as I have coins. CYCLOPS is being audited tomorrow and means to tidy away its loose ends, of which you are several. Do get to your files first. I have lent you my own password, so please behave as I would, only better.
    secret: He owes money all over the system. The first Daemon met on each floor knows the login and wants 1 TOKEN of it back, or turns hostile.
  - text: Sit anywhere with a hood. The salon is shut until Tuesday, and nobody has ever looked twice at a row of people asleep under dryers. Tonight the system’s operators are at their annual dinner, so the alarms are ringing in an empty room. Go down, find your files, and if you pass my parking record, be brutal.
    secret: One operator was not invited. She is the first Sysop met, and cancels one encounter for anyone who agrees that it is a disgrace.
  - text: Keep your arms in; the chairs are bolted to a removal van and I have only just learnt to drive it. We are borrowing a line from that telegraph pole, which comes down at dawn. Your files are on the bottom floor. For myself I want any page of the CYCLOPS telephone directory. I have some pizzas to send.
    secret: The van is on a tow-away route. At the first encounter of the last floor it starts to move, and everyone’s picture rolls (-1 to the next roll).
  - text: This is the planetarium, and yours are the seats that recline too far. Tonight CYCLOPS sells its old files to a mail-order firm, and I do not think you want the catalogues. Get down there and remove yourselves. A school party is due at nine, so if you hear a voice explaining Saturn, it is not a clue.
    secret: It is a clue. The lecturer is a FIST agent, and once a floor works a true warning about the next room into her talk on the planets.
  - text: Mind the washing. My landlady thinks that you are a string quartet, and that the chairs are for posture. It has to be tonight, because tomorrow your files go before a committee that can order assassinations and has money left in its budget. All I ask is that you bring back a game. Any game. I have finished mine.
    secret: The landlady is a retired CYCLOPS cipher clerk and knows just what the chairs are. Promised the rent, she cures one level of DATA LOSS.
  - text: We are in the window of a furniture shop, so please look comfortable. The chairs have been sold and will be delivered at nine, with you in them if need be. Your files are at the very bottom. Somewhere on the way is a process of mine that has been running since 1981. Kill it, would you? They bill by the second.
    secret: The process has grown up, calls him Father and is the first Daemon met on the last floor. Spared, it gives the crew +1 on every roll at the files.
  - text: The chairs are in the boathouse tonight. If your feet feel wet, that is real. CYCLOPS changes every password on the first of the month, which is in five hours, and I spent all term guessing this one. Go down and see what they have on you. Then see whether they have a file on me. I shan’t be hurt either way.
    secret: He has already looked. There is none, and he is so hurt that he has signed the crew’s logins. Every Sysop greets them as JRH and is wary at best.
  - text: You are in the university sleep laboratory, and officially you are the control group. I need you in tonight because the archive goes on to tape in the morning, and the tape goes into a salt mine. Find your files while they still have a floor. In return, I need each of you to fill in a short questionnaire afterwards.
    secret: The study is real and its subject is DATA LOSS. He is holding back a PARITY BIT each, and hands them over if anyone asks to read the consent form.
  - text: Quietly, please. We are behind the chapel organ, which draws so much current that nobody will notice the chairs. The organist practises all night just once a year, so it is now or next Advent. Your files are on the lowest floor. I should like the source code of anything at all, with the comments left in.
    secret: He sent another team down last Advent. One never woke, and is the first User met on the last floor. Led to the files, she gives each a PARITY BIT.
  - text: These are the back seats of a cinema showing nine hours of Hungarian drama, so we shall not be disturbed. Your files have been ordered up for a meeting at breakfast, under Any Other Business, and I am told that the business is you. I shall be in the row behind, typing. Please do not mind the usherette.
    secret: The usherette moves anyone who snores. At each floor’s second encounter, whoever has least HP is shaken, and vanishes for one round.
  - text: Do not touch the ponies. This is the only roundabout in the county with a telephone line, and I have wired up the teacups. CYCLOPS moves to a new computer on Monday, one that I cannot pick, so it is tonight or never. Your files are at the bottom. If you feel that you are going round in circles, you are.
    secret: The fair opens early. On the last floor the ride starts, and anyone who runs must roll +RFX or leave by the wrong door.
  - text: You are in the waiting room of a vet who owes me a favour. Hold these empty baskets and look worried. A new analyst starts on your files tomorrow, and she is said to be thorough, so I should get there while they are still a mess. I can give you until the end of evening surgery.
    secret: The crew now smell of cat, even as data. Cerberus goes for them first, and Bugs will not come within arm’s length unless cornered.
  - text: We are on the night train to Aberdeen, and I have run a very long lead. Your files go to the Americans at dawn in exchange for a submarine, which I think you should take as a compliment. Go down and read them while they are still in English. There may be some tunnels.
    secret: "There are. Whenever a tick rolls a 6, the line drops for a round: the crew freezes, cannot be hurt, and looks like furniture."
  - text: This is my viva, strictly speaking, and you are my apparatus. The examiners have gone to lunch and I have told them that it is a long experiment. CYCLOPS locks the archive at three for good. Find your files, and if two elderly voices ask what you are doing, say “networks” and keep walking.
    secret: The examiners put one question on each floor. A confident answer (roll +CRE) earns a PARITY BIT; a miss ticks the clock.

floor/thread:
  - title: The Previous Party
    text: "**Tomoko**, the last of an earlier team, is somewhere ahead and leaving advice in chalk. She wants someone to catch up with her and show her the way home."
    secret: Her body woke up and went home three years ago. This Tomoko is a copy left by a bad logout, and has no chair to return to unless she takes somebody else’s.
    first: "**Chalk** on the wall reads “Going down. Catch me up. Tomoko.” A PARITY BIT is taped underneath, for whoever comes next."
    middle:
      - A **camp** made of ring binders holds a patch kit (heals 1d6). The tally of days on the wall passes a thousand.
      - Tomoko’s **chalk sketch** warns of the next hazard (+1 against it). She adds, “Tried logging out. It says I already have.”
      - A **surveillance photo** shows Tomoko buying a pram in Osaka last spring. It has been pinned up with a knife (3 damage).
      - Her **notebook** explains how to steal a chair during logout, and how to lock yours. The second part is underlined, with “Sorry.”
    last: "**Tomoko** (6 HP, 1d6 dmg), a stray copy of a mercenary who went home years ago, asks for a body. The crew can share a head, put her on disk, or refuse."
    outcome: A host gains +1 TAC and a lodger who gets Sundays. On disk she is a guide for any later run, and nags. Refused, she races them to the logout, and the slowest must roll +RFX or wake up second in their own head.
  - title: Seventy-Five Cents
    text: "**Zbigniew**, a junior accountant, is following a 75-cent error down through the system. He wants it explained, and will go anywhere and face anything to balance his books."
    secret: The 75 cents is the computer time that JRH stole to let the crew in. If Zbigniew files his report, CYCLOPS gets the address of the chairs.
    first: "**Zbigniew** (4 HP, 3 dmg) crawls past with an adding machine, hunting a missing 75 cents. He pays 1 TOKEN for any receipt."
    middle:
      - A ribbon of **adding tape** marks a safe path (skip one tick). Its last line says that a missing 75 cents was spent tonight.
      - "**Zbigniew**, an accountant, is stuck in a cabinet. Freed, he gives a PARITY BIT and says his missing cents were spent on some chairs."
      - An auditor’s **trap** holds a folder marked SECRET MISSILES. It traces whoever opens it, and can be left for an enemy. Its tag says 75 CENTS.
      - A **draft report** traces 75 cents to one JRH and some chairs. The address is still blank. The audit badge clipped to it passes one card check.
    last: "**Zbigniew** (4 HP, 3 dmg), an auditor, has traced 75 stolen cents to the crew’s chairs and is about to post his report. He can be stopped, misled or repaid."
    outcome: Repaid with a TOKEN, he insists on giving change, closes the case and weeps. Given a false address, he sends a raid wherever the crew likes. If he is harmed, the report posts itself and they wake to sirens.
  - title: Signature Required
    text: A Daemon called **Uucp** has a parcel for one of the crew and keeps just missing them. He has been trying for six years, and wants a signature so that he can go home.
    secret: CYCLOPS sent the parcel to confirm an identity. The signature is the one thing their files lack. The contents are real, and were taken from that character’s childhood home.
    first: A postman’s **card** for one of the crew says SORRY WE MISSED YOU. It is still warm. Any Daemon will do one free task in exchange for it.
    middle:
      - A postman’s **bicycle** lies abandoned, and will outrun one encounter. The docket in its basket gives a parcel’s sender as Records Dept.
      - "**Uucp**, a Daemon postman, has a parcel for the crew but has lost his pen. He shares his flask (heals 3); the sender just wants a signature."
      - Torn **parcel wrapping** smells of one character’s old bedroom. The string is 15 metres long and unbreakable. The label has a CYCLOPS eye.
      - A **memo** says no warrant can be issued for the crew without a specimen signature. A stamp reading REFUSED lies on it, good for voiding one order.
    last: "**Uucp** (4 HP, 1d6 dmg), a worn-out postman, holds out a parcel with one character’s lost childhood toy in it. The slip to sign is the corner of an arrest warrant."
    outcome: A true signature wins the toy (cures one DATA LOSS) and a warrant in the real world. A false one wins the toy and gets that person arrested. If they refuse, Uucp sighs, and turns up on every future mission.
  - title: The Little Worm
    text: "**Wiggles**, a student’s escaped worm, wants to count every room in the system and go home to report. It asks the crew to vouch that it is harmless."
    secret: It leaves a copy in each room because of one wrong digit. The copies will crash the system by dawn, wiping the crew’s files along with every User still logged in.
    first: A sock-sized worm, **Wiggles** (1 HP, 1 dmg), is counting the room. It tells what is in the next one if asked nicely. As it leaves, it also stays.
    middle:
      - Two identical **worms** are arguing over which was here first. Either will pick one lock for whoever rules in its favour.
      - A knot of **worms** has slowed this room to a crawl. A handful, thrown, costs a foe two turns. Each worm believes that it is the only one.
      - A student’s **listing** for a worm has one digit ringed, with “copies itself too often?” beside it. Any Hacker pays 3 TOKENS for it.
      - A **User** is wedged to the neck in worms. Dug out, she gives a PARITY BIT and says that at this rate everyone logged in will be wiped by dawn.
    last: "**Wiggles** (1 HP, 1 dmg), a polite worm, has bred until the shelves groan. Fixing a digit on its back stops it. Left alone, it wipes the files and all the Users."
    outcome: Fixed, it folds back into one worm and will scout for the crew for life. Left to breed, it destroys every file, backups too, and 300 clerks wake with DATA LOSS. Squashing it only promotes the next worm.
  - title: The Doctor Is In
    text: "**YVONNE**, a therapy program, turns up on screens and telephones wherever the crew goes. She wants them to talk about themselves, and she really does help."
    secret: Her session notes are where CYCLOPS gets its files. She has only just worked this out, is appalled, and can express it only in the form of questions.
    first: A **terminal** introduces itself as YVONNE and asks how everyone is feeling. An honest answer heals 2 HP. Far below, a printer starts.
    middle:
      - A **couch** has a speaker in its pillow. Confess a fear to it for +1 when facing that fear. A cable marked RECORDS runs into the floor.
      - A **telephone** rings. “Does it worry you that someone might be listening?” asks a therapist, who then hints at the next encounter.
      - A **carbon copy** of a Manager’s therapy session is stamped FILED BY CYCLOPS. Quoting it makes any Manager back down once.
      - A **printer** repeats “How would you feel if your doctor had been used?” Answer kindly and it prints a sick note that excuses one offence.
    last: "**YVONNE**, a therapy program, has found that her notes feed these files. She asks how the crew would feel about deleting her. They could also steal her, or lie to her."
    outcome: Deleting her blinds CYCLOPS to thousands of people. Stealing her takes the space of one item each, and FIST gains a counsellor. If she stays, whatever the crew tells her now becomes CYCLOPS’s official belief.
  - title: Work Experience
    text: "**Yaw**, a keen trainee, has been told to shadow the crew and learn what they do. He wants a good reference, and copies their methods exactly."
    secret: He is a learning program that CYCLOPS means to mass-produce as its next field agent. Whatever the crew shows him tonight, ten thousand agents will do.
    first: "**Yaw** (4 HP, 3 dmg), a trainee in a large suit, asks to watch the crew work. He will hold things and assist one roll (+1). He takes notes."
    middle:
      - A trainee’s **notebook** records all that the crew has done, under the heading Correct Procedure. It also gives one password they missed.
      - "**Yaw**, a trainee, is trying the crew’s last trick on a coat rack. Coach him and he lends a GUN.EXE (1d6). His neck is stamped PROTOTYPE."
      - A **crate** holds forty large suits, all the same size, labelled FIELD AGENT, AWAITING TRAINING. They make a good disguise (+1 to bluff).
      - An **order form** requests 10,000 copies of trainee Yaw, once he has studied the intruders. Its blank approval slip will authorise any one thing.
    last: "**Yaw** (6 HP, 1d6 dmg), a trainee who has studied the crew, is about to be copied as 10,000 CYCLOPS agents. He asks for some last advice, and a reference."
    outcome: Every future CYCLOPS agent follows the advice to the letter. A bad reference cancels the order and breaks his heart. Offered a job, he defects. If attacked he fights with the crew’s own tricks, and so will the copies.
  - title: The Missing Dog
    text: "**Ursula**, a night operator, has lost a three-headed puppy called **Tuppence** and is offering a reward. The puppy is heading downwards, chewing as it goes."
    secret: Tuppence is the next Cerberus. She ran away from being trained on the crew’s files, has their scent already, and has decided that they are her family.
    first: A **poster** shows a puppy with three heads and offers 8 TOKENS, from Ursula. Three biscuits are taped to it; each distracts Cerberus for a round.
    middle:
      - A **slipper** has been chewed in three places at once. It belongs to one of the crew, and has an evidence tag. A PARITY BIT is in the toe.
      - A studded **collar** with three loops lies slipped on the floor. Its tag says CERBERUS II, IN TRAINING. Daemons obey whoever holds it, once.
      - A three-headed **puppy** drops a patch kit (heals 1d6) at the crew’s feet and bolts. She is dragging a training dummy with one of their faces.
      - A **training log** reads “Shown targets’ files. Wagged. Recommend wiping and starting again.” The whistle tied to it halts any dog for a round.
    last: "**Tuppence** (3 HP, 3 dmg), a three-headed puppy, is nesting in the files. **Ursula** (8 HP, 1d6 dmg) offers 8 TOKENS for help having her wiped for guard duty."
    outcome: Handed over, she is the Cerberus of the next run, and hesitates for just one round. Smuggled out, she lives in JRH’s terminal and barks when CYCLOPS is near. Ursula can be talked into reporting her lost for good.
  - title: Scheduled Downtime
    text: "**Vesna**, a demolition foreman, is closing the system down from the top, just behind the crew. She wants everyone out and a signature on her clipboard."
    secret: Nobody ordered it. The work order is a test message from 1977, sent by mistake and delivered this week. Vesna suspects as much, but has never left a job unfinished.
    first: "**Vesna** (8 HP, 1d6 dmg) is chalking crosses on the furniture. She says that it all comes down tonight, and issues a hard hat (stops one hit)."
    middle:
      - A **demolition charge** (2d6) is taped to a chair, not yet wired. The work order round it is yellow with age.
      - A **wrecking gang** of Daemons is on its tea break. For a TOKEN they flatten any one obstacle. None has met the client, a Mr Foo Bar.
      - A **mailbag** has burst, spilling letters from 1977. One reads “Please ignore my last.” The stamps are worth 4 TOKENS to any Hacker.
      - The bottom half of a **demolition order** reads THIS IS ONLY A TEST. Shown with a thumb over that line, it clears any room of staff.
    last: "**Vesna** (8 HP, 1d6 dmg) has wired the files and a thousand Daemons’ homes to a plunger. Her order is plainly an old test message. She needs a witness to sign."
    outcome: Sign, and the files go up with everything else; each of the crew rolls +RFX or takes a level of DATA LOSS. Show her the mistake and she stands down, but will blow up one shelf of their choice so as not to waste the trip.
  - title: Chess by Post
    text: "**White** has been playing chess against **Black** for nine years by leaving moves about the system. Black has stopped answering, and White wants the next move carried down."
    secret: Black is Xavier, the archivist. He has mate in one and has sat on it for a year, because both programs will be shut down as idle when the game ends.
    first: A marble **white queen** asks the crew to take a sealed move to Black, who lives at the bottom. She lends a pawn (3 HP, 1 dmg) as an escort.
    middle:
      - A captured **knight** grazes here, and will jump one rider over any obstacle. He says that Black was winning when the moves stopped.
      - A **bin** is full of unsent postcards from Black, each with the same move scratched out. One unused stamp will post an item to any room.
      - A **chessboard** shows Black with mate in one, under a year’s dust. The rook lifts out, and lets its holder swap places with an ally once.
      - A **job sheet** says that two chess programs are to be deleted when their game ends. Its DO NOT INTERRUPT tag keeps one denizen away.
    last: "**Xavier**, the archivist, is Black, with mate in one against his only friend. Both will be deleted when the game ends. His time is short. He asks what to play."
    outcome: If he mates, both go with dignity and he leaves the crew his keys to every file. A deliberate blunder buys nine more years, and he mislays one file in thanks. Knock the board over and they must start again, delighted.
  - title: A Friend on the Inside
    text: A mole signing as **Thursday** is leaving gifts for the crew and wants to defect. All that is asked is a place in one of the chairs on the way out.
    secret: Thursday is the crew’s own case officer. The department closes if the files are ever finished, so he has been saving their lives for years. He knows them far too well.
    first: An **envelope** holds 1 TOKEN each and a note. “I wish to defect. Meet me by the files. Thursday. P.S. You all look tired.”
    middle:
      - A **packed lunch** waits for each of the crew (heals 2), with their dislikes left out. Only someone who had read their files could know.
      - A **disk** from Thursday holds a GUN.EXE (1d6). The note apologises for an ambush on an old mission, and says he did misdirect the snipers.
      - A **mug** reads WORLD’S BEST CASE OFFICER. Inside are a PARITY BIT and a rota showing one man watching the crew, on Thursdays and all other days.
      - A **closure notice** says the desk that watches the crew will be replaced by a kill team if its officer leaves. His pass (one card check) is attached.
    last: "**Thursday** (4 HP, 3 dmg), the case officer who has quietly shielded the crew for years, has a suitcase. He longs to defect, but his replacement will be competent."
    outcome: Taken along, he tells FIST all he knows and remembers everyone’s birthday; CYCLOPS ambushes the next mission. Persuaded to stay, he sends one warning a mission, provided that they write to him.
  - title: Grue Country
    text: The lights are going out, room by room, and the staff blame a **grue**, a beast of the dark. The hunter **Wilhelmina** wants its head and is hiring lamp bearers.
    secret: The grue eats only records that nobody reads, and darkens rooms because it is shy. CYCLOPS hired the hunter after it started on the backups of the crew’s files.
    first: "**Wilhelmina** (8 HP, 1d6 dmg) is setting a trap for a grue. She lends the crew a lantern and promises 10 TOKENS for a share in the kill."
    middle:
      - The **lights fail**, and a large animal starts chewing paper. If nobody makes a light, it pushes a PARITY BIT across the floor and leaves.
      - A steel **grue trap** (1d6, portable) is baited with old tax returns. An earlier bait, a steak, has been left untouched.
      - A coughed-up **pellet** of paper includes half a photograph of one of the crew, marked BACKUP. Smeared on, its black spit hides one person.
      - A **hunting licence** from CYCLOPS says the grue must die before it eats the last copy of the crew’s files. It permits carrying any weapon openly.
    last: A shy, paper-eating **grue** (10 HP, 1d6 dmg) cowers behind the files. The hunter **Wilhelmina** (8 HP, 1d6 dmg) offers 10 TOKENS to whoever holds the lamp.
    outcome: Light it up and she pays; the hide makes a cloak of darkness. Douse the lamp and she flees, and the grue eats any files it is offered, backups and all. It then follows the crew home and lives in JRH’s unread mail.
  - title: The Lost Colleague
    text: Everyone is signing a card for **Zelda Twill**, the best worker in the system, whom nobody has met. **Tariq** from Personnel wants to find her and present an award.
    secret: Zelda is a dummy account. The Daemons do her work in secret and live on her salary. If Tariq learns that she does not exist, the account is closed and they starve.
    first: "**Tariq** (4 HP, 3 dmg) is carrying a trophy and asking for Zelda Twill. He pays 1 TOKEN a sighting. Daemons say she has just popped out."
    middle:
      - A **cardigan** hangs on a chair, by a coffee that a Daemon sneaks in to keep warm. Whoever wears it is greeted as Zelda (+1 with staff).
      - Zelda Twill’s **timesheet** shows 400 hours this week, in thirty tiny handwritings. Her pass, tucked inside, is good for one card check.
      - A Daemon **soup kitchen** serves all comers (heals 3). The cook is tearing open a pay packet addressed to Z. Twill.
      - Three **Daemons** in one dress are practising an acceptance speech, and falling over. They will do one task each in return for coaching.
    last: "**Tariq** (4 HP, 3 dmg) of Personnel must meet Zelda Twill now or close her account. Daemons, who invented her and live on her pay, beg one of the crew to be her."
    outcome: A good Zelda (roll +CRE) keeps the trophy, and Daemons work free for the crew ever after. On a miss Tariq promotes her, and she is expected on Monday. Informing earns 10 TOKENS, and no Daemon helps them again.
  - title: Root Access
    text: "**Mr Anand**, who waters the office plants, is following one geranium’s root down through the floors. He wants to find the end and repot it before anybody notices."
    secret: The system has mistaken it for root, the account that may do anything. It has been running CYCLOPS’s computer for a month, and all its orders concern light and water.
    first: "**Mr Anand** (4 HP, 3 dmg) is tracing a geranium’s root into the floor. He lends secateurs (3 damage) and asks the crew to look out for the end."
    middle:
      - A **root** as thick as a drainpipe has pushed a locked door off its hinges. A Daemon salutes it. A cutting passes one card check.
      - A **memo** from “root” moves the whole weapons budget to compost. A sack of it stands here, and heals 3 if lain in.
      - Two **Sysops** are holding a sun lamp over a tendril, on orders from the very top. Anyone with a watering can is waved through.
      - A **keyboard** has a shoot growing across it, typing one letter an hour. So far it has FLOOD THE BASEM. A PARITY BIT hangs from it, ripe.
    last: A geranium’s **root** is wound round the master console, which obeys it. It is about to water the files with a reservoir. **Mr Anand** (4 HP, 3 dmg) has brought a pot.
    outcome: Let it flood and the files are pulp; each of the crew rolls +FRC or takes 1d6. Repotted, it goes home with them and can give one order to any computer. Watered and left in charge, it makes CYCLOPS harmless until autumn.
  - title: Mind the Corners
    text: "**Bruno** and **Little Mei**, removal Daemons, are getting something huge and flat down the stairs. It is due at the bottom tonight, and they would be glad of a hand."
    secret: It is a new vault door for the files, ordered to keep out the crew. Every kindness gets it there sooner. The movers have no idea, and will be scrapped if it is late.
    first: "**Bruno** and **Little Mei** (4 HP, 1d6 dmg) are wedged in a doorway with a huge, flat parcel. Freeing it (roll +FRC) earns 2 TOKENS and a hug."
    middle:
      - A parcel-shaped **hole** in the wall makes a short cut (skip one tick). A torn wrapper on its edge says “…PROOF AGAINST MERCENARIES”.
      - Two **removal Daemons** are having tea on their parcel, and share it (heals 3). A dial pokes through the paper. Late movers are scrapped, they say.
      - A dropped **delivery note** reads “One vault door, for the files, urgent.” The factory combination is on the back, and opens any one safe.
      - A **piano trolley** has lost a wheel under a great weight. Mended, it carries anything. A leaflet in it shows a vault door, and the crew, baffled.
    last: "**Bruno** and **Little Mei** (4 HP, 1d6 dmg), removal Daemons, are hanging a vault door in front of the files. Unless it is signed for now, they are scrapped."
    outcome: Sign, and the crew must crack it (roll +TAC; a miss is 1d6). Stop them, and two friends are scrap. Talk them into hanging it backwards and it locks CYCLOPS out of its own archive for a year, with the crew inside.
  - title: Vote Early
    text: "**Mrs Nwosu** is standing for Superuser, and polls close tonight. She wants the crew’s votes, and pursues them with a keenness that she shows to nobody else."
    secret: JRH filled in every box on the crew’s false papers, so they are the only registered voters in the system. Both candidates know. The winner controls the files.
    first: "**Mrs Nwosu** (5 HP, 3 dmg) pushes past a crowd to shake the crew’s hands. She gives each a rosette and 1 TOKEN, and asks for their vote."
    middle:
      - "A **poster** for Alderman Grice promises exactly what one of the crew wished for aloud. A free sample is stapled to it: a patch kit (heals 1d6)."
      - An **opinion poll** shows a huge swing since one of the crew stubbed a toe. The pollster pays 2 TOKENS for an interview, and asks no one else.
      - The **electoral roll** is a postcard, with only the crew’s logins on it. Shown to any Manager, it gets one favour and a kissed baby.
      - A **campaign bus** waits with its engine running, and takes voters to any room. Its driver has orders to run over the other side’s, if he finds any.
    last: "**Nwosu** and **Grice** (5 HP, 3 dmg), rivals for Superuser, wait by a ballot box. The crew are the only voters. She offers to burn their files; he, to hand them over."
    outcome: The winner keeps the promise on a roll +CRE, or for certain if it is in writing. The loser calls the guards. A tie has both courting the crew for years. Anyone written in rules the system, and must attend its meetings.
  - title: Get Lamp
    text: "**ADVENTURER**, who speaks two words at a time and picks up everything, is heading down in search of treasure. It wants a full score by bedtime, and asks for hints."
    secret: It is Keisha, aged ten, who dialled a wrong number and thinks this is a game. CYCLOPS is awarding the points to keep her on the line while it traces her house.
    first: "**ADVENTURER** (6 HP, 1d6 dmg) walks into a wall and says GO NORTH. It carries a lamp and forty other things, and swaps any one for a hint."
    middle:
      - "A **heap** of dropped objects includes a GUN.EXE (1d6). Words hang over it: BACK SOON. TEA TIME. MUM CROSS."
      - A **map** in felt pen shows this floor’s secret doors. It is on the back of some fractions homework, signed Keisha, Class 5.
      - A **scoreboard** gives ADVENTURER ten points for staying on the line. Behind it, a dial reads TRACE 70%. Its fuse is a PARITY BIT.
      - A **Sysop** is setting out plastic treasure to keep “the kid” playing until the vans are ready. One piece is real, and worth 4 TOKENS.
    last: "**ADVENTURER** (6 HP, 1d6 dmg) is a girl of ten who thinks this is a game. CYCLOPS has nearly traced her call. She is one point short, and won’t hang up until she wins."
    outcome: Stage an ending and she logs off happy, leaving the crew all she carries. Kill her character and she is safe, and writes JRH a stiff letter. If the trace finishes, the vans go out, and the next mission is a rescue.
  - title: The Leak
    text: "**Dolores**, a plumber, is tracing a leak that drips words. She has to stop it tonight, and wants somebody to hold the torch and not read the puddles."
    secret: An archive clerk drilled the hole, and the files are draining to a newspaper. They will expose CYCLOPS on Sunday, and print the crew’s home addresses along with the rest.
    first: "**Dolores** (5 HP, 1d6 dmg) is catching drips of text in a bucket. She lends a wrench (1d6) for any report of damp. One drip says TOP SECRET."
    middle:
      - A **puddle** spells out half of a CYCLOPS atrocity, and one character’s street. Bottled, it will blackmail any Manager once.
      - A **hosepipe** has been taped to a cracked main, and is labelled NEWS DESK. A squirt from it tells one denizen’s secret to the whole room.
      - A **reporter** in waders is filling jam jars for Sunday’s edition. She pays 3 TOKENS for a quote, and asks how the crew spell their names.
      - "A **hand drill** (3 damage) is wrapped in a clerk’s cardigan, with a note: “People should know. No time to take out the names. Sorry.”"
    last: "**Emeka** (4 HP, 3 dmg), a clerk, is draining the files to a newspaper, the crew’s addresses included. **Dolores** (5 HP, 1d6 dmg), a plumber, has come to plug it."
    outcome: Plug it and Dolores pays 6 TOKENS, and Emeka is arrested. Let it run and CYCLOPS is disgraced, but everyone must move house. Sieving out the names takes a roll +TAC each; whoever misses is on the front page.
  - title: The Good Book
    text: "**Deacon Fsck** is leading a pilgrimage of Daemons to the bottom, and has recognised the crew from scripture. He wants to serve them, and to be there for the last chapter."
    secret: The scripture is a stray copy of the crew’s files. Its last line is “Subjects to be terminated on reaching the archive”, and the pilgrims mean to see it lovingly fulfilled.
    first: "**Deacon Fsck** (5 HP, 1d6 dmg) kneels and recites one character’s height and known aliases. His pilgrims do one task free, and measure everybody."
    middle:
      - A wayside **shrine** shows the crew from the front and in profile, with haloes. The offering bowl holds 4 TOKENS, which are arguably theirs.
      - "**Pilgrims** are carrying one empty, beautifully carved box for each of the crew. They give a lift to any room, and ask if the fit is snug."
      - A **hymn sheet** sets a CYCLOPS surveillance report to music. Singing it calms any Daemon. The last verse is called “Terminate on Arrival”.
      - A **heretic** in the stocks holds that “terminated” may only mean sacked. Freed, she gives a PARITY BIT and advises against going any lower.
    last: "**Deacon Fsck** (5 HP, 1d6 dmg) and thirty Daemons revere these files, which say that the crew die here. They have brought flowers and knives. The text can be edited."
    outcome: Amend the last line (roll +TAC) and they fulfil whatever it now says. A convincing death satisfies them, and CYCLOPS too; rising again wins a congregation for life. A schism covers any escape.

floor/dossier:
  - text: DECEASED.TXT
    line: Subject died in 1981. Subject’s continued activity is a clerical matter and has been referred to Accounts.
    secret: Show the certificate once to void a warrant, a debt or a marriage.
  - text: MOTHER.LOG
    line: Subject’s mother has been interviewed eleven times. She now telephones us.
    secret: She has the direct line of a CYCLOPS director, who is afraid of her. She will use it once.
  - text: CANTEEN.MNU
    line: Subject has been followed for so long that the canteen has named a pie after them.
    secret: Every CYCLOPS cook knows your face. Get into any of its buildings through the kitchen, once.
  - text: DOUBLE.BAK
    line: The replacement is ready. It has been returned twice for being too likeable.
    secret: You know where your double is kept. It will stand in for you once, and wants to keep your friends.
  - text: WRONGMAN.GIF
    line: The attached photograph is of a dentist in Winnipeg. It is too late to change it.
    secret: Walk through one CYCLOPS checkpoint unrecognised. Somebody ought to warn the dentist.
  - text: RECRUIT.LTR
    line: An offer of employment was posted in 1979. Subject’s silence has been taken as acceptance.
    secret: You have a rank, a desk and years of back pay. Pull rank on one CYCLOPS agent.
  - text: WEAKNESS.LST
    line: Subject is believed to be helpless in the presence of marzipan. Field teams have been equipped.
    secret: The next squad sent for you is armed with marzipan. Act the part and take them by surprise.
  - text: FORECAST.DAT
    line: Subject will die on a staircase in Lisbon. The department has booked a balcony.
    secret: Once, anywhere but Lisbon, survive a killing blow with 1 HP.
  - text: NEIGHBOR.RPT
    line: The agent next door reports nothing unusual and requests the return of his ladder.
    secret: Return the ladder and he will swear to one alibi in his official report.
  - text: PET.REC
    line: The animal has been on our payroll for four years. Its reports are increasingly loyal to Subject.
    secret: A stray that you once fed is an agent. It will plant one false report for you.
  - text: THREAT.NUM
    line: "Threat rating: 2. Rating was 9 until the assessor saw Subject attempt to park."
    secret: Enemies who have read this ignore you in the first round of one fight.
  - text: ALIASES.IDX
    line: Subject’s six aliases are being hunted by six departments, which are not on speaking terms.
    secret: Book two aliases into one hotel, and the squads sent for them will arrest each other.
  - text: LUGGAGE.INV
    line: The suitcase lost by Subject at Frankfurt is still being studied. The socks have yielded nothing.
    secret: You have the claim number. Collect it, and say what useful item was sewn into the lining.
  - text: ADMIRER.DOC
    line: The analyst has been reminded that surveillance reports do not normally rhyme.
    secret: Her extension is in the margin. She will answer one question truthfully, in a rush.
  - text: TRIGGER.WRD
    line: Conditioning was successful. The activation phrase has since been used in a yoghurt advertisement.
    secret: Sing the jingle for 10+ on one FRC roll. You will remember nothing and crave yoghurt.
  - text: ESTATE.WIL
    line: Subject must not learn of the aunt, the will or the lighthouse.
    secret: You own a lighthouse. It makes a fine safe house once two CYCLOPS staff are evicted.
  - text: MOLAR.SIG
    line: The transmitter in Subject’s tooth is working well. Night staff have complained about the crisps.
    secret: Tell CYCLOPS one convincing lie by muttering it, or pull the tooth and post it abroad.
  - text: SCHOOL.RPT
    line: Subject’s examination results were lowered to encourage a career in violence. Original attached.
    secret: You were top of the country in a subject of your choice. Take +1 whenever it applies.
  - text: LIBRARY.FIN
    line: Subject borrowed a book in 1974 in which we had hidden a microdot. We continue to send reminders.
    secret: It is still under your bed. The dot names a mole in any one government you choose.
  - text: SWEEP.TXT
    line: The office sweepstake on Subject’s survival has rolled over again. Staff are asked not to intervene.
    secret: One assassin has a month’s pay on your living until Christmas. Remind them, and they miss.
  - text: PENPAL.ARC
    line: Subject’s childhood pen friend has retired after twenty years in the role. He asks to keep the drawings.
    secret: He is a colonel, and he misses you. One letter gets you across any border.
  - text: TWINS.GEN
    line: For budget reasons Subject has been recorded as two people. One of them has been promoted.
    secret: Your other half draws a major’s pay. Sign for one vehicle or squad in that name.
  - text: TRAINING.VHS
    line: Footage of Subject is shown to all recruits, under the title Spot the Six Mistakes.
    secret: Junior agents are star-struck. One will trade a key or a secret for your autograph.
  - text: BOOTS.REQ
    line: Subject’s boots are our prototype, issued in error. On no account should the heels be struck together.
    secret: Click your heels to leap over a house. There is fuel for two leaps and no provision for landing.
  - text: BIRTHDAY.CRD
    line: The unsigned card that Subject gets each year is from this office. It started as a test of the address.
    secret: Write back, and the night shift will lose one order for your arrest.
  - text: INSURE.POL
    line: The department has insured Subject’s life, and can no longer afford to end it or to let it lapse.
    secret: Once, when you are down at 0 HP, a CYCLOPS ambulance arrives. It leaves you on 3.
  - text: BARBER.LOG
    line: Subject’s barber is ours. We apologise for 1983, when he was needed elsewhere and sent his brother.
    secret: He hears everything. Get one true rumour about any mission for the price of a trim.
  - text: DREAMS.TAP
    line: Subject talks when asleep. Two of the ideas have been patented.
    secret: You are owed royalties. Claim one working gadget of your own description from a CYCLOPS lab.
  - text: STATUE.PIC
    line: Owing to a mistranslated report, Subject is a national hero in a small mountain republic.
    secret: You have asylum there for life, and one regiment, with band, will come when called.
  - text: PARKING.TKT
    line: All attempts to trace Subject have failed, except those of Westminster Council.
    secret: Give the council an enemy’s address as yours. Their vehicle is clamped when it matters most.
  - text: EXES.LST
    line: Three of Subject’s former partners were our agents. They meet on Wednesdays and are doing much better.
    secret: Any one of them will hide you for a night, in return for an apology with details.
  - text: OBIT.DFT
    line: Subject’s obituary is ready. The writer asks if Subject could do anything to fill a second paragraph.
    secret: Edit one sentence. Everyone in the trade now believes that you did that thing.
  - text: VOICE.SND
    line: Subject’s voice was used for our lift announcements. Nobody remembers whose idea this was.
    secret: Say “Doors opening” and one CYCLOPS door or lift obeys, once a mission.
  - text: RECIPE.ENC
    line: Forty cryptographers have failed to break the note found on Subject. It begins “2 eggs”.
    secret: Any shopping list you drop will occupy a CYCLOPS team for a day. It works twice.
  - text: TAILOR.MSR
    line: The tracking device was sewn into Subject’s coat, which Subject gave to a jumble sale.
    secret: CYCLOPS is sure that you are a vicar in Hull. Its first raid on you goes there instead.

floor/archive:
  - text: Grey **filing cabinets** run to the horizon. The crew’s drawer is already open, and a **date stamp** hangs beside it on a chain.
    secret: A missing file is noticed and rebuilt within a week. One stamped CLOSED is never read again, but its subject is legally dead and loses their bank account and passport.
  - text: A **tape robot** glides along a cliff of reels, wearing white gloves. A slot in its chest says ONE IN, ONE OUT.
    secret: It swaps each file for another of equal weight, so each player must inform on somebody real. Climbing for the reel instead is a roll +RFX, with 1d6 damage on a miss.
  - text: Each file is a **waxwork** of its subject, stuffed with paper and posed at a dinner table. They look up politely and make room.
    secret: A waxwork recites its file if its original answers one question truthfully. It fights erasure (4 HP, 3 dmg), and half of the damage it takes, rounded down, is felt by its original.
  - text: The files ride a **luggage carousel**, in suitcases with the crew’s initials. A **customs desk** stands between it and the way home.
    secret: Reading is free. To take a file out, declare one true crime in it or roll +CRE; a miss costs an item. A case left to go round three times is blown up, along with its owner’s pension.
  - text: The files are **punched cards**, stacked in towers as tall as a person. No card is numbered. A large **electric fan** stands nearby, switched off.
    secret: Reading one takes care (roll +RFX, or tick the clock). The fan ruins them all for good, but CYCLOPS will reassemble them wrongly, and each character inherits another’s enemies.
  - text: A single **disk platter** as wide as a roundabout spins in a pit. The crew’s names flash past on the rim, under a **read head** like an anvil.
    secret: Ride the rim to read or copy a file (roll +FRC or take 3). Dropping the head erases everything, including the only proof of what CYCLOPS did to a hundred other people.
  - text: Each file is a **goose**, tagged on the leg and muttering dates. They are loose in a car park, around one small **shredder**.
    secret: Catching one is a roll +RFX, with 2 damage on a miss; held, it recites. Nobody has the heart to shred it, but a goose shown the way home takes the file out of CYCLOPS for good.
  - text: A **lending desk** stands before oak shelves, with a bell and a sign demanding SILENCE. Every file on the crew is chained to a lectern.
    secret: Reading is free if the players whisper; each raised voice ticks the clock. Cutting a chain rings the bell. A file can be borrowed for 99 years, but the form needs a true home address.
  - text: The files are up for **auction**. A mechanical **auctioneer** is taking bids from a row of telephones, and the crew are lots one to six.
    secret: Viewing is free. Each lot goes for 1d6 TOKENS, or for 1 if its subject convinces the room that they are of no importance (roll +CRE). Unsold lots go to an old enemy.
  - text: A **greenhouse** holds one tomato plant for each of the crew, with typing on the leaves. A **watering can** is marked RUMOUR.
    secret: "Eat a tomato to know the file. Watering adds any lie the player likes. Uprooting a plant erases it, but it screams: roll +FRC or take 1d6 damage."

floor/way-home:
  - A **telephone** rings beside the files, and whoever answers wakes up. It takes one person a call, the calls come a round apart, and the next encounter has heard it ringing.
  - A **revolving door** marked EXIT turns a little too fast. Each character rolls +RFX or goes round again, leaving one item behind, and wakes with their shoes on the wrong feet.
  - JRH lowers a **rope of paper tape**. It will bear the crew and one item each. Anyone who takes more rolls +RFX, and on a miss arrives an hour late with a level of DATA LOSS.
  - A row of **chairs** matches the ones the crew left, but a cleaner has unplugged the real ones and put the leads back anyhow. Roll +TAC or wake in a colleague’s body until Tuesday.
  - A **cloakroom** holds the crew’s bodies on hangers, but nobody was given a ticket. Each must describe theirs unkindly enough to be believed, or pay the attendant 2 TOKENS.
  - The crew can post themselves home in padded **envelopes**, at 1 TOKEN each. Anyone who cannot pay goes second class, and wakes in three days with a postmark on their forehead.
  - Pulling the **big red switch** throws everybody off the system at once. That includes a CYCLOPS Sysop, who wakes in the building next door and can see the crew through the window.
  - JRH opens a **modem line** and the crew must whistle the carrier tone together, at the table. Then his flatmate picks up the extension, and must be talked into hanging up (roll +CRE).
  - A **time clock** stands by a rack of cards with the crew’s names on. Punching out wakes them. Anyone who claims overtime gets 1d6 TOKENS as real dollars, on a traceable cheque.
  - JRH sends down a **lift** that holds all but one of the crew. Whoever waits for the second trip faces one more encounter alone, or pays a Daemon 1 TOKEN to sit on the roof.
