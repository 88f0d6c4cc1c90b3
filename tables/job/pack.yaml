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
  # What a row gets for the fields that it leaves out.
  defaults:
    job/device: {code: IN000C, does: does what its name says}
    job/site/*/signature: {code: 6NW20C, does: runs this place}
    job/site/*/room:
      code: AN000C
      does: works the fittings in its room
      furniture: [desk, cabinet, crate, plant]
    job/site/*/staff: {doing: getting through the shift, wants: to go home early, offers: a door left ajar}
    job/guard: {wants: a quiet night, offers: a blind eye}
    job/informer: {wants: to be left out of it, offers: a night’s warning}
    job/motive/*: {perk: a favour to be named later}
    job/buyer: {perk: a favour to be named later}
    job/premise:
      title: A Night’s Work
      mission: Break-in
      deadline: It has to be tonight.
      objective: the objective
      device: Vault controller
      does: guards what the crew came for
    job/prize:
      title: A Night’s Work
      objective: the objective
      device: Vault controller
      does: guards what the crew came for
    job/source: {price: 200 credits}
    job/third-way*: {cost: Takes 2 turns., turns: 2}
    job/way/*: {cost: Takes 2 turns., turns: 2}
    job/city: {heat: 1}
    job/response/*: {gear: a van and sidearms}
    job/policing: {heat: 8, grade: guard}
    job/stats: {hp: 3, armour: 0, damage: 3}
    job/tier: {months: 3.4, security: 8, objective: INW3D0, size: medium, policed: rich district, guard: guard, guards: 3, responders: 4}
    job/marked: {title: Marked, sign: Nobody returns your calls., force: hired muscle, grade: guard}
    job/role: {hacking: 0, armour: 0, weapon: pistol (1d6 damage)}
