"""Which two themes an evening has, and which it must not touch."""

import re

from gen.errors import UserError
from gen.tables.roller import Roller
from gen.text import slug

TABLE = "empire/theme"


def named(roller: Roller, typed: str | None) -> list[str]:
    words = [word for word in re.split(r"[\s,;+/&]+", typed or "") if word and word.lower() != "and"]
    return list(dict.fromkeys(roller.lookup(TABLE, word).text for word in words))


def choose(roller: Roller, wanted: list[str], excluded: list[str]) -> list[str]:
    if len(wanted) > 2:
        raise UserError(f"--themes takes one or two themes, not {len(wanted)}.")
    if both := [theme for theme in wanted if theme in excluded]:
        raise UserError(f"{both[0]} is in both --themes and --exclude.")
    allowed = [row.text for row in roller.rows(TABLE) if row.text not in excluded]
    if len(allowed) < 2:
        raise UserError("--exclude must leave at least two themes." if excluded else f"'{TABLE}' needs two rows.")
    themes = list(wanted)
    while len(themes) < 2:
        free = [theme for theme in allowed if theme not in themes]
        order = roller.stream(f"themes.{len(themes)}").shuffled(free)
        pairs = ((theme, other, fresh) for fresh in (True, False) for theme in order for other in themes or order)
        best = next((one for one, other, fresh in pairs if _has_plot(roller, [one, other], fresh=fresh)), order[0])
        themes.append(roller.choose(f"themes.{len(themes)}", [best]))
    return themes


def _has_plot(roller: Roller, themes: list[str], *, fresh: bool) -> bool:
    """A `fresh` one has not been dealt to another sheet."""
    name, journal = plot_table(roller, themes), roller.journal
    table = roller.library[name] if name else None
    return bool(table and (not fresh or journal.dealer.has_fresh(table, table.pile(journal.banned))))


def plot_table(roller: Roller, themes: list[str]) -> str | None:
    """The table of plots for these two, if it has one that touches no excluded theme."""
    table = roller.library.find("empire/meeting/" + "-".join(sorted(map(slug, themes))))
    return table.name if table and table.pile(roller.journal.banned).rows else None
