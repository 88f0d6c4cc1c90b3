_about:
  title: Cryptosynonyms
  credit: After a worldbuilding prompt by Proph
  # What a row gets for the fields that it leaves out.
  defaults:
    slang/pair: {opposite: its opposite, means: something that outsiders may not know}
