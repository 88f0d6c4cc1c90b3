# A campaign’s city, its districts, its factions and their goals, and the people and places that a crew comes back to. Slots, in goals only: ${faction}, ${district}, ${rival}.
campaign/city:
  - text: Novo Amparo
    about: It was put up in a month to house the survivors of somewhere else, and every permit still says “temporary”.
  - text: Greater Marl
    about: Eleven towns grew into each other, and kept all eleven sets of parking fines.
  - text: Kesserine
    about: The city went bankrupt and was auctioned by the street, so the rules change at most corners.
  - text: Tamarask
    about: A mining company dug out everything underneath it, and rents are now set by distance from the cracks.
  - text: Ombrelle
    about: The weather contractor has not been paid for nine years, and has left the rain on.
  - text: Zarrafshad
    about: It was built to be a capital, with avenues for parades, and the government never moved in.
  - text: Lower Concord
    about: A peace treaty left it to neither side, and both send their embarrassments here.
  - text: Hanzhara
    about: The factories keep the hours of customers abroad, so next-door neighbours can live eight hours apart.
  - text: Vantry
    about: Four million companies are registered here, and they have had the vote since the last reform.
  - text: Okoro Junction
    about: Six railways meet here, and most families descend from someone who missed a connection.
  - text: Santa Demora
    about: The courts are forty years behind, so people leave lawsuits to their children and settle urgent matters with a crowbar.
  - text: Brasque
    about: The days are too hot to work in, so the city gets up at dusk and the poor take the noon shifts.
  - text: Ulmgrad
    about: One enormous boiler heats nine million people, and all politics is about the valves.
  - text: Meridew
    about: A soft drinks firm founded it as a model town, and the fountains are still sticky.
  - text: Jayanthar
    about: It is built on the world’s discarded electronics, and a good cellar can be mined for years.
  - text: New Perpetua
    about: The rich came for the longevity clinics, and nobody has inherited anything in sixty years.
  - text: Dunmarrow
    about: The quarantine was lifted a generation ago, but too many people make a living from the wall to take it down.
  - text: Altazul
    about: It climbs a mountain in terraces, with the money at the top and everybody’s drains at the bottom.
  - text: Sokhavan
    about: The last census found two million more people than the city has names for, and was quietly withdrawn.
  - text: Ixtamal
    about: It hosted the Games once, and a third of its people live in the venues while they pay for them.

campaign/district:
  - text: Landfill Nine
    about: Families stake claims on the rubbish and will dig up anything thrown away in thirty years, given the date.
    policed: nobody much
  - text: Underpass
    about: Six flyovers shut out the sky and every signal, and whatever falls off a lorry belongs to whoever it nearly hit.
    policed: nobody much
  - text: Phase Two
    about: The developer fled before the walls went in, so tenants of the bare towers travel by crane and tip the driver.
    policed: nobody much
  - text: Old Cinders
    about: A battery dump has burned underground for years, giving free heating and blinding every thermal camera.
    policed: nobody much
  - text: Errata
    about: A mapping error left these streets off every system, and residents will fight anyone who tries to report it.
    policed: nobody much
  - text: Funland
    about: Squatters hold a dead theme park, where the mascot heads mark rank and the monorail runs for a bribe.
    policed: nobody much
  - text: Long Stay
    about: Forty thousand people live in parked cars, and the streets are rearranged overnight whenever bailiffs are expected.
    policed: nobody much
  - text: Subsidence
    about: The houses have sunk to their bedroom windows, and the buried ground floors join up, if you hire a guide.
    policed: nobody much
  - text: Tallow Fields
    about: The rendering works coats everything in grease, so drainpipes cannot be climbed and tracker dogs give up in ecstasy.
    policed: poor district
  - text: Little Everywhere
    about: Exiles from thirty vanished countries live here, and each café will issue a passport with lunch.
    policed: poor district
  - text: Hotbed
    about: Every bunk is let in three shifts, so there is always someone to swear that you were asleep in it.
    policed: poor district
  - text: Solder Hill
    about: Repair stalls climb a thousand steps, and a phone stolen at the bottom is for sale, improved, at the top.
    policed: poor district
  - text: Bajo Neón
    about: A giant advertisement lights these tenements pink all night, and residents will do a great deal for whoever switches it off.
    policed: poor district
  - text: Washday
    about: The city’s laundry dries over these lanes, with every uniform you could want hanging just out of reach.
    policed: poor district
  - text: Kampung Kabel
    about: Stolen power lines hang thick enough to walk on, and the children know which are live.
    policed: poor district
  - text: Heroes’ Rest
    about: Veterans were given these flats instead of pensions, and their obsolete implants still pick up police radio.
    policed: poor district
  - text: Nether Mortlock
    about: The living rent tombs in the old cemetery, and must hide their furniture when the families visit on Sundays.
    policed: poor district
  - text: Flightpath
    about: A cargo jet passes at chimney height every four minutes, and locals time their gunshots accordingly.
    policed: poor district
  - text: Piecework
    about: Whole households sit at windows labelling images for pennies, and can describe any passer-by with terrible accuracy.
    policed: poor district
  - text: Souk al-Ghad
    about: Traders sell next month’s goods today, and need to know which lorries will be robbed to fill the orders.
    policed: poor district
  - text: Mushroom Bank
    about: Damp killed the property market, so tenants farm their walls and pay well for news of the health inspector.
    policed: poor district
  - text: Placebo Green
    about: Most residents live by drug trials, and each street has its own side effect and its own suspicious van.
    policed: poor district
  - text: Belvedere
    about: The penthouses stand above the smog, and their servants’ lifts go unwatched because nobody likes to think about them.
    policed: rich district
  - text: Lamplight
    about: Heritage rules ban visible technology, so the cameras are inside the pigeons and the constables must arrive by horse.
    policed: rich district
  - text: Absentia
    about: Investors own every flat and live in none, and a few hired actors go round switching on the lights.
    policed: rich district
  - text: Embassy Gardens
    about: Each lawn is a different country, so pursuers must stop at the hedge and apply in writing.
    policed: rich district
  - text: Nouvelle Peau
    about: Half the people on these boulevards are bandaged from cosmetic surgery, and it is rude to ask who anyone is.
    policed: rich district
  - text: Scholars’ Rise
    about: Parents kill for an address near the school, and anyone carrying a cello case is waved through.
    policed: rich district
  - text: Orchard Walk
    about: The last real trees grow here, each with a solicitor, and a windfall apple will buy a week’s lodging elsewhere.
    policed: rich district
  - text: Artisan Quarter
    about: Bankers pay to live in imitation squalor, and real criminals are offered money to stand about in it.
    policed: rich district
  - text: Evensong
    about: The very old and very rich doze behind heated glass, while their heirs loiter outside asking about power cuts.
    policed: rich district
  - text: Chancery Steps
    about: So many judges live here that a warrant can be had over a garden fence, or lost at a dinner party.
    policed: rich district
  - text: Bonded Yards
    about: Goods here have legally not arrived, and neither have the thousands of people who live among the containers.
    policed: contractor
  - text: Golden Mile
    about: Gambling halls share one carpet and no clocks, and guards treat anyone who is losing money as above suspicion.
    policed: contractor
  - text: Serenity Gates
    about: The residents’ association fines people for running, so even the guards give chase at a brisk walk.
    policed: contractor
  - text: Expo
    about: A different trade fair arrives each week, and any lanyard will open most doors until Friday.
    policed: contractor
  - text: Coldstore
    about: Refrigerated sheds hold the city’s dinner and its frozen optimists, and the labels have been known to come off.
    policed: contractor
  - text: Galleria
    about: People are born and buried in this shopping centre, where standing still without a recent receipt is an offence.
    policed: contractor
  - text: Terminus
    about: Coaches unload the hopeful all night, and guards paid by the arrest knock off as soon as they make quota.
    policed: contractor
  - text: Backlot
    about: Tenants live cheaply on standing film sets, and have learned to ignore explosions as long as somebody holds a camera.
    policed: contractor
  - text: Campus One
    about: Staff get free meals, free beds and no exit pass, and will trade secrets for news of their families.
    policed: corporation
  - text: Lights Out
    about: Robot factories run in total darkness, and anything wearing the right barcode is carried politely indoors.
    policed: corporation
  - text: Exchange Square
    about: The pavements bill by the step, at rates that follow the markets, and the place empties during a rally.
    policed: corporation
  - text: Beta Park
    about: Everything here is a prototype, the locks included, and it all restarts at three each morning.
    policed: corporation
  - text: Heatsink
    about: Server halls keep the streets tropical, and engineers hunt the escaped parrots, which have learned several passwords.
    policed: corporation
  - text: Cantonment
    about: Conscripts guard the generals’ golf course with artillery, and will lend almost anything for a home-cooked meal.
    policed: military
  - text: Cordon Six
    about: Soldiers still seal these streets for a classified reason, and search everyone who leaves but nobody who enters.
    policed: military
  - text: Continuity
    about: A spare government waits in bunkers below the squares, and drills on Thursdays with every blast door open.
    policed: military

