# Plots where Migration meets each later theme. docs/games/empire.md explains the fields.

empire/meeting/migration-money:
  - title: The Travelling Fifty
    settings: [hovel, flats, street]
    text: ${neighbour} gets fifty each month from a cousin abroad, and sends fifty to another. This month it has not come. Trace it before ${postie} seals the midnight bag.
    opening: ${prophet} is given a coin in change, and it will not stop being warm. It smells of a kitchen in some other country. Now it rolls to the door and waits there. Do you let it out?
    secret: A whole scattered village supports itself by posting on a single banknote, each thinking the rest have done well. ${stranger}, one of them, broke it to buy a sandwich, and is hiding at ${hidden_place}.
    needs:
      home: {place: home, draw: "cot, table, camera", text: "Anyone who stands before the **painted backcloth** looks rich."}
      post: {place: office, name: Remittances and Airmail, draw: "counter, sacks, shelves", text: "Thin blue envelopes fill the pigeonholes. A **kettle** would steam any of them open.", hazard: "The parcel chute rumbles before it delivers. Go behind the counter (roll; Bad Thing: a crated ham, hurt), or queue for a scene."}
      deli: {place: shop, name: Doorstep Sandwiches, draw: "counter, fridge, safe", text: "The bread is cut very thick. The **till** has a bicycle lock round it.", hazard: "A bread knife stands upright in the counter. Touch the till (roll; Bad Thing: slashed, hurt), or buy a look with your keepsake."}
      hidden_place: {place: works, name: Lido Pool Supplies, draw: "tank, sacks, desk", text: "Chlorine is sold by the sack. A **display pool** stands empty, with a deckchair beside it."}
      neighbour: {person: an office cleaner with one good collar, at: home, text: addressing an empty envelope, wants: nobody at home to worry, offers: "the ${photo}"}
      postie: {person: a postal sorter who takes an interest, at: post, text: holding the bag open with a foot, wants: to be invited to something by that family, offers: to hold the post for a scene, secret: "Knows that it is one note, and has twice ironed it."}
      seller: {person: a sandwich seller who trusts nobody, at: deli, text: sharpening a second bread knife, wants: "the very same change back", offers: the note on those terms, secret: "Has felt loved ever since it came, and will fight rather than keep the bargain."}
      stranger: {person: a night sweeper in a borrowed blazer, at: hidden_place, text: being very still behind a sack, wants: never to be seen by a relative, offers: the change and the crust}
      photo: {thing: village photograph, at: neighbour, text: "Forty faces are named on the back. Anyone from there who is shown it must tell the truth, and cries."}
    clues:
      - {at: home, adds: who, text: "The money always comes from ${stranger}, “abroad”, with a snap of their swimming pool. The pool has a price ticket.", lead: "Read the ticket through a tumbler."}
      - {at: post, adds: what, text: "The ledger shows one fifty going round forty addresses for nineteen years. Nobody has ever spent it.", lead: "One cousin’s foreign stamps are drawn on. Ask ${postie} where those are collected."}
      - {at: deli, adds: why, text: "In the till is a fifty, very soft, with greetings in six languages. It bought one cheese sandwich, for somebody who had fainted.", lead: "The buyer creeps back hourly to look at it. Wait, and follow."}
    ways_in:
      - {text: "Call as admirers, come to see the famous pool", cost: "You must keep it up through a scene of imaginary cocktails."}
      - {text: "Crawl through the display pool’s drain", cost: "Roll; Bad Thing: a faceful of chlorine, hurt."}
    behind: Change from the fifty is laid out on a camp bed like a patient, short of ${prophet}’s coin. The **address book** summons any cousin whose name is read out, expecting hospitality.
    showdown: ${stranger} still has the crust. They had not eaten for three days. ${seller} has followed you in, with the note and a knife. Win it back and post it, and forty paupers go on feeling provided for, and hungry. Tell them instead, and they all arrive at ${home}, ashamed, with one pot.
    steps:
      5: "A cousin’s head comes out of a pigeonhole in ${post} to ask “Nothing came. Is ${neighbour} ruined?” It waits for an answer."
      4: All the change in ${deli} turns out to be the same coin, moving very fast. It is slowing down.
      3: ${neighbour} tries to rob ${deli} with a mop, to have something to send. ${seller} has both knives out.
      2: Forty relatives arrive to rescue each other, in hired furs. They are marching on ${hidden_place} with towels.
      1: ${postie} works out that there was only ever one of anything, going round. It is somebody else’s turn.

