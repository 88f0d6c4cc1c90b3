# Plots where Reality meets each later theme. docs/games/empire.md explains the fields.

empire/meeting/reality-robots:
  - title: The Tea Test
    settings: [office, motel, flats]
    text: Everywhere ${neighbour} goes, somebody has just dropped a tray. It must be stopped before the wedding cake is carried in to ${manager}’s function tonight.
    opening: ${prophet} hears a crash of crockery, and a small voice says “Sorry”. You are back at the start of the same biscuit. This has been a long biscuit. The cup beside it is far more detailed than your hand. What do you do differently?
    secret: The world is a practice run in the head of a robot learning to carry tea. It ends when the robot succeeds. ${stranger} knows, and trips it up at ${hidden_place}.
    needs:
      bakehouse: {place: home, draw: "stove, table, fridge", text: "A five-tier **cake** stands on a mattress. It is the only one, and any other food is a bit vague."}
      function: {place: hall, name: Belvedere Function Suite, draw: "table, piano, plant", text: "The floor crunches. A **tea trolley** rolls wherever it is pointed, and everything gets out of its way.", hazard: "The swing door has claimed nine waiters. Go through (roll; Bad Thing: scalded, hurt), or sweep up for a scene."}
      toys: {place: shop, name: Small Wonders, draw: "counter, shelves, barrel", text: "The boxes at the back are only painted on. The **roller skates** trip anything.", hazard: "The far aisle has not been finished. Walk down it (roll; Bad Thing: your legs are sketches, hurt), or buy something to be shown round."}
      hidden_place: {place: office, name: Genteel Staff Agency, draw: "desk, armchair, mirror", text: "Applicants are asked to walk a chalk line. A **book** on the head steadies anybody."}
      neighbour: {person: a home baker with shot nerves, at: bakehouse, text: flinching just before each crash, wants: forty steady paces, offers: "the ${cup}"}
      manager: {person: a banqueting manager in tails, at: function, text: docking wages, wants: "one tray, once, to arrive", offers: a waiter’s jacket, secret: "Has ordered a robot waiter, and will thrash whoever is delaying its training."}
      seller: {person: a toy seller with only a front, at: toys, text: keeping against the wall, wants: to be told there is a back, offers: the skates, secret: "Exists to supply marbles, has worked this out, and is down to the last bag."}
      stranger: {person: a deportment tutor with a bruised shin, at: hidden_place, text: blowing a red nose, wants: somebody else to do it for once, offers: "the truth, sitting down"}
      cup: {thing: perfect teacup, at: neighbour, text: "More real than anything near it. Smashed, it puts everything back one scene."}
    clues:
      - {at: bakehouse, adds: what, text: "Very small print on the skirting reads ATTEMPT 90,114. At each crash it goes up by one.", lead: "Things get more detailed in one direction. Go that way."}
      - {at: function, adds: why, text: "A robot’s brochure says “Rehearses in a complete imaginary world, discarded on success.”", lead: "Ask ${manager} where it is being trained."}
      - {at: toys, adds: who, text: "Every page of the sales book is the same. Marbles, one bag, ${stranger}.", lead: "Deliver the last bag for ${seller}, who cannot turn round."}
    ways_in:
      - {text: "Apply for a post as an obstacle", cost: "You are hired, and must trip it once, looking it in the face."}
      - {text: "Slip through during the crash", cost: "Roll; Bad Thing: you catch the tray by reflex, and it learns a great deal."}
    behind: A robot inches towards a small table, trampling whatever is in its path. Each good step makes the walls fainter. **Marbles** fell it, and put everything back ten minutes.
    showdown: ${stranger} has one foot out, and is crying; it says sorry every time. Let the cake pass, then trip it yourselves, for ever, dodging ${manager}. Give it the cake to carry, which buys years and ruins ${neighbour}. Or let it arrive, and everything ends with somebody saying “Oh, lovely. Thank you.”
    steps:
      5: Nobody has dropped anything for an hour. The far end of ${toys} is missing.
      4: The waiters in ${function} all have the same steel face. Each asks ${prophet}, “Was that better?”
      3: Everything irrelevant to tea is being tidied away. ${neighbour} is down to an outline and hands.
      2: Only ${hidden_place} still has colours. ${manager} is marching there with a dustpan, to clear up the marbles.
      1: A cup is set down, without a drop spilt. ${bakehouse} and the rest are no longer required.

