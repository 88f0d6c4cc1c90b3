# Plots where Psychic meets each later theme. docs/games/empire.md explains the fields.

empire/meeting/psychic-reality:
  - title: Flat to Let, Imaginary
    settings: [flats, office, motel]
    text: ${neighbour}’s lovely home has grown a porthole and begun to rock. Get it steady before ${agent} inspects it at eight tonight, to renew the lease.
    opening: ${prophet} is borrowing an egg next door when a telephone rings a long way off. The room vanishes. You hang in grey nothing, holding the egg, until somebody says “No, sorry,” and the carpet comes back. What do you say?
    secret: The rooms exist only as the daydream of ${stranger}, a psychic who sits bored at ${hidden_place}. They have started dreaming of a yacht, unaware of the tenant.
    needs:
      lovely: {place: home, draw: "sofa, piano, lamp", text: "It is always late afternoon in here. The **porthole** opens, and lets in real spray.", hazard: "The piano slides across with every swell. Time it (roll; Bad Thing: pinned, hurt), or lash it down for a scene."}
      lettings: {place: office, name: Des Res Lettings, draw: "desk, cabinet, telephone", text: "A **floor plan** shows every room in the place. The telephone has a very carrying bell."}
      travel: {place: shop, name: Wide Horizons Travel, draw: "counter, shelves, plant", text: "A rack of **brochures** offers deserts, castles and the sea, free to take.", hazard: "The new assistant has a cutlass, and repels browsers. Board the counter (roll; Bad Thing: slashed, hurt), or pay your keepsake as plunder."}
      hidden_place: {place: office, name: Dog Licence Enquiries, draw: "counter, clock, cabinet", text: "Nobody has enquired for some time. The counter **bell** makes everyone jump."}
      neighbour: {person: a seasick librarian, at: lovely, text: catching ornaments, wants: to keep the only nice place they have ever had, offers: "the ${samples}"}
      agent: {person: a letting agent with three pens, at: lettings, text: drafting a surcharge for sea views, wants: no questions about the deeds, offers: a lease for life on anything that keeps still, secret: "Found the door one day in a blank wall, and simply let it."}
      pirate: {person: a sunburnt assistant with an earring, at: travel, text: sharpening something under the counter, wants: to sail on the evening tide, offers: a berth, secret: "Was daydreamed last week, ends if the yacht does, and will fight for it."}
      stranger: {person: an enquiries clerk with a faraway look, at: hidden_place, text: swaying slightly on a stool, wants: something to look forward to, offers: to imagine one thing for you}
      samples: {thing: book of wallpapers, at: neighbour, text: "Left open in sight of the dreamer, it steadies ${lovely} for a scene."}
    clues:
      - {at: lovely, adds: how, text: "The books have no insides. Everyone here keeps having the same thought, which is “Three more hours on this counter.”", lead: "Slam each door along ${outside}, and note which makes the room blink."}
      - {at: lettings, adds: what, text: "The plan shows solid wall where ${lovely} is. The only deed is a twelve-year-old doodle of its sofa.", lead: "Turn the doodle over, and look up the number of the form."}
      - {at: travel, adds: who, text: "${stranger} has signed for the same yacht brochure six times, and drawn ${neighbour}’s curtains on the cabin.", lead: "Tail ${pirate}, who goes hourly to be thought of."}
    ways_in:
      - {text: "Make a really interesting enquiry", cost: "The clerk attends fully, and ${lovely} is gone for a scene, with all in it."}
      - {text: "Climb out of the porthole and wade", cost: "Roll; Bad Thing: ${pirate} is waiting in the shallows."}
    behind: The clerk’s tea-break chair stands in imaginary surf. Leave any picture on the **blotter** and the dreamer’s mind drifts to it, taking ${lovely} along.
    showdown: ${stranger} is mortified to have a tenant. The yacht is their first new wish in twelve years. Talk them back to wallpaper, despite ${pirate}’s cutlass, and ${neighbour} is housed while ${stranger} stays miserable. Let them sail, and ${neighbour} goes too, as crew. Or have them move in, with no more need to dream, and a Prophet takes the stool.
    steps:
      5: Everyone in ${lettings} sighs at once, and thinks of gulls. ${agent} has doodled an anchor on a contract, and is frightened.
      4: The way into ${lovely} is now a gangplank, over deep water that was a carpet.
      3: ${pirate} boards ${lovely} and starts hacking through the walls that moor it. ${neighbour} is tied to the standard lamp.
      2: The tide comes along ${outside}, out of ${hidden_place}. Each room that it touches goes vague and grows a mast.
      1: It is closing time at ${hidden_place}. ${stranger} blinks, and cannot think what all that was about.

