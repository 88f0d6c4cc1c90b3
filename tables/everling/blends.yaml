# Everling places that need two district characters at once, one table for each pair on different axes.
# Fields: name, text, play, secret. No slots but dice.

everling/location/religious-experiential:
  - name: Near Miss Cinema
    text: The faithful watch **newsreels** of pianos landing just behind people, and jeer at Accident for his aim.
    play: A hyre buys a seat and a blessed ticket stub. It turns your next miss into a 7.
    secret: The same pedestrian is in every reel. She works the projector, and choked on a grape.
  - name: Winter’s Window
    text: Worshippers in thick socks sit by a stove, watching the god **Winter** fail to get in. Snugness is the whole of the liturgy.
    play: Pay a hyre to gloat and shed a mark of corruption, or rattle the latch to earn a hyre.
    secret: Winter is a volunteer whose relief never came. Stand in, and he gives a good rating.
  - name: Unflattering Gallery
    text: Nine hundred **portraits** of Death, all from the bad side, are viewed in reverent procession. Pencils are provided for moustaches.
    play: Improve one and roll. A fresh insult earns a good rating; an old one costs a hyre.
    secret: One portrait is tender and very good. The high priest painted it, and visits at closing time.
  - name: Itch Reliquary
    text: Monks parade a **mosquito** in a jewelled case past bare, unbitten arms. The congregation rolls its sleeves higher and sneers.
    play: Bare an arm and roll not to scratch, for a good rating. A miss is -1 to your next roll.
    secret: The case has been empty since Lent. The abbot has a bite, and pays two hyres for silence.
  - name: Hangover Chapel
    text: Pilgrims drink all night and gather at dawn to look straight at a **bright window**. A deacon is frying eggs at them.
    play: Keep the vigil’s last round (roll) for a good rating. A miss is -1 to your next roll.
    secret: The deacon misses feeling dreadful, and pays a hyre to hear it well described.
  - name: Vertigo Steeple
    text: The devout stand on a **glass ledge** a mile up, yawning at the god Falling. One has had her eyes shut for a very long yawn.
    play: Lead her back in (roll) to earn a hyre, or hop on one leg for a good rating.
    secret: The drop is a painting, four inches down. Its artist is sulking in the belfry.
  - name: Stubbed Toe Stations
    text: Barefoot worshippers stride through a dark room full of **bed legs** and toy bricks, with expressions of great peace.
    play: Walk all fourteen stations (roll) to shed a mark of corruption.
    secret: One brick has been hacked to hurt. There is a secret queue for it, at a hyre a step.
  - name: Famine’s Food Hall
    text: A **banquet** is carried slowly past Famine’s pew and sent back untouched, with a complaint about the portions.
    play: Send back a dish with real scorn (roll) for a good rating. Tasting costs a hyre.
    secret: The cook has never had a plate come back clean, and gives a good rating for one.

everling/location/religious-performance:
  - name: Death’s Pantomime
    text: The daily service is a pantomime in which **Death** loses his trousers. The congregation types HE’S BEHIND YOU in unison.
    play: Play the back half of the pale horse to earn a hyre. Roll to kick on cue and earn a good rating.
    secret: The actor playing Death gets booed at home too, and would give two hyres for one kind review.
  - name: Raspberry Choir Loft
    text: Sixty choristers have saved their hyres for one second of sound. They are rehearsing the **raspberry** that they will blow at Fate.
    play: Give a hyre to join the basses. The whole choir will turn out once, to jeer one trouble away.
    secret: The soloist has spent the fund on hearing her mother’s ringtone, and the service is tonight.
  - name: Roast of Ruin
    text: Novice comedians are ordained by insulting a **statue** of Ruin for five minutes. A bishop holds the red light.
    play: Do five minutes (roll). Success is a good rating; dying on stage is heresy, and a bad one.
    secret: The bishop’s famous set was stolen from a novice, who is in the front row with the notebook.
  - name: Grave Dancers’ Studio
    text: Pupils learn tap on exact copies of their own **gravestones**. The instructor wants more spite from the ankles.
    play: A hyre buys a lesson and your stone to take away. As proof of identity, it is +1 to persuade.
    secret: The copies update nightly. The instructor’s has fresh flowers, signed by her fiercest critic.
  - name: Deathbed Repertory
    text: Actors expire on a **brass bed** for an hour, then sit up and ask what is for tea. Today’s has overrun, and the mourners are stiff.
    play: Get him to the punchline (roll) to earn a hyre, or take the bed for a good rating.
    secret: He has forgotten the line. It is written on the sole of his own foot.
  - name: Danse Macabre Disco
    text: A **skeleton** on wires tries to lead the dance, and the congregation keeps changing the steps to make it look foolish.
    play: Invent a step that it cannot follow (roll) for a good rating.
    secret: Nobody has worked the wires for a year. It practises at night, and is getting good.
  - name: Mourners’ Retraining
    text: Professional wailers are learning to giggle at a practice **coffin**. The top of the class has just relapsed, magnificently.
    play: Hire her for a hyre to weep at anyone you name, for +1 on a clue roll.
    secret: The tutor keeps an onion in his desk, and would pay a hyre not to have it found.
  - name: Punch and Plague
    text: Novices work a striped **booth** in which the Misfortunes are hit with sausages. War’s puppet has started hitting back.
    play: Take the sausages and roll. A win earns a hyre; a loss, a coarser avatar.
    secret: The hand inside War belongs to a novice who was passed over for the crocodile.

everling/location/religious-interaction:
  - name: Reaper’s Skittles
    text: Ten hooded **skittles** stand at the end of the nave. Parishioners bowl for their souls, having first checked that nothing is at stake.
    play: Stake a hyre and roll. On 10+ you strike, win two and are carried round the aisles.
    secret: The skittles are penitents who spoke well of Death. One will fall over for a good rating.
  - name: Cheats’ Cathedral
    text: An automaton of Death plays **chess** against all comers. Doctrine requires that it be cheated, and never the same way twice.
    play: Describe a new cheat and roll. Success enters you in scripture and earns a good rating.
    secret: "It has noticed every time and kept score. Ask politely for a lesson: +1 to any one roll."
  - name: Calamity Bingo
    text: A priest draws misfortunes from a **drum**, and the flock crosses off those that it no longer has to worry about.
    play: A card costs a hyre. Roll 9+ for a full house and two hyres from the plate.
    secret: Someone has added a ball marked POWER CUT. The priest has been palming it for weeks.
  - name: Pale Horse Rodeo
    text: Believers queue to ride a bucking **pale horse** on a spring. The record is nine seconds, held by an abbess.
    play: Pay a hyre and roll to stay on. Beat the abbess and her order sees off one trouble.
    secret: An altar boy works the speed from behind the font, and accepts ratings.
  - name: Ladder Walk
    text: Teams race under **ladders**, smashing mirrors and opening umbrellas. Bad Luck’s score is kept on a board, and stands at nil.
    play: Run the course (roll) to win a hyre. On double 1, the board changes and everyone stares.
    secret: The black cat is a churchwarden, who will cross anyone’s path for a good rating.
  - name: Hangman’s Vestry
    text: Parishioners guess letters wrongly on purpose, to watch the **chalk man** climb down and stroll off. He has stopped climbing down.
    play: "Guess his word (roll) and he comes along, to help with one roll: +1."
    secret: The word is PLEASE. Nobody has said it to him in nine years.
  - name: Ark Dodgems
    text: Believers in little **arks** ram a bishop dressed as Shipwreck. The animals ride two to a car and give directions.
    play: A ride costs a hyre. Sink the bishop (roll) and you win two and his hat.
    secret: The unicorns were never let aboard, and have loosened every steering wheel.
  - name: Sardines Crypt
    text: The whole parish hides in one **tomb** while a curate in a cowl counts to a million. Latecomers are being folded in.
    play: Squeeze in (roll) and skip your next trouble. A miss is a coarser avatar.
    secret: The curate finished years ago. He is at the very back, and asks you not to say.

