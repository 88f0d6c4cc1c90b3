# Scenes by the matches on the face rolled, and the rules that the sheet prints.

mechs/roll:
  dice: d9
  rows:
    1: {text: Another Man’s Treasure, key: treasure, then: Make three twists.}
    2: {text: Breakdown, key: breakdown, then: Twist two sides twice each.}
    3-5: {text: Secret, key: secret, then: Make two twists.}
    6-8: {text: Explosion, key: explosion, then: Twist a rival’s cube twice.}
    9: {text: Revelation, key: revelation, then: "Twist one side once or twice, and the tournament starts."}

mechs/rule:
  - text: Your cube
    rule: A 3×3 puzzle cube is your mech and your die. A twist is a quarter turn. A face’s matches are its tiles of the centre’s colour, centre included. Pick a genre, and twist each side of a solved cube once.
  - text: The build
    rule: Go clockwise from the oldest player. Roll your cube gently, play the scene for the matches on top, and twist as it says. A 9 starts the tournament; so does everyone’s fourth scene (a ruling).
  - text: The tournament
    rule: Go anticlockwise from the youngest, rivals last. **Fix** (two twists to your own, never twice running) or **Strike** any mech (both roll, and whoever has more matches twists the other’s cube twice; a tie does nothing). A mech that loses a Strike and has no face of 3 or more is out.
  - text: The winner
    rule: The last mech in. Its pilot plays the scene for one face, and in later games has an extra twist on every roll until beaten.
  - text: Rivals
    rule: Enter as many as you have spare cubes; they always Strike the last to win one. Hold a solved cube with white up and green in front. Twist the Up, Down, Left, Right, Front and Back sides as listed, clockwise, or back where there is a '. Black tiles are matches.