campaign/faction:
  - text: The Night Shift
    about: A cleaners’ union that turned to burglary, since it already had the keys.
    secret: It has kept and filed twenty years of other people’s shredding, and the warehouse roof has begun to leak.
    kinds: [den, depot, hotel, factory, sleeper, clinic]
    tags: [street]
  - text: The Burial Club
    about: It promises members a decent funeral for a coin a week, and arranges other people’s for rather more.
    secret: The fund is empty, and one bad winter will show that there has only ever been one coffin.
    kinds: [den, temple, bank, clinic, farm, residence]
    tags: [street]
  - text: The Aunties’ Committee
    about: It finds you a flat, a spouse and a job, and has your legs broken if you seem ungrateful.
    secret: Forty years of matchmaking have left every rival’s treasurer married to one of its spies.
    kinds: [den, bazaar, residence, bank, temple, casino]
    tags: [street]
  - text: The Long Extension
    about: It sells stolen electricity to half the poor, and its enforcers have no eyebrows.
    secret: All of it comes off one cable, which turns out to feed a children’s hospital.
    kinds: [den, datacentre, factory, nightclub, farm, bazaar]
    tags: [street]
  - text: Radio Bedsit
    about: A pirate station that can fill any street with a party or a mob in twenty minutes.
    secret: Its beloved late-night voice died years ago, and the software that replaced it has started choosing the targets.
    kinds: [studio, nightclub, datacentre, freighter, sleeper, gallery]
    tags: [street]
  - text: The Offal Exchange
    about: It deals in used organs and implants, and prides itself on nearly always waiting.
    secret: It has sold the same failing batch of hearts to the heads of three other factions.
    kinds: [den, clinic, laboratory, bazaar, freighter, farm]
    tags: [street]
  - text: The Unpaid Battalion
    about: It came home from the war with its weapons, and is collecting its back pay shop by shop.
    secret: The pay arrived in full six years ago, and the officers have never told the ranks.
    kinds: [den, depot, freighter, casino, sleeper, nightclub]
    tags: [street]
  - text: The Velvet Rope
    about: A guild of bouncers that decides who gets in, at more kinds of door every year.
    secret: Its list of the barred is really a list of witnesses, whom it is keeping away from places where they would be killed.
    kinds: [den, nightclub, casino, hotel, studio, gallery]
    tags: [street]
  - text: Home Cooking
    about: It brews party drugs in a thousand kitchens, and spends the profits on bootleg insulin.
    secret: Its best seller comes from a single mould culture, which is dying.
    kinds: [den, laboratory, farm, nightclub, clinic, factory]
    tags: [street]
  - text: The Honest Copy
    about: A forgers’ co-operative whose goods generally outlast the originals.
    secret: It forged the city’s land register, and keeps the real one under a table leg.
    kinds: [den, gallery, factory, bazaar, studio, bank]
    tags: [street]
  - text: Last Mile
    about: Ten thousand delivery riders who deleted the app, kept the jackets and now tax the roads.
    secret: The app never stopped running, and still sends the leadership its orders and takes a fifth.
    kinds: [den, depot, sleeper, freighter, bazaar, datacentre]
    tags: [street]
  - text: The Church of Low Battery
    about: It recharges the implants of the destitute for nothing, and the destitute would die for it.
    secret: The charging cables copy whatever the faithful have seen, and the elders sell the highlights.
    kinds: [temple, datacentre, bazaar, studio, residence, laboratory]
    tags: [street]
  - text: Vacant Possession
    about: A squatters’ army that can move sixty families into your house while you are at the dentist.
    secret: A developer tells it which addresses to take, then buys the neighbours out cheaply.
    kinds: [den, residence, hotel, gallery, farm, temple]
    tags: [street]
  - text: The Tontine
    about: Elderly bank robbers who pooled their takings, last one alive to inherit, and employ a great many food tasters.
    secret: The members are devoted to each other, and fake the murder attempts so that their impatient heirs will not try real ones.
    kinds: [den, casino, bank, hotel, residence, gallery]
    tags: [street]
  - text: Class 4B
    about: Left in a hacking lesson when their school closed, its members grew up rich and still walk in pairs.
    secret: Every crime is set as homework by the old teaching software, and the final exam is this year.
    kinds: [den, datacentre, laboratory, nightclub, studio, casino]
    tags: [street]
  - text: The Lucky Cricket Society
    about: It runs the street lottery, takes bets on anything, and has never been a day late paying out.
    secret: It rigs the draw in favour of whoever needs the money most, and the gamblers would burn it down if they knew.
    kinds: [den, casino, temple, farm, bazaar, nightclub]
    tags: [street]
  - text: Halcyon Mutual
    about: It insures everything, and finds it cheaper to prevent a claimant than to pay one.
    secret: Its actuaries have a date for the city’s collapse, and no policy now runs past it.
    kinds: [bank, clinic, datacentre, precinct, gallery, residence]
    tags: [corp]
  - text: Goodbelly Nutrition
    about: It makes the beige paste that most people live on, in four flavours and a festive edition.
    secret: The paste is wholesome, but anyone who eats it for a year can no longer digest anything else.
    kinds: [farm, factory, laboratory, depot, freighter, prison]
    tags: [corp]
  - text: Kintsugi Medical
    about: It leases out beautiful limbs, and the ones in arrears walk back by themselves.
    secret: It hires out its customers’ bodies for warehouse work while they sleep, which is why they are all so tired.
    kinds: [clinic, laboratory, factory, gallery, depot, hotel]
    tags: [corp]
  - text: Fresh Start Custodial
    about: It owns both patrol cars and cells, and never lets either stand empty.
    secret: A third of the prisoners it bills for do not exist, and it needs real ones before the audit.
    kinds: [prison, precinct, factory, farm, sleeper, freighter]
    tags: [corp]
  - text: Mirabilis Media
    about: It broadcasts the news live, and its cameras often arrive a little before it happens.
    secret: Next season’s disasters are already scripted, and someone in the writers’ room is posting warnings to the victims.
    kinds: [studio, nightclub, casino, gallery, prison, precinct]
    tags: [corp]
  - text: Ever After Incorporated
    about: It keeps your dead on a server, and they ring every week to ask you to renew.
    secret: The uploading has never worked, and the dead are played by convicts with headsets.
    kinds: [temple, datacentre, clinic, prison, studio, bank]
    tags: [corp]
  - text: Transoriente Freight
    about: It moves anything anywhere, and some of its crews have not been let off in years.
    secret: One sealed container has been kept moving since the firm began, and the board is too frightened to let it stop.
    kinds: [freighter, sleeper, depot, bazaar, hotel, precinct]
    tags: [corp]
  - text: Hearthside Lettings
    about: The city’s biggest landlord, whose front doors ask for the rent before they open in either direction.
    secret: It moves the partition walls in by a centimetre a month, and has gained four thousand flats that way.
    kinds: [residence, hotel, sleeper, bank, precinct, bazaar]
    tags: [corp]
  - text: Baraka Credit
    about: It will lend to anyone, since it accepts grandchildren yet unborn as security.
    secret: A dying programmer hid a command that forgives every loan, and the board cannot find which branch it is in.
    kinds: [bank, casino, prison, bazaar, datacentre, temple]
    tags: [corp]
  - text: Zephyr Air and Water
    about: It meters both, and sends a cheerful reminder before cutting either off.
    secret: Its filters were removed to save money, and the premium supply is the ordinary one with mint in it.
    kinds: [factory, laboratory, farm, depot, precinct, freighter]
    tags: [corp]
  - text: Jubilee Leisure
    about: It owns most of the fun in the city, and its staff have their smiles fitted on the first day.
    secret: Guests who cannot settle up are put inside the mascot costumes, which lock.
    kinds: [casino, nightclub, hotel, sleeper, freighter, prison]
    tags: [corp]
  - text: Pedigree Genomics
    about: It designs children for the well-off, and brings out a better model every spring.
    secret: One whole year’s children are due for recall, and they have found out and are very clever.
    kinds: [laboratory, clinic, farm, residence, gallery, temple]
    tags: [corp]
  - text: Tortuga Defence
    about: It arms both sides of most things, and sponsors the ballet.
    secret: Every gun that it has sold refuses to fire at a certain lapel pin, and a box of the pins is missing.
    kinds: [factory, laboratory, precinct, freighter, gallery, depot]
    tags: [corp]
  - text: Lullaby Systems
    about: It sells eight hours’ sleep in two, with only a few advertisements.
    secret: It rents out sleepers’ brains for codebreaking, and customers have begun to wake up knowing state secrets.
    kinds: [sleeper, hotel, datacentre, clinic, studio, nightclub]
    tags: [corp]
  - text: Maison Vitrine
    about: A fashion house that owns several colours, and sends people round if you wear them.
    secret: It makes all the fakes of its own goods too, and only the fakes turn a profit.
    kinds: [gallery, nightclub, studio, bazaar, residence, casino]
    tags: [corp]
  - text: Providence Analytics
    about: It predicts what everyone will do, and sells the results to their employers and their mothers.
    secret: The model broke two years ago, and it has been hiring criminals to make the forecasts come true.
    kinds: [datacentre, bank, casino, precinct, temple, laboratory]
    tags: [corp]
  - text: The Revenue
    about: It taxes crime at the ordinary rate, and is the only body in the city that everybody fears.
    secret: The government that it collects for was dissolved years ago, and the money is simply piling up.
    kinds: [bank, datacentre, prison, gallery, casino, depot]
    tags: [state]
  - text: The Ministry of Calm
    about: It prevents unrest with soothing broadcasts, free concerts and vans.
    secret: The sedative that it puts in the water ran out in spring, and people have been behaving well unaided.
    kinds: [studio, nightclub, laboratory, prison, temple, precinct]
    tags: [state]
  - text: The City Constabulary
    about: The old public police, who now buy their own bullets and pass a hat round at crime scenes.
    secret: It has pawned the entire evidence store, and must steal each exhibit back before its trial.
    kinds: [precinct, prison, depot, bazaar, nightclub, residence]
    tags: [state]
  - text: Customs and Excise
    about: It confiscates the best of everything, and gives wonderful parties.
    secret: It has been moving the border posts inwards by night, so that ordinary shopping will become smuggling.
    kinds: [freighter, sleeper, depot, bazaar, gallery, precinct]
    tags: [state]
  - text: The Board of Hygiene
    about: It can seal any street on the strength of one cough, and its inspectors never pay for lunch.
    secret: It is quietly holding back a real plague, and the bribes are the only budget that it has.
    kinds: [clinic, laboratory, farm, prison, hotel, freighter]
    tags: [state]
  - text: The Mayor’s Office
    about: It cuts ribbons, sells permits and has won nine elections with the same number of votes.
    secret: The post has been vacant for years, and the three hired doubles each believe that one of the others is real.
    kinds: [residence, hotel, studio, casino, gallery, precinct]
    tags: [state]
  - text: Section Twelve
    about: The secret service, which does not exist and has the best parking spaces in town.
    secret: Its files were wiped, so it no longer knows who its agents are and pays anyone who sounds confident.
    kinds: [datacentre, hotel, nightclub, sleeper, prison, laboratory]
    tags: [state]
  - text: The Transit Authority
    about: It has its own courts and its own armoured train, and apologises for any inconvenience.
    secret: An unlisted line runs under every vault in the city, and the drivers’ pension fund is doing remarkably well.
    kinds: [sleeper, depot, freighter, precinct, factory, bazaar]
    tags: [state]
  - text: The Ration Office
    about: It feeds three million people a day, and can make any of them thinner with a keystroke.
    secret: The emergency grain silos hold a metre of grain on top of a great deal of sand.
    kinds: [farm, depot, factory, bazaar, freighter, bank]
    tags: [state]
  - text: The Registry of Persons
    about: It decides who legally exists, on weekdays between ten and three.
    secret: The database is full, so for every birth that it records it has to delete somebody.
    kinds: [datacentre, clinic, temple, bank, residence, prison]
    tags: [state]
  - text: The Home Garrison
    about: It was sent to restore order for a fortnight, thirty years ago, and has gone into business.
    secret: It has sold the engines out of all its tanks, and tows them to parades the night before.
    kinds: [precinct, prison, factory, clinic, sleeper, farm]
    tags: [state]
  - text: The Bureau of Worship
    about: It licenses gods, inspects miracles and takes a tenth of every collection.
    secret: One miracle has passed every test, and is being held in a basement until a form can be designed.
    kinds: [temple, gallery, studio, bank, residence, hotel]
    tags: [state]
  - text: The State Lottery
    about: It pays for the hospitals, and also draws the names for jury service, conscription and organ donation.
    secret: No jackpot has ever been paid, and the winners are kept in great comfort on a locked floor.
    kinds: [casino, studio, bank, clinic, hotel, nightclub]
    tags: [state]
  - text: The Public Trustee
    about: It takes charge of the property of the dead and the incapable, and it decides who is incapable.
    secret: It has spent the orphans’ trust funds, and the eldest orphans come of age this year.
    kinds: [residence, bank, gallery, temple, casino, farm]
    tags: [state]
  - text: The Labour Exchange
    about: It guarantees everybody a job, and comes at four in the morning to tell you what it is.
    secret: Half its factories dismantle what the other half make, and two of the workforces have started comparing notes.
    kinds: [factory, farm, prison, sleeper, datacentre, studio]
    tags: [state]
  - text: The Fire Brigade
    about: The last service that people cheer, it auctions its hoses at the scene and may break down any door.
    secret: Its crews have smuggled hundreds of hunted people to new lives by listing them among the dead.
    kinds: [precinct, depot, clinic, laboratory, temple, factory]
    tags: [state]

