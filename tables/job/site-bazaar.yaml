# A grey market with bonded stores and a money changer behind it, as a heist site. Only encounter, change and lockdown use slots:
# public_room, staff_room, secure_room, vault, staffer, other_staffer and chief.

job/site/bazaar/name:
  - Thousand Bargains
  - Souk al-Layl
  - Mama Adjoa’s Exchange
  - Lucky Eight Traders
  - Mercado Sin Recibo
  - Nearly New Bazaar
  - Tolkuchka Free Market
  - Honest Weight Mart
  - Pasar Gelap
  - Widow Farkas & Tenants
  - Last Price Emporium
  - Chor Bazaar Bonded

job/site/bazaar/look:
  - Wet tarpaulins sag over older, wetter tarpaulins. The air smells of frying onions and solder, and every famous name on the signs is one letter out.
  - Touts call the exchange rate in six languages. A notice asks the recently robbed to be patient while their things are cleaned and priced.
  - Forty radios play forty stations, none of them licensed. The stickers on the door thank the police for their custom.
  - Bulbs hang in strings, each stolen from somewhere different. Chalkboards offer medicine that the chemists ran out of in spring.
  - A banner promises NO RECEIPTS, NO REGRETS. Directions to the way in are free; directions to the way out are priced by the word.

job/site/bazaar/room:
  - text: Touts’ gate
    tags: [entrance]
    furniture: [turnstile, stall, bench]
    details:
      - A nine-year-old **guide** charges 50 ${currency} a turn. She knows where every camera points, and takes commission on any bribe you pay.
      - Numbered **porters’ bibs** hang on a nail. Staff hold staff doors for anyone wearing one, provided the load looks painful.
    hazard: Six **touts** link arms at the sight of new shoes. Hear every offer, or push through and roll ${wits-check} to keep all your gear.
    turns: 1
    device: Footfall counter
    code: CW00D0
    does: Shows how many people are in each room
  - text: Bag check
    tags: [entrance]
    furniture: [pigeonholes, counter, scanner, luggage]
    details:
      - A **cloakroom ticket** lies under the counter. It claims a violin case from the pigeonholes, holding a shotgun (${severe-harm}) and a packed lunch.
      - Rolls of **PAID tape** hang from a string. Guards never search a bundle sealed with it, even one with feet.
    hazard: A second-hand **airport arch** shrieks at about one person in three. Empty every pocket, or roll ${charm-check} to laugh it off before a guard comes.
    turns: 1
    device: Barred list
    code: BW00DC
    does: Adds any face; guards throw its owner out
  - text: Gadget pitches
    tags: [public]
    suits: [large]
    furniture: [stall, workbench, screen, crate]
    details:
      - A **trader** sells universal keycards at 150 ${currency}. Each opens one staff door, then plays an advertisement for her stall.
      - A bucket of **stolen phones** rings all night. Hide one anywhere and its owner’s next call draws the patrol there for a turn.
    hazard: Spliced **extension leads** smoke in a puddle across the aisle. Go round by every stall, or hop through and roll ${speed-check} against ${serious-harm}.
    turns: 1
    device: Demo television
    code: DW00D0
    does: Picks up the site’s cameras on channel 61
  - text: Food stalls
    tags: [public]
    suits: [large]
    furniture: [stall, stove, long-table, barrel]
    details:
      - The guards’ **tiffin tins** stand packed and named. Whoever delivers them is waved through staff doors, and blamed for the missing pickle.
      - A **noodle cook** feeds anyone who looks hurt, and refuses payment. A bowl takes a turn and heals ${some-health}, once each.
    hazard: A **wok** throws flame across the aisle with every order. Wait for a lull, or time it and roll ${speed-check} against ${light-harm}.
    turns: 1
    device: Order buzzer
    code: EW000C
    does: Tells any one guard that their dumplings are ready
  - text: Rag market
    tags: [public]
    furniture: [stall, shelf, sack, luggage]
    details:
      - A **guard’s jacket** costs 120 ${currency}, with the hole darned. It fools cameras, but any guard who comes close knew the owner.
      - A **bale** of winter coats has been hollowed out for naps. It hides two people, and goes to the staff zone in 3 turns.
    hazard: A **tailor** with a mouthful of pins blocks the way, tape out. Stand and be measured, or pay 80 ${currency} for a waistcoat.
    turns: 1
    device: Fitting mirror
    code: CW00DC
    does: Shows you to any one camera in guards’ uniform
  - text: Bird sellers
    tags: [public]
    furniture: [cage, stall, sack, tank]
    details:
      - A **mynah** that once lived with the head guard costs 200 ${currency}. It does “All clear” and “Get over here” in the voice.
      - One cord runs through the latches of sixty **pigeon baskets**. Pull it and any public camera sees only feathers for 2 turns.
    hazard: A **basket** marked COBRA lies on its side, empty. Probe ahead with a stick, or stride on and roll ${speed-check} against ${serious-harm}.
    turns: 1
    device: Pigeon tracker
    code: Bw00DC
    does: Sends a camera pigeon to follow the patrol
  - text: Letter writers
    tags: [public]
    furniture: [desk, printer, chair, cabinet]
    details:
      - An old **scribe** forges anything for 250 ${currency}, in a turn. His inspector’s warrant gets one person escorted through one secure door.
      - A **widow** is afraid to open a letter from her landlord. Read it to her kindly, and she faints on cue for any guard.
    hazard: Wet **passports** dry all over the floor, page by page. Lift and relay them, or roll ${speed-check}; one footprint costs 100 ${currency} or a scene.
    turns: 1
    device: Seal printer
    code: AN00DC
    does: Prints orders moving one guard to any room
  - text: Tea counter
    tags: [public]
    near: Food stalls
    furniture: [counter, round-table, chair, stove]
    details:
      - Two retired **smugglers** have played dominoes here for eleven years. Beat them (roll ${wits-check}) and they name the back door’s five pins.
      - The **slate** shows what each guard owes for tea. Settle one’s 90 ${currency}, and that guard fails to see you once.
    hazard: The **samovar** knocks and whistles, its valve tied down with a bootlace. Let off the steam, or pass now and roll ${speed-check} against ${light-harm}.
    turns: 1
    device: Tea-run pager
    code: DW00D0
    does: Shows where each guard and clerk last ordered from
  - text: Unlocking booth
    tags: [public]
    suits: [small]
    near: Gadget pitches
    furniture: [workbench, terminal, chair]
    details:
      - A **teenager** copies any pass in a turn for 100 ${currency}. She keeps a third copy, and sells it if the site is alerted.
      - A guard’s **radio** sits in the finished tray, ticket attached. Pay the 60 ${currency} owing and hear every order given tonight.
    hazard: A **wiping coil** glows beside a heap of dead watches. Unplug it and let it cool, or pass now and lose one gadget for 3 turns.
    turns: 1
    device: Cracking rig
    code: 9w000C
    does: Opens one staff lock, and changes its language
  - text: Barrow bay
    tags: [back]
    suits: [large, outside]
    furniture: [pallet, crate, forklift, sack]
    details:
      - A **fridge** on a barrow is chalked for the secure zone. It holds one person, and porters come for it in 3 turns.
      - A **van** is unloading goods that fell off a lorry. The lorry’s driver is tied up inside, and would love to drive your getaway.
    hazard: Cartons of **crockery** lean over the only gap, stacked five metres high. Restack them, or roll ${speed-check}; a crash brings the patrol.
    turns: 2
    device: Porter dispatch
    code: BW00DC
    does: Has any box, and occupant, carried to a staff room
  - text: Sweepings
    tags: [back]
    suits: [outside]
    furniture: [barrel, sack, machine]
    details:
      - A **gleaner** sorts the night’s rubbish into nine heaps. She swaps a dropped pass, which opens staff doors, for any pair of boots.
      - A sack of **seized fireworks** waits to be hosed down. Lit, it draws every guard for 2 turns and alerts the site.
    hazard: The **carton baler** snaps at whatever crosses its mat. Feed it boxes until it is full, or jump and roll ${speed-check} against ${serious-harm}.
    turns: 1
    device: Bin sensor
    code: CN000C
    does: Reports a bin fire in any room, drawing a guard
  - text: Market office
    tags: [staff]
    furniture: [desk, map-table, cabinet, terminal]
    details:
      - The **pitch plan** is kept in pencil. Swap two names, and the quarrel holds two guards in the public zone for 3 turns.
      - A blank **trader’s licence** lies signed on the blotter. It sells for 700 ${currency}, or explains anything you are caught carrying.
    hazard: Nine **petitioners** have waited since noon and are watching for queue-jumpers. Take your place, or roll ${charm-check}; uproar brings a guard.
    turns: 2
    device: Public address
    code: 9W000C
    does: Calls any guard or member of staff to any room
  - text: Weighing hall
    tags: [staff]
    suits: [large]
    furniture: [machine, pallet, sack, counter]
    details:
      - There are two sets of **brass weights**, for buying and for selling. Any member of staff will open a staff door to keep that quiet.
      - A **cargo hook** runs the length of the hall on a chain. It lifts one guard by the belt, and displays the weight.
    hazard: The floor is one great **scale**, its needle wired to a bell. Cross singly, or rush it together and bring a guard next turn.
    turns: 1
    device: Floor scales
    code: AN00D0
    does: Tracks everyone in the staff zone by their weight
  - text: Traders’ lock-ups
    tags: [staff]
    suits: [large]
    furniture: [cage, crate, luggage, shelf]
    details:
      - A **family** of five lives in lock-up 19, terrified of being reported. They will hide you from one search, and insist that you eat.
      - A crate of **toy robots** all march and shout when one is switched on. The patrol spends 2 turns rounding them up.
    hazard: A trader’s **mastiff** (${thug-stats}) has worn a half-circle into the floor. Make friends slowly, or roll ${speed-check} to outrun its chain.
    turns: 1
    device: Shutter board
    code: 9N000C
    does: Locks any staff door for arrears, even against guards
  - text: Porters’ mess
    tags: [staff]
    furniture: [long-table, bunk, stove, locker]
    details:
      - A **lifting harness** hangs on a peg, its straps mended with wire. The wearer carries a safe or two people at a run, for 3 turns.
      - The **burial fund** is a biscuit tin holding 400 ${currency}. Add 100 ${currency}, and the porters here block any one door with a wardrobe.
    hazard: Sleeping **porters** cover the floor, head to toe. Step where the snoring is thinnest, or hurry and roll ${speed-check} against ${moderate-harm}.
    turns: 1
    device: Job board
    code: CW00DC
    does: Signs you on as porters, opening staff doors
  - text: Relabelling room
    tags: [staff]
    furniture: [workbench, printer, crate, shelf]
    details:
      - Sheets of **radiation labels** lie among the designer ones. No guard will open a door or box that wears one without 2 turns of phoning.
      - Expired **insulin** is being given new dates. A reporter would pay 600 ${currency} for a carton and the stamp.
    hazard: Fumes roll off an open **solvent bath** where serial numbers soak. Find the lid and air the room, or roll ${force-check} against ${light-harm}.
    turns: 1
    device: Hologram press
    code: AN00DC
    does: Upgrades a staff pass to open one secure door
  - text: Meter room
    tags: [staff]
    suits: [windowless]
    furniture: [generator, console, cabinet]
    details:
      - One **fuse** is a six-inch nail, labelled CAMERAS. Pull it with something dry and they all go off for 2 turns.
      - A **lineman** from the power company came to disconnect the market and was given a chair. For a way out, he kills any one staff lock.
    hazard: Two hundred illegal **taps** hang from the main cable at head height, spitting. Crawl, or stoop and roll ${speed-check} against ${serious-harm}.
    turns: 1
    device: Coin meter hub
    code: 8N000C
    does: Runs any room’s lights out of credit
  - text: Traders’ shrine
    tags: [staff]
    suits: [small]
    furniture: [altar, plant, bench]
    details:
      - Among the oranges on the **altar** lies a pass, left for luck. It opens staff doors, and no trader will serve whoever takes it.
      - A debtor’s **bell** hangs on a red cord. Ring it, and custom forbids the guards to touch you for a turn. It alerts the site.
    hazard: Hundreds of **oil lamps** crowd the floor, one for each pitch. Move them with respect, or roll ${speed-check} against ${light-harm} and burning trousers.
    turns: 1
    device: Fortune machine
    code: DW00DC
    does: Warns the patrol off one unlucky room, and is obeyed
  - text: Traders’ court
    tags: [staff]
    near: Market office
    furniture: [long-table, seats, cage]
    details:
      - A **pickpocket** waits in the cage to lose a finger at dawn. Freed, he lifts any one person’s pass for you, shaking throughout.
      - The arbiter’s **sash** hangs over a chair. Its wearer can make any two guards or staff stop and give evidence for a turn.
    hazard: Two **melon sellers** with knives out demand a ruling from the next person in. Hear both sides, or roll ${charm-check} against ${serious-harm}.
    turns: 2
    device: Summons printer
    code: BN00DC
    does: Calls the head guard here as a witness
  - text: Lost property
    tags: [staff]
    furniture: [shelf, luggage, counter, pigeonholes]
    details:
      - A jar holds three hundred lost **keycards**. A turn of trying them at any staff door finds one that works.
      - An unclaimed **grandfather** has sat here since Sunday, labelled. Walk him about and no guard questions you, but every room takes 2 turns.
    hazard: A ticking **suitcase** sits in the gangway, ringed with sandbags. Edge round, or step over with a 1 in 6 chance of ${serious-harm}.
    turns: 1
    device: Lost child finder
    code: BW00D0
    does: Finds any one face on the site’s cameras
  - text: Rent collectors
    tags: [staff]
    near: Traders’ lock-ups
    furniture: [desk, gun-rack, safe, sofa]
    details:
      - A collector’s **satchel** and cosh (${serious-harm}) hang ready. Traders hand its wearer 50 ${currency} a room, and remember the face.
      - Tomorrow’s **list** names a fruit seller, with KNEES pencilled beside her. Show it to any member of staff and they open a staff door, furious.
    hazard: A **collector** (${brute-stats}) dozes with his boots across the gap. Wait until he rolls over, or roll ${speed-check} to step across.
    turns: 1
    device: Arrears book
    code: 9N00DC
    does: Marks a guard as owing; the others go to collect
  - text: Bonded store
    tags: [secure]
    suits: [large, windowless]
    furniture: [container, pallet, barrel, forklift]
    details:
      - Lead seals and **customs pliers** lie in a tin. Guards may not break a seal, on crate or door, until the site is alerted.
      - A **traveller** has lived in a container for six years, legally still in transit. For news of outside, she recites the patrol’s round.
    hazard: A yellow **customs line** crosses the floor under a stun turret. Fill in a declaration each, or run and roll ${speed-check} against ${serious-harm}.
    turns: 2
    device: Bond register
    code: 7N00EC
    does: Books an inspection, unlocking one secure door
  - text: Private auction
    tags: [secure]
    suits: [large]
    furniture: [plinth, seats, screen, counter]
    details:
      - Bidders’ **masks** and numbered paddles lie on the seats. Guards are forbidden to ask a masked person’s name, but will ask for the deposit.
      - "**Lot 12** is a thermal lance, demonstrated once. It cuts any door but the vault’s in a turn, and sets off the smoke alarm."
    hazard: An **auction robot** is selling a tanker to absent bidders and counts any movement. Wait for the hammer, or cross and owe 500 ${currency}.
    turns: 1
    device: Discretion switch
    code: 7w000C
    does: Turns off any one camera, without a record
  - text: Money changer
    tags: [secure]
    furniture: [counter, safe, screen, desk]
    details:
      - Half a **banknote** is pinned above the till. Any member of staff shown it takes you for a courier, and opens one secure door.
      - Bricks of a **dead currency** prop up the desk. Thrown in the air, they look real enough to stop any pursuit for a turn.
    hazard: A **bandit screen** hangs over the counter gap by one frayed strap. Prop it, or duck under and roll ${speed-check} against ${serious-harm}.
    turns: 1
    device: Rate board
    code: 8N00DC
    does: Crashes the rate; every guard runs to change their wages
  - text: Counting room
    tags: [secure]
    suits: [windowless]
    near: Money changer
    furniture: [long-table, machine, sack, safe]
    details:
      - The night’s **rents** lie in greasy heaps, 1,200 ${currency} in all. They are recounted in 4 turns, and any shortfall alerts the site.
      - Pocketless **smocks** hang by the door. Anyone in one belongs in the secure zone, and has nowhere to put a gun.
    hazard: Drying **banknotes** hang on lines, every tenth one wired to a dye pack. Crawl, or roll ${wits-check} not to be orange all week.
    turns: 1
    device: Cash tubes
    code: 6N000C
    does: Fires coins into any room, drawing the guards there
  - text: Assay room
    tags: [secure]
    furniture: [workbench, scanner, machine, cabinet]
    details:
      - A bottle of **testing acid** has enough left for one job. It eats any lock but the vault’s in a turn, silently.
      - A failed **gold bar** holds the door open, tungsten right through. It bribes any one guard, who finds out in 4 turns.
    hazard: A **crucible** of wedding rings is boiling over across the floor. Let the spill set, or jump and roll ${speed-check} against ${serious-harm}.
    turns: 1
    device: Assay scanner
    code: 7N00DC
    does: Declares one guard’s pass a fake at every lock
  - text: Market boss’s parlour
    tags: [secure]
    furniture: [boss-desk, sofa, tank, cabinet]
    details:
      - A **favour book** lists who owes the market what. Read a guard their entry and they open one secure door, white-faced.
      - A lucky **carp** worth 1,500 ${currency} circles its tank. No guard will shoot at anyone who is holding it.
    hazard: Gifts of **porcelain** from anxious tenants cover the floor. Clear a path, or roll ${speed-check}; one breakage brings the head guard.
    turns: 1
    device: Desk intercom
    code: 6w000C
    does: Orders one guard to any room, in the boss’s voice
  - text: Seized goods
    tags: [secure]
    furniture: [cage, crate, gun-rack, shelf]
    details:
      - A case of **counterfeit pistols** looks perfect. Each does ${serious-harm} once, and on a failed roll does it to the holder.
      - A **signal jammer** was taken off a trader for ruining business. It silences the guards’ radios for 3 turns, and the crew’s.
    hazard: A pallet of fake **phone batteries** is swelling and clicking. Drag it clear, or squeeze by with a 2 in 6 chance of ${serious-harm}.
    turns: 1
    device: Seizure log
    code: 8N00DC
    does: Lists the guards’ guns as contraband; one hands theirs in
  - text: Raid watch
    tags: [secure]
    furniture: [console, screen, chair, speaker]
    details:
      - A red **raid handle** makes every trader pack and run. For 2 turns the public zone is a stampede, and the guards are busy hiding things.
      - This week’s **police envelope** holds 800 ${currency}. Hand it over yourselves, and the first officers to arrive wait outside for 2 turns.
    hazard: A **lookout** in headphones swivels between screens, one hand on the alarm. Wait for her to nod off, or roll ${speed-check} to pass unseen.
    turns: 2
    device: Spotter network
    code: 7W00D0
    does: Shows every guard, and how far off the police are
  - text: Pledge vault
    tags: [vault]
    furniture: [pigeonholes, safe, shelf, luggage]
    details:
      - Traders’ **passports** are held here in bundles, against rent. Hand them back, and the whole market gets in the way of anyone chasing you.
      - A pawned **bodyguard robot** (${brute-stats}) has a ticket on its wrist. It serves whoever feeds 400 ${currency} into its slot, until dawn.
    hazard: Unredeemed **accordions** are heaped against the door, and groan at a touch. Lift each one clear, or roll ${speed-check}; a chord brings a guard.
    turns: 2
    device: Pledge index
    code: 5N00DC
    does: Marks one item redeemed; one guard lets it pass
  - text: Changer’s strongroom
    tags: [vault]
    furniture: [safe, sack, cabinet, table]
    details:
      - Sacks of **small change** hold 900 ${currency} and weigh as much as a person. Split, they floor all pursuit for a turn.
      - A cloth **ledger** is the only record of what four thousand workers have sent home. The head guard will stand aside for 2 turns to keep it unburnt.
    hazard: Coins lie scattered on a **pressure mat**, weighed to the gram. Swap them for your weight in stages, or roll ${wits-check}; failure alerts the site.
    turns: 2
    device: Time lock
    code: 5N000C
    does: Declares a bank holiday, shutting guards out for 2 turns
  - text: Deep bond
    tags: [vault]
    furniture: [crate, cage, container, plinth]
    details:
      - A **diplomatic crate** has air holes, a seat and a bolt inside. Porters carry it off the site, unsearched, in 4 turns.
      - One case of real **coffee** has waited thirty years for its paperwork. It fetches 1,000 ${currency}, and guards can smell it a room away.
    hazard: A canary lies still beneath a **fumigation nozzle**. Run the fans until the air clears, or hold your breath and roll ${force-check} against ${serious-harm}.
    turns: 1
    device: Customs seal
    code: 6N00EC
    does: Declares the vault foreign soil; its alarm rings abroad

