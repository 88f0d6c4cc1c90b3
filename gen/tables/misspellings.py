"""Names that are allowed, but that nothing uses and that are a slip away from one that would do something."""

from collections.abc import Collection, Iterable, Iterator
from difflib import SequenceMatcher

from gen.errors import Problem
from gen.tables.library import Library, built_in
from gen.tables.reading import ROW_KEYS
from gen.tables.slots import Slot

_ALIKE = 0.85  # 'wight' is this like 'weight', and 'height' is not.


def likely_misspellings(library: Library, slots: Collection[Slot]) -> Iterator[Problem]:
    drawn, read = {slot.name for slot in slots}, {slot.field.partition(".")[0] for slot in slots}
    shipped = [name.rpartition("/") for name in Library().names()]
    for name, table in library.user_tables.items():
        base = built_in(name)
        folder, _, last = name.rpartition("/")
        siblings = (other for other_folder, _, other in shipped if other_folder == folder)
        if not base and name not in drawn and (meant := _meant(last, siblings)):
            yield Problem(f"No sheet is known to use '{name}'.", table.place, f"Did you mean '{folder}/{meant}'?", True)
        known = {*ROW_KEYS, *(base.field_names if base else ())}
        first_use = {field: row.place for row in reversed(table.rows) for field in row.fields}
        for field in sorted(first_use.keys() - known - read):
            if meant := _meant(field, sorted(known)):
                yield Problem(f"No slot uses the field '{field}'.", first_use[field], f"Did you mean '{meant}'?", True)


def _meant(typed: str, names: Iterable[str]) -> str | None:
    alike = (
        name for name in names if sorted(name) == sorted(typed) or SequenceMatcher(a=name, b=typed).ratio() >= _ALIKE
    )
    return next(alike, None)
