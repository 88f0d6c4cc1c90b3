# Room situations and premises for office floors. Situations use no slots but dice;
# premises may use ${lead_room}, ${rival_room} and ${thing_room}.

floor/room/office/computer-room:
  - text: A **night operator** is wound on to a tape reel as far as the waist, and is being brave about it.
    secret: He is a User. REWIND frees him, and he shuts off one machine on request. PLAY runs him as a job that pays 4 TOKENS.
  - text: Wires join the **mainframe** to a hamster wheel. The **hamster** has stopped and holds a placard.
    secret: It wants a day off. While one of the crew runs the wheel (tick the clock), any one machine on this floor obeys them.
  - text: Out of the **line printer** crawls a beagle drawn in Xs, with ${2d6} jobs waiting behind it.
    secret: "Cancel the beagle and the next job prints: the name and whereabouts of everyone on this floor."
  - text: The operator’s **console** says I WANT A COOKIE, and says it more often by the minute.
    secret: "Typing COOKIE buys one true answer about this floor. Refused, it begs from every screen the crew passes: -1 to sneak."
  - text: Nine hundred **punched cards** lie where they fell. A diagonal pen stripe once ran across the deck.
    secret: Sorting by the stripe is slow (tick the clock). The deck prints a Daemon, which follows its holder and does two tasks free.
  - text: Tonight’s **backup tape** is turning, with about one person’s worth of blank left on the reel.
    secret: Whoever touches the head is backed up. If they drop on this floor, they restart here with 3 HP and empty pockets.
  - text: A **suction lifter** is stuck to one floor tile. Cold air and a smell of chow mein rise at its edges.
    secret: Below is a hiding place for three, with old takeaway cartons. The lifter holds one person to any wall or ceiling.
  - text: A brass **priority lever** runs from NICE to RUDE. It is taped down at NICE.
    secret: "At RUDE the crew acts first in every fight on this floor. Everyone else lags, and knows whom to blame: -1 to charm them."
  - text: A **halon nozzle** points at a smouldering wastebasket. Its countdown has stuck at 2.
    secret: "A jolt sets it off: 3 damage to all here. Tiptoe by, or roll +RFX to unscrew it for a one-shot gas bomb."
    tags: [hazard]
  - text: A **runaway process** thuds about under a dust sheet, swelling. It has just eaten a chair.
    secret: It has 4 HP, bites for 3 and gains 2 HP each tick. Left alone, it joins the next encounter. Inside is a PARITY BIT.
    tags: [hazard]
  - text: A **drum memory** is spinning with its cover off. It has already eaten a tie, which goes by now and then.
    secret: The tiepin is a PARITY BIT. Snatch it (roll +RFX, 1d6 damage on a miss) or jam the drum with an item, ruining it.
    tags: [hazard]
  - text: Water from the **cooling pipes** is creeping towards a bare **power cable** that lies across the room.
    secret: Wading deals 3 damage. Closing the valve is safe, but the racks overheat and drive everyone out in one tick.
    tags: [hazard]
  - text: One **cabinet** has lace curtains behind its glass. Its lamps go out whenever anyone looks.
    secret: A sacked User lives in it. For 1 TOKEN she tells what any two denizens want; Personnel sends 3 for her address.
  - text: "An **engineer’s case** lies under angry complaints and a note dated 1978: BACK WITH PART, DO NOT TOUCH."
    secret: Whoever carries it may take any one machine away “for repair”. On 2-in-6, each denizen met has waited in, and is hostile.

floor/room/office/open-plan:
  - text: The **tea trolley** has been circled by desks and is under siege. One **doughnut** is left.
    secret: Sales and Accounts (3 Users each) claim it. Award it, and the winners fight for the crew once; the losers summon a Sysop.
  - text: The **cubicle walls** are on castors, and one cubicle has been quietly annexing its neighbours.
    secret: Two people can wheel a cubicle from room to room. Nobody disturbs its occupants while they make typing noises.
  - text: Someone’s **jacket** hangs on a chair beside a steaming cup. The desk calendar is three years out of date.
    secret: The jacket keeps its owner marked present. Hang it anywhere and witnesses swear that the wearer never left.
  - text: Every **telephone** is forwarded to the next desk. One call has been going round the room since Monday.
    secret: Roll +RFX to catch it. The caller is a Sysop who, in return for an apology, resets the clock to 10.
  - text: A **drinking bird** pecks the Y key of an unattended **terminal**, approving requests.
    secret: Any one request typed in is approved, up to the value of an item. The approval is revoked at the next encounter.
  - text: A **new starter** sits in his coat, noting everything in a timesheet. Nobody has spoken to him since March.
    secret: He is a User, and does whatever he is told is his job. Unless confiscated, his timesheet betrays the crew to the next encounter.
  - text: "Taped over the bowed glass of the **photocopier** is a notice: NOT FOR PERSONNEL."
    secret: "It copies a person as a paper decoy with 1 HP that can walk and agree. A second copy jams, shouting: tick the clock."
  - text: One desk is walled in with **stationery**, every piece labelled PROPERTY OF GORDON.
    secret: The staple gun deals 3 damage and pins a foe to a wall. Any User who sees it wants 1 TOKEN, or tells Gordon.
  - text: Green smoke rises from a **spreadsheet** in which two cells refer to each other. The total is climbing.
    secret: Cash out now for 1 TOKEN. Each round’s wait adds 2, but on 2-in-6 it bursts for 1d6 damage and pays nothing.
    tags: [hazard]
  - text: Blue sparks crawl over the new **nylon carpet**. The staff have left their shoes in a row at its edge.
    secret: Crossing in shoes stores 3 damage for the next person touched, or for the wearer if they touch metal first.
    tags: [hazard]
  - text: The **ceiling tiles** bristle with hundreds of thrown **pencils**, which quiver at every footstep.
    secret: "Any loud noise drops the lot: 1d6 damage to anyone not under a desk. Go quietly, or lure an enemy in and shout."
    tags: [hazard]
  - text: Half a game of **Rogue** waits on a terminal. The chair in front of it is worn to the springs.
    secret: "A player rolls +TAC: 10+ wins a real mace (1d6+1 damage), 6 or less takes 3 from a real bat. Quitting is free."
    tags: [hazard]
  - text: Three men with **stopwatches** and one clipboard are timing a stapler. They turn round together.
    secret: They follow until outrun (roll +RFX) or bored by a tick of idleness. Any act done twice in their sight is banned.
  - text: "Every **desk diary** is open at today, with the same entry: 3 P.M., ACT SURPRISED."
    secret: A surprise party is planned. Shout “Here he comes” and everyone in earshot, foes included, hides for a scene. It works once.

