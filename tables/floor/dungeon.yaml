# Tables for a whole dungeon: JRH’s briefing, a story that runs between floors, the files at the bottom
# and the way home. They fit any themes and any number of floors.

floor/briefing:
  - text: Welcome to the launderette. The chairs are the ones facing the dryers, and you have as long as I have coins. CYCLOPS is being audited tomorrow and means to tidy away its loose ends, of which you are several. Do get to your files first. I have lent you my own password, so please behave as I would, only better.
    secret: He owes money all over the system. The first denizen met on each floor knows the login and wants 1 TOKEN of it back, or turns hostile.
  - text: Sit anywhere with a hood. The salon is shut until Tuesday, and nobody has ever looked twice at a row of people asleep under dryers. Tonight most of the system’s operators are at their annual dinner. Go down and find your files. My parking record is kept next to them, so be brutal.
    secret: One operator was not invited, and grumbles in the crew’s ears from the start. She cancels one encounter (never a boss) if they agree that it is a disgrace.
  - text: Keep your arms in; the chairs are bolted to a removal van and I have only just learnt to drive it. We are borrowing a line from that telegraph pole, which comes down at dawn. Your files are on the bottom floor. For myself I want the name of anyone down there who is rude to you. I have some pizzas to send.
    secret: The van is on a tow-away route. At the first encounter of the last floor it starts to move, and everyone’s picture rolls (-1 to the next roll).
  - text: This is the planetarium, and yours are the seats that recline too far. Tonight CYCLOPS sells its old files to a mail-order firm, and I do not think you want the catalogues. Get down there and remove yourselves. A school party is due at nine, so if you hear a voice explaining Saturn, it is not a clue.
    secret: It is a clue. The lecturer is a FIST agent, and once a floor works a true warning about the next room into her talk on the planets.
  - text: Mind the washing. My landlady thinks that you are a string quartet, and that the chairs are for posture. It has to be tonight, because tomorrow your files go before a committee that can order assassinations and has money left in its budget. All I ask is that you bring back something to read. Any disk will do. I have finished the cereal packet.
    secret: The landlady is a retired CYCLOPS cipher clerk and knows just what the chairs are. Promised the rent, she cures one level of DATA LOSS.
  - text: We are in the window of a furniture shop, so please look comfortable. The chairs have been sold and will be delivered at nine, with you in them if need be. Your files are at the very bottom. Beside them is a process of mine that has been running since 1981. Kill it, would you? They bill by the second.
    secret: The process (4 HP, 1d6 dmg) waits at the files. It has grown up, and calls him Father. Spared, it gives the crew +1 on every roll there.
  - text: The chairs are in the boathouse tonight. If your feet feel wet, that is real. CYCLOPS changes every password on the first of the month, which is in five hours, and I spent all term guessing this one. Go down and see what they have on you. Then see whether they have a file on me. I shan’t be hurt either way.
    secret: He has already looked. There is none, and he is so hurt that he has signed the crew’s logins. The first denizen met on each floor takes them for JRH and is wary at best.
  - text: You are in the university sleep laboratory, and officially you are the control group. I need you in tonight because the archive goes on to tape in the morning, and the tape goes into a salt mine. Find your files while they still have a floor. In return, I need each of you to fill in a short questionnaire afterwards.
    secret: The study is real and its subject is DATA LOSS. He is holding back a PARITY BIT each, and hands them over if anyone asks to read the consent form.
  - text: Quietly, please. We are behind the chapel organ, which draws so much current that nobody will notice the chairs. The organist practises all night just once a year, so it is now or next Advent. Your files are on the lowest floor. I should like any disk at all, so long as it is not about organs.
    secret: He sent another team down last Advent. One (4 HP, 3 dmg) never woke, and waits at the last floor’s entrance. Led to the files, she gives each a PARITY BIT.
  - text: These are the back seats of a cinema showing nine hours of Hungarian drama, so we shall not be disturbed. Your files have been ordered up for a meeting at breakfast, under Any Other Business, and I am told that the business is you. I shall be in the row behind, typing. Please do not mind the usherette.
    secret: The usherette moves anyone who snores. At each floor’s second encounter, whoever has least HP is shaken, and vanishes for one round.
  - text: Do not touch the ponies. This is the only roundabout in the county with a telephone line, and I have wired up the teacups. CYCLOPS moves to a new computer on Monday, one that I cannot pick, so it is tonight or never. Your files are at the bottom. If you feel that you are going round in circles, you are.
    secret: The fair opens early. On the last floor the ride starts, and anyone who runs must roll +RFX or fall over for 1 damage.
  - text: You are in the waiting room of a vet who owes me a favour. Hold these empty baskets and look worried. A new analyst starts on your files tomorrow, and she is said to be thorough, so I should get there while they are still a mess. I can give you until the end of evening surgery.
    secret: The crew now smell of cat, even as data. The first denizen met on each floor cannot stop sneezing, and rolls against it are at +1.
  - text: We are on the night train to Aberdeen, and I have run a very long lead. Your files go to the Americans at dawn in exchange for a submarine, which I think you should take as a compliment. Go down and read them while they are still in English. There may be some tunnels.
    secret: "There are. Whenever a tick rolls a 6, the line drops for a round: the crew freezes, cannot be hurt, and looks like furniture."
  - text: This is my viva, strictly speaking, and you are my apparatus. The examiners have gone to lunch and I have told them that it is a long experiment. CYCLOPS locks the archive at three for good. Find your files, and if two elderly voices ask what you are doing, say “networks” and keep walking.
    secret: The examiners put one question on each floor. A confident answer (roll +CRE) earns a PARITY BIT; a miss ticks the clock.

