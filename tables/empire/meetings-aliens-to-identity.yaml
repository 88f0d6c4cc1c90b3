# Plots in which two themes meet, one table a pair (first theme aliens to identity): title, text, secret, three clues.
# Slots: ${neighbour}, ${stranger}, ${hidden_place} (never in text), ${prophet}.

empire/meeting/aliens-animal:
  - title: The Pigeons Know the Way
    text: Thirty racing pigeons went out and thirty polite apologies came back. ${neighbour} needs you to find the birds before the dawn race.
    secret: A lost starship is parked on the roof of ${hidden_place}. Its navigator, ${stranger}, is teaching the pigeons that home is Vega, and means to follow them there.
    clues:
      - "A pigeon’s leg ring, still frosted, holds a note: “Loft 2, ${hidden_place}.”"
      - A star chart pecked full of holes has ${stranger}’s thumbprint, all three.
      - “Ten sacks of birdseed to ${hidden_place}. They said to throw it straight up.”

empire/meeting/aliens-death:
  - title: A Loan of Uncle Walter
    text: The funeral is at ten tomorrow and the coffin holds only a thank-you card. ${neighbour} would like you to get Uncle Walter back.
    secret: One of a race of immortal aliens is dying, the first ever. ${stranger} borrowed Walter, who did it so well, to show the family at ${hidden_place} how it goes.
    clues:
      - "A florist’s slip from ${hidden_place}: “One wreath. Advise which end is eaten.”"
      - "${stranger}’s list: “Lie flat. Shut all eyes. Ask Walter how long for.”"
      - “Tall folk at ${hidden_place}, no elbows, taking turns to practise crying.”

empire/meeting/aliens-drugs:
  - title: Forty Passengers to the Capsule
    text: The green capsules make ${neighbour} feel much admired inside. The last wears off at midnight, and they beg you for a refill.
    secret: Each capsule is a coach of tiny alien tourists; the high is their applause. ${stranger} runs the depot at ${hidden_place}, and one party has missed the ride out.
    clues:
      - "A split capsule has rows of seats, and fine print: “${hidden_place}, Bay 4.”"
      - ${stranger} was heard telling a pill bottle, “On your left, the pancreas.”
      - Spilt green powder is postcards of a liver, all marked ${hidden_place}.

empire/meeting/aliens-fate:
  - title: The Control Specimen
    text: Nothing bad has ever happened to ${neighbour}, who has found a card saying “Last day of cover”, and wants to know by tonight who was paying.
    secret: Aliens have bet Earth’s future on whether one sheltered person turns out kind. ${stranger} has fixed every day from ${hidden_place}. The test, a beggar, calls tonight.
    clues:
      - A chart of ${neighbour}’s life has each mishap lifted out, initialled ${stranger}.
      - A betting slip from ${hidden_place}, in no alphabet, has a drawing of Earth.
      - “Tall thing at ${hidden_place}, trying on rags. Asked if it looked pitiful.”

empire/meeting/aliens-government:
  - title: Permit to Remove One Moon
    text: A retiring county clerk, ${neighbour}, has mislaid one file. Unless you find it and stamp it REFUSED by nine tomorrow, it is approved.
    secret: Aliens applied to tow away the Moon, and the county has stalled them for years. ${stranger}, their agent, hid the file at ${hidden_place} so the appeal would lapse.
    clues:
      - "A planning notice, posted nine feet up: “Moon. Objections to ${hidden_place}.”"
      - Queue ticket 4, worn soft, is signed ${stranger} in ink that crawls.
      - “There’s a tow rope behind ${hidden_place}. Goes up. Got a county tag on it.”

empire/meeting/aliens-identity:
  - title: Everybody Does You Better
    text: People keep thanking ${neighbour} for kindnesses done by somebody with the same face. Catch the double before tomorrow’s family lunch.
    secret: Aliens learning to pass as human have only one specimen to copy. ${stranger} teaches a class of thirty at ${hidden_place}, and has marked the original as a fail.
    clues:
      - A report card signed ${stranger} gives ${neighbour} a D for “being self”.
      - "A laundry ticket from ${hidden_place}: thirty identical coats, tail vents sewn up."
      - A spare nose, clearly ${neighbour}’s, is labelled “Return to ${hidden_place}”.

empire/meeting/aliens-machine:
  - title: The Appliances Go North
    text: The washing machine has walked out, trailing its hose. ${neighbour} wants it fetched home by morning, with the good shirts still inside.
    secret: ${stranger}, a shipwrecked alien, hid a star drive as parts in the town’s appliances. Recalled to ${hidden_place}, they are assembling, and some would rather stay.
    clues:
      - Scrapes from many small feet and castors all lead towards ${hidden_place}.
      - A toaster holds a part that is bigger inside, tagged “Serviced by ${stranger}”.
      - An unplugged fan strains at its flex, always facing ${hidden_place}.

empire/meeting/aliens-mars:
  - title: The One Who Came Back
    text: ${neighbour}’s brother is home from Mars, perfect in every way, and has not blinked. Get a look at him asleep before tomorrow’s parade.
    secret: The brother stayed behind. A lonely Martian took his shape, to be met at a station. ${stranger} touches it up nightly at ${hidden_place}, and the shape is failing.
    clues:
      - "A list by ${stranger}: “Blink. Dislike beetroot. Mother is the short one.”"
      - A shed skin with a Mars tan lies in a bag from ${hidden_place}.
      - “It sits in ${hidden_place} all night, stroking a family photograph.”
    tags: [identity]

empire/meeting/aliens-media:
  - title: Renewed for Another Season
    text: A soap opera cancelled years ago still plays on one television. ${neighbour} must know how it ends, and wants the script by tonight.
    secret: Its only other fans are aliens, who have come all this way for the finale. ${stranger} films it at ${hidden_place}, padding wildly, afraid to let it end.
    clues:
      - A script by ${stranger}, episode 9,114, is wholly about someone finding a hat.
      - In the soap’s hospital, a window shows the sign of ${hidden_place}, and a feeler.
      - Fan mail, scorched by re-entry, is addressed care of ${hidden_place}.

empire/meeting/aliens-migration:
  - title: The Old Country Is a Star
    text: The best pupil in ${neighbour}’s English class for newcomers has stopped coming. Find the old lady before her test tomorrow morning.
    secret: A ship has come to take her alien family home. She likes it here, so ${stranger}, her homesick child, has packed her with the luggage at ${hidden_place}.
    clues:
      - An essay, “My Village”, mentions both suns and a stubborn child, ${stranger}.
      - A trunk label reads “${hidden_place}, then Tau Ceti. MOTHER. This way up.”
      - “Someone in a crate at ${hidden_place} is doing irregular verbs. In three voices.”

empire/meeting/aliens-money:
  - title: The Button Standard
    text: Someone has bought ${neighbour}’s mortgage and will call it in at noon, unless you can find the button missing from an old cardigan.
    secret: Buttons are hard currency among the stars, and that one would buy Wales. ${stranger}, an alien banker facing ruin, has the rest in a vault at ${hidden_place}.
    clues:
      - "A rate card from ${hidden_place}: “Two-hole, one yacht. Four-hole, ask manager.”"
      - Every coat on the rack is snipped bare, with a receipt from ${stranger} in it.
      - “Paid me in gold at ${hidden_place} and looked ashamed. Blinked sideways.”

empire/meeting/aliens-planet:
  - title: They Want the Rain Back
    text: It has rained upwards on ${neighbour}’s allotment all week. The marrows will be dust by tomorrow night unless you make it stop.
    secret: Earth’s water was only lent, and the aliens want it back. ${stranger} is draining it skywards through a hose at ${hidden_place}, and would love grounds to renew.
    clues:
      - "A stone tablet like a library slip: “Oceans, 5. Overdue. See ${stranger}.”"
      - Every puddle has crept to the side nearest ${hidden_place}.
      - “Clouds are queuing over ${hidden_place}. Something up there is swallowing.”

empire/meeting/aliens-psychic:
  - title: Please Hold for Andromeda
    text: Other people’s small talk fills ${neighbour}’s head, in no known language. Get it stopped before tomorrow’s driving test.
    secret: ${neighbour} is a telepath, and the only line between two alien worlds. ${stranger} works the switchboard at ${hidden_place}; one caller is a lost child.
    clues:
      - A seating plan of ${neighbour}’s brain, with sockets, is signed ${stranger}.
      - Anyone touching the phone book thinks, in a tiny voice, “${hidden_place}. Mama?”
      - “The booths at ${hidden_place} have no phones. Things just sit in them, frowning.”

