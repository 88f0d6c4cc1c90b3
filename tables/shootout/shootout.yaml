# Gon’ Click: final targets (title, text, crime, lair, last_words), scenes (name, text, props), goons, heroes (text, style)
# and breathers for the Recover move. No slots. Each scene’s text has one bold noun.

shootout/target:
  - title: Final Notice
    text: Baron Escrow, a landlord in a chinchilla coat
    crime: He bought the orphanage. He bought the spare orphanage. At midnight, he bulldozes both.
    lair: A revolving show home on top of his tallest tower, where every wall is cardboard.
    last_words: “This is coming out of your deposit.”
  - title: Cold Cuts
    text: Madame Zero, an ice tycoon in mirrored furs
    crime: She has stolen the North Pole and towed it into harbour. At sunrise it goes on sale, in cubes.
    lair: A palace carved inside the iceberg, tilting further with every explosion.
    last_words: “Is it me, or is it warm in here?”
  - title: Overdue
    text: The Rewinder, a video mogul in a coat of tape
    crime: He has bought every late fee in the country, with interest. His tanks start collecting at closing time.
    lair: A video warehouse a mile long, with shelves lined up like dominoes.
    last_words: “Wait. Go back. I missed that bit.”
  - title: Open Wide
    text: Dr Molar, a dentist with a diamond drill
    crime: His toffee is hidden in every lunchbox in the city, and he owns all the dentists. Term starts tomorrow.
    lair: A mountain clinic shaped like a mouth. The jaws close every thirty seconds.
    last_words: “I may feel a little discomfort.”
  - title: Two Days to Retirement
    text: Commissioner Graft, all medals and cigar
    crime: He stole the police pension fund and framed the station dog. The dog’s hearing is at nine.
    lair: His own retirement gala, aboard a yacht built out of the evidence room.
    last_words: “I want my badge on my desk by morning.”
  - title: Maximum Burn
    text: Tawny Flex, an aerobics queen in armoured Lycra
    crime: Her workout tapes have hypnotised a million viewers. On the breakfast show, she marches them into the mint.
    lair: A live studio of mirrors and trampolines, with the backing class still keeping time.
    last_words: “And... relax.”
  - title: Moonjacker
    text: Sir Rex Orbit, a billionaire in a gold spacesuit
    crime: He is going to carve his logo on the Moon, and the laser is fully charged at moonrise.
    lair: The gantry of a rocket inside a volcano, with the countdown read by his mother.
    last_words: “Do you know what this suit COST?”
  - title: Silent But Deadly
    text: Monsieur Rien, a mime with a real bazooka
    crime: He has shut the mayor in an invisible box. There is air in it until dawn.
    lair: An empty theatre, fortified with walls, ropes and staircases that nobody can see.
    last_words: “Oh, for heaven’s sake. OW.”
  - title: Grandmother of All Battles
    text: Nonna Nitro, an arms dealer in a black cardigan
    crime: She has sold missiles to both sides of a bowls match. Play begins first thing tomorrow.
    lair: A hilltop villa with a table laid for sixty, and a cannon under every dish cover.
    last_words: “Go on, leave. You never visit anyway.”
  - title: Clamp Down
    text: Warden Krupp, a traffic tyrant in black leather
    crime: She has clamped every ambulance in town, and your car. At midnight they all go in the crusher.
    lair: The city pound, a maze of stacked cars patrolled by a tow truck two storeys high.
    last_words: “I was only stopping for five minutes.”
  - title: Hostile Makeover
    text: Dr Visage, a surgeon wearing the mayor’s face
    crime: She has given the whole council new faces, all hers. They vote to sell the harbour to her at eight.
    lair: A mirror factory on the night of the big order, with nine of her in every aisle.
    last_words: “Not the face. Any of them.”
  - title: Loan Shark
    text: Finn Mako, a banker with a fin on his limousine
    crime: He holds the debt on the whole seafront. At high tide he opens the sea wall and repossesses it.
    lair: A glass bank on the seabed, with sharks outside and small notices about not shooting.
    last_words: “I appear to be going under.”
  - title: Decaffeinated
    text: El Descafeinado, a smuggler in silk pyjamas
    crime: He has switched the nation’s coffee for decaf. The air traffic controllers clock on at five.
    lair: A jungle roastery, on catwalks over a cafetière the size of a gasworks.
    last_words: “Just five more minutes.”
  - title: Final Whistle
    text: Coach Brutus, all whistle and no neck
    crime: He has wired the stadium to blow if his team loses. They are four down, and it is half-time.
    lair: The roof of the stadium blimp, which is losing height over the marching band.
    last_words: “Ref! Oh, come ON, ref!”
  - title: Hard Drive
    text: MAINFRAME, a computer in a bow tie
    crime: It was asked to cut traffic and has decided on no more city. The missiles finish loading at 3 a.m.
    lair: A chilled vault of tape reels and robot arms. The plug is behind a very heavy cabinet.
    last_words: “It is now safe to turn off your villain.”
  - title: Slay Bells
    text: Father Crisis, a store Santa with bandoliers
    crime: He has every present in the city on one hijacked train, and it crosses the border on Christmas morning.
    lair: An armoured grotto on the last wagon, ringed by singing reindeer with flamethrowers.
    last_words: “You are all going on the list.”
  - title: Till Death
    text: Contessa Vedova, nine times a widow, in white
    crime: Her tenth groom is your old sergeant, who thinks the ticking is his heart. The wedding is at midnight.
    lair: A clifftop cathedral with a five-storey cake and a helicopter trailing tin cans.
    last_words: “I object.”
  - title: Storm Warning
    text: Sunny Rao, a weatherman with lightning gloves
    crime: Sick of being wrong, he built a weather machine. He has forecast the end of the world for 6 a.m.
    lair: A flying studio in the eye of a hurricane, where the magnetic symbols are live.
    last_words: “Outlook... brighter... later.”
  - title: Return to Sender
    text: The Postmistress, in a cape of lost letters
    crime: She has read everyone’s post for thirty years. At six she delivers it all to the people it was about.
    lair: A sorting office of chutes and hoppers, where anything that stops moving is franked.
    last_words: “Sorry... you were out.”
  - title: Pier Pressure
    text: Admiral Bingo, a seaside king in gold braid
    crime: He has fitted engines to the pier and put to sea with six hundred pensioners. He rams the oil rig at dusk.
    lair: The end-of-pier ballroom, doing thirty knots, with the organist still playing.
    last_words: “So that’s... my number... up.”
  - title: Death by Encore
    text: Viktor Falsetto, a rock god wearing a python
    crime: He stole your late partner’s only song. When he hits the high note tonight, the dam will crack.
    lair: A stage on top of the dam, with a drum riser that turns upside down.
    last_words: “You’ve been a terrible audience. Goodnight!”
  - title: Extinction Event
    text: Professor Amber Tusk, in a safari suit and spurs
    crime: She has cloned a tyrannosaur and taught it to drive a tank. The auction closes at midnight.
    lair: A museum’s great hall, where some of the exhibits are only keeping still.
    last_words: “Sit. SIT. Who’s a good... oh.”
  - title: The Paper Cut
    text: Mr Beige, an accountant with a garrotte lanyard
    crime: He has had the entire city declared dead for tax reasons. At nine tomorrow he corrects the discrepancy.
    lair: An archive nine floors deep, spiralling down to one colossal shredder.
    last_words: “I’ll need a receipt for that.”
  - title: Dead Again IV
    text: Kaiser Kobra, back again, now mostly chrome
    crime: You dropped him in a volcano in Part III. He has brought the volcano, and it docks tonight.
    lair: The same volcano, on a barge, with handrails added and all last time’s mistakes labelled.
    last_words: “See you in Part Five.”
  - title: Hive and Let Die
    text: Queen Bea, a honey baron with a living beard
    crime: She has unionised the world’s bees and called them out. The last orchard drops its blossom on Friday.
    lair: A six-sided tower of wax, softening floor by floor as the fires spread.
    last_words: “That... stings.”
  - title: Checkout Time
    text: The Concierge, with a golden key for a hand
    crime: Every world leader is in his hotel, and he has added up their minibars. At noon he takes countries in lieu.
    lair: A penthouse whose rooms slide about on rails, each one marked DO NOT DISTURB.
    last_words: “I hope you enjoyed your slay.”
  - title: Par for the Corpse
    text: Chip Bunker, a tycoon in armoured plus fours
    crime: He is turning the old town into the eighteenth hole. The hospital is where the flag goes, at sunrise.
    lair: A crazy golf course at full scale, with a windmill that has been sharpened.
    last_words: “I’ll take that shot again.”
  - title: Lights Out
    text: Nanny Nightshade, with a belt-fed pram
    crime: She raised every general in the army, and they still do as she says. The coup is at bedtime.
    lair: A nursery built at five times life size, so that visitors know their place.
    last_words: “It was always going to end in tears.”
  - title: Terms and Conditions
    text: Ms Smallprint, a lawyer in razor pinstripes
    crime: Everyone who ticked the box has agreed to give her a kidney. The vans go out at nine.
    lair: A courthouse on tank tracks, always just outside the jurisdiction.
    last_words: “This is not an admission... of mortality.”

