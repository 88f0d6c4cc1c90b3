"""Laying a network out on a grid. Every link is straight, and none crosses another or passes under a box."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from gen.maps.plan import Box, Point, Square

INTERNET = "internet"
WIDTH, HEIGHT, GAP, ROW = 9.3, 2.6, 1.875, 3.8
_COLUMNS = 5
_CLEARANCE = 0.25
Link = tuple[str, str]


class Diagram:
    def __init__(self, cells: dict[Square, str], links: list[Link], air_gap: int = 0) -> None:
        """A cell with no name is kept empty. No link is added across the `air_gap`, which is before that column."""
        self.cells, self.links, self.air_gap = cells, links, air_gap
        self.places = {name: cell for cell, name in cells.items() if name}

    def hang(self, name: str, liked: Sequence[str], others: Sequence[str]) -> None:
        """Add a box with one link, to a hub that is `liked` unless that would be much less tidy."""
        top, bottom = (end(y for _, y in self.cells) for end in (min, max))
        hubs = {hub: 0.0 if hub in liked else 2.5 for hub in (*liked, *others)}

        def untidiness(option: tuple[Square, str]) -> float:
            (x, y), (u, v) = option[0], self.places[option[1]]
            return hubs[option[1]] + abs(x - u) + abs(y - v) + 1.2 * max(0, top - y, y - bottom)

        for margin in count(1):
            free = [(x, y) for y in range(top - margin, bottom + margin + 1) for x in range(_COLUMNS)]
            options = [(cell, hub) for hub in hubs for cell in free if cell not in self.cells]
            for cell, hub in sorted(options, key=untidiness):
                if self._is_clear(cell, self.places[hub]):
                    self.cells[cell], self.places[name] = name, cell
                    self.links.append((hub, name))
                    return

    def _is_clear(self, cell: Square, hub: Square) -> bool:
        lines = [(self.places[a], self.places[b]) for a, b in self.links]
        return (
            (cell[0] < self.air_gap) == (hub[0] < self.air_gap)
            and not any(_passes(cell, hub, other) for other in self.places.values() if other != hub)
            and not any(_passes(*line, cell) or _crosses(cell, hub, *line) for line in lines)
        )

    def as_data(self) -> dict[str, Any]:
        top, bottom = (end(y for _, y in self.places.values()) for end in (min, max))
        boxes = {name: _box((x, y - top)) for name, (x, y) in self.places.items()}
        return {
            "size": [round(_COLUMNS * (WIDTH + GAP) - GAP + 1, 2), round((bottom - top) * ROW + HEIGHT + 1, 2)],
            "boxes": {name: [round(value, 2) for value in box] for name, box in boxes.items()},
            "lines": [
                {"between": sorted(link), "points": [_edge(boxes[a], boxes[b]), _edge(boxes[b], boxes[a])]}
                for link in self.links
                for a, b in [sorted(link)]
            ],
            "air_gap": round(_box((self.air_gap, 0)).x - GAP / 2, 2) if self.air_gap else None,
        }


def _box(cell: Square) -> Box:
    return Box(0.5 + cell[0] * (WIDTH + GAP), 0.5 + cell[1] * ROW, WIDTH, HEIGHT)


def _edge(box: Box, other: Box) -> Point:
    """Where the line between their centres leaves the first."""
    across, down = other.x - box.x, other.y - box.y
    share = min(WIDTH / 2 / abs(across) if across else 1, HEIGHT / 2 / abs(down) if down else 1)
    return round(box.x + WIDTH / 2 + across * share, 2), round(box.y + HEIGHT / 2 + down * share, 2)


def _passes(start: Square, end: Square, cell: Square) -> bool:
    """Whether the line between two cells' centres comes near the box in a third."""
    first, last = 0.0, 1.0
    for axis, reach in enumerate(((WIDTH / 2 + _CLEARANCE) / (WIDTH + GAP), (HEIGHT / 2 + _CLEARANCE) / ROW)):
        step, away = end[axis] - start[axis], cell[axis] - start[axis]
        if step:
            near, far = sorted(((away - reach) / step, (away + reach) / step))
            first, last = max(first, near), min(last, far)
        elif away:
            return False
    return first < last


def _crosses(a: Square, b: Square, c: Square, d: Square) -> bool:
    def side(p: Square, q: Square, r: Square) -> int:
        return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

    return side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0
