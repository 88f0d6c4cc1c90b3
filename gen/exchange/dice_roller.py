"""Tables for Obsidian's Dice Roller."""

import re
from collections.abc import Sequence

from gen.dice.expression import parse
from gen.dice.faces import format_faces
from gen.exchange.markdown import CREDIT
from gen.exchange.notations import in_dialect
from gen.exchange.numbering import Numbered
from gen.tables.slots import Slot, pieces
from gen.text import slug


def escaped(text: str) -> str:
    return re.sub(r"[\\`_\[\]<>|&~$#^]|(?<!\*)\*(?!\*)|%(?=%)|=(?==)", r"\\\g<0>", re.sub(r"\s*\n\s*", " ", text))


def block_id(name: str) -> str:
    """It may hold only Latin letters, digits and dashes."""
    return re.sub(r"[^a-z0-9-]", lambda letter: f"{ord(letter[0]):x}", slug(name))


def write_markdown(tables: Sequence[Numbered], note: str, notes: list[str]) -> str:
    """A link must name its `note`, even from inside it. A cell of faces is read as one range."""
    names = {table.name for table in tables}

    def shown(piece: str | Slot) -> str:
        if isinstance(piece, str):
            return escaped(piece)
        if piece.name in names and piece.is_bare and (piece.count is None or isinstance(piece.count, int)):
            return f"`dice: {piece.count or ''}[[{note}^{block_id(piece.name)}]]`"
        if piece.dice is not None and not piece.bind and (formula := in_dialect(piece.dice, "obsidian")):
            return f"`dice: {formula}`"
        notes.append(f"Dice Roller cannot roll {piece.typed}, so it is kept as text.")
        return escaped(piece.typed)

    blocks = []
    for table in tables:
        lines = [[f"dice: {in_dialect(parse(table.dice), 'obsidian')}", *map(escaped, [table.name, *table.fields])]]
        lines.append(["---"] * len(lines[0]))
        for span, row in sorted(((span, row) for faces, row in table.rows for span in faces), key=lambda one: one[0]):
            texts = ("".join(map(shown, pieces(text))) for text in (row.text, *table.values(row)))
            lines.append([format_faces([span]), *texts])
        grid = "".join(f"| {' | '.join(line)} |\n" for line in lines)
        credit = f"\n{CREDIT}{escaped(table.credit)}\n" if table.credit else ""
        blocks.append(f"## {escaped(table.title)}\n\n{grid}\n^{block_id(table.name)}\n{credit}")
    return "\n".join(blocks)
