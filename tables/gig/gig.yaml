# Play It by Cheer!: venues (title, text, snag), crowds, tells for each hidden taste, faces (text, wants, offers) and songs.
# No slots. Crowds give no taste away, and any tell fits any crowd. The last two fields follow “Wants ” and “Offers ”.

gig/venue:
  - title: The Spin Cycle
    text: Launderette by day, launderette with a drum kit by night. Warmest room on the circuit, and you leave smelling great.
    snag: The amps share a fuse with dryer six, and a nurse needs her uniform by ten.
  - title: Upstairs at the Ferret
    text: Forty stairs, one bulb and a carpet that has kept several of our shoes. Everyone’s first gig.
    snag: The quiz is on downstairs, and the landlord wants silence for each question.
  - title: St Brendan’s Hall
    text: Stackable chairs, a tea urn and the best natural reverb in town. Mind the toddlers’ collage.
    snag: The stage is set for the nativity play, and nothing may be moved, donkey included.
  - title: The Deep End
    text: They drained the municipal baths and nobody locked up. Band at two metres, bar in the shallows.
    snag: It’s raining, the roof leaks, and the lowest point is where the plugs are.
  - title: Car Park Level 5
    text: Concrete, sunset and a generator called Maureen. The reverb goes down four floors and comes back up.
    snag: The van’s ticket runs out mid-set, and the machine is on Level 1.
  - title: The Night Ferry
    text: Ninety minutes each way in a lounge the colour of gravy. No audience has ever walked out.
    snag: Past the harbour wall, the drum kit starts travelling on its castors.
  - title: Patel’s Vinyl Basement
    text: They wheel the bargain bins aside and let in thirty people, or forty if nobody claps.
    snag: The ceiling is five foot six. The tallest of you plays kneeling.
  - title: The Cattle Mart
    text: Steep benches round a sawdust ring. You come on through a gate and your weight goes up on a board.
    snag: The only microphone is the auctioneer’s, and he comes with it.
  - title: The Old Regal
    text: Dead cinema with red plush and live pigeons. Worth it just to rise out of the floor on the organ lift.
    snag: The lift sticks halfway, so the front rows can only see your heads.
  - title: Somebody’s Mum’s Garage
    text: Legendary all-ages space between a chest freezer and a canoe. Squash is provided.
    snag: Mum gets home at half nine and has been told it’s a revision group.
  - title: Golden Lotus Banqueting
    text: Chandeliers, a dry-ice machine and the only rider in town with dumplings on it.
    snag: There’s a wedding behind the folding wall, and they think you’re their band.
  - title: The Signal Box
    text: Volunteer-run shed by the main line. Three of our favourite live tapes have the same train on them.
    snag: The 9.42 freight takes four minutes to pass and is louder than you.
  - title: Lucky Strike Lanes
    text: The stage is lanes seven and eight. Great lights, decent chips, compulsory shoes.
    snag: Lanes six and nine are still in use, and it’s the league final.
  - title: Central Library, Late
    text: The council wants young people in, so you’re on between Gardening and True Crime.
    snag: A noise meter cuts the power for ten seconds whenever it goes red.
  - title: The Bunker
    text: Built to see out a nuclear war, and has so far survived eleven years of open-mic nights.
    snag: The blast door is on a timer. It has shut with the cymbals outside.
  - title: Allotment 23
    text: A stage of pallets among the runner beans. Bands are paid in whatever there’s too much of.
    snag: Power comes from two bicycles, and the riders stop when they’re bored.
  - title: Club Tropicalamity
    text: Plastic palms, sticky mirrors and a manager who calls everybody Steve. We keep going back.
    snag: The foam cannon fires at ten. Nobody who knew how to stop it still works here.
  - title: The Sofa Showroom
    text: The night manager has a key and a dream. Best seats of any venue we cover, and nothing to pay till June.
    snag: Anything spilt on has been bought, and it comes out of your fee.
  - title: Dockers’ Social Club
    text: Gold tinsel curtain, prices from 1985 and a committee that watches from its own table.
    snag: You must stop for the meat raffle, and the singer has to call it.
  - title: The Tropical House
    text: The botanic garden needs cash. Gorgeous, dripping, and so far only one guitarist lost in the ferns.
    snag: The corpse flower has picked tonight to open, just behind the drummer.
  - title: Motorway Services, North
    text: Between the toilets and the massage chairs. Open all night, and a few big names broke down here first.
    snag: A third of your audience has to be back on a coach in twenty minutes.
  - title: Gallery Nil
    text: White room, white wine, no sign on the door. We reviewed the fire extinguisher here by mistake.
    snag: Your amp has been sold as a sculpture, and the buyer wants to take it now.
  - title: The Top Deck
    text: A parked double-decker in a pub garden. Band upstairs, crowd everywhere, ring once for an encore.
    snag: The drummer only fits downstairs and has to follow you in the driver’s mirror.
  - title: The Planetarium
    text: Reclining seats and the best light show in the county. You play in the dark, somewhere under Orion.
    snag: The recorded lecture can’t be turned off. Leave gaps for Saturn.
  - title: The Fire Station
    text: A benefit night in the engine bay. The singer may enter by the pole, and always regrets it.
    snag: Your sound engineer is on call, and so is the lighting.
  - title: Cave Number Two
    text: Twenty minutes down a wet ladder, and worth it. Hard hats are free, and the bats leave at dusk.
    snag: Each note comes back two seconds later. So does each mistake.
  - title: The Boxing Club
    text: Up an alley, over a tyre shop. You play in the ring, and get a stool and a sponge between songs.
    snag: The bell goes every three minutes, and the timekeeper is strict.
  - title: Sunset Lodge Day Room
    text: Don’t laugh. The residents saw every band you are ripping off, and one of them was in two.
    snag: Your amps are coming through the hearing-aid loop, with the talkback.
  - title: The Revolving Grill
    text: Top of the old TV tower, with a view of three bypasses. The prawn cocktail is a listed building.
    snag: The stage revolves and the sockets don’t. You have one lap of cable.
  - title: The Tin Chapel
    text: Deconsecrated twice, to be sure. Hard pews, a cold pulpit and a font full of ice and cans.
    snag: The bell-ringers kept their practice night, and this is it.

