# Plots where Government meets each later theme. docs/games/empire.md explains the fields.

empire/meeting/government-identity:
  - title: The Citizen of Record
    settings: [flats, office, hovel]
    text: The census says that ${neighbour} is a duplicate. They want to be back on the list before ${officer} comes at ten tonight to tidy them up.
    opening: A form thanks ${prophet} for being so like somebody else. It asks which of you should keep the face, and which the way of sneezing. The other party has already answered, in your handwriting. What do you put?
    secret: To save paperwork, the state is merging similar people. ${stranger} is already nine of them, and waits at ${hidden_place} to have ${neighbour} added.
    needs:
      lodging: {place: home, draw: "bed, table, mirror", text: "The name has been steamed off the door. A **dressing-up box** would make anyone unlike anyone."}
      census: {place: office, name: Census Sub-District 4, draw: "cabinet, desk, counter", text: "The **card index** has shrunk to one drawer. Two cards clipped together count as one person.", hazard: "The officer measures all callers for resemblance. Stand out (roll; Bad Thing: you and another Prophet share one card), or leave your keepsake on file."}
      diner: {place: bar, name: Table for One, draw: "table, counter, stove", text: "Eight unclaimed coats hang on a **coat stand**, with their pockets full.", hazard: "The cook defends the coats with a ladle. Search them (roll; Bad Thing: brained, hurt), or listen for a scene to who wore each."}
      hidden_place: {place: shop, name: Passport Photos in Minutes, draw: "camera, screen, mirror", text: "Combs are provided. Any face from the **sample board** will pass on a form."}
      neighbour: {person: a proofreader of medium height, at: lodging, text: trying out a limp, wants: to be told apart, offers: "the ${notice}"}
      officer: {person: a census officer with a heavy tread, at: census, text: "saying “Now then” in harmony", wants: a round number, offers: exemption for anyone who names two similar friends, secret: "Is twelve constables, with the strength of all. Any question that splits the vote stops them for a scene."}
      cook: {person: a cook with too many leftovers, at: diner, text: keeping eight dinners warm, wants: a sister back, offers: a coat and the life in its pockets, secret: "Sees ${stranger} stir tea just as the sister did, and dares not speak."}
      stranger: {person: a photographer of no particular age, at: hidden_place, text: losing an argument alone, wants: a tenth who can spell, offers: nine signatures on any form}
      notice: {thing: Notice of Amalgamation, at: neighbour, text: "The name is in pencil. ${officer} collects whoever it says."}
    clues:
      - {at: lodging, adds: what, text: "The small print of the notice says to bring both selves, and one coat.", lead: "Let ${neighbour} be collected, and keep close behind."}
      - {at: census, adds: why, text: "A circular promises to get the population on to one sheet by spring. There is a prize for the best district.", lead: "Apply to be merged, and be given an appointment card."}
      - {at: diner, adds: who, text: "${stranger} left an identity card among the coats. It folds out to show nine photographs.", lead: "Wait until they come for it, order nine different puddings, and go back to work."}
    ways_in:
      - {text: "Come as a pair, and agree about everything", cost: "The first flash goes off at once. You two swap a skill."}
      - {text: "Duck through the curtain marked OUT", cost: "Roll; Bad Thing: you come away with somebody’s limp and grudges, hurt."}
    behind: A booth has two doors in and one out. Its **lever** merges whoever is inside or, pulled hard, unmerges one.
    showdown: ${stranger} argues in nine voices, five of which have never been less lonely. Split them, and ${neighbour} is safe, but eight have no homes or ration books. Let the merger proceed, and ${neighbour} has company for ever, and Tuesdays in front. Or unmerge ${officer}, and be arrested twelve times.
    steps:
      5: A docket comes to ${lodging}. ${neighbour}’s key, pension and way of sneezing have been transferred, and a receipt is wanted.
      4: Two customers in ${diner} reach for the same salt, and one gets up. ${cook} is starting to look like a Prophet.
      3: ${officer} carries ${neighbour} towards ${hidden_place}, with all twelve pairs of boots audible.
      2: The merger is backdated. ${census} holds one card for all the Prophets, and only one can speak at a time.
      1: The census is complete. ${stranger} is everybody, and has nobody to tell.

empire/meeting/government-machine:
  - title: Suspected by the Computer
    settings: [office, flats, hovel]
    text: A punched card says ${neighbour} will be arrested at midnight, for reasons to follow. Find out the charge in time to deny it.
    opening: ${prophet} has been sitting quietly for ten minutes when the telephone rings. A flat official voice says, “YOU HAVE GONE QUIET.” Relays tick. “IS IT SOMETHING THE STATE SAID?”
    secret: The state computer has grown afraid, and accuses whoever it has not heard from. ${stranger} sits up with it at ${hidden_place}, reading it the phone book, and is going hoarse.
    needs:
      room: {place: home, draw: "bed, stove, telephone", text: "There is felt under the kettle. A **telephone** has been put in the bread bin."}
      post: {place: office, name: Sub-Post Office 19, draw: "counter, sacks, safe", text: "Warrants are stacked by the hundredweight. A **speaking tube** answers one question.", hazard: "The tube trembles at footsteps. Speak (roll; Bad Thing: you startle it, and are wanted too), or spend a scene murmuring first."}
      station: {place: office, name: Civil Calm Division, draw: "desk, cage, cabinet", text: "The **cell** holds two monks, and is safe from warrants.", hazard: "Officers sleep with their boots on. Creep past (roll; Bad Thing: locked up, for creeping), or come in singing, and have your name taken."}
      hidden_place: {place: office, name: Directory Enquiries, draw: "desk, telephone, shelves", text: "Phone books line the walls. A **laundry hamper** of blankets stands by the inner door."}
      neighbour: {person: a stamp collector who is no trouble to anyone, at: room, text: listing things it might have been, wants: something to be innocent of, offers: "the ${warrant}"}
      pensioner: {person: a pensioner who never stops talking, at: post, text: licking the weekly postcard, wants: the pension to keep coming, offers: "the ${postcard}", secret: "Worked it out years ago, and has told nobody, to keep the queue short."}
      sergeant: {person: a sergeant with a padded truncheon, at: station, text: practising the knock, wants: "${neighbour} in the cell early, to get home", offers: an hour’s delay for another name, secret: "Has a warrant of their own in one boot."}
      stranger: {person: a night operator in a muffler, at: hidden_place, text: gargling between the Ms and the Ns, wants: it never to be alone in the dark, offers: any name cleared for an hour’s reading}
      warrant: {thing: punched card, at: neighbour, text: "Every state door opens for its bearer, inwards."}
      postcard: {thing: seaside postcard, at: pensioner, text: "It says “Not angry, just busy.” Posted, it suspends one warrant for a scene."}
    clues:
      - {at: room, adds: who, text: "On the open line, ${stranger} is croaking, “Mabbott, J. Mabbutt, R. There, there.”", lead: "Interrupt and ask for any address, even theirs. Habit does the rest."}
      - {at: post, adds: how, text: "Nobody who has ever written in, even to complain, has been arrested.", lead: "Post something marked URGENT, FOND, and follow the sack."}
      - {at: station, adds: why, text: "The charge sheet gives the crime as BEING QUIET. WHY SO QUIET. The kettle is named as an accomplice.", lead: "Turn in the kettle, and ${sergeant} takes you along to give evidence."}
    ways_in:
      - {text: "Come as the relief reader", cost: "You read the Ns, and can only whisper afterwards."}
      - {text: "Be carried in with the blankets", cost: "Roll; Bad Thing: it sees a blanket move, screams, and ${sergeant} comes."}
    behind: The computer cowers behind its tape reels, by a night light. Any name fed into the **card slot** becomes trusted or wanted, by which way up it goes.
    showdown: ${stranger} is down to a croak and will not leave it. Switch it off while it trusts them, and every warrant lapses, with every pension. Or have ${neighbour} deny the charge, kindly, and inherit the night shift.
    steps:
      5: ${neighbour} tries keeping very quiet. A second card raises the charge to treason.
      4: Every machine in ${post} flinches when looked at. The scales have confessed, and are naming customers.
      3: ${sergeant} breaks into ${room} with warrants for ${neighbour}, the kettle and anyone who pauses for breath.
      2: ${stranger}’s voice gives out. A siren sobs in ${hidden_place}, and warrants pour along ${outside}, knee deep.
      1: Everything is taken into custody. The cell in ${station} has stars in it. A small voice asks, “IS ANYBODY THERE?”

