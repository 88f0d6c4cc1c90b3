# Everling places by district character (name, text, play, secret), and touches: plain sentences
# printed after any place’s text to add one more character. No slots but dice.

everling/location/religious:
  - name: Death’s Waiting Room
    text: Worshippers sit under a **number board**, waiting to be called so that they can refuse to get up. It has said NOW SERVING 1 for years.
    play: Ignore your call while a hyre passes, and the room gives you a good rating.
    secret: "Ticket 1 is under a bench. Whoever hands it in is served at last: two hyres."
  - name: Toothache Minster
    text: The congregation crunches boiled sweets at a forty-foot **molar**, taking care to chew on the bad side.
    play: Pay a hyre for a holy toffee. Thrown, it cancels one stop’s Trouble, or one fight.
    secret: The cavity is a snug room where a former dentist grieves. A kind word earns his two hyres.
  - name: Shrine of the Last Bus
    text: The faithful stroll towards a **bus** as it pulls away, and make a point of not running. A convert is being held back by friends.
    play: "Saunter after it (roll) for a good rating. Run, and you catch it: one stop, and a bad rating."
    secret: The driver has never had a passenger, and gives a good rating for a thank-you.
  - name: Burglary’s Porch
    text: Worshippers leave their **valuables** on a step with the door wide open, and go off whistling. Nothing has ever been taken.
    play: Leave a hyre while a hyre passes, and the sexton doubles it. Theft is a bad rating from all.
    secret: The sexton steals the lot nightly and puts it back. He pays a lookout a hyre.
  - name: Old Age Skate Park
    text: Ghosts who died past ninety do handstands on a **half-pipe** shaped like Old Age’s bent back.
    play: Borrow a board for a hyre. Roll to wallie the nose, and a great-grandmother gives a good rating.
    secret: The champion died at thirty and has lied about it since. He pays a hyre to keep it quiet.
  - name: Candle-Out Chapel
    text: Each **candle** stands for a funeral that turned out to be premature. Their owners drop in to blow them out.
    play: Blow out your own for +1 to a roll today. Blow out another’s and its owner arrives, furious.
    secret: Each candle has its owner’s mortal name on the base. Mister 0FIR’s says Clive, and silence earns a hyre.
  - name: Obituary Corrections
    text: Robed clerks go through death notices with **red pencils**, changing every verb to the present tense.
    play: Proofread for an hour to earn a hyre, or pay one to improve your own notice, for a good rating.
    secret: A clerk has been adding medals to her friends’ notices, and will add one for anyone who finds out.
  - name: Flood’s Paddling Pool
    text: The god Flood, in bronze, stands ankle-deep in a **paddling pool**. The faithful point at the ocean overhead and ask if that is all.
    play: A hyre buys a blessed rubber duck, which takes your next mark of corruption.
    secret: The plug is real. Pulling it drains everyone present back to the previous stop.
  - name: Reaper’s Allotments
    text: Confiscated **scythes** are put to work trimming very small lawns. A deacon goes round with a ruler.
    play: "Mow a plot (roll) for a good rating, or pay a hyre for a scythe: +2 to one fight."
    secret: One scythe came from the Kolloseum and still deals a mark of corruption. Its lawn is all bald patches.
  - name: Hall of Better Last Words
    text: Ghosts take turns on a velvet **deathbed**, delivering the last words they thought of afterwards.
    play: Lie down and roll. A good line earns a good rating; a flop captions your avatar, for a bad rating.
    secret: The prompter has a book of what everybody really said. The star’s was “Is this wire live?”
  - name: Baldness Basilica
    text: Pilgrims with nine feet of **hair** toss it at a shining marble dome. Two have become plaited together and are due at different weddings.
    play: Part them (roll) and keep a braid, for +1 to a roll. A miss is a coarser avatar.
    secret: The archbishop’s is a wig, and the novice who combs it wants a better job.
  - name: Our Lady of Delays
    text: On a marble railway platform, the devout lounge before a **departures board**, loudly having nowhere to be.
    play: Give up a hyre to have one step of the clock put back an hour, with a note from the priest.
    secret: A train does come, once a day, and reaches the next stop in no time. Boarding is considered very weak.