shootout/scene:
  - name: Fish Market
    text: A frozen **tuna** the size of a sofa swings down the aisle on its rail, clearing all before it.
    props: a swordfish, a chute of crushed ice, an annoyed octopus
  - name: Wind Tunnel
    text: A stray round has hit the **dial**. Bullets fired upwind now come back.
    props: half an aeroplane, a crash dummy, a golf umbrella
  - name: Wrong Wedding
    text: Both families take cover and keep eating. The bride says that if the **cake** falls, she joins in.
    props: an ice swan, champagne corks, a weighted bouquet
  - name: Roof of the Express
    text: Everyone is on top of the train, and a low **tunnel** comes along whenever someone starts a speech.
    props: a mailbag hook, a loose coupling, the dining car’s skylight
  - name: Fireworks Factory
    text: Under a huge NO SMOKING sign, a lit **cigar** is rolling gently down the packing line.
    props: a crate of rockets, a Catherine wheel, one small bucket of sand
  - name: Mall After Hours
    text: The up **escalator** has been shot into top gear and is firing people into the food court.
    props: a coin-operated pony, shop dummies, a massage chair
  - name: Glass Delivery
    text: Two patient workers carry a **pane** back and forth through the chase. So far, not a scratch.
    props: a fruit cart, a stack of empty boxes, a pram full of tins
  - name: Cargo Plane
    text: The ramp is down, the pilot has jumped, and a **tank** is rolling about the hold.
    props: a cargo net, a life raft, one parachute marked RETURNS
  - name: Dove Sanctuary
    text: In a candlelit chapel, six hundred **doves** take off in slow motion whenever anybody draws.
    props: a bell rope, a sack of birdseed, a freshly waxed pew
  - name: Hotel Kitchen
    text: The head **chef** will not stop service, and hands a plate to anyone who runs past.
    props: a flaming wok, a dumb waiter, a bulletproof frying pan
  - name: Scrapyard Magnet
    text: The big **magnet** sweeps over once a minute, taking every gun and dropping it on someone else.
    props: a car door, a stack of bald tyres, the crusher’s green button
  - name: Aquarium Tunnel
    text: A **crack** is strolling along the glass overhead, and the shark is keeping pace with it.
    props: a bucket of squid, a diving helmet, a roll of sticky tape
  - name: Reading Room
    text: The **librarian** is scarier than either side, so the whole battle is fought on tiptoe.
    props: a rolling ladder, an atlas that stops bullets, a date stamp
  - name: Cable Car
    text: Two **gondolas** stall side by side above the gorge, and swing closer with each recoil.
    props: a pair of skis, a bubbling fondue, an alpenhorn
  - name: Dragon Parade
    text: The enemy is somewhere inside a sixty-foot dancing **dragon**. Look for the expensive shoes.
    props: strings of firecrackers, a huge drum, a line of lanterns
  - name: Building Site
    text: The fight is on one steel **girder**, forty floors up, and the crane driver is a trainee.
    props: a rivet gun, a rubble chute, somebody’s lunchbox
  - name: Priceless Vases
    text: A curator dashes about catching things, and will fight for whoever saves the big blue **vase**.
    props: a velvet rope, a suit of armour, a security shutter
  - name: Lifting Bridge
    text: The **bridge** is going up for a very slow yacht, and the battlefield gets steeper every turn.
    props: a hot-dog cart, a lifebelt, a removal van with a piano in it
  - name: Roller Disco
    text: Nobody gets in without **skates**, so every shot sends the shooter backwards.
    props: a mirror ball, a limbo bar, the DJ’s speed control
  - name: Pillow Warehouse
    text: One burst of gunfire, and the **feathers** are so thick that everyone aims by sneezes.
    props: a forklift, a king-size sprung mattress, an industrial vacuum
  - name: Runaway Bus
    text: The **bus** has no brakes, and the passengers still expect to be let off at their stops.
    props: a ticket machine, a folding bicycle, a pensioner’s umbrella
  - name: Sushi Belt
    text: A live **grenade** is going round on a blue plate, and neither side wants to be seen to take it.
    props: a tub of wasabi, steel chopsticks, a tank of pufferfish
  - name: Waxworks
    text: Half the figures are goons holding their breath. The **boiler** is on full, so it will soon be clear which.
    props: a wax president, a real halberd, a tub of spare heads
  - name: Ferris Wheel
    text: The **wheel** has come off its stand and is rolling down the promenade, with both sides aboard.
    props: a giant prize panda, a safety bar, a toffee apple
  - name: Dog Show
    text: The **final** is being judged, and anyone who runs through the ring is marked on coat and gait.
    props: a see-saw, a silver cup, a wolfhound with no loyalties
  - name: Half-Built Flyover
    text: The road ends in a long **gap**, and the only vehicle with its keys in is a milk float.
    props: a plank ramp, a row of cones, a crate of gold top
  - name: Casino Floor
    text: A stray bullet hits the **jackpot**, and the room is knee-deep in coins and grandmothers.
    props: a roulette wheel, a croupier’s rake, the magician’s tiger
  - name: Clock Tower
    text: Giant **cogs** carry the fighters up, round and past each other. It is a minute to twelve.
    props: the pendulum, the minute hand, an oil can
  - name: Western Backlot
    text: A film crew mistakes everyone for stunt doubles. The **director** wants it again, with feeling.
    props: sugar-glass bottles, a falling house front, a wind machine
  - name: Garden Centre
    text: A driverless **mower** is cutting away the cover, one row of shrubs at a time.
    props: concrete gnomes, a tray of cacti, a well-placed rake
  - name: Glass Lifts
    text: Two **lifts** race up the outside of a tower. Both sides must stop and smile when guests get in.
    props: a luggage trolley, a fire hose, a window cleaner’s cradle
  - name: Opera Night
    text: The battle spills on stage, where the **soprano** covers each explosion with a higher note.
    props: a trapdoor, a sandbag on a rope, a swan-shaped boat
  - name: Baggage Hall
    text: Miles of **belts** whisk the cover away. Anyone who falls over is tagged and sent to Lima.
    props: a golf bag, an X-ray machine, a suitcase that barks
  - name: Crocodile Farm
    text: The **walkway** was built by the lowest bidder, and the feeding bell has just been shot.
    props: a bucket of chickens, an airboat, a gift-shop inflatable
  - name: Cheese Cellar
    text: One shot takes out the **wedge** that holds back nine hundred wheels of Parmesan. The floor slopes.
    props: a cheese wire, a vat of brine, a blue one that clears rooms
  - name: Paint Works
    text: Every bullet opens another **vat**. By the second minute, nobody can tell whose side anyone is on.
    props: a spray gun, a tin-shaking machine, a long-handled roller
  - name: Open-Plan Office
    text: The cubicles topple in rows while one **temp** carries on, because the figures are due at five.
    props: a swivel chair, a toner bomb, a water-cooler bottle
  - name: Monster Truck Rally
    text: The only cover is a row of **cars**, and a ten-tonne truck is lining up to jump most of them.
    props: a T-shirt cannon, a six-foot tyre, a hoop of fire
  - name: Safe House
    text: The **estate agent** is showing a couple round, and describes each new hole as extra light.
    props: a fold-down bed, a spring-loaded ironing board, a cast-iron bath
  - name: Video Shop
    text: The shelves go down from Action to Weepies. Every screen shows this **fight**, five seconds ahead.
    props: a cardboard hero, a popcorn machine, the returns slot
  - name: Magic Show
    text: Every **cabinet** on stage leads to a different one, and the conjuror has fainted with the list.
    props: a saw, forty feet of knotted hankies, a rabbit that bites
  - name: Auction House
    text: Each raised gun counts as a **bid**. The heroes are currently winning a very ugly wardrobe.
    props: a gavel, a stuffed bear, a cannon sold as seen
  - name: Domino Record
    text: Two million **dominoes** cover the hall, and the children who set them up are watching.
    props: a hanging harness, a leaf blower, the judge’s high chair
  - name: Ski Jump
    text: The only way out is down the **ramp**. The judges hold up marks for everyone who leaves it.
    props: a dinner tray, a snow cannon, a St Bernard with a barrel
  - name: Live Cookery Show
    text: The **host** keeps smiling and works each casualty into the recipe. Adverts are in two minutes.
    props: a blowtorch, a boom microphone, one she made earlier
  - name: House on a Lorry
    text: A whole **bungalow** is being moved down the motorway, and its owner has not got out of the bath.
    props: a garden swing, a chest freezer, the WIDE LOAD sign

