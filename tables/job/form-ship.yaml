# Sketches of the form ship. docs/buildings.md explains them.
# A room in a bow is a hall, so that it is never cut into two bows.
job/form/ship:
  - text: Container ship with a deckhouse aft
    columns: [1, 3, 2, 2, 4-7, 2, 5-7, 4-5, 2, 7, 1]
    rows: [3, 4, 2, 4, 2, 3]
    names: [Hold, Main deck, Bridge deck]
    key:
      y: {is: yard pointed, name: Supply barge, furniture: "pallet, barrel"}
      d: {is: staff deck pointed, name: Cargo deck, furniture: container}
      a: {is: staff deck round, name: After deck, furniture: "lifeboat, bollard"}
      G: {is: public deck, name: Gangplank}
      M: staff hall round
      w: staff rooms
      X: secure hall pointed
      u: staff rooms round
      j: {is: block, furniture: tank}
    repeat: [{columns: 7, times: 0-2}, {storeys: 3, times: 0-1}]
    optional: {w: j}
    storeys:
      - |
        ...........
        .MMMwSxVVX.
        .MMMMMzzzX.
        .MMMwwxxSX.
        ...........
        ...........
      - |
        ~yyyy~~~~~~
        ~aBBsSdddd~
        ~accccdddd~
        ~aEEppddSd~
        ~~~G~~~~~~~
        ===========
      - |
        ...........
        ..uuuS.....
        ..uucc.....
        ..uuuu.....
        ...........
        ...........

  - text: Liner with a promenade deck
    columns: [1, 4, 4-5, 2, 4-6, 4, 5-6, 2, 4, 2, 9, 1]
    rows: [3, 2, 3, 2, 3, 2, 2, 3]
    names: [Lower deck, Promenade deck, Boat deck]
    key:
      y: {is: yard pointed, name: Tender, furniture: "crate, barrel"}
      P: {is: public deck pointed, name: Promenade, furniture: "lifeboat, pool, bench"}
      G: {is: public deck, name: Gangplank}
      B: back round
      s: staff rooms round
      x: secure rooms round
      r: {is: staff deck round, name: Funnel deck, furniture: "void, lifeboat"}
      w: staff rooms
      K: {is: block pointed, furniture: tank}
    repeat: [{columns: 7, times: 0-2}, {storeys: 1, times: 0-1}]
    storeys:
      - |
        ............
        .sskssskwKK.
        .ssSsssSwKK.
        .sccccccwKK.
        .ssssssswKK.
        .ssssssswKK.
        ............
        ............
      - |
        ~yy~~~~~~~~~
        ~BPPPPPPPPP~
        ~BsSsssSHPP~
        ~cccccccHPP~
        ~ssppEpHHPP~
        ~sPPPPPPPPP~
        ~~~~~~~G~~~~
        ============
      - |
        ............
        ............
        .rrSxxxSx...
        .rrzzzzzx...
        .rrVVxxxx...
        ............
        ............
        ............

  - text: Twin-hulled yacht
    columns: [1, 4, 6-7, 2, 5-7, 4-5, 2, 2, 7, 1]
    rows: [3, 3, 2, 3-4, 2, 3, 2, 3]
    names: [Hulls, Main deck]
    key:
      y: {is: yard pointed, name: Launch, furniture: "crate, barrel"}
      A: {is: public deck round, name: Sun deck, furniture: "round-table, bench"}
      F: {is: staff deck pointed, name: Foredeck, furniture: "lifeboat, hatch, bollard"}
      B: back round
      s: staff rooms round
      x: secure rooms round
      w: staff hall pointed
      X: secure hall pointed
      K: block pointed
    repeat: {columns: 6, times: 0-2}
    optional: {w: K, X: K}
    storeys:
      - |
        ..........
        .xVSxxSXX.
        .xzzzzzXX.
        ..........
        .scccccww.
        .sssssSww.
        ..........
        ..........
      - |
        ~yy~~~~~~~
        ~BsSxxSFF~
        ~BcccccFF~
        ~AEppppF~~
        ~AEppppFF~
        ~AAAAASFF~
        ~~~A~~~~~~
        ==========

  - text: Paddle steamer
    columns: [1, 4, 5-11, 2, 1, 1, 1, 1, 1, 1, 4-6, 2, 4, 2, 8, 1]
    rows: [1, 2, 3-4, 2, 3-4, 2, 1, 3]
    names: [Main deck, Saloon deck]
    key:
      y: {is: yard pointed, name: Coal barge, furniture: sack}
      F: {is: public deck pointed, name: Foredeck, furniture: "bollard, bench, hatch"}
      G: {is: public deck, name: Gangplank}
      D: {is: staff deck round, name: Hurricane deck, furniture: lifeboat}
      M: staff hall
      T: public stair
      V: vault round
      q: public rooms round
      w: secure rooms
      u: staff rooms
      j: block
      O: {is: block, furniture: void}
    repeat: {columns: 11, times: 0-2}
    optional: {w: D, u: D}
    storeys:
      - |
        ~~~~~~~~~~~~yy~~
        ~~~~kjkjkj~~yy~~
        ~VxSMMMMMMscBFF~
        ~VzzMMMMMMcccFF~
        ~VxxMMMMMMsTEFF~
        ~~~~kjkjkj~~~G~~
        ~~~~~~~~~~~~~G~~
        ================
      - |
        ................
        ................
        .DwSDDOOODqqq...
        .DDDDDDDDDllq...
        .DuuDDOOODqTq...
        ................
        ................
        ................
