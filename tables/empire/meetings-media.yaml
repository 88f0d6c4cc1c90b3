# Plots where Media meets each later theme. docs/games/empire.md explains the fields.

empire/meeting/media-migration:
  - title: The Voice of Home
    settings: [hovel, flats, motel]
    text: The broadcast from the old country has just described ${neighbour}’s curtains, which are new. Find the announcer before closedown tonight, when the last cheap passage home is sold.
    opening: ${prophet} drops a saucepan. A moment later, on a neighbour’s radio, in a village very far away, behind the goat bells, a saucepan falls. The announcer pauses. Do you drop it again?
    secret: Everyone has left the old village, and ${stranger} was the last out. They broadcast its news from ${hidden_place} so each emigrant can think the rest stayed.
    needs:
      kitchen: {place: home, draw: "radio, table, stove", text: "The curtains have lemons on them. The **radio** has a handle, and is louder in some directions."}
      deli: {place: shop, name: Continental Provisions, draw: "counter, barrel, shelves", text: "Gossip is free with the pickles. An empty **barrel** would hide a listener.", hazard: "The brine makes eyes run. Linger at the counter (roll; Bad Thing: weeping blind for a scene), or buy the lot with your keepsake."}
      shipping: {place: office, name: Blue Swallow Passages, draw: "desk, cabinet, safe", text: "Posters show a bell tower. Old **passenger lists** are bound in rows.", hazard: "A crutch bars the shelf. Duck under (roll; Bad Thing: belaboured, hurt), or put your name down for a passage."}
      hidden_place: {place: shop, name: Likenesses While-U-Wait, draw: "counter, camera, lamp", text: "Passport photographs await collection. A **red bulb** over the darkroom goes on and off."}
      neighbour: {person: a homesick upholsterer, at: kitchen, text: drawing the curtains and opening them, wants: to be forgiven for being the only one who left, offers: "the ${bell}"}
      grocer: {person: a dignified grocer, at: deli, text: serving with eyes down, wants: nobody from home to see them selling cheese, offers: any customer’s address, secret: "Was the mayor. According to the radio, still is."}
      agent: {person: a one-legged ticket agent, at: shipping, text: taking bearings with a coat hanger, wants: to break the announcer’s head, offers: "a second bearing, for the first blow", secret: "Went back, on the strength of the news, and found nettles."}
      stranger: {person: a photographer with forty voices, at: hidden_place, text: writing tomorrow’s weather, wants: something to have happened in the village, offers: anybody’s dead brought on for a greeting}
      bell: {thing: goat bell, at: neighbour, text: "Ring it, and every villager in earshot looks round before they can stop."}
    clues:
      - {at: kitchen, adds: how, text: "The same goat coughs every four minutes. Behind it, a shop bell rings, and the announcer goes quiet.", lead: "Carry the radio along ${outside} until it howls."}
      - {at: deli, adds: who, text: "Whatever is said at this counter is village gossip by evening. ${stranger} always lingers, choosing a gherkin.", lead: "Let drop a huge scandal, and follow whoever runs out."}
      - {at: shipping, adds: what, text: "The village had three hundred souls. The lists show three hundred tickets, each bought in secret.", lead: "Look up the very last, and its forwarding address."}
    ways_in:
      - {text: "Bring news from home", cost: "You go on air as a cousin, and three hundred people will hold you to it."}
      - {text: "Creep in while the red bulb is lit", cost: "Roll; Bad Thing: you are broadcast, and ${agent} gets a bearing."}
    behind: A live microphone stands among cowbells and gravel trays. The **effects record** has pump, bell and aunts, and brings every emigrant in earshot to a tearful halt.
    showdown: ${stranger} is doing an aunt’s voice. They were meant to stay and keep the village going. Confess on air, and three hundred neighbours discover each other, and that home is empty. Finish the bulletin, and ${neighbour} goes back to nobody, and ${agent} brings the crutch.
    steps:
      5: The radio in ${kitchen} welcomes the Prophets to the village by name, and says what they are holding.
      4: There is a village pump in ${deli}, and a goat that coughs every four minutes. ${grocer} is wearing a sash.
      3: The bulletin says that the old room is aired. ${neighbour} has sold everything, and is at ${shipping}, pounding for a ticket.
      2: The announcer’s voice cracks, and everybody goes hoarse together. ${agent} has the bearing, and is swinging towards ${hidden_place}.
      1: That is the end of the news. In ${kitchen}, and all other places that were only being described, there follows a steady tone.

