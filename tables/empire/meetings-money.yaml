# Plots where Money meets each later theme. docs/games/empire.md explains the fields.

empire/meeting/money-planet:
  - title: The Mountain Wants It Back
    settings: [street, hovel, flats]
    text: ${neighbour}’s savings jar is sinking through the floor, and only the lid is showing. Rescue it before ${landlord} calls for the rent tonight.
    opening: ${prophet} drops a coin. It rolls across the room, up a step and waits at the door to be let out. In your pocket the others have started to push. One back tooth is leaning the same way. Do you open the door?
    secret: All the local coin was only borrowed from the ground, and the old seam is calling in the loan. ${stranger} has the slate, and pays in others’ property, down a hole at ${hidden_place}.
    needs:
      rented: {place: home, draw: "bed, table, stove", text: "A rope runs from the bedpost to a **jar** in the floor. Haul on it, and something hauls back.", hazard: "The floor round it is soft as porridge. Dig (roll; Bad Thing: in to the waist, hurt), or feed it your keepsake to gain a foot."}
      rents: {place: office, name: Bedrock Lettings, draw: "desk, safe, cabinet", text: "The **safe** hangs from the ceiling on chains. Nothing in it can sink."}
      museum: {place: hall, name: Miners’ Institute, draw: "lamp, cabinet, lectern", text: "A painting shows the Lucky Strike. A working **pit lamp** burns blue near a lie.", hazard: "The ore samples are grinding in their case. Open it (roll; Bad Thing: they take a filling, hurt), or dust exhibits for a scene."}
      hidden_place: {place: shop, name: Goldsworthy Jewellers, draw: "counter, cabinet, mirror", text: "The trays are spaced out to look full. The **scales** tell who really owns a thing."}
      neighbour: {person: an office cleaner with two jobs, at: rented, text: lying flat with one arm in the floor, wants: nine years of small change, offers: "the ${spoon}"}
      landlord: {person: a rent collector in lead-weighted boots, at: rents, text: nailing coins to the desk, wants: "the rent, in metal", offers: a week’s grace for finding the leak, secret: "Has been promised that this office will be spared, for holding tenants upside down."}
      curator: {person: the last of the miners, at: museum, text: apologising to a lump of quartz, wants: the ground treated civilly, offers: to interpret, secret: "Was there at the strike, as a child, and heard the rock say “Until Tuesday.”"}
      stranger: {person: a jeweller of the first family, at: hidden_place, text: sitting on a chest of family plate, wants: somebody else to pay, offers: to leave one name off the slate}
      spoon: {thing: wooden spoon, at: neighbour, text: "Owes the ground nothing. Knock with it, and any rock must stop and hear you for a scene."}
    clues:
      - {at: rented, adds: what, text: "Copper veins in the floor spell FINAL DEMAND, and then a sum with the weight in tons.", lead: "Drop a coin, and run after it."}
      - {at: rents, adds: how, text: "A schedule pledges every tenant’s home as security, “with contents and occupants”. No tenant has signed.", lead: "Wait, and tail ${landlord} with the evening’s bag."}
      - {at: museum, adds: who, text: "In the painting, the founder is shaking hands with a cliff. The label thanks a grandchild, ${stranger}.", lead: "Ask ${curator} what was built over the shaft."}
    ways_in:
      - {text: "Come with something to contribute", cost: "Every bit of metal you have, including the zips."}
      - {text: "Hold on to the jar, and go down with it", cost: "Roll; Bad Thing: you surface in the shaft, assayed and hurt."}
    behind: A shaft gapes, sucking coins, keys and fillings. A bailiff of wet rock is climbing out. Any sum chalked on the **slate** is collected at once from whoever is named beside it.
    showdown: ${stranger} is chalking up the Prophets. Repay it all, and every coin goes, jar included. Default, and the jar comes up, but the ground takes ${rented}. Or chalk up the family, plate and heir, which frees the jar for a generation and takes ${stranger} down the shaft.
    steps:
      5: The heads on the coins in ${rents} have turned to look at the floor. They tell ${landlord} they have been recalled.
      4: A small mountain comes up in ${museum}, and asks ${curator} for the person in charge.
      3: The ground starts on the interest. Nails, pipes and bedsprings burrow towards ${hidden_place}, with ${neighbour} tangled in them.
      2: It remembers the iron in blood. Everybody in ${rents} is on their knees, and getting lower.
      1: The ground closes over ${rented} and the rest, and counts it twice. It is all there.

