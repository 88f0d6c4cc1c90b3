# The rules that the sheet prints, and rows for a trade that has no tables of its own.

commission/rule:
  - text: Work
    rule: In turn, say what you do and roll 2d6. On 6+, Progress +1 and, if you wish, Steps -1, which is quicker but loses quality. Otherwise it is a setback, and both go down by 1.
  - text: Done or ruined
    rule: Check after each roll. When Progress meets or passes Steps, the item is done, with each quality numbered at or below Steps. At Progress 0 it is ruined.
  - text: Pay
    rule: Each artisan earns a coin for each quality. A second specialisation costs 10 coins, and later ones 15, 21, 28 and so on.

commission/specialisation:
  - {text: Brisk, rule: Your rolls gain 1 more Progress.}
  - {text: Cautious, rule: Ignore one setback of yours on each item.}
  - {text: Prepared, rule: Progress starts 2 higher.}
  - {text: Stylish, rule: "No effect, but everyone looks."}

commission/item/any:
  - the finest piece that the shop has ever turned out
  - an exact match for one that got broken

commission/quality/any:
  - the size that was asked for
  - the same on both sides
  - safe to leave with a child
  - handsome from across a street
  - small enough to get through the door
  - good for one more generation
  - unlike the neighbour’s
  - signed where it does not show
  - pleasant to hold
  - finished at the back too

commission/setback/any:
  - The drawing has been upside down since Tuesday.
  - The cat has slept on it, and it has set that way.
  - The guild inspector calls, and stays for lunch.
  - The only good tool has been lent to a cousin.
