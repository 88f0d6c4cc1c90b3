# Everling places that need two district characters at once, one table for each pair on different axes.
# Fields: name, text, play, secret. No slots but dice.

everling/location/religious-experiential:
  - name: Near Miss Cinema
    text: The faithful watch **newsreels** of pianos landing just behind people, and jeer at Accident for his aim.
    play: A hyre buys a seat and a blessed ticket stub. The next thing thrown at you misses.
    secret: The same pedestrian is in every reel. She works the projector, and choked on a grape.
  - name: Winter’s Window
    text: Worshippers in thick socks sit by a stove, watching the god **Winter** fail to get in. Snugness is the whole of the liturgy.
    play: Pay a hyre to gloat and shed a mark of corruption, or rattle the latch for a hyre’s pay.
    secret: Winter is a volunteer whose relief never came. He would do anything for a turn by the stove.
  - name: Unflattering Gallery
    text: Nine hundred **portraits** of Death, all from the bad side, are viewed in reverent procession. Pencils are provided for moustaches.
    play: Improve one and roll. A fresh insult earns a good rating; an old one costs a hyre.
    secret: One portrait is tender and very good. The high priest painted it, and visits at closing time.
  - name: Itch Reliquary
    text: Monks parade a **mosquito** in a jewelled case past bare, unbitten arms. The congregation rolls its sleeves higher and sneers.
    play: Bare an arm and roll not to scratch, for a good rating. A miss is -1 to your next roll.
    secret: The case has been empty since Lent. The abbot has a bite, and pays two hyres for silence.

everling/location/religious-performance:
  - name: Death’s Pantomime
    text: The daily service is a pantomime in which **Death** loses his trousers. The congregation types HE’S BEHIND YOU in unison.
    play: Play the back half of the pale horse for a hyre’s pay. Roll to kick on cue and earn a good rating.
    secret: The actor playing Death gets booed at home too, and would give two hyres for one kind review.
  - name: Raspberry Choir Loft
    text: Sixty choristers have saved their hyres for one second of sound. They are rehearsing the **raspberry** that they will blow at Fate.
    play: Give a hyre to join the basses. The whole choir will turn out once to jeer at anyone you name.
    secret: The soloist has spent the fund on hearing her mother’s ringtone, and the service is tonight.
  - name: Roast of Ruin
    text: Novice comedians are ordained by insulting a **statue** of Ruin for five minutes. A bishop holds the red light.
    play: Do five minutes (roll). Success makes you clergy until midnight; dying on stage is a heresy.
    secret: The bishop’s famous set was stolen from a novice, who is in the front row with the notebook.
  - name: Grave Dancers’ Studio
    text: Pupils learn tap on exact copies of their own **gravestones**. The instructor wants more spite from the ankles.
    play: A hyre buys a lesson and your stone to take away. It makes a fine doorstop or proof of identity.
    secret: The copies update nightly. The instructor’s has fresh flowers, signed by her fiercest critic.

everling/location/religious-interaction:
  - name: Reaper’s Skittles
    text: Ten hooded **skittles** stand at the end of the nave. Parishioners bowl for their souls, having first checked that nothing is at stake.
    play: Stake a hyre and roll. On 10+ you strike, win three and are carried round the aisles.
    secret: The skittles are penitents who spoke well of Death. One will fall over for a good rating.
  - name: Cheats’ Cathedral
    text: An automaton of Death plays **chess** against all comers. Doctrine requires that it be cheated, and never the same way twice.
    play: Describe a new cheat and roll. Success enters you in scripture and earns a good rating.
    secret: "It has noticed every time and kept score. Ask politely for a lesson: +1 to a roll to cheat."
  - name: Calamity Bingo
    text: A priest draws misfortunes from a **drum**, and the flock crosses off those that it no longer has to worry about.
    play: A card costs a hyre. Roll 9+ for a full house and four hyres from the plate.
    secret: Someone has added a ball marked POWER CUT. The priest has been palming it for weeks.
  - name: Pale Horse Rodeo
    text: Believers queue to ride a bucking **pale horse** on a spring. The record is nine seconds, held by an abbess.
    play: Pay a hyre and roll to stay on. Beat the abbess and her order must grant you one request.
    secret: An altar boy works the speed from behind the font, and accepts ratings.

