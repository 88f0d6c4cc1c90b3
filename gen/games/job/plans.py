"""Keeping a site's plan in step with the rest of it."""

from collections.abc import Iterable

from gen.games.job.work import Work
from gen.maps.buildings.blueprint import as_plan, has_storeys, read_blueprint
from gen.maps.buildings.building import Building, tag_lock
from gen.maps.buildings.fitting_out import Furnisher, add_labels
from gen.maps.buildings.watching import add_camera, add_patrol
from gen.maps.lettering import shortened
from gen.maps.plan import LABEL_STYLES, label_box, squares_inside
from gen.maps.squares import bounds_of
from gen.marks import withheld


def draw_up(work: Work, building: Building) -> None:
    site, plan = work.site, building.plan
    for key in site.cameras:
        add_camera(plan, key, site.goal.room)
    half = site.patrol[: len(site.patrol) // 2 + 1]
    add_patrol(plan, half if site.patrol == site.patrol[::-1] else site.patrol)
    for door, link in zip(site.doors, building.links, strict=True):
        if door.device:
            tag_lock(plan, link, door.device)
    add_labels(plan, {key: place.label for key, place in site.everywhere.items()})
    furnisher, stream, places = Furnisher(plan), work.roller.stream("map.furniture"), site.everywhere
    for shape in [*plan.spaces, *plan.scenery]:
        own = places[shape.link].furniture if shape.link in site.rooms else []
        furnisher.furnish(shape, [*dict.fromkeys([*shape.furniture, *own])], stream)
    site.map = as_plan(plan)


def refurnish(work: Work, keys: Iterable[str]) -> None:
    site = work.site
    if not has_storeys(site.map):
        for key in keys:
            _relabel_old_room(work, key)
        return
    plan = read_blueprint(site.map)
    furnisher = Furnisher(plan)
    for key in keys:
        for shape in plan.shapes_of(key):
            furnisher.empty(shape)
            kinds = [*dict.fromkeys([*shape.furniture, *site.rooms[key].furniture])]
            furnisher.furnish(shape, kinds, work.roller.stream(f"map.{key}"))
    site.map = as_plan(plan)


def reletter(work: Work, letters: dict[str, str]) -> None:
    """After the devices have changed. `letters` has each lock's old letter and its new one."""
    # Format 1 wrote each device's code on the plan, and the key has them now.
    labels = (label for label in work.site.map["labels"] if label["style"] != "code")
    tagged = [one | {"text": letters.get(one["text"], one["text"])} if one["style"] == "tag" else one for one in labels]
    work.site.map = work.site.map | {"labels": tagged}


def _relabel_old_room(work: Work, key: str) -> None:
    """Format 1 wrote each room's name on the plan."""
    plan, style = work.site.map, LABEL_STYLES["room"]
    floor = {one for space in plan["spaces"] if space.get("link") == key for one in squares_inside(space["outline"])}
    old = [one for one in plan["labels"] if one["style"] == "room" and (int(one["at"][0]), int(one["at"][1])) in floor]
    if old:
        left = label_box(old[0]).x
        ems = (bounds_of(floor).right - left - 0.4) / style.size
        new = old[0] | {"text": shortened(f"{key} {withheld(work.site.rooms[key].name)}", style.font, ems)}
        new["at"] = [round(left + label_box(new).width / 2, 3), new["at"][1]]
        work.site.map = plan | {"labels": [*(one for one in plan["labels"] if one not in old), new]}
