# The Heaviest Metal: tournaments (title, text), mechs (text, genre, body, move), pilots (text, wants) and scene prompts.
# Half the scenes use ${rival}, a rival pilot. A pilot’s wants follows “Wants ”.

mechs/tournament:
  - title: Last Orders at the Crusher
    text: The tyre yard becomes a car park at sunrise, so tonight NOBODY IS SWEEPING UP. The winner drives off with the big magnet crane.
  - title: The Golden Hubcap
    text: Nine-time champion Auntie retires tonight, and the whole bus graveyard is honking. Winner takes her hubcap and the workshop with the roof.
  - title: Low Tide Lowdown
    text: The year’s lowest tide has bared the shipbreakers’ mudflat for six hours! Last mech standing gets a liner’s foghorn, and a tow.
  - title: Noise Complaint No. 1000
    text: The council has served the fridge dump its thousandth warning, and that calls for a party. First prize is the inspector’s own melted meter.
  - title: Till Dents Do Us Part
    text: Two rival scrap dynasties marry tonight on the heap between their yards. The bouquet is a chromed V12, and you have to FIGHT for it.
  - title: Thunder on Battery Hill
    text: The storm of the decade is heading for the pylon dump, and that means free electricity! The winner takes home everything that gets charged.
  - title: The Baggage Claim
    text: The aeroplane boneyard’s guard dog has gone to the vet for one night only. Brawl down the runway for a jet engine with hardly any goose in it.
  - title: Deep Fried Deathmatch
    text: The chip shops dump a year’s oil tonight, and the cooker yard is slick from fence to fence. Stay upright and win free fuel and fritters for life.
  - title: Dead Air Derby
    text: Pirate radio is going live from the satellite-dish tip before its mast falls over. The champion’s song plays on the hour, every hour, for a year.
  - title: Scream If You Want Spares
    text: A bankrupt funfair has one night left on the meter, and EVERY RIDE IS ON. Win, and the ghost train is yours, staff included.
  - title: The Landlord’s Ninetieth
    text: The owner of the piano dump is ninety today and would like to hear something, just once more. Loudest survivor inherits the yard.
  - title: Finders Keepers
    text: A space station fell on the caravan tip at teatime, and the agency’s lorries arrive at six. The winner gets the robot arm, still warm.
  - title: The Thin Ice Open
    text: The thaw starts tomorrow, so it’s the last bout on the frozen quarry where snowploughs go to die. The prize is a heated seat. People have wept.
  - title: The Replacement Bus Brawl
    text: The railway is on strike and the pickets have thrown open the engine graveyard! Fight on the spinning turntable for a whole dining car.

