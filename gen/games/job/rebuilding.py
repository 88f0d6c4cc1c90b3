"""A new building for the same people and premise."""

from gen.games.job import laying_out, network, passes, purposes, staffing
from gen.games.job.address import Asked, sizes_for
from gen.games.job.forms import FORMS, forms_for
from gen.games.job.model import Clue, Person, Room, Thing
from gen.games.job.work import Work
from gen.maps.buildings.uses import OUTSIDE

_REDRAWN = ("map", "rooms", "places", "areas", "doors", "openings", "third_way", "size", "cast", "hazards")


def rebuild(work: Work, asked: Asked, part: str) -> None:
    """It keeps its form and size unless the `part` is one of those, or the whole site."""
    site, roller = work.site, work.roller
    old, old_rooms, areas = site.everywhere, site.rooms, site.areas
    sizes = sizes_for(asked.size or work.tier["size"]) if part in ("size", "site") else [len(site.rooms)]
    for drawn in _REDRAWN:
        roller.forget(drawn)
    if part in ("form", "site") or not site.form:
        forms = forms_for(roller, work.kind) if work.kind else [site.form or "atrium"]
        site.form = roller.lookup(FORMS, asked.form).text if asked.form else roller.choose("form", forms)
    building = laying_out.lay_out(work, sizes, exactly=bool(asked.size))
    for key in (key for key in OUTSIDE if old[key].claimed):
        site.areas[key], site.places[key].claimed = areas[key], True
    moves = _new_homes(work, old, old_rooms)
    rows = purposes.give_purposes(work)
    work.successors |= {place.id: work.mention(moves[key]) for key, place in old.items()}
    placed: list[Person | Thing | Clue] = [*site.everyone, *site.things, *site.clues]
    for one in placed:
        one.room = moves.get(one.room, one.room)
    staffing.fill_slots(work)
    staffing.set_watch(work)
    staffing.hand_out_keys(work)
    objective = site.devices[site.objective]
    objective.room, site.routes = site.goal.room, []
    network.install(work, objective, rows)
    passes.secure(work, building)


def _new_homes(work: Work, old: dict[str, Room], old_rooms: dict[str, Room]) -> dict[str, str]:
    """Where whatever was in each place goes. A room that the premise or the game master cares about moves whole."""
    site, moves = work.site, {key: key for key in OUTSIDE}
    order = work.roller.stream("map.moves").shuffled(site.rooms)
    kept = [key for key, room in old_rooms.items() if room.claimed or work.is_own(room.text) or work.is_own(room.name)]
    for key in (key for key in dict.fromkeys([*kept, *old]) if key not in OUTSIDE):
        was = old[key]
        moves[key] = purposes.best_room(
            site, was.role if key in old_rooms else was.zone, was.traits, moves.values(), order
        )
        if key in kept:
            new = site.rooms[moves[key]]
            new.name, new.text, new.scene, new.furniture, new.claimed = (
                was.name,
                was.text,
                was.scene,
                was.furniture,
                was.claimed,
            )
    return moves
