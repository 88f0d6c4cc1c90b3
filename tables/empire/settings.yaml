# Where an evening is set. `outside` is the way that every place opens on, `addresses` are for homes, and `drawn_as` lets
# a new kind borrow a picture. Each kind has empire/setting/KIND, and may have its own empire/place/KIND.
empire/setting:
  - {text: street, outside: the street, addresses: [Number 4, Number 9, Number 13, Number 18, Number 22, Number 31]}
  - {text: flats, also: [block of flats, block], outside: the stairwell, addresses: [Flat 2, Flat 5, Flat 7, Flat 9, Flat 12, Flat 14]}
  - {text: office, also: [office floor], outside: the corridor, addresses: [Cubicle 4, Cubicle 9, Cubicle 12, Cubicle 17, Cubicle 23, Cubicle 30]}
  - {text: hovel, also: [colony hovel, colony], outside: the main tunnel, addresses: [Pod 2, Pod 3, Pod 5, Pod 7, Pod 8, Pod 11]}
  - {text: motel, outside: the forecourt, addresses: [Room 3, Room 6, Room 8, Room 11, Room 14, Room 19]}

# `why` says how everyone comes to live and trade there.
empire/setting/street:
  - {text: Alderman Road, why: "Everything that anybody needs is on it, and it is years since anybody tried the turning at the end."}
  - {text: Prospect Parade, why: "It was built to face a view, which was then put somewhere else."}
  - {text: Lower Mercy Street, why: "There is no Upper Mercy Street, though post still comes from it."}
  - {text: Coronation Cut, why: "It is due to be widened, and every wall has a chalk line through it."}
  - {text: Temporary Avenue, why: "Three generations have been born here, waiting for the proper name."}
  - {text: Gasworks Rise, why: "The bus goes through twice a day with its lights off, and does not stop."}
  - {text: Jubilee Approach, why: "Everyone knows everyone, mostly by their bins."}
  - {text: Sanatorium Lane, why: "The rents are low, on account of something that the council says has dispersed."}
  - {text: Little Venezuela, why: "Nobody here has been to the large one. The shops shut for a different holiday each week."}
  - {text: Model Street, why: "It was put up for an exhibition, and people moved in while the judges were at lunch."}
  - {text: Ferry Walk, why: "The river was moved in the spring. The shops are carrying on as if it will be back."}
  - {text: Bypass View, why: "Traffic goes by overhead all night. Now and then it drops a hubcap, or a letter."}
empire/setting/flats:
  - {text: Abraham Lincoln House, why: "The ground was sold, so the shops moved upstairs among the tenants. There is a test to stay."}
  - {text: Harmony Buildings, why: "Trading from one’s flat is forbidden, and everybody does."}
  - {text: Block Nine, why: "Blocks One to Eight were never built. It has its own shops, so as not to need them."}
  - {text: The Belvedere, why: "The front door sticks, and over the years it has become easier to stay in."}
  - {text: Councillor Mbeki Court, why: "It was planned as a village stood on end, and has a village’s feuds."}
  - {text: Sunnyside Stack, why: "Each landing gets the sun for a week a year, by rota."}
  - {text: Perpetual Mansions, why: "The leases run for 999 years and bind the tenant’s trade to the room."}
  - {text: Osprey Heights, why: "The lift has been coming since August. Businesses have sprung up along the queue."}
  - {text: Mutual Tower, why: "The tenants own it jointly, and meet nightly to blame one another."}
  - {text: The Annexe, why: "Whatever it was annexed to has been pulled down, and its shops and offices rehoused here."}
  - {text: Tranquillity Point, why: "The walls are so thin that there is one conversation, and everyone is in it."}
  - {text: Show Block, why: "Parties of buyers are still led through on Sundays. Residents are asked to look occupied."}
empire/setting/office:
  - {text: "Ninth floor, Amalgamated", why: "Nobody has been told that they may go home, so they live in the cubicles and have opened shops."}
  - {text: Consolidated Holdings, why: "Housing is a staff benefit, and so are the shops. All are on this floor."}
  - {text: The Pending Department, why: "Those who came to wait have settled, married and gone into business."}
  - {text: "Floor 14, Meridian Life", why: "The firm went bust and let the floor by the desk. The tea trolley still comes."}
  - {text: Regional Head Office, why: "The region was abolished. Its people were moved in here, with their livelihoods."}
  - {text: The Open Plan, why: "It was meant to bring home, work and leisure together, and they have not got on."}
  - {text: Bureau of Adjustments, why: "A strike became a sit-in, and the sit-in became an address."}
  - {text: "Mezzanine, Unity Tower", why: "The lifts stopped calling here in a reorganisation. People have made do."}
  - {text: Hoff & Daughters, why: "The founder’s will provides for everyone, so long as they are on the premises at five."}
  - {text: General Services, why: "Rents outside went up. One by one, the staff brought in a bed, and then a sideline."}
  - {text: The Night Division, why: "It is always the late shift here. Homes and shops were put in to save travelling."}
  - {text: Overflow Accounts, why: "A whole neighbourhood was repossessed, and is being kept here until it is written off."}
