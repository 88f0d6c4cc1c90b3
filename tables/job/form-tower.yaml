# Sketches of the form tower. docs/buildings.md explains them.
job/form/tower:
  - text: Square tower with a helipad
    columns: [3, 3-4, 2, 2, 2, 3-4]
    rows: [3-4, 3, 2, 4, 4]
    key:
      p: public rooms bevelled
      s: staff rooms bevelled
      u: staff rooms bevelled
      x: secure rooms bevelled
      w: secure rooms bevelled
      B: back bevelled
      V: vault bevelled
      r: {is: staff roof bevelled, name: Roof, furniture: "dish, fan"}
      h: {is: block, furniture: helipad}
    repeat: {storeys: 2, times: 1-3}
    storeys:
      - |
        yssspp
        ysScLp
        yBcccp
        yBEEEp
        ======
      - |
        .sssss
        .uScLu
        .ucccu
        .sssss
        ......
      - |
        .xxxww
        .xSzLw
        .xzzzw
        .wwwVV
        ......
      - |
        .rrrrr
        .rSrkr
        .rhhhr
        .rhhhr
        ......

  - text: Cross-shaped tower with four rounded wings
    columns: [3-4, 1, 2, 2, 2, 1, 3-4]
    rows: [4-5, 2, 3, 4-5, 4]
    key:
      p: public rooms round
      s: staff rooms round
      u: staff rooms round
      x: secure rooms round
      w: secure rooms round
      B: back round
      E: entrance round
      V: vault round
      r: {is: staff roof round, name: Roof, furniture: "helipad, dish, fan"}
    repeat: [{storeys: 2, times: 1-2}, {storeys: 3, times: 0-1}]
    storeys:
      - |
        yBBBBBg
        ppcccpp
        ppScLpp
        gEEEEEg
        =======
      - |
        .sssss.
        uucccuu
        uuScLuu
        .sssss.
        .......
      - |
        .xxxxx.
        wwzzzww
        wwSzLww
        .xxxxx.
        .......
      - |
        .xxxxx.
        wwzzzVV
        wwSzLVV
        .xxxxx.
        .......
      - |
        .rrrrr.
        rrrrrrr
        rrSrrrr
        .rrrrr.
        .......

  - text: Slim tower with its core at the back
    columns: [3, 5-6, 2, 2, 2, 5-6]
    rows: [3, 2, 5, 4]
    key:
      p: public rooms round
      s: staff rooms round
      x: secure rooms round
      B: back round
      r: {is: staff roof round, name: Roof, furniture: "dish, fan"}
      h: {is: block, furniture: helipad}
    repeat: {storeys: 2, times: 1-3}
    storeys:
      - |
        yyScLg
        yBcccp
        yBEEEp
        ======
      - |
        ..ScL.
        .scccs
        .sssss
        ......
      - |
        ..SzL.
        .xzzzx
        .xVVVx
        ......
      - |
        ..Srk.
        .rrrrr
        .rhhhr
        ......

  - text: Two staggered blocks on one core
    columns: [3-4, 2, 2, 2, 3-4]
    rows: [4, 2, 1, 2, 4, 4]
    key:
      q: public rooms
      r: {is: staff roof, name: Roof, furniture: "dish, fan"}
      h: {is: block, furniture: helipad}
    repeat: {storeys: 2, times: 1-3}
    optional: {q: E}
    storeys:
      - |
        ppBBy
        pSccq
        pScLq
        pccLq
        pEEEE
        =====
      - |
        ssss.
        sSccs
        sScLs
        sccLs
        .ssss
        .....
      - |
        xxVV.
        xSzzx
        xSzLx
        xzzLx
        .xxxx
        .....
      - |
        rrrr.
        rSrrr
        rSrrr
        rrrhh
        .rrhh
        .....
