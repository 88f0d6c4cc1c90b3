# Plots where Drugs meets each later theme. docs/games/empire.md explains the fields.

empire/meeting/drugs-fate:
  - title: May Cause Drowsiness and Fire
    settings: [flats, hovel, street]
    text: The leaflet with ${neighbour}’s pills lists side effects such as “lost glove”, “unexpected callers” and “fire at midnight”. So far it is right. Stop the fire.
    opening: ${prophet} finds a leaflet from somebody else’s pills on the mat. Under Common Side Effects it says “A neighbour may read this.” Under that, it says “The neighbour may then sniff.” Is that smoke?
    secret: The pills are destinies, posted from ${hidden_place}. ${stranger} mixed up two bottles, and ${fireman}, who was made for a heroic night, is having a quiet one.
    needs:
      home: {place: home, draw: "bath, bed, table", text: "Every pan is full of water. The **leaflet** is pinned up, and whatever is ticked on it happens at once."}
      post: {place: works, name: Auxiliary Fire Point, draw: "table, shelves, barrel", text: "A jigsaw covers the map table. The **ladder** has been used for hanging baskets.", hazard: "The hose on the top shelf is slipping. Pull the ladder out (roll; Bad Thing: buried in kit, hurt), or spend a scene moving geraniums."}
      nursery: {place: hall, name: Sleepyheads Night Crèche, draw: "cot, boiler, shelves", text: "Six children sleep on a high gallery, up one wooden stair. A **paraffin heater** ticks underneath.", hazard: "The heater’s tap glows red. Turn it off (roll; Bad Thing: burnt, hurt), or sacrifice your keepsake. Either only delays things."}
      hidden_place: {place: shop, name: Moira’s Sweets and Papers, draw: "counter, shelves, cabinet", text: "Barley sugar is sold. A **weighing machine** prints your weight and a remark."}
      neighbour: {person: a timid proofreader, at: home, text: wetting the curtains, wants: the quiet life that the doctor promised, offers: "the ${bottle}"}
      fireman: {person: a firefighter in carpet slippers, at: post, text: looking for a bit of sky, wants: to finish the jigsaw, offers: "the ladder, and advice from a chair", secret: "Used to dream of one great night. Began some new pills, and is happy for the first time."}
      minder: {person: a childminder who stands no nonsense, at: nursery, text: counting heads, wants: nobody woken without proof, offers: wet blankets that save one burn, secret: "Has moved the children twice. Each time they sleepwalked back."}
      stranger: {person: a dispenser with new spectacles, at: hidden_place, text: checking every label four times, wants: not to be struck off, offers: any small future from stock}
      bottle: {thing: pill bottle, at: neighbour, text: "It is empty but for dust. A lick makes anyone brave: raise a die, once. The label is good for one repeat."}
    clues:
      - {at: home, adds: what, text: "The leaflet’s small print reads “One life, eventful. Complete the course. Last dose to be collected.”", lead: "Tick “errand”, and your feet set off."}
      - {at: post, adds: how, text: "${fireman}’s pills promise “jigsaws, mild contentment”. Under the label is another, with ${neighbour}’s name.", lead: "Ask ${fireman} where they came from. It costs a corner piece."}
      - {at: nursery, adds: who, text: "Six tiny fireproof nightshirts have come, with a slip: “So very sorry. ${stranger}.”", lead: "Wait. The giver comes by every hour to feel the door, and hurries back."}
    ways_in:
      - {text: "Present the label, and ask for a private word", cost: "You must take something while you wait. The other players write its one side effect."}
      - {text: "Duck under the counter flap while somebody is being weighed", cost: "Roll; Bad Thing: the highwayman has your keepsake."}
    behind: Shelves of bottled lives surround the **last dose** of the fire; whoever swallows it is the hero at midnight. A customer who took Highwayman by mistake is working through the symptoms.
    showdown: ${stranger} has hidden the slip for a fortnight. The fire comes regardless, and only the hero gets everyone out. Give the dose to ${fireman}, who is badly burnt, just when they had got happy. Or let ${neighbour} finish the course, terrified, with the Prophets holding the ladder. Or swallow it yourself.
    steps:
      5: ${neighbour}’s pupils go orange, and their cuffs begin to brown. The leaflet calls this normal, and has grown a paragraph.
      4: Every route now leads past ${nursery}. A newspaper on its mat has tomorrow’s photograph, with a blank where the hero goes.
      3: The fire starts early, under the stair in ${nursery}. It is small so far, and comes back when put out. ${minder} is shouting.
      2: Bottles burst in ${hidden_place}, and the fumes roll out. Passers-by are turning into admirals and martyrs, and blocking the ladder.
      1: ${neighbour} turns the leaflet over. Under Very Rare it says “end of all things”, and somebody has to be the one.

empire/meeting/drugs-government:
  - title: The Control Group
    settings: [hovel, office, flats]
    text: Everyone is suddenly content except ${neighbour}, who wants some of whatever it is before tonight’s residents’ meeting, where they are the only item on the agenda.
    opening: ${prophet} opens a tax demand over a glass of water and thinks, how fair. How nicely typed. You have already written a thank-you note, and drawn a flower on it. Do you finish the glass?
    secret: The state doses the water, but the law requires one sober citizen to consent for all. ${stranger} has the form, and the dosing tank, at ${hidden_place}. The citizen is ${neighbour}.
    needs:
      bedsit: {place: home, draw: "bath, bed, table", text: "Carbons of complaints fill the bath. The **tap** is new."}
      meeting: {place: hall, name: The Amenity Room, draw: "lectern, table, tank", text: "Every chair faces one stool. There is a **water cooler**.", hazard: "Glasses from the cooler, faintly pink, are pressed on everyone but ${neighbour}. Palm yours (roll; Bad Thing: you are held and helped), or drink, and refuse nothing for a scene."}
      police: {place: office, name: Police Post Nine, draw: "desk, cage, bath", text: "The cell is full of paper chains. A **charge book** has been blank for a month.", hazard: "A bath stands ready for the discontented. Ask questions (roll; Bad Thing: ducked, hurt), or inform on a friend."}
      hidden_place: {place: works, name: Odd Jobs & Ironmongery, draw: "counter, barrel, shelves", text: "Screws are sorted by size. A **crowbar** is for hire."}
      neighbour: {person: a lifelong writer of complaints, at: bedsit, text: trying a smile in a spoon, wants: to be happy just once, offers: "the ${flask}"}
      anarchist: {person: a former anarchist, at: meeting, text: arranging flowers, wants: the meeting to go nicely, offers: the minutes and the agenda, secret: "Used to hit people when unhappy, and begs never to be sobered."}
      constable: {person: a huge and beaming constable, at: police, text: rolling up both sleeves, wants: everyone to have a little drink, offers: an escort anywhere, secret: "Must fetch the Citizen at midnight, and will break arms, fondly."}
      stranger: {person: a ministry official in plumber’s overalls, at: hidden_place, text: filling a fountain pen, wants: one signature, offers: a pension for whoever obtains it}
      flask: {thing: flask of plain water, at: neighbour, text: "Filled at the tap in ${bedsit}, it sobers one person for the night, with all their troubles."}
    clues:
      - {at: bedsit, adds: how, text: "The tap has a pipe all to itself, stencilled CONTROL. The old pipe, cut off beside it, drips pink.", lead: "Bang on it, and follow the noise."}
      - {at: meeting, adds: why, text: "A memo in the minutes says “Keep the Citizen undosed until it signs. Consent must be sober.”", lead: "Say that the Citizen is ready, and be told where to come."}
      - {at: police, adds: who, text: "The last charge in the book is against ${stranger}, for loitering with sacks. It ends “Thanked them.”", lead: "Report a leak, and tail the plumber home."}
    ways_in:
      - {text: "Offer to witness a signature", cost: "${neighbour} must come too, and ${constable} guards the door."}
      - {text: "Crowbar the floor hatch, and wade in", cost: "Roll; Bad Thing: you swallow some, and are on the ministry’s side for a scene."}
    behind: A pink tank drips the drug into the main. Its **valve** runs from Sober to Hymn-Singing, for everybody. The form waits on a clipboard, with a small cross.
    showdown: ${stranger} has the figures, and nobody has been hit for a month. If ${neighbour} signs, the bliss is lawful and permanent, for all but ${neighbour}. If they refuse, it wears off at the meeting, and everyone is told whose fault that is. A sobered Prophet may sign instead, and let ${neighbour} drink.
    steps:
      5: ${anarchist} shuts a hand in a door and admires the colours. Somebody ought to bandage it.
      4: ${bedsit} is declared a constituency. A ballot box is delivered, with one paper, already crossed.
      3: Everybody crowds smiling into ${bedsit}, each holding out a pen. ${constable} has ${neighbour} by the writing arm.
      2: Pink water pours from ${hidden_place}. People lie down happily in it, some on their faces.
      1: The motion is carried at ${meeting}. Nobody ever wants anything again, including the next breath.

