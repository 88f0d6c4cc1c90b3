# The rules that the sheet prints.

shootout/rule:
  - text: A scene
    rule: Every hero’s die is a d10 in the first scene, and is never reset. All roll. The sum is the Number of enemies, and the highest roll goes first. Enemies never get a turn.
  - text: Slaughter
    rule: Roll your die and take it off the Number. If it is over the Number, your gun goes click instead, and your die steps down. Below d6 you are out.
  - text: Recover
    rule: Step your die up or down. After any turn that leaves the Number as it was, add d6 to it.
  - text: Cut
    rule: At Number 0, or with every hero out, every die steps up (out to d6; d12 at most), and the next scene starts with the dice as they now stand.
  - text: The target
    rule: Face them when you choose, or after a wipe-out. Roll a Number as usual. No d6 is added, being out is death, and the kill pays a Coin.
