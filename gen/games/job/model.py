"""A site and a job as they are saved.

A place is referred to by its key: a number, a stair's letter, `street` or `yard`. A device's key is its letter.
"""

from collections.abc import Iterator
from typing import Any, TypeVar

from msgspec import Struct, field

from gen.document.identities import Home
from gen.games.reference import Rule
from gen.games.stored import Data, Stat, read_model


class System(Struct, kw_only=True):
    name: str = "2d6"
    rule: str = ""
    words: dict[str, str] = field(default_factory=dict)  # By slot. Those of 2d6 are the pack's own.


class Alignment(Struct, kw_only=True):
    code: str = ""  # Ranked, as L(n).
    text: str = ""
    plain: str = ""  # The first allegiance.
    sway: str = ""


class Fighter(Struct, kw_only=True):
    hp: Stat = ""
    armour: Stat = ""
    damage: Stat = ""
    line: str = ""  # In place of those, under another system.


class Person(Fighter, kw_only=True):
    id: str = ""
    name: str = ""
    alignment: Alignment = field(default_factory=Alignment)
    role: str = ""
    room: str = ""  # Empty for somebody who is not at the site.
    doing: str = ""
    wants: str = ""
    offers: str = ""
    source: str = ""  # What brought them in: the premise, the twist and so on.


class Guards(Fighter, kw_only=True):
    id: str = ""
    count: int = 1
    doing: str = ""
    wants: str = ""
    offers: str = ""


class Thing(Struct, kw_only=True):
    id: str = ""
    name: str = ""
    text: str = ""
    room: str = ""
    carried_by: str = ""  # A person's id.
    opens: str = ""  # electronic or mechanical for all such locks but the vault's; vault; or goal.
    source: str = ""


class Goal(Struct, kw_only=True):
    id: str = ""
    text: str
    room: str
    finish: str = ""
    kind: str = "thing"
    turns: int = 0  # To finish by hand.
    person: str = ""  # Their id, if it is somebody who moves.


class Hazard(Struct, kw_only=True):
    text: str
    turns: int = 1


class Clue(Struct, kw_only=True):
    room: str
    about: str = ""  # The id of whoever or whatever it is on.
    text: str


class Step(Struct, kw_only=True):
    turn: int = 0
    text: str


class Aftermath(Struct, kw_only=True):
    done: str = ""
    failed: str = ""


class Obstacle(Struct, kw_only=True):
    id: str
    kind: str  # lock, watcher, person or hazard
    at: str  # A place's id.
    name: str
    turns: int


class Approach(Struct, kw_only=True):
    name: str = ""
    kind: str  # front, back or hidden
    path: list[str]  # Places' ids.
    obstacles: list[Obstacle] = field(default_factory=list)
    finish: int = 0
    way_out: int = 0
    turns: int = 0  # One for each place entered, and all of the above.
    condition: str = ""  # What the patron's does to it.
    closed: bool = False


class Room(Struct, kw_only=True):
    """Or any other place."""

    id: str = ""
    name: str
    zone: str
    role: str = ""  # A room's zone, or entrance or back; for another place, what it is.
    text: str = ""
    scene: str = ""  # What the premise put there, once `text` has been rerolled.
    label: str = ""  # As on the plan.
    storeys: list[int] = field(default_factory=list)
    traits: list[str] = field(default_factory=list)  # What its space is like, for choosing its purpose.
    beside: list[str] = field(default_factory=list)  # The places that it shares a wall with.
    near: str = ""
    furniture: list[str] = field(default_factory=list)
    hazard: Hazard | None = None
    claimed: bool = False  # The premise asked for it.
    area: str = ""  # Its text is kept under this name in the site's `areas`.


class Door(Struct, kw_only=True, omit_defaults=True):
    between: list[str]  # The outer first.
    lock: str  # none, electronic or mechanical
    kind: str = ""  # door, arch, gate, stair or lift. Format 1 had only doors, and does not say.
    storey: int = 0
    device: str = ""
    pins: list[int] = field(default_factory=list)


class Opening(Struct, kw_only=True):
    kind: str = "hatch"  # Or window, climb, fence, skylight, drain or duct.
    name: str
    cost: str = ""
    turns: int = 2
    start: str = "yard"
    room: str


class Ice(Struct, kw_only=True):
    kind: str
    rating: int
    name: str = ""
    effect: str = ""


class Odds(Struct, kw_only=True):
    p_success: str
    mean_turns: str


class Device(Struct, kw_only=True):
    id: str = ""
    code: str
    room: str
    zone: str = ""
    role: str
    name: str
    does: str = ""
    note: str = ""
    security: int = 0
    ice: Ice | None = None
    odds: list[Odds] = field(default_factory=list)  # For each skill from 0.
    needs_exploit: bool = False


