"""Tables and their rows, once read."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from gen.dice.address import pick, pick_evenly
from gen.dice.faces import Span
from gen.errors import Place

if TYPE_CHECKING:
    from fractions import Fraction

# A row's opening words, and then each slot's name and salt with the words after it. None if a slot does more.
Compiled = tuple[str, tuple[tuple[str, int, str], ...] | None]


def name_key(name: str) -> str:
    """Names match whatever their case, with spaces and hyphens alike."""
    return "-".join(name.casefold().split())


@dataclass(slots=True, eq=False)
class Row:
    text: str
    place: Place
    fields: dict[str, Any] = field(default_factory=dict)
    tags: frozenset[str] = frozenset()
    weight: float = 1
    faces: tuple[Span, ...] = ()
    credit: str = ""
    _identity: str = field(default="", init=False, repr=False)
    compiled: Compiled | None = field(default=None, init=False, repr=False)

    @property
    def identity(self) -> str:
        """What makes two rows the same row, wherever they stand."""
        if not self._identity:
            self._identity = f"{self.text}\0{self.fields}" if self.fields else self.text
        return self._identity

    def has(self, tags: Iterable[str]) -> bool:
        """A tag that starts with ! must be absent, `a/b` is met by either, and a row with none is `untagged`."""
        own = self.tags or {"untagged"}
        return all(own.isdisjoint(tag.lstrip("!").split("/")) == tag.startswith("!") for tag in tags)


class Pile:
    """Rows with running totals of their weights."""

    def __init__(self, rows: list[Row], weights: Iterable[float] | None = None) -> None:
        self.rows = rows
        self.weights = [row.weight for row in rows] if weights is None else list(weights)
        self.cumulative = list(accumulate(map(float, self.weights)))
        self.is_even = {*self.weights} == {1}

    def row_for(self, key: int) -> Row:
        return self.rows[pick_evenly(key, len(self.rows)) if self.is_even else pick(key, self.cumulative)]


@dataclass(eq=False)
class Table:
    name: str
    place: Place
    rows: list[Row]
    dice: str | None = None
    title: str = ""
    extend: bool = False
    deal: bool = True
    defaults: dict[str, Any] = field(default_factory=dict)

    @cached_property
    def field_names(self) -> set[str]:
        return {"text", *self.defaults, *(name for row in self.rows for name in row.fields)}

    @cached_property
    def by_text(self) -> dict[str, Row]:
        """Of rows with the same text, the last."""
        return {name_key(row.text): row for row in self.rows}

    @cached_property
    def even_rows(self) -> list[Row]:
        """Its rows, if it is a list and each is as likely as the next."""
        return self.rows if not self.dice and all(row.weight == 1 for row in self.rows) else []

    @cached_property
    def spans(self) -> list[tuple[int, int, Row]]:
        return sorted(((low, high, row) for row in self.rows for low, high in row.faces), key=lambda s: s[:2])

    def row_at(self, face: int) -> Row:
        """A modified roll that lands on no row takes the nearest one below it, or else the first."""
        return self.spans[max(0, bisect_right(self.spans, face, key=lambda span: span[0]) - 1)][2]

    def chances(self) -> "list[Fraction]":
        """Each row's exact chance, in the order of the rows."""
        from fractions import Fraction

        from gen.dice.expression import parse
        from gen.dice.odds import odds

        if self.dice is None:
            weights = [Fraction(str(row.weight)) for row in self.rows]
            total = sum(weights)
            return [weight / total for weight in weights]
        by_total = odds(parse(self.dice))
        faces, running = list(by_total), [Fraction(0), *accumulate(by_total.values())]

        def chance(span: Span) -> Fraction:
            return running[bisect_right(faces, span[1])] - running[bisect_left(faces, span[0])]

        return [sum(map(chance, row.faces), Fraction(0)) for row in self.rows]

    def pile(self, tags: tuple[str, ...] = ()) -> Pile:
        """The rows that can come up and have these tags, weighted by their chance."""
        if tags not in self._piles:
            weights = [*map(float, self.chances())] if self.dice else [row.weight for row in self.rows]
            pairs = [(r, w) for r, w in zip(self.rows, weights, strict=True) if w and (not tags or r.has(tags))]
            self._piles[tags] = Pile([row for row, _ in pairs], [weight for _, weight in pairs])
        return self._piles[tags]

    @cached_property
    def _piles(self) -> dict[tuple[str, ...], Pile]:
        return {}
