"""Working out how tall text will be, so that a template can keep a map and its key on one page."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from html import unescape
from itertools import accumulate
from typing import NamedTuple

from markupsafe import Markup

from gen.maps.lettering import width_of

# These follow base.css.
LINE = 10.8
GUTTER = 12
_FONTS = {
    "": ("Charter-Regular", 9),
    "b": ("Charter-Bold", 9),
    "i": ("Charter-Italic", 9),
    "dfn": ("Archivo-Bold", 8),
    "code": ("GeistMono-Bold", 9),
    "h3": ("Archivo-Bold", 9.5),
}
_EXTRA = {"h3": 5.7, "h2": 11, "p": 0}
_GAPS = {"hung": 4, "gap": 3, "spaced": 3, "panel": 20, "track": 6, "clock": 5.5, "memo": 3.5}
_GAPS |= {"ghost": 24, "budget": 70}  # With the day strip, or the table, that follows.
_INDENT = 5  # Of a paragraph of the class `who`.
_BLOCK = re.compile(r"<(p|h2|h3)\b([^>]*)>(.*?)</\1>", re.DOTALL)
_TAG = re.compile(r"<(/?)(\w+)[^>]*>")
_ENTRY = re.compile(r'(?=<div class="entry)')
_NARROWEST, _WIDEST = 0.43, 0.6


class KeyLayout(NamedTuple):
    level: int
    share: float  # Of the page's width, for the column that holds the map.
    left: Markup
    right: Markup


@lru_cache(maxsize=20_000)
def _word_width(word: str, tag: str) -> float:
    font, size = _FONTS[tag]
    return width_of(word, font) * size


@lru_cache(maxsize=2_000)
def _word_widths(html: str, block: str) -> list[float]:
    words, open_tags = [0.0], [block if block in _FONTS else ""]
    parts = _TAG.split(html)
    for text, closing, tag in zip(parts[::3], [*parts[1::3], ""], [*parts[2::3], ""], strict=True):
        for index, word in enumerate(re.split("[ \n]+", unescape(text))):
            if index and words[-1]:
                words.append(0)
            words[-1] += _word_width(word, open_tags[-1])
        if tag and tag in _FONTS:
            open_tags = open_tags[:-1] or [""] if closing else [*open_tags, tag]
    return words


def height_of(html: str, width: float) -> float:
    """In points, for a run of paragraphs and headings."""
    space, height = _word_width(" ", ""), 0.0
    for tag, attributes, inner in _BLOCK.findall(html):
        lines, used = 1, -space
        for word in _word_widths(inner, tag):
            used += space + word
            if used > width - _INDENT * ("who" in attributes):
                lines, used = lines + 1, word
        height += lines * LINE + _EXTRA[tag] + sum(gap for name, gap in _GAPS.items() if name in attributes)
    return height


def fit_key(
    key_at: Callable[[int], str], levels: int, width: float, height: float, aspect: float, legend: float
) -> KeyLayout:
    """The fullest key, and then the largest map, that fit. Each level moves more of the key overleaf."""
    attempts = []
    for level in range(levels):
        entries = _ENTRY.split(key_at(level))[1:]
        # Before the map gets small, move something overleaf.
        narrowest = 0.5 if level < 2 else _NARROWEST
        for percent in range(int(_WIDEST * 100), int(narrowest * 100) - 1, -1):
            left = (width - GUTTER) * percent / 100
            tallest, split = _best_split(entries, left, width - GUTTER - left, left * aspect + legend)
            layout = KeyLayout(level, percent / 100, *(Markup("".join(e)) for e in (entries[:split], entries[split:])))
            if tallest <= height:
                return layout
            attempts.append((tallest, layout))
    return min(attempts)[1]


def balanced(html: str, width: float, head_start: float = 0) -> tuple[Markup, Markup]:
    """Entries shared between two columns. The first column already holds `head_start` points."""
    entries, half = _ENTRY.split(html)[1:], (width - GUTTER) / 2
    split = _best_split(entries, half, half, head_start)[1]
    return Markup("".join(entries[:split])), Markup("".join(entries[split:]))


def pageful(html: str, width: float, height: float) -> tuple[Markup, Markup]:
    """As many entries as fit in two columns of one page, and the rest.

    If the rest would overrun its own page, its last entries fill what room is left on the first.
    """
    entries, half = _ENTRY.split(html)[1:], (width - GUTTER) / 2

    def fit(some: list[str]) -> bool:
        return _best_split(some, half, half, 0)[0] <= height

    count = next((count for count in range(len(entries), 0, -1) if fit(entries[:count])), 1)
    first, rest = entries[:count], entries[count:]
    for entry in rest[::-1]:
        if fit(rest):
            break
        feet = (len(first), _best_split(first, half, half, 0)[1])  # Of the right column, and of the left.
        if fuller := next(filter(fit, ([*first[:foot], entry, *first[foot:]] for foot in feet)), None):
            first = fuller
            rest.remove(entry)
    return Markup("".join(first)), Markup("".join(rest))


def level_share(left: str, right: str, width: float) -> float:
    """The first column's share of the width that makes the taller column shortest."""

    def tallest(share: float) -> float:
        return max(height_of(left, (width - GUTTER) * share), height_of(right, (width - GUTTER) * (1 - share)))

    return min((0.5, 0.47, 0.53, 0.44, 0.56, 0.41, 0.59), key=tallest)


def _best_split(entries: Sequence[str], left: float, right: float, head_start: float) -> tuple[float, int]:
    above = list(accumulate((height_of(entry, left) for entry in entries), initial=head_start))
    below = list(accumulate((height_of(entry, right) for entry in reversed(entries)), initial=0.0))[::-1]
    tallest, unsplit = min((max(pair), -index) for index, pair in enumerate(zip(above, below, strict=True)))
    return tallest, -unsplit