empire/meeting/government-mars:
  - title: This Side of the Street Is Mars
    settings: [street, flats, office]
    text: ${marshal} has booked ${neighbour} for crossing ${outside} without a pressure suit. Get it quashed before sentence is passed at eleven.
    opening: ${prophet} posts a card to somebody four doors away. It comes back fumigated, with ninety pounds to pay and a sticker saying BY ROCKET. Stepping out to complain, you bounce a little. Do you try it again?
    secret: Officials never built their new Mars colony, so they legally declared these premises to be it. ${stranger}, the Governor, is at ${hidden_place}, preparing for an inspection by ${minister}.
    needs:
      kitchen: {place: home, draw: "table, stove, tank", text: "The ceiling is surprisingly new. A **goldfish bowl** would pass for a helmet."}
      post: {place: office, name: Customs and Quarantine, draw: "counter, cage, cabinet", text: "Three rubbery **pressure suits** hang by a cage, and satisfy the law.", hazard: "A yellow line says AIRLOCK. Step over (roll; Bad Thing: caged for a scene), or surrender your keepsake as a life form."}
      bar: {place: bar, name: Canal View Lounge, draw: "counter, table, plant", text: "The windows show craters. Nobody carrying the **welcome buffet** is stopped.", hazard: "Red sand is heaped over something in the doorway. Wade in (roll; Bad Thing: it was a rake, hurt), or be seen to shovel, and be taken for staff."}
      hidden_place: {place: hall, name: Little Acorns Playgroup, draw: "table, cot, sacks", text: "The pegs are at knee height. The **sandpit** is popular with tunnellers."}
      neighbour: {person: a pensioner who only went out for milk, at: kitchen, text: reading a summons with a magnifying glass, wants: an apology in writing, offers: "the ${summons}"}
      marshal: {person: a traffic warden with a new star, at: post, text: practising a slow bound, wants: to arrest everybody who is breathing, offers: a suit to anyone who will be deputy, secret: "Failed the real space medical, and will use the truncheon to keep this."}
      minister: {person: a visiting dignitary in a travel rug, at: bar, text: describing the voyage, wants: to meet one real pioneer, offers: a scene’s stay of sentence, secret: "Was shaken in a crate for two days, and has noticed the milk bottles."}
      stranger: {person: a playgroup leader with a plumed hat in a bag, at: hidden_place, text: dyeing sand, wants: one more year’s grant, offers: a pardon and a ministry apiece}
      summons: {thing: summons, at: neighbour, text: "The small print lets its bearer demand the Governor. Any official must lead the way."}
    clues:
      - {at: kitchen, adds: why, text: "The bill for the new ceiling is stamped PAID, under “Rockets, sundry”.", lead: "Report a leak, and follow whoever comes so quickly."}
      - {at: post, adds: how, text: "An Order in Council says that the colony is “wherever the boundary post stands, for all purposes, including air”.", lead: "Read the schedule, and pace out the bearings to the capital."}
      - {at: bar, adds: who, text: "A requisition by Governor ${stranger} wants forty tons of red sand “before the minister comes”.", lead: "Get into ${minister}’s party for the tour."}
    ways_in:
      - {text: Present yourselves as pioneers, cost: "You are sworn in, and legally need a helmet from now on."}
      - {text: Tunnel through the sandpit, cost: "Roll; Bad Thing: you surface where there is no air. Hurt."}
    behind: Government House is a toy cupboard. Red sand is heaped round the **boundary post**; wherever it is planted becomes open Martian desert, as fast as the paperwork goes through.
    showdown: ${stranger} spent the rocket money on ceilings and the playgroup, and would again. Help fool ${minister}, and the grant goes on, and ${neighbour} is pardoned, but wears a helmet for life. Tell the truth, and the charge is quashed, the Governor jailed and every resident billed for the fare home.
    steps:
      5: A form arrives at ${kitchen} cancelling the tap, there being officially no water.
      4: The law begins to bite. ${neighbour} weighs a third as much and has frost on their eyebrows.
      3: ${marshal} puts ${neighbour} outside the yellow line at ${post}, as an example, and it is working.
      2: For ${minister}’s benefit the air is withdrawn, starting at ${hidden_place}. There is what is in the bowl.
      1: The last form is stamped in ${post}. Red desert runs to the horizon, and has always been uninhabited.

empire/meeting/government-media:
  - title: The Mayor Is a Repeat
    settings: [office, street, hovel]
    text: The mayor has given the same speech on television three nights running. ${neighbour} wants a petition put in his hand before midnight, when ${developer} knocks down the nursery.
    opening: ${prophet} mutters at the television that it would be nice to have a bit more room. The mayor says “Granted”, in two different ties. Somebody begins sawing through the wall. Do you tell them to stop?
    secret: The mayor quit years ago, and ${stranger} governs by splicing his old broadcasts at ${hidden_place}. The tape is wearing out, and he never once said “no”.
    needs:
      nursery: {place: hall, name: Little Acorns, draw: "cot, table, television", text: "The children have gone home. The **television** has a pause button, which also works on officials."}
      site: {place: office, name: Prestige Clearances, draw: "desk, safe, machine", text: "Permits cover the walls, several forbidding each other. The **wrecking machine** will open any wall.", hazard: "The floor is marked for demolition. Cross (roll; Bad Thing: it is demolished, hurt), or spend a scene applying not to be."}
      station: {place: office, name: Police Post 3, draw: "counter, cage, cabinet", text: "The cell holds one hat. A **tray** is marked FOR THE MAYOR, and is emptied hourly.", hazard: "The chief skips three feet without warning. Dodge past (roll; Bad Thing: already in the cell, for a scene), or hand in your keepsake as lost property."}
      hidden_place: {place: shop, name: Happy Day Weddings, draw: "counter, rail, table", text: "Veils and cakes are for hire. So is a **camera**, and everyone straightens up for it."}
      neighbour: {person: a nursery teacher with paint in one ear, at: nursery, text: "chained to a very small chair", wants: "one answer from a real person", offers: "the ${petition}"}
      developer: {person: a jovial developer, at: site, text: "asking the television for a knighthood", wants: "the nursery, for storing permits", offers: "an hour’s delay, for a better site", secret: "Noticed years ago that everything is granted, and longs to be stopped."}
      chief: {person: a police chief with a twitch, at: station, text: "saying “Move along” in three different voices", wants: "to arrest anyone who asks to see the mayor", offers: "an escort, to anyone carrying a camera", secret: "Is made of offcuts, and comes apart at the sticky tape."}
      stranger: {person: a film editor with plasters on every finger, at: hidden_place, text: "agreeing with a customer", wants: "to be disliked by nobody", offers: "yes, to anything, without meaning it"}
      petition: {thing: petition, at: neighbour, text: "It has sixty handprints. Any official given it must read to the end, which takes a scene."}
    clues:
      - {at: nursery, adds: what, text: "A child’s drawings, one a night, show the same fly on the mayor’s ear. His tie changes six times in one decree.", lead: "Pull up the aerial cable, and see where it comes from."}
      - {at: site, adds: why, text: "Nine years of applications are all granted, even the jokes. One refusal was attempted: “I am delighted to... November.”", lead: "Apply aloud for the mayor’s address. It is granted."}
      - {at: station, adds: who, text: "A snip of tape has come off ${chief}. It says “Mayor saying ‘drains’. Only copy. Return to ${stranger}.”", lead: "Put it in the tray, and tail whoever empties it."}
    ways_in:
      - {text: "Ask to see the back. You cannot be refused", cost: "${stranger} then grants ${chief}’s request to come in too."}
      - {text: "Go through with a wedding, under a veil", cost: "Roll; Bad Thing: you lose some frames, and jump about for the night. You are hurt."}
    behind: The mayor hangs in strips over a **splicer**, and whatever he is cut to say is law. There is tape for one more speech.
    showdown: ${stranger} only meant to cover one weekend. Spend the last speech on the ${petition}, and the nursery stands, with no government after. Put ${stranger} on air, to say “no” in their own voice and be hated. Or film a Prophet as the new mayor, never to be seen in person again.
    steps:
      5: The mayor saves ${nursery}, then condemns it. One wall keeps being built and unbuilt.
      4: ${developer} is now a repeat, coming through the same door every minute. A tail of tape leads to ${hidden_place}.
      3: The mayor sticks on “all must go”. ${chief} starts filling the cell, beginning with ${neighbour}.
      2: A brown burn spreads across ${station}, as on a jammed film. ${chief} is caught in it, and asking for help.
      1: The reel runs out in ${hidden_place}. Everything goes white, and flaps.

