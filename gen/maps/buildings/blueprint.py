"""A building's plan as it is saved: all that `maps/plan.py` describes, and what storeys and security add to it."""

from functools import lru_cache

from msgspec import Struct, convert, field, to_builtins

from gen.data import Data
from gen.maps.buildings.uses import INDOORS
from gen.maps.plan import Edge, Point, SavedPlan, Square, squares_inside

Line = list[Point]


class Shape(Struct, kw_only=True, omit_defaults=True):
    outline: Line
    what: str  # As in a sketch's key.
    storey: int
    holes: list[Line] = field(default_factory=list)
    link: str = ""  # The key of its place.
    zone: str = ""
    traits: list[str] = field(default_factory=list)
    furniture: list[str] = field(default_factory=list)  # What its sketch asks for.
    outdoor: bool = False
    shade: bool = False

    @property
    def loops(self) -> list[Line]:
        return [self.outline, *self.holes]

    @property
    def is_walled(self) -> bool:
        fire_escape = self.what == "stair" and "open" in self.traits
        return (self.what in INDOORS and not fire_escape) or "covered" in self.traits

    def squares(self) -> set[Square]:
        return set(_squares_within(tuple(map(tuple, self.loops))))


@lru_cache(maxsize=100)  # Each pass over one building asks again.
def _squares_within(loops: tuple[tuple[Point, ...], ...]) -> frozenset[Square]:
    return frozenset(squares_inside(loops[0]).difference(*map(squares_inside, loops[1:])))


class Door(Struct, kw_only=True, omit_defaults=True):
    edge: tuple[int, int, int, int]
    kind: str  # open, door, lock or pins
    between: tuple[str, str]
    into: Square  # The square on its inner side.
    hinge: int = 0  # At which end of its edge.

    @property
    def side(self) -> Edge:
        return self.edge[:2], self.edge[2:]

    @property
    def outside(self) -> Square:
        x1, y1, x2, y2 = self.edge
        return x1 + x2 - self.into[0] - 1, y1 + y2 - self.into[1] - 1


class Window(Struct, kw_only=True):
    edge: tuple[int, int, int, int]
    link: str


class Label(Struct, kw_only=True, omit_defaults=True):
    text: str
    at: Point
    style: str  # key for a room, faint for any other place, tag for a lock
    secret: bool = False


class Mark(Struct, kw_only=True):
    kind: str
    at: tuple[float, float, int]
    secret: bool


class Camera(Struct, kw_only=True):
    link: str
    at: Point
    view: Line  # Where its sight ends, from one side to the other.


class Floor(Struct, kw_only=True):
    number: int  # From 1: street level, then upwards, then downwards.
    level: int  # 0 at street level.
    name: str
    box: tuple[int, int, int, int]


class Blueprint(Struct, kw_only=True):
    size: Square
    shell: tuple[int, int, int, int]
    wall: float
    storeys: list[Floor]
    spaces: list[Shape]
    scenery: list[Shape]
    doors: list[Door]
    windows: list[Window]
    furniture: dict[str, list[list[float]]] = field(default_factory=dict)
    labels: list[Label] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    cameras: list[Camera] = field(default_factory=list)
    patrol: list[Line] = field(default_factory=list)  # A line for each stretch between stairs.
    crawls: list[Line] = field(default_factory=list)

    def shapes_of(self, key: str) -> list[Shape]:
        return [shape for shape in self.spaces if shape.link == key]


def has_storeys(plan: SavedPlan) -> bool:
    """A floor's plan has none, and nor has a site's from format 1."""
    return "storeys" in plan


def read_blueprint(plan: SavedPlan) -> Blueprint:
    return convert(plan, Blueprint)


def as_plan(blueprint: Blueprint) -> Data:
    plan: Data = to_builtins(blueprint)
    return plan
