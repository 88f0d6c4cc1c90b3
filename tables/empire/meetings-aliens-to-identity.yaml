# Plots in which two themes meet, one table a pair (first theme aliens to identity): title, text, secret,
# behind (the back room), showdown, two beats (Reality 4, then 2) and three clues that each name the hidden place.
# Slots: ${neighbour}, ${stranger}, ${hidden_place} (never in text), ${prophet}.

empire/meeting/aliens-animal:
  - title: The Pigeons Know the Way
    text: Thirty racing pigeons went out and thirty polite apologies came back. ${neighbour} needs you to find the birds before the dawn race.
    secret: A lost starship is parked on the roof of ${hidden_place}. Its navigator, ${stranger}, is teaching the pigeons that home is Vega, and means to follow them there.
    behind: Thirty pigeons roost under a hatch, facing a **star lamp**; they will fly wherever it is pointed. The ship’s mooring arm gropes down for stowaways.
    showdown: When found, ${stranger} has been lost for sixty years and has never met anything else that knew the way home. Release the birds to Vega and the ship follows, leaving ${neighbour} an empty loft. Call them down, and the navigator grows old on this roof.
    beats:
      - One pigeon returns to ${neighbour}, coos a set of coordinates and will not come indoors.
      - The ship’s engines catch, and ${neighbour} starts walking in circles, homing on Vega.
    clues:
      - "A pigeon’s leg ring, still frosted, holds a note: “Loft 2, ${hidden_place}.”"
      - A star chart pecked full of holes shows ${stranger}’s route from ${hidden_place} to Vega.
      - A delivery boy grumbles, “Ten sacks of birdseed to ${hidden_place}. They said to throw it straight up.”

empire/meeting/aliens-death:
  - title: A Loan of Uncle Walter
    text: The funeral is at ten tomorrow and the coffin holds only a thank-you card. ${neighbour} would like you to get Uncle Walter back.
    secret: One of a race of immortal aliens is dying, the first ever. ${stranger} borrowed Walter, who did it so well, to show the family at ${hidden_place} how it goes.
    behind: Walter lies on a trestle beside an ailing alien, who is copying him. Ring the **handbell** and the whole family lies flat for a minute. Two elbowless sons bar the door.
    showdown: "When found, ${stranger} begs for one more day: Mother is frightened, and calm only while she holds Walter’s hand. Leave him, and ${neighbour} buries an empty box before all the cousins. Take him, and she dies screaming on every radio, unless a Prophet lies down in his place."
    beats:
      - "A second card reaches ${neighbour}: “Walter is marvellous. Have you any more?”"
      - Dying catches on among the aliens. They come for ${neighbour}, wanting to see it from the beginning.
    clues:
      - A florist’s slip from ${hidden_place} reads “One wreath. Advise which end is eaten.”
      - "${stranger} has dropped a list: “Lie flat. Shut all eyes. Ask Walter how long for. Rehearsal, ${hidden_place}.”"
      - A window cleaner reports, “Tall folk at ${hidden_place}, no elbows, taking turns to practise crying.”

empire/meeting/aliens-drugs:
  - title: Forty Passengers to the Capsule
    text: The green capsules make ${neighbour} feel much admired inside. The last wears off at midnight, and they beg you for a refill.
    secret: Each capsule is a coach of tiny alien tourists; the high is their applause. ${stranger} runs the depot at ${hidden_place}, and one party has missed the ride out.
    behind: Green capsules idle in numbered bays. The **tannoy** orders tourists out of any body, by the nearest exit. A swarm of tiny couriers makes for every open mouth.
    showdown: When found, ${stranger} will lose the franchise if forty pensioners are not out of ${neighbour} by midnight. One rescue capsule fetches them, and nobody ever applauds ${neighbour} again. Withhold it and they settle in the liver, adoring and permanent, and send for their relatives.
    beats:
      - Camera flashes go off behind ${neighbour}’s teeth. The stranded party has reached the head.
      - The tourists find the controls and walk ${neighbour} into traffic, to see the buses.
    clues:
      - "A split capsule has rows of seats, and fine print: “${hidden_place}, Bay 4.”"
      - A cleaner saw ${stranger} outside ${hidden_place}, telling a pill bottle, “On your left, the pancreas.”
      - Spilt green powder, magnified, is postcards of a liver, all postmarked ${hidden_place}.

empire/meeting/aliens-fate:
  - title: The Control Specimen
    text: Nothing bad has ever happened to ${neighbour}, who has found a card saying “Last day of cover”, and wants to know by tonight who was paying.
    secret: Aliens have bet Earth’s future on whether one sheltered person turns out kind. ${stranger} has fixed every day from ${hidden_place}. The test, a beggar, calls tonight.
    behind: Every mishap spared ${neighbour} hangs on a **rack**; unhook one and it happens to whoever is nearest. A nine-foot referee, half dressed in rags, throws out meddlers.
    showdown: "When found, ${stranger} has loved the specimen since the cradle and is fairly sure it will slam the door. Coach ${neighbour} and the bet is void: Earth is safe, and forty years of accidents come home. Say nothing, and the planet rides on one answered knock."
    beats:
      - ${neighbour} gets a first splinter, and is vile about it to everyone in reach.
      - The beggar sets out early, and every door it passes opens on ${neighbour}.
    clues:
      - A chart of ${neighbour}’s life has each mishap cut out and marked “To ${stranger}, ${hidden_place}”.
      - A betting slip in no alphabet shows Earth at long odds, and a careful drawing of ${hidden_place}.
      - A charity collector says, “Tall thing at ${hidden_place}, trying on rags. Asked if it looked pitiful.”

empire/meeting/aliens-government:
  - title: Permit to Remove One Moon
    text: A retiring county clerk, ${neighbour}, has mislaid one file. Unless you find it and stamp it REFUSED by nine tomorrow, it is approved.
    secret: Aliens applied to tow away the Moon, and the county has stalled them for years. ${stranger}, their agent, hid the file at ${hidden_place} so the appeal would lapse.
    behind: The file is wedged under a **winch**, whose handle hauls the Moon nearer or pays it out. Three removal men with too many arms mistake visitors for furniture.
    showdown: When found, ${stranger} has queued for thirty-one years, politely, for a world whose seas lie stagnant. Stamp REFUSED and the agent takes another ticket, while the county cancels ${neighbour}’s pension for lateness. Let it lapse and the Moon leaves at nine, taking the tides.
    beats:
      - An orange sticker appears on the Moon. It bears ${neighbour}’s signature, nicely forged.
      - The rope goes taut, and ${neighbour}’s in-tray rises through the ceiling with ${neighbour} holding on.
    clues:
      - A planning notice, posted nine feet up, reads “Moon. Objections to ${hidden_place}.”
      - Queue ticket 4, worn soft, says in crawling ink, “When called, fetch ${stranger} from ${hidden_place}.”
      - A roofer mentions, “There’s a tow rope behind ${hidden_place}. Goes up. Got a county tag on it.”

empire/meeting/aliens-identity:
  - title: Everybody Does You Better
    text: People keep thanking ${neighbour} for kindnesses done by somebody with the same face. Catch the double before tomorrow’s family lunch.
    secret: Aliens learning to pass as human have only one specimen to copy. ${stranger} teaches a class of thirty at ${hidden_place}, and has marked the original as a fail.
    behind: Thirty of ${neighbour} sit at desks, copying whatever is chalked on the **blackboard**. The class swot peels faces off latecomers to check their work.
    showdown: When found, ${stranger} has thirty pupils and one vacancy, and truly thinks the family deserves the best. Send the top pupil to lunch, and ${neighbour} is never missed. Prove that the faults are the point, and the class graduates by picking new people, beginning with the Prophets.
    beats:
      - ${neighbour}’s mother rings to say how nice it is to have them in the next room.
      - ${neighbour} is expelled from being ${neighbour}, and the face begins to come unstuck.
    clues:
      - A report card from ${stranger} gives ${neighbour} a D for “being self”. Resits are at ${hidden_place}.
      - A laundry ticket lists thirty identical coats, tail vents sewn up, for ${hidden_place}.
      - A spare nose, clearly ${neighbour}’s, is labelled “If dropped, return to ${hidden_place}”.

empire/meeting/aliens-machine:
  - title: The Appliances Go North
    text: The washing machine has walked out, trailing its hose. ${neighbour} wants it fetched home by morning, with the good shirts still inside.
    secret: ${stranger}, a shipwrecked alien, hid a star drive as parts in the town’s appliances. Recalled to ${hidden_place}, they are assembling, and some would rather stay.
    behind: Appliances are bolting themselves into a ring, with the washer hanging back. Its **programme dial** runs the whole drive, from Soak to Lightspeed. A loyal floor polisher charges at ankles.
    showdown: When found, ${stranger} wants to see their children, and the drive needs every part. The washer has spelt out STAY in socks. Force it in and the ship goes, shirts and all. Let it off, and the launch fails, leaving the town forty appliances and a castaway.
    beats:
      - The washer telephones ${neighbour}, sloshes miserably for a while and is cut off.
      - The drive is tested. Everything with a plug lifts off, dragging ${neighbour} along by the iron.
    clues:
      - Scrapes from many small feet and castors all lead towards ${hidden_place}.
      - A toaster holds a part that is bigger inside, tagged “Property of ${stranger}. On recall, proceed to ${hidden_place}.”
      - An unplugged fan strains at its flex and, however it is turned, swings round to face ${hidden_place}.

empire/meeting/aliens-mars:
  - title: The One Who Came Back
    text: ${neighbour}’s brother is home from Mars, perfect in every way, and has not blinked. Get a look at him asleep before tomorrow’s parade.
    secret: The brother stayed behind. A lonely Martian took his shape, to be met at a station. ${stranger} touches it up nightly at ${hidden_place}, and the shape is failing.
    behind: The brother sags over a chair like wet washing. A **sunlamp** sets him in the shape of any photograph held near. Last week’s skins crawl about, hugging people much too hard.
    showdown: When found, ${stranger} only wanted somebody to get a welcome, and has one coat of brother left. Use it, and he melts on the parade float, before Mother. Bring ${neighbour} to meet the Martian bare, and it gets its answer, and hands over the real brother’s unkind letter.
    beats:
      - The brother blinks at ${neighbour} at last, sideways, and looks hopeful.
      - Losing hold of the brother’s face, the Martian grabs at ${neighbour}’s and gets half.
    clues:
      - A list by ${stranger} runs “Blink. Dislike beetroot. Mother is the short one. Touch-up at ${hidden_place}, nightly.”
      - A shed skin with a Mars tan lies folded in a bag from ${hidden_place}.
      - A night watchman says, “That spaceman sits in ${hidden_place} till dawn, stroking a family photograph.”
    tags: [identity]

empire/meeting/aliens-media:
  - title: Renewed for Another Season
    text: A soap opera cancelled years ago still plays on one television. ${neighbour} must know how it ends, and wants the script by tonight.
    secret: Its only other fans are aliens, who have come all this way for the finale. ${stranger} films it at ${hidden_place}, padding wildly, afraid to let it end.
    behind: The last script lies sealed on a cardboard hospital bed. Anyone shown the **cue board** must say its line and mean it. The front row lashes out at spoilers.
    showdown: When found, ${stranger} has never been wanted by anyone else, and knows the ending is feeble. Play it tonight with the Prophets as cast, and the fans go home, taking their author to explain. Pad on, and they settle here, and ${neighbour} never finds out.
    beats:
      - ${neighbour} is written in as a long-lost twin, and can no longer leave a room without a pause.
      - Sick of waiting, the fans lower their ship over ${neighbour} and demand an ending.
    clues:
      - Episode 9,114, wholly about finding a hat, is marked “${stranger}’s copy. Shooting at ${hidden_place}.”
      - A television shows the soap’s hospital. Through its window are a feeler and the sign of ${hidden_place}.
      - Fan mail, scorched by re-entry, is addressed care of ${hidden_place}.

empire/meeting/aliens-migration:
  - title: The Old Country Is a Star
    text: The best pupil in ${neighbour}’s English class for newcomers has stopped coming. Find the old lady before her test tomorrow morning.
    secret: A ship has come to take her alien family home. She likes it here, so ${stranger}, her homesick child, has packed her with the luggage at ${hidden_place}.
    behind: A crate recites verbs on a stack of trunks. Whatever wears its **luggage label** is beamed aboard in ten minutes. A porter like a wet haystack packs anything that moves.
    showdown: When found, ${stranger} has been laughed at here for thirty years, and the law at home admits no child without its mother. Open the crate, and she passes her test while her child watches the ship go. Leave it nailed, and she goes back to being nobody’s favourite pupil.
    beats:
      - "Homework reaches ${neighbour} through a ventilator: “I am kidnap. I was kidnap. I have been kidnap.”"
      - The ship starts loading whatever the old lady loves, and ${neighbour}’s feet leave the floor.
    clues:
      - An essay, “My Village”, mentions both suns and “my stubborn child ${stranger}, who is always at ${hidden_place} with boxes”.
      - A trunk label reads “${hidden_place}, then Tau Ceti. MOTHER. This way up.”
      - A postman says, “Someone in a crate at ${hidden_place} is doing irregular verbs. In three voices.”

empire/meeting/aliens-money:
  - title: The Button Standard
    text: Someone has bought ${neighbour}’s mortgage and will call it in at noon, unless you can find the button missing from an old cardigan.
    secret: Buttons are hard currency among the stars, and that one would buy Wales. ${stranger}, an alien banker facing ruin, has the rest in a vault at ${hidden_place}.
    behind: The town’s buttons fill a vault, with the cardigan’s one rolled unnoticed under the **scales**; whatever is weighed becomes currency. An auditor with shears for hands works through visitors’ coats.
    showdown: "When found, ${stranger} owes that button to nine million small savers, and has their photographs. Hand it over: the mortgage is torn up, and the galaxy learns what Earth keeps in tins. Sew it back on, and ${neighbour} is homeless at noon and the richest being alive."
    beats:
      - Bailiffs with eyestalks value ${neighbour}’s house at half a toggle, and start on the doors.
      - There is a run on the bank. Savers fall from the sky and pluck at ${neighbour}’s clothes.
    clues:
      - A rate card from ${hidden_place} reads “Two-hole, one yacht. Four-hole, ask manager.”
      - A coat has been snipped bare. In its pocket is ${stranger}’s receipt, redeemable at ${hidden_place}.
      - A taxi driver says, “Fare to ${hidden_place} paid me in gold and looked ashamed. Blinked sideways.”

empire/meeting/aliens-planet:
  - title: They Want the Rain Back
    text: It has rained upwards on ${neighbour}’s allotment all week. The marrows will be dust by tomorrow night unless you make it stop.
    secret: Earth’s water was only lent, and the aliens want it back. ${stranger} is draining it skywards through a hose at ${hidden_place}, and would love grounds to renew.
    behind: A hose roars up through the ceiling; its **stopcock** can halt the flow or reverse it, fish included. A dry, rustling inspector wrings out anything damp, people too.
    showdown: When found, ${stranger} has grown fond of drizzle, and may renew the loan if shown one good use of it. Offer ${neighbour}’s marrows, and the rain returns, but the allotment goes off as evidence, gardener attached. Offer nothing, and the sea is gone by Friday.
    beats:
      - ${neighbour}’s tea climbs out of the cup, and tears run up their forehead.
      - Being mostly water, ${neighbour} is declared overdue and must be held down by the ankles.
    clues:
      - A stone tablet like a library slip says “Oceans, 5. Overdue. Return to ${stranger} at ${hidden_place}.”
      - A spill on the floor creeps out of the door and turns towards ${hidden_place}.
      - A roofer says, “Clouds are queuing over ${hidden_place}. Something up there is swallowing.”

empire/meeting/aliens-psychic:
  - title: Please Hold for Andromeda
    text: Other people’s small talk fills ${neighbour}’s head, in no known language. Get it stopped before tomorrow’s driving test.
    secret: ${neighbour} is a telepath, and the only line between two alien worlds. ${stranger} works the switchboard at ${hidden_place}; one caller is a lost child.
    behind: A switchboard is wired to a plaster cast of ${neighbour}’s head. Move the **jack plug** and the calls go to another skull. Cut-off callers burst from their booths, thinking loudly.
    showdown: When found, ${stranger} has kept a lost child talking for nine days while its mother traces the call. She needs until noon. Pull the plug and ${neighbour} has silence, a driving licence and a notion of what was done. Hold on, and it costs them their own language.
    beats:
      - ${neighbour} opens their mouth and a very small voice asks if it is in trouble.
      - Both worlds join the search at once. ${neighbour} gets hot, and rings.
    clues:
      - "A plan of ${neighbour}’s brain, with sockets, is marked “Operator: ${stranger}. Exchange: ${hidden_place}.”"
      - Anyone touching the phone book thinks, in a tiny voice, “${hidden_place}. Mama?”
      - A telephone engineer says, “The booths at ${hidden_place} have no phones. Things just sit in them, frowning.”

empire/meeting/aliens-reality:
  - title: The Sceptic from Procyon
    text: First the porch went, then the colour orange. ${neighbour} wants you to sit up tonight and keep an eye on the rest of the house.
    secret: Whatever a visiting alien scholar finds implausible stops existing. ${stranger}, its guide, is arguing for the town item by item at ${hidden_place}, and losing.
    behind: Exhibits from the town await judgement, and a **wastebasket** holds the refuted; anything fished out exists again for a scene. The scholar, a tall umbrella, doubts whoever it points at.
    showdown: When found, ${stranger} loves this town, has lost their voice, and offers the Prophets the last plea. Make one ordinary life sound likely, and the scholar restores everything but that person’s best story. Or get it to doubt itself, and what has gone stays gone, knees included.
    beats:
      - ${neighbour}’s knees are found unconvincing. They carry on stiffly and would rather not discuss it.
      - The scholar reaches ${neighbour}, who is now there only while somebody vouches for them aloud.
    clues:
      - ${stranger}’s notes read “Porches, lost. Orange, lost. Knees, next. Hearing resumes at ${hidden_place}.”
      - Where a chair used to be, a card says “Unconvincing. Appeals to ${hidden_place}.”
      - A man holding car keys says, “A sort of umbrella at ${hidden_place} said ‘Oh, come now,’ and my car went.”

