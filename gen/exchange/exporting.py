"""Our tables in other tools' formats."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gen.exchange.dice_roller import block_id, write_markdown
from gen.exchange.foundry_module import module_of_tables
from gen.exchange.foundry_tables import write_foundry
from gen.exchange.notations import Dialect
from gen.exchange.numbering import numbered
from gen.exchange.spreadsheet import write_csv
from gen.tables.library import Library
from gen.tables.model import Table
from gen.tables.slots import Slot, pieces

_DIALECTS: dict[str, Dialect] = {"foundry": "foundry", "foundry-module": "foundry", "markdown": "obsidian"}


class Exported(NamedTuple):
    content: bytes
    notes: list[str]  # On what it could not hold.


def export_tables(library: Library, names: Sequence[str], form: str, stem: str = "") -> Exported:
    """`stem` is the name of the file that it is for, if there is one."""
    notes: list[str] = []
    tables = _with_linked(library, names, notes, brings_them=form in ("markdown", "foundry-module"))
    ready = [numbered(table, dialect=_DIALECTS.get(form)) for table in tables]
    if form == "foundry-module":
        content = module_of_tables(ready, notes)
    elif form == "markdown":
        note = stem or block_id(tables[0].name)
        content = write_markdown(ready, note, notes).encode()
        if f"[[{note}^".encode() in content and (not stem or re.search(r"[][()#|^]", stem)):
            fix = "give the file a name with no brackets" if stem else f"save it as {note}.md"
            notes.append(f"Its links must name their note, so {fix}.")
    else:
        content = (write_csv(ready) if form == "csv" else write_foundry(ready, notes)).encode()
    if form == "foundry" and tables[1:]:
        notes.append("Foundry's Import Data takes one table and breaks links. --to foundry-module carries them all.")
    return Exported(content, list(dict.fromkeys(notes)))


def _with_linked(library: Library, names: Sequence[str], notes: list[str], *, brings_them: bool) -> list[Table]:
    tables = list(dict.fromkeys(library[name] for name in names))
    for table in tables:
        slots = (piece for row in table.rows for piece in pieces(row.text) if isinstance(piece, Slot) and piece.is_bare)
        for linked in filter(None, (library.find(slot.name) for slot in slots)):
            if linked not in tables and brings_them:
                tables.append(linked)
            elif linked not in tables:
                notes.append(f"'{table.name}' draws from '{linked.name}': name that too, to keep the link.")
    return tables