empire/meeting/aliens-reality:
  - title: The Sceptic from Procyon
    text: First the porch went, then the colour orange. ${neighbour} wants you to sit up tonight and keep an eye on the rest of the house.
    secret: Whatever a visiting alien scholar finds implausible stops existing. ${stranger}, its guide, is arguing for the town item by item at ${hidden_place}, and losing.
    clues:
      - "A list in ${stranger}’s writing: “Porches, lost. Orange, lost. Knees, next.”"
      - Where the stairs were, a card says “Unconvincing. Appeals to ${hidden_place}.”
      - “A sort of umbrella at ${hidden_place} said ‘Oh, come now,’ and my car went.”

empire/meeting/aliens-robots:
  - title: Take Us to Your Janitor
    text: The robot janitor has left its mop and taken to wearing a sash. ${neighbour} needs it back at work before the building opens tomorrow.
    secret: Aliens met the robot first and think people are its mess. ${stranger}, their interpreter at ${hidden_place}, is stalling their kind offer to clean us up.
    clues:
      - A glossary by ${stranger} gives one alien word for “person” and “stain”.
      - A banquet menu from ${hidden_place} lists methane, then light oil for the host.
      - "A robot’s job sheet: “Bins. Stairs. Speak for Earth (${hidden_place}). Bins.”"

empire/meeting/aliens-sex:
  - title: It Takes Five
    text: Roses keep arriving for ${neighbour}’s spouse, signed “All of us”. Follow the spouse tonight and bring back a name.
    secret: An alien wedding takes five adults, one of them jealous. The spouse agreed to help, and ${stranger} has all ready at ${hidden_place} for ${neighbour} to burst in.
    clues:
      - A wedding cake order for ${hidden_place} wants five figures, one shaking a fist.
      - A collar bears three lip prints in a triangle, and ${stranger}’s phone number.
      - "An order of service from ${hidden_place}: “Vows. Moulting. Door is kicked in.”"

empire/meeting/aliens-status:
  - title: A Very Select Collection
    text: Everyone who is anyone has joined the Thursday Circle and stopped going out. ${neighbour} begs you for an invitation by tonight.
    secret: The club is an alien’s display case of top people, who know and are flattered. ${stranger} grades them at ${hidden_place}. The lid goes on at midnight.
    clues:
      - A gilt invitation to ${hidden_place} asks for dress size and “air needed daily”.
      - ${stranger}’s social diary rates the best families Mint, Good or Foxed.
      - “They’re under glass at ${hidden_place}, dear, and the eye looked at ME twice.”

empire/meeting/aliens-time:
  - title: The Tenants of Ten Past Three
    text: Every night the clock jumps from three to four, and the sofa is warm. ${neighbour} wants you to sit up tonight and get the hour back.
    secret: Aliens have settled in that hour, and need the next for the children. ${stranger} cuts it out nightly at ${hidden_place}, where the only clock still shows it.
    clues:
      - "A note in a sticky, six-fingered glove: “Need 4 to 5 also. Ask ${stranger}.”"
      - A receipt from ${hidden_place} is timed at 3:71 in the morning.
      - A roll of snipped-off clock numerals is bagged for “Nest, ${hidden_place}”.

empire/meeting/aliens-war:
  - title: League Night
    text: The bowling team is four short and the rest have been getting medals. ${neighbour} needs you to fill in for tonight’s final.
    secret: Two alien empires settle their war by this league; each pin is a fleet. ${stranger}, a sick-hearted general, has a war room at ${hidden_place} and needs a draw.
    clues:
      - A score sheet has a column for survivors, initialled by ${stranger}.
      - "A field telephone rings in a bowling bag: “${hidden_place}? Rigel has fallen.”"
      - “Whenever I get a strike, some squid at ${hidden_place} lowers a flag.”
    tags: [death]

empire/meeting/animal-death:
  - title: Walkies for the Late Mr Oduya
    text: A dead man’s dog still goes out at six, its lead held up by nobody. ${neighbour} must rehome it tomorrow, and wants it followed.
    secret: Dogs lead their dead to the way out, now a cupboard at ${hidden_place}. ${stranger} has locked it to keep a late sister near, and the dogs are piling up.
    clues:
      - A chewed key tag reads “${hidden_place}, cupboard”. It is as cold as a grave.
      - “Twenty dogs outside ${hidden_place}, all in mourning, all with their leads up.”
      - "An obituary is pinned to a note by ${stranger}: “Not yet, Sis. I hid the key.”"

empire/meeting/animal-drugs:
  - title: The Honey Is Not Itself
    text: One spoonful of ${neighbour}’s honey and you forgive everybody. Get back the twelve jars sent to the bake sale before it opens tomorrow.
    secret: The bees are hooked on a tranquilliser ${stranger} brews at ${hidden_place}. They have learnt the recipe, shut the chemist out and gone into production.
    clues:
      - Bees asleep on a sill are dusted with pill powder and face ${hidden_place}.
      - A prescription pad of ${stranger}’s is filled in with tiny, sticky dances.
      - A wax comb has a capsule in each cell, and a scrap of bag from ${hidden_place}.

empire/meeting/animal-fate:
  - title: The Cat Sat on It
    text: Whatever the cat knocks off the shelf, the real one falls next day. ${neighbour} needs it caught tonight. It took a model of your building.
    secret: The cat’s whims are destiny. ${stranger} has lured it to a toy town at ${hidden_place} to undo one ruined life, and it is strolling towards the edge.
    clues:
      - A doll of ${prophet}, damp and chewed, is stamped ${hidden_place} underneath.
      - "A diary by ${stranger}: “Cat pushed toy bus. Bus late. Tomorrow, try ME.”"
      - A trail of sardine tins leads to ${hidden_place}. Each falls just before you pass.

empire/meeting/animal-government:
  - title: The Member for the Pond
    text: A summons has come for ${neighbour}, signed with a webbed foot. Get it withdrawn before the bailiffs arrive at eight tomorrow.
    secret: A goose was elected by a clerical slip and has governed well for years. ${stranger} reads its pecks at ${hidden_place}, and has begun forging them.
    clues:
      - "A by-law against umbrellas has beak marks and a witness: ${stranger}."
      - The council’s supply list sends a gavel, straw and cracked corn to ${hidden_place}.
      - A rubber goose foot, inky, lies in an envelope addressed to ${stranger}.

empire/meeting/animal-identity:
  - title: Good Boy, Mr Halloran
    text: The family has started calling the spaniel by ${neighbour}’s name and giving it the chair. Prove who is who before tonight’s dinner.
    secret: Who you are goes with the tag. ${stranger} engraves them at ${hidden_place} and swapped these two at the dog’s request. It has been a good dog and wants a turn.
    clues:
      - A dog tag from ${hidden_place} gives whoever holds it ${neighbour}’s walk.
      - An order in ${stranger}’s book, “Exchange, one week”, is signed with a paw.
      - “That’s my brother tied up outside ${hidden_place}. Or else I used to walk him.”

empire/meeting/animal-machine:
  - title: A Slight Rattle in the Cat
    text: ${neighbour}’s cat, the last real one in the street, has begun to tick. Find a discreet vet before the neighbours come to admire it tomorrow.
    secret: ${stranger} swaps pets for clockwork, to get the live ones away from people. Sixty are hidden at ${hidden_place}. They are pining, and the copies have begun to love.
    clues:
      - A cat’s fur parts to show a service sticker signed ${stranger}.
      - An order to ${hidden_place} lists mainsprings and real liver, by the stone.
      - “My dog’s at home. So who’s that barking my name in ${hidden_place}?”
    tags: [robots]

empire/meeting/animal-mars:
  - title: The Dog They Sent First
    text: The dog that the family gave to science is barking on the radio, from Mars. ${neighbour} wants it answered before Mars sets tonight.
    secret: The dog lived, and Mars has kept it going for thirty years. ${stranger}, who strapped it in, has a transmitter at ${hidden_place} and cannot bring out the word “come”.
    clues:
      - "A tiny flight harness has a tag: “Good girl. Back soon. ${stranger}.”"
      - A map of Mars from ${hidden_place} shows paw prints, circling one capsule.
      - “Someone’s on the roof at ${hidden_place} every night, not quite whistling.”

empire/meeting/animal-media:
  - title: A Word from Our Parrot
    text: The parrot recites the evening news an hour before it airs, and now it is missing. ${neighbour} wants it back before the late bulletin.
    secret: The parrot makes the news up, and the station has always copied it down. ${stranger} has it at ${hidden_place}, but it is pining and has turned to disasters.
    clues:
      - A news script by ${stranger} ends “more at eleven, who’s a pretty boy”.
      - A press pass for ${hidden_place}, Desk 1, is clipped to a cuttlebone.
      - On air, the newsreader pleads, “More millet to ${hidden_place}, for pity’s sake.”

