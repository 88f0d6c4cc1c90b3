# Plots where Mars meets each later theme. docs/games/empire.md explains the fields.

empire/meeting/mars-media:
  - title: Filmed on Location
    settings: [flats, motel, office]
    text: The worst serial on television, Red Frontier, ends tonight. ${neighbour}, its only fan, wants a petition put in the producer’s hand before ${axeman} pulls the plug.
    opening: ${prophet} has left the television on. In front of an obviously cardboard crater, an actor forgets a line, looks straight out and breathes, carefully, as if counting. Then they hold up a card with your name on it, and ANYONE. Do you wave?
    secret: The unconvincing scenery is really Mars, and the cast get supplies only while the show runs. ${stranger} relays it from ${hidden_place} and has been faking the fan mail.
    needs:
      home: {place: home, draw: "television, armchair, shelves", text: "Every episode is here on tape. The **television** can be stopped on any frame."}
      network: {place: office, name: Schedules and Economies, draw: "desk, cabinet, sacks", text: "Programmes are pinned to a **planning board**. Whatever is moved there is moved on the air.", hazard: "A fire axe quivers in the door frame. Go in unannounced (roll; Bad Thing: cut, hurt), or sit through a scene of a quiz pilot."}
      props: {place: shop, name: Wigs Masks and Thunder, draw: "rail, crate, tank", text: "Rubber monsters hang in rows. A **packing case** is waiting to be delivered.", hazard: "The case is hissing, beside a lit make-up lamp. Rummage (roll; Bad Thing: a flash, hurt), or spend a scene finding the valve."}
      hidden_place: {place: office, name: Far Corner Aerials, draw: "desk, radio, cabinet", text: "Aerials are sold by the yard. A **parcel trolley** is lent for deliveries."}
      neighbour: {person: a bus conductor in a home-made space helmet, at: home, text: mouthing the dialogue, wants: a second signature, offers: "the ${petition}"}
      axeman: {person: a network executive in a butcher’s apron, at: network, text: whetting a second axe, wants: the cable found and cut by midnight, offers: another series for a really good cliffhanger, secret: "Has read the contract. Cancelling is far cheaper than fetching them."}
      costumier: {person: a retired sailor who hires out costumes, at: props, text: packing wigs round a cylinder, wants: three years’ invoices paid, offers: a monster suit, secret: "Reads Morse, has seen the cast blinking, and has been sending extra without charge."}
      stranger: {person: a producer with a bandaged writing hand, at: hidden_place, text: licking stamps, wants: the cast never to know, offers: speaking parts}
      petition: {thing: petition, at: neighbour, text: "It is the only real fan letter. Read to the cast, it gives them heart: raise a die in any scene played with them."}
    clues:
      - {at: home, adds: what, text: "Stopped on a frame, the painted sky has two moons, both moving. The cardboard rock has real frost on it.", lead: "The credits give a box number for viewers’ letters. Post one, and watch who collects."}
      - {at: network, adds: who, text: "Two hundred fan letters, from admirals and schoolchildren, are all in ${stranger}’s writing.", lead: "They share a franking number. Look it up in the mail book."}
      - {at: props, adds: why, text: "The weekly props list reads “oxygen (real), oxygen (real), wigs”. It is stamped NO FURTHER ORDERS AFTER FINAL EPISODE.", lead: "Carry the case round for ${costumier}."}
    ways_in:
      - {text: "Arrive as the fan club", cost: "You are quizzed, tearfully, and must spend a scene hearing about episode 90."}
      - {text: "Go through in a monster suit, as a delivery", cost: "Roll; Bad Thing: ${axeman} follows the tail in."}
    behind: Monitors show the cast rationing air between takes. One thick cable runs across the floor. The **talkback key** puts your voice into tonight’s episode, live.
    showdown: ${stranger} has told the cast that Earth adores them, and one fan’s petition will not stop the axe. Broadcast the truth, and the network is shamed into fetching them home, to learn that nobody watched. Improvise a cliffhanger good enough for ${axeman}, and they get air for another series, and stay.
    steps:
      5: Red sand trickles from the television in ${home}. The leading actor stops acting and asks ${neighbour}, by name, to send filters.
      4: ${props} has only three walls, and a studio audience. Whatever it laughs at has to be done again.
      3: The finale is brought forward. The dome cracks on screen, and the air in ${home} is dragging ${neighbour} towards the set.
      2: ${axeman} has found the cable, and is chopping along it towards ${hidden_place}. Each blow puts out a light on Mars.
      1: Credits roll up the walls of ${network}. Earth was the other programme, and had fewer viewers.

