"""The lines of the loyalty chart: cable for friends, barbed wire for enemies, and pipes between rivals."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from gen.maps import svg
from gen.maps.townscape.shapes import outlined, simplified, traced, unit

_FOR, _AGAINST = {1: 0.1, 2: 0.24, 3: 0.42}, {1: 0.06, 2: 0.13, 3: 0.22}
_BARB_SPACING, _BARB_REACH = {1: 1.5, 2: 1.15, 3: 0.9}, {1: 0.24, 2: 0.31, 3: 0.38}
_BEND = 0.9


def curve(start: complex, control: complex, end: complex, steps: int = 48) -> list[complex]:
    shares = (step / steps for step in range(steps + 1))
    return [start * (1 - t) ** 2 + control * 2 * t * (1 - t) + end * t**2 for t in shares]


def tie(points: list[complex], standing: int, bare_end: float = 0) -> str:
    """No barbs are put on the last `bare_end` of it, where lines crowd together."""
    strength, course = min(abs(standing), 3), [traced(simplified(points, 0.01))]
    if standing > 0:
        return svg.path(course, width=_FOR[strength])
    reach = _BARB_REACH[strength]
    barbs = [
        traced((at - heading * slant * reach, at + heading * slant * reach))
        for at, heading in _every(points, _BARB_SPACING[strength])
        if abs(at - points[-1]) > bare_end
        for slant in (0.6 + 1j, 0.6 - 1j)
    ]
    return svg.path(course, width=_AGAINST[strength]) + svg.path(barbs, width=0.05 + 0.02 * strength)


def _every(points: list[complex], spacing: float) -> Iterator[tuple[complex, complex]]:
    ahead = 0.7
    for a, b in pairwise(points):
        while ahead < abs(b - a):
            yield a + unit(b - a) * ahead, unit(b - a)
            ahead += spacing
        ahead -= abs(b - a)


def pipe(turns: Sequence[complex]) -> str:
    """With rounded bends and an arrowhead at each end."""
    first, last = unit(turns[1] - turns[0]), unit(turns[-2] - turns[-1])
    points = [turns[0] + first * 0.5]
    for before, corner, after in zip(turns, turns[1:], turns[2:], strict=False):
        bend = min(_BEND, abs(before - corner) - 0.55, abs(after - corner) - 0.55)
        points += curve(corner + unit(before - corner) * bend, corner, corner + unit(after - corner) * bend, 5)
    course = [traced([*points, turns[-1] + last * 0.5])]
    heads = (
        outlined(tip + back * corner for corner in (0.04, 0.62 + 0.3j, 0.62 - 0.3j))
        for tip, back in ((turns[0], first), (turns[-1], last))
    )
    return svg.path(course, width=0.32) + svg.path(course, width=0.21, ink=svg.GREY) + svg.path(heads, "#000")