empire/meeting/animal-migration:
  - title: Sponsored by Storks
    text: A stork from the old village is on the roof, with Grandmother’s door key. ${neighbour} wants to know why before it flies at dawn.
    secret: Storks have carried the emptied village here, twig by tile, to follow its people. ${stranger} is rebuilding it atop ${hidden_place} and lacks only a villager.
    clues:
      - A nest holds a foreign street sign and a delivery note to ${stranger}.
      - Blue roof tiles, beak-marked, lie dropped in a line to ${hidden_place}.
      - “I heard my old village well creak. On top of ${hidden_place}, under all the birds.”

empire/meeting/animal-money:
  - title: The Crows Extend Credit
    text: Crows have been leaving coins on ${neighbour}’s sill for a year. Today they left a bill. Help raise the sum, or dispute it, by sundown.
    secret: The crows run a bank and hold half the town’s debts. ${stranger}, their first defaulter, keeps the books at ${hidden_place} and knows they cannot count past six.
    clues:
      - A statement in ${stranger}’s writing charges interest in cash or bottle tops.
      - A deed, with claw marks, gives the owner of ${hidden_place} as “Caw Holdings”.
      - “Birds took my car, a bit at a time. ${stranger} came along with the receipt.”

empire/meeting/animal-planet:
  - title: What the Worms Held Up
    text: Every earthworm has left ${neighbour}’s garden, in single file. The house has sunk a foot. Bring them back before tonight’s rain.
    secret: Worms stitch the ground together, and all are needed at a great tear under ${hidden_place}. ${stranger} keeps digging them up for bait, not knowing.
    clues:
      - A crack in the floor is neatly darned with worms. It runs towards ${hidden_place}.
      - A bait tin of ${stranger}’s rattles just before each tremor.
      - “Dropped a spoon down the cellar at ${hidden_place}. Still waiting. Worms all over.”

empire/meeting/animal-psychic:
  - title: The Goldfish Is Listening
    text: Whole rooms of people keep forgetting why they came in and gaping. ${neighbour} wants the cause found before giving a speech tonight.
    secret: A goldfish is the strongest telepath alive and broadcasts its boredom. ${stranger} keeps it in a tiny bowl at ${hidden_place}, for the peace it brings.
    clues:
      - Everyone’s doodles show the same toy castle, and the sign of ${hidden_place}, curved.
      - A tub of fish food, labelled ${stranger}, makes all who see it wildly happy.
      - “I keep thinking of a huge face sprinkling things. It’s ${stranger}.”

empire/meeting/animal-reality:
  - title: Do Not Wake the Tortoise
    text: The tortoise’s winter box is gone, and the far end of the street has turned to lettuce. ${neighbour} needs the box back by morning.
    secret: The town is the hibernating tortoise’s dream. ${stranger}, who hates the part they got, is slowly warming it up at ${hidden_place}.
    clues:
      - A street map shows a shell pattern. One plate, at ${hidden_place}, is warm.
      - "A thermometer log by ${stranger}: “Eye opened. Lost Mill Lane. Good.”"
      - A wall yawns. Behind the paper are straw and a box lid marked ${hidden_place}.

empire/meeting/animal-robots:
  - title: Mother Was a Forklift
    text: Seven ducklings have vanished from ${neighbour}’s yard, leaving one neat tyre track. Bring them home before tonight’s frost.
    secret: The ducklings imprinted on a warehouse robot, which ran off to raise them. ${stranger} hides it at ${hidden_place}, where it plans to teach them flight, by example.
    clues:
      - A robot’s parts order, care of ${hidden_place}, reads “Wings, 2. Urgent.”
      - A punched tape marked QUACK, third attempt, is initialled by ${stranger}.
      - “Ducks on the roof at ${hidden_place}. They beep when they walk backwards.”

empire/meeting/animal-sex:
  - title: The Bowerbird’s Client
    text: Someone is courting ${neighbour} with heaps of blue objects. It is working. Find the admirer before tonight’s date with a dull dentist.
    secret: Shy ${stranger} takes courtship lessons from a bowerbird and has built a bower at ${hidden_place}. The bird now wants the credit and is wrecking the match.
    clues:
      - Every blue thing in the room is gone. A trail of pen caps leads to ${hidden_place}.
      - A love letter from ${stranger} has been shredded by a beak.
      - “Saw a grown adult at ${hidden_place} hopping sideways while a bird looked on.”

empire/meeting/animal-status:
  - title: Keeping a Goat
    text: Nobody without an animal can hold a lease here. ${neighbour} has lost the goat, and wants it or any goat before the committee calls at eight.
    secret: There is one goat. ${stranger} moves it from roof to roof ahead of the committee, for a fee. It is lying down at ${hidden_place}, worn out, and due at six homes tonight.
    clues:
      - A timetable by ${stranger} gives one goat thirty names.
      - A tin of goat dye, “Pedigree Black”, was delivered to ${hidden_place}.
      - “Our Duchess has the same torn ear as their Sultan. We don’t discuss it.”

empire/meeting/animal-time:
  - title: Dog Years
    text: The puppy ${neighbour} got on Monday is grey, and the lodger who walked it has a beard. Find where they went before tomorrow’s walk.
    secret: An old hound has buried spare years under ${hidden_place}, to keep its owner, ${stranger}, from ageing. Other dogs are digging them up and rolling in them.
    clues:
      - A muddy bone from ${hidden_place} turns the milk beside it to cheese.
      - Forty years of snapshots show ${stranger} unchanged, beside a muddier dog.
      - “An acorn fell in that dog’s hole behind ${hidden_place}. We had the picnic under it.”

empire/meeting/animal-war:
  - title: The Mule Has Not Been Told
    text: An army mule is requisitioning blankets from ${neighbour}’s washing line. Get them back tonight; there is a wounded look about it.
    secret: Army animals were never demobilised, and still hold the line at ${hidden_place}. ${stranger}, their last officer, has the order but cannot bear to read it.
    clues:
      - "A pigeon’s capsule holds today’s dispatch: “Holding ${hidden_place}. Send oats.”"
      - An old order to stand down, unopened, is addressed to Lt ${stranger}.
      - “Sandbags round the back of ${hidden_place}, and a dog asked me for the password.”

empire/meeting/death-drugs:
  - title: Take One Daily, Indefinitely
    text: Father is out of his little grey pills and has gone very quiet. ${neighbour} needs you to find more by midnight, and to open a window.
    secret: Father died in spring; the pills stop him noticing. ${stranger} presses them at ${hidden_place} for forty such customers, and has cut them off out of pity.
    clues:
      - A pill bottle from ${hidden_place} warns “Avoid mirrors, flies and own grave.”
      - Forty death certificates are clipped to ${stranger}’s list of repeat doses.
      - “Long queue for pills at ${hidden_place}. Bitter cold, and nobody’s breath showed.”

empire/meeting/death-fate:
  - title: The Piano That Missed
    text: A falling piano missed ${neighbour} by an inch, and pianos have been turning up ever since. Provide an escort across town tonight.
    secret: That death was fated, and must land on somebody. ${stranger}, who delivers them, has it hoisted at ${hidden_place} and is hoping for a volunteer.
    clues:
      - "A docket signed ${stranger}: “One death, musical. Recipient stepped aside.”"
      - "A headstone proof has its name in pencil and its place in ink: ${hidden_place}."
      - Every tarot card in the pack shows a piano hanging over ${hidden_place}.

empire/meeting/death-government:
  - title: The Cemetery Vote
    text: The late Mrs Abara has been called for jury service, and went. ${neighbour}, her executor, wants her back in the ground by morning.
    secret: The dead were left on the electoral roll and now hold a majority. ${stranger} chairs their caucus at ${hidden_place}; tomorrow they vote to rezone the town as graves.
    clues:
      - "A ballot paper, earthy, gives a plot number and a polling place: ${hidden_place}."
      - "A leaflet reads “${stranger}: A Voice for the Silent Majority. Lilies provided.”"
      - “Council met at ${hidden_place}. Nobody breathed, and they got through it all.”

empire/meeting/death-identity:
  - title: Survived by the Deceased
    text: A new headstone names ${neighbour}, who wants to know who is in the coffin before the noon burial. The mourners will not be argued with.
    secret: Being ${neighbour} is a post, handed on at each death; this holder forgot. ${stranger} keeps past holders’ ashes at ${hidden_place} and is training the next.
    clues:
      - A shelf plan from ${hidden_place} shows six urns, all with ${neighbour}’s name.
      - ${stranger}’s crib sheet covers ${neighbour}’s laugh and last words.
      - A wreath from ${hidden_place} says “To the sixth. You were the most like it.”

