# Room situations and premises for office floors.
# A situation names only what is in its own room. A premise declares its places, people and things in `needs`.

floor/room/office/computer-room:
  - text: A **night operator** is wound round a tape reel.
    secret: Press REWIND to free him, and he helps for a scene.
    draw: figure
  - text: A hamster pickets the **wheel** that powers the mainframe.
    secret: Work its shift (a tick), and the next denizen met is friendly.
    draw: wheel
  - text: The **line printer** is slowly drawing a beagle.
    secret: Cancel the beagle, and the printer lists everyone in any two rooms.
    draw: printer
  - text: A **console** says I WANT A COOKIE, faster and faster.
    secret: Typing COOKIE earns one clue. Refused, the console screams (a tick).
    draw: console
  - text: Somebody has dropped nine hundred numbered **punched cards**.
    secret: Sorted (a tick), the cards run one free Daemon task.
    draw: papers
  - text: A **backup tape** is labelled ROOM FOR ONE MORE.
    secret: Whoever touches the tape first is spared their next DATA LOSS.
    draw: reel
  - text: One loose **floor tile** smells of chow mein.
    secret: Under the tile is a night shift’s dinner, which heals 3.
    draw: hatch
  - text: A **priority lever** can be set to NICE or RUDE.
    secret: RUDE gives the crew +1 RFX and -1 CRE on this floor.
    draw: lever
  - text: A **halon cylinder** ticks beside a smouldering bin.
    secret: Unhooked (+RFX, or 3 damage), the cylinder is a bomb (2d6 damage).
    draw: tank
    tags: [hazard]
  - text: A **runaway process** is eating chairs under a dust sheet.
    secret: Uncovered, the process attacks (4 HP, 3 dmg). It holds a PARITY BIT.
    draw: heap
    tags: [hazard]
  - text: A **drum memory** spins. Somebody’s tie keeps going by.
    secret: The tiepin is a PARITY BIT. Snatch it (+RFX, or 1d6 damage).
    draw: machine
    tags: [hazard]
  - text: A **puddle** has reached a bare, spitting cable.
    secret: Wading through does 3 damage. Mopping up takes a tick.
    draw: puddle
    tags: [hazard]
  - text: Lace curtains twitch inside one **cabinet**.
    secret: A sacked typist lives there, and sells one clue for 1 TOKEN.
    draw: cabinet
  - text: A cobwebbed **engineer’s case** says BACK IN TEN MINUTES.
    secret: Forcing the case takes a tick, and yields a spanner (1d6 damage).
    draw: tool

floor/room/office/open-plan:
  - text: Sales and Accounts are besieging the last **doughnut**.
    secret: Whoever is awarded the doughnut helps for a scene. Eaten, it heals 2.
    draw: food
  - text: A **cubicle** on castors is quietly annexing its neighbours.
    secret: Hide in the cubicle to skip one encounter (not the boss).
    draw: desk
  - text: A dusty **jacket** has occupied one chair for years.
    secret: The jacket is on full pay. Taking its 3 TOKENS costs a tick.
    draw: coat
  - text: One call is circling the room from **telephone** to telephone.
    secret: Answer (+RFX) and apologise, and the caller resets the clock.
    draw: phone
  - text: A **drinking bird** pecks the Y key, approving expenses.
    secret: The bird pays one claim of 3 TOKENS. Asking more costs a tick.
    draw: bird
  - text: A **new starter** has been awaiting instructions since March.
    secret: He obeys any order for one scene, taking notes.
    draw: figure
  - text: The **photocopier** is marked NOT FOR COPYING STAFF.
    secret: The copier makes one obedient paper double (1 HP), then jams.
    draw: printer
  - text: A **staple gun** is labelled MINE in eleven places.
    secret: The gun does 1d6 damage. The next denizen met wants it back.
    draw: tool
  - text: Smoke rises from a **spreadsheet** whose total keeps climbing.
    secret: Cash out 1 TOKEN, or gamble for 3 (+TAC, or 1d6 damage).
    draw: terminal
    tags: [hazard]
  - text: Sparks crawl over a **nylon carpet** edged with shoes.
    secret: Anyone crossing in shoes takes 1 damage; their next hit does 3 extra.
    draw: plate
    tags: [hazard]
  - text: Hundreds of **pencils** quiver in the ceiling.
    secret: "A shout drops them: 1d6 damage to anyone not under a desk."
    draw: tool
    tags: [hazard]
  - text: A bloodstained terminal offers a game of **Rogue**.
    secret: Play (+TAC, or 3 damage) to win a real mace (1d6+1 damage).
    draw: terminal
    tags: [hazard]
  - text: Three **efficiency experts** are timing a stapler.
    secret: Outrace the stapler (+RFX) to skip a tick. Losing costs one.
    draw: figure
  - text: Every **desk diary** says SURPRISE PARTY, HIDE WHEN TOLD.
    secret: Once, shouting “Here he comes!” makes a denizen hide for a scene.
    draw: book

floor/room/office/conference:
  - text: A projected **organisation chart** has its top box blank.
    secret: Whoever is written in gets one reroll, but takes the next hit.
    draw: screen
  - text: There is an **elephant** in the room. No chair faces it.
    secret: Once mentioned, the elephant weeps and joins one fight (1d6 damage).
    draw: creature
  - text: "**Paint samples** for a bike shed bury some reactor plans."
    secret: Shown the samples, any one denizen stops to argue for a scene.
    draw: papers
  - text: Arrows fill a **whiteboard** marked DO NOT ERASE.
    secret: Following the arrows takes a tick, and reveals any one clue.
    draw: picture
  - text: Four **sandwiches** are marked FOR THE VISITORS.
    secret: Each sandwich heals 2. Taking the last costs a tick.
    draw: food
  - text: A **ballot box** holds a tied vote on abolishing lunch.
    secret: Vote no, and everyone heals 2. Vote yes, and skip a tick.
    draw: box
  - text: The **head chair** is a foot taller than the rest.
    secret: Nobody can attack its sitter while that player keeps talking.
    draw: chair
  - text: A pocket **dictating machine** repeats every remark more tactfully.
    secret: The machine can turn one hostile denizen neutral. Then it resigns.
    draw: reel
  - text: A **slide show** of quarterly figures has killed a fern.
    secret: Anyone who watches (+FRC, or a tick) spots 3 unclaimed TOKENS.
    draw: screen
    tags: [hazard]
  - text: Yellow **action items** circle overhead, diving at any sound.
    secret: Cross silently, or the first speaker has -1 for three rolls.
    draw: papers
    tags: [hazard]
  - text: A **consultant** stirs inside a half-zipped suit bag.
    secret: Tiptoe past. Woken, the consultant attacks (4 HP, 3 dmg), then invoices.
    draw: figure
    tags: [hazard]
  - text: A **thundercloud** hangs over a flip chart headed BRAINSTORM.
    secret: The first plan spoken here gets +1. Its critics take 3 damage.
    draw: cloud
    tags: [hazard]
  - text: Last year’s **job candidate** is still waiting to hear.
    secret: Hire her, and she joins one fight (5 HP, 1d6 dmg).
    draw: figure
  - text: Someone has carved SEE UNDERSIDE into the **table**.
    secret: "The underside says THE BOSS IS TICKLISH: +1 to fight it."
    draw: table

floor/room/office/break-room:
  - text: Somebody is reheating a **kipper**.
    secret: The kipper repels one encounter (not the boss). Its carrier has -1 CRE.
    draw: fish
  - text: A forgotten **yoghurt** has developed language and longs to travel.
    secret: Carried, the yoghurt gives +1 CRE for three rooms. Then it turns.
    draw: food
  - text: A nearly empty **coffee pot** says FINISH IT, REFILL IT.
    secret: The coffee heals 3. Refill (a tick), or the next denizen is hostile.
    draw: cup
  - text: A patch kit dangles inside the **snack machine**.
    secret: The kit heals 1d6. Pay 1 TOKEN, or shake it loose (a tick).
    draw: vending
  - text: A **notice** seeks Fencepost, a lost Bug. The cupboards squeak.
    secret: Fencepost is one cupboard further along. Caught (+RFX), he coughs up 2 TOKENS.
    draw: sign
  - text: A **sweepstake jar** takes bets on who gets hurt next.
    secret: A 1 TOKEN bet wins 3. Cheating is allowed.
    draw: cup
  - text: An unlit **cake** says HAPPY BIRTHDAY %s.
    secret: Lighting the cake makes every foe stop and sing for two rounds.
    draw: food
  - text: Polite notes cover a **milk bottle**. The newest declares war.
    secret: The next denizen met wrote a note, and befriends any supporter.
    draw: cup
  - text: The **microwave** is running with foil inside, and bulging.
    secret: Opened, the microwave does 1d6 damage. Unplugged, it is a bomb (2d6 damage).
    draw: stove
    tags: [hazard]
  - text: A tower of dirty **mugs** sways. The lowest clinks.
    secret: The lowest mug holds 3 TOKENS. Pull it out (+RFX, or 3 damage).
    draw: cup
    tags: [hazard]
  - text: Three **darts** hang in mid-air, lagging.
    secret: Passing in front costs 3 damage. Pocketed, each adds 1 damage, once.
    draw: tool
    tags: [hazard]
  - text: A glowing **toaster** has cornered three crumpets.
    secret: The toaster (3 HP, 3 dmg) attacks rescuers. Each crumpet heals 2.
    draw: machine
    tags: [hazard]
  - text: A **raffle drum** offers a ham, at 1 TOKEN a ticket.
    secret: Tickets win on 4+ on 1d6. The ham heals 6.
    draw: barrel
  - text: Tea leaves in a **cup** form columns of figures.
    secret: The figures are salaries. Shown them, any one denizen storms off.
    draw: cup

floor/room/office/reception:
  - text: The **visitors’ book** lists the crew, with times of injury.
    secret: The first to read their entry dodges their next damage.
    draw: book
  - text: A **courier** begs someone to take his ticking parcel.
    secret: The parcel holds a metronome. Any one denizen handed it flees.
    draw: figure
  - text: The **receptionist**, a taped voice, is expecting some plumbers.
    secret: Play along for overalls, worth +1 to bluff on this floor.
    draw: speaker
  - text: Five dozen **roses** are labelled “Sorry about the disk.”
    secret: The first denizen given the roses turns friendly, even mid-fight.
    draw: plant
  - text: A **lost property box** says DESCRIBE YOUR LOSS.
    secret: Describe well (+CRE, or a tick) to get any one everyday object.
    draw: box
  - text: A **badge machine** has one badge left, marked AUDITOR.
    secret: The next denizen met nervously slips its wearer 2 TOKENS.
    draw: machine
  - text: A wilting **rubber plant** is still awaiting its appointment.
    secret: Watered, the plant says who is in any two rooms.
    draw: plant
  - text: A **lens** swivels in the O of WELCOME.
    secret: The next denizen met was watching, and believes whatever was staged here.
    draw: camera
  - text: A **revolving door** roams about with a salesman inside.
    secret: Stop the door (+FRC, or 3 damage) for the salesman’s PARITY BIT.
    draw: turnstile
    tags: [hazard]
  - text: Greensleeves leaks from a **telephone** in a skeleton’s hand.
    secret: A listener is held for two ticks, then gets one true answer.
    draw: phone
    tags: [hazard]
  - text: A PARITY BIT gleams in a **tank of piranhas**.
    secret: Reaching in costs 1d6 damage, unless the piranhas get an item.
    draw: fish
    tags: [hazard]
  - text: The ceiling is dented above a **doormat** marked NO SALESMEN.
    secret: Whoever steps on the mat is flung upwards for 3 damage.
    draw: plate
    tags: [hazard]
  - text: Somebody’s **child** is drawing the crew, without their disguises.
    secret: Trade an item for the picture, or the next denizen met is hostile.
    draw: figure
  - text: A bowl of **mints** says PLEASE TAKE ONE.
    secret: One mint heals 1. Take another and the bowl shrieks “Two!” (a tick).
    draw: food