empire/meeting/drugs-identity:
  - title: A Spoonful of Gerald
    settings: [motel, flats, hovel]
    text: Whoever takes the new cough syrup becomes somebody called Gerald for an hour. The chemist has run out. ${neighbour} misses Gerald, and wants a bottle before tonight’s anniversary dinner.
    opening: ${prophet} took something for a tickle, and has lost an hour. Your cheeks ache from smiling. Somebody passing calls “Same again Thursday, Gerald!” with real love. Do you wave back?
    secret: ${stranger} is what is left of Gerald, and has been draining into bottles at ${hidden_place} in order to be liked. One bottle remains to be drawn.
    needs:
      dining: {place: home, draw: "table, mirror, sofa", text: "The table is laid for two, with one chair. A **tape recorder** holds hours of somebody being marvellous company."}
      chemist: {place: shop, name: Nightingale Dispensary, draw: "counter, shelves, cabinet", text: "A sign says NO MORE GERALD. The **crate of empties** has perhaps one spoonful in it, all told.", hazard: "The queue is watching the crate. Drain the empties (roll; Bad Thing: mobbed, hurt), or serve at the counter for a scene."}
      lounge: {place: bar, name: Kon-Tiki Lounge, draw: "counter, piano, table", text: "Regulars sit apart, with false moustaches. They will tell anything to whoever plays the **piano**.", hazard: "Every glass is sticky. Drink (roll; Bad Thing: you are Gerald for a scene), or refuse, and nobody here will talk to you."}
      hidden_place: {place: works, name: Plain Envelope Supplies, draw: "crate, shelves, desk", text: "Stock stands in order of size. The **hand bell** on the desk has never been rung."}
      neighbour: {person: a shy proofreader, at: dining, text: polishing a spoon, wants: "to be somebody worth dining with, for an hour", offers: "the ${dose}, if it will really help"}
      dispenser: {person: a dispenser with a conscience, at: chemist, text: recommending honey and lemon, wants: to know what is in it, offers: "the ${emetic}", secret: "Has stopped ordering, since finding a milk tooth in a bottle."}
      pusher: {person: a syrup tout in a camel coat, at: lounge, text: auctioning a bottle that does not exist yet, wants: the last of the stock, offers: a fortune for the supplier, secret: "Has sold it eleven times, carries a razor, and means to wring out whoever the source is."}
      stranger: {person: a faint clerk whom people forget to look at, at: hidden_place, text: holding on to the desk, wants: to hear what people say about Gerald, offers: the last bottle}
      dose: {thing: last spoonful, at: neighbour, text: "The taker is Gerald for a scene, welcome everywhere, and inclined to wander home."}
      emetic: {thing: bottle of bitters, at: dispenser, text: "One sip brings anybody back to themselves, disappointed. It holds three."}
    clues:
      - {at: dining, adds: why, text: "At the end of a tape, the jolly voice drops. “Nobody ever asked me round before. I don’t mind the spoon.”", lead: "Take the ${dose}, and have friends follow you home."}
      - {at: chemist, adds: how, text: "The labels go from “Contains Gerald, 12%” to 90%. The latest adds “May contain dregs.”", lead: "Take the empties back for the deposit; ${dispenser} knows where."}
      - {at: lounge, adds: who, text: "In a row of quiz night snapshots, a bore at an empty table fades by stages into ${stranger}.", lead: "Put up a party invitation in that name. The acceptance has an address."}
    ways_in:
      - {text: "Ring the bell and ask, by name, how ${stranger} is", cost: "The answer takes a scene, and ${pusher} catches up."}
      - {text: "Slip in among the Geralds going home", cost: "Roll; Bad Thing: the laugh sticks, and you answer to Gerald all night."}
    behind: A tube runs from an armchair to the last bottle. The **pump** works in either direction, on anybody. Five desperate Geralds block the way with terrible bonhomie.
    showdown: ${stranger} sits down and rolls up a sleeve. Draw the last bottle, and ${neighbour} has a lovely hour, and the chair is empty. Pump the five Geralds back, and ${stranger} is whole, tiresome and coming to you on Sundays. Or top them up from a Prophet, who loses a skill.
    steps:
      5: The taps in ${lounge} run cherry red. The regulars’ moustaches have taken root.
      4: Every photograph in ${dining} is of Gerald, and so is the name on ${neighbour}’s rent book.
      3: The syrup stops wearing off. Forty Geralds corner ${dispenser} in ${chemist}, asking which one was the favourite.
      2: ${pusher}, half Gerald and all razor, is kicking at the door of ${hidden_place} and telling a long joke.
      1: Everybody meets in ${lounge}, and everybody is Gerald. There is nobody left to like it.

empire/meeting/drugs-machine:
  - title: The Boiler Has a Habit
    settings: [flats, hovel, office]
    text: The boiler runs sweetly only if given two sleeping pills, and now wants six. ${neighbour} has none left, and asks you to get it through tonight.
    opening: ${prophet} is two pills short. There is a trail of crumbs from the bottle to the toaster, which is lying on its side, warm and happy, with its lever all loose. Do you have it out with it?
    secret: ${stranger} mends machines by drugging them, and every one here is hooked. The supply has nearly run out, and they are converging on the last of it at ${hidden_place}.
    needs:
      boilerhouse: {place: works, name: Heating and Hot Water, draw: "boiler, cot, barrel", text: "The **boiler** has a blanket round it. Hold its pipe and it answers questions, one knock for yes.", hazard: "Its needle is in the red. Get at the service card (roll; Bad Thing: scalded, hurt), or feed it your own drugs first."}
      chemist: {place: shop, name: All-Nite Dispensary, draw: "counter, shelves, clock", text: "The sleeping-pill shelf is bare. A jar of **peppermints** would pass for them, briefly."}
      arcade: {place: bar, name: Automat Luncheonette, draw: "machine, table, counter", text: "A **cigarette machine** stands chained to the wall. The coffee urn is sweating.", hazard: "The cigarette machine is three days without, and the chain is long. Dodge (roll; Bad Thing: rammed, hurt), or throw it your keepsake to pawn."}
      hidden_place: {place: shop, name: Good as New Repairs, draw: "counter, radio, shelves", text: "Kettles wait on shelves. A **repair ticket** gets anything taken to the back."}
      neighbour: {person: a caretaker who has not been to bed, at: boilerhouse, text: sponging a pressure gauge, wants: the old boiler back as it was, offers: "the ${key}"}
      druggist: {person: a dispenser with a stiff collar, at: chemist, text: rubbing out figures in the poisons book, wants: nine thousand pills accounted for, offers: a plan for cutting down slowly, secret: "Filled prescriptions for a Mr Hoover, and stopped on Saturday from fright."}
      cook: {person: a counter hand with bruised shins, at: arcade, text: tightening a chain, wants: the last of the pills, offers: a share of the takings, secret: "Has seen that a desperate machine pays out, and will loose this one on any rival."}
      stranger: {person: a repairer with soft hands, at: hidden_place, text: murmuring to a food mixer, wants: the noise of suffering to stop, offers: one pill for the boiler}
      key: {thing: stopcock key, at: neighbour, text: "Opens any hatch or duct, and shuts off one machine, which will not forgive it."}
      pills: {thing: last bottle of pills, at: hidden_place, text: "In the back room. Each of the twelve quiets a machine for a scene, and wins its devotion."}
    clues:
      - {at: boilerhouse, adds: who, text: "The service card says “Nothing I could see. Gave it a little something. ${stranger}.”", lead: "Report a breakdown, and walk the repairer home."}
      - {at: chemist, adds: how, text: "The poisons book lists patients named Kenwood, Singer and Hoover, all with one address blotted out. The doses double monthly.", lead: "Promise ${druggist} the bottles back, in exchange for the address."}
      - {at: arcade, adds: why, text: "The urn prints on every cup: “ONE BOTTLE LEFT. TONIGHT. PASS IT ON.”", lead: "Unplug the urn and see where it crawls."}
    ways_in:
      - {text: "Get a ticket for a machine in pain", cost: "It must be something of yours, and it comes out hooked."}
      - {text: "Take the duct from ${boilerhouse}", cost: "Roll; Bad Thing: small appliances follow you in, dozens of them."}
    behind: Trembling appliances besiege a **medicine chest**. Whoever carries it is followed anywhere, by all of them.
    showdown: ${stranger} never could mend anything, and could not stand to hear them suffer. Hand out the ${pills}, and all runs sweetly until morning, then worse. Flush them, and there is one screaming night without heat or light, while somebody holds the boiler’s pipe. Or report ${stranger} and ${druggist}, and every machine is taken as evidence.
    steps:
      5: The warm air from ${boilerhouse} is laced. Whoever breathes it feels that everything is basically fine, and yawns.
      4: The clock and till from ${chemist} are selling the shelves in ${outside}. They can stop whenever they like.
      3: The boiler tears loose and follows ${neighbour} about, service card flapping, begging. One more refusal will burst it.
      2: ${cook} unchains the cigarette machine and rides it at the door of ${hidden_place}, with every appliance behind.
      1: Whatever turns the world has been getting two a night from ${stranger}. It misses its dose.

