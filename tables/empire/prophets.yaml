# What a Prophet is made of. Rows are plain, or text with tags naming the themes they touch.
# Slot: ${other_prophet}, in empire/tie only.

empire/first-name:
  - Norbet
  - Doreena
  - Walt
  - Ilsabet
  - Osgood
  - Marvella
  - Thaddy
  - Perpetua
  - Lyman
  - Noreen
  - Elwin
  - Bernadine
  - Gus
  - Verlie
  - Orval
  - Maudie
  - Clovis
  - Eudora
  - Dwain
  - Glenys
  - Fintan
  - Dymphna
  - Ewart
  - Morag
  - Tibor
  - Zdenka
  - Casimir
  - Ludmila
  - Anatol
  - Ottilie
  - Eino
  - Sunniva
  - Joop
  - Wilma
  - Fausto
  - Nunzia
  - Spiro
  - Evdokia
  - Nestor
  - Amparo
  - Wilmer
  - Eulalia
  - Edmilson
  - Odete
  - Hipolito
  - Yolanda
  - Kwabena
  - Comfort
  - Festus
  - Bisi
  - Tendai
  - Lovemore
  - Abebe
  - Tsehay
  - Mamadou
  - Zodwa
  - Farouk
  - Nawal
  - Hormoz
  - Parvin
  - Nuri
  - Gulsen
  - Mendel
  - Shula
  - Dilip
  - Pushpa
  - Venkat
  - Nasreen
  - Tenzin
  - Malini
  - Noboru
  - Setsuko
  - Wing
  - Meifen
  - Bong
  - Soon-ja
  - Thuy
  - Dodong
  - Sione
  - Ngaire
  - Arlo
  - Berenike
  - Cosmo
  - Delphine
  - Emeric
  - Floyd
  - Gudrun
  - Horace
  - Imelda
  - Jurgen
  - Kasimira
  - Leland
  - Myrna
  - Nils
  - Oralee
  - Prosper
  - Radmila
  - Selwyn
  - Thelma
  - Ulrich
  - Vesna
  - Wendell
  - Ximena
  - Yevgenia
  - Zoltan
  - Adaeze
  - Babak
  - Chidi
  - Dalisay
  - Efua
  - Fumio
  - Gamal
  - Hyun-woo
  - Indrani
  - Jomo
  - Kalinda
  - Lupe
  - Mehmet
  - Nomvula
  - Oyuna
  - Paz
  - Rashida
  - Somchai
  - Tomasa
  - Usha
  - Vusi
  - Wiremu
  - Xuan
  - Yusra
  - Zubin

empire/surname:
  - Plimsole
  - Garrity
  - Urquell
  - Maddock
  - Tollefsen
  - Spandrel
  - Oddie
  - Crake
  - Loomis
  - Fenniman
  - Sprague
  - Dunnage
  - Purvey
  - Yarrop
  - Haversack
  - Twomey
  - Gilhooly
  - Probert
  - McAnespie
  - Sneddon
  - Vandersloot
  - Oosterhuis
  - Klopp
  - Zuckerkandl
  - Pfister
  - Nyquist
  - Halonen
  - Bjornsrud
  - Wojtyk
  - Hrabal
  - Szabados
  - Popescu
  - Tkachuk
  - Grubisic
  - Balodis
  - Papazian
  - Kouris
  - Scarpulla
  - Malatesta
  - Thibodeau
  - Poulet
  - Urrutia
  - Quiroga
  - Barriga
  - Condori
  - Pimentel
  - Furtado
  - Okonjo
  - Adeleke
  - Quartey
  - Diallo
  - Wanjala
  - Mabuza
  - Tesfay
  - Rakoto
  - Haddadin
  - Barakat
  - Mansouri
  - Yeganeh
  - Tokgoz
  - Lipschitz
  - Daruwalla
  - Parekh
  - Gokhale
  - Bhuiyan
  - Wickrama
  - Thapa
  - Kuramochi
  - Ebisawa
  - Foong
  - Szeto
  - Pyun
  - Quach
  - Dimaano
  - Sitompul
  - Boonmee
  - Tuiasosopo
  - Paewai
  - Yazzie
  - Begay
  - Ablett
  - Brandvold
  - Cubbage
  - Dragomir
  - Eckhout
  - Frisby
  - Gorringe
  - Hovsepian
  - Ibarra
  - Jellicoe
  - Kowalik
  - Lindqvist
  - Mottram
  - Nankervis
  - Obuya
  - Pruitt
  - Rzepka
  - Stroud
  - Tibbets
  - Ugarte
  - Vasko
  - Winkless
  - Zabala
  - Achebo
  - Baptiste
  - Chaudhri
  - Dlamini
  - Erdene
  - Fonoti
  - Gunawan
  - Hamidou
  - Iwasaki
  - Jalloh
  - Khoury
  - Lacsamana
  - Mwangi
  - Nakandala
  - Ozturk
  - Phiri
  - Ruangsri

