"""What stands along each edge of a plan: an outside wall, a partition, a rail or a fence."""

from gen.maps.buildings.blueprint import Blueprint, Shape
from gen.maps.buildings.fitting_out import is_road
from gen.maps.plan import Edge
from gen.maps.squares import straight_runs, unit_sides

_RIMMED, _RAILED = ("block", "roof", "deck"), ("balcony", "stair")


def edges_of(plan: Blueprint) -> dict[str, list[Edge]]:
    """Less the doorways, by kind: outer, inner, rail, rim, fence, or kerb for where the ground only changes."""
    sides: dict[Edge, list[Shape]] = {}
    for shape in [*plan.spaces, *(one for one in plan.scenery if one.what in ("void", "block", "blank"))]:
        for loop in shape.loops:
            for side in unit_sides(loop):
                sides.setdefault((min(side), max(side)), []).append(shape)
    for door in plan.doors:
        sides.pop(door.side, None)
    kinds: dict[str, list[Edge]] = {kind: [] for kind in ("kerb", "fence", "rail", "rim", "inner", "outer")}
    for side, shapes in sides.items():
        if kind := _kind(side, shapes):
            kinds[kind].append(side)
    return {kind: straight_runs(some) for kind, some in kinds.items()}


def _kind(side: Edge, shapes: list[Shape]) -> str:
    walled = [shape for shape in shapes if shape.is_walled]
    whats = {shape.what for shape in shapes}
    if shapes[1:] and "void" in whats:
        other = next((shape for shape in shapes if shape.what != "void"), None)
        if not other or other.what in ("corridor", "balcony", "roof", "deck") or "open" in other.traits:
            return "rail" if other else ""
    if walled:
        return "inner" if walled[1:] or "block" in whats else "outer"
    if whats.intersection((*_RIMMED, *_RAILED)):
        return "rail" if shapes[1:] or whats.intersection(_RAILED) else "rim"
    if any("fenced" in shape.traits for shape in shapes):
        return "fence"
    return "" if not shapes[1:] and is_road(shapes[0]) and _is_far_from_buildings(side, shapes[0]) else "kerb"


def _is_far_from_buildings(side: Edge, road: Shape) -> bool:
    """A road runs on past the edge of the plan."""
    return max(y for _, y in side) > min(y for _, y in road.outline)
