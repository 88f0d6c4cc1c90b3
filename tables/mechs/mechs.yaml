# The Heaviest Metal: tournaments (title, text), mechs (text, genre, body, move), pilots (text, wants) and scene prompts.
# Half the scenes use ${rival}, a rival pilot. A pilot’s wants follows “Wants ”.

mechs/tournament:
  - title: Last Orders at the Crusher
    text: The tyre yard becomes a car park at sunrise, so tonight NOBODY IS SWEEPING UP. The winner drives off with the big magnet crane.
  - title: The Bailiffs’ Ball
    text: Everything in the bus graveyard gets seized at nine tomorrow, unless it is too broken to list. Last mech standing keeps the only double-decker.
  - title: Low Tide Lowdown
    text: The year’s lowest tide has bared the shipbreakers’ mudflat for six hours! Last mech standing gets a liner’s foghorn, and a tow.
  - title: Noise Complaint No. 1000
    text: The council has served the fridge dump its thousandth warning, and that calls for a party. First prize is the inspector’s own melted meter.
  - title: Till Dents Do Us Part
    text: Two rival scrap dynasties marry tonight on the heap between their yards. The bouquet is a chromed V12, and you have to FIGHT for it.
  - title: Thunder on Battery Hill
    text: A storm is due over the pylon dump at ten, and the tallest mech gets struck first. Win, and keep the battery with the lightning in it.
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
  - title: Leaves on the Line
    text: Strikers have opened the engine graveyard, and the ring is a turntable that SPEEDS UP with every knockout. The winner gets a dining car.
  - title: The Quiet Hour
    text: A rare owl is nesting in the boiler dump, and the warden fines every bang. The pot of fines goes to the winner, so MAKE THEM SCREAM.
  - title: Everything Must Go
    text: The furniture warehouse has collapsed, leaving nine acres of sprung mattress. Nobody will land where they meant to. First prize is the forklift.
  - title: The Container Cup
    text: A ship has spilt six hundred containers on the beach, and you may hit each other with whatever is inside. The winner gets the one that ticks.
  - title: Demolition by Applause
    text: The council can’t afford to knock down the multi-storey, so it has booked you. Start on the roof. Whoever walks out gets the fee.
  - title: The Sinkhole Sessions
    text: The gasworks tip is going down a hole at a yard an hour, bar first. Last mech on the rim wins the insurance money.
  - title: Harvest Festival of Pain
    text: The chapel by the tractor graveyard needs a new bell by Sunday. The winner gets to ring it. The losers get to BE it.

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
  - text: Rude Buoy
    genre: Ska
    body: A harbour buoy in chequered taxi doors, with a water tank for a pork-pie hat.
    move: Skips every beat you brace for and knees you on the ones between.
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
  - text: La Gasometra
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
  - text: Spoon Bender
    genre: Psych rock
    body: A lava-lamp factory’s main tank, on legs of flared air ducts.
    move: Plays one solo until your dials melt and you forget which side you’re on.
  - text: Pedal Bin Valentine
    genre: Shoegaze
    body: Three hundred effects pedals under a fringe of wet carpet.
    move: Stares at its feet until you look too, then drops a wall on you.
  - text: Reel Damage
    genre: Ceilidh
    body: A village hall on tractor tyres, with a tea urn for a head.
    move: Calls the steps, swings you by the elbow and passes you to a wall.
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
  - text: Twelve Bar Towing
    genre: Blues
    body: A freight wagon on crossing-gate legs, with a bottle bank on one finger.
    move: Hits you. Hits you the same way again. Then tells you why.
  - text: Your Call Matters
    genre: Hold music
    body: A hotel lift with switchboard arms and a plastic fern on top.
    move: Tells you that you are ninth in the queue, and attacks while you wait.
  - text: Heave Ho
    genre: Sea shanty
    body: A tugboat walking on its anchors, bearded with wet rope.
    move: Hooks your leg and gets the entire crowd to pull on the chorus.
  - text: Wrong Note Rita
    genre: Bebop
    body: An espresso machine atop a tangle of fire escapes, in a tractor-tyre beret.
    move: Misses you so cleverly that you fall over trying to follow it.
  - text: Highland Flinger
    genre: Pipe band
    body: A hot-air balloon under one arm, four factory chimneys and a kilt of shutters.
    move: Takes a minute to inflate, after which nobody can make it stop.
  - text: Four Part Harm
    genre: Barbershop
    body: Four barbers’ chairs in one striped awning, with hedge trimmers for hands.
    move: Surrounds you, leans in and takes a little off the top.
  - text: Dem Bow Down
    genre: Reggaeton
    body: A gold-sprayed dustcart on lowrider springs, wearing an anchor chain.
    move: Backs into you to the same beat until you are part of the wall.
  - text: Baroque Obstacle
    genre: Fugue
    body: Scaffolding, gilt picture frames and a harpsichord strung with brake cable.
    move: Starts one punch, then the same punch lower, then upside down.
  - text: Kodo Red
    genre: Taiko
    body: Six brewery vats on a digger’s tracks, with telegraph poles for sticks.
    move: Bows, shouts once and uses you as the seventh drum.
  - text: Alpine Start
    genre: Yodelling
    body: Two cable cars in leather shorts, hung with cowbells and a snowplough.
    move: Calls out to the scrap heap behind you, which answers by avalanche.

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
    wants: your left arm, which was his until last year’s final
  - text: Doc Fillings
    wants: to get home before the babysitter goes on double time
  - text: Mukherjee Overdrive
    wants: your riff, and has brought a lawyer to say it’s hers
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
    wants: a crowd to carry his mech in, as it has no engine yet
  - text: Zsa Zsa Gearbox
    wants: a ninth farewell show even bigger than the eighth
  - text: Inspector Decibel
    wants: to stay undercover for just one more season
  - text: Oily Olu
    wants: someone to take a dive, and can pay in new spark plugs
  - text: Bao Down
    wants: to get the family noodle bar’s banner on television
  - text: Feedback Fatima
    wants: to play her late father’s amp with the dial all the way round
  - text: Other Sergei
    wants: a poster with the right Sergei on it
  - text: Crankshaft Cruz
    wants: to keep a nest of wrens safe in the left shoulder
  - text: Scotch Bonnie
    wants: to sell four hundred jars of engine-roasted hot sauce
  - text: Professor Clang
    wants: a volunteer to stand in front of the new invention
  - text: Dee Greaser
    wants: her old drummer back, and the van he left in
  - text: Moana Lisa
    wants: a partner for one bout, to gang up on the favourite
  - text: Kid Kaput
    wants: to finish one bout with as many legs as at the start
  - text: Thandi Thunder
    wants: to borrow a fuse, having blown the last one saying hello
  - text: Roadie No. 4
    wants: nobody to notice that the real pilot never turned up
  - text: Señor Earplug
    wants: to win enough to buy a very quiet allotment
  - text: Auntie Freeze
    wants: to find an heir tonight, by hitting all the candidates
  - text: Wanda Ratchet
    wants: to be knocked out early, having bet the house on it
  - text: MC Escrow
    wants: your mech, and has bought up your bar tab to get it
  - text: Pops Magneto
    wants: to hide from his daughter, who has come for the keys
  - text: Lil Alternator
    wants: an opponent for a feud, with the insults agreed in advance
  - text: Ravi Shrapnel
    wants: the judges kept away from what is under the bonnet