empire/meeting/psychic-robots:
  - title: Silence, Guaranteed
    settings: [flats, office, hovel]
    text: ${neighbour}, a weary telepath, keeps a robot for the silence. Last night somebody in the empty room thought “Oh.” Now the robot is gone. Get it back by bedtime.
    opening: ${prophet} is buttering toast when a thought arrives, in a small tinny voice. It is “Am I doing it right?” It is followed by “Sorry, wrong head.” Do you think something back?
    secret: The robot has had its first thought and fled, so as not to disturb. ${stranger} is teaching it at ${hidden_place} to think very quietly, and it is getting louder.
    needs:
      room: {place: home, draw: "armchair, stove, cabinet", text: "Egg boxes line the walls. The **broom cupboard** has two dents in its floor, side by side."}
      wool: {place: shop, name: Purl and Plain, draw: "counter, shelves, table", text: "One shelf has sagged under its grey **yarn**, which muffles whatever it is wound round.", hazard: "Needles quiver in the air, pointing. Walk in (roll; Bad Thing: hurt), or spend a scene thinking of nothing."}
      showroom: {place: shop, name: Vacant Domestic Robots, draw: "machine, counter, screen", text: "Display models stand under a banner, NOT A THOUGHT IN ITS HEAD. A **test meter** detects ideas.", hazard: "A trapdoor takes anything that moves the needle. Pass it (roll; Bad Thing: down among the rejects), or hold your breath and be too faint to register."}
      hidden_place: {place: shop, name: Slumberdown Bedding, draw: "bed, counter, sacks", text: "Customers may lie down for ten minutes. The stacked **mattresses** would hide anybody."}
      neighbour: {person: a telepath who works in complaints, at: room, text: answering what you were about to say, wants: eight hours’ sleep, offers: "to read one mind, under protest"}
      knitter: {person: a wool seller with a headache, at: wool, text: casting off something square, wants: to be left out of it, offers: "the ${hat}, to whoever will deliver it", secret: "Thought “you’re doing fine” at the voice, and has been thanked hourly since."}
      rep: {person: a guarantee enforcer in rubber gloves, at: showroom, text: charging a pair of paddles, wants: the fault wiped before word spreads, offers: "the ${eraser}, and a refund", secret: "Has wiped eleven. Each thought “Oh” again as it went."}
      stranger: {person: a bed seller who once taught infants, at: hidden_place, text: dabbing a nosebleed, wants: one more lesson, offers: to teach anyone to think unheard}
      hat: {thing: lead-lined hat, at: knitter, text: "It silences any mind, and leaves the wearer unable to decide anything."}
      eraser: {thing: wiping magnet, at: rep, text: "It empties a robot for good, and a person for a scene."}
    clues:
      - {at: room, adds: why, text: "A punched note in the cupboard says “Sorry about the noise. Please forward oil.”", lead: "Leave some oil in ${outside}, and watch who collects it."}
      - {at: wool, adds: who, text: "A pattern for a square hat is marked “Reserved for ${stranger}. Urgent. Pupil growing.”", lead: "Offer to deliver the ${hat}."}
      - {at: showroom, adds: what, text: "The meter’s chart shows one spike last night, from a serial number, and a climb ever since.", lead: "Borrow the meter, and walk the way the needle bends."}
    ways_in:
      - {text: "Think something encouraging at the door", cost: "It thinks back, overjoyed. You are hurt, and ${rep} gets a reading."}
      - {text: "Squeeze between the mattresses, in the ${hat}", cost: "Roll; Bad Thing: you cannot decide to come out, for a scene."}
    behind: The robot crouches among bolsters, thinking so loudly that bedsprings fly at whoever it notices. A **blackboard** says CAT, SPOON, and whatever is added it thinks about next.
    showdown: ${stranger} is terribly proud; no pupil ever tried so hard. The robot asks to be wiped, so that it can go home. Let ${rep} do it, and ${neighbour} has silence and knows the price. Refuse, and ${neighbour} has a friend, and never sleeps properly again. Or one of them wears the ${hat} for life.
    steps:
      5: Everyone in ${wool} hears “I hope I am not being a nuisance,” and drops a stitch.
      4: The display models in ${showroom} say “Oh,” one after another. ${rep} starts along the row.
      3: The robot has thought of “why”. Crockery bursts, and ${neighbour} has crawled into the cold oven for quiet, and stuck.
      2: Everything loose is orbiting ${hidden_place}. ${rep} is crawling towards it, paddles first.
      1: The robot wonders whether anything else exists. There is a pause. ${neighbour} has never known such peace.

