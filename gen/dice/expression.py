"""Dice expressions: 2d6+1, d66, d%, 4d6kh3, 4d6dl1, d6!, 2d6r1, 4dF, 5d10>=8, d20 adv, (1d4+1)*100."""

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
_COMPARISON = r"(?:[<>]=?|=)"
_TOKEN = re.compile(
    r"\s*(?:(?P<count>[0-9]*) ?d(?P<sides>(?:100|666?)%|[0-9]+|%|f)"
    rf"(?:(?P<reroll>r[or]?)(?P<rerolled>{_COMPARISON}?[0-9]+)?)?(?P<explodes>!?)"
    r"(?:(?P<keeps>[kd])(?P<end>[hl]?)(?P<keep>[0-9]*)(?!is))?"
    r"(?: ?(?:with )?(?P<edge>adv|dis)(?:antage|adv|advantage)?)?"
    rf"(?: ?(?:cs)?(?P<counted>{_COMPARISON} ?[0-9]+))?"
    r"|(?P<number>[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)|(?P<sign>[-+*/()]))"
)
_FATE = range(-1, 2)


class Pool(NamedTuple):
    dice: int
    sides: int
    explodes: bool
    keep: int
    lowest: bool
    fate: bool = False
    rerolled: range = range(0)  # These faces are rolled again,
    until_gone: bool = False  # once or else as often as it takes.
    counted: range | None = None  # The result is how many dice show one of these.

    @property
    def faces(self) -> range:
        return _FATE if self.fate else range(1, self.sides + 1)

    @property
    def is_plain(self) -> bool:
        """Each die is worth what it shows, and shows each face as often."""
        return not (self.digits or self.explodes or self.fate or self.rerolled) and self.counted is None

    def worth(self, face: int) -> int:
        return face if self.counted is None else int(face in self.counted)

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
    """Such a text can be nothing else, even if it is wrong as dice."""
    return bool(re.fullmatch(r"[-(\s]*([0-9]* ?d[0-9%]|[0-9])[-+*/x×()!%\sdkhl0-9]*", _tidy(text)))


def may_be_dice(text: str) -> bool:
    """Dice with words in them, such as 4dF, were once good names for tables. So a table of that name comes first."""
    if looks_like_dice(text):
        return True
    try:
        return bool(re.match(r"[-(\s]*[0-9]* ?d[0-9f%]", _tidy(text))) and parse(text) is not None
    except UserError:
        return False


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
    return sum(faces[: dice.keep] if dice.counted is None else map(dice.worth, faces[: dice.keep]))


def _roll_one(pool: Pool, stream: Stream) -> int:
    if pool.digits:
        return sum(stream.between(1, 6) * 10**place for place in range(pool.digits))
    if pool.fate or pool.rerolled:
        if pool.until_gone:
            face = stream.between(1, pool.sides - len(pool.rerolled))
            return face + len(pool.rerolled) if face >= pool.rerolled.start else face
        face = stream.choice(pool.faces)
        return stream.choice(pool.faces) if face in pool.rerolled else face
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
        fix = "Write dice like 2d6+1, d66, d%, 4d6kh3, d6!, 2d6r1, 4dF or 5d10>=8."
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
        return int(token["number"].replace(",", "")) if token["number"] else self.pool(token)

    def pool(self, token: re.Match[str]) -> Pool:
        count, is_fate = int(token["count"] or 1), token["sides"] == "f"
        sides = len(_FATE) if is_fate else 100 if token["sides"] in ("%", "00") else int(token["sides"].rstrip("%"))
        if sides > limits.SIDES:
            raise UserError(f"{quoted(self.typed)} is over the limit of {limits.SIDES:,} sides.")
        if not count or not sides:
            self.refuse("it needs at least one die, with at least one side")
        pool = self.with_keeping(Pool(count, sides, bool(token["explodes"]), count, False, is_fate), token)
        if token["reroll"]:
            rerolled = _meeting(token["rerolled"] or "1", pool.faces)
            pool = pool._replace(rerolled=rerolled, until_gone=token["reroll"] == "rr" and bool(rerolled))
        if token["counted"]:
            pool = pool._replace(counted=_meeting(token["counted"], pool.faces))
        if pool.explodes and (sides == 1 or pool.digits or is_fate):
            self.refuse(f"a d{token['sides']} cannot explode")
        if (token["reroll"] or token["counted"]) and (pool.explodes or pool.digits or is_fate):
            self.refuse("only ordinary dice that do not explode can be rerolled or counted")
        if pool.until_gone and len(pool.rerolled) == sides:
            self.refuse("it would be rerolled for ever")
        return pool

    def with_keeping(self, pool: Pool, token: re.Match[str]) -> Pool:
        number = int(token["keep"] or 1)
        if token["edge"]:
            if pool.dice > 1 or token["keeps"]:
                self.refuse("advantage is for one die")
            return pool._replace(dice=2, lowest=token["edge"] == "dis")
        if token["keeps"] == "k":
            pool = pool._replace(keep=number, lowest=token["end"] == "l")
        elif token["keeps"]:
            pool = pool._replace(keep=pool.dice - number, lowest=token["end"] == "h")
        if not 1 <= pool.keep <= pool.dice:
            self.refuse(f"it cannot {'keep' if token['keeps'] == 'k' else 'drop'} {number} of {pool.dice} dice")
        return pool


def _meeting(comparison: str, faces: range) -> range:
    """The faces that meet one such as >=8. A number alone is met by itself."""
    number = int(comparison.lstrip("<>= "))
    gap = 0 if "=" in comparison else 1
    low = number + gap if ">" in comparison else faces.start if "<" in comparison else number
    high = number - gap if "<" in comparison else faces[-1] if ">" in comparison else number
    return range(max(low, faces.start), min(high, faces[-1]) + 1)