floor/room/office/conference:
  - text: An **overhead projector** shows the organisation chart. A wipeable **pen** lies beside it.
    secret: Whoever is written into the empty box has +1 to give orders on this floor, and is brought everybody’s problems.
  - text: An **elephant** stands in the room. No chair faces it, except one that has been trodden flat.
    secret: Staff cannot admit to seeing it or its riders, whom it carries two rooms. It treads on anyone who mentions it (3 damage).
  - text: Plans for a **reactor** lie approved and unread beneath forty paint samples for a **bike shed**.
    secret: Show anyone two samples and they drop what they are doing to argue for a scene. It works once on each person.
  - text: Boxes and arrows fill a **whiteboard** marked DO NOT ERASE. The boxes are this floor’s rooms.
    secret: "Rubbing out a box cuts that room’s lights and machines until it is redrawn. The only pen is nearly dry: one use."
  - text: Cling film covers a platter of **sandwiches** marked FOR THE VISITORS FROM OSAKA.
    secret: There are four, and each heals 1. Anyone seen eating one is taken for a visitor and given a tour of the next room.
  - text: A **ballot box** stands under a motion to abolish a blank. So far the vote is tied.
    secret: "Fill in an everyday object and cast a vote: all of that kind vanish from the floor, the crew’s included."
  - text: The **chair** at the head of the table is a foot taller than the rest and has six levers.
    secret: Nobody can interrupt or attack its sitter while they keep talking. The player must really keep talking.
  - text: A **dictating machine** is taking the minutes. It reads back each remark in more tactful words.
    secret: Carried along, it turns one hostile reaction into a neutral one. It also reads its minutes to any Manager who asks.
  - text: A **slide carousel** clunks through the quarterly figures. The pot plant facing the screen has died.
    secret: Watchers roll +FRC or sleep until the next encounter. Those who last spot 4 TOKENS in unclaimed expenses. Eyes shut is safe.
    tags: [hazard]
  - text: Yellow **action items** flap around the lights, looking for someone to settle on.
    secret: "One sticks to whoever speaks first: -1 to rolls until they talk someone else into taking it. Mime is safe."
    tags: [hazard]
  - text: A **consultant** lies dormant in a suit bag, a meter on his chest. The zip is creeping open.
    secret: Roll +RFX to zip him in. Awake (4 HP, 3 damage), he bills 1 TOKEN a room and repeats the crew’s plans as his own.
    tags: [hazard]
  - text: A **flip chart** headed BRAINSTORM has a small black cloud over it. The table is scorched.
    secret: Say an idea aloud for +1 when trying it. Whoever then finds fault with it is struck by lightning for 3 damage.
    tags: [hazard]
  - text: Last year’s **job candidate** is still waiting to hear. The panel’s **notes** are face down.
    secret: They say HIRE. Tell her and she serves as a Hacker for one fight, or the whole floor if paid 2 TOKENS.
  - text: "Somebody has carved a tally under the **table**, with a sketch: a huge shape and a tickling hand."
    secret: This floor’s boss is ticklish. Once, one of the crew can roll +RFX to leave it helpless for two rounds.

floor/room/office/break-room:
  - text: A **kipper** is rotating in the staff oven. The smell has formed a grey cloud at head height.
    secret: Unwrapped in any room, it drives out everyone but a boss for a scene. Cerberus takes it in place of 2 TOKENS.
  - text: In the **fridge**, a yoghurt labelled 1979 has developed language and would like to travel.
    secret: "It puts in a good word with anyone: +1 to charm. Out of the cold it lasts three rooms, growing steadily ruder."
  - text: "One spoonful is left in the **coffee pot**, under a sign: WHOEVER FINISHES IT MAKES MORE."
    secret: A fresh pot draws everyone from the next rooms for a scene. An empty one turns them hostile.
  - text: A **patch kit** dangles from the coil of the **snack machine**, paid for and not quite dropped.
    secret: It heals 1d6. Pay 1 TOKEN and the one behind pushes it off, then sticks. Roll +FRC to shake both out, loudly.
  - text: The **noticeboard** offers a sofa, bass lessons and a reward for a lost Bug that answers to Fencepost.
    secret: Fencepost is under the fridge, one further along than expected. Catch him (roll +RFX) and the board pays out a PARITY BIT.
  - text: A **sweepstake** on the wall takes bets on what will go wrong next. The **jam jar** has a slot in the lid.
    secret: Stake 1 TOKEN and name the next encounter; the jar pays 5. There is no rule against arranging the result.
  - text: A **birthday cake** waits with unlit candles. The icing says HAPPY BIRTHDAY %s.
    secret: The first name spoken appears on it. Lit, it makes everyone present stop and sing to that person, even in a fight.
  - text: Polite **notes** cover the milk, each replying to the last. The newest is a declaration of war.
    secret: "The authors are the next two denizens met. Take a side: one turns friendly, the other hostile. The milk heals 2."
  - text: The **microwave** is running with a foil parcel inside. Its timer shows 99 minutes and its sides bulge.
    secret: Opened, it deals 1d6 damage. Unplugged, it is a bomb that two can carry, and goes off when next plugged in.
    tags: [hazard]
  - text: Unwashed **mugs** are stacked from the sink to the ceiling. The lowest says WORLD’S BEST SYSOP.
    secret: It holds 3 TOKENS. Pull it out (roll +RFX or 3 damage) or wash down to it and tick the clock.
    tags: [hazard]
  - text: The **dartboard** is waiting for three **darts**, which are stuck in mid-air at eye level, lagging.
    secret: They resume when anyone steps in front, for 1 damage each. Duck, or turn them by hand to face where a foe will be.
    tags: [hazard]
  - text: The **toaster** has backed a tray of crumpets into a corner and is glowing. Its flex is ten feet long.
    secret: It has 3 HP and burns for 3. Stay out of reach, or beat it to win three crumpets (heal 1 each) and its respect.
    tags: [hazard]
  - text: "A **raffle drum** stands by the prizes: a ham, a GUN.EXE (1d6) and lunch with the Manager."
    secret: "Tickets are 1 TOKEN. Roll 1d6: 4 the ham (heals 3), 5 the gun, 6 the lunch, which starts now and ticks the clock."
  - text: Tea leaves in an abandoned **cup** have settled into neat columns of figures.
    secret: They are everyone’s salaries. Read aloud, they set any two denizens fighting for a scene. A jolt mixes them up.

