# Museum labels for an invented instrument. Sounder, trigger, control, shape and scale have text and origin, and combine freely.
# No slots. Lead-ins: “It is set off by ” (trigger), “Pitch is changed with ” (control), “It is built as ” (shape).

instrument/name:
  - ombrelune
  - takkavor
  - zhurmel
  - pellimba
  - dravolin
  - huolo
  - kessimbal
  - norrowick
  - ulumbeq
  - tirrilay
  - bandoska
  - quenneth
  - mbolowe
  - sarrazhin
  - yattako
  - glomhorn
  - ishkadil
  - vevvery
  - oddomar
  - chalumbra
  - rukkatu
  - fennigar
  - jolokai
  - wirrawen
  - dundurel
  - aqsilat
  - brontelle
  - nyemvu
  - skirrock
  - tolomandry
  - eshkeli
  - paovane
  - gudrumel
  - lilliwak
  - xomatl
  - hathrang
  - corvolette
  - mirrimbo
  - ozhuun
  - thessaphone

instrument/people:
  - lock-keepers of a canal that was never filled
  - ferry crews waiting for the tide
  - widows of the upland tea gardens
  - night nurses in the fever hospitals
  - beekeepers who follow the clover north
  - apprentices locked out after curfew
  - toll collectors on little-used passes
  - pearl divers too old to go down
  - the losing side in a forgotten civil war
  - junior clerks of the imperial census
  - reindeer herders at the spring parting
  - bakers waiting for the first rise
  - professional mourners on their days off
  - children posted to scare birds from the millet
  - well diggers of the southern plateau
  - judges of the travelling marsh courts
  - debt collectors, outside the debtor’s door
  - caravan cooks of the incense road
  - descendants of one shipwrecked orchestra
  - smugglers’ wives, whenever the coast is clear
  - monks excused from singing
  - snowed-in keepers of the mountain post
  - royal tasters, while they wait to see
  - tooth-pullers’ assistants, to cover the noise
  - camel doctors of the northern fairs
  - people queuing for the court of appeal

instrument/sounder:
  - text: a row of bronze tongues
    origin: Wool combs were once cast in bronze. Carders noticed that a comb with broken teeth could be known across the village by its tune.
  - text: a length of waxed fishing line
    origin: Anglers tied night lines to the bedpost so that a bite would wake them. In time they could tell the weight of the fish from the note.
  - text: a stretched eel skin
    origin: Eel skin served for window panes before glass. Houses on the windy side of the street were let more cheaply.
  - text: a set of slate leaves
    origin: Roofers test each slate for cracks by its ring. One laid her rejects out in order during a long dispute over pay.
  - text: a split cane reed
    origin: Irrigation pipes were made of cane, and a split one squealed. Farmers began splitting them on purpose to hear who was taking water.
  - text: a nest of glass bowls
    origin: Apothecaries carried their measuring bowls stacked inside one another. On cobbled streets, customers could hear them coming.
  - text: a coiled steel spring
    origin: The spring comes from an early mousetrap. It caught very little, but its failures were much admired.
  - text: the air in a clay flask
    origin: Field workers left their empty flasks on a wall. The wind sounded them, and the overseer learned who had finished drinking first.
  - text: a string of worn coins
    origin: Moneychangers rang each coin to test it. When the old king’s money was called in, they kept back the ones with the best notes.
  - text: a ribbon of starched silk
    origin: Dyers dried their ribbons taut between posts. A batch dipped in rice water by mistake sang until it was cut down.
  - text: a comb of bamboo splinters
    origin: Prisoners split a sliver from the bed for each month served. Those with long sentences had the better range.
  - text: a bundle of porcupine quills
    origin: Tailors kept quills upright in a block, for use as pins. The block was moved out of the reach of children, for the sake of peace.
  - text: a strip of tinned iron
    origin: A besieged town ate its way through the army’s tinned beef. By the ninth month it had no food and a considerable orchestra.
  - text: a twist of horsehair
    origin: Cheese was cut with horsehair on a frame. Dairy hands checked the tension by ear, and some took all morning over it.
  - text: a sheet of oiled paper
    origin: Oiled paper was tied over jam pots. A trapped bee demonstrated the principle.
  - text: a cluster of porcelain rods
    origin: Potters stood their wares on rods in the kiln. The spent rods were tipped down a bank, where neighbours gathered to hear it done.
  - text: a dried bladder of giant kelp
    origin: Kelp bladders were used as net floats. Stored in the rafters, they boomed whenever the door was shut.
  - text: a forked antler
    origin: Antler forks were used for lifting hot pans. A deaf cook, holding one in her teeth, knocked it and heard a note.
  - text: a chain of silver links
    origin: Travellers wore their savings as a chain, spending a link at a time. Innkeepers learned to judge a guest’s credit by its pitch.
  - text: a curl of cinnamon bark
    origin: Spice buyers flicked each quill to detect worm. One shipment rang so well that it was resold eleven times and never cooked with.
  - text: a disc of baked salt
    origin: Wages were paid in salt cakes, which the foreman hollowed out. The workers learned to tap them, and the first tune was a strike.
  - text: an ostrich eggshell
    origin: Travellers buried water in eggshells, and knocked to learn how much was left. High notes are still considered gloomy.
  - text: a wire from a fallen telegraph
    origin: The line to the capital was cut in a rising. The operator went on tapping it, and found that she preferred it without replies.
  - text: a row of dried gourd necks
    origin: A blight left only the necks of the gourds. The tax was payable in gourds, so they were presented with as much ceremony as possible.

