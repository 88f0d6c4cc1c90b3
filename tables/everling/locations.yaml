# Everling places by district character (name, text, play, secret), and touches: plain sentences
# printed after any place’s text to add one more character. No slots but dice.

everling/location/religious:
  - name: Death’s Waiting Room
    text: Worshippers sit under a **number board**, waiting to be called so that they can refuse to get up. It has said NOW SERVING 1 for years.
    play: Take a ticket and ignore your call for a whole hyre, and the room gives you a good rating.
    secret: Ticket 1 is under a bench. Whoever hands it in is shown through to a maintainer.
  - name: Toothache Minster
    text: The congregation crunches boiled sweets at a forty-foot **molar**, taking care to chew on the bad side.
    play: Pay a hyre for a holy toffee. Whoever chews it cannot text for ten minutes.
    secret: The cavity is a snug room where a former dentist grieves and answers anything asked kindly.
  - name: Famine’s Table
    text: An **effigy** of Famine sits before an empty plate while ninety ghosts pass the dumplings round it, very slowly.
    play: Roll to clear twelve courses. Finish and gain Popularity; fail and stay spherical for a hyre.
    secret: A server keeps slipping the effigy bread. She has hidden ${1d4+1} late hyres in the rolls.
  - name: Ladder Walk
    text: Pilgrims stroll beneath three hundred **ladders**, smashing mirrors. A verger shoos black cats into their path.
    play: Walk the length without flinching (roll) and you may reroll your next miss.
    secret: One cat is a ghost in hiding, who has crossed everyone’s path and knows where they went.
  - name: Old Age Skate Park
    text: Ghosts who died past ninety do handstands on a **half-pipe** shaped like Old Age’s bent back.
    play: Borrow a board for a hyre. Roll to wallie the nose, and a great-grandmother owes you a favour.
    secret: The champion died at thirty and has lied about it since. He will teach anyone who keeps quiet.
  - name: Candle-Out Chapel
    text: Each **candle** stands for a funeral that turned out to be premature. Their owners drop in to blow them out.
    play: Blow out your own for +1 to a roll today. Blow out another’s and its owner arrives, furious.
    secret: Each candle has its owner’s mortal name on the base, including some very private celebrities.
  - name: Obituary Corrections
    text: Robed clerks go through death notices with **red pencils**, changing every verb to the present tense.
    play: Proofread for an hour to earn a hyre, or pay one to read any ghost’s notice.
    secret: A clerk has been adding medals to her friends’ notices, and will add one for anyone who finds out.
  - name: Flood’s Paddling Pool
    text: The god Flood, in bronze, stands ankle-deep in a **paddling pool**. The faithful point at the ocean overhead and ask if that is all.
    play: Bless a rubber duck for a hyre. It bobs along behind you and takes your next corruption.
    secret: The plug is real. Pulling it drains everyone present into the district below.
  - name: Reaper’s Allotments
    text: Confiscated **scythes** are put to work trimming very small lawns. A deacon goes round with a ruler.
    play: Mow a plot for a good rating, or leave a hyre as deposit and borrow a scythe.
    secret: One scythe came from the Kolloseum and still deals 1 corruption. Its lawn is all bald patches.
  - name: Hall of Better Last Words
    text: Ghosts take turns on a velvet **deathbed**, delivering the last words they thought of afterwards.
    play: Lie down and roll. A good line gains Popularity; a bad one captions your avatar until midnight.
    secret: The prompter has a book of what everybody really said, and lends it for a late hyre.
  - name: Plague’s Handshake
    text: A receiving line winds round a beaked **idol**. Everyone shakes hands, shares one cup and licks the handrail.
    play: Go down the line for a hyre. You have now dealt with everybody in it, and may ask for ratings.
    secret: Someone has put a real bug in the cup. Drinkers text in green, as does everyone they touch.
  - name: Our Lady of Delays
    text: On a marble railway platform, the devout lounge before a **departures board**, loudly having nowhere to be.
    play: Give up a hyre to have any one appointment put back an hour, with a note from the priest.
    secret: A train does come, once a day, and stops at every temple. Boarding is considered very weak.

