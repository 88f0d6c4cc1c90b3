"""Giving a site a building: its places, its doors and locks, and the other ways in."""

from collections.abc import Sequence

from gen.errors import UserError, quoted
from gen.games.job.address import FEWEST_ROOMS, MOST_ROOMS
from gen.games.job.forms import FORMS
from gen.games.job.model import Door, Opening, Room
from gen.games.job.sketches import sketch_of, sketches_table
from gen.games.job.work import Work
from gen.maps.buildings import openings
from gen.maps.buildings.building import Building, Place, build
from gen.maps.buildings.uses import OUTSIDE, SHAFTS
from gen.maps.paths import paths_from
from gen.tables.model import name_key
from gen.text import capitalised

_PINS = 5
_LARGE, _SMALL = 30, 20  # Squares.
_OTHER_WAYS_IN = 2
_FROM_THE_VAULT = 4  # Places, counting both ends, so that no way in skips the site.
_NOUNS = {"stair": "Stair", "lift": "Lift", "court": "Courtyard"}


def lay_out(work: Work, sizes: Sequence[int], *, exactly: bool) -> Building:
    site, building = work.site, _building(work, sizes, exactly=exactly)
    keys = {space: key for key, place in building.places.items() for space in place.spaces}
    site.rooms, site.places = {}, {}
    for key, place in building.places.items():
        use = place.use
        room = (site.rooms if use.is_room else site.places)[key] = Room(
            id=work.ids.new("place"),
            name=use.name or ("" if use.is_room else _usual_name(place)),
            zone=use.zone,
            role=use.zone if use.what in ("rooms", "hall") else use.what,
            label=place.label,
            storeys=[space.storey.number for space in place.spaces],
            furniture=list(use.furniture),
        )
        if use.is_room:
            room.traits = _traits(place, building)
            room.beside = sorted({keys[other] for other in building.shell.borders[place.space] if other in keys})
    site.doors = [
        Door(between=[*link.between], lock=link.lock, kind=link.kind, storey=link.storey) for link in building.links
    ]
    for index, door in enumerate(site.doors):
        if door.lock == "mechanical":
            set_pins(work, index)
    site.goal.room = next(key for key, room in site.rooms.items() if room.role == "vault")
    _describe_places(work)
    _open_other_ways(work, building)
    return building


def set_pins(work: Work, index: int) -> None:
    stream, used = work.roller.stream(f"doors.{index}.pins"), [door.pins for door in work.site.doors]
    orders = (stream.shuffled(range(1, _PINS + 1)) for _ in range(len(used) * 9))
    work.site.doors[index].pins = next((pins for pins in orders if pins not in used), [*range(1, _PINS + 1)])


def describe_place(work: Work, key: str) -> None:
    place = work.site.places[key]
    if place.area:
        work.site.areas[place.area] = work.for_form(f"areas.{place.area}", f"job/{place.area}").text
    else:
        place.text = work.for_form(f"places.{key}", f"job/{place.role}").text


def describe_opening(work: Work, opening: Opening, path: str) -> None:
    level = work.site.rooms[opening.room].traits if opening.kind == "hatch" else ()
    if "upper" in level:
        row = work.for_form(path, "job/third-way/upper")
    else:
        row = work.for_form(path, "job/third-way" if opening.kind == "hatch" else f"job/way/{opening.kind}")
    opening.name, opening.cost, opening.turns = row.text, row["cost"], row.number("turns")


def _building(work: Work, sizes: Sequence[int], *, exactly: bool) -> Building:
    """Unless the size was asked for `exactly`, a form whose sketches are too small or too large gets the nearest."""
    roller, site = work.roller, work.site
    form, table = roller.lookup(FORMS, site.form).row, roller.library[sketches_table(site.form)]
    wanted = roller.choose("size", sizes)
    others = sorted(sizes if exactly else range(FEWEST_ROOMS, MOST_ROOMS + 1), key=lambda rooms: abs(rooms - wanted))
    for rooms in others:
        untried = dict(zip(table.pile().rows, table.pile().weights, strict=True))
        while untried:
            row = roller.drawn_among("map.sketch", table, untried).row
            sketch = sketch_of(row, form, checked=not roller.library.is_built_in(table, row))
            if building := build(sketch, rooms, roller.stream("map.shape")):
                site.sketch = row.text
                return building
            # A row that was forced on the draw would only come up again.
            untried = {other: weight for other, weight in untried.items() if other is not row and row in untried}
    cause = f"No sketch of the form {quoted(site.form)} can be cut into {wanted} rooms."
    raise UserError(cause, table.place, "Try another --size, or give a sketch wider ranges or a repeat.")