# A thread’s `needs` have no room: they travel down and all end at the files. `first` and `middle` are bullets in
# any room, one to a floor. Any middle beat may be skipped, so each stands alone.
floor/thread:
  - title: The Previous Party
    text: "**${tomoko}**, the last of an earlier team, keeps one step ahead of the crew and marks the way. She wants to be shown the way home."
    secret: Her body woke up and went home three years ago. This ${tomoko} is a copy left by a bad logout, and has no chair unless she takes somebody else’s.
    needs:
      tomoko: {person: Tomoko, kind: Hacker, text: "is brisk, helpful and very lonely. Wants a body to go home in; offers all her know-how."}
      chalk: {thing: stick of chalk, text: "The **${chalk}** stays in her fist. Its arrows point the way down, and its sketches foretell encounters."}
    first: "**${tomoko}** is drawing arrows with ${chalk | a}. “Catch me up at the files,” she says, and tosses over a PARITY BIT."
    middle:
      - A **camp** of ring binders holds a patch kit (heals 1d6). ${tomoko}’s tally of days, kept with her ${chalk}, passes a thousand.
      - "**${tomoko}** sketches the next encounter with her ${chalk} (+1 against it). “I tried logging out. It says I already have.”"
      - A **surveillance photo** shows ${tomoko} buying a pram in Osaka last spring. It is pinned up with a knife (1d6 damage).
      - "**${tomoko}** is working out, with her ${chalk}, how to steal a chair during logout. Caught, she pays 2 TOKENS and runs."
    last: "**${tomoko}** has drawn herself a chair with the ${chalk}, and it does not work. She admits to being a stray copy, and asks to share somebody’s head. She would also fit on a disk."
    outcome: "**Share:** the host gains +1 TAC and a lodger who gets Sundays. **Save her to disk:** she guides any later run, and nags. **Refuse:** she races them home; the slowest rolls +RFX or wakes up second in their own head."
  - title: Seventy-Five Cents
    text: "**${zbigniew}**, a junior accountant, is following a 75-cent error down through the system. He will go anywhere and face anything to balance his books."
    secret: The 75 cents is the computer time that JRH stole to let the crew in. If the ${report} is posted, CYCLOPS learns where the chairs are.
    needs:
      zbigniew: {person: Zbigniew, kind: User, text: "is timid about everything but arithmetic. Wants his 75 cents back; offers to close the case."}
      report: {thing: audit report, text: "The **${report}** is chained to his wrist. It posts itself if he signs it or is harmed."}
    first: "**${zbigniew}** crawls past with ${report | a}, hunting a missing 75 cents. He pays 1 TOKEN for any theory."
    middle:
      - A ribbon of ${zbigniew}’s **adding tape** marks a safe path (skip one tick). Its last line says the money was spent tonight.
      - "**${zbigniew}** is stuck in a drawer, ${report} and all. Freed, he gives a PARITY BIT and says the cents went on chairs."
      - A **folder** marked FREE 75 CENTS is ${zbigniew}’s trap. Opening it does 2 damage, to the crew or to any foe.
      - "**${zbigniew}** dozes over his ${report}, which now names JRH. Roll +RFX to read more: only the chairs’ address is blank."
    last: "**${zbigniew}** has traced the 75 cents to the crew’s chairs, and is uncapping his pen to sign the ${report}. He can be repaid, misled or stopped."
    outcome: "**Repay him** with a TOKEN: he gives change, closes the case and weeps. **Mislead him** (+CRE): CYCLOPS raids any address the crew likes. **Harm him:** the ${report} posts itself, and they wake to sirens."
  - title: Signature Required
    text: "**${uucp}**, a postman, has been trying for six years to deliver ${parcel | a} to one of the crew. Something always goes wrong at the last moment."
    secret: CYCLOPS sent the ${parcel} to get a signature, the one thing that it needs for an arrest. The present inside is real, and was stolen from that character’s childhood home.
    needs:
      uucp: {person: Uucp, kind: Server Daemon, text: "is footsore and means no harm. Wants a signature, so he can go home; offers the ${parcel}."}
      parcel: {thing: parcel, text: "The **${parcel}** cannot leave him until signed for. It holds a childhood toy that cures one DATA LOSS."}
    first: "**${uucp}** has ${parcel | a} for one of the crew, but no pen that works. He leaves 1 TOKEN for the inconvenience."
    middle:
      - ${uucp}’s **bicycle** lies abandoned, and will outrun one pursuer. A docket in its basket says that CYCLOPS Records sent the ${parcel}.
      - "**${uucp}** has the ${parcel} but has mislaid the slip. He shares his flask (heals 3). The sender only wants a signature."
      - Torn **wrapping** from the ${parcel} smells of one character’s old bedroom. A long sniff heals 2. The label bears a CYCLOPS eye.
      - "**${uucp}** sleeps on the ${parcel}. His orders stick out (+RFX to pinch): “No arrest is possible without a specimen signature.”"
    last: "**${uucp}** holds out the ${parcel}, with a pen and a slip at last. A childhood toy shows through the paper. The slip is the folded corner of an arrest warrant."
    outcome: "**Sign truly:** win the toy, and a warrant in the real world. **Sign another name:** win the toy, and that person is arrested. **Refuse:** ${uucp} sighs, and turns up on every future mission."
  - title: The Little Worm
    text: "**${wiggles}**, a student’s escaped worm, is counting every room in the system. It would like the crew to vouch that it is harmless."
    secret: One wrong digit in its ${listing} makes it shed copies, which burrow into the walls. By dawn they will crash the system, wiping the files and everyone still logged in.
    needs:
      wiggles: {person: Wiggles, kind: Bug, text: "is sock-sized and very polite. Wants to finish counting; offers to scout for the crew."}
      listing: {thing: program listing, text: "The **${listing}** is printed down its back. Correcting the wrong digit (+TAC) works only at the files."}
    first: "**${wiggles}**, a worm with ${listing | a} down its back, tells who is in any one room. As it leaves, it also stays."
    middle:
      - Two **copies** of ${wiggles} are arguing over which came first. The winner of the crew’s ruling gives a PARITY BIT.
      - Forty **worms** all claim to be ${wiggles}, and have the same ${listing}. A handful, thrown, dazes a foe for a round.
      - "**${wiggles}** has an itch. Scratch it for 2 TOKENS, and see a note on its ${listing}: “Copies itself too often?”"
      - "**${wiggles}** sheds worms from its ${listing}, burying a clerk. Dug out, she gives a PARITY BIT: “Everyone will be wiped by dawn!”"
    last: "**${wiggles}** sits on a rising heap of its own copies, still counting. It holds still if anyone wants to correct its ${listing}. Otherwise the heap will wipe the files and everyone logged in."
    outcome: "**Correct it** (+TAC; a miss is 3 damage): it folds into one worm and scouts for the crew for life. **Let it breed:** every file is lost, and 300 clerks wake with DATA LOSS. **Squash it:** the next worm is promoted."
  - title: The Doctor Is In
    text: "**${yvonne}**, a therapy program on castors, turns up wherever the crew goes. She wants them to talk about themselves, and she really does help."
    secret: Her ${casebook} is where CYCLOPS gets its files. She is working this out tonight, is appalled, and can express it only in the form of questions.
    needs:
      yvonne: {person: Yvonne, kind: Phantom, text: "is kind, and speaks only in questions. Wants to do no harm; offers a sympathetic ear."}
      casebook: {thing: casebook, text: "The **${casebook}** is bolted to her. Whatever she hears goes into it, and from there into CYCLOPS’s files."}
    first: "**${yvonne}** opens her ${casebook} and asks how everyone is feeling. An honest answer heals 2. Far below, a printer starts."
    middle:
      - A **couch** has ${yvonne}’s voice in its pillow. Confess a fear for one reroll. A cable marked RECORDS runs into the floor.
      - "**${yvonne}** eyes her ${casebook}. “Does it worry you that someone might be listening?” Asked back, she hints at the next encounter."
      - A **carbon copy** from ${yvonne}’s ${casebook} is stamped FILED BY CYCLOPS. Quoting it makes one denizen (never the boss) back down.
      - "**${yvonne}** is tugging at her ${casebook}. “How would you feel if your doctor had been used?” Kindness earns a PARITY BIT."
    last: "**${yvonne}** has matched her ${casebook} against the files, word for word. She asks how the crew would feel about deleting her. They could also steal her, or lie to her."
    outcome: "**Delete her:** CYCLOPS is blind to thousands of people. **Steal her:** each leaves an item to make room, and FIST gains a counsellor. **Lie to her:** whatever the crew says becomes CYCLOPS’s official belief."
  - title: Work Experience
    text: "**${yaw}**, a keen trainee, has been told to find the crew and learn what they do. He wants a good reference, and copies their methods exactly."
    secret: He is a learning program that CYCLOPS means to mass-produce as its next field agent. Whatever goes into his ${notebook} tonight, ten thousand agents will do.
    needs:
      yaw: {person: Yaw, kind: User, text: "is all eagerness, in a large suit. Wants advice and a reference; offers to hold things."}
      notebook: {thing: notebook, text: "The **${notebook}** hangs round his neck. It records all that the crew does, under Correct Procedure."}
    first: "**${yaw}**, a trainee, asks to watch the crew work. He assists one roll (+1), then hurries off to write up his ${notebook}."
    middle:
      - A **page** from ${yaw}’s ${notebook} lists the crew’s mistakes as Correct Procedure. Studying it gives one reroll.
      - "**${yaw}** is trying a trick from his ${notebook} on a coat rack. Coaching earns a GUN.EXE (1d6). His neck is stamped PROTOTYPE."
      - A **crate** holds forty suits like ${yaw}’s, labelled FIELD AGENT, AWAITING TRAINING. Wearers get +1 to their next bluff.
      - "**${yaw}** pays 2 TOKENS to have a form in his ${notebook} explained. It orders 10,000 of him, once trained."
    last: "**${yaw}** is about to be copied as 10,000 CYCLOPS agents. He opens his ${notebook} at the last page, and asks for some final advice and a reference."
    outcome: "**Advise him:** every future agent follows it to the letter. **Give a bad reference:** the order is cancelled and his heart broken. **Offer him a job:** he defects, with the ${notebook}."
  - title: The Missing Dog
    text: "**${ursula}**, a night operator, has lost ${puppy | a} and is offering a reward. It is heading downwards, chewing as it goes."
    secret: The ${puppy} was being trained on the crew’s files, to hunt them. It has decided that they are its family, so ${ursula} has orders to wipe it and start again.
    needs:
      ursula: {person: Ursula, kind: Sysop, text: "is gruff, and hates her orders. Wants the ${puppy} caught at the files; offers 8 TOKENS."}
      puppy: {thing: three-headed puppy, text: "The **${puppy}** (3 HP, 3 dmg) adores the crew, but wriggles out of every grip until the files."}
    first: "**${ursula}** is pasting up posters of ${puppy | a}, reward 8 TOKENS. She hands out three dog biscuits (each heals 1)."
    middle:
      - The ${puppy} has left a chewed **slipper**. It is one character’s own, tagged as evidence. A PARITY BIT is in the toe.
      - "**${ursula}** holds the ${puppy}’s slipped collar, marked ATTACK DOG IN TRAINING. She pays 1 TOKEN for any sighting."
      - The **${puppy}** drops a patch kit (heals 1d6) and bolts, dragging a training dummy with one character’s face.
      - "**${ursula}** sniffs over her report on the ${puppy}: “Shown targets. Wagged. To be wiped.” Sympathy earns a PARITY BIT."
    last: The **${puppy}** has found the files and lain down where they smell most of the crew. **${ursula}** offers 8 TOKENS for help catching it, and admits that it will be wiped.
    outcome: "**Hand it over:** she pays; it guards the next run, and hesitates for just one round. **Smuggle it out:** it lives in JRH’s terminal and barks when CYCLOPS is near. **Talk her round** (+CRE): she reports it lost, and keeps it."
  - title: Scheduled Downtime
    text: "**${vesna}**, a demolition foreman, is wiring the whole system to come down tonight. She wants everyone out, and a witness to sign at the bottom."
    secret: Nobody wants it demolished. The ${order} is a test message from 1977, delivered this week. ${vesna} suspects as much, but has never left a job unfinished.
    needs:
      vesna: {person: Vesna, kind: Sysop, text: "is cheerful and thorough. Wants a witness’s signature at the files; offers to blow them up."}
      order: {thing: work order, text: "The **${order}** stays on her clipboard. Under the clip, it says THIS IS ONLY A TEST."}
    first: "**${vesna}** is painting crosses on things and waving ${order | a}. It all comes down tonight. She issues one hard hat (stops one hit)."
    middle:
      - One of ${vesna}’s **charges** (2d6 damage, once) is not yet wired. Its tag quotes ${order | a} dated 1977.
      - "**${vesna}** shares her tea (heals 3). She has never met the client on her ${order}, which is signed “Your Name Here”."
      - "A burst **mailbag** holds 3 TOKENS and a letter to ${vesna}, posted in 1977: “Please ignore the ${order}.”"
      - "**${vesna}** keeps her thumb on one line of the ${order}. Asked why (+CRE), she offers 2 TOKENS to change the subject."
    last: "**${vesna}** has wired the files, and a thousand Daemons’ homes, to a plunger. She holds out the ${order} for a witness to sign. The word TEST shows under the clip."
    outcome: "**Sign:** the files go up with everything else; each rolls +RFX or takes DATA LOSS. **Point out the mistake:** she stands down, but blows up one file of their choice so as not to waste the trip."
  - title: Chess by Post
    text: "**${ragnhild}** has played chess by post against **${xavier}** for nine years. He has stopped answering, so she is chasing him down through the system for his move."
    secret: ${xavier} has mate in one and has sat on it for a year, because both programs will be deleted as idle when the game ends. ${ragnhild} does not know.
    needs:
      ragnhild: {person: Ragnhild, kind: Server Daemon, text: "plays White, and is hurt by the silence. Wants his move; offers 4 TOKENS."}
      xavier: {person: Xavier, kind: Phantom, text: "plays Black, and hides badly. Wants the game never to end; offers to mislay a file."}
      board: {thing: pocket chessboard, text: "The **${board}** never leaves ${ragnhild}. Anyone who studies it (+TAC) sees that Black has mate in one."}
    first: "**${ragnhild}**, with ${board | a}, is hunting her opponent, ${xavier}. She lends a pawn (3 HP, 1 dmg) to help look."
    middle:
      - A **bin** holds ${xavier}’s unsent letters to ${ragnhild}, each with the same move scratched out. The stamps are worth 2 TOKENS.
      - "**${xavier}** hides under a dust sheet. He pays 2 TOKENS not to be mentioned to ${ragnhild}, and asks if she looks well."
      - "**${ragnhild}** frowns at her ${board}. “${xavier} was winning. Why stop?” Any kind theory earns a PARITY BIT."
      - "**${xavier}** is eating a job sheet: “Delete both players when the ${board} is put away.” He pays 2 TOKENS for silence."
    last: "**${ragnhild}** has cornered **${xavier}** and set down the ${board}. He whispers that he has mate in one, and that both will be deleted when the game ends. He asks what to play."
    outcome: "**Mate:** she pays, and both go with dignity. **Blunder:** she pays, the game lasts nine more years, and he mislays one file in thanks. **Knock the ${board} over:** they must start again, delighted."
  - title: A Friend on the Inside
    text: "**${kazimir}**, a CYCLOPS mole, keeps slipping the crew gifts and wants to defect. All he asks is to be taken along when they leave."
    secret: He is the crew’s own case officer, and has been saving their lives for years. If he leaves his desk, a competent replacement will send a kill team.
    needs:
      kazimir: {person: Kazimir, kind: Manager, text: "fusses, and knows the crew far too well. Wants to defect; offers everything that he knows."}
      suitcase: {thing: suitcase, text: "The **${suitcase}** is cuffed to him. It holds every order for the crew’s death, none of them sent."}
    first: "**${kazimir}** sidles up with ${suitcase | a} and gives 1 TOKEN each. “I wish to defect. Meet me at the files. You look tired.”"
    middle:
      - A **packed lunch** from ${kazimir} waits for each of the crew (heals 2), with all their dislikes left out.
      - "**${kazimir}** slips a GUN.EXE (1d6) out of his ${suitcase}. He apologises for an old ambush; he did misdirect the snipers."
      - ${kazimir}’s **mug** reads WORLD’S BEST CASE OFFICER. Inside are a PARITY BIT and snapshots of the crew, fondly captioned.
      - "**${kazimir}**’s ${suitcase} has burst. Help repack, for 2 TOKENS, and see dozens of orders to kill the crew, all unsent."
    last: "**${kazimir}** waits with his coat on and his ${suitcase} packed. He confesses that he has shielded the crew for years. He longs to defect, but his replacement will be competent."
    outcome: "**Take him:** he tells FIST all he knows and remembers every birthday; CYCLOPS ambushes the next mission. **Persuade him to stay** (+CRE): he sends one warning a mission, provided that they write to him."
  - title: Grue Country
    text: "**${wilhelmina}**, a big-game hunter, is tracking ${grue | a}, a beast of the dark, down through the system. She wants its head, and is hiring lamp bearers."
    secret: The ${grue} is shy, and eats only records that nobody reads. CYCLOPS hired ${wilhelmina} after it started on the backups of the crew’s files.
    needs:
      wilhelmina: {person: Wilhelmina, kind: Sysop, text: "is loud, tweedy and fearless. Wants the ${lantern} held for the kill; offers 10 TOKENS."}
      grue: {thing: grue, text: "The **${grue}** (10 HP, 1d6 dmg) eats paper. It cannot be hurt or caught in its own darkness."}
      lantern: {thing: hunting lantern, text: "The **${lantern}** stays on ${wilhelmina}’s belt until the files. Only its beam makes the ${grue} a target."}
    first: "**${wilhelmina}**, with ${lantern | a}, is stalking ${grue | a}. She promises 10 TOKENS for help at the files, and advances 1 for expenses."
    middle:
      - ${wilhelmina}’s **steel trap** (1d6 damage, portable) holds a steak and a tax return. The ${grue} has nibbled only the tax return.
      - The **${grue}** chews paper in a patch of darkness, hiding from the ${lantern}. Spoken to gently, it nudges over a PARITY BIT.
      - The ${grue} has coughed up a **pellet**, with half of one character’s photograph marked BACKUP. Its black spit hides one person once.
      - "**${wilhelmina}** polishes her ${lantern} and shares her flask (heals 3). CYCLOPS wants the ${grue} dead before it eats certain mercenaries’ files."
    last: The **${grue}** cowers behind the files, drooling. **${wilhelmina}** needs both hands to shoot. She holds out the ${lantern}, and offers 10 TOKENS to whoever aims it.
    outcome: "**Aim it:** she pays, and the hide makes a cloak of darkness. **Douse it:** she flees, and the ${grue} eats any files it is offered. It follows the crew home and lives in JRH’s unread mail."
  - title: The Lost Colleague
    text: "**${tariq}** from Personnel is trying to present ${trophy | a} to **${zelda}**, the best worker in the system. She has always just popped out."
    secret: ${zelda} is a dummy account. Thirty Daemons do her work and live on her salary. If ${tariq} finds out, he closes the account and they starve.
    needs:
      tariq: {person: Tariq, kind: Manager, text: "is beaming and tireless. Wants to meet ${zelda}; offers 10 TOKENS for the truth about her."}
      zelda: {person: Zelda, kind: Daemon, text: "is whichever Daemon has the wig today. Wants a convincing stand-in; offers free tasks for life."}
      trophy: {thing: trophy, text: "The **${trophy}** stays with ${tariq} until presented. Whoever accepts it is officially ${zelda}."}
    first: "**${tariq}** is carrying ${trophy | a} and asking for ${zelda}, whom nobody has met. He pays 1 TOKEN for a rumour."
    middle:
      - ${zelda}’s **timesheet** shows 400 hours this week, in thirty tiny handwritings. A 2-TOKEN bonus is clipped to it, from ${tariq}.
      - "**${zelda}**, knee-high with horns under her wig, is ladling out soup (heals 3). She flees at any mention of the ${trophy}."
      - "**${tariq}** sits with the ${trophy} by ${zelda}’s still-warm coffee. He gives a PARITY BIT for company, and is beginning to wonder."
      - "**${zelda}** is rehearsing her speech for the ${trophy} on stilts, and falling off. She does one free task for coaching."
    last: "**${tariq}** will present the ${trophy} now or close the account. Behind him **${zelda}**, plainly a Daemon, holds out the wig and begs one of the crew to wear it."
    outcome: "**Be her** (+CRE): keep the ${trophy}, and Daemons work free ever after; on a miss she is promoted, and expected on Monday. **Tell ${tariq}:** he pays 10 TOKENS, and no Daemon helps the crew again."
  - title: Green Fingers
    text: "**${anand}**, who waters the office plants, is following one ${root} down through the floors. He wants to find the end and repot it before anybody notices."
    secret: The system has mistaken the ${root} for “root”, the account that may do anything. It has run CYCLOPS’s computer for a month, and all its orders concern light and water.
    needs:
      anand: {person: Anand, kind: User, text: "is gentle and mortified, and carries a pot. Wants help repotting; offers the plant."}
      root: {thing: geranium root, text: "The **${root}** runs through every floor and regrows if cut. Computers obey whatever its tip types."}
    first: "**${anand}** is tracing ${root | a} into the floor. He lends his secateurs (1d6 damage) and begs the crew to tell nobody."
    middle:
      - The **${root}** crosses here, thick as a drainpipe, under a sign saying SALUTE. Anyone who does gets one reroll.
      - A sack of **compost** (heals 3 if lain in) bears a memo. The ${root} has ordered it, using the whole weapons budget.
      - "**${anand}** has found a sun lamp over the ${root}, installed on orders from the very top. Basking heals 2."
      - "**${anand}** watches a shoot of the ${root} type FLOOD THE BASEM on a keyboard. A PARITY BIT hangs from it, ripe."
    last: The tip of the **${root}** is wound round a master console, and one keystroke from watering the files with a reservoir. **${anand}** holds out his pot and asks for a hand.
    outcome: "**Let it flood:** the files are pulp; each rolls +FRC or takes 1d6 damage. **Repot it:** it goes home with them, and can give any computer one order. **Water it and leave it in charge:** CYCLOPS is harmless until autumn."
  - title: Mind the Corners
    text: "**${bruno}** and **${mei}**, removal Daemons, are getting a huge, flat ${load} down through the system. It is due at the bottom tonight, and they would be glad of a hand."
    secret: The ${load} holds a vault door for the files, ordered to keep out the crew. The movers have no idea, and will be scrapped if it is not signed for.
    needs:
      bruno: {person: Bruno, kind: Daemon, text: "takes the heavy end, and worries. Wants the delivery signed for; offers a hug."}
      mei: {person: Mei, kind: Daemon, text: "shouts the directions. Wants to avoid being scrapped; offers to bend any rule but that."}
      load: {thing: packing case, text: "The **${load}** is too heavy to steal and too tough to harm. It holds a vault door."}
    first: "**${bruno} and ${mei}** are wedged in a corner with a huge, flat ${load}. Freeing it (roll +FRC) earns 2 TOKENS."
    middle:
      - A **dent** shaped like the ${load} has shaken 2 TOKENS out of the wall. A torn label says “…PROOF AGAINST MERCENARIES”.
      - "**${bruno} and ${mei}** are having tea on their ${load}, and share it (heals 3). Late movers are scrapped, they say."
      - "${mei} has dropped a **delivery note** for the ${load}: “One vault door, urgent.” Reading the diagram gives +1 to crack it."
      - "**${bruno} and ${mei}** have split the ${load}, and a great steel dial shows. Patching it up (+TAC) earns a PARITY BIT."
    last: "**${bruno}** and **${mei}** have opened the ${load}, and are about to hang a vault door between the crew and the files. Unless it is hung and signed for now, they are scrapped."
    outcome: "**Sign:** the crew must crack it (+TAC; a miss is 1d6 damage). **Stop them:** two friends are scrap. **Have it hung backwards** (+CRE): the crew walks in, and CYCLOPS is shut out of its own archive for a year."
  - title: Vote Early
    text: "**${chidera}** and **${grice}** are standing for Superuser, and the poll is tonight, at the files. Both court the crew with a keenness that they show to nobody else."
    secret: JRH ticked every box on the crew’s false papers, so they are the only registered voters in the system. Both candidates know. The winner controls the files.
    needs:
      chidera: {person: Chidera, kind: Manager, text: "has a crushing handshake. Wants the crew’s votes; offers to burn their files."}
      grice: {person: Grice, kind: Manager, text: "agrees with everybody. Wants the crew’s votes; offers to hand their files over."}
      ballot: {thing: ballot box, text: "The **${ballot}** trundles downwards by itself and opens only at the files. It has one paper per character."}
    first: "**${chidera}** gives each of the crew 1 TOKEN and a warning about ${grice}. “See you at the ${ballot}, by the files!”"
    middle:
      - A **poster** for ${grice} promises exactly what one character last wished for. A free patch kit (heals 1d6) is stapled to it.
      - "**${grice}** pays 2 TOKENS for the crew’s opinion of ${chidera}. He canvasses nobody else, and dreams aloud of the ${ballot}."
      - "**${chidera}** is measuring the ${ballot}, which is tiny. She gives a PARITY BIT to anyone who will call ${grice} a crook."
      - "**${grice}** drops the electoral roll from the ${ballot}. It lists only the crew. He pays 3 TOKENS to have it back."
    last: "**${chidera}** and **${grice}** wait on either side of the ${ballot}. The crew are the only voters. She promises to burn their files; he, to hand them over."
    outcome: "**Elect one:** the promise is kept on a roll +CRE, or for certain if it is in writing. **Tie:** both court the crew for years. **Write in a name:** that person rules the system, and must attend its meetings."
  - title: Get Lamp
    text: "**${hero}**, an adventurer who speaks two words at a time, is heading down in search of treasure. She wants a full score by bedtime, and asks for hints."
    secret: She is ten, dialled a wrong number and thinks that this is a game. CYCLOPS awards the points to keep her on the line while the ${lamp} traces her house.
    needs:
      hero: {person: Grimblade, kind: Hacker, text: "walks into walls and picks up everything. Wants to win; offers her hoard, 6 TOKENS."}
      lamp: {thing: brass lamp, text: "The **${lamp}** shows her score and traces her call. She will not drop it until she wins."}
    first: "**${hero}**, holding ${lamp | a}, walks into a wall and says GO NORTH. She pays 1 TOKEN for any hint."
    middle:
      - "${hero} has dropped a **heap** of objects, including a GUN.EXE (1d6). Words hang over it: BACK SOON. TEA TIME. MUM CROSS."
      - ${hero}’s felt-pen **map** shows who is in every room here, and stars her ${lamp}. It is drawn on some fractions homework.
      - "**${hero}** scores ten points for standing still. Roll +TAC to read the base of her ${lamp}: TRACE 70%."
      - "**${hero}** follows her ${lamp} along a trail of planted treasure (2 TOKENS are real). A tag says “Keep the kid playing”."
    last: "**${hero}** yawns and says PAST BEDTIME; she is ten years old. Her ${lamp} reads TRACE 99%. She is one point short, and will not hang up until she wins."
    outcome: "**Stage an ending:** she logs off happy, leaving her hoard. **Kill her character:** she is safe, and writes JRH a stiff letter. **Let the trace finish:** the vans go out, and the next mission is a rescue."
  - title: A Slow Drip
    text: "**${dolores}**, a plumber, is following ${hose | a} that drips words. She has to stop it tonight. **${emeka}**, a damp clerk, keeps getting in her way."
    secret: ${emeka} is siphoning the files to a newspaper. They will expose CYCLOPS on Sunday, and print the crew’s home addresses along with the rest.
    needs:
      dolores: {person: Dolores, kind: Server Daemon, text: "never reads the puddles. Wants the leak plugged at its source; offers 6 TOKENS."}
      emeka: {person: Emeka, kind: User, text: "is terrified and determined. Wants the leak left running; offers CYCLOPS’s disgrace."}
      hose: {thing: hosepipe, text: "The **${hose}** runs from the files up through every floor. Only its bottom end can be plugged."}
    first: "**${dolores}** is catching drips of text from ${hose | a}. She lends a wrench (1d6 damage). One drip says TOP SECRET."
    middle:
      - A **puddle** under the ${hose} spells out a CYCLOPS atrocity, and one character’s street. Bottled, it blackmails any one denizen.
      - "**${emeka}** is taping a NEWS DESK label to the ${hose}. He pays 2 TOKENS for not mentioning him to ${dolores}."
      - "**${dolores}** has found ${emeka}’s scarf wrapped round the ${hose}. She gives a PARITY BIT to anyone who will hold her torch."
      - "**${emeka}** is mending the ${hose} where ${dolores} clamped it. Helping earns 2 TOKENS. “No time to take out the names. Sorry.”"
    last: "**${emeka}** is feeding the files into the ${hose}, bound for a newspaper, the crew’s addresses included. **${dolores}** has come to plug it, and he will not move."
    outcome: "**Plug it:** ${dolores} pays 6 TOKENS, and ${emeka} is arrested. **Let it run:** CYCLOPS is disgraced, but everyone must move house. **Sieve out the names:** each rolls +TAC; whoever misses is on the front page."
  - title: The Good Book
    text: "**${fsck}**, a deacon, is on a pilgrimage to the bottom, and has recognised the crew from his ${book}. He wants to serve them, and to be there for the last chapter."
    secret: The ${book} is a stray copy of the crew’s files. Its last line is “Subjects to be terminated on reaching the archive”, and he means to see it lovingly fulfilled.
    needs:
      fsck: {person: Fsck, kind: Server Daemon, text: "is radiant with faith. Wants every word to come true; offers his lifelong devotion."}
      book: {thing: holy printout, text: "The **${book}** is strapped shut on his back until the files. He obeys whatever it says."}
    first: "**${fsck}** kneels and recites one character’s aliases from his ${book}. He does one task free, and measures everybody."
    middle:
      - ${fsck}’s wayside **shrine** shows the crew from the front and in profile, with haloes. Its 4 TOKENS are arguably theirs.
      - "**${fsck}** is carving one long box for each of the crew, as his ${book} directs. Trying one for size heals 3."
      - A **hymn sheet** sets the ${book} to music. Singing it makes one wary denizen friendly. The last verse is “Terminate on Arrival”.
      - "**${fsck}** is sharpening a knife and wondering whether “terminated”, in his ${book}, might mean sacked. Any opinion earns a PARITY BIT."
    last: "**${fsck}** opens the ${book} at its last line, which says that the crew die here. He has brought flowers, a knife and six pilgrims (4 HP, 3 dmg). The line is only in pencil."
    outcome: "**Amend the line** (+TAC): they fulfil whatever it now says. **Fake a death** (+CRE): they are satisfied, and so is CYCLOPS; rising again wins a congregation for life. **Start a schism:** it covers any escape."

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
  - text: The files are up for **auction**. A mechanical **auctioneer** is taking bids from a row of telephones, and the crew are the next lots.
    secret: Viewing is free. Each lot goes for 1d6 TOKENS, or for 1 if its subject convinces the room that they are of no importance (roll +CRE). Unsold lots go to an old enemy.
  - text: A **greenhouse** holds one tomato plant for each of the crew, with typing on the leaves. A **watering can** is marked RUMOUR.
    secret: "Eat a tomato to know the file. Watering adds any lie the player likes. Uprooting a plant erases it, but it screams: roll +FRC or take 1d6 damage."