everling/location/religious-philosophy:
  - name: Misfortune Assizes
    text: "**Earthquake** is on trial in its absence, before a jury of theologians. The defence is doing worryingly well on the question of intent."
    play: Give evidence (roll) for a good rating, or take over the defence to earn two hyres and a bad one.
    secret: An acquittal would close eleven temples. Their priests have all bribed the same juror.
  - name: Blasphemy Test Range
    text: Scientists in a bunker fire measured insults at the sky and check a **lightning rod** for results. So far, nothing.
    play: Earn a hyre by holding the rod. Devise an insult that moves the needle (roll) to earn a good rating.
    secret: The needle jumped once, at “Lifestock is late with the bill”. That page has been cut out.
  - name: Seminary of the Gap
    text: Divines debate whether a ghost has beaten Death or merely been **photocopied** near him. The losing side has to ring the bell.
    play: Argue either case and roll. Success earns a doctorate, worth +1 to persuade.
    secret: The rector has written to ask Death directly, and has had an acknowledgement slip.
  - name: Godmakers’ Hall
    text: Scholars examine candidates for the Pantheon of Misfortunes. Today **Wet Sock** is defending its thesis, through a sponsor.
    play: Pay two hyres to name a nuisance, and roll. If it passes, a mob scorns one trouble away.
    secret: Lifestock has been nominated ninety times. The chairman hides the forms, signatures and all.
  - name: Actuaries’ Oratory
    text: Monks recalculate the **life tables** daily, and chant the result. A novice has got an answer other than infinity.
    play: Check her sums (roll) for a good rating, or lose the page for the prior’s hyre.
    secret: She has allowed for the amber running out. The date is a long way off, and a Tuesday.
  - name: Problem of Good
    text: Theologians ask how nice things can happen if the Misfortunes are all-powerful. A **kitten** has been entered in evidence.
    play: Explain it away (roll) to earn a hyre. Stroking it earns a bad rating, and is worth it.
    secret: The kitten was planted by a doubter, who has five more under her gown.
  - name: Pascal’s Betting Shop
    text: Cautious ghosts place small **wagers** on the Misfortunes being real and listening. The bookmaker sells apologies in advance.
    play: A hyre buys a sealed apology, which cancels your next bad rating.
    secret: The high priest has an account here, under the name of his own hat.
  - name: Entropy’s Tidy Room
    text: Physicists mock Decay by keeping one **bedroom** perfectly neat for ever. A sock has appeared, and a council has been called.
    play: Account for the sock (roll) to earn two hyres, or pocket it for a good rating.
    secret: All the mess has to go somewhere. The wardrobe is bulging, and has one bolt.

everling/location/religious-noble:
  - name: Snub Court
    text: An **envoy** of Death is announced every hour, and the whole court turns its back in strict order of rank.
    play: Turn at the right moment (roll) for a good rating. Turning before a duchess costs a hyre.
    secret: The envoy sees behind every back. The duchess has her fingers crossed, and would pay two hyres to hide it.
  - name: Regrets Only
    text: Canons in white gloves answer a black-edged **invitation** from Death, regretting a prior engagement. It takes nine drafts and a seal.
    play: Pay two hyres for a sealed refusal. It excuses the party from any one trouble.
    secret: The junior canon forges the invitations, as Death has never written and it would crush the dean.
  - name: Wrong Fork Abbey
    text: The Misfortunes’ effigies are invited to dinner and given the **worst seats**. The order’s rule lists four hundred permitted slights.
    play: Wait at table to earn a hyre. Roll to spill soup correctly, or take a bad rating.
    secret: A real dignitary has been mistaken for Decay and is too well bred to mention it.
  - name: Unmourning Outfitters
    text: "Tailors enforce the **dress code** for not grieving: canary for the first year, then cerise. A beadle is measuring a hem for cheerfulness."
    play: Hire full canary for a hyre, and take +1 to persuade all evening. Black is fined a hyre.
    secret: There is one black suit in the back. Ghosts rent it by the hour, to sit in.
  - name: Tradesmen’s Entrance
    text: A butler stands at a marble **porch** to send Death round the back, should he call. He rehearses on everybody else.
    play: Get in by the front (roll) for a good rating. The back way costs a hyre.
    secret: There is no back door. Those sent round have formed a club, which knows all the gossip.
  - name: Blackball Chapter
    text: Canons meet daily to refuse Pestilence membership. The **ballot box** has just produced one white ball, and the doors are locked.
    play: Name the culprit (roll) to earn two hyres, or own up to end it, for a bad rating.
    secret: It is a peppermint. The archdeacon knows, and has been trying to eat the evidence.
  - name: Heirs’ Long Gallery
    text: Ancient aristocrats revise their **wills** before rows of heirs, who must look hopeful. Nobody will ever inherit.
    play: Fawn well (roll) to be named in one, for +1 to persuade, once.
    secret: One heir has been quietly spending his share, and pays a hyre for a lookout.
  - name: Late Fees Office
    text: Clerks in mitres send Death **invoices** for missed appointments. The total is read out at dusk, to restrained applause.
    play: File a claim in your own name (roll) and draw a hyre on account.
    secret: One invoice has been paid, in very old coins. The bursar is sitting on them.

everling/location/religious-weird:
  - name: Saint Error’s
    text: A ghost who crashed halfway through a rude gesture at Death is venerated as a **martyr**. She advances one frame a year.
    play: Touch her hem for a mark of corruption, and you may reroll your next two misses.
    secret: Played at speed, the frames show that she was pointing at a loose panel behind the altar.
  - name: Respawn Font
    text: The devout leap from the steeple and pop out of a **font**, thumbing their noses. Each time they come back slightly wrong.
    play: Jump for a mark of corruption. You lose a bad rating, and gain somebody else’s ears.
    secret: The parts that go missing have formed a parishioner, who is now on the flower rota.
  - name: Chapel of God Not Found
    text: The **idol** failed to load, so the faithful scorn a grey placeholder box. It has begun to flinch.
    play: "Insult it and roll, for a good rating. On a miss it takes your face: a coarser avatar."
    secret: The loading bar round the back has reached 99 per cent. A kind word sets it back a point.
  - name: Locust Vespers
    text: A model **plague**, built to be laughed at, has started copying itself. The congregation keeps laughing, in beekeepers’ veils.
    play: Net a jarful (roll) to eat one bad rating. A miss costs a mark of corruption.
    secret: They only multiply when mocked. One sincere scream would stop them, and is forbidden.
  - name: Recursive Wake
    text: Mourners jeer at a **coffin** that holds a smaller wake, with a smaller coffin. A very large face has appeared at the skylight.
    play: Climb down a level (roll) and bring back a hyre. A miss is a mark of corruption.
    secret: Wave at the face and someone in the coffin waves at you. Notes can be passed either way.
  - name: Upward Graveyard
    text: A sign error makes the **graves** here push things out. The sexton blesses each boot and teapot as it rises.
    play: Wait by a plot and roll to win back a spent hyre. A miss is a mark of corruption.
    secret: Something the size of a bus is coming up under the yew. The sexton has put a rug on it.
  - name: Fifth Horseman’s Stall
    text: The temple ordered four horsemen and got five. The **extra** is a smear with a saddle, and nobody knows what to scorn it for.
    play: Name its Misfortune (roll) and it carries you one stop. A miss is a mark of corruption.
    secret: It is Clerical Error, and has been trying to say so on the wrong form.
  - name: Backfiring Litany
    text: Every curse texted at the **altar** comes back as a solid object. The choir is knee-deep in plagues of small frogs.
    play: Curse with care (roll) to get a tool, for +1 to a roll. A miss is a coarser avatar.
    secret: Blessings work too. The verger has a cupboard full, and dare not be seen with them.