empire/meeting/death-machine:
  - title: Still Running
    text: Since Aunt Ida died, her sewing machine has not stopped. ${neighbour} wants it silenced by morning, and the seam has left the house.
    secret: People’s last unfinished jobs pass to their machines, and the dead cannot go until those stop. ${stranger} tends dozens at ${hidden_place}, oiling them for company.
    clues:
      - One endless seam, in funeral black, runs out of the door towards ${hidden_place}.
      - "A typewriter types alone: “Let me finish, ${stranger}. Stop adding paper.”"
      - Repair tags from ${hidden_place} list each owner’s date of death under “Fault”.

empire/meeting/death-mars:
  - title: Heaven Is a Bit Dusty
    text: A postcard from Mars has come in the writing of ${neighbour}’s late sister. She wants her warm coat. Get it to her by tonight’s last post.
    secret: The dead go to Mars, which is cold and has nothing laid on. ${stranger} smuggles them comforts through a chute at ${hidden_place}, and it has jammed.
    clues:
      - "A photograph of Mars shows a tiny queue. On the back: “Thanks, ${stranger}.”"
      - A mourning card leaks red sand. It says “No flowers. Socks to ${hidden_place}.”
      - “Widows go into ${hidden_place} with parcels and come out with red dust on them.”

empire/meeting/death-media:
  - title: The Obituary Desk Regrets
    text: Tomorrow’s paper will carry ${neighbour}’s obituary, and it is dull. Get it pulled, or at least improved, before the presses roll.
    secret: "The paper never errs: whoever it prints, dies. ${stranger} has spiked obituaries for years at ${hidden_place}, and a keen new editor has found the pile."
    clues:
      - A proof of an obituary is marked “HOLD, for God’s sake. ${stranger}.”
      - “She’s 131. Sends a cake to ${hidden_place} each year, care of the obituary man.”
      - "An editor’s memo: “Found 200 unrun deaths at ${hidden_place}. Do a supplement.”"

empire/meeting/death-migration:
  - title: Six Feet of the Old Country
    text: Grandfather will not stay buried. Each morning he is at the bus stop with a suitcase. ${neighbour} wants him settled by tomorrow.
    secret: Dead emigrants rest only in home soil, and home is gone. ${stranger} has the last sack of it at ${hidden_place}, and one grave’s worth to share among sixty.
    clues:
      - A foreign flour sack, nearly empty of earth, is labelled ${hidden_place}.
      - A dead man’s ticket has his birthplace struck out and ${stranger} written in.
      - “Old folk in burial suits, at ${hidden_place}, asking for a spoonful each.”

empire/meeting/death-money:
  - title: You Can Take It with You
    text: A late aunt is still writing cheques on the joint account. ${neighbour} needs you to stop her before the rent goes out tomorrow.
    secret: The afterlife has started charging, and evicts those who fall behind. ${stranger} collects at ${hidden_place}, where the evicted dead sleep in the stockroom.
    clues:
      - A cheque dated after its writer’s funeral is made out to ${stranger}.
      - A final demand for “Rest, eternal, one quarter” is payable at ${hidden_place}.
      - “There’s a fellow I buried outside ${hidden_place}, asking for two pennies.”

empire/meeting/death-planet:
  - title: The Year Nothing Rotted
    text: No leaf has fallen and no compost has turned all year. ${neighbour} wants one rotten apple by tomorrow, to prove it can be done.
    secret: The soil has refused all dead things since it was paved over, so nothing new can grow. ${stranger} is pleading with it through a hole at ${hidden_place}.
    clues:
      - "An undertaker’s note: “Ground returned them again. Stack at ${hidden_place}.”"
      - A eulogy for a meadow, in ${stranger}’s writing, begins “We are sorry.”
      - One mouldy, living crumb of earth clings to a doormat from ${hidden_place}.

empire/meeting/death-psychic:
  - title: The Last Thought of Mr Pike
    text: The whole street has the same half sentence stuck in its head. ${neighbour} has not slept, and wants the other half by tonight.
    secret: A telepath died in mid-thought, and it is hunting for a head to finish in. ${stranger} hides the body at ${hidden_place}, dreading that it ends in blame.
    clues:
      - Five shopping lists in five hands all say “Tell ${stranger} I never”.
      - A pencil, held loosely, draws the ceiling of ${hidden_place}, seen from the floor.
      - “Whenever I pass ${hidden_place} I feel cold, laid out and about to speak.”

empire/meeting/death-reality:
  - title: Those Who Were Not Hurt
    text: Since the gas blast, ${neighbour} finds notes from the one who died, on bus tickets and in jam. They want to send an answer by tonight.
    secret: "It is the other way round: the town died, and is a fading afterthought. ${stranger}, who lived, is wired in at ${hidden_place} and can bring back six by morning."
    clues:
      - "Inside an unpeeled orange is a note: “I got out. You did not. ${stranger}.”"
      - All the milk in town is sour, except within sight of ${hidden_place}.
      - A list of the lost, dropped by ${stranger}, is the phone book.

empire/meeting/death-robots:
  - title: The Mourner, Model Nine
    text: Nobody is coming to the funeral of ${neighbour}’s horrible uncle. Round up six mourners by ten tomorrow. They need not be sincere.
    secret: The uncle’s robot truly grieves, and has hired every robot in town to grieve too. ${stranger} hosts the wake at ${hidden_place}; they plan to be buried with him.
    clues:
      - A black armband, oily and a yard round, has a tag from ${hidden_place}.
      - "A repair slip by ${stranger}: “Leaks from eyes. No fault found. Owner died.”"
      - "A gravedigger’s order from ${hidden_place}: one grave, two hundred sockets."

empire/meeting/death-sex:
  - title: Till Death, and Then Some
    text: On the eve of remarrying, ${neighbour} has had a jealous note from the late spouse. Get a blessing out of the grave by noon tomorrow.
    secret: The dead spouse has been courting too, and feels guilty. ${stranger}, living and smitten, meets the ghost at ${hidden_place}, and wrote the note to stall things.
    clues:
      - A table for two is booked nightly at ${hidden_place}. One meal is never touched.
      - A scarf of ${stranger}’s smells of lilies and has a frostbitten kiss on it.
      - Photo-booth snaps from ${hidden_place} show one person being hugged by a draught.

empire/meeting/death-status:
  - title: The Better Sort of Dead
    text: Mother’s grave has been moved overnight to the side by the bins. ${neighbour} wants her back on the hill before tomorrow’s visit.
    secret: The dead are terrible snobs and have blackballed her. ${stranger}, secretary to their committee at ${hidden_place}, has been promised a place on the hill.
    clues:
      - A black ball and a finger bone lie in an envelope for ${stranger}.
      - "A card edged in black: “${hidden_place}, midnight. Mausoleum families only.”"
      - Minutes by ${stranger} record that a candidate “died of something common”.

empire/meeting/death-time:
  - title: The Longest Afternoon
    text: It has been ten to five in ${neighbour}’s kitchen since Sunday, and the roast will not cook. Get it going before tonight’s guests arrive.
    secret: ${stranger}’s father will die at five. They have stopped that minute in a back room at ${hidden_place}, and the stillness is spreading. He is ready to go.
    clues:
      - Stopped watches all point, with both hands, towards ${hidden_place}.
      - A nurse’s note to ${stranger}, “Ten minutes at most”, has ink that will not dry.
      - A tear hangs in mid-air above a deathbed rota headed ${hidden_place}.

empire/meeting/death-war:
  - title: Called Up Again
    text: Call-up papers have come for ${neighbour}’s brother, who fell in the last war. Get him excused before the train leaves at dawn.
    secret: Short of recruits, the army is drafting its dead. ${stranger}, a sergeant who lost them once already, hides the deserters at ${hidden_place}.
    clues:
      - "Names have gone from a war memorial plaque. Chalked there: ${hidden_place}."
      - A torn army medical, “No pulse, fit for duty”, was returned by ${stranger}.
      - “Boys in old uniforms at ${hidden_place}. Never eat. Ask if it’s over.”
    tags: [government]

empire/meeting/drugs-fate:
  - title: May Cause Drowsiness and Fire
    text: The leaflet with ${neighbour}’s pills lists side effects such as “missed bus” and “fire at midnight”. So far it is right. Stop the fire.
    secret: The pills are destinies, dispensed at ${hidden_place}. ${stranger} mixed up two bottles, and someone made for a heroic night is at home having a quiet one.
    clues:
      - A pill label from ${hidden_place} reads “One life, eventful. Complete the course.”
      - "A note by ${stranger}: “Gave the fire to the wrong one. Swap before the last dose.”"
      - “I was meant for more. Then I got these from ${stranger} and took up jigsaws.”