empire/meeting/reality-sex:
  - title: Married on the Left
    settings: [motel, flats, street]
    text: ${neighbour} is married on one side of the bedroom and single on the other, and wants it settled before midnight, which may be their tenth anniversary.
    opening: ${prophet} wakes with one arm round somebody warm, who loves you. The other arm is in the usual empty bed. Each eye sees different wallpaper. Which way do you roll over?
    secret: ${stranger} answered ${neighbour}’s proposal with “Yes and no,” and the world split. The seam starts at ${hidden_place}, where ${stranger} is still thinking.
    needs:
      bedroom: {place: home, draw: "bed, mirror, cabinet", text: "Roses paper the left wall and stripes the right. Things passed across the **bed** become what they might have been.", hazard: "The join in the carpet snaps like a dog. Straddle it (roll; Bad Thing: hurt, on one side), or go round, and swap your job for the one you nearly took."}
      music: {place: hall, name: Allegro Music Rooms, draw: "piano, lectern, shelves", text: "A small **cello** is, from the right, a hatstand. Played, it widens the left."}
      firm: {place: office, name: Meteoric Holdings, draw: "desk, safe, telephone", text: "The **director’s chair** is on the right. Whoever sits in it is obeyed.", hazard: "The diary lies under a paper guillotine. Reach (roll; Bad Thing: a fingertip, hurt), or sign away your next romance."}
      hidden_place: {place: bar, name: Trattoria Forse, draw: "table, counter, plant", text: "The booths have curtains. The **menu** is big enough to hide behind."}
      neighbour: {person: an actuary with half a ring, at: bedroom, text: making one side of the bed, wants: to recall who the spouse is, offers: "the ${photo}"}
      teacher: {person: a cello teacher, at: music, text: beating time for a pupil who comes and goes, wants: the child to exist for Grade Five, offers: to plead the married side, secret: "The pupil is ${neighbour}’s daughter, and the teacher has been chalking the line further right."}
      partner: {person: a business partner with perfect teeth, at: firm, text: measuring the left wall for demolition, wants: "${neighbour} single and at work", offers: a directorship, secret: "Is nobody at all on the married side, and will use a crowbar to get a no."}
      stranger: {person: a diner in clothes ten years old, at: hidden_place, text: holding a spoon over a pudding, wants: one more minute, offers: what became of any choice that you did not make}
      photo: {thing: wedding photograph, at: neighbour, text: "Tilt it to slip into the other world, out of anybody’s grip."}
    clues:
      - {at: bedroom, adds: who, text: "The photograph shows ${stranger} or a hatstand, depending on the tilt.", lead: "Follow the join in the carpet, the way it widens."}
      - {at: music, adds: what, text: "The register marks the daughter both present and never born. Under Other Parent it says “Still at dinner.”", lead: "After the lesson, walk the child to that parent."}
      - {at: firm, adds: how, text: "An old diary has one evening written twice. “Asked. Was told yes and no. Stepped out for air.”", lead: "The bill is pinned to it, still open. Ring up and offer to pay."}
    ways_in:
      - {text: "Say that you have come with the coffee", cost: "Your advice is asked, and your own love life takes it."}
      - {text: "Edge along inside the seam, where neither world can see", cost: "Roll; Bad Thing: two of you come out, and disagree."}
    behind: Behind the curtain, two wallpapers meet at an empty chair. Push the **ring box** to either side of the table and that world gains a room, and everyone in it.
    showdown: ${stranger} has watched both answers for ten years, and seen ${neighbour} happy in neither. Get a yes, and the career goes, with ${partner}, crowbar swinging. Get a no, and the marriage goes, with a daughter who is doing well at the cello. Or withdraw the question, and everybody loses ten years.
    steps:
      5: The seam reaches ${music}. Whoever crosses it changes clothes, and tune.
      4: Everyone on the left of ${firm} is married to someone on the right, who has never met them. Two want the Prophets.
      3: The split runs through ${neighbour}. ${teacher} has the left arm and ${partner} the right, and both are pulling.
      2: The two worlds part, hinged at ${hidden_place}. ${partner} is in the gap with a crowbar, and the cello is getting fainter.
      1: ${stranger} says “Well, maybe.” There are three worlds, then nine, then too many to stand on.