empire/meeting/migration-planet:
  - title: The Rain Came Too
    settings: [flats, hovel, motel]
    text: It has rained warmly indoors ever since the newcomers arrived. ${neighbour} wants it dry for tonight’s housewarming, and would hate to be thought prejudiced.
    opening: It is raining in ${prophet}’s wardrobe, warmly. It smells of a hillside you have never seen, and you are homesick for it. When you open the door wider, the rain backs away. Do you hold out a hand?
    secret: The newcomers’ valley dried up because its monsoon left first, and they have followed it here. ${stranger} is coaxing it into ${hidden_place} before it moves on again.
    needs:
      lounge: {place: home, draw: "sofa, table, lamp", text: "Canapés wait under umbrellas. Rice is sprouting in the new **carpet**, and leans when the weather does."}
      school: {place: hall, name: Evening Language School, draw: "desk, lectern, crate", text: "Suitcases serve as desks. Pupils will tell their story to anyone at the **wall map**.", hazard: "Thunder mutters in the light fitting. Ask hard questions (roll; Bad Thing: struck, hurt), or sit through a lesson for a scene."}
      damp: {place: works, name: Bone Dry Ltd, draw: "machine, barrel, sacks", text: "The air cracks the lips. A **dehumidifier** on wheels will empty a room of weather.", hazard: "Its intake is dragging in a chair. Get past (roll; Bad Thing: parched, hurt), or block it with your keepsake."}
      hidden_place: {place: works, name: Lotus Steam Baths, draw: "bath, boiler, counter", text: "Towels are extra. The **boiler** can fog a room for a scene."}
      neighbour: {person: an anxious first-time householder, at: lounge, text: bailing with a gravy boat, wants: "a dry home, and for everyone to come", offers: "the ${brolly}"}
      pupil: {person: a newcomer of eleven who interprets for everybody, at: school, text: learning the word for “permanent”, wants: to finish one school year, offers: to translate anything, secret: "Has hidden the ${bowl}, so that nobody can move on."}
      proofer: {person: a damp-proofer with a grievance, at: damp, text: fitting a longer hose, wants: the rain killed and its people gone, offers: a free treatment, secret: "Came from the same valley as a baby, and cries when it drizzles."}
      stranger: {person: a bath attendant who is never dry, at: hidden_place, text: scolding the ceiling by its first name, wants: to unpack, offers: a shower wherever you need one}
      brolly: {thing: golf umbrella, at: neighbour, text: "It takes one bolt of lightning for its holder."}
      bowl: {thing: bowl of valley earth, at: pupil, text: "Uncovered, it draws the monsoon after whoever carries it."}
    clues:
      - {at: lounge, adds: what, text: "The rain keeps the hours of a valley far away, and flinches at raised voices. It is one whole monsoon, and frightened.", lead: "Follow the way the rice leans."}
      - {at: school, adds: why, text: "A child’s essay reads “The rain left, so we went after it. This is our ninth country.”", lead: "Help ${pupil} with the spelling, and be told where the singing is."}
      - {at: damp, adds: who, text: "A survey shows the damp shrinking each night, towards wherever ${stranger} has been singing.", lead: "Borrow the moisture meter, and walk until it screams."}
    ways_in:
      - {text: "Ask for a bath in the valley’s language", cost: "You are now a relative, and must go if they go."}
      - {text: "Crawl up the overflow", cost: "Roll; Bad Thing: a flash flood delivers you to ${proofer}, with the way written all over you."}
    behind: Most of a monsoon fills the ceiling of the plunge room, half tamed. It throws lightning at raised voices, and keeps nosing at the **vent**.
    showdown: ${stranger} is singing to the cloud, and has run out of verses. Shut it in, and the newcomers stay, and ${lounge} is damp for ever. Free it, or let ${proofer} hose it up, and all is dry, and half empty by morning. Or a Prophet walks it home with the ${bowl}, which takes years.
    steps:
      5: Frogs fill ${lounge}, and a small hill. The housewarming guests ring to ask about boats.
      4: ${school} is now partly in each of nine countries. ${pupil} needs papers to reach the door.
      3: ${proofer} turns the dehumidifier on ${lounge}. The rain screams, and the water is up to ${neighbour}’s chin.
      2: The storm bolts into ${hidden_place} and starts lifting the ceiling off. ${pupil} is silently roping up a mattress.
      1: All the world’s weather leaves by way of ${hidden_place}, and everybody picks up a suitcase.

