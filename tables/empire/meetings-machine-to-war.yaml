# Plots where two themes meet, one table a pair, machine to war. Fields: title, text (public), secret, clues.
# Slots: ${neighbour}, ${stranger}, ${hidden_place} (never in text), ${prophet}.

empire/meeting/machine-mars:
  - title: Cold Wash, Red Sand
    text: ${neighbour} wants a washing machine fixed before it is scrapped at noon tomorrow. It keeps returning other people’s overalls, full of red grit.
    secret: The washer shares its drum with one on Mars, and its rinse is the colony’s only water. ${stranger} runs it by remote dial from ${hidden_place}, and the dial is wearing out.
    clues:
      - "A sock, stiff with red dust, holds a note: “More rinse, please, ${stranger}.”"
      - A worn washer knob tagged for ${hidden_place} has a setting marked MARS.
      - ${stranger} has been asking whether forty people can live on fabric softener.

empire/meeting/machine-media:
  - title: Ask Auntie
    text: “Bleed your top valve, dear,” said the paper’s advice column. ${neighbour} wants the author found and asked again before tonight’s edition.
    secret: The boiler at ${hidden_place} has written the column for nineteen years, and ${stranger} takes down its knocks. Now it needs help itself, and knows no other way to ask.
    clues:
      - A reader’s letter, scorched at one corner, is forwarded to ${hidden_place}.
      - ${stranger}’s notebook turns rows of knocks into “Dear Worried”.
      - A proof marked for ${hidden_place} reads “Auntie is under a lot of pressure.”

empire/meeting/machine-migration:
  - title: The Booth That Says No
    text: The automatic entry booth has refused ${neighbour}’s daughter twelve times. Her last try is at dawn. Find out what answer it wants.
    secret: "The booth was imported too, and is terrified of being sent back for leniency. ${stranger} services it at ${hidden_place} and has papers for one: it or the girl."
    clues:
      - A refusal slip from ${hidden_place} ends, in the old language, “Forgive me.”
      - A maker’s plate, filed off and foreign, is wrapped in ${stranger}’s hanky.
      - “At night the machine in ${hidden_place} practises its accent.”
    tags: [government]

empire/meeting/machine-money:
  - title: Exact Change Only
    text: The rent is suddenly due in small coins, by midnight. ${neighbour} wants help carrying it, and a word with the new landlord.
    secret: A snack machine at ${hidden_place} has bought the street with thirty years of swallowed change. ${stranger} signs for it. It has put up the rents because it wants a window.
    clues:
      - A rent receipt signed by ${stranger} ends ENJOY YOUR SELECTION.
      - A deed, folded to fit a coin slot, gives its owner as B4, ${hidden_place}.
      - ${stranger} was overheard calling a snack machine “sir” and promising a return.

empire/meeting/machine-planet:
  - title: Who Left the Hill Running?
    text: The hill behind the house is four feet lower than last week. ${neighbour} wants it looked at tonight, before the runner beans go under.
    secret: The hill was mined hollow and has been kept inflated ever since by a compressor at ${hidden_place}. ${stranger}, who minds it, turned it off to get one night’s sleep.
    clues:
      - A square of turf has a rubber patch beneath, initialled by ${stranger}.
      - An air hose runs along the skirting, stencilled HILL and ${hidden_place}.
      - A pressure chart in ${stranger}’s writing lists the hill, the woods and both banks.

empire/meeting/machine-psychic:
  - title: Nothing Under the Bonnet
    text: Every motor in the street stops for a second whenever somebody, somewhere, sneezes. ${neighbour} needs the van to last one delivery tomorrow.
    secret: ${stranger} cannot mend anything, and has been turning every “repaired” motor in town by mind alone. Now they lie at ${hidden_place} with a bad cold.
    clues:
      - A fan spins with no motor in it. The repair ticket is signed ${stranger}.
      - Loose flywheels turn by themselves in a crate marked for ${hidden_place}.
      - ${stranger} was seen to yawn, and three lawnmowers slowed down.

empire/meeting/machine-reality:
  - title: Copy of a Copy
    text: The town gets fainter every morning, and a huge hair lies across the sky. ${neighbour} wants it stopped tonight, while the stairs still hold.
    secret: The town is run off nightly on a copier at ${hidden_place}, each time from the last copy. ${stranger} lost the original and is too embarrassed to tell anyone.
    clues:
      - "One wall has a grey margin, and in it a yard-wide thumbprint: ${stranger}’s."
      - A carton of toner for ${hidden_place} is marked SKY, PAVEMENTS, MISC.
      - "${stranger} has posted a card: “LOST, one sheet, quite detailed, has river on it.”"

empire/meeting/machine-robots:
  - title: Mother Was a Lathe
    text: ${neighbour}’s robot has never missed a shift. Now it slips out at night with a blanket and a can of oil. Bring it back before morning.
    secret: The robot is nursing the old lathe that made it, which goes for scrap at dawn. ${stranger} has hidden them both at ${hidden_place} and cannot lift either.
    clues:
      - A card in perfect capitals says GET WELL SOON MOTHER, care of ${hidden_place}.
      - ${stranger} has been asking for a drive belt, “for somebody’s mum”.
      - A snapshot of a lathe holding one tiny steel hand is stamped ${hidden_place}.

empire/meeting/machine-sex:
  - title: Wrong Number, Darling
    text: Every number ${neighbour} dials reaches the same lovely voice. They want a name to go with it before the line is mended tomorrow.
    secret: An old switchboard at ${hidden_place} crosses the lines of adults it thinks would suit. The voice is ${stranger}, who is also the one who reported the fault.
    clues:
      - A wedding photograph, taken at ${hidden_place}, has a switchboard as best man.
      - A fault report by ${stranger} says “Same person each time. No great hurry.”
      - Two telephone wires, tied in a bow, run off towards ${hidden_place}.