everling/location/religious-philosophy:
  - name: Misfortune Assizes
    text: "**Earthquake** is on trial in its absence, before a jury of theologians. The defence is doing worryingly well on the question of intent."
    play: Give evidence (roll) for a good rating, or take over the defence for three hyres and a bad one.
    secret: An acquittal would close eleven temples. Their priests have all bribed the same juror.
  - name: Blasphemy Test Range
    text: Scientists in a bunker fire measured insults at the sky and check a **lightning rod** for results. So far, nothing.
    play: Earn a hyre by holding the rod. Devise an insult that moves the needle (roll) to earn a good rating.
    secret: The needle jumped once, at “Lifestock is late with the bill”. That page has been cut out.
  - name: Seminary of the Gap
    text: Divines debate whether a ghost has beaten Death or merely been **photocopied** near him. The losing side has to ring the bell.
    play: Argue either case and roll. Success earns a doctorate, good for one locked library.
    secret: The rector has written to ask Death directly, and has had an acknowledgement slip.
  - name: Godmakers’ Hall
    text: Scholars examine candidates for the Pantheon of Misfortunes. Today **Wet Sock** is defending its thesis, through a sponsor.
    play: Nominate a nuisance for two hyres and roll. If it passes, a mob will scorn it wherever you point.
    secret: Lifestock has been nominated ninety times. The chairman hides the forms, signatures and all.

everling/location/religious-noble:
  - name: Snub Court
    text: An **envoy** of Death is announced every hour, and the whole court turns its back in strict order of rank.
    play: Turn at the right moment (roll) for a good rating. Turning before a duchess costs a hyre.
    secret: The envoy sees behind every back. The duchess has her fingers crossed, and would pay two hyres to hide it.
  - name: Regrets Only
    text: Canons in white gloves answer a black-edged **invitation** from Death, regretting a prior engagement. It takes nine drafts and a seal.
    play: Pay two hyres for a sealed refusal. It excuses you from any one summons in the city.
    secret: The junior canon forges the invitations, as Death has never written and it would crush the dean.
  - name: Wrong Fork Abbey
    text: The Misfortunes’ effigies are invited to dinner and given the **worst seats**. The order’s rule lists four hundred permitted slights.
    play: Wait at table for a hyre’s pay. Roll to spill soup correctly, or be seated next to Pestilence.
    secret: A real dignitary has been mistaken for Decay and is too well bred to mention it.
  - name: Unmourning Outfitters
    text: "Tailors enforce the **dress code** for not grieving: canary for the first year, then cerise. A beadle is measuring a hem for cheerfulness."
    play: Hire full canary for two hyres and enter any temple as a dignitary. Black is fined a hyre.
    secret: There is one black suit in the back. Ghosts rent it by the hour, to sit in.

everling/location/religious-weird:
  - name: Saint Error’s
    text: A ghost who crashed halfway through a rude gesture at Death is venerated as a **martyr**. She advances one frame a year.
    play: Touch her hem for a mark of corruption, and you may reroll your next two misses.
    secret: Played at speed, the frames show that she was pointing at a loose panel behind the altar.
  - name: Respawn Font
    text: The devout leap from the steeple and pop out of a **font**, thumbing their noses. Each time they come back slightly wrong.
    play: Jump for a mark of corruption. You lose any tail, tag or fine, and gain somebody else’s ears.
    secret: The parts that go missing have formed a parishioner, who is now on the flower rota.
  - name: Chapel of God Not Found
    text: The **idol** failed to load, so the faithful scorn a grey placeholder box. It has begun to flinch.
    play: "Insult it and roll, for a good rating. On a miss it takes your face: a coarser avatar."
    secret: The loading bar round the back has reached 99 per cent. A kind word sets it back a point.
  - name: Locust Vespers
    text: A model **plague**, built to be laughed at, has started copying itself. The congregation keeps laughing, in beekeepers’ veils.
    play: Net a jarful (roll) to eat any one sign or document. A miss costs a mark of corruption.
    secret: They only multiply when mocked. One sincere scream would stop them, and is forbidden.

