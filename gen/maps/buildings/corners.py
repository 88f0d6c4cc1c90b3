"""Rounding, bevelling and pointing those corners of a space that stand clear of everything else."""

from collections.abc import Collection
from math import cos, pi, sin

from gen.maps.plan import Point, Square, sign

_CURVE = [(1 - cos(step * pi / 12), 1 - sin(step * pi / 12)) for step in range(7)]
# From the side to the tip, as shares of half the beam and of the bow's length.
_BOW = [((step / 6) ** 2, 1 - step / 6) for step in range(7)]
_LARGEST = {"round": 2, "bevelled": 2, "circular": 12, "pointed": 3}


def shaped(outline: list[Point], shape: str, built: Collection[Square], bow: int) -> list[Point]:
    """A pointed space's bow is `bow` squares long, and faces left if that is negative."""
    tip = (max if bow > 0 else min)(x for x, _ in outline)
    points: list[Point] = []
    for index, corner in enumerate(outline):
        before, after = outline[index - 1], outline[(index + 1) % len(outline)]
        back, onward = _heading(corner, before), _heading(corner, after)
        if back[0] * onward[1] - back[1] * onward[0] > 0:
            points.append(corner)
            continue
        lengths = [int(abs(corner[0] - end[0]) + abs(corner[1] - end[1])) for end in (before, after)]
        clear = [_clear_run(corner, back, onward, built), _clear_run(corner, onward, back, built)]
        if shape == "pointed" and corner[0] == tip:
            sizes = [min(abs(bow), n) if way[0] else n / 2 for way, n in zip((back, onward), lengths, strict=True)]
            curve = [(along, across) for across, along in _BOW] if back[0] else _BOW[::-1]
        else:
            size = min(_LARGEST[shape], *clear, *((length - 1) // 2 for length in lengths))
            sizes, curve = [size, size], [(1, 0), (0, 1)] if shape == "bevelled" else [(b, a) for a, b in _CURVE]
        moves = ((a * sizes[0], b * sizes[1]) for a, b in curve)
        points += [
            (_tidy(corner[0] + back[0] * a + onward[0] * b), _tidy(corner[1] + back[1] * a + onward[1] * b))
            for a, b in moves
        ]
    return list(dict.fromkeys(points))


def _tidy(value: float) -> float:
    rounded = round(value, 2)
    return int(rounded) if rounded == int(rounded) else rounded


def _heading(start: Point, end: Point) -> Square:
    return sign(end[0] - start[0]), sign(end[1] - start[1])


def _clear_run(corner: Point, along: Square, inward: Square, built: Collection[Square]) -> int:
    """For how many squares from the corner nothing is built against that side."""
    for step in range(_LARGEST["circular"]):
        x, y = (corner[n] + along[n] * (step + 0.5) - inward[n] * 0.5 for n in (0, 1))
        if (int(x // 1), int(y // 1)) in built:
            return step
    return _LARGEST["circular"]
