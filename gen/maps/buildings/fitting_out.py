"""Labels and furniture. It works from the plan alone, so a saved room can be furnished again."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from gen.dice.address import Stream
from gen.maps.buildings.blueprint import Blueprint, Label, Shape
from gen.maps.buildings.uses import ROOMS, SHAFTS
from gen.maps.buildings.watching import patrolled_squares
from gen.maps.furnishing import Room
from gen.maps.plan import Point, Rect, Square
from gen.maps.squares import bounds_of, middle_of


def add_labels(plan: Blueprint, labels: dict[str, str]) -> None:
    """`labels` are by key. Each goes where it covers least."""
    walked, busy = patrolled_squares(plan), _busy_squares(plan)
    for shape in plan.spaces:
        floor = shape.squares()
        if shape.what in SHAFTS:
            at = _clear_of_locks(bounds_of(floor), plan)
        else:
            at = _clearest(floor, busy, walked, in_corner=shape.what in ROOMS)
        plan.labels.append(Label(text=labels[shape.link], at=at, style="key" if shape.what in ROOMS else "faint"))


def _clear_of_locks(shaft: Rect, plan: Blueprint) -> Point:
    """As near its middle as leaves room for the letters on its doors, which move out a little too."""
    x, y = shaft.centre
    tags = [label for label in plan.labels if label.style == "tag" and dist(label.at, (x, y)) < 2.2]
    for tag in tags:
        across, down = (2 * (tag.at[0] - x) / shaft.width, 2 * (tag.at[1] - y) / shaft.height)
        tag.at = (round(tag.at[0] + 0.35 * int(across), 2), round(tag.at[1] + 0.35 * int(down), 2))
    reach = (max(0, shaft.width / 2 - 0.8), max(0, shaft.height / 2 - 0.8))
    spots = [(round(x + i * reach[0], 2), round(y + j * reach[1], 2)) for i in (0, -1, 1) for j in (0, -1, 1)]
    return max(spots, key=lambda at: min([1.7, *(dist(at, tag.at) for tag in tags)]))


def _clearest(floor: set[Square], busy: set[Square], walked: set[Square], *, in_corner: bool) -> Point:
    bounds = bounds_of(floor)
    home = (bounds.x, bounds.y) if in_corner else bounds.centre
    patches = {(x + 1.0, y + 1.0): {(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)} for x, y in sorted(floor)}
    patches = {at: patch for at, patch in patches.items() if patch <= floor}
    patches = patches or {middle_of(square): {square} for square in sorted(floor)}
    return min(patches, key=lambda at: (3 * len(patches[at] & busy) + len(patches[at] & walked), dist(at, home)))


def _busy_squares(plan: Blueprint) -> set[Square]:
    busy = {door.into for door in plan.doors if door.kind == "door"}
    busy |= {square for door in plan.doors if door.kind in ("lock", "pins") for square in (door.into, door.outside)}
    for mark in plan.marks:
        busy |= _under((mark.at[0] + 0.5, mark.at[1] + 0.5), 0.45)
    return busy | {(int(camera.at[0]), int(camera.at[1])) for camera in plan.cameras}


def _square_at(point: Point) -> Square:
    return int(point[0]), int(point[1])


def _under(centre: Point, reach: float) -> set[Square]:
    return {(int(centre[0] + i), int(centre[1] + j)) for i in (-reach, reach) for j in (-reach, reach)}


class Furnisher:
    def __init__(self, plan: Blueprint) -> None:
        self.plan = plan
        self.doorways = {square for door in plan.doors for square in (door.into, door.outside)}
        self.doorways |= {(int(mark.at[0]), int(mark.at[1])) for mark in plan.marks}
        self.clear = _busy_squares(plan) | patrolled_squares(plan)
        for shape in (one for one in plan.spaces if one.is_walled or one.what == "deck"):
            curves = (
                side
                for side in pairwise([*shape.outline, shape.outline[0]])
                if side[0][0] != side[1][0] and side[0][1] != side[1][1]
            )
            self.clear.update(_square_at(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)) for a, b in curves)
        self.clear.update(*(_under(label.at, 0.6) for label in plan.labels if label.style != "tag"))

    def furnish(self, shape: Shape, kinds: Sequence[str], stream: Stream) -> None:
        if not (floor := shape.squares()):
            return
        room = Room(floor, self.doorways, stream, self.plan.furniture)
        room.keep_clear(self.clear)
        if is_road(shape):
            self._park_cars(floor, stream)
        else:
            room.furnish(kinds, sparse=True)

    def empty(self, shape: Shape) -> None:
        floor, furniture = shape.squares(), self.plan.furniture
        left = {
            kind: [at for at in spots if (int(at[0]), int(at[1])) not in floor] for kind, spots in furniture.items()
        }
        self.plan.furniture = {kind: spots for kind, spots in left.items() if spots}

    def _park_cars(self, floor: set[Square], stream: Stream) -> None:
        bounds, free = bounds_of(floor), floor - self.doorways - self.clear
        if bounds.width > bounds.height >= 3:
            for x in stream.shuffled(range(bounds.x + 1, bounds.right - 3, 4))[: 1 + bounds.width // 24]:
                if free.issuperset((x + i, bounds.y + j) for i in range(3) for j in (1, 2)):
                    self.plan.furniture.setdefault("car", []).append([x, bounds.y + 1, 1])


def is_road(shape: Shape) -> bool:
    return shape.what in ("street", "road") and "paved" not in shape.traits and len(shape.outline) == 4