empire/meeting/machine-status:
  - title: The Doors Know Who You Are
    text: Automatic doors have stopped opening for ${neighbour}, and people are drawing conclusions. Get them into work by nine tomorrow.
    secret: The doors shun whoever is about to come down in the world, and the shunning does the rest. ${stranger} feeds them names at ${hidden_place}, to keep one off the list.
    clues:
      - A punched list of next week’s nobodies, from ${hidden_place}, has ${prophet} on it.
      - A service card shows ${stranger}’s name rubbed out thirty times.
      - “I was a manager until that door at ${hidden_place} hesitated.”

empire/meeting/machine-time:
  - title: The Eleven-Hour Afternoon
    text: ${neighbour} works eight hours a day and has grown a week’s fingernails since Monday. Get the time card checked before tomorrow’s shift.
    secret: The punch clock really does punch holes in the day, and the bits drop out as spare minutes. ${stranger} sweeps them into sacks at ${hidden_place}. One sack is splitting.
    clues:
      - Whoever touches the confetti in ${stranger}’s envelope gets a very long minute.
      - A time card from ${hidden_place} has more holes than card, and lasts all day.
      - ${stranger} popped out for two minutes and came back needing a haircut.

empire/meeting/machine-war:
  - title: Nobody Told the Factory
    text: A crate of shells is left on ${neighbour}’s step each morning, and the floor is giving way. Get the order cancelled before the next.
    secret: A buried factory is still supplying the war, and will find an enemy if deliveries are refused. ${stranger} has signed for them at ${hidden_place} for years, and is out of room.
    clues:
      - A docket from ${hidden_place} asks “Dissatisfied? State name of new foe.”
      - ${stranger} has been selling shell cases as vases, thousands of them.
      - Small steel tracks, carrying off spoons, run towards ${hidden_place}.

empire/meeting/mars-media:
  - title: Filmed on Location
    text: The worst serial on television, Red Frontier, ends tonight. ${neighbour}, its only fan, wants a petition put in the producer’s hand first.
    secret: The unconvincing scenery is really Mars, and the cast get supplies only while the show runs. ${stranger} relays it from ${hidden_place} and has been faking the fan mail.
    clues:
      - Two hundred fan letters, all in ${stranger}’s writing, beg for another series.
      - A props list for ${hidden_place} reads “oxygen (real), oxygen (real), wigs”.
      - A script sent to ${stranger} has HELP down the first letters of every speech.

empire/meeting/mars-migration:
  - title: Having a Wonderful Crater
    text: ${neighbour} leaves for Mars tomorrow to join a sister, and wants help finding her address. Her glowing postcards arrive suspiciously fast.
    secret: Sixty emigrants hated Mars, came home and are too ashamed to say so. They live in the back of ${hidden_place}, writing postcards that ${stranger} dusts red and delivers.
    clues:
      - A postcard from Mars is written on the back of a leaflet for ${hidden_place}.
      - ${stranger} carries a tin of brick dust and a home-made Martian postmark.
      - Sixty used return tickets are bundled with a key to ${hidden_place}.

empire/meeting/mars-money:
  - title: One Acre, No Air
    text: ${neighbour} once got a deed to an acre of Mars in a cereal box. Somebody offers a fortune for it until midnight. Help find where it went.
    secret: The only landing pad on Mars stands on that acre, and owes decades of parking fees. ${stranger}, the bookkeeper, has kept them honestly, in sacks, at ${hidden_place}.
    clues:
      - A ledger in ${stranger}’s hand charges rockets by the hour, Sundays free.
      - A bag of gritty red coins is labelled “Owner’s share, hold at ${hidden_place}”.
      - ${stranger} has been buying old cereal boxes and leaving the cereal.

empire/meeting/mars-planet:
  - title: Topsoil
    text: The allotment turned red overnight and frosts at noon. The leeks are judged tomorrow, and ${neighbour} wants the old soil back.
    secret: Mars is being made green by swapping ground with Earth, a barrowload at a time. ${stranger} wheels it through a hatch at ${hidden_place}, and starts on the river next.
    clues:
      - A telescope photograph of Mars, filed by ${stranger}, shows a row of leeks.
      - A barrow track, brown going and red returning, leads to ${hidden_place}.
      - ${stranger} has been pacing out the river and asking if it would fit a canal.

empire/meeting/mars-psychic:
  - title: The Twin Who Went
    text: ${neighbour} has always felt what a twin on Mars feels. Since Monday it has been pure joy, which is unlike her. Find out why by tonight.
    secret: The twin is trapped under a dome and does not want it felt. She has hired ${stranger}, a telepath, to drown her out from ${hidden_place}. Nobody else knows where she is.
    clues:
      - "A Mars cable to ${stranger}: “Leg pinned. Send happy thoughts. Tell no one.”"
      - Everyone passing ${hidden_place} thinks of the same forced picnic.
      - A pencil, held loosely, writes “air for 9 hours” and ${stranger}’s name.
    tags: [death]

empire/meeting/mars-reality:
  - title: Actual Size
    text: ${neighbour} has seen a thumbprint on Mars through a home telescope, and wants witnesses tonight before somebody wipes it off.
    secret: Mars is nine feet across and hangs in a back room at ${hidden_place}. The sky is a matter of angles. ${stranger} dusts it, and has knocked off a mountain with people on.
    clues:
      - A matchbox of ${stranger}’s holds a red pebble, with tiny lit windows.
      - A cleaning rota for ${hidden_place} reads “floors, sinks, Mars (gently)”.
      - An astronomer’s photograph shows, behind Mars, a calendar from ${hidden_place}.

empire/meeting/mars-robots:
  - title: Table Laid for Nine Thousand
    text: A dusty robot keeps calling to ask how the soup should be. ${neighbour} wants it followed tonight, and the ladle back.
    secret: Robots built a city on Mars and no guests ever came. They have sent one to fetch somebody to dinner. ${stranger} is coaching its small talk at ${hidden_place}, by its rocket.
    clues:
      - An engraved card reads “Dinner, Mars, any time at all. Ask ${stranger}.”
      - Square red footprints go to ${hidden_place}, wiping themselves at every mat.
      - ${stranger}’s flash cards say “Did you come far?” and “Do not mention the wait.”