empire/look:
  - Tall, and apologises for it with the shoulders
  - A face people think they owe a letter to
  - Hair cut at home, by someone called away
  - Glasses mended with fuse wire
  - One eyebrow permanently about to object
  - Pillow creases that last until lunch
  - Round, pink and slightly out of breath
  - A big smile with one beige tooth
  - Thin, with a surprising little paunch
  - Sits facing the door, always
  - Ears that light up against a window
  - Looks like the “before” picture
  - Smiles half a second late
  - Built like a chest of drawers
  - A parting that has been moving left for years
  - A twitch, timed to passing cars
  - Kind eyes with luggage under them
  - Walks as if carrying a full bowl
  - Short, brisk and usually chewing
  - A nose broken by a cupboard door
  - Beautiful hands, bitten nails
  - Squints as if you were small print
  - Curls flattened on the telephone side
  - A chin that gives up early
  - Broad, slow and hard to get past
  - A plaster on a different finger each day
  - Bald, with a comb in the top pocket
  - One long plait, going white from the top
  - Always looks about to sneeze
  - Dimples, wasted on a worrier
  - Stands a little to the left of everything
  - A heavy fringe, used for cover
  - Has lost weight, and not told the coat
  - A mole that people address their remarks to
  - Long neck, loose collar, loud swallow
  - Has looked forty-five since school
  - text: Sunburnt on the driving arm
    tags: [planet]
  - text: The posture of a discharged army cook
    tags: [war]
  - text: A pale stripe where the ring was
    tags: [sex]
  - text: Nearly resembles a newsreader
    tags: [media]

empire/clothes:
  - Brown suit, bought for a larger occasion
  - Cardigan buttoned one hole out
  - Raincoat over pyjamas, with a tie
  - Overalls, ironed, with a crease
  - Mustard polo neck and wide, sad trousers
  - Bowling shirt from a team that folded
  - Quilted housecoat and outdoor boots
  - Corduroy throughout, audible at ten paces
  - Drip-dry shirt, still dripping
  - Good sari, bad anorak
  - Tracksuit that has never been hurried
  - Poncho made from a pattern with a page missing
  - Three jumpers, their holes carefully staggered
  - Floral dress and steel toecaps
  - Safari jacket, for the bus
  - Black trousers and a nearly matching black top
  - Hand-knitted waistcoat, finished in anger
  - Denim jacket with half an embroidered sunset
  - Crisp kurta and ruinous plimsolls
  - Tabard, worn off duty for the pocket
  - Duffel coat with one toggle and a clothes peg
  - Lime trouser suit, flammable
  - Shorts, long socks and a briefcase
  - Kaftan with a row of ballpoints at the neck
  - Tweed skirt, hem held up by staples
  - White slacks, worn out of sheer optimism
  - Parka with the hood zipped to a porthole
  - Pinstripe jacket, gardening trousers
  - Velvet jacket, bald at the elbows
  - Headscarf, mackintosh and cycle clips
  - Dungarees in the colours of three kitchens
  - Shirt with the shop’s creases and one pin
  - Everything beige, including the laces
  - Bobble hat, indoors, with dignity
  - text: Army greatcoat with the badges picked off
    tags: [war]
  - text: Funeral suit, now used for everything
    tags: [death]
  - text: Blazer of a club that said no
    tags: [status]
  - text: "Free T-shirt: ASK ME ABOUT MARS"
    tags: [mars]
  - text: An ex’s leather coat, never asked for
    tags: [sex]
  - text: Navy jumper, upholstered by a white cat
    tags: [animal]