gig/crowd:
  - Nurses just off a twelve-hour shift, here because it was the nearest door with a light on.
  - The drummer’s entire extended family, summoned by one unstoppable aunt.
  - Away fans whose match was called off. The coach isn’t back until eleven.
  - Dentists from a conference, lanyards still on, following one who said he knew a place.
  - Students who saw FREE PIZZA on the poster. It’s the name of the support act.
  - Both sides of a wedding that was called off at noon. The coach was already paid for.
  - Every other band in town, here to be seen supporting the scene and to get their leads back.
  - Posties on the ninth day of a strike. The door money goes to their hardship fund.
  - A search party that found its man an hour ago and doesn’t feel like going home.
  - A twin-town delegation, whose printed programme calls this “a typical evening”.
  - A dating agency’s clients, sent on here when the pottery class flooded.
  - Film extras on a break from a night shoot, all dressed as plague victims.
  - Contestants from a cancelled game show, still wearing their first names.
  - The class of twenty years ago, reunited and already out of things to say.
  - Ramblers sheltering from the weather, steaming gently and blaming the one with the map.
  - Fans of a Belgian band with the same name as yours. Some have come from Belgium.
  - Staff of two firms that merged this morning, sent here to bond.
  - A language school’s evening class, with a worksheet to fill in about your lyrics.
  - The whole staff of a shoe shop that shut today, spending the petty cash.
  - Heirs of a rich eccentric, whose will cuts out anyone who leaves before the encore.
  - Driving instructors on their annual night out. Nobody was willing to be a passenger.
  - People who joined the queue to see what it was for, and have now paid.
  - Twelve jurors and their partners, who got on so well at the trial that they still meet.
  - Passengers from a diverted flight, each holding a voucher for “local culture”.
  - Everyone who has ever been sacked by the singer, who turn out to have a group chat.
  - Election counters with three hours to kill before the boxes arrive.
  - Delegates to a twins’ convention. It’s half as many people as it looks.
  - The cast of an amateur musical, locked out of their own dress rehearsal.

