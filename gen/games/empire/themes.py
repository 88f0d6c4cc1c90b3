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
        raise UserError("--exclude must leave at least two themes.")
    themes = list(wanted)
    while len(themes) < 2:
        free = [theme for theme in allowed if theme not in themes]
        plotted = [theme for theme in free if not themes or plot_table(roller, [*themes, theme])]
        themes.append(roller.choose(f"themes.{len(themes)}", plotted or free))
    return themes


def plot_table(roller: Roller, themes: list[str]) -> str | None:
    """The table of plots for these two, if it has one that touches no excluded theme."""
    table = roller.library.find("empire/meeting/" + "-".join(sorted(map(slug, themes))))
    return table.name if table and table.pile(roller.journal.banned).rows else None