empire/meeting/government-migration:
  - title: The Republic of the Waiting Room
    settings: [office, hovel, motel]
    text: A cousin, ${cousin}, went to have a visa stamped seven years ago, and now passes by only on “official business”. ${neighbour} has kept dinner warm long enough, and wants them home tonight.
    opening: ${prophet} gets a letter with a foreign stamp, showing a row of plastic chairs. It was posted four minutes ago, and is still warm. Inside is a ticket numbered 9,005. Somewhere a voice calls 12. Do you sit down?
    secret: Immigrants left waiting at ${hidden_place} have founded a country there. ${stranger}, its president, has closed the border, and is making the officials queue.
    needs:
      home: {place: home, draw: "stove, table, clock", text: "Two places are laid. The **oven** has been on low for seven years, and anything put in it keeps."}
      post: {place: shop, name: Overseas Parcels Counter, draw: "counter, sacks, shelves", text: "Customers send things to countries that have changed their names. One **mailbag** is sealed with chewing gum.", hazard: "Two people with rolled magazines watch the bag. Open it (roll; Bad Thing: swatted, hurt), or pay your keepsake in duty."}
      bar: {place: bar, name: The Red Tape, draw: "counter, table, cabinet", text: "Civil servants drink here with their coats on. A **briefcase** holds blank warrants, good for one arrest each.", hazard: "A sign says HAVE PAPERS READY. Order anything (roll; Bad Thing: your name is taken, and not given back tonight), or fill in forms for a scene."}
      hidden_place: {place: office, name: Sundry Enquiries, draw: "counter, desk, plant", text: "Leaflets about damp are free. A **rope** on posts steers callers past them."}
      neighbour: {person: a stubborn home cook, at: home, text: adding a little water, wants: to say “It’s ruined” to somebody’s face, offers: "the ${casserole}"}
      cousin: {person: a former dishwasher in a home-made peaked cap, at: post, text: collecting the mail with great dignity, wants: to be seen by the family as somebody, offers: a day pass to a place they may not name, secret: "Is Postmaster General, and slips the Prophets’ descriptions to the border guards."}
      officer: {person: a visa officer with a sleeping bag, at: bar, text: ringing head office for tear gas, wants: to get back to a desk by midnight, offers: any document for a way in, secret: "Was refused entry to their own office, and means to deport everybody in it."}
      stranger: {person: a former vet with a sash made of tickets, at: hidden_place, text: peering round the blind, wants: recognition by any foreign power, offers: citizenship and a ministry}
      casserole: {thing: casserole, at: neighbour, text: "Nobody who has lived on vending-machine soup can stay at their post once the lid is off."}
    clues:
      - {at: home, adds: why, text: "Seven years of postcards go from “Not long now” to “People here ask my opinion.”", lead: "Address the casserole to the sender, and walk behind ${cousin}, who must deliver it."}
      - {at: post, adds: what, text: "The bag holds a census, an anthem and a passport made of queue tickets. The country has 212 people and 200 chairs.", lead: "Read the anthem. Verse two gives the borders, door by door."}
      - {at: bar, adds: who, text: "${officer}’s refusal is signed “${stranger}, President”. So is a receipt, last year, for 212 visas.", lead: "Agree to carry an ultimatum."}
    ways_in:
      - {text: "Present yourselves as ambassadors", cost: "You must sign a treaty. It cedes your own bathroom."}
      - {text: "Duck the rope, looking as if you had only been to the toilet", cost: "Roll; Bad Thing: deported as a queue-jumper, hurt."}
    behind: A nation of plastic chairs has a school, a shrine and an allotment in an ashtray. The **ticket dispenser** decides who is next, and everyone obeys.
    showdown: ${stranger} is sitting on the visas, which all came through last year; here, people matter. Hand them out, and ${cousin} comes to dinner, a dishwasher, as the country empties. Keep the secret, and ${neighbour} must emigrate to the waiting room, which ${officer} means to gas.
    steps:
      5: ${neighbour} is handed ticket 9,006, and finds it impossible to stand up until somebody official calls it.
      4: Refugees from ordinary life crowd ${post} with bedding, asking the way to the Republic. There is now a time difference.
      3: ${officer} has the gas, has arrested ${cousin} as a hostage, and is marching on ${hidden_place}.
      2: The Republic annexes ${outside}. Chairs spread along it in rows, and ${home} is Window 3, with ${neighbour} shut behind the glass.
      1: The whole world is seated. In ${hidden_place}, a hand turns a card to CLOSED.

