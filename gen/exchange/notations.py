"""Dice as other programs and as books write them, in and out."""

import re
from typing import Literal

from gen.dice.expression import Dice, Operation, Pool, may_be_dice, parse
from gen.errors import UserError

Dialect = Literal["foundry", "obsidian"]
_NUMBERS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}
_KEEPING = re.compile(
    r"[ ,;(]*(?:and )?(?P<verb>keep|take|use|drop|discard)(?:ing)? (?:the )?(?P<before>\d+ )?"
    r"(?P<end>high|best|low|worst)(?:er|est)?(?P<after> \d+)?(?: di(?:e|ce))?\)?$"
)
_OURS = {"d6*10+d6": "d66", "(d6*10)+d6": "d66", "(d6*10+d6)": "d66", "d%": "d100", "d100%": "d100"}
_OURS |= {"d6*100+d6*10+d6": "d666", "(d6*100+d6*10+d6)": "d666", "d66%": "d66", "d666%": "d666"}


def dice_or_none(text: str) -> str | None:
    """As people write them, in our notation, if we can roll them."""
    said = re.sub("|".join(_NUMBERS), lambda word: _NUMBERS[word[0]], text.lower().strip()[:200])
    if keeping := _KEEPING.search(said):
        verb, end = "d" if keeping["verb"][0] == "d" else "k", "h" if keeping["end"] in ("high", "best") else "l"
        said = f"{said[: keeping.start()]}{verb}{end}{(keeping['before'] or keeping['after'] or '1').strip()}"
    formula = re.sub(
        r"(?<=\d)x(?!\d)", "!", re.sub(r"\s+", "", said).replace("withadv", "adv").replace("withdis", "dis")
    )
    formula = re.sub(r"(?<![\w.,])1(?=d)|(?<=x)1(?=d)", "", formula)
    formula = _OURS.get(formula, formula)
    try:
        return formula if may_be_dice(formula) and "d" in formula and parse(formula) else None
    except UserError:
        return None


def from_dialect(text: str, dialect: Dialect) -> str | None:
    """In both, 1d66 is one die of 66 faces. In Foundry, x explodes on the number that follows it."""
    formula = re.sub(r"\s+|floor(?=\()", "", text.lower())[:200]
    if dialect == "foundry":
        formula = re.sub(r"d(\d+)x(?:=?(\d+))?(?![o<>\d=])", _explosion, formula).replace("cs", "")
        if "x" in formula:
            return None
    flat = re.sub(r"(?<!\d)1?d(666?)(?![\d%])", lambda die: f"((d{2 * int(die[1])}+1)/2)", formula)
    return dice_or_none(flat)


def _explosion(die: re.Match[str]) -> str:
    sides, on = int(die[1]), int(die[2] or die[1])
    return f"d{sides}!" if on == sides else f"d{sides}" if not 1 <= on <= sides else die[0]


def in_dialect(dice: Dice, dialect: Dialect) -> str | None:
    """None if that program cannot roll them, or is not known to roll them as we do."""
    try:
        return _written(dice, dialect, outermost=True)
    except _UnrollableError:
        return None


def _written(dice: Dice, dialect: Dialect, *, outermost: bool = False) -> str:
    if isinstance(dice, int):
        return str(dice)
    if isinstance(dice, Pool):
        formula, is_sum = _pool(dice, dialect), dialect == "foundry" and bool(dice.digits)
    else:
        left = _written(dice.left, dialect, outermost=dice.sign in "+-")
        formula, is_sum = f"{left}{dice.sign}{_written(dice.right, dialect)}", dice.sign in "+-"
    if isinstance(dice, Operation) and dice.sign == "/":
        if dialect == "obsidian":
            raise _UnrollableError
        return f"floor({formula})"
    return f"({formula})" if is_sum and not outermost else formula


def _pool(pool: Pool, dialect: Dialect) -> str:
    is_modified = bool(pool.rerolled) or pool.counted is not None
    if (pool.digits and pool.dice > 1) or (is_modified and dialect == "obsidian"):
        raise _UnrollableError
    if pool.digits:
        places = (f"1d6*{10**place}".removesuffix("*1") for place in reversed(range(pool.digits)))
        return f"1d{pool.sides}%" if dialect == "obsidian" else "+".join(places)
    parts = [f"{pool.dice}d{'F' if pool.fate else pool.sides}"]
    if pool.rerolled:
        parts.append(f"{'rr' if pool.until_gone else 'r'}{_comparison(pool.rerolled)}")
    if pool.explodes:
        parts.append("x" if dialect == "foundry" else "!")
    if pool.keep < pool.dice:
        parts.append(f"k{'l' if pool.lowest else 'h'}{pool.keep}")
    if pool.counted is not None:
        parts.append(f"cs{_comparison(pool.counted)}")
    return "".join(parts)


def _comparison(faces: range) -> str:
    if not faces:
        return "<1"
    return f"={faces[0]}" if len(faces) == 1 else f"<={faces[-1]}" if faces[0] == 1 else f">={faces[0]}"


class _UnrollableError(Exception):
    pass
