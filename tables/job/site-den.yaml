# A gang’s headquarters as a heist site, true of a tenement, a covered market, a warehouse or a seized villa. Only encounter,
# change and lockdown use slots: public_room, staff_room, secure_room, vault, staffer, other_staffer and chief.

job/site/den/name:
  - The Ninth Street Benevolent Society
  - Auntie Bisi’s
  - The Marrowbone Club
  - Kowalczyk Removals
  - The Embassy
  - Casa de los Primos
  - The Jade Eel Athletic Club
  - Fort Nothing
  - Haddad & Nephews
  - The Orphanage
  - Little Odesa Social
  - The Pigeon Fanciers’ Union

job/site/den/look:
  - This is the only address in the district with no graffiti. A bicycle has leaned outside, unlocked, for three years, and people cross the road to avoid it.
  - Half a police van is bolted over the door, its blue light still turning. A plaque thanks the police for their generous donation.
  - Every shop nearby displays the same small sticker. The one that did not is now a car park.
  - A mural of dead members covers the front, all with wings. The painter has already sketched in two who are still alive.
  - Small deckchairs stand outside, ruined by big men. The ground is littered with pea pods and cartridge cases.

job/site/den/room:
  - text: Lookout post
    tags: [entrance]
    furniture: [armchair, crate, screen, barrel]
    details:
      - A **lookout** of twelve is stuck on her fractions. Spend a turn on them and she forgets to whistle, both coming and going.
      - Tonight’s **password** is chalked up for members who forget. It satisfies the first guard who asks, and is about that guard’s mother.
    hazard: Fishing lines cross the way, hung with empty **bottles**. Unhook them one at a time, or roll ${speed-check} to step through without bringing a guard.
    turns: 1
    device: Door slot camera
    code: CW00DC
    does: Opens the front door to any face marked as family
  - text: Gun check
    tags: [entrance]
    furniture: [counter, gun-rack, scanner, bench]
    details:
      - Visitors’ **pistols** hang on pegs, with raffle tickets. Take one (${serious-harm}), and in 4 turns its owner starts a brawl here.
      - An ultraviolet **hand stamp** marks friends of the gang. It gets you past staff, and comes off on everything that you touch.
    hazard: A scrapyard **magnet** does the frisking, and has somebody’s teeth. Slide your metal across separately, or roll ${force-check} to pull free without ${light-harm}.
    turns: 1
    device: Weapon scanner
    code: BN00D0
    does: Shows who has come in tonight, and with what
  - text: Chop shop
    tags: [back]
    suits: [large, ground]
    furniture: [car, workbench, barrel, shelf]
    details:
      - A stolen **taxi** is pleading to be taken home. Refit its wheels (1 turn) and it waits outside for you, with the meter running.
      - Salvaged **airbags** fill a tea chest. Two are live, and each blows a staff door off its hinges or does ${serious-harm}, loudly.
    hazard: An **engine** dangles over the way from a hoist mended with belts. Winch it down, or roll ${speed-check} to duck under without ${serious-harm}.
    turns: 2
    device: Key fob cloner
    code: BW000C
    does: Starts a car in the street; one guard goes to look
  - text: Raid exit
    tags: [back]
    suits: [small]
    furniture: [locker, barrel, luggage]
    details:
      - Packed **holdalls** wait in order of seniority. The first holds 300 ${currency} and a nun’s habit, and the last a bus timetable.
      - A drum of **ball bearings** is rigged to tip behind whoever leaves. Pull its cord and pursuers lose 2 turns.
    hazard: The **doormat** says WELCOME OFFICERS and has nails coming through it. Roll it up with care, or roll ${speed-check} to jump it without ${light-harm}.
    turns: 1
    device: Escape bolt
    code: Bw000C
    does: Throws open the back door, then bars it behind you
  - text: Drinking club
    tags: [public]
    suits: [large]
    furniture: [counter, round-table, card-table, speaker]
    details:
      - The **jukebox** has a dead member’s favourite ballad. For 5 ${currency}, every guard in earshot stands bareheaded for a turn, once.
      - A **veteran** just out after twenty years sits alone, recognised by nobody. Pretend to remember him and he walks you through any staff door.
    hazard: A game of **knives** is being thrown across the room, badly. Wait for the final, or roll ${speed-check} to cross without ${serious-harm}.
    turns: 1
    device: Bar till
    code: CW00DC
    does: Rings up a free round; the patrol comes for it
  - text: Boxing gym
    tags: [public]
    suits: [large]
    furniture: [sack, bench, locker, sink]
    details:
      - One **punchbag** says ow. The debtor inside has heard the patrol go by all week, and trades its timings for being unzipped.
      - A **flyweight** (${brute-stats}) has been told to lose tomorrow. Promise her a ticket out and she floors one guard tonight.
    hazard: A **sparring robot** is stuck in round ninety, swinging at whatever moves. Let its battery sag, or roll ${force-check} to clinch past without ${serious-harm}.
    turns: 2
    device: Round timer
    code: DW000C
    does: Rings a challenge; one guard must come and spar
  - text: Betting shop
    tags: [public]
    furniture: [counter, screen, slots, seats]
    details:
      - The **odds board** offers ten to one against anyone robbing this place. Stakes stop at 100 ${currency}, and they do pay.
      - A guard’s **IOU** for 400 ${currency} is on the spike, due at dawn. That guard will unlock a staff door to eat it.
    hazard: Racing **cockroaches** are halfway across the floor, heavily backed. Await the result, or roll ${speed-check} not to tread on the favourite and start a riot.
    turns: 1
    device: Results feed
    code: BW00DC
    does: Makes one guard a winner, who leaves to collect
  - text: Petitioners’ room
    tags: [public]
    furniture: [seats, desk, armchair, plant]
    details:
      - A **baker** has come to beg for time, with a three-tier cake. Pay her 250 ${currency} of arrears and it is yours; guards follow it.
      - Any small request written in the **favours book** is done by staff in 3 turns. The gang calls in the debt next month, with interest.
    hazard: A **queue** of grandmothers has been here since six, and knows its order. Wait your turn, or roll ${charm-check} to push in without ${light-harm}.
    turns: 2
    device: Appointments screen
    code: CW00DC
    does: Has a guard escort you to any staff room
  - text: Soup kitchen
    tags: [public]
    suits: [large]
    furniture: [long-table, stove, sack, bench]
    details:
      - Free **blankets** bear the gang’s badge and the words VOTE SENSIBLY. Guards are under orders to be nice to anyone wearing one.
      - An evicted **plumber** is on his third bowl. He fitted out this place unpaid, and for 50 ${currency} draws the secure zone on a napkin.
    hazard: The gang’s **photographer** is snapping the grateful poor. Hide behind a bowl until she goes, or roll ${charm-check}; otherwise every guard gets your picture.
    turns: 1
    device: Dinner siren
    code: DW000C
    does: Fills the public rooms with neighbours for 3 turns
  - text: Tattoo parlour
    tags: [public]
    suits: [small]
    furniture: [armchair, bed, sink, cabinet]
    details:
      - A **stencil** of the gang’s mark passes for real until you sweat. Guards accept it unless you have run or fought.
      - The **tattooist** has misspelt LOYALTY on the head guard’s back. Get her out before anyone finds a mirror, and keep her pass for staff doors.
    hazard: A robot **needle arm** gropes for its client, who fainted. Crawl below it, or roll ${speed-check} to avoid ${light-harm} and half a mermaid.
    turns: 1
    device: Ink tracker
    code: CW00D0
    does: Follows the smart ink under every guard’s skin
  - text: Fence’s counter
    tags: [public]
    furniture: [counter, shelf, cage, crate]
    details:
      - A **tray** of tonight’s pickings includes your own wallet, priced at 40 ${currency}. Beside it is a guard’s pass for staff doors, at 200 ${currency}.
      - Forty stolen **phones** lie in a foil bag. Open it and their owners start arriving outside, occupying one guard for 3 turns.
    hazard: Stolen **bicycles** hang in a knot across the way, alarms armed. Lift them aside, or roll ${speed-check} to thread through without bringing a guard.
    turns: 1
    device: Stock scanner
    code: BN00D0
    does: Lists every valuable on the premises, and its room
  - text: Mess
    tags: [staff]
    suits: [large]
    furniture: [long-table, stove, sink, chair]
    details:
      - Everybody’s **auntie** is frying onions, and thinks you look thin. Clear a plate (1 turn) and no guard dares touch you in this room.
      - The **fridge** is full of named lunches and written threats. Move one lunch, and in 2 turns two guards go outside to settle it.
    hazard: A **pressure cooker** rattles, holding either the stew or Friday’s bomb. Let it cool, or roll ${speed-check} to pass without ${serious-harm}.
    turns: 2
    device: Kitchen intercom
    code: CW000C
    does: Summons any one guard to come and dry up
  - text: Crash room
    tags: [staff]
    furniture: [bunk, sofa, screen, locker]
    details:
      - A **jacket** in the gang’s colours hangs on a bunk, with three holes in the back. It passes for a member’s from the front.
      - A **recruit** lies awake, due to shoot somebody at dawn. Give him any way out and he gives you his pass for staff doors.
    hazard: A sleeping **gunman** twitches, with a pistol in each hand. Wait for the dream to pass, or roll ${speed-check} to creep by without ${serious-harm}.
    turns: 1
    device: Games console
    code: DW00DC
    does: Beats one guard’s high score; that guard comes running
  - text: Cutting room
    tags: [staff]
    furniture: [workbench, sack, table, shelf]
    details:
      - The **packers** work in paper suits and masks, and nobody knows their faces. Three spare suits hang ready, without pockets.
      - A **brick** of product is stamped PURE, and is mostly custard powder. Any guard takes it as a bribe, and finds out in 4 turns.
    hazard: Blue **dust** hangs in the air, and the flies are going backwards. Damp it down, or roll ${force-check} to avoid singing loudly for a turn.
    turns: 1
    device: Extractor fan
    code: AN000C
    does: Blows product into any room; its guards doze for 2 turns
  - text: Kennels
    tags: [staff]
    furniture: [cage, sack, sink, bench]
    details:
      - A steel-jawed **mastiff** (${brute-stats}) is to be put down for friendliness. Let out, she follows you and sits on one guard.
      - A padded **bite suit** hangs on a hook. It stops the next ${serious-harm}, and its wearer cannot run or use a keypad.
    hazard: The dogs’ **chains** have worn arcs in the floor that almost meet. Inch between the arcs, or roll ${speed-check} to run it without ${serious-harm}.
    turns: 1
    device: Cage release
    code: 9N000C
    does: Lets the dogs out; guards chase them for 2 turns
  - text: Sawbones’ room
    tags: [staff]
    suits: [small]
    furniture: [bed, cabinet, sink, tank]
    details:
      - A struck-off **vet** restores ${much-health} for 100 ${currency}, calling you a brave boy throughout. She reports anyone who will not wear the cone.
      - A **jar** holds bullets dug out of members, each labelled. One is the gang’s own make; its victim, a guard, would open one secure door to know.
    hazard: A hissing **gas cylinder** has put the cat to sleep. Air the room, or roll ${force-check} to avoid dozing for 2 turns.
    turns: 1
    device: Implant tuner
    code: Aw00DC
    does: Walks one guard’s metal legs to any room
  - text: Swag room
    tags: [staff]
    suits: [large]
    furniture: [pallet, crate, stacks, sack]
    details:
      - The wrong lorry was hijacked, and yielded six hundred talking **dolls**. Set walking, a boxful draws the patrol to any room you like.
      - The lorry’s **driver** was stacked with the load, and has been forgotten. Untie her and she has a getaway outside in 4 turns.
    hazard: Anti-theft **dye tags** litter the floor, still armed. Sweep a path, or roll ${speed-check} to avoid leaving purple footprints for the rest of the night.
    turns: 1
    device: Tracker jammer
    code: 9w000C
    does: Unmasks the swag; bailiffs draw the guards outside
  - text: Collectors’ office
    tags: [staff]
    furniture: [desk, pigeonholes, cabinet, gun-rack]
    details:
      - A collector’s **satchel** is never searched or delayed. Whoever carries it is waved into one secure room, and expected to hand over 500 ${currency}.
      - The **round book** lists every shop that pays. Burn it outside, and the street party that follows holds up any pursuit for 2 turns.
    hazard: Sample **firebombs** stand about the floor, sweating, in small, medium and large. Crate them up, or roll ${speed-check} to step between without ${serious-harm}.
    turns: 1
    device: Arrears list
    code: AN00DC
    does: Sends one guard across town to lean on a florist
  - text: Shrine to the fallen
    tags: [staff]
    suits: [small]
    furniture: [altar, bench, plinth]
    details:
      - The founder’s **shotgun** (${serious-harm}) lies among the oranges and cigarettes. Guards lose a turn crossing themselves when it is pointed at them.
      - Each dead member’s **photograph** has their belongings taped behind it. The newest has a pass that nobody had the heart to cancel, for staff doors.
    hazard: Hundreds of **candles** cover the floor, among offerings of rum and ammunition. Move them reverently, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 1
    device: Memorial projector
    code: BW00DC
    does: Shows a dead member in any room; its guards bolt
  - text: Initiation room
    tags: [staff]
    suits: [windowless]
    furniture: [chair, barrel, bench, speaker]
    details:
      - Black **hoods** are laid out for tonight’s recruits. Guards lead anyone wearing one wherever they claim to be expected, short of the secure zone.
      - The **oath** is on a laminated card, beside a razor. Swear it to a guard, take ${slight-harm}, and that guard must believe one lie.
    hazard: A strip of **hot coals** runs from wall to wall, left on since the last ceremony. Douse it, or stride across for ${light-harm}.
    turns: 1
    device: Membership roll
    code: 9N00DC
    does: Enrols one person; staff doors open to their thumb
  - text: Forger’s room
    tags: [staff]
    furniture: [printer, workbench, desk, shelf]
    details:
      - A **search warrant** is drying, address blank. It opens one secure door, while all the staff run about flushing things.
      - The **forger** weeps over 900 ${currency} in notes on which the president is winking. They pass with any guard in poor light.
    hazard: Trays of etching **acid** are balanced on every chair. Pour them back, or roll ${speed-check} to sidle through without ${serious-harm}.
    turns: 1
    device: Card printer
    code: AN00DC
    does: Copies the pass of anyone you can name, once
  - text: Boss’s office
    tags: [secure]
    furniture: [boss-desk, tank, armchair, safe]
    details:
      - The boss runs things from prison, through a **speakerphone** on a velvet cushion. Do the voice (roll ${charm-check}) and one guard goes wherever you say.
      - A **signet ring** waits on a wax hand, to be kissed. It opens one secure door, and gives the wearer a cold sore.
    hazard: The **piranha tank** is set into the floor, under cracked glass. Edge round it, or roll ${speed-check} to cross without ${serious-harm}.
    turns: 1
    device: Desk buzzer
    code: IN00DC
    does: Unlocks one secure door and says COME
  - text: Counting room
    tags: [secure]
    suits: [windowless]
    furniture: [table, safe, sack, machine]
    details:
      - A **tumble dryer** is ageing 800 ${currency} in new notes. The staff listen for it, and come within a turn of its stopping.
      - A **notebook** taped under the table records what the head guard skims. Any other guard would open a secure door to have it.
    hazard: "**Rat traps** are set all through the loose cash, for fingers. Spring them with a ruler, or roll ${speed-check} to wade across without ${light-harm}."
    turns: 1
    device: Note counter
    code: 7N00DC
    does: Reports a shortfall; guards gather here to be searched
  - text: Armoury
    tags: [secure]
    suits: [windowless]
    furniture: [gun-rack, crate, workbench, printer]
    details:
      - A gold-plated **rifle** (${serious-harm}) is kept for music videos. It is worth 700 ${currency}, and wanted in connection with eleven murders.
      - The guards’ spare **magazines** stand next to a box of funeral blanks. Swap them (1 turn), and the next guard to fight does no harm.
    hazard: Home-made **grenades** have rolled everywhere, with hairgrips for pins. Gather them up, or roll ${speed-check} to cross without ${serious-harm}.
    turns: 2
    device: Gun tag reader
    code: 6N00D0
    does: Shows where each of the gang’s guns is now
  - text: War room
    tags: [secure]
    furniture: [map-table, chair, screen, cabinet]
    details:
      - A **street map** has sweets for members and bullets for rivals. Move one bullet closer, and two guards are sent out for 3 turns.
      - A **hotline** rings a rival gang. Insult them and they shoot up the entrance in 3 turns, doing ${serious-harm} to anyone there.
    hazard: A **bug sweeper** revolves, shrieking at electronics. Power down your gear, or roll ${wits-check} to stay behind it and not bring a guard.
    turns: 1
    device: Street camera tap
    code: 7w00D0
    does: Shows every approach; gives 2 turns’ warning of arrivals
  - text: Hostage room
    tags: [secure]
    suits: [small, windowless]
    furniture: [bed, chair, toilet, card-table]
    details:
      - An **heir** whose family will not pay now helps with the books. Convince him that he is missed, and he opens one secure door.
      - Rubber **ears** are bought by the gross, for posting. Drop one in front of staff and they answer any one question, very quickly.
    hazard: An open **ankle trap** lies somewhere under a drift of old newspapers. Probe ahead, or roll ${wits-check} to avoid ${light-harm} and a chain.
    turns: 1
    device: Ransom phone
    code: 8w000C
    does: Lures one guard to any room, in a disguised voice
  - text: Cement room
    tags: [secure]
    furniture: [machine, sack, barrel, chair]
    details:
      - An **informer** stands in a bucket, setting. Chip her out within 2 turns and she tells you what is in every secure room.
      - A sack of quick-drying **cement** seals one door in a turn, and takes three to chip out. It says NOT FOR FEET.
    hazard: Half the floor is wet **concrete**, with a hat on it. Lay planks, or roll ${force-check} to wade across without sticking for 2 turns.
    turns: 1
    device: Mixer switch
    code: 8N000C
    does: Starts the mixer; the patrol tactfully goes elsewhere
  - text: Mother’s parlour
    tags: [secure]
    suits: [windows]
    furniture: [armchair, cabinet, sofa, plant]
    details:
      - The boss’s **mother** believes that this is a furniture business. Take tea with her (1 turn); guards must hide their guns wherever she walks you.
      - An **album** shows every guard as a child, one of them dressed as a turnip. That one will desert to keep it private.
    hazard: A **parrot** that knows every member is eyeing you and inhaling. Coax its cover on, or roll ${charm-check} before it screams for the patrol.
    turns: 1
    device: Fall alarm
    code: 8W000C
    does: Brings every guard here at a run, once
  - text: Lawyer’s office
    tags: [secure]
    furniture: [desk, cabinet, shelf, printer]
    details:
      - Sworn **alibis** are filed by date, names blank. Tonight’s puts four people at a christening, and satisfies the police once.
      - Typed **confessions** to next week’s crimes are already made out to the staff. Show anyone theirs and they open one secure door, leaving.
    hazard: The **cabinets** are wired to burn if jolted, and the way between is narrow. Pull the fuses, or roll ${speed-check} to avoid ${serious-harm}.
    turns: 2
    device: Bribe scheduler
    code: 7N00EC
    does: Stops one payment; police tie up the head guard, 3 turns
  - text: The stash
    tags: [vault]
    suits: [windowless]
    furniture: [pallet, safe, sack, shelf]
    details:
      - Mice have nested in a **bale** of banknotes. A turn’s sorting saves 900 ${currency}, and one mouse comes too.
      - The **bail fund** is a suitcase marked with every member’s name. Hold a lighter to it and guards keep their distance for 2 turns.
    hazard: A **python** (${brute-stats}) sleeps across the goods, digesting. Lift it coil by coil, or roll ${speed-check} not to wake it.
    turns: 2
    device: Moving-day alarm
    code: 6N000C
    does: Sends two guards outside to bring the van round
  - text: Insurance room
    tags: [vault]
    furniture: [pigeonholes, cabinet, safe, table]
    details:
      - Every member has left a bagged **weapon** here, with prints and a date. Return a guard’s and that guard resigns on the spot.
      - An **envelope** holds a police commissioner’s holiday pictures. It calls off one pursuit, or sells for 1,200 ${currency}.
    hazard: A **crossbow** covers the shelves, wound so long that it creaks. Ease off the string, or roll ${speed-check} to pass it without ${serious-harm}.
    turns: 1
    device: Dead man’s switch
    code: 5N00EC
    does: Posts one guard’s crimes; police fetch them in 3 turns
  - text: Tribute room
    tags: [vault]
    furniture: [plinth, safe, crate, cabinet]
    details:
      - The **colours** of nine beaten gangs hang like pelts. Wave one outside and its last three members (${thug-stats}) come to your aid.
      - A solid gold **knuckleduster** (${light-harm}) goes with the leadership. It is worth 1,000 ${currency}, and guards must fight its wearer one at a time.
    hazard: A rival’s **peace offering** blocks the way, still wrapped, with wires in the bow. Disarm it, or roll ${wits-check} to shift it without ${serious-harm}.
    turns: 2
    device: Gift register
    code: 6N00E0
    does: Names a guard in a rival’s pay, who then looks away