empire/book:
  - "Damp: A Householder’s Reply"
  - The Truth About Corridors
  - Teach Yourself Upholstery in the Dark
  - Forty Years in Adhesives
  - Locks I Have Known
  - Are You Being Followed Enough?
  - The Bedside Book of Drains
  - Knots for the Nervous
  - Winning Arguments Afterwards
  - A Short History of the Queue, Volume 3
  - How to Pass for Normal at Interviews
  - What the Wiring Is Trying to Tell You
  - First Aid for the Only Person There
  - The Year 1951 Did Not Occur
  - Handwriting and How to Suspect It
  - So You Have Been Left in Charge
  - Great Car Parks of the North
  - Lip-Reading for Neighbours
  - "Stains: An Atlas"
  - Judo by Correspondence
  - The Alphabet Is in the Wrong Order
  - Five Hundred Apologies for All Occasions
  - Lifting Things with Other People
  - What Your Neighbours Are For
  - Living with Someone Who Has Changed
  - "Hiding: A Practical Course"
  - Bus Routes as Literature
  - The Lost Art of Looking Busy
  - Chess for the Already Losing
  - My Eight Thousand Pages on One Afternoon
  - text: Is Your Pigeon Sincere?
    tags: [animal]
  - text: They Landed and Were Disappointed
    tags: [aliens]
  - text: Form 9 and Its Enemies
    tags: [government]
  - text: Grow Rich on Returned Bottles
    tags: [money]
  - text: Telepathy for the Hard of Thinking
    tags: [psychic]
  - text: "Marriage: A Maintenance Schedule"
    tags: [sex]
  - text: The Missing Tuesdays
    tags: [time]
  - text: Small Motors and Their Grudges
    tags: [machine]
  - text: "Catering in Retreat: A Sergeant Looks Back"
    tags: [war]
  - text: Clouds Are Getting Lower
    tags: [planet]

empire/keepsake:
  - The key to a house that is now a roundabout
  - A swimming certificate for one width
  - Half a pair of very good scissors
  - A snow globe with the water gone
  - Your father’s spirit level, slightly out
  - A tape of your mother, asking who you are
  - A jigsaw piece, all sky
  - A recipe card that stops at “and then, crucially”
  - A harmonica with one working note
  - The doorknob of your childhood bedroom
  - A postcard that says only “You were right”
  - A plastic trophy for Most Improved
  - A tin of buttons from coats you loved
  - One mitten, on its string
  - A pencil too short to sharpen again
  - An unopened letter from a school friend
  - A lopsided dish you made, aged seven
  - A list of friends, in a stranger’s writing
  - Your own plaster cast, signed by two people
  - A whistle you were told to blow if lost
  - A jar of your aunt’s chutney, the last
  - A hospital bracelet you cannot account for
  - A fish pendant from a delivery girl
  - A paper crown from a happy lunch
  - A torch that works when pleaded with
  - A library book you cannot face returning
  - A photograph of a family with nicer furniture
  - A microphone you found, and talk to
  - A child’s drawing of you, marked “safe”
  - A leaving card, though you never left
  - text: A collar with a bell, and no cat
    tags: [animal]
  - text: Some of Grandad, in a mustard tin
    tags: [death]
  - text: The first coin you ever earned, a foreign one
    tags: [money]
  - text: A ring, returned by post
    tags: [sex]
  - text: A ferry ticket from the old country, return half
    tags: [migration]
  - text: A fortune slip reading “Not yet”
    tags: [fate]
  - text: A medal for a battle your uncle overslept
    tags: [war]
  - text: A tin robot that walks only away
    tags: [robots]
  - text: A pebble sold to you as a piece of Mars
    tags: [mars]
  - text: A bus pass with your face and another name
    tags: [identity]

empire/drug:
  - text: Placidown, for nerves; you wanted the blue ones
    tags: [drugs]
  - text: Credulex, for believing the news
    tags: [drugs]
  - text: Nevermynd, for things said at parties
    tags: [drugs]
  - text: Nodwell, for sleep; it starts working at breakfast
    tags: [drugs]
  - text: Brisko, a slimming gum that makes you tidy
    tags: [drugs]
  - text: Stayput, for the feeling of being watched
    tags: [drugs]
  - text: Old Deacon cough mixture; you have no cough
    tags: [drugs]
  - text: Chattamine, for small talk; lasts eleven minutes
    tags: [drugs]
  - text: Steadifast, for seasickness, taken on land
    tags: [drugs]
  - text: Mondane, for Mondays; the chemist was out of Fridane
    tags: [drugs]
  - text: Ahadrine, for seeing the point; you take halves
    tags: [drugs]
  - text: Evenkeel; your landlady puts it in the tea
    tags: [drugs]
  - text: Bovicalm, for cattle in transit; all you could get
    tags: [drugs, animal]
  - text: Yearnol, for missing places you disliked
    tags: [drugs]
  - text: Vigilax, for night drivers; you do not drive
    tags: [drugs]
  - text: Hushaby drops, for teething; a poor substitute
    tags: [drugs]
  - text: Certitol, for doubt; you are not sure it works
    tags: [drugs]
  - text: Chateau Depot, a red wine for cleaning brushes
    tags: [drugs]
  - text: Samadine, for finding your family familiar
    tags: [drugs]
  - text: Auntie’s Lawn, a herbal smoke, mostly lawn
    tags: [drugs]
  - text: Peerex, for close work; you get very into carpets
    tags: [drugs]
  - text: Amplomax, for confidence; somebody else’s dose
    tags: [drugs]
  - text: Plushamol, for sharp edges; the cheap kind, that itches
    tags: [drugs]
  - text: Pardonol, for guilt; take with food
    tags: [drugs]
  - text: Zenith Menthols, for the chest; you prefer plain
    tags: [drugs]
  - text: Unlabelled greys, left by a friend who went away
    tags: [drugs]
  - text: Chromadine, for grey days; everything goes orange
    tags: [drugs]
  - text: Weepex, for crying at a convenient time
    tags: [drugs]
  - text: Sub-Lime, a fizzy powder for feeling forgiven
    tags: [drugs]
  - text: Nearlithol, sold to people who asked for Placidown
    tags: [drugs]