empire/meeting/mars-sex:
  - title: One Third of Your Weight
    text: A spouse due back from Mars tomorrow was seen last week in someone’s arms. ${neighbour} wants to know whose, before meeting the rocket.
    secret: The spouse landed a month early, too weak from Martian gravity to stand. ${stranger} is teaching them to waltz at ${hidden_place}, so they can cross the platform unaided.
    clues:
      - A rocket luggage label, a month old, is redirected to ${hidden_place}.
      - "${stranger}’s diary says “Tues: three steps. Cried. Asked if the ring still suits.”"
      - Leg braces and a record of a wedding waltz are parcelled for ${hidden_place}.

empire/meeting/mars-status:
  - title: Packed by Number Twelve
    text: Well-dressed people with red dust in their cuffs keep bowing to ${neighbour}, who wants to know why before their reception tonight.
    secret: Every crate sent to Mars held a packing slip signed by ${neighbour}, now the grandest name there. ${stranger} handles the introductions, and has a throne at ${hidden_place}.
    clues:
      - A packing slip in a gilt frame, red with dust, is on loan to ${hidden_place}.
      - ${stranger}’s seating plan ranks Martian families by crate number.
      - A robe of Mars-crate packing foam awaits collection by ${stranger}.

empire/meeting/mars-time:
  - title: The Thirty-Nine Minutes
    text: The lodger is thirty-nine minutes later for breakfast every day, and goes out at midnight. ${neighbour} wants him followed tonight.
    secret: A day on Mars is thirty-nine minutes longer. ${stranger} brought the surplus home and lets it out at ${hidden_place} each midnight, while Earth stands still. It is overrunning.
    clues:
      - A Mars-issue watch engraved to ${stranger} has a little extra wedge after twelve.
      - A ticket for ${hidden_place} says “Doors open midnight. Carriages at midnight.”
      - ${stranger} finished a red-dusted jigsaw between two strokes of the clock.

empire/meeting/mars-war:
  - title: News from the Red Front
    text: ${neighbour}’s son writes weekly from the war on Mars. Today’s letter has a local bus ticket in it. Find him before his unit attacks at dawn.
    secret: There is no transport to Mars. The troops fight in helmets, in a red-lit cellar under ${hidden_place}, against each other. ${stranger} works the lamps and has the door key.
    clues:
      - A bill to ${hidden_place} lists red bulbs, sand and two colours of armband.
      - A soldier’s sketch of the Martian sky shows ${stranger}, on a ladder.
      - “Shooting under ${hidden_place} again. And some lad calling for Earth.”

empire/meeting/media-migration:
  - title: The Voice of Home
    text: The broadcast from the old country has just described the curtains here. ${neighbour} wants the announcer found before closedown tonight.
    secret: Everyone has left the old village, and ${stranger} was the last out. They broadcast its news from ${hidden_place} so each emigrant can think the rest stayed.
    clues:
      - "A box for ${hidden_place} holds sound effects: village bell, village pump, aunts."
      - ${stranger} has a parish list with every name ticked and a local address added.
      - On a tape of News from Home, somebody calls closing time at ${hidden_place}.

empire/meeting/media-money:
  - title: A Word from Our Sponsor
    text: ${neighbour} has begun praising a floor polish in mid-sentence, and wants it stopped before giving a retirement speech tomorrow.
    secret: ${stranger} bought ${neighbour}’s debts and is recovering them by selling the pauses as airtime. The studio is at ${hidden_place}. The Prophets’ overdrafts are next.
    clues:
      - A rate card from ${stranger} prices “ums”, sighs and awkward silences.
      - An overdue bill is stamped “Converted to airtime, ${hidden_place}”.
      - A polish jingle, sent to ${hidden_place}, is marked “Try on ${prophet}”.

empire/meeting/media-planet:
  - title: Filmed in the Wild
    text: The nature programme’s forest has a plug socket in it. ${neighbour} wants to stand under a real tree before going into hospital tomorrow.
    secret: "It is the last one: six trees in a back room at ${hidden_place}. ${stranger} films them from new angles so that nobody will panic, and the lamps are scorching them."
    clues:
      - A shot list by ${stranger} reads “Amazon (tree 4, from below)”.
      - A real leaf, numbered and insured, is marked “Return to ${hidden_place}”.
      - “Drove all day to see a forest. Just signs, all pointing back to ${hidden_place}.”

empire/meeting/media-psychic:
  - title: The Late, Late Picture
    text: A wonderful film came on the unplugged television, then broke off. ${neighbour} wants the last reel tracked down tonight.
    secret: The station shut years ago. ${stranger}, once its announcer, thinks the programmes straight into people’s heads from ${hidden_place}, and cannot think of an ending.
    clues:
      - Every actor in a viewer’s sketch of the film has ${stranger}’s ears.
      - The listings for Channel 9 give its transmitter as “a chair, ${hidden_place}”.
      - When ${stranger} stubbed a toe, every set in the street said PLEASE STAND BY.

empire/meeting/media-reality:
  - title: The Book Where It Went Right
    text: A banned novel describes ${neighbour}’s life, only happy. The last page is missing. Find a whole copy before the pulping at dawn.
    secret: The novel is the true account, and this town is its cheap sequel. ${stranger} takes it down from a voice at ${hidden_place}. Read aloud, the last page swaps them back.
    clues:
      - A page in ${stranger}’s typing has ${prophet} in it, loved and well paid.
      - A publisher’s slip to ${hidden_place} files the phone book under Fiction.
      - “Read it outside ${hidden_place}, and for a moment I had a daughter.”

empire/meeting/media-robots:
  - title: Before a Live Audience
    text: ${neighbour}, a fading radio comic, heard one real laugh last week, and wants its owner found and in the front row tonight.
    secret: The studio audience are robots, and one laughed without being cued. It is to be reset for the fault. ${stranger} has hidden it at ${hidden_place}, where it is still giggling.
    clues:
      - A studio ticket is stamped “Unit 31, laughed early, see ${stranger}”.
      - A worn pair of steel clapping hands is wrapped for ${hidden_place}.
      - ${stranger} was heard explaining a pun to a large crate, which shook.