job/site/den/staff:
  - text: bartender
    tags: [public]
    doing: filling a bullet hole with chewing gum
    wants: 200 ${currency} to clear a dead regular’s slate
    offers: a password good for one guard, the drunk one
    leans: death
  - text: numbers runner
    tags: [public]
    doing: reciting sixty bets under their breath
    wants: a pencil, and nobody to be told about it
    offers: a message carried to any guard, and believed
    leans: nature
  - text: getaway driver
    tags: [staff]
    doing: revising for the driving test, a fourth time
    wants: to be asked the road signs (1 turn)
    offers: a car left outside with the keys in
    leans: law
  - text: prospect
    tags: [staff]
    doing: scrubbing a baseball bat with a toothbrush
    wants: a convincing black eye, and a story to go with it
    offers: a pass for staff doors, lost in the struggle
    leans: law
  - text: cook
    tags: [staff]
    doing: stirring two pots, and trying to recall which is dinner
    wants: a volunteer to taste one (roll ${force-check}, or ${light-harm})
    offers: one guard served from the other
    leans: nature
  - text: debt collector
    tags: [staff]
    doing: practising a stare in the back of a spoon
    wants: 250 ${currency} to cover a pensioner they could not face
    offers: to march you past the guards as debtors
    leans: death
  - text: bookkeeper
    tags: [secure]
    doing: eating a page of the accounts, with mustard
    wants: safe passage to the street, with two ledgers
    offers: the code for one secure door
    leans: nature
  - text: underboss
    tags: [secure]
    doing: trying out an acceptance speech
    wants: tonight’s disaster blamed on the head guard
    offers: the patrol sent the wrong way for 3 turns
    leans: law
  - text: undercover officer
    tags: [secure]
    doing: ringing a handler who retired six years ago
    wants: to be told, officially, that it is over
    offers: a plan of the secure zone, and one arrest
    leans: law

