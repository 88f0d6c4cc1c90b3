"""Drawing a row and filling its slots."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NoReturn

from gen import limits
from gen.dice.address import Stream, child, key_of, pick_evenly
from gen.dice.expression import Dice, dice_in, parse, roll
from gen.errors import UserError, nearest, quoted
from gen.marks import as_secret
from gen.tables.built_in import stand_ins
from gen.tables.dealing import Dealer
from gen.tables.english import FILTERS
from gen.tables.library import Library
from gen.tables.model import Compiled, Pile, Row, Table
from gen.tables.needs import stand_ins_for
from gen.tables.slots import Slot, pieces
from gen.text import listed


class Entry:
    """A drawn row. Its text is filled at once and each field when it is first read."""

    __slots__ = ("_drawer", "_given", "_key", "_path", "_values", "bound", "drawn", "face", "row", "table", "text")

    def __init__(
        self,
        drawer: "Drawer",
        table: Table,
        row: Row,
        key: int,
        face: int | None,
        given: "Scope",
        drawn: "list[Entry] | None" = None,
    ) -> None:
        self._drawer, self.table, self.row, self._key, self.face = drawer, table, row, key, face
        self._given, self._path = given, drawer.path
        self.bound: dict[str, Entry | str] = {}
        self.drawn = drawn  # If it is a list, it gains the rows that slots draw without a name or a field.
        self._values: dict[str, Any] = {}
        self.text = self._filled(row.text, key) if "${" in row.text else row.text

    def __getitem__(self, name: str) -> str:
        """A field as text: empty if the row has none."""
        value = self.value(name)
        if isinstance(value, dict):
            raise UserError(f"'{name}' should be text.", self.row.place, "Put it in double quotes.")
        return value if isinstance(value, str) else listed(map(str, value))

    def value(self, name: str) -> Any:
        """A field as text, a list or a mapping. A dotted name reaches into mappings."""
        head, *rest = name.split(".")
        if head == "text":
            return self.text
        if head not in self._values:
            if not self._drawer.trail:
                self._drawer.path = self._path
            raw = self.row.fields.get(head, self.table.defaults.get(head, ""))
            self._values[head] = self._filled_value(raw, child(self._key, key_of(head)))
        value = self._values[head]
        for step in rest:
            value = value.get(step, "") if isinstance(value, dict) else ""
        return value

    def texts(self, name: str) -> list[str]:
        value = self.value(name)
        values = value if isinstance(value, list) else [value] if value else []
        if not all(isinstance(item, str) for item in values):
            raise UserError(f"'{name}' should be a list of texts.", self.row.place, "Put each in double quotes.")
        return values

    def lines(self, name: str) -> list[dict[str, str]]:
        """A list whose items are each some text, or fields. A field that is left out is empty."""
        value = self.value(name)
        items = [
            {"text": one} if isinstance(one, str) else one for one in (value if isinstance(value, list) else [value])
        ]
        if not all(isinstance(one, dict) and all(isinstance(text, str) for text in one.values()) for one in items):
            raise UserError(f"'{name}' should be a list of lines.", self.row.place, "Put each text in double quotes.")
        return [_Fields(one) for one in items] if value else []

    def number(self, name: str = "text") -> int:
        try:
            return int(self[name])
        except ValueError:
            cause = f"In '{self.table.name}', {name} must be a whole number, not {quoted(self[name])}."
            raise UserError(cause, self.row.place) from None

    def given(self, **names: str) -> "Entry":
        """Supply more names for the fields that have not been read yet."""
        self._given = {**self._given, **names}
        return self

    def _filled_value(self, raw: Any, key: int) -> Any:
        if isinstance(raw, str):
            return self._filled(raw, key) if "${" in raw else raw
        if isinstance(raw, list):
            return [self._filled_value(item, child(key, index)) for index, item in enumerate(raw)]
        return {name: self._filled_value(item, child(key, key_of(name))) for name, item in raw.items()}

    def _filled(self, text: str, key: int) -> str:
        drawer = self._drawer
        trail = drawer.trail
        if not trail:
            drawer.draws = 0
        trail.append(self.table.name)
        try:
            if len(trail) > limits.DEPTH:
                drawer.refuse_depth()
            filled = ""
            for piece in pieces(text):
                filled += piece if isinstance(piece, str) else self._slot_text(piece, child(key, piece.salt))
                if len(filled) > limits.CHARACTERS:
                    drawer.refuse_length()
        except UserError as error:
            raise error.at(self.row.place) from None
        finally:
            trail.pop()
        return filled

    def _slot_text(self, slot: Slot, key: int) -> str:
        texts = []
        for result in self._slot_results(slot, key):
            text = _field_of(result, slot) if slot.field else result if isinstance(result, str) else result.text
            if slot.bind:
                self.bound[slot.bind] = text if slot.field or slot.secret else result
            for name in slot.filters:
                text = FILTERS[name](text)
            texts.append(text)
        text = texts[0] if len(texts) == 1 else listed(texts)
        if slot.bind and (slot.count is not None or slot.secret):
            self.bound[slot.bind] = as_secret(text) if slot.secret else text
        return as_secret(text) if not slot.simple and slot.secret else text

    def _slot_results(self, slot: Slot, key: int) -> "list[Entry | str]":
        drawer = self._drawer
        drawer.spend(1)
        if slot.dice is not None:
            if not (name := slot.yields_to) or not (
                name in self.bound or name in self._given or drawer.library.find(name)
            ):
                return [str(drawer.rolled(slot.name, slot.dice, key))]
            slot = replace(slot, name=name)
        if (known := self.bound.get(slot.name, self._given.get(slot.name))) is not None:
            return [known]
        if "needs" in self.row.fields and (words := stand_ins_for(self.row).get(slot.name)) is not None:
            return [words]
        table = drawer.library.find(slot.name)
        if table is None:
            return [drawer.stand_in(slot.name)]
        given = {**self._given, **self.bound} if self.bound else self._given
        if slot.simple and self.drawn is None:
            return [drawer.text_of(table, key, given)]
        if slot.count is None:
            entries = [drawer.entry(table, key, slot.tags, given)]
        else:
            count = roll(slot.count, Stream(key))
            drawer.spend(max(0, count - 1))
            entries = drawer.several(table, key, count, slot.tags, given)
        if self.drawn is not None and not slot.bind and not slot.field:
            self.drawn += entries
        return [*entries]


class _Fields(dict[str, str]):
    def __missing__(self, name: str) -> str:
        return ""


Scope = Mapping[str, Entry | str]


def _field_of(result: Entry | str, slot: Slot) -> str:
    known = result.table.field_names | set(result.row.fields) if isinstance(result, Entry) else set()
    if isinstance(result, str) or slot.field.partition(".")[0] not in known:
        raise UserError(f"There is no field '{slot.field}' for {slot.typed}.", fix=nearest(slot.field, known))
    return result[slot.field]


def _compile(row: Row) -> Compiled:
    try:
        parts = pieces(row.text) if "${" in row.text else (row.text,)
    except UserError as error:
        raise error.at(row.place) from None
    slots = [part for part in parts if isinstance(part, Slot)]
    runs = [""]
    for part in parts:
        runs[-1:] = [runs[-1] + part] if isinstance(part, str) else [runs[-1], ""]
    steps = tuple((slot.name, slot.salt, after) for slot, after in zip(slots, runs[1:], strict=True))
    needs_entry = slots and ("needs" in row.fields or not all(slot.simple for slot in slots))
    row.compiled = (runs[0], None if needs_entry else steps)
    return row.compiled


class Drawer:
    """Draws that are independent of one another, and the limits on a single result."""

    def __init__(self, library: Library, words: Mapping[str, str] | None = None) -> None:
        self.library = library
        self.words = words or {}  # For slots that name no table, in place of a pack's own stand-ins.
        self.trail: list[str] = []
        self.draws = 0
        self.path = ""  # The part of a document that is being drawn.

    def entry(self, table: Table, key: int, tags: tuple[str, ...], given: Scope, dealer: Dealer | None = None) -> Entry:
        row, face = self.choose_row(table, key, tags, dealer)
        return Entry(self, table, row, key, face, given)

    def text_of(self, table: Table, key: int, given: Scope) -> str:
        """What `entry(...).text` gives. Most rows only name other tables, and nothing need be kept of them."""
        row = self.row_for(table, key)
        filled, steps = row.compiled or _compile(row)
        if not steps:
            return filled if steps is not None else Entry(self, table, row, key, None, given).text
        trail, find = self.trail, self.library.find
        self.draws = self.draws + len(steps) if trail else len(steps)
        trail.append(table.name)
        try:
            if len(trail) > limits.DEPTH or self.draws > limits.DRAWS:
                self.spend(0)
                self.refuse_depth()
            for name, salt, after in steps:
                if name in given:
                    filled += (known if isinstance(known := given[name], str) else known.text) + after
                elif inner := find(name):
                    filled += self.text_of(inner, child(key, salt), given) + after
                else:
                    filled += self.stand_in(name) + after
                if len(filled) > limits.CHARACTERS:
                    self.refuse_length()
        except UserError as error:
            raise error.at(row.place) from None
        finally:
            trail.pop()
        return filled

    def row_for(self, table: Table, key: int) -> Row:
        rows = table.even_rows
        return rows[pick_evenly(key, len(rows))] if rows else self.choose_row(table, key, (), None)[0]

    def several(self, table: Table, key: int, count: int, tags: tuple[str, ...], given: Scope) -> list[Entry]:
        dealer = Dealer()
        return [self.entry(table, child(key, index + 1), tags, given, dealer) for index in range(count)]

    def choose_row(
        self, table: Table, key: int, tags: tuple[str, ...], dealer: Dealer | None
    ) -> tuple[Row, int | None]:
        if table.dice and not tags and not dealer:
            face = roll(parse(table.dice), Stream(key))
            return table.row_at(face), face
        pile = self.pile(table, tags)
        row = dealer.deal(table, pile, key) if dealer else pile.row_for(key)
        return row, row.faces[0][0] if row.faces else None

    def pile(self, table: Table, tags: tuple[str, ...]) -> Pile:
        pile = table.pile(tags)
        if not pile.rows:
            fix = nearest(tags[0], {tag for row in table.rows for tag in row.tags}) if tags else ""
            raise UserError(f"No row of '{table.name}' fits [{', '.join(tags)}].", fix=fix)
        return pile

    def rolled(self, typed: str, dice: Dice, key: int) -> int:
        self.spend(dice_in(dice) // 10)
        return roll(dice, Stream(key))

    def stand_in(self, name: str) -> str:
        if name in self.words:
            return self.words[name]
        for table_name in self.trail:
            if name in stand_ins(table_name):
                return stand_ins(table_name)[name]
        return self.library[name].name  # Raises, naming the nearest table.

    def spend(self, draws: int) -> None:
        self.draws += draws
        if self.draws > limits.DRAWS:
            raise UserError(f"One result is over the limit of {limits.DRAWS:,} draws.")

    def refuse_length(self) -> NoReturn:
        raise UserError(f"One result is over the limit of {limits.CHARACTERS:,} characters.")

    def refuse_depth(self) -> NoReturn:
        cause = f"Draws are nested past the limit of {limits.DEPTH}"
        for index, name in enumerate(self.trail):
            if name in self.trail[:index]:
                loop = " -> ".join(self.trail[self.trail.index(name) : index + 1])
                raise UserError(f"{cause}, in the loop {loop}.", fix="Give the loop more rows that end it.")
        raise UserError(f"{cause}.")