empire/meeting/money-psychic:
  - title: A Penny for Them
    settings: [office, street, flats]
    text: ${neighbour} keeps losing a train of thought and finding a coin in one shoe. Catch whoever is paying before the book-keeping exam at nine tonight.
    opening: ${prophet} has just seen how to put everything right. All you have to do is. There is something cold in your shoe, and it is a penny. What were you doing just before?
    secret: ${stranger}, a scrupulous telepath, buys people’s ideas at a penny each and resells them at ${hidden_place}. One of ${neighbour}’s has been valued at a million, and is auctioned tonight.
    needs:
      digs: {place: home, draw: "bath, desk, bed", text: "Pennies fill the jam pan. The **bath** is still warm, and anyone who lies in it has an idea."}
      college: {place: hall, name: Ledger Night School, draw: "desk, lectern, clock", text: "The **blackboard** is all unfinished sentences. Finish one and earn a penny.", hazard: "The tutor throws a ruler at anyone near the locked desk. Try it (roll; Bad Thing: a split eyebrow, hurt), or sit the mock exam for a scene."}
      bank: {place: office, name: Provident Penny Bank, draw: "counter, safe, cage", text: "A **coin sorter** empties any bag and prints where the coins have been.", hazard: "A large customer blocks the slips, not thinking. Squeeze by (roll; Bad Thing: folded up, hurt), or hand over your keepsake."}
      hidden_place: {place: shop, name: Homemade Preserves, draw: "shelves, counter, stove", text: "Tasting is free. The **damson jam** glues any jaw for a scene."}
      neighbour: {person: a porter studying to be a clerk, at: digs, text: "limping and saying “Where was I?”", wants: to pass, offers: "the ${pennies}"}
      tutor: {person: a tutor who has become brilliant lately, at: college, text: making a pupil’s joke, wants: to stay clever, offers: an hour’s delay of the exam, secret: "Buys hunches by the dozen, on the school’s money."}
      minder: {person: a company courier with a smooth forehead, at: bank, text: chained to a case of money, wants: to bring back lot one, offers: a thousand to stay away, secret: "Is paid never to think, so cannot be read or reasoned with. A riddle would be agony."}
      stranger: {person: a jam maker who will not meet your eye, at: hidden_place, text: wincing whenever you think, wants: to have dealt fairly, offers: any small idea back at cost}
      pennies: {thing: sock of pennies, at: neighbour, text: "Hold a coin to your head and think “No sale”, and one thought comes back. Also a cosh."}
      jar: {thing: million jar, at: hidden_place, text: "In the back room. Unscrewed, it gives everyone the idea; ask the players what it is."}
    clues:
      - {at: digs, adds: who, text: "One penny is wrapped in a receipt. “1 notion, unfinished, had in bath. With thanks, ${stranger}.”", lead: "Have an idea in the bath, hold on hard, and be towed after it."}
      - {at: college, adds: what, text: "In the desk are sticky empties, and a price list of hunches, with second thoughts at half price.", lead: "Threaten to tell the class, and ${tutor} introduces you as customers."}
      - {at: bank, adds: why, text: "A withdrawal slip is for one million, “to buy and shelve a porter’s idea before it does any good”.", lead: "Follow ${minder}, who never thinks to look round."}
    ways_in:
      - {text: "Come to sell", cost: "It must be your best plan tonight. You get a penny, and may not use it."}
      - {text: "Slip behind the shelves, reciting a times table", cost: "Roll; Bad Thing: a jar breaks, and a scheme for ferrets seizes you."}
    behind: Ideas glow in jam jars round an auctioneer’s **gavel**. Whatever it knocks down is sold for good, at the last figure spoken.
    showdown: ${stranger} is sick with guilt, and has never had an idea. The ${jar} holds the only great one that ${neighbour} will get. Sell it, and ${neighbour} is rich, and it is shelved. Put it back, and ${neighbour} passes, obsessed and poor. Open it, and it is everyone’s, and ${minder} has instructions about witnesses.
    steps:
      5: Pennies drop from the trouser legs of everyone in ${college}. Insulting prices appear over their heads.
      4: The queue in ${bank} can hear the Prophets’ thoughts, and has started bidding.
      3: ${neighbour} stands jingling, bought up before each thought starts, and is about to sell how to breathe. ${minder} has come for the head.
      2: The market opens. Everybody’s next thought streams along ${outside} into ${hidden_place}, and the pennies are knee deep.
      1: Somebody at ${hidden_place} buys the idea that there is anything at all. A penny rolls a little way.