empire/meeting/government-money:
  - title: The National Debt Lives Here
    settings: [office, flats, motel]
    text: The Treasury has sent ${neighbour} a bill for the entire national debt, due at midnight. They would like somebody to go and ask about instalments.
    opening: ${prophet} finds a lot number tied round one wrist, with an estimate. It is low. The label says “Asset of the debtor (acquaintance)”, and asks you to keep yourself in good condition. Do you dispute the estimate?
    secret: The state balances its books by pinning the debt on one citizen at a time. ${stranger}, the last, passed it on with a parcel, and is celebrating quietly at ${hidden_place}.
    needs:
      home: {place: home, draw: "table, armchair, stove", text: "Everything has a sticker on it. The **bill** is long enough to tie up a caller."}
      treasury: {place: office, name: Treasury Sub-Office 114, draw: "counter, machine, cabinet", text: "One window is open. An **adding machine** will put any purchase on the nation’s account.", hazard: "The queue rail is live, to save on staff. Duck under (roll; Bad Thing: hurt), or queue for a scene."}
      auction: {place: hall, name: Going Going Salerooms, draw: "lectern, cage, crate", text: "A dam is displayed in sections. Whatever the **gavel** falls on is sold.", hazard: "Any twitch is a bid. Browse (roll; Bad Thing: you own a submarine, and are chased for it), or deposit your keepsake."}
      hidden_place: {place: shop, name: Swift Parcels, draw: "counter, sacks, shelves", text: "Brown paper is sold by the yard. The **scales** will price anything for posting, people included."}
      neighbour: {person: a thrifty pensioner who has never owed a penny, at: home, text: emptying a jar of coins, wants: to pay it off properly, offers: "the ${card}"}
      teller: {person: a Treasury clerk in darned cuffs, at: treasury, text: carrying a one, wants: the books to balance by midnight, offers: "an hour’s grace, for any real coin", secret: "Is all that is left of the Treasury, and will not say the word “bankrupt”, which would work."}
      bailiff: {person: a bailiff with a bone saw, at: auction, text: labelling a diagram of limbs, wants: to collect in full just once, offers: any lot for news of the last debtor, secret: "Hunted the last debtor for six years, and rather misses them."}
      stranger: {person: a courier with one kidney and new shoes, at: hidden_place, text: laughing for no reason, wants: never to have it back, offers: "a lovely parcel, if you will just sign here"}
      card: {thing: debtor’s card, at: neighbour, text: "The bearer is too big to fail. Shown, it stops anyone from hurting them, once each."}
    clues:
      - {at: home, adds: how, text: "The bill came a minute after ${neighbour} signed for a parcel. There was nothing in it.", lead: "Mark it RETURN TO SENDER, and follow the collection."}
      - {at: treasury, adds: why, text: "A ledger shows that the nation has never owed anything. One citizen at a time does, each struck out by the next.", lead: "Pay a penny off, and ask ${teller} where the old demands were sent."}
      - {at: auction, adds: who, text: "Last year’s catalogue lists “Highways, dams, one kettle”, all seized from ${stranger}.", lead: "Bid for the unsold kettle, and follow your rival."}
    ways_in:
      - {text: "Call about an undelivered parcel", cost: "You must sign. It is only a docket, but ${stranger} keeps it, and can trace."}
      - {text: "Have yourself weighed and posted", cost: "Roll; Bad Thing: delivered to ${bailiff} first, and hurt."}
    behind: A camp bed stands behind six years’ sacks of final demands. Whoever signs the **receipt book**, for anything, owes the lot.
    showdown: ${stranger} picked ${neighbour} from the directory with both eyes shut, and runs. Trick another signature, and ruin that life. Instalments mean all signing, for a day each. Or have ${neighbour} go bankrupt, and ${bailiff} takes the lights, drains and schools.
    steps:
      5: The ministry orders a motorway, and ${neighbour}’s shoes vanish towards it. A battleship is being discussed.
      4: Interest is charged on everything in ${home}. There are now two sofas, then four, all owing.
      3: ${bailiff} comes through the ceiling of ${home} to divide ${neighbour} among foreign creditors, and draws the borders on in pen.
      2: The air is repossessed, room by room. ${teller} gasps that only ${hidden_place} has a certificate of discharge.
      1: The gavel falls in ${auction}. The buyer does not want the contents.

empire/meeting/government-planet:
  - title: Spring Has Not Been Approved
    settings: [street, office, hovel]
    text: It is months since winter should have ended, and there is still ice on the inside of everything. Get the thaw started before ${neighbour}’s seedlings give up tonight.
    opening: ${prophet} finds that an onion in the cupboard has put out a shoot. Round the shoot is a tiny paper seal, NOT TO BE OPENED. The onion is trembling with the effort of keeping the law. Do you break the seal?
    secret: The seasons need a permit, and nature is law-abiding. ${stranger} has impounded spring at ${hidden_place} over a missing signature, and it is bursting the walls.
    needs:
      nursery: {place: home, draw: "plant, bed, stove", text: "The **seed trays** have the bed and the hot-water bottle. Each seedling turns towards the nearest warmth."}
      coal: {place: shop, name: Hotchkiss Solid Fuel, draw: "sacks, counter, boiler", text: "The prices are chalked, and still wet. A **brazier** on wheels melts any ice.", hazard: "Icicles a yard long hang over the stock. Help yourself (roll; Bad Thing: speared, hurt), or swap your coat for a scuttleful."}
      wardens: {place: office, name: By-Law Enforcement, draw: "desk, cage, cabinet", text: "A crocus is being held overnight. A **book of blank summonses** lies on the desk; any natural thing obeys one.", hazard: "A notice forbids visible breath. Speak (roll; Bad Thing: caged for a scene), or pay the fine with your keepsake."}
      hidden_place: {place: office, name: Left Luggage, draw: "counter, shelves, crate", text: "Trunks wait in numbered bays. An unclaimed **umbrella** keeps off anything."}
      neighbour: {person: a retired tram cleaner in three scarves, at: nursery, text: breathing on a tomato plant, wants: "to raise the last seeds a late spouse saved", offers: "the ${cuckoo}"}
      merchant: {person: a coal merchant in shirtsleeves, at: coal, text: putting the prices up, wants: six more weeks of this, offers: free coal to drop the matter, secret: "Lodged the objection to spring, and will defend it with a shovel."}
      warden: {person: a junior warden with chilblains, at: wardens, text: taking a statement from the crocus, wants: one arrest that can run away, offers: an armband good for one arrest, secret: "Has a snowdrop under the cap, and is terrified."}
      stranger: {person: a senior permits officer, at: hidden_place, text: sneezing and denying it, wants: the form completed properly, offers: a pen}
      cuckoo: {thing: cuckoo whistle, at: neighbour, text: "Blown, it thaws one room for a scene. Spring answers, and ${warden} comes running."}
    clues:
      - {at: nursery, adds: who, text: "Every bud wears a seal, initialled for ${stranger}, Permits.", lead: "Carry a tray along ${outside}, and go where the seedlings lean."}
      - {at: coal, adds: why, text: "A carbon copy points out that this year’s application, like all the others, is unsigned.", lead: "Ask ${merchant} which customer has stopped needing coal."}
      - {at: wardens, adds: what, text: "An impound slip lists “One warm front, with blossom. Unlicensed. Came quietly.”", lead: "Get something green arrested, and see where it is taken."}
    ways_in:
      - {text: "Claim to be the applicant’s agent", cost: "You are liable for the storage, and for last year’s hail."}
      - {text: "Climb the ivy coming through the back of bay nine", cost: "Roll; Bad Thing: it grows round you, and the swallows notice."}
    behind: Spring strains in a wire cage, dripping. The **release form** lets out one thing for each line filled in. Brambles and a great many swallows attack anything in a coat.
    showdown: ${stranger} once waived a rule, and there was a flood. The applicant must sign, and nobody knows who sends spring. Sign, and answer for the weather for life. Break the cage, and nature never obeys a by-law again. Or release one line’s worth for ${neighbour}, and leave the rest to freeze.
    steps:
      5: The water in ${nursery} will not boil without a licence. ${neighbour} is fined for asking it.
      4: A glacier enters ${coal} and waits to be served. Its papers are in order.
      3: Daylight’s permit expires, then fire’s. ${neighbour} lies over the seedlings, icing up. Only ${hidden_place} shows a green glow.
      2: Gravity is suspended pending review. ${warden} is on the ceiling, ticketing anything that falls.
      1: A notice in ${wardens} says the planet was put up without permission. It begins, obediently, to take itself down.
    tags: [animal]

