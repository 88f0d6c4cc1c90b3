"""An evening, as it is saved. Whatever format 1 lacked has a default."""

from msgspec import Struct, field

from gen.document.identities import Home
from gen.games.reference import Rule
from gen.games.stored import Data, read_model
from gen.marks import as_name

HOMES = [
    Home("places.*", "place"),
    Home("cast.*", "person"),
    Home("prophets.*", "person"),
    Home("things.*", "thing"),
    Home("plot", "fact"),
]


class Era(Struct):
    text: str = ""
    detail: str = ""


class Setting(Struct, kw_only=True):
    kind: str = ""  # Empty in format 1.
    name: str = ""
    text: str = ""
    outside: str = "the street"
    drawn_as: str = "street"
    addresses: list[str] = field(default_factory=list)

    @property
    def unfit(self) -> str:
        """Keeps out rows that are tagged not-hovel, and so on."""
        return f"!not-{self.kind}"


class Place(Struct, kw_only=True):
    id: str = ""
    letter: str
    name: str = ""
    detail: str = ""
    hazard: str = ""
    clues: list[str] = field(default_factory=list)
    adds: str = ""  # What its clue tells: who, what, why or how.
    lead: str = ""  # How its clue can be followed to the hidden place.
    sort: str = "shop"
    draw: list[str] = field(default_factory=list)
    in_plot: bool = False

    @property
    def mention(self) -> str:
        return as_name(self.id, f"{self.name} ({self.letter})")


class Person(Struct, kw_only=True):
    id: str = ""
    name: str = ""
    role: str = "witness"  # Or neighbour, stranger or bystander.
    place: str = ""
    text: str = ""
    doing: str = ""
    wants: str = ""
    offers: str = ""
    secret: str = ""
    in_plot: bool = False

    @property
    def mention(self) -> str:
        return as_name(self.id, self.name)


class Thing(Struct, kw_only=True):
    id: str = ""
    name: str
    text: str = ""
    at: str = ""  # The id of a place or a person.


class Plot(Struct, kw_only=True):
    id: str = ""
    text: str = ""
    secret: str = ""
    behind: str = ""
    hidden: str = ""
    showdown: str = ""
    steps: dict[str, str] = field(default_factory=dict)  # By the face of the Reality Die.
    beats: list[str] = field(default_factory=list)  # The steps at 4 and 2.


class WayIn(Struct):
    text: str = ""
    cost: str = ""


class Ladder(Struct):
    small: list[str] = field(default_factory=list)
    large: list[str] = field(default_factory=list)
    handover: str = ""


class Intelligence(Struct):
    name: str = ""
    voice: str = ""


class Prophet(Struct, kw_only=True):
    id: str = ""
    name: str = ""
    look: str = ""
    clothes: str = ""
    book: str = ""
    keepsake: str = ""
    job: str = ""
    drugs: str = ""
    habit: str = ""
    skills: list[str] = field(default_factory=list)
    ties: list[str] = field(default_factory=list)


class Rung(Struct):
    face: int
    text: str


class Mat(Struct):
    raises: list[str] = field(default_factory=list, name="raise")
    lower: list[str] = field(default_factory=list)
    track: list[Rung] = field(default_factory=list)


class Evening(Struct, kw_only=True):
    title: str = ""
    themes: list[str] = field(default_factory=list)
    excluded: list[str] = field(default_factory=list)
    era: Era = field(default_factory=Era)
    setting: Setting = field(default_factory=Setting)
    plot: Plot = field(default_factory=Plot)
    link: str = ""
    opening: str = ""
    aside: str = ""  # A scene for a Prophet who is alone.
    pursuer: str = ""
    sender: str = ""  # Who set the pursuer on.
    rebuff: str = ""  # For those who reach the hidden place too soon.
    stakes: str = ""  # The Bad Thing of the showdown.
    places: list[Place] = field(default_factory=list)
    ways_in: list[WayIn] = field(default_factory=list)
    cast: list[Person] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)
    ladder: Ladder = field(default_factory=Ladder)
    intelligence: Intelligence = field(default_factory=Intelligence)
    message: str = ""
    endings: list[str] = field(default_factory=list)
    happenings: list[str] = field(default_factory=list)
    bad_things: list[str] = field(default_factory=list)
    prophets: list[Prophet] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    mat: Mat = field(default_factory=Mat)
    making: list[Rule] = field(default_factory=list)  # The questions that make a Prophet.
    taking_over: list[Rule] = field(default_factory=list)

    @property
    def public_title(self) -> str:
        """The plot's own may give its secret away."""
        return f"A Favour for {self.playing('neighbour').name}"

    def playing(self, role: str) -> Person:
        return min(self.cast, key=lambda one: one.role != role)

    def place(self, letter: str) -> Place:
        return min(self.places, key=lambda one: one.letter != letter)


def read(data: Data) -> Evening:
    return read_model(data, Evening, {})
