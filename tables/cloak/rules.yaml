# The numbers of the game. Set-up answers add to the start; an objective’s numbers apply when it is complete.

cloak/start:
  - {text: Every group, opsec: 4, cloak: 3}

cloak/setup/wing:
  - {text: minor, dagger: 2, risk: 0, says: "The armed wing is minor: two rifles and a rota."}
  - {text: equal, dagger: 3, risk: 2, says: The fighters have as many votes as the hackers.}
  - {text: dominant, dagger: 4, risk: 4, says: "The armed wing is dominant, and the hackers work for it."}

cloak/setup/group:
  - {text: vanguard, objective: plan, boxes: 2, says: "You are a vanguard, few and already agreed."}
  - {text: alliance, objective: defense, boxes: 1, risk: 1, says: "You are an alliance, with friends in every street and some who talk."}
  - {text: federation, objective: cover, boxes: 1, says: You are a federation of cells that do not know each other’s names.}

cloak/setup/flaw:
  - {text: hesitancy, letters: [a, b], says: "Your flaw is hesitancy: each a or b burned adds 1 risk."}
  - {text: egomania, letters: [c, d], says: "Your flaw is egomania: each c or d burned adds 1 risk."}
  - {text: paranoia, letters: [e, f], says: "Your flaw is paranoia: each e or f burned adds 1 risk."}

cloak/trend:
  - One law now covers the whole world.
  - The world has been sold off as private fiefs.
  - The borders are where they always were.

cloak/mask:
  - There are still elections, and nothing hangs on them.
  - Experts govern, and their model cannot be appealed.
  - The regime is fascist, and no longer minds the word.

# `key` names the table of what the objective means this time.
cloak/objective:
  - {text: Refine the plan, key: plan, boxes: 3, uses: [cloak, dagger], cloak: 1, dagger: 1}
  - {text: Smuggle in compromised hardware, key: smuggle, boxes: 3, uses: [dagger], cloak: 1, risk: 1}
  - {text: Microdrone-assisted scouting, key: scout, boxes: 3, uses: [cloak], dagger: 1, risk: 1}
  - {text: Cover your tracks, key: cover, boxes: 2, uses: [dagger], risk: -1}
  - {text: Secure zombie computers, key: zombies, boxes: 2, uses: [cloak], risk: -1}
  - {text: Scorched earth cyber-tactics, key: scorch, boxes: 1, uses: [cloak], opsec: 1, tags: [strikes]}
  - {text: Disrupt the panopticon, key: panopticon, boxes: 2, uses: [cloak], opsec: 2, tags: [major]}
  - {text: Popular defense groups, key: defense, boxes: 2, uses: [dagger], dagger: 1, tags: [major]}
  - {text: Televise the revolution, key: televise, boxes: 1, uses: [cloak, dagger], tags: [major]}

cloak/letter:
  - {text: a, rule: A success ticks two boxes.}
  - {text: b, rule: "You may read up to twice as far in this move, stopping anywhere in the extra."}
  - {text: c, rule: Write a Scene after the move.}
  - {text: d, rule: Double the move’s highest digit that is not yet doubled.}
  - {text: e, rule: "If you hold none, you may store a copy of an unburned character, to burn as an extra, now or in a later move."}
  - {text: f, rule: "Burn and add every 4 left in the UUID. If there is none, take 4 off the total."}

cloak/rule:
  - text: A move
    rule: Each turn, pick an objective. From the left of the UUID, read as many unburned characters as your cloak or dagger, whichever it uses; hyphens do not count. Burn (strike out) digits and add them up. At a letter, burn it for its effect, or leave it and stop. 16 or more ticks a box; less is risk +1. Take what an objective gives once, at its last box; an X is ticked already.
  - text: A spent UUID
    rule: The move ends there. Take the next UUID, and risk +1, besides any for failing. A field is a run between hyphens.
  - text: At risk 16
    rule: Risk never moves again. Each later turn starts with opsec -1, and cloak or dagger -1. At opsec 0 you have lost.
  - text: To win
    rule: Complete four basic objectives, which opens the three majors, and then all of those. Opsec is at most 4, and nothing goes below 0.
