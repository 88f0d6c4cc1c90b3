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
    text: Concrete, sunset and a generator called Maureen. Five stars from us, minus one for the stairwell.
    snag: One parked car has an alarm that joins in whenever the bass plays an E.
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
  - title: The Ice Rink
    text: You play on a rug in the centre circle. Bring gloves, and any friend you’d like to see fall over.
    snag: The cold puts everything out of tune, and the resurfacer is due mid-set.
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
  - title: The Palace Ballroom
    text: Sprung floor, gilt cherubs, the big time. Everyone you love has been sick in that dressing room.
    snag: The headliners have left you a strip of stage one foot deep.

gig/crowd:
  - Nurses just off a twelve-hour shift, here because it was the nearest door with a light on.
  - The drummer’s entire extended family, summoned by one unstoppable aunt.
  - Away fans whose match was called off. The coach isn’t back until eleven.
  - Dentists from a conference, lanyards still on, following one who said he knew a place.
  - Students who saw FREE PIZZA on the poster. It’s the name of the support act.
  - Two hen parties that merged at the station and can no longer be separated.
  - Every other band in town, here to be seen supporting the scene and to get their leads back.
  - Posties on the ninth day of a strike. The door money goes to their hardship fund.
  - Neighbours who came to complain last month and have turned into regulars.
  - A twin-town delegation, whose printed programme calls this “a typical evening”.
  - Thirty couples from a dating agency that had to find something when the pottery class flooded.
  - Film extras on a break from a night shoot, all dressed as plague victims.
  - Winners of a local radio phone-in. First prize was a toaster.
  - The class of twenty years ago, reunited and already out of things to say.
  - Ramblers sheltering from the weather, steaming gently and blaming the one with the map.
  - Friends of the promoter, who has lent every one of them money or a ladder.
  - Trawler crews on their first night ashore in five weeks, with pay in their pockets.
  - A language school’s evening class, with a worksheet to fill in about your lyrics.
  - The whole staff of a shoe shop that shut today, spending the petty cash.
  - Mourners for a regular whose will left them all tickets and said no excuses.
  - Parents from one nursery, who have pooled a babysitter and have exactly three hours.
  - People from a street with a power cut, here mostly for the sockets.
  - Twelve jurors and their partners, who got on so well at the trial that they still meet.
  - Readers of this zine, who were promised a free badge. Sorry. Next issue.

gig/tell/fast:
  - Knees are jiggling all along the front, well ahead of the background music.
  - Drinks go down in one, and the empties are back before the change is.
  - People keep finishing each other’s sentences to get them over with.
  - Several of them are double-knotting their laces and stretching their calves.
  - The roadie sprints across with a cable and gets the first cheer of the night.
  - They clap for the band to come on, and the clap runs away with itself in seconds.
  - A voice message is being played at double speed, and its owner is still skipping bits.
  - A card game in the corner turns out to be snap. There has been an injury.

gig/tell/slow:
  - One round of drinks has lasted them since the doors opened.
  - A couple are swaying to the background music, on every other beat.
  - The same anecdote has been going since the soundcheck, and its listeners look happy.
  - They drifted in three abreast, stopping to read every poster.
  - A postal chess move is being passed round for comment. It arrived in March.
  - The guitarist lets a test chord ring, and heads stay tilted until it has quite gone.
  - Every hello is a hug, and every hug goes on for a good eight bars.
  - One of them has brought a blanket to knit, and is only just casting on.

gig/tell/strong:
  - A blast of feedback at the soundcheck makes them all step closer.
  - Old friends say hello with a thump that spills both drinks.
  - The spots right in front of the speakers were taken first.
  - A bottle of chilli sauce is going round. They’re crying and asking for more.
  - Spectacles are being put away in hard cases, all along the front.
  - They hold their conversations at a bellow, from six inches apart.
  - An arm-wrestling match has broken out on a flight case, and there’s a queue.
  - A neck brace from last week’s gig is being shown off, signed by the band.

gig/tell/calm:
  - A dropped cymbal makes the whole crowd wince like one animal.
  - There’s a neat empty half-circle in front of each speaker.
  - A baby is asleep in the second row, and its parents expect that to continue.
  - A flask of camomile is doing the rounds, with proper cups.
  - One of them is opening a bag of crisps a millimetre at a time.
  - Several have slipped off their shoes and made cushions of their coats.
  - A moth is being escorted to safety in cupped hands, to murmured approval.
  - Two people are having a row entirely by passing notes.

gig/tell/dark:
  - A bulb blows, and people move over to stand under it.
  - The best-attended conversation is about what everyone wants on their headstone.
  - Asked “How are you?”, they answer truthfully and at length.
  - “They all die,” says a woman, shutting her paperback. Three people ask to borrow it.
  - A smiley face on the door stamp has been given fangs or tears on most hands.
  - Holiday photos are going from hand to hand, all of graveyards.
  - The compère’s “Cheer up, it might never happen!” is met with “It has.”
  - A wilted bouquet has been rescued from the bin and is being much admired.

