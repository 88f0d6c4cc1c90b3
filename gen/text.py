"""Small things done to words everywhere."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fractions import Fraction

BOLD = re.compile(r"\*\*(?=\S)(.+?)(?<=\S)\*\*")


def plain(text: str) -> str:
    return BOLD.sub(r"\1", text)


def short(text: str) -> str:
    """One line of it, for a message."""
    line = " ".join(plain(text).split())
    return line if len(line) < 100 else f"{line[:97]}..."


def slug(text: str) -> str:
    return re.sub(r"[\W_]+", "-", re.sub(r"['’]", "", text.lower())).strip("-")


def capitalised(text: str) -> str:
    return re.sub(r"\w", lambda letter: letter[0].upper(), text, count=1)


def sentence(text: str) -> str:
    return capitalised(text) + ("" if not text or re.search(r"[.!?…][”’\"')*]*$", text) else ".")


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = [*items] or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def percent(chance: "float | str | Fraction") -> str:
    """Takes a number or a fraction as text. Nothing that can fail is shown as certain, or the reverse."""
    from fractions import Fraction

    exact = Fraction(chance)
    whole = round(exact * 100)
    return f"{whole}%" if exact in (0, 1) or 0 < whole < 100 else ">99%" if whole else "<1%"


def words_of(value: str | Iterable[object]) -> list[str]:
    """A list, or words with commas or spaces between them."""
    return (value if isinstance(value, str) else " ".join(map(str, value))).lower().replace(",", " ").split()