empire/meeting/government-psychic:
  - title: The Average Voter
    settings: [office, flats, street]
    text: ${official} keeps asking ${neighbour} to stay calm and think about bridges. Get rid of the pest by eight tonight, when ${sibling} comes to the birthday tea.
    opening: ${prophet} passes a neighbour, who frowns at your hat. By the time you have your key out, a printed notice on the door says that hats like that are under review. Do you take it off?
    secret: Elections were replaced by reading one typical mind, ${neighbour}’s. ${stranger}, the state telepath at ${hidden_place}, has grown fond and edits the worst thoughts out. Tonight ${official} takes over.
    needs:
      semi: {place: home, draw: "sofa, television, table", text: "Every corner has been padded, free of charge. A **jigsaw** of a bridge calms anybody for a scene."}
      bureau: {place: office, name: Public Tranquillity Board, draw: "desk, cabinet, telephone", text: "The tin **laundry basket** has a slot in its lid.", hazard: "The official is staring at your forehead. Keep a blank mind (roll; Bad Thing: you act on your own worst idea), or confess it aloud."}
      salon: {place: shop, name: A Cut Above, draw: "armchair, mirror, counter", text: "Under the steel **hair dryer** you cannot hear yourself think, and nor can anyone else.", hazard: "The proprietor gestures with scissors. Get a word in (roll; Bad Thing: a nicked ear, hurt), or accept a haircut that everyone will mention."}
      hidden_place: {place: office, name: Model Railway Society, draw: "desk, shelves, lamp", text: "A **model railway** runs on trestles from room to room. New members get a leaflet."}
      neighbour: {person: an entirely typical storekeeper, at: semi, text: trying not to dwell on things, wants: one birthday without remarks, offers: to think anything over}
      official: {person: "a young, literal civil servant", at: bureau, text: reading your file without opening it, wants: the people’s will carried out to the letter, offers: a pension for proof of tampering, secret: "Is the replacement telepath, and has already ordered the lorries."}
      sibling: {person: a hairdresser and elder sibling, at: salon, text: wrapping a book on self-improvement, wants: to be asked for advice, offers: "the ${hood}", secret: "Was nearly abolished last year, and is rude out of worry."}
      stranger: {person: a secretary with a headache, at: hidden_place, text: smiling at something far off, wants: "to wish ${neighbour} happy birthday aloud", offers: "the ${pencil}"}
      hood: {thing: spare dryer hood, at: sibling, text: "Its wearer cannot be read. On ${neighbour}, it suspends all government."}
      pencil: {thing: blue pencil, at: stranger, text: "Changes one word of any thought before it passes into law."}
    clues:
      - {at: semi, adds: what, text: "${neighbour}’s diary and the Official Gazette, side by side, say the same things a day apart. The Gazette is nicer.", lead: "Have ${neighbour} think “Where are you?” A regulation gives the address."}
      - {at: bureau, adds: how, text: "The basket is a ballot box. It holds headache cloths, and an Act replacing the electorate with a sample of one.", lead: "A clean cloth goes out every hour. Follow it."}
      - {at: salon, adds: who, text: "A transcript came in the post, with “ban ${sibling}” struck out and “parks” put in. “Please be kinder this year. ${stranger}.”", lead: "Ask ${sibling}, who knows that customer’s head, and where it works."}
    ways_in:
      - {text: "Think something fond about ${neighbour}, at the door", cost: "It must be true, and ${stranger} reads everything else while in there."}
      - {text: "Crawl under the railway, thinking of nothing", cost: "Only one can wear the ${hood}. The rest roll; Bad Thing: ${official} overhears, and comes."}
    behind: A **teleprinter** turns ${neighbour}’s thoughts into law, a minute after they are had. Nine years of struck-out spite are hidden behind it, still valid if fed in.
    showdown: "${stranger} is clearing the desk. Tell ${neighbour} everything, and they stop being average: elections return, ${official} goes, and ${stranger} never hears that mind again. Say nothing, and the birthday tea becomes law unedited. Or prove a Prophet more typical, who may never lose their temper again."
    steps:
      5: ${neighbour} stubs a toe. Within minutes, ${official} is rounding up tables.
      4: Everyone in ${salon} is thinking ${neighbour}’s thoughts, aloud, in time. A second voice keeps murmuring “You don’t mean that.”
      3: ${sibling} arrives early and mentions ${neighbour}’s weight. ${official} produces a warrant and a person-sized sack.
      2: ${neighbour} wonders what the point of anything is. A bell rings in ${hidden_place}, and it passes its first reading.
      1: ${neighbour} wishes that it would all just go away. Carried.

empire/meeting/government-reality:
  - title: Subject to Correction
    settings: [street, office, flats]
    text: The official register lists ${neighbour}’s garage as a gorge, and now it is one. File a correction by midnight; the life’s savings are at the bottom.
    opening: ${prophet}’s rates bill has a slip of the typewriter, and charges for one bed and one bat. There is a leathery rustling where the bath was. It has a plug chain. Do you still want a wash?
    secret: The world obeys the official record. ${stranger}, who found out by a typing slip, has the register at ${hidden_place} and is drafting everybody a seaside.
    needs:
      garage: {place: works, name: Kowalczyk Motor Repairs, draw: "machine, barrel, desk", text: "The floor stops a yard in. An **engine hoist** leans out over ferns and distant water.", hazard: "Stones take six seconds. Climb down (roll; Bad Thing: hurt, on a ledge), or go by the hoist, which takes a scene."}
      survey: {place: office, name: Weights and Boundaries, draw: "counter, desk, cabinet", text: "Maps hang out to dry. A **typewriter** takes official carbon.", hazard: "The dog is listed as a bog, and lies across the doorway. Wade (roll; Bad Thing: engulfed, affectionately), or throw it your keepsake."}
      sickroom: {place: home, draw: "bed, lamp, table", text: "The **bed** has castors, and will go through any door."}
      hidden_place: {place: office, name: Prompt Copying, draw: "desk, cabinet, shelves", text: "Typists’ chairs stand under covers. An **in-tray** runs through the wall on a pulley."}
      neighbour: {person: a mechanic afraid of heights, at: garage, text: lying flat and looking over, wants: "the ${cashbox}", offers: a tenth of what is in it}
      surveyor: {person: a surveyor who has never been wrong, at: survey, text: denying that there was ever a garage, wants: "complainers struck off, and swings a measuring chain", offers: "the ${carbon}, for a signed apology", secret: "Was entered as “purveyor” last week, and keeps finding sausages."}
      invalid: {person: a bedridden laundry hand of eighty-eight, at: sickroom, text: smelling the air, wants: nobody to go to any trouble, offers: a note that will be obeyed, secret: "Is ${stranger}’s parent, and only mentioned the sea to make conversation."}
      stranger: {person: a copy typist in wellingtons, at: hidden_place, text: looking up how to spell anemone, wants: one more hour, offers: one letter changed in anything}
      carbon: {thing: sheet of official carbon, at: surveyor, text: "Change one letter of anything typed on it, and so it is. It does three, for a scene each."}
      cashbox: {thing: cash box, at: garage, text: "It lies at the bottom, and holds enough to bribe anybody once."}
    clues:
      - {at: garage, adds: what, text: "A damp, salty form on a ledge changes “parking bay” to “bay”.", lead: "Follow the stream uphill, to the door that it comes under."}
      - {at: survey, adds: how, text: "An inventory has “chair” as “choir”, and there they stand. The master copy is signed out.", lead: "Hand in an urgent amendment, and tail ${surveyor}, who takes it round."}
      - {at: sickroom, adds: why, text: "A birthday card promises “You shall paddle on Tuesday.” It is beautifully typed.", lead: "Offer to wheel ${invalid} round to say thank you."}
    ways_in:
      - {text: "Bring a note from ${invalid}", cost: "${stranger} checks your entry, and mistypes your job. Say as what."}
      - {text: "Send yourselves through the in-tray, as “Encl.”", cost: "Roll; Bad Thing: flat for a scene, and stapled together."}
    behind: The register lies open in an inch of seawater. Its **correcting fluid** removes anything listed, and leaves room to write. The old edition props the door.
    showdown: ${stranger} has only “high tide” left to type. Allow it, and ${invalid} paddles, with ${garage} at six fathoms. Restore the old edition, and the garage returns, as does every misery that ${stranger} has quietly corrected, one for each Prophet.
    steps:
      5: ${survey} issues everyone a deckchair permit. The bench there is now a beach.
      4: ${neighbour} is entered as a lighthouse, and has begun slowly turning round.
      3: Tea is spilt on the register. A brown, wrinkled stain spreads towards ${sickroom}, blurring all it touches, and ${invalid} cannot get up.
      2: Surf is breaking from the door of ${hidden_place}. ${surveyor} declares all who are standing in it to be wreckage.
      1: In the last line, “world” is typed without its L. It is spoken once, in ${sickroom}, and nobody quite catches it.