floor/room/office/manager:
  - text: A **headhunter** crouches behind the desk with a net.
    secret: He pays 3 TOKENS for one denizen lured here.
    draw: figure
  - text: The big chair has a velvet **booster cushion**.
    secret: The cushion gives +1 to issue orders on this floor.
    draw: chair
  - text: A spotless **terminal** is logged in, under its wrapper.
    secret: The terminal sends one memo, giving any one denizen the afternoon off.
    draw: terminal
  - text: A **Newton’s cradle** passes blame from ball to ball.
    secret: Carried along, the cradle cancels the next two ticks caused by noise.
    draw: ball
  - text: The **shredder** has choked on a folder marked REDUNDANCIES.
    secret: Shown their name inside, any one denizen helps in a fight.
    draw: machine
  - text: A dropped pen hangs motionless above the **PENDING tray**.
    secret: Sitting in the tray stops time, once. Skip the next tick.
    draw: box
  - text: A photograph of yacht number 4471 hangs above a **safe**.
    secret: 4471 opens the safe, for 3 TOKENS. Wrong guesses cost a tick.
    draw: safe
  - text: An exhausted secretary sighs “Yes?” over the **intercom**.
    secret: Ask about her day, and she cancels one encounter (not the boss).
    draw: speaker
  - text: A **budget axe** hangs by one strand of red tape.
    secret: Taken down (+RFX, or 3 damage), the axe does 1d6+1.
    draw: tool
    tags: [hazard]
  - text: A stuffed **marlin** overhead grows with every boast.
    secret: The marlin falls on the first liar here, for 1d6 damage.
    draw: fish
    tags: [hazard]
  - text: A pay packet pokes from a towering, swaying **in-tray**.
    secret: The packet holds 3 TOKENS. Pull it out (+RFX, or 1d6 damage).
    draw: papers
    tags: [hazard]
  - text: One paper clip restrains a **wheel** marked REORGANISATION.
    secret: Pull the clip, and everyone here swaps best items.
    draw: wheel
    tags: [hazard]
  - text: The eagle on a **motivational poster** begs for release.
    secret: Torn free, the eagle does one task, like a Daemon.
    draw: picture
  - text: A handwritten **novel** lies open at the boardroom kiss.
    secret: The next denizen met is the author. Praise wins a friend; laughter, a fight.
    draw: book