empire/meeting/migration-psychic:
  - title: Homesick for Somewhere Else
    settings: [hovel, flats, street]
    text: ${neighbour}, who has never lived anywhere else, is weeping for a fishing port with an unsayable name, and wants it cured before the night shift.
    opening: ${prophet} smells frying, and is stabbed with longing for a grandmother’s blue door. You had no such grandmother. You know which step is loose, and what she calls you, and there is salt on your sleeve. What does she call you?
    secret: ${stranger}, a telepath, lifts the homesickness off new arrivals at ${hidden_place} so they can get through the day. The telepath is full, and it is spilling on the locals.
    needs:
      birthplace: {place: home, draw: "bed, table, bath", text: "Heights are pencilled on the door. The curtains are knotted into a **net** that holds anything."}
      cannery: {place: works, name: Sunrise Canning, draw: "machine, crate, clock", text: "Newcomers work the line, and nobody sings. The **loudspeaker** will play anything held to it.", hazard: "Nobody here flinches from the lid press. Cross the line (roll; Bad Thing: hurt), or take somebody’s place for a scene."}
      local: {place: bar, name: Born and Bred Social Club, draw: "counter, table, piano", text: "Members are crying, and say it is the smoke. A harbour is on every beer mat.", hazard: "The floor has a swell on. Cross it (roll; Bad Thing: seasick over the president’s shoes), or buy a round and be handed along."}
      hidden_place: {place: office, name: Forms Filled Letters Read, draw: "desk, cabinet, armchair", text: "The chairs are worn. A **rack of dictionaries** translates any speech."}
      neighbour: {person: a night watchkeeper who hates fish, at: birthplace, text: sobbing over a tin of sardines, wants: to feel at home at home, offers: "the ${song}"}
      packer: {person: a new arrival with a level voice, at: cannery, text: beating the hourly record, wants: to know why there is a door key on this string, offers: an introduction, secret: "The port is theirs, and is under a reservoir. Left it at a desk on Tuesday."}
      chair: {person: a club president with red eyes, at: local, text: handing out chair legs, wants: whoever is doing this run out, offers: a mob, secret: "Came here aged four, and has told nobody. One of the longings fits."}
      stranger: {person: a letter writer with a dozen accents, at: hidden_place, text: dripping seawater on the blotter, wants: to turn nobody away, offers: to lift anything you miss}
      song: {thing: net-mending song, at: neighbour, text: "Learnt in a minute. Sung, it calms any sea for a scene, and brings ${packer} to tears."}
    clues:
      - {at: birthplace, adds: what, text: "A letter home, written in ${neighbour}’s sleep, is signed ${packer}.", lead: "It needs translating. Ask anybody where letters are read."}
      - {at: cannery, adds: why, text: "Every locker has a cloakroom stub. “One village, left till called for. Get some sleep.”", lead: "Go along with ${packer} to the weekly appointment."}
      - {at: local, adds: who, text: "A sick list shows that each member was taken sad after queuing behind ${stranger}.", lead: "Follow the wet footprints, before ${chair} does."}
    ways_in:
      - {text: "Sit down and say where you miss", cost: "It is lifted, and your keepsake means nothing to you."}
      - {text: "Float under the back door on the ebb", cost: "Roll; Bad Thing: you come up without your own language for a scene."}
    behind: Twelve countries’ longing slops about as fog, and a harbour’s undertow drags at the legs. Tear a page from the **ticket book** and one homesickness goes back to its owner.
    showdown: ${stranger} cannot recall which childhood is theirs. Return it all, and ${neighbour} is cured, but two hundred newcomers stay in bed and are sacked. Share it round the locals, and ${neighbour} and each Prophet pine for life for a place they must now name. Or leave it, and ${chair}’s mob finds the telepath drowning.
    steps:
      5: ${neighbour} has forgotten the local language. Only ${packer} can interpret.
      4: Everybody in ${local} remembers the same grandmother. She is behind the bar, and knows their thoughts.
      3: The tide comes out of ${hidden_place}. ${neighbour} is rowing a wardrobe along ${outside}, and ${chair} is leading a boarding party.
      2: Every door in ${cannery} opens on a lost village. People are walking through, and it is only fog.
      1: ${birthplace} becomes a place that somebody once left. It is remembered fondly, and a little wrong, and then less often.