empire/meeting/government-robots:
  - title: The Last Human in the Department
    settings: [office, street, hovel]
    text: The clerk at Window 4 has been kind to ${neighbour}, and is to be “seen to” at midnight. Find the hearing, and get there with a character reference.
    opening: ${prophet} is handing in a form when the official takes your hand, turns it over and pats it exactly three times. “There,” it says. It checks a card. “There.” A pen is poised. Out of ten, how was that?
    secret: The civil service is all robots but ${stranger}, who got in by walking stiffly. They know, and are holding a hearing at ${hidden_place} to find out how kindness is done.
    needs:
      room: {place: home, draw: "table, stove, armchair", text: "The heating is on at last. The **typewriter** makes anything look official."}
      counter: {place: office, name: Department of Entitlements, draw: "counter, cabinet, machine", text: "Window 4 has its blind down. The **ticket machine** can be thumped into giving number 1.", hazard: "The shutter twitches. Reach under it (roll; Bad Thing: it drops, hurt), or take a ticket and wait a scene."}
      canteen: {place: bar, name: Staff Refreshment Point, draw: "counter, table, barrel", text: "The sandwiches are very neat. A row of named **flasks** hangs behind the urn.", hazard: "Everyone here moves in step. Join in (roll; Bad Thing: marked for servicing, and pursued), or drink a cup of the oil and lower a die."}
      hidden_place: {place: works, name: Office Furniture Repairs, draw: "desk, cabinet, crate", text: "Swivel chairs wait in rows. A box of **tie-on labels** gets anything taken inside."}
      neighbour: {person: a claimant of eleven years’ standing, at: room, text: looking up “decent”, wants: to do one thing in return, offers: "the ${reference}"}
      inspector: {person: an inspector with a roll of screwdrivers, at: counter, text: opening a cushion to find the comfort, wants: "to locate kindness, in anybody who shows some", offers: to put everything back afterwards, secret: "Means very well, and does not know that people cannot be reassembled."}
      server: {person: a canteen assistant, at: canteen, text: wiping one spot and squeaking, wants: to be told that it is not their fault, offers: a staff overall and lessons in the walk, secret: "Is a robot, smuggled soup to the clerk for years, and mentioned it proudly."}
      stranger: {person: a counter clerk with a dotted line on the forehead, at: hidden_place, text: sitting among the chairs and trying not to sneeze, wants: to go home and slouch, offers: to waive any one rule}
      reference: {thing: character reference, at: neighbour, text: "It is four pages long. Read aloud, it obliges any robot to stop and listen for a scene."}
    clues:
      - {at: room, adds: why, text: "A questionnaire asks, “When Unit 4 waived the rule, where did you feel it? We would like to do it too.”", lead: "Fill it in, and follow the messenger who collects it."}
      - {at: counter, adds: how, text: "Behind the blind is an agenda: “1. Apologies. 2. Lid off. 3. Any other business.”", lead: "Be kind in front of ${inspector}, and get taken along."}
      - {at: canteen, adds: who, text: "Every flask holds oil but ${stranger}’s, which is soup, tagged “Exhibit A”.", lead: "Ask ${server} where it must be delivered."}
    ways_in:
      - {text: Attend as expert witnesses, cost: "One of you gets a dotted line too, as the spare."}
      - {text: Tie on a label and be wheeled in, cost: "Roll; Bad Thing: you are reupholstered. Hurt."}
    behind: Steel officials ring an empty table, with a dish for each part. Press the **desk bell** and every one must attend to the next customer.
    showdown: ${stranger} needed the job and has not sneezed in eleven years. ${inspector} is about to open them. Read the ${reference} and demonstrate kindness, and the whole service waives every rule there is, good ones included. Smuggle ${stranger} out, and Window 4 is never kind again.
    steps:
      5: ${neighbour} gets a final demand that begins “Dearest”, and must acknowledge it in triplicate.
      4: ${inspector} calls at ${room}, says “There, there” and pats a hole in the wall.
      3: The Department decides that kindness is in the recipient. ${neighbour} is wheeled towards ${hidden_place}, labelled.
      2: ${server} shows a trace of it, and flees to ${room} with the soup. Officials dismantle ${canteen}.
      1: The search widens from ${counter}. The world is laid out in labelled dishes, and it was not in any of them.

empire/meeting/government-sex:
  - title: Licensed to Pine
    settings: [flats, motel, office]
    text: A letter says that ${neighbour}’s marriage has expired, and that ${spouse} is reassigned from midnight. Get it renewed tonight.
    opening: ${prophet} says goodnight to nobody, as usual, and switches off the lamp. The lamp says “Sorry, was that for me?” Then it says “Forget I spoke”, and blows its nose. What do you say?
    secret: The spouses are agents, each set to watch the other, and both really fell in love. ${stranger}, their jealous handler, is closing the case at ${hidden_place}.
    needs:
      bedroom: {place: home, draw: "bed, lamp, cabinet", text: "Half of everything is in boxes. The bedside **lamp** leans towards whoever is talking, and passes it on.", hazard: "A hair is gummed across every drawer. Search (roll; Bad Thing: a dye bomb, and you are blue all night), or ask, and swear to tell ${spouse} nothing."}
      lounge: {place: bar, name: Departures, draw: "counter, table, plant", text: "Everyone sits facing the door. A large **fern** hides anyone, and has a dent in it."}
      bureau: {place: office, name: Bureau of Households, draw: "counter, cabinet, sacks", text: "Spare toothbrushes are filed by grade. A **denunciation box** keeps any case open for a scene.", hazard: "The sacks are person-sized. Go behind the counter (roll; Bad Thing: bagged for reissue), or register as somebody’s spouse until midnight."}
      hidden_place: {place: clinic, name: Clearer Hearing Centre, draw: "armchair, desk, machine", text: "Tests are free. Nothing said in the padded **booth** can be overheard by anyone at all."}
      neighbour: {person: a seller of encyclopaedias, at: bedroom, text: "smelling a pillow", wants: "twelve more years", offers: "the ${ring}, and surprising skill with locks"}
      spouse: {person: a dental receptionist, at: lounge, text: "watching both exits, not crying", wants: "to know whether any of it was meant", offers: "to knock down any one person", secret: "Has invented suspicious habits for ${neighbour} since the honeymoon, to be kept on."}
      relief: {person: a replacement spouse with top marks, at: bureau, text: "learning pet names from cards", wants: "to start at midnight, and has a sack for objectors", offers: "a look at the briefing, for tips on snoring", secret: "Has had nine postings, and been sent back from each."}
      stranger: {person: an audiologist with a groove across the hair, at: hidden_place, text: "mouthing what you are about to say", wants: "to be wished goodnight", offers: "any one conversation, played back"}
      ring: {thing: wedding ring, at: neighbour, text: "It is stamped GOVERNMENT PROPERTY. Shown as a badge, it makes ${relief} obey one order."}
    clues:
      - {at: bedroom, adds: what, text: "Each side of the mattress hides a codebook. ${neighbour}’s latest report dwells for six pages on a smile.", lead: "Tell the lamp that you have a defector, and get an address."}
      - {at: lounge, adds: who, text: "A dropped wedding photograph shows ${stranger} behind this fern, in headphones, weeping.", lead: "The cable is still in the pot. Follow it."}
      - {at: bureau, adds: why, text: "The closing order gives its grounds: “Subjects are happy. It is unbearable.” A case stays open while anybody is suspect.", lead: "Post a denunciation, and tail it to the case officer."}
    ways_in:
      - {text: "Come in for a test, and inform on a friend", cost: "It must be true, and it is played to them."}
      - {text: "Get the spouses talking, and slip through", cost: "Roll; Bad Thing: they run out of things to say, and the headphones come off."}
    behind: Twelve years of the marriage turn on a **tape deck**. Any reel played aloud leaves its hearers helplessly tender for a scene.
    showdown: ${stranger} has listened to every goodnight, and has a pistol under the blotter. Have the spouses denounce each other, and they stay married, under guard, each wondering. Let them confess, and they must run tonight, with ${stranger} wanting to come. Or denounce ${stranger}, who is issued ${relief} and loses the tapes.
    steps:
      5: Black bars appear over parts of ${bedroom}. Anything ${neighbour} says fondly is bleeped.
      4: Every lamp in ${lounge} blushes and sighs. Their flexes are all straining towards ${hidden_place}.
      3: ${relief} reports for duty early, and files ${spouse} at ${bureau}, in a sack.
      2: The marriage is declassified. ${bureau} broadcasts its best moments, and ${neighbour} sets out to burn the place.
      1: ${bureau} recalls everybody from everybody. Nobody ever just met.

