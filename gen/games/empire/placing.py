"""A roll: three dice, placed in the Good Thing, Bad Thing and Reality boxes."""

from itertools import permutations
from typing import NamedTuple

Boxes = tuple[int, ...]
_ENOUGH = 5
DARK_FACES = (1, 2)  # Once the Reality Die has shown one, it may be turned up again.


class Outcome(NamedTuple):
    good_thing: bool
    bad_thing: bool
    reality: int  # The Reality Die afterwards.
    may_turn_up: bool


class Placing(NamedTuple):
    placed: Boxes
    adjusted: Boxes
    outcome: Outcome


def outcome(boxes: Boxes, reality: int, *, reached_two: bool = False) -> Outcome:
    good, bad, real = boxes
    slips = real <= reality
    after = reality - 1 if slips else reality
    return Outcome(good >= _ENOUGH, bad < _ENOUGH, after, not slips and (reached_two or reality <= max(DARK_FACES)))


def _nudged(boxes: Boxes, step: int) -> set[Boxes]:
    return {(*boxes[:box], face + step, *boxes[box + 1 :]) for box, face in enumerate(boxes) if 1 <= face + step <= 6}


def adjustments(boxes: Boxes, raises: int, lowers: int) -> set[Boxes]:
    """Raises are a choice. Lowers are not, and must go on a die that can take them."""
    reached = {boxes}
    for _ in range(raises):
        reached |= {raised for one in reached for raised in _nudged(one, 1)}
    for _ in range(lowers):
        reached = {lowered for one in reached for lowered in _nudged(one, -1) or {one}}
    return reached


def placings(
    dice: Boxes, reality: int, raises: int = 0, lowers: int = 0, *, reached_two: bool = False
) -> list[Placing]:
    """For each way to place the dice, each result that no other adjustment of it simply improves on."""
    found = []
    for placed in sorted(set(permutations(dice)), reverse=True):
        ways: dict[Outcome, Boxes] = {}
        for adjusted in sorted(adjustments(placed, raises, lowers), key=lambda boxes: (sum(boxes), boxes)):
            ways.setdefault(outcome(adjusted, reality, reached_two=reached_two), adjusted)
        for result, adjusted in ways.items():
            if not any(_improves(other, result) for other in ways):
                found.append(Placing(placed, adjusted, result))
    return found


def _improves(one: Outcome, other: Outcome) -> bool:
    """Whether Reality had better slip is a matter of taste."""
    no_worse = one.good_thing >= other.good_thing and one.bad_thing <= other.bad_thing
    return one != other and no_worse and one.reality == other.reality
