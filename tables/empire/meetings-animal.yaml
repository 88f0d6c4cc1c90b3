# Plots where Animal meets each later theme. docs/games/empire.md explains the fields.

empire/meeting/animal-death:
  - title: Walkies for the Late Mr Oduya
    settings: [street, flats, motel]
    text: A dead man’s dog still goes out every evening, its lead held up by nobody, and gives everyone the slip. ${neighbour} wants it followed before ${warden} impounds it at midnight.
    opening: ${prophet} stands aside in ${outside} for a terrier, and then, without thinking, for the space behind it. The lead slopes up to nothing. There is a smell of peppermints, and a polite pause. Do you say good evening?
    secret: Dogs lead their dead to the way out, now a cupboard at ${hidden_place}. ${stranger} has locked it to keep a late sister near, and the dogs are piling up.
    needs:
      home: {place: home, draw: "armchair, table, clock", text: "A terrier’s basket stands by a borrowed **armchair**. The dented cushion sighs if sat on."}
      pound: {place: works, name: Strays and Nuisances, draw: "cage, desk, sacks", text: "The **cages** are full of well-kept dogs, all facing the same way. One lever opens the lot.", hazard: "A yellow line says BITING DISTANCE. Cross it (roll; Bad Thing: bitten, hurt), or throw your keepsake for them to chew."}
      parlour: {place: shop, name: Castellano Last Offices, draw: "coffin, counter, plant", text: "Lilies stand in buckets. Whoever lies in the **display coffin** can hear the dead, faintly.", hazard: "Its lid is propped on a pencil. Climb in (roll; Bad Thing: it latches, and you are wheeled off), or spend a scene being measured properly."}
      hidden_place: {place: shop, name: Two Ply Wools, draw: "counter, shelves, cabinet", text: "Wool is sorted by shade. The **basket** of oddments would plait into any cord."}
      neighbour: {person: a cat person who promised, at: home, text: "making two cups of tea, and feeling silly", wants: "the terrier to look at them, just once", offers: "the ${mints}"}
      warden: {person: a dog warden in gauntlets, at: pound, text: mending a net, wants: every unaccompanied dog caged by midnight, offers: any dog back for its owner’s signature, secret: "Gets a cold slap at each arrest, and has started hitting back."}
      undertaker: {person: an anxious young undertaker, at: parlour, text: rereading the manual, wants: to know what they are doing wrong, offers: "a spare lead, to pass as dead", secret: "Nobody has felt properly gone since spring."}
      stranger: {person: a wool seller in half of a matching set, at: hidden_place, text: shuffling cards under the counter, wants: one more hand, offers: a word with anyone who has died since spring}
      mints: {thing: bag of peppermints, at: neighbour, text: "They were Mr Oduya’s. Anyone dead who takes one can speak until it is sucked away."}
    clues:
      - {at: home, adds: how, text: "The terrier’s collar has a new tag, cold as a grave: GUIDE DOG. ONE WAY. DELIVER TO CUPBOARD.", lead: "Ask the armchair if you may come too, and the terrier waits for you."}
      - {at: pound, adds: what, text: "Every dog here was caught with its lead up. Every owner is listed as deceased.", lead: "Pull the lever, and run with the pack."}
      - {at: parlour, adds: who, text: "A wreath card from ${stranger} says “Not yet, Sis. It’s your deal.”", lead: "The funeral was never paid for. Look up the account."}
    ways_in:
      - {text: "Offer to make a third at rummy", cost: "You must first name somebody you were not ready to lose."}
      - {text: "Hold a lead, hold your breath and go in with the dogs", cost: "Roll; Bad Thing: the mastiff smells that you are alive, hurt."}
    behind: Twenty dogs sit facing a cupboard, leads aloft. Its **key**, in a teacup, lets out all the dead or none. A mastiff whose owner has waited longest has stopped being patient.
    showdown: ${stranger} is playing rummy with a sister who can no longer lift the cards. Unlock the cupboard, and the sister goes, in mid-hand, and the terrier comes home to ${neighbour}. Keep it shut, and the dead stay on, forgetting who they were. Or ${stranger} takes a lead and goes too.
    steps:
      5: The terrier brings ${neighbour} a second lead and sits waiting, as if it were nearly time.
      4: The late customers of ${parlour} come back for a refund. They are invisible, and have ${undertaker} by the lapels.
      3: ${warden} cages the terrier in ${pound}. Mr Oduya, lost, takes ${neighbour}’s arm, which is going cold.
      2: The dogs in ${pound} break out to howl at ${hidden_place}. Their dead, dropped, are climbing into anyone warm.
      1: The cupboard in ${hidden_place} bursts. Something enormous wags, picks up the world by its lead, and sets off.

empire/meeting/animal-drugs:
  - title: The Honey Is Not Itself
    settings: [street, hovel, flats]
    text: One spoonful of ${neighbour}’s honey and you forgive everybody. The beekeeper wants twelve missing jars found before ${judge} opens tonight’s bake sale.
    opening: ${prophet} licks a knife at breakfast, and a grudge of eleven years’ standing goes out like a pilot light. It was a good one, and held up a great deal. A bee watches from the toast. Who had you not forgiven?
    secret: The bees are hooked on a tranquilliser that ${stranger} brews at ${hidden_place}. They have learnt the recipe, shut the chemist out and gone into production, with the twelve jars as stock.
    needs:
      apiary: {place: home, draw: "crate, table, plant", text: "A glass **hive** stands where the television was. Its bees lie on their backs, waving.", hazard: "One corner is buzzing flat. Lift the lid (roll; Bad Thing: stung, and you agree to everything for a scene), or wait a scene."}
      sale: {place: hall, name: Temperance Institute, draw: "table, stove, lectern", text: "Trestles sag under rival sponges. A vast **trifle**, for everybody, lacks only its honey."}
      loans: {place: office, name: Prompt Recoveries, draw: "desk, safe, telephone", text: "A debt collector’s. The **safe** holds everybody’s IOUs, and has been left ajar.", hazard: "A cosh lies on the blotter. Rummage (roll; Bad Thing: hurt), or sign for somebody else’s debt."}
      hidden_place: {place: shop, name: Bell & Banerjee, draw: "counter, shelves, cabinet", text: "Soap is on offer. The **weighing machine** prints a kind word; pass it on to raise a die."}
      neighbour: {person: a beekeeper who used to have a temper, at: apiary, text: trying to stay worried, wants: to be properly angry again, offers: "the ${veil}"}
      judge: {person: a cake judge who forgets nothing, at: sale, text: marking down a scone, wants: "honey for the trifle, and fair play", offers: "an hour’s delay, for an honest reason", secret: "Is the child of ${stranger}, who slept through their wedding. They have not spoken since."}
      collector: {person: a debt collector with a swollen ear, at: loans, text: tearing up accounts and weeping, wants: "the honey, now the sting is wearing off", offers: any IOU in the safe, secret: "Means to rob a forgiving public blind, and will break fingers for the jars."}
      stranger: {person: a chemist with a rehearsed apology, at: hidden_place, text: knocking politely at their own dispensary, wants: "to be pardoned by ${judge}", offers: the dispensary key to anyone braver}
      veil: {thing: bee veil, at: neighbour, text: "Its wearer cannot be stung, and is taken by bees for staff."}
    clues:
      - {at: apiary, adds: what, text: "The bees are dusted with pill powder. Twelve sticky rings show where they rolled the jars away.", lead: "Wake one with coffee, and follow it to work."}
      - {at: sale, adds: why, text: "An unsigned card by the trifle says “Have a big helping, ${judge}, and then let us talk.”", lead: "Ask ${judge} whose writing it is, and where they never shop."}
      - {at: loans, adds: how, text: "A seized prescription pad is filled in with tiny, sticky dances. They give quantities.", lead: "Dance the top one through. It ends at a door."}
    ways_in:
      - {text: "Hear ${stranger} rehearse, and borrow the key", cost: "You must carry the apology to ${judge}, who will hold it against you."}
      - {text: "Squeeze through the prescription hatch", cost: "Roll; Bad Thing: stuck in comb and stung. Lower a die for a scene."}
    behind: Comb has grown over the retorts and the twelve jars. A puff from the **smoker** makes anyone, or any bee, recall every grudge. The guard bees sting, and the stung sit down.
    showdown: ${stranger} admits that the drug was meant for one slice of cake. Return the jars, and ${judge} forgives, as does a public that ${collector} then robs blind. Smash them, and the bees must be nursed through it, and ${stranger} must ask sober.
    steps:
      5: Bees form an orderly queue at ${sale}. Each has brought a very small spoon.
      4: ${neighbour}, sticky to the wrists, forgives the Prophets for things they were sure nobody knew. Others are listening.
      3: ${collector} is hauling the hive from ${apiary} to ${loans}, and hitting people. They tell each other not to mind.
      2: Honey flows under the door of ${hidden_place} and along ${outside}. ${judge} is backed on to a trestle, lips clamped.
      1: Everything in ${sale} is forgiven, including gravity, which stops trying.

