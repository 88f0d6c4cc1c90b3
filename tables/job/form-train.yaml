# Sketches of the form train. docs/buildings.md explains them.
job/form/train:
  - text: Double-deck express
    columns: [1, 5, 4, 5-11, 2, 1, 2, 4, 4-9, 1, 2, 4-7, 5, 1, 4, 4]
    rows: [3, 1, 3-4, 3]
    names: [Lower deck, Upper deck]
    key:
      K: block pointed
      T: secure stair
      U: public stair
      V: {is: vault, name: Mail car}
    storeys:
      - |
        tttttttttttttttt
        .yBcccllllzzV.KK
        tyBsStUEptTxVtKK
        ================
      - |
        ................
        ..ccccllllzzz...
        ..ssS.Upp.Txx...
        ................
