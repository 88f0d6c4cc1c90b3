# The rules that the sheet prints.

shootout/rule:
  - text: A scene
    rule: Every hero’s die is a d10 in the first scene, and is never reset. All roll. The sum is the Number of enemies, and the highest roll goes first, then clockwise. Enemies never get a turn. On yours, Slaughter or Recover.
  - text: Slaughter
    rule: Roll your die and take it off the Number. If it is over the Number, your gun goes click instead, and your die steps down. Below d6 you are out.
  - text: Recover
    rule: Step your die one size up or down. After this or a click, add d6 to the Number.
  - text: Cut
    rule: At Number 0, or with every hero out, every die steps up (out to d6; d12 at most), and the next scene starts with the dice as they now stand. After a wipe-out, that scene is the target.
  - text: The target
    rule: Face them after any scene. Roll a Number as usual. No d6 is added, each hero may Recover only once (a ruling), and being out is death. The kill pays its hero a Coin, which is the score.
