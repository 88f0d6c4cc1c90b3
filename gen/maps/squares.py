"""Sets of grid squares: which join up, and the line round them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise

from gen.maps.plan import Edge, Plan, Point, Rect, Square, edge_of, sign

STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))


def beside(square: Square) -> tuple[Square, ...]:
    x, y = square
    return (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)


def middle_of(square: Square) -> Point:
    return square[0] + 0.5, square[1] + 0.5


def bounds_of(squares: Iterable[Square]) -> Rect:
    xs, ys = zip(*squares, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def regions(squares: Collection[Square]) -> Iterator[set[Square]]:
    unseen = set(squares)
    while unseen:
        region = [min(unseen)]
        unseen.remove(region[0])
        for square in region:
            near = unseen.intersection(beside(square))
            unseen -= near
            region += near
        yield set(region)


def traced(squares: Collection[Square]) -> list[list[Point]]:
    """The outline, clockwise, and then any holes, the other way round."""
    sides: list[Edge] = []
    for x, y in squares:
        if (x, y - 1) not in squares:
            sides.append(((x, y), (x + 1, y)))
        if (x + 1, y) not in squares:
            sides.append(((x + 1, y), (x + 1, y + 1)))
        if (x, y + 1) not in squares:
            sides.append(((x + 1, y + 1), (x, y + 1)))
        if (x - 1, y) not in squares:
            sides.append(((x, y + 1), (x, y)))
    return loops_of(sides)


def loops_of(sides: Iterable[Edge]) -> list[list[Point]]:
    """Sides that run head to tail, as loops of their corners."""
    onward: dict[Point, list[Point]] = {}
    for start, end in sorted(sides):
        onward.setdefault(start, []).append(end)
    loops = []
    for first in list(onward):
        points = [first]
        while onward.get(points[-1]):
            points.append(onward[points[-1]].pop())
        if points[1:]:
            around = zip([points[-2], *points], points, points[1:], strict=False)
            loops.append([b for a, b, c in around if (b[0] - a[0]) * (c[1] - b[1]) != (b[1] - a[1]) * (c[0] - b[0])])
    return loops


def unit_sides(outline: Sequence[Sequence[float]]) -> Iterator[Edge]:
    """An outline's sides in their own direction, those along the grid cut to one square each."""
    for (x1, y1), (x2, y2) in pairwise([*outline, outline[0]]):
        length = abs(x2 - x1) + abs(y2 - y1)
        if (x1 == x2 or y1 == y2) and length > 1 and length == int(length):
            across, down = sign(x2 - x1), sign(y2 - y1)
            yield from pairwise((x1 + across * step, y1 + down * step) for step in range(int(length) + 1))
        else:
            yield (x1, y1), (x2, y2)


def straight_runs(sides: Iterable[Edge]) -> list[Edge]:
    """Sides that continue one another, joined."""
    runs: dict[tuple[Point, Point], Point] = {}
    for start, end in sorted((min(side), max(side)) for side in sides):
        direction = (end[0] - start[0], end[1] - start[1])
        runs[end, direction] = runs.pop((start, direction), start)
    return [(start, end) for (end, _), start in runs.items()]


def walls(plan: Plan) -> list[Edge]:
    """Every indoor outline, less its doorways, with straight runs joined."""
    gaps = {edge_of(door) for door in plan["doors"] if door["kind"] != "secret"}
    indoors = [space["outline"] for space in plan["spaces"] if not space.get("outdoor")]
    return straight_runs({(min(side), max(side)) for outline in indoors for side in unit_sides(outline)} - gaps)