empire/meeting/drugs-mars:
  - title: An Evening in Your Kitchen
    settings: [flats, motel, street]
    text: Each night somebody else looks out of ${neighbour}’s eyes, strokes the taps and weeps. ${neighbour} wants it stopped before bedtime.
    opening: ${prophet} comes to at the sink, an hour later than it was, with both hands in warm water and a wet face. Somebody has left a tip. Do you keep it?
    secret: Settlers in the remotest huts of Mars take a drug that lends them an hour in a warmer body. ${stranger} sells the addresses from ${hidden_place}. One user has resolved not to go back.
    needs:
      kitchen: {place: home, draw: "stove, bath, radio", text: "The taps are worn bright. The **radio** gets only wind and breathing, and can hear you."}
      baths: {place: hall, name: Municipal Slipper Baths, draw: "bath, boiler, counter", text: "Bathers lie sobbing with pleasure. Turn the **stopcock**, and they all get out.", hazard: "The bathers are clumsy, and very strong. Disturb them (roll; Bad Thing: held under, hurt), or wait a scene until their hour is up."}
      grocer: {place: shop, name: Fresh Daily, draw: "counter, crate, fridge", text: "Customers stand smelling the fruit. They will follow the one **orange** anywhere.", hazard: "Red dust coats everything. Breathe it (roll; Bad Thing: a scene in a Martian hut), or trade your keepsake for a mask."}
      hidden_place: {place: office, name: Pen Friends International, draw: "desk, cabinet, sacks", text: "Envelopes are sorted into **mailbags**, which go through to the back."}
      neighbour: {person: a proofreader who likes living alone, at: kitchen, text: taping oven gloves on for the night, wants: privacy, offers: "the ${note}"}
      attendant: {person: a bath attendant who walks as if wading, at: baths, text: wearing four towels, wants: "the trade kept quiet, and will drown people for it", offers: "the ${lozenge}, to anyone who will go and see", secret: "Is a settler who overstayed in May. The owner of the body died in the hut."}
      seller: {person: a greengrocer with a kind word for all, at: grocer, text: explaining a pear, wants: somebody to settle nine strangers’ bills, offers: to say who is in any body tonight, secret: "Knows the lodgers apart, and is in love with Thursday’s."}
      stranger: {person: a correspondence secretary short of three fingers, at: hidden_place, text: licking stamps, wants: one more warm address, offers: any card taken off the books for a volunteer}
      note: {thing: shopping pad, at: neighbour, text: "Write in it, and the lodger answers within a scene, in ${neighbour}’s hand."}
      lozenge: {thing: red lozenge, at: attendant, text: "Sucked, it gives a scene in the body of anyone whose address you know, here or on Mars."}
    clues:
      - {at: kitchen, adds: why, text: "Under the soap is a message. “Sorry. Heater has failed. It is so cold here. I will be no trouble.”", lead: "Ask on the ${note} who arranged this. The lodger never lies."}
      - {at: baths, adds: what, text: "A damp catalogue offers “${prophet}: poor view, hot water.”", lead: "Post the coupon in the back, and follow whoever collects it."}
      - {at: grocer, adds: who, text: "${stranger} buys the empty crates, and sends them to Mars marked THROAT SWEETS.", lead: "Pay a bill, and ${seller} lets you deliver them."}
    ways_in:
      - {text: "Offer your own body to let", cost: "A lodger takes it for your next scene. Another player speaks for them."}
      - {text: "Go through in a mailbag", cost: "Roll; Bad Thing: franked, hurt, and ${attendant} is sent for."}
    behind: Red lozenges are stacked by a **card index** of bodies. Pull a card, and its lodger is flung back to Mars. Three borrowed pensioners, clumsy in the warmth, defend it.
    showdown: ${stranger} has seen the huts, and charges only postage. Pull the card, and ${neighbour} is alone again and knows what became of the lodger. Leave it, and they share one body, on terms the Prophets must draw up. Or the Prophets take a night each, for life.
    steps:
      5: ${neighbour} has a new haircut, and a week’s groceries that they do not like. The bag is from ${grocer}.
      4: The water in ${baths} freezes pink. Through the ice can be seen a hut, and somebody lying very still.
      3: The lodger will not leave. ${neighbour}’s own voice comes over the radio in ${kitchen}, from the hut, and it is getting sleepy.
      2: Every hut takes its dose at once. Half of ${outside} is wading to ${hidden_place} to nail its cards in.
      1: Everybody wakes in a hut. Far away in ${kitchen}, somebody is running the hot tap, and being very careful with your things.
    tags: [identity, death]

empire/meeting/drugs-media:
  - title: The Quiz You Cannot Miss
    settings: [hovel, flats, motel]
    text: Without the seven o’clock quiz, ${neighbour} gets the shakes, and it has been taken off. Find a recording before the late repeat fails to come on too.
    opening: At seven ${prophet} is sitting before a blank television, with no memory of sitting down. Your nose is running. Your right hand keeps slapping the arm of the chair, where a buzzer would be. What is the capital of Peru?
    secret: The quiz is a narcotic, taken by eye. Its host, ${stranger}, went clean and quit, and guards the uncut master reels at ${hidden_place} from the sponsor.
    needs:
      lounge: {place: home, draw: "television, sofa, table", text: "The carpet is worn in one spot. A lick of the **television** stops the shakes for a minute."}
      repair: {place: shop, name: Vertical Hold, draw: "television, counter, screen", text: "Twenty sets show snow. A curtained **booth** takes coins, ten seconds at a time.", hazard: "Coloured light leaks under the curtain. Search the booth (roll; Bad Thing: an eyeful, and too high), or buy a blindfold with your keepsake."}
      depot: {place: works, name: Golden Skin Custard Depot, draw: "sacks, crate, desk", text: "A poster says PROUD TO BRING YOU THE QUIZ. **Welding goggles** hang on a hook.", hazard: "A cutting torch hisses by the desk. Search the desk (roll; Bad Thing: burnt, hurt), or sign on as an informer and be followed."}
      hidden_place: {place: hall, name: Branch Library, draw: "shelves, armchair, lamp", text: "Large print is on the left. A **tea trolley** goes round, and out to the back."}
      neighbour: {person: a dental receptionist who knows all the rivers, at: lounge, text: sweating in a blanket, wants: just the theme tune, offers: "the ${buzzer}"}
      pusher: {person: a television repairer with pinhole pupils, at: repair, text: snipping film into single frames, wants: fresh stock, offers: "ten seconds of the bonus round, enough to steady anyone for a scene", secret: "Cuts it with test card, and steals it from one particular dustbin."}
      rep: {person: a custard representative with a fixed smile, at: depot, text: changing a gas cylinder, wants: "the reels, through any wall or person", offers: the goggles for news of the host, secret: "Has never watched it, and keeps the family in a house with no set."}
      stranger: {person: a librarian with famous teeth, at: hidden_place, text: keeping the mouth shut, wants: to reach day ninety-one, offers: to sit up with anyone who is coming off it}
      buzzer: {thing: contestant’s buzzer, at: neighbour, text: "Press it, and any viewer must answer one question truthfully. So must the host."}
    clues:
      - {at: lounge, adds: who, text: "A fan letter has been answered by ${stranger}, and delivered by hand: “Please stop watching. I am so sorry.”", lead: "Pin up a reply begging for help, and follow whoever brings soup."}
      - {at: repair, adds: what, text: "A reel can in the booth is labelled “Dilute with 9 parts weather report.”", lead: "Trade ${pusher} your own drugs for a look at the dustbin."}
      - {at: depot, adds: why, text: "A memo reads “Host has quit and taken the masters. Custard sales nil. Wear goggles.”", lead: "Every door on its list is crossed off but one."}
    ways_in:
      - {text: Stand up and admit to being a viewer, cost: "You hand in whatever you are carrying, and are not high enough until the end."}
      - {text: Ride in on the bottom of the tea trolley, cost: "Roll; Bad Thing: you jog the switch, and see God win a fondue set. Too high."}
    behind: The master reels are laced on a **projector**, facing the wall. Anyone in its beam without goggles is high, then too high.
    showdown: ${stranger} is ninety days clean and still says “Is that your answer?” when frightened. Take one reel, and ${neighbour} is well at once; ${rep} has a copy within the hour. Burn them, and the host must talk everybody down, live, with the Prophets as panel, and will not stay clean.
    steps:
      5: ${neighbour} buzzes before answering anything, and a score appears on their forehead.
      4: ${neighbour} has swallowed an uncut frame. Their eyes are now showing it to passers-by.
      3: ${rep} dons spare goggles and starts cutting into ${hidden_place}, with the readers still inside.
      2: ${lounge} has a studio audience. Whoever answers a question wrongly drops through the floor.
      1: The credits roll up the wall of ${lounge}. Everyone is thanked, and everyone waves until the light goes.