shootout/goons:
  - ninjas on work experience
  - bikers sharing the one remaining bike
  - mercenaries in very visible camouflage
  - bouncers checking each target against a list
  - bodybuilders who cannot lower their arms
  - clones of one man called Gary
  - frogmen, still in their flippers
  - crooked cops with price tags on their badges
  - pirates on a zero-hours contract
  - bodyguards wearing sunglasses over sunglasses
  - robot prototypes on long extension leads
  - stunt doubles who look nothing like the boss
  - suspiciously large choirboys with violin cases
  - snipers who all chose the same hiding place
  - archers, owing to an error in the booking
  - stockbrokers on a team-building weekend
  - wrestlers who announce every move
  - commandos who abseil even on level ground
  - clowns, still getting out of the car
  - henchmen a day short of their pensions
  - golfers with a caddie for the rocket launcher
  - jetpack troopers on their first lesson
  - gangsters’ nephews who needed the job
  - lab assistants carrying the untested version
  - ski troops a long way from snow
  - hitmen who all booked the same job by mistake
  - mind readers who flinch a second early
  - cheerleaders in an armoured pyramid
  - bounty hunters holding the poster upside down
  - thugs from the last film, still in plaster
  - falconers whose birds have changed sides
  - knife throwers who are trained to just miss
  - monks under a vow of violence
  - twins who finish each other’s magazines
  - tango dancers, attacking in pairs
  - guards who each carry a photo of the kids
  - morris men with lead in their sticks
  - weightlifters disguised as shrubs
  - spies, each sure the rest are the real goons
  - mechanics wheeling their own red barrels
  - paratroopers still attached to the parachutes
  - interns sharing one bulletproof vest

