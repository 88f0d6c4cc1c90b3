"""A floor and a dungeon as they are saved. A room is referred to by its label, such as B2."""

from typing import TypeVar

from msgspec import Struct, field

from gen.document.identities import Home
from gen.games.reference import Rule
from gen.games.stored import Data, Stat, read_model


class Reaction(Struct, kw_only=True):
    roll: int | None = None
    text: str = ""
    hostile: bool = False

    @property
    def is_hostile(self) -> bool:
        """Format 1 saved only the word."""
        return self.hostile or self.text == "hostile"


class Creature(Struct, kw_only=True):
    id: str = ""
    name: str = ""
    kind: str = ""
    hp: Stat = ""
    damage: Stat = ""
    armour: Stat = ""


class Person(Creature, kw_only=True):
    """Somebody with a name and a part in the story."""

    room: str = ""
    manner: str = ""
    has_card: bool = False
    text: str = ""
    reaction: Reaction = field(default_factory=Reaction)


class Denizen(Creature, kw_only=True):
    roll: int | None = None
    count: int = 1
    activity: str = ""
    errand: str = ""
    want: str = ""
    offers: str = ""
    reaction: Reaction = field(default_factory=Reaction)
    threat: str = ""
    has_card: bool = False


class Encounter(Denizen, kw_only=True):
    omen: str = ""
    boss: bool = False
    change: str = ""
    comes_from: str | None = None


class Thing(Struct, kw_only=True):
    id: str = ""
    name: str = ""
    room: str = ""
    text: str = ""
    carried_by: str = ""  # An id.
    opened_by: list[str] = field(default_factory=list)  # Ids.


class Line(Struct, kw_only=True):
    """A clue or a step."""

    room: str = ""
    text: str = ""


class Premise(Struct, kw_only=True):
    id: str = ""
    text: str = ""
    brief: str = ""
    secret: str = ""
    outcome: str = ""
    late: str = ""
    needed: bool = False  # Its secret is one for the players to find out.
    people: list[Person] = field(default_factory=list)
    thing: Thing = field(default_factory=Thing)  # The goal.
    other_things: list[Thing] = field(default_factory=list)
    clues: list[Line] = field(default_factory=list)
    steps: list[Line] = field(default_factory=list)

    def things(self) -> list[Thing]:
        return [thing for thing in (*self.other_things, self.thing) if thing.text or thing.name]

    def placed(self) -> list[Person | Thing | Line]:
        return [*self.people, self.thing, *self.other_things, *self.clues, *self.steps]


class File(Struct, kw_only=True):
    id: str = ""
    kind: str = ""
    title: str = ""
    line: str = ""


class Item(Struct, kw_only=True):
    id: str = ""
    name: str = ""
    program: str = ""
    use: str = ""


class Check(Struct, kw_only=True):
    card: str | None = None  # Its room, unless that is this one.
    way_past: str = ""


class Hint(Struct, kw_only=True):
    passage: str = ""
    text: str = ""


class Note(Struct, kw_only=True, omit_defaults=True):
    kind: (
        str  # card, exit_lock, exit_key, thread, or scene: what the premise has put in a room with a story of its own.
    )
    text: str
    id: str = ""
    name: str = ""
    draw: str = ""


class SecretDoor(Struct, kw_only=True):
    to: str
    cover: str = ""


class Cell(Struct, kw_only=True):
    id: str = ""
    rolled: int
    die: int
    dark: bool
    kind: str
    name: str = ""
    seen_as: str = ""
    epithet: str = ""  # Tells it from an earlier room of the same type.
    used_as: str = ""  # What the premise has made of it.
    text: str = ""
    secret: str = ""
    draw: str = ""  # The symbol for what `text` has in bold.
    hazard: bool = False
    claimed: bool = False  # Its text is the premise's.
    rule: str = ""
    feature: str = ""
    feature_rule: str = ""
    denizen: Denizen | None = None
    file: File | None = None
    item: Item | None = None
    second_item: Item | None = None
    gold: int = 0
    check: Check | None = None
    hints: list[Hint] = field(default_factory=list)
    hinted_in: str = ""
    notes: list[Note] = field(default_factory=list)
    secret_doors: list[SecretDoor] = field(default_factory=list)


class Door(Struct, kw_only=True):
    between: list[str]
    hidden: bool = False