empire/meeting/animal-fate:
  - title: The Cat Sat on It
    settings: [flats, street, motel]
    text: Whatever ${neighbour}’s cat knocks off the shelf, the real one falls soon after. It must be caught tonight. It has gone off with a model of where you live.
    opening: ${prophet} is drinking tea when the cup moves an inch towards the table’s edge. It stops. It moves another inch. Then the chair does the same, and waits for a reaction. What do you do?
    secret: The cat’s whims are destiny. ${stranger} has lured it to a toy town in ${hidden_place} to undo one ruined life, and does not care what else goes over the edge.
    needs:
      parlour: {place: home, draw: "shelves, armchair, television", text: "Whatever is taped to the **shelf** is safe. A dustpan holds a china bridge, which was on the news."}
      fish: {place: shop, name: Mbeki Wet Fish, draw: "counter, fridge, crate", text: "Cod stare from the slab. One **crate of sardines** is left, marked RESERVED.", hazard: "Each tin topples just before you reach it. Snatch one (roll; Bad Thing: you topple too, hurt), or pay with your keepsake."}
      bookie: {place: office, name: Dead Cert Turf Accountants, draw: "counter, safe, radio", text: "Stubs lie ankle deep. The **odds board** takes bets on anything that might fall, including the customers.", hazard: "A heavy safe creeps along a high shelf. Pass under it to the books (roll; Bad Thing: hurt), or stake a week’s pay to see them."}
      hidden_place: {place: shop, name: Odds and Ends, draw: "counter, shelves, table", text: "Envelopes fill the racks. A tube of **glue** holds anything in place for a scene."}
      neighbour: {person: a retired usher who lives on tiptoe, at: parlour, text: laying cushions under everything, wants: "the cat home, and not spoken to sharply", offers: "the ${box}"}
      monger: {person: a fishmonger with a neck brace, at: fish, text: gutting very carefully, wants: "the ${doll}", offers: sardines to lure the cat, secret: "Refused somebody credit on Monday, and fell over nothing on Tuesday."}
      bookmaker: {person: a bookmaker with a cosh, at: bookie, text: shortening the odds on your ceiling, wants: nobody to disturb the cat, offers: "the ${doll}, for a tip", secret: "Pays for tips on what falls next, and coshes anybody calling “Puss”."}
      stranger: {person: a model-maker who was once an acrobat, at: hidden_place, text: painting a tiny Prophet from a wheeled stool, wants: twenty years back, offers: to put your doll somewhere safe}
      box: {thing: cardboard box, at: neighbour, text: "Slightly too small. The cat will leave anything to sit in it, and for a scene nothing is fated."}
      doll: {thing: doll in a neck brace, at: bookmaker, text: "Held as security. What is done to it is done to ${monger}."}
    clues:
      - {at: parlour, adds: how, text: "A doll of ${prophet}, damp and chewed, lies under the armchair. The toothmarks match a new ache.", lead: "Soak the price label off its foot, and read the shop’s name."}
      - {at: fish, adds: who, text: "The slate has ${stranger} down for ninety tins of sardines, unpaid.", lead: "Wait for the collection. The stool’s wheels leave oily tracks."}
      - {at: bookie, adds: why, text: "A betting slip stakes everything on a fall, twenty years ago, not having happened.", lead: "Sell ${bookmaker} a better tip, for the punter’s address."}
    ways_in:
      - {text: "Offer to sit for a figure", cost: "${stranger} keeps it in one fist throughout."}
      - {text: "Squeeze through the storeroom cat flap", cost: "Roll; Bad Thing: the cat swats your doll, hurt."}
    behind: The cat strolls through a toy town towards the Prophets’ homes. Whatever is moved on the **tabletop** moves outside. The cat, if chased, swats dolls, and people hit walls.
    showdown: ${stranger} is dabbing sardine on a fallen acrobat doll. Let the cat nose it upright, and that life stands up again, but the tail sweeps off the Prophets’ homes. Box the cat for home, and ${stranger} stays down, with dolls of you all. Or lay a Prophet’s doll as a cushion, and take that old fall.
    steps:
      5: ${neighbour} is rolled along the floor, released, allowed to get a little way and rolled back.
      4: The radio in ${bookie} gives tomorrow’s accidents, with starting prices. ${prophet} is favourite.
      3: ${fish} is being nudged, a foot at a time, towards an edge that was not there. ${monger} will not leave the till.
      2: The cat lies down. Every ceiling is fur, and the purring is loudest at ${hidden_place}.
      1: ${parlour} goes over, then the rest, one thing at a time. An enormous face watches it drop.

empire/meeting/animal-government:
  - title: The Member for the Pond
    settings: [street, office, flats]
    text: ${neighbour} has had a summons, signed with a webbed foot, and wants it withdrawn before ${bailiff} comes for the furniture at nine tonight.
    opening: ${prophet} is halfway through a sandwich when a tax demand comes under the door. It is for the crusts. It is wet, correctly worked out, and signed with a webbed foot. Do you pay?
    secret: A goose was elected by a clerical slip, and has governed well for years. ${stranger} reads its pecks at ${hidden_place}, and has shut it up and begun forging them.
    needs:
      study: {place: home, draw: "desk, cabinet, armchair", text: "Every stick of furniture wears a lot number. A **cabinet** holds all the by-laws ever passed, with corrections."}
      pound: {place: works, name: Distraints and Removals, draw: "cage, crate, desk", text: "Seized umbrellas fill a **cage**. Whatever goes in is nobody’s property.", hazard: "The cage door is on a strong spring. Slip in (roll; Bad Thing: impounded until claimed), or hand over your keepsake and browse."}
      chandler: {place: shop, name: Corn and Sundries, draw: "sacks, counter, barrel", text: "A **barrel** of cracked corn has a scoop in it, and a hole.", hazard: "The ledger sits on swaying sacks. Climb (roll; Bad Thing: buried, hurt), or restack them for a scene."}
      hidden_place: {place: office, name: Weights and Measures, draw: "counter, cabinet, clock", text: "The public **scales** settle private disputes, with a certificate."}
      neighbour: {person: a ratepayer who writes letters, at: study, text: drafting a fourteenth complaint, wants: to meet the elected member just once, offers: a way round any old by-law}
      bailiff: {person: a bailiff with no neck, at: pound, text: testing a sledgehammer, wants: to obey the latest paper, offers: an hour’s delay for any document, secret: "Cannot read, and looks only for the foot."}
      councillor: {person: a corn seller and councillor, at: chandler, text: rebandaging a calf, wants: the old government back, offers: "the ${loaf}", secret: "Has not been bitten for three weeks, and is sick with worry. The bandage is for show."}
      stranger: {person: a clerk with down on one sleeve, at: hidden_place, text: sitting for a portrait by timer, wants: some credit, offers: one law of your choosing}
      loaf: {thing: stale loaf, at: councillor, text: "Counts as an appointment. The goose spares whoever holds it."}
      foot: {thing: rubber foot, at: stranger, text: "Anything stamped with it is law, until something else is."}
    clues:
      - {at: study, adds: how, text: "The old by-laws are wise and muddy. The last twelve are spiteful, and each footprint has the same mould line.", lead: "Lodge an appeal, and see where ${bailiff} takes it."}
      - {at: pound, adds: who, text: "A warrant in the cage was “pecked before me, ${stranger}”. The name is in bigger type than the law.", lead: "Get arrested, and demand to be brought before its witness."}
      - {at: chandler, adds: what, text: "The ledger charges the Member’s office for a gavel, straw and corn. The corn has lately been halved.", lead: "Fill an order from the leaky barrel, and follow the trail."}
    ways_in:
      - {text: "Bring a petition praising the clerk", cost: "It must be signed by ${neighbour}, who would sooner eat it."}
      - {text: "Go over the counter while the scales print", cost: "Roll; Bad Thing: you are certified short weight, and ${bailiff} is sent for."}
    behind: The goose, in its chain of office, is shut in a **filing cage** with a backlog. Let out, it attacks everybody, then gives a fair ruling on any question.
    showdown: ${stranger} has had eleven years without thanks, and summonsed ${neighbour} for noticing. Expose the fraud, and the summons falls, but so does the goose, and people take over. Keep quiet for a stamped pardon, and it stays caged. Free it to quash the summons, and one of you is its clerk.
    steps:
      5: A deputation of ducks is waiting in ${chandler}. They have not been able to see their Member either.
      4: A fresh decree declares ${neighbour} a pond. It is already up to the knees.
      3: ${bailiff} breaks into ${study} with a pump and an order to drain ${neighbour}.
      2: ${councillor} is ordered to bring sage and onions to ${hidden_place}, for a retirement dinner, and is weeping on the Prophets.
      1: A last decree from ${hidden_place} dissolves the constituency. It takes about a minute.

