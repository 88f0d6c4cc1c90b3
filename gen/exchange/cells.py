"""A grid of cells, whatever it came from, and what a cell may mean."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gen.dice.expression import DASHES
from gen.dice.faces import Span, parse_faces
from gen.errors import UserError
from gen.exchange.notations import dice_or_none, from_dialect

ROLL_WORDS = {"roll", "rolls", "die", "dice", "d", "range", "faces", "face", "#", "no", "no.", "number", "id"}
ROLL_WORDS |= {"from", "min", "low"}
TEXT_WORDS = ("text", "result", "results", "entry", "outcome")
WEIGHT_WORDS = ("weight", "weights", "chance", "frequency", "probability")
A_DIE = re.compile(r"(?<![\w.])\d*d(?:\d+|%|f\b)", re.IGNORECASE)
_MONTH = "jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz]"
_DATE = re.compile(
    rf"\d+[-./ ]+(?:{_MONTH})[a-z.]*(?:[-./ ]+\d+)?|(?:{_MONTH})[a-z.]*[-./ ]+\d+|"
    r"\d+/\d+(?:/\d+)?|\d{4}-\d\d-\d\d.*|\d+\.\d+\.\d*",
    re.IGNORECASE,
)


class Line(NamedTuple):
    number: int
    cells: list[str]


@dataclass
class Grid:
    heading: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    title: str = ""
    name: str = ""
    credit: str = ""
    line: int = 0
    keys: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def width(self) -> int:
        return max(len(cells) for cells in (self.heading, *(line.cells for line in self.lines)))

    def column(self, index: int) -> list[str]:
        return [line.cells[index] for line in self.lines]


def is_blank(cell: str) -> bool:
    """A dash is how books leave a cell empty."""
    return not cell.translate(DASHES).strip("-* ")


def is_date(cell: str) -> bool:
    return bool(_DATE.fullmatch(cell[:40]))


def dice_in_heading(cell: str) -> str | None:
    """A plus after the dice says only that a modifier is added."""
    said = cell.strip("`* ").lower()[:200]
    if said.startswith("dice:"):
        return from_dialect(said.removeprefix("dice:").partition("|")[0], "obsidian")
    found = re.fullmatch(
        r"(?:roll(?: an?)?|dice|die)?[ :(]*(.*?)(?: ?\+ ?(?:[a-z][a-z .]*)?)?[ )]*(?:roll|result)?", said
    )
    return (dice_or_none(said) or dice_or_none(found[1])) if found else None


def is_roll_heading(cell: str) -> bool:
    said = cell.strip("`* ").lower()
    return said in ROLL_WORDS or said.startswith("dice:") or bool(dice_in_heading(said) or A_DIE.match(said))


def is_heading(cells: Sequence[str]) -> bool:
    words = (*ROLL_WORDS, *TEXT_WORDS, *WEIGHT_WORDS)
    return not any(map(faces_in, cells[:1])) and (
        any(map(dice_in_heading, cells[:1])) or any(cell.strip("* ").lower() in words for cell in cells)
    )


def faces_in(cell: str) -> list[Span]:
    """Zeros that end a range are the top of the die, and zeros that start one are nought."""
    typed = re.sub(r"^(\d+)\.0+$", r"\1", cell.strip("*' ")).translate(DASHES)
    if wrapping := re.fullmatch(r"(\d{1,7}) ?- ?(0+)", typed):
        low = int(wrapping[1])
        return [(low, 10 ** max(len(wrapping[2]), len(str(low - 1))))] if low else [(0, 0)]
    try:
        return parse_faces(typed, 0 if re.match("0+ ?-", typed) else 1) if len(cell) < 2000 else []
    except UserError:
        return []