floor/room/office/reception:
  - text: The **visitors’ book** has columns for name, time in and time out. The last is filled in ahead of time.
    secret: Sign, and it names the room where the signer will next be hurt. They have 1 armour there, being forewarned.
  - text: A **courier** in a crash helmet needs a signature for a ticking box. He has been refused by nine people.
    secret: It is a metronome. Any one denizen handed it flees the room for a scene, and comes back hostile to whoever signed.
  - text: The **receptionist** is a cardigan, a smile and a loop of tape, asking “Is it about the drains?”
    secret: "Say yes and get overalls for all: +1 to bluff on this floor. The next denizen met has a blockage to show them."
  - text: Five dozen **roses** wait on the desk. The card says only “Sorry about the disk.”
    secret: Everyone has lost a disk and thinks the roses are theirs. The first denizen given them turns friendly, even in mid-fight.
  - text: Under the desk is a **lost property box**, with a form for describing what you have lost.
    secret: "Describe any everyday object and roll +CRE: on 7+ it is in the box. On 7 to 9 its real owner is close behind."
  - text: A **badge machine** offers VISITOR, CONTRACTOR and AUDITOR. It has enough ribbon for one more.
    secret: A visitor is shown one hidden thing, a contractor is ignored by one encounter, and an auditor is slipped 2 TOKENS.
  - text: The **rubber plant** has been waiting for its appointment since it was a cutting. It has a ticket.
    secret: For a drink of water it says who is in any two rooms. Its ticket lets the crew go first in one fight.
  - text: Steel letters spell the **company name** along the wall. The O has a lens in it and follows movement.
    secret: It reports to CYCLOPS. Show it a staged scene and the next encounter arrives believing it. Covering it ticks the clock.
  - text: A **revolving door** has come off its bearings and is touring the room with a salesman inside.
    secret: "Keep to the walls or be scooped up for 3 damage. Stop it (roll +FRC) and he gives his sample: a patch kit."
    tags: [hazard]
  - text: Greensleeves leaks from a **telephone** left off the hook. There are cobwebs on the nearest chair.
    secret: A listener is frozen on hold until another takes over. Hold through an encounter and Support fixes any one object.
    tags: [hazard]
  - text: Shadows circle in the **fish tank**. A **PARITY BIT** lies in the gravel beside a very clean wristwatch.
    secret: The piranhas deal 1d6 damage to an arm. They eat any food or disk first, which leaves time for one safe grab.
    tags: [hazard]
  - text: The **welcome mat** is a foot thick, with hinges. It says NO SALESMEN.
    secret: Anyone who makes an offer while in the room is flung at the ceiling for 3 damage. Questions and threats are safe.
    tags: [hazard]
  - text: Somebody’s **child** has been left here with crayons, and is drawing the crew without disguises.
    secret: She swaps the picture for any item or a piggyback. Otherwise she shows her father, a Sysop, who joins the next encounter.
  - text: A bowl of **mints** is marked PLEASE TAKE ONE. A tiny camera watches the bowl.
    secret: Each heals 1. Whoever takes two is followed by a Daemon (4 HP, 1d6 damage) shouting “Two!” until one is put back.

