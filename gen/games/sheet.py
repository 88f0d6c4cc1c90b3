"""What a game tells the rest of the program about each of its sheets."""

from collections.abc import Collection
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from gen.data import Data as Data
from gen.errors import Problem, UserError, nearest, quoted

if TYPE_CHECKING:
    from gen.document.identities import Home, Ids
    from gen.games.drafting import Draft
    from gen.tables.roller import Roller
    from gen.worlds.model import World


@dataclass(frozen=True)
class Option:
    name: str
    help: str
    default: str | int | None = None
    bounds: tuple[int, int] | None = None  # Makes it a whole number.
    choices: tuple[str, ...] = ()
    table: str = ""  # Its rows are the usual values.
    is_path: bool = False  # It may name a file.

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

    build(draft, **options), its passes: see `drafting.py`
    HOMES, which say where its entities are in the data

    and any of these:

    players(data) -> what the players may see. Without it there is no players' copy
    names(data) -> {name as printed: part}
    world(data) -> its entities and ways, if there is more to them than its homes
    edited(data, path, old, new), which mends whatever quotes a text that has been edited
    edit_number(data, path, text) -> whether that is a number that may be edited
    settled(data) -> with what follows from those numbers worked out again
    template_names() -> more names for its templates
    MODEL, the type of its data. `build` then returns one

    A sheet whose passes depend on one another too closely for a draft has, in place of `build`:

    generate(roller, ids, **options) -> data
    reroll(data, Reroll) -> its reading of the data before and after, or None if that part has no roll
    """

    name: str
    summary: str
    module: str
    options: tuple[Option, ...] = ()
    example: str = ""
    offer: str = ""  # A module whose offer(roller, **options) gives paragraphs to read out.
    played_by: str = ""  # A package whose play.game(data) and table.table_view(data) run it at the table.
    template: str = ""  # For a sheet that is new since release 1, whose name a user's own may have.
    definition: Data = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)

    def hook(self, name: str) -> Any:
        """Something that its module holds, or None."""
        return getattr(import_module(self.module), name, None)

    @property
    def homes(self) -> "list[Home]":
        return list(self.hook("homes_in")(self.definition) if self.definition else self.hook("HOMES") or ())

    def world(self, data: Data) -> "World":
        from gen.worlds.housing import world_at

        own = self.hook("world")
        return own(data) if own else world_at(self.homes, data)

    def checked_options(self, given: Data) -> Data:
        known = {option.name: option for option in self.options}
        for name in (name for name in given.keys() - known.keys() if given[name] is not None):
            raise UserError(f"'{self.name}' has no option {quoted(name)}.", fix=nearest(name, known))
        return {name: option.checked(given.get(name)) for name, option in known.items()}

    def generate(self, roller: "Roller", ids: "Ids", options: Data) -> Data:
        from gen.games.drafting import Draft

        own = self.hook("generate")
        return own(roller, ids, **options) if own else self._built(Draft(roller, ids), options)

    def reroll(self, data: Data, asked: Reroll) -> tuple[Data, Data] | None:
        from gen.document.parts import with_texts
        from gen.games.drafting import Draft
        from gen.games.stored import read_model, saved

        if own := self.hook("reroll"):
            return cast("tuple[Data, Data] | None", own(data, asked))
        before = saved(read_model(data, model, {})) if (model := self.hook("MODEL")) else data
        copy = with_texts(before, lambda _, text: text)
        draft = Draft(asked.roller, asked.ids, copy, asked.path, asked.own, asked.successors)
        after = self._built(draft, asked.options)
        return (before, after) if draft.redone else None

    def _built(self, draft: "Draft", options: Data) -> Data:
        from gen.games.stored import saved

        model = self.hook("build")(draft, **{"definition": self.definition} if self.definition else options)
        return saved(model) if model else draft.root

    def players(self, data: Data) -> Data | None:
        function = self.hook("players")
        return function(data) if function else None

    def template_names(self) -> Data:
        function = self.hook("template_names")
        return function() if function else {}

    def edited(self, data: Data, path: str, old: str, new: str) -> None:
        if function := self.hook("edited"):
            function(data, path, old, new, **{"definition": self.definition} if self.definition else {})

    def settled(self, data: Data) -> Data:
        function = self.hook("settled")
        return function(data) if function else data

    def names(self, data: Data) -> dict[str, str]:
        function = self.hook("names")
        return function(data) if function else {}
