"""A plan as a virtual tabletop needs it: each storey by itself, with its walls, doors, windows and rooms."""

from collections.abc import Iterable, Iterator, Sequence
from math import dist
from typing import NamedTuple

from gen.maps import svg
from gen.maps.buildings.blueprint import has_storeys, read_blueprint
from gen.maps.buildings.drawing import draw_building
from gen.maps.buildings.edges import edges_of
from gen.maps.buildings.views import one_storey, table_plan
from gen.maps.plan import (
    Box,
    Edge,
    Plan,
    Point,
    Rect,
    SavedPlan,
    Space,
    Square,
    edge_of,
    read_plan,
    squares_inside,
    without_secrets,
)
from gen.maps.plan_drawing import draw_plan, draw_rooms
from gen.maps.squares import bounds_of, straight_runs, unit_sides, walls

_SMALLEST_ROOM = 6  # Squares. A space with fewer, and no entry in the key, is only a doorway.


class Door(NamedTuple):
    edge: Edge
    kind: str  # door, lock, pins or secret


class Room(NamedTuple):
    link: str
    centre: Point
    reach: float  # To its furthest square.
    is_indoors: bool


class Hidden(NamedTuple):
    box: Rect
    svg: str


class Battlemap(NamedTuple):
    """Positions are in squares, from the corner of its picture, which has no secrets, labels or security."""

    name: str
    size: Square
    svg: str
    walls: list[Edge]
    windows: list[Edge]
    doors: list[Door]
    rooms: list[Room]
    hidden: list[Hidden]  # Pictures of its secret rooms.


def battlemaps(plan: SavedPlan, *, with_secrets: bool = False) -> list[Battlemap]:
    return [*_storeys(plan)] if has_storeys(plan) else [_flat(read_plan(plan), with_secrets)]


def _flat(whole: Plan, with_secrets: bool) -> Battlemap:
    shown: Plan = without_secrets(whole) | {"labels": []}
    plan, size = whole if with_secrets else shown, (whole["size"][0], whole["size"][1])
    doors = [Door(edge_of(door), door["kind"]) for door in plan["doors"] if door["kind"] != "open"]
    rooms = [
        _room(space.get("link", ""), squares, not space.get("outdoor"))
        for space in plan["spaces"]
        if len(squares := squares_inside(space["outline"])) >= (1 if "link" in space else _SMALLEST_ROOM)
    ]
    hidden = [
        _hidden(whole, space) for space in plan["spaces"] if space.get("secret") and squares_inside(space["outline"])
    ]
    return Battlemap("", size, _gridded(draw_plan(shown), size), _less(walls(plan), doors), [], doors, rooms, hidden)


def _hidden(plan: Plan, space: Space) -> Hidden:
    inside = bounds_of(squares_inside(space["outline"]))
    box = Rect(inside.x - 1, inside.y - 1, inside.width + 2, inside.height + 2)
    doors = [door | {"kind": "open"} for door in plan["doors"] if door.get("secret")]
    alone = plan | {"spaces": [space], "doors": doors, "furniture": {}, "marks": [], "labels": []}
    return Hidden(box, svg.drawing(Box(*box), "Secret room", draw_rooms(alone)))


def _storeys(plan: SavedPlan) -> Iterator[Battlemap]:
    table = table_plan(read_blueprint(plan))
    for storey in table.storeys:
        x, y, width, height = storey.box
        part, size = one_storey(table, storey.number, (1, 1, 1, 1)), (width + 2, height + 2)
        part.shell, corner = (x - 1, y - 1, *size), (x - 1, y - 1)
        edges = edges_of(part)
        windows = _moved(((one.edge[:2], one.edge[2:]) for one in part.windows), corner)
        doors = [Door(_moved([door.side], corner)[0], door.kind) for door in part.doors if door.kind != "open"]
        solid = _less(_moved([*edges["outer"], *edges["inner"]], corner), [Door(one, "") for one in windows])
        rooms = [
            _room(shape.link, {(across - corner[0], down - corner[1]) for across, down in squares}, shape.is_walled)
            for shape in part.spaces
            if (squares := shape.squares())
        ]
        picture = _gridded(draw_building(part, bare=True), size, corner)
        yield Battlemap(storey.name, size, picture, solid, windows, doors, rooms, [])


def _moved(edges: Iterable[Edge], corner: Square) -> list[Edge]:
    return [((a[0] - corner[0], a[1] - corner[1]), (b[0] - corner[0], b[1] - corner[1])) for a, b in edges]


def _less(solid: Sequence[Edge], gaps: Sequence[Door]) -> list[Edge]:
    def units(edges: Iterable[Edge]) -> set[Edge]:
        return {(min(side), max(side)) for edge in edges for side in unit_sides([*edge])}

    return straight_runs(sorted(units(solid) - units(gap.edge for gap in gaps)))


def _room(link: str, squares: set[Square], is_indoors: bool) -> Room:
    """Its centre is the square nearest to its middle, which in a bent room is not the middle itself."""
    middle = bounds_of(squares).centre
    x, y = min(sorted(squares), key=lambda square: dist((square[0] + 0.5, square[1] + 0.5), middle))
    return Room(link, (x + 0.5, y + 0.5), max(dist((x, y), square) for square in squares) + 1, is_indoors)


def _gridded(picture: str, size: Square, corner: Square = (0, 0)) -> str:
    (left, top), (width, height) = corner, size
    down = ([(left + step, top), (left + step, top + height)] for step in range(1, width))
    across = ([(left, top + step), (left + width, top + step)] for step in range(1, height))
    grid = svg.path(map(svg.line, (*down, *across)), width=0.04).replace("<path", '<path stroke-opacity="0.35"')
    return picture.removesuffix("</svg>") + f"{grid}</svg>"


def polylines(edges: Iterable[Edge]) -> list[list[Point]]:
    """Joined until none ends where another starts."""
    lines = [[*edge] for edge in edges]
    starting: dict[Point, list[list[Point]]] = {}
    for line in lines:
        starting.setdefault(line[0], []).append(line)
    for line in lines:
        while line and (
            following := next((one for one in starting.get(line[-1], ()) if one and one is not line), None)
        ):
            line += following[1:]
            following.clear()
    return [line for line in lines if line]
