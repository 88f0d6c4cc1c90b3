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
  - salt carters of the dry lakes
  - ferry crews waiting for the tide
  - widows of the upland tea gardens
  - night nurses in the fever hospitals
  - beekeepers who follow the clover north
  - apprentices locked out after curfew
  - toll collectors on little-used passes
  - pearl divers too old to go down
  - eel farmers of the stilt villages
  - junior clerks of the imperial census
  - reindeer herders at the spring parting
  - bakers waiting for the first rise
  - professional mourners on their days off
  - children posted to scare birds from the millet
  - well diggers of the southern plateau
  - judges of the travelling marsh courts
  - roof thatchers and their in-laws
  - caravan cooks of the incense road
  - descendants of one shipwrecked orchestra
  - miners’ families at the pithead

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
  - text: a thin brass plate
    origin: Market scales had brass pans. Traders rang them to show that no wax was stuck beneath, and the honest ones grew showy about it.
  - text: a ribbon of starched silk
    origin: Dyers dried their ribbons taut between posts. A batch dipped in rice water by mistake kept the district awake for three nights.
  - text: a ladder of hardwood slats
    origin: A footbridge was repaired over many years with whatever timber came to hand. People began crossing it out of their way.
  - text: a bundle of porcupine quills
    origin: Tailors kept quills upright in a block, for use as pins. The block was moved out of the reach of children, for the sake of peace.
  - text: a discarded saw blade
    origin: Two sawyers each refused to let go of a bent saw. The sound it made ended the quarrel.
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
  - text: a hollow iron ring
    origin: Wheelwrights tried hollow tyres to save on iron. The carts were useless under load and could be heard for two miles.

instrument/trigger:
  - text: a rosined wheel, turned by a crank
    origin: Knife grinders went from door to door with a wheel. When trade was slow they held other things against it.
  - text: a pair of felted hammers
    origin: Nutcracking mallets were wrapped in felt after a law against noise on rest days. They ceased to crack nuts, and another use was found.
  - text: a puff from an elbow bellows
    origin: Cooks strapped the bellows under one arm to keep both hands free. Whatever hung near the hearth got the draught too.
  - text: a trickle of dry sand
    origin: Speeches in court were timed with a sand hopper. A bored usher tried placing different objects underneath.
  - text: a thimble worn on the thumb
    origin: Seamstresses forbidden to talk at work tapped out their gossip. The code is lost, but some tunes are known to be libellous.
  - text: a slow drip of water
    origin: The first players lived under bad roofs and put out whatever they had to catch the leaks. Some later declined repairs.
  - text: a bow strung with nettle fibre
    origin: The bow was a fire-lighting tool. In one very wet year it produced no fire at all, and a good deal of music.
  - text: a treadle and a small wooden beak
    origin: A toy hen that pecked was fixed to the loom treadle to amuse the weaver’s baby. It was set down too near the shelf.
  - text: the player’s breath, through a long straw
    origin: Beer was drunk from a common pot through straws. It was rude to blow, so everybody knew what happened if one did.
  - text: a spinning top
    origin: Gamblers spun tops to settle debts. The tops wandered into things, and side bets were taken on the noise.
  - text: a wet fingertip
    origin: Guests at state dinners could not ask for more, and fidgeted with damp fingers until noticed. Servants ranked them by tone.
  - text: a whisk of goose quills
    origin: Temple sweepers were the only people allowed to touch the offerings. The dusting grew longer and began to draw a congregation.
  - text: a handful of dried peas on threads
    origin: Fly curtains were strung with peas. Shopkeepers hung things behind them so as to hear a customer come in.
  - text: a pegged barrel that trips a lever
    origin: Millers fitted a pegged barrel to shake grain from the hopper. As pegs broke off, each mill acquired a rhythm of its own.
  - text: a swinging lead weight
    origin: A mason left a plumb line hanging during a small earthquake. The town had warning, and has kept one swinging since.
  - text: a knotted cord, drawn through the fist
    origin: Tax was recorded in knots. Collectors ran the cord over an edge to count by ear, and the largest debts made the best dances.