everling/location/getaway:
  - name: Loose End
    text: A **thread** sticks out of the pavement. Ghosts take turns pulling it, and a bus shelter across the road is getting shorter.
    play: Roll to snip a length that will lower you one district. A miss unravels your legs for a hyre.
    secret: The gap under the shelter is big enough to hide four through maintenance.
  - name: Honest Bo’s Doors
    text: Second-hand **doors** lean in rows, each still attached to wherever it came from. Bo is sitting against one that keeps rattling.
    play: A hyre buys one trip to a random district. For three, Bo lets you read the labels.
    secret: Behind the rattling door is Bo’s last customer, who would like a refund and an accomplice.
  - name: Won’t Fix Alley
    text: Closed **bug reports** drift here in heaps. Pickers in waders sort them into harmless, funny and useful.
    play: Rummage for an hour and roll. Success finds a one-use teleport; a miss finds 1 corruption.
    secret: One report is still open. Any comment added to it goes straight to a maintainer’s bedside.
  - name: Insomniacs’ Club
    text: Members in dressing gowns practise staying awake through maintenance. A **coach** flicks the lights and watches who freezes.
    play: Two late hyres buy a lesson, good for five minutes of movement after 23:00.
    secret: The coach has managed it once, saw who tidies the city, and has drawn a picture.
  - name: Away Message Sands
    text: Ghosts lie on a grey beach beside **cardboard doubles**, which are answering their texts for them.
    play: Hire a double for a hyre. It attends one engagement as you and agrees to everything.
    secret: One double has become more popular than its owner, who wants it lost at sea.
  - name: Corner Seven
    text: Two walls fail to meet. A queue of ghosts shuffles backwards into the **crack**, each holding a bucket.
    play: Rent a bucket for a hyre and roll to pop through any one wall nearby. A miss wedges you halfway.
    secret: The bucket does nothing. The attendant makes nine hyres a day and would part with three.
  - name: Bottle Post
    text: At the very edge of the projection, ghosts spell out **letters** to the living by luring crabs into rows.
    play: Pay a hyre a word to get a message past the filters. It is read when a trawler’s camera next passes.
    secret: Replies come down on a weighted line. One has hung unclaimed for a month, marked URGENT.
  - name: Alibi Laundry
    text: Attendants feed **location logs** through a mangle and peg them out, clean, for collection.
    play: Two hyres wash one hour out of your record. For three, you were at a poetry reading.
    secret: The lint trap holds everything washed out this week, in scraps that can be pieced together.
  - name: Teaspoon Diggings
    text: Volunteers are digging to Moorwell with **teaspoons**. The ocean floor is real and the spoons are projected, but morale is excellent.
    play: Dig for a hyre and the committee will swear that you were here all day.
    secret: The treasurer found a working exit years ago and cannot bear to break up the group.
  - name: Default Arms
    text: Every drinker in this pub wears the grey **starter avatar** and goes by Guest. Several are trying to find who they came with.
    play: Check in your looks and pay a hyre. Nobody can identify or rate you until you collect them.
    secret: The cloakroom tickets are in order of arrival. A very arched avatar is on the peg before yours.
  - name: Padlock Orchard
    text: Practice **locks** grow on trellises. Apprentice asterists squeeze them for ripeness while a gardener watches for officials.
    play: Roll to pick one. Inside is a pip that opens any single door; a miss locks your hands for a hyre.
    secret: The prize marrow is a copy of the lock on Lifestock’s own staff entrance.
  - name: All’s Well Office
    text: The maintainers’ abandoned field hut has a wall of **warning lamps**, each painted green. Squatters keep the paint fresh.
    play: Do a shift with the brush for a hyre, and choose one alarm to go unnoticed today.
    secret: Scrape the big lamp and it reads AMBER LOW. The squatters have agreed not to discuss it.

everling/location/experiential:
  - name: Gallery of Mild Aches
    text: Visitors file through **booths** offering a stubbed toe, a stiff neck and pins and needles. Some come out in happy tears.
    play: A hyre buys a bottled sneeze, to be uncorked on anyone at a moment of your choosing.
    secret: The donor of Bad Knee wants it back, and will trade a benefactor’s seat for it.
  - name: Rain on a Tent
    text: Forty strangers lie under one **canvas**, pooling their hyres to afford the sound of drizzle. They are one short.
    play: Chip in the missing hyre and the whole tent owes you a small favour.
    secret: The recording runs on after the rain stops, into a private talk between two Lifestock directors.
  - name: Backstage Picture House
    text: The audience can climb into the **screen** and follow the extras home. An usher is counting heads, and is two down.
    play: Entry is a hyre. Roll to carry one prop out of the film; it stays black and white.
    secret: The missing pair have opened a shop in the second reel and sell unspent hyres cheaply.
  - name: Toast Museum
    text: A single **slice** is toasted on the hour, with full smell. Connoisseurs in the front row take notes on the browning.
    play: Pay a hyre to work the dial and roll. Perfection gains Popularity; smoke clears the building.
    secret: The curator has the city’s only file of butter and is waiting for someone worthy.
  - name: Dog’s-Eye Park
    text: Visitors borrow a spaniel’s senses at the gate. A retired judge has spent the morning on one **lamp post**.
    play: Rent the nose for a hyre and you can track any ghost who has passed through the district today.
    secret: The judge is working. The lamp post is where an asterist teleports in, and he wants a witness.
  - name: Sunday Afternoon
    text: It is always ten past three in this reconstructed **sitting room**, and nothing is on. Boredom lovers book weeks ahead.
    play: Sit through a whole hyre without texting to shed 1 corruption.
    secret: Down the back of the sofa are three hyres and a remote control that pauses one ghost for a minute.
  - name: New Colour Pavilion
    text: A **colour** that living eyes cannot see is on show behind a curtain. Those leaving are arguing about what it goes with.
    play: Two hyres buy a look and a pen of it. Only those who have looked can read what it writes.
    secret: The pavilion is covered in asterists’ notices, all written in the colour.
  - name: Spoiler Baths
    text: Bathers soak until they have forgotten the ending of their favourite film. An attendant skims **plot twists** off the water.
    play: Pay a hyre for a jar of skimmings. It ruins any show in the city for whoever opens it.
    secret: One twist in the net is from no film. It says who has been fixing the ratings locally.
  - name: Long Note Hall
    text: An **organ** has been holding one chord for six years, funded hour by hour. It is due to change today and the pews are packed.
    play: Give a hyre to keep it going and go on the donors’ roll, which opens doors among music lovers.
    secret: The organist has lost page two, and will take suggestions from anybody discreet.
  - name: Other People’s Holidays
    text: Donated **slides** open into ten walkable seconds of somebody’s trip. A thumb blots out much of the sky.
    play: Step in for a hyre. Ten seconds pass outside, however long you stay to plot.
    secret: One woman has been living in the slides to dodge a summons. She pays in hyres for a new beach.
  - name: Gravity Rooms
    text: Ghosts queue to be heavy. A **weighing machine** prints cards, and the regulars flop into armchairs again and again.
    play: A hyre buys an hour of weight, during which no telekinesis or steward can shift you.
    secret: The machine weighs data. Its cards show who is carrying an exploit or a stowaway.
  - name: Portrait Exchange
    text: The **frames** are empty until a visitor steps in to be looked at. Half the crowd is waiting for the other half to swap.
    play: Hang for an hour to earn a hyre and read every text sent in front of you.
    secret: One sitter has refused to swap for a month, and knows every affair in the district.