instrument/trigger:
  - text: a rosined wheel, turned by a crank
    origin: Knife grinders went from door to door with a wheel. When trade was slow they held other things against it.
  - text: a pair of felted hammers
    origin: Nutcracking mallets were wrapped in felt after a law against noise on rest days. They ceased to crack nuts, and another use was found.
  - text: a puff from an elbow bellows
    origin: Cooks strapped the bellows under one arm to keep both hands free. Whatever hung near the hearth got the draught too.
  - text: a trickle of dry sand
    origin: Speeches in court were timed with a sand hopper. A bored usher tried placing different objects underneath.
  - text: a thimble worn on one finger
    origin: Seamstresses forbidden to talk at work tapped out their gossip. The code is lost, but some tunes are known to be libellous.
  - text: a clockwork flea
    origin: Fairground cheats used tin fleas when the real ones died. One got loose in a kitchen and was followed from shelf to shelf all evening.
  - text: a bow strung with nettle fibre
    origin: The bow was a fire-lighting tool. In one very wet year it produced no fire at all, and a good deal of music.
  - text: a small wooden hen that pecks
    origin: The hen was a toy, nodding on a weighted string to amuse a weaver’s baby. It was set down too near the shelf.
  - text: the player’s breath, through a long straw
    origin: Beer was drunk from a common pot through straws. It was rude to blow, so everybody knew what happened if one did.
  - text: a fan of stiff playing cards
    origin: When gambling was banned, the police took anyone holding cards without a reason. A reason was found within the week.
  - text: a wet fingertip
    origin: Guests at state dinners could not ask for more, and fidgeted with damp fingers until noticed. Servants ranked them by tone.
  - text: a whisk of goose quills
    origin: Temple sweepers were the only people allowed to touch the offerings. The dusting grew longer and began to draw a congregation.
  - text: a handful of dried peas on threads
    origin: Fly curtains were strung with peas. Shopkeepers hung things behind them so as to hear a customer come in.
  - text: a pegged barrel that trips a lever
    origin: Millers fitted a pegged barrel to shake grain from the hopper. As pegs broke off, each mill acquired a rhythm of its own.
  - text: a wooden spoon with a cork tip
    origin: Cooks rapped the pot to call the household in. A cork was added for a master with headaches, who then asked for it again.
  - text: a knotted cord, drawn through the fist
    origin: Tax was recorded in knots. Collectors ran the cord over an edge to count by ear, and the largest debts made the best dances.
  - text: a strip of sharkskin, drawn across
    origin: Joiners smoothed their work with sharkskin and were paid by the hour. Customers in the next room liked to hear it going on.
  - text: a bead on a twirled string
    origin: Pilgrims counted prayers by swinging a bead. In a crowded shrine it struck things, and the devout began to aim.
  - text: a flick from a whalebone stay
    origin: Corsets went out of fashion in a single spring. Forty thousand stays were left in one warehouse, with a bored watchman.
  - text: a squeeze from a rubber bulb
    origin: Doctors puffed powder into ears with it. The cure was useless, but patients came back for the note.

