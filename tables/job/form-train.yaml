# Sketches of the form train. docs/buildings.md explains them.
# A corner is rounded only if both its sides are 3 squares long, so a carriage is either 7 wide, with its corridor
# running on through the gangway, or narrower, with a gangway that has a letter of its own.
job/form/train:
  - text: Double-deck sleeper
    columns: [1, 3, 3, 3-4, 3, 1, 1, 3, 4-6, 1, 1, 1, 8-9, 1, 1, 2, 5-8, 3, 1, 1, 4, 3, 1, 3, 3, 4, 1]
    rows: [3, 2, 1, 1, 3, 3]
    names: [Lower deck, Upper deck]
    key:
      u: track
      B: back round
      E: entrance round
      p: public rooms round
      s: staff rooms round
      x: secure rooms round
      l: {is: public corridor round, name: Side corridor}
      c: {is: staff corridor round, name: Crew corridor}
      z: secure corridor round
      S: staff stair round
      U: secure stair round
      V: {is: vault round, name: Mail car}
      K: {is: block round, furniture: void}
      J: {is: block, furniture: void}
      N: block pointed
    repeat: {columns: 12-15, times: 0-1}
    storeys:
      - |
        uuuuuuuuuuuuuuuuuuuuuuuuuuu
        tyBcc.llll.lll.czz.zzx.KJNt
        tyBsc.lEpl.lpl.cxz.zVx.KJNt
        tyBscllEplllpllcxzzzVxkKJNt
        tyBsS.EEpp.ppp.xxU.VVx.KJNt
        ===========================
      - |
        ...........................
        .sccc.cccc.ccc.zzz.........
        .sssc.cssc.csc.zxz.........
        .ssscccsscccscczxz.........
        .sssS.ssss.sss.xxU.........
        ...........................

  - text: Express beside a mail train
    columns: [2, 4, 3, 2, 2, 2, 5-8, 2, 2, 2, 9-11, 2, 3, 4, 1, 4, 4, 2, 1]
    rows: [2, 1, 2, 2, 3, 2, 2, 2, 3]
    names: [Platform level]
    key:
      u: track
      E: entrance round
      p: public rooms round
      s: staff rooms round
      x: secure rooms round
      G: {is: public corridor blind, name: Gangway}
      F: {is: staff corridor blind, name: Gangway}
      C: {is: staff deck, name: Barrow crossing}
      D: {is: secure court paved, name: Mail dock, furniture: "sack, crate"}
      V: {is: vault, name: Mail car}
      K: {is: block round, furniture: spiral}
      J: {is: block round, furniture: spiral}
      N: block pointed
      M: {is: block round, furniture: void}
      O: {is: block round, furniture: stacks}
    repeat: {columns: 11-12, times: 0-2}
    storeys:
      - |
        tMOOO.xxx.x.VV.xxxt
        tMOOOkxxxkxkVVVxxxt
        tMOOO.xxx.x.VV.xxxt
        ...DDDDDDDDDDDDDDD.
        uuuCuuuCuuuuuuuuuuu
        tyBss.sss.p.Ep.KJNt
        tyBssFsssGpGEpkKJNt
        tyBss.sss.p.Ep.KJNt
        ===================

  - text: Goods train split over three sidings
    columns: [2, 4, 4, 1, 7-11, 1, 8-11, 1, 3, 4, 1, 3, 3, 3, 2, 3]
    rows: [1, 1, 1, 1, 1, 2, 2, 1, 2, 2, 2, 1, 2, 3]
    names: [Sidings]
    key:
      B: back round
      E: entrance round
      p: public rooms round
      q: public rooms round
      s: staff rooms round
      w: staff rooms round
      x: secure rooms round
      A: {is: staff court paved, name: Goods platform, furniture: "barrel, crate"}
      D: {is: secure court paved, name: Mail dock, furniture: sack}
      F: {is: staff deck, name: Flat wagon, furniture: "pallet, barrel"}
      V: {is: vault, name: Mail car}
      O: {is: block round, furniture: hatch}
      K: {is: block, furniture: sack}
      j: block
      I: {is: block, furniture: spiral}
      J: {is: block, furniture: void}
      N: block pointed
    repeat: {columns: 6-7, times: 0-2}
    optional: {w: O, q: t}
    storeys:
      - |
        ttttx.x.VV.KjjNt
        ttttx.x.VV.KIJNt
        ttttxkxVVVkKIJNt
        ttttx.x.VV.KIJNt
        ttttx.x.VV.KjjNt
        ....DDDDDD......
        tww.x.s.FF.OOOtt
        twwkxkskFFkOOOtt
        tww.x.s.FF.OOOtt
        .AAAAAAAAAAAAA..
        tyB.s.s.Eppqqqtt
        tyBkskskEppqqqtt
        tyB.s.s.Eppqqqtt
        ================
