"""Our tables as Foundry's RollTables."""

import html
import json
from collections.abc import Sequence
from hashlib import blake2b
from typing import Any

from gen.dice.expression import parse
from gen.exchange.notations import in_dialect
from gen.exchange.numbering import Numbered
from gen.tables.model import Row, name_key
from gen.tables.slots import Slot, pieces
from gen.text import BOLD

Json = dict[str, Any]
_DEEPEST = 5  # Foundry refuses to roll tables that are nested further.


def identifier(*names: object) -> str:
    """Sixteen letters and digits, which Foundry requires."""
    return blake2b("\0".join(map(str, names)).encode(errors="replace"), digest_size=8).hexdigest()


def as_text(words: str) -> str:
    """HTML in which Foundry finds no link or roll that the words only happen to spell."""
    safe = html.escape(words, quote=False)
    return safe.replace("[[", "[\u200b[").replace("@UUID[", "@\u200bUUID[")


def write_foundry(tables: Sequence[Numbered], notes: list[str]) -> str:
    """One table as an object, which Foundry imports; several as a list. Each has both v12's keys and v13's."""
    written = RollTables(tables, notes, nested=False).documents()
    for result in (result for table in written for result in table["results"]):
        result |= {"name": "", "description": result["text"]}
    return json.dumps(written[0] if len(written) == 1 else written, ensure_ascii=False, indent=1) + "\n"


class RollTables:
    """`scope` keeps ids apart from those of another module's tables of the same names."""

    def __init__(self, tables: Sequence[Numbered], notes: list[str], scope: str = "", *, nested: bool = True) -> None:
        self.tables, self.notes, self.nested = {name_key(table.name): table for table in tables}, notes, nested
        self.scope = (scope,) if scope else ()

    def id_of(self, table: Numbered) -> str:
        return identifier(*self.scope, table.name)

    def documents(self) -> list[Json]:
        return [*map(self._document, self.tables.values())]

    def _document(self, table: Numbered) -> Json:
        if table.fields:
            self.notes.append(f"Foundry has no place for the {', '.join(table.fields)} of '{table.name}'.")
        results = [
            {"_id": identifier(self.id_of(table), index, low), **self._result(row), "range": [low, high]}
            | {"weight": high - low + 1, "drawn": False, "flags": {"cyberprep": {"row": index}}}
            for index, (faces, row) in enumerate(table.rows)
            for low, high in faces
        ]
        return {
            "_id": self.id_of(table),
            "name": table.title,
            "description": html.escape(table.credit),
            "formula": in_dialect(parse(table.dice), "foundry"),
            "replacement": True,
            "displayRoll": True,
            "results": results,
            "flags": {"cyberprep": {"name": table.name}},
        }

    def _result(self, row: Row) -> Json:
        """Only a result that is a table and nothing else is rolled in turn. A link inside text can be clicked."""
        if self.nested and (inner := self._whole_link(row)) and self._fits_within(inner, _DEEPEST - 1):
            target = {"documentCollection": "RollTable", "documentId": self.id_of(inner)}
            return {"type": "document", **target, "text": inner.title}
        return {"type": "text", "text": BOLD.sub(r"<strong>\1</strong>", "".join(map(self._shown, pieces(row.text))))}

    def _whole_link(self, row: Row) -> Numbered | None:
        slot, *rest = pieces(row.text) or [""]
        return self.tables.get(slot.name) if isinstance(slot, Slot) and slot.simple and not rest else None

    def _fits_within(self, table: Numbered, depth: int) -> bool:
        level = {table.name: table}
        for _ in range(depth):
            links = (self._whole_link(row) for one in level.values() for _, row in one.rows)
            level = {inner.name: inner for inner in links if inner}
        return not level

    def _shown(self, piece: str | Slot) -> str:
        if isinstance(piece, str):
            return as_text(piece)
        if piece.dice is not None and not piece.bind and (formula := in_dialect(piece.dice, "foundry")):
            return f"[[{formula}]]"
        if piece.is_bare and (table := self.tables.get(piece.name)):
            count = "" if piece.count is None else f"[[{in_dialect(piece.count, 'foundry')}]] × "
            return f"{count}@UUID[RollTable.{self.id_of(table)}]{{{piece.name}}}"
        self.notes.append(f"Foundry cannot roll {piece.typed}, so it is kept as text.")
        return html.escape(piece.typed)