empire/meeting/mars-migration:
  - title: Having a Wonderful Crater
    settings: [motel, street, flats]
    text: ${neighbour} leaves for Mars at midnight to join a twin, and wants help finding the address. The twin’s glowing postcards arrive suspiciously fast.
    opening: ${prophet} gets a postcard from an old friend on Mars, who has never been happier. It adds that you should wrap up, as that cough sounds nasty. You have only had the cough since lunch. Do you cough again?
    secret: Sixty emigrants hated Mars, came home and are too ashamed to say so. They live in the back of ${hidden_place}, writing postcards that ${stranger} dusts red and delivers. Mars is empty.
    needs:
      packing: {place: home, draw: "crate, bed, table", text: "Everything is labelled SOLD or MARS. A wall of **postcards** shows the same crater from sixty sides."}
      agency: {place: office, name: New Life Spacelines, draw: "desk, screen, cabinet", text: "Posters show wheat. The departure **hatch** is behind the desk, with a lever.", hazard: "The mat before the files says THIS WAY TO MARS. Step on it (roll; Bad Thing: crated for a scene), or sign up for next week."}
      bakery: {place: shop, name: Our Daily Bread, draw: "counter, stove, sacks", text: "The night batch is just out. A **bread trolley** stands loaded.", hazard: "The oven door swings when trodden near. Reach the order spike (roll; Bad Thing: burnt, hurt), or knead for a scene."}
      hidden_place: {place: shop, name: Kowalczyk’s Gifts, draw: "counter, shelves, rail", text: "There is a mug for every success. The free **gift wrap** will disguise anything."}
      neighbour: {person: the twin who stayed at home, at: packing, text: practising in the helmet, wants: to be a success as well, offers: "the ${whistle}"}
      agent: {person: an emigration agent with a dazzling smile, at: agency, text: warming up the rocket, wants: "one passenger by midnight, conscious or not", offers: a refund for a substitute, secret: "Knows that nobody is there, and carries a cosh for waverers."}
      baker: {person: a shy and very floury baker, at: bakery, text: keeping their back to the shop, wants: "somebody to talk ${neighbour} out of it", offers: an apron and no questions, secret: "Is the twin, under a false name, let out to bake for the rest."}
      stranger: {person: a shopkeeper with red fingertips, at: hidden_place, text: coughing to cover sixty other coughs, wants: nobody to have to be a failure, offers: a bunk to anyone who needs to have gone far}
      whistle: {thing: tin whistle, at: neighbour, text: "The twins had a signal. Blow half, and ${baker} cannot help finishing it, through any wall."}
    clues:
      - {at: packing, adds: how, text: "The red on the postcards is brick dust. The crater, looked at closely, is a pie dish.", lead: "Steam one apart, and read the price label."}
      - {at: agency, adds: what, text: "The files hold sixty outward tickets and sixty returns, all used.", lead: "Put out a call for unclaimed luggage, and follow ${baker}, who collects it."}
      - {at: bakery, adds: who, text: "${stranger}, who lives alone, takes sixty rolls a night, and a sack of brick dust.", lead: "Push the trolley where it always goes."}
    ways_in:
      - {text: "Confess to a failure of your own", cost: "It must be true, and told in front of the other Prophets."}
      - {text: "Ride in under the rolls", cost: "Roll; Bad Thing: you are found, and sat on for a scene."}
    behind: People in tiers of bunks are thinking of nice things to say about craters. They will sit on any witness. The **postmark** makes any message believed to come from Mars.
    showdown: ${stranger} begs you to say nothing. Unmask ${baker} as the twin, and all sixty must face their families. Keep the secret, and ${agent} fires ${neighbour} at an empty planet. Or smuggle ${neighbour} into a bunk, to write postcards for life.
    steps:
      5: "A postcard reaches ${neighbour}, still wet: “Lovely here. Do not come.” Another is coming under the door."
      4: Mars misses them. Red sand fills ${bakery}, and the loaves drift at a third of their weight.
      3: The launch is moved up. ${agent} has screwed ${neighbour}’s helmet shut and is rolling them towards the hatch.
      2: The postcards come true. A canal runs along ${outside} to ${hidden_place}, and the air is getting very thin.
      1: Since nobody will go to Mars, it comes to ${packing}, at eleven miles a second.

empire/meeting/mars-money:
  - title: One Acre, No Air
    settings: [hovel, motel, office]
    text: ${neighbour} once got a deed to an acre of Mars in a cereal box. ${buyer} offers a fortune for it until midnight. Help find where it went.
    opening: ${prophet} is given a red coin in some change. It weighs a third of what it should. Wherever you put it down, a tiny white rectangle paints itself round it, and a meter starts. Do you move it, or pay?
    secret: The only landing pad on Mars stands on that acre, and decades of parking fees are owed. ${stranger}, a self-appointed bookkeeper, has kept them honestly, in sacks, at ${hidden_place}.
    needs:
      hoard: {place: home, draw: "crate, shelves, armchair", text: "Every free gift since childhood has been kept. A **plastic periscope** really does see round corners.", hazard: "The stacked boxes lean inwards. Dig (roll; Bad Thing: buried, hurt), or spend a scene hearing what each one is."}
      line: {place: office, name: Red Arrow Rocket Line, draw: "counter, safe, screen", text: "Fares are going up on a board. An open **briefcase of money** is there to be looked at.", hazard: "The case is wired to the counter. Touch it (roll; Bad Thing: dyed purple, and chased), or sign an option on all you own."}
      junk: {place: shop, name: Odds and Sods, draw: "counter, barrel, rail", text: "Nothing has a price until it is picked up. A **jar of foreign coins** works any meter."}
      hidden_place: {place: office, name: Tanaka Book-Keeping, draw: "desk, cabinet, safe", text: "The pencils are used down to the inch. An **adding machine** will check anybody’s figures free."}
      neighbour: {person: a competition addict who has never won, at: hoard, text: shaking out old comics, wants: to have been right to keep things, offers: "the ${badge}"}
      buyer: {person: a rocket line’s fixer in kid gloves, at: line, text: cleaning a ray pistol, wants: the deed, offers: "a fortune, then half, then violence", secret: "Means to treble the landing fee, so that no colonist can afford to leave."}
      ragpicker: {person: a junk dealer with a child in the colonies, at: junk, text: saving up a fare in a teapot, wants: eleven more coins, offers: a good memory for customers, secret: "Took the cereal box from ${neighbour}’s bin, and sold it for a penny."}
      stranger: {person: a bookkeeper with darned cuffs, at: hidden_place, text: ruling a double line, wants: the books admired, offers: a full account to the rightful owner}
      badge: {thing: Space Cadet badge, at: neighbour, text: "Numbered to match the deed. Whoever wears it is the owner, to rockets and bookkeepers alike."}
    clues:
      - {at: hoard, adds: who, text: "Thirty unopened envelopes, taken for bills, are annual statements from “your faithful steward, ${stranger}”.", lead: "Read one to the end. The owner may inspect the books at any time, and it says where."}
      - {at: line, adds: what, text: "A chart of Mars has one flat spot. Pinned to it are years of parking tickets. “Sundays free.”", lead: "Offer to take tonight’s fees round. ${buyer} gives the address, and follows."}
      - {at: junk, adds: how, text: "A stub records one cereal box, sold to a customer who left the cereal and took “the bookmark”.", lead: "Make up the fare, and ${ragpicker} walks you there."}
    ways_in:
      - {text: "Show the ${badge}, and ask for an audit", cost: "It takes a scene, and the wearer is liable for the tax."}
      - {text: "Be carried through in a sack of takings", cost: "Roll; Bad Thing: entered as an asset, and locked in the safe."}
    behind: Sacks of red coins reach the ceiling, and slide. The deed marks the place in the **ledger**, where any fee entered falls due at once.
    showdown: ${stranger} weeps with relief. Thirty years, and not a penny out. Sell to ${buyer}, and ${neighbour} is rich and the colonists stranded. Claim the sacks, and storage charges take everything but the cereal box. Or enter free parking for ever, ending ${stranger}’s life’s work, and outrun the pistol.
    steps:
      5: An acre of red desert turns up behind the boxes in ${hoard}, with a very small barrier.
      4: Meters sprout in ${junk}. Standing costs a coin a minute, and ${ragpicker}’s teapot is emptying.
      3: "A rocket, refusing to pay, parks on the owner’s other property: ${hoard}. It leaves its engine running."
      2: Coins spill from ${hidden_place} down ${outside}. ${buyer} wades upstream, firing.
      1: A warden the size of a moon peers into ${line}. The solar system has been here since Tuesday, and is towed.