instrument/control:
  - text: a sliding clamp
    origin: The clamp is that of a market steelyard. Traders could already find any notch on it without looking down.
  - text: a row of bone keys
    origin: Counting houses used keyed tally machines. When the currency collapsed, there were many spare keys and many idle fingers.
  - text: a screw from an olive press
    origin: Pressers judged the last turn by the creak. They are said to have been the first to play a scale and get oil from it.
  - text: a cup of water, raised and lowered
    origin: Washers-up have always known that things change their note as they go under. It took a kitchen strike for anyone to write it down.
  - text: lumps of warm beeswax
    origin: Wax was the usual cure for a rattle. A lazy repairer, moving one lump from job to job, found that it only altered the tune.
  - text: a twisting peg
    origin: The peg was made for tightening tent ropes. In a gale, a whole camp could be brought into agreement.
  - text: a pinch from a clothes peg
    origin: An early player pegged it to stop the noise when the landlord knocked. It merely went up a third.
  - text: a set of hanging stones
    origin: Weavers tension their threads with stones. Old loom weights are still preferred, and each note is named after a kind of cloth.
  - text: a thumb ring on a taut cord
    origin: Archers kept their thumb rings after the peace, and could not stop pulling at things. The highest note is called “loose”.
  - text: a rolling glass marble
    origin: A child lost a marble inside an early example. Her father, tilting it about to get the thing out, was asked to do it again.
  - text: a rack of little shutters
    origin: The shutters are copied from dovecote doors, which were worked from the ground by strings. Low notes are still called “fat birds”.
  - text: a sliding lump of lodestone
    origin: Ships’ pilots were forbidden to bring their lodestones near the compass, and had to fidget with them somewhere else.
  - text: a fan of wooden wedges
    origin: Innkeepers carried graded wedges for unsteady tables. They would try them under anything.
  - text: a candle that warms one side
    origin: Early examples went out of tune near the fire. After a century of complaints, someone began doing it on purpose.
  - text: a loop of cord worked by a second player
    origin: The figures come from cat’s cradle, which courting couples were allowed to play unwatched. Pieces tend to be long.
  - text: a wheel of unequal cams
    origin: The wheel was cut for a clock by an apprentice who could not divide. It was too expensive to throw away.
  - text: a row of corks, pulled and replaced
    origin: A vintner’s widow could not leave a hole unstopped. Her pupils still sniff each cork before a performance.
  - text: a damp sponge on a stick
    origin: The note sank in wet weather, and audiences preferred it. The sponge was brought in during a drought.
  - text: a bag of shot, shifted about
    origin: Jockeys carried lead to make up their weight, and were expert in hiding it wherever it would make most difference.
  - text: a set of graded keys on a ring
    origin: A jailer pressed each of his keys against it in turn, to pass the night. The prisoners learned by ear which was theirs.

instrument/shape:
  - text: a yoke across the shoulders
    origin: It was played on the walk home from the well. The hooks for the buckets survive as ornament.
  - text: a low stool with the works beneath
    origin: Music was forbidden for forty years. Players learned to sit down on it quickly and talk about the weather.
  - text: a long box shared by two laps
    origin: It was played on the public coach, where it lay across a neighbour in any case. The neighbour was eventually given a part.
  - text: a crescent that fits round the belly
    origin: It was first played by expectant mothers, to settle the kicking. Other players wear a cushion to get the correct position.
  - text: a tall staff with a hooded top
    origin: It once went ahead of funerals, in all weathers, and had to be seen from the back. Lively pieces are played with the hood up.
  - text: a flat case that opens like a book
    origin: Pupils practised during lessons, behind a raised cover. A dull title is still lettered on the spine.
  - text: a cradle on rockers
    origin: The only free hour for playing was the baby’s bedtime. Concert models keep a space for the baby.
  - text: a chest with a false bottom
    origin: It crossed the border for years as a dowry. A layer of folded linen is still laid on top, and improves the tone.
  - text: a wheelbarrow with a lid
    origin: Street music was lawful only while moving. Soloists still walk in a slow circle, watching for the constable.
  - text: a beehive of plaited straw
    origin: Owners left it out in the fields, and wanted thieves to think twice. Performers wear a veil and avoid sudden movements.
  - text: a door, complete with frame
    origin: Instruments were taxed and doors were not. Players knock before beginning, and slam it to finish.
  - text: a backpack that faces behind
    origin: The leader of a file played to guide the rest through fog. Soloists still turn their backs on the audience.
  - text: a pair of saddlebags
    origin: It was played on muleback, half on either side. Seated players jog slightly, or the rhythm comes out wrong.
  - text: a tea table with a raised rim
    origin: Hosts were expected to play without ceasing to serve. A performance is judged partly on what is spilt.
  - text: a wedge that sits on a windowsill
    origin: Neighbours played across the street to each other during a long quarantine. Duets are still performed twelve feet apart.
  - text: a globe hung from a roof beam
    origin: Players lay in hammocks and reached up, until they dozed off. Few of the old pieces have endings.
  - text: a ladder with three rungs
    origin: It was played over garden walls, to people who were not allowed out. The top rung is kept for proposals.
  - text: a figure of a seated aunt
    origin: Young people could not meet without a chaperone. In poor light this one was accepted, and she covered the conversation.
  - text: a loaf, with a painted crust
    origin: It was carried to work in the dinner basket, against the rules. Old examples often have a bite mark.
  - text: a bench with one short leg
    origin: It stood outside an inn, where sitters rocked it in time. A level one was built once and nobody could keep the beat.