job/site/bazaar/staff:
  - text: pitch warden
    tags: [public]
    doing: measuring a table that has grown since yesterday
    wants: backing while its much larger owner is told to move
    offers: a warden’s armband that opens staff doors
    leans: law
  - text: tea runner
    tags: [public]
    doing: carrying fourteen glasses and limping badly
    wants: 80 ${currency} for breakages, before anyone counts
    offers: a tray, and a walk to any secure door
    leans: death
  - text: head porter
    tags: [staff]
    doing: lying flat on the floor, waiting for a spasm to pass
    wants: one load carried across two rooms, off the books
    offers: a ride in a rolled carpet to any staff room
    leans: nature
  - text: rent collector
    tags: [staff]
    doing: taping up two knuckles and counting aloud
    wants: 300 ${currency} to cover a debtor who was let off
    offers: one guard sent on an errand for 3 turns
    leans: nature
  - text: weights inspector
    tags: [staff]
    doing: drilling a kilo and finding cork
    wants: a witness who is not related to any trader
    offers: any one room closed for 2 turns, guards and all
    leans: law
  - text: market electrician
    tags: [staff]
    doing: testing a cable with the back of one hand
    wants: someone to hold the other end (${slight-harm})
    offers: one room’s lights and any camera off for 3 turns
    leans: nature
  - text: money changer
    tags: [secure]
    doing: counting two currencies at once, one in each hand
    wants: a forged bundle taken off their hands for 200 ${currency}
    offers: one secure door, opened as for a valued client
    leans: death
  - text: customs officer
    tags: [secure]
    doing: stamping forms with the eyes carefully shut
    wants: one honest seizure before retiring, however small
    offers: a seal that no guard will break, for one box
    leans: law
  - text: valuer
    tags: [secure]
    doing: breathing on a diamond and looking sorry
    wants: the truth about where one piece of your gear came from
    offers: an exact description of the vault and what guards it
    leans: law

