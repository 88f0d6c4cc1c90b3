# Sketches of the form compound. docs/buildings.md explains them.
job/form/compound:
  - text: Rows of huts with a fenced block in one corner
    columns: [3, 1, 2, 1, 4, 3, 4, 2-3, 2, 4-7, 2, 4-6, 1, 2, 2, 1]
    rows: [1, 2, 1, 4-5, 4-7, 2, 4, 2, 2, 3, 2, 1, 4]
    key:
      f: {is: public court fenced paved, name: Forecourt, furniture: car}
      o: {is: staff court fenced, name: Parade ground, furniture: "lorry, barrel"}
      i: {is: secure court fenced, name: Inner yard, furniture: "generator, dish"}
      w: {is: block, furniture: searchlight}
      a: staff rooms
      u: staff rooms
      q: public rooms
    repeat: {columns: 7-8, times: 0-3}
    optional: {a: o, q: f}
    storeys:
      - |
        .ww...........ww
        .wwoooooiiiiiiww
        ..ooooooixxkkii.
        ..ooaouoixzVkii.
        ..ooaouoixzxxii.
        yyooooooiiiiiii.
        yyBBBoooosooooo.
        yyooooooooooooo.
        ..fffffffffffff.
        ..ffpfqffEfffff.
        .wwfpfqffEffffww
        .ww......E.f..ww
        ================

  - text: Blockhouse inside two fences
    columns: [1, 2, 4-7, 2, 2, 3-5, 2, 2, 3-4, 2, 2, 4-6, 2, 1, 3]
    rows: [1, 2, 2, 4-5, 3, 2, 2, 4-5, 2, 2, 2, 2, 4]
    names: [Ground floor, Upper floor]
    key:
      f: {is: public court fenced paved, name: Forecourt}
      o: {is: staff court fenced, name: Outer yard, furniture: "lorry, barrel"}
      i: {is: secure court fenced, name: Inner yard}
      w: {is: block, furniture: searchlight}
      S: secure stair
      a: staff rooms
      u: staff rooms
      q: public rooms
    optional: {u: o, q: f}
    storeys:
      - |
        ww..........ww.
        wwooooooooooww.
        .oooiiiiiioooyy
        .ouoixxxxioBByy
        .ouoixzSxioooyy
        .ouoixzzxioao..
        .oooiiiiiioao..
        .oaoosoooooao..
        .oooooooooooo..
        .ffffffffffff..
        wwfffEffpffqww.
        ww...Effp..qww.
        ===============
      - |
        ...............
        ...............
        ...............
        .....VVxx......
        .....xzSx......
        .....xzzx......
        ...............
        ...............
        ...............
        ...............
        ...............
        ...............
        ...............

  - text: Three fenced yards in a row
    columns: [1, 2, 1, 4-5, 3, 3, 6-10, 2, 4, 2, 2, 4-7, 1, 2, 2, 1]
    rows: [3, 1, 2, 2, 2, 2, 4, 2, 4, 2, 3, 2, 1, 4]
    key:
      f: {is: public court fenced paved, name: Checkpoint, furniture: car}
      o: {is: staff court fenced, name: Works yard, furniture: "lorry, tank"}
      i: {is: secure court fenced, name: Inner yard, furniture: "dish, generator"}
      w: {is: block, furniture: searchlight}
      a: staff rooms
      u: staff rooms
      q: public rooms
    repeat: {rows: 6-7, times: 0-2}
    optional: {q: f, a: o}
    storeys:
      - |
        .....yyy........
        ww...yyy......ww
        wwfffoBoiiiiiiww
        .ffpfoBoiiiiiii.
        .ffpfoooiizxxii.
        .ffffoooiizxxii.
        .ffqfouoiizxxii.
        .ffffoooiizxxii.
        .ffffoaosizVkii.
        .ffffoooiixxxii.
        .ffEfoaoiixxxii.
        wwfEfoooiiiiiiww
        ww.Ef.........ww
        ================

  - text: L-shaped camp with a bridge between two blocks
    columns: [1, 2, 2, 4-5, 2, 2, 3, 2, 4-5, 2, 1, 2, 4-5, 2, 2, 1]
    rows: [1, 2, 4-5, 2, 3, 2, 1, 2, 3-4, 2, 2, 3, 2, 1, 4]
    names: [Ground floor, Upper floor]
    key:
      f: {is: public court fenced paved, name: Forecourt}
      o: {is: staff court fenced, name: Motor pool, furniture: "lorry, barrel"}
      i: {is: secure court fenced, name: Dog run, furniture: cage}
      z: {is: secure corridor, name: Bridge}
      w: {is: block, furniture: searchlight}
      y: {is: yard, furniture: "lorry, pallet, barrel"}
      T: secure stair
      a: staff rooms
      u: staff rooms
    optional: {u: o}
    storeys:
      - |
        ww.......ww.....
        wwiiiioooww.....
        .iixxiosso......
        .iixxiossoyyyy..
        .iixTioSsoyyyy..
        .iiiiiooooyyyy..
        .oooooooooyyyyww
        .ooooooooooBBoww
        .oouuoouuooBBoo.
        .oooooooooooooo.
        .ffffffffffoooo.
        .ffpffEEfffoaoo.
        wwfpffEEfffoaoww
        ww...fEE......ww
        ================
      - |
        ................
        ................
        ...VV..xx.......
        ...xzzzzx.......
        ...xT..Sx.......
        ................
        ................
        ................
        ................
        ................
        ................
        ................
        ................
        ................
        ................
