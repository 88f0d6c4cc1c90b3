"""Putting what a key has in bold on to a plan: a prop for the thing that is seen, and a token for each bullet."""

from collections.abc import Mapping, Sequence
from math import dist
from typing import NamedTuple

from gen.maps.furniture import PIECES, SMALL, footprint
from gen.maps.plan import Box, PlacedToken, Plan, Point, Rect, SavedPlan, Square, label_box, read_plan, squares_inside
from gen.maps.squares import STEPS

SEEN = "!"  # Stands in for a prop that there is no room to draw.
ALIVE = "@&"  # These glyphs are drawn light on dark.
_NUDGE = 0.2


class Token(NamedTuple):
    glyph: str  # Empty for a prop alone.
    prop: str = ""  # A piece of furniture to stand it beside.


def with_tokens(saved: SavedPlan, tokens: Mapping[str, Sequence[Token]]) -> Plan:
    """`tokens` are by the `link` of their space. Nothing that is already on the plan moves."""
    plan = read_plan(saved)
    pieces = [(kind, place) for kind, places in plan["furniture"].items() for place in places]
    pieces += [(mark["kind"], mark["at"]) for mark in plan["marks"]]
    standing = [(kind.removeprefix(SMALL), Box(x, y, *footprint(kind, int(turns)))) for kind, (x, y, turns) in pieces]
    labels = [label_box(label) for label in plan["labels"]]
    doors = [((x1 + x2) / 2, (y1 + y2) / 2) for x1, y1, x2, y2 in (door["edge"] for door in plan["doors"])]
    props: dict[str, list[list[float]]] = {}
    placed: list[PlacedToken] = []
    for space in plan["spaces"]:
        if wanted := tokens.get(space.get("link", "")):
            stage = _Stage(squares_inside(space["outline"]), standing, labels, doors)
            for token in sorted(wanted, key=lambda token: not token.prop):
                near = stage.put_prop(token.prop, props) if token.prop in PIECES else None
                if token.glyph or not near:
                    placed.append({"glyph": token.glyph or SEEN, "at": stage.spot(near), "dark": token.glyph in ALIVE})
    return plan | {"props": props, "tokens": placed}


class _Stage:
    def __init__(
        self, floor: set[Square], standing: list[tuple[str, Box]], labels: list[Box], doors: list[Point]
    ) -> None:
        self.floor, self.doors = floor, doors
        xs, ys = [x for x, _ in floor], [y for _, y in floor]
        bounds = Box(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
        self.centre = (bounds.x + bounds.width / 2, bounds.y + bounds.height / 2)
        self.standing = [(kind, box) for kind, box in standing if box.overlaps(bounds)]
        self.open = _clear_of([box for box in labels if box.overlaps(bounds)], floor)
        self.free = _clear_of([box for _, box in self.standing], self.open)
        self.spots: list[Point] = []

    def put_prop(self, kind: str, props: dict[str, list[list[float]]]) -> Point | None:
        """Where it stands. A room that has such a piece already does not get a second."""
        if box := next((box for other, box in self.standing if other == kind), None):
            return box.x + box.width / 2, box.y + box.height / 2
        for side in (2, 1):
            if patches := [
                rect for x, y in sorted(self.free) if (rect := Rect(x, y, side, side)).squares() <= self.free
            ]:
                # Only a corridor is so cramped, and its label is in the middle.
                nearest = sorted(patches, key=lambda rect: dist(rect.centre, self.centre))
                patch = nearest[0] if side > 1 else nearest[len(nearest) // 2]
                width, depth = footprint(kind, 0)
                scale = min(1.5, max(side - 0.2, 1) / max(width, depth))
                x, y = patch.centre
                props.setdefault(kind, []).append([x - width * scale / 2, y - depth * scale / 2, 0, scale])
                self.free -= patch.squares()
                self.open -= patch.squares()
                return patch.centre
        return None

    def spot(self, near: Point | None) -> Point:
        """Beside `near`, or else in the open and apart from the other tokens. In a full room it covers furniture."""

        def awkward(square: Square) -> float:
            middle = (square[0] + 0.5, square[1] + 0.5)
            gaps = [dist(self._clear_of_walls(square), other) for other in self.spots]
            crowding = sum(90 if gap < 0.95 else 9 for gap in gaps if gap < 1.3)
            blocking = sum(9 for door in self.doors if dist(middle, door) < 0.8)
            return dist(middle, near or self.centre) + crowding / (9 if near else 3) + blocking

        square = min(sorted(self.free or self.open), key=awkward, default=None)
        self.free.discard(square)
        self.open.discard(square)
        self.spots.append(self._clear_of_walls(square) if square else self.centre)
        return self.spots[-1]

    def _clear_of_walls(self, square: Square) -> Point:
        x, y = square
        open_ways = [step for step in STEPS if (x + step[0], y + step[1]) in self.floor]
        across, down = sum(step[0] for step in open_ways), sum(step[1] for step in open_ways)
        return x + 0.5 + _NUDGE * across, y + 0.5 + _NUDGE * down


def _clear_of(boxes: list[Box], squares: set[Square]) -> set[Square]:
    return {(x, y) for x, y in squares if not any(box.overlaps(Box(x + 0.05, y + 0.05, 0.9, 0.9)) for box in boxes)}