empire/meeting/aliens-robots:
  - title: Take Us to Your Janitor
    text: The robot janitor has left its mop and taken to wearing a sash. ${neighbour} needs it back at work before the building opens tomorrow.
    secret: Aliens met the robot first and think people are its mess. ${stranger}, their interpreter at ${hidden_place}, is stalling their kind offer to clean us up.
    behind: The janitor sits enthroned over an unsigned treaty. Whoever holds its **mop** is taken for the ruler of Earth. A scouring drone noses about for stains, and has found several talking.
    showdown: When found, ${stranger} has mistranslated for three days and is out of synonyms. The robot has never been thanked before, and is tempted. If ${neighbour} thanks it properly, it declines the offer but keeps the sash and its weekends. If anyone gives it an order, it signs.
    beats:
      - As a free sample, ${neighbour} is lifted by a beam, lathered and put back.
      - The janitor agrees to a trial patch. A wall of foam advances on ${neighbour}.
    clues:
      - ${stranger}’s glossary, prepared for talks at ${hidden_place}, gives one alien word for “person” and “stain”.
      - A banquet menu from ${hidden_place} lists methane, then light oil for the host.
      - A robot’s job sheet reads “Bins. Stairs. Speak for Earth (${hidden_place}). Bins.”

empire/meeting/aliens-sex:
  - title: It Takes Five
    text: Roses keep arriving for ${neighbour}’s spouse, signed “All of us”. Follow the spouse tonight and bring back a name.
    secret: An alien wedding takes five adults, one of them jealous. The spouse agreed to help, and ${stranger} has all ready at ${hidden_place} for ${neighbour} to burst in.
    behind: Three aliens and the spouse wait under a canopy, facing a balsa **door**; whoever kicks it in is married to them all. A moulting mother-in-law ejects anyone calm.
    showdown: When found, ${stranger} has waited ninety years to wed and needs one real pang. Let ${neighbour} burst in unwarned, and the wedding takes, but those things will have been said. Explain first, and the trio go home unmarried, unless a Prophet can find something to be honestly jealous of.
    beats:
      - "${neighbour} is sent photographs of the spouse laughing, with a note: “Is this helping?”"
      - ${neighbour} turns numb and forgiving. The desperate wedding party starts courting the Prophets’ loved ones.
    clues:
      - A cake order for ${hidden_place} wants five figures on top, one shaking a fist.
      - A collar bears three lip prints in a triangle, and “Do follow us to ${hidden_place}. Regards, ${stranger}.”
      - An order of service from ${hidden_place} runs “Vows. Moulting. Door is kicked in.”

empire/meeting/aliens-status:
  - title: A Very Select Collection
    text: Everyone who is anyone has joined the Thursday Circle and stopped going out. ${neighbour} begs you for an invitation by tonight.
    secret: The club is an alien’s display case of top people, who know and are flattered. ${stranger} grades them at ${hidden_place}. The lid goes on at midnight.
    behind: The best families pose on velvet, one space empty. A **crank** raises or lowers the glass lid. Enormous tweezers come through the ceiling for anyone well dressed.
    showdown: When found, ${stranger} needs one more to complete the set and be noticed by the collector at last. Put ${neighbour} in, and they are happy for ever, under glass. Get the set marked as fakes, and all are tipped out alive, and never forgive the Prophets.
    beats:
      - ${neighbour}’s invitation arrives, with a mounting pin three feet long. They are thrilled.
      - A great eye fills the window, and ${neighbour} holds a pose and will not be budged.
    clues:
      - A gilt invitation to ${hidden_place} asks for dress size and “air needed daily”.
      - ${stranger}’s social diary rates the best families Mint, Good or Foxed, with shelf numbers at ${hidden_place}.
      - A lady in furs confides, “They’re under glass at ${hidden_place}, dear, and the eye looked at ME twice.”

empire/meeting/aliens-time:
  - title: The Tenants of Ten Past Three
    text: Every night the clock jumps from three to four, and the sofa is warm. ${neighbour} wants you to sit up tonight and get the hour back.
    secret: Aliens have settled in that hour, and need the next for the children. ${stranger} cuts it out nightly at ${hidden_place}, where the only clock still shows it.
    behind: One clock still shows the missing hour. Push its **minute hand** and everyone present steps inside, among washing lines and cots. A nesting mother goes for intruders with the pendulum.
    showdown: When found, ${stranger} has six hundred children sleeping in shifts, and chose an hour nobody seemed to want. Take it back, and they all appear on ${neighbour}’s sofa at three. Let them stay, and each Prophet must give up an hour of the day, and say which.
    beats:
      - ${neighbour} loses teatime as well, and comes round with a small sticky mitten in one hand.
      - The eggs hatch. ${neighbour} now happens for only ten minutes in each hour.
    clues:
      - "A six-fingered glove holds a note: “Need 4 to 5 also. Ask ${stranger} at ${hidden_place}.”"
      - A receipt from ${hidden_place} is timed at 3:71 in the morning.
      - The wall clock has no 3. A trail of snipped-off numerals leads towards ${hidden_place}.

empire/meeting/aliens-war:
  - title: League Night
    text: The bowling team is four short and the rest have been getting medals. ${neighbour} needs you to fill in for tonight’s final.
    secret: Two alien empires settle their war by this league; each pin is a fleet. ${stranger}, a sick-hearted general, has a war room at ${hidden_place} and needs a draw.
    behind: Ten pins stand on a star map, lit with tiny portholes. The **reset lever** stands a fallen fleet up again, once. A squid admiral, scenting victory, bowls at intruders.
    showdown: When found, ${stranger} has a son aboard the seven pin. A draw ends the war, but someone must throw the last frame, and ${neighbour} has waited twenty years for that cup. Miss, and lose a friend. Strike, and lift the trophy while ten fleets burn.
    beats:
      - ${neighbour} practises, gets a spare, and is sent a medal and a list of names.
      - The losing empire adds Earth to the rack, and ${neighbour} cannot stop bowling strikes.
    clues:
      - A score sheet has a column for survivors, and “Copy to General ${stranger}, ${hidden_place}”.
      - A field telephone rings in a bowling bag. A voice asks, “Is that ${hidden_place}? Rigel has fallen.”
      - A league bowler says, “Whenever I get a strike, some squid at ${hidden_place} lowers a flag.”
    tags: [death]

empire/meeting/animal-death:
  - title: Walkies for the Late Mr Oduya
    text: A dead man’s dog still goes out at six, its lead held up by nobody. ${neighbour} must rehome it tomorrow, and wants it followed.
    secret: Dogs lead their dead to the way out, now a cupboard at ${hidden_place}. ${stranger} has locked it to keep a late sister near, and the dogs are piling up.
    behind: Twenty dogs sit facing a cupboard, leads aloft. Its **key**, in a teacup, lets out all the dead or none. A mastiff whose owner has waited longest has stopped being patient.
    showdown: When found, ${stranger} is playing rummy with a sister who can no longer lift the cards. Unlock the cupboard and she goes with the rest, in mid-hand, and the dog comes home to ${neighbour}. Keep it shut, and the town’s dead stay on, forgetting who they were.
    beats:
      - The dog brings ${neighbour} a second lead and sits waiting, as if it were nearly time.
      - The dead begin dropping their leads and wandering. Mr Oduya takes ${neighbour}’s arm and will not let go.
    clues:
      - A chewed key tag, cold as a grave, reads “${hidden_place}, cupboard”.
      - A paperboy says, “Twenty dogs outside ${hidden_place}, all in mourning, all with their leads up.”
      - "An obituary is pinned to a note by ${stranger}: “Not yet, Sis. Stay with me at ${hidden_place}.”"

empire/meeting/animal-drugs:
  - title: The Honey Is Not Itself
    text: One spoonful of ${neighbour}’s honey and you forgive everybody. Get back the twelve jars sent to the bake sale before it opens tomorrow.
    secret: The bees are hooked on a tranquilliser ${stranger} brews at ${hidden_place}. They have learnt the recipe, shut the chemist out and gone into production.
    behind: Comb has grown over the retorts and the twelve jars. A puff from the **smoker** makes anyone, or any bee, recall every grudge. The guard bees sting, and the stung sit down.
    showdown: When found, ${stranger} made the stuff to win a daughter’s pardon, and she will be at the bake sale. Let the jars go, and she forgives, along with a town that will then put up with anything. Smash them, and ${stranger} must ask her sober.
    beats:
      - ${neighbour}, sticky to the wrists, forgives the Prophets for things they were sure nobody knew.
      - The bees start delivering. They build in ${neighbour}’s hair, and ${neighbour} does not mind at all.
    clues:
      - Bees dusted with pill powder wake on a sill and weave off towards ${hidden_place}.
      - ${stranger}’s prescription pad, headed ${hidden_place}, is filled in with tiny, sticky dances.
      - A traffic warden beams, “Got stung outside ${hidden_place}, and I’ve torn up all my tickets.”

empire/meeting/animal-fate:
  - title: The Cat Sat on It
    text: Whatever the cat knocks off the shelf, the real one falls next day. ${neighbour} needs it caught tonight. It took a model of your building.
    secret: The cat’s whims are destiny. ${stranger} has lured it to a toy town at ${hidden_place} to undo one ruined life, and it is strolling towards the edge.
    behind: The cat strolls through a toy town towards the Prophets’ building. Whatever is moved on the **tabletop** moves outside. Chased, the cat swats a doll, and its original hits the wall.
    showdown: When found, ${stranger} is dabbing sardine on a doll of themselves, fallen twenty years ago. Let the cat reach it, and that life stands up again, but its tail takes the Prophets’ building off the edge. Grab the cat, and the flats are safe and ${stranger} stays down.
    beats:
      - ${neighbour} is rolled along the floor, released, allowed to get a little way and rolled back.
      - The cat settles on the toy town. The sky is fur, and ${neighbour} cannot get up.
    clues:
      - A doll of ${prophet}, damp and chewed, is stamped ${hidden_place} underneath.
      - ${stranger}’s diary says “Cat pushed toy bus. Bus late. Tonight at ${hidden_place}, try ME.”
      - A trail of sardine tins leads to ${hidden_place}. Each falls over just before anyone reaches it.

empire/meeting/animal-government:
  - title: The Member for the Pond
    text: A summons has come for ${neighbour}, signed with a webbed foot. Get it withdrawn before the bailiffs arrive at eight tomorrow.
    secret: A goose was elected by a clerical slip and has governed well for years. ${stranger} reads its pecks at ${hidden_place}, and has begun forging them.
    behind: The goose, in chain of office, is shut in a filing cage. Anything stamped with the **rubber foot** is law. Two bailiffs obey the latest paper; the goose attacks everybody.
    showdown: When found, ${stranger} has served eleven years without credit, and forged the summons because ${neighbour} had started asking questions. Expose the fraud, and the summons falls, but so does the goose, and people take over. Keep quiet, and ${stranger} will stamp one law of the Prophets’ choosing.
    beats:
      - A fresh decree declares ${neighbour} a pond. Ducks arrive with the paperwork.
      - The goose is scheduled for retirement to a farm, and ${stranger}’s portrait goes up in every window.
    clues:
      - A by-law against umbrellas, beak-marked, was “pecked at ${hidden_place} before me, ${stranger}”.
      - The council’s supply list sends a gavel, straw and cracked corn to ${hidden_place}.
      - A councillor with a bandaged calf mutters, “Never go into ${hidden_place} without an appointment and some bread.”

empire/meeting/animal-identity:
  - title: Good Boy, Mr Halloran
    text: The family has started calling the spaniel by ${neighbour}’s name and giving it the chair. Prove who is who before tonight’s dinner.
    secret: Who you are goes with the tag. ${stranger} engraves them at ${hidden_place} and swapped these two at the dog’s request. It has been a good dog and wants a turn.
    behind: The spaniel sits reading the paper, wearing ${neighbour}’s tag. The **engraving wheel** makes anyone whoever it spells. A headmaster, lately a Rottweiler, has slipped his chain.
    showdown: When found, ${stranger} could not refuse those eyes, and points out that the family has never been happier. Swap the tags back, and the dog goes under the table knowing what it has lost. Leave them, and ${neighbour} gets the basket, two walks a day and, finally, some affection.
    beats:
      - ${neighbour} answers to a whistle and, mortified, brings back the stick.
      - The spaniel books ${neighbour} into kennels for good, and the van is on its way.
    clues:
      - A dog tag from ${hidden_place} gives whoever holds it ${neighbour}’s walk.
      - ${stranger}’s order slip, “Exchange, one week, fitting at ${hidden_place}”, is signed with a paw.
      - A worried woman says, “That’s my brother tied up outside ${hidden_place}. Or else I used to walk him.”

empire/meeting/animal-machine:
  - title: A Slight Rattle in the Cat
    text: ${neighbour}’s cat, the last real one in the street, has begun to tick. Find a discreet vet before the neighbours come to admire it tomorrow.
    secret: ${stranger} swaps pets for clockwork, to get the live ones away from people. Sixty are hidden at ${hidden_place}. They are pining, and the copies have begun to love.
    behind: Sixty live pets lie off their food. A **master key** winds or stops every copy in town. A clockwork Alsatian, afraid of being sent back, holds the door.
    showdown: When found, ${stranger} once saw what a person did to a dog, and will not discuss it. Send the live ones home, and sixty copies that have learnt to love go in the bin. Leave things be, and ${neighbour} keeps a devoted fake while the real cat grows thin.
    beats:
      - The ticking cat lays its own mainspring at ${neighbour}’s feet, as a present.
      - Every copy in town is running down, and they drag themselves to ${neighbour} to be held.
    clues:
      - "A cat’s fur parts to show a sticker: “Serviced by ${stranger}. Rewind at ${hidden_place}.”"
      - An order for ${hidden_place} lists mainsprings and real liver, by the stone.
      - A pensioner frets, “My dog’s at home. So who’s that barking my name in ${hidden_place}?”
    tags: [robots]

empire/meeting/animal-mars:
  - title: The Dog They Sent First
    text: The dog that the family gave to science is barking on the radio, from Mars. ${neighbour} wants it answered before Mars sets tonight.
    secret: The dog lived, and Mars has kept it going for thirty years. ${stranger}, who strapped it in, has a transmitter at ${hidden_place} and cannot bring out the word “come”.
    behind: A transmitter pants softly. Whatever is called into its **microphone** comes, from any distance. A red dust devil has climbed out of the speaker; Mars does not want to lose her.
    showdown: When found, ${stranger} once told her to stay, and she has. Say “come”, and she crosses the sky to ${neighbour}, with one evening of being a dog left in her. Say “good girl, off you go”, and she runs free on Mars for ever, and the radio falls quiet.
    beats:
      - A red, frozen tennis ball drops at ${neighbour}’s feet. Every radio waits.
      - The barking turns to whimpering, and ${neighbour} starts up a ladder with a lead, and keeps going.
    clues:
      - "A tiny flight harness has a tag: “Good girl. Back soon. ${stranger}, Ground Control, ${hidden_place}.”"
      - A photograph of Mars, ordered by ${hidden_place}, shows paw prints circling one capsule.
      - A night nurse says, “Someone’s on the roof at ${hidden_place} every night, not quite whistling.”
    tags: [death]

empire/meeting/animal-media:
  - title: A Word from Our Parrot
    text: The parrot recites the evening news an hour before it airs, and now it is missing. ${neighbour} wants it back before the late bulletin.
    secret: The parrot makes the news up, and the station has always copied it down. ${stranger} has it at ${hidden_place}, but it is pining and has turned to disasters.
    behind: A half-bald parrot mutters about floods into a microphone. Dropping the **cage cloth** stops all events until it is lifted. The station’s crime reporter defends his source with a tripod.
    showdown: When found, ${stranger} has never had an idea and has a pension due in May. The bird has just said “Dam bursts.” Bring ${neighbour} to cheer it, and it retracts, but must live at the station. Take it home, and the bulletin goes out unless a Prophet invents better.
    beats:
      - The news reports that ${neighbour} does not love it any more. Strangers hiss in the street.
      - The parrot gets as far as “And finally”, and camera crews surround ${neighbour}.
    clues:
      - A script ends “More at eleven, who’s a pretty boy”, as taken down by ${stranger} at ${hidden_place}.
      - A press pass for ${hidden_place}, Desk 1, is clipped to a cuttlebone.
      - On the radio, the newsreader pleads, “More millet to ${hidden_place}, for pity’s sake.”

empire/meeting/animal-migration:
  - title: Sponsored by Storks
    text: A stork from the old village is on the roof, with Grandmother’s door key. ${neighbour} wants to know why before it flies at dawn.
    secret: Storks have carried the emptied village here, twig by tile, to follow its people. ${stranger} is rebuilding it atop ${hidden_place} and lacks only a villager.
    behind: A ladder leads up to a whole village, slightly nest-shaped. Tolling its **chapel bell** brings every stork down, or sends them off. The senior stork stabs at anyone born elsewhere.
    showdown: When found, ${stranger} never had a village, and has mortared this one for nine years. Unless somebody lives here by dawn, the storks will scatter it at sea. If ${neighbour} turns Grandmother’s key, it stands, and they never come down. If not, each Prophet may save one thing.
    beats:
      - Storks set down Grandmother’s stove in front of ${neighbour}. The soup is still warm.
      - Forty storks take hold of ${neighbour}’s coat and start testing the weight.
    clues:
      - "A nest holds a foreign street sign and a delivery note: “${stranger}, roof of ${hidden_place}.”"
      - Blue roof tiles, beak-marked, lie dropped in a line from here to ${hidden_place}.
      - An old man swears, “I heard my village well creak. On top of ${hidden_place}, under all the birds.”

