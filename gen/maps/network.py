"""Laying a network out in columns. Lines run only in the gaps, so none can cross a device or a label."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from gen.maps.plan import Box, Point

INTERNET = "internet"
WIDTH, HEIGHT, GAP, ROW, HEADING = 8.4, 2.6, 3.0, 3.4, 2.2
Link = Sequence[str]


def arrange(columns: list[list[str]], links: list[list[str]], edge: str) -> dict[str, Any]:
    """Links must join devices in the same column or the next. The internet stands in the first, joined to `edge`."""
    rows = max(map(len, [[INTERNET, *columns[0]], *columns]))
    slots = [[*([INTERNET] if not index else []), *column] for index, column in enumerate(columns)]
    slots = [column + [""] * (rows - len(column)) for column in slots]
    every = [*links, [INTERNET, edge]]
    best, improved = _untidiness(slots, every), True
    while improved:
        improved = False
        for column in slots:
            for a, b in combinations(range(rows), 2):
                column[a], column[b] = column[b], column[a]
                if (score := _untidiness(slots, every)) < best:
                    best, improved = score, True
                else:
                    column[a], column[b] = column[b], column[a]
    places = _places(slots)
    return {
        "size": [round(len(columns) * (WIDTH + GAP) - GAP + 1, 2), round(HEADING + rows * ROW, 2)],
        "boxes": {name: [round(value, 2) for value in _box(place)] for name, place in places.items()},
        "lines": [{"between": list(link), "points": _line(places[link[0]], places[link[1]], slots)} for link in every],
    }


def _places(slots: list[list[str]]) -> dict[str, tuple[int, int]]:
    return {name: (x, y) for x, column in enumerate(slots) for y, name in enumerate(column) if name}


def _untidiness(slots: list[list[str]], links: list[list[str]]) -> int:
    places = _places(slots)
    ends = [sorted((places[a], places[b])) for a, b in links]
    across = [(a[0], a[1], b[1]) for a, b in ends if a[0] != b[0]]
    crossings = sum(x == u and (a - c) * (b - d) < 0 for (x, a, b), (u, c, d) in combinations(across, 2))
    detours = sum(a[0] == b[0] and b[1] - a[1] > 1 for a, b in ends)
    return 6 * crossings + 8 * detours + sum(abs(a[1] - b[1]) for a, b in ends)


def _box(place: tuple[int, int]) -> Box:
    return Box(0.5 + place[0] * (WIDTH + GAP), HEADING + place[1] * ROW, WIDTH, HEIGHT)


def _line(one: tuple[int, int], other: tuple[int, int], slots: list[list[str]]) -> list[Point]:
    first, second = sorted((one, other))
    a, b = _box(first), _box(second)
    middle = HEIGHT / 2
    if first[0] != second[0]:
        points = [
            (a.x + WIDTH, a.y + middle),
            (a.x + WIDTH + 0.4, a.y + middle),
            (b.x - 0.4, b.y + middle),
            (b.x, b.y + middle),
        ]
    elif not any(slots[first[0]][first[1] + 1 : second[1]]):
        points = [(a.x + WIDTH / 2, a.y + HEIGHT), (b.x + WIDTH / 2, b.y)]
    else:
        bulge = a.x - 0.25 - 0.04 * (second[1] - first[1])
        points = [(a.x, a.y + HEIGHT - 0.4), (bulge, a.y + HEIGHT), (bulge, b.y), (b.x, b.y + 0.4)]
    return [(round(x, 2), round(y, 2)) for x, y in points]