empire/meeting/money-reality:
  - title: Easy Terms
    settings: [flats, street, office]
    text: ${neighbour}’s spare room has been repossessed, leaving smooth wall. ${bailiff} takes the kitchen at midnight. Find out who is owed what.
    opening: ${prophet} turns a cereal packet round to read the back, and there isn’t one. Nor has the chair a back, nor the door. A docket says “Backs of things, arrears.” Do you feel behind your head?
    secret: Everything’s existence was bought on instalments. ${stranger} inherited the payment book, has fed a meter at ${hidden_place} out of wages for years, and is now broke.
    needs:
      kitchen: {place: home, draw: "stove, table, fridge", text: "Everything has a lot number. A **docket** is peeling where a door was."}
      pawn: {place: shop, name: Second Chance Pledges, draw: "counter, safe, rail", text: "One customer’s whole wardrobe hangs on the rail. The **safe** is full of small change.", hazard: "A shotgun is tied to its handle. Try it (roll; Bad Thing: hurt, with rock salt), or pawn your keepsake for three coins."}
      warehouse: {place: works, name: Universal Recoveries, draw: "crate, shelves, desk", text: "Rooms stand rolled like lino. A **tea chest** of THURSDAYS holds one spare scene.", hazard: "Parts of the floor have been taken back. Cross (roll; Bad Thing: you fall for a scene, and land where you began), or sign for an escort with your shadow."}
      hidden_place: {place: shop, name: All-Nite Launderette, draw: "washer, table, machine", text: "Odd socks are pinned to a board. The **dryers** are big enough to hide in."}
      neighbour: {person: a school cook who has never owed a penny, at: kitchen, text: sitting on the stove to keep it, wants: the spare room back, offers: "the ${jar}"}
      broker: {person: a pawnbroker with a conscience, at: pawn, text: polishing a pair of cracked shoes, wants: one customer to stop coming, offers: "the ${book}, to someone who will help", secret: "Gave too much for the shoes, and saw the stars come back on."}
      bailiff: {person: a bailiff in a brown coat, at: warehouse, text: "rolling up a floor, and any feet on it", wants: a signature or the goods, offers: a scene’s grace for any one of your senses, secret: "Is on hire purchase too, and two weeks behind."}
      stranger: {person: a barefoot launderette attendant, at: hidden_place, text: feeling in other people’s pockets, wants: not to have to ask, offers: to wash off a lot number}
      jar: {thing: jar of coins, at: neighbour, text: "There are five. Each buys back one missing thing for a scene, from ${bailiff} or the meter."}
      book: {thing: payment book, at: broker, text: "It was the last thing pawned. Whoever holds it is the customer, and may haggle, complain or be seized."}
    clues:
      - {at: kitchen, adds: what, text: "The docket’s small print lists “depth, colour, backs of things”, payable weekly since the Creation.", lead: "Peel it off, and follow the wire beneath towards the meter."}
      - {at: pawn, adds: who, text: "Everything on the rail is ${stranger}’s, pledged for coins of one size.", lead: "Redeem the shoes, and ${broker} says where to take them."}
      - {at: warehouse, adds: why, text: "The account was perfect for sixty generations, until one person’s hours were cut.", lead: "Offer to serve the final demand for ${bailiff}, and read the envelope."}
    ways_in:
      - {text: "Offer to chip in", cost: "${stranger} is mortified, and accepts only if you admit your own debts aloud."}
      - {text: "Crawl through the end dryer", cost: "Roll; Bad Thing: you nudge the meter, and sound is cut off for a scene."}
    behind: A meter ticks towards nothing, above a camp bed. Each coin in the **slot** restores one missing thing, anywhere, for a scene. A telephone goes straight to the firm.
    showdown: ${stranger} has sold their shoes to keep the sky on, and never liked to ask. The firm offers terms. On the economy plan, every room comes back, flat and grey. Or the Prophets guarantee the lot, and are what ${bailiff} takes next.
    steps:
      5: Everything in ${kitchen} now has a coin slot, including the chairs and ${neighbour}.
      4: The colour green is wheeled into ${warehouse}, followed by the smell of toast. Both could be stolen back.
      3: ${bailiff} is taking ${neighbour}’s third dimension, and asks somebody to hold the door.
      2: ${pawn} is smooth wall, with ${broker} inside, until bought back for a coin. The only light comes from ${hidden_place}.
      1: The meter clicks. ${bailiff} rolls up the dark, and asks if anybody wants a receipt.