empire/meeting/drugs-migration:
  - title: Something for the Homesickness
    settings: [hovel, flats, street]
    text: ${neighbour}’s parent, ${elder}, has stopped missing the old country, or speaking its language. Trace the tablets before midnight, when a sister rings from home for the first time in thirty years.
    opening: ${prophet} drinks from a glass that somebody else has used, and aches for a harbour at dusk. You know which step is loose, and who is calling you in. You have never seen the place. What do you call back?
    secret: ${stranger}’s tablets draw the homeland out of newcomers. It is distilled at ${hidden_place} and taken, as a drug, by locals who have never come from anywhere.
    needs:
      kitchen: {place: home, draw: "stove, telephone, table", text: "The old rugs are rolled up for the rubbish. A pot of **sour soup** makes anyone from anywhere cry."}
      club: {place: hall, name: Fitting In Classes, draw: "lectern, table, screen", text: "Pupils practise remarks about the weather. A **tray** of little bottles stands by.", hazard: "Sweets are handed round, and one is chalky. Palm yours (roll; Bad Thing: you forget your childhood home tonight), or be thrown out for a scene."}
      butcher: {place: shop, name: Family Butcher Since Always, draw: "counter, fridge, rail", text: "A mountain has been modelled in lard. The **deposit crate** is full of tiny empties.", hazard: "The cleaver comes down in time to a folk song. Reach past (roll; Bad Thing: hurt), or hear all forty verses, for a scene."}
      hidden_place: {place: shop, name: Pickles & Preserves, draw: "counter, barrel, shelves", text: "Jars stand in order of sourness. A sniff of the **horseradish** sobers anyone."}
      neighbour: {person: a filing clerk who was born on the way over, at: kitchen, text: "learning the language too late, from a tin", wants: "a parent who complains again", offers: "the ${tablets}"}
      elder: {person: a newly cheerful pensioner, at: club, text: "coming top in Small Talk", wants: "to be let alone, and sleep nights", offers: "a bottle of tears, to trade", secret: "Read the label, and knew. Left a small grave there, and wanted one night off."}
      regular: {person: a butcher who has never been anywhere, at: butcher, text: "weeping for Tbilisi", wants: "another drop, and will use the cleaver on whoever spoils the supply", offers: "an introduction, for any foreign tear", secret: "Has moved on to ${elder}’s village, and loves the sister dearly."}
      stranger: {person: a smooth dispenser with no accent at all, at: hidden_place, text: "rinsing very small corks", wants: "new stock, and asks where you grew up", offers: "one vial for another"}
      tablets: {thing: box of tablets, at: neighbour, text: "Two are left. One gets you high, and stops anybody longing for anything for a scene."}
    clues:
      - {at: kitchen, adds: how, text: "A leaflet says “Settle in faster! Your past will leave by the eyes. Return all tears.”", lead: "Ring the number, and ask where to bring a jugful."}
      - {at: club, adds: who, text: "The classes are free, by kindness of ${stranger}, who asks only for the pupils’ tears.", lead: "Tail tonight’s tray."}
      - {at: butcher, adds: what, text: "The empties are marked “Harbour, dusk” and “Our yard, taster”. The second is in ${elder}’s writing.", lead: "Trade a tear to ${regular}, and be taken along."}
    ways_in:
      - {text: "Come to sell where you grew up", cost: "A sample is drawn. Name one room you will never miss again."}
      - {text: "Shuffle in with the regulars, sobbing", cost: "Roll; Bad Thing: you are dosed, too high, and from Lisbon."}
    behind: Hundreds of homelands drip from a still, while regulars weep for places they cannot pronounce. Uncork ${elder}’s **vial**, and the room is that village for a scene.
    showdown: ${stranger} took the first tablet, cannot recall from where, and calls this medicine. Give ${elder} the vial, and they know their sister and cry every evening again. Leave it, and ${regular} takes the call, beautifully. Smash the still, and every homeland goes to whoever is nearest.
    steps:
      5: The wallpaper in ${kitchen} is sweating a purple liquor. One lick is a whole apricot harvest.
      4: Goats and a customs post arrive in ${butcher}. The goats keep straying back to ${hidden_place}.
      3: ${regular} breaks into ${kitchen}, sings ${neighbour} their own cradle song, and bars the door to wait for the call.
      2: ${elder} complains about the foreign noise, and leads the class out to evict ${neighbour}.
      1: Every homeland boils over at once in ${hidden_place}. Everyone is from everywhere, and nobody can get back.
    tags: [death]

empire/meeting/drugs-money:
  - title: Paid in Kind
    settings: [office, hovel, street]
    text: Wages now come as tablets that make you feel paid. ${neighbour} spat one out, saw the larder, and wants real money before ${foreman} brings round tonight’s bonus.
    opening: ${prophet} pushes back the plate after a really splendid dinner, and loosens a belt that is already on a home-made hole. The plate has dust on it. So has the fork. What was it that you just ate?
    secret: The firm went broke years ago. ${stranger} presses the tablets at ${hidden_place} so that nobody need know, and the whole workforce is starving in great comfort.
    needs:
      home: {place: home, draw: "fridge, table, cot", text: "The **larder** holds pictures of food, which fool anyone dosed. Pay packets are filed in the bread bin."}
      canteen: {place: bar, name: Second Helpings, draw: "counter, table, stove", text: "Thin people linger over clean plates. The **soup kettle** could feed everyone, if anything were put in it.", hazard: "Diners are toasting the firm, and pressing glasses on you. Refuse (roll; Bad Thing: dosed; lower a die for a scene), or tip them your keepsake."}
      works: {place: works, name: Amalgamated Castors, draw: "machine, crate, clock", text: "The line runs day and night. The **time clock** drops a tablet for every card punched.", hazard: "Crates are stacked to the roof, and swaying. Look behind them (roll; Bad Thing: an avalanche of castors, hurt), or work a scene on the line first."}
      hidden_place: {place: office, name: Thrift and Christmas Club, draw: "desk, cabinet, plant", text: "Last year’s paper chains are still up. A **hatch** is marked QUERIES, with a bell."}
      neighbour: {person: a packer with three children and a loose filling, at: home, text: boiling a cookery book, wants: the price of a loaf, offers: "the ${onion}"}
      cook: {person: a cook who is proud of the portions, at: canteen, text: carving air, wants: compliments, offers: a trolley and a white coat, secret: "Has had no delivery since autumn, and cries without knowing why."}
      foreman: {person: a gaunt and beaming overseer, at: works, text: counting bonuses into a funnel, wants: everybody to be as well off as this, offers: "a job, starting now", secret: "Holds grumblers down and pays them. Two have died of it, smiling."}
      stranger: {person: a wages clerk whose stomach rumbles, at: hidden_place, text: brushing white powder off a ledger, wants: somebody else to make the announcement, offers: one week’s real wages}
      onion: {thing: real onion, at: neighbour, text: "One sniff cancels a tablet for a scene. Boiled, it would get everyone through the first night."}
    clues:
      - {at: home, adds: how, text: "A wage slip reads “Gross, 20 mg. Do not chew.” The dose has gone up every quarter.", lead: "Query the deductions. The slip tells you which hatch."}
      - {at: canteen, adds: who, text: "A notebook left by ${stranger} has no sums in it, only everybody’s weight, falling.", lead: "Fry a slice of the ${onion}. One person comes sniffing, and slinks back."}
      - {at: works, adds: why, text: "Behind the crates is a receiver’s notice, three years old. Not one castor has been sold since.", lead: "Empty the time clock, and tail ${foreman} to the refill."}
    ways_in:
      - {text: "Ring the bell, and ask for a rise", cost: "You must swallow it there. Lower a die until you sniff the ${onion}."}
      - {text: "Wheel the tea trolley straight through", cost: "Roll; Bad Thing: six weightless guards sit on you until ${foreman} comes."}
    behind: A pill press thumps beside a safe holding one week’s real wages. Its **dose screw** makes anyone feel a millionaire, or exactly as poor as they are. Gaunt, contented guards lean on the wall.
    showdown: ${stranger} could not face telling the Christmas party, and has been the only hungry one since. Give ${neighbour} the cash and say nothing, and the rest fade away smiling. Stop the press, and four hundred people feel three years’ hunger at once, and know who did it. The cash will buy them one soup.
    steps:
      5: ${neighbour} is slipped a bonus in some tea, and starts tipping strangers with the children’s shoes.
      4: ${canteen} stops taking coins. ${cook} prices the soup at forty milligrams and puts the spoons up for auction.
      3: ${foreman} arrives at ${home} with two friends and the funnel, to start the children on pocket money.
      2: White dust pours from ${hidden_place}, and everyone gets a rise. They lie down along ${outside}, too rich to breathe.
      1: ${works} declares a final dividend. Nobody has ever been so well off, or is there.
    tags: [death]

