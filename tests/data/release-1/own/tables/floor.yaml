floor/premise/office:
  - title: The Goat Audit
    text: "**Marisol** must count the goats by noon. **Quill** keeps moving them to ${thing_room}."
    brief: There are goats. Ask for Marisol.
    secret: There is one goat, and it is very fast.
    lead: {name: Marisol, kind: User, text: "is counting. Wants the bell from ${thing_room}; offers 3 TOKENS."}
    rival: {name: Quill, kind: Daemon, text: "is herding, badly. Wants Marisol kept in ${lead_room}."}
    thing: A **goat bell** hangs from the ceiling.
    clues:
      - Every tally mark has the same hoofprint beside it.
      - Quill’s stopwatch shows a lap of four seconds.
      - The bell is still warm.
    clock:
      - Quill blocks ${rival_room} with hay.
      - Marisol starts again from one.
      - The goat eats the ledger in ${lead_room}.
    outcome: Ring the bell and the goat stops.
    late: Marisol reports nine hundred goats.
floor/premise/hub:
  - Somebody has posted the post office.
floor/room/office/break-room:
  - text: A **samovar** sulks.
    secret: It is the way to ${far_room}.
floor/room/office/conference:
  - The meeting has ${2d6} chairs too few.
floor/want/bug:
  - {text: "a crumb carried to ${far_room}", offers: a nibble}
floor/omen/cerberus: [Three kettles boil at once.]
floor/exit-lock:
  - text: A padlock hangs here. Its hairpin is in ${key_room}.
floor/detour: ["A goat track runs from ${from_room} to ${to_room}, for 1 TOKEN."]
floor/thread:
  - title: The Long Bleat
    text: A goat is going down.
    secret: It wrote the files.
    first: Hoofprints lead to the stairs.
    middle: [A chewed index., A chewed appendix.]
    last: The goat is asleep in the drawer.
    outcome: Wake it or not.
floor/theme:
  extend: true
  rows:
    - {text: barn, look: Byte barn, dark: 1}
floor/rooms/barn:
  dice: d6
  rows: [Stall, Loft, Dairy, Byre, Tack room, Yard]
