# Sketches of the form ship. docs/buildings.md explains them.
job/form/ship:
  - text: Coaster with a deckhouse aft
    columns: [2, 3, 4-5, 2, 6-12, 2, 5-10, 8, 2]
    rows: [1, 3, 3-4, 2, 3-4, 1, 3]
    names: [Lower deck, Main deck, Bridge deck]
    key:
      d: {is: staff deck pointed, name: Foredeck, furniture: "container, lifeboat"}
      a: {is: staff deck round, name: After deck, furniture: "lifeboat, bollard"}
      G: {is: public deck, name: Gangplank}
      V: vault pointed
      X: secure rooms round
      u: staff rooms round
      T: staff stair
    storeys:
      - |
        .........
        .........
        .XXxxTxV.
        .XXSzzzV.
        .XXxxxxV.
        .........
        .........
      - |
        ~~~~~~~~~
        ~~yy~~~~~
        ~aBssTdd~
        ~acSccdd~
        ~appEpdd~
        ~~~~G~~~~
        =========
      - |
        .........
        .........
        ..uuu....
        ..uSu....
        ..uuu....
        .........
        .........