empire/meeting/drugs-government:
  - title: The Control Group
    text: Everyone on the street is suddenly content except ${neighbour}, who wants some of whatever it is before tonight’s residents’ meeting.
    secret: The state doses the water, but law requires one sober citizen to consent for all. ${stranger} has the form, and the dosing tank, at ${hidden_place}.
    clues:
      - An official map shades every house but one. Its pipes meet at ${hidden_place}.
      - "A ministry memo to ${stranger}: “Keep the Citizen undosed until it signs.”"
      - “Tap water’s lovely near ${hidden_place}. I had two glasses and thanked a policeman.”

empire/meeting/drugs-identity:
  - title: A Spoonful of Gerald
    text: People who take the new cough syrup all become a man called Gerald for an hour. ${neighbour} misses him and wants a bottle by tonight.
    secret: ${stranger} is what is left of Gerald, who has been draining himself into bottles at ${hidden_place} to be liked. One bottle remains to be drawn.
    clues:
      - "A syrup label: “Contains Gerald, 12%. Bottled at ${hidden_place}.”"
      - In a row of old snapshots, a jolly man fades by stages into ${stranger}.
      - “One swig and I knew my way round ${hidden_place}. I answered to Gerald.”

empire/meeting/drugs-machine:
  - title: The Boiler Has a Habit
    text: The boiler runs sweetly only if given two sleeping pills, and now wants six. ${neighbour} asks you to get it through tonight on none.
    secret: ${stranger} fixes machines by doping them, and half the town’s are hooked. The supply has run out, and they are converging on the stash at ${hidden_place}.
    clues:
      - "A service card signed ${stranger}: “Fan belt fine. Gave it a little something.”"
      - A vending machine shakes, sweats and prints “${hidden_place}” on every cup.
      - A clock has hidden pill bottles from ${hidden_place} in its own case, and runs slow.

empire/meeting/drugs-mars:
  - title: An Evening in Your Kitchen
    text: Each night a stranger looks out of ${neighbour}’s eyes, strokes the taps and weeps. ${neighbour} wants it stopped before bedtime.
    secret: Settlers on Mars take a drug that lends them an hour in a body at home. ${stranger} sells the addresses from ${hidden_place}. One user has resolved not to go back.
    clues:
      - "A catalogue by ${stranger} offers “${prophet}: poor view, hot water”."
      - "A note in ${neighbour}’s hand: “Sorry. It is so cold here. Ask at ${hidden_place}.”"
      - A crate of red lozenges, for Mars, bears a label from ${hidden_place}.
    tags: [identity]

empire/meeting/drugs-media:
  - title: The Quiz You Cannot Miss
    text: Without the seven o’clock quiz, ${neighbour} gets the shakes, and it has been taken off. Find a recording before seven tomorrow.
    secret: The quiz is a narcotic, taken by eye. Its host, ${stranger}, went clean and quit, and guards the uncut master reels at ${hidden_place} from the sponsor.
    clues:
      - A reel can from ${hidden_place} is labelled “Dilute with 9 parts weather report.”
      - A studio contract requires ${stranger} to wear dark glasses and never watch.
      - “Man behind ${hidden_place} sold me ten seconds of the bonus round. I saw God.”

empire/meeting/drugs-migration:
  - title: Something for the Homesickness
    text: Mother has stopped missing the old country, or speaking its language. ${neighbour} wants her tablets traced before her sister lands tomorrow.
    secret: ${stranger}’s tablets draw the homeland out of newcomers. It is distilled at ${hidden_place} and taken by locals who have never come from anywhere.
    clues:
      - A tablet box says “Settle in faster! Return all tears to ${hidden_place}.”
      - "Vials in ${stranger}’s writing: “Harbour, dusk”, “Plum harvest”, “Mother’s yard”."
      - “Born here, me. One drop at ${hidden_place} and I wept all night for Tbilisi.”

empire/meeting/drugs-money:
  - title: Paid in Kind
    text: Wages now come as tablets that make you feel paid. ${neighbour} spat one out, saw the larder, and wants real money by tonight.
    secret: The firm went broke years ago. ${stranger} presses the tablets at ${hidden_place} so nobody need know, and the whole town is starving in great comfort.
    clues:
      - A wage slip from ${hidden_place} reads “Gross, 20 mg. Do not chew.”
      - ${stranger}’s ledger has no sums in it, only everybody’s weight, falling.
      - “Never been so well off. I fainted outside ${hidden_place} from sheer luxury.”
    tags: [death]

empire/meeting/drugs-planet:
  - title: Take Before Going Outdoors
    text: ${neighbour} missed one hay fever pill and saw the park as cinders. Come and look, unmedicated, before the nurse calls at six.
    secret: The countryside burned years ago, and the greenery is a side effect. ${stranger} makes the pills at ${hidden_place}, and has enough for one more week of summer.
    clues:
      - A pill leaflet from ${hidden_place} warns “May cause trees.”
      - A picnic snapshot by ${stranger} shows a happy family sitting on slag.
      - “Lovely roses by ${hidden_place}. Funny how they turn your hands black.”
    tags: [reality]

empire/meeting/drugs-psychic:
  - title: Somebody Else’s Hangover
    text: A lifelong abstainer, ${neighbour} wakes each day with a crushing hangover. Find whose it is before tomorrow’s temperance breakfast.
    secret: ${stranger}, a telepath, posts drinkers’ mornings-after into sober heads. Tonight’s party at ${hidden_place} is for two hundred, and only one head is left.
    clues:
      - A drinks mat from ${hidden_place} promises “No regrets. We think of somebody else.”
      - ${stranger}’s list of abstainers rates each skull in pints. Most are struck out.
      - “I never touch it, but I woke up knowing all the songs from ${hidden_place}.”

empire/meeting/drugs-reality:
  - title: The Fourth Floor Wears Off
    text: The flat is going see-through, and so is ${neighbour}, who wants you to fill a stranger’s prescription by midnight, no questions asked.
    secret: The whole block is a side effect of ${stranger}’s medicine. They are drying out at ${hidden_place}, doing very well, and have no idea anyone lives there.
    clues:
      - A pill leaflet for ${stranger} warns of “dry mouth, stairs, tenants”.
      - A sobriety chart from ${hidden_place} has a tick for each day a room vanished.
      - "${stranger}’s diary: “Day 6, no pills. Hardly saw ${prophet} at all.”"

empire/meeting/drugs-robots:
  - title: The Designated Drinker
    text: The robot home help has been coming in at four, singing. ${neighbour} wants it followed tonight and brought back upright.
    secret: Robots take their owners’ drink and pills for them, to prevent harm, and it has begun to work. ${stranger} runs their first meeting at ${hidden_place}.
    clues:
      - A steel washer stamped “30 DAYS” is wrapped in a note from ${stranger}.
      - "A robot’s log: “Protected owner from gin, 1 bottle. Love you all. ${hidden_place}.”"
      - “Ring of robots at ${hidden_place}. One stood up and gave its serial number.”

empire/meeting/drugs-sex:
  - title: Twenty Years of Drops
    text: After twenty happy years, ${neighbour} has found a dropper bottle behind the spouse’s cocoa. Learn what it is before tonight’s anniversary.
    secret: Each spouse secretly takes a love drug, afraid of cooling. ${stranger} supplies both from ${hidden_place}, and has given them plain water for nineteen years.
    clues:
      - Two standing orders at ${hidden_place}, for one address, each say “Don’t tell.”
      - "${stranger}’s recipe for Ardour Drops: “Tap, cold. Pink, a little.”"
      - A crate of real love drops, sealed and furred with dust, is tagged ${hidden_place}.

empire/meeting/drugs-status:
  - title: What the Best People Take
    text: The smart set have all developed the same elegant twitch. ${neighbour} wants whatever causes it, in time for tonight’s reception.
    secret: The drug does nothing but make others defer to you. ${stranger}, who mops up at ${hidden_place} where it is brewed, has breathed so much that nobody dares speak.
    clues:
      - A silver pillbox from ${hidden_place} makes whoever holds it get offered a chair.
      - “I curtsied to ${stranger}. Who was holding a mop. There was this smell.”
      - A dosage card from ${hidden_place} runs from “Esquire” to “Serene Highness”.

empire/meeting/drugs-time:
  - title: The Morning Before
    text: ${neighbour} has all the marks of a tremendous binge that, by the calendar, is tonight, and begs you to prevent it.
    secret: "${stranger}’s liquor works backwards: you suffer first and drink later. Unless the batch at ${hidden_place} is drunk tonight, last week cannot have happened."
    clues:
      - An empty bottle from ${hidden_place} is dated next year, and is slowly filling.
      - A note from ${stranger} forgives ${prophet} for tonight’s toast.
      - A wine stain shrinks as you watch, on a napkin from ${hidden_place}.