everling/location/getaway-experiential:
  - name: Peephole Picturehouse
    text: Asterists have tapped a **security camera** in a mainland launderette. A rapt audience follows the living as they fold things.
    play: A seat costs a hyre. Watching a whole wash clears a mark of corruption.
    secret: "A regular in the launderette has noticed, and holds up a note: “Is Arthur there?” He is."
  - name: Bootleg Summer
    text: Behind a false wall runs a pirated **afternoon**, stolen from a luxury simulation. The sun has SAMPLE written across it.
    play: Pay a hyre to bask and shed a mark of corruption. Officials know the watermarked tan.
    secret: Swim past the buoys and you reach the paid version, among Lifestock’s richest clients.
  - name: Cutting Room Floor
    text: Everything that the city’s **filters** remove drains into this cellar, where connoisseurs sample it. Most of it is swearing.
    play: Pay a hyre to sift, and roll for an oath worth +2 to frighten.
    secret: One ghost’s proposal has been filtered out nine times over a rude surname. He thinks she said no.
  - name: Unlicensed Nap Rooms
    text: Behind a laundry, ghosts pay to be switched off for ten minutes under a **blanket**. A lookout is shaking one who will not start.
    play: A nap costs a hyre and clears a mark of corruption. Waking the sleeper (roll) pays two.
    secret: He is pretending. His creditors are in the next three beds.

everling/location/getaway-performance:
  - name: Encore Trapdoor
    text: A conjuror makes volunteers vanish from a **cabinet**. The queue is long, and most of the volunteers have brought luggage.
    play: Pay two hyres each and take a bow. You reappear at the next stop at once, unrecorded.
    secret: The conjuror has no idea how it works. Her assistant is the asterist, and wants equal billing.
  - name: Fake ID Repertory
    text: Actors coach fugitives in their new identities. A nervous embezzler is being told that his **limp** lacks motivation.
    play: Two hyres buy a false ID and a backstory. Roll whenever you are asked about the sister.
    secret: The director reuses plots. Eleven ghosts in the city are now the same orphaned lighthouse keeper.
  - name: Injection Poetry Club
    text: Poets recite verse with **commands** hidden in it. A good sonnet has just turned the ceiling off.
    play: Take the stage and roll. Success unlocks one door anywhere; bad scansion costs a mark of corruption.
    secret: The worst poet’s limericks, read in order, are nine-tenths of a way out of the city.
  - name: Distraction Conservatoire
    text: Students learn to faint, propose and brawl while a **burglar** crosses behind the examiner. Marks are lost if anyone sees her.
    play: Hire a final-year class for two hyres and get +1 to a roll to sneak past anyone.
    secret: The exams are real burglaries. The principal’s office is furnished entirely with coursework.

everling/location/getaway-interaction:
  - name: Out of Bounds Golf
    text: The course is laid out behind the city’s scenery. Players putt through a **seam** in the sky and climb after the ball.
    play: A round costs a hyre. Roll to sink the ninth, which comes out in any room in the district.
    secret: Lost balls collect at the bottom of the world, round a hatch that nobody has tried.
  - name: Cops and Rooters
    text: Teams race to break into a mock **control room**, while others chase them with foam truncheons.
    play: Stake a hyre and roll. Winners keep the exploit they used, good for one real lock.
    secret: The control room is real. The maintainers let the winners do their updates for them.
  - name: Loaded Dice Club
    text: Every player at the **table** has hacked the game, and the best hack wins. A die has just come up Thursday.
    play: Stake two hyres and roll to win a die that turns one roll into a 12, for a mark of corruption.
    secret: The reigning champion plays honestly. The others have gone half mad looking for her method.
  - name: High Score Post Office
    text: Players at a battered **pinball table** take great care to get particular scores. The top ten is published on the mainland.
    play: Pay a hyre and roll to smuggle out three letters of the alphabet. A whole message takes friends.
    secret: "A reply has come through the bug reports: “Got your HLP. Did you mean HELP or HOLP? Mum.”"

everling/location/getaway-philosophy:
  - name: Outside Studies
    text: Scholars who believe that the real world is also simulated are planning a **double escape**, to save time.
    play: Listen while a hyre passes, and take the handout. Step one opens any wall.
    secret: The professor got as far as step two and came back. She keeps a real pebble in her desk.
  - name: Locked Room Faculty
    text: Logicians sit in a sealed **cell**, proving that they are already outside it. Every so often one of them is.
    play: Follow a proof (roll) to leave any one room today. A miss is a mark of corruption.
    secret: The door has never been locked. The caretaker uses it daily and charges a hyre to stay quiet.
  - name: Small Print Lodge
    text: Hooded ghosts study a stolen copy of Lifestock’s **terms of service**, a clause a week, looking for the way out.
    play: Bring a hyre and a fresh reading (roll) to earn a loophole that voids one penalty.
    secret: Clause 900 frees any ghost who asks in writing. The leader skipped it, as he loves the meetings.
  - name: Prisoner’s Dilemma Inn
    text: Caught hackers are lodged in pairs and offered **deals** through a hatch. The guards are economists.
    play: Take a room with a friend. Keep faith for a hyre each, or be sole informer and take three.
    secret: The inmates tunnelled between the rooms long ago, and sell the results to the next paper.

