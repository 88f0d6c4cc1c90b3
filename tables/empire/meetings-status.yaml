# Plots where Status meets each later theme. docs/games/empire.md explains the fields.

empire/meeting/status-time:
  - title: An Old Family Since Tuesday
    settings: [street, flats, hovel]
    text: ${newcomer} moved in last week, and now has an ancestral statue, much weathered. ${neighbour} wants to outrank them again before tonight’s Founders’ Supper is seated.
    opening: ${prophet} trips over a worn stone step that was not there yesterday, and has been for six hundred years. Last week’s newcomer walks by. Your hand goes up by itself, looking for a forelock. Do you let it?
    secret: ${stranger} improves pedigrees by nipping into the past through ${hidden_place} and founding things. So many clients want to be first that the neighbourhood now predates the wheel.
    needs:
      home: {place: home, draw: "armchair, cabinet, clock", text: "A **family tree** covers one wall. Anything inked on it is true for a scene."}
      manor: {place: home, draw: "crate, sofa, mirror", text: "The packing cases are still full. A mossy statue stands among them, under an old **portrait**.", hazard: "A suit of armour has just shifted its grip. Look closely at anything (roll; Bad Thing: a mace, hurt), or spend a scene bowing."}
      museum: {place: hall, name: Local Antiquities Room, draw: "cabinet, table, lectern", text: "Supper is laid round an open **trench**. The pencilled seating plan goes by date of arrival.", hazard: "The trench gets deeper as you watch. Climb down (roll; Bad Thing: a fall of several centuries, hurt), or spend a scene roping up."}
      hidden_place: {place: shop, name: Wardrobes Bought and Sold, draw: "cabinet, counter, mirror", text: "Brown furniture stands in rows. Spare **wellingtons** will cross any mud."}
      neighbour: {person: a fourth-generation ratepayer, at: home, text: polishing a very small trophy, wants: the seat by the radiator that was always theirs, offers: "the ${spoon}"}
      newcomer: {person: a carpet seller with a brand-new signet ring, at: manor, text: learning a motto from a card, wants: to be asked round by somebody, offers: the loan of the armour, secret: "Paid for one grandfather, only to fit in, and has inherited a right to behead people."}
      digger: {person: an archaeologist drinking tea very fast, at: museum, text: crossing out a life’s work, wants: one date that stays put, offers: to certify anybody as ancient, secret: "Has pocketed the oldest object ever found, a vacuum flask."}
      stranger: {person: a furniture dealer with fern in their hair, at: hidden_place, text: asleep standing up, wants: a relative of any kind, offers: one ancestor at cost}
      spoon: {thing: christening spoon, at: neighbour, text: "It is the one real heirloom here. Its holder keeps their own past, whatever is changed."}
    clues:
      - {at: home, adds: why, text: "A circular says “Outranked? Go one earlier. Forty satisfied neighbours have.” It is on vellum, and was posted today.", lead: "Send off the coupon. Directions have been behind the clock for a century."}
      - {at: manor, adds: who, text: "The portrait, three hundred years old, shows ${stranger} in the corner with a flask and a carrier bag.", lead: "Ask ${newcomer} to tea, and be told everything."}
      - {at: museum, adds: how, text: "Wellington prints run through every layer of the trench. They start from the marks of four wardrobe feet.", lead: "Under the oldest layer is last week’s receipt. Piece it together."}
    ways_in:
      - {text: "Ask to be made an old family", cost: "You get a crest, gout (hurt) and a feud with another Prophet."}
      - {text: "Be carried through in a wardrobe", cost: "Roll; Bad Thing: you spend a scene in the Bronze Age."}
    behind: A wardrobe opens on a swamp, where a client’s hired ancestor is laying about with a flint axe. Any name cut in the **foundation stone** has always owned the place.
    showdown: ${stranger} is a foundling who only wanted everyone to have a grandfather. One more founding will put the place before dry land. Make it for ${neighbour}, who then outranks everybody, underwater. Or undo the lot, fighting ${newcomer}’s forebears, and all are nobody, since Tuesday.
    steps:
      5: ${neighbour}’s family turns out always to have been ${newcomer}’s serfs. There is a collar in the cabinet, and it fits.
      4: The wheel has not been invented in ${museum}, nor the chair. ${digger} is losing metals, and asks what you can remember.
      3: ${newcomer}’s ancestors arrive to put down the peasants. ${neighbour} is bent over a packing case, and the axe awaits the word.
      2: Warm sea runs from under the door of ${hidden_place}. Speech is going, and ${neighbour} is pointing furiously at a cave painting.
      1: ${stranger} gets in just ahead of the Creation. It finds the place taken, and goes elsewhere.