empire/meeting/media-money:
  - title: A Word from Our Sponsor
    settings: [office, motel, flats]
    text: ${neighbour} has begun praising a floor polish in mid-sentence, and wants it stopped before giving a retirement speech at nine tonight.
    opening: ${prophet} is telling somebody something that matters, and stops for breath. In the gap your own voice says, warmly, “This space available.” A statement on the mat shows your overdraft down by a penny. What were you about to say?
    secret: ${stranger} bought ${neighbour}’s debts and is recovering them by selling the pauses as airtime, from a studio at ${hidden_place}. The Prophets’ overdrafts are next.
    needs:
      room: {place: home, draw: "table, armchair, cabinet", text: "The floor is dazzling and the cupboard bare. A **shoebox** of unopened bills props up the table."}
      hall: {place: hall, name: Fellowship Rooms, draw: "lectern, table, clock", text: "Sherry is poured for thirty. The **lectern** has a microphone that is heard in every room.", hazard: "The parquet has a deep, lasting shine. Cross (roll; Bad Thing: flat on your back, hurt), or go in your socks and lose the shoes."}
      loans: {place: office, name: Friendly Face Finance, draw: "desk, safe, telephone", text: "The armchairs are very hard to get out of. A **loan book** lies beside a bowl of mints.", hazard: "The mints have small print. Search the desk (roll; Bad Thing: you have signed, and get a jingle), or pawn your keepsake to look like a customer."}
      hidden_place: {place: clinic, name: Plain Speaking Elocution, draw: "desk, mirror, armchair", text: "A chart shows the tongue in section. A **metronome** keeps pupils from hesitating."}
      neighbour: {person: a slow-spoken cashier of forty years’ service, at: room, text: gagged with a tea towel, wants: to thank one colleague properly, offers: "the ${speech}"}
      friend: {person: a colleague who organised the collection, at: hall, text: wrapping a carriage clock, wants: "to know why ${neighbour} answered bad news with a polish", offers: "the collection, enough to buy back one minute", secret: "The debt paid for their operation, and they have never been told."}
      adviser: {person: a loan adviser with a contract and a gag, at: loans, text: timing your hesitations, wants: "four more mouths tonight, held down if necessary", offers: cash at once, secret: "Never pauses, even asleep, for fear of what would come out."}
      stranger: {person: an elocution teacher in headphones, at: hidden_place, text: talking brightly about gravy with tears running down, wants: to be asked questions that a nod will answer, offers: a free ten seconds on any mouth}
      speech: {thing: speech on six cards, at: neighbour, text: "It is written without a single comma. Whoever reads it aloud cannot be interrupted, by anything."}
    clues:
      - {at: room, adds: why, text: "A hospital bill in somebody else’s name is stamped “Converted to airtime”.", lead: "Walk ${neighbour} about. Reception gets clearer towards one door."}
      - {at: hall, adds: what, text: "A rate card on the lectern prices tonight’s “ums”, sighs and one choked silence, at peak.", lead: "Ring the number and book a spot. You are told where to bring the copy."}
      - {at: loans, adds: who, text: "The loan book shows every bad debt sold to ${stranger}. The Prophets are on the next page.", lead: "Follow ${adviser} with the evening’s contracts."}
    ways_in:
      - {text: Come as advertisers, cost: "You must buy a spot, and a friend’s mouth has to carry it."}
      - {text: Creep in on the beats of the metronome, cost: "Roll; Bad Thing: you hesitate, and announce yourself, with a special offer."}
    behind: Debtors’ pauses hang on pegs, with the contracts. Whatever is read into the **sponsor’s microphone** comes out of any overdrawn mouth you name.
    showdown: ${stranger} tries to apologise and sells you a gravy instead; they are in debt too, and have no pauses left. Burn the contracts, and ${neighbour} speaks freely while ${adviser} takes the home. Or divide the airtime, and every Prophet carries a jingle for life.
    steps:
      5: ${friend} is crying, and ${neighbour} can only recommend a deep, lasting shine.
      4: Silence is now charged for in ${hall}. Coins vanish from the pockets of anyone who listens.
      3: ${adviser} has ${friend} pinned in an armchair, and is working a pen into their fist.
      2: ${neighbour} is down to one word in ten, and is spending them on “help” and the name of ${hidden_place}.
      1: The gaps between things are sold. ${hall} will be right back after these messages.

