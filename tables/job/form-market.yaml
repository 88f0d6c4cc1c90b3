# Sketches of the form market. docs/buildings.md explains them.
job/form/market:
  - text: Covered market
    columns: [3, 4, 3, 4, 4, 3, 4-5, 2, 5-6]
    rows: [4-5, 3, 4-8, 3, 4, 4]
    key:
      l: {is: public corridor, name: Arcade, furniture: stall}
      p: public rooms open
      E: entrance open
      y: {is: yard, name: Back alley, furniture: "crate, sack, barrel"}
    repeat: {columns: 3-5, times: 1-2}
    storeys:
      - |
        yBsssssxV
        yBlllllzx
        yplpplszx
        ypllllszx
        .plpplExx
        =========