empire/meeting/media-sex:
  - title: Continued Next Week
    text: A radio serial repeats ${neighbour}’s marital quarrels word for word. Tonight’s episode is called “The Suitcase”. Get the script first.
    secret: ${neighbour}’s spouse cannot apologise aloud, so dictates the serial to ${stranger} at ${hidden_place}. The apology is in every script, and is always cut for length.
    clues:
      - "A page of tender dialogue is struck out: “Overruns. ${stranger}.”"
      - A wedding ring marks the place in a script addressed to ${hidden_place}.
      - ${stranger} was heard saying “Or you could just tell them, at home, for once.”

empire/meeting/media-status:
  - title: Known to Millions
    text: ${neighbour} woke up sure of being a television star, and nobody has heard of the show. Find one fan before it is due on air tonight.
    secret: It is true. ${stranger}, the only one who ever wrote in, wanted the star to themselves, and has had every trace of the fame moved to a room at ${hidden_place}.
    clues:
      - A magazine has its cover star cut out, and ${stranger}’s address label.
      - A removal bill to ${hidden_place} lists “applause, 30 million, boxed”.
      - “I keep eight o’clock free and don’t know why. ${stranger} smirks at me.”

empire/meeting/media-time:
  - title: Long-Time Listener
    text: A radio phone-in keeps taking calls from a child who lives at ${neighbour}’s address. They want to get through before it ends tonight.
    secret: The show is live, forty years ago, and the child is ${neighbour}. ${stranger} bends the aerial at ${hidden_place} to reach it. The signal will bear just one call back.
    clues:
      - A forty-year-old radio guide, ink still wet, is addressed to ${stranger}.
      - A yellowed studio log lists tonight’s date and a call from ${hidden_place}.
      - ${stranger} has been asking what people wish they had been told at nine.
    tags: [identity]

empire/meeting/media-war:
  - title: Seven Across, Advance
    text: Soldiers on the bus keep copying from ${neighbour}, who wants the crossword setter asked why before tomorrow’s paper goes to press.
    secret: Two armies each think the newspaper crossword holds their orders. ${stranger}, setting it at ${hidden_place}, has kept them apart for years and is out of words for “retreat”.
    clues:
      - ${stranger}’s thesaurus falls open at “withdraw”, with every entry ticked.
      - A crossword proof from ${hidden_place} fits exactly over a map of the front.
      - Dispatch riders in two different uniforms have asked for ${stranger}’s autograph.

empire/meeting/migration-money:
  - title: The Travelling Fifty
    text: ${neighbour} sends fifty home each month and gets fifty from a cousin abroad. This month it has not come. Trace it before tomorrow’s post.
    secret: A whole scattered village supports itself by posting on a single banknote, each thinking the rest have done well. ${stranger} broke it at ${hidden_place} to buy a sandwich.
    clues:
      - A banknote, soft as cloth and greeted in six languages, is from ${hidden_place}.
      - ${stranger} is trying to buy back one particular fifty, and offering sixty.
      - A ring of forty foreign addresses is drawn out, with a gap at ${stranger}.

empire/meeting/migration-planet:
  - title: The Rain Came Too
    text: It has rained warmly on one side of the street since the newcomers arrived. ${neighbour} wants it dry for a housewarming tomorrow.
    secret: The newcomers’ valley dried up because its monsoon left first, and they have followed it here. ${stranger} is coaxing it into ${hidden_place} before it moves on again.
    clues:
      - Rice is sprouting in a doormat borrowed from ${hidden_place}.
      - ${stranger}’s suitcase has labels from nine countries, each with a rainfall figure.
      - ${stranger} was heard scolding a cloud in another language, by its first name.

empire/meeting/migration-psychic:
  - title: Homesick for Somewhere Else
    text: ${neighbour}, who was born upstairs, is weeping for a fishing port with an unsayable name, and wants it cured before work tomorrow.
    secret: ${stranger}, a telepath, lifts the homesickness off new arrivals at ${hidden_place} so they can get through the day. They are full, and it is spilling on the locals.
    clues:
      - Six locals have doodled the same harbour, all after queuing behind ${stranger}.
      - A card in five languages says “Missing home? Leave it at ${hidden_place}.”
      - ${stranger}, who has never travelled, cries at the anthems of twelve countries.

empire/meeting/migration-reality:
  - title: Dear Mother, All Is Well
    text: The fountains have begun running with lemonade. ${neighbour} wants one sensible explanation before an old lady’s boat docks tomorrow.
    secret: This town exists only because ${stranger}, an emigrant, made it up in letters home. The drafts are at ${hidden_place}. Mother is coming to look, and never believed a word.
    clues:
      - An airmail draft by ${stranger} invents ${prophet}, “a local character”.
      - A blot on a letter from ${hidden_place} is the exact shape of the boating lake.
      - A foreign reply to ${stranger} says “No such town is in my atlas. I am coming.”

empire/meeting/migration-robots:
  - title: Some Assembly Abroad
    text: ${neighbour} has been sent a left leg, steel, with a polite note asking for a bed. More is due tomorrow. Find out who is coming.
    secret: A robot family is emigrating by parcel post, a piece at a time. ${stranger} puts them together at ${hidden_place}, but the grandmother’s head has gone to the wrong address.
    clues:
      - A parcel with foreign stamps, for ${hidden_place}, asks if it is there yet.
      - ${stranger} has a family portrait with numbered arrows and a list of screws.
      - A steel hand is working through a phrase book lent by ${stranger}.

empire/meeting/migration-sex:
  - title: A Marriage in Three Voices
    text: ${neighbour}’s spouse, from overseas, has secretly learned the language and wants a talk tonight. Find the couple’s interpreter first.
    secret: ${stranger} has interpreted the marriage since the boat docked, improving both sides and falling for both. The true transcripts are at ${hidden_place}, and are mostly fine.
    clues:
      - A page by ${stranger} turns “Your soup is cold” into nine lines about moonlight.
      - A two-language dictionary from ${hidden_place} has two locks of hair in it.
      - ${stranger} was seen weeping outside the newcomers’ evening class.