empire/meeting/animal-identity:
  - title: Good Boy, Mr Halloran
    settings: [street, flats, motel]
    text: ${spouse} has started calling the spaniel by ${neighbour}’s name and giving it the chair. Prove who is who before tonight’s anniversary dinner.
    opening: A spaniel passes ${prophet} in ${outside}, nods, and asks after the bad knee. ${prophet} has answered, and agreed about the price of things, before noticing. It wants its stepladder back. Well?
    secret: Who you are goes with the tag. ${stranger} engraves them at ${hidden_place} and swapped these two at the dog’s request. It has been a good dog and wants a turn.
    needs:
      dining: {place: home, draw: "table, armchair, stove", text: "The table is laid for two, with a bowl beneath. Whoever sits in the **armchair** is listened to."}
      pub: {place: bar, name: Fox and Slippers, draw: "counter, barrel, table", text: "A notice says NO DOGS. The regulars’ **tankards** hang on hooks, each with its name.", hazard: "The regulars growl at anybody with a dog. Stay (roll; Bad Thing: thrown out, hurt), or stand a round with your keepsake."}
      kennels: {place: works, name: Bide-a-While Kennels, draw: "cage, desk, sacks", text: "The boarders are very quiet. A **lever** opens every cage.", hazard: "A noose on a pole hangs ready. Go near the cages (roll; Bad Thing: boarded for a scene), or sign somebody in as a deposit."}
      hidden_place: {place: shop, name: Keys and Heels, draw: "counter, machine, shelves", text: "Shoes wait in pairs. A board of **blank keys** offers a fair chance at any lock."}
      neighbour: {person: a wages clerk with an itchy ear, at: pub, text: "sitting under a table, being ordered out", wants: the chair back, offers: a nose that can follow anything}
      spouse: {person: a piano teacher who looks ten years younger, at: dining, text: cutting up a steak very small, wants: one lovely evening, offers: a place at dinner for anyone who will not spoil it, secret: "Knows perfectly well. Has never before been greeted at the door."}
      warden: {person: a thick-necked kennel keeper, at: kennels, text: staring at visitors’ throats, wants: "${neighbour} caged by midnight", offers: "the ${whistle}, for a scratch behind the ear", secret: "Was a Rottweiler until March, and will bite to stay on this side of the wire."}
      stranger: {person: a soft-hearted engraver, at: hidden_place, text: sweeping up brass filings and dog hair, wants: everybody to get a turn, offers: one tag in any name}
      whistle: {thing: silent whistle, at: warden, text: "It fetches anyone who is, or ever was, a dog."}
      dog: {thing: spaniel, at: hidden_place, text: "It wears ${neighbour}’s tag, and is hiding in the back until dinner. Asked nicely, it cannot lie."}
    clues:
      - {at: dining, adds: why, text: "An order slip under the cushion says “Exchange, one week, have been good”. It is signed with a paw.", lead: "Give ${neighbour} the cushion to smell, and keep up."}
      - {at: pub, adds: how, text: "The tankards have new brass tags. Whoever holds one gets its owner’s walk and opinions.", lead: "Hold the one marked LANDLORD, and recall ordering them."}
      - {at: kennels, adds: who, text: "A Rottweiler has filled in its crossword with I AM THE KEEPER and ASK ${stranger}.", lead: "Promise it a hearing and let it out. It goes straight there."}
    ways_in:
      - {text: "Ask to be somebody else", cost: "${stranger} fits you on the spot. Swap names and skills with another Prophet until it is undone."}
      - {text: "Try the blank keys on the inner door", cost: "Roll; Bad Thing: the ${dog} barks, from habit, and ${warden} comes running."}
    behind: The ${dog} sits reading the paper, rehearsing a toast. The **engraving wheel** makes anyone whoever it spells, and takes no notice of misprints.
    showdown: ${stranger} could not refuse those eyes, and says the marriage has never been happier. Swap the tags back, though ${warden} bites, and the dog knows what it has lost. Leave them, and ${neighbour} gets the basket, two walks a day and, finally, some affection.
    steps:
      5: Somebody drops a spoon in ${pub}. ${neighbour}, mortified, brings it back, and a brass tag swings out of their collar.
      4: The photographs in ${dining} now show a spaniel at the wedding. In one, ${prophet} is making its speech.
      3: The ${dog} has booked ${neighbour} into ${kennels} for good. ${warden} is coming along ${outside} with the pole.
      2: Every pet for miles is queuing at ${hidden_place}. ${spouse} has swapped tags with a tortoise, and dinner will be late.
      1: Dinner is served in ${dining}. Humanity lies under the table, warm and nameless, hoping that something will be dropped.

empire/meeting/animal-machine:
  - title: A Slight Rattle in the Cat
    settings: [flats, street, hovel]
    text: ${neighbour}’s cat, the last real one for miles, has begun to tick. Get it discreetly mended before ${judge} comes at ten tonight to certify it.
    opening: ${prophet} wakes with next door’s cat on the chest. Its purr is slowing down. It looks at you with open trust, rolls over, and parts its fur to show a keyhole. What have you got that might fit?
    secret: ${stranger} swaps pets for clockwork, to get the live ones away from people. Sixty are hidden at ${hidden_place}. They are pining, and the copies have begun to love.
    needs:
      parlour: {place: home, draw: "armchair, cabinet, lamp", text: "Rosettes cover one wall. A **cat basket** is lagged to deaden any noise inside."}
      vet: {place: clinic, name: Paws for Thought, draw: "table, cage, screen", text: "The waiting room is empty. An **X-ray screen** shows the inside of whatever stands behind it.", hazard: "A stuffed-looking parrot turns its head. Open the files (roll; Bad Thing: a steel beak, hurt), or pay for a consultation."}
      club: {place: hall, name: Genuine Animal Society, draw: "lectern, table, machine", text: "A banner says ACCEPT NO SUBSTITUTE. A great **magnet** finds out any fake.", hazard: "Hairpins slide across the floor. Pass the magnet (roll; Bad Thing: pinned by your buckle for a scene), or leave everything metal behind."}
      hidden_place: {place: works, name: Sound Sleep Mattresses, draw: "bed, crate, machine", text: "Divans line the quilted walls. Anyone may lie on the **test bed**, unwatched."}
      neighbour: {person: a widowed filing clerk with one distinction, at: parlour, text: coughing in time with the ticks, wants: to go on being the one with the cat, offers: "the ${cat}, to carry", secret: "Prefers it lately. It has stopped biting."}
      surgeon: {person: a vet with oil under the nails, at: vet, text: sterilising a screwdriver, wants: to feel one pulse before retiring, offers: a false certificate, secret: "Has not had a live patient for a year, and has told no owner."}
      judge: {person: a show judge with a small hammer, at: club, text: tapping a goldfish bowl and listening, wants: to smash every fake, offers: an hour’s delay to informers, secret: "Lost a spaniel to the swaps, smashed the copy, and saw it wag."}
      stranger: {person: a spring-winder covered in hairs, at: hidden_place, text: chopping liver behind the counter, wants: to know why they will not eat, offers: "one animal back, to whoever it runs to"}
      cat: {thing: ticking cat, at: parlour, text: "It steps between any Prophet and one blow. It hisses at ${stranger}, and can smell its original."}
    clues:
      - {at: parlour, adds: who, text: "Under the basket is a service sticker, initialled by ${stranger}: “Rewind nightly.”", lead: "Leave the cat out, and follow whoever comes with a key."}
      - {at: vet, adds: what, text: "Sixty X-rays all show the same spring. In the latest, it has bent itself into a heart.", lead: "The maker’s mark is legible. Look it up in ${surgeon}’s catalogue."}
      - {at: club, adds: why, text: "An unsigned letter of resignation says, “None of you deserves them. I saw what was done to Bess.”", lead: "Ask ${judge} whose handwriting it is."}
    ways_in:
      - {text: Bring an animal and say that you cannot be trusted with it, cost: "${stranger} wants a true account of your worst unkindness."}
      - {text: Unpick the quilting behind the test bed, cost: "Roll; Bad Thing: a clockwork Alsatian, afraid of being sent back, takes your ankle. Hurt."}
    behind: Sixty live pets lie off their food, facing the door. A **master key** in the wall winds or stops every copy.
    showdown: ${stranger} once saw what a person did to a dog, and will not discuss it. Send the live ones home, and the cat passes, but ${judge} smashes sixty loving copies. Leave them, and ${neighbour}’s fake needs ${surgeon}’s certificate, while the real cat pines. Send both, and every owner is publicly exposed.
    steps:
      5: The cat lays one of its own cogs at ${neighbour}’s feet, as a present.
      4: Sixty voices howl from the quilted walls of ${hidden_place}. One is barking its owner’s name.
      3: ${judge} arrives at ${parlour} early, with the hammer. ${neighbour} is holding the door shut.
      2: The copies need winding. They drag themselves to ${vet} to be held, and ${surgeon} has only two arms.
      1: In the hush, ${neighbour} is heard to tick. So is everyone, more and more slowly.
    tags: [robots]

empire/meeting/animal-mars:
  - title: The Dog They Sent First
    settings: [hovel, street, motel]
    text: The dog that ${neighbour}’s family gave to science is barking on the radio, from the far side of Mars. Find a way to answer her before the signal fades at midnight.
    opening: ${prophet} wakes from a nap with a warm weight across both feet. There is nothing there but a dent in the blanket, and some red dust. The dent has started wagging. What do you say to it?
    secret: The dog lived, and Mars has kept her going for thirty years. ${stranger}, who strapped her in, has a transmitter at ${hidden_place} and cannot bring out the word “come”.
    needs:
      parlour: {place: home, draw: "radio, armchair, stove", text: "The basket has never been moved. The **radio** cannot send, but it barks louder when carried towards a friend."}
      museum: {place: hall, name: Pioneers of Space Exhibit, draw: "cabinet, cage, machine", text: "A spare **capsule**, dog size, stands open. It is proof against any weather.", hazard: "Its hatch has no inside handle. Lean in (roll; Bad Thing: shut in for a scene), or wedge it with your keepsake."}
      pets: {place: shop, name: Fur & Feather, draw: "counter, cage, sacks", text: "Every animal faces the same wall. A **dog whistle** on the counter makes them all howl, and covers any noise.", hazard: "Red grit is circling by the biscuits. Walk through (roll; Bad Thing: scoured, hurt), or give it your coat to worry."}
      hidden_place: {place: works, name: Small Repairs, draw: "machine, desk, shelves", text: "Mended toasters wait for their owners. One **fuse box** serves the whole premises."}
      neighbour: {person: a bookkeeper who was nine at the time, at: parlour, text: "saying “Here, girl” to the loudspeaker", wants: "her to know that she was not sent away for being bad", offers: "the ${lead}"}
      curator: {person: a proud and brittle curator, at: museum, text: "polishing a plaque that says SHE FELT NOTHING", wants: "the barking explained as static", offers: "the flight log, for a promise of discretion", secret: "Designed the capsule, and left out the way back to save weight."}
      buyer: {person: a weathered customer, at: pets, text: "asking what dogs like, in a voice like wind", wants: "every radio broken, and turns to a sandstorm if crossed", offers: "anything in its deserts, to be left alone", secret: "Is Mars. Nothing else has ever been pleased to see it."}
      stranger: {person: a repairer once of Ground Control, at: hidden_place, text: "not quite whistling", wants: "somebody else to say it", offers: "her last biscuit, which she will obey"}
      lead: {thing: old red lead, at: neighbour, text: "Whoever is clipped to it walks to heel for a scene, even ${buyer}."}
    clues:
      - {at: parlour, adds: how, text: "Between barks, somebody very near breathes into a microphone, and gets as far as “C”.", lead: "Carry the radio along ${outside}, and go by the barking."}
      - {at: museum, adds: who, text: "The flight log ends “Told her to stay. Said back soon. ${stranger}.”", lead: "Ask ${curator} where the anniversary card goes."}
      - {at: pets, adds: why, text: "A photograph, dropped by the till, shows paw prints circling one capsule. The dunes have curled round to keep off the wind.", lead: "Mention a transmitter, then race ${buyer} to it."}
    ways_in:
      - {text: "Bring the radio for repair, still barking", cost: "${stranger} must hear it through, and ${buyer} has time to arrive."}
      - {text: "Pull a fuse, and slip through in the dark", cost: "Roll; Bad Thing: the signal drops, and she howls from every set for a scene."}
    behind: A transmitter pants softly beside a camp bed. Whatever is called into its **microphone** comes, from any distance.
    showdown: ${stranger} once told her to stay, and she has. Say “come”, and she runs home to ${neighbour} with one evening of being a dog left in her, and ${buyer} rages. Say “good girl, off you go”, and she runs free with Mars for ever, and the radio falls quiet.
    steps:
      5: A frozen tennis ball drops at ${neighbour}’s feet. Every radio waits.
      4: Sand drifts through ${museum}. Paw prints cross it, and turn towards ${hidden_place}.
      3: ${buyer} comes apart into a sandstorm and goes for the radio, with ${neighbour} wrapped round it.
      2: The barking turns to whimpering. ${neighbour} starts up a stepladder with her bowl, and must be talked down.
      1: She has found something to fetch. ${parlour} is picked up, very gently, with the world attached.
    tags: [death]

