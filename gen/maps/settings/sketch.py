"""A picture painted from back to front, and written out as few paths."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

from gen.maps import svg
from gen.maps.plan import Box, Point

WIDTH, HEIGHT = 54.0, 19.0
LEFT, TOP, RIGHT, BOTTOM = 0.1, 0.1, WIDTH - 0.1, HEIGHT - 0.1
FRAME = Box(LEFT, TOP, RIGHT - LEFT, BOTTOM - TOP)


class Pen(NamedTuple):
    fill: str = "none"
    width: float = 0
    ink: str = "#000"
    dashes: tuple[float, ...] = ()


LINE, HEAVY, CHALK = Pen(width=0.07), Pen(width=0.16), Pen(width=0.1, ink="#fff")
WHITE, GREY, WALL = Pen("#fff", 0.07), Pen(svg.GREY, 0.07), Pen("#fff", 0.16)
BLACK, WASH, BLANK = Pen("#000"), Pen(svg.GREY), Pen("#fff")


class _Layer(NamedTuple):
    pen: Pen
    shapes: list[str]
    extents: list[Box]


class Sketch:
    def __init__(self) -> None:
        self._layers: list[_Layer] = []
        self._words: list[str] = []

    def box(self, x: float, y: float, width: float, height: float, pen: Pen = WHITE) -> None:
        self._paint(svg.rectangle(x, y, width, height), Box(x, y, width, height), pen)

    def disc(self, x: float, y: float, radius: float, pen: Pen = WHITE) -> None:
        self._paint(svg.circle(x, y, radius), Box.around((x, y), 2 * radius, 2 * radius), pen)

    def shape(self, points: Sequence[Point], pen: Pen = WHITE) -> None:
        self._paint(svg.polygon(points), extent_of(points), pen)

    def line(self, points: Sequence[Point], pen: Pen = LINE) -> None:
        self._paint(svg.line(points), extent_of(points), pen)

    def bars(self, area: Box, thickness: float, gap: float, ink: str = "#000") -> None:
        """Upright stripes across an area, as one broad dashed stroke."""
        middle = area.y + area.height / 2
        stroke = svg.line([(area.x, middle), (area.x + area.width, middle)])
        self._paint(stroke, area, Pen(width=round(area.height, 2), ink=ink, dashes=(thickness, gap)))

    def write(self, words: str, x: float, y: float, size: float, ink: str = "#000") -> None:
        self._words.append(svg.text(words, x, y, size, ink=ink))

    def elements(self) -> list[str]:
        return [*(svg.path(layer.shapes, *layer.pen) for layer in self._layers), *self._words]

    def _paint(self, shape: str, extent: Box, pen: Pen) -> None:
        """Joins the deepest layer of this pen that is still in front of all that the shape covers."""
        home = None
        for layer in reversed(self._layers):
            covers = any(map(extent.overlaps, layer.extents))
            if layer.pen == pen and (pen.fill == "none" or not covers):
                home = layer
            if covers:
                break
        if home is None:
            home = _Layer(pen, [], [])
            self._layers.append(home)
        home.shapes.append(shape)
        home.extents.append(extent)


def extent_of(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def arc(x: float, y: float, across: float, up: float, start: float, end: float, step: float = 18) -> list[Point]:
    """Part of an ellipse, between angles in degrees."""
    count = max(2, round(abs(end - start) / step))
    angles = (radians(start + (end - start) * index / count) for index in range(count + 1))
    return [(x + across * cos(angle), y + up * sin(angle)) for angle in angles]


def rounded(area: Box, radius: float, step: float = 45) -> list[Point]:
    left, top = area.x + radius, area.y + radius
    right, bottom = area.x + area.width - radius, area.y + area.height - radius
    corners = ((right, bottom, 0), (left, bottom, 90), (left, top, 180), (right, top, 270))
    return [point for x, y, angle in corners for point in arc(x, y, radius, radius, angle, angle + 90, step)]
