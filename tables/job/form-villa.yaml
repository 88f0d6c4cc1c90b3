# Sketches of the form villa. docs/buildings.md explains them.
job/form/villa:
  - text: Bow-fronted house with garden wings
    columns: [2, 5-6, 2, 3, 6, 2, 3, 2, 5, 3]
    rows: [2, 1, 4, 1, 2, 4, 2, 4, 2, 3, 2, 4]
    key:
      E: entrance circular
      H: public hall circular
      D: {is: public court, name: Drive, furniture: "car, plant"}
      P: {is: public court paved, name: Pool terrace, furniture: "armchair, plant"}
      G: {is: lawn, furniture: "planter, plant"}
      y: {is: yard, furniture: "barrel, crate"}
      p: public rooms round
      w: public rooms round
      a: public rooms round
      s: staff rooms round
      u: staff rooms round
      x: secure rooms round
      f: secure rooms round
      e: secure rooms round
      B: back round
      V: vault circular
      l: {is: public corridor, name: Long gallery}
      c: {is: staff corridor, name: Landing}
      z: {is: secure corridor, name: Private landing}
    repeat: [{columns: 4, times: 1-2}, {columns: 7, times: 1-2}]
    optional: {w: g, a: g, u: g, e: "."}
    storeys:
      - |
        gggggggggg
        ggPPPPPPgg
        gwP~~~~Pug
        gwPPPPPPug
        gwPPHPPPug
        gwppHSsssg
        gallHBBBBy
        gappEsssBy
        gaggEggggg
        ggGDDDGGgg
        ggggDggggg
        ==========
      - |
        ..........
        ..........
        ..........
        ..........
        ....V.....
        ..xxVS....
        ..zzzccc..
        ..eefsss..
        ....f.....
        ..........
        ..........
        ..........
  - text: L-shaped house with a garden room
    columns: [2, 2, 4, 3-4, 2, 4, 2, 4-5, 3]
    rows: [2, 4, 2, 3-4, 3, 4, 2, 1, 4, 1, 1, 4]
    key:
      E: entrance round
      D: {is: public court, name: Drive, furniture: "car, plant"}
      P: {is: public deck, name: Pool terrace, furniture: "armchair, plant"}
      G: {is: lawn, furniture: "planter, plant"}
      y: {is: yard, furniture: "barrel, crate"}
      p: public rooms round
      s: staff rooms round
      u: staff rooms round
      x: secure rooms round
      w: public rooms bevelled
      B: back round
      V: vault round
      c: {is: staff corridor, name: Back passage}
      z: {is: secure corridor, name: Landing}
    repeat: [{columns: 4, times: 1-2}, {rows: 4, times: 0-2}]
    optional: {w: g, u: g}
    storeys:
      - |
        ggggggggg
        ggggguBBy
        gggggScsy
        gggGgscsg
        gwwggscsg
        gwwppEcsg
        gPPPPESsg
        gPPPPESsg
        gP~~PDDDg
        gPPPPDDgg
        gggggDDgg
        =========
      - |
        .........
        ......VV.
        .....Szx.
        .....xzx.
        .....xzx.
        .....xzx.
        .....xSx.
        .....xSx.
        .........
        .........
        .........
        .........
  - text: Stepped house with a turret
    columns: [2, 2, 3-4, 4, 4, 2, 4, 2, 2, 3-4, 2]
    rows: [2, 2, 4, 2, 4, 2, 4, 2, 3, 1, 4]
    key:
      E: entrance round
      D: {is: public court, name: Drive, furniture: "car, plant"}
      P: {is: public court paved, name: Pool terrace, furniture: "armchair, plant"}
      G: {is: lawn, furniture: "planter, plant"}
      y: {is: yard, furniture: "barrel, crate"}
      p: public rooms bevelled
      w: public rooms bevelled
      s: staff rooms bevelled
      u: staff rooms bevelled
      x: secure rooms bevelled
      e: secure rooms bevelled
      B: back bevelled
      S: secure stair
      V: vault circular
      f: secure rooms circular
      c: {is: staff corridor, name: Back passage}
      z: {is: secure corridor, name: Private passage}
    repeat: [{columns: 4, times: 1-2}, {columns: 7, times: 1-2}]
    optional: {w: g, e: "."}
    storeys:
      - |
        ggggggggggg
        gPPPPgggffg
        gP~~PssSffg
        gP~~ucczzsg
        gPPPucssssg
        gwwpEcByygg
        gwwpEEByygg
        gwwgEEggggg
        ggGDDDDGggg
        ggggDDggggg
        ===========
      - |
        ...........
        ........VV.
        ......eSVV.
        ......ezzx.
        ......exxx.
        ...........
        ...........
        ...........
        ...........
        ...........
        ...........
  - text: House round a pool court, with a cellar
    columns: [2, 5-6, 2, 4, 2, 2, 2, 2, 3]
    rows: [2, 1, 4, 2, 2, 4, 2, 4-5, 2, 3, 1, 4]
    names: [Cellar, Ground floor]
    key:
      E: entrance circular
      D: {is: public court, name: Drive, furniture: "car, plant"}
      P: {is: public deck, name: Pool terrace, furniture: "armchair, plant"}
      G: {is: lawn, furniture: "planter, plant"}
      y: {is: yard, furniture: "barrel, crate"}
      p: public rooms round
      w: public rooms round
      s: staff rooms round
      u: staff rooms round
      x: secure rooms round
      B: back round
      V: vault round
      c: {is: staff corridor, name: Garden passage}
      z: {is: secure corridor, name: Cellar passage}
    repeat: [{columns: 4, times: 1-3}, {rows: 6, times: 1-2}]
    optional: {w: g, u: g}
    storeys:
      - |
        .........
        .........
        ..SxxxVV.
        ..zzzzVV.
        .....zxx.
        .....zxx.
        .....zSS.
        .........
        .........
        .........
        .........
        .........
      - |
        ggggggggg
        guggggBBy
        guSsssBBy
        guccccBBy
        ggPPPcssg
        gGP~Pcssg
        ggPPPcSSg
        gwppEEEgg
        gwggEEEgg
        ggGDDDDDg
        ggggDDggg
        =========