empire/habit:
  - Crosswords, in pen, with extra squares as needed
  - Tea strong enough to stain the spoon
  - Extra-strong mints, two at a time
  - Sunflower seeds, with a pocket for the shells
  - Patience, dealt on any flat surface
  - Knitting one endless sleeve
  - Popping the bubbles in packing
  - Pickled onions, straight from the jar
  - Very hot baths with the light off
  - Singing the alto part of hymns
  - Sharpening every pencil in the building
  - Reading seed catalogues aloud
  - Chewing ice
  - Folding wrappers into tiny boats
  - Liquorice, the salty kind; sweet will do at a pinch
  - Nine-minute naps, upright
  - Peeling oranges in one piece
  - Rearranging other people’s shelves
  - Long division, for the calm
  - Smelling new stationery
  - Yo-yo, one trick
  - Toast, at all hours
  - text: The shipping forecast, taped
    tags: [media]
  - text: Horoscopes, all twelve, to be safe
    tags: [fate]

empire/job:
  - Night porter at a day centre
  - Complaints clerk for a zip factory
  - Retreader of other people’s tyres
  - Mattress tester, springs division
  - Assistant to an assistant manager
  - Inserter of the pins in new shirts
  - Car park attendant, lowest level
  - Holder of the GOLF SALE sign
  - Washer-up at a porridge restaurant
  - text: Transcriber of tapped calls
    tags: [government]
  - Proofreader of wallpaper
  - Driving instructor, third attempts
  - Lost property clerk, gloves
  - Mender of cracked pots
  - Demonstrator of a vegetable slicer
  - Writer of verses for apology cards
  - Supply teacher of the recorder
  - Counter of traffic on a quiet road
  - Caretaker of an unlet office block
  - Shoe-rental sprayer
  - Furniture remover, stairs only
  - Night clerk at a crisis line
  - Carpet sample courier
  - School photographer’s comb holder
  - Tester of aptitude tests
  - Hotel breakfast cook, eggs
  - Guide at a museum of linoleum
  - Shredder of files, unread, mostly
  - Dental receptionist who hears it all
  - Voice of a lift
  - Painter of yellow lines
  - Scraper of gum from theatre seats
  - Unemployed, and very busy with it
  - Laid off; still takes sandwiches out
  - Between jobs, by some distance
  - Off sick from a firm that has closed
  - text: Poodle dryer
    tags: [animal]
  - text: Repossessor of sofas
    tags: [money]
  - text: Deputy issuer of fence permits
    tags: [government]
  - text: Apologiser for a faulty computer
    tags: [machine]
  - text: Polisher of second-hand robots
    tags: [robots]
  - text: Seller of plots on Mars, on commission
    tags: [mars, money]
  - text: Typist of the television listings
    tags: [media]
  - text: Undertaker’s spare mourner
    tags: [death]
  - text: Night watch at an army sock depot
    tags: [war]
  - text: Clock winder for the bus company
    tags: [time]
  - text: Writer of fortunes for biscuits
    tags: [fate]
  - text: Filing clerk at a marriage bureau
    tags: [sex]
  - text: Raker at the town tip
    tags: [planet]
  - text: Cloakroom hand at a snobs’ club
    tags: [status]

