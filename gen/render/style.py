"""How a sheet is to be printed, and the size of page that follows."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

FORMATS = ("pdf", "html", "json", "md", "png", "uvtt", "foundry", "obsidian")
PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
LAYOUTS = ("page", "booklet", "trifold")
INKS = ("normal", "low")
LOW_INK = "low ink"  # In the keywords of a PDF that is.
PANELS = 6  # Of a trifold.
FOOTER_LINE = 8
SMALLEST_GRID = 20  # Pixels. Foundry refuses a smaller one.
TUCKED = {"a4": 97 / 297, "letter": 3.625 / 11}  # The share of a trifold's width that is its inner panel.


class Frame(NamedTuple):
    """One page or panel, in points."""

    outer_width: float
    outer_height: float
    margin: float
    foot: float

    @property
    def width(self) -> float:
        return self.outer_width - 2 * self.margin

    @property
    def height(self) -> float:
        return self.outer_height - self.margin - self.foot


@dataclass(frozen=True)
class Style:
    paper: str = "a4"
    layout: str = "page"
    ink: str = "normal"
    templates: tuple[Path, ...] = ()  # Later folders win.
    pixels: int = 70  # To a square, for a virtual tabletop.

    @property
    def duplex(self) -> str:
        """As a PDF asks for it. Folded layouts lie on their sides."""
        return "/DuplexFlipLongEdge" if self.layout == "page" else "/DuplexFlipShortEdge"

    def frame(self, footer_lines: int = 2) -> Frame:
        short, long = PAPERS[self.paper]
        if self.layout == "trifold":
            return Frame(long * TUCKED[self.paper], short, 13, 15)
        size = (long / 2, short) if self.layout == "booklet" else (short, long)
        return Frame(*size, 26, 20 + FOOTER_LINE * max(2, footer_lines))
