"""Exact odds of dice expressions."""

from collections import Counter
from fractions import Fraction
from itertools import accumulate, product
from math import comb

from gen.dice.expression import EXPLOSIONS, OPERATIONS, Dice, Operation, Pool
from gen.errors import UserError

STEPS = 2_000_000
TOTALS = 100_000
Ways = dict[int, int]


def odds(dice: Dice) -> dict[int, Fraction]:
    """Each possible total, in rising order, with its chance."""
    ways = _Counting().ways(dice)
    outcomes = sum(ways.values())
    return {total: Fraction(ways[total], outcomes) for total in sorted(ways)}


def totals(dice: Dice) -> range | list[int]:
    """Each possible total, in rising order."""
    return _unbroken(dice) or sorted(_Counting().ways(dice))


def _unbroken(dice: Dice) -> range | None:
    if isinstance(dice, int):
        return range(dice, dice + 1)
    if isinstance(dice, Pool):
        return range(dice.keep, dice.keep * dice.sides + 1) if dice.is_plain else None
    left, right = _unbroken(dice.left), _unbroken(dice.right)
    if not left or not right or dice.sign not in "+-":
        return None
    if dice.sign == "+":
        return range(left[0] + right[0], left[-1] + right[-1] + 1)
    return range(left[0] - right[-1], left[-1] - right[0] + 1)


class _Counting:
    """Counts the ways to roll each total, and refuses before work that would take too long."""

    def __init__(self) -> None:
        self.steps = 0

    def spend(self, steps: int, size: int = 0) -> None:
        self.steps += steps
        if self.steps > STEPS or size > TOTALS:
            limit = f"{STEPS:,} steps of counting and {TOTALS:,} totals"
            raise UserError(f"Exact odds have a limit of {limit}.", fix="Use fewer or smaller dice.")

    def ways(self, dice: Dice) -> Ways:
        if isinstance(dice, int):
            return {dice: 1}
        if isinstance(dice, Operation):
            return self.combine(dice.sign, self.ways(dice.left), self.ways(dice.right))
        if dice.keep < dice.dice:
            return self.kept(dice)
        if dice.is_plain:
            return self.summed(dice)
        one, ways = Counter[int](), {0: 1}
        for face, face_ways in self.one_die(dice).items():
            one[dice.worth(face)] += face_ways
        for _ in range(dice.dice):
            ways = self.combine("+", ways, one)
        return ways

    def combine(self, sign: str, left: Ways, right: Ways) -> Ways:
        self.spend(len(left) * len(right))
        ways: Ways = {}
        operation = OPERATIONS[sign]
        for (a, a_ways), (b, b_ways) in product(left.items(), right.items()):
            total = operation(a, b)
            ways[total] = ways.get(total, 0) + a_ways * b_ways
        self.spend(0, len(ways))
        return ways

    def summed(self, pool: Pool) -> Ways:
        self.spend(pool.dice**2 * pool.sides // 2, pool.dice * pool.sides)
        ways = [1]
        for _ in range(pool.dice):
            running = list(accumulate(ways + [0] * (pool.sides - 1)))
            ways = [upper - lower for upper, lower in zip(running, [0] * pool.sides + running, strict=False)]
        return dict(enumerate(ways, pool.dice))

    def one_die(self, pool: Pool) -> Ways:
        if pool.digits:
            return {int("".join(digits)): 1 for digits in product("123456", repeat=pool.digits)}
        depth = EXPLOSIONS if pool.explodes else 0
        self.spend(pool.sides * (depth + 1), pool.sides * (depth + 1))
        if not pool.explodes:
            again = 0 if pool.until_gone else len(pool.rerolled)
            first = pool.sides if again else 1
            ways = {face: again + (0 if face in pool.rerolled else first) for face in pool.faces}
            return {face: count for face, count in ways.items() if count}
        return {
            blasts * pool.sides + face: pool.sides ** (depth - blasts)
            for blasts in range(depth + 1)
            for face in range(1, pool.sides + 1 if blasts == depth else pool.sides)
        }

    def kept(self, pool: Pool) -> Ways:
        # Go through the faces from best to worst, choosing how many dice show each.
        states = Counter({(0, 0): 1})
        for face, face_ways in sorted(self.one_die(pool).items(), reverse=not pool.lowest):
            self.spend(len(states) * (pool.dice + 1) * (2 + pool.dice // 20))
            following: Counter[tuple[int, int]] = Counter()
            for (placed, total), ways in states.items():
                for showing in range(pool.dice - placed + 1):
                    counted = max(0, min(showing, pool.keep - placed))
                    arrangements = comb(pool.dice - placed, showing) * face_ways**showing
                    following[placed + showing, total + counted * pool.worth(face)] += ways * arrangements
            states = following
        return {total: ways for (placed, total), ways in states.items() if placed == pool.dice}