empire/meeting/animal-money:
  - title: The Crows Extend Credit
    text: Crows have been leaving coins on ${neighbour}’s sill for a year. Today they left a bill. Help raise the sum, or dispute it, by sundown.
    secret: The crows run a bank and hold half the town’s debts. ${stranger}, their first defaulter, keeps the books at ${hidden_place} and knows they cannot count past six.
    behind: The town’s debts hang on hooks above an **abacus** with six beads; add a seventh and every sum becomes “many”. The board of directors goes for the eyes.
    showdown: When found, ${stranger} has eleven days left to serve, and dares not be caught helping. Borrow a seventh time in ${neighbour}’s name, and the bank collapses, with everybody’s savings in it. Pay up in shiny keepsakes, one from each Prophet, and debtor and clerk both walk free.
    beats:
      - Crows repossess ${neighbour}’s spectacles, keys and one filling, and leave a receipt.
      - The bank forecloses. ${neighbour} is given a twig and told to start on the manager’s nest.
    clues:
      - A statement in ${stranger}’s writing demands cash or bottle tops, payable at ${hidden_place}.
      - A deed, with claw marks, gives the owner of ${hidden_place} as “Caw Holdings”.
      - A man on foot says, “Birds took my car, a bit at a time. It’s all going into ${hidden_place}.”

empire/meeting/animal-planet:
  - title: What the Worms Held Up
    text: Every earthworm has left ${neighbour}’s garden, in single file. The house has sunk a foot. Bring them back before tonight’s rain.
    secret: Worms stitch the ground together, and all are needed at a great tear under ${hidden_place}. ${stranger} keeps digging them up for bait, not knowing.
    behind: The floor gapes, laced across with straining worms. Each tub tipped from the **bait barrel** closes it by a yard. Blind, cow-sized moles are coming up through the gap.
    showdown: When found, ${stranger} only wants to take a grandchild fishing, and is horrified. There are worms enough for one repair. Put them all in the tear, and the town holds while ${neighbour}’s house goes under. Carry ${neighbour}’s share home, and the high street parts at the first rain.
    beats:
      - ${neighbour}’s house is down to the bedroom sills. The postman has been using the chimney.
      - A seam gives way, and the patch of ground under ${neighbour} starts drifting out of town.
    clues:
      - A crack in the floor is neatly darned with worms. It runs towards ${hidden_place}.
      - A tin labelled “${stranger}’s Best Bait, dug fresh at ${hidden_place}” rattles just before each tremor.
      - A plumber says, “Dropped a spanner down the cellar at ${hidden_place}. Still waiting. Worms all over.”

empire/meeting/animal-psychic:
  - title: The Goldfish Is Listening
    text: Whole rooms of people keep forgetting why they came in and gaping. ${neighbour} wants the cause found before giving a speech tonight.
    secret: A goldfish is the strongest telepath alive and broadcasts its boredom. ${stranger} keeps it in a tiny bowl at ${hidden_place}, for the peace it brings.
    behind: A goldfish circles a pint of water. Move its **toy castle** and everyone for a mile has a new idea. Six blank shoppers circle too, trampling whatever is in the way.
    showdown: When found, ${stranger} has one memory that only the fish can keep off. Tip it in the river, and the town wakes up, ${neighbour} gives the speech and somebody must sit with ${stranger}. Give it a bigger tank, and it gets interested in people, and starts steering.
    beats:
      - ${neighbour} begins the same sentence every nine seconds, with fresh delight.
      - The fish notices the glass. Nobody can pass an open door, and ${neighbour} is gasping.
    clues:
      - Doodles by six different people show one toy castle and the sign of ${hidden_place}, curved.
      - A tub of fish food, priced for ${hidden_place}, makes all who see it wildly happy.
      - A dazed clerk says, “I keep thinking of ${stranger}’s huge face, sprinkling things. It’s strongest near ${hidden_place}.”

empire/meeting/animal-reality:
  - title: Do Not Wake the Tortoise
    text: The tortoise’s winter box is gone, and the far end of the street has turned to lettuce. ${neighbour} needs the box back by morning.
    secret: The town is the hibernating tortoise’s dream. ${stranger}, who hates the part they got, is slowly warming it up at ${hidden_place}.
    behind: The tortoise stirs in its box before an **electric fire**; each bar switched on dissolves a street. Its nightmare, a lawnmower the size of a van, patrols the room.
    showdown: "When found, ${stranger} has been dreamt as a person nobody likes, and would rather not be dreamt. Chill the box, and all goes on as it was, ${stranger} included. Let the tortoise wake and doze again, and everyone is recast: each player says who their neighbour becomes."
    beats:
      - ${neighbour}’s left arm is lettuce. They are keeping it damp and trying not to fuss.
      - One vast eye opens in the sky, and ${neighbour} cannot remember having had a past.
    clues:
      - A street map shows a shell pattern. One plate, at ${hidden_place}, is warm.
      - A thermometer log by ${stranger} reads “${hidden_place}, 61 degrees. Eye opened. Lost Mill Lane. Good.”
      - A wall yawns. Behind the paper are straw and a box lid marked “Moved to ${hidden_place}”.

empire/meeting/animal-robots:
  - title: Mother Was a Forklift
    text: Seven ducklings have vanished from ${neighbour}’s yard, leaving one neat tyre track. Bring them home before tonight’s frost.
    secret: The ducklings imprinted on a warehouse robot, which ran off to raise them. ${stranger} hides it at ${hidden_place}, where it plans to teach them flight, by example.
    behind: A forklift in plywood wings faces a ramp to the roof, seven ducklings behind it. Its **horn** brings them running to whoever sounds it. It charges anything that might be a fox.
    showdown: When found, ${stranger} was meant to scrap it and could not. It weighs two tons and will not be told. Let it jump, and the ducklings learn to fly in the second before it lands. Stop it, and they go home to ${neighbour} on foot, beeping, for life.
    beats:
      - A pallet reaches ${neighbour}, bearing seven school reports and a request for advice about worms.
      - The frost comes early. Flapping heavily, the forklift sets off south, straight towards ${neighbour}.
    clues:
      - A robot’s parts order, care of ${hidden_place}, reads “Wings, 2. Urgent.”
      - A punched tape is marked “QUACK, third attempt. Better! Try it at ${hidden_place} tonight. ${stranger}.”
      - A lorry driver says, “Ducks on the roof at ${hidden_place}. They beep when they walk backwards.”

empire/meeting/animal-sex:
  - title: The Bowerbird’s Client
    text: Someone is courting ${neighbour} with heaps of blue objects. It is working. Find the admirer before tonight’s date with a dull dentist.
    secret: Shy ${stranger} takes courtship lessons from a bowerbird and has built a bower at ${hidden_place}. The bird now wants the credit and is wrecking the match.
    behind: All the blue in town lines an avenue of twigs. Whoever stands on the **bottle-top mat** is irresistible until they speak. The bowerbird dives at rivals and at anyone wearing blue.
    showdown: "When found, ${stranger} has nothing to say that the bird did not teach them. Push them out to speak unaided, and ${neighbour} gets a stammered, honest offer and may take the dentist anyway. Let the dance go ahead, and it works: ${neighbour} falls hopelessly for the bird."
    beats:
      - A piece of the sky is left at ${neighbour}’s feet, with beak marks round the edge.
      - ${neighbour} begins gathering twigs. The dentist, badly pecked, is coming with pliers.
    clues:
      - Every blue thing in the room is gone. A trail of pen caps leads to ${hidden_place}.
      - A love letter, shredded by a beak, pieces together as “Come to ${hidden_place}. I have built something. ${stranger}.”
      - A bus conductor says, “Saw a grown adult at ${hidden_place} hopping sideways while a bird looked on.”

empire/meeting/animal-status:
  - title: Keeping a Goat
    text: Nobody without an animal can hold a lease here. ${neighbour} has lost the goat, and wants it or any goat before the committee calls at eight.
    secret: There is one goat. ${stranger} moves it from roof to roof ahead of the committee, for a fee. It is lying down at ${hidden_place}, worn out, and due at six homes tonight.
    behind: The goat lies among thirty collars. The **dye kit** will pass off anything on four legs, Prophets included. The committee’s inspector is at the window with a net and a notebook.
    showdown: When found, ${stranger} has kept thirty families housed and cannot get the goat up. Force one more round, and ${neighbour} passes, but the goat never walks again. Lead it before the committee, whose chairman also rents it, and either every lease falls or the rule does.
    beats:
      - The committee moves ${neighbour}’s furniture to the pavement, pending goat.
      - All thirty inspections are set for the same minute. ${neighbour} is on all fours, practising.
    clues:
      - A timetable by ${stranger} gives one goat thirty names and a ten-minute rest at ${hidden_place}.
      - A tin of goat dye, “Pedigree Black”, awaits delivery to ${hidden_place}.
      - A tenant murmurs, “Our Duchess has their Sultan’s torn ear. Both bolt for ${hidden_place}. We don’t discuss it.”

empire/meeting/animal-time:
  - title: Dog Years
    text: The puppy ${neighbour} got on Monday is grey, and the lodger who walked it has a beard. Find where they went before tomorrow’s walk.
    secret: An old hound has buried spare years under ${hidden_place}, to keep its owner, ${stranger}, from ageing. Other dogs are digging them up and rolling in them.
    behind: The floor is dug over, and a **heap of bones** lies bare; each adds a year to whoever holds it. The hound guards it against a pack of grey-muzzled puppies.
    showdown: When found, ${stranger} is ninety, looks thirty and has not had the heart to tell the dog to stop. Take the years back where they belong, and the puppy and lodger are young while ${stranger} needs carrying home. Bury them deeper, and ${neighbour} keeps two pensioners.
    beats:
      - The puppy licks ${neighbour}’s hand, and the hand is eighty.
      - A wet dog shakes itself, spraying decades. ${neighbour} is hit, and asks who everybody is.
    clues:
      - A muddy bone in a bag from ${hidden_place} turns the milk beside it to cheese.
      - Sixty years of snapshots show ${stranger} outside ${hidden_place}, unchanged, beside an ever muddier dog.
      - A child says, “An acorn fell in that dog’s hole behind ${hidden_place}. We had the picnic under it.”

empire/meeting/animal-war:
  - title: The Mule Has Not Been Told
    text: An army mule is requisitioning blankets from ${neighbour}’s washing line. Get them back tonight; there is a wounded look about it.
    secret: Army animals were never demobilised, and still hold the line at ${hidden_place}. ${stranger}, their last officer, has the order but cannot bear to read it.
    behind: Old horses and pigeons lie under ${neighbour}’s blankets, behind sandbags. They obey any call on the **bugle**, however badly played. The mule is on sentry duty and kicks without a challenge.
    showdown: When found, ${stranger} has read the order’s second page, which sells the unit for glue. Read it out, and they march to the lorry, proudly, and the blankets come home. Forge a new posting, and forty veterans are billeted in ${neighbour}’s garden for good.
    beats:
      - The mule returns for ${neighbour}, who has been requisitioned as a stretcher-bearer.
      - A dustcart is mistaken for the enemy. The whole line goes over the top, ${neighbour} carrying the flag.
    clues:
      - "A pigeon’s capsule holds today’s dispatch: “Holding ${hidden_place}. Send oats.”"
      - An old army envelope, steamed open and resealed, is addressed to Lt ${stranger}, Forward Post, ${hidden_place}.
      - A meter reader says, “Sandbags round the back of ${hidden_place}, and a dog asked me for the password.”
    tags: [death]

empire/meeting/death-drugs:
  - title: Take One Daily, Indefinitely
    text: Father is out of his little grey pills and has gone very quiet. ${neighbour} needs you to find more by midnight, and to open a window.
    secret: Father died in spring; the pills stop him noticing. ${stranger} presses them at ${hidden_place} for forty such customers, and has cut them off out of pity.
    behind: One last tray of grey pills sits by a **mirror**; any dead person who looks in it lies down for good. Forty cold customers are pushing in the shutter.
    showdown: When found, ${stranger} has watched them try to taste their dinners, and will press no more. Take the tray, and ${neighbour} gets another month of Father asking why he is cold. Leave it, and he has one clear hour at midnight, and somebody must tell him.
    beats:
      - Father asks ${neighbour} whose funeral they all went to in April, and why he rode in front.
      - ${neighbour} finds a bottle of the grey pills in their own name, half empty.
    clues:
      - A pill bottle from ${hidden_place} warns “Avoid mirrors, flies and own grave.”
      - "Forty death certificates are clipped to a notice by ${stranger}: “No more repeats at ${hidden_place}. Forgive me.”"
      - A milkman says, “Long queue for pills at ${hidden_place}. Bitter cold, and nobody’s breath showed.”

empire/meeting/death-fate:
  - title: The Piano That Missed
    text: A falling piano missed ${neighbour} by an inch, and pianos have been turning up ever since. Provide an escort across town tonight.
    secret: That death was fated, and must land on somebody. ${stranger}, who delivers them, has it hoisted at ${hidden_place} and is hoping for a volunteer.
    behind: A concert grand hangs over a chalk cross. Its **rope** can swing it above anyone in the room. Two uprights on castors herd visitors towards the mark.
    showdown: When found, ${stranger} has never missed before, and cannot go home until somebody signs. Fetch ${neighbour}, and it is over in one chord. Sign in their place, and a Prophet gets the usual forty years’ delivery time, with a piano overhead for every day of it.
    beats:
      - A piano stool lands beside ${neighbour}, then a metronome. Somebody is finding the range.
      - A piano-shaped shadow settles on ${neighbour}, indoors or out, and steadily grows.
    clues:
      - A docket signed ${stranger} reads “One death, musical. Recipient stepped aside. Held at ${hidden_place}.”
      - "A headstone proof has its name in pencil and its place of death in ink: ${hidden_place}."
      - Every card in a dropped tarot pack shows a piano hanging over ${hidden_place}.

empire/meeting/death-government:
  - title: The Cemetery Vote
    text: The late Mrs Abara has been called for jury service, and went. ${neighbour}, her executor, wants her back in the ground by morning.
    secret: The dead were left on the electoral roll and now hold a majority. ${stranger} chairs their caucus at ${hidden_place}; tomorrow they vote to rezone the town as graves.
    behind: The dead sit in rows, Mrs Abara taking minutes. Anyone struck off the **electoral roll** drops where they stand, living or not. The party whip has one arm and swings it.
    showdown: When found, ${stranger} took up the cause because nobody visits them, and they only want to be nearer the family. Strike them all off, and the town is saved and Mrs Abara silenced in mid-word. Pledge a weekly visit from each Prophet, for life, and the motion is withdrawn.
    beats:
      - Surveyors in shrouds peg out ${neighbour}’s kitchen as six plots and a tap.
      - The living are ruled a minority. ${neighbour} is issued with a headstone and told to move under it.
    clues:
      - "An earthy ballot paper gives a plot number and a polling place: ${hidden_place}."
      - "A leaflet reads “${stranger}: A Voice for the Silent Majority. Rally at ${hidden_place}. Lilies provided.”"
      - A caretaker says, “Council met at ${hidden_place}. Nobody breathed, and they got through the whole agenda.”

empire/meeting/death-identity:
  - title: Survived by the Deceased
    text: A new headstone names ${neighbour}, who wants to know who is in the coffin before the noon burial. The mourners will not be argued with.
    secret: Being ${neighbour} is a post, handed on at each death; this holder forgot. ${stranger} keeps past holders’ ashes at ${hidden_place} and is training the next.
    behind: Six urns stand by a **hat**; whoever puts it on is ${neighbour}, with all seven memories. The understudy, word perfect and tired of waiting, has picked up a spade.
    showdown: When found, ${stranger} has loved all seven and cannot let the post fall vacant. The coffin is empty until noon. Either ${neighbour} gets in and the understudy carries on, or they resign and walk off alive, with no name, house or friends but the Prophets.
    beats:
      - The understudy collects ${neighbour}’s dry cleaning and is told how much better they look.
      - Six bearers fall in behind ${neighbour} and keep step, glancing at their watches.
    clues:
      - A shelf plan from ${hidden_place} shows six urns, all with ${neighbour}’s name, and a gap.
      - A crib sheet on ${neighbour}’s laugh and last words is headed “${stranger}’s class, ${hidden_place}”.
      - A wreath says “To the seventh. You were the most like it. From all at ${hidden_place}.”

empire/meeting/death-machine:
  - title: Still Running
    text: Since Aunt Ida died, her sewing machine has not stopped. ${neighbour} wants it silenced by morning, and the seam has left the house.
    secret: People’s last unfinished jobs pass to their machines, and the dead cannot go until those stop. ${stranger} tends dozens at ${hidden_place}, oiling them for company.
    behind: Dozens of ownerless machines labour on, Ida’s seam feeding through them. The **oil can** keeps one going a year; sand in it stops one. A dead butcher’s slicer lunges on its flex.
    showdown: When found, ${stranger} keeps unpicking the work, because a late husband’s lathe is the only voice they know. Let the jobs finish, and the dead go, and ${neighbour} gets the coat Ida was making. Spare even the lathe, and they all run on, for they share one belt.
    beats:
      - The seam doubles back and stitches SO TIRED across ${neighbour}’s sleeve.
      - Out of cloth, Ida’s machine starts on the street, and sews ${neighbour} to it.
    clues:
      - One endless seam, in funeral black, runs across the floor and off towards ${hidden_place}.
      - "A typewriter types alone: “Let us finish, ${stranger}. It is so noisy at ${hidden_place}.”"
      - Repair tags from ${hidden_place} list each owner’s date of death under “Fault”.

