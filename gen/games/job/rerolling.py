"""Rolling one part of a saved site again, from what is stored."""

from collections.abc import Sequence

from gen.games.job import (
    alarm,
    approaches,
    hacking,
    laying_out,
    network,
    passes,
    people,
    plans,
    plot,
    purposes,
    staffing,
    story,
)
from gen.games.job.address import Asked, site_name
from gen.games.job.model import Person, Room
from gen.games.job.rebuilding import rebuild
from gen.games.job.story import Story
from gen.games.job.work import Work
from gen.tables.drawing import Entry

_DESCRIBED = ("street", "yard", "corridor", "stair", "lift", "roof", "deck", "balcony", "court")
_OF_THE_BUILDING = ("map", "form", "sketch", "size", "cameras", "patrol", "approaches")
_DRAWN_DEVICES = ("signature", "street", "public", "staff", "extra")


def reroll(work: Work, steps: Sequence[str], asked: Asked) -> bool:
    """`steps` is a path into the site, or the part that a roll was recorded under. False if it has no roll."""
    fixed = {"name": asked.site_name, "title": asked.site_name, "owner": asked.owner, "city": asked.city}
    fixed |= {"form": asked.form}
    if not fixed.get(steps[0]) and not _reroll(work, steps, asked):
        return False
    follow_up(work)
    return True


def follow_up(work: Work) -> None:
    """Format 1 had no approaches, and gets none."""
    if work.site.approaches:
        approaches.replan(work)
        hacking.say_what_routes_do(work.site)


def _reroll(work: Work, steps: Sequence[str], asked: Asked) -> bool:
    site, roller = work.site, work.roller
    match steps:
        case ["name" | "title"]:
            roller.forget("name")
            site.name = site_name(roller, site.kind)
        case ["owner"]:
            roller.forget("owner")
            site.owner = roller.draw("owner", "names/firm").text
        case ["look" | "cover" as name]:
            setattr(site, name, work.local(name, name).text)
        case ["decoy"]:
            site.decoy = roller.draw("decoy", "names/person").text
        case [part, *inner] if part in _OF_THE_BUILDING or (part == "places" and not inner):
            rebuild(work, asked, part)
        case ["rooms" | "places", key, "hazard", *_] | ["hazards", key] if site.everywhere[key].hazard:
            approaches.give_common_hazard(work, key)
        case ["rooms"]:
            for key in site.rooms:
                _new_room(work, key)
        case ["rooms", key, *inner] if key in site.rooms:
            return _in_room(work, key, inner)
        case ["places", key, *_] if key in site.places and site.places[key].role in _DESCRIBED:
            laying_out.describe_place(work, key)
        case ["areas", *area]:
            for key in (key for key, place in site.places.items() if place.area and area in ([], [place.area])):
                laying_out.describe_place(work, key)
        case ["third_way", *_]:
            laying_out.describe_opening(work, site.third_way, "third_way")
        case ["openings", *inner]:
            for index in (index for index in range(len(site.openings)) if inner[:1] in ([], [str(index)])):
                laying_out.describe_opening(work, site.openings[index], f"openings.{index}")
        case ["doors", *inner]:
            pinned = [n for n, door in enumerate(site.doors) if door.pins and inner[:1] in ([], [str(n)])]
            for index in pinned:
                laying_out.set_pins(work, index)
            return bool(pinned)
        case ["staff" | "chief" | "guards" | "people", *_]:
            return _among_people(work, steps)
        case ["devices" | "network" | "links" | "diagram" | "radio" | "signature" | "ice" | "routes", *_]:
            return _in_network(work, steps)
        case _:
            return _in_alarm(work, steps)
    return True


def restage(work: Work, premise: Story, vacated: list[str], *, keeping_names: bool = False) -> None:
    """A new premise in the same building. `vacated` are the places that the last one had claimed."""
    site = work.site
    for key in vacated:
        if key in site.rooms and not work.is_own(site.rooms[key].text):
            site.rooms[key].text = ""
            if not keeping_names and not work.is_own(site.rooms[key].name):
                site.rooms[key].name = ""
        elif key in site.places:
            laying_out.describe_place(work, key)
    story.claim_rooms(work, premise)
    rows = purposes.give_purposes(work)
    site.cast["vault"] = work.mention(site.goal.room)
    plot.stage_premise(work, premise)
    for key, row in rows.items():
        _follow_room(work, key, row)
    new = network.objective_device(work, premise.entry)
    new.id, site.devices[site.objective] = site.devices[site.objective].id, new
    hacking.finish_device(work, new)
    hacking.find_routes(work)
    approaches.replan(work)


def _in_room(work: Work, key: str, steps: Sequence[str]) -> bool:
    room = work.site.rooms[key]
    if steps[:1] == ["text"]:
        _keep_scene(work, room)
        row = purposes.row_of(work, key)
        others = [text for text in (row.texts("details") if row else []) if text != room.text]
        room.text = purposes.detail(work, key, others)
    elif steps[:1] in ([], ["name"]):
        _new_room(work, key)
    elif steps[:1] == ["furniture"]:
        plans.refurnish(work, [key])
    else:
        return False
    return True


