"""Which rooms a premise takes, so that following it leads through the floor."""

from collections.abc import Sequence
from itertools import cycle, pairwise

from gen.games.floor.layout import WALKABLE
from gen.games.floor.work import Work
from gen.maps.paths import paths_from

_TRIES = 60
_TOO_NEAR = 3  # Against a far room beside the entrance.
_OUT_OF_ORDER = 6  # Against a later step's room that lies on the way to the first.
_LONG_WALK = 9  # Rooms entered, from the entrance by every step to the exit.


def rooms_for(work: Work, wanted: dict[str, str], steps: Sequence[str], among: Sequence[str] = ()) -> dict[str, str]:
    """A room for each role in `wanted`, which says whether it is near, middle or far. `steps` are roles, in order."""
    floor, doors = work.floor, work.layout.doors
    walks = {label: paths_from(label, doors) for label in work.cells(*WALKABLE)}
    depth = {label: len(path) for label, path in walks[floor.entrance].items()}
    options = next((some for some in (among, work.cells("room")) if len(some) >= len(wanted)), [*walks])
    # These have enough to say for themselves, or are the first and last that the crew sees.
    cost = {label: 6 if work.is_tagged(label, "keep") else 0 for label in options}
    for label in cost:
        if floor.cells[label].kind != "room":
            cost[label] += 2
        elif floor.cells[label].rule:
            cost[label] += 3
    for label, busy in ((floor.entrance, 5), (floor.exit, 1)):
        cost[label] = cost.get(label, 0) + busy

    def merit(rooms: dict[str, str]) -> int:
        stops = [floor.entrance, *(rooms[role] for role in steps or wanted if role in rooms), floor.exit]
        walk = [label for start, end in pairwise(stops) for label in walks[start].get(end, [])[1:]]
        seen, trudge = {floor.entrance, *walk}, max(0, len(walk) - _LONG_WALK)
        sides = {"near": -1, "far": 1}
        lie = sum(sides.get(wanted[role], 0) * depth.get(label, 0) for role, label in rooms.items())
        too_soon = set(walks[floor.entrance].get(stops[1], [])[:-1]) & set(stops[2:-1])
        costs = sum(cost[label] for label in rooms.values()) + _OUT_OF_ORDER * len(too_soon)
        costs += sum(_TOO_NEAR for role, label in rooms.items() if wanted[role] == "far" and depth.get(label, 0) <= 2)
        return 2 * len(seen) + 2 * min(lie, 1) - trudge - costs

    stream = work.roller.stream("premise.rooms")
    return max((dict(zip(wanted, cycle(stream.shuffled(options)))) for _ in range(_TRIES)), key=merit)
