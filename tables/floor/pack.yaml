_about:
  title: Floors
  credit: After Disks & Daemons by Window Dump, for FIST by CLAYMORE
  license: CC BY-SA 4.0
  # Names that the generator gives to rows, with the words used when a row is rolled by itself.
  given:
    far_room: a far room
    lead_room: the first room
    rival_room: the second room
    thing_room: the third room
    lead: the first person met
    rival: the last person met
    room: a far room
    door_room: the next room
    cover: a filing cabinet
    key_room: a far room
    exit_room: the exit
    from_room: this room
    to_room: a far room
    spare: a few
  # What a row gets for the fields that it leaves out.
  defaults:
    floor/theme:
      look: Unlisted floor
      dark: 2
      entrance: lowest
      exit: highest
      way_in: a door
      way_out: a stair
      way_out_symbol: stairs
      in_6: 3
    floor/rooms/*:
      furniture: [desk, cabinet, plant]
    floor/denizen:
      hp: 4
      damage: 3
    floor/want/*:
      offers: directions
    floor/premise/*:
      title: Business as Usual
      brief: I have no gossip about this floor. Ask around, and tell me what you hear.
    floor/step:
      at: lead_room
    floor/thread:
      title: The Files
    floor/exit-lock:
      key: What opens the way out in ${exit_room} is here.
    floor/clock:
      name: CLOCK
      start: 10
      omen: 1
      dice: d6
