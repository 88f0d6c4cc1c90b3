"""Any table as dice and faces, which is the only kind that other tools and real dice know."""

from fractions import Fraction
from math import gcd, lcm
from typing import NamedTuple

from gen import limits
from gen.dice.expression import parse
from gen.dice.faces import OPEN, Span
from gen.dice.odds import totals
from gen.errors import UserError
from gen.exchange.notations import Dialect, in_dialect
from gen.tables.model import Row, Table
from gen.tables.needs import standing_alone
from gen.tables.slots import texts_in

_REAL_DICE = (4, 6, 8, 10, 12, 20, 36, 100, 1000, 10_000, 100_000, 1_000_000)


class Numbered(NamedTuple):
    name: str
    title: str
    dice: str
    credit: str
    fields: list[str]
    rows: list[tuple[list[Span], Row]]

    def values(self, row: Row) -> list[str]:
        found = row.fields | {"tags": sorted(row.tags)}
        return [", ".join(texts_in(found.get(name, ""))) for name in self.fields]


def numbered(table: Table, *, real_dice: bool = False, dialect: Dialect | None = None) -> Numbered:
    """With `real_dice`, a list gets a die that exists, and its spare faces say to roll again.

    Dice that a `dialect` cannot roll become one die with the same odds. Obsidian reads no minus signs in faces.
    """
    keeps_dice = not dialect or bool(table.dice and in_dialect(parse(table.dice), dialect))
    if dialect == "obsidian" and table.dice and totals(parse(table.dice))[0] < 0:
        keeps_dice = False
    dice, rows = (
        (table.dice, _clipped(table, table.dice)) if table.dice and keeps_dice else _list_faces(table, real_dice)
    )
    fields = [*dict.fromkeys(name for row in table.rows for name in row.fields)]
    fields += ["tags"] if any(row.tags for row in table.rows) else []
    credit = " ".join(dict.fromkeys(row.credit for row in table.rows if row.credit))
    alone = [(faces, standing_alone(row)) for faces, row in rows]
    return Numbered(table.name, table.title or table.name, dice, credit, fields, alone)


def _clipped(table: Table, dice: str) -> list[tuple[list[Span], Row]]:
    possible = totals(parse(dice))

    def closed(low: int, high: int) -> Span:
        return min(high, possible[0]) if low == -OPEN else low, max(low, possible[-1]) if high == OPEN else high

    return [([closed(*span) for span in row.faces], row) for row in table.rows]


def _list_faces(table: Table, real_dice: bool) -> tuple[str, list[tuple[list[Span], Row]]]:
    chances: list[Fraction] = table.chances()
    sides = lcm(*(chance.denominator for chance in chances))
    sides //= gcd(sides, *(int(chance * sides) for chance in chances))
    if sides > limits.SIDES:
        raise UserError(
            f"The weights of '{table.name}' need a die past the limit of {limits.SIDES:,} sides.", table.place
        )
    die = sides
    if real_dice:
        die = next((die for die in _REAL_DICE[:8] if (die % sides == 0 and die != 36) or die == sides), 0)
        die = die or next(die for die in _REAL_DICE if die >= sides)
    elif sides in (66, 666):
        die = 2 * sides  # A d66 would be read as two dice.
    faces = totals(parse("d66")) if die == 36 and real_dice else range(1, die + 1)
    rows, used = [], 0
    for row, chance in zip(table.rows, chances, strict=True):
        if share := int(chance * sides) * (die // sides):
            rows.append(([(faces[used], faces[used + share - 1])], row))
            used += share
    if used < die:
        rows.append(([(faces[used], faces[-1])], Row("Roll again.", table.place)))
    return f"d{faces[-1]}", rows
