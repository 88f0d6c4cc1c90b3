"""Exact figures for the clocks that bring encounters."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from gen.dice.expression import parse
from gen.dice.odds import odds
from gen.errors import UserError


class ClockOdds(NamedTuple):
    ticks: Fraction  # The mean, from a fresh clock to an encounter.
    foreshadowed: Fraction


@cache
def clock_odds(start: int, dice: str, omen: int) -> ClockOdds:
    """Landing on 0 or on `omen` gives an omen and leaves the clock at `omen`; below 0 is the encounter."""
    rolls = odds(parse(dice))
    if min(rolls) < 1 or not 0 < omen < start <= 60:
        raise UserError("A clock needs dice that roll 1 or more, and 0 < omen < start <= 60.")
    # Each value is a + b * (the value at `omen`), since 0 jumps back up to it.
    ticks = {0: (Fraction(0), Fraction(1))}
    warned = {0: Fraction(1)}
    for value in range(1, start + 1):
        landings = [(value - roll, chance) for roll, chance in rolls.items() if roll <= value]
        fixed = 1 + sum(chance * ticks[landing][0] for landing, chance in landings)
        share = sum(chance * ticks[landing][1] for landing, chance in landings)
        ticks[value] = (Fraction(fixed), Fraction(share))
        warned[value] = Fraction(1 if value == omen else sum(chance * warned[to] for to, chance in landings))
    at_omen = ticks[omen][0] / (1 - ticks[omen][1])
    return ClockOdds(ticks[start][0] + ticks[start][1] * at_omen, warned[start])