empire/meeting/media-planet:
  - title: Filmed in the Wild
    settings: [flats, hovel, office]
    text: The nature programme’s forest has a plug socket in it. ${neighbour} wants to stand under a real tree tonight, before going into hospital in the morning.
    opening: ${prophet} coughs while watching a live programme about the Amazon. A moment later the cough comes out of the television, faintly, from behind the trees. A bird looks round. Do you knock on the wall?
    secret: "The forest is the last one: six trees in a back room at ${hidden_place}. ${stranger} films them from new angles so that nobody will panic, and the lamps are scorching them."
    needs:
      sickroom: {place: home, draw: "television, bed, cot", text: "A small case is packed. The **television** shows the forest live, and a knob brings in the edges."}
      travel: {place: shop, name: Wildwood Tours, draw: "desk, screen, plant", text: "Brochures are going cheap. The **pine spray** convinces anybody, for a scene, that they have had a lovely walk.", hazard: "A sign says TO THE FOREST, and so does the next. Follow them (roll; Bad Thing: lost among the partitions for a scene), or buy the map with your keepsake."}
      electric: {place: works, name: Substation 12, draw: "machine, cage, desk", text: "One meter spins like a top. The **big switch** blacks out any premises for a minute.", hazard: "Your hair lifts near the cage. Reach in (roll; Bad Thing: hurt), or wait a scene for the rubber gloves to dry."}
      hidden_place: {place: shop, name: Passport Photos, draw: "camera, screen, counter", text: "There is a choice of backdrops. A **step-ladder** and a brown overall lean in the corner."}
      neighbour: {person: a retired joiner with a shadow on one lung, at: sickroom, text: "lacing walking boots over pyjamas", wants: "leaves overhead, once", offers: "the ${acorn}"}
      ranger: {person: a forest ranger with spotless boots, at: travel, text: "telling a caller that it is closed for nesting", wants: "no visitors, and swings a real axe", offers: "a badge, to anyone who gives up", secret: "Has never been allowed to see it either."}
      engineer: {person: a night engineer with a new baby, at: electric, text: "rocking a pram by the forest programme", wants: "the load down before something burns", offers: "the big switch, if the baby is asleep", secret: "Has counted the trees, and is pretending not to have."}
      stranger: {person: a photographer with a famous whisper, at: hidden_place, text: "scrubbing green from under the nails", wants: "children to sleep well", offers: "a walk-on part, as a bear"}
      acorn: {thing: acorn, at: neighbour, text: "It was a button for fifty years, and is alive. ${ranger} will drop the axe to hold it; planted, it makes seven."}
    clues:
      - {at: sickroom, adds: who, text: "A shot list blows across the Amazon: “Tree 4, from below. Mind the sink. ${stranger}.”", lead: "Bang on doors along ${outside} until the television bangs too."}
      - {at: travel, adds: what, text: "The insurance schedule for All Forests lists every leaf, by number. It is nine pages long.", lead: "Report a leaf found, and tail ${ranger} to where such things are handed in."}
      - {at: electric, adds: how, text: "One customer burns forty arc lamps day and night, on an account marked SUN.", lead: "Offer to read that meter for ${engineer}."}
    ways_in:
      - {text: "Tell ${stranger} about the hospital", cost: "It must be ${neighbour} who says it, aloud, for the first time."}
      - {text: "Carry the ladder through, in the overall", cost: "Roll; Bad Thing: the camera crane swipes you out of shot, hurt."}
    behind: Six trees wilt under arc lamps, patrolled by a camera crane. The **skylight crank** lets in true daylight by morning, and shows the live audience the walls at once.
    showdown: ${stranger} is dabbing green paint on a scorch mark; children sleep better believing in forests. Dodge ${ranger} and kill the lamps, and the trees recover, but everyone learns there are six. Keep filming, and they are bare by spring. ${neighbour} gets an hour under the oak either way.
    steps:
      5: A whispering voice starts narrating ${neighbour}, as an elderly specimen separated from the herd.
      4: Every wooden thing in ${travel} puts out one leaf, and leans towards ${hidden_place}.
      3: Tonight’s Amazon is visibly smouldering. ${neighbour} sets off with a kettle, and ${ranger} bars the way.
      2: The Amazon drops half its leaves, and the air is thin. In ${electric}, the baby has noticed.
      1: The camera pulls back from ${sickroom}, and back. The world was six rooms, from different angles.
    tags: [death]

empire/meeting/media-psychic:
  - title: The Late, Late Picture
    settings: [motel, flats, hovel]
    text: A wonderful film came on the unplugged television, then broke off. ${neighbour} wants the last reel tracked down tonight, before ${inspector} confiscates the set.
    opening: ${prophet} has been enjoying a film for an hour, and gets up to adjust the picture. The television went back on Monday. You have been watching the wall. The heroine is waiting. Do you sit down again?
    secret: The station shut years ago. ${stranger}, once its announcer, thinks the programmes straight into people’s heads from ${hidden_place}, and cannot think of an ending.
    needs:
      home: {place: home, draw: "television, sofa, lamp", text: "The **television** has a fern growing in it. It repeats ten seconds on a castle stair, and the actors can hear you."}
      rentals: {place: shop, name: Snow and Ghosts TV Hire, draw: "television, counter, shelves", text: "Nobody has hired a set for years. A **signal meter** on the counter points to any broadcast.", hazard: "A wall of dead screens has begun to glow. Walk past (roll; Bad Thing: entranced, and robbed of your keepsake), or spend a scene turning them round."}
      licensing: {place: office, name: Viewing Licence Enforcement, draw: "desk, cabinet, cage", text: "Seized sets are kept in a cage. The **filing cabinet** has a drawer for every channel there ever was.", hazard: "A detector arch buzzes at anyone who has enjoyed themselves. Go through (roll; Bad Thing: caged for a scene), or pay your keepsake as the fine."}
      hidden_place: {place: bar, name: Snowdrop Milk Bar, draw: "counter, table, clock", text: "The stools spin. A **strawberry shake** clears any head for a scene."}
      neighbour: {person: a widowed night porter, at: home, text: holding a choc ice that melted hours ago, wants: to know if they get out of the castle, offers: "the ${guide}"}
      fitter: {person: an aerial fitter with nothing to fit, at: rentals, text: watching the inside of their eyelids, wants: to be needed for one job, offers: the signal meter, secret: "Knows that there is no transmitter, and prefers the programmes."}
      inspector: {person: a licence inspector with a pot-shaped helmet, at: licensing, text: lining the helmet with lead, wants: the source switched off with a mallet, offers: an amnesty for informers, secret: "Alone cannot get the picture, and is left out of every conversation."}
      stranger: {person: a milk-bar keeper with perfect vowels, at: hidden_place, text: "wiping one glass, with a nosebleed", wants: not to have to say good night, offers: a dream of your choice}
      guide: {thing: old programme guide, at: neighbour, text: "Whatever is ringed in it comes on in every head for a scene."}
    clues:
      - {at: home, adds: who, text: "Every actor has the same ears. So has ${stranger}, on the cover of the ${guide}.", lead: "Ask the actors to read the lettering on the castle window."}
      - {at: rentals, adds: how, text: "${fitter}’s survey finds no signal in any aerial, and a strong one in every skull.", lead: "Walk about with your eyes shut, going wherever the picture is sharper."}
      - {at: licensing, adds: why, text: "Channel 9 closed eleven years ago, in mid-announcement. A letter begs to be allowed to finish the evening.", lead: "Post up permission, and see who sends a milkshake."}
    ways_in:
      - {text: "Introduce yourself as a regular viewer", cost: "You are given a part. You are in black and white for good."}
      - {text: "Slip behind the counter during a close-up", cost: "Roll; Bad Thing: the villain is behind the door, hurt."}
    behind: A kitchen chair faces a blank wall. The film’s villain, thought up too well, stalks the room with a sabre. Whoever wears the **announcer’s bow tie** broadcasts their thoughts to everyone.
    showdown: "${stranger} admits to stalling: it is their last idea, and afterwards nobody will be tuned to them at all. Supply an ending, and everyone wakes content while ${stranger} goes blank. Refuse, and the stair repeats in every head until ${inspector} uses the mallet. Or a Prophet takes the tie, and the evenings."
    steps:
      5: Colour drains from ${home}, and there is music whenever anyone lies. The hero asks ${neighbour} for suggestions.
      4: Everybody’s private thoughts appear as subtitles. ${inspector}’s are heartbreaking, and are being read aloud.
      3: ${neighbour} has been cast as the lead, and is being tied to something in ${rentals}. It has a pendulum.
      2: Battlements grow over ${hidden_place}. ${inspector} is storming it with the mallet, and each blow is felt in every head.
      1: ${stranger} wishes everybody a very good night. The world shrinks to a white dot.