campaign/goal:
  - text: buy up every debt in ${district} and call them in on the same morning
    effect: takes
    headline: "${faction} calls in every debt in ${district} and owns the place by lunch."
    change: Every shop has its old owner behind the counter, on wages, and glad to talk about it.
  - text: win over the people who collect for ${rival} in ${district}
    effect: takes
    headline: Same collectors, new hats, as ${district} passes to ${faction}.
    change: The collectors have changed sides once and found it easy, and will listen to any offer.
  - text: get its hand on the stopcock that waters ${district}
    effect: takes
    headline: "${district} gives in to ${faction} after three days without a flush."
    change: Water runs longest in the loyal streets, and a full bottle buys a conversation in the others.
  - text: prove with a very old deed that it has always owned ${district}
    effect: takes
    headline: Court awards ${district} to ${faction} on an ancient deed, barely dry.
    change: Everyone owes ninety years’ back rent, and strangers with clipboards have things dropped on them.
  - text: pack the residents’ council of ${district} with its own cousins
    effect: takes
    headline: "${district} votes for ${faction} on a turnout of 140 per cent."
    change: Any permit can be had in an hour by somebody who claims to be family.
  - text: marry into the family that runs ${district} for ${rival}
    effect: takes
    headline: Bride radiant, six hurt, as ${faction} gets ${district} for a wedding present.
    change: Two sets of in-laws run alternate streets, and neither passes on a message to the other.
  - text: feed ${district} for nothing until it forgets ${rival}
    effect: takes
    headline: "${faction} takes ${district} without a shot, using dumplings."
    change: The whole neighbourhood eats at long tables at six, when its homes stand empty and absences are noted.
  - text: drive ${rival} out of ${district} one stairwell at a time
    effect: takes
    headline: Last landing falls, and ${faction} holds ${district} from bins to aerials.
    change: Holes knocked through for the fighting let anyone cross a whole block without going outdoors.
  - text: lure ${rival} into staking ${district} on a hand of cards
    effect: takes
    headline: "${faction} wins ${district} with a pair of fours."
    change: Residents settle rents and quarrels by cutting cards, and even a guard may go double or quits.
  - text: hold the master key to every door in ${district}
    effect: takes
    headline: "${district} wakes locked in, and agrees terms with ${faction} through the letterbox."
    change: All the front doors have the same make of lock, and people who value privacy use the window.
  - text: have the boundary redrawn so that ${district} falls on its side
    effect: takes
    headline: Slip of a surveyor’s pen hands all of ${district} to ${faction}.
    change: Every address has changed, and parcels, warrants and assassins keep arriving at the wrong house.
  - text: blackmail ${rival} into signing away ${district}
    effect: takes
    headline: "${district} handed to ${faction} “for personal reasons”, in exchange for an envelope."
    change: Having seen how it is done, everybody keeps a file on the neighbours, and most are for sale.
  - text: become the only employer in ${district}
    effect: takes
    headline: Last independent shop shuts, and all ${district} clocks on for ${faction}.
    change: Wages come in tokens that are no good elsewhere, so real money buys twice the favour.
  - text: run the power supply of ${district} through its own switch
    effect: takes
    headline: Lights come back on in ${district}, with ${faction} in charge of them and everything else.
    change: The lights dip at nine each night as a reminder, and the cameras take a minute to recover.
  - text: stir up a rent strike against ${rival} in ${district}, then collect the rent itself
    effect: takes
    headline: Victorious strikers in ${district} learn that they now pay ${faction}, and slightly more.
    change: The strike committee still meets in a laundry, feels a fool, and has kept the petrol.
  - text: install a tame prophet in ${district}
    effect: takes
    headline: Heaven wants ${faction} to have ${district}, says prophet, and so it comes to pass.
    change: Processions block the streets most evenings, and nobody would dream of searching a pilgrim.
  - text: buy the football club of ${district}, and its supporters with it
    effect: takes
    headline: Cup run ends with ${faction} carried shoulder-high into control of ${district}.
    change: The right scarf gets a stranger in anywhere, and on match days nobody watches the monitors.
  - text: tunnel under ${district} and come up everywhere at once
    effect: takes
    headline: "${faction} emerges from two hundred cellars and has ${district} by breakfast."
    change: Abandoned tunnels link the cellars, and heavy vehicles sometimes drop into them.
  - text: bankrupt ${rival} in ${district} and bid at the auction
    effect: takes
    headline: "${district} sold to ${faction} after other bidders are delayed in a lift."
    change: Lot numbers are still stuck on everything, and a person with a docket can wheel most things away.
  - text: frighten everybody out of ${district} with a ghost, and move its own people in
    effect: takes
    headline: "${faction} takes over haunted ${district}, and the moaning stops the same night."
    change: Speakers and projectors are still hidden in the walls, and the old tenants are creeping back to use them.
  - text: hold the prescription of every invalid in ${district}
    effect: takes
    headline: "${district} submits to ${faction} with two days’ tablets left."
    change: The queue at the one dispensary goes round the block, and anyone local can be found in it eventually.
  - text: put a toll gate on every road into ${district}
    effect: takes
    headline: Final barrier comes down, and ${district} belongs to ${faction}, exact change only.
    change: Vehicles are logged in and out, and householders on the boundary charge a little to walk through their kitchens.
  - text: replace the staff of ${rival} in ${district} with its own, one leaving do at a time
    effect: takes
    headline: "${faction} turns out to have been running ${district} since Tuesday."
    change: Everyone in authority is new, and none of them likes to admit to not recognising a colleague.
  - text: get itself invited into ${district} as a peacekeeper, and stay
    effect: takes
    headline: "${faction} takes temporary charge of ${district} and orders a marble sign."
    change: Two streets keep up a feud that neither started, and are paid by the week to continue it.
  - text: seize the masts of ${district}, so that nothing is said there without its leave
    effect: takes
    headline: "${district} delighted to be ruled by ${faction}, according to every phone in it."
    change: Calls are listened to, so anything that matters travels on paper in a child’s sock.
  - text: beat the champion of ${rival} in a prize fight, with ${district} as the purse
    effect: takes
    headline: Ninth-round knockout gives ${district} to ${faction}, along with a belt.
    change: A ring stands in the main square, and anyone accused of anything may ask to settle it there.
  - text: palm off a worthless mine on ${rival} in exchange for ${district}
    effect: takes
    headline: "${faction} gets ${district} in a straight swap for a mine that nobody can find."
    change: Residents know just how little they were traded for, and feel no duty to report anything to anyone.
  - text: adopt every stray child in ${district} and put them to work against ${rival}
    effect: takes
    headline: Children hand ${district} to ${faction} and are allowed to stay up late.
    change: A well-fed lookout of about nine sits on every corner, and can be turned with sweets.
  - text: have ${district} condemned, and be put in charge of the rebuilding
    effect: takes
    headline: "${faction} given ${district} to save, and begins with the nice houses."
    change: Scaffolding that will never come down leads to every upstairs window.
  - text: be named in the will of the recluse who leases ${district} to ${rival}
    effect: takes
    headline: Recluse leaves ${district} to “my only visitor”, ${faction}.
    change: Under the terms of the will several thousand cats have right of way, and the motion sensors are switched off.
  - text: put a camera on every lamp post in ${district}
    effect: polices
    headline: "${faction} switches on nine thousand cameras, and ${district} stands up straight."
    change: Patrols are on their way before anyone rings, and broad hats have come into fashion.
  - text: pay the pensioners of ${district} to watch from their windows
    effect: polices
    headline: Curtains twitch across ${district} as ${faction} puts grandmothers on commission.
    change: Strangers are reported within the minute, except during the afternoon serial.
  - text: open a guardhouse in the middle of ${district}
    effect: polices
    headline: "${faction} opens its guardhouse in ${district} and arrests two people at the ceremony."
    change: Armed help is only streets away, and knows all the short cuts.
  - text: impose a curfew on ${district}
    effect: polices
    headline: Bedtime comes to ${district}, by order of ${faction}.
    change: Patrols race through empty streets after ten, and a midwife’s night pass is worth a month’s rent.
  - text: roost a flock of patrol drones over ${district}
    effect: polices
    headline: Sky over ${district} darkens as ${faction} releases the drones.
    change: Drones drop from the gutters at any loud noise, and people have learned to sneeze quietly.
  - text: sell a panic button to every household in ${district}
    effect: polices
    headline: All ${district} now one press away from ${faction}, batteries not included.
    change: Squads wait on corners with their engines running, and the lonely call them out for company.
  - text: jail every officer who takes bribes in ${district}, apart from its own
    effect: polices
    headline: "${faction} purges the patrols of ${district}, and the survivors are horribly keen."
    change: Young officers come at a run, while the old ones drink in the afternoons and sell what they know.
  - text: make ${district} safe enough for its leaders’ mothers to retire to
    effect: polices
    headline: "${faction} declares ${district} fit for its own mothers, and delivers them."
    change: Every alarm is answered as if an old lady had fallen, by people terrified that one has.
  - text: clear a lane through ${district} for armoured cars
    effect: polices
    headline: "${faction} opens its express lane through ${district} and forty former living rooms."
    change: Response teams arrive down one dead straight road, with wallpaper still showing on either side.
  - text: put a bounty on every wrongdoer in ${district}
    effect: polices
    headline: "${district} arrests itself as ${faction} starts paying by the head."
    change: Shopkeepers keep cable ties by the till, and race the patrols to any alarm.
  - text: light ${district} so brightly that it has no shadows
    effect: polices
    headline: Night abolished in ${district}, announces ${faction}.
    change: Patrols can see trouble from ten streets away, and the sleepless residents would love someone to find the fuse.
  - text: host a summit in ${district} without a single incident
    effect: polices
    headline: Summit leaves ${district}, but ${faction} is keeping the snipers.
    change: The drains are welded shut, and bored marksmen call in anything that moves quickly.
  - text: turn the patrols of ${district} into a hit television show
    effect: polices
    headline: Live arrests from ${district} top the ratings, with ${faction} on a percentage.
    change: Officers get there fast and in full make-up, and will go back and kick a door twice if asked.
  - text: loose a pack of mechanical dogs on ${district}
    effect: polices
    headline: "${faction} lets its steel dogs off the lead in ${district}."
    change: The pack answers any alarm in moments, though it has never been cured of chasing balls.
  - text: billet a guard on every tenth family in ${district}
    effect: polices
    headline: Spare beds fill across ${district} as ${faction} moves the guards in.
    change: Help comes from next door, in slippers, and several of the guards are now engaged.
  - text: close the last police post in ${district}
    effect: neglects
    headline: "${faction} shuts the last police post in ${district} and keeps the kettle."
    change: Patrols come from across town, and a noodle seller in the old post takes statements out of kindness.
  - text: have ${district} wiped from the dispatchers’ maps
    effect: neglects
    headline: No such place as ${district}, callers told, after ${faction} corrects the map.
    change: Emergency drivers have to stop and ask the way, and are seldom told the truth.
  - text: run ${district} down until the land is cheap
    effect: neglects
    headline: Prices in ${district} hit nothing, and ${faction} is seen smiling.
    change: Every other house is boarded up, and alarms ring until their batteries die.
  - text: pay the patrols of ${district} to take longer lunches
    effect: neglects
    headline: Patrols in ${district} now stay for pudding, courtesy of ${faction}.
    change: The law can be found at one restaurant at any hour, and finishes its plate before answering a call.
  - text: dig up every road into ${district} and leave it that way
    effect: neglects
    headline: "${faction} completes its trench round ${district} and sends the diggers home."
    change: Anything wider than a moped stops at the edge, and response teams walk in carrying their own ram.
  - text: have ${district} declared a zone free of all regulation
    effect: neglects
    headline: Law made optional in ${district} after long campaign by ${faction}.
    change: Officers must agree a fee before attending, and the butchers have stopped naming the animal.
  - text: drown ${district} in false alarms until nobody answers them
    effect: neglects
    headline: Dispatchers give up on ${district} after ${faction} cries wolf for the millionth time.
    change: Bells ring day and night, everyone wears earplugs, and it takes three calls to be believed.
  - text: dump nine thousand unlabelled drums in ${district}, away from witnesses
    effect: neglects
    headline: "${faction} finishes tipping in ${district} and advises against deep breaths."
    change: Responders stop to put on protective suits, while the local children play in the foam.
  - text: strip ${district} of its copper
    effect: neglects
    headline: Lines go dead in ${district} as ${faction} weighs in the last of the cable.
    change: Calls for help go by bicycle, and the cyclist can be reasoned with.
  - text: punish ${district} for booing it
    effect: neglects
    headline: "${faction} gets services withdrawn from ${district}, pending an apology."
    change: Help comes late and rubbish is never collected, and people gather proudly every Friday to boo.
  - text: divert the security budget of ${district} into a monument to itself
    effect: neglects
    headline: "${faction} unveils a colossus in ${district}, where the patrol budget used to be."
    change: The remaining officers travel by bus, and several families live in the statue’s head.
  - text: keep ${district} dark, for the sake of its night deliveries
    effect: neglects
    headline: Last street lamp in ${district} goes out, and ${faction} thanks everyone involved.
    change: Patrols creep in at walking pace, and children with torches hire themselves out as guides.
  - text: set two police forces quarrelling over who covers ${district}
    effect: neglects
    headline: Both forces wash their hands of ${district} after mediation by ${faction}.
    change: Each emergency line gives the number of the other, and bodies are moved across the road to save paperwork.
  - text: start a street party in ${district} that never ends
    effect: neglects
    headline: Carnival in ${district} declared permanent, with ${faction} running the bar.
    change: Sirens get stuck behind the floats, and a mask attracts no attention at any hour.
  - text: lure the best officers of ${district} away to guard its own car park
    effect: neglects
    headline: "${faction} hires every good officer in ${district} and leaves the other two."
    change: The two who remain share a car and a bad back, and ask callers whether it can wait.

