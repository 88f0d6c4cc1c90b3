# The fixed facts of the city, and the rules that the sheet prints. Rules tagged public are on the players’ copy.

everling/direction:
  - {text: upper, name: Religious, what: "temples, for jeering at Death and the other Misfortunes"}
  - {text: bottom, name: Getaway, what: hiding places and hackers}
  - {text: north, name: Experiential, what: "galleries, films and music"}
  - {text: south, name: Performance, what: artists and their pupils}
  - {text: west, name: Interaction, what: games of every size}
  - {text: east, name: Philosophy, what: laboratories and arguments}
  - {text: charm, name: Noble, what: "matching façades, and a by-law for everything"}
  - {text: strange, name: Weird, what: "glitches, some of which bite"}
  - {text: middle, name: Personal, what: flats}

# `key` names the table of what is on there today.
everling/landmark:
  - {text: Bazaar of Oddities, key: bazaar, where: [bottom strange], what: Souvenirs on the counter and illegal information under it.}
  - {text: Coralside, key: coralside, where: [bottom north east], what: "A living reef, shown in colours that it does not have."}
  - {text: Death’s Auditorium, key: auditorium, where: [upper charm, upper, upper strange], what: Three districts of seating from which to boo Death.}
  - {text: Escapist’s Tower, key: tower, where: [bottom west], what: "One enormous escape game, against the clock."}
  - {text: Grandhall, key: grandhall, where: [bottom north charm], what: "A hall with 100,000 seats, thanks to a fourth dimension."}
  - {text: Kolloseum, key: kolloseum, where: [north strange], what: "An arena, where the weapons really do corrupt."}
  - {text: Lucky Gem, key: lucky-gem, where: [west], what: A casino. The chips are hours of your day.}
  - {text: Sunken Repository of Sciences, key: repository, where: [east charm], what: A library. Each room is a book and each floor a page.}
  - {text: Workshop Deluge, key: workshop, where: [north], what: The studio whose games pay the city’s bills.}

everling/landmark/any:
  - A guided tour is leaving. Join it, and everyone earns a good rating while a hyre passes.

everling/rule:
  - text: You
    rule: Ghosts, which is to say brain scans, run south of Moorwell, on a sea bed so steep that every level touches it. Pick an ID and an avatar; any has hands and sleeves when it needs them. Everyone talks by text.
    tags: [public]
  - text: Hyres
    rule: Hours of being switched on, and money, in one shared purse. A move takes an hour (only one in each hour can be “at once”), as does the ending or a hyre “passing”; the rest is free. Cross the hour off, with all its hyres. After 23 comes maintenance, and the evening is over.
    tags: [public]
  - text: Freezing
    rule: In an hour whose hyre you lack, you stand still and do nothing. Say you hold 19 and 21. You move in 19, freeze through 20, and wake where you stood in 21. You may also freeze on purpose, to wait.
    tags: [public]
  - text: Trading
    rule: Pay a price with any hyres; in the ending, a bad rating will do for each that you lack, but never funds a concert. Any way of earning works once, and gives hyres for the next hour. Each ghost will swap one hyre, once, for any two.
    tags: [public]
  - text: Rolls
    rule: Whoever leads rolls 2d6, +1 if your avatar helps, +1 for a hyre. 7+ does it. A miss can be tried again for a hyre. To persuade, +1 with more good ratings than bad, or -1 with more bad.
    tags: [public]
  - text: Harm
    rule: A bad rating, a mark of corruption (at 3 you are out) or a coarser avatar (no +1 until mended, for a hyre). A miss that names no cost is a bad rating, or in a fight a mark. To flee, roll, or make your next move now.
    tags: [public]
  - text: The fourth dimension
    rule: An inch charm or strange goes round a wall, even at the city’s edge. A fold on the map takes no time. Roll; on a miss you arrive with a mark going strange, or a bad rating going charm. A “free fold” takes you along any one line at once, with no roll.
    tags: [public]
  - text: Favours
    rule: Do what a ghost wants, and you get all that they offer, know or teach. A roll or a hyre gets their clue alone. Only one clue a night can be had by any other trick, and none finds a ghost you have not met. Trouble is seen on arriving, once. Face it, or pass through, meeting nobody.
    tags: [public]

everling/word:
  - {text: Lifestock, rule: "the firm that owns the city, which Nixly Everglade invented. Its motto is that nobody deserves to die.", tags: [public]}
  - {text: The living, rule: "mortals, temps, craves or bygons to a snob; souls, antzes or reals to anyone else.", tags: [public]}
  - {text: Charm and strange, rule: "the two ways along the fourth dimension, towards by-laws and towards glitches.", tags: [public]}
  - {text: Ana and kata, rule: "up and down a fifth axis, which gives buildings extra floors.", tags: [public]}
  - {text: Popularity, rule: "every ghost’s rank, set nightly by ratings. In the party, whoever rolls highest has the most."}
  - {text: Asterist, rule: a hacker of the city. The maintainers have stopped patching and report that all is well.}
  - {text: Sorx, rule: the living person that a ghost was scanned from., tags: [public]}
  - {text: The Misfortunes, rule: "Death, Famine and the rest, whom ghosts go to temples to mock."}
  - {text: Sound and telekinesis, rule: "luxuries, bought with several hyres of one hour."}
  - {text: Archived, rule: "switched off and filed, for good.", tags: [public]}
  - {text: Arched, rule: "finely made, of an avatar."}
  - {text: Amber, rule: what the city’s hidden computers run on., tags: [public]}
  - {text: Wineholm, rule: "a city of the living, where only a few mediums can see visiting ghosts."}
  - {text: The famous, rule: "RXLNC (Our Excellency) rules. Mister 0FIR is the master hacker. 4T5R (Fortifier) reports exploits and stages them. 9DC8 (Naindy) studies prehistory. Shark1 flies by as a whiskered serpent. X8R (Excitor) tours Wineholm."}
  - {text: On a board, rule: "berjuice is fuel, slick is praise, a wallie goes up a wall, and to turv up is to land on your head."}