everling/location/performance:
  - name: Understudy Row
    text: Students sit along a wall, each learning to be a different popular ghost, just in case. A **call board** lists who is covered.
    play: Hire one for two hyres to play any celebrity for an hour. They know the walk and six remarks.
    secret: One of the visitors is on the board. Their understudy is already rather better liked.
  - name: Mime’s Rest
    text: In a city with no sound, the mimes have lost their edge. They sit round an **invisible table**, plotting a comeback.
    play: Buy an invisible wall for a hyre. It stops anyone who is too polite to spoil the act.
    secret: They have saved up for one real scream and cannot agree who gets to do it.
  - name: Heckling School
    text: Pupils type abuse at a **practice comedian** while a tutor corrects their spelling.
    play: A hyre buys one guaranteed heckle, which stops any speech dead and costs you a bad rating.
    secret: The practice comedian is a real ghost who thinks that this is a residency.
  - name: Benefactors’ Steps
    text: Hopefuls perform ten-second samples at any popular ghost who passes. A **juggler** needs one more backer by the hour.
    play: Roll to pitch an act of your own. Success wins a benefactor; a miss wins detailed notes.
    secret: The shabby ghost sweeping the steps ranks ninth in the city and backs whoever moves their feet.
  - name: Still Life Studios
    text: Art students draw a model who is pretending to be alive. The **tutor** keeps stopping her to say that she has forgotten to blink.
    play: Pose for an hour and roll to breathe convincingly. Success earns two hyres.
    secret: A student at the back draws people as their sorx looked, and has never been wrong.
  - name: Curtain Call Court
    text: This **stage** does only the bows. Casts from shows that never happened run on, hold hands and point at the orchestra.
    play: Pay a hyre to take a bow and keep the bouquet, which gets you past any stage door.
    secret: The cards in the bouquets are how two feuding directors conduct their romance.
  - name: Foley Yard
    text: A troupe has saved all month for one hour of sound. They are rehearsing in silence with **coconuts** and a tray of gravel.
    play: Donate a hyre and take away one canned noise. Everyone in a street will turn to look.
    secret: Nobody in the troupe recalls what a horse sounds like, and each thinks that the others do.
  - name: Second Draft Café
    text: Playwrights leave abandoned **characters** at the tables. A butler with no third act is clearing cups.
    play: Write one an ending (roll) and it serves you until midnight. A miss and it follows you, asking why.
    secret: The detective in the corner is based on a real local scandal and will name names.
  - name: Kerning Opera
    text: Divas deliver arias in **letters** twelve feet high. Stagehands with nets catch the ones that fall towards the stalls.
    play: Work a net for an hour and keep a capital. Use it to send one text that the whole district sees.
    secret: The prima donna’s letters are typed by her dresser, who wants one night out front.
  - name: Elbow Academy
    text: Dancers are adding joints to their avatars. The **ballet mistress**, who has nineteen knees, is demonstrating a curtsey.
    play: A hyre fits extra joints until midnight, for +1 to a roll to dance or squeeze through a gap.
    secret: The top pupil has tied herself in a knot in the store cupboard and is too proud to text for help.
  - name: First Night Forever
    text: A **farce** has opened here every evening for nine years, as the director refuses to count any so far. The vicar has just walked out.
    play: Go on as the vicar and roll. Success gains Popularity; either way, the trousers stay behind.
    secret: One of the set’s seven doors opens into a real flat, whose tenant gets the best reviews.
  - name: Statue Rank
    text: Living statues wait on **plinths** to be hired out to squares. A real statue has got in among them and is getting most of the work.
    play: Rent a plinth and grey paint for a hyre. While you keep still, nobody counts you as present.
    secret: The statues sell what they see on the job. Their agent is the pigeon.