campaign/fixer:
  - text: a fixer who used to read the weather
    manner: Gives the chance of gunfire as a percentage, with a sweep of one arm.
  - text: a matchmaker who has branched out
    manner: Describes each client as lonely, solvent and ready to commit.
  - text: a struck-off dentist with a loyal list
    manner: Asks the important questions when your mouth is full.
  - text: a taxi driver who has never been seen out of the cab
    manner: Talks to the mirror, and leaves the meter running.
  - text: a court interpreter with eleven languages
    manner: Repeats the client’s threats in the first person, without expression.
  - text: a lost property clerk who takes orders in advance
    manner: Ties a numbered label to anything put down on the table.
  - text: a theatrical agent whose actors were all replaced by software
    manner: Says that the client adored you, but wonders if you could be taller.
  - text: a prison visitor who knows everyone’s release date
    manner: Keeps both hands flat on the table, and winds up after twenty minutes.
  - text: a noodle cook with a second menu
    manner: Will not name the fee until every bowl is empty.
  - text: a safecracker retired by a tremor
    manner: Asks to hear about the locks afterwards, slowly, with eyes shut.
  - text: a school secretary who knows all the parents
    manner: Waits in silence until everyone is sitting properly.
  - text: a former ambassador of a country that was sold
    manner: Stands a small flag on the table before talking business.
  - text: a funeral caterer who hears of vacancies first
    manner: Squeezes your arm and says it is what they would have wanted.
  - text: a lift attendant with forty floors to make a pitch in
    manner: Falls silent and faces front whenever a bell rings.
  - text: a boxing cutman with friends in both corners
    manner: Checks your pupils and asks what day it is before accepting a yes.
  - text: a redundant head of personnel who kept the database
    manner: Asks where you see yourself in five years, and looks doubtful.
  - text: a midwife who delivered half the underworld
    manner: Refers to feared killers by their birth weight.
  - text: a teenager minding the business for a jailed parent
    manner: Reads the terms off one palm, and is furious if helped.
  - text: a tailor who can see where everyone keeps a gun
    manner: Gives the briefing through a mouthful of pins.
  - text: a protected witness who got bored
    manner: Takes a second too long to answer to the current name.
  - text: a bingo caller with a sideline in violence
    manner: Cannot say a number without its nickname, even a body count.
  - text: a dialysis patient who holds court three days a week
    manner: Has four hours to fill, and wants all your news first.
  - text: a union organiser who thinks thieves are underpaid
    manner: Puts everything to a show of hands, including the biscuits.
  - text: a disgraced detective with the same informants as ever
    manner: Leaves the room halfway through, and comes back being the nice one.

