_about:
  title: Instruments
  credit: After a worldbuilding prompt by Proph