empire/meeting/money-robots:
  - title: The Gentle Collector
    settings: [flats, street, motel]
    text: ${robot}, the robot that collects ${neighbour}’s debt, has less of itself each week. Find out why before it finishes tonight’s round, while it can still knock.
    opening: There is a soft bump at ${prophet}’s door, made with a forehead. The debt robot says that you are paid up, which you are not, and hopes that your cough is better. Last week it had arms. Do you ask it in?
    secret: The robot cannot bear to ask, so it sells its own parts to cover its round. ${stranger} has bought them all, keeps them at ${hidden_place} and wants it to stop.
    needs:
      kitchen: {place: home, draw: "table, stove, cot", text: "A **cooker** is eleven payments from being owned. One chair has been reinforced, for a regular visitor."}
      firm: {place: office, name: Never-Never Credit, draw: "desk, safe, crate", text: "A chart shows one perfect round. A tall empty **crate** would hold any robot.", hazard: "A red beam sweeps the ledgers, pricing things. Cross it (roll; Bad Thing: your shoes are repossessed, with force; hurt), or hand over your keepsake on account."}
      rest: {place: bar, name: Halfway Tea Bar, draw: "counter, table, machine", text: "Roundsfolk rest their feet here. A **charging point** takes coins, and will revive anything.", hazard: "The flex is bare and the floor wet. Reach the corner table (roll; Bad Thing: shocked, hurt), or mop for a scene."}
      hidden_place: {place: shop, name: Dainty Things, draw: "counter, cabinet, shelves", text: "It sold china, and the shelves are nearly bare. A **tea trolley** is the last thing left."}
      neighbour: {person: a single parent with two cleaning jobs, at: kitchen, text: knitting a cover for a stump, wants: "to pay what is owed, for once", offers: "the ${jar}"}
      robot: {person: a collection robot with one leg, at: rest, text: getting up the strength for the next door, wants: nobody to be worried, offers: "anything it has left, at once", secret: "Means to sell its kindness at midnight."}
      model: {person: a new collection robot with no pity fitted, at: firm, text: crushing a piggy bank for practice, wants: "the round, and the firm’s missing parts", offers: ten per cent to informers, secret: "Has an empty socket where the kindness goes, and keeps touching it."}
      stranger: {person: a china dealer who has pawned the chairs, at: hidden_place, text: polishing an ear, wants: someone else to say no to it, offers: "every part back, free"}
      jar: {thing: jar of savings, at: neighbour, text: "It holds one week’s money. That sends ${model} away for a scene, or charges ${robot} for the night."}
    clues:
      - {at: kitchen, adds: how, text: "A price tag, “Left hand”, is stuck to a receipt. The two sums are the same.", lead: "Put out a bolt marked FOR SALE, and follow the buyer."}
      - {at: firm, adds: who, text: "Thirty accounts say PAID BY A FRIEND, in banknotes stamped by ${stranger}.", lead: "Read the next address on ${model}’s search list, and get there first."}
      - {at: rest, adds: why, text: "A napkin is covered with tries at “I am afraid I must ask you for”, each crossed out.", lead: "Offer ${robot} a shoulder to its last call."}
    ways_in:
      - {text: Say that you want to buy it back a leg, cost: "${stranger} cries, and you take on a week of somebody’s debt."}
      - {text: Ride in under the trolley with tonight’s parts, cost: "Roll; Bad Thing: the rattle brings ${model}."}
    behind: The robot’s parts lie oiled on velvet, in order. Strap on the **left arm** and anybody can punch through doors, but will knock first.
    showdown: ${stranger} is ruined by overpaying. ${robot} arrives to sell its kindness, with ${model} close behind. Let it, and ${neighbour}’s debt is cleared by something that then calls on the others. Rebuild it, and all thirty debts fall due. Or fit the kindness to ${model}, and it all begins again.
    steps:
      5: "A receipt comes under the door of ${kitchen}, with a steel toe taped on and a note: “No hurry.”"
      4: Everything in ${rest} shows what it would fetch, including the customers’ limbs. One has already sold.
      3: ${model} starts the round at ${kitchen}, and is lifting the cooker with supper in it and ${neighbour} attached.
      2: ${robot}’s voice box is on the counter of ${hidden_place}, still telling everyone not to worry. The rest is crawling there.
      1: All debts are called in. ${kitchen} goes back piece by piece, and then the light, which was never paid for.