mechs/mech:
  - text: Hearse Majeure
    genre: Doom metal
    body: Two hearses for feet, a cracked church bell for a head and a cape of roofing felt.
    move: Starts a punch in the first verse. It lands in the third, with the bell.
  - text: Saturday Night Lever
    genre: Disco
    body: A cement mixer tiled in wing mirrors, strutting on two scissor lifts.
    move: Points at the sky, points at the ground, and puts you in both.
  - text: Squeezebox Inferno
    genre: Zydeco
    body: The middle of a bendy bus, with a washboard chest and crawfish-pot fists.
    move: Breathes you into the bellows and plays you for a whole two-step.
  - text: Danfo Commander
    genre: Afrobeat
    body: Five yellow minibuses in a stack, with a horn section of lorry exhausts.
    move: Lays down a twenty-minute groove, then all sixteen horns hit you at once.
  - text: Bronze Age Riot
    genre: Gamelan
    body: Ninety tuned woks and a boiler lid, hung on bamboo scaffolding.
    move: Two sets of hammers take turns on your roof. Then comes the BIG GONG.
  - text: No Refunds
    genre: Punk
    body: Shopping trolleys, safety-pinned together this afternoon.
    move: Knows three moves, and all of them are a headbutt.
  - text: Combine Hardester
    genre: Bhangra
    body: A combine harvester in a mile of bunting, with a grain silo for a drum.
    move: Shrugs both shoulders so hard that you leave the yard.
  - text: The Last Embrace
    genre: Tango
    body: Tram doors and wrought-iron balconies, with a red stop light in its teeth.
    move: Dips you, holds your gaze and lets go over the inspection pit.
  - text: King Tumble
    genre: Dub
    body: A wall of launderette dryers, each with a bass speaker in the drum.
    move: Hits you once. You get it again, and again, and again, a bit softer.
  - text: Repossessed
    genre: Country
    body: "The pickup, the trailer and the porch: all that was left after the divorce."
    move: Lassoes you with jump leads and tells you the whole story.
  - text: Float Like a Bulldozer
    genre: Samba
    body: A runaway carnival float with a tail of two hundred car-wash brushes.
    move: Swings nine tonnes of hip through wherever you were standing.
  - text: Two-Tone Tessie
    genre: Ska
    body: Half a black cab, half a white van, and a water tank for a pork-pie hat.
    move: Runs on the spot, then fires the trombone slide on the offbeat.
  - text: Steppe Ladder
    genre: Throat singing
    body: Fire-engine ladders wrapped in felt, with a gas main for a windpipe.
    move: Sings two notes at once. One undoes your nuts and the other your bolts.
  - text: Duende Diesel
    genre: Flamenco
    body: Two pile-drivers in a skirt of red lorry tarpaulins.
    move: Stamps a circle round you until that bit of the yard drops out.
  - text: Bias Wrecker
    genre: K-pop
    body: Seven pastel vending machines that lock together after years of training.
    move: Splits up, hits you with seven solo careers and reunites.
  - text: Oompah Loader
    genre: Polka
    body: A brewery forklift with beer-keg knees and a ship’s ventilator for a tuba.
    move: Takes both your hands and whirls until it is holding only the hands.
  - text: Log Jammer
    genre: Amapiano
    body: A timber lorry on barbecue legs, wearing a paddling pool as a bucket hat.
    move: Shuffles politely for three minutes, then DROPS THE LOGS.
  - text: The Widow’s Winch
    genre: Fado
    body: A sardine trawler on crutches, shawled in its own black nets.
    move: Hauls you close and weeps salt water into your fuse box.
  - text: Amen Breaker
    genre: Jungle
    body: Thirty road drills and a pirate aerial, bolted to a tower-block lift.
    move: Flattens you, shouts “REWIND!”, stands you up and does it again.
  - text: Pan Demonium
    genre: Soca
    body: Sixty oil drums on stilts, leaking glitter at every joint.
    move: Orders everybody to jump, and takes away what you were standing on.
  - text: The Fat Lady
    genre: Opera
    body: A gasholder in a horned skip, with a chandelier for a necklace.
    move: Dies for eleven minutes, hits top C and falls on you.
  - text: Wedding Crusher
    genre: Klezmer
    body: A caterer’s van on legs of stacking chairs, with a drainpipe clarinet.
    move: Hoists you on a chair, speeds up, and forgets about you.
  - text: El Gran Mofle
    genre: Mariachi
    body: Silver-studded Beetles under a radio telescope worn as a sombrero.
    move: Turns up beneath your cockpit window with three trumpets, point-blank.
  - text: Insert Coin
    genre: Chiptune
    body: Dead arcade cabinets, stacked so that it only looks right from the side.
    move: Jumps on your head. Small change comes out of you.
  - text: Wipeout Wagon
    genre: Surf rock
    body: A camper van riding an aeroplane wing on a thousand sofa castors.
    move: Bursts its own waterbed and rides the wave into your shins.
  - text: Dekotora Heartbreak
    genre: Enka
    body: A chrome fish lorry with four thousand bulbs and its own snow machine.
    move: Clenches one fist, trembling with regret. The other is a wrecking ball.
  - text: Mighty Hallelujah
    genre: Gospel
    body: A pipe organ on tractor tyres, robed in a revival tent.
    move: Lifts you up. Changes key. Lifts you HIGHER. Lets you testify to the ground.
  - text: Chiva Bomba
    genre: Cumbia
    body: A painted mountain bus with cheese-grater forearms and hens still aboard.
    move: Sidles past, scraping off one layer of you on every beat.
  - text: Brass Knuckles
    genre: Balkan brass
    body: Eleven plum-brandy stills marching in one pair of tarpaulin trousers.
    move: Punches in 7/8, so you always block half a beat late.
  - text: Tuk-Tuk Boom
    genre: Mahraganat
    body: A pyramid of tuk-tuks lashed together with wedding lights.
    move: Auto-tunes your engine until it stalls in perfect pitch.
  - text: Foggy Mountain Tow
    genre: Bluegrass
    body: A tow truck in a rocking chair, with a trampoline strung as a banjo.
    move: Picks out forty rivets in four seconds, using three fingers.
  - text: Warranty Void
    genre: Gabber
    body: Twelve washing machines on full spin, each with a brick in it.
    move: Kicks you 190 times a minute. There is no second part.
  - text: Dust Bowler
    genre: Desert blues
    body: A sandblasted rally truck on oil-derrick legs, hung with jerrycans.
    move: Circles you on one riff until your air filter is a dune.
  - text: Hold Please
    genre: Bossa nova
    body: A hotel lift with deckchair arms and a potted palm on top.
    move: Murmurs, sways and strolls off with your battery.
  - text: Heave Ho
    genre: Sea shanty
    body: A tugboat walking on its anchors, bearded with wet rope.
    move: Hooks your leg and gets the entire crowd to pull on the chorus.
  - text: Wrong Note Rita
    genre: Bebop
    body: An espresso machine atop a tangle of fire escapes, in a tractor-tyre beret.
    move: Misses you so cleverly that you fall over trying to follow it.

