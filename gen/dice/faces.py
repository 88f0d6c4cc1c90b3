"""The faces that a row of a dice table covers, as people write them."""

import re
from collections.abc import Iterable

from gen.dice.expression import DASHES
from gen.errors import UserError, quoted

OPEN = 10**18
Span = tuple[int, int]
_NUMBER = r"([-+]?[0-9]{1,15})"
_RANGE = re.compile(rf"{_NUMBER}(?: ?(?:-|to|\.\.) ?{_NUMBER})?")
_UP = re.compile(rf"{_NUMBER} ?(?:\+|or more|or higher|and up)|(?:>=|≥) ?{_NUMBER}")
_DOWN = re.compile(rf"{_NUMBER} ?(?:-|or less|or lower)|(?:<=|≤) ?{_NUMBER}")


def parse_faces(text: str, lowest: int = 1, highest: int = 100) -> list[Span]:
    """`lowest` and `highest` are the die's, and tell whether 00 means a hundred."""

    def number(digits: str) -> int:
        wraps = lowest > 0 and not digits.strip("0") and 10 ** len(digits) == highest
        return highest if wraps else int(digits)

    spans = []
    for part in re.split("[,;]", " ".join(text.lower().translate(DASHES).split())):
        part = part.strip().removesuffix(".")
        if match := _RANGE.fullmatch(part):
            spans.append((number(match[1]), number(match[2] or match[1])))
        elif match := _UP.fullmatch(part):
            spans.append((number(match[1] or match[2]), OPEN))
        elif match := _DOWN.fullmatch(part):
            spans.append((-OPEN, number(match[1] or match[2])))
        else:
            raise UserError(f"Cannot read {quoted(text)} as faces.", fix="Write 3, 2-5, '1, 4' or 11+.")
        if spans[-1][0] > spans[-1][1]:
            raise UserError(f"The faces {quoted(text)} run backwards.", fix="Put the lower number first.")
    return spans


def format_faces(spans: Iterable[Span], dash: str = "-") -> str:
    def one(low: int, high: int) -> str:
        if high == OPEN:
            return f"{low}+"
        if low == -OPEN:
            return f"{high} or less"
        return str(low) if low == high else f"{low}{' to ' if low < 0 else dash}{high}"

    return ", ".join(one(*span) for span in spans)


def without(spans: Iterable[Span], removed: Iterable[Span]) -> list[Span]:
    left = list(spans)
    for cut_low, cut_high in removed:
        pieces = [((low, min(high, cut_low - 1)), (max(low, cut_high + 1), high)) for low, high in left]
        left = [(low, high) for pair in pieces for low, high in pair if low <= high]
    return left
