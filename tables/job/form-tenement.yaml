# Sketches of the form tenement. docs/buildings.md explains them.
job/form/tenement:
  - text: Dumb-bell walk-up with two air shafts
    columns: [2, 2-3, 2, 2, 2-3, 2]
    rows: [3, 4-5, 2, 3, 2, 4-6, 2, 2]
    key:
      F: {is: staff stair open, name: Fire escape}
      l: {is: public corridor, name: Hallway}
      c: {is: staff corridor, name: Landing}
      z: {is: secure corridor, name: Top landing}
      w: {is: road paved, furniture: washing}
      y: {is: yard fenced, name: Back court, furniture: "washing, barrel"}
      q: public rooms
    repeat: {storeys: 2, times: 1-4}
    optional: {q: B}
    storeys:
      - |
        nyyyyn
        nBBqqn
        nwllwn
        nwSlwn
        nwllwn
        nppEEn
        ======
        ======
      - |
        ......
        nssssn
        nwccwn
        nwScwn
        nwccwn
        nssssn
        ..FF..
        ......
      - |
        ......
        nVVxxn
        nwzzwn
        nwSzwn
        nwzzwn
        nxxxxn
        ..FF..
        ......

  - text: Long walk-up with a side passage
    columns: [2, 2, 3-4, 2, 2]
    rows: [1, 2, 4, 5-6, 2, 5-6, 4-5, 4]
    key:
      F: {is: staff stair open, name: Fire escape}
      l: {is: public corridor, name: Hallway}
      c: {is: staff corridor, name: Landing}
      z: {is: secure corridor, name: Locked landing}
      u: staff rooms
      e: secure rooms
      w: {is: road paved, furniture: washing}
      y: {is: yard fenced, name: Back court, furniture: "washing, barrel"}
    repeat: [{storeys: 2, times: 1-2}, {storeys: 3, times: 0-1}]
    storeys:
      - |
        nyyyn
        nyyyn
        nBBBn
        nwpln
        nwSln
        nwpln
        nEEEn
        =====
      - |
        .....
        ..F..
        nsssn
        nwucn
        nwScn
        nwucn
        nsssn
        .....
      - |
        .....
        ..F..
        nxxxn
        nwezn
        nwSzn
        nwezn
        nxxxn
        .....
      - |
        .....
        ..F..
        nxxxn
        nwezn
        nwSzn
        nwezn
        nVVVn
        .....

  - text: Front house and back house across a court
    columns: [2, 3, 1-2, 2-3, 2, 2]
    rows: [3, 4-5, 2, 3-4, 2, 4-6, 4]
    key:
      F: {is: staff stair open, name: Fire escape}
      l: {is: public court, name: Inner court, furniture: "barrel, washing"}
      b: {is: staff balcony, name: Iron walkway}
      z: {is: secure corridor, name: Top landing}
      t: public rooms
      w: {is: road paved, furniture: washing}
      y: {is: yard fenced, name: Back court, furniture: "washing, barrel"}
    repeat: {storeys: 2, times: 1-4}
    optional: {t: B}
    storeys:
      - |
        nyyyyn
        nttBBn
        nlllln
        nlllln
        nSllln
        nppEEn
        ======
      - |
        ......
        nssssn
        nFbbbn
        nwwwbn
        nSbbbn
        nssssn
        ......
      - |
        ......
        nxxVVn
        nFzzzn
        nwwwzn
        nSzzzn
        nxxxxn
        ......

  - text: Walk-up with a back addition and cellars
    columns: [2, 3-4, 2, 3, 2]
    rows: [2, 4-5, 2, 3-4, 2, 2, 4-5, 4]
    key:
      F: {is: staff stair open, name: Fire escape}
      l: {is: public corridor, name: Hallway}
      c: {is: staff corridor, name: Landing}
      z: {is: secure corridor, name: Cellar passage}
      u: staff rooms
      e: secure rooms
      w: {is: road paved, furniture: washing}
      y: {is: yard fenced, name: Back court, furniture: "washing, barrel"}
    repeat: {storeys: 3, times: 2-4}
    storeys:
      - |
        .....
        nVVnn
        nezFn
        neznn
        nezSn
        neznn
        nxxxn
        .....
      - |
        nyyyn
        nBByn
        nplFn
        nplwn
        nplSn
        nplwn
        nEEEn
        =====
      - |
        .....
        nss.n
        nucFn
        nucwn
        nucSn
        nucwn
        nsssn
        .....