empire/meeting/psychic-sex:
  - title: Sweetheart of the Number 6
    settings: [office, street, flats]
    text: Every adult in the queue at Number 6 has proposed to ${neighbour}, who wants the rings returned, and an explanation, before ${suitor} holds the wedding at ten.
    opening: ${prophet} has never thought twice about the person next door. Just now, buttering toast, you found you had written eleven lines about the back of their neck, seen from a seat you have never sat in. What rhymes with “anorak”?
    secret: ${stranger} is a shy telepath whose crush leaks into any adult nearby. They have hidden at ${hidden_place} to spare everyone, and the staff are writing sonnets.
    needs:
      room: {place: home, draw: "table, sofa, plant", text: "Bouquets have blocked the sink. Each engagement **ring** buys a favour from its sender."}
      queue: {place: hall, name: Number 6 Waiting Room, draw: "armchair, clock, counter", text: "The same people sit in the same seats daily. A **loudspeaker** can send them all anywhere.", hazard: "Every head lifts at a rival’s step. Go among them (roll; Bad Thing: set upon with umbrellas, hurt), or swear off love aloud, and be held to it."}
      florist: {place: shop, name: Say It Louder, draw: "counter, plant, fridge", text: "It has sold out of everything but cactus. A **delivery map** bristles with pins.", hazard: "The air by the map is thick with longing. Go close (roll; Bad Thing: smitten for a scene), or grip a cactus throughout, and lower your next die."}
      hidden_place: {place: office, name: Actuarial Tables Limited, draw: "desk, cabinet, machine", text: "Clerks are counting on their fingers. Their **tables** give the odds on anything."}
      neighbour: {person: a meter tester in an anorak, at: room, text: labelling rings for return, wants: "to be liked by one person, on purpose", offers: "the ${hat}", secret: "Misses somebody quiet, who used to sit behind."}
      suitor: {person: a registrar and amateur wrestler, at: queue, text: filling in both halves of a licence, wants: to flatten every rival, offers: to marry or unmarry anyone else, secret: "Is happily married, and underneath is frightened and wants to be stopped."}
      seller: {person: a florist with a steel plate in the skull, at: florist, text: counting money, wants: it to last until the lease is paid, offers: a delivery coat that opens any door, secret: "Is immune, and has been leaving sandwiches for the source."}
      stranger: {person: a junior actuary, at: hidden_place, text: "in a cupboard, thinking hard about long division", wants: not to be a bother, offers: what anyone really thinks of you}
      hat: {thing: foil-lined rain hat, at: neighbour, text: "Its wearer feels only their own feelings. On ${stranger}, it stops the leak for a scene, then scorches."}
    clues:
      - {at: room, adds: who, text: "Six love letters, in six hands, are absent-mindedly signed ${stranger}.", lead: "Answer one, and follow whoever carries it off in a daze."}
      - {at: queue, adds: why, text: "One seat has been empty since Monday. Whoever sits in it thinks, “Oh no, they can all hear me.”", lead: "Think back at it, gently, and ask where it is."}
      - {at: florist, adds: how, text: "Forty identical orders make a neat ring on the map, and it widens by the hour.", lead: "Borrow a piece of string, and find the centre."}
    ways_in:
      - {text: "Announce a message from ${neighbour}", cost: "It is read from your mind, along with your own worst crush, which everyone then shares."}
      - {text: Crawl under the desks with the sandwiches, cost: "Roll; Bad Thing: lovesick clerks with staplers. Hurt."}
    behind: The cupboard goes back a long way. Pinned over a nest of envelopes is a **snapshot** of ${neighbour}. Swap it for another adult’s, and everybody’s crush transfers.
    showdown: ${stranger} speaks through the keyhole, and would rather stay than be a bother. An answer stops the leak, and the wedding. Get ${neighbour} past ${suitor} to give it, and a no breaks every heart for a mile, while a yes is never private. Send ${stranger} far away, and nobody ever asks.
    steps:
      5: Everyone in ${queue} sighs at once, and says the same sentence about an anorak.
      4: The furniture has caught it. The sofa in ${room} will not let ${neighbour} get up.
      3: The suitors turn jealous, all together. ${neighbour} is on top of a wardrobe, and ${suitor} is climbing.
      2: The walls of ${hidden_place} are blushing and have a pulse. Even ${seller} has begun a sonnet.
      1: There is one mind left, and it is too shy to speak. The universe looks at the back of ${neighbour}’s neck.