everling/location/interaction:
  - name: Tutorial Meadow
    text: A huge **arrow** bobs over a small crate. Veterans come here to be congratulated on walking forwards.
    play: Spend a hyre finishing the tutorial and the arrow follows you, pointing at one thing you name.
    secret: Walking backwards from the start reaches the designers’ test room, with one of every prize.
  - name: Pawn’s Union Hall
    text: The pieces of a giant **chess game** have downed tools over who gets sacrificed. Both kings are having to move themselves.
    play: Settle the strike (roll) for eight good ratings, or work as a pawn for a hyre and one bad one.
    secret: The two players left years ago. A bishop has been making up their moves.
  - name: Ready-or-Not Common
    text: A game of **hide-and-seek** has run here since the city opened. The seeker, in a deckchair, has found all but one.
    play: The pot is ${2d6} hyres. Each search costs a hyre, which goes into the pot.
    secret: The last hider is the deckchair, and would love to be found by someone who makes a fuss.
  - name: Clawhaven
    text: Ghosts lounge among plush whales in a glass tank while their friends work the **crane**.
    play: A hyre buys one go (roll). Anyone you lift out is your teammate for an hour.
    secret: Tilted hard left, the claw reaches out of the tank and some way into the next street.
  - name: Lava Lounge
    text: The floor is lava. Members cross the room by **sofa**, and a waiter has been stranded on a footstool since breakfast.
    play: Roll to reach the waiter and earn a favour. Fall and you spend a hyre as a wisp of smoke.
    secret: The lava is warm carpet. Cheats crawl about beneath the glow, collecting dropped hyres.
  - name: Side Quest Market
    text: Stallholders with **exclamation marks** over their heads compete to be helped. One has been releasing rats into her own cellar.
    play: Fetch ten of anything for a hyre, or rent a mark and have strangers run your errand.
    secret: The man who wants ten cogs has received forty thousand, and his machine is almost finished.
  - name: Berjuice Bend
    text: Hoverboard crews lean on the rail of a corkscrew **track**, jeering fondly at a rider who has turved up.
    play: Stake a hyre and roll to race. Fourth or better earns an armband and a lift when you need one.
    secret: The slowest rider loses on purpose, so that no friend of hers is ever ousted.
  - name: Dragon’s Tea Break
    text: A nine-headed **dragon** is on its break, doing a crossword. Challengers wait behind a rope, comparing swords.
    play: Cover its shift for two hyres’ pay. You get the heads, and must lose by the third attempt.
    secret: Its glowing weak spot is a sticker, and works on anyone it is stuck to.
  - name: Rematch Gardens
    text: Old rivals play **bowls** for the same disputed point, as they have every day since they died. Nobody will lend them a tape.
    play: Umpire the point for a hyre. One side rates you up and the other rates you down.
    secret: The groundskeeper moves the jack each night, because the pair have nobody else.
  - name: It Square
    text: Hundreds of ghosts stand well apart, watching one another. A **scoreboard** says that somebody here is It.
    play: Cross the square (roll) to win a hyre. Miss and you are It, and crowds part until you pass it on.
    secret: It went home on Tuesday with nobody noticing, and is hurt.
  - name: Snakes and Escalators
    text: Commuters throw a **die** the size of a wardrobe to get up the hill. The snakes are courteous and have handrails.
    play: Pay a hyre and roll. On 8 or more you ride to any adjoining district; otherwise the snake picks.
    secret: Somebody lives in the die, and will lean one way in return for a good rating.
  - name: Loser’s Podium
    text: Contestants strain to come last at **darts**, without being seen to try. Three judges are examining a suspicious wobble.
    play: Stake a hyre and roll. On 6 or less you win three, and a sash that gets sympathy anywhere.
    secret: The champion is sincerely doing her best, and thinks that these are ordinary darts.

everling/location/philosophy:
  - name: Trolley Junction
    text: A **tram** bears down on five volunteers, who are reading magazines. Researchers with clipboards watch whoever is nearest the lever.
    play: Pull the lever or decline, then defend it (roll) for a good rating. Lying on the rails pays a hyre.
    secret: The siding runs on to the next district. The driver takes anyone who asks what she thinks.
  - name: Theseus Boatyard
    text: Shipwrights replace a **boat** plank by plank while a second team builds another from the scrap. Both want the mooring.
    play: For two hyres they rebuild your avatar piece by piece, and you may disown one bad rating.
    secret: Out the back are whole avatars assembled from customers’ offcuts, ready to wear.
  - name: Same Person Clinic
    text: Patients take a **questionnaire** to learn whether they are still their sorx. Results come on a badge, as a percentage.
    play: Pay a hyre and roll. Under 7, you are certified a new person and freed from one promise.
    secret: The doctor scored 4 per cent, and has hidden her family’s letters in the filing cabinet.
  - name: Control Group Green
    text: Two hundred ghosts are having nothing done to them. A **supervisor** patrols the rope to keep interesting events out.
    play: Enrol for an hour to earn a hyre. While you are inside the rope, nobody may serve or summon you.
    secret: The experiment ended years ago. The other group now holds most of the top hundred ranks.
  - name: Citation Falls
    text: Footnotes pour over a **weir**, and scholars wade upstream in search of the original source.
    play: Fish for a hyre and land a reference, worth +1 to a roll to convince anyone of anything.
    secret: The source is a note on a napkin, beginning “I reckon”. Three professors would pay to lose it.
  - name: Devil’s Advocates
    text: Barristers in clip-on **horns** wait at a counter to disagree with the public. One is denying that it is her turn.
    play: Pay a hyre to have your plan attacked. They name its worst flaw, and you get +1 to a roll on it.
    secret: Every plan brought in is filed, with its flaw, in an unlocked cabinet.
  - name: Amber Institute
    text: Researchers crowd round a model of the **amber** that runs the city, trying to find which bit is them.
    play: Give a hyre of thinking time and they will show you any ghost’s speck, bright if they are awake.
    secret: There is a beetle in the real amber. Everybody computed near it is fond of rotting logs.
  - name: Heap Laboratory
    text: A technician removes one **grain** at a time from a pile of sand, and a jury votes on whether it is still a heap.
    play: Serve on the jury for a hyre’s pay. The vote is tied, and both sides are offering favours.
    secret: A rival professor tops it up each night. Her bucket is behind the door, with her name on it.
  - name: Zeno’s Walk
    text: Each **paving stone** is half as long as the last. A lecturer set out for the far end last spring and is very nearly there.
    play: Carry her post out to her (roll) for a good rating. A miss wastes a hyre on the final inch.
    secret: The tortoise knows a way round the side, and anything stored at the far end is perfectly safe.
  - name: Cave Mouth Seminar
    text: Students chained to a bench watch **shadows** on a wall. Being projections themselves, they find it all a bit close to home.
    play: Work the puppets for a hyre. The class will believe one thing you show them until midnight.
    secret: One shadow is cast by a real diver, who will carry a message ashore if it is mimed.
  - name: Last Word Arena
    text: A **debate** on whether ghosts can change their minds is in its eleventh year. Neither speaker has budged.
    play: Roll to sway either one. Success gains Popularity; a miss gets you quoted on the posters.
    secret: They convinced each other in year two, swapped avatars, and carried on.
  - name: Department of Fish
    text: Biologists follow one real **cod** about with a mobile lecture theatre. It keeps swimming through the dean.
    play: Take a watch for a hyre’s pay. You may follow the cod anywhere, including private property.
    secret: They lost the cod in March. This is the fourth, and a student has the photographs to prove it.

