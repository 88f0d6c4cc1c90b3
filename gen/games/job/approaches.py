"""Three ways to the objective that differ, each with enough in its way; and the clock that they are run against."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from gen.games.job import obstacles, purposes
from gen.games.job.model import Approach, Hazard, Opening, Site
from gen.games.job.work import Work
from gen.maps.buildings.uses import OUTSIDE, SHAFTS
from gen.maps.paths import paths_from

TIMETABLED = ("event", "siege", "exchange")
FEWEST_TURNS, MOST_TURNS = 14, 26
TOO_SLOW = "To beat the clock, force something."
_FEWEST_OBSTACLES, _FEWEST_HAZARDS, _FEWEST_CAMERAS = 3, 2, 2
_LONGEST_DETOUR, _TRIES = 4, 8
_BETWEEN_WAVES = 4
_STORY_ROOM_MISSED = 3  # As bad as so many more places to walk.
_TIME_TO_SPARE, _RIVALS_TO_SPARE = 9, 7  # Turns, for what the hazard die brings.


class _Walk(NamedTuple):
    kind: str  # front, back or hidden
    keys: list[str]
    met: frozenset[str]  # Its obstacles' ids.


def plan(work: Work) -> None:
    site = work.site
    cameras = site.cameras
    for chosen in _best_first(site)[:_TRIES]:
        site.cameras = [*cameras]
        for place in site.everywhere.values():
            place.hazard = None
        work.roller.forget("hazards")
        site.approaches = [
            Approach(kind=one.kind, path=[site.everywhere[key].id for key in one.keys]) for one in chosen
        ]
        replan(work, cameras=True)
        if not any(shortcomings(site)):
            break
    for key in site.rooms:
        let_hazard_describe(work, key)


def _best_first(site: Site) -> list[tuple[_Walk, ...]]:
    options = (_walks(site, kind) for kind in ("front", "back", "hidden"))
    story = {key for key, room in site.rooms.items() if room.claimed}
    return sorted(product(*options), key=lambda walks: _drawbacks(walks, story))


def walked(site: Site) -> set[str]:
    """The places on the approaches, or on the likeliest if they are still to be planned."""
    if site.approaches:
        return {key for one in site.approaches for key in keys_of(site, one)}
    return {key for one in _best_first(site)[0] for key in one.keys} if site.form else set()


def side_trips(site: Site) -> Iterator[tuple[str, str, int]]:
    """Each room of the story that no approach enters, the place to turn off at, and the turns there and back."""
    on_the_way, vault = walked(site), site.goal.room
    doors = [door.between for door in site.doors if vault not in door.between]
    peopled = {who.room for who in site.people if who.source == "premise"}
    for key in (key for key, room in site.rooms.items() if (room.claimed or key in peopled) and key not in on_the_way):
        paths = paths_from(key, doors)
        if path := next((path[::-1] for end, path in paths.items() if end in on_the_way), None):
            met = (one for one in obstacles.along(site, path, None) if one.at != site.everywhere[path[0]].id)
            yield key, path[0], 2 * (len(path) - 1) + sum(one.turns for one in met)


def let_hazard_describe(work: Work, key: str) -> None:
    """One thing to deal with is enough for an ordinary room, and keeps its entry short."""
    room = work.site.rooms[key]
    if room.hazard and not room.claimed and not work.is_own(room.text):
        room.text = room.hazard.text


def replan(work: Work, *, cameras: bool = False) -> None:
    """By the same paths. `cameras` may be put up only while the plan is still to be drawn."""
    site = work.site
    _recount(site)
    while step := next(_improvements(work, cameras=cameras), None):
        key, kind = step
        if kind == "watcher":
            site.cameras.append(key)
        else:
            give_hazard(work, key)
        _recount(site)
    _set_clock(site)


def turns_by(site: Site, opening: Opening) -> int:
    """As for an approach, by the shortest way on from it."""
    paths = paths_from(opening.room, [door.between for door in site.doors], OUTSIDE)
    keys = [opening.start, *paths.get(site.goal.room, ())]
    way = Approach(kind=opening.kind, path=keys, obstacles=obstacles.along(site, keys, opening))
    obstacles.add_up(site, way)
    return way.turns


def outlasts_clock(site: Site, turns: int) -> bool:
    """An event has covers and open doors to shorten a way."""
    return bool(site.clock) and site.shape != "event" and turns >= site.clock[-1].turn


def keys_of(site: Site, approach: Approach) -> list[str]:
    keys = {place.id: key for key, place in site.everywhere.items()}
    return [keys[place] for place in approach.path]


def give_hazard(work: Work, key: str) -> None:
    place = work.site.everywhere[key]
    row = purposes.row_of(work, key) if key in work.site.rooms and not place.claimed else None
    if row and row["hazard"]:
        place.hazard = Hazard(text=row["hazard"], turns=row.number("turns"))
    else:
        give_common_hazard(work, key)


def give_common_hazard(work: Work, key: str) -> None:
    place, path = work.site.everywhere[key], f"hazards.{key}"
    if key in work.site.rooms:
        row = work.local(path, "hazard")
    else:
        sort = "stair" if place.role in SHAFTS else "passage" if place.role == "corridor" else "outdoors"
        row = work.for_form(path, f"job/hazard/{sort}")
    if place.hazard and place.text == place.hazard.text:
        place.text = row.text
    place.hazard = Hazard(text=row.text, turns=row.number("turns"))


def _opening(site: Site, kind: str) -> Opening | None:
    return site.third_way if kind == "hidden" else None


def _walks(site: Site, kind: str) -> list[_Walk]:
    """The shortest by each door into the secure zone and each into the vault."""
    places, vault, opening = site.everywhere, site.goal.room, _opening(site, kind)
    lead = [opening.start, opening.room] if opening else site.doors[0 if kind == "front" else 1].between
    doors = [door.between for door in site.doors]
    inner = [pair for pair in doors if places[pair[1]].zone == "secure" != places[pair[0]].zone]
    last = [pair for pair in doors if vault in pair]
    plain = [pair for pair in doors if pair not in inner and pair not in last]
    avoided = [key for key in OUTSIDE if key != lead[-1]]
    trees = (
        paths_from(lead[-1], [*plain, *some, one], avoided)
        for one in last
        for some in [inner, *([pair] for pair in inner)]
    )
    found = [*dict.fromkeys((*lead[:-1], *tree[vault]) for tree in trees if vault in tree)]
    found = found or [(*lead[:-1], *paths_from(lead[-1], doors)[vault])]
    near = (keys for keys in found if len(keys) <= min(map(len, found)) + _LONGEST_DETOUR)
    return [_Walk(kind, [*keys], frozenset(one.id for one in obstacles.along(site, keys, opening))) for keys in near]


def _drawbacks(walks: Sequence[_Walk], story: set[str]) -> tuple[int, int]:
    """How many obstacles there would be no room for; then those to add, places walked and `story` rooms missed."""
    beyond_help, effort = 0, _STORY_ROOM_MISSED * len(story.difference(*(walk.keys for walk in walks)))
    for walk in walks:
        others = [other for other in walks if other is not walk]
        lacking = max(0, 2 * max(len(walk.met & other.met) for other in others) - len(walk.met))
        own = set(walk.keys[1:]).difference(*(other.keys for other in others))
        beyond_help += max(0, lacking - len(own))
        effort += 2 * lacking + len(walk.keys)
    return beyond_help, effort


def _recount(site: Site) -> None:
    """The patrol is counted on the way that follows its round most closely."""
    paths = [keys_of(site, one) for one in site.approaches]
    closest = max(paths, key=lambda keys: len({*keys} & {*site.patrol}), default=None)
    for approach, keys in zip(site.approaches, paths, strict=True):
        opening = _opening(site, approach.kind)
        approach.name = f"By the {opening.name.lower() if opening else approach.kind}"
        approach.obstacles = obstacles.along(site, keys, opening, patrolled=keys is closest)
        obstacles.add_up(site, approach)


def shortcomings(site: Site) -> Iterator[tuple[Approach, list[Approach]]]:
    """Each approach that needs more in its way, with the others that must not meet it too."""
    for one in site.approaches:
        kinds = {obstacle.kind for obstacle in one.obstacles}
        if len(one.obstacles) < _FEWEST_OBSTACLES or not len(kinds) > 1 or one.turns < FEWEST_TURNS:
            yield one, []
    for pair in combinations(site.approaches, 2):
        shared = set.intersection(*({obstacle.id for obstacle in one.obstacles} for one in pair))
        yield from ((one, [other]) for one, other in (pair, pair[::-1]) if 2 * len(shared) > len(one.obstacles))


def _improvements(work: Work, *, cameras: bool) -> Iterator[tuple[str, str]]:
    """Where another obstacle should go, and its kind."""
    site, places = work.site, work.site.everywhere

    def spots(approach: Approach, apart: Sequence[Approach], kinds: Sequence[str]) -> list[tuple[str, str]]:
        shut = {place for other in apart for place in other.path}
        keys = [key for key in keys_of(site, approach)[:-1] if places[key].id not in shut and key != "street"]
        free = [(key, "hazard") for key in keys if not places[key].hazard and key != "yard"]
        free += [
            (key, "watcher") for key in keys if cameras and key not in site.cameras and places[key].role not in SHAFTS
        ]

        def crowding(spot: tuple[str, str]) -> tuple[bool, int, int, bool]:
            key, kind = spot
            alike = sum(one.kind == kind for one in approach.obstacles)
            return (
                places[key].role in SHAFTS,
                sum(places[key].id in other.path for other in site.approaches),
                alike,
                (key in site.rooms) != (kind == "hazard"),
            )

        return sorted((spot for spot in free if spot[1] in kinds), key=crowding)

    for approach, apart in shortcomings(site):
        yield from spots(approach, apart, ("hazard", "watcher"))
    wanted = {"hazard": sum(bool(one.hazard) for one in places.values()) < _FEWEST_HAZARDS}
    wanted["watcher"] = len(site.cameras) < (_FEWEST_CAMERAS + 1 if site.security < 8 else _FEWEST_CAMERAS)
    for approach in sorted(site.approaches, key=lambda one: one.turns):
        others = [other for other in site.approaches if other is not approach]
        yield from spots(approach, others, [kind for kind in wanted if wanted[kind]])


def waves(site: Site) -> list[tuple[Approach, int, int]]:
    """In a siege: each approach, the turn that its wave sets out, and the turn that it arrives, having rushed."""
    found = []
    for index, one in enumerate(site.approaches):
        rushed = len(one.path) - 1 + len(one.obstacles)
        start = max(1, min(1 + _BETWEEN_WAVES * index, MOST_TURNS - 1 - one.finish - rushed))
        found.append((one, start, start + rushed))
    return found


def _set_clock(site: Site) -> None:
    """A careful crew has time, and a timetable fills an evening."""
    times = [one.turns for one in site.approaches if not one.closed] or [FEWEST_TURNS]
    end = max(min(times) + _TIME_TO_SPARE, max(times) + 2)
    if site.shape == "race":
        end = min(times) + _RIVALS_TO_SPARE
    if site.shape == "siege":
        end = 1 + max((arrival + one.finish for one, _, arrival in waves(site)), default=end)
    if site.shape in TIMETABLED:
        end = min(MOST_TURNS, max(FEWEST_TURNS, end))
    for index, step in enumerate(site.clock, 1):
        step.turn = round(end * index / len(site.clock))
