"""A floor plan as saved in a document, and the geometry that follows from it. Units are grid squares."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple, NotRequired, TypedDict, TypeVar, cast

from gen.maps.lettering import width_of

Point = tuple[float, float]
Square = tuple[int, int]
Edge = tuple[Point, Point]
SavedPlan = Mapping[str, Any]  # As a document holds it: a `Plan`, or a building's `Blueprint`.


class Item(TypedDict):
    secret: NotRequired[bool]


class Space(Item):
    outline: Sequence[Point]
    link: NotRequired[str]
    shade: NotRequired[bool]
    outdoor: NotRequired[bool]
    zone: NotRequired[str]  # On a site's plan.


class Doorway(Item):
    """A gap in a wall."""

    edge: Sequence[float]  # x1, y1, x2, y2
    kind: str  # open, door, lock, pins or secret


class Label(Item):
    text: str
    at: Sequence[float]  # Its centre.
    style: str


class Mark(Item):
    """Furniture that may be secret."""

    kind: str
    at: list[float]  # x, y, quarter turns


class PlacedToken(TypedDict):
    glyph: str
    at: Point
    dark: bool


class Plan(TypedDict):
    size: list[int]  # Width and height.
    shell: list[int]  # The building's x, y, width and height. It is solid wherever no space lies.
    wall: NotRequired[float]  # How thick walls are drawn.
    spaces: list[Space]
    doors: list[Doorway]
    furniture: dict[str, list[list[float]]]  # By kind: x, y, quarter turns.
    labels: list[Label]
    marks: list[Mark]
    # For printing only: `tokens.with_tokens` adds these.
    props: NotRequired[dict[str, list[list[float]]]]
    tokens: NotRequired[list[PlacedToken]]


T = TypeVar("T", bound=Item)


def read_plan(saved: SavedPlan) -> Plan:
    return cast(Plan, saved)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Sequence[float], width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    def overlaps(self, other: "Box") -> bool:
        across = self.x < other.x + other.width and other.x < self.x + self.width
        return across and self.y < other.y + other.height and other.y < self.y + self.height


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def outline(self) -> list[Point]:
        return [(self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)]

    def squares(self) -> set[Square]:
        return {(x, y) for x in range(self.x, self.right) for y in range(self.y, self.bottom)}


class LabelStyle(NamedTuple):
    font: str
    size: float
    ink: str
    paper: str
    padding: float


LABEL_STYLES = {
    "key": LabelStyle("Archivo-Bold", 0.92, "#fff", "#000", 0.14),
    "faint": LabelStyle("Archivo-Bold", 0.85, "#000", "#fff", 0.14),
    "name": LabelStyle("Archivo-Bold", 0.66, "#000", "#fff", 0.08),
    "plain": LabelStyle("Archivo-Bold", 0.62, "#000", "none", 0.07),
    "room": LabelStyle("Archivo-Bold", 0.62, "#fff", "#000", 0.07),
    "tag": LabelStyle("GeistMono-Bold", 0.7, "#fff", "#000", 0.07),
    "code": LabelStyle("GeistMono-Bold", 0.62, "#000", "#fff", 0.07),
}


def label_box(label: Label) -> Box:
    style = LABEL_STYLES[label["style"]]
    width = width_of(label["text"], style.font) * style.size
    return Box.around(label["at"], max(width, style.size * 0.9) + 2 * style.padding, style.size + 2 * style.padding)


def without_secrets(saved: SavedPlan) -> Plan:
    plan = read_plan(saved)
    shown = Plan(
        size=plan["size"],
        shell=plan["shell"],
        furniture=plan["furniture"],
        spaces=_public(plan["spaces"]),
        doors=_public(plan["doors"]),
        labels=_public(plan["labels"]),
        marks=_public(plan["marks"]),
    )
    if "wall" in plan:
        shown["wall"] = plan["wall"]
    return shown


def _public(items: list[T]) -> list[T]:
    return [item for item in items if not item.get("secret")]


def edge_of(door: Doorway) -> Edge:
    x1, y1, x2, y2 = door["edge"]
    return (x1, y1), (x2, y2)


def sign(number: float) -> int:
    return 1 if number > 0 else -1 if number < 0 else 0


def edge_between(a: Square, b: Square) -> list[int]:
    """The side that two neighbouring squares share."""
    x, y = max(a[0], b[0]), max(a[1], b[1])
    return [x, y, x if a[1] == b[1] else x + 1, y if a[0] == b[0] else y + 1]


def squares_inside(outline: Sequence[Sequence[float]]) -> set[Square]:
    """The grid squares that lie wholly within an outline."""
    sides = list(pairwise([*outline, outline[0]]))

    def runs(y: float) -> list[tuple[float, float]]:
        cuts = sorted(a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]) for a, b in sides if (a[1] > y) != (b[1] > y))
        return list(zip(cuts[::2], cuts[1::2], strict=True))

    def whole(y: float) -> set[int]:
        return {x for left, right in runs(y) for x in range(int(left + 0.9), int(right + 0.1))}

    heights = [point[1] for point in outline]
    return {(x, y) for y in range(int(min(heights)), int(max(heights))) for x in whole(y + 0.05) & whole(y + 0.95)}