everling/location/getaway:
  - name: Loose End
    text: A **thread** sticks out of the pavement. Ghosts take turns pulling it, and a bus shelter across the road is getting shorter.
    play: Roll to snip a length that swings you to the next stop. A miss unravels you to a coarser avatar.
    secret: The gap under the shelter is big enough to hide from one trouble in.
  - name: Honest Bo’s Doors
    text: Second-hand **doors** lean in rows, each still attached to wherever it came from. Bo is sitting against one that keeps rattling.
    play: "Pay a hyre and roll: a door opens on the next stop, or on a miss the previous one."
    secret: Behind the rattling door is Bo’s last customer, who would like a refund and an accomplice.
  - name: Won’t Fix Alley
    text: Closed **bug reports** drift here in heaps. Pickers in waders sort them into harmless, funny and useful.
    play: Rummage and roll. Success finds a free fold; a miss is a mark of corruption.
    secret: One report is still open. Any comment added to it goes straight to a maintainer’s bedside.
  - name: Insomniacs’ Club
    text: Members in dressing gowns practise staying awake through maintenance. A **coach** flicks the lights and watches who freezes.
    play: "Two hyres buy a lesson: stay awake through one hour that you lack."
    secret: The coach has managed it once, and saw a maintainer in slippers tuck everybody in.
  - name: Away Message Sands
    text: Ghosts lie on a grey beach beside **cardboard doubles**, which are answering their texts for them.
    play: Hire a double for a hyre. It sits through one trouble as you, agreeing to everything.
    secret: One double has become more popular than its owner, who wants it lost at sea.
  - name: Witness Protection Zoo
    text: Informers live here as **penguins** until the fuss dies down. One keeps asking the keeper for a lawyer.
    play: A suit costs a hyre, and skips one trouble. Roll at feeding time, or take a bad rating.
    secret: The keeper is the ghost they all informed on. He has grown fond of them.
  - name: Bottle Post
    text: At the very edge of the projection, ghosts spell out **letters** to the living by luring crabs into rows.
    play: Pay a hyre for a word past the censors. A trawler’s camera reads it, and the reply is +1 to a roll.
    secret: "One reply has hung unclaimed for a month: “Dad, where is the stopcock?” Dad, a crab lurer, pays a hyre."
  - name: Alibi Laundry
    text: Attendants feed **location logs** through a mangle and peg them out, clean, for collection.
    play: A hyre washes one bad rating out of your record. For two, it comes back good.
    secret: The lint trap holds a magistrate’s Tuesday, spent at a puppet show. He pays two hyres for it.
  - name: Recycle Bin Hotel
    text: Guests have themselves deleted for the weekend and lie in a **bin**, where no summons can reach. The porter’s sleeve keeps brushing EMPTY.
    play: A hyre books a bin. Your next trouble gives up; roll, or be restored with a coarser avatar.
    secret: Bin 9 has been due out for a year. Her husband pays the porter to forget.
  - name: Default Arms
    text: Every drinker in this pub wears the grey **starter avatar** and goes by Guest. Several are trying to find who they came with.
    play: Check in your looks and pay a hyre. Your next two bad ratings go to some other Guest.
    secret: The cloakroom tickets are in order of arrival. A very arched avatar is on the peg before yours.
  - name: Padlock Orchard
    text: Practice **locks** grow on trellises. Apprentice asterists squeeze them for ripeness while a gardener watches for officials.
    play: Roll to pick one. Inside is a pip good for a free fold; a miss is -1 to your next roll.
    secret: The prize marrow is a copy of the lock on Lifestock’s own staff entrance.
  - name: All’s Well Office
    text: The maintainers’ abandoned field hut has a wall of **warning lamps**, each painted green. Squatters keep the paint fresh.
    play: Paint while a hyre passes, and your next two troubles overlook you.
    secret: Scrape the big lamp and it reads AMBER LOW. The squatters have agreed not to discuss it.

everling/location/experiential:
  - name: Gallery of Mild Aches
    text: Visitors file through **booths** offering a stubbed toe, a stiff neck and pins and needles. Some come out in happy tears.
    play: A hyre buys a bottled sneeze, to be uncorked on a foe for +2 to one roll.
    secret: The donor of Bad Knee is in the queue, and pays two hyres to have it back.
  - name: Rain on a Tent
    text: Forty strangers lie under one **canvas**, pooling their hyres to afford the sound of drizzle. They are one short.
    play: Chip in the missing hyre and the tent gives you two good ratings.
    secret: "After the rain, the tape catches a Lifestock director: “Run them at half speed. Who would notice?”"
  - name: Backstage Picture House
    text: The audience can climb into the **screen** and follow the extras home. An usher is counting heads, and is two down.
    play: "Entry is a hyre. Roll to carry out a black and white prop: +2 to one roll."
    secret: The missing pair have opened a shop in the second reel and swap hyres one for one.
  - name: Museum of Draughts
    text: Each room has a **window** left open in a different year. Visitors hold up wet fingers, and a guard chases an escaped breeze.
    play: Corner the breeze (roll) and keep it. Let out, it slams a door on one trouble.
    secret: The guard let it go. It is from his own back bedroom, and he pays two hyres for it.
  - name: Dog’s-Eye Park
    text: Visitors borrow a spaniel’s senses at the gate. A retired judge has spent the morning on one **lamp post**.
    play: Rent the nose for a hyre and take +1 to every clue roll until it wears off at midnight.
    secret: The judge is working. The lamp post is where an asterist teleports in, and he wants a witness.
  - name: Sunday Afternoon
    text: It is always ten past three in this reconstructed **sitting room**, and nothing is on. Boredom lovers book weeks ahead.
    play: Sit without texting while a hyre passes to shed a mark of corruption.
    secret: Down the back of the sofa are a hyre and a remote control that pauses one trouble for good.
  - name: New Colour Pavilion
    text: A **colour** that living eyes cannot see is on show behind a curtain. Those leaving are arguing about what it goes with.
    play: Two hyres buy a look and a pen of it. Any ghost will give their clue to see it write.
    secret: Graffiti in the colour says “Apologise to any lock and it opens.” It is one free fold.
  - name: Spoiler Baths
    text: Bathers soak until they have forgotten the ending of their favourite film. An attendant skims **plot twists** off the water.
    play: "Once, pay a hyre for a jar of skimmings. It spoils one wrong place: cross that one off."
    secret: One twist in the net is from no film. It says that the attendant sells ratings for hyres.
  - name: Long Note Hall
    text: An **organ** has been holding one chord for six years, funded hour by hour. It is due to change today and the pews are packed.
    play: Give a hyre to keep it going and go on the donors’ roll, for a good rating.
    secret: The organist has lost page two, and will take suggestions from anybody discreet.
  - name: Other People’s Holidays
    text: Donated **slides** open into ten walkable seconds of somebody’s trip. A thumb blots out much of the sky.
    play: Step in for a hyre. Plot as long as you like, for +2 to your next roll.
    secret: One woman has been living in the slides to dodge a summons. She pays a hyre for a new beach.
  - name: Gravity Rooms
    text: Ghosts queue to be heavy. A **weighing machine** prints cards, and the regulars flop into armchairs again and again.
    play: A hyre buys an hour of weight, which gives +2 against one trouble.
    secret: The machine weighs data. Its cards show who is carrying an exploit or a stowaway.
  - name: Lost Tooth Arcade
    text: Ghosts feed **machines** for the feeling of a wobbly tooth. A bank manager has had the same one hanging by a thread all week.
    play: Pay a hyre and roll to work yours loose. Left under any cushion, it turns into two.
    secret: The fairy is an asterist with a forged mint, and needs somebody to carry the sack.