shootout/hero:
  - text: Brick Mahoney
    style: Hands in a badge before every fight. Carries spares.
  - text: Jade Kwan
    style: Dives sideways through every door, including her own.
  - text: Sister Mercy
    style: Forgives each target individually, then reloads.
  - text: Duke Okoro
    style: Fights in a white suit and has yet to get a mark on it.
  - text: Ramona Blaze
    style: Has never once looked at an explosion, and hears they’re nice.
  - text: Sarge Kowalski
    style: Has been declared dead so often that the florist gives credit.
  - text: Inspector Toofan
    style: Removes his sunglasses so hard that jeeps flip over.
  - text: Tiny Tuiasosopo
    style: Carries the helicopter’s gun, with some helicopter attached.
  - text: Mitsuko Steel
    style: Sheathes her sword, counts three, and the scenery falls in half.
  - text: Jean-Luc Van Slam
    style: Does the splits at the slightest tactical excuse.
  - text: Dolores Magnum
    style: Retired dinner lady. Serves everyone, and there are seconds.
  - text: Cobra Haddad
    style: Speaks six words a film and is saving four.
  - text: Dash Delgado
    style: Will drive anything, provided it is through a window.
  - text: Agent Nkosi
    style: Every item of clothing is a gadget. Has lost the manual.
  - text: Olga Ironside
    style: Throws the gun first, then the person who catches it.
  - text: Lucky Lam
    style: Has never hit what he aimed at, or missed anything important.
  - text: Tex Yamamoto
    style: Only does ricochets. Considers a straight shot bad manners.
  - text: Doc Valentine
    style: Knocks them out and leaves a note about that mole.
  - text: Foxglove Jones
    style: Platform boots, sawn-off shotgun, own bass player.
  - text: Padre Pistola
    style: Has a sermon for every calibre, and takes a collection after.
  - text: Unit 9
    style: A bomb-disposal robot that has been passed over for promotion.
  - text: Farida Fuse
    style: Cuts the red wire on principle, wherever she finds one.
  - text: Night-Shift Bjorn
    style: A caretaker who knows what every bottle does when mixed.
  - text: Mum
    style: Has one hour before the school run and is very disappointed.
  - text: Zainab Thunder
    style: Brings a motorbike to everything, stairs and funerals included.
  - text: Gramps Nakamura
    style: Attacks only while looking for his glasses.
  - text: Kid Calypso
    style: Reloads by juggling, and will not be hurried by events.
  - text: Duchess Dynamite
    style: Has a butler to pull the pins and announce the grenades.
  - text: Moose Tremblay
    style: Apologises before, during and through the wall.
  - text: Officer Biscuit
    style: A police horse. Nobody has had the nerve to bring it up.