everling/location/getaway-experiential:
  - name: Peephole Picturehouse
    text: Asterists have tapped a **security camera** in a mainland launderette. A rapt audience follows the living as they fold things.
    play: A seat costs a hyre. Watching a whole wash clears a mark of corruption.
    secret: "A regular in the launderette has noticed, and holds up a note: “Is Arthur there?” He is in row C."
  - name: Bootleg Summer
    text: Behind a false wall runs a pirated **afternoon**, stolen from a luxury simulation. The sun has SAMPLE written across it.
    play: Pay a hyre to bask and shed a mark of corruption. Officials know the watermarked tan.
    secret: Swim past the buoys and you reach the paid version, among Lifestock’s richest clients.
  - name: Cutting Room Floor
    text: Everything that the city’s **filters** remove drains into this cellar, where connoisseurs sample it. Most of it is swearing.
    play: Pay a hyre to sift, and roll for an oath worth +2 to one roll.
    secret: The cellarman’s proposal has been filtered out nine times over a rude surname. He thinks she said no.
  - name: Unlicensed Nap Rooms
    text: Behind a laundry, ghosts pay to be switched off for ten minutes under a **blanket**. A lookout is shaking one who will not start.
    play: A nap costs a hyre and clears a mark of corruption. Waking the sleeper (roll) pays two.
    secret: He is pretending. His creditors are in the next three beds.
  - name: Smell Speakeasy
    text: Behind a bookcase, patrons pass round unlicensed **jars** of petrol, wet dog and new tennis balls. The lookout has a peg on.
    play: A sniff costs a hyre. Carry one off (roll) and it clears away one trouble.
    secret: The jar marked HOME is empty. It is the best seller, and nobody has complained.
  - name: Borrowed Dreams
    text: A fence screens **dreams** lifted from other ghosts’ backups. Tonight’s has an exam in it, and a customer has gone very still.
    play: Pay a hyre to see the dream of anyone you have met, for +1 on their clue.
    secret: The still customer is the dreamer. She wants to know how it ends before she reports it.
  - name: Real Time Window
    text: A crack in the firewall shows one square inch of **actual sky**, by way of a buoy. Viewers get ten seconds each.
    play: Pay a hyre to look, and shed a mark of corruption. Pushing in is a bad rating.
    secret: A gull has been sitting on the lens since March. Regulars think that it is a cloud.
  - name: Deleted Scenes Motel
    text: Runaways lodge in **sets** cut from famous films. The honeymoon suite is on a sinking ship, and has been for years.
    play: Hide here for a hyre, and pursuers lose an hour. Roll, or be given a line.
    secret: A restored edition is coming out, and room 6 will be on every screen in the city.

everling/location/getaway-performance:
  - name: Encore Trapdoor
    text: A conjuror makes volunteers vanish from a **cabinet**. The queue is long, and most of the volunteers have brought luggage.
    play: Pay two hyres and take a bow. You reappear at the next stop at once, unrecorded.
    secret: The conjuror has no idea how it works. Her assistant is the asterist, and wants equal billing.
  - name: Fake ID Repertory
    text: Actors coach fugitives in their new identities. A nervous embezzler is being told that his **limp** lacks motivation.
    play: Two hyres buy a false ID and a backstory, with one good rating and an awkward sister.
    secret: The director reuses plots. Eleven ghosts in the city are now the same orphaned lighthouse keeper.
  - name: Injection Poetry Club
    text: Poets recite verse with **commands** hidden in it. A good sonnet has just turned the ceiling off.
    play: Take the stage and roll. Success is a free fold; bad scansion costs a mark of corruption.
    secret: The worst poet’s limericks, read in order, are nine-tenths of a way out of the city.
  - name: Distraction Conservatoire
    text: Students learn to faint, propose and brawl while a **burglar** crosses behind the examiner. Marks are lost if anyone sees her.
    play: Hire a final-year class for two hyres and get +1 to a roll to get in anywhere.
    secret: The exams are real burglaries. The principal’s office is furnished entirely with coursework.
  - name: Tunnel Glee Club
    text: A choir rehearses with huge gestures to hide the **digging** behind the altos. Soil is leaving in the tenors’ trousers.
    play: Take a trouserful out (roll) to earn a hyre, or sing and earn a good rating.
    secret: The tunnel was finished in spring. They have a concert coming and nobody wants to go.
  - name: Quick Change Alley
    text: Dressers wait in **doorways** to re-costume anyone who runs past. A fleeing banker has just come out as a shepherdess.
    play: Pay a hyre to run through; nobody knows you at the next stop.
    secret: The old clothes go on the next runner, who inherits whoever was chasing them.
  - name: Stool Pigeon Cabaret
    text: Informers sing what they know, to a **piano**, while detectives at little tables take it down and request old favourites.
    play: Once, request a name for a hyre, and the verse gives their clue.
    secret: The star ran out of facts long ago. Criminals now commit her songs, out of loyalty.
  - name: Getaway Ballet
    text: Dancers drill a **bank raid** in which every step lands in a blind spot of the city. From most angles the stage is empty.
    play: Learn the steps (roll) to skip one trouble. A miss is a coarser avatar.
    secret: The prima ballerina held a pose too well last week, and has not been found.

everling/location/getaway-interaction:
  - name: Out of Bounds Golf
    text: The course is laid out behind the city’s scenery. Players putt through a **seam** in the sky and climb after the ball.
    play: A round costs a hyre. Roll to sink the ninth, and your next move takes no time.
    secret: Lost balls collect at the bottom of the world, round a hatch that nobody has tried.
  - name: Cops and Rooters
    text: Teams race to break into a mock **control room**, while others chase them with foam truncheons.
    play: Stake a hyre and roll. Winners keep the exploit they used, good for a free fold.
    secret: The control room is real. The maintainers let the winners do their updates for them.
  - name: Loaded Dice Club
    text: Every player at the **table** has hacked the game, and the best hack wins. A die has just come up Thursday.
    play: Stake two hyres and roll to win a die that turns one roll into a 12, for a mark of corruption.
    secret: The reigning champion plays honestly. The others have gone half mad looking for her method.
  - name: High Score Post Office
    text: Players at a battered **pinball table** take great care to get particular scores. The top ten is published on the mainland.
    play: Pay a hyre and roll to smuggle out three letters of the alphabet. The sender gives two good ratings.
    secret: "A reply has come through the bug reports: “Got your HLP. Did you mean HELP or HOLP? Mum.”"
  - name: Speedrunners’ Yard
    text: Athletes hop backwards into a **dustbin**, trying to get through the whole day in four minutes. One has just come back from tonight.
    play: Copy the hop (roll) and your next move takes no time. A miss is a mark of corruption.
    secret: The record holder skipped her own wedding, and pays a hyre to anyone who will describe it.
  - name: Smugglers’ Snap
    text: Players slap down **cards** very fast, and every pair is a stolen file changing hands. A tourist has joined in and is winning.
    play: Win his pile (roll) and the table pays two hyres. Or keep it, for +1 to a roll.
    secret: He is no tourist. He is a maintainer on his day off, and just loves snap.
  - name: Get Out of Jail Club
    text: Members play a property game on a **board** wired to the city’s real cells. Somebody has been trying for a double since May.
    play: Pay a hyre and roll. On 9+ you draw the card, which skips one trouble.
    secret: The boot is a real prisoner, who is only three squares from the edge.
  - name: Claw Machine Depot
    text: Fugitives sit among the **plush toys** in a glass case, waiting to be won by players on the mainland. The claw is very weak.
    play: Work the claw from inside (roll) to earn two hyres from whoever it lifts.
    secret: Winners get a key ring with a picture on. The ghost drops into the cellar, and is too proud to say.

