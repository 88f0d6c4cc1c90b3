"""One way to read a sketch: its repeats and optional wings settled, and then a size for each column and row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from gen.dice.address import Stream
from gen.maps.buildings.sketch import Sketch
from gen.maps.buildings.uses import Use
from gen.maps.plan import Rect, Square
from gen.maps.squares import regions

_COMFORTABLE, _SMALLEST = 26, 14  # Squares to a room.
_NARROWEST = 3
_TRIES = 40


class Piece(NamedTuple):
    """Cells of one letter that join up."""

    letter: str
    use: Use
    storey: int  # From 0, the lowest.
    cells: frozenset[Square]


@dataclass(frozen=True)
class Variant:
    """Each list has the index in the sketch that each of its own comes from."""

    columns: list[int]
    rows: list[int]
    storeys: list[int]
    pieces: list[Piece]


@dataclass(frozen=True)
class Stretched:
    variant: Variant
    lefts: list[int]
    tops: list[int]
    mirrored: bool

    def rects(self, piece: Piece) -> Iterator[Rect]:
        for column, row in sorted(piece.cells):
            width, height = self.lefts[column + 1] - self.lefts[column], self.tops[row + 1] - self.tops[row]
            left = self.lefts[-1] - self.lefts[column + 1] if self.mirrored else self.lefts[column]
            yield Rect(left, self.tops[row], width, height)

    def area(self, piece: Piece) -> int:
        lefts, tops = self.lefts, self.tops
        return sum((lefts[x + 1] - lefts[x]) * (tops[y + 1] - tops[y]) for x, y in piece.cells)

    def capacity(self, piece: Piece) -> int:
        if piece.use.what != "rooms":
            return 1
        xs, ys = zip(*piece.cells, strict=True)
        width, height = self.lefts[max(xs) + 1] - self.lefts[min(xs)], self.tops[max(ys) + 1] - self.tops[min(ys)]
        return capacity(self.area(piece), width, height)

    def comfortable(self, piece: Piece) -> float:
        return max(1, self.area(piece) / _COMFORTABLE) if piece.use.what == "rooms" else 1

    @property
    def rooms(self) -> list[Piece]:
        return [piece for piece in self.variant.pieces if piece.use.is_room]


def capacity(area: int, width: int, height: int) -> int:
    """How many rooms a zone can be cut into."""
    return max(1, min(area // _SMALLEST, max(width, height) // _NARROWEST * max(1, min(width, height) // 4)))


def variant_of(sketch: Sketch, times: Sequence[int], left_out: Sequence[str]) -> Variant:
    def order(axis: str, count: int) -> list[int]:
        indexes = [[index] for index in range(count)]
        for repeat, how_often in zip(sketch.repeats, times, strict=True):
            if repeat.axis == axis:
                first, *rest = repeat.span
                indexes[first] = list(repeat.span) * how_often
                for index in rest:
                    indexes[index] = []
        return [index for some in indexes for index in some]

    columns, rows = order("columns", len(sketch.columns)), order("rows", len(sketch.rows))
    storeys, pieces = order("storeys", len(sketch.storeys)), []
    swaps = {letter: sketch.optional[letter] for letter in left_out}
    for storey, source in enumerate(storeys):
        cells: dict[str, set[Square]] = {}
        for y, row in enumerate(rows):
            for x, column in enumerate(columns):
                letter = sketch.storeys[source][row][column]
                cells.setdefault(swaps.get(letter, letter), set()).add((x, y))
        pieces += [
            Piece(letter, sketch.key[letter], storey, frozenset(region))
            for letter, some in cells.items()
            if sketch.key[letter].what != "nothing"
            for region in regions(some)
        ]
    return Variant(columns, rows, storeys, pieces)


def stretched(sketch: Sketch, variant: Variant, stretch: float, stream: Stream) -> Stretched:
    """`stretch` leans every size towards its least, at 0, or its most, at 1."""

    def edges(ranges: Sequence[tuple[int, int]], order: list[int]) -> list[int]:
        shares = (min(1, max(0, stretch + (stream.below(101) - 50) / 125)) for _ in order)
        sizes = (
            ranges[n][0] + round((ranges[n][1] - ranges[n][0]) * share) for n, share in zip(order, shares, strict=True)
        )
        return list(accumulate(sizes, initial=0))

    lefts, tops = edges(sketch.columns, variant.columns), edges(sketch.rows, variant.rows)
    return Stretched(variant, lefts, tops, stream.chance(1, 2))


def fitted_to(sketch: Sketch, rooms: int, stream: Stream) -> Stretched | None:
    """A reading in which that many rooms come out at about a comfortable size, or None if it has no room for them."""
    variants: dict[tuple[object, ...], Variant] = {}
    best: tuple[float, Stretched | None] = (float("inf"), None)
    for attempt in range(_TRIES):
        # The extremes are tried too, since chance alone seldom finds them.
        extreme = {_TRIES - 2: 0, _TRIES - 1: 1}.get(attempt)
        times = [stream.between(*one.times) if extreme is None else one.times[extreme] for one in sketch.repeats]
        left_out = [one for one in sketch.optional if (stream.chance(1, 2) if extreme is None else not extreme)]
        if (choice := (*times, *left_out)) not in variants:
            variants[choice] = variant_of(sketch, times, left_out)
        stretch = stream.below(101) / 100 if extreme is None else extreme * 3 - 1
        tried = stretched(sketch, variants[choice], stretch, stream)
        if len(tried.rooms) <= rooms <= sum(map(tried.capacity, tried.rooms)):
            misfit = abs(sum(map(tried.comfortable, tried.rooms)) - rooms) / rooms
            if misfit < 0.12:
                return tried
            best = min(best, (misfit, tried), key=lambda pair: pair[0])
    return best[1]
