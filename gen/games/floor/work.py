"""A floor that is being made or changed, with what every pass needs to hand."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property

from gen.document.identities import Ids
from gen.errors import UserError, quoted
from gen.games.floor.layout import HIDDEN, Die, Layout
from gen.games.floor.model import Floor
from gen.marks import as_name, finished
from gen.tables.drawing import Entry
from gen.tables.roller import Roller
from gen.text import slug

THEMES, DENIZENS = "floor/theme", "floor/denizen"


def key_of_row(entry: Entry) -> str:
    """The last part of the names of its own tables."""
    return entry["key"] or slug(entry.text)


@dataclass
class Work:
    roller: Roller
    ids: Ids
    floor: Floor
    own: Collection[str] = ()  # The game master's own texts.
    successors: dict[str, str] = field(default_factory=dict)  # What to say in place of each entity that has gone.

    @cached_property
    def theme(self) -> Entry:
        return self.roller.lookup(THEMES, self.floor.theme)

    @cached_property
    def kinds(self) -> list[Entry]:
        return self.roller.rows(DENIZENS)

    @cached_property
    def room_table(self) -> str:
        name = f"floor/rooms/{slug(self.floor.theme)}"
        if not self.roller.journal.library.find(name):
            cause = f"The theme {quoted(self.floor.theme)} in {quoted(THEMES)} has no rooms."
            raise UserError(cause, self.theme.row.place, f"Add a d6 table called {quoted(name)}.")
        return name

    @cached_property
    def _room_types(self) -> list[Entry]:
        return self.roller.rows(self.room_table)

    @property
    def layout(self) -> Layout:
        cells, doors = self.floor.cells, self.floor.doors
        return Layout(
            {label: Die(cell.rolled, cell.dark) for label, cell in cells.items()},
            {label: cell.kind for label, cell in cells.items()},
            self.floor.entrance,
            self.floor.exit,
            [(door.between[0], door.between[1]) for door in doors if not door.hidden],
            [(door.between[0], door.between[1]) for door in doors if door.hidden],
            features={label: cell.feature for label, cell in cells.items() if cell.feature},
        )

    def cells(self, *kinds: str) -> list[str]:
        return [label for label, cell in self.floor.cells.items() if cell.kind in kinds]

    def room_type(self, label: str) -> Entry:
        row = self._room_types[0].table.row_at(self.floor.cells[label].rolled)
        return next(entry for entry in self._room_types if entry.row is row)

    def is_tagged(self, label: str, tag: str) -> bool:
        return self.floor.cells[label].kind == "room" and tag in self.room_type(label).row.tags

    def kind_named(self, name: str) -> Entry | None:
        return next((kind for kind in self.kinds if slug(kind.text) == slug(name)), None)

    def bosses(self) -> list[Entry]:
        return [kind for kind in self.kinds if "boss" in kind.row.tags] or self.kinds[-1:]

    def mention(self, label: str) -> str:
        return as_name(self.floor.cells[label].id, label)

    def is_own(self, text: str) -> bool:
        return finished(text) in self.own

    def lacking(self) -> list[str]:
        """The tags of rows that count on something that this floor has not got."""
        boss = [met.kind for met in self.floor.encounters if met.boss]
        tags = [f"if-{key_of_row(kind)}" for kind in self.bosses() if kind.text not in boss]
        if not any(cell.check for cell in self.floor.cells.values()):
            tags.append("if-card")
        if not self.cells(*HIDDEN):
            tags.append("if-secret-door")
        return tags

    def ban_what_is_lacking(self) -> None:
        self.roller.journal.banned = tuple(f"!{tag}" for tag in self.lacking())