job/site/bazaar/encounter:
  - A woman has found her own front door for sale and is carrying it home. Help for a turn, and she blocks any doorway.
  - A trader is following you with a carpet, dropping the price at each room. He is very loud, and goes away for 100 ${currency}.
  - A pickpocket runs past and plants a stolen wallet on you. A spare pass inside opens one secure door; guards are a turn behind.
  - Two brand lawyers in false moustaches are making test purchases. Their warrant opens staff doors, and they are too frightened to use it.
  - A girl is leading a goat that has swallowed a spare pass for staff doors. Mind it for 2 turns and the pass is yours.
  - A father has 40 ${currency} and a prescription that costs 300 ${currency}. He will do anything for the rest, including be arrested as you.
  - Three enforcers (${thug-stats}) from a rival market are splashing petrol about. They offer you a turn’s start.
  - A sweeper is working backwards with a wide broom. Lift your feet and say good evening, and she tells you where the patrol is.

job/site/bazaar/change:
  - Someone shouts “Customs!” Every customer in ${public_room} vanishes for 3 turns, leaving nobody to hide behind.
  - A lorryload of televisions is rushed into ${staff_room}. For 3 turns its doors stand open to anyone carrying one.
  - A currency collapses. Savers besiege ${public_room} for 4 turns, and two guards go to hold them back.
  - One kettle too many blows the fuses. For 2 turns ${secure_room} is dark enough to cross unseen.
  - A collector starts the rent round with a guard for company. Everyone in ${public_room} must show a licence or pay 50 ${currency}.
  - A crate of durians bursts in ${staff_room}. The patrol leaves it out for the rest of the night.
  - An old trader’s funeral passes through ${staff_room}. Guards bare their heads, and for 2 turns nobody questions a mourner.
  - ${other_staffer}, with a borrowed key, opens ${vault} to show a buyer the stock, and haggles in the doorway for 2 turns.