empire/meeting/reality-status:
  - title: Nobody Who Is Anybody
    settings: [office, street, motel]
    text: Since being dropped from a guest list, ${neighbour} can be seen through in strong light. Get an invitation to ${chair}’s reception by eight tonight.
    opening: Somebody important fails to say good morning to ${prophet}. A little later, ${prophet} notices that they can read the newspaper through their thumb. Who do you know who might put in a word?
    secret: There is only so much reality, and the social register shares it out. ${stranger} keeps the book at ${hidden_place} and has been shaving the nobodies to thicken ${chair}.
    needs:
      room: {place: home, draw: "armchair, lamp, table", text: "The curtains are drawn. Bathroom **scales** stand in the middle of the floor, and give anyone’s importance."}
      club: {place: hall, name: Founders’ Club, draw: "armchair, table, piano", text: "The floor slopes towards one **armchair**. Dropped things roll to it.", hazard: "The joists groan. Approach (roll; Bad Thing: you fall into orbit for a scene), or crawl, and be fainter for it."}
      surgery: {place: clinic, name: Painless Dental, draw: "armchair, cabinet, lamp", text: "The waiting room looks empty, and is full. A strong **lamp** shows who is there.", hazard: "The faint clutch at anyone solid. Push through (roll; Bad Thing: they keep some, and you are hurt), or spend a scene learning their names."}
      hidden_place: {place: works, name: Copperplate Stationers, draw: "counter, machine, shelves", text: "Place cards are drying in racks. A **guillotine** trims things very fine."}
      neighbour: {person: a faint quantity surveyor, at: room, text: trying to pick up a cup, wants: to be asked to anything, offers: to look through any one wall}
      chair: {person: a committee chair of enormous presence, at: club, text: "leaving footprints in the parquet", wants: "more, and walks through whoever objects", offers: "the ${invitation}, for really abject flattery", secret: "Has not felt real since childhood, and thinks the next helping will do it."}
      dentist: {person: a voice that used to be a dentist, at: surgery, text: dictating an apology to no one, wants: to be mentioned, offers: "the ${card}", secret: "Was rude to a stationer, once."}
      stranger: {person: an almost transparent registrar, at: hidden_place, text: holding a pen in both hands, wants: to be thanked, offers: an ounce from anyone you name}
      invitation: {thing: invitation, at: chair, text: "It keeps one holder solid until midnight."}
      card: {thing: calling card, at: dentist, text: "It is the one ${chair} left, and so real that it cuts through anything."}
    clues:
      - {at: room, adds: how, text: "The chart by the scales drops an ounce each morning. Beside it, society cuttings show ${chair} gaining the same.", lead: "Watch tonight’s ounce go, like a wisp of steam, and follow."}
      - {at: club, adds: what, text: "A proof grades residents Solid, Passable and Rumoured. ${prophet} has a question mark.", lead: "Point out a misprint in ${chair}’s honours, and be sent round to complain."}
      - {at: surgery, adds: who, text: "Every patient had a note from ${stranger}, regretting. It can only just be felt.", lead: "Say ${dentist}’s name until there is a finger to point the way."}
    ways_in:
      - {text: "Notice ${stranger}, and say so", cost: "Being noticed takes substance. Give an ounce, and lower a die to lift or hit."}
      - {text: "Trim your name in the guillotine, and drift through the wall", cost: "Roll; Bad Thing: too much, and nobody hears you for a scene."}
    behind: The **register** lies on girders. Move a name up, and its owner thickens; down, and they can walk through walls. Touch the top name, and ${chair} comes, by the shortest way.
    showdown: ${stranger} admits to shaving themselves first, to be noticed for it. Share equally, as ${chair} charges, and all are invited, and a bit see-through. Or put ${neighbour} back on the list, and name the nobody who goes out to pay for it.
    steps:
      5: The cheaper furniture in ${room} has gone misty. A hand goes through anything bought in a sale.
      4: ${neighbour}’s shadow leaves for somebody better connected. It is at ${club}, and could get a friend in.
      3: ${neighbour} is now a rumour, and lasts only while somebody keeps repeating it.
      2: ${chair} wants the rest, and is wading through the walls towards ${hidden_place}. Everything slides after.
      1: ${chair} is the only real thing there is, and looks round for somebody to tell.

