"""Exact odds of hacking, ice and Heat."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from math import prod
from typing import NamedTuple

from gen.games.job.profile import Ice

_TWO_DICE = {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}


class Hack(NamedTuple):
    turns: int
    durations: int


def hack(roll: int, target: int) -> Hack:
    """`target` is Security + skill, and the roll must be strictly under it."""
    return Hack(1, target - roll) if roll < target else Hack(roll - target + 2, 1)


@cache
def p_success(target: int) -> Fraction:
    return sum((chance for roll, chance in _TWO_DICE.items() if roll < target), Fraction(0))


@cache
def mean_turns(target: int) -> Fraction:
    return sum((chance * hack(roll, target).turns for roll, chance in _TWO_DICE.items()), Fraction(0))


def p_ice(met: Iterable[Ice | None]) -> Fraction:
    return 1 - prod((1 - Fraction(ice.rating, 6) for ice in met if ice), start=Fraction(1))


@cache
def p_arrival(heat: int, turns: int) -> Fraction:
    """The chance that the response comes within so many turns of the call. One turn in six takes 1d6 off Heat."""
    if heat <= 0 or turns == 0:
        return Fraction(heat <= 0)
    return (30 * p_arrival(heat, turns - 1) + sum(p_arrival(heat - loss, turns - 1) for loss in range(1, 7))) / 36


@cache
def mean_arrival(heat: int) -> Fraction:
    return 6 + sum(mean_arrival(heat - loss) for loss in range(1, 7)) / Fraction(6) if heat > 0 else Fraction(0)
