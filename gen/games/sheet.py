"""What a game tells the rest of the program about each of its sheets."""

from collections.abc import Collection
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any

from gen.errors import Problem, UserError, nearest, quoted

if TYPE_CHECKING:
    from gen.document.identities import Home, Ids
    from gen.tables.roller import Roller

Data = dict[str, Any]


@dataclass(frozen=True)
class Option:
    name: str
    help: str
    default: str | int | None = None
    bounds: tuple[int, int] | None = None  # Makes it a whole number.
    choices: tuple[str, ...] = ()

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    def checked(self, value: Any) -> str | int | None:
        if value is None:
            return self.default
        if self.bounds:
            low, high = self.bounds
            if not str(value).removeprefix("-").isdecimal() or not low <= int(value) <= high:
                raise UserError(f"{self.flag} takes a whole number from {low:,} to the limit of {high:,}.")
            return int(value)
        if self.choices and str(value).lower() not in self.choices:
            cause = f"{self.flag} is one of {', '.join(self.choices)}, not {quoted(str(value))}."
            raise UserError(cause, fix=nearest(str(value), self.choices))
        return str(value).lower() if self.choices else str(value)


@dataclass(frozen=True)
class Reroll:
    """What a sheet is given to roll one part of a saved document again."""

    path: str
    roller: "Roller"
    ids: "Ids"
    options: Data
    own: Collection[str]  # The game master's own texts.
    successors: dict[str, str]  # For the sheet to fill: what to say in place of each entity that it removes.


@dataclass(frozen=True)
class Sheet:
    """Its module is imported on first use, and holds:

    generate(roller, **options) -> data
    players(data) -> what the players may see (optional: without it there is no players' copy)
    names(data) -> {name as printed: part} (optional)
    HOMES, which say where its entities are in the data (optional)
    template_names() -> more names for its templates (optional)

    A sheet that stores its world has these as well, and its `generate` takes `ids` after the roller:

    world(data) -> its entities and ways
    reroll(data, Reroll) -> its reading of the data before and after, or None if that part has no roll
    edited(data, path, old, new), which mends whatever quotes a text that has been edited (optional)
    edit_number(data, path, text) -> whether that is a number that may be edited (optional)
    settled(data) -> with what follows from those numbers worked out again (optional)
    MODEL, the type of its data
    """

    name: str
    summary: str
    module: str
    options: tuple[Option, ...] = ()
    example: str = ""
    offer: str = ""  # A module whose offer(roller, **options) gives paragraphs to read out.
    template: str = ""  # For a sheet that is new since release 1, whose name a user's own may have.
    definition: Data = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)

    def part(self, name: str) -> Any:
        """Something that its module holds, or None."""
        return getattr(import_module(self.module), name, None)

    @property
    def stores_world(self) -> bool:
        return self.part("world") is not None

    @property
    def homes(self) -> "list[Home]":
        return list(self.part("HOMES") or ())

    def checked_options(self, given: Data) -> Data:
        known = {option.name: option for option in self.options}
        for name in (name for name in given.keys() - known.keys() if given[name] is not None):
            raise UserError(f"'{self.name}' has no option {quoted(name)}.", fix=nearest(name, known))
        return {name: option.checked(given.get(name)) for name, option in known.items()}

    def generate(self, roller: "Roller", ids: "Ids", options: Data) -> Data:
        extra = {"definition": self.definition} if self.definition else {"ids": ids} if self.stores_world else {}
        data: Data = self.part("generate")(roller, **options, **extra)
        return data

    def players(self, data: Data) -> Data | None:
        function = self.part("players")
        return function(data) if function else None

    def template_names(self) -> Data:
        function = self.part("template_names")
        return function() if function else {}

    def names(self, data: Data) -> dict[str, str]:
        function = self.part("names")
        return function(data) if function else {}