empire/meeting/mars-planet:
  - title: Topsoil
    settings: [street, flats, hovel]
    text: ${neighbour}’s leek trough is suddenly full of red dust, and frosts at noon. ${judge} judges the leeks at nine tonight. Get them back, soil and all.
    opening: ${prophet} waters the pot plant, and the water boils away, cold. The soil is red. In it is one tiny bootprint, and a note. “Borrowed yours. Hope this is all right.” What do you write underneath?
    secret: The far side of Mars is being made green by swapping ground, a barrowload at a time. ${stranger} wheels it through a hatch at ${hidden_place}, and starts on the water tonight.
    needs:
      trough: {place: home, draw: "plant, lamp, table", text: "A **trough** under sun lamps takes up the sitting room. Anything set in it weighs a third as much.", hazard: "A little whirlwind patrols the trough, taking off the paint. Dig (roll; Bad Thing: flayed knuckles, hurt), or throw it your coat to shred."}
      show: {place: hall, name: Growers’ Mutual Hall, draw: "table, lectern, plant", text: "Vegetables lie on velvet. First prize is a brass **telescope**."}
      pumps: {place: works, name: Pump Room No. 2, draw: "tank, machine, barrel", text: "Everybody’s water stands in one **tank**. Its wheel turns the supply on and off.", hazard: "The ladder to the tank lid has rusted red overnight. Climb (roll; Bad Thing: a fall, hurt), or drain it off, and nobody has tea."}
      hidden_place: {place: shop, name: Budget Tiles and Grout, draw: "sacks, counter, barrel", text: "Odd tiles are going cheap. Staff **overalls** hang by the door."}
      neighbour: {person: a leek grower who has come second eleven times, at: trough, text: "weeding dust, out of breath", wants: the cup, offers: "the ${seed}"}
      judge: {person: a show judge with callipers, at: show, text: disqualifying a marrow, wants: to win again under another name, offers: to judge leeks wherever they stand, secret: "Told a stranger whose soil was best, and has weedkiller ready in case it comes back."}
      keeper: {person: a pump minder who fishes the tank, at: pumps, text: watching a float go down, wants: somebody else to tell people, offers: a breathing mask, secret: "Sold the water for a bag of red stones, thinking it a joke."}
      stranger: {person: a barrel-chested labourer, at: hidden_place, text: finding everything very heavy, wants: to keep a promise to a child, offers: a fair swap for anything}
      seed: {thing: packet of grass seed, at: neighbour, text: "It takes anywhere, in a scene, if somebody stays to breathe on it."}
    clues:
      - {at: trough, adds: how, text: "The dust weighs exactly what the soil did. A barrow track crosses the carpet, brown going out and red coming back.", lead: "Follow the brown."}
      - {at: show, adds: what, text: "Wherever it is pointed, the telescope shows the far side of Mars, with a row of leeks in it. A child is sitting beside them.", lead: "There is a sack beside the child. Focus, and read the name on it."}
      - {at: pumps, adds: who, text: "${stranger} has chalked the tank’s measurements on its lid, with “Would this fit a canal?”", lead: "Wait here. The buyer comes with buckets, and can be helped home."}
    ways_in:
      - {text: "Bring something green to donate", cost: "It must come off the show table, and ${judge} will hunt you with the spray."}
      - {text: "Put on overalls and pick up a sack", cost: "The air is thin back there. Roll; Bad Thing: you faint, and are wheeled to the far side."}
    behind: Beyond a hatch, leeks stand in a pink dawn, and a child guards them with a spoon. Anything tipped from the **wheelbarrow** trades places with its weight on the other side.
    showdown: ${stranger} keeps shovelling, having promised the child some grass. Only the leeks have ever taken. Wheel them home past ${judge}’s spray, and ${neighbour} wins while Mars goes back to dust. Leave them, and the water follows. Or swap them for the ${seed}, and a Prophet stays on the far side to breathe on it.
    steps:
      5: Two small moons rise in ${trough}, at head height. ${neighbour} keeps fainting, and going back to weed.
      4: The floor of ${show} has been swapped for a piece of somewhere else, with its own weather. The marrows are sliding in.
      3: The tank in ${pumps} fills with sand from below, with ${keeper} inside it after a lost float.
      2: All the air is leaving by way of ${hidden_place}, taking hats, seedlings and anyone who lets go.
      1: The last barrowload leaves ${hidden_place}. Far off, a green planet comes up, and it looks lovely from here.

