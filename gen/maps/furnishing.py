"""Placing furniture in a room so that every doorway can still be walked to."""

from collections.abc import Iterable, Iterator

from gen.dice.address import Stream
from gen.maps.furniture import PIECES, SMALL, footprint
from gen.maps.plan import Rect, Square

Placed = dict[str, list[list[float]]]
_BEHIND = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # Which way a piece's back faces, for each quarter turn.
_FULLEST = 0.58


class Room:
    def __init__(self, floor: set[Square], doorways: Iterable[Square], stream: Stream, placed: Placed) -> None:
        self.floor, self.stream, self.placed = floor, stream, placed
        self.doorways = set(doorways) & floor
        self.free = floor - self.doorways
        self.walkable = set(floor)
        xs, ys = [x for x, _ in floor], [y for _, y in floor]
        self.bounds = Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    def reserve(self, width: int, height: int, *, low: bool = False) -> Rect | None:
        """Keep a patch of floor clear for a label, as near to a corner as may be, top left first unless `low`."""
        bounds = self.bounds

        def from_corner(rect: Rect) -> tuple[int, int, int]:
            if low:
                return bounds.bottom - rect.bottom, bounds.right - rect.right, 0
            across = min(rect.x - bounds.x, bounds.right - rect.right)
            return across + min(rect.y - bounds.y, bounds.bottom - rect.bottom), rect.y, rect.x

        patches = (Rect(x, y, width, height) for x, y in self.free)
        patch = min((rect for rect in patches if rect.squares() <= self.free), key=from_corner, default=None)
        if patch:
            self.free -= patch.squares()
        return patch

    def furnish(self, kinds: Iterable[str], spare: int = 0) -> None:
        """One of everything first, then more of each for as long as there is room.

        Only the first piece, which the room is known by, may leave fewer than `spare` squares free
        or take the last patch that a prop would fit.
        """
        along, furnished = self.stream.below(2), False
        queues = {kind: self._places(kind, along) for kind in (self._sized(kind) for kind in kinds if kind in PIECES)}
        for done in range(max((PIECES[kind].most for kind in queues), default=0)):
            for kind, places in queues.items():
                roomy = len(self.walkable) > len(self.floor) * (1 - _FULLEST)
                if done < PIECES[kind].most and (roomy or not done):
                    # Rows are laid all at once, before other things break them up.
                    for _ in range(PIECES[kind].most if PIECES[kind].habit == "rows" else 1):
                        if furnished and len(self.free) - PIECES[kind].width * PIECES[kind].depth < spare:
                            break
                        if not any(self._put(kind, *place) for place in places):
                            break
                        if spare and not furnished:
                            self.reserve(2, 2, low=True)
                        furnished = True

    def _sized(self, kind: str) -> str:
        """A piece that a room is known by is drawn small rather than left out."""
        cramped = SMALL + kind in PIECES and not any(self._fits(rect.squares()) for rect, _ in self._places(kind, 0))
        return SMALL + kind if cramped else kind

    def _places(self, kind: str, along: int) -> Iterator[tuple[Rect, int]]:
        habit, bounds = PIECES[kind].habit, self.bounds
        turnings = range(4) if habit in ("wall", "corner", "loose") else (along, 1 - along)
        places = [(Rect(x, y, *footprint(kind, turns)), turns) for turns in turnings for x, y in sorted(self.free)]
        places = [(r, turns) for r, turns in places if r.right <= bounds.right and r.bottom <= bounds.bottom]

        def off_centre(rect: Rect) -> float:
            return abs(rect.centre[0] - bounds.centre[0]) + abs(rect.centre[1] - bounds.centre[1])

        def in_row(rect: Rect, turns: int) -> bool:
            offset, depth = (rect.x - bounds.x, rect.width) if turns else (rect.y - bounds.y, rect.height)
            return turns == along and offset % (depth + 1) == 1 % depth + (depth == 1)

        if habit == "centre":
            places.sort(key=lambda place: off_centre(place[0]))
        elif habit == "rows":
            inner = Rect(bounds.x + 1, bounds.y + 1, bounds.width - 2, bounds.height - 2).squares()
            places = [place for place in places if in_row(*place)]
            places.sort(key=lambda place: not place[0].squares() <= inner)
        else:
            places = self.stream.shuffled(places)
            if habit == "wall":
                places = [place for place in places if self._backs_on_wall(*place)]
            else:
                places.sort(key=lambda place: int(off_centre(place[0]) / 2) * (-1 if habit == "corner" else 1))
        return iter(places)

    def _backs_on_wall(self, rect: Rect, turns: int) -> bool:
        across, down = _BEHIND[turns]
        behind = {(x + across, y + down) for x, y in rect.squares()} - rect.squares()
        return behind.isdisjoint(self.floor)

    def _fits(self, squares: set[Square]) -> bool:
        return squares <= self.free and self._joined(self.walkable - squares)

    def _put(self, kind: str, rect: Rect, turns: int) -> bool:
        squares = rect.squares()
        if not self._fits(squares):
            return False
        self.free -= squares
        self.walkable -= squares
        if PIECES[kind].habit in ("loose", "centre"):
            self.free -= {(x + across, y + down) for x, y in squares for across, down in _BEHIND if (x + y) % 2}
        self.placed.setdefault(kind, []).append([rect.x, rect.y, turns])
        return True

    def _joined(self, walkable: set[Square]) -> bool:
        unreached = set(walkable)
        frontier = sorted(self.doorways)[:1]
        while frontier:
            x, y = frontier.pop()
            near = unreached.intersection(((x, y), (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)))
            unreached -= near
            frontier += near
        return unreached.isdisjoint(self.doorways)