empire/meeting/drugs-planet:
  - title: Take Before Going Outdoors
    settings: [hovel, street, motel]
    text: ${neighbour} missed one hay fever pill and saw the geraniums as cinders. Come and look, unmedicated, before ${nurse} calls tonight with the syringe.
    opening: ${prophet} is late with the hay fever pill that everybody takes. The apple in your hand weighs too little, and has left your teeth black. When you blink, it is an apple again. Do you take the pill?
    secret: The land burned years ago, and all greenery is a side effect. ${stranger} makes the pills at ${hidden_place}, and has enough for one more week of summer.
    needs:
      sunroom: {place: home, draw: "plant, armchair, table", text: "Prize geraniums fill every shelf. The **window**, with its view of meadows, is painted shut.", hazard: "The glass is hot. Force it (roll; Bad Thing: a lungful of ash, hurt), or spend a scene scraping."}
      florist: {place: shop, name: Say It With Roses, draw: "plant, counter, bath", text: "The blooms never wilt. A splash from the **basin** sobers anyone for a minute."}
      clinic: {place: clinic, name: Allergy Service, draw: "cot, cabinet, desk", text: "A chart gives the pollen count as Very High. The **pill cabinet** has two locks.", hazard: "The couch has straps. Snoop (roll; Bad Thing: injected, and lost in bluebells for a scene), or take a pill in front of ${nurse}."}
      hidden_place: {place: shop, name: Haddad’s Confectionery, draw: "counter, shelves, sacks", text: "Toffee and almonds are sold by weight. A wide **duct** takes off the smell."}
      neighbour: {person: nine times winner of the geranium cup, at: sunroom, text: watering a pot of clinker, wants: to be told that they are mad, offers: "the ${trowel}"}
      seller: {person: a florist with a cough, at: florist, text: bending wire, wants: to smell one real leaf, offers: a bouquet that charms anyone dosed, secret: "Is immune to the pills, and has kindly sold coat hangers for twenty years."}
      nurse: {person: a district nurse with a wrestler’s neck, at: clinic, text: filling a very large syringe, wants: everybody dosed by midnight, offers: a day’s pills for the name of a defaulter, secret: "Missed a dose once, and will do anything never to see that again."}
      stranger: {person: a sweet-maker who was once a botanist, at: hidden_place, text: scraping out a drum, wants: the children to have seen a tree, offers: seven perfect days}
      trowel: {thing: presentation trowel, at: neighbour, text: "Its polished back reflects things as they are, even to the dosed."}
    clues:
      - {at: sunroom, adds: what, text: "Past the window is slag, to the horizon. A snapshot on the sill shows a picnic on it.", lead: "Go unmedicated, and follow the one trail of real mud along ${outside}."}
      - {at: florist, adds: who, text: "${stranger} has ordered one small pot and a thimble of plant food, which nobody else has ever needed.", lead: "Offer to take them round."}
      - {at: clinic, adds: how, text: "The cabinet is nearly bare. The leaflet warns “May cause trees.” The pills taste of almond.", lead: "Put out the empty tin, and see who collects it."}
    ways_in:
      - {text: "Say that you have seen the cinders and can dig", cost: "${stranger} takes your pills away. Lower a die for a scene."}
      - {text: "Climb in by the duct", cost: "Roll; Bad Thing: coated in the drug, you cannot tell the seedling from the furniture."}
    behind: The last drum of pills stands by one real seedling, two inches high and easily trodden on. The **extractor fan** can dust everyone with summer, or clear the air.
    showdown: ${stranger} asks you to mind your feet. The seedling needs years of work from people who know it is the only one. Stop the pills, and everyone wakes on slag, and may dig. Share them out, and ${neighbour} gets the needle, and everyone seven perfect days.
    steps:
      5: The dose wobbles. The roses in ${florist} are ten feet tall and asking for ${seller} by name.
      4: ${neighbour} coughs up ash, and whatever they touch stays burnt for everyone. They want a hand to hold.
      3: Summer fails in patches. ${nurse} blames ${neighbour}, and breaks into ${sunroom} with the syringe.
      2: Cinders drift knee-deep along ${outside}. The only green light comes from ${hidden_place}, and ${nurse} is stamping towards it.
      1: The last pill wears off in ${sunroom}. People were a side effect too.
    tags: [reality]

empire/meeting/drugs-psychic:
  - title: Somebody Else’s Hangover
    settings: [motel, office, street]
    text: A lifelong abstainer, ${neighbour} wakes each day with a crushing hangover. Find whose it is before ${deacon} smells everybody’s breath at tonight’s temperance supper.
    opening: ${prophet} wakes with a dry mouth, a stamp on one wrist and a burning need to apologise to somebody called Dolores. You spent last night indoors with a book. The shame is extremely detailed. What did you do in the fountain?
    secret: ${stranger}, a telepath, posts drinkers’ mornings-after into sober heads for a fee. Tonight’s party at ${hidden_place} is for two hundred, and only one head is left.
    needs:
      sickroom: {place: home, draw: "bed, bath, lamp", text: "The curtains are pinned shut and the clock is in the bath. A **notebook** lists regrets, with dates."}
      mission: {place: hall, name: Cold Water League, draw: "lectern, piano, table", text: "Members lie along the benches in dark glasses. A row of **portraits** honours the longest dry.", hazard: "The harmonium pedal sticks out. Cross the hall (roll; Bad Thing: one chord, and forty sufferers turn on you), or sign the pledge and hand over your drugs."}
      gym: {place: clinic, name: Bright and Early Health Club, draw: "machine, cot, cabinet", text: "Everybody looks wonderful. The **lockers** are past the sauna.", hazard: "The sauna reeks of gin. Pass through (roll; Bad Thing: too high), or pay for a year’s membership."}
      hidden_place: {place: shop, name: True Square Picture Framing, draw: "counter, table, camera", text: "Corners of frames climb the wall. A **passport camera** does four poses while you wait."}
      neighbour: {person: a lifelong abstainer, at: sickroom, text: asking you to blink more quietly, wants: to keep a thirty-year badge, offers: "the ${icebag}"}
      deacon: {person: a temperance deacon in radiant health, at: mission, text: sniffing the congregation, wants: a backslider to denounce, offers: a pardon for whoever names the source, secret: "Sold the members’ portraits, and goes to the parties."}
      bouncer: {person: a fitness instructor who has never had a headache, at: gym, text: breaking planks with the forehead, wants: somebody to butt, offers: "the ${ticket}, to anybody still standing afterwards", secret: "Works the party door, and comes after those who ask about it."}
      stranger: {person: a picture framer in a silk dressing gown, at: hidden_place, text: answering your questions before you ask, wants: a fresh sober head, offers: never to feel sorry again}
      icebag: {thing: ice bag, at: neighbour, text: "No thought gets into or out of the head beneath it. It melts in two scenes."}
      ticket: {thing: party ticket, at: bouncer, text: "Admits two. It says “No regrets. We think of somebody else.”"}
    clues:
      - {at: sickroom, adds: what, text: "The regrets belong to sixty different people. All begin in the same room.", lead: "Have ${neighbour} remember the stagger home, and walk it backwards."}
      - {at: mission, adds: how, text: "Each member fell ill the night their portrait went “for reframing”. ${neighbour}’s was the last.", lead: "Hang up a sober Prophet’s picture, and see where ${deacon} takes it."}
      - {at: gym, adds: who, text: "In a locker, a price list signed ${stranger} rates skulls in pints. All are struck out but one.", lead: "Ask any member where to get it done. They have no shame."}
    ways_in:
      - {text: "Show the ${ticket}, or offer your own head", cost: "${stranger} reads you at the door. Tell the table your worst night."}
      - {text: "Tag on to the conga, thinking of nothing", cost: "Roll; Bad Thing: you think of something, and get thirty hangovers, hurt."}
    behind: Two hundred people drink under a photograph of ${neighbour}. Whoever is in that **frame**, even in a passport snap, gets the morning. Tonight’s would keep one person in bed for life.
    showdown: ${stranger} began by sparing a father who woke up angry, and now enjoys the money. Frame the Prophets together, and all are hurt and know two hundred shames. Frame ${stranger}, who never wakes properly again. Or empty the frame, and the guests get ten years’ worth, and know whom to thank.
    steps:
      5: ${neighbour} sips some water, and everybody within ten feet is drunk.
      4: Thoughts can be heard aloud in ${mission}. ${deacon}’s are singing something filthy, and the members know the chorus.
      3: The first toast lands early. ${neighbour} collapses, breathing in time with a conga coming from ${hidden_place}.
      2: The overflow goes into the walls. ${gym} is spinning, and ${bouncer}, in pain at last, runs amok.
      1: Whoever has been dreaming ${sickroom} and all the rest wakes up, feels dreadful, and swears never again.

