# Room situations and premises for hub floors: a network hub as a post office.

floor/room/hub/mail-counter:
  - text: The **parcel scales** announce everyone’s weight, tactlessly.
    secret: For 1 TOKEN they tell what any one denizen wants.
    draw: machine
  - text: Three huge **stamps** are marked LIVE GOODS ONLY.
    secret: Each posts one person to any visited room, without a tick.
    draw: papers
  - text: A blank **wanted poster** has a pencil attached.
    secret: The first denizen drawn, bar the boss, hides for a scene.
    draw: picture
  - text: A **pensioner** counts out small change, and starts again.
    secret: Given 1 TOKEN, she scolds away one encounter, bar the boss.
    draw: figure
  - text: The counter pen’s **chain** pays out for ever.
    secret: Snap off a length (+FRC, or a tick) as a 1d6 flail.
    draw: cable
  - text: A blank **change of address card** says EFFECTIVE IMMEDIATELY.
    secret: It moves one wandering denizen, bar the boss, to any room.
    draw: papers
  - text: "**Misprinted stamps** lie under glass marked RESERVED."
    secret: They spend as 3 TOKENS. The next denizen met demands them back.
    draw: picture
  - text: An **insurance desk** covers fire, theft and Tuesdays.
    secret: Its last policy costs 1 TOKEN, and cancels one wound.
    draw: desk
  - text: A jingling **franking machine** stamps dents along the counter.
    secret: Keep clear, or fight it (5 HP, 3 dmg) for 3 TOKENS.
    draw: machine
    tags: [hazard]
  - text: The **queue ropes** slither. One has a coin-shaped bulge.
    secret: Keep clear, or squeeze out 3 TOKENS (+FRC, or 3 damage).
    draw: barrier
    tags: [hazard]
  - text: A **wrapping machine** lashes string round anything near it.
    secret: "Keep clear, or be wrapped: 2 damage, but 1 armour for one fight."
    draw: machine
    tags: [hazard]
  - text: Lightning has scorched the counter round a **chain letter**.
    secret: "Leave it, or read it: 3 damage, unless two others do too."
    draw: papers
    tags: [hazard]
  - text: A **red hat** tops Father Christmas’s sack of complaints.
    secret: Its wearer knows everyone’s wants, but gets the blame (-1 CRE).
    draw: coat
  - text: A **telegram Daemon** in a pillbox hat is gargling.
    secret: For 1 TOKEN he follows, and dazes one foe with a song.
    draw: figure

floor/room/hub/mailboxes:
  - text: One **mailbox** bulges with eleven years of a fanzine.
    secret: Digging out issue one takes a tick. It spends as 3 TOKENS.
    draw: pigeonholes
  - text: Two **mailboxes** fire holiday replies at each other.
    secret: "Catch one (+RFX) for a ready-made excuse: +1 to one bluff."
    draw: pigeonholes
  - text: The **complaints box** has just been enlarged again.
    secret: The first denizen complained of, bar the boss, leaves for a scene.
    draw: box
  - text: Biff, a **mechanical dog**, barks whenever mail arrives.
    secret: "Once patted, he follows and barks before encounters: +1 to flee them."
    draw: creature
  - text: One **mailbox** bears a crew member’s real name.
    secret: Opening it takes a tick. CYCLOPS has sent 3 TOKENS.
    draw: box
  - text: A roomy, carpeted **mailbox** is marked TO LET.
    secret: For 1 TOKEN, it hides everyone from one encounter, bar the boss.
    draw: box
  - text: "A flap chews a **postcard**: “Come home, all is forgiven.”"
    secret: Tugged free (+FRC), it sends one encounter home, bar the boss.
    draw: papers
  - text: A lost **packet** has hung curtains in box 0.
    secret: If left undelivered, it tells who is in any two rooms.
    draw: box
  - text: A ticking **parcel** is labelled UNSUBSCRIBE ME.
    secret: Leave it, or pocket it (+TAC, or 3 damage) as a 2d6 bomb.
    draw: box
    tags: [hazard]
  - text: Shredded sleeves hang from a glinting **mail slot**.
    secret: Inside is a PARITY BIT. The flap bites (3 damage) unless fed paper.
    draw: hole
    tags: [hazard]
  - text: Sharp-edged **junk mail** nests overhead, cawing “Dear Occupant”.
    secret: Tiptoe past, or fight it (6 HP, 2 dmg) for 3 TOKENS.
    draw: bird
    tags: [hazard]
  - text: A coin glints under a teetering **wall of boxes**.
    secret: Leave it, or tease out 2 TOKENS (+RFX, or 1d6 damage).
    draw: pigeonholes
    tags: [hazard]
  - text: An **arm** sticks out of box 114, waving.
    secret: Pulled out (+FRC), its very long owner helps for a scene.
    draw: figure
  - text: A chalk-marked **box** whispers “The geese fly at noon.”
    secret: This dead drop pays 2 TOKENS for gossip, once.
    draw: box

floor/room/hub/receiving:
  - text: "**Crates** 1, 2 and 4 wait under a jammed chute."
    secret: "Free crate 3 (+FRC) to build a go-kart: +2 to flee."
    draw: crate
  - text: A **station wagon** is full of manuals on tape.
    secret: Browsing takes a tick, and earns +1 to three rolls.
    draw: trolley
  - text: Two misdelivered removal men play cards on a **piano**.
    secret: "For 1 TOKEN they drop it on any foe: 1d6 damage."
    draw: piano
  - text: A **carrier pigeon** waits crossly for a signature.
    secret: Once signed for, it reports who is in any one room.
    draw: bird
  - text: Forty **crates** await Mr Test, of 123 Test Street.
    secret: Anyone claiming to be him gets one patch kit (heals 1d6).
    draw: crate
  - text: A clicking **crate** is marked 2 TOKENS TO PAY.
    secret: "The robot lobster inside nips one foe a fight: 2 damage."
    draw: crate
  - text: A **machine** turns parcels from BIG END to LITTLE END.
    secret: Anyone fed through swaps two of their stats for this floor.
    draw: machine
  - text: A seasick **stowaway** peers from a sack of foreign mail.
    secret: She is a Daemon, and does two tasks if lifted out.
    draw: sack
  - text: A **hopper** marked MAX 512 sways under 513 parcels.
    secret: Steer clear, or extract a 1d6 patch kit (+RFX, or 3 damage).
    draw: tank
    tags: [hazard]
  - text: "**Sacks** thud down onto a coin-strewn chalk outline."
    secret: Go round, or snatch 3 TOKENS between drops (+RFX, or 1d6 damage).
    draw: sack
    tags: [hazard]
  - text: "A creaking **drum** is labelled COMPRESSED: ONE MARQUEE."
    secret: Leave it, or take it (+TAC, or 3 damage). Opened, it dazes every foe.
    draw: barrel
    tags: [hazard]
  - text: A leaking parcel makes a fizzing **puddle** of static.
    secret: Go round, or bottle some (1 damage). Thrown, it dazes one foe.
    draw: puddle
    tags: [hazard]
  - text: "**Packing chips** pour endlessly from a small carton."
    secret: Shut the carton (+TAC) and keep it. Reopened, it ends one chase.
    draw: heap
  - text: A whimpering **crate** has claw marks on the outside.
    secret: Reassured, the lion tamer inside joins one fight (3 dmg).
    draw: crate

floor/room/hub/monitoring:
  - text: Bulbs light an **ARPANET map**. Utah is loose.
    secret: Unscrew Utah, and its mail buries the next encounter, bar the boss.
    draw: picture
  - text: A **canary** in headphones perches beside six small graves.
    secret: Promised a pension, it follows. Its warning cancels one hit.
    draw: bird
  - text: A **pen recorder** shows the crew as a huge spike.
    secret: Redraw it as a hiccup (+CRE, or a tick) to reset the clock.
    draw: printer
  - text: An **accounts log** is 75 cents out, and tear-stained.
    secret: Tracing the error takes a tick, and uncovers 3 TOKENS.
    draw: book
  - text: "**Headphones** are clothes-pegged to a fat cable."
    secret: Listen (+TAC, or a tick) to learn who is in any room.
    draw: cable
  - text: Every warning light is green. So is a **paintbrush**.
    secret: The paint covers one person, whom everyone ignores for a scene.
    draw: tool
  - text: The **duty operator** dozes, holding down the ALL WELL button.
    secret: Taping the button down spares a tick. Waking him costs one.
    draw: figure
  - text: The **master clock** is labelled NEVER SET TO FIVE.
    secret: At five, the next encounter goes home, bar the boss. Works once.
    draw: clock
  - text: An echoing **barometer** points to BROADCAST STORM.
    secret: "Pass notes here. Each spoken sentence rebounds on its speaker: 1 damage."
    draw: clock
    tags: [hazard]
  - text: A terrier-sized **alarm** snarls. Its collar says FALSE.
    secret: Avoid it, or tame it (+CRE, or 3 damage) to daze one foe.
    draw: creature
    tags: [hazard]
  - text: A **monitor** shows the crew, ten seconds hence, ducking.
    secret: Duck too, or a light fitting swings through for 3 damage.
    draw: screen
    tags: [hazard]
  - text: A scalding **relief valve** whistles at head height.
    secret: Duck past, or vent it (+FRC, or 3 damage) to reset the clock.
    draw: pipe
    tags: [hazard]
  - text: Two **cameras** have watched each other for years.
    secret: For some gossip, either shows who is in any one room.
    draw: camera
  - text: Champagne waits under an **uptime counter** at 999 days.
    secret: Waiting for the toast takes a tick, and heals everyone 2.
    draw: clock

floor/room/hub/validation:
  - text: A **sack of spare zeros** is still sticky.
    secret: One zero sticks to a TOKEN, which then spends as 3.
    draw: sack
  - text: The **spelling checker** has a slot for objects.
    secret: "Once, it changes an item by one letter: GUM becomes GUN."
    draw: machine
  - text: The **reject bin** holds a pay rise of minus 32,768.
    secret: One denizen handed it, bar the boss, storms off for a scene.
    draw: barrel
  - text: A **notary machine** offers to certify anything, once.
    secret: The first denizen shown the certified sentence believes it.
    draw: machine
  - text: A chained **proofreader** corrects the crew’s grammar.
    secret: Freed (+FRC), she corrects one price downwards by 2 TOKENS.
    draw: figure
  - text: Three **voting machines** check each letter. One is gagged.
    secret: Ungagged, that machine rules one guess true or false, rudely.
    draw: machine
  - text: A huge **date stamp** has a two-digit year.
    secret: Set to 00, it makes one item an antique, worth 3 TOKENS.
    draw: machine
  - text: The **duplicate detector** has two seats and two slates.
    secret: Two players who write matching answers may share HP on this floor.
    draw: scanner
  - text: Coins glint in a **bladed slot** marked TRUNCATE.
    secret: Leave them, or snatch 3 TOKENS (+RFX, or 3 damage).
    draw: hole
    tags: [hazard]
  - text: A scorched **floor tile** is marked BEWARE COSMIC RAYS.
    secret: "Step round it, or toss a coin: 3 damage or 3 healing."
    draw: plate
    tags: [hazard]
  - text: Rejected letters, folded into wasps, nest in a **tray**.
    secret: Leave them, or fight (4 HP, 2 dmg) for 3 TOKENS in stamps.
    draw: papers
    tags: [hazard]
  - text: The **rounding machine** shaves the corners off anything near.
    secret: Stay back, or grab 3 TOKENS in fractions (+FRC, or 3 damage).
    draw: machine
    tags: [hazard]
  - text: A **book of specimen signatures** lies open, unguarded.
    secret: Forge an order (+TAC, or a tick). One denizen obeys, bar the boss.
    draw: book
  - text: A **parcel** in a dunce’s cap has failed its checksum.
    secret: Prove it right (+TAC), and it gratefully yields a GUN.EXE (1d6).
    draw: box