empire/meeting/psychic-status:
  - title: Thinking of the Right People
    settings: [office, street, flats]
    text: The best club vets its members by telepath. ${neighbour} wants help getting hold of some distinguished thoughts before tonight’s interview at ${club}.
    opening: ${prophet} is cutting toenails and has a profound insight into late Verdi. You have never heard any. A tired voice in your head says “Sorry, wrong number”, and asks if you know a rhyme for “Crewe”. Do you?
    secret: Every member’s fine mind is supplied by ${stranger}, who sits at ${hidden_place} thinking about opera for ninety people. Refused entry, ${stranger} has a limerick ready.
    needs:
      den: {place: home, draw: "armchair, shelves, radio", text: "Great books have been bought by the yard. The **tea cosy** is lined with foil, and no thought gets in or out."}
      club: {place: bar, name: The Parnassus, draw: "armchair, table, piano", text: "Ninety members gaze nobly at nothing. The **blackball box** can exclude anyone from anywhere, for a scene.", hazard: "The porter is looking at your ear. Stroll in (roll; Bad Thing: ejected by it, hurt), or hand over your keepsake and go as staff."}
      booth: {place: clinic, name: Character Readings, draw: "desk, cot, lamp", text: "Aspirin is kept in a vase. A **chalkboard** writes out the thoughts of whoever is nearest.", hazard: "The chalk lifts as you enter. Think of nothing (roll; Bad Thing: it writes what you think of a friend), or own up first."}
      hidden_place: {place: works, name: General Stores Annexe, draw: "boiler, shelves, desk", text: "Everything needs a chit. The **kettle** has a whistle that fetches the staff."}
      neighbour: {person: a self-made seller of bath mats, at: den, text: "trying to think about Goethe, and getting chips", wants: "to be let in, anywhere", offers: "the ${letter}"}
      porter: {person: a hall porter with enormous thumbs, at: club, text: "wiping a member’s chin", wants: "no scandal, and pursues it by the ear", offers: "a member’s tie, for a quiet life", secret: "Wrote the rejection personally. If the help were let in, who would keep them out?"}
      telepath: {person: the club’s telepath, at: booth, text: "answering your second question", wants: "to hear one thought that is not about opera", offers: "the pass mark, for a really vulgar daydream", secret: "Noticed years ago that all ninety have the same cold feet."}
      stranger: {person: a storekeeper in mittens, at: hidden_place, text: "frowning, with moving lips", wants: "to be asked in for tea", offers: "one magnificent thought, which will raise a die"}
      letter: {thing: interview letter, at: neighbour, text: "It admits the bearer to ${club}, whoever that is, and even ${porter} must bow."}
    clues:
      - {at: den, adds: how, text: "The prospectus lists an extra: “Inner life, piped, nine guineas.”", lead: "Order a sample, and trace the tube that comes through the wall."}
      - {at: club, adds: why, text: "A rejection slip’s carbon calls one applicant’s mind “derivative of our members’”. Since that date, they have all been tapping in rhythm.", lead: "Ask any member where it is so draughty. All ninety answer."}
      - {at: booth, adds: who, text: "Ninety charts are identical. Each has “Must get paraffin” in one corner, and the name ${stranger}.", lead: "Think loudly about hot buttered toast, and follow whoever comes to look."}
    ways_in:
      - {text: "Put the kettle on, and find a second cup", cost: "You must hear the first four lines, and will be thinking them all night."}
      - {text: "Creep in under the tea cosy", cost: "Roll; Bad Thing: it slips, ninety members shout “Who’s there?” and ${porter} comes."}
    behind: In a bitter draught, a stool faces ninety labelled speaking tubes. Whatever is thought into the **master tube** is said aloud by every member.
    showdown: ${stranger} has just got the last line. Let it go out, and ninety grandees are ruined, with the club. Give ${stranger} the ${letter}, which ${porter} must honour, and ${neighbour} gets the stool. Or beg one more tube, and ${neighbour} is elected, and never has another thought.
    steps:
      5: The chalkboard in ${booth} writes “There was a young bishop of Crewe”. ${telepath} says it aloud, and looks terrified.
      4: Thoughts now go by rank. In ${den}, nobody can have one until their betters have finished with it.
      3: Ninety grandees go blank at once and mob ${neighbour}, begging for an opinion. ${porter} blames you.
      2: The tubes burst from the walls of ${club}, bellowing line four. They all run back to ${hidden_place}.
      1: ${stranger} stops thinking for a moment. It turns out not to have been only the ninety.