empire/meeting/reality-time:
  - title: The Day They Put Back
    settings: [street, office, motel]
    text: Everybody recalls last Thursday in the same twelve words. ${neighbour} has a burn from it, and wants the truth before that is smoothed over too, at midnight.
    opening: Somebody asks ${prophet} about last Thursday. “Mild, bit of shopping, egg for tea, early night, can’t really complain,” you say. They were mouthing along. There is dried paste behind your ear, and you cannot abide eggs. What do you check first?
    secret: On Thursday the world came apart, and everyone saw what is behind. ${stranger} pasted a dull day over it, by request. The real one is still going on at ${hidden_place}, and is lifting.
    needs:
      kitchen: {place: home, draw: "table, stove, mirror", text: "One square of the **calendar** is thicker than the others. The eggs are all still in their box."}
      clinic: {place: clinic, name: Minor Injuries, draw: "cot, desk, lamp", text: "A notice says IT WAS PROBABLY THE IRON. An **examination lamp** shows what is under things.", hazard: "Light leaks round the records drawer. Open it (roll; Bad Thing: a glimpse, and you sit down for a scene), or have your eyes bandaged and lower a die."}
      hall: {place: hall, name: Residents’ Association, draw: "table, lectern, cabinet", text: "The chairs are still knocked over. The **minute book** has two pages stuck together.", hazard: "A bucket is balanced over the table. Take the book (roll; Bad Thing: pasted, and mild for a scene), or join the committee and be given orders."}
      hidden_place: {place: shop, name: Magnolia Interiors, draw: "counter, shelves, table", text: "Every pattern is restful. A **wallpaper steamer** is for hire by the hour."}
      neighbour: {person: a stubborn crossword setter, at: kitchen, text: tracing a burn on to greaseproof paper, wants: "Thursday, whatever it was", offers: "the ${tracing}"}
      nurse: {person: a nurse whose hair went white last week, at: clinic, text: smiling at a wall, wants: to know why they wake up happy, offers: dark glasses and a dressing for any hurt, secret: "Has a burn too, and keeps it open with a pin."}
      chair: {person: a committee chair with a scraper, at: hall, text: patrolling the skirting for loose edges, wants: "every picker held down and pasted", offers: to answer anything about Wednesday, secret: "Follows a note in their own writing: “Stop them. You do not want to know what you did.”"}
      stranger: {person: a paperhanger who has not blinked since Thursday, at: hidden_place, text: leaning casually on the back wall, wants: to sit down, offers: what you said when you saw it}
      tracing: {thing: tracing of the burn, at: neighbour, text: "Shown it, anybody remembers one second of Thursday, and drops whatever they are holding."}
    clues:
      - {at: kitchen, adds: how, text: "Thursday peels off the calendar. It is woodchip, and hot underneath.", lead: "Read the stockist’s mark on the back."}
      - {at: clinic, adds: what, text: "Two hundred cards, all for 3:10 on Thursday, give the cause of injury as “Saw”.", lead: "Ask ${nurse} who still sends out for eye drops."}
      - {at: hall, adds: who, text: "The stuck pages say “Resolved, that ${stranger} put it back.” ${prophet} seconded.", lead: "Pick at a corner of anything, and follow ${chair} going for more paste."}
    ways_in:
      - {text: Offer to take a turn at the wall, cost: "You must stand there for a scene, and it burns. Hurt."}
      - {text: Steam a way through the side, cost: "Roll; Bad Thing: your own Thursday self reaches out, and drags you in to look."}
    behind: Thursday blazes behind peeling paper, with everybody still in it. The **paste brush** covers anything with a mild, forgettable version of itself.
    showdown: ${stranger} is leaning on a corner, and says you all begged them to. They alone remember, and are so tired. Paste it down, and a Prophet takes over the remembering. Fight off ${chair} and peel it, and everyone sees; ask each player what was there.
    steps:
      5: It is briefly Thursday in ${kitchen}. An egg appears, is eaten, and cannot be complained of.
      4: ${neighbour}’s burn has spread into a picture, and people who glimpse it sit down on the floor.
      3: ${chair} has pasted ${nurse}, who says only twelve words until peeled, and is coming for ${neighbour}.
      2: Friday is lifting too, in a long curl from ${hidden_place}. ${neighbour} has a fingernail under the edge.
      1: The whole week comes away from ${kitchen} in one piece. Oh, everyone says. Oh, yes. That.

