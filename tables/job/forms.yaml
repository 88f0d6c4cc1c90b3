# The forms of building. Each has its sketches in job/form/NAME; docs/buildings.md explains them.
# `kinds` are the sites that it suits, `networks` how it may be wired, and `ways` how else it can be broken into.
job/form:
  - text: tower
    kinds: [clinic, datacentre, bank, laboratory, studio, precinct, farm, residence, casino, hotel]
    networks: [star, chain, island]
  - text: atrium
    kinds: [clinic, bank, laboratory, studio, gallery, casino, hotel, bazaar, temple]
    networks: [ring, star]
  - text: compound
    kinds: [datacentre, depot, laboratory, precinct, farm, factory, residence, prison]
    networks: [mesh, island, ring]
  - text: warehouse
    kinds: [datacentre, nightclub, depot, studio, farm, gallery, factory, bazaar, den]
    networks: [star, mesh, ring]
  - text: train
    tags: [vehicle]
    kinds: [sleeper, freighter, prison]
    networks: [chain, island]
    ways: [window, skylight]
    key:
      "=": {is: street paved, name: Platform, furniture: "bench, luggage, vending"}
      y: {is: yard covered round, name: Guard’s van, furniture: "crate, sack, stove"}
  - text: ship
    tags: [vehicle]
    kinds: [sleeper, freighter, casino, prison]
    networks: [chain, ring]
    ways: [window, climb, skylight]
    key:
      "=": {is: street paved, name: Quay, furniture: "bollard, crate"}
      y: {is: yard round, name: Supply barge, furniture: "pallet, barrel"}
  - text: market
    kinds: [clinic, nightclub, casino, bazaar, temple, den]
    networks: [mesh, ring]
  - text: villa
    kinds: [clinic, gallery, residence, hotel, temple, den]
    networks: [star, mesh, island]
  - text: bunker
    kinds: [datacentre, nightclub, bank, laboratory, prison, temple]
    networks: [island, chain]
    ways: [drain, fence, skylight]
  - text: tenement
    kinds: [clinic, nightclub, precinct, factory, hotel, den]
    networks: [mesh, chain, star]