everling/location/getaway-philosophy:
  - name: Outside Studies
    text: Scholars who believe that the real world is also simulated are planning a **double escape**, to save time.
    play: Listen while a hyre passes, and take the handout. Step one is a free fold.
    secret: The professor got as far as step two and came back. She keeps a real pebble in her desk.
  - name: Locked Room Faculty
    text: Logicians sit in a sealed **cell**, proving that they are already outside it. Every so often one of them is.
    play: Follow a proof (roll) to skip one trouble. A miss is a mark of corruption.
    secret: The door has never been locked. The caretaker uses it daily and charges a hyre to stay quiet.
  - name: Small Print Lodge
    text: Hooded ghosts study a stolen copy of Lifestock’s **terms of service**, a clause a week, looking for the way out.
    play: Bring a hyre and a fresh reading (roll) to earn a loophole that voids a bad rating.
    secret: Clause 900 frees any ghost who asks in writing. The leader skipped it, as he loves the meetings.
  - name: Prisoner’s Dilemma Inn
    text: Caught hackers are lodged in pairs and offered **deals** through a hatch. The guards are economists.
    play: Room with a friend. Keep faith to earn one hyre; a sole informer gets two and a bad rating.
    secret: The inmates tunnelled between the rooms long ago, and sell the results to the next paper.
  - name: Plausible Denial Hall
    text: Scholars prove that this **building** is a fishmonger’s. The argument is so good that people keep coming in for haddock.
    play: Learn the proof for a hyre, and your next bad rating fails.
    secret: It is a fishmonger’s. The scholars are squatting, and the owner is half convinced.
  - name: Identity Chop Shop
    text: Mechanics replace a fugitive’s **opinions** one at a time, until the warrant is for somebody else. A tray of old ones is going cheap.
    play: Swap a firm belief for another and lose a bad rating. The fitting costs a hyre.
    secret: The apprentice has built a whole ghost from the tray, and it wants to confess.
  - name: Free Will Test Track
    text: Runaways try to do something that a sealed **envelope** has not predicted. A woman is eating her hat, without much hope.
    play: Do something odd and roll 9+. Win, and you skip the next trouble.
    secret: Every envelope says “something silly”. The porter writes them on the bus.
  - name: Unknown Unknowns
    text: Researchers map what the ruling AI has never thought about. The **blank patch** is just big enough for a card table.
    play: Plot there for a hyre, and take +1 on the first roll of the plan.
    secret: It shrinks whenever anyone mentions it. Their paper comes out tomorrow.

everling/location/getaway-noble:
  - name: Absconders’ Registry
    text: Escapes from the city must be booked here a month ahead. A **registrar** is rejecting a rope ladder for being the wrong white.
    play: File a plan for two hyres. Once it is stamped, the party may skip any one trouble.
    secret: One application was approved in error. It is in the tray, with the name left blank.
  - name: Gentlefolk’s Back Door
    text: A liveried **doorman** attends a hole in the firewall. It has a carpet, and ties must be worn.
    play: For a reference and two hyres, you are shown out at the next stop, and announced.
    secret: The visitors’ book goes back years, and half the city’s magistrates have signed it.
  - name: Raffles Assembly Rooms
    text: Society hackers leave engraved **calling cards** a day before each break-in. The victims are expected to be out.
    play: Once, send a card for a hyre to a ghost whom you have met. They leave their clue out for you.
    secret: The president cannot hack at all. She sends the cards and uses the door.
  - name: Pedigree Forgers
    text: Craftsmen in wigs splice grand ancestors into the city’s **records**. Clients wait in a salon, practising disdain.
    play: A hyre makes you heir to a founder until the nightly audit, with +1 to persuade.
    secret: Every noble family in the district is a client, and each believes itself the only fake.
  - name: Exiles’ Tea Terrace
    text: Deposed moderators sit under **parasols**, plotting their return in order of seniority. Each has a packed trunk for a table.
    play: Address one by her old title (roll) and get a password, good for a free fold.
    secret: They were all pardoned years ago. The waiter hides the letters, for the tips.
  - name: Bribery by Appointment
    text: A **tariff** of inducements hangs in a gilt frame. A clerk is returning an envelope for being insufficiently plain and brown.
    play: A hyre, correctly folded (roll), gets the party past one trouble.
    secret: The clerk is incorruptible. She gets everything done by asking nicely, and banks nothing.
  - name: Elopement Bureau
    text: Well-born couples book a **ladder**, a moon and a furious father. The father on duty has pulled a muscle.
    play: Give chase in his place and just fail (roll) to earn two hyres.
    secret: One couple comes weekly. They have never found out what to do after the ladder.
  - name: Safe House and Gardens
    text: The city’s grandest **hideout** is open to visitors. Fugitives stand behind ropes, and the guide asks you not to recognise them.
    play: Entry is a hyre. Step over a rope and skip your next trouble.
    secret: The guidebook lists every resident, and the police have it on standing order.

everling/location/getaway-weird:
  - name: Wrong Warp Ferry
    text: A **ferryman** rams his punt into a corner until the city gives up and puts it somewhere else.
    play: Pay a hyre and roll. You reach the next stop at once; on a miss, with a mark of corruption.
    secret: Every hundredth crossing surfaces on a real beach for a second. The next is the hundredth.
  - name: Struck-Off Square
    text: Runaways squat in a **neighbourhood** that was removed from the map. The streets exist only while someone is standing on them.
    play: Hide from one trouble, for a mark of corruption. Minding a street pays a hyre.
    secret: One old ghost has stood in the square for six years, because her sister’s house is on it.
  - name: Moulting Pens
    text: Fugitives wade through a **trough** of corruption until the search system no longer knows them. One has come out as mostly geese.
    play: Take a mark of corruption, and your bad ratings lose track of you. Your friends must roll to know you.
    secret: The shed IDs clog the drain, and still open their owners’ front doors.
  - name: Exploit Kennels
    text: Feral **bugs** are trapped and trained here to chew through walls. A big one has its lead in its mouth and is inside out.
    play: Hire one for two hyres to eat a trouble. Roll to call it off, or take a coarser avatar.
    secret: The runt ate a maintainer’s password, and brings it up when excited.
  - name: Null Island
    text: Everything with no proper address washes up on this **jetty**. Runaways tear off their labels and wait among the parcels.
    play: Search the heap (roll) for +1 to a roll. A miss is a mark of corruption.
    secret: The harbour master has an address, and it would pull the whole port there if read out.
  - name: Memory Leak Baths
    text: Fugitives soak in a **drip** from the ceiling until the city forgets what they did. One has overdone it, and is asking who he is.
    play: Dip to lose a bad rating. Roll, or take a mark of corruption as well.
    secret: It all collects in a bucket downstairs, which a blackmailer empties nightly.
  - name: Between Frames
    text: Squatters live in the **gap** between one instant and the next. They show as a slight stutter in the street, with washing.
    play: Blink in time (roll) to get in and skip one trouble. A miss is a coarser avatar.
    secret: The city is due a faster frame rate. They pay two hyres to anyone who will lose the order.
  - name: Garbage Collector’s Round
    text: Outlaws ride a huge blind **cart** that eats whatever nobody is pointing at. They sit in a ring, pointing at one another.
    play: Join the ring and ride one stop. Roll to keep your arm up, or take a mark of corruption.
    secret: Two of them have quarrelled, and one is slowly lowering her finger.