empire/meeting/media-reality:
  - title: The Book Where It Went Right
    settings: [street, office, flats]
    text: A banned novel describes ${neighbour}’s life, only happy. The last page is missing. They want to read it before ${pulper} pulps every copy at midnight.
    opening: A loose page has been used to wedge ${prophet}’s table. It describes this very room, sunlit, with the damp seen to. Everyone you know drops in, well paid. It calls this the spare room. Do you turn the page over?
    secret: The novel is the true account, and this world is its cheap sequel. ${stranger} takes it down from a voice at ${hidden_place}. Read aloud, the last page swaps them back.
    needs:
      home: {place: home, draw: "table, armchair, shelves", text: "One person lives here, and the table is laid for five. The spare **plates** are warm."}
      mill: {place: works, name: Municipal Pulping, draw: "tank, crate, machine", text: "Paperbacks are baled to the ceiling. The **vat** has a drain lever, and takes a scene to refill.", hazard: "The plank over it is slimy. Cross to the desk (roll; Bad Thing: in you go, hurt), or spend a scene shifting bales."}
      library: {place: hall, name: Ozturk Circulating Library, draw: "shelves, desk, lamp", text: "There is a gap in every shelf. The **card index** can be refiled by anyone.", hazard: "The locked case has a bell on it. Pick it (roll; Bad Thing: ${pulper} comes), or leave your favourite book in pawn."}
      hidden_place: {place: office, name: Letters Written, draw: "desk, cabinet, armchair", text: "Condolences and complaints are typed while you wait. A sheet of **carbon paper** copies any page."}
      neighbour: {person: a solitary ticket collector, at: home, text: cutting up a child’s dinner, wants: to know how it comes out, offers: "the ${novel}"}
      pulper: {person: a pulping supervisor with a baling hook, at: mill, text: counting copies and finding one short, wants: the last copy and whoever has it, offers: immunity for an informer, secret: "Has read it. In it they have a daughter, and cannot bear to think of it."}
      librarian: {person: a librarian who has stopped saying hush, at: library, text: moving the telephone directory to Fiction, wants: things shelved truthfully, offers: the case key for one chapter read aloud, secret: "Is only a misprint in the novel, and helps anyway."}
      stranger: {person: a typist with bandaged fingers, at: hidden_place, text: finding other things to type, wants: to be mentioned, offers: to slip in one adjective for you}
      novel: {thing: coverless paperback, at: neighbour, text: "Read aloud, it makes one room right for a scene, and heals the hurt. It has nothing about ${prophet}."}
    clues:
      - {at: home, adds: how, text: "A slip under a plate says “Last page to follow. Not to be read aloud, as it takes effect.”", lead: "Send off the coupon on it, and follow the envelope."}
      - {at: mill, adds: who, text: "The banning order names no author, only “${stranger}, who claims to take dictation”.", lead: "Swap a copy, or a lie about one, for the address."}
      - {at: library, adds: what, text: "In the case, the publisher’s list puts the novel under History. This year’s almanac is “the disappointing sequel”.", lead: "Look up the Prophets in the index. The card says where the chapter ends."}
    ways_in:
      - {text: "Introduce yourselves as characters", cost: "${stranger} reads out what you should have been. Lower a die for a scene."}
      - {text: "Climb in by the paper chute", cost: "Roll; Bad Thing: the voice narrates you, loudly enough for ${pulper} to hear."}
    behind: A wall grille dictates to a typewriter, patiently repeating one full stop. Each line read from the **last page** makes the room briefly, achingly better.
    showdown: ${stranger} has noticed that they are not in the true book. Nor is ${prophet}. Finish the page and read it aloud, and everyone else gets the life they should have had. Give it to ${pulper}, and ${neighbour} stays unhappy, knowing. Type in two more names, and two others drop out.
    steps:
      5: A page number appears on the floor of ${library}. ${librarian} has begun adding “said the librarian”.
      4: Sunlight and children’s voices come from a door that ${home} never had. It is open an inch.
      3: ${pulper} starts early. With each bale, ${neighbour} loses a room, a friend or an adjective.
      2: Everywhere but ${hidden_place} is abridged. ${pulper} is making for it with the hook.
      1: ${mill} runs out of the novel, and starts on the sequel.