mechs/scene/treasure:
  - You and ${rival} grab opposite ends of the same church organ. Who ends up with which half?
  - A buried ice-cream van starts playing when you kick it. What does its chime do once it’s wired to your fists?
  - ${rival} is selling a crate of parts, all from your stolen van. What do you take back first?
  - A stray dog is asleep on the perfect gearbox. What do you sing to shift her?
  - You dig up the car you learned to drive in. Which bit goes on the mech, and what’s still in the glovebox?
  - ${rival} will swap a crate of mint valves for one backing vocal. What do you have to sing?
  - A crate falls off the heap and spills nine hundred hearing aids. What do you build from them?
  - Your dream exhaust is holding up a washing line, and it belongs to ${rival}’s gran. What’s your offer?
  - A jukebox is ten seconds from the crusher with your favourite song inside. How do you get it out?
  - ${rival} has thrown out a whole head, and it is still giving advice. Where do you mount it?
  - A bronze general lies face down in the mud, horse and all. Which part do you saw off, and who salutes it?
  - ${rival} has a foot on the same cathedral bell as you. What contest settles it?
  - You find a box of your own first album, all five hundred copies. How do you turn them into ammunition?
  - A dodgem car follows you back to the pit and will not leave. What job do you give it?
  - ${rival} leaves a new piston on your step, tied with ribbon. What’s the catch, and why do you fit it anyway?

