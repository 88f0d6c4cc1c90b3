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
    rule: Ghosts, which is to say brain scans run by the firm Lifestock in a city on the sea bed. Pick an ID and an avatar. Everyone talks by text.
    tags: [public]
  - text: Hyres
    rule: Hours of being switched on, and money. You are awake all evening and have 4 spare each. When a hyre passes, tick the clock. One passes on each move to the next stop, or two for a step off the line.
    tags: [public]
  - text: Rolls
    rule: Whoever leads rolls 2d6, +1 if your avatar helps and +1 for each hyre spent first. 7+ does it; 6 or less is a miss.
    tags: [public]
  - text: Harm
    rule: Nobody dies. At 3 marks of corruption you are out until maintenance. A coarser avatar gives no +1 until you spend a hyre on it.
    tags: [public]
  - text: Popularity
    rule: A rank, 1 the best; yours is about 200,000. Keep the party’s ratings together. With more good than bad, take +1 to persuade; with more bad, -1.
    tags: [public]
  - text: Clues
    rule: A stop’s ghost gives its clue for a favour, or on a roll. Or search while a hyre passes.
  - text: Day strips
    rule: They count the hyres that a ghost holds in each hour. In an empty hour they stand frozen, until someone spends a spare hyre on them or waits. The party is due in the ringed hour.

everling/word:
  - {text: Ana and kata, rule: "up and down a fifth axis, which gives buildings extra floors."}
  - {text: Asterist, rule: a hacker of the city. The maintainers have stopped patching and report that all is well.}
  - {text: Sorx, rule: the living person that a ghost was scanned from., tags: [public]}
  - {text: The Misfortunes, rule: "Death, Famine and the rest, whom ghosts go to temples to mock."}
  - {text: Sound and telekinesis, rule: "luxuries, bought with several hyres of one hour."}
  - {text: Arched, rule: "finely made, of an avatar."}
  - {text: Amber, rule: what the city’s hidden computers run on., tags: [public]}
  - {text: Wineholm, rule: "a city of the living, where only a few mediums can see visiting ghosts."}
  - {text: The famous, rule: "RXLNC (Our Excellency) rules. Mister 0FIR is the master hacker. 4T5R (Fortifier) reports exploits and stages them. 9DC8 (Naindy) studies prehistory. Shark1 flies by as a whiskered serpent. X8R (Excitor) tours Wineholm."}
  - {text: On a board, rule: "berjuice is fuel, slick is praise, a wallie goes up a wall, and to turv up is to land on your head."}