empire/meeting/migration-reality:
  - title: Dear Mother, All Is Well
    settings: [hovel, street, motel]
    text: The taps have begun running with lemonade. ${neighbour} wants one sensible explanation before ${visitor}, who is just off the boat, is let in at ten tonight.
    opening: ${prophet} says “Top of the morning!” and has never said that before. You are wearing a colourful hat. Along your forearm, in blue ink, runs “a local character, always cheerful”. How do you really feel?
    secret: This place exists only because ${stranger}, an emigrant, made it up in letters home, drafted at ${hidden_place}. Mother never believed a word, and has sent ${visitor}, the eldest of the family, to look.
    needs:
      water: {place: office, name: Water Board, draw: "desk, tank, cabinet", text: "A sample tank fizzes. The **plans** of the district hang above it."}
      arrivals: {place: hall, name: Immigration Counter 3, draw: "counter, rail, crate", text: "One passenger sits on a roped **trunk**. A rack of forms can delay anybody for a scene.", hazard: "The passenger looks things up and down, and some of them go. Approach (roll; Bad Thing: your job is disbelieved), or admit something dreary and true."}
      opera: {place: bar, name: Grand Opera Buffet, draw: "piano, table, mirror", text: "Everything is gold, and the **roast goose** grows back. It opened this afternoon.", hazard: "The constable at the cloakroom grabs anyone plausible. Swagger by (roll; Bad Thing: an arm blotted out, hurt), or tell a boast that you must keep up all night."}
      hidden_place: {place: works, name: Contract Dishwashing, draw: "bath, shelves, crate", text: "Plates come and go at all hours. Nobody looks inside the **crates**."}
      neighbour: {person: a water inspector who likes facts, at: water, text: testing for pips, wants: to have had a childhood, offers: "the ${bill}"}
      visitor: {person: a very old traveller in three coats, at: arrivals, text: declining to believe in the chairs, wants: to report that the child is eating properly, offers: "the ${letters}", secret: "Makes things vanish by saying “Nonsense.” Has brought the fare home for two."}
      constable: {person: a constable with a line through the middle, at: opera, text: dripping ink, wants: to be put back in, offers: an arrest of your choosing, secret: "Was crossed out as too worrying, and means to get the pen."}
      stranger: {person: a washer-up with a foreign accent, at: hidden_place, text: trying on a paper shirt front, wants: nobody at home to worry, offers: to write you a better life}
      bill: {thing: overdue gas bill, at: neighbour, text: "The dullest object here. Its holder cannot be disbelieved."}
      letters: {thing: bundle of letters, at: visitor, text: "Everyone here is in one. Tear out a sentence, and that thing goes."}
    clues:
      - {at: water, adds: how, text: "The plans are on airmail paper. Every building dates from a Sunday, and the reservoir is a blot.", lead: "Sample the taps along ${outside}. Just one still runs rusty water."}
      - {at: arrivals, adds: who, text: "The landing card says “No such place in my atlas. Inspecting ${stranger}, so-called Mayor, for the mother.”", lead: "Carry the trunk, and be trusted with the address."}
      - {at: opera, adds: why, text: "The cloakroom tickets read on, one to the next: “so you see, Mother, there is no need to send money.”", lead: "Send back a dirty plate, and follow it."}
    ways_in:
      - {text: "Ask humbly for the Mayor", cost: "You are written in as devoted servants, and must obey one order each."}
      - {text: "Go through in a crate of dirty plates", cost: "Roll; Bad Thing: ${constable} has seeped in with you."}
    behind: Airmail drafts hang over a mattress. Whatever is written with the **fountain pen** becomes true here, if it would impress a mother.
    showdown: ${stranger} is inventing a second opera house. Hand ${visitor} a truthful letter, and everything shrinks to a few damp rooms that last, with room for ${neighbour} and three more. Brazen it out, and each Prophet must prove their own existence. Or let ${stranger} be taken home, and one of you must write every Sunday, for ever.
    steps:
      5: Everyone in ${opera} has the accent of a country that they have never seen, and is homesick for it.
      4: ${neighbour} is suddenly a duke, with gout, owing to a fresh postscript. ${water} has peacocks.
      3: ${visitor} is let through early, and says “Nonsense” to the ceiling of ${outside}, which goes. ${neighbour} is next to be introduced.
      2: All is fading to blue paper but ${hidden_place}. ${constable} is pouring in under its door.
      1: ${visitor} folds everything in three, puts it in a coat, and asks what really happened.