instrument/control:
  - text: a sliding clamp
    origin: The clamp is that of a market steelyard. Traders could already find any notch on it without looking down.
  - text: a row of bone keys
    origin: Counting houses used keyed tally machines. When the currency collapsed, there were many spare keys and many idle fingers.
  - text: a knee lever
    origin: Cobblers, whose hands and mouths were always full, worked their vices by knee. They were the first to play and eat at once.
  - text: a cup of water, raised and lowered
    origin: Washers-up have always known that things change their note as they go under. It took a kitchen strike for anyone to write it down.
  - text: lumps of warm beeswax
    origin: Wax was the usual cure for a rattle. A lazy repairer, moving one lump from job to job, found that it only altered the tune.
  - text: a twisting peg
    origin: The peg was made for tightening tent ropes. In a gale, a whole camp could be brought into agreement.
  - text: the heel of a bare foot
    origin: An early player tried to stifle the noise with one foot when the landlord knocked. It merely went up a third.
  - text: a set of hanging stones
    origin: Weavers tension their threads with stones. Old loom weights are still preferred, and each note is named after a kind of cloth.
  - text: a strap held in the teeth
    origin: Riders took the reins in their teeth when they needed both hands. Good players are known by their necks.
  - text: a rolling glass marble
    origin: A child lost a marble inside an early example. Her father, tilting it about to get the thing out, played the first known melody.
  - text: a rack of little shutters
    origin: The shutters are copied from dovecote doors, which were worked from the ground by strings. Low notes are still called “fat birds”.
  - text: a leather pad under the forearm
    origin: Scribes wore a pad to lean on. One fell asleep while playing and slid through two octaves.
  - text: a fan of wooden wedges
    origin: Innkeepers carried graded wedges for unsteady tables. They would try them under anything.
  - text: a candle that warms one side
    origin: Early examples went out of tune near the fire. After a century of complaints, someone began doing it on purpose.
  - text: a loop of cord worked by a second player
    origin: The figures come from cat’s cradle, which courting couples were allowed to play unwatched. Pieces tend to be long.
  - text: a wheel of unequal cams
    origin: The wheel was cut for a clock by an apprentice who could not divide. It was too expensive to throw away.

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
    origin: Players stood for hours in the rain, watching animals. They wanted something to lean on and would not carry two things.
  - text: a flat case that opens like a book
    origin: Pupils practised during lessons, behind a raised cover. A dull title is still lettered on the spine.
  - text: a cradle on rockers
    origin: The only free hour for playing was the baby’s bedtime. Concert models keep a space for the baby.
  - text: a wide hat with a hanging frame
    origin: Players waded to work and had to keep it dry. They still bow from the knees.
  - text: a small boat, upside down
    origin: Fishing families played under their upturned hulls in winter. Inland makers, who have never seen the sea, faithfully tar the keel.
  - text: a ring passed from hand to hand
    origin: Nobody was allowed more than one verse at the fireside. It has no front, so that no one can be said to have it the right way round.
  - text: a narrow case worn inside the sleeve
    origin: It was played outdoors in bitter cold, with the hands tucked away. It remains bad form to be seen moving.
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

instrument/scale:
  - text: three tones
    origin: They are the calls for “come home”, “stay there” and “bring a bucket”. Composers must take care what they appear to be saying.
  - text: four tones and a knock
    origin: The first example had five tones, and one broke. Every copy since has reproduced the fault.
  - text: five tones
    origin: Five bells hung at the five town gates. A tune was at first a way of giving directions.
  - text: six tones, evenly spaced
    origin: Makers measured with the standard barley scoop, which came in six sizes. Inspectors of weights may still stop a concert.
  - text: seven tones
    origin: Each day of the week had its own market cry. The seventh tone, being the rest day’s, is played as little as possible.
  - text: eight tones going up and six coming down
    origin: The scale was learned on a hill path, one note to each resting place. Fewer rests were needed on the way home.
  - text: nine tones, one of them never played
    origin: The ninth was reserved for announcing the return of an exiled queen. It is kept in tune.
  - text: twelve tones
    origin: Two valleys with six tones each were joined by a marriage. Neither family would give up a note.
  - text: thirteen tones
    origin: Herders gave one tone to each moon of the year, and remembered birthdays as chords.
  - text: nineteen tones
    origin: A guild charged for tuning by the note. The number rose steadily until the government stepped in.
  - text: twenty-two tones
    origin: A blind collector spent her life noting the calls of the marsh frogs. There proved to be twenty-two kinds, or twenty-one and a gate.
  - text: forty-three tones
    origin: A surveyor set out to copy every rise and fall of his late wife’s speaking voice. At forty-three he was satisfied.