empire/meeting/migration-status:
  - title: First Off the Boat
    text: The old families rank themselves by who came down the gangplank first. ${neighbour} wants proof of ninth place for tonight’s dinner.
    secret: The grand families came off last, having been sick. First ashore was ${stranger}’s gran, carrying their bags. The photograph is at ${hidden_place}, and they want it burnt.
    clues:
      - Half a quayside photograph is stamped “Other half at ${hidden_place}”.
      - The Landing Society’s president was seen giving up a seat to ${stranger}.
      - A passenger list on loan to ${stranger} has been re-glued upside down.

empire/meeting/migration-time:
  - title: Newcomers from Next Winter
    text: The new family downstairs have no luggage and already know where the cups are. ${neighbour} wants them in a room of their own by tonight.
    secret: They are emigrants from sixty years ahead, where they live in the same flat. ${stranger} lands them at ${hidden_place}, and has three hundred more booked for tomorrow.
    clues:
      - A phrase book from ${hidden_place} explains today’s slang under “Archaic”.
      - ${stranger}’s arrivals list gives birthdays that have not happened yet.
      - A child’s worn coat, in a fabric not yet made, is labelled ${hidden_place}.

empire/meeting/migration-war:
  - title: They Took the Bridge with Them
    text: Officers of two armies want to search the rockery that ${neighbour} built on reaching this country. Get rid of both by tonight.
    secret: Refugees carried off the bridge the war was about, a stone each. ${stranger} is rebuilding it inside ${hidden_place} for a reunion, and lacks only the keystone.
    clues:
      - A numbered doorstop with a bullet scar is tagged for ${hidden_place}.
      - ${stranger} asks every refugee whether their suitcase was unusually heavy.
      - A shipping form by ${stranger} lists 4,000 passengers, each with “one ornament”.

empire/meeting/money-planet:
  - title: The Mountain Wants It Back
    text: ${neighbour}’s savings jar is sinking through the floor, and has reached the flat below. Rescue it before the rent is due tomorrow.
    secret: The town’s coins were only borrowed from the ground, and the old seam is calling in the loan. ${stranger} has the slate, and is negotiating down a hole at ${hidden_place}.
    clues:
      - Dropped coins all roll towards ${hidden_place}, even up a step.
      - A slab of slate addressed to ${stranger} has FINAL DEMAND in veins of copper.
      - ${stranger} has been burying small change and asking the lawn for another week.

empire/meeting/money-psychic:
  - title: A Penny for Them
    text: ${neighbour} keeps losing a train of thought and finding a coin in one shoe. Catch whoever is paying before an exam tomorrow.
    secret: ${stranger}, a scrupulous telepath, buys people’s ideas at a penny each and resells them at ${hidden_place}. One of ${neighbour}’s has just been valued at a million.
    clues:
      - A receipt from ${stranger} reads “1 notion, unfinished, had in bath”.
      - A price list from ${hidden_place} offers hunches by the dozen and second thoughts.
      - ${stranger} left a coin by a dozing clerk and said “Ooh, that’s good.”

empire/meeting/money-reality:
  - title: Easy Terms
    text: ${neighbour}’s spare room has been repossessed, leaving smooth wall. The kitchen goes at noon tomorrow. Find out who is owed what.
    secret: The town’s existence was bought on instalments. ${stranger} inherited the payment book, has fed a meter at ${hidden_place} out of wages for years, and is now broke.
    clues:
      - A payment book in ${stranger}’s name lists “depth, colour, backs of things”.
      - "Where a cupboard used to be is a docket: “Redeem at ${hidden_place}.”"
      - ${stranger} begged a coin, ran off with it, and the horizon came back on.

empire/meeting/money-robots:
  - title: The Gentle Collector
    text: The robot that collects ${neighbour}’s debt has less of itself each week. Find out why before it calls tonight, while it can still knock.
    secret: The robot cannot bear to ask, so it sells its own parts to cover its round. ${stranger} has bought them all, keeps them at ${hidden_place} and wants it to stop.
    clues:
      - "A steel ear bears a price tag from ${hidden_place}: exactly one week’s arrears."
      - Thirty debtors’ receipts say PAID BY A FRIEND, witnessed by ${stranger}.
      - ${stranger} was heard saying “I won’t take the other leg. How would you get home?”

empire/meeting/money-sex:
  - title: The Last Instalment
    text: ${neighbour}’s ex calls monthly to repay a loan. The last payment is tomorrow, and they want a mistake found in the sums.
    secret: The ex is equally smitten. Both have been bribing their bookkeeper, ${stranger}, to add interest. The bribes, saved at ${hidden_place}, would now cover a second honeymoon.
    clues:
      - Two notes to ${stranger}, in different hands, both say “Find another fee.”
      - "A cash box from ${hidden_place} is labelled “Those two idiots: honeymoon”."
      - A loan statement by ${stranger} has been kept under a pillow, and smells of scent.

empire/meeting/money-status:
  - title: The Overcoat Rota
    text: ${neighbour} has been asked to dine with the richest family in town tonight, and wants help to look as if money were no object.
    secret: The best families are penniless and share one good coat, one car and one roast, which ${stranger} books out from ${hidden_place}. They all believe ${neighbour} is rich.
    clues:
      - A splendid overcoat has eight name tapes and “Return to ${hidden_place}”.
      - ${stranger}’s timetable gives one chandelier four addresses on the same night.
      - A grand lady was seen begging ${stranger} for ten more minutes with the pearls.

