"""Our tables in other tools' formats."""

from collections.abc import Sequence

from gen.exchange.foundry import write_foundry
from gen.exchange.markdown import write_markdown
from gen.exchange.numbering import numbered
from gen.exchange.spreadsheet import write_csv
from gen.tables.library import Library
from gen.tables.slots import Slot, pieces


def export_tables(library: Library, names: Sequence[str], form: str) -> tuple[str, list[str]]:
    """The text, and notes on what it could not hold. Markdown brings along the tables that these draw from."""
    tables = list(dict.fromkeys(library[name] for name in names))
    notes: list[str] = []
    for table in tables:
        slots = (piece for row in table.rows for piece in pieces(row.text) if isinstance(piece, Slot) and piece.simple)
        for linked in filter(None, (library.find(slot.name) for slot in slots)):
            if linked not in tables and form == "markdown":
                tables.append(linked)
            elif linked not in tables:
                notes.append(f"'{table.name}' draws from '{linked.name}': name that too, to keep the link.")
    ready = [numbered(table) for table in tables]
    text = write_csv(ready) if form == "csv" else (write_foundry if form == "foundry" else write_markdown)(ready, notes)
    return text, list(dict.fromkeys(notes))