gig/tell/fast:
  - The raffle is drawn, claimed and cleared away in forty seconds, by popular demand.
  - Drinks go down in one, and the empties are back before the change is.
  - People keep finishing each other’s sentences to get them over with.
  - Several of them are double-knotting their laces and stretching their calves.
  - The roadie sprints across with a cable and gets the first cheer of the night.
  - They clap for the band to come on, and the clap runs away with itself in seconds.
  - A voice message is being played at double speed, and its owner is still skipping bits.
  - A card game in the corner turns out to be snap. There has been an injury.
  - Someone shouts “Get on with it!” at the person saying “One, two”.
  - They all ran here from the bus stop, and are comparing times.
  - "Overheard: “Great album. Nineteen songs, and over before my egg was done.”"

gig/tell/slow:
  - One round of drinks has lasted them since the doors opened.
  - A couple are swaying to the background music, on every other beat.
  - A snail is crossing a monitor, and has a following.
  - A man takes a full minute to unwind his scarf. His friends would not miss it.
  - A postal chess move is being passed round for comment. It arrived in March.
  - The guitarist lets a test chord ring, and heads stay tilted until it has quite gone.
  - Every hello is a hug, and every hug goes on for a good eight bars.
  - One of them has brought a blanket to knit, and is only just casting on.
  - The drummer counts in a test bar, and a voice says “What’s the hurry?”
  - "Overheard: “You have to give it time. The second chord is worth the wait.”"
  - They all let the first bus go, because it was such a nice stop.

gig/tell/strong:
  - A blast of feedback at the soundcheck makes them all step closer.
  - Old friends say hello with a thump that spills both drinks.
  - A tray of earplugs by the door is being eaten as sweets, or ignored.
  - A bottle of chilli sauce is going round. They’re crying and asking for more.
  - Spectacles are being put away in hard cases, all along the front.
  - Someone leans on a howling speaker and asks if it’s switched on.
  - An arm-wrestling match has broken out on a flight case, and there’s a queue.
  - A neck brace from last week’s gig is being shown off, signed by the band.
  - The kick drum shakes dust from the rig, and they hold up their faces to it.
  - A woman opens her bottle with her teeth, and then a stranger’s.
  - "Overheard: “I couldn’t hear till Wednesday. Best night of my life.”"

gig/tell/calm:
  - A dropped cymbal makes the whole crowd wince like one animal.
  - They greet the roadie by rubbing their fingers together, to save clapping.
  - A phone buzzes in a pocket, and its owner goes outside to apologise.
  - A flask of camomile is doing the rounds, with proper cups.
  - One of them is opening a bag of crisps a millimetre at a time.
  - Several have slipped off their shoes and made cushions of their coats.
  - A moth is being escorted to safety in cupped hands, to murmured approval.
  - Two people are having a row entirely by passing notes.
  - Someone has put a folded cardigan inside the bass drum, with a kind note.
  - A chair needs moving, and four people lift it so that it won’t scrape.
  - The drummer takes out a pair of brushes, and shoulders drop all round.

gig/tell/dark:
  - A bulb blows, and people move over to stand under it.
  - The best-attended conversation is about what everyone wants on their headstone.
  - A break-up is being retold at the front, and people ask for the worst bit again.
  - “They all die,” says a woman, shutting her paperback. Three people ask to borrow it.
  - A smiley face on the door stamp has been given fangs or tears on most hands.
  - Holiday photos are going from hand to hand, all of graveyards.
  - The compère’s “Cheer up, it might never happen!” is met with “It has.”
  - A wilted bouquet has been rescued from the bin and is being much admired.
  - The guitarist tries a minor chord, and someone murmurs “Oh, that’s lovely.”
  - Rain is forecast for the whole bank holiday. Word spreads, to quiet satisfaction.
  - They have a sweepstake on which of the band will be the first to go.

gig/tell/bright:
  - Strangers learn it’s somebody’s birthday, and a card is going round within minutes.
  - A stray balloon has been kept off the ground for a quarter of an hour.
  - Face glitter has broken out in the front row and is spreading towards the back.
  - A dead pot plant by the door has been watered by six different optimists.
  - The support act’s one sad song is interrupted by offers of help.
  - A man announces that he passed his driving test, and total strangers hug him.
  - One of them is telling friends which films the dog survives in. They take notes.
  - The mailing list has come back with little suns and hearts over every i.
  - A lost-property notice is read out, and the reunion gets a round of applause.
  - Someone has gone down your set list, adding “but it works out” to the titles.
  - They wave at the band, at the bar staff and at a passing aeroplane.