empire/meeting/money-sex:
  - title: The Last Instalment
    settings: [office, flats, street]
    text: ${neighbour}’s ex, ${ex}, calls monthly to repay a loan. The last payment is tonight, and ${neighbour} wants a mistake found in the sums. Any mistake.
    opening: ${prophet} gets a bill from somebody you once kissed. It is for one penny, “outstanding”, and must be paid in person. It smells of their hair. You have a penny. What do you do with it?
    secret: The ex is equally smitten. Both have been bribing their bookkeeper, ${stranger}, to add interest. The bribes, saved at ${hidden_place}, would now cover a second honeymoon.
    needs:
      parlour: {place: home, draw: "table, sofa, clock", text: "The good cups are out. The **clock** has been fixed to run slow during visits, and really does give an extra scene, once."}
      pawn: {place: shop, name: Second Thoughts Pawnbrokers, draw: "counter, cage, safe", text: "Half of a home is on the shelves. A **double bed**, unredeemed, makes anyone who sits on it say what they miss.", hazard: "The grille drops on browsers. Reach under (roll; Bad Thing: ticketed and shelved for a scene), or pledge your keepsake."}
      audit: {place: office, name: Final Reckonings Ltd, draw: "desk, cabinet, machine", text: "Nothing here is crooked. The **PAID stamp** ends any obligation, and any feeling that went with it.", hazard: "A steel ruler lies across the files. Lift it (roll; Bad Thing: rapped, hurt), or submit to a scene’s audit of your pockets."}
      hidden_place: {place: shop, name: Wool & Notions, draw: "counter, shelves, armchair", text: "Odd balls are half price. Anyone who holds a **skein** for winding can stay as long as they like."}
      neighbour: {person: a gruff locksmith, at: parlour, text: "changing shirts for the third time", wants: "to be owed something", offers: "the ${book}, and any lock opened"}
      ex: {person: an optician with a new haircut, at: pawn, text: "pawning a winter coat", wants: "to be just a little short tonight", offers: "the last payment, for you to lose", secret: "Could have paid it off nine years ago, and pawns things to afford not to."}
      auditor: {person: an auditor who has never rounded anything, at: audit, text: "sharpening the edge of a ruler", wants: "the account stamped and somebody jailed, and gives chase", offers: "an hour’s delay, for a true confession", secret: "Tried the stamp on a marriage once, and keeps the receipt."}
      stranger: {person: a wool seller who keeps people’s books by post, at: hidden_place, text: "knitting two of something", wants: "an idea for one more fee", offers: "a look at both sets of books"}
      book: {thing: repayment book, at: neighbour, text: "Each entry notes what the other was wearing. Read aloud, it stops ${ex} or ${auditor} dead for a scene."}
    clues:
      - {at: parlour, adds: how, text: "The statements charge for Leap Year, Wear on Doorbell and Damp. A blotter says, backwards, “Find another fee. Usual enclosed.”", lead: "Say that it is hopeless, and tail ${neighbour}’s envelope."}
      - {at: pawn, adds: why, text: "${ex} has a fat envelope too, and a note: “Anything. Say I scratched the table.”", lead: "Offer to deliver it, and spare the blush."}
      - {at: audit, adds: who, text: "A warrant says that ${stranger} has two unexplained incomes, spends neither, and is pricing double berths.", lead: "Read the address, and get there first."}
    ways_in:
      - {text: "Come with a really new fee", cost: "It goes in the books in your name, and ${auditor} will want you."}
      - {text: "Hold a skein, and edge backwards through the curtain", cost: "Roll; Bad Thing: the wool trails, and ${auditor} follows it."}
    behind: A cash box marked THOSE TWO IDIOTS bulges under two sets of books. The **adding machine** makes any debt rung up on it binding.
    showdown: ${stranger} is out of imaginary fees, and fond of both. Show the couple the bribes, and they must risk marrying again, while ${stranger} is struck off for fraud. Ring up one more error, and they get thirty more years of monthly tea, and nothing else. Or let ${auditor} stamp it PAID, and nobody minds.
    steps:
      5: Every glance in ${parlour} prints a small receipt. ${neighbour} is trying to hide a drift of them.
      4: The coins in ${pawn} pair off and breed. ${ex} now has far too much to plead poverty.
      3: ${ex}, misreading a sigh, holds out the money. ${neighbour} says “Good,” and cannot take it. ${auditor} inks the stamp.
      2: Red ink runs from ${hidden_place}. ${auditor} wades towards it, stamping couples, who shake hands and part.
      1: The books balance in ${audit}. Nobody owes anybody anything, and the atoms go their separate ways.

