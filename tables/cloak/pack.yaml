_about:
  title: cloak\dagger
  credit: After cloak\dagger 0.5 by Ruminastro
  license: CC BY-NC 4.0
  # Names that the generator gives to rows, with the words used when a row is rolled by itself.
  given:
    personage: one of the personages
  # What a row gets for the fields that it leaves out.
  defaults:
    cloak/start: {opsec: 0, cloak: 0, dagger: 0, risk: 0}
    cloak/setup/*: {opsec: 0, cloak: 0, dagger: 0, risk: 0, boxes: 0}
    cloak/objective: {opsec: 0, cloak: 0, dagger: 0, risk: 0, boxes: 2, uses: [cloak, dagger]}
    cloak/personage/*: {motive: to see this through}