gig/tell/fresh:
  - The drink nobody has heard of sold out first.
  - An amp picks up a taxi radio, and three people ask if it’s on the album.
  - The bassist drops a case, and is asked what time signature that was.
  - "Overheard: “I loved them until they wrote a second song like the first.”"
  - A huddle has formed round the one bit of your gear that nobody can identify.
  - A famous hit comes on between bands, and there’s a rush for the toilets.
  - Someone starts a joke, hears “Heard it”, and is made to invent another.
  - No two of them have the same haircut, and some have more than one.
  - Two people find that they like the same band, and both go off it.
  - A man dips a crisp in his tea, just to see. Others queue for a turn.
  - The poster was printed backwards by mistake, and every copy has been stolen.

gig/tell/stock:
  - Nearly everyone orders “the usual”, including those who have never been here.
  - The guitarist tests a riff that every beginner knows, and half the crowd sings the next bit.
  - A chair has been moved since last time, and three people have put it back.
  - The crisps have changed their packet, and people are taking it badly.
  - The drummer clicks four, and they all come in on the same old football chant.
  - Requests are already arriving on beer mats. It’s the same three songs.
  - One couple are showing snaps of the same caravan in nineteen different summers.
  - “Who do they sound like?” people ask at the door, and relax when given a name.
  - "Overheard: “I hope they don’t do any of their new stuff.” They have never heard of you."
  - They have all brought the same sandwich, and are pleased about it.
  - A woman is rereading a detective story, mouthing the name of the murderer.

gig/tell/indifferent:
  - A surprising number of them are carrying leeks. There was an offer on.
  - The owner of a blue hatchback is wanted. Four people go to check.
  - One man is in full motorbike leathers. He came on the bus.
  - A lost glove is being passed overhead in search of its owner.
  - A pair of crutches has been handed in, and nobody has come for them.
  - A man is holding a place for a friend, using a full-size stepladder.
  - A woman is frowning at the stage and taking notes. It’s her shopping list.
  - Somebody very tall keeps apologising and moving in front of someone else.
  - They all sniff the air at once. A chip van has pulled up outside.
  - Two strangers have found that they had the same geography teacher.
  - A woman keeps turning a goldfish in a bag to face the stage.
  - Word is going round that the cloakroom tickets are also a raffle.
  - Someone’s contact lens is down, and a square yard has been cordoned off.
  - A man stares hard at the drummer. He may once have sold them a fridge.
  - There is one phone charger between the lot of them, and a rota.
  - Two people have swapped coats by accident, and both are keeping quiet.
  - A dog has come in by itself and appears to know several people.
  - One of them is collecting signatures about a zebra crossing.
  - Half of them have the door stamp on their foreheads, after a mix-up.
  - A parcel is delivered to someone in the third row, who signs for it.
  - A woman is describing the stage to somebody on the phone, inaccurately.
  - They are divided over whether that smell is gas or the support act.

