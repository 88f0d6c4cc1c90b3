"""A sheet as a run of passes, each of which writes one part.

Making it runs them all. A reroll starts from the saved data, and runs only the pass for that part and those that follow
from it, so that everything else stays, whatever the tables now hold.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from gen.data import Data
from gen.document.identities import Ids
from gen.document.parts import MISSING, get, id_of, joined, put
from gen.games.reference import printed_rules
from gen.marks import as_name, finished
from gen.tables.drawing import Entry
from gen.tables.roller import Roller, within


@dataclass(frozen=True)
class Draft:
    """Seen from one part of the sheet. Paths are from there, but for those that a pass `follows`."""

    roller: Roller
    ids: Ids
    root: Data = field(default_factory=dict)
    asked: str = ""  # The part to reroll. Empty for a new sheet.
    own: Collection[str] = ()  # The game master's own texts.
    successors: dict[str, str] = field(default_factory=dict)  # What to say in place of each entity that has gone.
    redone: list[str] = field(default_factory=list)

    def at(self, part: str) -> "Draft":
        return replace(self, roller=self.roller.under(part))

    def afresh(self) -> "Draft":
        """For a part that another pass has added or emptied: all of its passes are due."""
        return replace(self, asked="")

    def given(self, /, **names: Entry | str) -> "Draft":
        return replace(self, roller=self.roller.given(**names))

    def due(self, part: str = "", follows: Iterable[str] = ()) -> bool:
        """Whether to draw it now. A text of the game master's gives way only if it is asked for by name."""
        path = self.roller.path(part)
        if self.asked:
            sources = [self.asked] if _overlap(path, self.asked) else []
            sources += [done for done in self.redone if any(_overlap(done, other) for other in follows)]
            if not sources or (self.is_own(get(self.root, path)) and not within(self.asked, path)):
                return False
            self.roller.forget(part)
            self.redone.append(path)
        return True

    def __getitem__(self, part: str) -> Any:
        """None if it is not there."""
        value = get(self.root, self.roller.path(part))
        return None if value is MISSING else value

    def __setitem__(self, part: str, value: Any) -> None:
        """Keys that a mapping already has, and this lacks, are kept."""
        path = self.roller.path(part)
        if not path:
            self.root.update(value)
            return
        holder, known = path.rpartition(".")[0], get(self.root, path)
        if get(self.root, holder) in (MISSING, None):
            replace(self, roller=Roller(self.roller.journal))[holder] = {}
        if isinstance(known, dict) and isinstance(value, dict):
            known.update(value)
        elif isinstance(items := get(self.root, holder), list) and known is MISSING:
            items.append(value)
        elif not self.is_own(known) or within(self.asked, path):
            put(self.root, path, value)

    def each(self, part: str, count: int) -> Iterator[tuple[int, "Draft"]]:
        """The items of a list: that many on a new sheet, and otherwise as many as it has."""
        if self[part] is None:
            self[part] = []
        return ((n, self.at(joined(part, n))) for n in range(len(self[part]) if self.asked else count))

    def fixed(self, part: str, value: Any) -> None:
        """For what is not rolled, such as the rules."""
        if not self.asked:
            self[part] = value

    def text(self, part: str, *tables: str, prefer: Iterable[str] = (), follows: Iterable[str] = ()) -> None:
        if self.due(part, follows):
            self[part] = self.roller.draw(part, *tables, prefer=prefer).text

    def texts(self, part: str, count: int, *tables: str, follows: Iterable[str] = ()) -> None:
        for _, item in self.each(part, count):
            item.text("", *tables, follows=follows)

    def row(self, part: str, *tables: str, prefer: Iterable[str] = (), follows: Iterable[str] = ()) -> Entry | None:
        return self.roller.draw(part, *tables, prefer=prefer) if self.due(part, follows) else None

    def fill(self, part: str, table: str, names: Sequence[str], *others: str) -> Entry | None:
        """These fields from one row. The part's other fields have rolls of their own."""
        path = self.roller.path(part)
        if self.asked and not any(_overlap(joined(path, name), self.asked) for name in names):
            return None
        self.redone.extend(joined(path, name) for name in names)
        row = self.roller.draw(part, table, *others)
        self[part] = fields(row, *names)
        return row

    def rules(self, part: str, table: str) -> None:
        if not self.asked:
            self[part] = printed_rules(self.roller, table)

    def identify(self, kind: str, part: str = "", key: str = "id") -> None:
        """A part that is drawn again keeps its id, so whatever mentions it follows."""
        if not id_of(self[part]):
            self[joined(part, key)] = self.ids.new(kind)

    def mention(self, part: str, name: str = "name") -> str:
        return as_name(id_of(self[part]), self[joined(part, name)])

    def is_own(self, value: object) -> bool:
        return isinstance(value, str) and finished(value) in self.own


def fields(row: Entry, *names: str) -> Data:
    return {name: row[name] for name in names}


def _overlap(one: str, other: str) -> bool:
    return within(one, other) or within(other, one)