class ExitLock(Struct, kw_only=True):
    key_room: str


class Route(Struct, kw_only=True):
    cells: list[str]
    hidden: bool = False
    meets: list[str] = field(default_factory=list)
    checks: list[str] = field(default_factory=list)


class Method(Struct, kw_only=True, omit_defaults=True):
    name: str
    depth: int = 0
    twists: list[str] = field(default_factory=list)
    face: str = ""


class Clock(Struct, kw_only=True):
    name: str = ""
    rule: str = ""
    start: int
    omen: int
    dice: str = ""
    deadline: int = 0  # Where the last track starts.
    mean_ticks: float = 0
    foreshadowed: float = 0


class Faces(Struct, kw_only=True):
    faces: str = ""
    text: str = ""


class Kind(Struct, kw_only=True):
    faces: str = ""
    name: str = ""
    hp: Stat = ""
    damage: Stat = ""
    armour: Stat = ""
    notes: str = ""


class Reference(Struct, kw_only=True):
    denizen_dice: str = ""
    denizens: list[Kind] = field(default_factory=list)
    reaction_dice: str = ""
    reactions: list[Faces] = field(default_factory=list)
    hostility: str = ""
    rules: list[Rule] = field(default_factory=list)


class Wording(Struct, kw_only=True):
    """Rules that are printed beside the part of the premise that they govern."""

    steps: str = ""
    finale: str = ""
    deadline: str = ""
    files: str = ""
    late: str = ""


class Floor(Struct, kw_only=True):
    id: str = ""  # Of the place beyond its exit.
    title: str = ""
    theme: str
    look: str = ""
    way_in: str = ""
    way_out: str = ""
    theme_rule: str = ""
    method: Method
    entrance: str
    exit: str
    declared: bool = False  # Its goal and its cards are ones that the continuity check can hold it to.
    premise: Premise
    encounters: list[Encounter] = field(default_factory=list)
    cells: dict[str, Cell]
    doors: list[Door]
    card_room: str | None = None
    exit_lock: ExitLock | None = None
    ways: list[Route] = field(default_factory=list)
    detour: str = ""
    detour_to: str = ""
    spare_ticks: int = 0  # Of delay, before the deadline. With none, the deadline is a fourth track of the clock.
    trail: str = ""
    rumours: list[str] = field(default_factory=list)
    clock: Clock
    wording: Wording = field(default_factory=Wording)
    reference: Reference
    map: Data
    number: int = 0  # In a dungeon, as are the next two.
    transmission: Reaction | None = None
    thread: Line | None = None


class Scene(Struct, kw_only=True):
    id: str = ""
    text: str = ""
    secret: str = ""


class Thread(Scene, kw_only=True):
    last: str = ""
    outcome: str = ""
    people: list[Person] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)


class Dossier(Struct, kw_only=True):
    id: str = ""
    title: str = ""
    line: str = ""
    secret: str = ""


class Dungeon(Struct, kw_only=True):
    title: str = ""
    briefing: Scene
    thread: Thread
    floors: list[Floor]
    stairs: str = ""
    transmissions: list[Faces] = field(default_factory=list)
    archive: Scene
    files: list[Dossier] = field(default_factory=list)
    way_home: str = ""
    setting: list[str] = field(default_factory=list)


FLOOR_HOMES = [
    Home("cells.*", "place"),
    Home("", "place"),
    Home("premise", "fact"),
    *(Home(pattern, "person") for pattern in ("premise.people.*", "cells.*.denizen", "encounters.*")),
    *(Home(pattern, "thing") for pattern in ("premise.thing", "premise.other_things.*", "cells.*.file")),
    *(Home(pattern, "thing") for pattern in ("cells.*.item", "cells.*.second_item")),
    Home("cells.*.notes.*", "thing", only=("card", "exit_key")),
]
DUNGEON_HOMES = [
    *(home.under("floors.*") for home in FLOOR_HOMES),
    Home("thread", "fact"),
    Home("thread.people.*", "person"),
    Home("thread.things.*", "thing"),
    Home("archive", "place"),
    Home("files.*", "thing"),
]
T = TypeVar("T", bound=Struct)


def read(data: Data, kind: type[T]) -> T:
    return read_model(data, kind, {"cells.*": Cell, "floors.*.cells.*": Cell})
