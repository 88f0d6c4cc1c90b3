_about:
  title: Campaigns
  credit: After the cyberpunk patron, hazard die and hacking rules of argentinterregnum.com, which follow Classic Traveller and Necropraxis’s Hazard System
  # Names that the generator gives to rows, with the words used when a row is rolled by itself.
  given:
    faction: a faction
    rival: its rival
    district: the district
    site: the site
    owner: its owner
    crew: another crew
    who: somebody
    name: somebody
    title: a job
    week: some
    weeks: some
    amount: some
    currency: credits
    heat: some
    wanted: some
    text: something
    haunt: a haunt
    cause: ""
  # What a row gets for the fields that it leaves out.
  defaults:
    campaign/city: {about: ""}
    campaign/district: {about: "", policed: poor district}
    campaign/faction: {about: "", secret: "", kinds: ""}
    campaign/goal: {effect: takes, headline: "${faction} has had its way in ${district}.", change: ""}
    campaign/move: {ticks: 1, setback: 0}
    campaign/fixer: {manner: ""}
    campaign/lender: {manner: ""}
    campaign/haunt: {about: ""}
