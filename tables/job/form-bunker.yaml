# Sketches of the form bunker. docs/buildings.md explains them.
job/form/bunker:
  - text: Blockhouse over one long tunnel
    columns: [1, 5, 1, 5, 1, 3, 2, 2, 3, 1, 5, 1, 5, 1, 5, 1, 5, 1, 6, 1]
    rows: [1, 2-3, 1, 2, 2, 2, 1, 2, 1, 4]
    names: [Tunnel level, Surface]
    key:
      E: entrance bevelled blind
      B: back bevelled blind
      V: vault circular
      T: public stair
      D: {is: public court paved, name: Apron, furniture: bollard}
      y: {is: yard fenced, furniture: "fan, tank"}
      g: {is: lawn, furniture: "dish, fan"}
      p: public rooms round
      w: public rooms round
      s: staff rooms round
      u: staff rooms round
      m: staff rooms round
      x: secure rooms round
      l: {is: public corridor, name: Outer tunnel}
      c: {is: staff corridor, name: Main tunnel}
      z: {is: secure corridor, name: Inner tunnel}
    repeat: [{columns: 12-13, times: 1-3}, {columns: 16-17, times: 0-2}]
    optional: {w: "#", s: "#"}
    storeys:
      - |
        ####################
        #p#w######s#u#x#x###
        #p#w##TL##s#u#x#x###
        #p#w##TL##s#u#x#x#V#
        #llllllcccccczzzzzV#
        #p#w#mmmm#s#u#x#x#V#
        #p#w#mmmm#s#uux#xxV#
        #p#w#mmmm#s#u#x#x###
        ####################
        ....................
      - |
        ....................
        ...gggggggg.........
        ...gggTLggg.........
        ...gggTLggg.........
        ...ggEEBByy.........
        ...ggEEBByy.........
        ...ggEEBByy.........
        ...ggDDgggg.........
        ...ggDDgggg.........
        ...========.........
  - text: Ring of tunnels round a buried vault
    columns: [1, 4, 2, 2, 2, 1, 2, 2, 2, 1, 2, 2, 2, 4, 1]
    rows: [1, 4, 2, 2, 2, 1, 2, 2, 2, 1, 2, 2, 2, 1, 4-5, 1, 1, 4]
    names: [Ring level, Surface]
    key:
      E: entrance bevelled blind
      B: back bevelled blind
      V: vault circular
      T: public stair
      D: {is: public court paved, name: Apron, furniture: bollard}
      y: {is: yard fenced, furniture: "fan, tank"}
      g: {is: lawn, furniture: "dish, fan"}
      p: public rooms bevelled
      w: public rooms bevelled
      s: staff rooms bevelled
      u: staff rooms bevelled
      m: staff rooms bevelled
      a: staff rooms bevelled
      x: secure rooms bevelled
      f: secure rooms bevelled
      e: secure rooms bevelled
      H: public hall bevelled
      X: secure hall bevelled
      c: {is: staff corridor, name: Outer ring}
      z: {is: secure corridor, name: Inner ring}
    optional: {p: "#", w: "#", u: "#", m: "#", a: "#", f: "#", e: "#"}
    storeys:
      - |
        ###############
        ##aaa#xxx#fff##
        #u#c###z###z#e#
        #ucccczzzzzzze#
        #u#c###z###z#e#
        ###c###z###z###
        #s#c##VVV#XXX##
        #scc##VVVXXXX##
        #s#c##VVV#XXX##
        ###c#######c###
        #s#c#######c#m#
        #scccccccccccm#
        #s####TcL####m#
        ######TcL######
        ###pppHHHwww###
        ###############
        ...............
        ...............
      - |
        ...............
        ...............
        ...............
        ...............
        ...............
        ...............
        ...............
        ...............
        ...............
        ...............
        ...............
        ..ggggggggggg..
        ..ggggTkLgggg..
        ..ggggTkLgggg..
        ..gggEEEBBByy..
        ..gggDDDggggg..
        ..gggDDDggggg..
        ..===========..
  - text: Old missile silo
    columns: [1, 3, 2, 3, 1, 2, 2, 2, 2, 3-4, 3-4, 4, 1]
    rows: [1, 1-2, 3, 2, 3, 1-2, 1, 4]
    names: [Silo floor, Crew level, Upper level, Surface]
    key:
      E: entrance bevelled blind
      B: back bevelled blind
      V: vault round
      T: public stair
      y: {is: yard fenced, furniture: "fan, tank"}
      g: {is: lawn, furniture: "dish, fan"}
      p: public rooms round
      w: public rooms round
      s: staff rooms round
      x: secure rooms round
      H: public hall bevelled
      v: {is: void circular, furniture: void}
      k: {is: block circular, furniture: hatch}
      c: {is: staff corridor, name: Cableway}
      z: {is: secure corridor, name: Blast tunnel}
    repeat: {storeys: 2, times: 1-2}
    optional: {w: "#"}
    storeys:
      - |
        #############
        #########xxx#
        #vvv#####xxx#
        #vvvzzzzzzzV#
        #vvv#S#L#xxV#
        #########xxV#
        #############
        .............
      - |
        #############
        #########sss#
        #vvv###S#sss#
        #vvvcccccccs#
        #vvv#S#L#sss#
        #########sss#
        #############
        .............
      - |
        ############.
        #########pp#.
        #vvv#T#S#pp#.
        #vvv#HHHHpp#.
        #vvv#HHHHww#.
        #####HHH#ww#.
        ############.
        .............
      - |
        .............
        gggggggggg...
        gkkkgTkSgg...
        gkkkgEEBBy...
        gkkkgEEBBy...
        gggggEEggg...
        gggggEEggg...
        ==========...
  - text: Twin adits in a cliff, over a flooded cave
    columns: [1, 6, 1, 2, 1, 3, 3, 1, 2, 1, 6, 1]
    rows: [1, 1, 2, 2, 1, 1, 2, 1, 2, 1, 1, 5, 2, 4]
    names: [Lake level, Adit level]
    key:
      E: entrance bevelled blind
      B: back bevelled blind
      V: vault circular
      D: {is: public court paved, name: Apron, furniture: bollard}
      y: {is: yard fenced, furniture: "fan, tank"}
      g: {is: lawn, furniture: "dish, fan"}
      p: public rooms round
      s: staff rooms round
      u: staff rooms round
      m: staff rooms round
      x: secure rooms round
      f: secure rooms round
      l: {is: public corridor, name: Visitors’ adit}
      c: {is: staff corridor, name: Service adit}
      z: {is: secure corridor, name: Lakeside drift}
    repeat: {rows: 7-10, times: 1-4}
    optional: {u: "#", m: "#", f: "#"}
    storeys:
      - |
        ############
        ###S####L###
        #f#S####L###
        #fzzzzzzz###
        #f#z########
        ###z##~~####
        #x#z#~~~~~##
        #xzz#~~~~~~#
        #x#z#~~~~~~#
        ###z##~~~~##
        ###zzz######
        #xxxVVV#####
        ############
        ............
      - |
        ############
        ###S####L###
        #u#S####L#m#
        #uccccccccm#
        #u#l####c#m#
        ###l####c###
        #p#l#ss#c#s#
        #pll#sscccs#
        #p#l#ss#c#s#
        ###l####c###
        ###l####c###
        gggEEEBBByyg
        gggDDDgggggg
        ============