empire/meeting/migration-robots:
  - title: Some Assembly Abroad
    settings: [motel, hovel, flats]
    text: ${neighbour} has been sent a left leg, steel, with a polite note asking for a bed. Find out who is coming, before ${carrier} clears all unclaimed parcels at midnight.
    opening: Something tugs ${prophet}’s trouser leg. It is a steel hand, very travel-worn, dragging a phrase book. It points to “Excuse me”, and then to “Have you seen the rest of my party?” What do you point to?
    secret: A robot family is emigrating by parcel post, a piece at a time. ${stranger} puts them together at ${hidden_place}, but the grandmother’s head has gone to the wrong address.
    needs:
      spare: {place: home, draw: "bed, table, crate", text: "The spare bed is made up. The parcel’s **wrapping** is folded for reuse."}
      parcels: {place: office, name: Consolidated Parcels, draw: "counter, sacks, cage", text: "Dead letters lie in **sacks** behind wire.", hazard: "The sorting belt runs through the only gap. Ride it (roll; Bad Thing: franked, hurt), or sign a claim, giving your address."}
      hatter: {place: shop, name: Modes de Paris, draw: "counter, mirror, shelves", text: "Hats sit on a row of life-sized **wooden heads**, which lift off.", hazard: "Hatpins bristle from the drawers. Rummage (roll; Bad Thing: hurt), or buy something with cherries on, and wear it."}
      hidden_place: {place: works, name: Mercy Doll Repairs, draw: "table, shelves, crate", text: "Teddy bears wait in cots. Patients may be left at the night **hatch**."}
      neighbour: {person: a retired guard with a room to let, at: spare, text: reading the leg a bedtime story, wants: a lodger who will stay, offers: "the ${leg}, if it is kept warm"}
      carrier: {person: a parcels superintendent with wire cutters, at: parcels, text: shaking boxes and listening, wants: enough parts to prove a passenger, offers: any parcel for a full list of its relations, secret: "Anything that travels as goods, and is caught, is the firm’s for ever."}
      milliner: {person: a milliner with a bandaged thumb, at: hatter, text: jumping at the shop bell, wants: to make amends, offers: a hatbox that passes any inspection, secret: "Got the head by mistake, was criticised by it for a week, and marked it Not Known."}
      stranger: {person: a doll mender with screws left over, at: hidden_place, text: holding a diagram upside down, wants: one family to arrive complete, offers: a steel spare for anything hurt}
      leg: {thing: steel leg, at: neighbour, text: "It kicks down doors, and hops towards its relations."}
      head: {thing: grandmother’s head, at: parcels, text: "It is in a sack, snoring audibly. Awake, it commands any of the family, and cannot whisper."}
    clues:
      - {at: spare, adds: what, text: "The wrapping is a family portrait of nine robots, with numbered arrows.", lead: "Put a sock on the ${leg}, and let it lead."}
      - {at: parcels, adds: who, text: "Two hundred small parcels have come from one town, and ${stranger} has signed for nearly all.", lead: "Wait for the next. It asks in a small voice to be carried there."}
      - {at: hatter, adds: why, text: "A torn label says “Grandmother, 1 of 14. Do not start without.”", lead: "Forgive ${milliner}, who produces the other half, with the right address."}
    ways_in:
      - {text: "Bring the ${leg}, and ask to see its people", cost: "You are family now, and four of them will be staying with you."}
      - {text: "Post yourselves through the hatch", cost: "Roll; Bad Thing: unpacked, and fitted to an uncle for a scene."}
    behind: Half-built relatives sit along a bench. The grandmother’s headless body blunders about, boxing ears. The **screwdriver** will fit any head to any body, and the result takes after both.
    showdown: ${stranger} tells of losing their own family in transit. Claim the ${head}, and ${carrier} lists all nine as the firm’s goods. Let it be sent back, and they stay free, without her. Or swap it for a wooden one from ${hatter}, and be hunted by the post for life.
    steps:
      5: An arm reaches ${spare}, and a child’s voice box that keeps asking where Granny is.
      4: ${milliner} has come out in foreign stamps, and a dotted line at each joint. It is catching.
      3: ${carrier} has ${spare} surrounded with trolleys. ${neighbour} is holding the door, and the bed is full of terrified parts.
      2: Hands, feet and ears are stampeding along ${outside} to ${hidden_place}. ${carrier} strolls behind, with a sack.
      1: The world comes apart at the dotted lines, and is wrapped in ${parcels}. Most of it will arrive.

empire/meeting/migration-sex:
  - title: A Marriage in Three Voices
    settings: [hovel, flats, motel]
    text: ${spouse}, from far away, has secretly learned the language and wants a talk at ten. ${neighbour}, nine years married and terrified, wants the couple’s missing interpreter found first.
    opening: ${prophet} has always said good morning to the newcomer next door through an interpreter, and always got a blush. Today they are alone, and say carefully, “Nine years you tell me my neck is a swan. Why?” What do you say?
    secret: ${stranger} has interpreted the marriage since the landing, improving both sides and falling for both. The true transcripts are at ${hidden_place}, and are mostly fine.
    needs:
      bedroom: {place: home, draw: "bed, armchair, table", text: "A double bed has a kitchen chair beside it, facing tactfully away. A two-language **dictionary** has never been opened."}
      school: {place: hall, name: Newcomers’ Evening Class, draw: "desk, lectern, screen", text: "Everything has its name stuck on. The **labels** peel off, and pupils believe them.", hazard: "A residence test is in progress. Walk in (roll; Bad Thing: you fail, and your papers are taken), or sit outside for a scene."}
      cafe: {place: bar, name: Old Country Dumplings, draw: "counter, stove, table", text: "A map shows somewhere that is now under water. **Poems** are framed on every wall.", hazard: "A cleaver stops when the poems are touched. Take one down (roll; Bad Thing: thrown out, hurt), or eat forty dumplings and lower a die."}
      hidden_place: {place: office, name: Certified Copies, draw: "desk, cabinet, shelves", text: "Birth certificates are done while you wait. An official **seal** makes any paper look true."}
      neighbour: {person: a drains inspector of few words, at: bedroom, text: memorising something about the moon, wants: not to be found out as dull, offers: "the ${list}"}
      spouse: {person: a former ferry pilot and star pupil, at: school, text: practising “We must talk”, wants: "to say that the poetry is a strain, and is there soup", offers: plain translation of anything, secret: "Fell in love with how ${neighbour} dries a plate."}
      cousin: {person: an enormous dumpling cook, at: cafe, text: weeping over a stanza, wants: to break anyone who doubts the marriage, offers: "the whole family, as muscle", secret: "Swore to the poems at the residence hearing, and is deported if they are false."}
      stranger: {person: an interpreter sleeping at the office, at: hidden_place, text: trying two voices in turn, wants: to go on sitting in that chair, offers: the perfect words for anyone you love}
      list: {thing: shopping list, at: neighbour, text: "It is the one thing the couple wrote together unaided. Shown it, either will listen for a scene, and ${stranger} cannot improve it."}
    clues:
      - {at: bedroom, adds: why, text: "The dictionary is hollow, and holds two locks of hair tied with a third.", lead: "A locker key lies underneath. Read its tag."}
      - {at: school, adds: who, text: "A note from ${stranger} offers a month’s wages if the best pupil is failed.", lead: "Leave word that it is done, and follow whoever brings the money."}
      - {at: cafe, adds: how, text: "Nine lines about moonlight have the original on the back: “Your soup is cold.”", lead: "Praise them, and ask ${cousin} where the fair copies are made."}
    ways_in:
      - {text: Ask to have a love letter translated, cost: "It must be a real one. It is improved, and sent."}
      - {text: Seal yourselves an inspector’s warrant and try the back door, cost: "Roll; Bad Thing: ${cousin} sees an inspector, and charges."}
    behind: Nine years of transcripts fill the shelves. Open the **red ledger** anywhere to learn what either spouse really said that day.
    showdown: ${stranger} is composing both sides of tonight’s talk; it is the only love life they have. Hand over the transcripts, and the couple meet as two dull, fond strangers, and ${cousin} needs a new witness. Burn them, and each leaves the other for whoever wrote those beautiful things. Or all three talk, and nobody gets to hide.
    steps:
      5: The labels in ${school} have all gone over to the other language. So have the things.
      4: Real moonlight fills ${bedroom}, with a swan in it. Nine years of compliments are coming true of ${neighbour}.
      3: ${spouse} says one plain sentence about soup. ${neighbour} assumes it is over, and starts sawing the bed in half.
      2: ${cousin} has read the back of a poem, and is taking the cleaver to ${hidden_place}.
      1: The last shared word goes out in ${bedroom}. Everyone is a country of one, waving.