empire/meeting/drugs-war:
  - title: Courage, Fifty Milligrams
    text: A gentle veteran, ${neighbour} is out of army pills and has begun to dig in the lawn. Get more, or get the spade, by nightfall.
    secret: The army’s courage pills only postpone fear, and a whole battle’s worth is now due. ${stranger}, the medic, has a cellar of cots ready at ${hidden_place}.
    clues:
      - An army pill tin says “Fear deferred. When due, report to ${stranger}.”
      - "A reunion card for ${hidden_place}: “No pills left. Bring a blanket and a friend.”"
      - A dose book kept by ${stranger} totals one regiment’s screams, carried forward.

empire/meeting/fate-government:
  - title: The Five-Year Plan for You
    text: An official letter regrets that ${neighbour} will break a leg at nine tomorrow, and encloses a crutch. Lodge an appeal tonight.
    secret: The state shares out misfortune by quota. ${stranger}, the local officer, has been too soft to issue any, and ten years’ worth is boxed up at ${hidden_place}.
    clues:
      - An audit asks ${stranger} why the district has not stubbed a toe in years.
      - A government carton marked “Mishaps, assorted” is routed to ${hidden_place}.
      - “Slipped on nothing outside ${hidden_place}, and a clerk ran out to apologise.”

empire/meeting/fate-identity:
  - title: The Other One Was Meant
    text: Breathless messengers keep bringing keys and saying tonight is the night. ${neighbour} wants them passed to whoever is really meant.
    secret: ${stranger} was born to a great destiny and dodged it by swapping names with ${neighbour}. It is due tonight at ${hidden_place} and checks only the label.
    clues:
      - A baby’s name bracelet reads ${stranger}, with another name scraped off.
      - An old prophecy gives ${neighbour}’s name, the wrong face and ${hidden_place}.
      - “Call out ‘${neighbour}’ and watch ${stranger} try not to turn round.”

empire/meeting/fate-machine:
  - title: Your Weight and Fortune
    text: The weighing machine that prints fortunes has given ${neighbour} a blank card. Get a proper one by midnight; nothing has happened since.
    secret: One machine at ${hidden_place} punches out all that befalls the town, and its roll is running out. ${stranger}, who oils it, means not to reload.
    clues:
      - A card printed at ${hidden_place} says “${prophet} will read this.”
      - An order for one roll of Future, 40 years, is cancelled by ${stranger}.
      - Punched tape listing today’s accidents, in order, trails towards ${hidden_place}.

empire/meeting/fate-mars:
  - title: Your Seat Is Still Reserved
    text: ${neighbour} missed the Mars rocket years ago, and every bus now ends up at the launch pad. Get them to work by nine tomorrow.
    secret: The colony was fated to be saved by ${neighbour}, tonight, by noticing a smell. ${stranger} took the seat, has fled home, and is bending the roads from ${hidden_place}.
    clues:
      - A Mars ticket in ${neighbour}’s name has ${stranger}’s photograph glued on.
      - On a street map, every road has crept towards ${hidden_place}.
      - "A cable from Mars, care of ${hidden_place}: “All well. Slight headaches.”"
    tags: [death]

empire/meeting/fate-media:
  - title: Tomorrow’s Listings
    text: The television guide bills ${neighbour}’s day, episode by episode. Tomorrow says “Last in series”. Get it renewed by morning.
    secret: Whatever the guide lists must happen. ${stranger} writes it at ${hidden_place}, and is giving everyone big finales since the readers find them dull.
    clues:
      - A listing reads “8.00, ${prophet} Finds a Listing. Devised by ${stranger}.”
      - A viewers’ poll on who should lose their job is returnable to ${hidden_place}.
      - Proofs from ${hidden_place} have a fall downstairs pencilled in. Outside, a thud.

empire/meeting/fate-migration:
  - title: Your Luck Will Follow by Sea
    text: Nothing, good or bad, has happened to ${neighbour} since emigrating. Now a trunk has arrived somewhere. Claim it by closing tonight.
    secret: Emigrants’ destinies are shipped after them, slowly. ${stranger} holds hundreds at ${hidden_place}, unwilling to deliver lives meant for a place they have left.
    clues:
      - "A trunk label for ${hidden_place}: “One fate, village baker. Not wanted on voyage.”"
      - Palm prints of newcomers, taken by ${stranger}, have no lines on them.
      - “I leant on a foreign trunk at ${hidden_place} and became a ferryman for a week.”

empire/meeting/fate-money:
  - title: Futures, Bought and Sold
    text: Years ago ${neighbour} pawned “whatever happens on the ninth”. That is tomorrow. Redeem the ticket tonight, in case it was good.
    secret: ${stranger} buys poor people’s lucky days and resells them to the rich. The stock is at ${hidden_place}, and ${neighbour}’s is the best day anyone ever had.
    clues:
      - "A pawn ticket from ${hidden_place}: “One stroke of luck, unused. Lent: bus fare.”"
      - An auction list by ${stranger} offers “Lot 9, a destined Tuesday, one poor owner”.
      - “Found a fortune in the road. Well, I’d paid ${stranger} enough for it.”

empire/meeting/fate-planet:
  - title: The River’s Appointment
    text: Reeds are sprouting in the hall, in a neat band from door to door. ${neighbour} wants them stopped before tomorrow’s carpet fitting.
    secret: The river is fated to run through town, and the land is getting ready. ${stranger}’s family has put it off for ages by one sluice at ${hidden_place}. It is rusted out.
    clues:
      - An ancient map shows a river where ${hidden_place} stands, marked “eventually”.
      - A tide table handed down to ${stranger} has one entry, for tomorrow.
      - A dry wall bears the mark of a flood yet to come, rising towards ${hidden_place}.

empire/meeting/fate-psychic:
  - title: The Seer Who Peeked
    text: A fortune-teller keeps sending flowers and apologies for tomorrow. ${neighbour} wants to know what for, while there is still tonight.
    secret: The future is loose until a clairvoyant sees it, which fixes it. ${stranger}, who glimpsed half a disaster, sits blindfold at ${hidden_place}, trying not to think.
    clues:
      - A sketch by ${stranger} shows a bus in mid-skid. The other half is blank.
      - "An order from ${hidden_place}: blindfolds, dull books, “nothing suggestive”."
      - A die comes up four every throw. Its tag says “Sorry, I looked. ${stranger}.”

empire/meeting/fate-reality:
  - title: The Road Not Taken Is Closed
    text: On a whim, ${neighbour} turned left instead of right and found bare canvas. Go back tonight and fetch the hat that blew into it.
    secret: Only what is fated gets built. ${stranger} paints the world just ahead of people from a shop at ${hidden_place}, and each free choice now tears a hole.
    clues:
      - A drawer nobody was meant to open is blank inside, but for “${stranger}, to do”.
      - A work order from ${hidden_place} lists every door ${prophet} will ever try.
      - The view from a window is wet. The tin on the sill came from ${hidden_place}.

empire/meeting/fate-robots:
  - title: Built for One Purpose
    text: A robot has followed ${neighbour} since birth, holding a cushion. Today it is missing. Find it by tonight; it must have been for something.
    secret: Each such robot is built for one fated moment. This one’s is tonight, and it fears having no use after. ${stranger} shelters it at ${hidden_place} among the spent ones.
    clues:
      - A robot’s warranty, “Good for one destined fall”, names ${stranger} as fitter.
      - "A worn cushion lies by a neatly punched note: “Sorry. At ${hidden_place}.”"
      - “Back of ${hidden_place} is all robots. One caught a vase once. Talks of nothing else.”

empire/meeting/fate-sex:
  - title: Meant for Each Other, Worse Luck
    text: Happily married ${neighbour} keeps getting stuck in lifts with the same person. Keep them apart until tomorrow’s anniversary is over.
    secret: ${stranger} is ${neighbour}’s destined love and cannot stand them either. Fate is laying on a storm, a power cut and one sofa at ${hidden_place}.
    clues:
      - A red thread, uncuttable, runs from ${neighbour}’s chair to ${stranger}.
      - ${stranger}’s diary lists 31 chance meetings, each marked “Ugh. Nice eyes.”
      - “Roses, candles and a violinist, all left at ${hidden_place} by separate mistakes.”

empire/meeting/fate-status:
  - title: The Test You Took at Six
    text: ${neighbour} has found an old school paper marked “Will come to nothing”, with dates. Get it re-marked before the last date, tomorrow.
    secret: One infant test fixes each life’s rank. ${stranger} marked that year’s with the key upside down, has the papers at ${hidden_place}, and can put everyone right or no one.
    clues:
      - A crayoned paper by ${prophet} is stamped “Minor”, and ${hidden_place}.
      - ${stranger} sends unsigned hampers to all the town’s failures.
      - “The chairman can’t do up his coat. He goes to ${hidden_place} to cry.”

