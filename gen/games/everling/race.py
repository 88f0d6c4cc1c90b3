"""A newcomer's hoverboard race."""

from collections import defaultdict
from fractions import Fraction

from gen.dice.expression import parse
from gen.dice.odds import odds

LEGS, RIDERS, QUALIFIES = 3, 6, 4


def finishing_places(bonus: int) -> dict[int, Fraction]:
    """From last place. On each leg 10+ gains two places, 7 to 9 gains one, and a miss loses one."""
    places = {RIDERS: Fraction(1)}
    for _ in range(LEGS):
        after: dict[int, Fraction] = defaultdict(Fraction)
        for place, chance in places.items():
            for roll, p in odds(parse(f"2d6+{bonus}")).items():
                gain = 2 if roll >= 10 else 1 if roll >= 7 else -1
                after[max(1, min(RIDERS, place - gain))] += chance * p
        places = after
    return places


def p_qualify(bonus: int) -> Fraction:
    return sum((p for place, p in finishing_places(bonus).items() if place <= QUALIFIES), Fraction(0))