everling/location/performance:
  - name: Understudy Row
    text: Students sit along a wall, each learning to be a different popular ghost, just in case. A **call board** lists who is covered.
    play: Hire one for two hyres to play any celebrity for an hour. The walk alone is +2 to persuade.
    secret: One of the visitors is on the board. Their understudy is already rather better liked.
  - name: Mime’s Rest
    text: In a city with no sound, the mimes have lost their edge. They sit round an **invisible table**, plotting a comeback.
    play: Buy an invisible wall for a hyre. It stops one trouble, too polite to spoil the act.
    secret: They have saved up for one real scream and cannot agree who gets to do it.
  - name: Heckling School
    text: Pupils type abuse at a **practice comedian** while a tutor corrects their spelling.
    play: A hyre buys one guaranteed heckle, which stops one trouble dead and costs you a bad rating.
    secret: The practice comedian is a real ghost who thinks that this is a residency.
  - name: Benefactors’ Steps
    text: Hopefuls perform ten-second samples at any popular ghost who passes. A **juggler** needs one more backer by the hour.
    play: Roll to pitch an act of your own. Success wins two hyres; a miss wins detailed notes.
    secret: The shabby ghost sweeping the steps ranks ninth in the city and backs whoever lifts their feet.
  - name: Still Life Studios
    text: Art students draw a model who is pretending to be alive. The **tutor** keeps stopping her to say that she has forgotten to blink.
    play: Pose for an hour and roll to breathe convincingly. Success earns two hyres.
    secret: A student at the back draws people as their sorx looked, and has never been wrong.
  - name: Corpsing Ground
    text: Tragedians lie in **rows**, playing dead, while examiners go round with a feather and a rude limerick. One has not moved since May.
    play: Lie down with a straight face (roll) to earn two hyres. Making another laugh earns one.
    secret: The star pupil slipped out in May, leaving her costume. Her friends want it kept quiet.
  - name: Foley Yard
    text: A troupe has saved all month for one hour of sound. They are rehearsing in silence with **coconuts** and a tray of gravel.
    play: Donate a hyre and take away one canned noise. One trouble will go off to look.
    secret: Nobody in the troupe recalls what a horse sounds like, and each thinks that the others do.
  - name: Second Draft Café
    text: Playwrights leave abandoned **characters** at the tables. A butler with no third act is clearing cups.
    play: "Write one an ending (roll) and it gives +1 to a roll. On a miss it follows you, asking why: -1."
    secret: The detective in the corner is out of work, and gives +1 to a clue roll to be called “Inspector”.
  - name: Kerning Opera
    text: Divas deliver arias in **letters** twelve feet high. Stagehands with nets catch the ones that fall towards the stalls.
    play: Work a net for an hour and keep a capital. A text that starts with it has +2 to persuade.
    secret: The prima donna’s letters are typed by her dresser, who wants one night out front.
  - name: Elbow Academy
    text: Dancers are adding joints to their avatars. The **ballet mistress**, who has nineteen knees, is demonstrating a curtsey.
    play: A hyre fits extra joints until midnight, for +1 to a roll to get in, or to flee.
    secret: The top pupil has tied herself in a knot in the store cupboard and is too proud to text for help.
  - name: First Night Forever
    text: A **farce** has opened here every evening for nine years, as the director refuses to count any so far. The vicar has just walked out.
    play: Go on as the vicar and roll for a good rating. Either way, the trousers stay behind.
    secret: One of the set’s seven doors opens into a real flat, whose tenant gets the best reviews.
  - name: Statue Rank
    text: Living statues wait on **plinths** to be hired out to squares. A real statue has got in among them and is getting most of the work.
    play: Rent a plinth and grey paint for a hyre. Keep still, and one trouble passes you by.
    secret: "The statues sell what they see: a hyre, for +1 to a clue roll. Their agent is the pigeon."

everling/location/interaction:
  - name: Tutorial Meadow
    text: A huge **arrow** bobs over a small crate. Veterans come here to be congratulated on walking forwards.
    play: Finish the tutorial as a hyre passes and the arrow follows you, to point out one clue, with no roll.
    secret: Walking backwards from the start reaches the designers’ test room, and two hyres.
  - name: Pawn’s Union Hall
    text: The pieces of a giant **chess game** have downed tools over who gets sacrificed. Both kings are having to move themselves.
    play: Settle the strike (roll) for two good ratings, or cross the picket to earn a hyre and a bad one.
    secret: The two players left years ago. A bishop has been making up their moves.
  - name: Ready-or-Not Common
    text: A game of **hide-and-seek** has run here since the city opened. The seeker, in a deckchair, has found all but one.
    play: The first search is free, and wins on a roll of 9+. The pot holds two hyres.
    secret: The last hider is the deckchair, and would love to be found by someone who makes a fuss.
  - name: Inventory Row
    text: Adventurers kneel on the pavement, trying to fit a **halberd** into a satchel full of soup. Whatever will not go in is left in the road.
    play: "Repack a bag (roll) and keep the overflow: any one tool, good for +1 to a roll."
    secret: The quest item that they all need is the soup. The soup seller buys it back at night.
  - name: Lava Lounge
    text: The floor is lava. Members cross the room by **sofa**, and a waiter has been stranded on a footstool since breakfast.
    play: Roll to reach the waiter and earn a good rating. A miss burns you to a coarser avatar.
    secret: The lava is warm carpet. Cheats crawl about beneath the glow, collecting dropped hyres.
  - name: Side Quest Market
    text: Stallholders with **exclamation marks** over their heads compete to be helped. One has been releasing rats into her own cellar.
    play: Fetch ten of anything to earn a hyre, or pay one and have strangers do a ghost’s favour.
    secret: The man who wants ten cogs has received forty thousand, and is building a cog counter.
  - name: Berjuice Bend
    text: Hoverboard crews lean on the rail of a corkscrew **track**, jeering fondly at a rider who has turved up.
    play: Stake a hyre and roll to race. Success wins it back with a tip, worth +1 on any one roll.
    secret: The slowest rider loses on purpose, so that no friend of hers is ever ousted.
  - name: Dragon’s Tea Break
    text: A nine-headed **dragon** is on its break, doing a crossword. Challengers wait behind a rope, comparing swords.
    play: Cover its shift (roll) to earn two hyres. You get the heads; a miss is a mark of corruption.
    secret: Its glowing weak spot is a sticker, and gives +2 in any one fight.
  - name: Rematch Gardens
    text: Old rivals play **bowls** for the same disputed point, as they have every day since they died. Nobody will lend them a tape.
    play: Umpire the point to earn a hyre, a good rating from one side and a bad one from the other.
    secret: The groundskeeper moves the jack each night, because the pair have nobody else.
  - name: It Square
    text: Hundreds of ghosts stand well apart, watching one another. A **scoreboard** says that somebody here is It.
    play: Cross the square (roll) to win a hyre. Miss and you are It, with -1 to persuade until you pass it on.
    secret: It went home on Tuesday with nobody noticing, and is hurt.
  - name: Save Point Spa
    text: Bathers queue to touch a turning **crystal** before difficult conversations. A man is proposing for the ninth time.
    play: Pay two hyres to save. Once today you may take back a roll and everything you said with it.
    secret: His beloved has saved too, and is trying to get her refusal right.
  - name: Loser’s Podium
    text: Contestants strain to come last at **darts**, without being seen to try. Three judges are examining a suspicious wobble.
    play: Stake a hyre and roll. A miss wins two, and a sash worth +1 to persuade.
    secret: The champion is sincerely doing her best, and thinks that these are ordinary darts.