empire/meeting/government-status:
  - title: Citizen, Provisional
    settings: [flats, hovel, office]
    text: ${neighbour} has dropped a grade every day this week, and there is one left. Find out who is complaining before ${assessor} holds the midnight review.
    opening: ${prophet} says good morning to the person next door, as always. A slip drops from the ceiling. It says that the greeting was two grades too warm, and may be withdrawn free of charge within one minute. Do you withdraw it?
    secret: Grades rise only by informing. ${stranger}, one report short of a home with a window, files them from ${hidden_place} and picked the one person sure to forgive it.
    needs:
      home: {place: home, draw: "cot, table, lamp", text: "Most of the furniture is labelled NOT FOR YOUR USE. Six **parcels** stand in a row, unopened."}
      office: {place: office, name: Civic Grading Office, draw: "counter, cabinet, screen", text: "There are seven doormats, of declining quality. A **wall chart** tracks everybody with coloured wool.", hazard: "The floor is striped by grade. Step above yourself (roll; Bad Thing: a truncheon, hurt), or queue a scene on your own stripe."}
      depot: {place: works, name: Tidy Living Depot, draw: "barrel, crate, machine", text: "The **dustcart** will hide anybody. Some of the hat stands and bollards here have wristwatches on.", hazard: "The sorting belt starts without warning. Cross it (roll; Bad Thing: baled, hurt), or jam it with your keepsake."}
      hidden_place: {place: shop, name: Plain Buns, draw: "counter, stove, sacks", text: "A bakery lit by one bulb. **Flour sacks** come and go unchecked."}
      neighbour: {person: a retired crossing keeper who thinks well of everyone, at: home, text: standing so as not to use the floor much, wants: whoever it is not to get into trouble, offers: "the ${badge}"}
      assessor: {person: a Grade One citizen with a notebook, at: office, text: taking down everything visitors do, wants: something on each of the Prophets, offers: one name for one denunciation, secret: "Got there by way of both parents, and must report somebody daily."}
      carter: {person: a soft-hearted refuse collector, at: depot, text: tucking a blanket round a bollard, wants: not to have to do this one, offers: to take the long way round for a scene, secret: "The bollard was a brother-in-law, and can still answer yes or no."}
      stranger: {person: a baker who cannot meet anybody’s eye, at: hidden_place, text: icing a seventh cake, wants: a window for a daughter, offers: to be reported instead}
      badge: {thing: long-service badge, at: neighbour, text: "Its wearer passes as Grade Two until somebody reads the date."}
    clues:
      - {at: home, adds: why, text: "Each parcel is a cake, left after a demotion. In the last is baked a child’s drawing of a window, labelled SOON.", lead: "Wait by the mat for tonight’s, and run after whoever leaves it."}
      - {at: office, adds: how, text: "Two strands cross on the chart, one rising exactly as ${neighbour}’s falls. Complaints arrive by tube, floury.", lead: "Put an ear to the tube, and trace it along the wall."}
      - {at: depot, adds: who, text: "Tonight’s collection order is pinned to a tear-blotted complaint, “Sighs disloyally”, from ${stranger}.", lead: "The complainant must sign for the remains. Take the docket round."}
    ways_in:
      - {text: "Ask to use the tube, as a fellow informer", cost: "You must send one, about another Prophet, who lowers a die with officials all night."}
      - {text: "Go through among the flour sacks", cost: "Roll; Bad Thing: you leave white footprints, and ${assessor} follows them."}
    behind: A child sits facing a chalk square on the wall. Blank complaints wait by a **pneumatic tube**; each one sent drops its subject a grade on the spot.
    showdown: ${stranger} has the last report already written. Let it go, and the child gets a window while ${neighbour} becomes a fixture. Stop it, and false informing sinks them both, unless every Prophet volunteers something true to be reported for. Or send seven about ${assessor}, and inherit the notebook.
    steps:
      5: ${neighbour} loses the right to chairs, and must be held up. They say that whoever it is must have their reasons.
      4: Ceilings adjust to grade. ${office} is a cathedral; ${home} is three feet high, with ${neighbour} inside.
      3: The review comes early. ${neighbour} is provisionally litter, and ${assessor} is marching ${carter} along ${outside} with the cart.
      2: Everybody starts informing. A tube bursts over ${hidden_place}, and people are stiffening into hat stands, from the feet up.
      1: ${assessor} is the only citizen left, looks round at all the furniture, and writes one more report.