job/site/den/encounter:
  - A rival gang’s envoy (${brute-stats}) has a white flag and a fish in newspaper. She pays 150 ${currency} to have someone else deliver it.
  - A man taped to an office chair is rowing himself towards the exit. Push him for a turn and he tells you where every guard is.
  - An aunt is collecting for a funeral. Give 50 ${currency} and you are family; refuse, and ${chief} hears of it.
  - A police sergeant has come for her envelope and been kept waiting. For 200 ${currency} she arrests any one guard until morning.
  - A mother has come to fetch her son home, with a slipper. Point out any guard, and she is too angry to check.
  - Two recruits (${pest-stats}) must mug somebody by dawn, and ask if you would mind. Hand over anything and they open one staff door.
  - A singer is filming a video with borrowed guns. Join the back row for a turn, and guards take you for extras until you draw a weapon.
  - A pizza rider is trembling under nine boxes, and has never yet been paid here. For 90 ${currency} you get the boxes, which pass any guard once.

job/site/den/change:
  - A gunman shoots up ${public_room} and drives off. The patrol spends 2 turns outside, firing at a similar car.
  - A member is home from prison, and the party takes over ${staff_room}. For 3 turns anyone who enters is hugged and asked no questions.
  - The night’s takings arrive in a pram. ${other_staffer}, with a borrowed key, opens ${vault} and spends a turn getting the wheels over the sill.
  - A wounded member is laid out in ${secure_room}. Its door stands open for 3 turns while ${staffer} runs for towels.
  - The police ring to book next week’s raid, and are misheard. Guards spend 2 turns carrying everything illegal into ${staff_room}.
  - The power company finds the gang’s cable. The lights are off in ${secure_room} for 2 turns, while the engineer is reasoned with.
  - ${chief} accuses a lookout of informing. The trial fills ${public_room} for 3 turns, and any stranger may be called as a witness.
  - A fighting cock (${pest-stats}) gets loose in ${staff_room}. Guards will not go in, and whoever catches it may ask one favour.