empire/meeting/animal-media:
  - title: A Word from Our Parrot
    settings: [flats, office, motel]
    text: The parrot always recited the news an hour before it aired. Now it is missing, and the news has turned nasty. ${neighbour} wants it back before the late bulletin.
    opening: ${prophet} has the radio on. The newsreader reports an earthquake, a resignation and the loss of a trawler, then clicks twice and asks, gravely, who is a pretty boy. The silence goes on and on. Do you tell them?
    secret: The parrot makes the news up, and the station has always copied it down. ${stranger} has it at ${hidden_place}, but it is pining and has turned to disasters.
    needs:
      home: {place: home, draw: "cage, television, armchair", text: "An empty **cage** stands by the television. It is lined with newspaper, and has not been touched."}
      pets: {place: shop, name: Seed and Sawdust, draw: "cage, sacks, counter", text: "A **budgerigar** mutters very small items of local interest. It will repeat anything, for millet.", hazard: "A tank marked PYTHON has no lid and no python. Search the sacks (roll; Bad Thing: squeezed, hurt), or spend a scene coaxing it out."}
      bar: {place: bar, name: The Stop Press, draw: "television, counter, table", text: "Old scripts serve as beer mats. Turned up, the **television** holds every eye.", hazard: "Regulars glare at anyone who talks during the news. Ask questions (roll; Bad Thing: thrown out), or stand a round with your keepsake."}
      hidden_place: {place: office, name: Reliable Cuttings Agency, draw: "desk, cabinet, sacks", text: "Papers are clipped for subscribers. The **scissors and paste** make a pass that any reporter honours."}
      neighbour: {person: a retired lighthouse keeper, at: home, text: saying good night to the perch, wants: "to apologise for saying “Oh, shut up”", offers: "the ${bell}, and will come if there is hope"}
      seller: {person: a pet seller covered in plasters, at: pets, text: weighing out millet, wants: one item of good news, offers: the budgerigar, secret: "Taught the budgerigar to say that the rent was paid, and it was. It can manage one more, that size."}
      reporter: {person: a crime reporter who is always first there, at: bar, text: polishing a heavy tripod, wants: a really big death toll, offers: to put anyone on the air, secret: "Took the parrot, and will break fingers to protect a source."}
      stranger: {person: a news editor with seed in one turn-up, at: hidden_place, text: typing with an ear to the wall, wants: to reach a pension in May, offers: one true headline of your choosing}
      bell: {thing: little brass bell, at: neighbour, text: "The parrot answers it through any wall, and says one cheerful thing, which happens."}
    clues:
      - {at: home, adds: what, text: "A microphone is taped under the cage. The lining reports a wedding that ${neighbour} once made up to amuse the bird.", lead: "Follow the flex."}
      - {at: pets, adds: why, text: "A customer has left a query: “Subject is moping and does nothing but floods. Would cuttlebone help?”", lead: "Say that the cuttlebone has come in, and deliver it."}
      - {at: bar, adds: who, text: "A script ends “More at eleven, who’s a pretty boy”, as taken down by ${stranger}.", lead: "Claim to have a scoop. ${reporter} runs to complain, and can be tailed."}
    ways_in:
      - {text: "Say that you are the vet", cost: "The bird takes against you, and you are in the next bulletin, injured: hurt."}
      - {text: "Be carried through in a sack of old newspapers", cost: "Roll; Bad Thing: the parrot announces you, and ${reporter} comes running."}
    behind: A half-bald parrot mutters about floods into a microphone. Dropping the **cage cloth** stops all events outside this room until it is lifted.
    showdown: ${stranger} is typing the bird’s “Dam bursts.” ${reporter} bars the door. Bring ${neighbour} to cheer it, and it retracts, but both must live here, at work. Take it home in silence, and the bulletin stands unless a Prophet invents better, every night.
    steps:
      5: Every creature in ${pets} turns to face the same wall and listens, like staff at a briefing.
      4: The news reports that ${neighbour} does not love it any more. Strangers hiss, and the pictures are very convincing.
      3: “Fire at ${bar},” says the television, “several trapped.” ${reporter} sets up the tripod and bolts the door.
      2: A squawk from ${hidden_place} says “Waters rising.” They are, in ${home} first, and ${neighbour} will not leave the cage.
      1: In ${hidden_place} the parrot says “And finally,” and puts its head under its wing.
    tags: [death]

empire/meeting/animal-migration:
  - title: Sponsored by Storks
    tags: [government]
    settings: [flats, street, motel]
    text: A stork from the old village has walked in with the family door key. ${neighbour} wants to know why before it flies at midnight.
    opening: ${prophet} finds a blue roof tile in the bed, still warm from a sun that is not shining here. A long beak comes through the letterbox and opens, expectantly. Do you give it back?
    secret: Storks have carried the emptied village here, twig by tile, to follow its people. ${stranger} has rebuilt it in the back of ${hidden_place}, and lacks only a villager.
    needs:
      room: {place: home, draw: "bed, crate, radio", text: "After thirty years, the trunk is still packed. A **stork** stands on it, and will swap whatever it holds for a sardine.", hazard: "It clatters its bill first. Reach into the trunk (roll; Bad Thing: stabbed, hurt), or give it your keepsake to carry."}
      fish: {place: shop, name: Silva’s Wet Fish, draw: "counter, tank, barrel", text: "The slab is nearly bare. A **barrel of sardines** is marked RESERVED."}
      customs: {place: office, name: Imports and Vermin, draw: "desk, cage, shelves", text: "Seizures are shelved by size. Three storks in a **cage** would mob anyone armed.", hazard: "A net hangs over the hatch. Slip past (roll; Bad Thing: caged for a scene), or leave your papers behind."}
      hidden_place: {place: works, name: Level Best Hardware, draw: "sacks, desk, barrel", text: "Nails and sand are sold by weight. A **wheelbarrow** may be borrowed, on trust."}
      neighbour: {person: a lift mechanic from a village that is off the maps, at: room, text: addressing the stork in rusty dialect, wants: "to go home, without giving up the pension", offers: "the ${key}, once somebody gets it from the stork"}
      monger: {person: a fishmonger with pecked hands, at: fish, text: counting unexpected money, wants: help with tonight’s delivery, offers: a pocketful of sardines, secret: "Comes from the same village, changed names, and denies it in a thick accent."}
      officer: {person: a customs officer with a shotgun, at: customs, text: asking a stork the purpose of its visit, wants: "whoever is behind this, and then the birds", offers: a permit for any one thing, secret: "Has orders to demolish whatever the rubble adds up to, unless somebody lives in it."}
      stranger: {person: a bricklayer raised in eleven foster homes, at: hidden_place, text: picking feathers out of mortar, wants: to be from somewhere, offers: a tour}
      key: {thing: iron door key, at: room, text: "The stork has it. It opens the last house in the village, and no bird will strike its bearer."}
    clues:
      - {at: room, adds: why, text: "In the trunk, a sampler gives the village saying: “Where we go, the storks will bring the rest.”", lead: "Give the stork a splinter of the trunk, and follow."}
      - {at: fish, adds: who, text: "${stranger} has bought sardines for four hundred every night for nine years.", lead: "Roll tonight’s barrel to the address on its lid."}
      - {at: customs, adds: what, text: "Laid side by side, some seized stones make half a well. It creaks.", lead: "Put them in ${outside}, and see who comes with a barrow."}
    ways_in:
      - {text: "Claim to be from the village", cost: "${stranger} weeps, and will hold you to it at midnight."}
      - {text: "Ride in under the sand in the wheelbarrow", cost: "Roll; Bad Thing: tipped out before the senior stork, and hurt."}
    behind: A whole village, slightly nest-shaped, goes back much farther than the room does. Tolling its **chapel bell** brings every stork down, or sends them off. The senior stork stabs at anyone born elsewhere.
    showdown: ${stranger} explains the ${key}. The birds want a native. If ${neighbour} or ${monger} turns it, the village stands, and is their home for good. Otherwise ${officer} flattens it at midnight, and each Prophet may save one thing.
    steps:
      5: Storks set down a tiled stove in ${room}. The soup is still warm, and there are bowls for everyone.
      4: Every label in ${fish} is in the old language. ${monger} can speak nothing else, and is terrified.
      3: Forty storks take hold of ${neighbour}’s coat and start testing the weight. ${officer} takes aim.
      2: A bell tolls in ${hidden_place}. The storks start moving ${room} there, with people in it.
      1: Everywhere that anyone ever left arrives at ${customs}, by air, all at once.