instrument/voice:
  - It sounds like a goose being reasonable.
  - Low notes are felt in the seat some time before they are heard.
  - The tone is thin and sweet, and carries for a mile over water.
  - Visitors often mistake it for a kettle in another room.
  - Each note arrives with a small cough, which connoisseurs prize.
  - One alone sounds plaintive, and six together sound like a harbour.
  - It purrs when played softly and brays when pressed.
  - Its sound has been compared to rain falling on a tray of spoons.
  - Notes last so long that a player can leave the room and come back to them.
  - At its best it resembles an old woman laughing in a dairy.
  - The sound is so slight that listeners take turns to sit close.
  - A warm buzz surrounds the melody, as of bees in a church.
  - It has the dry, quick clatter of a goat crossing a roof.
  - Every phrase bends upward at the end, so that laments sound like enquiries.
  - New ones are shrill, and take about thirty years to calm down.
  - Dogs hear more of it than people do, and think less of it.
  - It groans like lake ice, with a clear chime on top.
  - From behind a wall it cannot be told from a man singing in his bath.
  - The note swells after it begins, like a cart coming round a corner.
  - In damp weather it drops to a pleasant, confiding mumble.

instrument/custom:
  - It is given its own seat at weddings, and a plate of food, which the player may then eat on its behalf.
  - Nobody may be arrested while playing. The longest recorded performance lasted four days.
  - A new one must spend a year in a busy kitchen before it is played in public.
  - It may never be sold. Owners lose them at cards, by arrangement, to people who happen to drop a purse.
  - When a player dies, it is left out of tune until someone in the family can bear it no longer.
  - Applause is thought insulting. A satisfied listener mends something in the player’s house.
  - Two must never be stored in one room, as they are believed to talk about their owners.
  - The first tune of the evening is played badly, so that the gods will lose interest.
  - Parties to a lawsuit must perform a duet before the hearing. Most cases are settled in rehearsal.
  - Pupils pay for lessons in firewood, and are finished when the teacher says that the house is warm enough.
  - It is not played between sowing and first shoots, in case the seed comes up early to listen.
  - Anyone who steps over one must apologise to it by name and step back again.
  - Lending it overnight is a proposal of marriage. Repairers work strictly by daylight.
  - Each owner scratches one piece of advice inside. It can be read only when the instrument is broken.
  - The youngest person present chooses the last tune, and must be woken if necessary.
  - Bad news may be played on it, but never spoken in the same room. There are set tunes for most misfortunes.
  - Makers leave one part unpainted, and come back each year to discuss finishing it over dinner.
  - A stranger who can name the tune is owed a bed for the night. Villages short of beds compose constantly.
  - Rulers are forbidden to learn it, following a reign in which nobody dared say anything.
  - On the shortest day, all players swap instruments and complain about them until dawn.

instrument/hook:
  - The museum’s example is a copy. The curator sold the original to mend the roof, and needs it stolen back before its maker visits on Friday.
  - A border treaty holds for as long as one is played each midsummer. The last player is ninety, lives across the mountains and is sulking.
  - One has come up in a fishing net, dry and in tune. It bears the name of a ferry that is due to sail next week.
  - A bank vault opens to a tune on one particular instrument, which has just been given to a school.
  - Two villages each own half of the oldest example. A collector will pay for the whole, and each village is hiring burglars.
  - A prisoner plays one at her window every dusk, with the same six mistakes. Her lawyer will pay anyone who can work out the message.
  - Customs officers have seized forty, all too heavy. The band that was carrying them swears innocence and has a royal wedding to play tomorrow.
  - Only one tune keeps the bears from the orchards. The instrument is broken, the fruit is ripe, and the spare part is in the orchard.
  - A dying maker wants her first, worst instrument found and burnt. It is now the holy relic of a well-armed monastery.
  - An heir must play one in public by the new moon or lose the estate. He is hiring a teacher, or failing that, a small person to hide nearby.
  - The pattern on an old example is a map of the wells across the desert. A restorer starts sanding it in the morning.
  - A general has ordered every one in the province handed in, since they carry signals. A school needs twelve smuggled out, with the pupils.
  - Somebody is playing one down a mine that was sealed ten years ago, and has started taking requests.
  - A pawnbroker has sold a champion’s instrument two days before the contest. The buyer is on a barge and is using it as a plant stand.
  - The court’s player has vanished, leaving a note tucked inside the instrument. To reach it, someone must take apart a national treasure.
  - A child has built one from rubbish that outplays the guild’s finest. The guild is sending an offer and an arsonist, by separate roads.