gig/face:
  - text: Bev Okafor, who books the summer festival
    wants: a set that ends on time, for once in her life
    offers: the noon slot on the second stage
  - text: Tiny Marek, off-duty bouncer
    wants: one go on the tambourine
    offers: to get your van unclamped
  - text: Priya, sound engineer, about to quit
    wants: one musician, ever, to turn down when asked
    offers: the phone number of every promoter in the north
  - text: Dutch Harry, who tapes every gig
    wants: his name said clearly between songs
    offers: the only good recording you will ever have
  - text: Noor Aziz, night-time radio host
    wants: one song with no swearing in it
    offers: a live session at two in the morning
  - text: Gaz, your old bassist
    wants: to hear from the stage that he wrote the good one
    offers: the other half of the PA
  - text: Mrs Kowalczyk from next door
    wants: her cat back, last seen entering the bass drum
    offers: a dry cellar to rehearse in
  - text: Jun Takeda, with a ring in his pocket
    wants: a dedication to Sam, timed for when Sam is back from the loo
    offers: a wedding booking at full rates
  - text: Lola Reyes, reviewer for a rival zine
    wants: a quote that will start a feud
    offers: the cover, and both staples
  - text: Councillor Singh, in a new leather jacket
    wants: a photo in which he appears to be crowd-surfing
    offers: to lose three noise complaints
  - text: Odile, who had one hit in 1983
    wants: to be recognised without having to hint
    offers: the amp she used on it
  - text: Kwame from the copy shop
    wants: an hour as your manager, to impress a date
    offers: five hundred posters, run off after hours
  - text: Fen, who runs a label from a wardrobe
    wants: a song nobody else has been given
    offers: one side of a split single
  - text: Big Sunita, who repossesses things
    wants: your keyboard, on which three payments are due
    offers: to look for it very slowly until the encore
  - text: Mr Adeyemi, your old music teacher
    wants: proof that one of you has practised
    offers: the school’s timpani for a weekend
  - text: Yasmin Costa, wedding planner
    wants: a first dance learned by Saturday, in Portuguese
    offers: four hundred in cash and the leftover salmon
  - text: Rolf, who has seen all your gigs
    wants: the song you dropped two years ago
    offers: the words to it, which you have lost
  - text: Mei-Ling Ho, film student
    wants: the band to walk on again, because the lens cap was on
    offers: a free video, probably about a horse
  - text: Dmitri, selling fake band shirts
    wants: to know how your name is really spelt
    offers: a third of the takings
  - text: Aroha Ngata, fire officer, off duty
    wants: that amp moved away from the exit
    offers: a smoke machine she confiscated
  - text: Clive from a very big record company
    wants: directions to the gig he is meant to be at
    offers: twenty minutes, while he waits for a taxi
  - text: Auntie Farah, with a cool box
    wants: to see the drummer eat something
    offers: four beds and breakfast in any town with a cousin
  - text: Inés, singer with the headliners
    wants: a way out of her own band by midnight
    offers: their support slots for the whole spring
  - text: Tobias, the singer’s landlord
    wants: to play harmonica on one song, and he has brought six
    offers: to forget about February
  - text: Nkechi, who makes adverts
    wants: your best chorus, reworded to be about yoghurt
    offers: enough money to split the band
  - text: Old Mr Fong, piano tuner
    wants: the guitarist’s B string dealt with, now
    offers: a van that only needs a door
  - text: Saoirse, the drummer’s ex
    wants: her song left out, or at least her surname
    offers: the password to the band’s own website
  - text: Abdi, from your tribute band
    wants: to study you from the side of the stage
    offers: his audience, which is bigger
  - text: Dr Rahman, the bassist’s boss
    wants: to know how this fits with being off sick
    offers: a week’s leave, for a backing vocal
  - text: Paloma, busker with your best pitch
    wants: a credit for the riff you overheard
    offers: Saturdays outside the station

gig/song:
  - Your Mum Still Waves
  - Last Bus to Anywhere Else
  - Deposit (Not Returned)
  - I Was Told There’d Be Chairs
  - Kiss Me, I’m on My Break
  - I Lied About the Lasagne
  - Black Mould Serenade
  - Three Stars, Would Return
  - Nobody’s Plus-One
  - Ballad of the Big Light
  - Third Exit, No Regrets
  - Sorry About the Shed
  - Feral in Knitwear
  - You Kept the Good Pan
  - My Ex Has a Canoe
  - All the Good Pens
  - Swan Fight!
  - Dial 9 for an Outside Life
  - Unpaid Trial Shift
  - Heatwave in a Rented Suit
  - Who Moved the Sea?
  - Gravel in the Trifle
  - Replacement Bus of Love
  - Dad’s New Earring
  - Burn the Rota
  - Lagos to Luton
  - Small Dog, Long Winter
  - We Peaked at Soundcheck
  - Mango Season, Missing You
  - Do Not Tumble Dry
  - Sleeping in the Drum Case
  - Crying in the Car Wash
  - Your New Flat Sounds Nice
  - Bin Night
  - Two Sugars and a Lie
  - Landlord Magnolia
  - Hold My Coat, Consuela
  - Emergency Contact
  - Key Change for Denise
  - Untitled (Keith)
  - Seen at 11.04
  - Nan’s Got a Motorbike
  - Back of the Fridge
  - Not That Kind of Doctor
  - Monsoon in a Bedsit
  - Please Use Other Door
  - Gulls Took Everything
  - Second-Best Man
  - Warsaw by Coach
  - Cash in Hand, Heart in Mouth
  - Left on the Roof Rack
  - My Brother’s Trousers
  - Fire Drill Romance
  - Auntie Knows
  - Own-Brand Heaven
  - Eleven Missed Calls
  - No Ball Games
  - Slow Puncture
  - Wrong Funeral
  - Encore (Unrequested)
