"""The ways that were never meant for people: which a building offers, and marking one on its plan."""

from collections.abc import Iterator
from itertools import combinations
from math import dist
from typing import NamedTuple

from gen.maps.buildings import doorways
from gen.maps.buildings.blueprint import Mark
from gen.maps.buildings.building import Building, Place, arrow
from gen.maps.buildings.shell import Crossing, Space
from gen.maps.buildings.uses import OUTSIDE
from gen.maps.plan import Point, Square, squares_inside
from gen.maps.squares import beside, bounds_of, middle_of

WAYS_IN = ("window", "climb", "fence", "skylight", "drain")
_LONGEST_DUCT = 14


class Opening(NamedTuple):
    kind: str  # One of WAYS_IN, or hatch for a hidden way in, or duct for a crawl between two rooms.
    between: tuple[str, str]


def possible_openings(building: Building) -> Iterator[Opening]:
    """None leads into the vault."""
    lowest = min(storey.level for storey in building.shell.storeys)
    rooms = [place for place in building.places.values() if place.use.is_room and place.use.what != "vault"]
    for place in rooms:
        level, outside = place.space.storey.level, ("yard", place.key)
        yield Opening("hatch", outside)
        if level == 0 and _reachable_windows(building, place):
            yield Opening("window", (_nearest_outside(building, _reachable_windows(building, place)[0][1]), place.key))
        if level == lowest:
            yield Opening("drain", ("street", place.key))
        if roof := _roof_over(building, place):
            yield Opening("skylight", (roof, place.key))
    for place in building.places.values():
        if not place.use.is_indoors and place.use.what not in OUTSIDE and _edges(building, place):
            if "fenced" in place.use.traits and place.space.storey.level == 0:
                yield Opening("fence", (_nearest_outside(building, _middle_edge(building, place)[1]), place.key))
            elif place.space.storey.level > 0 or (place.use.what == "deck" and not _is_in_a_garden(building, place)):
                yield Opening("climb", ("yard", place.key))
    centres = {place.key: _centre(place) for place in rooms}
    for one, other in combinations(rooms, 2):
        close = one.space.storey is other.space.storey and dist(centres[one.key], centres[other.key]) <= _LONGEST_DUCT
        if close and _under_one_roof(building, centres[one.key], centres[other.key]):
            yield Opening("duct", (one.key, other.key))


def mark_opening(building: Building, opening: Opening) -> None:
    plan, (outer, inner) = building.plan, (building.places[key] for key in opening.between)
    if opening.kind in ("window", "fence"):
        inside, outside = (
            _reachable_windows(building, inner)[0] if opening.kind == "window" else _middle_edge(building, inner)
        )
        # Inside its square, since that may be the last before the plan's edge.
        at = (*outside, arrow("way-through", [(outside, inside)]).at[2])
        plan.marks.append(Mark(kind="way-through", at=at, secret=True))
        return
    if opening.kind == "climb":
        spots = [_middle_edge(building, inner)[0]]
    elif opening.kind == "duct":
        spots = [_spot(building, outer.space, _centre(inner)), _spot(building, inner.space, _centre(outer))]
        plan.crawls.append([middle_of(spot) for spot in spots])
    elif opening.kind == "skylight" and outer.key != "yard":
        under = {square for square in inner.space.floor if _above(building, inner, square)[1] is outer.space}
        below = _spot(building, inner.space, _centre(inner), under)
        spots = [below, _above(building, inner, below)[0]]
    else:
        spots = [_spot(building, inner.space, max(inner.space.floor))]
        spots += [_spot(building, outer.space, spots[0])] if opening.kind == "drain" else []
    plan.marks += [Mark(kind=f"way-{opening.kind}", at=(x, y, 0), secret=True) for x, y in spots]


def _centre(place: Place) -> Point:
    return bounds_of(place.space.floor).centre


def _reachable_windows(building: Building, place: Place) -> list[Crossing]:
    """Not those on a light well or an inner court."""

    def is_clear(window: Crossing) -> bool:
        (x, y), (u, v) = window
        beyond = (building.shell.owners.get((x + (u - x) * step, y + (v - y) * step)) for step in range(1, 7))
        near = (one.use for one in beyond if one and one.storey is place.space.storey)
        return not any(use.is_indoors or use.what == "neighbour" or use.zone not in ("", "street") for use in near)

    return [*filter(is_clear, place.windows)]


def _nearest_outside(building: Building, square: Square) -> str:
    return min(OUTSIDE, key=lambda key: min(dist(square, one) for one in building.places[key].space.floor))


def _above(building: Building, place: Place, square: Square) -> tuple[Square, Space | None]:
    return building.shell.over(square, place.space.storey, 1)


def _roof_over(building: Building, place: Place) -> str:
    """The roof or deck that is over it. A low roof with nothing on it is climbed from the yard."""
    above = {_above(building, place, square)[1] for square in place.space.floor}
    if above == {None} and place.space.storey.level in (0, 1):
        return "yard"
    roofs = (other for other in building.places.values() if other.use.what in ("roof", "deck"))
    return next((roof.key for roof in roofs if roof.space in above), "")


def _under_one_roof(building: Building, start: Point, end: Point) -> bool:
    (x, y), (u, v) = start, end
    along = (building.shell.owners.get((int(x + (u - x) * n / 14), int(y + (v - y) * n / 14))) for n in range(15))
    return all(space and space.use.is_indoors and space.use.what not in ("void", "vault") for space in along)


def _is_in_a_garden(building: Building, place: Place) -> bool:
    return any(other and other.use.what == "lawn" for other in building.shell.borders[place.space])


def _edges(building: Building, place: Place) -> list[Crossing]:
    against = building.shell.borders[place.space].items()
    beyond = (one for other, one in against if not other or not (other.use.is_built or other.use.is_place))
    enclosed = {square for hole in place.space.loops[1:] for square in squares_inside(hole)}
    return [crossing for crossings in beyond for crossing in crossings if crossing[1] not in enclosed]


def _middle_edge(building: Building, place: Place) -> Crossing:
    run = max(doorways.runs_of(_edges(building, place)), key=len)
    return run[len(run) // 2]


def _spot(building: Building, space: Space, near: Point, among: set[Square] | None = None) -> Square:
    """A square that no door or mark has."""
    plan = building.plan
    doors = {square for door in plan.doors if door.kind != "open" for square in (door.into, door.outside)}
    busy = doors | {(int(mark.at[0]), int(mark.at[1])) for mark in plan.marks}
    return min(
        among or space.floor,
        key=lambda one: (one in busy, not busy.isdisjoint(beside(one)), dist(middle_of(one), near), one),
    )
