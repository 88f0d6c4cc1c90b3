# Sketches of the form compound. docs/buildings.md explains them.
job/form/compound:
  - text: Huts round a parade ground
    columns: [3, 2, 5-7, 3, 5-10, 3, 2, 2, 6-9, 2]
    rows: [2, 5-6, 2, 4-5, 3, 5-9, 2, 4, 4]
    key:
      o: {is: staff court fenced, name: Parade ground, furniture: "lorry, barrel, tree"}
      w: {is: block, furniture: searchlight}
      u: staff rooms
    optional: {u: o}
    storeys:
      - |
        .woooooooo
        yoBosoxxVo
        yoBoooxzzo
        yoBoooxxxo
        .ooooooooo
        .osouooouo
        .ooooooooo
        .wooEppoow
        ==========