empire/meeting/migration-status:
  - title: First Off the Boat
    settings: [hovel, street, flats]
    text: The old families rank themselves by who came down the gangplank first. ${neighbour} wants proof of ninth place in time for tonight’s Landing Dinner.
    opening: ${prophet} is first in a queue, for once. The person behind murmurs “Four hundred and twelfth, weren’t you?” and steps in front. So does the next. The floor is rocking slightly. Do you let the third one by?
    secret: The grand families came off last, having been sick. First ashore was ${stranger}’s gran, carrying their bags. The photograph is at ${hidden_place}, and ${president} wants it burnt.
    needs:
      parlour: {place: home, draw: "cabinet, armchair, lamp", text: "The door plate says 9TH, in pencil. An ancestral **carpet bag** makes whoever carries it invisible to the well-born."}
      society: {place: hall, name: The Landing Society, draw: "table, lectern, lamp", text: "Chairs are numbered to ninety. The **magic lantern** throws any picture ten feet high.", hazard: "The original gangplank lies across the doorway, wormy. Walk it (roll; Bad Thing: hurt), or be announced as a stowaway, and lower a die here."}
      chemist: {place: shop, name: Quayside Chemist, draw: "counter, shelves, cabinet", text: "Remedies go out in plain wrappers. A jar of **ship’s bilge** is kept as a relic.", hazard: "The old prescriptions are on a swaying shelf. Climb (roll; Bad Thing: seasick for a scene), or pay the search fee with your keepsake."}
      hidden_place: {place: works, name: Make Do & Mend, draw: "crate, table, stove", text: "Other people’s **trunks** wait to be collected. Several would hold a person."}
      neighbour: {person: an anxious dentist in a sash, at: parlour, text: "practising a ninth-place nod", wants: "a chair out of the draught", offers: "the ${half}, and guest tickets"}
      president: {person: the Society’s president and First Descendant, at: society, text: "snapping a pair of fire tongs", wants: "certain old rubbish burnt, and whoever is holding it", offers: "any number from two down", secret: "Cannot look at a full bath without lying down."}
      dispenser: {person: a chemist who arrived last year, at: chemist, text: "being spoken to slowly by a customer", wants: "to be asked to anything", offers: "the bilge, which floors the well-born, for a guest ticket", secret: "Supplies all ninety families with the same remedy, and has worked out why."}
      stranger: {person: a luggage mender who waits at dinners, at: hidden_place, text: "not opening an envelope", wants: "Gran’s name said aloud, once", offers: "a way into ${society} that avoids the gangplank"}
      half: {thing: torn photograph, at: neighbour, text: "It shows grand hats leaning over a rail. ${president} will drop anything to chase it."}
    clues:
      - {at: parlour, adds: who, text: "A tag in the bag says “Carried ashore by the maid.” Newer ink adds “My gran. ${stranger}.”", lead: "The handle is newly mended. Ask ${neighbour} where."}
      - {at: society, adds: how, text: "The passenger list has been cut up and re-glued in reverse. The top name has been left off.", lead: "Tail ${president}, who slips out hourly with a chequebook and matches."}
      - {at: chemist, adds: why, text: "The ship’s doctor’s book says “All ninety cabin passengers too ill to move. Sent someone ahead with the bags.”", lead: "Trade a ticket, and ${dispenser} says who buys fixer for one old photograph."}
    ways_in:
      - {text: "Ask who Gran was, and listen", cost: "It takes a scene, and you must promise to say her name at dinner."}
      - {text: "Be left for mending, in a trunk", cost: "Roll; Bad Thing: ${president} is in the next trunk, with the tongs."}
    behind: A maid steps ashore under nine bags, in a frame marked Perpetua Oyelaran. The **glass negative** behind it shows the whole scene, and fits any lantern.
    showdown: ${stranger} has been offered a pension for the picture, and needs it. Show it at dinner, and the order reverses, dropping ${neighbour} to last but eight. Let ${president} burn it, and ${neighbour} sits ninth, with ${stranger} serving. Or blackmail ${president} into a toast to her, and keep the lie.
    steps:
      5: ${parlour} has a swell on, and gulls. Everyone who enters is asked the purpose of their visit.
      4: People now pass through doors only in landing order. Nobody can leave ${society} until somebody leaves ${hidden_place}.
      3: ${president} demotes ${neighbour} to stowaway, and runs out the gangplank over a drop that was not there before.
      2: The families stampede to settle it again. ${dispenser}, who happens to be in front, is being trampled.
      1: A hooter sounds through ${society}. Nobody ever landed, and the ship is turning round.