everling/location/getaway-noble:
  - name: Absconders’ Registry
    text: Escapes from the city must be booked here a month ahead. A **registrar** is rejecting a rope ladder for being the wrong white.
    play: File a plan for two hyres. Once it is stamped, no official may interfere until it has failed.
    secret: One application was approved in error. It is in the tray, with the name left blank.
  - name: Gentlefolk’s Back Door
    text: A liveried **doorman** attends a hole in the firewall. It has a carpet, and ties must be worn.
    play: For a reference and two hyres each, you are shown out at the next stop, and announced.
    secret: The visitors’ book goes back years, and half the city’s magistrates have signed it.
  - name: Raffles Assembly Rooms
    text: Society hackers leave engraved **calling cards** a day before each break-in. The victims are expected to be out.
    play: Send a card for a hyre. Your target must leave home for an hour or take a bad rating.
    secret: The president cannot hack at all. She sends the cards and uses the door.
  - name: Pedigree Forgers
    text: Craftsmen in wigs splice grand ancestors into the city’s **records**. Clients wait in a salon, practising disdain.
    play: Three hyres make you heir to a founder until the nightly audit, with +1 to rolls among snobs.
    secret: Every noble family in the district is a client, and each believes itself the only fake.

everling/location/getaway-weird:
  - name: Wrong Warp Ferry
    text: A **ferryman** rams his punt into a corner until the city gives up and puts it somewhere else.
    play: Pay a hyre each and roll. You reach the next stop at once; on a miss, with a mark of corruption.
    secret: Every hundredth crossing surfaces on a real beach for a second. The next is the hundredth.
  - name: Struck-Off Square
    text: Runaways squat in a **neighbourhood** that was removed from the map. The streets exist only while someone is standing on them.
    play: Hide here untraceably, for a mark of corruption. Minding a street pays a hyre.
    secret: One old ghost has stood in the square for six years, because her sister’s house is on it.
  - name: Moulting Pens
    text: Fugitives wade through a **trough** of corruption until the search system no longer knows them. One has come out as mostly geese.
    play: Take two marks of corruption and nobody can trace your ID today. Your friends must roll to know you.
    secret: The shed IDs clog the drain, and still open their owners’ front doors.
  - name: Exploit Kennels
    text: Feral **bugs** are trapped and trained here to chew through walls. A big one has its lead in its mouth and is inside out.
    play: Hire one for two hyres to eat a barrier. Roll to call it off, or it starts on the building.
    secret: The runt ate a maintainer’s password, and brings it up when excited.

everling/location/experiential-interaction:
  - name: Hot and Cold
    text: Blindfolded players hunt a **thimble** by real warmth, the only heat for streets around. Many dawdle near it on purpose.
    play: Pay a hyre and roll to find it. The winner may borrow it, and ghosts will follow it anywhere.
    secret: The thimble was stolen last week. What they are all circling is a blushing steward.
  - name: Sensation Poker
    text: Players hold **cards** that they feel instead of see. A woman with three wasp stings and a first kiss is trying to keep a straight face.
    play: Stake a hyre and roll to bluff. Win two and keep a card to slip into someone’s pocket.
    secret: The dealer marks the deck with a faint itch, and will split the take with anyone who scratches.
  - name: Pin the Tail Gallery
    text: Blindfolded critics are spun round and sent to pin **labels** on paintings. Whatever they hit is a masterpiece for the day.
    play: Pay a hyre and roll to get in a critic’s way. Pinned, you have +1 to persuade until midnight.
    secret: The fire bucket has won nine times. Its agent does the spinning.
  - name: Audience Vote Odeon
    text: Viewers steer the **film** by tug of war. The heroine has been going in and out of the cellar for two hours.
    play: Take the rope (roll) and the winning side rates you well. Either side pays a hyre for a ringer.
    secret: The heroine is played live by a ghost, who is texting offers to anyone who will let her sit down.