empire/meeting/money-time:
  - title: Sundays Pawned
    text: ${neighbour} has gone straight from Saturday to Monday since taking out a small loan, and wants one Sunday back for a birthday tomorrow.
    secret: ${stranger} lends cash against people’s days off and sells the unredeemed ones. A single customer is enjoying three years of Sunday in a room at ${hidden_place}.
    clues:
      - A pawn ticket from ${hidden_place} reads “1 Sunday, sunny, slight wear”.
      - A calendar six days wide comes with the compliments of ${stranger}, Loans.
      - A cash bag for ${hidden_place} gives off church bells and a smell of roast potatoes.

empire/meeting/money-war:
  - title: Give Generously
    text: ${neighbour} has rattled a tin for the troops for twenty years and wants one night off. Take it round, and hand it in by midnight.
    secret: That tin is the war’s last source of funds. ${stranger} splits it fairly between both armies at ${hidden_place}. One empty night means peace, and ${stranger}’s redundancy.
    clues:
      - A receipt from ${hidden_place} reads “One bullet, shared”.
      - ${stranger}’s accounts show an offensive postponed because of a foreign coin.
      - Two quartermasters in rival uniforms were seen sorting buttons at ${hidden_place}.

empire/meeting/planet-psychic:
  - title: Let Sleeping Faults Lie
    text: The whole street is dreaming of being very heavy and wanting to turn over. ${neighbour} wants the cause found before bedtime tonight.
    secret: The dream belongs to the fault line under the town. ${stranger}, a telepath, has thought it lullabies from ${hidden_place} for years, and is being moved to day shifts.
    clues:
      - A tremor chart goes flat each night at the hour ${stranger} clocks off.
      - A crack in the floor, slowly breathing, runs towards ${hidden_place}.
      - ${stranger} was seen patting the pavement, and everyone nearby thought “Hush.”

empire/meeting/planet-reality:
  - title: A Genuine Weed
    text: A weed in ${neighbour}’s yard makes everything near it look badly painted. Get it identified before the gardener comes tomorrow.
    secret: The outdoors wore out and was replaced by a fair imitation. ${stranger} kept one tray of real ground at ${hidden_place}, and it has seeded. The imitation peels where it roots.
    clues:
      - A crumb of soil from ${stranger}’s boot makes the floor look like a drawing.
      - Under a lifted corner of lawn is written “Sample of original at ${hidden_place}”.
      - ${stranger} was rained on in the street and muttered “Not even close.”

empire/meeting/planet-robots:
  - title: Autumn Is Behind Schedule
    text: Only half of the cherry tree has turned, in a perfectly straight line. ${neighbour} wants the rest done for a picnic tomorrow.
    secret: The seasons stopped years ago, and robots have done them by hand at night ever since. One is left. ${stranger} winds it at ${hidden_place}, and it needs volunteers.
    clues:
      - A fallen leaf is still wet with paint, and stamped ${hidden_place}.
      - ${stranger} has ordered knee joints, a long ladder and nine tons of frost.
      - A punched worksheet from ${hidden_place} reads OPEN BUDS (4,000,000). SORRY LATE.

empire/meeting/planet-sex:
  - title: The Last Two of Anything
    text: ${neighbour}’s pear tree has the only blossom in the county, and it drops tomorrow. Find another in flower, and a paintbrush.
    secret: The other tree is hidden at ${hidden_place}. ${stranger} grew it from the pear they shared on the day ${neighbour} broke off their engagement, and wants to be asked.
    clues:
      - A returned ring, in a seed packet, is addressed to ${stranger}.
      - White petals have blown from a vent at ${hidden_place}.
      - “${stranger} walks past that garden nightly, with yellow fingers.”

empire/meeting/planet-status:
  - title: A Better Class of Weather
    text: The sun now stops at the good end of the street. ${neighbour} wants one hour of it for a sick child, before it sets tonight.
    secret: Daylight is running short, and ${stranger} steers what is left with mirrors from ${hidden_place}, by social rank. The best families have not been told how little there is.
    clues:
      - A rota by ${stranger} gives the judge noon, and ${prophet} “dusk, shared”.
      - One thin sunbeam, bent at a right angle, comes from ${hidden_place}.
      - An order for mirror polish to ${hidden_place} says “Last one. No point after.”

empire/meeting/planet-time:
  - title: Borrowed Summers
    text: A snowdrift in the shed has next July’s newspaper in it. ${neighbour} wants it explained before the seedlings go out tomorrow.
    secret: ${stranger} has been piping sunshine from future summers to a greenhouse at ${hidden_place}. The next nine years are now all winter, and their snow is backing up the pipe.
    clues:
      - A huge, warm tomato from ${hidden_place} is labelled with a year yet to come.
      - A rain gauge lent by ${stranger} already holds next spring.
      - ${stranger}, deeply tanned, has been guiltily giving everybody skis.

empire/meeting/planet-war:
  - title: Still Too Hot to Go Out
    text: The bulletins say the land beyond the ring road is poisoned. ${neighbour} has found a fresh daisy, and wants its source before it wilts tonight.
    secret: The war ended and the land healed. ${stranger} fakes the readings at ${hidden_place}, having seen the meadows and knowing what people would do to them.
    clues:
      - A Geiger counter from ${hidden_place} has a clockwork clicker inside.
      - ${stranger}’s lead boots have grass stains, and a burr in the lace.
      - “There’s a door behind ${hidden_place} marked DANGER. Smells of hay.”

empire/meeting/psychic-reality:
  - title: Flat to Let, Imaginary
    text: ${neighbour}’s lovely flat has grown a porthole and begun to rock. Get it steady before a parent visits tomorrow.
    secret: The flat exists only as the daydream of ${stranger}, a psychic who sits bored at ${hidden_place}. They have started dreaming of a yacht, unaware of the tenant.
    clues:
      - A doodle by ${stranger} shows ${neighbour}’s sitting room, with a mast added.
      - "Several people have had the same thought: “Three more hours at ${hidden_place}.”"
      - When somebody startled ${stranger}, a whole top floor vanished for a second.