empire/meeting/reality-war:
  - title: The Decoy
    settings: [street, motel, hovel]
    text: ${neighbour} leaned on the back wall of ${hall} and it fell flat. They want help standing it up, and some explanation, before ${warden} inspects it at midnight.
    opening: ${prophet} reaches for a book that you have always meant to read. It is painted on. So is the shelf. In the corner, very small, someone has pencilled “Will do from 10,000 feet.” What do you touch next?
    secret: This whole place is a canvas decoy, built to draw bombers from the real one, and so well made that it came true. ${stranger} must light its lamps from ${hidden_place} for tonight’s raid.
    needs:
      hall: {place: hall, name: Civic Assembly Room, draw: "lectern, piano, clock", text: "One marble wall lies on the floor, rippling. Its **prop** will hold up anything, or anyone.", hazard: "The other walls are swaying. Go behind (roll; Bad Thing: rolled up in one for a scene), or leave a friend holding them."}
      post: {place: office, name: Air Raid Post, draw: "desk, telephone, sacks", text: "The sandbags weigh nothing. The **siren** sends everybody under a table for a scene.", hazard: "Edge on, the warden cannot be seen, and is sharp. Slip past (roll; Bad Thing: sliced, hurt), or enrol, and carry a bucket all night."}
      nursery: {place: home, draw: "cot, stove, table", text: "The painted fire gives real heat. A **basin** of water washes a doorway through any wall."}
      hidden_place: {place: shop, name: Mutual Hardware, draw: "counter, shelves, barrel", text: "Nails are sold by weight. The **paint** covers anything."}
      neighbour: {person: a caretaker with a worried look, at: hall, text: "standing in front of the gap", wants: "not to be blamed", offers: "the ${scrap}"}
      warden: {person: a warden who always faces you, at: post, text: "tearing down blackout curtains", wants: "orders obeyed, and cuts down saboteurs", offers: "a tin hat, and the time of the raid", secret: "Is an inch thick, knows it, and thinks it an honour."}
      parent: {person: a young baker with a week-old baby, at: nursery, text: "counting fingers again", wants: "somewhere safe for the cot", offers: "a hold of the baby, which halts even ${warden}", secret: "The baby has a back, and no brush marks. Nobody painted it."}
      stranger: {person: an ironmonger who casts a proper shadow, at: hidden_place, text: "looking at you like a mistake in the ears", wants: "someone else to give the order", offers: "to touch up anyone who is hurt"}
      scrap: {thing: scrap of canvas, at: neighbour, text: "Held up, it looks like whatever should be there, and hides one person."}
    clues:
      - {at: hall, adds: what, text: "The back of the wall is stencilled DUMMY, TO BE SEEN FROM ABOVE. So is the back of ${neighbour}.", lead: "Make a fresh tear, and wait for whoever comes to mend it."}
      - {at: post, adds: why, text: "Tonight’s order says “Look as inviting as possible.” The map shows this place twice, five miles apart.", lead: "Trace the lamp cable from the post to its switch."}
      - {at: nursery, adds: who, text: "${parent} is signed, behind the ear: “${stranger}, Camouflage.”", lead: "Ask who called last week, saw the baby, and had to sit down."}
    ways_in:
      - {text: "Come in to be touched up", cost: "${stranger} cannot resist improving you. Lose the feature that you liked best."}
      - {text: "Wash a way through the side wall", cost: "Roll; Bad Thing: your hand runs, and you are hurt."}
    behind: A field telephone stands beside a photograph of somebody’s mother. The **knife switch** lights this place for the bombers; thrown backwards, it lights the real one.
    showdown: ${stranger} gave ${neighbour} that worried look, and loves it; but their mother lives in the real place. Light up, and the canvas burns while its people run. Stay dark, defying ${warden}, and the bombers go on to her. Or paint a third place, fast and badly, and hope that it does not come true.
    steps:
      5: A drip gets into ${hall}, and the clock runs. ${neighbour} finds a strut down one leg.
      4: Engines drone overhead. Every lamp in ${nursery} warms by itself, invitingly, and ${parent} cannot put them out.
      3: A marker flare comes through the ceiling of ${post}. ${warden} stands guard over the fire.
      2: Everything goes flat except ${hidden_place} and the baby, who is now too heavy for ${parent} to hold.
      1: The bombers open their doors above ${hall}. They are canvas too, and so is the sky, and it has caught.
    tags: [death]