everling/location/experiential-philosophy:
  - name: Mary’s Red Room
    text: Scholars who have read everything about **red** wait in a grey lobby to see it. Each is interviewed on the way out.
    play: Describe it to the panel (roll) for a good rating, or pay a hyre to go in first and spoil it.
    secret: The red ran out in spring and they have been using orange. Forty papers depend on it.
  - name: Nagel’s Belfry
    text: Visitors hang upside down to learn what it is like to be a **bat**. A philosopher at the exit tells each of them that it was not that.
    play: A hyre buys echolocation until midnight, which shows hidden doors and hollow avatars.
    secret: One subject really did find out, and refuses to come down. He trades +1 to a roll for a moth.
  - name: Bliss Laboratories
    text: A **couch** offers perfect happiness, and researchers record people’s reasons for getting off it.
    play: Lie down to shed a mark of corruption, then roll to get up. On a miss a hyre passes.
    secret: The head of the study has been on the spare couch since the pilot. Her students sign for her.
  - name: Art Assay Office
    text: Technicians show a **mop** to volunteers under rising levels of gallery lighting and note when they are moved.
    play: Submit any object with a hyre. On a roll of 8+ it is certified art and may not be touched.
    secret: The cleaner wants her mop back, and has keys to every gallery in the district.

everling/location/experiential-noble:
  - name: Royal Yawn Enclosure
    text: Ticket holders wait for a **countess** to yawn, so that they can catch it in order of rank. She has been wide awake since Monday.
    play: Bore her (roll) for three hyres. Yawning ahead of your betters earns a bad rating.
    secret: Her maid is slipping her thrillers, and has a large bet on Friday.
  - name: Masterpiece Antechamber
    text: The city’s finest **painting** may be viewed only after nine rooms of preparation, each with a stricter dress code.
    play: Pay a hyre and roll to reach the end. Having seen it gives +1 to a roll with any snob.
    secret: It has been out for cleaning for years. Everybody who has seen the hook calls it sublime.
  - name: Pea and Mattress Club
    text: Aristocrats lie on twenty **mattresses**, competing to be discomforted by ever smaller things.
    play: Roll to detect the pea. Success makes you a member; sleeping well earns a bad rating.
    secret: There is no pea on Tuesdays. The chambermaid lists all who complained of it.
  - name: Cough Licensing Hall
    text: A string quartet plays with real sound to an audience in rigid rows. One **cough** is permitted per concert, and is being auctioned.
    play: Bid three hyres for the cough. Well placed (roll), it covers any crime or ends any career.
    secret: The cellist has bought it through an agent for years, to hide the note that she cannot reach.

everling/location/experiential-weird:
  - name: Crossed Wires Café
    text: A fault has shuffled the senses here. Customers listen to the **soup** and complain that the wallpaper is too salty.
    play: Dine for a mark of corruption, and until midnight you can taste a lie.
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

everling/location/performance-interaction:
  - name: Charades Stadium
    text: Professional mimers face a roaring wall of guesses. The home side has been stuck on the **third syllable** since lunch.
    play: Guess it (roll) for two hyres, or go on as substitute for a good rating.
    secret: The mimer has left the script. He is trying to say that the referee is an impostor.
  - name: Shopkeeper School
    text: Actors train for bit parts in games. A class is walking into a **wall** while the tutor calls for less inner life.
    play: Learn your one line for a hyre. While you stick to it, anyone will take you for scenery.
    secret: A star pupil has been improvising, and her turnip seller now has an army of players.
  - name: Wrestlers’ Green Room
    text: Masked giants go over tonight’s **grudge** with a script editor. The villain wants to know what she is really angry about.
    play: Give her a motive (roll) and she will lose a fight to you, anywhere, in front of anyone.
    secret: The hero has stopped pulling his punches. Each is a mark of corruption.
  - name: Puppet Prize Ring
    text: Spectators work the **strings** of two ballet dancers and try to make them box. The dancers keep turning it into a duet.
    play: Take the strings for a hyre and roll. A knockout pays three; a perfect lift earns a good rating.
    secret: The strings have been slack for years. The dancers choose the winner over breakfast.