floor/premise/office:
  - title: The Leaving Do
    text: "**${beatriz}** retires at five and wants her present, ${present | a}, handed over first. **${fitch}** has impounded it and will not say why."
    brief: ${beatriz} retires today, and someone has impounded her present. She has typed every memo in the building and is about to stop caring who knows. Do ask for her.
    secret: "Retirement means deletion: the ${present} wipes whoever winds it. ${fitch} loves ${beatriz}, but has signed a form that forbids him to warn her. She will believe it only on seeing the eraser inside."
    tags: [cerberus]
    needs:
      party: {place: near, name: Leaving party, draw: food, text: "Bunting sags over a disk-shaped **cake**."}
      accounts: {place: middle, name: Forms office, draw: papers, text: "A rampart of **blank forms** stands waist high."}
      pound: {place: far, name: Pound, draw: cage, text: "A barbed-wire **cage** marked IMPOUNDED ticks loudly."}
      beatriz: {person: Beatriz, kind: User, at: party, text: "is bravely packing her mugs. Wants her retirement present; offers her pension, 8 TOKENS."}
      fitch: {person: Fitch, kind: Daemon, at: accounts, text: "is inventing delays, near tears. Wants ${beatriz}’s present destroyed; offers three tasks."}
      stamp: {thing: RELEASED stamp, at: fitch, opens: present, text: "${fitch}’s **${stamp}** opens the cage in ${pound}. Pinch it (+RFX), or swear to wind nothing."}
      present: {thing: carriage clock, at: pound, goal: true, text: "The caged **${present}** deletes its winder. Use the ${stamp}, or bend wire (+FRC, or 3 damage)."}
    clues:
      - {at: party, text: "Postcards from retired colleagues are all in the same handwriting."}
      - {at: accounts, text: "A binned draft says “Dearest ${beatriz}, nobody survives retirement.”"}
      - {at: pound, text: "A gift tag reads WIND TO RECLAIM DISK SPACE."}
    steps:
      - {at: party, text: "Hear ${beatriz} out. Her present is caged in ${pound}, and only ${fitch}, in ${accounts}, can release it."}
      - {at: accounts, text: "Get the ${stamp} from ${fitch}. He may not explain himself, but he nods at good guesses."}
      - {at: pound, text: "Open the cage and take the ${present} back to ${party}."}
      - {at: party, text: "At the speeches, hand the ${present} over, smash it, or warn her by showing the eraser inside."}
    encounters:
      - {kind: User, number: 3, reaction: friendly, omen: "Three voices rehearse a farewell song.", activity: "collecting for ${beatriz}’s card", want: "a TOKEN and a signature", offers: "the news that nobody retired ever visits"}
      - {kind: Manager, reaction: wary, omen: "Someone is measuring things and saying “mine”.", activity: "totting up ${beatriz}’s disk space", want: "a promise that she will be gone by five", offers: "2 TOKENS now"}
      - {kind: Cerberus, reaction: hostile, omen: "Three party hats pass by, at shoulder height.", activity: "come to see ${beatriz} off the premises", want: "all the crew’s TOKENS, as her exit toll", offers: "to silence her guests, so stopping her needs no roll"}
    clock:
      - The lights in ${pound} are switched off for the party. Rolls there take -1.
      - The guests in ${party} hold a whip-round. ${beatriz} will now pay 10 TOKENS, if her present is handed over in front of them.
      - Five strikes, and ${fitch} runs to ${party}. Guests chant “Wind it!” To stop ${beatriz}, outshout them (+CRE, or 1 damage) or grab her (+RFX, or 1 damage).
    outcome: "**Hand it over:** ${beatriz} pays, winds it and is deleted. **Smash it:** ${beatriz} cannot retire, and never forgives the crew; ${fitch} does three tasks. **Warn her:** she elopes with ${fitch}, forfeiting her pension. Nobody pays, but the crew keeps the ${present}, which will delete one foe who winds it."
    late: ${beatriz} is retired without ceremony, and sends a postcard in somebody else’s handwriting. ${fitch} blames the crew, and Daemons on the next floor charge double.

  - title: Work to Rule
    text: "**${cron}** has called the filing Daemons out for double pay, and wants a go-between. **${halvorsen}**, for management, will not speak to strikers, and **${nomvula}**’s sit-in turns into a riot at six."
    brief: The filing Daemons are on strike. I sympathise, being on a stipend. Their leader, ${cron}, needs somebody to walk between the two sides and be shouted at by both.
    secret: Management already pays 2 TOKENS a task, but the strikers get 1. ${cron} steams open their pay packets and keeps the difference. It will come out only if both sides are in one room and somebody says the figures aloud.
    tags: [dial-tone]
    needs:
      picket: {place: near, name: Picket line, draw: crate, text: "Placards round a **soapbox** demand DOUBLE OR NOTHING."}
      talks: {place: middle, name: Pay talks, draw: table, text: "A **negotiating table** offers very small biscuits."}
      sitin: {place: far, name: Sit-in, draw: barrier, text: "Strikers behind a **barricade** take aim with hole punches."}
      cron: {person: Cron, kind: Server Daemon, at: picket, text: "is chanting once a minute. Wants double pay agreed; offers 6 TOKENS."}
      halvorsen: {person: Halvorsen, kind: Manager, at: talks, text: "is doing the filing himself, badly. Wants the strike ended; offers 4 TOKENS."}
      nomvula: {person: Nomvula, kind: Daemon, at: sitin, text: "is sharing out one sandwich. Wants a living wage; offers three tasks."}
      flag: {thing: white flag, at: cron, text: "${cron} lends a **${flag}**. Without it, visitors to ${sitin} are pelted (+RFX, or 3 damage)."}
      deal: {thing: pay deal, at: halvorsen, goal: true, text: "${halvorsen}’s draft **${deal}** is void until he and ${nomvula} sign it together."}
    clues:
      - {at: picket, text: "A kettle steams beside a pot of envelope glue."}
      - {at: talks, text: "A wage book says “2 TOKENS a task, care of ${cron}”."}
      - {at: sitin, text: "Damp, wrinkled pay packets are marked 2, altered to 1."}
    steps:
      - {at: picket, text: "Borrow the ${flag}. ${cron} sends the crew to ${talks} to demand double pay, without mentioning figures."}
      - {at: talks, text: "Haggle (+CRE, or a tick). ${halvorsen} will put double pay in the ${deal}, if ${nomvula} in ${sitin} gives up lunch."}
      - {at: sitin, text: "Put that to ${nomvula}. She will come to ${talks} and sign, if she also gets Fridays off."}
      - {at: talks, text: "Win the Fridays and settle, or silence ${cron} and say the figures aloud."}
    encounters:
      - {kind: Bug, number: 4, reaction: hostile, omen: "A small, chewed sign says BUSINESS AS USUAL.", activity: "breaking the strike by eating the filing", want: "any item to file", offers: "the news that filing pays 2 TOKENS a task"}
      - {kind: Daemon, number: 2, reaction: wary, omen: "A chant approaches, with one voice a beat behind.", activity: "picketing whatever is nearest", want: "a TOKEN for the hardship fund", offers: "union badges, worth +1 with strikers"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "A recording regrets that, owing to industrial action, nobody cares.", activity: "hunting whoever left its transfer home unfiled", want: "the crew to file it, a betrayal that forfeits ${nomvula}’s tasks", offers: "to put ${cron} on hold, so exposing him needs no roll"}
    clock:
      - The last food in ${sitin} runs out. ${nomvula} will not talk until she is brought biscuits from ${talks}, or paid 1 TOKEN.
      - ${halvorsen} shuts his tie in a drawer and starts to crack. Anyone who frees him has +1 to persuade him.
      - ${cron} and ${nomvula} march into ${talks}. He chants over any talk of figures, swinging his placard.
    outcome: "**Settle** (+CRE, or ${halvorsen} keeps his fee): all three pay, and ${cron} goes on skimming. **Expose ${cron}** (+FRC, or he attacks): he flees without paying, and wages double at no cost. The other two pay."
    late: The strikers riot, and ${cron} retires to a villa. Daemons on the next floor refuse the crew’s first task.

  - title: Employee of the Month
    text: "**${adaeze}** has come second thirty times to J. Random, whom nobody has met. She wants someone to impersonate him at today’s prize-giving, and resign. **${kludge}** says that he has just popped out."
    brief: One J. Random is about to be Employee of the Month for the thirty-first time. I once won a book token, and it changed me. ${adaeze}, the runner-up, is looking for actors.
    secret: There is no Random. A script in the ${case} copies ${adaeze}’s reports and hands them in a minute before she does. ${kludge} wrote it, and lives on the prizes. All thirty are rightly hers.
    tags: [dial-tone]
    needs:
      hide: {place: near, name: Runner-up’s corner, draw: shelf, text: "Thirty **runner-up rosettes** are nailed up, rather hard."}
      stage: {place: middle, name: Prize-giving, draw: plinth, text: "Staff practise applauding a **podium**."}
      shrine: {place: far, name: Random’s office, draw: desk, text: "A crackling rope guards J. Random’s **desk**."}
      adaeze: {person: Adaeze, kind: User, at: hide, text: "is grinding her teeth. Wants her rival, Random, to resign; offers 7 TOKENS."}
      kludge: {person: Kludge, kind: Hacker, at: stage, text: "is polishing a trophy. Wants J. Random’s prize, for safe keeping; offers a GUN.EXE (1d6 damage)."}
      blazer: {thing: club blazer, at: adaeze, opens: case, text: "${adaeze} lends a **${blazer}** labelled J. RANDOM. Its wearer passes for him."}
      case: {thing: briefcase, at: shrine, goal: true, text: "Random’s **${case}** is typing. Pass the rope in his ${blazer}, or vault (+RFX, or 3 damage)."}
    clues:
      - {at: hide, text: "Random’s winning reports are all stamped 4.59. ${adaeze}’s are stamped 5.00."}
      - {at: stage, text: "Thirty prize receipts are signed “${kludge}, author of J. Random”."}
      - {at: shrine, text: "A printout repeats WAIT FOR REPORT, CHANGE NAME, SUBMIT."}
    steps:
      - {at: hide, text: "Rehearse one of the crew as Random, in the ${blazer}. He will also need his ${case}, from ${shrine}."}
      - {at: shrine, text: "Stroll in as Random and collect the ${case}. A tannoy calls him to the prize-giving in ${stage}."}
      - {at: stage, text: "Make Random’s speech (+CRE, or a tick of heckling). Resign, accept, or open the ${case} before everyone."}
    encounters:
      - {kind: User, number: 2, reaction: friendly, omen: "Two voices dispute how tall J. Random is.", activity: "swapping invented memories of Random", want: "his autograph", offers: "mannerisms worth +1 to impersonate him"}
      - {kind: Name Dragon, reaction: wary, omen: "Something large is reading the staff list aloud, and tutting.", activity: "checking names for the prize-giving", want: "a convincing guess at what the J stands for", offers: "the news that Random has never logged in"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“The person you are calling does not exist. Please try again.”", activity: "sure that only the great Random can get it home", want: "his impersonator’s own ticket home (a DATA LOSS)", offers: "to vouch for them, so the speech needs no roll"}
    clock:
      - Admirers of Random fill ${shrine}. Leaving takes a word of career advice (+CRE, or a tick).
      - ${kludge} hears that there are actors about, and sends a bid. He will add 4 TOKENS to his offer if Random accepts.
      - The prize-giving opens in ${stage}. ${adaeze} takes a front seat, and ${kludge} begs Random not to bother opening his ${case}.
    outcome: "**Resign:** ${adaeze} pays, and ${kludge} starts work on a K. Random. **Accept:** ${kludge} takes the prize and pays; ${adaeze} comes second again. **Open it:** everyone sees the script, and ${kludge} attacks. ${adaeze} wins at last, but can spare only the prize, a gold tiepin (1 armour)."
    late: Random wins in his absence, and ${adaeze} resigns. By spring he is on the board.

  - title: The Thursday Meeting
    text: "**${ebo}** has chaired one meeting since 1974, and wants it closed before he fades away tonight. He needs the votes of **${sigrun}** and **${ryu}**, who both stepped out years ago."
    brief: There is a meeting on this floor that is older than my degree. Do not accept a biscuit; it counts as attendance. The chairman, ${ebo}, would trade a good deal for an ending.
    secret: Item 9, passed long ago, deletes ${sigrun}’s forty typists when the meeting closes. She is sworn to silence, and ${ebo} and ${ryu} have forgotten. All three votes together could strike it out.
    tags: [dial-tone]
    needs:
      meeting: {place: near, name: Committee room, draw: round-table, text: "Cobwebs join a **committee table** to its biscuits."}
      archive: {place: middle, name: Minutes archive, draw: papers, text: "A cliff of **minutes** leans overhead."}
      pool: {place: far, name: Typing pool, draw: heap, text: "Forty typists sit quietly on their **suitcases**."}
      ebo: {person: Ebo, kind: Phantom, at: meeting, text: "is addressing empty chairs. Wants his meeting closed; offers his expenses, 9 TOKENS."}
      ryu: {person: Ryu, kind: Name Dragon, at: archive, text: "is buried in minutes, still writing. Wants digging out; offers his committee vote."}
      sigrun: {person: Sigrun, kind: User, at: pool, text: "is frantically inventing agenda items. Wants her typists safe; offers a patch kit (heals 1d6) each."}
      form: {thing: proxy form, at: ebo, text: "Whoever signs ${ebo}’s **${form}** gives the crew their vote. Forgery takes a roll +TAC."}
      gavel: {thing: gavel, at: sigrun, goal: true, text: "${sigrun} hides the **${gavel}**, needed for any vote. Promise her typists safety, or pinch it (+RFX)."}
    clues:
      - {at: meeting, text: "The agenda reads “9. Savings. Takes effect on closing.”"}
      - {at: archive, text: "A loose page says “Item 9: delete typists. Carried.”"}
      - {at: pool, text: "Forty wills are dated “the end of the meeting”."}
    steps:
      - {at: meeting, text: "Take the ${form}. ${ebo} needs two signatures and his ${gavel}, and last saw his colleagues heading for ${archive} and ${pool}."}
      - {at: archive, text: "Before or after step 3: dig ${ryu} out (a tick; rushed, 3 damage). He signs, saying “Three votes cancel anything.”"}
      - {at: pool, text: "Before or after step 2: get the ${gavel} and ${sigrun}’s signature. She signs only if promised her typists’ safety."}
      - {at: meeting, text: "Cast the votes: adjourn at once, or strike out item 9 first. ${ebo} votes with the crew."}
    encounters:
      - {kind: Server Daemon, reaction: neutral, omen: "Cups rattle on a trolley, slowly getting nearer.", activity: "bringing the meeting its 9,000th pot of tea", want: "word of when it will finish", offers: "a cup each (heals 1)"}
      - {kind: Manager, reaction: hostile, omen: "Someone is trying every door and sighing at a watch.", activity: "waving a room booking from 1974", want: "a promise that ${meeting} will be free tonight", offers: "the news that item 9 frees forty desks"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“You are the only participant in this conference.”", activity: "on hold to the meeting since 1974", want: "someone to take over its call (a DATA LOSS)", offers: "to put ${sigrun} on hold, so the vote needs no roll"}
    clock:
      - The typists in ${pool} form a ring round ${sigrun}. Pinching anything takes -1, and they beg the crew to go slowly.
      - ${ebo} fades until he cannot be heard. Reviving him takes a rousing point of order (+CRE, or a tick).
      - ${sigrun} rushes into ${meeting} and reads out the telephone directory. Nobody can vote until she is reassured or silenced (+CRE, or a tick).
    outcome: "**Adjourn:** ${ebo} pays and goes home, and forty typists vanish. **Strike it out:** the typists unpack, and ${sigrun} pays. ${ebo} goes home too, but without the savings his expenses come to only 3 TOKENS."
    late: ${ebo} fades in mid-sentence and the meeting lapses, taking forty typists with it. The minutes record the crew’s apologies.

  - title: The Toner Men
    text: "**${dmitri}** ordered one toner cartridge and was billed for a thousand. He wants a corrected order, from the supplier **${lalo}**, planted among the papers of the auditor, **${zhou}**, by noon."
    brief: A clerk called ${dmitri} appears to have bought all the toner in New England. He would like this to be untrue by noon. I feel the same about my overdraft.
    secret: ${dmitri} and ${lalo} faked the sale, split the money, and are framing the crew. The carbons under the ${order} still say 1,000, and take the fingerprints of whoever handles it with bare hands.
    tags: [cerberus]
    needs:
      corner: {place: near, name: Purchasing, draw: papers, text: "An **invoice** has unrolled twice round the room."}
      depot: {place: middle, name: Toner depot, draw: pallet, text: "A **pallet** of toner cartons stands ready."}
      audit: {place: far, name: Audit office, draw: desk, text: "Mousetraps surround an **audit desk**."}
      dmitri: {person: Dmitri, kind: User, at: corner, text: "is sobbing into a dry handkerchief. Wants ${lalo}’s ${order} planted on ${zhou}; offers 6 TOKENS."}
      lalo: {person: Lalo, kind: Hacker, at: depot, text: "is beaming, in rubber gloves. Wants ${dmitri} helped; offers a cartridge (blinds one foe)."}
      zhou: {person: Zhou, kind: Sysop, at: audit, text: "is sharpening a red pencil. Wants a fraudster caught red-handed; offers 3 PARITY BITS."}
      coat: {thing: porter’s coat, at: dmitri, text: "${dmitri} lends a **${coat}**. Without it, the mousetraps in ${audit} snap (+RFX, or 2 damage)."}
      order: {thing: order form, at: lalo, goal: true, text: "${lalo} offers the **${order}** with tongs. It says 1; its carbons say 1,000, and take fingerprints."}
    clues:
      - {at: corner, text: "A wallet holds two tickets to Rio."}
      - {at: depot, text: "An empty carton is pencilled “Half each. ${dmitri} finds the mugs.”"}
      - {at: audit, text: "A manual says “Whoever’s prints are on the carbons is guilty.”"}
    steps:
      - {at: corner, text: "Borrow the ${coat}. ${dmitri} sends the crew to ${lalo} in ${depot}, and then to ${zhou} in ${audit}."}
      - {at: depot, text: "Collect the ${order}, noting who touches it. ${lalo} says that the pair will pay once it is planted."}
      - {at: audit, text: "Plant the ${order} in ${zhou}’s tray (+RFX, or she attacks), blackmail the pair, or show her its carbons."}
    encounters:
      - {kind: Daemon, number: 2, reaction: neutral, omen: "Small black footprints cross the floor in pairs.", activity: "carrying forty toner cartons on one finger", want: "a signature for the delivery", offers: "spare gloves, and advice to wear them"}
      - {kind: Manager, reaction: hostile, omen: "Someone is screaming a very large number.", activity: "looking for whoever spent the entire budget", want: "a name", offers: "the news that ${dmitri} is learning Portuguese"}
      - {kind: Cerberus, reaction: hostile, omen: "Three noses sneeze, and black dust rolls past.", activity: "collecting the toner debt from whoever is nearest", want: "the crew’s best weapon and a TOKEN each, on account", offers: "to sit on any one person, who then cannot attack"}
    clock:
      - ${zhou} starts inspecting the hands of all who enter ${audit}. Anyone inky from the ${order} must explain (+CRE, or a 1 TOKEN fine).
      - ${lalo} loses his nerve and sends a note. If promised his freedom, he will testify against ${dmitri}, sparing the crew any fine.
      - Noon strikes. ${dmitri} and ${lalo} peer into ${audit}, holding suitcases. ${zhou} will not close her books without a culprit.
    outcome: "**Plant it:** the pair pay and run, and ${zhou} takes every TOKEN from anyone who left prints. **Blackmail them** (+CRE, or they fight): they hand over 10 TOKENS and run, and ${zhou} attacks the crew. **Show her:** ${zhou} pays and arrests ${dmitri}, but fines the crew 1 TOKEN each as accomplices."
    late: ${dmitri} and ${lalo} leave for Rio. The toner bill finds the crew on the next floor, and costs 1 TOKEN each.

  - title: The Holy War
    text: "**${eamon}** of Emacs has sprained his little finger, and needs champions against **${quyen}** of vi. Today’s tournament decides which editor the floor keeps, and who gets the one good keyboard."
    brief: The floor is choosing a text editor, so expect casualties. ${eamon} is recruiting for Emacs. I have an opinion, but I need you to come back alive.
    secret: ${quyen} is no believer. She opened vi by mistake in 1981 and cannot get out, though she is too proud to say so. She needs an Escape key. If she loses, vi is deleted with her inside.
    tags: [dial-tone]
    needs:
      chapel: {place: near, name: Emacs chapel, draw: book, text: "Candles surround an enormous **Emacs manual**."}
      ordeal: {place: middle, name: Ordeal by fire, draw: fire, text: "A racetrack is paved with **red-hot valves**."}
      lists: {place: far, name: Tournament hall, draw: flag, text: "Two congregations glare beneath rival **banners**."}
      eamon: {person: Eamon, kind: Hacker, at: chapel, text: "is splinting his finger. Wants Emacs victorious; offers a macro (one reroll on every floor)."}
      quyen: {person: Quyen, kind: User, at: lists, text: "is preaching vi inside a glass box. Wants the ${keyboard}; offers 5 TOKENS."}
      pedal: {thing: Meta pedal, at: ordeal, text: "The **${pedal}** (+1 to type) lies opposite. Run (+RFX, or 3 damage), or wait a tick."}
      keyboard: {thing: space-cadet keyboard, at: lists, goal: true, text: "The **${keyboard}** is locked up until the final. Its loose Escape key quits vi."}
    clues:
      - {at: chapel, text: "A pamphlet mocks ${quyen} for taking no holiday since 1981."}
      - {at: ordeal, text: "The rules say “The losing editor is deleted, with its occupant.”"}
      - {at: lists, text: "A 1981 repair slip says “Escape key broken. User still inside.”"}
    steps:
      - {at: chapel, text: "Swear in. ${eamon} says that the losing editor is deleted. The ordeal is in ${ordeal}, and the final in ${lists}."}
      - {at: ordeal, text: "Cross the valves and claim the ${pedal}, while both faiths shout advice."}
      - {at: lists, text: "Play the final on the ${keyboard}. Out-type ${quyen} (+TAC, or lose), lose on purpose, or slip her the Escape key."}
    encounters:
      - {kind: User, number: 3, reaction: hostile, omen: "A hymn approaches, consisting of the letters H, J, K and L.", activity: "rooting out heretics for vi", want: "Emacs renounced aloud", offers: "the news that ${quyen} never leaves her box"}
      - {kind: Phantom, reaction: neutral, omen: "A lone question mark prints itself on the wall.", activity: "keeping the old faith of ed", want: "its creed heard in full (a tick)", offers: "one reroll in the tournament"}
      - {kind: CRO Dial Tone, reaction: neutral, omen: "“To leave this menu, press a key that you do not have.”", activity: "umpiring, and searching for a Home key", want: "the ${pedal}, and a TOKEN each for the call home", offers: "to overlook one foul, or allow one reroll, in the final"}
    clock:
      - Zealots stoke the valves in ${ordeal}. Waiting for them to cool takes two ticks, but a runner who shouts the Emacs creed has +1.
      - ${quyen} panics and starts beeping. She raises her offer for the ${keyboard} to 7 TOKENS.
      - ${eamon} arrives in ${lists} for the final. Both congregations riot at any sign of foul play (+RFX to hide it, or 2 damage each).
    outcome: "**Win:** ${eamon} pays, the crew keeps the ${keyboard} (1d6+1 damage), and ${quyen} is deleted with vi. **Lose:** ${quyen} takes the ${keyboard}, escapes and pays; ${eamon} attacks. **Slip her Escape:** she quits, weeping, and pays. The match is void, so ${eamon} pays nothing, and the war goes on."
    late: The tournament becomes a crusade, and ${quyen} is deleted unsaved. The victors split over tabs and spaces.

  - title: The Paperless Office
    text: "**${ibarra}** has bought a database, and wants the last ${cabinet} tracked down for his five o’clock bonfire. **${gwen}**, the filing clerk, has hidden it and is armed with a ruler."
    brief: The office goes paperless today, an event that has so far produced eleven tons of memos. ${ibarra} is paying for the last filing cabinet, dead or alive.
    secret: The database was never installed. ${gwen} answers every query by hand from the ${cabinet}, and has not the heart to tell ${ibarra}. Burning it would stop the whole floor.
    tags: [cerberus]
    needs:
      pyre: {place: near, name: Bonfire, draw: fire, text: "A **bonfire** lights a terminal marked ASK ANYTHING."}
      nook: {place: middle, name: Linen store, draw: tent, text: "A cable disappears into a **blanket tent**."}
      alcove: {place: far, name: Drinks corner, draw: vending, text: "Three **drinks machines** stand together. Two are steaming."}
      ibarra: {person: Ibarra, kind: Sysop, at: pyre, text: "is confiscating a paper hat. Wants the last ${cabinet} burnt; offers 7 TOKENS."}
      gwen: {person: Gwendolyn, kind: User, at: nook, text: "is typing frantically. Wants her ${cabinet} spared; offers three true answers, on any floor."}
      oil: {thing: oil can, at: gwen, opens: cabinet, text: "${gwen}’s **${oil}** frees rusty castors. Pinch it (+RFX), or promise to burn nothing."}
      cabinet: {thing: filing cabinet, at: alcove, goal: true, text: "The cold one is the **${cabinet}**; the others scald (2 damage). Oil it, or drag (a tick)."}
    clues:
      - {at: pyre, text: "A chart shows the database down every day at lunchtime."}
      - {at: nook, text: "A spike holds today’s database queries, each answered in pencil."}
      - {at: alcove, text: "A carton marked DATABASE, INSTALL BEFORE USE is still sealed."}
    steps:
      - {at: pyre, text: "Ask the terminal where to look. It says “Never you mind, dear.” Follow its cable to ${nook}."}
      - {at: nook, text: "Question ${gwen}, who calls everyone dear, and get the ${oil}. Her slippers have worn a path to ${alcove}."}
      - {at: alcove, text: "Pick out the ${cabinet} from among the drinks machines, and wheel it to ${pyre}."}
      - {at: pyre, text: "Burn it, pass it off as a drinks machine (+CRE, or ${ibarra} attacks), or tell him the truth."}
    encounters:
      - {kind: Bug, number: 3, reaction: wary, omen: "Silvery scales lie in a trail of nibbled confetti.", activity: "fleeing the bonfire with their belongings", want: "a new home in the ${cabinet}", offers: "the news that it is posing as a drinks machine"}
      - {kind: Hacker, reaction: friendly, omen: "Someone says “It can’t be that good” and keeps typing.", activity: "wondering why the database knitted her a scarf", want: "a good theory", offers: "a PARITY BIT"}
      - {kind: Cerberus, reaction: hostile, omen: "Three sets of teeth are tearing up a newspaper.", activity: "sniffing out paper for ${ibarra}", want: "the top drawer to eat, costing two of ${gwen}’s three answers", offers: "to back up any story told to ${ibarra}, with no roll"}
    clock:
      - A queue for drinks forms in ${alcove}. Removing any machine means winning the queue over (+CRE) or buying a round (1 TOKEN).
      - The bonfire spreads across ${pyre}. Anyone entering must jump the flames (+RFX, or 2 damage) or beat them out (a tick).
      - Five strikes. ${gwen} runs to ${pyre} and holds off ${ibarra} with her ruler. The terminal stops answering as soon as she arrives.
    outcome: "**Burn it:** ${ibarra} pays, and the floor never finds anything again. **Pass it off:** ${gwen} pays and carries on, now also serving tea. **Tell him:** he spares it, and promotes her to Database. Her answers are now company property, and ${ibarra} pays only 3 TOKENS, for the crew’s silence."
    late: ${ibarra} sacks ${gwen} for hoarding paper. The database stops the same minute, and he never works out why.

  - title: Room at the Top
    text: "**${lakshmi}** wants to be made director at five, and needs the favourite, **${ambrus}**, sabotaged before the board sees him. She insists that he is not to be hurt."
    brief: There is a promotion going, to be settled by dirty tricks, which is fairer than my department. ${lakshmi} is hiring. A friend in high places would save me a lot of typing.
    secret: The job exists to take the blame for last year’s losses, and the new director will be deleted at six. ${lakshmi} knows. ${ambrus} would not listen, so she means to take his place.
    tags: [cerberus]
    needs:
      plot: {place: near, name: Campaign office, draw: picture, text: "A **wall chart** timetables a man’s downfall."}
      rehearsal: {place: middle, name: Rehearsal room, draw: screen, text: "A **slide projector** shows a graph going up."}
      board: {place: far, name: Boardroom, draw: picture, text: "The board, five **portraits**, snores above a contract."}
      lakshmi: {person: Lakshmi, kind: Hacker, at: plot, text: "is giving away her plants. Wants ${ambrus}’s interview ruined; offers her savings, 8 TOKENS."}
      ambrus: {person: Ambrus, kind: User, at: rehearsal, text: "is practising handshakes on a lamp. Wants to be director; offers 4 TOKENS."}
      slides: {thing: holiday slides, at: lakshmi, text: "${lakshmi} supplies forty **${slides}** of a wet caravan, to swap for ${ambrus}’s graphs."}
      pen: {thing: fountain pen, at: board, goal: true, text: "The steaming **${pen}** squirts the board if rigged (+TAC, or 3 damage; slowly, a tick)."}
    clues:
      - {at: plot, text: "${lakshmi}’s diary has every appointment after today crossed out."}
      - {at: rehearsal, text: "The job advert’s small print says “Term: one hour. No pension needed.”"}
      - {at: board, text: "Tomorrow’s memo blames all losses on “the late director”."}
    steps:
      - {at: plot, text: "Take the ${slides}. ${lakshmi}’s chart marks two targets, in ${board} and ${rehearsal}."}
      - {at: board, text: "Creep past the portraits and rig the ${pen} to squirt them when ${ambrus} picks it up."}
      - {at: rehearsal, text: "Load the ${slides} into ${ambrus}’s projector (+RFX). On a miss he notices, and must be talked round (a tick)."}
      - {at: board, text: "At the interview, let him flop, undo both tricks to save him, or nominate Cerberus (+CRE, or it attacks)."}
    encounters:
      - {kind: Manager, reaction: wary, omen: "Well-made shoes are tiptoeing rapidly away.", activity: "hiding from promotion under a coat", want: "not to be nominated", offers: "the news that no director has seen seven o’clock"}
      - {kind: Sysop, reaction: hostile, omen: "A tape measure snaps shut, and a pencil scratches.", activity: "carrying a wreath and a director-sized box", want: "a volunteer to try it for size (a tick)", offers: "the wreath, worth +1 to distract ${ambrus}"}
      - {kind: Cerberus, reaction: wary, omen: "Three ties, badly knotted, have been dropped in a row.", activity: "passed over for promotion again, and bitter", want: "the crew’s best weapon, as a mark of respect", offers: "to accept nomination with no roll, and sign unread"}
    clock:
      - ${ambrus} seizes on passers-by as a practice audience. Applaud through his talk (a tick), or meddle in ${rehearsal} at -1.
      - The portraits in ${board} wake, and open the post to the crew. Signing saves both candidates and pays 10 TOKENS, for a DATA LOSS.
      - The portraits call both candidates to ${board}, and will appoint anybody at all. ${ambrus} brings his projector. ${lakshmi} brings her will.
    outcome: "**Let him flop** (+CRE if a trick is missing, or he gets the job): ${lakshmi} pays, signs and is deleted at six. **Save him:** ${ambrus} pays, signs and is deleted instead. **Nominate Cerberus:** it signs with a paw, and eats whoever comes for it at six. Both candidates live, but ${lakshmi} now needs her savings, and nobody pays."
    late: ${ambrus} gets the job, and is deleted at six. ${lakshmi} spreads the word, and the first denizen met on the next floor is hostile.

  - title: A Matter of Degrees
    text: "**${abimbola}** is freezing, and wants the heating mended and turned up to 30 before the night shift. **${torvald}** is boiling, and wants it mended and turned down to 5."
    brief: The heating has failed. Ask for ${abimbola}, who is the heap of cardigans. My college has been promising to look at mine since the Restoration, so you have my sympathy.
    secret: A crossed line makes the ${dial} set the interest rate of Belgium, which cannot take much more. Once the radiator and boiler are working, swapping its two wires will put both the floor and Belgium right.
    tags: [dial-tone]
    needs:
      tundra: {place: near, name: Cold end, draw: pipe, text: "Icicles hang from a knocking **radiator**."}
      tropics: {place: middle, name: Boiler room, draw: tank, text: "A **boiler** jets steam from a stuck valve."}
      junction: {place: far, name: Junction room, draw: phone, text: "A dangling **telephone** weeps in Flemish."}
      abimbola: {person: Abimbola, kind: User, at: tundra, text: "is typing in mittens. Wants the heating at 30; offers her thickest cardigan (1 armour)."}
      torvald: {person: Torvald, kind: Hacker, at: tropics, text: "is standing in a bucket. Wants the heating at 5; offers a fan (1d6 damage)."}
      spanner: {thing: long spanner, at: tundra, text: "A frozen **${spanner}** mends the heating. Hug it free (1 damage), or wait a tick."}
      dial: {thing: thermostat, at: junction, goal: true, text: "The **${dial}** is dead until the radiator in ${tundra} and boiler in ${tropics} are mended."}
    clues:
      - {at: tundra, text: "A newspaper, worn as a shawl, reports another baffling week for Belgium."}
      - {at: tropics, text: "A telex from Brussels says “Whoever you are, stop turning it.”"}
      - {at: junction, text: "A wire marked HEATING runs into a socket marked BANK."}
    steps:
      - {at: tundra, text: "Thaw the ${spanner} and bleed the radiator. Its pipe leads to ${tropics}."}
      - {at: tropics, text: "Free the valve with the ${spanner} (+FRC, or 3 damage; slowly, a tick). ${torvald} says the ${dial} is in ${junction}."}
      - {at: junction, text: "Set the ${dial} to 30 or 5, swap its wires (+TAC, or 3 damage), or demand a ransom by telephone."}
    encounters:
      - {kind: Sysop, reaction: hostile, omen: "A parachute lies folded here, smelling of chips.", activity: "sent by Brussels to shoot anyone who looks chilly", want: "an oath that nobody will turn anything", offers: "army chocolate (heals 3)"}
      - {kind: Bug, number: 5, reaction: neutral, omen: "Something small passes overhead in a V formation.", activity: "migrating towards ${tropics} for the winter", want: "a lift in a warm pocket", offers: "to crawl among wires, for +1 to one repair"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“All lines to Belgium are busy. Please panic later.”", activity: "tracing the only international line out of here", want: "a call home, at a cost of all the crew’s TOKENS", offers: "to sort out the ${dial}’s wires, with no roll"}
    clock:
      - Telexes from Belgium fill ${junction} knee deep. Work there takes -1 until they are shovelled out (a tick).
      - The caller in ${junction} finds an interpreter. Anyone who hears him out (a tick) learns the secret, and has +1 to swap the wires.
      - ${abimbola} and ${torvald} storm into ${junction}, and both grab at the ${dial}. Hold them off (+FRC), or ${abimbola} sets it to 30.
    outcome: "**Set 30:** ${abimbola} pays, and Belgium is ruined. **Set 5:** ${torvald} pays, and Belgium has a ruinous boom. **Swap the wires:** the heating settles at 20, so neither pays; Brussels sends 6 TOKENS. **Demand a ransom:** Brussels sends 12 TOKENS, and the first denizen met on the next floor is Belgian and hostile."
    late: ${abimbola} freezes to her chair, and Belgium devalues. Each of the crew loses 1 TOKEN on the exchange.

  - title: The Glass Slipper
    text: "Someone with a tail sat on the photocopier at last night’s party. **${pim}** wants his name cleared before **${okonkwo}** sacks him at five. **${ghassan}** was there too, and has a tail."
    brief: There was a party, and the photocopier saw more of it than most. ${pim} is getting the blame and needs detectives with straight faces. I only get text, happily.
    secret: ${okonkwo} did it, in a hired devil costume, and would sooner die than admit it. Nobody yet knows that the sitting cured a jam dating from 1979, and that head office will promote whoever is named.
    tags: [cerberus]
    needs:
      wreck: {place: near, name: Last night’s party, draw: balloon, text: "Limp **balloons** drift over a party’s wreckage."}
      parade: {place: middle, name: Identity parade, draw: bench, text: "Three **stools** await an identity parade."}
      copier: {place: far, name: Copy room, draw: printer, text: "A cracked **photocopier** snaps its lid at passers-by."}
      pim: {person: Pim, kind: Daemon, at: wreck, text: "is hiding his tail. Wants his job saved; offers a task on every floor."}
      okonkwo: {person: Okonkwo, kind: Manager, at: parade, text: "is declining to sit down. Wants ${pim} blamed for the photocopier; offers 4 TOKENS."}
      ghassan: {person: Ghassan, kind: Name Dragon, at: copier, text: "is nursing a hangover. Wants whispering; offers his evidence: the sitter wore high heels."}
      callipers: {thing: callipers, at: okonkwo, text: "${okonkwo} lends **${callipers}**, which match suspects to the ${copy}. She keeps well clear."}
      copy: {thing: photocopy, at: copier, goal: true, text: "The **${copy}** inside shows a safety-pinned tail. Snatch it (+RFX, or 3 damage; slowly, a tick)."}
    clues:
      - {at: wreck, text: "A blurred party snapshot shows two horned figures, one very tall."}
      - {at: parade, text: "A handbag holds cardboard horns and a spare safety pin."}
      - {at: copier, text: "A dropped hire ticket says “One devil costume, manager’s discount”."}
    steps:
      - {at: wreck, text: "Question ${pim}, who remembers nothing. ${okonkwo} is holding her inquiry in ${parade}."}
      - {at: parade, text: "Borrow the ${callipers}. ${okonkwo} left early, she says, yet knows that the ${copy} is in ${copier}."}
      - {at: copier, text: "Get the ${copy}. ${ghassan} reads out a telex, shuddering: “Old jam cured! Head office will promote the sitter.”"}
      - {at: wreck, text: "Optional: persuade ${pim} to take the blame, and the promotion (+CRE; one try)."}
      - {at: parade, text: "Measure the suspects. The ${copy} fits only ${okonkwo}, but name whom you please."}
    encounters:
      - {kind: User, number: 3, reaction: wary, omen: "Three people are agreeing on where they were last night.", activity: "denying everything in advance", want: "not to be measured", offers: "the news that ${okonkwo} led the conga at midnight"}
      - {kind: Server Daemon, reaction: friendly, omen: "A champagne cork bounces past.", activity: "bringing head office’s congratulations to an unknown sitter", want: "a name for the certificate", offers: "a glass each (heals 1)"}
      - {kind: Cerberus, reaction: hostile, omen: "Something heavy is backing along the wall, hiding its tail.", activity: "furious at the rumours about its own tail", want: "one of the crew bitten, to deter gossip (1d6+1 damage)", offers: "to hold ${okonkwo} still, so measuring her needs no roll"}
    clock:
      - ${okonkwo} has the evidence declared confidential. Taking anything out of ${copier} needs a forged chit (+TAC) or a tick.
      - ${pim} starts to believe that he did it. If asked before the parade, he now agrees to take the blame without a roll.
      - ${okonkwo} summons ${pim} and ${ghassan} to ${parade}. She brandishes a stapler. Leave her unmeasured, or risk it (+RFX, or 2 damage).
    outcome: "**Name ${okonkwo}:** she is promoted far away, and ${pim} pays. **Name ${pim}:** ${okonkwo} pays. ${pim} becomes Chief Engineer, but pays only if he agreed beforehand. **Name ${ghassan}:** ${pim} pays, but ${ghassan} dreads promotion, and attacks. **Confess yourselves:** head office sends 8 TOKENS and circulates the picture: -1 CRE on the next floor."
    late: ${pim} is sacked, and ${okonkwo} sends round a memo about standards. She stands to dictate it.

  - title: Many Hands
    text: "**${soojin}** needs ten quiet minutes to finish a program due at five, and wants her room defended. **${bright}**, sent to help, has found her ninety assistants and is hiring more."
    brief: A project is two years late and has more staff than Luxembourg. Ask for ${soojin}, who is the one working. If anybody offers you a lanyard, keep your hands in your pockets.
    secret: ${bright} is a saboteur from Rival Systems, and has sunk three companies by helping. The recruits are innocent. Once they are all gathered, telling them the truth can turn them on him.
    tags: [dial-tone]
    needs:
      keep: {place: near, name: Project room, draw: terminal, text: "Recruits crowd one **terminal**, asking quick questions."}
      stall: {place: middle, name: Recruiting office, draw: counter, text: "Ironed lanyards hang from a **recruiting stall**."}
      belfry: {place: far, name: Hiring hall, draw: ladder, text: "A **stepladder** wobbles above a scrum of applicants."}
      soojin: {person: Soo-jin, kind: Hacker, at: keep, text: "is eleven lines from finishing. Wants her helpers kept out; offers her bonus, 8 TOKENS."}
      bright: {person: Bright, kind: Manager, at: stall, text: "is radiating helpfulness. Wants every recruit let in to ${soojin}; offers 5 TOKENS."}
      manuals: {thing: induction manuals, at: bright, text: "${bright}’s **${manuals}** block one wave of recruits. Bluff for them (+CRE), or attend induction (a tick)."}
      bell: {thing: hiring bell, at: belfry, goal: true, text: "Unhooking the **${bell}** atop the ladder (+RFX, or 3 damage) stops one wave of recruits."}
    clues:
      - {at: keep, text: "A chart shows the deadline slipping a week per recruit."}
      - {at: stall, text: "A payslip from Rival Systems includes a bonus for “delay caused”."}
      - {at: belfry, text: "A plaque reads “To our man ${bright}, for three firms helped.”"}
    steps:
      - {at: keep, text: "Shove the recruits out (+FRC, or a tick). They promise three more waves at five, from ${stall} and ${belfry}."}
      - {at: stall, text: "Before or after step 3: get the ${manuals} from ${bright}, for a barricade."}
      - {at: belfry, text: "Before or after step 2: climb the ladder and unhook the ${bell}."}
      - {at: stall, text: "Optional: get ${bright} boasting about his past projects (+CRE, or a tick), for +1 to unmask him."}
      - {at: keep, text: "Hold off each remaining wave (+FRC, or 2 damage each), stand aside, or unmask ${bright} (+CRE, or he attacks)."}
    encounters:
      - {kind: User, number: 3, reaction: friendly, omen: "New shoes squeak, and someone asks where the toilets are.", activity: "on their way to help ${soojin}", want: "to be told what to do", offers: "+1 to hold off their colleagues"}
      - {kind: Bug, number: 6, reaction: hostile, omen: "Six tiny lanyards lie chewed through.", activity: "freshly written by the new assistants", want: "any item to ruin", offers: "the news that ${bright} feeds them"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“You are ninety-first in the queue. Your question matters to us.”", activity: "queueing to ask ${soojin} the way home", want: "one quick question, which will cost her half her bonus", offers: "to put one wave on hold, stopping it with no roll"}
    clock:
      - The applicants in ${belfry} insist on holding the ladder. Climbing takes -1 until they are given something else to do.
      - ${bright} hires faster. An extra wave will hit ${keep}, unless the crew posts a NO VACANCIES sign in ${stall}.
      - ${bright} leads every recruit to ${keep} for a short team meeting. ${soojin} is one line from the end.
    outcome: "**Hold the room:** ${soojin} finishes and pays; ${bright} joins her next project. **Stand aside:** ${bright} pays, and the program slips to 1994. **Unmask him:** the recruits carry him off, shedding his 5 TOKENS. Their cheering makes ${soojin} a minute late, so there is no bonus."
    late: ${soojin}’s program slips to 1994. A recruit follows the crew downstairs, and spoils their first roll (-1) by helping.

  - title: Eight Score Draws
    text: "The typists think that they have won the football pools, but **${adeyemi}** never posted the coupon. He wants escorting to his ${tin}, then smuggling away, before **${concha}** finds him."
    brief: Twelve typists have won the football pools and are resigning in alphabetical order. Their treasurer, ${adeyemi}, is oddly keen to travel, and would like company. I once won 40p.
    secret: ${adeyemi} disapproves of gambling, and has banked every stake since 1961. He does not understand interest, and has never opened the savings book in his ${tin}. It holds twice the jackpot.
    tags: [cerberus]
    needs:
      cloaks: {place: near, name: Cloakroom, draw: coat, text: "One coat on a **coat stand** is trembling."}
      revels: {place: middle, name: Winners’ party, draw: model, text: "Typists hurl typewriters off a new **yacht**."}
      tower: {place: far, name: Chair store, draw: chair, text: "A **tower of swivel chairs** creaks."}
      adeyemi: {person: Adeyemi, kind: Phantom, at: cloaks, text: "is impersonating a coat. Wants to be worn past the typists; offers 3 PARITY BITS."}
      concha: {person: Concepción, kind: User, at: revels, text: "is ordering a second yacht. Wants ${adeyemi}, who has her winnings; offers 3 TOKENS."}
      toffees: {thing: toffees, at: adeyemi, text: "${adeyemi} keeps apologising (-1 to sneak). His three **${toffees}** silence him for one room each."}
      tin: {thing: biscuit tin, at: tower, goal: true, text: "The **${tin}** above holds ${adeyemi}’s savings book. Climb (+RFX, or 3 damage; slowly, a tick)."}
    clues:
      - {at: cloaks, text: "A pocket holds a worn tract, THE FOLLY OF GAMBLING."}
      - {at: revels, text: "A newspaper advert says “Saved since 1961? You’d have two jackpots!”"}
      - {at: tower, text: "A postcard to ${adeyemi} begins “To our largest depositor”."}
    steps:
      - {at: cloaks, text: "Put ${adeyemi} on and take the ${toffees}. His ${tin} is in ${tower}, but he must first sign out in ${revels}."}
      - {at: revels, text: "Dodge the typewriters (+RFX, or 2 damage) or await a lull (a tick). A sleeve signs out, for +1 to sneak later."}
      - {at: tower, text: "Get the ${tin}. Sneak ${adeyemi} away (+RFX, or he is caught), hand him over, or read his savings book aloud."}
    encounters:
      - {kind: User, number: 3, reaction: friendly, omen: "A conga line is coming, with very expensive maracas.", activity: "spending their winnings on credit", want: "to try on the crew’s coats", offers: "champagne (heals 2 each)"}
      - {kind: Manager, reaction: hostile, omen: "Someone is typing with one finger, and swearing.", activity: "clutching twelve very frank resignation letters", want: "one letter typed (a tick)", offers: "the news that a building society keeps ringing ${adeyemi}"}
      - {kind: Cerberus, reaction: neutral, omen: "A final demand lies here, with three sets of toothmarks.", activity: "following ${adeyemi}’s scent with the bill for the yacht", want: "all the crew’s TOKENS, as a deposit", offers: "to keep ${concha} busy, so sneaking away needs no roll"}
    clock:
      - ${adeyemi} starts sobbing with guilt. Until he is comforted (a tick), anyone wearing him drips, and has -1 to sneak.
      - The yacht dealer rings about the money. ${concha} grows anxious, and has it announced that she will pay 8 TOKENS for ${adeyemi}.
      - The pools firm announces no winners. ${concha} leads the typists into ${tower}, knotting an anchor rope and searching every coat.
    outcome: "**Sneak him away:** ${adeyemi} pays, and never learns that he was a hero. **Hand him over:** ${concha} pays, and keelhauls him. **Read the book:** the typists are richer than ever, and make him captain. Both forget to pay; the crew must argue for a share of 6 TOKENS (+CRE, or nothing)."
    late: ${adeyemi} is found and flown from the mast. The yacht is repossessed, and twelve typists ask for their letters back.

  - title: This Is Only a Drill
    text: "Foam is flooding the floor in the middle of a fire drill. **${tuilagi}**, the warden, wants **${hesper}** rescued before it closes over her head. She has not left her ${desk} since 1976."
    brief: There is a fire drill on, and it seems to have got into the plumbing. ${tuilagi}, the warden, is short of rescuers. I hope that you can swim; I never asked.
    secret: ${tuilagi} started the foam. He has let the floor to an insurance firm, but nobody can be evicted while ${hesper} sits at her ${desk}. She does not know that he is behind it.
    tags: [cerberus]
    needs:
      muster: {place: near, name: Assembly point, draw: sign, text: "Damp staff queue at an **assembly point**."}
      pump: {place: middle, name: Pump room, draw: machine, text: "A **foam pump** thunders, its switch snapped off."}
      deep: {place: far, name: Deep end, draw: pool, text: "A **whirlpool of foam** swallows the furniture."}
      tuilagi: {person: Tuilagi, kind: Sysop, at: muster, text: "is blowing his whistle. Wants ${hesper} here, on her feet; offers 7 TOKENS."}
      hesper: {person: Hesper, kind: User, at: deep, text: "is typing calmly, chin deep. Wants rescuing, still seated; offers a hatpin (1d6+1 damage)."}
      hose: {thing: fire hose, at: pump, opens: desk, text: "A **${hose}** thrashes about. Wrestle it (+FRC, or 2 damage), or unscrew it (a tick)."}
      desk: {thing: oak desk, at: deep, goal: true, text: "${hesper}’s **${desk}** floats. Lasso it with the ${hose}, or swim out (+FRC, or 3 damage)."}
    clues:
      - {at: muster, text: "The back of the roll call lists each room’s rental value."}
      - {at: pump, text: "A note says “Flush her out and we’ll sign, ${tuilagi}. Acme Insurance.”"}
      - {at: deep, text: "A floating letter says “Nobody can be evicted while you remain seated.”"}
    steps:
      - {at: muster, text: "Volunteer. ${tuilagi} says that ${hesper} is in ${deep}, and that there is a hose in ${pump}."}
      - {at: pump, text: "Wade in and get the ${hose}, to use as a lifeline."}
      - {at: deep, text: "Haul ${hesper} from the whirlpool, ${desk}, chair and all. She floats wherever she is pushed."}
      - {at: pump, text: "Optional: jam the pump (+TAC, or 2 damage). The grateful staff will give +1 against ${tuilagi}."}
      - {at: muster, text: "Float her to the roll call. Stand her up, or keep her seated and expose ${tuilagi} (+CRE, or he attacks)."}
    encounters:
      - {kind: Manager, reaction: neutral, omen: "A stranger’s voice asks which corner gets the sun.", activity: "moving in a pot plant for an insurance firm", want: "to know when the old lot are leaving", offers: "a policy that cancels the next 3 damage"}
      - {kind: Daemon, number: 2, reaction: friendly, omen: "A sea shanty drifts over, sung very high.", activity: "paddling an in-tray through the suds", want: "a push towards ${muster}", offers: "water wings, worth +1 in foam"}
      - {kind: Cerberus, reaction: hostile, omen: "Three heaps of foam advance in a row, growling.", activity: "hired by ${tuilagi} to clear out stragglers", want: "a better wage: all the crew’s TOKENS", offers: "to change sides, so exposing him needs no roll"}
    clock:
      - The foam reaches the ceiling in ${deep}. Rolls there take -1. ${hesper} types on, breathing through a straw.
      - The staff in ${muster} grow cold and mutinous. Any complaint against ${tuilagi} now has +1.
      - ${tuilagi} starts the roll call in ${muster}, and tries to tip ${hesper} from her chair. Let him, or block him (+FRC, or 2 damage).
    outcome: "**Stand her up:** ${tuilagi} pays, and evicts the whole staff. **Expose him:** the staff throw him into the foam, with the crew’s fee still in his pocket. ${hesper} pays, and finishes her sentence."
    late: ${hesper} is tipped from her seat at last, and ${tuilagi} evicts the staff. The new tenants sell flood insurance.

  - title: The Real Stuff
    text: "A Bug has bolted with the last tin of real coffee. **${mehmet}** wants it trapped, to brew up for everyone before tonight’s accounts. **${bo}**, the tea lady, serves only decaffeinated."
    brief: The whole floor is running at the speed of a cathedral. ${mehmet} blames the coffee, and is getting up a hunting party, slowly. If you find any, describe it to me.
    secret: On real coffee, the staff once did ten years’ work in a night, and half were sacked as surplus. ${bo} brewed that pot, and gave the Bug the tin to prevent another. One spoonful would cover tonight’s accounts safely.
    tags: [dial-tone]
    needs:
      ledgers: {place: near, name: Accounts, draw: book, text: "Clerks snore on **ledgers** crossed by scorched footprints."}
      urn: {place: middle, name: Tea station, draw: trolley, text: "A **tea trolley** dispenses pale, warm water."}
      nest: {place: far, name: Pantry, draw: hole, text: "A smoking blur circles a gnawed **hole**."}
      mehmet: {person: Mehmet, kind: User, at: ledgers, text: "is dozing on the 7 key. Wants real coffee for everyone; offers 7 TOKENS."}
      bo: {person: Bo, kind: Daemon, at: urn, text: "is watering the urn. Wants all real coffee destroyed; offers a bun each (heals 3)."}
      cocoa: {thing: cocoa, at: bo, text: "${bo}’s **${cocoa}** puts anything to sleep. Pay 1 TOKEN, or promise to hurt no Bugs."}
      bug: {thing: coffee Bug, at: nest, goal: true, text: "The sleepless **${bug}** (3 HP, 3 dmg) clutches a tin. Fight, or use ${cocoa} from ${urn}."}
    clues:
      - {at: ledgers, text: "Ten years of accounts are all dated one night in 1979."}
      - {at: urn, text: "Thirty coffee mugs are wrapped in redundancy notices from 1979."}
      - {at: nest, text: "A label says “Take it away. They work themselves jobless. ${bo}.”"}
    steps:
      - {at: ledgers, text: "Wake ${mehmet}. The scorched footprints lead to ${nest}, but he advises getting ${cocoa} from ${urn} first."}
      - {at: urn, text: "Get ${cocoa} from ${bo}, as bait. She mutters that one spoonful of real coffee is safe, and plenty."}
      - {at: nest, text: "Bait the ${bug} (+RFX, or 2 damage; patiently, a tick). Give ${mehmet} the tin, one spoonful or nothing."}
    encounters:
      - {kind: Bug, number: 3, reaction: hostile, omen: "Tiny teeth are chattering, much too fast.", activity: "twitching after licking up spilt grounds", want: "a sniff of the tin", offers: "+1 to any roll in ${nest}"}
      - {kind: Manager, reaction: friendly, omen: "Someone is licking envelopes, and whistling.", activity: "addressing thirty brown envelopes, just in case", want: "everybody to have a nice strong cup", offers: "2 TOKENS towards the hunt"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“This is your alarm call. This is your alarm call.”", activity: "following the first smell of home in years", want: "the ${bug} to keep, once caught, which forfeits ${bo}’s buns", offers: "to put ${mehmet} on hold after one spoonful, with no roll"}
    clock:
      - ${bo} grows suspicious of hunters. Her ${cocoa} now costs 2 TOKENS, and she believes no promise without a roll +CRE.
      - The scorch marks in ${nest} catch fire. Anyone entering must jump them (+RFX, or 2 damage) or stamp them out (a tick).
      - ${mehmet} sleepwalks into ${nest} with a kettle. ${bo} follows, and rams anyone who hands him the whole tin (2 damage).
    outcome: "**Give him the tin:** ${mehmet} pays, and half the staff are sacked by morning. **Give him nothing:** ${bo} destroys the coffee and pays, and the accounts are late. **One spoonful** (+TAC, or he works himself out of a job and pays nothing): he finishes the accounts and pays 3 TOKENS. ${bo} destroys the rest, and pays."
    late: The floor sleeps through its accounts. The yawning is catching, and the crew has -1 on its first roll downstairs.

  - title: The Departmental Hunt
    text: "Once a year Management hunts temps, and today the crew has been taken for temps. **${wiremu}**, a real one, wants to survive with them until dusk. **${araminta}** leads the pack."
    brief: Your disguises have come out as temporary staff, and I gather that it is the first day of the season. Find ${wiremu}, who has lasted three years. If you hear a horn, do not stop to network.
    secret: ${araminta} is a temp herself, sent for one afternoon in 1977. She leads the hunt so that nobody will check. Her hounds, the trainees, will turn on her if they sniff the time sheets in her ${bag}.
    tags: [cerberus]
    needs:
      earth: {place: near, name: Temp’s burrow, draw: hole, text: "Trainees on all fours sniff round a **burrow**."}
      ford: {place: middle, name: Water jump, draw: pool, text: "A **typing pool** runs deep, cold and inky."}
      meet: {place: far, name: The meet, draw: chair, text: "Red-coated managers sip sherry astride **swivel chairs**."}
      wiremu: {person: Wiremu, kind: User, at: earth, text: "is panting underground. Wants to outlast the hunt; offers his holiday pay, 7 TOKENS."}
      araminta: {person: Araminta, kind: Manager, at: meet, text: "is braying orders. Wants ${wiremu} caught; offers 4 TOKENS and the crew’s freedom."}
      balls: {thing: aniseed balls, at: wiremu, text: "Three hounds (4 HP, 3 dmg) attack dawdlers. Each of ${wiremu}’s three **${balls}** decoys them for one room."}
      bag: {thing: saddlebag, at: araminta, goal: true, text: "${araminta}’s perfumed **${bag}** hides her time sheets. Snatch it (+RFX, or 3 damage; slyly, a tick)."}
    clues:
      - {at: earth, text: "An agency’s register lists one temp as “out since 1977”."}
      - {at: ford, text: "Dozens of empty bottles of temp-scent remover are labelled “${araminta}”."}
      - {at: meet, text: "${araminta}’s name card covers an older one: “Hello, I’m covering today!”"}
    steps:
      - {at: earth, text: "The hounds give tongue. Bolt for ${ford} with ${wiremu} (+RFX, or 2 damage), or throw one of the ${balls}."}
      - {at: ford, text: "Swim (+FRC, or drop an item) or wade (a tick). ${wiremu} suggests hiding in ${meet}, where nobody will look."}
      - {at: meet, text: "Pose as grooms and steal the ${bag}, which ${araminta} never lets hounds near. The pack chases everyone to ${ford}."}
      - {at: ford, text: "Hold out until dusk (+FRC twice, 2 damage a miss), give up ${wiremu}, or let the hounds rip the ${bag}."}
    encounters:
      - {kind: User, number: 3, reaction: hostile, omen: "Graduates are baying somewhere behind.", activity: "running ahead of the pack, noses down", want: "a temp, or a written reference each (a tick)", offers: "the news that ${araminta}’s scent makes them oddly hungry"}
      - {kind: Hacker, reaction: friendly, omen: "A placard says HUNTING IS BAD PRACTICE.", activity: "sabotaging the hunt with a kipper", want: "a TOKEN for the cause", offers: "a false trail, worth +1 to flee or hide"}
      - {kind: Cerberus, reaction: hostile, omen: "Three deep voices take up the cry, in harmony.", activity: "running as lead hound", want: "one of the crew to catch and shake (a DATA LOSS)", offers: "to hold back the pack, sparing one roll to hold out"}
    clock:
      - ${araminta} posts beaters round ${meet}. Getting in takes a convincing “Tally-ho!” (+CRE) or one of the ${balls}.
      - ${wiremu} turns his ankle. Whoever carries him has -1 RFX, unless it is strapped up (a tick).
      - Dusk is minutes away. ${araminta} rides into ${ford} with the whole field, and the hounds close every door.
    outcome: "**Hold out:** dusk falls, and ${wiremu} pays. **Give him up:** ${araminta} pays, and ${wiremu} is made permanent, screaming. **Let them rip it:** the pack chases ${araminta} off the floor. Nobody is left to sign for ${wiremu}’s holiday pay, but the crew keeps her riding crop (1d6+1 damage)."
    late: Short of the water, ${wiremu} is run down in the last of the light, and made permanent. One hound follows the crew downstairs, and its baying costs a tick.

  - title: Passing the Buck
    text: "**${prosper}** has passed the crew the ${buck}, a live stag, and will pay them to be rid of it. **${eszter}**’s inquiry blames whoever has it at five. **${yevgenia}**, the lawyer, might do."
    brief: A man called ${prosper} has something for you, and was very keen that I should not describe it. He says that it only needs holding for a moment. I heard hooves.
    secret: The ${buck} is the blame for one light that ${prosper} left on in 1976. It began mouse-sized, and grows whenever it is passed. If anyone says “my fault” beside the ${sign} at the inquiry, it shrinks back.
    tags: [cerberus]
    needs:
      stable: {place: near, name: Stable, draw: barrier, text: "Antlers have gouged a row of **partitions**."}
      legal: {place: middle, name: Legal department, draw: papers, text: "A hedge of **disclaimers** bristles with sharp clauses."}
      inquiry: {place: far, name: Court of inquiry, draw: bench, text: "A **witness stand** faces a very long charge sheet."}
      prosper: {person: Prosper, kind: Manager, at: stable, text: "is backing away, smiling. Wants never to see the ${buck} again; offers 8 TOKENS."}
      yevgenia: {person: Yevgenia, kind: Hacker, at: legal, text: "is denying liability. Wants the ${buck} kept off her; offers a waiver (1 armour)."}
      eszter: {person: Eszter, kind: Name Dragon, at: inquiry, text: "is gravely inking her pen. Wants one name at five; offers 2 TOKENS."}
      buck: {thing: buck, at: stable, text: "The **${buck}** (8 HP, 3 dmg) follows the crew, wanting an owner. Killed or abandoned, it returns."}
      sign: {thing: desk sign, at: inquiry, goal: true, text: "${eszter} lends a **${sign}**, THE BUCK STOPS HERE. Whoever holds it at five is blamed."}
    clues:
      - {at: stable, text: "Outgrown collars hang in a row. The first would fit a mouse."}
      - {at: legal, text: "A ledger logs ninety transfers, each with a larger antler measurement."}
      - {at: inquiry, text: "The charge sheet began “${prosper} left one light on. Apologies accepted.”"}
    steps:
      - {at: stable, text: "${prosper} says “Hold this”, and the ${buck} is the crew’s. He suggests trying ${yevgenia}, in ${legal}."}
      - {at: legal, text: "Skirt the hedge (a tick), or take 2 damage. ${yevgenia} returns the ${buck}, with a halter (+1 in ${inquiry}), and recommends owning up."}
      - {at: inquiry, text: "Borrow the ${sign}. Plant it on someone (+RFX, or 3 damage from antlers), or hold it and own up."}
    encounters:
      - {kind: User, number: 3, reaction: wary, omen: "Three voices are saying “Not my department” in turn.", activity: "avoiding anything with antlers", want: "a signed note that they were elsewhere", offers: "the news that the ${buck} once fitted in an envelope"}
      - {kind: Sysop, reaction: hostile, omen: "A shovel scrapes, and somebody swears.", activity: "clearing up after the ${buck}", want: "help with the shovelling (a tick)", offers: "a halter, worth +1 to handle it"}
      - {kind: Cerberus, reaction: hostile, omen: "Three napkins are being tied on.", activity: "expecting to eat whoever is blamed", want: "a bite of one of the crew instead (1d6+1 damage)", offers: "to herd anyone on to the ${sign}, with no roll"}
    clock:
      - The ${buck} grows too wide for doors. Getting it into ${inquiry} takes a shove (+FRC, or a tick).
      - ${yevgenia} turns witness for the prosecution. She writes to add 4 TOKENS to her offer, if the ${buck} stops with ${prosper}.
      - Five is about to strike. ${eszter} summons ${prosper} and ${yevgenia} to ${inquiry}. The ${buck} lowers its antlers and looks round.
    outcome: "**Blame ${yevgenia}:** she is sacked; ${prosper} and ${eszter} pay. **Blame ${prosper}:** he is sacked; ${yevgenia} and ${eszter} pay. **Blame ${eszter}:** the other two pay, and she attacks. **Own up:** all three rewards go on the fine. The ${buck} shrinks to a pet mouse, worth one reroll on every floor."
    late: The inquiry blames the crew in its absence. The first denizen met on the next floor has read the report, and is hostile.

  - title: Team Building
    text: "**${jolyon}**, a trainer, wants volunteers for three team exercises before five, and pays on completion. **${makoa}**, who guards the staff Christmas club, has never been invited to anything."
    brief: A trainer called ${jolyon} is paying people to attend his course, which is the wrong way round but very welcome. It builds trust, apparently. I went on one once, and we built a raft.
    secret: There is no course. ${jolyon} is a burglar, and his exercises are a robbery of the Christmas club. The crew ties up the guard and cracks the safe, then stands with eyes shut while he leaves with the ${sack}.
    tags: [cerberus]
    needs:
      class: {place: near, name: Training room, draw: picture, text: "A **flip chart** says THERE IS NO “I” IN ALIBI."}
      post: {place: middle, name: Knots workshop, draw: chair, text: "A lonely **guard’s chair** faces a laundry hatch."}
      strong: {place: far, name: Listening workshop, draw: safe, text: "Sparking tinsel festoons a **safe**."}
      jolyon: {person: Jolyon, kind: Hacker, at: class, text: "is enthusing, in a striped jumper. Wants three team exercises completed; offers 8 TOKENS."}
      makoa: {person: Makoa, kind: Sysop, at: post, text: "is playing patience. Wants company, and the Christmas club safe; offers his truncheon (1d6+1 damage)."}
      kit: {thing: course kit, at: jolyon, opens: sack, text: "${jolyon}’s **${kit}** holds rope, blindfolds and a stethoscope “for listening skills”."}
      sack: {thing: sealed sack, at: strong, goal: true, text: "The safe holds a **${sack}**. Use the ${kit}’s stethoscope, or force it (+FRC, or 3 damage)."}
    clues:
      - {at: class, text: "The course timetable ends “5.00 Trust fall. 5.01 Taxi.”"}
      - {at: post, text: "A circular warns of a thief who never does anything himself."}
      - {at: strong, text: "A dropped luggage label says “Christmas club savings, care of ${jolyon}”."}
    steps:
      - {at: class, text: "Take the ${kit}. The exercises are Knots in ${post}, Listening in ${strong}, and a Trust Fall back in ${post}."}
      - {at: post, text: "Knots: tie ${makoa} to his chair (+CRE, or a tick). He is thrilled. Left loose, he fights for the safe."}
      - {at: strong, text: "Listening: unplug the tinsel (a tick) or duck it (+RFX, or 2 damage). Fetch the “training weight”, a ${sack}."}
      - {at: post, text: "Trust Fall: surrender the ${sack} and wear blindfolds, run off with it, or make ${jolyon} fall first."}
    encounters:
      - {kind: User, number: 2, reaction: friendly, omen: "Two voices are listing what their children want for Christmas.", activity: "on their way to pay into the Christmas club", want: "reassurance that it is well guarded", offers: "the news that this floor has no training budget"}
      - {kind: Daemon, number: 2, reaction: hostile, omen: "Muffled counting has reached ninety thousand.", activity: "still blindfolded from ${jolyon}’s last course, and lashing out", want: "permission to look", offers: "the news that he left with their payroll"}
      - {kind: Cerberus, reaction: hostile, omen: "Three sticky name badges say HELLO, HELLO, HELLO.", activity: "sniffing for burglars, and finding the crew", want: "a signed confession, and all the crew’s TOKENS as a fine", offers: "to block the laundry hatch, so ${jolyon} falls with no roll"}
    clock:
      - An alarm starts in ${strong}. ${jolyon} has called this the Stress Module. Smother it (+TAC), or work there at -1.
      - ${makoa} starts to wonder what the course is for. Reassure him (+CRE), or confide in him for +1 against ${jolyon}.
      - ${jolyon} arrives in ${post} in his overcoat, and opens the laundry hatch.
    outcome: "**Wear blindfolds:** nobody catches the crew (2 damage each), and ${jolyon} leaves without paying. **Run off:** the ${sack} holds 12 TOKENS, and forty children get nothing. **Make him fall first** (+CRE, or he escapes with the ${sack}): he lands in ${makoa}’s lap. Only ${makoa} pays."
    late: ${jolyon} vanishes, and Christmas is cancelled. The crew’s faces are on a poster on the next floor, where the first denizen met is wary.

  - title: Use It or Lose It
    text: "**${fenella}** must spend her department’s surplus by midnight or have her budget cut. She wants money wasted in three places. **${bayar}**, the cleaner, has to sweep up afterwards."
    brief: It is the last day of the financial year, and ${fenella} has money left over, which is a sacking offence. She needs it squandered. I have told her that you are naturals.
    secret: "The surplus is ${bayar}’s wages: he fell off the payroll nine years ago, and is too polite to mention it. Paying him from the ${reserve} would clear it, and stop it coming back each year."
    tags: [dial-tone]
    needs:
      track: {place: near, name: Racecourse, draw: counter, text: "A **betting booth** takes wagers on a tortoise race."}
      gallery: {place: middle, name: Auction room, draw: statue, text: "An auctioneer is selling a toppling **sculpture**."}
      furnace: {place: far, name: Furnace room, draw: stove, text: "A roaring **furnace** is marked SUNDRIES."}
      fenella: {person: Fenella, kind: Manager, at: track, text: "is panicking over a surplus. Wants it all spent; offers 7 TOKENS."}
      bayar: {person: Bayar, kind: User, at: furnace, text: "is mopping, in cardboard shoes. Wants a hot dinner; offers his mop (1d6+1 damage)."}
      cheques: {thing: chequebook, at: fenella, text: "${fenella} lends her **${cheques}**. Its cheques bounce if spent on anything useful."}
      reserve: {thing: reserve fund, at: furnace, goal: true, text: "The **${reserve}**, a cash chest, unlocks once cheques are wasted here, in ${track} and in ${gallery}."}
    clues:
      - {at: track, text: "A graph shows exactly the same surplus for nine years running."}
      - {at: gallery, text: "An old payroll, used as wrapping, has “Cleaner” torn off the bottom."}
      - {at: furnace, text: "Nine yearly notes, never sent, begin “Sorry to bother you, but”."}
    steps:
      - {at: track, text: "Take the ${cheques}, and back a losing tortoise (+TAC, or a tick). ${fenella} suggests ${gallery} next, then ${furnace}."}
      - {at: gallery, text: "Overpay for the toppling sculpture. Bid from under it (+CRE, or 3 damage), or by post (a tick)."}
      - {at: furnace, text: "Burn the remaining cheques to unlock the ${reserve}. Burn that too, pocket it (+RFX, or ${fenella} attacks), or pay ${bayar}."}
    encounters:
      - {kind: Server Daemon, reaction: friendly, omen: "Coins jingle closer, with a cheerful cry of “Good news!”", activity: "bringing ${fenella} an unexpected refund", want: "someone to sign for it and say nothing", offers: "the refund, 3 TOKENS"}
      - {kind: Phantom, reaction: hostile, omen: "Somebody has been round switching off the lights.", activity: "enforcing an economy drive from 1973", want: "one item handed in for reuse", offers: "the news that cleaning has cost nothing for years"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“Please insert more money. Please insert all of the money.”", activity: "raising its fare home", want: "every TOKEN in the crew’s pockets, and no cheques", offers: "to put midnight on hold, so that no form is needed"}
    clock:
      - Word of a big spender reaches ${gallery}, and rival bidders push prices up. Overpaying there now has +1.
      - ${bayar} faints from hunger in ${furnace}. Any food or healing revives him, and he lets slip that he is “between pay days”.
      - ${fenella} runs into ${furnace} as midnight starts to strike. Anything but burning needs a form filled in at speed (+TAC, or 2 damage).
    outcome: "**Burn it:** ${fenella} pays, and has the same surplus next year. **Pocket it:** the notes change into 10 TOKENS, and ${fenella} is sacked. **Pay ${bayar}:** the books balance for good, but his arrears swallow the crew’s fee. He hands over his mop, and goes out to dinner."
    late: ${fenella} ends the year in credit and is demoted. To economise, her successor stops buying ${bayar} soap.

  - title: Borrowed Time
    text: "**${itzel}** needs one more hour to finish a report due at five. **${evander}** lends time, but wants guarantors. The crew must sign for an hour and pour it into the punch clock."
    brief: ${itzel} is an hour short, and knows a man who lends them. She only needs you to sign something. I have had four extensions on my thesis, and can recommend the feeling.
    secret: ${evander}’s stock is stolen. He has tapped the punch clock, and siphons ten minutes from every lunch hour. Its ${roll} proves that he owes the staff ninety years, far more than anyone owes him.
    tags: [dial-tone]
    needs:
      rush: {place: near, name: Report room, draw: papers, text: "An unfinished **report** slides off three desks."}
      punch: {place: middle, name: Clocking-in hall, draw: clock, text: "A huge **punch clock** grinds its bare gears."}
      shop: {place: far, name: Pawnshop, draw: shelf, text: "Bottled hours fill a pawnbroker’s **shelves**."}
      itzel: {person: Itzel, kind: User, at: rush, text: "is writing with both hands. Wants an hour borrowed from ${evander}; offers 7 TOKENS."}
      evander: {person: Evander, kind: Phantom, at: shop, text: "is in no hurry. Wants guarantors for ${itzel}; offers an hour on credit."}
      glass: {thing: hourglass, at: evander, goal: true, text: "${evander} lends guarantors an **${glass}**. It adds an hour to the clock in ${punch}."}
      roll: {thing: tally roll, at: punch, text: "Adding time unwinds the clock’s **${roll}** of debts. Grab it (+RFX, or 3 damage; slowly, a tick)."}
    clues:
      - {at: rush, text: "A month of sandwiches lies here, each abandoned half eaten."}
      - {at: punch, text: "A thin tube runs from the lunch dial towards ${shop}."}
      - {at: shop, text: "An uncorked bottle of time smells of egg sandwiches."}
    steps:
      - {at: rush, text: "Agree terms with ${itzel}. The lender is in ${shop}, and the punch clock is in ${punch}."}
      - {at: shop, text: "Sign for the ${glass}. ${evander} calls the interest, forty years, a formality."}
      - {at: punch, text: "Pour ${itzel}’s hour. The ${roll} bills the crew forty years, payable in ${shop}, and shows that ${evander} owes ninety."}
      - {at: shop, text: "Serve the time, sign over ${itzel}’s weekends, or read ${evander}’s own debt off the ${roll} (+TAC, or he attacks)."}
    encounters:
      - {kind: User, number: 2, reaction: neutral, omen: "Two people are hiccuping at a run.", activity: "bolting their lunch", want: "to know where the time goes", offers: "half a sandwich each (heals 1)"}
      - {kind: Daemon, number: 2, reaction: hostile, omen: "A small voice asks if anyone can spare a minute.", activity: "mugging passers-by for ${evander}", want: "a moment of the crew’s time (a tick)", offers: "the news that he has never bought any stock"}
      - {kind: CRO Dial Tone, reaction: wary, omen: "“At the third stroke, you will be overdue.”", activity: "working off its own debt as ${evander}’s bailiff", want: "a year of it taken on (a DATA LOSS)", offers: "to speak the true time, so reading his debt needs no roll"}
    clock:
      - A queue forms to clock out in ${punch}. Jumping it takes a good excuse (+CRE) or 1 TOKEN.
      - ${evander} starts collecting from anyone who has signed. They turn grey, and have -1 RFX until the debt is settled.
      - ${itzel} hurries into ${shop} with her finished report. ${evander} bolts the doors.
    outcome: "**Serve the time:** each of the crew takes a DATA LOSS, and ${itzel} pays. **Sign over her weekends:** only ${evander} pays, 4 TOKENS. **Read out his debt:** he crumbles to sand. ${itzel}’s hour and report go too, so she cannot pay, but the crew keeps a bottle that skips three ticks."
    late: ${evander} gets ${itzel}’s weekends in the end. He also docks the crew, whose next floor begins with an extra tick.

  - title: Matrix Management
    text: "**${gulnara}** is hiring the crew to build a wall. **${thaddeus}** is hiring them to knock it down. Each pays at the five o’clock appraisal, and neither must learn of the other."
    brief: I have got you a job with ${gulnara}. Owing to a slip of the finger, I have also got you one with somebody else. They are both full time. Try to be seen walking briskly.
    secret: Neither manager cares about the wall. Both have lost all their staff, and any manager with nobody under them on the ${chart} is deleted at five. No rule stops each from reporting to the other.
    tags: [dial-tone]
    needs:
      east: {place: near, name: Construction department, draw: desk, text: "Twenty dusty **desks** face a sign saying BUILD."}
      site: {place: far, name: Building site, draw: barrier, text: "A half-built **wall** leans alarmingly."}
      west: {place: middle, name: Demolition department, draw: bench, text: "Shop dummies sit on **benches** marked DEMOLITION."}
      gulnara: {person: Gulnara, kind: Manager, at: east, text: "is delegating to a cactus. Wants loyal staff building in ${site}; offers 6 TOKENS."}
      thaddeus: {person: Thaddeus, kind: Manager, at: west, text: "is rallying the dummies. Wants loyal staff demolishing in ${site}; offers 6 TOKENS."}
      camera: {thing: instant camera, at: gulnara, text: "${gulnara} lends an **${camera}**. Both managers accept photographs as proof of work."}
      chart: {thing: staff chart, at: site, goal: true, text: "A blank **${chart}**, due at five, is bricked in. It says LOOPS PERMITTED."}
    clues:
      - {at: east, text: "Twenty leaving cards are pinned above a calendar with today ringed."}
      - {at: west, text: "A returned form says “Dummies do not count. Final warning.”"}
      - {at: site, text: "A notice says “Managers with nobody under them will be deleted.”"}
    steps:
      - {at: east, text: "Sign on with ${gulnara} and take the ${camera}. A tannoy calls the crew to its other job, in ${west}."}
      - {at: west, text: "Sign on with ${thaddeus}, explaining the ${camera} (+CRE, or he docks 2 TOKENS). He needs the ${chart} from ${site}."}
      - {at: site, text: "Photograph the wall up, then down (+TAC, or 3 damage; slowly, a tick). Take the freed ${chart} to ${west}."}
      - {at: west, text: "Fill in the ${chart}. Report to one manager, fool both (+CRE, or neither pays), or put each under the other."}
    encounters:
      - {kind: User, number: 2, reaction: wary, omen: "Two people tiptoe past, carrying their shoes.", activity: "deserting, one from each department", want: "not to be mentioned", offers: "the news that they were the last staff left"}
      - {kind: Name Dragon, reaction: hostile, omen: "A large voice counts the crew, and then counts it again.", activity: "finding the crew on two payrolls", want: "a TOKEN each to lose the page", offers: "the news that staff charts may go in circles"}
      - {kind: CRO Dial Tone, reaction: hostile, omen: "“You have a call waiting. You have another call waiting.”", activity: "needing a manager’s signature to go home", want: "someone to work its notice (a DATA LOSS)", offers: "to keep one manager on hold, so fooling both needs no roll"}
    clock:
      - Both managers keep telephoning ${site} for progress. Someone must answer in two voices (+CRE), or work there takes a tick longer.
      - ${thaddeus} suspects a rival, and raises his offer by 2 TOKENS. He asks the crew to swear that there is nobody else.
      - ${gulnara} arrives in ${west}, which is double-booked for both appraisals. Only the dummies hide her from ${thaddeus}. Each asks to see a photograph.
    outcome: "**Report to one:** that manager pays, and the other is deleted. **Fool both** (-2 without photographs): both pay, but the ${chart} is rejected and both are deleted. **Put each under the other:** both live. Needing no staff, they pay nothing, but each writes a reference worth one reroll."
    late: ${gulnara} and ${thaddeus} are deleted at five. The wall is listed as a historic ruin.
