"""From a sketch to a building: its places, the ways between them, and its bare plan."""

from dataclasses import dataclass
from itertools import count
from math import dist
from string import ascii_uppercase
from typing import NamedTuple

from gen.dice.address import Stream
from gen.maps.buildings import doorways, graph
from gen.maps.buildings.blueprint import Blueprint, Door, Floor, Label, Mark, Shape, Window
from gen.maps.buildings.shell import Crossing, Shell, Space, shell_of
from gen.maps.buildings.sketch import Sketch
from gen.maps.buildings.uses import OUTSIDE, SHAFTS, Use
from gen.maps.buildings.variants import fitted_to
from gen.maps.plan import Point, Square, edge_between
from gen.maps.squares import STEPS, bounds_of, middle_of

_TRIES = 12
_WALL = 0.2
_SYMBOLS = {"electronic": "lock", "mechanical": "pins"}


class Place(NamedTuple):
    key: str  # Rooms are numbered from 1, and passages after them. Stairs have letters, and the street and yard names.
    label: str  # As the plan shows it.
    use: Use
    spaces: list[Space]  # One for each storey that it is on.
    outside: bool  # It has an outside wall.
    windows: list[Crossing]

    @property
    def space(self) -> Space:
        return self.spaces[0]


class Link(NamedTuple):
    between: tuple[str, str]  # The outer first.
    kind: str
    lock: str
    storey: int
    middle: Point


@dataclass
class Building:
    shell: Shell
    places: dict[str, Place]
    links: list[Link]  # The front door is first, and the back door second.
    plan: Blueprint


def build(sketch: Sketch, rooms: int, stream: Stream) -> Building | None:
    """None if that many rooms do not go into the sketch."""
    for _ in range(_TRIES):
        if not (stretched := fitted_to(sketch, rooms, stream)):
            return None
        if shell := shell_of(sketch, stretched, rooms, stream):
            walls = doorways.contacts_in(shell)
            uses = {space.place: space.use for space in shell.spaces if space.use.is_place}
            if ways := graph.ways_for(uses, list(walls), stream):
                return _finished(shell, [(way, walls[way.contact]) for way in ways], stream)
    return None


def _finished(shell: Shell, ways: list[tuple[graph.Way, doorways.Wall]], stream: Stream) -> Building:
    labels = _labels(shell)
    keys = {one.place: one.use.what if one.use.what in OUTSIDE else labels[one.place] for one in shell.borders}
    plan = _bare_plan(shell, keys)
    taken: set[Square] = set()
    links = []
    for way, wall in ways:
        between, gap = (keys[wall.outer.place], keys[wall.inner.place]), doorways.gap_for(way, wall, taken, stream)
        kind = _SYMBOLS.get(way.lock, "open" if way.kind in ("arch", *SHAFTS) else "door")
        for index, (outer, inner) in enumerate(gap):
            x1, y1, x2, y2 = edge_between(outer, inner)
            hinge = index % 2 if gap[1:] else _nearer_end(wall.inner, inner, x1 == x2)
            plan.doors.append(Door(edge=(x1, y1, x2, y2), kind=kind, between=between, into=inner, hinge=hinge))
        x1, y1, x2, y2 = _edge_of(gap)
        links.append(Link(between, way.kind, way.lock, wall.outer.storey.number, ((x1 + x2) / 2, (y1 + y2) / 2)))
        if len(links) <= len(OUTSIDE):
            plan.marks.append(arrow("way-in", gap))
    beside_doors = {square for door in plan.doors for square in (door.into, door.outside)}
    places = {}
    for place, label in labels.items():
        spaces = sorted((one for one in shell.borders if one.place == place), key=lambda one: one.storey.number)
        windows = list(doorways.windows_of(spaces[0], shell, beside_doors, stream))
        plan.windows += [Window(edge=_edge_of(one), link=keys[place]) for one in windows]
        outside = bool(doorways.outside_walls(spaces[0], shell)) and spaces[0].storey.level >= 0
        places[keys[place]] = Place(keys[place], label, spaces[0].use, spaces, outside, [one[0] for one in windows])
    return Building(shell, places, links, plan)


def arrow(kind: str, gap: list[Crossing]) -> Mark:
    """On the outer side of a gap, pointing in."""
    (x, y), (u, v) = gap[0]
    last = gap[-1][0]
    turns = (STEPS.index((u - x, v - y)) + 1) % 4
    return Mark(kind=kind, at=((x + last[0]) / 2 + (x - u) / 4, (y + last[1]) / 2 + (y - v) / 4, turns), secret=False)


def _edge_of(run: list[Crossing]) -> tuple[int, int, int, int]:
    first, last = edge_between(*run[0]), edge_between(*run[-1])
    return first[0], first[1], last[2], last[3]


def _nearer_end(space: Space, square: Square, upright: bool) -> int:
    """A door opens against the nearer wall."""
    axis = 1 if upright else 0
    return 1 if middle_of(square)[axis] > bounds_of(space.floor).centre[axis] else 0


def _labels(shell: Shell) -> dict[int, str]:
    def order(space: Space) -> tuple[bool, int, int, bool, Square]:
        use = space.use
        return not use.is_room, space.storey.number, use.depth, use.what not in ("entrance", "street"), min(space.floor)

    labels: dict[int, str] = {}
    numbers, letters = map(str, count(1)), (letter * size for size in count(1) for letter in ascii_uppercase)
    for space in sorted(shell.borders, key=order):
        if space.place not in labels:
            labels[space.place] = next(letters if space.use.what in SHAFTS else numbers)
    return labels


def _bare_plan(shell: Shell, keys: dict[int, str]) -> Blueprint:
    shapes = [
        Shape(
            outline=space.loops[0],
            holes=space.loops[1:],
            what=space.use.what,
            storey=space.storey.number,
            link=keys.get(space.place, ""),
            zone=space.use.zone,
            traits=sorted(space.use.traits & {"fenced", "covered", "open", "paved"}),
            furniture=list(space.use.furniture),
            outdoor=not space.use.is_indoors,
            shade=space.use.zone in ("secure", "vault") and space.use.is_indoors,
        )
        # Whatever stands inside another is drawn after it.
        for space in sorted(shell.spaces, key=lambda one: (one.use.is_built, min(one.floor)))
    ]
    return Blueprint(
        size=shell.size,
        shell=(0, 0, *shell.size),
        wall=_WALL,
        storeys=[Floor(number=one.number, level=one.level, name=one.name, box=one.box) for one in shell.storeys],
        spaces=[shape for shape in shapes if shape.link],
        scenery=[shape for shape in shapes if not shape.link],
        doors=[],
        windows=[],
    )


def tag_lock(plan: Blueprint, link: Link, letter: str) -> None:
    """On its door, or nudged aside where another lock is just round the corner."""
    x, y = link.middle
    for u, v in (label.at for label in plan.labels if dist(label.at, link.middle) < 1):
        x, y = x + (x - u) * 0.9, y + (y - v) * 0.9
    plan.labels.append(Label(text=letter, at=(round(x, 2), round(y, 2)), style="tag", secret=True))