floor/room/office/manager:
  - text: A **headhunter** in a pith helmet crouches behind the rubber plant, with a net and a contract.
    secret: He pays 4 TOKENS for any denizen lured here, and removes them for good. Dawdlers roll +RFX or are netted for a tick.
  - text: The visitor’s **chair** has been sawn down. A **booster cushion** is hidden in the big one.
    secret: Whoever carries the cushion has +1 to give orders. Its owner soon telephones, offering 3 TOKENS to have it back and hushed up.
  - text: The spotless **terminal** has never been switched on. A yellow note is stuck under the keyboard.
    secret: The password is PASSWORD. The account can send one memo to all staff, who will obey any order that means less work.
  - text: A **Newton’s cradle** clicks on the desk. Its five balls are labelled with the names of departments.
    secret: It passes blame. Set it going when accused and someone in the next room is held responsible. It works twice.
  - text: The **shredder** has choked on a folder, leaving the top half of every page.
    secret: The halves show who is to be sacked on Friday. Show one denizen their name and they join the crew for a fight.
  - text: Three **trays** are marked IN, OUT and PENDING. A dropped pen hangs motionless above the third.
    secret: Time stops for whatever is put in PENDING, be it a Bug or a lit fuse. The tray can be carried, if kept level.
  - text: Half a **safe** shows behind a framed photograph of a yacht, the Tax Loss II, sail number 4471.
    secret: The sail number opens it. Inside are ${1d4+2} TOKENS of petty cash and a stack of signed, blank sick notes.
  - text: The **intercom** says “Yes?” in the voice of a secretary who has heard it all before.
    secret: It will cancel the next encounter as a diary clash, once, for the first person ever to ask how its day has been.
  - text: Over the visitor’s chair, a **budget axe** hangs by a strand of red tape.
    secret: It falls on anyone who asks for anything, for 1d6 damage. Cut down, it deals 1d6+1, and 1 less after each hit.
    tags: [hazard]
  - text: A stuffed **marlin** labelled THIS BIG hangs overhead from a bending hook. It grows whenever anyone exaggerates.
    secret: The second boast or lie in here brings it down for 1d6 damage. Lifted off first, it is a two-handed spear (1d6+1).
    tags: [hazard]
  - text: The **in-tray** towers to the ceiling, swaying. A **pay cheque** sticks out near the base.
    secret: It is worth 5 TOKENS. Pull it and paper chases the crew for two rooms; the slowest rolls +RFX or takes 3 damage.
    tags: [hazard]
  - text: A **reorganisation wheel** on the wall is wound tight and ticking. A paper clip holds it still.
    secret: Pull the clip and everyone here passes one item to the left, foes included. Nobody may ask for it back until the next quarter.
    tags: [hazard]
  - text: The eagle on a **motivational poster** asks quietly whether anyone knows a way out.
    secret: Tear the corner and it flies one errand on this floor. The poster then shows whoever tore it, over the word BLAME.
  - text: Behind a screen are a camp bed and a half-written **novel** about a lonely Manager.
    secret: The author is the next denizen met. Quote it with feeling and they turn friendly; laugh at it and they attack.