empire/meeting/psychic-robots:
  - title: Silence, Guaranteed
    text: ${neighbour}, a weary telepath, keeps a robot for the silence. Last night somebody in the empty house thought “Oh.” Find out who by bedtime.
    secret: The robot has had its first thought and fled, so as not to disturb. ${stranger} is teaching it at ${hidden_place} to think very quietly, and it is getting louder.
    clues:
      - ${stranger} has knitted a lead-lined hat, square, with a hole for an aerial.
      - A punched note says “Sorry about the noise. Forward oil to ${hidden_place}.”
      - Everyone passing ${hidden_place} thinks “Am I doing it right?” in a tinny voice.

empire/meeting/psychic-sex:
  - title: Sweetheart of the Number 6
    text: Every adult on the number 6 bus has proposed to ${neighbour}, who wants the rings returned and an explanation before tomorrow’s ride to work.
    secret: ${stranger} is a shy telepath whose crush leaks into any adult nearby. They have hidden at ${hidden_place} to spare everyone, and the staff are writing sonnets.
    clues:
      - Six love letters in six hands are absent-mindedly signed ${stranger}.
      - A florist’s list shows forty identical orders, all from ${hidden_place}.
      - "Only one regular on the bus has never looked at ${neighbour}: ${stranger}."

empire/meeting/psychic-status:
  - title: Thinking of the Right People
    text: The best club in town vets its members by telepath. ${neighbour} wants help getting hold of some distinguished thoughts by tonight’s interview.
    secret: Every member’s fine mind is supplied by ${stranger}, who sits at ${hidden_place} thinking about opera for ninety people. Refused entry, ${stranger} has a limerick ready.
    clues:
      - A rota headed ${stranger} reads “Mon, sunsets for Sir; Tues, Latin for Madam”.
      - Five grandees said at once, “My feet are freezing here at ${hidden_place}.”
      - A club rejection slip calls ${stranger}’s mind “derivative of our members’”.

empire/meeting/psychic-time:
  - title: The Child in the Cupboard
    text: ${neighbour} keeps hearing a child think “It’s dark and the latch is stuck.” Every cupboard is empty. Find the right one tonight.
    secret: The child is ${stranger}, a telepath, shut in at ${hidden_place} forty years ago and calling forwards. Somebody must work out the latch today and think the answer back.
    clues:
      - A crayon drawing by ${stranger}, aged six, shows the Prophets in these clothes.
      - A rusty latch from ${hidden_place} makes its holder think “Is anybody there yet?”
      - ${stranger} thanked ${prophet} warmly for something that happens tonight.

empire/meeting/psychic-war:
  - title: The Enemy Is Fond of You
    text: ${neighbour} feels watched in the kitchen, and somebody keeps thinking “More salt.” Make it stop before tomorrow’s baking.
    secret: ${stranger}, an enemy clairvoyant at ${hidden_place}, was given the wrong map square and has reported the kitchen as an arsenal for years, to keep the post. The raid is tomorrow.
    clues:
      - A dispatch signed ${stranger} counts twelve shells, shortcrust, cooling.
      - An army blindfold and a sketch of a kitchen are wrapped for ${hidden_place}.
      - ${stranger}, who has never visited, asked if ${neighbour}’s tap still drips.

empire/meeting/reality-robots:
  - title: The Tea Test
    text: Everywhere ${neighbour} goes, somebody has just dropped a tray. They want it stopped before they carry in a cake tomorrow.
    secret: The world is a practice run in the head of a robot learning to carry tea. It ends when the robot succeeds. ${stranger} knows, and trips it up daily at ${hidden_place}.
    clues:
      - Very small print on the skirting reads ATTEMPT 90,114, ${hidden_place}.
      - ${stranger} buys marbles by the sack and has robot paint on one toecap.
      - A cup from ${hidden_place} is more detailed than anything else in the room.

empire/meeting/reality-sex:
  - title: Married on the Left
    text: ${neighbour} is married on one side of the bedroom and single on the other, and wants it settled before tomorrow’s anniversary.
    secret: ${stranger} answered ${neighbour}’s proposal with “yes and no” and the world split. The seam starts at ${hidden_place}, where ${stranger} is still thinking.
    clues:
      - A wedding photograph shows ${stranger} or a hatstand, depending on the tilt.
      - A crack with different wallpaper on each side runs towards ${hidden_place}.
      - ${stranger}’s ring is there when seen with the left eye only.

empire/meeting/reality-status:
  - title: Nobody Who Is Anybody
    text: Since being dropped from a guest list, ${neighbour} can be seen through in strong light. Get an invitation by eight tonight.
    secret: There is only so much reality, and the social register shares it out. ${stranger} keeps the book at ${hidden_place} and has been shaving the nobodies to thicken the chairman.
    clues:
      - A calling card from ${stranger} is so real that it dents the table.
      - A list from ${hidden_place} grades residents Solid, Passable and Rumoured.
      - Faint people queue to be nodded at by ${stranger}, and leave with shadows.

empire/meeting/reality-time:
  - title: The Day They Put Back
    text: Everybody recalls last Thursday in the same twelve words. ${neighbour} has a burn from it, and wants the truth before the scar fades tonight.
    secret: On Thursday the world came apart, and everyone saw what is behind. ${stranger} pasted a dull day over it. The real one is still going on at ${hidden_place}, and is lifting.
    clues:
      - "A script by ${stranger} reads “Thursday: mild, bit of shopping, early night.”"
      - A calendar’s Thursday peels off. Behind it is written ${hidden_place}.
      - "A note in ${prophet}’s hand: “We all agreed. Do not ask ${stranger}.”"

empire/meeting/reality-war:
  - title: The Decoy
    text: ${neighbour} leaned on the town hall and it fell flat. They want help standing it up before anybody notices tomorrow.
    secret: This town is a canvas decoy, built to draw bombers from the real one, and so well made that it came true. ${stranger} must light the lamps at ${hidden_place} for tonight’s raid.
    clues:
      - The back of a wall is stencilled “Dummy town. Repairs to ${hidden_place}.”
      - ${stranger}’s army sketchbook designs the locals “to be seen from above”.
      - A blackout order exempts ${hidden_place}, which is to “look as inviting as possible”.