job/site/den/lockdown:
  - Mattresses and a fridge are piled against ${secure_room}. Shifting them takes 2 turns, or a shout that the police are here (roll ${charm-check}).
  - ${chief} chains two dogs (${thug-stats}) outside ${vault}. Neither has been fed, and both can be bought.
  - Everyone in ${public_room} must show a tattoo. The light is bad, and marker pen will do at a brisk walk (roll ${charm-check}).
  - Cousins arrive with bats and wait in ${staff_room}. Crossing costs ${serious-harm}, or a plausible aunt; none of them knows all the others.

job/site/den/cover:
  - You are from an allied gang across the river, here to see how things are done. You get the staff zone, and must drink every toast.
  - You have come to pay a debt, and need 300 ${currency} to show. Guards hurry you inside, and are slow to let you out.
  - You are the people who clean up afterwards. Nobody likes to ask who sent for you, but in 4 turns you will be handed a body.
  - You are researching a drama about the gang. Everyone wants to be in it, and to follow you about, telling you how they should be played.

job/site/den/signature:
  - text: The late founder
    code: 6NB2DC
    does: Advises the gang from a jar; gives guards their orders
    note: Move one guard a turn in his voice. Each order must begin with a story about the old days, or the guards suspect and come to check the jar.
  - text: Loyalty server
    code: 5NW3EC
    does: Listens to members’ phones; ranks them as likely informers
    note: Move anyone to the top, and the rest hunt them for 3 turns. The second time, the gang shoots the server and whoever is near it.
