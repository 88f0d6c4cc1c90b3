"""What a sheet names, where each thing is, and the ways between places. It knows no game."""

from typing import Any, Literal

from msgspec import Struct, field, to_builtins

Kind = Literal["place", "person", "thing", "device", "fact", "faction"]
_PRIVATE = ("proper", "name_field", "also", "scope")


class Entity(Struct, kw_only=True, omit_defaults=True):
    id: str
    kind: Kind
    name: str
    at: str | None  # What holds it.
    part: str  # Its path in the document's data.
    mentions: list[str] = field(default_factory=list)
    label: str = ""  # What other texts call it, if not by its name.
    known_as: str = ""  # Another name that the sheet prints for it.
    storey: int | None = None
    offstage: bool = False
    needed: bool = False  # For a fact: the players must learn it.
    clues: list[str] = field(default_factory=list)  # For a fact: who or what holds each clue.
    candidates: list[str] = field(default_factory=list)  # For a fact that is one of several printed answers.
    answer: str = ""
    leaves: list[list[str]] = field(default_factory=list)  # The candidates that each clue leaves possible.
    opened_by: list[str] | None = None  # For a thing that is locked away.
    key: bool = False  # It is handed out to be used on something.
    proper: bool = False  # Its name is its own, as Lockjaw's is and a Manager's is not.
    name_field: str = "name"  # Empty if it has no name of its own to change.
    also: list[str] = field(default_factory=list)  # Paths of texts that are kept elsewhere and belong with it.
    scope: str = ""  # The path under which its name means it, such as one floor of a dungeon.

    def __str__(self) -> str:
        return f"{self.label} {self.known_as or self.name} ({self.id})".strip()


class Way(Struct, kw_only=True):
    between: tuple[str, str]
    kind: str = "door"
    locked: bool = False
    opened_by: list[str] = field(default_factory=list)
    one_way: bool = False


class World(Struct, kw_only=True):
    entities: list[Entity] = field(default_factory=list)
    ways: list[Way] = field(default_factory=list)
    starts: list[str] = field(default_factory=list)
    goal: str | None = None
    side_goals: list[tuple[str, str]] = field(default_factory=list)  # Each with the place that it is sought from.

    def by_id(self) -> dict[str, Entity]:
        return {entity.id: entity for entity in self.entities}

    def listing(self) -> dict[str, Any]:
        """As `show --format json` gives it."""
        entities = [
            {name: value for name, value in to_builtins(one).items() if name not in _PRIVATE}
            | {"mentions": one.mentions}
            for one in self.entities
        ]
        ways = [to_builtins(way) | {"between": list(way.between)} for way in self.ways]
        return {"entities": entities, "ways": ways, "starts": self.starts, "goal": self.goal}


def place_of(entity_id: str | None, known: dict[str, Entity]) -> str | None:
    """The place that holds it, or holds whatever does."""
    for _ in known:
        entity = known.get(entity_id or "")
        if entity is None or entity.kind == "place":
            return entity.id if entity else None
        entity_id = entity.at
    return None