instrument/scale:
  - text: three tones
    origin: They are the calls for “come home”, “stay there” and “bring a bucket”. Composers must take care what they appear to be saying.
  - text: four tones and a knock
    origin: The first example had five tones, and one broke. Every copy since has reproduced the fault.
  - text: five tones
    origin: Five bells hung at the five town gates. A tune was at first a way of giving directions.
  - text: six tones, evenly spaced
    origin: Makers measured with the standard barley scoop, which came in six sizes. Inspectors of weights may still stop a concert.
  - text: seven tones, one of them borrowed
    origin: The seventh belongs to the next province, which lent it for a coronation. A small rent is still sent every spring.
  - text: eight tones going up and six coming down
    origin: The scale was learned on a hill path, one note to each resting place. Fewer rests were needed on the way home.
  - text: nine tones, one of them never played
    origin: The ninth was reserved for announcing the return of an exiled queen. It is kept in tune.
  - text: twelve tones
    origin: Two valleys with six tones each were joined by a marriage. Neither family would give up a note.
  - text: ten tones, named after debts
    origin: A tavern keeper who could not write sang each customer’s slate. The lowest note is a man called Osk, who never paid.
  - text: nineteen tones
    origin: A guild charged for tuning by the note. The number rose steadily until the government stepped in.
  - text: twenty-two tones
    origin: A blind collector spent her life noting the calls of the marsh frogs. There proved to be twenty-two kinds, or twenty-one and a gate.
  - text: forty-three tones
    origin: A surveyor set out to copy every rise and fall of his late wife’s speaking voice. At forty-three he was satisfied.
  - text: two tones, a long way apart
    origin: They began as “yes” and “no”, across a gorge. The great works of the repertoire are all negotiations.
  - text: eleven tones, none quite in tune
    origin: Perfect tuning was held to attract lightning. The one maker who disagreed is commemorated by a small crater.
  - text: fifteen tones by day and nine by night
    origin: Six notes were found to wake the governor. They are locked at dusk, and the key is left with a neighbour.
  - text: thirty-one tones
    origin: Each master was allowed to add one on retiring. The last few are very close together, and were added out of spite.

instrument/voice:
  - It sounds like a goose being reasonable.
  - The low notes bring worms to the surface, so anglers sit at the front.
  - The tone is sweet and slightly guilty, like a child who has gone quiet.
  - Visitors often mistake it for a kettle in another room.
  - Each note arrives with a small cough, which connoisseurs prize.
  - One alone sounds plaintive, and six together sound like a harbour.
  - It purrs when played softly and brays when pressed.
  - Its sound has been compared to rain falling on a tray of spoons.
  - Notes last so long that a player can leave the room and come back to them.
  - At its best it resembles an old woman laughing in a dairy.
  - It starts like a hinge and ends like a choir.
  - Its top note loosens lids, and is in demand at pickling time.
  - It has the dry, quick clatter of a goat crossing a roof.
  - Every phrase bends upward at the end, so that laments sound like enquiries.
  - Played well, it suggests a cow receiving good news.
  - Dogs hear more of it than people do, and think less of it.
  - It groans like lake ice, with a clear chime on top.
  - From behind a wall it cannot be told from a man singing in his bath.
  - The note swells after it begins, like a cart coming round a corner.
  - In damp weather it drops to a pleasant, confiding mumble.
  - It mutters between notes, and older examples finish your phrases.
  - Fast passages sound like a dresser falling downstairs in tune.
  - Cats leave at the first note and come back with other cats.
  - A long note sounds like a name being called from the far end of a beach.
  - It wheezes like a stout friend arriving with news.