empire/meeting/media-robots:
  - title: Before a Live Audience
    settings: [office, motel, street]
    text: ${neighbour}, a fading radio comic, heard one real laugh last week, and wants its owner found and in the front row for tonight’s last broadcast.
    opening: ${prophet} drops a spoon, and two hundred people laugh for exactly three seconds. There is nobody there. You pick it up, and they say “Aah”. Then, late and alone, somebody giggles at your trousers. What do you do for an encore?
    secret: The studio audience are robots, and one laughed without being cued. It is to be reset for the fault. ${stranger} has hidden it at ${hidden_place}, where it is still giggling.
    needs:
      digs: {place: home, draw: "radio, mirror, rail", text: "The notices on the wall are thirty years old. A **tape machine** plays the same four seconds over and over."}
      studio: {place: hall, name: Light Programme Studio Two, draw: "lectern, piano, radio", text: "The audience is in early, and sitting very nicely. The **microphone** reaches every room for miles.", hazard: "The red light is on. Cross the floor (roll; Bad Thing: you are the guest act, and die a death), or keep silent for a scene."}
      service: {place: works, name: Audience Research, draw: "machine, table, shelves", text: "Surveys are stored by the ton. A **laugh meter** on a strap points at the nearest mirth.", hazard: "A rack of spare hands twitches. Squeeze by (roll; Bad Thing: applauded, hurt), or fill in a survey for a scene."}
      hidden_place: {place: shop, name: Hush Acoustic Tiles, draw: "counter, crate, screen", text: "Footsteps make no sound here. A **sample quilt** would muffle a brass band."}
      neighbour: {person: a radio comic with one catchphrase, at: digs, text: going through the script for what did it, wants: to know which joke it was, offers: "the ${trousers}"}
      producer: {person: a producer on milk and biscuits, at: studio, text: timing a pause, wants: no surprises on air, offers: front-row seats, secret: "Has had no human listeners for years, and writes the fan letters personally."}
      engineer: {person: a service engineer who has never seen the joke, at: service, text: sharpening a reset spike, wants: Unit 31, offers: the meter for a sighting, secret: "Tests anybody who laughs, with the spike, and has been wrong twice."}
      stranger: {person: a cue-card holder minding a relative’s shop, at: hidden_place, text: coughing to cover a noise, wants: something really sad to read aloud, offers: a look through the keyhole}
      trousers: {thing: pair of check trousers, at: neighbour, text: "Worn last week, and meant seriously. The sight of them sets Unit 31 off, through any wall."}
    clues:
      - {at: digs, adds: why, text: "On the tape, the laugh comes before the first joke, just as the footsteps reach the stage.", lead: "Parade the ${trousers} along ${outside}, and listen."}
      - {at: studio, adds: who, text: "Seat 31 has been unbolted. Under it is a cue card, SSH, in the lettering of ${stranger}.", lead: "Ask ${producer} where the sick note came from."}
      - {at: service, adds: what, text: "A fault ticket reads “Unit 31. Laughed early. Was not told to. May be catching.”", lead: "Borrow the meter and follow the needle, with ${engineer} behind."}
    ways_in:
      - {text: "Prove you are no engineer", cost: "Make another player really laugh. If it takes three tries, ${engineer} hears."}
      - {text: "Tiptoe through under the quilt", cost: "Roll; Bad Thing: you fall over, and it is the funniest thing Unit 31 has ever heard."}
    behind: A crate shakes with giggles, and is walking off its shelf. Hold up the stolen **APPLAUSE sign**, and every robot must drop what it holds and clap. So must ${engineer}.
    showdown: ${stranger} has cued laughs for twenty years, and had to save a real one. Seat it in front, and ${neighbour} has one glorious night before ${engineer} resets it. Keep it hidden, and ${neighbour} retires to silence. Or broadcast the giggle, and every robot catches it, and no work is done again.
    steps:
      5: The furniture in ${digs} titters whenever ${neighbour} stands up, always for three seconds.
      4: The audience files out of ${studio}, follows ${prophet} about and laughs, evenly, at everything.
      3: ${engineer} has ${neighbour} telling jokes at spike-point outside ${hidden_place}, and is resetting whoever smiles.
      2: One wall of ${digs} is gone, and there are seats beyond it. ${producer} is cutting people for length.
      1: The signature tune starts in ${studio}. A voice says who everybody was played by, and the red light goes off.

