# Sketches of the form bunker. docs/buildings.md explains them.
job/form/bunker:
  - text: Blockhouse over a spine of chambers
    columns: [1, 5-6, 1, 4-6, 2, 2, 4-6, 1, 5-6, 2, 6, 1]
    rows: [1, 4-8, 1, 2, 1, 4-8, 1, 4]
    names: [Deep level, Surface]
    key:
      E: entrance bevelled blind
      B: back bevelled blind
      p: public rooms bevelled blind
      s: staff rooms bevelled
      x: secure rooms bevelled
      V: vault circular
      D: {is: public court, name: Approach}
      y: {is: yard fenced, furniture: "fan, tank"}
    storeys:
      - |
        ############
        #s#sSLs#x#V#
        #c#cccc#z#V#
        #ccccczzzzV#
        #c#c##z#z#V#
        #s#s##x#x#x#
        ############
        ............
      - |
        ............
        .gggSLByg...
        .ggcccByg...
        .ggEEpggg...
        .ggEEpggg...
        .ggDDgggg...
        .ggDDgggg...
        .========...