gig/tell/bright:
  - Strangers learn it’s somebody’s birthday, and a card is going round within minutes.
  - A stray balloon has been kept off the ground for a quarter of an hour.
  - Face glitter has broken out in the front row and is spreading towards the back.
  - A drink goes over, and its owner says it was still half full for ages.
  - The compère’s awful pun gets a real laugh and is passed on to latecomers.
  - A man announces that he passed his driving test, and total strangers hug him.
  - One of them is telling friends which films the dog survives in. They take notes.
  - The mailing list has come back with little suns and hearts over every i.

gig/tell/fresh:
  - The drink nobody has heard of sold out first.
  - An amp picks up a taxi radio, and three people ask if it’s on the album.
  - Half their clothes are home-made, and one jacket used to be a tent.
  - "Overheard: “I loved them until they wrote a second song like the first.”"
  - A huddle has formed round the one bit of your gear that nobody can identify.
  - A famous hit comes on between bands, and there’s a rush for the toilets.
  - Someone starts a joke, hears “Heard it”, and is made to invent another.
  - No two of them have the same haircut, and some have more than one.

gig/tell/stock:
  - Nearly everyone orders “the usual”, including those who have never been here.
  - The guitarist tests a riff that every beginner knows, and half the crowd sings the next bit.
  - Several are wearing a new copy of the same old T-shirt.
  - The crisps have changed their packet, and people are taking it badly.
  - Someone tells a joke that they all know, and they join in happily on the punchline.
  - Requests are already arriving on beer mats. It’s the same three songs.
  - One couple are showing snaps of the same caravan in nineteen different summers.
  - “Who do they sound like?” people ask at the door, and relax when given a name.

gig/tell/indifferent:
  - A surprising number of them are carrying leeks. There was an offer on.
  - Everyone has drifted to the left, where it’s less draughty.
  - One man is in full motorbike leathers. He came on the bus.
  - A lost glove is being passed overhead in search of its owner.
  - There’s a groan from the back, where someone has the football scores.
  - Three people have the same cough.
  - A woman is frowning at the stage and taking notes. It’s her shopping list.
  - Somebody very tall keeps apologising and moving in front of someone else.
  - They all sniff the air at once. A chip van has pulled up outside.
  - Two strangers have found that they had the same geography teacher.

gig/face:
  - text: Bev Okafor, who books the summer festival
    wants: a set that ends on time, for once in her life
    offers: the noon slot on the second stage
  - text: Tiny Marek, off-duty bouncer
    wants: one go on the tambourine
    offers: to get your van unclamped
  - text: Priya, fourteen, with a borrowed ID
    wants: to be shown three chords before her dad arrives
    offers: a fan club, with newsletter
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
    wants: your logo redrawn, because it hurts him
    offers: five hundred posters, run off after hours
  - text: Fen, who runs a label from a wardrobe
    wants: a song nobody else has been given
    offers: one side of a split single
  - text: Big Sunita, driver for hire
    wants: the singer to apologise for last time
    offers: a lift to the next gig, gear included
  - text: Mr Adeyemi, your old music teacher
    wants: proof that one of you has practised
    offers: the school’s timpani for a weekend
  - text: Yasmin Costa, on her first night as a roadie
    wants: something to go wrong that she can fix
    offers: a bumbag holding one of everything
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
  - text: Tobias, too shy to come further in
    wants: his lyrics read by someone who won’t laugh
    offers: to solder anything you have broken

gig/song:
  - Your Mum Still Waves
  - Last Bus to Anywhere Else
  - Deposit (Not Returned)
  - I Was Told There’d Be Chairs
  - Kiss Me, I’m on My Break
  - Pylon Sweetheart
  - Damp
  - Three Stars, Would Return
  - Nobody’s Plus-One
  - Ballad of the Big Light
  - Ring Road Valentine
  - Sorry About the Shed
  - Feral in Knitwear
  - Chips for One
  - My Ex Has a Canoe
  - All the Good Pens
  - Swan Fight!
  - Dial 9 for an Outside Life
  - Unpaid Trial Shift
  - Heatwave in a Rented Suit
  - Who Moved the Sea?
  - Gravel in the Trifle
  - Tuesday Forever
  - Dad’s New Earring
  - Burn the Rota
  - Lagos to Luton
  - Small Dog, Long Winter
  - We Peaked at Soundcheck
  - Mango Season, Missing You
  - Do Not Tumble Dry
  - Sleeping in the Drum Case
  - Forty Watt Halo
  - Everyone’s Moving to Lisbon
  - Bin Night
  - Two Sugars and a Lie
  - Landlord Magnolia
  - Hold My Coat, Consuela
  - Emergency Contact
  - The Fast One in G
  - Untitled (Keith)
