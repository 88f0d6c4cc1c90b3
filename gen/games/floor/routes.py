"""Ways across a floor, and what stands on each."""

from itertools import pairwise

from gen.games.floor.layout import HIDDEN
from gen.games.floor.model import Floor
from gen.maps.paths import detours, paths_from


def walks_to(floor: Floor, label: str) -> list[list[str]]:
    """The shortest way from the entrance by open doors, and another if there is one.

    The other avoids as many of the first's obstacles as may be, and then shares as few of its rooms.
    """
    shortest = paths_from(floor.entrance, [door.between for door in floor.doors if not door.hidden]).get(label)
    if not shortest:
        return []
    # Each obstacle outweighs every room together, and each shared room every other.
    rooms = len(floor.cells) + 1
    shared = {room: rooms * (1 + rooms * len(obstacles(floor, room))) for room in shortest}

    def cost(_: str, room: str) -> int:
        return 1 + shared.get(room, 0)

    others = detours(shortest, [door.between for door in floor.doors], cost)
    return [shortest, *sorted(others, key=lambda path: sum(cost(*step) for step in pairwise(path)))[:1]]


def has_a_real_choice(floor: Floor, label: str) -> bool:
    """A second way that is only the first with a detour is no choice."""
    walks = walks_to(floor, label)
    return len(walks) > 1 and not set(walks[0]) <= set(walks[1])


def legs(floor: Floor) -> list[list[str]]:
    """For each step, the rooms entered on the shortest open way to it from the one before."""
    doors = [door.between for door in floor.doors if not door.hidden]
    stops = [floor.entrance, *(step.room for step in floor.premise.steps)]
    return [paths_from(start, doors).get(end, [])[1:] for start, end in pairwise(stops)]


def ticks_to_follow(floor: Floor) -> int:
    """For a crew that goes straight from step to step: each new room, each three known ones, and each step."""
    walk = [floor.entrance, *(room for leg in legs(floor) for room in leg)]
    return len(set(walk)) + (len(walk) - len(set(walk))) // 3 + len(floor.premise.steps)


def is_hidden(floor: Floor, path: list[str]) -> bool:
    return any(floor.cells[label].kind in HIDDEN for label in path)


def obstacles(floor: Floor, label: str) -> list[str]:
    cell = floor.cells[label]
    found = [name for name, there in (("card check", cell.check), ("hazard", cell.hazard)) if there]
    if cell.denizen:
        who = cell.denizen
        found.append(f"{who.name}, {who.reaction.text}" if who.reaction.is_hostile else who.name)
    return found
