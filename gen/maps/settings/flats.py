"""A block of flats with its front taken off."""

from math import ceil

from gen.dice.address import Stream
from gen.maps.plan import Box, Point
from gen.maps.settings.figures import stamp
from gen.maps.settings.room import Places, draw_room
from gen.maps.settings.scenery import AERIAL, DUSTBIN, STREET_LAMP, TREE, draw_skyline
from gen.maps.settings.signs import draw_name_plate
from gen.maps.settings.sketch import BLACK, BOTTOM, FRAME, GREY, HEAVY, LEFT, RIGHT, WASH, WHITE, Pen, Sketch

_GROUND, _STOREY, _SLAB, _STAIRWELL = 16.5, 4.6, 0.3, 4.6
_WINDOW = "r 0 10 18 16;l 9 10 9 26;gp 0 26 7 26 3 17 3 10 0 10;gp 18 26 11 26 15 17 15 10 18 10;hl -1 10 19 10"
_WASHING = (
    "l 0 0 14 -3 30 -4 46 -3 60 0;p 8 -2 20 -3.4 23 -8 20 -9 19 -7 19 -15 10 -14 10 -6 8 -8 5 -6;"
    "kp 25 -4 34 -4 35 -19 31 -19 29.5 -9 28 -19 24 -19;p 38 -3.5 49 -2.4 49 -14 38 -15;l 38 -12 49 -11;"
    "kp 52 -1.7 54.5 -1.2 54.5 -6 57 -7 56 -9 52 -8"
)
_BULB = "l 0 0 0 -10;c 0 -15 2;kp -6 -14 6 -14 0 -9;l 0 -19 0 -24;l -4 -18 -8 -22;l 4 -18 8 -22"
_WATER_TANK = "hl 3 0 4 7;hl 19 0 18 7;l 3 0 18 7;l 19 0 4 7;gr 1 7 20 12;l 1 11 21 11 *2 0 4;p -1 19 23 19 11 24"
_CELLAR = (
    "go 8 1 30 14 4;kr 12 4 7 6;c 29 9 3;l 29 9 31 11;hl 23 15 23 18;hl 38 11 44 11 44 16 135 16;"
    "kp 48 0 53 5 57 6 60 9 65 6 72 0;r 84 7 7 6 *3 10 0;l 87.5 13 87.5 16 *3 10 0;kr 85.5 10 4 1.5 *3 10 0"
)
_LUMBER = (
    "c 16 5.5 5.5 *2 18 0;hl 16 5.5 22 13 31 13 25 5.5 16 5.5;hl 34 5.5 30 16 33 16;hl 19 15 24 15;gr 52 0 18 9;"
    "l 56 0 56 9 *2 10 0;r 55 9 11 6;ge 96 9 9 6 180 360;ke 96 9 9 8 90 180;c 91 2.3 2.3 *2 10 0;l 105 9 110 14"
)


def draw(sketch: Sketch, name: str, places: Places, stream: Stream) -> list[Box]:
    storeys = 2 if len(places) <= 4 else 3
    across = max(2, ceil(len(places) / storeys))
    left, right = (8.6, 45.4) if across == 2 else (0.8, 47.0)
    flat_width = (right - left - _STAIRWELL - _SLAB * (across + 2)) / across
    stairs, roof = left + flat_width + 2 * _SLAB, _GROUND - storeys * _STOREY
    columns = [left + _SLAB, *(stairs + _STAIRWELL + _SLAB + n * (flat_width + _SLAB) for n in range(across - 1))]
    _draw_surroundings(sketch, left, right, stream)
    _draw_roof(sketch, name, left, right, roof, stream)
    sketch.box(left, roof - _SLAB, right - left, BOTTOM - roof + _SLAB, GREY._replace(width=0.16))
    flats = [Box(x, roof + n * _STOREY, flat_width, _STOREY - _SLAB) for n in range(storeys) for x in columns]
    for place, flat in zip(places, flats, strict=False):
        sketch.box(*flat, WHITE)
        draw_room(sketch, place, flat, _WINDOW)
    for flat in flats[len(places) :]:
        for share in (0.15, 0.45, 0.75):
            stamp(sketch, _WINDOW, flat.x + flat.width * share, flat.y + flat.height)
    sketch.box(left + _SLAB, _GROUND, right - left - 2 * _SLAB, BOTTOM - _GROUND - _SLAB, WHITE)
    stamp(sketch, _CELLAR, left + _SLAB, BOTTOM - _SLAB)
    stamp(sketch, _LUMBER, stairs + _STAIRWELL + 2, BOTTOM - _SLAB)
    for storey in range(storeys + 1):
        sketch.box(left - 0.3, roof - _SLAB + storey * _STOREY + 0.05, right - left + 0.6, _SLAB - 0.1, BLACK)
    _draw_stairwell(sketch, stairs, roof, storeys)
    return flats[: len(places)]


