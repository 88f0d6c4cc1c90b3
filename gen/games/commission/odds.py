"""Exact odds of finishing an item, with no specialisations."""

from collections import defaultdict
from fractions import Fraction
from math import isqrt

from gen.dice.expression import parse
from gen.dice.odds import odds

P_GOOD = sum((chance for total, chance in odds(parse("2d6")).items() if total >= 6), Fraction())
MOST_PROGRESS_AT_START = 6


def steps_for(qualities: int) -> int:
    return qualities * (qualities + 1) // 2


def qualities_at(steps: int) -> int:
    return (isqrt(8 * steps + 1) - 1) // 2


def outcomes(steps: int, artisans: int, *, hasty: bool) -> dict[int, Fraction]:
    """The chance of each number of qualities, where 0 is ruin. The hasty take a Step off whenever they may."""
    working = {(min(artisans, MOST_PROGRESS_AT_START), steps): Fraction(1)}
    ends: dict[int, Fraction] = defaultdict(Fraction)
    while working:
        after: dict[tuple[int, int], Fraction] = defaultdict(Fraction)
        for (progress, left), chance in working.items():
            after[progress + 1, left - 1 if hasty else left] += chance * P_GOOD
            after[progress - 1, left - 1] += chance * (1 - P_GOOD)
        working = {}
        for (progress, left), chance in after.items():
            if 0 < progress < left:
                working[progress, left] = chance
            else:
                ends[qualities_at(left) if progress > 0 else 0] += chance
    return dict(sorted(ends.items(), reverse=True))