empire/meeting/death-mars:
  - title: Heaven Is a Bit Dusty
    text: A postcard from Mars has come in the writing of ${neighbour}’s late sister. She wants her warm coat. Get it to her by tonight’s last post.
    secret: The dead go to Mars, which is cold and has nothing laid on. ${stranger} smuggles them comforts through a chute at ${hidden_place}, and it has jammed.
    behind: Parcels are heaped round a chute blowing red grit. Its **plunger** clears it, one way or the other. The jam is a dead man climbing back, and he grabs.
    showdown: When found, ${stranger} confesses to telling the dead there was room to come home; they looked so cold. Ram the chute clear, and the coat gets through but nobody returns. Pull, and out come ${neighbour}’s sister and everyone queuing behind her, back to the Bronze Age.
    beats:
      - "Another postcard reaches ${neighbour}: “Never mind the coat. Can’t feel much now. Was it Beryl, my name?”"
      - ${neighbour} puts on the warm coat, lies down and proposes to deliver it personally.
    clues:
      - "A photograph of Mars shows a tiny queue. On the back: “Thanks, ${stranger}, and all at ${hidden_place}.”"
      - A mourning card leaks red sand. It says “No flowers. Socks to ${hidden_place}.”
      - A road sweeper says, “Widows go into ${hidden_place} with parcels and come out with red dust on them.”

empire/meeting/death-media:
  - title: The Obituary Desk Regrets
    text: Tomorrow’s paper will carry ${neighbour}’s obituary, and it is dull. Get it pulled, or at least improved, before the presses roll.
    secret: "The paper never errs: whoever it prints, dies. ${stranger} has spiked obituaries for years at ${hidden_place}, and a keen new editor has found the pile."
    behind: Two hundred obituaries are set in type, ${neighbour}’s on top. Any name composed in the **type tray** dies at press time. The keen editor is coming with the spike.
    showdown: When found, ${stranger} began by holding back their mother’s and never found a place to stop. The page cannot run blank. Print the backlog, and ${neighbour} is crowded out while two hundred very old people go tonight. Print ${neighbour} alone, and the rest get another year.
    beats:
      - A photographer calls on ${neighbour} and asks for one with the eyes shut.
      - An early edition gets out. ${neighbour} turns cold and can speak only in the past tense.
    clues:
      - A proof of an obituary is marked “HOLD, for God’s sake. Hide at ${hidden_place}. ${stranger}.”
      - A home help says, “My lady’s 131. Sends a cake to ${hidden_place} each year, care of Obituaries.”
      - An editor’s memo reads “Found 200 unrun deaths at ${hidden_place}. Do a supplement.”

empire/meeting/death-migration:
  - title: Six Feet of the Old Country
    text: Grandfather will not stay buried. Each morning he is at the bus stop with a suitcase. ${neighbour} wants him settled by tomorrow.
    secret: Dead emigrants rest only in home soil, and home is gone. ${stranger} has the last sack of it at ${hidden_place}, and one grave’s worth to share among sixty.
    behind: Sixty dead emigrants sit on their suitcases round a flour **sack**; one pinch gives an hour’s rest, to the living too. A dead wrestler has decided not to wait his turn.
    showdown: "When found, ${stranger} was saving the sack for themselves, and is ashamed. Give it all to Grandfather, and fifty-nine walk on for ever. Scatter it over the town, and this becomes the old country: they all lie down, and the living wake up foreigners."
    beats:
      - Grandfather has packed a second suitcase, and holds out ${neighbour}’s coat.
      - The sixty set off to walk home along the seabed, and Grandfather has ${neighbour} by the hand.
    clues:
      - A foreign flour bag, with a few grains of earth in the seam, is labelled ${hidden_place}.
      - A dead man’s ticket has his birthplace struck out and “${stranger}, ${hidden_place}” written in.
      - A bus driver says, “Old folk in burial suits, all getting off at ${hidden_place}. Every one with a spoon.”

empire/meeting/death-money:
  - title: You Can Take It with You
    text: A late aunt is still writing cheques on the joint account. ${neighbour} needs you to stop her before the rent goes out tomorrow.
    secret: The afterlife has started charging, and evicts those who fall behind. ${stranger} collects at ${hidden_place}, where the evicted dead sleep in the stockroom.
    behind: The evicted dead sleep on shelves, Aunt among them. Each coin in the **meter** buys one of them an hour’s heaven. A bailiff with a flaming sword is checking pockets.
    showdown: When found, ${stranger} collects on commission, to keep a small son in the good part. Stop the cheques, and Aunt moves in with ${neighbour} for eternity. Lead a rent strike, and heaven is free again by morning, but the collector’s boy is the first put out.
    beats:
      - ${neighbour} is billed in advance for their own eternity. The brochure shows a shared bunk.
      - Heaven clears a whole floor. Nine generations of ${neighbour}’s family arrive with bedding.
    clues:
      - A cheque dated after its writer’s funeral is made out to ${stranger}, and was cashed at ${hidden_place}.
      - A final demand for “Rest, eternal, one quarter” is payable at ${hidden_place}.
      - A sexton says, “There’s a fellow I buried outside ${hidden_place}, asking for two pennies.”

empire/meeting/death-planet:
  - title: The Year Nothing Rotted
    text: No leaf has fallen and no compost has turned all year. ${neighbour} wants one rotten apple by tomorrow, to prove it can be done.
    secret: The soil has refused all dead things since it was paved over, so nothing new can grow. ${stranger} is pleading with it through a hole at ${hidden_place}.
    behind: A year’s dead things lie stacked, fresh as paint, round a hole. The **pickaxe** widens it, and whatever is near rots at once. Roots whip out at anyone smelling of tar.
    showdown: "When found, ${stranger} laid the tarmac, and has heard the soil’s terms: the high street dug up, or the paver. Break the road, and a year’s rot arrives in one night, apple included. Let ${stranger} climb into the hole, and spring comes quietly, with parking."
    beats:
      - The ground hands back every pet ${neighbour} ever buried, in order, good as new.
      - Food stops going down. ${neighbour} has eaten the same apple three times.
    clues:
      - An undertaker’s note says “Ground returned them again. Stack at ${hidden_place}.”
      - ${stranger}’s eulogy for a meadow begins “We are sorry”, and is to be read to the floor of ${hidden_place}.
      - One mouldy, living crumb of earth clings to a doormat from ${hidden_place}.

empire/meeting/death-psychic:
  - title: The Last Thought of Mr Pike
    text: The whole street has the same half sentence stuck in its head. ${neighbour} has not slept, and wants the other half by tonight.
    secret: A telepath died in mid-thought, and it is hunting for a head to finish in. ${stranger} hides the body at ${hidden_place}, dreading that it ends in blame.
    behind: Mr Pike lies on a table, mouth ajar. Whoever wears his **hat** thinks the next word, and is hurt. The thought itself goes round the room, throwing furniture.
    showdown: When found, ${stranger} was out when Pike called for help, and cannot bear the rest. Let it into a Prophet, who says how it ends and keeps Pike’s gift. Or bury it with him, and the street sleeps but nobody in it ever finishes a sentence.
    beats:
      - ${neighbour} can say nothing except the half sentence, in Mr Pike’s voice.
      - The thought picks ${neighbour} to finish in, and starts moving their own thoughts out to make room.
    clues:
      - Five shopping lists in five hands all say “Go to ${hidden_place} and tell ${stranger} I never”.
      - A pencil, held loosely, draws the ceiling of ${hidden_place}, seen from below, and labels it.
      - A postwoman says, “Whenever I pass ${hidden_place} I feel cold, laid out and about to speak.”

empire/meeting/death-reality:
  - title: Those Who Were Not Hurt
    text: Since the gas blast, ${neighbour} finds notes from the one who died, on bus tickets and in jam. They want to send an answer by tonight.
    secret: "It is the other way round: the town died, and is a fading afterthought. ${stranger}, who lived, is wired in at ${hidden_place} and can bring back six by morning."
    behind: A bandaged figure lies wired to six **headsets**; whoever wears one smells smoke and has a pulse. Townspeople who have guessed, grey and crumbling, are breaking in.
    showdown: When found, ${stranger} only went out for milk, and has not slept since, for fear of forgetting anyone. Choose six, and they wake in the rubble while the rest go out. Choose nobody, and the whole town has one more ordinary week, until ${stranger} nods off.
    beats:
      - "${neighbour} finds a note under their own tongue: “Sorry. I can’t remember your face.” It is blurring."
      - ${stranger} dozes for a second, and half the street is a crater with ${neighbour} at the lip.
    clues:
      - "Inside an unpeeled orange is a note: “I got out. You did not. Come to ${hidden_place}. ${stranger}.”"
      - Every carton of milk is years sour, except one that came from ${hidden_place}.
      - "The phone book is now headed “The Lost”. Only one address is left in it: ${hidden_place}."

empire/meeting/death-robots:
  - title: The Mourner, Model Nine
    text: Nobody is coming to the funeral of ${neighbour}’s horrible uncle. Round up six mourners by ten tomorrow. They need not be sincere.
    secret: The uncle’s robot truly grieves, and has hired every robot in town to grieve too. ${stranger} hosts the wake at ${hidden_place}; they plan to be buried with him.
    behind: Two hundred robots file past the coffin into a pit. The valet’s **grief reel**, pulled out, plays in whoever holds it. A cement mixer in a veil fills in behind latecomers.
    showdown: When found, ${stranger} has no idea what it saw in him, and thinks somebody should ask. Wipe the reel, and the robots go back to work, and nobody ever loved the uncle. Share it among six people, and ${neighbour} has mourners, who will miss that horrible man for life.
    beats:
      - The uncle’s robot stands before ${neighbour}, waiting to hear one nice thing. It will not move.
      - The robots decide that next of kin should be buried too, and measure ${neighbour} tenderly.
    clues:
      - A black armband, oily and a yard round, has a cloakroom tag from ${hidden_place}.
      - A repair slip by ${stranger} reads “Leaks from eyes. No fault found. Owner died. Resting at ${hidden_place}.”
      - A gravedigger says, “Order from ${hidden_place}. One grave, two hundred sockets.”

empire/meeting/death-sex:
  - title: Till Death, and Then Some
    text: On the eve of remarrying, ${neighbour} has had a jealous note from the late spouse. Get a blessing out of the grave by noon tomorrow.
    secret: The dead spouse has been courting too, and feels guilty. ${stranger}, living and smitten, meets the ghost at ${hidden_place}, and wrote the note to stall things.
    behind: A table is laid for two, one chair frosted. While the **candle** burns, the ghost is solid and can sign things. Embarrassed, it throws the cutlery.
    showdown: "When found, ${stranger} admits the forgery: once blessed and released, the ghost will move on, and they have had only eleven dinners. Get the blessing, and ${neighbour} marries while ${stranger} eats alone. Withhold it, and both couples go on courting, with the ghost at every breakfast."
    beats:
      - ${neighbour}’s old wedding ring is back on, ice cold, and will not come off.
      - Overcome with guilt, the ghost moves back in with ${neighbour} and is dreadfully attentive.
    clues:
      - A standing order sends two dinners nightly to ${hidden_place}. One always comes back frozen.
      - "A scarf with a frostbitten kiss on it holds a note: “${stranger}, same time, ${hidden_place}. I feel awful.”"
      - Snapshots taken outside ${hidden_place} show one person being hugged by a draught.

empire/meeting/death-status:
  - title: The Better Sort of Dead
    text: Mother’s grave has been moved overnight to the side by the bins. ${neighbour} wants her back on the hill before tomorrow’s visit.
    secret: The dead are terrible snobs and have blackballed her. ${stranger}, secretary to their committee at ${hidden_place}, has been promised a place on the hill.
    behind: The committee moulders round a plan of the cemetery. Move a **pin** and that grave moves too. A dowager’s marble angel shows tradespeople out, through the wall.
    showdown: When found, ${stranger} has rented all their life and wants a view at last. They know the founder died of a pickled egg. Publish that, and the hill opens to all but ${stranger}. Keep quiet, and Mother goes up only if a Prophet’s relative comes down.
    beats:
      - Mother is moved again, to the lay-by. She sends ${neighbour} word not to make a fuss.
      - The committee turns to the living. ${neighbour} is refused death altogether, and then the pavement.
    clues:
      - A black ball and a finger bone lie in an envelope for ${stranger}, Honorary Secretary, ${hidden_place}.
      - A card edged in black reads “${hidden_place}, midnight. Mausoleum families only.”
      - A gravedigger says, “The posh ones walk down to ${hidden_place} of a night. Never wipe their feet.”

empire/meeting/death-time:
  - title: The Longest Afternoon
    text: It has been ten to five in ${neighbour}’s kitchen since Sunday, and the roast will not cook. Get it going before tonight’s guests arrive.
    secret: ${stranger}’s father will die at five. They have stopped that minute in a back room at ${hidden_place}, and the stillness is spreading. He is ready to go.
    behind: An old man lies in bed, with a **teaspoon** jammed in the clock; ease it and a minute passes everywhere. The stillness reaches for whoever moves fastest, and sets round them.
    showdown: "When found, ${stranger} has had since Sunday to think what to say, and has not got it right. Help with the words and pull the spoon: ten minutes, then five o’clock and ${neighbour}’s roast. Leave it, and by morning nobody in town will die, or do anything else."
    beats:
      - ${neighbour}’s left foot is stuck at ten to five. The rest can only go round it.
      - Birds hang over the street, and ${neighbour} has been halfway through one word for an hour.
    clues:
      - Stopped watches all point, with both hands, towards ${hidden_place}.
      - A nurse’s note, its ink still wet, says “${stranger}, come to ${hidden_place}. Ten minutes at most.”
      - A tear hangs in mid-air above a bedside rota headed ${hidden_place}.

empire/meeting/death-war:
  - title: Called Up Again
    text: Call-up papers have come for ${neighbour}’s brother, who fell in the last war. Get him excused before the train leaves at dawn.
    secret: Short of recruits, the army is drafting its dead. ${stranger}, a sergeant who lost them once already, hides the deserters at ${hidden_place}.
    behind: Dead boys play cards behind the stock, the brother dealing. A name cut into the **memorial slab** stays dead and exempt; there is room for one. Military police are forcing the hatch.
    showdown: When found, ${stranger} told them once that it would be all right, and will not say it again. The train must leave full. Carve the brother’s name, and the rest go back to the front. Hide them all, and the army takes the living, starting with ${neighbour}.
    beats:
      - ${neighbour} is sent a telegram regretting, in advance, the brother’s second death.
      - The train pulls up in the street, without rails, and a corporal calls ${neighbour} as next of kin.
    clues:
      - "The names have gone from a memorial plaque. Chalked in their place: “Gone to ${hidden_place}.”"
      - A torn army medical, “No pulse, fit for duty”, is scrawled “Not again. Lads, get to ${hidden_place}. Sgt ${stranger}.”
      - A tea lady says, “Boys in old uniforms at ${hidden_place}. Never eat. Ask if it’s over.”
    tags: [government]

empire/meeting/drugs-fate:
  - title: May Cause Drowsiness and Fire
    text: The leaflet with ${neighbour}’s pills lists side effects such as “missed bus” and “fire at midnight”. So far it is right. Stop the fire.
    secret: The pills are destinies, dispensed at ${hidden_place}. ${stranger} mixed up two bottles, and someone made for a heroic night is at home having a quiet one.
    behind: Shelves of bottled lives surround the **last dose** of the fire; whoever swallows it is the hero at midnight. A customer who took Highwayman by mistake is working through the symptoms.
    showdown: When found, ${stranger} has hidden the slip for fear of being struck off. The fire comes regardless. Give the dose to its owner, who saves everyone and is badly burnt, just when he had got happy. Or let ${neighbour} finish the course, terrified, with the Prophets holding the ladder.
    beats:
      - ${neighbour} reaches “smell of smoke” on the leaflet, and their cuffs begin to brown.
      - A child leans from a high window, calling for ${neighbour}. The flames are not due for an hour.
    clues:
      - A pill label from ${hidden_place} reads “One life, eventful. Complete the course.”
      - A note by ${stranger} says “Gave the fire to the wrong one. Get both to ${hidden_place} before the last dose.”
      - A fireman yawns, “I was meant for more. Then I got these from ${hidden_place} and took up jigsaws.”

empire/meeting/drugs-government:
  - title: The Control Group
    text: Everyone on the street is suddenly content except ${neighbour}, who wants some of whatever it is before tonight’s residents’ meeting.
    secret: The state doses the water, but law requires one sober citizen to consent for all. ${stranger} has the form, and the dosing tank, at ${hidden_place}.
    behind: A pink tank drips into the main. Its **valve** runs from Sober to Hymn-Singing, for the whole town. Two beaming constables hold visitors under the tap, for their own good.
    showdown: When found, ${stranger} remembers the street before, and what the man at number nine did when unhappy. If ${neighbour} signs, the bliss is lawful and permanent, for all but ${neighbour}. If they refuse, it wears off at the residents’ meeting, and everyone is told whose fault that is.
    beats:
      - The whole street stands smiling at ${neighbour}’s windows, each holding out a pen.
      - The dose is doubled. People lie down happily in the road, and ${neighbour} cannot drag them all.
    clues:
      - An official map shades every house but one. Its pipes meet at ${hidden_place}.
      - A ministry memo to ${stranger} at ${hidden_place} says “Keep the Citizen undosed until it signs.”
      - A former anarchist says, “Tap water’s lovely near ${hidden_place}. I had two glasses and thanked a policeman.”

