_about:
  title: The Heaviest Metal
  credit: After The Heaviest Metal by Proph
  # Names that the generator gives to rows, with the words used when a row is rolled by itself.
  given:
    rival: a rival
  # What a row gets for the fields that it leaves out.
  defaults:
    mechs/tournament: {title: The Heaviest Metal}
    mechs/mech: {genre: Noise}
    mechs/pilot: {wants: to win}