everling/location/philosophy:
  - name: Trolley Junction
    text: A **tram** bears down on five volunteers, who are reading magazines. Researchers with clipboards watch whoever is nearest the lever.
    play: Pull the lever or decline, then defend it (roll) for a good rating. Lying on the rails pays a hyre.
    secret: The siding runs on to the next stop. The driver takes anyone who asks what she thinks.
  - name: Theseus Boatyard
    text: Shipwrights replace a **boat** plank by plank while a second team builds another from the scrap. Both want the mooring.
    play: For two hyres they rebuild your avatar piece by piece, and you may disown one bad rating.
    secret: Out the back are whole avatars assembled from customers’ offcuts, to mend a coarser one.
  - name: Same Person Clinic
    text: Patients take a **questionnaire** to learn whether they are still their sorx. Results come on a badge, as a percentage.
    play: Pay a hyre and roll. On a miss you are certified a new person, and lose one bad rating.
    secret: The doctor scored 4 per cent, and has hidden her family’s letters in the filing cabinet.
  - name: Control Group Green
    text: Two hundred ghosts are having nothing done to them. A **supervisor** patrols the rope to keep interesting events out.
    play: Enrol for an hour to earn a hyre. As nothing may happen to you, skip your next trouble.
    secret: The experiment ended years ago. The other group now holds most of the top hundred ranks.
  - name: Citation Falls
    text: Footnotes pour over a **weir**, and scholars wade upstream in search of the original source.
    play: Pay a hyre to fish, and land a reference, worth +1 to a roll to persuade.
    secret: The source is a note on a napkin, beginning “I reckon”. The scholars pay two hyres to lose it.
  - name: Devil’s Advocates
    text: Barristers in clip-on **horns** wait at a counter to disagree with the public. One is denying that it is her turn.
    play: Pay a hyre to have your plan attacked. Admit its worst flaw, and you get +1 to a roll on it.
    secret: Every plan brought in is filed, with its flaw, in an unlocked cabinet.
  - name: Amber Institute
    text: Researchers crowd round a model of the **amber** that runs the city, trying to find which bit is them.
    play: "Give a hyre of thinking time and they will show you any ghost’s speck: +2 to roll for their clue."
    secret: There is a beetle in the real amber. Everybody computed near it is fond of rotting logs.
  - name: Marshmallow Institute
    text: Professors sit alone with one **marshmallow** each, promised a second if they wait. The study is in its twelfth year.
    play: Wait while a hyre passes, and get two. Tempting a professor (roll) pays one.
    secret: The assistant ate the second marshmallows in week one, and dare not open the door.
  - name: Zeno’s Walk
    text: Each **paving stone** is half as long as the last. A lecturer set out for the far end last spring and is very nearly there.
    play: Carry her post out to her (roll) for a good rating. On a miss, a hyre passes on the final inch.
    secret: The tortoise knows a way round the side, and anything stored at the far end is perfectly safe.
  - name: Cave Mouth Seminar
    text: Students chained to a bench watch **shadows** on a wall. Being projections themselves, they find it all a bit close to home.
    play: Pay a hyre to work the puppets. The class believes it all, and gives you two good ratings.
    secret: One shadow is cast by a real diver, who will carry a message ashore if it is mimed.
  - name: Last Word Arena
    text: A **debate** on whether ghosts can change their minds is in its eleventh year. Neither speaker has budged.
    play: Roll to sway either one. Success earns a good rating; a miss is quoted, for a bad one.
    secret: They convinced each other in year two, swapped avatars, and carried on.
  - name: Department of Fish
    text: Biologists follow one real **cod** about with a mobile lecture theatre. It keeps swimming through the dean.
    play: "Take a watch (roll) to earn a hyre, or follow the cod through the walls: a free fold."
    secret: They lost the cod in March. This is the fourth, and a student has the photographs to prove it.