def _draw_surroundings(sketch: Sketch, left: float, right: float, stream: Stream) -> None:
    draw_skyline(sketch, Box(right, 6, RIGHT - right, _GROUND - 6), stream)
    if left > 5:
        draw_skyline(sketch, Box(LEFT, 2, left - LEFT, _GROUND - 2), stream)
        stamp(sketch, TREE, 2.6, _GROUND, 1.2)
        stamp(sketch, STREET_LAMP, 5.8, _GROUND)
    sketch.box(LEFT, _GROUND, FRAME.width, BOTTOM - _GROUND, WASH)
    sketch.line([(LEFT, _GROUND), (RIGHT, _GROUND)], HEAVY)
    sketch.line([(right + 6, _GROUND), (right + 6, 7.6)], HEAVY)
    stamp(sketch, _WASHING, right, 8)
    stamp(sketch, _WASHING, right + 6, 11.4, stretch=-1)
    for x in (right + 0.7, right + 2.1):
        stamp(sketch, DUSTBIN, x, _GROUND)


def _draw_roof(sketch: Sketch, name: str, left: float, right: float, roof: float, stream: Stream) -> None:
    top, middle = roof - _SLAB, (left + right) / 2
    stamp(sketch, _WATER_TANK, left + 1, top, 0.85)
    for x in (left + 4.6, left + 6.8, right - 6.4, right - 4, right - 1.6):
        stamp(sketch, AERIAL, x, top, stream.between(6, 9) / 10, stream.choice((-1, 1)))
    if name.strip():
        sketch.bars(Box(middle - 1.6, top - 0.4, 3.4, 0.4), 0.16, 1.36)
    draw_name_plate(sketch, name, middle, top - 1.85, 21)


def _draw_stairwell(sketch: Sketch, left: float, roof: float, storeys: int) -> None:
    sketch.box(left, roof, _STAIRWELL, BOTTOM - _SLAB - roof, WHITE)
    floors = [roof + (n + 1) * _STOREY - _SLAB for n in range(storeys)]
    near, far, half = left + 0.7, left + _STAIRWELL - 0.7, _STOREY / 2
    for floor in floors[1:]:
        _draw_flight(sketch, (far, floor - half), (near, floor - _STOREY), GREY)
        _draw_flight(sketch, (near, floor), (far, floor - half), WHITE)
        sketch.line([(near, floor - 1.2), (far, floor - half - 1.2), (far + 0.7, floor - half - 1.2)], HEAVY)
        sketch.bars(Box(far, floor - half - 1.2, 0.7, 1.2), 0.07, 0.28)
        sketch.line([(near, floor), (near, floor - 1.2)], HEAVY)
        sketch.box(far, floor - half, 0.7, _SLAB, GREY)
    _draw_flight(sketch, (far, BOTTOM - 2 * _SLAB), (near, floors[-1]), GREY)
    for floor in floors:
        sketch.box(left, floor, 0.7, _SLAB, GREY)
    stamp(sketch, _BULB, left + _STAIRWELL / 2, roof)


def _draw_flight(sketch: Sketch, foot: Point, head: Point, pen: Pen) -> None:
    steps = 6
    run, rise = (head[0] - foot[0]) / steps, (head[1] - foot[1]) / steps
    treads = [(foot[0] + n * run, foot[1] + (n + up) * rise) for n in range(steps) for up in (0, 1)]
    sketch.shape([*treads, head, (head[0], head[1] + _SLAB), (foot[0], foot[1] + _SLAB)], pen)