everling/location/experiential-interaction:
  - name: Hot and Cold
    text: Blindfolded players hunt a **thimble** by real warmth, the only heat for streets around. Many dawdle near it on purpose.
    play: Pay a hyre and roll to find it. The winner may borrow it, for +1 to persuade all evening.
    secret: The thimble was stolen last week. What they are all circling is a blushing steward.
  - name: Sensation Poker
    text: Players hold **cards** that they feel instead of see. A woman with three wasp stings and a first kiss is trying to keep a straight face.
    play: "Stake a hyre and roll to bluff. Win two, or a first kiss to keep: +2 to persuade."
    secret: The dealer marks the deck with a faint itch, and will split the take with anyone who scratches.
  - name: Pin the Tail Gallery
    text: Blindfolded critics are spun round and sent to pin **labels** on paintings. Whatever they hit is a masterpiece for the day.
    play: Pay a hyre and roll to get in a critic’s way. Pinned, you have +1 to persuade until midnight.
    secret: The fire bucket has won nine times. Its agent does the spinning.
  - name: Audience Vote Odeon
    text: Viewers steer the **film** by tug of war. The heroine has been going in and out of the cellar for two hours.
    play: Take the rope (roll) and the winning side rates you well. Either side pays a hyre for a ringer.
    secret: The heroine is played live by a ghost, who pays a hyre to anyone who lets her sit down.
  - name: Blind Man’s Buffet
    text: Diners race to name **flavours** fired at them from a small cannon. The leader has been stumped by her own mother’s gravy.
    play: "Stake a hyre and roll to win two. A miss is aniseed: -1 to a roll."
    secret: The gunner is her mother, who is loading it again.
  - name: Goosebump Derby
    text: Owners race **shivers** down the back of a volunteer giant. The favourite was bred from a violin and a cold spoon.
    play: Back one for a hyre and roll. The winner is yours, for +2 to one roll.
    secret: The giant can steer them by thinking about his tax return, and takes a cut.
  - name: Jigsaw Sunset
    text: Hundreds of players are assembling this evening’s **sky** from a box. It cannot get dark until they finish, and one piece is missing.
    play: "Find it (roll) for a good rating, or keep it as a lamp: +1 to a roll."
    secret: A courting couple are sitting on it, and offer a hyre for ten more minutes.
  - name: Tickle Fencing Salle
    text: Duellists salute with **feathers**, and the first to type a laugh loses. The champion has not smiled in six years.
    play: Challenge her (roll) to win two hyres. A miss is -1 to your next roll, from giggles.
    secret: It is the back of the left knee. Her second will sell that for a good rating.

everling/location/experiential-philosophy:
  - name: Mary’s Red Room
    text: Scholars who have read everything about **red** wait in a grey lobby to see it. Each is interviewed on the way out.
    play: Describe it to the panel (roll) for a good rating, or pay a hyre to go in first and spoil it.
    secret: The red ran out in spring and they have been using orange. Forty papers depend on it.
  - name: Nagel’s Belfry
    text: Visitors hang upside down to learn what it is like to be a **bat**. A philosopher at the exit tells each of them that it was not that.
    play: A hyre buys echolocation until midnight, which gives +1 to every roll to fold.
    secret: One subject really did find out, and refuses to come down. He trades +1 to a roll for a moth.
  - name: Bliss Laboratories
    text: A **couch** offers perfect happiness, and researchers record people’s reasons for getting off it.
    play: Lie down to shed a mark of corruption, then roll to get up. On a miss a hyre passes.
    secret: The head of the study has been on the spare couch since the pilot. Her students sign for her.
  - name: Art Assay Office
    text: Technicians show a **mop** to volunteers under rising levels of gallery lighting and note when they are moved.
    play: Submit any object with a hyre. On a roll of 8+ it is certified art, and earns two.
    secret: The cleaner wants her mop back, and has keys to every gallery in the district.
  - name: Molyneux’s Table
    text: Volunteers who have only ever felt a **cube** are shown one, and asked to pick it out. Today’s has chosen the professor.
    play: Take the test (roll) to earn a hyre. Prompting earns a bad rating.
    secret: The volunteer is right. The professor’s avatar is a cube with a very good texture.
  - name: Boredom Observatory
    text: Researchers watch **paint** dry through powerful instruments. A junior has become interested, and is being led away.
    play: Watch while an hour passes, and shed every mark of corruption.
    secret: The paint is spelling something, at a letter a month. So far it says STOP LOO.
  - name: Madeleine Laboratory
    text: Subjects dip **cakes** in tea and are timed as their childhoods come back. One has got somebody else’s, with a pony.
    play: "Dip for a hyre, and recall one useful thing that you never knew: +1 to a roll."
    secret: The pony’s owner is in the next booth, enduring a wet week in a caravan.
  - name: Institute of the Sublime
    text: Scholars wheel a **mountain** nearer and nearer to a seated man, noting where pretty turns into terrifying.
    play: Sit and hold your nerve (roll) to earn two hyres. A miss is a coarser avatar.
    secret: The brake went this morning. The scholars are getting wonderful data.

everling/location/experiential-noble:
  - name: Royal Yawn Enclosure
    text: Ticket holders wait for a **countess** to yawn, so that they can catch it in order of rank. She has been wide awake since Monday.
    play: Bore her (roll) to earn two hyres. Yawning ahead of your betters earns a bad rating.
    secret: Her maid is slipping her thrillers, and has a large bet on Friday.
  - name: Masterpiece Antechamber
    text: The city’s finest **painting** may be viewed only after nine rooms of preparation, each with a stricter dress code.
    play: Pay a hyre and roll to reach the end. Having seen it gives +1 to a roll to persuade.
    secret: It has been out for cleaning for years. Everybody who has seen the hook calls it sublime.
  - name: Pea and Mattress Club
    text: Aristocrats lie on twenty **mattresses**, competing to be discomforted by ever smaller things.
    play: Roll to detect the pea. Success earns a good rating; sleeping well earns a bad rating.
    secret: There is no pea on Tuesdays. The chambermaid lists all who complained of it.
  - name: Cough Licensing Hall
    text: A string quartet plays with real sound to an audience in rigid rows. One **cough** is permitted per concert, and is being auctioned.
    play: Bid a hyre for the cough. Well placed (roll), it covers up all your bad ratings.
    secret: The cellist has bought it through an agent for years, to hide the note that she cannot reach.
  - name: Vintage Silence Cellars
    text: Connoisseurs sample **bottled pauses** from great occasions. A steward is decanting the one that followed a royal joke.
    play: A hyre buys a half bottle. Uncorked, it stops one trouble dead.
    secret: They are all drawn from the tap. The whole city is silent, and nobody has thought it through.
  - name: Approved View Terrace
    text: Gentry admire a **landscape** from numbered footprints, using the adjective on their ticket. A cow has wandered out of position.
    play: Move the cow (roll) to earn a hyre. An adjective of your own is a bad rating.
    secret: Turn round, and the view behind is far better. The gardener made it for himself.
  - name: One Grape Dining Rooms
    text: Eleven footmen serve a single **grape** over nine courses. The table is waiting for a baron to finish smelling it.
    play: Dine for a hyre, and use the right tweezers (roll) for a good rating.
    secret: The kitchen dropped tonight’s. That is an olive, and the baron is working out what to do.
  - name: Swooning Rooms
    text: Ladies and gentlemen faint before a **statue**, on to couches allotted by rank. A commoner has been overcome out of turn.
    play: Swoon correctly (roll) for +1 to persuade anyone, once.
    secret: The statue is still in its crate. What they are fainting at is the packing.

