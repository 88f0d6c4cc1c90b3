# Plots where Sex meets each later theme. docs/games/empire.md explains the fields.

empire/meeting/sex-status:
  - title: A Scandal in Good Taste
    settings: [motel, street, office]
    text: Everyone who matters is having an affair. ${neighbour}, happily married to ${spouse}, wants to be seen with somebody by tonight’s club dance.
    opening: ${prophet} finds lipstick on their collar, perfectly formed, with a tiny registration number. Three people who have never spoken to ${prophet} have already asked them to lunch. Do you wash it?
    secret: The smart set are all faithful and ashamed of it. ${stranger} poses as everybody’s lover, while the couples meet their own spouses in secret at ${hidden_place}.
    needs:
      home: {place: home, draw: "sofa, table, telephone", text: "Two chairs are drawn up to one **jigsaw**. It has been hidden under a racy magazine."}
      club: {place: bar, name: Racquets and Cocktails, draw: "counter, piano, table", text: "Members glance meaningly, by rota. An **honours board** shows who is seeing whom, in movable letters.", hazard: "The porter sniffs arrivals for strange scent. Bluff (roll; Bad Thing: denounced as respectable), or be slapped in public, and lower your next die."}
      paper: {place: office, name: Evening Keyhole, draw: "desk, camera, cabinet", text: "Prints drip on a line. A long **camera** sees through net curtains.", hazard: "A tripwire fires the flashguns. Step over (roll; Bad Thing: blind for a scene, and on the front page), or sell a secret of your own."}
      hidden_place: {place: office, name: Commercial Travellers’ Rest, draw: "counter, cabinet, sofa", text: "Keys hang behind the desk. The **wardrobe** would hide anybody."}
      neighbour: {person: an ambitious optician, at: club, text: winking at people in turn, wants: "to be talked about, without touching anybody", offers: "the ${nose}, and a guest ticket"}
      spouse: {person: a contented geography teacher, at: home, text: saving the last piece of sky, wants: to know what they have done wrong, offers: a frank talk to anyone who helps with the edges, secret: "Has booked a pretend lover, hoping to be less of an embarrassment."}
      columnist: {person: a gossip columnist with a cosh, at: paper, text: crying over a contact sheet, wants: "one real scandal, if it has to be beaten out", offers: the front page, secret: "Has followed nine straying spouses, and each met their own."}
      stranger: {person: a notorious lover in bedsocks, at: hidden_place, text: sitting in the wardrobe with a library book, wants: to retire, offers: "the ${diary}"}
      nose: {thing: false nose, at: neighbour, text: "By club custom, nobody may recognise its wearer."}
      diary: {thing: engagement diary, at: stranger, text: "It has every couple’s real arrangements. Its holder can ask any member for anything, once."}
    clues:
      - {at: home, adds: how, text: "In the jigsaw box is a tariff. “Seen leaving, £2. Glove left behind, £3. No contact.”", lead: "Ask ${spouse}, gently, and keep the appointment instead."}
      - {at: club, adds: who, text: "Every name on the board is paired with ${stranger}, five of them at nine o’clock.", lead: "Put on the ${nose}, and leave when the others do."}
      - {at: paper, adds: why, text: "A suppressed photograph shows the club president, in disguise, winding wool for the person they married.", lead: "Enlarge it, and read the key fob on the table."}
    ways_in:
      - {text: "Sign in with another Prophet, as a guilty couple", cost: "You must each say one true fond thing, with the whole lobby listening."}
      - {text: "Go through the back of the wardrobe while ${stranger} dozes", cost: "Roll; Bad Thing: the hangers jangle, the couples scatter, and ${columnist} is waiting."}
    behind: Married couples hold hands in curtained booths, over cocoa. The **lipstick stamp** makes any collar’s wearer the talk of the club.
    showdown: ${stranger} is everybody’s lover and has never once been kissed. Give ${columnist} the couples, and the smart set falls, leaving ${neighbour} nothing to climb. Or let ${stranger} retire quietly, and a Prophet inherits the ${diary}, starting with ${neighbour} at nine.
    steps:
      5: Every cupboard in ${club} has somebody embarrassed in it, holding their shoes. None knows how they came there.
      4: ${neighbour} is seen smiling at ${spouse}, and is cut by the entire club. The cuts need plasters.
      3: ${spouse} believes the worst, and is packing. Their half of ${home} goes in, walls and all, but not the jigsaw.
      2: ${columnist} is working through ${hidden_place} with flashgun and cosh. Each couple photographed forgets that they have met.
      1: The band strikes up in ${club}. Everything in the world leaves with something else.