empire/meeting/mars-psychic:
  - title: The Twin Who Went
    settings: [hovel, flats, motel]
    text: ${neighbour} has always felt what a twin in the Martian diggings feels. Since Monday it has been pure joy, which is unlike her. Find out why by midnight.
    opening: ${prophet} is unblocking a drain, and is suddenly happier than ever before. There is a taste of egg sandwiches. Underneath it, very small, somebody is counting breaths. Do you listen, or enjoy the sandwich?
    secret: The twin is trapped under a fallen dome and does not want it felt. She has hired ${stranger}, a telepath, to drown her out from ${hidden_place}. Nobody else knows where she is.
    needs:
      room: {place: home, draw: "armchair, table, bed", text: "Two of everything stand on the shelf, one dusty. A **pencil** on a string writes by itself if held loosely."}
      cable: {place: office, name: Interplanetary Cables, draw: "counter, radio, cabinet", text: "Messages go at a shilling a word. The big **radio** reaches anyone on Mars.", hazard: "Its valves spit. Work it yourself (roll; Bad Thing: hurt), or pay for the call with your keepsake."}
      canteen: {place: bar, name: Cheerful Charlie’s, draw: "counter, table, stove", text: "Customers smile until it hurts. A checked **rug** has appeared on the floor, with ants.", hazard: "Jolly uncles, not quite solid, watch for long faces. Frown (roll; Bad Thing: wrestled to the rug), or join in rounders for a scene."}
      hidden_place: {place: clinic, name: Restful Feet Chiropody, draw: "armchair, screen, cabinet", text: "Pumice stones are graded by size. A **foot bath** steams by the inner door."}
      neighbour: {person: a lifelong pessimist with a new limp, at: room, text: laughing and hating it, wants: the old familiar dread back, offers: "the ${mitten}"}
      operator: {person: a cable clerk who reads everything, at: cable, text: not meeting anybody’s eye, wants: to be released from the oath of secrecy, offers: "diggers within the hour, given a position", secret: "Took down the twin’s message, and has been sick twice."}
      agent: {person: a mining company welfare officer, at: canteen, text: handing round barley sugar, wants: "no accident reported before midnight", offers: a handsome cheque for a signature, secret: "Knows that a dome fell. The liability lapses tonight."}
      stranger: {person: a chiropodist and unlicensed telepath, at: hidden_place, text: grinning with bloodshot eyes, wants: to keep a promise, offers: to pass on one message}
      mitten: {thing: child’s mitten, at: neighbour, text: "The twin has the other. Its wearer feels a share of what she does, and takes that share off ${neighbour}."}
    clues:
      - {at: room, adds: why, text: "The pencil draws a picnic, and then, pressing hard, writes “air for 9 hours”.", lead: "Hold it over a plan of ${outside}, and it stabs at the interference."}
      - {at: cable, adds: who, text: "A carbon to ${stranger} says “Send happy thoughts. Tell no one.”", lead: "Send a reply-paid cable to that name, and follow ${operator}."}
      - {at: canteen, adds: how, text: "Every customer remembers the same picnic, and none was there. It is being sent from nearby.", lead: "Follow the ants. They are thicker towards the source."}
    ways_in:
      - {text: "Offer to take a turn at being happy", cost: "Describe your best day. It is used up, and your keepsake means nothing now."}
      - {text: "Slip past the foot bath, thinking only of sandwiches", cost: "Roll; Bad Thing: one sad thought, and the uncles have you."}
    behind: A forced picnic fills the room. A long flex runs from it to ${stranger}’s **copper headband**. Lift that off, and the twin’s real terror gets through, with her position.
    showdown: ${stranger} has sworn to spare ${neighbour}. Only a twin could guide the diggers, from the radio in ${cable}, and ${agent} will stun whoever tries. Stop the picnic, and ${neighbour} feels every crushing minute, but she is reached. Keep it up, and she dies by morning, with ${neighbour} perfectly happy.
    steps:
      5: Red sand trickles from the ceiling of ${room}, onto ${neighbour}’s left leg, which has lost all feeling.
      4: Everybody in ${canteen} says “More ginger beer?” at once. ${agent}’s thoughts can be heard under it, counting down.
      3: ${neighbour}, still beaming, has started to gasp and to give things away. ${agent} is putting a pen in their hand.
      2: The picnic frays. Uncles with no faces stream from ${hidden_place}, and ${agent} is heading for ${cable} with a hammer.
      1: It is a perfect afternoon in ${room}, and everywhere. The sky is six inches up. Nobody needs to breathe.
    tags: [death]

empire/meeting/mars-reality:
  - title: Actual Size
    settings: [office, flats, hovel]
    text: ${neighbour} has seen a thumbprint on Mars, ninety miles wide, through a home telescope, and wants witnesses tonight before somebody wipes it off.
    opening: ${prophet} treads on something in ${outside}. It is a red crumb with a bus shelter on it, smaller than a grain of rice. Somebody in the shelter is waving a coat. How do you wave back without causing a gale?
    secret: Mars is nine feet across and hangs in a back room at ${hidden_place}. The sky is a matter of angles. ${stranger} dusts it, and has knocked off a mountain with people on.
    needs:
      den: {place: home, draw: "camera, desk, bed", text: "A **telescope** made of drainpipe goes up through the ceiling. It can be swung to look into anywhere."}
      society: {place: hall, name: Astronomical Institute, draw: "lectern, screen, cabinet", text: "A banner says SPACE IS VERY BIG. A **slide projector** enlarges whatever is put in it.", hazard: "The brass orrery whirls at head height. Duck through to the plates (roll; Bad Thing: Jupiter, hurt), or sit out a lecture for a scene."}
      models: {place: shop, name: Small Wonders, draw: "counter, shelves, table", text: "A model railway runs round the room. The **glue** sticks anything.", hazard: "A cloud of gnats is flying in formation. Pass (roll; Bad Thing: rockets in the eye, hurt), or lay down your keepsake as tribute."}
      hidden_place: {place: office, name: Spick and Span Contracts, draw: "desk, cabinet, barrel", text: "Mops stand in order of seniority. The **rota** is in pencil, and anyone might add a name."}
      neighbour: {person: a boiler attendant who grinds lenses, at: den, text: drawing a whorl from memory, wants: to be believed by somebody with letters after their name, offers: "the ${lens}"}
      professor: {person: a professor with a heavy pointer, at: society, text: burning a photograph, wants: "the telescope smashed, and the witnesses discouraged", offers: a fellowship for silence, secret: "Once walked into Mars in the dark, and has a dent to show for it."}
      modeller: {person: a model-maker with a gentle voice, at: models, text: leaving out crumbs in a bottle top, wants: a home for some very small refugees, offers: an invisible mend of anything, secret: "Has had their ambassador in a thimble since Tuesday."}
      stranger: {person: a cleaner with a red thumb, at: hidden_place, text: keeping one hand on a matchbox, wants: it put right before anyone notices, offers: "a go with the duster"}
      lens: {thing: eyepiece, at: neighbour, text: "Through it you can read the small people’s banners, and so talk. The rockets hold fire for its bearer."}
    clues:
      - {at: den, adds: who, text: "The drawing matches a thumbprint on a note, “Did your step, no charge”, signed ${stranger}.", lead: "Spill something in ${outside}, and follow who comes."}
      - {at: society, adds: what, text: "One plate has escaped the fire. Just behind Mars, slightly out of focus, hangs a trade calendar.", lead: "Enlarge it, and read the firm’s name."}
      - {at: models, adds: how, text: "A bus ticket, under a glass, says “Great feathers came. Mountain fell. Nine hundred of us in the dark. Smells of matches.”", lead: "Promise the gnats a rescue, and they fly ahead."}
    ways_in:
      - {text: Pencil yourself on the rota under “Mars (gently)”, cost: "You must really dust it, and choose which town gets the storm."}
      - {text: Walk towards Mars at the angle shown on the telescope, cost: "Roll; Bad Thing: you arrive half an inch tall, for a scene."}
    behind: Mars hangs on a wire, with a chip out. Its rockets go for the eyes. The **feather duster** raises a storm that grounds them, and flattens a town.
    showdown: ${stranger} has the mountain in a matchbox, and dreads the sack. Its people have seen the room. Glue them back and wipe the print, and only Mars knows how small it is. Keep them as ${neighbour}’s witnesses, and feed them for life, hunted by ${professor}.
    steps:
      5: Through the telescope ${neighbour} sees an enormous eye, looking guilty. It sees ${neighbour} too.
      4: Mars swings like a knocked lamp. Red boulders land in ${den}, smelling of glue.
      3: ${professor} marches on ${hidden_place} with the pointer, to knock the evidence off its wire.
      2: The Martian fleet takes ${models}, and ties ${modeller} down with thread. It wants its mountain.
      1: The ceiling lifts off ${den}. Something with feathers on it is coming down, gently.