floor/room/hub/sorting:
  - text: The **routing table** is laid with model railway points.
    secret: Switch the points (+TAC, or a tick) to divert one encounter, bar the boss.
    draw: model
  - text: A blindfolded **sorter** flicks letters into forty sacks.
    secret: Outdo him (+RFX) to win his steel throwing postcards (1d6 damage).
    draw: figure
  - text: A perfumed **envelope** circles the belt, unclaimed.
    secret: It makes the first denizen given it friendly, bar the boss.
    draw: conveyor
  - text: "**Pneumatic tubes** gulp and spit. One canister has cushions."
    secret: Once, it fires everyone to any visited room, without a tick.
    draw: pipe
  - text: A **postal cap** is labelled BACK IN 5 MS.
    secret: The first foe to attack its wearer hands over a letter instead.
    draw: coat
  - text: The **dead letter bin** wears a wreath, and groans.
    secret: "Read aloud, a letter haunts one denizen: +1 to rolls against them."
    draw: barrel
  - text: A **sack** of lost parcels flies its own flag.
    secret: The first to recognise their republic gains diplomatic immunity from one attack.
    draw: sack
  - text: One **PRIORITY label** lies inside a wire cage.
    secret: Fish it out (+TAC). Its wearer acts twice in one round.
    draw: cage
  - text: Parcels collide where two **belts** meet head on.
    secret: Say “After you”, or dash across (+RFX, or 3 damage).
    draw: conveyor
    tags: [hazard]
  - text: A **registered bag** is tied to rails. A train whistles.
    secret: Stand clear, or untie it (+TAC, or 1d6 damage) for 3 TOKENS.
    draw: sack
    tags: [hazard]
  - text: An unguarded **guillotine** chops long messages into packets.
    secret: "Keep away, or unbolt the blade (+TAC, or 3 damage): a 1d6+1 weapon."
    draw: machine
    tags: [hazard]
  - text: Parcels marked FRAGILE are diverted under a **mallet**.
    secret: "Keep away, or wrench it off (+FRC, or 3 damage): a 1d6 weapon."
    draw: tool
    tags: [hazard]
  - text: A **sniffer pig** roots for money in birthday cards.
    secret: If scratched, it follows and soon digs up 3 TOKENS.
    draw: creature
  - text: Alphabetical **shelves** run from apron to zip.
    secret: Under G is a GUN.EXE (1d6). Leaving a gap costs a tick.
    draw: shelf