class Exploit(Struct, kw_only=True):
    device: str
    text: str
    mean_turns: str
    p_ice: str


class Route(Struct, kw_only=True):
    devices: list[str]
    mean_turns: str
    p_ice: str
    start: str
    exploit: Exploit
    achieves: str = ""
    left: str = ""  # To do by hand.
    needs_exploit: bool = False


class Arrival(Struct, kw_only=True):
    mean_turns: str = ""
    within: dict[str, str] = field(default_factory=dict)


class City(Struct, kw_only=True):
    text: str = ""
    shift: int = 0
    heat: int = 1
    arrival: Arrival = field(default_factory=Arrival)


class Force(Fighter, kw_only=True):
    count: int = 1
    text: str = ""


class Response(Force, kw_only=True):
    gear: str = ""
    tactic: str = ""


class HazardDie(Struct, kw_only=True):
    encounters: list[str] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)
    tightening: list[str] = field(default_factory=list)


class Source(Struct, kw_only=True):
    who: str = ""
    price: str = ""


class Site(Struct, kw_only=True):
    id: str = ""
    name: str
    kind: str
    noun: str = ""  # The kind, as it is said.
    form: str = ""  # Empty in format 1.
    sketch: str = ""
    owner: str
    owner_id: str = ""
    look: str = ""
    tier: str = ""
    security: int
    skill: int = 0
    shape: str = "break-in"
    goal: Goal
    clues: list[Clue] = field(default_factory=list)
    clock: list[Step] = field(default_factory=list)
    aftermath: Aftermath = field(default_factory=Aftermath)
    approaches: list[Approach] = field(default_factory=list)
    rooms: dict[str, Room] = field(default_factory=dict)
    places: dict[str, Room] = field(default_factory=dict)
    areas: dict[str, str] = field(default_factory=dict)
    doors: list[Door] = field(default_factory=list)  # The front door first, and then the back.
    third_way: Opening = field(default_factory=lambda: Opening(name="", room=""))
    openings: list[Opening] = field(default_factory=list)
    cameras: list[str] = field(default_factory=list)
    patrol: list[str] = field(default_factory=list)  # Its round, which ends where it starts.
    cover: str = ""
    staff: list[Person] = field(default_factory=list)
    chief: Person = field(default_factory=Person)
    guards: Guards = field(default_factory=Guards)
    people: list[Person] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)
    keys: list[Thing] = field(default_factory=list)
    cast: dict[str, str] = field(default_factory=dict)
    decoy: str = ""
    network: str = ""  # Its shape.
    devices: dict[str, Device] = field(default_factory=dict)
    links: list[list[str]] = field(default_factory=list)
    radio: list[list[str]] = field(default_factory=list)
    objective: str = ""
    routes: list[Route] = field(default_factory=list)
    diagram: dict[str, Any] = field(default_factory=dict)
    heat: int = 1
    policed_by: str = ""
    arrival: Arrival = field(default_factory=Arrival)
    city: City = field(default_factory=City)
    response: Response = field(default_factory=Response)
    hazard: HazardDie = field(default_factory=HazardDie)
    legwork: dict[str, Source] = field(default_factory=dict)
    rules: list[Rule] = field(default_factory=list)
    map: dict[str, Any] = field(default_factory=dict)

    @property
    def everywhere(self) -> dict[str, Room]:
        return self.rooms | self.places

    @property
    def everyone(self) -> list[Person]:
        return [*self.people, *self.staff, self.chief]

    @property
    def crawls(self) -> list[Opening]:
        """Every way that is not a door."""
        return [self.third_way, *self.openings]

    def rooms_in(self, zone: str) -> list[str]:
        """Its plain rooms, or failing those whichever it has."""
        keys = [key for key, room in self.rooms.items() if room.zone == zone]
        return [key for key in keys if self.rooms[key].role == zone] or keys or [*self.rooms]

    def with_letter(self, letter: str) -> list[Device]:
        return [self.devices[letter]] if letter in self.devices else []

    def with_role(self, role: str) -> Iterator[tuple[str, Device]]:
        return ((letter, one) for letter, one in self.devices.items() if one.role.partition("-")[0] == role)


class Prize(Struct, kw_only=True):
    title: str = ""
    text: str = ""


class SiteSheet(Site, kw_only=True):
    title: str = ""
    prize: Prize = field(default_factory=Prize)
    system: System = field(default_factory=System)


class Search(Struct, kw_only=True):
    weeks: int
    through_fixer: bool


class Patron(Struct, kw_only=True):
    id: str = ""
    roll: int
    kind: str
    name: str = ""
    alignment: Alignment = field(default_factory=Alignment)
    role: str = ""
    manner: str = ""
    perk: str = ""
    secret: str = ""
    motive_is_the_premises: bool = False
    source: Source = field(default_factory=Source)