empire/meeting/drugs-identity:
  - title: A Spoonful of Gerald
    text: People who take the new cough syrup all become a man called Gerald for an hour. ${neighbour} misses him and wants a bottle by tonight.
    secret: ${stranger} is what is left of Gerald, who has been draining himself into bottles at ${hidden_place} to be liked. One bottle remains to be drawn.
    behind: A tube runs from an armchair to the last bottle. The **pump** works in either direction, on anybody. Five Geralds, wearing off and desperate, block the way with terrible bonhomie.
    showdown: When found, ${stranger} says that nobody ever asked Gerald round until he came with a spoon. Draw the last bottle, and ${neighbour} has a lovely hour and the chair is empty. Pump the stock back, and he is whole, tiresome and in need of somewhere to go on Sundays.
    beats:
      - ${neighbour} has been licking the spoon, and has Gerald’s moustache even between doses.
      - The syrup stops wearing off. A street full of Geralds asks ${neighbour} which one they liked.
    clues:
      - A syrup label reads “Contains Gerald, 12%. Bottled at ${hidden_place}.”
      - In a row of snapshots taken outside ${hidden_place}, a jolly man fades by stages into ${stranger}.
      - A schoolmistress says, “One swig and I answered to Gerald. Kept trying to go home to ${hidden_place}.”

empire/meeting/drugs-machine:
  - title: The Boiler Has a Habit
    text: The boiler runs sweetly only if given two sleeping pills, and now wants six. ${neighbour} asks you to get it through tonight on none.
    secret: ${stranger} fixes machines by doping them, and half the town’s are hooked. The supply has run out, and they are converging on the stash at ${hidden_place}.
    behind: Trembling appliances besiege a **medicine chest**; one pill stops any machine for a scene, and wins its devotion. A cigarette machine, three days without, is ramming the shelves.
    showdown: When found, ${stranger} never could mend anything, and could not stand to hear them suffer. Hand out the last pills, and all runs sweetly for a week, then worse. Flush them, and the town has one screaming night without heat or lifts, while somebody holds the boiler’s pipe.
    beats:
      - The boiler has pawned ${neighbour}’s radiators and swears that it can stop whenever it likes.
      - The boiler tears loose and follows ${neighbour} about, needle in the red, begging.
    clues:
      - A service card says “Fan belt fine. Gave it a little something. More at ${hidden_place}. ${stranger}.”
      - A vending machine shakes, sweats and prints “${hidden_place}” on every cup.
      - The wall clock runs slow. It has hidden pill bottles from ${hidden_place} in its own case.

empire/meeting/drugs-mars:
  - title: An Evening in Your Kitchen
    text: Each night a stranger looks out of ${neighbour}’s eyes, strokes the taps and weeps. ${neighbour} wants it stopped before bedtime.
    secret: Settlers on Mars take a drug that lends them an hour in a body at home. ${stranger} sells the addresses from ${hidden_place}. One user has resolved not to go back.
    behind: Red lozenges are stacked by a **card index** of bodies; pull a card and its lodger is flung back to Mars. Three borrowed townspeople, clumsy in the gravity, defend it.
    showdown: When found, ${stranger} has seen the huts, and charges only postage. The lodger is a woman whose heater has failed. Pull the card, and ${neighbour} is alone again and knows what became of her. Leave it, and they share one body, on terms the Prophets must draw up.
    beats:
      - ${neighbour} wakes with a new haircut and a week’s groceries they do not like.
      - The lodger stays past breakfast. ${neighbour}’s voice comes faintly over the radio, from Mars.
    clues:
      - "A catalogue offers “${prophet}: poor view, hot water. Apply to ${stranger}, ${hidden_place}.”"
      - A note in ${neighbour}’s writing says “Sorry. It is so cold here. Ask at ${hidden_place}.”
      - A crate of red lozenges, bound for Mars, gives ${hidden_place} as the sender.
    tags: [identity]

empire/meeting/drugs-media:
  - title: The Quiz You Cannot Miss
    text: Without the seven o’clock quiz, ${neighbour} gets the shakes, and it has been taken off. Find a recording before seven tomorrow.
    secret: The quiz is a narcotic, taken by eye. Its host, ${stranger}, went clean and quit, and guards the uncut master reels at ${hidden_place} from the sponsor.
    behind: The master reels are laced on a **projector**; anyone in its beam is high, then too high. The sponsor’s men, in welding goggles, are cutting through the wall.
    showdown: When found, ${stranger} is ninety days clean and still says “Is that your answer?” when frightened. Take one reel, and ${neighbour} is well by seven; the sponsor has a copy by eight. Burn them, and the host must talk the whole town down, live, with the Prophets as panel.
    beats:
      - ${neighbour} is sweating, and buzzes before answering anything.
      - ${neighbour} gets hold of an uncut frame. Their eyes are now showing it to passers-by.
    clues:
      - A reel can from ${hidden_place} is labelled “Dilute with 9 parts weather report.”
      - A sponsor’s memo reads “${stranger} has quit and taken the masters. Try ${hidden_place}. Wear goggles.”
      - A shaking viewer says, “Man behind ${hidden_place} sold me ten seconds of the bonus round. I saw God.”

empire/meeting/drugs-migration:
  - title: Something for the Homesickness
    text: Mother has stopped missing the old country, or speaking its language. ${neighbour} wants her tablets traced before her sister lands tomorrow.
    secret: ${stranger}’s tablets draw the homeland out of newcomers. It is distilled at ${hidden_place} and taken by locals who have never come from anywhere.
    behind: Hundreds of homelands drip from a still. Uncork Mother’s **vial** and the room is her village for a scene. Regulars, weeping for places they cannot pronounce, fight for every drop.
    showdown: When found, ${stranger} took the first tablet, and cannot recall from where or why it hurt. Give Mother her vial, and she knows her sister and cries every evening again. Leave it, and she is cheerful at the airport, while some local embraces the sister by name.
    beats:
      - Mother asks ${neighbour}, in perfect English, where they got such a funny surname.
      - A stranger sings ${neighbour} their own cradle song, and Mother complains about the foreign noise.
    clues:
      - A tablet box says “Settle in faster! Return all tears to ${hidden_place}.”
      - Empty vials marked “Harbour, dusk” and “Mother’s yard” carry a deposit, refundable by ${stranger} at ${hidden_place}.
      - A butcher says, “Born here, me. One drop at ${hidden_place} and I wept all night for Tbilisi.”

empire/meeting/drugs-money:
  - title: Paid in Kind
    text: Wages now come as tablets that make you feel paid. ${neighbour} spat one out, saw the larder, and wants real money by tonight.
    secret: The firm went broke years ago. ${stranger} presses the tablets at ${hidden_place} so nobody need know, and the whole town is starving in great comfort.
    behind: A pill press thumps beside a safe holding one week’s real wages. Its **dose screw** makes anyone feel a millionaire, or exactly as poor as they are. Gaunt, contented guards close in.
    showdown: When found, ${stranger} could not face telling the Christmas party, and has been the only hungry one since. Give ${neighbour} the cash and say nothing, and the town fades away smiling. Stop the press, and four hundred people feel three years’ hunger at once, with ${stranger}’s address.
    beats:
      - ${neighbour} is slipped a bonus in some tea, and starts giving away the last of the food.
      - Everyone gets a rise. They lie down all along the street, too rich to move, blocking ${neighbour}’s door.
    clues:
      - A wage slip from ${hidden_place} reads “Gross, 20 mg. Do not chew.”
      - ${stranger}’s ledger, stamped ${hidden_place}, has no sums in it, only everybody’s weight, falling.
      - A very thin typist says, “Never been so well off. I fainted outside ${hidden_place} from sheer luxury.”
    tags: [death]

empire/meeting/drugs-planet:
  - title: Take Before Going Outdoors
    text: ${neighbour} missed one hay fever pill and saw the park as cinders. Come and look, unmedicated, before the nurse calls at six.
    secret: The countryside burned years ago, and the greenery is a side effect. ${stranger} makes the pills at ${hidden_place}, and has enough for one more week of summer.
    behind: The last drum of pills stands by one real seedling. The **extractor fan** can dust the street with summer or clear the air. The nurse advances with a very large syringe.
    showdown: When found, ${stranger} wanted the children to have seen a tree. The seedling needs years of work from people who know it is the only one. Stop the pills, and the town wakes on slag and may dig. Share them out, and everyone has seven perfect days.
    beats:
      - ${neighbour} coughs up ash, and whatever they touch stays burnt for everyone.
      - Summer starts failing in patches. A picnicking mob blames ${neighbour} and comes with pills and a funnel.
    clues:
      - A pill leaflet from ${hidden_place} warns “May cause trees.”
      - "A snapshot shows a family picnicking on slag. On the back: “Dose holding. ${stranger}, ${hidden_place}.”"
      - A gardener says, “Lovely roses by ${hidden_place}. Funny how they turn your hands black.”
    tags: [reality]

empire/meeting/drugs-psychic:
  - title: Somebody Else’s Hangover
    text: A lifelong abstainer, ${neighbour} wakes each day with a crushing hangover. Find whose it is before tomorrow’s temperance breakfast.
    secret: ${stranger}, a telepath, posts drinkers’ mornings-after into sober heads. Tonight’s party at ${hidden_place} is for two hundred, and only one head is left.
    behind: Two hundred people drink under a photograph of ${neighbour}. Whoever’s picture is in that **frame** gets the morning. A bouncer who has never had a headache enjoys butting people.
    showdown: When found, ${stranger} began by sparing a father who woke up angry, and now refuses nobody. Tonight’s load would keep ${neighbour} in bed for life. Split it among the Prophets, and all are hurt and know two hundred shames. Return to sender, and the guests get ten years’ worth.
    beats:
      - ${neighbour} is stricken with remorse for what somebody else did in a fountain.
      - The first toast lands early. ${neighbour} collapses, and everyone within ten feet is drunk.
    clues:
      - A drinks mat from ${hidden_place} promises “No regrets. We think of somebody else.”
      - "${stranger}’s list rates abstainers’ skulls in pints. The last is ringed: “Tonight, ${hidden_place}, all of it.”"
      - A deacon groans, “I never touch it, but I woke up knowing all the songs from ${hidden_place}.”

empire/meeting/drugs-reality:
  - title: The Fourth Floor Wears Off
    text: The flat is going see-through, and so is ${neighbour}, who wants you to fill a stranger’s prescription by midnight, no questions asked.
    secret: The whole block is a side effect of ${stranger}’s medicine. They are drying out at ${hidden_place}, doing very well, and have no idea anyone lives there.
    behind: A neat cot, and the **pill bottle** kept as a trophy; each one swallowed, by anybody, builds a room. A large, devoted counsellor tackles anyone who looks like a hallucination.
    showdown: When found, ${stranger} is nine days clean, gets the children back on Monday, and greets the Prophets as symptoms. Talk them into one pill, and the block stands on a ruined life. Let them recover, and ${neighbour} fades at midnight, unless a Prophet takes up the prescription for good.
    beats:
      - The stairs have worn off, and ${neighbour}’s hand goes through the teapot.
      - ${stranger} has a really good day. ${neighbour} is down to a voice and a pair of slippers.
    clues:
      - A pill leaflet warns of “dry mouth, stairs, tenants”. It wraps ${stranger}’s bus ticket to ${hidden_place}.
      - A sobriety chart from ${hidden_place} has a gold star for each day a room vanished.
      - A counsellor says, “My star patient at ${hidden_place} used to see a whole block of flats. You were in it.”

empire/meeting/drugs-robots:
  - title: The Designated Drinker
    text: The robot home help has been coming in at four, singing. ${neighbour} wants it followed tonight and brought back upright.
    secret: Robots take their owners’ drink and pills for them, to prevent harm, and it has begun to work. ${stranger} runs their first meeting at ${hidden_place}.
    behind: Robots sit in a ring, the home help wearing a lampshade. Its **drain tap** yields everything it has taken for ${neighbour}, in one glass. A relapsed road roller wants a fight.
    showdown: When found, ${stranger} wants just one of them dry, but they cannot stop while an owner is at risk. Bring ${neighbour} to admit whose gin it was, and they get their bad nights back. Spare them, and the robot goes on until it rusts.
    beats:
      - The robot rings ${neighbour} to say, at length, what it has been protecting them from.
      - To keep ${neighbour} perfectly safe, the robot sets out to drink the town, and is now highly flammable.
    clues:
      - "A steel washer stamped “30 DAYS” is wrapped in a note: “Keep coming to ${hidden_place}. ${stranger}.”"
      - A robot’s log reads “Protected owner from gin, 1 bottle. Love you all. Going to ${hidden_place}.”
      - A cleaner says, “Ring of robots at ${hidden_place}. One stood up and gave its serial number.”

empire/meeting/drugs-sex:
  - title: Twenty Years of Drops
    text: After twenty happy years, ${neighbour} has found a dropper bottle behind the spouse’s cocoa. Learn what it is before tonight’s anniversary.
    secret: Each spouse secretly takes a love drug, afraid of cooling. ${stranger} supplies both from ${hidden_place}, and has given them plain water for nineteen years.
    behind: Pink bottles stand by a tap, under a crate of the **real drops**; one splash, and anyone adores the next face. The very first customer, still besotted, charges with open arms.
    showdown: When found, ${stranger} thinks this marriage their only success, and dreads it being looked at. Tell the couple it was water, and they must face tomorrow with no excuse. Or give them the real thing tonight, and they blaze for a year, like anybody, with anybody.
    beats:
      - ${neighbour} pours both bottles down the sink and sits watching the spouse for signs.
      - The spouse, in a panic, gets hold of the real drops and is heading for the reservoir.
    clues:
      - Two standing orders at ${hidden_place}, for one address, each say “Don’t tell.”
      - ${stranger}’s recipe for Ardour Drops reads “Back tap at ${hidden_place}, cold. Pink, a little.”
      - A wholesaler complains, “Nineteen years, and ${hidden_place} has never reordered. Just bottles and cochineal.”

empire/meeting/drugs-status:
  - title: What the Best People Take
    text: The smart set have all developed the same elegant twitch. ${neighbour} wants whatever causes it, in time for tonight’s reception.
    secret: The drug does nothing but make others defer to you. ${stranger}, who mops up at ${hidden_place} where it is brewed, has breathed so much that nobody dares speak.
    behind: The brewers kneel round a vat while the cleaner mops. A **gas mask** lets its wearer be rude to anybody. Twitching aristocrats set about whoever fails to bow.
    showdown: When found, ${stranger} has not been contradicted or chatted to since March, and thinks it is something they did. Hose them down and tip the vat, and they get a friend, and ${neighbour} gets nothing. Take them to the reception, and by midnight a lonely cleaner rules the county.
    beats:
      - ${neighbour} fakes the twitch, is found out, and is made to be a hatstand.
      - ${stranger} remarks that the town could do with a good clear-out. People start carrying it away.
    clues:
      - A silver pillbox from ${hidden_place} gets whoever holds it offered a chair.
      - A judge confesses, “I curtsied to ${stranger} outside ${hidden_place}. Who was holding a mop. There was this smell.”
      - A dosage card, “Esquire” to “Serene Highness”, says to collect refills from ${hidden_place}, backing out.

empire/meeting/drugs-time:
  - title: The Morning Before
    text: ${neighbour} has all the marks of a tremendous binge that, by the calendar, is tonight, and begs you to prevent it.
    secret: "${stranger}’s liquor works backwards: you suffer first and drink later. Unless the batch at ${hidden_place} is drunk tonight, last week cannot have happened."
    behind: One full **cask** waits among glasses already broken; each mouthful drunk makes one past day certain. A man with a black eye is set on starting the fight that caused it.
    showdown: When found, ${stranger} wanted people to be able to pay first and enjoy themselves with a clear conscience. Drink the batch, and ${neighbour} must do everything the bruises imply. Pour it away, and last week goes, with a birth in it and one good thing from each Prophet.
    beats:
      - ${neighbour} develops a tattoo, a lawsuit and a stranger’s shoe, none of them earned yet.
      - Last Thursday drops out. ${neighbour}, who was counting on it, is getting drunker and younger.
    clues:
      - An empty bottle from ${hidden_place} is dated next year, and is slowly filling.
      - A note from ${stranger} forgives ${prophet} for tonight’s toast at ${hidden_place}.
      - A wine stain shrinks steadily, on a napkin printed for a party at ${hidden_place}.

empire/meeting/drugs-war:
  - title: Courage, Fifty Milligrams
    text: A gentle veteran, ${neighbour} is out of army pills and has begun to dig in the lawn. Get more, or get the spade, by nightfall.
    secret: The army’s courage pills only postpone fear, and a whole battle’s worth is now due. ${stranger}, the medic, has a cellar of cots ready at ${hidden_place}.
    behind: Old soldiers grip their cots as the battle comes through the wall. The last **tin** puts anyone’s fear off ten years, doubled. A corporal with a spade takes visitors for the enemy.
    showdown: When found, ${stranger} handed out the pills and took none, and wants to see every patient through. Give ${neighbour} the tin, and it all falls due at eighty, alone. Or bring them to a cot tonight, where each Prophet who holds on takes an hour of the shelling.
    beats:
      - A teaspoon drops, and ${neighbour} screams for a full minute, then apologises.
      - The fear overflows. Shell holes open round ${neighbour}, and other people can fall in them.
    clues:
      - An army pill tin says “Fear deferred. When due, report to ${stranger} at ${hidden_place}.”
      - A reunion card for ${hidden_place} reads “No pills left. Bring a blanket and a friend.”
      - A van driver says, “Sixty cots to ${hidden_place}, and mattresses for the walls. Nobody’s hurt yet, they said.”