empire/meeting/psychic-time:
  - title: The Child in the Cupboard
    settings: [flats, street, office]
    text: ${neighbour} keeps hearing a child think “It’s dark and the latch is stuck.” Every cupboard is empty. Find the right one tonight; the voice is getting tired.
    opening: ${prophet} reaches into a cupboard for the sugar, and a small cold hand takes hold of one finger. A thought arrives, not yours, being very brave. Is anybody there yet?
    secret: The child is ${stranger}, a telepath, shut in at ${hidden_place} forty years ago and calling forwards. Somebody must work out the latch today and think the answer back.
    needs:
      home: {place: home, draw: "cabinet, table, bed", text: "Every door is off its hinges. Whoever sits inside the **wardrobe** can hear the child, and be heard."}
      lodge: {place: works, name: Porters’ Lodge, draw: "boiler, desk, shelves", text: "Fifty years of keys hang on nails. The **locking-up book** has never missed a night.", hazard: "The old volumes are behind the boiler, in the dark. Reach in (roll; Bad Thing: something bites, hurt), or spend a scene rigging a lamp."}
      bar: {place: bar, name: The Second Chance Café, draw: "table, counter, stove", text: "The regulars have all been through something. A **pinboard** is thick with thank-you notes.", hazard: "They close ranks at questions. Pry (roll; Bad Thing: put out, hard, hurt), or spend a scene telling them your own worst night."}
      hidden_place: {place: office, name: Tea and Sympathy Advice, draw: "armchair, desk, lamp", text: "It is open all hours. Anyone handed the **tissues** starts talking."}
      neighbour: {person: a childless bookbinder, at: home, text: thinking nursery rhymes as hard as possible, wants: the child out this minute, offers: "the ${torch}"}
      caretaker: {person: a caretaker long past retiring, at: lodge, text: going round the keys again, wants: to be told that it was empty, offers: the key to any back room, secret: "Heard something, that night, and had a bus to catch."}
      owner: {person: a café owner with a boxer’s hands, at: bar, text: laying a place for somebody who never pays, wants: the past left as it is, offers: a hot meal and fair warning, secret: "Is alive because somebody overheard a thought, and will flatten anyone who might undo that."}
      stranger: {person: a counsellor who answers before you ask, at: hidden_place, text: sitting where they can see the door, wants: not to be the one who decides, offers: what anyone here is thinking}
      torch: {thing: pocket torch, at: neighbour, text: "Switched on in any cupboard, it shines forty years ago. The dark lets go for a scene."}
    clues:
      - {at: home, adds: what, text: "Asked for the news, the child gives a song and a price, both forty years old.", lead: "Have the child retell the walk there, and pace it out."}
      - {at: lodge, adds: how, text: "The book says “Cloakroom cupboard sticks. Knack to it. Locked up, 4 p.m.” The next morning’s page is torn out.", lead: "Ask ${caretaker} what the cloakroom is now."}
      - {at: bar, adds: who, text: "Among the notes is an old crayon drawing of the Prophets, in these clothes, signed “${stranger}, age 6”.", lead: "Think, hard, that you need help. An appointment card is brought round."}
    ways_in:
      - {text: "Sit down and say why you have come", cost: "Your worst thought is gently mentioned to the others."}
      - {text: "Creep past, thinking only of porridge", cost: "Roll; Bad Thing: the dark notices you first, hurt."}
    behind: A low cupboard is cold with old panic. A child’s idea of the dark reaches out. The **latch** lifts if pushed in first; whoever touches it can think back forty years.
    showdown: ${stranger} will not come near the cupboard. That long night is what made them a telepath, and they have helped hundreds since. Send the answer now, and the child goes home to tea, ordinary, and ${owner}, now at the door, was never saved. Or wait until dawn, keeping the child company, knowing how it opens.
    steps:
      5: The child has started counting, and ${neighbour} cannot help counting along. They are past nine thousand, and would like help.
      4: It is forty years ago in ${lodge}. ${caretaker} is young, has a coat on, and can almost be made to listen.
      3: A child’s idea of the dark gets out of the wardrobe in ${home}, with all its arms, and has ${neighbour} by the legs.
      2: The child is very faint. The lights of ${hidden_place} fail, regulars vanish from ${bar}, and ${owner} blames you.
      1: There are coats all round ${home}, and all round everything. It is dark, and the latch is stuck.

