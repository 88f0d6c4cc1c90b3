"""Dice expressions: 2d6+1, d66, d%, 4d6kh3, d6!, (1d4+1)*100."""

import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, NoReturn

from gen import limits
from gen.dice.address import Stream
from gen.errors import UserError, quoted

EXPLOSIONS = 20
_LONGEST = 200
DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}
_TOKEN = re.compile(
    r"\s*(?:(?P<count>[0-9]*) ?d(?P<sides>[0-9]+|%)(?P<explodes>!?)(?:k(?P<end>[hl]?)(?P<keep>[0-9]*))?"
    r"|(?P<number>[0-9]+)|(?P<sign>[-+*/()]))"
)


class Pool(NamedTuple):
    dice: int
    sides: int
    explodes: bool
    keep: int
    lowest: bool

    @property
    def digits(self) -> int:
        """How many d6 are read as the digits of one die: 2 for d66, 0 for an ordinary die."""
        return {66: 2, 666: 3}.get(self.sides, 0)


class Operation(NamedTuple):
    sign: str
    left: "Dice"
    right: "Dice"


Dice = int | Pool | Operation


def looks_like_dice(text: str) -> bool:
    return bool(re.fullmatch(r"[-(\s]*([0-9]* ?d[0-9%]|[0-9])[-+*/x×()!%\sdkhl0-9]*", _tidy(text)))


@lru_cache(maxsize=1024)
def parse(text: str) -> Dice:
    if len(text) > _LONGEST:
        raise UserError(f"A dice expression has a limit of {_LONGEST} characters.")
    dice = _Parser(text).whole()
    if dice_in(dice) > limits.DICE:
        raise UserError(f"{quoted(text)} is over the limit of {limits.DICE:,} dice.")
    return dice


def dice_in(dice: Dice) -> int:
    if isinstance(dice, Operation):
        return dice_in(dice.left) + dice_in(dice.right)
    return dice.dice if isinstance(dice, Pool) else 0


def roll(dice: Dice, stream: Stream) -> int:
    if isinstance(dice, int):
        return dice
    if isinstance(dice, Operation):
        return OPERATIONS[dice.sign](roll(dice.left, stream), roll(dice.right, stream))
    faces = sorted((_roll_one(dice, stream) for _ in range(dice.dice)), reverse=not dice.lowest)
    return sum(faces[: dice.keep])


def _roll_one(pool: Pool, stream: Stream) -> int:
    if pool.digits:
        return sum(stream.between(1, 6) * 10**place for place in range(pool.digits))
    total = 0
    for _ in range(EXPLOSIONS + 1):
        face = stream.between(1, pool.sides)
        total += face
        if not pool.explodes or face < pool.sides:
            break
    return total


def _tidy(text: str) -> str:
    return text.lower().translate(DASHES).strip()


class _Parser:
    def __init__(self, text: str) -> None:
        self.typed = text
        self.text = re.sub("[x×]", "*", _tidy(text))
        self.position = 0

    def whole(self) -> Dice:
        dice = self.sum()
        if self.position < len(self.text):
            self.refuse()
        return dice

    def refuse(self, why: str = "") -> NoReturn:
        rest = self.text[self.position :].strip()
        why = why or (f"it goes wrong at {quoted(rest)}" if rest else "it stops too soon")
        fix = "Write dice like 2d6+1, d66, d%, 4d6kh3 or d6!."
        raise UserError(f"Cannot read {quoted(self.typed)} as dice: {why}.", fix=fix)

    def take(self, signs: str) -> str:
        token = _TOKEN.match(self.text, self.position)
        if token and token["sign"] and token["sign"] in signs:
            self.position = token.end()
            return token["sign"]
        return ""

    def sum(self) -> Dice:
        dice = self.product()
        while sign := self.take("+-"):
            dice = Operation(sign, dice, self.product())
        return dice

    def product(self) -> Dice:
        dice = self.term()
        while sign := self.take("*/"):
            right = self.term()
            if sign == "/" and not (isinstance(right, int) and right):
                self.refuse("divide only by a whole number above 0")
            dice = Operation(sign, dice, right)
        return dice

    def term(self) -> Dice:
        if sign := self.take("+-"):
            return Operation(sign, 0, self.term())
        if self.take("("):
            dice = self.sum()
            return dice if self.take(")") else self.refuse()
        token = _TOKEN.match(self.text, self.position)
        if not token or token["sign"]:
            self.refuse()
        self.position = token.end()
        return int(token["number"]) if token["number"] else self.pool(token)

    def pool(self, token: re.Match[str]) -> Pool:
        count = int(token["count"] or 1)
        sides = 100 if token["sides"] in ("%", "00") else int(token["sides"])
        keep = count if token["keep"] is None else int(token["keep"] or 1)
        pool = Pool(count, sides, bool(token["explodes"]), keep, token["end"] == "l")
        if sides > limits.SIDES:
            raise UserError(f"{quoted(self.typed)} is over the limit of {limits.SIDES:,} sides.")
        if not count or not sides:
            self.refuse("it needs at least one die, with at least one side")
        if not 1 <= keep <= count:
            self.refuse(f"it cannot keep {keep} of {count} dice")
        if pool.explodes and (sides == 1 or pool.digits):
            self.refuse(f"a d{sides} cannot explode")
        return pool