everling/location/noble:
  - name: Precedence Gate
    text: Two dignitaries of almost equal rank have been saying “after you” at an **archway** since dawn. The queue is immaculate.
    play: Roll to contrive a dead heat and both owe you a favour. Pushing past costs Popularity.
    secret: Each knows that the other’s wig will not clear the arch.
  - name: Permit Crescent
    text: Thirty identical **counters** issue permits to approach the next counter. The clerks have beautiful cuffs.
    play: Spend a hyre in line and roll. Success gets a blank permit, good for any one small act.
    secret: Nobody has ever reached counter 30. Its clerk is so lonely that he would sign anything.
  - name: Symmetry Gardens
    text: Whatever happens on the left of the **gravel path** must happen on the right. Spare ghosts wait to mirror those who come alone.
    play: Work as a reflection to earn a hyre and follow a notable through one private conversation.
    secret: One rose has no twin. The head gardener stands in front of it all day, and needs a break.
  - name: Top Hundred Club
    text: Members dine in order of Popularity at one long **table**. Each morning, the footmen tip somebody off the end.
    play: Three hyres buy an hour as a member’s guest and one introduction.
    secret: Number 101 lives in the cloakroom, knows everyone’s weak point and needs only one good rating.
  - name: Miss Adeyemi’s Academy
    text: Debutants glide about with **books** on their heads, learning never to pass through the furniture.
    play: Two hyres buy a diploma, worth +1 to a roll with any official until you are seen to run.
    secret: The books are banned asterism manuals. The headmistress thinks it the last place anyone will look.
  - name: Apology Rooms
    text: Calligraphers compose regrets on cream card. A **tariff** on the wall runs from Slight Oversight to Abject.
    play: Two hyres buy an apology so handsome that its reader must withdraw a bad rating.
    secret: Tomorrow’s orders are on the spike. Somebody has booked an Abject, addressed to the visitors.
  - name: Beige Parade
    text: Residents in matching avatars promenade in step. An inspector holds a **colour chart** against each and tuts.
    play: Be resprayed for a hyre and pass as a local. Any other shade is fined a hyre at the far end.
    secret: The chart has faded. By the master copy in the lodge, everyone here is in breach.
  - name: Semicolon Lawn
    text: Duellists stand back to back at dawn, which is laid on hourly. They turn and exchange **cutting remarks**, fully punctuated.
    play: Challenge anyone and roll. The loser gives the winner a good rating; refusal costs Popularity.
    secret: The unbeaten champion’s remarks are written by her second, who is open to offers.
  - name: By-Law Nursery
    text: Seedling **regulations** are raised under glass until they are strong enough to be planted out on signposts.
    play: Sponsor one for three hyres. Your rule, in ten words or fewer, binds the district until midnight.
    secret: The compost heap is full of repealed rules, which still bind anyone they are handed to.
  - name: Our Excellency’s Chair
    text: An empty **throne** is kept warm in case RXLNC should call. Courtiers rehearse being surprised.
    play: Leave a petition and a hyre on the cushion. On a roll of 10 or more it is granted overnight.
    secret: RXLNC calls most days, as the ghost who dusts, and remembers who says hello.
  - name: College of Avatars
    text: Heralds measure applicants for **crests** and confiscate unearned wings. The bin by the door is flapping.
    play: Four hyres of one hour get you arched, with a title that doormen must honour for that hour.
    secret: The bin is emptied only on Fridays. The wings still work, and head for their old owners.
  - name: Four O’Clock Terrace
    text: Tea is poured, admired and taken away undrunk. A **butler** notes in a ledger who lifted which spoon.
    play: Roll to get through the ceremony. Success earns a good rating; a miss earns a pamphlet.
    secret: The spoons are a code, by which the best families are discussing independence.

