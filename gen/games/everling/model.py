"""An outing, as it is saved. Whatever format 1 lacked has a default."""

from msgspec import Struct, field

from gen.document.identities import Home
from gen.games.reference import Rule
from gen.games.stored import Data, read_model
from gen.marks import as_name

SHAPES = ("search", "concert", "race", "getaway")
HOMES = [
    *(Home(f"{pattern}.place", "place") for pattern in ("stops.*", "branch", "others.*")),
    Home("stops.*.ghost", "person", "id", key="entity"),
    Home("things.*", "thing"),
    Home("hunter", "person"),
    Home("race", "faction", "crew"),
    Home("hook", "fact"),
]


class Location(Struct, kw_only=True):
    id: str = ""
    name: str = ""
    text: str = ""
    play: str = ""
    secret: str = ""
    touches: list[str] = field(default_factory=list)
    blend: list[str] = field(default_factory=list)


class About(Struct, kw_only=True):
    district: str
    at: list[int]
    characters: list[str]


class Surroundings(About, kw_only=True):
    neighbours: list[About] = field(default_factory=list)


class Ghost(Struct, kw_only=True):
    entity: str = ""
    id: str = ""  # Their name.
    said: str = ""
    avatar: str = ""
    popularity: int = 0
    day: list[int] = field(default_factory=list)
    role: str = ""  # patron, witness, insider, rival or target
    known_as: str = ""
    doing: str = ""
    wants: str = ""
    offers: str = ""
    swaps: int = 0  # The hyre that they give for any two.
    pledge: int = 0

    @property
    def mention(self) -> str:
        return as_name(self.entity, self.id)


class Trouble(Struct):
    text: str = ""
    choice: str = ""


class Today(Struct):
    name: str
    text: str
    today: str


class Station(About, kw_only=True):
    """A stop, or one of the four ends that the answer may be at."""

    label: str = ""
    place: Location = field(default_factory=Location)
    cell: list[int] = field(default_factory=list)  # Its column and row on the diagram.
    has: list[str] = field(default_factory=list)  # For an end: its entry under each clue's heading.

    @property
    def mention(self) -> str:
        return as_name(self.place.id, f"{self.place.name} ({self.label})")


class Stop(Station, kw_only=True):
    number: int
    hyre: int = 0  # The soonest that the party can be there.
    landmark: Today | None = None
    ghost: Ghost = field(default_factory=Ghost)
    clues: list[str] = field(default_factory=list)
    trouble: Trouble = field(default_factory=Trouble)


class Link(Struct):
    between: list[str]  # Labels.
    kind: str = "walk"  # Or express, or fold for a step between charm and strange.


class Step(Struct):
    hyre: int
    text: str


class Clue(Struct):
    about: str
    means: str
    stop: int


class Hook(Struct, kw_only=True):
    id: str = ""
    text: str = ""
    reward: str = ""
    secret: str = ""
    finale: str = ""
    hidden: str = ""
    briefing: str = ""
    confession: str = ""
    question: str = ""
    front: str = ""
    sideways: str = ""
    wait: str = ""  # Why the ending cannot be played sooner.
    lost: str = ""  # What is left of the ending after a lost race.
    company: str = ""  # Who travels with the party.
    opens: int = 0  # The hyre from which the finale can be played.
    clues: list[Clue] = field(default_factory=list)
    options: list[str] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)


class Thing(Struct, kw_only=True):
    id: str = ""
    name: str
    text: str = ""
    at: str = ""  # The id of a ghost.


class Shortcut(Struct):
    text: str = ""
    cost: str = ""
    start: int = field(default=1, name="from")
    to: int = 1


class Concert(Struct, kw_only=True):
    """Its sums are for each hour."""

    title: str = ""
    text: str = ""
    snag: str = ""
    flop: str = ""
    stop: int = 1
    hyre: int = 0
    benefactor: str = ""
    length: int = 1
    guests: int = 0
    benefactors: int = 0
    pledge: int = 0
    short: int = 0
    needed: int = 0
    spending: dict[str, int] = field(default_factory=dict)


class Race(Struct, kw_only=True):
    id: str = ""
    crew: str = ""
    armband: str = ""
    nature: str = ""
    quirk: str = ""
    ambitious: bool = False
    stop: int = 1
    legs: list[str] = field(default_factory=list)
    riders: int = 6
    p_qualify: list[str] = field(default_factory=list)


class Hunter(Struct, kw_only=True):
    id: str = ""
    name: str
    text: str = ""
    caught: str = ""
    trick: str = ""
    rounds: dict[str, str] = field(default_factory=dict)  # The label of the stop that it reaches in each hyre.


class Exploit(Struct):
    name: str = ""
    effect: str = ""
    risk: str = ""
    stop: int = 1


class Landmark(Struct):
    letter: str
    name: str
    text: str
    at: list[list[int]]


class Direction(Struct):
    name: str
    text: str


class City(Struct):
    landmarks: list[Landmark] = field(default_factory=list)
    directions: dict[str, Direction] = field(default_factory=dict)


class Outing(Struct, kw_only=True):
    title: str = ""
    shape: str = ""  # Empty in format 1.
    hook: Hook = field(default_factory=Hook)
    start: int = 0
    purse: list[int] = field(default_factory=list)
    district: Surroundings | None = None
    stops: list[Stop] = field(default_factory=list)  # The last is the right end.
    branch: Station | None = None  # A wrong end, as are the others.
    others: list[Station] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)
    shortcut: Shortcut = field(default_factory=Shortcut)
    concert: Concert = field(default_factory=Concert)
    race: Race = field(default_factory=Race)
    hunter: Hunter | None = None
    exploits: list[Exploit] = field(default_factory=list)
    notables: list[str] = field(default_factory=list)
    city: City = field(default_factory=City)
    rules: list[Rule] = field(default_factory=list)
    words: list[Rule] = field(default_factory=list)

    @property
    def wrong_ends(self) -> list[Station]:
        return [*filter(None, [self.branch]), *self.others]

    @property
    def ends(self) -> list[Station]:
        return sorted([self.stops[-1], *self.wrong_ends], key=lambda end: end.label)

    @property
    def stations(self) -> list[Station]:
        return [*self.stops[:-1], *self.ends]

    def numbered(self, number: int) -> Stop:
        return min(self.stops, key=lambda stop: stop.number != number)


def read(data: Data) -> Outing:
    return read_model(data, Outing, {})