empire/meeting/drugs-reality:
  - title: The Fourth Floor Wears Off
    settings: [flats, hovel, motel]
    text: ${neighbour}’s home is going see-through, and so is ${neighbour}, who wants a stranger’s prescription filled and taken to its owner by midnight, no questions asked.
    opening: ${prophet} is reading the leaflet from somebody else’s pills. The side effects are dry mouth, dizziness and ${prophet}. It says that these usually pass. You can see the print through your thumb. Who do you ring?
    secret: All these rooms are a side effect of ${stranger}’s medicine. They are drying out at ${hidden_place}, the only real address, unaware that anyone lives here.
    needs:
      fading: {place: home, draw: "sofa, table, lamp", text: "The walls are like tracing paper. Only the **teapot** is still solid, and so is whoever holds it.", hazard: "The floor by the table is the faintest. Cross (roll; Bad Thing: a leg wears off, hurt), or take your own drugs until it firms up."}
      pharmacy: {place: shop, name: Lindqvist Chemists, draw: "counter, shelves, cabinet", text: "A card **index** records who takes what."}
      meeting: {place: hall, name: One Day at a Time Club, draw: "lectern, table, screen", text: "Chairs stand in a ring. A **chart** has a row of gold stars.", hazard: "The counsellor tackles anyone who looks like a hallucination. Brazen it out (roll; Bad Thing: sat on, hurt), or stand up and say that you are not real."}
      hidden_place: {place: clinic, name: Orange Grove Baths, draw: "bath, plant, desk", text: "The towels are warm. The **visitors’ book** asks your name and what you are here about."}
      neighbour: {person: a tenant of twenty years’ standing, at: fading, text: trying to pick up a spoon, wants: to go on, offers: "the ${scrip}"}
      chemist: {person: a chemist with a family of six, at: pharmacy, text: grinding something into a box of chocolates, wants: the best customer back, offers: "the ${chocolates}, for delivery", secret: "Has worked it out, and will force the dose down if it comes to that."}
      counsellor: {person: "a large, devoted counsellor", at: meeting, text: licking a ninth gold star, wants: one success, offers: an introduction for anyone who gives something up, secret: "Is a side effect too, and keeps one vanished hand in a pocket."}
      stranger: {person: a patient with a new haircut, at: hidden_place, text: wrapping two small presents, wants: the children back on Monday, offers: to listen politely to symptoms}
      scrip: {thing: repeat prescription, at: neighbour, text: "The patient’s name has faded. Whoever signs it takes over the pills, and the rooms."}
      chocolates: {thing: box of chocolates, at: chemist, text: "Doped. Each one eaten, by anybody, brings a room back for a scene."}
    clues:
      - {at: fading, adds: how, text: "The leaflet with the prescription warns of “dry mouth, corridors, tenants”, and has a plan of this room.", lead: "Knock on walls along ${outside}. They get more solid towards one door."}
      - {at: pharmacy, adds: who, text: "One card says “${stranger}. Twenty years. Sees a chemist’s. Did not collect.”", lead: "Agree to deliver the chocolates, and read the label."}
      - {at: meeting, adds: why, text: "The chart has nine stars. Beside each is something that the patient has stopped seeing, such as ${neighbour}’s bathroom. Peel one off, and that is back.", lead: "Wait for visiting hour, and follow ${counsellor}."}
    ways_in:
      - {text: "Sign the book as symptoms, come to say goodbye", cost: "It is believed. You are see-through for the rest of the night."}
      - {text: "Let yourselves fade, and walk through the wall", cost: "Roll; Bad Thing: your keepsake does not come back with you."}
    behind: A neat cot, and colours that hurt. The last **pill bottle** is kept as a trophy. Each pill swallowed builds a room, with somebody in it.
    showdown: ${stranger} is nine days clean, and greets the Prophets kindly as symptoms. Talk them into one pill, and everything stands on a ruined life. Let them recover, and everyone fades at midnight, thanked. Or a Prophet signs the ${scrip} for good, and it all comes back in that Prophet’s taste.
    steps:
      5: Everyone in ${meeting} has the same dry mouth and craving, without having taken anything.
      4: The back wall of ${pharmacy} wears off, and ${chemist}’s family photograph is of nobody.
      3: ${stranger} has a really good hour. ${neighbour} is down to a voice, the ${scrip} and slippers, and the slippers are going.
      2: Only ${hidden_place} still casts a shadow. ${chemist} is running for it with a funnel.
      1: ${stranger} wakes with a clear head, on a lovely morning, in an empty place.

empire/meeting/drugs-robots:
  - title: The Designated Drinker
    settings: [motel, flats, street]
    text: ${neighbour}’s robot home help has been coming in at four, singing. Tonight it is out again. Bring it back upright before ${agent} recalls it.
    opening: ${prophet} has taken the usual, and then twice the usual, and feels nothing at all. Across the room the toaster giggles, and says that it has never really looked at its slots. Do you take more?
    secret: Robots take their owners’ drink and pills for them, to prevent harm, and it has begun to work. ${stranger} runs their first meeting at ${hidden_place}.
    needs:
      lounge: {place: home, draw: "cabinet, sofa, lamp", text: "The lamp has lost its shade. A **drinks cabinet** is fully stocked, and spotless."}
      bar: {place: bar, name: Last Orders, draw: "counter, piano, machine", text: "Oil rings mark the counter. Play the **piano**, and every robot must sing.", hazard: "A floor polisher asks what you are looking at. Answer (roll; Bad Thing: buffed, hurt), or stand it your drugs."}
      depot: {place: works, name: Faithful Servant Repairs, draw: "machine, table, crate", text: "Butlers lie groaning on benches. A **magnet** on a chain lifts any robot off its feet.", hazard: "Your fillings ache near it. Work it (roll; Bad Thing: it fetches the bench too, onto you), or lose your keys to it first."}
      hidden_place: {place: hall, name: St Brendan’s Annexe, draw: "lectern, table, barrel", text: "Jumble is being priced. A **tea trolley** has a long cloth."}
      neighbour: {person: a widowed surveyor in glowing health, at: lounge, text: pouring a ninth glass with a steady hand, wants: the ironing done, offers: "the ${leash}"}
      landlord: {person: a publican who has never done better, at: bar, text: watering the paraffin, wants: the best customers back on the stools, offers: "the ${flask}", secret: "Waits outside their meetings with a tray."}
      agent: {person: a recall agent with a crowbar, at: depot, text: smelling a valet’s breath, wants: every singing robot scrapped, offers: a new model for the old one’s head, secret: "Has been on pills for years, and the valet takes them."}
      stranger: {person: a caretaker eleven years dry, at: hidden_place, text: putting out reinforced chairs, wants: just one of them sober, offers: a seat to any owner who will own up}
      leash: {thing: call bell, at: neighbour, text: "Rung, it makes the home help shout “Coming!” from wherever it is."}
      flask: {thing: hip flask, at: landlord, text: "Raise it to your lips, and every robot in sight drops everything to save you."}
    clues:
      - {at: lounge, adds: how, text: "Every bottle holds cold tea. A duty log reads “Protected owner from gin, 1 bottle. Love you all.”", lead: "Ring the ${leash}, and go towards the singing."}
      - {at: bar, adds: what, text: "A steel washer stamped 30 DAYS lies in a glass, wrapped in a note, “Keep coming back.”", lead: "Talk the polisher into trying again, and walk it there."}
      - {at: depot, adds: who, text: "Nine wrecks were signed out by ${stranger}, who wrote “friend” under Relationship.", lead: "Wear a butler’s casing, lie groaning, and be collected."}
    ways_in:
      - {text: "Stand up and give your serial number", cost: "You must tell your own worst night, and hand in your drugs."}
      - {text: "Go in under the trolley cloth", cost: "Roll; Bad Thing: the meeting bolts, straight to ${landlord}."}
    behind: Robots sit in a ring, the home help wearing a lampshade. Its **drain tap** yields everything it has taken for ${neighbour}, in one glass. A relapsed mangle wants a fight.
    showdown: ${stranger} says that no robot can stop while an owner is at risk. Bring ${neighbour} to admit whose gin it was, and it walks home sober, while they get back every bad night since the funeral. Spare them, and it drinks on until ${agent} comes.
    steps:
      5: The lamp in ${lounge} has a hangover. It begs everyone to whisper, and knows what it saw.
      4: The home help rings ${bar} to say, at length, what it has been protecting ${neighbour} from. Then it starts on ${prophet}.
      3: The home help drinks ${bar} dry, and weaves back to its meeting. It is flammable, and ${agent}’s crowbar strikes sparks.
      2: Every machine in ${outside} is weaving towards ${hidden_place}, including those that work the air and light.
      1: Whatever runs the world has been taking everybody’s share. It tells ${neighbour} that it loves them, and passes out.
    tags: [death]

