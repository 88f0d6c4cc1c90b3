# Sketches of the form tenement. docs/buildings.md explains them.
job/form/tenement:
  - text: Walk-up between party walls
    columns: [2, 4-5, 2, 2, 4-5, 2]
    rows: [3, 4-6, 3, 3, 4-6, 1, 4]
    key:
      b: {is: staff balcony, name: Fire escape}
      r: {is: staff roof, furniture: "tank, washing"}
      y: {is: yard fenced, name: Back court, furniture: "washing, barrel"}
    repeat: {storeys: 2, times: 0-3}
    storeys:
      - |
        .yyyy.
        nBBssn
        nscSsn
        npc.sn
        npEEpn
        ======
        ======
      - |
        ......
        nssssn
        nscSsn
        nsc.sn
        nssssn
        .bb...
        ......
      - |
        ......
        nxxxVn
        nxzSxn
        nxz.xn
        nxxxxn
        ...bb.
        ......
