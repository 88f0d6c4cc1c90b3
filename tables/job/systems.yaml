# Rules systems for --system. The words of 2d6, the default, are in pack.yaml and job/stats.
# A file of your own has the same fields as one of these rows; see docs/games/job.md.
job/system:
  - text: neutral
    currency: credits
    stats: {force: force, wits: wits, charm: charm, speed: speed}
    checks: {easy: "for {stat} (easy)", standard: "for {stat}", hard: "for {stat} (hard)"}
    harm: {slight: slight harm, light: light harm, moderate: moderate harm, serious: serious harm, severe: severe harm, deadly: deadly harm}
    health: {little: a little health, some: some health, much: a good deal of health}
    armour: light armour
    foes:
      pest: a nuisance
      staff: no fighter
      thug: frail but dangerous
      guard: trained and lightly armoured
      brute: tough and dangerous
      contractor: a tough professional
      elite: the best that money buys
    intelligence: wits
    rule: Use your own game’s rolls. Somebody competent should manage an easy one 5 times in 6, a standard one 7 in 10 and a hard one 3 in 5; more often than not, at a cost. A +1 or -1 is a step easier or harder. Serious harm is a gunshot, and two would drop most people.
  - text: d20
    stats: {force: Strength, wits: Intelligence, charm: Charisma, speed: Dexterity}
    checks: {easy: "{stat} DC 8", standard: "{stat} DC 10", hard: "{stat} DC 12"}
    harm: {slight: 1d4 damage, light: 1d6 damage, moderate: 1d8 damage, serious: 2d6 damage, severe: 2d8 damage, deadly: 4d6 damage}
    health: {little: 2 HP, some: 4 HP, much: 2d6 HP}
    armour: +2 AC
    foes:
      pest: AC 11, 4 HP, +2 for 1d6
      staff: AC 10, 6 HP, +1 for 1d6
      thug: AC 11, 6 HP, +3 for 2d6
      guard: AC 13, 8 HP, +3 for 2d6
      brute: AC 11, 14 HP, +4 for 2d6
      contractor: AC 14, 14 HP, +5 for 2d8
      elite: AC 16, 22 HP, +7 for 2d8+2
    intelligence: 7 + half the Intelligence modifier
    rule: Roll d20 + a modifier, about +3 for somebody competent, against the DC, which is 10 if none is given. Beat it by 8 and it works; meet it and it works at a cost; otherwise it fails. Each +1 or -1 on this sheet is worth 2 on the d20. Foes suit a crew with about 14 HP each.
  - text: percentile
    stats: {force: Strength, wits: Intelligence, charm: Persuasion, speed: Agility}
    checks: {easy: "{stat} at 85%", standard: "{stat} at 70%", hard: "{stat} at 55%"}
    harm: {slight: 1d3 damage, light: 1d4 damage, moderate: 1d6 damage, serious: 1d10 damage, severe: 2d6 damage, deadly: 2d10 damage}
    health: {little: 2 HP, some: 3 HP, much: 1d10 HP}
    armour: 2 armour
    foes:
      pest: 4 HP, 30% for 1d4
      staff: 8 HP, 25% for 1d6
      thug: 8 HP, 45% for 1d10
      guard: 10 HP, 2 armour, 45% for 1d10
      brute: 14 HP, 50% for 1d10
      contractor: 13 HP, 3 armour, 60% for 2d6
      elite: 15 HP, 5 armour, 75% for 2d8
    intelligence: 7, or 8 for the clever
    rule: Roll d100 at or under the chance given, which is 70% if there is none; add 15 for an expert, and take 15 off for a novice. At 30 or less it works, above that it works at a cost, and over the chance it fails. Each +1 or -1 on this sheet is worth 15 points. Foes suit a crew with about 12 HP each.