empire/meeting/mars-robots:
  - title: Table Laid for Nine Thousand
    settings: [hovel, motel, flats]
    text: A dusty robot keeps calling to ask how the soup should be, and says that after midnight it will not trouble anyone again. ${neighbour} wants it found, and the ladle back.
    opening: ${prophet} sits down to eat alone, and the chair is pushed in from behind. A napkin settles on your knee, shedding red dust. A voice that has plainly practised asks, “Did you come far?” Did you?
    secret: Robots built a city at the Martian pole and no guests ever came. They have sent to fetch somebody to dinner. ${stranger} is coaching their envoy’s small talk at ${hidden_place}, by its rocket.
    needs:
      kitchen: {place: home, draw: "stove, table, shelves", text: "Eleven sample soups stand in a row. The **twelfth**, still hot, is perfect, and mends anyone who is hurt."}
      hire: {place: shop, name: Tails for Hire, draw: "rail, mirror, counter", text: "A **dinner jacket** has been let out to fit a boiler. Any robot obeys its wearer once.", hazard: "The fitting room has a steel hand in it. Go in (roll; Bad Thing: strapped into a napkin, arms and all), or surrender your coat."}
      post: {place: office, name: Dead Letter Office, draw: "sacks, desk, radio", text: "Gilt-edged cards spill from every sack. The **radio** reaches any address, for one short message.", hazard: "The heap ticks and slides. Dig (roll; Bad Thing: a thousand paper cuts, hurt), or sort for a scene."}
      hidden_place: {place: hall, name: Poise & Elocution, draw: "piano, mirror, armchair", text: "Footprints are painted on the floor. Anyone balancing the **etiquette book** on their head passes for a pupil."}
      neighbour: {person: a school cook who cannot say no, at: kitchen, text: "serving stew with a cup", wants: "the ladle, and to know that the poor thing is all right", offers: "the ${card}"}
      footman: {person: a steel footman seven feet tall, at: hire, text: "measuring passers-by for chairs", wants: "one guest, conscious if possible", offers: "to carry anything, or anyone", secret: "Has lost faith in small talk, and means to snatch ${neighbour}."}
      sorter: {person: a guilty-looking sorter, at: post, text: "sitting on a sack to hide it", wants: "the cards gone before anyone counts them", offers: "the radio", secret: "Never delivered one invitation. They were a penny short on postage."}
      stranger: {person: a teacher of conversation, at: hidden_place, text: "saying “And do you have hobbies?” through a door", wants: "one party to go well", offers: "a perfect excuse, good for leaving anything once"}
      card: {thing: place card, at: neighbour, text: "It is blank. Whoever is written on it is the guest, and ${footman} ignores everyone else."}
    clues:
      - {at: kitchen, adds: who, text: "The robot dropped a crib: “1. Admire something. 2. Do not scream DO YOU LIKE US. See me, ${stranger}.”", lead: "Follow the square red footprints, which wipe themselves at every mat."}
      - {at: hire, adds: how, text: "The jacket’s ticket says “For a rocket, departing midnight. One seat. Return in eleven years.”", lead: "Admit to being peckish, and ${footman} carries you there."}
      - {at: post, adds: why, text: "Forty years of cards say “Dinner, Mars, any time at all.” The latest adds “We shall be switching off after this.”", lead: "Radio a reply, and be told where to present yourselves."}
    ways_in:
      - {text: "Volunteer as practice guests", cost: "A scene of compliments, and the robot gets its hopes up."}
      - {text: "Glide through under the etiquette book", cost: "Roll; Bad Thing: it drops, and ${footman} seats you in the rocket."}
    behind: A rocket stands laid for dinner, and the dusty robot is rehearsing. The **dinner gong** freezes every robot at attention, and starts a ten-minute countdown.
    showdown: ${stranger} gives back the ladle; they too once gave a party nobody came to. Send a guest, or let ${footman} grab one, and dinner lasts eleven years. Send regrets, and the city switches itself off. Or invite all nine thousand here, and ${neighbour} is cooking for life.
    steps:
      5: The oven in ${kitchen} opens on a red dining room, miles long. The candles have just been lit again.
      4: Every appliance in ${post} puts a cloth over one arm, and tries to usher ${sorter} to ${hidden_place}.
      3: ${footman} announces that dinner is served, and lifts ${neighbour}, chair and all.
      2: Nine thousand robots spell IT IS GETTING COLD on every screen. Frost fills ${hire}, and ${footman} starts crying oil.
      1: Since nobody will come to the table, the table comes through ${kitchen}. It has no other end.