everling/location/noble:
  - name: Precedence Gate
    text: Two dignitaries of almost equal rank have been saying “after you” at an **archway** since dawn. The queue is immaculate.
    play: Roll to contrive a dead heat and both give a good rating. Pushing past earns a bad rating.
    secret: Each knows that the other’s wig will not clear the arch.
  - name: Permit Crescent
    text: Thirty identical **counters** issue permits to approach the next counter. The clerks have beautiful cuffs.
    play: Queue while a hyre passes, and roll. Success gets a blank permit, to skip one trouble.
    secret: Nobody has ever reached counter 30. Its clerk is so lonely that he would sign anything.
  - name: Symmetry Gardens
    text: Whatever happens on the left of the **gravel path** must happen on the right. Spare ghosts wait to mirror those who come alone.
    play: Mirror a duke to earn a hyre, and see him beg his tailor for credit. Silence earns two.
    secret: One rose has no twin. The head gardener stands in front of it all day, and needs a break.
  - name: Top Hundred Club
    text: Members dine in order of Popularity at one long **table**. Each morning, the footmen tip somebody off the end.
    play: A hyre buys a seat as a member’s guest, and a good rating.
    secret: Number 101 lives in the cloakroom, and trades a member’s tie (+1 to persuade) for one good rating.
  - name: Miss Adeyemi’s Academy
    text: Debutants glide about with **books** on their heads, learning never to pass through the furniture.
    play: Two hyres buy a diploma, worth +1 to a roll to persuade, until you are seen to run.
    secret: The books are banned asterism manuals. The headmistress thinks it the last place anyone will look.
  - name: Apology Rooms
    text: Calligraphers compose regrets on cream card. A **tariff** on the wall runs from Slight Oversight to Abject.
    play: Two hyres buy an apology so handsome that its reader must withdraw a bad rating.
    secret: An Abject on the spike is for the visitors, from the clerk, who has just overcharged them a hyre.
  - name: Beige Parade
    text: Residents in matching avatars promenade in step. An inspector holds a **colour chart** against each and tuts.
    play: Be resprayed for a hyre and pass as a local. Any other shade is fined a hyre at the far end.
    secret: The chart has faded. By the master copy in the lodge, everyone here is in breach.
  - name: Semicolon Lawn
    text: Duellists stand back to back at dawn, which is laid on hourly. They turn and exchange **cutting remarks**, fully punctuated.
    play: Challenge anyone and roll. The loser gives the winner a good rating; refusal earns a bad rating.
    secret: The unbeaten champion’s remarks are written by her second, who sells one for a hyre (+1 to persuade).
  - name: By-Law Nursery
    text: Seedling **regulations** are raised under glass until they are strong enough to be planted out on signposts.
    play: Sponsor one for two hyres. Your rule, in ten words or fewer, outlaws any one trouble.
    secret: The compost heap is full of repealed rules, which still bind anyone they are handed to.
  - name: Our Excellency’s Chair
    text: An empty **throne** is kept warm in case RXLNC should call. Courtiers rehearse being surprised.
    play: Leave a petition and a hyre on the cushion. On a roll of 10+ you get a clue at once.
    secret: RXLNC calls most days, as the ghost who dusts, and rates well all who say hello.
  - name: College of Avatars
    text: Heralds measure applicants for **crests** and confiscate unearned wings. The bin by the door is flapping.
    play: Two hyres get you arched and titled, for +1 to persuade until midnight.
    secret: The bin is emptied only on Fridays. The wings still work, and head for their old owners.
  - name: Calling Card Exchange
    text: Footmen trade **cards** on a shouting floor, so that their employers need never meet. A run on a viscount has just begun.
    play: Buy in for a hyre and roll. Success gets a card worth +2 to persuade; a miss gets the viscount.
    secret: The viscount started it. He wants to be worthless for one quiet weekend.

everling/location/weird:
  - name: Missing Texture
    text: A whole street has come up in pink and black **squares**. The residents are holding a meeting to work out which lump is the fountain.
    play: Peel off a square, for a mark of corruption. It hides you from one trouble.
    secret: The lump chairing the meeting is the fountain. The real chairman is being sat on, and can text.
  - name: Low Detail Common
    text: Seen from afar, ghosts turn into **cardboard**. Here they stay that way up close, and a wind is getting up.
    play: Go flat, with a coarser avatar, and be blown to a neighbouring stop at once. Roll, or blow about as a hyre passes.
    secret: One cut-out is a wanted asterist, who pays two hyres to be carried off as scenery.
  - name: Uncle Hill
    text: A copying fault produces the same **uncle** every minute. Volunteers hand each one a cardigan and steer him to the exit.
    play: Take one along for a hyre. He vouches for you, at +1 to persuade, until midnight.
    secret: The original is at the bottom, standing on the switch. Nobody has asked him to move.
  - name: Bottomless Bus Stop
    text: Ghosts drop through a **gap** in the pavement and reappear from the sky. Regulars bring a book.
    play: Jump in and roll to grab two falling hyres. A miss lands you hard, for a mark of corruption.
    secret: Halfway down, for one second, a maintainer’s screen shows 9,000 alerts and a game of patience.
  - name: Outstretch Field
    text: Hundreds of ghosts stand frozen with their **arms** straight out. Neighbours hang washing on them.
    play: Roll to jog one awake and earn a good rating. On a miss you freeze too, while a hyre passes.
    secret: Half are shamming, for the gossip. Caught blinking, one buys silence with +1 to a clue roll.
  - name: Inside-Out House
    text: The **wallpaper** faces the street, and the whole rest of the city is technically indoors. The owner asks everyone to wipe their feet.
    play: Pay a hyre to go through the front door, and leave one bad rating behind there.
    secret: The tiny outdoors within has a real window on the surface, with weather.
  - name: Teeth Street
    text: When avatars fail to load, their **eyes and teeth** arrive here first. Several sets are bobbing about, trying to be friendly.
    play: Adopt a pair of eyes for a mark of corruption. Once, they scout a place and blink if it is right.
    secret: One famous smile has been here for weeks. Its owner has been passing off a very serious phase.
  - name: Overflow Well
    text: Whatever is dropped in the **well** comes back as its opposite. A ghost with a dreadful rank is being lowered by friends.
    play: Go down for a mark of corruption, and your bad ratings come up good, and your good ones bad.
    secret: A mark of corruption lowered in the bucket comes up clean. The keeper asks a hyre.
  - name: Dustcube Lanes
    text: A blind white **cube** roams the lanes, deleting whatever nobody has mentioned lately. Locals stand about, naming their furniture.
    play: Roll to snatch two forgotten hyres from its path. A miss is a mark of corruption.
    secret: It only moves things. Everything it ever took is shelved inside, with a quite contented postman.
  - name: Autocorrect Wharf
    text: Texts sent here come out wrong and then come true. The **harbourmaster** is up to her waist in ducks.
    play: Ask for any object and roll. On 8+ it gives +1 to a roll; if not, a letter changes.
    secret: A dictionary chained under the pier controls it all, and has room for one new word.
  - name: Two Houses
    text: A bakery and a chapel occupy the same **plot**, and take turns existing several times a second. The wedding is covered in flour.
    play: Roll to step in on the beat and skip one trouble. A miss splits you between both for a mark of corruption.
    secret: There is a third building, for one frame in a thousand. Its door is marked STAFF.
  - name: Default Pond
    text: Anything that the city cannot place turns up in this **pond**, at position zero. Today it is a bandstand, with the band still playing.
    play: Wade in and roll to find a hyre that you spent. A miss is a mark of corruption.
    secret: The heron is a maintainer’s forgotten avatar, and its feather is a free fold.

