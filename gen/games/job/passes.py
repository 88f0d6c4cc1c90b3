"""A site, pass by pass, from an address and a premise."""

from gen.games.job import alarm, laying_out, network, people, plans, purposes, staffing, story
from gen.games.job.address import sizes_for
from gen.games.job.model import Source
from gen.games.job.story import Story
from gen.games.job.work import Work
from gen.tables.roller import Roller

LEGWORK = ("place", "heat", "ice", "pins", "third_way")


def survey(work: Work, premise: Story, size: str | None) -> None:
    site = work.site
    building = laying_out.lay_out(work, sizes_for(size or work.tier["size"]), exactly=bool(size))
    claims = story.claim_rooms(work, premise)
    rows = purposes.give_purposes(work)
    staffing.hire(work)
    staffing.fill_slots(work)
    story.stage(work, premise, claims)
    staffing.set_watch(work)
    network.install(work, network.objective_device(work, premise.entry), rows)
    alarm.set_heat(work)
    alarm.load_hazard_die(work)
    site.look, site.cover = (work.local(name, name).text for name in ("look", "cover"))
    site.legwork = {topic: source(work.named, topic) for topic in LEGWORK}
    site.rules = people.rules(work.roller)
    plans.draw_up(work, building)


def source(roller: Roller, topic: str) -> Source:
    row = roller.draw(f"legwork.{topic}", "job/source")
    return Source(who=row.text, price=row["price"])
