"""Placing furniture in a room so that every doorway can still be walked to.

Sets of squares are kept as the bits of an integer, row by row, with an empty margin all round.
"""

from collections.abc import Iterable, Iterator

from gen.dice.address import Stream
from gen.maps.furniture import PIECES, SMALL, footprint
from gen.maps.plan import Rect, Square
from gen.maps.squares import bounds_of

Placed = dict[str, list[list[float]]]
_BEHIND = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # Which way a piece's back faces, for each quarter turn.
_FULLEST, _FULLEST_IF_SPARSE = 0.58, 0.33


class Room:
    def __init__(self, floor: set[Square], doorways: Iterable[Square], stream: Stream, placed: Placed) -> None:
        self.stream, self.placed, self.bounds = stream, placed, bounds_of(floor)
        self._squares, self._stride = floor, self.bounds.width + 2
        self._floor = self._walkable = self._bits(floor)
        self._doorways = self._bits(doorways)
        self._free = self._floor & ~self._doorways

    def keep_clear(self, squares: Iterable[Square]) -> None:
        self._free &= ~self._bits(squares)

    def reserve(self, width: int, height: int, *, low: bool = False) -> Rect | None:
        """Keep a patch of floor clear for a label, as near to a corner as may be, top left first unless `low`."""
        bounds = self.bounds

        def from_corner(rect: Rect) -> tuple[int, int, int]:
            if low:
                return bounds.bottom - rect.bottom, bounds.right - rect.right, 0
            across = min(rect.x - bounds.x, bounds.right - rect.right)
            return across + min(rect.y - bounds.y, bounds.bottom - rect.bottom), rect.y, rect.x

        if patch := min(self._patches(width, height), key=from_corner, default=None):
            self._free &= ~self._under(patch)
        return patch

    def furnish(self, kinds: Iterable[str], spare: int = 0, sparse: bool = False) -> None:
        """One of everything first, then more of each for as long as there is room.

        Only the first piece, which the room is known by, may leave fewer than `spare` squares free
        or take the last patch that a prop would fit.
        """
        along, furnished = self.stream.below(2), False
        queues = {kind: self._places(kind, along) for kind in (self._sized(kind) for kind in kinds if kind in PIECES)}
        most = {kind: self._few(kind) if sparse else PIECES[kind].most for kind in queues}
        fullest = _FULLEST_IF_SPARSE if sparse else _FULLEST
        for done in range(max(most.values(), default=0)):
            for kind, places in queues.items():
                piece, roomy = PIECES[kind], self._walkable.bit_count() > len(self._squares) * (1 - fullest)
                if done < most[kind] and (roomy or not done):
                    # Rows are laid all at once, before other things break them up.
                    for _ in range(most[kind] if piece.habit == "rows" else 1):
                        if furnished and self._free.bit_count() - piece.width * piece.depth < spare:
                            break
                        if not any(self._put(kind, *place) for place in places):
                            break
                        if spare and not furnished:
                            self.reserve(2, 2, low=True)
                        furnished = True

    def _few(self, kind: str) -> int:
        """In proportion to the floor: rows fill it, and other things are dotted about."""
        piece, area = PIECES[kind], len(self._squares)
        if piece.habit == "centre":
            return 1
        return max(1, round(piece.most * (area / 45 if piece.habit == "rows" else min(2.2, area / 70 + 0.15))))

    def _bit(self, x: int, y: int) -> int:
        return 1 << (y - self.bounds.y + 1) * self._stride + x - self.bounds.x + 1

    def _bits(self, squares: Iterable[Square]) -> int:
        return sum(self._bit(x, y) for x, y in self._squares.intersection(squares))

    def _under(self, rect: Rect) -> int:
        row = ((1 << rect.width) - 1) * self._bit(rect.x, rect.y)
        return sum(row << self._stride * down for down in range(rect.height))

    def _around(self, bits: int) -> int:
        return bits | bits << 1 | bits >> 1 | bits << self._stride | bits >> self._stride

    def _patches(self, width: int, height: int, behind: Square | None = None) -> Iterator[Rect]:
        """Every free patch of that size, or only those with a wall all along the side that is `behind`."""
        corners = self._free
        for down in range(height):
            for across in range(width):
                corners &= self._free >> down * self._stride + across
                if behind and not (0 <= across + behind[0] < width and 0 <= down + behind[1] < height):
                    shift = (down + behind[1]) * self._stride + across + behind[0]
                    corners &= ~(self._floor >> shift if shift > 0 else self._floor << -shift)
        while corners:
            y, x = divmod((corners & -corners).bit_length() - 1, self._stride)
            yield Rect(self.bounds.x + x - 1, self.bounds.y + y - 1, width, height)
            corners &= corners - 1

    def _sized(self, kind: str) -> str:
        """A piece that a room is known by is drawn small rather than left out."""
        cramped = SMALL + kind in PIECES and not any(self._fits(self._under(rect)) for rect, _ in self._places(kind, 0))
        return SMALL + kind if cramped else kind

    def _places(self, kind: str, along: int) -> Iterator[tuple[Rect, int]]:
        habit, bounds = PIECES[kind].habit, self.bounds
        middle_x, middle_y = bounds.centre
        turnings = {"wall": range(4), "centre": (along, 1 - along), "rows": (along,)}.get(habit) or (
            self.stream.choice((0, 2)),
            self.stream.choice((1, 3)),
        )
        places = [
            (rect, turns)
            for turns in turnings
            for rect in self._patches(*footprint(kind, turns), _BEHIND[turns] if habit == "wall" else None)
        ]

        def off_centre(rect: Rect) -> float:
            return abs(rect.x + rect.width / 2 - middle_x) + abs(rect.y + rect.height / 2 - middle_y)

        def in_row(rect: Rect, turns: int) -> bool:
            offset, depth = (rect.x - bounds.x, rect.width) if turns else (rect.y - bounds.y, rect.height)
            return turns == along and offset % (depth + 1) == 1

        def on_edge(rect: Rect) -> bool:
            return (
                rect.x == bounds.x or rect.y == bounds.y or rect.right == bounds.right or rect.bottom == bounds.bottom
            )

        if habit == "centre":
            places.sort(key=lambda place: off_centre(place[0]))
        elif habit == "rows":
            places = sorted((place for place in places if in_row(*place)), key=lambda place: on_edge(place[0]))
        else:
            places = self.stream.shuffled(places)
            if habit != "wall":
                places.sort(key=lambda place: int(off_centre(place[0]) / 2) * (-1 if habit == "corner" else 1))
        return iter(places)

    def _fits(self, bits: int) -> bool:
        return not bits & ~self._free and self._joined(self._walkable & ~bits)

    def _put(self, kind: str, rect: Rect, turns: int) -> bool:
        bits = self._under(rect)
        if not self._fits(bits):
            return False
        self._free &= ~bits
        self._walkable &= ~bits
        if PIECES[kind].habit in ("loose", "centre"):
            self._free &= ~self._around(self._bits((x, y) for x, y in rect.squares() if (x + y) % 2))
        self.placed.setdefault(kind, []).append([rect.x, rect.y, turns])
        return True

    def _joined(self, walkable: int) -> bool:
        reached, before = self._doorways & -self._doorways, 0
        while reached != before and self._doorways & ~reached:
            before, reached = reached, self._around(reached) & walkable
        return not self._doorways & ~reached
