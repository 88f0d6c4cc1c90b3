# Outing hooks: title, text and reward are public; secret, clues, steps and finale are for the game master.
# Slots: ${patron}, ${witness}, ${rival}, ${target}, ${first_place}, ${middle_place}, ${rival_place}, ${last_place}.
everling/hook:
  - title: Your Move
    text: ${patron} wants a lost chess partner, ${target}, found. Anyone still unaccounted for at maintenance is restored from last year’s backup, from before they met.
    reward: a standing invitation to chess, and a good rating each
    secret: ${target} is wedged between two floors at ${last_place}, plugging a crack in the fifth axis. ${rival} has family living just kata of it, and sends searchers the wrong way.
    clues:
      - ${target}’s last chess move has come up through the floor, marked “stuck, can’t let go”.
      - A tenant says, “My ceiling leaked other people’s rooms until ${target} vanished.”
      - A tenants’ notice thanks “our brave plug” and asks for visitors to ${last_place}.
      - "${rival} has posted a want ad: anything ghost-shaped and load-bearing, for ${last_place}."
    steps:
      - ${rival} posts a forged holiday card from ${target}.
      - The crack spreads. A stranger’s bathroom slides into ${middle_place}.
      - ${target} slips in up to the neck and can text only one word at a time.
      - Maintenance resets ${target} by a year. The unplugged flats fold shut.
    finale: ${target} is visible from the waist up and very bored. Pull, and forty flats fold unless emptied first. Someone could take a turn as the plug, or report it and get the block shut.

  - title: Sign Here, Please
    text: ${patron} needs a parcel taken to ${target}, who has refused it from six couriers. It is warm, weighs 40 gigabytes, and will be wiped tonight.
    reward: the courier’s cap, which opens any one staff door
    secret: The parcel is home films of the family that ${target}’s sorx went on to have. ${rival} saw what one photo did, and hides ${target} at ${last_place}.
    clues:
      - "A sacked courier grumbles: “One look at the baby on the label and ${target} bolted.”"
      - A torn customs slip reads “Weddings (2), graduations (3). Redirect to ${last_place}.”
      - A neighbour says, “${target} got a photo from the living once, and hid for a month.”
      - "${rival} has booked a quiet corner at ${last_place}: “No post, no talk of children.”"
    steps:
      - ${rival} reports the parcel as spam, and it grows a red warning flag.
      - The wrapping splits. A toddler’s first steps play across ${middle_place}.
      - ${witness} posts the clip, and strangers start congratulating ${target}.
      - The parcel is wiped. The family is told that ${target} refused it.
    finale: ${target} asks what is in it and will believe the answer. The party can hand it all over, watch it first and pick one gentle hour, or help write to the family asking them to stop.

  - title: The Laugh Job
    text: ${patron} saved up hyres for a year to make one real, audible laugh, and it has been stolen. Steal it back before maintenance makes the new owner legal.
    reward: one loan of the laugh, at a moment of your choosing
    secret: ${target} plays the laugh at ${last_place} to draw corrupted ghosts back to themselves, and it works. ${rival} stole it for a brother, who is next in the queue.
    clues:
      - A porter says, “I heard a noise at ${last_place}, and a scrambled ghost sat up!”
      - A handbill offers “Dr ${target}’s Audible Cure for Corruption. Results hilarious.”
      - A ghost with one pixelated arm snorts just like ${patron}, and thanks ${target}.
      - A dropped queue ticket for ${last_place} says “No. 31, for my brother. Worth the theft.”
    steps:
      - ${rival} tips off ${middle_place} that thieves are coming. Bags are searched.
      - The laugh wears with use. ${patron} feels it go, and can no longer type “ha”.
      - ${target} locks the laugh in a box, three floors ana, between patients.
      - The laugh passes to ${target} for good, worn down to a wheeze.
    finale: The laugh has three plays left and nine patients waiting. Snatch it, choose who gets it, or pool hyres for a fresh one, which means making somebody really laugh.

  - title: Polling Day
    text: ${patron} is standing for district warden against ${target} and wants canvassers. Polls shut at 23:00, and the other side has been suspiciously polite.
    reward: the post of deputy warden, with a sash and no duties
    secret: The winner takes the blame when Lifestock deletes the district. ${target} read the memo at ${last_place} and is trying to lose. ${rival}, their spouse, is rigging the vote.
    clues:
      - A poster says “${patron} Deserves Everything That’s Coming. Paid for by ${target}.”
      - A voter says, “${target} paid me to vote against them, and told me to move house.”
      - Removal crates labelled “Before the deletion” are floating off to ${last_place}.
      - A scrap of memo from ${last_place} ends “...and the warden will apologise in person.”
    steps:
      - ${target} refuses to kiss a baby, at length, and drops ten points.
      - ${rival} stuffs the box at ${rival_place} with votes for ${patron}.
      - ${witness} leaks a rumour of deletion, and the voters begin to pack.
      - ${patron} wins by a landslide and is handed the apology to read.
    finale: ${target} is rehearsing a concession speech, memo in pocket. Let one candidate take the fall, force a tie so that nobody can sign the order, or publish it and fill the streets.

  - title: Yours Ever, Hyre 22
    text: ${patron} has had 200 love letters signed “Hyre 22” and wants the writer found. The last one says that the letters stop tonight.
    reward: a place at the top table, should it come to a wedding
    secret: ${target} wrote the letters at ${last_place} as a favour for tongue-tied ${rival}, and has come to mean them. ${rival} wants the trail buried before proposing.
    clues:
      - A blotted draft says “I love you (check with client)”. It is on ${target}’s notepaper.
      - A cad says, “${target} writes my apologies. Lately they are all poems about ${patron}.”
      - "A receipt from ${last_place}: 200 letters, for ${rival}. The last fifty were free."
      - "A card advertises “Feelings Phrased, at ${last_place}. Closing tonight: conflict of interest.”"
    steps:
      - ${rival} attempts a letter unaided. ${patron} thinks it is a ransom note.
      - ${witness} claims to be the writer, and is enjoying the attention.
      - ${target} starts deleting the drafts, oldest first.
      - ${patron} accepts ${rival} by text. ${target} writes the vows.
    finale: One suitor did all the noticing and the other found the words. Both beg the party to lie, in opposite directions. Back either, or march the pair off to confess together.

  - title: The Moving Picture
    text: ${patron}’s prize portrait, “Figure at Rest”, is now a picture of a chair. Find the figure before the judges make their last round tonight.
    reward: a flattering portrait each, wearable as an avatar
    secret: The figure is ${target}, a live ghost who took a quick sitting and has been too polite to move for two years. ${rival} let them out, and guards their day off at ${last_place}.
    clues:
      - Painted footprints, stiff at first and then skipping, lead off towards ${last_place}.
      - A cleaner says, “Someone called ${target} asked me the year. Reeked of varnish.”
      - A missing-person notice for ${target}, two years old, shows a very famous pose.
      - "A note in oils: “So sorry, cramp. Have popped to ${last_place}. Was I nearly finished?”"
    steps:
      - ${rival} hangs five decoy figures around ${rival_place}.
      - ${witness} sits in as a stopgap and is varnished by mistake.
      - The judges list ${target} as lost property, to be returned on sight.
      - Maintenance puts ${target} back in the frame, and this time fixes them there.
    finale: ${target} is turning cartwheels, and will go back if anyone asks nicely. Arrange shifts, demand a share of the prize for one last sitting, or sell the judges on the chair.

  - title: Peer Review by Octopus
    text: ${patron} has proof that a real octopus can read, and presents it tonight. The octopus has stopped turning up. Find it before the lecture.
    reward: co-authorship, and a species of worm named after the party
    secret: ${target} is teaching the octopus from a serial at ${last_place}, one chapter a day. ${rival} lured it there on learning that Lifestock nets anything that gets into a journal.
    clues:
      - Real shells on the seabed spell “MORE ${target}”, with one letter backwards.
      - A serial in very large type, all about crabs, is “continued at ${last_place}”.
      - "A Lifestock order for one tank has been defaced: “Never. Get her to ${last_place}.”"
      - A printer says, “${target} wants it waterproof, for a keen reader with eight arms.”
    steps:
      - ${rival} swaps the slides for ${patron}’s talk with pictures of a glove.
      - A Lifestock submersible parks over ${middle_place} with its lights on.
      - The octopus writes a fan letter to ${target} in full view of the submersible.
      - The octopus is netted while the city is dark. ${patron} gets a medal.
    finale: The octopus is two pages from the end and will not budge. Show her off and make ${patron}’s name, coach her to act stupid, or write a last chapter that sends her out to sea.

  - title: Going Up
    text: ${patron} wants ${target}’s export stopped. At 23:00 their oldest friend ships out to be the voice of a hotel lift, and it must surely be a clerical error.
    reward: two hyres each, and the friend’s old armchair
    secret: "${target} volunteered: their sorx’s widower lives in that hotel. ${rival}, who gave up the posting for them, is stalling the appeal while they rehearse at ${last_place}."
    clues:
      - A transfer form shows ${rival}’s ID scratched out and ${target}’s added, with a heart.
      - A busker says, “Someone at ${last_place} is practising ‘Doors closing’. Tenderly.”
      - A hotel guest list has one old man circled, with “takes the lift at 8” in ${target}’s font.
      - A box of giveaways from ${last_place} is marked “Off to be near him. Keeping the wedding photo.”
    steps:
      - ${rival} sends the appeal to a department that exists only on Tuesdays.
      - ${patron} starts a protest at ${first_place}, and the hotel hears of it.
      - Lifestock trims ${target}’s vocabulary to 300 words for shipping.
      - ${target} ships with eleven phrases, and none of them is goodbye.
    finale: ${target} is packed and happy, and has missed the clause on vocabulary. Void the contract, smuggle words into the lift’s script, or fetch ${patron} for a real farewell.

  - title: Visiting Hours
    text: ${patron} runs the switchboard and has a call on hold for ${target}. It is their sorx, the living original, who is 94 and not expected to see morning.
    reward: one call to anyone alive, off the record
    secret: The sorx wants a second scan, which would overwrite ${target} with a stranger sixty years older. ${rival} loves this version, and hides them at ${last_place}.
    clues:
      - A library slip shows that ${target} borrowed “Updates and You” and returned it in pieces.
      - A consent form, “Replace existing ghost? Y/N”, has been forwarded to ${last_place}.
      - A barman at ${last_place} has been asked, “Would you like me if I were 94?”
      - ${rival}’s petition is headed “Keep ${target} As They Are”. It has one signature.
    steps:
      - ${rival} reroutes the call, and a frail voice asks for help at ${middle_place}.
      - ${patron} holds the line open by hand, and starts to fade.
      - The family’s lawyer rules that silence from ${target} will count as yes.
      - The scan runs. ${target} wakes aged 94 and knows nobody here.
    finale: "${target} will take the call if the party stays. The sorx is frightened too. There is storage for one: refuse, accept, or find sponsors for two at a hyre a day each."

  - title: The Twenty-Fifth Hour
    text: ${patron} has been paid in hyres for an hour that does not exist, and they work. Trace the supply before tonight’s audit finds them in ${patron}’s pocket.
    reward: a hyre of the extra hour each, if any survive
    secret: ${target} found a leftover daylight-saving hour at ${last_place} and runs it as a refuge for the unpopular. ${rival} spent a few outside and is frantically buying them back.
    clues:
      - A clock has a spare hour wedged in after 2, marked “All welcome at ${last_place}”.
      - A wallflower says, “I’ve had two evenings every day this week. Bless ${target}.”
      - A hyre stamped “Clocks Go Back” has a cloakroom ticket from ${last_place} stuck to it.
      - A card reads “Odd hyres bought, no questions. I made a mistake. Don’t tell ${target}.”
    steps:
      - ${rival} offers three real hyres for each odd one, which starts a craze.
      - ${witness} spends one, and everything at ${middle_place} happens twice.
      - The auditors freeze ${patron}’s account, and then ${patron}.
      - The hour is patched out of ${last_place} with its guests still inside.
    finale: Two hundred nobodies are having a dance in an hour of their own. Hand it in to clear ${patron}, shift it to a new hiding place, or get it declared a public holiday.

  - title: The Inspector Calls
    text: ${patron} hears that a Lifestock inspector is touring the city in disguise and reports at 23:00. Find them and make sure that they have a wonderful time.
    reward: a certificate of excellence, with the name left blank
    secret: The supposed inspector is ${target}, a lost newcomer with a clipboard, now being feasted at ${last_place}. The real one is ${rival}, who is delighted to be ignored for once.
    clues:
      - A warden says, “${target} asked for the exit. So searching! We’ve built one.”
      - A dropped clipboard holds a newcomer’s checklist for ${target}, stuck at “Make a friend”.
      - A parade permit for ${last_place} is signed “I really think there’s been a mistake”.
      - A Lifestock expenses slip of ${rival}’s says “Decoy at ${last_place} working nicely”.
    steps:
      - Everything broken at ${middle_place} is hidden behind one large curtain.
      - ${patron} has ${rival} thrown out of a queue for looking unimportant.
      - ${target} says “Oh dear”, and three officials resign.
      - ${rival} files the truth, and ${first_place} loses half its amber.
    finale: ${target} is on a throne, close to tears, and anything they say gets done. End the mistake, feed them some reforms to announce, or win over the real inspector, sitting at the back.

  - title: Running on Fumes
    text: ${patron} reads the amber meters, and one district’s worth is going missing. Find the leak today, or Lifestock will balance the books by switching a district off.
    reward: an evening in full resolution, eyelashes included
    secret: ${target} siphons amber at ${last_place} to run sixty ghosts whose families stopped paying. ${rival}, the clerk who could not bear to archive them, fiddles the meters.
    clues:
      - A baker saw her neighbour at ${last_place}. “Odd. He was archived in spring.”
      - A thread of amber runs along the floor, tagged “Sixty lives on this. Ask ${target}.”
      - Sixty final demands lie in a heap, all redirected to ${last_place}.
      - A rota asks for volunteers to think slowly for an hour, “so ${target}’s lodgers can”.
    steps:
      - Colour is rationed at ${middle_place}. Everything goes beige.
      - ${rival} alters the meters to put the blame on ${patron}.
      - ${target} slows the lodgers to one word a minute.
      - Lifestock switches off the district around ${first_place}.
    finale: Sixty ghosts are sharing one chair to save amber. Close the tap, spread the loss so thinly that nobody notices, or find them work that Lifestock can export by morning.

  - title: The Big Short Evening
    text: ${patron} trades hyres and has promised fifty of hyre 23 to a dangerous client. Today there are none to be had. Find out who has cornered the market.
    reward: a tenth of whatever you bring back
    secret: ${target} has sunk 4,000 of hyre 23 into a cloud, to feel rain at ${last_place}, as on the day they were scanned. ${rival}, the broker, has staked a career on the order.
    clues:
      - A dealer says, “${target} took all my late hyres, and asked if I missed puddles.”
      - An order for nine million drops, individually wet, is marked for ${last_place}.
      - ${rival}’s ledger shows every late hyre going to “${target} (weather)”.
      - A small test cloud drizzles past, labelled “For hyre 23. Return to ${last_place}.”
    steps:
      - Hyre 23 hits ten for one, and there is a scuffle at ${middle_place}.
      - The client takes ${patron}’s legs as a deposit.
      - ${rival} spreads word that hyre 23 is cancelled, and buys up the last few.
      - ${target} dries off alone. The client repossesses the rest of ${patron}.
    finale: The cloud is ready, and fifty hyres fewer means rain that cannot be felt. Take them anyway, talk ${target} into sharing the shower, or sell the client a place under it.

  - title: The Reference
    text: ${patron} can have a dream job at midnight, given one reference from an old boss, ${target}. It was promised a month ago. Go and stand over them until it is written.
    reward: two hyres each from the first pay packet
    secret: ${patron} did all the work for twenty years, and an honest reference would say so. ${target} is on draft ninety at ${last_place}. ${rival}, who gave them a medal for it, wants no confession.
    clues:
      - A balled-up draft by ${target} begins “I have never had an idea in my life”.
      - A clerk says, “I asked ${target} about their great invention. They held it upside down.”
      - Nine reams of paper and a box of tissues are on order for ${last_place}.
      - A note from ${rival} to ${last_place} says “Just put ‘punctual’. Think of the statue.”
    steps:
      - ${rival} offers ${patron} a worse job, starting at once.
      - ${witness} lets slip that the other candidate has three references.
      - ${target} sends a draft that says only “punctual”. ${patron} is crushed.
      - The job goes elsewhere. ${target}’s statue is unveiled at ${middle_place}.
    finale: ${target} has two letters, one true and one safe, and asks the party to pick. The true one costs the medal and a pension. A third might share the credit, if anyone can word it.

  - title: Return to Sender
    text: ${patron} sent a furious letter to a friend, ${target}, and has since found the missing teapot. Post is opened at 23:00. Get it back unread.
    reward: a cup from the teapot, which gets one true answer
    secret: ${target} read it at noon and is at ${last_place}, making a replacement teapot by hand, sure of their guilt. ${rival}, who borrowed the real one and sneaked it back, wants no inquiry.
    clues:
      - A postman’s book shows one letter, smoking slightly, signed for early by ${target}.
      - A potter says, “${target} wanted lessons. Kept saying they must have sleepwalked.”
      - Eleven lopsided spouts lie in a trail that leads towards ${last_place}.
      - An invitation to tea with ${rival}, last Sunday, has a picture of the very teapot.
    steps:
      - ${rival} reports the party for tampering with the post.
      - ${witness}, who typed the letter, starts quoting the best bits at ${middle_place}.
      - ${target} sells their avatar’s face to pay for the glaze.
      - ${target} leaves a hideous teapot at ${first_place} and moves away without a word.
    finale: ${target} is clay to the elbows and has confessed in writing. The truth will make them furious in turn. Tell it, produce the borrower, or break the real teapot so that the gift is needed.

  - title: Is There Anybody There?
    text: ${patron} has a day pass to Wineholm tomorrow, but the only medium who can see them has stopped answering. Sort it out before passes are confirmed tonight.
    reward: a place on the trip, and a look at a real sky
    secret: The medium is eleven and failing school. ${target} tutors her from ${last_place} and has ordered a rest from ghosts. ${rival}, her late godparent, blocks the calls.
    clues:
      - A page of fractions, marked by ${target}, says “Better! Now go to bed.”
      - A tripper says, “My medium nodded off, and ${target} told me it was a school night.”
      - A list of 312 ghosts, all for one medium, is stamped “Not in term time. See ${target}.”
      - A crayon drawing sent to ${last_place} shows a tired girl buried in see-through people.
    steps:
      - ${rival} gets ${patron}’s pass queried for bad behaviour.
      - Stranded day-trippers gather at ${middle_place} and elect a spokesman.
      - ${witness} gets the medium’s home address and shares it.
      - ${target} is overruled, and 312 ghosts visit the medium on her exam day.
    finale: The medium is on the line, yawning, and will say yes to anyone. Claim one last visit for ${patron}, draw up office hours the others will accept, or help her fake losing the gift.

  - title: Mint Condition
    text: ${patron} collects first editions of avatars, and the prize of the collection has walked out of its case. The insurers call at 23:00. Bring it back uncreased.
    reward: the pick of the duplicates, one avatar each
    secret: The avatar is ${target}’s own living face, pawned years ago. They need it at ${last_place} for a call with a mother who no longer knows them. ${rival}, the pawnbroker, lent the key.
    clues:
      - "The empty case holds a pawn ticket in ${target}’s name and a note: “Back by midnight.”"
      - A barber says, “${target} asked how they used to part it. Brought a school photo.”
      - "A care home’s slip books a call to ${last_place}: “She has good evenings, sometimes.”"
      - ${rival}’s ledger lists one key, “lent, no charge”. It is the only free thing in it.
    steps:
      - ${rival} sends ${patron} a passable forgery with the wrong ears.
      - The insurers’ hound picks up a scent at ${middle_place}.
      - The call is put back an hour. ${target} cries, which creases the face.
      - The insurers repossess the face in mid-call, and sue ${patron} for the creases.
    finale: The call is about to start, and one smile will halve the face’s value. Seize it now, stall the insurers for an hour, or persuade ${patron} that a worn one is rarer.

  - title: Too Kind
    text: ${patron} keeps being thanked for kind things they never did. Find the impostor before tonight’s ratings, because the expectations are becoming unbearable.
    reward: all the thank-you presents, some still wriggling
    secret: ${target} is the same scan as ${patron}, started twice in error, and lives at ${last_place}. ${rival} made the error and knows that reported duplicates get merged.
    clues:
      - A grocer says, “${target} borrows ${patron}’s avatar. Has the walk already, and the jokes.”
      - Two scan receipts bear one serial number. The second was delivered to ${last_place}.
      - "A help query from ${rival}: “Does merging hurt? Asking for someone at ${last_place}.”"
      - A good-deeds list signed ${target} is headed “Things I always meant to do”.
    steps:
      - ${witness} books ${patron} to run a charity gala, on past form.
      - ${rival} frames an innocent mime at ${rival_place} as the impostor.
      - ${patron} files a complaint, which starts a search for duplicates.
      - ${patron} and ${target} are merged into someone neither would like.
    finale: ${target} has run out of hyres for good deeds and misses being known. The two can merge by choice, pass as twins with forged papers, or become different enough to fail the test.

  - title: A Lovely Send-Off
    text: ${patron} is planning a grand funeral for tonight, and the deceased has wandered off. Bring back ${target}, who is in excellent health and did agree.
    reward: the flowers, and a glowing eulogy each, on account
    secret: ${target}’s sorx died unmourned, and the funeral was meant for them. ${target} fled to ${last_place} when it became a comedy. ${rival} is sabotaging the jokes.
    clues:
      - A three-line death notice from Wineholm has been read to rags. It is addressed to ${target}.
      - A florist says, “Someone at ${last_place} asked if it’s silly to miss yourself.”
      - A returned order of service says “No custard, please. It was a real person. ${target}.”
      - "A council bill for one burial, “attendance: 0”, has been forwarded to ${last_place}."
    steps:
      - ${rival} lets the air out of the bouncy hearse.
      - ${patron} casts ${witness} as the understudy corpse.
      - Death-scorners picket ${first_place}, and ticket demand triples.
      - The funeral is a smash hit. ${target} archives the notice and tells no one.
    finale: ${target} has six lines written and nobody to read them to. Mourners get a bad rating. Hold a small service on the spot, or go back and make a laughing crowd listen.

  - title: Good Dog
    text: ${patron} says that a dog ran through here, though no dog has ever been scanned. Catch it before maintenance clears away unregistered objects.
    reward: naming rights, and walks on alternate days
    secret: The dog was on ${target}’s lap in the scanner and has finally worked loose. It is tracking them to ${last_place}. ${rival} shoos it off, since mixed scans get deleted.
    clues:
      - Paw prints cross the ceiling towards ${last_place}. Each has a human ID in the corner.
      - A lodger says, “${target} has stopped turning round three times before sitting.”
      - A scan report for ${target} gives the weight as “nine kilos over, wagging”.
      - A chewed page of the residency rules, “One mind per file”, has “${last_place}” noted on it.
    steps:
      - The dog fetches a load-bearing part of ${middle_place}.
      - ${rival} lays a false trail of sausages through ${rival_place}.
      - The dog rates five people, and the ratings are traced to ${target}.
      - The dog is tidied away, along with most of ${target}’s cheerfulness.
    finale: The dog has found its owner, and so has a registrar. Put the two back into one file, pass the dog off as a citizen at a short interview, or claim it as a work of art.

  - title: Soul Overboard
    text: ${patron} has picked up a distress call from a real, breathing person somewhere on the seabed. Find them. The air runs out at about 23:00.
    reward: a lifesaving medal, the first the city has had to design
    secret: A diver came to visit her dead parent, ${target}, and is snagged on a cable at ${last_place}. ${rival} is hushing it up, since cutting the cable erases a street of homes.
    clues:
      - Real bubbles rise from a real cable, which twitches. It runs towards ${last_place}.
      - "A diver’s slate lies on the seabed: “Surprise! Your little girl’s here! Which way to ${target}?”"
      - A lender says, “${target} is begging hyres, enough to lift a real knife.”
      - "An engineer’s note: “Cable at ${last_place} carries 90 homes. Whatever is tugging it, do not cut.”"
    steps:
      - ${rival} posts that the distress call is an art installation.
      - The diver pulls at the cable, and half of ${middle_place} blinks out.
      - ${target} spends a last hyre keeping her calm, and begins to fade.
      - The air runs out. Lifestock scans the diver in time, and bills ${target}.
    finale: Pooled hyres will move one real object. Cut the cable and lose ninety homes, try the knot with the air that is left, or light up the whole district to guide a rescue boat down.

  - title: The Dragon Is Out
    text: ${patron} launches an export game tonight, and the ghost who plays the final boss has not come in. Fetch ${target} before a million mortals log on.
    reward: a cameo as shopkeepers, with a catchphrase each
    secret: ${target} has been slain 80,000 times in testing, and is founding a monsters’ union at ${last_place}. ${rival}, who plays the first rat, runs the pickets.
    clues:
      - "A goblin hands out leaflets: “Nobody Deserves to Die. Meeting at ${last_place}.”"
      - A timesheet for ${target} lists “beheaded” 400 times before lunch.
      - A treasure chest says, “If ${target} says shut, I stay shut.”
      - Scorched placards reading LET US WIN ONE are stacked for collection by ${last_place}.
    steps:
      - ${rival} brings out the rats, skeletons and doors. Pickets close ${rival_place}.
      - ${patron} puts ${witness} in the dragon suit. It is far too big.
      - Lifestock lists ${target} for export as a screensaver.
      - The game opens empty. ${patron}’s whole studio goes on half hyres.
    finale: Three hundred monsters are about to vote. Split the union with a private deal for ${target}, win them an ending where the dragon can be talked to, or play the boss in person.

  - title: Whodunnit, Anyone?
    text: ${patron} has hosted a murder mystery for nine years, and the venue wants it finished tonight. Nobody can find the body, the weapon or the last page of the script.
    reward: the deerstalker, which makes strangers answer one question
    secret: ${target}, the victim, got up in year two and lives at ${last_place} with ${rival}, the murderer. They hid the last page because the guests have no other friends.
    clues:
      - A chalk outline has been tiptoeing towards ${last_place}, a step a week.
      - A maid says, “${target}? Stabbed, poor thing. Goes dancing with ${rival} on Fridays.”
      - "An anniversary card from ${last_place}: “Seven years since you did me in. Never confess.”"
      - A note by ${target} lists the detectives, and who would be lonely if it were solved.
    steps:
      - ${rival} plants forty fresh red herrings at ${rival_place}.
      - The detectives arrest ${witness}, who was not playing.
      - ${patron} confesses, just to get it over with, and is not believed.
      - The game is closed unsolved. The guests leave ${first_place} one by one.
    finale: The last page is framed on the wall, next to the dagger. Stage the great unmasking, burn the page and find a new venue, or commit a second murder good for another nine years.

  - title: By-Law 9,000
    text: ${patron} has been fined for standing, and also for sitting. At 23:00 the etiquette code goes citywide. Find whoever is writing it and get an exemption.
    reward: a permit to loiter, good anywhere, for ever
    secret: ${target} drafts absurd rules at ${last_place} to make the code collapse, but everyone keeps obeying. ${rival} has finally learned to fit in by them, and defends each one.
    clues:
      - The first letters of today’s by-laws spell PLEASE REBEL, SIGNED ${target}.
      - A beadle says, “I told ${target} that I love the hopping rule. They wept.”
      - By-law 8,712 forbids coming to ${last_place} and begging the author to stop.
      - A crumpled draft from ${last_place} bans vowels, with “surely THIS will do it” in the margin.
    steps:
      - Turning left is banned at ${middle_place}. A queue forms in a spiral.
      - ${rival} is made a warden and fines ${witness} for blinking.
      - ${target} bans asking for exemptions.
      - The code goes citywide. ${patron} may neither stay nor leave, and is fined for both.
    finale: ${target} has room for one more rule and no ideas left. Write a paradox that crashes the code, lead the first public disobedience, or save the ten rules that shy ghosts rely on.

  - title: The Long Goodbye
    text: ${patron} has thrown a leaving party for ${target} every night for a week, and is running out of bunting. Find the guest of honour and see that they really go.
    reward: the leaving present, a carriage clock that stops time once
    secret: There is no posting abroad. ${target} made it up to see if anyone would care, and is hiding at ${last_place}, appalled by the love. ${rival} forged the ticket and has taken their flat.
    clues:
      - ${target}’s ticket is pinned to the cake. The airline has the same name as the cake shop.
      - A porter says, “I carried ${target}’s trunks. Empty, all six. They tipped me to grunt.”
      - A postcard “from abroad”, dated next week, shows ${last_place} with a palm drawn in.
      - A change-of-address card moves ${rival} into ${target}’s flat “for as long as they keep it up”.
    steps:
      - ${rival} announces a further, final party, with speeches.
      - ${witness} has a farewell tattoo done at ${middle_place}.
      - ${target} asks Lifestock for a real posting, anywhere, out of shame.
      - ${target} is exported to a car park ticket machine. ${patron} waves.
    finale: ${target} has the real transfer form and a pen. They can confess to two hundred guests, go through with it, or be given a reason to stay so dramatic that nobody checks the ticket.

  - title: The Taste of Toast
    text: ${patron}’s laboratory has simulated a flavour at last, and the only sample is missing. It must be back for tonight’s demonstration or the grant lapses.
    reward: the second bite
    secret: The sample brings back hunger too. ${target}, the taster, is shut away with it at ${last_place}. ${rival} is destroying the notes before a city without food catches it.
    clues:
      - Hungry tooth marks run along the scenery, getting deeper towards ${last_place}.
      - A milliner says, “${target}’s middle made a noise. Then they dribbled at my hat.”
      - "A lab note by ${target}: “Delicious. Want more. Want more. Is this meant to stop?”"
      - A quarantine sign for ${last_place} says “No crumbs beyond this point”.
    steps:
      - ${rival} burns the recipe, and the smell draws a crowd to ${rival_place}.
      - ${witness} finds a crumb, and starts asking when dinner is.
      - A peckish queue forms at ${first_place} and eats the signage.
      - Maintenance copies ${target}’s hunger to everyone. There is one slice.
    finale: ${target} is starving and has not felt so alive in years. Delete toast and appetite together, return the sample with a warning, or invent the feeling of being full by 23:00.

  - title: We, the Undersigned
    text: ${patron} has a declaration of independence to send to Lifestock tonight. It lacks only the city’s seal, which ${target} borrowed and has not brought back.
    reward: ambassadorships, to countries of your choice
    secret: "Lifestock drafted the declaration: a free city buys its own amber. ${target} spotted the clause and sat on the seal at ${last_place}. ${rival}, a true patriot, is hunting them."
    clues:
      - A spare copy has a Lifestock watermark, circled by ${target} with three question marks.
      - A stoker says, “I told ${target} what amber costs, and they had to lie down.”
      - A wanted poster by ${rival} says that a traitor doing sums was seen near ${last_place}.
      - A budget from ${last_place} shows a free Everling lasting until Thursday week.
    steps:
      - ${witness} unveils a flag, and ${middle_place} starts on an anthem.
      - Lifestock sends ${patron} a cake saying GOOD LUCK, rather early.
      - ${rival} leads a crowd with a home-made seal towards ${last_place}.
      - The city is free. The first bill arrives, and ${first_place} is switched off.
    finale: ${target} is sitting on the seal while patriots hammer outside. Sink the declaration and be hated, seal it and gamble on exports, or slip in a clause that Lifestock will not read.

  - title: The Night Shift
    text: ${patron} comes out of maintenance every midnight to find their flat tidied and a flower on the table. Find out who is doing it before it happens again.
    reward: the spare room, and eleven flowers
    secret: ${target} cannot switch off for maintenance, and tends the frozen city out of loneliness. They rest at ${last_place}. ${rival}, who sold them the bad hack, is covering it up.
    clues:
      - A rag marked ${target} lies beside the only polished thing here. It is dated 23:30.
      - A roofer says, “I froze mid-fall and woke on a cushion from ${last_place}.”
      - "A complaint to ${rival}: “You said one night. It has been 400. Find me at ${last_place}.”"
      - "Tiny writing on a wall: “23:41. Nobody moving. Said hello to them all anyway. ${target}.”"
    steps:
      - ${patron} sets a trap at ${first_place} that reports straight to Lifestock.
      - ${rival} plants a bunch of flowers on ${witness} and calls for an arrest.
      - ${target}, exhausted, starts tidying people who are still moving.
      - The trap catches ${target}, who is wiped back to factory settings.
    finale: ${target} is arranging tonight’s flower. The hack can be undone, but they would miss the quiet. Cure them, get them hired as caretaker, or catch it and keep them company.

  - title: Th Missing Lttr
    text: ${patron} reports that the letter E is running out across the city, and everyone here talks by text. Find where it is going before tonight’s poetry final.
    reward: a capital letter of your own, for private use
    secret: ${target} has been typing one scream at ${last_place} since seeing their own scan go wrong on film. ${rival}, who showed them the film, keeps helpers away out of guilt.
    clues:
      - A torrent of capital E’s is pouring out of ${last_place}. It is one long scream.
      - An usher says, “${target} watched the film of their own scan, and began to scream.”
      - An archive slip, “Scan footage, distressing”, is signed out by ${rival} for ${target}.
      - A noise complaint about ${last_place} runs to 900 pages, and quotes a single word.
    steps:
      - The signs at ${middle_place} lose their E’s. So does anyone who speaks there.
      - ${rival} corners the figure 3 and hands it out as a substitute.
      - ${target} moves on to the letter A.
      - Maintenance mutes ${target} for good. ${patron}’s poem is mostly commas.
    finale: The scream fills the place to the ceiling. Anything said here must do without E. Mute ${target}, talk them down, or join in until they feel heard and can stop.

  - title: With This Ring
    text: ${patron} marries tonight, and the witness, ${target}, has gone off with the rings. The registrar shuts at 23:00. Fetch both, and keep it from the guests.
    reward: the bouquet, worth two good ratings to whoever catches it
    secret: ${patron} is already married, to ${target}, by a joke form filed in their first week. ${target} is at ${last_place}, trying to annul it unnoticed. ${rival}, the clerk who filed it, fears the sack.
    clues:
      - The ring box holds an old novelty certificate, with ${target}’s thumb over the names.
      - A florist says, “${target} asked if nine years counts when neither of you noticed.”
      - A leaflet, “Divorce Without Telling Them”, has ${last_place} written on the back.
      - A page cut from the marriage register is sticking out of ${rival}’s hat.
    steps:
      - ${rival} closes the registry for stocktaking.
      - The guests at ${first_place} open the presents, and start rating them.
      - ${target} posts the rings as a bond, and learns that both spouses must sign.
      - ${patron} is charged with bigamy at the altar, with ${witness} as best evidence.
    finale: ${target} needs one signature, and has found that they are a little sorry to ask. Get it by a trick, tell ${patron} everything, or have the clerk admit that the form was never valid.

  - title: The God of Lost Socks
    text: ${patron} has jeered at the same minor god of misfortune for years, and today it wrote back, hurt. Find it and apologise before tonight’s Grand Scorning.
    reward: immunity from one small misfortune, in writing
    secret: A routing bug sends all the god’s abuse to ${target}, who has read every word at ${last_place}. ${rival}, the priest, knows, but attendance has soared since it began replying.
    clues:
      - A sack of curses addressed to the god has a forwarding label for ${last_place}.
      - A pilgrim says, “${target} apologised for my socks. I only mentioned them in prayer.”
      - The god’s latest reply is pinned up. It has ${target}’s usual typo and a tear stain.
      - "${rival}’s memo: “Do NOT fix the post to ${last_place}. Best season ever.”"
    steps:
      - ${rival} puts the god top of the bill, and ${rival_place} sells out.
      - ${witness} composes a really wounding hymn.
      - ${target} starts to believe it, and socks vanish across the city.
      - Ten thousand curses land at once. ${target} answers to nothing but the god’s name.
    finale: ${target} sits in a drift of hate mail, answering each one. Fix the address and empty a temple, bring the congregation to meet them, or negotiate proper terms for the job of god.

  - title: Some Assembly Required
    text: ${patron} was blown to bits in an arena and has got everything back except their courage. It must be refitted by maintenance, when the damage becomes permanent.
    reward: a champion to stand in for you in any one fight
    secret: The courage landed on timid ${target}, who is using it at ${last_place} to stand up to a ratings racket. ${rival}, one of the victims, needs them to keep it until tomorrow.
    clues:
      - A cabbie says, “${target} apologises to doors, yet just told a gangster to push off.”
      - A trail of glittering shrapnel, each bit shouting COME ON THEN, leads to ${last_place}.
      - "A flyer: “Paying for ratings? Fight back at ${last_place}. I feel oddly brave today.”"
      - A torn-up form reports one courage, found by ${target} and “needed till tomorrow”.
    steps:
      - ${patron} hides under the furniture at ${first_place}.
      - ${rival} hands over a fake, which turns out to be somebody’s rudeness.
      - The racketeers wreck ${witness}’s rank as a warning, and head for ${last_place}.
      - The courage sets hard in ${target}. ${patron} never goes out again.
    finale: ${target} is facing down six racketeers with the whole street watching. Take the courage now, split it in two, or remove it secretly and stand beside them while they manage without.

  - title: Just Here for the Scan
    text: ${patron} greets new arrivals and has mislaid one. ${target} must sign the residency form by 23:00, or be filed as a test pattern.
    reward: a greeter’s badge, which jumps any queue
    secret: ${target} believes they are still alive, and is waiting at ${last_place} for the bus home. ${rival}, who was told brutally on their own first day, keeps up the pretence.
    clues:
      - A sweeper was asked for the number 12 bus. “I panicked and said ${last_place}.”
      - A note from ${target} asks anyone with a phone to tell the babysitter they are running late.
      - A freshly painted bus timetable gives one stop, ${last_place}, and blames all delays on flooding.
      - "${rival} is recruiting extras: “Act alive near ${target}. Breathe. Ignore the fish.”"
    steps:
      - ${rival} hangs a painted sky over ${rival_place}.
      - ${witness} is roped in as a bus driver, and starts building a bus.
      - ${target} sees a shark go by and sets about not having seen it.
      - ${target} is filed as a test pattern, still holding the fare.
    finale: ${target} asks the party, quite calmly, whether the bus is coming. Tell them, get the form signed as a ticket, or place a call to the sorx, who got home hours ago and can say so.

  - title: Witness for the Deceased
    text: ${patron} must get ${target}’s statement to a Wineholm court by tonight. No ghost has ever been asked to testify before, and all their rights may hang on it.
    reward: free legal advice for eternity
    secret: The truth would jail ${target}’s sorx for a fraud both remember planning. They are rehearsing a lie at ${last_place}. ${rival}’s living family works for the sorx.
    clues:
      - A practice sheet says “I do not recall” fifty times. ${target} has perfect recall.
      - A priest says, “${target} asked if you can be guilty of what you only planned.”
      - Two sets of accounts, in the same handwriting, have been sent on to ${last_place}.
      - "A letter begs ${rival} to keep the court away from ${last_place}: “We’d lose the house.”"
    steps:
      - ${rival} serves a fake summons on ${witness}, who is thrilled to testify.
      - Campaigners at ${first_place} put ${target}’s face on a banner marked HONEST.
      - "The sorx texts ${target}: “You’d have done the same. You did.”"
      - The lie is sent and exposed. Ghosts are ruled hearsay, and ${patron} is struck off.
    finale: The court is on the line. ${target} can tell the truth, tell a better lie with help, or claim the right not to incriminate oneself, which would make ghost and sorx one person.

  - title: A Word from Our Sponsor
    text: ${patron} has started ending sentences with “Try Fizzo!” and gives a memorial lecture tonight. Find out where the advert came from and get it removed.
    reward: a spam filter that blocks one person of your choice
    secret: ${target} sold their own speech to Fizzo to pay for a living daughter’s surgery, and the advert is catching. ${rival} hides them at ${last_place} until the fee clears at 23:00.
    clues:
      - A nun says, “I only said hello to ${target}, who looked so ashamed. Try Fizzo!”
      - A bill for a girl’s surgery is marked “Fizzo will pay, if ${target} lasts the day”.
      - A map of the outbreak shows fizzy orange rings, centred on ${last_place}.
      - A contract for “one mouth, non-transferable” lies in a bin, with a return address at ${last_place}.
    steps:
      - ${witness} catches it in the middle of a break-up.
      - ${rival} talks the moderators into quarantining ${middle_place} instead.
      - ${patron} can now say nothing but the jingle.
      - The fee clears. The advert is saved into everyone who has met ${target}.
    finale: ${target} can only plead in slogans. Delete the advert and forfeit the fee, isolate the carriers until it clears, or bill Fizzo for every extra mouth until it begs to cancel.

  - title: Whale Fall
    text: ${patron} has to clear the landing site of a real dead whale, which is sinking towards the city and arrives tonight. Somebody keeps moving the markers. Find the true spot.
    reward: the best viewing spot, and a rib to live in
    secret: The whale will hit a hidden computer at ${last_place} that stores the oldest ghosts. ${target} guards it. ${rival} moves the markers because its site is a sworn secret.
    clues:
      - A whale-shaped shadow, ignoring all the markers, is creeping towards ${last_place}.
      - A carer says, “The oldest ghosts are all going to ${target} to say goodbye.”
      - A Lifestock plan shows “nothing” at ${last_place}, with cooling pipes going into it.
      - An urgent order from ${target} asks for one umbrella, real, thirty metres wide.
    steps:
      - ${rival} moves the markers again, and ${middle_place} is evacuated for nothing.
      - Real hagfish arrive early and swim through ${patron}’s briefing.
      - Picnickers settle at ${last_place}. ${target} may not say why they must go.
      - The whale lands. The first 500 ghosts, ${witness} among them, do not restart.
    finale: The whale is in sight. A thousand ghosts pushing by telekinesis could shift it, if told the secret. Otherwise invent a reason for them, or copy out as many elders as time allows.

  - title: All Is Well
    text: ${patron} has found tonight’s report from the maintainers to Lifestock, and for once it does not say “All is well”. It says “Help”. Find the author before it is sent.
    reward: one small bug of your choice, left unfixed for ever
    secret: The last maintainer still at work lives here as ${target}, buried in tickets at ${last_place}. ${rival} knows that an honest report means a rollback, and wants it faked.
    clues:
      - A tailor says, “${target} yawned, fixed my bug and went off to feed a real cat.”
      - Bug ticket 2,000,001 blows past, assigned like all the others to ${target}.
      - A staff rota has eleven names crossed out and one desk moved to ${last_place}.
      - ${rival}’s leaflet, “Rollback Means Losing Ten Years”, urges smiling at ${target}.
    steps:
      - ${target} stops fixing things. Gravity at ${middle_place} becomes optional.
      - ${rival} sends a choir to cheer ${target} up. It files six tickets.
      - Lifestock asks ${patron} to list what the city could do without.
      - The report goes. Everyone at ${first_place} is rolled back ten years.
    finale: ${target} has not slept in days and has a finger on Send. Forge the usual report, write an honest one that asks only for staff, or get the city’s hackers to take on the tickets.

  - title: Winner Takes Tuesday
    text: ${patron} won every one of a stranger’s future evenings at cards, and feels awful. Find the loser, ${target}, and give them back before the debt is registered tonight.
    reward: a lucky chip and one evening, honestly come by
    secret: ${target} lost on purpose and is blissfully idle at ${last_place}, since 4,000 engagements go with the evenings. ${rival}, their worn-out secretary, dealt the hand.
    clues:
      - A discarded hand of five aces has “Fold. Hooray!” on the back, signed ${target}.
      - A treasurer says, “Our chair is at ${last_place}, doing nothing at all. Smiling.”
      - A vast engagement diary has ${target} crossed off the cover and a new name pencilled in.
      - A receipt shows a marked deck for ${rival} and a hammock for ${last_place}.
    steps:
      - ${patron} is sent nine invitations, and is flattered.
      - ${rival} hires three lookalikes to refuse the evenings on sight.
      - A recorder society and two book clubs corner ${patron} at ${first_place}.
      - The debt is registered. ${patron} is booked solid for 212 years.
    finale: A gift must be accepted, and ${target} is pretending to be asleep. Trick them into taking it, auction the diary to the lonely, or teach them to say no, starting with the party.

  - title: The Sunset Caper
    text: ${patron} wants a crew to lift the city’s only recording of a real sunset from a private collector, ${target}. Tonight it is sold abroad, and nobody here has had a look.
    reward: a private showing, and first go at the getaway hoverboard
    secret: ${target} wore the sunset out and has been repainting it from memory at ${last_place}. The buyer will notice. ${rival}, the guard, mixes the colours and dreads visitors.
    clues:
      - A courier says, “I saw it through ${target}’s door. Were sunsets always so green?”
      - Forty tins of orange paint, marked “Sunset repairs”, await delivery to ${last_place}.
      - "A survey from ${target} asks: “The sun. About how big? Did it have a rim?”"
      - An old damage report from ${last_place} says “Played 90,000 times. File now blank.”
    steps:
      - ${rival} doubles the locks, and moves the key two floors kata.
      - ${witness} hears of the heist and sells tickets for it.
      - ${target} panics and adds a second sun.
      - The buyer cries fraud. ${target} is archived, and the painting is binned.
    finale: The sunset is wrong in every way and very beautiful. Steal it, which would save ${target}, expose it, or have a crowd correct it from their own last evenings on land.

  - title: The Last Word
    text: ${patron} needs one word of a dead language to finish a dictionary that is exported tonight. Its last speaker, ${target}, has not said a thing in it for years.
    reward: an entry each in the dictionary, as adjectives
    secret: The word is “sorry”. ${target} owes it to ${rival}, a second speaker, and waits at ${last_place}, where they fell out. The wronged party will not let a book hear it first.
    clues:
      - Graffiti in a dead language bickers in two hands. ${target}’s last line breaks off.
      - A waiter says, “${target} sets out two chairs daily, and mutters at the empty one.”
      - "A proof page has a gap between “sorrel” and “sort”, and a note: “Refused. Try ${last_place}.”"
      - An old photo from ${last_place} shows ${rival} laughing at a joke with no translation.
    steps:
      - ${rival} supplies a false word. It means “goat”.
      - ${witness} uses the new word in public, and ${target} hears of it.
      - ${target} applies to have the language uninstalled.
      - The dictionary ships with the goat in it. ${rival} is the last speaker.
    finale: ${target} will say the word once, and only if it is deserved. Judge a forty-year quarrel about a ladder, get both to say it together, or earn it by being wronged on the spot.

  - title: The Quiet Carriage
    text: ${patron} has been muted by mistake and is conducting this interview in mime. Only the moderator, ${target}, can lift it, and mutes become permanent tonight.
    reward: a moderator’s whistle, which silences anyone for a minute
    secret: ${target} muted four hundred ghosts by falling on the console, and is hiding at ${last_place}. ${rival}, whose spouse is one of them, has never been happier and guards the way.
    clues:
      - The mute order gives its reason as “jjjjjjjjjjjj”, signed ${target}.
      - A nurse says, “${target} came in with a keyboard printed on one cheek.”
      - A crowd of silent ghosts has chalked an arrow to ${last_place} and a very rude picture.
      - "A hamper from ${rival} is addressed to ${last_place}: “Take all the time you need.”"
    steps:
      - ${rival} starts a rumour that the muted must have deserved it.
      - The muted form a mime army and wall off ${middle_place}.
      - ${target} tries to undo it, and mutes ${witness} as well.
      - The mutes set. ${patron} is offered work as a statue.
    finale: Undoing it means filing a report, and ${target} will be sacked. Talk them into it, find someone to take the blame, or hear four hundred appeals by 23:00, in charades.

  - title: Finders Keepers
    text: ${patron} has found a real gold ring on the sea bed, and cannot pick it up. The tide buries it tonight. Go and beg ${target}, the city’s best lifter.
    reward: a share of the only solid object that any ghost owns
    secret: ${target}’s sorx threw that ring off a ferry, with good reason, and they are sulking at ${last_place}. ${rival}, who gave it, has been scanned too and wants it raised as a sign.
    clues:
      - The ring is engraved with two names. One is scratched out, and the other is ${target}’s.
      - A diver’s guide says, “${target} lifted an anchor for me. Saw that ring and left.”
      - A card at the hire desk says “No jewellery. Gone to ${last_place} until the tide turns.”
      - ${rival} has ordered a cushion, ring-sized, and a banner reading I HAVE CHANGED.
    steps:
      - ${rival} books a string quartet and sends it to ${last_place}.
      - A real crab takes the ring and sets off through ${middle_place}.
      - ${witness} sells the story as a romance. ${target} is mobbed.
      - The sand closes over it. ${rival} proposes anyway, in public, and will again tomorrow.
    finale: "${target} will lift it on one condition: that the giver hears a plain no and believes it. Arrange that, fake the ring’s loss, or help to throw it a great deal further."

  - title: Second Opinion
    text: ${patron} has been told by their doctor, ${target}, that they have until midnight. Ghosts cannot be ill, and the surgery is shut. Find out what was meant.
    reward: everything in ${patron}’s hastily written will
    secret: ${target} was reading out the expiry date of their own licence, and is at ${last_place}, cramming for the resit. ${rival} sells farewell cruises and has done very well from the mistake.
    clues:
      - The diagnosis is on the back of a form headed “Renewal”, with ${target}’s photo on it.
      - A patient says, “Midnight, the doctor told me too. And the hatstand.”
      - A skeleton and nine textbooks have been signed out to ${last_place}.
      - ${rival}’s brochure, “Last Evenings of a Lifetime”, has sixty bookings since noon.
    steps:
      - ${patron} starts telling people what they really think of them.
      - ${rival} doubles the fares, and a queue of the doomed blocks ${rival_place}.
      - ${patron} gives everything they own to ${witness}.
      - ${target} fails the resit. Sixty ghosts wake up well, broke and friendless.
    finale: The exam is in minutes and ${target} knows nothing after 1990. Drag them off to tell the patients, coach them through it first, or sit the paper in their avatar.

  - title: Keep Off the Grass
    text: ${patron} keeps the city’s finest lawn, and every night a word is mown into it. So far it says WILL YOU PLEASE. Catch the mower before the judging at 23:00.
    reward: the ride-on mower, and the freedom of the lawn
    secret: The last word is MOVE. ${target} lives one step kata, under the roller, and can reach only the blades. They are at ${last_place}. ${rival}, the landlord, lets the flat illegally.
    clues:
      - The letters were cut from below. A slipper marked ${target} lies in the P.
      - A hatter says, “${target} gets flatter every week. Blames the upstairs neighbour.”
      - Forty complaints, all returned unopened, give a reply address at ${last_place}.
      - ${rival}’s advert offers “Garden flat, very near garden. No visitors, no inspectors.”
    steps:
      - ${rival} mows in MARRY ME, to confuse matters.
      - ${witness} accepts, and starts inviting people to ${middle_place}.
      - ${patron} orders a heavier roller.
      - The lawn wins gold. ${target} is rolled into a bookmark.
    finale: ${target} is an inch thick and has hired a goat. Stop the goat and find them a new flat, turn the landlord in, or get the lawn moved two yards before the judges come.

  - title: Rave Reviews
    text: ${patron} directs a play that opens tonight, and the star, ${target}, is suddenly brilliant. They were dreadful for years. Find out what they have taken before the critics do.
    reward: a box for the season, and your names on a seat
    secret: The brilliant one is the dresser, ${rival}, in a borrowed avatar. ${target} arranged the swap and is at ${last_place}, happily sewing. Doubling is fraud, and both would be archived.
    clues:
      - The star’s costume has been taken in beautifully. The label says “Altered by ${target}”.
      - A stagehand says, “${target} thanked me today. Knew my name. Gave me the creeps.”
      - A hundredweight of buttons has been sent to ${last_place}, on the star’s account.
      - ${rival}’s copy of the script is worn to rags, with only the lead’s lines marked.
    steps:
      - ${rival} gives an interview in character, and gets the star’s birthday wrong.
      - ${witness}, a critic, asks for an ID check at the curtain call.
      - ${target} resolves to go on after all, and starts learning the wrong play.
      - Two stars walk on at once. Both are archived, and ${patron} gets rave reviews.
    finale: ${target} has never been so happy and is sick with fright. Send them back on, cheat the ID check, or talk ${patron} into putting an unknown’s name on the poster tonight.

  - title: Dead Letter Day
    text: ${patron} has been declared alive by a clerical error, and will be evicted from the city at 23:00. The registrar, ${target}, can fix it with one stamp, and is out.
    reward: a blank death certificate, good for leaving any contract
    secret: "There is no error: ${patron}’s sorx has woken from a long coma. ${target} is at ${last_place}, hunting for a loophole. ${rival}, an old friend, knows and cannot face saying it."
    clues:
      - The notice has a hospital’s crest, and ${target} has pencilled “Oh, how lovely. Oh no.”
      - A librarian says, “${target} wanted the law on being two people. We had a pamphlet.”
      - A get-well card, bought and never sent, has been forwarded to ${last_place}.
      - ${rival} is holding a cutting, “Patient Asks for Toast After Nine Years”, behind their back.
    steps:
      - ${rival} tells ${patron} that it is certainly a typing mistake.
      - Bailiffs stack ${patron}’s furniture at ${middle_place}.
      - The sorx asks who has been spending the savings.
      - ${patron} is switched off as a duplicate, still waiting for the stamp.
    finale: The sorx can sign to keep a ghost, and is on the line, weak and suspicious. ${target} will not make the call. Plead the case, put ${patron} on unprepared, or stamp the form and lie.

  - title: Pressed for Time
    text: ${patron} runs a laundry, and has given a customer back the wrong shadow. It belongs to a magistrate, who collects at 23:00. Get it off ${target}.
    reward: free pressing for life, which mends any coarser avatar
    secret: The shadow takes bribes by itself, from habit. ${target} has followed it to ${last_place}, noting who pays. ${rival}, who has paid it for years, wants the notebook.
    clues:
      - "The laundry ticket lists what was in the shadow’s pockets: forty hyres, in envelopes."
      - A waiter says, “${target}’s shadow held its hand out to me. I’m afraid I paid.”
      - A long, portly shadow was seen dragging its wearer towards ${last_place}.
      - ${rival}’s diary has “The usual, for the judge” every Friday, and today “WHO HAS IT?”
    steps:
      - ${rival} offers the party three hyres for any notebook they come across.
      - The shadow acquits ${witness} of arson at ${middle_place}.
      - The magistrate arrives early, casting a small, honest shadow, and feels unwell.
      - ${target} is arrested for taking bribes. ${patron}’s laundry is shut as an accomplice.
    finale: ${target} has sixty names, and some are friends of the party. Swap the shadows back quietly, publish the list, or leave the magistrate with the honest one and see what it does.
