"""A site, pass by pass, from an address and a premise."""

from gen.games.job import (
    alarm,
    approaches,
    hacking,
    laying_out,
    network,
    people,
    plans,
    plot,
    purposes,
    staffing,
    story,
)
from gen.games.job.address import Asked, sizes_for
from gen.games.job.model import Source
from gen.games.job.story import Story
from gen.games.job.work import Work
from gen.maps.buildings.building import Building
from gen.tables.roller import Roller

LEGWORK = ("place", "heat", "ice", "pins", "third_way")


def stock(work: Work, premise: Story, asked: Asked, own_rule: str) -> Building:
    """Outward from the premise. More may be brought in before the site is `secured`."""
    site = work.site
    building = laying_out.lay_out(work, sizes_for(asked.size or work.tier["size"]), exactly=bool(asked.size))
    story.claim_rooms(work, premise)
    rows = purposes.give_purposes(work)
    staffing.hire(work)
    staffing.fill_slots(work)
    plot.stage_premise(work, premise)
    staffing.set_watch(work)
    network.install(work, network.objective_device(work, premise.entry), rows)
    alarm.set_heat(work, asked.heat, asked.city)
    site.look, site.cover = (work.local(name, name).text for name in ("look", "cover"))
    site.legwork = {topic: source(work, topic, work.roller) for topic in LEGWORK}
    site.rules = people.rules(work.roller, own_rule)
    return building


def secure(work: Work, building: Building) -> None:
    approaches.plan(work)
    hacking.say_what_routes_do(work.site)
    plans.draw_up(work, building)


def open_for_the_night(work: Work, building: Building) -> None:
    """The hazard die comes last, since its trouble goes where the approaches do. It may bring people in."""
    secure(work, building)
    alarm.load_hazard_die(work)
    approaches.replan(work)


def source(work: Work, topic: str, roller: Roller) -> Source:
    path = f"legwork.{topic}"
    roller.forget(path)
    row = story.bring_in(work, roller.under(path), roller.drawn(path, "job/source"), path).entry
    return Source(who=row.text, price=row["price"])
