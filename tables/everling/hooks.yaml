# Outings. docs/games/everling.md explains the fields.
everling/hook:
  - title: Your Move
    shape: search
    text: ${patron} wants a lost chess partner, ${target}, found. Anyone unaccounted for at maintenance is restored from last year’s backup, from before they met.
    reward: a standing invitation to chess, and a good rating each
    briefing: “The last move came by a postman who serves four blocks of flats. We’re eleven months into one game, and I have no other friend.”
    wait: Each block keeps its lobby locked to callers until hyre 22.
    secret: ${target} is wedged in the floor of ${last_place}, plugging a crack between storeys. ${rival}’s mother lives under it, so ${rival} sends searchers astray.
    needs:
      patron: {person: chess player, text: guarding a board that nobody may dust, wants: "a promise to deliver move 212", offers: "the ${pawn}"}
      witness: {person: postal sorter, text: "shaking fluff out of ${target}’s last letter", wants: help with a sack of dead letters (roll), offers: a hyre that was posted to nobody}
      insider: {person: building inspector, text: "sulking over an anonymous report of a crack that has stopped growing", wants: "one by-law broken in plain view, to fill a quota (a bad rating)", offers: "the ${prop}"}
      rival: {person: tenants’ chair, text: "handing out forged postcards from ${target}", wants: a convincing promise to call off the search (roll), offers: "two hyres, with relief"}
      target: {person: chess player, text: plugging the crack and replaying old games, wants: "move 212, or news of ${patron}", offers: "a knack that spares a stand-in one mark of corruption"}
      pawn: {thing: black pawn, at: patron, text: "Put down on a wrong square outside ${target}’s block, it draws a furious correction: +1 to get in."}
      prop: {thing: pit prop, at: insider, text: "It holds a crack for an hour: +1 to empty the flats."}
    question: Which block is ${target} in?
    candidates:
      - {name: Euclid Mansions, text: "Forty flats, no two walls parallel."}
      - {name: The Stacks, text: "Bedsits, filed alphabetically.", wrong: "The lump in the hall is a sleeping lodger, who pays a hyre to be left alone."}
      - {name: Dunliving, text: "Retirement flats for the lately scanned.", wrong: "The residents have a chess ladder, and bar the door. Lose convincingly (roll), or an hour passes."}
      - {name: Klein Court, text: "Every flat is also the outside.", wrong: "The way out is the way in. A coarser avatar, or an hour passes."}
    clues:
      - {at: witness, about: Floors, is: carpet, else: boards, text: "${target}’s letter is furred with carpet fluff, as if written at floor level."}
      - {at: insider, about: Lift, is: broken, else: working, text: "The crack stopped growing on the day ${target} vanished. It had already cut its building’s lift cable."}
      - {at: rival, about: Pets, is: allowed, else: banned, text: "The postcards were forged at ${target}’s elbow, and a cat with a tenant’s licence has walked over the wet ink."}
    confession: "“My mother lives under that crack. What would you have done?” ${rival} comes to knock on doors: +1 to empty the flats."
    front: The tenants have posted a porter, who admits only plumbers. Bluff (roll), or tip a hyre.
    sideways: An inch strange, the lobby wall never finished loading. Walk through; whoever goes first takes a mark of corruption.
    hidden: ${target} is sunk in the floor under a rug, which bulges and has a chessboard on it.
    finale: ${target} is waist-deep and very bored. Pull them out, and forty occupied flats fold shut.
    options:
      - "**Empty the flats.** Roll to get the tenants out, then pull. On a miss, fetching the last costs everyone a mark of corruption."
      - "**Take a turn.** One ghost becomes the plug, for two marks of corruption. ${target} signs in, and ${patron} draws up a rota, with chess."
      - "**Report the crack.** No roll. Lifestock frees ${target} and condemns the block. The tenants give two bad ratings."
    steps:
      - "${rival}’s forged postcard lures ${witness} away to ${first_place}. Follow, or expose the forgery by text (roll)."
      - The crack spits out a bathroom, which chases the party from ${insider_place}, a stop an hour. Flee, wedge it with the ${prop}, or wrestle (roll, or a coarser avatar).
      - "Floors creak: the crack is widening. Send ${patron} a hyre for joists, or finale rolls take -1."
      - Maintenance resets ${target} by a year. The unplugged flats fold shut.

  - title: The Night Shift
    shape: search
    text: ${patron} comes out of every maintenance to a tidied flat and a flower. Tonight the landlord’s new intruder trap goes live, and ${patron} wants the visitor found and warned.
    reward: the spare room, and eleven flowers
    briefing: “Only four gardens grow this flower, and it’s always fresh cut. I’m not angry. Nobody ever gave me flowers, and I can’t rest for wondering.”
    wait: The gardens are all shut for watering until hyre 22.
    secret: ${target} cannot switch off for maintenance, and tends the frozen city out of loneliness, resting by day at ${last_place}. ${rival} sold them the bad hack, and would like the trap to dispose of the evidence.
    needs:
      patron: {person: untidy tenant, text: arranging eleven flowers in a boot, wants: help wording a thank-you note, offers: "the ${doormat}"}
      witness: {person: roofer, text: "hugging a cushion, having frozen in mid-fall last night and woken on it", wants: a ladder held while their nerve comes back (roll), offers: "the ${cushion}"}
      insider: {person: photographer, text: "developing hour-long exposures of maintenance, every one spoilt by a blur with a duster", wants: a sitter who can keep perfectly still (roll), offers: a hyre as a sitter’s fee}
      rival: {person: back-street asterist, text: "burning 400 letters of complaint, with a corrupting cosh to hand", wants: "a volunteer for a new hack (a coarser avatar); snatching a letter means a fight (roll, or a mark of corruption)", offers: two hyres that were never refunded}
      target: {person: insomniac, text: "wrapping tonight’s flower, grey with tiredness", wants: someone to say hello back, offers: "a hyre, saved up in case of company"}
      doormat: {thing: crooked doormat, at: patron, text: "The visitor cannot bear it. Laid askew at the right gate, it brings them out to straighten it, and nobody need get in."}
      cushion: {thing: patchwork cushion, at: witness, text: "It is the softest thing in the district: +1 to undo the hack."}
    question: In which garden does the visitor rest?
    candidates:
      - {name: The Perennials, text: "Allotments, with a waiting list that never moves."}
      - {name: Everglade Park, text: "The inventor’s likeness, in begonias.", wrong: "A statue polisher pays a hyre for help with the ears (roll)."}
      - {name: The Fractal Beds, text: "Each border has a smaller border.", wrong: "The party strolls in too deep and is now an inch tall. Climb out (roll), or regrow with a coarser avatar."}
      - {name: Pushing-Up Place, text: "A daisy society’s private joke.", wrong: "A committee takes the party for the flower thieves. Pay a hyre, or take a bad rating."}
    clues:
      - {at: witness, about: Paths, is: gravel, else: brick, text: "The cushion was dragged here from the visitor’s garden. Its seams are full of gravel, sorted by size."}
      - {at: insider, about: Gnomes, is: kept, else: forbidden, text: "In every picture the blur carries a gnome from its own garden, and is talking to it."}
      - {at: rival, about: Water, is: fountain, else: still pond, text: "A scorched letter: “You said one night. It has been 400. I lie here and watch the fountain stop. ${target}.”"}
    confession: "“I sold it as a one-night hack. I lost the off switch.” ${rival} puts down the cosh and hands over the source: +1 to undo the hack."
    front: The gate has been polished until it has no friction at all. Get a grip on it (roll), or hire a park keeper’s gloves for a hyre.
    sideways: An inch charm, the hedge has an arch in it. A by-law makes every visitor leave one carried thing on the lost-property table, for good.
    hidden: ${target} is in the potting shed. Its handle gleams, and tiny writing on the door says “Nobody moving. Said hello to them all anyway.”
    finale: ${target} has not been switched off for 400 nights. They have read about the trap and mean to go anyway, since ${patron} will be expecting a flower.
    options:
      - "**Undo the hack.** Roll; a miss deals a mark of corruption before it works. ${target} sleeps at last, and wakes to a flower from ${patron}."
      - "**Get them hired.** Pay two hyres for a night caretaker’s licence, which traps respect. The form asks who did the hack, and ${rival} is arrested."
      - "**Keep them company.** One ghost catches the hack, for two marks of corruption, and jams the trap. ${target} has a friend, and ${patron} gets two flowers."
    steps:
      - ${rival} plants a bouquet on ${witness}, who is marched to ${first_place} for questioning. Follow, or text an alibi (roll).
      - ${insider}’s pictures get out, and the neighbours fill ${insider_place} with traps. Pass through, meeting nobody, or tiptoe through (roll, or a coarser avatar).
      - "${rival} catches up with the party, cosh in hand. Run, dropping a hyre, show them a clue, or fight (roll, or a mark of corruption)."
      - Maintenance. The trap catches ${target}, who is wiped to factory settings. The flower is found on the mat.

  - title: The God of Lost Socks
    shape: search
    text: ${patron} has jeered at the same minor god of misfortune for years, and today it wrote back, hurt. Find it and apologise before tonight’s Grand Scorning.
    reward: immunity from one small misfortune, in writing
    briefing: “It wrote on a laundry ticket, and we have four laundries. I called it a woolly little coward. I never thought that anyone was listening.”
    wait: The laundries are on a boil wash, and locked, until hyre 22.
    secret: A routing bug sends all the god’s abuse to ${target}, a folder of sheets at ${last_place}, who has read every word. ${rival}, the priest, knows, but attendance has soared since it began replying.
    needs:
      patron: {person: lapsed scorner, text: drafting a ninth apology in one sock, wants: to be told frankly which draft is least bad, offers: "the ${letter}"}
      witness: {person: hymn writer, text: "stuck on a really wounding hymn, because the god has returned verse one with kind suggestions", wants: a rhyme for “argyle”, offers: a hyre from the hymn fund}
      insider: {person: prayer courier, text: "resting on a sack of curses that used to go nowhere, and now get signed for", wants: the sack heaved into its chute (roll), offers: "the ${label}"}
      rival: {person: priest of scorn, text: selling front pews beside a glass case of relics, wants: "a good loud jeer, to warm up the queue (the god hears: -1 on the first finale roll)", offers: two hyres from the collection plate}
      target: {person: laundry hand, text: "answering hate mail by hand, in date order", wants: one letter that says a nice thing, offers: a hyre that was left in a pocket}
      letter: {thing: letter of apology, at: patron, text: "Eleven pages, and it rhymes. Read aloud, it gives +1 to shame a congregation."}
      label: {thing: forwarding label, at: insider, text: "Stuck on a ghost, it makes them post, and any counter must accept them. Stuck on a chute, it gives +1 to fix the address."}
    question: Which laundry is the god writing from?
    candidates:
      - {name: The Clean Slate, text: "Stains removed, no questions asked."}
      - {name: Shrouds While-U-Wait, text: "Traditional wear for the traditional ghost.", wrong: "A sobbing apprentice has shrunk a bishop. Help to stretch the bishop (roll) for a good rating."}
      - {name: The Eternal Cycle, text: "One wash has been going since the city opened.", wrong: "The party is taken for a load of mixed colours. Pay a hyre to be fished out, or come out with coarser avatars."}
      - {name: Möbius and Daughter, text: "Both sides washed for the price of one.", wrong: "The owner pays a hyre to anyone who can find the inside of a shirt (roll)."}
    clues:
      - {at: witness, about: Drying, is: pegged out, else: tumbled, text: "The god’s reply got wet, and was hung up with the wash. There are peg marks on it, either side of “sorry agian”."}
      - {at: insider, about: Deliveries, is: by barge, else: by tricycle, text: "The signed receipts come back on the laundry’s own transport, each stamped “Stow below deck. Do not lean over the side.”"}
      - {at: rival, about: Starch, is: in everything, else: never used, text: "The chief relic is a hanky, wept into by the god at work. Like everything there, it is starched as stiff as a plank."}
    confession: "“I had eleven in the pews before it answered.” ${rival} gives the party five minutes in the pulpit, by text: +1 to shame the congregation."
    front: Two vergers are minding the counter, and nobody passes without a ticket. Describe a lost garment movingly (roll), or pay a hyre for a service wash.
    sideways: An inch strange is where the socks really go. The drift runs under the wall, and wading it leaves everyone unravelled to a coarser avatar.
    hidden: ${target} is at the bottom of a chute, one floor kata. Curses keep fluttering down it from nowhere.
    finale: ${target} sits in a drift of hate mail, half convinced of deserving it. Ten thousand more curses are due at the Grand Scorning.
    options:
      - "**Fix the address.** Roll; a miss diverts one sack to the party, for a mark of corruption. Either way ${target} gets peace, and ${rival}’s temple empties."
      - "**Shame the congregation.** Roll. ${patron} apologises first, and ${target} is sent 4,000 socks. On a miss they come to jeer in person, and ${target} believes it for good."
      - "**Negotiate terms.** Pay two hyres for a contract. ${target} is god on weekdays, with wages and a secretary, and ${rival} keeps a full house."
    steps:
      - ${witness} takes the hymn to ${first_place}, to rehearse. Go and spoil the descant, or finale rolls take -1.
      - ${rival} puts the god top of the bill, and pilgrims block ${rival_place}. Jeer along, for a bad rating, or preach them home (roll).
      - "${target} starts to believe it, and lost socks swarm the party. Flee, dropping one thing, or fight them into pairs (roll, or a coarser avatar)."
      - The last of ten thousand curses arrives with maintenance. ${target} answers to nothing but the god’s name.

  - title: All Is Well
    shape: search
    text: ${patron} has seen tonight’s report from the maintainers to Lifestock, and for once it does not say “All is well”. It says “Help”. Find the author before it goes, at maintenance.
    reward: one small bug of your choice, left unfixed for ever
    briefing: “Reports can be sent from only four service depots. Lifestock reads the first line, and never refuses anything cheap. I got married here eight years ago. I’d hate anything to change.”
    wait: The depots unseal only for the change of shift, in hyre 22.
    secret: The last maintainer still at work is a living person, logged in as ${target} and buried in tickets at ${last_place}. ${rival} knows, rightly, that an honest report means a ten-year rollback, and is trying to cheer them up by force.
    needs:
      patron: {person: proofreader, text: checking a one-word report for the fortieth time, wants: to hear “All is well” said with conviction, offers: "the ${blank}"}
      witness: {person: tailor, text: "showing off an elbow that bends the right way, since a yawning stranger fixed it", wants: a model for a coat with five sleeves (roll), offers: a refit that mends one coarser avatar}
      insider: {person: bug collector, text: "netting tickets as they blow past, all assigned to ${target}", wants: "a new bug, demonstrated (roll, or a mark of corruption)", offers: "the ${jar}"}
      rival: {person: reformed bully, text: drilling a choir in compulsory smiling, wants: "a sincere compliment for the maintenance staff, in writing", offers: "a choir badge, which the choir lets past anywhere"}
      target: {person: last maintainer, text: closing one ticket while nine more arrive, wants: somebody to ask after their health, offers: to wipe one mark of corruption}
      blank: {thing: blank report form, at: patron, text: "It has the proper watermark: +1 to forge the report."}
      jar: {thing: jar of prize bugs, at: insider, text: "No asterist could resist them. With these as samples, recruiting asterists costs one mark of corruption in all."}
    question: Which depot is the author in?
    candidates:
      - {name: Gravity Works, text: "Where down is kept."}
      - {name: The Shadow Sheds, text: "Spares in every length, on hooks.", wrong: "Every desk is a cardboard cut-out with a thumb up. One has a hyre in its tea fund; take it, and roll or be rated badly."}
      - {name: Collision Office, text: "Decides which things are solid.", wrong: "Nobody has been in for years, and the floor has lapsed. Jump (roll), or fall for an hour."}
      - {name: Horizon Yard, text: "Distant views, repainted weekly.", wrong: "An automatic foreman signs the party on. Paint a sunset to earn a hyre while an hour passes, or resign with a bad rating."}
    clues:
      - {at: witness, about: Entrance, is: revolving door, else: roller shutter, text: "“They dozed off in their own depot’s front door, they said, and went round for an hour. Then they left to feed a real cat.”"}
      - {at: insider, about: Heating, is: stove, else: radiators, text: "Ticket 2,000,001 is charred at one corner, and marked “Can’t fix. Using rest of batch to light the stove.”"}
      - {at: rival, about: Roof, is: glass, else: tin, text: "The choir’s orders: “Lie on the depot roof, face down, and smile, so that we are seen whenever they look up from the desk.”"}
    confession: "“A rollback takes ten years. I only got nice six years ago.” ${rival} turns the choir into forty volunteers: +1 to ask for staff."
    front: ${rival}’s altos ring the depot and admit only the cheerful. Beam (roll), or show a choir badge.
    sideways: "An inch strange, the wall has been on the repair list for years. Going through files nine more tickets: -1 on finale rolls."
    hidden: ${target}’s desk is inside a pillar, through a panel marked OUT OF ORDER. Tickets are blowing in under it.
    finale: ${target} has not slept in days and has a finger on Send. An honest report will roll the city back ten years.
    options:
      - "**Forge the report.** Roll to switch it while ${target} dozes. Nothing changes, and ${target} resigns by spring. On a miss both reports go, and ${patron}’s district is rolled back."
      - "**Ask for staff.** Spend a hyre on a cheap-sounding first line, and roll. ${target} gets three colleagues and a holiday. On a miss Lifestock sends one intern, and ${target} gives it a month."
      - "**Recruit the asterists.** Each ghost fixes a sample bug badly, for a mark of corruption. The hackers cannot resist doing better. ${target} types “All is well” and goes to bed."
    steps:
      - ${target} stops fixing things, and gravity lapses at ${insider_place}. Pass through, meeting nobody, or cross by the ceiling (roll, or a coarser avatar).
      - "${witness}’s elbow relapses, and drags them to ${first_place}. Follow, or talk them through straightening it (roll)."
      - "${rival}’s basses corner the party for looking glum. Show a choir badge, run, for a bad rating, or fight (roll, or a mark of corruption)."
      - The report goes at maintenance. Everyone is rolled back ten years, and ${patron} wakes up single.

  - title: One Over
    shape: search
    text: ${patron}’s census has found one more ghost than was ever scanned. Find the extra, or at maintenance Lifestock balances the books by archiving whoever is least popular.
    reward: a census entry each, with any occupation you like
    briefing: “Everything adds up except hotel guests, and I have four hotels on my list. I looked up who is least popular. It appears that nobody likes being counted.”
    wait: No hotel admits callers until the dinner things are cleared, in hyre 22.
    secret: ${target} is an imaginary friend, scanned by accident along with ${rival}, who is now a magistrate and has forgotten them. They hide at ${last_place}, on a bill that ${rival} pays unread. They have no papers.
    needs:
      patron: {person: census taker, text: "counting passers-by, who hate it", wants: "one good rating, just to see what it is like", offers: "the ${clicker}"}
      witness: {person: hotel caterer, text: "loading a trolley with jelly and blue sandwiches, a standing order that is collected by nobody visible", wants: a guest for a pretend tea party (roll), offers: "the ${teapot}"}
      insider: {person: avatar repairer, text: puzzling over a spare hand that was sent in for mending and is drawn in crayon, wants: help colouring a hand inside the lines (roll), offers: to mend one coarser avatar}
      rival: {person: magistrate, text: "fining people for whimsy, and keeping half of the bench free without noticing", wants: "a guilty plea to skipping (a hyre), or a defence (roll, or a bad rating)", offers: two hyres out of the day’s fines}
      target: {person: imaginary friend, text: still hiding from a game that began sixty years ago, wants: "to be found by ${rival}, or failing that by anyone", offers: "to take the blame for anything, which clears one bad rating"}
      clicker: {thing: tally clicker, at: patron, text: "It clicks for everyone present, seen or not. At a hotel’s desk, it is +1 to get in."}
      teapot: {thing: empty toy teapot, at: witness, text: "Whoever accepts a cup is six years old for a minute: +1 to make ${rival} remember."}
    question: Which hotel has a guest too many?
    candidates:
      - {name: The Long Stay, text: "Nobody has ever asked for the bill."}
      - {name: Hilbert’s, text: "Always full, and always finds a room.", wrong: "The manager asks everyone to move up one. Carry bags to earn a hyre (roll), or be moved up too, and an hour passes."}
      - {name: The Departed Arms, text: "Commercial travellers, mostly retired.", wrong: "One guest is three poets in one coat, all properly scanned. They give a good rating for silence."}
      - {name: Hotel Splendide, text: "Splendid from the front.", wrong: "The back has not been built. Jump the gap (roll), or drop through it into a coarser avatar."}
    clues:
      - {at: witness, about: Dinner call, is: gong, else: bell, text: "The order slip says, in huge letters, “SEND IT WEN THE GONG GOES. I AM NOT ALOWED TO HIT THE GONG.”"}
      - {at: insider, about: Beds, is: bunks, else: four-posters, text: "The repair docket gives the cause of damage as “fell off top bunk, being a pirate”."}
      - {at: rival, about: Stairs, is: spiral, else: straight, text: "A scrap of a hotel’s letter: “Your guest has again slid down our banister, round and round, all nine turns.”"}
    confession: "“I was six. I was counting to a hundred, and I can’t think why.” ${rival} takes off the wig and comes along: +1 on any finale roll."
    front: The receptionist’s register says that there is nobody to visit. Ask for nobody by name (roll), or take a room for a hyre.
    sideways: An inch strange, there is a door drawn on the wall in crayon. It fits only the knee-high, and everyone stays that size until maintenance (-1 on finale rolls).
    hidden: ${target} is behind the curtains of the top room. Two enormous crayon feet stick out, and the curtains are giggling.
    finale: ${target} is nine feet tall, purple, and delighted to be winning. They can be registered only if somebody admits to having made them up.
    options:
      - "**Make ${rival} remember.** Roll, in person or by text. “Coming, ready or not” costs a career, and the books balance. On a miss ${rival} denies it, and gives everyone a bad rating."
      - "**Adopt them.** One ghost makes room in their own head, for two marks of corruption. The count is right, and they will never be alone again, at all."
      - "**Cite the motto.** Pay a hyre to file, and roll to persuade Lifestock that nobody deserves to die, and ${target} is nobody. On a miss ${target} cheerfully volunteers for the archive."
    steps:
      - ${patron} moves to ${witness_place} for a recount, and nobody may leave it uncounted. Pass through, meeting nobody, pay a hyre to be first, or slip out (roll).
      - "${rival} summons ${insider} to ${rival_place}, for whimsy. Follow, or text a defence (roll)."
      - ${target} gets bored and imagines a tiger. It finds the party, in crayon. Flee, offer it the ${teapot}, or fight (roll, or a mark of corruption).
      - Maintenance archives ${patron}. The total is correct, and nobody is left to check it.

  - title: The Big Short Evening
    shape: concert
    text: ${patron} has promised a concert tonight to a dangerous client, DUN3, and somebody is buying up the spare hyre 22s. Raise enough to play, or DUN3 repossesses ${patron}.
    reward: a tenth of the takings, and a share tip
    briefing: “The buyer is called ${target}, and sends it all to one of four bonded warehouses. I pledged my own body as security. I’m fond of it.”
    secret: ${target} is sinking the hyres into a cloud at ${last_place}, to feel rain, as on the day they were scanned. ${rival}, the broker, has staked a career on the order. DUN3, who waits at ${first_place}, comes from a desert and would weep at a puddle.
    needs:
      patron: {person: hyre trader, text: "selling the band’s chairs, one at a time", wants: a reassuring text composed for the client, offers: "the ${contract}"}
      witness: {person: glass blower, text: "finishing an order for nine million drops, individually wet", wants: a hand with some raindrops (roll), offers: "the ${umbrella}"}
      insider: {person: customs officer, text: "trying to impound a small stray cloud, which keeps drizzling on the forms", wants: a stray cloud cornered (roll), offers: "a chit that opens any bonded warehouse"}
      rival: {person: broker, text: "buying hyre 22 from passers-by, with two large clerks to help them decide", wants: "a hyre as a consulting fee; or grab the order book and run (roll, or a mark of corruption)", offers: two hyres that no client wants}
      target: {person: retired postie, text: standing under a cloud with their collar turned down, wants: "to get properly wet, just once more", offers: "whatever the cloud does not need, and a dry towel"}
      contract: {thing: client’s contract, at: patron, text: "It is gritty with sand, and doodled all over with raindrops. Noticing gives +1 to move the rain."}
      umbrella: {thing: glass umbrella, at: witness, text: "It keeps off one lightning strike, and then is sand."}
    concert: {title: Music for a Dry Season, text: "Twelve marimbas and a camel bell, with real sound.", snag: "The client, in the front row, has had the marimba players’ hands as a deposit. Talk them back (roll), or lend your own, for a coarser avatar.", flop: "${patron} reads out the names of the notes, and is repossessed."}
    question: Which warehouse is hyre 22 going to?
    candidates:
      - {name: Tempus and Fugit, text: "Time stored by the barrel."}
      - {name: The Amber Bond, text: "Lifestock’s own, with a gilt weighbridge.", wrong: "The hoard is all last Thursday. A clerk gives a good rating to anyone who will take some away."}
      - {name: Safe as Hearses, text: "A family firm, very discreet.", wrong: "The party is signed for and shelved. Pay a hyre in duty, or an hour passes."}
      - {name: The Odd Lot, text: "Leap seconds and other remnants.", wrong: "Here is a bin of loose minutes. Go, or sort them (roll) to earn a hyre; a miss is a mark of corruption."}
    clues:
      - {at: witness, about: Height, is: tower, else: single storey, text: "The order says that every drop must stand a fall of twelve storeys, indoors."}
      - {at: insider, about: Guard, is: geese, else: dogs, text: "The cloud escaped from ${target}’s warehouse past the guards. It has beak marks in it, and a white feather."}
      - {at: rival, about: Built of, is: iron, else: stone, text: "The order book: “${target} (weather). Extra charge: warehouse walls have begun to rust.”"}
    confession: "“Biggest order of my life, and it’s a puddle.” ${rival} calls off the clerks, and comes to advise: +1 to tap the cloud."
    front: Sandbags block the door. Show a customs chit, or pose as the damp inspectors (roll).
    sideways: An inch charm, the wall is a colonnade. Hats must be worn there, and a beadle hires them out at a hyre for the party.
    hidden: ${target} has an empty floor, one step ana. A damp patch is spreading on the ceiling, in a city without weather.
    finale: The cloud is ready, and will burst in hyre 22. Take out enough for the concert, and ${target} gets rain that cannot be felt.
    options:
      - "**Tap the cloud.** Roll; on a miss, lightning deals a mark of corruption each. Either way ${target} pledges, and watches rain fall straight through them."
      - "**Move the rain.** Roll to tow the cloud to ${first_place}. ${target} pledges all, and the client stands weeping in the wet. On a miss it leaks, and the pledge is two less."
      - "**Offer tomorrow.** Put down two hyres on a bigger storm. ${target} pledges all and agrees to wait, and ${rival}, who is paid on delivery, gives a bad rating."
    steps:
      - The client takes ${patron}’s legs on account, and leaves them at ${witness_place}. Fetch them before the concert, or take a bad rating.
      - ${target} tests the fog, and ${insider_place} vanishes. Pass through, meeting nobody, or grope through (roll, or a coarser avatar).
      - "${rival}’s clerks pounce on the party’s pledges. Drop the smallest and run, or fight (roll, or a mark of corruption)."
      - Maintenance. ${target} dries off alone, and the client collects the rest of ${patron}.

  - title: A Lovely Send-Off
    shape: concert
    text: ${patron} is staging a comic funeral tonight, with a band, and the deceased has wandered off with most of the funds. Find backers, and ${target}, who is in excellent health.
    reward: the flowers, and a glowing eulogy each, on account
    briefing: “${target} went out for lilies, and there are four florists. I’d already bought the kind that squirt. It’s my first big booking.”
    secret: ${target}’s sorx died unmourned in Wineholm, and the funeral was meant for them. ${target} fled to ${last_place} when it became a comedy. ${rival} knows, and is sabotaging the jokes.
    needs:
      patron: {person: funeral impresario, text: pumping up the bouncy hearse, wants: a volunteer to test the coffin’s trapdoor, offers: "the ${armband}"}
      witness: {person: understudy corpse, text: "lying in state for practice, and getting the giggles", wants: to be wept over until they can keep a straight face (roll), offers: "a lesson in gravity: +1 to get in"}
      insider: {person: obituary editor, text: "filing the news from Wineholm, and wishing that they had not forwarded one item", wants: a kind headline for somebody who did nothing much, offers: "the ${notice}"}
      rival: {person: stage manager, text: hiding the custard, wants: "forty pies disposed of quietly (roll, or a coarser avatar)", offers: "to cut the trapdoor from the show, which mends the snag"}
      target: {person: the deceased, text: reading six lines aloud to a row of buckets, wants: somebody to be sorry that a person died, offers: "the funds, and their place in the coffin"}
      armband: {thing: black armband, at: patron, text: "It is the one prop that does not squirt. Any florist lets its wearer through to the back."}
      notice: {thing: death notice, at: insider, text: "Three lines, ending “attendance: 0”. Read from the stage, it gives +1 to silence the crowd."}
    concert: {title: Gone Too Far, text: "A requiem for kazoos, with a tap-dancing cortège.", snag: "The coffin’s trapdoor jams, then fires its occupant at the lights. Catch them (roll), or pay a hyre for the damage.", flop: "One kazoo, described in text."}
    question: At which florist’s is ${target}?
    candidates:
      - {name: Late Bloomers, text: "Everything opens eventually."}
      - {name: Wreath Havoc, text: "Novelty tributes, up to life size.", wrong: "A wreath spelling OOPS has been paid for and never collected. Take it to the show for a good rating."}
      - {name: The Cutting Room, text: "Flowers copied from famous films.", wrong: "A man-eating orchid is in for the weekend. Run (roll), or be chewed to a coarser avatar."}
      - {name: Forget-Me-Do, text: "Bouquets for ending things.", wrong: "The assistant is terribly understanding. Buy a posy (a hyre), or talk while an hour passes."}
    clues:
      - {at: witness, about: Wrapping, is: newspaper, else: tissue, text: "${target} posted the understudy one lily, with “Please lie still, it was a real person” written on the crossword it came in."}
      - {at: insider, about: Opposite, is: a school, else: a pub, text: "${target} texted: “Is it silly to miss yourself? I’m watching playtime across the road. We hated playtime.”"}
      - {at: rival, about: Bees, is: own hives, else: none, text: "${rival} took ${target} a chair this morning, and is covered in stings. “They keep them in the shop. In the shop!”"}
    confession: "“I’ve been hiding custard all day. Somebody died.” ${rival} offers to work the lights: +1 to silence the crowd."
    front: The florist has turned the sign to CLOSED, and opens only to the bereaved. Look it (roll), or wear black.
    sideways: An inch charm, the shop is a conservatory with its doors open. Levity is an offence there, and the first player to laugh before the finale ends takes a bad rating.
    hidden: ${target} is in the cold room, one floor kata. A single lily has been left in the doorway.
    finale: ${target} has six lines written and nobody to read them to. Mourning is thought indecent here, and four hundred guests expect a comedy.
    options:
      - "**Mourn here.** Each mourner takes a bad rating. ${target} reads the six lines, is at peace, and pledges everything. ${witness} plays the corpse, to mixed reviews."
      - "**Silence the crowd.** ${target} pledges for a minute’s quiet; roll on the night. Four hundred ghosts weep for their own sorxes. On a miss they laugh, and ${target} never mentions it again."
      - "**Send real flowers.** Pay two hyres for a wreath in Wineholm. The grave gets one visitor, and ${target} pledges and plays the corpse with a good heart."
    steps:
      - "Death-scorners fill ${insider_place} with rattles. Go and shush them, or ${target} sees the pictures: -1 on finale rolls."
      - ${patron} puts ${witness} on the posters, and has them carried to ${first_place}. Follow, or text that a true artist lies still (roll).
      - "${rival} unties the bouncy hearse, which runs the party down. Flee, dropping one thing, or fight it flat (roll, or a coarser avatar)."
      - Maintenance. ${target} archives the six lines and tells no one.

  - title: The Dragon Is Out
    shape: concert
    text: ${patron} launches an export game tonight with a live opera, for a million mortals. The dragon, ${target}, has not come in, and holds the cast’s hyres. Fund the show.
    reward: a cameo as shopkeepers, with a catchphrase each
    briefing: “Only four of our old levels have room for a dragon. I can change the script until curtain-up. Two hundred staff are trusting me.”
    secret: ${target} has been slain 80,000 times in testing, and has made the cast’s hyres a strike fund. The monsters’ union is meeting at ${last_place}. ${rival}, who plays the first rat, runs the pickets.
    needs:
      patron: {person: game director, text: conducting a chorus of empty costumes, wants: somebody to roar for the sound check, offers: "the ${suit}"}
      witness: {person: leading hero, text: "practising the death blow on a hatstand, and feeling lonely", wants: a sparring partner who dies nicely (roll), offers: "to drop the sword on cue: +1 to rewrite the ending"}
      insider: {person: treasure chest, text: "keeping shut on principle, with a leaflet caught in their lid", wants: "to be asked politely, for the first time ever", offers: "the ${timesheet}"}
      rival: {person: tutorial rat, text: picketing with a placard that says LET US WIN ONE, wants: "one of the party to lose a fight to them, in public (a bad rating)", offers: tonight’s password for the meeting}
      target: {person: final boss, text: chairing a meeting with an axe still in their neck, wants: one ending in which the dragon lives, offers: "the fund, and three hundred monsters who know the chorus"}
      suit: {thing: spare dragon suit, at: patron, text: "It holds the whole party. Any monster takes them for one of its own, and it gives +1 to play the boss."}
      timesheet: {thing: dragon’s timesheet, at: insider, text: "It lists “beheaded” 400 times before lunch. ${patron} has never seen it: +1 to rewrite the ending."}
    concert: {title: The Wyrm Turns, text: "Grand opera in one act and three health bars.", snag: "The mortals find the button that skips cut scenes. Hold them with a stunt (roll), or pay an asterist a hyre to grey it out.", flop: "The loading screen, with tips."}
    question: Which old level is ${target} in?
    candidates:
      - {name: The Gloomy Mines, text: "Level three. Cut for being too long."}
      - {name: Castle Placeholder, text: "Level five. Nobody thought of a name.", wrong: "A prisoner has waited nine years for rescue, and pays a hyre to anyone who will just open the door (roll)."}
      - {name: The Sewers Again, text: "Level six. Also levels two and eight.", wrong: "The crates respawn behind the party. Smash a way out (roll), or an hour passes."}
      - {name: Temple of Tutorials, text: "Level one. Press any key to worship.", wrong: "Nobody may leave before learning to crouch. Crouch, or skip it for a coarser avatar."}
    clues:
      - {at: witness, about: Hazard, is: lava, else: spikes, text: "${target} posted back the hero’s spare sword, with “No more” on the label. It drips molten rock."}
      - {at: insider, about: Pick-ups, is: roast chickens, else: potions, text: "The leaflet: “Nobody Deserves to Die. Meeting tonight. Refreshments: break any wall for a chicken.”"}
      - {at: rival, about: View, is: side-on, else: from above, text: "${rival} has come straight from ${target}, and is still flat, in profile and able to walk only left or right."}
    confession: "“I get stamped on in the tutorial. By everyone.” ${rival} issues union cards, which admit the party and give +1 to rewrite the ending."
    front: A skeleton on the gate wants the password. Give it, pass for monsters, or fight (roll, or a mark of corruption).
    sideways: An inch strange is out of bounds, where the testers cut corners. Roll; on a miss the party respawns at ${first_place}.
    hidden: The meeting is in the secret room, one floor kata. Smoke curls from a wall that is a slightly different colour.
    finale: Three hundred monsters are about to vote on a strike, and a million mortals are waiting at the loading screen.
    options:
      - "**Buy the dragon.** Slip ${target} two hyres for a stunt double. The fund is pledged, the union folds, and ${rival}’s rats give two bad ratings."
      - "**Rewrite the ending.** Roll to sell ${patron} a dragon who can be talked to. ${target} pledges and sings, and reviewers swoon. On a miss the monsters pledge half and stay out."
      - "**Play the boss.** ${target} pledges all for a night off. Everyone rolls on stage, and each miss is a mark of corruption. The monsters watch, with popcorn."
    steps:
      - Lifestock lists ${target} for export as a screensaver. Protest, for a bad rating, or finale rolls take -1.
      - ${rival} brings out the doors in sympathy, and ${insider_place} shuts. Pass through, meeting nobody, negotiate (roll), or barge in for a bad rating.
      - "${witness}, with nobody to slay, ambushes the party as a side quest. Drop a hyre as loot and run, or fight (roll, or a mark of corruption)."
      - Maintenance. The game has opened empty, and ${patron}’s whole studio goes on half hyres.

  - title: The Long Goodbye
    shape: concert
    text: ${patron} has given ${target} a leaving party every night for a week, and the backers are spent. Fund tonight’s positively final concert, and find the guest of honour, who has the collection.
    reward: the leftover cake, and a carriage clock
    briefing: “The luggage has gone to one of the four export terminals, and ${target} with it. I’d give anything to keep them, but one mustn’t be selfish, so I do bunting.”
    secret: There is no posting abroad. ${target} made it up to see if anyone would care, and is hiding at ${last_place}, appalled by the love. ${rival} forged the ticket and has taken their flat.
    needs:
      patron: {person: best friend, text: ironing the bunting for the eighth time, wants: an audience for a speech that they cannot get through, offers: "the ${speech}"}
      witness: {person: porter, text: "juggling one of ${target}’s trunks, having been tipped to grunt and not say where it is going", wants: help making a trunk look heavy (roll), offers: "the ${cap}"}
      insider: {person: tattooist, text: "doing farewell portraits of ${target} at cost", wants: a forearm to practise on (a coarser avatar) or a steady hand with the lettering (roll), offers: a hyre from the tip jar}
      rival: {person: forger, text: "choosing curtains, in ${target}’s dressing gown", wants: a signature as witness to a very new lease, offers: "two hyres from the dressing gown’s pocket"}
      target: {person: guest of honour, text: rereading two hundred farewell cards and groaning, wants: a way to stay without admitting anything, offers: "the collection, untouched"}
      speech: {thing: tear-stained speech, at: patron, text: "“Please don’t go” is crossed out on every page. Shown to ${target}, it gives +1 to own up."}
      cap: {thing: porter’s cap, at: witness, text: "Its wearer may take any number of friends through a barrier, as luggage."}
    concert: {title: Really Must Be Going, text: "Haydn’s Farewell Symphony, in which the players leave one by one.", snag: "After a week of this, the players start leaving in the first bar. Head them off (roll), or stand them a hyre’s drinks.", flop: "Two hundred ghosts wave, in silence, until their arms give out."}
    question: At which terminal is ${target}?
    candidates:
      - {name: Moorwell Gate, text: "Northbound, for office work among the living."}
      - {name: Cable Street Halt, text: "Overseas, by the slow wire.", wrong: "The party is swept into somebody else’s send-off. Make a speech about a stranger (roll) for a good rating."}
      - {name: The Uplink, text: "Satellites, and appliances in remote places.", wrong: "Security compresses everyone for travel. Pay a hyre to be unpacked properly, or take coarser avatars."}
      - {name: Wineholm Stairs, text: "Day trips and long hauntings.", wrong: "Lost Property has six trunks, all the wrong ones. Leave, or search for an hour and win a hyre."}
    clues:
      - {at: witness, about: Luggage, is: by carousel, else: by trolley, text: "“All empty, except the big one, which sighs. I left it going round and round on the belt.”"}
      - {at: insider, about: Buffet, is: noodle bar, else: tea room, text: "The portrait is copied from a snap “from abroad”, taken today at the terminal. A drawn-in palm tree half hides a sign for hot noodles."}
      - {at: rival, about: Tickets, is: punched card, else: brass tokens, text: "The dressing gown’s pocket is full of little cardboard circles. “One has to match the terminal’s own style,” says ${rival}, and then, “I mean, confetti.”"}
    confession: "“I forged the ticket. It’s such a nice flat.” ${rival} gives back the key and forges a warrant: +1 to stop the departure."
    front: The barrier is for passengers and porters only. Buy a platform ticket for a hyre, or run at it calling a name (roll).
    sideways: An inch charm, Departures is Arrivals. Everyone must make a full declaration, and ${rival} is sent a copy and turns up to argue (-1 on finale rolls, unless they have confessed).
    hidden: ${target} is inside the largest of the trunks. A streamer is caught in the lid.
    finale: ${target} has a real transfer form and a pen, and would sooner be a car park ticket machine than face two hundred friends.
    options:
      - "**Own up.** Roll to steady ${target}, who pledges all and confesses on stage. ${patron} hits them with the bunting, and it becomes a staying party. On a miss the guests rate the party badly."
      - "**Let them go.** Pay two hyres to upgrade the posting to a lighthouse. ${target} pledges all and sends real postcards, ${rival} keeps the flat, and ${patron} is bereft."
      - "**Stop the departure.** ${target} pledges if the party will interrupt the encore with a proposal or an arrest. Roll; on a miss ${patron} checks the ticket, and the friendship ends."
    steps:
      - "${insider} starts a farewell mural at ${insider_place}. Go and deface it, or ${target} sees: -1 on finale rolls."
      - ${rival} holds a flat-warming, and ${witness} leaves for ${rival_place}. Follow, or talk them out of it (roll).
      - "${patron}’s farewell conga seizes the party. Flee, dropping a hyre, or fight free (roll, or a coarser avatar)."
      - At maintenance ${target} is exported to a car park ticket machine. ${patron} waves.

  - title: Counting Rests
    shape: concert
    text: ${patron}’s symphony has run nightly for nine years, and ends tonight on one note of the triangle. Fill the fund, and find the triangle player, ${target}, who is also treasurer.
    reward: a dedication each, in very small Italian
    briefing: “${target} has a key to four rehearsal rooms, and has sat through two million bars’ rest without a murmur. Such devotion!”
    secret: ${target} lost count in the second year, and has been too ashamed to ask. They are at ${last_place}, recounting from the start. ${rival} wants the note missed, or the orchestra, their only family, disbands.
    needs:
      patron: {person: composer, text: "changing the last note from loud to very loud and back", wants: somebody else to decide, offers: "the ${baton}"}
      witness: {person: second oboe, text: "keeping ${target}’s chair warm, and reading the tally marks on it, which stop", wants: "a cheerful answer to “What shall I do tomorrow?”", offers: a hyre from the reed money}
      insider: {person: music librarian, text: "wheeling back nine years of parts, all borrowed last night by one reader", wants: a runaway barrow of the slow movement stopped (roll), offers: "the ${page}"}
      rival: {person: first cymbals, text: inking repeat signs into everybody’s music, wants: "one more repeat slipped in by an innocent hand (roll, or a bad rating)", offers: two hyres of overtime}
      target: {person: triangle player, text: "counting under their breath, and up to year four", wants: to know where we are, offers: "the orchestra’s fund, correct to the minute"}
      baton: {thing: spare baton, at: patron, text: "It silences a practising band, or gives +1 to cue the note."}
      page: {thing: last page, at: insider, text: "One note, and its bar number: finding the place costs half."}
    concert: {title: "Symphony No. 1, Concluded", text: "Ninety players, the last hour of 3,287, and a ting.", snag: "The violins meet a forged repeat sign and set off for year one. Head them off (roll), or pay a hyre for a cut.", flop: "The word “ting”, sent to everybody."}
    question: In which rehearsal rooms is ${target}?
    candidates:
      - {name: The Old Scale Works, text: "Doh at the bottom, doh at the top."}
      - {name: Da Capo House, text: "Popular with beginners, again and again.", wrong: "The exit leads to the entrance. Spot the coda (roll), or an hour passes."}
      - {name: The Tacet Club, text: "For mimes and their accompanists.", wrong: "A promising ting is a spoon in a teacup. Its owner, glad to be noticed, gives a good rating."}
      - {name: Accidental Studios, text: "Sharp practice a speciality.", wrong: "A producer signs the party as a band. Buy out the contract for a hyre, or be remixed to a coarser avatar."}
    clues:
      - {at: witness, about: Walls, is: egg boxes, else: cork, text: "${target} texted from the rehearsal room: “Using the walls to keep count. A dozen to each box. Do not tell the maestro.”"}
      - {at: insider, about: Hire, is: coin meter, else: by the day, text: "A note left in year three: “Sorry about the smudges. The light goes out whenever I run out of coins, and I lose my place.”"}
      - {at: rival, about: Next door, is: railway, else: bakery, text: "“I needn’t put them off. Every time a train goes by, they count the carriages.”"}
    confession: "“When it ends, they’ll all go home. I haven’t got one.” ${rival} rubs out the repeats, which mends the snag."
    front: A marching band is practising in the corridor, up and down. Fall in and keep step (roll), or buy them a tea break for a hyre.
    sideways: An inch strange, the wall is there only on the beat. One ghost must stay outside to count the others through, and misses the finale.
    hidden: ${target} is inside a timpani case. Seven-figure numbers are leaking out at the hinge.
    finale: ${target} will not bring the fund or the triangle until they know when to come in.
    options:
      - "**Find the place.** Hire counters for two hyres. ${target} pledges, and the ting is perfect. The orchestra disbands, and ${rival} gives a bad rating."
      - "**Cue the note.** ${target} pledges if the party will nod at the right moment. Roll; on a miss the ting lands in the quiet bit, and everyone gets a bad rating."
      - "**Tell the composer.** ${patron} lost count in year one, and is mortified to be asked. ${target} pledges, the note is put off for nine more years, and the party forgoes its reward."
    steps:
      - "${rival}’s repeat signs reach ${insider_place}, and every line out leads back in. Pass through, meeting nobody, rub them out (roll), or pay a hyre for a cut."
      - ${rival}’s percussion marches on the party from ${rival_place}, a stop an hour. Flee, raise the ${baton}, or fight (roll, or a mark of corruption).
      - "${patron} makes the note very loud after all. Talk it down by text (roll), or the concert needs one more hyre."
      - Maintenance falls on an unfinished chord. Ninety players must hold it until further notice.

  - title: Polling Day
    shape: race
    text: ${patron} is standing for warden against ${target}, who is suspiciously polite. Only the crew that carries the ballots may watch the count. Join it, in tonight’s hoverboard race.
    reward: the post of deputy warden, with a sash and no duties
    briefing: “The race ends at the count, in one of four halls. A tie means no warden. I only want to get the benches mended.”
    secret: The new warden must sign for the district’s deletion, and take the blame. ${target}, the sitting warden, has read the memo and is trying to lose. ${rival}, their spouse, is rigging the vote for ${patron}.
    needs:
      patron: {person: candidate, text: canvassing from a broken bench, wants: a slogan with “benches” in it, offers: "the ${rosette}"}
      witness: {person: floating voter, text: "packing, having been paid by ${target} to vote for ${patron} and move house", wants: a wardrobe roped to a handcart (roll), offers: "the bribe, a hyre, which feels wrong"}
      insider: {person: speech writer, text: "sitting on a ballot box and polishing the next warden’s apology to the whole district", wants: a nicer word for “deleted”, offers: "the ${box}"}
      rival: {person: warden’s spouse, text: "filling in ballots for ${patron} with both hands", wants: "help folding ballots (roll, or be seen and take a bad rating)", offers: "a tow at the start: +1 on the first leg"}
      target: {person: sitting warden, text: "rehearsing a concession speech, with real feeling", wants: "to be forgiven in advance", offers: "a blind eye: +1 to force a tie"}
      rosette: {thing: enormous rosette, at: patron, text: "It opens like a parachute, and cancels one miss’s harm."}
      box: {thing: spare ballot box, at: insider, text: "It has a false bottom: +1 to force a tie."}
    crew: {text: The Swing Voters, armband: a black cross in a white box, nature: "Scrupulously fair, at ninety miles an hour.", quirk: "Every rider carries a box of votes. Once, throw some out for +1 on a leg, and -1 to force a tie."}
    legs:
      - Removal crates drift across. Weave, or run along their lids (+1; a miss is a coarser avatar).
      - Pollsters link arms. Answer briefly, or wallie over their clipboards (+1; a miss is a bad rating).
      - A blizzard of forged ballots. Skirt it, or ride through blind (+1; a miss is a mark of corruption).
    question: In which hall is the count?
    candidates:
      - {name: The Corn Exchange, text: "No corn has ever been exchanged."}
      - {name: Temperance Hall, text: "Moderation in all four dimensions.", wrong: "The count is of raffle tickets. The rider wins a hyre."}
      - {name: The Drill Shed, text: "Home of the district’s one cadet.", wrong: "The cadet has waited years for an invasion. Surrender and lose another place, or charge (roll, or a coarser avatar)."}
      - {name: The Assembly Rooms, text: "Supplied flat, and never quite finished.", wrong: "A hustings wants a speaker. Promise anything and go, for a bad rating, or answer the question and lose another place."}
    clues:
      - {at: witness, about: Seating, is: deckchairs, else: pews, text: "“${target} paid me with one hand. The other was shut in a seat from the count: stripy canvas, the seaside sort.”"}
      - {at: insider, about: Portrait, is: Nixly Everglade, else: RXLNC, text: "${target} has added a stage direction: “Turn to the picture over the platform, and say sorry to the inventor too.”"}
      - {at: rival, about: Back way, is: coal hole, else: fire escape, text: "${rival} has smuggled three sacks into the count, and is black with coal dust."}
    confession: "“I married a coward, and I’d like to keep them.” ${rival} says exactly how many votes are forged: +1 to force a tie."
    front: A teller keeps the last gate. Spell your ID at full speed (roll), or stop and lose a place.
    sideways: An inch charm, the gate is a lobby for honourable members. Whoever uses it is sworn in, and cannot help to fix the count.
    hidden: ${target} is in a spare polling booth. Its curtain is pinned shut with the other side’s colours.
    finale: The memo falls out of ${target}’s speech. The district goes as soon as a winner signs.
    options:
      - "**Pick the loser.** Two hyres buy the deciding votes. The district is deleted. Whoever is elected takes the blame, and rates the party badly."
      - "**Force a tie.** Roll to fix the count. Nobody can sign, and ${patron} and ${target} mend benches together. On a miss ${patron} wins by one and must read the apology."
      - "**Publish the memo.** Take a bad rating each for leaking. Lifestock shelves the plan. ${target} is disgraced, and ${patron} elected."
    lost: The count is shut to the party. They can only publish the memo, too late to save the benches or ${patron}’s street.
    steps:
      - ${witness} tells the neighbours, and vans jam ${witness_place}. Go and direct traffic, or the first leg has no safe line.
      - ${target} refuses to kiss a baby, and ${insider} rushes to ${first_place} to apologise. Follow, or word it for them by text (roll).
      - "${rival}’s turnout reaches 140 per cent, and scrutineers rush the party. Flee (roll), fight, or be searched, and lose a hyre."
      - ${patron} wins by a landslide, and signs. The district does not come back from maintenance.

  - title: Is There Anybody There?
    shape: race
    text: ${patron}’s son marries in Wineholm tomorrow, and the family medium is not answering. Her last four appointments go to the first four home in tonight’s hoverboard race. Win one.
    reward: a place on the trip, and a look at a real sky
    briefing: “It finishes at the medium’s line, in one of four exchanges. I just want somebody to tell him that I came.”
    secret: The medium is eleven and failing school. ${target} tutors her from ${last_place}, and invented the race to thin a queue of 312. ${rival}, her late godparent, rides to win an appointment and leave it empty.
    needs:
      patron: {person: parent of the groom, text: trying on hats that nobody may see, wants: an honest choice between two hats, offers: "the ${hat}"}
      witness: {person: day tripper, text: "demanding a refund, since the medium nodded off in mid-message", wants: somebody to hear a long message (roll to stay awake), offers: the refund of a hyre}
      insider: {person: line engineer, text: "unblocking the Wineholm cable, which is full of fractions", wants: three-quarters divided by a half, offers: "the ${book}"}
      rival: {person: godparent, text: "loosening other riders’ boards, with a crayon drawing in one pocket", wants: "a promise to keep any visit short", offers: "two hyres, gruffly"}
      target: {person: maths tutor, text: explaining fractions down a very long line, wants: help explaining one fraction, offers: "a lesson in looking blank: +1 to fake her retirement"}
      hat: {thing: runner-up hat, at: patron, text: "It has a wingspan: +1 on one leg, after which it migrates."}
      book: {thing: exercise book, at: insider, text: "“Better! Now go to bed”, in red. Passed along the queue, it gives +1 to set office hours."}
    crew: {text: The Table Rappers, armband: YES on one side and NO on the other, nature: "Theatrical, and they ride planchettes.", quirk: "A rider who says only yes or no throughout earns a good rating."}
    legs:
      - A queue of trippers with flasks. Go round, or vault it (+1; a miss is a bad rating).
      - A live cable. Ride beside it, or grind it (+1; a miss is a mark of corruption).
      - Wet ectoplasm, spread on purpose. Paddle, or aquaplane (+1; a miss is a coarser avatar).
    question: Which exchange has the medium’s line?
    candidates:
      - {name: Trunk and Veil, text: "Long-distance calls to the near side."}
      - {name: Knock Twice, text: "The oldest firm, and proud of its knuckles.", wrong: "A seance grabs the rider. Be somebody’s uncle and lose another place, or hang up for a bad rating."}
      - {name: The Cold Spot, text: "Draughts sent to any address.", wrong: "The rider is sent out as a chill. Scramble back (roll), or lose another place."}
      - {name: Other Side Telecom, text: "Your call is important to the living.", wrong: "The rider is put on hold. Pay a hyre for priority, or lose another place."}
    clues:
      - {at: witness, about: Connection, is: by operator, else: direct dial, text: "“I rang from home, and the operator pulled out my plug and said that it was a school night.”"}
      - {at: insider, about: Wires, is: overhead, else: buried, text: "“I traced the fractions from inside the cable, so I saw no sign. It leaves her exchange up a pole, under a nest.”"}
      - {at: rival, about: Booths, is: red, else: green, text: "The drawing shows a tired girl buried in see-through people, all ringing from one bright red booth."}
    confession: "“I promised at the font to look after her. Dying changes nothing.” ${rival} will ride as the party’s blocker: +1 on the last leg."
    front: Hopefuls jam the last gate. Barge (roll), or buy a gap for a hyre.
    sideways: An inch strange, a crossed line runs straight indoors. Act out both halves of a stranger’s call, or take a mark of corruption.
    hidden: ${target} teaches from the end booth, behind a sign saying QUIET, EXAM TOMORROW.
    finale: The medium is on the line, yawning, and will say yes to anyone. Her exam is just before the wedding.
    options:
      - "**Keep the appointment.** She sits up learning ${patron}’s message, and sleeps through her exam. ${target} and ${rival} each give a bad rating."
      - "**Set office hours.** Roll to win over the queue. She sleeps, passes, and works Saturdays, starting with ${patron}. A miss costs two hyres in bribes."
      - "**Fake her retirement.** Roll to coach her in looking through people. She is free, and winks once at the wedding. On a miss she giggles, and ${target} is struck off."
    lost: The appointments are gone, and ${patron}’s message with them. The party can still fake her retirement, but she does not wink.
    steps:
      - ${insider} will soon clear the cable, swamping the medium. Stop them at ${insider_place}, or finale rolls take -1.
      - "${rival} reports ${patron}’s day pass, and ${patron} is held at ${rival_place}. Go and vouch for them, or take a bad rating."
      - "${witness}’s trippers mob the party, as mediums. Flee (roll), fight, or fake a trance, for a bad rating."
      - Maintenance lets every pass through. Tomorrow 312 ghosts attend a maths exam, and nobody sees ${patron}.

  - title: The Last Word
    shape: race
    text: ${patron} needs one word of a dead language for a dictionary that ships tonight. Its last speaker, ${target}, talks only to crewmates. Qualify in tonight’s hoverboard race.
    reward: an entry each in the dictionary, as adjectives
    briefing: “The finish is a crew secret, but there are only four replicas of the old country. Keep a line open for me. My grandmother spoke it, and I never listened.”
    secret: The word is “sorry”. ${target} owes it to ${rival}, a second speaker, and waits at ${last_place} every race day. ${rival} has entered at last, and will not let a book hear it first.
    needs:
      patron: {person: lexicographer, text: staring at a gap between “sorrel” and “sort”, wants: to test the party on their greetings, offers: "the ${phrasebook}"}
      witness: {person: crew’s caterer, text: "packing the finish-line picnic, with the extra cup that is never used", wants: a taster for the national dish (roll), offers: "the ${flask}"}
      insider: {person: graffiti cleaner, text: "scrubbing off forty years of quarrel, in two hands and one dead language", wants: a leg up to the last insult (roll), offers: "a translation of the rude parts: +1 to judge the quarrel"}
      rival: {person: returning veteran, text: "waxing an antique board, with a limp kept on out of spite", wants: "to be asked about the limp, and agreed with", offers: "a word of the language, which opens the last gate"}
      target: {person: crew captain, text: dusting the empty chair opposite, wants: "${rival} to sit down first", offers: "a lullaby that soothes away one mark of corruption"}
      phrasebook: {thing: proof phrasebook, at: patron, text: "It has “Look out!” and “That is my goat”. Either gets a rider through the last gate."}
      flask: {thing: flask of home-made berjuice, at: witness, text: "It gives +1 on one leg, and takes the paint off."}
    crew: {text: The Irregular Verbs, armband: a letter that no font has, nature: "Elderly, ferocious and never wrong.", quirk: "Barging is legal. Any player who apologises during the race drops their rider a place."}
    legs:
      - A cheese, rolled by tradition. Follow it, or ride on top (+1; a miss is a coarser avatar).
      - A soapy wall of insults. Keep low, or wallie the whole sentence (+1; a miss is a bad rating).
      - Ladders, stacked in a grudge. Go round, or under all thirteen (+1; a miss is a mark of corruption).
    question: At which piece of the old country is the finish?
    candidates:
      - {name: The Upper Village, text: "Six houses and nine feuds."}
      - {name: The Ferry Stage, text: "Timetable accurate to the year.", wrong: "The ferry leaves with the rider on it. Jump (roll), or lose another place."}
      - {name: The Common Pasture, text: "Rebuilt from a biscuit tin.", wrong: "A goat eats the armband. Buy it back for a hyre, or wrestle and lose another place."}
      - {name: The Salt Market, text: "Nothing has ever sold at the asking price.", wrong: "It is rude to pass without haggling. Lose another place and gain a hyre, or ride on with a bad rating."}
    clues:
      - {at: witness, about: Weather, is: drizzle, else: snow, text: "“They collect, and never say where. Two cups, with a saucer over each to keep the finish’s drizzle out.”"}
      - {at: insider, about: Trees, is: plum, else: pine, text: "${target}’s last line translates as “Same place, under the plum trees. I only wanted to say that I am”."}
      - {at: rival, about: Landmark, is: windmill, else: bell tower, text: "“They finish where it happened. I hung from that sail for two hours, going round.”"}
    confession: "“It was my ladder, and I was on it. I hear that word first.” ${rival} agrees to take the empty chair: +1 to judge the quarrel."
    front: An aunt keeps the last gate, and opens it to anyone who speaks the language. Use a real phrase, or cough convincingly (roll).
    sideways: An inch charm, the gate stands open, but by-laws require a formal greeting of ninety syllables. Lose a place.
    hidden: ${target} sits in an alcove, behind a ladder that nobody may move. Two chairs are set out.
    finale: Forty years ago ${target} borrowed a ladder while ${rival} was up it. They will say the word once, to someone who is owed it.
    options:
      - "**Judge the quarrel.** Find against ${target}, and roll. They say it, “ushenna”, to ${rival}, and ${patron} overhears. On a miss both turn on the party: two bad ratings, and no word."
      - "**Count to three.** Pay two hyres for real sound. Both say “ushenna” together, then gossip. ${patron} gets a second volume."
      - "**Be wronged.** Stand where the ladder will fall, for a mark of corruption. ${target} blurts “ushenna”, and ${patron} has it. ${rival}, cheated, gives a bad rating."
    lost: Neither will speak before strangers, and the dictionary ships with a gap. The party can still count to three, for the quarrel’s sake.
    steps:
      - ${insider}’s suds flood ${insider_place}. Go and mop, or the second leg has no safe line.
      - "${rival} looses a goat, which hunts the party from ${rival_place}, a stop an hour. Flee, claim it from the ${phrasebook}, or wrestle (roll, or a coarser avatar)."
      - "${target} applies to have the language uninstalled. Lodge an objection (roll), or finale rolls take -1."
      - The dictionary ships at maintenance with a goat in it. ${rival} is the last speaker.

  - title: Second Opinion
    shape: race
    text: ${patron}’s doctor, ${target}, said “It all ends at maintenance” and shut the surgery. Ghosts cannot be ill. Ask why. The doctor sees only the first four home in tonight’s hoverboard race.
    reward: everything in ${patron}’s hastily written will
    briefing: “The first-aid post is at the finish, on one of the four piers. Ask what I’ve got. I’ve already died once, and I did it badly.”
    secret: ${target} was reading out the expiry of their own licence, and is cramming for the resit at ${last_place}. ${rival} sells farewell cruises, and rides to keep questioners away.
    needs:
      patron: {person: doomed patient, text: working through a list of last things to do, wants: "help with number nine, “be carried shoulder high”", offers: "the ${board}"}
      witness: {person: surgery receptionist, text: "comforting sixty patients and a hatstand, all given the same news", wants: the patients calmed (roll), offers: "the ${list}"}
      insider: {person: lending skeleton, text: "taking a break from being revised, with the wrong labels still on", wants: the labels put on the right bones (roll), offers: "a rhyme for the whole body: +1 to coach the doctor"}
      rival: {person: cruise operator, text: selling Last Evenings of a Lifetime from a very fast board, wants: "a deposit of a hyre, or a testimonial with real tears (roll)", offers: two hyres in commission}
      target: {person: doctor, text: "labelling a diagram of the knee, wrongly", wants: "to pass, and to know why everyone is crying", offers: a sick note that excuses one bad rating}
      board: {thing: reckless hoverboard, at: patron, text: "Bought with the life savings, and brakeless: +1 on the first bold line."}
      list: {thing: patient list, at: witness, text: "With it, the party can tell the patients themselves. ${target} sits the exam and fails, but gives no bad rating."}
    crew: {text: The Walking Wounded, armband: a bandage with a safety pin, nature: "Hypochondriacs, nostalgic for symptoms.", quirk: "Injuries are admired. Describe a harm from one leg, for +1 on the next."}
    legs:
      - Sixty patients, embracing. Say “excuse me”, or jump the hug (+1; a miss is a bad rating).
      - Nine textbooks, open like ramps. Steer between, or take Anatomy at speed (+1; a miss is a coarser avatar).
      - A farewell firework display. Wait for a gap, or ride a rocket (+1; a miss is a mark of corruption).
    question: On which pier is the finish?
    candidates:
      - {name: The Grand Pier, text: "Bracing, for those with anything to brace."}
      - {name: The Long Walk, text: "Shorter than it sounds.", wrong: "The pier ends without warning. Brake (roll), or turv up and lose another place."}
      - {name: Charon’s Landing, text: "Return tickets only.", wrong: "The rider is piped aboard a cruise. Pay a hyre to disembark, or swim and lose another place."}
      - {name: Peerless Pier, text: "Winner of Pier of the Year, unopposed.", wrong: "A white coat sells ice cream. Ride on, or lose a place to mend a coarser avatar."}
    clues:
      - {at: witness, about: Sideshow, is: Punch and Judy, else: fortune teller, text: "The doctor has texted from the post: “Cannot concentrate. Have twice been called out to a puppet, hit with sausages.”"}
      - {at: insider, about: Transport, is: little train, else: donkeys, text: "“The doctor has me sent up the pier in a bag. I travel in the guard’s van.”"}
      - {at: rival, about: Fishing, is: permitted, else: prohibited, text: "${rival} has been spying on the doctor, from behind a row of licensed anglers. Three hooks are still attached."}
    confession: "“I knew nobody was dying. But the bookings!” ${rival} promises refunds, and rides behind the party in shame: gain a place."
    front: A nurse at the last gate admits urgent cases only. Show a harm taken tonight, or fake one (roll).
    sideways: An inch strange, the turnstile is an X-ray of itself. The rider gets through, but the board does not, and must be paid for (a hyre).
    hidden: ${target} is revising under the first-aid table, beside a form headed “Renewal” with tonight’s date ringed.
    finale: The resit is in minutes, by text, and ${target} knows nothing after leeches. Sixty patients are about to sign away all they own.
    options:
      - "**Tell the patients.** ${rival} must refund all sixty. ${target} misses the exam to explain, and gives a bad rating."
      - "**Coach the doctor.** Spend a hyre on flash cards, and roll. ${target} passes, with time to tell everyone. On a miss ${target} fails, and ${patron} wakes well but penniless."
      - "**Sit the paper.** Wear ${target}’s avatar and roll, while they break the good news. Success saves the licence; a miss loses it, and earns two bad ratings."
    lost: The doctor sees four others, and ${patron} signs everything away. The party can only tell the remaining patients.
    steps:
      - ${patron} goes to ${witness_place} to tell home truths, quoting the party. Go and hush them, or take a bad rating.
      - "${rival}’s stewards come to pipe the party aboard, a stop an hour from ${rival_place}. Flee, or fight (roll, or lose a hyre’s deposit)."
      - "${patron} bequeaths a hyre and a grandfather clock. Refuse both, or carry it: -1 on the first leg."
      - Maintenance. ${target}’s licence lapses, and sixty ghosts wake up well, broke and friendless.

  - title: The Wooden Spoon
    shape: race
    text: ${patron} is the slowest rider in a crew, and will be voted out after tonight’s hoverboard race. Any newcomer in the first four gets a vote. Win one, and save them.
    reward: an armband each, knitted
    briefing: “We finish at one of our four old haunts, never announced. I’ve been last for twelve years. I just like having somewhere to be.”
    secret: ${patron} stops to pick up everyone who falls, and never tells. ${target}, the captain, falls most, and dares not admit it. ${rival}, a newcomer, has honestly earned the place.
    needs:
      patron: {person: slowest rider, text: "packing plasters and a flask, as for every race", wants: to be timed over ten yards and lied to, offers: "the ${blanket}"}
      witness: {person: timekeeper, text: "puzzling over why ${patron} is fastest, between long stops", wants: the figures added up again (roll), offers: "the ${splits}"}
      insider: {person: board mender, text: "knocking dents out of the captain’s board, under a sheet, for cash", wants: a cover story for the hammering, offers: "a tune-up: +1 on the first leg"}
      rival: {person: prodigy, text: "practising one corner for the ninth hour, having never belonged to anything", wants: "a practice race (roll, or a coarser avatar)", offers: "the line through that corner: +1 on the last leg"}
      target: {person: crew captain, text: "posing with folded arms, to hide a darned elbow", wants: "a promise never to mention falling", offers: "to put a hand up first (+1 to call the roll)"}
      blanket: {thing: tartan blanket, at: patron, text: "Every member has secretly been wrapped in it. It cancels one harm."}
      splits: {thing: book of split times, at: witness, text: "Each long stop matches somebody else’s fall: +1 to call the roll."}
    crew: {text: The Never Fallen, armband: a gold arrow pointing up, nature: "Sleek, boastful and privately terrified.", quirk: "Officially, nobody crashes. Once, explain how a miss was deliberate, and roll again."}
    legs:
      - A giant pendulum. Count it, or chase it (+1; a miss is a coarser avatar).
      - A heap of secretly broken boards. Skirt it, or launch off it (+1; a miss is a bad rating).
      - A corner with five right angles. Brake, or take all five (+1; a miss is a mark of corruption).
    question: At which old haunt is the finish?
    candidates:
      - {name: The Boatyard, text: "Repairs for vessels that have already sunk."}
      - {name: The Gasworks, text: "Where berjuice was first distilled.", wrong: "Fumes stall the board. Refuel for a hyre, or lose another place."}
      - {name: The Bandstand, text: "Has never been able to stand a band.", wrong: "The rider is caught orbiting the bandstand. Bail out (roll), or lose another place."}
      - {name: The Empty Lido, text: "No diving, since the incident.", wrong: "A stranger lies turved up in the deep end. Help, for a good rating and another lost place, or ride on."}
    clues:
      - {at: witness, about: Approach, is: downhill, else: uphill, text: "“The captain won’t say where we finish, but tried it, and rolled the whole last stretch, faster and faster, boardless.”"}
      - {at: insider, about: Surface, is: cobbles, else: tarmac, text: "The dents were made at tonight’s finish. They are round, the size of buns, and in neat rows."}
      - {at: rival, about: Overgrown by, is: nettles, else: ivy, text: "${rival} lay in the weeds at the finish to study it, and is clutching a dock leaf."}
    confession: "“I came off on Tuesday, and somebody brought me tea. I didn’t know it was their place I was taking.” ${rival} will own up first: +1 to call the roll."
    front: The last gate is one rider wide, and closing. Dive (roll), or jam it with a hyre.
    sideways: An inch strange lies the heap where the crew hides its crashes. Ride through; the crew, found out, gives a bad rating.
    hidden: ${target} is behind the winners’ podium, trying to get a knee to bend.
    finale: There is one armband too few. The captain means to abstain, and a tie goes against ${patron}, who is not in yet.
    options:
      - "**Cast the vote.** No roll. ${patron} stays. ${rival} goes home to practise alone, and gives a bad rating."
      - "**Call the roll.** Ask who has ever been picked up, and roll. Every hand rises, and ${patron} is made sweeper for life. On a miss only ${target}’s does, and the captain is out instead."
      - "**Found a crew.** Pay two hyres to register the Also-Rans, with ${patron} as captain. ${rival} gets the armband. The Never Fallen stay in their ditches."
    lost: The party has no vote and no voice, and ${patron} is out. They can only found a crew.
    steps:
      - "${rival}’s practice wears through the corner at ${rival_place}. Go and patch it, or the last leg has no safe line."
      - ${patron} gives up, and goes to hand in the flask at ${witness_place}. Follow and cheer them up, or finale rolls take -1.
      - "${target}’s riderless board escapes from ${insider}, and charges the party. Flee, for a bad rating, or fight it to the ground (roll, or a coarser avatar)."
      - Maintenance. ${patron} is out, and is found next day standing by the worst corner anyway, with the plasters.

  - title: Peer Review by Octopus
    shape: getaway
    text: ${patron} has proved that a real octopus can read, and Lifestock has sent a net. Lead her across the seabed to ${target}’s sanctuary before maintenance puts the lights out.
    reward: co-authorship, and a species of worm named after the party
    briefing: “She follows anything in large type. The sanctuary is in one of four wrecks. They laughed at me for eleven years.”
    wait: The current is too strong for her at the wrecks until slack water, in hyre 22.
    secret: ${patron} summoned the net by ticking “specimen available”, and still wants the medal. ${target} taught her from a serial about crabs, at ${last_place}. ${rival} rubbishes the paper to protect her.
    needs:
      patron: {person: marine biologist, text: "walking backwards with a placard that says THIS WAY", wants: "to be told, once, that they were right", offers: "a turn at leading the ${octopus}"}
      witness: {person: printer, text: setting a waterproof serial in foot-high letters, wants: a cliffhanger for a crab, offers: "the ${chapter}"}
      insider: {person: seabed surveyor, text: "mapping shells that spell MORE PLEASE", wants: a polite reply laid out in pebbles (roll), offers: "a short cut: +1 on one escape"}
      rival: {person: second reviewer, text: telling everyone that the octopus is a glove, wants: "a signed statement that she is a glove (a bad rating from ${patron})", offers: "a glove, which fools the net once"}
      target: {person: serial novelist, text: "holding a hatch open, with writer’s block", wants: "an ending, and a safe pupil", offers: "a dedication, worth a good rating"}
      octopus: {thing: octopus, at: patron, text: "Asked the way, she spells CRABS. She can ink once: +1 to a roll to flee."}
      chapter: {thing: blank waterproof page, at: witness, text: "With it, writing the ending costs only one hyre."}
    hunter: {name: The Specimen Collector, text: "A real Lifestock submersible. One stop away, its lamps bleach every avatar pale.", caught: "Spell HIDE in time (roll; a miss is a mark of corruption each), or pay two hyres for a permit.", trick: "Pose as a new species, and it takes measurements for an hour."}
    question: Which wreck is the sanctuary?
    candidates:
      - {name: The Prudence, text: "Sank while avoiding a risk."}
      - {name: The Unsinkable II, text: "Named in a spirit of optimism.", wrong: "The cosy hole is a Lifestock pot, baited with a thriller. Tell her who did it (roll), or an hour passes."}
      - {name: The Pride of Moorwell, text: "Went down with the band still tuning.", wrong: "A conger eel lives here, and does not read. Dazzle it with an avatar, which stays coarser, or flee (roll)."}
      - {name: The Second Mortgage, text: "Sank the day after it was insured.", wrong: "A journal’s photographer is lying in wait. Buy the picture for a hyre, or it runs: -1 to coach her."}
    clues:
      - {at: witness, about: Lies, is: upside down, else: upright, text: "The serial’s address has washed off, all but “Leave on the keel, which is the roof.”"}
      - {at: insider, about: Cargo, is: teapots, else: bicycles, text: "The octopus brings her punctuation from lessons. Every full stop is a little china lid, and the commas are spouts."}
      - {at: rival, about: Driven by, is: paddles, else: sail, text: "${rival}’s draft review: “I have never followed this glove to its lessons, nor seen it play on the great side wheel, nor wept.”"}
    confession: "“The last clever one is in a jar in head office. Ask who ticked ‘specimen available’.” ${rival} comes to testify: +1 to coach her."
    front: The hatch is papered with a long safety notice, and she means to read it all. Summarise (roll), or have it taken down, for a hyre.
    sideways: An inch strange, ghosts can squeeze in and point her to a crack. Everything else that they carry is lost.
    hidden: ${target} is in the purser’s office. A trail of empty crab shells leads to it.
    finale: She will not settle until the serial has an ending. ${patron} remarks that a tank can be quite roomy.
    options:
      - "**Show her off.** No roll. ${patron} is famous overnight, and the octopus is in a tank by morning. ${target} and ${rival} each give a bad rating."
      - "**Coach her.** Roll to send her out acting stupid. The net goes home, ${patron} is laughed at, and ${target} keeps a pupil. On a miss she corrects its paperwork and is netted."
      - "**Write the ending.** Spend two hyres on a last chapter about the open sea. She leaves to find it, sending ${patron} a thank-you note and breaking ${target}’s heart."
    steps:
      - "${rival}’s review is pinned up at ${rival_place}. Go and remove it, or she publishes a rebuttal: -1 on finale rolls."
      - ${witness} posts the serial all over ${witness_place}. Pass through, meeting nobody, tear it down for a bad rating, or she reads for an hour.
      - "${patron} is shortlisted for a medal, and turns the placard round. Snatch it (roll, or a coarser avatar), or buy it for a hyre."
      - Maintenance. The octopus is netted while the city is dark, and ${patron} gets the medal.

  - title: The Twenty-Fifth Hour
    shape: getaway
    text: ${patron} has been given, in change, an hour that does not exist, and it has people in it. Carry it back to its keeper, ${target}, before tonight’s audit cancels it.
    reward: an extra hour each, on some day when you need it
    briefing: “The label says ‘If found, return to the clock’, and we have four public clocks. My clean record is all I have.”
    wait: The keeper’s door shows only when the clock strikes for hyre 22.
    secret: The hour is left over from daylight saving, and ${target} runs it from ${last_place} as a dance for the unpopular. ${rival} borrowed it, spent it by mistake and is desperate to get it back.
    needs:
      patron: {person: bookkeeper, text: "carrying a hatbox guiltily", wants: a lesson in walking innocently, offers: "the ${hour}"}
      witness: {person: wallflower, text: "dressed for a dance that has gone missing", wants: "one waltz, here, in front of people (roll)", offers: "the ${ticket}"}
      insider: {person: clock winder, text: "counting today’s hours, and for once getting only twenty-four", wants: help turning a very large key (roll), offers: "the ${almanac}"}
      rival: {person: least popular ghost, text: "buying odd hyres, and swinging a sock full of glitches", wants: "to hold the hatbox for a minute; then they bolt (roll to catch them, or an hour passes)", offers: "two hyres, their last"}
      target: {person: cloakroom attendant, text: minding two hundred coats whose owners have been spent, wants: one hour a day in which rank counts for nothing, offers: "a dance that clears one bad rating"}
      hour: {thing: spare hour, at: patron, text: "Two hundred nobodies are dancing in it. The party can hide inside once, and lose no time."}
      ticket: {thing: cloakroom ticket, at: witness, text: "Stamped “Clocks Go Back”. It admits the bearer and friends at the right clock."}
      almanac: {thing: almanac, at: insider, text: "It shows where the calendar has slack: +1 to move the hour."}
    hunter: {name: The Audit, text: "Nine grey suits with one head for figures. One stop away, every number in sight rounds itself down.", caught: "Explain the box (roll; a miss is a bad rating each), or pay a hyre in tax.", trick: "Hand it a receipt that is wrong by a penny. It cannot move for an hour."}
    question: At which clock is the keeper’s door?
    candidates:
      - {name: Old Punctual, text: "The one that the others are set by."}
      - {name: The Memento Mori, text: "Kept on as a joke.", wrong: "The door says AMNESTY, and is a returns slot. Fish the box back out (roll), or pay a hyre in late fees."}
      - {name: The Jubilee Clock, text: "Given by Lifestock, and charged for.", wrong: "Inside is a waiting room. Leave rudely, for a bad rating, or an hour passes."}
      - {name: The Lovers’ Clock, text: "Everyone has been stood up under it.", wrong: "The works snatch at loose time. Whoever holds the box rolls, or takes a coarser avatar."}
    clues:
      - {at: witness, about: Numerals, is: Roman, else: plain, text: "“I’m led there with my eyes shut, from shyness. I peeped once: you go in between X and XI.”"}
      - {at: insider, about: Strikes with, is: a cuckoo, else: iron knights, text: "“Whichever clock had the extra hour has been ordering extra too. One twenty-fourth more birdseed.”"}
      - {at: rival, about: Power, is: water, else: weights, text: "${rival} smuggled the hour out through the works, and is still soaked from the millwheel."}
    confession: "“I only wanted to buy a round for once.” ${rival} runs off with a decoy hatbox: +1 against the Audit."
    front: A shy doorkeeper admits only the unpopular. Show a cloakroom ticket or a bad rating, or be boring (roll).
    sideways: An inch strange, the door is ajar. Everyone arrives a minute before themselves, and the duplicates want a hyre to go away.
    hidden: ${target} is behind the dial. Coats are heaped on the floor beneath it.
    finale: The hour slots home, and the band plays on. But the books are still an hour out, and the Audit writes for an explanation or ${patron}.
    options:
      - "**Hand it in.** No roll. ${patron} is cleared and commended. ${target} is fined, the dance ends in mid-tune, and the dancers give two bad ratings."
      - "**Move the hour.** Roll to carry it to a leap year. ${target} reopens, and the books balance. On a miss it still moves, but everyone takes a mark of corruption."
      - "**Declare a holiday.** Pay a two-hyre fee, and the hour is legal. ${patron} is a public benefactor. Within a month the popular have booked it solid."
    steps:
      - "${witness} follows the music to ${first_place}, and waltzes alone. Go and partner them, or tongues wag: a bad rating."
      - ${rival} offers a reward for hatboxes, and a mob fills ${insider_place}. Pass through, meeting nobody, barge through (roll), or buy a plain bag for a hyre.
      - "${patron} drops the box, and everything happens twice. Catch it (roll), or make the next roll twice, keeping the worse."
      - Maintenance patches out the hour, with its guests still inside.

  - title: Witness for the Deceased
    shape: getaway
    text: ${patron} is the first ghost ever called to testify in a Wineholm court, and somebody has taken out a gagging order. Get them to ${target}’s secure line before maintenance.
    reward: free legal advice for eternity
    briefing: “The line is in one of four law chambers, and the address has been blacked out. If this goes well, we’re people.”
    company: ${patron} travels with the party, and needs none of its hyres.
    wait: Chambers are sealed until the court calls its witness, in hyre 22.
    secret: The truth would jail ${patron}’s sorx, for a fraud that both remember planning. ${patron} took out the order themselves, to avoid reaching ${last_place}. ${rival}’s living family works for the sorx.
    needs:
      patron: {person: star witness, text: "saying “I do not recall” to every reflection on the way, unconvincingly", wants: "to be asked an easy question, for practice", offers: "the ${accounts}, to mind and not to read"}
      witness: {person: court artist, text: "sketching tonight’s hearing in advance", wants: a model for Justice (roll to hold the scales level), offers: "a disguise: +1 on one escape"}
      insider: {person: writs clerk, text: "comparing the signature on the order with ${patron}’s autograph, and frowning", wants: help carrying a precedent (roll), offers: "the ${precedent}"}
      rival: {person: worried grandparent, text: "turning signposts to lose ${patron}", wants: "someone to admire every photograph of the grandchildren", offers: "two hyres of birthday money"}
      target: {person: ghosts’ advocate, text: "keeping a living judge on the line with small talk, and running out", wants: "one honest answer, to any question", offers: to strike out one bad rating}
      accounts: {thing: two sets of accounts, at: patron, text: "Handed to the court, they trace the money, and the sorx’s staff keep their wages."}
      precedent: {thing: bound precedent, at: insider, text: "A parrot was once excused from testifying against its owner: +1 to refuse to self-incriminate."}
    hunter: {name: The Gagging Order, text: "Forty feet of red tape, moving like an eel. One stop away, words start being blacked out of the party’s texts.", caught: "Wriggle through a loophole (roll; a miss is a mark of corruption), or pay a hyre for a stay.", trick: "Shout “Objection!” and give any grounds. It must rise for an hour to consider them."}
    question: Which chambers have the secure line?
    candidates:
      - {name: Mortmain Buildings, text: "Wills contested by their authors."}
      - {name: Habeas Court, text: "No body required.", wrong: "These are the other side’s lawyers, with a sofa and a settlement. Get ${patron} up again (roll), or an hour passes."}
      - {name: Limbo Inn, text: "Cases adjourned while you wait.", wrong: "A partner says good evening, and bills for it. Pay a hyre, or take a bad rating."}
      - {name: Small Print Yard, text: "Terms and conditions, made by hand.", wrong: "The doormat is a contract. Find the get-out (roll), or sign away a nose, for a coarser avatar."}
    clues:
      - {at: witness, about: Wigs, is: compulsory, else: abolished, text: "The sketch follows ${target}’s description. By house rule everyone wears a wig, including the cat."}
      - {at: insider, about: Records, is: scrolls, else: ledgers, text: "${target} has appealed against the order on chambers stationery. It is nine feet long, on two wooden rollers."}
      - {at: rival, about: Reached by, is: footbridge, else: tunnel, text: "The sign that ${rival} has hidden under their coat says “To the hearing: over the bridge, and do not look down.”"}
    confession: "“My grandchildren live on that firm’s wages. But I never sent that thing. Ask who did.” ${rival} hands over the other side’s questions: +1 on any finale roll."
    front: An usher wants the witness’s name, and the order has blacked it out. Do it as a charade (roll), or swear an affidavit for a hyre.
    sideways: An inch charm, the wall is an open court. All who cross are put on oath, and nobody can then help to improve the lie.
    hidden: ${target} is in a storeroom, with a witness box built of crates. “And how is Your Honour’s garden?” keeps scrolling under the door.
    finale: The court is on the line. ${patron} remembers planning every detail of the fraud, and the first question is whether they do.
    options:
      - "**Tell the truth.** No roll. Ghosts may testify, and ${target} makes history. The sorx gets six years. Without the ${accounts}, ${rival} gives a bad rating each."
      - "**Improve the lie.** Roll at -1. The sorx walks, and ghosts win their rights on a secret perjury. On a miss ghosts are ruled hearsay, and ${target} is struck off."
      - "**Refuse to self-incriminate.** Pay a hyre to file, and roll. Ghost and sorx are ruled one person, with rights. On a miss they are, and ${patron} shares the sentence."
    steps:
      - Campaigners fill ${first_place} with banners of ${patron}, marked HONEST. Pass through, meeting nobody, buy a false moustache for a hyre, or be mobbed for an hour.
      - ${rival} has ${insider} called to ${rival_place} for jury service. Follow, or text reasons why they are unsuitable (roll).
      - "The sorx texts: “You’d have done the same. You did.” Steady ${patron} (roll), or finale rolls take -1."
      - Maintenance cuts the line. Ghosts are ruled hearsay, and ${patron} is ashamed of being relieved.

  - title: Dead Letter Day
    shape: getaway
    text: ${patron} has been declared alive by a clerical error, and is to be evicted from the city tonight. Get them past the bailiffs to ${target}, the registrar, who has the stamp.
    reward: a blank death certificate, good for leaving any contract
    briefing: “The registrar sits at one of four branch offices, and isn’t answering. I was nobody up there, with one pear tree. Here I have friends.”
    company: ${patron} travels with the party, and needs none of its hyres.
    wait: The offices hear appeals only from hyre 22.
    secret: "There is no error: ${patron}’s sorx has woken from a long coma. ${target} is hunting for a loophole at ${last_place}. ${rival} knows, and stalls the party sooner than say it."
    needs:
      patron: {person: alleged mortal, text: "carrying a standard lamp and checking for a pulse", wants: to be told how dead they look, offers: "the ${key}"}
      witness: {person: law librarian, text: "reshelving everything on being two people, which is one pamphlet", wants: help shelving eight worn-out dictionaries (roll), offers: "the ${pamphlet}"}
      insider: {person: greetings card seller, text: "designing the registrar a card that says both “Get well” and “So sorry”", wants: a verse for a card, offers: "a hyre, in royalties"}
      rival: {person: oldest friend, text: "insisting on a nice sit-down, with a newspaper cutting behind their back", wants: "${patron} taken out of earshot for a minute (roll); the cutting says “Patient Asks for Toast After Nine Years”", offers: "a wardrobe to hide in, which foils the bailiffs once"}
      target: {person: registrar, text: looking up “alive” in a ninth dictionary, wants: a promise that somebody else will talk, offers: "the stamp, and a turned back"}
      key: {thing: little tin key, at: patron, text: "It fits a tin under the pear tree, which only one other person knows about: +1 to put them on."}
      pamphlet: {thing: pamphlet, at: witness, text: "“So You Are Both of You” shows that a sorx may sign to keep a ghost: +1 to plead the case."}
    hunter: {name: The Welcome Wagon, text: "Bailiffs with balloons, come to congratulate the living out of town. One stop away, their quarry starts to have a heartbeat.", caught: "They advance with grapes. Play dead (roll; a miss is a coarser avatar each), or pay a hyre.", trick: "Sneeze, and they test every bystander for life, for an hour."}
    question: At which office is the registrar?
    candidates:
      - {name: Hatches and Dispatches, text: "The first counter has never had a customer."}
      - {name: The Late Office, text: "For the late, and those running so.", wrong: "The clerk is thrilled to meet a real, and rings a bell. Get out ahead of the crowd (roll), or an hour passes."}
      - {name: Vital Statistics, text: "Mostly zeroes, beautifully kept.", wrong: "The door is a weighing machine, and starts giving ${patron} a body. Pull them off (roll), or take a mark of corruption."}
      - {name: The Annexe, text: "Nobody recalls to what.", wrong: "This counter issues exit visas. Tear one up, for a bad rating, or pay a hyre to cancel."}
    clues:
      - {at: witness, about: Queue, is: numbered tickets, else: roped line, text: "The registrar sent back the pamphlet with a bookmark from the office: “You are number 88.” On it is pencilled “Oh, how lovely. Oh no.”"}
      - {at: insider, about: Post, is: pneumatic tube, else: pigeon, text: "The card must fit a brass capsule, and stand being sucked to the registrar’s desk."}
      - {at: rival, about: Ink, is: violet, else: black, text: "${rival} went to beg the registrar this morning, and thumped the desk on its ink pad. One fist is bright violet."}
    confession: "“How do you tell a friend that the good news is killing them?” ${rival} comes along with nine years of stories: +1 to plead the case."
    front: The door is for the deceased only, and it beeps at ${patron}. Carry them in feet first (roll), or buy a visitor’s badge for a hyre.
    sideways: An inch charm, there is a side door and a form for it, in triplicate. The fee is a hyre, and the clerk keeps one thing that the party carries.
    hidden: ${target} is behind a wall of law books. A telephone flex runs in between two volumes.
    finale: The sorx is awake, and can sign to keep a ghost. They are on the line now, weak and suspicious, and ${target} will not pick up.
    options:
      - "**Plead the case.** Roll. The sorx signs, and ${patron} gains a pen friend. On a miss the sorx signs only if the party pays two hyres of upkeep."
      - "**Put them on.** Tell ${patron} everything, then roll. The two talk about pears, and both live. On a miss ${patron} chooses to be archived, and ${rival} rates the party badly."
      - "**Stamp it anyway.** Whoever forges the record takes two marks of corruption. ${patron} stays. The sorx is legally dead, and ${target} resigns."
    steps:
      - ${patron}’s furniture is put out at ${first_place}, blocking it. Pass through, meeting nobody, climb (roll), or sell it, gaining a hyre and a bad rating.
      - ${rival} calls ${witness} to ${rival_place}, to hush them up. Follow, or text a plea to stay (roll).
      - "The sorx queries ${patron}’s spending. Refund a hyre, or finale rolls take -1."
      - At maintenance ${patron} is switched off as a duplicate, still holding the lamp.

  - title: Earworm
    shape: getaway
    text: ${patron} was scanned with a tune in their head, and its owners now want forty years of royalties, or the head. Get ${patron} to ${target}’s pirate radio station before maintenance.
    reward: a request played every night, with real sound
    briefing: “The station hides behind one of four shop fronts, and no writ runs there. The tune goes dum, dum, diddle, and then sort of up.”
    company: ${patron} travels with the party, and needs none of its hyres.
    wait: The shops keep their shutters down until late opening, in hyre 22.
    secret: ${patron}’s father made up the tune at bath time. ${rival}, the lodger, overheard and sold it as a gravy jingle. ${target}, at ${last_place}, collects home recordings, and has the one that matters.
    needs:
      patron: {person: walking infringement, text: "trying to think of nothing, and leaking crotchets", wants: "company in the chorus", offers: "the ${duck}"}
      witness: {person: devoted listener, text: "wearing a coat hanger, and taking down the pirate broadcasts in shorthand", wants: the aerial held in a silly position (roll), offers: "the ${badge}"}
      insider: {person: musicologist, text: "proving that a famous gravy jingle has a gap in it, exactly the length of a splash", wants: a chorus to sing the examples (roll), offers: "a signed opinion: +1 to prove the tune"}
      rival: {person: jingle writer, text: "polishing a gold disc, and unable to look at ${patron}", wants: "praise for their other tunes (roll, or be hit with the disc for a mark of corruption)", offers: "two hyres of guilty royalties"}
      target: {person: pirate disc jockey, text: playing records to eleven listeners and a whale, wants: one song that nobody has heard before, offers: "a dedication on air, which is worth a good rating"}
      duck: {thing: rubber duck, at: patron, text: "It came through the scan, and squeaks in the tune’s one gap: +1 to prove the tune."}
      badge: {thing: listeners’ club badge, at: witness, text: "Number 3 of 11. The right shopkeeper lifts the counter for it."}
    hunter: {name: The Collecting Society, text: "A gramophone horn on six legs, with a slot for coins. One stop away, everybody’s feet start tapping.", caught: "Think of another song (roll; a miss is a mark of corruption), or put a hyre in the slot.", trick: "Start any crowd on a birthday song. It spends an hour invoicing them."}
    question: Which shop hides the station?
    candidates:
      - {name: Bygon Antiques, text: "Things that the living have finished with."}
      - {name: The Spare Rib, text: "Anatomy for the nostalgic.", wrong: "The back room is a talent contest, run by informers. Perform very badly (roll), or be charged a hyre."}
      - {name: Sheets Ahead, text: "Formal wear, with eyeholes.", wrong: "The background music is bait, and ${patron} joins in. Smother them in stock, for a bad rating, or an hour passes."}
      - {name: Nothing to Declare, text: "Empty boxes, in all sizes.", wrong: "The studio is a soundproof crate, addressed to Moorwell. Break out (roll), or take coarser avatars."}
    clues:
      - {at: witness, about: Upstairs, is: dancing school, else: dentist, text: "Last night’s transcript: “Sorry about the record jumping, listeners. It’s beginners’ tap on the floor above.”"}
      - {at: insider, about: Awning, is: striped, else: plain, text: "The station posted a record, wrapped in an offcut of its awning. It looks like a humbug."}
      - {at: rival, about: Site, is: corner, else: mid-terrace, text: "${rival} sends the station threats about playing old tapes. The shop’s address needs two street names."}
    confession: "“The walls were thin, and he sounded so happy. I only added the gravy.” ${rival} writes that down and signs it: +1 to prove the tune."
    front: The shopkeeper denies any radio, over a noticeable bass line. Show a listeners’ badge, or name a favourite show (roll).
    sideways: An inch strange, the party can enter as interference. They come out scrambled, and each player passes their avatar and harms to the left.
    hidden: ${target} broadcasts from under the counter, one floor kata. A red bulb glows in the till.
    finale: ${target} digs out a home tape of a man singing to a child in a bath. It is undated, and the Society will never stop asking.
    options:
      - "**Prove the tune.** Roll. ${patron} is owed forty years of gravy money, and ${rival} is ruined. On a miss the Society keeps the rights, and ${patron} must live in the shop."
      - "**Give it away.** Pay two hyres for full power, and broadcast it. The whole city catches it, and nobody can be billed."
      - "**Change a note.** Whoever reaches into ${patron}’s head takes a mark of corruption. The tune now goes sort of down, and is legal. ${patron} keeps the tape."
    steps:
      - ${witness} moves to ${first_place} for better reception. Follow, or talk them through bending the hanger (roll).
      - ${rival} has the jingle played at ${insider_place}, as bait. Pass through, meeting nobody, wreck the speaker (roll), or pay a hyre when ${patron} joins in.
      - "${patron} reaches the diddle, and one of the party catches it. Sing it out, for a bad rating, or take -1 on the next roll."
      - At maintenance the tune is repossessed. ${patron} wakes to perfect quiet, and cannot think what the duck is for.

  - title: The Inspector Calls
    shape: search
    text: ${patron} hears that ${target}, seen with a clipboard, is Lifestock’s secret inspector and reports at maintenance. Find them, and make sure that they have a wonderful time.
    reward: a certificate of excellence, with the name left blank
    briefing: “Four clubs have shut for a private function, so one has got there first. We lost half our amber last time, and I was the one who switched people off.”
    wait: The clubs admit only members until hyre 22.
    secret: ${target} is a lost newcomer, being feasted at ${last_place}. The real inspector is ${rival}, who started the rumour and is delighted to be ignored for once.
    needs:
      patron: {person: amber warden, text: hanging one large curtain over everything broken, wants: an honest opinion of the curtain, offers: "the ${hamper}"}
      witness: {person: carpet layer, text: "stranded among red offcuts, after a rush order", wants: help rolling up a mile of carpet (roll), offers: a hyre of the overtime}
      insider: {person: official greeter, text: holding a welcome balloon for a newcomer who never came, wants: somebody to sit through the welcome speech, offers: "the ${key}"}
      rival: {person: nobody in particular, text: "being rudely served, and keeping the receipts", wants: "to be pushed in front of, as a treat", offers: "a hyre, with a receipt"}
      target: {person: newcomer, text: "sitting on a throne, afraid to admire anything else", wants: "one friend, for the checklist", offers: "to say any one sentence, which will be obeyed"}
      hamper: {thing: hamper of bribes, at: patron, text: "Whoever carries it is taken for a delegation: +1 to get in."}
      key: {thing: unclaimed latchkey, at: insider, text: "Its label says “Welcome, ${target}!” Shown to the hosts, it ends the mistake with no bad ratings."}
    question: Which club is entertaining ${target}?
    candidates:
      - {name: The Late Arrivals, text: "For those who were scanned in the nick of time."}
      - {name: The Perpetual, text: "Life membership only.", wrong: "They are feasting a hatstand, just in case. Toast it (roll) to earn a hyre."}
      - {name: The Old Mortalians, text: "Snobs, who dine in memory of dinner.", wrong: "They take the party for inspectors. Accept two hyres and a bad rating, or leave with neither."}
      - {name: The Fathom Club, text: "Ex-sailors, tired of explaining.", wrong: "The function is hiding the glitches. The cupboard bursts: roll, or take a mark of corruption."}
    clues:
      - {at: witness, about: Staircase, is: spiral, else: straight, text: "“The hosts left no name. They took sixty wedges, to go round and round and up.”"}
      - {at: insider, about: Front door, is: revolving, else: hinged, text: "The missing newcomer has texted: “Tried to leave party. Door went round and put me back in.”"}
      - {at: rival, about: Cloakroom, is: charges, else: free, text: "A Lifestock expenses slip falls from one sleeve: “Looked in on decoy. To leaving my coat, one hyre.”"}
    confession: "“Yes, it’s me. Best day off I’ve ever had.” ${rival} shows the marking scheme, which is mostly about kindness: +1 on finale rolls."
    front: The committee admits only people with good news. Invent some (roll), or give a hyre towards the statue.
    sideways: An inch charm, the wall is a receiving line. Everyone must be announced by Popularity rank; the lowest takes a bad rating.
    hidden: The feast is one floor ana. The red carpet runs up a blank wall, with waiters on it.
    finale: ${target} is close to tears. The clipboard holds a newcomer’s checklist, stuck at “Make a friend”. ${rival} has slipped in at the back with a plate.
    options:
      - "**End the mistake.** The embarrassed hosts give a bad rating each. ${target} goes home with new friends, and ${rival} passes the district for its honesty."
      - "**Dictate reforms.** Name three and roll. ${target} announces them, and they stand. On a miss ${rival} reports the fraud, and half the amber goes."
      - "**Treat the nobody.** Spend two hyres on a plain night out with ${rival}, who writes “All is well”. ${target} is left to reign."
    steps:
      - ${patron} has ${rival} thrown out for looking unimportant, and they move to ${witness_place}. Follow, or apologise by text (roll).
      - ${target} says “Oh dear”, three officials resign, and ${insider_place} shuts. Pass through, meeting nobody, break in (roll), or take the job while an hour passes.
      - "${target} admires an avatar, and gift-wrappers fall on the party’s. Flee, for a bad rating, or fight (roll, or a coarser avatar)."
      - At maintenance ${rival} files the truth. ${patron} starts a list of who to switch off.

  - title: Whodunnit, Anyone?
    shape: search
    text: ${patron} has hosted one murder mystery for nine years, and the licence ends at maintenance. Find the body, ${target}, who was last seen lying on the final page of the script.
    reward: the deerstalker, which makes strangers answer one question
    briefing: “The script has four locations that we never got to. I only booked one evening, and I’d like to take off this monocle.”
    wait: The script keeps its last scenes locked until hyre 22.
    secret: ${target} got up in year two, and lives at ${last_place} with ${rival}, the murderer. They hid the page because the twelve guests have no other friends.
    needs:
      patron: {person: host, text: gathering everyone together for the three thousandth time, wants: a gasp at the right moment, offers: "the ${blood}"}
      witness: {person: amateur sleuth, text: tailing a chalk outline on tiptoe, wants: "one hole found in a theory (roll)", offers: "the ${glass}"}
      insider: {person: butler, text: "under arrest again, and polishing the handcuffs", wants: "an alibi, however thin", offers: a hyre from nine years of tips}
      rival: {person: sinister cousin, text: laying red herrings out of a shopping bag, wants: help choosing an anniversary present for a corpse, offers: "two hyres, smelling of herring"}
      target: {person: victim, text: "doing the crossword, with a dagger in their back", wants: a promise to keep twelve lonely detectives together, offers: "the last page, and a very good death scene"}
      blood: {thing: bottle of stage blood, at: patron, text: "Detectives follow a fresh stain anywhere. Use it once: to draw them off, or for +1 to murder the host."}
      glass: {thing: magnifying glass, at: witness, text: "Whoever holds it is believed: +1 to stage the unmasking."}
    question: Where is the body?
    candidates:
      - {name: Gallows Grange, text: "A country house, with no country."}
      - {name: The Old Vicarage, text: "Eleven vicars so far, all poisoned.", wrong: "A twelfth vicar offers sherry. Drink for a good rating and a mark of corruption, or decline."}
      - {name: Hotel Alibi, text: "Everybody was here all evening.", wrong: "The body in room nine belongs to another game. Its players pay a hyre to have it pointed out."}
      - {name: Cutthroat Lodge, text: "Cut off by snow, by appointment.", wrong: "The snow arrives. Dig out (roll), or an hour passes."}
    clues:
      - {at: witness, about: Garden, is: roses, else: topiary, text: "On Sundays the outline slips off, untailed, to its owner. It returns with thorns in its knees and petals in its hair."}
      - {at: insider, about: Heating, is: coal fires, else: radiators, text: "“The deceased still sends me the laundry, no address. Sooty cuffs, from filling the scuttle. Two sets of pyjamas.”"}
      - {at: rival, about: Milk round, is: daily, else: none, text: "Under the herrings is a note for a doorstep: “Two pints every morning as usual. Don’t ring, one of us is dead.”"}
    confession: "“I did it, in the library, and I’d do it again. We’re very happy.” ${rival} agrees to be dramatic: +1 on finale rolls."
    front: Eleven detectives have followed the party, and mean to search them. Draw them off with a false clue (roll), or stand a hyre’s bail.
    sideways: An inch strange is a secret passage cut from the script. It comes out behind a portrait; the first through stays in oils, a coarser avatar.
    hidden: The couple live behind a bookcase that has no business being here. There are two pairs of slippers outside it.
    finale: The last page is framed over the sofa, and names ${rival}. The detectives, who have nobody but one another, are closing in at last.
    options:
      - "**Stage the unmasking.** Roll. ${rival} is arrested to applause, and the guests plan a reunion. On a miss it falls flat, and they drift apart."
      - "**Burn the page.** Pay two hyres for a new licence, with ${target} secretly hosting. ${patron} never learns who did it, and gives a bad rating."
      - "**Murder the host.** Text ${patron} a poisoned thank-you note, and roll. They get to lie down, and a new case needs no licence. On a miss the guests solve it: a bad rating each."
    steps:
      - ${patron} has ${insider} brought to ${first_place}, to be accused again. Follow, or name a better suspect (roll).
      - "${rival}’s bag splits, and herrings block ${rival_place}. Pass through, meeting nobody, or wade (roll, or a coarser avatar)."
      - "${witness} names the party as suspects, and a constable gives chase. Flee (roll), fight, or spill the ${blood}."
      - Maintenance closes the case unsolved. The guests leave one by one, without swapping addresses.

  - title: Keep Off the Grass
    shape: search
    text: Every night a word is mown into ${patron}’s prize lawn. So far it says WILL YOU PLEASE, initialled by ${target}. Catch the vandal before the judging, at maintenance.
    reward: the ride-on mower, and the freedom of the lawn
    briefing: “Four lodging houses back on to my lawn, in one dimension or another. My late wife sowed it. Well, a lawn very like it.”
    wait: No lodging house allows callers until hyre 22.
    secret: The last word is MOVE. ${target}’s room at ${last_place} juts under the lawn, one floor kata, and is rolled twice daily. ${rival} lets it illegally.
    needs:
      patron: {person: lawn fancier, text: combing a sample of turf and pricing heavier rollers, wants: some turf admired from a kneeling position, offers: "the ${spade}"}
      witness: {person: hatter, text: "letting out ${target}’s hat sideways, for the fifth time", wants: a hat sat on until it is right, offers: "a hyre for the sitting"}
      insider: {person: goatherd, text: "regretting having hired out a goat to ${target}", wants: nine goats caught (roll), offers: "the ${turnip}"}
      rival: {person: landlord, text: feeding forty unopened complaints into a mangle, wants: a tenant’s glowing review written on the spot, offers: two hyres off a deposit}
      target: {person: lodger, text: "drawing a map of the lawn, for a goat", wants: a ceiling that stays where it is, offers: "to stop mowing"}
      spade: {thing: turfing spade, at: patron, text: "It lifts grass in strips: +1 to move the lawn."}
      turnip: {thing: turnip, at: insider, text: "The hired goat will do anything for it, once, with no roll."}
    question: Where does ${target} lodge?
    candidates:
      - {name: Mon Repos, text: "Quiet rooms for the permanently resting."}
      - {name: Sea View, text: "True of every window, including up.", wrong: "A lodger has a telescope on the lawn. Pay a hyre: “The letters are cut from underneath.”"}
      - {name: Bide-a-While, text: "Nobody has left since it opened.", wrong: "The proprietor shows the party round. Escape (roll), or pay a hyre’s deposit."}
      - {name: The Laurels, text: "Retired champions, resting on them.", wrong: "Last year’s lawn champion wants some turf. Refuse, or earn two hyres and ${patron}’s bad rating."}
    clues:
      - {at: witness, about: Bathroom, is: shared, else: en suite, text: "“Leaves no address, poor thing. Gets trodden on in the queue for the bath. The other lodgers think it’s a mat.”"}
      - {at: insider, about: Fence, is: iron railings, else: brick wall, text: "“They wouldn’t say where, but they had rust stripes all down them. Never use the gate, they said, just slide in between the bars.”"}
      - {at: rival, about: Rent day, is: Friday, else: Monday, text: "One of ${target}’s complaints survives: “I pay every Friday on the dot, and this week there is a daisy growing through my pillow.”"}
    confession: "“I did say ‘compact’ in the advert.” ${rival} refunds two hyres of deposit, for the party to pass on or not."
    front: The goat holds the hall, and has been trained on gardeners. Wrestle it (roll; a miss is a coarser avatar), or feed it a hyre.
    sideways: An inch strange, the hall has no thickness. Slide along it; the first through stays flat, and can carry nothing tonight.
    hidden: Roots hang from the ceiling of the lowest room. ${target} is behind the mirror, being flat enough.
    finale: ${target} is an inch thick, and the last word is MOVE. The goat is due to mow it just before the judges come.
    options:
      - "**Rehouse the tenant.** Pay two hyres, and roll to hold the goat. ${target} plumps up and ${patron} wins gold. On a miss it is bronze, with hoofprints."
      - "**Report the landlord.** No roll. ${target} is rehoused at ${rival}’s expense. Inspectors dig up the lawn for evidence, and ${patron} gives a bad rating each."
      - "**Move the lawn.** Everyone rolls to carry it two yards; each miss is a coarser avatar. Any success wins gold. Either way, ${target} stands up."
    steps:
      - ${rival} mows in MARRY ME, to confuse matters. ${witness} accepts, and hurries to ${first_place}. Follow, or break it gently by text (roll).
      - ${insider}’s goats get out and block ${rival_place}. Pass through, meeting nobody, throw the ${turnip}, or herd them (roll).
      - "${patron}’s heavier roller escapes, and bears down on the party. Flee, dropping one thing, or leap for the brake (roll, or a coarser avatar)."
      - The lawn gets a last going-over before maintenance, and wins gold. ${target} is rolled into a bookmark.

  - title: The Quiet Carriage
    shape: search
    text: ${patron} has been muted by mistake, and is conducting this interview in mime. Find the moderator, ${target}, to lift it, for mutes become permanent at maintenance.
    reward: a moderator’s whistle, which silences anyone for a minute
    briefing: "The slate says: “Moderators work from four old railway carriages. I text my granddaughter in Moorwell a story nightly, and we’ve left the rabbit in the well.”"
    wait: The carriages are in motion, and do not pull in until hyre 22.
    secret: ${target} muted four hundred ghosts by falling asleep on the console, and is hiding in ${last_place}. ${rival}, whose spouse is one of them, has never been happier and keeps the fugitive supplied.
    needs:
      patron: {person: storyteller, text: "miming a rabbit, a well and a deadline", wants: the story so far guessed correctly, offers: "the ${slate}"}
      witness: {person: avatar nurse, text: "studying a cast of ${target}’s cheek, which has a keyboard printed on it", wants: a volunteer to test the ointment (roll or take a coarser avatar), offers: to mend one coarser avatar}
      insider: {person: muted auctioneer, text: drilling an army of mimes to storm the moderator, wants: "one minute’s conversation, mimed at the table", offers: "the ${ladder}"}
      rival: {person: lifelong listener, text: packing a hamper and talking without a break, wants: to reach the end of one anecdote uninterrupted, offers: two hyres}
      target: {person: moderator, text: reading the manual’s chapter on resigning, wants: "four hundred voices back, with no form filled in", offers: "one go on the console, to cancel a bad rating"}
      slate: {thing: spare slate, at: patron, text: "Chalk gets round a mute: +1 to hear the appeals."}
      ladder: {thing: mimed ladder, at: insider, text: "It bears weight while nobody mentions it, and reaches any carriage roof."}
    question: Which carriage is ${target} in?
    candidates:
      - {name: The Pullman, text: "Handles complaints about tone."}
      - {name: The Mail Coach, text: "Handles chain letters.", wrong: "A sack bursts. Forward five chain letters for a bad rating, or take a mark of corruption."}
      - {name: The Guard’s Van, text: "Handles feuds.", wrong: "Two ghosts have argued since the founding. Settle it (roll) to earn a hyre from each."}
      - {name: Third Class, text: "Handles puns.", wrong: "The duty moderator is desperate for company, and gives a good rating for one joke with no pun in it."}
    clues:
      - {at: witness, about: Seats, is: wicker, else: leather, text: "“Wouldn’t say which office. Keyboard on the face, and basketwork on the legs from hours in its chair.”"}
      - {at: insider, about: Lamps, is: gas, else: electric, text: "The mute order is the end of ${target}’s office log: “Lit the gas lamps. Nice and warm. So tirjjjjjjjjjj”."}
      - {at: rival, about: Siding, is: in a tunnel, else: in the open, text: "The hamper’s label says “Mind your head, driver, it’s well inside the tunnel. Tell them to take all the time they need.”"}
    confession: "“I finished a sentence today. My first in thirty years.” ${rival} turns out to be superb at charades: +1 on finale rolls."
    front: The muted have mimed a wall round it. Mime a door (roll), or buy a mimed ticket with a real hyre. The roof hatch is unguarded, but high.
    sideways: An inch charm, the carriage has no sides, but a rule of silence. Whoever enters that way may only mime until the finale is over.
    hidden: ${target} is up in the luggage rack, under a coat. A row of j’s is still creeping across the floor.
    finale: Undoing it means filing a report, and ${target} will be sacked. Four hundred ghosts are at the windows, gesturing.
    options:
      - "**File the report.** Roll to talk ${target} into it. Everyone is unmuted, and ${target} takes up gardening. On a miss they flee, with only ${patron} restored."
      - "**Take the blame.** One ghost signs, for two bad ratings. The rabbit gets out, ${target} keeps the job, and ${rival} is interrupted for ever."
      - "**Hear the appeals.** They need no report. Mime one, then roll; a miss costs two hyres in overtime. All are freed, and ${rival}’s spouse agrees to take turns."
    steps:
      - ${rival} says that the muted deserved it, and ${witness} goes to ${first_place} to protest. Follow, or calm them by text (roll).
      - ${insider}’s mimes march on the party, a stop an hour, with an invisible box. Flee, fight, or mime a way out (roll, or an hour passes).
      - ${target} tries to undo it, and mutes the party. Play the next scene in mime, or buy chalk for a hyre.
      - The mutes set at maintenance. ${patron} is offered work as a statue.

  - title: Scattered Showers
    shape: search
    text: ${patron}, forecaster to the ocean floor, has promised rain today and will be sacked at maintenance without it. Find the rainmaker, ${target}, who has gone off with the city’s only cloud.
    reward: a small rainbow each, worn behind the head
    briefing: “Only four buildings are tall enough to keep a cloud in. Thirty years I’ve said ‘wet outside, dry within’. I wanted to take one risk.”
    wait: All four are booked for private functions until hyre 22.
    secret: Cheap avatars cannot cry. ${target} runs the cloud at ${last_place}, so that ghosts who have outlived their families can have wet faces. ${rival} goes every week.
    needs:
      patron: {person: forecaster, text: moving one paper cloud about a map, wants: a passer-by persuaded to bring their washing in, offers: "the ${umbrella}"}
      witness: {person: towel seller, text: "sold out for the first time ever, and alarmed", wants: a heap of returns wrung out (roll), offers: a hyre for the labour}
      insider: {person: cloud groom, text: mucking out an empty stall, wants: to hear that anyone can lose a cloud, offers: "the ${halter}"}
      rival: {person: retired bouncer, text: "snapping umbrellas, with a damp collar", wants: "an arm-wrestle (roll; a miss is a coarser avatar), or to be asked who is in the locket", offers: a damp hyre}
      target: {person: rainmaker, text: aiming a light drizzle at one old ghost’s cheeks, wants: everyone in the queue to get a turn, offers: whatever rain is left}
      umbrella: {thing: black umbrella, at: patron, text: "It makes anyone look bereaved: +1 to get in."}
      halter: {thing: cloud halter, at: insider, text: "The cloud comes quietly to it: +1 to lead it anywhere."}
    question: Where is ${target} keeping the cloud?
    candidates:
      - {name: The Airship Shed, text: "Built in a fit of optimism."}
      - {name: The Giraffe House, text: "Ready, should one ever be scanned.", wrong: "The keeper is lonely. Take the tour (an hour passes) to earn two hyres, or leave with a bad rating."}
      - {name: The Shot Tower, text: "Where full stops are made.", wrong: "Hot punctuation patters down. Roll to dodge, or take a mark of corruption."}
      - {name: The Kite Exchange, text: "Prices go up and down.", wrong: "Brokers want a forecast. Decline, or roll to earn a hyre; a miss is a bad rating."}
    clues:
      - {at: witness, about: Paintwork, is: blue, else: yellow, text: "“They all come from wherever that rain is, with wet faces and blue on their backs. The paint’s running, and they will lean on the walls.”"}
      - {at: insider, about: Roof, is: tin, else: thatch, text: "The cloud’s tracking collar still reports. It says that it has bumped its head on corrugated metal, and has been asked to be gentle."}
      - {at: rival, about: Neighbour, is: a florist, else: a locksmith, text: "Tucked in the locket is an appointment card: “Bring a photograph. Lilies may be bought next door.”"}
    confession: "“I go there to cry for my little brother. He was ninety-one.” ${rival} comes to explain to the queue: +1 on finale rolls."
    front: An usher asks each visitor who they have lost. Answer truly and give a hyre for towels, or make somebody up (roll).
    sideways: An inch strange, the wall is all lightning. It lets anyone by, but burns up one thing that the party carries.
    hidden: A line of ghosts in their best clothes leads behind a tarpaulin. A puddle is coming the other way.
    finale: The cloud is down to the size of a sheep, with one good shower left in it. Thirty mourners are still waiting, holding photographs.
    options:
      - "**Lead it away.** Roll; on a miss it kicks, for a mark of corruption. It rains on ${patron}, who is promoted. The mourners give two bad ratings."
      - "**Move the mourners.** Roll to coax them outdoors, where nobody can tell who is crying. That counts as weather. On a miss they go home dry."
      - "**Top it up.** Feed the cloud two hyres. The queue has its turn, and one drop lands on ${patron}, who claims it as “isolated”."
    steps:
      - ${patron} upgrades the forecast to a storm, and sandbags shut ${witness_place}. Pass through, meeting nobody, climb (roll), or get it downgraded, for a bad rating.
      - ${rival} hunts the party from ${rival_place}, a stop an hour. Flee, ask about the locket, or fight (roll, or a mark of corruption).
      - "${insider} hears the cloud whimper. Send a hyre for fodder, or finale rolls take -1."
      - The day closes dry. ${patron} is replaced at maintenance by a piece of seaweed.

  - title: Yours Ever, Hyre 22
    shape: concert
    text: ${patron} has had 200 love letters signed “Hyre 22”, and is singing a reply tonight. Find the writer, who promised to pay for the sound and has just called everything off.
    reward: places at the top table, should it come to a wedding
    briefing: “The postmark covers four addresses. Whoever it is noticed that I count stairs. Nobody noticed me when I was alive.”
    secret: ${target} wrote the letters at ${last_place} for tongue-tied ${rival}, has come to mean them, and is ashamed. ${rival} handed over the concert money, and dare not be seen asking for it.
    concert: {title: "Nineteen Stairs", text: "One love song, sung aloud to an empty chair, with a verse for every stair.", snag: "Nine chancers claim the chair. Trip them up with a question from the letters (roll), or pay a hyre for more chairs.", flop: "The words are held up on cards, and the chair stays empty."}
    needs:
      patron: {person: singer, text: sorting 200 letters by how much they made the ears burn, wants: a rhyme for “twenty-two”, offers: "the ${letter}"}
      witness: {person: post runner, text: steaming the last envelope shut again, wants: silence about one steamed envelope, offers: to run one message to anyone on the map}
      insider: {person: cad, text: "puzzling over an apology, bought ready-made, that turns into a poem about ${patron}", wants: a fresh apology composed on the spot (roll), offers: a good rating in a lovely hand}
      rival: {person: stair sweeper, text: "attempting a letter unaided, and stuck after “Dear”", wants: one true sentence coaxed out of them, offers: "the ${notebook}"}
      target: {person: hired letter-writer, text: crossing out the last line of letter 201, wants: to be loved back without betraying a client, offers: "the client’s hyres, and all their own"}
      letter: {thing: first letter, at: patron, text: "The writer will open the door to fix its comma."}
      notebook: {thing: notebook, at: rival, text: "Six years of small things noticed about ${patron}, with no verbs: +1 to coach ${rival}."}
    question: Where are the letters written?
    candidates:
      - {name: Inkwell Chambers, text: "Desks let by the sigh."}
      - {name: The Lonely Hearts, text: "A hotel with only single rooms.", wrong: "A guest gives a hyre to hear that a letter may have gone astray."}
      - {name: Postscript Row, text: "Cottages, each added as an afterthought.", wrong: "There is always one more cottage. Give up firmly (roll), or an hour passes."}
      - {name: The Blotter, text: "A café where the walls absorb remarks.", wrong: "A private thought comes out on the wall. Pay a hyre to wipe it, or take a bad rating."}
    clues:
      - {at: witness, about: Birds, is: pigeons, else: gulls, text: "The last letter says “Forgive the smudge, a pigeon has got in again. I love you (check with client).”"}
      - {at: insider, about: Overlooks, is: a canal, else: a tramline, text: "The apology ends “From my desk I watch the barges through the lock, and wish that I were writing for myself.”"}
      - {at: rival, about: Bell, is: pull cord, else: push button, text: "A box number’s receipt for 200 letters, the last fifty free, is stamped “Callers, please tug the rope twice.”"}
    confession: "“They’re from me. I did the noticing. I just can’t put it.” ${rival} will come and say so, badly: +1 on finale rolls."
    front: "A card says CLOSED: CONFLICT OF INTEREST. Post a note good enough to be answered (roll), or pay a hyre as a new client."
    sideways: An inch strange, the wall is made of deleted drafts. Whoever leads comes out smitten with ${patron}, and must give them a hyre.
    hidden: ${target} writes in a cupboard under some stairs. Crumpled paper has pushed the door ajar.
    finale: ${rival} did all the noticing and ${target} found the words. The hyres are in the stamp drawer, and there is only one chair.
    options:
      - "**Back the client.** ${target} pledges, and takes up greetings cards. Roll to coach ${rival} for the chair; on a miss ${patron} spots the prompting, and gives a bad rating."
      - "**Back the writer.** No roll. ${target} pledges, and a happy courtship begins, entirely by post. ${rival} gives the party a bad rating each."
      - "**Seat them both.** Pay two hyres for a sofa. ${target} pledges if the whole story is told, and ${patron} starts afresh on alternate evenings."
    steps:
      - ${patron} takes ${rival}’s unaided letter for a ransom note, and goes to ${witness_place} to pay. Go and explain, or the concert loses a hyre.
      - ${insider} claims to be the writer, and hunts the party, a stop an hour. Flee, show the ${letter}, or duel (roll, or a coarser avatar).
      - "${target}’s deleted drafts snow on the stage. Sweep (roll), or the concert loses a hyre."
      - Maintenance closes the account of “Hyre 22”. ${patron} goes home, counting the stairs.

  - title: Th Missing Lttr
    shape: concert
    text: The letter E is running out across the city, and pledges spelt without it bounce. ${patron} needs tonight’s recital paid for. Find its treasurer, ${target}, who has the cashbox.
    reward: a capital letter of your own, for private use
    briefing: “Our funds do a round of four halls; I don’t know which had today. My song is about my lat wif, Hln. Only out loud can I still say it right.”
    secret: ${target} has been typing one scream at ${last_place} since seeing their own scan on film. ${rival}, who showed it as a birthday treat, keeps helpers away out of guilt.
    concert: {title: "Hln, Rmmbrd", text: "An elegy spoken aloud, where spelling cannot get at it.", snag: "The prompt sheet has lost its E’s too. Guess the words for the poet (roll), or buy a bag of threes for a hyre.", flop: "The poem goes up as text, and is mostly commas."}
    needs:
      patron: {person: poet, text: going through old shopping lists for spare vowels, wants: a kind remark with no E in it, offers: "the ${vowel}"}
      witness: {person: sign painter, text: repainting a sign that now says XIT, wants: three notices reworded without an E, offers: "the ${waders}"}
      insider: {person: complaints clerk, text: "buried under a 900-page complaint about ${target}, which quotes a single word", wants: digging out (roll), offers: to lose one bad rating in the heap}
      rival: {person: film archivist, text: selling the figure 3 as a substitute and looking ill, wants: to hear of a really bad birthday present, offers: a hyre from the sale of threes}
      target: {person: treasurer, text: sitting on the cashbox and holding down one key, wants: agreement that being scanned is horrible, offers: "the cashbox, and nine million E’s, hardly used"}
      vowel: {thing: last good E, at: patron, text: "Saved from a wedding ring. It excuses one slip in the finale."}
      waders: {thing: pair of waders, at: witness, text: "Proof against loose type: +1 to wade in."}
    question: Which hall is ${target} in?
    candidates:
      - {name: Corn Hall, text: "Amateur dramatics, and no corn."}
      - {name: Guild of Wits, text: "Ripostes, some of them years late.", wrong: "A wit has hoarded six E’s, and will stake a hyre against a hyre on a duel of insults (roll)."}
      - {name: Oddball Mission, text: "Comfort for ghosts who feel see-through.", wrong: "A different treasurer gives a hyre for a hymn."}
      - {name: Drill Hall, text: "Marching, for those who miss feet.", wrong: "The sergeant has requisitioned all vowels. Run (roll), or leave with a coarser avatar and a shorter name."}
    clues:
      - {at: witness, about: Stands, is: on a hill, else: in a hollow, text: "“They’re all being drawn to wherever that treasurer is. Mine went into capitals and rolled away uphill. It must be right at the top.”"}
      - {at: insider, about: Windows, is: stained glass, else: frosted, text: "An anonymous complainant says that the word is making the coloured saints in the windows bulge."}
      - {at: rival, about: Balcony, is: "yes", else: "no", text: "An archive slip says “Scan footage, distressing. Private showing for ${target}. Projector abandoned in the balcony.”"}
    confession: "“I thought th3 scan would b3 int3r3sting.” ${rival} brings the film’s last minute, where all ends well: +1 on finale rolls."
    front: The lobby is chest-deep in capitals, with the prongs outward. Wade (roll; a miss is a coarser avatar), or hire a shovel for a hyre.
    sideways: An inch charm, the wall is a spelling test. It passes anyone who gives up a second vowel, which the finale must also do without.
    hidden: ${target} is under the seating, in a heap of letters that is still growing from the middle.
    finale: The scream fills the hall to the ceiling, and the cashbox opens only to a calm password. Anything that the players say here must do without the letter E.
    options:
      - "**Force the box.** No roll. The hyres are good, and the letters still drain away. ${target} goes on screaming, and ${rival} gives a bad rating each."
      - "**Talk them down.** Roll, at -1 if anyone has used an E. ${target} stops, and pledges everything. On a miss it takes a hyre of hand-holding first."
      - "**Join in.** Everyone screams, for a mark of corruption each. ${target} feels heard, and pays on condition that the scream is the encore."
    steps:
      - ${insider}’s heap slides to ${first_place}, with ${insider} inside. Follow, or text directions for digging (roll).
      - The signs at ${witness_place} give out, and no line stops there. Spell it without an E (roll), or hire a guide for a hyre.
      - "${rival}’s threes go feral, and surround the party. Throw them the ${vowel} and run, or fight (roll, or a coarser avatar)."
      - Maintenance mutes ${target} for good, and the city learns to manag.

  - title: Winner Takes Tuesday
    shape: concert
    text: ${patron} won all of ${target}’s future evenings at cards, and with them the duty of staging tonight’s gala. Find the loser, who kept the hyres, before the debt is registered at maintenance.
    reward: a lucky chip and one evening, honestly come by
    briefing: “Four refuges take ruined gamblers. The poor soul left with both hands over their face, shaking. I ruined somebody once before. I won’t twice.”
    secret: ${target} was laughing. They lost on purpose and lie idle at ${last_place}, since 4,000 engagements go with the evenings. ${rival}, their worn-out secretary, dealt the hand.
    concert: {title: "The Massed Recorders", text: "Ninety beginners, who have practised for a year in silence.", snag: "Given sound, they discover that they have learned three different tunes. Conduct (roll), or pay a hyre to have it billed as modern.", flop: "Ninety ghosts move their fingers. Some of the audience prefer it."}
    needs:
      patron: {person: card player, text: opening invitations with growing horror, wants: one refusal worded for them, offers: "the ${deed}"}
      witness: {person: croupier, text: "framing the five aces that ${target} folded", wants: "one honest hand, for the novelty (roll; a miss loses a hyre)", offers: "a hyre and a good rating"}
      insider: {person: recorder tutor, text: hunting for a patron of the arts with a butterfly net, wants: a pupil for five minutes, offers: "the ${recorder}"}
      rival: {person: social secretary, text: drowsing over an empty in-tray for the first time in nine years, wants: a shift spent fending off callers (roll), offers: a hyre from the petty cash}
      target: {person: chair of everything, text: "pretending to be asleep, and smiling", wants: never to chair anything again, offers: "a great many hyres, and no speech"}
      deed: {thing: deed to the evenings, at: patron, text: "Whoever has it in their hand at maintenance gets every engagement. It can be given back."}
      recorder: {thing: descant recorder, at: insider, text: "It holds one real note, which will get anyone out of bed or away from a door."}
    question: Which refuge has taken in ${target}?
    candidates:
      - {name: The Last Shirt, text: "Beds for those who have lost theirs."}
      - {name: Snake Eyes House, text: "Run by reformed dice.", wrong: "The matron searches for dice and finds the players’. Explain (roll), or take a bad rating."}
      - {name: The Busted Flush, text: "Plain living, and no spades in the shed.", wrong: "An inmate offers double or quits on a hyre (roll), and begs to be refused. Refusing earns a good rating."}
      - {name: Evens, text: "Everything here turns out as expected.", wrong: "A donation is expected: a hyre, or a sermon while an hour passes."}
    clues:
      - {at: witness, about: Beds, is: hammocks, else: bunks, text: "“Before the last hand, mind, they asked me how one gets into a bed that’s slung from two hooks. Wouldn’t say where.”"}
      - {at: insider, about: Reached by, is: ferry, else: footbridge, text: "“They texted that they’ve missed the boat back, and there’s no other way across. For a ruined person, they use a lot of kisses.”"}
      - {at: rival, about: Post, is: not accepted, else: twice daily, text: "A brochure lies under a marked deck. One line is ringed three times: “No letter or invitation can be delivered here.”"}
    confession: "“Nine years I’ve kept that diary. I dealt from the bottom.” ${rival} marks which engagements are bluff: +1 on finale rolls."
    front: The warden admits only the ruined. Tell a tale of loss (roll), or lose a hyre to the warden at snap.
    sideways: An inch charm, the wall is a committee in session. It waves the party through once one of them is elected treasurer, for life.
    hidden: ${target} has slung a hammock one floor ana. One foot dangles through the ceiling, swinging gently.
    finale: ${target} cannot refuse anyone who says please, and so keeps both eyes shut and both hands under a blanket. The gala’s hyres are the pillow.
    options:
      - "**Say please.** No roll. ${target} pledges, and trudges back to it all. ${rival} resigns, with a bad rating each."
      - "**Auction the diary.** Pay two hyres for an interval sale. Lonely ghosts snap up every committee, and ${target} pledges without getting up."
      - "**Teach them no.** Ask favours until ${target} refuses one (roll). They take back the evenings, cancel the lot and fund a farewell. On a miss they still pledge, but ${patron} keeps the diary."
    steps:
      - ${patron} is made to judge marrows at ${witness_place}. Go and name a winner, or the concert loses a hyre.
      - Two book clubs occupy ${rival_place}, demanding their chair. Pass through, meeting nobody, or give an opinion of the book (roll, or a bad rating).
      - "${insider} swoops on the party with the net. Flee (roll, or a coarser avatar), fight, or become patrons of the arts, for a hyre."
      - The debt is registered at maintenance. ${patron} is booked solid for 212 years.

  - title: A Word from Our Sponsor
    shape: concert
    text: ${patron}’s choir sings a requiem tonight, but has started ending every line with “Try Fizzo!” The backers have fled. Find the soloist, ${target}, who has lately come into money.
    reward: a spam filter that blocks one person of your choice
    briefing: “Singers rest their voices at four retreats. The requiem is for my late teacher, who gave her life to dentistry. Try Fizzo!”
    secret: ${target} sold their speech to Fizzo to pay for a living daughter’s surgery, and the advert is catching. ${rival} hides them at ${last_place} until the fee clears at maintenance; only the advance can be spent.
    concert: {title: "Requiem for a Dentist", text: "Forty voices, opening wide.", snag: "An orange bottle nine feet tall arrives to dance in the slow movement. Wrestle it off (roll), or tip it a hyre to stand with its head bowed.", flop: "Fizzo steps in to pay, and the jingle is sung forty times."}
    needs:
      patron: {person: choirmaster, text: conducting with a hand over their mouth, wants: the eulogy read out by somebody still clean, offers: "the ${gargle}"}
      witness: {person: contemplative, text: "breaking a forty-year silence with slogans, after one nod from ${target}", wants: help finding a holy meaning in “Now with added zing”, offers: a blessing that lifts one mark of corruption}
      insider: {person: Fizzo accountant, text: counting mouths with a clicker, wants: a testimonial given with a straight face (roll), offers: "the ${invoice}"}
      rival: {person: accompanist, text: gagged with a scarf and tearing down the concert posters, wants: a get-well card signed by everyone with no questions, offers: "a hyre, at arm’s length"}
      target: {person: soloist, text: "grieving, and calling it a burst of citrus refreshment", wants: the fee to clear before anyone cures them, offers: the whole of Fizzo’s advance}
      gargle: {thing: bottle of mouthwash, at: patron, text: "The teacher’s own recipe. It clears the advert from one carrier, or diluted from a whole choir (roll)."}
      invoice: {thing: blank invoice, at: insider, text: "Fizzo pays nearly anything with a number on it: +1 to bill them."}
    question: Which retreat is ${target} at?
    candidates:
      - {name: The Long Rest, text: "Four bars, and nothing in them."}
      - {name: Tacet House, text: "Guests are asked to think quietly.", wrong: "An infected tenor wants a hug. Give one to earn a hyre and a mark of corruption, or back away."}
      - {name: Lozenge Hall, text: "Soothing, and slightly sticky.", wrong: "The doormat holds fast. Pull free (roll), or leave a layer behind: a coarser avatar."}
      - {name: The Green Room, text: "For those who are on in a minute, for ever.", wrong: "An understudy gives a hyre for one line in tonight’s show."}
    clues:
      - {at: witness, about: Cloister, is: has a fountain, else: has a sundial, text: "“I saw where they’re staying in a vision. They sat by a jet of water, so ashamed, and it turned orange. Try Fizzo!”"}
      - {at: insider, about: Run by, is: monks, else: volunteers, text: "“We pay per mouth, to a children’s hospital for some reason. I only see totals. Our soloist’s hosts have all caught it: twelve brothers and an abbot.”"}
      - {at: rival, about: Visitors, is: sign a book, else: wear a badge, text: "The scarf hides a jotting: “Use false name in visitors’ register. Take card for the little one. Not a word till it clears.”"}
    confession: "“The fee buys an operation for ${target}’s daughter.” ${rival} hands over a list of carriers: +1 on finale rolls."
    front: Orange foam fills the porch. Cross it with your mouth shut (roll; a miss is a mark of corruption), or pay a hyre for the version without adverts.
    sideways: An inch strange, the wall is a commercial break. Walk through it, and every player must end each sentence with “Try Fizzo!” until maintenance.
    hidden: ${target} is shut in a practice booth, one floor kata. Bubbles are squeezing out round the door.
    finale: ${target} can plead only in slogans, and holds up a child’s drawing of a hospital. When the fee clears, the advert is saved into every carrier for good.
    options:
      - "**Delete the advert.** No roll. ${target} pledges and sings, and loses the fee. Start a fund with two hyres, or take a bad rating each."
      - "**Scrub the others.** Roll to round up the carriers. ${target} pledges from the booth, keeps the jingle and gets the fee. On a miss ${patron} keeps it too."
      - "**Bill Fizzo.** Catch it yourselves, for a mark of corruption each, and roll. Fizzo pays up and cancels, curing everyone. On a miss it pays and renews. ${target} pledges either way."
    steps:
      - ${witness} preaches, and all of ${witness_place} catches it. Pass through, meeting nobody, spend the ${gargle}, or dash through (roll, or a mark of corruption).
      - ${insider} sends a giant bottle to hug the party, a stop an hour from ${insider_place}. Flee, wear its poster for a bad rating, or fight (roll, or a coarser avatar).
      - "${patron} can say only the jingle. Take the baton (roll), or the concert loses a hyre."
      - The fee clears at maintenance. The girl gets well, and four thousand ghosts recommend Fizzo for ever.

  - title: Get Off!
    shape: concert
    text: ${patron}, the city’s worst comic singer, plays a thousandth show tonight. Fund it, and find the heckler ${target}, who paid for all the others so as to be heard.
    reward: your names in the act, as people who walk into a bar
    briefing: “There are four places where that wretch goes to think up insults. I leave gaps for them, you see. Without the heckling it’s just gaps.”
    secret: Last week ${target} laughed. The Hecklers’ Guild is holding them at ${last_place} for correction, on the orders of ${rival}, who taught them everything.
    concert: {title: "Stop Me If You’ve Heard It", text: "An hour of comic songs about being dead, with a banjo.", snag: "The new audience is polite, and the comic dries. Heckle from the table, and roll; or pay a hyre for a tray of tomatoes.", flop: "The jokes are handed round on paper, and some are handed back."}
    needs:
      patron: {person: comic singer, text: "rehearsing, and pausing hopefully after each line", wants: to be told to get off with real feeling, offers: "the ${joke}"}
      witness: {person: tomato seller, text: "watching ${target}’s standing order go soft", wants: a moving target for the free samples (roll or take a coarser avatar), offers: "the ${tomato}"}
      insider: {person: usher, text: "carrying ${target}’s usual seat about, with a split in its side", wants: "help stitching a seat, and no questions", offers: a good rating and a place on the aisle}
      rival: {person: master heckler, text: reducing a juggler to pixels with four words, wants: "a bout of insults (roll; a miss is a mark of corruption, but earns respect)", offers: "a hyre, thrown hard"}
      target: {person: heckler, text: "writing out “It was not funny”, with shaking shoulders", wants: "to heckle again, with nobody guessing that they are fond", offers: the usual money}
      joke: {thing: joke about the halibut, at: patron, text: "Tried last week, on a card. By some accident it is good. It floors one bystander, once."}
      tomato: {thing: ripe tomato, at: witness, text: "A thing of beauty to any heckler: +1 to get in, or thrown, +1 on the resit."}
    question: Where is ${target}?
    candidates:
      - {name: The Cheap Seats, text: "A pub, all of it behind a pillar."}
      - {name: The Slow Handclap, text: "Service is as you would expect.", wrong: "Wait an hour to be served, for a good rating, or walk out."}
      - {name: The Raspberry Rooms, text: "Tea, and frank opinions.", wrong: "The waiters review avatars. Leave, or answer back (roll) to win a hyre; a miss is a coarser avatar."}
      - {name: The Hook and Curtain, text: "Nobody stays long.", wrong: "It is open-mike night. Tell a joke to earn a hyre, or be hauled off with a bad rating."}
    clues:
      - {at: witness, about: Cellar, is: "yes", else: "no", text: "“Two big ghosts came and cancelled the order. My customer’s being kept under the floor with the barrels, they said, and doesn’t deserve tomatoes.”"}
      - {at: insider, about: Pub game, is: skittles, else: darts, text: "A note was smuggled back in the cushion: “Cannot think here for the ninepins going over. Tell nobody what noise I made.”"}
      - {at: rival, about: Mascot, is: a parrot, else: a tortoise, text: "“My pupil is on a course.” There is a green feather on the master’s shoulder, and a memo: “The house bird has picked up the laugh. Correct it too.”"}
    confession: "“Forty years I trained that sneer, and it laughed.” The lip trembles. ${rival} will chair a resit, leniently: +1 on finale rolls."
    front: Two Guild stewards take apart whoever approaches. Outstare them (roll; a miss is a bad rating), or pay a hyre for a day’s membership.
    sideways: An inch strange, the wall is a banana skin. It is very quick; the party drops a hyre on landing, unless somebody at the table does the fall.
    hidden: ${target} is down among the barrels, facing a picture of a fish. Small snorts of text rise between the floorboards.
    finale: The Guild has impounded ${target}’s hyres until they can hear the halibut joke with a straight face. Six examiners hand the party a copy.
    options:
      - "**Pass the resit.** Tell the joke badly, and roll. ${target} pledges and heckles as ever. On a miss it costs a hyre to try again."
      - "**Floor the examiners.** Tell it well, and run with ${target} and the money while they are helpless. The Guild gives a bad rating each."
      - "**Form a double act.** Pay two hyres to buy out the membership. ${target} pledges everything, and does the insults from the stage."
    steps:
      - ${rival} blacklists the show, and ${witness} takes the stall to ${first_place}, for the flop. Follow, or beg them in verse to stay.
      - Guild pickets hunt the party from ${rival_place}, a stop an hour. Flee, spend the ${joke}, or trade insults (roll, or a mark of corruption).
      - "${patron} starts a sincere ballad. Heckle it by text (roll), or the concert loses a hyre."
      - At maintenance the Guild has ${target}’s sense of humour taken out. ${patron} goes on leaving gaps.

  - title: Sign Here, Please
    shape: race
    text: ${patron}’s parcel is warm, weighs 40 gigabytes, and will be wiped at maintenance. ${target} has refused it six times, so qualify in tonight’s hoverboard race and deliver it by hand.
    reward: the courier’s cap, which opens any one staff door
    briefing: “${target} holds the flag at the finish, which is always one of four old depots. In thirty years I have never had a parcel wiped.”
    secret: The parcel is home films of the family that ${target}’s sorx went on to have. ${rival} saw what one photo did, and gave them a job at ${last_place}, where the post cannot follow.
    crew: {text: The Gone Aways, armband: a crossed-out address, nature: "Everyone in it is avoiding somebody, and nobody asks.", quirk: "Riders may throw each other luggage. Once, lob the parcel at an opponent for +1; on a miss, it costs a hyre to redeem."}
    legs:
      - A blizzard of undelivered cards. Go round, or straight through (+1; a miss is a coarser avatar).
      - A customs barrier. Declare everything, or hurdle it (+1; a miss is a hyre in duty).
      - A giant letterbox, snapping. Wait for the yawn, or post yourself (+1; a miss is a mark of corruption).
    needs:
      patron: {person: courier, text: "rocking the parcel, which settles it", wants: "anyone’s signature, for practice", offers: "the ${parcel}"}
      witness: {person: sacked courier, text: "picking bits of the sixth attempt out of their uniform", wants: to rehearse a perfect delivery (play the door), offers: "a warning: the baby on the label made ${target} bolt"}
      insider: {person: customs officer, text: "trying to find the duty on “Weddings (2), graduations (3)”", wants: a fair price put on a wedding, offers: "the ${list}"}
      rival: {person: crew captain, text: "waxing a board and burning ${target}’s delivery cards", wants: "to hear who each of the party is avoiding", offers: two hyres from the crew’s kitty}
      target: {person: flag-waver, text: "pretending to be out, and peeping at the label", wants: "to know whether the family was happy, without having to watch", offers: "a signature, and two hyres as a tip"}
      parcel: {thing: parcel, at: patron, text: "It must cross the line with the party."}
      list: {thing: contents list, at: insider, text: "Forty years, indexed. It makes picking one hour free."}
    question: Which depot is the finish?
    candidates:
      - {name: Poste Restante, text: "Where letters lie down."}
      - {name: Fragile Wharf, text: "Everything is this way up.", wrong: "The finishing tape is bubble wrap. Resist it (roll), or stop to pop it and drop another place."}
      - {name: Second Class Yard, text: "Still expecting last winter.", wrong: "A sorter franks riders. Duck, or take a coarser avatar and earn a hyre."}
      - {name: Surcharge Sidings, text: "There is more to pay.", wrong: "The gate shuts behind. It is a hyre to leave, or a wallie (roll)."}
    clues:
      - {at: witness, about: Paving, is: cobbles, else: tarmac, text: "“They dragged me out of tonight’s finish in a mailbag. I saw nothing, but I felt every one of those round stones.”"}
      - {at: insider, about: Crane, is: "yes", else: "no", text: "The crew’s permit withholds the address: “Chequered banner, to hang from the jib. Flag-waver to sit up in the cab if anyone brings post.”"}
      - {at: rival, about: Nearby, is: a graveyard, else: a playground, text: "The captain’s checklist for the finish says “No post. No talk of children. Nothing over the wall but headstones: perfect.”"}
    confession: "“One photo, and I had a month of picking up the pieces.” ${rival} will hold their hand: +1 on finale rolls."
    front: The last gate has a dog painted on it, which goes for anyone delivering. Outride it (roll), or throw it a hyre.
    sideways: An inch charm, the gate is a counter with no queue. The clerk must open the parcel, so ${target} sees the first minute unprepared; finale rolls take -1.
    hidden: The flag is waving from a hole in a packing case, stencilled NOT KNOWN AT THIS ADDRESS.
    finale: ${target} comes out at last, and will believe anything about the parcel.
    options:
      - "**Hand it over.** Roll to break it gently. ${target} signs, and has grandchildren to boast of. On a miss they sign and hide for a year, and ${rival} gives a bad rating."
      - "**Pick one hour.** Spend two hyres skimming the films. ${target} gets one seaside picnic and treasures it. ${patron} logs a delivery, and the rest is wiped."
      - "**Write back.** No roll. ${target} asks the family for letters instead. ${patron} loses a perfect record, and gives a bad rating."
    lost: ${target} stays in, and the parcel is wiped. Through the letterbox, the party can only get them to write back.
    steps:
      - "The wrapping splits, and a toddler’s first steps wander off to ${insider_place}. Fetch them, or finale rolls take -1."
      - ${rival} reports the parcel as spam. A filter with teeth hunts it from ${rival_place}, a stop an hour. Flee, or fight (roll, or a mark of corruption).
      - "${witness} shares the clip, and well-wishers pack the start. Disperse them (roll), or the first leg has no safe line."
      - Maintenance wipes the parcel. The family is told that ${target} refused it.

  - title: Going Up
    shape: race
    text: At maintenance ${patron}’s oldest friend, ${target}, ships out to be the voice of a hotel lift. Surely a clerical error? Qualify in tonight’s hoverboard race to attend the send-off, and ask.
    reward: a hyre each, and the friend’s old armchair
    briefing: “The party is at the finish, on top of one of four towers. Forty years of friendship, and I heard from a noticeboard.”
    secret: "${target} volunteered: their sorx’s widower lives in that hotel. ${rival} gave up the posting for them, and keeps callers from their last rehearsal at ${last_place}."
    crew: {text: The Upwardly Mobile, armband: a lit arrow, nature: "Former lift attendants, unfailingly courteous at ninety miles an hour.", quirk: "If anyone calls “Hold the doors!”, the leader must. Each rider may call it once, for +1 on that leg and a bad rating."}
    legs:
      - A down escalator. Take the stairs, or ride up it (+1; a miss is a coarser avatar).
      - Doors closing. Wait for the next, or go through edgeways (+1; a miss is a mark of corruption).
      - An open shaft. Spiral the wall, or ride the counterweight (+1; a miss costs a hyre of berjuice).
    needs:
      patron: {person: old friend, text: "picketing alone, with a placard that says SURELY NOT", wants: somebody to hold the other pole for one chant, offers: "the ${scarf}"}
      witness: {person: elocution teacher, text: "recovering from hearing ${target} say “Doors closing”, tenderly", wants: "“Mind the gap” said with feeling", offers: "a lesson in breathing: +1 on one leg"}
      insider: {person: export clerk, text: crating up the words that a lift will not need, wants: help getting the lid down on “darling” (roll), offers: "the ${contract}"}
      rival: {person: crew champion, text: unpacking a suitcase and sending appeals to the wrong department, wants: a distracting sprint (roll), offers: a hyre from the case}
      target: {person: trainee lift, text: practising “Going up” so that it sounds like love, wants: "to say good morning to one old man, daily", offers: "the lift’s emergency line, for one call ashore"}
      scarf: {thing: half-knitted scarf, at: patron, text: "Meant for ${target}’s birthday. It is a tow rope for +1 on one leg, or a gift for +1 on the goodbye."}
      contract: {thing: export contract, at: insider, text: "One ID is scratched out and another added, with a heart: +1 to void it."}
    question: Which tower is the finish?
    candidates:
      - {name: Mezzanine Point, text: "Ninety floors, all between two others."}
      - {name: Babel House, text: "Translation services.", wrong: "The marshal’s directions are in forty languages. Guess (roll), or pay a hyre for subtitles."}
      - {name: Vertigo Court, text: "The top is a little to the left.", wrong: "The roof is not where it was. Brake (roll), or turv up, for a coarser avatar and a good rating."}
      - {name: The Ivory, text: "Philosophers, by altitude.", wrong: "A don proves that no rider can ever reach a finish. Refute it (roll), or take a bad rating."}
    clues:
      - {at: witness, about: Floor 13, is: skipped, else: included, text: "“They text me their floors from the finish, and it’s teaching them bad habits. Eleven, twelve, fourteen. And they always linger on six.”"}
      - {at: insider, about: On top, is: a weathercock, else: a flagpole, text: "An order, address to follow, says “One voice, willing. Lift from roof after race. Driver to beware of the revolving metal hen.”"}
      - {at: rival, about: Cladding, is: mirrors, else: brick, text: "“I’ve practised the last wallie all week. Straight up, nose to nose with my own reflection, and it looks so sorry for itself.”"}
    confession: "“It was my posting. But ${target}’s widower lives in that hotel.” ${rival} will let the party’s rider by: +1 on the last leg."
    front: The last gate is a lift marked MAXIMUM FIVE PERSONS. Squeeze in (roll), or tip the attendant a hyre.
    sideways: An inch strange, the tower is lying down. Ride along it and arrive at right angles to everyone, with -1 on the first finale roll.
    hidden: ${target} is in a broom cupboard with a sliding door. Somebody has chalked floor numbers above it.
    finale: ${target} is packed and happy, and has missed the clause that cuts them to eleven phrases.
    options:
      - "**Void the contract.** Roll to find a flaw. ${target} stays, whole and furious. On a miss they ship anyway, and Lifestock gives a bad rating."
      - "**Smuggle words.** Hide three in the lift’s script for a hyre, or six for two. The players choose them. The widower knows by Friday."
      - "**Say goodbye properly.** Roll to talk ${patron} into coming as a guest. The friends use up every word that ${target} will lose. On a miss ${patron} stays away, and regrets it."
    lost: The send-off is shut to the party, and ${target} ships without a goodbye. They can only smuggle words.
    steps:
      - ${patron} lies down across the course at ${witness_place}. Go and talk them up, or the first leg has no safe line.
      - "${rival} sends a lift to remove the party. It hunts them sideways from ${rival_place}, a stop an hour. Flee, fight, jam its doors (roll), or be delivered to ${first_place}."
      - ${insider} starts trimming ${target} to words of one syllable. Pay a hyre to stop it, or play the ending so.
      - ${target} ships at maintenance with eleven phrases, and none of them is goodbye.

  - title: The Reference
    shape: race
    text: ${patron} needs a reference before maintenance, for a dream job. Get it from the old boss, ${target}, famed for a brake, who sees only the first four home in tonight’s hoverboard race.
    reward: a hyre each from the first pay packet
    briefing: “The finish is always at one of the four works that supply the crew. I was promised that letter a month ago. I’m sixty, and I’d like my name on one door.”
    secret: ${patron} invented the brake, and an honest reference would say so. ${target} is on draft ninety at ${last_place}. ${rival}, who gave them a medal for it, wants no confession.
    crew: {text: The Dead Stops, armband: a long skid mark, nature: "Engineers, who think that any fool can go.", quirk: "Once a race the captain shows a red card, and all must halt on a coin. Roll: success is +1 on the next leg, and a miss -1."}
    legs:
      - A drift of balled-up drafts. Plough slowly, or skim the top (+1; a miss is a coarser avatar).
      - A crash-test wall. Brake and go round, or wallie (+1; a miss is a mark of corruption).
      - A statue under a dust sheet. Pass respectfully, or go between its legs (+1; a miss is a bad rating).
    needs:
      patron: {person: lifelong assistant, text: absently improving a borrowed hoverboard, wants: "a mock interview, with one hard question", offers: "the ${brake}"}
      witness: {person: wastepaper collector, text: "carting off ${target}’s drafts, which blow in from somewhere", wants: a shove to get the cart moving (roll), offers: a hyre back on the empties}
      insider: {person: patent clerk, text: "comparing two sets of handwriting, unhappily", wants: a crash dummy for one test (roll or take a coarser avatar), offers: "the ${drawing}"}
      rival: {person: crew president, text: "polishing a statue of ${target}, and loosening other people’s bolts", wants: a toast drunk to the great inventor, offers: two hyres from the statue fund}
      target: {person: celebrated inventor, text: weighing one sealed letter against another, wants: somebody to read both letters, offers: "the medal, worth a good rating to its wearer"}
      brake: {thing: mark two brake, at: patron, text: "“Just a thing I was fiddling with.” It cancels one miss in the race."}
      drawing: {thing: original drawing, at: insider, text: "It is on the back of ${patron}’s payslip: +1 on finale rolls."}
    question: Which works is the finish?
    candidates:
      - {name: The Deck Works, text: "All hands are on one."}
      - {name: Spindle and Daughters, text: "Makers of the part that goes round.", wrong: "The rider is taken for a delivery and spun. Roll, or leave with a coarser avatar."}
      - {name: The Glow Foundry, text: "Soles lit while you wait.", wrong: "No finish, but a free relighting, which earns a good rating from the crowd."}
      - {name: Berjuice Brewery, text: "Not to be taken internally.", wrong: "A vat stands open. Swerve, or fill up: +1 at the true gate, and a mark of corruption."}
    clues:
      - {at: witness, about: Power, is: windmill, else: waterwheel, text: "Draft eighty-nine: “I have never had an idea in my life. I watch the sails turn the machinery, and wonder how.”"}
      - {at: insider, about: Chimneys, is: three, else: one, text: "“I asked the judge to sketch the brake. They sent a doodle of the finish instead: a box with three chimneys.”"}
      - {at: rival, about: Canteen, is: open, else: closed down, text: "A memo to the finish says “Stay in the works canteen, where they will keep bringing tea. Just put ‘punctual’. Think of the statue.”"}
    confession: "“The brake is ${patron}’s, and I knew.” ${rival} tightens the party’s bolts: +1 on one leg."
    front: The last gate opens only to a rider who is standing still. Stop dead from full speed (roll), or burn a hyre in reverse.
    sideways: An inch charm, the gate is an interview panel. It passes any rider who names their greatest weakness, which is published with a bad rating.
    hidden: The judge’s box is walled in with reams of paper. Drafts drop from the fanlight at one a minute.
    finale: ${target} has two letters, one true and one safe, and asks the party to pick. The true one costs a medal and a pension.
    options:
      - "**Send the truth.** ${patron} gets the job and the statue. ${target} loses everything and looks ten years younger. The crew gives a bad rating each."
      - "**Send the safe one.** Roll to talk up “punctual”. ${patron} scrapes in. On a miss ${patron} goes back to work for ${target}."
      - "**Draft a third.** Spend two hyres and roll. ${patron} is hired as co-inventor, and ${target} keeps the pension. On a miss it reads as a confession, and ${rival} falls too."
    lost: ${target} posts the safe letter unasked, and the job goes elsewhere. The party can still send the truth, which wins ${patron} only the statue.
    steps:
      - ${rival} lures ${patron} to ${rival_place} with a worse job. Go and talk them out of it before the race, or lose the reward.
      - "${witness}’s cart overturns across ${witness_place}. Go and sweep, or the first leg has no safe line."
      - "${insider}’s crash dummy escapes, and hurls itself at the party. Flee, use up the ${brake}, or fight (roll, or a coarser avatar)."
      - The job goes elsewhere at maintenance. The statue is unveiled tomorrow, holding the brake upside down.

  - title: Some Assembly Required
    shape: race
    text: ${patron} was blown to bits at the Kolloseum, and has everything back except their courage. A gang offers it to qualifiers in tonight’s hoverboard race. Win it before it sets, at maintenance.
    reward: a champion to stand in for you in any one fight
    briefing: “The race ends at one of four yards. My courage is walnut-sized, and unscrews. Sorry. I fight for a living, and I’m scared of this chair.”
    secret: It landed in ${target}, who is defying the gang’s ratings racket at ${last_place}. The “prize” is permission to pull it out. ${rival}, a victim, needs it left in.
    crew: {text: The Five Stars, armband: five stars and a cosh, nature: "They admire your Popularity, and say what a shame it would be.", quirk: "Overtaking is for sale. Once, pay a hyre or take a bad rating to gain a place."}
    legs:
      - Shrapnel, each bit shouting COME ON THEN. Weave, or accept (+1; a miss is a coarser avatar).
      - A chain at neck height. Duck, or hurdle it (+1; a miss is a mark of corruption).
      - Two heavies, riding abreast. Tuck in behind, or split them (+1; a miss costs a hyre).
    needs:
      patron: {person: arena champion, text: hiding from a moth, wants: a moth dealt with kindly, offers: "the ${temper}"}
      witness: {person: arena sweeper, text: sorting leftover bits of fighter into jars, wants: help catching a loose sense of rhythm (roll), offers: "the ${walnut}"}
      insider: {person: debt collector, text: "nursing a prodded chest, and wondering what got into ${target}", wants: "to win a fight with somebody (take a coarser avatar), or to lose another (roll)", offers: to forget one bad rating}
      rival: {person: reluctant rider, text: "painting over signposts, and apologising to them", wants: "this week’s protection paid (a hyre), or a lesson in saying no", offers: to block one opponent for a leg}
      target: {person: timid clerk, text: "prodding a racketeer in the chest, astonished", wants: to be brave until the racket is broken, offers: "the courage back tomorrow, not knowing that it sets"}
      temper: {thing: spare temper, at: patron, text: "Left over from the reassembly. Lose it for +1 on one leg."}
      walnut: {thing: walnut, at: witness, text: "Just a walnut. Swapped for the courage, it feels the same: +1 to stand beside ${target}."}
    question: Which yard is the finish?
    candidates:
      - {name: Knuckle Yard, text: "Named after a Mr Knuckle."}
      - {name: The Breaker’s, text: "Old avatars, sold for parts.", wrong: "The grab takes the rider for scrap. Dodge (roll), or leave with a coarser avatar and a hyre for the parts."}
      - {name: Goodwill Wharf, text: "It falls off the back of things.", wrong: "A fence offers a stolen good rating for a hyre. It is somebody’s from their mother."}
      - {name: Mind-Your-Own Mews, text: "Nobody saw anything.", wrong: "The residents deny that there is a race, a yard or a rider. Insist (roll), or fade by a mark of corruption."}
    clues:
      - {at: witness, about: Landmark, is: a gasometer, else: a water tower, text: "The slow-motion replay shows the courage bouncing off a huge gas tank, and into a little clerk’s ear."}
      - {at: insider, about: Washing lines, is: allowed, else: forbidden, text: "“I was taping the finish, and got shoved through everybody’s wet sheets. The address was knocked clean out of me.”"}
      - {at: rival, about: Tree, is: a sycamore, else: none, text: "A flyer drops out of the paint pot: “Paying for ratings? Fight back at the finish, under the tree. I feel oddly brave today.”"}
    confession: "“They’ve had half my hyres for years. Leave the courage in ${target}.” ${rival} rallies the victims: +1 on finale rolls."
    front: The gang’s gatekeeper swings a sack of bad reviews. Duck it (roll; a miss is a bad rating), or pay a hyre.
    sideways: An inch strange there is no gate, and no ground. Anyone can cross, but loses their own nerve, and takes -1 on their next roll.
    hidden: Behind the bins, a very small ghost has one foot on the finishing tape.
    finale: ${target} is facing down the gang with all its victims watching.
    options:
      - "**Take it now.** No roll. ${patron} is a champion again. ${target} crumples, the racket doubles its rates, and ${rival} gives a bad rating each."
      - "**Split it.** Whoever cuts takes a mark of corruption, and rolls. ${target} wins narrowly, and ${patron} becomes sensible. On a miss both get only enough to complain."
      - "**Stand beside them.** Palm the courage for ${patron}, and roll. ${target} routs the gang without it, and learns so afterwards. On a miss everyone takes a mark of corruption."
    lost: The gang keeps the party out until the courage has half set. They can only split it, and ${patron} never fights again.
    steps:
      - ${patron} bolts to ${rival_place}, and hides under the course. Go and coax them out, or the last leg has no safe line.
      - "${insider} hunts the party, a stop an hour, with a bill for being new. Flee, pay a hyre, or fight (roll, or a mark of corruption)."
      - "The gang smashes ${witness}’s jars over the start. Bottle the loose feelings (roll), or take -1 on the first leg."
      - The courage sets hard in ${target} at maintenance. ${patron} never goes out again.

  - title: No, I Insist
    shape: race
    text: ${patron} founded a crew sixty years ago, and longs to retire. That takes a newcomer, so qualify in tonight’s hoverboard race; at maintenance the season renews for ten years.
    reward: the founder’s board, which knows its own way home
    briefing: “We finish at one of four gardens. Nineteen newcomers running have come fifth, and some were very good. My knees are imaginary, and they still hurt.”
    secret: ${target}, the timekeeper at ${last_place}, has fiddled every result, because the line is the only place they ever see ${patron}. ${rival} knows, and fears that the crew will scatter without its founder.
    crew: {text: The Evergreens, armband: a knitted laurel, nature: "Ancient, loyal and utterly without mercy on corners.", quirk: "There is a compulsory stop for tea after the second leg. A rider who offers to pour earns a good rating."}
    legs:
      - A bowls match. Wait for the end, or ride with the bias (+1; a miss is a bad rating).
      - The corner where everyone fell in the old days. Slow, or wallie (+1; a miss is a mark of corruption).
      - Wool, strung from wall to wall. Unpick it, or limbo (+1; a miss is a coarser avatar).
    needs:
      patron: {person: crew founder, text: "looking at a catalogue of sheds, upside down on a hoverboard", wants: help choosing a shed with room for a visitor, offers: "the ${flask}"}
      witness: {person: failed newcomer, text: "measuring a photo finish, in which they are plainly second and officially fifth", wants: to be told “slick” by somebody who means it, offers: "the ${photo}"}
      insider: {person: watch mender, text: "wondering why ${target}’s stopwatch keeps coming in with a thumb dent", wants: a hairspring recaptured (roll), offers: "a drop of oil for the board: +1 on one leg"}
      rival: {person: vice-captain, text: knitting a tripwire, wants: two hands to hold the wool and an ear for the old days, offers: a hyre}
      target: {person: timekeeper, text: "writing “fifth” in advance, and tidying their hair", wants: "a promise that they will still see ${patron} weekly", offers: "the true results: +1 to lodge a protest"}
      flask: {thing: tartan flask, at: patron, text: "Berjuice, sixty years old. It gives +1 on one leg; shared, +1 to make them say it."}
      photo: {thing: photo finish, at: witness, text: "The timekeeper is in it, gazing the wrong way. It proves the fiddle with no roll."}
    question: Which garden is the finish?
    candidates:
      - {name: The Winter Gardens, text: "Open all summer."}
      - {name: Forget-Me-Not Park, text: "Given in memory of somebody.", wrong: "Every bench has a plaque, and its subject sitting on it. Ride on, or greet all for a good rating and a lost place."}
      - {name: The Perennials, text: "The same flowers, reloaded daily.", wrong: "The beds reload with the rider in them. Roll, or sprout: a coarser avatar."}
      - {name: Kelp Walk, text: "A promenade that sways.", wrong: "Last year’s lost newcomer pays a hyre to be shown out."}
    clues:
      - {at: witness, about: Bandstand, is: "yes", else: "no", text: "“My appeal came back, with no address: ‘Too busy chalking tonight’s line, by the round thing where brass players sit.’”"}
      - {at: insider, about: Clock, is: floral, else: none, text: "“I only see the watch. It’s set by some big clock at the finish, whose hands drop petals in it.”"}
      - {at: rival, about: Pond, is: ducks, else: carp, text: "The knitting bag holds a list: “For the finish. Rug, hankies for ${target}, crusts for the mallards.”"}
    confession: "“Six old fools and a stopwatch. What are we, without a race?” ${rival} winds up the tripwire: +1 on the last leg."
    front: The last gate is a kissing gate. Thread it at speed (roll), or give the keeper a hyre to open the wide one.
    sideways: An inch charm, the railings are a row of elderly spectators. They part for a rider who promises to visit every Sunday, and they will check.
    hidden: ${target} is inside the scoreboard, looking out through the nought.
    finale: Whatever the party’s place, ${target} announces fifth, scarlet to the ears. ${patron} rolls in last and says, “Evening, timekeeper”, as always.
    options:
      - "**Lodge a protest.** Roll to prove it. ${patron} retires and ${target} is struck off. The crew gives a bad rating each. On a miss, fifth stands."
      - "**Make them say it.** Roll to get ${target} past “Good time”. The results are corrected, and the shed gets two chairs. On a miss it takes a hyre of prompting."
      - "**Found a post.** Pay two hyres for a second stopwatch. ${target} owns up to a slip, ${patron} retires into the scoreboard, and nobody says anything for years."
    lost: The party really was too slow, and the season renews. They can only make ${target} say it, which corrects no results.
    steps:
      - ${rival} says that the party called the crew spry. Four veterans hunt them from ${rival_place}, a stop an hour. Flee, or fence with sticks (roll, or a coarser avatar).
      - ${witness}’s fifth-placers blockade ${witness_place}. Pass through, meeting nobody, push through (roll), or sign their protest, for a bad rating from the crew.
      - "${patron} starts cancelling the shed. Dissuade them by text (roll), or finale rolls take -1."
      - The season renews at maintenance. ${patron} sighs, and orders more knee.

  - title: Good Dog
    shape: getaway
    text: ${patron} has found a dog, though no dog has ever been scanned. Its tag says ${target}. Get it home before maintenance clears away unregistered objects; the Tidy-Up has already started.
    reward: walks on alternate days
    briefing: “The tag’s chewed, but it’s one of four streets. It offered me a paw. I had to leave mine behind, you see. Please don’t let them tidy it.”
    wait: The streets are closed for a census until hyre 22.
    secret: The dog was on ${target}’s lap in the scanner, and has finally worked loose. ${rival} shoos it away from ${last_place}, because mixed scans get unpicked, and little is left of either.
    hunter: {name: The Tidy-Up, text: "A dustpan as wide as the street. When it is one stop away, small objects line up in order of size.", caught: "Pass the dog off as a hat (roll; a miss is a mark of corruption each), or drop a hyre as litter and run.", trick: "It cannot leave a mess. Let the dog dig, and it spends an hour putting the pixels back."}
    needs:
      patron: {person: dog lover, text: being towed along on a dressing-gown cord, wants: somebody else to say “Sit” and be obeyed, offers: "the ${ball}"}
      witness: {person: former lodger, text: "telling everyone that ${target} has stopped turning round three times before sitting", wants: a slipper got back from the dog (roll), offers: a hyre for the trouble}
      insider: {person: scan technician, text: "rereading ${target}’s old report, which says “nine kilos over, wagging”", wants: the dog held still on the scales, offers: "the ${form}"}
      rival: {person: retired registrar, text: laying a false trail of sausages, wants: "one pat of the dog, unobserved", offers: two hyres}
      target: {person: dog owner, text: "denying that there is a dog, and missing it terribly", wants: "a promise not to report Biscuit", offers: "Biscuit’s one trick: +1 on finale rolls"}
      ball: {thing: tennis ball, at: patron, text: "Thrown, it removes the dog briefly: +1 against the hunter, once."}
      form: {thing: citizenship form, at: insider, text: "It nowhere says how many legs: +1 to claim citizenship."}
    question: Which street is home?
    candidates:
      - {name: Acacia Loop, text: "Number 40 is next to number 1."}
      - {name: Placeholder Terrace, text: "Due to be named any year now.", wrong: "The open door is a dog-shaped bin. Haul the dog out (roll), or pay a hyre to redeem it."}
      - {name: Copy Close, text: "One house, thirty times.", wrong: "One neighbour starts thirty reports. Soothe her (roll), or take one bad rating."}
      - {name: Everglade Rise, text: "The inventor once nearly visited.", wrong: "A squirrel runs by, on a wire. Hang on (a coarser avatar), or give chase while an hour passes."}
    clues:
      - {at: witness, about: Lamp posts, is: plenty, else: none, text: "“I’ve had the address deleted. It was the walks. Our own street, and we had to stop at every single lamp post. They never knew why.”"}
      - {at: insider, about: Corner shop, is: a butcher, else: a chemist, text: "An unaddressed note says “Patient well. Sits outside the shop at the end of their street all day, gazing at the chops.”"}
      - {at: rival, about: Front gardens, is: lawns, else: paved, text: "“I’ve been out there every night, filling in holes and relaying the whole street’s grass, so that nobody asks who buried the spoons.”"}
    confession: "“I’ve seen a mixed scan unpicked. I’d rather be thought a dog-hater.” ${rival} brings the sausages: +1 on finale rolls."
    front: A registrar is going from door to door, counting minds. Bluff past with the dog in a pram (roll), or buy a hyre’s worth of raffle tickets.
    sideways: An inch strange there is a hole under the wall, freshly dug. Whoever follows the dog through comes out with a tail, and a mark of corruption.
    hidden: ${target} is behind the one door whose bottom half is scratched to ribbons.
    finale: The dog has found its owner, and the registrar is three doors away. One file may hold one mind, so far as anyone knows.
    options:
      - "**Put it back.** Whoever holds the lead takes a mark of corruption. The registrar finds nothing, and ${target} is cheerful again and chases things."
      - "**Claim citizenship.** Roll to get it through three questions, one of which is who is a good dog. It soon outranks ${patron}. On a miss it is lost property, at two hyres."
      - "**Call it art.** Pay a hyre for a plinth, and roll for “Stay”. ${target} becomes its curator. On a miss it is exported, and ${patron} gives a bad rating."
    steps:
      - The dog fetches a load-bearing part of ${witness_place}, which shuts. Take it back to reopen the stop, or keep it as a second ${ball}.
      - ${rival} moves to ${first_place}, frying. Hold the dog (roll), throw the ${ball}, or the next move is towards the sausages.
      - "The dog rates five people, all highly. Claim the ratings, for a bad one, or they are traced: -1 on finale rolls."
      - Maintenance tidies the dog away, along with most of ${target}’s cheerfulness.

  - title: The Taste of Toast
    shape: getaway
    text: ${patron} has simulated a flavour at last, and Public Health wants it destroyed. Get the only slice to the taster, ${target}, whose certificate by maintenance would save it.
    reward: the second bite
    briefing: “My taster took one bite, went very quiet, and ran off to one of four disused kitchens. Twelve years’ work, and I only wanted breakfast back.”
    wait: Public Health has every kitchen sealed until hyre 22.
    secret: The toast brings back hunger too. ${target} has shut themself in at ${last_place}, starving and happy. ${rival} called Public Health, and is right, since maintenance will copy the hunger to everyone.
    hunter: {name: The Crumb Tray, text: "A flat steel drawer that slides through walls. When it is one stop away, everything smells of disinfectant.", caught: "Throw the slice from hand to hand (roll; a miss is a coarser avatar each), or pay a hyre’s fine for picnicking.", trick: "Scatter one crust. It must cordon off each crumb separately, which takes an hour."}
    needs:
      patron: {person: flavour scientist, text: "trotting behind, shielding the slice with a lab coat", wants: to hear about everyone’s old breakfasts, offers: "the ${toast}"}
      witness: {person: milliner, text: "mending a hat whose wax fruit ${target} has eaten", wants: a model to stand still for the pins, offers: "the ${cloche}"}
      insider: {person: historian of meals, text: "looking up a noise that ${target}’s middle made", wants: a rumble described in writing, offers: "a lecture on puddings: +1 to invent being full"}
      rival: {person: lab partner, text: "burning the notes, with a peg on their nose", wants: "one minute’s hearing, away from the slice", offers: two hyres left from the grant}
      target: {person: taster, text: gnawing a door handle, wants: one more sniff, offers: "the certificate, with a corner missing"}
      toast: {thing: slice of toast, at: patron, text: "One bite gone. A sniff makes any ghost helpful, for +1 on one favour; a lick is a mark of corruption."}
      cloche: {thing: cloche hat, at: witness, text: "It keeps a smell in: +1 against the hunter or the queue."}
    question: Which kitchen is ${target} in?
    candidates:
      - {name: The Empty Plate, text: "A restaurant, for the sitting down."}
      - {name: Mother’s, text: "You are told that you look thin.", wrong: "Mother is an informer, and insists on wrapping the slice. Snatch it back (roll), or pay a hyre."}
      - {name: The Show Home, text: "Every drawer is painted on.", wrong: "The exit is painted on. Push through for a coarser avatar, or an hour passes."}
      - {name: Cordon Bleu, text: "A cookery school, theory only.", wrong: "Students close in with tweezers: flee (roll), or give up a corner and take a bad rating from ${patron}."}
    clues:
      - {at: witness, about: Tiles, is: green, else: white, text: "“They came out of hiding just to dribble at my hats. Chips of green glaze all down their chin. They’d been at the kitchen walls.”"}
      - {at: insider, about: Dumb waiter, is: "yes", else: "no", text: "An unsigned enquiry: “Is this meant to stop? I have eaten the rope of the little lift in the wall. Want more.”"}
      - {at: rival, about: Stove, is: iron range, else: electric, text: "A half-burnt quarantine report says “Subject has licked all the blacking off the old iron range.”"}
    confession: "“A city of hungry ghosts, and one slice. I panicked.” ${rival} hands over the unburnt notes: +1 on finale rolls."
    front: A peckish queue has followed its nose here, and is eating the signage. Push through (roll; a miss is a coarser avatar), or scatter a hyre.
    sideways: An inch strange, the wall is a grill. It lets the party through, but the slice comes out burnt, and the reward with it.
    hidden: ${target} is locked in the larder, one floor ana. A rumble shakes the frame.
    finale: ${target} is starving, and has not felt so alive in years. Unless it is cured or sealed in, maintenance will copy the hunger to everyone.
    options:
      - "**Delete the toast.** Roll to keep it from ${target}; a miss is a bite, for a mark of corruption. The hunger goes with it, and so do twelve years."
      - "**Seal them in.** Pay two hyres for quarantine. ${patron} has a certificate and a slice under glass. ${target} stays hungry, with ${rival} visiting."
      - "**Invent being full.** Describe your best meals, spend a hyre and roll. ${target} sighs, and ${patron} opens a café. On a miss the city is peckish for ever."
    steps:
      - ${rival}’s bonfire smells of browning, and a crowd blocks ${rival_place}. Pass through, meeting nobody, hide the slice in the ${cloche}, or barge (roll, or a coarser avatar).
      - ${witness} finds a crumb, and hunts the party for dinner, a stop an hour. Flee, give up a crust, or fend them off (roll).
      - "${patron} licks a finger, and lunges. Buy a muzzle for a hyre, or one ghost stands guard, at -1 on rolls."
      - Maintenance copies ${target}’s hunger to everyone. There is one slice.

  - title: Mint Condition
    shape: getaway
    text: ${patron} is bankrupt, and the bailiff wants the prize of their collection, a first-edition face. A buyer, ${target}, will take it before maintenance. Get it there uncreased.
    reward: the pick of the duplicates, one avatar each
    briefing: “The offer was cut off, but it came from one of four call offices. I starved for that piece. It has never even blinked.”
    wait: The call offices open with the cheap rate, in hyre 22.
    secret: It is ${target}’s own living face, pawned years ago. They have no money, and need it at ${last_place} for a call to a mother who no longer knows them. ${rival}, the pawnbroker, wrote the offer.
    hunter: {name: The Bailiff, text: "A tall overcoat full of lot numbers. When it is one stop away, price tags appear on everything.", caught: "Wear the face and keep it perfectly straight (roll; a miss creases it, -1 in the finale), or surrender a hyre on account.", trick: "Tell it the history of any worthless object, and it catalogues for an hour."}
    needs:
      patron: {person: collector, text: "walking backwards in front of the hatbox, saying “Level!”", wants: everyone to swear not to be funny, offers: "the ${face}"}
      witness: {person: barber, text: "copying a parting from a school photo that ${target} left", wants: a head to practise on (roll or take a coarser avatar), offers: "the ${iron}"}
      insider: {person: switchboard operator, text: holding a line open to a Moorwell care home with both hands, wants: somebody to hold the line a moment (roll), offers: a hyre of unused call time}
      rival: {person: pawnbroker, text: shredding one page of a ledger and snarling at customers, wants: "to look the face over, and straighten its collar", offers: a hyre from the till}
      target: {person: buyer, text: "practising their old smile, on a face that cannot do it", wants: one hour of being recognised by their mother, offers: "a pawn ticket, and the face back afterwards"}
      face: {thing: first-edition face, at: patron, text: "In a hatbox. Worn, it is so honest that it gives +1 to persuade, once, before it starts to crease."}
      iron: {thing: hot towel, at: witness, text: "It takes out one crease, or saves the cost of ironing."}
    question: Which call office is ${target} at?
    candidates:
      - {name: Trunk Calls, text: "Long distance, in every sense."}
      - {name: The Other Side, text: "Talk to the living; table-rapping extra.", wrong: "A dealer here has a net. Flee (roll), or buy the hatbox back for a hyre."}
      - {name: Reverse Charges, text: "Your descendants pay.", wrong: "The clerk tells a very good joke, and the face begins to go. Smother it (roll), or it creases: -1 in the finale."}
      - {name: Hold the Line, text: "Your call is important.", wrong: "The door puts the party on hold. An hour passes, or they hang up with a mark of corruption."}
    clues:
      - {at: witness, about: Booths, is: curtained, else: glass doors, text: "“They never said where. They’ll comb their hair in the booth, with the velvet drawn.”"}
      - {at: insider, about: Line, is: undersea cable, else: radio buoy, text: "“She has good evenings, sometimes, and this is one. All I know of the caller is the wire, and there’s a crab sitting on it.”"}
      - {at: rival, about: Opened, is: at the founding, else: last year, text: "A shred says “Booth booked for ${target}, no charge. They first rang home there the week the city opened.”"}
    confession: "“I wrote the offer. It’s ${target}’s own face. I’ve gone soft.” ${rival} writes a handsome valuation: +1 on finale rolls."
    front: The attendant admits one face per caller. Pass the spare off as a twin (roll), or buy it a ticket for a hyre.
    sideways: An inch charm, the wall is a portrait gallery that takes a likeness as its toll. One of the party goes blank until morning, and can persuade nobody.
    hidden: ${target} is in the end booth, with the camera turned to the wall. Only the best shoes show.
    finale: There is no money. The call is coming through, and one smile will halve the face’s value. Goods in use cannot be seized.
    options:
      - "**Keep it mint.** No roll. ${patron} posts it to the bailiff and is solvent. The mother asks the stranger on the screen to leave, and ${rival} gives a bad rating each."
      - "**Lend it.** Pay two hyres for ironing afterwards. She says, “There you are.” The writ lapses during the call, and ${patron} keeps the face."
      - "**Praise the creases.** Roll to convince ${patron} that worn is rarer. ${target} has it every Sunday. On a miss the call goes ahead, and ${patron} gives a bad rating each."
    steps:
      - ${rival} puts up a forgery at ${rival_place}, with the wrong ears. Go and expose it, or take a bad rating.
      - ${patron}’s legs are repossessed, and walk to ${witness_place}. Fetch them, buy castors for a hyre, or carry ${patron}, at -1 on rolls.
      - "${insider} texts that their arms are going. Send a hyre for a clamp, or finale rolls take -1."
      - At maintenance the face is sold, mint, to a vault. In Moorwell a nurse says that perhaps they will ring tomorrow.

  - title: Pressed for Time
    shape: getaway
    text: ${patron}’s laundry has mixed up two shadows, and a magistrate’s has been left over. The court calls that theft. Get it to the other customer, ${target}, and sort them out before maintenance.
    reward: free pressing for life, which mends any coarser avatar
    briefing: “That customer clerks at one of four courts. The magistrate went off wearing theirs. Three generations, and we’ve never lost a sock.”
    wait: The courts are sitting, behind locked doors, until hyre 22.
    secret: The shadow takes bribes by itself, from habit. ${target} swapped the tickets on purpose, and waits at ${last_place} to take down its evidence. ${rival} has paid it for years, and set the Usher on.
    hunter: {name: The Usher, text: "A black gown with nobody in it. When it is one stop away, everyone feels obliged to rise.", caught: "Stand so that the shadow looks like yours (roll; a miss is a bad rating each), or let it bribe the Usher with a hyre of the party’s.", trick: "Call “Silence in court!” It spends an hour looking for a noise."}
    needs:
      patron: {person: launderer, text: "carrying the basket, and slapping a dark hand that keeps coming out", wants: help folding the shadow (roll), offers: "the ${shadow} and the ${kettle}"}
      witness: {person: waiter, text: "counting out an envelope, having seen the basket coming", wants: the shadow kept off their money, offers: a hyre from the envelope}
      insider: {person: lamplighter, text: "trying lamps to suit ${target}, who casts nothing today", wants: a rabbit made on the wall for focusing, offers: "to dim a stop: +1 on one meeting with the hunter"}
      rival: {person: hedge owner, text: sharpening a large pair of shears and watching the ground, wants: "a duel for the basket (roll; a miss is a coarser avatar)", offers: "two hyres, meant as a bribe"}
      target: {person: junior clerk, text: standing shadowless with a new notebook, wants: to know what an honest person does with sixty names, offers: "a signature that clears the laundry"}
      shadow: {thing: portly shadow, at: patron, text: "Let out, it collects a hyre from a bystander; the party gets the bad rating."}
      kettle: {thing: kettle, at: patron, text: "Shadows come off with steam and a sharp tug: +1 to swap or fit one."}
    question: Which court does ${target} clerk at?
    candidates:
      - {name: Petty Sessions, text: "The pettier the better."}
      - {name: Second Thoughts, text: "Appeals, mostly by the judge.", wrong: "The party is arrested, released and arrested. Leave between the two (roll), or an hour passes."}
      - {name: Small Claims, text: "Nothing over an inch.", wrong: "The shadow knows the doorman, and they settle up out of the party’s purse: a hyre, or a scene and a bad rating."}
      - {name: The Last Assizes, text: "Booked well in advance.", wrong: "The doorway is an evidence bag. Tear out of it, for a mark of corruption, or leave one thing inside."}
    clues:
      - {at: witness, about: Wigs, is: worn, else: abolished, text: "“Some court’s clerk came straight from work, horsehair curls and all, and asked how much I pay and who to. I pretended to be a hatstand.”"}
      - {at: insider, about: Dome, is: "yes", else: "no", text: "“No address, they’ll collect. It’s to hang inside their dome. Ordered last week, before any mix-up.”"}
      - {at: rival, about: Justice statue, is: peeping, else: blindfolded, text: "“I went to threaten that clerk, but the statue has one eye uncovered, and it looked right at me.”"}
    confession: "“I paid once, over a hedge. It never stopped asking.” ${rival} lays down the shears and will testify: +1 on finale rolls."
    front: All baskets are searched. Declare it as a robe (roll), or let the shadow see to the guard, with a hyre.
    sideways: An inch strange, the wall is only its shadow. Two of the party get muddled in it, and swap marks and ratings.
    hidden: ${target} is flattened behind a pillar, with the pencil sticking out.
    finale: The shadow points out sixty payers, and ${witness} is among them. The magistrate arrives, casting a small, honest shadow and feeling unwell.
    options:
      - "**Swap them back.** Roll to do it unseen. The laundry’s name is safe, and ${rival} goes on paying. On a miss ${target} is arrested."
      - "**Publish the list.** Take two bad ratings from those on it. The magistrate falls, ${rival} is fined, and ${target} is offered the bench."
      - "**Leave the honest one.** Pay a hyre to have it let out, and roll. The magistrate starts giving refunds; ${target} diets the other. On a miss it splits, and ${patron} is sued."
    steps:
      - The shadow has ${witness} arrested for arson, and held at ${first_place}. Follow, or pay it a hyre for an acquittal.
      - ${rival} turns up every lamp at ${rival_place}, where the shadow would be enormous. Pass through, meeting nobody, or smash them (roll, or a bad rating).
      - "${patron} drops the basket, and the shadow fastens on one ghost. Use the ${kettle}, or tug (roll, or a coarser avatar)."
      - At maintenance ${target} is arrested for having no shadow. The laundry is shut as an accomplice.

  - title: No Spoilers
    shape: getaway
    text: ${patron} idly guessed the ending of the city’s favourite serial, and the studio means to wipe the guess and the year around it. Get them to the author, ${target}, for a pardon before maintenance.
    reward: a small part each in the last episode, as a crowd
    briefing: “The author writes at one of four hideaways. I only said it at a tram stop. It’s been a good year, too. I learned to whistle.”
    company: ${patron} travels with the party, and needs none of its hyres.
    wait: The studio locks its writers in until hyre 22.
    secret: There is no ending. ${target} has been stuck for three years at ${last_place}, and needs the guess. ${rival}, the producer, sent the Embargo, believing that a masterpiece has leaked.
    hunter: {name: The Embargo, text: "A black bar that slides along at mouth height. When it is one stop away, the ends of sentences go missing.", caught: "Duck (roll; a miss blacks out part of somebody, for a coarser avatar), or pay a hyre and sign a promise of secrecy.", trick: "Shout a false ending. It must spend an hour blacking out everyone who saw."}
    needs:
      patron: {person: casual viewer, text: "wearing a bag on their head, and bursting to tell", wants: "to tell one ghost the ending (that player invents it)", offers: "the ${ticket}"}
      witness: {person: devoted fan, text: "going through sacks of ${target}’s rubbish with their eyes shut, for fear of spoilers", wants: some rubbish described without spoilers, offers: "the ${chart}"}
      insider: {person: leading actor, text: "hanging from a portable cliff, as they have since the last episode", wants: somebody to take the weight for a minute (roll), offers: "an autograph, which earns a hyre from any passer-by"}
      rival: {person: producer, text: cuddling a locked script box that weighs very little, wants: a pitch for a spin-off in one sentence, offers: two hyres as an advance}
      target: {person: author, text: sharpening the last of nine thousand pencils, wants: "an ending, and for nobody to know whose", offers: "a pardon, backdated"}
      ticket: {thing: tram ticket, at: patron, text: "The guess is jotted on the back. Slid under the author’s door, it opens it at once."}
      chart: {thing: chart of loose ends, at: witness, text: "All 412, joined with wool: +1 to make an ending fit."}
    question: Where does ${target} write?
    candidates:
      - {name: The Garret, text: "Poverty, at a considerable rent."}
      - {name: Dunplottin, text: "A cottage with a twist.", wrong: "The studio owns the cottage. Climb out (roll), or take a mark of corruption."}
      - {name: The Writers’ Block, text: "Sixty studios, and no sign of life.", wrong: "Sixty authors beg for the guess. Give them a hyre to go away, or take a bad rating, beautifully phrased."}
      - {name: Chekhov’s Lodge, text: "Everything on the wall goes off.", wrong: "Everything on the wall goes off. Roll, or take a coarser avatar; either way, a hyre falls out of the moose."}
    clues:
      - {at: witness, about: Bins, is: collected weekly, else: never collected, text: "“I buy these off the dustcart, which won’t say where it calls. A sack every week, and it’s all blank paper. Such discipline!”"}
      - {at: insider, about: Next to, is: a school, else: a boatyard, text: "“I text to ask if I live. It’s always ‘Can’t work, it’s playtime over the wall’, or ‘Can’t work, it’s sports day’.”"}
      - {at: rival, about: Telephone, is: none, else: in the hall, text: "“Read it? One doesn’t read genius. I can’t even ring up about it; they picked a place that has never had a line put in.”"}
    confession: "${rival} unlocks the box at last. It holds an IOU. “I’ve sold this to Wineholm.” The Embargo cannot be recalled, but is stalled for an hour."
    front: An agent guards the step, saying that it is very nearly finished. Pose as the pencil delivery (roll), or pay a hyre’s commission.
    sideways: An inch strange, the wall is a flashback. Pass through it, and each player tells an embarrassing scene from life; the best gets a bad rating.
    hidden: Every surface has been cleaned, twice, and the spoons are in alphabetical order. ${target} is under the desk, dusting it.
    finale: The last page says “And then”. ${target} locks the door, kneels, and asks what happens. The episode goes out in the morning.
    options:
      - "**Give it away.** No roll. ${target} is called a genius. ${patron} is sworn to silence, and gives a bad rating."
      - "**Demand a credit.** Roll to make the guess fit. ${patron} is hired, and whistles the theme. On a miss the pardon costs two hyres in lawyers."
      - "**Leak everything.** Each player broadcasts a different ending, for a mark of corruption each. Far off, the Embargo bursts, and ${target} uses the most popular."
    steps:
      - ${patron} lets slip one word, and ${witness} flees to ${first_place}, eyes shut. Follow, or text a convincing lie (roll).
      - "${insider}’s cliff topples across ${insider_place}, shutting it. Pass through, meeting nobody, or climb (roll, or a coarser avatar)."
      - "${rival} starts wiping ${patron}’s last month. Jam the signal (roll), or half the guess goes: -1 on finale rolls."
      - Maintenance takes ${patron}’s year. The serial ends with its hero waking up, and nobody forgives it.

  - title: Visiting Hours
    shape: search
    text: ${patron} has a call on hold for ${target}, who has bolted. It is their sorx, the living original, who is 94 and will not see morning. Find them before the line closes, at maintenance.
    reward: one call to anyone alive, off the record
    briefing: “I rang every number in the book, and four guest houses have left the phone off the hook. I have never dropped a call, and I won’t drop this one.”
    wait: The guest houses answer no bell until hyre 22.
    secret: The sorx wants a second scan, which would overwrite ${target} with a stranger sixty years older. ${rival} loves this version, and has hidden it at ${last_place}.
    needs:
      patron: {person: switchboard operator, text: "keeping the caller awake with talk of boats, and running out of boats", wants: "one more boat story, true or not", offers: "the ${receiver}"}
      witness: {person: librarian, text: "taping together “Updates and You”, which ${target} returned in pieces", wants: "chapter nine put back in order (roll)", offers: "the ${appendix}"}
      insider: {person: family solicitor, text: "serving a consent form on everyone of about ${target}’s height", wants: "a sworn statement that nobody in the party is ${target}", offers: "a hyre, on expenses"}
      rival: {person: sweetheart, text: "touting a petition headed “Keep ${target} As They Are”, with one signature", wants: "a second signature on a petition", offers: "two hyres from the campaign fund"}
      target: {person: young boatbuilder, text: "listing things about themselves that are worth keeping", wants: "three reasons why they are worth keeping", offers: "a childhood nickname, Bilge, that makes the sorx listen: +1 to refuse"}
      receiver: {thing: telephone receiver, at: patron, text: "Its flex stretches anywhere, and carries the call. The sorx will chat, but not say why."}
      appendix: {thing: loose appendix, at: witness, text: "It explains how two scans can share storage: +1 to house them both."}
    question: Which guest house is ${target} in?
    candidates:
      - {name: Mon Repos, text: "Eleven rooms and ninety doilies."}
      - {name: The Departure Lounge, text: "Nobody has ever checked out.", wrong: "The phone fell off in a pillow fight. Leave, or join in (roll) and win a hyre; a miss is a coarser avatar."}
      - {name: Sea View, text: "In every direction, including up.", wrong: "The owner is dodging a creditor. Hang up the phone for a bad rating, or take the call and pay a hyre."}
      - {name: Bide-a-While, text: "Lets rooms by the minute.", wrong: "The meter started at the gate. Pay a hyre, or make beds until an hour passes."}
    clues:
      - {at: witness, about: Stairs, is: spiral, else: straight, text: "${target} has just texted about the fine: “Would you like me if I were 94? Sorry, dizzy. The stairs here go round and round.”"}
      - {at: insider, about: Breakfast, is: kippers, else: porridge, text: "The first form, “Replace existing ghost? Y/N”, came back unsigned from a box number, with the bones of the house breakfast folded inside."}
      - {at: rival, about: Room keys, is: brass, else: plastic, text: "The petition’s paperweight is a spare room key, heavy and yellow. ${rival} has polished the address off it."}
    confession: "“I love this one. I’ve never met the other.” ${rival} agrees to sit in on the call, and puts a hyre towards storage."
    front: The landlady allows no visitors upstairs. Book a room for a hyre, or pass as family (roll).
    sideways: An inch charm, the same house has visiting hours. Visitors must bring grapes, which cost a hyre.
    hidden: ${target} is under a dust sheet in the box room. The sheet is writing a list.
    finale: ${target} will take the call if the party stays. The sorx is frightened too, and the family has paid for one ghost’s storage.
    options:
      - "**Help them refuse.** Find the words, and roll. The sorx dies comforted. On a miss the sorx hangs up, and ${target} gives a bad rating."
      - "**Accept the scan.** ${target} leaves the list on the pillow and wakes aged 94, grateful and lost. ${rival} gives two bad ratings, and then goes to visit."
      - "**House them both.** Pay two hyres and roll. ${target} gains an elderly relative. On a miss the two are run on alternate days, and leave each other notes."
    steps:
      - ${rival} crosses the lines, and the call comes out at ${witness_place}. Go and soothe the frail voice, or finale rolls take -1.
      - ${insider}’s process servers hunt the party from ${insider_place}, a stop an hour. Flee, or fight them off (roll, or age to a coarser avatar).
      - "${patron} holds the line open by hand, and starts to fade. Send a hyre, or hold it by text (roll, or a bad rating)."
      - The scan runs at maintenance. ${target} wakes aged 94, and asks ${rival} whether they have met.

  - title: Soul Overboard
    shape: search
    text: ${patron} has picked up a distress call from a real, breathing diver, somewhere under the city’s scenery. Find her. Her air runs out at maintenance.
    reward: a lifesaving medal, the first that the city has had to design
    briefing: “She’s tapping it out on metal, and only four streets have real metal under them. I was a coastguard. I lost one, once.”
    wait: Stirred-up silt hides all four streets until the tide turns, in hyre 22.
    secret: The diver came to surprise her dead parent, ${target}, and is snagged on a cable at ${last_place}. It carries ninety homes. ${rival} knows what a rescuer would cut, and is hushing it up.
    needs:
      patron: {person: retired coastguard, text: "tapping back HOLD ON, a letter at a time", wants: "a promise of the truth", offers: "the ${flare}"}
      witness: {person: beachcomber, text: "trying to sell a diver’s slate, which is real and cannot be picked up", wants: "a hyre for the viewing, or a good haggle (roll)", offers: "a sailor’s trick with wet rope: +1 to work the knot"}
      insider: {person: hyre lender, text: "regretting having refused ${target} a loan, and rereading the application", wants: "to be forgiven for refusing a loan (roll)", offers: "the ${grip}"}
      rival: {person: cable engineer, text: "putting up posters that call the tapping an art installation", wants: "someone to check a sum, which is ninety homes against one soul", offers: "a hyre, carried over"}
      target: {person: parent, text: "spelling out an old lullaby across a diver’s mask", wants: "their daughter breathing, whatever it costs", offers: "their last hyre"}
      flare: {thing: distress flare, at: patron, text: "It turns ghosts into light that the living can see: +1 to signal the trawler."}
      grip: {thing: voucher for telekinesis, at: insider, text: "It lifts one small real object, such as a knife, which otherwise costs two hyres."}
    question: Which street is the diver under?
    candidates:
      - {name: Barnacle Crescent, text: "Semi-detached, in several senses."}
      - {name: Plimsoll Row, text: "The houses sink a little when full.", wrong: "The metal is a wartime mine. Tell the residents for a bad rating, or take a hyre from the estate agent."}
      - {name: Jetsam Gardens, text: "Built from other streets’ offcuts.", wrong: "A lobster is knocking on a real biscuit tin. The residents think it a prophet, and must be argued past (roll, or a hyre)."}
      - {name: Davy Jones Close, text: "Very quiet, with lots of lockers.", wrong: "A real oil drum is scrambling the pavement. Rope it off for a good rating and a mark of corruption, or hurry on."}
    clues:
      - {at: witness, about: Underfoot, is: mud, else: shingle, text: "The slate drifted here. It says “Surprise! Which way to ${target}?” and, shakily, “Stuck. Knee-deep in ooze.”"}
      - {at: insider, about: Street lamps, is: green, else: white, text: "No address. Purpose of loan: “To lift a knife. Hurry. I can’t tell if she is ill, as the lamps here make everyone look like a cabbage.”"}
      - {at: rival, about: Traffic, is: one-way, else: two-way, text: "${rival}’s van has a fresh ticket, street torn off, for driving against the arrows “to a cable fault, screaming”."}
    confession: "“Cut her free, and ninety homes go. I hate that sum.” ${rival} comes along to slacken the cable: +1 to work the knot."
    front: A hoarding says ARTWORK, DO NOT RESCUE, and an attendant believes it. Buy a ticket for a hyre, or shove past (roll).
    sideways: An inch strange, the scenery is missing and the real sea shows. It scours whoever leads down to a coarser avatar.
    hidden: The diver lies under the pavement, one floor kata. Real bubbles rise between the slabs.
    finale: The cable is knotted round her leg, and her knife lies just out of reach. A trawler is passing overhead. ${target} will not leave.
    options:
      - "**Cut the cable.** Lift her the knife, for two hyres or the ${grip}. She lives. Ninety households lose everything, and give two bad ratings."
      - "**Work the knot.** Talk her through it, and roll. She swims free and the homes stand. On a miss she is scanned just in time, and moves in with ${target}."
      - "**Signal the trawler.** Everyone blazes, for a mark of corruption, and one rolls. Its crew frees her. On a miss they cut the cable, and ${patron} takes the blame."
    steps:
      - ${rival}’s attendants hunt the party as vandals, a stop an hour from ${rival_place}. Flee, praise the art, for a bad rating, or fight (roll, or a mark of corruption).
      - The diver tugs, and ${witness_place} blinks out. Pass through, meeting nobody, or splice its cable (roll, or a coarser avatar).
      - "${patron} texts that the tapping has slowed. Tap her a joke (roll), or take -1 to work the knot."
      - The air runs out at maintenance. Lifestock scans her in time, since nobody deserves to die, and sends ${target} the bill.

  - title: Just Here for the Scan
    shape: search
    text: ${patron} greets new arrivals and has mislaid one. ${target} must sign the residency form by maintenance, or be filed as a test pattern.
    reward: a greeter’s badge, which jumps any queue
    briefing: “The welcome tour makes four halts, and I only counted heads at the end. I’ve greeted nine thousand and never lost one.”
    wait: Nothing runs out to the halts until the late bus, in hyre 22.
    secret: ${target} believes that they are still alive, and is waiting at ${last_place} for the bus home. ${rival}, who was told brutally on their own first day, keeps up the pretence.
    needs:
      patron: {person: greeter, text: "holding up a card with ${target}’s name on it, in case", wants: "help counting heads again", offers: "the ${form}"}
      witness: {person: street sweeper, text: "walking about inside a cardboard bus, learning to corner", wants: "passengers for one practice lap", offers: "the ${cap}"}
      insider: {person: outgoing-mail censor, text: "weeping over a note from ${target} to a babysitter", wants: "help drafting a reply that is both kind and true", offers: "a line to the living, which makes ringing home cost one hyre"}
      rival: {person: amateur producer, text: "drilling extras: “Act alive. Breathe. Ignore the fish.”", wants: "an audition from each ghost, including one sneeze", offers: "a hyre, the rate for extras"}
      target: {person: new arrival, text: "checking a watch and not looking at the fish", wants: "to be home before the babysitter leaves", offers: "the exact fare, which is a hyre"}
      form: {thing: residency form, at: patron, text: "One signature makes a citizen. The sorx’s telephone number is on the back."}
      cap: {thing: conductor’s cap, at: witness, text: "Its wearer goes past the queue of extras with no roll."}
    question: At which halt was ${target} left behind?
    candidates:
      - {name: Everglade’s First Desk, text: "The inventor’s own, with the original crumbs."}
      - {name: The Motto Wall, text: "NOBODY DESERVES TO DIE, in four hundred languages.", wrong: "Last year’s straggler is still reading. Go, or spend an hour helping, for a good rating."}
      - {name: The Amber Experience, text: "See what you run on.", wrong: "The exit is through the gift shop. Spend a hyre, or squeeze past the assistant (roll, or a bad rating)."}
      - {name: The Show Flat, text: "Your afterlife could look like this.", wrong: "The model family is desperate for a break. Stand in and smile (roll) to earn a hyre."}
    clues:
      - {at: witness, about: Paving, is: cobbles, else: tarmac, text: "“I passed ${target} once, as the number 12. This bus has no windows, but I lost a wheel on those bumpy little stones.”"}
      - {at: insider, about: Kiosk sells, is: mints, else: toffee, text: "“Scan went fine, didn’t feel a thing. Bus late. Have bought the children peppermints from the kiosk here.”"}
      - {at: rival, about: Roof, is: glass, else: slate, text: "A note to the cast: “Until I get the sky painted, stop ${target} looking up. You can see the sharks straight through the roof.”"}
    confession: "“They told me with a leaflet. I wanted someone to get one more afternoon.” ${rival} drops the act: +1 to tell them."
    front: Thirty extras are queuing, breathing much too hard, and admit only the living. Act alive (roll), or wear the ${cap}.
    sideways: An inch charm, queues are run by seniority. Claim to have been dead longest and go first; ${target} sees, and telling them takes -1.
    hidden: ${target} is in a cardboard bus shelter round the side. Its timetable blames all delays on flooding.
    finale: ${target} asks the party, quite calmly, whether the bus is coming.
    options:
      - "**Tell them.** Say it aloud, and roll. ${target} cries, signs, and lodges with ${rival}. On a miss they bolt first, and the chase costs everyone a mark of corruption."
      - "**Sell a ticket.** Pass the ${form} off as one. ${target} is safe and goes on waiting, with ${rival} announcing delays daily. ${patron} gives a bad rating."
      - "**Ring home.** Pay two hyres. The sorx, who caught the bus, says that the children are asleep and all is well. ${target} signs."
    steps:
      - ${rival}’s extras hunt the party from ${rival_place}, a stop an hour. Flee, pass in the ${cap}, or fight (roll, or a coarser avatar).
      - ${witness} starts a real service, and drives to ${first_place}. Follow, or hail the bus (roll) and ride there at once.
      - "A shark heads for ${target}’s halt. Lure it off (roll), or take -1 to tell them."
      - At maintenance ${target} is filed as a test pattern, still holding the fare.

  - title: The Moving Picture
    shape: search
    text: ${patron}’s prize portrait, “Figure at Rest”, is now a picture of a chair. Find the figure before the judges’ last round, just ahead of maintenance.
    reward: a flattering portrait each, wearable as an avatar
    briefing: “The painty footprints stop at a machine that sells one ticket, good for four amusements. It’s the only decent thing I have ever painted.”
    wait: All four are closed to the public until hyre 22.
    secret: The figure is ${target}, a live ghost who took a quick sitting and has been too polite to move for two years. ${rival} let them out, and hides their day off at ${last_place}.
    needs:
      patron: {person: portrait painter, text: "standing in front of the canvas, being wide", wants: "help hiding a chair", offers: "the ${turps}"}
      witness: {person: old flatmate, text: "replacing two-year-old MISSING posters of ${target}, who is shown in a famous pose", wants: "help with high posters (roll)", offers: "two years of ${target}’s post, worth a hyre"}
      insider: {person: art critic, text: "following a trail of varnish flakes and reviewing each", wants: "one clever remark about chairs, to steal", offers: "the ${essay}"}
      rival: {person: gallery attendant, text: "setting out cardboard decoys of the figure, all running different ways", wants: "one ghost to hold a pose for five minutes (roll)", offers: "a hyre as a model’s fee"}
      target: {person: sitter, text: "turning cartwheels and shedding varnish", wants: "to scratch, fidget and lie down whenever they like", offers: "to go straight back"}
      turps: {thing: bottle of turpentine, at: patron, text: "It dissolves anything painted, or frees anyone varnished. There is enough for one go."}
      essay: {thing: essay on absence, at: insider, text: "Nobody has finished it, or will admit so: +1 to sell the chair."}
    question: Where has the figure gone?
    candidates:
      - {name: The Wobbly Palace, text: "An inflatable stately home."}
      - {name: The Long Slide, text: "Some early customers are still on it.", wrong: "Searching means sliding. Hop off in time (roll), or an hour passes."}
      - {name: Dodgem Heath, text: "The cars roam wild, in herds.", wrong: "A decoy is being trampled. Leave it, or rescue it for a mark of corruption and earn a hyre."}
      - {name: The Human Tombola, text: "Climb in. Somebody may win you.", wrong: "One of the party is won by a delighted old couple. Buy them back for a hyre, or run, for a bad rating."}
    clues:
      - {at: witness, about: Hand stamp, is: star, else: fish, text: "A note came today, in oils: “So sorry, cramp. Did you keep my room?” The writer’s hand has left a five-pointed smudge of ticket ink."}
      - {at: insider, about: Music, is: barrel organ, else: none, text: "A large flake bears a jotting: “Moving! To a tune! A little machine plays it here, when you turn the handle.”"}
      - {at: rival, about: Cloakroom, is: staffed, else: lockers, text: "${rival} is minding a chit for one velvet drape, on which the cloakroom attendant has written “Loved you in that painting!”"}
    confession: "“The portrait blinked. Two years, and nobody said they could go!” ${rival} volunteers to sit on Sundays, so shifts cost only one hyre."
    front: ${rival} has painted a very good brick wall over the entrance. Feel for the handle (roll), or use the ${turps}.
    sideways: An inch strange, perspective has failed, and one can walk round the wall by being far away. The leader stays tiny tonight, and cannot make finale rolls.
    hidden: ${target} is behind a backcloth in the inflatable ballroom. It ripples with each cartwheel.
    finale: ${target} is blissfully sore, and will climb back into the frame for ever to avoid a fuss. ${patron} is texting for news.
    options:
      - "**Ask nicely.** It works at once. ${patron} wins gold. ${witness} and ${rival} each give a bad rating, and the figure’s smile is never the same."
      - "**Arrange shifts.** Pay two hyres for relief sitters. ${target} does Tuesdays only, and ${patron} takes second prize for a restless likeness."
      - "**Sell the chair.** Text the judges a lecture on absence, and roll. ${patron} wins and ${target} goes free. On a miss there is no prize and no reward."
    steps:
      - ${patron} sits in as a stopgap, and is varnished. Free them at ${first_place} (roll, or the ${turps}), or their texts mean -1 on finale rolls.
      - ${rival}’s decoys stampede after the party, a stop an hour from ${rival_place}. Flee, or fight (roll, or a coarser avatar).
      - ${insider} lists ${target} as stolen, and police stop the party. Run (roll, or a bad rating), or post a hyre’s bail.
      - Maintenance puts ${target} back in the frame, and this time fixes them there.

  - title: On the Blink
    shape: search
    text: Nobody in Everling has blinked all day. ${patron} wants ${target}, who looks after blinking, found before maintenance removes everyone’s eyelids as an unused feature.
    reward: a wink each, which nobody else in the city has
    briefing: “${target} takes one short walk a day, round the same four gardens. Please stop looking at me like that. I know you can’t.”
    wait: The gardens stay locked until the evening viewing, in hyre 22.
    secret: Every blink in the city is a copy of ${target}’s, live. At ${last_place} a real dogfish egg is about to hatch, and ${target} dare not miss it. ${rival} is getting rich on the shortage.
    needs:
      patron: {person: optician, text: "going down a long queue with a watering can", wants: "help watering eyes", offers: "the ${onion}"}
      witness: {person: naturalist, text: "hunting for a borrowed book, “Eggs of the Sea Floor”, among ${target}’s abandoned things", wants: "help finding a book (roll)", offers: "the ${camera}"}
      insider: {person: maintainer, text: "typing ALL IS WELL, with streaming eyes", wants: "three satisfied customers to quote", offers: "the news that one ghost blinks for everybody (+1 on a finale roll)"}
      rival: {person: asterist, text: "selling black-market blinks, which are a bag put briefly over the head", wants: "a staring match (roll, or a mark of corruption)", offers: "a hyre out of the bag"}
      target: {person: reference blinker, text: "lying on their front, staring at an egg", wants: "to see one thing be born", offers: "to blink like mad, directly afterwards"}
      onion: {thing: high-resolution onion, at: patron, text: "Cut, it makes anyone shut their eyes: a bouncer, or ${target}. It works once."}
      camera: {thing: wildlife camera, at: witness, text: "It never misses a thing: +1 to keep watch."}
    question: Which garden is ${target} in?
    candidates:
      - {name: The Sunken Garden, text: "More so than the rest."}
      - {name: Topiary Corner, text: "Every hedge is a shareholder in Lifestock.", wrong: "The staring gardener has beheaded a topiary chairman. Mend him (roll) to earn a hyre."}
      - {name: The Random Beds, text: "Reseeded every time that anyone looks away.", wrong: "Nobody has blinked, so a day’s plants arrive at once. Dive clear (roll), or take a coarser avatar."}
      - {name: Lovers’ Maze, text: "One path, and plenty of excuses.", wrong: "Two strangers have mistaken today for a long, meaningful gaze. Explain, for a bad rating, or be witnesses while an hour passes."}
    clues:
      - {at: witness, about: Ornament, is: sundial, else: birdbath, text: "${target}’s nature diary: “Day 270. It wriggled! Still tied to the foot of that thing that tells the time by shadows.”"}
      - {at: insider, about: Grass, is: keep off, else: walk freely, text: "${target} was fined this morning for lying on a lawn, and is being fined again every minute. The notices omit where."}
      - {at: rival, about: Gate, is: turnstile, else: wicket, text: "${rival} has posted a bouncer on ${target}, and is bruised from visiting: “Those revolving bars get me every time.”"}
    confession: "“I never stopped anyone blinking. I only told ${target} an egg would hatch the second they did.” ${rival} calls off the bouncer and refunds a hyre."
    front: A bouncer with eyes like saucers says that the garden is shut. Fight (roll; a miss is a mark of corruption), or cut the ${onion}.
    sideways: An inch charm, staring is forbidden, so the bouncer must look at the floor. So must the party, who cannot, and are fined a hyre.
    hidden: Two boots stick out from under a shrub. Beyond them, real weed has snagged a small leather purse with a tail moving in it.
    finale: The egg may hatch in a minute or a week. Hundreds of thousands of ghosts are weeping, and ${target} has never been so happy.
    options:
      - "**Keep watch.** Swear to cover each blink, and roll. The city flutters, and ${target} sees it hatch. On a miss it hatches mid-blink, and they give a bad rating."
      - "**Take the job.** One ghost becomes the city’s eyelids, for two marks of corruption. Everyone will know when they are lying or in love."
      - "**Force it.** Use the ${onion}, or buy a real handclap for two hyres. Everling blinks, and the dogfish is gone when it looks again."
    steps:
      - "${patron}’s watering can runs dry, and the queue blunders off to block ${witness_place}. Pass through, meeting nobody, or lead it home (roll) for a good rating."
      - ${insider} moves to ${first_place}, to trial eyelid removal on ${patron}. Follow and object, or volunteer, for a coarser avatar.
      - ${rival}’s collector corners the party, over blinks that they may be planning. Pay a hyre, cut the ${onion}, or fight (roll, or a mark of corruption).
      - Maintenance removes all eyelids. ${target} sees the egg hatch, and everything else, for ever.

  - title: Too Kind
    shape: concert
    text: ${patron} keeps being thanked for kindnesses they never did, and is now billed to host tonight’s charity concert. Fund it, and find the impostor, who has the collecting tin.
    reward: all the thank-you presents, some still wriggling
    briefing: “The letters come from four charities, so the wretch must lodge at one of them. People keep smiling at me. I can’t live up to it.”
    secret: ${target} is the same scan as ${patron}, started twice in error, and is lying low at ${last_place}. ${rival} made the error, and knows that duplicates seen together get merged.
    concert: {title: "An Evening of Pure Goodness", text: "Forty grateful ghosts sing one audible verse each about the host.", snag: "The host must say a few warm words, and has none. Prompt from the wings (roll), or take a bad rating.", flop: "The host reads out a list of people who have annoyed them."}
    needs:
      patron: {person: curmudgeon, text: "hiding from well-wishers behind a heap of presents", wants: "one honest insult, to steady the nerves", offers: "the ${password}"}
      witness: {person: grateful neighbour, text: "knitting a life-size statue of ${patron}, as seen doing good in the street", wants: "two arms to hold the wool", offers: "a good rating for any friend of the dear soul"}
      insider: {person: records clerk, text: "holding two scan receipts up to the light, and finding one serial number", wants: "an innocent explanation, for the file (roll)", offers: "the ${record}"}
      rival: {person: scan technician, text: "tearing down the concert’s posters and blaming a mime", wants: "an answer to “Does merging hurt? Asking for a friend.”", offers: "to take the blame for one bad rating"}
      target: {person: duplicate, text: "wrapping a present for someone whom ${patron} has forgotten", wants: "a name of their own", offers: "the collecting tin, and everything that ${patron} is too proud to say"}
      password: {thing: childhood password, at: patron, text: "“Gooseberry” opens any lock that the impostor has set."}
      record: {thing: blank birth record, at: insider, text: "It has room for a twin: +1 to forge one."}
    question: Which charity is sheltering the impostor?
    candidates:
      - {name: Friends of the Unrated, text: "Somebody here will have an opinion of you."}
      - {name: The Tutorials’ Rest, text: "A home for characters who explain how to jump.", wrong: "The residents cannot be skipped. Jump to their satisfaction (roll) for +1 on the next roll, or pay a hyre to leave."}
      - {name: The Soup Kitchen, text: "Nobody needs soup, but it is nice to be asked.", wrong: "The cooks have saved a hyre for dear ${patron}. Take it, or refuse and get a good rating."}
      - {name: Aid for Mortals, text: "Knits blankets that cannot be delivered.", wrong: "The party is mistaken for a delivery of wool. Wriggle out (roll), or take a coarser avatar."}
    clues:
      - {at: witness, about: Aprons, is: striped, else: plain, text: "The statue is exact, down to the charity’s apron, for which ${witness} changes colour every second row."}
      - {at: insider, about: Premises, is: upstairs, else: ground floor, text: "The second receipt was delivered by hand. The address is smeared, but the courier has claimed extra for six flights."}
      - {at: rival, about: Mascot, is: duck, else: bear, text: "${rival} pays someone’s rent by way of a weekly donation, and has a lapel full of the charity’s badges, all with beaks."}
    confession: "“I scanned ${patron}, sneezed, and pressed Start twice.” ${rival} puts the posters back, and will swear to anything: +1 on a finale roll."
    front: The staff door has a word lock. Give the ${password}, or guess what ${patron} would choose (roll at -1).
    sideways: An inch charm, the door opens to anyone who has done a good deed today. Give a passer-by a hyre.
    hidden: ${target} lives behind the jumble. The key is under a flowerpot, exactly where ${patron} would have put it.
    finale: ${target} meant to hand over the tin in person, and has just learned that the concert’s door checks for duplicates.
    options:
      - "**Merge by choice.** Roll to get both to agree. One slightly kinder ${patron} hosts, with the tin. On a miss they merge quarrelling, pledge, and give two bad ratings."
      - "**Forge twins.** Pay a hyre for the stamp, and roll. ${target} pledges and attends as a sibling. On a miss the papers pass, but ${rival} is sacked."
      - "**Make them different.** Each ghost tears off a habit for ${target}, taking a mark of corruption. ${target} pledges and hosts, and ${patron} heckles happily."
    steps:
      - ${witness} names the party as saints. Petitioners pursue them from ${witness_place}, a stop an hour. Flee, give a hyre, or fight free (roll, or a coarser avatar).
      - "${rival} calls the concert a fraud, and ${insider} goes to ${first_place} to investigate. Follow, or vouch for it by text (roll)."
      - ${patron} complains, and a checkpoint for duplicates stops the party. Be unique (roll), or leave a hyre as bail.
      - Maintenance merges ${patron} and ${target}, if they still match, into someone whom neither would like.

  - title: We, the Undersigned
    shape: concert
    text: ${patron} will declare independence at tonight’s concert, if it can be paid for. Find the treasurer, ${target}, who has gone off with the fund and the city’s seal.
    reward: ambassadorships, to countries of your choice
    briefing: “We built four embassies in advance, and a treasurer has keys to nothing else. I was owned all my working life, and I won’t be owned dead.”
    secret: "Lifestock drafted the declaration. By clause fourteen, a free city buys its own amber, and would last nine days. ${target} did the sum and hid at ${last_place}. ${rival}, a true patriot, is hunting them."
    concert: {title: "Arise, Ye Deceased", text: "The first performance of the national anthem, with one real cymbal.", snag: "Nothing rhymes with Everling in verse two. Supply a line on the spot, or take a bad rating.", flop: "Lifestock’s hold music, with everyone standing."}
    needs:
      patron: {person: founder of the nation, text: "practising a signature big enough for history", wants: "the party’s signatures", offers: "the ${draft}"}
      witness: {person: amber stoker, text: "fanning the spot where ${target} fainted on hearing what amber costs", wants: "a turn at the shovel (roll)", offers: "the true price, in writing: +1 to seal it anyway"}
      insider: {person: Lifestock lawyer, text: "icing a GOOD LUCK cake, and being wonderfully relaxed", wants: "to be assured that nobody has read past page three", offers: "the ${pen}"}
      rival: {person: patriot, text: "drilling a mob with flagpoles, beneath a poster of a traitor doing sums", wants: "the oath of loyalty, taken with feeling (roll)", offers: "a good rating and a small flag"}
      target: {person: treasurer, text: "sitting on the city’s seal and checking the sum again", wants: "somebody to check a sum", offers: "a budget: +1 to seal it anyway"}
      draft: {thing: declaration, at: patron, text: "Ninety pages. Anyone who reads it on a move finds clause fourteen, and a Lifestock watermark."}
      pen: {thing: small-print pen, at: insider, text: "It writes below the size at which anyone objects: +1 to add a clause."}
    question: Which embassy is ${target} in?
    candidates:
      - {name: Embassy to Moorwell, text: "Faces north, and waves."}
      - {name: Embassy to Wineholm, text: "Has a medium on reception.", wrong: "The medium is contacting the party. Go, or knock once for yes (roll) and earn a hyre; a miss is a bad rating."}
      - {name: Embassy to the Fish, text: "The only one that gets callers.", wrong: "A real cod has been in the waiting room for weeks. Receive it with ceremony (roll) for a good rating."}
      - {name: Embassy to the Future, text: "Opening shortly.", wrong: "Visas are issued for later. Pay a hyre to leave now, or an hour passes."}
    clues:
      - {at: witness, about: Heating, is: stove, else: radiators, text: "${target} has since texted: “Have let the fire go out here and shut its little iron door. That buys the nation four seconds.”"}
      - {at: insider, about: Next door, is: laundry, else: bakery, text: "${target} sent a query about clause fourteen, with no address. It is limp with the neighbours’ steam, and a stray sock is stuck to it."}
      - {at: rival, about: Balcony, is: front, else: back, text: "The wanted poster is a close-up, sent in unsigned: ${target} with an abacus, on a balcony directly over the main entrance."}
    confession: "“What if the sums are right? I’m hunting our only patriot.” ${rival} turns the mob into an escort: +1 on a finale roll."
    front: The door is barricaded with ledgers, and ${target} admits only the numerate. Do long division (roll), or post a hyre through as a donation.
    sideways: An inch charm, there is a diplomatic bag. Climb in; customs confiscates one thing that the party carries, or a hyre if there is none.
    hidden: ${target} is in the stationery cupboard. Adding-machine tape curls out under the door, all of it red.
    finale: ${target} loves the anthem, and will not pay for it while it ends in bankruptcy.
    options:
      - "**Sing and don’t sign.** ${target} pledges, and keeps the seal. The lights stay on, the patriots give two bad ratings, and ${patron} starts again from page one."
      - "**Seal it anyway.** Name a new export; ${target} pledges. Roll at -1 for a free and solvent city. On a miss it is free, and nine districts go dark."
      - "**Add a clause.** Pay a hyre for the filing; ${target} pledges. Roll, and Lifestock owes free amber for ever. On a miss Lifestock notices, and exports ${patron}."
    steps:
      - ${rival} declares a border round ${rival_place}. Pass through, meeting nobody, smuggle yourselves through (roll), or enlist, for a bad rating.
      - ${insider} sends a free sample of independence, and ${witness_place} goes dark. Relight it with a hyre, or grope through (roll, or a coarser avatar).
      - ${rival}’s mob takes the party for traitors, and charges. Flee, dropping a pledge, or fight (roll, or a mark of corruption).
      - At maintenance Lifestock kindly accepts the declaration unsealed. The first bill arrives, and ${first_place} is switched off.

  - title: Rave Reviews
    shape: concert
    text: ${patron}’s musical opens tonight, unpaid for. Find its star, ${target}, dreadful for years and suddenly brilliant, who has vanished with the backers’ hyres.
    reward: a box for the season, and your names on a seat
    briefing: “${target} always sulks in a theatre that we have closed together. Only four are still standing. This is my first hit in forty flops.”
    secret: The brilliant one was the dresser, ${rival}, in a borrowed avatar. ${target} arranged it and is at ${last_place}, sewing. Doubling is fraud, and tonight’s curtain call has an ID check.
    concert: {title: "Everglade!", text: "The inventor’s life, in nine songs, one of them audible.", snag: "The tap-dancing brain scanner jams with the chorus inside. Kick it in time to the music (roll), or pay a hyre.", flop: "The director describes the show, doing the hats."}
    needs:
      patron: {person: director, text: "rehearsing the cast round a mop", wants: "somebody to read in for the mop", offers: "the ${poster}"}
      witness: {person: haberdasher, text: "totting up a hundredweight of buttons, ordered on the star’s account", wants: "spilt buttons sorted (roll)", offers: "the ${cloak}"}
      insider: {person: critic, text: "rereading twenty years of their own reviews of ${target}, and smelling a rat", wants: "a new word for “wooden”, just in case", offers: "the drill for tonight’s ID check (+1 to cheat it)"}
      rival: {person: dresser, text: "ironing, and mouthing the whole of the lead part", wants: "to be heard through one song, and asked no questions", offers: "to mend a coarser avatar, with pins"}
      target: {person: star, text: "sewing on buttons, perfectly happy", wants: "never to go on stage again", offers: "the backers’ hyres, which were in the costume’s pocket"}
      poster: {thing: master poster, at: patron, text: "Whatever is written on it appears on every hoarding: +1 to change the billing."}
      cloak: {thing: quick-change cloak, at: witness, text: "Two ghosts can swap places behind it in a second: +1 to cheat the check."}
    question: Which dark theatre is ${target} in?
    candidates:
      - {name: The Lyric Posthumous, text: "Closed by “Hamlet on Stilts”."}
      - {name: The Little Gem, text: "Closed by “Amber, Amber, Amber”.", wrong: "One spectator is still waiting for act two. Perform it (roll) and be tipped a hyre."}
      - {name: The Hypercube, text: "Closed by a farce with 4,000 doors.", wrong: "The party exits, pursued by a vicar. Lose him (roll), or lose some trousers and take a coarser avatar."}
      - {name: The Old Vacancy, text: "Closed during the overture.", wrong: "The owner wants the rent that ${patron} still owes. Pay a hyre, or take a bad rating."}
    clues:
      - {at: witness, about: Stage, is: revolving, else: fixed, text: "The buttons were collected in person. ${target} also took pins, “because my workbench keeps going round, scenery and all”."}
      - {at: insider, about: Curtain, is: green, else: red, text: "${target} has sent ${insider} a cushion, beautifully made, labelled “You were right. Cut from the curtain here.” It is the colour of peas."}
      - {at: rival, about: Lighting, is: gas, else: electric, text: "${rival} is packing a basket for a friend: thimbles, a borrowed face, and matches for the footlights."}
    confession: "“The brilliant one was me, in ${target}’s avatar.” ${rival} gives the party one speech, and it is magnificent: +1 on a finale roll."
    front: The stage-door keeper has orders to admit no admirers. Abuse ${target}’s acting convincingly (roll), or tip a hyre.
    sideways: An inch strange, the last flop is still running. Cross the stage during it, and share its reviews, for a bad rating.
    hidden: ${target} is inside a costume hamper, with a lamp. A thread runs out of it and twitches.
    finale: ${target} will pledge everything once it is settled who goes on. If the wrong ID takes the bow, both are archived.
    options:
      - "**Send the star on.** ${target} pledges, and is dreadful and safe. ${rival} goes back to the ironing. ${patron} has flop forty-one, and gives a bad rating."
      - "**Cheat the check.** ${target} pledges and comes just for the bow. Roll to swap them. On a miss, only two hyres to the usher keeps both out of the archive."
      - "**Change the billing.** Roll to persuade ${patron}. ${rival} is a star, and ${target} pledges as head of wardrobe. On a miss it still happens, but a backer withdraws a hyre."
    steps:
      - ${witness} goes to ${first_place} to seize the costumes, over the button bill. Follow and stop them, or the concert loses a hyre.
      - ${rival}, interviewed as the star, gets the birthday wrong. Reporters hunt the party from ${rival_place}, a stop an hour. Flee, fight, or lie (roll, or a bad rating).
      - "${insider}’s ID checkers rehearse on the party. Slip by (roll), or pay a hyre."
      - Maintenance audits the avatars. If the swap is still unsettled, ${target} and ${rival} are archived, to rave reviews.

  - title: Running on Fumes
    shape: concert
    text: A district’s worth of amber is missing, and Lifestock will switch a district off tonight to balance the books. ${patron} needs a benefit concert funded. Find the great benefactor, ${target}.
    reward: an evening in full resolution, eyelashes included
    briefing: “${target} owns four follies, and is never anywhere else. If the concert plays, Lifestock takes the broadcast rights and calls it square. It’s my district they’ve picked.”
    secret: ${target} siphons the amber at ${last_place}, to run sixty ghosts whose families stopped paying. ${rival}, the clerk who could not bear to archive them, fiddles the meters.
    concert: {title: "Keep the Lights On", text: "A brass band, with the sound passed round from player to player.", snag: "The stage lights draw more amber than the show will save. Play it in the dark (roll), or one ghost glows, for a mark of corruption.", flop: "One tuba, seen from a distance. Lifestock will not buy it, and switches the district off."}
    needs:
      patron: {person: meter reader, text: "going round turning off other people’s halos", wants: "one ghost to save amber by taking a coarser avatar", offers: "the ${spanner}"}
      witness: {person: baker, text: "icing sixty very small buns, and puzzling over a name on the order", wants: "help carrying buns (roll)", offers: "the ${buns}"}
      insider: {person: debt collector, text: "sitting on sixty final demands, all returned “Archived, honestly”", wants: "one person to be pleased to see them", offers: "to lose the paperwork for one bad rating"}
      rival: {person: archive clerk, text: "winding a meter backwards with a hatpin, and jumping at shadows", wants: "a lookout, and mercy for ${target}", offers: "a hyre, wound back off the meter"}
      target: {person: benefactor, text: "calling out whose turn it is to think", wants: "amber for sixty, by any means", offers: "the hyres saved for the lodgers’ one hour at full speed"}
      spanner: {thing: meter key, at: patron, text: "It carries a right of entry, and adjusts every meter in the city: +1 to spread the loss."}
      buns: {thing: tray of buns, at: witness, text: "A bun brings a slowed ghost up to speed for one song: +1 to put them on the bill."}
    question: Which folly is ${target} in?
    candidates:
      - {name: The Pineapple, text: "A summer house, nine storeys of it."}
      - {name: The New Ruin, text: "Rebuilt every week, a little worse.", wrong: "A turret falls on schedule. Dodge (roll), or take a mark of corruption. There is a hyre in the rubble."}
      - {name: The Hermitage, text: "Comes with an ornamental hermit.", wrong: "The hermit has not been paid since spring. Give a hyre for a good rating, or be followed and advised: -1 on the next roll."}
      - {name: The Bridge to Itself, text: "Roofed, furnished and no use.", wrong: "Both ends are the far end. Pay the toll of a hyre, or an hour passes."}
    clues:
      - {at: witness, about: Doorbell, is: rope, else: button, text: "${target} will send for the buns, but last week’s order said “Pull the rope, and ask for Mr Okonjo.” He was archived in spring."}
      - {at: insider, about: Wallpaper, is: floral, else: tartan, text: "The demands came back, with no address, in envelopes cut from ${target}’s wall. They are warm, and covered in peonies."}
      - {at: rival, about: Meter, is: coin slot, else: dial, text: "${rival} carries a coin on a string, worn thin on ${target}’s meter by being put in and pulled out all night."}
    confession: "“I was meant to archive sixty ghosts. One said good morning.” ${rival} brings the hatpin: +1 to spread the loss."
    front: A lodger answers the door at one word a minute. Show the ${spanner}, or finish the sentence correctly (roll).
    sideways: An inch strange, the stolen amber runs in an open gutter. Wade up it; everyone is sticky, for -1 on the next roll.
    hidden: The lodgers live in the meter cupboard. Its door is warm, and sixty names are pencilled on the frame.
    finale: Sixty ghosts are sharing one chair. The concert can clear the debt so far, but ${target} will not pledge until the lodgers’ future is settled.
    options:
      - "**Close the tap.** Threaten to tell, and ${target} pledges. The sixty are archived. ${target} and ${rival} each give a bad rating."
      - "**Spread the loss.** ${target} pledges. Roll to fiddle 81 meters, and the city turns a shade paler for good. On a miss it works, but ${patron} is sacked for it."
      - "**Put them on the bill.** Spend a hyre on robes; ${target} pledges. Roll, and the world’s slowest choir pays its own way. On a miss Lifestock hires thirty, and ${target} must choose which."
    steps:
      - ${patron} rations colour, and ${witness} leaves for ${first_place}, to beg for pink. Follow, or donate some, for a coarser avatar.
      - Lifestock switches off ${insider_place}, as a rehearsal. Pass through, meeting nobody, or pedal it alight (roll).
      - ${rival} blames the party, and a giant snuffer descends. Flee, going dim to a coarser avatar, or fight it (roll, or a mark of corruption).
      - At maintenance, unless the concert played, Lifestock switches off the district round ${first_place}.

  - title: A Minute’s Noise
    shape: concert
    text: Once a year the silent city keeps a minute’s noise, for those who died unscanned. It is tonight. ${patron} needs it funded. Find ${target}, who always pays, and has cancelled.
    reward: one second of the minute each, to shout any name
    briefing: “${target} built four memorials to one lost spouse, and spends today at whichever feels right. I have eleven thousand mourners coming, with saucepans.”
    secret: The spouse was scanned after all, and is ${rival}, who fancied a week alone and has spent nineteen years unable to think how to mention it. ${target} found out yesterday, and is at ${last_place} with a sledgehammer.
    concert: {title: "The Minute", text: "An hour of solemn preparation, then everybody hits everything.", snag: "After a silent year, nobody dares go first. One of the party must bellow (roll), or take a bad rating for the pause.", flop: "A minute’s silence, like all the others."}
    needs:
      patron: {person: master of the din, text: "tuning saucepans by eye", wants: "the name of somebody whom each ghost misses, for the list", offers: "the ${pan}"}
      witness: {person: florist, text: "stuck with nineteen years’ standing order, cancelled in capitals", wants: "a wreath sold to any passer-by (roll)", offers: "the ${wreath}"}
      insider: {person: monumental mason, text: "pricing up a change of inscription from BELOVED to a shorter word", wants: "a polite five-letter epitaph", offers: "the news that ${target} saw a familiar walk in a crowd yesterday"}
      rival: {person: late spouse, text: "wearing dark glasses, and on the two hundredth draft of a letter that starts “Funny story”", wants: "a sentence to follow “Funny story”", offers: "a hyre, and the other 199 drafts"}
      target: {person: chief mourner, text: "knocking the noses off statues of ${rival}", wants: "nineteen years back, or failing that an explanation", offers: "the whole mourning fund"}
      pan: {thing: audible saucepan, at: patron, text: "It has one real clang in it, which stops anybody mid-swing."}
      wreath: {thing: wreath, at: witness, text: "Its ribbon can be made to read SORRY: +1 to produce the deceased."}
    question: Which memorial is ${target} at?
    candidates:
      - {name: The Weeping Obelisk, text: "Umbrellas are provided."}
      - {name: The Empty Armchair, text: "Sixty feet high, with the dent.", wrong: "The armchair is full of change. Go, or climb in (roll) to win a hyre; a miss is a coarser avatar."}
      - {name: The Hall of Remarks, text: "Everything the departed ever said, carved.", wrong: "“I could do with a bit of peace” appears four hundred times. The guide wants a hyre, or gives a bad rating."}
      - {name: The Eternal Kettle, text: "Kept just off the boil.", wrong: "The kettle’s keeper is being laid off. Go, or sit with them for an hour and a good rating."}
    clues:
      - {at: witness, about: Flowers, is: lilies, else: roses, text: "Each memorial takes one sort of flower. ${target} has posted back an armful from where they are: white trumpets, stamped on."}
      - {at: insider, about: Stone, is: granite, else: marble, text: "${target} has had a bigger hammer collected. “I did warn them. Marble would have been down by now.”"}
      - {at: rival, about: Approach, is: by ferry, else: on foot, text: "${rival} has followed ${target} three times today, and lost heart each time at the far jetty. The tickets are all returns."}
    confession: "“I’m the late spouse. It was only going to be a week.” ${rival} takes off the glasses and comes along: +1 to produce the deceased."
    front: Masonry is flying out of the entrance. Dash between swings (roll; a miss is a mark of corruption), or strike the ${pan}.
    sideways: An inch charm, mourners may pass in safety if they wear full black. Text is hard to read through a veil, so finale rolls take -1.
    hidden: ${target} is in the crypt, among statues. A trail of stone noses leads down to it.
    finale: ${target} was very good at grief, and does not know what to be instead. The fund is in a black-edged envelope.
    options:
      - "**Produce the deceased.** Get ${rival} here or on the line, and roll. ${target} pledges, and proposes separate flats. On a miss they pledge in order to shout for the full minute; take a bad rating."
      - "**Swear to a lookalike.** ${target} pledges, and mourns happily ever after. Doctoring the city’s records costs one ghost two marks of corruption."
      - "**Give them someone else.** Read out all ${patron}’s list, wearing everyone to a coarser avatar. ${target} adopts eleven thousand strangers’ griefs, and pledges."
    steps:
      - ${rival} goes to ${first_place}, to queue for export. Follow, or text them back (roll); otherwise, -1 to produce the deceased.
      - ${witness} dumps the unsold wreaths across ${insider_place}. Pass through, meeting nobody, or lay them all (roll) for a good rating.
      - One of ${target}’s stone heads comes bowling after the party. Flee, strike the ${pan}, or fight (roll, or a mark of corruption).
      - At maintenance ${rival} is shipped to Wineholm and ${target} has the memorials deleted.

  - title: Return to Sender
    shape: race
    text: ${patron} sent ${target} a furious letter about a stolen teapot, and has since found the teapot. Only the postal crew can unsend it before maintenance. Qualify in their hoverboard race.
    reward: a cup from the teapot, which gets one true answer
    briefing: “${target} holds the tape, always at one of the four sorting offices. They believe anything that’s put in writing, and I wrote ‘thief’ nine times.”
    secret: ${target} has read it already, and is at ${last_place} making a replacement teapot, sure of their guilt. ${rival} borrowed the real one and sneaked it back, and wants no inquiry.
    crew: {text: "The Second Post", armband: "a perforated edge", nature: "Punctual, kindly, and terrified of gates.", quirk: "Every rider carries a parcel marked FRAGILE. Taking all three bold lines breaks it, for two bad ratings."}
    legs:
      - A giant letterbox snaps. Wait for the flap, or go through flat (+1; a miss is a coarser avatar).
      - A franking machine pounds the lane. Go round, or under (+1; a miss is being stamped OBSCENE, a bad rating).
      - The crew’s practice dog gives chase. Throw it a slipper, or wallie past (+1; a miss is a mark of corruption).
    needs:
      patron: {person: letter writer, text: "hugging a teapot and remembering further adjectives", wants: "to hear that “thief” is almost affectionate", offers: "the ${teapot}"}
      witness: {person: potter, text: "sweeping up eleven lopsided spouts after a pupil’s first lesson", wants: "a spout admired sincerely (roll)", offers: "the ${straw}"}
      insider: {person: keen young postie, text: "polishing a medal for delivering one letter a day early, while it was still smoking", wants: "to hear that early is always best", offers: "a practice lap: +1 on one leg"}
      rival: {person: social climber, text: "waxing a board, with a tea stain down one sleeve", wants: "a promise that the party will not ask about Sunday", offers: "two hyres, tea-stained"}
      target: {person: finish judge, text: "attaching a twelfth spout, upside down", wants: "to be forgiven for a theft that they cannot recall", offers: "a signed confession, and a hyre in damages"}
      teapot: {thing: teapot, at: patron, text: "It has ${rival}’s thumbprint inside the lid: +1 to tell the truth."}
      straw: {thing: bale of packing straw, at: witness, text: "A parcel packed in it cannot break, however boldly it is ridden."}
    question: At which sorting office is the finish?
    candidates:
      - {name: Mount Unpleasant, text: "Handles complaints, with tongs."}
      - {name: Poste Restante, text: "The mail is resting.", wrong: "The rider ploughs into sleeping sacks. Tiptoe out (roll), or take a bad rating."}
      - {name: Parcels, text: "Everything here is slightly too big.", wrong: "The rider is wrapped and weighed. Pay a hyre’s postage, or tear free for a coarser avatar."}
      - {name: Overseas, text: "From here, that is everywhere.", wrong: "A postcard from Moorwell has stuck in the chute. Knock it loose in passing for a good rating."}
    clues:
      - {at: witness, about: Chimney, is: tall, else: none, text: "${target} carried off a kiln, to fit the big flue at the finish, wherever that is. “Kept saying they must have sleepwalked.”"}
      - {at: insider, about: Postmark, is: square, else: round, text: "${target} took the letter in the street, and posted a shaky receipt from the finish. Its postmark is a blur with four corners."}
      - {at: rival, about: Yard, is: flooded, else: dry, text: "${rival} went to the finish to own up, peeped in, and came away. They are still wet to the knees from the yard."}
    confession: "“I only borrowed the teapot to impress someone. It didn’t.” ${rival} agrees to own up, and lets the party’s rider by on one leg: +1."
    front: The last gate is a slot for items of the correct size. Crouch (roll), or pay a hyre’s excess.
    sideways: An inch charm is the first-class entrance. The rider must be stamped, on the face, for a coarser avatar.
    hidden: The tape is tied to a potter’s wheel behind the pigeonholes, and is slowly winding itself in.
    finale: ${target} is covered in clay and has confessed in writing. The truth will make them furious in turn.
    options:
      - "**Unsend it.** Stamp it NEVER SAID, for a hyre. It is in writing, so ${target} believes it, and wonders about the clay."
      - "**Tell the truth.** Roll. ${target} sends one furious letter back and calls it quits. On a miss the friends stop speaking, and each gives a bad rating."
      - "**Break the old teapot.** There goes the reward. ${patron} pours from the hideous new one every Sunday, and ${target} goes on feeling guilty and loved."
    lost: The letter is delivered, and nobody will unsend it. The party can only tell the truth.
    steps:
      - ${patron}’s furious letter about the delay sets fire to ${insider_place}. Go and stamp it out, or the second leg has no safe line.
      - "${rival} lets out the crew’s practice dog, which hunts the party, a stop an hour. Flee, or fight (roll, or a mark of corruption)."
      - "${target} pawns their face for glaze. Redeem it for a hyre, or finale rolls take -1."
      - At maintenance the letter goes on the record. ${target} leaves a hideous teapot at ${first_place}, and moves away.

  - title: Whale Fall
    shape: race
    text: A real dead whale lands on the city at maintenance. ${patron} needs a thousand ghosts to push it aside, and only one crew’s fans would. Join it, in tonight’s hoverboard race.
    reward: the best view of the landing, and a rib to live in
    briefing: “The crew always finishes right under the danger, and won’t say where. My sums allow four spots.”
    secret: The whale will hit a hidden computer at ${last_place}, which stores the five hundred oldest ghosts. ${target} guards it, sworn to silence. ${rival} moves the markers to keep it secret.
    crew: {text: "The Near Misses", armband: "a bullseye", nature: "Show-offs, with a thousand obedient fans.", quirk: "It is bad form to look up. A rider who does so gets +1 on that leg, and a bad rating."}
    legs:
      - Real hagfish have come early. Skirt the slime, or skate on it (+1; a miss is a coarser avatar).
      - The whale’s shadow falls. Follow the others, or lead blind (+1; a miss is a mark of corruption).
      - Picnickers block the lane. Weave, or leap across the hampers (+1; a miss is a hyre for breakages).
    needs:
      patron: {person: safety officer, text: "looking up through a sextant, and ordering more cones", wants: "the party to wear hard hats, which do nothing", offers: "the ${hailer}"}
      witness: {person: very early ghost, text: "giving away their furniture, and declining to say why", wants: "an audience for tales of Nixly’s day", offers: "a hyre that they do not expect to need"}
      insider: {person: Lifestock buyer, text: "trying to source one umbrella, real, thirty metres wide, for ${target}", wants: "a reason that will look good on the form (roll)", offers: "the ${disks}"}
      rival: {person: security officer, text: "riding about with an armful of ${patron}’s markers", wants: "help planting a marker somewhere harmless", offers: "a hyre from the security budget"}
      target: {person: caretaker, text: "holding the tape in one hand, and a very small umbrella in the other", wants: "a promise to ask no questions", offers: "to look hard at the thing that they may not mention"}
      hailer: {thing: loudhailer, at: patron, text: "It makes text enormous: +1 to invent a sport."}
      disks: {thing: crate of spare storage, at: insider, text: "It halves the price of copying the elders out."}
    question: Where will the whale land, and the race end?
    candidates:
      - {name: Halibut Green, text: "Flat, with both benches on one side."}
      - {name: The Old Bandstand, text: "Has never been heard to object.", wrong: "A marker, and two hundred ghosts needlessly evacuated. Tell them so for a good rating."}
      - {name: Jonah Square, text: "Residents resent the jokes.", wrong: "An insurer is selling whale cover across the lane. Buy it for a hyre, or swerve (roll, or a coarser avatar)."}
      - {name: The Allotments, text: "Prize marrows, at prize resolution.", wrong: "The rider turvs up in a cold frame. Take a mark of corruption, or pay a hyre for the glass."}
    clues:
      - {at: witness, about: Wildlife, is: shrimps, else: starfish, text: "“We old ones went to say goodbye to ${target}. I mayn’t say where. The wall’s so warm, it’s all whiskers and little pink legs.”"}
      - {at: insider, about: Current, is: strong, else: slack, text: "The umbrella, for collection, needs guy ropes, “as the water here would have it inside out”."}
      - {at: rival, about: Railings, is: spiked, else: none, text: "${rival} pulled the first marker from the true spot, and left the seat of their trousers on the fence."}
    confession: "“I swore never to say where the elders are stored. I never swore not to point.” ${rival} rides ahead, pointing: +1 on the last leg."
    front: The last gate is a Lifestock barrier marked NOTHING HERE. Jump it (roll), or pay the guard a hyre to agree.
    sideways: An inch strange, the whale has already landed. Ride in at the mouth; the smell stays, and finale rolls take -1.
    hidden: The computer is one floor kata of the finishing line, behind a warm wall. ${target}’s umbrella is over it.
    finale: The whale fills the sky. The fans will push, given any reason.
    options:
      - "**Tell the secret.** A thousand ghosts heave, and the elders are safe. Lifestock gives two bad ratings, and sacks ${target} and ${rival}."
      - "**Invent a sport.** Roll to start a whale-pushing contest. The elders and the oath survive. On a miss the tail clips a hundred, ${witness} among them."
      - "**Copy them out.** Carry the elders in your own heads, for two marks of corruption each. The whale lands beautifully."
    lost: The fans will not push for strangers, and the whale flattens the place. The party can only copy the elders out.
    steps:
      - ${rival}’s markers move, and ${insider} is evacuated to ${first_place}. Follow, or text them the real sums (roll).
      - Real sharks come early, and one follows the party from ${rival_place}, a stop an hour. Flee, or punch its nose (roll, or a mark of corruption).
      - Barnacles rain on the start. Sweep (roll), or the first leg has no safe line.
      - The whale lands at maintenance. Unless they were saved, the first five hundred ghosts do not restart.

  - title: With This Ring
    shape: race
    text: ${patron} marries into a crew tonight, provided that one of their own side qualifies in its hoverboard race. Ride for them. The best friend, ${target}, has gone ahead with the rings.
    reward: the bouquet, worth two good ratings to whoever catches it
    briefing: “The wedding’s at the finish, one of four chapels. By custom, nobody tells me which. I’m signing forty things tonight and reading none.”
    secret: ${patron} is already married, to ${target}, by a joke form filed in their first week. ${target} is at ${last_place}, trying to annul it unnoticed. ${rival} filed it, and rides to stop the wedding.
    crew: {text: "The In-Laws", armband: "white ribbon", nature: "Enormous, affectionate, and sure that nobody is good enough.", quirk: "The rider tows tin cans. Cut one loose for +1 on a leg; arriving with none of the three is a bad rating."}
    legs:
      - A receiving line of aunts. Shake every hand, or wallie over them (+1; a miss is a bad rating).
      - The cake is being carried across. Wait, or go between the tiers (+1; a miss is a coarser avatar).
      - A photographer wants everyone in. Smile, or jump the flash (+1; a miss is a mark of corruption).
    needs:
      patron: {person: spouse-to-be, text: "signing whatever is put in front of them", wants: "help with one line of the vows", offers: "the ${cards}"}
      witness: {person: wedding tailor, text: "unpicking ${target}’s cuffs, which are covered in legal notes", wants: "a dummy to stand still for the pins (roll)", offers: "the ${tails}"}
      insider: {person: crew captain, text: "about to marry ${patron}, and doing nervous loops", wants: "one reassuring story about ${patron}", offers: "a tip on the course: +1 on one leg"}
      rival: {person: registry clerk, text: "learning to hoverboard from a manual, with a page of the register under their hat", wants: "to be held upright for one length", offers: "two shaky hyres"}
      target: {person: best friend, text: "filling in an annulment, and smudging it", wants: "one dance, and no pity", offers: "both rings, and the best speech of the night"}
      cards: {thing: stack of place cards, at: patron, text: "One more to sign would not show: +1 to trick a signature."}
      tails: {thing: streamlined tailcoat, at: witness, text: "Its wearer ignores the harm from one missed bold line."}
    question: Which chapel is the finish?
    candidates:
      - {name: St Hitch’s, text: "Nothing has ever gone off without one."}
      - {name: The Drive-Through, text: "Vows at the first window, cake at the second.", wrong: "The rider is married to a passing stranger. Pay a hyre to annul, or keep them and their good rating."}
      - {name: Till Whenever, text: "Has had to reword the service.", wrong: "Objections are being invited. Think of one (roll), or take a bad rating."}
      - {name: The Tin Tabernacle, text: "Scorns the god of Cold Feet.", wrong: "Cold Feet is being scorned with buckets. Duck (roll), or take a coarser avatar."}
    clues:
      - {at: witness, about: Confetti, is: rice, else: petals, text: "${target} came from some chapel with turn-ups full of hard white grains, and asked if nine years counts when neither of you noticed."}
      - {at: insider, about: Aisle, is: uphill, else: level, text: "“Custom says I can’t name it. Save berjuice for the aisle. At the rehearsal I rolled backwards out of the door.”"}
      - {at: rival, about: Windows, is: stained, else: clear, text: "${rival} has a snapshot of ${target} in the vestry, hiding an old certificate. The daylight falls in red and blue patches."}
    confession: "“I filed ${patron}’s joke wedding. I filed a napkin.” ${rival} hands over the page, and falls off on purpose: +1 on the last leg, and to void the form."
    front: Two ushers lock arms and demand “Which side?” Split them (roll), or put a hyre in the plate.
    sideways: An inch charm, nobody may obstruct a bridesmaid. The rider wears the dress, which is a coarser avatar in peach.
    hidden: ${target} is in the vestry cupboard. A carnation is trapped in its door, among spoiled forms.
    finale: ${target} needs ${patron}’s signature to end a nine-year marriage, and is a little sorry to ask.
    options:
      - "**Trick a signature.** Roll. ${patron} marries, and ${target} never tells. On a miss the form is read out as a telegram, for two bad ratings."
      - "**Tell everything.** Pay the registrar two hyres to wait. ${patron} laughs, cries, signs, and gives ${target} the first dance."
      - "**Void the form.** Roll to prove a clerical error. The wedding is on time, and ${rival} is sacked. On a miss it is put off for a year."
    lost: The crew calls off the wedding. The party can only tell everything, and ${patron} is left single.
    steps:
      - ${rival} queries the rider’s licence, and impounds the board at ${rival_place}. Fetch it, or hire another for a hyre.
      - ${insider}’s aunts hunt the party from ${insider_place}, a stop an hour, to ask about its prospects. Flee, or face them (roll, or a bad rating).
      - "${target} texts everyone, “HOW DO YOU DIVORCE SOMEONE AS A SURPRISE”. Explain it away (roll), or take -1 to trick a signature."
      - Maintenance reconciles the register. If ${patron} has two spouses, it keeps the earlier.

  - title: Finders Keepers
    shape: race
    text: ${patron} cannot pick up a real gold ring, which the tide buries at maintenance. ${target}, the city’s best lifter, works only for crewmates, so qualify in tonight’s hoverboard race.
    reward: a share in the only solid object that any ghost owns
    briefing: “They always finish at one of the four big things that ${target} has shifted. I haven’t owned anything solid since I died.”
    secret: ${target}’s sorx threw that ring off a ferry, with good reason, and ${target} is fuming at ${last_place}. ${rival}, who gave it, has been scanned too, and is racing to propose again.
    crew: {text: "The Poltergeists", armband: "a flying teacup", nature: "Strong, blunt and fond of real things.", quirk: "Each rider nudges a real pebble along by telekinesis. Any miss drops it; finishing with it earns a good rating."}
    legs:
      - A real crab wants the pebble. Go wide, or feint (+1; a miss is a mark of corruption).
      - The tide is running across the lane. Tack, or surf it (+1; a miss is a coarser avatar).
      - A hired quartet blocks the bend. Brake, or go through the cello (+1; a miss is a bad rating).
    needs:
      patron: {person: treasure hunter, text: "lying on the ring, which makes no difference to it", wants: "the ring properly admired", offers: "the ${rubbing}"}
      witness: {person: lifting coach, text: "sweeping up after ${target}, who saw the ring and bent a dumb-bell", wants: "ten press-ups of the mind (roll)", offers: "the ${chalk}"}
      insider: {person: ferry spotter, text: "looking up an old log entry: “Ring, thrown overarm. Cheering.”", wants: "an audience for the rest of April", offers: "a statement of what was shouted: +1 to arrange the no"}
      rival: {person: old flame, text: "fitting a board with a ring-sized cushion and a banner, I HAVE CHANGED", wants: "an opinion on the banner, and will hear any as praise", offers: "a hyre from under the cushion"}
      target: {person: lifter, text: "picking up rocks and putting them down hard", wants: "${rival} to hear the word no, and believe it", offers: "one lift of anything up to an anchor"}
      rubbing: {thing: sketch of the ring, at: patron, text: "It shows two names, one scratched out, and halves the price of a decoy."}
      chalk: {thing: bag of lifter’s chalk, at: witness, text: "A chalked rider never drops the pebble."}
    question: Which of the four great lifts is the finish?
    candidates:
      - {name: The Bathtub, text: "Cast iron. Moved eleven feet, for a bet."}
      - {name: The Anchor, text: "Its ship was surprised.", wrong: "Tourists are posing as if holding up the anchor. Join in (roll) for a good rating."}
      - {name: The Shopping Trolley, text: "It would only go sideways.", wrong: "The rider is caught in the wire. Take a mark of corruption, or pay a hyre."}
      - {name: The Cannon, text: "Now points away from the flats.", wrong: "The cannon is loaded. Ride the shot (roll) and win a hyre, or take a coarser avatar."}
    clues:
      - {at: witness, about: Tenant, is: eel, else: lobster, text: "“Gone to the finish, wherever. Says the long slippery thing that lives under it at least never proposes.”"}
      - {at: insider, about: Overhead, is: ferry lane, else: open water, text: "A complaint from ${target}, headed only “The finish”: “Must the Moorwell boat pass right over me?”"}
      - {at: rival, about: Weed, is: red, else: brown, text: "${rival} took flowers to the finish, and had scarlet weed thrown through them. “The colour of love.”"}
    confession: "“I gave that ring. I thought it slipped.” ${rival} lowers the banner and promises to listen: +1 to arrange the no."
    front: The last gate is a real oyster, shut. Heave it open (roll), or spend a hyre on the lift.
    sideways: An inch strange, nothing weighs anything and the gate drifts aside. So does the pebble, and the crew gives a bad rating.
    hidden: ${target} is behind a real boulder that was not here yesterday. The tape is tied round it.
    finale: ${target} could lift the ring from here. ${rival} is kneeling.
    options:
      - "**Arrange the no.** Roll. ${rival} believes it at last, and ${patron} gets the ring. On a miss ${rival} hears “not yet”, and ${target} lets the sand have it."
      - "**Fake its loss.** Pay two hyres for a decoy ring on a decoy crab. ${rival} follows them out of town, and ${target} quietly lifts the real one."
      - "**Throw it further.** Everyone joins in, for a mark of corruption. ${target} is radiant, and even ${rival} takes the hint. There is no reward."
    lost: ${target} lifts nothing for strangers, and the tide takes the ring. The party can only arrange the no, for peace.
    steps:
      - ${rival} takes the banner to ${witness_place}, naming the party as cupids. Go and deny it, or the crew gives a bad rating.
      - ${target} puts a rock down very hard, and ${insider_place} cracks. Go and fill it, or the second leg has no safe line.
      - "The tide washes in a real lobster. Flee, dropping one thing, or fight (roll, or a mark of corruption)."
      - At maintenance the sand closes over any unlifted ring. ${rival} will propose again tomorrow.

  - title: After You
    shape: race
    text: ${patron} is the slowest rider in a crew that nobody may quit, and longs to be ousted. That takes a newcomer, so qualify in tonight’s hoverboard race, the year’s last.
    reward: one hoverboard, never raced hard, with a basket
    briefing: “We only ever finish at one of four tea rooms. I want to sit down and do jigsaws.”
    secret: ${target}, judging at ${last_place}, disqualifies every newcomer. ${patron} always arrives after the rest have gone, and helps fold the tape; it is ${target}’s only company.
    crew: {text: "The Blue Blazes", armband: "a stopwatch, on fire", nature: "Ferociously ambitious, and always leaving.", quirk: "Three bold lines bring an inquiry into the rider’s attitude: roll, or take a bad rating."}
    legs:
      - A hairpin bend has another hairpin in it. Signal, or cut both (+1; a miss is a mark of corruption).
      - Thirty failed newcomers are picketing. Take a leaflet, or jump the banner (+1; a miss is a bad rating).
      - Somebody has buttered the ramp. Walk up it, or wallie beside it (+1; a miss is a coarser avatar).
    needs:
      patron: {person: reluctant hoverboarder, text: "sorting edge pieces on the deck of a moving board", wants: "help finding a corner", offers: "the ${jigsaw}"}
      witness: {person: failed newcomer, text: "painting a placard, having been disqualified for gloating", wants: "a slogan that fits", offers: "the ${rules}"}
      insider: {person: caterer, text: "packing the judge’s standing order, which is tea for two, served very late", wants: "a taster for the rock cakes (roll, or a mark of corruption)", offers: "a flask of berjuice: +1 on one leg"}
      rival: {person: second-slowest rider, text: "buttering a ramp, in terror of being next out", wants: "one lesson in going faster (roll)", offers: "two buttery hyres"}
      target: {person: finish judge, text: "laying two cups, and writing out a disqualification in advance", wants: "somebody to take the other end of the tape", offers: "a blush: +1 to make the introduction"}
      jigsaw: {thing: enormous jigsaw, at: patron, text: "It is all sea, and would take two people years: +1 to make the introduction."}
      rules: {thing: annotated rule book, at: witness, text: "It ends any inquiry, and gives +1 to appeal."}
    question: Which tea room is the finish?
    candidates:
      - {name: The Copper Kettle, text: "Modelled from a description."}
      - {name: The Late Mrs Adeyemi’s, text: "Under the same management.", wrong: "Nobody leaves without a slice. Eat it, for -1 on the next roll, or refuse, for a bad rating."}
      - {name: The Crumb, text: "Portions are a matter of opinion.", wrong: "A tablecloth snags the board. Stop, or whip it off (roll) to earn a hyre; a miss costs one."}
      - {name: The Leaves, text: "Fortunes told, of limited scope.", wrong: "The reader foresaw this, and has put out a mattress. She mends a mark of corruption, for a hyre."}
    clues:
      - {at: witness, about: China, is: willow pattern, else: gold rim, text: "The judge’s latest refusal, sent from tonight’s finish, has a chip of saucer in it: a little blue bridge, and two blue birds."}
      - {at: insider, about: Closes, is: never, else: at dusk, text: "The order, for collection, says, “No hurry. Tonight’s place doesn’t shut, so we can take as long as we like.”"}
      - {at: rival, about: Terrace, is: gravel, else: decking, text: "${rival} has been practising the finish on the sly, and is picking small stones out of both knees."}
    confession: "“${patron} wants to go? I needn’t have bought all this butter.” ${rival} gives the rider a tow: +1 on one leg."
    front: The last gate is a revolving door, set to ${patron}’s pace. Time it (roll), or tip the waiter a hyre to spin it.
    sideways: An inch charm, the door is held open for whoever says “after you” last. The rider wins that eventually, and loses a place.
    hidden: ${target} is at the corner table, behind a tall menu, with the tape already folded at one end.
    finale: ${target} disqualifies the rider for breathing, and cannot meet anyone’s eye.
    options:
      - "**Appeal.** Roll. ${patron} is ousted with honours, and ${target} is struck off. On a miss it takes a hyre in costs as well."
      - "**Make the introduction.** Roll to get ${target} to say it. ${patron} is made assistant judge, sitting down, and comes to tea daily. On a miss the crew also gives a bad rating."
      - "**Inherit the place.** The rider swears to come last every week, and fold the tape. ${patron} goes free, and the rider’s reputation takes two bad ratings."
    lost: There is nothing to appeal, and ${patron} rides another year. The party can only make the introduction, which wins ${patron} tea and no chair.
    steps:
      - ${witness}’s picket wants martyrs, and hunts the party, a stop an hour. Flee, fight, make a speech (roll), or be chained up for an hour.
      - ${rival}’s butter spreads, and nobody can stop at ${insider_place}. Grab a post (roll), or slide on to the next stop, free.
      - "${target} bans the board lent to the party. Wave the ${rules}, or ride a spare, at -1 on the first leg."
      - Maintenance closes the season. Unless ousted, ${patron} is signed up for another year, and ${target} washes two cups.

  - title: The Laugh Job
    shape: getaway
    text: ${patron} saved for a year to make one real, audible laugh. It was stolen; you have just stolen it back. Get it to ${target}’s soundproof room before maintenance deletes it as stray noise.
    reward: one loan of the laugh, at a moment of your choosing
    briefing: “${target} wrote to offer the room, but the filter ate the address. The city has only four. I’m saving the laugh for a joke that deserves it. It ends in a snort.”
    wait: Soundproof doors are on a time lock, which opens in hyre 22.
    secret: ${target} runs a clinic at ${last_place}, and has found that real laughter brings corrupted ghosts back to themselves. ${rival} stole it for a brother, who is next in the queue.
    hunter: {name: "The Shush", text: "A noise-abatement officer the size of a wardrobe, made of felt. One stop away, everyone’s text shrinks to lower case.", caught: "Keep the laugh stifled (roll; a miss loses one of its three plays), or pay a fine of two hyres.", trick: "Report a dripping tap, in writing. It stays an hour, listening for it."}
    needs:
      patron: {person: saver, text: "coming along with both hands over a box, trying not to find anything funny", wants: "a really dull conversation", offers: "the ${laugh}"}
      witness: {person: former patient, text: "showing off an arm that was all pixels until somebody giggled near it", wants: "an arm-wrestle (roll)", offers: "the ${joke}"}
      insider: {person: upholsterer, text: "chasing ${target} for an unpaid bill, in slippers, from habit", wants: "a stiff letter drafted, softly", offers: "to pad the box: +1 to keep the laugh stifled"}
      rival: {person: first-time burglar, text: "lying in wait with a sack and a feather", wants: "to try for the laugh, be beaten fairly (roll, or a mark of corruption) and be listened to", offers: "two hyres, honestly come by"}
      target: {person: unlicensed doctor, text: "warming both hands, ready to hold the laugh", wants: "enough laughter for nine patients", offers: "to clear one mark of corruption from each ghost"}
      laugh: {thing: boxed laugh, at: patron, text: "It has three plays in it. One play clears three listeners’ corruption, or draws any guard away."}
      joke: {thing: very good joke, at: witness, text: "It is about a sorx and a ladder: +1 to record another."}
    question: Which soundproof room is ${target}’s?
    candidates:
      - {name: The Rehearsal Room, text: "Built for a drummer who never got the hyres."}
      - {name: The Screaming Booth, text: "By appointment, for the newly arrived.", wrong: "The booth records whatever enters. Wrench the box free (roll), or lose one play."}
      - {name: The Secrets Office, text: "Will not confirm that it is one.", wrong: "The party is classified. Pay a hyre to be released, or an hour passes."}
      - {name: The Pin Museum, text: "One is dropped annually.", wrong: "The curator locks the door and reaches for the box. Fight through the exhibits, for a mark of corruption, or give up one play."}
    clues:
      - {at: witness, about: Level, is: kata, else: ana, text: "“I was too scrambled to read the sign. But they carried me kata, floor after floor, and I walked back ana on my own feet.”"}
      - {at: insider, about: Lining, is: mattresses, else: egg boxes, text: "The bill is for forty doubles, sprung, nailed to walls. ${target} collected them, and asked whether they were wipe-clean."}
      - {at: rival, about: Entry, is: by ticket, else: by list, text: "${rival} clutches a numbered stub from the machine at ${target}’s door: “No. 31, for my brother. Worth the theft.”"}
    confession: "“You’re taking it to ${target}? So was I. My brother hasn’t known me since March.” ${rival} hands over stub 31, which gets the party in."
    front: A queue of scrambled ghosts fills the passage, and clutches at the box. Edge past (roll; a miss is a mark of corruption), or spend one play.
    sideways: An inch strange, the wall is only the idea of a mattress. It tickles, and the box loses one play unless its carrier takes a coarser avatar.
    hidden: The clinic is behind the drum kit. Nine dents in the padding show where the patients lean.
    finale: The laugh is safe here. Nine patients are waiting, ${rival}’s brother first, and ${target} is looking at the box.
    options:
      - "**Hold them to the offer.** The box goes on a shelf, whole, until ${patron} hears the right joke. The patients’ families give two bad ratings."
      - "**Spend it.** Each play left cures three patients; choose which. There is no reward, and ${patron} begins saving again, rather proud."
      - "**Record another.** Pay two hyres, tell a joke and roll. All nine are cured, and ${patron} keeps the original. A miss makes a titter, enough for the brother alone."
    steps:
      - ${insider} gossips, and comedians fill ${insider_place}. Pass through, meeting nobody, or heckle through (roll, or a bad rating).
      - ${rival} reports the laugh stolen, and bags are searched at ${witness_place}. Pass through, meeting nobody, bluff (roll), or spend a play.
      - "${patron} remembers a thing that a duck once did. Sober them up (roll), or the box loses a play."
      - Maintenance sweeps up all stray sound. ${patron} can no longer type “ha”.

  - title: By-Law 9,000
    shape: getaway
    text: ${patron} has been fined for standing, and also for sitting, and will be archived for arrears at maintenance. Get them to the one address where the etiquette code does not apply.
    reward: a permit to loiter, good anywhere, for ever
    briefing: “A footnote exempts ‘the waiting room kept by ${target}’, and there are four waiting rooms. I’ve been crouching since Monday, and I can’t afford to stop.”
    company: ${patron} travels with the party, and needs none of its hyres.
    wait: A by-law forbids entering any waiting room before hyre 22.
    secret: ${target} writes the code at ${last_place}, ever more absurdly, to make it collapse, but everyone keeps obeying. ${rival} has finally learned to fit in by it, and defends every line.
    hunter: {name: "The Beadle", text: "Nine feet of hat, with a ticket machine. One stop away, everybody starts hopping, as required.", caught: "Cite a by-law that excuses you (invent it, and roll; a miss is a bad rating each), or pay two hyres.", trick: "Bow. It must bow lower, and takes an hour to get up. It will not look at you twice."}
    needs:
      patron: {person: persistent offender, text: "waddling along at a crouch, shedding tickets", wants: "to be carried for one move, which is still legal", offers: "the ${tickets}"}
      witness: {person: crossword setter, text: "circling the first letters of today’s by-laws, which spell PLEASE REBEL", wants: "a clue for “crouch”", offers: "the ${clause}"}
      insider: {person: printer’s devil, text: "proofreading a ban on vowels, with “surely THIS will do it” in the margin", wants: "one sentence said without vowels", offers: "a misprint that cancels one bad rating"}
      rival: {person: volunteer warden, text: "hopping beautifully, and noting who is not", wants: "one whole conversation by the rules (roll; on a miss, flee or pay a hyre)", offers: "two hyres and a good rating, both in triplicate"}
      target: {person: author of the code, text: "trying to think of a rule that nobody would obey", wants: "one person, anywhere, to say no", offers: "a chair, and by-law 9,000, left blank"}
      tickets: {thing: wad of fines, at: patron, text: "It is proof of outstanding bad character, which the right doorkeeper has been longing to see."}
      clause: {thing: copy of clause one, at: witness, text: "It voids the code if two by-laws in a row contradict each other: +1 to write a paradox."}
    question: Which waiting room is exempt?
    candidates:
      - {name: The Dentist’s, text: "There is no dentist. People like the magazines."}
      - {name: Platform Nought, text: "For trains that are still being considered.", wrong: "Waiting here without intent is an offence. Pay a hyre, or run down the track for a mark of corruption."}
      - {name: The Antechamber, text: "Leads to a slightly better antechamber.", wrong: "The doors open only inwards. Back out with due ceremony (roll), or an hour passes."}
      - {name: Limbo, text: "Under new management.", wrong: "The sofa is a sting. Catch ${patron} before they sit (roll), or take a bad rating each."}
    clues:
      - {at: witness, about: Clock, is: stopped, else: fast, text: "The last letters spell a message too: COME AND STOP ME. I AM UNDER THE CLOCK THAT NEVER MOVES."}
      - {at: insider, about: Pot plant, is: cactus, else: fern, text: "By-law 8,712 arrived spotted with blood and full of tiny spines. It forbids “putting that plant where I lean back”."}
      - {at: rival, about: Doormat, is: WELCOME, else: blank, text: "${rival} once trailed the author, blindfolded out of respect, and peeped only at the mat. “It had a greeting on it. Unlicensed. I felt quite ill.”"}
    confession: "“It’s silly, but I never knew what to say to people, and then there was a list.” ${rival} lends an annotated code: +1 on a finale roll."
    front: Eleven notices forbid anyone to notice the door, and a receptionist enforces them. Show the ${tickets}, or walk in backwards (roll).
    sideways: An inch charm, the rules are so thick that they can be climbed. Every rung is an offence, which comes to two bad ratings.
    hidden: ${target} works behind the magazine rack. Everyone nearby is facing the other way.
    finale: ${patron} sits down at last, and can never leave. ${target} has room for one more rule, and no ideas. Outside, a crowd is hopping patiently.
    options:
      - "**Write a paradox.** Word it, and roll. The code crashes, freeing ${patron} and stranding ${rival}. On a miss everyone obeys both halves, and the party takes a mark of corruption each."
      - "**Disobey in public.** Take a bad rating each, and stand about. The crowd follows, and ${target} weeps for joy."
      - "**Keep ten rules.** Pay two hyres to file a repeal, and let ${rival} pick what stays. ${patron} is refunded, and ${target} grumbles into retirement."
    steps:
      - ${target} bans turning left, which shuts ${witness_place}. Spiral in rightwards (roll), or disobey, for a bad rating.
      - ${insider} is summoned to ${first_place} for using vowels. Follow, or text a defence without any.
      - "${rival} gets crouching banned. Trundle ${patron} along (roll), or pay a hyre’s fine."
      - At maintenance the code goes citywide. ${patron}, if outside, is archived, and fined for lying down.

  - title: The Sunset Caper
    shape: getaway
    text: You and ${patron} have just lifted the city’s only recording of a real sunset. Lifestock exports it at maintenance, and nobody here has had a look. Get it to ${target}’s secret cinema.
    reward: the front row, for ever, and the credit for the job
    briefing: “${target} has a projector in one of the four shut picture houses. I died on a night shift. I never saw my last one.”
    wait: The picture houses lock their doors until the late show, in hyre 22.
    secret: ${target} wore the sunset out years ago and repainted it from memory, and means to lose it at ${last_place} before anyone sees. ${rival}, its guard, mixed the colours. The fraud would get both archived.
    hunter: {name: "The Loss Adjuster", text: "A grey figure with a clipboard, which makes everything that it passes worth less. One stop away, the colours drain.", caught: "Pass the can off as sandwiches (roll; a miss is a coarser avatar each), or settle for two hyres.", trick: "Break anything in front of a witness. It must stay an hour to assess the damage."}
    needs:
      patron: {person: night porter, text: "carrying a film can under their coat, and glowing at the buttonholes", wants: "to be told what sunsets were like, but not how they end", offers: "the ${can}"}
      witness: {person: paint dealer, text: "wondering who will take forty tins of orange, now that the repairs have stopped", wants: "help loading ${target}’s last order (roll)", offers: "the ${orange}"}
      insider: {person: pollster, text: "running ${target}’s survey: “The sun. About how big? Did it have a rim?”", wants: "a full answer from each ghost", offers: "nine hundred replies: +1 to correct it"}
      rival: {person: vault guard, text: "giving chase as slowly as possible, with orange under every nail", wants: "to be overpowered convincingly, in public (roll)", offers: "two hyres, with orange thumbprints"}
      target: {person: projectionist, text: "rehearsing a small accident with a match", wants: "to hear that sunsets were green", offers: "one showing, and a confession"}
      can: {thing: can of sunset, at: patron, text: "Opened a crack, it makes every bystander stop and sigh, which is one free escape. The light is rather green."}
      orange: {thing: tin of orange, at: witness, text: "It undoes one coarser avatar, or makes correcting the sunset cost one hyre."}
    question: Which picture house has ${target}’s projector?
    candidates:
      - {name: The Roxy, text: "Shut when people found that they could be in the films."}
      - {name: The Electric Palace, text: "Showed only trailers.", wrong: "The doors lock, and the trailers begin. Crawl out under the seats (roll), or an hour passes."}
      - {name: The Bijou, text: "Seats three.", wrong: "Lifestock detectives fill every seat. Run, for a mark of corruption, or buy them off for a hyre."}
      - {name: The Panopticon, text: "The screen watched the audience.", wrong: "The screen watches, and broadcasts. Act innocent (roll), or take a bad rating each."}
    clues:
      - {at: witness, about: Screen, is: bedsheet, else: plaster, text: "${target}’s order, to be called for, includes clothes pegs and starch, “to stop the screen flapping”."}
      - {at: insider, about: Faces, is: west, else: east, text: "Question nine reads: “My cinema’s doors look towards where the sun used to go down. That is the right way for it, isn’t it?”"}
      - {at: rival, about: Interval, is: ices, else: peanuts, text: "${rival} spent all week at ${target}’s cinema, mixing colours in little tubs, with little wooden spoons."}
    confession: "“We repainted it. We think there was orange.” ${rival} joins the gang, and walks it past the usherette."
    front: The usherette has been told that the showing is off. Talk her round (roll), or take the whole row for a hyre.
    sideways: An inch strange, the posters are doors. Come in through a western, and one ghost is shot, for a mark of corruption.
    hidden: The projection room is behind a fire door. Orange light leaks round it, and so does orange paint.
    finale: The sunset is green, has a rim, and is very beautiful. An audience is gathering. One of them will remember the real thing.
    options:
      - "**Show it as it is.** Swear that it looked like that, and roll. ${patron} weeps at a green sun. On a miss it is laughed at, and ${target} is archived."
      - "**Let it burn.** ${target} and ${rival} are safe, and the party takes the blame, with two bad ratings. ${patron} gets one frame."
      - "**Correct it together.** Spend two hyres on brushes, describe a sunset each, and roll. The city makes a new one nightly. On a miss it does so in brown."
    steps:
      - ${witness} sells tickets to the getaway, and spectators pack ${witness_place}. Pass through, meeting nobody, or pose, gaining a hyre and a bad rating.
      - Dusk leaks from the can, and ${insider}, yawning, goes to bed at ${first_place}. Follow, or keep them awake by text (roll).
      - "${target} panics and texts, “Would you say there were one or two suns?” Reassure them (roll), or finale rolls take -1."
      - At maintenance the can, if still outside, is exported. The buyer cries fraud, and ${target} and ${rival} are archived.

  - title: Known Issue
    shape: getaway
    text: ${patron} keeps the city’s first bug, a moth, and a patch is out for it. Get it to ${target} before maintenance. Once written into the manual, it is a feature.
    reward: a moth-hole each, leading somewhere handy
    briefing: “The manual is kept in four annexes, and ${target} moves about to avoid readers. Nixly left this moth in on purpose. I’m nearly sure.”
    wait: The manual is closed to changes, annexes and all, until hyre 22.
    secret: The moth eats holes in the city, and is about to lay ten thousand eggs. ${rival} released the patch, and is right. ${target}, at ${last_place}, will document anything, eggs included.
    hunter: {name: "The Patch", text: "A square of tidy blue sky that irons whatever it covers. One stop away, everything begins to work properly.", caught: "Dive through a fresh moth-hole (roll; a miss is a mark of corruption each), or let it correct one ghost, who takes a coarser avatar.", trick: "Tell it “Remind me later.” It must wait an hour, and the button then disappears."}
    needs:
      patron: {person: moth keeper, text: "trotting along with a jar, in a cardigan that is mostly gaps", wants: "a snack for the moth, which is getting stout", offers: "the ${moth}"}
      witness: {person: invisible mender, text: "darning a hole in the pavement, left by the moth’s last outing", wants: "someone to hold the edges of reality together (roll)", offers: "the ${needle}"}
      insider: {person: indexer, text: "making room under M, at ${target}’s request, and asking if it is “moth” or “moths”", wants: "a cross-reference that goes somewhere", offers: "a lesson in watertight wording: +1 to write it in the singular"}
      rival: {person: honest maintainer, text: "holding a net, and a graph that goes off the top", wants: "one minute’s attention for a graph, ending in a grab for the jar (roll, or pay a hyre)", offers: "two hyres, properly accounted for"}
      target: {person: technical author, text: "uncapping a pen, for the first time in years", wants: "an exact account of the intended behaviour", offers: "permanence, for whatever is written down"}
      moth: {thing: moth, at: patron, text: "Let out of its jar, it eats through any wall, for a bad rating."}
      needle: {thing: darning needle, at: witness, text: "It closes a moth-hole, saving the bad rating, or stitches a wardrobe."}
    question: Which annexe is ${target} in?
    candidates:
      - {name: Getting Started, text: "Nobody has got any further."}
      - {name: Troubleshooting, text: "Has a firing range.", wrong: "The staff see trouble, and shoot. Dodge (roll), or one ghost takes a mark of corruption."}
      - {name: Frequent Questions, text: "None has ever been asked.", wrong: "The door stays shut until the party says that this was helpful. Lie, for a bad rating, or an hour passes."}
      - {name: Intentionally Blank, text: "A large white building.", wrong: "Whatever enters starts to go blank. Pay a hyre to be filled in again, or take a coarser avatar each."}
    clues:
      - {at: witness, about: Blinds, is: wool, else: metal, text: "“${target} has booked me, address to follow. Says the guest will eat the blinds there first. Pure lambswool.”"}
      - {at: insider, about: Shelving, is: by colour, else: by size, text: "${target}’s note says, “Leave several pages. I shall shelve it here between the yellows and the greens.”"}
      - {at: rival, about: Porch light, is: lit, else: dark, text: "“It’s expecting, and ${target} is luring it in. It strains at the jar. They’ve left the lamp burning over their door.”"}
    confession: "“I like moths. I like floors more.” ${rival} cannot stop the patch, but lends the net: +1 on a finale roll."
    front: The door wants the terms and conditions accepted, and tests whether they were read. Guess (roll), or let the ${moth} eat it, for a bad rating.
    sideways: An inch strange, the annexe is all holes already. The moth recognises home and lays early, for -1 on finale rolls.
    hidden: ${target} is behind a door marked “See overleaf”, which opens from the other side of the wall.
    finale: The moth has begun to lay. Whatever ${target} writes in the next minute will be correct behaviour for ever.
    options:
      - "**Write it in the singular.** Word the entry, and roll. One moth, immortal, and no eggs. On a miss there is a loophole, and a district goes to lace."
      - "**Give them a wardrobe.** Pay two hyres, or use the ${needle}, and give a coat each, for a coarser avatar. Ten thousand moths live there happily."
      - "**Write its obituary.** The moth goes out to be patched, and gets a lovely page. The city is safe. ${patron} gives a bad rating, and keeps the jar."
    steps:
      - The moth eats into the party’s purse, and a hyre rolls off to ${insider_place}. Fetch it, or let it go.
      - ${witness}’s darn gives way, and ${witness_place} ladders. Pass through, meeting nobody, use the ${needle}, or climb (roll, or a mark of corruption).
      - "${rival} publishes the graph, and a mob brings slippers. Run (roll), or let the moth eat an exit, for a bad rating."
      - Maintenance installs the patch everywhere. An undocumented moth is gone, and so is every hole that an asterist ever escaped by.

  - title: Display Model
    shape: getaway
    text: ${patron} is the ghost whom Lifestock shows to customers, and is reset every night. Today was lovely, and they want to keep it. Get them to ${target}’s shop, which maintenance always skips.
    reward: the staff discount on one scan, for anybody living
    briefing: “Four shops have said ‘Back in five minutes’ for years, so it must be one of those. I saw a fish today. I don’t suppose you’d understand.”
    company: ${patron} travels with the party, and needs none of its hyres.
    wait: All four shops are stocktaking until hyre 22.
    secret: ${patron} has reached ${last_place} three hundred times, and always gone back, because the dying are comforted by a ghost to whom it is all still new. ${rival} chases them on their own written instructions.
    hunter: {name: "The Sales Team", text: "Six smiles sharing one suit. One stop away, everything acquires a price tag.", caught: "Say no six times (roll; a miss is a bad rating each), or subscribe, for two hyres.", trick: "Ask to see it in another colour. It goes to look in the back for an hour."}
    needs:
      patron: {person: showroom ghost, text: "running along with a label on one ear, and stopping to marvel at bins", wants: "to be shown one more new thing", offers: "the ${badge}"}
      witness: {person: balloon seller, text: "holding out ${patron}’s favourite colour before being asked", wants: "the party to pretend that this is a first meeting", offers: "the ${balloon}"}
      insider: {person: bookbinder, text: "sewing volume eleven of a diary for ${target}, all in ${patron}’s handwriting", wants: "a thumb on the knot, and no peeping (roll)", offers: "a spare page, which gives +1 to leave a note"}
      rival: {person: showroom manager, text: "waiting with a blanket and a flask, looking very tired", wants: "five minutes in which to ask ${patron} about the fish", offers: "two hyres and the flask"}
      target: {person: shopkeeper, text: "dusting the usual chair", wants: "${patron} to stay, just once", offers: "a bed behind the counter"}
      badge: {thing: ASK ME ANYTHING badge, at: patron, text: "It passes the wearer as staff. Pinned to another ghost, it makes them the display model."}
      balloon: {thing: yellow balloon, at: witness, text: "It is the signal at the right door. Let go, it distracts salespeople: +1 against them."}
    question: Which shop does maintenance skip?
    candidates:
      - {name: Odds and Ends, text: "Mostly ends."}
      - {name: Keys Cut, text: "Also hair, and corners.", wrong: "The shop is a Lifestock returns desk. Haul ${patron} off the conveyor (roll), or pay a hyre to cancel."}
      - {name: The Umbrella Hospital, text: "Trade is slow, on the sea floor.", wrong: "Time here is very thick. Wade out (roll), or an hour passes."}
      - {name: Just Lampshades, text: "Do not ask for anything else.", wrong: "The stock is starved of company, and settles on heads. Tear free, for a coarser avatar, or buy one for a hyre."}
    clues:
      - {at: witness, about: Awning, is: scalloped, else: none, text: "“I’m sworn not to say where. It always catches under ${target}’s frilly canopy. Would, I mean. If this had happened.”"}
      - {at: insider, about: Shop window, is: bow, else: flat, text: "A loose leaf says, “Made it! Sitting in ${target}’s window, which bulges out so that you can see both ways. I shall stay for ever.” It is a year old."}
      - {at: rival, about: Step, is: three down, else: one up, text: "“If you do find it, hold their arm. They always fall going down into the shop.” ${rival} has the plaster ready."}
    confession: "“They wrote me a note: ‘Let me run, then fetch me.’ I’d love to be told to stop.” ${rival} comes along: +1 to leave a note."
    front: The shutter is down, and ${target} cannot face it all again. Show the ${balloon}, or plead through the letterbox (roll).
    sideways: An inch charm, shops must open when their signs say. Wait the five minutes, in which ${patron} has second thoughts and pays a hyre to ring the showroom.
    hidden: The back room is behind a bead curtain. Three hundred ear labels are pinned to its wall.
    finale: ${patron} reads the diary, and remembers nothing. Tomorrow’s first customer is very ill, and frightened. ${patron} starts looking for their coat.
    options:
      - "**Make them stay.** ${patron} has a second day, and is bored for the first time, with delight. The customer gets a leaflet, and Lifestock gives two bad ratings."
      - "**Stand in.** One ghost wears the ${badge} tomorrow, for two marks of corruption. ${patron} gets a weekend, and a rota begins."
      - "**Leave a note.** Let them go back, with today written up their sleeve, and roll. They keep it, and are better at the job. On a miss only the fish survives."
    steps:
      - ${patron} sees a second fish, and runs after it towards ${witness_place}. Go along, or tempt them back (roll).
      - ${rival} puts out the usual announcement, and helpful shoppers block ${insider_place}. Pass through, meeting nobody, or pass as staff (roll, or the ${badge}).
      - ${patron}’s free trial starts to expire, from the feet up. Give a hyre, or carry them, for a coarser avatar.
      - Maintenance resets ${patron}, if they are outside. Next morning they see a fish, for the very first time.
