"""Small drawings written as text, in tenths of a unit, with y upwards from where they stand.

Shapes, from back to front, between semicolons:
    r x y width height    rectangle         o x y width height radius    rounded rectangle
    p x y x y ...         polygon           l x y x y ...                line
    e x y rx ry from to   slice of ellipse  a x y rx ry from to          arc
    c x y radius          circle
Shapes are white and outlined, unless they begin with g (grey), k (black), h (heavy outline), w (grey, no outline) or
b (white, no outline). A shape that ends `* count dx dy` is repeated.
"""

from functools import cache
from typing import NamedTuple

from gen.maps.plan import Box, Point
from gen.maps.settings.sketch import (
    BLACK,
    BLANK,
    CHALK,
    GREY,
    HEAVY,
    LINE,
    WALL,
    WASH,
    WHITE,
    Pen,
    Sketch,
    arc,
    extent_of,
    rounded,
)

_TENTH = 0.1
_REDUCED, _SPECK = 0.8, 0.22  # A much reduced figure loses details that would print as specks.
_CLOSED_PENS = {"": WHITE, "g": GREY, "k": BLACK, "h": WALL, "w": WASH, "b": BLANK}
_OPEN_PENS = {"": LINE, "h": HEAVY, "b": CHALK}


class _Stroke(NamedTuple):
    pen: Pen
    points: list[Point]
    radius: float
    span: float


def stamp(sketch: Sketch, figure: str, x: float, y: float, scale: float = 1, stretch: float = 1) -> None:
    """`stretch` widens all but circles; -1 is a mirror image."""
    size = scale * _TENTH
    for pen, points, radius, span in _strokes(figure):
        if scale < _REDUCED and span * size < _SPECK:
            continue
        placed = [(x + across * size * stretch, y - up * size) for across, up in points]
        if radius:
            sketch.disc(*placed[0], radius * size, pen)
        elif pen.fill == "none":
            sketch.line(placed, pen)
        else:
            sketch.shape(placed, pen)


@cache
def size_of(figure: str) -> Point:
    """How far it reaches to the right and upwards, in units."""
    reach = extent_of([(x + radius, y + radius) for _, points, radius, _ in _strokes(figure) for x, y in points])
    return (reach.x + reach.width) * _TENTH, (reach.y + reach.height) * _TENTH


@cache
def _strokes(figure: str) -> list[_Stroke]:
    strokes = []
    for part in figure.split(";"):
        shape, _, repeat = part.partition("*")
        code, *words = shape.split()
        prefix, kind, numbers = code[:-1], code[-1], [float(word) for word in words]
        pen = (_OPEN_PENS if kind in "la" else _CLOSED_PENS)[prefix]
        points, radius = _points(kind, numbers), numbers[2] if kind == "c" else 0
        count, dx, dy = map(float, repeat.split() or (1, 0, 0))
        span = max(2 * radius, *extent_of(points)[2:])
        for n in range(int(count)):
            strokes.append(_Stroke(pen, [(x + n * dx, y + n * dy) for x, y in points], radius, span))
    return strokes


def _points(kind: str, numbers: list[float]) -> list[Point]:
    match kind, numbers:
        case "r", [x, y, width, height]:
            return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
        case "o", [x, y, width, height, radius]:
            return rounded(Box(x, y, width, height), radius)
        case "c", [x, y, _]:
            return [(x, y)]
        case "e" | "a", [x, y, across, up, start, end]:
            return arc(x, y, across, up, start, end, step=15 if max(across, up) > 10 else 30)
    return list(zip(numbers[::2], numbers[1::2], strict=True))
