"""The continuity check: whatever is named exists, and whatever the players need can be had."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from gen.worlds.model import Entity, Way, World, place_of

CLUE_PLACES, CANDIDATES = 3, 4
Exits = dict[str, list[tuple[Way, str]]]


def faults(world: World) -> list[str]:
    known = world.by_id()
    return [
        *_loose_ends(world, known),
        *_out_of_reach(world, known),
        *_useless_keys(world),
        *_thin_clues(world, known),
        *_unfair_mysteries(world),
        *_single_routes(world, known),
    ]


def _loose_ends(world: World, known: dict[str, Entity]) -> Iterator[str]:
    for entity in world.entities:
        if known[entity.id] is not entity:
            yield f"{entity} has the same id as {known[entity.id]}."
        if entity.kind in ("person", "thing", "device") and not entity.offstage and not place_of(entity.id, known):
            missing = f": there is no {entity.at} on this sheet" if entity.at and entity.at not in known else ""
            yield f"{entity} is nowhere{missing}."
        for other in [*entity.mentions, *entity.clues, *entity.candidates, *(entity.opened_by or ())]:
            if other not in known:
                yield f"{entity} refers to {other}, which is not on this sheet."
    for way in world.ways:
        yield from (f"A {way.kind} leads to {end}, which is not a place." for end in way.between if end not in known)
    if world.goal and world.goal not in known:
        yield "The goal is not on this sheet."


def _exits(ways: Iterable[Way]) -> Exits:
    exits: Exits = {}
    for way in ways:
        one, other = way.between
        exits.setdefault(one, []).append((way, other))
        if not way.one_way:
            exits.setdefault(other, []).append((way, one))
    return exits


def _reached(starts: Iterable[str], exits: Exits, shut: Way | None = None, goal: str = "") -> dict[str, list[Way]]:
    """Each place that can be walked to if no lock stops anyone, with the ways that lead there."""
    routes: dict[str, list[Way]] = {start: [] for start in starts}
    queue = list(routes)
    for place in queue:
        if place == goal:
            break
        for way, other in exits.get(place, ()):
            if way is not shut and other not in routes:
                routes[other] = [*routes[place], way]
                queue.append(other)
    return routes


def _out_of_reach(world: World, known: dict[str, Entity]) -> Iterator[str]:
    if not world.starts:
        return
    exits = _exits(world.ways)
    walkable = _reached(world.starts, exits)
    for place in world.entities:
        if place.kind == "place" and not place.offstage and place.id not in walkable:
            yield f"{place} cannot be reached."
    held = _in_hand(world, known, exits)
    shut = [way for way in world.ways if way.locked and held.isdisjoint(way.opened_by)]
    for way in (way for way in shut if not held.isdisjoint(way.between)):
        ends = " and ".join(str(known.get(end, end)) for end in way.between)
        yield f"Nothing that can be reached first opens the lock between {ends}."
    for thing in world.entities:
        if thing.opened_by is not None and place_of(thing.id, known) in held and thing.id not in held:
            yield f"Nothing that can be reached first opens {thing}."


def _in_hand(world: World, known: dict[str, Entity], exits: Exits) -> set[str]:
    """Every place and thing that the players can come by, opening locks only with what they have found."""
    leads: dict[str, list[tuple[str, list[str] | None]]] = {}
    for place, ways in exits.items():
        leads[place] = [(other, way.opened_by if way.locked else None) for way, other in ways]
    for entity in world.entities:
        leads.setdefault(entity.at or "", []).append((entity.id, entity.opened_by))
    held: set[str] = set()
    waiting: dict[str, list[str]] = {}
    queue = [*world.starts, *(one.id for one in known.values() if one.offstage and one.kind != "place")]
    for found in queue:
        if found not in held:
            held.add(found)
            queue += waiting.pop(found, ())
            for other, keys in leads.get(found, ()):
                if keys is None or not held.isdisjoint(keys):
                    queue.append(other)
                for key in keys or ():
                    waiting.setdefault(key, []).append(other)
    return held


def _useless_keys(world: World) -> Iterator[str]:
    used = {key for way in world.ways for key in way.opened_by}
    used |= {key for entity in world.entities for key in entity.opened_by or ()}
    # A story that names a thing has a part for it.
    used |= {other for entity in world.entities if entity.kind == "fact" for other in entity.mentions}
    return (f"{key} has no use on this sheet." for key in world.entities if key.key and key.id not in used)


def _thin_clues(world: World, known: dict[str, Entity]) -> Iterator[str]:
    for fact in world.entities:
        places = {place_of(holder, known) for holder in fact.clues} - {None}
        if fact.needed and len(places) < CLUE_PLACES:
            yield f"{fact} needs clues in {CLUE_PLACES} separate places, and has them in {len(places)}."


def _unfair_mysteries(world: World) -> Iterator[str]:
    for fact in (one for one in world.entities if one.candidates):
        if len(fact.candidates) < CANDIDATES:
            yield f"{fact} needs {CANDIDATES} candidates, and has {len(fact.candidates)}."
        for number, left in enumerate(fact.leaves, 1):
            if len(left) == 1:
                yield f"Clue {number} settles {fact} by itself."
        for (first, one), (second, other) in combinations(enumerate(fact.leaves, 1), 2):
            if {*one} & {*other} != {fact.answer}:
                yield f"Clues {first} and {second} together do not settle {fact}."


def _single_routes(world: World, known: dict[str, Entity]) -> Iterator[str]:
    exits = _exits(world.ways)
    goals = [(world.starts, world.goal), *(([start], goal) for start, goal in world.side_goals)]
    for starts, goal in goals:
        place = place_of(goal, known) or ""
        route = _reached(starts, exits, goal=place).get(place)
        if goal and route and not any(place in _reached(starts, exits, way, place) for way in route):
            yield f"There is only one route to {known[goal]}."