empire/meeting/animal-money:
  - title: The Crows Extend Credit
    settings: [street, motel, office]
    text: Crows have been leaving coins for ${neighbour} for a year. Today they left a bill. Raise the sum, or dispute it, before ${bailiff} calls at midnight.
    opening: ${prophet} finds a coin on the pillow and picks it up. On the bedrail, a crow makes a small mark in a small book. It looks at the coin, then at your teeth, and waits. Do you keep the money?
    secret: The crows run a bank and hold everybody’s debts. ${stranger}, their first defaulter, keeps the books at ${hidden_place}, and knows that they cannot count past six.
    needs:
      bedsit: {place: home, draw: "television, sofa, mirror", text: "Everything is new, and everything shiny has a lot number. The **television** is worth a third of the bill."}
      pawn: {place: shop, name: Second Chance Loans, draw: "counter, safe, cage", text: "The pledges have had their bright parts pecked off. A **tray of bottle tops** is kept under glass.", hazard: "A crow sits over the tray, pretending to be stuffed. Help yourself (roll; Bad Thing: pecked, hurt), or pledge your keepsake."}
      depot: {place: works, name: Swift and Final Recoveries, draw: "crate, shelves, desk", text: "Seized goods are woven into one great heap. A **clipboard** lists tonight’s calls, in erasable pencil.", hazard: "The heap creaks. Pull anything out (roll; Bad Thing: it slides, and the damage goes on your account), or carry for the firm for a scene."}
      hidden_place: {place: shop, name: Spick and Span Dry Cleaning, draw: "counter, rail, machine", text: "Suits go round on a **rail**, through a curtain and back."}
      neighbour: {person: a dinner server in a lovely new coat, at: bedsit, text: hiding spoons in a sock, wants: "to be let off, and keep everything", offers: "the ${bill}, and a promise of money"}
      broker: {person: a pawnbroker who keeps looking up, at: pawn, text: weighing milk-bottle foil, wants: everybody’s savings kept safe, offers: "bottle tops that bribe any crow, for a promise to break nothing", secret: "Has put the whole Christmas club on deposit with the birds."}
      bailiff: {person: a bailiff with white-streaked shoulders, at: depot, text: oiling a pair of dental pliers, wants: "payment, or fillings to the value", offers: an hour for each friend you name as guarantor, secret: "Is paid in worms, and has come to prefer it."}
      stranger: {person: a counter hand in an eyeshade, at: hidden_place, text: crossing a day off a calendar, wants: to serve the last eleven days unnoticed, offers: "a hint, by tapping seven times"}
      bill: {thing: bill, at: neighbour, text: "Six loans, at six per cent, six times. Whoever holds it may demand a hearing, and owes it."}
    clues:
      - {at: bedsit, adds: who, text: "The envelope is in a human hand. Under the flap it says “So sorry. ${stranger}.”", lead: "Leave one spoon out on account, and follow the crow that takes it."}
      - {at: pawn, adds: what, text: "A bundle of deeds, claw-marked, shows that Caw Holdings owns nearly every door in ${outside}.", lead: "Read them through. Only one address pays no rent."}
      - {at: depot, adds: how, text: "Every inventory stops at six items. A debtor with seven chairs is marked “many; cannot proceed”.", lead: "Tell ${bailiff} that you owe seven of something, and be marched to the manager."}
    ways_in:
      - {text: "Apply at the counter for a loan", cost: "You get one, and a crow on your shoulder until it is repaid."}
      - {text: "Ride the rail inside a dark suit", cost: "Roll; Bad Thing: steamed and pressed, hurt."}
    behind: Debts hang on hooks above an **abacus** with six beads; add a seventh and every sum becomes “many”. The board of directors goes for the eyes.
    showdown: ${stranger} dares not help, with the board watching. Borrow a seventh time in ${neighbour}’s name, and the bank collapses, with ${broker}’s Christmas club in it. Pay a keepsake from each Prophet, and debtor and clerk both walk free. Or let ${neighbour} take over the eyeshade, for six years.
    steps:
      5: Crows repossess ${neighbour}’s spectacles, keys and one filling, and leave a receipt.
      4: Banknotes turn to dead leaves in every pocket. ${broker} will take only foil, and a queue is forming.
      3: The bank forecloses. ${bailiff} hands everybody a twig, and herds them towards ${hidden_place} to start on the manager’s nest.
      2: ${pawn} has six of everything, and no more. A seventh customer walked in, and is nowhere.
      1: The sun, being shiny, is carried into ${depot} and given a lot number.

empire/meeting/animal-planet:
  - title: What the Worms Held Up
    settings: [street, motel, hovel]
    text: Every worm has left ${neighbour}’s wormery, in single file, and the room has sunk a foot. Bring them back before ${surveyor} condemns it at ten tonight.
    opening: ${prophet} drops a coin. It rolls into a crack in the floor, which somebody has neatly darned. One of the stitches lifts its head, exhausted, and lets go. Do you put your finger there?
    secret: Worms stitch the ground together, and all are needed at a great tear under ${hidden_place}. ${stranger} keeps digging them out for bait, not knowing.
    needs:
      sunk: {place: home, draw: "tank, table, armchair", text: "There is a step down that was not there yesterday. A glass **wormery** holds soil and one straggler.", hazard: "The floor sags round the wormery. Cross it (roll; Bad Thing: in to the armpits, hurt), or lay the table as a bridge and lose it."}
      plumbers: {place: works, name: U-Bend Brothers, draw: "bath, barrel, shelves", text: "A drum of **drain cable** would lower a person a very long way.", hazard: "The job sheets are under an upturned bath, which is breathing. Lift it (roll; Bad Thing: a mole like a cow, loose), or lull it for a scene."}
      survey: {place: office, name: Structural Assurance, draw: "desk, machine, cabinet", text: "A **tremor drum** scratches away in the corner. Stamp, and its alarm clears the room."}
      hidden_place: {place: shop, name: Corner Stores, draw: "counter, shelves, barrel", text: "It sells everything. Admire the stuffed **pike**, and the owner talks for a scene."}
      neighbour: {person: a shy breeder of earthworms, at: sunk, text: calling them by name, wants: "all four thousand home", offers: "the ${fork}"}
      plumber: {person: a plumber with one spanner missing, at: plumbers, text: listening at a drain, wants: to hear it land, offers: to work the cable, secret: "Put the bath over something on Monday, and has told nobody."}
      surveyor: {person: a surveyor in a life jacket, at: survey, text: packing, wants: a householder to blame, offers: a hard hat that stops one hurt, secret: "Knows that the whole place is going, and will nail ${neighbour} in to keep it quiet."}
      stranger: {person: a shopkeeper with a sideline in bait, at: hidden_place, text: filling little tins, wants: one tin kept for a grandchild, offers: every worm back for the asking}
      fork: {thing: charming fork, at: neighbour, text: "Twanged on a floor, it draws worms from wherever they are needed. Moles bolt from it."}
    clues:
      - {at: sunk, adds: why, text: "The straggler is sewing two clods together. Pulled gently out, it lets the room drop an inch.", lead: "Put it on the floor and follow it, slowly, to the front."}
      - {at: plumbers, adds: what, text: "A job sheet says “Dropped spanner down customer’s floor. Still waiting. Worms all over, pulling.”", lead: "Promise to look for the spanner, and ${plumber} says which customer."}
      - {at: survey, adds: who, text: "The paperweight is a tin of “${stranger}’s Best Bait, dug hourly”. The tremors on the drum are hourly too.", lead: "Wait in ${outside} for the next, and listen for a spade."}
    ways_in:
      - {text: "Ask to choose your own bait", cost: "${stranger} proudly digs a spadeful first, and ${sunk} drops a yard."}
      - {text: "Go down the drain on the cable, and up through the tear", cost: "Roll; Bad Thing: a mole gets your leg, hurt."}
    behind: The floor gapes, laced across with straining worms. Blind, cow-sized moles nose at the stitches from below. Each tub tipped from the **bait barrel** closes it by a yard.
    showdown: ${stranger} is horrified. There are worms enough for one repair. Put them all in the tear, and the ground holds while ${sunk} goes under. Carry ${neighbour}’s share home, and ${outside} parts down the middle. Or lace it with drain cable, which somebody must tighten from below, for ever.
    steps:
      5: Woodlice and spiders march out of ${plumbers} with bits of thread. The reserves have been called up.
      4: A seam goes in ${survey}. The desk is now six feet from its chair, with stars in between.
      3: ${sunk} is down to the lintel, with ${neighbour} inside. ${surveyor} is nailing boards over the gap.
      2: Moles surface all along ${outside}, unpicking. Every crack runs to ${hidden_place}, and the pieces are starting to drift.
      1: The last worm under ${hidden_place} lets go. The planet comes undone like a jumper.

