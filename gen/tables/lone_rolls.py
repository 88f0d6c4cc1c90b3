"""Rolls and odds for one table or dice expression, outside any document."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from gen.dice.address import Stream, child, key_of
from gen.dice.expression import may_be_dice, parse, roll
from gen.errors import Place, UserError
from gen.marks import finished
from gen.tables.dealing import Dealer
from gen.tables.drawing import Drawer, Entry
from gen.tables.library import Library
from gen.tables.model import Pile, Row, Table

if TYPE_CHECKING:
    from fractions import Fraction


def rolls(
    library: Library,
    what: str,
    seed: str,
    count: int,
    modifier: int = 0,
    *,
    unique: bool = False,
    face: int | None = None,
    with_fields: bool = False,
) -> Iterator[str]:
    base = key_of(seed, "roll")
    keys = (child(base, index) for index in range(1, count + 1))
    if _is_dice(library, what) and not unique and face is None:
        yield from (str(roll(parse(what), Stream(key)) + modifier) for key in keys)
        return
    table, drawer, dealer = _table(library, what, modifier), Drawer(library), Dealer()
    if face is not None and unique and count > 1:
        raise UserError("--face gives one row, so there cannot be several with --unique.")
    if not (unique or with_fields or modifier) and face is None:
        yield from (finished(drawer.text_of(table, key, {})) for key in keys)
        return
    pile = _modified_pile(table, modifier) if unique else None
    if pile and count > (different := len({row.identity for row in pile.rows})):
        raise UserError(f"'{table.name}' has {different:,} different results, so --unique cannot give {count:,}.")
    for key in keys:
        if face is not None:
            row = _row_for_face(table, face, modifier)
        elif pile:
            row = dealer.deal(table, pile, key)
        elif modifier and table.dice:
            row = table.row_at(roll(parse(table.dice), Stream(key)) + modifier)
        else:
            row = drawer.choose_row(table, key, (), None)[0]
        entry = Entry(drawer, table, row, key, None, {})
        yield finished(entry.text)
        for name in row.fields if with_fields else ():
            yield from map(finished, _field_lines(name, entry.value(name), "  "))


def _field_lines(name: str, value: object, indent: str) -> Iterator[str]:
    if isinstance(value, str):
        yield f"{indent}{name}: {value}" if name else f"{indent}- {value}"
    elif isinstance(value, dict) and all(isinstance(one, str) for one in value.values()) and not name:
        yield f"{indent}- {'; '.join(f'{key}: {text}' for key, text in value.items())}"
    elif isinstance(value, dict | list):
        yield f"{indent}{name}:" if name else f"{indent}-"
        for key, inner in value.items() if isinstance(value, dict) else (("", item) for item in value):
            yield from _field_lines(key, inner, f"{indent}  ")


def chances(library: Library, what: str, modifier: int = 0) -> "list[tuple[str, Fraction]]":
    table = _table(library, what, modifier)
    return [(row.text, chance) for row, chance in zip(table.rows, _modified_chances(table, modifier), strict=True)]


def _is_dice(library: Library, what: str) -> bool:
    return may_be_dice(what) and not library.find(what)


def _table(library: Library, what: str, modifier: int) -> Table:
    if _is_dice(library, what):
        from gen.dice.odds import odds

        rows = [
            Row(str(total + modifier), Place(what), faces=((total + modifier,) * 2,)) for total in odds(parse(what))
        ]
        return Table(what, Place(what), rows, what)
    table = library[what]
    if modifier and not table.dice:
        raise UserError(f"'{table.name}' is a list, with no dice for --modifier to change.")
    return table


def _modified_chances(table: Table, modifier: int) -> "list[Fraction]":
    from fractions import Fraction

    from gen.dice.odds import odds

    if not modifier or not table.dice:
        return table.chances()
    landed: dict[Row, Fraction] = Counter()  # type: ignore[assignment]
    for total, chance in odds(parse(table.dice)).items():
        landed[table.row_at(total + modifier)] += chance
    return [Fraction(landed[row]) for row in table.rows]


def _modified_pile(table: Table, modifier: int) -> Pile:
    if not modifier:
        return table.pile()
    possible = {
        row: chance for row, chance in zip(table.rows, _modified_chances(table, modifier), strict=True) if chance
    }
    return Pile(list(possible), map(float, possible.values()))


def _row_for_face(table: Table, face: int, modifier: int) -> Row:
    from gen.dice.odds import totals

    if not table.dice:
        if not 1 <= face <= len(table.rows):
            raise UserError(f"'{table.name}' is a list, so --face counts its rows, from 1 to {len(table.rows):,}.")
        return table.rows[face - 1]
    possible = totals(parse(table.dice))
    if face not in possible and not any(
        low <= face <= high for low, high, _ in table.spans if low > possible[-1] or high < possible[0]
    ):
        raise UserError(
            f"{table.dice} cannot roll {face}.", fix="Give the dice as they fell, and any bonus as --modifier."
        )
    return table.row_at(face + modifier)