mechs/pilot:
  - text: Nana Voltage
    wants: her grandchildren to ring more often, and to fear her
  - text: DJ Tetanus
    wants: to sign one autograph without being asked to wash first
  - text: Big Little Femi
    wants: to beat Little Big Femi and settle who keeps the name
  - text: Sister Sprocket
    wants: a new convent roof, having used the old one for armour
  - text: Kiki Carburettor
    wants: to be thrown out of the band so the solo career can start
  - text: El Fusible
    wants: to win without Mum recognising the mask she sewed
  - text: Gasket Khan
    wants: a rematch with anyone who remembers the first one
  - text: The Dentist
    wants: to get home before the babysitter goes on double time
  - text: Mukherjee Overdrive
    wants: to hit a note that shows up on the university’s seismograph
  - text: Torque Mada
    wants: a confession from whoever took the 10 mm socket
  - text: Baby Anvil
    wants: to pass the driving test, with the examiner aboard tonight
  - text: Yuki Nitro
    wants: to propose to the referee from the top of a wreck
  - text: Lord Rustington
    wants: to win back the family gates, now somebody’s kneecaps
  - text: Mama Ampere
    wants: to see everyone fed before she flattens them
  - text: Two-Stroke Tavita
    wants: to lose gloriously enough to get a song written about it
  - text: Zsa Zsa Gearbox
    wants: a ninth farewell show even bigger than the eighth
  - text: Inspector Decibel
    wants: to stay undercover for just one more season
  - text: Oily Olu
    wants: to hug every opponent, especially the ones in white
  - text: Bao Down
    wants: to get the family noodle bar’s banner on television
  - text: Feedback Fatima
    wants: to play her late father’s amp with the dial all the way round
  - text: The Other Sergei
    wants: a poster with the right Sergei on it
  - text: Crankshaft Cruz
    wants: to keep a nest of wrens safe in the left shoulder
  - text: Scotch Bonnie
    wants: to sell four hundred jars of engine-roasted hot sauce
  - text: Professor Clang
    wants: to prove a theory that got three laboratories closed
  - text: Dee Greaser
    wants: her old drummer back, and the van he left in
  - text: Moana Lisa
    wants: a dent in the shape of her fist on every mech here
  - text: Kid Kaput
    wants: to finish one bout with as many legs as at the start
  - text: Thandi Thunder
    wants: to be heard in her home village, sixty miles away
  - text: Roadie No. 4
    wants: nobody to notice that the real pilot never turned up
  - text: Señor Earplug
    wants: to win enough to buy a very quiet allotment

