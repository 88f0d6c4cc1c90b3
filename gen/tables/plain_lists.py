"""A quicker way to the same text, for rolling in bulk on lists whose slots only name other such lists."""

from typing import NamedTuple

from gen import limits
from gen.dice.address import child, pick
from gen.errors import UserError
from gen.tables.library import Library
from gen.tables.model import Table
from gen.tables.slots import pieces


class PlainList(NamedTuple):
    """Its worst case is known to be within the limits, so a draw has nothing to count."""

    cumulative: list[float]
    rows: "list[list[str | tuple[int, PlainList]]]"  # Literal runs, and each slot's salt and list.
    depth: int
    draws: int
    characters: int

    def text(self, key: int) -> str:
        filled = ""
        for piece in self.rows[pick(key, self.cumulative)]:
            filled += piece if isinstance(piece, str) else piece[1].text(child(key, piece[0]))
        return filled


def as_plain_list(library: Library, table: Table) -> PlainList | None:
    """None if the table needs anything more. Drawing from it in the usual way then reports any mistake."""
    done: dict[str, PlainList] = {}

    def prepared(table: Table, depth: int) -> PlainList:
        if table.name in done:
            return done[table.name]
        pile = table.pile()
        if table.dice or not pile.rows or depth > limits.DEPTH:
            raise _NotPlainError
        rows: list[list[str | tuple[int, PlainList]]] = []
        for row in pile.rows:
            parts = pieces(row.text)
            if not all(isinstance(part, str) or part.simple for part in parts):
                raise _NotPlainError
            rows.append([p if isinstance(p, str) else (p.salt, prepared(library[p.name], depth + 1)) for p in parts])
        done[table.name] = PlainList(pile.cumulative, rows, *map(max, zip(*map(_worst_case, rows), strict=True)))
        return done[table.name]

    try:
        plain = prepared(table, 1)
    except (_NotPlainError, UserError):
        return None
    fits = plain.depth <= limits.DEPTH and plain.draws <= limits.DRAWS and plain.characters <= limits.CHARACTERS
    return plain if fits else None


def _worst_case(row: list[str | tuple[int, PlainList]]) -> tuple[int, int, int]:
    inner = [piece[1] for piece in row if not isinstance(piece, str)]
    return (
        1 + max((one.depth for one in inner), default=0),
        sum(1 + one.draws for one in inner),
        sum(len(piece) if isinstance(piece, str) else piece[1].characters for piece in row),
    )


class _NotPlainError(Exception):
    pass