empire/meeting/media-sex:
  - title: Continued Next Week
    settings: [flats, street, motel]
    text: A radio serial repeats ${neighbour}’s quarrels with ${spouse}, word for word. Tonight’s episode, at nine, is called “The Suitcase”. ${neighbour} wants the script first.
    opening: ${prophet} hears the couple next door quarrelling, and turns on the radio to drown it. It is the same quarrel, better acted. “And that one through the wall is listening,” says the radio. Do you keep still?
    secret: ${spouse} cannot apologise aloud, so dictates the serial to ${stranger} at ${hidden_place}. The apology is in every script, and is always cut, supposedly for length.
    needs:
      marital: {place: home, draw: "radio, bed, cabinet", text: "A bolster divides the bed. A **suitcase** lies open on it, and gets fuller when nobody looks."}
      keys: {place: shop, name: Heels and Keys, draw: "counter, machine, shelves", text: "The **key cutter** copies anything, and is too loud to talk over.", hazard: "${spouse} starts the wheel whenever feelings come up. Reach past for the notebook (roll; Bad Thing: a ground thumb, hurt), or stand in silence for a scene."}
      club: {place: bar, name: The Listeners’ Arms, draw: "radio, table, counter", text: "The regulars sit in two camps round a **wireless**. Its knob gets the next five minutes early.", hazard: "Everyone is asked whose side they are on. Hedge (roll; Bad Thing: both camps throw things, hurt), or pick one and be quoted on air."}
      hidden_place: {place: office, name: Accurate Typing Bureau, draw: "desk, cabinet, machine", text: "Letters are taken down in confidence. The **wastepaper basket** is emptied hourly."}
      neighbour: {person: a dental receptionist married twenty years, at: marital, text: folding a nightshirt very small, wants: one reason to unpack, offers: "the ${ring}"}
      spouse: {person: a key cutter of few words, at: keys, text: muttering both halves of a conversation, wants: to know why it has not worked, offers: a key to any door here, secret: "Never listens, and believes that three hundred apologies went out unanswered."}
      fan: {person: the chair of the listeners’ circle, at: club, text: chalking up the odds on a divorce, wants: "${neighbour} single", offers: every episode on tape, secret: "Is in love with the character, and will lock up anyone who might mend things."}
      stranger: {person: a producer in a good overcoat, at: hidden_place, text: swinging a stopwatch on a chain, wants: six more years of it, offers: a share of the royalties}
      ring: {thing: wedding ring, at: neighbour, text: "Put on the counter, it makes ${spouse} answer one question in full."}
      pencil: {thing: blue pencil, at: stranger, text: "What it strikes out, nobody in the marriage can say. Its other end rubs out."}
    clues:
      - {at: marital, adds: how, text: "The serial has things said in this bed, but only those said while ${spouse} was awake.", lead: "Start a quarrel, and tail ${spouse} afterwards."}
      - {at: keys, adds: why, text: "A notebook has the week’s rows, each ending with a page of tender dialogue that nobody has ever heard.", lead: "Tell ${spouse} that it never went out, and be taken along to complain."}
      - {at: club, adds: who, text: "A framed script has its last page struck out in blue. “Overruns. ${stranger}.” The episode was four minutes short.", lead: "Trade ${fan} some gossip for the address where the fan letters go."}
    ways_in:
      - {text: "Offer a love life of your own for a sequel", cost: "It goes out on Thursday, with names."}
      - {text: "Let yourselves in with a cut key, as the basket goes out", cost: "Roll; Bad Thing: you walk in on air, and are cast as the lover."}
    behind: A studio is ankle deep in cut apologies. Two actors doze by a live **microphone**, which reaches every radio.
    showdown: ${stranger} coolly shows the script. Nothing ever overran; making up would end the serial. Restore the apology, and ${neighbour} hears it with two million others, from an actor. Pull the episode, and ${spouse} must say it in person, and will probably mention the bins instead. Or take the royalties, and carry the suitcase.
    steps:
      5: A trailer announces that ${neighbour} leaves tonight. Listeners start arriving at ${marital} with boxes and advice.
      4: Every couple in ${club} is having the same quarrel, then the same making-up, with whoever is nearest.
      3: ${neighbour} is in ${outside} with the suitcase, able to speak only lines. ${fan} has locked ${spouse} in ${keys}.
      2: Sad music comes from the drains. A red light glows over ${hidden_place}, and everyone’s kind words are being cut as they speak.
      1: A door shuts in ${marital}, done with a box and a latch. Nothing is continued next week.