everling/location/personal:
  - name: Nan’s Kitchen
    text: A ghost has rebuilt her old **kitchen** down to the sticking drawer, and feeds anyone who slows down near the door.
    play: Have seconds while a hyre passes to shed a mark of corruption. Leaving early is a bad rating.
    secret: The drawer holds a letter that she dare not open. Her grandson has named the baby after her.
  - name: Kata Mansions
    text: Six hundred flats share one **front door**, stacked ana and kata. The postman has been on the mat all morning.
    play: Help sort the post (roll) to earn a hyre, or read it for +1 to a clue roll.
    secret: Flat 404 has no tenant and is on no list. The key is under the mat, slightly kata.
  - name: New Arrivals’ Landing
    text: Freshly scanned ghosts sit on their **welcome packs**, patting their pockets for keys. One keeps trying to cough.
    play: Show one round for an hour. They give two good ratings, and a hyre, not knowing its worth.
    secret: One arrival came for a routine check-up and is sure that her sorx is still in the car park.
  - name: Hyre-Share House
    text: Four flatmates with no hours in common run a household by **fridge notes**. They have never met, and the tone is worsening.
    play: Lend a hyre so that two of them overlap, and both give you a good rating.
    secret: The rudest notes are by the landlord, in the loft, who wants the house back.
  - name: Widow’s Balcony
    text: A ghost keeps a second **chair** ready for her husband, who is ninety-six and in maddeningly good health.
    play: Sit with her while a hyre passes and take +1 to clue rolls at the next stop. She misses nothing.
    secret: He has cancelled his scan. The notice came to a neighbour, who begs for help in breaking it.
  - name: Shed End
    text: Ghosts who could live in palaces have built a row of **sheds**. Each is sorting screws that will never be needed.
    play: Admire a shed convincingly and you may borrow any tool, for +1 to a roll. They will want it back.
    secret: The sheds join up at the back, where the owners are building a submarine.
  - name: Boundary Hedge
    text: Two neighbours with unlimited room indoors are at war over four inches of **privet**. Each has a surveyor and a flag.
    play: Carry an ultimatum to earn a hyre, or roll to make peace and earn a good rating.
    secret: A third ghost has fitted a nine-room flat into the four inches and lets the spare room.
  - name: Good Boy Court
    text: The lease forbids pets, so the tenants take turns being the **dog**. The rota is on the gate and today’s has not turned up.
    play: Be the dog for an hour. You get a good rating from each of two flats.
    secret: Past dogs have buried two hyres and the caretaker’s slipper under the geraniums.
  - name: Deathday Hall
    text: Neighbours are hanging bunting for a surprise tenth **deathday party**. The guest of honour is due and the cake has not loaded.
    play: Stall the guest for ten minutes (roll) to earn two hyres from thirty neighbours.
    secret: The guest knows, and is hiding on the stairs in the hope of meeting someone with an excuse.
  - name: Ancestors’ Stair
    text: Five generations of one family share a **staircase**, all with avatars aged twenty-five. Nobody can tell whom to obey.
    play: Pass as a cousin (roll) for a good rating. On a miss, a hyre passes in photograph albums.
    secret: The matriarch is no relation. She came to borrow a chair and it got out of hand.
  - name: Unrated Buildings
    text: The city’s least popular ghosts get only the hours nobody wants. Their **noticeboard** offers a lively programme at four in the morning.
    play: Give them an evening hyre, the first that most have seen, for two good ratings.
    secret: They have worked out that rating one another in a ring would put their caretaker in the top ten.
  - name: Moving Day Mews
    text: A tenant is dragging her entire **flat** down the street by its corner. It has wedged, with a visitor still inside.
    play: Lend a hyre for telekinesis and roll. Free it and her spare room removes a mark of corruption.
    secret: She moves every week to avoid one ex, who is the visitor.

everling/touch/religious:
  - Saying “goodbye” here is blasphemy, and costs a bad rating from all who see it.
  - A pail of rotten fruit stands by an idol of Death. A hit (roll) earns a good rating.
  - A hermit on a pillar trades +1 to a clue roll for news of the football.
  - A lay preacher pays a hyre for any really embarrassing account of a death.
  - Misfortune is mocked here, so the first missed roll draws applause and a reroll.
  - "This is sanctuary: thumb your nose (roll) and any trouble here must leave."
  - A novice dressed as Bad Luck trips visitors, and gives a hyre to any who laugh.
  - An oath sworn here “on my grave” is +1 to persuade; a lie is a bad rating.
  - A confessional takes bad ratings, one each, if the story is embarrassing enough.
  - A friar takes a mark of corruption off anyone who will carry his banner round the block.
  - A bell ringer with no sound pays a hyre to anyone who will run about texting BONG.
  - A stall sells curses on Drizzle. One costs a hyre, and sees off a trouble.
  - Two sects are arguing over which god is worst, and each pays a hyre for converts.
  - One heretic leaves flowers for Death here, and pays a hyre to have it kept quiet.