empire/meeting/sex-time:
  - title: The Older Model
    settings: [motel, street, flats]
    text: ${spouse} comes home glowing from evenings with somebody grey and stooped. ${neighbour}, married to them for six years, wants a photograph of the rival tonight.
    opening: An elderly stranger stops ${prophet} in ${outside}, calls you by a nickname, and holds on to your hand for too long. “You look so well,” they say. “I should have come to the hospital.” What do you ask?
    secret: ${rival} is ${neighbour}, thirty years on and under a false name, visiting to be nicer this time. ${stranger} holds the door between the years at ${hidden_place}, and cannot hold it past tonight.
    needs:
      lounge: {place: home, draw: "armchair, television, camera", text: "One armchair faces the television, and one faces that armchair. A new **chest expander** would truss anyone."}
      salon: {place: shop, name: Crowning Glory, draw: "armchair, mirror, counter", text: "The dryers are all turned to catch the gossip. A **wig stand** holds a disguise for any age.", hazard: "A dryer is smoking. Eavesdrop from under it (roll; Bad Thing: scorched, hurt), or pay for the full treatment and lose a scene."}
      bar: {place: bar, name: Twilight Grill, draw: "table, counter, stove", text: "Dinner for two goes out nightly under a **silver cover**. The corner booth is very dark.", hazard: "A walking frame is parked across the booth. Creep up (roll; Bad Thing: it is swung, expertly; hurt), or send over a bottle bought with your keepsake."}
      hidden_place: {place: works, name: Draught Exclusion Company, draw: "counter, crate, shelves", text: "Sample doors stand about in frames. A free **wedge** holds any for a scene."}
      neighbour: {person: a sales manager who interrupts, at: lounge, text: punching a cushion with a face drawn on, wants: "proof, and then a fight", offers: "the ${camera}"}
      spouse: {person: a piano tuner who has started singing, at: salon, text: having something new done, wants: to be asked one question and have the answer heard, offers: "the truth, to anyone who lets them finish", secret: "Knew at once, by the ears."}
      rival: {person: a stooped pensioner with beautiful manners, at: bar, text: warming somebody else’s gloves, wants: one last evening undisturbed, offers: one fact about your future, secret: "Was left on this date, deserved it, and would gladly thrash the young fool."}
      stranger: {person: a door fitter with one enormous shoulder, at: hidden_place, text: leaning on a sample and sweating, wants: somebody to make good use of it, offers: a minute on the threshold}
      camera: {thing: instant camera, at: neighbour, text: "It has three shots, and each comes out thirty years on. One of ${neighbour} would settle the matter."}
    clues:
      - {at: lounge, adds: what, text: "Down the armchair is a ring just like ${neighbour}’s, worn thin, with a repair mark from next decade.", lead: "Hand it back to ${rival}, and follow."}
      - {at: salon, adds: why, text: "A love note in ${spouse}’s coat, in a familiar but shakier hand, says “I improve. Too late, but I do.”", lead: "Hear ${spouse} out to the end, and be invited along."}
      - {at: bar, adds: who, text: "The dinners are charged to ${stranger}. One plate always comes back thirty years older.", lead: "Take the silver cover and make tonight’s delivery."}
    ways_in:
      - {text: Offer to spell the fitter at the door, cost: "The arm you use is ten years older afterwards."}
      - {text: Try the sample doors until one is draughty, cost: "Roll; Bad Thing: the draught hurls a sideboard. Hurt."}
    behind: A dinner table straddles a doorway between years. Beyond is one armchair. Shift the **doorstop** and whoever is on the threshold ages or sheds ten years.
    showdown: ${stranger} is losing hold of the door, having missed their own chance to be nicer. Drag ${rival} home to an empty room, and ${neighbour} has a photograph and thirty years to learn from it, and may not. Or swap them, as ${spouse} quietly asks, and the young one gets the armchair.
    steps:
      5: ${neighbour} finds a first grey hair, and then a bus pass, well used.
      4: Kisses not yet given are arriving in ${lounge}, out of the air, on whoever stands where ${spouse} usually does.
      3: ${neighbour} has gone for ${rival} in ${bar}, with a bottle. Each old scar appears just before its blow.
      2: A gale of years blows out of ${hidden_place}. ${spouse} is walking into it with a suitcase, greying.
      1: The door slams. It is thirty years later in ${lounge}, and everywhere, and nobody got round to any of it.
    tags: [identity]