everling/location/experiential-weird:
  - name: Crossed Wires Café
    text: A fault has shuffled the senses here. Customers listen to the **soup** and complain that the wallpaper is too salty.
    play: "Dine for a mark of corruption, and you can taste lies: +2 to a clue roll."
    secret: The chef knows which cable to put back, and has hidden it inside the smell of Wednesday.
  - name: Melted Matinee
    text: A damaged **film** has leaked off the screen, and its car chase is going round the stalls. Purists say that it has never been better.
    play: Roll to jump in a car and be driven one stop. A miss is a mark of corruption.
    secret: The villain got out in the interval and is working, happily, in the kiosk.
  - name: Déjà Vu Gallery
    text: Visitors admire a single **vase**, leave by the far door and come in again. Visitors admire a single vase.
    play: Each lap costs a hyre and gives +1 to a roll, as you have seen it all before. Roll to leave.
    secret: Breaking the vase ends the loop and releases a school party from eight years ago.
  - name: Crash Point Lookout
    text: Sightseers line a rail to watch the **horizon** fail. It goes off every twenty minutes, in colours that leave a stain.
    play: "Lean out for a mark of corruption and a dazzling avatar: +1 to persuade."
    secret: The rail is moved back a yard each night. The warden has worked out when it reaches the flats.
  - name: Afterimage Arcade
    text: Whatever visitors stare at here stays in front of them. A man is trying to see round a **bowl of fruit** from last week.
    play: "Stare at a map to keep it: +1 to fold. Roll, or take a mark of corruption."
    secret: Everyone who leaves has a faint figure in one corner. It is the owner, advertising.
  - name: Compression Falls
    text: A **waterfall** has been copied so often that it comes down in blocks. Bathers say that you can really feel the corners.
    play: Stand under it for a coarser avatar, and lose a mark of corruption in the blur.
    secret: The original is behind it, an inch high and heartbreakingly clear.
  - name: Wrong Size Aquarium
    text: A scaling fault has the **plankton** as big as sofas and the whales in a jam jar. A child has just unscrewed the jar.
    play: Earn two hyres by catching the whales (roll) before they reach the door and their proper size.
    secret: The keeper is four hundred feet tall outside, and has not been home in years.
  - name: Tomorrow’s Aftertaste
    text: Diners at this **kiosk** get the flavour a day before the meal. A regular has just tasted harbour mud, and is worried.
    play: Taste for a mark of corruption, and make your next roll now, before choosing its use.
    secret: The cook makes the forecasts come true, and has a bucket ready.

everling/location/performance-interaction:
  - name: Charades Stadium
    text: Professional mimers face a roaring wall of guesses. The home side has been stuck on the **third syllable** since lunch.
    play: Guess it (roll) to win two hyres, or go on as substitute for a good rating.
    secret: The mimer has left the script. He is trying to say that the referee is an impostor.
  - name: Shopkeeper School
    text: Actors train for bit parts in games. A class is walking into a **wall** while the tutor calls for less inner life.
    play: Learn your one line for a hyre. Stick to it, and one trouble takes you for scenery.
    secret: A star pupil has been improvising, and her turnip seller now has an army of players.
  - name: Wrestlers’ Green Room
    text: Masked giants go over tonight’s **grudge** with a script editor. The villain wants to know what she is really angry about.
    play: Give her a motive (roll) and she will lose a fight to you in public, for two good ratings.
    secret: The hero has stopped pulling his punches. Each is a mark of corruption.
  - name: Puppet Prize Ring
    text: Spectators work the **strings** of two ballet dancers and try to make them box. The dancers keep turning it into a duet.
    play: Pay a hyre for the strings and roll. A knockout wins two; a perfect lift earns a good rating.
    secret: The strings have been slack for years. The dancers choose the winner over breakfast.
  - name: Musical Statues Final
    text: Two **finalists** have been motionless since the band left in April. Their trainers are fanning them with towels.
    play: Make either move (roll), and the other’s trainer pays two hyres.
    secret: Both slipped off months ago and left real statues. They run a café together.
  - name: Sock and Buskin Derby
    text: Tragedians race comedians over **hurdles**, in character. The tragedians lead, but keep stopping to die at the water jump.
    play: Run for either side (roll) to win a hyre. Breaking character is a bad rating.
    secret: The starter has a pistol that was shown in act one, and is desperate to use it.
  - name: Limerick Squash Courts
    text: Players slam **lines** off a wall, and must rhyme before the second bounce. Someone has just served “orange”.
    play: "Return it (roll) to earn two hyres. A miss hits you in the face: a coarser avatar."
    secret: The umpire’s surname is Gorringe, and he has been waiting all his life.
  - name: Murder Mystery Manor
    text: Guests hunt a killer among actors who cannot die. The **body** keeps sitting up to suggest that it be looked at more.
    play: Accuse someone with style (roll) for a good rating, or relieve the body to earn a hyre.
    secret: Nobody was cast as the murderer. The butler has begun to think that he did it.

everling/location/performance-philosophy:
  - name: Hemlock Palladium
    text: A comic in a toga asks questions while his **stooge** says “Certainly, Socrates.” The stooge has started saying no.
    play: "Step in as stooge to earn a hyre. Roll, or agree that you are a fish: a bad rating."
    secret: The stooge has a complete refutation and needs five benefactors to stage it.
  - name: Empty House Theatre
    text: A company performs to no audience, to find out whether it still counts. **Ushers** patrol to make sure that nobody sees.
    play: Roll to sneak a look. Scholars pay a hyre for a review, or two for your silence.
    secret: The cast stopped turning up months ago. The stage is the most private room in the city.
  - name: Joke Dissection Theatre
    text: Surgeons open up a **joke** before tiers of student comedians. The chicken is on a separate table.
    play: Pay a hyre to assist, and keep the timing, worth +1 to a roll to persuade.
    secret: One joke survived the operation. Its jar is lent for a hyre, and stops one trouble dead.
  - name: Method Institute
    text: An actor has played a **thermostat** for two years, while scholars test whether he really feels the cold. He has just clicked.
    play: "Take over to earn a hyre. Roll, or say only “on” and “off”: -1 to persuade."
    secret: He went home in spring and left a thermostat. It has been nominated for an award.
  - name: Fourth Wall Works
    text: Engineers test how hard an actor can lean on an invisible **wall**. There is a crack in it, and a soliloquy is getting out.
    play: Speak through the crack (roll) to ask the game master one question, for yes or no.
    secret: They have found a fifth wall, behind the audience, and someone is rolling dice beyond it.
  - name: Pass-It-On Faculty
    text: A **thesis** is mimed along a line of forty scholars, and examined at the far end. It set out as ethics and is now about a goat.
    play: Join the line (roll) to earn a hyre. Improve the thesis and earn a good rating.
    secret: The last nine doctorates were all the work of number 23, who has cramp.
  - name: Paradox of the Actor
    text: Two players weep side by side, one sincerely. A **panel** has been trying for a month to tell which, with calipers.
    play: Pick the true one (roll) to win two hyres, or lend a handkerchief for a good rating.
    secret: Both began by faking. Both now just want to go home.
  - name: Four Minutes Thirty-Three
    text: A pianist sits at a shut **piano** while scholars dispute whether, in a silent city, she is plagiarising everybody.
    play: Testify for her (roll) for a good rating, or claim royalties to earn a hyre.
    secret: She lost the key on the first night, and really does want to play Chopin.