everling/touch/getaway:
  - A chalk star marks a spot where a fold needs no roll. It fits two, closely.
  - "A lookout sells warning of the next trouble for a hyre: skip it."
  - Crouching and spinning here skips to the next stop, for a mark of corruption.
  - A pawnbroker lends two hyres on an ID. Its owner is “Hey You” until it is repaid.
  - Regulars use false IDs, and any rating given here lands on a stranger.
  - A tout sells two hyres for one. Roll on spending them; a miss is a bad rating.
  - Mister 0FIR has an open tab here. Using it saves a hyre and earns a bad rating.
  - A barber shaves off one bad rating for two hyres, and keeps the clippings.
  - A trainee asterist offers a free fold, but needs three goes and encouragement.
  - One patch of scenery is only painted on, and hides you from one trouble.
  - When someone texts “weather”, everyone scatters. Whoever stays gets a bad rating.
  - "A loose paving stone hides two hyres and a note: “I am watching this stone.”"
  - A fugitive disguised as a litter bin pays a hyre to be carried elsewhere.
  - Pirates copy any gift for a hyre. The copy is misspelt, and works on a roll.

everling/touch/experiential:
  - "Smell is switched on here, and lies reek of toast: +1 to clue rolls."
  - A tour group takes the party for an exhibit, and rates a good pose (roll) well.
  - Background music follows the mood here, for +1 to any roll against trouble.
  - "For a hyre, a kiosk lends a bystander’s sharper eyes: +1 to a clue roll."
  - Everything here has a gallery label. Rewrite one (roll) for +1 to persuade.
  - A collector pays two hyres to record anyone doing a thing for the first time.
  - "A booth sells the feeling of having just had an idea: a hyre, for +2 to a roll."
  - A busker hands out déjà vu. Takers may ask one thing about the next stop.
  - A critic is savouring the view, and gives a bad rating to whoever blocks it.
  - Giving away the end of any story here is fined a hyre.
  - "An usherette’s torch costs a hyre to borrow: +2 to a clue roll."
  - For a hyre, a guide’s commentary on any ghost gives +1 on their clue.
  - A blindfolded taster announces where each visitor has been, unless paid a hyre.
  - A hyre in the public hammock, with real warmth, removes a mark of corruption.

everling/touch/performance:
  - A spotlight picks one visitor, who gets +1 to every roll here, and blushes.
  - Entrances are marked out of ten, and a nine or better earns a good rating.
  - A drama student copies one visitor all day, and will decoy one trouble.
  - A stunt double takes one ghost’s next mark of corruption for two hyres.
  - A chorus of three sums up the visitors’ plans for all comers until paid a hyre.
  - Requests made in rhyme get +1 to the roll; the locals rhyme back all the time.
  - "A sketch artist draws any missing ghost for a hyre: +1 to a clue roll."
  - Any quarrel here draws a ring of onlookers and a hat, worth two hyres.
  - "A costume hamper lends glamorous uniforms for a hyre: +2 to persuade, once."
  - "A claque of six will cheer anyone for a hyre: +1 to one roll."
  - A prompter gives +2 to one roll to persuade, in return for a good rating.
  - Half the bystanders are extras, and give +1 to a roll for a speaking part.
  - Anyone who shouts “Cut!” in capitals gets one reroll here, free.
  - A wardrobe mistress mends a coarser avatar free, but adds a ruff.

everling/touch/interaction:
  - Disputes here are settled by rock, paper, scissors, and the result is binding.
  - A gold hyre spins just out of reach. Roll to jump for it; the locals keep score.
  - A lost-property box holds one counter from every game. The top hat is worth a hyre.
  - A bookmaker will take a hyre at evens on whatever the visitors try next.
  - Locals answer only yes or no, and give each party twenty questions.
  - A checkpoint flag stands here. Touch it, and later pay a hyre to snap back.
  - A hoverboard course runs right through. Roll to hitch a lift as the pack goes by.
  - A crate marked with a star holds a hyre. Its owner is sick of people smashing it.
  - "A girl who began today with a pin swaps any gift for a better: +1 to a roll."
  - Doing anything here that nobody has done before wins a badge and a good rating.
  - Each visitor is handed a secret word, and wins a hyre by making a local type it.
  - A speedrunner saves the party a hyre of travel, if they speak to nobody here.
  - "Any price here may be rolled for: 8+ is free, and less pays double."
  - The local marbles champion takes on all comers (roll). Win or lose a hyre.

everling/touch/philosophy:
  - Any claim made here must be backed with a source, or withdrawn for a hyre.
  - A researcher pays a hyre to anyone who will do the same thing twice.
  - A sceptic denies that the visitors exist, and so lets them take her spare hyre.
  - Publicly changing your mind here earns a good rating, once a day.
  - A student asks “Why?” after every text. Five good answers win a hyre.
  - A cynic in a barrel gives a good rating to the first visitor to insult him well.
  - A stoic will take on anybody’s bad rating, and grumbles about it all day.
  - Prices here are waived for anyone who can disprove free will (roll).
  - "A technician will hold your luck constant for a hyre: the next roll is a 7."
  - A referee blows up for fallacies, and three in a day earn a bad rating.
  - Any request described as hypothetical gets +1 to the roll here.
  - A lab assistant is hunting an escaped paradox, and pays two hyres either way.
  - A student needs one more subject, and pays two hyres. Roll, or come out coarser.
  - A logician will trade any hyre she holds for a riddle that she has not met.