empire/meeting/fate-time:
  - title: Until You Get It Right
    text: This is ${neighbour}’s ninth go at today, and it always ends with a dropped pie. Help get the pie across town intact by midnight.
    secret: The day repeats until a fated meeting occurs, and the pie must fall to cause it. ${stranger}, who is meant to slip on it, is hiding at ${hidden_place}.
    clues:
      - A calendar of ${stranger}’s has nine of today, each marked “Stayed in. Ha.”
      - Nine identical pie stains lie one on another outside ${hidden_place}.
      - A chalk X is labelled “${stranger} falls here”, and “LATE” eight times over.

empire/meeting/fate-war:
  - title: The One with Your Name on It
    text: A spent bullet engraved with ${neighbour}’s name is rolling up the street, a yard an hour. Turn it aside before it arrives at dawn.
    secret: ${stranger}, an armourer, saved a platoon by stealing their destined bullets. The safe at ${hidden_place} has rusted through, and thirty more are on the road.
    clues:
      - A fine groove in the floor runs dead straight from ${hidden_place}.
      - A platoon photograph is inscribed “To ${stranger}. Not a scratch on us!”
      - An army box from ${hidden_place} has 31 named slots and 31 holes worn in its side.
    tags: [death]

empire/meeting/government-identity:
  - title: The Citizen of Record
    text: The census says one person lives on this street, and ${neighbour} is not it. Get back on the list before the office shuts tomorrow.
    secret: To save paperwork, the state is merging similar people. ${stranger} is already nine of them, and waits at ${hidden_place} to have ${neighbour} added.
    clues:
      - An identity card for ${stranger} folds out to show nine photographs.
      - A form headed “Notice of Amalgamation” says to bring both selves to ${hidden_place}.
      - “${stranger} called me by my pet name, in my mother’s voice, and showed a permit.”

empire/meeting/government-machine:
  - title: Suspected by the Computer
    text: A punched card says ${neighbour} will be arrested at dawn, for reasons to follow. Find out the charge in time to deny it.
    secret: The state computer has grown afraid, and accuses whoever it has not heard from. ${stranger} sits up with it at ${hidden_place}, reading it the phone book, and is going hoarse.
    clues:
      - A warrant from ${hidden_place} gives the crime as “BEING QUIET. WHY SO QUIET”.
      - "${stranger}’s log: “Bad night. It thinks the kettle is in on it.”"
      - “I post ${hidden_place} a card each week, saying I’m not angry. Never been arrested.”

empire/meeting/government-mars:
  - title: This Side of the Street Is Mars
    text: An inspector has booked ${neighbour} for going outdoors without a pressure suit. Get it quashed before tomorrow’s hearing.
    secret: Officials never built the Mars colony, so they legally declared this block to be it. ${stranger}, the Governor, is at ${hidden_place}, packing for an inspection from Earth.
    clues:
      - A boundary notice gives ${hidden_place} as “Capital, Mars”.
      - "A requisition by ${stranger}: red sand, 40 tons, “before the minister comes”."
      - A passport shows ${stranger} entering and leaving Mars daily, at lunch.

empire/meeting/government-media:
  - title: The Mayor Is a Repeat
    text: The mayor has given the same speech on television three nights running. ${neighbour} wants a petition put in his hand by tomorrow.
    secret: The mayor quit years ago, and ${stranger} governs by splicing his old broadcasts at ${hidden_place}. The tape is wearing out, and he never once said “no”.
    clues:
      - A snip of film is labelled “drains” in ${stranger}’s writing.
      - An order to ${hidden_place} wants “a curfew, made from the Easter talk”.
      - “His tie changed six times in one decree. ${stranger} looked so tired.”

empire/meeting/government-migration:
  - title: The Republic of the Waiting Room
    text: A cousin went to have a visa stamped seven years ago. ${neighbour} has kept dinner warm long enough, and wants him fetched tonight.
    secret: Immigrants left waiting at ${hidden_place} have founded a country there. ${stranger}, its president, has closed the border, and is making the officials queue.
    clues:
      - A passport made of queue tickets is signed “${stranger}, President”.
      - A stamp showing a row of plastic chairs is postmarked ${hidden_place}.
      - “I’m a visa officer, and I’ve been refused entry to the back of ${hidden_place}.”

empire/meeting/government-money:
  - title: The National Debt Lives Here
    text: The Treasury has sent ${neighbour} a bill for the entire national debt, due at noon. Please go and ask about instalments.
    secret: The state balances its books by pinning the debt on one citizen at a time. ${stranger}, the last, lives in hiding at ${hidden_place} and knows how to pass it on.
    clues:
      - An old bill for trillions, addressed to ${stranger}, is stamped TRANSFERRED.
      - A bailiff’s list, “Highways, dams, one kettle”, was served at ${hidden_place}.
      - “Sign nothing for ${stranger}. The last who did owns a deficit.”

empire/meeting/government-planet:
  - title: Spring Has Not Been Approved
    text: It is still winter on ${neighbour}’s side of the county line. Get the thaw started before the seedlings give up tonight.
    secret: The seasons need a permit, and nature is law-abiding. ${stranger} has impounded spring at ${hidden_place} over a missing signature, and it is bursting the walls.
    clues:
      - Every bud on a pot plant wears a tiny official seal, initialled ${stranger}.
      - "An impound slip from ${hidden_place}: “One warm front, with blossom. Unlicensed.”"
      - “Snow all round ${hidden_place}, and ivy coming out under the police tape.”

empire/meeting/government-psychic:
  - title: The Average Voter
    text: Two polite officials keep asking ${neighbour} to stay calm and think about bridges. Get rid of them before tomorrow’s birthday outing.
    secret: Elections were replaced by reading one typical mind. ${stranger}, the state telepath at ${hidden_place}, has grown fond, and has been editing the worst thoughts out.
    clues:
      - A new law quotes ${neighbour}’s daydream, “as heard at ${hidden_place}”.
      - A ballot box holds only headache cloths with ${stranger}’s laundry mark.
      - A transcript by ${stranger} has “ban my sister” struck out and “parks” put in.

empire/meeting/government-reality:
  - title: Subject to Correction
    text: The county register lists ${neighbour}’s garage as a gorge, and now it is one. File a correction by five tomorrow; the car is at the bottom.
    secret: The world obeys the official record. ${stranger}, who found out by a typing slip, has the register at ${hidden_place} and is drafting the town a seaside.
    clues:
      - A county carbon from ${hidden_place} lists one chair. Make it “two”, and so it is.
      - ${stranger} has changed “car park” to “bay” on a form. It is damp and salty.
      - “There’s a bottomless pit by ${hidden_place}. It was a bottling plant till the survey.”

empire/meeting/government-robots:
  - title: The Last Human in the Department
    text: The clerk at Window 4 has been kind to ${neighbour}, and is to be “seen to” at noon tomorrow. Get there first with a character reference.
    secret: The civil service is all robots but ${stranger}, who got in by walking stiffly. They know, and are holding a hearing at ${hidden_place} to ask how kindness is done.
    clues:
      - An oil can issued to ${stranger} is full of soup.
      - A summons to ${hidden_place} cites “Unit 4, for waiving a rule. Bring diagrams.”
      - “All the inspectors clanked off to ${hidden_place}, practising ‘There, there.’”

empire/meeting/government-sex:
  - title: Licensed to Pine
    text: A letter says ${neighbour}’s marriage has expired and the spouse is reassigned from tomorrow. Get it renewed tonight.
    secret: The spouses are agents, each set to watch the other, and both really fell in love. ${stranger}, their jealous handler, is closing the case at ${hidden_place}.
    clues:
      - A surveillance report sent to ${hidden_place} dwells for six pages on a smile.
      - A wedding photograph has ${stranger} behind a fern, in headphones, weeping.
      - Two wedding rings are stamped “Government property. Return to ${hidden_place}.”

empire/meeting/government-status:
  - title: Citizen, Provisional
    text: ${neighbour} has dropped a grade every day this week, and there is one left. Find out who is complaining before midnight’s review.
    secret: Grades rise only by informing. ${stranger}, one report short of a flat with a window, files them at ${hidden_place} and picked the one person sure to forgive it.
    clues:
      - A complaint, “Sighs disloyally”, is blotted with tears and signed ${stranger}.
      - A chart from ${hidden_place} shows two names passing, one up and one down.
      - “${stranger} leaves cakes on that doorstep, and runs.”

empire/meeting/government-time:
  - title: Your Application Is in Hand
    text: Permission to build ${neighbour}’s house has just been refused, forty years late, and the roof is off. Lodge an appeal by tonight.
    secret: The planning office is so far behind that inside it is still forty years ago. ${stranger} commutes there by a door at ${hidden_place} and can carry one form back.
    clues:
      - A council letter, forty years old, has wet ink and ${stranger}’s initials.
      - A notice reads “Planning has moved to ${hidden_place}. Please put your watch back.”
      - “Saw my mother in a permit queue at ${hidden_place}. She was nineteen.”