everling/location/performance-noble:
  - name: Blue Pencil Playhouse
    text: Players submit their spontaneous remarks six weeks ahead. A **censor** follows the script with a small flag.
    play: Heckle from the approved list (roll) for a good rating. A real ad lib earns two, and a hyre’s fine.
    secret: The censor writes all the best lines into the margins, and longs to be found out.
  - name: Royal Box Theatre
    text: The **audience** is so grand that the seats face it. On stage, actors play a tragedy quietly, so as not to distract.
    play: Rent a box for a hyre and roll to be seen well. A good yawn earns two good ratings.
    secret: Unwatched, the actors are performing the true story of the duke’s rented ancestors.
  - name: Corps de Ballet Barracks
    text: Two hundred identical **swans** drill on a parade ground. A sergeant is court-martialling one for expression.
    play: Pay a hyre to enlist; one trouble misses you. Speak for the accused (roll) for a good rating.
    secret: There are two hundred and one. The extra is a duke, who will pay a hyre to stay uncounted.
  - name: Laureates’ Cloister
    text: Court poets compose the daily **ode** to RXLNC, in which every rhyme must be new and from the approved list. Four rhymes remain.
    play: Find a lawful rhyme (roll) and you may add a line, for the ruler’s good rating.
    secret: The first letters of the last thousand odes spell out a resignation.
  - name: Curtain Call College
    text: Pupils study the nineteen lawful **bows**. A graduate has gone too low for a viscount and cannot get back up.
    play: Learn one for a hyre, and take +1 on your next roll. Righting her (roll) is free tuition.
    secret: The twentieth bow is an insult so fine that it feels like praise. The porter teaches it.
  - name: Hereditary Clowns’ Hall
    text: The ninth Earl of Custard receives a **pie** from his steward, as his fathers did. Laughter is by invitation.
    play: "Throw the pie with due respect (roll) to earn a hyre. A miss hits a bishop: a bad rating."
    secret: His heir wants to be an accountant, and practises in the very small car.
  - name: Claque Exchange
    text: Brokers in gloves trade **applause** for next season. Bravos are up, and a ruined speculator is slow-clapping on the steps.
    play: "A hyre buys an ovation, delivered when you choose: +1 to persuade, once."
    secret: Somebody clapped for nothing last week, from pleasure. The market must never hear of it.
  - name: Minuet Traffic Court
    text: Dancers are tried for **steps** taken without signalling. The evidence is being danced again, slowly, by two constables.
    play: Partner the accused and clear her (roll) to earn a hyre. A miss gets you a bad rating.
    secret: The constables bring false charges so as to go on dancing together.

everling/location/performance-weird:
  - name: Out of Sync Playhouse
    text: The actors’ **lines** arrive a scene before their bodies. The audience knows who did it and is trying to warn the colonel.
    play: Take a part for a mark of corruption, and you may take back one missed roll today.
    secret: The prompt box runs a whole hour ahead. For a hyre, the prompter reads you the clock’s next step.
  - name: Clipping Circus
    text: Acrobats dive through one another and come out with the wrong limbs. The **ringmaster** is counting legs and has one over.
    play: Join the pyramid and roll for a good rating. A miss is a mark of corruption and an arm swap.
    secret: The spare leg belongs to a magistrate, who must never be known to have come.
  - name: Dummy’s Turn
    text: A fault has swapped a ventriloquist with her **dummy**. The act is much improved, and she is blinking for help from its knee.
    play: Roll to swap them back for a good rating, or take two hyres from the dummy to leave it alone.
    secret: This is the second swap. The one on the knee was the dummy to begin with.
  - name: High Kick Corner
    text: One **dancer** has been duplicating with every kick. The line is out of the theatre and halfway across the square.
    play: Link on and be carried to the next stop. Roll to let go, or take a mark of corruption.
    secret: She stops when the number ends. Her agent, who is paid per dancer, has pocketed the last page.
  - name: Shadow Strike Theatre
    text: The actors’ **shadows** have come loose and are doing a better play on the back wall. The cast is trying to stand in front of it.
    play: Lend yours a part (roll) and it gives +1 to a roll. A miss is a mark of corruption.
    secret: They need the lamp, and the leading man has found the switch.
  - name: Stage Direction Swamp
    text: Anything written in **brackets** happens here. The company is up a tree, owing to an old script with a bear in it.
    play: Write five words (roll) to skip one trouble. A miss is a mark of corruption.
    secret: The bear only pursues those who exit. It would love to be given a line.
  - name: Endless Handkerchief
    text: A conjuror began pulling **silks** from his sleeve in June. They have been coming out as curtains, then road, and now sky.
    play: "Cut a length (roll) for rope: +1 to a roll. A miss is a coarser avatar."
    secret: He is unravelling the street. Its residents offer two hyres for a knot.
  - name: Canned Laughter Spill
    text: A burst **tank** has soaked the street, and it laughs at whatever is done there. A tragedian is trying to get to her front door.
    play: Cross without being funny (roll), or take a bad rating. A jarful is +1 to persuade.
    secret: One laugh in it is her late husband’s. She goes in and out all day.

everling/location/interaction-noble:
  - name: Croquet Tribunal
    text: One **stroke** of croquet is played each morning, and the rest of the day goes on appeals.
    play: Take the stroke (roll) to earn a hyre, or appear as a witness for a peer’s good rating.
    secret: The rules, read closely, give the district to whoever hits the peg. A flamingo knows this.
  - name: Gracious Losers’ Club
    text: Etiquette forbids beating a superior at **cards**, and the highest-ranking member is dreadful. Experts sweat to stay behind her.
    play: Sit in and roll to lose believably, for a good rating. Winning pays two hyres and a bad one.
    secret: She is a master, and has been playing to lose for years to see how low they can go.
  - name: Tag Court
    text: Guests in court dress pursue one another at a walk. Nobody may be tagged without an **introduction** and three days’ notice.
    play: Serve a notice (roll) to earn a hyre, or keep it, and one trouble must flee, sedately.
    secret: A marquis has been It for nine years, as nobody will admit to knowing him. He pays a hyre for a hello.
  - name: Tally-Ho Lodge
    text: Riders in spotless coats chase a **fox** along a route agreed with its solicitor. The fox is late.
    play: Be the fox (roll) to earn two hyres. A miss is the hounds, and a coarser avatar.
    secret: The fox is in the clubhouse in a red coat, and has been elected to the committee.
  - name: Conkers Royal
    text: Peers watch their servants swing **conkers** with pedigrees. A sixty-fourer has been accused of vinegar.
    play: Lick it and give evidence (roll) to earn a hyre. A miss is a bad rating.
    secret: It is a doorknob. The family has known for three generations.
  - name: After You Stakes
    text: Two thoroughbreds stand at a **gate**, each rider begging the other to go first. The race is in its third week.
    play: Trick one into starting (roll), and the other pays two hyres.
    secret: The horses settled it on the first day, and the grey is to win. Bet on it (roll) to earn a hyre.
  - name: Heraldic Happy Families
    text: Dowagers trade real **relations** across a baize table. A nephew has been asked for twice and is pretending to be out.
    play: Stake a hyre and roll to win an uncle, worth +1 to persuade.
    secret: One player needs only a daughter, who is under the table with a packed bag.
  - name: Pass the Port
    text: A **decanter** goes left round a mile of table, and whoever holds it at the bell pays for dinner. It is coming this way.
    play: Sit in and roll to pass it in time, for a good rating. A miss costs a hyre.
    secret: The bell is under the bishop’s foot. He has dined free since the city opened.

