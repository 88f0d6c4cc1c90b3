"""Pods and tunnels dug under a Martian desert."""

from math import ceil, sin
from typing import NamedTuple

from gen.dice.address import Stream
from gen.maps.plan import Box
from gen.maps.settings.figures import size_of, stamp
from gen.maps.settings.room import Place, Places, draw_room
from gen.maps.settings.signs import draw_name_plate
from gen.maps.settings.sketch import (
    BOTTOM,
    CHALK,
    HEAVY,
    LEFT,
    RIGHT,
    WALL,
    WASH,
    WHITE,
    Pen,
    Sketch,
    arc,
)

_SURFACE, _POD_HEIGHT, _FLOORS = 5.0, 5.0, (11.3, 17.8)
_SHAFT_WIDTH, _TUNNEL_HEIGHT = 1.8, 2.3
_RIVETS = Pen(width=0.14, dashes=(0.14, 0.4))


class _Plan(NamedTuple):
    pod_width: float
    shaft: float
    upper: tuple[float, ...]
    lower: tuple[float, ...]


# By pods to a row.
_PLANS = {
    2: _Plan(13, 25, (8, 29), (5, 33)),
    3: _Plan(11.8, 17.6, (3.2, 20.4, 36.4), (2, 23.6, 40)),
    4: _Plan(9.6, 13.8, (1.7, 16.4, 29.2, 42), (1.7, 17, 29.8, 42.4)),
}
_AIRLOCK = (
    "l 14 20 19 38;a 21 40 5 4 150 330;he 0 0 27 27 0 180;a 0 0 19 27 0 180;l -24 12 24 12;go -8 1 16 20 5;c 0 11 4;"
    "l -4 11 4 11;l 0 7 0 15;kr -2 27 4 3;hl -30 0 30 0"
)
_DEAD_GARDEN = (
    "l 0 0 0 10 *3 5 0;l 15 0 18 9;l -1 7 16 6;l -1 3 15 3;hl 25 0 25 11 28 15 32 14 33 10;kc 33 8 2.3;l 25 7 21 4;"
    "hl 42 0 43 8 47 10 49 6;l 42.5 5 39 3;hl 58 0 58 12 54 19;l 58 9 64 15 65 21;l 62 13 68 13;l 55.5 16 51 16;"
    "gr 72 0 8 7;l 80 2 86 8;a 72 4 3 3 90 270"
)
_DREDGE = (
    "hl 42 14 72 35;l 26 27 34 38 72 35;l 34 38 40 20;l 72 35 72 19;gp 65 19 79 19 81 11 76 7 73 11 71 11 68 7 63 11;"
    "kr 8 20 3 11;hp 3 9 47 9 45 20 38 20 36 29 20 29 20 20 3 20;gr 24 20 10 6;l 7 13 17 13 *2 0 3;"
    "ko 0 0 52 9 4.5;bc 6 4.5 2.5 *5 10 0;gp 58 0 70 4 76 4 88 0"
)
_MOONS = "gc 0 0 9;c -3 2 2.4;c 4 -3 1.6;gc 27 -2 5.5;c 28 -1 1.8"
_PORTHOLE = "gc 7 19 7;c 7 19 5;l 2.5 17 6 19 8.5 17.5 11.5 19.5"
_FOSSIL = "hl 8 4 28 4;l 13 0 11 4 13 8 *4 4 0;p 8 8 0 4 8 0;p 28 4 33 8 33 0;kr 4.5 4 1.4 1.4"
_STONES = "p 0 1 5 0 8 3 5 6 1 5;gp 10 0 14 0 13 3 11 3"


def draw(sketch: Sketch, name: str, places: Places, stream: Stream) -> list[Box]:
    in_upper = ceil(len(places) / 2)
    upper, lower, shaft = _layout(in_upper, len(places) - in_upper)
    _draw_desert(sketch, name, shaft)
    _draw_earth(sketch, [*upper, *lower], shaft, stream)
    rows = [row for row in (upper, lower) if row]
    for row in rows:
        _draw_tunnel(sketch, row, shaft)
    _draw_shaft(sketch, shaft, rows[-1][0].y + _POD_HEIGHT)
    for place, pod in zip(places, upper + lower, strict=True):
        _draw_pod(sketch, place, pod)
    return upper + lower


def _layout(in_upper: int, in_lower: int) -> tuple[list[Box], list[Box], float]:
    """Both rows of pods, and the middle of the shaft. The first pod of each row is to the left of it."""
    plan = _PLANS[max(2, in_upper)]
    rows = [
        [Box(x, floor - _POD_HEIGHT, plan.pod_width, _POD_HEIGHT) for x in lefts[:count]]
        for count, floor, lefts in zip((in_upper, in_lower), _FLOORS, (plan.upper, plan.lower), strict=True)
    ]
    return rows[0], rows[1], plan.shaft