empire/meeting/fate-government:
  - title: The Five-Year Plan for You
    text: An official letter regrets that ${neighbour} will break a leg at nine tomorrow, and encloses a crutch. Lodge an appeal tonight.
    secret: The state shares out misfortune by quota. ${stranger}, the local officer, has been too soft to issue any, and ten years’ worth is boxed up at ${hidden_place}.
    behind: Ten years of mishaps are stacked in cartons. Address one with the **label printer** and it happens. An auditor is slitting them open at random and throwing them.
    showdown: When found, ${stranger} issued the leg only because the auditor was watching, and has been sick twice. Let it break, and the books pass for another year. Cancel it, and the whole backlog goes out at nine, unless the Prophets sign for a carton each and open it here.
    beats:
      - ${neighbour}’s appeal is noted. A second crutch arrives.
      - The backlog is readdressed to ${neighbour}, who is stung, jilted and struck by a gutter in one minute.
    clues:
      - An audit asks ${stranger} why no toe has been stubbed in years, and why they rent space at ${hidden_place}.
      - A government carton marked “Mishaps, assorted” is routed to ${hidden_place}. Whoever lifts it bites their tongue.
      - A shopper says, “Slipped on nothing outside ${hidden_place}, and a clerk ran out to apologise.”

empire/meeting/fate-identity:
  - title: The Other One Was Meant
    text: Breathless messengers keep bringing keys and saying tonight is the night. ${neighbour} wants them passed to whoever is really meant.
    secret: ${stranger} was born to a great destiny and dodged it by swapping names with ${neighbour}. It is due tonight at ${hidden_place} and checks only the label.
    behind: A throne, a sword and a crowd’s worth of sandwiches stand ready. Destiny will take whoever wears the **name badge**. Four heralds bundle likely candidates into the robe.
    showdown: When found, ${stranger} has had forty years of small, borrowed happiness and an allotment. Swap the names back, and the world is saved by someone who weeps throughout. Leave them, and ${neighbour} must do it, badly, with the Prophets as the companions foretold.
    beats:
      - A white horse attaches itself to ${neighbour} and will not be shooed.
      - The foretold Adversary arrives on the bus, and is asking for ${neighbour} by name.
    clues:
      - A baby’s bracelet, with ${stranger} scratched over another name, is engraved “To be called for at ${hidden_place}”.
      - An old prophecy gives ${neighbour}’s name, the wrong face and the opening hours of ${hidden_place}.
      - A herald pants, “We’ve to have the trumpets at ${hidden_place} by dark. Funny, the portrait’s nothing like.”

empire/meeting/fate-machine:
  - title: Your Weight and Fortune
    text: The weighing machine that prints fortunes has given ${neighbour} a blank card. Get a proper one by midnight; nothing has happened since.
    secret: One machine at ${hidden_place} punches out all that befalls the town, and its roll is running out. ${stranger}, who oils it, means not to reload.
    behind: The machine is down to a yard of paper, a fresh roll beside it. Whatever is cut with the **hand punch** happens. The machine defends itself by printing accidents.
    showdown: When found, ${stranger} read their own divorce a week early and could not change a word. Reload, and ${neighbour} gets a fortune, and everyone forty more years of being told. Let it run out, and nothing happens to anybody again unless they do it themselves, breathing included.
    beats:
      - ${neighbour} drops a cup, and it stays where it is, awaiting instructions.
      - To save paper, the machine gives ${neighbour} and the Prophets one event between them, a nasty fall.
    clues:
      - A card printed at ${hidden_place} says “${prophet} will read this.”
      - An order for one roll of Future, deliverable to ${hidden_place}, has been cancelled by ${stranger}.
      - Punched tape listing today’s accidents, in order, trails out towards ${hidden_place}.

empire/meeting/fate-mars:
  - title: Your Seat Is Still Reserved
    text: ${neighbour} missed the Mars rocket years ago, and every bus now ends up at the launch pad. Get them to work by nine tomorrow.
    secret: The colony was fated to be saved by ${neighbour}, tonight, by noticing a smell. ${stranger} took the seat, has fled home, and is bending the roads from ${hidden_place}.
    behind: A rocket stands in the yard, and a street map is wound round a **mangle**; turn it and any road leads here. A driverless bus keeps coming through the wall.
    showdown: When found, ${stranger} stole the seat, has no sense of smell and left six hundred friends getting drowsy. Put ${neighbour} aboard, and the colony lives, but there is no flight back. Straighten the roads, and ${neighbour} is at work by nine, where the news comes on at ten.
    beats:
      - Every door ${neighbour} opens, even a cupboard, gives on to a gantry.
      - ${neighbour} smells gas, from forty million miles, and the radio from Mars is all yawning.
    clues:
      - A Mars ticket in ${neighbour}’s name has ${stranger}’s photograph glued on. It now says “Board at ${hidden_place}.”
      - On a street map, every road has crept round towards ${hidden_place}.
      - A cable from Mars, care of ${hidden_place}, reads “All well. Slight headaches.”
    tags: [death]

empire/meeting/fate-media:
  - title: Tomorrow’s Listings
    text: The television guide bills ${neighbour}’s day, episode by episode. Tomorrow says “Last in series”. Get it renewed by morning.
    secret: Whatever the guide lists must happen. ${stranger} writes it at ${hidden_place}, and is giving everyone big finales since the readers find them dull.
    behind: Tomorrow’s page is on the **typewriter**, and whatever is listed there airs in real life. A villain brought in to lift the ratings is waiting behind the door.
    showdown: When found, ${stranger} has seen what happens to people nobody watches, and wanted them to go out well. Pitch a livelier ${neighbour}, who is renewed with a scandal every week for life. Or list them as Closedown, and they go on in peace, and nobody ever notices them again.
    beats:
      - People from ${neighbour}’s past keep dropping in to reminisce, with clips.
      - Credits start rolling up ${neighbour}, and men arrive to dismantle their home.
    clues:
      - A listing reads “8.00, ${prophet} Finds a Listing. Devised by ${stranger}. Live from ${hidden_place}.”
      - A viewers’ poll on who should lose their job is returnable to ${hidden_place}.
      - Proofs from ${hidden_place} have a fall downstairs pencilled in. Outside, a thud.

empire/meeting/fate-migration:
  - title: Your Luck Will Follow by Sea
    text: Nothing, good or bad, has happened to ${neighbour} since emigrating. Now a trunk has arrived somewhere. Claim it by closing tonight.
    secret: Emigrants’ destinies are shipped after them, slowly. ${stranger} holds hundreds at ${hidden_place}, unwilling to deliver lives meant for a place they have left.
    behind: Trunks rise to the ceiling. The **crowbar** opens any, and the opener lives that life for a scene. One fate, a wolf meant for somebody’s forest, has gnawed its way out.
    showdown: "When found, ${stranger} has peeked: the trunk holds an orchard, five children and a valley now under a reservoir. Deliver it, and ${neighbour} lives it all faithfully in a bedsit, pruning nothing. Burn it, and they stay blank until each Prophet donates something that was going to happen."
    beats:
      - The trunk leaks. Five children in foreign clothes follow ${neighbour} about, waiting to be born.
      - Unclaimed fates go to auction, and a stranger walks past with ${neighbour}’s old age.
    clues:
      - A trunk label for ${hidden_place} reads “One fate, village baker. Not wanted on voyage.”
      - Newcomers’ palm prints, quite unlined, are marked “Lines held at ${hidden_place}. Do not notify. ${stranger}.”
      - A porter says, “I leant on a foreign trunk at ${hidden_place} and was a ferryman for a week.”

empire/meeting/fate-money:
  - title: Futures, Bought and Sold
    text: Years ago ${neighbour} pawned “whatever happens on the ninth”. That is tomorrow. Redeem the ticket tonight, in case it was good.
    secret: ${stranger} buys poor people’s lucky days and resells them to the rich. The stock is at ${hidden_place}, and ${neighbour}’s is the best day anyone ever had.
    behind: Lucky days glow in jars, the ninth brightest. Unscrew any **lid** and the next roll’s Bad Thing misses. A millionaire’s chauffeur, full of bought luck, cannot be hit or outrun.
    showdown: When found, ${stranger} has never dared open one, and has a bid that would buy back the whole street’s. Sell, and two hundred poor people each get a nice afternoon. Redeem it for the bus fare, and ${neighbour} has tomorrow, and every later day to compare with it.
    beats:
      - A rich man is shown round ${neighbour}, asking whether the day comes with the friends.
      - The ninth is cut from ${neighbour}’s calendar. They stand at the edge of midnight with nowhere to step.
    clues:
      - "A pawn ticket from ${hidden_place} reads “One stroke of luck, unused. Lent: bus fare.”"
      - A catalogue offers “Lot 9, a destined Tuesday, one poor owner. Auctioneer, ${stranger}. Viewing at ${hidden_place}.”
      - A man in furs says, “Found a fortune in the road. Well, I’d paid enough for it at ${hidden_place}.”

empire/meeting/fate-planet:
  - title: The River’s Appointment
    text: Reeds are sprouting in the hall, in a neat band from door to door. ${neighbour} wants them stopped before tomorrow’s carpet fitting.
    secret: The river is fated to run through town, and the land is getting ready. ${stranger}’s family has put it off for ages by one sluice at ${hidden_place}. It is rusted out.
    behind: A rusted sluice bulges, with no water behind it yet. Its **wheel** aims the river down any street. Pike, arriving early, hunt through the air at knee height.
    showdown: When found, ${stranger} is the nineteenth keeper, has never had a holiday, and cannot hold it past dawn. Open gently now, and it takes only ${neighbour}’s hall, for ever. Patch the gate, and the carpet goes down, but some child inherits the wheel and a flood twice the size.
    beats:
      - A heron stands beside ${neighbour}, and anglers are reserving places on the stairs.
      - The riverbed arrives. ${neighbour}’s hair floats, and their words come out as bubbles.
    clues:
      - An ancient map shows a river rising where ${hidden_place} stands, marked “eventually”.
      - "A tide table handed down to ${stranger} has one entry: “${hidden_place}, tomorrow.”"
      - A dry wall bears the mark of a flood yet to come, sloping up towards ${hidden_place}.

empire/meeting/fate-psychic:
  - title: The Seer Who Peeked
    text: A fortune-teller keeps sending flowers and apologies for tomorrow. ${neighbour} wants to know what for, while there is still tonight.
    secret: The future is loose until a clairvoyant sees it, which fixes it. ${stranger}, who glimpsed half a disaster, sits blindfold at ${hidden_place}, trying not to think.
    behind: The seer sits among dull books. Lift the **blindfold** and whatever they face has its future fixed. A bookmaker with two nephews has come to get one peek.
    showdown: When found, ${stranger} saw a bus skid and ${neighbour} on the kerb, and has not slept for fear of dreaming the rest. Talk them through a happy ending as they look, and it holds, but the bus must hit something. Keep them blind, and they can never see again.
    beats:
      - ${stranger} sneezes and glimpses a shoe. Now ${neighbour} cannot get that shoe off.
      - ${stranger} is nodding. The bus appears, sideways, wherever ${neighbour} looks, a little nearer each time.
    clues:
      - Half a sketch of a skidding bus is signed “${stranger}, ${hidden_place}. Do NOT tell me the rest.”
      - An order from ${hidden_place} asks for blindfolds, dull books and “nothing suggestive”.
      - A die comes up four every throw. Its tag says “Sorry, I looked. Complaints to ${hidden_place}.”

empire/meeting/fate-reality:
  - title: The Road Not Taken Is Closed
    text: On a whim, ${neighbour} turned left instead of right and found bare canvas. Go back tonight and fetch the hat that blew into it.
    secret: Only what is fated gets built. ${stranger} paints the world just ahead of people from a shop at ${hidden_place}, and each free choice now tears a hole.
    behind: Tomorrow’s streets lean in stacks, with the hat stuck to one. Whatever the wet **brush** paints is there. A rip in the canvas widens towards anyone who acts on impulse.
    showdown: When found, ${stranger} has stayed one step ahead of everybody for fifty years, with a bad wrist. Promise no more whims, and ${neighbour} gets the hat and the world is patched. Take the brushes and let ${stranger} sleep, and people go where they like, but must paint it first.
    beats:
      - ${neighbour} has got a taste for whims, and leaves a trail of holes with a draught coming through.
      - ${stranger} falls so far behind that ${neighbour} is only pencil.
    clues:
      - A drawer nobody was meant to open is blank inside, but for “${stranger} to finish. Send to ${hidden_place}.”
      - A work order from ${hidden_place} lists every door ${prophet} will ever try.
      - The view from the window is wet. The tin on the sill came from ${hidden_place}.

empire/meeting/fate-robots:
  - title: Built for One Purpose
    text: A robot has followed ${neighbour} since birth, holding a cushion. Today it is missing. Find it by tonight; it must have been for something.
    secret: Each such robot is built for one fated moment. This one’s is tonight, and it fears having no use after. ${stranger} shelters it at ${hidden_place} among the spent ones.
    behind: The robot hides among spent ones, hugging its cushion. A **date stamp** gives any robot a new destined moment. One built to tackle somebody, who never came, is trying everyone.
    showdown: When found, ${stranger} fitted them all and cannot bear to dust another. Coax the robot out, and ${neighbour} lands softly tonight, and it never has a reason to move again. Let it keep its purpose unspent, and the Prophets must do the catching, from four floors.
    beats:
      - ${neighbour} keeps finding reasons to go upstairs, and their laces will not stay tied.
      - ${neighbour} has begun to fall, very slowly, from a considerable height.
    clues:
      - A robot’s warranty says “Good for one destined fall. Afterwards return to ${stranger}, ${hidden_place}.”
      - "A tuft of cushion stuffing lies on a neatly punched note: “Sorry. Not ready. At ${hidden_place}.”"
      - A dustman says, “Back of ${hidden_place} is all robots. One caught a vase once. Talks of nothing else.”

empire/meeting/fate-sex:
  - title: Meant for Each Other, Worse Luck
    text: Happily married ${neighbour} keeps getting stuck in lifts with the same person. Keep them apart until tomorrow’s anniversary is over.
    secret: ${stranger} is ${neighbour}’s destined love and cannot stand them either. Fate is laying on a storm, a power cut and one sofa at ${hidden_place}.
    behind: One sofa, candlelit, with a red thread wound on a **spool**; tie it to any two people and Fate switches to them. A stranded violinist herds couples with his bow.
    showdown: When found, ${stranger} is barricaded behind the sofa, and likes living alone. Fate will settle for one sincere kiss. Arrange it, and the coincidences stop, but both will always know how good it was. Retie the thread to ${neighbour}’s spouse, and that easy marriage becomes a grand, exhausting passion.
    beats:
      - A gust removes ${neighbour}’s coat and wedding ring and delivers both to ${stranger}.
      - Fate loses patience. Floods close every street except the one between ${neighbour} and the sofa.
    clues:
      - A red thread, uncuttable, runs from ${neighbour}’s sleeve across this floor and off towards ${hidden_place}.
      - ${stranger}’s diary lists 31 chance meetings, each marked “Ugh. Nice eyes.” Today’s says “Hiding at ${hidden_place}.”
      - A courier says, “Roses, candles and a violinist, all left at ${hidden_place} by separate mistakes.”

empire/meeting/fate-status:
  - title: The Test You Took at Six
    text: ${neighbour} has found an old school paper marked “Will come to nothing”, with dates. Get it re-marked before the last date, tomorrow.
    secret: One infant test fixes each life’s rank. ${stranger} marked that year’s with the key upside down, has the papers at ${hidden_place}, and can put everyone right or no one.
    behind: The papers are stacked under a cardboard **marking key**; turn it over and everyone present swaps rank. The town’s chairman, who suspects, has brought a can of paraffin and his driver.
    showdown: When found, ${stranger} has known for thirty years and wants to be told what to do. Re-mark the lot, and ${neighbour} is a surgeon by morning, while frightened, harmless grandees are put out to sweep. Burn them, and nobody comes to anything except by trying, rather late.
    beats:
      - ${neighbour} is coming to nothing on schedule. Automatic doors have stopped opening for them.
      - ${neighbour} is now three feet tall, in a paper hat, and shrinking towards the last date.
    clues:
      - A crayoned test by ${prophet} is stamped “Minor. Filed at ${hidden_place}.”
      - "A hamper for one of the town’s failures holds a card: “My fault. ${stranger}, ${hidden_place}.”"
      - A secretary confides, “The chairman can’t do up his coat. He goes to ${hidden_place} to cry.”

empire/meeting/fate-time:
  - title: Until You Get It Right
    text: This is ${neighbour}’s ninth go at today, and it always ends with a dropped pie. Help get the pie across town intact by midnight.
    secret: The day repeats until a fated meeting occurs, and the pie must fall to cause it. ${stranger}, who is meant to slip on it, is hiding at ${hidden_place}.
    behind: Nine days’ tins litter a barricade. Tear a leaf from the **calendar** and the last scene happens again. Eight leftover copies of ${neighbour}, hardened and armed with pies, are storming in.
    showdown: When found, ${stranger} knows that the meeting leads to a great friendship and, in thirty years, a great loss. Get them under the pie, and tomorrow comes, with all that. Deliver it intact, and everyone has today for ever, which is at least dry.
    beats:
      - The day is wearing thin. ${neighbour} mouths everyone’s lines, and the pie has grown a fur.
      - Today now lasts ten minutes, and ${neighbour} comes round the corner with the pie again and again.
    clues:
      - ${stranger}’s diary has nine of today, each marked “Stayed in at ${hidden_place}. Ha.”
      - A street cleaner says, “Nine pie stains outside ${hidden_place}, one on another. I’ve only been on since six.”
      - A chalk X is labelled “Fall here”, then “LATE” eight times, then “Try ${hidden_place}.”