everling/location/performance-philosophy:
  - name: Hemlock Palladium
    text: A comic in a toga asks questions while his **stooge** says “Certainly, Socrates.” The stooge has started saying no.
    play: Step in as stooge for a hyre’s pay. Roll, or be led to agree in public that you are a fish.
    secret: The stooge has a complete refutation and needs five benefactors to stage it.
  - name: Empty House Theatre
    text: A company performs to no audience, to find out whether it still counts. **Ushers** patrol to make sure that nobody sees.
    play: Roll to sneak a look. Scholars pay three hyres for a review, or four for your silence.
    secret: The cast stopped turning up months ago. The stage is the most private room in the city.
  - name: Joke Dissection Theatre
    text: Surgeons open up a **joke** before tiers of student comedians. The chicken is on a separate table.
    play: Assist for a hyre and keep the timing, worth +1 to a roll to amuse or interrupt.
    secret: One joke survived the operation. Its jar is lent for a hyre, and stops any reader for a minute.
  - name: Method Institute
    text: An actor has played a **thermostat** for two years, while scholars test whether he really feels the cold. He has just clicked.
    play: Take over for a hyre’s pay. Roll, or answer only “on” and “off” until you leave.
    secret: He went home in spring and left a thermostat. It has been nominated for an award.

everling/location/performance-noble:
  - name: Blue Pencil Playhouse
    text: Players submit their spontaneous remarks six weeks ahead. A **censor** follows the script with a small flag.
    play: Buy an approved heckle for a hyre. A real ad lib costs two in fines and earns a good rating.
    secret: The censor writes all the best lines into the margins, and longs to be found out.
  - name: Royal Box Theatre
    text: The **audience** is so grand that the seats face it. On stage, actors play a tragedy quietly, so as not to distract.
    play: Rent a box for three hyres and roll to be seen well. A good yawn earns a good rating.
    secret: Unwatched, the actors are performing the true story of the duke’s rented ancestors.
  - name: Corps de Ballet Barracks
    text: Two hundred identical **swans** drill on a parade ground. A sergeant is court-martialling one for expression.
    play: Enlist for a hyre and be impossible to pick out. Speak for the accused (roll) to earn a favour.
    secret: There are two hundred and one. The extra is a duke, who will grant a favour to stay uncounted.
  - name: Laureates’ Cloister
    text: Court poets compose the daily **ode** to RXLNC, in which every rhyme must be new and from the approved list. Four rhymes remain.
    play: Find a lawful rhyme (roll) and you may add a line, which the ruler is certain to read.
    secret: The first letters of the last thousand odes spell out a resignation.

everling/location/performance-weird:
  - name: Out of Sync Playhouse
    text: The actors’ **lines** arrive a scene before their bodies. The audience knows who did it and is trying to warn the colonel.
    play: Take a part for a mark of corruption, and you may take back one thing you say today.
    secret: The prompt box runs a whole hour ahead. The prompter sells racing results from it.
  - name: Clipping Circus
    text: Acrobats dive through one another and come out with the wrong limbs. The **ringmaster** is counting legs and has one over.
    play: Join the pyramid and roll for a good rating. A miss is a mark of corruption and an arm swap.
    secret: The spare leg belongs to a magistrate, who must never be known to have come.
  - name: Dummy’s Turn
    text: A fault has swapped a ventriloquist with her **dummy**. The act is much improved, and she is blinking for help from its knee.
    play: Roll to swap them back for her favour, or take two hyres from the dummy to leave it alone.
    secret: This is the second swap. The one on the knee was the dummy to begin with.
  - name: High Kick Corner
    text: One **dancer** has been duplicating with every kick. The line is out of the theatre and halfway across the square.
    play: Link on and be carried to the next stop. Roll to let go, or take a mark of corruption.
    secret: She stops when the number ends. Her agent, who is paid per dancer, has pocketed the last page.

everling/location/interaction-noble:
  - name: Croquet Tribunal
    text: One **stroke** of croquet is played each morning, and the rest of the day goes on appeals.
    play: Take the stroke for two hyres, or appear as a witness and have a peer owe you a favour.
    secret: The rules, read closely, give the district to whoever hits the peg. A flamingo knows this.
  - name: Gracious Losers’ Club
    text: Etiquette forbids beating a superior at **cards**, and the highest-ranking member is dreadful. Experts sweat to stay behind her.
    play: Sit in and roll to lose believably, for a good rating. Winning pays three hyres and a ban.
    secret: She is a master, and has been playing to lose for years to see how low they can go.
  - name: Tag Court
    text: Guests in court dress pursue one another at a walk. Nobody may be tagged without an **introduction** and three days’ notice.
    play: Serve a notice for a hyre’s pay. Its recipient must drop everything and flee, sedately.
    secret: A marquis has been It for nine years, as nobody will admit to knowing him. He pays well for a hello.
  - name: Tally-Ho Lodge
    text: Riders in spotless coats chase a **fox** along a route agreed with its solicitor. The fox is late.
    play: Be the fox for two hyres’ pay, with right of way through any property in the district.
    secret: The fox is in the clubhouse in a red coat, and has been elected to the committee.