empire/meeting/media-status:
  - title: Known to Millions
    settings: [motel, flats, office]
    text: ${neighbour} woke up sure of being a television star, and nobody has heard of the show. Find one fan before its slot is given away at eight tonight.
    opening: ${prophet} drops a fork, and says, “Well, that’s Thursday for you!” and waits for the laugh. ${prophet} has never said it before. On the wall is a clean oblong, poster-sized. Who used to be there?
    secret: It is true. ${stranger}, the only one who ever wrote in, wanted the star to themselves, and has had every trace of the fame moved to ${hidden_place}.
    needs:
      suite: {place: home, draw: "mirror, sofa, television", text: "Forty empty frames hang on the walls. The **mirror** has bulbs all round, and gives good advice."}
      studio: {place: works, name: Channel Nine Studio B, draw: "camera, sofa, lamp", text: "A staircase leads to nothing. Whoever faces the **camera** is seen in every room with a set.", hazard: "The lamps hang by frayed cord. Cross the stage (roll; Bad Thing: hurt), or sign on as an extra for a scene."}
      removals: {place: works, name: Gone Tomorrow Ltd, draw: "crate, desk, sacks", text: "Blankets are folded square. An industrial **vacuum cleaner** takes the marks off anything.", hazard: "Its hose noses about. Pass it (roll; Bad Thing: nobody knows you for a scene), or let it have your keepsake."}
      hidden_place: {place: office, name: Bone Dry Storage, draw: "counter, cage, crate", text: "Lockers run back into the dark. A **packing case** waits on a barrow."}
      neighbour: {person: a nobody with wonderful teeth, at: suite, text: signing photographs that are blank, wants: to be asked for an autograph, offers: "the ${jacket}"}
      producer: {person: a producer with an ulcer, at: studio, text: staring at a half-hour hole in the schedule, wants: anything to put on, offers: a minute of air, secret: "Has a scar from a thrown award, and feels much better this week."}
      remover: {person: a removals contractor in felt slippers, at: removals, text: ticking off a very long inventory, wants: "to collect the last item, ${neighbour}", offers: to remove any reputation, secret: "Kept one laugh back, in a matchbox, and listens to it."}
      stranger: {person: a storage clerk in a home-knitted scarf, at: hidden_place, text: laying tea for two, wants: a reply to one of nine hundred letters, offers: the whole show from memory}
      jacket: {thing: spangled jacket, at: neighbour, text: "Whatever its wearer says gets a pause for a laugh, long enough to run in."}
    clues:
      - {at: suite, adds: who, text: "One fan letter props a table leg, unopened. It is from ${stranger}, and numbered 900.", lead: "Have ${neighbour} answer it. A stamped, addressed envelope is enclosed."}
      - {at: studio, adds: what, text: "The ratings show thirty million people watching nothing at eight, for eleven years.", lead: "Do the catchphrase on camera, and listen for where one person laughs."}
      - {at: removals, adds: how, text: "A bill lists “posters, repeats, being recognised; applause, 30 million, boxed”.", lead: "Offer ${remover} a forgotten autograph, and follow it into store."}
    ways_in:
      - {text: "Claim to be fans too", cost: "There is a quiz. ${stranger} is jealous of the winner, and adds them to ${remover}’s list."}
      - {text: "Go in on the barrow, in the packing case", cost: "Roll; Bad Thing: stacked under eleven years of repeats, hurt."}
    behind: Posters of ${neighbour} cover a one-seat theatre. Cardboard co-stars topple on intruders. Open a **box of applause**, and whoever holds it is mobbed for a scene.
    showdown: ${stranger} says that thirty million watched and only one wrote, so who deserves it? Their diary proves that fame made ${neighbour} wretched. Unpack the boxes, and the star keeps the slot, adored and alone. Leave them, and ${remover} delivers ${neighbour} to one devoted friend.
    steps:
      5: Every monitor in ${studio} shows an empty spotlight, moving about and getting laughs.
      4: ${neighbour} has slipped below nobody. The mirror in ${suite} has changed channel, and chairs will not take the booking.
      3: ${neighbour} is performing the show in ${outside}, to no one. ${remover} is creeping up with a blanket.
      2: The boxes are bursting. Applause shakes the door of ${hidden_place}, and people are walking towards it, clapping, with no idea why.
      1: Credits roll up the walls of ${studio}, naming everyone who ever lived. They go by too fast to read.

empire/meeting/media-time:
  - title: Long-Time Listener
    settings: [motel, flats, street]
    text: A radio phone-in keeps taking calls from a frightened child at ${neighbour}’s address. ${neighbour} lives alone, and wants to get through before the show ends at midnight.
    opening: ${prophet} turns on the radio and gets a forecast for snow that melted long ago. Then a child comes on, breathing hard, and asks whether anybody is still up. The presenter has gone for a sandwich. Do you answer?
    secret: The show is live, forty years ago, and the child is ${neighbour}. ${stranger} bends the aerial at ${hidden_place} to reach it. The signal will bear just one call back.
    needs:
      room: {place: home, draw: "radio, telephone, bed", text: "A **radio** is on, low. The cupboard by the telephone has been papered over."}
      exchange: {place: works, name: Trunk Calls and Faults, draw: "telephone, machine, desk", text: "Cords hang like creepers. The **switchboard** can listen to any line.", hazard: "Static is pacing the floor, and turns towards voices. Speak (roll; Bad Thing: shocked, hurt), or take a scene doing it all by signs."}
      bar: {place: bar, name: Closedown Club, draw: "counter, radio, armchair", text: "Old broadcasters drink under a clock. Bound **studio logs** hold up one end of the bar.", hazard: "The bar creaks. Pull out a log (roll; Bad Thing: it all comes down, and you are barred), or buy the house a round."}
      hidden_place: {place: shop, name: Brolly Hospital, draw: "counter, rail, shelves", text: "Umbrella ribs lie in bundles. A big rubber-handled **umbrella** is lent to anyone who asks."}
      neighbour: {person: a timid packer who sleeps badly, at: room, text: dialling and getting the engaged tone, wants: to tell that child it will be all right, offers: "the ${token}"}
      tracer: {person: a line engineer with bolt cutters, at: exchange, text: following a wire hand over hand, wants: "the fault cut out, whoever is holding it", offers: ten minutes’ warning, secret: "Was born because a runaway was given a lift that night, and has worked it out."}
      host: {person: a retired presenter with a velvet voice, at: bar, text: mouthing along to the radio, wants: to have done that night differently, offers: the studio’s private number, secret: "Cut off two callers that night, to play a record."}
      stranger: {person: an umbrella mender with snow on one shoulder, at: hidden_place, text: soldering ribs end to end, wants: ninety seconds with one listener, offers: to let you hear anyone’s old voice}
      token: {thing: telephone token, at: neighbour, text: "It has been in a pocket since childhood. It buys a call ten more seconds, enough for one sentence to somebody else."}
    clues:
      - {at: room, adds: what, text: "Inside the cupboard is the show’s number, in crayon, in the writing of ${neighbour}, who recalls nothing before twelve.", lead: "Carry the radio along ${outside}, towards the loudest door."}
      - {at: exchange, adds: how, text: "One line is forty years long, and frayed to a strand. Its tag says “Good for one call.”", lead: "It drips melted snow. Follow the drips before ${tracer} does."}
      - {at: bar, adds: who, text: "That night’s log has a second child, ${stranger}, “re: sister, packing a bag”.", lead: "Ask ${host} who sends a bitter card every year."}
    ways_in:
      - {text: "Bring ${host} to apologise", cost: "The apology takes a scene, and the show is running out."}
      - {text: Follow the wire through the ceiling hatch, cost: "Roll; Bad Thing: forty years of static, hurt, unless you borrowed the umbrella."}
    behind: An aerial of umbrella ribs bends through the wall into another decade. The **tuning knob** reaches any year’s callers, and each turn weakens the signal.
    showdown: ${stranger} has a speech ready for their sister, who ran away that night. One call will get through. Give it to ${neighbour}, who grows up braver and never meets the Prophets; or to ${stranger}, and the child rings off unanswered, and ${tracer}, who would never be born, goes for the wire.
    steps:
      5: The radio in ${room} describes what the Prophets are doing, as a serial.
      4: The child mentions a dare involving a bicycle. ${neighbour} acquires an old limp.
      3: ${tracer} has traced the line to ${hidden_place}, and is cutting through its door.
      2: The child says nobody is listening. ${neighbour}’s photographs are emptying, oldest first, and so is ${neighbour}.
      1: The anthem plays in ${room}. The last forty years close down, and wish you a very good night.
    tags: [identity]

