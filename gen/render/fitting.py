"""Rough heights, from counting letters: enough to level two columns, and for templates from release 1."""

import re
from collections.abc import Callable
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

_GUTTER, _LETTER, _LINE = 12, 4.3, 11.5  # Points.


class KeyLayout(NamedTuple):
    level: int
    share: float  # Of the page's width, for the column that holds the map.
    left: Markup
    right: Markup


def height_of(html: str, width: float) -> float:
    paragraphs = re.split("</(?:p|h2|h3|tr)>", html)[:-1]
    return _LINE * sum(ceil(len(Markup(one).striptags()) * _LETTER / width) for one in paragraphs)


def balanced(html: str, width: float, head_start: float = 0) -> tuple[Markup, Markup]:
    """Entries shared between two columns. The first column already holds `head_start` points."""
    entries, heights = _entries(html, width)
    count = min(range(len(heights)), key=lambda n: (max(head_start + heights[n], heights[-1] - heights[n]), -n))
    return _cut(entries, count)


def pageful(html: str, width: float, height: float) -> tuple[Markup, Markup]:
    """As many entries as fit in two columns of one page, and the rest."""
    entries, heights = _entries(html, width)
    return _cut(entries, sum(total <= 1.8 * height for total in heights[1:]) or 1)


def level_share(left: str, right: str, width: float) -> float:
    """The first column's share of the width that brings their ends about level."""
    one, other = (height_of(column, width / 2) for column in (left, right))
    return min(0.59, max(0.41, one / (one + other or 1)))


def fit_key(
    key_at: Callable[[int], str], levels: int, width: float, height: float, aspect: float, legend: float
) -> KeyLayout:
    """The fullest key that fits. Each level moves more of it overleaf."""
    above = (width - _GUTTER) / 2 * aspect + legend
    level = next((n for n in range(levels) if above + height_of(key_at(n), width / 2) <= 1.8 * height), levels - 1)
    return KeyLayout(level, 0.5, *balanced(key_at(level), width, above))


def _entries(html: str, width: float) -> tuple[list[str], list[float]]:
    """With the height of none of them, of the first, of the first two and so on."""
    entries = re.split('(?=<div class="entry)', html)[1:]
    return entries, [*accumulate((height_of(entry, (width - _GUTTER) / 2) for entry in entries), initial=0.0)]


def _cut(entries: list[str], count: int) -> tuple[Markup, Markup]:
    return Markup("".join(entries[:count])), Markup("".join(entries[count:]))
