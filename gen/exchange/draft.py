"""A table as some other tool has it, before it is mended and named."""

import re
from dataclasses import dataclass, field

from gen.dice.expression import looks_like_dice, parse
from gen.dice.faces import Span
from gen.errors import UserError

# Readers put these private characters round links and slots, so that all else can be escaped as plain text.
_OPEN, _SPLIT, _CLOSE = "\ufdd2", "\ufdd3", "\ufdd4"
LINK = re.compile(f"{_OPEN}([^{_SPLIT}]*){_SPLIT}([^{_SPLIT}]*){_SPLIT}([^{_CLOSE}]*){_CLOSE}")
RESERVED = re.compile("[\ufdd0-\ufdd4\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ufffe\uffff\ud800-\udfff]")


@dataclass
class DraftRow:
    text: str
    faces: list[Span] = field(default_factory=list)
    weight: float = 1
    fields: dict[str, str] = field(default_factory=dict)


@dataclass
class Draft:
    name: str = ""
    title: str = ""
    dice: str = ""
    credit: str = ""
    line: int = 0
    rows: list[DraftRow] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)  # What other tables call it in their links.
    notes: list[str] = field(default_factory=list)  # What was mended or could not be carried over.
    failure: UserError | None = None


def link(key: str, label: str, slot: str = "${@}") -> str:
    """`slot`, with @ as the table that `key` means; or `label`, if there is no such table."""
    return f"{_OPEN}{key}{_SPLIT}{label}{_SPLIT}{slot}{_CLOSE}"


def literal_slot(inner: str) -> str:
    return link("", "", f"${{{inner}}}")


def dice_or_none(text: str) -> str | None:
    """Another tool's dice formula in our notation, if we can roll it."""
    formula = re.sub(r"(?<=\d)x(?!\d)", "!", re.sub(r"\s+", "", text.lower()))
    formula = re.sub(r"(?<![\d.])1(?=d)", "", formula)
    formula = {"d6*10+d6": "d66", "(d6*10)+d6": "d66", "d%": "d100"}.get(formula, formula)
    try:
        return formula if looks_like_dice(formula) and "d" in formula and parse(formula) else None
    except UserError:
        return None