empire/meeting/mars-sex:
  - title: One Third of Your Weight
    settings: [motel, street, flats]
    text: A spouse due back from Mars at midnight was glimpsed last week in someone’s arms. ${neighbour} wants to know whose, before the welcome-home party.
    opening: ${prophet} is kept awake by a waltz through the wall. It goes eight bars, then there is a crash, and a voice says “Again.” Tonight your slippers are an inch off the floor, keeping time. Do you put them on?
    secret: The spouse landed a month early, too weak from Martian gravity to stand. ${stranger} is teaching them to waltz at ${hidden_place}, so that they can cross the party floor unaided.
    needs:
      home: {place: home, draw: "bed, table, cabinet", text: "One side of the bed is six years newer. A **shoebox** holds every letter from Mars."}
      hall: {place: hall, name: Splashdown Function Room, draw: "piano, table, lamp", text: "A banner says WELCOME HOME. The **dance floor** is bare from door to top table, and the table is on castors.", hazard: "The floor has been waxed like glass. Cross it (roll; Bad Thing: a fall, hurt), or spend a scene scattering sugar."}
      agency: {place: office, name: Transom Enquiries, draw: "camera, desk, cabinet", text: "Photographs of other people’s windows hang up to dry. The **enlarger** brings up any corner.", hazard: "A tripwire runs to a bank of flashbulbs. Step over (roll; Bad Thing: dazzled; lower a die), or leave your keepsake as a retainer."}
      hidden_place: {place: shop, name: Upright Surgical Supports, draw: "counter, rail, mirror", text: "Trusses are fitted in confidence. A **tailor’s dummy** on wheels stands by the curtain."}
      neighbour: {person: a faithful school cook, at: home, text: trying on the wedding outfit and taking it off, wants: to know before having to smile, offers: "the ${record}"}
      inlaw: {person: a formidable parent-in-law, at: hall, text: counting vol-au-vents, wants: a hero’s entrance in front of everybody, offers: to hold the party back a scene, secret: "Once said “No child of mine comes home on a stretcher”, and regrets it."}
      detective: {person: a divorce detective with a steel flashgun, at: agency, text: retouching a hand lower, wants: one picture with both faces, offers: the negatives for a way in, secret: "Is paid only if the marriage ends, and kicks down doors."}
      stranger: {person: a truss fitter who once danced for medals, at: hidden_place, text: "counting “two, three” and blushing", wants: one more week, offers: "a lesson: raise a die to catch or be caught"}
      record: {thing: wedding waltz record, at: neighbour, text: "Played at the party, it is worth one more step. Anywhere else, it brings a distant crash."}
    clues:
      - {at: home, adds: why, text: "The last letter says “I weigh four stone here and never use my legs. I promised I would walk in. Does the ring still suit?”", lead: "It has a local postmark. Write back, and follow the post."}
      - {at: hall, adds: who, text: "Twelve chalk footprints cross the floor. The booking sheet shows that ${stranger} has called three times to measure it.", lead: "Move the table further off, and wait. The measurer comes to protest, and hurries back."}
      - {at: agency, adds: how, text: "Enlarged, the embrace shows a harness, a pulley and two feet dragging.", lead: "The harness has a maker’s label. Enlarge that."}
    ways_in:
      - {text: "Ask for a fitting, and say that you know", cost: "You are sworn to silence, and laced into something: lower a die to run."}
      - {text: "Waltz the dummy through the curtain", cost: "Roll; Bad Thing: ${detective} barges in behind you, flashgun swinging."}
    behind: The spouse hangs in a harness, mid-waltz, grey with effort. The **gramophone** keeps them upright while it plays, and needs winding every minute.
    showdown: ${stranger} has fallen for the pupil, and been teaching slowly. The spouse can manage nine steps. The floor is twelve. Tell ${neighbour} now, and the spouse is caught but humiliated. Stay silent, and they fall on ${stranger}, and ${detective} gets the shot. Or move the table, and answer to ${inlaw}.
    steps:
      5: Everything that the spouse ever touched in ${home} weighs a third as much. The pillow is drifting out of the door.
      4: Every couple in ${hall} is stuck in an embrace, turning slowly. ${inlaw} has been paired with the piano.
      3: ${detective} delivers a print. ${neighbour} leaves the ring on the table, and starts packing for the outbound rocket.
      2: Martian gravity spreads from ${hidden_place} in three-four time. ${neighbour}, with nothing to hold on to, is rising fastest.
      1: ${hall} leaves the ground on the upbeat. Everybody lets go of everybody.