def _draw_desert(sketch: Sketch, name: str, shaft: float) -> None:
    ridge = ((LEFT, 4.4), (9, 4.2), (11, 2.4), (14, 2.4), (15, 4), (24, 4.2), (32, 3.8), (33, 3), (37, 3), (39, 4.4))
    sketch.shape([(LEFT, _SURFACE), *ridge, (RIGHT, 4.2), (RIGHT, _SURFACE)], WASH)
    stamp(sketch, _MOONS, 2.4, 1.3)
    stamp(sketch, _DEAD_GARDEN, 1, _SURFACE, 1.15)
    stamp(sketch, _DREDGE, 39, _SURFACE, 0.95)
    left, right = (shaft + 3.2, 39) if shaft < 20 else (6.8, shaft - 0.6)
    middle = (left + right) / 2
    if name.strip():
        for x in (middle - 1.2, middle + 1.2):
            sketch.line([(x, 2), (x, _SURFACE)], HEAVY)
    draw_name_plate(sketch, name, middle, 1.0, right - left)


def _draw_earth(sketch: Sketch, pods: list[Box], shaft: float, stream: Stream) -> None:
    sketch.box(LEFT, _SURFACE, RIGHT - LEFT, BOTTOM - _SURFACE, WASH)
    for depth in (5.6, 8.2, 12.1, 15) if len(pods) <= 6 else (12.1,):
        phase = stream.below(6)
        sketch.line(
            [(round(LEFT + n * (RIGHT - LEFT) / 18, 1), round(depth + 0.35 * sin(n + phase), 1)) for n in range(19)],
            CHALK,
        )
    sketch.line([(LEFT, _SURFACE), (RIGHT, _SURFACE)], HEAVY)
    taken = [Box(shaft - 1.2, _SURFACE, 2.4, BOTTOM)]
    for pod in pods:
        tunnel_top = pod.y + pod.height - _TUNNEL_HEIGHT
        taken.append(Box(pod.x - 1.4, pod.y - 0.5, pod.width + 2.8, pod.height + 1))
        taken.append(Box(min(pod.x, shaft), tunnel_top - 0.2, abs(pod.x - shaft), _TUNNEL_HEIGHT + 0.4))
    for figure in (_FOSSIL, *[_STONES] * 6):
        width, height = size_of(figure)
        spots = (Box(stream.between(4, 500) / 10, stream.between(54, 176) / 10, width, height) for _ in range(40))
        if spot := next((spot for spot in spots if not any(map(spot.overlaps, taken))), None):
            stamp(sketch, figure, spot.x, spot.y + height)
            taken.append(Box.around(spot, 7, 3))


def _draw_tunnel(sketch: Sketch, row: list[Box], shaft: float) -> None:
    top = row[0].y + _POD_HEIGHT - _TUNNEL_HEIGHT
    stops = sorted([shaft, *(pod.x + pod.width / 2 for pod in row)])
    sketch.box(stops[0], top, stops[-1] - stops[0], _TUNNEL_HEIGHT, WALL)
    sketch.bars(Box(stops[0], top, stops[-1] - stops[0], _TUNNEL_HEIGHT), 0.07, 0.4)


def _draw_shaft(sketch: Sketch, middle: float, bottom: float) -> None:
    sketch.box(middle - _SHAFT_WIDTH / 2, _SURFACE, _SHAFT_WIDTH, bottom - _SURFACE, WALL)
    sketch.line([(middle, _SURFACE), (middle, bottom)], HEAVY._replace(width=0.8, dashes=(0.07, 0.43)))
    for x in (middle - 0.4, middle + 0.4):
        sketch.line([(x, _SURFACE), (x, bottom)])
    stamp(sketch, _AIRLOCK, middle, _SURFACE)


def _draw_pod(sketch: Sketch, place: Place, pod: Box) -> None:
    left, right, middle, radius = pod.x, pod.x + pod.width, pod.y + pod.height / 2, pod.height / 2 + 0.35
    ends = ((left, 90), (right, 270))
    sketch.shape([point for x, angle in ends for point in arc(x, middle, 1.2, radius, angle, angle + 180)], WALL)
    sketch.box(*pod, WHITE)
    for x in (left - 0.5, right + 0.5):
        sketch.line([(x, middle - 1.7), (x, middle + 1.8)], _RIVETS)
    draw_room(sketch, place, pod, _PORTHOLE)