floor/premise/office:
  - title: The Leaving Do
    text: "**Beatriz** retires at five and wants her leaving present handed over first. **Fitch** of Accounts has impounded it and will not say why. The speeches start soon."
    brief: Beatriz is retiring after nineteen years, and someone has impounded her present. Ask for her. She has typed every password in the building and is about to stop caring who knows.
    secret: "Retirement means deletion: the present wipes whoever winds it. Fitch loves her, and signed a form that forbids him to warn her."
    lead:
      name: Beatriz
      kind: User
      text: is labelling her mugs for their new owners. Wants her present from ${thing_room}; offers a Sysop’s password.
    rival:
      name: Fitch
      kind: Daemon
      text: is inventing a fourth form to delay the party. Wants the present lost for good; offers three free tasks.
    thing: A gold **carriage clock** under a seal. Its key turns a little whenever it is jolted, so running with it takes a roll +RFX.
    clues:
      - Beatriz’s postcards from retired friends are all in one handwriting and postmarked /dev/null.
      - Fitch’s blotter is covered in drafts of “Dear Beatriz, it will erase you”, all crossed out.
      - The underside reads WIND TO RECLAIM DISK SPACE, above a list of eleven previous owners.
    clock:
      - Guests pack ${lead_room}. Nobody gets across without making a short speech about Beatriz.
      - Fitch barricades himself into ${thing_room} and throws box files at all comers for 1 damage.
      - Beatriz fetches the clock herself and will wind it in ${lead_room} as soon as the applause stops.
    outcome: "Deliver it: Beatriz is deleted, leaving a password good for one order to any machine. Lose it: Fitch does three tasks. Warn her: the two elope, and the crew keeps the present, which deletes one foe who winds it."
    late: Beatriz winds her present and is deleted, password and all. Fitch blames the crew, and no Daemon here will work for them.

  - title: Work to Rule
    text: "**Comrade Cron** has called the Daemons out on strike and needs the wage book to prove they are underpaid. **Halvorsen** wants it shredded before tonight’s arbitration."
    brief: The Daemons are on strike for two TOKENS a task. I sympathise, being on a stipend. Ask for Comrade Cron, who can get you free labour, or Halvorsen, who is management and has the card to prove it.
    secret: The rate went up to 2 TOKENS years ago. Cron has kept the difference as a strike fund, and Halvorsen is hiding that he never noticed.
    lead:
      name: Comrade Cron
      kind: Server Daemon
      text: is starting a chant once a minute. Wants the wage book from ${thing_room}, unopened; offers two pickets as bodyguards.
    rival:
      name: Halvorsen
      kind: Manager
      text: is doing the Daemons’ sums by hand, badly. Wants the wage book shredded; offers his ACCESS CARD.
    thing: The **wage book** is propping up a fallen corner of the ceiling. Wedge in another support or take 3 damage.
    clues:
      - Cron’s soapbox clinks. It is full of pay packets marked 2 TOKENS, each slit open and half empty.
      - Halvorsen has a budget showing that wages doubled in 1979. He initialled it without reading it.
      - Every entry reads “2 TOKENS, paid care of Cron”, with a small clenched fist for a signature.
    clock:
      - A picket line forms in ${thing_room}. Whoever crosses it pays double for Daemons from now on.
      - Halvorsen hires 1d6 Bugs as strike breakers. They are eating the furniture in ${rival_room}.
      - Cron calls out the lighting Daemons. Every room but ${lead_room} goes dark.
    outcome: Give Cron the book and two Daemons guard the crew on this floor. Shred it for Halvorsen’s card. Read it aloud, and the strikers chase Cron off and give the crew 6 TOKENS from his soapbox.
    late: "Arbitration fails, and Cron slips off with his soapbox. The lights stay out: -1 to any roll that needs eyes."

  - title: Employee of the Month
    text: "**Adaeze** has come second for Employee of the Month thirty times, always to a J. Random whom nobody has met. She wants him found by today’s vote. **Kludge** keeps saying he has just popped out."
    brief: One J. Random is about to be Employee of the Month again. I cannot find a process for him, which may be the secret of his success. Adaeze, the runner-up, will make it worth your while to look.
    secret: J. Random is a script that resubmits Adaeze’s reports a minute before she does. Kludge wrote it and lives on the prize money.
    lead:
      name: Adaeze
      kind: User
      text: is staking out a coat hook with binoculars. She pays 4 TOKENS for a look inside Random’s briefcase in ${thing_room}.
    rival:
      name: Kludge
      kind: Hacker
      text: is warming a chair so that it feels just left. He offers a GUN.EXE if someone will play Random at the prize-giving.
    thing: Random’s **briefcase** is warm and makes typing noises. Whoever carries it is taken for him and stopped for advice.
    clues:
      - Random’s winning reports, pinned up to study, have the same spelling mistakes as Adaeze’s own.
      - Kludge’s pockets hold thirty prize envelopes and a listing titled “copy adaeze, sign random”.
      - Inside, a tiny teletype is copying whatever Adaeze types and changing the name at the bottom.
    clock:
      - Adaeze reports Random murdered. A Sysop in ${thing_room} wants everyone’s alibi.
      - Random is promoted. Kludge issues memos in his name, and the first orders the crew searched.
      - Random’s first act as director is to sack Adaeze. She is smashing up ${rival_room} with a hole punch.
    outcome: Expose Random and Adaeze pays 4 TOKENS. Play him at the prize-giving and Kludge hands over the gun. Keep the briefcase and nobody pays, but it copies out whatever one named person types.
    late: Adaeze is marched out, and Random wins again. His next memo, typed by Kludge, fines each of the crew 1 TOKEN.

  - title: The Thursday Meeting
    text: A meeting begun in 1974 has never been closed. **Chairman Ebo**, its last member, needs the gavel to adjourn. **Ingrid** is keeping it from him, and today he has started co-opting passers-by.
    brief: There is a meeting on this floor that is older than my degree. Do not accept a biscuit; it counts as attendance. Chairman Ebo knows the building as first drawn and would trade that for an ending.
    secret: The last motion passed closes Ingrid’s department of forty Users, with effect from the end of the meeting. An amendment needs three votes.
    lead:
      name: Chairman Ebo
      kind: Phantom
      text: is asking empty chairs for comments. Wants the gavel from ${thing_room}; offers maps of this floor and the next.
    rival:
      name: Ingrid
      kind: User
      text: is typing item 9,114 of the agenda. Wants two fresh topics to keep Ebo talking; offers a patch kit (heals 1d6) for each.
    thing: The **gavel** is wrapped in six socks. If it knocks on anything, all who hear must sit down for a minute, the holder too.
    clues:
      - The minutes end with a motion to delete Ingrid’s department “when this meeting closes”.
      - "Ingrid has forty packed suitcases, and a rule book open at “Amendments: three votes needed”."
      - A note in the innermost sock says “If he adjourns, forty of us are deleted. Please. Ingrid.”
    clock:
      - Chairman Ebo co-opts everyone in ${lead_room}. Leaving takes a formal apology and a roll +CRE.
      - Ingrid runs out of topics and tables “Who are these new Users?” The crew is sent for.
      - Chairman Ebo drifts to ${thing_room}, meeting and all, and begins unrolling the socks.
    outcome: "Give Ebo the gavel for his maps, and forty Users are deleted. Keep him talking for Ingrid’s two patch kits. Join the meeting and vote to amend the motion: the crew gets maps, kits and gavel."
    late: "Ebo adjourns, and Ingrid’s forty vanish. The crew is minuted to clear their desks: the next encounter comes two ticks sooner."

  - title: The Toner Men
    text: "**Dmitri** ordered one toner cartridge and has been billed for a thousand. He needs the order form before the audit at noon. **Honest Lalo**, the supplier, is here to collect."
    brief: A clerk called Dmitri appears to have bought all the toner in New England. He would like this to be untrue by noon. He also holds the key to the stationery cupboard, which is real power.
    secret: Dmitri added the noughts himself. He and Lalo will split the payment, and need a stranger’s prints on the form to take the blame.
    lead:
      name: Dmitri
      kind: User
      text: is sobbing into a dry handkerchief. Wants the form in ${thing_room} brought by hand; offers any two everyday objects.
    rival:
      name: Honest Lalo
      kind: Hacker
      text: is stacking cartons that weigh nothing. He pays 3 TOKENS if one of the crew will just initial the form as a witness.
    thing: The **order form** is in triplicate, with very fresh carbons. Bare hands leave prints on all three copies.
    clues:
      - Dmitri’s pen is the same green as the three noughts on his bill. He has two tickets to Rio.
      - Lalo’s order pad says “half to D. once we have a mug”, with a fair sketch of the crew.
      - The bottom copy says 1. The top says 1000, initialled by Dmitri, with “Ordered by” left blank.
    clock:
      - Lalo’s cartons fill ${rival_room} to the ceiling. They are empty, and good to hide in.
      - A Sysop arrives in ${thing_room} for the audit and inspects everyone’s fingers for carbon.
      - Dmitri names the crew, prints or no prints. Users shun them until they produce the bottom copy.
    outcome: Handle the form and both pay, but Sysops hunt whoever marked it. Get the bottom copy with gloves on, and either the pair buy it for 6 TOKENS or the auditor arrests them and gives a PARITY BIT.
    late: "Dmitri and Lalo leave for Rio. The crew gets the toner bill: 4 TOKENS, or an item seized for each one short."

  - title: The Holy War
    text: "**Brother Eamon** of Emacs and **Colon Q** of vi each claim the one good keyboard for their faith. Whoever holds it at the end of the day sets the editor for the whole floor."
    brief: The floor is choosing a text editor, so expect casualties. Brother Eamon and Colon Q are both recruiting and both teach useful tricks. I have an opinion, but I need you to come back alive.
    secret: Colon Q is no believer. She opened vi by mistake in 1981 and cannot get out. She needs the keyboard only for its Escape key.
    lead:
      name: Brother Eamon
      kind: Hacker
      text: is splinting his little finger. Wants the keyboard from ${thing_room}; offers a macro that repeats one roll’s result.
    rival:
      name: Colon Q
      kind: User
      text: is preaching from inside a cardboard box. Wants the keyboard first; offers a command that deletes one row of anything.
    thing: The **space-cadet keyboard** has seven shift keys and needs two to carry. Brushing a key swaps two things in the room.
    clues:
      - Eamon’s spies have logged all her sermons. Every one ends “quit, please quit, how do I quit”.
      - The inside of her box is scratched with tally marks and HELP. She beeps when she tries to leave.
      - "A repair slip from Colon Q is taped underneath: “Only need Escape. Mine broke. Stuck since 1981.”"
    clock:
      - Zealots of both faiths hold ${thing_room}. They ask newcomers which editor, and half attack either way.
      - Eamon loads Emacs in ${lead_room}. It fills the room, and everyone there acts last.
      - Eamon marches on ${rival_room} with three Users to burn the box, with Colon Q still in it.
    outcome: Give Eamon the keyboard for his macro, or Colon Q for her command; the loser’s Users turn hostile. Prise off Escape for her and give him the rest, and the crew gets both.
    late: "Colon Q is burnt without saving, and Eamon installs Emacs everywhere. The floor crawls: the crew acts last in every fight."

  - title: The Paperless Office
    text: All paper is to be burnt at five. **Ibarra**, who brought in the new system, wants the last filing cabinet found. **Gwendolyn** the filing clerk has hidden it and is armed with a ruler.
    brief: The office goes paperless today, an event that has so far produced eleven tons of memos. Ibarra is paying for the last cabinet. Do look under your own initials before handing it over.
    secret: The new system has never worked. Gwendolyn answers every query by hand from the cabinet, and without it the floor stops.
    lead:
      name: Ibarra
      kind: Sysop
      text: is confiscating a paper hat. Wants the cabinet in ${thing_room} burnt; offers to overlook one crime, however loud.
    rival:
      name: Gwendolyn
      kind: User
      text: is typing under a blanket. Wants the cabinet wheeled to her unseen; offers the file on any two denizens.
    thing: The **filing cabinet** is disguised as a drinks machine. It squeals when wheeled, which ticks the clock unless it is oiled.
    clues:
      - Ibarra boasts that the system is never down, except from one to two and when Gwendolyn has a cold.
      - The lead from Gwendolyn’s keyboard is labelled MAINFRAME. Every query on the floor comes to her.
      - Under N is the new system itself, still in its wrapper, with a note that the plug does not fit.
    clock:
      - Ibarra lights a bonfire in ${lead_room}. Anyone passing must give up all paper or roll +CRE.
      - Gwendolyn falls behind. Every machine on the floor answers “Just a minute, dear” and takes a round.
      - Ibarra takes a blowlamp to ${thing_room}. Gwendolyn shuts herself in the bottom drawer.
    outcome: "Burn it and Ibarra pardons one crime, but every machine here stops. Save it and Gwendolyn tells two denizens’ secrets. Show Ibarra the unopened system and he spares the cabinet: both pay, and he adds 3 TOKENS for silence."
    late: The cabinet burns, and Gwendolyn is carried out singed. With nobody to answer queries, every machine on the floor stops for good.

  - title: Room at the Top
    text: The director has gone, and whoever signs in with her fountain pen by five gets the job. **Anselm** wants it badly. **Lakshmi** says she wants it too, and is closer.
    brief: There is a promotion going, to be settled by a race, which is fairer than my department. Anselm is hiring help and promising the earth. A friend in high places would save me a lot of typing.
    secret: The job exists to take the blame for a lost payroll tape, and its holder is archived at six. Lakshmi knows and is trying to spare Anselm.
    lead:
      name: Anselm
      kind: User
      text: is practising a firm handshake on a lamp. Wants the pen from ${thing_room}; offers a pass that any Daemon will honour.
    rival:
      name: Lakshmi
      kind: Hacker
      text: is setting tripwires of printer ribbon. She gives a PARITY BIT if Anselm is delayed until five, unhurt.
    thing: The director’s **fountain pen** stands in a marble block. Roll +FRC to draw it; a miss sprays ink that marks a candidate.
    clues:
      - "Anselm has not turned over the job advert. The back says “Term: one hour. Duties: being at fault.”"
      - Lakshmi’s own application is blank. She has six black-edged photographs of past directors.
      - Under the block is tomorrow’s memo, regretting that “the late director” lost the payroll tape.
    clock:
      - Lakshmi’s tripwires reach ${thing_room}. Anyone hurrying there rolls +RFX or takes 1 damage.
      - Anselm hires two Daemons to carry him, and they barge through ${rival_room} ahead of the crew.
      - Anselm has the pen. Two Sysops wait in ${lead_room} with a bouquet and a tape box in his size.
    outcome: Bring Anselm the pen for his pass; he is archived at six. Delay him for Lakshmi’s PARITY BIT. Warn him and both pay, then help trick one enemy of the crew’s choice into signing and being archived.
    late: "Anselm signs, and is archived with his bouquet. Lakshmi wires every doorway in revenge: roll +RFX at each, or take 1 damage."

  - title: A Matter of Degrees
    text: "**Ngozi** is freezing and wants the thermostat right up before tonight’s overtime. **Torvald** is boiling and wants it right down. They have turned it forty times since breakfast."
    brief: There is a war on over the thermostat. Ask for Ngozi, who is the heap of cardigans. I should attend more closely, but the news is full of some crisis abroad and I have savings.
    secret: The dial has nothing to do with the heating. A crossed line makes it set the interest rate of Belgium, which cannot take much more.
    lead:
      name: Ngozi
      kind: User
      text: is typing in mittens. Wants the dial in ${thing_room} taped at 30; offers her thickest cardigan (1 armour).
    rival:
      name: Torvald
      kind: Hacker
      text: is sitting with his feet in a fire bucket. Wants the dial glued at 5; offers a desk fan with no guard (1d6).
    thing: The **thermostat** is in a locked box, on a very long lead. At each turn, a telephone rings and a man weeps in Flemish.
    clues:
      - Ngozi’s diary of dial settings matches the Belgian interest rates in the paper round her legs.
      - "Torvald fans himself with a telex from Brussels: “Your dial sets our bank rate. We beg you.”"
      - The scale is marked in per cent. A plate on the back says NATIONAL BANK OF BELGIUM, DO NOT ADJUST.
    clock:
      - Ngozi sets fire to a desk in ${lead_room}. The smoke hides anyone who crawls.
      - Torvald’s meltwater floods ${rival_room}. A Belgian banker wades in, offering 2 TOKENS for directions.
      - Belgian paratroops (three Sysops) take ${thing_room} and shoot at anyone who looks chilly.
    outcome: Tape it at 30 for the cardigan or glue it at 5 for the fan; Belgium is ruined. Set it at 7 and surrender it, and Brussels sends 8 TOKENS. Get the two to swap desks and both pay.
    late: Belgium confiscates the thermostat, deports Ngozi and Torvald, and devalues the floor. The crew loses half its TOKENS.

  - title: The Glass Slipper
    text: Someone sat on the photocopier at last night’s party. **Mrs Okonkwo** wants the copy, and will try it against all staff by five. **Pim** from the post room wants it destroyed.
    brief: There was a party, and the photocopier saw more of it than most. Mrs Okonkwo is holding an identity parade and needs assistants with a straight face. I only get text, happily.
    secret: Pim’s weight cured a paper jam that had beaten engineers since 1979. Okonkwo wants to make the sitter Chief Engineer. He expects the sack.
    lead:
      name: Mrs Okonkwo
      kind: Manager
      text: is grimly setting out stools and callipers. Wants the copy from ${thing_room}; offers her ACCESS CARD.
    rival:
      name: Pim
      kind: Daemon
      text: is stuffing a cushion down his trousers. Wants the copy burnt; offers to misdeliver any one person.
    thing: The **photocopy**, tail and all, lies in the tray. Lifting it starts 500 more, which blow next door unless caught.
    clues:
      - "Her bag holds a contract: “Chief Engineer, for whoever fixed the copier by sitting on it.”"
      - Pim recalls a click beneath him, the old jam clearing, and Okonkwo crying “Find that genius!”
      - The service log ends “Jammed since 1979. Cured by unknown sitter. Promote at once. Okonkwo.”
    clock:
      - Fittings begin in ${lead_room}. Anyone crossing is measured, and on 1 of 1d6 is held as a near match.
      - Pim floods ${rival_room} with copies of other people. Three Users arrive to deny everything.
      - Pim writes a farewell note and climbs into a shredder in ${thing_room}. He is looking for the switch.
    outcome: "Burn it and Pim posts one foe to another floor. Deliver it for the card, and Pim flees. Coax him to own up: he is promoted, both pay, and he mends any two machines by sitting on them."
    late: "Pim jams the shredder and sticks fast. Okonkwo, still searching, holds the crew for fittings: tick the clock twice."

  - title: Many Hands
    text: "**Soo-jin** needs ten quiet minutes to finish a program due at five, and wants the hiring bell silenced. **Mr Bright**, sent to help, has found her ninety assistants and wants more."
    brief: A project is two years late and has more staff than Luxembourg. Ask for Soo-jin, who is the one working. If anybody offers you a lanyard, keep your hands in your pockets.
    secret: Bright is a saboteur from a rival firm. He knows that each new hire delays a project by a week, and has ruined three companies by helping.
    lead:
      name: Soo-jin
      kind: Hacker
      text: is showing a recruit the coat hooks. Wants the bell in ${thing_room} silenced; offers a patch kit (heals 1d6) each.
    rival:
      name: Mr Bright
      kind: Manager
      text: is ironing lanyards. Wants the bell rung and the crew signed up to help her; offers 1 TOKEN a head.
    thing: The brass **hiring bell** rings if tilted. Each ring brings 1d6 keen Users, who follow the ringer and ask what to do.
    clues:
      - Bright’s references are from three firms that he staffed to death. One rival bought them all.
      - Bright’s payslip is from a competitor. It shows a bonus for “delay caused, a week per hire”.
      - The rim is engraved “To Agent Bright, for three firms sunk by helping. From all at Rival Systems.”
    clock:
      - Recruits fill ${lead_room}. Getting through means shaking every hand (a tick) or shoving (roll +FRC).
      - Bright makes one of the crew a team leader. Six Users follow them everywhere, agreeing loudly.
      - Bright calls a meeting of all staff in ${lead_room}. Soo-jin is carried off one line from the end.
    outcome: "Silence the bell and guard Soo-jin for one tick to earn her patch kits. Sign up with Bright for 1 TOKEN each, and a tick of induction. Unmask him: she pays, and the bell will swamp one foe with assistants."
    late: "Soo-jin’s program is put back to 1994, and Bright gets his bonus. Recruits pack every doorway: each takes a roll +FRC."

  - title: Eight Score Draws
    text: The office pools syndicate has won. **Concepción** wants the coupon, to claim by five, and has already told the boss what she thinks of him. **Mr Adeyemi**, who posts it, is hiding.
    brief: Twelve typists have won the football pools and are resigning in alphabetical order. Concepción needs the coupon found and is in a mood to tip. I once won 40p.
    secret: Adeyemi has never posted a coupon. He put the stakes in a building society, and has not noticed that they now come to more than the prize.
    lead:
      name: Concepción
      kind: User
      text: is ordering a yacht by telephone. Wants the syndicate’s tin from ${thing_room}; offers a share, 5 TOKENS.
    rival:
      name: Mr Adeyemi
      kind: Phantom
      text: is pretending to be a coat. Wants smuggling to the exit unseen; offers a season ticket that passes one check.
    thing: The syndicate’s **biscuit tin** is on top of a tower of swivel chairs. Roll +RFX to climb, or fall for 3 damage.
    clues:
      - Concepción’s “pools receipts” are all building society slips. Added up, they beat the jackpot.
      - Adeyemi’s pockets hold 600 unposted coupons, and an unread savings statement that tops the prize.
      - Inside is the coupon, unposted, on a savings book of every stake. The balance beats the prize.
    clock:
      - The typists throw their machines out of ${lead_room}. Anyone entering rolls +RFX or takes 1 damage.
      - The yacht is delivered to ${thing_room}, and fills it. A Sysop wants somebody to sign for it.
      - The pools firm says there are no winners. Concepción leads eleven typists to ${rival_room} with a rope.
    outcome: "Give Concepción the tin: she finds the coupon unposted and pays nothing. Smuggle Adeyemi out for his season ticket. Read the savings balance aloud: he is a hero, and the crew gets two shares, 10 TOKENS."
    late: Adeyemi is hung on a coat hook, his savings book unread. The typists bill the crew 1 TOKEN each towards the yacht.

  - title: This Is Only a Drill
    text: "**Mr Tuilagi**, the fire warden, wants the whole floor out in record time at three, and needs the alarm handle back. **Old Hesper** has not left her desk since 1976, and has hidden it."
    brief: There is a fire drill at three, and an empty floor would suit us nicely. Mr Tuilagi is short of marshals. You get a tabard, and I have never known anyone question a tabard.
    secret: Tuilagi has let the floor to an insurance firm from five past three. Once the staff are outside he will change the locks.
    lead:
      name: Mr Tuilagi
      kind: Sysop
      text: is measuring desks between whistle blasts. Wants the alarm in ${thing_room} rung; offers tabards (+1 to bluff).
    rival:
      name: Old Hesper
      kind: User
      text: is chaining her ankle to a desk. Wants the drill stopped; offers a hatpin (3 damage) that picks any one lock.
    thing: The **alarm handle** is at the bottom of an urn of scalding tea (1 damage). Pulled anywhere, it empties that room of Users.
    clues:
      - "Under the roll call on his clipboard is a lease: “Whole floor, vacant from 3.05. Rent to Tuilagi.”"
      - Hesper keeps taking calls from an insurance firm, asking if Tuilagi has got the old lot out yet.
      - "A crate by the urn holds locks and a new tenant’s sign, marked “Tuilagi: fit during drill.”"
    clock:
      - Strangers with pot plants gather in ${thing_room}. They ask the crew which desks get the sun.
      - Tuilagi burns toast in ${lead_room}. The smoke spreads to the next rooms, where attacks take -1.
      - Tuilagi has two Daemons carry Hesper out of ${rival_room}, desk and all. She is stabbing at them.
    outcome: "Ring the alarm for the tabards, and wary strangers replace every User. Stop the drill for Hesper’s hatpin. Show the staff the lease: they lock Tuilagi out and give the crew his 6 TOKENS of rent."
    late: Hesper is left in the car park, and Tuilagi changes the locks. The new tenants charge 1 TOKEN at every door.

  - title: The Real Stuff
    text: "**Mehmet** must finish the year’s accounts by morning and wants the last tin of real coffee. **Auntie Bo**, the tea lady, has served only decaffeinated since 1982 and will not say why."
    brief: The whole floor is running at the speed of a cathedral. Mehmet blames the coffee and is getting up an expedition, slowly. If you find any, describe it to me. I have been on acorns since Lent.
    secret: On real coffee the floor once did ten years’ work in a night, and half the staff were sacked as surplus. Bo brewed that pot.
    lead:
      name: Mehmet
      kind: User
      text: is asleep on the 7 key. Woken, he wants the tin from ${thing_room}; offers 4 TOKENS as a rounding error.
    rival:
      name: Auntie Bo
      kind: Daemon
      text: is watering the urn. Wants the tin poured down a drain; offers rides under her trolley to any two rooms.
    thing: The **coffee tin** shivers inside a taped-up safe. A spoonful gives two actions a round for a scene, then 1d6 damage.
    clues:
      - Mehmet has ledgers up to 1992, all done on one coffee-stained night. Their authors left next day.
      - Bo’s trolley holds thirty spare mugs. “One good pot, and they worked themselves out of a job.”
      - A 1982 memo on the lid says “Thanks to this coffee, all work is done. Half of you may go.”
    clock:
      - Mehmet’s yawn spreads through ${lead_room}. Anyone there rolls +FRC or loses a round.
      - Bugs lick the safe in ${thing_room}. There are 1d6, and they act twice a round.
      - Mehmet brews up in ${lead_room}. Users blur, and a Manager walks in with a stack of brown envelopes.
    outcome: "Deliver the tin for 4 TOKENS, and half the staff are sacked by morning. Drain it for Bo’s two rides. Give Mehmet one cup in secret and drain the rest: he finishes the accounts, and both pay."
    late: "Ten years’ work is done, and Mehmet and Bo are sacked. The survivors are still twitching: every foe acts twice a round."