empire/meeting/mars-status:
  - title: Packed by Number Twelve
    settings: [office, hovel, motel]
    text: Well-dressed people with red dust in their cuffs keep bowing to ${neighbour}, who wants to know why before their reception at midnight.
    opening: A person in pearls stops ${prophet} and asks whether it is true that you once lent Number Twelve a pencil. They ask to kiss the hand. They leave red dust on it, and a large tip. Do you keep the tip?
    secret: Every crate sent to Mars held a packing slip signed by ${neighbour}, now the grandest name there. ${stranger} handles the introductions, and has a throne at ${hidden_place}, with a lid.
    needs:
      digs: {place: home, draw: "bed, stove, armchair", text: "Bouquets of lichen fill the sink. A **red carpet** has been laid to the lavatory, and unrolls wherever the tenant goes."}
      dispatch: {place: works, name: Interworld Dispatch, draw: "crate, machine, desk", text: "Crates ride a belt to a hatch. The **foam gun** sets in three seconds.", hazard: "A klaxon goes before the nailer fires. Cross the belt (roll; Bad Thing: hurt), or clock on, and pack for a scene."}
      suite: {place: bar, name: The Olympus Room, draw: "table, piano, plant", text: "Guests wear straw as jewellery. The **seating plan** is pinned up, and obeyed.", hazard: "Everybody is asked for their crate. Invent one (roll; Bad Thing: a hatpin, hurt), or hand round olives for a scene."}
      hidden_place: {place: shop, name: Deportment & Dance, draw: "mirror, piano, rail", text: "Footprints are painted on the floor. A **book of etiquette** is provided, for balancing or for reading."}
      neighbour: {person: a packer with a 12 on the overall, at: digs, text: hiding from a curtsey, wants: to get to work on time, offers: "the ${stamp}"}
      foreman: {person: a packing supervisor never bowed to, at: dispatch, text: drilling too few holes in a lid, wants: some of the credit, offers: the run of the records, secret: "Knows that Number Twelve signs the slips in advance, without looking."}
      duchess: {person: a Martian grandee in pearls, at: suite, text: sharpening a hatpin, wants: commoners kept from Number Twelve, offers: a title to anyone who brings the packer quietly, secret: "Arrived chipped, and will draw blood to hide it."}
      stranger: {person: a dancing teacher with very clean cuffs, at: hidden_place, text: rehearsing a bow, wants: to be somebody on Mars, offers: a place at court}
      stamp: {thing: inspector’s stamp, at: neighbour, text: "It marks anyone PASSED or SECONDS, and Martians treat them accordingly. It has ink for three."}
    clues:
      - {at: digs, adds: why, text: "One bouquet holds a framed slip, “Packed with care by No. 12”. For years, it says, this was the only kind word on Mars.", lead: "Let the carpet unroll by itself."}
      - {at: dispatch, adds: how, text: "A docket orders one throne, with straps and a lid, to be shipped full at midnight.", lead: "Offer to deliver the lid."}
      - {at: suite, adds: who, text: "The plan ranks families by crate. ${stranger} drew it up, and sits in the kitchen, pencilled “until afterwards”.", lead: "Bow badly, and be sent for a lesson."}
    ways_in:
      - {text: "Be presented as Number Twelve’s oldest friend", cost: "You are added to the shipment."}
      - {text: "Waltz through the mirror door with the evening class", cost: "Roll; Bad Thing: you tread on a train, and ${duchess} is sent for."}
    behind: A throne of crates waits on a pallet, under FRAGILE banners. Whoever wears the corrugated **crown** is obeyed by every Martian, and is not allowed to lift a finger, even to take it off.
    showdown: ${stranger} admits that their family came in an unsigned crate, and only this coronation can raise them. Crown ${neighbour}, who must then live on Mars and never lift anything again. Or reveal that Number Twelve signed without looking, and Mars was never cared about, and ${duchess} comes at you with the hatpin.
    steps:
      5: ${duchess} ropes off ${digs} and declares the Prophets unsuitable. Each is offered money to stay away.
      4: Red dunes roll off the belt at ${dispatch}. Mars is returning everything, to be signed again.
      3: ${duchess} and ${foreman} are packing ${neighbour} at ${dispatch}, reverently, with too few air holes.
      2: Anyone without a slip is forced to their knees, facing ${hidden_place}. ${foreman} is crawling there, very angry.
      1: A lid comes down over ${dispatch}, and the sky. Somebody outside initials it without looking.

empire/meeting/mars-time:
  - title: The Thirty-Nine Minutes
    settings: [motel, hovel, office]
    text: ${lodger} is thirty-nine minutes later for breakfast every day, and ageing faster than the rent. ${neighbour}, who cooks the breakfast, wants to know why by midnight.
    opening: ${prophet} yawned at midnight last night. By the end of the yawn, somebody had finished your crossword, tucked a rug round you and left a warm dent in the other chair. It is nearly time again. What do you leave out for them?
    secret: A day on Mars is thirty-nine minutes longer. ${stranger} has hoarded the surplus, and lets it out at ${hidden_place} each midnight, while everybody else stands still. It is overrunning.
    needs:
      digs: {place: home, draw: "table, stove, clock", text: "A row of cold fried eggs is labelled by date. The **dinner gong** would rouse anybody from anything."}
      depot: {place: works, name: Punctual Packaging, draw: "machine, clock, crate", text: "Nobody sits down. The **time clock** stamps a card with wherever its owner has been.", hazard: "The belt runs across the doorway. Hop it (roll; Bad Thing: boxed and taped, hurt), or work a scene unpaid."}
      watches: {place: shop, name: Tick and Tock, draw: "counter, clock, cabinet", text: "Two hundred clocks agree. The **master clock** sets them all, and its case is open.", hazard: "The pendulum is as long as a scythe. Reach past (roll; Bad Thing: hurt), or leave your keepsake for repair."}
      hidden_place: {place: bar, name: Halfway Tea Rooms, draw: "table, counter, armchair", text: "It closes early. A **pot of tea** here mends anyone who is hurt."}
      neighbour: {person: a boarding-house keeper of fixed habits, at: digs, text: frying an egg at somebody, wants: company at breakfast, offers: "the ${watch}, found in the wash"}
      lodger: {person: a packer who looks wonderfully rested, at: depot, text: taping boxes with a secret smile, wants: to be left alone, offers: a month’s rent to drop it, secret: "Has nearly finished a novel, and will fight with a box knife for the last chapter."}
      mender: {person: a watchmaker with a twitch, at: watches, text: listening to a gap between ticks, wants: the day to add up, offers: a hammer, secret: "Stays awake through the stillness, unable to move, and has watched it lengthen."}
      stranger: {person: a retired colonist in a tea apron, at: hidden_place, text: ignoring a ringing telephone, wants: nobody to want anything, offers: a chair and a rug}
      watch: {thing: Mars-issue watch, at: neighbour, text: "It has an extra wedge after twelve. The wearer, and anybody holding hands, can move while time is stopped."}
    clues:
      - {at: digs, adds: what, text: "Under the lodger’s pillow is a ticket. “Doors open midnight. Carriages at midnight.”", lead: "Put on the ${watch}, and tail ${lodger} at the next hiccup in time."}
      - {at: depot, adds: how, text: "${lodger}’s card shows thirty-nine minutes between two strokes of twelve. Last night it was nine hours.", lead: "Stamp it again, and read the place."}
      - {at: watches, adds: who, text: "A repair tag reads “Martian alarm clock, badly overfull. ${stranger} refuses to have it drained.”", lead: "Ask ${mender} which way the ticking comes from."}
    ways_in:
      - {text: "Say, truthfully, how tired you are", cost: "You are let in, and will not want to leave. Lower a die on any roll to end it."}
      - {text: "Stand among the stopped, and be carried in as a coat rack", cost: "Roll; Bad Thing: you really stop, for a scene."}
    behind: Insomniacs picnic in a long pink dusk. A **Martian alarm clock** holds the surplus, and bulges. Wind it, and everybody outside stands still for a scene.
    showdown: ${stranger} says these are the only minutes in which nobody wants anything. Tonight’s will run to a year. Smash the clock, and the regulars lose their only rest; ${lodger} draws the knife. Let it ring, and ${neighbour} gathers a year’s dust. Or share it with everybody, and the employers will find out.
    steps:
      5: The light in ${depot} turns butterscotch, and the boxes fall slowly. ${lodger} is humming.
      4: ${neighbour} blinks, and has cobwebs on both arms and an apology pinned on.
      3: Midnight arrives early, in patches, spreading from ${hidden_place}. ${neighbour} is stuck in one, with the frying pan alight outside it.
      2: Every clock in ${watches} grows a thirteenth hour, then a fourteenth. ${mender} is going grey, fast.
      1: The gong in ${digs} is struck, and the note goes on. Nobody will ever want anything again.