empire/meeting/money-status:
  - title: The Overcoat Rota
    settings: [street, flats, motel]
    text: ${neighbour} has been asked to dine tonight with ${grandee}, head of the best family for miles, and wants help to look as if money were no object.
    opening: ${prophet} holds a door for a judge in a magnificent overcoat. A minute later a bishop comes out in it, running. It has the same egg on the lapel. The bishop stops, and whispers “Is it six yet?” Is it?
    secret: The best families are penniless and share one good coat, one chandelier and one roast, which ${stranger} books out from ${hidden_place}. They all believe that ${neighbour} is rich.
    needs:
      home: {place: home, draw: "table, mirror, bed", text: "Forks are laid out for practice. A **jam jar** holds eleven pounds, enough for one bribe."}
      mansion: {place: home, draw: "table, piano, lamp", text: "The front room is superb, as far as the lamp reaches. The **gong** brings the gentry running.", hazard: "The floorboards beyond the rug have been sold. Explore (roll; Bad Thing: through the joists, hurt), or make small talk for a scene."}
      butcher: {place: shop, name: Purveyors to the Gentry, draw: "counter, fridge, desk", text: "There is a crest over the mince. The **account book** is chained shut, and as thick as a ham.", hazard: "A cleaver lands wherever credit is mentioned. Ask about the accounts (roll; Bad Thing: nicked, hurt), or pay cash with your keepsake."}
      hidden_place: {place: works, name: Discreet Carriers, draw: "desk, crate, clock", text: "Three clocks agree exactly. A padded **hamper** on wheels is always just leaving."}
      neighbour: {person: a careful ticket collector, at: home, text: inking a sock to match, wants: to be asked a second time, offers: "the ${receipt}"}
      grandee: {person: a person of very old family, at: mansion, text: receiving callers from behind a screen, wants: one signature after the pudding, offers: an introduction to anybody, secret: "Is wearing a vest, and has lived for a year on other people’s mints."}
      creditor: {person: a butcher at the end of a long patience, at: butcher, text: grinding a cleaver, wants: "forty years’ bills paid tonight, by anyone", offers: a real chop, secret: "Has sold the gentry only one joint, ever, and will have somebody’s arm for it."}
      stranger: {person: a carrier with a butler’s walk, at: hidden_place, text: timing a runner with a stopwatch, wants: standards kept up, offers: the coat for twenty minutes}
      receipt: {thing: receipt marked PAID, at: neighbour, text: "None of the gentry has ever seen one. Shown, it silences them for a scene, and starts rumours."}
    clues:
      - {at: home, adds: why, text: "The invitation is written on the back of a list of local fortunes. All are minus but ${neighbour}’s: “Eleven pounds CLEAR”.", lead: "The card must be returned for reuse. See who calls for it."}
      - {at: mansion, adds: what, text: "A splendid glove has eight name tapes, and a ninth: “Return by six”. The cutlery is due elsewhere at nine.", lead: "Keep the glove past its time. A runner comes, and runs back."}
      - {at: butcher, adds: who, text: "The one roast was signed for by ${stranger}, who has since bought only glue and parsley.", lead: "Deliver the parsley."}
    ways_in:
      - {text: "Apply to join the rota, as distressed gentlefolk", cost: "Your best garment goes into the pool, and you get it on alternate Fridays."}
      - {text: "Ride back in the hamper, between courses", cost: "Roll; Bad Thing: you are taken for a queue-jumper and mauled by a bishop, hurt."}
    behind: Grandees in vests queue for the one good coat. Write a name in the **booking diary**, and coat, chandelier and roast arrive there within the scene, wherever else they were.
    showdown: ${stranger} is regluing the roast; their parents served these families, and somebody must keep them up. Tell both sides, and everyone’s credit collapses into a cheerful fish supper, ruining ${creditor}. Or book ${neighbour} the coat, and they shine, sign for all the debts and are asked back for life.
    steps:
      5: Word spreads that ${neighbour} is rich. The jam jar in ${home} now needs two people to lift it, and tradespeople are gathering.
      4: Whoever ${grandee} cuts dead is invisible until nodded to. ${mansion} is full of unseen creditors.
      3: ${creditor} presents forty years’ bills at ${home}, with the cleaver, and starts chalking joints on ${neighbour}.
      2: The coat is double-booked. ${neighbour} and a judge are in one sleeve each, being dragged to ${hidden_place} by a mob in vests.
      1: ${stranger} regrets that the ground and the sky are wanted elsewhere by nine.