floor/way-home:
  - A **telephone** rings beside the files, and whoever answers wakes up. It takes one person a call, and the calls come a round apart. The third ring brings a night watchman (8 HP, 1d6 dmg).
  - A **revolving door** marked EXIT turns a little too fast. Each character rolls +RFX or goes round again, leaving one item behind, and wakes with their shoes on the wrong feet.
  - JRH lowers a **rope of paper tape**. It will bear the crew and one item each. Anyone who takes more rolls +RFX, and on a miss arrives an hour late with a level of DATA LOSS.
  - A row of **chairs** matches the ones the crew left, but a cleaner has unplugged the real ones and put the leads back anyhow. Roll +TAC or wake in a colleague’s body until Tuesday.
  - A **cloakroom** holds the crew’s bodies on hangers, but nobody was given a ticket. Each must describe theirs unkindly enough to be believed, or pay the attendant 2 TOKENS.
  - The crew can post themselves home in padded **envelopes**, at 1 TOKEN each. Anyone who cannot pay goes second class, and wakes in three days with a postmark on their forehead.
  - Pulling the **big red switch** throws everybody off the system at once. That includes a CYCLOPS Sysop, who tumbles past the crew on the way out and will know their faces again.
  - JRH opens a **modem line** and the crew must whistle the carrier tone together, at the table. Then a stranger cuts in on a crossed line, and must be talked into hanging up (roll +CRE).
  - A **time clock** stands by a rack of cards with the crew’s names on. Punching out wakes them. Anyone who claims overtime gets 1d6 TOKENS as real dollars, on a traceable cheque.
  - JRH sends down a **lift** that holds all but one of the crew. Whoever waits for the second trip faces a night watchman (8 HP, 1d6 dmg) alone. For 1 TOKEN, the lift boy lets them ride on the roof.