floor/premise/hub:
  - title: Return to Sender
    text: "**${joaquim}** posted a furious resignation last night and wants the envelope back before the noon delivery. **${bangpath}**, the postman, has never failed to deliver and does not mean to start."
    brief: A User called ${joaquim} has sent a letter that he regrets. We have all done it; mine went to the whole faculty. You need only get between a postman and his duty.
    secret: ${joaquim} mixed up two letters without noticing. The envelope, addressed to head office, holds his love poem to ${bangpath}, who would be thrilled. The resignation is still in ${joaquim}’s pocket.
    tags: [cerberus]
    needs:
      pillar: {place: near, name: Street corner, draw: box, text: "A **pillar box** bristles with coat hangers."}
      depot: {place: middle, name: Postman’s depot, draw: wheel, text: "A post **bicycle** gleams on its stand."}
      rack: {place: far, name: Outgoing post, draw: machine, text: "A toothed **clamp** grips the noon post."}
      joaquim: {person: Joaquim, kind: User, at: pillar, text: "is fishing for a letter, sweating. Wants its delivery cancelled; offers 7 TOKENS."}
      bangpath: {person: Bangpath, kind: Server Daemon, at: depot, text: "is polishing his clips. Wants every letter read; offers a PARITY BIT."}
      dummy: {thing: test letter, at: bangpath, opens: envelope, text: "${bangpath}’s **${dummy}** fools the clamp in ${rack}. Pinch it (+RFX), or admire his bicycle (a tick)."}
      envelope: {thing: scarlet envelope, at: rack, goal: true, text: "Only ${bangpath} can open ${joaquim}’s clamped **${envelope}**. Swap in the ${dummy}, or snatch it (+RFX, or 3 damage)."}
    clues:
      - {at: pillar, text: "${joaquim}’s notepad is missing two sheets, one of them scented."}
      - {at: depot, text: "${bangpath}’s diary sighs “${joaquim} blushed again. If only he would write.”"}
      - {at: rack, text: "A sorting slip says “Scarlet one smells of violets. Rhymes about postmen.”"}
    steps:
      - {at: pillar, text: "Calm ${joaquim} down. He saw ${bangpath} empty the box and pedal to ${depot}."}
      - {at: depot, text: "Get the ${dummy} from ${bangpath}. He will discuss no letter until it is out of the clamp in ${rack}."}
      - {at: rack, text: "Free the ${envelope}. It is registered, so only ${bangpath}, in ${depot}, can open it or cancel it."}
      - {at: depot, text: "Talk ${bangpath} into cancelling it (+CRE; a miss sends it), let it go, or tell him it is for him."}
    encounters:
      - {kind: Bug, number: 3, reaction: hostile, omen: "Stamps drift past, with the gum licked off.", activity: "eating the flaps off envelopes", want: "anything sticky or made of paper", offers: "the news that the scarlet one tasted of poetry"}
      - {kind: Manager, reaction: wary, omen: "A voice practises “We shall be sorry to lose you”.", activity: "sniffing out rumours of a resignation", want: "the name of the malcontent", offers: "2 TOKENS, from the leaving collection"}
      - {kind: Cerberus, reaction: hostile, omen: "Three scraps of postman’s trouser lie in a row.", activity: "hunting the postman, as tradition demands", want: "${bangpath}’s bicycle to chew, which forfeits his reward", offers: "to sit on ${bangpath}: cancelling the letter needs no roll"}
    clock:
      - ${bangpath} has the spring in ${rack} tightened. The clamp now deals 1d6 damage to anyone who is bitten.
      - ${bangpath} gets a puncture in ${depot}. For whoever mends it (a tick), he will cancel one letter with no roll.
      - Noon strikes. ${joaquim} runs to ${depot} and lies down in front of the bicycle.
    outcome: "**Cancel it:** ${joaquim} pays 7 TOKENS, and never dares to write again. **Let it go:** ${bangpath} gives the PARITY BIT, and head office sacks them both. **Have ${bangpath} read it:** he gives the BIT, and they elope, second class. The postage leaves ${joaquim} only 2 TOKENS for the crew."
    late: ${joaquim} panics and emigrates, leaving no forwarding address. ${bangpath} empties the same pillar box for thirty years, and never learns why it makes him sad.

  - title: The Five Hundred Miles
    text: "No mail will travel more than 500 miles. **${achebe}**, a statistician, must get a grant bid to California by five. **${lockjaw}**, the Sysop, insists that nothing is wrong."
    brief: Mail from this hub dies after 500 miles. I said that was impossible, and then a statistician showed me a map. Ask for ${achebe}. She has a deadline and the remains of a grant.
    secret: ${lockjaw} drained the mail timer on purpose. A worm that he wrote is loose in California, and will come home as soon as a letter gets there. He is too ashamed to ask for help.
    tags: [dial-tone]
    needs:
      study: {place: near, name: Statistics office, draw: picture, text: "A **wall map** shows a perfect circle."}
      west: {place: middle, name: Westbound post, draw: pipe, text: "A boarded-up **mail pipe** is marked WEST."}
      line: {place: far, name: Line room, draw: cable, text: "The **main line** sags overhead, spitting sparks."}
      achebe: {person: Achebe, kind: User, at: study, text: "is plotting bounced letters. Wants her grant bid posted west; offers 7 TOKENS."}
      lockjaw: {person: Lockjaw, kind: Sysop, at: west, text: "is hammering, and denying it. Wants nothing nasty loose here; offers his rifle (1d6+1)."}
      sand: {thing: bag of sand, at: lockjaw, opens: timer, text: "${lockjaw}’s **${sand}** refills the timer in ${line}. Pinch it (+RFX), or promise him help."}
      timer: {thing: egg timer, at: line, goal: true, text: "The empty **${timer}** cuts mail short. Add the ${sand}, or rewire it (+TAC, or 3 damage)."}
      worm: {thing: worm, at: west, text: "The **${worm}** (8 HP, 1d6 dmg) comes up the pipe only when mail reaches California."}
    clues:
      - {at: study, text: "The last letter from California is full of round holes."}
      - {at: west, text: "${lockjaw}’s unsent apology begins “I only wrote a small one.”"}
      - {at: line, text: "A service tag says “Drained on purpose, until California is wormed.”"}
    steps:
      - {at: study, text: "Take ${achebe}’s bid. She blames the timer in ${line}, and ${lockjaw} in ${west}."}
      - {at: west, text: "Get the ${sand} from ${lockjaw}. He confesses if faced with any two clues."}
      - {at: line, text: "Mend the ${timer}. The bid can now go by the pipe in ${west}."}
      - {at: west, text: "Post the bid and bag the ${worm} (+RFX, or fight it), post it and run, or withhold it."}
    encounters:
      - {kind: Server Daemon, reaction: neutral, omen: "Small wet footprints come back the way they went.", activity: "trudging home from a lake 500 miles off", want: "someone to carry its sack for one room", offers: "a dry sandwich that heals 2"}
      - {kind: Hacker, reaction: wary, omen: "Someone shouts “Mail does not work like that!”", activity: "dividing by the speed of light", want: "any evidence that this is really happening", offers: "a calculation worth one reroll"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“Your call cannot be completed at this distance.”", activity: "trying to ring home, 501 miles away", want: "to borrow a crew member’s line home (DATA LOSS)", offers: "to hold whatever leaves the pipe: bagging it needs no roll"}
    clock:
      - Bounced mail fills ${line} to the waist. Digging through to the main line takes a tick, but turns up 2 TOKENS.
      - "${lockjaw}’s nerve breaks. If promised that nobody will blame him, he confesses, and will hold a mailbag open in ${west}: +1 to bag anything."
      - It is nearly five. ${achebe} storms into ${west} and tears the boards off the pipe.
    outcome: "**Post it and beat the ${worm}:** ${achebe} pays 7 TOKENS, and ${lockjaw} gives his rifle. **Post it and run:** ${achebe} pays, and the ${worm} joins the crew’s next fight, against them. **Withhold it:** ${lockjaw} gives the rifle, and ${achebe} loses her grant."
    late: The bid is never posted. ${achebe} takes a job 499 miles away. ${lockjaw} adds another plank, and never sleeps well again.

  - title: The First Message
    text: "The first message ever sent crashed after two letters, LO. **${haddad}**, a curator, wants it and its lost ending for today’s anniversary. **${leilani}** has waited since 1969 to receive it."
    brief: The first message on the ARPANET got as far as LO. It is still down there, poor thing, and unsteady on its feet. A curator called ${haddad} wants someone to take its arm.
    secret: The two parts spell LOGIN. Whoever joins them at the teletype may give one order, which anyone present must obey. ${haddad} means to order the crew to hand over every TOKEN.
    tags: [dial-tone]
    needs:
      museum: {place: near, name: Museum, draw: terminal, text: "A 1969 **teletype** stands behind velvet ropes."}
      siding: {place: middle, name: Siding, draw: statue, text: "Two huge letters, **LO**, totter about dangerously."}
      parlour: {place: far, name: Waiting room, draw: armchair, text: "A cobwebbed **armchair** faces a WELCOME banner."}
      haddad: {person: Haddad, kind: Hacker, at: museum, text: "is rehearsing a speech. Wants the first message and its ending; offers 8 TOKENS."}
      leilani: {person: Leilani, kind: Phantom, at: parlour, text: "is waiting, pencil ready. Wants the first message finished; offers a PARITY BIT."}
      message: {thing: first message, at: siding, goal: true, text: "The **${message}**, LO, topples easily. Hurry it along (+FRC, or 3 damage), or creep (a tick)."}
      packet: {thing: lost ending, at: leilani, text: "${leilani} mistook the **${packet}**, GIN, for drink. Bring LO from ${siding}, and she surrenders it."}
    clues:
      - {at: museum, text: "An empty sack is folded inside ${haddad}’s speech."}
      - {at: siding, text: "${haddad}’s dropped budget says “Couriers: free, once I am obeyed.”"}
      - {at: parlour, text: "${haddad}’s bookmark sits in a manual, at “Orders: Emptying Pockets”."}
    steps:
      - {at: museum, text: "Sit through ${haddad}’s speech. The message is in ${siding}, and its ending in ${parlour}."}
      - {at: siding, text: "Get the ${message} to ${parlour}, fast or slowly. It guesses at its ending all the way: LOAF, LOBSTER, LOZENGE."}
      - {at: parlour, text: "Collect the ${packet}. ${leilani} explains that whoever joins the parts in ${museum} may give one irresistible order."}
      - {at: museum, text: "Give ${haddad} both parts or only LO, let ${leilani} join them, or join them yourselves (+RFX, or he does)."}
    encounters:
      - {kind: User, number: 3, reaction: friendly, omen: "A commentary drones: “And on your left, a wall.”", activity: "touring the anniversary in paper hats", want: "to be photographed with the crew", offers: "to get in ${haddad}’s way: +1 to beat him to anything"}
      - {kind: Bug, number: 2, reaction: neutral, omen: "Something tiny goes by on a walking stick.", activity: "reliving the crash they caused in 1969", want: "public credit for it", offers: "to trip one foe, dazing it for a round"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“Your call from 1969 is important to us.”", activity: "looking for the oldest line out", want: "all the crew’s TOKENS, to call home on the teletype", offers: "to put ${haddad} on hold: joining the parts needs no roll"}
    clock:
      - ${leilani} gives up hope and nods off in ${parlour}. Wake her gently (+CRE), or loudly (a tick).
      - ${haddad} fills ${museum} with guests. They hold him back (+1 against him) for anyone who gives a shorter speech.
      - The anniversary begins. ${haddad} warms up the teletype, and ${leilani} drifts into ${museum} with her pencil.
    outcome: "**Give him both:** ${haddad} pays 8 TOKENS, then orders every TOKEN handed over. **Give only LO:** he pays 4, and sulks. **Let ${leilani}:** she gives her PARITY BIT, and orders ${haddad} to stop talking. He pays nothing. **Join them:** nobody pays, but the crew has one order, which even the boss obeys."
    late: The anniversary is celebrated with a cardboard replica. ${haddad} speaks for five hours, and ${leilani} sharpens her pencil for another decade.

  - title: Flame War
    text: "**${bronwen}** has feuded by post with a stranger for a year, and the letters now arrive on fire. **${kenji}**, the fire warden, wants the night mail defended from tonight’s three volleys."
    brief: An argument about tabs has entered its second year, and the staff are wearing oven gloves. ${kenji}, the fire warden, expects the worst tonight and would like some people to stand in front of it.
    secret: There is no stranger. A forwarding loop returns ${bronwen}’s own letters a week late, unsigned, and she is too angry to read past the insults. They burn only while she disagrees with them.
    tags: [cerberus]
    needs:
      station: {place: near, name: Fire station, draw: puddle, text: "A **paddling pool** is labelled FIRE BRIGADE."}
      study: {place: middle, name: Writing room, draw: desk, text: "Smoke curls from a battered **typewriter**."}
      front: {place: far, name: Firing line, draw: pipe, text: "Three blackened **mail tubes** are starting to glow."}
      kenji: {person: Kenji, kind: Daemon, at: station, text: "is clutching a teacup of water. Wants the night mail saved; offers 6 TOKENS."}
      bronwen: {person: Bronwen, kind: Hacker, at: study, text: "is typing with smoking fingers. Wants the last word; offers a flamethrower (1d6+1)."}
      sacks: {thing: wet sacks, at: station, text: "The **${sacks}** in the pool would make a wall against one volley of fire."}
      mail: {thing: night mail, at: front, goal: true, text: "The **${mail}**, too heavy to move, lies right in front of the tubes."}
      carbons: {thing: carbon copies, at: bronwen, text: "${bronwen} lends the **${carbons}** of her letters to anyone who praises tabs."}
    clues:
      - {at: station, text: "The fire log shows no blaze the week after ${bronwen}’s holiday."}
      - {at: study, text: "The stranger’s charred letters share this typewriter’s crooked E."}
      - {at: front, text: "A scorched routing label starts and ends at ${bronwen}’s address."}
    steps:
      - {at: station, text: "Take the ${sacks}. ${kenji} points to the tubes in ${front}, and blames ${bronwen}, in ${study}."}
      - {at: study, text: "Borrow the ${carbons}. Recruit ${bronwen} (+CRE), and she will block one of the three volleys."}
      - {at: front, text: "Shield the ${mail} from each unblocked volley (+FRC, or 3 damage), fire ${bronwen}’s reply, or catch a letter to compare."}
    encounters:
      - {kind: User, number: 2, reaction: hostile, omen: "Two voices chant “Spaces!” four beats apart.", activity: "marching against ${bronwen}, with lit torches", want: "to hear the crew denounce tabs", offers: "their asbestos gloves (+1 against volleys)"}
      - {kind: Name Dragon, reaction: neutral, omen: "A professional sniff is followed by “Amateurs.”", activity: "reviewing the flames for a journal", want: "a really fresh insult", offers: "its opinion that both sides write alike"}
      - {kind: Cerberus, reaction: hostile, omen: "There is a strong smell of singed dog.", activity: "seeking whoever set fire to its tail", want: "${bronwen} named as the culprit, which forfeits her flamethrower", offers: "to block one volley with its mouths"}
    clock:
      - ${bronwen} reaches page ninety, and ${study} fills with smoke. Rolls there are at -1, unless something wet is put over the typewriter.
      - ${kenji} loses his nerve. He will now pay 3 TOKENS even if the ${mail} burns, provided that the crew takes the blame.
      - The tubes roar. ${bronwen} marches into ${front} with her reply, and ${kenji} follows with his teacup.
    outcome: "**Hold out:** ${kenji} pays 6 TOKENS and books the crew for next week. **Return fire:** the ${mail} burns, but ${bronwen} gives her flamethrower. **Catch a letter:** the catcher takes 1d6 damage. The letter matches ${bronwen}’s carbons, and she agrees with every word. The flames die; ${kenji} pays, and ${bronwen} gives the flamethrower."
    late: The night’s post burns, and ${kenji} cracks his teacup. ${bronwen} starts a new letter, about where to put brackets.

  - title: Postage Due
    text: "**${ambrose}**’s little sister, **${mimi}**, was posted with too few stamps, and her crate has gone into the pulper. He wants her out before it sinks. **${diallo}**, the inspector, wants the postage."
    brief: A Daemon is stuck in the post and is about to be pulped. Her brother, ${ambrose}, is the large one crying. I should go fairly directly.
    secret: ${mimi} posted herself to Hawaii to escape ${ambrose}, who carries her everywhere. She cannot bear to tell him. He would pay the postage himself if he understood.
    tags: [dial-tone]
    needs:
      nursery: {place: near, name: Lost property, draw: heap, text: "Burst **parcels** lie everywhere, shaken and searched."}
      office: {place: middle, name: Inspector’s desk, draw: chute, text: "Scalding pipes surround a **chute** marked OVERSEAS."}
      vat: {place: far, name: Pulping room, draw: tank, text: "Blades churn in a hot **pulping vat**."}
      ambrose: {person: Ambrose, kind: Server Daemon, at: nursery, text: "is knitting a tiny harness. Wants his sister, ${mimi}, safe; offers 7 TOKENS."}
      diallo: {person: Diallo, kind: User, at: office, text: "is wringing her hands. Wants 3 TOKENS’ postage on ${mimi}; offers a PARITY BIT."}
      mimi: {person: Mimi, kind: Daemon, at: vat, text: "is bailing out her crate. Wants a lift to ${office}; offers one task."}
      stopcock: {thing: stopcock, at: office, opens: crate, text: "The hot **${stopcock}** stops the blades in ${vat}. Cool it (a tick), or take 2 damage."}
      crate: {thing: crate, at: vat, goal: true, text: "${mimi}’s **${crate}** is sinking. Shut the ${stopcock} in ${office}, or brave the blades (1d6 damage)."}
    clues:
      - {at: nursery, text: "An album shows ${ambrose} carrying ${mimi}, even at her graduation."}
      - {at: office, text: "A posting slip for Honolulu lists ${mimi} as contents and sender."}
      - {at: vat, text: "A floating guide to Hawaii has “NO BROTHERS” pencilled on it."}
    steps:
      - {at: nursery, text: "Get ${ambrose} to stop sobbing. The pulper is in ${vat}, and its controls are in ${office}."}
      - {at: office, text: "Optional: shut the ${stopcock}, to make the rescue safe. ${diallo} is sorry, but postage is postage."}
      - {at: vat, text: "Haul out the ${crate}, which must be claimed in ${office}. ${mimi} explains herself only if faced with two clues."}
      - {at: office, text: "Give ${mimi} to ${ambrose}, pay her postage, or talk him into paying it (+CRE)."}
    encounters:
      - {kind: Daemon, number: 2, reaction: friendly, omen: "A ukulele is being tuned, secretly.", activity: "bringing a garland for ${mimi}", want: "it delivered without ${ambrose} seeing", offers: "one task between them, free"}
      - {kind: Sysop, reaction: hostile, omen: "A stamp thumps nearer: UNCLAIMED, UNCLAIMED, UNCLAIMED.", activity: "gathering anything unstamped for the vat", want: "1 TOKEN of postage on the crew", offers: "his waders (1 armour)"}
      - {kind: CRO Dial Tone, reaction: wary, omen: "“Please deposit three more TOKENS.”", activity: "wrapping himself in brown paper", want: "his own postage home, 4 TOKENS, paid by the crew", offers: "to tell ${ambrose} how it feels to be kept: +2 to persuade"}
    clock:
      - The slurry in ${vat} comes to the boil. Anyone who reaches in takes 1 damage, unless they wrap their hands first.
      - ${diallo} finds a surcharge for damp goods. The postage rises by 1 TOKEN, unless she is charmed (+CRE).
      - ${diallo} calls the last overseas post. ${ambrose} charges into ${office} with the finished harness.
    outcome: "**Give her back:** ${ambrose} pays 7 TOKENS and buckles the harness. **Pay the postage:** ${mimi} does her task and goes, and ${diallo} gives the PARITY BIT. **Persuade him:** the same, but ${ambrose} buys the stamps out of the crew’s fee, and pays the rest. On a miss, he takes her home and pays nothing."
    late: ${mimi} ends up damp, and back in harness. ${ambrose} trails the crew to the next floor, complaining, and the noise costs a tick there.

  - title: A Wonderful Opportunity
    text: "**${gary}** from Sales will send the first advertisement ever addressed to everyone, tonight. **${liv}**, keeper of the host list, wants his machine wrecked and her list brought back."
    brief: A salesman means to send one advertisement to every address on the network. I cannot see it catching on. ${liv} would like his machinery to have an accident, on grounds of privacy.
    secret: ${liv} has sold CYCLOPS sole rights to the list, and must deliver it tonight. Its last lines are the crew’s real addresses. ${gary} only wants to sell them a doormat.
    tags: [dial-tone]
    needs:
      lectern: {place: near, name: Lecture hall, draw: sign, text: "A silk **banner** says PRIVACY IS PRICELESS."}
      sales: {place: middle, name: Sales office, draw: papers, text: "Four thousand **envelopes** surround a sample doormat."}
      works: {place: far, name: Mailing works, draw: machine, text: "An **addressing machine** snatches at passing sleeves."}
      liv: {person: Liv, kind: Name Dragon, at: lectern, text: "is lecturing on ethics. Wants her host list back from ${gary}; offers 8 TOKENS."}
      gary: {person: Gary, kind: User, at: sales, text: "is licking envelopes, radiant. Wants his advertisement sent; offers a doormat (1 armour)."}
      gum: {thing: pot of gum, at: gary, opens: list, text: "${gary}’s **${gum}** would wreck any machine. Pinch it (+RFX), or hear his pitch (a tick)."}
      list: {thing: host list, at: works, goal: true, text: "The **${list}** is locked in until ${gary}, in ${sales}, launches. Then gum or a kick frees it."}
    clues:
      - {at: lectern, text: "A jeweller’s bill in ${liv}’s notes is marked “After tonight”."}
      - {at: sales, text: "${liv}’s note says “CYCLOPS outbid you. They like the last lines.”"}
      - {at: works, text: "A proof of the list ends with the crew’s addresses, marked SOLD."}
    steps:
      - {at: lectern, text: "Take ${liv}’s commission. The machine is in ${works}, but only ${gary}, in ${sales}, can start it."}
      - {at: sales, text: "Pose as customers and get the ${gum}. ${gary} agrees to launch, and mentions that the crew’s addresses end the list."}
      - {at: works, text: "Let the machine run, gum it, or kick it (+FRC, or 1d6 damage). Then decide the ${list}’s fate."}
    encounters:
      - {kind: User, number: 3, reaction: hostile, omen: "Voices cry “Take me off this list!” to one another.", activity: "hunting the sender of a trial leaflet", want: "directions to ${gary}", offers: "to heckle the launch: +1 to rolls there"}
      - {kind: Sysop, reaction: wary, omen: "A stopwatch clicks, and a foot taps.", activity: "wearing a CYCLOPS badge, and awaiting a delivery", want: "word of what is keeping ${liv}", offers: "2 TOKENS from petty cash"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“The number you require is not listed.”", activity: "searching for any home to go to", want: "one crew member’s real address, and their spare room", offers: "to put ${liv} on hold: tearing the list needs no roll"}
    clock:
      - ${gary} begins to suspect that not everyone likes advertisements. Rolls against him are at -1 until someone orders a doormat.
      - ${liv} grows anxious, and sends word that she will add 2 TOKENS if nobody reads the list.
      - ${gary} hurries to ${works}, cuts a ribbon and starts the machine. ${liv} follows, holding out her claws.
    outcome: "**Return it whole:** ${liv} pays 8 TOKENS, and CYCLOPS learns where the crew sleeps. **Tear off the end first (+RFX):** she pays, none the wiser. On a miss, she attacks instead. **Burn it:** nobody pays, and nobody is found. **Let it run:** ${gary} gives the doormat, the list is used up, and junk mail is born."
    late: ${liv} recites what she can of the list to CYCLOPS. The first denizen met on the next floor knows the crew’s names, and is hostile.

  - title: The Last Collection
    text: "Old **${ferryman}** loses his round today unless he beats young **${jetstream}** in two events out of three. He can barely stand, and wants substitutes. **${okoye}** is judging."
    brief: Old mailer against new, and the winner keeps the job. The smart money is on youth, so I have backed ${ferryman}. He is looking for a team, when he is awake.
    secret: ${jetstream} is fast because her satchel has no bottom. She drops the mail and forges the receipts. ${ferryman} delivers it by night, out of duty, and is worn out. Proof would disqualify her.
    tags: [cerberus]
    needs:
      start: {place: near, name: Starting line, draw: heap, text: "A **heap of letters** blocks a starting line."}
      podium: {place: middle, name: Judge’s stand, draw: plinth, text: "A **podium** stands under a scoreboard."}
      finish: {place: far, name: Home straight, draw: conveyor, text: "A **belt** runs through a snapping mangle."}
      ferryman: {person: Ferryman, kind: Daemon, at: start, text: "is dozing in running shoes. Wants to keep his round; offers 6 TOKENS."}
      jetstream: {person: Jetstream, kind: Server Daemon, at: finish, text: "is signing photographs. Wants ${ferryman}’s team to concede; offers winged sandals (+1 to flee)."}
      okoye: {person: Okoye, kind: Manager, at: podium, text: "is judging a postal contest, gravely. Wants any cheating proved; offers a PARITY BIT."}
      bowl: {thing: goldfish bowl, at: podium, goal: true, text: "The **${bowl}** is the third event’s parcel. It must ride the belt in ${finish} unspilt."}
      satchel: {thing: satchel, at: jetstream, text: "${jetstream}’s **${satchel}** has no bottom, which proves cheating. Pinch it (+RFX), or beg (+CRE)."}
    clues:
      - {at: start, text: "${ferryman}’s night sack is full of trodden-on letters."}
      - {at: podium, text: "The receipts for ${jetstream}’s record runs are all in one handwriting."}
      - {at: finish, text: "A trail of dropped letters ends where ${jetstream} stands."}
    steps:
      - {at: start, text: "${ferryman} mumbles “Best of three.” First, sort the heap (+TAC; a miss loses). Next is ${podium}."}
      - {at: podium, text: "Second, improvise the postal oath (+CRE; a miss loses). Take the ${bowl} to ${finish}."}
      - {at: finish, text: "Third, ride the belt (+RFX, or lose and take 3 damage), or forfeit. Try for the ${satchel}."}
      - {at: start, text: "Optional: wake ${ferryman} (+CRE, or a tick). He admits to night rounds: +2 to expose ${jetstream}."}
      - {at: podium, text: "Stand on the score, concede, or expose ${jetstream} with her satchel or two clues (+CRE)."}
    encounters:
      - {kind: Hacker, reaction: friendly, omen: "Odds are chalked on the wall, and keep lengthening.", activity: "taking bets against ${ferryman}", want: "a stake of 1 TOKEN", offers: "3 TOKENS back if he keeps his round"}
      - {kind: Phantom, reaction: wary, omen: "A sigh passes, and a letter flap is lifted.", activity: "awaiting a parcel it supposedly signed for", want: "its complaint taken to ${okoye}", offers: "old racing tips, worth one reroll"}
      - {kind: Cerberus, reaction: hostile, omen: "Claws skid round a corner, and three heads hit a wall.", activity: "chasing every runner, as the official hazard", want: "one runner’s ankle, to keep its job (1d6 damage)", offers: "to shake ${jetstream} upside down: exposing her needs no roll"}
    clock:
      - ${jetstream} has the belt in ${finish} speeded up. The mangle now deals 1d6 damage.
      - ${jetstream} hears that questions are being asked. She adds 3 TOKENS to her offer, if the crew concedes.
      - ${okoye} rings the closing bell. ${jetstream} mounts the top step in ${podium}, and ${ferryman} sleepwalks in behind her.
    outcome: "**Stand on the score:** with two events won, ${ferryman} stays and pays 6 TOKENS; otherwise he is scrapped. **Concede:** he is scrapped, and ${jetstream} gives what she offered. **Expose her:** ${ferryman} stays and pays, and ${okoye} adds the PARITY BIT. A miss disqualifies the crew, whatever the score, and nobody pays."
    late: ${ferryman} is scrapped, and ${jetstream} takes over. The hub breaks every record for speed, and no letter ever arrives again.

  - title: The Two Generals
    text: "Generals **${ito}** and **${bakshi}** mean to storm the tea trolley before it closes, but neither will move until sure that the other will. Their runner, **${pip}**, has stopped for lunch."
    brief: Two generals have spent nine years confirming a tea break. It is a famous problem and provably cannot be solved, so do not spend long on it. Ask for General ${ito}.
    secret: ${pip}, who is paid by the trip, hides every ninth receipt to keep the job going. Each general fears that the other is offended, and would march at once if told about ${pip}.
    tags: [dial-tone]
    needs:
      camp: {place: near, name: Western camp, draw: tent, text: "A **command tent** is pitched on receipts."}
      field: {place: middle, name: No man’s land, draw: barrier, text: "Steam jets over a **barricade** of rock cakes."}
      ridge: {place: far, name: Eastern camp, draw: flag, text: "A **regimental flag** droops over two teacups."}
      ito: {person: Ito, kind: Phantom, at: camp, text: "is manoeuvring a salt cellar. Wants the tea trolley taken; offers her sabre (1d6+1)."}
      bakshi: {person: Bakshi, kind: User, at: ridge, text: "is acknowledging an acknowledgement. Wants ${ito} beside him in battle; offers a PARITY BIT."}
      pip: {person: Pip, kind: Daemon, at: field, text: "is lunching expensively. Wants the generals’ attack called off; offers 5 TOKENS."}
      plan: {thing: battle plan, at: ito, text: "${ito}’s **${plan}** for storming ${field} needs both generals’ signatures."}
      trolley: {thing: tea trolley, at: field, goal: true, text: "The **${trolley}** (12 HP, 3 dmg) hides until last orders. It surrenders to both generals together."}
    clues:
      - {at: camp, text: "${ito}’s file lacks every ninth receipt. “My fault?” she has pencilled."}
      - {at: field, text: "Undelivered receipts mark the place in ${pip}’s yacht catalogue."}
      - {at: ridge, text: "${bakshi}’s accounts say “Runner, per trip: 9,000 trips, mostly repeats.”"}
    steps:
      - {at: camp, text: "Take the ${plan} from ${ito} to ${bakshi}, in ${ridge}. She will not sign until he answers."}
      - {at: ridge, text: "Get ${bakshi} to sign: roll +CRE, or explain the missing receipts. On a miss, he only writes “Received”."}
      - {at: camp, text: "Carry back his answer, and get ${ito} to sign in the same way."}
      - {at: ridge, text: "Optional: if ${bakshi} has not signed, bring him ${ito}’s answer and try again at +2."}
      - {at: field, text: "Storm the ${trolley} with whoever signed, or take ${pip}’s bribe and retreat."}
    encounters:
      - {kind: Daemon, number: 3, reaction: hostile, omen: "“Halt! Confirm that you have halted!”", activity: "on sentry duty for ${ito}, unfed for years", want: "a promise of rock cakes", offers: "to join the charge, dealing 3 damage once"}
      - {kind: Name Dragon, reaction: neutral, omen: "A quill scratches: “Day 3,288. Nothing.”", activity: "writing the official history of the campaign", want: "one event, of any kind", offers: "the fact that only ${pip} has got richer"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“Your message has not been acknowledged. Please try again.”", activity: "awaiting confirmation of his own leave", want: "the crew’s salute as commander, which forfeits ${ito}’s sabre", offers: "to count as one general who has not signed"}
    clock:
      - ${ito} orders everything in ${camp} confirmed twice. Rolls +CRE there are at -1, unless the speaker says everything twice.
      - ${pip} warns the enemy in ${field}. The ${trolley} puts on a tea cosy, and gains 1 armour.
      - Last orders are rung, and the ${trolley} rolls out. Any general who has signed marches to ${field}, and ${pip} opens his wallet.
    outcome: "**Attack with both:** the trolley surrenders. ${ito} gives her sabre and ${bakshi} the PARITY BIT, but they requisition the tea and the till. **Attack without both:** it fights. Victory earns the sabre, the till (4 TOKENS) and tea that heals everyone 1d6. **Retreat:** ${pip} pays 5 TOKENS and buys his yacht."
    late: The trolley closes. ${ito} writes to suggest tomorrow, ${bakshi} asks her to confirm it, and ${pip} raises his rates.

  - title: Dear Father Christmas
    text: "**${nikolaos}** answers the letters to Father Christmas, and wants little Susie’s present smuggled into tonight’s post to Nevada. **${wanjiru}**, of Customs, has already refused it for being four tons overweight."
    brief: A Daemon called ${nikolaos} has been granting children’s wishes, unofficially. He needs elves for one last parcel. I asked for a chemistry set in 1971, if it should come up.
    secret: Susie, aged six, is really a retired colonel who writes in crayon. He has had a missile out of the innocent ${nikolaos}, one piece a year, and this is the warhead.
    tags: [cerberus]
    needs:
      grotto: {place: near, name: Grotto, draw: tent, text: "A cardboard **grotto** is shedding glitter."}
      store: {place: middle, name: Toy store, draw: pallet, text: "A **sledge** creaks under a cone-shaped parcel."}
      customs: {place: far, name: Customs, draw: plate, text: "A **weighbridge** guards the LAST POST hatch."}
      nikolaos: {person: Nikolaos, kind: Server Daemon, at: grotto, text: "is gluing on a beard. Wants little Susie’s present posted; offers 7 TOKENS."}
      wanjiru: {person: Wanjiru, kind: Sysop, at: customs, text: "is tired of being booed. Wants contraband handed in; offers 4 TOKENS."}
      balloons: {thing: party balloons, at: grotto, opens: present, text: "The **${balloons}** lift four tons once inflated, and pass for decoration."}
      present: {thing: present, at: store, goal: true, text: "Susie’s four-ton **${present}** beeps. Attach the ${balloons}, or drag it (+FRC, or 1d6 damage)."}
      coal: {thing: coal, at: store, text: "Spare **${coal}**, for the naughty, could replace the ${present} inside its wrapping."}
    clues:
      - {at: grotto, text: "Susie’s old letters are in crayon, with numbered paragraphs."}
      - {at: store, text: "Torn robin paper shows a stencil: THIS END TOWARDS ENEMY."}
      - {at: customs, text: "A file shows that Susie, six, draws an artillery pension."}
    steps:
      - {at: grotto, text: "Take the ${balloons}. ${nikolaos} says that the parcel is in ${store}, and must be weighed in ${customs}."}
      - {at: store, text: "Disguise the ${present} and get it moving. The ${coal} can ride along, for a last-minute swap."}
      - {at: customs, text: "Bluff the parcel past ${wanjiru} (+CRE, or she opens it), open it for her, or swap in the coal first."}
    encounters:
      - {kind: Daemon, number: 3, reaction: friendly, omen: "Small bells jingle, resentfully.", activity: "dressed as elves and singing carols", want: "1 TOKEN to stop", offers: "to sing at ${wanjiru}: +1 to bluff her"}
      - {kind: Manager, reaction: wary, omen: "Someone counts to eleven, and says “There were twelve.”", activity: "stocktaking for the government, very pale", want: "to know who keeps borrowing from the stores", offers: "a tin hat (1 armour)"}
      - {kind: Cerberus, reaction: hostile, omen: "Three red noses glow in the distance.", activity: "wearing antlers, on ${nikolaos}’s orders", want: "${nikolaos}’s beard pulled off in public, which halves his fee", offers: "to haul any parcel past ${wanjiru}, unopened, with no roll"}
    clock:
      - ${nikolaos} has artificial snow blown into ${store}. Dragging anything out of that room is now at +1.
      - ${wanjiru} is booed once too often. Rolls to bluff her are at -1, unless someone thanks her for her work.
      - ${wanjiru} calls the last post and opens the hatch. ${nikolaos} arrives in ${customs} to wave, in a slipping beard.
    outcome: "**Smuggle it:** ${nikolaos} pays 7 TOKENS, and the colonel has a missile. **Open it:** ${wanjiru} pays 4 TOKENS and arrests ${nikolaos}; a failed bluff ends the same way, unpaid. **Send coal:** it passes, and ${nikolaos} pays. The crew is left with a beeping warhead to defuse (+TAC, or 1d6 damage to everyone)."
    late: The last post goes, and ${nikolaos} hangs up his beard. Susie writes to complain, in crayon, through a firm of solicitors.

  - title: The Penny Grey
    text: "A priceless stamp has vanished from **${ifeoma}**’s rent letter, due in the noon post. She insured it yesterday. **${szabo}**, a collector, and **${moreau}**, the franking clerk, both handled it."
    brief: Somebody put a priceless stamp on an ordinary letter, and somebody has taken it off. ${ifeoma} wants a detective by noon. There are three suspects, and I am afraid that she is one.
    secret: ${moreau} steamed off the stamp to save it. ${szabo} owns the only other, and plans to eat this one so that his is unique. ${ifeoma} is innocent, and just wants her rent posted.
    tags: [cerberus]
    needs:
      lodging: {place: near, name: Lodgings, draw: crate, text: "**Packing cases** stand under an eviction warning."}
      franking: {place: middle, name: Franking room, draw: machine, text: "A **franking hammer** slams down every second."}
      dining: {place: far, name: Collector’s rooms, draw: round-table, text: "A **dinner table** is laid with tweezers."}
      ifeoma: {person: Ifeoma, kind: User, at: lodging, text: "is packing, just in case. Wants her stamp’s thief named; offers 7 TOKENS."}
      moreau: {person: Moreau, kind: Daemon, at: franking, text: "is hiding a scalded thumb. Wants ${szabo} banned; offers a PARITY BIT."}
      szabo: {person: Szabo, kind: Name Dragon, at: dining, text: "is tucking in a napkin. Wants ${ifeoma} accused of fraud; offers 9 TOKENS."}
      letter: {thing: rent letter, at: ifeoma, text: "${ifeoma}’s **${letter}** has a damp, wrinkled corner where the stamp was steamed off."}
      stamp: {thing: Penny Grey, at: franking, goal: true, text: "The **${stamp}** is hidden behind the hammer. Reach in (+RFX, or 3 damage), or make ${moreau} confess."}
    clues:
      - {at: lodging, text: "An inky, unsigned note says “It is safer with me.”"}
      - {at: franking, text: "Beside a warm kettle, ${moreau}’s jotter says “He brought mustard!”"}
      - {at: dining, text: "${szabo}’s menu says “The rival stamp, once that clerk surrenders it.”"}
    steps:
      - {at: lodging, text: "Examine the ${letter}. ${ifeoma} bought insurance because the salesman cried. She suspects ${szabo}, in ${dining}, and ${moreau}, in ${franking}."}
      - {at: dining, text: "Before or after step 3: question ${szabo}. He admits only to sniffing the stamp."}
      - {at: franking, text: "Before or after step 2: find the ${stamp}. ${moreau} confesses if faced with two clues."}
      - {at: dining, text: "Produce the stamp and accuse someone. Without two clues, roll +CRE, or nobody pays."}
    encounters:
      - {kind: User, number: 3, reaction: hostile, omen: "Tweezers click in the distance, like crickets.", activity: "searching everyone for the stamp, as rival collectors", want: "the crew’s pockets turned out, just to look", offers: "the rumour that ${szabo} once ate a Blue Mauritius"}
      - {kind: Manager, reaction: wary, omen: "Small print is being read aloud, with relish.", activity: "investigating for the insurers", want: "a reason not to pay", offers: "the fact that ${ifeoma} has made no claim"}
      - {kind: Cerberus, reaction: neutral, omen: "Three noses snuffle along the skirting board.", activity: "on the case, in three deerstalkers", want: "to be given the credit now, which halves any fee", offers: "to make any accusation stick, with no roll"}
    clock:
      - ${moreau} panics and speeds up the hammer in ${franking}. It now deals 1d6 damage.
      - ${szabo} grows peckish. Whoever next enters ${dining} must give him some paper to eat, or be nipped for 2 damage.
      - Noon nears. ${szabo} bangs his plate, and ${ifeoma} and ${moreau} come to ${dining}, each demanding an answer.
    outcome: "**Accuse ${moreau}:** he is sacked; ${ifeoma} pays 7 TOKENS, and ${szabo} eats the stamp in transit. **Accuse ${szabo} of planning dinner:** he attacks. Once he is beaten and banned, ${ifeoma} pays, and ${moreau} adds the PARITY BIT. **Accuse ${ifeoma}:** she is evicted; ${szabo} pays 9 TOKENS and dines."
    late: The rent misses the post, and ${ifeoma} is evicted. ${szabo} consoles himself with a Cape Triangular, and finds it a little dry.

  - title: The Great Mail Robbery
    text: "**${dubois}** means to rob the registered mail at midnight, and is short of a gang. Inspector **${rao}** has been after him for years, and wants someone on the inside."
    brief: A man called ${dubois} is advertising for accomplices, with a box number. You have the qualifications. There is also a police inspector who pays informers, so you could be hired twice.
    secret: ${dubois} is an undercover policeman from another branch, and neither he nor ${rao} knows that the other is police. The sack is his bait. He will arrest whoever hands it over, unless offered a bigger crook.
    tags: [cerberus]
    needs:
      hideout: {place: near, name: Back room, draw: sign, text: "A neat **blackboard** is headed THE CRIME."}
      stakeout: {place: middle, name: Palm court, draw: plant, text: "A **potted palm** has a flask and sandwiches."}
      crane: {place: far, name: Railway halt, draw: cable, text: "A **mail crane** overhangs a crackling rail."}
      dubois: {person: Dubois, kind: Hacker, at: hideout, text: "is learning slang from a card. Wants the registered sack at midnight; offers 6 TOKENS."}
      rao: {person: Rao, kind: Sysop, at: stakeout, text: "is lurking in plain clothes. Wants ${dubois} bugged and caught red-handed; offers 4 TOKENS."}
      flower: {thing: bugged carnation, at: rao, text: "${rao} lends informers a **${flower}**. Pinned on ${dubois}, it brings her running."}
      sack: {thing: registered sack, at: crane, goal: true, text: "Only ${dubois} can unlock the dangling **${sack}**. Climb (+RFX, or 1d6 damage), or winch it (a tick)."}
    clues:
      - {at: hideout, text: "${dubois}’s spare boots are very large, and beautifully polished."}
      - {at: stakeout, text: "${dubois}’s mugshot was cut from a police football team photograph."}
      - {at: crane, text: "A chit says “Bait, one sack. Issued to the Sergeant.”"}
    steps:
      - {at: hideout, text: "Audition for ${dubois}. He wants the sack from ${crane}, a palm in ${stakeout} investigated, and ideally a criminal mastermind."}
      - {at: stakeout, text: "Turn informer for ${rao}, or pretend to, and take the ${flower}."}
      - {at: crane, text: "Steal the ${sack}, which clinks. ${dubois} is waiting in ${hideout}."}
      - {at: stakeout, text: "Optional: coach ${rao} to talk like a crook, for her cover: +1 to frame her."}
      - {at: hideout, text: "Hand over the sack, or bug ${dubois} (+RFX, or 2 damage). When ${rao} arrives, back her or frame her."}
    encounters:
      - {kind: User, number: 2, reaction: friendly, omen: "Someone tiptoes past, in step, in heavy boots.", activity: "keeping lookout for ${dubois}, whom they call “Sarge”", want: "to hear about the crew’s previous crimes", offers: "a cosh (1d6), suspiciously like a truncheon"}
      - {kind: Bug, number: 4, reaction: hostile, omen: "Four very small stockings have had eyeholes cut in them.", activity: "defending their patch from amateurs", want: "1 TOKEN, as their cut", offers: "the tip that no real crook knows ${dubois}"}
      - {kind: Cerberus, reaction: hostile, omen: "A blue light revolves, at about dog height.", activity: "on loan to the police, and keen", want: "a TOKEN each and the crew’s best item, as evidence", offers: "to hold ${dubois} still: bugging him needs no roll"}
    clock:
      - ${dubois} has ${crane} floodlit, for the photographs. Any missed roll there also costs a tick.
      - ${dubois} sends word that he would love to meet the crew’s boss, and is not fussy. Framing anyone is now at +1.
      - Midnight strikes. ${dubois} waits with one hand behind his back, and ${rao} shuffles her palm to the edge of ${hideout}.
    outcome: "**Hand it over:** ${dubois} pays nothing and arrests the crew; bail is 1 TOKEN each. **Back ${rao}:** she takes him and the sack, and pays 4 TOKENS. **Frame her as the gang’s boss (+CRE):** they arrest each other, leaving the sack open and its 8 TOKENS unwatched. On a miss, both arrest the crew."
    late: ${dubois} and ${rao} compare badges and, needing a culprit, circulate the crew’s description. The first denizen met on the next floor is hostile.

  - title: The Agony Aunt
    text: "**${agatha}**, the advice columnist, finds that her replies all go to the wrong readers. She wants the sorter mended by tonight’s post. **${chidi}**, its mechanic, is stalling."
    brief: The network’s agony aunt has a problem and nobody to write to. Ask for ${agatha}. I once asked her about my thesis, and was told to leave him and take up bees.
    secret: ${agatha}’s advice ruins whoever asked for it, but works wonders on anyone else. ${chidi} broke the sorter to protect the readers.
    tags: [dial-tone]
    needs:
      salon: {place: near, name: Consulting room, draw: sofa, text: "Tear-stained letters bury a **chaise longue**."}
      shed: {place: middle, name: Repair shop, draw: workbench, text: "A **workbench** is marked WAITING FOR PARTS."}
      works: {place: far, name: Sorter room, draw: machine, text: "**Grinding gears** spit lilac envelopes everywhere."}
      agatha: {person: Agatha, kind: Name Dragon, at: salon, text: "is telling a pillar to be firmer. Wants the sorter mended; offers 7 TOKENS."}
      chidi: {person: Chidi, kind: Hacker, at: shed, text: "is sitting very still. Wants ${agatha}’s replies misdelivered; offers two patch kits (heal 1d6)."}
      spoon: {thing: spoon, at: works, text: "A **${spoon}** jams the gears. Snatch it (+RFX, or 3 damage), or power down (a tick)."}
      wheel: {thing: address wheel, at: chidi, opens: sorter, text: "${chidi} sits on the **${wheel}**. Shove him off (+FRC), or hear him out (a tick)."}
      sorter: {thing: sorter, at: works, goal: true, text: "The **${sorter}** needs the ${wheel} from ${shed}, or a copy (+TAC). A backwards wheel misdelivers."}
    clues:
      - {at: salon, text: "A bachelor’s letter thanks ${agatha} for advice about his wife."}
      - {at: shed, text: "${agatha}’s correctly addressed advice to ${chidi} is pinned to his bankruptcy notice."}
      - {at: works, text: "A chart compares “Own advice: ruined” with “Someone else’s: thriving”."}
    steps:
      - {at: salon, text: "Endure ${agatha}’s advice. The ${sorter} is in ${works}, and ${chidi} has taken its wheel to ${shed}."}
      - {at: shed, text: "Get the ${wheel} from ${chidi}, or trace it to make a copy. He begs the crew to lose it."}
      - {at: works, text: "Remove the ${spoon}. With ${agatha} watching, fit the wheel properly, fit it backwards (+RFX), or refuse."}
    encounters:
      - {kind: User, reaction: hostile, omen: "Furniture splinters, and someone shouts “I have needs!”", activity: "acting on his own reply, with an axe", want: "somebody else’s advice, on any subject", offers: "the axe (1d6), with apologies"}
      - {kind: Sysop, reaction: friendly, omen: "A contented buzzing draws nearer.", activity: "keeping bees, on advice meant for a bride", want: "her thanks taken to ${agatha}", offers: "a jar of honey that heals 3"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“All of our advisers are busy.”", activity: "demanding an answer for “Homesick, of CYCLOPS”", want: "${chidi} denounced for losing his reply, which forfeits the kits", offers: "to keep ${agatha} on hold: a backwards wheel needs no roll"}
    clock:
      - ${chidi} spills ball bearings across ${shed}. Reaching him takes a roll (+RFX, or 2 damage), or a promise to listen.
      - ${agatha} sends each of the crew some advice. It gives -1 to their next roll, or +1 if they swap letters.
      - The post is due. ${agatha} sweeps into ${works} with tonight’s replies, and ${chidi} follows, pleading.
    outcome: "**Fit it properly:** ${agatha} pays 7 TOKENS, and the next denizen met is ruined and hostile. **Fit it backwards:** it purrs and misdelivers; ${agatha} pays, and ${chidi} gives his two kits. On a miss, she turns it round herself, and nobody pays. **Refuse:** ${chidi} gives the kits, and ${agatha} denounces the crew in print."
    late: ${agatha} delivers by hand, and ${chidi} emigrates. The first denizen met on the next floor has been told to stand up for itself, and is hostile.

  - title: With This Ring
    text: "No mail moves until the token ring is passed on, and **${marguerite}** has taken it as a proposal from **${sanjay}**. They marry at three. **${boateng}**, the postmaster, wants grounds to object."
    brief: This hub works by passing a ring from hand to hand, and somebody has said yes to it. Nothing has been sent since Tuesday but invitations. Ask for ${boateng}, who is holding up the mail.
    secret: ${sanjay} only knelt to tie his lace, and ${marguerite} only said “Yes?” Each is appalled, and is going through with the wedding to spare the other’s feelings.
    tags: [cerberus]
    needs:
      dam: {place: near, name: Postmaster’s office, draw: heap, text: "A **wall of mail** creaks and bulges."}
      chapel: {place: middle, name: Chapel, draw: flag, text: "A **bridal arch** is made of parcel tape."}
      vestry: {place: far, name: Vestry, draw: coat, text: "A **morning suit** hangs beside a half-dug tunnel."}
      boateng: {person: Boateng, kind: Manager, at: dam, text: "is holding back the mail. Wants the token ring passed on; offers 8 TOKENS."}
      marguerite: {person: Marguerite, kind: User, at: chapel, text: "is hemming a veil, very slowly. Wants nobody hurt; offers cake (heals everyone 1d6)."}
      sanjay: {person: Sanjay, kind: User, at: vestry, text: "can only mime without ${marguerite}’s ring. Wants a polite escape; offers a PARITY BIT."}
      form: {thing: objection form, at: dam, text: "The **${form}** is buried. Tug it (+RFX, or 1d6 damage), or dig (a tick)."}
      ring: {thing: token ring, at: marguerite, goal: true, text: "${marguerite} lends the **${ring}** on request, but it stays hers until the wedding."}
    clues:
      - {at: dam, text: "In the engagement photograph, both are looking at the floor."}
      - {at: chapel, text: "${marguerite}’s vows begin “Dear (ask name), you looked so hopeful.”"}
      - {at: vestry, text: "${sanjay}’s speech says “I hadn’t the heart to explain.”"}
    steps:
      - {at: dam, text: "Get the ${form}. It needs statements from the bride, in ${chapel}, and the groom, in ${vestry}."}
      - {at: chapel, text: "Borrow the ${ring}, and coax out ${marguerite}’s statement (+CRE, or a tick). Any clue spares the roll."}
      - {at: vestry, text: "Let ${sanjay} hold the ring, and coax out his statement in the same way."}
      - {at: dam, text: "Optional: hold back the mail (+FRC, or 2 damage) while ${boateng} countersigns: +2 to object."}
      - {at: chapel, text: "Object by reading out the completed form (+CRE), run off with the ring, or keep quiet."}
    encounters:
      - {kind: Name Dragon, reaction: hostile, omen: "An enormous hat is approaching.", activity: "mothering the bride, and hunting for objectors", want: "two of the crew as bridesmaids", offers: "a boned frock (1 armour)"}
      - {kind: Server Daemon, reaction: neutral, omen: "An engine idles, and fingers drum on a sack.", activity: "waiting since Tuesday for its turn", want: "a promise to get the ring next", offers: "its eyewitness account: the groom’s shoe was undone"}
      - {kind: Cerberus, reaction: hostile, omen: "Three white carnations lie chewed on the floor.", activity: "ushering, and throwing out anyone uninvited", want: "${boateng} named as the troublemaker, which halves his fee", offers: "to growl the guests into silence: objecting needs no roll"}
    clock:
      - ${sanjay} loses his nerve and hides down his tunnel in ${vestry}. Coax him out (+CRE), or dig him out (a tick).
      - Guests pack ${chapel}, and expect a present. Hand over any item, or stand at the back, where rolls are at -1.
      - Three strikes. ${sanjay} walks into ${chapel} like a condemned man, and ${marguerite} calls for the ring.
    outcome: "**Object:** the couple part in tears of joy; ${boateng} pays 8 TOKENS, ${marguerite} gives the cake and ${sanjay} the PARITY BIT. On a miss, the guests seize the ring and eject the crew, unpaid. **Run with the ring:** ${boateng} pays, and they marry with a washer. **Keep quiet:** they marry, ring and all; there is cake."
    late: The couple marry, and are polite to each other for forty years. ${boateng} lets go of the mail, and is dug out in the spring.

  - title: No Such Host
    text: "**${ines}**, a surveyor, put Little Nulling on the network map to catch copyists, and will scrape it off today. **${dunmore}**, its mayor, wants her shown a thriving village first."
    brief: The network map shows a place called Little Nulling, which its author says that she invented. Its mayor, ${dunmore}, is recruiting lifelong residents for this afternoon. Can any of you do an accent?
    secret: ${dunmore} has given the fake address to his creditors for twelve years. Once the village is certified, its debts fall on whoever signed the census, and he does not intend to sign.
    tags: [dial-tone]
    needs:
      hall: {place: near, name: Village hall, draw: flag, text: "A home-made **flag** covers a dressing-up basket."}
      survey: {place: middle, name: Survey office, draw: map-table, text: "A copper **network map** awaits correction."}
      green: {place: far, name: Village green, draw: model, text: "A tall stack of **plywood cottages** sways."}
      dunmore: {person: Dunmore, kind: Phantom, at: hall, text: "is making up an anthem. Wants his village certified; offers 8 TOKENS."}
      ines: {person: Ines, kind: Hacker, at: survey, text: "is sharpening a scraper. Wants the truth about Little Nulling; offers a PARITY BIT."}
      costumes: {thing: national costumes, at: hall, text: "The **${costumes}** are mailbags with bells on: +1 to pass as villagers."}
      village: {thing: plywood village, at: green, goal: true, text: "The **${village}** needs raising. Heave (+FRC, or 1d6 damage), or follow the instructions (a tick)."}
    clues:
      - {at: hall, text: "${dunmore}’s cards say “All correspondence to Little Nulling.”"}
      - {at: survey, text: "Eleven banks have written, asking whether ${dunmore}’s address exists."}
      - {at: green, text: "A plywood postbox is crammed with final demands for ${dunmore}."}
    steps:
      - {at: hall, text: "Put on the ${costumes} and invent a local custom. ${dunmore} has scenery in ${green}, and ${ines} is in ${survey}."}
      - {at: green, text: "Before or after step 3: raise the ${village}, ready for a guided tour."}
      - {at: survey, text: "Before or after step 2: perform the custom. ${ines} books a tour, and warns that census signatories share parish debts."}
      - {at: green, text: "Confess, or give the tour (+CRE). Then sign her census, or make ${dunmore} sign (+TAC, or the crew must)."}
    encounters:
      - {kind: Sysop, reaction: hostile, omen: "A chalk price has appeared on the furniture.", activity: "working as a bailiff, and twelve years lost", want: "directions to any resident of Little Nulling", offers: "a look at his bills, all run up by ${dunmore}"}
      - {kind: Bug, number: 4, reaction: friendly, omen: "Something says “baa”, without conviction.", activity: "wearing cotton wool, hired as sheep", want: "some direction as to their motivation", offers: "to graze during the tour, for +1"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“The village you have dialled has not been recognised.”", activity: "convinced that he was born in Little Nulling", want: "one of the crew to sign the census, as his mother", offers: "to weep so convincingly that the tour needs no roll"}
    clock:
      - ${ines} remembers inventing the name in the bath. Rolls to fool her are at -1, until someone explains the coincidence.
      - Tourists reach ${green}, wanting cream teas. Humour them (a tick) for +1 to the tour, or they lean on the scenery (-1).
      - ${ines} marches to ${green} with her census. ${dunmore} follows, with his writing arm in a sling.
    outcome: "**Sign:** ${dunmore} pays 8 TOKENS, and the crew is billed 10, or all it has. **Make him sign:** ${dunmore} pays and gets the bills; any co-signer owes 5 TOKENS. **Confess, or botch the tour:** ${ines} scrapes off the village; she gives the PARITY BIT only for a confession."
    late: ${ines} scrapes off Little Nulling. ${dunmore} gives his creditors the crew’s names instead, and each is billed 1 TOKEN on the next floor.

  - title: The Smallest Round
    text: "**${oyuna}**’s round closes at six unless three parcels are delivered, and her feet have gone. One is for **${osvaldo}**, one for **${makosazana}**, and one for a letterbox that bites."
    brief: Three parcels, three addresses, any order you like. The postwoman, ${oyuna}, is sitting down for the first time since 1974. I had a paper round myself, and still dream about the dogs.
    secret: The parcels are bricks. ${oyuna} posts them herself, because her two customers get no other visitors. Both know, and sign to be kind. Each would love a pen friend, which would make the round genuine.
    tags: [cerberus]
    needs:
      depot: {place: near, name: Delivery office, draw: box, text: "A toothed **letterbox** snarls at a footbath."}
      cottage: {place: middle, name: Cottage, draw: barrier, text: "A small **front door** has eleven bolts."}
      eyrie: {place: far, name: Loft, draw: ladder, text: "A rotten **ladder** climbs to a hammock."}
      oyuna: {person: Oyuna, kind: Server Daemon, at: depot, text: "is soaking her feet. Wants her postal round saved; offers 7 TOKENS."}
      osvaldo: {person: Osvaldo, kind: User, at: cottage, text: "is peeping out, terrified. Wants a friend more than a parcel; offers a PARITY BIT."}
      makosazana: {person: Makosazana, kind: Phantom, at: eyrie, text: "is bellowing from the hammock. Wants regular news; offers a slingshot (1d6)."}
      parcels: {thing: three parcels, at: oyuna, text: "${oyuna}’s **${parcels}** are for ${osvaldo}, ${makosazana} and the letterbox. Each earns a receipt."}
      meter: {thing: tally machine, at: cottage, goal: true, text: "The **${meter}** takes ${oyuna}’s three receipts, and demands genuine mail, past or promised."}
    clues:
      - {at: depot, text: "${oyuna}’s cuffs are full of red dust and string."}
      - {at: cottage, text: "${osvaldo}’s calendar says “Brick day! Act surprised. Somebody to talk to!”"}
      - {at: eyrie, text: "Bricks addressed in ${oyuna}’s writing hold down a “Pen Friend Wanted” card."}
    steps:
      - {at: depot, text: "Take the ${parcels}. Feed the letterbox slowly (a tick) or fast (+RFX, or 2 damage). Try ${cottage} and ${eyrie} next."}
      - {at: cottage, text: "Before or after step 3: get ${osvaldo} to sign (+CRE, or a tick). News of ${makosazana} spares the roll."}
      - {at: eyrie, text: "Before or after step 2: climb to ${makosazana} (+FRC, or 3 damage), or gossip her down (a tick)."}
      - {at: cottage, text: "Feed the ${meter}. Swear to the mail (+CRE, or the round closes), report it, or arrange some real letters."}
    encounters:
      - {kind: Manager, reaction: wary, omen: "A red pencil squeaks through one street after another.", activity: "closing rounds that do not pay", want: "to know what ${oyuna} really delivers", offers: "the tip that one regular letter saves a round"}
      - {kind: User, number: 2, reaction: hostile, omen: "A trowel is being sharpened.", activity: "hunting whoever keeps stealing their wall", want: "a brick back, or 1 TOKEN", offers: "a hod (1d6)"}
      - {kind: Cerberus, reaction: hostile, omen: "A gate creaks. Its sign says BEWARE, BEWARE, BEWARE.", activity: "missing its daily chase of ${oyuna}", want: "the seat of one crew member’s trousers (1d6 damage)", offers: "to pose as three more customers: +2 to swear"}
    clock:
      - ${makosazana} decides that nobody is coming, and sulks. She signs nothing more until someone apologises for the Post Office.
      - ${osvaldo} has baked for his visitors. Stopping for tea in ${cottage} takes a tick, and heals everyone 3.
      - Six strikes. ${oyuna} hobbles to ${cottage} to hear the verdict, and ${makosazana} comes to shout at the machine.
    outcome: "**Swear:** ${oyuna} pays 7 TOKENS, and the bricks go on. **Report it:** the round closes, and the machine pays a 4-TOKEN bounty. **Make them pen friends:** the round is safe for good. ${osvaldo} gives the PARITY BIT and ${makosazana} the slingshot, but ${oyuna}’s 7 TOKENS all go on stamps."
    late: The round is closed. ${oyuna} retires, ${osvaldo} fits a twelfth bolt, and ${makosazana} goes on shouting at nobody.

  - title: This Way Up
    text: "**${dragutin}** has sold a set of clockwork mercenaries by mail order, and has none. He wants the crew posted instead, today. **${aigerim}** must pass the parcel, and **${eustace}** must sign for it."
    brief: You are going by parcel post. A dealer called ${dragutin} needs you to be merchandise until somebody signs for you. I have insisted on air holes, and he is thinking about it.
    secret: ${eustace} seals every perfect purchase in resin, which ${dragutin} has never thought to ask about. He signs for damaged goods, but throws them straight out. The crew should arrive broken.
    tags: [dial-tone]
    needs:
      shop: {place: near, name: Toy shop, draw: heap, text: "**Packing straw** surrounds some giant wind-up keys."}
      counter: {place: middle, name: Parcel office, draw: conveyor, text: "A **parcel belt** ends in a sheer drop."}
      gallery: {place: far, name: Private gallery, draw: statue, text: "Cloudy amber **blocks** surround a bubbling cauldron."}
      dragutin: {person: Dragutin, kind: Hacker, at: shop, text: "is measuring visitors. Wants the crew posted to ${eustace}, and signed for; offers 7 TOKENS."}
      aigerim: {person: Aigerim, kind: Sysop, at: counter, text: "is shaking parcels. Wants to see one do something amusing; offers free insurance."}
      eustace: {person: Eustace, kind: Name Dragon, at: gallery, text: "is warming a ladle. Wants ${dragutin}’s clockwork mercenaries, postmarked in ${counter}; offers his signature."}
      carton: {thing: carton, at: shop, text: "The **${carton}** holds the whole crew, and has leg holes: -1 to flee."}
      postmark: {thing: postmark, at: counter, goal: true, text: "For the **${postmark}**, ride the belt (+RFX, or 2 damage) or queue (a tick)."}
    clues:
      - {at: shop, text: "${eustace}’s order underlines “mint condition” four times."}
      - {at: counter, text: "A claim form says “${eustace} again. One scratch: signed, binned, paid out.”"}
      - {at: gallery, text: "One block holds a flawless, surprised postman, labelled MINT."}
    steps:
      - {at: shop, text: "Climb into the ${carton}, and each choose a clockwork action. The label says “To ${gallery}, by way of ${counter}”."}
      - {at: counter, text: "Perform for ${aigerim} (+CRE wins insurance: 3 TOKENS if judged broken). Get the ${postmark}, by belt or by queue."}
      - {at: gallery, text: "Be unwrapped. Act perfect, or act broken (+CRE, or be judged perfect; the visibly hurt need no roll)."}
    encounters:
      - {kind: Daemon, number: 2, reaction: hostile, omen: "Something marked FRAGILE bounces past, twice.", activity: "playing football with the parcels", want: "one free kick at the crew (1 damage)", offers: "a convincing dent: +1 to act broken"}
      - {kind: User, reaction: friendly, omen: "Sticky amber footprints cross the floor.", activity: "limping, with one leg set in resin", want: "the stuff chipped off", offers: "the advice never to look your best for ${eustace}"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“Your parcel is in a queue, and will be crushed shortly.”", activity: "looking for a parcel with room for him", want: "the carton’s stamps, peeled off now, which halves ${dragutin}’s fee", offers: "to declare the goods out of order: acting broken needs no roll"}
    clock:
      - ${dragutin} frets about his reputation. He sends word that he will add 2 TOKENS if the goods are judged perfect.
      - ${aigerim} takes pity, and sends the crew a DAMAGED IN TRANSIT label. Wearing it gives +1 to act broken.
      - ${eustace} puts on white gloves and slits the tape. His cauldron of resin tilts above the crew in ${gallery}.
    outcome: "**Act perfect:** ${eustace} signs and pours. Chipping free deals everyone 1d6 damage, and ${dragutin} pays 7 TOKENS. **Act broken:** ${eustace} signs and throws the crew out. ${dragutin} pays only 2 TOKENS for damaged goods, and any insurance adds 3."
    late: ${eustace} accepts ${dragutin} in place of the missing goods. He is displayed between two other dealers, and keeps very well.

  - title: Say Again
    text: "Governor **${honorine}** has pardoned **${tamati}**, the postman, who is to be fried at noon. The pardon must go by word of mouth, and **${ludovic}**, the warder, is rather deaf."
    brief: Governor ${honorine} has a message of seven words, and a life depends on it. You need only pass it on. We played this at parties, and I do not recall that it ever went wrong.
    secret: ${tamati} was never condemned. He came in from the rain, ${honorine} said “Dry the postman”, and ${ludovic} misheard. She has forgotten, and assumes that she had her reasons. Proof would void every order since.
    tags: [dial-tone]
    needs:
      office: {place: near, name: Governor’s office, draw: desk, text: "A grand **desk** bristles with speaking tubes."}
      yard: {place: middle, name: Execution yard, draw: stove, text: "A gigantic **stove** is warming up."}
      relay: {place: far, name: Relay station, draw: speaker, text: "A **brass horn** crackles with sparks."}
      honorine: {person: Honorine, kind: Manager, at: office, text: "is mumbling through a bun. Wants ${tamati} freed; offers 8 TOKENS."}
      ludovic: {person: Ludovic, kind: Sysop, at: yard, text: "is raising an ear trumpet. Wants any order confirmed in ${relay}; offers to obey it."}
      tamati: {person: Tamati, kind: Server Daemon, at: yard, text: "is being buttered, bravely. Wants his name cleared; offers a PARITY BIT."}
      pan: {thing: frying pan, at: yard, goal: true, text: "${tamati} is chained in the **${pan}**. ${ludovic} hears no pleas until an order is confirmed."}
      repeater: {thing: repeater, at: relay, text: "The horn’s **${repeater}** confirms orders that ${ludovic} has heard in ${yard}, changing one word."}
    clues:
      - {at: office, text: "${honorine}’s diary for the day of sentence says only “Rain. Ordered towels.”"}
      - {at: yard, text: "The charge sheet says “Crime: none given. Prisoner dripping.”"}
      - {at: relay, text: "An old log shows “DRY THE POSTMAN”, corrected by ${ludovic}."}
    steps:
      - {at: office, text: "Learn the pardon, for ${ludovic} in ${yard}: FREE THE POSTMAN AND PAY THE MESSENGERS."}
      - {at: yard, text: "Tell ${ludovic}, beside the ${pan}. He hears FREE as FREEZE; roll +CRE to choose another mishearing instead."}
      - {at: relay, text: "Tell the ${repeater} his version. PAY becomes FLAY; retune it (+TAC, or 2 damage) to choose another rhyme."}
      - {at: yard, text: "Deliver the order as it stands, mumble one word into another (+CRE, or it stands), or prove the first mistake."}
    encounters:
      - {kind: Bug, number: 3, reaction: hostile, omen: "A sign ahead has been nibbled from DANGER to ANGER.", activity: "eating letters out of passing words", want: "a long word each, spoken slowly", offers: "to bite one letter off any order"}
      - {kind: Hacker, reaction: neutral, omen: "Clucking approaches, with some swearing.", activity: "herding forty hens, having ordered pens", want: "someone to take a hen", offers: "the news that ${ludovic} has never heard anything right"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“I’m sorry, I did not catch that. Did you say PANIC?”", activity: "repeating HOME until someone hears it properly", want: "MESSENGERS changed to CALLER, which halves the crew’s fee", offers: "to put one other word right, with no roll"}
    clock:
      - A storm on the line reaches ${relay}. Retuning is at -1, unless someone earths the horn by hand (1 damage).
      - ${ludovic} lights a second burner in ${yard}. ${tamati} hops from foot to foot, and adds 2 TOKENS to his offer.
      - Noon strikes. ${ludovic} lays out ice, a whip and a fish slice in ${yard}, and raises his trumpet.
    outcome: "**Deliver it, mumbled or not:** ${ludovic} obeys every word: PAY is 1 TOKEN each, FLAY 3 damage each. ${honorine} pays 8 TOKENS if ${tamati} ends up loose. **Prove the mistake, with two clues:** ${tamati} gets a towel, and gives what he offered. ${honorine}, mortified, pays nothing."
    late: ${tamati} is lightly fried, and takes early retirement. ${honorine} orders an inquiry, and ${ludovic} sends out for a choir.

  - title: A Full Confession
    text: "**${bertille}**, the tiny postmistress, has confessed to destroying half a ton of mail. Inspector **${babajide}** does not believe her. She wants her story proved before his hearing today."
    brief: A postmistress called ${bertille} has confessed to a crime, and is having trouble getting arrested. She would like some evidence against her. It makes a change from the usual request.
    secret: Every word of ${bertille}’s confession is a lie. Cerberus ate the mail, and she has been feeding it since it was a puppy. She would sooner go to prison than see it muzzled.
    tags: [cerberus]
    needs:
      parlour: {place: near, name: Back parlour, draw: box, text: "A **suitcase** is neatly labelled PRISON."}
      hearing: {place: middle, name: Hearing room, draw: barrier, text: "A spiked **fence** stands twelve feet high."}
      vault: {place: far, name: Strongroom, draw: cage, text: "A torn steel **mail cage** bristles with edges."}
      bertille: {person: Bertille, kind: User, at: parlour, text: "is practising a snarl. Wants to be found guilty; offers 8 TOKENS."}
      babajide: {person: Babajide, kind: Manager, at: hearing, text: "is wishing for a shredder. Wants the real mail thief; offers a PARITY BIT."}
      confession: {thing: confession, at: bertille, text: "${bertille}’s **${confession}** says that she vaulted a fence, bit through steel and ate everything."}
      bars: {thing: bitten bars, at: vault, goal: true, text: "The **${bars}** show huge tooth marks. They could be filed down to fit ${bertille}."}
    clues:
      - {at: parlour, text: "${bertille}’s shopping list says “Indigestion tablets, three buckets.”"}
      - {at: hearing, text: "A huge, hand-knitted collar is snagged on the fence."}
      - {at: vault, text: "Paw prints have been half mopped, with ${bertille}’s apron."}
    steps:
      - {at: parlour, text: "Take the ${confession} and rehearse ${bertille}, whose story keeps changing. The cage is in ${vault}, the hearing in ${hearing}."}
      - {at: vault, text: "Doctor the ${bars} (+TAC, or 2 damage) for +1 to convict her, or leave them honest."}
      - {at: hearing, text: "Name Cerberus, get it hired as ${babajide}’s shredder (+CRE), or convict ${bertille} by proving that the fence is vaultable (+RFX)."}
    encounters:
      - {kind: User, number: 3, reaction: hostile, omen: "A chant goes up: “She is innocent, and so nice!”", activity: "campaigning to clear ${bertille}", want: "the crew’s names on their petition", offers: "the fact that she has no teeth"}
      - {kind: Phantom, reaction: wary, omen: "Half a postcard drifts by, wet at one end.", activity: "gluing its birthday cards back together", want: "help with the jigsaw (a tick)", offers: "what it heard that night: three burps"}
      - {kind: Cerberus, reaction: wary, omen: "Something large hiccups, and a stamp flutters down.", activity: "looking swollen, and avoiding everyone’s eye", want: "${bertille}’s confession to eat, so that she cannot be convicted", offers: "to sit and give a paw: +2 to get it hired"}
    clock:
      - ${bertille} has ${vault} soaped, to be helpful. Rolls there are at -1, until someone spends a tick rinsing it.
      - ${babajide} loses patience. He announces that whoever gives false evidence and is caught will be fined 2 TOKENS.
      - ${babajide} opens the hearing in ${hearing}, with three muzzles in his briefcase, just in case. ${bertille} arrives, holding out her wrists.
    outcome: "**Name Cerberus:** it is muzzled, and ${babajide} gives the PARITY BIT. A missed roll ends the same way, unpaid; a missed vault also deals 3 damage. **Get it hired:** ${babajide} gives the BIT, and ${bertille} pays 3 TOKENS, keeping the rest for biscuits. **Convict her:** ${bertille} pays 8 TOKENS and gets ten years. Cerberus howls."
    late: ${babajide} closes the case and blames damp. ${bertille} goes on to confess to a sofa, two bicycles and a sub-postmaster’s leg.

  - title: Lot 49
    text: "The dead letters are auctioned today, and Lot 49 is **${anouk}**’s lost trunk. She wants bidders. **${ishmael}** bids against everyone at every sale, and **${fiammetta}**, the auctioneer, never waits."
    brief: The Post Office lost ${anouk}’s trunk, found it, and is selling it. She is banned from the saleroom for saying what she thought. You are to bid, so try not to scratch your noses.
    secret: ${ishmael} is penniless. ${fiammetta} hires him, and the fur coat, to push up the bidding. He is in terror of winning, because he could not pay.
    tags: [dial-tone]
    needs:
      pavement: {place: near, name: Picket line, draw: sign, text: "A **placard** says THAT IS MY TRUNK."}
      bar: {place: middle, name: Buyers’ bar, draw: round-table, text: "An **ice bucket** holds one small water."}
      saleroom: {place: far, name: Saleroom, draw: plinth, text: "Unclaimed parcels teeter above a **rostrum**."}
      anouk: {person: Anouk, kind: User, at: pavement, text: "is picketing hoarsely. Wants her trunk bought back; offers 6 TOKENS."}
      ishmael: {person: Ishmael, kind: Phantom, at: bar, text: "is sweating in furs. Wants something to eat; offers to reveal his top bid, 9."}
      fiammetta: {person: Fiammetta, kind: Manager, at: saleroom, text: "is oiling her gavel. Wants no scandal at her auction; offers 4 TOKENS."}
      note: {thing: credit note, at: anouk, text: "${anouk}’s **${note}** covers 6 TOKENS of bidding. It buys nothing else, and gives no change."}
      trunk: {thing: trunk, at: saleroom, goal: true, text: "${anouk}’s **${trunk}** is chained until sold. If the winner cannot pay, the runner-up’s bid wins."}
    clues:
      - {at: pavement, text: "Press cuttings show ${ishmael} at ninety auctions, in one coat."}
      - {at: bar, text: "A ticket in the fur says “Hired by ${fiammetta}. Return by six.”"}
      - {at: saleroom, text: "${fiammetta}’s wage book says “${ishmael}, for waving: one hot dinner.”"}
    steps:
      - {at: pavement, text: "Take the ${note}. ${anouk} explains that defaulters lose to the runner-up. Viewing is in ${saleroom}; ${ishmael} is in ${bar}."}
      - {at: saleroom, text: "View the ${trunk}. Climbing up to fake woodworm (+TAC, or 3 damage) cuts ${ishmael}’s top bid, 9, by 2."}
      - {at: bar, text: "Tell ${ishmael} that the trunk is cursed (+CRE, or a tick). Success cuts his top bid by 2."}
      - {at: saleroom, text: "Open at 1 TOKEN. Outbid ${ishmael}, drop out and demand his money (+CRE), or sell ${fiammetta} your silence."}
    encounters:
      - {kind: Hacker, reaction: hostile, omen: "An eyebrow is raised, somewhere, for practice.", activity: "scaring amateurs off, as a dealer", want: "a promise not to bid for any teapots", offers: "the fact that ${ishmael} has never been seen to pay"}
      - {kind: Daemon, number: 2, reaction: friendly, omen: "“To me.” “To you.” There is a crash.", activity: "portering what is left of Lot 12", want: "someone to say that it was like that already", offers: "a sandwich, and a lost umbrella (1d6)"}
      - {kind: CRO Dial Tone, reaction: neutral, omen: "“You are bidder number nine in the queue.”", activity: "bidding by telephone for anything addressed home", want: "${anouk}’s credit note, for his own bidding, which halves her fee", offers: "to ring ${ishmael}’s bank aloud: demanding his money needs no roll"}
    clock:
      - ${ishmael} faints from hunger in ${bar}. Whoever brings him round has +1 to rolls against him.
      - ${fiammetta} announces a buyer’s premium in ${saleroom}. The winner pays 1 TOKEN on top of the bid.
      - ${fiammetta} calls Lot 49. ${ishmael} takes the front row in ${saleroom}, and ${anouk} heckles from the doorway.
    outcome: "**Outbid him by 1:** the crew covers anything beyond the note; ${anouk} pays 6 TOKENS. **Demand his money:** he has none, so the crew’s opening bid wins, and ${anouk} pays. A miss gets the crew ejected, unpaid. **Sell your silence:** ${fiammetta} pays 4 TOKENS, and withdraws the lot."
    late: ${fiammetta} holds Lot 49 over until next year. ${anouk} stops her credit note, and paints a ruder placard.

  - title: Many Happy Returns
    text: "**${tupaq}**’s aunt in Peru has sent a fruitcake, and however he disposes of it, a bigger one arrives. He wants rid of it before the floor gives way. **${jadwiga}** delivers them."
    brief: A User called ${tupaq} has a fruitcake and would like not to. It sounds a small job. The last people he hired were a demolition firm, and they have stopped answering.
    secret: The aunt’s mailer sends the cake again, doubled, until it is acknowledged. ${tupaq} has never written to thank her, because he will not tell a lie. Any thank-you note from him would stop it.
    tags: [cerberus]
    needs:
      flat: {place: near, name: Bedsit, draw: hole, text: "The **floor** sags round a cake stand."}
      boiler: {place: middle, name: Boiler room, draw: fire, text: "A **furnace** coughs out flames and currants."}
      dock: {place: far, name: Loading dock, draw: chute, text: "A steep **chute** is marked ANTARCTICA ONLY."}
      tupaq: {person: Tupaq, kind: User, at: flat, text: "is being painfully honest. Wants no more fruitcake, ever; offers 8 TOKENS."}
      jadwiga: {person: Jadwiga, kind: Server Daemon, at: dock, text: "is strapping up her back. Wants the cake deliveries stopped; offers a truss (1 armour)."}
      cake: {thing: fruitcake, at: flat, text: "The **${cake}** slows its bearer (-1 RFX). Once it is gone, a bigger one drops nearby."}
      label: {thing: forwarding label, at: jadwiga, goal: true, text: "${jadwiga}’s **${label}** diverts ${tupaq}’s mail for ever. Pinch it (+RFX), or promise her an address downhill."}
    clues:
      - {at: flat, text: "A dusty writing pad lies under thirty cake tins."}
      - {at: boiler, text: "Scorched icing reads DID YOU GET THE LAST ONE?"}
      - {at: dock, text: "A docket says “Attempt 31. No acknowledgement. Double and resend.”"}
    steps:
      - {at: flat, text: "Drag the ${cake} (a tick), or lift it (+FRC, or 2 damage). ${tupaq} suggests ${boiler}’s furnace, then ${dock}’s chute."}
      - {at: boiler, text: "Burn it in slices (a tick) or whole (+RFX, or 3 damage). An armchair-sized one lands, with a reply card."}
      - {at: dock, text: "Post that one (+FRC, or a tick). A van-sized one lands. Get ${jadwiga}’s ${label}."}
      - {at: boiler, text: "Optional: admire how well the first cake is still burning. That is true praise: +1 to thank the aunt."}
      - {at: flat, text: "Forward the cakes to a victim, or find something true for ${tupaq} to thank his aunt for (+CRE)."}
    encounters:
      - {kind: Bug, number: 5, reaction: hostile, omen: "Tiny broken teeth litter the floor.", activity: "seeking damages for biting a fruitcake", want: "1 TOKEN for the dentist", offers: "the news that each cake holds a blank reply card"}
      - {kind: Sysop, reaction: neutral, omen: "A muffled bang is followed by “Not a scratch.”", activity: "testing a slice as tank armour", want: "someone to hit it hard (+FRC)", offers: "a true compliment: the cake stops bullets"}
      - {kind: Cerberus, reaction: hostile, omen: "Three stomachs groan in harmony.", activity: "full of the last nine cakes, and vengeful", want: "someone to eat a slice while it watches (1d6 damage)", offers: "to growl at ${tupaq} until he finds something nice to say: +2"}
    clock:
      - ${jadwiga} reads the size of the next cake and goes on strike in ${dock}. She helps only those who rub her back.
      - The floor of ${flat} starts to crack. Edge round it (a tick), or pick a way across (+TAC, or 2 damage).
      - ${jadwiga} backs the van-sized cake into ${flat}, beeping. ${tupaq} is pinned to the wall, with one writing arm free.
    outcome: "**Forward them:** ${tupaq} pays 8 TOKENS, and ${jadwiga} hauls cakes to the victim for ever. **Thank her:** the cakes stop, ${tupaq} pays, and ${jadwiga} gives her truss. On a miss, he writes what he really thinks. The reply deals everyone 1d6 damage, and nobody pays."
    late: The cakes keep doubling, and ${tupaq} moves into one. Another falls through to the next floor, where climbing over it costs the crew a tick.