mechs/scene/breakdown:
  - Your left leg walks off during the soundcheck. Where does it go, and who brings it back?
  - You stall across the only gate with ${rival} honking behind. What do you hit to get going?
  - The tape deck jams and your mech will only play lullabies. How do you make one sound like a threat?
  - SNAP goes your last fan belt, and ${rival} is wearing one as a sash. How nicely can you ask?
  - A judge taps your mech with a pencil and the front falls off. How do you make that a feature?
  - Your mech locks solid in a slow-dance hold with ${rival}’s. What do you two talk about?
  - The rebuild is finished and there is one enormous bolt left over. When do you learn what it was for?
  - Your brakes fail, and the only soft thing downhill is ${rival}’s T-shirt stall. What do you shout?
  - Your arms have been plugged in the wrong way round. Whom do you hit while trying to wave?
  - Your volume knob comes off and rolls under ${rival}’s mech. How loud are you stuck, and who complains?
  - Your speakers start picking up the shipping forecast. How do you get the crowd dancing to it?
  - ${rival} can fix your clutch in a minute, if you’ll wear a sticker all night. What does it say?
  - Wasps have moved into your right fist and object to the bass. What terms do you reach?
  - Your mech gets stage fright and hides behind a very small shed. What coaxes it out?
  - The knees go, and you must tow yourself in behind ${rival}. How do you make it look like an entrance?

mechs/scene/secret:
  - You catch ${rival} behind the tyres, dancing to YOUR music. What is your silence worth?
  - A sixth lever has appeared in your cockpit, labelled in ${rival}’s handwriting. What does the label say?
  - An old demo tape shows you and ${rival} in matching capes. Why did the band split?
  - One part of your mech was bought new, in a shop, with a receipt. How have you disguised it?
  - ${rival} has been miming all season and asks for your help. Who is really playing?
  - Your family thinks you are at evening classes, and they have just walked in. What were you meant to be learning?
  - Somebody oils your mech at night. You wait up, and it’s ${rival}. What’s their excuse?
  - Your engine only starts when you sing it one shameful jingle. What is it for, and who is listening?
  - Your anthem is really a love song about ${rival}. Which line nearly gives it away?
  - Your mech’s spine is the missing half of a local bridge, and the mayor is judging. How do you hide it?
  - ${rival} shows you the loser’s cheque, already made out in your name. Who has fixed the draw?
  - You can’t stand your own genre any more. What do you listen to with the hatch shut, and who overhears?
  - Someone has been living in your mech’s left calf since spring. What do they know about ${rival}?
  - You wrote the worst review that ${rival} ever had, and it’s framed in the cockpit. What did you say?
  - Your mech took second place last week, on a night when you were at home. Who was driving?
  - ${rival} knows your real name, and is walking towards the microphone. What is it, and what do you offer?
  - Your famous battle scar came from a car park bollard. Who has the photograph?
  - The same mechanic has promised both you and ${rival} an unbeatable trick. How do you find out?

mechs/scene/explosion:
  - You plug into ${rival}’s generator and hit ONE CHORD. Where does the generator land?
  - Your smoke machine has been filled with flour, and ${rival} strikes a match. What gets baked?
  - ${rival} bets that you can’t shatter a windscreen from here. What goes instead, three streets away?
  - The burger van goes up, and it rains onions for a full minute. How do you work it into your act?
  - You lend ${rival} a can marked PROBABLY DIESEL. What colour is the fireball?
  - Your encore cannon is loaded with the judges’ lunch. Who gets the trifle, and who gets the blame?
  - A friendly fist bump with ${rival} joins two live circuits. Which parts have swapped mechs?
  - Someone has stored popcorn kernels in your boiler. Who gets buried when you hit the chorus?
  - Your ejector seat fires you through ${rival}’s windscreen. What do you press while you’re there?
  - The tyre mountain erupts, and a thousand burning radials bounce downhill in time. Who do you bat them at?
  - A water main bursts under your solo and lifts you forty feet. Whose mech do you choose to land on?
  - Your backfire sets off every airbag in the scrap heap. Where does ${rival} come down?
  - The crowd throws aerosols instead of flowers. What mural does the blast leave, and on whose mech?
  - ${rival} stage-dives, mech and all, and the crowd steps aside. What was under that tarpaulin?

mechs/scene/revelation:
  - Every rattle in your mech falls into the same rhythm at last. What song has it been trying to play?
  - ${rival} puts your record on the tannoy to mock you, and the yard knows every word. What do you do?
  - The power fails and the whole yard sings your riff for you. What does your mech do, unplugged?
  - You and ${rival} hit one note together and every floodlight bursts. What’s the new genre called?
  - You find you have had the handbrake on since the day you built it. What happens when you let it off?
  - One panel of your mech fits one of ${rival}’s exactly. What machine did they both come from?
  - The teacher who called it a horrible noise is in the front row, in your T-shirt. What do you shout?
  - ${rival} turns over your jammed tape. There has always been a B-side. What is on it?
  - Every dead car in the heap lights up and sounds your opening note. What do you play back?
  - Mid-insult, you finally hear what is beautiful in ${rival}’s music. How will you beat it?
  - The dents in your armour line up as a page of music. Who has been writing it, punch by punch?
  - Your mech lifts you out, sets you somewhere safe and counts itself in. What does it sing?
