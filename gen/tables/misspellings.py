"""Names that are allowed, but that nothing uses and that are a slip away from one that would do something."""

import re
from collections.abc import Collection, Iterable, Iterator
from difflib import SequenceMatcher

from gen.errors import Problem
from gen.tables.built_in import built_in, pack_defaults
from gen.tables.library import Library
from gen.tables.reading import ROW_KEYS
from gen.tables.slots import Slot

_EVERY_FIELD_LISTED = "job/"  # Other packs still read older fields that none of their rows has.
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
        # A kind's own table is read as the common one is.
        common = built_in(re.sub(r"/[^/]+(?=/[^/]+$)", "/any", name)) or built_in(f"{folder}/any")
        models = [model for model in (base, common) if model]
        known = {*ROW_KEYS, *pack_defaults(name), *(field for model in models for field in model.field_names)}
        first_use = {field: row.place for row in reversed(table.rows) for field in row.fields}
        for field in sorted(first_use.keys() - known - read):
            if meant := _meant(field, sorted(known)):
                yield Problem(f"No slot uses the field '{field}'.", first_use[field], f"Did you mean '{meant}'?", True)
            elif models and name.startswith(_EVERY_FIELD_LISTED):
                fix = f"The fields that are read: {', '.join(sorted(known))}."
                yield Problem(f"Nothing reads the field '{field}' of '{name}'.", first_use[field], fix, True)


def _meant(typed: str, names: Iterable[str]) -> str | None:
    alike = (
        name for name in names if sorted(name) == sorted(typed) or SequenceMatcher(a=name, b=typed).ratio() >= _ALIKE
    )
    return next(alike, None)