everling/touch/noble:
  - "By-law 12: the less popular party bows first. Guessing wrong costs a hyre."
  - Nobody here may text a stranger until introduced. A dowager does it for a hyre.
  - A ruined baron sells his bow for a hyre. Whoever he bows to gets +1 to persuade.
  - A valet brushes a mark of corruption off for a hyre, and tells his employer.
  - Any two ghosts standing in line are legally a queue, which trouble must join.
  - Running is forbidden, even in pursuit. Rolls to flee, at a stroll, get +1.
  - By-law 40 forbids noticing a scene, so the first bad rating here is void.
  - A lady’s lapdog outranks everyone here. Whoever carries it has +1 to persuade.
  - A gift may not be refused here, and must be repaid with a hyre or a bad rating.
  - A chaperone joins any two ghosts who talk alone, and can be lost for a hyre.
  - Whoever wears the warden’s sash has +2 to persuade. It lies unattended.
  - A footman announces each arrival’s rank, and adds a good rating for a hyre.
  - A new by-law is posted hourly. Whoever reports the first breach earns a hyre.
  - Bad news may be given here only as a compliment, on pain of a bad rating.

everling/touch/weird:
  - Gravity turns sideways on the hour. Roll to hold on, or drop a hyre.
  - A postbox delivers to an hour ago. One note, for a hyre, rerolls one miss.
  - Anything dropped here lands twice. The copy lasts a hyre and bites.
  - A hyre floats in a pool of static. Wading out to it is a mark of corruption.
  - Ghosts who bump into each other here swap heads until one pays a hyre.
  - A lamp post believes that it is a ghost, and rates well anyone who plays along.
  - Shadows here run a minute ahead. Watch yours for +1 to one roll.
  - Anyone who keeps still for a minute starts turning into a bench. Ask the benches.
  - A hole in the air is warm inside. Reach in (roll) to win two hyres, or be bitten.
  - A stray hand follows visitors about. Fed a hyre, it gives +2 to one roll.
  - A tap drips spare fingers. A handful gives +1 to a roll, and wanders off after.
  - Visitors shrink a little with each text. After twenty a fold needs no roll.
  - An error message roams here. Pressing OK gives a hyre and a mark of corruption.
  - Corruption is admired here, and each mark gives +1 to rolls here.

everling/touch/personal:
  - A retired spy lodges here, and gives +1 to a clue roll to all who stay for tea.
  - The tenant overhead gives a bad rating to anyone who texts in capitals.
  - A man’s living room overlaps this spot. He pays a hyre to whoever blocks the glare.
  - A landlady takes one visitor for a lodger who owes a hyre, and has a rolling pin.
  - Twins in the top flat share one ID, and pay a hyre to have it seen elsewhere.
  - A couple are rowing over who died first. Settle it (roll) for a good rating.
  - An old man who lives here gives a hyre to anyone who will lose to him at dominoes.
  - A flat nearby is empty until midnight. Whoever waters the fern skips a trouble.
  - A caretaker’s key is a free fold, for whoever finds his glasses (on his head).
  - A recluse lowers a basket with two hyres in it, and wants a description of outside.
  - One visitor’s old teacher lodges here, and gives a good rating after a test (roll).
  - A skip outside the flats holds a tool (+1 to a roll), under a sleeping tenant.
  - A spare avatar hangs on a washing line. It mends a coarser one, and will be missed.
  - A resident who has only this hour today gives a good rating for the day’s news.
  - A boy on a doorstep minds a bad rating for a hyre, and rents it out meanwhile.
  - A retired locksmith gives a free fold, if allowed to explain how.
  - A window cleaner lends his ladder for a hyre, for +2 to one roll.
  - A piano teacher gives a good rating to anyone who will sit through her pupil.
  - A widower has cooked for six again. Whoever sits down sheds a mark of corruption.
  - A tenant pays a hyre to have the next doorbell rung. Her ex pays two to know why.
  - An honesty box holds two hyres and some eggs. Four curtains are twitching.
  - A former judge on her balcony quashes a bad rating, if well argued (roll).
  - A man washing a car that cannot move gives a good rating to any who admire it.
  - Children have chalked a hopscotch. Adults who finish (roll) get a good rating.
  - "A midwife with no trade left is wonderful in a crisis: +1 to one roll here."
  - A house-sitter has lost the house, and pays two hyres to whoever looks strange.
  - A lodger practises fainting on the stairs, and diverts a trouble for a hyre.
  - A postwoman is behind on her round. Her spare cap is good for one free fold.
  - "A grandmother on a stool pinches cheeks, and can feel a lie: +1 to a clue roll."
  - A flat-warming has no guests. The first to come gets a good rating and a fern.
  - A man on a ladder has dropped his hyre, and is watching to see who picks it up.
  - A tailor working from home turns any avatar inside out for a hyre, to skip a trouble.
  - Someone’s father is directing the parking. Obeying him earns a good rating.
  - A pigeon fancier’s birds fetch the clue of any ghost already met, for a hyre.
  - A bore at a garden gate will detain any one trouble, once pointed at it.
  - A nurse off shift treats a mark of corruption, if nobody tells the neighbours.
  - A tenant is sawing her flat in half after a divorce, and pays a hyre for a hand.
  - Two sisters who do not speak pay a hyre to have an insult carried across the landing.
  - A bin marked NOT YOURS holds a maintainer’s jacket. It skips one trouble.
  - A retired burglar misses the work, and gives +1 to one roll for nothing.
  - A new tenant knows nobody, and gives a good rating for any introduction.
  - An allotment keeper presses a marrow on each visitor. Refusing is a bad rating.
  - A babysitter offers two hyres for ten minutes’ cover. The baby can teleport.
  - A diarist at a window notes all who pass. Praise her for +1 to a clue roll.
