"""Ways across a floor, and what stands on each."""

from gen.games.floor.layout import HIDDEN
from gen.games.floor.model import Floor
from gen.games.graph import every_path, paths_from


def walks_to(floor: Floor, label: str) -> list[list[str]]:
    """The shortest way from the entrance by open doors, and the way that shares least with it, if there is one."""
    shortest = paths_from(floor.entrance, [door.between for door in floor.doors if not door.hidden]).get(label)
    if not shortest:
        return []
    others = [
        path for path in every_path(floor.entrance, label, [door.between for door in floor.doors]) if path != shortest
    ]
    return [shortest, *sorted(others, key=lambda path: len(set(path) & set(shortest)))[:1]]


def is_hidden(floor: Floor, path: list[str]) -> bool:
    return any(floor.cells[label].kind in HIDDEN for label in path)


def obstacles(floor: Floor, label: str) -> list[str]:
    cell = floor.cells[label]
    found = [name for name, there in (("card check", cell.check), ("hazard", cell.hazard)) if there]
    if cell.denizen:
        hostile = cell.denizen.reaction.text == "hostile"
        found.append(f"{cell.denizen.name}, hostile" if hostile else cell.denizen.name)
    return found