empire/setting/hovel:
  - {text: "Measles Flats, Mars", why: "The colonists have copied their old high street, a pod at a time, down to the opening hours."}
  - {text: "New Croydon, Mars", why: "The brochure showed lawns. Everyone lives underground, and keeps up appearances."}
  - {text: "Hovel 212, Mars", why: "Each settler was issued with a trade at random, and a sign to hang over it."}
  - {text: "Second Chance, Mars", why: "Everybody here has failed at something on Earth. Nobody mentions it, and the shops stay open."}
  - {text: "Bountiful, Mars", why: "The crops failed at once. People get by on selling one another things from home."}
  - {text: "Fort Patience, Mars", why: "It is impolite to say Mars. People speak as if the town were just outside."}
  - {text: "Little Hope, Mars", why: "It was named after a Mr Hope, who was little. It has one of everything, in tunnels."}
  - {text: "Dust End, Mars", why: "A whole street was drafted together, and put back in the same order, forty feet down."}
  - {text: "Plot 9, Mars", why: "A painted window in each pod shows the weather back home, a fortnight late."}
  - {text: "Sunny Side Down, Mars", why: "The airlock has not been used since a wedding. All business is done indoors."}
  - {text: "Arrival, Mars", why: "It was to be the first of many. The founders are still unpacking."}
  - {text: "Nether Elysium, Mars", why: "The sand gets into everything, including the parish newsletter."}
empire/setting/motel:
  - {text: The Sleepy Hollow Motel, why: "Everybody stopped for one night, years ago. Several now run businesses from their rooms."}
  - {text: Halfway Motor Court, why: "The road is shut in both directions. The guests have divided up the trades."}
  - {text: The El Dorado, why: "The weekly rate is less than any rent, so half the old town has checked in, shops and all."}
  - {text: Journey’s Pause, why: "No one may leave until their bill is made up, and the bookkeeper is a guest too."}
  - {text: The Starlite Rest, why: "The council put people here after the flood, with their businesses. Nobody recalls the flood."}
  - {text: Motel Adequate, why: "Every room has the same picture, the same Bible and a different line of work."}
  - {text: The Wagon Wheel, why: "The cars were towed away one winter. Life has gone on round the forecourt."}
  - {text: Last Gas Lodge, why: "It is two hundred miles from anywhere, and has had to become somewhere."}
  - {text: The Blue Lagoon, why: "A convention met here once and never voted to close. Its stands have become shops."}
  - {text: Vacancy, why: "The rest of the sign blew down. Residents trade from their rooms, and pay by the night."}
  - {text: The Witness Inn, why: "Everyone was sent here to start a new life, with a new name and a small business."}
  - {text: Desert Rose Cabins, why: "The ice machine is the town hall, and the long-stay guests are the town."}

# What the Reality Die does to a plot that has no steps of its own.
empire/change:
  - {text: "The clocks in ${place} are a minute apart, and ${neighbour} is in both minutes.", tags: [at-5]}
  - {text: "${neighbour} tells the whole story again, word for word, and has no memory of the first time.", tags: [at-5]}
  - {text: "The door of ${other_place} now opens on ${hidden_place}, for as long as it is held.", tags: [at-4]}
  - {text: "${stranger} is in ${place} and in ${hidden_place} at once, and only one of them will talk.", tags: [at-4]}
  - {text: "${neighbour} is taken from ${place} by two polite officials. They can still be caught up.", tags: [at-3]}
  - {text: "${other_place} is replaced by a slip of paper with its name on. Somebody is knocking under it.", tags: [at-3]}
  - {text: "The walls of ${hidden_place} wear thin. ${stranger} can be seen through them, asking for help.", tags: [at-2]}
  - {text: "Every way out of ${place} leads to ${hidden_place}.", tags: [at-2]}
  - {text: "${hidden_place} turns inside out, and everything else was what it had been keeping.", tags: [at-1]}
  - {text: "${stranger} lets go, and ${place} is the first thing to drop.", tags: [at-1]}
