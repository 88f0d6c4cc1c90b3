"""Searching a network for the ways to its objective that are worth choosing between."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from gen.games.job import odds
from gen.games.job.profile import Ice
from gen.maps.paths import cheapest_paths

_SHOWN = 3
_TURNS_FOR_ICE = 100  # For each point of its rating, when looking for the safest way.


class Node(NamedTuple):
    target: int  # Security + skill.
    ice: Ice | None
    depth: int | None  # How many zones in the hacker must be to connect: -1 from home, None if nobody can.


class Route(NamedTuple):
    mean_turns: Fraction
    p_ice: Fraction
    depth: int
    devices: list[str]

    def beats(self, other: "Route") -> bool:
        return self.mean_turns <= other.mean_turns and self.p_ice <= other.p_ice and self.depth <= other.depth


def costed(path: list[str], nodes: Mapping[str, Node], exploited: str = "") -> Route:
    """An exploit opens one device in one turn, with no ice."""
    turns = sum(
        (Fraction(1) if name == exploited else odds.mean_turns(nodes[name].target) for name in path), Fraction(0)
    )
    return Route(
        turns, odds.p_ice(nodes[name].ice for name in path if name != exploited), nodes[path[0]].depth or 0, path
    )


def best_routes(nodes: Mapping[str, Node], links: Sequence[Sequence[str]], objective: str) -> list[Route]:
    """Routes from different entry devices, none of which is as good as another in every way."""
    usable = [link for link in links if all(name in nodes for name in link)]
    entries = [name for name, node in nodes.items() if node.depth is not None]
    quickest = {name: float(odds.mean_turns(node.target)) for name, node in nodes.items()}
    safest = {
        name: quickest[name] + _TURNS_FOR_ICE * (node.ice.rating if node.ice else 0) for name, node in nodes.items()
    }
    trees = [
        cheapest_paths(objective, usable, lambda _, to: quickest[to]),
        cheapest_paths(objective, usable, lambda _, to: safest[to]),
    ]
    found = sorted(costed(tree[entry][::-1], nodes) for tree in trees for entry in entries if entry in tree)
    worthwhile: list[Route] = []
    for route in found:
        if not any(other.beats(route) for other in worthwhile):
            worthwhile.append(route)
    # From the outside inwards, each taking as few devices from those already chosen as it can.
    chosen: list[Route] = []
    while worthwhile and len(chosen) < _SHOWN:
        used = {name for route in chosen for name in route.devices}
        depths = {route.depth for route in chosen}
        chosen.append(
            min(worthwhile, key=lambda r: (r.depth in depths, len(used & set(r.devices)) / len(r.devices), r.depth))
        )
        worthwhile = [route for route in worthwhile if route.devices[0] != chosen[-1].devices[0]]
    return sorted(chosen, key=lambda route: route.depth)


def best_exploit(route: Route, nodes: Mapping[str, Node], shut: str = "") -> tuple[str, Route]:
    """The device that is most worth an exploit, and the route with it. One that is `shut` has to be."""
    improved = {name: costed(route.devices, nodes, name) for name in ([shut] if shut else route.devices)}
    name = min(
        improved, key=lambda name: (improved[name].p_ice == 1, improved[name].mean_turns + 10 * improved[name].p_ice)
    )
    return name, improved[name]
