# Sketches of the form warehouse. docs/buildings.md explains them.
# Each patch of d or e is a bay just big enough for one lorry, and k is the dock that it stands at.
job/form/warehouse:
  - text: Long shed with a dock at one end
    columns: [4-5, 2, 3, 4-6, 6-7, 5-7, 3, 4, 1, 5, 2]
    rows: [4-5, 2, 3, 3, 4, 4]
    names: [Ground floor, Mezzanine]
    key:
      F: {is: staff corridor blind, name: Shed floor, furniture: "forklift, stacks, pallet"}
      y: {is: yard, name: Lorry park, furniture: "pallet, barrel"}
      z: {is: secure corridor, name: Catwalk}
      d: {is: road paved, furniture: lorry}
      e: {is: road paved, furniture: lorry}
      u: staff rooms
      w: secure rooms
      q: public rooms
    repeat: {columns: 5, times: 0-3}
    optional: {q: F}
    storeys:
      - |
        ssssuFFByyy
        sFFFFFSFkdy
        sSFFFFFFkey
        pFFFFFFFkdy
        pEEqFFFFkey
        ===========
      - |
        VVxxwvvv...
        xzzzzzSv...
        xSvvvvvv...
        xvvvvvvv...
        vvvvvvvv...
        ...........

  - text: Shed with loading bays along the back
    columns: [4-5, 2, 3, 3, 3, 3, 3, 2, 4]
    rows: [2, 5, 1, 4-5, 6-9, 3, 2, 4-5, 4]
    names: [Ground floor, Mezzanine]
    key:
      F: {is: staff corridor blind, name: Shed floor, furniture: "forklift, stacks, pallet"}
      y: {is: yard, name: Lorry park, furniture: "pallet, barrel"}
      z: {is: secure corridor, name: Gantry}
      d: {is: road paved, furniture: lorry}
      e: {is: road paved, furniture: lorry}
      u: staff rooms
      a: staff rooms
      w: secure rooms
    repeat: {columns: 4-5, times: 0-1}
    optional: {u: F, a: F, w: v}
    storeys:
      - |
        yyyyyyyyy
        yydededyy
        yykkkkkyy
        BFFFFFFFa
        uFFFFFFFa
        uSFFFFFSa
        FFFFFFFFF
        sssppppEE
        =========
      - |
        .........
        .........
        .........
        vvvvvvvvv
        vvvvvvvvv
        vSvvvvvSv
        vzzzzzzzz
        wwxxxxxxV
        .........

  - text: Shed with offices on an island
    columns: [1, 5, 1, 4, 3, 4-5, 4-5, 3, 2-3]
    rows: [4-5, 3, 3, 4-5, 2, 4-5, 3, 3, 4-5, 4]
    names: [Ground floor, Mezzanine]
    key:
      F: {is: staff corridor blind, name: Shed floor, furniture: "forklift, stacks, pallet"}
      y: {is: yard, name: Lorry park, furniture: "pallet, barrel"}
      z: {is: secure corridor, name: Catwalk}
      d: {is: road paved, furniture: lorry}
      e: {is: road paved, furniture: lorry}
      u: staff rooms
      q: public rooms
    repeat: {columns: 7, times: 1-2}
    optional: {u: F, q: "."}
    storeys:
      - |
        yyyBuuuFF
        ydkFFFFFF
        yekFFFFFF
        yykFFssFF
        yykFSssSF
        yykFFssFF
        ydkFFFFFF
        yekFFFFFF
        yyyqqEppp
        =========
      - |
        ...vvvvvv
        ...vvvvvv
        ...vvvvvv
        ...vvVxvv
        ...vSzzSv
        ...vvxxvv
        ...vvvvvv
        ...vvvvvv
        .........
        .........

  - text: L-shaped shed round a lorry yard
    columns: [4-5, 2, 3-4, 4, 3, 3, 3, 2]
    rows: [4-5, 2, 7-10, 1, 3, 2, 4-5, 4-5, 4]
    names: [Ground floor, Mezzanine]
    key:
      F: {is: staff corridor blind, name: Shed floor, furniture: "forklift, stacks, pallet"}
      y: {is: yard, name: Lorry yard, furniture: "container, pallet"}
      z: {is: secure corridor, name: Catwalk}
      L: {is: staff lift, name: Goods lift}
      d: {is: road paved, furniture: lorry}
      e: {is: road paved, furniture: lorry}
      u: staff rooms
      w: secure rooms
    repeat: {columns: 5-6, times: 1-2}
    optional: {u: F, w: v}
    storeys:
      - |
        uuuuuuFF
        FFFFFFFL
        FFFFFFFF
        sFFFkkkk
        sSFFdedy
        sFFFdedy
        sFFByyyy
        pEEpyyyy
        ========
      - |
        Vxxxwwvv
        zzzzzzzL
        xzvvvvvv
        vzvv....
        vSvv....
        vvvv....
        vvvv....
        vvvv....
        ........