def _new_room(work: Work, key: str) -> None:
    """A room that the premise or the game master has named keeps its name."""
    room = work.site.rooms[key]
    _keep_scene(work, room)
    had_hazard, name = room.hazard, room.name if room.claimed or work.is_own(room.name) else ""
    _follow_room(work, key, purposes.give_purpose(work, key, name))
    if had_hazard:
        approaches.give_hazard(work, key)
        approaches.let_hazard_describe(work, key)


def _keep_scene(work: Work, room: Room) -> None:
    """The clock and the clues may count on what the premise put there."""
    if room.claimed and not room.scene and not work.is_own(room.text):
        room.scene = room.text


def _follow_room(work: Work, key: str, row: Entry) -> None:
    """Its furniture, and any device that went with its old purpose. Those have no note."""
    for letter, device in work.site.devices.items():
        if device.room == key and device.role.partition("-")[0] in ("public", "staff", "extra") and not device.note:
            _new_device(work, letter, row)
    plans.refurnish(work, [key])


def _among_people(work: Work, steps: Sequence[str]) -> bool:
    site = work.site
    match steps:
        case ["staff" | "people" as group]:
            for number in range(len(getattr(site, group))):
                _among_people(work, [group, str(number)])
        case ["staff", index]:
            site.staff[int(index)] = staffing.staffer(work, int(index), site.staff[int(index)].room)
        case ["staff", index, "role" | "doing" | "wants" | "offers"]:
            staffing.give_role(work, int(index), site.staff[int(index)])
        case ["staff" | "people" as group, index, *inner]:
            return recast(work, getattr(site, group)[int(index)], f"{group}.{index}", inner or ["name"])
        case ["chief"]:
            site.chief = staffing.chief(work, site.chief.room)
        case ["chief", "habit" | "doing" | "wants" | "offers"]:
            staffing.give_habit(work, site.chief, "chief.habit")
        case ["chief", *inner]:
            return recast(work, site.chief, "chief", inner)
        case ["guards"] | ["guards", "doing" | "wants" | "offers"]:
            staffing.give_habit(work, site.guards, "guards")
        case _:
            return False
    return True


def recast(work: Work, who: Person, path: str, steps: Sequence[str]) -> bool:
    match steps:
        case ["name"]:
            who.name = people.name(work.roller.under(path))
        case ["alignment", *_]:
            who.alignment = people.alignment(work.roller.under(path))
        case ["room"] if who in (*work.site.staff, work.site.chief):
            terminals = [device for _, device in work.site.with_role("terminal") if who in work.site.staff[1:2]]
            who.room = staffing.post(work, path, work.site.everywhere[who.room].zone)
            for terminal in terminals:
                terminal.room = who.room
        case _:
            return False
    return True


def _in_network(work: Work, steps: Sequence[str]) -> bool:
    site = work.site
    by_role = {device.role: letter for letter, device in site.devices.items()}
    match steps:
        case ["signature"]:
            return _in_network(work, ["network", "signature"])
        case ["network" | "ice" as part, role] if role in by_role:
            return _in_network(work, ["devices", by_role[role], *(["ice"] if part == "ice" else [])])
        case ["devices", letter, "ice", *_] if site.devices[letter].ice:
            hacking.give_ice(work, site.devices[letter])
        case ["devices", letter, *_] if site.devices[letter].role.partition("-")[0] in _DRAWN_DEVICES:
            _new_device(work, letter, None)
        case ["devices", _, *_]:
            return False
        case ["ice"]:
            for device in site.devices.values():
                hacking.give_ice(work, device)
        case ["routes", *inner]:
            for index in (index for index in range(len(site.routes)) if inner[:1] in ([], [str(index)])):
                site.routes[index].exploit.text = hacking.exploit_text(work, index)
        case _:
            locks, site.routes = [(door, door.device) for door in site.doors if door.device], []
            rows = {key: row for key in site.rooms if (row := purposes.row_of(work, key))}
            network.install(work, site.devices[site.objective], rows)
            plans.reletter(work, {letter: door.device for door, letter in locks})
    return True


def _new_device(work: Work, letter: str, row: Entry | None) -> None:
    old = work.site.devices[letter]
    work.roller.forget(f"network.{old.role}")
    device = work.site.devices[letter] = network.drawn_device(work, old.role, old.room, row)
    device.id = old.id
    hacking.finish_device(work, device)
    hacking.find_routes(work)
    if any(label["style"] == "code" for label in work.site.map["labels"]):
        plans.reletter(work, {})


def _in_alarm(work: Work, steps: Sequence[str]) -> bool:
    site = work.site
    match steps:
        case ["response" | "heat", *_]:
            policing = alarm.policing_at(work, site.heat)
            site.policed_by, site.response = policing.text, alarm.response(work, policing)
        case ["city", *_]:
            alarm.shift_city(work, None)
        case ["hazard"] | ["hazard", "encounters" | "changes" | "tightening"]:
            alarm.load_hazard_die(work, [*steps[1:]])
        case ["hazard", face, index, *_]:
            getattr(site.hazard, face)[int(index)] = alarm.hazard_line(work, face, int(index))
        case ["legwork", *inner]:
            for topic in (topic for topic in site.legwork if inner[:1] in ([], [topic])):
                site.legwork[topic] = passes.source(work, topic, work.roller)
        case _:
            return False
    return True
