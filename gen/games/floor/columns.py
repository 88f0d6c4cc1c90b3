"""Which of a key's entries go under the map, and how wide the map can be.

It is only a guess, for the usual type size. If it is wrong, the key runs on to the next page.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from gen.games.floor.key import Entry
from gen.maps.lettering import wrapped
from gen.text import plain

_SHARES = (0.62, 0.59, 0.56, 0.53, 0.5, 0.47, 0.44)
_EM, _LINE, _GUTTER = 9.25, 10.8, 12  # Points. The em allows for bold.
_UNDER_HEADING, _LEGEND, _MASTHEAD = 6, 56, 58
_HEADING_SQUEEZE = 0.9  # A heading's type is wider than the text's.


class Columns(NamedTuple):
    share: float  # Of the page's width, for the map's column.
    under_map: list[Entry]
    beside_map: list[Entry]


def shared_out(entries: list[Entry], memo: list[str], size: Sequence[float], width: float, height: float) -> Columns:
    """The largest map beside which the key fits in reading order, or failing that in any order."""
    room = height - _MASTHEAD - sum(_height(line, width) + 4 for line in memo)
    everything = range(len(entries))
    in_order = [tuple(everything[:count]) for count in everything]
    tried = []
    for choices in (in_order, [some for count in (1, 2, 3, 4) for some in combinations(everything, count)]):
        for share in _SHARES:
            left, right = (width - _GUTTER) * share, (width - _GUTTER) * (1 - share)
            under, beside = ([_entry_height(entry, side) for entry in entries] for side in (left, right))
            for some in choices:
                first = left * size[1] / size[0] + _LEGEND + sum(under[index] for index in some)
                tried.append((max(first, sum(beside) - sum(beside[index] for index in some)), share, some))
            if fitting := [(height, some) for height, _, some in tried if height <= room]:
                best = min(fitting) if choices is in_order else min(fitting, key=lambda one: one[1][::-1])
                return _split(entries, share, best[1])
    return _split(entries, *min(tried)[1:])


def _split(entries: list[Entry], share: float, under: tuple[int, ...]) -> Columns:
    beside = [entry for index, entry in enumerate(entries) if index not in under]
    return Columns(share, [entries[index] for index in under], beside)


def _height(text: str, width: float) -> float:
    return len(wrapped(plain(text), "Charter-Regular", width / _EM)) * _LINE


def _entry_height(entry: Entry, width: float) -> float:
    bullets = (_height(f"{bullet.label} {bullet.text}", width - _EM) for bullet in entry.bullets)
    heading = _height(f"{entry.label} {entry.name} ({entry.aside})", width * _HEADING_SQUEEZE) + _UNDER_HEADING
    return heading + _height(entry.seen, width) + sum(bullets)