class Pay(Struct, kw_only=True):
    base: int
    modifier_roll: int
    price_roll: int
    offered: int
    fixer_cut: int
    fixer_percent: int | None = None
    betrayal: bool


class Reaction(Struct, kw_only=True):
    roll: int | None = None
    text: str = ""
    effect: str = ""
    walks: bool = False


class Meet(Struct, kw_only=True):
    place: str = ""
    reaction: Reaction = field(default_factory=Reaction)


class Cover(Struct, kw_only=True):
    name: str
    zone: str
    how: str = ""


class Move(Struct, kw_only=True):
    place: str
    text: str = ""


class Party(Struct, kw_only=True):
    who: str
    says: str = ""
    truth: str = ""
    lying: bool = False


class Mission(Struct, kw_only=True):
    """Each shape uses only some of the last fields."""

    id: str = ""
    kind: str = ""
    shape: str = "break-in"
    text: str = ""
    deadline: str = ""
    secret: str = ""
    occasion: str = ""
    covers: list[Cover] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    opinions: dict[str, str] = field(default_factory=dict)
    enemy: Force | None = None
    waves: list[str] = field(default_factory=list)
    handover: str = ""
    deal: str = ""  # Who sells, who pays and how much, as the crew is told.
    parties: list[Party] = field(default_factory=list)
    rivals: str = ""


class Terms(Struct, kw_only=True):
    """What the patron's condition does."""

    hits: str = ""  # A kind of approach or of obstacle.
    effect: str = ""
    closes: bool = False
    approach: str = ""  # Its name.


class Twist(Struct, kw_only=True):
    id: str = ""
    text: str = ""
    tell: str = ""
    warning: str = ""
    source: Source = field(default_factory=Source)


class Betrayal(Struct, kw_only=True):
    text: str = ""
    tells: list[str] = field(default_factory=list)
    counter: str = ""


class WayOut(Struct, kw_only=True):
    name: str = ""
    text: str = ""


class Hunt(Struct, kw_only=True):
    text: str = ""
    secret: str = ""
    clues: list[str] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)
    ways: list[WayOut] = field(default_factory=list)
    force: Force = field(default_factory=Force)


class Hideout(Struct, kw_only=True):
    text: str = ""
    secret: str = ""


class Marked(Struct, kw_only=True):
    hunt: Hunt = field(default_factory=Hunt)
    sign: str = ""
    hunter: Person
    informer: Person
    hideouts: list[Hideout] = field(default_factory=list)
    close_calls: list[str] = field(default_factory=list)
    escape: dict[str, Any] = field(default_factory=dict)  # Format 1 had no map.
    rules: list[Rule] = field(default_factory=list)


class Recollection(Struct, kw_only=True):
    """Something that a campaign remembers."""

    text: str
    about: str = ""  # A person's id.
    public: bool = False  # The offer has it.


class Job(Struct, kw_only=True):
    title: str = ""
    system: System = field(default_factory=System)
    search: Search
    patron: Patron
    pay: Pay | None = None
    resale: int | None = None
    source: str = ""  # Of a rumour.
    meet: Meet | None = None
    condition: str = ""
    terms: Terms = field(default_factory=Terms)
    quoted: list[int] = field(default_factory=list)  # The fee and the fixer's cut, as the offer has them.
    mission: Mission = field(default_factory=Mission)
    offer: list[str] = field(default_factory=list)
    twist: Twist = field(default_factory=Twist)
    betrayal: Betrayal | None = None
    marked: Marked | None = None
    site: Site | None = None
    past: list[Recollection] = field(default_factory=list)


SITE_HOMES = [
    *(Home(pattern, "place") for pattern in ("", "rooms.*", "places.*")),
    *(Home(pattern, "person") for pattern in ("people.*", "staff.*", "chief", "guards")),
    *(Home(pattern, "thing") for pattern in ("goal", "things.*", "keys.*")),
    Home("devices.*", "device"),
]
JOB_HOMES = [
    *(home.under("site") for home in SITE_HOMES),
    *(Home(pattern, "person") for pattern in ("patron", "marked.hunter", "marked.informer")),
    *(Home(pattern, "fact") for pattern in ("mission", "twist")),
]
_KEYED: dict[str, type[Struct]] = {
    f"{holder}{name}.*": kind
    for holder in ("", "site.")
    for name, kind in (("rooms", Room), ("places", Room), ("devices", Device))
}
T = TypeVar("T", bound=Struct)


def read(data: Data, kind: type[T]) -> T:
    return read_model(data, kind, _KEYED)