empire/meeting/migration-time:
  - title: Newcomers from Next Winter
    settings: [hovel, flats, motel]
    text: A family with no luggage has moved in on ${neighbour}, and already knows where the cups are. Find them a room of their own before ${agent}’s midnight head count.
    opening: A child in an unheard-of fabric is standing in ${prophet}’s doorway, with snow on both shoulders. The child looks round with great interest, and says “It’s nicer with the roof.” Then, politely, “Are you using that blanket?”
    secret: They are emigrants from sixty years ahead, where they live in the same rooms. ${stranger} lands them at ${hidden_place}, and has three hundred more booked for tonight.
    needs:
      home: {place: home, draw: "stove, cot, table", text: "Five people sit very close to the stove, admiring it. A **loose floorboard** has been found without looking."}
      lettings: {place: office, name: Snug Fit Lettings, draw: "desk, cabinet, boiler", text: "A **key board** has one key left on it, for a box room. Everybody’s heating is run from here.", hazard: "The boiler’s needle is in the red. Reach past it for the key (roll; Bad Thing: scalded, hurt), or spend a scene giving references."}
      jumble: {place: hall, name: Good Cause Jumble, draw: "table, rail, crate", text: "Everything woollen has gone. A **book stall** has some very odd donations.", hazard: "A silent crowd is watching the last mitten. Go near the tables (roll; Bad Thing: trampled, hurt), or throw them your keepsake."}
      hidden_place: {place: shop, name: Camping and Leisure, draw: "counter, rail, crate", text: "Deckchairs are half price. A **rail of anoraks** lines the back wall."}
      neighbour: {person: a confirmed solitary with a large nose, at: home, text: queuing for their own sink, wants: to be alone without being a brute, offers: "the ${bottle}"}
      agent: {person: a letting agent with a clicker, at: lettings, text: turning the heating up again, wants: everyone over the limit put out, offers: the box room for the smuggler’s name, secret: "Takes orders from a frontier guard, who waits in the cabinet."}
      elder: {person: a newcomer of seventy, at: jumble, text: holding an orange without opening it, wants: the little ones to see one spring, offers: to vouch for you as family, secret: "Has the householder’s nose, and is their child, not yet born, come to see them young."}
      stranger: {person: a shopkeeper with eight fingers, at: hidden_place, text: counting blankets, wants: nobody left behind, offers: a look at next winter}
      bottle: {thing: hot-water bottle, at: neighbour, text: "Where they come from it is a fortune. It buys one favour from any of them, even a guard."}
    clues:
      - {at: home, adds: what, text: "Under the floorboard is the family’s rent book. It is for these rooms, and starts sixty years from now.", lead: "Their wet footprints have not dried. Follow them backwards."}
      - {at: lettings, adds: why, text: "A graph shows fuel burnt for each extra lodger. It runs out in sixty years, and somebody has added icicles.", lead: "Sign on as a counter, and be sent to where the numbers are worst."}
      - {at: jumble, adds: who, text: "A phrase book lists today’s slang under Archaic. It begins “You will be met by ${stranger}. Act warm.”", lead: "Donate a blanket, and see where it is carried."}
    ways_in:
      - {text: "Volunteer to help with the landing", cost: "You are put down for six lodgers, starting tonight."}
      - {text: "Push through the anoraks against the flow", cost: "Roll; Bad Thing: out the far side for a minute, and frostbitten, hurt."}
    behind: Snow blows from a cupboard, where a queue stretches back sixty years. Frontier guards club at both sides. The **turnstile** admits one person per push, in either direction.
    showdown: ${stranger} will leave nobody in that winter. But the crowding burns the fuel and brings it on. Lock the turnstile, and ${agent} gives the family the box room, but three hundred stay in the cold, which may then never come. Open it, and ${neighbour} sleeps eleven, with the heating off for good.
    steps:
      5: Six more arrive at ${home} and go straight to their usual places. One asks what ${neighbour} was really like.
      4: Things in ${jumble} are sixty years older on the left-hand tables. A Prophet’s coat is there, with a hole in it.
      3: ${agent} and a frontier guard drag ${elder} towards ${hidden_place}, to be sent back without a coat.
      2: Next winter has followed them. ${home} is snowed in from the inside, with children in it.
      1: Everyone who will ever live comes through ${hidden_place}, wiping their feet. There is no later left.