empire/skill:
  - reversing a van
  - apologising
  - looking busy
  - mending fuses
  - small talk
  - lifting furniture
  - reading upside down
  - queuing
  - soup
  - finding things
  - climbing in windows
  - calming children
  - sewing
  - mental arithmetic
  - running for buses
  - listening at doors
  - complaining
  - plumbing
  - touch-typing
  - remembering faces
  - keeping a straight face
  - wrapping parcels
  - first aid
  - reading maps
  - whistling loudly
  - cutting hair
  - darts
  - staying awake
  - flattery
  - opening jars
  - tidying up
  - card tricks
  - swimming
  - cycling
  - making excuses
  - giving directions
  - shoving
  - telephone manner
  - taking things apart
  - sitting with people
  - going unnoticed
  - knots
  - ballroom dancing
  - carpentry
  - spotting a fib
  - getting stains out
  - sketching
  - catching things
  - reading small print
  - leaving early

empire/tie:
  - You report on ${other_prophet} every Friday, and leave out the bad parts.
  - You and ${other_prophet} share a wall, and know each other’s coughs.
  - You taught ${other_prophet} to drive, and still flinch.
  - ${other_prophet} has your spare key and has started bringing their own towel.
  - You once carried ${other_prophet} down six floors. Neither of you mentions it.
  - You found ${other_prophet} their worst flat, and were thanked.
  - ${other_prophet} visited you on the ward every day. You recall no ward.
  - You and ${other_prophet} are the last two members of a choir.
  - You broke ${other_prophet}’s good teapot and let a child take the blame.
  - ${other_prophet} rings you at four in the morning, and you are always up.
  - You were stuck on a roof with ${other_prophet}, and said too much.
  - Your mother prefers ${other_prophet}.
  - You copied from ${other_prophet} all through school, and you both failed.
  - You once saw ${other_prophet} through a window, sitting switched off.
  - ${other_prophet} thinks you saved their life. You were reaching for your hat.
  - You get ${other_prophet}’s post, and have come to worry about them.
  - ${other_prophet} would not sign a statement about you, and lost a flat.
  - You talked ${other_prophet} out of leaving town, for your own sake.
  - You slept on ${other_prophet}’s sofa for one night, which lasted a year.
  - You promised to tell ${other_prophet} if they ever started acting oddly.
  - You and ${other_prophet} have the same first memory, from the same angle.
  - You wrote ${other_prophet} a glowing reference and would like it to come true.
  - You agreed a password with ${other_prophet}, who got it wrong on Monday.
  - ${other_prophet} leaves soup at your door and denies it.
  - You are ${other_prophet}’s emergency contact. You found out in an emergency.
  - You found your name in ${other_prophet}’s diary, years before you met.
  - ${other_prophet} saw you cry in a carpet shop and bought you a bun.
  - You and ${other_prophet} were barred from a shop on the same day, for the same trolley.
  - You keep notes on ${other_prophet}, who corrects the spelling.
  - ${other_prophet} believes everything you say, so you have had to be careful.
  - text: You once courted ${other_prophet}, and still do their hems.
    tags: [sex]
  - text: You owe ${other_prophet} a sum that you each remember differently.
    tags: [money]
  - text: A cat lives with both you and ${other_prophet}, under two names.
    tags: [animal]
  - text: You and ${other_prophet} were the only mourners at the wrong funeral.
    tags: [death]
  - text: You and ${other_prophet} split one prescription, by colour.
    tags: [drugs]
  - text: You peeled potatoes beside ${other_prophet} for a whole war.
    tags: [war]
  - text: You came over on the same boat as ${other_prophet}, sharing a bucket.
    tags: [migration]
  - text: You sometimes get ${other_prophet}’s dreams, with the ends missing.
    tags: [psychic]
  - text: A ministry once asked you to watch ${other_prophet}. You still do, fondly.
    tags: [government]
  - text: A palmist told you to stick close to ${other_prophet}, and would not say why.
    tags: [fate]
  - You gave ${other_prophet}’s name to a man in a car. Nothing has happened yet.
  - ${other_prophet} saw it too, that night, and now says it was a streetlamp.
  - You hold an envelope for ${other_prophet}, to open if they seem happy.
  - You sit with ${other_prophet} on the bad evenings, and neither of you talks.
  - ${other_prophet} has the flat you were promised, and it is ruining them.
  - You check ${other_prophet}’s flat for microphones, and put one back.
  - ${other_prophet} is the only one who remembers your brother.
  - You let ${other_prophet} believe the unsigned parcels are from family.