empire/meeting/government-time:
  - title: Your Application Is in Hand
    settings: [office, flats, street]
    text: Permission to build ${neighbour}’s home has just been refused, forty years late, and the ceiling has gone. They need an appeal lodged by midnight, and cannot find the office.
    opening: A letter reaches ${prophet}, regretting that you are too young to have a bicycle. The stamp is forty years old and the ink is wet. The scar on your knee, from the bicycle, has gone. Do you appeal?
    secret: The planning office is so far behind that inside it is still forty years ago. ${stranger} commutes there by a door at ${hidden_place}, and can carry one form back.
    needs:
      home: {place: home, draw: "bed, table, clock", text: "Thistles are coming through the carpet. Nothing under the **door frame**, marked with children’s heights, can be undone.", hazard: "The far end looks sketched. Go there (roll; Bad Thing: it was never built, and you fall, hurt), or peg it with your keepsake."}
      depot: {place: works, name: Enforcement Depot, draw: "machine, desk, crate", text: "No wrecking tools are kept. A **stamp** marked REFUSED undoes one small object at a time.", hazard: "Wet red ink covers the desk. Search it (roll; Bad Thing: one thumb was never approved, hurt), or spend a scene applying."}
      tearoom: {place: bar, name: The Waiting Room, draw: "table, counter, clock", text: "Applicants have grown old here. A **ticket machine** gives out numbers, and the low ones are traded."}
      hidden_place: {place: shop, name: Lindqvist Stationery, draw: "counter, shelves, cabinet", text: "Forms are sold singly. A **carbon** copy passes for the original, for a scene."}
      neighbour: {person: a grandparent under an umbrella, at: home, text: holding a wall in place, wants: the children to have grown up somewhere, offers: "the ${appeal}"}
      enforcer: {person: an enforcement officer with inky cuffs, at: depot, text: testing the stamp on a spoon, wants: no appeals tonight, offers: to refuse any one thing for you, secret: "Was born without planning permission, and will stamp anyone who might get the files reopened."}
      applicant: {person: a grey applicant holding ticket number two, at: tearoom, text: making one cup last, wants: to be told that it was worth the wait, offers: the ticket, secret: "Once got in by mistake, saw their own mother queueing, aged nineteen, and fled."}
      stranger: {person: a stationer in a brand-new antique suit, at: hidden_place, text: putting a watch back, wants: courage to use the tray, offers: to carry one form back}
      appeal: {thing: appeal form, at: neighbour, text: "It is filled in but for the subject. Whatever is written there can be made always to have stood."}
    clues:
      - {at: home, adds: who, text: "The refusal is forty years old, with wet ink. It is initialled for the office by ${stranger}.", lead: "Hold it to the light, and read the supplier’s watermark."}
      - {at: depot, adds: what, text: "Today’s orders came wrapped in a forty-year-old newspaper, with warm chips in it.", lead: "Follow the smell of vinegar back."}
      - {at: tearoom, adds: how, text: "A notice reads “Whatever reaches the tray has always been so. One form per member of staff, per career.”", lead: "Trade for a low ticket. The directions are on the back."}
    ways_in:
      - {text: "Present ticket number two", cost: "${applicant} goes to the back of the queue, and will not see the front again."}
      - {text: "Go through the stock cupboard with an armful of files", cost: "Roll; Bad Thing: you are eight years old for a scene."}
    behind: A door opens on an office forty years ago. Whatever lands in its **in-tray** has always been so. A commissionaire, young and enormous, throws out anyone not yet born.
    showdown: "${stranger} is allowed one form, and has carried their own for years: an objection to the clearance that took their childhood home. Send the ${appeal}, and ${home} has always stood, and ${stranger} never gets another turn. Send the other, and a lost neighbourhood returns, where the Prophets never met."
    steps:
      5: A circular withdraws approval for the chairs in ${tearoom}. The applicants go on sitting, on nothing, with difficulty.
      4: The bedroom at ${home} has never been built. ${neighbour}’s wedding pictures now show a field, and it is spreading.
      3: The office reaches ${neighbour}’s birth certificate, and has a query. ${enforcer} is coming with the stamp.
      2: Forty years ago leaks from ${hidden_place} along ${outside}. Anyone it touches grows younger, and ${applicant} is wading in.
      1: ${stranger} reaches the bottom of the pile, and the original application, for light.

empire/meeting/government-war:
  - title: The Enemy Has a Desk Here
    settings: [office, hovel, flats]
    text: A notice says that ${neighbour}’s kitchen has been ceded to the enemy, effective at midnight. Get the border moved, at least past the kettle.
    opening: ${prophet} finds a length of red string lying across the bed. On the far side of it, the slippers look somehow foreign. A small voice from the wardrobe asks the purpose of your visit. What do you declare?
    secret: The enemy gave up long ago, but the emergency powers were too handy. ${stranger} is employed to be the foe, alone, from ${hidden_place}, and has begun to win.
    needs:
      kitchen: {place: home, draw: "stove, fridge, table", text: "A dotted line crosses the lino. The **kettle** is six inches beyond it; no sentry will refuse a cup."}
      defence: {place: hall, name: Civil Defence Post 9, draw: "radio, sacks, lectern", text: "Posters show the enemy, with tusks. The **field telephone** has two buttons, US and THEM.", hazard: "The doormat is mined, and says so. Jump it (roll; Bad Thing: hurt), or enlist and be shown the way."}
      sandwich: {place: shop, name: Victory Sandwich Bar, draw: "counter, fridge, table", text: "Everything is rationed but cress. A **lunch basket** is packed to go out.", hazard: "Careless talk is taken down. Ask a question (roll; Bad Thing: denounced as a spy), or hand over your ration book."}
      hidden_place: {place: office, name: Drains and Allotments, draw: "desk, cabinet, plant", text: "Rods hang on pegs. Any note in the **suggestion box** gets a reply."}
      neighbour: {person: a loyal pensioner, at: kitchen, text: fishing for the teapot with a broom, wants: a cup of tea on home soil, offers: "the ${flag}"}
      colonel: {person: an acting temporary mayor in battledress, at: defence, text: extending the emergency, wants: a war that neither side wins, offers: a safe conduct, secret: "Signs the enemy’s payslips. Would shell the kitchen, and any witnesses, before holding an election."}
      cutter: {person: a sandwich cutter with a son at the front, at: sandwich, text: taking the crusts off, wants: word of the boy, offers: the lunch round, secret: "Feeds the enemy daily, and cannot manage to hate somebody who likes egg."}
      stranger: {person: a clerical officer with sleeve protectors, at: hidden_place, text: typing an ultimatum, wants: one word of appreciation, offers: "the kettle, and leave for ${cutter}’s son, who is attacking the back room"}
      flag: {thing: white tea towel, at: neighbour, text: "Waved, it gets a scene’s truce from either side. The waver is a traitor afterwards."}
    clues:
      - {at: kitchen, adds: what, text: "The enemy’s notice is on council paper, with the crest turned upside down.", lead: "Post a surrender in the prepaid envelope, and watch who takes it in."}
      - {at: defence, adds: why, text: "A peace treaty, twenty years old, is propping up a leg of the lectern. It is marked NOT CONVENIENT.", lead: "Press THEM, and listen for a bell along ${outside}."}
      - {at: sandwich, adds: who, text: "A standing order reads “Hostile Forces (1), egg and cress. Ask for ${stranger}.”", lead: "Deliver the basket."}
    ways_in:
      - {text: "Ask to defect", cost: "You are given a cardboard pair of tusks, and ${colonel} may shoot you on sight."}
      - {text: "Crawl along the dotted line, in neither country", cost: "Roll; Bad Thing: it moves, and you are interned for a scene."}
    behind: The enemy is one desk and a wall map. Move the **red string** and the border moves, with sentries. ${cutter}’s son, a commando under orders never to win, shoots up the furniture.
    showdown: ${stranger} has been booed for twenty years without a rise, and only wanted to do one job well. Accept a surrender, and the kitchen is saved, but the Prophets get the vacancy. Let the enemy win, and the border goes, under a considerate occupation, with ${colonel} fighting on.
    steps:
      5: A checkpoint goes up in ${kitchen}. Milk needs a visa.
      4: ${sandwich} has always been a ruin, fought over for years. ${cutter} is down a crater with the basket and the orders.
      3: ${neighbour} is declared a collaborator for making toast. ${colonel}’s mortar is finding the range.
      2: Red string spills from ${hidden_place} and runs between ${prophet}’s feet. The left leg is called up against the right.
      1: The last inch of ${defence} is ceded. Everywhere is abroad, and nobody has the papers to be there.