campaign/lender:
  - text: a pawnbroker who lets you go on wearing the pledge
    manner: Looks at your eyes through a loupe, and writes down a figure.
  - text: a grandparent with a biscuit tin and nine large grandsons
    manner: Is never angry about a late payment, only very disappointed.
  - text: a monk who manages the abbey’s bad debts
    manner: Forgives you at once, and explains that the money is a separate matter.
  - text: a lottery winner who has run out of friends
    manner: Insists that each instalment be brought in person, and cooks.
  - text: a bank manager who carried on after the branch closed
    manner: Offers a pen on a chain, the other end of which is up one sleeve.
  - text: a surgeon who lends against the second kidney
    manner: Moves your drink out of reach and orders you a water.
  - text: a bookmaker who has laid odds on your repaying
    manner: Tells you your latest price, and winces.
  - text: a butcher with a cash surplus to explain
    manner: Weighs the notes, and asks if a little over is all right.
  - text: a retired assassin living on the interest
    manner: Sends reminders by leaving them under your pillow.
  - text: a launderette owner whose money is always slightly damp
    manner: Folds your coat while talking, and goes through the pockets from habit.
  - text: a nervous clerk who lends out the firm’s pension fund
    manner: Rings at night to ask whether you are keeping safe.
  - text: an heir who collects debtors as others collect moths
    manner: Shows you the album, and the space that has been left.

