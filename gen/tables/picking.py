"""Rows that the user asks for by their words: `--pick TABLE=WORDS`."""

import re
from typing import NamedTuple

from gen.errors import UserError, quoted
from gen.tables.library import Library
from gen.tables.model import Row, Table, name_key
from gen.tables.needs import standing_alone
from gen.tables.slots import texts_in
from gen.text import plain

_LISTED = 12


class Pick(NamedTuple):
    typed: str
    table: Table
    row: Row


def read_pick(typed: str, library: Library) -> Pick:
    """TABLE may be the start of several names, as floor/premise is."""
    name, _, words = (part.strip() for part in typed.partition("="))
    if not name or not _words(words):
        raise UserError(f"--pick takes TABLE=WORDS, not {quoted(typed)}.", fix='Write --pick job/twist="second crew".')
    family = [] if library.find(name) else [one for one in library.names() if one.startswith(f"{name_key(name)}/")]
    picks = [Pick(typed, table, row) for table in map(library.__getitem__, family or [name]) for row in table.rows]
    found = _best_matches(picks, _words(words))
    if not found:
        fix = f"'cyberprep tables show {(family or [name])[0]}' lists its rows."
        raise UserError(f"No row of '{name}' has the words {quoted(words)}.", fix=fix)
    if len({(pick.table.name, pick.row.identity) for pick in found}) > 1:
        lines = [f"\n  {pick.table.name}: {_headings(pick.row)[0][:100]}" for pick in found[:_LISTED]]
        more = f"\n  ...and {len(found) - _LISTED} more." if len(found) > _LISTED else ""
        raise UserError(f"{len(found)} rows have the words {quoted(words)}. Give more of one:{''.join(lines)}{more}")
    return found[0]


def _best_matches(picks: list[Pick], wanted: str) -> list[Pick]:
    """A whole title or text, else a phrase in one, else the words anywhere in the row."""
    headings = [(pick, [*map(_words, _headings(pick.row))]) for pick in picks]
    return (
        [pick for pick, own in headings if wanted in own]
        or [pick for pick, own in headings if any(f" {wanted}" in f" {one}" for one in own)]
        or [pick for pick in picks if _has_words(pick.row, wanted)]
    )


def _has_words(row: Row, wanted: str) -> bool:
    said = _words(" ".join(texts_in([row.text, row.fields])))
    return all(word in said for word in wanted.split())


def _headings(row: Row) -> list[str]:
    text = standing_alone(row).text
    titles = [title for name in ("title", "name") if isinstance(title := row.fields.get(name), str)]
    return [plain(one) for one in (*titles, text)]


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", re.sub("['’]", "", text.casefold())))
