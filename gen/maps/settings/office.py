"""One floor of an office tower: a row of cubicles at the back, a corridor, and a row in front."""

from math import ceil

from gen.dice.address import Stream
from gen.maps.plan import Box, Point
from gen.maps.settings.figures import stamp
from gen.maps.settings.room import Place, Places, draw_room
from gen.maps.settings.scenery import draw_skyline
from gen.maps.settings.signs import draw_name_plate
from gen.maps.settings.sketch import BLACK, BOTTOM, CHALK, GREY, HEAVY, LEFT, RIGHT, WALL, WASH, WHITE, Sketch

_WEST, _EAST = 3.2, 47.2
_CEILING, _BACK, _FRONT, _SLAB, _PARTITION = 2.9, 9.0, 15.6, 0.5, 4.9
_POST = 0.3
_LIFT = (
    "hr 0 0 34 40;gr 3 0 14 37 *2 14 0;e 17 42 8 7 0 180;hl 17 42 13 47;r 36 16 4 9;kp 36.7 21.5 39.3 21.5 38 24;"
    "kp 36.7 19.5 39.3 19.5 38 17;r 8 22 4 9 *2 14 0"
)
_COOLER = (
    "hr 0 0 12 20;gr 2.5 9 7 8;kr 5 14 2 3;p 4 12.5 8 12.5 7 9 5 9;"
    "hp 4 20 8 20 8 22 12 25 12 35 10 37 2 37 0 35 0 25 4 22;"
    "l 0 32 3 33 6 32 9 33 12 32;c 5 26 1;c 7.5 29 1.2"
)
_PARTITION_END = "r 0 22 3 31;kr 0 0 3 22"
_STRIP_LIGHT = "l 6 0 6 -3 *2 28 0;kr 0 -4 40 1;r 2 -6 36 2"
_DESK_LEGS = (
    "gr 0 0 9 11;l 0 4 9 4 *2 0 4;hl 26 0 26 11;r -1 11 29 1.5;hl 34 0 34 7;hl 30 0.6 38 0.6;hl 30 7 39 7 40 14"
)
_TOPS_OF_THINGS = (
    "gr -7 0 14 9;r -5 0 10 7;kr -2 3 4 1",
    "gp -2 0 -8 8 -6 0;gp -2 0 0 12 2 0;gp 2 0 8 8 6 0",
    "r -9 0 16 5;gr -6 5 12 5;l -1 0 -1 5",
)
_WINDOW = "r 0 10 18 19;gr 0 18 18 11;l 0 21 18 21 *3 0 2.7;l 15 18 15 13;l 4 12 7 16;hl -1 10 19 10"


def draw(sketch: Sketch, name: str, places: Places, stream: Stream) -> list[Box]:
    draw_skyline(sketch, Box(LEFT, 2.5, 5.2, BOTTOM - 2.5), stream)
    draw_skyline(sketch, Box(_EAST - 1, 5, RIGHT - _EAST + 1, BOTTOM - 5), stream)
    _draw_other_floors(sketch, stream)
    _draw_shell(sketch)
    draw_name_plate(sketch, name, (_WEST + _EAST) / 2, _CEILING - 1.55, 21)
    in_back = ceil(len(places) / 2)
    back = _row(in_back, _WEST + 5, _EAST - 0.1, _BACK)
    front = _row(len(places) - in_back, _WEST + 0.1, _EAST - 3.4, _FRONT)
    for place, cubicle in zip(places, back + front, strict=True):
        _draw_cubicle(sketch, place, cubicle)
    stamp(sketch, _LIFT, _WEST + 0.7, _BACK)
    stamp(sketch, _COOLER, _EAST - 2.5, _FRONT, 1.2)
    return back + front


def _row(count: int, left: float, right: float, floor: float) -> list[Box]:
    pitch = min((right - left - _POST) / max(count, 1), 15)
    first = (left + right - count * pitch + _POST) / 2
    return [Box(first + n * pitch, floor - _PARTITION, pitch - _POST, _PARTITION) for n in range(count)]


def _draw_cubicle(sketch: Sketch, place: Place, cubicle: Box) -> None:
    sketch.box(*cubicle, WHITE)
    draw_room(sketch, place, cubicle, _WINDOW if cubicle.y + cubicle.height < _BACK + 1 else "")
    sketch.box(cubicle.x, cubicle.y - 0.15, cubicle.width, 0.15, BLACK)
    for x in (cubicle.x - _POST, cubicle.x + cubicle.width):
        stamp(sketch, _PARTITION_END, x, cubicle.y + cubicle.height)


def _draw_shell(sketch: Sketch) -> None:
    width, middle = _EAST - _WEST, (_WEST + _EAST) / 2
    sketch.box(_WEST, _CEILING, width, _FRONT - _CEILING, WHITE)
    sketch.box(_WEST, _BACK, width, _FRONT - _BACK, GREY)
    for step in range(-10, 11):
        sketch.line([(middle + step * 2, _BACK), (middle + step * 2.18, _FRONT)], CHALK)
    for y in (9.7, 10.6, 11.8, 13.4):
        sketch.line([(_WEST, y), (_EAST, y)], CHALK)
    sketch.line([(_WEST, _BACK), (_EAST, _BACK)])
    for step in range(6):
        stamp(sketch, _STRIP_LIGHT, _WEST + 6.4 + step * 6.5, _CEILING)
    for y in (_CEILING - _SLAB, _FRONT):
        sketch.box(_WEST - 0.4, y, width + 0.8, _SLAB, WALL)
        sketch.bars(Box(_WEST, y + 0.2, width, 0.1), 0.1, 0.5)
    for x in (_WEST, _EAST):
        sketch.line([(x, _CEILING), (x, _FRONT)], HEAVY)


def _draw_other_floors(sketch: Sketch, stream: Stream) -> None:
    above, below = _CEILING - _SLAB, _FRONT + _SLAB
    sketch.box(_WEST, below, _EAST - _WEST, BOTTOM - below, WASH)
    for slab, tear in ((above, 0.45), (below, BOTTOM - 0.9)):
        edge = _torn_edge(tear)
        sketch.shape([(_WEST, slab), *edge, (_EAST, slab)], WHITE)
        for end in (edge[0], edge[-1]):
            sketch.line([(end[0], slab), end], HEAVY)
    for x in (4.6, 10, 37, 42.4):
        stamp(sketch, _DESK_LEGS, x, above)
    tops = stream.shuffled(_TOPS_OF_THINGS)
    for step in range(7):
        stamp(sketch, _STRIP_LIGHT, _WEST + 1.1 + step * 6.3, below)
        if step:
            stamp(sketch, tops[step % len(tops)], _WEST + step * 6.3, BOTTOM - 0.9)


def _torn_edge(y: float) -> list[Point]:
    """A draughtsman's break line."""
    kink = ((0, 0), (0.2, -0.25), (0.6, 0.35), (0.8, 0))
    return [(_WEST, y), *((x + across, y + down) for x in (6.2, 18.8, 31.4, 44) for across, down in kink), (_EAST, y)]
