# Sketches of the form atrium. docs/buildings.md explains them.
job/form/atrium:
  - text: Galleries round a well
    columns: [3, 4-5, 2, 6-12, 2, 4-5]
    rows: [4-5, 2, 3, 2-5, 2, 3-4, 4]
    key:
      E: {is: entrance open}
      H: {is: public hall open, furniture: "pool, plant"}
      T: public stair
    repeat: {storeys: 2, times: 0-1}
    storeys:
      - |
        yBBsss
        yBcccS
        ypHHHs
        ypHHHs
        yTHHHs
        .ppEpp
        ======
      - |
        .sssss
        .scccS
        .scvcs
        .scvcs
        .Tcccs
        ..bvb.
        ......
      - |
        .xxVxx
        .xzzzS
        .xzvzx
        .xzvzx
        .Tzzzx
        ...v..
        ......
