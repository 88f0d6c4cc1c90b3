# Sketches of the form atrium. docs/buildings.md explains them.
job/form/atrium:
  - text: Glazed court between two wings
    columns: [3, 4, 2, 2-3, 4, 2-3, 2, 4]
    rows: [4, 2, 3-4, 3-5, 2, 3, 4]
    key:
      E: entrance open bevelled
      H: {is: public hall open, furniture: "pool, tree, bench"}
      q: public rooms
      C: {is: staff corridor, name: Gallery}
      z: {is: secure corridor, name: Top gallery}
    repeat: [{rows: 1, times: 0-1}, {storeys: 2, times: 1-2}]
    optional: {p: H, q: H}
    storeys:
      - |
        yysssssg
        yBcccccS
        yBHHHHHp
        yqHHHHHp
        ySHHHHHp
        gggEEEgg
        ========
      - |
        ..sssss.
        .sCCCCCS
        .sCvvvCs
        .sCvvvCs
        .SCCCCCs
        ........
        ........
      - |
        ..xxxxx.
        .VzzzzzS
        .Vzvvvzx
        .xzvvvzx
        .Szzzzzx
        ........
        ........

  - text: Eight-sided court with pavilions
    columns: [4-5, 2, 2, 1, 1, 3-4, 2, 2, 4-5]
    rows: [4, 2, 6, 2, 4, 4]
    key:
      E: entrance open
      H: {is: public hall open bevelled, furniture: "pool, tree, plinth"}
      p: public rooms bevelled
      u: staff rooms bevelled
      t: staff rooms
      w: secure rooms bevelled
      e: secure rooms bevelled
      q: secure rooms
      g: lawn
      C: {is: staff corridor bevelled, name: Gallery}
      z: {is: secure corridor bevelled, name: Top gallery}
    repeat: {storeys: 2, times: 1-2}
    optional: {e: ., t: v, q: v}
    storeys:
      - |
        yyBBBsSgg
        yHHHHHHHg
        pHHHHHHHp
        gHHHHHHHg
        ggSkEEEgg
        =========
      - |
        ..ssssS..
        .CCCCCCC.
        uCvvvvvCu
        .CCCCCCC.
        ..Stttt..
        .........
      - |
        ..VVVxS..
        .zzzzzzz.
        wzvvvvvze
        .zzzzzzz.
        ..Sqqqq..
        .........

  - text: Bow-fronted winter garden
    columns: [3, 2, 2-4, 4, 2-4, 2, 3]
    rows: [3, 4-5, 2, 6, 3, 3, 4]
    key:
      E: entrance open
      H: {is: public hall open circular, furniture: "pool, tree, plant"}
      g: lawn
      C: {is: staff corridor circular, name: Gallery}
      z: {is: secure corridor circular, name: Top gallery}
    repeat: {storeys: 2, times: 1-3}
    storeys:
      - |
        .yyyyy.
        sssBppp
        SHHHHHS
        gHHHHHg
        gHHHHHg
        gggEggg
        =======
      - |
        .......
        sssssss
        SCCCCCS
        .CvvvC.
        .CCCCC.
        .......
        .......
      - |
        .......
        xxxxxVV
        SzzzzzS
        .zvvvz.
        .zzzzz.
        .......
        .......

  - text: Ring of rooms round a covered court
    columns: [3, 3-4, 2, 2-3, 4, 2-3, 2, 3-4]
    rows: [4, 2, 3-4, 4, 2, 3-4, 4]
    key:
      E: entrance open
      H: {is: public hall open, furniture: "pool, tree, sofa"}
      q: public rooms
      w: secure rooms
      C: {is: staff corridor, name: Gallery}
      z: {is: secure corridor, name: Private gallery}
    repeat: {storeys: 2, times: 0-1}
    optional: {q: H}
    storeys:
      - |
        yBBBssss
        yqcccccq
        yqHHHHHq
        yqHHHHHq
        ySHHHHHS
        yppEEEpp
        ========
      - |
        .sssssss
        .sCCCCCs
        .sCvvvCs
        .sCvvvCs
        .SCCCCCS
        .sssssss
        ........
      - |
        .xxxxxVV
        .wzzzzzw
        .wzvvvzw
        .wCvvvCw
        .SCCCCCS
        .sssssss
        ........
