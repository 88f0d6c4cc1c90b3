"""The site sheet. A site is also the second half of a job."""

from typing import Any

from msgspec.structs import asdict

from gen.document.identities import Ids
from gen.document.parts import only
from gen.games.job import figures, handout, passes, plot, premises, rerolling, systems
from gen.games.job.address import Asked, locate
from gen.games.job.listing import site_world
from gen.games.job.model import SITE_HOMES, Prize, Site, SiteSheet, read
from gen.games.job.story import Story
from gen.games.job.work import Work
from gen.games.sheet import Reroll
from gen.games.stored import Data, saved
from gen.marks import as_name
from gen.tables.roller import Roller
from gen.worlds.model import World

HOMES = SITE_HOMES
MODEL = SiteSheet
PREMISE_PARTS = ("goal", "things", "clues", "clock", "aftermath")
edit_number, settled = figures.edit_number, figures.settled


def generate(roller: Roller, ids: Ids, **options: Any) -> Data:
    asked = Asked(**options)
    system = systems.adopt(roller, systems.system_named(roller, asked.system))
    site = SiteSheet(**asdict(locate(roller, ids, roller.draw("tier", "job/tier"), asked, ())), system=system)
    site.title, work = as_name(site.id, site.name), Work(roller, ids, site)
    passes.open_for_the_night(work, passes.stock(work, _prize(work, site), asked, system.rule))
    return saved(site)


def reroll(data: Data, asked: Reroll) -> tuple[Data, Data] | None:
    site, steps = read(data, SiteSheet), asked.path.split(".")
    before, work = saved(site), Work(asked.roller, asked.ids, site, asked.own, asked.successors)
    systems.adopt(asked.roller, site.system)
    if steps[0] in ("kind", "tier", "security"):
        asked.roller.forget()
        after = generate(asked.roller, asked.ids, **asked.options)
        return before, before if after[steps[0]] == before[steps[0]] else after
    if steps[0] in PREMISE_PARTS or steps[0] == "prize":
        vacated = plot.withdraw_premise(work)
        rerolling.restage(work, _prize(work, site), vacated)
        rerolling.follow_up(work)
    elif not rerolling.reroll(work, steps, Asked(**asked.options)):
        return None
    return before, saved(site)


def world(data: Data) -> World:
    return site_world(read(data, SiteSheet))


def template_names() -> Data:
    from gen.games.job import page

    return {helper.__name__: helper for helper in (page.site_page, page.briefing_page)}


def players(data: Data) -> Data:
    return only(data, "title", "prize") | handout.public_facts(read(data, Site))


def names(data: Data) -> dict[str, str]:
    printed = {"title": "name", "story": "prize", "plan": "map"} | {area: f"areas.{area}" for area in data["areas"]}
    for key in data["rooms"]:
        printed |= dict.fromkeys((key, f"room {key}"), f"rooms.{key}")
    for key, place in data["places"].items():
        path, label = f"areas.{place['area']}" if place.get("area") else f"places.{key}", place.get("label", "")
        printed |= {label if label.isdigit() else f"{place['role']} {label}": path} if label else {}
    for letter, device in data["devices"].items():
        printed[letter] = f"devices.{letter}"
        if device.get("ice") and device["role"] not in ("edge", "choke", "trap"):
            printed[f"{letter} ice"] = f"devices.{letter}.ice"
    return printed


def _prize(work: Work, site: SiteSheet) -> Story:
    work.roller.forget("prize")
    drawn = work.roller.drawn("prize", "job/prize")
    if "needs" not in drawn.row.fields:
        drawn = premises.framed(work.roller, "prize", drawn.row, premises.SHAPES[0])
    premise = plot.cast_premise(work, work.roller.under("prize"), drawn)
    site.prize = Prize(title=premise.entry["title"], text=premise.entry.text)
    return premise