empire/meeting/status-war:
  - title: A Place in the Shelter
    settings: [office, flats, hovel]
    text: Shelter places go by social standing, and ${neighbour} is first reserve. They want somebody disgraced before the siren at midnight.
    opening: ${prophet} holds a fork the usual way, and a slip comes under the door. It says that you have gone down to 412th, and that in the event of attack you should lie under a newspaper. Do you change your grip?
    secret: The shelter is a door with a wall behind it. ${stranger} keeps the list at ${hidden_place}, because people competing for places do not ask about the war.
    needs:
      home: {place: home, draw: "lamp, sofa, piano", text: "Nobody can play the piano. A **telescope** is trained on the neighbours’ table manners."}
      bridge: {place: bar, name: The Top Twenty, draw: "table, armchair, counter", text: "Members sit on packed suitcases. The **ranking board** has names on hooks, and whoever is moved up is fawned on.", hazard: "Shooting sticks lie ready. Approach the board (roll; Bad Thing: thrashed, hurt), or tell a scandal about another Prophet."}
      builder: {place: works, name: Mbeki Groundworks, draw: "crate, sacks, machine", text: "Two hundred **spades** are for hire. The floor is soft earth.", hazard: "A tarpaulin sags before the desk. Cross (roll; Bad Thing: down a trial pit, hurt), or go round, and be seen with trade."}
      hidden_place: {place: office, name: Society Notes, draw: "desk, cabinet, camera", text: "A small paper reports who wore what. Anything put in the **gossip box** is in print within a scene."}
      neighbour: {person: a deputy manager ranked twenty-first, at: home, text: hiding a vulgar lampshade, wants: "to live, among the right people", offers: "the ${dossier}, being too well bred to use it"}
      twentieth: {person: a magistrate ranked twentieth, at: bridge, text: loading a sporting gun, wants: the first reserve ruined, offers: a place as their luggage, secret: "Was born over a tripe shop, and will shoot to keep it quiet."}
      digger: {person: a builder ranked last, at: builder, text: eating peas off a knife, wants: to be asked nicely by somebody important, offers: a real shelter in an hour if everybody digs, secret: "Hung the door, and was paid to forget it."}
      stranger: {person: a gossip columnist with a ministry pass, at: hidden_place, text: demoting somebody over a hat, wants: calm until the end, offers: first place}
      dossier: {thing: dossier, at: neighbour, text: "It has one shame for each of the top twenty, tripe included. Reading one out frees a place, or commands a favour."}
    clues:
      - {at: home, adds: why, text: "The ranking slips are typed on the back of a memo: “Since the list began, questions about the war are down to nil.”", lead: "Commit a gaffe, and watch through the telescope who writes it down."}
      - {at: bridge, adds: who, text: "Every pass is initialled by ${stranger}. Each says Level 2, and that one does not go and look.", lead: "Start a false alarm, and see where the members stroll."}
      - {at: builder, adds: what, text: "The bill is for one steel door, one brass plate and no digging. The plan shows a shelter four inches deep.", lead: "Stand ${digger} a drink, and go along to oil the hinges."}
    ways_in:
      - {text: "Bring a really good scandal", cost: "It is printed, and its subject comes after you."}
      - {text: "Use the tradesmen’s hatch", cost: "Roll; Bad Thing: photographed there, you rank last, and nobody but ${digger} can hear you for a scene."}
    behind: A velvet rope leads to a **steel door**, which opens on bare brick. The master list hangs beside it, with a pencil and a well-worn rubber.
    showdown: ${stranger} says there was money for a door or a hole, and doors calm people. Open it in public, and there is panic, but just time to dig, if ${digger} is asked nicely. Or disgrace ${twentieth}, who shoots, and ${neighbour} gets a place, and queues proudly through the raid.
    steps:
      5: Everyone’s rank shows on their forehead. ${neighbour}’s wobbles whenever the lampshade is seen.
      4: An unexploded bomb comes through the ceiling of ${bridge}. Nobody will mention it, as it has not been introduced.
      3: ${twentieth} calls at ${home} with the gun, to shorten the waiting list.
      2: A siren gives an hour’s warning. Nobody will run, for fear of looking unplaced, and ${neighbour} is strolling hardest, towards ${hidden_place}.
      1: The raid arrives at ${bridge}, and takes everybody in order of precedence.
