# Sketches of the form warehouse. docs/buildings.md explains them.
job/form/warehouse:
  - text: Shed with offices along one end
    columns: [4-6, 2, 3, 10-16, 5-6, 6]
    rows: [4-6, 5-8, 3, 4-6, 4]
    names: [Ground floor, Mezzanine]
    key:
      F: {is: staff hall, furniture: "stacks, pallet, forklift"}
      y: {is: yard, name: Lorry park, furniture: "lorry, pallet"}
      z: {is: secure corridor, name: Catwalk}
      T: staff stair
      u: secure rooms
    optional: {u: v}
    storeys:
      - |
        sssssy
        sFFFBy
        sFSFBy
        ppEFsy
        ======
      - |
        Vxxuu.
        xzzzv.
        xzSvv.
        xxvvv.
        ......