everling/location/weird:
  - name: Missing Texture
    text: A whole street has come up in pink and black **squares**. The residents are holding a meeting to work out which lump is the fountain.
    play: Peel off a square for 1 corruption. Stuck on any object, it makes it unrecognisable.
    secret: The lump chairing the meeting is the fountain. The real chairman is being sat on, and can text.
  - name: Lag Marsh
    text: Everything here happens six seconds late. Anglers on the **boardwalk** strike early and apologise in advance.
    play: Bottle some for a hyre. Thrown, it makes its target act last for a scene.
    secret: At the deep end it is still yesterday, and a patient wader can watch who came through.
  - name: Uncle Hill
    text: A copying fault produces the same **uncle** every minute. Volunteers hand each one a cardigan and steer him to the exit.
    play: Take one along for a hyre. He holds doors, vouches for you and pops at midnight.
    secret: The original is at the bottom, standing on the switch. Nobody has asked him to move.
  - name: Bottomless Bus Stop
    text: Ghosts drop through a **gap** in the pavement and reappear from the sky. Regulars bring a book.
    play: Jump in and roll to grab one of ${1d4+1} falling hyres. A miss lands you hard, for 1 corruption.
    secret: Halfway down, for one second, an open window shows a maintainer’s screen.
  - name: Outstretch Field
    text: Hundreds of ghosts stand frozen with their **arms** straight out. Neighbours hang washing on them.
    play: Roll to jog one awake and earn a favour. A miss freezes you in the row for a hyre.
    secret: They can read every text sent nearby, and some of them have been here for the gossip all along.
  - name: Inside-Out House
    text: The **wallpaper** faces the street, and the whole rest of the city is technically indoors. The owner asks everyone to wipe their feet.
    play: Pay a hyre to go through the front door and be officially outside Everling, and its rules.
    secret: The tiny outdoors within has a real window on the surface, with weather.
  - name: Teeth Street
    text: When avatars fail to load, their **eyes and teeth** arrive here first. Several sets are bobbing about, trying to be friendly.
    play: Adopt a pair of eyes for 1 corruption. They will scout one room and blink yes or no.
    secret: One famous smile has been here for weeks. Its owner has been passing off a very serious phase.
  - name: Overflow Well
    text: Whatever is dropped in the **well** comes back as its opposite. A ghost with a dreadful rank is being lowered by friends.
    play: Go down for 2 corruption and be the most popular ghost in the city for ten minutes.
    secret: A warrant lowered in the bucket comes up as a pardon. The winch keeper does it after dark.
  - name: Dustcube Lanes
    text: A blind white **cube** roams the lanes, deleting whatever nobody has mentioned lately. Locals stand about, naming their furniture.
    play: Roll to snatch a forgotten treasure from its path. A miss costs 1 corruption and your hat.
    secret: It only moves things. Everything it ever took is shelved inside, with a quite contented postman.
  - name: Autocorrect Wharf
    text: Texts sent here come out wrong and then come true. The **harbourmaster** is up to her waist in ducks.
    play: Ask for any object and roll. On 8 or more you get it; otherwise one letter changes.
    secret: A dictionary chained under the pier controls it all, and has room for one new word.
  - name: Two Houses
    text: A bakery and a chapel occupy the same **plot**, and take turns existing several times a second. The wedding is covered in flour.
    play: Roll to step in on the beat and lose any pursuer. A miss splits you between both for 1 corruption.
    secret: There is a third building, for one frame in a thousand. Its door is marked STAFF.
  - name: Ragdoll Downs
    text: A **kerbstone** flings whoever touches it half a mile, limbs flailing. Families picnic at a safe distance and hold up scores.
    play: Roll to be fired at any district you like. A miss lands you somewhere else, with 1 corruption.
    secret: A girl who was flung straight up last year is due down today. Her mother has brought a mattress.

everling/location/personal:
  - name: Nan’s Kitchen
    text: A ghost has rebuilt her old **kitchen** down to the sticking drawer, and feeds anyone who slows down near the door.
    play: Stay a hyre and have seconds to shed 1 corruption. Leaving early earns a sorrowful rating.
    secret: The drawer holds letters from her living grandson. She wants someone to open them for her.
  - name: Kata Mansions
    text: Six hundred flats share one **front door**, stacked ana and kata. The postman has been on the mat all morning.
    play: Help sort the post for a hyre’s pay and learn where any one resident lives.
    secret: Flat 404 has no tenant and is on no list. The key is under the mat, slightly kata.
  - name: New Arrivals’ Landing
    text: Freshly scanned ghosts sit on their **welcome packs**, patting their pockets for keys. One keeps trying to cough.
    play: Show one round for an hour. They have all five ratings to give and no idea what a hyre is worth.
    secret: One arrival came for a routine check-up and is sure that her sorx is still in the car park.
  - name: Hyre-Share House
    text: Four flatmates with no hours in common run a household by **fridge notes**. They have never met, and the tone is worsening.
    play: Trade hyres until two of them overlap, and all four will rate you well.
    secret: The rudest notes are in a fifth handwriting. The landlord wants the house back.
  - name: Widow’s Balcony
    text: A ghost keeps a second **chair** ready for her husband, who is ninety-six and in maddeningly good health.
    play: Keep her company for a hyre and she tells you who has passed below today, and with whom.
    secret: He has cancelled his scan. The notice came to a neighbour, who begs for help in breaking it.
  - name: Shed End
    text: Ghosts who could live in palaces have built a row of **sheds**. Each is sorting screws that will never be needed.
    play: Admire a shed for a hyre and you may borrow any tool, for +1 to a roll. They will want it back.
    secret: The sheds join up at the back, where the owners are building a submarine.
  - name: Boundary Hedge
    text: Two neighbours with unlimited room indoors are at war over four inches of **privet**. Each has a surveyor and a flag.
    play: Carry an ultimatum for a hyre, or roll to make peace and gain Popularity.
    secret: A third ghost has fitted a nine-room flat into the four inches and lets the spare room.
  - name: Good Boy Court
    text: The lease forbids pets, so the tenants take turns being the **dog**. The rota is on the gate and today’s has not turned up.
    play: Be the dog for an hour. You get a good rating, and the run of every flat.
    secret: Past dogs have buried ${1d4+1} hyres and the caretaker’s master key under the geraniums.
  - name: Deathday Hall
    text: Neighbours are hanging bunting for a surprise tenth **deathday party**. The guest of honour is due and the cake has not loaded.
    play: Stall the guest for ten minutes (roll) and thirty neighbours will each owe you a small favour.
    secret: The guest knows, and is hiding on the stairs in the hope of meeting someone with an excuse.
  - name: Ancestors’ Stair
    text: Five generations of one family share a **staircase**, all with avatars aged twenty-five. Nobody can tell whom to obey.
    play: Pass as a cousin (roll) for a bed and an alibi. A miss costs a hyre of photograph albums.
    secret: The matriarch is no relation. She came to borrow a chair and it got out of hand.
  - name: Unrated Buildings
    text: The city’s least popular ghosts get only the hours nobody wants. Their **noticeboard** offers a lively programme at four in the morning.
    play: They will swap three early hyres for one late one. Most have never seen an evening.
    secret: They have worked out that rating one another in a ring would put their caretaker in the top ten.
  - name: Moving Day Mews
    text: A tenant is dragging her entire **flat** down the street by its corner. It has wedged, with a visitor still inside.
    play: Lend a hyre for telekinesis and roll. Free it and you may use her spare room whenever you like.
    secret: She moves every week to avoid one ex, who is the visitor.

