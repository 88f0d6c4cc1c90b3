"""What stands along a way through a site, and the turns that it takes."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil

from gen.games.job import odds
from gen.games.job.model import Approach, Device, Obstacle, Opening, Site
from gen.marks import as_name

_PINS, _CAMERA, _PATROL, _PERSON = 2, 1, 2, 1  # Mean turns to pass quietly.
_PLACES_A_TURN_BACK = 2


def hack_turns(site: Site, device: Device) -> int:
    return round(odds.mean_turns(device.security + site.skill))


def label(site: Site, key: str) -> str:
    return site.everywhere[key].label or key


def along(site: Site, keys: Sequence[str], opening: Opening | None, *, patrolled: bool = False) -> list[Obstacle]:
    return [*_along(site, keys, opening, patrolled=patrolled)]


def _along(site: Site, keys: Sequence[str], opening: Opening | None, *, patrolled: bool) -> Iterator[Obstacle]:
    places = site.everywhere
    doors = {frozenset(door.between): door for door in sorted(site.doors, key=lambda door: door.lock == "none")}
    met = next((key for key in keys[2:-1] if key in site.patrol), "") if patrolled else ""
    for before, key in [("", keys[0]), *pairwise(keys)]:
        here, at = places[key].id, places[key].label or key
        door = doors.get(frozenset((before, key)))
        if opening and (before, key) == (opening.start, opening.room):
            yield Obstacle(
                id=f"{here}-{opening.kind}",
                kind="hazard",
                at=here,
                name=f"the {opening.name.lower()}",
                turns=opening.turns,
            )
        elif door and door.between[1] == key and door.device in site.devices:
            lock = site.devices[door.device]
            yield Obstacle(id=lock.id, kind="lock", at=here, name=f"lock {door.device}", turns=hack_turns(site, lock))
        elif door and door.between[1] == key and door.pins:
            yield Obstacle(id=f"{places[before].id}-{here}", kind="lock", at=here, name=f"pins into {at}", turns=_PINS)
        if key in site.cameras:
            yield Obstacle(id=f"{here}-camera", kind="watcher", at=here, name=f"camera in {at}", turns=_CAMERA)
        if key == met:
            yield Obstacle(id=site.guards.id, kind="watcher", at=here, name="the patrol", turns=_PATROL)
        if hazard := places[key].hazard:
            yield Obstacle(id=f"{here}-hazard", kind="hazard", at=here, name=f"hazard in {at}", turns=hazard.turns)
        if before and key != site.goal.room:
            for who in (who for who in site.everyone if who.room == key and who.source != "guest"):
                yield Obstacle(
                    id=who.id, kind="person", at=here, name=f"{as_name(who.id, who.name)} in {at}", turns=_PERSON
                )


def add_up(site: Site, approach: Approach) -> None:
    entered = len(approach.path) - 1
    approach.finish = sum(hack_turns(site, device) for device in site.with_letter(site.objective)) + site.goal.turns
    approach.way_out = ceil(entered / _PLACES_A_TURN_BACK)
    approach.turns = entered + sum(one.turns for one in approach.obstacles) + approach.finish + approach.way_out
