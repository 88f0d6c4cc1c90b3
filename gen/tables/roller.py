"""What a generator rolls with: every draw has a path, is dealt without repeats, and is written down."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypedDict, TypeVar, Unpack

from gen.data import Data
from gen.dice.address import Stream, key_of
from gen.dice.expression import Dice, parse, roll
from gen.errors import Place, UserError, nearest, quoted
from gen.tables.built_in import pack_defaults
from gen.tables.dealing import Dealer
from gen.tables.drawing import Drawer, Entry, Scope
from gen.tables.library import Library
from gen.tables.model import Pile, Row, Table, name_key

T = TypeVar("T", str, int)


class Facts(TypedDict, total=False):
    """What a draw gave: a row of a table, a total of dice, both, or a choice."""

    table: str
    file: str
    line: int
    dice: str
    face: int
    row: Data
    chose: str | int


class Origin(Facts):
    part: str
    key: str  # Its address, in hexadecimal.


@dataclass
class Memory:
    """What is settled before anything is drawn."""

    forced: list[Origin] = field(default_factory=list)  # Rows to give at these keys.
    spent: list[Origin] = field(default_factory=list)  # Rows that were rerolled away, to be dealt last.
    held: list[Origin] = field(default_factory=list)  # A saved document's draws, when only one part is drawn again.
    picks: list[tuple[str, Row]] = field(default_factory=list)  # Rows that the user asked for, with their tables.
    dealer: Dealer | None = None  # One that has dealt other sheets.


class Drawn(NamedTuple):
    """A row whose slots are not filled yet."""

    table: Table
    row: Row
    key: int
    face: int | None


def within(path: str, part: str) -> bool:
    return path == part or path.startswith(f"{part}.")


def _with_holders(path: str) -> list[str]:
    """A path, and every part that it is within."""
    steps = path.split(".")
    return [".".join(steps[:count]) for count in range(len(steps) + 1)]


class Journal(Drawer):
    """Deals rows, and records each draw."""

    def __init__(self, library: Library, seed: str, memory: Memory) -> None:
        super().__init__(library)
        self.seed, self.memory = seed, memory
        self.origins: dict[str, Origin] = {}
        self.credits: dict[str, None] = {}
        self.consulted: set[str] = set()  # Tables that were read, not drawn from.
        self.paths: dict[str, None] = {}
        self.banned: tuple[str, ...] = ()
        self._forced = {origin["key"]: origin for origin in memory.forced}
        self._recorded: set[str] = set()
        self._forgotten: set[str] = set()
        self.unused_picks = list(memory.picks)
        self.dealer = memory.dealer or Dealer()
        self.dealer.next_sheet()
        for origin in [*memory.forced, *memory.held, *memory.spent]:
            if "row" in origin:
                self.dealer.mark(origin["table"], _row_from(origin))

    def key(self, path: str) -> int:
        self.paths[path] = None
        self.path = path
        return key_of(self.seed, path)

    def forget(self, part: str) -> None:
        self._forgotten.add(part)
        if not part or part in self._recorded:
            self.origins = {key: one for key, one in self.origins.items() if part and not within(one["part"], part)}

    def standing(self) -> list[Origin]:
        """The held draws that nothing has replaced."""
        redrawn = {origin["part"] for origin in self.origins.values()}
        return [
            origin
            for origin in self.memory.held
            if origin["part"] not in redrawn and self._forgotten.isdisjoint(_with_holders(origin["part"]))
        ]

    def forced_at(self, key: int) -> Facts:
        return self._forced.get(f"{key:x}") or Facts()

    def record(self, key: int, **facts: Unpack[Facts]) -> None:
        if self.path not in self._recorded:
            self._recorded.update(_with_holders(self.path))
        self.origins[f"{key:x}"] = {"part": self.path, "key": f"{key:x}", **facts}

    def choose_row(
        self, table: Table, key: int, tags: tuple[str, ...], dealer: Dealer | None
    ) -> tuple[Row, int | None]:
        origin = self.forced_at(key) if self._forced else Facts()
        if origin.get("table") == table.name and _row_from(origin).has(tags):
            row, face = _row_from(origin), origin.get("face")
        elif self.unused_picks and (picked := self._picked(table, tags)):
            row, face = picked, picked.faces[0][0] if picked.faces else None
            self.dealer.mark(table.name, row)
        else:
            if self.banned and len(table.pile(self.banned).rows) < len(table.pile().rows):
                tags += self.banned
            dealt = table.deal and not table.dice
            row, face = super().choose_row(table, key, tags, self.dealer if dealt else dealer)
        self.note_row(key, table, row, face)
        return row, face

    def row_for(self, table: Table, key: int) -> Row:
        return self.choose_row(table, key, (), None)[0]

    def _picked(self, table: Table, tags: tuple[str, ...]) -> Row | None:
        return next(
            (row for name, row in self.unused_picks if name == table.name and row.has(tags + self.banned)), None
        )

    def note_row(self, key: int, table: Table, row: Row, face: int | None) -> None:
        if (table.name, row) in self.unused_picks:
            self.unused_picks.remove((table.name, row))
        facts = Facts(table=table.name, file=row.place.file, line=row.place.line)
        if face is not None:
            facts["dice"], facts["face"] = table.dice or "", face
        facts["row"] = saved_row(row)
        self.record(key, **facts)
        if row.credit:
            self.credits[row.credit] = None

    def rolled(self, typed: str, dice: Dice, key: int) -> int:
        total = super().rolled(typed, dice, key)
        self.record(key, dice=typed, face=total)
        return total


def saved_row(row: Row) -> dict[str, Any]:
    return {"text": row.text, **row.fields, **({"tags": sorted(row.tags)} if row.tags else {})}


def _row_from(origin: Facts) -> Row:
    fields = {name: value for name, value in origin["row"].items() if name not in ("text", "tags")}
    place = Place(origin["file"], origin["line"])
    return Row(origin["row"]["text"], place, fields, frozenset(origin["row"].get("tags", ())))


def drawn_from(origin: Origin) -> Drawn:
    row, name = _row_from(origin), origin["table"]
    return Drawn(Table(name, row.place, [row], defaults=pack_defaults(name)), row, int(origin["key"], 16), None)


class Roller:
    """The journal, seen from one part of a document, with the names that its rows may use."""

    def __init__(self, journal: Journal, prefix: str = "", given: Scope | None = None) -> None:
        self.journal, self.library = journal, journal.library
        self._prefix, self._given = prefix, given or {}

    def under(self, part: str) -> "Roller":
        return Roller(self.journal, f"{self._prefix}{part}.", self._given)

    def given(self, /, **names: Entry | str) -> "Roller":
        return Roller(self.journal, self._prefix, {**self._given, **names})

    def forget(self, part: str = "") -> None:
        """What was drawn for this part is about to be replaced."""
        self.journal.forget(self.path(part))

    def parts_tagged(self, tags: Collection[str]) -> list[str]:
        """The parts here that still hold a row, from a saved document, with any of these tags."""
        held = [one for one in self.journal.standing() if not set(tags).isdisjoint(one.get("row", {}).get("tags", ()))]
        return [one["part"].removeprefix(self._prefix) for one in held if one["part"].startswith(self._prefix)]

    def path(self, path: str) -> str:
        return (self._prefix + path).removesuffix(".")

    def _key(self, path: str) -> int:
        return self.journal.key(self.path(path))

    def draw(self, path: str, *tables: str, prefer: Iterable[str] = ()) -> Entry:
        """A row of the first of `tables` that exists. Tags that no row can meet are dropped, last first."""
        return self.filled(self.drawn(path, *tables, prefer=prefer))

    def drawn(self, path: str, *tables: str, prefer: Iterable[str] = (), wish: Iterable[str] = ()) -> Drawn:
        """Tags to `wish` for are given up sooner than repeat a row or pass over a pick."""
        journal, key = self.journal, self._key(path)
        table = self.library[self.library.first(*tables)]
        tags, wished = tuple(map(name_key, prefer)), tuple(map(name_key, wish))
        while tags and not table.pile(tags + journal.banned).rows:
            tags = tags[:-1]
        if wished and journal.dealer.has_fresh(table, table.pile(tags + wished + journal.banned)):
            tags += () if table.name in dict(journal.unused_picks) else wished
        row, face = journal.choose_row(table, key, tags, None)
        return Drawn(table, row, key, face)

    def drawn_among(self, path: str, table: Table, weights: Mapping[Row, float]) -> Drawn:
        """One of these rows of the table, and one that has not been dealt yet if it can be."""
        journal, key = self.journal, self._key(path)
        rows = [row for row, weight in weights.items() if weight]
        picked = [row for name, row in journal.unused_picks if name == table.name and row in rows]
        if (origin := journal.forced_at(key)).get("table") == table.name:
            row = _row_from(origin)
        else:
            rows = picked or [row for row in rows if journal.dealer.is_fresh(table, row)] or rows
            row = Pile(rows, (weights[row] for row in rows)).row_for(key)
        face = row.faces[0][0] if row.faces else None
        journal.dealer.mark(table.name, row)
        journal.note_row(key, table, row, face)
        return Drawn(table, row, key, face)

    def held(self, path: str) -> Drawn | None:
        """The row that was last drawn there, now or for a saved document."""
        origins = [*self.journal.origins.values(), *self.journal.memory.held]
        origin = next((one for one in origins if one["part"] == self.path(path) and "row" in one), None)
        return drawn_from(origin) if origin else None

    def filled(self, drawn: Drawn) -> Entry:
        return Entry(self.journal, *drawn, self._given)

    def text(self, path: str, *tables: str, prefer: Iterable[str] = ()) -> str:
        return self.draw(path, *tables, prefer=prefer).text

    def fill(self, path: str, text: str, place: Place) -> Entry:
        """Text with slots that stands in no table."""
        row = Row(text, place)
        return Entry(self.journal, Table(path, place, [row]), row, self._key(path), None, self._given, [])

    def at_face(self, path: str, name: str, face: int) -> Entry:
        """The row for a face that was rolled elsewhere."""
        key, table = self._key(path), self.dice_table(name)
        origin = self.journal.forced_at(key)
        row = _row_from(origin) if origin.get("table") == name else table.row_at(face)
        self.journal.note_row(key, table, row, face)
        return Entry(self.journal, table, row, key, face, self._given)

    def dice_table(self, name: str) -> Table:
        table = self.library[name]
        if not table.dice:
            raise UserError(f"'{name}' must be a dice table.", table.place, "Give it 'dice' and rows with faces.")
        return table

    def rows(self, name: str) -> list[Entry]:
        """A whole table, for rules and figures. Of rows with the same text, a list keeps the last."""
        table = self.library[name]
        return self._read(name, table.rows if table.dice else table.by_text.values())

    def lookup(self, name: str, text: str) -> Entry:
        rows = self.library[name].by_text
        if name_key(text) not in rows:
            fix = nearest(name_key(text), rows) + f" It has: {', '.join(rows)}."
            raise UserError(f"'{name}' has no {quoted(text)}.", fix=fix.strip())
        return self._read(name, [rows[name_key(text)]])[0]

    def _read(self, name: str, rows: Collection[Row]) -> list[Entry]:
        table, drawer = self.library[name], Drawer(self.library, self.journal.words)
        self.journal.consulted.add(name_key(name))
        self.journal.credits.update({row.credit: None for row in rows if row.credit})
        return [Entry(drawer, table, row, key_of(self.journal.seed, name, row.text), None, self._given) for row in rows]

    def roll(self, path: str, dice: str) -> int:
        key = self._key(path)
        total = roll(parse(dice), Stream(key))
        self.journal.record(key, dice=dice, face=total)
        return total

    def choose(self, path: str, options: Sequence[T]) -> T:
        """One of `options`. It stays chosen when other options come and go."""
        key = self._key(path)
        chosen = min(options, key=lambda option: key_of(key, option))
        self.journal.record(key, chose=chosen)
        return chosen

    def note(self, path: str, why: str) -> None:
        """For `explain`, where nothing was drawn."""
        self.journal.record(self._key(path), chose=why)

    def stream(self, path: str) -> Stream:
        return Stream(self._key(path))