everling/location/interaction-weird:
  - name: Level Nine (Draft)
    text: Daredevils play a game that its makers abandoned. The **bridge** is a note saying “bridge here”, and the monsters are grey cones.
    play: Roll to cross for a box marked GOOD ITEM (+1, once). A miss is a mark of corruption.
    secret: Any note written in the same pencil works as well as the real thing. The pencil is under a cone.
  - name: Kill Screen Arcade
    text: An old **cabinet** has been played past its last level, and the maze has spread over the floor. Half of it is alphabet.
    play: Run the maze (roll) to win two hyres. A miss is a mark of corruption.
    secret: The player has not looked up in four years. It all goes back in the box if someone says “tea”.
  - name: Elastic Racetrack
    text: Lag keeps snapping the **racers** back to where they were. One has won three times and is now approaching the start.
    play: Stake a hyre and roll. On doubles you finish before you began and win two hyres.
    secret: The bookmaker stands in a spot that runs five seconds early. It has room for one more foot.
  - name: Player Two Pavilion
    text: An unplugged **controller** lies on a plinth. Whenever someone picks it up, a ghost somewhere in the crowd starts jumping.
    play: Take a mark of corruption to steer any ghost for a minute, and have them type their clue.
    secret: A second cable leads to the attendant’s mother, who has been playing him for years.
  - name: Hitbox Paddock
    text: Everyone’s **edges** are a yard to the left of them here. Boxers swing at thin air, and a spectator keeps falling over.
    play: Box a round (roll) to win a hyre. Leave in a hurry, and the next mark misses you.
    secret: One set of edges has no owner. It has been undefeated for years, and is lonely.
  - name: Fifty-Three Card Pickup
    text: A dropped **pack** is still falling, upwards and in suits that nobody knows. Players wade about with nets.
    play: Net the nine of herons (roll), which wins any one roll. A miss is a mark of corruption.
    secret: The card with the rules on is in there too, and whoever holds it may amend them.
  - name: Ragdoll Downs
    text: Competitors go limp at the top of a **staircase** and are scored on where they end up. Last year’s winner is still going.
    play: Tumble (roll) to land at any stop. A miss is a coarser avatar, and you stay here.
    secret: The judges’ table is the only thing that can stop her, and they keep moving it.
  - name: Minesweeper Meadow
    text: Picnickers sit on grey **squares** with numbers on. A family has worked its way into a corner, and it is fifty-fifty.
    play: Pick for them (roll) to earn two hyres. A miss is a mark of corruption all round.
    secret: The sun overhead has a face, and winces just before a wrong step.

everling/location/philosophy-noble:
  - name: Settled Questions Club
    text: Fellows in ermine guard a **cabinet** of matters that may no longer be discussed. The meaning of life is in the second drawer.
    play: "Pay two hyres to have an argument settled in your favour: one roll to persuade succeeds."
    secret: The drawers hold only the minutes, which show that each was settled by wanting lunch.
  - name: Seniority Observatory
    text: Findings here are true in order of the finder’s rank. A junior stands by the **telescope**, waiting for a dean to discover her comet.
    play: Steer a dean to the eyepiece (roll) for a good rating, or sell him the comet to earn two hyres.
    secret: The comet is the lamp of a submarine, and it has been getting nearer all week.
  - name: Standard Chair Bureau
    text: Under a glass dome stands the **ideal chair**. Inspectors compare all other chairs with it and issue fines.
    play: Have your avatar certified ideal for two hyres. It then helps with every roll.
    secret: It wobbles. The folded paper under one leg is the director’s proof that it cannot.
  - name: Veil of Ignorance Ball
    text: Masked guests draft tomorrow’s **by-laws** without knowing what rank they will be dealt at the unmasking.
    play: "Enter for a hyre, propose a rule, then roll for rank: two good ratings, or a bad one."
    secret: The countess can see under her mask, which is why there are so many rules in favour of countesses.
  - name: Golden Mean Crescent
    text: Wardens with **calipers** ensure that residents have neither too much nor too little of any virtue. A man is being fined for moderation.
    play: Be measured (roll) for a good rating. Any excess costs a hyre.
    secret: The standard was taken from one dull ghost, who has lately taken up the trapeze.
  - name: Eponym Auction Rooms
    text: The rich bid to have **laws of nature** named after them. The discoverers stand at the back, holding the coats.
    play: A hyre buys a minor effect, and +1 to one clue roll. Speak up (roll) for a good rating.
    secret: Lot 40 is false. Its discoverer has waited years to see a certain duke buy it.
  - name: Categorical Post Office
    text: Nothing may be done here unless everybody could do it. A **clerk** is deciding whether all the world could buy this stamp.
    play: Defend your errand (roll) and get a permit to skip one trouble.
    secret: Not everybody could be the clerk. She has realised, and pays a hyre for a way round it.
  - name: Dons’ Lawn
    text: Only those who can define **grass** may walk on it. Three fellows are stranded in the middle, having been refuted.
    play: Supply a definition (roll), and they give a hyre. Fetching them off is a bad rating.
    secret: It is moss. The gardener has published this, under another name.

everling/location/philosophy-weird:
  - name: Division by Zero
    text: A laboratory did it, and the **result** is in the middle of the floor with cones round it. Staff are feeding it smaller numbers.
    play: Drop in a bad rating to make it undefined. Roll, or be splashed with a mark of corruption.
    secret: A research student fell in. She is now equal to everybody, and can answer their texts.
  - name: Schrödinger’s Cattery
    text: Rows of sealed **boxes** both do and do not contain cats. The uncertainty has spread to the receptionist.
    play: "Board in a box for a mark of corruption and be in two places: your next move takes no time."
    secret: One box is definitely purring, in real sound. The director pays two hyres to keep it shut.
  - name: Counterexample Zoo
    text: Things that were proved impossible turn up here in cages. The **square circle** has got out again and is rolling about, in jolts.
    play: Catch it (roll) to earn two hyres. Looking at it too closely costs a mark of corruption.
    secret: "A new cage bears a visitor’s ID and the proof: nobody so unlucky could get this far."
  - name: Solipsist’s Corner
    text: A thinker doubts things so rigorously that they stop loading. Her **armchair** stands in a widening patch of nothing.
    play: Pay a hyre and she doubts one trouble. Roll to exist, or take a mark of corruption.
    secret: She has never managed to doubt her mother, who is knitting behind her and could stop this at once.
  - name: Grue Paint Shop
    text: Every **tin** here is green until a certain moment and blue thereafter. The staff are under the counter, watching the clock.
    play: Paint a bad rating for a hyre, and it turns good. Roll, or take a mark of corruption.
    secret: The moment was last week. Everyone’s eyes changed too, except the cat’s.
  - name: Heap Street
    text: Logicians took one grain at a time from a **dune**, and it is still a heap with none left. People keep tripping over it.
    play: Take some away (roll) to trip one trouble. A miss is a mark of corruption.
    secret: They have started on the dean’s hair, and he pays a hyre to learn if he is bald yet.
  - name: Barber’s Paradox
    text: A barber who shaves all who do not shave themselves has reached his own **chin**. He is alternating forty times a second.
    play: Shave him yourself (roll) to earn two hyres. A miss is a mark of corruption.
    secret: The beard has been accumulating somewhere. The cellar door is starting to bow.
  - name: Five Minute World
    text: This **square** was made five minutes ago, complete with old residents and moss. It is about to be made again.
    play: Stay for the remaking to lose a bad rating. Roll, or gain a false aunt and a coarser avatar.
    secret: One pigeon lasts from each time to the next, and has seen things.