everling/location/interaction-weird:
  - name: Level Nine (Draft)
    text: Daredevils play a game that its makers abandoned. The **bridge** is a note saying “bridge here”, and the monsters are grey cones.
    play: Roll to cross for a box marked GOOD ITEM (+1, once). A miss is a mark of corruption.
    secret: Any note written in the same pencil works as well as the real thing. The pencil is under a cone.
  - name: Kill Screen Arcade
    text: An old **cabinet** has been played past its last level, and the maze has spread over the floor. Half of it is alphabet.
    play: Run the maze (roll) for three hyres. A miss is a mark of corruption.
    secret: The player has not looked up in four years. It all goes back in the box if someone says “tea”.
  - name: Elastic Racetrack
    text: Lag keeps snapping the **racers** back to where they were. One has won three times and is now approaching the start.
    play: Race for a hyre and roll. On doubles you finish before you began and get back today’s spent hyres.
    secret: The bookmaker stands in a spot that runs five seconds early. It has room for one more foot.
  - name: Player Two Pavilion
    text: An unplugged **controller** lies on a plinth. Whenever someone picks it up, a ghost somewhere in the crowd starts jumping.
    play: Take a mark of corruption to steer a random bystander for a minute. Roll to choose which.
    secret: A second cable leads to the attendant’s mother, who has been playing him for years.

everling/location/philosophy-noble:
  - name: Settled Questions Club
    text: Fellows in ermine guard a **cabinet** of matters that may no longer be discussed. The meaning of life is in the second drawer.
    play: Pay three hyres to have an argument declared settled, in your favour, until midnight.
    secret: The drawers hold only the minutes, which show that each was settled by wanting lunch.
  - name: Seniority Observatory
    text: Findings here are true in order of the finder’s rank. A junior stands by the **telescope**, waiting for a dean to discover her comet.
    play: Steer a dean to the eyepiece (roll) for her favour, or sell him the comet for two hyres.
    secret: The comet is the lamp of a submarine, and it has been getting nearer all week.
  - name: Standard Chair Bureau
    text: Under a glass dome stands the **ideal chair**. Inspectors compare all other chairs with it and issue fines.
    play: Have any belonging certified ideal for two hyres. All others of its kind must then give way.
    secret: It wobbles. The folded paper under one leg is the director’s proof that it cannot.
  - name: Veil of Ignorance Ball
    text: Masked guests draft tomorrow’s **by-laws** without knowing what rank they will be dealt at the unmasking.
    play: Enter for two hyres, propose a rule, then roll for your rank. On a miss it applies to you.
    secret: The countess can see under her mask, which is why there are so many rules in favour of countesses.

everling/location/philosophy-weird:
  - name: Division by Zero
    text: A laboratory did it, and the **result** is in the middle of the floor with cones round it. Staff are feeding it smaller numbers.
    play: Drop in a bad rating to make it undefined. Roll, or be splashed with a mark of corruption.
    secret: A research student fell in. She is now equal to everybody, and can answer their texts.
  - name: Schrödinger’s Cattery
    text: Rows of sealed **boxes** both do and do not contain cats. The uncertainty has spread to the receptionist.
    play: Board in a box for a mark of corruption and be in two places for an hour, until someone checks on one.
    secret: One box is definitely purring, in real sound. The director will pay anything to keep it shut.
  - name: Counterexample Zoo
    text: Things that were proved impossible turn up here in cages. The **square circle** has got out again and is rolling about, in jolts.
    play: Roll to catch it, for two hyres. Looking at it too closely costs a mark of corruption.
    secret: "A new cage bears a visitor’s ID and the proof: nobody so unlucky could get this far."
  - name: Solipsist’s Corner
    text: A thinker doubts things so rigorously that they stop loading. Her **armchair** stands in a widening patch of nothing.
    play: Pay a hyre and she doubts any obstacle. Roll to exist, or take a mark of corruption.
    secret: She has never managed to doubt her mother, who lives two streets away and could stop this at once.
