"""A two-deck motel on a desert road."""

from math import ceil

from gen.dice.address import Stream
from gen.maps.plan import Box
from gen.maps.settings.figures import stamp
from gen.maps.settings.room import Places, draw_room
from gen.maps.settings.scenery import CAR
from gen.maps.settings.signs import fitted, write_lines
from gen.maps.settings.sketch import FRAME, GREY, HEAVY, LEFT, RIGHT, WALL, WASH, WHITE, Sketch

_WEST, _EAST, _ROOF, _GROUND, _DECK, _SLAB = 10.8, 47.6, 3.9, 14.4, 5.25, 0.45
_SAME_PICTURE = "l 3 26 7 30 11 26;r 0 16 14 10;gp 0 16 5 23 8 19 10 21 14 16"
_SHUT_ROOM = "gr 10 0 16 33;kc 23 15 1;gr 36 14 36 19;l 36 18 72 18 *4 0 3.7;hl 34 14 74 14"
_SIGN = (
    "l 35 8 57 26 37 44;l 57 8 36 26 55 44;hp 29 0 36 0 40 80 35 80;hp 63 0 56 0 52 80 57 80;"
    "hr 22 0 48 5;p 20 115 22 126 32 128 22 130 20 141 18 130 8 128 18 126;"
    "kp 38 126 39 131 44 132 39 133 38 138 37 133 32 132 37 131;"
    "hp 2 72 87 75 90 119 -1 114;kp 8 66 68 66 68 70 84 61 68 52 68 56 12 56;bc 17 61 1.5 *7 9 0"
)
_POOL = (
    "hp 12 33 162 33 178 1 -4 1;p 17 30 157 30 169 4 5 4;gp 17 30 157 30 157 13 100 13 70 21 17 22;"
    "l 31 22 31 30 *3 14 0;l 73 20 73 30;l 87 17 87 30;l 101 13 101 30 *4 14 0;l 17 26 157 26;l 17 22 9 4;"
    "l 157 13 166 4;l 62 21 66 15 61 12 68 6;ke 112 8 4 1.5 0 360;"
    "hl 131 17 131 36 133 38 136 38 138 36 138 32 *2 8 0;l 131 20 139 20 *3 0 4;kr -6 12 5 7;hr -10 19 46 2.4"
)
_PARKING_BAY = "l -32 0 -16 30;l 126 0 112 30;wp -6 0 102 0 98 6 -2 6"
_CACTUS = (
    "gp -2 0 2 0 2 12 8 13 9 15 9 24 7.5 25 6 24 6 17 2 16 2 30 0 32 -2 30 -2 12 -5 13 -5 19 -6.5 20 -8 19 -8 11 "
    "-7 9 -2 8;l -7 0 8 0"
)


def draw(sketch: Sketch, name: str, places: Places, stream: Stream) -> list[Box]:
    across = max(2, ceil(len(places) / 2))
    east = _EAST if across > 2 else _EAST - 8
    _draw_desert(sketch)
    _draw_roof(sketch, east, across)
    sketch.box(_WEST, _ROOF, east - _WEST, _GROUND - _ROOF, WALL)
    pitch = (east - _WEST - 0.2) / across
    rooms = [
        Box(_WEST + 0.2 + column * pitch, _ROOF + deck * _DECK, pitch - 0.2, _DECK - _SLAB)
        for deck in range(2)
        for column in range(across)
    ]
    for place, room in zip(places, rooms, strict=False):
        sketch.box(*room, WHITE)
        draw_room(sketch, place, room, _SAME_PICTURE)
    for room in rooms[len(places) :]:
        stamp(sketch, _SHUT_ROOM, room.x + (room.width - 8.4) / 2, room.y + room.height)
    _draw_decks(sketch, east)
    _draw_sign(sketch, name)
    car, pool = stream.choice(((13, 30), (37, 12)))
    stamp(sketch, _PARKING_BAY, car, 18.3)
    stamp(sketch, _POOL, pool, 18.6)
    stamp(sketch, CAR, car, 18.1, 1.3)
    stamp(sketch, _CACTUS, 52.2, 18.2)
    stamp(sketch, _CACTUS, 2, 17.6, 1.2, -1)
    return rooms[: len(places)]


def _draw_desert(sketch: Sketch) -> None:
    horizon = _GROUND - 1
    sketch.box(*FRAME._replace(height=horizon - FRAME.y), WASH)
    mesas = ((LEFT, 11), (1.6, 11), (2.6, 12.4), (7.4, 12.6), (8.2, 10.4), (10, 10.4), (12, horizon))
    sketch.shape([(LEFT, horizon), *mesas], WHITE)
    sketch.line([(LEFT, horizon), (RIGHT, horizon)])


def _draw_roof(sketch: Sketch, east: float, bays: int) -> None:
    """The folded plate roof of a roadside architect."""
    folds = 4 * bays
    zigzag = [
        (_WEST - 0.6 + (east - _WEST + 0.2) * n / folds, _ROOF - (1.9 if n % 2 else 0.6)) for n in range(folds + 1)
    ]
    sketch.shape([(_WEST, _ROOF), *zigzag, (east, _ROOF)], WHITE)
    sketch.line(zigzag, HEAVY._replace(width=0.3))
    for x, y in zigzag[1::2]:
        sketch.shape([(x - 1.3, _ROOF - 0.6), (x, y + 0.6), (x + 1.3, _ROOF - 0.6)], GREY)
    sketch.box(_WEST - 0.6, _ROOF - 0.35, east - _WEST + 0.8, 0.35, WHITE)


def _draw_decks(sketch: Sketch, east: float) -> None:
    deck, landing, steps = _ROOF + _DECK - _SLAB, east + 1.3, 10
    run, rise = 4.2 / steps, (_GROUND - deck) / steps
    foot = landing + 4.2
    treads = [(landing + (n + out) * run, deck + n * rise) for n in range(steps) for out in (0, 1)]
    sketch.shape([*treads, (foot, _GROUND), (foot - 0.6, _GROUND), (landing - 0.1, deck + _SLAB)], WALL)
    sketch.line([(east, deck - 1.5), (landing + run, deck - 1.5), (foot, _GROUND - rise - 1.5), (foot, _GROUND)], HEAVY)
    for x, y in [(east + 0.45, deck), (east + 0.9, deck), (east + 1.3, deck), *treads[1::2]]:
        sketch.line([(x, y), (x, y - 1.5)])
    sketch.line([(landing - 0.2, deck), (landing - 0.2, _GROUND)], HEAVY)
    sketch.box(_WEST - 0.4, deck, landing - _WEST + 0.4, _SLAB, GREY)
    sketch.line([(_WEST - 0.4, deck + _SLAB), (landing, deck + _SLAB)], HEAVY)
    sketch.box(_WEST - 0.4, _GROUND - _SLAB, landing - _WEST + 0.4, _SLAB, GREY)


def _draw_sign(sketch: Sketch, name: str) -> None:
    stamp(sketch, _SIGN, 0.7, _GROUND + 0.2)
    board = Box(1, 3.4, 8.2, 3.6)
    lines, size = fitted(name.strip() or "Motel", board.width, 3, 0.98)
    if len(lines) < 3:
        lines, size = fitted(name.strip() or "Motel", board.width, 2, 1.4)
    write_lines(sketch, lines, size, board)
