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


def obstacles(floor: Floor, path: list[str]) -> list[str]:
    """Every way passes the entrance, so that is left out."""
    found = []
    for label in path[1:]:
        cell = floor.cells[label]
        if cell.check:
            found.append(f"a card check ({label})")
        if cell.hazard:
            found.append(f"a hazard ({label})")
        if cell.denizen:
            mood = ", hostile" if cell.denizen.reaction.text == "hostile" else ""
            found.append(f"{cell.denizen.name} ({label}{mood})")
    return found
