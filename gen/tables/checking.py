"""Everything wrong with the user's tables that can be seen without drawing from them."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from gen.errors import Problem, UserError, nearest, quoted
from gen.tables.built_in import stand_ins
from gen.tables.library import Library
from gen.tables.misspellings import likely_misspellings
from gen.tables.model import Row, Table, name_key
from gen.tables.needs import stand_ins_for
from gen.tables.slots import Slot, pieces, texts_in


def check(library: Library, given: Collection[str] = ()) -> list[Problem]:
    """`given` are names that sheets supply to any row."""
    checker = _Checker(library, set(given))
    problems = [*library.problems, *checker.unreadable]
    for name, table in library.user_tables.items():
        problems += [problem for row in table.rows for problem in checker.slot_problems(name, row)]
        problems += _repeated_rows(table)
    used = [slot for slots in checker.slots.values() for slot in slots]
    return [*problems, *checker.endless_loops(), *likely_misspellings(library, used)]


def _repeated_rows(table: Table) -> Iterator[Problem]:
    seen: dict[tuple[str, frozenset[str]], Row] = {}
    for row in () if table.dice else table.rows:
        if (first := seen.setdefault((row.identity, row.tags), row)) is not row:
            cause = f"In '{table.name}', {quoted(row.text)} repeats the row at {first.place}."
            yield Problem(cause, row.place, "Delete one, or give one a weight.", warning=True)


class _Checker:
    def __init__(self, library: Library, given: set[str]) -> None:
        self.library, self.tables = library, library.user_tables
        self.unreadable: list[Problem] = []
        self.slots = {
            row: self._slots_in(row, [row.text, row.fields]) for table in self.tables.values() for row in table.rows
        }
        self.suggestions: dict[str, str] = {}
        # What a row binds, or is given, is passed down to the tables that it draws from.
        self.given = {name: {*given, *stand_ins(name)} for name in self.tables}
        waiting = list(self.tables)
        while waiting:
            name = waiting.pop()
            for slots in filter(None, (self.slots[row] for row in self.tables[name].rows)):
                passed = self.given[name] | {slot.bind for slot in slots if slot.bind}
                for slot in slots:
                    if slot.name in self.given and not passed <= self.given[slot.name]:
                        self.given[slot.name] |= passed
                        waiting.append(slot.name)

    def _slots_in(self, row: Row, values: object) -> list[Slot]:
        found = []
        for text in texts_in(values):
            try:
                found += [piece for piece in pieces(text) if isinstance(piece, Slot)] if "${" in text else []
            except UserError as error:
                self.unreadable += error.at(row.place).problems
        return found

    def slot_problems(self, name: str, row: Row) -> Iterator[Problem]:
        try:
            bound: dict[str, Table | None] = dict.fromkeys(stand_ins_for(row))
        except UserError as error:
            yield from error.problems
            return
        for slot in self.slots[row]:
            is_name = slot.name in bound or slot.name in self.given[name]
            table = bound.get(slot.name) if is_name else None if slot.dice is not None else self.library.find(slot.name)
            if not (table or is_name or slot.dice is not None or slot.name in self.library.broken):
                yield Problem(
                    f"There is no table {quoted(slot.name)}.", row.place, self._suggestion(slot.name, name, bound)
                )
            elif table and slot.field and slot.field.partition(".")[0] not in table.field_names:
                fix = nearest(slot.field, table.field_names, f"It has: {', '.join(sorted(table.field_names))}.")
                yield Problem(f"'{table.name}' has no field '{slot.field}', for {slot.typed}.", row.place, fix)
            elif table and slot.tags and not table.pile(slot.tags).rows:
                fix = nearest(
                    slot.tags[0], {tag for other in table.rows for tag in other.tags}, "Give a row those tags."
                )
                yield Problem(f"No row of '{table.name}' fits {slot.typed}.", row.place, fix)
            if slot.bind:
                bound[slot.bind] = table

    def _suggestion(self, wrong: str, table: str, bound: Collection[str]) -> str:
        # Finding the nearest name is slow, and a big table can be wrong in a great many ways.
        if wrong not in self.suggestions and len(self.suggestions) < 50:
            known = [*bound, *self.given[table], *self.library.names()]
            self.suggestions[wrong] = nearest(wrong, known, "Add it, or write $${ for a plain ${.")
        return self.suggestions.get(wrong, "")

    def endless_loops(self) -> Iterator[Problem]:
        """A table can end if one of its rows draws only from tables that can."""
        needs: dict[Row, set[str]] = {}
        wanted_by: dict[str, list[tuple[str, Row]]] = defaultdict(list)
        ending = []
        for name, table in self.tables.items():
            for row in table.pile().rows:
                slots = self._slots_in(row, row.text) if self.slots.get(row) else []
                needs[row] = {slot.name for slot in slots if slot.name in self.tables} - {slot.bind for slot in slots}
                if not needs[row]:
                    ending.append(name)
                for needed in needs[row]:
                    wanted_by[needed].append((name, row))
        endless = set(self.tables)
        for name in ending:
            endless.discard(name)
            for user, row in wanted_by.pop(name, ()):
                needs[row].discard(name)
                if not needs[row]:
                    ending.append(user)
        visited: set[str] = set()
        for name in (name for name in self.tables if name in endless and self.tables[name].pile().rows):
            trail = []
            while name not in visited:
                visited.add(name)
                trail.append(name)
                name = min(needs[self.tables[name].pile().rows[0]])
            if name in trail:
                loop = " -> ".join([*trail[trail.index(name) :], name])
                yield Problem(
                    f"The loop {loop} never ends.", self.tables[name_key(name)].place, "Give it a row that ends it."
                )