empire/meeting/migration-war:
  - title: They Took the Bridge with Them
    settings: [flats, hovel, street]
    text: Officers of two armies mean to search the rockery that ${neighbour} built on reaching this country. ${neighbour} wants both got rid of by midnight.
    opening: ${prophet} always propped the door with a numbered stone. It was called for last week, but the door still stays open, and river water runs through the gap. A tiny flag has been planted on each bank. Which do you pull out?
    secret: Refugees carried off the bridge that the war was about, a stone each. ${stranger} is rebuilding it inside ${hidden_place} for a reunion, and lacks only the keystone.
    needs:
      home: {place: home, draw: "plant, armchair, table", text: "A **rockery** takes up half the sitting room. Every fern has a name, and one stone has a number."}
      north: {place: bar, name: Café Left Bank, draw: "table, radio, counter", text: "The tables have been pushed into a front. A **field telephone** is connected to the enemy, for insults.", hazard: "The doormat is new and bulges. Step over (roll; Bad Thing: a small mine, hurt), or be interrogated for a scene."}
      south: {place: shop, name: Right Bank Luggage, draw: "shelves, counter, crate", text: "It has been requisitioned. Hundreds of traded-in **suitcases** all have stretched handles.", hazard: "A sentry gun follows the customers. Browse (roll; Bad Thing: hurt), or enlist, and be given errands."}
      hidden_place: {place: hall, name: Roller Palace, draw: "counter, rail, piano", text: "The shutter is down between sessions. Hired **skates** will shift any load."}
      neighbour: {person: an old refugee with one long arm, at: home, text: sitting on the rockery, wants: never to carry anything again, offers: plum brandy and a hiding place}
      colonel: {person: a colonel of the Left Bank, at: north, text: pricing dynamite, wants: "the bridge, or else nobody to have it", offers: a safe conduct, secret: "Has wired half the rooms here, and lost the list."}
      major: {person: a major of the Right Bank, at: south, text: sniffing luggage for mortar, wants: to be sent home, offers: a truce of one scene, secret: "Once kissed ${colonel} at the middle of the bridge, and carved their initials there."}
      stranger: {person: a rink attendant who used to take the tolls, at: hidden_place, text: chalking numbers on a cuff, wants: the old neighbours to stroll across once more, offers: the first crossing}
      keystone: {thing: keystone, at: home, text: "It takes two to lift. It completes the bridge, and neither army will fire towards it."}
    clues:
      - {at: home, adds: what, text: "The numbered stone is wedge-shaped and bullet-scarred, with two sets of carved initials. It is the middle of a bridge.", lead: "Put it on the floor. It inches towards the others."}
      - {at: north, adds: why, text: "A dispatch admits that the war stopped only because both armies woke to find nothing to take.", lead: "Tap the telephone, and cross the two sides’ bearings."}
      - {at: south, adds: who, text: "Four thousand luggage labels each declare “one ornament”, to be forwarded to ${stranger}.", lead: "Carry a heavy case along ${outside}, and be beckoned in."}
    ways_in:
      - {text: "Say that you only want to cross, and pay the toll", cost: "The toll is your keepsake, which is mortared in."}
      - {text: "Skate under the shutter, lying flat", cost: "Roll; Bad Thing: you hit the scaffolding, hurt, and both officers hear."}
    behind: A whole bridge spans the rink, less one stone. Old people in their best clothes wait at either end. Knock out the **wooden prop**, and the arch falls on whoever is beneath.
    showdown: ${stranger} has already lit the lamps. Set the ${keystone}, and they have their evening, until ${colonel} blows it up. Hand out the stones again, and both armies go home, and the reunion is never held. Or get both officers to the middle, where they make peace, and share their trial for treason.
    steps:
      5: Each army digs a trench in the carpet at ${home}. The clothes horse is no man’s land.
      4: The old river arrives, having emigrated. It runs along ${outside}, looking for its bridge, and cuts off ${south}.
      3: ${neighbour} is marooned on the rockery under two flags. ${colonel} lights a fuse, and ${major} starts wading.
      2: The river turns in at ${hidden_place}. Both armies launch boats after it, and shell whatever lies between.
      1: ${colonel} finds the plunger. Afterwards there are two banks to everything, and no way across.