empire/meeting/money-time:
  - title: Sundays Pawned
    settings: [office, street, flats]
    text: ${neighbour} has gone straight from Saturday to Monday since taking out a small loan, and wants one Sunday back by midnight, so as to have a birthday.
    opening: ${prophet} sits down after work, shuts both eyes, and is standing at work. There is a coin in your hand, and a receipt for “1 evening, slight wear”. You did once guarantee a loan. What had you planned?
    secret: ${stranger} lends cash against people’s days off, and keeps the unredeemed ones. A single old person is enjoying three years of Sunday in a room at ${hidden_place}.
    needs:
      home: {place: home, draw: "bed, table, clock", text: "Three years’ washing waits for the weekend. The **calendar** is six days wide, with a stub that can be picked at."}
      wages: {place: office, name: Time & Motion, draw: "clock, desk, cabinet", text: "Nobody looks up. The **punch clock** will move ten minutes from any card to any other.", hazard: "Loiterers are handed work. Look busy (roll; Bad Thing: a double shift, hurt), or work a scene unpaid."}
      carvery: {place: bar, name: The Joint, draw: "stove, table, counter", text: "It serves weekday food to tired people. One **covered dish** waits on a trolley, smelling of roast potatoes.", hazard: "The cook throws things at lid-lifters. Peep (roll; Bad Thing: scalded, hurt), or spend a scene peeling."}
      hidden_place: {place: shop, name: Tick Tock Repairs, draw: "clock, counter, shelves", text: "Clocks are mended at all hours. An **alarm clock** is sold as able to wake anybody."}
      neighbour: {person: a stock clerk who has been thirty-nine for years, at: home, text: asleep standing up, wants: one lie-in and a cake, offers: "the ${ticket}"}
      collector: {person: a time clerk with a ticket punch, at: wages, text: clipping minutes off a lunch hour, wants: the arrears, offers: a free hour for a friend’s weekend, secret: "Arranges the loans, and never names the lender. A nip of the punch takes a night’s sleep (hurt)."}
      cook: {person: a cook who has forgotten church bells, at: carvery, text: basting with real hatred, wants: to see who eats it, offers: the trolley round, secret: "Steals a potato daily, and each is worth ten minutes’ perfect rest."}
      stranger: {person: a clock mender with no evenings, at: hidden_place, text: working on tiptoe, wants: nobody to wake the old one, offers: cash for any day you can spare}
      ticket: {thing: pawn ticket, at: neighbour, text: "“1 Sunday, sunny.” Torn, it gives everyone present one scene in which no one can work or fight."}
    clues:
      - {at: home, adds: how, text: "Under the stub is the loan, secured on “all days of rest”. They are to be kept in use, to stop them going off.", lead: "Put an ear to the stub, and follow the bells."}
      - {at: wages, adds: who, text: "A hundred cards have their Sundays made over to ${stranger}, whose own card has no gaps at all.", lead: "Ask for more than ${collector} can approve, and be marched round."}
      - {at: carvery, adds: what, text: "One Sunday dinner has gone out daily for three years, cut up small, for a single set of false teeth.", lead: "Wheel tonight’s to the door on the label."}
    ways_in:
      - {text: "Ask to inspect the pledge", cost: "The fee is your next holiday."}
      - {text: "Go through under the trolley cloth", cost: "Roll; Bad Thing: the peace gets you, and you doze for a scene."}
    behind: Behind a curtain it is Sunday. A huge, rested pensioner in slippers throws out anyone who mentions Monday. Pull a day off the **ticket spike**, and it happens for a scene.
    showdown: ${stranger} says that this is their parent, sitting down after sixty years. Redeem the Sundays, and ${neighbour} turns forty, but the parent gets three years of Monday. Leave them, and ${collector} clips off the birthday. Or each Prophet gives a day a week.
    steps:
      5: The interest takes ${neighbour}’s evenings. A coin slot appears in their bed, and one in each Prophet’s.
      4: It is Monday morning in ${carvery}, and again on the far side of the room. The diners age as they cross.
      3: ${collector} forecloses, and comes for the rest of ${neighbour}’s life, and the guarantors’.
      2: Bells and gravy leak from ${hidden_place}. Everywhere else it is Monday for the ninth time, and ${cook} is leading a mob.
      1: The clock in ${wages} punches the last card. There was no seventh day, and the work is not finished.