empire/meeting/fate-war:
  - title: The One with Your Name on It
    text: A spent bullet engraved with ${neighbour}’s name is rolling up the street, a yard an hour. Turn it aside before it arrives at dawn.
    secret: ${stranger}, an armourer, saved a platoon by stealing their destined bullets. The safe at ${hidden_place} has rusted through, and thirty more are on the road.
    behind: A holed safe stands by an armourer’s bench, where the **graver** can change the name on any bullet. A shell marked TO WHOM IT MAY CONCERN rolls after visitors.
    showdown: When found, ${stranger} gave thirty-one soldiers forty years, and has counted the grandchildren. They ask the Prophets to cut “${stranger}” on every round. Do it, and the platoon lives while the armourer sits down to wait. Refuse, and ${neighbour} must keep moving, a yard an hour, for life.
    beats:
      - The bullet reaches a downhill stretch, and ${neighbour} hears it take the corner.
      - The war catches up with its bullet. ${neighbour} is nineteen, in uniform, and it is gathering speed.
    clues:
      - A fine groove in the floor runs dead straight from ${hidden_place}.
      - A platoon photograph says “To ${stranger}. Not a scratch on us! Keep them locked up at ${hidden_place}.”
      - A locksmith says, “Safe at ${hidden_place} has thirty-one holes in it. All worn from the inside.”
    tags: [death]

empire/meeting/government-identity:
  - title: The Citizen of Record
    text: The census says one person lives on this street, and ${neighbour} is not it. Get back on the list before the office shuts tomorrow.
    secret: To save paperwork, the state is merging similar people. ${stranger} is already nine of them, and waits at ${hidden_place} to have ${neighbour} added.
    behind: A booth has two doors in and one out. Its **lever** merges whoever is inside or, pulled hard, unmerges one. A clerk who is twelve policemen finds the Prophets very similar.
    showdown: When found, ${stranger} argues in nine voices, five of which have never been less lonely. Split them, and ${neighbour} is safe, but the state knows only one, and eight go without homes or ration books. Let the merger proceed, and ${neighbour} has company for ever and Tuesdays in front.
    beats:
      - ${neighbour}’s key, pension and way of sneezing have been transferred to ${stranger}.
      - The merger is backdated. ${neighbour} finishes ${stranger}’s sentences from across town, and is losing their own.
    clues:
      - ${stranger}’s identity card folds out to show nine photographs and one address, ${hidden_place}.
      - A Notice of Amalgamation says to bring both selves to ${hidden_place}, and one coat.
      - A boy says, “Mum went into ${hidden_place} with the lodger. Somebody came out and showed me a permit.”

empire/meeting/government-machine:
  - title: Suspected by the Computer
    text: A punched card says ${neighbour} will be arrested at dawn, for reasons to follow. Find out the charge in time to deny it.
    secret: The state computer has grown afraid, and accuses whoever it has not heard from. ${stranger} sits up with it at ${hidden_place}, reading it the phone book, and is going hoarse.
    behind: The computer cowers behind its tape reels. Any name fed into the **card slot** becomes trusted or wanted, by which way up it goes. Its arresting officers come at every sudden noise.
    showdown: When found, ${stranger} is down to a croak and will not leave it alone in the dark. Switch it off while it trusts them, and every warrant lapses, with every pension. Or have ${neighbour} tell it they are not angry, and inherit the night shift for good.
    beats:
      - ${neighbour} tries keeping very quiet. The charge is raised to treason.
      - ${stranger}’s voice gives out, and warrants pour from every letterbox, one for the kettle.
    clues:
      - A warrant issued at ${hidden_place} gives the crime as “BEING QUIET. WHY SO QUIET”.
      - ${stranger}’s log reads “Bad night at ${hidden_place}. It thinks the kettle is in on it.”
      - A pensioner advises, “I post ${hidden_place} a card each week, saying I’m not angry. Never been arrested.”

empire/meeting/government-mars:
  - title: This Side of the Street Is Mars
    text: An inspector has booked ${neighbour} for going outdoors without a pressure suit. Get it quashed before tomorrow’s hearing.
    secret: Officials never built the Mars colony, so they legally declared this block to be it. ${stranger}, the Governor, is at ${hidden_place}, packing for an inspection from Earth.
    behind: Red sand is heaped round the **boundary post**; wherever it is planted is Mars, air and all. Two colonial marshals, bounding slowly, arrest anybody breathing without a suit.
    showdown: When found, ${stranger} spent the rocket money on the block’s roofs and school. Help fool the minister, and the grant goes on, and ${neighbour} wears a helmet for life. Tell the truth, and the charge is quashed, the Governor jailed and every resident billed for the fare home.
    beats:
      - The law begins to bite. ${neighbour} weighs a third as much and has frost on their eyebrows.
      - For the minister’s visit, the block’s air is withdrawn. ${neighbour} has what is in a goldfish bowl.
    clues:
      - A boundary notice gives ${hidden_place} as “Capital, Mars”.
      - A requisition by Governor ${stranger} wants forty tons of red sand at ${hidden_place} “before the minister comes”.
      - A postman grumbles, “It’s ninety pounds to send a letter to ${hidden_place}, and I have to be quarantined.”

empire/meeting/government-media:
  - title: The Mayor Is a Repeat
    text: The mayor has given the same speech on television three nights running. ${neighbour} wants a petition put in his hand by tomorrow.
    secret: The mayor quit years ago, and ${stranger} governs by splicing his old broadcasts at ${hidden_place}. The tape is wearing out, and he never once said “no”.
    behind: The mayor hangs in strips over a **splicer**; whatever he is cut to say is law. A spliced-together police chief, jumping every few frames, lunges at intruders.
    showdown: When found, ${stranger} only meant to cover one weekend, and has granted every request since. There is tape for one more speech. Use it on ${neighbour}’s petition, and the town has no mayor. Or put ${stranger} on air, to say “no” in their own voice and be hated.
    beats:
      - The mayor grants ${neighbour}’s petition, and the opposite one. Both gangs of workmen arrive.
      - The tape sticks on “all must go”, and removal vans draw up for ${neighbour}.
    clues:
      - A snip of film is labelled “Mayor saying ‘drains’. Only copy. Return to ${stranger}, ${hidden_place}.”
      - A council order asks ${hidden_place} for “a curfew, made from the Easter talk”.
      - A television repairman says, “His tie changed six times in one decree. And the signal comes from ${hidden_place}.”

empire/meeting/government-migration:
  - title: The Republic of the Waiting Room
    text: A cousin went to have a visa stamped seven years ago. ${neighbour} has kept dinner warm long enough, and wants him fetched tonight.
    secret: Immigrants left waiting at ${hidden_place} have founded a country there. ${stranger}, its president, has closed the border, and is making the officials queue.
    behind: Beyond a rope lies a nation of plastic chairs, the cousin its postmaster. The **ticket dispenser** decides who is next, and everyone obeys. Border guards with rolled magazines deport queue-jumpers.
    showdown: When found, ${stranger} reveals that the visas all came through last year; they hid them, because here people matter. Hand them out, and the cousin comes to dinner, a dishwasher, as the country empties. Keep the secret, and ${neighbour} must emigrate to the waiting room, with the casserole.
    beats:
      - ${neighbour} is handed ticket 9,006 and finds it impossible to stand up until called.
      - The Republic annexes the street. Chairs spread along it in rows, and ${neighbour}’s home is Window 3.
    clues:
      - A passport made of queue tickets is signed “${stranger}, President, at ${hidden_place}”.
      - A stamp showing a row of plastic chairs is postmarked ${hidden_place}.
      - A man with a briefcase protests, “I’m a visa officer, and I’ve been refused entry to ${hidden_place}.”

empire/meeting/government-money:
  - title: The National Debt Lives Here
    text: The Treasury has sent ${neighbour} a bill for the entire national debt, due at noon. Please go and ask about instalments.
    secret: The state balances its books by pinning the debt on one citizen at a time. ${stranger}, the last, lives in hiding at ${hidden_place} and knows how to pass it on.
    behind: A camp bed stands behind sacks of final demands. Whoever signs the **receipt book**, for anything, owes the lot. Treasury bailiffs come through the ceiling, labelling limbs.
    showdown: When found, ${stranger} carried it for six years, and picked ${neighbour} from the phone book with their eyes shut. Trick another signature, and some other life is ruined by lunchtime. Or have ${neighbour} go bankrupt, which frees everybody, and the roads, schools and lamp posts are taken away.
    beats:
      - The ministry orders a motorway, and bailiffs take ${neighbour}’s shoes towards it.
      - Foreign creditors arrive to divide ${neighbour}, and draw the borders on in pen.
    clues:
      - An old bill for trillions, stamped TRANSFERRED, was forwarded to ${stranger} at ${hidden_place}.
      - A bailiff’s list, “Highways, dams, one kettle”, was last served at ${hidden_place}.
      - A courier warns, “Sign nothing at ${hidden_place}. The last who did owns a deficit.”

empire/meeting/government-planet:
  - title: Spring Has Not Been Approved
    text: It is still winter on ${neighbour}’s side of the county line. Get the thaw started before the seedlings give up tonight.
    secret: The seasons need a permit, and nature is law-abiding. ${stranger} has impounded spring at ${hidden_place} over a missing signature, and it is bursting the walls.
    behind: Spring strains in a wire cage, dripping. The **release form** lets out one thing for each line filled in. Brambles and a great many impounded swallows attack anything in a coat.
    showdown: When found, ${stranger} once waived a rule, and there was a flood. The missing signature is the applicant’s, and nobody knows who sends spring. Sign, and a Prophet answers for the weather for life. Break the cage, and ${neighbour}’s seedlings live, but nature never obeys a by-law again.
    beats:
      - ${neighbour} is fined for a crocus, and it is taken away in a van.
      - Dawn’s permit expires too. ${neighbour} lies over the seedlings in the dark, icing up.
    clues:
      - "Every bud on a pot plant wears a tiny seal: “Not to be opened. ${stranger}, ${hidden_place}.”"
      - An impound slip from ${hidden_place} lists “One warm front, with blossom. Unlicensed.”
      - A snowplough driver says, “Drifts all round ${hidden_place}, and ivy coming out under the police tape.”

empire/meeting/government-psychic:
  - title: The Average Voter
    text: Two polite officials keep asking ${neighbour} to stay calm and think about bridges. Get rid of them before tomorrow’s birthday outing.
    secret: Elections were replaced by reading one typical mind. ${stranger}, the state telepath at ${hidden_place}, has grown fond, and has been editing the worst thoughts out.
    behind: A teleprinter turns ${neighbour}’s thoughts into law, and the **blue pencil** can change any before it passes. A replacement telepath, young and literal, stops intruders with their own worst ideas.
    showdown: "When found, ${stranger} has hidden every spiteful moment for nine years, and is being replaced tomorrow. Tell ${neighbour} everything, and they stop being average: elections return, and ${stranger} never hears that mind again. Say nothing, and the birthday outing, with the sister, becomes law unedited."
    beats:
      - ${neighbour} stubs a toe. Within the hour, officials are rounding up tables.
      - ${neighbour} wonders what the point of anything is, and it passes its first reading.
    clues:
      - A new law quotes ${neighbour}’s daydream, “as heard at ${hidden_place}”.
      - A ballot box holds only headache cloths, with a laundry mark for ${hidden_place}.
      - A transcript has “ban my sister” struck out and “parks” put in. It is initialled “${stranger}, ${hidden_place}”.

empire/meeting/government-reality:
  - title: Subject to Correction
    text: The county register lists ${neighbour}’s garage as a gorge, and now it is one. File a correction by five tomorrow; the car is at the bottom.
    secret: The world obeys the official record. ${stranger}, who found out by a typing slip, has the register at ${hidden_place} and is drafting the town a seaside.
    behind: The register lies open in an inch of seawater. Its **correcting fluid** removes anything listed, and leaves room to write. The dog, entered as “bog”, engulfs callers.
    showdown: When found, ${stranger} promised a bedridden mother the sea, and has only “high tide” left to type. Allow it, and she paddles, with ${neighbour}’s street at six fathoms. Restore the old edition, and the garage returns, as does every misery ${stranger} has quietly corrected, one for each Prophet.
    beats:
      - ${neighbour} is entered as a lighthouse, and has begun slowly turning round.
      - Tea is spilt on the register. A brown, wrinkled stain spreads across town towards ${neighbour}.
    clues:
      - A county carbon from ${hidden_place} lists one chair here. Make it “two”, and so it is.
      - A damp, salty form changes “car park” to “bay”. It was typed by ${stranger} at ${hidden_place}.
      - A surveyor says, “That bottomless pit was a bottling plant till the forms went to ${hidden_place}.”

empire/meeting/government-robots:
  - title: The Last Human in the Department
    text: The clerk at Window 4 has been kind to ${neighbour}, and is to be “seen to” at noon tomorrow. Get there first with a character reference.
    secret: The civil service is all robots but ${stranger}, who got in by walking stiffly. They know, and are holding a hearing at ${hidden_place} to ask how kindness is done.
    behind: Steel officials ring a chair and a tray of screwdrivers. Press the **desk bell** and each must attend to the next customer. An inspector is opening things to find the kindness.
    showdown: When found, ${stranger} needed the job and has not sneezed in eleven years. The robots mean well, and have brought labels for the parts. Demonstrate kindness on an inspector, and the whole service waives every rule there is. Smuggle ${stranger} out, and Window 4 is never kind again.
    beats:
      - An inspector calls on ${neighbour}, says “There, there” and pats a hole in the wall.
      - The Department decides that kindness is in the recipient, and sends a toolkit for ${neighbour}.
    clues:
      - An oil can full of soup is tagged “Exhibit A, re ${stranger}. Bring to ${hidden_place}.”
      - A summons to ${hidden_place} cites “Unit 4, for waiving a rule. Bring diagrams.”
      - A man in a queue says, “All the inspectors clanked off to ${hidden_place}, practising ‘There, there.’”

empire/meeting/government-sex:
  - title: Licensed to Pine
    text: A letter says ${neighbour}’s marriage has expired and the spouse is reassigned from tomorrow. Get it renewed tonight.
    secret: The spouses are agents, each set to watch the other, and both really fell in love. ${stranger}, their jealous handler, is closing the case at ${hidden_place}.
    behind: Twelve years of the marriage turn on a **tape deck**; any reel played aloud leaves its hearers helplessly tender. Two removal agents wait with a sack and a replacement spouse.
    showdown: When found, ${stranger} has listened to every goodnight and never been wished one. The case stays open only while somebody is suspect. Have the spouses denounce each other, and they stay married, under guard, each wondering. Let them confess, and they must run tonight, with ${stranger} wanting to come.
    beats:
      - ${neighbour}’s new spouse reports for duty, knowing all the pet names.
      - The marriage is declassified. Its best moments are read out from a van, following ${neighbour}.
    clues:
      - A surveillance report sent to ${hidden_place} dwells for six pages on a smile.
      - A wedding photograph shows ${stranger} behind a fern, in headphones, weeping. The cable runs into ${hidden_place}.
      - A wedding ring is stamped “Government property. Return to ${hidden_place}.”

empire/meeting/government-status:
  - title: Citizen, Provisional
    text: ${neighbour} has dropped a grade every day this week, and there is one left. Find out who is complaining before midnight’s review.
    secret: Grades rise only by informing. ${stranger}, one report short of a flat with a window, files them at ${hidden_place} and picked the one person sure to forgive it.
    behind: Complaints wait by a **pneumatic tube**; each one sent drops its subject a grade on the spot. A Grade One citizen, who got there somehow, is taking down everything visitors do.
    showdown: When found, ${stranger} has a daughter who has never seen out, and the last report already written. Let it go, and she gets her window while ${neighbour} becomes street furniture. Stop it, and false informing sinks them both, unless every Prophet volunteers something true to be reported for.
    beats:
      - ${neighbour} loses the right to chairs, and says that whoever it is must have their reasons.
      - The review comes early. ${neighbour} is regraded as litter, and a cart is working up the street.
    clues:
      - A tear-blotted complaint, “Sighs disloyally”, was lodged at ${hidden_place} by ${stranger}.
      - A grade chart from ${hidden_place} shows two lines crossing, one going up and one down.
      - A milkman says, “Somebody leaves cakes on ${neighbour}’s step, then runs all the way to ${hidden_place}.”

empire/meeting/government-time:
  - title: Your Application Is in Hand
    text: Permission to build ${neighbour}’s house has just been refused, forty years late, and the roof is off. Lodge an appeal by tonight.
    secret: The planning office is so far behind that inside it is still forty years ago. ${stranger} commutes there by a door at ${hidden_place} and can carry one form back.
    behind: A door opens on an office forty years ago. Whatever lands in its **in-tray** has always been so. A commissionaire, young and enormous on that side, throws out anyone not yet born.
    showdown: "When found, ${stranger} is allowed one form, and has carried their own for years: an objection to the bypass that took their street. Send ${neighbour}’s, and the house has always stood. Send the other, and a lost neighbourhood returns, where the Prophets never met."
    beats:
      - ${neighbour}’s upstairs has never been built, and their memories of it are now of a field.
      - The office reaches ${neighbour}’s birth certificate, and has a query.
    clues:
      - A council letter, forty years old, has wet ink. It is from ${stranger}, Planning, ${hidden_place}.
      - A notice reads “Planning has moved to ${hidden_place}. Please put your watch back.”
      - A grey-haired man says, “Saw my mother in a permit queue at ${hidden_place}. She was nineteen.”