empire/meeting/mars-war:
  - title: News from the Red Front
    settings: [hovel, street, office]
    text: ${neighbour}’s grown child, Kit, writes weekly from the Martian front. Today’s letter came by hand, still warm. Find Kit before the big attack at midnight.
    opening: ${prophet} drops a spoon. Behind the wall, somebody screams “Incoming!” Red sand trickles from the skirting board, and a young voice asks if anyone back home still thinks about them. Do you answer?
    secret: No troopship has ever left for the Martian front. The soldiers fight in helmets, in a red-lit store behind ${hidden_place}, against each other. ${stranger} works the lamps and has the key.
    needs:
      front: {place: home, draw: "table, radio, bed", text: "A **map** of the war is stuck with pins. Two years of letters are in the bread bin."}
      recruiting: {place: office, name: Forces Careers, draw: "desk, lectern, cabinet", text: "A cardboard rocket points at the ceiling. Anyone in the **space helmet** passes for a soldier.", hazard: "The sergeant has a shilling ready to drop in your pocket. Get at the files (roll; Bad Thing: enlisted), or give a friend’s name instead."}
      chippy: {place: shop, name: The Frying Saucer, draw: "stove, counter, fridge", text: "Big orders go out in **hampers**, which nobody ever stops.", hazard: "The fat jumps at every distant thud. Lean over for the order pad (roll; Bad Thing: burnt, hurt), or peel potatoes for a scene."}
      hidden_place: {place: shop, name: Lampshade World, draw: "lamp, shelves, counter", text: "Every fitting is switched on. The **fuse box** is labelled in pencil."}
      neighbour: {person: a cobbler with a service flag, at: front, text: sniffing a letter for vinegar, wants: Kit home for supper, offers: "the ${letter}"}
      sergeant: {person: a recruiting sergeant with a red tan, at: recruiting, text: oiling a revolver, wants: a decisive victory, offers: passage to the front, secret: "Has found out about the blanks, and is issuing live rounds to both sides tonight."}
      fryer: {person: a chip fryer who is doing well, at: chippy, text: wrapping eighty portions, wants: the contract to last, offers: a hamper to carry, secret: "Smuggled the letter out, and slips each side the other’s plans."}
      stranger: {person: a lighting dealer with burnt fingers, at: hidden_place, text: timing a sunset on a stopwatch, wants: nobody killed, offers: one soldier and no questions}
      letter: {thing: last letter, at: neighbour, text: "Read aloud, it makes any soldier stop and take off the helmet."}
      kit: {thing: soldier called Kit, at: hidden_place, text: "In the back room, in a blue armband. Has volunteered to go first, and hates to leave friends."}
    clues:
      - {at: front, adds: who, text: "Kit’s sketch of the Martian sky shows a figure on a ladder. “We call that constellation ${stranger}. It says sorry.”", lead: "Bang on the pipes, and move along ${outside} towards whoever bangs back."}
      - {at: recruiting, adds: how, text: "The war’s whole budget is red bulbs, sand, blanks and two colours of armband. There is nothing for fuel.", lead: "Enlist. The voyage is forty blindfold paces, and can be counted."}
      - {at: chippy, adds: what, text: "One order reads “Our Lads, forty cod. The Enemy, forty cod. Same door.”", lead: "Carry a hamper for ${fryer}."}
    ways_in:
      - {text: "Say that you have come about the bulbs", cost: "${stranger} needs a moon held up, and one of you is it for a scene."}
      - {text: "Pull the fuse marked SUN, and go in by night", cost: "Roll; Bad Thing: a patrol takes you for Martians, hurt."}
    behind: Two trenches face each other across ten yards of red sand. The **dimmer** works the sky. Full up, it shows both armies the pipes, and each other.
    showdown: ${stranger} loads the rifles with blanks, and calls this the safest war going. Turn up the lights, and the whole unit is posted to a real one. Smuggle out the ${kit} alone, and the rest get live rounds. Or stage a victory, for which ${sergeant} needs a Martian to surrender, and keep.
    steps:
      5: Red sand drifts under the door of ${front}. The pins on the map now make a plan of these rooms.
      4: A shell comes through the wall of ${chippy}, followed by a stretcher party, who think that the customers are a mirage.
      3: A telegram wrongly lists Kit as missing. ${neighbour} is going through the wall with a pick, into the line of fire.
      2: ${sergeant} wheels a crate of live rounds into ${hidden_place}, and starts counting down from a hundred.
      1: ${stranger} takes a hand off the dimmer, and the sky stays red. It is the front everywhere, and everyone has an armband.
