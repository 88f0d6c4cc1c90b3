# A campaign's numbers, and the sentences that it always says in the same way.

# `one in` is a chance. A campaign keeps the first four as they were when it began.
campaign/figure:
  - {text: clock, value: 6}
  - {text: wanted when identified, value: 2}
  - {text: most wanted, value: 6}
  - {text: trust, value: 1}
  - {text: heat shift, value: 2}
  - {text: patron returns one in, value: 3}
  - {text: site returns one in, value: 5}
  - {text: loose end one in, value: 3}
  - {text: job taken one in, value: 2}

campaign/standing:
  dice: d7-4
  rows: {-3: sworn enemy, -2: hostile, -1: sore, 0: indifferent, 1: well disposed, 2: friendly, 3: devoted}

campaign/wording:
  # Why somebody feels as they do.
  - {text: met, says: "You met in week ${week}, on “${title}”."}
  - {text: helped, says: "You did them a good turn in week ${week}, on “${title}”."}
  - {text: harmed, says: "You did them harm in week ${week}, on “${title}”."}
  - {text: killed, says: "You killed them in week ${week}, on “${title}”."}
  - {text: killed theirs, says: "You killed ${name}, one of theirs, in week ${week}, on “${title}”."}
  - {text: served, says: "You finished “${title}” for them in week ${week}."}
  - {text: failed, says: "You failed them on “${title}” in week ${week}."}
  - {text: abandoned, says: "You walked out on them over “${title}” in week ${week}."}
  - {text: cheated, says: "They cheated you over “${title}” in week ${week}."}
  - {text: robbed, says: "You were seen at ${name}, which is theirs, in week ${week}, on “${title}”."}
  - {text: impressed, says: "They heard well of “${title}” in week ${week}."}
  - {text: refused, says: "You turned down their offer to settle your debts in week ${week}."}
  - {text: amended, says: "Things changed between you in week ${week}."}
  - {text: settled, says: "You settled with them in week ${week}, over “${title}”."}
  - {text: died, says: "They died in week ${week}."}
  - {text: lives, says: "They turned out to be alive in week ${week}."}
  - {text: added, says: "You have known them since week ${week}."}
  - {text: with note, says: "${cause} (${text})"}
  - {text: mourning, says: "You killed ${name} in week ${week}, on “${title}”, and they were family."}
  - {text: mourner, says: "next of kin to ${name}"}
  - {text: somebody, says: somebody you know}
  # On a job's sheet.
  - {text: located, says: "The site is in ${district}, and belongs to ${faction}."}
  - {text: sponsored, says: "The patron acts for ${faction}, a rival of ${owner}."}
  - {text: wanted, says: "You are wanted (${wanted}), which takes that much off Heat."}
  - {text: through fixer, says: "It comes through ${name}."}
  - {text: lender, says: "${name} has bought up your debts, ${amount} ${currency} in all. This job is how you pay."}
  - {text: against, says: "You asked for work against ${name}, and this is it."}
  - {text: visited, says: "You were here in week ${week}, on “${title}”. The pins and the ice are new, and a few rooms have new uses."}
  - {text: loose end, says: "**Still open from week ${week}:** ${text}"}
  - {text: expected, says: "**${faction}** has put on another guard, in case of you. ${cause}"}
  - {text: hideaway, says: their hideaway}
  - {text: at haunt, says: "at ${haunt}, in ${district}"}
  - {text: cheat open, says: "${name} cheated the crew over “${title}”, and has got away with it so far."}
  # The log, and the story so far.
  - {text: looked, says: "${weeks} of looking, for ${amount} ${currency}, turned up “${title}”."}
  - {text: marked, says: "After ${weeks} of looking, for ${amount} ${currency}, the crew was marked: “${title}”."}
  - {text: accepted, says: "The crew took on “${title}”."}
  - {text: hired, says: "${name} hired the crew to ${text}."}
  - {text: own score, says: "The crew went after ${text}, with ${name} as buyer."}
  - {text: hunted, says: "${text}"}
  - {text: indebted, says: "The money had run out. ${name}, who bought up the debts, had the crew ${text}."}
  - {text: left open, says: "Left open: ${text}"}
  - {text: web, says: "The web has the people who feel most strongly. Everyone is in Who is who."}
  - {text: declined, says: "The crew turned down “${title}”."}
  - {text: outcome done, says: "“${title}” was done."}
  - {text: outcome failed, says: "“${title}” failed."}
  - {text: outcome abandoned, says: "“${title}” was abandoned."}
  - {text: escape done, says: "The crew got clear of “${title}”."}
  - {text: escape failed, says: "“${title}” caught up with the crew."}
  - {text: escape abandoned, says: "The crew ran from “${title}”."}
  - {text: paid, says: "It paid ${amount} ${currency}."}
  - {text: was cheated, says: "${name} cheated them."}
  - {text: was identified, says: "They were identified."}
  - {text: did help, says: "They helped ${name}."}
  - {text: did harm, says: "They harmed ${name}."}
  - {text: did kill, says: "They killed ${name}."}
  - {text: noticed, says: "${name} has heard well of them, and will look out for work."}
  - {text: came back, says: "Back from earlier: ${name}."}
  - {text: rested, says: "The crew lay low for ${weeks}, for ${amount} ${currency}."}
  - {text: spent, says: "The crew spent ${amount} ${currency}${text}."}
  - {text: gained, says: "The crew came by ${amount} ${currency}${text}."}
  - {text: added person, says: "${name} came into the story."}
  - {text: added faction, says: "${name} came into the story."}
  - {text: added crew, says: "${name} joined the crew."}
  - {text: set standing, says: "${name} is now ${text}."}
  - {text: set dead, says: "${name} is dead."}
  - {text: set alive, says: "${name} is alive after all."}
  - {text: renamed, says: "${who} is now called ${name}."}
  - {text: changed hands, says: "${faction} took it from ${rival} in week ${week}."}
  - {text: week, says: one week}
  - {text: weeks, says: "${weeks} weeks"}
  - {text: nothing yet, says: Nothing has passed between you.}
