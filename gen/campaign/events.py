"""What a campaign stores: how it began, and a line for each thing that has happened. All else is worked out."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

FORMAT = 1
Outcome = Literal["done", "failed", "abandoned"]
Standing = Annotated[int, Meta(ge=-3, le=3)]
Count = Annotated[int, Meta(ge=0)]


class Record(Struct, kw_only=True, omit_defaults=True):
    pass


class Goal(Record, kw_only=True):
    text: str
    district: str
    effect: str  # takes, polices or neglects
    headline: str
    change: str = ""


class District(Record, kw_only=True):
    name: str
    about: str = ""
    heat: int
    holder: str = ""


class Faction(Record, kw_only=True):
    name: str
    about: str = ""
    secret: str = ""
    sphere: str = ""
    kinds: list[str] = field(default_factory=list)  # Of site.
    rivals: list[str] = field(default_factory=list)
    goal: Goal
    clock: int = 0
    standing: Standing = 0


class Haunt(Record, kw_only=True):
    name: str
    about: str = ""
    district: str


class Person(Record, kw_only=True):
    name: str
    role: str = ""
    part: str = ""  # fixer, lender, patron or hunter, if they have been one.
    manner: str = ""
    faction: str = ""
    haunt: str = ""
    dice: int = 0  # A patron's d66.
    alignment: dict[str, str] = field(default_factory=dict)
    numbers: dict[str, str | int] = field(default_factory=dict)  # For a fight.
    standing: Standing = 0


class Figures(Record, kw_only=True):
    clock: int
    wanted_when_identified: int
    most_wanted: int
    trust: int


class Beginning(Struct, kw_only=True):
    format: int = FORMAT
    seed: str
    cash: int
    monthly_spend: int
    system: str = "2d6"  # Or a file in the folder.
    currency: str = "credits"
    figures: Figures
    city: str
    about: str = ""
    districts: list[District]
    factions: list[Faction]
    fixers: list[Person]
    haunts: list[Haunt] = field(default_factory=list)
    dealt: dict[str, list[str]] = field(default_factory=dict)  # How each row starts, by table.


class Move(Record, kw_only=True):
    faction: str
    headline: str
    ticks: int = 0
    sets_back: str = ""
    heat: int = 0  # If its clock fills: the district's from then on.
    next_goal: Goal | None = None  # Likewise.


class Brief(Record, kw_only=True):
    """A job, as far as the ledger cares."""

    file: str
    title: str
    kind: Literal["job", "rumour", "marked", "loan"] = "job"
    mission: str = ""
    patron: str = ""  # Or the hunter.
    fixer: str = ""
    site: str = ""
    owner: str = ""
    district: str = ""
    sponsor: str = ""
    returning: list[str] = field(default_factory=list)
    loose_end: int = 0  # The line of the log that left the one it takes up.


class Event(Record, kw_only=True, tag_field="event", tag=str.lower):
    pass


class Looked(Event, kw_only=True):
    weeks: Count
    offer: Brief
    moves: list[Move] = field(default_factory=list)
    dealt: dict[str, list[str]] = field(default_factory=dict)


class Accepted(Event, kw_only=True):
    job: Brief
    cast: list[str] = field(default_factory=list)
    faction: Faction | None = None  # Its owner, if that is new.
    dealt: dict[str, list[str]] = field(default_factory=dict)


class Declined(Event, kw_only=True):
    headline: str = ""  # If another crew took it.


class Reported(Event, kw_only=True):
    outcome: Outcome
    paid: Count = 0
    identified: bool = False
    note: str = ""
    helped: list[str] = field(default_factory=list)
    harmed: list[str] = field(default_factory=list)
    killed: list[str] = field(default_factory=list)
    remarks: dict[str, str] = field(default_factory=dict)  # What was done to each of those, where it was said.
    met: list[Person] = field(default_factory=list)
    patron: str = ""
    cheated: bool = False
    hostile: bool = True  # To the site's owner, as a siege or a handover is not.
    noticed_by: str = ""  # A fixer.
    aftermath: str = ""
    headlines: list[str] = field(default_factory=list)
    dealt: dict[str, list[str]] = field(default_factory=dict)


class Rested(Event, kw_only=True):
    weeks: Count


class Spent(Event, kw_only=True):
    amount: int
    why: str = ""


class Noted(Event, kw_only=True):
    text: str


class Added(Event, kw_only=True):
    person: Person | None = None
    faction: Faction | None = None
    crew: Person | None = None


class Amended(Event, kw_only=True):
    name: str
    standing: Standing | None = None
    alive: bool | None = None
    secret: bool = False  # The crew does not know.
    why: str = ""


class Renamed(Event, kw_only=True):
    old: str
    new: str
    file: str
    entity: str


AnyEvent = Looked | Accepted | Declined | Reported | Rested | Spent | Noted | Added | Amended | Renamed