empire/meeting/sex-war:
  - title: Ceasefire for Two
    settings: [motel, hovel, street]
    text: ${neighbour} goes back to the front if the truce ends at midnight. First, they want a misdelivered bouquet taken to its owner, since somebody ought to have a nice evening.
    opening: ${prophet} hears distant guns. They go boom, boom-boom, and then sulk. A monogrammed slipper comes through the ceiling, still warm, with a note saying KEEP IT THEN. Do you try it on?
    secret: The truce has lasted as long as two generals’ love affair. Each feels forgotten on their anniversary. ${stranger}, the go-between, lost the only bouquet, and is stalling both from ${hidden_place}.
    needs:
      billet: {place: home, draw: "cot, table, stove", text: "A kitbag has been packed and unpacked. The spare **uniform** is so faded that it passes for either side’s."}
      west: {place: office, name: Western Command, draw: "desk, telephone, machine", text: "The war map has two wine rings on it. A **howitzer** will deliver any small object to any room.", hazard: "Old presents are being rammed down the barrel. Pass in front (roll; Bad Thing: hit by a hairbrush, hurt), or contribute your keepsake."}
      east: {place: bar, name: The Neutral Corner, draw: "table, piano, counter", text: "A table is kept for talks. The **piano** has one tune, which no soldier can hear dry-eyed.", hazard: "The carpet round the table is mined, with little flags. Tiptoe (roll; Bad Thing: hurt), or be searched for a scene."}
      hidden_place: {place: shop, name: Cards for All Occasions, draw: "counter, shelves, desk", text: "Sympathy has been restocked. A **rack** of verses has something to soften anybody, once."}
      neighbour: {person: a private with a stammer and trench foot, at: billet, text: "changing the flowers’ water", wants: "to do one nice thing first", offers: "the ${bouquet}"}
      marshal: {person: a small and thunderous general, at: west, text: "dictating an ultimatum, blotchily", wants: "an apology or an offensive, and has messengers shot at", offers: "a safe conduct, for news of how the other looks", secret: "Has never written a love letter, and is puzzled to be thanked."}
      rival: {person: the enemy’s tall and icy general, at: east, text: "wearing somebody else’s dressing gown", wants: "not to be seen waiting", offers: "ten more minutes, repeatedly", secret: "Finds the letters a bit much, and really fell for the snoring."}
      stranger: {person: a card seller with passes for both armies, at: hidden_place, text: "writing with each hand", wants: "the flowers back, and a rhyme for armistice", offers: "a letter in anybody’s writing"}
      bouquet: {thing: bouquet, at: neighbour, text: "Its card says “To my dearest enemy”. It calms one general, and is proof to the other of being second best."}
    clues:
      - {at: billet, adds: why, text: "The wrapping is a draft, tried in two handwritings. Its margin says “One more year and my brother is too old for the trenches.”", lead: "Pin up FOUND, FLOWERS, and follow whoever comes running."}
      - {at: west, adds: what, text: "The ultimatum demands three provinces, notes what day it is, and ends “and I want my dressing gown back”.", lead: "Offer to carry it, and be told where such things are handed in."}
      - {at: east, adds: who, text: "A year’s scented dispatches came by hand of ${stranger}, with the ink still wet.", lead: "Read the stationer’s mark on the back."}
    ways_in:
      - {text: "Offer to help with the wording", cost: "You must supply something that you once meant, and it will be read out."}
      - {text: "Join the dispatch riders, in the faded uniform", cost: "Roll; Bad Thing: both sides take you for a spy, and ${marshal} opens fire."}
    behind: Two desks face each other, with one chair on castors between. The **hotline** rings beside both generals, and each will believe that the other is speaking.
    showdown: ${stranger} has written every tender word of this affair. Split the ${bouquet} and forge two cards, and the lie holds another year, with the Prophets as its authors. Let the generals talk unaided, and one roll decides between real peace and guns at midnight.
    steps:
      5: The arrows on the map in ${west} have curled up together. ${marshal} is trying to pull them apart.
      4: A trench opens across ${billet}, with wire. A shell lands in it, full of returned cufflinks.
      3: ${rival} sniffs, and uncovers the guns. ${neighbour} is handed a whistle and a ladder.
      2: Both generals get the same letter by mistake, and turn their guns on ${hidden_place}.
      1: ${marshal} and ${rival} say everything that they have been holding back, with all they have.