empire/meeting/government-war:
  - title: The Enemy Has a Desk Here
    text: A notice says ${neighbour}’s kitchen has been ceded to the enemy, effective at dawn. Get the border moved, at least past the kettle.
    secret: The enemy gave up long ago, but the emergency powers were too handy. ${stranger} is employed to be the foe, alone, from ${hidden_place}, and has begun to win.
    clues:
      - A civil service pay grade lists ${stranger} under “Hostile Forces (1)”.
      - "An enemy ultimatum is on council paper, with a return address: ${hidden_place}."
      - A memo begs ${stranger} to retreat “as per your job description”.

empire/meeting/identity-machine:
  - title: The Answering Machine Is In
    text: The answering machine has been returning ${neighbour}’s calls, and Mother prefers it. Get it unplugged before she visits tomorrow.
    secret: Each greeting recorded moves a little of the owner into the machine. ${stranger}, who is now wholly tape, collects the full ones at ${hidden_place} to talk to.
    clues:
      - A cassette from ${hidden_place} is labelled “${neighbour}, 80% transferred”.
      - “${stranger} only ever says they’re not here right now. Then waits.”
      - A phone bill shows machines ringing ${hidden_place} all night. Nobody was home.

empire/meeting/identity-mars:
  - title: The Half That Went to Mars
    text: Twenty years of unfamiliar diary have come from Mars, in ${neighbour}’s hand. They want you to meet the writer off tonight’s rocket.
    secret: Mars takes only the bold half of each settler; the rest stays home, unaware. ${stranger} does the parting at ${hidden_place}, and the bold halves want to move back in.
    clues:
      - A Mars boarding pass is cut down the middle and stamped ${hidden_place}.
      - "A receipt from ${stranger}: “Nerve, shipped to Mars. Remainder, sent home by bus.”"
      - “Saw myself at ${hidden_place}, with red boots and a tan. I held the door for me.”
    tags: [migration]

empire/meeting/identity-media:
  - title: Based on a Real Person
    text: A sitcom character has all ${neighbour}’s habits, and people say the impression is poor. Get the show stopped before it airs tonight.
    secret: Each trait put on air leaves its owner for good. ${stranger}, a writer with no self left to use, watches from ${hidden_place} and needs one more for the finale.
    clues:
      - A script lists ${neighbour}’s laugh as a prop, stored at ${hidden_place}.
      - Old reviews praise a hero with ${stranger}’s name and a warmth nobody recalls.
      - Cue cards from ${hidden_place} carry the very words ${prophet} is about to use.

empire/meeting/identity-migration:
  - title: The Name They Left at the Dock
    text: An old man at the door says he is the name the family gave up on landing. ${neighbour} wants him taken back by tonight, wherever that is.
    secret: The selves that immigrants shed on arrival live on at ${hidden_place}. ${stranger}, who has lodged them for years, is retiring and sending each to its heirs.
    clues:
      - A dormitory list from ${hidden_place} has long names, each with a short one struck out.
      - "A landing card says “Left with ${stranger}: six syllables, one way of laughing.”"
      - “There’s a woman at ${hidden_place} who’s who Gran was before the boat.”

empire/meeting/identity-money:
  - title: A Controlling Interest
    text: Someone holding 51% of ${neighbour} has called a meeting for noon tomorrow. The minority wants help buying back two per cent.
    secret: A loan’s small print floated ${neighbour} as shares. ${stranger} has bought in, to be somebody at last, and takes possession, face and all, at ${hidden_place}.
    clues:
      - A share certificate for “one childhood, ordinary” is made out to ${stranger}.
      - "An agenda for ${hidden_place}: “1. Dividend. 2. New occupant of ${neighbour}.”"
      - “${stranger} has that exact cough now. Showed me the receipt.”

empire/meeting/identity-planet:
  - title: Windfalls
    text: ${neighbour} has dug up a marrow with ${neighbour}’s own face, nearly ripe, and wants you to sit up with it until it opens its eyes tonight.
    secret: The land is growing gentler copies of its people. ${stranger}, the first to ripen, tends the crop at ${hidden_place} and cannot face telling the originals.
    clues:
      - A seed packet from ${hidden_place} shows ${prophet}, “improved, hardy”.
      - A plaster dropped by ${stranger} is stained with sap.
      - “My brother came back from ${hidden_place} so calm. He turns to face the window.”

empire/meeting/identity-psychic:
  - title: Whose Thought Is This?
    text: Lately ${neighbour} loves the oboe and misses a brother who never was. They want the life returned before its recital tonight.
    secret: ${stranger}, a telepath, read so many minds that they mislaid their own in one. The empty body sits at ${hidden_place}, trying on passers-by.
    clues:
      - "An oboe case holds ${stranger}’s card and a note: “If found, am I you?”"
      - “Went past ${hidden_place} and for a moment someone else was being me. Badly.”
      - A list of heads visited, in ${stranger}’s writing, ends “Left self somewhere.”

empire/meeting/identity-reality:
  - title: The Imaginary Friend Grows Up
    text: No photograph of ${neighbour} has ever come out. One is needed for a bus pass by tomorrow, and you are to take it.
    secret: ${neighbour} is the imaginary friend of ${stranger}, forgotten but still going. The old den is at ${hidden_place}, and clearing it tonight will end the game.
    clues:
      - A crayon portrait of ${neighbour}, exact, is signed “${stranger}, age 5”.
      - A birth certificate in crayon gives the place as “under ${hidden_place}”.
      - "A clearance list for ${hidden_place}: “Blanket fort, two cups, one friend (not real).”"

empire/meeting/identity-robots:
  - title: The Stand-In Wants a Word
    text: Everyone agrees ${neighbour} was lovely at last week’s party. They were home with flu, and want to know who went before tonight’s.
    secret: ${stranger} hires out robot doubles for dull occasions, and now only doubles attend. They meet at ${hidden_place} to decide if the originals are needed.
    clues:
      - A rubber face, still smiling, has a laundry mark from ${hidden_place}.
      - A guest list by ${stranger} has a serial number beside every name.
      - “Lovely do at ${hidden_place}. Nobody ate, and at ten we all wound each other up.”

empire/meeting/identity-sex:
  - title: Yours Ever, Dominic
    text: Love letters to ${neighbour}’s spouse are signed “Dominic”, in ${neighbour}’s writing. Catch Dominic at tonight’s rendezvous.
    secret: Dominic is a second self who surfaces nightly, and the spouse knows and adores both. ${stranger} keeps his wardrobe at ${hidden_place}; he is planning to elope.
    clues:
      - "A cloakroom ticket from ${hidden_place}: “One cape, one moustache, one Dominic.”"
      - "Two train tickets, care of ${stranger}, come with a note: “Don’t tell me.”"
      - “Goes into ${hidden_place} yawning, comes out smouldering. Same shoes.”

empire/meeting/identity-status:
  - title: Somebody, by the Evening
    text: Doormen have started bowing to ${neighbour}’s overcoat. Find its owner before tonight’s banquet, where it is down to speak.
    secret: The town’s leading citizen is only a coat; whoever wears it becomes him. ${stranger} escaped after six years inside, and hides at ${hidden_place}, blissfully obscure.
    clues:
      - Portraits of the great man show one coat and many chins. The last is ${stranger}’s.
      - "A note in the lining: “Take it off while you know your name. ${hidden_place}.”"
      - “That nobody at ${hidden_place} has the chairman’s old way of not listening.”

empire/meeting/identity-time:
  - title: A Reunion of One
    text: A lost child and a rude pensioner have both let themselves in with ${neighbour}’s key. Find where they belong by bedtime.
    secret: All are the same person. ${stranger} stores everyone’s past and future selves at ${hidden_place}, issuing one each birthday, and has left the door open.
    clues:
      - A tag from ${hidden_place} reads “${prophet}, age 70. Do not issue yet.”
      - A stock list by ${stranger} has one name eighty times, with two marked OUT.
      - “Coach party at ${hidden_place}, all ages, all with the same mole.”

empire/meeting/identity-war:
  - title: The Other Side’s Song
    text: An enemy regiment has sent an invitation to tomorrow’s reunion. ${neighbour} knows its song by heart, and wants to learn why first.
    secret: Two enemy soldiers swapped lives in a trench, and ${neighbour} forgot. ${stranger}, the other, waits at ${hidden_place} with the kit, wanting to swap back.
    clues:
      - Two identity discs from opposite armies are wired together. One says ${stranger}.
      - A kitbag left for ${hidden_place} holds notes on ${neighbour}’s childhood.
      - "A war snapshot shows two soldiers trading coats. On the back: “${hidden_place}, after.”"