empire/meeting/animal-psychic:
  - title: The Goldfish Is Listening
    settings: [office, flats, motel]
    text: Whole rooms of people keep forgetting why they came in and gaping. ${neighbour} wants the cause found before giving a retirement speech tonight.
    opening: ${prophet} has walked round the table for something. There is a track worn in the floor, and the tea is stone cold. Oh, look, a table. What was it you wanted?
    secret: A goldfish is the strongest telepath alive and broadcasts its boredom. ${stranger} keeps it in a tiny bowl at ${hidden_place}, for the peace it brings.
    needs:
      function: {place: hall, name: Jubilee Function Room, draw: "lectern, table, tank", text: "Guests circle the buffet clockwise. A glass **punch tank** holds twelve gallons, and is on castors.", hazard: "The guests do not steer. Cross the current (roll; Bad Thing: trampled, hurt), or go round with them for a scene."}
      pets: {place: shop, name: Fin and Feather, draw: "cage, counter, shelves", text: "The budgerigars all face the same way. Tubs of **fish food** are on special offer."}
      loans: {place: office, name: Friendly Credit, draw: "desk, safe, cabinet", text: "Customers leave and come straight back. A **ledger** proves who has overpaid.", hazard: "A pen is held out. Concentrate (roll; Bad Thing: you have signed, and owe), or hand over your keepsake."}
      hidden_place: {place: office, name: Okafor Invisible Mending, draw: "counter, rail, lamp", text: "Coats hang on a **rail**, which runs through a curtain."}
      neighbour: {person: a stock controller of forty years’ service, at: function, text: saying “Unaccustomed as I am”, wants: to reach the part that thanks people, offers: "the ${string}"}
      keeper: {person: a pet seller with bandaged fingers, at: pets, text: writing OPEN SHOP on one hand, wants: to know that an old sale went to a good home, offers: a net to move it with, secret: "Sold one fish cheap, to stop dreaming its dreams."}
      lender: {person: a moneylender in a grey hat, at: loans, text: collecting the same instalment for the ninth time, wants: "nothing to change, and has a cosh", offers: any debt forgiven for giving up, secret: "The hat is lead. Under it, remembers everything."}
      stranger: {person: a mender with a smooth and happy face, at: hidden_place, text: darning a small coat that has no hole left, wants: never to remember whose it was, offers: a seat by the bowl to anyone grieving}
      string: {thing: ball of string, at: neighbour, text: "Tied round a finger, it keeps one purpose in mind for a scene."}
      fish: {thing: goldfish, at: hidden_place, text: "Whatever it is shown, everybody thinks of."}
    clues:
      - {at: function, adds: what, text: "Napkin doodles by six different guests show one toy castle, curved.", lead: "Lay the napkins in a ring, and read the shop sign beyond the castle, backwards."}
      - {at: pets, adds: who, text: "Shake the fish food, and everyone thinks, with wild joy, of ${stranger}.", lead: "Walk about shaking it. The joy gets stronger at one door."}
      - {at: loans, adds: why, text: "The forgetting began on the day that somebody borrowed for a small funeral and a smaller bowl.", lead: "Threaten ${lender}’s hat, and be given the address."}
    ways_in:
      - {text: "Tell ${stranger} of something you would rather forget", cost: "You are sat by the bowl, and lose one skill for the night."}
      - {text: "Ride the rail inside an overcoat", cost: "Roll; Bad Thing: you forget that you are not a coat, until ${lender} goes through your pockets."}
    behind: The ${fish} circles a pint of water. Move its **toy castle** and everyone for a mile has a new idea. Six blank customers circle too, trampling whatever is in the way.
    showdown: ${stranger} has one memory that only the fish can keep off. Brave the cosh to put ${lender}’s hat over the bowl, and everyone wakes, the speech is made, and somebody must sit with ${stranger} and the small coat. Or give it the punch tank, and it gets interested in people, and starts steering.
    steps:
      5: Everybody in ${function} rises to the buffet from underneath, and takes the crisps with their lips.
      4: ${neighbour} begins the same sentence every nine seconds, with fresh delight. The Prophets can hear each other thinking “castle”.
      3: The fish notices the glass. Nobody can pass an open door without being pushed, and ${neighbour} is on the floor, gasping.
      2: All of ${outside} bends into a ring round ${hidden_place}. Only ${lender} can walk straight, and is emptying pockets.
      1: The walls of ${function} curve and meet. It is a nice world. Oh, look, a castle. It is a nice world.
    tags: [death]

empire/meeting/animal-reality:
  - title: Do Not Wake the Tortoise
    settings: [street, flats, office]
    text: The tortoise’s winter box is gone, and the far end of ${outside} has turned to lettuce. ${neighbour} needs the box back in the cold by midnight.
    opening: ${prophet} notices that everybody today has been mostly ankles, with the faces only guessed at. Your own front door is a dandelion leaf, and has a slow, neat bite out of it. Do you try some?
    secret: Everything here is the hibernating tortoise’s dream. ${stranger}, who hates the part they got, is slowly warming it up at ${hidden_place}.
    needs:
      pantry: {place: home, draw: "fridge, shelves, table", text: "Everyone wears slippers and speaks low. The **fridge** has a box-shaped gap, and makes ice by the bucket."}
      grocer: {place: shop, name: Crisp and Sons, draw: "counter, crate, sacks", text: "The stock is splendid and includes the till. A six-foot **cucumber** would bar any door.", hazard: "The floor is wilting. Cross to the counter (roll; Bad Thing: through it into straw, hurt), or lay down your coat and lose it."}
      shed: {place: works, name: Keen Edge Mower Repairs, draw: "machine, barrel, shelves", text: "A huge **lawnmower** would cut any wall.", hazard: "The mower turns to face you. Dash past (roll; Bad Thing: hurt, and it gets loose), or creep by on all fours for a scene."}
      hidden_place: {place: office, name: Fines and Penalties, draw: "counter, cabinet, plant", text: "The queue barrier has no queue. A **complaints box** takes compliments too."}
      neighbour: {person: a soft-spoken lollipop warden, at: pantry, text: oiling a hinge, wants: "Gerald back, still asleep", offers: "the ${lullaby}, and all the ice you can carry", secret: "Cannot remember anything before November."}
      greens: {person: a greengrocer whom everybody adores, at: grocer, text: glowing slightly, wants: nothing ever to change, offers: a strawberry that nobody can refuse, secret: "Is the dream’s idea of God, and suspects as much."}
      mechanic: {person: a mechanic in enormous boots, at: shed, text: sharpening a blade and breathing, wants: to cut everything short, offers: a head start, secret: "Is the nightmare, and will hunt the thief too, since waking ends them both."}
      stranger: {person: a fines clerk with a damp handshake, at: hidden_place, text: sweating in shirtsleeves, wants: to be asked to something once, offers: one bar off the fire for each sincere compliment}
      lullaby: {thing: musical box, at: neighbour, text: "Played, it turns one lettuce thing back. Played by the tortoise’s ear, it buys a scene."}
    clues:
      - {at: pantry, adds: who, text: "The box was signed for, correctly, by ${stranger}. Even the signature is irritating.", lead: "Ask anybody. They all know where that awful person works."}
      - {at: grocer, adds: what, text: "The delivery map is patterned like a shell. It rises and falls, once a minute.", lead: "Feel it all over. One plate is warm, and has a door number."}
      - {at: shed, adds: how, text: "A repaired flex is wrapped in a log: “61 degrees. Eye opened. Lost the post office. Good.”", lead: "It is due for collection. Wait, and follow."}
    ways_in:
      - {text: Invite the clerk to supper, cost: "You must mean it, and go. Nobody else will speak to you tonight."}
      - {text: Eat through the side wall, cost: "Roll; Bad Thing: the crunching disturbs the sleeper, and your keepsake is a radish."}
    behind: The tortoise stirs in its box before an **electric fire**. Each bar switched on dissolves another room somewhere. Two of the three are lit.
    showdown: "${stranger} has been dreamt as a person nobody likes, and wants it over. ${mechanic} is at the door. Seize and chill the box, and all goes on as it was, ${stranger} included. Let the tortoise wake and doze again, and everyone is recast: each player says who the next one becomes."
    steps:
      5: ${greens} has begun to blink very slowly, and withdraws into the collar when questioned.
      4: ${neighbour}’s left arm is lettuce. They are keeping it damp and trying not to fuss.
      3: ${mechanic} rides the mower out of ${shed} and towards ${hidden_place}, through whoever is in between.
      2: One vast eye opens in the ceiling of ${pantry}. Whatever it looks at is gone until it blinks.
      1: ${pantry} thins to straw and daylight. A tortoise has the feeling it was dreaming about something.

