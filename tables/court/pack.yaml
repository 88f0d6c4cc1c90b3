_about:
  title: Your Royal Slyness
  credit: After the design notes for Your Royal Slyness by Proph
  # Names that the generator gives to rows, with the words used when a row is rolled by itself.
  given:
    keeper: A courtier
    weeper: a rival
    mark: a rival
  # What a row gets for the fields that it leaves out.
  defaults:
    court/occasion: {title: An Evening at Court}
    court/secret: {proof: an unwise letter}