mechs/scene/treasure:
  - You and ${rival} grab opposite ends of the same church organ. Who ends up with which half?
  - A buried ice-cream van starts playing when you kick it. What does its chime do once it’s wired to your fists?
  - ${rival} throws out a part that is only slightly on fire. What can you see in it that they can’t?
  - The yard dog is asleep on the perfect gearbox. What do you sing to shift her?
  - You dig up the car you learned to drive in. Which bit goes on the mech, and what’s still in the glovebox?
  - ${rival} will swap a crate of mint valves for one backing vocal. What do you have to sing?
  - The magnet crane drops a submarine hatch at your feet, still dripping. Where on earth do you bolt it?
  - Your dream exhaust is holding up the washing line of ${rival}’s gran. What’s your offer?
  - A jukebox is ten seconds from the crusher with your favourite song inside. How do you get it out?
  - ${rival} bets that you can’t make a weapon from the next thing off the tip lorry. What falls out?

mechs/scene/breakdown:
  - Your left leg walks off during the soundcheck. Where does it go, and who brings it back?
  - You stall across the only gate with ${rival} honking behind. What do you hit to get going?
  - The tape deck jams and your mech will only play lullabies. How do you make one sound like a threat?
  - SNAP goes your last fan belt, and ${rival} is wearing one as a sash. How nicely can you ask?
  - A hose bursts and fills the cockpit with warm chip fat. What do you save first?
  - Your mech locks solid in a slow-dance hold with ${rival}’s. What do you two talk about?
  - The rebuild is finished and there is one enormous bolt left over. When do you learn what it was for?
  - ${rival} finds you sobbing into a dead amplifier. What do they say that gets you up again?
  - The roadies down tools until they get a solo each. Whose is the worst, and how do you break it to them?
  - Your volume knob comes off and rolls under ${rival}’s mech. What is it stuck on?

mechs/scene/secret:
  - You catch ${rival} behind the tyres, dancing to YOUR music. What is your silence worth?
  - There’s a switch under your seat with three layers of tape over it. What happened last time?
  - An old demo tape shows you and ${rival} in matching capes. Why did the band split?
  - One part of your mech was bought new, in a shop, with a receipt. How have you disguised it?
  - ${rival} has been miming all season and asks for your help. Who is really playing?
  - Your family thinks you are at evening classes, and they have just walked in. What were you meant to be learning?
  - Somebody oils your mech at night. You wait up, and it’s ${rival}. What’s their excuse?
  - Played backwards, your engine gives clear instructions. Whose voice is it, and what does it want tightened?
  - Your anthem is really a love song about ${rival}. Which line nearly gives it away?
  - Scrape the paint off your chest plate and there’s a famous name underneath. How did you come by it?

mechs/scene/explosion:
  - You plug into ${rival}’s generator and hit ONE CHORD. Where does the generator land?
  - Your bass finds the exact note of the gas-bottle heap. Whose mech is parked beside it?
  - ${rival} asks if that is as loud as it goes. What is left standing afterwards?
  - The burger van goes up, and it rains onions for a full minute. How do you work it into your act?
  - You lend ${rival} a can marked PROBABLY DIESEL. What colour is the fireball?
  - A whole season’s fireworks go off in the first bar. What do they spell, and whose paint do they ruin?
  - A friendly fist bump with ${rival} joins two live circuits. Which parts have swapped mechs?
  - Someone has stored popcorn kernels in your boiler. Who gets buried when you hit the chorus?
  - Your ejector seat fires you through ${rival}’s windscreen. What do you press while you’re there?
  - The tyre mountain erupts, and a thousand burning radials bounce downhill in time. Who do you bat them at?

mechs/scene/revelation:
  - Every rattle in your mech falls into the same rhythm at last. What song has it been trying to play?
  - ${rival} hears your soundcheck and slowly takes off their hat. What do they admit?
  - The power fails and the whole yard sings your riff for you. What does your mech do, unplugged?
  - You and ${rival} hit one note together and every floodlight bursts. What’s the new genre called?
  - You find you have had the handbrake on since the day you built it. What happens when you let it off?
  - One panel of your mech fits one of ${rival}’s exactly. What machine did they both come from?
  - The teacher who called it a horrible noise is in the front row, in your T-shirt. What do you shout?
  - ${rival} kneels, hands you their lucky spanner and demands your best. What do you unleash?
  - The rust falls away in one sheet and your mech unfolds to twice its height. What is its true name?
  - Mid-insult, you finally hear what is beautiful in ${rival}’s music. How will you beat it?