everling/touch/religious:
  - Saying “goodbye” here is blasphemy, and costs a bad rating from all who see it.
  - A pail of rotten fruit stands by an idol of Death. A hit (roll) earns a good rating.
  - Pilgrims pass on the hour, and anyone can vanish among them by looking smug.
  - A lay preacher pays a hyre for any really embarrassing account of a death.
  - Misfortune is mocked here, so the first missed roll draws applause and a reroll.
  - "This is sanctuary: nobody may be removed while they are thumbing their nose."
  - A novice dressed as Bad Luck trips visitors, and gives a hyre to any who laugh.
  - An oath sworn here “on my grave” costs Popularity to break.
  - Today is the Feast of Gout. Anyone not hopping is asked for a hyre.
  - A friar takes 1 corruption off anyone who will carry his banner all day.
  - Wishing anybody luck draws a nun, who stays for a hyre to explain the error.
  - A mock funeral needs a corpse. Volunteers are carried wherever they ask.
  - Two sects are arguing over which god is worst, and each pays a hyre for converts.
  - One heretic leaves flowers for Death here, and owes a favour to all who keep quiet.

everling/touch/getaway:
  - A chalk star marks a spot where texts go unlogged. It fits two, closely.
  - A lookout sells one minute’s warning of any official for a hyre.
  - Anyone who crouches and spins here teleports one district, for 1 corruption.
  - The local filter is broken, so forbidden words get through and draw a crowd.
  - Regulars use false IDs, and any rating given here lands on a stranger.
  - A tout offers hyre 24 for two ordinary ones. It works on a roll of 11 or more.
  - Mister 0FIR has an open tab here. Using it saves a hyre and owes him a favour.
  - Asking a name is rude here; asking for the nearest exit makes a friend.
  - A trainee asterist will open any lock free, but needs three goes and encouragement.
  - One patch of scenery is only painted on, and hides up to three ghosts.
  - When someone texts “weather”, everyone scatters. Whoever stays is questioned.
  - The clock here has been hacked to run slow, so every hyre lasts ten minutes longer.
  - A fugitive disguised as a litter bin pays a hyre to be carried elsewhere.
  - Anything put down here is copied by pirates and on sale within the hour.

everling/touch/experiential:
  - Smell is switched on here, and a ghost who lies gives off burnt toast.
  - A tour group takes the visitors for an exhibit, and will rate whatever they do.
  - Background music follows the mood here, and gives a minute’s warning of trouble.
  - For a hyre, a kiosk replays the last hour here through a bystander’s eyes.
  - Everything here has a gallery label. Rewrite one (roll) and the locals believe it.
  - A collector pays two hyres to record anyone doing a thing for the first time.
  - It is always sunset here, which gives +1 to a roll to flirt or apologise.
  - Free samples of goose pimples are going round. Takers cannot hide for a hyre.
  - A critic is savouring the view, and gives a bad rating to whoever blocks it.
  - Giving away the end of any story here is fined a hyre.
  - Anyone who runs here goes into slow motion, beautifully lit.
  - A guide offers director’s commentary on any passer-by, at a hyre a life.
  - "Touching is shared here: whatever one ghost feels, everyone in reach feels too."
  - A hyre in the public hammock, with real warmth, removes 1 corruption.

everling/touch/performance:
  - A spotlight picks one visitor, who gets +1 to every roll here and cannot sneak.
  - Entrances are marked out of ten, and a nine or better earns a good rating.
  - A drama student copies one visitor all day, and can be sent off as a decoy.
  - Any text sent in brackets counts as an aside, and locals must pretend not to see.
  - A chorus of three sums up the visitors’ plans for all comers until paid a hyre.
  - Requests made in rhyme get +1 to the roll; the locals rhyme back all the time.
  - A sketch artist has drawn everyone who came by today, at a hyre a likeness.
  - Any quarrel here draws a ring of onlookers and a hat, worth 1d6 hyres.
  - A costume hamper lends any uniform for a hyre. All are slightly too glamorous.
  - A dance breaks out on the hour. Roll to keep up, or take a bad rating.
  - A prompter will supply the perfect line, once, in return for a good rating.
  - Half the bystanders are extras, and will change sides for a speaking part.
  - Anyone who shouts “Cut!” in capitals gets one retake, for two hyres.
  - A poet one benefactor short of a concert will do nearly anything for a name.