def _usual_name(place: Place) -> str:
    use = place.use
    return capitalised(f"{use.zone} corridor" if use.what == "corridor" else _NOUNS.get(use.what, use.what))


def _traits(place: Place, building: Building) -> list[str]:
    area, level = len(place.space.floor), place.space.storey.level
    top = max(other.space.storey.level for other in building.places.values() if other.use.is_room)
    found = {
        "large": area >= _LARGE,
        "small": area <= _SMALL,
        "outside": place.outside,
        "windows": bool(place.windows),
        "windowless": not place.windows,
        "top": level == top,
        "ground": level == 0,
        "upper": level > 0,
    }
    return [trait for trait, true in found.items() if true]


def _describe_places(work: Work) -> None:
    """The street, the yard, the main corridor, and one of each other sort. More would crowd the key."""
    places = work.site.places
    inside = [key for key in places if key not in OUTSIDE]
    main = min(inside, key=lambda key: (places[key].role != "corridor", places[key].zone != "staff"), default="")
    work.site.areas = {"street": "", "yard": "", "corridor": ""}
    for key, area in (("street", "street"), ("yard", "yard"), (main, "corridor")):
        if key and places[key].role == area:
            places[key].area = area
    sorts = {key: "shaft" if place.role in SHAFTS else place.role for key, place in places.items()}
    firsts = {sort: key for key, sort in reversed(sorts.items()) if sort != "corridor"}
    for key, place in places.items():
        if place.area or key in firsts.values():
            describe_place(work, key)


def _open_other_ways(work: Work, building: Building) -> None:
    site, stream = work.site, work.roller.stream("openings")
    places, doors = site.everywhere, [door.between for door in site.doors]
    steps = {key: len(path) for key, path in paths_from(site.goal.room, doors).items()}
    allowed = [*map(name_key, work.roller.lookup(FORMS, site.form).texts("ways"))] or openings.WAYS_IN
    possible = stream.shuffled(openings.possible_openings(building))
    chosen: list[openings.Opening] = []

    direct = {key for start in OUTSIDE for key in paths_from(start, doors)[site.goal.room]}

    def drawback(one: openings.Opening) -> tuple[int, bool, bool, bool]:
        inner = one.between[1]
        known = (
            inner in direct
            or places[inner].role in ("entrance", "back")
            or any(inner in other.between for other in chosen)
        )
        return (
            max(0, _FROM_THE_VAULT - steps[inner]),
            known,
            places[inner].zone == "public",
            "upper" in places[inner].traits,
        )

    def best_of(kind: str) -> openings.Opening | None:
        return min((one for one in possible if one.kind == kind), key=drawback, default=None)

    chosen += filter(None, [best_of("hatch")])
    kinds = sorted(stream.shuffled(allowed), key=lambda kind: kind not in ("climb", "fence"))
    for kind in kinds:
        if len(chosen) <= _OTHER_WAYS_IN and (best := best_of(kind)) and not drawback(best)[0]:
            chosen.append(best)
    ducts = (one for one in possible if one.kind == "duct" and abs(steps[one.between[0]] - steps[one.between[1]]) < 2)
    chosen += [one for one in ducts if one.between[1] not in places[one.between[0]].beside][:1]
    site.third_way, *site.openings = (Opening(kind=k, name="", start=start, room=room) for k, (start, room) in chosen)
    for index, (one, opening) in enumerate(zip(chosen, site.crawls, strict=True)):
        openings.mark_opening(building, one)
        describe_opening(work, opening, f"openings.{index - 1}" if index else "third_way")