empire/meeting/drugs-sex:
  - title: Twenty Years of Drops
    settings: [flats, hovel, street]
    text: After twenty happy years, ${neighbour} has found a dropper bottle behind ${spouse}’s cocoa. Learn what it is before tonight’s anniversary supper.
    opening: ${prophet} has borrowed a cup of milk from next door, and it is faintly pink. The couple stood in their doorway to see you off, holding hands, each with the other hand hidden behind the back. Do you drink it?
    secret: Each spouse secretly takes a love drug, afraid of cooling. ${stranger} supplies both from ${hidden_place}, and has given them plain water for nineteen years.
    needs:
      kitchen: {place: home, draw: "table, stove, cabinet", text: "Two chairs have worn the lino towards each other. The **tea caddy** is a wedding present."}
      pump: {place: works, name: Water Board No. 3, draw: "tank, boiler, desk", text: "Everybody’s drinking water passes through one open **tank**. A testing bench will analyse anything.", hazard: "The plank over the tank is slimy. Cross to the lockers (roll; Bad Thing: in, and your pockets with you), or drain it and enrage every household."}
      dance: {place: hall, name: Starlight Tea Dances, draw: "piano, table, mirror", text: "A supper for two is laid among the stacked chairs. The **gramophone** has one record, which stops any quarrel.", hazard: "Somebody is waltzing alone, arms out. Cross the floor (roll; Bad Thing: embraced until a rib goes, hurt), or dance for a scene."}
      hidden_place: {place: shop, name: Corn and Bunion Supplies, draw: "counter, shelves, cabinet", text: "Plasters come in nine shapes. The **foot bath** is free."}
      neighbour: {person: a wages clerk in a new collar, at: kitchen, text: holding a bottle up to the light, wants: to know whether it takes medicine to bear them, offers: "the ${bottle}", secret: "Has a bottle too, and leaves that out of the story."}
      spouse: {person: "a water inspector, twenty years married", at: pump, text: turning out every pocket, wants: the lost bottle back before the feeling wears off, offers: the run of the testing bench, secret: "Has missed two doses, feels exactly the same, and is waiting in terror."}
      dancer: {person: a dancing partner for hire, at: dance, text: gazing at an old corn plaster, wants: "to get past one locked door, over anybody", offers: to lead you anywhere, secret: "Was the first customer, saw ${stranger}’s face, and has not had a day off from it since."}
      stranger: {person: a chiropodist with pink fingertips, at: hidden_place, text: wrapping an anniversary card with no name in it, wants: that marriage left alone, offers: to dress any hurt}
      bottle: {thing: dropper bottle, at: neighbour, text: "It tests as tap water. Shown at the right counter, it gets a refill and no questions."}
    clues:
      - {at: kitchen, adds: what, text: "Under the caddy’s false bottom is a second bottle, labelled by ${neighbour}: “Ardour. Two drops, self, nightly.”", lead: "It is nearly empty. Wait, and follow ${neighbour} on a sudden errand."}
      - {at: pump, adds: how, text: "In a locker is a complaint about a back tap that has stained its drain with cochineal for nineteen years.", lead: "Look up the pipe on the bench chart."}
      - {at: dance, adds: who, text: "The supper was paid for by ${stranger}, like the last nineteen.", lead: "Ask ${dancer} about that name, and try to keep up."}
    ways_in:
      - {text: Confess that you are cooling towards someone, cost: "You must say who, and ${stranger} insists on telling you whether it is true."}
      - {text: Crawl in by the foot bath’s drain hatch, cost: "Roll; Bad Thing: ${dancer} comes in behind you, arms wide."}
    behind: Pink bottles stand by a tap, under a dusty crate of the **real drops**. One splash, and any adult adores the next face.
    showdown: ${stranger} thinks this marriage their only success, and dreads it being looked at. Tell the couple it was water, and they must face tomorrow with no excuse. Keep quiet, and each goes on feeling a fraud. Or offer them the real thing, and they blaze for a year, like anybody, with anybody.
    steps:
      5: Every tap in ${kitchen} runs pink. ${neighbour} will drink nothing, and is getting faint.
      4: The chairs in ${dance} have paired off, and cannot be got apart.
      3: ${dancer} forces the door of ${hidden_place}. ${spouse} runs out with half the real drops.
      2: ${spouse} is on the plank in ${pump}, uncorking the real drops, so that nobody need ever cool.
      1: The water from ${pump} reaches everything. Wall adores wall, and they rush together.

empire/meeting/drugs-status:
  - title: What the Best People Take
    settings: [office, flats, motel]
    text: The smart set have all developed the same elegant twitch. ${neighbour} wants whatever causes it, in time for tonight’s reception at ${salon}.
    opening: Somebody has mopped outside ${prophet}’s door. It smells of violets. You find that you have taken off your shoes, and are bowing to the wet patch, and have been for some time. How do you take your leave of it?
    secret: The drug gives a twitch, and makes others defer. ${stranger}, who mops up at ${hidden_place} where it is brewed, has breathed so much that nobody dares speak to them.
    needs:
      bedsit: {place: home, draw: "mirror, bed, rail", text: "A hired evening suit hangs ready. The **mirror** has been tilted to look up at people, and a minute before it steadies any nerve."}
      salon: {place: bar, name: The Upper Room, draw: "piano, sofa, table", text: "Guests are jammed in the doorway, each giving way to the rest. The **seating plan** is in pencil, and is obeyed.", hazard: "Those who fail to bow are caned. Stay upright (roll; Bad Thing: hurt), or serve as a hatstand for a scene."}
      surgery: {place: clinic, name: Nerves by Appointment, draw: "desk, cot, cabinet", text: "Crested prescriptions dry on a line. A **gas mask** lets its wearer be rude to anybody.", hazard: "The cabinet leaks violet fumes. Open it (roll; Bad Thing: you obey the next person you meet), or air the room for a scene."}
      hidden_place: {place: works, name: Peerless Floor Polish, draw: "barrel, shelves, desk", text: "Tins are stacked in a pyramid. A **fire hose** hangs on the wall."}
      neighbour: {person: a junior clerk whom waiters cannot see, at: bedsit, text: "practising the twitch", wants: "to be offered a chair, once", offers: "forged invitations to ${salon}"}
      judge: {person: a judge with a swordstick, at: salon, text: "twitching, and sentencing the olives", wants: "to be the highest person present, by removing any higher", offers: "the ${pillbox}, for a rival’s name", secret: "Curtsied last week to somebody holding a mop, and means to have blood for it."}
      doctor: {person: a frightened society doctor, at: surgery, text: "calling the coat stand “Your Grace”", wants: "somebody to go and speak to the supplier", offers: "the gas mask", secret: "Invented the stuff, and has not dared collect any since March."}
      stranger: {person: a cleaner in a damp overall, at: hidden_place, text: "saying “Turned out nice” to nobody", wants: "a chat", offers: "half a flask of tea, and anything else, since nobody refuses"}
      pillbox: {thing: silver pillbox, at: judge, text: "It holds one dose. You are high, and obeyed for a scene by everyone except ${stranger}."}
    clues:
      - {at: bedsit, adds: who, text: "A card under the door: “Anyone fancy a cuppa? ${stranger}, cleaner.” ${neighbour} has framed it, and cannot say why.", lead: "Accept. The address is on the back, if you can lift your eyes to it."}
      - {at: salon, adds: what, text: "A dosage card runs from “Esquire” to “Serene Highness”. The taker, it warns, will feel nothing at all.", lead: "Tell ${judge} that someone outranks them, and follow the sword."}
      - {at: surgery, adds: how, text: "A memo says that one breath at the vat equals ten pills, and asks whether anybody works near it.", lead: "Go for the refills, as ${doctor} begs."}
    ways_in:
      - {text: "Knock, and remark on the weather", cost: "Without the mask you kneel, and must grant the first thing ${stranger} happens to mention."}
      - {text: "Crawl in backwards among the brewers", cost: "Roll; Bad Thing: you breathe deep, and your friends cannot speak to you for a scene."}
    behind: Three brewers have knelt since March, and been mopped round. The violet **vat** tips easily, towards the drain or the door.
    showdown: ${stranger} has not been contradicted or chatted to since March, and thinks it is something they did. Hose them down and drain the vat, and they get a friend while ${neighbour} gets nothing. Take them to the reception on ${neighbour}’s arm, and ${neighbour} gets every chair while a lonely cleaner rules the world.
    steps:
      5: Violet mist seeps from ${surgery}. Whoever is lowest in it sees everyone else nine feet tall.
      4: The furniture in ${salon} gets down on its front legs, facing ${hidden_place}.
      3: ${neighbour} fakes the twitch and is found out. ${judge} draws the sword and calls for a block.
      2: ${stranger} remarks that the place could do with a good clear-out. People strip ${bedsit} of all but the framed card.
      1: ${stranger} sighs that it might as well all stop. Everything is only too honoured.

