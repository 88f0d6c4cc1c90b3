"""Where spaces touch, and where in a wall each door and window goes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gen.dice.address import Stream
from gen.maps.buildings.graph import Contact, Way
from gen.maps.buildings.shell import Crossing, Shell, Space
from gen.maps.buildings.uses import OUTSIDE
from gen.maps.plan import Square

_NO_VIEW = ("solid", "neighbour", "block")
_WINDOW_EVERY = 4


class Wall(NamedTuple):
    outer: Space
    inner: Space
    crossings: list[Crossing]  # From the outer side.


def contacts_in(shell: Shell) -> dict[Contact, Wall]:
    def rank(space: Space) -> tuple[int, bool, bool, int]:
        return space.use.depth, space.use.what != "street", not space.use.is_passage, space.place

    return {
        Contact(outer.place, inner.place, outer.storey.level, len(crossings)): Wall(outer, inner, crossings)
        for outer, against in shell.borders.items()
        for inner, crossings in against.items()
        if inner and inner.use.is_place and rank(outer) < rank(inner)
    }


def runs_of(crossings: Sequence[Crossing]) -> list[list[Crossing]]:
    """Straight stretches of wall."""
    runs: dict[Crossing, list[Crossing]] = {}
    for (x, y), (u, v) in sorted(crossings):
        across, down = abs(v - y), abs(u - x)
        run = runs.pop(((x - across, y - down), (u - across, v - down)), [])
        runs[(x, y), (u, v)] = [*run, ((x, y), (u, v))]
    return list(runs.values())


def gap_for(way: Way, wall: Wall, taken: set[Square], stream: Stream) -> list[Crossing]:
    """The stretch of wall that a way takes up. `taken` are the squares beside other doors, and gains these."""
    runs = runs_of(wall.crossings)
    longest = max(runs, key=len)
    middle = len(longest) // 2
    if way.kind == "arch":
        shop_front = wall.inner.use.is_room or wall.outer.use.is_room
        return (longest[1:-1] or longest) if shop_front else wall.crossings
    if way.kind == "gate" or wall.outer.use.what == "street":
        gap = longest[middle - 1 : middle + 1] if len(longest) > 3 and way.lock == "none" else [longest[middle]]
    else:
        spots = [(index in (0, len(run) - 1), one) for run in runs for index, one in enumerate(run)]
        gap = [min(stream.shuffled(spots), key=lambda spot: (not taken.isdisjoint(spot[1]), spot[0]))[1]]
    taken.update((x + i, y + j) for one in gap for x, y in one for i in (-1, 0, 1) for j in (-1, 0, 1))
    return gap


def windows_of(space: Space, shell: Shell, doors: set[Square], stream: Stream) -> Iterator[list[Crossing]]:
    use = space.use
    blind = "blind" in use.traits or use.what in ("vault", "stair", "lift", *OUTSIDE)
    if blind or not use.is_indoors or space.storey.level < 0 or (use.zone == "secure" and stream.chance(1, 2)):
        return
    for run in runs_of(outside_walls(space, shell)):
        width = 2 if len(run) > 3 else 1
        count = max(1, len(run) // _WINDOW_EVERY) if len(run) > 2 else 0
        for index in range(count):
            start = (len(run) * (2 * index + 1) - width * count + count) // (2 * count)
            if not any(inner in doors for inner, _ in run[start : start + width]):
                yield run[start : start + width]


def outside_walls(space: Space, shell: Shell) -> list[Crossing]:
    return [
        crossing
        for other, crossings in shell.borders[space].items()
        if not other or not (other.use.is_indoors or other.use.what in _NO_VIEW)
        for crossing in crossings
        if _has_a_view(crossing, shell)
    ]


def _has_a_view(crossing: Crossing, shell: Shell) -> bool:
    """Not across a slot between two walls."""
    (x, y), (u, v) = crossing
    beyond = shell.owners.get((2 * u - x, 2 * v - y))
    return not (beyond and beyond.use.is_indoors)