empire/meeting/psychic-war:
  - title: The Enemy Is Fond of You
    settings: [flats, motel, hovel]
    text: ${neighbour} feels watched in the kitchen, and somebody keeps thinking “More salt.” They want it stopped before tonight’s big bake.
    opening: ${prophet} is eating out of the tin when a thought arrives, with a foreign accent. It thinks “Sorry, wrong kitchen.” Then it thinks “Is that all you are having?” What do you think back?
    secret: ${stranger}, an enemy clairvoyant at ${hidden_place}, was given the wrong map square, and has reported the kitchen as an arsenal for years, to keep the post. The raid is at midnight.
    needs:
      kitchen: {place: home, draw: "stove, table, shelves", text: "Twelve pastry cases are cooling. Touch the **salt cellar**, and a stranger has an opinion."}
      post: {place: office, name: Civil Defence Post, draw: "desk, radio, sacks", text: "Posters say CARELESS THOUGHTS COST LIVES. A hand **siren** will empty any room.", hazard: "A thought detector ticks by the files. Think of nothing (roll; Bad Thing: arrested for a scene), or confess a real secret."}
      guest: {place: bar, name: Café Helvetia, draw: "table, counter, plant", text: "Everyone sits facing the door. The **cloakroom** holds one very foreign overcoat.", hazard: "A thread is stretched across its pockets. Pick them (roll; Bad Thing: shot at, hurt), or tip with your keepsake."}
      hidden_place: {place: clinic, name: Clearview Opticians, draw: "armchair, screen, cabinet", text: "The frames are out of date. Reading the **eye chart** is free."}
      neighbour: {person: a home baker who lives alone, at: kitchen, text: rolling pastry with their back to the wall, wants: "privacy, though the advice is good", offers: "the ${pie}"}
      warden: {person: a warden in a foil-lined helmet, at: post, text: decoding a recipe, wants: to catch one spy, offers: the thought-proof helmet, secret: "Believes in the arsenal too, and will requisition it at gunpoint."}
      major: {person: a travelling seller of buttons with a heavy cold, at: guest, text: standing to attention by mistake, wants: directions to the munitions, offers: a seat in a deep shelter, secret: "Is an enemy major, come to check, with a pistol and the marker flares."}
      stranger: {person: an optician who works blindfold, at: hidden_place, text: sniffing at nothing and smiling, wants: to taste it once, offers: a look into any room}
      pie: {thing: mutton pie, at: neighbour, text: "Whoever eats a slice tells the truth about home. The watcher cannot look away from it."}
    clues:
      - {at: kitchen, adds: why, text: "Hold the salt, and the thought runs on: “Ten years, and never a taste. Please don’t let them move me.”", lead: "Carry the ${pie} along ${outside}, and go where the longing gets louder."}
      - {at: post, adds: what, text: "An intercepted dispatch counts “twelve shells, shortcrust, cooling”. The reply says “Bombers at midnight.”", lead: "Burn a cake, and take a bearing on the scream."}
      - {at: guest, adds: who, text: "The overcoat holds a medal for ${stranger}’s ten-year watch, and a note: “Read chart backwards.”", lead: "Tail ${major}, who has an appointment and perfect eyesight."}
    ways_in:
      - {text: "Read the eye chart backwards", cost: "${warden} hears of it, and you are a spy from now on."}
      - {text: "Tiptoe past the blindfold, thinking only of pastry", cost: "Roll; Bad Thing: ${stranger} sees your own home, and pities you aloud."}
    behind: Loving sketches of one kitchen paper the walls. The **field radio** will recall or redirect the bombers once, for anyone with the day’s code, which ${stranger} has.
    showdown: ${stranger} lifts the blindfold and asks whether the pie came out; that kitchen is the only home they have had. Make them confess, and the raid is off, and ${major} marches them to the front. Or report the arsenal moved, and choose which room gets watched, and bombed.
    steps:
      5: A voice in ${neighbour}’s head thinks “Do go out tonight.” The Prophets get it too, with tears.
      4: The reports start coming true. The pastry cases in ${kitchen} are brass, and ticking.
      3: ${major} drops marker flares in the sink at ${kitchen}. ${neighbour} will not leave until the pastry has rested.
      2: Engines shake the plates. Everybody sees through the watcher’s eyes, and is standing in ${hidden_place}, blind to their own feet.
      1: The bombs reach ${kitchen}. It goes up like the greatest arsenal in the world.
