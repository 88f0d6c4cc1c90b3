"""Tables on paper, for real dice."""

from collections.abc import Sequence

from gen.dice.faces import format_faces
from gen.document.view import View
from gen.exchange.numbering import numbered
from gen.render.formats import Rendered, rendered
from gen.render.style import Style
from gen.tables.built_in import stand_ins
from gen.tables.model import Table
from gen.tables.slots import Slot, pieces


def printed(tables: Sequence[Table], form: str, style: Style) -> list[Rendered]:
    ready = [numbered(table, real_dice=True) for table in tables]
    shown = [
        {
            "title": table.title,
            "dice": table.dice,
            "rows": [
                {
                    "faces": format_faces(faces, "–"),
                    "text": _by_hand(row.text, table.name),
                    "fields": {
                        name: _by_hand(value, table.name)
                        for name, value in zip(table.fields, table.values(row), strict=True)
                        if value and name != "tags"
                    },
                }
                for faces, row in table.rows
            ],
        }
        for table in ready
    ]
    credits = list(dict.fromkeys(table.credit for table in ready if table.credit))
    command = f"cyberprep tables show {' '.join(table.name for table in tables)} --format {form}"
    title = ready[0].title if len(ready) == 1 else "Tables"
    return rendered(View("tables", True, "", {"title": title, "tables": shown}, credits, command), form, style)


def _by_hand(text: str, table: str) -> str:
    """Slots as instructions to somebody holding dice."""

    def told(slot: Slot) -> str:
        if slot.dice is not None:
            return slot.name
        return stand_ins(table).get(slot.name) or f"[{slot.typed[2:-1].partition('|')[0].strip()}]"

    return "".join(piece if isinstance(piece, str) else told(piece) for piece in pieces(text))
