# Sketches of the form tower. docs/buildings.md explains them.
job/form/tower:
  - text: Square tower with a helipad
    columns: [3, 4-5, 2, 2, 2, 4-5, 1]
    rows: [4-5, 2, 3, 4-5, 4]
    key:
      p: public rooms bevelled
      s: staff rooms bevelled
      x: secure rooms bevelled
      B: back bevelled
      V: vault bevelled
      r: {is: staff roof bevelled, furniture: "helipad, fan"}
    repeat: {storeys: 2, times: 0-3}
    storeys:
      - |
        yBBBss.
        yBcccs.
        ypSLcs.
        ypEEEp.
        =======
      - |
        .sssss.
        .scccs.
        .sSLcs.
        .skkss.
        .......
      - |
        .xxVVV.
        .xzzzx.
        .xSLzx.
        .xxxxx.
        .......
      - |
        .rrrrr.
        .rrrrr.
        .rSkrr.
        .rrrrr.
        .......