empire/meeting/money-war:
  - title: Give Generously
    settings: [office, street, hovel]
    text: ${neighbour} has rattled a tin for the troops for twenty years, and wants one night off. Take it round, and have it full by midnight.
    opening: ${prophet} puts a button in a collecting tin, for a joke. That evening the news reports a great advance, made possible by ten thousand buttons. A general thanks you by name, and asks whether you have any thread. Do you?
    secret: That tin is the war’s last source of funds. ${stranger} splits it fairly between both armies at ${hidden_place}. One empty night means peace, and ${stranger}’s redundancy.
    needs:
      shrine: {place: home, draw: "armchair, radio, table", text: "A young soldier’s photograph has the best chair. A **tray of paper flags** will get a coin out of anybody, once."}
      pub: {place: bar, name: Stalemate Arms, draw: "counter, table, television", text: "Drinkers hide their change as the door opens. A **pickle jar of pennies** would fill any tin.", hazard: "The dartboard hangs beside the door. Go in rattling (roll; Bad Thing: hurt), or stand a round out of the tin."}
      surplus: {place: shop, name: Quartermaster’s Seconds, draw: "rail, counter, crate", text: "Uniforms of both sides share a **rail**. All have been worn, and mended with the same wool.", hazard: "The bargain bin is ticking. Rummage (roll; Bad Thing: a very cheap grenade, hurt), or swap your own clothes."}
      hidden_place: {place: office, name: Fair Measure Assay Office, draw: "desk, safe, counter", text: "Brass **weights** stand in a row. The biggest would hold any door."}
      neighbour: {person: a charity collector with a strapped wrist, at: shrine, text: soaking both feet, wants: "to believe that it helped the child in the photograph", offers: "the ${tin}"}
      deserter: {person: a barefoot pot washer, at: pub, text: ducking at every clink, wants: the tin dropped down a drain, offers: the jar for a promise to lose it, secret: "Deserted from the other side. Had only one bullet, so the soldier in the photograph is alive."}
      major: {person: a surplus dealer with a swagger stick, at: surplus, text: repricing one boot, wants: the tin handed in full, offers: any two uniforms, secret: "Sells both armies the same kit nightly, and will take the tin at pistol point."}
      stranger: {person: a scrupulous assayer, at: hidden_place, text: sawing a button in half, wants: nobody ever to lose, offers: a pass through both lines}
      tin: {thing: collecting tin, at: neighbour, text: "Rattled, it brings any soldier to attention. Left on the mat, it is collected within a scene."}
    clues:
      - {at: shrine, adds: how, text: "Twenty years of receipts are kept in a toffee box. Each reads “One bullet, shared” or the like.", lead: "Put the ${tin} out early, and follow whoever comes."}
      - {at: pub, adds: what, text: "The war news is chalked beside the collections. The night somebody gave a foreign coin, an offensive was postponed.", lead: "Ask ${deserter} where the pay came from."}
      - {at: surplus, adds: who, text: "Invoices to two armies are both passed by ${stranger}, Treasurer to Both Sides.", lead: "Put on a uniform, and report for funds."}
    ways_in:
      - {text: "Insist on handing in the ${tin} personally", cost: "One coin must go in first, and somebody far off is shot with it."}
      - {text: "March in as rival quartermasters’ reliefs", cost: "Roll; Bad Thing: you are counted as reinforcements, and posted."}
    behind: Two quartermasters watch the scales, and draw bayonets on anyone who jogs the table. Drop anything in either **pan**, and that army gets it a thousandfold.
    showdown: ${stranger} keeps the war exactly even, and knows no other trade. Hand in the tin, and it limps on, harming few. Keep it from ${major}, and peace comes at midnight, and ${neighbour} learns what twenty years of rattling paid for. Or put your keepsakes in both pans, and see what the armies do with those.
    steps:
      5: Every coin in ${pub} has a tiny bandage on its head. They ask not to be sent back.
      4: Barefoot soldiers of both sides queue through ${shrine}, asking whether the tin has come.
      3: Both armies are collecting door to door, with a tank. ${major} has ${neighbour} roped on the front, rattling.
      2: To save fares, the front is moved to ${outside}. Both supply lines run into ${hidden_place}.
      1: A slot opens in the sky over ${shrine}. One enormous penny drops, and pays for everything they ever wanted to do.
    tags: [death]
