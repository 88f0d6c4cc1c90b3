# Outing hooks: title, text and reward are public; the rest is for the game master.
# The patron says the briefing and the rival the confession; hidden, doing, wants and offers describe the target.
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
      - "${rival} posts a forged holiday card from ${target}. Nobody believes in the search: -1 to the next clue roll."
      - The crack spreads. A stranger’s bathroom slides into ${middle_place}. Everyone rolls to dodge, or takes a coarser avatar.
      - ${target} slips in up to the neck and can text only one word at a time.
      - Maintenance resets ${target} by a year. The unplugged flats fold shut.
    briefing: “Text a bad chess move and ${target} cannot help correcting it. We’re eleven months into one game, and I have no other friend.”
    confession: "“My mother lives under that crack. What would you have done?” ${rival} knocks on every door: +1 to empty the flats."
    hidden: ${target} is sunk in the floor under a rug at the back. The rug bulges, and has a chessboard on it.
    doing: plugging the crack and replaying old games from memory
    wants: an hour off, with nobody getting folded
    offers: the trick of reaching kata through any wall
    finale: ${target} is visible from the waist up and very bored. Pull them out, and forty occupied flats fold shut.
    options:
      - "**Empty the flats.** Roll to get the tenants out, then pull. ${target} goes home to chess. On a miss, fetching ${rival}’s mother costs everyone a mark of corruption."
      - "**Take a turn.** One ghost becomes the plug, for two marks of corruption. ${target} signs in before maintenance, and ${patron} draws up a rota with chess for whoever is stuck."
      - "**Report the crack.** No roll. Lifestock frees ${target} and condemns the block. ${rival}’s family moves in with ${patron}, and the tenants give two bad ratings."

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
      - ${rival} reports the parcel as spam. Its red warning flag gives -1 to the next roll to persuade.
      - The wrapping splits. A toddler’s first steps play across ${middle_place}. Rewrapping it costs a hyre.
      - ${witness} posts the clip, and strangers start congratulating ${target}.
      - The parcel is wiped. The family is told that ${target} refused it.
    briefing: “Take off the cap before you knock; ${target} runs from uniforms. In thirty years I have never had a parcel wiped.”
    confession: "“One photo, and I had a month of picking up the pieces.” ${rival} comes to hold their hand: +1 on a finale roll."
    hidden: ${target} is inside a packing case in a back room, stencilled NOT KNOWN AT THIS ADDRESS. Six delivery cards lie around it.
    doing: pretending to be out, and peeping at the label
    wants: to know whether they were happy, without having to watch
    offers: a signature, and two hyres as a tip
    finale: ${target} asks what is in the parcel, and will believe the answer. It holds forty years of a family that they never had.
    options:
      - "**Hand it over.** Roll to break it gently. ${target} signs, and has grandchildren to boast of. On a miss they sign, hide for a year, and ${rival} rates you badly."
      - "**Pick one hour.** Spend three hyres to skim the films first. ${target} gets one seaside picnic and treasures it. ${patron} logs a delivery, and the rest is wiped."
      - "**Write back.** No roll. ${target} asks the family for letters instead, and ${rival} vets them. ${patron} loses a perfect record and gives a bad rating."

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
      - "${rival} warns everyone that thieves are coming. Bags are searched: -1 to the next roll to sneak or persuade."
      - The laugh wears with use. ${patron} feels it go, and can no longer type “ha”.
      - "${target} locks the laugh in a box between patients: -1 to snatch it."
      - The laugh passes to ${target} for good, worn down to a wheeze.
    briefing: “It ends in a snort; you’ll know it anywhere. I was saving it for my wife’s one good joke. She tells it at midnight.”
    confession: "“I took it. My brother hasn’t known me since March.” ${rival} lends you queue ticket 31: +1 on a finale roll."
    hidden: The clinic is behind a mattress-lined door, one floor kata. Every few minutes the dust jumps off the floor above it.
    doing: warming the laugh in both hands for the next patient
    wants: enough laughter for nine more patients
    offers: to clear every mark of corruption, afterwards
    finale: The laugh has three plays left and nine patients waiting. ${rival}’s brother is next, and ${target} has a thumb on the button.
    options:
      - "**Snatch it.** Roll; on a miss the patients grab you, for a mark of corruption each. Either way ${patron} laughs at midnight, and ${rival}’s brother stays scrambled."
      - "**Ration it.** No roll. ${target} cures two patients of your choosing and ${patron} gets the last play. The other seven families give two bad ratings."
      - "**Record another.** Pool four hyres, tell a joke and roll. ${target} cures all nine and ${patron}’s laugh goes home. A miss makes a titter, enough for ${rival}’s brother alone."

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
      - ${rival} stuffs the box at ${rival_place} with votes for ${patron}. Scrutineers charge each canvasser a hyre.
      - "${witness} leaks a rumour of deletion. Voters are busy packing: -1 to clue rolls from now on."
      - ${patron} wins by a landslide and is handed the apology to read.
    briefing: “Last time it came down to three votes, and a tie means no warden. I only want to get the benches mended.”
    confession: "“I married a coward, and I’d like to keep them.” ${rival} hands over a spare ballot box: +1 on a finale roll."
    hidden: ${target} is in a spare polling booth, pushed behind the seating. Its curtain is pinned shut with the other side’s rosette.
    doing: rehearsing a concession speech, with real feeling
    wants: to lose, and to be forgiven for it
    offers: the memo, which needs a warden’s signature
    finale: ${target} has the memo in a pocket. The district goes as soon as a new warden signs, and the polls are closing.
    options:
      - "**Pick the loser.** Two hyres buy the deciding votes. The district is deleted and its residents scattered. Whoever you elect, ${patron} or ${target}, takes the blame and rates you badly."
      - "**Force a tie.** Roll to fix the count. Nobody can sign, and ${patron} and ${target} mend benches together. On a miss ${patron} wins by one and must read the apology."
      - "**Publish the memo.** Take a bad rating each for leaking. Crowds fill the streets and Lifestock shelves the plan. ${target} is disgraced, and ${patron} elected."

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
      - ${rival} attempts a letter unaided. ${patron} takes it for a ransom note, and borrows a hyre to pay.
      - ${witness} claims to be the writer. Until someone disproves it (roll), clue rolls take -1.
      - ${target} starts deleting the drafts, oldest first.
      - ${patron} accepts ${rival} by text. ${target} writes the vows.
    briefing: "“The writer noticed that I count stairs. Ask any claimant how many I have: nineteen. Nobody noticed me when I was alive.”"
    confession: "“I saw it all. The stairs, everything. I just can’t put it.” ${rival} gives up a notebook of observations: +1 on a finale roll."
    hidden: ${target} writes in a cupboard under some stairs. Crumpled drafts have pushed the door ajar, and all begin with the same name.
    doing: crossing out the last line of letter 201
    wants: to be loved back without betraying a client
    offers: a letter that wins any one ghost round
    finale: ${rival} did all the noticing and ${target} found the words. Each begs the party to tell ${patron} that it was them alone.
    options:
      - "**Back the client.** Roll to coach ${rival} through a proposal. ${patron} accepts, and ${target} takes up greetings cards. On a miss ${patron} spots the prompting and refuses everyone."
      - "**Back the writer.** No roll. ${patron} and ${target} begin a happy courtship, entirely by post. ${rival} gives the party a bad rating each."
      - "**March both there.** Pay two hyres for a table, and roll. ${patron} starts afresh with both, on alternate evenings. On a miss ${patron} keeps only the letters."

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
      - ${rival} hangs five decoy figures around ${rival_place}. Sorting through them gives -1 to the next clue roll.
      - ${witness} sits in as a stopgap and is varnished by mistake. Chipping them out costs a hyre.
      - The judges list ${target} as lost property, to be returned on sight.
      - Maintenance puts ${target} back in the frame, and this time fixes them there.
    briefing: “The judges only look for a minute each, and they’re all short-sighted. It’s the one good thing I have ever painted.”
    confession: "“It blinked at me. Two years, and nobody said they could go!” ${rival} lends a decoy figure: +1 on a finale roll."
    hidden: ${target} is behind a painted backcloth at the far end. It ripples with each cartwheel, and the paint on it is wet.
    doing: turning cartwheels and shedding flakes of varnish
    wants: to scratch, fidget and lie down whenever they like
    offers: to go straight back, if anyone asks nicely
    finale: ${target} is blissfully stiff and will climb back into the frame rather than make a fuss. The judges have started their last round.
    options:
      - "**Arrange shifts.** Pay three hyres for relief sitters. ${target} does Tuesdays only, ${rival} keeps the rota, and ${patron} takes second prize for a restless likeness."
      - "**Demand a share.** Roll to bargain. ${target} sits once more, for half the prize and freedom. On a miss ${patron} asks nicely, and ${target} stays framed for good."
      - "**Sell the chair.** Roll to lecture the judges on absence. ${patron} wins gold and ${target} stays free. On a miss ${target} is still free, and ${patron} rates you badly."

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
      - A Lifestock submersible parks over ${middle_place} with its lights on. In the glare, nobody’s avatar helps on the next roll.
      - The octopus writes a fan letter to ${target} in full view of the submersible. Finale rolls take -1.
      - The octopus is netted while the city is dark. ${patron} gets a medal.
    briefing: “She follows anything in large type, especially about crabs. They laughed at me for eleven years, and tonight they have all bought tickets.”
    confession: "“The last clever one is in a jar in head office.” ${rival} lends the picture of a glove: +1 on a finale roll."
    hidden: The reading class meets one floor kata, where real rock pokes through. A trail of empty crab shells leads to the hatch.
    doing: turning very large pages for an octopus
    wants: an ending for the serial, and a safe pupil
    offers: a loan of eight real arms, for one job
    finale: The octopus is two pages from the end and will not budge. Lifestock’s net is ready for anything that proves it can read.
    options:
      - "**Show her off.** No roll. ${patron} is famous by midnight and the octopus is in a tank by morning. ${target} and ${rival} each give a bad rating."
      - "**Coach her.** Roll to teach her to act stupid. ${patron} flops, and ${target} keeps a pupil. On a miss she corrects a slide and is netted."
      - "**Write the ending.** Spend three hyres on a last chapter about the open sea. She leaves to find it, sending ${patron} a thank-you note and breaking ${target}’s heart."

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
      - ${rival} sends the appeal to a department that exists only on Tuesdays. Redirecting it costs a hyre.
      - ${patron} starts a protest at ${first_place}, and the hotel hears of it.
      - Lifestock trims ${target}’s vocabulary to 300 words for shipping. Explaining anything to them takes -1.
      - ${target} ships with eleven phrases, and none of them is goodbye.
    briefing: “Export contracts are void if anyone finds a mistake, so read the small print. Forty years of friendship, and I heard from a noticeboard.”
    confession: "“It was my posting. Then I saw who lives on the sixth floor.” ${rival} hands over the contract: +1 on a finale roll."
    hidden: ${target} rehearses in a broom cupboard fitted with a sliding door. Somebody has chalked floor numbers above it.
    doing: practising “Mind the doors” so that it sounds like love
    wants: to say good morning to one old man, daily
    offers: the lift’s emergency line, for one call ashore
    finale: ${target} is packed and happy, and has missed the clause that cuts their vocabulary to eleven phrases on arrival.
    options:
      - "**Void the contract.** Roll to find a flaw. ${target} stays, whole and furious, and ${patron} is delighted. On a miss ${target} ships anyway, and Lifestock rates you badly."
      - "**Smuggle words.** Hide up to six words in the lift’s script, at a hyre each. ${target} ships, and the widower knows them by Friday. ${patron} keeps the armchair."
      - "**Say goodbye properly.** Roll to talk ${patron} into coming. The friends use up every word that ${target} will lose. On a miss ${patron} stays away, and regrets it."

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
      - ${rival} reroutes the call, and a frail voice asks for help at ${middle_place}. Redirecting it costs a hyre.
      - ${patron} holds the line open by hand, and starts to fade. Give a hyre, or finale rolls take -1.
      - The family’s lawyer rules that silence from ${target} will count as yes.
      - The scan runs. ${target} wakes aged 94 and knows nobody here.
    briefing: “The caller tires after ten minutes, and perks up at talk of boats. I have never dropped a call, and I won’t drop this one.”
    confession: “I love this one. I’ve never met the other.” ${rival} agrees to sit in on the call, and pledges two hyres towards storage.
    hidden: ${target} is under a dust sheet among spare furniture at the back. Every telephone nearby has been left off the hook.
    doing: listing things about themselves that are worth keeping
    wants: to stay as they are without killing anyone
    offers: a childhood nickname that makes the sorx listen
    finale: ${target} will take the call if the party stays. The sorx is frightened too, and there is storage for only one.
    options:
      - "**Help them refuse.** Roll to find the words. The sorx dies comforted, and ${target} stays with ${rival}. On a miss the sorx hangs up, and ${target} never forgives anyone."
      - "**Accept the scan.** No roll. ${target} leaves a letter and wakes aged 94, grateful and lost. ${rival} gives a bad rating each, and then goes to visit."
      - "**House them both.** Pledge six hyres, or three and roll for sponsors. ${target} gains an elderly relative. On a miss the two share one slot, on alternate days."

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
      - ${rival} offers three real hyres for each odd one. In the craze, every price rises by a hyre.
      - ${witness} spends one, and everything happens twice. Make the next roll twice, and keep the worse.
      - The auditors freeze ${patron}’s account, and then ${patron}.
      - The hour is patched out of ${last_place} with its guests still inside.
    briefing: “The auditor goes easy on anyone who hands in a source. I have had a clean record for nineteen years, and it’s all I have.”
    confession: “I only wanted to buy a round for once.” ${rival} gives you three of the odd hyres, which spend like any other.
    hidden: The way in is behind the nearest clock, which is exactly an hour slow. Coats are heaped on the floor beneath it.
    doing: taking coats and introducing wallflowers to one another
    wants: one hour a day in which rank counts for nothing
    offers: life membership, and the next dance
    finale: Two hundred nobodies are having a dance in an hour of their own. The auditors are one street away.
    options:
      - "**Hand it in.** No roll. ${patron} is cleared and commended. ${target} is fined, the dance ends in mid-tune, and the dancers give two bad ratings."
      - "**Move the hour.** Roll to carry it to a leap year. ${target} reopens and ${patron}’s evidence vanishes. On a miss it still moves, but everyone takes a mark of corruption."
      - "**Declare a holiday.** Pay a two-hyre fee and roll to persuade the auditors. ${patron}’s hyres become legal and ${target} official. On a miss the popular book it solid."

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
      - Everything broken at ${middle_place} is hidden behind one large curtain. The next clue roll takes -1.
      - ${patron} has ${rival} thrown out of a queue for looking unimportant. Apologise (roll), or take a bad rating.
      - ${target} says “Oh dear”, and three officials resign.
      - ${rival} files the truth, and ${first_place} loses half its amber.
    briefing: “Real inspectors always keep their receipts. We lost half our amber after the last visit, and I was the one who switched people off.”
    confession: "“Yes, it’s me. Best day off I’ve ever had.” ${rival} shows you the marking scheme: +1 on a finale roll."
    hidden: The feast is in a private room, one floor ana. A red carpet runs up a blank wall to it, carrying waiters.
    doing: sitting on a throne, afraid to admire anything else
    wants: directions to their own flat, and one friend
    offers: to say any one sentence, which will be obeyed
    finale: ${target} is close to tears, and anything they say gets done. The real inspector has slipped in at the back with a plate.
    options:
      - "**End the mistake.** Take a bad rating each from the embarrassed hosts. ${target} goes home with new friends, and ${rival} passes the city for its honesty."
      - "**Dictate reforms.** Name three and roll. ${target} announces them, and they stand. On a miss ${rival} reports the fraud, and ${patron} loses half a district’s amber."
      - "**Charm the inspector.** Spend two hyres on a plain night out, and roll. ${rival} writes “All is well”. On a miss ${patron} brings a band, and the city fails."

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
      - Colour is rationed. Everything goes beige, and each ghost pays a hyre or takes a coarser avatar.
      - "${rival} alters the meters to put the blame on ${patron}. The party is suspected too: a bad rating."
      - ${target} slows the lodgers to one word a minute.
      - Lifestock switches off the district around ${first_place}.
    briefing: “Stolen amber leaves things warm, so feel the walls. Lifestock overlooks any loss under one per cent. My sister’s district is first on their list.”
    confession: "“I was meant to press Archive. One of them said good morning.” ${rival} lends the meter key: +1 on a finale roll."
    hidden: The lodgers live in a meter cupboard at the back. Its door is warm, and sixty names are pencilled beside one bell.
    doing: calling out whose turn it is to think
    wants: amber for sixty, by any means
    offers: sixty grateful helpers, all very slow
    finale: Sixty ghosts are sharing one chair to save amber. ${target} stands in front of the tap, and the books close at maintenance.
    options:
      - "**Close the tap.** No roll. The district is safe and ${patron} is promoted. The sixty are archived, and ${target} and ${rival} each give a bad rating."
      - "**Spread the loss.** Roll to fiddle 81 meters. The city turns a shade paler and ${target} keeps the lodgers. On a miss they survive, but ${patron} is sacked for it."
      - "**Find them work.** Spend four hyres waking them, and pitch a trade (roll). All sixty pay their way. On a miss Lifestock hires thirty, and ${target} must choose which."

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
      - Hyre 23 hits ten for one, and there is a scuffle at ${middle_place}. Everyone rolls, or drops a hyre.
      - The client takes ${patron}’s legs as a deposit. Lend a hyre for crutches, or take a bad rating.
      - ${rival} spreads word that hyre 23 is cancelled, and buys up the last few.
      - ${target} dries off alone. The client repossesses the rest of ${patron}.
    briefing: “My client comes from a desert, and is sentimental about weather and nothing else. I pledged my own body as security. I’m fond of it.”
    confession: "“Biggest order of my life, and it’s a puddle.” ${rival} shows you the order book: +1 on a finale roll."
    hidden: ${target} has an empty floor, one step ana. A damp patch is spreading on the ceiling, in a city without weather.
    doing: standing under a cloud with a furled umbrella
    wants: to get properly wet, just once more
    offers: any hyres left over, and a dry towel
    finale: The cloud is ready. Fifty hyres fewer would save ${patron}, and would leave ${target} with rain that cannot be felt.
    options:
      - "**Tap the cloud.** Roll; on a miss, lightning deals a mark of corruption each. Either way ${patron} pays up, and ${target} watches rain fall straight through them."
      - "**Sell tickets.** Roll to talk ${target} into sharing. Fifty guests pay a late hyre each, saving ${patron}. On a miss ${target} agrees only if you pay five hyres."
      - "**Invite the client.** Stake two hyres and roll. The client stands weeping beside ${target} and forgets the debt. On a miss the client takes the cloud, and ${rival} is ruined."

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
      - ${rival} offers ${patron} a worse job, starting at once. Talk them out of it (roll), or the reward halves.
      - ${witness} lets slip that the other candidate has three references.
      - ${target} sends a draft that says only “punctual”. ${patron} is crushed. Finale rolls take -1.
      - The job goes elsewhere. ${target}’s statue is unveiled at ${middle_place}.
    briefing: “${target} signs anything that somebody else has drafted, so take a pen. I’m sixty, and I’d like my name on one door.”
    confession: "“I pinned that medal on. I knew, too.” ${rival} offers to countersign a fair letter: +1 on a finale roll."
    hidden: ${target} is in a back office, walled in by reams of paper. Balled-up drafts drop from the fanlight at one a minute.
    doing: weighing one sealed letter against another
    wants: somebody else to decide
    offers: the medal, worth a good rating to its wearer
    finale: ${target} has two letters, one true and one safe, and asks the party to pick. The true one costs a medal and a pension.
    options:
      - "**Send the truth.** ${patron} gets the job and the statue. ${target} loses everything and looks ten years younger. ${rival}’s committee gives a bad rating each."
      - "**Send the safe one.** Roll to talk up “punctual” to the employer. ${patron} scrapes in, and ${target} keeps the medal. On a miss ${patron} goes back to work for ${target}."
      - "**Draft a third.** Spend two hyres and roll. ${patron} is hired as co-inventor and ${target} keeps the pension. On a miss it reads as a confession, and ${rival} falls too."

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
      - ${rival} reports the party for tampering with the post. Pay a hyre’s fine, or take a bad rating.
      - ${witness}, who typed the letter, starts quoting the best bits at ${middle_place}. Hush them (roll), or finale rolls take -1.
      - ${target} sells their avatar’s face to pay for the glaze.
      - ${target} leaves a hideous teapot at ${first_place} and moves away without a word.
    briefing: “It’s a purple envelope. ${target} believes anything that’s put in writing, and I wrote ‘thief’ nine times. We’ve had tea every Sunday since the scan.”
    confession: "“I only borrowed it to impress someone. It didn’t.” ${rival} agrees to own up: +1 on a finale roll."
    hidden: ${target} has a potter’s wheel under the floorboards. One patch of floor slowly revolves, and there is clay round the edge.
    doing: attaching a twelfth spout, upside down
    wants: to be forgiven for a theft they cannot recall
    offers: a signed confession, and eleven spare spouts
    finale: ${target} is covered in clay and has confessed in writing. The truth will make them furious in turn.
    options:
      - "**Tell the truth.** Roll. ${target} sends one furious letter back and calls it quits. On a miss the friends stop speaking, and both give a bad rating."
      - "**Produce the borrower.** Pay two hyres for ${rival}’s fare and nerve, then roll. The friends unite happily against ${rival}. On a miss ${rival} blames you: a bad rating each."
      - "**Break the teapot.** No roll, and no reward. ${patron} pours from the hideous new one every Sunday, and ${target} goes on feeling guilty and loved."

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
      - ${rival} gets ${patron}’s pass queried for bad behaviour. Vouching for them costs a hyre.
      - Stranded day-trippers gather at ${middle_place} and elect a spokesman. Roll to get by him, or take a bad rating.
      - ${witness} gets the medium’s home address and shares it.
      - ${target} is overruled, and 312 ghosts visit the medium on her exam day.
    briefing: “She only ever answers after four o’clock, and she loves a secret code. My son marries tomorrow, and I just want to be seen there.”
    confession: "“I promised at the font to look after her. Dying changes nothing.” ${rival} vouches for you: +1 on a finale roll."
    hidden: ${target} holds lessons in a disused ticket booth at the back. Times tables cover the glass, under a sign saying QUIET, EXAM.
    doing: explaining fractions down a very long line
    wants: eight hours’ sleep a night for one child
    offers: a visit in the summer holidays, first in the queue
    finale: The medium is on the line, yawning, and will say yes to anyone. Another 311 ghosts are waiting to hear what ${patron} gets.
    options:
      - "**Claim one visit.** No roll. ${patron} is seen at the wedding and the girl sleeps through her exam. ${target} and ${rival} each give a bad rating."
      - "**Set office hours.** Roll to win over the queue. She works Saturdays, ${patron} first, and passes. On a miss it takes four hyres in bribes to get the same."
      - "**Fake her retirement.** Roll to coach her in looking through people. She is free, and ${patron} attends unseen. On a miss she giggles, and ${target} is struck off."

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
      - ${rival} sends ${patron} a forgery with the wrong ears. Proving it false takes a roll or a hyre.
      - The insurers’ hound picks up a scent at ${middle_place}. Shake it off (roll), or finale rolls take -1.
      - The call is put back an hour. ${target} cries, which creases the face.
      - The insurers repossess the face in mid-call, and sue ${patron} for the creases.
    briefing: “The assessor can’t resist an anecdote, and prices anything higher with a story attached. I starved for that piece. It has never even blinked.”
    confession: "“Thirty years a pawnbroker, and I go soft on a Tuesday.” ${rival} writes you a valuation: +1 on a finale roll."
    hidden: ${target} is in a cloakroom, behind the last rail of coats. Tissue paper and a collector’s label lie outside it.
    doing: practising their own old smile, very carefully
    wants: one hour of being recognised by their mother
    offers: the face back at midnight, and a year’s hyres
    finale: The call is about to start, and one smile will halve the face’s value. The insurers are in the corridor.
    options:
      - "**Seize the face.** No roll. ${patron} gets it back mint. ${target}’s mother asks the stranger on the screen to leave, and ${rival} gives a bad rating each."
      - "**Stall the insurers.** Roll, then pay two hyres for ironing. ${target} is recognised and ${patron} never knows. On a miss the call is cut short at “Hello, Mum”."
      - "**Praise the creases.** Roll to convince ${patron} that worn is rarer. ${target} gets the face every Sunday. On a miss the call goes ahead, and you owe five hyres."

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
      - ${witness} books ${patron} to run a charity gala, on past form. The party is dunned a hyre for tickets.
      - ${rival} frames an innocent mime at ${rival_place} as the impostor. Until the mime is cleared (roll), clue rolls take -1.
      - ${patron} files a complaint, which starts a search for duplicates.
      - ${patron} and ${target} are merged into someone neither would like.
    briefing: "“Whoever it is knows things I’ve told nobody, so try my childhood password: ‘gooseberry’. People keep smiling at me. I can’t live up to it.”"
    confession: "“I pressed Start twice. I sneezed.” ${rival} supplies a blank birth record: +1 on a finale roll."
    hidden: ${target} lives in a loft over the entrance. The key is under a flowerpot, exactly where ${patron} would have put it.
    doing: wrapping a present for someone ${patron} has forgotten
    wants: to be recognised by one old friend, as themselves
    offers: everything that ${patron} knows, and is too proud to say
    finale: ${target} has run out of hyres for good deeds and misses being known. The duplicate check runs at maintenance.
    options:
      - "**Merge by choice.** Roll to get both to agree. One slightly kinder ${patron} wakes tomorrow. On a miss they merge quarrelling, and the result gives two bad ratings."
      - "**Forge twins.** Pay two hyres for papers, and roll. ${patron} gains a sibling. On a miss the papers pass, but ${rival} is sacked and you take a bad rating."
      - "**Make them different.** Each ghost tears off a habit for ${target}, taking a mark of corruption. ${target} no longer matches, and ${patron} can go back to being disagreeable."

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
      - ${rival} lets the air out of the bouncy hearse. ${patron} docks the party a hyre for the pump.
      - ${patron} casts ${witness} as the understudy corpse.
      - Death-scorners picket ${first_place}, and ticket demand triples. The bigger crowd gives -1 to finale rolls.
      - The funeral is a smash hit. ${target} archives the notice and tells no one.
    briefing: “${target} asked for lilies, but I found a joke that squirts. I can hold a crowd for anyone. It’s my first big booking.”
    confession: "“I’ve been hiding the custard all day. Somebody died.” ${rival} offers to work the lights: +1 on a finale roll."
    hidden: ${target} sits in an unlit side room, one floor kata. A single real-looking lily has been left in the doorway.
    doing: reading six lines aloud to a row of empty chairs
    wants: somebody to be sorry that a person died
    offers: their place in the coffin, and two hyres
    finale: ${target} has six lines written and nobody to read them to. Mourning is thought indecent here, and four hundred guests expect a comedy.
    options:
      - "**Mourn here.** Each mourner takes a bad rating. ${target} reads the six lines and is at peace. ${patron} buries an understudy, to mixed reviews."
      - "**Silence the crowd.** Roll. Four hundred ghosts weep for their own sorxes, and ${patron} is called a genius. On a miss they laugh, and ${target} never mentions it again."
      - "**Send real flowers.** Pay five hyres for a wreath in Wineholm. The grave gets one visitor, and ${target} plays the corpse for ${patron} with a good heart."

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
      - The dog fetches a load-bearing part of ${middle_place}. Everyone rolls, or takes a coarser avatar.
      - ${rival} lays a false trail of sausages through ${rival_place}. The next clue roll takes -1.
      - The dog rates five people, and the ratings are traced to ${target}.
      - The dog is tidied away, along with most of ${target}’s cheerfulness.
    briefing: “It stops dead for ‘Sit’, and it offered me a paw. I had to leave mine behind, you see. Please don’t let them tidy it.”
    confession: "“I’ve seen a mixed scan deleted. I’d rather be thought a dog-hater.” ${rival} gives you the sausages: +1 on a finale roll."
    hidden: ${target} is under the furniture in a back room, with the door shut. Its bottom half is scratched to ribbons.
    doing: holding a dog and denying that there is a dog
    wants: to keep Biscuit, and not be deleted for it
    offers: the dog’s nose, to find any one thing
    finale: The dog has found its owner, and so has a registrar with a form. One file may hold one mind, so far as anyone knows.
    options:
      - "**Put it back.** Whoever holds the lead takes a mark of corruption. The registrar finds nothing, and ${target} is cheerful and chases things. ${patron} gets the walks regardless."
      - "**Claim citizenship.** Roll to get it through a three-question interview. It soon outranks ${patron}. On a miss it is ruled lost property, and costs five hyres to redeem."
      - "**Call it art.** Pay two hyres for a plinth, and roll. ${target} becomes its curator. On a miss it is art, but is exported, and ${patron} rates you badly."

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
      - "${rival} posts that the distress call is an art installation. Nobody takes it seriously: -1 to the next clue roll."
      - The diver pulls at the cable, and half of ${middle_place} blinks out.
      - ${target} spends a last hyre keeping her calm, and begins to fade. Give one, or finale rolls take -1.
      - The air runs out. Lifestock scans the diver in time, and bills ${target}.
    briefing: “Four hyres pooled will lift one real knife, and there’s a trawler overhead. I was a coastguard. I lost one, once.”
    confession: "“Ninety homes. I did the sum and I hate it.” ${rival} draws you the cable’s route: +1 on a finale roll."
    hidden: The diver lies one floor kata, behind scenery that hides the real sea bed. Her bubbles come up through the floor.
    doing: spelling out an old lullaby across a diver’s mask
    wants: their daughter breathing, whatever it costs
    offers: every hyre they will ever be dealt
    finale: The diver has minutes of air and a cable knotted round one leg. It carries ninety homes. ${target} will not leave her.
    options:
      - "**Cut the cable.** Pool four hyres to lift her knife. She lives, and ${target} sees her surface. Ninety households lose everything and give three bad ratings."
      - "**Work the knot.** Pool two hyres and roll. She swims free and ${rival}’s street stands. On a miss she is scanned just in time, and moves in with ${target}."
      - "**Light the district.** Everyone takes a mark of corruption, blazing for the trawler. Roll: its crew frees her. On a miss they cut the cable, and ${patron} takes the blame."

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
      - ${rival} brings out the rats, skeletons and doors. Crossing the picket at ${rival_place} earns a bad rating.
      - ${patron} puts ${witness} in the dragon suit. It is far too big.
      - "Lifestock lists ${target} for export as a screensaver. The monsters harden: -1 to finale rolls."
      - The game opens empty. ${patron}’s whole studio goes on half hyres.
    briefing: “I can change the script until launch, if it’s under a page. Two hundred staff have staked their hyres on me, and they trust me.”
    confession: "“I get stamped on in the tutorial. By everyone.” ${rival} gives you a union card: +1 on a finale roll."
    hidden: The meeting is in a cellar, one floor kata. Smoke curls out of the trapdoor, and a skeleton is checking cards.
    doing: chairing a meeting with an axe still in their neck
    wants: one ending in which the dragon lives
    offers: three hundred monsters, back at work within the hour
    finale: Three hundred monsters are about to vote on a strike, and a million mortals are waiting at the loading screen.
    options:
      - "**Buy the dragon.** Slip ${target} four hyres and a stunt double. ${patron} launches on time, the union folds, and ${rival}’s rats give two bad ratings."
      - "**Rewrite the ending.** Roll to sell ${patron} a dragon who can be talked to. ${target} wins, and reviewers swoon. On a miss the strike holds and the launch flops."
      - "**Play the boss.** Everyone rolls in the suit, and each miss is a mark of corruption. Two successes save ${patron}’s launch. Either way, ${target} gets a night off."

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
      - ${rival} plants forty fresh red herrings at ${rival_place}. The next clue roll takes -1.
      - The detectives arrest ${witness}, who was not playing. Bail is a hyre, or an alibi (roll).
      - ${patron} confesses, just to get it over with, and is not believed.
      - The game is closed unsolved. The guests leave ${first_place} one by one.
    briefing: “The guests will follow any fresh bloodstain, anywhere. I only booked the room for one evening, and I’d like to take off this monocle.”
    confession: "“I did it, in the library, and I’d do it again. We’re very happy.” ${rival} lends spare bloodstains: +1 on a finale roll."
    hidden: The couple live behind a bookcase that has no business being here. There are two milk bottles outside it.
    doing: doing the crossword, with a dagger in their back
    wants: twelve lonely detectives kept together
    offers: the last page, and a very good death scene
    finale: The last page is framed on the wall. Twelve detectives, who have nobody but one another, are closing in at last.
    options:
      - "**Stage the unmasking.** Roll. ${rival} is arrested to applause, ${patron} retires, and the guests plan a reunion. On a miss it falls flat, and they drift apart."
      - "**Burn the page.** Pay four hyres for a new venue. The game goes on, with ${target} secretly hosting. ${patron} never learns who did it, and gives a bad rating."
      - "**Murder the host.** Roll to fake it well. ${patron} gets to lie down, and the guests get nine more years. On a miss they solve it: a bad rating each."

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
      - Turning left is banned at ${middle_place}. A queue forms in a spiral. Each ghost rolls or is fined a hyre.
      - ${rival} is made a warden and fines ${witness} for blinking.
      - ${target} bans asking for exemptions. Asking anyway earns a bad rating.
      - The code goes citywide. ${patron} may neither stay nor leave, and is fined for both.
    briefing: “Clause one says that the code is void if it ever contradicts itself. I’ve been crouching since Monday, and I can’t afford to stop.”
    confession: "“I never knew what to say to people. Then there was a list.” ${rival} lends an annotated code: +1 on a finale roll."
    hidden: ${target} works behind a door hung with eleven notices forbidding anyone to notice it. Everyone nearby is facing the other way.
    doing: trying to think of something that nobody would obey
    wants: one person, anywhere, to say no
    offers: the wording of by-law 9,000, left blank
    finale: ${target} has room for one more rule and no ideas left. A crowd outside is hopping patiently, as required.
    options:
      - "**Write a paradox.** Word it and roll. The code crashes, freeing ${patron} and stranding ${rival}. On a miss everyone obeys both halves, and you take a mark of corruption each."
      - "**Disobey in public.** Take a bad rating each, and turn left. The crowd follows, ${target} weeps for joy, and ${patron} sits down."
      - "**Keep ten rules.** Pay three hyres to file a repeal, and let ${rival} pick what stays. ${patron} is refunded, and ${target} grumbles into retirement."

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
      - ${rival} announces a further, final party, with speeches. Everyone chips in a hyre or takes a bad rating.
      - ${witness} has a farewell tattoo done at ${middle_place}.
      - ${target} asks Lifestock for a real posting, anywhere, out of shame. Finale rolls take -1.
      - ${target} is exported to a car park ticket machine. ${patron} waves.
    briefing: “${target} can’t sit through a speech without blurting something. I’d give anything to keep them, but one mustn’t be selfish, so I do bunting.”
    confession: "“I forged the ticket. It’s such a nice flat.” ${rival} gives back the key and forges one more paper: +1 on a finale roll."
    hidden: ${target} is inside the largest of six trunks, stacked by a back door. A streamer is caught in the lid.
    doing: rereading two hundred farewell cards and groaning
    wants: a way to stay without admitting anything
    offers: seven nights’ worth of leaving presents
    finale: ${target} has a real transfer form and a pen. Two hundred guests are on their way with a cake.
    options:
      - "**Own up.** Roll to steady ${target}. ${patron} hits them with the bunting, then throws a staying party. On a miss the guests want their presents back, and rate you badly."
      - "**Let them go.** Pay three hyres to upgrade the posting to a lighthouse. ${target} sends real postcards, ${rival} keeps the flat, and ${patron} is bereft."
      - "**Stop the departure.** Stage a last-minute proposal or arrest, and roll. ${target} stays, and nobody checks the ticket. On a miss ${patron} checks it, and rates you badly."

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
      - ${witness} finds a crumb, and starts asking when dinner is. Roll to avoid them, or take a mark of corruption.
      - A peckish queue forms at ${first_place} and eats the signage. Without signs, the next clue roll takes -1.
      - Maintenance copies ${target}’s hunger to everyone. There is one slice.
    briefing: “Carry it by the crust, and don’t lick your fingers. My notes on puddings might help. Twelve years’ work, and I only wanted breakfast back.”
    confession: "“Half a million hungry ghosts, and one slice. I panicked.” ${rival} hands over the unburnt notes: +1 on a finale roll."
    hidden: ${target} is locked in a storeroom, one floor ana. The door handle has been gnawed, and a tummy rumble shakes the frame.
    doing: staring at a slice of toast with one bite gone
    wants: seconds
    offers: the sample, if someone else will prise it away
    finale: ${target} is starving and has not felt so alive in years. Maintenance will copy the hunger to everyone.
    options:
      - "**Delete the toast.** Roll to get it off ${target}; a miss is a bite, for a mark of corruption. Either way the hunger goes, and so does ${patron}’s grant."
      - "**Return it sealed.** Pay three hyres for quarantine. ${patron} shows it under glass and keeps the grant. ${target} stays shut away and hungry, with ${rival} visiting."
      - "**Invent being full.** Describe your best meals, spend two hyres and roll. ${target} sighs, and ${patron} opens a café. On a miss the whole city is peckish for ever."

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
      - ${witness} unveils a flag, and ${middle_place} starts on an anthem. Stand for it (roll), or take a bad rating.
      - Lifestock sends ${patron} a cake saying GOOD LUCK, rather early.
      - ${rival} leads a crowd with a home-made seal towards ${last_place}. Finale rolls take -1.
      - The city is free. The first bill arrives, and ${first_place} is switched off.
    briefing: “Lifestock’s lawyers never read past page three; they’ve been wonderfully relaxed. I was owned all my working life, and I won’t be owned dead.”
    confession: "“Thursday week? I’ve been hunting the only patriot we have.” ${rival} holds back the crowd: +1 on a finale roll."
    hidden: ${target} has barricaded a box room at the back. Adding-machine tape curls out under the door, all of it red.
    doing: sitting on the city’s seal and checking the sum again
    wants: somebody to read clause fourteen
    offers: the seal, to anyone with a budget
    finale: ${target} is sitting on the seal while patriots hammer outside. Sealed as it stands, the declaration bankrupts the city in nine days.
    options:
      - "**Sink the declaration.** Take a bad rating each from the patriots. The lights stay on, ${target} is called a traitor, and ${patron} starts again from page one."
      - "**Seal it anyway.** Name a new export and roll at -1. The city is free, with ${patron} its hero. On a miss it is free, and nine districts go dark."
      - "**Add a clause.** Pay two hyres for small type, and roll. Lifestock owes free amber for ever, and ${target} is treasurer. On a miss Lifestock notices, and exports ${patron}."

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
      - ${rival} plants a bunch of flowers on ${witness} and calls for an arrest. Clear them (roll), or take a bad rating.
      - ${target}, exhausted, starts tidying people who are still moving. One ghost’s spare hyre is put away somewhere.
      - The trap catches ${target}, who is wiped back to factory settings.
    briefing: “They always straighten my doormat, so leave something crooked and watch. I’m not angry. Nobody ever gave me flowers, and I can’t rest for wondering.”
    confession: "“I sold it as a one-night hack. I lost the off switch.” ${rival} hands over the source: +1 on a finale roll."
    hidden: ${target} rests in a cleaner’s cupboard, one floor kata. Its handle is the only polished one, and a petal lies outside.
    doing: arranging tonight’s flower, grey with tiredness
    wants: someone to say hello back
    offers: the run of the frozen city, for one night
    finale: ${target} has not been switched off for 400 nights. The hack can be undone, but they would miss the quiet.
    options:
      - "**Undo the hack.** Roll; a miss deals you a mark of corruption before it works. ${target} sleeps at last, and wakes to a flower from ${patron}."
      - "**Get them hired.** Roll to persuade the maintainers. ${target} becomes night caretaker, with days off. On a miss they are cured by force, and ${rival} is arrested."
      - "**Keep them company.** One ghost catches the hack, for two marks of corruption, and springs the trap safely. ${target} has a friend, and ${patron} gets two flowers."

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
      - The signs at ${middle_place} lose their E’s. So does anyone who speaks there. The next clue roll takes -1.
      - ${rival} corners the figure 3 and sells it as a substitute. Pay a hyre, or take -1 to persuade.
      - ${target} moves on to the letter A.
      - Maintenance mutes ${target} for good. ${patron}’s poem is mostly commas.
    briefing: “Practis talking without it; you will want that skill. My ntry is about my lat wif, Hln. I can’t vn say hr nam.”
    confession: "“I thought it would be interesting for them.” ${rival} brings the film’s last minute, where all ends well: +1 on a finale roll."
    hidden: ${target} is curled up under the seating, buried in capital letters. The heap is still growing from the middle.
    doing: holding down one key
    wants: somebody to agree that it was horrible
    offers: nine million E’s, hardly used
    finale: The scream fills the place to the ceiling. Anything that the players say here must do without the letter E.
    options:
      - "**Mute the scream.** No roll. The letters drain back and ${patron} wins the final. ${target} goes on screaming unseen, and ${rival} gives a bad rating each."
      - "**Talk them down.** Roll, at -1 for each E spoken. ${target} stops, and ${patron} recites in full. On a miss ${target} stops too late for the final."
      - "**Join in.** Everyone screams, for a mark of corruption each. ${target} feels heard and lets go. The judges give ${patron}’s prize to the scream."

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
      - ${rival} closes the registry for stocktaking. Reopening it takes a hyre or a roll.
      - "The guests at ${first_place} open the presents, and start rating them. The party brought none: a bad rating."
      - ${target} posts the rings as a bond, and learns that both spouses must sign.
      - ${patron} is charged with bigamy at the altar, with ${witness} as best evidence.
    briefing: “I’m signing forty things tonight and reading none, so bring me whatever needs it. ${target} was my first friend here. I won’t marry without them.”
    confession: "“I was new. I filed everything. I filed a napkin.” ${rival} lends the registry stamp: +1 on a finale roll."
    hidden: ${target} is in a disused kiosk behind a pillar. A buttonhole carnation is trapped in the shutter, among spoiled forms.
    doing: filling in an annulment, and smudging it
    wants: one signature, and perhaps one dance first
    offers: both rings, and the best speech of the night
    finale: ${target} needs ${patron}’s signature to end a nine-year marriage, and has found that they are a little sorry to ask.
    options:
      - "**Trick a signature.** Roll to slip it among the place cards. ${patron} marries, and ${target} never tells. On a miss it is read aloud as a telegram: two bad ratings."
      - "**Tell everything.** Pay the registrar three hyres to wait. ${patron} laughs, cries, signs, and gives ${target} the first dance."
      - "**Void the form.** Roll to make ${rival} admit the error. The wedding is on time, and ${rival} is sacked. On a miss ${rival} bolts, and ${patron} must rebook."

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
      - ${rival} puts the god top of the bill, and ${rival_place} sells out. Getting in there costs a hyre.
      - ${witness} composes a really wounding hymn.
      - ${target} starts to believe it, and small things vanish across the city. Each ghost rolls, or loses a hyre.
      - Ten thousand curses land at once. ${target} answers to nothing but the god’s name.
    briefing: “It signs off ‘sorry agian’, so look for that typo. I called it a woolly little coward. I never thought that anyone was listening.”
    confession: "“I had eleven in the pews before it answered.” ${rival} gives you five minutes in the pulpit: +1 on a finale roll."
    hidden: ${target} is at the bottom of a laundry chute, one floor kata. Curses keep fluttering down it from nowhere.
    doing: answering hate mail by hand, in date order
    wants: one letter that says something nice
    offers: any lost thing, since people keep sending lists
    finale: ${target} sits in a drift of hate mail, half convinced of deserving it. Ten thousand more curses are due at the Grand Scorning.
    options:
      - "**Fix the address.** Roll; a miss diverts one sack to you, for a mark of corruption. Either way ${target} gets peace, and ${rival}’s temple empties."
      - "**Bring the congregation.** Roll to shame them. ${patron} apologises first, and ${target} is given 4,000 socks. On a miss they jeer in person, and ${target} believes it for good."
      - "**Negotiate terms.** Pay three hyres for a contract. ${target} is god on weekdays, with wages and a secretary, and ${rival} keeps a full house."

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
      - ${patron} hides under the furniture at ${first_place}. Coax them out (roll), or take a bad rating.
      - ${rival} hands over a fake, which turns out to be somebody’s rudeness. It gives -1 to the next roll to persuade.
      - The racketeers wreck ${witness}’s rank as a warning, and head for ${last_place}.
      - The courage sets hard in ${target}. ${patron} never goes out again.
    briefing: “It’s walnut-sized, behind the left ear, and comes out with a twist. Sorry. I fight for a living, and I’m scared of this chair.”
    confession: "“They’ve had half my hyres for years. I only wanted one more day.” ${rival} rallies the victims: +1 on a finale roll."
    hidden: The showdown is in a yard behind the bins, one floor kata. Frightened neighbours keep slipping through a gap in the wall.
    doing: prodding a racketeer in the chest, astonished
    wants: to be brave until the racket is broken
    offers: the courage back tomorrow, with interest
    finale: ${target} is facing down six racketeers with all their victims watching. The borrowed courage sets hard at maintenance.
    options:
      - "**Take it now.** No roll. ${patron} is a champion again. ${target} crumples, the racket doubles its rates, and ${rival} gives a bad rating each."
      - "**Split it.** Whoever cuts takes a mark of corruption, and rolls. ${target} wins narrowly, and ${patron} becomes sensible. On a miss both get only enough to complain."
      - "**Stand beside them.** Palm the courage for ${patron}, and roll. ${target} routs the gang without it, and learns so afterwards. On a miss everyone takes a mark of corruption."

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
      - ${rival} hangs a painted sky over ${rival_place}. Mentioning it earns a bad rating.
      - ${witness} is roped in as a bus driver, and starts building a bus. The party is dunned a hyre for wheels.
      - ${target} sees a shark go by and sets about not having seen it.
      - ${target} is filed as a test pattern, still holding the fare.
    briefing: “The form has the sorx’s phone number on the back. Any signature counts, on any part. I’ve greeted nine thousand and never lost one.”
    confession: "“They told me with a leaflet. I wanted someone to get one more afternoon.” ${rival} drops the act: +1 on a finale roll."
    hidden: ${target} waits in a cardboard bus shelter in a side passage. A queue of extras outside is breathing much too hard.
    doing: checking a watch and not looking at the fish
    wants: to be home before the babysitter leaves
    offers: the exact fare, and a mint
    finale: ${target} asks the party, quite calmly, whether the bus is coming. The residency form is still unsigned.
    options:
      - "**Tell them.** Say it aloud and roll. ${target} cries, signs, and lodges with ${rival}. On a miss they bolt, and catching them costs a mark of corruption each."
      - "**Sell a ticket.** Pass the form off as one, for a bad rating from ${patron}. ${target} is safe and goes on waiting, with ${rival} announcing delays daily."
      - "**Ring home.** Pay four hyres for the call. The sorx says that the children are asleep and all is well. ${target} signs, and ${patron} brings tea."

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
      - ${rival} serves a fake summons on ${witness}, who is thrilled to testify. Cancelling it costs a hyre.
      - Campaigners at ${first_place} put ${target}’s face on a banner marked HONEST.
      - "The sorx texts ${target}: “You’d have done the same. You did.” Finale rolls take -1."
      - The lie is sent and exposed. Ghosts are ruled hearsay, and ${patron} is struck off.
    briefing: “The judge loves a precedent and hates a pause. If this goes well, we’re people. I’ve waited since my own inquest to be heard.”
    confession: "“My grandchildren live on that firm’s wages.” ${rival} hands over the other side’s questions: +1 on a finale roll."
    hidden: ${target} has built a witness box out of crates in a storeroom. “I do not recall” keeps scrolling under the door.
    doing: saying “I do not recall” to a mirror, unconvincingly
    wants: to be honest without jailing themselves
    offers: the true accounts, down to the last penny
    finale: The court is on the line. ${target} remembers planning every detail of the fraud, and the first question is whether they do.
    options:
      - "**Tell the truth.** No roll. Ghosts may testify, and ${patron} makes history. The sorx gets six years, and ${rival}, whose family loses its house, gives a bad rating each."
      - "**Improve the lie.** Roll at -1. The sorx walks, and ${patron} wins on a secret perjury. On a miss ghosts are ruled hearsay, and ${target} is archived."
      - "**Refuse to self-incriminate.** Pay two hyres to file, and roll. Ghost and sorx are ruled one person, with rights. On a miss they are, and ${target} shares the sentence."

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
      - ${witness} catches it in the middle of a break-up. Anyone who comforts them rolls, or takes a mark of corruption.
      - ${rival} talks the moderators into quarantining ${middle_place} instead. It is closed to anyone who will not pay a hyre.
      - ${patron} can now say nothing but the jingle.
      - The fee clears. The advert is saved into everyone who has met ${target}.
    briefing: “Fizzo’s accountants pay any invoice with a number on it. The lecture is for my late teacher, who gave her life to dentistry. Try Fizzo!”
    confession: "“She’s nine, and the operation is at eight tomorrow.” ${rival} gives you the list of carriers: +1 on a finale roll."
    hidden: ${target} is shut in a soundproof booth, one floor kata. Orange bubbles are squeezing out round the door.
    doing: weeping, and calling it a burst of citrus refreshment
    wants: the fee to clear before anyone cures them
    offers: the contract, which pays per mouth
    finale: ${target} can plead only in slogans. The fee clears at maintenance, and the same moment saves the advert into every carrier.
    options:
      - "**Delete the advert.** No roll. ${patron} lectures with dignity. ${target} loses the fee, and gives a bad rating each unless the party starts a fund with five hyres."
      - "**Quarantine the carriers.** Roll to round them up and scrub them. The girl has her operation, and only ${target} keeps the jingle. On a miss ${patron} keeps it too."
      - "**Invoice Fizzo.** Catch it yourselves, for a mark of corruption each, and roll. Fizzo pays up and cancels, curing everyone. On a miss it pays ${target} and renews."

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
      - ${rival} moves the markers again, and ${middle_place} is evacuated for nothing. Getting back in takes a roll or a hyre.
      - Real hagfish arrive early and swim through ${patron}’s briefing.
      - Picnickers settle at ${last_place}. ${target} may not say why they must go. Finale rolls take -1.
      - The whale lands. The first 500 ghosts, ${witness} among them, do not restart.
    briefing: “A thousand ghosts pushing together could shift it ten yards, and they’ll turn out for any contest. My gran was scanned early. She loves whales.”
    confession: "“I swore never to say where it is. I never swore not to point.” ${rival} lends the markers: +1 on a finale roll."
    hidden: The computer is behind a wall marked NOTHING HERE, one floor kata. The wall is warm, and real shrimps crowd along it.
    doing: holding a very small umbrella over a very old computer
    wants: five hundred elders saved, and an oath kept
    offers: the list of elders, and the only door key
    finale: The whale is in sight, directly above the oldest 500 ghosts. A crowd could push it aside, but ${target} may not tell them why.
    options:
      - "**Tell the secret.** Take a bad rating each from Lifestock. A thousand ghosts heave and the elders live. ${target} and ${rival} are sacked, and the site becomes a shrine."
      - "**Invent a reason.** Roll to start a whale-pushing contest. The elders live and ${target}’s oath holds. On a miss the tail clips a hundred, ${patron}’s gran among them."
      - "**Copy them out.** Each hyre spent saves fifty elders, and each mark of corruption taken saves a hundred. ${target} keeps the secret, and reads out the names of any left."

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
      - ${target} stops fixing things. Gravity at ${middle_place} becomes optional. Everyone rolls, or takes a coarser avatar.
      - ${rival} sends a choir to cheer ${target} up. It files six tickets. Finale rolls take -1.
      - Lifestock asks ${patron} to list what the city could do without.
      - The report goes. Everyone at ${first_place} is rolled back ten years.
    briefing: “Lifestock only ever reads the first line, and never refuses anything cheap. I met my husband here eight years ago. I’d hate anything to change.”
    confession: "“A rollback takes ten years. I only got nice six years ago.” ${rival} brings forty volunteers: +1 on a finale roll."
    hidden: ${target}’s desk is inside a pillar, through a panel marked OUT OF ORDER. Bug tickets are blowing in under it.
    doing: closing one ticket while nine more arrive
    wants: a night’s sleep and one colleague
    offers: a maintainer’s password, good until morning
    finale: ${target} has not slept in days and has a finger on Send. An honest report will roll the city back ten years.
    options:
      - "**Forge the report.** Roll to switch it while ${target} dozes. Nothing changes, and ${target} resigns by spring. On a miss both reports go, and ${patron}’s district is rolled back."
      - "**Ask for staff.** Spend two hyres on wording, and roll. ${target} gets three colleagues and a holiday. On a miss Lifestock sends one intern, and ${rival} rates you badly."
      - "**Recruit the asterists.** Each ghost fixes a sample bug, for a mark of corruption. The hackers cannot resist doing better. ${target} types “All is well” and goes to bed."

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
      - ${rival} hires three lookalikes to refuse the evenings on sight. The next clue roll takes -1.
      - A recorder society and two book clubs corner ${patron} at ${first_place}. Buying them off costs two hyres, or a bad rating.
      - The debt is registered. ${patron} is booked solid for 212 years.
    briefing: “A gift counts once it’s in their hand, and ${target} can’t refuse anyone who says please. I ruined somebody once before. I won’t twice.”
    confession: "“Nine years I’ve kept that diary. I dealt from the bottom.” ${rival} marks which engagements are bluff: +1 on a finale roll."
    hidden: ${target} has slung a hammock one floor ana. One foot dangles through the ceiling, swinging gently.
    doing: pretending to be asleep, and smiling
    wants: never to chair anything again
    offers: the hammock, on alternate Tuesdays
    finale: A gift must be accepted, and ${target} has both hands firmly under a blanket. The 4,000 engagements become ${patron}’s at maintenance.
    options:
      - "**Trick them.** Roll to get the deed into one hand. ${patron} is free, ${target} trudges back and ${rival} resigns. On a miss you are left holding it: two hyres each."
      - "**Auction the diary.** Pay three hyres for a hall. Lonely ghosts snap up every committee, ${patron} keeps one book club, and ${target} sleeps on."
      - "**Teach them no.** Ask favours until ${target} refuses one (roll). They take back the evenings and cancel the lot. On a miss they say yes, and ${rival} rates you badly."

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
      - ${rival} doubles the locks, and moves the key two floors kata. The next roll to break in takes -1.
      - ${witness} hears of the heist and sells tickets for it. Buy them back for two hyres, or finale rolls take -1.
      - ${target} panics and adds a second sun.
      - The buyer cries fraud. ${target} is archived, and the painting is binned.
    briefing: “The buyer has never been outdoors, and takes an expert’s word for anything. I died on a night shift. I never saw my last one.”
    confession: "“I mix the orange. We think there was orange.” ${rival} leaves the vault unlocked: +1 on a finale roll."
    hidden: The vault is behind a fire door at the back. Orange light leaks round it, and so does orange paint.
    doing: touching up a sunset with a very small brush
    wants: to be told that it looked like that
    offers: the painting, to anyone who makes it disappear
    finale: The sunset is wrong in every way and very beautiful. The buyer is on the way, and fraud will get ${target} archived.
    options:
      - "**Steal it.** Roll. ${target} is a blameless victim, and ${patron} weeps at a green sun. On a miss it still works, but you are recognised: a bad rating each."
      - "**Expose it.** No roll. The buyer tips two hyres each. ${target} is archived, ${rival} is sacked, and ${patron} never gets a look."
      - "**Correct it together.** Spend three hyres on a crowd, describe a sunset each, and roll. The buyer is satisfied, and ${patron} sees it first. On a miss ${target} refunds double."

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
      - ${rival} supplies a false word. It means “goat”. Checking it costs a hyre.
      - ${witness} uses the new word in public, and ${target} hears of it.
      - ${target} applies to have the language uninstalled. Finale rolls take -1.
      - The dictionary ships with the goat in it. ${rival} is the last speaker.
    briefing: “I need only overhear it, so keep a line open. ${target} respects a firm verdict. My grandmother spoke it, and I never listened.”
    confession: "“It was my ladder, and I was on it. I hear that word first.” ${rival} agrees to come: +1 on a finale roll."
    hidden: ${target} sits in an alcove behind a stepladder that nobody is allowed to move. Two chairs’ legs show beneath a curtain.
    doing: dusting the empty chair opposite
    wants: ${rival} to sit down first
    offers: eleven words for drizzle, and a lullaby
    finale: ${target} will say the word once, to someone who is owed it. Forty years ago they borrowed a ladder while ${rival} was up it.
    options:
      - "**Judge the quarrel.** Find against ${target}, and roll. They say it, “ushenna”, to ${rival}, and ${patron} overhears. On a miss both turn on you: two bad ratings, and no word."
      - "**Count to three.** Pay three hyres for real sound. Both say “ushenna” together, then gossip until maintenance. ${patron} gets the word and a second volume."
      - "**Be wronged.** Stand under the ladder, for a mark of corruption. ${target} blurts “ushenna” and ${patron} has it. ${rival}, cheated, gives a bad rating."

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
      - ${rival} starts a rumour that the muted must have deserved it. The next roll to persuade takes -1.
      - The muted form a mime army and wall off ${middle_place}. Getting through takes a mimed door or a hyre.
      - ${target} tries to undo it, and mutes ${witness} as well.
      - The mutes set. ${patron} is offered work as a statue.
    briefing: “Appeals need no report,” says ${patron}’s slate. “${target} hates being shouted at. I tell my granddaughter a story nightly, and we’re halfway through one.”
    confession: "“I finished a sentence today. My first in thirty years.” ${rival} turns out to be superb at charades: +1 on a finale roll."
    hidden: ${target} is under a desk in a side office. A row of j’s is still creeping out across the floor.
    doing: reading the manual’s chapter on resigning
    wants: four hundred voices back, with no form filled in
    offers: the console, and no questions about its use
    finale: Undoing it means filing a report, and ${target} will be sacked. Four hundred ghosts are outside, gesturing.
    options:
      - "**File the report.** Roll to talk ${target} into it. Everyone is unmuted, and ${target} takes up gardening. On a miss they flee, with only ${patron} restored."
      - "**Take the blame.** One ghost signs, for three bad ratings. ${patron} finishes the story, ${target} keeps the job, and ${rival} is interrupted for ever."
      - "**Hear the appeals.** Mime one at the table, then make three rolls. Each frees a third, ${patron} first; a miss costs two hyres to retry. ${target} is commended."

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
      - ${rival} books a string quartet and sends it to ${last_place}. ${target}’s temper gives -1 to the first finale roll.
      - A real crab takes the ring and sets off through ${middle_place}. Catching it takes a roll or a hyre.
      - ${witness} sells the story as a romance. ${target} is mobbed.
      - The sand closes over it. ${rival} proposes anyway, in public, and will again tomorrow.
    briefing: “${target} can’t resist being told that a thing is too heavy. I haven’t owned anything solid since I died. I’d just like to have it.”
    confession: "“I thought that the ferry was a misunderstanding.” ${rival} puts down the banner and promises to listen: +1 on a finale roll."
    hidden: ${target} is behind a real boulder that was not here yesterday. The drag marks run straight through the back wall.
    doing: lifting rocks and putting them down hard
    wants: ${rival} to hear the word no, and believe it
    offers: one lift of anything up to an anchor
    finale: "${target} will lift the ring on one condition: that ${rival} hears a plain no and believes it. The tide has turned."
    options:
      - "**Arrange the no.** Roll. ${rival} believes it at last, and ${patron} gets the ring. On a miss ${rival} hears “not yet”, and ${target} lets the sand have it."
      - "**Fake its loss.** Pay three hyres for a decoy and a crab. ${rival} follows them out of town, and ${target} quietly lifts the real ring for ${patron}."
      - "**Throw it further.** Everyone gives a hyre to the throw. ${target} is radiant, and even ${rival} takes the hint. ${patron} gives a bad rating."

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
      - ${patron} starts telling people what they really think of them. The party gets a bad rating.
      - ${rival} doubles the fares, and a queue of the doomed blocks ${rival_place}. Getting past costs a hyre.
      - ${patron} gives everything they own to ${witness}.
      - ${target} fails the resit. Sixty ghosts wake up well, broke and friendless.
    briefing: “The doctor was looking at a form, and learns best from rhymes, if that helps. I’ve already died once, and I did it badly.”
    confession: "“I guessed by lunchtime. But the bookings!” ${rival} lends the passenger list and a loudhailer: +1 on a finale roll."
    hidden: ${target} is revising in a stationery cupboard. A skeleton has been left outside, holding a DO NOT DISTURB sign.
    doing: labelling a diagram of the knee, wrongly
    wants: to pass, and to know why everyone is crying
    offers: a sick note that excuses anything once
    finale: The exam is in minutes and ${target} knows nothing after 1990. Sixty patients are boarding a cruise, having given away all they own.
    options:
      - "**Tell the patients.** No roll. ${patron} and the rest get their goods back, and ${rival} must refund. ${target} misses the exam, and gives a bad rating."
      - "**Coach the doctor.** Spend two hyres and roll. ${target} passes, then runs to the quay in time. On a miss ${target} fails, and ${patron} wakes well but penniless."
      - "**Sit the paper.** Wear ${target}’s avatar and roll, while they go and tell ${patron}. Success saves the licence; a miss loses it, and earns two bad ratings."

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
      - ${rival} mows in MARRY ME, to confuse matters. The next clue roll takes -1.
      - ${witness} accepts, and starts inviting people to ${middle_place}.
      - ${patron} orders a heavier roller. The party pays a hyre for delivery, or takes a bad rating.
      - The lawn wins gold. ${target} is rolled into a bookmark.
    briefing: “I roll it at six and at ten, and the turf lifts in strips. My late wife sowed it. Well, a lawn very like it.”
    confession: “I did say ‘compact’ in the advert.” ${rival} hands back two hyres of deposit and the keys to a better flat.
    hidden: ${target} has slid into the gap behind a radiator, being flat enough. A goat is tethered beside it.
    doing: showing a goat a map of the lawn
    wants: a ceiling that stays where it is
    offers: to stop mowing, and to slide under any one door
    finale: ${target} is an inch thick and has hired a goat. It is due on the lawn ten minutes before the judges.
    options:
      - "**Rehouse the tenant.** Pay four hyres for a flat, and roll to hold the goat. ${target} plumps up and ${patron} wins gold. On a miss it is bronze, with hoofprints."
      - "**Report the landlord.** No roll. ${rival} is fined and ${target} rehoused. Inspectors dig up the lawn for evidence, and ${patron} gives a bad rating each."
      - "**Move the lawn.** Everyone rolls to carry turf two yards, and each miss is a coarser avatar. Two successes win ${patron} gold. Either way, ${target} stands up."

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
      - ${rival} gives an interview in character, and gets the star’s birthday wrong. Cover for them (roll), or take a bad rating.
      - ${witness}, a critic, asks for an ID check at the curtain call. Rolls to deceive take -1 from now on.
      - ${target} resolves to go on after all, and starts learning the wrong play.
      - Two stars walk on at once. Both are archived, and ${patron} gets rave reviews.
    briefing: “The stage door has one sleepy usher, and my printer works until curtain-up, should you need anything. It’s my first hit in forty flops.”
    confession: "“Twenty years I’ve mouthed it from the wings.” ${rival} gives you one speech, and it is magnificent: +1 on a finale roll."
    hidden: ${target} is inside a costume hamper at the back, with a lamp. A thread runs out of it and twitches.
    doing: sewing on buttons, perfectly happy
    wants: never to go on stage again
    offers: a costume that passes for any one ghost
    finale: ${target} has never been so happy and is sick with fright. The curtain call will include an ID check.
    options:
      - "**Send them on.** No roll. ${target} is dreadful and safe, and ${rival} goes back to the ironing. ${patron} has flop forty-one, and gives a bad rating."
      - "**Cheat the check.** Roll to swap them during the bow. ${patron} has a hit and the secret holds. On a miss, pay five hyres or both are archived."
      - "**Change the poster.** Pay two hyres to reprint, and roll to persuade ${patron}. ${rival} is a star and ${target} runs the wardrobe. On a miss ${patron} cancels the show."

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
      - Bailiffs stack ${patron}’s furniture at ${middle_place}. Minding it costs a hyre.
      - The sorx asks who has been spending the savings. Finale rolls take -1.
      - ${patron} is switched off as a duplicate, still waiting for the stamp.
    briefing: “If you need to prove who I am, I buried a tin under the pear tree. I was nobody up there. Here I have friends.”
    confession: "“How do you tell a friend the good news is killing them?” ${rival} shares nine years of stories: +1 on a finale roll."
    hidden: ${target} is behind a wall of law books in a back room. A telephone flex runs in between two volumes.
    doing: looking up “alive” in a ninth dictionary
    wants: somebody else to make the call
    offers: the stamp, and a turned back
    finale: The sorx can sign to keep a ghost, and is on the line, weak and suspicious. ${target} will not pick up.
    options:
      - "**Plead the case.** Roll. The sorx signs, and ${patron} gains a pen friend. On a miss the sorx signs only if you pay the first five hyres of upkeep."
      - "**Put them on.** Tell ${patron}, then roll. The two talk for hours, and both live. On a miss ${patron} chooses to be archived, and ${rival} rates you badly."
      - "**Stamp it anyway.** Whoever forges the record takes two marks of corruption. ${patron} stays and never knows. The sorx is legally dead, and ${target} resigns."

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
      - The shadow acquits ${witness} of arson at ${middle_place}, and bills the party a hyre.
      - The magistrate arrives early, casting a small, honest shadow, and feels unwell. Stall them (roll), or finale rolls take -1.
      - ${target} is arrested for taking bribes. ${patron}’s laundry is shut as an accomplice.
    briefing: “Shadows come off with steam and a sharp tug, so take my kettle. Three generations, and we’ve never lost so much as a sock.”
    confession: "“I paid once, over a hedge. It never stopped asking.” ${rival} offers to testify: +1 on a finale roll."
    hidden: ${target} is flattened behind a pillar with a notebook. A portly shadow sticks out from it, with its palm up.
    doing: writing down names while their shadow counts envelopes
    wants: to know what an honest person does with this
    offers: the notebook, or any one page of it
    finale: ${target} has sixty names, and some have helped the party tonight. The magistrate is at the laundry counter, ringing the bell.
    options:
      - "**Swap them back.** Roll to do it unseen. ${patron}’s name is safe, and ${rival} goes on paying. On a miss the magistrate notices, and ${target} is arrested."
      - "**Publish the list.** Take two bad ratings from those on it. The magistrate falls, ${rival} is fined, and ${target} is offered the bench."
      - "**Leave the honest one.** Pay two hyres to have it let out, and roll. The magistrate starts giving refunds, ${rival}’s first. On a miss it splits, and ${patron} is sued."