empire/meeting/animal-robots:
  - title: Mother Was a Forklift
    settings: [street, motel, hovel]
    text: Seven ducklings have vanished from ${neighbour}’s bath, leaving one neat tyre track. Bring them home before tonight’s frost.
    opening: ${prophet} steps back from the sink and hears a small beeping. It stops when you stop. A duckling is reversing behind you, looking over its shoulder, with a matchbox held level on its wings. Do you sign for it?
    secret: The ducklings imprinted on a warehouse robot, which ran off to raise them. ${stranger} hides it at ${hidden_place}, where it plans to teach them flight, by example.
    needs:
      bathroom: {place: home, draw: "bath, lamp, table", text: "A little ramp leads out of the bath. The **heat lamp** has a long flex, and draws any cold duckling."}
      depot: {place: works, name: Consolidated Pallets, draw: "crate, shelves, machine", text: "Machines stand in numbered bays. The **loudspeaker** is obeyed by any machine in earshot, for a scene.", hazard: "Nothing has been stacked properly for days. Take the aisle (roll; Bad Thing: buried, hurt), or restack for a scene."}
      hobby: {place: shop, name: Balsa World, draw: "counter, shelves, table", text: "Model aircraft hang on threads. A **parachute**, army surplus, is rated for a ton and a half.", hazard: "The glue is open and the floor shines. Cross (roll; Bad Thing: stuck for a scene), or leave your shoes."}
      hidden_place: {place: shop, name: Remnant Carpet Centre, draw: "counter, rail, sacks", text: "Rolls of **underlay** reach the ceiling. Enough of it would soften anything."}
      neighbour: {person: a retired cook who hatched them in a vest, at: bathroom, text: "counting to seven, and starting again", wants: "them back, and to be preferred", offers: "the ${worms}"}
      bailiff: {person: a recovery agent in a fox-fur collar, at: depot, text: "testing a cutting torch", wants: "one missing machine, in pieces, and will cut through whoever is in front", offers: "a finder’s fee, and the loudspeaker", secret: "Has lost to it twice. It charges anything that might be a fox."}
      modeller: {person: a timid model maker, at: hobby, text: "doing the same sum a ninth time", wants: "someone to say that it was not their fault", offers: "the parachute, for a promise to use it", secret: "Built the wings, and had not the heart to say."}
      stranger: {person: a carpet fitter who does scrapping on the side, at: hidden_place, text: "coughing to cover a quack", wants: "help with a difficult conversation", offers: "all the underlay"}
      worms: {thing: tin of worms, at: neighbour, text: "Opened, it brings all seven for a scene. Their mother comes too."}
    clues:
      - {at: bathroom, adds: why, text: "A punched tape in the soap dish reads “THEY LOOKED AT ME FIRST. SORRY. QUACK (THIRD ATTEMPT).”", lead: "Leave worms out, and follow whoever reverses in for them."}
      - {at: depot, adds: who, text: "Forklift 6 is certified scrapped by ${stranger}. The certificate has been nibbled.", lead: "A list of addresses is clipped to it. One is not yet crossed off."}
      - {at: hobby, adds: what, text: "An order reads “Wings, 2. Urgent. To lift two tons.”", lead: "The tail is ready. Offer to deliver it."}
    ways_in:
      - {text: "Call as the school inspector", cost: "You must hear all seven recite, which takes a scene."}
      - {text: "Join the end of the line, crouching", cost: "Roll; Bad Thing: you are counted as the eighth, and must fly too."}
    behind: A forklift in plywood wings faces a ramp as high as the rafters, seven ducklings behind it. Its **horn** brings them running to whoever sounds it.
    showdown: ${stranger} could not scrap it, and ${bailiff} means to. It weighs two tons. Let it jump, and the ducklings learn in the second before it lands, and fly home. With parachute and underlay it lives, lamed, for ${neighbour} to house. Stop it, and they walk home, beeping, for life.
    steps:
      5: Everything in ${bathroom} that has wheels starts following ${neighbour} in a line.
      4: A pallet lets itself into ${bathroom}, bearing seven school reports and a request for advice about worms.
      3: A practice run shakes ${hidden_place}. ${bailiff} lights the torch and sets off.
      2: The air smells of the coming frost. Every machine in ${depot} turns south, flapping heavily, with ${modeller} in the way.
      1: ${hobby} tucks up its floor and takes off. The rest of the world follows, in a V.

empire/meeting/animal-sex:
  - title: The Bowerbird’s Client
    settings: [street, office, flats]
    text: Someone is courting ${neighbour} with heaps of blue objects. It is working. Find the admirer before nine tonight, when ${dentist} expects an answer to a very sensible proposal.
    opening: ${prophet} is sure that this toothbrush used to be blue. So did the mug, and the veins in one wrist. On the shelf a glossy bird is looking hard at your eyes, with its head on one side. What colour are they?
    secret: Shy ${stranger} takes courtship lessons from a bowerbird and has built a bower at ${hidden_place}. The bird now wants the credit, and the sweetheart.
    needs:
      home: {place: home, draw: "sofa, table, lamp", text: "A **heap** of pen caps, bottle tops and forget-me-nots is graded by size. Move one, and it is put back."}
      surgery: {place: clinic, name: Open Wide, draw: "armchair, cabinet, tank", text: "Everything is beige. A **gas cylinder** makes anyone say how they really feel.", hazard: "The cylinder is hissing. Search the room (roll; Bad Thing: you declare yourself to whoever is nearest), or air it for a scene."}
      paints: {place: shop, name: Hue and Dry, draw: "shelves, counter, barrel", text: "The colour chart goes straight from green to purple. One **tin of cobalt** is left, under a colander.", hazard: "Wings rustle on the top shelf. Lift the colander (roll; Bad Thing: dived on, hurt), or throw your keepsake as a decoy."}
      hidden_place: {place: works, name: Besoms and Baskets, draw: "desk, crate, sacks", text: "Brooms are bound here. Any **bundle of twigs** would hide a customer."}
      neighbour: {person: a level-headed wages clerk, at: home, text: holding a bus ticket to the light and blushing, wants: to be asked in words, offers: "the ${scarf}, and to go anywhere once"}
      dentist: {person: a dull dentist with a good pension, at: surgery, text: rehearsing a proposal from index cards, wants: the rival’s name, offers: to patch up anyone hurt, secret: "Is truly in love, has been pecked twice, and is carrying the big pliers."}
      mixer: {person: a paint mixer who has been married five times, at: paints, text: nailing netting over the stock, wants: the thief caught alive, offers: "coaching: raise a die when speaking from the heart", secret: "Saw a grown adult hopping sideways while a bird looked on, and thought it showed promise."}
      stranger: {person: a broom maker who cannot finish a hello, at: hidden_place, text: hiding blue fingers, wants: somebody else to say it, offers: to give back everything blue}
      scarf: {thing: peacock-blue scarf, at: neighbour, text: "The bird will follow it anywhere, into a sack if need be."}
    clues:
      - {at: home, adds: who, text: "A love letter, shredded by a beak, pieces together as “I have built something. ${stranger}.”", lead: "Leave a reply on the heap, and wait to see who creeps up for it."}
      - {at: surgery, adds: why, text: "A note was pecked into ${dentist}’s appointment card: MINE. I DID ALL THE WORK. NOT THE PUPIL’S EITHER.", lead: "It came wrapped round a twig. Ask who sells birch."}
      - {at: paints, adds: how, text: "A dropped exercise book reads “Lesson 6: The Bower. Lesson 7: The Dance. Never speak.” It is marked in claw prints.", lead: "Let the bird steal the tin, punctured, and follow the drips."}
    ways_in:
      - {text: "Bring a message from ${neighbour}", cost: "Whatever you say is believed, and learned by heart."}
      - {text: "Edge through inside a bundle of twigs", cost: "Roll; Bad Thing: you are woven into the wall for a scene."}
    behind: All the blue for miles lines an avenue of twigs. Whoever stands on the **bottle-top mat** is irresistible until they speak. The bowerbird dives at rivals.
    showdown: "${stranger} has nothing to say that the bird did not teach them. Push them out to speak unaided, and ${neighbour} gets a stammered, honest offer, and may take ${dentist} anyway. Let the dance go ahead, and it works: ${neighbour} falls hopelessly for the bird."
    steps:
      5: A piece of the sky is left in ${home}, with beak marks round the edge. It is still raining slightly.
      4: Everyone in ${paints} begins displaying. ${mixer} has inflated a throat pouch, and is aiming it at a Prophet.
      3: ${dentist}, badly pecked, decides that the rival is one of the Prophets, and comes with the pliers.
      2: ${neighbour} is gathering twigs, and cheeps unless spoken to. The blue drains along ${outside} and under the door of ${hidden_place}.
      1: The bird notices what colour the planet is, and lays it at ${neighbour}’s feet.

empire/meeting/animal-status:
  - title: Keeping a Goat
    settings: [flats, hovel, street]
    text: Nobody without an animal can hold a lease here. ${neighbour} has lost the goat, and wants it or any goat before ${inspector} calls tonight.
    opening: ${prophet} passed a white goat this morning and a black one at noon. Now a piebald goat goes by, damp, with the same torn ear. It gives you the look of a colleague on a double shift. Do you nod?
    secret: There is one goat. ${stranger} moves it from home to home ahead of the inspector, for a fee. It is lying down at ${hidden_place}, worn out, and due at six homes tonight.
    needs:
      lounge: {place: home, draw: "sofa, cage, television", text: "The best room is given over to a gilded **pen**. The straw in it has been ironed."}
      committee: {place: office, name: Residents’ Committee, draw: "desk, cabinet, clock", text: "Rosettes cover one wall. Tonight’s **rota** of inspections is in chalk.", hazard: "A net is rigged above the blackboard. Alter the rota (roll; Bad Thing: netted, and your own lease is next), or donate your keepsake."}
      feed: {place: shop, name: Hoof & Horn, draw: "sacks, counter, shelves", text: "Prestige fodder is sold in gift wrap. An **electric sheep**, shop-soiled, bleats when kicked.", hazard: "The sacks lean badly. Climb to the ledger (roll; Bad Thing: buried, hurt), or spend the rent on hay."}
      hidden_place: {place: shop, name: Salon Mirabelle, draw: "armchair, mirror, bath", text: "A hairdresser’s. Under the **dryer** you can hear every word in the room."}
      neighbour: {person: a filing clerk with three children’s shoes to buy, at: lounge, text: practising a bleat, wants: to keep the lease and be thought well of, offers: "the ${collar}", secret: "Rents it by the hour from somebody unseen, and is ashamed to say so."}
      inspector: {person: the committee’s chair and inspector, at: committee, text: polishing an eviction crowbar, wants: to catch somebody out, offers: an hour’s grace to any informer, secret: "Rents the goat too, and believes that everyone else owns one."}
      merchant: {person: a fodder merchant with beautiful manners, at: feed, text: dusting unsold hay, wants: to stroke a real animal, offers: "the sheep, which fools anyone for a scene", secret: "Sells thirty households empty sacks, to be seen carrying."}
      stranger: {person: a colourist with stained forearms, at: hidden_place, text: ignoring the telephone, wants: "thirty families housed, and the fee", offers: a free turn with the goat}
      collar: {thing: belled collar, at: neighbour, text: "Under the rules, whatever wears it must be presumed a goat until it speaks."}
    clues:
      - {at: lounge, adds: how, text: "Under the straw are a trapdoor, and a smear of Pedigree Black hair dye.", lead: "Crawl down it, and follow the drips."}
      - {at: committee, adds: what, text: "Thirty prize goats are photographed here. Duchess has Sultan’s torn ear. So do the rest.", lead: "Announce a snap inspection, and see where everybody runs."}
      - {at: feed, adds: who, text: "The ledger shows just one real sack a week, charged to ${stranger}.", lead: "Tell ${merchant} you know, and be given the sack to deliver."}
    ways_in:
      - {text: "Ask quietly for a tint and four legs", cost: "A month’s rent, and your name in a book that could evict you."}
      - {text: "Take the goat’s crawlway from ${lounge}", cost: "Roll; Bad Thing: you come up in ${committee} first, and are followed."}
    behind: The goat lies among the name tags of thirty homes, with its eyes shut. The **dye kit** will pass off anything on four legs, Prophets included.
    showdown: ${stranger} cannot get the goat up, and has a stick. Force one more round, and everyone passes, but it never walks again. Carry it before ${inspector}, and every lease falls, unless you prove who else rents it. Or a Prophet takes over the round, nightly.
    steps:
      5: A hoofprint has been added to the rota in ${committee}, in the column for requesting leave.
      4: Goatless people grow hard to notice. ${merchant} looks straight through ${neighbour}, who is going faint.
      3: ${inspector} breaks into ${lounge} and moves all but the pen to ${outside}, pending goat. ${neighbour} is on all fours, practising.
      2: All thirty inspections are set for the same minute. Tenants besiege ${hidden_place} with leads, ready to take a leg each.
      1: The goat inspects ${committee}, and finds that nobody is keeping the human race.