job/site/bazaar/lockdown:
  - ${chief} offers a year’s free rent for the crew. Traders search ${public_room}, but none will interrupt a sale in progress.
  - Porters wall off ${vault} with sacks of rice. They are paid by the sack, and will unstack it for 200 ${currency}.
  - Cargo nets drop across ${staff_room} and hold anyone running for 2 turns. They are counterfeit, and tear easily (roll ${force-check}).
  - Fans fill ${secure_room} with seized chilli powder (${light-harm} a turn). A wet cloth over the face keeps it out.

job/site/bazaar/cover:
  - You have rented a pitch for the night, with use of the staff zone. You will need stock, and customers keep following you.
  - You are wholesalers with a suitcase of money to change. It gets you to a secure door, where someone counts below the top layer.
  - You are casual porters, whom nobody looks at. Anyone may hand you a load, and the first is a piano.
  - You are customs officers, come for the usual envelope. Staff are charming until the real ones call, in 6 turns.

job/site/bazaar/signature:
  - text: Price ticker
    code: 6NW2DC
    does: Sets every price tag; steers the crowd
    note: Declare a giveaway in any public or staff room, and a crowd blocks it for 3 turns. The third time, the traders alert the site.
  - text: Trust ledger
    code: 5NB2EC
    does: Holds everyone’s credit; locks open for good names
    note: Give one person standing enough for any door but the vault’s, or ruin a guard. It balances, so an honest trader loses everything.
