# Plots where Time meets each later theme. docs/games/empire.md explains the fields.

empire/meeting/time-war:
  - title: The Postponed Hour
    settings: [street, motel, hovel]
    text: A card tells ${neighbour} to move the furniture by midnight, “owing to the battle”. Find out which battle, and save the sideboard.
    opening: ${prophet} has been hanging a tea towel on a small lead knob for years. Today you notice that it is not attached to the wall, and is an inch nearer the pillow. It is quite hot. Where do you sleep tonight?
    secret: An old war ended when its worst hour was put off for eighty years. ${stranger}’s family has kept it at ${hidden_place}, both armies in mid-stride. It falls due at midnight.
    needs:
      front_room: {place: home, draw: "cabinet, sofa, clock", text: "The **sideboard** was built in the room and will not go through the door. It would stop a cannonball, once."}
      society: {place: hall, name: Sabre and Shako Society, draw: "rail, lectern, table", text: "Home-made uniforms hang by rank. A **bugle** is labelled with the calls for Charge and Cease Fire.", hazard: "Sabre drill is in progress, badly. Cross the hall (roll; Bad Thing: hurt), or enlist and drill for a scene."}
      brushes: {place: shop, name: Bristle and Bucket, draw: "counter, shelves, barrel", text: "Dusters are sold by the bale. A **carpet beater** will knock anything slow off course.", hazard: "A line of musket balls hangs across the aisle, smoking. Duck through (roll; Bad Thing: burnt, hurt), or trade your keepsake for service at the door."}
      hidden_place: {place: works, name: Shop Dummy Hire, draw: "rail, desk, mirror", text: "Figures stand about under sheets. A **feather duster** marks its bearer as staff."}
      neighbour: {person: a French polisher who never throws anything out, at: front_room, text: defending the doorway with a cone, wants: to stay put, offers: "the ${paper}, which lined a drawer"}
      captain: {person: a dentist who is a colonel at weekends, at: society, text: waxing a false moustache, wants: to see the real thing, offers: twelve volunteers, secret: "Has loaded the society’s muskets, and will run through anybody who tries for peace."}
      seller: {person: a very old brush seller, at: brushes, text: tying a ribbon round a bale, wants: the ribbon given to a drummer, offers: the delivery, secret: "Stepped out just before, aged nine. A twin, the drummer, did not."}
      stranger: {person: a dummy hirer with a duster in each pocket, at: hidden_place, text: reciting names under their breath, wants: one more inch on every bullet, offers: an introduction to either commander}
      paper: {thing: armistice, at: neighbour, text: "It has a box marked “Postpone again? Both sign.” Any officer who is shown it must stop and read."}
    clues:
      - {at: front_room, adds: how, text: "A bullet hangs by the clock, an inch further on each day. Somebody has chalked an arrow, steering it round the sofa.", lead: "Sight back along its line, hole by hole."}
      - {at: society, adds: what, text: "The regimental history stops at eleven at night. “Remainder held over, by agreement.” No graves are listed.", lead: "Blow the bugle, and listen for a very slow reply."}
      - {at: brushes, adds: who, text: "A standing order from ${stranger} is for forty dusters a week, “for doing the infantry”.", lead: "Carry the bale for ${seller}."}
    ways_in:
      - {text: "Offer to help with the dusting", cost: "You learn a soldier’s name, and see what is about to hit them."}
      - {text: "Pose under a sheet and be wheeled through", cost: "Roll; Bad Thing: you are set down in the front rank."}
    behind: Two armies, their commanders and a small drummer stand frozen. A lancer has thawed and is charging. The **stopped watch**, held against anybody, runs them while its button is down.
    showdown: ${stranger} knows every soldier by name, and has been nudging the bullets aside since childhood. Get both commanders to sign, and your grandchildren get it. Or let the hour run with the aim spoiled, wrecking the sideboard and sending everybody home, eighty years late. Either way, ${captain} draws a sabre.
    steps:
      5: The clock in ${front_room} strikes eleven, eighty years ago. The wallpaper is new, and ${neighbour} is asked for billets.
      4: A cannonball enters ${brushes} at walking pace, following ${seller}, and is gaining.
      3: The first minute falls due early. Cavalry pour from ${hidden_place}, and ${neighbour} meets them with the cone.
      2: ${captain} sounds the charge in ${society}. The volunteers go in, and their wounds arrive before them.
      1: Every hour that was ever put off comes due in ${front_room}, all at once. The sideboard holds for nearly a second.