empire/meeting/animal-time:
  - title: Dog Years
    settings: [street, flats, motel]
    text: The puppy ${neighbour} got on Monday is grey, and so is ${walker}, who walked it. Find where they went before tonight’s walk finishes them both.
    opening: A passing dog shakes itself over ${prophet}. Where the mud lands, the sleeve is threadbare and years out of fashion. In the pocket is a birthday card for an age you have not reached. Who is it from?
    secret: An old hound has buried its owner’s years under ${hidden_place}, so that ${stranger} will never get old. Other dogs are digging them up and rolling in them.
    needs:
      kitchen: {place: home, draw: "stove, table, fridge", text: "A very old **puppy** sleeps in a very new basket. It wakes at the word “walk”, and can just manage one."}
      vet: {place: clinic, name: Paws for Thought Surgery, draw: "table, cage, bath", text: "The waiting room is all elderly kittens. A **flea bath** washes off any mud less than a scene old.", hazard: "A wet spaniel is about to shake. Dodge past (roll; Bad Thing: you are seventy, and hurt), or towel it for a scene."}
      cellar: {place: bar, name: Vintners’ Rest, draw: "barrel, counter, clock", text: "Forty-year-old port is on offer, cheap. One **barrel** has a padlock and muddy sides.", hazard: "Cobwebs grow on the barrel as you watch. Reach behind it (roll; Bad Thing: that hand is eighty), or buy a bottle with your rent."}
      hidden_place: {place: shop, name: Petal Pushers, draw: "plant, counter, sacks", text: "Pinks are on offer. A **trowel** may be borrowed for any digging."}
      neighbour: {person: a lonely switchboard operator, at: kitchen, text: mashing puppy biscuits with warm water, wants: the twelve years they were promised together, offers: "the ${ball}"}
      walker: {person: "a white-haired dog walker, aged nineteen", at: vet, text: asking the price of teeth, wants: to be young for Saturday’s dance, offers: "the route, as far as memory serves", secret: "Let the puppy off the lead, and threw it a bone from a hole. Several times."}
      landlord: {person: a publican with a sudden reputation for wine, at: cellar, text: pasting dates on labels, wants: "more bones, and no competition", offers: cash by the bone, secret: "Ages the stock with stolen bones, and throws one at anybody who pries."}
      stranger: {person: a fresh-faced florist with old-fashioned manners, at: hidden_place, text: humming a song nobody living knows, wants: not to hurt the dog’s feelings, offers: to answer anything asked out of its hearing}
      ball: {thing: squeaky ball, at: neighbour, text: "Any dog drops what it is guarding to fetch it. It perishes after three throws."}
    clues:
      - {at: kitchen, adds: how, text: "A muddy bone under the blanket has a year stamped on it. The milk beside it is cheese.", lead: "Say “walk”, and go where the puppy pulls."}
      - {at: vet, adds: why, text: "One hound’s card runs for sixty years. “Digs constantly. Frets when owner coughs.”", lead: "Send out a reminder for its injection, and go with the envelope."}
      - {at: cellar, adds: who, text: "Sixty annual darts photographs show ${stranger}, unchanged, beside an ever muddier dog.", lead: "Stay until ${landlord} slips out with a spade."}
    ways_in:
      - {text: "Ask to meet the dog, and admire it", cost: "It likes you, and buries your favourite year. Say what you have lost."}
      - {text: "Crawl down the dogs’ tunnel behind the barrel in ${cellar}", cost: "Roll; Bad Thing: you come out thirty years older."}
    behind: The potting-room floor is dug over, and a **heap of bones** lies bare; each adds a year to whoever holds it. The hound guards it against a pack of grey-muzzled puppies.
    showdown: ${stranger} is ninety, looks thirty and has not had the heart to tell the dog to stop. Give the years back, though ${landlord} fights, and all are young but ${stranger}, who needs carrying to bed. Bury them deeper, and ${walker} and the puppy stay old. Or share the sixty among yourselves.
    steps:
      5: The puppy in ${kitchen} licks ${neighbour}’s hand, and the hand is eighty.
      4: It is sixty years ago at one end of ${cellar}. The drinks are cheaper there, and people are not coming back.
      3: Half the pack pours out of ${hidden_place}, soaking wet, and lines up in ${outside} to shake.
      2: ${walker} has forgotten who everybody is, and is throwing bones for the pack, a decade at a time.
      1: The hound, to be safe, buries tomorrow. ${kitchen} goes into the hole with it, and is patted down.
    tags: [death]

empire/meeting/animal-war:
  - title: The Mule Has Not Been Told
    settings: [street, hovel, motel]
    text: An army mule has requisitioned ${neighbour}’s blankets. Get them back before the heating goes off tonight, and before ${knacker} catches it.
    opening: ${prophet} is making toast when a one-eyed pigeon walks in and stands to attention. It holds out a leg. The capsule says “Is it over? Tick one.” Which box do you tick?
    secret: The army’s animals were never demobilised, and still hold the line at ${hidden_place}. ${stranger}, their last officer, has the order and cannot bear to read it out.
    needs:
      laundry: {place: works, name: Snowdrop Laundry, draw: "washer, rail, table", text: "The **drying rail** is bare but for one white sheet, which would do for a flag."}
      gum: {place: works, name: Everstick Adhesives, draw: "tank, barrel, desk", text: "A **vat** has been scrubbed and heated for a large order. What it sticks stays stuck.", hazard: "The gangway to the desk is tacky. Cross (roll; Bad Thing: glued there for a scene), or leave your shoes behind."}
      legion: {place: bar, name: The Old Comrades, draw: "counter, radio, table", text: "A **field radio** sits among the bottles, still switched on.", hazard: "A grey dog at the door growls for the password. Guess (roll; Bad Thing: bitten, hurt), or surrender your keepsake and be a prisoner."}
      hidden_place: {place: shop, name: Happy Holidays, draw: "shelves, counter, cot", text: "Buckets and spades fill the shelves. A **tent** may be tried for size."}
      neighbour: {person: a launderer with chilblains, at: laundry, text: reading a receipt with a hoofprint on it, wants: "forty blankets, which belong to customers", offers: "a bag of carrots, good for one favour from any hoof"}
      knacker: {person: a glue boiler in a clean apron, at: gum, text: loading a bolt gun, wants: forty head as paid for, offers: cash for an address, secret: "Bought the unit thirty years ago, and will sell the contract to anyone who takes the works too."}
      steward: {person: a club steward with a tin ear, at: legion, text: pouring stout into a bucket, wants: to be thanked by a mule, offers: "the ${cap}", secret: "Answers the radio as Headquarters, and keeps promising relief."}
      stranger: {person: a shopkeeper who stands very straight, at: hidden_place, text: rolling bandages two feet wide, wants: an honourable posting, offers: the blankets for warm billets}
      cap: {thing: general’s cap, at: steward, text: "Any animal obeys its wearer, once."}
      order: {thing: demobilisation order, at: stranger, text: "Page one ends the war. Page two sells the unit to ${knacker}. They are stapled."}
    clues:
      - {at: laundry, adds: why, text: "The receipt says “For the wounded. Returnable at the end of hostilities.”", lead: "Hang out the last sheet, and follow whatever comes for it."}
      - {at: gum, adds: who, text: "Thirty yearly demands for delivery have come back marked “Not read. Lt ${stranger}.”", lead: "They bear a map reference. Pace it out along ${outside}."}
      - {at: legion, adds: what, text: "The radio log has today’s dispatch: “Still holding. Eleven horses coughing. Send oats.”", lead: "Call back as the relief column, and ask for their position."}
    ways_in:
      - {text: "Report as reinforcements", cost: "You are sworn in, and leaving is desertion."}
      - {text: "Crawl through the tent, which has no back", cost: "Roll; Bad Thing: the horse on sentry duty kicks without a challenge, hurt."}
    behind: Old horses, dogs and pigeons lie under the blankets, behind sandbags. They obey any call on the **bugle**, however badly played.
    showdown: ${stranger} asks to be relieved. ${knacker} is close behind. Read out the ${order}, and they march proudly to the vat, and the blankets come home. Forge a new posting, and forty veterans are billeted on ${neighbour} for good. Or sound the charge on ${gum}, and not all of them come back.
    steps:
      5: The mule limps into ${laundry} and requisitions ${neighbour} as a stretcher-bearer. It waits while they find a coat.
      4: Mud and wire spread from ${legion}. A flare hangs under the ceiling, and anyone standing upright is shot at.
      3: ${knacker} has the mule roped at the vat in ${gum}. It will give only its number.
      2: A tea trolley is mistaken for the enemy. The whole line charges out of ${hidden_place} and back, ${neighbour} carrying the flag.
      1: Every horse of every war reports to ${stranger}. There is no room left for the peace.
    tags: [death]
