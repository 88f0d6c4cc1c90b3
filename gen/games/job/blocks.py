"""Runs of text for a page, and sharing them out between columns and pages.

Heights are only a guess, for the usual type size. If it is wrong, a page runs on to the next.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from gen.maps.lettering import width_of
from gen.text import plain

GUTTER = 12
_EM, _LINE = 9.1, 10.8  # Points. The em allows for bold.
_HEADING, _SUBHEADING, _BETWEEN = 21.8, 16.5, 3
_INDENTS = {"bullet": 9, "device": 0, "tick": 18, "panel": 10}
_EXTRA = {"tick": 1.5, "panel": 12, "track": 0}
_BOX, _TRACK_LINE = 17.5, 16.7


class Line(NamedTuple):
    text: str = ""
    label: str = ""
    key: str = ""  # As on the plan or the diagram.
    code: str = ""
    style: str = "plain"  # Or bullet, device, tick, track, panel or note.
    boxes: tuple[int, ...] = ()  # A track's numbers, or the one in a tick's box.
    marked: tuple[int, ...] = ()


class Block(NamedTuple):
    """It is never split."""

    lines: Sequence[Line]
    heading: str = ""
    subheading: str = ""
    anchor: str = ""


class Figure(NamedTuple):
    kind: str  # plan, network or escape
    width: float  # Points, as are the next two.
    height: float
    square: float = 0
    storey: int = 0  # Or all of them.


class Band(NamedTuple):
    """Figures, and two columns under them."""

    new_page: bool
    title: str
    figures: Sequence[Figure]
    left: list[Block]
    right: list[Block]


@lru_cache(maxsize=4_000)
def _line_height(line: Line, width: float) -> float:
    if line.style == "track":
        return -(-len(line.boxes) // (width // _BOX)) * _TRACK_LINE
    room, space = (width - _INDENTS.get(line.style, 0)) / _EM, width_of(" ", "Charter-Regular")
    words = [width_of(word, "Charter-Regular") for word in plain(f"{line.label} {line.text}").split()]
    rows, used = 1, 0.6 * (len(line.key) + 2 if line.key else 0) + 0.62 * len(line.code)
    for word in words:
        rows, used = (rows + 1, word + space) if used + word > room else (rows, used + word + space)
    return rows * _LINE + _EXTRA.get(line.style, 0)


def height_of(block: Block, width: float) -> float:
    headings = (_HEADING if block.heading else 0) + (_SUBHEADING if block.subheading else 0)
    return headings + sum(_line_height(line, width) for line in block.lines) + _BETWEEN


@dataclass
class Pages:
    width: float
    height: float | None  # None where there are no pages to fit.
    page: int = 1
    used: float = 0
    bands: list[Band] = field(default_factory=list)
    _turned: bool = False

    @property
    def left(self) -> float:
        return float("inf") if self.height is None else self.height - self.used

    def turn(self) -> None:
        if self.used:
            self.page, self.used, self._turned = self.page + 1, 0, True

    def tallest(self, blocks: Sequence[Block]) -> float:
        return self._balanced(blocks)[0]

    def place(self, blocks: Sequence[Block], title: str = "", figures: Sequence[Figure] = (), above: float = 0) -> None:
        """`above` is the height of its title and figures. What does not fit goes on the next page."""
        if above + self.tallest(blocks[:2]) > self.left:
            self.turn()
        room = self.left - above
        count = next((count for count in range(len(blocks), 0, -1) if self.tallest(blocks[:count]) <= room), 0)
        count = count or (0 if above else 1)
        height, split = self._balanced(blocks[:count])
        self.bands.append(Band(self._turned, title, figures, [*blocks[:split]], [*blocks[split:count]]))
        self.used, self._turned = self.used + above + height, False
        if blocks[count:]:
            self.turn()
            self.place(blocks[count:])

    def _balanced(self, blocks: Sequence[Block]) -> tuple[float, int]:
        above = [*accumulate((height_of(block, (self.width - GUTTER) / 2) for block in blocks), initial=0.0)]
        height, split = min((max(left, above[-1] - left), -index) for index, left in enumerate(above))
        return height, -split