campaign/haunt:
  - text: The Dropped Charge
    about: Lawyers drink in this cellar until they are affordable, and will arrange bail for the price of the next bottle.
  - text: Suds Law
    about: This all-night launderette gets out any stain, and hires out the uniforms that nobody came back for.
  - text: Café Faraday
    about: The walls are lined with copper mesh, so a pot of tea buys an hour in which no tracker works.
  - text: Large Breeds Welcome
    about: The vet takes out bullets after six, provided that the patient goes in the book as a mastiff.
  - text: The Number 88
    about: This night bus has circled without a depot for years, and the back seats can be rented to lie low in.
  - text: The Bottomless Bowl
    about: Security guards eat here coming off shift, and for an extra egg will complain about the rota in useful detail.
  - text: The Municipal Baths
    about: Enemies can be met safely in the steam room, where the towels are too small to hide anything.
  - text: Branch Library Six
    about: It was closed but nobody told the staff, who can find the original plans of almost any building.
  - text: The Second Hand
    about: Used arms hang from the ceiling of this shop, and some still have fingerprints that open things.
  - text: Hotel Anonimo
    about: The desk is run by a camera with tape over it, and rooms come with a rope ladder and a change of clothes.
  - text: The Wake
    about: The same funeral party has been going for eleven years, and the mourners will swear that you never left it.
  - text: Gutterball
    about: Lane twelve of this bowling alley is loud enough to test a gun in, and the shoe counter sells them.
  - text: The Allotments
    about: Retired burglars grow leeks on this car park roof, and will fault any plan in return for some weeding.
  - text: Karaoke Valhalla
    about: Middle managers weep in its booths, and the bar sells recordings good enough to fool a voice lock.
  - text: The Crumple Zone
    about: This scrapyard canteen will lend a car for the night and have it cubed by breakfast.
  - text: Chapel of the Last Resort
    about: The left-hand confessional buys stolen goods, and the right-hand one is there if you feel bad about it.
  - text: Best Wishes
    about: The copy shop does wedding invitations at the front and staff passes at the back, in much the same lettering.
  - text: The Departure Lounge
    about: Stateless travellers run this bar in a disused terminal, and know the price of every way out of the city.
  - text: Insert Coin
    about: The children in this arcade will crack a stolen phone between games, and be rude about how easy it was.
  - text: The Loft
    about: Pigeon racers meet above a tyre shop, and will fly a message anywhere without a word going over the network.
  - text: Mercado de Medianoche
    about: Stalls fill a tram shed from midnight until the first service, selling whatever was reported stolen that afternoon.
  - text: The Glass Jaw
    about: Losing boxers train at this gym, and can be hired to loom or to be knocked down convincingly.
  - text: Curl Up and Deny
    about: The salon can make anyone unlike their wanted picture in an hour, and keeps the latest ones among the magazines.
  - text: The Roxy Perpetual
    about: The cinema has shown one film since its projector jammed, and parcels left under row F are never touched.
  - text: Chai Point Zero
    about: Couriers queue at this tea stall, and a round of glasses reveals who is expecting a delivery and at which door.
  - text: The Golden Handshake
    about: Sacked executives drink here with their cardboard boxes, and sell passwords that may work until Monday.
  - text: Platform Nought
    about: A soup kitchen fills this bricked-up station, and its regulars will watch any doorway for a week for new socks.
  - text: The Aquarium
    about: The fish are long gone and the tanks are let as meeting rooms, soundproof and with everyone’s hands in view.
  - text: Nuts and Volts
    about: The ironmonger lends out cutting gear against a deposit, and asks only how thick the shelf is.
  - text: The Blue Lamp
    about: Police drink here on credit, and paying off an officer’s slate buys a look at any one file.
  - text: Suya Republic
    about: The smoke from this grill blinds every camera in the street, so handovers are done in the queue.
  - text: The Palais
    about: Old servants from the great houses come to tango, and tell a good partner where the family keeps things.
  - text: Forever Storage
    about: Tenants of the lock-ups run a bar in unit 40, and will mind anything that does not need feeding.
  - text: The Waiting Room
    about: Off-duty paramedics play dominoes in this garage, and the loser does a house call or lends the ambulance.
  - text: Banya Number Three
    about: The attendants beat customers with birch twigs until any planted bug falls off, and sell it back in working order.
  - text: The Small Hours
    about: This bakery opens at three, gives a warm roll to anyone bleeding, and takes passengers on its delivery round.

campaign/rival-crew:
  - the Understudies
  - the Plus Ones
  - the Loss Adjusters
  - the Wet Paint Boys
  - the Merry Widows
  - the Temps
  - the Bad Pennies
  - the Piano Movers
  - the Country Cousins
  - the Sisters of Perpetual Entry
  - the Innocent Bystanders
  - the Four Tenors
  - the Meter Readers
  - the Late Developers
  - the Gecko Twins
  - the Factory Seconds
  - the Polite Young Men
  - the Dinner Ladies
  - the Known Associates
  - the Midnight Plumbers
  - the Sore Losers
  - the Calaveras
  - the Undersigned
  - the Crash Dummies
  - the Okada Queens
  - the Previous Tenants
  - the Tuesday Painters
  - the Silverfish
  - the Dearly Departed
  - the Lowest Bidders