everling/touch/interaction:
  - Disputes here are settled by rock, paper, scissors, and the result is binding.
  - A gold hyre spins just out of reach. Roll to jump for it; the locals keep score.
  - Arrivals are put on the red or blue team, and get help only from their own.
  - A bookmaker will take a hyre at three to one on whatever the visitors try next.
  - Locals answer only yes or no, and give each party twenty questions.
  - A checkpoint flag stands here. Touch it, and later pay a hyre to snap back.
  - A hoverboard course runs right through. Roll to hitch a lift as the pack goes by.
  - Everyone here takes turns, and acting out of turn is fined a hyre.
  - A ball rolls up. Whoever returns it is in the team and due at the final.
  - Doing anything here that nobody has done before wins a badge and a good rating.
  - Each visitor is handed a secret word, and wins a hyre by making a local type it.
  - A speedrunner will show the quickest way anywhere, if nobody stops to talk.
  - "Any price here may be rolled for: 8 or more is free, and less pays double."
  - The local marbles champion takes on all comers (roll), for a favour a side.

everling/touch/philosophy:
  - Any claim made here must be backed with a source, or withdrawn for a hyre.
  - A researcher pays a hyre to anyone who will do the same thing twice.
  - A sceptic denies that the visitors exist, and so discusses secrets in front of them.
  - Publicly changing your mind here earns a good rating, once a day.
  - A student asks “Why?” after every text. Five good answers win a favour.
  - A public blackboard answers any question within the hour, in three different ways.
  - Half of all favours granted here are placebos, and nobody is told which half.
  - Fines here are waived for anyone who can disprove free will (roll).
  - An ethics panel must approve any plan. It takes a hyre and gives +1 to a roll.
  - A referee blows up for fallacies, and three in a day cost Popularity.
  - Anything described as hypothetical may be asked here, and is frankly answered.
  - A lab assistant is hunting an escaped paradox, and pays two hyres either way.
  - Sensors record everything here for a study. Co-authors may see the data.
  - A logician will trade any hyre she holds for a riddle that she has not met.

everling/touch/noble:
  - "By-law 12: the less popular party bows first. Guessing wrong costs a hyre."
  - Nobody here may text a stranger until introduced. A dowager does it for a hyre.
  - Hats are compulsory. A beadle lends out a humiliating one.
  - Abbreviations are banned here, and each one is fined a hyre or a written apology.
  - Any two ghosts standing in line are legally a queue, which officials must join.
  - Running is forbidden, even in pursuit. Chases are held at a stroll.
  - By-law 40 forbids noticing a scene, so the first outrage here has no witnesses.
  - Avatars must be arched here. A hyre rents a screen to be carried behind.
  - A gift may not be refused here, and must be repaid with a favour by midnight.
  - All traffic goes clockwise. Going back for anything takes a permit or a hyre.
  - Whoever wears the warden’s sash is obeyed. It has been left unattended.
  - A footman announces each arrival’s rank, and will round it up for a hyre.
  - A new by-law is posted hourly. Whoever reports the first breach writes the next.
  - Bad news may be given here only as a compliment, on pain of a bad rating.

everling/touch/weird:
  - Gravity turns sideways on the hour. Roll to hold on, or land in the next district.
  - Texts here arrive from the wrong sender, and the locals take full advantage.
  - Anything dropped here lands twice. The copy lasts a hyre and bites.
  - A puddle of static is spreading. Wading it saves time and costs 1 corruption.
  - Ghosts who bump into each other here swap heads until one pays a hyre.
  - "The last ten seconds sometimes repeat: the first roll of doubles is rolled again."
  - Shadows here run a minute ahead, and give away what their owners will do.
  - Anyone who keeps still for a minute starts turning into a bench. Ask the benches.
  - Locals are only visible from the front, and leave a conversation by turning round.
  - A stray hand follows visitors about. Fed a hyre, it fetches one small thing.
  - Whoever says their own ID here is moved to the back of the nearest queue.
  - Visitors shrink a little with each text. After twenty they fit through keyholes.
  - A loose error message roams here. Pressing OK gives a hyre and 1 corruption.
  - Corruption is admired here, and each point gives +1 to a roll to charm a local.

everling/touch/personal:
  - A retired spy lodges here, and tells all she has seen to anyone who stays for tea.
  - The tenant overhead gives a bad rating to anyone who texts in capitals.
  - A man’s living room overlaps this spot. Wipe your feet and he owes you a favour.
  - A neighbour has taken in a parcel for one of the visitors, and wants a hyre for it.
  - A resident is locked out in a towel, and offers a favour for getting her back in.
  - A couple next door are arguing in public text, and ask visitors to take sides.
  - An old man who lives here gives a hyre to anyone who will lose to him at dominoes.
  - A flat nearby is empty until midnight. Whoever waters the fern may hide there.
  - The residents’ committee is one short of a quorum and pays a hyre for a body.
  - A basket comes down from a recluse above, with a hyre and a list of errands.
  - One visitor’s old teacher lodges here, and will vouch for them after a short test.
  - A tenant is selling up, and any odd keepsake can be had for a good rating.
  - Washing hangs across the way, including a spare avatar in about your size.
  - A resident who has only this hour today will do a favour for the day’s news.
