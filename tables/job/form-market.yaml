# Sketches of the form market. docs/buildings.md explains them.
# A lane must be 4 squares wide to be sure of a row of stalls. Booths side by side take turns at two letters to stay small.
job/form/market:
  - text: Covered market with islands of booths
    columns: [3, 4, 4-5, 4-5, 4-5, 4-5]
    rows: [4, 2, 4, 4-5, 4, 4-5, 4-5, 4, 4]
    key:
      l: {is: public corridor, name: Market floor, furniture: stall}
      c: {is: staff corridor, name: Traders’ row, furniture: stall}
      y: {is: yard, name: Back alley, furniture: "crate, sack, barrel"}
      p: public rooms open
      a: public rooms open
      q: public rooms open
      s: staff rooms open
      u: staff rooms open
      B: back open
      E: entrance open
    repeat: {columns: 4-5, times: 0-3}
    optional: {a: l, q: l, u: s}
    storeys:
      - |
        .xxxxV
        .zzzzz
        ysusus
        yccccc
        yBlplq
        .lllll
        .alplp
        .Ellll
        ======

  - text: Street market in crooked lanes
    columns: [4, 5, 4, 4, 4-5, 4, 5, 4, 2, 4-7]
    rows: [4-5, 5, 4-5, 4, 4, 4]
    key:
      l: {is: public court paved, name: Market lanes, furniture: stall}
      c: {is: staff court paved fenced, name: Traders’ lane, furniture: stall}
      y: {is: yard, name: Back alley, furniture: "crate, sack, barrel"}
      p: public rooms open blind
      a: public rooms open blind
      q: public rooms open blind
      e: public rooms open blind
      s: staff rooms open
      u: staff rooms open blind
      B: back open
      E: entrance open
    repeat: {columns: 4-5, times: 0-2}
    optional: {a: ".", q: l}
    storeys:
      - |
        ..aplqu.xx
        alllllcszV
        plqelpcuzx
        .llllpcuzx
        Elqal.Byyy
        ==========

  - text: Round market hall with an annexe
    columns: [6, 4-5, 4, 4-5, 6, 2, 4, 2, 2, 4, 3]
    rows: [3, 3, 4-5, 4, 4-5, 3, 3, 3, 4]
    names: [Market, Over the annexe]
    key:
      l: {is: public corridor circular, name: Rotunda, furniture: stall}
      c: {is: staff corridor, name: Traders’ row, furniture: stall}
      y: {is: yard, name: Back alley, furniture: "crate, sack, barrel"}
      p: public rooms open
      s: staff rooms open
      u: staff rooms open
      w: secure rooms
      B: back open
      E: entrance open
    optional: {u: c, w: "."}
    storeys:
      - |
        lllll......
        lllll.sScu.
        lplpl.sccuy
        lllllccccBy
        lplpl.uccsy
        lllll.uScsy
        lllll.....y
        ..E.......y
        ===========
      - |
        ...........
        ......wSxx.
        ......wzxx.
        ......wzVV.
        ......wzxx.
        ......wSxx.
        ...........
        ...........
        ...........

  - text: Arcade with side alleys and a cellar
    columns: [4, 4-5, 4, 4, 4-5, 4, 4-5, 2, 4, 3]
    rows: [1-2, 3, 2, 3, 3, 1-2, 4]
    names: [Cellar, Arcade]
    key:
      l: {is: public corridor, name: Arcade, furniture: stall}
      c: {is: staff corridor, name: Traders’ end, furniture: stall}
      y: {is: yard, name: Back alley, furniture: "crate, sack, barrel"}
      p: public rooms open
      a: public rooms open
      q: public rooms open
      s: staff rooms open
      B: back open
      E: entrance open
    repeat:
      - {columns: 3-5, times: 0-2}
      - {columns: 7, times: 1-3}
    optional: {a: l}
    storeys:
      - |
        .....Vx...
        .....VxS..
        .....zzz..
        .....xxz..
        .......S..
        ..........
        ..........
      - |
        alpqlps.yy
        alpqlpsSyy
        llllllccBy
        llllllccBy
        ElqplasS.y
        Elqplas..y
        ==========
