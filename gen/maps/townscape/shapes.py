"""Convex polygons and winding courses. Points are complex numbers; polygons run clockwise on the page."""

from cmath import rect
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import cos, pi, sin

from gen.dice.address import Stream
from gen.maps import svg
from gen.maps.plan import Box

Polygon = list[complex]
Segment = tuple[complex, complex]


def uniform(stream: Stream, low: float, high: float) -> float:
    return low + (high - low) * stream.below(1001) / 1000


def any_heading(stream: Stream) -> complex:
    return rect(1, uniform(stream, -pi, pi))


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def dot(a: complex, b: complex) -> float:
    return a.real * b.real + a.imag * b.imag


def middle(points: Sequence[complex]) -> complex:
    return sum(points) / len(points)


def nearest(point: complex, others: Sequence[complex]) -> complex:
    distances = [abs(other - point) for other in others]
    return others[distances.index(min(distances))]


def edges(polygon: Polygon) -> Iterator[Segment]:
    return pairwise([*polygon, *polygon[:1]])


def area(polygon: Polygon) -> float:
    return sum(dot(a * 1j, b) for a, b in edges(polygon)) / 2


def longest_side(polygon: Polygon) -> complex:
    return max((b - a for a, b in edges(polygon)), key=abs)


def girth(polygon: Polygon) -> float:
    """The width of a square, and less for a sliver."""
    perimeter = sum(abs(b - a) for a, b in edges(polygon))
    return 4 * area(polygon) / perimeter if perimeter else 0


def oblong(centre: complex, heading: complex, length: float, width: float) -> Polygon:
    return [centre + heading * complex(x * length, y * width) / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def corners(box: Box) -> Polygon:
    return oblong(complex(box.x + box.width / 2, box.y + box.height / 2), 1, box.width, box.height)


def within(box: Box, point: complex, margin: float = 0) -> bool:
    across = box.x - margin <= point.real <= box.x + box.width + margin
    return across and box.y - margin <= point.imag <= box.y + box.height + margin


def clipped(polygon: Polygon, origin: complex, normal: complex, gap: float = 0) -> Polygon:
    """The part that lies at least `gap` from `origin` in the direction of `normal`."""
    turn = normal.conjugate()
    depths = [((point - origin) * turn).real - gap for point in polygon]
    if not polygon or min(depths) >= 0:
        return polygon
    kept, before, was = [], polygon[-1], depths[-1]
    for point, depth in zip(polygon, depths, strict=True):
        if was * depth < 0:
            kept.append(before + (point - before) * was / (was - depth))
        if depth >= 0:
            kept.append(point)
        before, was = point, depth
    return kept if len(kept) > 2 else []


def inset(polygon: Polygon, gap: float) -> Polygon:
    for a, b in edges(polygon):
        if abs(b - a) > 1e-6:
            polygon = clipped(polygon, a, unit(b - a) * 1j, gap)
    return polygon


def chord(polygon: Polygon, origin: complex, normal: complex) -> Polygon:
    """Where a line crosses the outline."""
    depths = ((a, b, dot(a - origin, normal), dot(b - origin, normal)) for a, b in edges(polygon))
    return [a + (b - a) * start / (start - end) for a, b, start, end in depths if start * end < 0]


def distance_to(segment: Segment, point: complex) -> float:
    start, end = segment
    heading = unit(end - start)
    return abs(point - start - heading * min(max(dot(point - start, heading), 0), abs(end - start)))


def runs(points: Iterable[complex], wanted: Callable[[complex], bool]) -> list[Polygon]:
    return [list(run) for keep, run in groupby(points, wanted) if keep]


def simplified(points: Polygon, tolerance: float = 0.02) -> Polygon:
    """Douglas and Peucker's method."""
    if len(points) < 3:
        return points
    turn = unit(points[-1] - points[0]).conjugate()
    error, worst = max((abs(((point - points[0]) * turn).imag), n) for n, point in enumerate(points))
    if error < tolerance:
        return [points[0], points[-1]]
    return simplified(points[: worst + 1], tolerance)[:-1] + simplified(points[worst:], tolerance)


def traced(points: Iterable[complex]) -> str:
    return svg.line((point.real, point.imag) for point in points)


def outlined(points: Iterable[complex]) -> str:
    return traced(points) + "Z"


def packed(shapes: Iterable[Polygon], closed: bool = True) -> Iterator[str]:
    """The whole of one path's data, in relative steps, which are a third shorter."""
    pen = 0j
    for shape in shapes:
        points = [complex(round(point.real, 2), round(point.imag, 2)) for point in shape]
        if len(points) > 1:
            moves = (b - a for a, b in pairwise([pen, *points]))
            steps = " ".join(f"{svg.number(move.real)} {svg.number(move.imag)}" for move in moves)
            steps = steps.replace(" -", "-").replace(" 0.", " .").replace("-0.", "-.")
            yield "m" + steps + ("z" if closed else "")
            pen = points[0] if closed else points[-1]


@dataclass(frozen=True)
class Course:
    """A river, shore or road: a straight line from `origin`, swayed to either side by waves."""

    origin: complex
    heading: complex
    width: float
    waves: tuple[tuple[float, float, float], ...]  # Height, radians to a unit, phase.

    def _sway(self, along: float) -> tuple[complex, complex]:
        aside = slope = 0.0
        for height, rate, phase in self.waves:
            aside += height * (sin(along * rate + phase) - sin(phase))
            slope += height * rate * cos(along * rate + phase)
        return self.origin + self.heading * complex(along, aside), self.heading * unit(complex(1, slope))

    def at(self, along: float, aside: float = 0) -> complex:
        point, tangent = self._sway(along)
        return point + tangent * 1j * aside

    def tangent(self, along: float) -> complex:
        return self._sway(along)[1]

    def foot(self, point: complex) -> tuple[complex, complex]:
        """A point of the course that is about the nearest, and the normal to its right there."""
        along = dot(point - self.origin, self.heading)
        foot, tangent = self._sway(along)
        if abs(point - foot) < 6:
            foot, tangent = self._sway(along + dot(point - foot, tangent) * dot(tangent, self.heading))
        return foot, tangent * 1j

    def offset(self, point: complex) -> float:
        """How far to the right of the course, roughly."""
        foot, normal = self.foot(point)
        return dot(point - foot, normal)

    def points(self, step: float, aside: float = 0) -> Polygon:
        return [self.at(along, aside) for along in stations(step)]


def stations(step: float) -> list[float]:
    """Distances along a course, far enough both ways to leave the map."""
    return [n * step for n in range(-int(55 / step), int(55 / step) + 1)]
