"""The `${...}` slots in a row's text."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from gen.dice.address import key_of
from gen.dice.expression import Dice, looks_like_dice, may_be_dice, parse
from gen.errors import UserError, nearest, quoted
from gen.tables.english import FILTERS
from gen.tables.model import name_key

SPACE = '${" "}'  # For the start or end of a row, where YAML would drop one.
_PIECE = re.compile(r"\$\$\{|\$\{([^{}]*)(\}?)")
_SOURCE = re.compile(r"(?P<name>[^\[\].]+)(?:\[(?P<tags>[^\[\]]*)\])?(?:\.(?P<field>[\w.-]+))?")
_COUNT = re.compile(r"(\S+) [x×] (.+)")
_LONGEST = 300


@dataclass(slots=True)
class Slot:
    typed: str
    name: str  # A table, a bound result or a name that the generator gives; the dice as typed for a roll.
    salt: int = 0
    dice: Dice | None = None
    yields_to: str = ""  # A table or a bound name that is meant in place of those dice, if there is one.
    count: Dice | None = None
    tags: tuple[str, ...] = ()
    field: str = ""
    bind: str = ""
    filters: tuple[str, ...] = ()
    simple: bool = False  # Nothing but a name.

    @property
    def is_bare(self) -> bool:
        """It gives a table's own text, once or several times."""
        return self.dice is None and not (self.tags or self.field or self.bind or self.filters)

    @property
    def secret(self) -> bool:
        return "secret" in (self.name.rpartition("/")[2], *self.field.split("."))


def escaped(text: str) -> str:
    """Text that reads as itself when it is used as a row."""
    return text.replace("${", "$${")


@lru_cache(maxsize=200_000)
def pieces(text: str) -> tuple[str | Slot, ...]:
    """A row's text as literal runs and slots."""
    found: list[str | Slot] = []
    seen: Counter[str] = Counter()
    position = 0
    for match in _PIECE.finditer(text):
        found.append(text[position : match.start()])
        position = match.end()
        if match[1] is None:
            found.append("${")
            continue
        if match[0] == SPACE:
            found.append(" ")
            continue
        if not match[2]:
            fix = "End it with }, or write $${ for a plain ${."
            raise UserError(f"The slot {quoted(match[0])} is not closed.", fix=fix)
        slot = _slot(match[1])
        # Addressed by what it draws, so rewording the row around it moves nothing.
        seen[slot.name] += 1
        slot.salt = key_of(slot.name, seen[slot.name])
        found.append(slot)
    found.append(text[position:])
    return tuple(piece for piece in found if piece)


def texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    else:
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts_in(item)


def _slot(inner: str) -> Slot:
    if len(inner) > _LONGEST:
        raise UserError(f"A slot has a limit of {_LONGEST} characters.")
    source, *filters = (" ".join(part.split()) for part in inner.lower().split("|"))
    slot = Slot(f"${{{inner}}}", "", filters=tuple(filters))
    for name in filters:
        if name not in FILTERS:
            fix = nearest(name, FILTERS, f"The filters are {', '.join(FILTERS)}.")
            raise UserError(f"There is no filter {quoted(name)}, in {slot.typed}.", fix=fix)
    if bound := re.fullmatch(r"(.+) as (\w+)", source):
        source, slot.bind = bound[1], name_key(bound[2])
    several = _COUNT.fullmatch(source)
    if looks_like_dice(source) or (may_be_dice(source) and not (several and several[2].isalpha())):
        slot.name, slot.dice = source, parse(source)
        slot.yields_to = "" if looks_like_dice(source) else name_key(source)
        return slot
    if several and may_be_dice(several[1]):
        slot.count, source = parse(several[1]), several[2]
    parts = _SOURCE.fullmatch(source)
    if not parts:
        fix = "Write ${table}, ${2d6}, ${table as x}, ${x.field}, ${3 x table} or ${table[tag]}."
        raise UserError(f"Cannot read the slot {slot.typed}.", fix=fix)
    slot.name, slot.field = name_key(parts["name"]), parts["field"] or ""
    slot.tags = tuple(name_key(tag) for tag in (parts["tags"] or "").split(",") if tag.strip())
    slot.simple = slot.count is None and not (slot.tags or slot.field or slot.bind or filters or slot.secret)
    return slot