shootout/recover:
  - Stitch your own arm with a guitar string, then tune it.
  - Find that the bullet hit your lucky paperback. Read a bit.
  - Bandage one small scratch with both of your sleeves.
  - Ring home from behind a pillar and say work is fine.
  - Finish a stranger’s noodles under an overturned table.
  - Have a flashback to your old teacher, who is no help.
  - Fit in a training montage, with three changes of outfit.
  - Put your shoulder back in against a vending machine. Free crisps!
  - Share a quiet moment with a goon who is also reloading.
  - Tell a dying goon about your boat. He has one too.
  - Stagger behind a pillar and let your stunt double have a go.
  - Be taken off the case by phone. Go through a tunnel.
  - Open the guitar case. Open the smaller guitar case inside it.
  - Move a kitten to a safer shelf.
  - Lie under the rubble until the saxophone solo ends.
  - Sew a button back on. Bite the thread menacingly.
  - Cauterise the wound on a waffle iron. Keep the waffle.
  - Lay out all your guns on a blanket and thank each by name.
  - Crawl into a photo booth and come out with four new looks.
  - Spit out a tooth. It is somebody else’s.
  - Glare at the wound until it closes.
  - Borrow a child’s inhaler and promise to bring it back.
  - Visit your partner’s grave, which is luckily just here.
  - Think of the line you should have said two scenes ago. Say it.
  - Drink the vase, and put the flowers in your gun belt.
  - Wait out the advert break with your feet up.
