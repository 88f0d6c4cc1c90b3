# Sketches of the form villa. docs/buildings.md explains them.
job/form/villa:
  - text: House with two wings and a pool
    columns: [2, 5-6, 4-6, 3, 4-5, 4-6, 5-6, 3, 2]
    rows: [3, 5-7, 4-5, 2, 4-5, 2, 4, 4]
    key:
      P: {is: public court, name: Pool terrace, furniture: "pool, armchair, plant"}
      D: {is: public court, name: Drive, furniture: car}
      E: entrance circular
      s: staff rooms round
      p: public rooms round
      w: public rooms round
      b: secure balcony
      T: public stair
    optional: {w: g}
    storeys:
      - |
        ggggggggg
        gwPPPPsyg
        gppTHssyg
        gpllllByg
        gppEEssyg
        gggEEgggg
        gggDDgggg
        =========
      - |
        .........
        .b....b..
        .xxTxxx..
        .xzzzzx..
        .xxxVxx..
        .........
        .........
        .........
