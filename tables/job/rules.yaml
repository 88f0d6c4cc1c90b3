# The numbers and standing rules of a job.

# A patron’s motives are in job/motive/KEY. The tags street, corp and state choose among the premises;
# `marked` and `rumor` change the sheet, and a `fixer` takes no cut.
job/patron:
  dice: d66
  rows:
    11: {text: Snake Eyes, tags: [marked]}
    12: {text: Gangster, tags: [street]}
    13: {text: Smuggler, tags: [street]}
    14: {text: Extortionist, tags: [street]}
    15: {text: Hacker, tags: [street]}
    16: {text: Terrorist, tags: [street]}
    21: {text: Conman, tags: [street]}
    "22, 33, 44, 55, 66": {text: Rumor, tags: [rumor]}
    23: {text: Dealer, tags: [street]}
    24: {text: Infobroker, tags: [street]}
    "25, 26, 35, 36": {text: Fixer, tags: [street, fixer]}
    31: {text: Runner, tags: [street]}
    32: {text: Syndicate, tags: [street]}
    34: {text: Mercenary, tags: [street]}
    "41, 42, 51, 52": {text: Corp Manager, tags: [corp]}
    43: {text: Corp Police, tags: [corp]}
    45: {text: Media Head, tags: [corp]}
    46: {text: Corp Spider, tags: [corp]}
    53: {text: Researcher, tags: [corp]}
    54: {text: Corp Soldier, tags: [corp]}
    56: {text: Neuranet, tags: [corp]}
    61: {text: Bureaucrat, tags: [state]}
    62: {text: Gov't Police, tags: [state]}
    63: {text: Spy, tags: [state]}
    64: {text: Mil. Officer, tags: [state]}
    65: {text: Politician, tags: [state]}

# By the sum of the patron dice. `months` is the base pay, and only the ice of `objective` is used.
job/tier:
  dice: 2d6
  rows:
    2-3: {text: Petty, months: 1.8, security: B, objective: IN00D0, size: small, policed: nobody much, guards: 1, responders: 2}
    4: {text: Small, months: 2.2, security: A, objective: INW1D0, size: small, policed: poor district, guards: 2, responders: 2}
    5: {text: Modest, months: 2.6, security: 9, objective: INW1D0, size: small, policed: poor district, guards: 2, responders: 3}
    6: {text: Fair, months: 3.0, security: 9, objective: INW2D0, size: medium, policed: rich district, guards: 2, responders: 3}
    7: {text: Solid, months: 3.4, security: 8, objective: INW2D0, size: medium, policed: rich district, guards: 3, responders: 4}
    8: {text: Serious, months: 3.8, security: 7, objective: INB2D0, size: medium, policed: contractor, guards: 3, responders: 4}
    9: {text: Hard, months: 4.3, security: 7, objective: INB2D0, size: large, policed: contractor, guards: 4, responders: 5}
    10: {text: Major, months: 4.8, security: 6, objective: INB3D0, size: large, policed: corporation, guards: 4, responders: 5}
    11: {text: Grave, months: 5.4, security: 5, objective: INB3D0, size: large, policed: corporation, guard: contractor, guards: 4, responders: 6}
    12: {text: Mad, months: 6.0, security: 4, objective: INB4D0, size: large, policed: military, guard: contractor, guards: 5, responders: 8}

# The offer, as a percentage of base pay. On a 2 the patron cheats, and rolls again for the price to name.
job/offer:
  dice: 2d6
  rows: {2-3: 80, 4: 85, 5: 90, 6: 95, 7: 100, 8: 105, 9: 110, 10: 120, 11: 135, 12: 150}

job/figure:
  - {text: fixer cut, percent: 15}

job/reaction:
  dice: 2d6+2
  rows:
    4-5:
      text: walks
      effect: dislikes the look of you and gets up to leave. Only a very good argument will keep the offer open.
      tags: [walks]
    6-7: {text: cool, effect: "is cool towards you, and will not haggle."}
    8-10: {text: businesslike, effect: "is businesslike, and waits for a yes or no."}
    11-14: {text: warm, effect: "takes to you, and would pay a tenth in advance."}

# A person’s row may say which they lean to.
job/alignment:
  - {text: L(n), means: "Law, then Nature; against Death", plain: Law, sway: "orders, papers and rank", tags: [law]}
  - {text: L(d), means: "Law, then Death; against Nature", plain: Law, sway: "orders, papers and rank", tags: [law]}
  - {text: N(l), means: "Nature, then Law; against Death", plain: Nature, sway: "appetite, kin and freedom", tags: [nature]}
  - {text: N(d), means: "Nature, then Death; against Law", plain: Nature, sway: "appetite, kin and freedom", tags: [nature]}
  - {text: D(l), means: "Death, then Law; against Nature", plain: Death, sway: "grief, debts and endings", tags: [death]}
  - {text: D(n), means: "Death, then Nature; against Law", plain: Death, sway: "grief, debts and endings", tags: [death]}

# A kind’s own tables are job/site/KIND/...; any that it lacks come from job/site/any/....
# `policed` lists who may police it, and so which jobs can be set there. Without it, anyone may.
# A kind of yours with the same name as one that has `since` takes nothing from it.
job/site-kind:
  - {text: clinic, policed: [poor district, rich district, contractor]}
  - {text: datacentre, noun: data centre, policed: [rich district, contractor, corporation, military]}
  - {text: nightclub, policed: [nobody much, poor district, rich district]}
  - {text: depot, policed: [nobody much, poor district, contractor, military]}
  - {text: bank, policed: [rich district, contractor, corporation]}
  - {text: laboratory, policed: [rich district, contractor, corporation, military]}
  - {text: studio, policed: [poor district, rich district, corporation]}
  - {text: precinct, noun: police station, policed: [poor district, rich district, contractor]}
  - {text: farm, policed: [nobody much, poor district, corporation]}
  - {text: gallery, policed: [rich district, contractor]}
  - {text: factory, policed: [nobody much, poor district, corporation, military]}
  - {text: residence, policed: [rich district, contractor, corporation]}
  - {text: sleeper, since: 2, noun: overnight sleeper, also: night train, policed: [poor district, rich district, contractor, corporation]}
  - {text: freighter, since: 2, policed: [nobody much, poor district, contractor, military]}
  - {text: casino, since: 2, also: casino ship, policed: [poor district, rich district, contractor, corporation]}
  - {text: hotel, since: 2, policed: [poor district, rich district, contractor]}
  - {text: prison, since: 2, also: holding cells, policed: [contractor, corporation, military]}
  - {text: bazaar, since: 2, policed: [nobody much, poor district, contractor]}
  - {text: temple, since: 2, policed: [nobody much, poor district, rich district]}
  - {text: den, since: 2, noun: gang den, policed: [nobody much, poor district]}

# Who comes is in job/response/KEY, and `grade` is a row of job/stats.
job/policing:
  - {text: nobody much, key: none, heat: 12, grade: staff}
  - {text: poor district, key: poor, heat: 10, grade: guard}
  - {text: rich district, key: rich, heat: 8, grade: guard}
  - {text: contractor, heat: 6, grade: contractor}
  - {text: corporation, heat: 4, grade: elite}
  - {text: military, heat: 2, grade: elite}

# The numbers of the 2d6 system. For any other, see systems.yaml.
job/stats:
  - {text: crew, hp: 6}
  - {text: pest, hp: 2, damage: 2}
  - {text: thug, hp: 3, damage: 1d6}
  - {text: brute, hp: 6, damage: 1d6}
  - {text: staff, hp: 3, damage: 3}
  - {text: guard, hp: 3, armour: 1, damage: 1d6}
  - {text: contractor, hp: 6, armour: 1, damage: 1d6+1}
  - {text: elite, hp: 9, armour: 2, damage: 1d6+2}
  - {text: black ice, damage: 1d6}

# The devices that every site has, by their names in job/device.
job/network:
  - {text: edge, device: Quarantine router}
  - {text: terminal, device: Major terminal}
  - {text: trap, device: Trap terminal}
  - {text: choke, device: Bottleneck node}
  - {text: mainframe, device: Mainframe}
  - {text: lock, device: Electronic lock}

job/cameras:
  - text: Camera hub
    code: AN00DC
    does: shows what every camera sees, or blinds one
    note: A false feed works only if it was made before the job.

# Ice that is always the same, by the device’s part in job/network.
job/ice/standard:
  - {text: Quarantine, role: edge, effect: "Boots and blacklists all but an exploit, once. Can be spoofed onto another device."}
  - {text: Trace, role: choke, effect: "Locates the hacker, alerting the site, then boots them."}
  - {text: Bait, role: trap, effect: "Wounds (${wound}). Three turns watching the mainframe’s traffic expose it as empty."}

# What an electronic lock does, into the staff zone, the secure zone and the vault.
job/lock:
  - opens ${behind}
  - guards ${behind}
  - seals ${behind}

# Carried by the second of the staff, the patrol and the head guard.
job/key:
  - {text: staff pass, opens: electronic}
  - {text: ring of keys, opens: mechanical}
  - {text: vault key, opens: vault}

# The objective device’s code for each kind of prize, before its ice is added.
job/objective:
  - {text: data, code: IN00E0}
  - {text: thing, code: IN000C}
  - {text: person, code: IN00DC}
  - {text: machine, code: IN000C}

# Tags say where a rule is printed: on the players’ copy, on crew cards, when the crew is marked, or beside the devices.
job/rule:
  - text: Sneak, talk, fight
    rule: 2d6 + FRC (force), TAC (wits), CRE (charm) or RFX (speed), each -1 to +2. Add 1 if easy, -1 if hard. 10+ works, 7–9 works at a cost, 6 or less fails. A hit does 1d6, or 3 unarmed, less armour. Foes never roll; on your 9 or less they hit, or notice you. The crew has ${crew_hp} HP each; at 0, a friend’s roll +TAC gets one up with 1.
    tags: [public, crew, marked]
  - text: Turns
    rule: A turn is ten minutes, from midnight, and is one thing tried or one place entered; leaving, the crew crosses two places a turn. A noise alerts the site, as does being seen with no pass or story.
    tags: [public, crew]
  - text: Obstacles
    rule: Spend its turns to pass one quietly, or rush it in one with a roll. A cost or a failure is a noise, and a failure tries again. Each piece of legwork bought hushes one noise.
    tags: [public]
  - text: Hacking
    rule: Connect by cable, radio or internet, and roll 2d6 under (not equal to) the device’s Security + skill. Under, the hack takes 1 turn and lasts a Duration (about 6 turns) for each point. A miss still gets in, for one Duration, but takes 2 turns plus 1 for each point over. A hacked device does its work anywhere; links only lead to the next hack.
    tags: [public, crew, devices]
  - text: Ice
    rule: It triggers on entry, its rating in 6. A secret hacking roll, at a turn a try, disables it first. White hits gear; black hits the body (${wound} if it wounds). An exploit opens one device in 1 turn, without ice.
    tags: [devices]
  - text: Codes
    rule: 7NB4dC is Security 7 (0 hard to F easy, I the site’s); N not wireless (W is, w with an exploit); black ice 4; data (D plain, d hidden, E encrypted, e both); C controls machinery. Find hidden data under skill + Intelligence (${intelligence}). Decrypt under Security, or copy it and take 3d6 hours.
    tags: [devices]
  - text: Locks
    rule: All open freely from within. Ordinary passes and codes never open the vault. To pick a pinned lock, name its five pins in order, at 6 guesses a turn; a wrong one drops them all. The objective’s device is hacked, or forced in 3 noisy turns.
    tags: [public, crew]
  - text: Alignment
    rule: Swaying is easy by what they heed. Law heeds orders, papers and rank; Nature, appetite, kin and freedom; Death, grief, debts and endings.
    tags: [marked]

# By the number of weeks spent looking.
job/weeks:
  dice: d6
  rows:
    1: It takes one week to hear of anything.
    2+: It takes ${weeks} weeks to hear of anything.

# What the crew hears.
job/wording:
  - text: patron
    lines:
      - You meet **${patron}**, ${role}, ${meet}. ${manner}
      - ${patron} wants you to ${mission}. ${deadline}
      - The fee is **${pay} ${currency}**, plus ${perk}. ${condition}
  - text: cut
    lines:
      - The fixer who found the job takes ${cut} of that.
  - text: rumor
    lines:
      - Then you pick up a rumour ${source}.
      - ${mission} ${deadline}
      - "There is no patron and no middleman, and you know a buyer: **${patron}**, ${role}. ${manner}"
      - For ${objective}, the buyer would pay **${pay} ${currency}** and throw in ${perk}.
  - text: marked
    lines:
      - When news comes, it is about you.
      - ${sign}