empire/meeting/media-war:
  - title: Seven Across, Advance
    settings: [office, motel, street]
    text: Soldiers keep copying ${neighbour}’s crossword, and then running off. ${neighbour} wants the setter found and asked why, before the paper goes to press at midnight.
    opening: ${prophet} idly pencils SIT into an old crossword. Along ${outside} comes the sound of two hundred people sitting down, with equipment. A voice asks, respectfully, how long for. What do you write next?
    secret: Two armies each think the newspaper crossword holds their orders. ${stranger}, setting it at ${hidden_place}, has kept them apart for years and is out of words for “retreat”.
    needs:
      breakfast: {place: home, draw: "table, armchair, shelves", text: "A periscope sticks out of the bread bin. **Today’s crossword** has one short answer left."}
      press: {place: works, name: The Morning Intelligencer, draw: "machine, desk, sacks", text: "Tomorrow’s page has a square hole in it. Stopping the **press** buys a scene.", hazard: "The rollers snatch at sleeves. Read the plate (roll; Bad Thing: printed, hurt), or feed them your coat first."}
      mess: {place: bar, name: The Anagram, draw: "counter, table, telephone", text: "Two armies drink here, with a chalk line between. A **field telephone** reaches either.", hazard: "Both sides cock their pistols near the line. Cross (roll; Bad Thing: a prisoner for a scene), or give your keepsake as a hostage."}
      hidden_place: {place: shop, name: Pencils & Sundries, draw: "counter, shelves, desk", text: "Nibs are sold singly. A large **india rubber** takes out anything written."}
      neighbour: {person: a vain and rapid solver, at: breakfast, text: "shielding the page with an elbow", wants: "to finish one in private", offers: "the ${thesaurus}, and today’s last blank; soldiers obey what is put there"}
      printer: {person: a deaf old compositor, at: press, text: "waiting with an empty tray", wants: "seven across by midnight, or will put in ADVANCE", offers: "one misprint of your choosing", secret: "Has a grandchild in each army."}
      colonel: {person: a colonel who is bad at crosswords, at: mess, text: "pressing a pistol to a dictionary", wants: "tomorrow’s answers first, from anyone, by force", offers: "an armed escort, for a hint", secret: "Has never solved one, and just copies the enemy."}
      stranger: {person: a stationer with splinters in the lip, at: hidden_place, text: "counting letters on both hands", wants: "a new word for going away", offers: "to hide any message in the grid"}
      thesaurus: {thing: second-hand thesaurus, at: neighbour, text: "Once, it turns an order just given into something that nearly means the same."}
    clues:
      - {at: breakfast, adds: who, text: "The ${thesaurus} falls open at “withdraw”, every entry ticked. Its flyleaf says ${stranger}.", lead: "Solve the address beneath, which is an anagram. ${neighbour} is insufferable about it."}
      - {at: press, adds: why, text: "The file copies run RETIRE, RECEDE, SCARPER, VAMOOSE. Before them all comes one CHARGE, and a black-edged edition.", lead: "Go and chase the copy for ${printer}."}
      - {at: mess, adds: how, text: "Each side’s secret codebook is the same newspaper. The grid fits exactly over the map of the front.", lead: "Dispatch riders from both sides sneak out to beg hints. Tail either."}
    ways_in:
      - {text: "Come to complain about a clue", cost: "${stranger} defends it for a scene, loudly enough for ${colonel} to hear."}
      - {text: "Rub out the PRIVATE on the inner door", cost: "Roll; Bad Thing: it is now public, and both armies come too."}
    behind: Tomorrow’s grid covers a map table. Any word chalked in **seven across** is obeyed by both armies within the hour. It needs seven letters, and no word works twice. RETREAT went years ago.
    showdown: ${stranger} set CHARGE once, innocently, and has been atoning since. DISBAND fits, and sends ninety thousand armed people home to learn who has been making fools of them. Leave it blank, and ${printer} brings the battle along ${outside}. Or the Prophets find another word, and set the puzzle daily for life.
    steps:
      5: The floor of ${breakfast} goes black and white. Whoever stands on a numbered square can speak only in clues.
      4: ${neighbour} pencils in a wrong answer, and a battalion occupies ${press}.
      3: Both armies decide that ${neighbour} is the high command, and send rival escorts with fixed bayonets.
      2: ${colonel} solves one at last, and trains a field gun on ${hidden_place} to demand the rest.
      1: ${printer} runs the page. Every square is black, and both armies carry it out.
    tags: [death]
