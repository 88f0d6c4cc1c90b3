_about:
  title: Jobs
  credit: After the cyberpunk patron, hazard die and hacking rules of argentinterregnum.com, which follow Classic Traveller and Necropraxis’s Hazard System
  # Names that the generator gives to rows, with the words used when a row is rolled by itself.
  given:
    patron: the patron
    site: the site
    owner: the site’s owner
    objective: the objective
    vault: the vault
    behind: the next room
    public_room: a public room
    staff_room: a staff room
    secure_room: a secure room
    staffer: one of the staff
    other_staffer: another of the staff
    chief: the head guard
    keeper: the keeper
    visitor: a visitor
    hunter: the hunter
    informer: an old friend
    mate: another operative
    weeks: several
    crew_hp: 6
    wound: 1d6
    role: a stranger
    manner: ""
    perk: a favour
    mission: do a job
    deadline: ""
    kind: building
    source: in a bar
    pay: some
    cut: some
    meet: in a bar
    condition: ""
    sign: ""
    cause: ""
    target: the target
    week: one
    # Checks, harm, stat lines and money. These are the words of 2d6, and --system gives others.
    currency: credits
    intelligence: 7 + TAC
    light-armour: 1 armour
    force-stat: FRC
    force-check: +FRC
    easy-force-check: +FRC (easy)
    hard-force-check: +FRC (hard)
    wits-stat: TAC
    wits-check: +TAC
    easy-wits-check: +TAC (easy)
    hard-wits-check: +TAC (hard)
    charm-stat: CRE
    charm-check: +CRE
    easy-charm-check: +CRE (easy)
    hard-charm-check: +CRE (hard)
    speed-stat: RFX
    speed-check: +RFX
    easy-speed-check: +RFX (easy)
    hard-speed-check: +RFX (hard)
    slight-harm: 1 damage
    light-harm: 2 damage
    moderate-harm: 3 damage
    serious-harm: 1d6 damage
    severe-harm: 1d6+1 damage
    deadly-harm: 2d6 damage
    little-health: 1 HP
    some-health: 2 HP
    much-health: 1d6 HP
    pest-stats: 2 HP, 2 damage
    staff-stats: 3 HP, 3 damage
    thug-stats: 3 HP, 1d6 damage
    guard-stats: 3 HP, 1 armour, 1d6 damage
    brute-stats: 6 HP, 1d6 damage
    contractor-stats: 6 HP, 1 armour, 1d6+1 damage
    elite-stats: 9 HP, 2 armour, 1d6+2 damage
  # What a row gets for the fields that it leaves out. A field that is neither here nor in a row is read by nothing.
  defaults:
    job/device: {code: IN000C, does: does what its name says}
    job/site/*/signature: {code: 6NW20C, does: runs this place}
    job/site/*/room:
      code: AN000C
      does: works the fittings in its room
      furniture: [desk, cabinet, crate, plant]
      turns: 1
    job/site/*/staff: {doing: getting through the shift, wants: to go home early, offers: a door left ajar, leans: ""}
    job/site/*/hazard: {turns: 1}
    job/hazard/*: {turns: 1}
    job/alignment: {plain: "", sway: ""}
    job/condition: {hits: front, effect: The patron is having it watched.}
    job/site-kind: {forms: ""}
    job/source*: {needs: ""}
    job/tighten/*: {needs: ""}
    job/site/*/lockdown: {needs: ""}
    job/site/*/encounter: {needs: ""}
    job/site/*/change: {needs: ""}
    job/system: {like: neutral}
    job/patron: {key: "", leans: ""}
    job/guard: {wants: a quiet night, offers: a blind eye}
    job/informer: {wants: to be left out of it, offers: a night’s warning}
    job/motive/*: {perk: a favour to be named later}
    job/buyer: {perk: a favour to be named later}
    job/premise:
      title: A Night’s Work
      mission: Break-in
      deadline: It has to be tonight.
      device: Vault controller
      does: guards what the crew came for
      turns: 2
    job/frame: {turns: 2}
    job/prize:
      title: A Night’s Work
      device: Vault controller
      does: guards what the crew came for
      turns: 2
      needs: ""
      clues: ""
      clock: ""
      after: ""
    job/source: {price: "200 ${currency}"}
    job/third-way*: {cost: Takes 2 turns., turns: 2}
    job/way/*: {cost: Takes 2 turns., turns: 2}
    job/city: {heat: 1}
    job/response/*: {gear: a van and sidearms}
    job/policing: {heat: 8, grade: guard}
    job/stats: {hp: 3, armour: 0, damage: 3}
    job/tier: {months: 3.4, security: 8, objective: INW3D0, size: medium, policed: rich district, guard: guard, guards: 3, responders: 4}
    job/marked: {title: Marked, sign: Nobody returns your calls., force: hired muscle, grade: guard}
    job/role: {hacking: 0, armour: 0, weapon: pistol (1d6 damage)}