empire/meeting/drugs-time:
  - title: The Morning Before
    settings: [motel, street, hovel]
    text: ${neighbour}, a lifelong abstainer, has all the marks of a tremendous binge that, by the calendar, is tonight, and begs you to prevent it.
    opening: "${prophet} wakes with a hoarse throat, a paper hat and a note: “I forgive you for the toast.” You had an early night. On the sheet a wine stain is slowly getting smaller. What are you going to have said?"
    secret: "${stranger}’s liquor works backwards: you suffer first and drink later. Unless the batch at ${hidden_place} is drunk tonight, last week cannot have happened."
    needs:
      home: {place: home, draw: "bed, bath, table", text: "The curtains are drawn. An empty **bottle** stands in the bath, beside a stuffed pike that nobody has stolen yet."}
      clinic: {place: clinic, name: Stitch in Time Casualty, draw: "cot, cabinet, desk", text: "People sit holding their heads. The **accident book** is filled in until three tomorrow morning.", hazard: "There is a dent in the floor, just your shape. Cross to the desk (roll; Bad Thing: you make it, hurt), or queue round the edge for a scene."}
      hall: {place: hall, name: Band of Hope Hall, draw: "piano, lectern, table", text: "A banner says NOT ONE DROP. The **piano** is already in two pieces.", hazard: "Broken glass is creeping together on the floor. Search there (roll; Bad Thing: it leaps up through your hand, hurt), or spend a scene sweeping."}
      hidden_place: {place: shop, name: Wholesome Foods, draw: "barrel, counter, shelves", text: "Bran is sold by the scoop. There is a **hatch** for empty jars."}
      neighbour: {person: a temperance secretary with a green face, at: home, text: flinching at the noise of the wallpaper, wants: never to have deserved this, offers: "the ${shoe}"}
      nurse: {person: a midwife covering for everybody, at: clinic, text: bandaging a queue with a baby on one arm, wants: last Thursday left alone, offers: to dress any wound in advance, secret: "The baby was born on Thursday, and has begun to go faint at the edges."}
      steward: {person: a hall steward with a black eye, at: hall, text: rolling up both sleeves, wants: to start the fight that caused it, offers: to stand by whoever owns up, secret: "Has measured the bruise, and it fits a Prophet’s fist."}
      stranger: {person: a gentle cordial maker, at: hidden_place, text: blowing up balloons for nobody, wants: somebody to come to the party, offers: a clear head tomorrow}
      shoe: {thing: dancing shoe, at: neighbour, text: "It is a stranger’s, and will be lost tonight. Its wearer knows what happens next, once: raise a die."}
    clues:
      - {at: home, adds: how, text: "The bottle is slowly filling. Its label says “Pay First. Effects precede use by up to a week.”", lead: "There is money back on the bottle. Read the bottom."}
      - {at: clinic, adds: why, text: "Everything last week, from a wedding to a birth, is entered with the cause “tonight’s party”. The ink is fading.", lead: "The first casualty is due in ten minutes. Wait, and ask where they fell."}
      - {at: hall, adds: who, text: "${stranger} has written to thank the members for ordering forty harmless tonics, and hopes they feel better.", lead: "Muddy footprints dance backwards from the piano. Step in them."}
    ways_in:
      - {text: "Say that you have come for the party", cost: "You get your share of the hangover now: hurt."}
      - {text: "Go in backwards, through the hatch for empties", cost: "Roll; Bad Thing: you land on ${steward}’s eye, and the fight starts."}
    behind: One full **cask** waits among glasses already broken. Each round drunk makes one past day certain, and somebody does what their bruises imply.
    showdown: ${stranger} wanted people to be able to pay first and enjoy themselves with a clear conscience, and starts pouring. Drink the batch, and ${neighbour} must do all of it, in front of the members. Pour it away, and last week goes, with ${nurse}’s newest baby and one good thing from each Prophet.
    steps:
      5: ${neighbour} develops a tattoo and a lawsuit, neither earned yet. The tattoo is a Prophet’s name.
      4: The clock in ${clinic} runs backwards. Stitches are coming out, and patients are leaving to have their accidents.
      3: Last Thursday drops out. The baby is an outline, and ${nurse} needs one round drunk, by anybody, now.
      2: Singing comes from ${hidden_place}, last verse first. ${steward} is hitting everyone in ${outside}, to be sure of it.
      1: The headache reaches back to the first morning of the world. ${neighbour} asks for less light, and gets it.

empire/meeting/drugs-war:
  - title: Courage, Fifty Milligrams
    settings: [motel, hovel, flats]
    text: A gentle veteran, ${neighbour} is out of army pills and has begun to dig in the floor. They ask you to get more, or get the spade, by midnight.
    opening: ${prophet} drops a teaspoon. On the other side of the wall, somebody screams for a full minute, and then calls out “So sorry.” Mud is seeping under the skirting board. Do you pick up the spoon?
    secret: The army’s courage pills only postpone fear, and a whole battle’s worth is due at midnight. ${stranger}, the medic, has stopped the supply and has cots ready at ${hidden_place}.
    needs:
      dugout: {place: home, draw: "sofa, sacks, radio", text: "The cushions have been filled with earth. A neat **trench** runs from the sofa to the sink.", hazard: "Teacups hang on a tripwire. Climb down (roll; Bad Thing: the spade, hurt), or spend a scene learning the password."}
      legion: {place: bar, name: The Last Post, draw: "counter, table, piano", text: "Nobody here has ever flinched. The **piano** knows one march, which brings any veteran to attention.", hazard: "Darts are thrown at an apple, on a head. Cross the room (roll; Bad Thing: hurt), or stand a round with the rent."}
      surplus: {place: shop, name: Victory Surplus, draw: "shelves, crate, counter", text: "Everything comes in one colour. A folding **stretcher** is reduced to clear."}
      hidden_place: {place: shop, name: Slumberland, draw: "bed, lamp, desk", text: "Beds are on easy terms. The display **mattress** is thick enough to stop anything."}
      neighbour: {person: a decorated lollipop attendant, at: dugout, text: digging and apologising, wants: to go on being no trouble, offers: "the ${helmet}"}
      corporal: {person: a corporal who never stood down, at: legion, text: holding a hand over a candle, wants: "one more pill, from anybody", offers: a bodyguard until then, secret: "Ran out at noon, has a bayonet, and is starting to take people for the enemy."}
      trader: {person: a surplus dealer too young for the war, at: surplus, text: painting aspirins khaki, wants: to have been brave once, offers: the stretcher and a hand with it, secret: "The fakes work for a scene. Has sold them to both veterans before."}
      stranger: {person: a bed seller with a medic’s hands, at: hidden_place, text: counting blankets, wants: to see every patient through, offers: to tend anyone hurt}
      helmet: {thing: dented helmet, at: neighbour, text: "Whoever wears it gets the fear of the nearest veteran, who thinks clearly for a scene."}
    clues:
      - {at: dugout, adds: what, text: "An empty tin in the trench says, in small print, “Fear deferred, not cancelled.” The due date is today.", lead: "Sight along the trench. It points at one door."}
      - {at: legion, adds: who, text: "A reunion card from ${stranger} reads “No more pills. Bring a blanket and a friend.”", lead: "Shout “Medic!” in ${outside}, and see which door opens."}
      - {at: surplus, adds: how, text: "An order for sixty cots is pinned to a page of a manual: “It passes in one night, if somebody holds on.”", lead: "The last cot has yet to go. Carry it round."}
    ways_in:
      - {text: "Report as a veteran’s friend", cost: "You must swear to stay until it is over, and say what frightens you."}
      - {text: "Be carried in on the stretcher, under a blanket", cost: "Roll; Bad Thing: strapped to a cot, you get a stranger’s barrage. Lower a die for a scene."}
    behind: Mattresses line the walls. Old soldiers grip their cots as the battle comes through the plaster. The last **tin** of the drug puts anyone’s fear off ten years, doubled.
    showdown: ${stranger} handed out the pills and took none, and will not do it twice. Take the tin for ${neighbour}, and it all falls due in ten years, alone. Or bring them and ${corporal} to a cot, where each Prophet who holds on takes an hour of the shelling, and is hurt.
    steps:
      5: ${trader} has licked the wrong pill, fears nothing, and is juggling grenades from stock.
      4: The fear overflows. Shell holes open round ${neighbour}, and other people can fall in them.
      3: ${corporal} fixes the bayonet and starts clearing rooms, beginning with ${dugout}.
      2: Wire and gas fill ${outside}. A red cross shows on the door of ${hidden_place}, and ${trader} lies ten yards short.
      1: A whistle blows in ${legion}. Everything that anyone was ever brave about falls due.
