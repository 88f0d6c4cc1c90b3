"""Runs of text for a page, and sharing them out between columns and pages.

Heights are only a guess, for the usual type size. If it is wrong, a page runs on to the next.
"""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from gen.games.reference import Rule
from gen.maps.lettering import width_of

GUTTER = 12
_EM, _LABEL, _MONO, _LINE = 9.02, 8, 5.4, 10.8  # Points.
_HEADING, _SUBHEADING, _BETWEEN = 21.8, 16.5, 3
_INDENTS = {"bullet": 9, "device": 9, "tick": 18.5, "item": 18.5, "panel": 10}
_EXTRA = {"tick": 1.5, "item": 1.5, "panel": 12, "track": 0}
_WIDER, _TALLER = 1.1, 1.17  # Larger type.
_BOX, _TRACK_LINE, _DIE, _SLACK = 17.5, 16.7, 31, 12


class Paper(NamedTuple):
    """What a template knows of where it is printing."""

    width: float
    height: float
    medium: str
    layout: str
    with_rules: bool

    @property
    def is_paged(self) -> bool:
        return self.medium == "pdf" and self.layout == "page"

    @property
    def room(self) -> float | None:
        return self.height - _SLACK if self.is_paged else None


class Line(NamedTuple):
    text: str = ""
    label: str = ""
    key: str = ""  # As on the plan or the diagram.
    code: str = ""
    style: str = "plain"  # Or bullet, device, item, tick, track, panel or note.
    boxes: tuple[int, ...] = ()  # A track's numbers, or the one in a tick's box.
    marked: tuple[int, ...] = ()


class Block(NamedTuple):
    """It is never split."""

    lines: Sequence[Line]
    heading: str = ""
    subheading: str = ""
    anchor: str = ""
    joined: bool = False  # No gap follows it.
    key: str = ""  # Before its subheading.
    aside: str = ""  # After it.
    die: int = 0  # A face to draw beside it.
    is_die_dark: bool = False


class Figure(NamedTuple):
    kind: str  # Which of the sheet's drawings.
    width: float  # Points, as are the next two.
    height: float
    square: float = 0
    storey: int = 0  # Or all of them.


class Grid(NamedTuple):
    """A table across the page."""

    title: str
    headers: Sequence[str]
    widths: Sequence[float]  # In hundredths.
    rows: Sequence[Sequence[str]]
    notes: Sequence[Line] = ()


class Band(NamedTuple):
    """Figures or a table, and two columns under them."""

    new_page: bool
    title: str
    figures: Sequence[Figure]
    left: list[Block]
    right: list[Block]
    grid: Grid | None = None
    inset: bool = False  # Its figure stands at the top of the left column, not across the page.
    larger: bool = False


def headed(heading: str, blocks: Sequence[Block]) -> list[Block]:
    return [block._replace(heading=heading) if not index else block for index, block in enumerate(blocks)]


def paragraphs(heading: str, lines: Sequence[Line]) -> list[Block]:
    return headed(heading, [Block([line]) for line in lines if line.text])


def rule_blocks(rules: Sequence[Rule], heading: str = "Rules") -> list[Block]:
    return paragraphs(heading, [Line(rule.text, f"{rule.name}:") for rule in rules])


@lru_cache(maxsize=4_000)
def _line_height(line: Line, width: float) -> float:
    if line.style == "track":
        return -(-len(line.boxes) // (width // _BOX)) * _TRACK_LINE
    indent, space = _INDENTS.get(line.style, 0), _EM * width_of(" ", "Charter-Regular")
    words = [_MONO * (len(line.key) + (0 if line.style == "device" else 2))] if line.key else []
    words += [_LABEL * width_of(word, "Archivo-Bold") for word in line.label.split()]
    words += [_MONO * len(line.code)] if line.code else []
    bold = False
    for word in line.text.split(" "):
        font = "Charter-Bold" if bold or "**" in word else "Charter-Regular"
        words.append(_EM * width_of(word.replace("**", "").replace("\xa0", " "), font))
        bold ^= word.count("**") % 2 == 1
    rows, used = 1, 0.0 if line.style == "device" else indent
    for length in words:
        rows, used = (rows + 1, indent + length + space) if used + length > width else (rows, used + length + space)
    return rows * _LINE + _EXTRA.get(line.style, 0)


def height_of(block: Block, width: float) -> float:
    width -= _DIE if block.die else 0
    headings = (_HEADING if block.heading else 0) + (_SUBHEADING if block.subheading else 0)
    return headings + sum(_line_height(line, width) for line in block.lines) + (0 if block.joined else _BETWEEN)


@dataclass
class Pages:
    width: float
    height: float | None  # None where there are no pages to fit.
    page: int = 1
    used: float = 0
    bands: list[Band] = field(default_factory=list)
    turned: bool = False

    @property
    def left(self) -> float:
        return float("inf") if self.height is None else self.height - self.used

    def turn(self) -> None:
        if self.used:
            self.page, self.used, self.turned = self.page + 1, 0, True

    def tallest(self, blocks: Sequence[Block], inset: float = 0) -> float:
        return self._balanced(blocks, inset)[0]

    def place(
        self,
        blocks: Sequence[Block],
        title: str = "",
        figures: Sequence[Figure] = (),
        above: float = 0,
        inset: float = 0,
    ) -> None:
        """`above` and `inset` are the heights of what stands over both columns, and over the left."""
        if above + self.tallest(blocks[:2], inset) > self.left:
            self.turn()
        count = self.fitting(blocks, self.left - above, inset) or (0 if above else 1)
        height, split = self._balanced(blocks[:count], inset)
        self.bands.append(
            Band(self.turned, title, figures, [*blocks[:split]], [*blocks[split:count]], inset=bool(inset))
        )
        self.used, self.turned = self.used + above + height, False
        if blocks[count:]:
            self.turn()
            self.place(blocks[count:])

    def fitting(self, blocks: Sequence[Block], room: float, inset: float = 0) -> int:
        """How many of them."""
        return bisect_right(range(1, len(blocks) + 1), room, key=lambda count: self.tallest(blocks[:count], inset))

    def grid_height(self, grid: Grid) -> float:
        widths = [self.width * share / 100 - 6 for share in grid.widths]
        rows = (
            max(_line_height(Line(cell), width) for cell, width in zip(row, widths, strict=True)) for row in grid.rows
        )
        notes = sum(_line_height(note, self.width) for note in grid.notes)
        return (_HEADING if grid.title else 3) + _LINE + 2 + sum(height + 1.2 for height in rows) + notes + _BETWEEN

    def place_grid(self, grid: Grid) -> None:
        if self.grid_height(grid) > self.left:
            self.turn()
        self.bands.append(Band(self.turned, grid.title, (), [], [], grid))
        self.used, self.turned = self.used + self.grid_height(grid), False

    def _balanced(self, blocks: Sequence[Block], inset: float) -> tuple[float, int]:
        above = [*accumulate((height_of(block, (self.width - GUTTER) / 2) for block in blocks), initial=0.0)]
        height, split = min((max(inset + left, above[-1] - left), -index) for index, left in enumerate(above))
        return height, -split


def as_large_as_fits(pages: Pages, fill: Callable[[Pages], None]) -> list[Band]:
    """In larger type, if that keeps to the page that it starts on."""
    if pages.height:
        trial = Pages(
            pages.width / _WIDER, pages.height / _TALLER, pages.page, pages.used / _TALLER, turned=pages.turned
        )
        fill(trial)
        if trial.page == pages.page:
            return [*pages.bands, *(band._replace(larger=True) for band in trial.bands)]
    fill(pages)
    return pages.bands
