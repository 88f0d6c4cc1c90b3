_about:
  title: Hacks of One Trade
  credit: After Hacks of One Trade by Proph