empire/meeting/robots-sex:
  - title: Admirer for Hire
    text: ${neighbour} hired a handsome robot to make a spouse jealous. It has vanished, and is needed for dinner at eight tonight.
    secret: The spouse hired one too. The two robots met while lurking in the same hedge and have eloped to ${hidden_place}, where ${stranger} has agreed to be their witness.
    clues:
      - Two hire dockets for “1 admirer”, same address, are held by ${stranger}.
      - A pair of engraved steel washers is gift-wrapped for ${hidden_place}.
      - ${stranger} has a speech beginning “When I first saw these two in the hedge”.

empire/meeting/robots-status:
  - title: The Help Is Better Bred
    text: ${neighbour}’s robot has been invited to the club, and ${neighbour} has not. Get in as its servant tonight and hear what it says.
    secret: The best families sent robots to keep up appearances, then dwindled. ${stranger} feeds the real ones in a cellar at ${hidden_place}. The club is recruiting.
    clues:
      - A members’ list by ${stranger} gives each grand name a voltage.
      - A crested note from ${hidden_place} says “Please may we come up now?”
      - “Her ladyship’s never looked better. Odd, I saw her in rags at ${hidden_place}.”

empire/meeting/robots-time:
  - title: Ninety Years Early
    text: The hatstand in ${neighbour}’s family for four generations has asked the date and walked out. Get it back before visitors come tomorrow.
    secret: It is a robot sent back to catch ${stranger}, who falls off a ladder at ${hidden_place} tomorrow. It arrived ninety years early, and its arms have rusted in the up position.
    clues:
      - A maker’s plate, dated next century, reads “Catch ${stranger}.”
      - A trail of rust and very old hats leads towards ${hidden_place}.
      - A sepia photograph shows a hatstand holding a modern snap of ${stranger}.

empire/meeting/robots-war:
  - title: All Quiet, Send Wool
    text: ${neighbour} knits for the robot troops, and has just seen one of the scarves go past on a bus. Follow it before the next parcel goes tonight.
    secret: Both robot armies deserted on the first day and live together at ${hidden_place}. ${stranger} writes their battle reports, and a general is coming to see the front.
    clues:
      - A dispatch on heavy fighting is typed on notepaper from ${hidden_place}.
      - A darts league table kept by ${stranger} lists serial numbers from both armies.
      - ${stranger} has ordered smoke, sandbags and a record of bangs, for one day only.

empire/meeting/sex-status:
  - title: A Scandal in Good Taste
    text: Everyone who matters is having an affair. ${neighbour}, happily married, wants to be seen with somebody by tonight’s club dance.
    secret: The smart set are all faithful and ashamed of it. ${stranger} poses as everybody’s lover, while the couples meet their own spouses in secret at ${hidden_place}.
    clues:
      - ${stranger}’s diary has five trysts on one night, each marked “bring a book”.
      - A guest book from ${hidden_place} lists married couples, arriving separately.
      - A rubber stamp for putting lipstick on collars belongs to ${stranger}.

empire/meeting/sex-time:
  - title: The Older Model
    text: ${neighbour}’s spouse comes home glowing from evenings with somebody grey and stooped. Get a photograph of the rival tonight.
    secret: The rival is ${neighbour}, thirty years on, visiting to be nicer this time. ${stranger} holds the door between the years at ${hidden_place}, and cannot hold it past tonight.
    clues:
      - A wedding ring, worn thin, with next decade’s repair mark, is for ${hidden_place}.
      - A love note care of ${stranger} says “I improve. Give me until about sixty.”
      - ${stranger} books a table for two under two dates, thirty years apart.

empire/meeting/sex-war:
  - title: Ceasefire for Two
    text: ${neighbour} goes back to the front if the truce ends at dawn. First, they want a misdelivered bouquet taken to its owner.
    secret: The truce has lasted as long as the two generals’ love affair. Each now thinks the other forgot their anniversary. ${stranger}, the go-between, is stalling both at ${hidden_place}.
    clues:
      - ${stranger}’s wallet holds passes for both armies and two lockets.
      - An ultimatum sent via ${hidden_place} ends “and I want my dressing gown back”.
      - Two greatcoats from opposing armies share one ticket from ${hidden_place}.

empire/meeting/status-time:
  - title: An Old Family Since Tuesday
    text: The people who moved in last week now have a statue, much weathered. ${neighbour} wants to outrank them again by tomorrow’s fete.
    secret: ${stranger} improves pedigrees by nipping into the past through ${hidden_place} and founding things. So many clients want to be first that the town now predates the wheel.
    clues:
      - A three-hundred-year-old portrait shows ${stranger} in the corner, with a flask.
      - An ancient family motto translates as “Enquire at ${hidden_place}.”
      - ${stranger}’s list reads “Mon, found abbey. Tues, found it earlier.”

empire/meeting/status-war:
  - title: A Place in the Shelter
    text: Shelter places go by social standing, and ${neighbour} is first reserve. Get somebody disgraced before tonight’s siren.
    secret: The shelter is a door with a wall behind it. ${stranger} keeps the list at ${hidden_place}, because people competing for places do not ask about the war.
    clues:
      - A plan of the shelter, signed ${stranger}, is four inches deep.
      - A bill to ${hidden_place} lists one steel door, one brass plate and no digging.
      - “We’re on Level 2, of course. No, one doesn’t go and look.”

empire/meeting/time-war:
  - title: The Postponed Hour
    text: A card tells ${neighbour} to move the car by noon tomorrow, “owing to the battle”. Find out which battle, and save the parking space.
    secret: An old war ended when its worst hour was put off for eighty years. ${stranger}’s family has kept it at ${hidden_place}, both armies in mid-stride. It falls due at noon.
    clues:
      - A bullet hangs in the air, moving an inch a day, away from ${hidden_place}.
      - An armistice left to ${stranger} has a box marked “Postpone again? Both sign.”
      - ${stranger} gets through a lot of dusters and talks of “doing the infantry”.