instrument/custom:
  - It is given its own seat at weddings, and a plate of food, which the player may then eat on its behalf.
  - Nobody may be arrested while playing. The longest recorded performance lasted four days.
  - Its first owner’s debts pass with it. The finest examples can be had for nothing, and are not.
  - It may never be sold. Owners lose them at cards, by arrangement, to people who happen to drop a purse.
  - When a player dies, it is left out of tune until someone in the family can bear it no longer.
  - Applause is thought insulting. A satisfied listener mends something in the player’s house.
  - A wrong note must be repeated at once, twice, after which it is legally part of the tune.
  - The first tune of the evening is played badly, so that the gods will lose interest.
  - Parties to a lawsuit must perform a duet before the hearing. Most cases are settled in rehearsal.
  - Pupils pay for lessons in firewood, and are finished when the teacher says that the house is warm enough.
  - An apology is not binding unless accompanied on it. Good players know everything about everybody.
  - Anyone who steps over one must apologise to it by name and step back again.
  - Lending it overnight is a proposal of marriage. Repairers work strictly by daylight.
  - Each owner scratches one piece of advice inside. It can be read only when the instrument is broken.
  - The youngest person present chooses the last tune, and must be woken if necessary.
  - Bad news may be played on it, but never spoken in the same room. There are set tunes for most misfortunes.
  - Makers leave one part unpainted, and come back each year to discuss finishing it over dinner.
  - A stranger who can name the tune is owed a bed for the night. Villages short of beds compose constantly.
  - Rulers are forbidden to learn it, following a reign in which nobody dared say anything.
  - Whoever is playing has right of way, on any road. Carters keep a child who knows one tune.
  - Armies stop fighting while it is being tuned. One war has been in tuning for sixty years.
  - Listeners pay on the way out, according to how long they managed not to cry.
  - A guest who hears it played twice in one evening is expected to start looking for their coat.
  - It counts as half a witness in court. Two in agreement have hanged a man.
  - Each tune belongs to someone, and may be left in a will. The poor make do with scales.
  - A worn-out one is floated down the river. The town at the river’s mouth is famous for its repairs.

instrument/hook:
  - The museum’s example is a copy. The curator sold the original to mend the roof, and needs it stolen back before its maker visits on Friday.
  - A border treaty holds for as long as one is played each midsummer. The last player is ninety, lives across the mountains and is sulking.
  - A murdered judge’s instrument has been retuned to spell a name. It goes to auction tomorrow, and the tuner is booked for tonight.
  - A bank vault opens to a tune on one particular instrument, which has just been given to a school.
  - Two villages each own half of the oldest example. A collector will pay for the whole, and each village is hiring burglars.
  - A prisoner plays one at her window every dusk, with the same six mistakes. Her lawyer will pay for the message, and the trial is on Monday.
  - Customs officers have seized forty, all too heavy. The band that was carrying them swears innocence and has a royal wedding to play tomorrow.
  - Only one tune keeps the bears from the orchards. The instrument is broken, the fruit is ripe, and the spare part is in the orchard.
  - A dying maker wants her first, worst instrument found and burnt. It is now the holy relic of a well-armed monastery.
  - An heir must play one in public by the new moon or lose the estate. His sister has hired every teacher in the land and put them on an island.
  - The pattern on an old example is a map of the wells across the desert. A restorer starts sanding it in the morning.
  - A general has ordered every one in the province handed in, since they carry signals. A school needs twelve smuggled out, with the pupils.
  - One is being played down a mine that was sealed last week, with everyone counted out. The owner will pay well for the count to stay right.
  - A pawnbroker has sold a champion’s instrument two days before the contest. The buyer is on a barge and is using it as a plant stand.
  - The court’s player has vanished, leaving a note tucked inside the instrument. To reach it, someone must take apart a national treasure.
  - A child has built one from rubbish that outplays the guild’s finest. The guild is sending an offer and an arsonist, by separate roads.
  - A queen cannot sleep without it, and her player has been kidnapped. After four nights awake she has begun declaring wars.
  - The only tree that gives the right glue stands on a firing range. The makers need an escort and have a timetable, possibly last year’s.
  - A forger has made six of the lost masterpiece, and sold them to six warlords. All have been invited to play at the same wedding.
  - An old soldier wants the one he looted taken back to its village. The village has since built a good trade on its having gone to heaven.
  - A ferryman takes no fare but a tune he has never heard. Two hundred refugees are on the bank, and the band is down to its last three.
  - The museum’s example is ticking. The director wants it dealt with quietly, and without a scratch, before the school party at two.
  - A tune that starts avalanches has been printed in a book for beginners. Ninety copies are on a mule, two days up the pass.
  - A dead player’s ghost will leave the inn once someone finishes her last piece. The final page was used to line a hat, now on a bishop.