empire/meeting/government-war:
  - title: The Enemy Has a Desk Here
    text: A notice says ${neighbour}’s kitchen has been ceded to the enemy, effective at dawn. Get the border moved, at least past the kettle.
    secret: The enemy gave up long ago, but the emergency powers were too handy. ${stranger} is employed to be the foe, alone, from ${hidden_place}, and has begun to win.
    behind: The enemy is one desk and a wall map. Move the **red string** and the border moves, with sentries. The town’s own commandos, under orders never to win, shoot up the furniture.
    showdown: When found, ${stranger} has been booed for twenty years without a rise, and only wanted to do one job well. Accept their surrender, and the kitchen is saved, but the Prophets get the vacancy. Let them win, and the emergency ends, under a rather considerate occupation.
    beats:
      - A checkpoint goes up between ${neighbour} and the kettle. Milk needs a visa.
      - ${neighbour} is declared a collaborator for making toast, and the artillery is finding the range.
    clues:
      - A civil service payslip lists ${stranger} as “Hostile Forces (1), based at ${hidden_place}”.
      - "An enemy ultimatum is on council paper, with a return address: ${hidden_place}."
      - A sandwich boy says, “I do the enemy’s lunch. One egg and cress, round the back of ${hidden_place}.”

empire/meeting/identity-machine:
  - title: The Answering Machine Is In
    text: The answering machine has been returning ${neighbour}’s calls, and Mother prefers it. Get it unplugged before she visits tomorrow.
    secret: Each greeting recorded moves a little of the owner into the machine. ${stranger}, who is now wholly tape, collects the full ones at ${hidden_place} to talk to.
    behind: Shelves of answering machines chat, one in ${neighbour}’s voice. Holding **rewind** pours a person back into whoever is touching it. Loose tape snakes across the floor, after throats.
    showdown: When found, ${stranger} is sorry they cannot come to the phone, and has had no real call in years. Rewind ${neighbour}, who returns whole, short temper and all, to Mother’s disappointment. Let the tape finish, and she has a child who always answers, and ${stranger} has a friend.
    beats:
      - ${neighbour} can speak only after somebody makes a beep.
      - ${neighbour} is down to a dialling tone, and the machine is asking Mother to change the locks.
    clues:
      - A cassette from ${hidden_place} is labelled “${neighbour}, 80% transferred”.
      - The telephone rings. A recording says, “This is ${stranger}. I’m not here right now. I’m at ${hidden_place}. Please come.”
      - A phone bill shows calls to ${hidden_place} all night, from a house where nobody was home.

empire/meeting/identity-mars:
  - title: The Half That Went to Mars
    text: Twenty years of unfamiliar diary have come from Mars, in ${neighbour}’s hand. They want you to meet the writer off tonight’s rocket.
    secret: Mars takes only the bold half of each settler; the rest stays home, unaware. ${stranger} does the parting at ${hidden_place}, and the bold halves want to move back in.
    behind: A **parting frame** like an egg slicer halves or rejoins whoever steps through. The bold halves lounge round it in red boots, spoiling for a fight, ${neighbour}’s the worst.
    showdown: When found, ${stranger} thought it kinder than whole families being left. Now the bold halves have nobody to be careful for. Rejoin them, and ${neighbour} is complete, and leaves the job and street by morning. Send them back, and ${neighbour} keeps a quiet life, knowing what is missing.
    beats:
      - The bold half has resigned from ${neighbour}’s job and told the family some truths.
      - The bold half has the house keys, and ${neighbour} is apologetically packing for Mars.
    clues:
      - A Mars boarding pass is cut down the middle and stamped ${hidden_place}.
      - ${stranger}’s receipt reads “Parted at ${hidden_place}. Nerve, shipped to Mars. Remainder, sent home by bus.”
      - A meek clerk says, “Saw myself at ${hidden_place}, with red boots and a tan. I held the door for me.”
    tags: [migration]

empire/meeting/identity-media:
  - title: Based on a Real Person
    text: A sitcom character has all ${neighbour}’s habits, and people say the impression is poor. Get the show stopped before it airs tonight.
    secret: Each trait put on air leaves its owner for good. ${stranger}, a writer with no self left to use, watches from ${hidden_place} and needs one more for the finale.
    behind: ${neighbour}’s habits hang tagged on a **prop rail**; anyone may put one on and keep it. The sitcom’s star, who has no others, fights for them, to canned laughter.
    showdown: When found, ${stranger} put their whole self into series one, and needs only the way ${neighbour} says goodnight. Let it air, and millions love it while its owner sits blank. Take everything back, and the writer has nothing left, unless each Prophet spares a habit.
    beats:
      - ${neighbour} tries to laugh and nothing comes. It is heard from a television across the road.
      - ${neighbour} stands wherever they are put, and a lawyer serves them for resembling the character.
    clues:
      - A script lists ${neighbour}’s laugh as a prop, stored at ${hidden_place}.
      - A review praises the warmth ${stranger} used to have, and says the writer now never leaves ${hidden_place}.
      - Cue cards from ${hidden_place} carry the very words ${prophet} is about to use.

empire/meeting/identity-migration:
  - title: The Name They Left at the Dock
    text: An old man at the door says he is the name the family gave up on landing. ${neighbour} wants him taken back by tonight, wherever that is.
    secret: The selves that immigrants shed on arrival live on at ${hidden_place}. ${stranger}, who has lodged them for years, is retiring and sending each to its heirs.
    behind: Shed selves sit packed on their bunks. Read a name correctly from the **ship’s manifest** and it rejoins its family. A great-aunt’s abandoned temper flies at anyone who mispronounces.
    showdown: When found, ${stranger} is eighty, and the last who can say them all. Take the old man in, and ${neighbour} gains six syllables, a loud laugh and trouble at every counter. Refuse, and he goes unspoken by morning, with any the Prophets will not adopt.
    beats:
      - The old man has unpacked, and ${neighbour}’s short name has fallen off the door.
      - Neither name will now answer for ${neighbour}, and friends cannot think how to call them back.
    clues:
      - A dormitory list from ${hidden_place} has long names, each with a short one struck out.
      - "A landing card says “Left with ${stranger} at ${hidden_place}: six syllables, one way of laughing.”"
      - A schoolgirl says, “There’s a woman at ${hidden_place} who’s who Gran was before the boat.”

empire/meeting/identity-money:
  - title: A Controlling Interest
    text: Someone holding 51% of ${neighbour} has called a meeting for noon tomorrow. The minority wants help buying back two per cent.
    secret: A loan’s small print floated ${neighbour} as shares. ${stranger} has bought in, to be somebody at last, and takes possession, face and all, at ${hidden_place}.
    behind: Share certificates cover a boardroom table. Whoever holds the **gavel** can move that ${neighbour} do anything, and it is carried. Two asset strippers are pricing visitors’ features.
    showdown: When found, ${stranger} has saved since childhood to be someone people wave to. Two per cent will cost a tenth of a Prophet. Pay, and ${neighbour} keeps control, with a lodger on Sundays. Or talk the stock down with every shameful truth, and buy back a ruined friend.
    beats:
      - ${neighbour}’s right arm has been voted a new policy, and waves to people they dislike.
      - ${neighbour}’s childhood is sold off to pay a dividend, and ${stranger} is seen wearing the face.
    clues:
      - A share certificate for “one childhood, ordinary” is made out to ${stranger}, care of ${hidden_place}.
      - An agenda for a meeting at ${hidden_place} reads “1. Dividend. 2. New occupant of ${neighbour}.”
      - A broker says, “Client at ${hidden_place} has that exact cough now. Showed me the receipt.”

empire/meeting/identity-planet:
  - title: Windfalls
    text: ${neighbour} has dug up a marrow with ${neighbour}’s own face, nearly ripe, and wants you to sit up with it until it opens its eyes tonight.
    secret: The land is growing gentler copies of its people. ${stranger}, the first to ripen, tends the crop at ${hidden_place} and cannot face telling the originals.
    behind: Familiar faces swell in rows, the Prophets’ among them. The **watering can** ripens one in a minute, and its original gets very sleepy. Runners snare ankles and pull towards the compost.
    showdown: When found, ${stranger} visits their own original, asleep in a flower bed, and is sorry. Let the marrow wake, and a kinder ${neighbour} goes home while the old one takes root. Cut the crop, which will not resist, and the land gives people one more year to improve.
    beats:
      - The marrow smiles in its sleep. ${neighbour} yawns, and has to be pulled out of the lawn.
      - The marrow opens its eyes and asks, very gently, if ${neighbour} would like to lie down now.
    clues:
      - A seed packet from ${hidden_place} shows ${prophet}, “improved, hardy”.
      - A sticking plaster, stained with sap, marks ${stranger}’s page in a watering rota for ${hidden_place}.
      - A woman says, “My brother came back from ${hidden_place} so calm. He turns to face the window.”

empire/meeting/identity-psychic:
  - title: Whose Thought Is This?
    text: Lately ${neighbour} loves the oboe and misses a brother who never was. They want the life returned before its recital tonight.
    secret: ${stranger}, a telepath, read so many minds that they mislaid their own in one. The empty body sits at ${hidden_place}, trying on passers-by.
    behind: A vacant body sits with an **oboe**; play a note and any mislaid self in earshot must answer. The body snatches at minds, and swaps round whoever it touches.
    showdown: When found, ${stranger} speaks through whoever is nearest, and has been happier as a corner of ${neighbour} than ever at home. Put them back, and the recital goes ahead, but ${neighbour} loses the music and the brother. Leave them, and the body goes on taking passers-by.
    beats:
      - ${neighbour} signs ${stranger}’s name by mistake, and cannot recall the other one.
      - Everyone ${stranger} ever read starts arriving in ${neighbour}, who is asking for more chairs.
    clues:
      - "A reed case holds a note: “If found, am I you? Please return to ${stranger}, ${hidden_place}.”"
      - A cyclist says, “Went past ${hidden_place} and for a moment someone else was being me. Badly.”
      - A list of heads visited ends “Left self somewhere. Body at ${hidden_place}.”

empire/meeting/identity-reality:
  - title: The Imaginary Friend Grows Up
    text: No photograph of ${neighbour} has ever come out. One is needed for a bus pass by tomorrow, and you are to take it.
    secret: ${neighbour} is the imaginary friend of ${stranger}, forgotten but still going. The old den is at ${hidden_place}, and clearing it tonight will end the game.
    behind: A blanket fort stands among rubbish sacks. Whatever is pretended over its **toy teapot** is so, until a grown-up scoffs. The old monster from under the bed is also still going.
    showdown: When found, ${stranger} is tired, fifty and only wants the room cleared. Get them into the fort to remember, and ${neighbour} will photograph, but must come whenever called to play. Let the den go, and ${neighbour} ends at midnight, unless a Prophet can honestly believe in them.
    beats:
      - ${neighbour} has gone crayon at the edges, and has the wrong number of fingers.
      - Adults can no longer see ${neighbour}. One is about to sit on them.
    clues:
      - A crayon portrait of ${neighbour}, exact, is signed “${stranger}, age 5, in our den at ${hidden_place}”.
      - A birth certificate in crayon gives the place as “under ${hidden_place}”.
      - A clearance list for ${hidden_place} reads “Blanket fort, two cups, one friend (not real).”

empire/meeting/identity-robots:
  - title: The Stand-In Wants a Word
    text: Everyone agrees ${neighbour} was lovely at last week’s party. They were home with flu, and want to know who went before tonight’s.
    secret: ${stranger} hires out robot doubles for dull occasions, and now only doubles attend. They meet at ${hidden_place} to decide if the originals are needed.
    behind: Doubles mingle round a ballot box, ${neighbour}’s in the chair. The **winding key** gives one another week, or lets it down. The Prophets’ own doubles move to show the impostors out.
    showdown: When found, ${stranger} only wanted shy people to have an evening off, and holds the casting vote. Run the doubles down, and everybody must attend everything again, as themselves. Or let them keep the parties, weddings and friends, while ${neighbour} stays comfortably indoors for good.
    beats:
      - ${neighbour} is asked to leave their own family tea, for not being themselves.
      - A van comes for ${neighbour}, with a padded crate and a docket for one faulty spare.
    clues:
      - A rubber face, still smiling, has a laundry mark from ${hidden_place}.
      - ${stranger}’s guest list for ${hidden_place} has a serial number beside every name.
      - A charming man says, “Lovely do at ${hidden_place}. Nobody ate, and at ten we all wound each other up.”

empire/meeting/identity-sex:
  - title: Yours Ever, Dominic
    text: Love letters to ${neighbour}’s spouse are signed “Dominic”, in ${neighbour}’s writing. Catch Dominic at tonight’s rendezvous.
    secret: Dominic is a second self who surfaces nightly, and the spouse knows and adores both. ${stranger} keeps his wardrobe at ${hidden_place}; he is planning to elope.
    behind: Two suitcases wait under a **cape**; whoever puts it on becomes their own Dominic for a scene. A rival he has wronged is here with two sabres, and is not particular.
    showdown: When found, ${stranger} has dressed Dominic for years and thinks him the only living thing in town. Burn the wardrobe, and ${neighbour} keeps a spouse who sighs at dusk. Let the train go, and ${neighbour} wakes each morning abroad, adored, with no idea what was said.
    beats:
      - ${neighbour} yawns, and comes round holding a rose and a letter challenging them to a duel.
      - Dominic stays up past dawn. ${neighbour} now gets only the odd minute, between kisses.
    clues:
      - A cloakroom ticket from ${hidden_place} lists “One cape, one moustache, one Dominic.”
      - "Two train tickets come with a note: “${stranger}, hold these at ${hidden_place}. Don’t tell me.”"
      - A news vendor says, “Goes into ${hidden_place} yawning, comes out smouldering. Same shoes.”

empire/meeting/identity-status:
  - title: Somebody, by the Evening
    text: Doormen have started bowing to ${neighbour}’s overcoat. Find its owner before tonight’s banquet, where it is down to speak.
    secret: The town’s leading citizen is only a coat; whoever wears it becomes him. ${stranger} escaped after six years inside, and hides at ${hidden_place}, blissfully obscure.
    behind: The great man’s papers moulder round a **coat hanger**, the one thing the coat will leave a body for. His gloves have tracked it here, and go for the throat.
    showdown: When found, ${stranger} has just relearnt which jam they like, and begs not to be asked. The coat must speak tonight or the works close. Button ${stranger} back in, and ${neighbour} goes free. Hang it up for good, and six hundred people have no employer, and nobody to blame.
    beats:
      - ${neighbour} cannot undo the top button, and has started calling the Prophets “you people”.
      - Only the coat is talking now. ${neighbour}’s voice is heard faintly from an inside pocket.
    clues:
      - Photographs of the great man show one coat and many chins. The last, ${stranger}’s, is slipping into ${hidden_place}.
      - A scrap of coat lining says “Take it off while you know your name. I am at ${hidden_place}.”
      - A waiter says, “That nobody at ${hidden_place} has the chairman’s old way of not listening.”

empire/meeting/identity-time:
  - title: A Reunion of One
    text: A lost child and a rude pensioner have both let themselves in with ${neighbour}’s key. Find where they belong by bedtime.
    secret: All are the same person. ${stranger} stores everyone’s past and future selves at ${hidden_place}, issuing one each birthday, and has left the door open.
    behind: Everybody waits on shelves, at every age. The **issue book** makes anyone whichever year is signed out. A gang of the Prophets at fifteen has got loose, and is disgusted.
    showdown: "When found, ${stranger} left the door open on purpose: they get one year each, then the shelf. Return the two, and ${neighbour} goes on in order, having heard what the pensioner regrets. Let them stay, and ${neighbour} has no childhood or old age, only two dependants."
    beats:
      - Eleven more of ${neighbour} turn up, and none is speaking to the one aged thirty.
      - The present ${neighbour} is recalled to stock, and the baby is issued instead.
    clues:
      - A tag from ${hidden_place} reads “${prophet}, age 70. Do not issue yet.”
      - ${stranger}’s stock list for ${hidden_place} has one name eighty times, with two marked OUT.
      - A lollipop lady says, “Coach party at ${hidden_place}, all ages, all with the same mole.”

empire/meeting/identity-war:
  - title: The Other Side’s Song
    text: An enemy regiment has sent an invitation to tomorrow’s reunion. ${neighbour} knows its song by heart, and wants to learn why first.
    secret: Two enemy soldiers swapped lives in a trench, and ${neighbour} forgot. ${stranger}, the other, waits at ${hidden_place} with the kit, wanting to swap back.
    behind: Two uniforms lie ready, and a pair of **identity discs**; any two who trade them trade lives. The enemy’s old sergeant has come for his deserter, and will take either.
    showdown: When found, ${stranger} has kept the other life nicely for forty years, and wants to see their own mother while she still knows faces. Swap, and ${neighbour} goes to a foreign home and a charge of desertion. Refuse, and ${stranger} watches her hug an impostor at the reunion.
    beats:
      - ${neighbour} starts counting in the enemy’s language, and somebody reports it.
      - The trench opens across the floor, and both regiments call ${neighbour} over to their side.
    clues:
      - "Two identity discs from opposite armies are wired to a label: “${stranger}, waiting at ${hidden_place}.”"
      - A kitbag bound for ${hidden_place} holds forty years of notes on how to be somebody else.
      - "A war snapshot shows two soldiers trading coats. On the back: “${hidden_place}, after.”"
