"""Rectangles with their corners cut, which is what makes rooms differ in outline."""

from collections.abc import Collection
from math import cos, pi, sin

from gen.maps.plan import Point, Rect

_BENDS: dict[str, list[Point]] = {
    "chamfer": [(0, 1), (1, 0)],
    "notch": [(0, 1), (1, 1), (1, 0)],
    "round": [(1 - cos(step * pi / 12), 1 - sin(step * pi / 12)) for step in range(7)],
}


def cut_corners(rect: Rect, corners: Collection[int], size: int, style: str) -> list[Point]:
    """Corners count clockwise from the top left."""
    points: list[Point] = []
    for corner, (x, y) in enumerate(rect.outline()):
        across, down = size if corner in (0, 3) else -size, size if corner < 2 else -size
        bend = _BENDS[style] if corner in corners else [(0, 0)]
        curve = [(round(x + a * across, 2), round(y + b * down, 2)) for a, b in bend]
        points += curve[::-1] if corner % 2 else curve
    return points
